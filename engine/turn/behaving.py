"""Her tells and small behaviours: what sets each off, and how long it then rests."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.mind import closeness, mood, showing
from engine.packs.fields import Wording
from engine.packs.occasions import CLOSENESS, Behaviour, Response
from engine.rules.manners import Behaved
from engine.rules.relationship import STARTING_FIGURE, band
from engine.turn import stirring, voicing
from engine.turn.draft import Draft, Staging
from engine.turn.stirring import SOURCE

NEVER_AGAIN = 10**9
RESTS: dict[Behaviour, int] = {
    "takes_back": 8, "shyness": 10, "wheedles": 30, "clumsy": 40, "yawns": 40, "out_of_type": 120,
    "renames": NEVER_AGAIN, "secret": NEVER_AGAIN,
}  # fmt: skip
TOLD: dict[Behaviour, str] = {
    "takes_back": "Adds a short second beat that takes the first back.",
    "shyness": "Cannot quite meet the player's eye.",
    "wheedles": "Wheedles for a small favour.",
    "clumsy": "Makes a clumsy effort to help.",
    "yawns": "Fights off a yawn.",
    "out_of_type": "For one beat is wholly unlike their usual self.",
    "renames": "Tries out their new name for the player.",
    "secret": "Tells a small secret of their own, only to the player.",
}
_TURNS_BETWEEN, _WHEEDLING_INTIMACY, _SECRET_TRUST, _CARRIED_AWAY = 4, 60, 80, 55
_NEEDS_CARE: tuple[Response, ...] = ("told_to_rest", "worried")
_BLURTED: tuple[Response, ...] = ("praised", "fond", "teased")


class Tell(NamedTuple):
    key: str
    wording: Wording


def tell_due(draft: Draft, just_now: int = 0) -> Tell | None:
    """For an emotion that rose within so many turns. Each of its two is shown once, until it dies down."""
    book, state, who = draft.book, draft.state, draft.book.lead.id
    felt, tells = showing.leading(book, state), book.temperament.tells
    if not felt.emotion or felt.level < showing.TELLING or who not in state.stage.present:
        return None
    if state.feelings.of(who).felt[felt.emotion].turn < state.story.turn - just_now:
        return None
    name = felt.emotion if felt.emotion in tells else felt.state
    actions = tells.get(name, ())[: 1 + (felt.level >= showing.STRONG)]
    key, since = f"tell:{name}:{len(actions)}", state.feelings.of(who).felt[felt.emotion].since
    is_shown = state.manners.of(who).did.get(key, -NEVER_AGAIN) >= min(
        since, state.story.turn - _TURNS_BETWEEN
    )
    return Tell(key, actions[-1]) if actions and not is_shown else None


def show_tell(draft: Draft, tell: Tell) -> None:
    who = draft.book.lead.id
    draft.show("action", who, draft.book.say(tell.wording, slots=draft.slots), Staging(who), SOURCE)
    note(draft, tell.key)


def due(draft: Draft, response: Response | None) -> Behaviour | None:
    state, who = draft.state, draft.book.lead.id
    manner, turn = state.manners.of(who), state.story.turn
    last = max(
        (at for what, at in manner.did.items() if what.partition(":")[0] in RESTS), default=-NEVER_AGAIN
    )
    if turn - last < _TURNS_BETWEEN:
        return None
    is_terse = manner.ways.get("brief", 0) > 0 or mood.most_beats(state.feelings.of(who), state.stage.time)
    for behaviour in _triggered(draft, response):
        is_rested = turn - manner.did.get(_key(draft, behaviour), -NEVER_AGAIN) >= RESTS[behaviour]
        if is_rested and (not is_terse or behaviour in ("yawns", "renames", "secret")):
            return behaviour
    return None


def carry_out(draft: Draft, behaviour: Behaviour, *, by_model: bool) -> None:
    if not (by_model or voicing.speak(draft, behaviour)):
        return
    note(draft, _key(draft, behaviour))
    if behaviour == "secret":
        stirring.share(draft, "confided", stirring.because_of(draft, len(draft.events) - 1, "secret"))


def dress_for_the_stage(draft: Draft) -> None:
    book, who = draft.book, draft.book.lead.id
    stage = closeness.stage(book, draft.state)
    unlocked, key = book.temperament.unlocks.get(stage), f"outfit:{stage}"
    if unlocked and unlocked.outfits and key not in draft.state.manners.of(who).did:
        draft.restage(Staging(who, outfit=unlocked.outfits[0]), SOURCE)
        note(draft, key)


def note(draft: Draft, what: str) -> None:
    draft.record([Behaved(who=draft.book.lead.id, turn=draft.state.story.turn, what=what)], SOURCE)


def _key(draft: Draft, behaviour: Behaviour) -> str:
    return f"renames:{closeness.stage(draft.book, draft.state)}" if behaviour == "renames" else behaviour


def _triggered(draft: Draft, response: Response | None) -> Iterator[Behaviour]:
    book, state = draft.book, draft.state
    felt = showing.leading(book, state)
    bond = closeness.bond_of(book, state)
    stage = closeness.stage(book, state)
    if bond.strains or felt.state == "sulky":
        return
    is_content = felt.state in ("calm", "joy") and response is None
    began_as = CLOSENESS[band(book.lead.relationship.get("intimacy", STARTING_FIGURE))]
    has_a_new_name = stage in book.temperament.address and not closeness.reaches(began_as, stage)
    if felt.state == "shy" and felt.level >= showing.TELLING and response in _BLURTED:
        yield "takes_back"
    if felt.state == "shy" and not draft.line:
        yield "shyness"
    if response in _NEEDS_CARE and closeness.reaches(stage, "acquaintance"):
        yield "clumsy"
    if is_content and has_a_new_name and state.manners.of(book.lead.id).ways.get("nickname", 0) >= 0:
        yield "renames"
    if is_content and bond.figures["trust"] >= _SECRET_TRUST and len(state.stage.in_earshot) == 2:
        yield "secret"
    if is_content and felt.level >= _CARRIED_AWAY and closeness.reaches(stage, "friend"):
        yield "out_of_type"
    if is_content and mood.fatigue(state.feelings.of(book.lead.id), state.stage.time) >= mood.TIRED:
        yield "yawns"
    if is_content and bond.figures["intimacy"] >= _WHEEDLING_INTIMACY:
        yield "wheedles"
