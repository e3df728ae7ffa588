"""The maximum-entropy equilibrium and the logit quantal response of 500 x 500 games, against cvxpy with Clarabel."""

from pathlib import Path

from harness import BENCHMARKS, find_numbers, print_header, print_row, run_peer, run_shell, save_game

CASES = [("gauss", None), ("uniform", None), ("gauss", 0.1), ("gauss", 0.001)]


def print_tables() -> None:
    columns = "first, ms", "fourth, ms", "cvxpy, ms", "first ratio", "fourth ratio", "largest difference in x"
    print_header("game", "option", *columns)
    for kind, temperature in CASES:
        path = save_game(kind, 500)
        option = f"--temperature {temperature}" if temperature else "--select max-entropy"
        answers = run_shell([f"solve {path} {option}"] * 4)
        first, fourth = 1e3 * answers[0]["seconds"], 1e3 * answers[3]["seconds"]
        script = BENCHMARKS / "baselines" / "selection_cvxpy.py"
        peer = 1e3 * find_numbers(r"wall=(\S+)", run_peer(2, script, path, *filter(None, [temperature])))[0]
        peer_x = map(float, Path("cvxpy-x.txt").read_text().split())
        difference = max(abs(ours - theirs) for ours, theirs in zip(answers[0]["x"], peer_x, strict=True))
        print_row(f"{kind} 500²", f"`{option}`", first, fourth, peer, peer / first, peer / fourth, difference)
