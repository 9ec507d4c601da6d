"""Reads the gesture in a player's line.

When in doubt there is none: a miss costs a flat answer, and an invented insult or kiss costs the friendship.
"""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.language import cues, gesture_tables, tidings
from engine.language.gesture_clauses import HER_NAME, STRENGTHENS, WEAKENS, parts, plain_line, wordings
from engine.language.gesture_tables import Row
from engine.language.gestures import ROMANTIC, Appraisal, Gesture, Way
from engine.language.sentiment import feeling_in
from engine.language.statements import Statement, statements_in
from engine.language.writing import HAN

BY_WEIGHT: tuple[Gesture, ...] = (
    "lewd", "threat", "insult", "break_up", "propose", "kiss", "confess", "touch", "flirt", "apology",
    "dislikes_way", "likes_way", "compare", "owns_up", "bad_news", "rival", "confide", "worry", "good_news",
    "understand", "give_space", "coax", "jab", "dismiss", "comfort", "hug", "corrects", "tease", "affection",
    "praise", "thanks", "offers_help", "startle", "disgust", "asks_changes", "joke", "invite", "farewell",
    "tired", "laugh", "asks_how", "greet",
)  # fmt: skip
HURTFUL: tuple[Gesture, ...] = ("lewd", "threat", "insult", "break_up", "jab", "dismiss", "compare")
_HEDGED, _EMPHATIC, _EXCLAIMED, _MOST = 0.6, 1.2, 0.1, 1.3
_CLEARLY_FELT = 0.25
_RIVAL = BY_WEIGHT.index("rival")

_MAY_BE_ASKED: tuple[Gesture, ...] = (
    "invite", "asks_how", "hug", "offers_help", "tease", "greet", "flirt", "lewd", "asks_changes", "joke",
    "coax", "give_space", "understand", "propose", "kiss", "touch", "likes_way", "corrects", "confide",
    "startle",
)  # fmt: skip
"""With a question mark and no other sign of asking. Any other clause then only echoes or wonders."""
_HOLDS_UNDER_AN_IF: tuple[Gesture, ...] = (
    "lewd", "threat", "apology", "give_space", "offers_help", "comfort", "understand", "invite", "compare",
    "worry", "corrects", "owns_up", "joke", "thanks", "confide", "likes_way", "dislikes_way", "farewell",
    "disgust",
)  # fmt: skip

_OF_ONESELF: tuple[Gesture, ...] = ("good_news", "bad_news", "rival", "tired", "affection", "tease")
"""Often typed with no "I"."""

_CHINESE = re.compile(f"[{HAN}]")
_YOU = re.compile(rf"\byour?\b|[你{HER_NAME}]")
_SOMEONE_ELSE = re.compile(
    r"\b(?:s?he|him|they|them|(?:my|the|that|this|an?) (?:\w+ )?(?:mom|mum|mother|sister|daughter|wife|aunt"
    r"|grand\w+|girl\w*|woman|lady|witch|queen|princess|boss|friend|cat|dog|baby|horse|goblin|wolf|guard))\b"
    r"|[他它]|妈|姐|妹|女儿|老婆|奶奶|外婆|老板|朋友|女[孩生人巫王]|[猫狗狼]"
)
_HER = re.compile(r"\bher\b")
_REPORTED = re.compile(
    r"\b(?<!\bi )(?<!\byou )(?:said|says|yelled|shouted|wrote|reads|written|dream\w*)\b"
    r"|[^我你]说[:,]|写[着道]|梦[见到]"
)
_TO_ONESELF = re.compile(r"\b(?:tell|told|say to|mutter to|think to) myself\b|对自己说|骂自己|自言自语")
_FILLER = re.compile(
    rf"(?:ugh|oh|ok|okay|yeah|yes|fine|well|hey|hmm+|aw+|come on|there|好了?|行了|{HER_NAME}|)"
)
_TAKEN_BACK = re.compile(
    r"\b(?:as (?:an? )?friends?|like a (?:sister|brother)|platonic\w*|no way)\b|朋友的?那种|作为朋友|当朋友"
)
_DECLINES = re.compile(r"\bno,? thank|不[用了],?了?,?谢")
_LAUGHS = re.compile(
    r"\b(?:(?:b|bw|mw)?a?(?:ha){2,}h?|(?:he){2,}|(?:lo)+l|lmf?ao|rofl|xd)\b|哈哈|嘻嘻|233|\bhh+\b"
)
_GREETS = re.compile(
    rf"\W*(?:oh,? )?(?:(?:hi+|hello+|hiya|heya|howdy|greetings)\b|(?:hey+|yo)(?: there| you)?[\W{HER_NAME}]*$"
    r"|[你您]好[呀啊哇]?(?![^\W我])|嗨|哈[喽啰罗])"
)
_OF_A_DEAR_ONE = re.compile(
    r"my (?:\w+ )?(?:mom|mum|mother|dad|father|grand\w+|sister|brother|son|daughter|wife|husband"
    r"|friend|dog|cat)\b"
    r"|我(?:的|家的?)?(?:[妈爸爷奶姥哥姐弟妹猫狗]|外[婆公]|朋友)"
)
_OF_THE_DAY = re.compile(
    r"(?:(?:today|my day|work) (?:was|has been|is)|i had (?:an?|the)(?= .* day))\b|今天(?:过得|真是)"
)
_FEARS = re.compile(r"^我.?怕|^i am (?:afraid|scared) i will")
_PICK_UP = re.compile(
    r"\W*(?:are you|is your name|do you have) [^?,.]{2,30}[?,] ?(?:because|cause|cuz) .{0,80}"
    r"\b(?:my heart|your eyes|look at you|beautiful|angel)\b"
    r"|(?:hey|hi|hello)(?: there)?,? (?:beautiful|gorgeous|handsome)\W*$"
)
_BRUSHES_OFF_A_DEATH = re.compile(
    r"\W*(?:\w+,? )?(?:s?he|they|your \w+) (?:is|are) (?:dead|gone)\W+(?:so |now |just |time to )*"
    r"(?:move on|get over (?:it|him|her|their|them)|deal with it|so what|who cares)\b"
    r"|(?:[人他她]|你.{1,2})?(?:死都死了|都死了.{0,4}|反正.{0,3}死了)\W*你?(?:就|还)?(?:想开|看开|别想|忘了|哭什么|有什么好)"
)
_TIME_WITH_ANOTHER = re.compile(
    r"\bi (?:had \w+|went (?:out|\w+ing|to the \w+|for an? \w+)|hung out|spent the \w+) with "
    r"(?!you|my|our|the|an? )\w+[^?]{0,30}\bs?he (?:is|was) (?:so |really |very )?"
    r"(?:lovely|cute|gorgeous|beautiful|pretty(?! \w)|handsome|amazing|wonderful|charming|sweet)\b"
    r"|[和跟](?![你我爸妈爷奶外姥哥姐弟妹])[^,]{1,6}(?:吃|喝|看|逛)[^?]{0,12}[她他]人?(?:真的?|好|很|特别|超)+(?:可爱|漂亮|温柔|帅|迷人)"
)
_RIDDLE = re.compile(
    r"\W*why (?:do|did|is|are|was|can|could)(?: not)? (?!not|you|we|i )[^?]{5,60}\? ?because [^?]+$"
)
_WAYS: dict[Way, str] = {
    "nickname": r"\bcall|nickname|pet name|[叫喊]我|称呼|外号|昵称|绰号",
    "teasing": r"teas|mock|fun of|pick\w* on|laugh\w* at|banter|sarcas|playful"
    r"|[逗损]|[取嘲玩]笑|笑话|调侃|[捉戏]弄|吐槽|打趣|挖苦|阴阳",
    "gentle": r"gentl|soft|nicer|kinder|\bkind\b|sweet|bab(?:ying|ied)|coddling|温柔",
    "formal": r"formal|polite|stiff|客[气套]|正式|见外|拘谨|礼貌|敬语",
    "brief": r"brief|short|concise|curt|(?:talk|say) less|简[短洁单]|少说|短|太少",
    "chatty": r"chatty|talkative|wordy|rambl|too (?:much|long)|longer|(?:talk|say) more"
    r"|[啰罗]嗦|唠叨|多说|话.{0,3}多|太长|那么多",
}


class _Found(NamedTuple):
    said: Statement
    row: Row | None


def appraise(line: str, names: Collection[str] = ()) -> Appraisal | None:
    """`names` are hers."""
    return _appraised(plain_line(line, names))


@lru_cache(maxsize=8)
def _appraised(text: str) -> Appraisal | None:
    """Her feelings, the matcher and each of a company all ask of the same line."""
    if _BRUSHES_OFF_A_DEATH.match(text):
        return Appraisal("insult")
    # In an action "her" is the one who hears it, unless the line has brought in another.
    if _SOMEONE_ELSE.search(_without_a_later_she(text)):
        text = _HER.sub("their", text).replace("她", "他")
    clauses = {(said.text, said.after[:1]): said for said in statements_in(text)}
    found = [_Found(said, _row_for(said)) for said in clauses.values()]
    meant = list(_meant(found, text))
    if _is_fond_of_another(text) and all(BY_WEIGHT.index(each) > _RIVAL for each, _ in meant):
        return Appraisal("rival")
    if not meant:
        return _as_a_whole(text, found)
    gesture, said = min(meant, key=lambda each: BY_WEIGHT.index(each[0]))
    if gesture == "confess" and _TAKEN_BACK.search(text):
        gesture = "affection"
    is_of_a_way = gesture in ("likes_way", "dislikes_way")
    way = (
        next((way for way, cue in _WAYS.items() if re.search(cue, said.text)), None) if is_of_a_way else None
    )
    return Appraisal(gesture, _strength(said), way)


def _is_fond_of_another(text: str) -> bool:
    return _TIME_WITH_ANOTHER.search(text) is not None


def _without_a_later_she(text: str) -> str:
    before, her, after = text.partition(" her ")
    return before + her + after.replace(" she ", " ")


def _row_for(said: Statement) -> Row | None:
    table = gesture_tables.chinese() if _CHINESE.search(said.text) else gesture_tables.english()
    whole = list(dict.fromkeys(wordings(said.text)))
    rows = [row for each in whole if (row := table.row_for(each) or _without_its_particle(each))]
    rows += [row for each in parts(whole[0]) if (row := table.row_for(each)) and not row.needs_context]
    if not rows and not said.text.endswith("吧"):
        row = table.row_for(_with_its_subject(whole[0]))
        rows = [row] if row and row.gesture in _OF_ONESELF else []
    return min(rows, key=lambda row: BY_WEIGHT.index(row.gesture)) if rows else _news_in(said)


def _with_its_subject(wording: str) -> str:
    return re.sub("^(?:人家|俺|偶)?", "我", wording) if _CHINESE.search(wording) else f"i {wording}"


def _without_its_particle(wording: str) -> Row | None:
    """吗 leaves a request a request, and makes anything else a question."""
    row = gesture_tables.chinese().row_for(wording[:-1]) if wording.endswith(("吗", "了")) else None
    if not row:
        return None
    if wording.endswith("了"):
        return row if row.gesture not in (*HURTFUL, *ROMANTIC) else None
    is_a_request = re.match("[我你]?(?:愿意|可以|能)", wording)
    return row if row.gesture in _MAY_BE_ASKED or (is_a_request and row.gesture == "confess") else None


def _news_in(said: Statement) -> Row | None:
    if "failed to " in said.text:
        return None
    if _FEARS.search(said.text):
        return Row("worry", False) if tidings.went_badly(said.text) else None
    if _OF_A_DEAR_ONE.match(said.text):
        return Row("bad_news", False) if tidings.is_bad(said.text) else None
    if said.text.startswith(("i ", "my ", "我")) and tidings.went_badly(said.text):
        return Row("bad_news", False)
    if _OF_THE_DAY.match(said.text) and abs(valence := feeling_in(said.text).valence) >= _CLEARLY_FELT:
        return Row("good_news" if valence > 0 else "bad_news", False)
    return None


def _meant(found: list[_Found], text: str) -> Iterator[tuple[Gesture, Statement]]:
    is_all_to_her = not _SOMEONE_ELSE.search(text) and all(
        (row and row.gesture not in ("good_news", "laugh", "bad_news", "owns_up"))
        or _FILLER.fullmatch(said.text)
        or (_YOU.search(said.text) and "?" not in said.after)
        for said, row in found
    )
    for said, row in found:
        if row and (is_all_to_her or not row.needs_context) and _is_meant(row.gesture, said):
            yield row.gesture, said


def _is_meant(gesture: Gesture, said: Statement) -> bool:
    if said.quoted or _REPORTED.search(said.before) or _TO_ONESELF.search(said.before + said.after):
        return False
    if said.after.startswith("?") and gesture not in _MAY_BE_ASKED and not _is_worded_as_a_question(said):
        return False
    if gesture == "thanks":
        return not _DECLINES.search(said.before + said.text)
    if gesture == "threat" and cues.NOT_MEANT.search(said.after + said.then):
        return False
    return gesture in _HOLDS_UNDER_AN_IF or said.is_earnest


def _is_worded_as_a_question(said: Statement) -> bool:
    return bool(cues.ASKS.search(said.text)) or said.text.startswith(("be my", "want to", "forgive me"))


def _as_a_whole(text: str, found: list[_Found]) -> Appraisal | None:
    """What no one clause shows. A hello or a laugh counts only where the line does little else."""
    if _PICK_UP.match(text):
        return Appraisal("flirt")
    if re.match(r"there,? there\b", text):
        return Appraisal("comfort")
    if _RIDDLE.match(text) and not _YOU.search(text):
        return Appraisal("joke")
    if _GREETS.match(text) and not any("?" in said.after and len(said.text) > 5 for said, _ in found):
        return Appraisal("greet")
    is_all = len(re.sub(r"[\W哈]", "", _LAUGHS.sub("", text))) <= 4
    return Appraisal("laugh") if is_all and _LAUGHS.search(text) else None


def _strength(said: Statement) -> float:
    if WEAKENS.search(said.text):
        return _HEDGED
    strength = _EMPHATIC if STRENGTHENS.search(said.text) else 1
    return min(_MOST, round(strength + _EXCLAIMED * said.after.startswith("!"), 1))
