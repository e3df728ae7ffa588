"""The tests use the checkout's installation, unless SADDLERY_HOME names another."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest
from support import CHECKOUT

import saddlery


@pytest.fixture(scope="session", autouse=True)
def configure_installation() -> Iterator[None]:
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as deploy_directory:
        if "SADDLERY_HOME" not in os.environ:
            subprocess.run([CHECKOUT / "saddle", "--version"], check=True)
            patch.setenv("SADDLERY_HOME", str(CHECKOUT / "target" / "installation"))
        patch.setenv("SADDLERY_DEPLOY", deploy_directory)
        patch.setenv("PYTHONPATH", str(Path(saddlery.__file__).parent.parent))
        yield
        saddlery.shut_down()


@pytest.fixture(autouse=True)
def change_to_temporary_directory(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
