import pytest

from engine.canon.study import Study
from engine.canon.work import Rulings
from tests.engine.canon.shelf import book, work_of

pytestmark = pytest.mark.parametrize("name", ["lantern_en", "lantern_zh"])


class StoppedError(Exception):
    pass


def test_a_record_is_the_same_wherever_the_anchor_has_been(name):
    work, text = work_of(book(name))
    travelled = Study(text)
    travelled.record(work)
    for anchor in (2, 4, 1):
        earlier = work.model_copy(update={"anchor": anchor})
        assert travelled.record(earlier) == Study(text).record(earlier)


def test_a_record_does_not_depend_on_the_text_after_the_anchor(name):
    work, text = work_of(book(name), anchor=3)
    end = work.chapters[2][1].end
    assert Study(text).record(work) == Study(text[:end] + text[end:][::-1]).record(work)


def test_work_that_is_stopped_again_and_again_gets_there(name):
    work, text = work_of(book(name))
    study, shares = Study(text), []

    def pace(share):
        shares.append(share)
        if len(shares) % 3 == 0:
            raise StoppedError

    record = None
    while record is None and len(shares) < 200:
        try:
            record = study.record(work, pace)
        except StoppedError:
            continue
    assert record == Study(text).record(work)
    assert len(shares) > 10


def test_reading_goes_on_from_chapters_that_were_heard_before(name):
    work, text = work_of(book(name))
    whole = Study(text)
    record = whole.record(work)
    assert Study(text, whole.heard[:2]).record(work) == record


def test_a_ruling_remakes_only_its_chapter(name):
    work, text = work_of(book(name))
    study = Study(text)
    before = study.record(work)
    rulings = Rulings(speakers={before.chapters[1].lines[0].start: None})
    after = study.record(work.model_copy(update={"rulings": rulings}))
    kept = [one is other for one, other in zip(before.chapters, after.chapters, strict=True)]
    assert kept == [True, False, True, True, True]
