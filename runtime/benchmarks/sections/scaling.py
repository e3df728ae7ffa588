"""Each feature through each interface, at a usual size and at ten times that. There is no peer."""

import json
import math
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from harness import (
    BENCHMARKS,
    SADDLE,
    SEED,
    get_class_path,
    print_header,
    print_row,
    run_command,
    run_package_script,
    run_peer,
    save_game,
    time_shell_commands,
)

FACTORS = 1, 10
# In a process that is kept, all the inputs are run this many times, and the last pass is reported.
PASS_COUNT = 2


def write_table(name: str, header: str, row_count: int, create_row: Callable[[], list[float]]) -> str:
    path = Path(name).resolve()
    path.write_text("\n".join([header, *(",".join(f"{cell:.6g}" for cell in create_row()) for _ in range(row_count))]))
    return str(path)


def write_matrix(size: int) -> str:
    header = ",".join(f"c{column}" for column in range(size))
    return write_table(f"matrix-{size}.csv", header, size, lambda: [random.gauss() for _ in range(size)])


def write_relatives(asset_count: int) -> str:
    header = ",".join(f"asset{asset}" for asset in range(asset_count))
    return write_table(
        f"relatives-{asset_count}.csv", header, 2500, lambda: [random.gauss(1, 0.01) for _ in range(asset_count)]
    )


def write_samples(sample_count: int) -> str:
    def create_sample() -> list[float]:
        label = random.choice([0, 1])
        return [*(random.gauss(label / 4) for _ in range(20)), label]

    header = ",".join([*(f"feature{index}" for index in range(20)), "label"])
    return write_table(f"samples-{sample_count}.csv", header, sample_count, create_sample)


def write_tree(rank_count: int) -> str:
    path = Path(f"leduc-{rank_count}.efg").resolve()
    run_peer(1, "efg_games.py", "leduc", rank_count, path)
    return str(path)


def list_workloads(k: int) -> dict[str, tuple[str, str]]:
    """Return each workload's command, and its file or the keys of its experiment, at k times the usual size."""
    side = round(500 * math.sqrt(k))
    box = f"{{type: box, dimension: {20 * k}}}"
    large = f"game: {{type: quadratic, x: {box}, y: {box}, noise: 0.1}}"
    small = "game: {type: quadratic, noise: 0.1}"
    matrix = "game: {type: matrix, random: gaussian, size: 100}"
    formula = "game: {type: formula, x: {type: box}, y: {type: box}, payoff: '%s'}"
    return {
        "a matrix of 250,000 entries, .npy": ("solve", str(save_game("gauss", side))),
        "the same as CSV": ("solve", write_matrix(side)),
        "an .efg tree of 7,000 nodes": ("solve", write_tree(round(4 * math.cbrt(k)))),
        "Blotto with 20 troops, 5 fields": ("solve", f"game: {{type: blotto, troops: {20 * k}, fields: 5}}"),
        "a quadratic, d = 20 + 20": ("solve", large),
        "`ogda`, 10,000 rounds": ("run", f"{small}, rounds: {10_000 * k}, learners: [ogda]"),
        "`ogda`, d = 20 + 20": ("run", f"{large}, rounds: 1000, learners: [ogda]"),
        "`ommns`, d = 20 + 20": ("run", f"{large}, rounds: 1000, learners: [ommns]"),
        "`mmflh`, 2,000 rounds": ("run", f"{small}, rounds: {2000 * k}, learners: [mmflh], metrics: [dsp-regret]"),
        "a sweep of 20 seeds": ("run", f"{small}, rounds: 1000, learners: [ogda], seeds: {20 * k}"),
        "`gaussian` feedback, 10,000 rounds": (
            "run",
            f"{small}, feedback: {{type: gaussian, sigma: 0.1}}, rounds: {10_000 * k}, learners: [extragradient]",
        ),
        "a drifting formula, 2,000 rounds": (
            "run",
            f"{formula % '(x - sin(t/50))^2 + x*y - y^2'}, rounds: {2000 * k}, learners: [ogda]",
        ),
        "`hedge`, 10,000 rounds": ("run", f"{matrix}, rounds: {10_000 * k}, learners: [hedge]"),
        "`exp3-ix`, 10,000 rounds": ("run", f"{matrix}, feedback: bandit, rounds: {10_000 * k}, learners: [exp3-ix]"),
        "`oftpl` on Blotto, 100 rounds": (
            "run",
            f"game: {{type: blotto, troops: 20, fields: 5}}, rounds: {100 * k}, learners: [oftpl]",
        ),
        "`oftpl-mixed` on a formula, 30 rounds": (
            "run",
            f"{formula % 'cos(3*x*y) + x*sin(y)'}, rounds: {30 * k}, learners: [oftpl-mixed]",
        ),
        "`cfr+` on Leduc, 300 rounds": ("run", f"game: leduc, rounds: {300 * k}, learners: [cfr+]"),
        "`dro-logistic`, 200 samples": (
            "run",
            f"game: {{type: dro-logistic, file: '{write_samples(200 * k)}'}}, rounds: 500, learners: [ogda]",
        ),
        "`ons` and `eg`, 30 assets, 2,500 days": (
            "run",
            f"game: {{type: portfolio, relatives: '{write_relatives(30 * k)}'}}, learners: [ons, eg]",
        ),
    }


def resolve_input(name: str, content: str) -> str:
    if not content.startswith("game:"):
        return content
    path = Path(f"{name}.yaml").resolve()
    path.write_text(f"{{{content}, seed: {SEED}}}")
    return str(path)


def time_command(command: str, path: str) -> float:
    with tempfile.TemporaryDirectory() as directory:
        start = time.perf_counter()
        run_command(SADDLE, command, path, directory=directory)
        return time.perf_counter() - start


def print_tables() -> None:
    random.seed(SEED)
    workloads = [list_workloads(factor) for factor in FACTORS]
    calls = [
        (sized[name][0], resolve_input(f"{index}-{size_index}", sized[name][1]))
        for index, name in enumerate(workloads[0])
        for size_index, sized in enumerate(workloads)
    ]
    arguments = [argument for call in calls * PASS_COUNT for argument in call]
    java = ["java", "--add-modules=jdk.incubator.vector", "-cp", get_class_path()]
    run_command(SADDLE, "--version")
    columns = [
        [time_command(*call) for call in calls],
        time_shell_commands([" ".join(call) for call in calls * PASS_COUNT]),
        json.loads(run_command(*java, "io.saddlery.benchmarks.TimedCalls", *arguments)),
        json.loads(run_package_script(BENCHMARKS / "baselines" / "python_calls.py", "files", *arguments)),
    ]
    print_header("ms at this size / at ten times it", "command line", "shell", "Java", "Python")
    for index, name in enumerate(workloads[0]):
        pairs = [seconds[-len(calls) :][2 * index : 2 * index + 2] for seconds in columns]
        print_row(f"`{workloads[0][name][0]}`: {name}", *(f"{1e3 * a:.0f} / {1e3 * b:.0f}" for a, b in pairs))
