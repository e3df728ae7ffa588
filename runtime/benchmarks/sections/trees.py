"""Game trees against the tuned script's fastest method. Both sides count the layout, and neither counts parsing."""

import json
import statistics
from pathlib import Path

from harness import print_header, print_row, run_peer, run_shell

GAPS = (1e-4, 1e-6)
REPEAT_COUNT = 4
PEER_TIMEOUT_SECONDS = 1.5
REGRET_METHODS = "dcfr+,pdcfr+damped"
# The script's methods that are fastest for either gap; the others would take minutes in total.
GAMES = {
    ("leduc", 3): "dcfr+,highs-simplex",
    ("leduc", 6): f"{REGRET_METHODS},highs-simplex,polish",
    ("leduc", 13): f"{REGRET_METHODS},polish",
    ("liars-dice", 4): f"{REGRET_METHODS},highs-simplex",
    ("liars-dice", 5): "pdcfr+damped",
    ("liars-dice", 6): "dcfr,polish",
    ("goofspiel", 4): "pdcfr+,pdcfr+damped",
    ("goofspiel", 5): "pdcfr+,pdcfr+damped",
}


def time_peer(path: Path, methods: str) -> dict[float, float]:
    """Return the script's least seconds for each gap."""
    output = run_peer(1, "efg_tuned.py", path, ",".join(map(str, GAPS)), methods, PEER_TIMEOUT_SECONDS, 2)
    results = [result for result in map(json.loads, output.splitlines()) if result["reached"]]
    return {
        gap: min(result["seconds"] + result["setup_seconds"] for result in results if result["tolerance"] == gap)
        for gap in GAPS
    }


def print_tables() -> None:
    print_header("game", "gap", "first, ms", "best repeat, ms", "script, ms", "ratio")
    paths = {game: Path(f"{game[0]}-{game[1]}.efg").resolve() for game in GAMES}
    for game, path in paths.items():
        run_peer(1, "efg_games.py", *game, path)
    cases = [(game, gap) for game in GAMES for gap in GAPS]
    answers = run_shell([f"solve {paths[game]} --gap {gap}" for _ in range(REPEAT_COUNT) for game, gap in cases])
    peer_seconds = {game: time_peer(paths[game], methods) for game, methods in GAMES.items()}
    ratios = []
    for index, (game, gap) in enumerate(cases):
        seconds = [answer["seconds"] for answer in answers[index :: len(cases)]]
        peer = peer_seconds[game][gap]
        ratios.append(peer / min(seconds))
        print_row(paths[game].stem, f"{gap:g}", 1e3 * seconds[0], 1e3 * min(seconds), 1e3 * peer, ratios[-1])
    print_row("geometric mean", *[""] * 4, statistics.geometric_mean(ratios))
