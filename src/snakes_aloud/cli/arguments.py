"""The command line's words and options."""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import fields
from typing import NoReturn

from snakes_aloud import __version__
from snakes_aloud.errors import Refusal
from snakes_aloud.narration.viewpoint import VERBOSITIES, listed
from snakes_aloud.rules import PIECE_COUNTS
from snakes_aloud.server.limits import Limits
from snakes_aloud.session.preferences import OUTPUTS
from snakes_aloud.text import clean, shown

MAX_GAMES = 10_000_000
_COMMANDS = {
    "play": "start a game at once",
    "simulate": "let computers play many games",
    "board": "print a board",
    "check": "try the voice, sound and microphone",
    "serve": "host online games",
    "join": "play online with this computer's speech and sound",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        cause = clean(message)[:200].replace("argument --", "the option --")
        raise Refusal(f"{cause[0].upper()}{cause[1:]}; see {self.prog} --help.")


def parse_arguments(arguments: Sequence[str]) -> argparse.Namespace:
    rest = list(arguments)
    command = rest.pop(0).casefold() if rest and not rest[0].startswith("-") else ""
    if command == "help":
        command, rest = "", ["--help"]
    if command and command not in _COMMANDS:
        raise Refusal(f"There is no command {shown(command)}; use {listed(_COMMANDS, 'or')}.")
    others = " ".join(f"snakes {name}: {what}." for name, what in _COMMANDS.items())
    parser = _Parser(
        prog=f"snakes {command}".strip(),
        usage="%(prog)s LINK [options]" if command == "join" else "%(prog)s [options]",
        description=f"{_COMMANDS.get(command, 'snakes and ladders, played by ear').capitalize()}.",
        epilog=None if command else others,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"Snakes Aloud {__version__}")
    for add_options in _OPTIONS[command or "play"]:
        add_options(parser)
    parser.set_defaults(module=command or "play", greet=not command)
    return parser.parse_args(rest)


def _whole(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        digits = text.strip().removeprefix("-")
        if not (digits.isdecimal() and len(digits) < 30 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(
                f"{shown(text)} is not a number from {least} to {most}"
            )
        return int(text)

    return parse


def _choice(parser: argparse.ArgumentParser, flag: str, words: Sequence[str], help_: str) -> None:
    def parse(text: str) -> str:
        if text.casefold() not in words:
            raise argparse.ArgumentTypeError(f"{shown(text)} is not {listed(words, 'or')}")
        return text.casefold()

    parser.add_argument(flag, type=parse, metavar="WORD", help=f"{help_}: {listed(words, 'or')}")


def _game_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", help="classic, strategy, traditional or a game file")
    _choice(parser, "--pieces", [str(count) for count in PIECE_COUNTS], "pieces for each player")
    add("--players", help="2 to 4, or the seats in order, as in Ana,Ben,computer:hard")
    add("--position", help="start from these squares, as in 22,50/0,0")


def _dice_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=_whole(-(2**64), 2**64), metavar="N", help="the same seed, the same game")
    add("--dice", help="these rolls first, as in 3,6,1")


def _output_options(parser: argparse.ArgumentParser) -> None:
    _choice(parser, "--output", OUTPUTS, "who speaks")
    _choice(parser, "--verbosity", VERBOSITIES, "how much is said")
    parser.add_argument("--no-sound", action="store_true", help="no sound effects")


def _voice_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--voice", action="store_true", help="take spoken commands")


def _play_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--load", metavar="FILE", help="continue a saved game")


def _simulate_options(parser: argparse.ArgumentParser) -> None:
    games = _whole(1, MAX_GAMES)
    parser.add_argument("--games", type=games, default=1000, metavar="N", help="1000 by default")


def _board_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--narrow", action="store_true", help="fit 40 columns")
    add("--export", nargs="?", const="-", metavar="FILE", help="write a game file to start from")


def _check_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--voices", action="store_true", help="list the game's own voices")


def _join_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("link", metavar="LINK", help="an invitation, or just HOST or HOST:PORT")


def _serve_options(parser: argparse.ArgumentParser) -> None:
    add, port = parser.add_argument, _whole(0, 65535)
    add("--host", default="127.0.0.1", help="the address to listen on; 0.0.0.0 is every one")
    add("--port", type=port, default=2222, metavar="N", help="the SSH port, 2222 by default")
    add("--web-port", type=port, metavar="N", help="also serve the web page, on this port")
    add("--public-host", metavar="HOST", help="the HOST or HOST:PORT in SSH invitations")
    add("--public-url", metavar="URL", help="the address in web invitations")
    for limit in fields(Limits):
        add(
            f"--{limit.name.replace('_', '-')}",
            type=_whole(1, limit.metadata["most"]),
            default=limit.default,
            metavar="N",
            help=f"{limit.metadata['help']}; {limit.default} by default",
        )


_OPTIONS = {
    "play": (_game_options, _dice_options, _output_options, _voice_option, _play_options),
    "simulate": (_game_options, _dice_options, _output_options, _simulate_options),
    "board": (_game_options, _output_options, _board_options),
    "check": (_output_options, _check_options),
    "serve": (_serve_options,),
    "join": (_join_options, _output_options, _voice_option),
}
