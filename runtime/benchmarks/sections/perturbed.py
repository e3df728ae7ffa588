"""Perturbed oracle calls against the tuned scripts, in the steady state."""

from harness import JmhResult, find_best_score, find_numbers, print_header, print_row, run_jmh, run_peer

PEER_PATTERNS = {"exponential": "(?:numpy|numba) exp", "gaussian": "gauss", "gumbel": "gumbel"}


def print_tables() -> None:
    print_header("million oracle calls a second", "Saddlery", "fastest script", "ratio", "two threads against one")
    peer_output = run_peer(2, "ftpl.py", 2048)

    def print_case(name: str, results: list[JmhResult], peer_pattern: str, **parameters: str) -> None:
        ours = find_best_score(results, threads=2, **parameters)
        peer = max(find_numbers(peer_pattern + r".*calls/wall-s=(\S+)", peer_output))
        print_row(name, ours / 1e6, peer / 1e6, ours / peer, ours / find_best_score(results, threads=1, **parameters))

    simplex_results = run_jmh("PerturbedBenchmark.sampleSimplex")
    for noise, pattern in PEER_PATTERNS.items():
        print_case(f"1000-simplex, {noise}", simplex_results, pattern, noise=noise)
    print_case("50 × 50 assignment", run_jmh("PerturbedBenchmark.sampleAssignments"), "assignment")
