"""From a typed line to a command and its argument."""

from difflib import get_close_matches

from snakes_aloud.errors import Refusal
from snakes_aloud.narration import phrases
from snakes_aloud.narration.viewpoint import listed
from snakes_aloud.rules.gamefile import BUILT_IN
from snakes_aloud.session.commands import COMMANDS, Command
from snakes_aloud.text import number, plain, shown

_WORDS = {word: c for c in COMMANDS.values() for word in (c.name, *c.aliases)}
_PHRASES = {phrase: c for c in COMMANDS.values() for phrase in c.spoken if "{" not in phrase}
# These give way when a prefix also fits an everyday command, so that `a` is still `ahead`.
_RARELY_TYPED = {"add", "allow", "back", "code", "cover", "more", "mute", "no", "phrases"}
_RARELY_TYPED |= {"piece", "resume", "sleep", "slower", "stop", "talk", "wake"}


def parse_command(line: str) -> tuple[Command, str]:
    """The command in a clean, non-empty line. Raises `Refusal` with a suggestion."""
    if command := _PHRASES.get(plain(line).replace("’", "'")):
        return command, ""
    if number(line) is not None:
        return COMMANDS["piece"], line
    word, _, argument = line.partition(" ")
    command = find_command(word)
    if argument and not command.arguments:
        raise Refusal(phrases.NO_ARGUMENT.format(command=command.name))
    return command, argument


def find_command(typed: str) -> Command:
    word = plain(typed) or typed
    if word in _WORDS:
        return _WORDS[word]
    names = [name for name in COMMANDS if name.startswith(word)]
    names = [name for name in names if name not in _RARELY_TYPED] or names
    if len(names) == 1:
        return COMMANDS[names[0]]
    if names:
        raise Refusal(phrases.AMBIGUOUS.format(word=word, names=listed(names, "or")))
    suggestion = nearest(word, list(COMMANDS), "help")
    raise Refusal(phrases.UNKNOWN.format(word=shown(word), suggestion=suggestion))


def is_command(line: str) -> bool:
    try:
        parse_command(line)
    except Refusal:
        return False
    return True


def full_game_name(name: str) -> str:
    """The built-in game that `name` is the start of; otherwise it is a file's name."""
    fits = [game for game in BUILT_IN if plain(name) and game.startswith(plain(name))]
    return fits[0] if len(fits) == 1 else name


def nearest(word: str, names: list[str], otherwise: str) -> str:
    return next(iter(get_close_matches(word[:30], names, n=1, cutoff=0.4)), otherwise)


def number_up_to(most: int, argument: str, command: str) -> int:
    value = number(argument)
    if value is None or not 1 <= value <= most:
        raise Refusal(phrases.NEEDS_NUMBER.format(command=command, most=most))
    return value


def one_of(answer: str, answers: tuple[str, ...]) -> str:
    """The answer that a word, a number or a unique prefix picks."""
    word = plain(answer)
    value = number(word)
    fits = [a for a in answers if a == str(value) or (word and a.startswith(word))]
    if len(fits) != 1:
        raise Refusal(phrases.ANSWER_WITH.format(answers=" or ".join(answers)))
    return fits[0]
