"""Says one of the lead's own lines: for the occasion, their closeness, and what she has learnt."""

from collections.abc import Mapping

from engine.language.replying import is_sombre
from engine.language.writing import run_together
from engine.mind import closeness, showing
from engine.mind.age import romance_bar
from engine.mind.responding import HABIT_FROM
from engine.packs.occasions import CLOSENESS, OF_ROMANCE, Closeness, Voiced
from engine.packs.temperament import Line, Lines, plain
from engine.rules.manners import WayUsed
from engine.rules.progress import VariantUsed
from engine.rules.romance import RomanceRefused
from engine.state.queries import is_in_company
from engine.turn.draft import Draft, Source, Staging
from engine.turn.guards import check_beat


def speak(
    draft: Draft, occasion: Voiced, slots: Mapping[str, str] | None = None, *, usual: bool = False
) -> bool:
    """False if nothing was shown. Her `usual` line is the same every time."""
    book, who = draft.book, draft.book.lead.id
    if occasion in OF_ROMANCE and (bar := romance_bar(book, draft.state)):
        draft.record([RomanceRefused(who=who, what=occasion, bar=bar)], Source("engine", "care"))
        occasion = "not_romance"
    bank = _bank_for(draft, occasion, slots or {})
    if not bank or draft.muted or who not in draft.state.stage.in_earshot:
        return False
    stage = _stage_in(draft, bank)
    source = Source("author", f"voice:{occasion}")
    line = bank[stage][0] if usual else _pick(draft, occasion, stage, bank[stage], source)
    return say(draft, line, source, slots)


def say(draft: Draft, line: Line, source: Source, slots: Mapping[str, str] | None = None) -> bool:
    book, who, shown = draft.book, draft.book.lead.id, len(draft.beats)
    is_brief = draft.state.manners.of(who).ways.get("brief", 0) > 0
    if is_brief and len(line) > 1 and line[0].act:
        line = line[1:]
    names = _macros(draft, slots or {})
    for each in line:
        if each.act and who not in draft.state.stage.present:
            continue
        face = showing.face_for(book, draft.state, each.face) if each.face else None
        text = book.say(each, slots=names)
        draft.show("action" if each.act else "dialogue", who, text, Staging(who, face), source)
        if each.way and not draft.state.feelings.of(who).paused:
            draft.record([WayUsed(who=who, turn=draft.state.story.turn, way=each.way)], source)
    return len(draft.beats) > shown


def wordings(draft: Draft, occasion: Voiced, slots: Mapping[str, str]) -> list[str]:
    """What she might say for it, each as one text that the guards let pass. Nothing is shown."""
    book, bank, names = draft.book, _bank_for(draft, occasion, slots), _macros(draft, slots)
    lines = bank[_stage_in(draft, bank)] if bank else ()
    spoken = ([book.say(each, slots=names) for each in line if not each.act] for line in lines)
    texts = (run_together(parts, book.lang) for parts in spoken if parts)
    return [
        text for text in texts if not check_beat(book, draft.state, draft.licence, text, said_by=book.lead.id)
    ]


def address(draft: Draft) -> str:
    return showing.address(draft.book, draft.state, draft.slots.get("user", ""))


def _bank_for(draft: Draft, occasion: Voiced, slots: Mapping[str, str]) -> Mapping[Closeness, Lines] | None:
    """Her own lines may be jokes, so a sombre subject of the player's gets plain ones."""
    is_no_joke = any(is_sombre(slots[name]) for name in ("what", "quote") if name in slots)
    return (plain() if is_no_joke else draft.book.temperament).lines.get(occasion)


def _stage_in(draft: Draft, bank: Mapping[Closeness, Lines]) -> Closeness:
    """In company she speaks as she did a stage earlier."""
    reached = closeness.down_from(closeness.tone(draft.book, draft.state))
    reached = reached[1:] if len(reached) > 1 and is_in_company(draft.book, draft.state) else reached
    return next((each for each in reached if each in bank), None) or min(bank, key=CLOSENESS.index)


def _macros(draft: Draft, slots: Mapping[str, str]) -> dict[str, str]:
    names = {**draft.slots, "you": address(draft), **slots}
    return names | {"You": names["you"][:1].upper() + names["you"][1:]}


def _pick(draft: Draft, occasion: Voiced, stage: Closeness, lines: Lines, source: Source) -> Line:
    """None is repeated while another is unused, unless it is in a way that has become her habit."""
    book, ways = draft.book, draft.state.manners.of(draft.book.lead.id).ways
    key = f"voice:{occasion}:{stage}" + ("" if book is book.host else f":{book.lead.id}")
    liking = [min((ways.get(each.way, 0) for each in line if each.way), default=0) for line in lines]
    allowed = [index for index, liked in enumerate(liking) if liked >= 0] or list(range(len(lines)))
    used = draft.state.progress.used_variants.get(key, ())
    unused = [index for index in allowed if index not in used]
    habitual = [index for index in allowed if liking[index] >= HABIT_FROM and index not in used[-1:]]
    if not unused or (habitual and not set(habitual) & set(unused)):
        unused, used = [index for index in allowed if index not in used[-1:]] or allowed, ()
    best = max(liking[index] for index in unused)
    chosen = draft.dice.choice([index for index in unused if liking[index] == best])
    draft.record([VariantUsed(key=key, used=(*used, chosen))], source)
    return lines[chosen]
