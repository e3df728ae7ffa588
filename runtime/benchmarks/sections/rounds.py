"""Rounds of the gradient, Newton and ensemble learners, in the steady state."""

import math

from harness import find_best_score, find_numbers, print_header, print_row, run_jmh, run_peer


def print_tables() -> None:
    print_header("million rounds a second, d = 10", "Saddlery", "peer", "peer's", "ratio")
    ours = find_best_score(run_jmh("QuadraticBenchmark.measureStaticGap"))
    peer_output = run_peer(1, "ogd.py")
    for name in "numpy", "numba":
        peer = find_numbers(name + r" 10 .*cpu-s=(\S+)", peer_output)[0]
        print_row("`ogda` with `sdual-gap`", ours / 1e6, f"{name}, with no metric", peer / 1e6, ours / peer)
    for result in run_jmh("ExpertsBenchmark"):
        change = result["params"]["change"]
        print_row(f"`mmflh` with `dsp-regret`, `{change}`", find_best_score([result]) / 1e6, "none", "", "")
    formula_rate = find_best_score(run_jmh("FormulaBenchmark.playFormula"))
    java_rate = find_best_score(run_jmh("FormulaBenchmark.playJava"))
    print_row(
        "a `formula` game", formula_rate / 1e6, "the same game in Java", java_rate / 1e6, formula_rate / java_rate
    )

    print_header("`ommns`, µs a round", "d = 250", "500", "1000", "exponent")
    results = run_jmh("NewtonBenchmark", iteration_count=4)
    for domain in "box", "simplex", "ball":
        durations = [1e6 / find_best_score(results, domain=domain, dimension=size) for size in (250, 500, 1000)]
        print_row(domain, *durations, math.log(durations[2] / durations[0], 4))
