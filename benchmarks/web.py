"""Times the web server's requests that need no search, while 50 games are played on it.

Each game has a thread that makes a random move, asks for the reply and looks at the board, without a pause. So the
search pool is always full, and most of the games wait in its queue.

Usage: python3 benchmarks/web.py IGROK [SECONDS]
"""

import http.client
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

GAMES = ["togyz", "chess", "gomoku", "domino", "siege"]
TABLES = 50
OPPONENT = "search:movetime=100"

Times = dict[str, list[float]]


def play(host: str, table: int, deadline: float, times: Times) -> None:
    """Plays games at one table until the deadline, and notes each request's milliseconds."""
    connection, rng = http.client.HTTPConnection(host), random.Random(table)

    def call(route: str, **fields: object) -> dict:
        started = time.perf_counter()
        connection.request("POST", f"/api/{route}", json.dumps(fields).encode(), {"Content-Type": "application/json"})
        body = connection.getresponse().read()
        times[route].append(1000 * (time.perf_counter() - started))
        answer = json.loads(body)
        if "error" in answer:
            raise RuntimeError(f"{route}: {answer['error']}")
        return answer

    # People do not all arrive in the same millisecond.
    time.sleep(rng.uniform(0, 2))
    game = None
    while time.monotonic() < deadline:
        if game is None or game["result"]:
            game = call("play/start", game=GAMES[table % len(GAMES)], opponent=OPPONENT, seed=rng.getrandbits(32))
        elif game["waiting"]:
            call("play/reply", id=game["id"])
            game = call("play/show", id=game["id"])
            call("history", limit=20)
        else:
            game = call("play/move", id=game["id"], move=rng.choice(game["board"]["moves"]))


def peak_memory(process: int) -> str:
    """The most that a process has had in memory, where the system tells."""
    status = Path(f"/proc/{process}/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return next((f"{int(line.split()[1]) // 1024} MB" for line in lines if line.startswith("VmHWM")), "unknown")


def main(igrok: str, seconds: str = "60") -> None:
    times: Times = defaultdict(list)
    with tempfile.TemporaryDirectory() as home:
        command, environment = [igrok, "serve", "--port", "0"], {**os.environ, "IGROK_HOME": home}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                host = server.stdout.readline().strip().removeprefix("http://")
                deadline = time.monotonic() + float(seconds)
                with ThreadPoolExecutor(TABLES) as tables:
                    list(tables.map(lambda table: play(host, table, deadline, times), range(TABLES)))
                memory = peak_memory(server.pid)
            finally:
                server.terminate()

    replies = times.pop("play/reply")
    rows = {**times, "all with no search": [millis for own in times.values() for millis in own], "play/reply": replies}
    print("| Requests | Count | Median, ms | 99th percentile, ms | Slowest, ms |\n|---|---|---|---|---|")
    for name, own in rows.items():
        own.sort()
        print(f"| {name} | {len(own)} | {own[len(own) // 2]:.1f} | {own[len(own) * 99 // 100]:.1f} | {own[-1]:.1f} |")
    print(f"\nPeak memory: {memory}")


if __name__ == "__main__":
    main(*sys.argv[1:])
