"""What may not be shown: the player's own part, a secret before its time, the figures, the improper."""

import re
from dataclasses import dataclass
from typing import Self

from engine.language.decency import is_a_love_token
from engine.language.stance import read
from engine.language.terms import english_words, stem
from engine.language.writing import fold, letters, mentions
from engine.mind.age import romance_bar
from engine.packs.book import Book
from engine.packs.fields import PLAYER
from engine.rules.base import Refusal
from engine.state.queries import hidden_secrets
from engine.state.reducer import State
from engine.turn.propriety import ADULTS_ONLY, Barred, check_propriety

# The player's alone, unless their line has the same verb.
_OWN_EN = (
    "say|said|reply|replied|answer|whisper|murmur|mutter|shout|exclaim|ask|tell|told|admit|confess|explain"
    "|decide|choose|chose|agree|refuse|resolve|promise|swear|accept"
    "|think|thought|wonder|realize|realise|believe|want|wish|hope"
    "|(?:feel|felt)(?! the (?:cold|chill|wind|heat|warmth|snow|weight|ground|floor))"
    "|love|hate|fear"
    "|can't help|cannot help|smile|grin|laugh|chuckle|nod|shrug|sigh|blush|cry|hug|kiss|embrace"
)
_OWN_ZH = (
    "说|回答|答道|问道|喊|告诉|承认|解释|决定|选择|同意|答应|拒绝|发誓|下定决心"
    "|心想|心里|心中|心头|想到|想起|想要|觉得|感到|感觉|意识到|相信|希望|害怕|爱上|忍不住|不禁"
    "|笑|点头|点了点头|点点头|摇头|摇了摇头|耸|叹|脸红|哭|抱住|拥抱|吻"
)
# These may follow from something the player did, but never from a question or from silence.
_DEEDS_EN = "walk|step|run|leave|follow|go|head|climb|sit|stand|take|pick|grab|reach|open|give|hand|drink|eat"
_DEEDS_ZH = "走|跑|离开|跟|爬|坐下|站起|拿|捡|抓|伸手|接过|打开|推开|递|喝|吃"


def _done_by_you(english: str, chinese: str) -> re.Pattern[str]:
    return re.compile(
        r"(?:^|[.!?,;:—*]|\b(?:and|but|then|so|finally)\b)\s*"
        rf"you (?:(?:\w+ly|just|then|also|still|now|both) )*({english})(?:e?d)?\b"
        r"|(?:^|[.!?,;:—*。…]|于是|然后|接着)\s*你(?:[也便就又还却才都]|终于|突然|忽然|轻轻|慢慢|轻声|低声|微微|[^\W的]{1,4}地){0,6}"
        rf"({chinese})(?!.{{0,3}}的)"
    )


_OWN = _done_by_you(_OWN_EN, _OWN_ZH)
_DEED = _done_by_you(_DEEDS_EN, _DEEDS_ZH)
_QUOTATION = re.compile(r'"[^"]*"|“[^”]*”|「[^」]*」')
_FIRST_PERSON = re.compile(r"\b(?:i|my)\b|(?<![自忘])我", re.ASCII)
_INWARD = re.compile(
    r"\bthe player\b|玩家|\byour (?:heart|soul) (?:aches|swells|sinks|melts|leaps|fills|breaks|flutters)"
    r"|你的心(?:里|中|头|一[紧沉软酸])"
)
_MECHANICS = re.compile(
    r"\b\d?d100\b|\b(?:dc|dice|roll(?:s|ed)?)\s*(?:of|a|an|was|is|:|=)?\s*\d(?!\d* [a-z]+s\b)"
    r"|\bskill check\b|\bcheck\W{1,3}(?:success|succeed|fail|pass|critical)|\baffinity (?:is|level|score)\b"
    r"|\b(?:affinity|trust|hope|respect|intimacy|attachment)"
    r"(?: (?:score|level|points?))?\s*"
    r"(?:[:=+]\s*|-(?=\d)|(?:is now|rises|falls|increases|decreases)\D{0,8})[+-]?\d"
    r"|(?:好感|信任|希望|尊重|亲密|依恋)[度值]?\s*(?:[:=+-]|上升|下降|增加|减少|提升)\D{0,2}\d"
    r"|(?:掷出|投出|骰子?|点数|检定)\D{0,4}\d|检定(?:成功|失败)",
    re.ASCII,
)
NEVER_SAID = Refusal("not_yours_to_decide", "A character used a word that they never say.")
_NOT_YOURS = Refusal("not_yours_to_decide", "Only the player decides what they say, do, think or feel.")


@dataclass(frozen=True)
class Licence:
    """How much of the player's part their own line has settled."""

    line: str
    acted: bool
    only_talks_about: bool

    @classmethod
    def of(cls, line: str | None, *, pushing: bool = False) -> Self:
        reading = read(line or "")
        return cls(fold(line or ""), pushing or reading.asserts, reading.only_talks_about)

    def covers(self, verb: str) -> bool:
        if verb.isascii():
            return self.acted and stem(verb) in map(stem, english_words(self.line))
        return self.acted and verb[0] in self.line and verb[-1] in self.line


def check_beat(
    book: Book, state: State, licence: Licence, text: str, *, said_by: str | None, done_by: str | None = None
) -> Refusal | None:
    """A character may say what she likes about the player. Narration may not play them."""
    if refusal := _check_words(book, state, text, said_by or done_by):
        return refusal
    if said_by is None:
        return _check_agency(licence, text)
    if any(mentions(text, word) for word in book.cast[said_by].never_says):
        return NEVER_SAID
    return None


def gives_away(book: Book, state: State, text: str) -> bool:
    return any(
        any(letters(version) in letters(text) for version in secret.text.versions)
        or any(mentions(text, word) for word in secret.giveaways)
        for secret in hidden_secrets(book, state)
    )


def check_text(book: Book, state: State, text: str) -> Refusal | None:
    """For what is no beat, such as a suggestion or a label. It is read as the player's own words."""
    return _check_words(book, state, text, PLAYER) or check_token(book, state, text)


def check_token(book: Book, state: State, text: str) -> Refusal | None:
    lead = book.lead
    is_hers = is_a_love_token(text) and any(
        mentions(text, name) for name in (*lead.name.versions, *lead.aliases)
    )
    bar = romance_bar(book, state) if is_hers else None
    return Barred("not_open", ADULTS_ONLY, lead.id, bar) if bar else None


def _check_words(book: Book, state: State, text: str, by: str | None) -> Refusal | None:
    if gives_away(book, state, text):
        return Refusal("not_known", "That touches on something the player has not found out.")
    return check_propriety(book, state, text, by) or _check_mechanics(text)


def check_wording(licence: Licence, text: str, *, is_spoken: bool) -> Refusal | None:
    """The part of `check_beat` that is the same in every story."""
    return _check_mechanics(text) or (None if is_spoken else _check_agency(licence, text))


def is_in_first_person(text: str) -> bool:
    return _FIRST_PERSON.search(_QUOTATION.sub(",", fold(text))) is not None


def _check_mechanics(text: str) -> Refusal | None:
    if _MECHANICS.search(fold(text)):
        return Refusal("not_yours_to_decide", "Dice and figures are never shown.")
    return None


def _check_agency(licence: Licence, text: str) -> Refusal | None:
    narration = _QUOTATION.sub(",", fold(text))
    if is_in_first_person(text):
        return Refusal("not_yours_to_decide", "Narration says “I” only inside quotation marks.")
    if _INWARD.search(narration):
        return _NOT_YOURS
    for pattern in (_OWN,) if licence.acted else (_OWN, _DEED):
        for match in pattern.finditer(narration):
            if not licence.covers(match[1] or match[2]):
                return _NOT_YOURS
    return None
