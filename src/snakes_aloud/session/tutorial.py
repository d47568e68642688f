"""`learn`: walks through the lessons at practice tables, leaving the real game alone."""

from typing import TYPE_CHECKING

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import lessons
from snakes_aloud.narration.lessons import LESSONS, Scene
from snakes_aloud.session import announcing
from snakes_aloud.session.sitting import Sitting
from snakes_aloud.table.chance import Chance
from snakes_aloud.table.seats import Seat, Setup
from snakes_aloud.table.table import Table

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session

_MOVES = ("roll", "piece", "start", "yes")


class Tutorial:
    sitting: Sitting

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._place = 0
        self._actions_before = 0

    def teach(self) -> None:
        lesson = LESSONS[self._place]
        if lesson.scene:
            self._stage(lesson.scene)
        self._actions_before = len(self.sitting.table.actions)
        self.remind()

    def remind(self) -> None:
        self._session.tell_all([f"{LESSONS[self._place].text} {self._how()}"])

    def check(self, command: str) -> None:
        """Refuse a move that would run ahead of the script."""
        if command in _MOVES and command != LESSONS[self._place].command:
            raise Refusal(lessons.NOT_YET.format(how=self._how()))

    def after(self, command: str) -> None:
        moved = len(self.sitting.table.actions) > self._actions_before
        if moved or (command == LESSONS[self._place].command and command not in _MOVES):
            self._place += 1
            if self._place < len(LESSONS):
                self.teach()
            else:
                self.finish(early=False)

    def finish(self, *, early: bool) -> None:
        session = self._session
        session.tutorial = None
        done = lessons.FINISHED_KEYS if self._manner() == 0 else lessons.FINISHED
        session.tell_all([lessons.LEFT if early else done])
        if session.seated and not session.seated.table.over:
            announcing.resuming(session, lessons.BACK_TO_GAME)
        else:
            session.say(lessons.THEN_START_ALOUD if session.voice_on else lessons.THEN_START)

    def _stage(self, scene: Scene) -> None:
        game = self._session.venue.game(scene.game).with_pieces(len(scene.mine))
        # A person who never rolls keeps the rival out of the lessons that are about you.
        seats = (Seat(), Seat(level="easy") if scene.computer_replies else Seat("Computer"))
        setup = Setup(game, seats, (scene.mine, (0,) * game.pieces))
        table = Table(setup.opening(), seats, Chance(0, scene.dice))
        self.sitting = Sitting(table, [0], 0, self._session.hear)

    def _manner(self) -> int:
        session = self._session
        if session.voice_on:
            return 2
        return 0 if session.has_usual_keys else 1

    def _how(self) -> str:
        return lessons.HOW[LESSONS[self._place].command][self._manner()]


def learn(session: "Session", _: str) -> None:
    session.venue.check_alone()
    session.tutorial = Tutorial(session)
    session.tutorial.teach()


HANDLERS = {"learn": learn}
