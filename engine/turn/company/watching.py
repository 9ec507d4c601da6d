"""The company talk among themselves, a turn at a time, until it runs its course."""

from itertools import permutations

from engine.errors import GameError
from engine.language.keywords import query_terms
from engine.language.writing import letters, quoted
from engine.mind.emotions import Signals
from engine.mind.urge import SPEAKS_OVER
from engine.packs.book import Book
from engine.packs.company import Situation, Twist, stock_gathering
from engine.packs.fields import PLAYER, Wording
from engine.packs.occasions import InCompany
from engine.rules.company import Watch, WatchBegan, WatchEnd, WatchEnded, WatchTurned, WatchWent
from engine.rules.progress import VariantUsed
from engine.state.queries import unsaid_answer
from engine.turn import stirring
from engine.turn.company import rapport, skits, takes
from engine.turn.company.circle import SOURCE, Circle, Urge
from engine.turn.company.floor import own_topic
from engine.turn.moves import play_move

TURNS_TO_A_TWIST, MOST_TWISTS, MOST_TURNS = 3, 2, 20
_TAKES_TO_SHARE = 6
_NEW_SHARE, _FEWEST_NEW_TERMS = 0.4, 3
_TURNS_TO = Wording(en="The talk turns to {{topic}}.", zh="话头转到了{{topic}}上。")
_THE_GUEST = Wording(en="our friend here", zh="咱们这位朋友")
_BROKEN_UP = Wording(en="The talk has broken up.", zh="话说到一半，散了。")
_DIES_DOWN = Wording(en="The talk dies down.", zh="话渐渐停了。")
_AFTER_A_TWIST: dict[str, tuple[InCompany, Signals]] = {
    "startled": ("twist_startled", {"surprise": 0.65}),
    "amused": ("twist_amused", {"delight": 0.55}),
    "puzzled": ("twist_puzzled", {"surprise": 0.45}),
}
_BANTER: tuple[tuple[InCompany, InCompany, rapport.Way], ...] = (
    ("teases_other", "teased_by_other", "teased"),
    ("praises_other", "praised_by_other", "praised"),
)


def situations(book: Book) -> tuple[Situation, ...]:
    return book.plot.gathering.situations or stock_gathering().situations


class Watching:
    def __init__(self, circle: Circle) -> None:
        self._circle, self._draft, self._book = circle, circle.draft, circle.book

    async def go_on(self, begins: WatchBegan | None, *, stops: bool) -> None:
        circle, draft = self._circle, self._draft
        if begins and len(circle.here) < 2:
            raise GameError("cannot_watch", "It takes two to talk. Call someone in first.")
        draft.record([begins] if begins else [], SOURCE)
        if not (watch := draft.state.company.watch):
            raise GameError("cannot_watch", "Nobody is talking.")
        if len(circle.here) < 2:
            circle.narrate(_BROKEN_UP)
            draft.record([WatchEnded(why="parted")], SOURCE)
        elif stops:
            circle.narrate(_DIES_DOWN)
            draft.record([WatchEnded(why="stopped")], SOURCE)
        elif watch.prompted.kind == "skit":
            self._play_the_skit(watch)
        elif watch.turns + 1 >= MOST_TURNS or (watch.twists >= MOST_TWISTS and watch.stale):
            await self._wrap_up(watch, "limit" if watch.turns + 1 >= MOST_TURNS else "ran_dry")
        elif watch.stale >= TURNS_TO_A_TWIST:
            await self._twist(watch)
        else:
            await self._talk(watch)
        circle.spend_the_turn()

    def _speakers(self, watch: Watch) -> list[Urge]:
        """All of them. Nobody answers themselves."""
        last = self._draft.state.company.last_speaker if watch.turns else None
        urges = self._circle.urges(watch.prompted.title, watch.subjects, after=last)
        return sorted(urges, key=lambda each: each.who == last)

    def _play_the_skit(self, watch: Watch) -> None:
        draft, playable = self._draft, skits.playable(self._book, self._draft.state)
        cast = next((each for each in playable if each.key == watch.prompted.source), None)
        if not cast or watch.turns >= len(cast.skit.turns):
            self._circle.narrate(_BROKEN_UP)
            draft.record([WatchEnded(why="parted")], SOURCE)
            return
        for who in skits.play_turn(draft, cast, watch.turns):
            self._circle.give_the_floor(Urge(who, 1))
        draft.record([WatchWent(nowhere=False)], SOURCE)
        if watch.turns + 1 == len(cast.skit.turns):
            for by, on in permutations(cast.roles.values(), 2):
                rapport.land(draft, by, on, "shared")
            draft.record([VariantUsed(key=cast.key, used=(0,)), WatchEnded(why="finished")], SOURCE)

    async def _wrap_up(self, watch: Watch, why: WatchEnd) -> None:
        circle, (first, second, *_) = self._circle, self._speakers(watch)
        told = f"{self._book.name(first.who)} brings the talk to a close, stays, and turns to the player."
        if await circle.cue(first.who, "wraps_up", told, to=second.who):
            circle.give_the_floor(first)
        circle.narrate(_DIES_DOWN)
        self._draft.record([WatchEnded(why=why)], SOURCE)

    async def _twist(self, watch: Watch) -> None:
        circle, draft, twist = self._circle, self._draft, self._next_twist(watch)
        first, second, *_ = self._speakers(watch)
        draft.record([WatchTurned(twist=twist.id, subject=twist.subject)], SOURCE)
        turned, (occasion, signals) = len(draft.events) - 1, _AFTER_A_TWIST[twist.effect]
        why = stirring.because_of(draft, turned, "twist").model_copy(update={"witnessed": True})
        circle.narrate(twist.text, second.who, first.who)
        for who in circle.here:
            with circle.turned_to(who):
                stirring.stir(draft, signals, why)
        for each in (first, second) if second.strength > SPEAKS_OVER else (first,):
            told = f"{self._book.name(each.who)} makes a new subject of what has just happened."
            if await circle.cue(each.who, occasion, told):
                circle.give_the_floor(each)
        draft.record([WatchWent(nowhere=False)], SOURCE)

    def _next_twist(self, watch: Watch) -> Twist:
        """None comes again while another is unused, and the best leaves them something to say."""
        draft, twists = self._draft, self._book.plot.gathering.twists or stock_gathering().twists
        used = draft.state.progress.used_variants.get("twists", ())
        used = used if set(range(len(twists))) - set(used) else ()
        unused = [index for index in range(len(twists)) if index not in used]
        draft.dice.shuffle(unused)
        chosen = max(
            unused,
            key=lambda index: (
                twists[index].subject not in watch.subjects,
                any(
                    takes.has_one(self._book.through(who), draft.state, [twists[index].subject])
                    for who in self._circle.here
                ),
            ),
        )
        draft.record([VariantUsed(key="twists", used=(*used, chosen))], SOURCE)
        return twists[chosen]

    async def _talk(self, watch: Watch) -> None:
        draft, speakers = self._draft, self._speakers(watch)
        if not watch.turns:
            self._set_the_scene(watch, speakers[0].who, speakers[1].who)
        if self._circle.telling.by_model:
            await self._talk_by_model(watch, *speakers[:2])
            draft.record([WatchWent(nowhere=not self._has_said_something_new(watch))], SOURCE)
            return
        gave = self._hold_forth(watch, speakers)
        has_opened = not (gave or watch.turns) and self._open(watch, *speakers[:2])
        gave = gave or ([] if has_opened else self._give_takes(watch, speakers))
        if not (has_opened or gave):
            self._banter(watch, *speakers[:2])
        draft.record([WatchWent(nowhere=not (has_opened or gave), takes=tuple(gave))], SOURCE)

    def _set_the_scene(self, watch: Watch, first: str, second: str) -> None:
        prompted = watch.prompted
        if prompted.kind == "topic":
            self._circle.narrate(_TURNS_TO, topic=prompted.title)
        for situation in situations(self._book) if prompted.kind == "situation" else ():
            if situation.id == prompted.source:
                self._circle.narrate(situation.text, first, second)

    async def _talk_by_model(self, watch: Watch, first: Urge, second: Urge) -> None:
        book, prompted = self._book, watch.prompted
        about = quoted(prompted.title)
        began = f"what {book.name(prompted.speaker)} once said: {about}" if prompted.speaker else about
        pairs = [(first, second), (second, first)]
        for speaker, other in pairs if second.strength > SPEAKS_OVER else pairs[:1]:
            told = (
                f"The player only listens. {book.name(speaker.who)} talks to {book.name(other.who)},"
                f" and takes the talk somewhere new. It began with {began}"
            )
            if await self._circle.put_in(speaker.who, [told], to=other.who):
                self._circle.give_the_floor(speaker)

    def _has_said_something_new(self, watch: Watch) -> bool:
        nodes = (saved.node for saved in self._circle.recent[-watch.turns :] if watch.turns)
        earlier = {term for node in nodes for beat in node.beats for term in query_terms(beat.text)}
        said = {
            term for beat in self._draft.beats if beat.kind == "dialogue" for term in query_terms(beat.text)
        }
        return len(said - earlier) >= max(_FEWEST_NEW_TERMS, _NEW_SHARE * len(said))

    def _open(self, watch: Watch, first: Urge, second: Urge) -> bool:
        """For a memory, and for a topic that nobody has a take on."""
        prompted = watch.prompted
        if prompted.kind == "memory":
            if first.who == prompted.speaker:
                first, second = second, first
            slots = {"quote": prompted.title}
            if prompted.speaker == PLAYER and letters(self._book.player_name) in ("you", "你"):
                slots["other"] = self._book.say(_THE_GUEST)
            return self._say(first, "recalls_together", prompted.speaker, slots) | self._say(
                second, "remembers_too"
            )
        if prompted.kind != "topic" or self._with_a_take(watch, [first, second]):
            return False
        slots = {"topic": prompted.title}
        return self._say(first, "opens_topic", second.who, slots) | self._say(
            second, "no_take", first.who, slots
        )

    def _hold_forth(self, watch: Watch, speakers: list[Urge]) -> list[str]:
        """Whoever has a topic of their own on it speaks of it, once."""
        draft, is_on_topic = self._draft, watch.prompted.kind == "topic" and not watch.twists
        for each in (each for each in speakers if is_on_topic and each.who not in watch.takes):
            own = self._book.through(each.who)
            move = own_topic(own, draft.state, watch.prompted.title)
            if move and unsaid_answer(own, draft.state, move) is not None:
                with self._circle.turned_to(each.who):
                    play_move(draft, move)
                self._circle.give_the_floor(each)
                return [each.who]
        return []

    def _with_a_take(self, watch: Watch, speakers: list[Urge]) -> list[Urge]:
        each_has = max(1, _TAKES_TO_SHARE // len(self._circle.here) - watch.twists)
        return [
            each
            for each in speakers
            if watch.takes.count(each.who) < min(each_has, 2)
            and takes.has_one(self._book.through(each.who), self._draft.state, watch.subjects)
        ]

    def _give_takes(self, watch: Watch, speakers: list[Urge]) -> list[str]:
        """Returns those who gave one. Whoever would hold theirs back is asked for it."""
        circle, draft = self._circle, self._draft
        if not (ready := self._with_a_take(watch, speakers)):
            return []
        giver, others = ready[0], [each for each in speakers if each != ready[0]]
        if is_asked := bool(watch.turns) and giver.strength <= SPEAKS_OVER:
            self._say(others[0], "asks_other", giver.who)
        with circle.turned_to(giver.who):
            if not takes.give(draft, watch.subjects):
                return []
        circle.give_the_floor(giver)
        answerer = max(others, key=lambda each: each.strength)
        if not is_asked and answerer.strength > SPEAKS_OVER:
            agrees = draft.dice.random() * 100 < rapport.affinity(draft, answerer.who, giver.who)
            if self._say(answerer, "agrees" if agrees else "differs", giver.who):
                rapport.land(draft, answerer.who, giver.who, "agreed" if agrees else "crossed")
        return [giver.who]

    def _banter(self, watch: Watch, first: Urge, second: Urge) -> None:
        if watch.stale >= len(_BANTER):
            self._say(first, "runs_dry")
        else:
            remark, answer, way = _BANTER[watch.stale]
            if self._say(first, remark, second.who):
                rapport.land(self._draft, first.who, second.who, way)
                self._say(second, answer, first.who)
        if not self._draft.beats:
            self._circle.narrate(_DIES_DOWN)

    def _say(
        self, speaker: Urge, occasion: InCompany, to: str = "", slots: dict[str, str] | None = None
    ) -> bool:
        if said := self._circle.speak(speaker.who, occasion, slots, to):
            self._circle.give_the_floor(speaker)
        return said
