"""Build setup.exe: a per-user installer that needs no administrator and no Python."""

import argparse
import sys
import tomllib
from pathlib import Path

from build_tools import BUILD
from launcher import CHECKOUT

from windows import bundle, inno, wizard
from windows.notices import Notice
from windows.steps import BuildError, step

WORK = BUILD / "windows"
VERSION: str = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]


def build(compiler: Path, output: Path) -> Path:
    bundle.assemble(
        WORK, VERSION, Notice("Inno Setup (the uninstaller)", (compiler.with_name("license.txt"),))
    )
    with step("setup.exe"):
        wizard.prepare(WORK / "wizard")
        return inno.compile_setup(compiler, WORK, output, VERSION)


def main() -> None:
    parser = argparse.ArgumentParser("build_installer.py", description=__doc__)
    parser.add_argument("--output", type=Path, default=CHECKOUT / "dist", metavar="DIR", help="default: dist")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--iscc", type=Path, metavar="FILE", help="Inno Setup's ISCC.exe, if it is not found")
    source.add_argument(
        "--trial-compiler", action="store_true", help="use a third party's Inno Setup; not for a release"
    )
    options = parser.parse_args()
    if options.iscc and not options.iscc.is_file():
        parser.error(f"{options.iscc} is not a file")
    try:
        if options.trial_compiler:
            compiler = inno.trial_compiler(WORK / "inno")
        else:
            compiler = options.iscc or inno.installed_compiler()
        setup = build(compiler.resolve(), options.output.resolve())
    except BuildError as error:
        sys.exit(f"The build stopped. {error}")
    print(f"{setup}: {setup.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
