"""What is said in online play: whole templates with named fields."""

OFFER = "Enter plays {game}. Or type host, join, match or help."
ASK_NAME = "What is your name?"
GUEST = "Guest"

OPENED = "Table open for {game}. The code is {code}."
JOINED = "You joined {names} for {game}."
MATCHED = "Matched with {names}. Each move has {seconds} seconds."
WATCHING = "Watching {names}."
CODE = "The table's code is {code}."
SSH_LINK = "Friends join with ssh {link}"
PAGE_LINK = "Send friends the link {link}"
WEB_LINK = "Or in a browser at {link}"
RESUME_CODE = "If you are cut off, come back with resume {code}."
BACK = "Back at your table."
BACK_AFTER_COVER = "Back at your table. A computer played for you."
BACK_TO_WAIT = "Back at your table for {game}. The code is {code}."
RENAMED = "At this table you are {name}."
NOW_HOST = "You are the host now."
NAME_LATER = "Others will hear that name at your next table."
NAME_IS_A_COMMAND = "{name} is a command. Give your name, or type cancel."
GIVE_UP_SEAT = "Give up your seat at this table?"
START_ALONE = "Nobody has joined yet. Start with computers in their place?"
WATCHED_GAME = "{game}."
SEEKING = "Looking for someone to play {game}. Type leave to stop."
YOU_LEFT = "You left. Enter plays the computer."
WAITING_FOR_REMATCH = "Asked {names} for a rematch."

PROMPT_HOST_ALONE = "Waiting for players."
PROMPT_HOST = "Enter starts."
PROMPT_GUEST = "Waiting for {name} to start."
PROMPT_WAITING = "Waiting."
PROMPT_SEEKING = "Looking."

HELP_LOBBY = "Enter plays the computer. Type host to invite friends, join with a code, or match."
HELP_HOST = "Give friends the code or link. Type add for a computer, code to hear it, or start."
HELP_SEEKING = "You are waiting for a stranger who wants this game. Type leave to stop."
HELP_WAITING = "The game has not started. Type who, say and a message, or leave."

CHAT = "Chat from {name}: {text}"
LONG_CHAT = "Chat from {name}: {text} End of chat."
OWN_CHAT = "You said: {text}"
CHAT_SENT = "Sent."
CHAT_WHAT = "Type say and then your message."
CHAT_NOBODY = "Nobody else is at your table."
CHAT_TOO_FAST = "That is too much chat, so it was not sent. Wait a few seconds."
MUTED = "Chat from {name} is off."
UNMUTED = "Chat from {name} is on."
NOT_MUTED = "Nobody called {name} is muted."
NO_SUCH_PLAYER = "Nobody here is called {name}. Type who for the names."

WHO_YOU = "Seat {n}, {name}, you."
WHO_HERE = "Seat {n}, {name}."
WHO_AWAY = "Seat {n}, {name}, away."
WHO_COVERED = "Seat {n}, {name}, played by a computer."
WHO_WATCHES = "Watched by {names}."

NO_TABLE = "You are at no table. Type host, join or match, or press Enter to play the computer."
NOT_STARTED = "The game has not started yet."
ONLY_HOST = "Only the host, {name}, can do that."
NO_HOST = "That is only for a table that you opened with host."
NEEDS_CODE = "Type {command} and then the code's words."
WRONG_CODE = "No table has that code. Check its {n} words."
WRONG_RESUME_CODE = "No seat has that resume code. Check its {n} words."
TOO_MANY_TRIES = "Too many wrong codes. Wait a minute, then try again."
ALREADY_HERE = "You are already at that table."
WATCHER_CANNOT = "Only the players can do that."
TOO_RESTLESS = "That is too much coming and going. Wait a few seconds."
MATCH_IS_FOR_TWO = "A quick match is for 2 players. For more, type host."
HINTS_ALREADY = "Hints are already allowed."
NOBODY_AWAY = "Nobody is away."
NO_HINTS = "Hints are off between people, unless the host types allow hints."
NO_HINTS_MATCHED = "Hints are off in a quick match."
NOT_ALONE = "The tutorial is for when you are on your own. Type leave first."
NO_SUCH_GAME = "There is no game {name} here. Use classic, strategy or traditional."
NO_LONG_SOLVE = "That needs a long calculation, which a server will not start. Try strategy."
ONLINE_OUTPUT = "Here the output is text or json. For speech and sound, use snakes join."

NOTICES = {
    "joined": "{name} joined.",
    "watching": "{name} is watching.",
    "stopped watching": "{name} stopped watching.",
    "missed race": "{name} won a race while you were away.",
    "added": "A computer joined.",
    "added level": "A computer joined, on {name}.",
    "away": "{name} is away.",
    "away in play": "{name} is away. Wait, or type cover to let a computer play meanwhile.",
    "covered": "A computer plays for {name} meanwhile.",
    "back": "{name} is back.",
    "left": "{name} left.",
    "left in play": "{name} left. A computer takes the seat.",
    "hints": "Hints are allowed at this table.",
    "rematch": "{name} wants a rematch. Enter accepts.",
    "hurry": "{number} seconds left to move.",
    "timed out": "Time is up. A computer plays this turn for {name}.",
    "no match": "Nobody yet. Keep waiting, or press Enter to play the computer.",
    "displaced": "Your seat was taken up from another connection. Goodbye.",
    "closed": "The table has closed.",
}
NOTICES_FOR_WATCHERS = {"away in play": "{name} is away.", "rematch": "{name} wants a rematch."}

# The server's limits.
SERVER_FULL = "The server is full, with {limit} connections. Try again later."
ADDRESS_FULL = "Your address has its limit of {limit} connections. Close one and try again."
TOO_MANY_SESSIONS = "One connection may have {limit} sessions. Close one and try again."
TOO_FAST = "Too fast. The limit is {limit} lines a second, so your lines are waiting."
FLOODING = "Too much input, too fast, so the connection is closed. Any seat is kept."
IDLE = "Nothing has happened for {limit} seconds, so the connection is closed. Any seat is kept."
SERVER_FAULT = "Something went wrong on the server. Any seat is kept; connect again."
SERVER_STOPPING = "The server is stopping. Any seat is kept."
NOT_A_COMMAND = "This server only plays Snakes Aloud. Connect with no command, or with join CODE."
BAD_MESSAGE = "That is not a message that this server understands."
NOT_REMEMBERED = "The server cannot keep your settings and statistics just now."
CANNOT_STORE = "The server could not store that, so nothing changed. Try again."

# The client.
CONNECTION_LOST = "Connection lost. Trying again."
NOT_CONNECTED = "Not connected yet, so that was not sent."
CONFIRM_LEAVE = "Do you want to give up your seat?"
CONFIRM_PIECE = "Do you want to move piece {piece}?"
