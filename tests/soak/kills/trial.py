"""Holds what a kill leaves against a rehearsal of the same steps in which nothing was killed."""

import math
import re
import shutil
from collections import Counter
from unittest.mock import patch

from engine.keeping import BackupWatch
from engine.tools import check_health
from tests.soak.kills.contents import contents, differences, own
from tests.soak.kills.killing import kill_in
from tests.soak.kills.session import Session

_MOST_STEPS_BEFORE = 2
_KILLED_AGAIN = 0.25
_NO_FAULT = {"backups.none"}
_BELONGS = re.compile(
    r"data/(stories\.sqlite3|in-use\.lock|audit\.log|settings\.json(\.bak)?"
    r"|backups/\d+-\w+-\w+-\w+\.sqlite3|damaged/stories-\w+-\d\.sqlite3(-wal|-shm)?)|out/[^.].*"
)


class Trial:
    def __init__(self, scenario, scratch):
        self.scenario, self._scratch = scenario, scratch
        self.killed = scratch / "killed"
        self._homes = [scratch / str(index) for index in range(len(scenario.steps) + 1)]
        """Before each step, and after the last."""
        self._seconds = [math.inf] * len(scenario.steps)
        self._rehearse()
        self._held = [contents(home, after_a_kill=False) for home in self._homes]
        self._faults = [_faults_in(home) for home in self._homes]
        assert not self._faults[-1], f"{scenario.name} ends unhealthy with no kill: {self._faults[-1]}"

    def run(self, index, dice):
        """One kill, and sometimes another while the game recovers. Returns counts of how they fell."""
        first = max(0, index - dice.randint(0, _MOST_STEPS_BEFORE))
        home, counts = _copy(self._homes[first], self.killed), Counter()
        for restarts in range(2):
            kill = kill_in(self.scenario, home, first, index, dice.random() * self._seconds[index], restarts)
            # The aim creeps up until it overshoots, so that it reaches the step's end on any machine.
            self._seconds[index] = self._seconds[index] * 1.05 if kill.in_flight else kill.after_seconds
            is_done = self._examine(home, index, acknowledged=not kill.in_flight)
            self._recover(_copy(home, self._scratch / "recovered"), index, restarts + 1, is_done)
            counts.update(
                kills=1,
                in_flight=kill.in_flight,
                in_a_transaction=kill.in_a_transaction,
                took_effect=kill.in_flight and is_done,
                in_recovery=restarts,
            )
            if is_done or dice.random() > _KILLED_AGAIN:
                break
            first = index
        return counts

    def _rehearse(self):
        (self._homes[0] / "out").mkdir(parents=True)
        with Session(self._homes[0]) as session:
            self.scenario.prepare(session)
        for index, step in enumerate(self.scenario.steps):
            home = shutil.copytree(self._homes[index], self._homes[index + 1])
            with Session(home) as session:
                session.get_ready(self.scenario, index)
                session.take(self.scenario, index)
            step.holds(home)
            if self.scenario.kind != "backups":
                # Each would be verified again after every kill.
                for backup in sorted(home.glob("data/backups/*-routine-*"))[:-1]:
                    backup.unlink()

    def _examine(self, home, index, *, acknowledged):
        """Before the game has touched it. Returns whether the step has taken effect."""
        step = self.scenario.steps[index]
        found, (before, after) = (
            own(contents(home, after_a_kill=True)),
            map(own, self._held[index : index + 2]),
        )
        if acknowledged:
            assert found == after, f"What was acknowledged is lost, in {differences(found, after)}."
        elif not step.in_parts:
            assert found in (before, after), (
                f"It is half there: changed in {differences(found, before)}, "
                f"but unfinished in {differences(found, after)}."
            )
        is_done = acknowledged or before != found == after
        faults = _faults_in(home) - (set() if is_done else self._faults[index])
        assert not faults, f"The health checks find {faults}."
        if is_done:
            step.holds(home)
        return is_done

    def _recover(self, home, index, restarts, is_done):
        # Two more backups a time would be a third of the run's cost. The killed games do make theirs.
        with patch.object(BackupWatch, "_watch"), Session(home, restarts) as session:
            session.get_ready(self.scenario, index)
            if not is_done:
                session.take(self.scenario, index)
            if self.scenario.resumes:
                session.wait_for_jobs()
            unlike = differences(contents(home, after_a_kill=False), self._held[index + 1])
            assert not unlike, f"Carried to its end, it differs from a run with no kill in {unlike}."
            self.scenario.steps[index].holds(home)
            _play_on(session)
        assert not (litter := _litter_in(home)), f"Litter stays: {[path.name for path in litter]}."


def _copy(home, target):
    shutil.rmtree(target, ignore_errors=True)
    return shutil.copytree(home, target)


def _play_on(session):
    player = session.player
    player.use_model(None)
    player.use_embedder(None)
    stories = player.stories()
    view = player.open(stories[0].id) if stories else player.orchard()
    if view.ending:
        view = player.rewind(view.parent)
    assert player.say("Good evening.").node != view.node


def _faults_in(home):
    return {f"{each.subject}.{each.what}" for each in check_health(home / "data") if not each.ok} - _NO_FAULT


def _litter_in(home):
    files = (path for path in home.rglob("*") if path.is_file())
    return [path for path in files if not _BELONGS.fullmatch(path.relative_to(home).as_posix())]
