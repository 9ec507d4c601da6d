"""The wizard and the uninstaller's box, worked with the keyboard in each language."""

import configparser
from pathlib import Path

from trial_player import SAVE, script_input, script_replies
from virtual_screen import expect, wait_for

from windows.steps import step
from windows.trial.computer import Computer
from windows.wine import on_drive_z
from windows.wizard import message_files

_INNO_TITLES = {
    "SetupWindowTitle": "Setup - %1",
    "UninstallAppFullTitle": "%1 Uninstall",
    "UninstallAppTitle": "Uninstall",
}


def _words(language: str) -> dict[str, str]:
    messages = configparser.ConfigParser(interpolation=None, delimiters="=")
    messages.read_string(message_files()[language])
    inno = {key.lower(): title for key, title in _INNO_TITLES.items()}
    return inno | dict(messages["Messages"]) | dict(messages["CustomMessages"])


def work_by_hand(computer: Computer, setup: Path) -> None:
    computer.folder = computer.home / "AppData/Local/Programs/Nana Story"
    for language, erase in (("en", False), ("en", True), ("zh_CN", False), ("zh_CN", True), ("zh_TW", False)):
        name = f"{language}-{'erase' if erase else 'keep'}"
        with step(f"The wizard and the uninstaller: {name}"):
            _install(computer, setup, language, name)
            script_replies(computer.console("script", given=script_input({"do": "new", "pack": "nana"})))
            _uninstall(computer, _words(language), name, erase=erase)


def _install(computer: Computer, setup: Path, language: str, name: str) -> None:
    screen, words = computer.screen, _words(language)
    wizard = computer.wine.start(on_drive_z(setup), f"/LANG={language}", "/LOG=C:\\wizard.log")
    screen.focus(words["setupwindowtitle"].replace("%1", words["gamename"]))
    for page, keys in (("welcome", ()), ("folder", ()), ("shortcuts", ("alt+d",))):
        screen.press(*keys)
        screen.photograph(f"{name}-{page}")
        screen.press("Return")
    log = computer.wine.drive_c / "wizard.log"
    wait_for(lambda: b"Need to restart Windows?" in log.read_bytes(), "the wizard reaches its last page")
    screen.photograph(f"{name}-finished")
    # Space clears the box that would start the game.
    screen.press("space", "Return")
    wait_for(lambda: wizard.poll() is not None, "the wizard closes")
    expect(wizard.returncode == 0, "the wizard succeeds")
    target = computer.shortcut_target(computer.home / f"Desktop/{words['gamename']}.lnk")
    expect(target == computer.spell(computer.folder / "NanaStory.exe"), "the desktop shortcut is the game's")


def _uninstall(computer: Computer, words: dict[str, str], name: str, *, erase: bool) -> None:
    screen = computer.screen
    title = words["uninstallappfulltitle"].replace("%1", words["gamename"])

    def answer(window: str, picture: str, key: str) -> None:
        shown = screen.focus(window)
        screen.photograph(f"{name}-{picture}")
        screen.press(key)
        wait_for(lambda: shown not in screen.windows(window), f"the {picture} closes")

    computer.start_uninstaller()
    if erase:
        screen.focus(words["storiestitle"])
        screen.press("alt+e")
    answer(words["storiestitle"], "box", "alt+n")
    if erase:
        answer(words["uninstallapptitle"], "warning", "alt+y")
    answer(title, "question", "alt+y")
    computer.expect_uninstalled()
    answer(title, "farewell", "Return")
    if erase:
        expect(not computer.data_dir.exists(), "the data folder is erased")
    else:
        expect((computer.data_dir / SAVE).is_file(), "the save is kept")
