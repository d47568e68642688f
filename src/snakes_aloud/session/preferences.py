"""The settings: their defaults, what they accept, and a line of help for each."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import phrases
from snakes_aloud.narration.viewpoint import VERBOSITIES, listed
from snakes_aloud.session.commands import COMMANDS
from snakes_aloud.session.parsing import nearest, parse_command
from snakes_aloud.table.seats import person_name
from snakes_aloud.text import MAX_LINE, clean, key_name, number, plain, shown

OUTPUTS = ("auto", "text", "reader", "speech", "json")
PACES = ("none", "quick", "normal", "leisurely")
RATES = range(80, 601)
MAX_KEYS = 100
NO_COMMAND = "none"

_SWITCH = {"on": True, "true": True, "yes": True, "off": False, "false": False, "no": False}
_ALIASES = {
    "speed": "rate",
    "voice_volume": "volume",
    "effects_volume": "effects",
    "default_game": "game",
    "instant": "instant_keys",
}
_NAMED_KEY = re.compile(
    r"space|tab|escape|up|down|left|right|home|end|pageup|pagedown|insert|delete"
    r"|f([1-9]|1[0-2])|ctrl-[abefgklnopqrstvxyz]"
)
_KEYS_BY_NAME = {name: key for key, name in phrases.KEY_NAMES.items()}
DEFAULT_KEYS = {
    key: f"{command.name} {key}" if key.isdigit() else command.name
    for command in COMMANDS.values()
    for key in command.keys
}


class Values(NamedTuple):
    """What a setting accepts. `parse` gives None for anything else."""

    allowed: str
    parse: Callable[[str], object]


class Setting(NamedTuple):
    name: str
    default: object
    help: str
    values: Values
    # A device setting means nothing on a server.
    is_device: bool

    def parse(self, value: object) -> object:
        fits = isinstance(value, str | int | float)
        text = clean(shown(value) if not isinstance(value, str) else value)
        parsed = self.values.parse(text) if fits and len(text) <= MAX_LINE else None
        if parsed is None:
            details = {"name": self.title, "value": shown(value), "allowed": self.values.allowed}
            raise Refusal(phrases.BAD_VALUE.format_map(details))
        return parsed

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()


def _word(*words: str) -> Values:
    def parse(text: str) -> str | None:
        word = plain(text)
        if word in _SWITCH and "on" in words:
            return "on" if _SWITCH[word] else "off"
        fits = [candidate for candidate in words if candidate.startswith(word)]
        return fits[0] if len(fits) == 1 else None

    return Values(listed(words, "or"), parse)


def _within(span: range) -> Values:
    def parse(text: str) -> int | None:
        value = number(text.removesuffix(".0").removesuffix("%"))
        return value if value in span else None

    return Values(f"{span[0]} to {span[-1]}", parse)


def _optional(allowed: str, check: Callable[[str], str] = str) -> Values:
    return Values(
        allowed, lambda text: "" if plain(text) in ("", "none", "default") else check(text)
    )


_ON_OFF = Values("on or off", lambda text: _SWITCH.get(plain(text)))
_GAME = Values("classic, strategy, traditional or a game file", lambda text: text or None)
_FOLDER = _optional("a folder, or none")


def _about(help_: str, values: Values, *, device: bool = False) -> dict[str, Any]:
    return {"help": help_, "values": values, "is_device": device}


def _device(help_: str, values: Values) -> dict[str, Any]:
    return _about(help_, values, device=True)


# fmt: off
@dataclass(frozen=True)
class Preferences:
    name: str = field(default="", metadata=_about(
        "What other players call you.", _optional("1 to 24 characters, or none", person_name)))
    output: str = field(default="auto", metadata=_about(
        "Who speaks: your screen reader or the game.", _word(*OUTPUTS)))
    verbosity: str = field(default="normal", metadata=_about(
        "How much is said about each roll.", _word(*VERBOSITIES)))
    game: str = field(default="classic", metadata=_about("The game that Enter starts.", _GAME))
    instant_keys: bool = field(default=True, metadata=_about(
        "Whether keys such as Space act without Enter.", _ON_OFF))
    braille: bool = field(default=False, metadata=_about(
        "Puts the round's news in the prompt, in 40 cells. When space is short, "
        "L is a ladder, S a snake, B a bounce, F a forfeit and X a blocked roll.", _ON_OFF))
    prompt_break: str = field(default="auto", metadata=_about(
        "Ends the line after the prompt, so that Orca does not read it twice.",
        _word("auto", "on", "off")))
    coach: bool = field(default=False, metadata=_about("Asks before a costly move.", _ON_OFF))
    bell: bool = field(default=False, metadata=_about(
        "Rings the terminal's bell on your turn.", _ON_OFF))
    chat: bool = field(default=True, metadata=_about("Whether you hear online chat.", _ON_OFF))
    confirm: bool = field(default=False, metadata=_about("Asks before each spoken move.", _ON_OFF))
    voice: str = field(default="", metadata=_device(
        "The game's own voice. List them with snakes check --voices.",
        _optional("a voice's name, or default")))
    rate: int = field(default=200, metadata=_device(
        "The voice's words a minute.", _within(RATES)))
    volume: int = field(default=100, metadata=_device("The voice's volume.", _within(range(101))))
    echo: bool = field(default=True, metadata=_device(
        "Whether the voice speaks what you type and delete.", _ON_OFF))
    pace: str = field(default="quick", metadata=_device(
        "How much time sounds and pauses are given.", _word(*PACES)))
    sound: str = field(default="auto", metadata=_device(
        "Sound effects. Auto plays them on a local terminal.", _word("auto", "on", "off")))
    effects: int = field(default=70, metadata=_device(
        "The sound effects' volume.", _within(range(101))))
    mono: bool = field(default=False, metadata=_device(
        "Plays the same sound in both ears.", _ON_OFF))
    sounds_folder: str = field(default="", metadata=_device(
        "Your own sound files, named like the cues.", _FOLDER))
    headphones: bool = field(default=False, metadata=_device(
        "Lets you give spoken commands while the game talks.", _ON_OFF))
    push_to_talk: bool = field(default=False, metadata=_device(
        "Listens only after the slash key.", _ON_OFF))
    model_folder: str = field(default="", metadata=_device(
        "A speech model to use in place of the download.", _FOLDER))
    keys: Mapping[str, str] = field(default_factory=dict)
    # fmt: on

    def with_values(self, **values: Any) -> "Preferences":
        return replace(self, **values)

    def with_key(self, key: str, command: str) -> "Preferences":
        if len(self.keys) >= MAX_KEYS and key not in self.keys:
            raise Refusal(phrases.TOO_MANY_KEYS.format(limit=MAX_KEYS))
        return replace(self, keys={**self.keys, key: command})

    @cached_property
    def keymap(self) -> Mapping[str, str]:
        """The line that each instant key stands for."""
        merged = {**DEFAULT_KEYS, **self.keys}
        return {key: line for key, line in merged.items() if line != NO_COMMAND}


SETTINGS = {
    f.name: Setting(f.name, f.default, **f.metadata) for f in fields(Preferences) if f.metadata
}


def known_setting(name: str) -> Setting | None:
    key = key_name(plain(name))
    return SETTINGS.get(_ALIASES.get(key, key))


def find_setting(name: str) -> Setting:
    """A setting by name or unique prefix. Raises `Refusal` with a suggestion."""
    key = key_name(plain(name))
    fits = [setting for setting in SETTINGS.values() if setting.name.startswith(key)]
    if setting := known_setting(name) or (fits[0] if len(fits) == 1 else None):
        return setting
    suggestion = nearest(key, list(SETTINGS), "verbosity")
    raise Refusal(phrases.UNKNOWN_SETTING.format(name=shown(name), suggestion=suggestion))


def key_named(text: str) -> str:
    name = clean(text).lower()
    return _KEYS_BY_NAME.get(name, name.replace("+", "-") if len(name) > 1 else name)


def parse_binding(key: str, command: object) -> tuple[str, str]:
    """A key's regular name, and the line that it is to run."""
    name = key_named(key)
    if len(name) != 1 and not _NAMED_KEY.fullmatch(name):
        raise Refusal(phrases.BAD_KEY.format(key=shown(key)))
    line = clean(command)[:MAX_LINE] if isinstance(command, str) else ""
    if not line:
        raise Refusal(phrases.KEY_NEEDS_COMMAND)
    if plain(line) == NO_COMMAND:
        return name, NO_COMMAND
    found, argument = parse_command(line)
    return name, f"{found.name} {argument}".strip()
