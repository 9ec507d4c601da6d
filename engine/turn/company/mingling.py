"""A character's offline answers to lines that only company makes possible."""

from engine.language.addressing import Address
from engine.language.replying import is_sombre
from engine.language.subjects import subjects_in
from engine.language.writing import mentions
from engine.packs.moves import Move
from engine.packs.occasions import InCompany
from engine.storytellers.matching import matcher_for
from engine.turn import voicing
from engine.turn.answering import Answering
from engine.turn.company import rapport, takes
from engine.turn.company.circle import Circle
from engine.turn.company.floor import own_topic
from engine.turn.summary import parts_of

_QUESTION_ENDS = ("?", "？", "吗", "呢")


class Mingling:
    """It is made and used while the draft is turned to the character."""

    def __init__(self, circle: Circle, answering: Answering, address: Address, *, cuts_in: bool) -> None:
        self._circle, self._answering, self._address = circle, answering, address
        self._draft, self._line, self._cuts_in = circle.draft, address.rest, cuts_in
        self.occasion: InCompany | None = None
        """That of the answer, if it was one of these."""
        answering.answer_first, answering.answer_otherwise = self._answer_first, self._answer_otherwise

    def _answer_first(self) -> bool:
        draft, known, address = self._draft, self._answering.known, self._address
        if (
            address.asks_what_was_said
            and address.mentioned[0] != draft.book.lead.id
            and self._has_missed_something()
        ):
            return self._say("was_not_there")
        if known.asked or known.slot_asked:
            if known.withheld:
                return self._say("keeps_confidence")
            has_nothing = not (known.recalled or known.sought or known.slot_asked)
            return has_nothing and self._has_missed_something() and self._say("was_not_there")
        if address.only_calls or (address.wish == "come" and address.called and not self._move()):
            return self._say("cut_in")
        if not self._line or own_topic(draft.book, draft.state, self._line):
            return False
        if address.asks_opinion and (other := address.mentioned[0]) != draft.book.lead.id:
            return not self._has_own_words_on(other) and self._say(self._opinion_of(other), other)
        is_asked = address.to_all or self._line.endswith(_QUESTION_ENDS)
        return (
            is_asked
            and not (known.told or self._answering.feeling.gesture)
            and self._give_a_take(surely=True)
        )

    def _answer_otherwise(self) -> bool:
        move = self._move()
        if not self._line or (move and not move.small_talk):
            return False
        return self._give_a_take(surely=False) or (self._cuts_in and not move and self._say("cut_in"))

    def _give_a_take(self, *, surely: bool) -> bool:
        """`surely` is for a question, where a take is better than a move that the line only resembles."""
        draft = self._draft
        if is_sombre(self._line) or (surely and matcher_for(draft.book).certain(draft.state, self._line)):
            return False
        if gave := takes.give(draft, subjects_in(self._line)):
            self._circle.spend_the_turn()
        return gave

    def _move(self) -> Move | None:
        return matcher_for(self._draft.book).best(self._draft.state, self._line) if self._line else None

    def _has_own_words_on(self, other: str) -> bool:
        """The lead's own talk is among the plot's moves, where `own_topic` does not look."""
        move, book = self._move(), self._circle.book
        asked = " ".join(move.phrases) if move and not move.small_talk else ""
        return any(mentions(asked, name) for name in book.names_of(other))

    def _opinion_of(self, other: str) -> InCompany:
        liking = rapport.affinity(self._draft, self._draft.book.lead.id, other)
        if liking >= rapport.FOND:
            return "likes_other"
        return "dislikes_other" if liking < rapport.COOL else "unsure_of_other"

    def _has_missed_something(self) -> bool:
        who, told = self._draft.book.lead.id, (saved.node for saved in self._circle.recent if saved.node.line)
        return any(who not in part.witnesses for node in told for part in parts_of(node))

    def _say(self, occasion: InCompany, other: str = "") -> bool:
        slots = {"other": self._circle.book.called(other)} if other else None
        if said := voicing.speak(self._draft, occasion, slots):
            self.occasion = occasion
            self._circle.spend_the_turn()
        return said
