"""What a book holds beside its story: licences, title pages and tables of contents."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from engine.canon.reading.headings import MARKDOWN_HEADING, Heading, has_prose
from engine.canon.reading.labels import MATTER, label_of
from engine.canon.reading.lines import Line, is_ornament, lines_of, stops
from engine.canon.reading.wording import plain
from engine.canon.text import Span

_LICENCE_BEFORE = re.compile(r"(?i)\*\*\* ?START OF TH(?:E|IS) PROJECT GUTENBERG[^*]{0,300}\*\*\*")
_LICENCE_AFTER = re.compile(
    r"\*\*\* ?END OF TH(?:E|IS) PROJECT GUTENBERG|End of (?:the |this )?Project Gutenberg"
)
_YAML = re.compile(r"---\r?\n(?:[\w -]+:.*\n)(?:.*\n){0,40}?(?:---|\.\.\.)(?=\r?\n)")
_IMPRINT = re.compile(
    r"(?i)©|\bISBN\b|all rights reserved|https?://|www\.|is a work of fiction|no part of this (?:book|publ)"
    r"|^(?:copyright|produced by|e-?text prepared|(?:first )?published (?:by|in)|printed in|translated by)\b"
    r"|^(?:title|author|release date|language|summary|synopsis):"
    r"|^\[illustration|版[权權]所有|本[书書](?:由|来自|來自)|[仅僅]供.{0,12}交流"
    r"|^【?(?:[书書]名|作者|[译譯]者|出版社?|[类類]型|[状狀][态態]"
    r"|(?:[内內]容|作品)?[简簡]介|文案|字[数數]|[标標][签籤]|[来來]源|[声聲]明)】?\s*[：:]"
)
_DEDICATION = re.compile(
    r"(?:For|To) (?:my|our|all|[A-Z])|Dedicated|In memory|[谨謹]以|[献獻][给給]|by |By [A-Z]"
)
_ATTRIBUTION = re.compile(r"(?:—+|--|―)\s?[^.!?。！？]{2,60}")
_TITLE = re.compile(r"(?i)(?:title|[书書]名)\s*[:：]\s*(.+)|《([^》]+)》\s*(?:作者.*|[(（].*)?$")
_AUTHOR = re.compile(r"(?:^[Aa]uthor|作\s?者)\s*[:：]\s*(.+)|^[Bb][Yy] ([A-Z].{1,40})$|^(\w{2,5}) ?[/ ]著$")
_PUNCTUATED = re.compile("[.!?…,]['’]?$|[\"“”「」。！？，：]|^['‘]")
_LATE = ("epilogue", "尾", "番外", "终", "終")
_LONGEST_ENTRY = 600
_TITLE_PAGE_LINES = 60


class Credits(NamedTuple):
    title: str
    author: str


def inside_licence(text: str) -> Span:
    """All of it, less Project Gutenberg's wrapping or Markdown's metadata."""
    before = _LICENCE_BEFORE.search(text, 0, 50_000) or _YAML.match(text, 0, 5_000)
    start = before.end() if before else 0
    after = _LICENCE_AFTER.search(text, max(start, len(text) - 100_000))
    return Span(start, after.start() if after else len(text))


def credits_in(text: str, end: int) -> Credits:
    """From what stands before the first chapter. Either may be empty."""
    lines = [plain(text, line.start, line.end) for line in islice(lines_of(text, 0, end), _TITLE_PAGE_LINES)]
    titles = [match[1] or match[2] for match in map(_TITLE.match, lines) if match]
    authors = [match[match.lastindex or 0] for match in map(_AUTHOR.search, lines) if match]
    first = next((line for line in lines if line and not is_ornament(line)), "")
    label = label_of(first)
    if len(first) <= 80 and not (label and label.role != "numeral") and not re.search("[.。:：]$", first):
        titles.append("" if _IMPRINT.search(first) or _AUTHOR.search(first) else first)
    return Credits(*(next(iter(found), "").strip("\"'《》 ")[:120] for found in (titles, authors)))


def story_start(text: str, start: int, end: int) -> int | None:
    """Where the story begins in text that has no heading, after any title page or list of chapters."""
    lines = list(islice(lines_of(text, start, end), 20_000))
    skipped = 0
    for index, line in enumerate(lines[:_TITLE_PAGE_LINES]):
        # Past this much prose, the story has begun, and may itself mention a copyright.
        if skipped < len(lines) and line.start - lines[skipped].start > 600:
            break
        if _IMPRINT.search(line.words[:200]) and not re.search('^["“「]|[“「]', line.words):
            skipped = _block_end(lines, index)
    while skipped < len(lines):
        block = lines[skipped : _block_end(lines, skipped)]
        following = lines[skipped + len(block) : skipped + len(block) + 1]
        if not _is_display(block, following):
            return block[0].start
        skipped += len(block)
    return None


def _block_end(lines: Sequence[Line], index: int) -> int:
    """Past the lines that a hard wrap carries this one over."""
    for after in range(index + 1, min(len(lines), index + 30)):
        before = lines[after - 1].words
        is_full = len(before) >= 40 or "，" in before or lines[after].words[0].islower()
        if stops(before) or not is_full or lines[after].blanks or label_of(lines[after].words):
            return after
    return min(len(lines), index + 30)


def _is_display(block: Sequence[Line], following: Sequence[Line]) -> bool:
    """A title, an entry, a dedication or an epigraph."""
    words = " ".join(line.words for line in block).strip("*_> ")
    if label_of(words) or is_ornament(words) or MARKDOWN_HEADING.match(words) or words.isupper():
        return True
    if re.fullmatch(r"(?:[-*+]|\d+\.) \[.*\)|!\[.*\)|.*(?:\.{4}|…{2}|\s{2}) ?\d+", words[:300]):
        return True
    if len(words) < 100 and _DEDICATION.match(words) and not re.search(r"\b(?:was|were|had|said)\b", words):
        return True
    after = following[0].words.strip("*_> ") if following else ""
    if len(words) < 400 and _ATTRIBUTION.fullmatch(after):
        return True
    is_wrapped = after[:1].islower() and not after.startswith("by ")
    is_short = len(words) < (60 if re.search("[a-z]", words) else 20)
    return is_short and not is_wrapped and not _PUNCTUATED.search(words)


def contents_among(text: str, headings: Sequence[Heading], end: int) -> set[Heading]:
    """The headings that are only entries in a table of contents."""
    in_all = Counter(heading.key for heading in headings)
    to_come = in_all.copy()
    entries: set[Heading] = set()
    run: list[Heading] = []
    is_announced = False
    for heading, after in zip(headings, [*headings[1:], None], strict=False):
        to_come[heading.key] -= 1
        body_end = after.start if after else end
        if heading.label.role == "contents":
            run, is_announced = [], True
            continue
        begins_again = bool(run) and heading.key == run[0].key
        is_announced = is_announced and not begins_again
        is_bare = not has_prose(text, heading.end, body_end)
        is_summary = is_announced and to_come[heading.key] > 0 and body_end - heading.end < _LONGEST_ENTRY
        if is_summary or (is_bare and (in_all[heading.key] > 1 or not text[heading.end : body_end].strip())):
            entries.add(heading)
            run.append(heading)
            continue
        if run and not begins_again and in_all[heading.key] > 1 and _ends_table(run, heading):
            entries.add(heading)
        run, is_announced = [], False
    return entries


def _ends_table(run: Sequence[Heading], heading: Heading) -> bool:
    """The last entry has whatever follows the table for its body."""
    last = run[-1].label
    if heading.label.number is None:
        return len(run) > 1 and last.role == "chapter" and heading.label.unit.startswith(_LATE)
    return last.role not in MATTER and (last.unit, last.number) == (
        heading.label.unit,
        heading.label.number - 1,
    )


def is_imprint(text: str, start: int, end: int) -> bool:
    """Whether a whole page is a publisher's notices."""
    if end - start > 3_000:
        return False
    lines = [line.words for line in lines_of(text, start, end)]
    return sum(_IMPRINT.search(line) is not None for line in lines) >= max(2, len(lines) / 4)
