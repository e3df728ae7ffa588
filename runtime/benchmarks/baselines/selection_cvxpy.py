"""selection_cvxpy.py FILE.npy [TEMPERATURE]: time cvxpy on both players' selection problems; rows maximise.

Prints the seconds, and saves the row player's strategy beside FILE as cvxpy-x.txt.
"""

import sys
import time
from pathlib import Path

import cvxpy
import numpy


def maximise_entropy(payoffs: numpy.ndarray, value: float) -> numpy.ndarray:
    x = cvxpy.Variable(len(payoffs))
    # Without some slack the feasible set has no interior, and the solver fails.
    constraints = [cvxpy.sum(x) == 1, payoffs.T @ x >= value - 1e-7]
    cvxpy.Problem(cvxpy.Maximize(cvxpy.sum(cvxpy.entr(x))), constraints).solve(solver="CLARABEL")
    return x.value


def find_max_entropy(payoffs: numpy.ndarray) -> numpy.ndarray:
    x, value = cvxpy.Variable(len(payoffs), nonneg=True), cvxpy.Variable()
    cvxpy.Problem(cvxpy.Maximize(value), [cvxpy.sum(x) == 1, payoffs.T @ x >= value]).solve(solver="CLARABEL")
    maximise_entropy(-payoffs.T, -value.value)
    return maximise_entropy(payoffs, value.value)


def find_quantal_response(payoffs: numpy.ndarray, temperature: float) -> numpy.ndarray:
    """One problem is enough, since y is a softmax of the payoffs against x."""
    x = cvxpy.Variable(len(payoffs))
    objective = cvxpy.sum(cvxpy.entr(x)) - cvxpy.log_sum_exp(-payoffs.T @ x / temperature)
    cvxpy.Problem(cvxpy.Maximize(objective), [cvxpy.sum(x) == 1]).solve(solver="CLARABEL")
    return x.value


def main() -> None:
    path = Path(sys.argv[1])
    payoffs = numpy.load(path)
    start = time.perf_counter()
    x = find_quantal_response(payoffs, float(sys.argv[2])) if sys.argv[2:] else find_max_entropy(payoffs)
    print(f"wall={time.perf_counter() - start}")
    path.with_name("cvxpy-x.txt").write_text(" ".join(map(str, x)))


main()
