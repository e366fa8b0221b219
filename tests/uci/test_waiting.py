"""When the move must wait, and what must not."""

import subprocess

import pytest

MATE_IN_ONE = "position startpos moves f2f3 e7e5 g2g4"


def until(process, start):
    """The lines up to and including the first that starts so."""
    lines = []
    while not lines or not lines[-1].startswith(start):
        lines.append(process.stdout.readline())
        assert lines[-1], "the engine ended"
    return lines


@pytest.mark.parametrize(
    "go, release", [("infinite", "stop"), ("ponder wtime 1 btime 1", "stop"), ("ponder wtime 1 btime 1", "ponderhit")]
)
def test_a_seen_mate_is_held_back(igrok, go, release):
    with subprocess.Popen([igrok], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as process:
        # The last depth is reported twice, the second time when the search has ended.
        print(MATE_IN_ONE, f"go {go} depth 3", sep="\n", file=process.stdin)
        lines = until(process, "info depth 3") + until(process, "info depth 3")
        for _ in range(20):
            print("isready", file=process.stdin)
            lines += until(process, "readyok")
        assert not [line for line in lines if line.startswith("bestmove")]
        print(release, file=process.stdin)
        assert until(process, "bestmove")[-1].split() == ["bestmove", "d8h4"]


def test_isready_is_answered_during_a_search(igrok):
    with subprocess.Popen([igrok], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as process:
        print("go depth 100", "isready", sep="\n", file=process.stdin)
        assert not [line for line in until(process, "readyok") if line.startswith("bestmove")]
        print("quit", file=process.stdin)
        until(process, "bestmove")
        assert process.wait() == 0
