"""What the page says in place of sentences that name a key which it lacks."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from snakes_aloud.language import Joined, Message, Text
from snakes_aloud.narration import online, phrases, prompts
from snakes_aloud.narration.utterance import Utterance
from snakes_aloud.session.reply import Reply

# Translators: here and below, Play, Roll, Start, Menu and New race are the page's buttons.
PRESS_PLAY = Message("Press Play to start.")
PRESS_ROLL = Message("Press Roll.")
PRESS_START = Message("Press Start when you are ready.")
PRESS_NEW_RACE = Message("Press New race to play again.")
SEE_MENU = Message("Press Menu for more.")
YOU_LEFT = Message("You left.")
NOBODY_YET = Message("Nobody yet. Keep waiting, or play the computer.")
WANTS_REMATCH = Message("{name} wants a rematch. Press New race to accept.")
READING_KEYS = Message("Minus recaps, and comma and period step through messages.")

_WITH_KEYS: dict[Message, Text] = {phrases.HELP_KEYS: READING_KEYS}
_BY_TOUCH: dict[Message, Text] = {
    phrases.ENTER_FOR: "",
    phrases.ENTER_ROLLS: PRESS_ROLL,
    phrases.OFFER_START: PRESS_PLAY,
    phrases.THEN_START: PRESS_PLAY,
    phrases.NO_GAME: PRESS_PLAY,
    phrases.HELP_NOW["start"]: Joined((PRESS_PLAY, SEE_MENU), " "),
    phrases.HELP_NOW["over"]: Joined((PRESS_NEW_RACE, SEE_MENU), " "),
    phrases.HELP_NOW["answer"]: "",
    prompts.ENTER_FOR_A_RACE: PRESS_NEW_RACE,
    online.OFFER: PRESS_PLAY,
    online.HELP_LOBBY: Joined((PRESS_PLAY, SEE_MENU), " "),
    online.YOU_LEFT: YOU_LEFT,
    online.PROMPT_HOST: PRESS_START,
    online.NOTICES["rematch"]: WANTS_REMATCH,
    online.NOTICES["no match"]: NOBODY_YET,
}


def reworded(reply: Reply, *, touch: bool) -> Reply:
    others = _BY_TOUCH if touch else _WITH_KEYS

    def reword(utterance: Utterance) -> Utterance:
        return utterance.worded_by(lambda text: utterance.wording(_replaced(text, others)))

    return reply._replace(messages=tuple(map(reword, reply.messages)), prompt=reword(reply.prompt))


def _replaced(text: Any, others: Mapping[Message, Text]) -> Any:
    if isinstance(text, Joined):
        return replace(text, parts=tuple(_replaced(part, others) for part in text.parts))
    if not isinstance(text, Message):
        return text
    other = others.get(text(), text)
    fields = {name: _replaced(value, others) for name, value in text.fields.items()}
    return other(**fields) if isinstance(other, Message) else other
