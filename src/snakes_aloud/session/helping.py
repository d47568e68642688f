"""Help, in short pieces, for the present situation first."""

from typing import TYPE_CHECKING

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import phrases
from snakes_aloud.narration.utterance import CUE_EXAMPLES, CUES, Sound, Utterance
from snakes_aloud.narration.viewpoint import listed
from snakes_aloud.session.announcing import how_to_roll
from snakes_aloud.session.commands import COMMANDS, Command
from snakes_aloud.session.parsing import find_command
from snakes_aloud.session.preferences import key_named, known_setting
from snakes_aloud.session.reading import tell_in_pages
from snakes_aloud.text import plain, shown

if TYPE_CHECKING:
    from snakes_aloud.session.session import Session

TOPICS = tuple(dict.fromkeys(command.topic for command in COMMANDS.values()))


def help_(session: "Session", argument: str) -> None:
    word = plain(argument)
    if word == "keys":
        keymap = session.preferences.keymap
        lines = [phrases.KEY_IS.format(key=key_title(k), command=c) for k, c in keymap.items()]
        tell_in_pages(session, lines)
    elif word in TOPICS:
        tell_in_pages(session, [_explain(session, c) for c in COMMANDS.values() if c.topic == word])
    elif line := session.preferences.keymap.get(key_named(word or argument)):
        session.tell_all([_explain(session, find_command(line.split()[0]))])
    elif word not in COMMANDS and (setting := known_setting(word)):
        session.tell_all(
            [phrases.SETTING_VALUES.format(help=setting.help, allowed=setting.values.allowed)]
        )
    elif argument:
        session.tell_all([_explain(session, find_command(argument.partition(" ")[0]))])
    else:
        _help_now(session)


def what_can_i_say(session: "Session", _: str) -> None:
    expects = session.stance()[0]
    if session.question:
        sayable = (*session.question.answers, "cancel")
    else:
        sayable = phrases.SAYABLE.get(expects, phrases.SAYABLE["wait"])
    # Commas would make pauses, and each phrase between them a command to an open microphone.
    session.say(phrases.YOU_CAN_SAY, phrases=" or ".join(sayable))


def sounds(session: "Session", argument: str) -> None:
    cue = plain(argument)
    if cue and cue not in CUES:
        raise Refusal(phrases.NO_SUCH_SOUND.format(name=shown(cue), names=listed(CUES, "or")))
    for name in [cue] if cue else CUES:
        session.mention(Utterance(CUES[name], sounds=CUE_EXAMPLES.get(name, (Sound(name),))))


def key_title(key: str) -> str:
    return phrases.KEY_NAMES.get(key, key)


def _help_now(session: "Session") -> None:
    if session.tutorial and not session.question:
        session.tutorial.remind()
    elif session.voice_on:
        what_can_i_say(session, "")
    else:
        now = session.venue.help_now() or phrases.HELP_NOW[session.stance()[0]]
        session.say(now, how=how_to_roll(session))
        if session.question:
            session.tell_all([session.question.text])
            return
        if session.has_usual_keys:
            session.say(phrases.HELP_KEYS)
        session.say(phrases.HELP_TOPICS, topics=listed(("keys", *TOPICS), "or"))
        session.unread = [[_topic_line(topic)] for topic in TOPICS]


def _topic_line(topic: str) -> str:
    names = [command.name for command in COMMANDS.values() if command.topic == topic]
    return phrases.HELP_TOPIC.format(topic=topic.capitalize(), commands=", ".join(names))


def _explain(session: "Session", command: Command) -> str:
    keymap = session.preferences.keymap
    keys = [key_title(key) for key, line in keymap.items() if line.split()[0] == command.name]
    usage = f"{command.name} {command.arguments}".replace("|", " or ")
    usage = usage.replace("[", "").replace("]", "").strip()
    if session.voice_on:
        return phrases.HELP_ALOUD.format(usage=usage, help=command.help)
    template = phrases.HELP_KEY if keys and session.has_keys else phrases.HELP_COMMAND
    return template.format(usage=usage, keys=keys and listed(keys, "or"), help=command.help)


HANDLERS = {"help": help_, "phrases": what_can_i_say, "sounds": sounds}
