import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import CHECKOUT


def run_pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", *arguments, "--no-deps", "--no-index", "-q"], check=True)


def assert_installed_package_works(source):
    directory = Path("site packages").resolve()
    run_pip("install", "--target", directory, source)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("SADDLERY_")}
    code = "import saddlery; print(saddlery.solve([[2, 0], [0, 2]]).value, saddlery._connection.find_launcher())"
    output = subprocess.check_output([sys.executable, "-c", code], env=environment | {"PYTHONPATH": str(directory)})
    assert output.decode() == f"1.0 {directory}/saddlery/installation/bin/saddle\n"
    assert (directory / "saddlery" / "py.typed").exists()


def test_wheel_works_outside_checkout():
    run_pip("wheel", "--wheel-dir", "wheels", CHECKOUT / "runtime" / "python")
    (wheel,) = Path("wheels").iterdir()
    assert_installed_package_works(wheel)


@pytest.mark.full_build
def test_git_url_works_outside_checkout():
    assert_installed_package_works(f"git+{CHECKOUT.as_uri()}")
