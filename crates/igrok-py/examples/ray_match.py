"""A match spread over Ray's workers, each of which needs igrok installed."""

import argparse

import igrok
import ray


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("game", "first", "second"):
        parser.add_argument(name)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--nodes", type=int, default=10_000)
    parser.add_argument("--shards", type=int, default=4)
    parser.add_argument("--address", default="local", help="a cluster's, or `local` to start one on this machine")
    args = parser.parse_args()

    ray.init(args.address)
    play = ray.remote(igrok.match)
    shards = [
        play.remote(args.game, args.first, args.second, games=args.games, nodes=args.nodes, shard=(k, args.shards))
        for k in range(1, args.shards + 1)
    ]
    result = sum(ray.get(shards))
    print(f"+{result.wins} ={result.draws} -{result.losses}, Elo {result.elo:+.0f}")


if __name__ == "__main__":
    main()
