"""How a volume's paragraphs and speech are set, judged once from its opening chapters."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise

from engine.canon.reading.lines import Line, lines_of, stops
from engine.canon.reading.paragraphs import blocks_of, falls_short
from engine.canon.reading.quotations import speech_style
from engine.canon.text import Chapter, SourceKind, Typesetting

_SAMPLE = 200_000
_WIDEST_WRAP = 200


def typesetting_of(text: str, chapters: Sequence[Chapter], kind: SourceKind) -> Typesetting:
    limit = chapters[0].body + _SAMPLE
    bodies = [(chapter.body, min(chapter.end, limit)) for chapter in chapters if chapter.body < limit]
    setting = _layout([pair for body in bodies for pair in pairwise(lines_of(text, *body))])
    blocks = (block for body in bodies for block in blocks_of(text, *body, setting))
    speech = speech_style([text[block.start : block.end] for block in islice(blocks, 3_000)])
    # A setting book's lists and "Age: 19" are not speech.
    is_listing = kind == "setting" and speech in ("dash", "script")
    return setting if is_listing else setting.model_copy(update={"speech": speech})


def _layout(pairs: Sequence[tuple[Line, Line]]) -> Typesetting:
    lengths = sorted(line.indent + len(line.words) for line, _ in pairs if not stops(line.words))
    width = lengths[len(lengths) * 3 // 4] if lengths else 0
    full = [
        (line, after) for line, after in pairs if 0.7 * width <= line.indent + len(line.words) <= 1.3 * width
    ]
    wraps = [after for line, after in full if not stops(line.words)]
    longer = sum(len(line.words) > 1.3 * width for line, _ in pairs)
    is_wide = width >= (25 if wraps and " " in wraps[0].words else 12)
    if not (is_wide and width <= _WIDEST_WRAP and len(wraps) > max(len(pairs) / 10, 2 * longer)):
        return Typesetting(gap=_commonest([after.blanks for _, after in pairs]))
    spacing, margin = _commonest([line.blanks for line in wraps]), _commonest([line.indent for line in wraps])
    gaps = [after.blanks for _, after in pairs if after.blanks > spacing]
    unspaced = [(line, after) for line, after in pairs if after.blanks <= spacing and stops(line.words)]
    indented = sum(after.indent > margin for _, after in unspaced)
    short = sum(falls_short(line, after, width) for line, after in unspaced)
    wrapped = Typesetting(width=width, spacing=spacing, margin=margin, gap=spacing)
    if max(indented, short) <= len(gaps) / 2:
        return wrapped.model_copy(update={"parted_by": "gap", "gap": _commonest(gaps)})
    return wrapped.model_copy(update={"parted_by": "indent" if indented >= short / 2 else "short_line"})


def _commonest(values: Sequence[int]) -> int:
    return Counter(values).most_common(1)[0][0] if values else 0
