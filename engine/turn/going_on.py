"""How daily life begins, and how its pace is changed."""

from datetime import timedelta

from engine.life import timekeeping
from engine.packs.fields import Wording
from engine.packs.steps import Passage
from engine.rules.life import LifeBegan, Pace, PaceSet
from engine.rules.progress import EndingLeft
from engine.rules.story import TurnBegan, WentOn
from engine.state.queries import calendar
from engine.turn import passing
from engine.turn.arriving import make_exception
from engine.turn.draft import Draft, Source, Staging
from engine.turn.outside import Outside
from engine.turn.passages import play
from engine.turn.promising import change_promise

_SOURCE = Source("player", "daily_life")
_AFTER_AN_ENDING = timedelta(hours=12)
_GOES_ON = Wording(
    en="From here on, {{char}}'s days go by as yours do.", zh="从这里起，{{char}}的日子和你的一起过。"
)
_PACES: dict[Pace, Wording] = {
    "real": Wording(en="Time goes by as yours does.", zh="时间照你的钟走。"),
    "slow": Wording(en="Time goes by slowly from here.", zh="从这里起，时间走得慢一些。"),
    "still": Wording(en="Time stands still from here.", zh="从这里起，时间停住了。"),
}


def start_there(draft: Draft, outside: Outside) -> None:
    """For the root of a story. An open-ended one keeps its own opening, which is a card's greeting."""
    passing.set_clock(draft, outside.now, timekeeping.on_the_face(outside.now), 0)
    _begin(draft, outside, None, draft.book.written.opening if draft.book.written.open_ended else ())


def go_on(draft: Draft, outside: Outside) -> None:
    """`draft` has the book of daily life, and the state that the story has come to."""
    ending, time = draft.state.progress.ending, draft.state.stage.time
    draft.record([TurnBegan(turn=draft.state.story.turn + 1), WentOn(), EndingLeft()], _SOURCE)
    for promise in draft.state.promises.by_id.values() if ending else ():
        change_promise(draft, promise.id, "released" if promise.status == "accepted" else "declined", _SOURCE)
    earliest = time + _AFTER_AN_ENDING * bool(ending)
    passing.set_clock(draft, outside.now, *timekeeping.aligned(earliest, outside.now))
    _begin(draft, outside, ending, ())


def set_pace(draft: Draft, outside: Outside, pace: Pace) -> None:
    passing.catch_up(draft, outside)
    draft.record([PaceSet(pace=pace)], _SOURCE)
    if pace == "real":
        passing.set_clock(draft, outside.now, *timekeeping.aligned(draft.state.stage.time, outside.now))
    passing.take_her_place(draft, outside.wishes, afresh=False)
    draft.show_unguarded(
        "narration", None, draft.book.say(_PACES[pace]), Staging(draft.book.lead.id), _SOURCE
    )


def _begin(draft: Draft, outside: Outside, ending: str | None, otherwise: Passage) -> None:
    began = LifeBegan(at=draft.state.stage.time, on=calendar(draft.state).date(), after=ending)
    draft.record([began], _SOURCE)
    passing.wake_if_she_has_slept(draft)
    # Whatever her schedule has in store, she does not walk out on a first visit.
    make_exception(draft, outside, "welcome")
    passing.note_what_is_seen(draft)
    play(draft, draft.book.plot.daily.opening or otherwise, "opening")
    if not draft.beats:
        draft.show_unguarded(
            "narration", None, draft.book.say(_GOES_ON), Staging(draft.book.lead.id), _SOURCE
        )
