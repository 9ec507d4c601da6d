"""Plays an author's steps. They pass the same rules and guards as a model's proposals."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import assert_never

from engine.mind import showing
from engine.packs import steps
from engine.packs.steps import Step
from engine.rules import clocks, items, knowledge, relationship
from engine.rules.memory import QuestionAsked
from engine.rules.progress import FlagChanged, decide_variant
from engine.rules.promises import Promise
from engine.rules.stage import CallChanged, CastMoved, MusicCued, SceneEntered
from engine.state.queries import holds
from engine.turn import stirring, voicing
from engine.turn.draft import Draft, Source, Staging
from engine.turn.promising import change_promise, make_promise, review_promises

_SHORTEST_NIGHT = timedelta(hours=4)


def play(draft: Draft, passage: Iterable[Step], cause: str) -> None:
    """A step that the rules refuse, such as settling a promise twice, does nothing."""
    for step in passage:
        draft.reach(step)
        _play_step(draft, step, Source("author", cause))
        review_promises(draft)


def _play_step(draft: Draft, step: Step, source: Source) -> None:
    book, state = draft.book, draft.state
    lead, fresh = book.lead.id, f"{state.story.turn}|{draft.take}"
    match step:
        case steps.BeatStep():
            draft.record([MusicCued(music=step.music)] if step.music else [], source)
            staging = Staging(step.who or step.speaker or lead, step.face, step.pose, step.outfit, step.sound)
            shown = len(draft.beats)
            draft.show(step.kind, step.speaker, book.say(step, fresh, draft.slots), staging, source)
            if step.wonders and step.say == lead and len(draft.beats) > shown:
                draft.record([QuestionAsked(who=lead, beat=draft.beats[-1].id)], source)
        case steps.Prose():
            draft.show_prose(lead, book.say(step.prose, fresh), source)

        case steps.Go():
            company = [
                CastMoved(who=who, scene=step.go) for who in (*step.with_, *_tagging_along(draft, step))
            ]
            draft.record([SceneEntered(scene=step.go), *company], source)
        case steps.Enter():
            draft.record([CastMoved(who=step.enter, scene=state.stage.scene)], source)
        case steps.Leave():
            draft.record([CastMoved(who=step.leave, scene=step.to)], source)
        case steps.Call():
            draft.record([CallChanged(who=step.call, connected=True)], source)
        case steps.HangUp():
            draft.record([CallChanged(who=step.hang_up, connected=False)], source)
        case steps.Wait():
            draft.wait(step.wait, source)
        case steps.WaitUntil():
            draft.wait((book.plot.moment(step.until) - state.stage.time).total_seconds() / 60, source)
        case steps.Overnight() if book.is_daily:
            pass
        case steps.Overnight():
            earliest = state.stage.time + _SHORTEST_NIGHT
            night = _SHORTEST_NIGHT + (book.plot.moment(step.overnight) - earliest) % timedelta(days=1)
            draft.wait(night.total_seconds() / 60, source)
            stirring.wake(draft, has_slept=True)

        case steps.SetFlags():
            draft.record([FlagChanged(flag=flag, raised=True) for flag in step.set], source)
        case steps.UnsetFlags():
            draft.record([FlagChanged(flag=flag, raised=False) for flag in step.unset], source)
        case steps.Tick():
            draft.record(clocks.decide_tick(state.clocks, book.clocks[step.tick], step.by), source)

        case steps.Feel():
            for dimension, amount in step.feel.items():
                draft.feel(step.who or lead, step.toward, dimension, amount, move=source.cause, source=source)
        case steps.Stir():
            stirring.stir(draft, step.stir, stirring.because_of_the_story(draft), source)
        case steps.ShareMoment():
            why = stirring.because_of_the_story(draft)
            stirring.share(draft, step.moment, why, source, once_only=not book.plot.open_ended)
        case steps.React():
            voicing.speak(draft, showing.leading(book, state).state if step.react == "state" else step.react)
        case steps.AddStrain():
            strain = relationship.Strain(kind=step.strain, source=source.cause)
            added = relationship.decide_strain(state.relationships, step.who or lead, step.toward, strain)
            draft.record(added, source)
        case steps.Mend():
            mended = relationship.decide_mend(state.relationships, step.who or lead, step.toward, step.mend)
            draft.record(mended, source)

        case steps.MakePromise():
            _promise(draft, step, source)
        case steps.SettlePromise():
            change_promise(draft, step.settle, step.outcome, source)

        case steps.MoveItem():
            item = state.items.by_id[step.item]
            moved = items.decide_move(
                item, state.stage, how=step.how, to=step.to, unseen_by=step.unseen_by, hidden=step.hidden
            )
            draft.record(moved, source)
        case steps.Notice():
            draft.record(items.decide_notice(state.items.by_id[step.notice], step.who), source)
        case steps.Learn():
            draft.record(knowledge.decide_learn(state.knowledge, step.who, step.learn, step.teller), source)

        case steps.Play():
            play(draft, book.plot.passages[step.play], source.cause)
        case steps.If():
            play(draft, step.then if holds(book, state, step.when) else step.otherwise, source.cause)
        case steps.Cases():
            play(draft, next((c.then for c in step.cases if holds(book, state, c.when)), ()), source.cause)
        case steps.ByName():
            if draft.speak_by_name and not draft.muted:
                draft.speak_by_name(step)
        case steps.OneOf():
            variant = decide_variant(state.progress, step, draft.dice)
            draft.record([variant], source)
            play(draft, step.one_of[variant.used[-1]], source.cause)
        case _:
            assert_never(step)


def _tagging_along(draft: Draft, step: steps.Go) -> list[str]:
    """The author did not know of guests. They go where the lead goes, and wherever the opening does."""
    guests, present = draft.book.pack.manifest.company.values(), draft.state.stage.present
    follows = not draft.depth or draft.book.host.lead.id in step.with_
    return [who for who in guests if follows and who in present]


def _promise(draft: Draft, step: steps.MakePromise, source: Source) -> None:
    book, terms = draft.book, draft.book.promises[step.promise]
    earlier = draft.state.promises.by_id.get(terms.id)
    if earlier and earlier.status == "proposed":
        if step.answer != "pending":
            change_promise(draft, terms.id, step.answer, source)
        return
    promise = Promise(
        id=terms.id,
        by=terms.by,
        to=terms.to,
        text=book.say(terms.text),
        due=_deadline(draft, terms.due) if terms.due else None,
        authored=True,
        turn=draft.state.story.turn,
    )
    make_promise(draft, promise, step.answer, source)


def _deadline(draft: Draft, time_of_day: str) -> datetime:
    due, now = draft.book.plot.moment(time_of_day), draft.state.stage.time
    return now + (due - now) % timedelta(days=1) if draft.book.is_daily else due
