"""What follows from a turn by itself: clocks, deadlines, secrets, plot events and the ending."""

from engine.packs.fields import PLAYER
from engine.rules.clocks import decide_fire, decide_run
from engine.rules.items import decide_look_around
from engine.rules.knowledge import decide_learn
from engine.rules.progress import PlotEventFired, StoryEnded
from engine.state.queries import hidden_secrets, holds
from engine.turn.draft import Draft, Source
from engine.turn.passages import play
from engine.turn.promising import review_promises


def play_consequences(draft: Draft) -> None:
    if draft.state.progress.ending:
        return
    # One can cause another. Each happens once in a story, so this ends.
    while True:
        _keep_up(draft)
        if not (_reveal_a_secret(draft) or _fire_a_clock(draft) or _fire_an_event(draft)):
            break
    for ending in draft.book.plot.endings:
        if holds(draft.book, draft.state, ending.when):
            cause = f"ending:{ending.id}"
            play(draft, ending.do, cause)
            while _reveal_a_secret(draft):
                pass
            draft.record([StoryEnded(ending=ending.id)], Source("engine", cause))
            return


def _keep_up(draft: Draft) -> None:
    stage = draft.state.stage
    draft.record(decide_look_around(draft.state.items, stage), Source("engine", f"scene:{stage.scene}"))
    review_promises(draft)
    for clock in draft.book.plot.clocks:
        starts = holds(draft.book, draft.state, clock.starts)
        ran = decide_run(draft.state.clocks, clock, stage.time, starts=starts)
        draft.record(ran, Source("engine", f"clock:{clock.id}"))


def _reveal_a_secret(draft: Draft) -> bool:
    is_past = draft.book.is_daily and not draft.book.written.open_ended
    for secret in () if is_past else hidden_secrets(draft.book, draft.state):
        if holds(draft.book, draft.state, secret.when):
            cause = f"secret:{secret.id}"
            # Learnt first, or the guards would refuse its own reveal.
            draft.record(
                decide_learn(draft.state.knowledge, PLAYER, secret.id, None), Source("engine", cause)
            )
            play(draft, secret.reveal, cause)
            return True
    return False


def _fire_a_clock(draft: Draft) -> bool:
    for clock in draft.book.plot.clocks:
        if fired := decide_fire(draft.state.clocks, clock):
            cause = f"clock:{clock.id}"
            draft.record(fired, Source("engine", cause))
            play(draft, clock.fire, cause)
            return True
    return False


def _fire_an_event(draft: Draft) -> bool:
    for event in draft.book.plot.events:
        if event.id not in draft.state.progress.fired and holds(draft.book, draft.state, event.when):
            cause = f"event:{event.id}"
            draft.record([PlotEventFired(event=event.id)], Source("engine", cause))
            play(draft, event.do, cause)
            return True
    return False
