"""Whole backtests of NYSE(O) by the OLPS strategies, against the numpy versions in baselines/."""

from harness import BENCHMARKS, NYSE, find_best_score, find_numbers, print_header, print_row, run_jmh, run_peer

LEARNERS = ["pamr", "olmar", "universal", "anticor", "corn"]


def print_tables() -> None:
    print_header("learner", "Saddlery, ms", "numpy version", "numpy, ms", "ratio")
    options = ["-p", f"relatives={NYSE}", "-p", f"learner={','.join(LEARNERS)}", "-wi", "2"]
    results = run_jmh("BacktestBenchmark", *options, iteration_count=4)
    baselines = {learner: learner for learner in LEARNERS} | {"universal_online": "universal"}
    script = BENCHMARKS / "baselines" / "portfolio_strategies.py"
    peer_output = "".join(run_peer(thread_count, script, NYSE, *baselines) for thread_count in (1, 2))
    for baseline, learner in baselines.items():
        ours = find_best_score(results, learner=learner)
        peer = 1e3 * min(find_numbers(baseline + r" seconds=(\S+)", peer_output))
        print_row(f"`{learner}`", ours, baseline, peer, peer / ours)
