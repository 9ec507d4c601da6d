import re
from pathlib import Path

import pytest
from PIL import Image
from windows import inno, wizard
from windows.steps import BuildError

CHECKOUT = Path(__file__).resolve().parents[2]
SCRIPT = (CHECKOUT / "installer.iss").read_text(encoding="utf-8")


def messages(language):
    return dict(re.findall(r"^(\w+)=(.*)$", wizard.message_files()[language], re.MULTILINE))


@pytest.mark.parametrize("language", ["zh_CN", "zh_TW"])
def test_every_english_message_is_translated_with_its_blanks(language):
    def blanks(text):
        return set(re.findall(r"%\d|\[name[/a-z]*\]", text))

    translated = messages(language)
    for key, english in messages("en").items():
        assert blanks(translated[key]) == blanks(english), key


def test_the_script_uses_only_messages_that_exist():
    used = set(re.findall(r"(?:\{cm:|CustomMessage\(')(\w+)['}]", SCRIPT))
    used |= {f"FileKind_{kind}" for kind in re.findall(r'Kind = "(\w+)"', SCRIPT)}
    assert {"EraseStories", "FileKind_backup"} <= used <= messages("zh_CN").keys()


def test_traditional_chinese_is_a_language_of_its_own():
    traditional = messages("zh_TW")
    assert (traditional["LanguageName"], traditional["LanguageID"]) == ("繁體中文", "$0404")
    assert traditional["WizardSelectTasks"] == "捷徑"


def test_setup_waits_for_the_mutex_that_the_launcher_holds():
    mutex = re.search(r"^AppMutex=(.+)$", SCRIPT, re.MULTILINE)[1]
    assert f'L"{mutex}"' in (CHECKOUT / "packaging/windows/launcher.c").read_text(encoding="utf-8")


def test_every_file_that_the_script_names_is_prepared(tmp_path):
    wizard.prepare(tmp_path / "wizard")
    named = re.findall(r"\\wizard\\([\w*.-]+)", SCRIPT)
    assert named and all(list((tmp_path / "wizard").glob(name)) for name in named)
    with Image.open(tmp_path / "wizard/side-164.bmp") as picture:
        assert (picture.size, picture.mode) == ((164, 314), "RGB")


def test_inno_setup_is_found_where_it_installs_itself(tmp_path, monkeypatch):
    programs = tmp_path / "drive_c/Program Files (x86)"
    monkeypatch.setenv("WINEPREFIX", str(tmp_path))
    for name in ("PROGRAMFILES(X86)", "PROGRAMFILES", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(programs))
    with pytest.raises(BuildError, match="--iscc"):
        inno.installed_compiler()
    (programs / "Inno Setup 6").mkdir(parents=True)
    (programs / "Inno Setup 6/ISCC.exe").touch()
    assert inno.installed_compiler() == programs / "Inno Setup 6/ISCC.exe"
