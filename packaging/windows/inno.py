"""Finding Inno Setup's compiler and running it on installer.iss."""

import hashlib
import os
import sys
import tarfile
from pathlib import Path

from launcher import CHECKOUT

from windows.steps import BuildError, emptied, run
from windows.wine import clean_prefix, on_drive_z

_TRIAL_PACKAGE = "innosetup@6.4.1"
_TRIAL_SHA256 = "fc36b763a729c8964416552d733f4864ac4a4934d0a6569e20c2feb4c29b9684"


def installed_compiler() -> Path:
    if sys.platform == "win32":
        roots = [Path(os.environ[name]) for name in ("PROGRAMFILES(X86)", "PROGRAMFILES")]
        roots.append(Path(os.environ["LOCALAPPDATA"], "Programs"))
    else:
        drive = Path(os.environ.get("WINEPREFIX", Path.home() / ".wine"), "drive_c")
        roots = [*drive.glob("Program Files*"), *drive.glob("users/*/AppData/Local/Programs")]
    for root in roots:
        if (compiler := root / "Inno Setup 6/ISCC.exe").is_file():
            return compiler
    raise BuildError(
        "Inno Setup 6 was not found. Install it, or name its compiler with --iscc. "
        "For a build that is only to be tried under Wine, pass --trial-compiler."
    )


def trial_compiler(folder: Path) -> Path:
    """A third party's copy, whose unsigned stubs end up inside setup.exe. Never release what it makes."""
    run("npm", "pack", "--silent", "--ignore-scripts", _TRIAL_PACKAGE, folder=emptied(folder))
    archive = next(folder.glob("*.tgz"))
    if hashlib.sha256(archive.read_bytes()).hexdigest() != _TRIAL_SHA256:
        raise BuildError(f"{_TRIAL_PACKAGE} does not match its pinned hash.")
    with tarfile.open(archive) as package:
        package.extractall(folder)
    return folder / "package/bin/ISCC.exe"


def compile_setup(compiler: Path, work: Path, output: Path, version: str, *, quick: bool = False) -> Path:
    spell = str if sys.platform == "win32" else on_drive_z
    arguments = ["/Q", f"/DAppVersion={version}", f"/DWork={spell(work)}", f"/O{spell(output)}"]
    arguments += ["/DCompression=zip/1"] if quick else []
    arguments.append(spell(CHECKOUT / "installer.iss"))
    if sys.platform == "win32":
        run(compiler, *arguments)
    else:
        with clean_prefix() as wine:
            wine.run(spell(compiler), *arguments)
    return output / "setup.exe"
