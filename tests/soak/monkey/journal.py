"""Each action is on disk before it is taken, so the last ones outlive a crash."""

from collections import deque

JOURNAL, ENDED = "journal.txt", "The run ended."
_SHOWN = 25


def last_actions(path):
    path.touch()
    with path.open(encoding="utf-8") as lines:
        return "".join(deque(lines, _SHOWN)).rstrip()


class Journal:
    def __init__(self, home):
        self.count, self._path = 0, home / JOURNAL

    def add(self, screen, action):
        self.count += 1
        self.remark(f"{self.count:>7} {screen}: {action}")

    def remark(self, line):
        with self._path.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{line}\n")

    def last(self):
        return last_actions(self._path)
