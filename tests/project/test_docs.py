"""The commands that the docs show are run, cut down to size, and the links and modules that they name exist."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "ARCHITECTURE.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMAND = re.compile(r"^    (?:igrok|cargo run --release --)(?: |$)(.*)$", re.MULTILINE)

# Long work is shortened, and what stands for a peer or a placeholder is filled in.
CUTS = [
    (r"(match .*--games) \w+", r"\1 2"),
    (r"(learn .*--games) \w+", r"\1 6"),
    (r"--(generations|trials|epochs|pairs) \d+", r"--\1 1"),
    (r"--(positions|depth) \d+(?!\S)", r"--\1 2"),
    (r"--(deals|hands) \d+", r"--\1 20"),
    (r"--nodes \d+", "--nodes 300"),
    (r"--minutes \d+", "--minutes 0.03"),
    (r"--movetime \w+", "--movetime 3"),
    (r"^((?:match|learn margins) .*)--tc \S+", r"\1--nodes 100"),
    (r"cmd=[\w-]+", "cmd=igrok"),
    (r"\bGAME\b", "togyz"),
    (r"--positions FILE", "--positions openings.epd"),
    (r" --match-games \d+", ""),
    (r"^(learn generations .*)", r"\1 --match-games 2 --nodes 200"),
    (r"^(beetle design)", r"\1 --tries 20"),
    (r"^(beetle watch)", r"\1 --speed 1000000"),
    (r"^(solve .*)", r"\1 --nodes 200000"),
    (r" \| dot .*", ""),
]

FILES = {
    "games.pgn": '[White "Aida"]\n\n1. e4 e5 2. Nf3 1-0\n\n' * 3,
    "openings.epd": "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -\n",
    "openings.txt": "0,0, 0,1, 2,2\n",
    "birds.csv": "name,flies,swims\nduck,yes,yes\ncrow,yes,no\npenguin,no,yes\n",
}


def commands(page):
    return COMMAND.findall(page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=lambda page: page.name)
def test_the_commands_run(page, igrok, tmp_path):
    shutil.copytree(ROOT / "crates/igrok-reason/examples", tmp_path, dirs_exist_ok=True)
    (tmp_path / "crates").symlink_to(ROOT / "crates")
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    path = f"{Path(igrok).parent}{os.pathsep}{os.environ['PATH']}"
    shell = {"cwd": tmp_path, "env": {**os.environ, "PATH": path, "IGROK_HOME": "home"}, "text": True}

    def run(command):
        done = subprocess.run(
            f"igrok {command}", shell=True, input="", capture_output=True, timeout=120, check=False, **shell
        )
        assert done.returncode == 0, f"igrok {command}: {done.stderr}"

    for command in commands(page):
        for pattern, short in CUTS:
            command = re.sub(pattern, short, command)
        if "part.*" in command:
            run("learn selfplay chess --games 2 --nodes 300 --out part.1")
        if command.startswith("history export"):
            run("play tictactoe --as 1")
        if command.startswith("serve"):
            command = re.sub(r" --open| --port \d+", "", command) + " --port 0"
            with subprocess.Popen([igrok, *command.split()], stdout=subprocess.PIPE, **shell) as server:
                address = server.stdout.readline()
                server.kill()
            assert "http://127.0.0.1:" in address
        else:
            run(command)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", own).lower().replace(" ", "-") for own in headings], anchor


def test_the_classic_methods_have_their_modules():
    modules = re.findall(r"`(igrok[\w-]*/src/[^`]+)`", (ROOT / "docs/methods.md").read_text(encoding="utf-8"))
    assert len(modules) > 20
    assert [module for module in modules if not (ROOT / "crates" / module).exists()] == []
