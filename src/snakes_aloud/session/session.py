"""One person at the game: lines in, replies out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Text
from snakes_aloud.narration import phrases
from snakes_aloud.narration.prompts import braille_prompt, turn_prompt
from snakes_aloud.narration.rolls import retell_play, tell_choice, tell_play
from snakes_aloud.narration.utterance import Sound, Utterance
from snakes_aloud.narration.viewpoint import Viewpoint
from snakes_aloud.rules import Event, Play
from snakes_aloud.session.dispatch import run_line
from snakes_aloud.session.guarding import guarded
from snakes_aloud.session.history import MAX_HISTORY, History
from snakes_aloud.session.ports import Cancel, Microphone, Profile, Progress, Solver, Worker
from snakes_aloud.session.preferences import DEFAULT_KEYS, Preferences
from snakes_aloud.session.questions import Question
from snakes_aloud.session.reply import Expects, Reply
from snakes_aloud.session.sitting import Sitting
from snakes_aloud.table.table import Table

if TYPE_CHECKING:
    from snakes_aloud.session.tutorial import Tutorial
    from snakes_aloud.session.venue import Venue

T = TypeVar("T")


class Services(NamedTuple):
    profile: Profile
    solver: Solver
    worker: Worker


class Session:
    venue: "Venue"

    def __init__(
        self,
        preferences: Preferences,
        services: Services,
        listener: Callable[[Reply], None],
        history: int = MAX_HISTORY,
    ) -> None:
        self.preferences = preferences
        self.services = services
        self.history = History(history)
        self.seated: Sitting | None = None
        self.tutorial: Tutorial | None = None
        self.question: Question | None = None
        self.cancel_work: Cancel | None = None
        # What `more` goes on with.
        self.unread: list[list[str]] = []
        self.next_tip = 0
        self.ended = False
        # What the listener's equipment is like.
        self.has_keys = False
        self.columns = 80
        self.voice_on = False
        self.microphone: Microphone | None = None
        self.by_voice = False  # The line being handled was spoken.

        self._listener = listener
        self._messages: list[Utterance] = []
        self._depth = 0
        self._asked = False
        self._moved_on = False
        self._turn_came = False
        self._said_once: set[str] = set()

    def submit(self, line: str, *, by_voice: bool = False) -> None:
        """Act on one line. An empty line is Enter."""
        with self.replying(asked=True):
            self.by_voice = by_voice
            run_line(self, line)

    def close(self) -> None:
        self.stop_work()
        self.venue.close()
        self.ended = True
        self.stand_up()

    @property
    def has_usual_keys(self) -> bool:
        """Whether it is true to say "press Space" or "press Tab"."""
        preferences = self.preferences
        are_usual = DEFAULT_KEYS.items() <= preferences.keymap.items()
        return self.has_keys and preferences.instant_keys and are_usual

    # Speaking.

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """All that is said inside goes out as one reply."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            if not self._depth:
                self.flush()

    @contextmanager
    def replying(self, *, asked: bool = False) -> Iterator[None]:
        """Gathers a reply, in which a `Refusal` becomes an error message."""
        with self.gathering():
            self._asked |= asked
            try:
                yield
            except Refusal as refusal:
                self.refuse(str(refusal))

    def say(self, template: str, **fields: object) -> None:
        self.tell(Utterance(template.format_map(fields)))

    def tell_all(self, lines: Iterable[Text]) -> None:
        for line in lines:
            self.tell(Utterance(line))

    def tell(self, message: Utterance, *, is_news: bool = False, in_recap: Text = "") -> None:
        news = str(in_recap) or (message.text if is_news else "")
        self.history.add(message, news=news, asked=self._asked, continues=bool(self._messages))
        self.mention(message)

    def mention(self, message: Utterance) -> None:
        """Say something that stays out of the history."""
        self._messages.append(guarded(message) if self.voice_on else message)

    def refuse(self, sentence: str) -> None:
        self.mention(Utterance(sentence, "error", (Sound("error"),)))

    def notify(self, sentence: Text) -> None:
        """Tell of something that happened by itself."""
        with self.replying():
            self.tell(Utterance(sentence), is_news=True)

    def say_once(self, sentence: str) -> None:
        """For a lasting trouble, such as a full disk."""
        if sentence not in self._said_once:
            self._said_once.add(sentence)
            self.tell(Utterance(sentence))

    def move_on(self, *, my_turn_came: bool = False) -> None:
        """The situation has changed, so the next prompt is worth speaking."""
        self._moved_on = True
        self._turn_came |= my_turn_came

    def flush(self) -> None:
        messages, asked = tuple(self._messages), self._asked
        reply = Reply(messages, *self._prompt(), asked) if messages else None
        self._messages.clear()
        self._asked = asked and self._depth > 0
        self._moved_on = self._turn_came = False
        if reply:
            self._listener(reply)

    def _prompt(self) -> tuple[Utterance, Expects]:
        expects, text = self.stance()
        spoken = text if self._moved_on else ""
        if self.preferences.braille and self._prompt_is_the_tables():
            sitting = self.playing()
            plays = sitting.table.last_round(sitting.asker)
            text = braille_prompt(self.view(), sitting.table.state, plays)
        sounds = (Sound("turn"),) if self._turn_came and expects == "roll" else ()
        prompt = Utterance(text, sounds=sounds, spoken=spoken)
        return guarded(prompt) if self.voice_on else prompt, expects

    def _prompt_is_the_tables(self) -> bool:
        return bool(self.sitting and not (self.ended or self.question or self.venue.stance()))

    def stance(self) -> tuple[Expects, str]:
        """What is awaited now, and the prompt for it."""
        if self.ended:
            return "end", ""
        if self.question:
            return "answer", self.question.prompt
        if not self.tutorial and (stance := self.venue.stance()):
            return stance
        sitting = self.sitting
        if sitting is None or (self.tutorial and not sitting.my_turn):
            return "start", phrases.READY
        state = sitting.table.state
        prompt = turn_prompt(self.view(), state)
        if sitting.my_turn:
            return "roll" if state.die is None else "choice", prompt
        has_people = any(seat.level is None for seat in sitting.table.seats)
        may_restart = sitting.table.over and (sitting.mine or not has_people)
        return "over" if may_restart else "wait", prompt

    # The table.

    @property
    def sitting(self) -> Sitting | None:
        """The game that commands apply to."""
        return self.tutorial.sitting if self.tutorial else self.seated

    def playing(self) -> Sitting:
        if self.sitting is None:
            raise self.venue.no_game()
        return self.sitting

    def view(self, sitting: Sitting | None = None) -> Viewpoint:
        sitting = sitting or self.playing()
        table, preferences = sitting.table, self.preferences
        style = preferences.verbosity, preferences.braille, self.voice_on
        return Viewpoint(table.game, table.names, sitting.me, sitting.mine, *style)

    def sit(self, table: Table, mine: Iterable[int], me: int | None) -> None:
        self.stand_up()
        self.seated = Sitting(table, mine, me, self.hear)
        self.history.begin_game()
        self.move_on()

    def stand_up(self) -> None:
        if self.seated:
            self.seated.stand_up()
        self.seated = self.tutorial = self.question = None

    def hear(self, sitting: Sitting, events: Sequence[Event]) -> None:
        with self.replying():
            view = self.view(sitting)
            for event in events:
                if isinstance(event, Play):
                    in_recap = retell_play(view, event) if event.chosen else ""
                    self.tell(tell_play(view, event), is_news=True, in_recap=in_recap)
                elif event.seat in sitting.mine:
                    self.tell(tell_choice(view, event), is_news=True)
            self.move_on(my_turn_came=events[-1].seat != sitting.table.state.seat)
            if sitting is self.seated:
                self.count_if_over()

    def count_if_over(self) -> None:
        if self.seated and self.seated.table.over and (seat := self.own_seat()) is not None:
            try:
                self.services.profile.count_game(self.seated.table, seat)
            except Refusal as refusal:
                self.say_once(str(refusal))

    def own_seat(self) -> int | None:
        """Whose record this game goes on, when several share the keyboard."""
        if not self.seated or not self.seated.mine:
            return None
        seats, mine = self.seated.table.seats, sorted(self.seated.mine)
        own_names = ("", self.preferences.name.casefold())
        return next((seat for seat in mine if seats[seat].name.casefold() in own_names), mine[0])

    # Slow work.

    def stop_work(self) -> None:
        if self.cancel_work:
            self.cancel_work()
            self.cancel_work = None

    def work(self, job: Callable[[Progress], T], then: Callable[[T], None]) -> None:
        """Run `job` without holding up the keyboard, one at a time."""
        if self.cancel_work:
            raise Refusal(phrases.BUSY)
        running = True

        def report(fraction: float) -> None:
            with self.replying():
                self.say(phrases.SOLVING_PROGRESS, percent=int(fraction * 100))
                self.flush()

        def finish(result: T | Refusal) -> None:
            nonlocal running
            running, self.cancel_work = False, None
            with self.replying(asked=True):
                if isinstance(result, Refusal):
                    raise result
                then(result)

        cancel = self.services.worker.run(job, report, finish)
        if running:
            self.cancel_work = cancel
