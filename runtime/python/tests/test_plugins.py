import dataclasses
import threading
import traceback

import numpy as np
import pytest
from support import INTERVAL, TWO_BY_TWO

import saddlery

# Its saddle point is (1/4, 1/4), with the value 1/16.
TUG = saddlery.Game(
    x=INTERVAL,
    y=INTERVAL,
    value=lambda t, x, y: (x - 0.5) ** 2 / 2 + x * y - y**2 / 2,
    gradient=lambda t, x, y: (x - 0.5 + y, x - y),
    convex_concave=True,
)
MATRIX_GAME = {"type": "matrix", "payoffs": TWO_BY_TWO}


class Descent(saddlery.Learner):
    def __init__(self, context, step=0.1):
        self.context, self.step, self.point = context, step, context.start

    def play(self):
        return self.point

    def update(self, feedback):
        self.point = self.context.project(self.point - self.step * feedback.gradient)


class Extragradient(saddlery.JointLearner):
    def __init__(self, context, step):
        self.context, self.step = context, step
        self.x, self.y = context.x.start, context.y.start

    def play(self):
        return self.x, self.y

    def update(self, feedback):
        midpoint = self.descend(feedback.x.gradient, feedback.y.gradient)
        self.x, self.y = self.descend(*self.context.compute_operator(feedback.round, *midpoint))

    def descend(self, gradient_x, gradient_y):
        return (
            self.context.x.project(self.x - self.step * gradient_x),
            self.context.y.project(self.y - self.step * gradient_y),
        )


def run_learners(game, *learners, **keys):
    return saddlery.run({"game": game, "rounds": 20, "learners": learners, "metrics": ["last-gap"]} | keys)


def test_solves_python_game():
    solution = saddlery.solve(TUG, gap=1e-10)
    assert solution.certified and solution.value == pytest.approx(1 / 16)
    assert not saddlery.solve(dataclasses.replace(TUG, convex_concave=False), gap=1e-3).certified


def test_average_gap_matches_closed_form():
    coupling = np.array([[1, -2, 0.5], [0.3, 1, -1]])
    game = saddlery.Game(
        x=INTERVAL | {"dimension": 2},
        y={"type": "simplex", "dimension": 3},
        value=lambda t, x, y: x @ coupling @ y,
        gradient=lambda t, x, y: (coupling @ y, x @ coupling),
        convex_concave=True,
    )
    run = run_learners(game, "extragradient", rounds=500, metrics=["average-gap"]).runs[0]
    expected_gap = (run["average"]["x"] @ coupling).max() + np.abs(coupling @ run["average"]["y"]).sum()
    assert run["metrics"]["average-gap"] == pytest.approx(expected_gap, abs=1e-9)
    assert run["bounds"]["average-gap"]["certified"]


def test_changing_game_matches_formula_game():
    game = dataclasses.replace(
        TUG,
        value=lambda t, x, y: (x[0] - np.sin(t)) ** 2 + x[0] * y[0] - y[0] ** 2,
        gradient=lambda t, x, y: (2 * (x - np.sin(t)) + y, x - 2 * y),
    )
    formula = {"type": "formula", "x": INTERVAL, "y": INTERVAL, "payoff": "(x - sin(t))^2 + x*y - y^2"}
    keys = {"rounds": 40, "checkpoints": 3, "metrics": ["average-gap", "regret-x", "regret-y", "sdual-gap"]}
    actual, expected = (run_learners(each, {"type": "gda", "step": 0.1}, **keys).series for each in (game, formula))
    np.testing.assert_allclose(actual.value, expected.value, atol=1e-6)


@pytest.mark.parametrize(
    ("value", "expected_stationary"),
    [
        (lambda t, x, y: x[0] * y[0], True),
        (lambda t, x, y: t * x[0], False),
        (lambda t, x, y: sum(t * each for each in x), False),
        (lambda t, x, y: (lambda: t)(), False),
        (lambda t, x, y: locals()["t"], False),
        (lambda *arguments: arguments[0], False),
        (np.vectorize(lambda t, x, y: 0), False),
    ],
)
def test_is_stationary_only_if_round_is_unused(value, expected_stationary):
    parameters = saddlery._game.build_game_parameters(dataclasses.replace(TUG, value=value))
    assert parameters["stationary"] is expected_stationary


def test_python_learner_matches_builtin_in_sweep():
    results = run_learners(MATRIX_GAME, Descent, "gda", sweep={"learners.step": [0.05, 0.2]})
    assert list(results.summary.learner) == [
        "Descent(step=0.05)",
        "gda(step=0.05)",
        "Descent(step=0.2)",
        "gda(step=0.2)",
    ]
    for index in 0, 2:
        np.testing.assert_allclose(*(results.get_table("trajectory", run) for run in (index, index + 1)), atol=1e-12)


def test_python_learner_pairs_with_builtin():
    gda = {"type": "gda", "step": 0.1}
    runs = run_learners(TUG, {"x": gda, "y": Descent}, gda).runs
    assert runs[0]["last"]["y"] == pytest.approx(runs[1]["last"]["y"])


def test_joint_learner_evaluates_python_game():
    run = run_learners(TUG, {"type": Extragradient, "step": 0.3}, rounds=5).runs[0]
    point, matrix, offset = np.zeros(2), np.array([[1, 1], [-1, 1]]), np.array([-0.5, 0])
    for _ in range(4):
        point = point - 0.3 * (matrix @ (point - 0.3 * (matrix @ point + offset)) + offset)
    assert run["last"]["x"] + run["last"]["y"] == pytest.approx(point)


def test_learner_cannot_evaluate_future_round():
    class Peeking(Extragradient):
        def update(self, feedback):
            self.context.compute_operator(feedback.round + 1, self.x, self.y)

    with pytest.raises(saddlery.RunError, match="round 2"):
        run_learners(TUG, {"type": Peeking, "step": 1})


def test_bandit_learner_observes_loss_of_seeded_vertex():
    observations = []

    class RandomVertex(Descent):
        bandit = True

        def play(self):
            self.point = self.context.minimise_linear(self.context.rng.random(2))
            return self.point

        def update(self, feedback):
            assert self.point[feedback.action] == 1
            observations.append((feedback.action, feedback.loss))

    for _ in range(2):
        run_learners(MATRIX_GAME, RandomVertex, feedback="bandit")
    assert observations[:40] == observations[40:]
    for (row, row_loss), (column, column_loss) in zip(observations[::2], observations[1::2], strict=True):
        assert column_loss == -row_loss == TWO_BY_TWO[row][column]


def test_callback_runs_on_calling_thread_and_can_call_solve():
    threads = set()

    class Equilibrium(Descent):
        def play(self):
            threads.add(threading.current_thread())
            return getattr(saddlery.solve(TWO_BY_TWO), self.context.player)

    assert run_learners(MATRIX_GAME, Equilibrium, seeds=2).summary["mean"][0] == pytest.approx(0, abs=1e-9)
    assert threads == {threading.current_thread()}


class CustomError(Exception):
    pass


def raise_in_round_seven(t, x, y):
    if t == 7:
        raise CustomError("round 7")
    return x, y


class Failing(Descent):
    def update(self, feedback):
        raise_in_round_seven(feedback.round, None, None)


@pytest.mark.parametrize(
    ("game", "learner"),
    [
        (dataclasses.replace(TUG, gradient=raise_in_round_seven), "ogda"),
        (dataclasses.replace(TUG, gradient=raise_in_round_seven), {"type": Extragradient, "step": 0.1}),
        (MATRIX_GAME, Failing),
    ],
)
def test_exception_reaches_caller_with_traceback(game, learner):
    with pytest.raises(CustomError, match="round 7") as caught:
        run_learners(game, learner, seeds=3)
    assert traceback.extract_tb(caught.tb)[-1].name == "raise_in_round_seven"
    assert saddlery.solve(TWO_BY_TWO).certified


def test_infeasible_play_fails_only_its_run():
    class Infeasible(Descent):
        def play(self):
            return [2, 2]

    with pytest.raises(saddlery.RunError, match="Infeasible.*outside"):
        run_learners(MATRIX_GAME, Infeasible)
    with pytest.warns(saddlery.SaddleryWarning, match="Infeasible"):
        results = run_learners(MATRIX_GAME, Infeasible, "hedge")
    assert [run["status"] for run in results.runs] == ["failed", "done"]


@pytest.mark.parametrize(
    ("game", "learner", "expected_message"),
    [
        (dataclasses.replace(TUG, gradient=lambda t, x, y: ([1, 2], y)), "ogda", "gradient in x must have 1 number"),
        (dataclasses.replace(TUG, gradient=lambda t, x, y: None), "ogda", "must return a pair"),
        (dataclasses.replace(TUG, value=lambda t, x, y: None), "ogda", "result of value"),
        (dataclasses.replace(TUG, x={"type": "cube"}), "ogda", "game.x.*cube"),
        (TUG, {"type": Descent, "stepp": 1}, "stepp.*step"),
        (TUG, type("hedge", (Descent,), {}), "already named"),
        (TUG, Descent.__new__(Descent), "not an instance"),
    ],
)
def test_rejects_bad_plugin(game, learner, expected_message):
    with pytest.raises(saddlery.InputError, match=expected_message):
        run_learners(game, learner)


def test_rejects_resume_of_python_code():
    with pytest.raises(saddlery.InputError, match="cannot be resumed"):
        saddlery.run({"game": TUG, "learners": ["ogda"]}, out="saved", resume=True)
