"""Brings a draft up to the wall clock: what she has lived through, and where she is now."""

from datetime import datetime, timedelta

from engine.life import happenings, schedule, timekeeping
from engine.life.wishes import Wishes
from engine.mind import closeness, mood, showing
from engine.mind.responses import WARM
from engine.packs.book import Book
from engine.packs.occasions import Emotion, Response
from engine.packs.schedule import kinds_of, special_on
from engine.rules.feelings import Drifted, Why
from engine.rules.life import BlocksLearnt, ClockRead, Presence, PresenceChanged
from engine.rules.manners import SLEPT
from engine.rules.stage import CastMoved, SceneEntered, TimePassed
from engine.state.queries import calendar, gathered, holds
from engine.state.reducer import State
from engine.turn import stirring
from engine.turn.draft import Draft, Source, Staging
from engine.turn.outside import Outside
from engine.turn.passages import play
from engine.turn.promising import review_promises

SOURCE = Source("engine", "clock:wall")
_STILL_FELT, _SIGNALS = timedelta(hours=6), {1: 0.45, 2: 0.6}
_LIFT = {"special": 0.15, "weekend": 0.08, "mon": -0.05}
_DRIFT_A_DAY = 1 / 60
_HURTFUL: tuple[Response, ...] = ("jab_hurt", "jab_bad_day", "insulted", "threatened", "pushed_too_far")


def catch_up(draft: Draft, outside: Outside) -> None:
    life, before, yesterday = draft.state.life, draft.state.stage.time, calendar(draft.state).date()
    time, shift_days = timekeeping.setting_for(life, before, outside.now, outside.rewound_to)
    set_clock(draft, outside.now, (outside.is_retold and outside.rewound_to) or time, shift_days)
    review_promises(draft)
    wake_if_she_has_slept(draft)
    _live_through(draft, before)
    if calendar(draft.state).date() != yesterday:
        draft.muted = True
        play(draft, draft.book.plot.daily.each_day, "each_day")
        draft.muted = False
    take_her_place(draft, outside.wishes, afresh=draft.state.stage.time - before >= happenings.AWAY_FROM)


def set_clock(draft: Draft, now: datetime, time: datetime, shift_days: int) -> None:
    draft.record([ClockRead(wall=now, shift_days=shift_days)], SOURCE)
    draft.record([TimePassed(to=time)] * (time != draft.state.stage.time), SOURCE)


def presence_of(book: Book, state: State, wishes: Wishes) -> Presence:
    life, now = state.life, calendar(state)
    if not book.lead.schedule:
        return Presence()
    slot = schedule.slot_at(book.lead, now)
    # With time standing still, she would never wake.
    keeps_to_it = wishes.availability and life.pace != "still"
    is_excused = life.excused_until is not None and state.stage.time < life.excused_until
    if slot.is_quiet and (is_excused or not keeps_to_it):
        return Presence(drowsy=keeps_to_it and slot.availability == "asleep")
    doing = Presence(block=slot.key, doing=book.say(slot.block.doing if slot.block else None))
    if not keeps_to_it:
        return doing
    able = schedule.next_able(book.lead, now) if slot.is_quiet else None
    return doing.model_copy(
        update={
            "availability": slot.availability,
            "drowsy": not slot.is_quiet and schedule.is_drowsy(book.lead, now),
            "until": able and able - life.shift,
        }
    )


def take_her_place(draft: Draft, wishes: Wishes, *, afresh: bool) -> None:
    """Within one block the scene is left to the moves, unless it is set `afresh`."""
    former, presence = draft.state.life.presence, presence_of(draft.book, draft.state, wishes)
    draft.record([PresenceChanged(presence=presence)] * (presence != former), SOURCE)
    if afresh or (presence.block, presence.is_quiet) != (former.block, former.is_quiet):
        _set_the_scene(draft, presence)
    for who in gathered(draft.book, draft.state):
        if who != draft.book.lead.id and presence_of(draft.book.through(who), draft.state, wishes).is_quiet:
            draft.record([CastMoved(who=who, scene=None)], SOURCE)


def note_what_is_seen(draft: Draft) -> None:
    life = draft.state.life
    if life.presence.block and life.presence.block not in life.known_blocks:
        draft.record([BlocksLearnt(blocks=(life.presence.block,))], SOURCE)


def wake_if_she_has_slept(draft: Draft) -> None:
    book, now, shift = draft.book, calendar(draft.state), draft.state.life.shift
    waking = schedule.last_waking(book.lead, now) or mood.usual_waking(book.temperament, now)
    woke = draft.state.feelings.of(book.lead.id).woke
    if woke and waking - shift <= woke:
        return
    if woke:
        _drift(draft)
    kinds = kinds_of(book.lead.special_days, waking.date())
    kinds += ["special"] * bool(special_on(book.lead.special_days, waking.date()))
    lift = next((lift for kind, lift in _LIFT.items() if kind in kinds), 0)
    stirring.wake(draft, has_slept=bool(woke), at=waking - shift, lift=lift)


def _drift(draft: Draft) -> None:
    """Only by days that they shared: kind ones open her, and hurtful ones close her."""
    who, state = draft.book.lead.id, draft.state
    heart, manner = state.feelings.of(who), state.manners.of(who)
    since = manner.did.get(SLEPT, 0)
    if heart.paused or since == state.story.turn:
        return
    balance = manner.times(*WARM, since=since + 1) - manner.times(*_HURTFUL, since=since + 1)
    is_hurt = balance < 0 or closeness.is_aggrieved(draft.book, state)
    step = -_DRIFT_A_DAY if is_hurt else _DRIFT_A_DAY * (balance > 0)
    if (drift := round(max(-1, min(1, heart.drift + step)), 3)) != heart.drift:
        draft.record([Drifted(who=who, drift=drift, change=round(drift - heart.drift, 3))], SOURCE)


def _live_through(draft: Draft, since: datetime) -> None:
    for lived in happenings.lived_since(draft.book, draft.state, since):
        draft.record([lived], SOURCE)
        if lived.mood and draft.state.stage.time - lived.news.at < _STILL_FELT:
            why = Why(reason="event", depth=draft.depth, event=len(draft.events) - 1, what="her_day")
            emotion: Emotion = "joy" if lived.mood > 0 else "sadness"
            stirring.stir(draft, {emotion: _SIGNALS[abs(lived.mood)]}, why)


def _set_the_scene(draft: Draft, presence: Presence) -> None:
    book, daily, lead = draft.book, draft.book.plot.daily, draft.book.lead.id
    place = daily.places.get(presence.block) or daily.home
    scene = place.scene if place else draft.state.stage.scene
    guests = [who for who in gathered(book, draft.state) if who != lead]
    draft.record([SceneEntered(scene=scene)] * (scene != draft.state.stage.scene), SOURCE)
    wanted: dict[str, str | None] = {lead: None if presence.is_quiet else scene}
    wanted |= dict.fromkeys(guests, scene)
    if place:
        leaving = (who for who in draft.state.stage.present if who in book.cast)
        wanted = dict.fromkeys(leaving) | dict.fromkeys(place.with_, scene) | wanted
    places = draft.state.stage.places
    draft.record(
        [CastMoved(who=who, scene=to) for who, to in wanted.items() if places.get(who) != to], SOURCE
    )
    dress = (each.outfit for each in daily.dress if holds(book, draft.state, each.when))
    outfit = next(dress, place.outfit if place else None)
    outfit = None if outfit in closeness.locked(book, draft.state) else outfit
    draft.restage(
        Staging(lead, showing.face(book, draft.state), place.pose if place else None, outfit), SOURCE
    )
