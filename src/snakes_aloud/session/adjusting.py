"""Commands that change the settings."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import phrases
from snakes_aloud.narration.utterance import Sound, Utterance
from snakes_aloud.narration.viewpoint import in_groups
from snakes_aloud.session.helping import key_title
from snakes_aloud.session.ports import Microphone
from snakes_aloud.session.preferences import (
    NO_COMMAND,
    RATES,
    SETTINGS,
    Setting,
    find_setting,
    known_setting,
    parse_binding,
)
from snakes_aloud.text import plain

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session

RATE_STEP = 40
_SETTINGS_A_LINE = 6


def set_(session: "Session", argument: str) -> None:
    if not argument:
        raise Refusal(phrases.SET_WHAT)
    name, _, value = argument.partition(" ")
    if plain(name) in ("key", "keys"):
        key, _, command = value.partition(" ")
        if command or plain(key) not in ("on", "off"):
            _bind(session, key, command)
            return
        argument = f"instant_keys {key}"
    setting, value = split_setting(argument)
    if setting.is_device and not session.venue.has_devices:
        raise Refusal(phrases.LOCAL_SETTING.format(name=setting.title))
    if value:
        change(session, setting.name, setting.parse(value))
    else:
        help_ = phrases.SETTING_VALUES.format(help=setting.help, allowed=setting.values.allowed)
        session.say(phrases.SETTING_HELP, **_described(session, setting), help=help_)


def split_setting(argument: str) -> tuple[Setting, str]:
    """The setting that a `set` line names, in up to three words, and the value after it."""
    words = argument.replace("=", " ", 1).split() or [argument]
    for length in (3, 2):
        if len(words) >= length and (setting := known_setting(" ".join(words[:length]))):
            return setting, " ".join(words[length:])
    return find_setting(words[0]), " ".join(words[1:])


def change(session: "Session", name: str, value: object) -> None:
    value = session.venue.checked_setting(name, value)
    session.preferences = session.preferences.with_values(**{name: value})
    session.say(phrases.SETTING, **_described(session, SETTINGS[name]))
    session.venue.setting_changed(name)
    # JSON is silent, so keeping it could leave a listener with no way back.
    if (name, value) != ("output", "json"):
        keep_quietly(session, lambda: session.services.profile.keep_setting(name, value))


def settings(session: "Session", _: str) -> None:
    usable = [s for s in SETTINGS.values() if session.venue.has_devices or not s.is_device]
    told = [phrases.SETTING_BRIEF.format_map(_described(session, s)) for s in usable]
    session.tell_all(" ".join(group) for group in in_groups(told, _SETTINGS_A_LINE))
    if path := session.services.profile.where():
        session.say(phrases.SETTINGS_FILE, path=path)


def faster(session: "Session", _: str) -> None:
    set_(session, f"rate {min(session.preferences.rate + RATE_STEP, RATES[-1])}")


def slower(session: "Session", _: str) -> None:
    set_(session, f"rate {max(session.preferences.rate - RATE_STEP, RATES[0])}")


def mute(session: "Session", argument: str) -> None:
    _switch(session, argument, "off")


def unmute(session: "Session", argument: str) -> None:
    _switch(session, argument, "on")


def sleep(session: "Session", _: str) -> None:
    _microphone(session).awake = False
    session.say(phrases.ASLEEP)


def wake(session: "Session", _: str) -> None:
    _microphone(session).awake = True
    session.say(phrases.AWAKE)


def talk(session: "Session", _: str) -> None:
    _microphone(session).listen_once()
    session.mention(Utterance(phrases.TALK_NOW, sounds=(Sound("heard"),), spoken=""))


def _switch(session: "Session", argument: str, value: str) -> None:
    name = plain(argument) or "sound"
    if name not in ("sound", "chat"):
        raise Refusal(phrases.MUTE_WHAT)
    set_(session, f"{name} {value}")


def _microphone(session: "Session") -> Microphone:
    if session.microphone is None:
        raise Refusal(phrases.NO_MICROPHONE)
    return session.microphone


def _bind(session: "Session", typed_key: str, typed_command: str) -> None:
    if not typed_command:
        raise Refusal(phrases.KEY_NEEDS_COMMAND)
    key, command = parse_binding(typed_key, typed_command)
    session.preferences = session.preferences.with_key(key, command)
    template = phrases.KEY_FREE if command == NO_COMMAND else phrases.KEY_IS
    session.say(template, key=key_title(key), command=command)
    keep_quietly(session, lambda: session.services.profile.keep_key(key, command))


def keep_quietly(session: "Session", store: Callable[[], None]) -> None:
    """The change holds for this session even if it cannot be stored."""
    try:
        store()
    except Refusal as refusal:
        session.say_once(str(refusal))


def _described(session: "Session", setting: Setting) -> dict[str, object]:
    value = getattr(session.preferences, setting.name)
    if isinstance(value, bool):
        value = "on" if value else "off"
    return {"name": setting.title, "value": phrases.UNSET if value == "" else value}


HANDLERS = {
    "set": set_,
    "settings": settings,
    "faster": faster,
    "slower": slower,
    "mute": mute,
    "unmute": unmute,
    "sleep": sleep,
    "wake": wake,
    "talk": talk,
}
