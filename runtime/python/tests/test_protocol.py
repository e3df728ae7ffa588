"""`saddle serve` as a client in another language uses it."""

import json
import subprocess

import numpy as np
import pytest
from support import ENDLESS_EXPERIMENT, INTERVAL, TWO_BY_TWO, get_saddle_path

import saddlery


def test_answers_every_line_before_exit():
    np.array(TWO_BY_TWO, "<f8").tofile("matrix.bin")
    game = {"type": "remote", "x": INTERVAL, "y": INTERVAL}
    requests = {
        "inline": ("solve", {"matrix": TWO_BY_TWO}),
        "mapped": ("solve", {"matrix": {"shape": [2, 2], "file": "matrix.bin"}}),
        "truncated": ("solve", {"matrix": {"shape": [2, 3], "file": "matrix.bin"}}),
        "two sources": ("solve", {"matrix": TWO_BY_TWO, "file": "game.csv"}),
        "unknown": ("slove", {}),
        "cancelled": ("run", {"experiment": ENDLESS_EXPERIMENT}),
        "unanswered": ("solve", {"experiment": {"game": game}, "plugins": [{"kind": "game", "name": "remote"}]}),
    }
    lines = [json.dumps({"id": key, "method": method, "params": params}) for key, (method, params) in requests.items()]
    lines += ["not JSON", '{"id": "cancelled", "method": "list"}', '{"id": "cancelled", "cancel": true}']
    process = subprocess.run(
        [get_saddle_path(), "serve"], input="\n".join(lines), text=True, capture_output=True, timeout=60
    )
    assert (process.returncode, process.stderr) == (0, "")
    greeting, *messages = map(json.loads, process.stdout.splitlines())
    assert (greeting["ready"]["protocol"], greeting["ready"]["version"]) == (1, saddlery.__version__)
    responses = {message["id"]: message for message in messages}
    for key in "inline", "mapped":
        assert responses[key]["result"]["value"] == pytest.approx(1 / 7)
    for key, expected_text in ("truncated", "needs 48"), ("two sources", "exactly one"), ("unknown", "solve"):
        assert responses[key]["error"]["kind"] == "input"
        assert expected_text in responses[key]["error"]["message"]
    assert all(run["status"] == "interrupted" for run in responses["cancelled"]["result"]["runs"])
    assert "closed its input" in responses["unanswered"]["error"]["message"]
    malformed, duplicate = (message["error"]["message"] for message in messages if message["id"] is None)
    assert "not valid JSON" in malformed and "still running" in duplicate
