"""Builds the Windows download, on any system: python scripts/build_windows.py OUT

OUT is the zip to write, or a folder to write it in. The build needs micromamba, pip, and this
project's windows-build extra. What it downloads is kept for the next build.
"""

import argparse
import io
import sys
import tempfile
import zipfile
from pathlib import Path

try:
    from bundling import licences_text
    from windows_zip import manual, packages, runtime
except ModuleNotFoundError as error:
    sys.exit(f'This build needs {error.name}. Run: python -m pip install -e ".[windows-build]"')

MAX_BYTES = 100_000_000
# Each program, and the arguments that it gives to `snakes`.
PROGRAMS = {
    "snakes.exe": [],
    "More/Check sound and speech.exe": ["check"],
    "More/Join a friend.exe": ["join"],
    "More/Play by voice.exe": ["--voice"],
}
_MAIN = """import sys
import quick_import
from snakes_aloud.cli.window import main
sys.exit(main({arguments!r} + sys.argv[1:]))
"""


def build(out: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        top, wheels = Path(scratch), packages.pinned_wheels()
        licences = runtime.install(top / "runtime")
        licences += packages.install(top / "runtime" / "Lib" / "site-packages", wheels)
        for name, arguments in PROGRAMS.items():
            (top / name).parent.mkdir(exist_ok=True)
            (top / name).write_bytes(_launcher(wheels["distlib"], name.count("/"), arguments))
        manual.write(top / "Manual")
        read_me = Path(manual.__file__).with_name("read-me.txt").read_text(encoding="utf-8")
        for name, text in (("Read me.txt", read_me), ("Licences.txt", licences_text(licences))):
            (top / name).write_text(text.replace("\r", ""), encoding="utf-8-sig", newline="\r\n")
        with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for path in sorted(filter(Path.is_file, top.rglob("*"))):
                archive.write(path, path.relative_to(top))


def _launcher(distlib: Path, depth: int, arguments: list[str]) -> bytes:
    """distlib's program, then the Python for it to start, then the zipped script for that."""
    with zipfile.ZipFile(distlib) as wheel:
        program = wheel.read("distlib/t64.exe")
    python = "\\".join(["<launcher_dir>", *[".."] * depth, "runtime", "python.exe"])
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr(zipfile.ZipInfo("__main__.py"), _MAIN.format(arguments=arguments))
    return program + f"#!{python} -I\n".encode() + script.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", metavar="OUT", type=Path)
    out = parser.parse_args().out
    if out.suffix.lower() != ".zip":
        out /= "snakes-aloud-windows.zip"
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        build(out)
    except OSError as error:
        sys.exit(f"Could not build {out}: {error}.")
    size = out.stat().st_size
    if size > MAX_BYTES:
        sys.exit(f"{out} is {size / 1e6:.1f} MB, over the limit of {MAX_BYTES / 1e6:.0f} MB.")
    print(f"Wrote {out}, {size / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
