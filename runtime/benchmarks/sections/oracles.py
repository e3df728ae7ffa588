"""The linear oracles that have no peer, on one and two threads, and the nuclear ball with and without projections."""

from harness import find_best_score, print_header, print_row, run_jmh


def print_tables() -> None:
    print_header("linear oracle", "thousand calls a second", "two threads against one")
    results = run_jmh("PerturbedBenchmark.sampleOtherDomain", iteration_count=4)
    for domain in dict.fromkeys(result["params"]["domain"] for result in results):
        rate = find_best_score(results, domain=domain, threads=2)
        print_row(f"`{domain}`", rate / 1e3, rate / find_best_score(results, domain=domain, threads=1))
    print_header("500 × 500 nuclear ball", "seconds to a 5% gap")
    for result in run_jmh("NuclearBenchmark", iteration_count=1):
        print_row(f"`{result['params']['learner']}`", result["primaryMetric"]["score"])
