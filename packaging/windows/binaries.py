"""Reading and making Windows programs, the same way on every system."""

import shutil
import sys
from functools import cache
from importlib.resources import files
from pathlib import Path

import pefile
from launcher import CHECKOUT

from windows.components import PYTHON_STEM
from windows.notices import Notice
from windows.steps import emptied, run

_HERE = Path(__file__).parent
# Qt gives its windows the icon called IDI_ICON1.
_RESOURCES = """
IDI_ICON1 ICON "icon.ico"
1 24 "launcher.manifest"
1 VERSIONINFO FILEVERSION {numbers} PRODUCTVERSION {numbers} FILEOS 4 FILETYPE 1
BEGIN
  BLOCK "StringFileInfo" BEGIN BLOCK "040904B0" BEGIN
    VALUE "FileDescription", "Nana Story"
    VALUE "ProductName", "Nana Story"
    VALUE "FileVersion", "{version}"
    VALUE "ProductVersion", "{version}"
  END END
  BLOCK "VarFileInfo" BEGIN VALUE "Translation", 0x409, 1200 END
END
"""


@cache
def imported_functions(binary: Path) -> dict[str, list[str]]:
    """By the lower-case name of their DLL."""
    program = pefile.PE(data=binary.read_bytes(), fast_load=True)
    program.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]])
    return {
        entry.dll.decode().lower(): [function.name.decode() for function in entry.imports if function.name]
        for entry in getattr(program, "DIRECTORY_ENTRY_IMPORT", ())
    }


def compile_c(*arguments: str | Path, folder: Path) -> None:
    compiler = (sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu")
    run(*compiler, "-Os", "-s", *arguments, folder=folder)


def build_launchers(work: Path, bundle: Path, version: str) -> Notice:
    emptied(work)
    for source in (_HERE / "launcher.c", _HERE / "launcher.manifest", CHECKOUT / "assets/ui/icon.ico"):
        shutil.copy(source, work)
    resources = _RESOURCES.format(version=version, numbers=version.replace(".", ","))
    (work / "launcher.rc").write_text(resources, encoding="utf-8")
    common = ("launcher.c", "launcher.rc", "-municode", f'-DPYTHON_DLL=L"{PYTHON_STEM}.dll"')
    kinds = {
        "NanaStory.exe": ("-DWINDOWED", '-DINTERPRETER=L"pythonw.exe"', "-Wl,--subsystem,windows"),
        "nana-story.exe": ('-DINTERPRETER=L"python.exe"',),
    }
    for name, flags in kinds.items():
        compile_c(*common, *flags, "-o", name, folder=work)
        shutil.copy(work / name, bundle)
    start_up_code = Path(str(files("ziglang"))) / "lib/libc/mingw/COPYING"
    return Notice("MinGW-w64 runtime (in the launchers)", (start_up_code,))
