"""One run, in the process that `__main__` has set apart.

Nine tenths are in one window, which is watched for leaks. In the rest the monkey quits and launches again.
"""

import asyncio
import gc
import os
import pkgutil
import random
import sys
import time
from collections import Counter
from functools import partial
from importlib import import_module
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

import app.window
from app.settings import Connection, Settings, save_settings
from app.window.allocator import return_large_blocks
from app.window.launch import event_loop
from app.window.sheets.overlay import Overlay
from app.window.sheets.sheet import Sheet
from engine.health import check_health
from tests.app.window import player as driving
from tests.soak.monkey import fence
from tests.soak.monkey.computer import Computer
from tests.soak.monkey.desk import PATIENCE_SECONDS, Desk, Doorstop
from tests.soak.monkey.downloads import Downloads
from tests.soak.monkey.faults import Faults
from tests.soak.monkey.flaky_model import FlakyModel
from tests.soak.monkey.hands import Hands, Lost
from tests.soak.monkey.journal import ENDED, Journal
from tests.soak.monkey.leaks import FEWEST_COUNTS, Leaks
from tests.soak.monkey.outings import Outings
from tests.soak.monkey.whims import SIZES, Whims

_CHECK_EVERY, _LONGEST_SHORT_LIFE = 500, 600


class Session:
    def __init__(self, loop, home, seed, patch):
        self.dice = dice = random.Random(seed)
        self.tally, self.seen = Counter(), Counter()
        self.journal, self.leaks = Journal(home), Leaks()
        self.faults = Faults(seed, self.journal)
        self.model = model = FlakyModel(seed, self._count)
        fence.refuse_other_servers(patch, model.url, partial(self._count, "requests refused at the fence"))
        self.computer = computer = Computer(patch, home, model.url, self._count)
        computer.slow_down(patch, loop)
        fence.forbid_the_rest(model.url, home, lambda what: self.faults.add(f"Stopped at the fence: {what}"))
        patch.setattr(driving, "open_window", partial(driving.open_window, clock=computer.clock))
        self.desk = desk = Desk(loop, home / "data")
        self.hands, downloads = Hands(desk, dice, self.journal, model, self.seen), Downloads(home, dice)
        self.whims = Whims(desk, self.hands, dice, computer, downloads)
        self.outings = Outings(desk, self.hands, dice, downloads, model.url)
        connections = {"other": Connection(url=model.url, model="mock")}
        settings = Settings(
            text_speed="instant",
            reduced_motion=True,
            storyteller="model",
            source="other",
            connections=connections,
        )
        save_settings(desk.data_dir, settings)
        self._next_check = _CHECK_EVERY

    def run(self, actions):
        self.faults.listen(self.desk.loop)
        self._live(actions * 9 // 10, is_long=True)
        if grown := self.leaks.grown():
            self.faults.add(f"Leaked: {grown}")
        self._check_the_save()
        while self.journal.count < actions:
            self._live(min(actions, self.journal.count + self.dice.randint(1, _LONGEST_SHORT_LIFE)))
        self._check_the_save()

    def _count(self, what):
        self.tally[what] += 1

    def _live(self, last_action, *, is_long=False):
        desk = self.desk
        self.journal.remark("launch")
        desk.launch(language=self.dice.choice(["en", "zh-CN"]))
        self._count("launches")
        window = desk.window
        window.resize(*SIZES[0])
        window.play.turns.committed.connect(self._count_turn)
        window.play.turns.failed.connect(lambda error: self._count(f"turns failed: {error.code}"))
        if is_long:
            window.installEventFilter(doorstop := Doorstop())
        while self.journal.count < last_action and not window.closed.is_set():
            if self.journal.count >= self._next_check:
                self._check(for_leaks=is_long)
            self._wander(last_action)
        if is_long:
            window.removeEventFilter(doorstop)
        self._quit()

    def _count_turn(self, view):
        self._count("turns committed")
        for kind, is_so in (
            ("by the model", self.desk.window.game.model),
            ("in daily life", view.presence),
            ("in company", sum(each.present for each in view.company) > 1),
            ("to an ending", view.ending),
            (f"in {view.lang}", True),
        ):
            self.tally[f"turns committed {kind}"] += bool(is_so)

    def _wander(self, last_action):
        dice, plans = self.dice, self.outings.weights
        self.hands.haste = dice.choice([0, 0, 0, 0.1])
        (outing,) = dice.choices(list(plans), plans.values())
        self._count("outings finished" if self._try(outing) else f"outings given up: {outing.__name__}")
        aim = self.desk.screen
        self.hands.haste = dice.choice([0.05, 0.3, 0.6, 0.9])
        self.computer.is_sluggish = self.hands.haste > 0.5
        until = min(last_action, self.journal.count + dice.randint(5, 50))
        while self.journal.count < until and not self.desk.window.closed.is_set():
            self._try(self.whims.act)
            # Most ways lead back to the story, which would get most of the attention.
            if aim != self.desk.screen == "PlayScreen" and dice.random() < 0.25:
                break
        self.computer.is_sluggish = False

    def _try(self, actions):
        """PySide hands an event handler's exception to whoever sent the event."""
        try:
            actions()
        except Lost:
            return False
        except Exception as error:
            self.faults.raised(error)
            return False
        return True

    def _quit(self):
        """As the end of a desktop session does it: whatever is under way, and whatever is unsaved."""
        self.journal.remark("quit")
        self.desk.window.closed.set()
        self.desk.quit()

    def _check_the_save(self):
        for finding in check_health(self.desk.data_dir):
            if finding.level == "failure":
                self.faults.add(f"Unhealthy: {finding.subject}.{finding.what}", finding)

    def _check(self, *, for_leaks):
        self._next_check += _CHECK_EVERY
        self.journal.remark("the model behaves")
        self.model.behaves, self.hands.haste = True, 0
        self.model.release()
        try:
            self._commit_a_line()
            self._count("checks that input works")
            if for_leaks:
                self.outings.to_the_title()
                self._settle()
                print(f"{self.journal.count:>7}", self.leaks.count(self.desk.window, self.desk.loop))
        except Lost:
            if not self.desk.window.closed.is_set():
                self.faults.add(f"Stuck on {self.desk.screen}", self.desk.window.notice.paragraphs)
        self.model.behaves = False

    def _settle(self):
        desk = self.desk
        if not desk.wait(
            PATIENCE_SECONDS, lambda: desk.window.tasks.idle or QApplication.activeModalWidget()
        ):
            raise Lost

    def _commit_a_line(self):
        desk, hands, outings = self.desk, self.hands, self.outings
        # Files that were opened from outside take their turns as each page is closed.
        while True:
            self._settle()
            outings.back_out()
            if not desk.window.arrivals.waiting:
                break
            desk.wait(0.2)
        outings.to_a_story()
        hands.press("Esc", "Esc")
        self._settle()
        if desk.view.ending:
            outings.begin_a_story()
        line = f"Is it {self.journal.count} already?"
        hands.paste(line)
        # Enter first turns to a warning, or to an answer that she owes.
        for _ in range(8):
            hands.press("Return")
            self._settle()
            if desk.view.line == line or desk.view.ending:
                return
        raise Lost

    def report(self, cpu_seconds):
        actions = self.journal.count
        print(f"\n{actions:,} actions, {1000 * cpu_seconds / actions:.0f} ms of CPU each")
        print(f"{len(self.whims.touched)} different controls and shortcuts were tried")
        print("Actions on each screen:", ", ".join(f"{name} {n}" for name, n in self.seen.most_common()))
        print("Never seen:", ", ".join(sorted(_pages() - self.seen.keys())) or "none")
        for what, count in sorted(self.tally.items()):
            print(f"{count:>7} {what}")
        if len(self.leaks.counts) < FEWEST_COUNTS:
            print("The run was too short to judge leaks.")
        else:
            print("More objects than after the warm-up:", self.leaks.commonest_newcomers())
        for kind, count in self.faults.counts.items():
            print(f"FAULT {count} times: {kind}")


def _pages():
    """The names of all sheets and overlays, but for those that only serve as bases."""
    for module in pkgutil.walk_packages(app.window.__path__, "app.window."):
        import_module(module.name)

    def leaves(kind):
        return {name for each in kind.__subclasses__() for name in leaves(each)} or {kind.__name__}

    return leaves(Sheet) | leaves(Overlay)


def main(seed, actions):
    return_large_blocks()
    application = QApplication(["nana-story"])
    application.setStyle("Fusion")
    gc.set_threshold(700, 10, 200)  # As in the game, where full collections are rare.
    # The fakes are never taken away, so that no straggling thread meets the real thing.
    with event_loop(application) as loop:
        asyncio._set_running_loop(loop)
        session = Session(loop, Path(os.environ["HOME"]), seed, pytest.MonkeyPatch())
        started = time.process_time()
        try:
            session.run(actions)
        except Exception as error:
            session.faults.raised(error)
        finally:
            session.model.close()
            asyncio._set_running_loop(None)
    session.report(time.process_time() - started)
    session.journal.remark(ENDED)
    return bool(session.faults.counts)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
