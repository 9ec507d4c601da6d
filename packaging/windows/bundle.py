"""The folder that setup.exe installs: the launchers, the notices, and everything else in nana-runtime."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from windows import components, notices, selection
from windows.binaries import build_launchers, imported_functions
from windows.components import PYTHON_STEM, Component
from windows.notices import Notice
from windows.packs import check_built_in_packs
from windows.steps import emptied, run, step

RUNTIME = "nana-runtime"
PACKAGES = "Lib/site-packages"
# Beside Python's DLL, this list shuts out the registry, PYTHONPATH and any other Python's packages.
_SEARCH_PATH = (".", "Lib", "DLLs", PACKAGES, f"{PACKAGES}/win32", f"{PACKAGES}/win32/lib")


def assemble(work: Path, version: str, installer_notice: Notice) -> Path:
    bundle = emptied(work / "bundle")
    runtime = bundle / RUNTIME
    with step("The game and its wheels"):
        credits = _add_packages(work, runtime / PACKAGES)
    with step("Python"):
        credits += _add_python(work, runtime)
    with step("The launchers"):
        credits.append(build_launchers(work / "launchers", bundle, version))
    with step("DLLs, notices and bytecode"):
        selection.require_dlls(_files_in(bundle), _imports_in(bundle))
        text = notices.document([*credits, installer_notice])
        (bundle / "Third-party notices.txt").write_text(text, encoding="utf-8-sig", newline="\r\n")
        # Installing rounds the files' times, which would make bytecode that goes by them look stale.
        options = ("-q", "-j0", "--invalidation-mode", "unchecked-hash", "-s", bundle)
        run(components.fetch_host_python(work / "host"), "-I", "-m", "compileall", *options, runtime)
    return bundle


def _add_packages(work: Path, packages: Path) -> list[Notice]:
    components.unpack_game(work / "game", packages)
    check_built_in_packs(packages)  # Before Windows' libraries are there to be imported.
    source = "\n".join(file.read_text(encoding="utf-8") for file in packages.rglob("*.py"))
    credits = []
    wheels = components.fetch_wheels(work / "wheels")
    offered = (file for wheel in wheels if wheel.name in selection.QT_WHEELS for file in wheel.files)
    of_qt = set(selection.qt_files(offered, source, _imports_in(work / "wheels")))
    for wheel in wheels:
        if wheel.name in selection.QT_WHEELS:
            files = [file for file in wheel.files if file in of_qt]
        else:
            files = selection.wheel_files(wheel.name, wheel.files)
        _copy(wheel, files, packages)
        credits.append(notices.notice(wheel, files, is_wheel=True))
    return credits


def _add_python(work: Path, runtime: Path) -> list[Notice]:
    parts = {part.name: part for part in components.fetch_runtime(work / "python")}
    python = parts.pop("python")
    _copy(python, selection.python_files(python.files), runtime)
    shutil.copy(Path(__file__).with_name("start.py"), runtime)
    search_path = "\n".join(_SEARCH_PATH).replace("/", "\\")
    (runtime / f"{PYTHON_STEM}._pth").write_text(search_path + "\n", encoding="utf-8")

    owners = {(part.root / file).as_posix(): part for part in parts.values() for file in part.files}
    binaries = [(runtime / file).as_posix() for file in _files_in(runtime) if selection.is_binary(file)]
    needed = selection.with_dependencies(binaries, owners, _imports_in(Path())).intersection(owners)
    for library in needed:
        shutil.copy(library, runtime)
    shipped = {python, *(owners[library] for library in needed)}
    return [notices.notice(part, (), is_wheel=False) for part in shipped]


def _copy(component: Component, files: Iterable[str], destination: Path) -> None:
    for file in files:
        (destination / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(component.root / file, destination / file)


def _files_in(folder: Path) -> list[str]:
    return [file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()]


def _imports_in(folder: Path) -> selection.Imports:
    return lambda file: set(imported_functions(folder / file))
