"""Reads from the narration round each Chinese quotation who says it."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from engine.canon.cues import Cue, Mention
from engine.canon.hearing import chinese_verbs as verbs
from engine.canon.hearing.chinese_clauses import Clause
from engine.canon.hearing.chinese_page import Page, Passage

_CLOSED = "。！？…—，~～；：.、"
_UTTERED = re.compile("地?了?[一两几]声|地[应答叫喊笑]")
_IN_GENERAL = re.compile("说[完罢]|[常总都]|一直|从[来不]|曾|过$")
_FAR_BACK = 12
_NOTHING = Cue()


class Narrated(NamedTuple):
    passage: Passage
    stretches: list[list[Clause]]
    """The clauses before each quotation, and those after the last."""


def cues_on(page: Page, paragraphs: Sequence[Narrated]) -> Iterator[Cue]:
    for index, paragraph in enumerate(paragraphs):
        cues = _cues_within(page, paragraph)
        if cues and index and not paragraph.stretches[0] and not paragraph.passage.after_break:
            follows = index > 1 and _is_bare(paragraphs[index - 2])
            above = _from_above(paragraphs[index - 1], follows_a_bare_line=follows)
            if not cues[0].speaker or _ends_in_colon(paragraphs[index - 1].stretches[-1]):
                cues[0] = _better(cues[0], above)
        if _is_bare(paragraph) and index + 1 < len(paragraphs):
            precedes = index + 2 < len(paragraphs) and _is_bare(paragraphs[index + 2])
            cues[-1] = _better(cues[-1], _from_below(paragraphs[index + 1], precedes_a_bare_line=precedes))
        yield from cues


def _better(first: Cue, second: Cue) -> Cue:
    def rank(cue: Cue) -> tuple[bool, bool, bool]:
        return cue.manner != "said" or cue.link == "tag", cue.speaker is not None, cue != _NOTHING

    return second if rank(second) > rank(first) else first


def _from_above(above: Narrated, *, follows_a_bare_line: bool) -> Cue:
    clauses = above.stretches[-1]
    if not clauses:
        return _NOTHING
    last = clauses[-1]
    if _ends_in_colon(clauses) or (last.stop == "，" and last.speaks):
        return _introduced(clauses, None)
    # With a full stop, it may as well be the tag of the line before.
    is_free = not follows_a_bare_line and not above.passage.quotations
    if last.speaks and (is_free or _looks_ahead(_last_sentence(clauses))):
        is_general = _IN_GENERAL.search(last.outline)
        return _NOTHING if is_general else _introduced(clauses, None)
    return _NOTHING


def _looks_ahead(sentence: list[Clause]) -> bool:
    return any(verbs.OPENS_MOUTH.search(clause.outline) for clause in sentence)


def _ends_in_colon(clauses: list[Clause]) -> bool:
    return bool(clauses) and clauses[-1].stop.startswith("：")


def _is_bare(paragraph: Narrated) -> bool:
    return bool(paragraph.passage.quotations) and not any(paragraph.stretches)


def _from_below(below: Narrated, *, precedes_a_bare_line: bool) -> Cue:
    sentence = _first_sentence(below.stretches[0])
    if below.passage.after_break or not sentence or sentence[-1].stop.startswith("："):
        return _NOTHING
    if below.passage.quotations and len(sentence) == len(below.stretches[0]):
        return _NOTHING
    if precedes_a_bare_line and _looks_ahead(sentence):
        return _NOTHING
    cue = _followed(sentence, None)
    return cue if cue.link == "tag" else _NOTHING


def _cues_within(page: Page, paragraph: Narrated) -> list[Cue]:
    cues: list[Cue] = []
    topic: Mention | None = None
    """Whom a clause with no subject of its own is about."""
    asker: Mention | None = None
    carried: list[Clause] = []
    for index, (start, end) in enumerate(paragraph.passage.quotations):
        before, after = carried + paragraph.stretches[index], paragraph.stretches[index + 1]
        cue = _embedded(page.text[start:end], before, after, topic)
        # A word in quotation marks does not end the sentence that it is in.
        carried = before[-_FAR_BACK:] if cue and cue.manner == "unspoken" else []
        cue = cue or _spoken(before, after, topic, is_first=not cues)
        if before and topic and cue.speaker is topic and not any(each.mentions for each in before):
            cue = _with_no_subject(cue, before[-1], cues, asker)
        if page.text[end - 1] == "？":
            asker = cue.speaker
        topic = cue.speaker or _subject_of(before)[0] or topic
        cues.append(cue)
    return cues


def _with_no_subject(cue: Cue, tag: Clause, earlier: list[Cue], asker: Mention | None) -> Cue:
    """In an exchange within one paragraph, a bare 答道 is the other's, and 又问 is the last asker's."""
    speakers = [each.speaker for each in earlier[-_FAR_BACK:] if each.speaker]
    other = next((each for each in reversed(speakers) if each.form != speakers[-1].form), None)
    if cue.turn == "answers":
        return Cue(cue.manner, other, "beat" if other else "", turn="answers")
    if asker and "问" in tag.outline and earlier[-1].manner == "said":
        return Cue(cue.manner, asker, "beat")
    return cue._replace(link="beat") if other else cue


def _embedded(quoted: str, before: list[Clause], after: list[Clause], topic: Mention | None) -> Cue | None:
    """For a quotation that is no line of dialogue, or is part of the narrator's own sentence."""
    last = before[-1] if before else None
    if verbs.NOISE.fullmatch(quoted[:40]):
        return Cue("unspoken")
    if last and not last.ends_sentence and verbs.IS_WRITTEN.search(last.outline):
        return Cue("unspoken")
    runs_in = last is not None and not last.stop
    if last and runs_in and verbs.SAYS_JUST_THIS.search(last.outline[-12:]):
        is_name = last.outline.rstrip("@").endswith("叫") or verbs.KEEPS_SILENT.search(last.outline[-8:])
        return Cue("unspoken") if is_name and quoted[-1:] not in _CLOSED else _introduced(before, topic)
    if quoted[-1:] in _CLOSED:
        return Cue("unspoken") if runs_in and after and after[0].outline[0] in "的之这" else None
    if runs_in and after and _UTTERED.match(after[0].outline):
        speaker, _ = _subject_of(before)
        return (
            Cue("said", speaker, "tag")
            if speaker and set(quoted) <= set("嗯哦噢啊唔哼咦喔哎嘘呸")
            else Cue("unspoken")
        )
    if last and runs_in and verbs.THINKS.search(last.outline):
        return None
    is_tagged = (last and last.stop.startswith("：")) or (after and after[0].subject)
    return Cue("unspoken") if runs_in or (after and not is_tagged and len(quoted) < 12) else None


def _spoken(before: list[Clause], after: list[Clause], topic: Mention | None, *, is_first: bool) -> Cue:
    opening = _NOTHING
    if before and not before[-1].ends_sentence:
        opening = _introduced(before, topic)
        if opening.link == "tag" or opening.manner != "said":
            return opening
    elif before:
        opening = _acted(before, topic, is_first=is_first)
    sentence = _first_sentence(after)
    closing = _followed(sentence, opening.speaker or topic or _subject_of(before)[0])
    if _ends_in_colon(before) and not (sentence and verbs.HAS_SPOKEN.search(sentence[0].outline)):
        return opening
    if _ends_in_colon(sentence) and opening.speaker and closing.link != "tag":
        return opening
    return _better(opening, closing)


def _first_sentence(clauses: list[Clause]) -> list[Clause]:
    ends = (at + 1 for at, clause in enumerate(clauses) if clause.ends_sentence or "：" in clause.stop)
    return clauses[: next(ends, len(clauses))][:_FAR_BACK]


def _last_sentence(clauses: list[Clause]) -> list[Clause]:
    starts = (at + 1 for at in range(len(clauses) - 2, -1, -1) if clauses[at].ends_sentence)
    return clauses[next(starts, 0) :][-_FAR_BACK:]


def _subject_of(clauses: Sequence[Clause]) -> tuple[Mention | None, bool]:
    """Whom the last clause is about, and whether the grammar leaves no doubt of it."""
    sure = True
    for back, clause in enumerate(reversed(clauses[-_FAR_BACK:])):
        sure = sure and not (back and clause.ends_sentence)
        if someone := clause.subject or clause.owner:
            return someone, sure and not clause.is_joint
        sure = sure and not clause.is_about_a_thing
    return None, False


def _voice_in(clause: Clause) -> Mention | None:
    """The speaker, where that is not the subject: 听见甲说, 传来甲的声音, 被甲打断, 说话的是甲."""
    for before, mention, after in reversed(clause.around()):
        if verbs.WHO_SPOKE.search(before) or verbs.SENT.match(after):
            return mention
        is_heard = verbs.HEARS.search(before) or before.endswith("被")
        if (
            is_heard
            and after
            and not after.startswith("的")
            and verbs.SPEAKS.search(after.removesuffix("了"))
        ):
            return mention
        is_voice = verbs.VOICE.match(after) and "的" in after[:8]
        if (is_voice or "声" in mention.form or "聲" in mention.form) and re.search(
            "传来|响起", clause.outline
        ):
            return mention
        if is_voice and mention is clause.owner:
            return mention
    return None


def _introduced(before: list[Clause], topic: Mention | None) -> Cue:
    """From a sentence that leads into the quotation."""
    sentence = _last_sentence(before)
    last = sentence[-1]
    if verbs.IS_WRITTEN.search(last.outline) or verbs.IS_RECALLED.search(last.outline):
        return Cue("unspoken")
    if voice := _voice_in(last):
        return _cue(sentence, voice, "tag")
    if not last.subject and verbs.HEARS.search(last.outline):
        return _NOTHING
    speaker, sure = _subject_of(before)
    if speaker is None and not any(clause.is_about_a_thing for clause in sentence):
        speaker, sure = topic, all(not clause.mentions for clause in before) and len(before) == len(sentence)
    says = last.speaks or bool(verbs.THINKS.search(last.outline)) or not last.stop
    if not says:
        # After a bare colon, the words may be those of whoever was last looked at or listened to.
        sure = sure and not re.search("听|等着?@|消息|短信|信息", last.outline)
        sure = sure and last.stop[0] in "：，"
    return _cue(sentence, speaker, "tag" if sure else "beat")


def _acted(before: list[Clause], topic: Mention | None, *, is_first: bool) -> Cue:
    """From a finished sentence before the quotation."""
    sentence = _last_sentence(before)
    speaker, sure = _subject_of(before)
    if voice := _voice_in(sentence[-1]):
        return _cue(sentence, voice, "beat")
    if verbs.KEEPS_SILENT.search(sentence[-1].outline) and not is_first:
        return _NOTHING
    is_tag = sure and sentence[-1].speaks and (is_first or len(sentence) == len(before))
    return _cue(sentence, speaker or topic, "tag" if is_tag else "beat")._replace(manner="said")


def _followed(sentence: list[Clause], topic: Mention | None) -> Cue:
    """From the sentence after the quotation."""
    if not sentence:
        return _NOTHING
    leads_on = sentence[-1].stop.startswith("：")
    first = next(
        (clause.subject or clause.owner for clause in sentence if clause.subject or clause.owner), None
    )
    for at, clause in enumerate(sentence):
        so_far = sentence[: at + 1]
        speaker, sure = _subject_of(so_far)
        if (voice := _voice_in(clause)) and (speaker is first or speaker is None):
            return _cue(so_far, voice, "beat" if leads_on and clause is sentence[-1] else "tag")
        if speaker is not None and speaker is not first:
            break
        if verbs.HAS_SPOKEN.search(clause.outline) and not re.search("听|[见等]@", clause.outline):
            if speaker:
                return _cue(so_far, speaker, "tag")
            if re.search("话音|话[还都]?[没未]", clause.outline):
                return _NOTHING
        if verbs.REACTS.search(clause.outline) and not clause.speaks:
            if leads_on or not any(later.speaks for later in sentence[at:]):
                return _NOTHING
        elif clause.speaks or verbs.THINKS.search(clause.outline):
            if leads_on and clause is sentence[-1]:
                cue = _cue(so_far, speaker, "beat")
                return _NOTHING if cue.turn == "answers" else cue._replace(manner="said", turn="")
            return _cue(so_far, speaker or topic, "tag" if sure else "beat")
    if first is None:
        return _NOTHING
    own = [clause for clause in sentence if (clause.subject or clause.owner or first) is first]
    # “……”甲放下杯子，“……” is as good as a tag: the comma makes the second half theirs.
    splits = sentence[-1].stop == "，" and len(own) == len(sentence) and _subject_of(sentence)[1]
    return _cue(own, first, "tag" if splits else "beat")._replace(manner="said", turn="")


def _cue(clauses: list[Clause], speaker: Mention | None, link: Literal["tag", "beat"]) -> Cue:
    outline = "，".join(clause.outline for clause in clauses[-3:])
    turn: Literal["answers", "goes_on", ""] = ""
    if verbs.GOES_ON.search(outline):
        turn = "goes_on"
    elif verbs.ANSWERS.search(clauses[-1].outline):
        turn = "answers"
    addressees = (
        mention
        for clause in reversed(clauses)
        for before, mention, after in clause.around()
        if mention not in (speaker, clause.subject)
        and verbs.TOWARDS.search(before[-10:])
        and not after.startswith("的")
    )
    manner: Literal["thought", "said"] = "thought" if verbs.THINKS.search(clauses[-1].outline) else "said"
    return Cue(manner, speaker, link if speaker else "", next(addressees, None), turn)
