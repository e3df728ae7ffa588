"""python_calls.py psro SEED | dense FILE.npy | files (run|solve FILE)...: time the package's calls, and print JSON."""

import json
import sys
import time
from collections.abc import Callable

import numpy as np
import scipy.optimize

import saddlery

PSRO_SIZE = 20
PSRO_BLOCK_CALLS = 250
PSRO_BLOCK_COUNT = 8
DENSE_MIN_REPEAT_COUNT = 4
DENSE_SECONDS = 5


def solve_with_linprog(payoffs: np.ndarray) -> float:
    """One linear program gives both strategies: x, and y as the multipliers."""
    size = len(payoffs)
    result = scipy.optimize.linprog(
        np.r_[np.zeros(size), -1],
        A_ub=np.c_[-payoffs.T, np.ones(size)],
        b_ub=np.zeros(size),
        A_eq=[np.r_[np.ones(size), 0]],
        b_eq=[1],
        bounds=[(0, None)] * size + [(None, None)],
    )
    return float(-result.fun)


def time_calls(solver: Callable[[np.ndarray], float], games: np.ndarray) -> tuple[float, list[float]]:
    """Return the mean milliseconds of a call, and the values."""
    start = time.perf_counter()
    values = [solver(game) for game in games]
    return 1e3 * (time.perf_counter() - start) / len(games), values


def time_psro(seed: int) -> dict[str, list[float]]:
    """Time consecutive blocks of calls, each on a new game, from the first call after the process has started."""
    generator = np.random.default_rng(seed)
    times = {"start": [time_calls(lambda game: saddlery.solve(game).value, np.eye(2)[None])[0]]}
    for _ in range(PSRO_BLOCK_COUNT):
        games = generator.standard_normal((PSRO_BLOCK_CALLS, PSRO_SIZE, PSRO_SIZE))
        ours, values = time_calls(lambda game: saddlery.solve(game).value, games)
        peer, expected_values = time_calls(solve_with_linprog, games)
        np.testing.assert_allclose(values, expected_values, atol=1e-5)
        times.setdefault("saddlery", []).append(ours)
        times.setdefault("linprog", []).append(peer)
    return times


def time_dense(path: str) -> dict[str, list[float]]:
    payoffs = np.load(path)
    times: dict[str, list[float]] = {"1e-4": [], "1e-6": []}
    deadline = time.perf_counter() + DENSE_SECONDS
    while time.perf_counter() < deadline or len(times["1e-6"]) < DENSE_MIN_REPEAT_COUNT:
        for gap, durations in times.items():
            start = time.perf_counter()
            solution = saddlery.solve(payoffs, gap=float(gap), rows="minimise")
            durations.append(1e3 * (time.perf_counter() - start))
            assert solution.stop == "gap"
    return times


def time_file(command: str, path: str) -> float:
    start = time.perf_counter()
    {"run": saddlery.run, "solve": saddlery.solve}[command](path, progress=False)
    return time.perf_counter() - start


match sys.argv[1:]:
    case ["psro", seed]:
        print(json.dumps(time_psro(int(seed))))
    case ["dense", path]:
        print(json.dumps(time_dense(path)))
    case ["files", *calls]:
        print(json.dumps(list(map(time_file, calls[::2], calls[1::2]))))
    case _:
        sys.exit(__doc__)
