"""The online Newton step and the best rebalanced portfolio, in the steady state."""

from pathlib import Path

from harness import NYSE, find_best_score, find_numbers, print_header, print_row, run_jmh, run_peer


def print_tables() -> None:
    print_header("work", "Saddlery", "peer", "peer's", "ratio")
    run_peer(1, "save_input.py", "synth", "synth.csv")
    compare_market("NYSE(O)", NYSE, str(NYSE), ["numba", "daqp"], "newton,slsqp")
    compare_market("500 assets", Path("synth.csv").resolve(), "synth", ["activeset", "numba"], "newton")


def compare_market(name: str, path: Path, peer_input: str, ons_methods: list[str], rebalanced_methods: str) -> None:
    day_count = len(path.read_text().splitlines()) - 1
    ours = 1e3 * find_best_score(run_jmh("BacktestBenchmark", "-p", f"relatives={path}")) / day_count
    peer_output = run_peer(1, "ons.py", peer_input, ",".join(ons_methods), 10)
    for method in ons_methods:
        peer = min(find_numbers(method + r" .*us/day=(\S+)", peer_output))
        print_row(f"`ons`, {name}, µs a day", ours, method, peer, peer / ours)
    ours = find_best_score(run_jmh("RebalancedBenchmark", "-p", f"relatives={path}"))
    peer = 1e3 * min(find_numbers(r"wall=(\S+)", run_peer(1, "bcrp.py", peer_input, rebalanced_methods)))
    print_row(f"best rebalanced, {name}, ms", ours, "fastest script", peer, peer / ours)
