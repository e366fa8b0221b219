"""igrok when the system gives it little memory or no disk, and when it has long to count."""

import json
import os
import select
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

resource = pytest.importorskip("resource", reason="only Unix can limit a process in this way")
pty = pytest.importorskip("pty")

SAMPLES = Path(__file__).parents[2] / "crates/igrok-cli/tests/samples"


def run(igrok, folder, line, limit=None, typed=""):
    def restrict():
        if limit:
            # A write past the limit then fails, as on a full disk.
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(limit[0], (limit[1], limit[1]))

    return subprocess.run(
        [igrok, *line.split(), "--lang", "en"],
        cwd=folder,
        env={**os.environ, "IGROK_HOME": "my 100% home"},
        preexec_fn=restrict,
        input=typed,
        capture_output=True,
        text=True,
        check=False,
    )


@pytest.mark.parametrize(
    "memory, cause", [(2_000_000_000, "the facts pass the limit of 20000000"), (300_000_000, "the memory runs out")]
)
def test_a_cross_product_is_refused_and_does_not_abort(igrok, tmp_path, memory, cause):
    facts = "".join(f"n(x{number})\n" for number in range(1_000))
    (tmp_path / "a.rules").write_text(facts + "if n(?a) and n(?b) and n(?c) then t(?a, ?b, ?c)\n")
    done = run(igrok, tmp_path, "rules run a.rules --count", (resource.RLIMIT_AS, memory))
    assert done.returncode == 1 and "line 1001" in done.stderr and cause in done.stderr


NO_DISK = (resource.RLIMIT_FSIZE, 0)


@pytest.fixture
def store(tmp_path):
    (tmp_path / "my 100% home").mkdir()
    return tmp_path / "my 100% home/igrok.db"


@pytest.mark.parametrize(
    "sample, line", [("v2.db", "history"), ("v2.db", "history export"), ("v2.db", "profile"), ("v1.db", "guess list")]
)
def test_a_store_that_cannot_be_written_is_still_read(igrok, tmp_path, store, sample, line):
    shutil.copy(SAMPLES / sample, store)
    done = run(igrok, tmp_path, line, NO_DISK)
    assert "size of files has been reached, so the store can only be read" in done.stderr
    assert store.read_bytes() == (SAMPLES / sample).read_bytes()
    assert (done.returncode, done.stdout) == (0, run(igrok, tmp_path, line).stdout)


def test_what_a_crash_left_in_the_log_is_read_too(igrok, tmp_path, store):
    live, log = shutil.copy(SAMPLES / "v2.db", tmp_path / "live.db"), store.with_suffix(".db-wal")
    with closing(sqlite3.connect(live)) as connection:
        connection.execute("UPDATE games SET person = 'guest 2'")
        connection.commit()
        shutil.copy(live, store)
        shutil.copy(tmp_path / "live.db-wal", log)
    logged = log.read_bytes()
    games = json.loads(run(igrok, tmp_path, "history --json", NO_DISK).stdout)["games"]
    assert [game["person"] for game in games] == ["guest 2"] * 4 and log.read_bytes() == logged


def test_a_change_that_cannot_be_kept_names_the_cause(igrok, tmp_path, store):
    shutil.copy(SAMPLES / "v2.db", store)
    done = run(igrok, tmp_path, "history delete 1", NO_DISK)
    assert done.returncode == 1 and done.stderr.endswith("igrok.db: the limit on the size of files has been reached\n")
    done = run(igrok, tmp_path, "play tictactoe --opponent random", NO_DISK, "b2\n")
    assert done.returncode == 0 and "has been reached. This game will not be kept" in done.stderr


def test_a_long_perft_shows_its_progress(igrok):
    screen, terminal = pty.openpty()
    with subprocess.Popen([igrok, "perft", "siege", "5"], stderr=terminal, env={"TERM": "xterm"}) as process:
        os.close(terminal)
        shown = b""
        while b"/10000" not in shown and select.select([screen], [], [], 60)[0]:
            shown += os.read(screen, 1024)
        process.kill()
    os.close(screen)
    assert b"/10000" in shown
