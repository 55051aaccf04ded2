"""The `tokeru` command, which is also `python -m tokeru`."""

import os
import signal
import sys

from tokeru import _native


def main() -> int:
    """Runs the command line, and returns its exit status."""
    # Python's handler only sets a flag, at which nothing would look until the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # With `-m`, a `tokeru.py` in the working folder would be started instead.
    program = [sys.executable, os.path.abspath(__file__)]
    return _native.run(program, ["tokeru", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
