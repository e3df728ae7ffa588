"""Rounds under noisy and bandit feedback, against the numpy loops in baselines/, and a sweep on one and two threads."""

from harness import BENCHMARKS, find_best_score, find_numbers, print_header, print_row, run_jmh, run_peer


def print_tables() -> None:
    print_header("million rounds a second", "Saddlery", "numpy", "ratio")
    peer_output = run_peer(1, BENCHMARKS / "baselines" / "feedback_loops.py")
    for name, description in ("noisy", "`ogda`, `gaussian`, d = 10"), ("bandit", "`exp3-ix`, `bandit`, 100 × 100"):
        ours = find_best_score(run_jmh(f"FeedbackBenchmark.play{name.capitalize()}"))
        peer = find_numbers(name + r" rate=(\S+)", peer_output)[0]
        print_row(description, ours / 1e6, peer / 1e6, ours / peer)

    print_header("20 seeds, million rounds a second", "one thread", "two threads", "ratio")
    results = run_jmh("FeedbackBenchmark.sweepSeeds")
    one, two = (find_best_score(results, threads=count) / 1e6 for count in (1, 2))
    print_row("`ogda`, `gaussian`, d = 10", one, two, two / one)
