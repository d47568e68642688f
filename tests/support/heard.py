"""Asserting on messages, so that a change of wording fails only the transcripts."""

from snakes_aloud.language import Joined, Message


def messages_in(text):
    """`text` itself, and every message inside it."""
    if isinstance(text, Message):
        yield text
        for value in text.fields.values():
            yield from messages_in(value)
    elif isinstance(text, Joined):
        for part in text.parts:
            yield from messages_in(part)


def says(text, wanted):
    """Whether `text` holds that message, with whichever fields `wanted` was given."""
    return any(
        (found.template, found.context) == (wanted.template, wanted.context)
        and all(
            found.fields.get(name) == value or str(found.fields.get(name)) == str(value)
            for name, value in wanted.fields.items()
        )
        for found in messages_in(text)
    )


def _sentences(text):
    if isinstance(text, Joined):
        return [sentence for part in text.parts for sentence in _sentences(part)]
    return [text] if text else []


class Heard(str):
    """What was said. `MESSAGE in heard` looks for a message, and `"Ana" in heard` for data."""

    def __new__(cls, utterances):
        heard = super().__new__(cls, "\n".join(utterance.text for utterance in utterances))
        heard.utterances = list(utterances)
        return heard

    def is_just(self, *wanted):
        """Whether these are all of its sentences, in order."""
        said = [part for u in self.utterances for part in _sentences(u.message)]
        return len(said) == len(wanted) and all(map(says, said, wanted))

    def __contains__(self, wanted):
        if isinstance(wanted, Message):
            return any(says(utterance.message, wanted) for utterance in self.utterances)
        return super().__contains__(str(wanted))
