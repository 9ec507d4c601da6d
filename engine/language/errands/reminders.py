"""Reads a request for a reminder: what it is of, and which of the line's times is its own."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from engine.language.errands import timing, wording
from engine.language.errands.answers import counted_from_now
from engine.language.errands.asking import Asking, asking_in, walk_back
from engine.language.errands.english_times import ENDS_A_TIME
from engine.language.errands.line import NAME, Clause, Line
from engine.language.errands.meanings import Change, Meaning, Remind
from engine.language.errands.phrases import Phrase
from engine.language.errands.said import Said
from engine.language.writing import fold

_BETWEEN = re.compile(
    rf"[ ,:、{NAME}]+|(?:please|pls|plz|again|for|and|also|then|up|just|from|by|about(?= \d))\b|一下下?|一声|一次|[在于从和跟]|记得|我(?!们)|要"
)
_LEAD_IN = re.compile(
    rf"(?:[ ,:{NAME}-]|(?:please|pls|again|for me|so(?: that)? i (?:can|remember to|don'?t forget to))\b)*+"
    r"(?:(?:to|too|2|about|abt|that|of|for|re|saying|called|labell?ed)\b:? ?)?(?:i (?:need|have|ought|want|'?ve got) to |i (?:should|must|gotta) )?"
    r"(?:一下下?|一声|一次|[ ,:]|记得|别忘[了记]|不要忘[了记]|提醒我|内容是|说(?=[我要该])|我?(?:要(?!紧|求|账)|该|得(?=去))|我(?=[有去])|的(?!士))*+"
)
_EVENT_LEAD_IN = re.compile(
    rf"(?:[ ,]|{wording.OPENER})*+(?:(?:(?:i|we)(?:'?ve got| have got|'?ve| have| got| need| want|'?m supposed| am supposed|'?m going| keep forgetting| always forget)"
    r"|need|got|have|there'?s|there is)\b(?: to\b| an?\b)?|(?:i )?(?:gotta|must|should)\b|我们?)?(?:还?[要得]|需要)?(?:有一?[个场节]?)? ?"
)
_DANGLES = re.compile(r"(?:'s| (?:is|are|starts?|begins?|leaves?|opens?|closes?|ends?)(?: due)?|是|在)$")
_STANDS_FOR_IT = re.compile(
    r"(?:(?:about|of) )?(?:it|that|this|then|do (?:it|that|so)|it starts|go)|[这那]件?个?事[儿情]?|[这那]个|"
)
_NEW_THOUGHT = re.compile(
    r"(?:i|i'?m|i'?ve|i'?ll|it'?s|it|you|we|he|she|they|my|that'?s|this is|because|cause|cos|otherwise|or else|but|no|actually|wait|sorry|how|what|why|never ?mind|make (?:it|that)|good ?night|see you|bye)\b"
    r"|我|你|不然|否则|因为|免得|省得|怕|不对|算了|[改换][到成]|晚安|这|那|今天好|最近"
)
_BELONGS_TO_IT = re.compile(
    r"(?:\b(?:the|a|an|my|our|your|his|her|their|for|by|of|from|about|before|after|until|till|than|to|since|last|good|look|looking) |[订约买到第]|告诉.{1,3}|[跟和].{1,3}说)$"
)
_DESCRIBES = re.compile(r"'s\b|的|之?前")
_ENDS_A_TIME = re.compile(ENDS_A_TIME)
_SUBORDINATE = re.compile(r"\b(?:that|about|because|if|whether)\b")
_ASKS_TO_RECALL = re.compile(
    r"[ ,:]*(?:again[ ,]+)?(?:what|whats|why|how|who|whose|where|which|when|whether|if|is|are|was|were|did|do you|never|to never|not to|your|of (?:your|someone|somebody|my (?!\w+ (?:app|meet))|home|him|her|a |an ))\b"
)
_UNSEEN_CONDITION = re.compile(r" (?:when|once|after|before) i\b[^,.]{1,40}? (?:to|about|that) ")
_ASKS_ZH = re.compile(r"什么|啥|怎么|谁|哪|干[嘛吗]|几点|多少|永远")
_HAS_HAPPENED = re.compile(
    r"^(?:了|过(?![\d一两二三四五六七八九十半])|的(?!士))|(?:了[吗么没]|了没有|过[吗没]|的[吗吧呀啊]?|来着)$"
)
_WAKING = re.compile(r"(?:wake|get) up|起床|起来")
_NEXT_ERRAND = re.compile(r"(?:,? (?:and|then)(?: then| also| again)? |, ?|然后|还有)$")
_AGAIN = re.compile(r"\bagain\b|再")
_MOST_TIMES = 8


class Found(NamedTuple):
    meanings: list[Meaning]
    start: int
    end: int


@dataclass
class _Errand:
    what: str
    times: list[Said]


def reminders_in(line: Line, index: int, floor: int, now: datetime) -> Found | None:
    """`floor` is how far the line has been read."""
    clause = line.clauses[index]
    asking = asking_in(line, clause, max(floor, clause.start))
    if not asking:
        return None
    first = index if asking.runs_on else _take_times_before(line, index, floor, asking)
    end = _end_of_request(line, index, asking)
    head, body = _head(line, asking.end, end)
    if not _is_a_request(line, asking, head, body, end):
        return None
    stretches = _stretches(line, body, end, is_timed=bool(head or asking.times))
    errands = [_errand(line, [*asking.times, *head], *stretches[0])]
    for start, stop in stretches[1:]:
        more, after = _head(line, start, stop)
        errand = _errand(line, more, after, stop)
        errand.times = [said.on_the_day_of(errands[-1].times[-1]) for said in errand.times]
        errands.append(replace(errand, what=errand.what or errands[-1].what))
    if asking.label and not errands[0].what:
        errands[0].what = wording.own_words(line, *asking.label, asking.times, _LEAD_IN)
    if not _has_the_time_it_needs(line, asking, errands[0], head, body):
        return None
    if (
        not errands[0].what
        and _AGAIN.search(line.text, asking.start, end)
        and asking.kind in ("remind", "call", "wake")
    ):
        return Found([_snooze(errands[0].times[0], now)], asking.start, end)
    start = _borrow_from_the_event(line, first, floor, asking, errands[0], now)
    return Found(
        [_remind(line, asking, each.what, said, now, end) for each in errands for said in each.times],
        start,
        end,
    )


def _take_times_before(line: Line, index: int, floor: int, asking: Asking) -> int:
    """ "Tomorrow, at 3, remind me". Returns the index of the first clause taken."""
    while index and (earlier := line.clauses[index - 1]).start >= floor:
        start, times = walk_back(line, earlier.start, earlier.end)
        if start > earlier.start or (earlier.sentence != line.clauses[index].sentence and not times):
            break
        asking.start, asking.times, index = start, [*times, *asking.times], index - 1
    return index


def _end_of_request(line: Line, index: int, asking: Asking) -> int:
    end = line.clauses[index].end
    for clause in line.clauses[index + 1 : index + 12]:
        is_empty = wording.is_filler(line, _head(line, asking.end, end)[1], end)
        times, after = _head(line, wording.past_openers(line, clause.start, clause.end)[-1], clause.end)
        is_a_time = bool(times) and wording.is_filler(line, after, clause.end)
        if clause.sentence != line.clauses[index].sentence:
            if not is_a_time or any(
                each.said.names_a_moment for each in line.phrases_within(asking.start, end)
            ):
                break
        elif _asks_anew(line, clause) and not (is_empty and asking.kind != "remind"):
            break
        elif not (is_empty or is_a_time) and _NEW_THOUGHT.match(line.text, clause.start):
            break
        end = clause.end
    return end


def _asks_anew(line: Line, clause: Clause) -> bool:
    asking = asking_in(line, clause, clause.start)
    another = re.search(
        r"\b(?:cancel|delete|snooze|list)\b|取消|待办|清单", line.text[clause.start : clause.end]
    )
    return bool(another or (asking and asking.kind != "tell"))


def _head(line: Line, place: int, end: int) -> tuple[list[Phrase], int]:
    """The times that come straight after the verb, and where they end."""
    times: list[Phrase] = []
    reached = place
    while place < end and len(times) < _MOST_TIMES * 2:
        phrase = line.starting.get(place)
        if phrase and _is_head(line, phrase, times):
            times.append(phrase)
            reached = place = phrase.end
        elif word := _BETWEEN.match(line.text, place, end):
            place = word.end()
        else:
            break
    return times, min(reached, end)


def _is_head(line: Line, phrase: Phrase, earlier: list[Phrase]) -> bool:
    if re.match(r"'s\b|的(?!时候|闹|提醒)", line.text[phrase.end : phrase.end + 3]):
        return False
    if not earlier:
        return True
    gap = line.text[earlier[-1].end : phrase.start]
    is_listed = bool(re.search(r"and|[和跟、,]", gap))
    return is_listed or (not re.search("[我要]", gap) and earlier[-1].said.joined(phrase.said) is not None)


def _is_a_request(line: Line, asking: Asking, head: list[Phrase], body: int, end: int) -> bool:
    times = [*asking.times, *head]
    words = line.text[body:end]
    if line.text[asking.end - 1].isascii():
        if asking.kind == "remind" and not times and _ASKS_TO_RECALL.match(words):
            is_timed = any(each.is_firm for each in line.phrases_within(body, end))
            is_prohibition = words.lstrip().startswith(("not to", "of "))
            return bool(_UNSEEN_CONDITION.match(words)) or (is_timed and is_prohibition)
        return True
    if _HAS_HAPPENED.search(words.strip()) and not re.search("[吃喝用穿]的$", words):
        return False
    if _ASKS_ZH.search(words) and (not times or asking.kind != "remind" or re.search("干[嘛吗]", words)):
        return False
    opening = line.text[asking.start : asking.end]
    tells_her = "你" in opening and not re.search(f"{wording.ASKS_ZH}|能|可以", opening)
    is_past = any((each.said.days_on or 0) < 0 for each in times)
    return not (tells_her and (is_past or (words.endswith("了") and not re.search("[该要忘]", words))))


def _has_the_time_it_needs(
    line: Line, asking: Asking, errand: _Errand, head: list[Phrase], body: int
) -> bool:
    """ "Call me" and "tell me" ask for a reminder only with a time."""
    said = errand.times[0]
    is_chinese = not line.text[asking.end - 1].isascii()
    if asking.kind == "remind":
        return True
    if asking.kind in ("wake", "alarm", "timer"):
        verb = line.text[asking.start : asking.end]
        is_bare_noun = asking.kind == "timer" and not re.search(r"set|start|[个下]", verb)
        return (
            said != Said()
            or not (errand.what or is_bare_noun)
            or (asking.kind != "wake" and not is_bare_noun and not is_chinese)
        )
    if asking.kind == "keep":
        return said.names_a_moment or said.part is not None
    if is_chinese and not asking.times:
        return False
    if asking.kind == "call":
        leads_on = (
            not errand.what
            or is_chinese
            or re.match(r",? ?(?:to|about|that|so|and|for|if)\b", line.text[body:])
        )
        return bool(leads_on) and bool(said.names_a_moment or said.part or said.before or said.repeats)
    commands = (
        re.match(r" ?(?:to|that it'?s time)\b|该|去|要|一声", line.text[body:])
        or "sure" in line.text[asking.start : asking.end]
    )
    is_idiom = re.search(r"in (?:a|one) (?:min|sec)|trigger", line.text[asking.end : body]) or said.trigger
    return said.names_a_moment and bool(commands or (not errand.what and not is_idiom))


def _stretches(line: Line, start: int, end: int, *, is_timed: bool) -> list[tuple[int, int]]:
    """One for each errand of "…at 3 to call, and at 5 to leave" or "…to call at 3 and to leave at 5"."""
    stretches: list[tuple[int, int]] = []
    clocks = [each for each in line.phrases_within(start, end) if each.is_firm and each.said.names_a_moment]
    for earlier, phrase in zip([None, *clocks], clocks[:_MOST_TIMES], strict=False):
        joint = _NEXT_ERRAND.search(line.text, max(start, phrase.start - 20), phrase.start)
        if is_timed and joint and joint.start() > start:
            stretches.append((start, joint.start()))
            start = phrase.start
        elif (
            earlier
            and not is_timed
            and (joint := re.compile(r",? and (?:then )?|,").match(line.text, earlier.end, phrase.start + 1))
            and joint.end() < phrase.start
        ):
            stretches.append((start, joint.start()))
            start = joint.end()
    return [*stretches, (start, end)]


def _errand(line: Line, head: list[Phrase], start: int, end: int) -> _Errand:
    taken = list(head)
    times = _as_times(line, head)
    for phrase in _own_times(line, start, end):
        is_last = wording.is_filler(line, phrase.end, end)
        if _completes(line, times[-1], phrase, start, is_last=is_last):
            times = [said.joined(phrase.said) or said for said in times]
            taken.append(phrase)
        elif taken and phrase.said.clock and line.text[taken[-1].end : phrase.start].strip(" ,") == "and":
            times.append(phrase.said.on_the_day_of(times[-1]))
            taken.append(phrase)
    if times[0].before and not times[0].names_a_day:
        for phrase in line.phrases_within(start, end):
            if phrase not in taken and phrase.is_firm and not times[0].clock:
                times[0] = times[0].joined(phrase.said) or times[0]
    # "The meeting is at 3" would be left hanging without its time.
    cut = [
        each
        for each in taken
        if not _DANGLES.search(line.text[max(start, each.start - 12) : each.start].rstrip())
    ]
    what = wording.own_words(line, start, end, cut, _LEAD_IN)
    return _Errand(
        "" if _STANDS_FOR_IT.fullmatch(fold(what)) else what,
        [each for said in times for each in _each_day(said)],
    )


def _as_times(line: Line, phrases: list[Phrase]) -> list[Said]:
    times = [Said()]
    for earlier, phrase in zip([None, *phrases], phrases, strict=False):
        is_listed = earlier and re.search(r"and|[和跟、]", line.text[earlier.end : phrase.start])
        both = times[-1].joined(phrase.said)
        if both and not (is_listed and phrase.said.part and times[-1].clock):
            times[-1] = both
        elif is_listed or (earlier and line.text[earlier.end : phrase.start].strip() == ","):
            times.append(phrase.said.on_the_day_of(times[-1]))
    if times[-1].repeats:
        times = [said.on_the_day_of(times[-1]) for said in times]
    return [counted_from_now(said) for said in times[:_MOST_TIMES]]


def _each_day(said: Said) -> list[Said]:
    """ "On Monday and Thursday" is two reminders, and "this weekend" one."""
    if said.repeats or not said.weekdays or said.weekdays == (5, 6):
        return [said]
    return [replace(said, weekdays=(day,)) for day in said.weekdays]


def _own_times(line: Line, start: int, end: int) -> list[Phrase]:
    """Of the times among the errand's words, those that may be the reminder's, likeliest first."""
    phrases = []
    for phrase in line.phrases_within(start, end):
        words = line.text[phrase.start : phrase.end]
        is_introduced = re.match(r"(?:at|in|on|every|for|until|when|next time)\b", words)
        governed = _BELONGS_TO_IT.search(line.text, max(start, phrase.start - 10), phrase.start)
        if _DESCRIBES.match(line.text, phrase.end) or (
            governed and not (is_introduced and "look" not in governed[0])
        ):
            continue
        stands_alone = is_introduced or phrase.said.days_on or _ENDS_A_TIME.match(line.text, phrase.end)
        if (phrase.is_firm and (stands_alone or not words.isascii())) or words.startswith("for "):
            phrases.append(phrase)
    aside = _SUBORDINATE.search(line.text, phrases[0].end, end) if phrases else None
    phrases = [
        each
        for each in phrases
        if not aside or each.start < aside.start() or not phrases[0].said.names_a_moment
    ]
    is_listed = len(phrases) > 1 and line.text[phrases[0].end : phrases[1].start].strip(" ,") == "and"
    return phrases if is_listed else sorted(phrases, key=lambda each: (bool(each.said.span), -each.start))


def _completes(line: Line, said: Said, phrase: Phrase, start: int, *, is_last: bool) -> bool:
    more = phrase.said
    if said.joined(more) is None or (more.days_on or 0) < 0 < phrase.start - start and said != Said():
        return False
    if more.span and not more.repeats:
        return said.repeats and (not more.span.seconds or (said.is_elapsed and phrase.is_firm))
    if more.until or not (said.names_a_moment or said.part):
        return not (said.names_a_day and more.names_a_day) or said.repeats or bool(said.weeks_on)
    if said.part and not said.clock and more.clock:
        return not more.names_a_day
    is_a_command = re.match(r" ?to\b", line.text[start:]) or line.text[phrase.start - 1] == ","
    return (
        is_last
        and bool(is_a_command or more.repeats)
        and not (said.is_elapsed or said.trigger)
        and not (said.names_a_day and more.names_a_day)
    )


def _borrow_from_the_event(
    line: Line, first: int, floor: int, asking: Asking, errand: _Errand, now: datetime
) -> int:
    """ "I have a meeting at 3, remind me". Returns where the errand's words begin."""
    own = errand.times[0]
    at_that_time = "到时" in line.text[asking.start : asking.end]
    if errand.what and not (own.before or at_that_time or (asking.runs_on and own == Said())):
        return asking.start
    if asking.runs_on:
        start, end = max(floor, line.clauses[first].start), asking.start
    elif first and line.clauses[first - 1].start >= floor and not line.clauses[first - 1].is_question:
        start, end = line.clauses[first - 1][:2]
    else:
        return asking.start
    phrases = [each for each in line.phrases_within(start, end) if each.is_firm or each.said.monthday]
    opens = wording.past_openers(line, start, end)[-1]
    is_a_task = re.match(
        r"(?:i|we)\b.{0,16} (?:to|gotta|must|an?)\b|need to|gotta|我们?还?(?:[要得有]|需要)",
        line.text[opens:end],
    )
    if not (phrases or is_a_task) or (
        asking.kind in ("wake", "alarm", "timer") and not own.before and own.names_a_moment and not phrases
    ):
        return asking.start
    event = _as_times(line, phrases)[0]
    if (event.days_on or 0) < 0:
        return asking.start
    errand.times = [_beside(said, event, now) for said in errand.times]
    if not errand.what and asking.kind != "wake":
        cut = [each for each in phrases if not _DESCRIBES.match(line.text, each.end)]
        what = wording.own_words(line, start, end, cut, _EVENT_LEAD_IN)
        errand.what = what[: dangling.start()] if (dangling := _DANGLES.search(what.lower())) else what
    return start


def _beside(own: Said, event: Said, now: datetime) -> Said:
    if own.before and (own.clock or own.part) and event.names_a_day:
        return own.on_the_day_of(event)
    if own.names_a_day and event.names_a_day:
        return own
    if own.clock or own.part:
        said = own.on_the_day_of(event)
        # "The train is at 8 tonight, remind me at 7" is in the same half of the day.
        return (
            replace(said, part=event.part)
            if own.clock
            and not own.part
            and event.part in ("night", "evening", "morning", "dawn")
            and event.clock
            and own.clock.hour <= event.clock.hour
            else said
        )
    return own.joined(event) or own


def _snooze(said: Said, now: datetime) -> Change:
    if (
        said.after
        and said.after.seconds
        and not (said.after.days or said.after.months)
        and timing.when_of(said, now)
    ):
        return Change("snooze", by=timedelta(seconds=said.after.seconds))
    return Change(
        "snooze",
        when=timing.when_of(said, now),
        day=None if said.names_a_moment or said.part else timing.day_of(said, now),
    )


def _remind(line: Line, asking: Asking, what: str, said: Said, now: datetime, end: int) -> Remind:
    wakes = asking.kind == "wake" or bool(_WAKING.fullmatch(fold(what)))
    is_alarm = asking.kind == "alarm" and not what
    when = timing.when_of(said, now, "morning" if wakes or is_alarm else timing.hint_in(fold(what)))
    if when:
        return Remind(what, when, wakes or (is_alarm and when.at is not None and when.at.hour < 12))
    often = [each for each in line.phrases_within(asking.start, end) if each.said.repeats or each.said.until]
    repeats = (
        " ".join(line.typed[each.start : each.end] for each in often)
        if said.repeats and not said.names_a_moment
        else ""
    )
    return Remind(what, None, wakes, None if said.names_a_moment else timing.day_of(said, now), repeats)
