"""Python for Windows, from conda-forge, cut down to what the game needs."""

import hashlib
import json
import os
import shutil
import zipfile
from pathlib import Path

from bundling import download_cache, run, tool

PYTHON = "3.13.15"
SERIES = PYTHON.rpartition(".")[0]
# The packages that have files in the download.
_PINS = {
    "python": PYTHON,
    "bzip2": "1.0.8",
    "libexpat": "2.8.1",
    "libffi": "3.7.0",
    "liblzma": "5.8.3",
    "libmpdec": "4.0.0",
    "libsqlite": "3.53.4",
    "libzlib": "1.3.2",
    "openssl": "3.6.4",
    "vc14_runtime": "14.51.36247",
}
_STEM = "python" + SERIES.replace(".", "")
# ONNX Runtime needs the msvcp files, and its wheel lacks them.
_BESIDE_PYTHON = ("python.exe", "python3*.dll", "zlib.dll", "vcruntime140*.dll", "msvcp140*.dll")
_LIBRARIES = ("ffi-*.dll", "lib*.dll", "sqlite3.dll")
_UNUSED_EXTENSIONS = ("*test*", "_tkinter*", "xxlimited*", "*.ico")
_UNUSED_MODULES = (
    *("__pycache__", "site-packages", "ensurepip", "idlelib", "pydoc_data", "test"),
    *("tkinter", "turtle*", "venv"),
)


def windows_environment() -> Path:
    pins = [f"{name}=={version}" for name, version in _PINS.items()]
    return _environment("--platform", "win-64", *pins)


def install(folder: Path) -> list[tuple[str, str]]:
    """Put the runtime in `folder`, and give the titles and texts of its licences."""
    source = windows_environment()
    unused = shutil.ignore_patterns(*_UNUSED_EXTENSIONS)
    shutil.copytree(source / "DLLs", folder / "DLLs", ignore=unused)
    _copy(source, _BESIDE_PYTHON, folder)
    _copy(source / "Library" / "bin", _LIBRARIES, folder / "DLLs")
    _pack_standard_library(source / "Lib", folder)
    # With this file, Python ignores the registry, the environment and any other Python.
    paths = [f"{_STEM}.zip", "DLLs", r"Lib\site-packages", "import site"]
    (folder / f"{_STEM}._pth").write_text("\n".join(paths), encoding="ascii")
    return [_licence(source, name) for name in _PINS]


def compile_modules(folder: Path, *options: str) -> None:
    """Unzipping changes the files' times and a stick may be read-only, so none is checked."""
    environment = _environment(f"python=={PYTHON}")
    python = environment / ("python.exe" if os.name == "nt" else "bin/python")
    command = [python, "-I", "-m", "compileall", "-q", "-j0", "-s", folder, *options]
    run(*command, "--invalidation-mode", "unchecked-hash", folder, doing="compile the modules")


def _environment(*wanted: str) -> Path:
    root = download_cache() / "conda"
    folder = root / hashlib.sha256(" ".join(wanted).encode()).hexdigest()[:16]
    if not (folder / "complete").exists():
        micromamba = tool("micromamba", "See https://mamba.readthedocs.io for how to install it.")
        shutil.rmtree(folder, ignore_errors=True)
        os.environ.setdefault("CONDA_OVERRIDE_WIN", "10")
        create = [micromamba, "create", "--yes", "--root-prefix", root, "--prefix", folder]
        run(*create, "--override-channels", "-c", "conda-forge", *wanted, doing="download Python")
        (folder / "complete").touch()
    return folder


def _copy(source: Path, patterns: tuple[str, ...], folder: Path) -> None:
    for pattern in patterns:
        for path in source.glob(pattern):
            shutil.copyfile(path, folder / path.name)


def _pack_standard_library(source: Path, folder: Path) -> None:
    """As one file, because Windows takes long to unzip and scan many small ones."""
    loose = folder / "loose"
    shutil.copytree(source, loose, ignore=shutil.ignore_patterns(*_UNUSED_MODULES))
    compile_modules(loose, "-b")
    with zipfile.ZipFile(folder / f"{_STEM}.zip", "w") as archive:
        for path in sorted(loose.rglob("*.pyc")):
            archive.write(path, path.relative_to(loose))
    shutil.rmtree(loose)


def _licence(environment: Path, name: str) -> tuple[str, str]:
    (record,) = (environment / "conda-meta").glob(f"{name}-{_PINS[name]}-*.json")
    about = json.loads(record.read_text(encoding="utf-8"))
    files = sorted(Path(about["extracted_package_dir"], "info", "licenses").glob("*"))
    texts = [
        path.read_text(encoding="utf-8", errors="replace")
        for path in files
        if path.suffix.lower() not in (".rtf", ".docx")
    ]
    # SQLite is in the public domain, and has no such file.
    return f"{name} {_PINS[name]}", "\n\n".join([f"Licence: {about['license']}", *texts])
