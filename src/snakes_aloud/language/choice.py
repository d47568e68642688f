"""Which languages there are, and which of them someone is asking for."""

import re
from collections.abc import Collection, Iterable, Mapping

AUTO = "auto"
# Each language's own name, which is never translated, and then its other names.
BUILT_IN_LANGUAGES = {
    "en": ("English",),
    "es": ("Español", "Castellano", "Spanish"),
    "pt_BR": ("Português", "Português brasileiro", "Português do Brasil", "Portuguese"),
    "fr": ("Français", "French"),
    "ru": ("Русский", "Русский язык", "По-русски", "Russkiy", "Russian"),
    "hi": ("हिन्दी", "हिंदी", "Hindi"),
    "id": ("Bahasa Indonesia", "Indonesia", "Indonesian"),
    "ar": ("العربية", "عربي", "عربية", "اللغة العربية", "Arabi", "Arabic"),
}
_TAG = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{2}|\d{3})\b)?(?:[-_.@].*)?")
_MAX_WISHES = 20


def code_of(tag: str) -> str | None:
    """`pt_BR` for the system's `pt_BR.UTF-8` or the browser's `pt-br`."""
    found = _TAG.fullmatch(tag.strip().casefold()[:40])
    return found and "_".join(filter(None, (found[1], (found[2] or "").upper())))


def best_match(wishes: Iterable[str], codes: Collection[str]) -> str | None:
    """The first wish that can be met. Another country's form of a language will do."""
    for wish in filter(None, map(code_of, list(wishes)[:_MAX_WISHES])):
        base = wish.partition("_")[0]
        near = (code for code in codes if code.partition("_")[0] == base)
        if code := next((c for c in (wish, base) if c in codes), None) or next(near, None):
            return code
    return None


def wishes_in(environment: Mapping[str, str]) -> tuple[str, ...]:
    """The languages that a Unix environment asks for, in gettext's order."""
    locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if locale.partition(".")[0] in ("C", "POSIX"):
        return ("en",)
    return tuple(filter(None, (*environment.get("LANGUAGE", "").split(":"), locale)))
