"""The `snakes` command."""

import contextlib
import errno
import os
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

from snakes_aloud.errors import Refusal

_FAULT = (
    "Snakes Aloud met a fault of its own, {error}. Your game is kept. "
    "For the details, run it again with PYTHONDEVMODE=1."
)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and give its exit status."""
    # The sums here are small, and idle BLAS threads would only cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if not sys.warnoptions:
        warnings.simplefilter("ignore")  # A screen reader would read out each library's.
    try:
        from snakes_aloud.cli.arguments import parse_arguments

        options = parse_arguments(sys.argv[1:] if arguments is None else arguments)
        if sys.stdout is None:
            return 0
        # Each command imports only what it needs, so that the first line comes at once.
        status: int = import_module(f"snakes_aloud.cli.{options.module}").run(options)
        sys.stdout.flush()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Whoever was reading has gone: a closed pipe (EINVAL on Windows) or terminal.
        reader_left = error.errno in (errno.EPIPE, errno.EINVAL, errno.EIO)
        if not reader_left:
            print(f"Snakes Aloud had to stop: {error.strerror or error}.", file=sys.stderr)
        with contextlib.suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0 if reader_left else 1
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        print(_FAULT.format(error=type(error).__name__), file=sys.stderr)
        return 1
    return status
