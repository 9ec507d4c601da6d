"""The words around an errand that are no part of it, and how to cut them away."""

import re
from collections.abc import Iterable

from engine.language.errands.line import NAME, Line
from engine.language.errands.phrases import Phrase

_YOU = r"(?:you|u|ya)"
ASKS = (
    rf"(?:(?:can|could|would|will|cud|won'?t) {_YOU}(?: mind| be able to"
    r"| be (?:a \w+|so \w+|\w+ enough) (?:and|as to|to)| try (?:to|and))?"
    rf"|(?:do {_YOU} think|any chance|is there any chance|i was wondering if|i wonder if|maybe) {_YOU} "
    rf"(?:can|could)|do {_YOU} mind"
    rf"|i(?: need| want|'?d like| would like|'?d love|'?ll need) {_YOU} to"
    rf"|i'?d appreciate it if {_YOU}(?: could|'?d)?"
    rf"|(?:remember|don'?t forget|do not forget|be sure|make sure|promise) (?:to|{_YOU}(?:'ll)?)|please|pls"
    r"|plz|pleas|kindly)"
)
ASKS_ZH = (
    r"(?:请|麻烦|拜托|劳驾|帮我|帮忙|能不能|可不可以|能否|可否|记得|记着|别忘[了记]|不要忘[了记]|务必"
    r"|到时候?|我?(?:想让|想请|希望|需要|想要|要)你)"
)
_OPENS = (
    r"(?:hey|hi|hello|yo|oh|ah|um+|uh+|hm+|ok|okay|k|alright|right|well(?! done)|so|and|also|then|but|now"
    r"|just|maybe"
    r"|yes|yeah|yep|sure"
    r"|ugh|argh|oops|lol|haha|nah|nope|love|honey|(?:can|could|shall) we|let'?s|you can|possibly|perhaps"
    r"|actually|wait|btw|by the way|anyway|oh yeah|quick(?:ly)?|thanks|thank you"
    r"|good (?:morning|evening|night)|dear|sorry|go ahead and"
    r"|do me a favou?r(?: and)?|one more thing|before i forget"
    r"|if (?:you can|you could|possible|you don'?t mind|i forget))"
)
_OPENS_ZH = (
    r"(?:你好|您好|嗨|喂|哎|诶|欸|嘿|哦|噢|嗯|啊|呃|对了|那么|那个|那|好的|好|谢谢|晚安|还有|然后|顺便|另外"
    r"|你|您|给我|替我|可以|能|一定|千万|要|就|再|也|都|先|在|于|从"
    r"|准时|按时|哈哈|唉|好了|行|要不|以后|今后|还是|大概|大约|到了?|等到?|时)"
)
OPENER = rf"(?:(?<![a-z'])(?:{ASKS}|{_OPENS})(?![a-z'])|{ASKS_ZH}|{_OPENS_ZH}|{NAME}{{1,40}}+|[^\w\s\ue000])"
_CLOSES = (
    r"(?<![a-z'])(?<!say )(?<!'s )(?<!'re )(?<! is )(?<!send )"
    r"(?:please|pls|plz|thanks(?: a lot)?|thank (?:you|u)|thx|ty|cheers|ok|okay|alright|for me|lol|haha"
    rf"|as well|(?<=list )too|(?<=dos )too|(?:will|would|can|could) {_YOU}"
    r"|if (?:you can|you could|possible|you don'?t mind|that'?s ok(?:ay)?)"
    r"|(?:so(?: that)? i (?:don'?t|won'?t)|in case i|or i'?ll|before i) forget)"
    r"|(?:好|行|可以)[吗嘛么不]|好不好|行不行|可不可以|就[行好]了?|谢谢你?|谢了|多谢|拜托了?|麻烦了|麻烦你了"
    r"|(?<![酒网水])吧|[吗嘛呗哦噢喔啊呀哈啦哟呢]|(?<=我)一下下?"
)
CLOSER = rf"(?:{_CLOSES})"
_TAIL = re.compile(
    rf"(?:{_CLOSES}|(?:(?<=[,~])|(?<=[,~] )|(?<=please )|(?<=thanks )){NAME}+|(?<![a-z])and"
    r"|[^\w\ue000\ue001)\]%+#])\Z"
)
_OPENER = re.compile(rf" ?{OPENER} ?")
_FILLER = re.compile(rf"[ ]?(?:{OPENER}|{CLOSER})[ ]?")
_LONGEST_FILLER = 48
_MOST_CLOSERS = 24


def past_openers(line: Line, start: int, end: int) -> list[int]:
    """Each place at which the clause may begin in earnest."""
    places = [start]
    while len(places) < 12 and (word := _OPENER.match(line.text, places[-1], end)):
        places.append(word.end())
    return places


def before_closers(line: Line, start: int, end: int) -> int:
    for _ in range(_MOST_CLOSERS):
        if not (word := _TAIL.search(line.text, max(start, end - _LONGEST_FILLER), end)):
            break
        end = word.start()
    return end


def is_filler(line: Line, start: int, end: int) -> bool:
    end = before_closers(line, start, end)
    while start < end and (word := _FILLER.match(line.text, start, end)):
        start = word.end()
    return start >= end


def own_words(
    line: Line, start: int, end: int, without: Iterable[Phrase] = (), lead: re.Pattern[str] | None = None
) -> str:
    """The player's own text, less some phrases, a lead-in and any closing courtesy."""
    kept: list[tuple[int, int]] = []
    for phrase in sorted(without, key=lambda each: each.start):
        if start <= phrase.start < end:
            kept.append((start, phrase.start))
            start = phrase.end
    kept.append((start, max(start, end)))
    words = ""
    for first, last in kept:
        if not words and lead and (opening := lead.match(line.text, first, last)):
            first = opening.end()
        piece = line.typed[first : before_closers(line, first, last)].strip(" ,，、:：\n")
        is_spaced = words and piece and (words[-1].isascii() or piece[0].isascii())
        words += " " * bool(is_spaced) + piece
    quoted = re.fullmatch(r"[\"“「'‘]([^\"“「]*)[\"”」'’]", words)
    return quoted[1] if quoted else words
