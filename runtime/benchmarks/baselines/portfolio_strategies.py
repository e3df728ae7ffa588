"""portfolio_strategies.py RELATIVES.csv STRATEGY...: time numpy backtests with the default parameters.

Each strategy returns the weights of every round. Work that does not depend on the weights is batched over rounds, which
an online learner cannot do.
"""

import sys
import time

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Array = NDArray[np.float64]


def play_passive_aggressive(signals: Array, target: float) -> Array:
    round_count, asset_count = signals.shape
    directions = signals - signals.mean(axis=1, keepdims=True)
    directions /= np.maximum((directions**2).sum(axis=1, keepdims=True), 1e-300)
    inverse_counts = 1 / np.arange(1, asset_count + 1)
    weights = np.full((round_count, asset_count), 1 / asset_count)
    x = weights[0]
    for t in range(round_count - 1):
        shortfall = target - x.dot(signals[t])
        if shortfall > 0:
            point = x + shortfall * directions[t]
            threshold = ((np.sort(point)[::-1].cumsum() - 1) * inverse_counts).max()
            x = np.maximum(point - threshold, 0)
        weights[t + 1] = x
    return weights


def play_pamr(relatives: Array) -> Array:
    return play_passive_aggressive(-relatives, -0.5)


def play_olmar(relatives: Array, window: int = 5) -> Array:
    prices = np.vstack([np.ones(relatives.shape[1]), relatives.cumprod(axis=0)])
    sums = prices.copy()
    for lag in range(1, window):
        sums[lag:] += prices[:-lag]
    counts = np.minimum(np.arange(1, len(prices) + 1), window)
    return play_passive_aggressive((sums / counts[:, None] / prices)[1:], 10)


def play_universal(relatives: Array, sample_count: int = 10_000, block_size: int = 64) -> Array:
    samples = np.random.default_rng(0).dirichlet(np.ones(relatives.shape[1]), sample_count)
    weights = np.ones((len(relatives) + 1, relatives.shape[1]))
    wealth = np.ones(sample_count)
    for start in range(0, len(relatives), block_size):
        block = relatives[start : start + block_size] @ samples.T
        for row in block:
            row *= wealth
            wealth = row
        weights[start + 1 : start + 1 + len(block)] = block @ samples
    weights /= weights.sum(axis=1, keepdims=True)
    return weights[:-1]


def play_universal_online(relatives: Array) -> Array:
    return play_universal(relatives, block_size=1)


def play_anticor_expert(logs: Array, window: int, block_size: int = 32) -> Array:
    round_count, asset_count = logs.shape
    windows = sliding_window_view(logs, window, axis=0)
    means = windows.mean(axis=2)
    scores = windows - means[:, :, None]
    norms = np.sqrt(np.einsum("tik,tik->ti", scores, scores))
    scores *= np.where(norms > 1e-13, 1 / np.maximum(norms, 1e-13), 0)[:, :, None]
    diagonal = np.arange(asset_count)
    ones = np.ones(asset_count)
    weights = np.full((round_count, asset_count), 1 / asset_count)
    x = weights[0]
    for start in range(0, round_count - 2 * window, block_size):
        stop = min(start + block_size, round_count - 2 * window)
        latest = slice(start + window, stop + window)
        claims = scores[start:stop] @ scores[latest].transpose(0, 2, 1)
        mask = (claims > 1e-10) & (means[latest, :, None] + 1e-13 >= means[latest, None, :])
        penalties = np.maximum(-claims[:, diagonal, diagonal], 0)
        claims += penalties[:, :, None]
        claims += penalties[:, None, :]
        claims *= mask
        totals = claims @ ones
        claims[:, diagonal, diagonal] += totals == 0
        totals[totals == 0] = 1
        for offset in range(stop - start):
            x = (x / totals[offset]).dot(claims[offset])
            weights[start + offset + 2 * window] = x
    return weights


def play_anticor(relatives: Array, max_window: int = 30) -> Array:
    logs = np.log(relatives)
    weights = np.zeros(relatives.shape)
    for window in range(2, max_window + 1):
        expert = play_anticor_expert(logs, window)
        expert[1:] *= np.einsum("ti,ti->t", expert, relatives).cumprod()[:-1, None]
        weights += expert
    weights /= weights.sum(axis=1, keepdims=True)
    return weights


def find_log_optimal(rows: Array) -> Array:
    """Run an active-set Newton method from the asset with the best mean."""
    x = np.zeros(rows.shape[1])
    x[(np.ones(len(rows)) @ rows).argmax()] = 1
    for _ in range(200):
        inverse_returns = 1 / (rows @ x)
        gradient = inverse_returns @ rows - len(rows)
        if gradient.max() <= 1e-11 * len(rows):
            break
        is_free = x > 0
        if np.abs(gradient[is_free]).max() < 0.5 * gradient.max():
            is_free[gradient.argmax()] = True
        free = np.flatnonzero(is_free)
        deviations = rows[:, free] * inverse_returns[:, None] - 1
        hessian = deviations.T @ deviations + 1 + 1e-12 * np.eye(len(free))
        solutions = np.linalg.solve(hessian, np.column_stack([gradient[free], np.ones(len(free))]))
        sums = solutions.sum(axis=0)
        step = solutions[:, 0] - sums[0] / sums[1] * solutions[:, 1]
        x[free] += step / max(1, (-step / np.maximum(x[free], 1e-14)).max())
        x[x < 1e-14] = 0
    return x


def play_corn(relatives: Array, window: int = 5, rho: float = 0.1, block_size: int = 128) -> Array:
    round_count, asset_count = relatives.shape
    scores = sliding_window_view(relatives, window, axis=0).reshape(-1, window * asset_count)
    scores = scores - scores.mean(axis=1, keepdims=True)
    scores /= np.linalg.norm(scores, axis=1, keepdims=True)
    weights = np.full(relatives.shape, 1 / asset_count)
    for start in range(2, round_count - window, block_size):
        stop = min(start + block_size, round_count - window)
        is_match = scores[start:stop] @ scores[:stop].T >= rho
        for index in range(start, stop):
            matches = np.flatnonzero(is_match[index - start, :index])
            if len(matches):
                weights[index + window] = find_log_optimal(relatives.take(matches + window, axis=0))
    return weights


def main() -> None:
    relatives = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
    for name in sys.argv[2:]:
        deadline = time.perf_counter() + 1
        while (start := time.perf_counter()) < deadline:
            weights = globals()[f"play_{name}"](relatives)
            wealth = np.einsum("ti,ti->t", weights, relatives).prod()
            print(f"{name} seconds={time.perf_counter() - start:.4f} wealth={wealth:.8g}")


if __name__ == "__main__":
    main()
