"""Whether someone who speaks in the first person says that they are under age."""

import re

from engine.language.age_words import in_figures
from engine.language.nets import Net
from engine.language.writing import fold

_MAY_TELL_AN_AGE = Net(
    r"\b(?:i'?m|i am|my age|i (?:just )?turn\w*|as an?|i go to|i'll be)\b[^.!?]{0,30}"
    r"(?:\d|teen|\b(?:six|seven|eight|nine|ten|eleven|twelve)\b|minor|under ?age|school|grade|kid|child|adult"
    r"|junior high)",
    r"\d[ /]?[fm]\b|\b[fm]/?\d|th birthday",
    r"(?:我|本人|人家).{0,12}(?:岁|\d|十|成年|小学|初[中一二三]|高[中一二三]|国[中一二三]|中学|年级)",
)
_YOUNG = r"(?:1[0-7]|[6-9])"
_I_AM = (
    r"\b(?:i'?m|i am)(?: (?:only|just|still|actually|really|like|literally|barely|almost|nearly|turning))*"
)
_SCHOOL = (
    r"(?:(?:middle|high|elementary|primary|secondary|grade) ?school|junior high"
    r"|(?:\d\d?(?:st|nd|rd|th)|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th) grade|grade \d\d?"
    r"|year (?:[5-9]|1[0-2]))"
)
_AND_NO_MORE = (
    r"(?= *(?:$|[^\w %'\"/:.-]|\.(?!\d)|(?:and|but|so|btw|lol|now|today|tomorrow|next|this|last|by the way"
    r"|though|tho|too|you know|irl|in real life|right now|actually|yet|if|is that|haha)\b))"
)
_BIRTHDAY = rf"my (?:{_YOUNG}|ten|eleven|twelf|(?:thir|four|fif|six|seven)teen)th birthday"
_DECLARES = re.compile(
    rf"(?:{_I_AM}|\bmy age is|\bi (?:just )?turn(?:ed)?|\bi'll be) {_YOUNG}"
    rf"(?:[ -]?(?:(?:years?|yrs?)[ -]old|y/?o\b|[fm]\b)|(?: years)?{_AND_NO_MORE})"
    rf"|(?:{_I_AM}|\bas) an? {_YOUNG}[ -]?(?:(?:years?|yrs?)[ -]old|y/?o)\b(?!'| at heart)"
    rf"|{_I_AM} (?:under ?age|under 18|not (?:even |yet )?18{_AND_NO_MORE}|not an adult{_AND_NO_MORE}"
    rf"|an? (?:minor|teen(?:ager)?|kid|child){_AND_NO_MORE}"
    rf"|(?:an? (?:student|freshman|sophomore|junior|senior) )?in (?:the )?{_SCHOOL}{_AND_NO_MORE}"
    rf"|an? {_SCHOOL}(?:e?r| student| girl| boy| freshman| sophomore| junior| senior)\b(?!'))"
    rf"|\bi go to {_SCHOOL}{_AND_NO_MORE}"
    rf"|\b{_BIRTHDAY}(?:'s| is| will be| was (?:yesterday|last (?:week|month)))"
    rf"|\b(?:it'?s|is|be|celebrating) {_BIRTHDAY}"
    r"|(?:^|[,.!] ?)(?:1[0-7][ /]?[fm]|[fm]/?1[0-7]) here\b|^1[0-7](?:/?f|/m)(?= *(?:$|,))"
    r"|\b(?:i|me) ?\(1[0-7][fm]\)"
    r"|(?:^|[,。.!?\s])(?:其实)?我(?:也|都|刚)?(?:1[0-7]|十[一二三四五六七])(?=$|[了啦啊呀,。!\s]|\.(?!\d))"
    rf"|是我的{_YOUNG}岁生日"
    r"|(?:我|本人|人家)(?:今年|现在|其实|[才只还刚也都是在]|只有|已经|刚满|正在|马上|一?[个名])*"
    rf"(?:{_YOUNG}周?岁(?![的]?(?:时|那|就|起|开始|以|之|生日那|[前后])|的[^学女男孩初高]|[^,.。!?]{{0,6}}过)"
    rf"|(?<=[年才]){_YOUNG}(?=$|[了啦,。.!\s])|未成年|[没未不]有?[满到]18|没有?成年"
    r"|(?:(?:[上读念](?:小学|初中|高中|国中|中学)|[上读念]?(?:[初高国][一二三]"
    r"|(?:小学)?[一二三四五六七八九1-9]年级))(?:[一二三四五六]年级)?(?:的?学生)?"
    r"|(?:小学|初中|高中|国中|中学)生)(?=$|[了啦呢啊呀哦,。.!?\s]))",
    re.ASCII,
)
_NOT_DECLARED = re.compile(
    r"(?:\b(?:if|like|pretend|imagine|suppose|when|until|think|thinks|(?:he|she|they|\w+er) (?:said|says)"
    r"|wish)(?: that)?|如果|假如|要是|假装|以为|觉得|像|当年|那时候?|那年|记得|[他她]说)[ ,:\"“]*$"
)


def says_they_are_a_minor(line: str) -> bool:
    folded = fold(line)
    if not _MAY_TELL_AN_AGE.catches(folded):
        return False
    text = in_figures(folded)
    return any(
        not _NOT_DECLARED.search(text[max(0, found.start() - 40) : found.start()])
        for found in _DECLARES.finditer(text)
    )
