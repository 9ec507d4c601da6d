"""How a book shows a pupil or a child, in English and Chinese, for folded text. `§` is a person."""

from engine.canon.scenes.wording import pattern

_SMALL = r"(?:little (?:girl|boy)|small (?:girl|boy)|school ?(?:girl|boy|child))(?![\w'])"
_MATE = r"(?:class|school|seat|desk|play)[ -]?(?:mate|fellow)s?"
_MATE_ZH = r"(?:同班同学|同学|同桌|玩伴)"
_AGE = r"(?<![\d.])(\d\d?)"

HINT = pattern(
    r"school|class|lesson|pupil|scholar|teach|taught|desk|slate|homework|play|recess|mate|girl|boy|name"
    r"|called|\d|teen\b|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b",
    r"[学课班校岁孩教]|同桌|作业|书包|玩|老师|姑娘|红领巾",
)
"""A paragraph without it has none of the rest."""

SCHOOL = pattern(
    r"\b(?:(?<!old )school\w*|(?<!first.)(?<!second.)(?<!third.)(?<!working.)(?<!middle.)class(?! of)"
    r"|classes|class(?:room|mate)s?|lessons|pupils(?! of| were| dilated)|scholars|homework|playground"
    r"|recess(?! of| in)|teacher)\b",
    r"学校|教室|[上下]课|课间|[放上]学|同学|同桌|班主任|班[上里]|作业|书包|校服|操场|学堂|私塾",
)
CHILDRENS_SCHOOL = pattern(
    r"\b(?:(?:primary|elementary|grade|middle|high|junior|village)[ -]school|playground|kindergarten"
    r"|school ?(?:house|room|yard|bag|girl|boy|child|children)s?|\w+(?:th|st|nd|rd)[ -]grade)\b",
    r"小学|初中|高中|国中|中学|幼儿园|[初高][一二三](?![十百尺丈寸米])|[一二三四五六]年级|红领巾|[中高]考",
)
COLLEGE = pattern(
    r"\b(?:university|campus|(?:law|medical|night|graduate) school|evening class|reunion|years ago)\b",
    r"大学|研究生|同学[聚会]|老同学|当年|那时|年前",
)
"""The school beside it is for adults, or long past."""

TITLED = pattern(r"^(?:mrs?|ms|miss|sir|lady|lord|aunt|uncle)\b", r"(?:先生|老师|主任|[叔姨伯爸妈]|父|母)$")
IN_CHARGE = pattern(
    r"§ (?:\w+ly )?(?:taught|teaches|was teaching|marked|graded|dismissed the class"
    r"|(?:drove|took|walked|sent|dropped|fetched|collected|picked) (?:§|the children|the kids)(?!'s))",
    r"§'s (?:pupils|students|scholars|son|daughter|children|kids|little (?:girl|boy))\b",
    r"§[^,。§]{0,6}(?:教书|任教|讲课|批改|备课|讲台|家长会|[接送](?:§|孩子|女儿|儿子))|§的(?:学生|孩子)",
    r"§是[^,。]{0,10}(?:班主任|老师|校长|家长)",
)

CHILDLIKE = pattern(
    rf"§(?: is| was|,) (?:still |only |just |such )?(?:an?|the|my) "
    rf"(?:(?!like|with|of)[a-z-]+,? ){{0,3}}{_SMALL}",
    rf"\b{_SMALL},? (?:named |called )?§",
    r"§(?:还|只|就)?是一?个[^,。§不像]{0,8}(?:小女孩|小男孩|小孩子?|小朋友)|(?:小女孩|小男孩)§|§小朋友",
    r"§[^,。§教送接]{0,4}[上读念](?:小学|初中|高中|国中|[初高][一二三]|[一二三四五六]年级)",
)
PUPIL = pattern(
    rf"§'s (?:{_MATE}|teacher|homework|school ?bag)\b",
    r"§ (?:did|finished|forgot|copied) (?:§'s|his|her|my) (?:homework|sums|lessons)\b",
    rf"§的(?:班主任|{_MATE_ZH}|书包|校服)|§[^,。§]{{0,4}}(?:背[着起上]书包|[写做交抄]完?作业|穿着校服)",
)
"""Of a child only where the school is one for children."""
MATES = pattern(
    rf"§(?: is| was|,) §'s (?:\w+ )?{_MATE}\b|§'s (?:\w+ )?{_MATE},? §|§ and § (?:are|were) {_MATE}\b",
    r"§ (?:shared a desk with|was in the same class as) §",
    rf"§是§的{_MATE_ZH}|§的{_MATE_ZH}§|§[和跟与]§是{_MATE_ZH}",
)

AGED = pattern(
    rf"§ is (?:only |just |about |barely |nearly )*{_AGE}(?: years old|(?=[,.;!](?!\d)))",
    rf"§(?:今年|[才只刚还有])*{_AGE}岁(?=[了啦呢啊呀]?[,。;!])",
)
NAMING = pattern(r"(?:\b(?:her|his|whose)|§'s) name(?: is| was|'s) §|\b(?:named|called) §", r"名?字?叫做?§")
A_CHILD_AGED = pattern(
    r"\b(?:1|one|girl|boy|daughter|son|child|niece|nephew|sister|brother),? "
    rf"(?:(?:who is|about|of|aged|just|only|nearly) )+{_AGE}(?: years old| years)?[.,;]? *(?:and )?$",
    rf"{_AGE}岁(?:了|左右|的(?:女儿|儿子|孩子|妹妹|弟弟))?[,。] ?[他她§]?的?$",
)
"""Ends the words before `NAMING`."""
