"""A chapter's quotations, with those that run over several paragraphs."""

import re
from collections.abc import Sequence

from engine.canon.reading.marks import FAMILIES, Mark, Pairing, marks_in, paired, paired_singly
from engine.canon.reading.unmarked import after_dash, after_name, before_last_tag
from engine.canon.text import Paragraph, Quotation, Span, SpeechStyle

_LONGEST_RUN = 40
"""Of paragraphs within one pair of marks."""
_VISIBLE = re.compile(r"\S")


def speech_style(paragraphs: Sequence[str]) -> SpeechStyle:
    single = double = 0
    for words in paragraphs:
        pairing = paired_singly(words)
        openers = [words[span.start - 1] for span in pairing.closed if not words[span.end - 1].isalnum()]
        doubles = paired(words, marks_in(words))
        # A paragraph that reopens a double mark may hold a whole exchange in single ones.
        is_reopened = doubles.left_open is not None and doubles.left_open.at < 3
        single += 0 if is_reopened else sum(opener in "'‘" for opener in openers)
        double += is_reopened + sum(opener in FAMILIES for opener in openers)
    dashed, named = (sum(bool(find(words)) for words in paragraphs) for find in (after_dash, after_name))
    if dashed > max(1, 2 * (single + double), named):
        return "dash"
    if named > max(1, 4 * (single + double), len(paragraphs) / 10):
        return "script"
    return "single" if single > double else "double"


def with_quotations(text: str, paragraphs: Sequence[Paragraph], style: SpeechStyle) -> tuple[Paragraph, ...]:
    texts = [text[paragraph.start : paragraph.end] for paragraph in paragraphs]
    marks = [marks_in(words) for words in texts]
    laid_out: list[Paragraph] = []
    carried: Mark | None = None
    closes_in = -1  # The paragraph where the carried mark closes, unless each opens it again.
    for index, (paragraph, words) in enumerate(zip(paragraphs, texts, strict=True)):
        if index < closes_in:
            laid_out.append(_holding(paragraph, words, [Span(0, len(words))], continues=True))
            continue
        if carried and index == closes_in:
            pairing = paired(words, [Mark(-1, carried.family, "opens"), *marks[index]])
        else:
            pairing = _pairing(words, marks[index], style, is_first=index == 0)
        spans, continues, carried = pairing.closed, carried is not None, None
        if opener := pairing.left_open:
            forgotten = before_last_tag(words, opener.at + 1)
            spans = [*spans, Span(opener.at + 1, forgotten or len(words))]
            if not forgotten and index + 1 < len(texts):
                closes_in = _closing(texts, marks, index, opener.family)
                is_reopened = (
                    _reopens(texts[index + 1], opener.family) and not paragraphs[index + 1].after_break
                )
                carried = opener if closes_in > index or is_reopened else None
        laid_out.append(_holding(paragraph, words, spans, continues=continues))
    return tuple(laid_out)


def _pairing(words: str, marks: Sequence[Mark], style: SpeechStyle, *, is_first: bool) -> Pairing:
    if style == "single":
        return paired_singly(words)
    if spans := after_dash(words) if style == "dash" else after_name(words) if style == "script" else []:
        return Pairing(spans)
    pairing = paired(words, marks)
    # Printers leave out the mark before a chapter's large first letter.
    if is_first and pairing.strays[:1] == tuple(marks[:1]) != () and words[marks[0].at - 1] in ",.?!":
        return paired(words, [Mark(-1, marks[0].family, "opens"), *marks])
    return pairing


def _reopens(words: str, family: str) -> bool:
    first = words.lstrip("*_\\")[:1]
    return first in ("'", "‘") if family == "'" else FAMILIES.get(first) == family


def _closing(texts: Sequence[str], marks: Sequence[Sequence[Mark]], opened_in: int, family: str) -> int:
    """The later paragraph that closes a mark with none opened in between, or -1."""
    for index in range(opened_in + 1, min(len(texts), opened_in + _LONGEST_RUN)):
        if alike := [mark for mark in marks[index] if mark.family == family]:
            first = alike[0]
            is_odd_one = first.side == "either" and len(alike) % 2 == 1
            ends_sentence = first.at > 0 and not texts[index][first.at - 1].isdigit()
            is_mistyped = len(alike) % 2 == 0 and not paired(texts[index], marks[index]).faults
            return (
                index if (first.side == "closes" or is_odd_one) and ends_sentence and not is_mistyped else -1
            )
    return -1


def _holding(paragraph: Paragraph, words: str, spans: Sequence[Span], *, continues: bool) -> Paragraph:
    quotations: list[Quotation] = []
    for start, end in spans:
        if first := _VISIBLE.search(words, start, end):
            end = start + len(words[start:end].rstrip())
            carries_on = continues and not quotations and start <= 4
            quotations.append(Quotation(paragraph.start + first.start(), paragraph.start + end, carries_on))
    return paragraph._replace(quotations=tuple(quotations))
