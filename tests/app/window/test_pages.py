import pytest

from app.window.play.pages import Measure, pages_of
from engine.view.stage import BeatView

pytestmark = pytest.mark.usefixtures("qapp")


def beat(text, kind="narration"):
    return BeatView.model_construct(kind=kind, text=text)


@pytest.mark.parametrize(
    "text",
    [
        "The snow keeps on. Nobody minds it much, least of all the stove. " * 40,
        "雪一直下，没有人在意，炉子更不在意。" * 60,
        "x" * 3000,
        "one\n\ntwo\r\nthree\u2028four\n" * 5,
        "<b>bold</b> &amp; <img src=x> 🌨️👩‍👩‍👧 " * 50,
    ],
    ids=["english", "chinese", "one word", "line breaks", "markup and emoji"],
)
@pytest.mark.parametrize("measure", [Measure(), Measure(width=622, lines=4)], ids=["wide", "narrow"])
def test_a_long_beat_is_paged_without_loss_or_overflow(text, measure):
    pages = pages_of(beat(text), [], measure)
    lines = [line for page in pages for line in page.lines]
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert max(len(page.lines) for page in pages) <= measure.lines
    assert max(map(pages[0].lettering.width, lines)) <= measure.width + 1


def test_pages_end_with_their_sentences():
    pages = pages_of(beat("The snow keeps on falling over the pass. " * 30), [], Measure())
    assert {page.lines[-1][-1] for page in pages} == {"."}


def test_a_short_action_stays_above_the_speech_that_follows():
    (page,) = pages_of(
        beat("坐吧。", "dialogue"), pages_of(beat("她偏过头。", "action"), [], Measure()), Measure()
    )
    assert (page.lead_in, page.lines) == ("她偏过头。", ("「坐吧。」",))


@pytest.mark.peer_failure("nested_quotes")
def test_a_quotation_inside_chinese_speech_takes_double_corners():
    (page,) = pages_of(beat("“上发条”。他说「好」。", "dialogue"), [], Measure())
    assert page.text == "「『上发条』。他说『好』。」"
