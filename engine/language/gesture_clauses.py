"""Brings a typed line to the plain form that the gesture tables are written in."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from engine.language import cues
from engine.language.writing import HAN, fold

LONGEST_READ = 2000
HER_NAME = "\ue000"

_SLANG = cues.IN_FULL | {
    "luv": "love", "wuv": "love", "thx": "thanks", "ty": "thanks", "tysm": "thanks", "thanx": "thanks",
    "thnx": "thanks", "thankyou": "thank you", "sry": "sorry", "srry": "sorry", "soz": "sorry",
    "sory": "sorry", "idc": "i don't care", "rly": "really", "realy": "really", "yu": "you", "yuo": "you",
    "h8": "hate", "stoopid": "stupid", "stupd": "stupid", "beatiful": "beautiful", "beautifull": "beautiful",
    "nite": "night", "goodnite": "goodnight", "hru": "how are you", "ilu": "i love you", "rn": "now",
    "whatev": "whatever", "whatevs": "whatever", "its": "it's", "ill": "i'll", "youve": "you've",
    "fk": "fuck", "fck": "fuck", "cmon": "come on", "c'mon": "come on", "hows": "how's",
    "w": "with", "sm": "so much", "bday": "birthday",
}  # fmt: skip
_WORD = re.compile(r"[a-z0-9']+")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_DOUBLED = frozenset(
    ("goo", "boo", "too", "coo", "foo", "swee", "slee", "see", "nee", "sorr", "miss", "kiss", "hell", "hh")
)
_SPELLINGS = tuple(
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"\b(am|is|'m|'s|feel|feeling|was|fell|very|so|really) i'll\b", r"\1 ill"),
        (
            r"\byour (?=(?:so|such|an?|the|my|not|really|very|being|too|just|kinda|blushing|wrong)\b"
            r"|(?:cute|stupid|dumb|ugly|amazing|useless|worthless|beautiful|pretty|awesome|annoying|funny"
            r"|smart|sweet|great|pathetic|boring|adorable|silly|hot|weird)(?: af| lol)?(?! ?[a-z]))",
            "you are ",
        ),
        (r"\bcan't\b", "can not"), (r"\bwon't\b", "will not"), (r"\blet's\b", "let us"),
        (r"n't\b", " not"), (r"'m\b", " am"), (r"'re\b", " are"), (r"'ve\b", " have"), (r"'ll\b", " will"),
        (r"'d\b", " would"), (r"'s been\b", " has been"),
        (r"\b(it|that|what|who|how|there|here|s?he|someone|somebody|everything|today)'s\b", r"\1 is"),
    )
)  # fmt: skip
_PICTURES = re.compile(r"[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff、]+|<3|\^_*\^")
_STRONG = (
    r"(?:so|very) much|a lot(?! to| \w+er)|so|very|really|truly|extremely|totally|absolutely"
    r"|completely|super|such|incredibly|utterly|deeply|terribly|fucking|freaking|damn(?! you)"
    r"|seriously|madly|af|loads|lots(?! of)"
)
_WEAK = r"(?<!what )kind of(?! you)|kinda|sort of|sorta|a (?:little )?bit|a little(?= \w+$)|slightly|somewhat"
_IDLE = (
    r"just|actually|honestly|literally|please|quite|rather|simply|finally|still|also|even(?! though| as| if)"
    r"|gently|softly|tightly|slowly|quietly|shyly|lightly|warmly|tenderly|loudly|suddenly|quickly|definitely"
    r"|way(?= too)|passionately|lol|lmao|(?:ha){2,}|(?:he){2,}|xd|tbh"
)
_ADVERBS = re.compile(
    rf"\b(?:{_STRONG}|{_WEAK}|{_IDLE})\b"
    r"|真的是?|非常|特别|超级|实在是?|简直|十分|极其|真心|有一?点儿?|有些|稍微|(?:轻轻|紧紧|悄悄|偷偷|默默)地?|温柔地"
)
STRENGTHENS = re.compile(
    rf"\b(?:{_STRONG})\b|真的|非常|特别|超级?|实在|简直|十分|极[其了]|死[了你]|太.+了|最|透了"
)
WEAKENS = re.compile(rf"\b(?:{_WEAK}|i guess|i suppose|maybe)\b|有一?点|有些|稍微|好像|还算")
_OPENING = re.compile(
    r"(?:(?:aw+|ooh|alright(?= i)|wow|omg|god|man|dude|gosh|geez"
    r"|hmm+|oh|no(?= you| i | that)|come on|look(?= i| you)|listen"
    r"|then|now|well(?! done)|or(?: else)?(?= i)|and|but"
    r"|i (?:think|swear|mean|guess|have to say|must say)(?: that)?"
    r"|i want(?:ed)? (?:to (?:say|tell you)|you to know)(?: that)?|has anyone (?:ever )?told you(?: that)?) "
    r"|我?觉得|我想说|不得不说|哇塞?|喂|哼|诶|呀|那(?=[我你])|好[啦了](?=.)|乖(?=.))*"
)
_PARTICLES = re.compile(rf"(?<=[{HAN}a-z])(?:[啊呀哦嘛呢吧哟喔噢呐耶哇咯捏呗哈欸]|嘿嘿|呜)+$")
_RUNS_ON = re.compile(
    r" (?:and|then|but|or|because) (?=\w)(?!back\b|\w+ing\b)"
    r"| (?=(?:i (?:am|will|love|hate|miss|did|got|have)|you are|thank you|how are|do not|are you"
    r"|you (?:dummy|idiot|dork|moron))\b)|(?<=[了啊呀吧啦])(?=[我你])|然后|并且?"
)
_GOVERNS = re.compile(
    r"\b(?:not|never|no|if|when|whether|that|think|thinks|thought|say|says|said|tell|told|know|like|wish|hope"
    r"|pretend|unless|why|how|what|who|where|as|than|bet|believe|mean|until|doubt|suppose|do|did|would)\b"
    r"|[不没别说想]|以为|觉得|如果|要是"
)
_ANOTHERS = re.compile(r"(?:s?he|they|the|my|an?) |[他她它]")


def plain_line(line: str, names: Collection[str]) -> str:
    text = fold(line[:LONGEST_READ]).replace(HER_NAME, "")
    text = _PICTURES.sub(",", re.sub("[😂🤣😆]+", ", lol,", text))
    if named := _name_pattern(tuple(names)):
        text = named.sub(HER_NAME, text)
    text = _WORD.sub(lambda word: _in_full(word[0]), text)
    for pattern, plain in _SPELLINGS:
        text = pattern.sub(plain, text)
    return text


def wordings(clause: str) -> Iterator[str]:
    """Her name may only call her, or stand for "you"."""
    bare = " ".join(_ADVERBS.sub("", clause).strip("\"'“”「」『』 .").split())
    readings = [bare]
    if HER_NAME in bare:
        as_you = bare.replace(f"{HER_NAME}'s", "your").replace(f"{HER_NAME} is", "you are")
        as_you = as_you.replace(f"{HER_NAME} looks", "you look").replace(f"{HER_NAME} has", "you have")
        you = "you" if as_you.replace(HER_NAME, "").isascii() else "你"
        readings = [as_you.replace(HER_NAME, you), bare.strip(f"{HER_NAME} ")]
    for reading in readings:
        yield from _trimmed(reading)


def parts(wording: str) -> Iterator[str]:
    """Of several clauses typed with no comma between, up to one that would govern the rest."""
    pieces = _RUNS_ON.split(wording)
    if len(pieces) > 1 and not _ANOTHERS.match(wording):
        for piece in pieces:
            yield from _trimmed(piece)
            if _GOVERNS.search(piece):
                return


def _trimmed(clause: str) -> Iterator[str]:
    opening = _OPENING.match(clause)
    bare = _PARTICLES.sub("", clause[opening.end() if opening else 0 :])
    yield re.sub("[啦喽]|啰$", "了", bare)
    if bare.endswith("啦"):  # It may be 了 and 啊 run together, or only a tone of voice.
        yield bare[:-1]


def _in_full(word: str) -> str:
    word = _DRAWN_OUT.sub(lambda run: run[1] * (2 if _is_doubled(word, run) else 1), word)
    return _SLANG.get(word, word)


def _is_doubled(word: str, run: re.Match[str]) -> bool:
    """Of "goood" and "sooo", only the first had two."""
    return word[: run.start()] + run[1] * 2 in _DOUBLED


@lru_cache(maxsize=8)
def _name_pattern(names: tuple[str, ...]) -> re.Pattern[str] | None:
    known = sorted({fold(name).strip() for name in names} - {""}, key=len, reverse=True)
    if not known:
        return None
    # "My nana" and "the moth" are somebody else.
    name = "|".join(map(re.escape, known))
    return re.compile(rf"(?<![a-z])(?<!\bmy )(?<!\bthe )(?<!\ba )(?:{name})(?:-?chan|酱)?(?![a-z])")
