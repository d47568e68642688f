"""Commands for saved games, on the player's own computer."""

from snakes_aloud.errors import Refusal
from snakes_aloud.language import Message, term
from snakes_aloud.narration import phrases
from snakes_aloud.session.command import Effect, Rank, command
from snakes_aloud.session.input.arguments import any_text
from snakes_aloud.session.session import Session
from snakes_aloud.session.venues.local import local

_FILE = any_text(term("argument", "FILE"), verbatim=True)


@command("save", "games", term("menu", "Save"), Message("Saves the game to a file."), takes=_FILE,
         spoken=("save the game", "save game"), rank=Rank.EVERYDAY, effect=Effect.ACTS,
         venue="local", applies=lambda session: session.real_sitting,
         cues="""
             save|store [progress|later|place]; keep|remember game|place|progress [later]
         """)  # fmt: skip
def save(session: Session, name: str | None) -> None:
    if session.real_sitting is None:
        raise Refusal(phrases.NOTHING_TO_SAVE)
    table, shelf = session.real_sitting.table, local(session).shelf

    def write() -> None:
        session.out.say(phrases.SAVED(path=shelf.save(table, name or "")))

    if path := shelf.would_replace(table, name or ""):
        session.dialogues.confirm(phrases.REPLACE_FILE(path=path), write)
    else:
        write()


@command("load", "games", term("menu", "Load"), Message("Continues a saved game."), takes=_FILE,
         spoken=("load the game", "load game"), rank=Rank.EVERYDAY, effect=Effect.ACTS,
         venue="local",
         cues="""
             load|reload|restore [game|saved|old|last|save|up|previous];
             open|bring_back|get|continue|resume saved|save [game|i|old|last];
             open game old|last|previous
         """)  # fmt: skip
def load(session: Session, name: str | None) -> None:
    table = local(session).shelf.load(name or "")
    session.unless_in_progress(lambda: local(session).resume(table))
