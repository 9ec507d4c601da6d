"""One turn, from the player's line to a node that is ready to save."""

from collections.abc import Mapping

from engine.clock import WallClock
from engine.errors import STORY_ENDED, GameError
from engine.mind.recollection import Recollection
from engine.models.exchange import Exchange
from engine.packs.book import Book
from engine.rules.manners import ToneHeard
from engine.rules.story import TurnBegan
from engine.state.node import Node, Position
from engine.state.queries import check_to_push
from engine.state.reducer import State
from engine.storytellers.contract import Storyteller
from engine.turn.answering import Answering, Duties, Knowing
from engine.turn.asking import Telling
from engine.turn.caring import care_in_words, note_the_players_age
from engine.turn.company.circle import Circle, Unread
from engine.turn.company.gathering import Gathering
from engine.turn.consequences import play_consequences
from engine.turn.draft import Draft, Source
from engine.turn.errand_list import Edit
from engine.turn.erranding import Erranding
from engine.turn.living import Living
from engine.turn.outside import Outside
from engine.turn.request import Audience, Request
from engine.turn.suggestions import suggest
from engine.turn.summary import Summary


class Turn:
    def __init__(
        self,
        book: Book,
        parent: Position,
        request: Request,
        storyteller: Storyteller,
        audience: Audience | None = None,
        earlier: Summary = (),
        recollections: Mapping[str, Recollection] | None = None,
        outside: Outside | None = None,
        arrival: Draft | None = None,
        unread: Unread | None = None,
    ) -> None:
        """With nothing of the `outside`, it takes no errand. It goes on from any `arrival`."""
        self._request, self._telling = request, Telling(storyteller, audience or Audience())
        self._draft = draft = Draft(
            book,
            arrival.state if arrival else parent.state,
            depth=parent.here.depth + 1,
            action=None if request.action == "muse" else request.action,
            line=request.line,
            take=request.take,
            on_beat=self._telling.audience.on_beat,
        )
        if draft.line and request.action == "reply":
            # It repeats notes that were left for the lead, whoever has come in since.
            hearers = tuple(who for who in draft.line.witnesses if who not in book.company[1:])
            draft.line = draft.line.model_copy(update={"witnesses": hearers})
        draft.sounded = request.sounded
        draft.events += arrival.events if arrival else ()
        self._knowing = {
            who: Knowing(parent.recent, earlier, (recollections or {}).get(who) or Recollection())
            for who in book.company
        }
        self._unread = unread or {}
        self._takes_errands, by_model = outside is not None, storyteller.improvises
        self._outside = outside or Outside(parent.here.node.wall_time)
        self._duties = Duties(
            Living(draft, parent, by_model=by_model),
            Erranding(draft, self._outside, request.errands, by_model=by_model),
        )
        self._lead = Answering(draft, self._telling, self._knowing[book.lead.id], self._duties)

    @property
    def exchanges(self) -> list[Exchange]:
        return self._telling.exchanges

    @property
    def edits(self) -> list[Edit]:
        """To the errands, for the transaction that saves the node."""
        return self._duties.errands.edits

    async def play(self, clock: WallClock) -> tuple[Node, State]:
        """Raises `GameError` if there is nothing to save."""
        draft, request, before = self._draft, self._request, self._draft.state
        if before.progress.ending:
            raise GameError("story_ended", care_in_words(draft) or STORY_ENDED)
        pushed = check_to_push(draft.book, before) if request.action == "push" else None
        if request.action == "push" and pushed is None:
            raise GameError(
                "cannot_push", "Only an attempt that has just failed can be pushed, and only once."
            )
        if request.action in ("watch", "summon") and len(draft.book.company) == 1:
            raise GameError("cannot_watch", "This story has no company. Invite someone first.")
        source = Source("player", draft.line.id if draft.line else request.action)
        draft.record([TurnBegan(turn=before.story.turn + 1)], source)
        draft.record([ToneHeard(sounded=request.sounded)] if request.sounded else [], source)
        if self._takes_errands:
            self._duties.errands.hear()
        circle = Circle(draft, self._telling, self._knowing, self._unread, before, self._outside.wishes)
        if len(draft.book.company) > 1 and await Gathering(circle, request, self._duties).play(pushed):
            circle.let_the_plot_go_on()
        elif self._duties.living.is_quiet or self._duties.errands.is_alone:
            self._do_without_a_storyteller()
        else:
            await self._lead.tell(request.check, pushed)
        node = draft.finish(self._telling.told_by, suggest(draft, self._telling.suggested), clock())
        return node, draft.state

    async def muse(self) -> str:
        """What a model has her write in her free time. Nothing else of the turn is kept."""
        await self._lead.muse()
        return " ".join(beat.text for beat in self._draft.beats if beat.kind == "dialogue")

    def _do_without_a_storyteller(self) -> None:
        living, errands = self._duties.living, self._duties.errands
        note_the_players_age(self._draft)
        if living.is_quiet:
            living.take_a_note(needs_a_reply=not errands.is_alone)
        errands.conclude()
        play_consequences(self._draft)
