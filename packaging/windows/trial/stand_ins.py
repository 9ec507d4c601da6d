"""Filling Wine's gaps in the trial's prefix, so that the shipped files run there unchanged."""

from pathlib import Path

from windows.binaries import compile_c, imported_functions
from windows.wine import Wine

_SOURCE = Path(__file__).with_name("stand_ins.c")
# Qt asks these about rare text encodings and the screen's colour profile, and can do without an answer.
_ALWAYS_FAILING = ("icuuc.dll", "mscms.dll")
_CLASS = r"HKLM\Software\Microsoft\WindowsRuntime\ActivatableClassId\Windows.UI.ViewManagement.UISettings"


def add_stand_ins(wine: Wine, bundle: Path) -> None:
    system, work = wine.drive_c / "windows/system32", wine.drive_c / "stand-ins"
    work.mkdir()
    _add_fonts(wine)
    wanted = [imported_functions(library) for library in bundle.rglob("*.dll")]
    sources = {
        f"{name}.dll": f"#define {name}\n{_SOURCE.read_text()}" for name in ("bcryptprimitives", "uisettings")
    }
    for library in _ALWAYS_FAILING:
        functions = sorted({function for imports in wanted for function in imports.get(library, ())})
        sources[library] = "".join(
            f"__declspec(dllexport) void *{name}() {{ return 0; }}\n" for name in functions
        )
    for library, source in sources.items():
        (work / f"{library}.c").write_text(source)
        compile_c("-shared", f"{library}.c", "-o", library, folder=work)
        (work / library).replace(system / library)
    wine.run(
        "reg", "add", _CLASS, "/v", "DllPath", "/d", r"C:\windows\system32\uisettings.dll", "/f", "/reg:64"
    )


def _add_fonts(wine: Wine) -> None:
    """Windows' Chinese fonts, and the fallback that gives its message boxes Chinese letters."""
    replacements = r"HKCU\Software\Wine\Fonts\Replacements"
    for name, script in (("Microsoft YaHei UI", "SC"), ("Microsoft JhengHei UI", "TC")):
        wine.run("reg", "add", replacements, "/v", name, "/d", f"Noto Sans CJK {script}", "/f")
    links = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\FontLink\SystemLink"
    fallback = ("/t", "REG_MULTI_SZ", "/d", "NotoSansCJK-Regular.ttc,Noto Sans CJK SC")
    wine.run("reg", "add", links, "/v", "Tahoma", *fallback, "/f", "/reg:64")
