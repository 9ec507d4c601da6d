import pytest
from windows import notices
from windows.components import read_wheels
from windows.steps import BuildError


def wheel(folder, name, files):
    info = f"{name}-1.0.dist-info"
    files = {path.replace("INFO", info): text for path, text in files.items()}
    files[f"{info}/METADATA"] = f"Name: {name}\nVersion: 1.0\n"
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in files)
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")


def notices_of(folder):
    return notices.document(notices.notice(each, each.files, is_wheel=True) for each in read_wheels(folder))


def test_each_wheel_is_listed_with_its_own_text(tmp_path):
    wheel(tmp_path, "apple", {"INFO/licenses/LICENSE": "© Apple growers"})
    wheel(tmp_path, "pear", {"INFO/COPYING": "Pear terms"})
    text = notices_of(tmp_path)
    assert "  apple 1.0\n  pear 1.0" in text
    assert text.index("© Apple growers") < text.rindex("pear 1.0") < text.index("Pear terms")


def test_qt_comes_under_the_lgpl_with_its_whole_text(tmp_path):
    for name in ("PySide6_Essentials", "shiboken6"):
        wheel(tmp_path, name, {"INFO/licenses/LicenseRef-Qt-Commercial.txt": "For paying customers"})
    text = notices_of(tmp_path)
    assert text.count("GNU LESSER GENERAL PUBLIC LICENSE") == text.count("GNU GENERAL PUBLIC LICENSE") == 1
    assert "LGPL-3.0.txt: as under pyside6-essentials 1.0" in text
    assert "paying customers" not in text


def test_sdl_is_credited_when_its_dll_is_shipped(tmp_path):
    wheel(tmp_path, "pygame_ce", {"pygame/SDL2.dll": ""})
    assert "Sam Lantinga" in notices_of(tmp_path)


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"apple.py": ""}, "apple has no licence text"),
        ({"INFO/LICENSE": "\n"}, "missing or empty"),
        ({"INFO/LICENSE": "Terms", "apple/libcore.dll": ""}, "apple/libcore.dll is not known"),
    ],
)
def test_a_missing_licence_stops_the_build(tmp_path, files, complaint):
    wheel(tmp_path, "apple", files)
    with pytest.raises(BuildError, match=complaint):
        notices_of(tmp_path)
