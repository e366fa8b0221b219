"""Each part knows only what ARCHITECTURE.md lets it."""

import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
APP = ROOT / "crates/igrok-app"
GAMES = re.compile(
    r"togyz|bestemshe|chess|gomoku|renju|domino|siege|connect4|tictactoe|morris|bachet|\bnim\b"
    r"|draughts|checkers|othello|last-wins|even-wins|knight-race",
    re.IGNORECASE,
)


def code(folder, *patterns):
    """Each line of some files that is no comment, with its place."""
    files = [file for pattern in patterns for file in folder.rglob(pattern)]
    assert files
    lines = [(file.name, line.strip()) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    return [(name, line) for name, line in lines if not line.startswith(("//", "/*", "*"))]


def test_the_application_links_no_host_library():
    command = ["cargo", "tree", "--locked", "--package", "igrok-app", "--edges", "normal", "--prefix", "none"]
    tree = subprocess.run(command, cwd=ROOT, capture_output=True, check=True, text=True).stdout
    linked = {line.split()[0] for line in tree.splitlines()}
    assert "igrok-games" in linked
    assert linked & {"clap", "axum", "tokio", "rusqlite", "libsqlite3-sys"} == set()


def test_the_application_has_no_clock_process_or_terminal_of_its_own():
    own = re.compile(r"std::(time|process|env|net|thread|io::std)|File::(open|create)|fs::(read|write)|println!")
    assert [line for line in code(APP / "src", "*.rs") if own.search(line[1])] == []


def test_the_application_and_its_pages_name_no_game():
    assert [line for line in code(APP, "*.rs", "*.js", "*.css") if GAMES.search(line[1])] == []


def test_the_server_uses_no_command():
    assert [line for line in code(ROOT / "crates/igrok-cli/src/server", "*.rs") if "commands::" in line[1]] == []
