"""From words that were spoken to the command as it would be typed.

Only a whole utterance counts. Looking for a command inside other words would turn "nice one"
into a move, and would make the game obey its own "You roll 4".
"""

import re
from collections.abc import Collection
from difflib import get_close_matches

from snakes_aloud.session.command import Command
from snakes_aloud.text import MAX_LINE, number

# What may be said only in answer to a question, with the answer as it would be typed.
SPOKEN_ANSWERS = {
    **{word: word for word in ("classic", "strategy", "traditional", "me", "default")},
    **{word: word for word in ("easy", "medium", "hard", "expert")},
    **{f"{a}{word}": word for word in ("computer", "friend") for a in ("", "a ")},
    "one piece": "1",
    "two pieces": "2",
    "four pieces": "4",
    "two players": "2",
    "three players": "3",
    "four players": "4",
}
_SLOT_LIMITS = {"{piece}": 4, "{square}": 999, "{row}": 99}
# Words that sound the same. Words that only sound alike are the recogniser's business.
_HOMOPHONES = {
    "role": "roll",
    "peace": "piece",
    "dye": "die",
    "know": "no",
    "knew": "new",
    "wear": "where",
    "hear": "here",
    "who's": "whose",
    "whos": "whose",
    "whats": "what's",
}
_NUMBER_HOMOPHONES = {"won": 1, "to": 2, "too": 2, "for": 4, "fore": 4, "ate": 8}
_SPLIT_WORDS = {
    "a head": "ahead",
    "every one": "everyone",
    "re match": "rematch",
    "re cap": "recap",
    "un mute": "unmute",
    "nevermind": "never mind",
}
_NEAR_ENOUGH = 0.85


class SpokenGrammar:
    def __init__(self, commands: Collection[Command]) -> None:
        forms = [(phrase, command.name) for command in commands for phrase in command.spoken]
        self._fixed = {_words(phrase): name for phrase, name in forms if "{" not in phrase}
        # Each phrase that ends in a number: the words before it, its limit and the command.
        self._numbered = [
            (_words(phrase.removesuffix(slot)), limit, name)
            for phrase, name in forms
            for slot, limit in _SLOT_LIMITS.items()
            if phrase.endswith(slot)
        ]
        self._answers = {_with_digits(_words(said)): a for said, a in SPOKEN_ANSWERS.items()}
        phrases = [*self._fixed, *(opening for opening, _, _ in self._numbered)]
        self._openings = _starts(phrases), _starts([*phrases, *map(_words, SPOKEN_ANSWERS)])

    def understand(self, transcript: str, *, asking: bool = False) -> str | None:
        """The command that the whole of `transcript` says, or None.

        While the game is `asking` a question, a bare number is an answer and not a piece.
        """
        words = _words(transcript)
        if asking:
            if (value := _number(words)) and value <= _SLOT_LIMITS["{piece}"]:
                return str(value)
            if answer := self._answers.get(_with_digits(words)):
                return answer
        if name := self._fixed.get(words):
            return name
        for opening, limit, name in self._numbered:
            if words[: len(opening)] == opening:
                value = _number(words[len(opening) :])
                if value and value <= limit:
                    return f"{name} {value}"
        return None

    def near_miss(self, transcript: str, *, asking: bool = False) -> bool:
        """Whether words that are no command look like an attempt at one, rather than room talk."""
        words = _words(transcript)
        if not words or self.understand(transcript, asking=asking):
            return False
        if words[0] in ("piece", "square") and len(words) <= 2:
            return True
        phrases = [*self._fixed, *(self._answers if asking else ())]
        phrases += [(*opening, "1") for opening, _, _ in self._numbered if opening]
        heard = " ".join(_with_digits(words))
        return bool(get_close_matches(heard, map(" ".join, phrases), 1, _NEAR_ENOUGH))

    def opens_command(self, transcript: str, *, asking: bool = False) -> bool:
        """Whether `transcript` is a command, or more letters could make it one."""
        return "".join(_words(transcript)) in self._openings[asking] or bool(
            self.understand(transcript, asking=asking)
        )


def _words(transcript: str) -> tuple[str, ...]:
    if len(transcript) > MAX_LINE:
        return ()
    text = transcript.casefold().replace("’", "'")
    text = " ".join(re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)?|\d+", text))
    for split, whole in _SPLIT_WORDS.items():
        text = re.sub(rf"\b{split}\b", whole, text)
    return tuple(_HOMOPHONES.get(word, word) for word in text.split())


def _number(words: tuple[str, ...]) -> int | None:
    text = " ".join(words)
    return _NUMBER_HOMOPHONES.get(text) or number(text)


def _with_digits(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(str(_number((word,)) or word) for word in words)


def _starts(phrases: list[tuple[str, ...]]) -> frozenset[str]:
    spellings = ["".join(phrase) for phrase in phrases]
    return frozenset(letters[:size] for letters in spellings for size in range(len(letters) + 1))
