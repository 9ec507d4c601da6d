"""A line cut into clauses that can be matched folded and quoted as typed.

`stance.read` keeps no spelling and is too slow for every line of a long chat, so the readers of memory match
first, and ask of the same cues only then whether the clause was meant.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from engine.language import cues
from engine.language.writing import HAN, fold

LONGEST_READ = 6000
_LONGEST_CLAUSE, _REACH = 240, 120

_UNSEEN = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_SPACES = re.compile(r"[^\S\n]{2,}|[^\S\n ]")
_BREAK = re.compile(
    # The look ahead only spares the rest most of the line.
    r"(?=[^ a-z0-9']| [^d-gj-rux-z])(?:"
    r"(?P<stop>(?:[!?。\n;]"
    r"|\.(?![.\d])(?<!\.\.)(?<!\b[md]r\.)(?<!\bms\.)(?<!\bst\.)(?<!\bmrs\.))[ .!?。\n;]*)"
    rf"|(?:[,:—–~*()\[\]【】]|\.\.+| -+ )[ ,]*| (?=[{HAN}])(?<=[{HAN}] )"
    r"| (?=(?:and|but|so|because|cause|cuz|though|since) (?:i|im|ive|my|we|her|his|its?|s?hes?|they|their)\b)"
    r"(?<!\bme )"
    r"| (?=(?:her|his|its|their|whose) names?\b|btw\b|by the way\b)(?<!\band )(?<!\bbut )(?<!\bso )"
    r"| (?=and (?:live|work|am|have an?|love|hate|study|named|called (?:her|him|it))\b)"
    r"|(?=但是|可是|所以|因为|而且|也(?:怕|喜欢|讨厌))(?<=[^ ,]))"
)
_DID_I_SAY = r"(?:did|have) i (?:ever )?(?:tell you|told you|mention(?:ed)?)(?: that)?"
_ONLY_INTRODUCES = re.compile(f"{_DID_I_SAY} $")
_LEAD_IN = re.compile(
    rf"(?:{_DID_I_SAY} (?=i(?:'m|'ve)? )"
    r"|(?:and|but|so|because|cause|cuz|though|since|well|oh|ah|um+|uh|ugh|hey|hi|hiya|hello|now(?= i)|ok"
    r"|okay|yes|yeah|yep|yup"
    r"|also|actually|anyway|btw|by the way|fyi|honestly|tbh|lol|haha|sadly|unfortunately|please|pls|plz"
    r"|you know(?= i| my)|guess what|fun fact|just so you know|remember(?: that)?(?= i| my)) "
    r"|其实|对了|话说|说起来|顺便说一[下句]|但是?|可是|不过|所以|因为|而且|还有(?=我)|另外|然后|告诉你|跟你说"
    r"|说实话|老实说|你好[呀啊]?(?=我)|记住(?=我)|[嗯哦啊唉哎哈呜嘿]|[\"“「『 ])*"
)
_QUOTED = re.compile(r'"[^"]{0,400}"|“[^“”]{0,400}”|「[^「」]{0,400}」|『[^『』]{0,400}』')
_FRAMES_A_QUOTE = re.compile(r"\b(say|says|said|told|wrote|writes|reads?|goes|asked|sings?)\b|[说写念读唱]")
_MAKES_BELIEVE = re.compile(
    r"\b((he|she|they) (asked|shouted|whispered)|dream(t|ed)"
    r"|in (my|a|the|this|that) (dreams?|game|story|novel|book|next life|past life)|role-?play"
    r"|let'?s say|(that's|that was|it's) a lie|i lied|i'?m lying|not really$|i wish$)\b"
    r"|梦见|梦到|梦里|下辈子|上辈子|游戏里|小说里|故事里|就当|比如|比方|扮演|瞎说|胡说|瞎编"
)
_NO_JOKE = re.compile(r"呵呵|(great|brilliant|wonderful) idea|fingers crossed|oh,? yeah")
_ONLY_POLITE = re.compile(r"if (you must know|you (were|are|'re) wondering|that helps|you want|you like)")
_TURNS = re.compile(r"\b(but|now|anyway) $|但|可是|不过")
_TO_HER = re.compile(r"\b(you|u|yours?)\b|你|^(remember|ok|okay|right|记得吗|记住了吗|好吗)$")
"""After a statement, it is this that the question mark belongs to."""


class Statement(NamedTuple):
    text: str
    """Folded, without the words that only lead into it."""
    typed: str
    """Letter for letter the same stretch of the line."""
    before: str
    """What came before it in its sentence, folded."""
    after: str
    """The rest of its sentence."""
    then: str
    """The start of the next sentence."""
    quoted: bool

    def spelling(self, match: re.Match[str], group: str | int = 0) -> str:
        return self.typed[match.start(group) : match.end(group)]

    @property
    def asks(self) -> bool:
        if _ONLY_INTRODUCES.search(self.before):
            return False
        rest = self.after.strip(" ,.!?。;\n")
        if "?" in self.after and not (
            rest and (_TO_HER.search(rest) or cues.ASKS.search(_last_clause(rest)))
        ):
            return True
        return cues.ASKS.search(_in_full(self.text)) is not None

    @property
    def is_earnest(self) -> bool:
        """Neither supposed, reported nor taken back as a joke."""
        if self.quoted:
            return False
        before, sentence = _in_full(self.before), _in_full(self.before + self.text + self.after)
        turned = _TURNS.search(before.rpartition(",")[2]) or "现在" in self.text
        before = _ONLY_INTRODUCES.sub("", before)
        sentence = _ONLY_POLITE.sub("", sentence)
        return not (
            cues.CONDITION.search(sentence.rstrip(" .!?。"))
            or (before and not turned and (cues.REPORTS.search(before) or cues.SUPPOSES.search(before)))
            or cues.ATTRIBUTION.match(self.after.strip(' ,.!。"”」'))
            or any(
                cues.NOT_MEANT.search(part) or _MAKES_BELIEVE.search(part)
                for part in (_NO_JOKE.sub("", each).rstrip(" .!。") for each in (sentence, self.then))
            )
        )

    @property
    def is_asserted(self) -> bool:
        return not self.asks and self.is_earnest


@lru_cache(maxsize=8)
def statements_in(line: str) -> tuple[Statement, ...]:
    typed, plain = _aligned(line[:LONGEST_READ])
    quotes = [each.span() for each in _QUOTED.finditer(plain) if _is_anothers(plain, each)]
    found: list[Statement] = []
    spans: list[tuple[int, int]] = []
    start = opening = 0
    for gap in _BREAK.finditer(plain + "\n"):
        lead_in = _LEAD_IN.match(plain, start, gap.start())
        first = lead_in.end() if lead_in else start
        if (last := first + len(plain[first : gap.start()].rstrip())) > first:
            spans.append((first, min(last, first + _LONGEST_CLAUSE)))
        start = gap.end()
        if gap["stop"] or start > len(plain):
            then = plain[start : start + 24]
            for first, last in spans:
                before = plain[max(opening, first - _REACH) : first]
                after = plain[last : min(start, last + _REACH)]
                quoted = any(low < first < high for low, high in quotes)
                found.append(Statement(plain[first:last], typed[first:last], before, after, then, quoted))
            spans, opening = [], start
    return tuple(found)


def _aligned(line: str) -> tuple[str, str]:
    is_clean = line.isprintable() and "  " not in line
    typed = line if is_clean else _SPACES.sub(" ", _UNSEEN.sub("", line))
    if typed.isascii():
        return typed, typed.lower().replace("`", "'")
    typed = unicodedata.normalize("NFC", typed).replace("…", "...")
    plain = fold(typed)
    return typed, plain if len(plain) == len(typed) else "".join(fold(each)[:1] or " " for each in typed)


def _is_anothers(plain: str, quote: re.Match[str]) -> bool:
    """Role-players put their own speech in quotation marks, with nothing around it that reports it."""
    around = f"{plain[max(0, quote.start() - 40) : quote.start()]} {plain[quote.end() : quote.end() + 40]}"
    return _FRAMES_A_QUOTE.search(re.sub(r"\bi (say|said)\b|我说", "", around)) is not None


def _in_full(text: str) -> str:
    return cues.SHORTHAND.sub(lambda match: cues.IN_FULL[match[0]], text)


def _last_clause(text: str) -> str:
    return _in_full(re.split(r"[, ] ?(?=[^ -~])|, ?", text)[-1].strip())
