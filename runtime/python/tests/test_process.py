import multiprocessing
import os
import signal
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import psutil
import pytest
from support import ENDLESS_EXPERIMENT, TWO_BY_TWO, assert_certificate, wait_until

import saddlery


def find_server(parent=None):
    (server,) = [child for child in psutil.Process(parent).children() if child.name() == "java"]
    return server


def has_exited(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def solve_random_game(seed):
    payoffs = np.random.default_rng(seed).normal(size=(10 + 40 * (seed % 3), 60))
    assert_certificate(payoffs, saddlery.solve(payoffs))
    return find_server().pid


def start_script(code):
    return subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True, start_new_session=True)


def test_threads_share_one_process_that_opens_no_port():
    with ThreadPoolExecutor(6) as executor:
        assert len(set(executor.map(solve_random_game, range(60)))) == 1
    assert find_server().net_connections("inet") == []


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_forked_process_starts_own_server():
    server_pid = solve_random_game(1)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply(solve_random_game, [2]) != server_pid
    assert solve_random_game(4) == server_pid


def test_raises_when_server_dies_and_then_restarts():
    results = saddlery.run(ENDLESS_EXPERIMENT | {"rounds": 5})
    server = find_server()
    with pytest.raises(saddlery.ServerError, match="exit code -9"):
        saddlery.run(ENDLESS_EXPERIMENT, progress=lambda status: server.kill())
    assert solve_random_game(2) != server.pid
    assert "average-payoff" in results.to_html()


def test_busy_server_exits_after_parent_is_killed_although_fork_survives():
    code = f"""
import os, time, saddlery
saddlery.solve([[1]])
fork_pid = os.fork()
if fork_pid == 0:
    time.sleep(60)
    os._exit(0)
directory = saddlery._connection.get_connection().get_private_directory()
saddlery.run({ENDLESS_EXPERIMENT}, progress=lambda status: print(fork_pid, directory, flush=True))
"""
    with start_script(code) as parent:
        fork_pid, directory = parent.stdout.readline().split()
        server = find_server(parent.pid)
        parent.kill()
        try:
            wait_until(lambda: has_exited(server))
        finally:
            os.kill(int(fork_pid), signal.SIGKILL)
    assert not Path(directory).exists()


def test_ctrl_c_cancels_call_and_keeps_server():
    code = f"""
import signal, psutil, saddlery
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    saddlery.run({ENDLESS_EXPERIMENT}, out="saved", progress=lambda status: print("running", flush=True))
except KeyboardInterrupt:
    print(saddlery.solve([[5]]).value, *(child.pid for child in psutil.Process().children()))
"""
    with start_script(code) as parent:
        parent.stdout.readline()
        server = find_server(parent.pid)
        os.killpg(parent.pid, signal.SIGINT)
        assert parent.communicate(timeout=30)[0].splitlines()[-1] == f"5.0 {server.pid}"
    assert has_exited(server)
    assert '"status":"interrupted"' in Path("saved/runs/0.result.json").read_text()


def test_shared_files_are_private_and_temporary():
    directory = saddlery._connection.get_connection().get_private_directory()
    modes = []

    def record_modes(status):
        modes.extend(stat.S_IMODE(path.stat().st_mode) for path in directory.rglob("*"))
        raise InterruptedError

    with pytest.raises(InterruptedError):
        game = {"type": "matrix", "payoffs": np.eye(100)}
        saddlery.run(ENDLESS_EXPERIMENT | {"game": game}, progress=record_modes)
    assert set(modes) == {0o700, 0o600}
    assert not list(directory.rglob("*.npy"))


@pytest.mark.parametrize(
    ("variable", "expected_message"), [("JAVA_HOME", "Java was not found.* 25"), ("SADDLERY_HOME", "SADDLERY_HOME is")]
)
def test_names_missing_requirement(monkeypatch, tmp_path, variable, expected_message):
    saddlery.shut_down()
    monkeypatch.setenv(variable, str(tmp_path))
    with pytest.raises(saddlery.ServerError, match=expected_message):
        saddlery.solve(TWO_BY_TWO)
