"""The Windows download's first line against importing prompt_toolkit, under Wine.

python benchmarks/windows_start.py [ZIP]    With no ZIP, it builds one first.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).parent.parent
sys.path += [str(ROOT / "tests" / "support"), str(ROOT / "scripts")]
import wine  # noqa: E402

RUNS = 11


def seconds_to_first_line(windows, *arguments, **options):
    began = time.perf_counter()
    with windows.start(*arguments, **options) as program:
        program.expect("\n")
        seconds = time.perf_counter() - began
        windows.kill(program)
    return seconds


def main():
    with tempfile.TemporaryDirectory() as scratch:
        download = Path(sys.argv[1]) if sys.argv[1:] else wine.build_zip(Path(scratch))
        with wine.Windows(download, Path(scratch)) as windows:
            bare = ("-c", "import prompt_toolkit; print('done')")
            pairs = [
                (
                    seconds_to_first_line(windows),
                    seconds_to_first_line(windows, *bare, program="runtime/python.exe"),
                )
                for _ in range(RUNS)
            ]
        size = download.stat().st_size
    game, library = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"The zip is {size / 1e6:.1f} MB.")
    print(f"First line {game * 1000:.0f} ms; importing prompt_toolkit {library * 1000:.0f} ms.")
    print(f"Ratio {game / library:.2f}; the target is at most 2.")


if __name__ == "__main__":
    main()
