"""One player's whole time with the game, from a silent install to a silent uninstall."""

import shutil
import subprocess
from pathlib import Path

from launcher import CHECKOUT
from trial_player import SAVE, TITLE, column, say_in_window, say_on_stage, script_input, script_replies, turns
from virtual_screen import expect, wait_for

from windows.bundle import PACKAGES, RUNTIME
from windows.steps import step
from windows.trial.computer import EXTENSIONS, SILENT, Computer
from windows.trial.novels import step_into_novels
from windows.trial.reminding import hear_reminder, set_reminders, start_at_login
from windows.trial.speaking import expect_silence_explained, switch_speech_on
from windows.wine import on_drive_z

_TO_NANA, _BEFORE_UPGRADE, _AFTER_UPGRADE = "May I sit by the stove?", "Good morning.", "Where do swarms go?"
_AWKWARD_NAME = "果园 & 100%PATH% 'x'.nanapack"


def live_through(computer: Computer, setup: Path, newer_setup: Path, newer_version: str) -> None:
    computer.folder = computer.wine.drive_c / "游戏 目录/娜娜 Story"
    with step("Install silently"):
        _install(computer, setup)
    with step("Use the command line"):
        pack = _use_console(computer)
    with step("Step into a novel"):
        step_into_novels(computer)
    with step("Start from the shortcut and play a turn"):
        switch_speech_on(computer)
        game = computer.start_from_menu()
        say_in_window(computer.screen, computer.data_dir, _TO_NANA, "first")
    with step("Play on when speech cannot start"):
        expect_silence_explained(computer, game)
    with step("Double-click a pack while the game runs"):
        _import_pack(computer, pack)
        say_on_stage(computer.screen, computer.data_dir, _BEFORE_UPGRADE, "imported")
    with step("Upgrade"):
        _upgrade(computer, game, newer_setup, newer_version)
    with step("Hear a reminder that was set before the upgrade"):
        hear_reminder(computer)
    with step("Resume the story"):
        _resume(computer)
    with step("Uninstall silently"):
        start_at_login(computer)
        saved = (computer.data_dir / SAVE).read_bytes()
        computer.start_uninstaller(*SILENT)
        computer.expect_uninstalled()
        expect((computer.data_dir / SAVE).read_bytes() == saved, "the save is untouched")
        expect(len(turns(computer.data_dir)) == 5, "the save holds both openings and all three turns")


def _install(computer: Computer, setup: Path) -> None:
    computer.wine.run(on_drive_z(setup), *SILENT, "/LANG=en", f"/DIR={computer.spell(computer.folder)}")
    expect((computer.folder / "Third-party notices.txt").is_file(), "the notices are installed")
    expect(computer.associated() == list(EXTENSIONS), "the game's three kinds of file are associated")
    expect(
        not list(computer.home.glob("Desktop/*.lnk")), "there is no desktop shortcut unless it is asked for"
    )


def _use_console(computer: Computer) -> Path:
    source, pack = computer.home / "果园 source", computer.home / _AWKWARD_NAME
    shutil.copytree(CHECKOUT / "tests/packs/orchard", source)
    computer.console("pack", "build", computer.spell(source), "--turns", "100", "-o", computer.spell(pack))
    expect(pack.is_file(), "a pack is built under exactly the name given")
    computer.console("pack", "new", computer.spell(computer.home / "新的 pack"))

    # No file name can hold a double quote, so this one is read back from the refusal.
    quoted = 'a "b" \\"c\\" ^& %d%'
    refusal = computer.wine.call(computer.spell(computer.folder / "nana-story.exe"), "doctor", quoted)
    expect(refusal.returncode == 2 and quoted in refusal.stderr, f"quotes arrive whole in: {refusal.stderr}")

    requests = script_input({"do": "new", "pack": "nana", "lang": "zh-TW"}, {"do": "say", "text": "你好"})
    elsewhere = computer.spell(computer.home / "别的 数据")
    view = script_replies(computer.console("script", "--data-dir", elsewhere, given=requests))[1]["view"]
    expect(view["line"] == "你好" and view["beats"], "a turn is played in Traditional Chinese")
    return pack


def _import_pack(computer: Computer, pack: Path) -> None:
    screen = computer.screen
    second = computer.double_click(pack)
    wait_for(lambda: second.poll() is not None, "the second launch hands over and ends")
    expect(second.returncode == 0, f"the second launch exits with 0, not {second.returncode}")
    screen.focus(TITLE)

    def confirm() -> None:
        screen.photograph("import")
        screen.press("Return")

    wait_for(lambda: column(computer.data_dir, "SELECT id FROM stories")[1:], "its story begins", confirm)
    expect("orchard" in column(computer.data_dir, "SELECT id FROM packs"), "the pack is in")
    screen.photograph("imported")
    expect(len(screen.windows(TITLE)) == 1, "the running game took the file, and no second window opened")


def _upgrade(computer: Computer, game: subprocess.Popen[bytes], setup: Path, version: str) -> None:
    stale = computer.folder / RUNTIME / PACKAGES / "app/only_in_the_older_version.py"
    stale.touch()
    refused = computer.wine.call(on_drive_z(setup), *SILENT)
    expect(refused.returncode != 0 and stale.exists(), "Setup changes nothing while the game runs")
    expect(game.poll() is None, "the game is left running")
    computer.close_game(game)
    set_reminders(computer)

    computer.wine.run(on_drive_z(setup), *SILENT)
    expect(not stale.exists(), "the older version's files are gone")
    expect([path.name for path in computer.folder.glob(f"{RUNTIME}*")] == [RUNTIME], "one version is left")
    listed = computer.listed_programs()
    expect(listed.count("DisplayVersion") == 1 and version in listed, f"Windows lists only {version}")


def _resume(computer: Computer) -> None:
    earlier = turns(computer.data_dir)
    game = computer.start_from_menu()
    say_in_window(computer.screen, computer.data_dir, _AFTER_UPGRADE, "resumed")
    computer.close_game(game)
    expect(turns(computer.data_dir)[:-1] == earlier, "the earlier turns are as they were")

    first, second = column(computer.data_dir, "SELECT story FROM nodes WHERE parent IS NULL ORDER BY id")
    parent = str(column(computer.data_dir, "SELECT parent FROM nodes ORDER BY id")[-1])
    requests = script_input(
        {"do": "open", "story": first}, {"do": "open", "story": second}, {"do": "peek", "node": parent}
    )
    lines = [reply["view"]["line"] for reply in script_replies(computer.console("script", given=requests))]
    expect(lines == [_TO_NANA, _AFTER_UPGRADE, _BEFORE_UPGRADE], f"both stories are whole, not {lines}")
    print(computer.wine.call(computer.spell(computer.folder / "nana-story.exe"), "doctor").stdout)
