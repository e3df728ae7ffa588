"""Default settings that need many inner solves, each against a cheap run of the same game, as whole processes."""

import json
from collections.abc import Sequence
from pathlib import Path

from harness import CHECKOUT, NYSE, SADDLE, SEED, print_header, print_row, time_process

INTERVAL = "{type: box, dimension: 1}"
LARGE_BOX = "{type: box, dimension: 400}"
NOISY_QUADRATIC = "{type: quadratic, noise: 0.1}"
PORTFOLIO = f"{{type: portfolio, relatives: {json.dumps(str(NYSE))}}}"
SAMPLES = json.dumps(str(CHECKOUT / "examples" / "learning" / "synthetic-samples.csv"))
END_ONLY = "metrics: [average-payoff], checkpoints: 1"


def print_tables() -> None:
    print_header("metrics, seconds", "with 50 checkpoints", "`average-payoff` at the end", "ratio")
    kinked = build_formula("abs(x - sin(t)) + x*y - abs(y - cos(t/7))")
    large = f"{{type: quadratic, x: {LARGE_BOX}, y: {LARGE_BOX}, noise: 0.1}}"
    variations = ["dsp-regret", "gap-variation", "payoff-variation", "dynamic-gap-variation"]
    compare_metrics("a kinked formula", f"game: {kinked}, rounds: 1000, learners: [ogda]", [None])
    compare_metrics("a 400 + 400 quadratic", f"game: {large}, rounds: 1000, learners: [ogda]", [None])
    long_run = f"game: {NOISY_QUADRATIC}, rounds: 100000, learners: [ogda]"
    compare_metrics("a noisy quadratic, T = 1e5", long_run, variations)
    compare_metrics("NYSE(O)", f"game: {PORTFOLIO}, learners: [eg]", variations)

    print_header("learners, seconds", "learner", "cheap learner", "ratio")
    fixed_kinks = build_formula("abs(x - 0.3) - abs(y + 0.2) + x*y")
    compare_learners("a nearly bilinear game", "{type: quadratic, curvature: 0.001, noise: 0.1}", 200, "agda", "ogda")
    compare_learners("a kinked formula", fixed_kinks, 100, "agda", "ogda")
    compare_learners("a kinked formula", fixed_kinks, 100, "proximal-point", "ogda")
    compare_learners("a 20 × 20 matrix", "{type: matrix, random: uniform, size: 20}", 50, "oftpl-mixed", "oftpl")
    compare_learners("`robust-logistic`", f"{{type: robust-logistic, file: {SAMPLES}}}", 10, "oftpl-mixed", "ogda")


def build_formula(payoff: str) -> str:
    return f'{{type: formula, x: {INTERVAL}, y: {INTERVAL}, payoff: "{payoff}"}}'


def time_experiment(settings: str) -> float:
    path = Path("experiment.yaml").resolve()
    path.write_text(f"{{{settings}, seed: {SEED}}}")
    return time_process([SADDLE, "run", path], 1)


def compare_metrics(name: str, settings: str, metrics: Sequence[str | None]) -> None:
    """A metric of None selects the game's default metrics."""
    reference = time_experiment(f"{settings}, {END_ONLY}")
    for metric in metrics:
        seconds = time_experiment(f"{settings}, metrics: [{metric}]" if metric else settings)
        print_row(f"{f'`{metric}`' if metric else 'the defaults'} on {name}", seconds, reference, seconds / reference)


def compare_learners(name: str, game: str, rounds: int, learner: str, cheap_learner: str) -> None:
    settings = f"game: {game}, rounds: {rounds}, {END_ONLY}"
    seconds = time_experiment(f"{settings}, learners: [{learner}]")
    reference = time_experiment(f"{settings}, learners: [{cheap_learner}]")
    label = f"`{learner}` against `{cheap_learner}` on {name}, {rounds} rounds"
    print_row(label, seconds, reference, seconds / reference)
