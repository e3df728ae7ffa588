"""Calls of the Python package, transfer included, against scipy.optimize.linprog and the tuned script."""

import json
import statistics

from harness import BENCHMARKS, SEED, find_numbers, print_header, print_row, run_package_script, run_peer, save_game
from sections.matrix import GAPS

KINDS = ["gauss", "uniform", "lowrank"]


def print_tables() -> None:
    times = time_package("psro", SEED)
    print_header("20 × 20 games from Python", "Saddlery, ms", "`linprog`, ms", "ratio")
    for name, blocks in {
        "calls 1 to 250": slice(1),
        "calls 1 to 2,000": slice(8),
        "calls 1,751 to 2,000": slice(7, 8),
    }.items():
        ours, peer = (statistics.mean(times[solver][blocks]) for solver in ("saddlery", "linprog"))
        print_row(name, ours, peer, peer / ours)
    print_row("starting the process, once", times["start"][0], "", "")
    print_header("game from Python", "gap", "fourth, ms", "steady, ms", "script, ms", "steady ratio")
    ratios = []
    for kind in KINDS:
        for size in 1000, 3000:
            times = time_package("dense", save_game(kind, size))
            methods = "support32,shrink32" + (",ipm" if kind == "lowrank" else "")
            peer_output = run_peer(2, "matrix_tuned.py", kind, size, methods, 6, SEED)
            for gap, printed_gap in GAPS.items():
                ours, peer = min(times[gap]), 1e3 * min(find_numbers(printed_gap + r": wall=(\S+)", peer_output))
                ratios.append(peer / ours)
                print_row(f"{kind} {size}²", gap, times[gap][3], ours, peer, peer / ours)
    print_row("geometric mean", "", "", "", "", statistics.geometric_mean(ratios))


def time_package(*arguments: object) -> dict[str, list[float]]:
    times: dict[str, list[float]] = json.loads(
        run_package_script(BENCHMARKS / "baselines" / "python_calls.py", *arguments)
    )
    return times
