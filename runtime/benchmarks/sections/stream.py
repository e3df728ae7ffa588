"""Round trips between a Python client and `saddle stream`, from a cold start."""

import json
import subprocess
import time
from pathlib import Path

from harness import SADDLE, print_header, print_row

TRIP_COUNT = 100_000


def print_tables() -> None:
    print_header("`stream` from Python, d = 10", "round trips a second")
    domain = "{type: ball, dimension: 5}"
    Path("live.yaml").write_text(f"{{game: {{x: {domain}, y: {domain}}}, learners: [ogda]}}")
    print_row("gradients", measure_rate([]))
    print_row("gradients, with `--state`", measure_rate(["--state", "live.state"]))


def measure_rate(options: list[str]) -> float:
    command = [str(SADDLE), "stream", "live.yaml", *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as learner:
        assert learner.stdout is not None
        play = json.loads(learner.stdout.readline())
        start = time.perf_counter()
        for _ in range(TRIP_COUNT):
            gradient = {"x": [value - 0.3 for value in play["x"]], "y": [0.1 - value for value in play["y"]]}
            print(json.dumps({"gradient": gradient}), file=learner.stdin, flush=True)
            play = json.loads(learner.stdout.readline())
        return TRIP_COUNT / (time.perf_counter() - start)
