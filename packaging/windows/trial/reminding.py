"""Reminders that are set under one version and fire under the next, and the start at login."""

from typing import Any

from trial_player import TITLE, script_input, script_replies
from virtual_screen import expect, wait_for

from windows.bundle import RUNTIME
from windows.trial.computer import Computer

# Chinese numerals need cn2an, a rule that repeats needs dateutil, and the export needs icalendar.
_SOON, _REPEATING = "喝水", "water the geraniums"
_TIMES = {_SOON: "一分钟后", _REPEATING: "every Monday at 4:07"}
_AT_LOGIN = "import sys, pathlib; from app import autostart; autostart.turn_on(pathlib.Path(sys.argv[1]))"


def set_reminders(computer: Computer) -> None:
    _ask(computer, *({"do": "add_errand", "text": text, "when": when} for text, when in _TIMES.items()))
    expect(not _ringing(computer), "no reminder has rung yet")


def hear_reminder(computer: Computer) -> None:
    screen, game = computer.screen, computer.start_from_menu()
    screen.focus(TITLE)
    wait_for(lambda: _SOON in _ringing(computer), "the reminder fires in the window")
    screen.photograph("reminder")
    # With reminders pending the first close asks about the tray, and a second one quits.
    screen.focus(TITLE)
    screen.press("alt+F4")
    screen.photograph("closing")
    expect(game.poll() is None, "the game asks before it leaves its reminders")
    computer.close_game(game)

    calendar = computer.home / "提醒.ics"
    _ask(computer, {"do": "export_errands", "path": computer.spell(calendar)})
    expect("RRULE" in calendar.read_text(encoding="utf-8"), "the list is exported as a calendar")
    _ask(computer, *({"do": "cancel_errand", "errand": each["id"]} for each in _errands(computer)))


def start_at_login(computer: Computer) -> None:
    python = computer.spell(computer.folder / RUNTIME / "python.exe")
    computer.wine.run(python, "-c", _AT_LOGIN, computer.spell(computer.data_dir))
    expect('NanaStory.exe" --tray' in computer.login_entries(), "the launcher is to start at login")


def _ask(computer: Computer, *requests: dict[str, Any]) -> list[dict[str, Any]]:
    return script_replies(computer.console("script", given=script_input(*requests)))


def _errands(computer: Computer) -> list[dict[str, Any]]:
    return list(_ask(computer, {"do": "errands"})[0]["errands"])


def _ringing(computer: Computer) -> list[str]:
    """Listing fires nothing."""
    return [each["text"] for each in _errands(computer) if each["rang"]]
