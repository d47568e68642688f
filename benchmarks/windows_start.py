"""The Windows download's first line against importing prompt_toolkit, under Wine.

python benchmarks/windows_start.py [ZIP]    With no ZIP, it builds one first.
"""

import contextlib
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

ROOT = Path(__file__).parent.parent
sys.path += [str(ROOT / "tests" / "support"), str(ROOT / "scripts")]
import wine  # noqa: E402

RUNS = 11
BARE = ("-c", "import prompt_toolkit; print('done'); input()")


def processor_seconds(windows):
    """For each process, Wine's own included."""
    used = {}
    for process in windows.processes():
        with contextlib.suppress(psutil.Error):
            used[process.pid] = sum(process.cpu_times()[:2])
    return used


def to_first_line(windows, *arguments, **options):
    """Seconds by the clock, and of processor time."""
    before, began = processor_seconds(windows), time.perf_counter()
    with windows.start(*arguments, **options) as program:
        program.expect("\n")
        elapsed, after = time.perf_counter() - began, processor_seconds(windows)
        windows.kill(program)
    return elapsed, sum(used - before.get(pid, 0) for pid, used in after.items())


def main():
    game, library = [], []
    with tempfile.TemporaryDirectory() as scratch:
        download = Path(sys.argv[1]) if sys.argv[1:] else wine.build_zip(Path(scratch))
        print(f"The zip is {download.stat().st_size / 1e6:.1f} MB.")
        with wine.Windows(download, Path(scratch)) as windows:
            for _ in range(RUNS):
                game.append(to_first_line(windows))
                library.append(to_first_line(windows, *BARE, program="runtime/python.exe"))
    for column, measure in enumerate(("By the clock", "Processor time")):
        ours, bare = (statistics.median(run[column] for run in runs) for runs in (game, library))
        print(f"{measure}: {ours:.2f} s against {bare:.2f} s, {ours / bare:.2f} times. Target: 2.")


if __name__ == "__main__":
    main()
