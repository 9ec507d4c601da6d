"""Show that the wheel, and an install from git, each run the game outside the checkout. For Linux."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from build_tools import BUILD
from launcher import CHECKOUT
from setup_console import say
from trial_player import close_window, say_in_window, script_input, script_replies, turns
from virtual_screen import PATIENCE, Screen, TrialError, expect, virtual_screen


def install(folder: Path, name: str) -> Path:
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    pip = [str(folder / "venv/bin/pip"), "--quiet", "--disable-pip-version-check"]
    source = f"git+{CHECKOUT.as_uri()}"
    if name == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT], check=True)
        source = str(next(folder.glob("*.whl")))
    pins = CHECKOUT / "packaging/requirements.txt"
    subprocess.run([*pip, "install", "--constraint", pins, source], cwd=folder, check=True)
    return folder / "venv/bin/nana-story"


def play(game: Path, folder: Path, screen: Screen, name: str) -> None:
    variables = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "DISPLAY": screen.display,
        "LC_ALL": "C.UTF-8",
    }
    data_dir = folder / ".local/share/NanaStory"

    def output(*arguments: str, given: str = "") -> str:
        return subprocess.check_output([game, *arguments], input=given, env=variables, cwd=folder, text=True)

    requests = script_input({"do": "new", "pack": "nana", "lang": "en"}, {"do": "say", "text": "Hello."})
    expect(script_replies(output("script", given=requests))[1]["view"]["beats"], "Nana answers the script")
    output("pack", "new", "starter")
    expect((folder / "starter/pack.yaml").exists(), "a starter pack is written")

    with subprocess.Popen([game], env=variables, cwd=folder) as window:
        try:
            say_in_window(screen, data_dir, "May I sit by the stove?", name)
            close_window(screen)
            expect(window.wait(PATIENCE) == 0, "the game exits cleanly")
        except TrialError:
            screen.photograph("failure")
            raise
        finally:
            window.kill()
    expect(len(turns(data_dir)) == 3, "the window went on with the script's story")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    shots = BUILD / "wheel-trial"
    try:
        with virtual_screen(shots) as screen:
            for name in ("wheel", "git"):
                say(f"==> From {name}")
                with tempfile.TemporaryDirectory(prefix="nana-") as folder:
                    play(install(Path(folder), name), Path(folder), screen, name)
    except (TrialError, subprocess.SubprocessError) as error:
        sys.exit(f"The trial failed. {error} See {shots}")
    print(f"Both installs played. Screenshots: {shots}")


if __name__ == "__main__":
    main()
