"""The player's own changes to her memory. Each is a node, so it holds on this branch and can be rewound."""

from datetime import datetime

from sqlalchemy import Connection

from engine.errors import GameError
from engine.mind.recollection import Setting
from engine.mind.telling import excerpt
from engine.packs.book import Book
from engine.packs.fields import PLAYER, Wording
from engine.remembering.echoes import echoes_of
from engine.remembering.searching import as_they_stand
from engine.rules import loops
from engine.rules.memory import MemoryCorrected, MemoryForgotten, MemoryPinned
from engine.state.node import Node, Position
from engine.state.reducer import State
from engine.store.lineage import Lineage
from engine.turn.draft import Draft, Source, Staging
from engine.turn.opening import AUTHOR

_QUOTED = 60
_PINNED = Wording(en="{{char}} will hold on to this: “{{quote}}”", zh="{{char}}会一直记着：“{{quote}}”")
_UNPINNED = Wording(
    en="{{char}} may let this fade: “{{quote}}”", zh="这件事，{{char}}可以慢慢淡忘了：“{{quote}}”"
)
_CORRECTED = Wording(en="{{char}} has it right now: “{{quote}}”", zh="{{char}}这回记对了：“{{quote}}”")
_FORGOTTEN = Wording(en="Something slips from {{char}}'s mind.", zh="有件事从{{char}}的记忆里溜走了。")


class Edit:
    def __init__(self, connection: Connection, book: Book, position: Position, key: str) -> None:
        self._connection, self._position, self._key = connection, position, key
        self._lineage, self._who = Lineage(connection, position.here.id), book.lead.id
        self._draft = Draft.after(position, book)
        self._source = Source("player", f"memory:{key}")
        self._id = self._lineage.find(key) or 0
        setting = Setting(self._who, position.state.stage.time, (PLAYER,))
        memory = as_they_stand(connection, self._lineage, setting, [self._id]).get(self._id)
        # A hidden one is refused like one that is not there, so that its key tells nothing.
        if memory is None or memory.standing.gone or not memory.trace.is_known_to_player:
            raise GameError("unknown_memory", "There is no such memory on this branch.")
        self._memory = memory

    def pin(self, pinned: bool, now: datetime) -> tuple[Node, State]:
        if pinned == self._memory.standing.pinned:
            raise GameError("bad_request", f"That memory is {'already' if pinned else 'not'} pinned.")
        self._draft.record([MemoryPinned(who=self._who, memory=self._key, pinned=pinned)], self._source)
        return self._finish(_PINNED if pinned else _UNPINNED, self._memory.trace.text, now)

    def correct(self, text: str, now: datetime) -> tuple[Node, State]:
        echoes = self._let_go()
        corrected = MemoryCorrected(who=self._who, memory=self._key, text=text, echoes=echoes)
        self._draft.record([corrected], self._source)
        return self._finish(_CORRECTED, text, now)

    def forget(self, now: datetime) -> tuple[Node, State]:
        echoes = self._let_go()
        self._draft.record([MemoryForgotten(who=self._who, memory=self._key, echoes=echoes)], self._source)
        return self._finish(_FORGOTTEN, "", now)

    def _let_go(self) -> tuple[str, ...]:
        echoes = echoes_of(self._connection, self._lineage, self._who, self._id)
        state = self._position.state
        for loop in state.loops.of(self._who).open:
            if loop.id in (self._key, *echoes):
                self._draft.record(
                    [loops.closing(self._who, loop, "forgotten", state.stage.time)], self._source
                )
        return echoes

    def _finish(self, wording: Wording, quote: str, now: datetime) -> tuple[Node, State]:
        draft = self._draft
        text = draft.book.say(wording, slots={"quote": excerpt(quote, longest=_QUOTED)})
        draft.show_unguarded("narration", None, text, Staging(self._who), self._source)
        return draft.finish(AUTHOR, self._position.here.node.suggestions, now, "edit"), draft.state
