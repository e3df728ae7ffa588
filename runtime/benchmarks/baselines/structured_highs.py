"""structured_highs.py KIND SIZE SEED LIMIT: save a structured game as KIND-SIZE.npz, and time HiGHS on it.

Rows maximise. It prints the seconds of the faster of HiGHS's simplex and interior-point methods that reaches a gap of
1e-6 of the range, or LIMIT if neither does in that time. The linear programme is sparse, and building it is not timed.
"""

import sys
import time

import highspy
import numpy
from scipy import sparse


def create_game(kind: str, size: int, random: numpy.random.Generator) -> sparse.csr_array:
    def create_band(half_width: int, low: float) -> sparse.csr_array:
        offsets = range(-half_width, half_width + 1)
        return sparse.diags_array([random.uniform(low, 1, size - abs(k)) for k in offsets], offsets=offsets).tocsr()

    def create_sparse(row_entry_count: int, low: float) -> sparse.csr_array:
        game = sparse.random_array((size, size), density=row_entry_count / size, rng=random, format="csr")
        game.data = random.uniform(low, 1, game.nnz)
        return game

    def create_scales() -> sparse.dia_array:
        return sparse.diags_array(10 ** random.uniform(-2, 2, size))

    builders = {
        "gauss": lambda: random.standard_normal((size, size)),
        "diagonal": lambda: create_band(0, 0.01),
        "tridiagonal": lambda: create_band(1, 0),
        "banded": lambda: create_band(10, 0),
        "signedband": lambda: create_band(20, -1),
        "sparse": lambda: create_sparse(25, -1),
        "covering": lambda: create_sparse(3, 0) + create_band(0, 0.1),
        "scaledsparse": lambda: create_scales() @ create_sparse(25, -1) @ create_scales(),
        "scaledcovering": lambda: create_scales() @ (create_sparse(3, 0) + create_band(0, 0.1)),
        "scaled": lambda: create_scales() @ random.standard_normal((size, size)) @ create_scales(),
    }
    return sparse.csr_array(builders[kind]())


def time_highs(game: sparse.csr_array, solver: str, limit: float) -> float:
    """Minimise v subject to Ay <= v and sum(y) = 1; the multipliers are x."""
    size = game.shape[0]
    ones = numpy.ones((size, 1))
    constraints = sparse.block_array([[game, -ones], [ones.T, None]], format="csc")
    model = highspy.HighsLp()
    model.num_col_ = model.num_row_ = size + 1
    model.col_cost_ = numpy.append(numpy.zeros(size), 1)
    model.col_lower_ = numpy.append(numpy.zeros(size), -numpy.inf)
    model.col_upper_ = numpy.full(size + 1, numpy.inf)
    model.row_lower_ = numpy.append(numpy.full(size, -numpy.inf), 1)
    model.row_upper_ = numpy.append(numpy.zeros(size), 1)
    matrix = model.a_matrix_
    matrix.start_, matrix.index_, matrix.value_ = constraints.indptr, constraints.indices, constraints.data
    highs = highspy.Highs()
    for option, value in {"output_flag": False, "solver": solver, "time_limit": limit, "run_crossover": "off"}.items():
        highs.setOptionValue(option, value)
    highs.passModel(model)
    start = time.perf_counter()
    highs.run()
    seconds = time.perf_counter() - start
    solution = highs.getSolution()
    x, y = numpy.maximum(-numpy.array(solution.row_dual[:size]), 0), numpy.maximum(solution.col_value[:size], 0)
    if min(x.sum(), y.sum()) == 0:
        return limit
    gap = (game @ y).max() / y.sum() - (x @ game).min() / x.sum()
    return min(seconds, limit) if gap <= 1e-6 * (game.max() - game.min()) else limit


def main() -> None:
    kind, size, seed, seconds = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), float(sys.argv[4])
    game = create_game(kind, size, numpy.random.default_rng(seed))
    game.sort_indices()
    if game.nnz == size * size:
        numpy.savez(f"{kind}-{size}.npz", game.toarray())
    else:
        sparse.save_npz(f"{kind}-{size}.npz", game, compressed=False)
    for solver in "ipm", "simplex":
        seconds = time_highs(game, solver, seconds)
    print(f"wall={seconds}")


if __name__ == "__main__":
    main()
