"""The command table: every row in every file of this folder."""

from importlib import import_module
from pkgutil import iter_modules

from snakes_aloud.session.command import TOPICS, Command
from snakes_aloud.session.input.grammar import Grammar

_ROWS = {
    row.name: row
    for module in iter_modules(__path__)
    for row in vars(import_module(f"{__name__}.{module.name}")).values()
    if isinstance(row, Command)
}
COMMANDS = dict(sorted(_ROWS.items(), key=lambda entry: list(TOPICS).index(entry[1].topic)))
GRAMMAR = Grammar(COMMANDS.values())
