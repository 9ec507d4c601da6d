import re

import pytest
from launcher import CHECKOUT
from windows import selection
from windows.steps import BuildError

QT_WHEEL = {
    "PySide6/__init__.py": set(),
    "PySide6/QtCore.pyd": {"qt6core.dll", "pyside6.abi3.dll"},
    "PySide6/QtCore.pyi": set(),
    "PySide6/QtGui.pyd": {"qt6gui.dll"},
    "PySide6/QtMultimedia.pyd": {"qt6multimedia.dll"},
    "PySide6/Qt6Multimedia.dll": {"qt6network.dll", "avrt.dll"},
    "PySide6/avcodec-62.dll": set(),
    "PySide6/plugins/multimedia/ffmpegmediaplugin.dll": {"qt6multimedia.dll", "avcodec-62.dll"},
    "PySide6/QtNetwork.pyd": {"qt6network.dll"},
    "PySide6/QtSvg.pyd": {"qt6svg.dll"},
    "PySide6/pyside6.abi3.dll": set(),
    "PySide6/Qt6Core.dll": {"kernel32.dll"},
    "PySide6/Qt6Gui.dll": {"qt6core.dll"},
    "PySide6/Qt6Network.dll": {"qt6core.dll"},
    "PySide6/Qt6Svg.dll": {"qt6gui.dll"},
    "PySide6/designer.exe": set(),
    "PySide6/plugins/imageformats/qpdf.dll": {"qt6pdf.dll"},
    "PySide6/plugins/imageformats/qsvg.dll": {"qt6svg.dll"},
    "PySide6/plugins/imageformats/qtiff.dll": {"qt6gui.dll"},
    "PySide6/plugins/imageformats/qwebp.dll": {"qt6gui.dll"},
    "PySide6/plugins/platforms/qminimal.dll": {"qt6gui.dll"},
    "PySide6/plugins/platforms/qwindows.dll": {"qt6gui.dll"},
    "PySide6/translations/qtbase_de.qm": set(),
    "PySide6/translations/qtbase_zh_TW.qm": set(),
}


def shipped_of_qt(source):
    return {file.rpartition("/")[2] for file in selection.qt_files(QT_WHEEL, source, QT_WHEEL.get)}


def test_qt_is_cut_down_to_what_the_source_uses():
    assert shipped_of_qt("from PySide6.QtGui import QImage\nKINDS = ('WEBP', 'svg', 'PDF')") == {
        *("__init__.py", "QtGui.pyd", "Qt6Gui.dll", "Qt6Core.dll"),
        *("qwebp.dll", "qwindows.dll", "qtbase_zh_TW.qm"),
    }


@pytest.mark.parametrize(
    "line",
    [
        "from PySide6.QtNetwork import QLocalServer",
        "import PySide6.QtNetwork",
        "from PySide6 import QtCore, QtNetwork",
        "from PySide6 import (\n    QtCore,\n    QtNetwork,\n)",
    ],
)
def test_a_new_import_brings_its_module_and_dll(line):
    assert {"QtNetwork.pyd", "Qt6Network.dll", "Qt6Core.dll"} <= shipped_of_qt(line)


def test_a_module_that_the_wheel_lacks_stops_the_build():
    with pytest.raises(BuildError, match="QtPdf"):
        shipped_of_qt("from PySide6.QtPdf import QPdfDocument")


def test_audio_comes_without_ffmpeg():
    added = shipped_of_qt("from PySide6.QtMultimedia import QAudioSink") - shipped_of_qt("")
    assert added == {"QtMultimedia.pyd", "Qt6Multimedia.dll", "Qt6Network.dll", "Qt6Core.dll"}


def test_the_game_uses_no_part_of_numpy_that_is_left_out():
    unused = re.compile(rf"\b(?:np\.|numpy\.|numpy import .*)(?:{'|'.join(selection.UNUSED_NUMPY)})\b")
    sources = [*CHECKOUT.glob("app/**/*.py"), *CHECKOUT.glob("engine/**/*.py")]
    assert sources and [file for file in sources if unused.search(file.read_text(encoding="utf-8"))] == []


def test_a_dll_that_a_clean_windows_lacks_stops_the_build():
    imports = {"a/fast.pyd": {"kernel32.dll", "api-ms-win-crt-heap-l1-1-0.dll", "msvcp140.dll"}}
    with pytest.raises(BuildError, match=r":\na/fast\.pyd needs msvcp140\.dll$"):
        selection.require_dlls(imports, imports.get)
    imports["MSVCP140.dll"] = set()
    selection.require_dlls(imports, imports.get)


@pytest.mark.parametrize(
    ("wheel", "kept", "left_out"),
    [
        ("numpy", "numpy/fft/_pocketfft.py", "numpy/fft/tests/test_helper.py"),
        ("pygame-ce", "pygame/SDL2_mixer.dll", "pygame/SDL2_ttf.dll"),
        ("pywin32", "pywin32_system32/pythoncom311.dll", "win32/win32gui.pyd"),
        ("not-yet-a-dependency", "new/data.json", "new/__init__.pyi"),
    ],
)
def test_wheels_keep_what_the_game_needs(wheel, kept, left_out):
    assert selection.wheel_files(wheel, [kept, left_out]) == [kept]


def test_python_comes_without_its_tests_and_tools():
    kept = ["python311.dll", "pythonw.exe", "DLLs/_sqlite3.pyd", "Lib/unittest/mock.py"]
    left_out = ["python.pdb", "DLLs/_testcapi.pyd", "Lib/test/a.py", "Lib/tkinter/a.py", "include/Python.h"]
    assert selection.python_files(kept + left_out) == kept
