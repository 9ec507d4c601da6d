"""How the lead speaks of her memories without a model: in the pack's own words, around the player's."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from engine.language import conversing, detail_wording, tidings
from engine.language.detail import DEAR
from engine.language.details import Detail
from engine.language.keywords import index_terms, query_terms
from engine.language.replying import is_grave, is_sombre
from engine.language.writing import HAN, Lang, ends_as_a_question, letters
from engine.mind import telling
from engine.mind.recollection import Recalled, Recollection
from engine.mind.tact import is_off_limits
from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.packs.reminiscence import STAND_INS, Occasion
from engine.packs.steps import ByName, Passage
from engine.packs.stock import stock_reminiscence
from engine.rules.loops import Loop
from engine.turn.draft import Draft
from engine.turn.guards import check_beat
from engine.turn.initiative import has_come_due
from engine.turn.passages import play

_LONGEST_QUOTE = 110

_QUESTION = re.compile(r"(?<![^.!?。！？])(?:[^.!?。！？]++[?？]+)+")
_MAY_BE_FLIPPANT: tuple[Occasion, ...] = ("answer", "quote", "gist")
_MOST_FACTS = 4
_TELL_NOTHING = frozenset(
    index_terms(
        "go come see say tell talk make take like love hate want time day night first last together happen"
        " yesterday earlier before 去 看到 看见 喜欢 讨厌 一起 那天 那次 昨天 上次 之前 事情"
    )
)
_CLOSE_ENOUGH, _TURNS_TO_BE_REMINDED = 0.6, 8


@dataclass(frozen=True)
class Remark:
    occasion: Occasion
    slots: dict[str, str] = field(default_factory=dict)
    memory: Recalled | None = None

    @property
    def is_a_guess(self) -> bool:
        return self.occasion in ("guess", "guess_topic")


def make(draft: Draft, remark: Remark) -> bool:
    """False if the pack has no words for it, or the guards would not let it through whole."""
    book, occasion, recalled = draft.book, remark.occasion, remark.memory.memory if remark.memory else None
    is_no_joke = recalled and (
        is_sombre(recalled.trace.text) or any(each.gone and each.kind in DEAR for each in recalled.details)
    )
    plain = stock_reminiscence(occasion, book.lead.id) if is_no_joke and occasion in _MAY_BE_FLIPPANT else ()
    return _play_with(draft, plain or _words_for(book, occasion), remark.slots, occasion)


def name_drop(draft: Draft, step: ByName, recollection: Recollection) -> Recalled | None:
    """Returns the memory that it was played with."""
    business = draft.state.loops.of(draft.book.lead.id)
    for found in () if recollection.bad_news else recollection.named:
        detail = found.memory.details[0]
        has_changed = any(each.slot == detail.slot and each != detail for each in recollection.told)
        if (
            detail.kind != step.by_name
            or has_changed
            or is_off_limits(business, detail, recollection.forgotten)
        ):
            continue
        slots = {"name": detail.value, "subject": detail_wording.subject(detail, draft.book.lang)}
        if _play_with(draft, step.then, slots, "by_name"):
            return found
    return None


def _play_with(draft: Draft, passage: Passage, slots: dict[str, str], cause: str) -> bool:
    book = draft.book
    for text in slots.values():
        if not text or check_beat(book, draft.state, draft.licence, text, said_by=book.lead.id):
            return False
    restore, shown, outer = draft.savepoint(), len(draft.beats), draft.slots
    draft.slots = (
        outer | slots | {name.capitalize(): text[0].upper() + text[1:] for name, text in slots.items()}
    )
    play(draft, passage, f"memory:{cause}")
    draft.slots = outer
    if len(draft.beats) == shown:
        restore()
    return len(draft.beats) > shown


def _words_for(book: Book, occasion: Occasion) -> Passage:
    plot = book.plot
    stock = plot.has_stock_reminiscences
    own = stock_reminiscence(occasion, book.lead.id) if stock else plot.reminiscences.get(occasion, ())
    return own or (_words_for(book, STAND_INS[occasion]) if occasion in STAND_INS else ())


def answers(draft: Draft, recollection: Recollection) -> Iterator[Remark]:
    """To a line that asks what she remembers. The first that can be made is."""
    lang, slot = draft.book.lang, recollection.slot_asked
    yield from _of_those_sought(recollection.sought, lang)
    query = conversing.recall_query(draft.line.text) if draft.line else None
    for found in (_without_its_question(each, query or "") for each in recollection.recalled):
        memory = found.memory
        is_a_correction = memory.trace.source == "correction"
        if is_a_correction and conversing.only_denies(memory.trace.text):
            continue
        if not (slot or _bears_on(query or "", found)):
            continue
        details = [
            each
            for each in memory.details
            if (each.slot.startswith(slot) if slot else _is_meant(each, found))
        ]
        speaks = memory.trace.form in ("line", "dialogue", "boundary") and not memory.outdated
        if details:
            yield _of_detail("answer", details[0], found, lang)
        elif slot and is_a_correction and not memory.details and found.reason.relevance >= _CLOSE_ENOUGH:
            yield from [_quoting("quote", found)] * speaks
        elif speaks and not slot and not _is_a_question_to_her(memory.trace.text):
            if memory.clarity != "vivid":
                occasion: Occasion = "vague" if memory.clarity == "gist" else "guess_topic"
                yield Remark(occasion, {"topic": telling.topic(memory, lang)}, found)
            elif memory.trace.speaker in (PLAYER, draft.book.lead.id):
                yield _quoting("quote" if memory.trace.speaker == PLAYER else "own_quote", found)


def _without_its_question(found: Recalled, query: str) -> Recalled:
    """A line may tell one thing and go on to ask another."""
    trace = found.memory.trace
    told = _QUESTION.sub("", trace.text).strip() if ends_as_a_question(trace.text.rstrip()) else ""
    if set(query_terms(query)).isdisjoint(index_terms(told)):
        return found
    return replace(found, memory=replace(found.memory, trace=trace._replace(text=told)))


def _of_those_sought(sought: Sequence[Recalled], lang: Lang) -> Iterator[Remark]:
    """All that she has clearly in one breath, and the lost only if there is no other."""
    if not sought:
        return
    first, detail = sought[0], sought[0].memory.details[0]
    clear = [each for each in sought if each.memory.clarity == "vivid" and not each.memory.details[0].gone]
    if len(clear) > 1:
        told = sorted(clear[:_MOST_FACTS], key=lambda each: each.memory.trace.depth)
        fact = detail_wording.together([each.memory.details[0] for each in told], lang)
        yield Remark("answer", {"fact": fact}, clear[0])
    if detail.kind in DEAR and not (detail.value or detail.gone) and first.memory.clarity == "vivid":
        yield Remark("nameless", _slots(detail, lang), first)
    yield _of_detail("answer", detail, first, lang)


def _bears_on(query: str, found: Recalled) -> bool:
    """That they went to the dentist is no memory of going to Paris."""
    telling_terms = {term for term in query_terms(query) if term not in _TELL_NOTHING}
    held = {*found.reason.words, *index_terms(found.memory.trace.text)}
    return found.reason.by_meaning or not telling_terms or not telling_terms.isdisjoint(held)


def is_bad_news(recollection: Recollection, line: str) -> bool:
    return recollection.bad_news or is_grave(line)


def acknowledgements(draft: Draft, recollection: Recollection, line: str) -> Iterator[Remark]:
    """Of something that the player tells about themselves. Bad news is not something to be noted."""
    lang = draft.book.lang
    if conversing.sets_boundary(line):
        yield Remark("boundary")
        return
    if is_bad_news(recollection, line):
        return
    named = [
        each for each in recollection.told if _is_named(each) and each not in recollection.superseded.values()
    ]
    if len(named) > 1:
        fact = detail_wording.together(named[:_MOST_FACTS], lang)
        yield Remark("noted", _slots(named[0], lang) | {"fact": fact})
    # A cat is better news than an address.
    for detail in sorted(recollection.told, key=lambda each: not _is_named(each)):
        slots, former = _slots(detail, lang), recollection.superseded.get(detail.slot)
        if detail.gone:
            if detail.kind not in DEAR and not any(not each.gone for each in recollection.told):
                yield Remark("changed" if former else "noted", slots)
        elif former and not former.gone and (former == detail or not detail.value):
            continue
        elif detail.kind == "name":
            yield Remark("noted_name", slots | {"name": detail.value})
        elif former and former.value and not former.gone:
            yield Remark("changed", slots)
        elif _is_named(detail):
            occasion: Occasion = "noted_pet" if detail.kind == "pet" else "noted_named"
            yield Remark(occasion, slots | {"name": detail.value})
        elif detail.kind == "pet":
            yield Remark("noted_unnamed", slots)
        elif detail.value and detail.kind != "other":
            yield Remark("noted", slots)


def instead_of_puzzlement(draft: Draft, recollection: Recollection, line: str) -> Iterator[Remark]:
    """For a line that the plot has no answer to."""
    if is_bad_news(recollection, line) or tidings.went_badly(line):
        yield Remark("bad_news")
        return
    if conversing.puts_off(line):
        yield Remark("put_off")
    elif conversing.plan_in(line):
        yield Remark("plan_noted")
    spoken_of = (each.memory.details[0] for each in recollection.spoken_of)
    is_of_one_dear = any(map(_is_named, spoken_of)) and not _is_a_question_to_her(line)
    if is_of_one_dear or any(not each.gone for each in recollection.told):
        yield Remark("listening")
    business = draft.state.loops.of(draft.book.lead.id)
    for found in recollection.recalled:
        trace = found.memory.trace
        if trace.form != "line" or found.memory.clarity != "vivid" or found.memory.outdated:
            continue
        if letters(trace.text) == letters(line):
            if found.memory.standing.repeats:
                yield Remark("habit", memory=found)
        elif (
            found.reason.relevance >= _CLOSE_ENOUGH
            and draft.depth - trace.depth >= _TURNS_TO_BE_REMINDED
            and not (found.memory.standing.recalls or trace.deed or _is_a_question_to_her(trace.text))
            and not (
                tidings.is_bad(trace.text) or is_off_limits(business, trace.text, recollection.forgotten)
            )
        ):
            yield _quoting("reminded", found)


def follow_up(draft: Draft, loop: Loop) -> Remark:
    overdue = has_come_due(loop, draft.state)
    occasions: dict[str, Occasion] = {
        "question": "follow_question",
        "topic": "follow_topic",
        "plan": "follow_plan_later" if overdue else "follow_plan",
    }
    quote = _last_question(loop.text) if loop.kind == "question" else loop.text
    return Remark(occasions[loop.kind], {"quote": _as_a_sentence(quote)})


def asking_after(found: Recalled, lang: Lang) -> Remark:
    detail, clarity = found.memory.details[0], found.memory.clarity
    if detail.kind not in DEAR or clarity == "faint":
        return _of_detail("bring_up", detail, found, lang)
    subject = {"subject": detail_wording.subject(detail, lang)}
    if detail.value and clarity == "vivid":
        return Remark(
            "ask_after_pet" if detail.kind == "pet" else "ask_after_named",
            subject | {"name": detail.value},
            found,
        )
    return Remark("ask_after", subject, found)


def _of_detail(when_vivid: Occasion, detail: Detail, found: Recalled, lang: Lang) -> Remark:
    if (clarity := found.memory.clarity) == "vivid":
        return Remark(when_vivid, {"fact": detail_wording.whole(detail, lang)}, found)
    return Remark(
        "gist" if clarity == "gist" else "guess", {"fact": detail_wording.gist(detail, lang)}, found
    )


def _quoting(occasion: Occasion, found: Recalled) -> Remark:
    quote = telling.excerpt(found.memory.trace.text, found.reason.words, _LONGEST_QUOTE)
    return Remark(occasion, {"quote": _as_a_sentence(quote)}, found)


def _last_question(text: str) -> str:
    return next((each.strip() for each in reversed(_QUESTION.findall(text))), text)


def _as_a_sentence(text: str) -> str:
    """A pack's words go on after the quotation as after a full stop, which players seldom type."""
    return text + ("" if not text[-1:].isalnum() else "。" if re.search(f"[{HAN}]", text) else ".")


def _slots(detail: Detail, lang: Lang) -> dict[str, str]:
    return {"fact": detail_wording.whole(detail, lang), "subject": detail_wording.subject(detail, lang)}


def _is_meant(detail: Detail, found: Recalled) -> bool:
    """Asked about a day at the park, she should not answer that the player has a sister."""
    wordings = (detail_wording.whole(detail, lang) for lang in ("en", "zh-CN"))
    terms = index_terms(" , ".join(wordings))
    return not found.reason.words or not set(found.reason.words).isdisjoint(terms)


def _is_named(detail: Detail) -> bool:
    return detail.kind in DEAR and bool(detail.value)


def _is_a_question_to_her(text: str) -> bool:
    return ends_as_a_question(text.rstrip()) or conversing.recall_query(text) is not None
