"""Times repeated commands in one shell."""

import sys
from collections.abc import Sequence

from harness import run_shell, time_shell_commands


def time_solves(arguments: str, repeat_count: int) -> tuple[float, float, float]:
    """Return the milliseconds of the first solve, of the fourth, and of the fastest, in a new process."""
    answers = run_shell([f"solve {arguments}"] * repeat_count)
    if any(answer["stop"] != "gap" for answer in answers):
        sys.exit(f"solve {arguments} did not reach its gap")
    milliseconds = [1e3 * answer["seconds"] for answer in answers]
    return milliseconds[0], milliseconds[3], min(milliseconds)


def time_repeats(arguments: Sequence[object], repeat_count: int) -> tuple[float, float]:
    """Return the seconds of the fourth repeat of a command and of the fastest, with reading and saving."""
    durations = time_shell_commands([" ".join(map(str, arguments))] * repeat_count)
    return durations[3], min(durations)
