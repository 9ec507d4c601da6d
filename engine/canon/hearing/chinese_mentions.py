"""Finds every word for a person on a Chinese page. The offsets are the page's."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Literal

from engine.canon.cues import Gender, Mention, Usage
from engine.canon.hearing import chinese_verbs as verbs
from engine.canon.hearing import chinese_words as words
from engine.canon.hearing.chinese_names import names_on
from engine.canon.hearing.chinese_page import Page, part_of_speech
from engine.canon.hearing.chinese_shapes import gender_of, is_foreign, may_stand_alone
from engine.canon.hearing.chinese_words import any_of
from engine.language.writing import HAN

_NOUNS = words.ANYONE | words.KIN | words.ROLES
_LOOKS = (
    "(?:[黑白红青灰蓝紫黄绿金银锦布麻素玄][衣袍衫裙发甲须]"
    "|蒙面|独眼|独臂|中年|年轻|[圆长黑红]脸|[高矮]个子?|斗笠|眼镜|西装)"
)
_COMMON_NOUN = (
    f"(?P<marked>{_LOOKS}的?(?:{any_of(_NOUNS)}|[人客男女]))"
    f"|(?P<ranked>[大二三四五六七八九小](?P<rank>{any_of(words.RANKED_KIN)}))"
    f"|(?P<crowd>{any_of(words.CROWDS)}|[一那这]个?[^\\W的]{{0,4}}的?声音)"
    f"|(?P<noun>[男女老小]?{any_of(_NOUNS)})"
)
_SOMEONE = re.compile(f"{_COMMON_NOUN}|(?P<pronoun>[他她我])")
_OWNED = re.compile(f"的?(?P<noun>[大二三小]?{any_of(words.KIN)})")
_ONE_OF_MANY = re.compile(r"(?:[一两三几某有些]|另一)[个位名群些][^\W的]{0,6}的?$|[众诸各]位?$")
_TITLE = re.compile(any_of(title for title in words.TITLES if len(title) > 1 or title in "姐哥叔姨君酱兄桑"))
_HAN = re.compile(f"[{HAN}]")
_WONDERING = re.compile("(?:心想|心道|心说|暗道|暗想|寻思|[他她]想)[：，][^。！？“「\n]{1,80}")
_CALL_ENDS = '，！？…—。”」』~～、"\n'
_BEFORE_CALL = re.compile("(?:谢谢你?|多谢|你好|再见|晚安|早安|对不起|[啊吧呢吗呀啦])$")
_ALSO_CALLED = re.compile(
    "，?(?:姓.{1,2}，?)?名[叫唤]?"
    "|(?:是[^，。！？\n]{1,12}，(?:[^，。！？\n有的]{1,12}，)?|，|的)?"
    "(?:[小乳本大原真全学]名|外号|绰号|人称|表?字|(?:大家|人们|人|大伙儿?)都[叫喊称管][他她]叫?)(?:叫做?|是|唤作)?"
)
_PARENTS = ("妈妈", "爸爸", "奶奶", "爷爷")
_LONGEST_FORM = 30


def mentions_on(page: Page, known: Mapping[str, Usage]) -> list[Mention]:
    found = list(_scan(page, names_on(page, known)))
    found = [each for each, after in zip(found, [*found[1:], None], strict=False) if not _labels(each, after)]
    narrated = Counter(each.form for each in found if each.kind == "epithet" and not each.quoted)
    wondering = {at for match in _WONDERING.finditer(page.text) for at in range(*match.span())}
    kept = []
    for mention in found:
        is_usual = mention.form in narrated or mention.form in known
        if mention.quoted:
            is_a_name = narrated[mention.form] > 1 or (
                mention.form in known and known[mention.form].tagged > 2
            )
            # 妈 and 师父 are someone else in every mouth, unless the narration uses them as names.
            if mention.kind == "name" or (mention.kind == "epithet" and is_a_name):
                kept.append(mention._replace(role=_role_in_speech(page, mention)))
        elif mention.kind == "description" and is_usual and _is_introduced(page, mention):
            kept.append(mention._replace(kind="epithet"))
        elif mention.kind != "narrator" or mention.start not in wondering:
            kept.append(mention)
    return _with_aliases(page, kept)


def _with_aliases(page: Page, mentions: list[Mention]) -> list[Mention]:
    last: Mention | None = None
    for index, mention in enumerate(mentions):
        if mention.kind not in ("name", "epithet"):
            continue
        is_near = last and not last.quoted and not mention.quoted and mention.start - last.end < 40
        if (
            last
            and is_near
            and mention.kind == "name"
            and _ALSO_CALLED.fullmatch(page.text, last.end, mention.start)
        ):
            opening = page.text[max(0, last.start - 2) : last.start]
            if not _HAN.match(opening[-1:]) or opening[-1] in "那这" or opening in ("却说", "话说", "原来"):
                mentions[index] = mention._replace(alias_of=last.form)
        last = mention
    return mentions


def _is_introduced(page: Page, mention: Mention) -> bool:
    """一个老者, who is plain 老者 from then on."""
    before = page.text[max(0, mention.start - 10) : mention.start]
    return bool(re.search(r"(?<![另是])一[个位名]\w{0,7}$", before))


def _labels(mention: Mention, after: Mention | None) -> bool:
    """As 班长 does in 班长林晚."""
    return (
        after is not None
        and after.start == mention.end
        and after.kind == "name"
        and mention.kind in ("epithet", "description")
    )


def _scan(page: Page, names: set[str]) -> Iterator[Mention]:
    text = page.text
    sizes: dict[str, list[int]] = {}
    for name in sorted((name for name in names if len(name) <= _LONGEST_FORM), key=len, reverse=True):
        if len(name) not in sizes.setdefault(name[0], []):
            sizes[name[0]].append(len(name))
    at = 0
    someone = _SOMEONE.search(text)
    while at < len(text):
        if someone and someone.start() < at:
            someone = _SOMEONE.search(text, at)
        mention = None
        for size in sizes.get(text[at], ()):
            if at + size < len(text) and text[at : at + size] in names and _is_meant(page, at, at + size):
                mention = _named(page, at, at + size)
                break
        if someone and someone.start() == at and (not mention or someone.end() > mention.end):
            mention = _unnamed(page, someone) or mention
        if mention:
            yield mention
        at = mention.end if mention else at + 1


def _is_meant(page: Page, start: int, end: int) -> bool:
    """The characters of a name also meet by chance, and some names are everyday words."""
    text, name = page.text, page.text[start:end]
    if name.isascii():
        return not any(each.isascii() and each.isalnum() for each in (text[start - 1], text[end]))
    if len(name) == 1:
        return _is_meant_alone(page, start)
    if len(name) > 2:
        return True
    if page.is_within_word(start, end) and page.word_at(start)[1] not in ("nr", "nrt", "nrfg"):
        return False
    opens = not _HAN.match(text[start - 1])
    acts = bool(verbs.ACTS.match(text, end))
    if not page.starts_word(start) and not (page.starts_word(end) and (acts or not _HAN.match(text[end]))):
        return False
    listed = part_of_speech(name)
    if listed[:1] in ("", "n", "x") or name[0] in words.PLAIN_SURNAMES or name[0] in "老阿":
        return page.starts_word(end) or opens or acts or name[0] in words.SURNAMES or name[0] in "老阿"
    if page.quoted[start] or name[0] == name[1] or name[1] == "儿":
        if not page.quoted[start]:
            does = acts or (listed[0] not in "dz" and page.word_at(end)[1] in ("v", "p"))
            return does and opens and text[start - 1] != "，"
        return (opens and text[end] in _CALL_ENDS) or bool(_TITLE.match(text, end))
    if listed[0] in "dz" or name == "小心":
        return acts and opens and text[start - 1] != "，"
    return acts or opens or bool(verbs.TOWARDS.search(text, max(0, start - 3), start))


def _is_meant_alone(page: Page, at: int) -> bool:
    """A name of one character, which must open a sentence or be called out."""
    text = page.text
    if page.quoted[at]:
        return not page.quoted[at - 1] and text[at + 1] in "，！" and may_stand_alone(text[at])
    if text[at - 1] not in "\n。！？”」":
        return False
    if verbs.SAYS.match(text, at + 1):
        return True
    acts = bool(verbs.ACTS.match(text, at + 1)) or text[at - 1] in "”」"
    return may_stand_alone(text[at]) and page.starts_word(at + 1) and acts


def _named(page: Page, start: int, end: int) -> Mention:
    name, quoted = page.text[start:end], bool(page.quoted[start])
    own, title = words.title_of(name), _TITLE.match(page.text, end)
    # 林晚妈妈 is not 林晚.
    if own or not title or title[0] in _PARENTS or (len(title[0]) == 1 and not page.starts_word(title.end())):
        return Mention(start, end, "name", page.written[start:end], gender_of(name), quoted=quoted)
    mention = Mention(start, title.end(), "name", page.written[start : title.end()], words.TITLES[title[0]])
    is_whole = len(name) > len(words.surname_of(name)) > 0 and not is_foreign(name)
    if is_whole and title[0] not in words.OF_THE_FAMILY:
        # A whole name is better shown without its title, which the narration may go on to use alone.
        called = "" if quoted else page.written[end : title.end()]
        mention = mention._replace(form=page.written[start:end], alias_of=called)
    return mention._replace(quoted=quoted)


def _unnamed(page: Page, match: re.Match[str]) -> Mention | None:
    text, (start, end) = page.text, match.span()
    if match["pronoun"]:
        return _pronoun(page, start)
    if not page.starts_word(start) and (len(match[0]) == 1 or page.word_at(start)[0][0] not in "那这一对向"):
        return None
    if not page.starts_word(end) and not verbs.ACTS.match(text, end) and text[end] not in "们的":
        return None
    if match[0] in ("那边", "那头", "对面", "广播", "系统", "左右", "弟", "妹") and not verbs.SAYS.match(
        text, end
    ):
        return None
    mention = Mention(start, end, "epithet", page.written[start:end], _gender(match[0]))
    mention = mention._replace(quoted=bool(page.quoted[start]))
    if text[end] == "们":
        return mention._replace(
            end=end + 1, kind="description", form=page.written[start : end + 1], gender=""
        )
    before = text[max(0, start - 10) : start]
    is_someones = before.endswith(("的", "你", "您")) and match[0] in words.KIN
    if match["crowd"] or match[0] in words.ANYONE or is_someones or _ONE_OF_MANY.search(before):
        return mention._replace(kind="description")
    return mention


def _pronoun(page: Page, at: int) -> Mention | None:
    text, quoted = page.text, bool(page.quoted[at])
    if page.word_at(at)[0] in (
        "其他",
        "其他人",
        "吉他",
        "他人",
        "他乡",
        "他日",
        "自我",
        "忘我",
        "利他",
        "他杀",
    ):
        return None
    owned = _OWNED.match(text, at + 1)
    if owned and (page.starts_word(owned.end()) or verbs.ACTS.match(text, owned.end())):
        end, gender = owned.end(), _gender(owned["noun"])
        if text[at] == "我" and not quoted:
            # The narrator has one mother, so 我妈 does for a name.
            start = at if len(owned["noun"]) == 1 else owned.start("noun")
            return Mention(start, end, "epithet", page.written[start:end], gender)
        return Mention(at, end, "description", page.written[at:end], gender, quoted=quoted)
    if text[at] == "我":
        return Mention(at, at + 1, "narrator", "我", quoted=quoted)
    return Mention(at, at + 1, "pronoun", text[at], "f" if text[at] == "她" else "m", quoted=quoted)


def _gender(noun: str) -> Gender:
    if noun in words.CROWDS:
        return ""
    for at in range(len(noun)):
        if gender := _NOUNS.get(noun[at:]) or words.RANKED_KIN.get(noun[at:]):
            return gender
    return "f" if "女" in noun else "m" if "男" in noun else ""


def _role_in_speech(page: Page, mention: Mention) -> Literal["vocative", "possessive", "other"]:
    text, start, end = page.text, mention.start, mention.end
    if text[end] == "的":
        return "possessive"
    opens = not _HAN.match(text[start - 1]) and text[start - 1] != "、"
    closes = text[end + (text[end] in "啊呀")] in _CALL_ENDS and text[end] != "、"
    if opens and text[end] in "你您":
        return "vocative"
    if closes and (opens or _BEFORE_CALL.search(text, max(0, start - 3), start)):
        # A name that opens a line with a question mark is as often an echo as a call.
        return "other" if text[end] == "？" and not page.quoted[start - 1] else "vocative"
    return "other"
