"""Which files of Python and of each wheel are shipped."""

import re
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from windows.steps import BuildError

Imports = Callable[[str], set[str]]
"""The lower-case names of the DLLs that a binary file loads at its start."""

_NEVER = ("*.pyi", "*.pyc", "*.lib", "*.pdb", "*.h", "*.hpp", "*.pyx", "*.pxd", "*.chm", "bin/*", "*/sboms/*")
_UNUSED_PYTHON = (
    *(f"Lib/{name}/*" for name in ("ensurepip", "idlelib", "lib2to3", "msilib", "pydoc_data", "venv")),
    *(f"Lib/{name}*" for name in ("distutils", "site-packages", "test/", "tkinter", "turtle")),
    *("Lib/*/test/*", "DLLs/*test*", "DLLs/_tkinter.pyd", "DLLs/_msi.pyd", "DLLs/xx*", "DLLs/*.ico"),
)
UNUSED_NUMPY = ("_pyinstaller", "distutils", "doc", "f2py", "random", "testing")
QT_WHEELS = ("pyside6-essentials", "pyside6-addons")
"""They share one folder, and the second's DLLs load the first's."""
# In each wheel the first pattern that matches decides: "-" leaves out, "+" keeps. No match keeps.
_RULES = {
    # These two wheels also bring their authors' build folders, examples and pictures.
    "cn2an": ("-*_test.py", "+cn2an/*", "+*.dist-info/*", "-*"),
    "proces": ("-*_test.py", "+proces/*", "+*.dist-info/*", "-*"),
    "comtypes": ("-comtypes/test/*",),
    "icalendar": ("-icalendar/tests/*", "-icalendar/fuzzing/*"),
    # OpenBLAS stays, since numpy's core is linked to it.
    "numpy": (
        *(
            "+*.dist-info/*",
            "-*/tests/*",
            "-numpy/_core/include/*",
            "-numpy/_core/lib/*",
            "-numpy/conftest.py",
        ),
        *(f"-numpy/{name}/*" for name in UNUSED_NUMPY),
    ),
    "opencc": ("-opencc/clib/bin/*", "-opencc/clib/lib/*"),
    # Only the mixer is used, and it is given decoded samples.
    "pygame-ce": (
        *("+pygame/SDL2.dll", "+pygame/SDL2_mixer.dll", "-*.dll", "-*.ttf"),
        *(f"-pygame/{name}*" for name in ("docs/", "examples/", "tests/", "include/", "__briefcase/")),
        *(f"-pygame/{name}.*" for name in ("font", "_freetype", "imageext", "pypm", "_camera")),
    ),
    # pyttsx3 takes one function from pythoncom.
    "pywin32": (
        *("+pythoncom.py", "+pywin32_system32/*", "+win32/_win32sysloader.pyd", "+win32/lib/pywintypes.py"),
        "-*",
    ),
    "shiboken6": ("+*/shiboken6.abi3.dll", "-*.dll"),
    "sqlalchemy": ("-sqlalchemy/testing/*",),
}
_QT_ALWAYS = (
    *("PySide6/__init__.py", "PySide6/_*.py", "PySide6/support/*.py", "*.dist-info/METADATA"),
    "PySide6/translations/qtbase_zh_*.qm",
)
_QT_PLATFORMS = {"qwindows", "qoffscreen"}
# On every Windows 10 from version 1809. The Visual C++ runtime is not, though Wine has it.
_WINDOWS_DLLS = re.compile(
    r"(api-ms-win-.*|advapi32|authz|avrt|bcrypt|bcryptprimitives|comctl32|comdlg32|crypt32|d2d1|d3d9|d3d11"
    r"|d3d12|dbghelp|dnsapi|dwmapi|dwrite|dxgi|gdi32|icuuc|imm32|iphlpapi|kernel32|mpr|mscms|msvcrt|netapi32"
    r"|ntdll|ole32|oleacc|oleaut32|propsys|psapi|rpcrt4|secur32|setupapi|shell32|shlwapi|uiautomationcore"
    r"|urlmon|user32|userenv|uxtheme|version|winhttp|winmm|ws2_32|wtsapi32)\.dll"
)


def _matches(file: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(file, pattern) for pattern in patterns)


def file_name(file: str) -> str:
    return PurePosixPath(file).name.lower()


def is_binary(file: str) -> bool:
    return file.endswith((".dll", ".pyd", ".exe"))


def python_files(files: Iterable[str]) -> list[str]:
    wanted = ("Lib/*", "DLLs/*", "python*.exe", "python*.dll")
    return [file for file in files if _matches(file, wanted) and not _matches(file, _NEVER + _UNUSED_PYTHON)]


def wheel_files(wheel: str, files: Iterable[str]) -> list[str]:
    def is_kept(file: str) -> bool:
        return next((rule[0] == "+" for rule in _RULES.get(wheel, ()) if fnmatchcase(file, rule[1:])), True)

    return [file for file in files if not _matches(file, _NEVER) and is_kept(file)]


def with_dependencies(roots: Iterable[str], offered: Iterable[str], imports: Imports) -> set[str]:
    """The roots and whichever of the offered DLLs they load, directly or not."""
    by_name = {file_name(file): file for file in offered}
    found, waiting = set(), list(roots)
    while waiting:
        if (file := waiting.pop()) not in found:
            found.add(file)
            waiting += [by_name[name] for name in imports(file) if name in by_name]
    return found


def qt_modules(source: str) -> set[str]:
    """Read from the text, so that imports inside the code given to a child process count too."""
    dotted = re.findall(r"\bPySide6\.(Qt\w+)", source)
    listed = re.findall(r"\bfrom PySide6 import (\([^)]*|.*)", source)
    return {*dotted, *re.findall(r"\bQt[A-Z]\w+", " ".join(listed))}


def qt_files(files: Iterable[str], source: str, imports: Imports) -> list[str]:
    """The modules that the game's source imports, their DLLs, and the plugins that it has a use for.

    No multimedia plugin is among them: raw audio goes in and out without one.
    """
    files = list(files)
    modules = {f"PySide6/{module}.pyd" for module in qt_modules(source)}
    if absent := modules.difference(files):
        raise BuildError(f"The game imports Qt modules that the pinned wheel lacks: {sorted(absent)}")
    libraries = [file for file in files if re.fullmatch(r"PySide6/(Qt6|pyside6)[^/]*\.dll", file)]
    kept = with_dependencies(modules, libraries, imports)
    shipped = set(map(file_name, kept))
    words = set(re.findall(r"[a-z]+", source.lower()))

    def is_useful_plugin(file: str) -> bool:
        path = PurePosixPath(file)
        wanted = {
            "PySide6/plugins/platforms": path.stem in _QT_PLATFORMS,
            "PySide6/plugins/imageformats": path.stem.removeprefix("q") in words,
        }
        return wanted.get(str(path.parent), False) and all(
            name in shipped for name in imports(file) if name.startswith(("qt6", "pyside6"))
        )

    return [file for file in files if file in kept or _matches(file, _QT_ALWAYS) or is_useful_plugin(file)]


def require_dlls(shipped: Iterable[str], imports: Imports) -> None:
    """Wine and a developer's Windows both hold DLLs that a player's may lack."""
    binaries = [file for file in shipped if is_binary(file)]
    present = set(map(file_name, binaries))
    missing = [
        f"{file} needs {name}"
        for file in binaries
        for name in sorted(imports(file) - present)
        if not _WINDOWS_DLLS.fullmatch(name)
    ]
    if missing:
        raise BuildError(
            "These DLLs are neither bundled nor known as part of Windows:\n" + "\n".join(missing)
        )
