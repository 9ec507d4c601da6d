"""Divides the words of a request into what it is of and when."""

import re
from dataclasses import dataclass, replace

from engine.language.errands import leftovers, wording
from engine.language.errands.answers import counted_from_now
from engine.language.errands.english_times import ENDS_A_TIME
from engine.language.errands.line import NAME, Line
from engine.language.errands.phrases import Phrase
from engine.language.errands.said import Said
from engine.language.writing import fold

_BETWEEN = re.compile(
    rf"[ ,:、{NAME}]+|(?:please|pls|plz|again|for|and|also|then|up|just|from|by|(?:about|before)(?= \d))\b"
    r"|一下下?|一声|一次|[在于从和跟]|记得|我(?!们)|要"
)
LEAD_IN = re.compile(
    rf"(?:[ ,:{NAME}-]|(?:please|pls|again|for me|so(?: that)? i (?:can|remember to|don'?t forget to))\b)*+"
    r"(?:(?:to|too|2|about|abt|that|of|for|re|saying|called|labell?ed)\b:? ?)?"
    r"(?:i (?:need|have|ought|want|'?ve got) to |i (?:should|must|gotta) )?"
    r"(?:一下下?|一声|一次|[ ,:]|记得|别忘[了记]|不要忘[了记]|提醒我|内容是|说(?=[我要该])"
    r"|我?(?:要(?=..)(?![紧求])|该|得(?=去))|我(?=[有去])|的(?!士))*+"
)
DANGLES = re.compile(r"(?:'s| (?:is|are|starts|begins|leaves|opens|closes|ends)(?: due)?|是|在)$")
_STANDS_FOR_IT = re.compile(
    r"(?:(?:about|of) )?(?:it|that|this|then|do (?:it|that|so)|it starts)|[这那]件?个?事[儿情]?|[这那]个|"
)
_BELONGS_TO_IT = re.compile(
    r"(?:\b(?:the|a|an|my|our|your|his|her|their|for|by|of|from|about|before|after|until|till|than|to|since"
    r"|last|good|look|looking) |[订约买到第]|告诉.{1,3}|[跟和].{1,3}说)$"
)
DESCRIBES = re.compile(r"'s\b|的|之?前")
_ENDS_A_TIME = re.compile(ENDS_A_TIME)
_SUBORDINATE = re.compile(r"\b(?:that|about|because|if|whether)\b")
_NEXT_ERRAND = re.compile(r"(?:,? (?:and|then)(?: then| also| again)? |, ?|然后|还有)$")
_MOST_TIMES = 8


@dataclass
class Errand:
    what: str
    times: list[Said]
    is_half_read: bool = False
    """Calendar words that no rule read stand at its edge."""


def leading_times(line: Line, place: int, end: int, known: Said | None = None) -> tuple[list[Phrase], int]:
    """The times that come straight after the verb, and where they end."""
    times: list[Phrase] = []
    reached = place
    while place < end and len(times) < _MOST_TIMES * 2:
        phrase = line.starting.get(place)
        if (
            phrase
            and known
            and known.names_a_moment
            and not phrase.said.repeats
            and _has_words_after(line, phrase, end)
        ):
            # 两点提醒我三点开会: the second time is the meeting's.
            break
        if phrase and _is_head(line, phrase, times):
            times.append(phrase)
            reached = place = phrase.end
        elif word := _BETWEEN.match(line.text, place, end):
            place = word.end()
        else:
            break
    return times, min(reached, end)


def _has_words_after(line: Line, phrase: Phrase, end: int) -> bool:
    return not line.text[phrase.end - 1].isascii() and not wording.is_filler(line, phrase.end, end)


def _is_head(line: Line, phrase: Phrase, earlier: list[Phrase]) -> bool:
    if re.match(r"'s\b|的(?!时候|闹|提醒)", line.text[phrase.end : phrase.end + 3]):
        return False
    if not earlier:
        return True
    gap = line.text[earlier[-1].end : phrase.start]
    is_listed = bool(re.search(r"and|[和跟、,]", gap))
    return is_listed or (not re.search("[我要]", gap) and earlier[-1].said.joined(phrase.said) is not None)


def stretches_of(line: Line, start: int, end: int, *, is_timed: bool) -> list[tuple[int, int]]:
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


def errand_in(line: Line, head: list[Phrase], start: int, end: int) -> Errand:
    taken = list(head)
    times = as_times(line, head)
    for phrase in _own_times(line, start, end):
        is_last = wording.is_filler(line, phrase.end, end)
        if _completes(line, times[-1], phrase, start, is_last=is_last):
            times = [said.joined(phrase.said) or said for said in times]
            taken.append(phrase)
        elif taken and phrase.said.clock and line.text[taken[-1].end : phrase.start].strip(" ,") == "and":
            times = _and_also(times, phrase.said)
            taken.append(phrase)
    if times[0].before and not times[0].names_a_day:
        for phrase in line.phrases_within(start, end):
            if phrase not in taken and phrase.is_firm and not times[0].clock:
                times[0] = times[0].joined(phrase.said) or times[0]
    # "The meeting is at 3" would be left hanging without its time.
    cut = [
        each
        for each in taken
        if not DANGLES.search(line.text[max(start, each.start - 12) : each.start].rstrip())
    ]
    what = wording.own_words(line, start, end, cut, LEAD_IN)
    return Errand(
        "" if _STANDS_FOR_IT.fullmatch(fold(what)) else what,
        [each for said in times for day in _each_day(said) for each in day.one_by_one()],
        leftovers.edge_the_subject(line, start, wording.before_closers(line, start, end), taken, times[-1]),
    )


def _and_also(times: list[Said], another: Said) -> list[Said]:
    """In "at 8am and 8pm every day", the last words hold for both."""
    earlier = [said.on_the_day_of(another) for said in times] if another.repeats else times
    return [*earlier, another.on_the_day_of(times[-1])]


def as_times(line: Line, phrases: list[Phrase]) -> list[Said]:
    times = [Said()]
    for earlier, phrase in zip([None, *phrases], phrases, strict=False):
        is_listed = earlier and re.search(r"and|[和跟、]", line.text[earlier.end : phrase.start])
        both = times[-1].joined(phrase.said)
        if both and not (is_listed and phrase.said.part and times[-1].clock):
            times[-1] = both
        elif is_listed or (earlier and line.text[earlier.end : phrase.start].strip() == ","):
            times = _and_also(times, phrase.said)
    if times[-1].repeats:
        times = [said.on_the_day_of(times[-1]) for said in times]
    return [counted_from_now(said) for said in times[:_MOST_TIMES]]


def _each_day(said: Said) -> list[Said]:
    """ "On Monday and Thursday" is two reminders, and "this weekend" one."""
    if said.other_monthdays and not said.repeats:
        days = (said.monthday, *said.other_monthdays)
        return [replace(said, monthday=day, other_monthdays=None) for day in days]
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
        if DESCRIBES.match(line.text, phrase.end) or (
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
    if said.joined(more) is None or ((more.days_on or 0) < 0 < phrase.start - start and said != Said()):
        return False
    if more.excepted and not more.repeats:
        return said.repeats or line.text[: phrase.start].rstrip().endswith(",")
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
