"""A ferry with a hold that its pilot never enters, and a look at what she has in her mind."""

from typing import get_args

from engine.mind.recollection import Setting
from engine.packs.reminiscence import SLOTS, Occasion
from engine.remembering.searching import as_they_stand
from engine.store import memories, stretches
from engine.store.lineage import Lineage
from tests.model_server import turn_json
from tests.writing_packs import character, plot, write_pack

GO_BELOW, COME_UP = "I go down the hatch", "I climb the steps"
SLEEP = "I doze off"
PROMISE, FIND_OUT = "I swear to mend the sail", "I open the locker"
RECENT_TURNS = 4
SECRET = "Ilse sank the Marigold on purpose."


def _deed(phrase, *steps, **more):
    return {"id": phrase.lower().replace(" ", "_"), "kind": "deed", "phrases": [phrase], "hint": phrase} | {
        "do": [*steps, {"text": "So be it."}],
        **more,
    }


def _remark(occasion):
    """She names the occasion, and says all that it gives her."""
    slots = "".join(f" {{{{{slot}}}}}" for slot in SLOTS.get(occasion, ()))
    return [{"say": "ilse", "text": f"[{occasion}]{slots}"}]


def board(player, folder, lang="en", **sheet):
    story = plot(
        lead="ilse",
        scenes=[
            {"id": "deck", "name": "Deck", "description": "Wet.", "exits": [{"to": "hold", "minutes": 1}]},
            {"id": "hold", "name": "Hold", "description": "Dark.", "exits": [{"to": "deck", "minutes": 1}]},
        ],
        facts=[{"id": "tide", "known_by": "ilse", "text": "The tide turns at the red buoy."}],
        secrets=[
            {"id": "wreck", "known_by": "ilse", "text": SECRET, "giveaways": ["Marigold"]}
            | {"when": {"flag": "opened"}, "reveal": [{"say": "ilse", "text": SECRET}]}
        ],
        promises=[{"id": "sail", "to": "ilse", "text": "Mend the sail"}],
        moves=[
            _deed(GO_BELOW, {"go": "hold"}, when={"scene": "deck"}),
            _deed(COME_UP, {"go": "deck"}, when={"scene": "hold"}),
            _deed(SLEEP, minutes=8 * 60),
            _deed(PROMISE, {"promise": "sail"}),
            _deed(FIND_OUT, {"set": "opened"}),
            {"id": "quiet", "kind": "silence", "do": [{"text": "Gulls."}]},
            {"id": "lost", "kind": "unmatched", "do": [{"text": "Water slaps."}]},
        ],
        reminiscences={occasion: _remark(occasion) for occasion in get_args(Occasion)},
    )
    player.install(write_pack(folder, "ferry", character(**sheet), story))
    return player.new("ferry", lang, 1)


def told_by_a_model(player, server, **how):
    """Its turns pass no story time."""
    server.when_idle = lambda: server.reply(turn_json(proposals=[{"op": "elapse", "minutes": 0}]))
    player.use_model(server.endpoint(**how))


def read(player, work):
    """`work` is given a connection and the open branch, once any consolidation has run."""
    node = int(player.view().node)

    async def on_the_worker():
        return await player.game._read(lambda connection: work(connection, Lineage(connection, node)))

    return player.run(on_the_worker())


def mind(player, later=None):
    """All that the lead witnessed on this branch, oldest first, as it stands now or that much later."""
    at = player.game._open
    now = at.position.state.stage.time
    setting = Setting(at.book.lead.id, now + later if later else now, ())

    def everything(connection, lineage):
        ids = sorted(each.id for each in memories.newest(connection, lineage))
        return list(as_they_stand(connection, lineage, setting, ids).values())

    return read(player, everything)


def memory_of(player, text, later=None):
    """The last with just these words."""
    return [each for each in mind(player, later) if each.trace.text == text][-1]


def stretches_of(player):
    return read(player, lambda connection, lineage: list(stretches.newest(connection, lineage))[::-1])


def quotes(player, query, limit=10):
    return [each.quote for each in player.recall(query, limit)]
