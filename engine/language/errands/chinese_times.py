"""The Chinese ways to write each piece of a time, in Simplified characters."""

import re
from dataclasses import replace

from engine.language.errands.meanings import Trigger
from engine.language.errands.numbers import COUNT_ZH, HAN_DIGITS, LENGTH_ZH, Length, length, unit, whole
from engine.language.errands.said import WEEKDAYS, WEEKEND, Clock, Form, Part, Said, feast_among, on_monthdays

_SMALL = r"(?:(?<![\d.])\d\d?|(?:[二三]?十|[廿卅])[一二三四五六七八九]?|[零〇一二两三四五六七八九])"
_WEEK = r"(?:周|星期|礼拜)"
_DAY = r"[一二三四五六日天七1-7]"
# The figure after a weekday may begin the hour, as in 周一三点, or a word, as in 周六一起.
_DAY_LIST = (
    rf"{_DAY}(?!次)(?:(?:[、,和跟与及/ ]|还有)?(?:每?{_WEEK}{_DAY}"
    r"|(?!一[大早])[一二三四五六日](?![点十起个次下定])|[1-7](?![\d点:.]| 点))){0,6}"
)
_WHICH = r"(?P<which>下+|上|这|本)个?"
_SOME_DAYS = rf"(?:每?{_WEEK}{_DAY_LIST}|周末|工作日)(?:[和、](?:{_WEEK}{_DAY}|周末))?"
_MONTHDAY = rf"(?:最后一天|倒数第{_SMALL}天|-?{_SMALL}[日号])"
_MINUTES = (
    r"(?: ?(?P<half>半)|(?P<quarters>[一三13])刻|[过]? ?"
    r"(?P<minute>[0-5]?\d(?= ?分)|\d\d(?!\d)|[零〇][一二三四五六七八九]"
    r"|(?:[二三四五六七八九]?十|[廿卅])[一二三四五六七八九]?|[一二两三四五六七八九](?=分))"
    r"(?: ?分钟?|(?![个斤块号楼次]))|钟?整|钟|多钟?)"
)
_NOT_AN_HOUR = (
    r"(?!儿|点|建议|意见|要求|注意|原因|理由|内容|小事|事情|东西|[一二三四五六七八九](?:公|斤|米|倍|折))"
)
_NOT_BEFORE_AN_HOUR = r"(?<![第差])"
_PARTS: dict[str, Part] = {
    "凌晨": "small_hours",
    "早[饭餐].*后": "morning",
    "午[饭餐].*后": "after_lunch",
    "晚[饭餐].*后": "night",
    "一大?早|清晨|清早|天亮|早[饭餐]": "dawn",
    "睡": "bedtime",
    "傍晚|黄昏|晚[饭餐]|下班": "dusk",
    "早|上午|晨": "morning",
    "中午|正午|午[饭餐休]": "noon",
    "下午|午后": "afternoon",
    "晚|夜": "night",
}
_FEASTS = {
    "元旦": (1, 1),
    "情人节": (2, 14),
    "劳动节": (5, 1),
    "国庆节?": (10, 1),
    "平安夜": (12, 24),
    "圣诞节?": (12, 25),
}
_DAYS_ON = {"今": 0, "明": 1, "后": 2, "大后": 3, "大大后": 4, "昨": -1, "前": -2}
_TRIGGERS: dict[Trigger, str] = {
    "launch": (
        r"等?我?下一?[次回]我?再?(?:(?:打开|启动|开启|登[录陆]|进入?|开|玩)(?:这个)?"
        r"(?:游戏|软件|程序|应用| ?app ?)|打开|启动|登[录陆]"
        r"|上线|开机|回来|来找你|来看你|见到你|见面|来)|等我(?:回来|上线)"
    ),
    "her_waking": r"等?你(?:睡醒|醒来|醒|起床|起来)",
    "her_free": r"等?你(?:有空|有时间|得空|空下来|闲下来|忙完|下班|下了班|不忙|空)",
}


def _clock(match: re.Match[str]) -> Said:
    got = match.groupdict()
    hour = whole(got["hour"])
    minute = 30 if got.get("half") else 15 * whole(got.get("quarters") or "0")
    minute = minute or whole((got.get("minute") or "0").lstrip("零〇"))
    if hour > 24 or minute > 59:
        raise ValueError("no such time")
    is_sure = hour > 12 or got["hour"].startswith(("0", "零", "〇"))
    return Said(clock=Clock(hour, -minute if "差" in match[0] else minute, is_sure))


def _part(text: str) -> Part | None:
    return next((part for words, part in _PARTS.items() if re.search(words, text)), None)


def _weekday(written: str) -> int:
    return 6 if written in "日天" else whole(written) - 1


def _which(match: re.Match[str]) -> int | None:
    which = match["which"]
    return None if not which else -1 if which == "上" else which.count("下")


def _named_days(match: re.Match[str]) -> Said:
    days = _weekdays_in(match["days"])
    every = Length(days=14) if "隔" in match[0] else None
    return Said(weekdays=days, weeks_on=_which(match), recurs="每" in match[0], every=every)


def _day_range(match: re.Match[str]) -> Said:
    first, last = _weekday(match["first"]), _weekday(match["last"])
    days = tuple(sorted((first + on) % 7 for on in range((last - first) % 7 + 1)))
    return Said(weekdays=days, weeks_on=_which(match), recurs=True)


def _date(match: re.Match[str]) -> Said:
    got = {key: whole(value) for key, value in match.groupdict().items() if value}
    return Said(year=got.get("year"), month=got.get("month"), monthday=got.get("day", -1))


def _of_the_month(match: re.Match[str]) -> Said:
    day = whole(match["day"]) if match["day"] else 1 if match["end"] == "初" else -1 if match["end"] else None
    return Said(monthday=day, months_on=_which(match), every=Length(months=1) if "每" in match[0] else None)


def _monthdays(match: re.Match[str]) -> Said:
    found = re.findall(f"(-|倒数第|最后)?({_SMALL})", match["days"])
    days = [-whole(day) if back else whole(day) for back, day in found]
    return replace(on_monthdays(days), every=_months(match))


def _months(match: re.Match[str]) -> Length | None:
    return Length(months=whole(match["months"] or "1")) if match[0].startswith("每") else None


def _nth_weekday(match: re.Match[str]) -> Said:
    return Said(
        nth=whole(match["nth"] or "1") * (1 if match["nth"] and not match["back"] else -1),
        weekdays=_weekdays_in(match["days"]),
        year=whole(match["year"]) if match["year"] else None,
        month=whole(match["month"]) if match["month"] else None,
        months_on=_which(match),
        every=_months(match),
    )


def _weekdays_in(text: str) -> tuple[int, ...]:
    named = {_weekday(day) for day in re.findall(_DAY, text.replace("工作日", ""))}
    return tuple(sorted(named.union(WEEKEND * ("周末" in text), WEEKDAYS * ("工作日" in text))))


def _every(match: re.Match[str]) -> Said:
    size = length(match["n"])
    # 每隔一天 leaves a day between, but 每隔一小时 is hourly and 每隔三天 is heard as every third day.
    skips_one = "隔" in match[0] and size in (Length(days=1), Length(days=7))
    return Said(every=Length(days=size.days * 2) if skips_one else size)


def _trigger(trigger: Trigger, pattern: str) -> Form:
    return Form(rf"(?:{pattern})了?(?:的时候|[之以]?后|时)?", lambda _: Said(trigger=trigger))


FORMS = [
    *(_trigger(trigger, pattern) for trigger, pattern in _TRIGGERS.items()),
    Form(r"下一?[次回](?=记得|再?提醒|吧|$)", lambda _: Said(trigger="launch")),
    # Lengths
    Form(
        rf"(?:再?[过等]个? ?)?(?P<n>{LENGTH_ZH})(?:左右)?[之以过]?后(?!天)",
        lambda m: Said(after=length(m["n"])),
    ),
    Form(rf"再?(?:过|等|晚(?![上间]))个? ?(?P<n>{LENGTH_ZH})", lambda m: Said(after=length(m["n"]))),
    Form(rf"提[前早]个? ?(?P<n>{LENGTH_ZH})", lambda m: Said(before=length(m["n"]))),
    Form(rf"(?:开始|开会|出发)?前(?P<n>{LENGTH_ZH})", lambda m: Said(before=length(m["n"]))),
    Form(rf"(?:连续|持续|接下来的?|未来|今后)(?P<n>{LENGTH_ZH})", lambda m: Said(span=length(m["n"]))),
    Form(rf"(?P<n>{LENGTH_ZH})", lambda m: Said(span=length(m["n"])), False),
    # Clocks
    Form(rf"(?P<hour>{_SMALL}) ?[点时]{_MINUTES}", _clock),
    Form(rf"{_NOT_BEFORE_AN_HOUR}(?P<hour>(?!一){_SMALL}) ?(?:点{_NOT_AN_HOUR}|时(?![间候]))", _clock),
    Form(
        r"(?:(?<![早晚快慢多少好有大小轻差这那迟])|(?<=[今明每]晚))(?P<hour>一)点"
        r"(?=$|\W|[吧去开吃出上接打交睡起到给要有看取拿提叫喊记左准你帮]|的时候)",
        _clock,
        False,
    ),
    Form(rf"差(?:(?P<quarters>一)刻|(?P<minute>{_SMALL})分钟?)(?P<hour>{_SMALL})点钟?", _clock),
    Form(rf"(?P<hour>{_SMALL})点差(?:(?P<quarters>一)刻|(?P<minute>{_SMALL})分?)", _clock),
    Form(r"(?<![\d.])(?P<hour>\d\d?)[:.](?P<minute>\d\d)(?!\d)分?(?=的时候|提醒|叫|喊)", _clock),
    Form(r"(?<!\d)(?P<hour>\d{3,12})点", _clock),
    Form(r"午夜(?![\d十零一两二])", lambda _: Said(clock=Clock(24, 0, True))),
    # Parts of the day
    Form(
        r"(?:凌晨|一大?早|清晨|清早|早上|早晨|上午|中午|正午|下午(?!茶)|午后|傍晚|黄昏|晚上|晚间|夜里|夜晚"
        r"|夜间|半夜|深夜|午夜|临?睡觉?之?前)(?!好(?![了吗不好]))",
        lambda m: Said(part=_part(m[0])),
    ),
    Form(
        rf"[早晚](?={_SMALL}[点:])(?!一点)|(?:吃?[早午晚][饭餐]|午休|下班)(?:的?时[候间]?|[之以]?后)",
        lambda m: Said(part=_part(m[0])),
        False,
    ),
    Form(r"早、?[中午]、?晚", lambda _: Said(parts=("morning", "noon", "night"))),
    Form(r"早、?晚(?![要会得都饭餐])", lambda _: Said(parts=("morning", "night")), False),
    # Days
    Form(
        r"(?P<day>今|明|大{0,2}后|昨|前)(?:天|(?<=[今明昨])(?:日|儿个?))",
        lambda m: Said(days_on=_DAYS_ON[m["day"]]),
    ),
    Form(
        r"(?P<day>[今明昨])(?:[早晚]上?|[夜晨])", lambda m: Said(days_on=_DAYS_ON[m["day"]], part=_part(m[0]))
    ),
    Form(rf"(?:每个?逢?|每?隔|{_WHICH})?{_WEEK}的?(?:{_WEEK})?(?P<days>{_DAY_LIST})", _named_days),
    Form(rf"(?:每个?|{_WHICH})?{_WEEK}(?P<first>{_DAY})[到至~-]{_WEEK}?(?P<last>{_DAY})", _day_range),
    Form(r"(?:每一?个?|每逢)?工作日", lambda _: Said(weekdays=WEEKDAYS, recurs=True)),
    Form(
        rf"(?:每个?|{_WHICH})?周末", lambda m: Said(weekdays=WEEKEND, weeks_on=_which(m), recurs="每" in m[0])
    ),
    Form(rf"{_WHICH}{_WEEK}", lambda m: Said(weeks_on=_which(m))),
    Form(rf"[单双]周(?=的?{_WEEK})", lambda _: Said(is_impossible=True)),
    # Dates
    Form(
        rf"(?:{'|'.join(_FEASTS)}|春节|除夕|中秋节?|端午节?|清明节?|元宵节|七夕|生日|大?年三十)"
        rf"(?:[那当]天|(?=[早晚上中下凌提\d]|{_SMALL}点))",
        feast_among(_FEASTS),
    ),
    Form(
        rf"(?:农历|阴历)(?:[正腊冬]|{_SMALL})月?(?:初?{_SMALL}[日号]?)?", lambda _: Said(is_impossible=True)
    ),
    Form(
        rf"(?:(?P<year>\d{{4}}|[{HAN_DIGITS}]{{4}}) ?年 ?)?(?P<month>{_SMALL}) ?月份? ?"
        rf"(?:(?P<day>{_SMALL})(?: ?[日号]|(?![\d点十]))|[底末])",
        _date,
    ),
    Form(
        rf"(?:每个?|{_WHICH})月的?(?:(?P<day>{_SMALL})[日号]|月?(?P<end>[底末初]|最后一天))?", _of_the_month
    ),
    Form(
        rf"每(?P<months>{_SMALL})?个?月的?(?P<days>(?:(?:{_MONTHDAY}|-?{_SMALL})[、和]){{0,30}}{_MONTHDAY})",
        _monthdays,
    ),
    Form(r"月(?:[底末]|(?P<start>初))", lambda m: Said(monthday=1 if m["start"] else -1)),
    Form(rf"(?P<day>{_SMALL})[号日](?![线楼门房床厅馆口位车站窗院桌柜机电])", _date, False),
    Form(r"[今明后]年", lambda m: Said(years_on=_DAYS_ON[m[0][0]])),
    # Repeats
    Form(
        rf"(?:(?:(?P<year>\d{{4}})年)?(?P<month>{_SMALL})月份?|每(?P<months>{_SMALL})?个?月|{_WHICH}月)?的?"
        rf"(?:(?P<back>倒数)?第(?P<nth>[一二三四五1-5])|最后一)个{_WEEK}(?P<days>{_DAY_LIST})",
        _nth_weekday,
    ),
    Form(
        rf"除[了去]?{_SOME_DAYS}(?:[以之]?外)?|{_SOME_DAYS}(?:除外|[以之]外)",
        lambda m: Said(excepted=_weekdays_in(m[0])),
    ),
    Form(rf"(?:每[隔过]?|隔(?=一天))(?P<n>{LENGTH_ZH})", _every),
    Form(r"每个?(?P<unit>秒|分钟|小时|钟头|天|日|周|星期|礼拜|年)", lambda m: Said(every=unit(m["unit"]))),
    Form(r"天天|每[早晚]上?", lambda m: Said(every=Length(days=1), part=_part(m[0]))),
    Form(r"每?隔天", lambda _: Said(every=Length(days=2))),
    Form(
        r"[过等待]一?会儿?|一会儿?|等一?下|晚一?[点些]儿?|稍后|回头|改天|有空|过?[几]个?(?:分钟|小时|天)后?"
        rf"|{COUNT_ZH}几分钟后",
        lambda _: Said(is_vague=True),
        False,
    ),
]
