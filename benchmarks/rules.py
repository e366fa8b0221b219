"""Times `igrok rules` beside SWI-Prolog with tabling and the `ascent` crate, loading included.

Usage: python3 benchmarks/rules.py IGROK
"""

import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

RIVAL = Path(__file__).with_name("datalog")
RUNS = 5

# A rule file, the arguments that count its facts, a Prolog program whose `main` prints the same count, and the facts
# for the compiled Datalog.
Workload = tuple[str, list[str], str, str]


def chain(size: int) -> Workload:
    """Shuffled rules, each needing the fact before its own and a random earlier one."""
    rng = random.Random(1)
    rules = [(i, i - 1, rng.randrange(i)) for i in range(1, size + 1)]
    rng.shuffle(rules)
    ours = "f(0)\n" + "".join(f"if f({a}) and f({b}) then f({i})\n" for i, a, b in rules)
    theirs = ":- table f/1.\nf(0).\n" + "".join(f"f({i}) :- f({a}), f({b}).\n" for i, a, b in rules)
    theirs += f"main :- aggregate_all(count, (between(0, {size}, I), f(I)), N), print(N).\n"
    return ours, [], theirs, "".join(f"{i} {a} {b}\n" for i, a, b in rules)


def named_chain(size: int) -> Workload:
    """The same, with a name for each fact in our file."""
    ours, args, theirs, facts = chain(size)
    return ours.replace("f(", "f").replace(")", ""), args, theirs, facts


def ancestors(size: int) -> Workload:
    """Every ancestor in a tree with four children to a parent."""
    edges = [f"parent(n{(i - 1) // 4}, n{i})" for i in range(1, size + 1)]
    ours = "\n".join(edges) + "\nif parent(?a, ?b) then ancestor(?a, ?b)\n"
    ours += "if ancestor(?a, ?b) and parent(?b, ?c) then ancestor(?a, ?c)\n"
    theirs = ".\n".join(edges) + ".\n:- table ancestor/2.\nancestor(A, B) :- parent(A, B).\n"
    theirs += "ancestor(A, C) :- ancestor(A, B), parent(B, C).\n"
    theirs += "main :- aggregate_all(count, ancestor(_, _), N), print(N).\n"
    return ours, ["--query", "ancestor(?a, ?b)"], theirs, "".join(f"n{(i - 1) // 4} n{i}\n" for i in range(1, size + 1))


def measure(command: list) -> tuple[int, float, float]:
    """The count that a command prints, its seconds of processor time with the kernel's, and its megabytes."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return int(done.stdout), seconds, int(done.stderr.split()[-1]) / 1024


def main(igrok: str) -> None:
    subprocess.run(
        ["cargo", "build", "--quiet", "--release", "--locked", "--target-dir", "target"], cwd=RIVAL, check=True
    )
    rival = RIVAL / "target" / "release" / "igrok-datalog-rival"
    with tempfile.TemporaryDirectory() as folder:
        rules, large, prolog, facts = (Path(folder, name) for name in ("1.rules", "10.rules", "1.pl", "1.facts"))
        for make, size in [(chain, 100_000), (named_chain, 100_000), (ancestors, 124_056)]:
            ours, args, theirs, lines = make(size)
            for path, text in [(rules, ours), (large, make(10 * size)[0]), (prolog, theirs), (facts, lines)]:
                path.write_text(text)
            commands = {
                "igrok": [igrok, "rules", "run", rules, "--count", *args],
                "Prolog": ["swipl", "-g", "main", "-t", "halt", prolog],
                "ascent": [rival, make.__name__.removeprefix("named_"), facts],
                "igrok, ten times the size": [igrok, "rules", "run", large, "--count", *args],
            }
            # The programs take turns, so that a busy spell of the machine falls on them all.
            rounds = [[measure(command) for command in commands.values()] for _ in range(RUNS)]
            best = [min(runs) for runs in zip(*rounds)]
            assert best[0][0] == best[1][0] == best[2][0]
            print(make.__name__)
            for name, (count, seconds, megabytes) in zip(commands, best):
                ratio = seconds / best[0][1]
                print(f"  {name:26} {count:9} facts {seconds:6.3f} s {megabytes:5.0f} MB {ratio:5.1f} x", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
