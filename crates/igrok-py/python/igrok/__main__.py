"""The `igrok` command."""

import signal
import sys

from . import _native
from ._program import PROGRAM


def main() -> None:
    # The command is not Python's to unwind.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.command(PROGRAM, sys.argv[1:]))


if __name__ == "__main__":
    main()
