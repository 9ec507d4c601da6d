"""All the findings as one text, for the terminal or for someone else's eyes."""

import getpass
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from app.doctor.wording import SUBJECTS, tally, verdict, worded
from engine.view.health import Finding, Level

_TAGS: dict[Level, str] = {"ok": "ok", "warning": "warn", "failure": "FAIL"}
_INDENT = " " * 6


def as_text(findings: Sequence[Finding], tidy: Callable[[str], str] = str) -> str:
    ordered = sorted(findings, key=lambda finding: list(SUBJECTS).index(finding.subject))
    lines = [line for finding in ordered for line in _lines(finding, tidy)]
    return "\n".join([*lines, "", f"{verdict(findings)} ({tally(findings)})"])


def shareable(findings: Sequence[Finding]) -> str:
    """Without the home folder, the user's name or the title of any story."""
    return as_text([_untitled(finding) for finding in findings], _anonymous)


def _lines(finding: Finding, tidy: Callable[[str], str]) -> Iterator[str]:
    words = worded(finding, tidy)
    yield f"{_TAGS[finding.level]:4}  {words.subject}: {words.message}"
    yield from (_INDENT + line for line in (words.stories, words.detail) if line)
    if words.remedy:
        yield f"{_INDENT}-> {words.remedy}"


def _untitled(finding: Finding) -> Finding:
    return finding.model_copy(update={"titles": tuple(f"#{n + 1}" for n in range(len(finding.titles)))})


def _anonymous(text: str) -> str:
    names = set()
    with suppress(RuntimeError):
        home = Path.home()
        if home.name:
            names.add(home.name)
            spelled = r"[\\/]+".join(map(re.escape, re.split(r"[\\/]", str(home))))
            text = re.sub(rf"{spelled}(?!\w)", "~", text, flags=re.IGNORECASE)
    with suppress(OSError, KeyError, ImportError):
        names.add(getpass.getuser())
    for name in sorted(filter(None, names), key=len, reverse=True):
        text = re.sub(rf"(?<![a-z<]){re.escape(name)}(?![a-z])", "<user>", text, flags=re.IGNORECASE)
    return text
