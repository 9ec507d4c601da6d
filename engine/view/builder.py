"""The one exit from the state to the player. Each field is picked by name; nothing is copied wholesale."""

from collections.abc import Iterator

from engine.mind import closeness, flutter, mood, showing
from engine.mind.age import may_be_shown
from engine.packs.book import Book
from engine.packs.fields import DIMENSIONS, OPEN_ROLE, PLAYER
from engine.packs.plot import Ending
from engine.rules.items import Item
from engine.rules.relationship import band
from engine.rules.stage import Look
from engine.state.node import Position
from engine.state.queries import check_to_push, gathered, item_name, may_come, may_leave
from engine.state.reducer import State, replay
from engine.view.company import WatchView
from engine.view.play import (
    BANDS,
    Band,
    ClueView,
    CompanionView,
    EndingView,
    FeelingView,
    ItemView,
    PlayerView,
    PresenceView,
    PromiseView,
)
from engine.view.stage import BeatView
from engine.view.staging import beat_view, clock_face, drawn_in, stage_view


def player_view(book: Book, position: Position) -> PlayerView:
    state, node = position.state, position.here.node
    items, stage = state.items.by_id.values(), stage_view(book, state)
    return PlayerView(
        story=position.story,
        node=str(position.here.id),
        parent=None if position.here.parent is None else str(position.here.parent),
        title=book.say(book.plot.title),
        lang=book.lang,
        goal=stage.goal,
        lead=book.name(book.lead.id),
        lead_id=book.lead.id,
        player=book.player_name,
        storyteller=node.storyteller,
        line=node.typed.text if node.typed else None,
        beats=tuple(_beats(book, position)),
        stage=stage,
        suggestions=node.suggestions,
        belongings=tuple(item_view(book, item) for item in items if _thinks_they_hold(item)),
        in_sight=tuple(item_view(book, item) for item in items if item.in_sight(state.stage.scene)),
        clues=tuple(
            ClueView(id=fact, text=book.say(book.facts[fact].text))
            for fact in state.knowledge.known_by(PLAYER)
        ),
        promises=tuple(_promises(book, state)),
        relationship=bands(book, state),
        feeling=feeling_view(book, state),
        open_ended=book.written.open_ended and book.written.lead == OPEN_ROLE,
        can_push=check_to_push(book, state) is not None,
        can_regenerate=node.action not in (None, "begin"),
        ending=ending_view(book, state),
        can_go_on=not book.is_daily and bool(state.progress.ending or book.plot.open_ended),
        presence=presence_view(state) if book.is_daily else None,
        company=tuple(_company(book, state)),
        watching=watch_view(book, state),
    )


def watch_view(book: Book, state: State) -> WatchView | None:
    watch = state.company.watch
    if not watch or state.progress.ending or len(gathered(book, state)) < 2:
        return None
    return WatchView(kind=watch.prompted.kind, title=watch.prompted.title)


def _company(book: Book, state: State) -> Iterator[CompanionView]:
    packs = {who: pack for pack, who in book.pack.manifest.company.items()}
    is_on = not state.progress.ending
    for who in book.company if len(book.company) > 1 else ():
        own, is_present = book.through(who), who in state.stage.present
        look = state.stage.looks.get(who) or Look()
        bonds = {other: state.relationships.bond(who, other) for other in book.company if other != who}
        yield CompanionView(
            id=who,
            name=book.name(who),
            called=book.called(who),
            pack=packs.get(who, ""),
            present=is_present,
            can_come=is_on and may_come(book, state, who),
            can_leave=is_on and may_leave(book, state, who),
            sprite=drawn_in(book, who, look.model_copy(update={"expression": showing.face(own, state)})),
            relationship=bands(own, state),
            feeling=feeling_view(own, state) if is_present else None,
            fond_of={other: BANDS[band(bond.figures["affinity"])] for other, bond in bonds.items()},
        )


def presence_view(state: State) -> PresenceView:
    presence = state.life.presence
    return PresenceView(
        availability=presence.availability,
        doing=presence.doing,
        drowsy=presence.drowsy,
        until=clock_face(presence.until) if presence.until else None,
        owes_reply=bool(state.life.notes),
    )


def bands(book: Book, state: State) -> dict[str, Band]:
    figures = state.relationships.bond(book.lead.id, PLAYER).figures
    return {dimension: BANDS[band(figures[dimension])] for dimension in DIMENSIONS}


def feeling_view(book: Book, state: State) -> FeelingView:
    felt, heart = showing.leading(book, state), state.feelings.of(book.lead.id)
    valence = 0 if heart.paused else heart.mood.valence
    return FeelingView(
        state=felt.state,
        emotion=felt.emotion,
        strength=showing.strength_of(felt),
        mood="bad" if valence <= mood.BAD_DAY else "good" if valence >= mood.GOOD_DAY else "even",
        tired=mood.most_beats(heart, state.stage.time) is not None,
        closeness=closeness.stage(book, state),
        romance=flutter.standing_of(book, state),
        awkward=state.romance.of(book.lead.id).awkward_from is not None,
        ruptured=closeness.has_strain(book, state, "rupture"),
        paused_by=heart.paused.by if heart.paused else None,
    )


def ending_view(book: Book, state: State) -> EndingView | None:
    reached = (ending for ending in book.plot.endings if ending.id == state.progress.ending)
    return next((ending_card(book, ending, state) for ending in reached), None)


def ending_card(book: Book, ending: Ending, state: State | None = None) -> EndingView:
    title = book.say(ending.title)
    if not may_be_shown(book, state or State(), title):
        title = book.say(book.plot.title)
    return EndingView(id=ending.id, title=title, picture=book.media(ending.picture))


def _beats(book: Book, position: Position) -> Iterator[BeatView]:
    node = position.here.node
    state, applied = position.before, 0
    for beat in node.beats:
        state = replay(state, (recorded.event for recorded in node.events[applied : beat.after]))
        applied = beat.after
        yield beat_view(book, state, beat)


def _thinks_they_hold(item: Item) -> bool:
    """A picked pocket still feels full."""
    return PLAYER in item.beliefs and item.beliefs[PLAYER].holder == PLAYER


def item_view(book: Book, item: Item) -> ItemView:
    spec = book.item_specs[item.spec] if item.spec else None
    owner = item.beliefs[PLAYER].owner if _thinks_they_hold(item) else None
    return ItemView(
        id=item.id,
        text=item_name(book, item),
        detail=book.say(spec.looks) if spec else "",
        lent_by=book.name(owner) if owner and owner != PLAYER else None,
        picture=book.media(spec.picture) if spec else None,
    )


def _promises(book: Book, state: State) -> Iterator[PromiseView]:
    for promise in state.promises.by_id.values():
        if (
            promise.status != "proposed"
            and promise.status != "declined"
            and PLAYER in (promise.by, promise.to)
        ):
            yield PromiseView(
                id=promise.id,
                text=promise.text,
                status=promise.status,
                by=book.name(promise.by),
                to=book.name(promise.to),
                due=clock_face(promise.due) if promise.due else None,
            )
