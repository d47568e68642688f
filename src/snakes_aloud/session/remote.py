"""A session whose game is on a server. What the server sends is untrusted text."""

import json
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, get_args

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import online as words
from snakes_aloud.narration.utterance import CUES, Sound, Utterance
from snakes_aloud.online.codes import plain_code
from snakes_aloud.rules import Game
from snakes_aloud.session.adjusting import split_setting
from snakes_aloud.session.parsing import is_command, parse_command
from snakes_aloud.session.preferences import SETTINGS
from snakes_aloud.session.questions import confirm
from snakes_aloud.session.reply import Expects
from snakes_aloud.session.venue import Venue
from snakes_aloud.table.seats import Setup
from snakes_aloud.text import clean, plain

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session

MAX_RECORD = 16_384
_MAX_LINES = 80
_MAX_SOUNDS = 20
_MAX_MESSAGES = 100
# These shape what the server says; the other settings are about this computer.
_SHARED = ("name", "verbosity", "game", "braille", "coach", "chat")
_LOCAL = ("quit", "settings", "faster", "slower", "stop", "sleep", "wake", "talk")
_ENVELOPE = ("v", "kind", "text", "sounds", "spoken", "prompt", "expects", "asked")


class RemoteVenue(Venue):
    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._send: Callable[[str], None] | None = None
        self._stance: tuple[Expects, str] = ("wait", words.PROMPT_WAITING)
        self._arriving: list[Utterance] = []
        self._has_been_seated = False
        self._watching = ""

    def request(self) -> str:
        """The command that opens a connection."""
        session, request = self.session, ["--output json"]
        for name in ("verbosity", "braille", "coach", "chat"):
            if (value := getattr(session.preferences, name)) != SETTINGS[name].default:
                request.append(f"--{name} {value}")
        if session.preferences.name and " " not in session.preferences.name:
            request.append(f"--name {session.preferences.name}")
        if session.voice_on:
            request.append("--voice")
        if session.has_usual_keys:
            request.append("--keys")
        if self._has_been_seated:
            request.append(f"--return watch {self._watching}" if self._watching else "--return")
        return " ".join(request)

    def connected(self, send: Callable[[str], None]) -> None:
        self._send, self._arriving = send, []

    def disconnected(self) -> None:
        self._send, self._stance = None, ("wait", words.PROMPT_WAITING)
        with self.session.replying(asked=True):
            self.session.say(words.CONNECTION_LOST)

    def receive(self, line: str) -> None:
        try:
            record = json.loads(line)
            message = _utterance(record)
            prompt = _utterance(record["prompt"]) if "prompt" in record else None
        except (ValueError, RecursionError):
            return
        if message.kind == "table":
            self._has_been_seated = True
            is_watcher = message.fields.get("seat") is None
            self._watching = plain_code(str(message.fields.get("code")))[:80] if is_watcher else ""
        self._arriving = [*self._arriving, message][-_MAX_MESSAGES:]
        self._has_been_seated |= message.kind == "play"
        if prompt:
            self._relay(prompt, record.get("expects"), asked=record.get("asked") is not False)

    def takes_over(self, line: str) -> bool:
        if self.session.question or (line and is_command(line) and self._is_local(line)):
            return False
        session = self.session
        name, argument = line.partition(" ")[::2]
        if name == "piece" and session.by_voice and session.preferences.confirm:
            confirm(
                session, words.CONFIRM_PIECE.format(piece=argument), lambda: self._forward(line)
            )
        elif name == "leave" and session.by_voice:
            confirm(session, words.CONFIRM_LEAVE, lambda: self._forward(line))
        else:
            self._forward(line)
        return True

    def stance(self) -> tuple[Expects, str]:
        return self._stance

    def handlers(self) -> Mapping[str, Callable[[str], None]]:
        return {}

    def game(self, name: str) -> Game:
        raise Refusal(words.NO_SUCH_GAME.format(name=name))

    def begin(self, setup: Setup) -> None:
        raise Refusal(words.NOT_CONNECTED)

    def close(self) -> None:
        if self._send and self.session.ended:
            self._send("quit")

    @property
    def keeps_game(self) -> bool:
        return self._stance[0] in ("roll", "choice")

    def _forward(self, line: str) -> None:
        if self._send is None:
            raise Refusal(words.NOT_CONNECTED)
        self._send(line)

    def _is_local(self, line: str) -> bool:
        command, argument = parse_command(line)
        if self._stance[0] == "answer" and plain(line) not in _LOCAL:
            return False
        if command.name in ("mute", "unmute"):
            return plain(argument) in ("", "sound")
        if command.name != "set" or not argument or plain(argument).startswith("key"):
            return command.name in (*_LOCAL, "set")
        setting, value = split_setting(argument)
        if setting.name in _SHARED and value:
            # Remembered here too, so that a new connection asks for the same.
            changed = {setting.name: setting.parse(value)}
            self.session.preferences = self.session.preferences.with_values(**changed)
        return setting.name not in _SHARED

    def _relay(self, prompt: Utterance, expects: Any, *, asked: bool) -> None:
        session = self.session
        self._stance = (expects if expects in get_args(Expects) else "wait", clean(prompt.text))
        with session.replying(asked=asked):
            for message in self._arriving:
                session.mention(message)
            self._arriving = []
            session.ended |= expects == "end"
            if prompt.speech:
                session.move_on(my_turn_came=bool(prompt.sounds))


def _utterance(record: object) -> Utterance:
    if not isinstance(record, dict) or not isinstance(record.get("text"), str):
        raise ValueError
    kind, spoken = record.get("kind"), record.get("spoken")
    return Utterance(
        _printable(record["text"]),
        # Only this computer's microphone can have heard anything.
        kind if isinstance(kind, str) and kind != "heard" else "info",
        _sounds(record.get("sounds")),
        {key: value for key, value in record.items() if key not in _ENVELOPE},
        clean(spoken) if isinstance(spoken, str) else None,
    )


def _printable(text: str) -> str:
    """Without control characters, but with the spacing that a board needs."""
    lines = text.split("\n")[:_MAX_LINES]
    return "\n".join(" ".join(clean(word) for word in line.split(" ")) for line in lines)


def _sounds(records: object) -> tuple[Sound, ...]:
    sounds = []
    for record in records[:_MAX_SOUNDS] if isinstance(records, list) else ():
        match record:
            case [str(cue), int(at), int(to)] if cue in CUES and 0 <= at <= 100 and 0 <= to <= 100:
                sounds.append(Sound(cue, at, to))
    return tuple(sounds)
