"""Runs inside the download, and imports the game's modules from one file.

Opening hundreds of small files is most of a start on Windows. Python's own zip importer would do,
but the game finds its sounds, boards and page beside each module's `__file__`.
"""

import marshal
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType

_HERE = Path(__file__)
# By each module's name: the path of its source, and its compiled code.
_MODULES: dict[str, tuple[str, bytes]] = marshal.loads(_HERE.with_suffix(".bin").read_bytes())


class _Importer(SourceFileLoader):
    @classmethod
    def find_spec(cls, name: str, *_: object) -> ModuleSpec | None:
        if name not in _MODULES:
            return None
        source = str(_HERE.parent / _MODULES[name][0])
        return spec_from_file_location(name, source, loader=cls(name, source))

    def get_code(self, fullname: str) -> CodeType:
        return marshal.loads(_MODULES[fullname][1])


sys.meta_path.insert(0, _Importer)
