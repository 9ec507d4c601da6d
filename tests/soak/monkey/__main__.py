"""Runs the monkey in a process and a home of its own, so that even a native crash is reported."""

import argparse
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.soak.monkey.journal import ENDED, JOURNAL, last_actions

_ROOT = Path(__file__).parents[3]


def environment(home):
    """Nothing is inherited, so no key, proxy, display, session bus or sound server is within reach."""
    (runtime := home / "runtime").mkdir(mode=0o700)
    return {
        "HOME": str(home),
        "TMPDIR": str(runtime),
        "XDG_RUNTIME_DIR": str(runtime),
        "LAPP_HOME": str(home / "lapp"),
        "LAPP_STATE_HOME": str(home / "lapp-state"),
        "LANG": "C.UTF-8",
        "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring",
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        "QT_QPA_PLATFORM": "offscreen",
        "SDL_AUDIODRIVER": "none",
        "PULSE_SERVER": f"unix:{runtime / 'no-sound-server'}",
    }


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak.monkey")
    parser.add_argument("--actions", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=random.randrange(1_000_000))
    options = parser.parse_args()
    print(f"Seed {options.seed}, {options.actions:,} actions", flush=True)
    with tempfile.TemporaryDirectory(prefix="monkey-") as folder:
        home = Path(folder)
        command = [sys.executable, "-uX", "faulthandler", "-m", "tests.soak.monkey.session"]
        command += [str(options.seed), str(options.actions)]
        status = subprocess.run(command, cwd=_ROOT, env=environment(home), check=False).returncode
        last = last_actions(home / JOURNAL)
        if status < 0 or not last.endswith(ENDED):
            print(f"FAULT The process died with status {status}, after:\n{last}")
            status = 1
    print(f"{'FAILED' if status else 'Passed'} with seed {options.seed}")
    return status


if __name__ == "__main__":
    sys.exit(main())
