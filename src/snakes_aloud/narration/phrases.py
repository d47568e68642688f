"""What a session says, apart from rolls and the board: whole templates with named fields."""

# Starting and stopping.
WELCOME = "Welcome to Snakes Aloud."
WELCOME_BACK = "Welcome to Snakes Aloud, {name}."
WELCOME_FIRST = "Welcome to Snakes Aloud. New here? Type learn for a two-minute tutorial."
OFFER_START = "Enter starts {game}. Type new for another game, or help."
OFFER_RESUME = "Enter resumes {game}. Type new for another, or help."
WELCOME_FIRST_ALOUD = "Welcome to Snakes Aloud. New here? Ask me for the tutorial."
OFFER_START_ALOUD = "Say start for {game}. Or ask for a new game."
OFFER_RESUME_ALOUD = "Say start to resume {game}. Or ask for a new game."
READY = "Ready?"
AGAINST_ONE = "{game} against the computer"
AGAINST_SEVERAL = "{game} against {n} computers"
ON_LEVEL = "{who} on {level}"
BETWEEN = "{game} for {names}"
WITH_PIECES = "{game} with {pieces} pieces"
BEGIN = "{game}. {how}"
RESUMED = "Resumed {game}."
YOU_START = "New race. You go first."
THEY_START = "New race. {name} goes first."
VOICE_ROLLS = "Tell me when to roll."
KEYS_ROLL = "Space rolls."
ENTER_ROLLS = "Enter rolls."
TOO_LONG = "This game is too long to finish: over {turns:,.0f} turns on average."
GOODBYE = "Goodbye."
GOODBYE_KEPT = "Game kept. Goodbye."

# Commands that do not apply.
LINE_TOO_LONG = "That line is too long. The limit is {limit} characters."
NOT_TEXT = "That line is not valid text, so it was ignored."
UNKNOWN = "Unknown command {word}. Did you mean {suggestion}?"
AMBIGUOUS = "{word} could be {names}. Type more of it."
NO_ARGUMENT = "The {command} command takes nothing after it."
NO_GAME = "No game is under way. Enter starts one."
NOT_RESUMED = "Press Enter to resume your game first."
GAME_OVER = "The game is over. Enter starts a new race."
UNDER_WAY = "The game is under way. Type new for another."
NOT_YOUR_TURN = "Wait for {name} to play."
ONLY_WATCHING = "You are only watching. Type leave to stop."
PICK_FIRST = "Pick piece {pieces} first."
NO_CHOICE = "No piece to pick. It is time to roll."
NO_SUCH_PIECE = "Pick piece {pieces}."
CANNOT_MOVE = "Piece {piece} cannot move. Pick piece {pieces}."
LINE_HOLDS = "You have typed {line}. Escape clears it."
KEY_HAS_ACTED = "The {key} key already did that."
NEEDS_NUMBER = "Give {command} a number from 1 to {most}."
NO_QUESTION = "There is no question to answer."
NOTHING_TO_CANCEL = "There is nothing to cancel."
NOT_LOCAL = "That is for online play. Run snakes serve to host, or snakes join with a link."
NOT_ONLINE = "That works only in a game on your own computer. Here, games are kept for you."

# Questions.
YES_OR_NO = "Yes or no?"
ENTER_FOR = "Enter for {default}."
ANSWER_WITH = "Answer with {answers}."
CANCELLED = "Nothing changed."
DROP_GAME = "Drop the game in progress?"
REALLY_QUIT = "Do you want to leave the game?"
CONFIRM_MOVE = "{option} Is that right?"
WHICH_GAME_OR_FILE = "Which game? Choose classic, strategy, traditional or a file."
WHICH_GAME = "Which game? Choose classic or strategy or traditional."
HOW_MANY_PIECES = "How many pieces each? Choose 1 or 2 or 4."
HOW_MANY_PLAYERS = "How many players, from 2 to 4?"
WHO_SITS = "Who is player {n}? Give a name or computer."
WHO_SITS_ALOUD = "Who is player {n}? Choose me or a friend or a computer."
WHICH_LEVEL = "Which level? Choose easy or medium or hard or expert."
FRIEND = "Player {n}"
BARE_NUMBER = "Say what {n} counts, as in {n} pieces or {n} players."
BAD_SETUP = "{word} needs a number before it, as in 2 {word}."
TOO_MANY_PEOPLE = "A game of {players} players has room for 1 to {players} people."

# Messages.
NO_MESSAGES = "No messages yet."
NO_NEWS = "Nobody has moved yet."
FIRST_MESSAGE = "No earlier message."
LAST_MESSAGE = "No later message."
MORE = "There is more. Type more to go on."
NO_MORE = "There is no more."
SILENCED = "Speech stopped."

# Help.
HELP_NOW = {
    "start": "Enter starts the game. Type new to choose a game, or learn for a tutorial.",
    "roll": "{how} Type where for your place, or ahead for what is coming.",
    "choice": "Give the number of a piece to move it. Type options to hear them, or hint.",
    "wait": "Another player is to move. Type positions, who, or say and a message.",
    "over": "Enter starts a new race. Type review, new or quit.",
    "answer": "Answer the question and press Enter. Type cancel to drop it.",
}
HELP_KEYS = "Tab gives positions, minus recaps, and comma and period step through messages."
HELP_TOPICS = "Type help and a command, a setting or a topic: {topics}."
HELP_TOPIC = "{topic} commands are {commands}."
HELP_ALOUD = "The {usage} command. {help}"
HELP_COMMAND = "{usage}. {help}"
HELP_KEY = "{usage}, or the {keys} key. {help}"
YOU_CAN_SAY = "You can say {phrases}."
SAYABLE = {
    "start": ("start", "new game", "learn", "quit"),
    "roll": ("roll", "where am I", "what's ahead", "repeat", "new game", "quit"),
    "choice": ("piece and its number", "options", "hint", "where am I"),
    "wait": ("positions", "whose turn", "repeat", "quit"),
    "over": ("play again", "review", "new game", "quit"),
}
KEY_NAMES = {",": "comma", ".": "period", "-": "minus", "?": "question mark", "/": "slash"}
NO_SUCH_SOUND = "There is no sound {name}. Try {names}."

# Settings.
SETTING = "{name} is {value}."
SETTING_BRIEF = "{name} {value}."
SETTING_VALUES = "{help} Use {allowed}."
SETTING_HELP = "{name} is {value}. {help}"
SET_WHAT = "Type set, a name and a value, as in set verbosity brief. Type settings for the names."
UNKNOWN_SETTING = "There is no setting {name}. Did you mean {suggestion}?"
BAD_VALUE = "{name} cannot be {value}. Use {allowed}."
LOCAL_SETTING = "{name} is not up to the server. Use your reader's or the page's controls."
SETTINGS_FILE = "They are kept in {path}."
KEY_IS = "The {key} key runs {command}."
KEY_FREE = "The {key} key now does nothing by itself."
BAD_KEY = "There is no key {key}. Give one character, or a name such as space, tab, up or f2."
KEY_NEEDS_COMMAND = "Give a key and a command, as in set key w where. The command none frees a key."
TOO_MANY_KEYS = "No more than {limit} keys can be changed."
UNSET = "not set"
MUTE_WHAT = "Only sound or chat can be muted here."

# The microphone.
LISTENING = "Listening."
LISTENING_ON_KEY = "Press slash before each spoken command."
ASLEEP = "Not listening until you tell me to start listening."
AWAKE = "Listening."
SAY_AGAIN = "Say again?"
HEARD = "Heard {command}."
ONLY_QUOTING = "The message reads {text}"
TALK_NOW = "Speak now."
NO_MICROPHONE = "The microphone is off. Start with snakes --voice to use it."

# Saves and statistics.
SAVED = "Saved to {path}."
REPLACE_FILE = "{path} holds something else. Replace it?"
NOTHING_TO_SAVE = "There is no game to save."
NO_STATS = "No finished games yet."
STATS_TOTAL = "{games}, {wins}."
STATS_TALLY = "{game} against {against}, won {wins} of {games}."
LONGEST_CLIMB = "Longest climb, {n} squares, {start} to {end}."
LONGEST_SLIDE = "Longest slide, {n} squares, {start} to {end}."

# The coach.
SOLVING = "Solving this game, which can take a minute or more. Type cancel to stop."
SOLVING_PROGRESS = "Solving, {percent} percent."
BUSY = "Still calculating. Type cancel to stop."
WORK_CANCELLED = "Calculation stopped."
NO_HINT_ONE_PIECE = "With one piece there is nothing to choose. Just roll."
NO_HINT_YET = "Roll first. Hints come when there is a choice."
SOLVED = "The new game is solved."
HINT_TOO_LATE = "Solved. Ask again for a hint."
MORE_TIPS = "Ask for tips again to hear the next."
NO_REVIEW = "You have no moves to review yet."

# Simulations and boards.
PLAYED = "Played {done:,} of {games:,} games."
WON = "{who} won {wins:,}, {share:.1f} percent."
TOTAL = "{games} of {game}, {rolls:,} rolls."
LENGTH = "Expected length: {turns:.1f} turns."
LENGTH_AT_BEST = "Expected length: {turns:.1f} turns with {n} pieces, at best play."
LENGTH_OF_ONE = "Expected length for one piece alone: {turns:.1f} turns."
