"""Which of their own details a player is asking her to recall."""

import re
from functools import lru_cache

from engine.language import companions
from engine.language.particulars import TOPIC, TOPICS
from engine.language.statements import Statement, statements_in

_RECALLS = (
    r"(?:(?:do |did |can |don'?t )?(?:you|u) (?:still |even )?(?:remember|recall|know|forget)|remember"
    r"|(?:have )?you forgotten|(?:can you )?(?:tell|remind) me)"
)
_CHINESE_RECALLS = r"(?:那?你?(?:还|是不是)?(?:记不记得|记得|知不知道|知道|忘了|忘记了?)|你说|猜猜|考考你)"
_FRAME = re.compile(rf"{_RECALLS} |{_CHINESE_RECALLS}")
_WHAT_IS = r"(?:wh?at(?:'?s| is| was| are| were)? )"
_SAID = r"(?:(?:do |did )?i (?:say |said |tell you |told you )?(?:i )?)"
_END = re.compile(r"(?: (?:again|then|now|please|right|is|was|are))+$|(?:来着|[吗么呢呀啊吧不了])+$")
_ASKED = {
    slot: re.compile(pattern)
    for slot, pattern in {
        "name": rf"{_WHAT_IS}?my name|what (?:am i|i'?m|i am) called|{_WHAT_IS}{_SAID}my name"
        r"|我叫(?:什么?|啥)(?:名字?)?|我的?名字(?:[是叫](?:什么?|啥))?",
        "home": rf"(?:where|(?:what|which) (?:city|town|country)) {_SAID}lived?(?: in)?"
        r"|我(?:现在)?家?(?:住在?|家在)(?:哪[里儿]?|什么地方|哪个城市)",
        "origin": rf"where (?:am i|i'?m|i am|{_SAID}(?:come|was)) from|where {_SAID}gr[eo]w up"
        r"|where (?:was i|i was) born"
        rf"|{_WHAT_IS}?my home ?town|我是哪[里儿]的?人|我来自哪[里儿]?"
        r"|我的?(?:老家|家乡)(?:[在是]哪[里儿]?的?)?",
        "job:place": rf"where {_SAID}work|我在哪[里儿]?(?:上班|工作)",
        "job:study": rf"what {_SAID}study|what (?:am i|i'?m) studying|{_WHAT_IS}?my major"
        r"|我是?学的?是?(?:什么?|啥)(?:专业)?的?|我的?专业(?:是(?:什么?|啥))?",
        "job": rf"{_WHAT_IS}?my (?:job|occupation|profession)|what {_SAID}do for (?:a living|work)|what i do"
        r"|我是?[做干](?:什么|啥)(?:工作的?|的)|我的?(?:工作|职业)(?:是(?:什么?|啥))?",
        "birthday": rf"(?:when(?:'?s| is)? |{_WHAT_IS})?my (?:birthday|bday)"
        r"|我的?生日(?:[是在]?(?:什么时候|哪一?天|几月几[号日]|几号))?|我(?:什么时候|哪天)过?生日",
        "age": (
            rf"how old (?:am i|i am|{_SAID}(?:am|was))|{_WHAT_IS}?my age|我(?:今年)?(?:多大|几岁|多少岁)"
            r"|我的年[龄纪]"
        ),
        "allergy": (
            rf"what (?:am i|i'?m|i am|{_SAID}was) allergic to|{_WHAT_IS}?my allerg(?:y|ies)"
            r"|我对(?:什么|啥)过敏"
        ),
        "fear": r"what (?:am i|i'?m|i am) (?:most )?(?:afraid|scared) of|我最?害?怕的?是?(?:什么?|啥)",
        "dislike": rf"what (?:\w+ )?{_SAID}(?:hate|dislike|(?:not|don'?t) like)|what don'?t i like"
        r"|我最?(?:讨厌|不喜欢|不爱)[吃喝]?(?:什么?|啥)",
        "like": rf"what (?:\w+ )?{_SAID}(?:like|love|enjoy)|{_WHAT_IS}?my hobb(?:y|ies)"
        r"|我最?(?:喜欢|爱)[吃喝做]?(?:什么?|啥)|我的爱好(?:是(?:什么?|啥))?",
        "pet": (
            r"what (?:kind of )?(?:pets?|animals?) (?:do )?i have|do i have (?:a pet|any pets)"
            r"|我养[了的]是?(?:什么?|啥)(?:宠物)?"
        ),
        "favourite": rf"{_WHAT_IS}?my fav(?:ou?rite|e)? (?P<a>{TOPIC})"
        rf"|(?:what|which) (?P<b>{TOPIC}) (?:do )?i like(?: best| most)?"
        rf"|我最?(?:喜欢|爱)[吃喝看听玩]?(?:的(?P<c>{TOPIC})(?:是(?:什么?|啥|哪.{{1,2}}|谁))?"
        rf"|(?:什么|哪.)(?P<d>{TOPIC}))",
    }.items()
}
_BEFORE_A_COMPANION = re.compile(
    rf"{_WHAT_IS}?(?:{_SAID})?(?P<name>the names? of )?|(?P<who>who(?:'?s| is) )"
)
_AFTER_A_COMPANION = re.compile(
    r"(?: is| was| are)? (?:called|named)|(?:'?s|')? names?|叫(?:什么?|啥)(?:名字?)?"
    r"|的?名字(?:[是叫](?:什么?|啥))?|是谁"
)
_BY_VALUE = re.compile(
    rf"(?:{_RECALLS} who|who(?:'?s| is| was)|{_RECALLS}(?: about)?) (?P<a>.+?)(?: is| was| again)?"
    r"|do i (?:still )?(?:like|love|enjoy|hate) (?P<b>.+)|am i (?:allergic to|afraid of|scared of) (?P<c>.+)"
    rf"|{_CHINESE_RECALLS}?(?P<d>.+?)是谁.{{0,2}}|谁是(?P<e>.+)|{_CHINESE_RECALLS}(?P<f>.+?)[吗么不吧]?"
    r"|我(?:喜不喜欢|还?喜欢|讨厌|怕)[吃喝]?(?P<g>.+?)吗?|我对(?P<h>.+)过敏吗"
)
_ABOUT_ME = re.compile(
    r"what (?:do|can) (?:you|u) (?:remember|recall|know) (?:about|of) me"
    r"|(?:do )?(?:you|u) (?:still )?remember me"
    r"|你?还?记得我[吗么]|你?还?记不记得我|(?:关于我)?你都?还?(?:记得|知道)(?:关于)?我的?(?:什么|哪些)事?情?"
    r"|关于我的?事?你都?还?(?:记得|知道)些?(?:什么|多少)"
)
_QUESTION_WORD = re.compile(r"^(?:wh?at|wh|how|do i)|什|啥|哪|谁|几|多[大少]")
_OF_ONESELF = re.compile(r"(?i)\b(?:i|im|my|our)\b|[我ｉｍ]")


@lru_cache(maxsize=4)
def slot_asked_about(line: str) -> str | None:
    """The slot, or the start of the slots, that the line asks her to recall."""
    if not _OF_ONESELF.search(line):
        return None
    return next((slot for said in statements_in(line) if (slot := _slot(said)) and not said.quoted), None)


def value_asked_about(line: str) -> str | None:
    """What might be the value of a detail: the name in "Who is Biscuit?", the drink in "Do I like tea?"."""
    for said in statements_in(line):
        if (found := _BY_VALUE.fullmatch(said.text)) and said.asks and not said.quoted:
            return found[found.lastgroup or 0]
    return None


def asks_about_oneself(line: str) -> bool:
    """As in "What do you remember about me?"."""
    return any(_ABOUT_ME.fullmatch(said.text) and said.asks for said in statements_in(line))


def _slot(said: Statement) -> str | None:
    frame = _FRAME.match(said.text)
    text = said.text[frame.end() :] if frame else said.text
    is_a_question = "?" in said.after or _QUESTION_WORD.search(text) or (frame and said.asks)
    if not (is_a_question or (frame and frame[0].startswith(("tell", "remind")))):
        return None
    if not (frame or _QUESTION_WORD.search(text)):
        return None  # "My name?" only echoes her own question.
    text = _END.sub("", text)
    for slot, pattern in _ASKED.items():
        if found := pattern.fullmatch(text):
            return f"{slot}:{TOPICS[found[found.lastgroup]]}" if found.lastgroup else slot
    for mention in companions.mentions_in(text):
        before, after = _BEFORE_A_COMPANION.fullmatch(text[: mention.start()]), text[mention.end() :]
        is_bare = before and not after and (frame or before["name"] or before["who"])
        if before and (is_bare or _AFTER_A_COMPANION.fullmatch(after)):
            about = companions.about_of(mention)
            return "pet" if about == "animal" else companions.companion(about).slot
    return None
