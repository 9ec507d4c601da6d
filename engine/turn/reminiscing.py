"""How the lead speaks of her memories without a model: in the pack's own words, around the player's."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.language import conversing, detail_wording
from engine.language.details import Detail
from engine.language.sentiment import feeling_in
from engine.language.writing import Lang, letters
from engine.mind import telling
from engine.mind.recollection import Recalled, Recollection
from engine.mind.traces import STRONGLY_FELT
from engine.packs.fields import PLAYER
from engine.packs.reminiscence import Occasion
from engine.rules.loops import Loop
from engine.turn.draft import Draft
from engine.turn.initiative import A_PLAN_COMES_DUE
from engine.turn.passages import play

_LONGEST_QUOTE = 110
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
    """False if the pack has no words for it, or the guards let none of them through."""
    passage = draft.book.plot.reminiscences.get(remark.occasion)
    if not (passage and all(remark.slots.values())):
        return False
    restore, shown = draft.savepoint(), len(draft.beats)
    capitals = {name.capitalize(): text[0].upper() + text[1:] for name, text in remark.slots.items()}
    draft.slots = remark.slots | capitals
    play(draft, passage, f"memory:{remark.occasion}")
    draft.slots = {}
    if len(draft.beats) == shown:
        restore()
    return len(draft.beats) > shown


def answers(draft: Draft, recollection: Recollection) -> Iterator[Remark]:
    """To a line that asks what she remembers. The first that can be made is."""
    lang, slot = draft.book.lang, recollection.slot_asked
    for found in recollection.recalled:
        memory = found.memory
        details = [each for each in memory.details if not slot or each.slot.startswith(slot)]
        speaks = memory.trace.form in ("line", "dialogue", "boundary") and not memory.outdated
        if details:
            yield _of_detail("answer", details[0], found, lang)
        elif speaks and not slot and not _is_a_question_to_her(memory.trace.text):
            if memory.clarity != "vivid":
                occasion: Occasion = "vague" if memory.clarity == "gist" else "guess_topic"
                yield Remark(occasion, {"topic": telling.topic(memory, lang)}, found)
            elif memory.trace.speaker in (PLAYER, draft.book.lead.id):
                yield _quoting("quote" if memory.trace.speaker == PLAYER else "own_quote", found)


def acknowledgements(draft: Draft, recollection: Recollection, line: str) -> Iterator[Remark]:
    """Of something that the player tells about themselves. Bad news is not something to be noted."""
    lang, feeling = draft.book.lang, feeling_in(line)
    if conversing.sets_boundary(line):
        yield Remark("boundary")
    if feeling.strength >= STRONGLY_FELT and feeling.valence < 0:
        return
    for detail in (each for each in recollection.told if not each.gone):
        slots = _slots(detail, lang)
        former = recollection.superseded.get(detail.slot)
        if former and (former == detail or not detail.value):
            continue
        if detail.kind == "name":
            yield Remark("noted_name", {"name": detail.value})
        if former and former.value:
            yield Remark("changed", slots)
        if _is_named(detail):
            yield Remark("noted_pet" if detail.kind == "pet" else "noted_named", slots | {"name": detail.value})
        yield Remark("noted", slots)


def instead_of_puzzlement(draft: Draft, recollection: Recollection, line: str) -> Iterator[Remark]:
    """For a line that the plot has no answer to."""
    if conversing.puts_off(line):
        yield Remark("put_off")
    elif conversing.plan_in(line):
        yield Remark("plan_noted")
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
        ):
            yield _quoting("reminded", found)


def follow_up(draft: Draft, loop: Loop) -> Remark:
    overdue = draft.state.stage.time - loop.opened_at >= A_PLAN_COMES_DUE
    occasions: dict[str, Occasion] = {
        "question": "follow_question",
        "topic": "follow_topic",
        "plan": "follow_plan_later" if overdue else "follow_plan",
    }
    return Remark(occasions[loop.kind], {"quote": loop.text})


def asking_after(found: Recalled, lang: Lang) -> Remark:
    detail, clarity = found.memory.details[0], found.memory.clarity
    if detail.kind not in ("pet", "person") or clarity == "faint":
        return _of_detail("bring_up", detail, found, lang)
    subject = {"subject": detail_wording.subject(detail, lang)}
    if detail.value and clarity == "vivid":
        return Remark("ask_after_pet" if detail.kind == "pet" else "ask_after_named", subject | {"name": detail.value}, found)
    return Remark("ask_after", subject, found)


def _of_detail(when_vivid: Occasion, detail: Detail, found: Recalled, lang: Lang) -> Remark:
    if (clarity := found.memory.clarity) == "vivid":
        return Remark(when_vivid, {"fact": detail_wording.whole(detail, lang)}, found)
    return Remark(
        "gist" if clarity == "gist" else "guess", {"fact": detail_wording.gist(detail, lang)}, found
    )


def _quoting(occasion: Occasion, found: Recalled) -> Remark:
    quote = telling.excerpt(found.memory.trace.text, found.reason.words, _LONGEST_QUOTE)
    return Remark(occasion, {"quote": quote}, found)


def _slots(detail: Detail, lang: Lang) -> dict[str, str]:
    return {"fact": detail_wording.whole(detail, lang), "subject": detail_wording.subject(detail, lang)}


def _is_named(detail: Detail) -> bool:
    return detail.kind in ("pet", "person") and bool(detail.value)


def _is_a_question_to_her(text: str) -> bool:
    return text.rstrip().endswith(("?", "？")) or conversing.recall_query(text) is not None
