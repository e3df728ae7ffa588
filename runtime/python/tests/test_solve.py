import json
import pickle
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import scipy.sparse
import scipy.special
from support import TWO_BY_TWO, assert_certificate, read_page_data, solve_linear_program

import saddlery

# Player 1 holds a high or a low card, and may bet; player 2 may call. The value is 1/3, with a bluff rate of 1/3.
POKER = """EFG 2 R "bluff" { "bettor" "caller" }
c "" 1 "" { "high" 1/2 "low" 1/2 } 0
p "" 1 1 "high" { "bet" "fold" } 0
p "" 2 1 "facing a bet" { "call" "fold" } 0
t "" 1 "" { 2 -2 }
t "" 2 "" { 1 -1 }
t "" 3 "" { -1 1 }
p "" 1 2 "low" { "bet" "fold" } 0
p "" 2 1 "facing a bet" { "call" "fold" } 0
t "" 4 "" { -2 2 }
t "" 5 "" { 1 -1 }
t "" 6 "" { -1 1 }
"""


def test_solves_nested_lists_and_writes_nothing():
    solution = saddlery.solve(TWO_BY_TWO, gap=1e-12)
    assert solution.value == pytest.approx(1 / 7)
    assert solution.certified and solution.stop == "gap" and solution.gap <= 5e-12
    np.testing.assert_allclose([solution.x, solution.y], [[3 / 7, 4 / 7], [2 / 7, 5 / 7]])
    assert not list(Path().iterdir())


@pytest.mark.parametrize("shape", [(1, 1), (1, 7), (20, 20), (32, 64), (33, 64), (150, 40), (3000, 1)])
@pytest.mark.parametrize("scale", [1e-200, 1, 1e200])
def test_agrees_with_linear_program(shape, scale):
    payoffs = np.random.default_rng(shape[0]).integers(-3, 4, shape).astype(float)
    solution = saddlery.solve(scale * payoffs, gap=1e-9)
    assert solution.value / scale == pytest.approx(solve_linear_program(payoffs), abs=1e-7)
    assert_certificate(scale * payoffs, solution)


@pytest.mark.parametrize("size", [6, 60])
@pytest.mark.parametrize(
    "convert",
    [
        np.asfortranarray,
        lambda array: array[::-1, ::2],
        lambda array: array.astype(">f8"),
        lambda array: array.astype(np.float32),
        lambda array: (100 * array).astype(np.int16),
        lambda array: array > 0,
        lambda array: np.vectorize(Fraction)(array),
    ],
)
def test_reads_any_layout_and_dtype(size, convert):
    payoffs = convert(np.random.default_rng(size).normal(size=(size, 2 * size)))
    assert_certificate(payoffs.astype(float), saddlery.solve(payoffs))


def test_reused_buffers_hold_no_earlier_entries():
    generator = np.random.default_rng(1)
    for shape in (800, 700), (800, 700), (100, 50), (50, 100), (50, 100), (900, 900):
        payoffs = generator.normal(size=shape)
        assert_certificate(payoffs, saddlery.solve(payoffs, gap=1e-3), 1e-3)


@pytest.mark.parametrize("sparse_class", ["csr_array", "csc_matrix", "coo_array", "lil_matrix", "dok_array"])
def test_solves_sparse_matrix(sparse_class):
    diagonal = np.arange(1, 41)
    solution = saddlery.solve(getattr(scipy.sparse, sparse_class)(np.diag(diagonal)), gap=1e-10)
    assert solution.value == pytest.approx(1 / np.sum(1 / diagonal))


def test_rows_can_minimise():
    solution = saddlery.solve([[1, 2], [3, 4]], rows="minimise")
    assert (solution.value, list(solution.x), list(solution.y)) == (2, [1, 0], [0, 1])


def test_keeps_dataframe_labels():
    frame = pd.DataFrame(TWO_BY_TWO, index=["=up", "down"], columns=pd.Index([2024, 2025], name="year"))
    solution = saddlery.solve(frame)
    assert solution.x["=up"] == pytest.approx(3 / 7)
    pd.testing.assert_index_equal(solution.y.index, frame.columns)
    assert "=up" in json.dumps(read_page_data(solution.to_html()))


def test_selects_equilibrium_with_ratings():
    names = ["rock", "paper", "scissors", "rock again"]
    frame = pd.DataFrame([[0, -1, 1, 0], [1, 0, -1, 1], [-1, 1, 0, -1], [0, -1, 1, 0]], names, names)
    solution = saddlery.solve(frame, select="max-entropy")
    np.testing.assert_allclose(solution.x, [1 / 6, 1 / 3, 1 / 3, 1 / 6], atol=1e-6)
    assert solution.ratings.x["paper"] == pytest.approx(0, abs=1e-6)


def test_finds_quantal_response():
    solution = saddlery.solve(TWO_BY_TWO, temperature=0.5, gap=1e-12)
    np.testing.assert_allclose(solution.x, scipy.special.softmax(TWO_BY_TWO @ solution.y / 0.5), atol=1e-5)


def test_reads_paths_relative_to_current_directory():
    Path("--game.csv").write_text(",left,right\nup,3,-1\ndown,-2,1\n")
    solution = saddlery.solve("--game.csv", header=True)
    assert solution.value == pytest.approx(1 / 7)
    assert solution.labels.x == ["up", "down"]


def test_solves_game_tree_with_fixed_strategy():
    Path("poker.efg").write_text(POKER)
    solution = saddlery.solve(Path("poker.efg"), gap=1e-9)
    assert solution.value == pytest.approx(1 / 3)
    assert solution.behavior.x["2"] == pytest.approx([1 / 3, 2 / 3], abs=1e-6)
    assert saddlery.solve("poker.efg", fix={"x": {2: np.array([1, 0])}}).value == pytest.approx(0, abs=1e-6)


def test_solves_experiment_dict():
    assert abs(saddlery.solve({"game": "kuhn"}).value) == pytest.approx(1 / 18, abs=1e-6)


def test_stops_at_time_limit_with_true_bounds():
    payoffs = np.random.default_rng(2).normal(size=(400, 400))
    solution = saddlery.solve(payoffs, time_limit=0)
    assert solution.stop == "time-limit"
    assert_certificate(payoffs, solution, 1)


def test_saves_answer_when_asked():
    saddlery.solve(TWO_BY_TWO, out="answer")
    assert json.loads(Path("answer/summary.json").read_text())["value"] == pytest.approx(1 / 7)
    with pytest.raises(saddlery.InputError, match="already holds results"):
        saddlery.solve(TWO_BY_TWO, out="answer")


def test_solution_can_be_pickled():
    solution = pickle.loads(pickle.dumps(saddlery.solve(TWO_BY_TWO)))
    assert solution.value == pytest.approx(1 / 7)
    assert solution._repr_html_().startswith("<iframe")
    assert not hasattr(solution, "behavior")


def create_matrix_with_nan(size):
    payoffs = np.zeros((size, size))
    payoffs[3, 4] = np.nan
    return payoffs


@pytest.mark.parametrize(
    ("game", "options", "expected_message"),
    [
        (create_matrix_with_nan(5), {}, r"matrix\[3\]\[4\]: .*NaN"),
        (create_matrix_with_nan(100), {}, r"matrix\[3\]\[4\]: .*NaN"),
        (scipy.sparse.csr_array(create_matrix_with_nan(5)), {}, "NaN"),
        (np.ma.masked_invalid(create_matrix_with_nan(5)), {}, "masked"),
        ([1, 2], {}, "2 dimensions"),
        ([[1, 2], [3]], {}, "real numbers"),
        ([[1, None]], {}, "real numbers"),
        ([[1j]], {}, "complex"),
        (pd.DataFrame({"name": ["a"], "payoff": [1]}), {}, "real numbers"),
        (np.zeros((0, 3)), {}, "0 x 3"),
        (None, {}, "real numbers"),
        ("absent.csv", {}, "absent.csv does not exist"),
        ("-", {}, "standard input"),
        (TWO_BY_TWO, {"gap": -1}, "gap must be 0 or more"),
        (TWO_BY_TWO, {"gap": float("nan")}, "gap must be 0 or more"),
        (TWO_BY_TWO, {"rows": "largest"}, "maximise"),
        (TWO_BY_TWO, {"gapp": 1}, "gapp"),
        (TWO_BY_TWO, {"header": True}, "apply to a file"),
    ],
)
def test_rejects_bad_input(game, options, expected_message):
    with pytest.raises(saddlery.InputError, match=expected_message) as caught:
        saddlery.solve(game, **options)
    assert isinstance(caught.value, ValueError)
