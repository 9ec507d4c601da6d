import io
import json
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

from app import cli

ROOT = Path(__file__).parents[2]


def nana_story(*arguments):
    return [sys.executable, "-m", "app", *map(str, arguments)]


def run_script(data_dir, commands, *flags, env=()):
    """In this process, which saves seconds, and keeps no log. A command given as bytes is sent as it is."""
    given, printed = io.TextIOWrapper(io.BytesIO(_typed(commands))), io.TextIOWrapper(io.BytesIO())
    with (
        mock.patch.multiple(sys, stdin=given, stdout=printed, stderr=io.StringIO()),
        mock.patch.dict(os.environ, env),
        mock.patch.object(cli, "keep_log"),
        mock.patch("logging.Logger.error") as logged,
    ):
        assert cli.main(["script", "--data-dir", *map(str, (data_dir, *flags))]) == 0
        assert (sys.stderr.getvalue(), logged.mock_calls) == ("", [])
    return [json.loads(line) for line in printed.buffer.getvalue().splitlines()]


def run_script_apart(data_dir, commands, *flags, env=None):
    """In a process of its own."""
    command = nana_story("script", "--data-dir", data_dir, *flags)
    done = subprocess.run(command, input=_typed(commands), capture_output=True, cwd=ROOT, env=env, check=True)
    assert done.stderr == b""
    return [json.loads(line) for line in done.stdout.splitlines()]


def _typed(commands):
    return b"".join(
        each if isinstance(each, bytes) else json.dumps(each).encode() + b"\n" for each in commands
    )
