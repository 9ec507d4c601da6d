"""What the tests do in other processes."""

import multiprocessing
import os
import signal
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path

from sqlalchemy import Engine, event

from engine import keeping
from engine.errors import GameError
from engine.files import SAVE_FILE
from engine.remembering import catching_up
from engine.store import files
from tests.engine.store.folders import BEES, folder_at
from tests.player import Player

PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
PROCESSES.set_forkserver_preload([__name__, "alembic.command", "alembic.config"])
_NOBODY = 65534


def start(data_dir):
    with Player(data_dir) as player:
        return len(player.stories())


def open_slowly(data_dir):
    catching_up.TURNS_AT_ONCE = 2
    with Player(data_dir) as player:
        player.open(BEES)


ACTIONS = {
    "start": start,
    "open_slowly": open_slowly,
    "back_up": lambda data_dir: folder_at(data_dir).back_up(),
    "export": lambda data_dir: folder_at(data_dir).export(data_dir.parent / "out" / "new.zip", b""),
    "restore": lambda data_dir: folder_at(data_dir).restore(data_dir.parent / "export.zip"),
    "erase": lambda data_dir: folder_at(data_dir).erase(BEES),
    "mend": lambda data_dir: folder_at(data_dir).mend(),
    "wipe": lambda data_dir: folder_at(data_dir).wipe(()),
}


def elsewhere(work, *arguments):
    with ProcessPoolExecutor(1, PROCESSES) as pool:
        return pool.submit(work, *arguments).result(120)


def code_of(work, *arguments):
    try:
        work(*arguments)
    except GameError as error:
        return error.code
    return "done"


def attempt(action, data_dir):
    return code_of(ACTIONS[action], data_dir)


def was_killed(action, data_dir, step):
    child = PROCESSES.Process(target=_die_at, args=(action, data_dir, step))
    child.start()
    child.join(120)
    assert child.exitcode in (0, -9, signal.SIGTERM)
    return child.exitcode != 0


def _die_at(action, data_dir, step):
    """A step is a change to the tables, or the moment before a file is renamed or removed."""
    steps = count()

    def take_step():
        if next(steps) == step:
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    def on_file(what, arguments):
        if what in ("os.rename", "os.remove") and Path(arguments[0]).exists():
            take_step()

    @event.listens_for(Engine, "after_cursor_execute")
    def on_statement(_connection, _cursor, statement, *_):
        if statement.split()[0] in ("ALTER", "CREATE", "DROP", "UPDATE"):
            take_step()

    sys.addaudithook(on_file)
    ACTIONS[action](data_dir)


def limit_files_to(size):
    """Writes past this size really fail, as they do on a full disk."""
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (size or resource.RLIM_INFINITY, resource.RLIM_INFINITY))


def attempt_without_room(action, data_dir, size):
    limit_files_to(size)
    return attempt(action, data_dir)


def open_without_room(data_dir):
    """How opening ends while the disk is full, and once it is not."""
    with Player(data_dir) as player:
        limit_files_to(files.with_logs(player.save_file)[1].stat().st_size + 6000)
        first = code_of(player.open, BEES)
        limit_files_to(None)
        return first, code_of(player.open, BEES)


def play_until_full(data_dir, room):
    """The code that ended it, the nodes that were acknowledged, and the state after one more."""
    with Player(data_dir) as player:
        played = [player.open(BEES).node]
        limit_files_to(files.with_logs(player.save_file)[1].stat().st_size + room)
        while (code := code_of(lambda: played.append(player.say("zxqv").node))) == "done":
            pass
        assert player.view().node == played[-1] == player.timeline()[-1].id
        limit_files_to(None)
        played.append(player.say("I kick a hive").node)
        return code, played, player.inspect().state_hash


def attempt_as_a_player(action, data_dir):
    """Root may write anywhere."""
    if os.getuid() == 0:
        os.setgid(_NOBODY)
        os.setuid(_NOBODY)
    return attempt(action, data_dir)


def give_to_a_player(top):
    for path in (top, *top.rglob("*")):
        with suppress(PermissionError):
            os.chown(path, _NOBODY, _NOBODY)


def start_together(data_dir, barrier):
    barrier.wait(60)
    start(data_dir)


def play_together(data_dir, story, barrier, played):
    keeping.CHECK_AFTER_SECONDS = keeping.BACKUP_EVERY_SECONDS = 0.01
    with Player(data_dir) as player:
        player.open(story)
        player.rewind(player.timeline()[0].id)
        barrier.wait(60)
        views = [player.say(f"zxqv {os.getpid()} {turn}") for turn in range(15)]
        barrier.wait(60)
        assert player.game.backup_troubles.empty()
    played.put([(story, view.node, view.line) for view in views])


def hold_open(data_dir, barrier):
    """Opens the folder, lets the other try what it will, and then plays."""
    with Player(data_dir) as player:
        player.open(BEES)
        player.run(player.game.keeper.back_up())
        for own in ("in-use.lock", SAVE_FILE):
            assert code_of(player.run, player.game.keeper.examine(data_dir / own)) == "bad_backup"
        barrier.wait(60)
        barrier.wait(60)
        player.say("I kick a hive")
