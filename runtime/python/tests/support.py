"""Games with known answers, and helpers that the test modules share."""

import json
import os
import re
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import scipy.optimize

import saddlery

CHECKOUT = Path(__file__).resolve().parents[3]

# Its value is 1/7, at x = (3/7, 4/7) and y = (2/7, 5/7).
TWO_BY_TWO = [[3, -1], [-2, 1]]
INTERVAL = {"type": "box", "dimension": 1, "lower": -1, "upper": 1}
ENDLESS_EXPERIMENT = {"game": "quadratic", "rounds": 10**13, "learners": ["ogda"], "metrics": ["average-payoff"]}


def solve_linear_program(payoffs: np.ndarray) -> float:
    """Return the value of the game in which rows maximise, by HiGHS."""
    row_count, column_count = payoffs.shape
    result = scipy.optimize.linprog(
        np.r_[np.zeros(row_count), -1],
        A_ub=np.c_[-payoffs.T, np.ones(column_count)],
        b_ub=np.zeros(column_count),
        A_eq=[np.r_[np.ones(row_count), 0]],
        b_eq=[1],
        bounds=[(0, None)] * row_count + [(None, None)],
    )
    return -result.fun


def assert_certificate(payoffs: np.ndarray, solution: saddlery.Solution, relative_gap: float = 1e-6) -> None:
    """Recompute the bounds from the strategies, for a game in which rows maximise."""
    x, y = np.asarray(solution.x), np.asarray(solution.y)
    tolerance = 1e-12 * np.abs(payoffs).max()
    assert min(x.min(), y.min()) >= 0
    np.testing.assert_allclose([x.sum(), y.sum()], 1)
    lower, upper = (x @ payoffs).min(), (payoffs @ y).max()
    np.testing.assert_allclose([solution.lower, solution.upper], [lower, upper], rtol=0, atol=tolerance)
    assert upper - lower <= relative_gap * np.ptp(payoffs) + tolerance


def get_saddle_path() -> Path:
    return Path(os.environ["SADDLERY_HOME"], "bin", "saddle")


def run_command_line(*arguments: str) -> dict[str, Any]:
    return json.loads(subprocess.run([get_saddle_path(), *arguments, "--json"], capture_output=True, check=True).stdout)


def read_page_data(page: str) -> dict[str, Any]:
    return json.loads(re.search(r'<script type="application/json" id="data">(.*?)</script>', page, re.DOTALL)[1])


def wait_until(condition: Callable[[], object], timeout_seconds: float = 20) -> None:
    deadline = time.monotonic() + timeout_seconds
    while not condition():
        assert time.monotonic() < deadline, f"the condition was false for {timeout_seconds} s"
        time.sleep(0.02)
