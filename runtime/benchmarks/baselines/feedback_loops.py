"""The numpy loops that a researcher would write for noisy descent-ascent and for Exp3-IX. Prints rounds a second."""

import math
import time
from collections.abc import Callable

import numpy as np

ROUND_COUNT = 20_000


def play_noisy(generator: np.random.Generator) -> None:
    """Projected descent-ascent with the adaptive step, on one stacked vector and with the noise drawn in one block."""
    coupling = generator.standard_normal((5, 5))
    operator = np.block([[np.eye(5), coupling], [-coupling.T, np.eye(5)]])
    offsets = generator.standard_normal(10) + 0.1 * generator.standard_normal((ROUND_COUNT, 10))
    point, total, squares = np.zeros(10), np.zeros(10), 0.0
    for offset in offsets:
        total += point
        gradient = operator @ point + offset
        squares += gradient @ gradient
        point = np.minimum(np.maximum(point - math.sqrt(20 / squares) * gradient, -1), 1)


def play_bandit(generator: np.random.Generator) -> None:
    """Exp3-IX for both players, with a constant rate, so that a round updates one weight for each."""
    size = 100
    losses = generator.random((size, size))
    eta = math.sqrt(2 * math.log(size) / (size * ROUND_COUNT))
    x, y, total_x, total_y = np.full(size, 1 / size), np.full(size, 1 / size), np.zeros(size), np.zeros(size)
    for uniform_x, uniform_y in generator.random((ROUND_COUNT, 2)).tolist():
        total_x += x
        total_y += y
        row = min(int(x.cumsum().searchsorted(uniform_x)), size - 1)
        column = min(int(y.cumsum().searchsorted(uniform_y)), size - 1)
        loss = losses[row, column]
        x[row] *= math.exp(-eta * loss / (x[row] + eta / 2))
        y[column] *= math.exp(-eta * (1 - loss) / (y[column] + eta / 2))
        x /= x.sum()
        y /= y.sum()


def measure_rate(play: Callable[[np.random.Generator], None]) -> float:
    durations = []
    for seed in range(5):
        start = time.perf_counter()
        play(np.random.default_rng(seed))
        durations.append(time.perf_counter() - start)
    return ROUND_COUNT / min(durations)


if __name__ == "__main__":
    print(f"noisy rate={measure_rate(play_noisy)}")
    print(f"bandit rate={measure_rate(play_bandit)}")
