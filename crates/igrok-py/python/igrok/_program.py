"""How to start this package's command in another process."""

import sys
from pathlib import Path

# `-m igrok` would look in the current folder first.
_START = "import sys; sys.path = [*filter(None, sys.path), {!a}]; from igrok.__main__ import main; main()"

PROGRAM = [sys.executable, "-c", _START.format(str(Path(__file__).parents[1]))]
