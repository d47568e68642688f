"""The tutorial's script: each rule is taught by letting it happen."""

from typing import NamedTuple


class Scene(NamedTuple):
    game: str
    mine: tuple[int, ...]
    dice: tuple[int, ...]
    computer_replies: bool = False


class Lesson(NamedTuple):
    text: str
    command: str
    # Without one, the lesson goes on with the last scene.
    scene: Scene | None = None


LESSONS = (
    Lesson(
        "This is only practice, and cancel ends it. The first to square 100 wins.",
        "roll",
        Scene("classic", (0,), (4, 2), computer_replies=True),
    ),
    Lesson(
        "With sound on, each tick is a square. If you miss something, ask for it again.", "recap"
    ),
    Lesson("Tokens go by number. Find out who leads.", "positions"),
    Lesson("You can also ask what is coming.", "ahead"),
    Lesson("Try for that ladder.", "roll", Scene("classic", (4,), (5,))),
    Lesson(
        "A climb rises in pitch. Now you are on 14, near a snake.",
        "roll",
        Scene("classic", (14,), (3,)),
    ),
    Lesson("A slide falls. Now you are on 22.", "roll", Scene("classic", (22,), (6, 6, 6))),
    Lesson("A six earns another roll.", "roll"),
    Lesson("Beware of a third.", "roll"),
    Lesson(
        "Three sixes undo your turn. Now you are on 99, and need exactly 1.",
        "roll",
        Scene("classic", (99,), (3,)),
    ),
    Lesson(
        "Too much bounces back. In the strategy game you have several pieces.",
        "roll",
        Scene("strategy", (24, 43), (4,)),
    ),
    Lesson("Ladders are listed first.", "piece"),
    Lesson(
        "Strategy has no bounce. One piece is home now, the other on 99.",
        "roll",
        Scene("strategy", (100, 99), (3,)),
    ),
    Lesson("Too much is blocked. One more try.", "roll", Scene("strategy", (100, 99), (1,))),
)

# How to give each command: with instant keys, by typing, and by voice.
HOW = {
    "roll": ("Press Space to roll.", "Press Enter to roll.", "Tell me to roll."),
    "recap": ("Press minus.", "Type recap and Enter.", "Ask me what happened."),
    "positions": ("Press Tab.", "Type positions and Enter.", "Ask me where is everyone."),
    "ahead": ("Type ahead and Enter.", "Type ahead and Enter.", "Ask me what's ahead."),
    "piece": ("Press 1 or 2.", "Type 1 or 2 and Enter.", "Tell me piece one or piece two."),
}
NOT_YET = "Not yet. {how}"
FINISHED = "That is every rule. Ask for help at any time."
FINISHED_KEYS = "That is every rule. Comma and period step through messages. Question mark helps."
LEFT = "Tutorial ended."
BACK_TO_GAME = "Back to your game."
THEN_START = "Enter starts a real game."
THEN_START_ALOUD = "For a real game, tell me to start."
