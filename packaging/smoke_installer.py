"""On a Windows build machine: install SETUP, play, open and close the window, and uninstall."""

import argparse
import ctypes
import subprocess
import tempfile
from pathlib import Path

from trial_player import TITLE, script_input, script_replies, turns
from virtual_screen import PATIENCE, expect, wait_for

_SILENT = ("/VERYSILENT", "/SUPPRESSMSGBOXES")
_WM_CLOSE = 0x10


def open_and_close(game: Path, data_dir: Path) -> None:
    user32 = ctypes.CDLL("user32")
    with subprocess.Popen([game, "--data-dir", data_dir]) as process:
        try:
            window = wait_for(lambda: user32.FindWindowW(None, TITLE), "the window opens")
            wait_for(lambda: user32.IsWindowVisible(window), "the window is shown")
            user32.PostMessageW(window, _WM_CLOSE, 0, 0)
            # A page or box that reports a failed start has the same title, but exits with 1.
            expect(process.wait(PATIENCE) == 0, "the game exits cleanly")
        finally:
            process.kill()


def smoke(setup: Path, scratch: Path) -> None:
    folder, data_dir = scratch / "游戏 目录", scratch / "我的 故事"
    subprocess.run([setup, *_SILENT, f"/DIR={folder}"], check=True)
    console = folder / "nana-story.exe"
    requests = script_input({"do": "new", "pack": "nana", "lang": "zh-CN"}, {"do": "say", "text": "你好"})
    command = [str(console), "script", "--data-dir", str(data_dir)]
    script_replies(subprocess.check_output(command, input=requests, encoding="utf-8"))
    open_and_close(folder / "NanaStory.exe", data_dir)
    # For the record only: a build machine has no sound card.
    subprocess.run([console, "doctor", "--data-dir", data_dir], check=False)
    subprocess.run([folder / "unins000.exe", *_SILENT], check=True)
    wait_for(lambda: not folder.exists(), "the game's folder is removed")
    expect(len(turns(data_dir)) == 2, "the save holds the opening and the turn")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("setup", type=Path, metavar="SETUP")
    with tempfile.TemporaryDirectory() as temporary:
        smoke(parser.parse_args().setup.resolve(), Path(temporary))
    print("The installed game played.")
