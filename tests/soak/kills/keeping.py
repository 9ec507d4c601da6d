"""Backups and what else replaces whole files, migrations, and settings."""

import json
from functools import partial

from app.settings import Settings, save_settings
from engine.files import SAVE_FILE, write_whole
from engine.store.erasing import has_traces_of
from engine.store.files import FORMATS
from tests.engine.store.folders import BEES, flip_in, folder_at, leave_in_log
from tests.engine.store.samples import sample_in
from tests.soak.kills.contents import own, tables
from tests.soak.kills.session import Scenario, Step

_RENAME = "UPDATE stories SET title = 'Only in the log' WHERE binned_at IS NOT NULL"


def scenarios(dice, files):
    def with_a_log(session):
        """As an earlier kill would leave it: the last change is in no backup, and not yet in the file."""
        sample_in(session.data)
        session.folder.back_up()
        leave_in_log(session.data, _RENAME)

    def damaged(session):
        with_a_log(session)
        flip_in(session.data / SAVE_FILE, b'"I pocket the key')

    folder_at(sample_in(files / "other", FORMATS[-1]).parent).export(export := files / "export.zip", b"")
    leave_in_log(files / "other", _RENAME)
    renamed = own(tables(files / "other" / SAVE_FILE))

    for name, prepare, work, holds in (
        ("back up", with_a_log, lambda s: s.folder.back_up(), partial(_is_in_a_backup, renamed)),
        ("restore", with_a_log, lambda s: s.folder.restore(export), partial(_was_replaced, renamed)),
        ("erase", with_a_log, lambda s: s.folder.erase(BEES), _is_erased),
        ("mend", damaged, lambda s: s.folder.mend(), partial(_is_on_record, "mend")),
    ):
        yield Scenario("backups", name, prepare, [Step(name, work, holds=holds)])
    exports = [
        Step("export", lambda s: s.folder.export(s.out / "all.nanabackup", b"{}")),
        Step("story", _story),
    ]
    yield Scenario("backups", "export", with_a_log, exports)

    yield Scenario("migrations", "the first start", lambda _session: None, [Step("start", _start)])
    for form in FORMATS:
        before = own(tables(sample_in(files / form, form)))
        step = Step("start", _start, holds=partial(_is_in_a_backup, before))
        if form == FORMATS[-1]:  # Nothing to migrate, but it is backed up as the game starts.
            step = Step("start", _start)
        yield Scenario("migrations", f"format {form}", partial(_from_sample, form), [step])

    yield Scenario("settings", "settings", _with_loose_settings, [_saving(dice) for _ in range(3)])


def _from_sample(form, session):
    sample_in(session.data, form)


def _start(session):
    session.player.stories()


def _story(session):
    write_whole(session.out / "bees.nanastory", session.player.export_story(BEES))


def _with_loose_settings(session):
    session.player.orchard()
    (session.data / "settings.json").write_text('{"language": "zh-CN",}')


def _saving(dice):
    settings = Settings(retellings_a_day=dice.randrange(1, 50))
    return Step("save", lambda session: save_settings(session.data, settings))


def _is_in_a_backup(held, home):
    backups = folder_at(home / "data").backups.listed()
    assert any(own(tables(backup.path)) == held for backup in backups), "No backup holds the library."


def _was_replaced(held, home):
    _is_in_a_backup(held, home)
    _is_on_record("restore", home)


def _is_erased(home):
    copies = [home / "data" / SAVE_FILE, *home.glob("data/backups/*")]
    assert not [path.name for path in copies if has_traces_of(path, BEES)], "The erased story is still there."
    _is_on_record("erase", home)


def _is_on_record(action, home):
    entries = map(json.loads, (home / "data" / "audit.log").read_text().splitlines())
    assert action in (entry["action"] for entry in entries), f"The audit log has no {action}."
