"""The command table. Help, keys, the voice grammar, web buttons and the docs come from it."""

from dataclasses import dataclass
from typing import Literal

Topic = Literal["play", "position", "messages", "board", "coach", "games", "settings", "online"]


@dataclass(frozen=True)
class Command:
    name: str
    topic: Topic
    help: str
    arguments: str = ""
    aliases: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()
    # Whole phrases that the microphone accepts. {piece}, {square} and {row} stand for a number.
    spoken: tuple[str, ...] = ()
    button: str = ""


# fmt: off
_TABLE = (
    Command("roll", "play", "Rolls the die.", aliases=("r",), keys=("space", "r"),
            spoken=("roll", "roll the die", "roll the dice", "roll it"),
            button="Roll"),
    Command("piece", "play", "Moves that piece, when one is asked for.", "N", aliases=("move",),
            keys=("1", "2", "3", "4"),
            spoken=("piece {piece}", "{piece}", "move piece {piece}", "move {piece}",
                    "number {piece}")),
    Command("options", "play", "Says where each piece would end.", aliases=("choices",),
            spoken=("options", "what are my options"), button="Options"),
    Command("start", "play", "Starts or resumes the game, or a new race after a win.",
            aliases=("rematch", "continue"),
            spoken=("start", "start game", "start the game", "rematch", "play again",
                    "continue")),
    Command("yes", "play", "Agrees to a question.", aliases=("y",), spoken=("yes", "yes please")),
    Command("no", "play", "Declines a question.", aliases=("n",), spoken=("no", "no thanks")),
    Command("cancel", "play", "Drops a question, a calculation or the tutorial.",
            keys=("escape",), spoken=("cancel", "never mind")),
    Command("quit", "play", "Leaves the program. An unfinished game is kept.",
            aliases=("exit", "q"), spoken=("quit", "quit the game", "quit game")),

    Command("where", "position", "Says where your pieces are.", spoken=("where am i",),
            button="Where am I"),
    Command("positions", "position", "Says where every token is, leader first.", keys=("tab",),
            spoken=("positions", "where is everyone", "who is winning", "who's winning"),
            button="Positions"),
    Command("turn", "position", "Says whose turn it is.",
            spoken=("whose turn", "whose turn is it")),
    Command("ahead", "position", "Names the ladders and snakes in front of you.",
            spoken=("what's ahead", "what is ahead", "look ahead"), button="What's ahead"),

    Command("repeat", "messages", "Says the last message again.",
            spoken=("repeat", "repeat that"), button="Repeat"),
    Command("recap", "messages", "Says everything since your last move.", keys=("-",),
            spoken=("recap", "what happened")),
    Command("history", "messages", "Says the last messages, 5 unless you give a number.", "[N]",
            spoken=("history",)),
    Command("back", "messages", "Steps to an earlier message.", keys=(",",),
            spoken=("go back",)),
    Command("forward", "messages", "Steps to a later message.", keys=(".",),
            spoken=("go forward",)),
    Command("stop", "messages", "Silences the game's voice and sounds for the moment.",
            spoken=("stop", "be quiet", "stop talking")),
    Command("help", "messages", "Says what to do now, or explains a command or topic.",
            "[COMMAND]", aliases=("?",), keys=("?",), spoken=("help",), button="Help"),
    Command("more", "messages", "Goes on with help, tips or a long list.", aliases=("next",),
            spoken=("tell me more",)),
    Command("phrases", "messages", "Lists what you can say at this moment.",
            spoken=("what can i say",)),

    Command("square", "board", "Describes one square.", "N", spoken=("square {square}",)),
    Command("row", "board", "Describes one row of ten squares.", "N",
            spoken=("describe row {row}",)),
    Command("ladders", "board", "Lists the ladders.", spoken=("ladders", "list the ladders")),
    Command("snakes", "board", "Lists the snakes.", spoken=("snakes", "list the snakes")),
    Command("board", "board", "Prints the board in plain text; narrow fits 40 columns.",
            "[narrow]"),
    Command("rules", "board", "Gives this game's rules.", spoken=("what are the rules",),
            button="Rules"),

    Command("hint", "coach", "Names the best piece, and why.", spoken=("hint", "give me a hint"),
            button="Hint"),
    Command("odds", "coach", "Gives each player's chance of winning.",
            spoken=("odds", "what are the odds", "what are my chances"), button="Odds"),
    Command("review", "coach", "Judges your choices and your luck.",
            spoken=("review", "review my game")),
    Command("tips", "coach", "Teaches the strategy, one tip at a time.", "[N]",
            spoken=("tips", "give me a tip", "next tip")),
    Command("learn", "coach", "Teaches the game by playing it, in about two minutes.",
            aliases=("tutorial",), spoken=("learn", "tutorial", "teach me")),
    Command("sounds", "coach", "Plays each sound with its name.", "[NAME]",
            spoken=("play the sounds",)),

    Command("new", "games", "Starts another game. Alone, it asks what you want.",
            "[GAME] [N pieces] [N players] [LEVEL]", spoken=("new game",)),
    Command("save", "games", "Saves the game to a file.", "[FILE]",
            spoken=("save the game", "save game")),
    Command("load", "games", "Continues a saved game.", "[FILE]",
            spoken=("load the game", "load game")),
    Command("stats", "games", "Gives your games, wins, and longest climb and slide.",
            aliases=("statistics",), spoken=("statistics", "my stats")),

    Command("set", "settings", "Changes a setting, or explains it if you give no value.",
            "NAME [VALUE]"),
    Command("settings", "settings", "Lists the settings.", spoken=("settings",)),
    Command("faster", "settings", "Speeds up the game's voice.",
            spoken=("faster", "speak faster")),
    Command("slower", "settings", "Slows down the game's voice.",
            spoken=("slower", "speak slower")),
    Command("mute", "settings", "Turns off the sound effects, the chat, or one player's chat.",
            "[sound|chat|NAME]", spoken=("mute",)),
    Command("unmute", "settings", "Undoes mute.", "[sound|chat|NAME]", spoken=("unmute",)),
    Command("sleep", "settings", "Stops listening to the microphone.",
            spoken=("stop listening",)),
    Command("wake", "settings", "Listens to the microphone again.", spoken=("start listening",)),
    Command("talk", "settings", "Listens for one spoken command: push to talk.", keys=("/",)),

    Command("host", "online", "Opens a table and gives its code.",
            "[GAME] [N pieces] [N players] [LEVEL]", aliases=("invite",),
            spoken=("host a game",)),
    Command("join", "online", "Takes a seat at a friend's table.", "CODE"),
    Command("match", "online", "Finds a stranger who wants the same game.", "[GAME] [N pieces]",
            spoken=("quick match",)),
    Command("add", "online", "Adds a computer to the table you host.", "[LEVEL]",
            spoken=("add a computer",)),
    Command("allow", "online", "Lets everyone at the table you host ask for hints.", "hints",
            spoken=("allow hints",)),
    Command("watch", "online", "Follows a table without playing.", "CODE"),
    Command("who", "online", "Says who is at the table.", spoken=("who is here", "who's here"),
            button="Who is here"),
    Command("say", "online", "Chats to the table.", "TEXT", aliases=("chat",)),
    Command("code", "online", "Gives the table's invitation and your resume code.",
            spoken=("what is the code",)),
    Command("resume", "online", "Returns to your seat from another connection.", "CODE"),
    Command("cover", "online", "Lets a computer play for whoever is away.",
            spoken=("cover for them",)),
    Command("leave", "online", "Gives up your seat.", spoken=("leave the table",)),
)
# fmt: on

COMMANDS = {command.name: command for command in _TABLE}

# What may be said only in answer to a question, with the answer as it would be typed.
SPOKEN_ANSWERS = {
    **{word: word for word in ("classic", "strategy", "traditional")},
    **{word: word for word in ("easy", "medium", "hard", "expert")},
    **{word: word for word in ("me", "computer", "friend", "default")},
    "a computer": "computer",
    "a friend": "friend",
    "one piece": "1",
    "two pieces": "2",
    "four pieces": "4",
    "two players": "2",
    "three players": "3",
    "four players": "4",
}
