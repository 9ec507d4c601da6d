"""The licence notices of what is really shipped."""

from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from windows.components import Component
from windows.selection import file_name
from windows.steps import BuildError

_TEXTS = Path(__file__).with_name("licences")
_QT = ("qt.txt", "LGPL-3.0.txt", "GPL-3.0.txt")
# For packages that come without their terms.
_SUPPLIED = {
    "libsqlite": ("sqlite.txt",),
    "pygame-ce": ("pygame-ce.txt", "LGPL-2.1.txt"),
    "pyside6-addons": _QT,
    "pyside6-essentials": _QT,
    "rjieba": ("rjieba.txt",),
    "shiboken6": _QT,
}
# A DLL inside a wheel is often someone else's work, so each needs an entry. No text means that the wheel's
# own terms cover it, or for Microsoft's runtime those of vc14_runtime.
_DLLS_IN_WHEELS = {
    "*/msvcp140*.dll": (),
    "numpy.libs/libscipy_openblas*.dll": (),
    "PySide6/*.dll": (),
    "shiboken6/shiboken6.*.dll": (),
    "pywin32_system32/*.dll": (),
    "pygame/SDL2*.dll": ("sdl.txt",),
}
_PREFACE = (
    "Nana Story comes with the software below. Each part stays under its own terms, which follow the list."
)


@dataclass(frozen=True)
class Notice:
    title: str
    texts: tuple[Path, ...]


def notice(component: Component, shipped: Iterable[str], *, is_wheel: bool) -> Notice:
    names = list(_SUPPLIED.get(component.name, ()))
    if not names and not component.licences:
        raise BuildError(f"{component.name} has no licence text. Add one to packaging/windows/notices.py.")
    for file in shipped:
        if is_wheel and file_name(file).endswith((".dll", ".exe", ".ttf", ".otf")):
            entries = [texts for pattern, texts in _DLLS_IN_WHEELS.items() if fnmatchcase(file, pattern)]
            if not entries:
                raise BuildError(
                    f"The licence of {file} is not known. Add it to packaging/windows/notices.py."
                )
            names += entries[0]
    supplied = (_TEXTS / name for name in dict.fromkeys(names))
    return Notice(f"{component.name} {component.version}", (*component.licences, *supplied))


def document(notices: Iterable[Notice]) -> str:
    ordered = sorted(notices, key=lambda each: each.title.lower())
    parts = [_PREFACE, "\n".join(f"  {each.title}" for each in ordered)]
    printed_under: dict[str, str] = {}
    for each in ordered:
        parts.append(f"{'=' * 78}\n{each.title}\n{'=' * 78}")
        for path in each.texts:
            text = _read(path)
            parts.append(f"{path.name}: as under {printed_under[text]}." if text in printed_under else text)
            printed_under.setdefault(text, each.title)
    return "\n\n".join(parts) + "\n"


def _read(path: Path) -> str:
    content = path.read_bytes() if path.is_file() else b""
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("cp1252")
    if not text.strip():
        raise BuildError(f"The licence text {path} is missing or empty.")
    return "\n".join(text.splitlines()).strip("\n")
