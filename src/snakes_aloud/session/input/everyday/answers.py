"""Which of a question's answers a sentence in everyday English picks."""

from snakes_aloud.session.input.everyday import lexicon
from snakes_aloud.session.input.everyday.cues import find
from snakes_aloud.session.input.everyday.sentence import COMMON_WORDS, Sentence, read_sentence
from snakes_aloud.session.input.moment import Moment
from snakes_aloud.session.input.spelling import words_in

_PICKING = frozenset(("pick", "try", "level", "mode", "people", "nice", "against", "version"))


def pick(line: str, moment: Moment, *, by_ear: bool = False) -> str | None:
    """Where any text would do, such as a name, nothing is guessed. Yes and no have their cues."""
    choices = [choice for choice in moment.answers if choice not in ("yes", "no")]
    takes_text = moment.also == "text"
    known = {word for choice in choices for word in words_in(choice)}
    sentence = read_sentence(line, known | _PICKING, by_ear=by_ear or takes_text)
    if _is_doubtful(sentence) or (takes_text and len(sentence) < 2 and not by_ear):
        return None
    manners = frozenset(place for place, word in enumerate(sentence) if word.is_manners)
    picked = {
        choice: found.places
        for choice in filter(words_in, choices)
        for found in find((words_in(choice),), sentence, manners)
        if not (found.is_guess and (takes_text or by_ear))
    }
    are_numbers = any(map(str.isdecimal, choices))
    for place, word in enumerate(sentence):
        if str(word.value) in choices:
            picked[str(word.value)] = frozenset({place})
        elif word.is_ordinal and not are_numbers and word.value and word.value <= len(choices):
            picked[choices[word.value - 1]] = frozenset({place})
        elif word.value is not None:
            return None
    if len(picked) != 1:
        return None
    ((choice, places),) = picked.items()
    rest = [word for place, word in enumerate(sentence) if place not in places | manners]
    if any(word.text in lexicon.TELLING for word in rest):
        return None
    return None if any(not word.senses & (COMMON_WORDS | _PICKING) for word in rest) else choice


def only_number(line: str, *, by_ear: bool = False) -> str | None:
    """The number in a sentence such as "I think it is twelve"."""
    sentence = read_sentence(line, (), by_ear=by_ear)
    values = [word.value for word in sentence if word.value is not None]
    is_simple = all(word.value is not None or word.text in COMMON_WORDS for word in sentence)
    return str(values[0]) if len(values) == 1 and is_simple and not _is_doubtful(sentence) else None


def _is_doubtful(sentence: Sentence) -> bool:
    said = {word.text for word in sentence if not word.is_manners}
    return bool(said & (lexicon.NEGATIONS | lexicon.DOUBTS))
