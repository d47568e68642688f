"""The game and the wheels that it needs on Windows, each pinned in wheels.txt."""

import marshal
import shutil
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from importlib import metadata
from pathlib import Path

from bundling import ROOT, pinned_wheel, wheel_licences
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from windows_zip.runtime import PYTHON, SERIES, compile_modules

_PINS = Path(__file__).with_name("wheels.txt")
_QUICK_IMPORT = Path(__file__).with_name("quick_import.py")
_PYC_HEADER = 16
_WINDOWS = {
    "os_name": "nt",
    "sys_platform": "win32",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
    "python_version": SERIES,
    "python_full_version": PYTHON,
}
_UNUSED = (
    # Other screen readers' libraries. The game does not call them, and they carry no licence.
    "accessible_output2/lib/[!n]*",
    "accessible_output2/lib/*32.dll",
    "distlib",  # Only its launcher is wanted.
    "onnxruntime/capi/onnxruntime.dll",  # For programs in C; the Python module has its own copy.
    *("onnx/backend", "onnx/reference"),
    *("onnxruntime/quantization", "onnxruntime/tools", "onnxruntime/transformers"),
    *("numpy/f2py", "numpy/_core/include", "adodbapi", "isapi", "pythonwin", "*.data", "*.chm"),
    *("**/test", "**/tests", "**/[Dd]emos", "**/*.pyi", "**/*.lib", "**/*.h", "**/*.cc"),
)


def pinned_wheels() -> dict[str, Path]:
    def fetch(line: str) -> tuple[str, Path]:
        requirement, sha256 = line.split()
        options = "--platform", "win_amd64", "--python-version", SERIES
        return Requirement(requirement).name, pinned_wheel(requirement, sha256, *options)

    lines = _PINS.read_text(encoding="utf-8").splitlines()
    with ThreadPoolExecutor(4) as pool:
        return dict(pool.map(fetch, [line for line in lines if not line.startswith("#")]))


def install(folder: Path, wheels: dict[str, Path]) -> list[tuple[str, str]]:
    """Unpack the game and these wheels in `folder`, and give their licences."""
    with tempfile.TemporaryDirectory() as scratch:
        (game,) = WheelBuilder(str(ROOT)).build(directory=scratch, versions=["standard"])
        for wheel in (game, *wheels.values()):
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(folder)
    _check_requirements(folder)
    # accessible-output2 leaves out the licence of NVDA's library. pywin32 has the same text.
    lgpl = (folder / "adodbapi" / "license.txt").read_text(encoding="utf-8", errors="replace")
    origin = "Copyright NV Access Limited. Source: https://github.com/nvaccess/nvda"
    for pattern in _UNUSED:
        for path in list(folder.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
    shutil.copy(_QUICK_IMPORT, folder)
    compile_modules(folder)
    _gather_game_code(folder)
    nvda = "NVDA Controller Client", f"{origin}\n\n{lgpl}"
    return [nvda, *map(wheel_licences, wheels.values())]


def _gather_game_code(folder: Path) -> None:
    """Move the game's compiled modules into the one file that `quick_import` reads."""
    modules = {}
    for cache in sorted((folder / "snakes_aloud").rglob("__pycache__")):
        for compiled in sorted(cache.iterdir()):
            stem = cache.parent.relative_to(folder) / compiled.name.partition(".")[0]
            name = ".".join(stem.parts).removesuffix(".__init__")
            modules[name] = f"{stem.as_posix()}.py", compiled.read_bytes()[_PYC_HEADER:]
        shutil.rmtree(cache)
    # Version 4 is one that every Python writes and reads.
    (folder / _QUICK_IMPORT.name).with_suffix(".bin").write_bytes(marshal.dumps(modules, 4))


def _check_requirements(folder: Path) -> None:
    """pip would judge each requirement's marker by this computer, and not by Windows."""
    found = {
        canonicalize_name(each.name): each for each in metadata.distributions(path=[str(folder)])
    }
    for name, distribution in found.items():
        markers = _WINDOWS | {"extra": "voice" if name == "snakes-aloud" else ""}
        for needed in map(Requirement, distribution.requires or []):
            # pypiwin32 is an empty package that only asks for pywin32.
            if needed.name == "pypiwin32" or (
                needed.marker and not needed.marker.evaluate(markers)
            ):
                continue
            pinned = found.get(canonicalize_name(needed.name))
            if not (pinned and pinned.version in needed.specifier):
                sys.exit(f"{name} needs {needed.name}{needed.specifier}. Pin it in {_PINS}.")
