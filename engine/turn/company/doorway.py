"""The company's comings and goings."""

from collections.abc import Sequence

from engine.errors import GameError
from engine.language.writing import joined
from engine.packs.fields import Wording
from engine.rules.company import Summoned
from engine.rules.stage import CastMoved
from engine.state.queries import may_come, may_leave
from engine.turn.company.circle import SOURCE, Circle, Urge
from engine.turn.passing import presence_of
from engine.view.staging import clock_face

_COMES_IN = Wording(en="{{char}} comes in.", zh="{{char}}来了。")
_GOES = Wording(en="{{char}} goes out.", zh="{{char}}出去了。")
_GO_OUT = Wording(en="{{names}} go out together.", zh="{{names}}一道出去了。")
_COMES_BACK = Wording(
    en="Finding you alone, {{char}} comes back in.", zh="见只剩你一个人，{{char}}又回来了。"
)
_WALKS_OUT = Wording(en="{{char}} goes, without another word.", zh="{{char}}没再说话，走了。")
_STAYS = Wording(en="{{char}} is needed here, and stays within earshot.", zh="{{char}}走不开，还在旁边。")
_NOT_HERE = Wording(en="{{char}} is not here.", zh="{{char}}不在这儿。")
_CANNOT_COME = Wording(en="{{char}} cannot come just now.", zh="{{char}}这会儿来不了。")
_NOT_BEFORE = Wording(
    en="{{char}} cannot come before about {{until}}.", zh="{{char}}来不了，要到{{until}}前后才有空。"
)


async def summon(circle: Circle, who: str, *, enters: bool) -> None:
    book, state = circle.book, circle.draft.state
    if who not in book.company:
        raise GameError("unknown_character", f"The character must be one of {', '.join(book.company)}.")
    if enters and not may_come(book, state, who):
        raise GameError("cannot_come", f"{book.name(who)} is here already, or is where the story needs them.")
    if not (enters or may_leave(book, state, who)):
        raise GameError("cannot_leave", f"{book.name(who)} is not here, or is needed here.")
    await (call_in(circle, [who]) if enters else send_out(circle, [who]))


async def call_in(circle: Circle, wanted: Sequence[str]) -> None:
    """The first who comes says so, and one who was here greets them."""
    draft = circle.draft
    draft.record([Summoned(who=who, enters=True, turn=draft.state.story.turn) for who in wanted], SOURCE)
    if not (came := [who for who in wanted if _come_if_free(circle, who)]):
        return
    who, name = came[0], circle.book.name(came[0])
    circle.give_the_floor(Urge(who, 1))
    await circle.cue(
        who,
        "arrives",
        f"{name} has just come in, at the player's asking, and knows nothing of what went before.",
    )
    for greeter in [each for each in circle.urges(after=who) if each.who not in came][:1]:
        if await circle.cue(greeter.who, "sees_arrive", f"{name} has just come in.", to=who):
            circle.give_the_floor(greeter)
    circle.spend_the_turn()


async def send_out(circle: Circle, leaving: Sequence[str]) -> None:
    """The first of them takes their leave, and one who stays remarks on it."""
    draft, book, first = circle.draft, circle.book, leaving[0]
    draft.record([Summoned(who=who, enters=False, turn=draft.state.story.turn) for who in leaving], SOURCE)
    await circle.cue(
        first, "leaves", f"The player has asked {book.name(first)} to go, who takes their leave."
    )
    draft.record([CastMoved(who=who, scene=None) for who in leaving], SOURCE)
    names = joined(list(map(book.called, leaving)), book.lang)
    circle.narrate(_GO_OUT if leaving[1:] else _GOES, first, names=names)
    for staying in circle.urges(after=first)[:1]:
        if await circle.cue(staying.who, "sees_leave", f"{book.name(first)} has just gone.", to=first):
            circle.give_the_floor(staying)
    _leave_nobody_alone(circle)
    circle.spend_the_turn()


def walk_out(circle: Circle, who: str) -> None:
    circle.draft.record([CastMoved(who=who, scene=None)], SOURCE)
    circle.narrate(_WALKS_OUT, who)
    _leave_nobody_alone(circle)


def miss(circle: Circle, who: str) -> None:
    circle.narrate(_NOT_HERE, who)


def stay(circle: Circle, who: str) -> None:
    circle.narrate(_STAYS, who)


def _leave_nobody_alone(circle: Circle) -> None:
    lead = circle.book.lead.id
    if not circle.here and may_come(circle.book, circle.draft.state, lead):
        _come_if_free(circle, lead, _COMES_BACK)


def _come_if_free(circle: Circle, who: str, how: Wording = _COMES_IN) -> bool:
    draft, book = circle.draft, circle.book.through(who)
    if book.is_daily and (presence := presence_of(book, draft.state, circle.wishes)).is_quiet:
        until = clock_face(presence.until) if presence.until else ""
        circle.narrate(_NOT_BEFORE if until else _CANNOT_COME, who, until=until)
        return False
    draft.record([CastMoved(who=who, scene=draft.state.stage.scene)], SOURCE)
    circle.narrate(how, who)
    return True
