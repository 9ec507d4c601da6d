"""Set-up keeps off stdin and stdout, because `nana-story script` speaks JSON on them."""

import subprocess
import sys


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def run_step(command: list[str]) -> int:
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr)
