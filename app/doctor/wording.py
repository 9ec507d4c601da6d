"""Puts findings into words, in the interface's language."""

import sys
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.doctor.installation import command, installation
from app.doctor.phrases import OF_ANY_SUBJECT, PHRASES
from app.doctor.remedies import Remedy
from app.translations import phrase, tr
from engine.view.health import Finding, Subject

SUBJECTS: dict[Subject, str] = {
    "runtime": phrase("Runtime"),
    "folder": phrase("Data folder"),
    "settings": phrase("Settings"),
    "save": phrase("Saves"),
    "turns": phrase("Saved turns"),
    "checkpoints": phrase("Checkpoints"),
    "packs": phrase("Packs"),
    "search": phrase("Search index"),
    "backups": phrase("Backups"),
    "window": phrase("Window"),
    "fonts": phrase("System fonts"),
    "sound": phrase("Sound"),
    "speech": phrase("Speech"),
    "keys": phrase("Credential store"),
}
_MOST_TITLES, _LONGEST = 20, 600


class Words(NamedTuple):
    subject: str
    message: str
    stories: str
    detail: str
    remedy: str


def worded(finding: Finding, tidy: Callable[[str], str] = str) -> Words:
    """`tidy` is given all text that is not our own."""
    message, remedy = PHRASES.get(f"{finding.subject}.{finding.what}") or OF_ANY_SUBJECT[finding.what]
    values = {name: _shown(name, value, tidy) for name, value in finding.values.items()}
    remedy = _fitting(remedy)
    if "{command}" in remedy:
        values["command"] = tidy(command())
    titles = [tr("“{title}”", title=_one_line(title)) for title in finding.titles[:_MOST_TITLES]]
    listed = ", ".join(titles + ["…"] * (len(finding.titles) > _MOST_TITLES))
    return Words(
        tr(SUBJECTS[finding.subject]),
        tr(message, **values),
        tr("Stories affected: {titles}", titles=listed) if titles else "",
        _one_line(tidy(finding.detail)),
        tr(remedy, **values),
    )


def verdict(findings: Sequence[Finding]) -> str:
    levels = {finding.level for finding in findings}
    if "failure" in levels:
        return tr("Something needs mending")
    return tr("Ready to play") if "warning" in levels else tr("All is well")


def tally(findings: Sequence[Finding]) -> str:
    return tr(
        "Passed: {ok} · Warnings: {warning} · Failed: {failure}",
        **{"ok": 0, "warning": 0, "failure": 0} | Counter(str(finding.level) for finding in findings),
    )


def _fitting(remedy: Remedy) -> str:
    if isinstance(remedy, str):
        return remedy
    return remedy.get(installation()) or remedy.get(sys.platform) or remedy["linux"]


def _shown(name: str, value: str | int, tidy: Callable[[str], str]) -> str:
    if isinstance(value, str):
        return _one_line(tidy(value))
    if name == "age":
        return _ago(value)
    if name == "megabytes":
        return f"{value / 1024:,.1f} GB" if value >= 1024 else f"{value} MB"
    # A limit is shown as it must be typed.
    return f"{value:,}" if name == "count" else str(value)


def _ago(seconds: int) -> str:
    if seconds >= 2 * 86_400:
        return tr("{count} days ago", count=seconds // 86_400)
    if seconds >= 2 * 3600:
        return tr("{count} hours ago", count=seconds // 3600)
    return tr("{count} minutes ago", count=seconds // 60) if seconds >= 120 else tr("just now")


def _one_line(text: str) -> str:
    """Control characters would be commands to a terminal."""
    return "".join(each if each.isprintable() else " " for each in text[:_LONGEST]).strip()
