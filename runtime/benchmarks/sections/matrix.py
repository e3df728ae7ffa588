"""Random dense matrix games against the tuned script: the first and fourth solve in a process, and the steady state."""

import statistics

from harness import SEED, find_numbers, print_header, print_row, run_peer, save_game
from sections._solves import time_solves

GAPS = {"1e-4": r"0\.0001", "1e-6": "1e-06"}
# A script that is stopped counts with this time, which understates the ratio.
TIME_LIMIT_SECONDS = 6


def print_tables() -> None:
    times = "first, ms", "fourth, ms", "steady, ms", "script, ms"
    print_header("game", "gap", *times, "first ratio", "fourth ratio", "steady ratio")
    all_ratios = []
    for kind in "gauss", "uniform", "lowrank":
        for size in 1000, 3000:
            path = save_game(kind, size)
            # The interior point method wins only on low-rank games.
            methods = "shrink32,ipm" if kind == "lowrank" else "support32,shrink32"
            peer_output = run_peer(2, "matrix_tuned.py", kind, size, methods, TIME_LIMIT_SECONDS, SEED)
            for gap, printed_gap in GAPS.items():
                ours = time_solves(f"{path} --rows minimise --gap {gap}", 10 if size == 3000 else 30)
                peer = 1e3 * min(find_numbers(printed_gap + r": wall=(\S+)", peer_output), default=TIME_LIMIT_SECONDS)
                all_ratios.append([peer / milliseconds for milliseconds in ours])
                print_row(f"{kind} {size}²", gap, *ours, peer, *all_ratios[-1])
    for name, summarise in ("geometric mean", statistics.geometric_mean), ("worst case", min):
        print_row(name, *[""] * 5, *map(summarise, zip(*all_ratios, strict=True)))
