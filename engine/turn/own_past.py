"""Offline, a line about something in the lead's own past is answered with the memory that it fits."""

import re
from collections.abc import Iterator, Mapping, Sequence

from engine.language.keywords import index_terms, query_terms
from engine.language.statements import LONGEST_READ
from engine.language.writing import fold, mentions
from engine.mind.recollection import Recalled, Recollection
from engine.mind.telling import excerpt
from engine.packs.moves import Move
from engine.packs.phrasing import Phrasing
from engine.turn.draft import Draft
from engine.turn.reminiscing import Remark

_FITS, _WEIGHTY, _LONGEST_TOLD = 0.6, 0.9, 240
_ASKS = re.compile(
    r"\?|^(?:wh\w+|how|d(?:o|id|oes)|has|is|was|remember)\b|\btell me\b"
    r"|[吗呢]|说说|讲讲|记得|什么|怎么|有没有|是不是"
)
_LOOKS_AHEAD = re.compile(r"\b(?:will|shall) (?:you|s?he|they|it)\b|\bgoing to\b|以后|将来|[你他她后不]会")
_ONLY_ASKING = re.compile(
    r"\b(?:remember|recall|happen\w*|tell|told|say|said|think|thought|know|feel|felt|like|time|day|hear|heard"
    r"|talk|really|first|last|else|now|honestly|actually|exactly|mrs?|miss|dr)\b"
    r"|记不记得|还?记得|发生|[说讲]{2}|怎么回事|怎么[样看]|觉得|认识|听说|那[次天回]|的?事情?|时候|到底|现在|关于|向(?=你)"
)
_SOMEONE = re.compile(r"\b(?:s?he|him|his|her)\b|(?<!其)[他她](?!们)")
_THE_PLAYER = re.compile(r"\b(?:i|(?<!tell )me|my)\b|(?<!告诉)我")


class Question:
    """A line, as the subjects that it names and the words that tell what is asked of them.

    A subject is one of her own moves that has `replies`, and its names are the first of its `needs`."""

    def __init__(self, draft: Draft, line: str, move: Move | None) -> None:
        """`move` is the one that the line resembles."""
        self._draft, self._move, self._plain = draft, move, fold(line[:LONGEST_READ])
        book = draft.book
        self._subjects = {
            name: each for name, each in book.plot.phrasings.items() if each.replies and each.needs
        }
        names = dict.fromkeys(map(fold, book.names_of(book.lead.id)), "")
        for subject, phrasing in self._subjects.items():
            names = dict.fromkeys(map(fold, phrasing.needs[0]), subject) | names
        self._named, self._rest = list[str](), self._plain
        for name in sorted(filter(self._plain.__contains__, names), key=len, reverse=True):
            self._rest, count = re.subn(rf"(?<![a-z]){re.escape(name)}(?![a-z])", " ", self._rest)
            self._named += [names[name]] * bool(count and names[name])
        last = draft.state.progress.last_move or ""
        if not self._named and last in self._subjects and _SOMEONE.search(self._plain):
            self._named.append(last)

    @property
    def subject(self) -> Move | None:
        """With nothing to say. Once it is played, "he" is whoever the line was about."""
        move = self._draft.book.moves.get(self._named[0]) if self._named else None
        return move.model_copy(update={"do": (), "answers": ()}) if move else None

    def recollections(self, known: Recollection) -> Iterator[Remark]:
        """The move gives way only to a memory of something that it lacks, or to her having none."""
        move = self._move if self._move and self._holds_its_ground(self._move) else None
        if not _ASKS.search(self._plain) or _LOOKS_AHEAD.search(self._plain):
            return
        if move and (move.kind != "talk" or move.gesture or move.check):
            return
        terms = query_terms(_ONLY_ASKING.sub(" ", self._rest))
        written = self._written_for(move) if move else set()
        telling = {term: weight for term, weight in terms.items() if term not in written}
        if sum(telling.values()) < _WEIGHTY:
            return
        names = [self._subjects[each].needs[0] for each in self._named]
        shares = [
            (_share(telling if names else terms, telling, names, each), each) for each in known.recalled
        ]
        # Asked again, she has another to tell.
        for share, found in sorted(shares, key=lambda each: (each[1].memory.standing.recalls, -each[0])):
            if share >= _FITS and _is_of_her_past(self._draft, found):
                quote = excerpt(found.memory.trace.text, found.reason.words, _LONGEST_TOLD)
                yield Remark("own_past", {"quote": quote}, found)
        if move.id in self._subjects if move else names:
            yield Remark("blank")

    def _holds_its_ground(self, move: Move) -> bool:
        """A question about someone else, such as "How old is he?", only resembles one about her."""
        if move.small_talk or not self._named or _THE_PLAYER.search(self._plain):
            return not move.small_talk
        return move.id in self._subjects or any(
            mentions(self._plain, each) for each in self._phrasing(move).keywords
        )

    def _phrasing(self, move: Move) -> Phrasing:
        return self._draft.book.plot.phrasings.get(move.id) or Phrasing()

    def _written_for(self, move: Move) -> set[str]:
        phrasing = self._phrasing(move)
        offered = (text for each in move.suggestions for text in each.versions)
        needed = (word for each in phrasing.needs for word in each)
        return set(
            index_terms(" , ".join((*move.phrases, *phrasing.phrases, *phrasing.replies, *offered, *needed)))
        )


def _is_of_her_past(draft: Draft, found: Recalled) -> bool:
    """Once she has told a memory word for word, it is the telling that comes back."""
    trace, lead = found.memory.trace, draft.book.lead
    if trace.form == "past":
        return found.memory.clarity == "vivid"
    return trace.speaker == lead.id and any(trace.text in each.text.versions for each in lead.memories)


def _share(
    terms: Mapping[str, float], telling: Mapping[str, float], names: Sequence[Sequence[str]], found: Recalled
) -> float:
    """Nothing, unless it has everyone who was named, by any of their names."""
    held = set(index_terms(found.memory.trace.text))
    if not all(any(held.issuperset(query_terms(name)) for name in some) for some in names):
        return 0
    return min(
        sum(some[term] for term in some if term in held) / sum(some.values()) for some in (terms, telling)
    )
