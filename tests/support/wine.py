"""The Windows download, unpacked and run under Wine, with what Wine 8 itself lacks."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import psutil
from needs import ROOT
from terminals import Program
from windows_zip.runtime import windows_environment

# Wine starts a program slowly on a busy machine.
PATIENCE = 120
COMPILER = "x86_64-w64-mingw32-gcc"
TOOLS = ("micromamba", "wine", "wineserver", COMPILER)
# cryptography asks for a function that Wine 8 has only under its older name.
_RANDOM = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
# Parts of Wine that would offer downloads, make menu entries or print on the terminal.
_UNWANTED = "mscoree,mshtml,winemenubuilder.exe,winealsa.drv"
_NO_SCREEN = ("/v", "Graphics", "/d", "null", "/f")
# No line is folded, and a key that comes before Wine starts to read is left as it is.
_TERMINAL = "cols 4000 rows 50 -icrnl -icanon -echo"
_NOWHERE = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
_CURSOR_FORWARD = re.compile(r"\x1b\[(\d*)C")
_OTHER_SEQUENCES = re.compile(r"\x1b\[[\d;?]*[A-Za-z]|\x1b\].*?\x07|\r")


def build_zip(folder):
    subprocess.run([sys.executable, ROOT / "scripts" / "build_windows.py", folder], check=True)
    return next(folder.glob("*.zip"))


class Piped(Program):
    def expect(self, wanted, seconds=0):
        return super().expect(wanted, max(seconds, PATIENCE))


class Console(Piped):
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
            # With none of these, the game asks Windows for the language.
            **dict.fromkeys(("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"), ""),
            "LC_CTYPE": "C.UTF-8",
            "DISPLAY": "",
            "SNAKES_HOME": "",
            # What another Python might have left, which the download must ignore.
            "PYTHONHOME": r"C:\Python27",
        }
        self._download = download

    def __enter__(self):
        self.disk.parent.mkdir(parents=True)
        # The first command sets Windows up, and the setting holds from its next start.
        self._quietly("wine", "reg", "add", r"HKCU\Software\Wine\Drivers", *_NO_SCREEN)
        self._quietly("wineserver", "--wait")
        # An open window keeps Wine's services and desktop running, so no program waits for them.
        self._window = subprocess.Popen(["wine", "notepad"], env=os.environ | self.env, **_NOWHERE)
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
        self._window.wait()

    def start(self, *arguments, program="snakes.exe", terminal=True, **env):
        command = ["wine", str(self.game / program)]
        if not terminal:
            return Piped(*arguments, command=command, terminal=False, env=self.env | env)
        wrapped = ["sh", "-c", f'stty {_TERMINAL}; exec "$@"', "sh", *command]
        return Console(*arguments, command=wrapped, env=self.env | env)

    def processes(self):
        """Wine's programs are not children of the one that started them."""
        for process in psutil.process_iter(["environ", "name"]):
            if (process.info["environ"] or {}).get("WINEPREFIX") == self.env["WINEPREFIX"]:
                yield process

    def kill(self, program):
        """As Task Manager would."""
        for process in self.processes():
            if process.info["name"] == "python.exe":
                process.kill()
        program.process.wait(PATIENCE)

    def _quietly(self, *command):
        subprocess.run(command, env=os.environ | self.env, check=True, timeout=300, **_NOWHERE)


def compile_library(source, library):
    subprocess.run([COMPILER, "-shared", "-o", library, source], check=True)
