"""The Windows download, unpacked and run under Wine, with what Wine 8 itself lacks."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

from needs import ROOT
from terminals import Program

COMPILER = "x86_64-w64-mingw32-gcc"
TOOLS = ("micromamba", "wine", "wineserver", COMPILER)
# cryptography asks for a function that Wine 8 has only under its older name.
_RANDOM = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
# Parts of Wine that would offer downloads, make menu entries or print on the terminal.
_UNWANTED = "mscoree,mshtml,winemenubuilder.exe,winealsa.drv"
_CURSOR_FORWARD = re.compile(r"\x1b\[(\d*)C")
_OTHER_SEQUENCES = re.compile(r"\x1b\[[\d;?]*[A-Za-z]|\x1b\].*?\x07|\r")


def build_zip(folder):
    subprocess.run([sys.executable, ROOT / "scripts" / "build_windows.py", folder], check=True)
    return next(folder.glob("*.zip"))


class Console(Program):
    """Wine draws its console on the terminal; `text` has the drawing taken out."""

    @property
    def text(self):
        spaced = _CURSOR_FORWARD.sub(lambda found: " " * int(found[1] or 1), super().text)
        return _OTHER_SEQUENCES.sub("", spaced)


class Windows:
    """A new Windows with no Python, and the zip unpacked on its disk. Use as a context manager."""

    def __init__(self, download, folder):
        self.disk = folder / "wine" / "drive_c"
        self.game = self.disk / "Jeux de Zoë"
        self.env = {
            "WINEPREFIX": str(self.disk.parent),
            "WINEDEBUG": "-all",
            # Wine 8's WMI hangs Python, and its C library lacks functions that numpy calls.
            "WINEDLLOVERRIDES": f"{_UNWANTED},wbemprox=;ucrtbase=n,b",
            "LC_ALL": "C.UTF-8",
            "DISPLAY": "",
            "SNAKES_HOME": "",
        }
        self._download = download

    def __enter__(self):
        from windows_zip.runtime import windows_environment

        self.disk.parent.mkdir(parents=True)
        # The server and Windows' services stay, so that no program waits for them to start.
        self._quietly("wineserver", "--persistent=600")
        self._quietly("wine", "wineboot", "--init")
        with zipfile.ZipFile(self._download) as archive:
            archive.extractall(self.game)
        shutil.copy(windows_environment() / "ucrtbase.dll", self.game / "runtime")
        (self.disk / "random.def").write_text(_RANDOM)
        compile_library(
            self.disk / "random.def", self.disk / "windows/system32/bcryptprimitives.dll"
        )
        return self

    def __exit__(self, *_):
        self._quietly("wineserver", "--kill")

    def start(self, *arguments, program="snakes.exe", terminal=True, **env):
        kind = Console if terminal else Program
        command = ["wine", str(self.game / program)]
        return kind(*arguments, command=command, terminal=terminal, env=self.env | env)

    def _quietly(self, *command):
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=os.environ | self.env, check=True, timeout=300, **nowhere)


def compile_library(source, library):
    subprocess.run([COMPILER, "-shared", "-o", library, source], check=True)
