"""Runs a target's cases, and gathers their faults by where they arose."""

import faulthandler
import gc
import sys
import threading
import time
import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.soak.fuzz.bench import Bench, Refused

ROOT = Path(__file__).parents[3]
_OURS = (str(ROOT / "engine"), str(ROOT / "app"))
_HUNG_SECONDS = 180
_SAMPLE_SECONDS = 0.03
_WAITING = ("wait", "select", "_wait_for_tstate_lock")
_ONLY_ONCE = ("_find_and_load", "_compile", "_built_in", "built_in_source", "built_in_loader")
"""Importing, compiling a pattern and reading the built-in packs cost the same for any input."""


class TooSlow(Exception):
    """With the place, and how slow."""


@dataclass(frozen=True)
class Target:
    prepare: Callable[[Bench], Callable[[Random], None]]
    """Gives what runs one case."""
    cases: int
    seconds: float = 0.5
    """Of CPU, for one line of our code in one case."""

    @property
    def name(self):
        return self.prepare.__name__


def _place(frames):
    """The innermost of the game's own."""
    ours = [(frame, line) for frame, line in frames if frame.f_code.co_filename.startswith(_OURS)]
    return f"{Path(ours[0][0].f_code.co_filename).relative_to(ROOT)}:{ours[0][1]}" if ours else None


class _Sampler(threading.Thread):
    """Charges CPU time to the line that each thread is on. A pattern holds the interpreter until it ends."""

    def __init__(self):
        super().__init__(daemon=True)
        self.spent, self.is_over = Counter(), threading.Event()
        self._collecting = self._collection_began = 0.0

    def _note_collection(self, phase, _details):
        if phase == "start":
            self._collection_began = time.process_time()
        else:
            self._collecting += time.process_time() - self._collection_began

    def run(self):
        gc.callbacks.append(self._note_collection)
        self._sample()
        gc.callbacks.remove(self._note_collection)

    def _sample(self):
        last = time.process_time()
        while not self.is_over.wait(_SAMPLE_SECONDS):
            now = time.process_time() - self._collecting
            passed, last = now - last, now
            for frame in sys._current_frames().values():
                frames = list(traceback.walk_stack(frame))
                is_waiting = frame.f_code.co_name in _WAITING
                is_loading = any(each.f_code.co_name in _ONLY_ONCE for each, _ in frames)
                if not (is_waiting or is_loading) and (place := _place(frames)):
                    self.spent[place] += passed


def _outcome(case, dice, bench, sampler, seconds):
    """The fault's kind and its account, if there is one."""
    sampler.spent = Counter()
    try:
        case(dice)
        bench.counts["accepted"] += 1
    except Refused:
        bench.counts["refused"] += 1
    except TooSlow as slow:
        return f"Slow at {slow.args[0]}", slow.args[1]
    except Exception as error:
        frames = list(traceback.walk_tb(error.__traceback__))[::-1]
        place = _place(frames) or f"{Path(frames[0][0].f_code.co_filename).name}:{frames[0][1]}"
        return f"{type(error).__name__} at {place}", "".join(traceback.format_exception(error))
    for place, spent in sampler.spent.copy().most_common(1):
        if spent > seconds:
            return f"Slow at {place}", f"{spent:.1f} s\n"
    return None


def run(target, seed, numbers, keep):
    """Prints each kind of fault once, keeps its input and account in `keep`, and returns how many kinds."""
    began, kinds, sampler = time.process_time(), set(), _Sampler()
    sampler.start()
    with TemporaryDirectory(prefix="fuzz-") as folder, Bench(Path(folder)) as bench:
        case = target.prepare(bench)
        for number in numbers:
            faulthandler.dump_traceback_later(_HUNG_SECONDS, exit=True)
            fault = _outcome(case, Random(f"{seed} {target.name} {number}"), bench, sampler, target.seconds)
            bench.counts["faults"] += bool(fault)
            if fault and fault[0] not in kinds:
                kinds.add(fault[0])
                stem = keep / f"{target.name}-{seed}-{number}"
                keep.mkdir(parents=True, exist_ok=True)
                stem.with_suffix(".input").write_bytes(bench.input)
                stem.with_suffix(".txt").write_text(fault[1], "utf-8", "backslashreplace")
                print(f"  {stem.name}: {fault[0]}: {fault[1].splitlines()[-1][:160]!a}", flush=True)
        faulthandler.cancel_dump_traceback_later()
        bench.verify_the_save()
    sampler.is_over.set()
    counts = ", ".join(f"{count:,} {what}" for what, count in sorted(bench.counts.items()))
    print(
        f"{target.name}: {len(numbers):,} cases in {time.process_time() - began:.0f} s; {counts}", flush=True
    )
    return len(kinds)
