"""Fetching Windows' Python and wheels, and reading which package owns each file."""

import json
import sys
import zipfile
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path

from launcher import CHECKOUT

from windows.steps import emptied, run

RUNTIME_PINS = Path(__file__).with_name("runtime.txt").read_text(encoding="utf-8").split()
PYTHON_PIN = next(pin for pin in RUNTIME_PINS if pin.startswith("python="))
PYTHON_SERIES = PYTHON_PIN.removeprefix("python=").rpartition(".")[0]
PYTHON_STEM = "python" + PYTHON_SERIES.replace(".", "")
_UV = (sys.executable, "-m", "uv", "--quiet")


@dataclass(frozen=True)
class Component:
    name: str
    version: str
    root: Path
    files: tuple[str, ...]
    """From `root`, with forward slashes."""
    licences: tuple[Path, ...]


def _conda_create(prefix: Path, *arguments: str) -> None:
    emptied(prefix).rmdir()
    channel = ("--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, *channel, *arguments)


def fetch_runtime(prefix: Path) -> list[Component]:
    _conda_create(prefix, "--platform", "win-64", *RUNTIME_PINS)
    pinned = {pin.partition("=")[0] for pin in RUNTIME_PINS}
    records = [json.loads(file.read_bytes()) for file in sorted(prefix.glob("conda-meta/*.json"))]
    return [
        Component(
            record["name"],
            record["version"],
            prefix,
            tuple(file.replace("\\", "/") for file in record["files"]),
            tuple(
                file
                for file in sorted(Path(record["extracted_package_dir"]).glob("info/licenses/**/*"))
                if file.is_file() and file.suffix.lower() not in {".rtf", ".docx"}
            ),
        )
        for record in records
        if record["name"] in pinned
    ]


def fetch_host_python(prefix: Path) -> Path:
    """Bytecode must come from the version that will run it."""
    _conda_create(prefix, f"python={PYTHON_SERIES}")
    return prefix / ("python.exe" if sys.platform == "win32" else "bin/python")


def fetch_wheels(folder: Path) -> list[Component]:
    # pip would judge the pins' markers by the system that it runs on.
    target = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON_SERIES)
    pins = ("--no-deps", "--only-binary", ":all:", "--requirement", CHECKOUT / "packaging/requirements.txt")
    run(*_UV, "pip", "install", "--python", sys.executable, "--target", emptied(folder), *target, *pins)
    return read_wheels(folder)


def read_wheels(folder: Path) -> list[Component]:
    components = []
    for wheel in distributions(path=[str(folder)]):
        files = tuple(file.as_posix() for file in wheel.files or ())
        name = wheel.name.lower().replace("_", "-")
        licences = tuple(folder / file for file in files if _is_licence(file))
        components.append(Component(name, wheel.version, folder, files, licences))
    return sorted(components, key=lambda component: component.name)


def _is_licence(file: str) -> bool:
    folder, _, rest = file.partition("/")
    # Qt's wheels carry only the terms for paying customers, under which nothing here is given.
    return (
        folder.endswith(".dist-info")
        and rest.lower().startswith(("licen", "copying", "notice"))
        and "Qt-Commercial" not in rest
    )


def unpack_game(work: Path, destination: Path) -> None:
    """Through the wheel, so that pyproject.toml alone says which files are the game."""
    run(*_UV, "build", "--wheel", "--python", sys.executable, "--out-dir", emptied(work), CHECKOUT)
    with zipfile.ZipFile(next(work.glob("*.whl"))) as wheel:
        wheel.extractall(destination)
