"""Whole processes, from start to exit, against whole Python processes; and the same commands repeated in a shell."""

from pathlib import Path

from harness import (
    CHECKOUT,
    PEER_PYTHON,
    PEERS,
    SADDLE,
    build_peer_command,
    print_header,
    print_row,
    run_command,
    save_game,
    time_process,
)
from sections._solves import time_repeats


def print_tables() -> None:
    print_header("a whole process, seconds", "Saddlery", "Python", "ratio", "fourth in a shell", "steady")
    compare_small_commands()
    for size in 1000, 3000:
        array = save_game("gauss", size)
        table = array.with_suffix(".csv")
        run_command(
            PEER_PYTHON, "-c", f"import numpy as np; np.savetxt({str(table)!r}, np.load({str(array)!r}), delimiter=',')"
        )
        compare_solve(f"{size}² .npy", array, "np.load(path)")
        compare_solve(f"{size}² CSV", table, "np.loadtxt(path, delimiter=',')")


def compare_small_commands() -> None:
    game, experiment = Path("small.csv").resolve(), Path("small.yaml").resolve()
    game.write_text("3,-1\n-2,1\n")
    experiment.write_text("{game: quadratic, rounds: 200, learners: [ogda], metrics: [sdual-gap]}")
    commands: dict[str, list[object]] = {
        "`solve` a 2 × 2 game": ["solve", game],
        "`run` 200 rounds of `ogda`": ["run", experiment],
        "`run examples/portfolio.yaml`": ["run", CHECKOUT / "examples" / "portfolio.yaml"],
    }
    peer = time_process([PEER_PYTHON, "-c", "import numpy, scipy.optimize"])
    for name, arguments in commands.items():
        ours, repeated = time_process([SADDLE, *arguments]), time_repeats(arguments, 12)
        print_row(f"{name}, against importing numpy and scipy.optimize", ours, peer, peer / ours, *repeated)


def compare_solve(name: str, path: Path, read_expression: str) -> None:
    script = Path("solve.py").resolve()
    script.write_text(
        f"import sys\nsys.path.insert(0, {str(PEERS)!r})\nimport numpy as np, matrix_tuned\n"
        f"path = {str(path)!r}\nprint(matrix_tuned.run({read_expression}, 'shrink32', 30))\n"
    )
    ours = time_process([SADDLE, "solve", path, "--rows", "minimise"], 3)
    peer = time_process(build_peer_command(2, script), 3)
    repeated = time_repeats(["solve", path, "--rows", "minimise"], 6)
    print_row(f"`solve` a Gaussian {name} to 1e-6, against the tuned script", ours, peer, peer / ours, *repeated)
