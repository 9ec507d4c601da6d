"""Runs each probe in a process of its own, which may abort or hang, and gathers the findings."""

import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from queue import SimpleQueue

from pydantic import ValidationError

from app.doctor.installation import ROOT
from app.doctor.probes import PROBES, Probe
from engine.view.health import Finding, Subject

_POLL_SECONDS, _LAST_WORDS_SECONDS = 0.05, 2
_NO_CONSOLE = 0
if sys.platform == "win32":
    _NO_CONSOLE = subprocess.CREATE_NO_WINDOW


class Examination:
    def __init__(self, data_dir: Path, known: Sequence[Finding] = ()) -> None:
        """What is `known` is not probed."""
        self._data_dir = data_dir.absolute()
        self._news: SimpleQueue[Finding | None] = SimpleQueue()
        self._stopping = threading.Event()
        for finding in known:
            self._news.put(finding)
        settled = {finding.subject for finding in known}
        names = [name for name, probe in PROBES.items() if not settled.issuperset(probe.subjects)]
        self._running = len(names)
        for name in names:
            threading.Thread(target=self._attend, args=[name], name=f"doctor-{name}").start()

    def next(self) -> Finding | None:
        """Blocks. None once every process has ended."""
        while self._running or not self._news.empty():
            if finding := self._news.get():
                return finding
            self._running -= 1
        return None

    def close(self) -> None:
        """Never blocks: the processes are ended in a moment."""
        self._stopping.set()

    def _attend(self, name: str) -> None:
        probe, heard = PROBES[name], set[Subject]()
        try:
            last_words = self._run(name, probe, heard)
        except OSError as error:
            last_words = str(error)
        for subject in probe.subjects:
            if subject not in heard and not self._stopping.is_set():
                self._news.put(probe.failed(subject, last_words))
        self._news.put(None)

    def _run(self, name: str, probe: Probe, heard: set[Subject]) -> str:
        """Returns the most telling line of whatever else it printed."""
        child = subprocess.Popen(
            [sys.executable, "-m", "app.doctor", name, self._data_dir],
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            creationflags=_NO_CONSOLE,
        )
        noise: list[str] = []

        def listen() -> None:
            assert child.stdout
            with child.stdout as lines:
                self._sort(lines, heard, noise)

        # Something that the child started may hold the pipe open for good.
        listener = threading.Thread(target=listen, daemon=True)
        listener.start()
        deadline = time.monotonic() + probe.patience
        while child.poll() is None and time.monotonic() < deadline and not self._stopping.wait(_POLL_SECONDS):
            pass
        hung = child.poll() is None
        child.kill()
        child.wait()
        listener.join(_LAST_WORDS_SECONDS)
        if hung:
            return f"No answer in {probe.patience:g} s."
        if any(line.startswith("Traceback") for line in noise):
            return noise[-1][:300]
        return " ".join(noise[:2])[:300] or f"Exit status {child.returncode}."

    def _sort(self, lines: Iterable[bytes], heard: set[Subject], noise: list[str]) -> None:
        for line in filter(bytes.strip, lines):
            try:
                finding = Finding.model_validate_json(line)
            except ValidationError:
                noise.append(line.decode(errors="replace").strip())
            else:
                heard.add(finding.subject)
                self._news.put(finding)
