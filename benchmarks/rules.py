"""Times `igrok rules` beside SWI-Prolog with tabling, loading included.

Usage: python3 benchmarks/rules.py IGROK
"""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

# A rule file, the arguments that count its facts, and a Prolog program whose `main` prints the same count.
Workload = tuple[str, list[str], str]


def chain(size: int) -> Workload:
    """Shuffled rules, each needing the fact before its own and a random earlier one."""
    rng = random.Random(1)
    rules = [(i, i - 1, rng.randrange(i)) for i in range(1, size + 1)]
    rng.shuffle(rules)
    ours = "f(0)\n" + "".join(f"if f({a}) and f({b}) then f({i})\n" for i, a, b in rules)
    theirs = ":- table f/1.\nf(0).\n" + "".join(f"f({i}) :- f({a}), f({b}).\n" for i, a, b in rules)
    return ours, [], theirs + f"main :- aggregate_all(count, (between(0, {size}, I), f(I)), N), print(N).\n"


def named_chain(size: int) -> Workload:
    """The same, with a name for each fact in our file."""
    ours, args, theirs = chain(size)
    return ours.replace("f(", "f").replace(")", ""), args, theirs


def ancestors(size: int) -> Workload:
    """Every ancestor in a tree with four children to a parent."""
    edges = [f"parent(n{(i - 1) // 4}, n{i})" for i in range(1, size + 1)]
    ours = "\n".join(edges) + "\nif parent(?a, ?b) then ancestor(?a, ?b)\n"
    ours += "if ancestor(?a, ?b) and parent(?b, ?c) then ancestor(?a, ?c)\n"
    theirs = ".\n".join(edges) + ".\n:- table ancestor/2.\nancestor(A, B) :- parent(A, B).\n"
    theirs += "ancestor(A, C) :- ancestor(A, B), parent(B, C).\n"
    theirs += "main :- aggregate_all(count, ancestor(_, _), N), print(N).\n"
    return ours, ["--query", "ancestor(?a, ?b)"], theirs


def measure(command: list[str]) -> tuple[int, float, float]:
    """The count that a command prints, and the seconds and megabytes of the fastest of three runs."""
    runs = []
    for _ in range(3):
        done = subprocess.run(["time", "-f", "%e %M", *command], capture_output=True, text=True, check=True)
        seconds, kilobytes = done.stderr.split()[-2:]
        runs.append((int(done.stdout), float(seconds), int(kilobytes) / 1024))
    return min(runs)


def main(igrok: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        rules, prolog = Path(folder, "work.rules"), Path(folder, "work.pl")
        for make, base in [(chain, 100_000), (named_chain, 100_000), (ancestors, 124_056)]:
            for size in (base, base * 10):
                ours, args, theirs = make(size)
                rules.write_text(ours)
                prolog.write_text(theirs)
                count, seconds, megabytes = measure([igrok, "rules", "run", str(rules), "--count", *args])
                line = f"{make.__name__:12} {count:9} facts: igrok {seconds:.2f} s, {megabytes:.0f} MB"
                if size == base:
                    their_count, seconds, megabytes = measure(["swipl", "-g", "main", "-t", "halt", str(prolog)])
                    assert their_count == count
                    line += f"; Prolog {seconds:.2f} s, {megabytes:.0f} MB"
                print(line, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
