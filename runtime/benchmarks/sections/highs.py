"""Dense, banded, sparse and badly scaled matrix games against the faster of HiGHS's methods, to a gap of 1e-6."""

from harness import BENCHMARKS, SEED, find_numbers, print_header, print_row, run_peer
from sections._solves import time_solves

SIZES = {
    "gauss": [500],
    "diagonal": [500, 5000],
    "tridiagonal": [500, 5000],
    "banded": [500, 5000],
    "signedband": [2000],
    "sparse": [500, 5000],
    "covering": [500, 5000],
    "scaledcovering": [500, 5000],
    "scaledsparse": [500, 5000],
    "scaled": [500, 2000],
}
TIME_LIMIT_SECONDS = 2


def print_tables() -> None:
    times = "first, ms", "fourth, ms", "steady, ms", "HiGHS, ms"
    print_header("game, to 1e-6", *times, "first ratio", "fourth ratio", "steady ratio")
    script = BENCHMARKS / "baselines" / "structured_highs.py"
    for kind, sizes in SIZES.items():
        for size in sizes:
            peer = 1e3 * find_numbers(r"wall=(\S+)", run_peer(1, script, kind, size, SEED, TIME_LIMIT_SECONDS))[0]
            ours = time_solves(f"{kind}-{size}.npz", 30 if size == 500 else 6)
            cells = [peer, *(peer / milliseconds for milliseconds in ours)]
            if peer >= 1e3 * TIME_LIMIT_SECONDS:
                print_row(f"{kind} {size}²", *ours, *(f"over {float(f'{cell:.2g}'):g}" for cell in cells))
            else:
                print_row(f"{kind} {size}²", *ours, *cells)
