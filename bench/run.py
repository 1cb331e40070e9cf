"""Runs the benchmarks and prints their tables as Markdown. Start it with `scripts/bench`."""

import argparse
import subprocess
from collections.abc import Callable

import colony
import csharp
import games
import groups
import javascript
import prepared
import processes
import python_routes
from common import BUILT


def main() -> None:
    def rust(*arguments: str) -> None:
        seeds = ["--seed", str(options.seed), "--seeds", str(options.seeds)]
        subprocess.run([str(BUILT / "gridbreach-bench"), *seeds, *arguments], check=True)

    parts: dict[str, Callable[[], None]] = {
        "process": lambda: processes.beside_cpp(range(options.seed, options.seed + options.seeds)),
        "scale": lambda: processes.at_scale(options.seed),
        "sweep": lambda: rust("sweep"),
        "jump": lambda: rust("jump", "--", *options.map),
        "budget": lambda: rust("budget"),
        "short": lambda: rust("short"),
        "terrain": lambda: rust("terrain"),
        "extremes": lambda: rust("extremes"),
        "walk": lambda: rust("walk", "--", *options.map),
        "layers": lambda: python_routes.small_maps(options.seed),
        "python": lambda: python_routes.without_breaks(options.seed, options.map),
        "games": lambda: games.beside_peers(options.seed),
        "colony": lambda: colony.whole_games(options.seed),
        "prepared": lambda: prepared.beside_ordinary(options.seed),
        "groups": lambda: groups.beside_rustworkx(options.seed),
        "javascript": lambda: javascript.without_breaks(options.seed),
        "csharp": lambda: csharp.beside_a_star(options.seed),
    }
    parser = argparse.ArgumentParser("scripts/bench", description="Times gridbreach and its peers.")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts, help="the parts to run")
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    parser.add_argument("--seeds", type=int, default=3, help="how many for process, sweep and jump")
    parser.add_argument("--map", nargs="+", default=[], help="Moving AI or other map files to add")
    options = parser.parse_args()
    if options.seeds < 1:
        parser.error("--seeds must be at least 1")
    for part in options.only:
        parts[part]()


if __name__ == "__main__":
    main()
