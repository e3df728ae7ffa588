import html
import json
import pickle
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import scipy.sparse
from support import CHECKOUT, ENDLESS_EXPERIMENT, read_page_data, run_command_line

import saddlery

SWEEP = {
    "game": {"type": "matrix", "random": "gaussian", "size": 3},
    "rounds": 60,
    "seeds": 2,
    "learners": [{"type": "hedge", "label": "=1+1 <b>"}, "extragradient"],
    "metrics": ["average-gap"],
    "sweep": {"learners.hedge.eta": [0.3, 1.5]},
}


def create_prices(day_count=500):
    returns = np.random.default_rng(0).normal(0, 0.01, (day_count, 3))
    return pd.DataFrame(
        50 * np.exp(returns.cumsum(0)), pd.bdate_range("2020-01-01", periods=day_count), ["A", "B", "C"]
    )


def run_uniform_portfolio(**game):
    return saddlery.run({"game": {"type": "portfolio", **game}, "learners": ["uniform"], "metrics": ["wealth"]})


def test_returns_tables_of_command_line():
    Path("sweep.json").write_text(json.dumps(SWEEP))
    results = saddlery.run(SWEEP | {"rounds": np.int64(60), "sweep": {"learners.hedge.eta": np.array([0.3, 1.5])}})
    assert [path.name for path in Path().iterdir()] == ["sweep.json"]
    printed = run_command_line("run", "sweep.json", "--out", "saved")
    assert [run["metrics"] for run in results.runs] == [run["metrics"] for run in printed["runs"]]
    assert results.runs[0].keys() == printed["runs"][0].keys()
    assert results.groups == printed["groups"]
    for name, frame in ("summary", results.summary), ("series", results.series.drop(columns="seconds")):
        expected = pd.read_csv(f"saved/{name}.csv").replace("'=1+1 <b>", "=1+1 <b>")
        pd.testing.assert_frame_equal(frame, expected.drop(columns="seconds", errors="ignore"))
    assert "extragradient" in repr(results)


@pytest.mark.parametrize(
    "convert",
    [
        lambda prices: {"prices": prices},
        lambda prices: {"prices": prices.iloc[::-1]},
        lambda prices: {"prices": prices.tz_localize("America/New_York")},
        lambda prices: {"prices": prices.to_period("D")},
        lambda prices: {"prices": prices.to_numpy()},
        lambda prices: {"prices": prices.rename_axis("day").reset_index()},
        lambda prices: {"prices": prices.set_axis([7203, 6758, 9984], axis=1)},
        lambda prices: {"prices": prices.set_axis([51, 52, 53], axis=1).reset_index(drop=True)},
        lambda prices: {"prices": pd.DataFrame(prices.to_numpy(), prices.index)},
        lambda prices: {"prices": [prices["A"], prices[["B", "C"]]]},
        lambda prices: {
            "prices": pd.concat({"Close": prices, "Volume": 0 * prices + 9}, axis=1, names=["Price", "Ticker"])
        },
        lambda prices: {"prices": prices.stack().rename_axis(["date", "ticker"]).rename("close")},
        lambda prices: {"returns": prices.pct_change()},
        lambda prices: {"relatives": (prices / prices.shift()).to_numpy()[1:]},
    ],
)
def test_backtests_any_table_of_prices(convert):
    prices = create_prices(60)
    expected_wealth = (prices / prices.shift()).iloc[1:].mean(axis=1).prod()
    assert run_uniform_portfolio(**convert(prices)).runs[0]["metrics"]["wealth"] == pytest.approx(
        expected_wealth, 1e-12
    )


@pytest.mark.parametrize("out", [None, "saved"])
def test_returns_every_row_of_weights(out):
    prices = create_prices()
    results = saddlery.run({"game": {"type": "portfolio", "prices": prices}, "learners": ["uniform"]}, out=out)
    weights = results.get_table("weights")
    assert len(weights) >= len(prices) - 1
    np.testing.assert_allclose(weights[["A", "B", "C"]], 1 / 3)
    with pytest.raises(saddlery.InputError, match="weights"):
        results.get_table("wieghts")


def test_report_in_memory_equals_saved_report():
    results = pickle.loads(pickle.dumps(run_uniform_portfolio(prices=create_prices())))
    page = html.unescape(re.search(r'srcdoc="([^"]*)"', results._repr_html_())[1])
    assert not list(Path().iterdir())
    results.save("saved")
    # Only the saved page can refer to a table's file.
    assert read_page_data(page) == read_page_data(
        re.sub(r"; see weights[^\"]*", "", Path("saved/report.html").read_text())
    )
    assert run_command_line("report", "saved")["runs"][0]["metrics"] == results.runs[0]["metrics"]


@pytest.mark.parametrize("size", [3, 70])
@pytest.mark.parametrize("key", ["payoffs", "file"])
@pytest.mark.parametrize("convert", [np.asarray, pd.DataFrame, scipy.sparse.csr_array])
def test_plays_matrix_given_as_array(size, key, convert):
    payoffs = np.random.default_rng(size).normal(size=(size, size + 1))
    experiment = {"game": {"type": "matrix", key: convert(payoffs)}, "rounds": 20, "learners": ["hedge"]}
    run = saddlery.run(experiment | {"metrics": ["average-gap"]}).runs[0]
    expected_gap = (payoffs @ run["average"]["y"]).max() - (run["average"]["x"] @ payoffs).min()
    assert run["metrics"]["average-gap"] == pytest.approx(expected_gap)
    assert run["labels"]["x"] == (list(map(str, range(size))) if convert is pd.DataFrame else [])


def test_sweeps_over_dataframes():
    tables = [create_prices(30), create_prices(40)]
    results = saddlery.run({"game": "portfolio", "learners": ["uniform"], "sweep": {"game.prices": tables}})
    assert [run["rounds"] for run in results.runs] == [29, 39]


def test_runs_file_with_overrides():
    results = saddlery.run(CHECKOUT / "examples" / "backtest.yaml", set={"rounds": 7, "learners": ["ons"]}, threads=1)
    assert [(run["learner"], run["rounds"]) for run in results.runs] == [("ons", 7)]


def test_resumes_saved_runs():
    experiment = {"game": {"type": "portfolio", "prices": create_prices()}, "learners": ["ons", "eg"]}
    first = saddlery.run(experiment, out="saved", shard="1/2")
    resumed = saddlery.run(experiment, out="saved", resume=True)
    assert len(resumed.runs) == 2
    assert resumed.runs[0]["seconds"] == first.runs[0]["seconds"]


def test_shows_progress_of_long_call(capsys):
    class StopWaiting(Exception):
        pass

    def stop_after_output(status):
        display.show_status(status)
        if re.match(r"saddlery: \[-+\] 0%", capsys.readouterr().err):
            raise StopWaiting

    display = saddlery._progress.ProgressDisplay()
    with pytest.raises(StopWaiting):
        saddlery.run(ENDLESS_EXPERIMENT, progress=stop_after_output)


def test_uses_deployed_plugin():
    guide = (CHECKOUT / "docs" / "plugins.md").read_text()
    Path("plugins").mkdir()
    Path("plugins/Tug.java").write_text(
        next(code for code in re.findall(r"```java.*\n([^`]*)", guide) if "class Tug " in code)
    )
    Path("plugins/broken.jar").write_text("not a jar")
    with pytest.warns(saddlery.SaddleryWarning, match="broken.jar"):
        solution = saddlery.solve({"game": "tug"}, deploy="plugins", gap=1e-12)
    np.testing.assert_allclose([solution.x, solution.y], 0.25, atol=1e-5)
    assert "tug" in [game["name"] for game in saddlery.list_plugins()["games"]]
    for path in Path("plugins").iterdir():
        path.unlink()
    with pytest.raises(saddlery.InputError, match="tug"):
        saddlery.describe_plugin("tug")


@pytest.mark.parametrize(
    ("changes", "expected_message"),
    [
        ({"learners": ["hedg"]}, r"learners\[0\].*hedge"),
        ({"rounds": float("inf")}, "rounds: expected an integer"),
        ({"game": {"type": "matrix", "payoffs": np.array([[1, np.nan]])}}, r"game.payoffs\[0\]\[1\].*NaN"),
        ({"game": {"type": "portfolio", "prices": -create_prices(9)}}, "game.prices"),
        ({"game": {"type": "portfollio", "prices": create_prices(9)}}, "portfolio"),
        ({"learners": [{"type": "hedge", "eta": object()}]}, r"learners\[0\].eta: expected"),
    ],
)
def test_rejects_bad_experiment(changes, expected_message):
    with pytest.raises(saddlery.InputError, match=expected_message):
        saddlery.run(SWEEP | {"sweep": None} | changes)
