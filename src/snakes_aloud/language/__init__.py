"""Sentences as templates with fields, and the languages that word them."""

from snakes_aloud.language.message import (
    ENGLISH,
    Joined,
    Language,
    Message,
    Text,
    all_of,
    any_of,
    keyword,
    lines,
    plural,
    sentences,
    series,
    term,
    wrapped,
)

__all__ = [
    "ENGLISH",
    "Joined",
    "Language",
    "Message",
    "Text",
    "all_of",
    "any_of",
    "keyword",
    "lines",
    "plural",
    "sentences",
    "series",
    "term",
    "wrapped",
]
