"""The trial's Windows computer: where things are on it, and what a player can do there."""

import json
import subprocess
from pathlib import Path

from trial_player import TITLE, close_window
from virtual_screen import Screen, expect, wait_for

from windows.bundle import RUNTIME
from windows.wine import Wine, on_drive_z

SILENT = ("/VERYSILENT", "/SUPPRESSMSGBOXES")
EXTENSIONS = (".nanapack", ".nanastory", ".nanabackup")


class Computer:
    def __init__(self, wine: Wine, screen: Screen, bundle: Path) -> None:
        self.wine, self.screen = wine, screen
        self._python = on_drive_z(bundle / RUNTIME / "python.exe")
        self.home = next(path for path in (wine.drive_c / "users").iterdir() if path.name != "Public")
        self.data_dir = self.home / "AppData/Local/NanaStory"
        self.start_menu = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        self.folder = self.home / "AppData/Local/Programs/Nana Story"

    def spell(self, path: Path) -> str:
        return "C:\\" + str(path.relative_to(self.wine.drive_c)).replace("/", "\\")

    def console(self, *arguments: str, given: str = "") -> str:
        return self.wine.run(self.spell(self.folder / "nana-story.exe"), *arguments, given=given)

    def shortcut_target(self, shortcut: Path) -> str:
        expect(shortcut.is_file(), f"{shortcut.name} is in {shortcut.parent.name}")
        reader = on_drive_z(Path(__file__).with_name("shortcut.py"))
        return str(json.loads(self.wine.run(self._python, reader, self.spell(shortcut))))

    def start_from_menu(self) -> subprocess.Popen[bytes]:
        target = self.shortcut_target(self.start_menu / f"{TITLE}.lnk")
        expect(target == self.spell(self.folder / "NanaStory.exe"), f"{target} is the installed game")
        return self.wine.start(target)

    def double_click(self, file: Path) -> subprocess.Popen[bytes]:
        opener = on_drive_z(Path(__file__).with_name("double_click.py"))
        return self.wine.start(self._python, opener, self.spell(file))

    def close_game(self, game: subprocess.Popen[bytes]) -> None:
        close_window(self.screen)
        wait_for(lambda: game.poll() is not None, "the game's process ends")
        expect(game.returncode == 0, f"the game exits with 0, not {game.returncode}")

    def associated(self) -> list[str]:
        key = r"HKCU\Software\Classes"
        return [
            each for each in EXTENSIONS if self.wine.call("reg", "query", f"{key}\\{each}").returncode == 0
        ]

    def listed_programs(self) -> str:
        key = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall"
        return self.wine.call("reg", "query", key, "/s").stdout

    def login_entries(self) -> str:
        return self.wine.call("reg", "query", r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run").stdout

    def start_uninstaller(self, *flags: str) -> None:
        self.wine.start(self.spell(self.folder / "unins000.exe"), *flags)

    def expect_uninstalled(self) -> None:
        # The uninstaller goes on in a copy of itself, so there is no process to wait for.
        wait_for(lambda: not self.folder.exists(), "the game's folder is removed")
        expect(not self.associated(), "no file association is left")
        expect("unins000" not in self.listed_programs(), "Windows no longer lists the game")
        expect("NanaStory.exe" not in self.login_entries(), "nothing is left to start at login")
        shortcuts = [*self.start_menu.glob("*.lnk"), *self.home.glob("Desktop/*.lnk")]
        expect(not shortcuts, f"no shortcut is left, but there are {shortcuts}")
