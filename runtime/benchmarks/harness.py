"""Runs JMH, the peers and whole processes for the sections of `compare`, and prints their tables."""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from unittest import mock

BENCHMARKS = Path(__file__).resolve().parent
CHECKOUT = BENCHMARKS.parent.parent
PEERS = Path(os.environ.get("SADDLERY_PEERS", CHECKOUT.parent / "shared" / "peers")).resolve()
PEER_PYTHON = Path(os.environ.get("PEERS_ENV", Path.home() / ".cache" / "saddlery-peers")) / "bin" / "python"
NYSE = PEERS.parent / "data" / "portfolio" / "nyse_o.relatives.csv"
SADDLE = CHECKOUT / "target" / "installation" / "bin" / "saddle"
JVM_OPTIONS = SADDLE.parent.parent / "lib" / "jvm.options"
SEED = os.environ.get("SADDLERY_SEED", "41")

JmhResult = dict[str, Any]


def run_command(*command: object, directory: Path | str | None = None, standard_input: str = "") -> str:
    """Return a command's standard output, or exit if it fails."""
    arguments = [str(argument) for argument in command]
    process = subprocess.run(arguments, capture_output=True, text=True, cwd=directory, input=standard_input)
    if process.returncode:
        sys.exit(f"{' '.join(arguments)} failed:\n{process.stdout[-2000:]}{process.stderr[-2000:]}")
    return process.stdout


def build_peer_command(thread_count: int, script: str | Path, *arguments: object) -> list[object]:
    """Return the command that runs a peer, given by name, or any script, given as a Path, in the peers' environment."""
    name = os.path.relpath(script, PEERS) if isinstance(script, Path) else script
    return [PEERS / "run", thread_count, name, *arguments]


def run_peer(thread_count: int, script: str | Path, *arguments: object) -> str:
    return run_command(*build_peer_command(thread_count, script, *arguments))


def run_package_script(script: Path, *arguments: object) -> str:
    """Run a script that imports the checkout's Python package."""
    variables = {"PYTHONPATH": str(CHECKOUT / "runtime" / "python" / "src"), "SADDLERY_HOME": str(SADDLE.parent.parent)}
    with mock.patch.dict(os.environ, variables):
        return run_peer(2, script, *arguments)


def save_game(kind: str, size: int) -> Path:
    path = Path(f"{kind}-{size}.npy").resolve()
    run_peer(1, "save_input.py", kind, size, SEED, path)
    return path


def find_numbers(pattern: str, text: str) -> list[float]:
    return [float(match) for match in re.findall(pattern, text)]


def get_class_path() -> str:
    target = BENCHMARKS / "target"
    return os.pathsep.join([str(target / "classes"), (target / "classpath").read_text()])


def run_jmh(name: str, *options: object, iteration_count: int = 6) -> list[JmhResult]:
    """Return the results of the benchmarks whose names match, in the order in which they ran."""
    jvm_options = f"@{JVM_OPTIONS} -XX:+UseSerialGC -XX:+UseTransparentHugePages -Xms2g -XX:+AlwaysPreTouch"
    jvm_options += f" -Dsaddlery.inputs={Path.cwd()} {os.environ.get('JAVA_OPTS', '')}"
    jmh = ["java", "-cp", get_class_path(), "org.openjdk.jmh.Main", name, "-foe", "true"]
    jmh += ["-rf", "json", "-rff", "jmh.json"]
    run_command(*jmh, "-jvmArgs", jvm_options.strip(), "-i", iteration_count, "-r", "250ms", *options)
    results: list[JmhResult] = json.loads(Path("jmh.json").read_text())
    return results


def find_best_score(results: Sequence[JmhResult], **parameters: object) -> float:
    """Return the best iteration of the benchmark with these parameters; the peers also report their best repeat."""
    result = next(
        result for result in results if all(result["params"][name] == str(value) for name, value in parameters.items())
    )
    scores: list[float] = result["primaryMetric"]["rawData"][0]
    return max(scores) if result["mode"] == "thrpt" else min(scores)


def time_process(command: Sequence[object], repeat_count: int = 5) -> float:
    """Return the median seconds from start to exit, after one start that fills the caches."""
    durations = []
    for _ in range(repeat_count + 1):
        with tempfile.TemporaryDirectory() as directory:
            start = time.perf_counter()
            run_command(*command, directory=directory)
            durations.append(time.perf_counter() - start)
    return statistics.median(durations[1:])


def run_shell(commands: Sequence[str]) -> list[dict[str, Any]]:
    """Run commands in one `saddle shell`, and return their JSON results."""
    output = run_command(SADDLE, "shell", "--json", standard_input="\n".join(commands) + "\n")
    return [json.loads(line) for line in output.splitlines()]


def time_shell_commands(commands: Sequence[str]) -> list[float]:
    """Return the seconds of each command in one `saddle shell`, with reading and saving."""
    durations = []
    with subprocess.Popen(
        [SADDLE, "shell", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as shell:
        assert shell.stdin and shell.stdout
        for command in commands:
            start = time.perf_counter()
            print(command, file=shell.stdin, flush=True)
            shell.stdout.readline()
            durations.append(time.perf_counter() - start)
    if shell.returncode:
        sys.exit(f"one of {set(commands)} failed in the shell")
    return durations


def print_row(*cells: object) -> None:
    texts = [f"{float(f'{cell:.3g}'):g}" if isinstance(cell, float) else str(cell) for cell in cells]
    print("| " + " | ".join(texts) + " |", flush=True)


def print_header(*cells: str) -> None:
    print()
    print_row(*cells)
    print_row(*["---"] * len(cells))
