"""What one line would mean if it were a heading."""

import re
from typing import Literal, NamedTuple

from engine.canon.reading.numerals import ARABIC, CHINESE, ROMAN, SPELLED, value_of

Role = Literal[
    "chapter",
    "section",
    "division",
    "named",
    "numeral",
    "titled",
    "title",
    "contents",
    "front",
    "back",
    "aside",
]
"""`named` is a prologue or the like, `titled` a heading only by its markup, and `title` the book's own."""
MATTER = ("contents", "front", "back", "aside")
"""Before the story, after it, or anywhere."""
THE_END = "the end|finis|(?:全[文书書剧劇]|正文)?[完终終]"
LONGEST = 160

_DECORATION = " \t\u3000\u00a0#*_=~-—–＊＝☆★◆◇●○■□▲△※·、"
_BRACKETED = re.compile(r"[【\[〖（(<]([^】\]〗）)>]+)[】\]〗）)>](.*)")
_NUMBER = rf"(?:the )?(?P<number>{ARABIC}|{SPELLED}|{ROMAN})(?![^\W_]|['’]|[.,:]\d)"
_HAN_NUMBER = rf"\s?(?P<number>{ARABIC}|{CHINESE})\s?"
_ENGLISH_DIVISION = "book|part|volume|vol\\.|act"
_WITHIN_DIVISION = (
    rf"(?:正文卷?\s*|VIP\S{{0,2}}\s*|\d+[.、]\s*|(?:第\w{{1,5}}[卷部集篇]|卷\w{{1,3}}\s)[^。，]{{0,24}}?"
    rf"|(?:{_ENGLISH_DIVISION}) [\w-]+[\s.,:—–-]+)?"
)
_FORMS: tuple[tuple[Role, str], ...] = (
    ("chapter", rf"{_WITHIN_DIVISION}(?P<unit>chapter|chap\.|ch\.|stave|episode)\s*{_NUMBER}"),
    ("chapter", rf"{_WITHIN_DIVISION}第{_HAN_NUMBER}(?P<unit>章(?!程)|回(?!合)|[话話](?![题題]))"),
    ("section", rf"第{_HAN_NUMBER}(?P<unit>[节節](?![课課车車目])|幕|夜(?!\w))"),
    ("section", rf"(?P<unit>letter|section|scene)\s+{_NUMBER}"),
    ("division", rf"(?P<unit>{_ENGLISH_DIVISION})\s+{_NUMBER}"),
    ("division", rf"第{_HAN_NUMBER}(?P<unit>卷|部分?|篇|集|[册冊])"),
    ("division", rf"(?P<unit>卷)之?{_HAN_NUMBER}(?!\w)"),
)
_NUMBERED = [(role, re.compile(pattern, re.IGNORECASE)) for role, pattern in _FORMS]
_NAMED = re.compile(
    r"(?i)(?:the )?(?:prologue|epilogue|interlude|prelude|chapter the last|final chapter"
    r"|side story|bonus chapter)"
    rf"(?: {_NUMBER})?(?=$|\s*[.:—–(-])"
    rf"|(?:正文\s*)?(?:序章|序幕|序曲|楔子|引子|尾[声聲]|最?[终終]章|[间間]章|幕[间間]|大?[结結]局|番外篇?|外[传傳])"
    rf"之?(?:{ARABIC}|{CHINESE})?(?!\w|[，。！？])"
)
_HALF = re.compile(r"[上中下][卷部篇册冊](?=$|[\s：:])")
_NUMERALS = {
    script: re.compile(rf"(?i)(?P<number>{pattern})(?:$|[.．、:：)]|\s)")
    for script, pattern in (("1", ARABIC), ("I", ROMAN), ("one", SPELLED), ("一", CHINESE))
}
_MATTER: dict[Role, str] = {
    "contents": r"(?:table of )?contents|目[录錄次]|章[节節]目[录錄]|(?:list of )?illustrations",
    "front": r"(?:(?:author|editor|translator)['’]s )?(?:preface|foreword|introduction)"
    r"(?: (?:to|by) .{1,50})?"
    r"|dedication|epigraph|synopsis|summary|blurb|cover|title page|half title|praise for .{1,50}"
    r"|dramatis person(?:ae|æ)|(?:cast|list) of characters|characters"
    r"|序|[自代原]序|序言|前言|[译譯]者?序|推[荐薦]序"
    r"|(?:[内內]容|作品|故事)?(?:[简簡]介|提要|梗概)|文案|封面|扉[页頁]|[书書]名[页頁]|[献獻][词詞辞辭]|彩[页頁插]"
    r"|(?:主要|登[场場])?人物(?:介[绍紹]|[简簡]介|表)|登[场場]人物|作品相[关關]|出版[说說]明|[导導][读讀]",
    "back": rf"{THE_END}|appendix(?: \w{{1,4}})?|glossary|index"
    r"|(?:end|foot)?notes|bibliography|附[录錄]\w?|注[释釋]|註[释釋解]",
    "aside": r"afterword|acknowledge?ments?|about the (?:author|publisher|translator)"
    r"|(?:also|(?:other )?(?:books|titles)) by .{1,50}|(?:a )?note (?:on|about) the (?:text|type|author)"
    r"|reading group guide|(?:an )?(?:excerpt from|preview of) .{1,60}"
    r"|end of (?:the \w+ )?(?:book|part|volume|vol\.)(?: \w+)?|colophon"
    r"|copyright(?: page)?|imprint|(?:author|translator|transcriber|editor)['’]?s['’]? notes?"
    r"|[译譯]?[后後][记記]|跋|本卷[完终終]"
    r"|版[权權](?:信息|[资資][讯訊]|[页頁]|[声聲]明)|致[谢謝]|作者[简簡]介|[关關][于於]作者|作者有[话話]要?[说說]"
    r"|(?:上架|完本|完[结結])感言|[请請]假[条條]|[制製]作信息",
}
_MATTERS = {role: re.compile(f"(?i)(?:{pattern})[.。]?") for role, pattern in _MATTER.items()}
_CONTINUED = re.compile(r"(?i)[\s,(（]*(?:continued|cont\.|cont'd|[续續]|第?\d+/\d+[页頁]?)[)）]?$")
_SPACED_HAN = re.compile(r"^([^\x00-\x7f])\s+([^\x00-\x7f])$")


class Label(NamedTuple):
    role: Role
    unit: str = ""
    """The word that is numbered, or the script of a bare numeral."""
    number: int | None = None
    title: str = ""
    is_doubtful: bool = False
    """It could be a sentence, so it counts only where its number is due."""


def label_of(line: str) -> Label | None:
    if len(line) > LONGEST:
        return None
    words = line.strip(_DECORATION)
    if bracketed := _BRACKETED.fullmatch(words):
        words = " ".join(bracketed.groups()).strip()
    words = _SPACED_HAN.sub(r"\1\2", " ".join(words.split()))
    if not words or (words[0].islower() and len(words.split()) > 2):
        return None
    for role, pattern in _NUMBERED:
        if match := pattern.match(words):
            return _numbered(role, match["unit"].lower(), match["number"], words[match.end() :])
    if (match := _NAMED.match(words)) and not _is_sentence(words[match.end() :].lstrip(".")):
        return Label("named", match[0].lower(), title=_title(words[match.end() :]))
    if match := _HALF.match(words):
        return Label("division", match[0], title=_title(words[match.end() :]))
    return _matter(words) or _numeral(words)


def repeats(first: Label, again: Label) -> bool:
    """Sites print a chapter's heading again on each of its pages."""
    if again.number is None or (again.role, again.unit, again.number) != (
        first.role,
        first.unit,
        first.number,
    ):
        return False
    return _CONTINUED.sub("", again.title) in ("", _CONTINUED.sub("", first.title))


def _numbered(role: Role, unit: str, numeral: str, rest: str) -> Label | None:
    title = _title(rest)
    is_parted = re.match(r"\s*[.．:：、—–·-]|\s(?![ -~])", rest) is not None
    if rest.startswith(tuple(",，;；。？！?!的")) or (title[:1].islower() and not is_parted):
        return None
    if _is_sentence(rest) and title and not is_parted and not unit.isascii():
        return None
    is_joined = bool(title) and rest[0].isalnum()
    return Label(
        role, unit, value_of(numeral), title, is_joined or (_is_sentence(title) and not title.isupper())
    )


def _matter(words: str) -> Label | None:
    name, _, rest = words.replace("：", ":").partition(":")
    for role, pattern in _MATTERS.items():
        # Only Chinese sites run a blurb or a note on after its label.
        if pattern.fullmatch(name.strip()) and not (rest and (role == "back" or name.isascii())):
            is_sentence = name.endswith(("。", ".")) and not (name.isupper() or name.istitle())
            return None if is_sentence else Label(role, name.lower())
    return None


def _numeral(words: str) -> Label | None:
    for script, pattern in _NUMERALS.items():
        if match := pattern.match(words):
            title = _title(words[match.end() :])
            is_loose = bool(title) and match[0][-1].isspace() and script in ("I", "one")
            if title[:1].islower() or len(title) > 70 or (is_loose and not title.isupper()):
                return None
            if _is_sentence(title) and not title.isupper():
                return None
            return Label("numeral", script, value_of(match["number"]), title)
    return None


def _title(rest: str) -> str:
    return rest.lstrip(_DECORATION + ".．:：")


def _is_sentence(words: str) -> bool:
    return words.rstrip("\"'”’」").endswith((".", "。", ",", "，", "：")) and not words.endswith("...")
