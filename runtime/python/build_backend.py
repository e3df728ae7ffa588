"""A PEP 517 backend that builds the Java installation and puts it in the wheel. It needs no package index."""

import base64
import hashlib
import subprocess
import tomllib
import zipfile
from pathlib import Path

PROJECT_DIRECTORY = Path(__file__).resolve().parent
CHECKOUT = PROJECT_DIRECTORY.parent.parent
INSTALLATION = CHECKOUT / "target" / "installation"
OMITTED_PARTS = {"README.md", "built", "docs", "examples", "repository"}
TAG = "py3-none-any"


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    # The script builds target/installation unless that is current, and names a missing tool.
    build = subprocess.run(["sh", CHECKOUT / "saddle", "--version"], stdout=subprocess.PIPE, text=True)
    if build.returncode:
        raise SystemExit("the Java part of the wheel could not be built; the lines above give the cause")
    project = tomllib.loads((PROJECT_DIRECTORY / "pyproject.toml").read_text())["project"]
    if build.stdout.split()[-1] != project["version"]:
        raise SystemExit(f"pyproject.toml has the version {project['version']}, but the build is {build.stdout}")
    prefix = f"{project['name']}-{project['version']}"
    metadata = [
        "Metadata-Version: 2.1",
        f"Name: {project['name']}",
        f"Version: {project['version']}",
        f"Summary: {project['description']}",
        f"Requires-Python: {project['requires-python']}",
        *(f"Requires-Dist: {requirement}" for requirement in project["dependencies"]),
    ]
    entries = {name: path.read_bytes() for name, path in _find_files().items()}
    entries[f"{prefix}.dist-info/METADATA"] = "\n".join([*metadata, ""]).encode()
    entries[f"{prefix}.dist-info/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: saddlery\nRoot-Is-Purelib: true\nTag: {TAG}\n".encode()
    )
    record = "".join(f"{name},sha256={_compute_digest(content)},{len(content)}\n" for name, content in entries.items())
    entries[f"{prefix}.dist-info/RECORD"] = f"{record}{prefix}.dist-info/RECORD,,\n".encode()
    wheel_name = f"{prefix}-{TAG}.whl"
    with zipfile.ZipFile(Path(wheel_directory, wheel_name), "w") as wheel:
        for name, content in entries.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if "/installation/bin/" in name else 0o100644) << 16
            wheel.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return wheel_name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    raise SystemExit("there is no source distribution, as a wheel is built from the whole checkout; use 'pip wheel .'")


def _find_files() -> dict[str, Path]:
    """Return the wheel's files by their names in it."""
    package = PROJECT_DIRECTORY / "src" / "saddlery"
    files = {f"saddlery/{path.name}": path for path in [*sorted(package.glob("*.py")), package / "py.typed"]}
    for path in sorted(INSTALLATION.rglob("*")):
        relative_path = path.relative_to(INSTALLATION)
        if path.is_file() and relative_path.parts[0] not in OMITTED_PARTS:
            files[f"saddlery/installation/{relative_path.as_posix()}"] = path
    return files


def _compute_digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
