"""From a stream of bytes to lines, with a bound on what is held."""

import codecs
import re

from snakes_aloud.text import MAX_LINE

_LINE_END = re.compile(r"\r\n|\r|\n")


class LineSplitter:
    """A line that is too long comes out just over the limit, so that it is refused."""

    def __init__(self, limit: int = MAX_LINE) -> None:
        self._limit = limit
        self._decoder: codecs.IncrementalDecoder | None = None
        self._partial = ""
        self._after_return = False

    def feed(self, data: bytes) -> list[str]:
        if self._decoder is None:
            is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) and 0 in data[:4]
            self._decoder = codecs.getincrementaldecoder("utf-16" if is_wide else "utf-8")(
                "replace"
            )
        text = self._decoder.decode(data)
        if not text:
            return []
        if self._after_return:
            text = text.removeprefix("\n")
        self._after_return = text.endswith("\r")
        lines = [line[: self._limit + 1] for line in _LINE_END.split(self._partial + text)]
        self._partial = lines.pop()
        return lines

    def finish(self) -> list[str]:
        """The last line, if it had no line end."""
        rest = self._partial + (self._decoder.decode(b"", final=True) if self._decoder else "")
        self._partial = ""
        return [rest] if rest else []
