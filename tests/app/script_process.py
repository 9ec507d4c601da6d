import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def nana_story(*arguments):
    return [sys.executable, "-m", "app", *map(str, arguments)]


def run_script(data_dir, commands, *flags, env=None):
    """A command given as bytes is sent as it is."""
    lines = [line if isinstance(line, bytes) else json.dumps(line).encode() + b"\n" for line in commands]
    command = nana_story("script", "--data-dir", data_dir, *flags)
    done = subprocess.run(command, input=b"".join(lines), capture_output=True, cwd=ROOT, env=env, check=True)
    assert done.stderr == b""
    return [json.loads(line) for line in done.stdout.splitlines()]
