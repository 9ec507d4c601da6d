"""What someone is called, and the least age that it shows."""

import re

from engine.canon.cues import Gender
from engine.canon.scenes.wording import any_of
from engine.language.age_words import ADULT, ROLE, age_of_role

_GROWN = """wife husband mother father grandmother grandfather spinster bachelor matron clergyman vicar
    rector parson priest judge magistrate colonel major general admiral inspector innkeeper merchant
    banker governess housekeeper schoolmaster schoolmistress midwife barrister solicitor mayor old_lady
    old_gentleman married_woman"""
_GROWN_ZH = """妻子 丈夫 母亲 父亲 妈妈 爸爸 祖母 祖父 奶奶 爷爷 外婆 外公 大夫 郎中 掌柜 老板娘 县令
    知府 将军 法官 牧师 神父 镇长 村长 市长 局长 经理 老人 老头 老太太 老妇人 老汉 妇人 鳏夫"""
_OF_ANY_AGE = """maid servant cook clerk sailor soldier farmer fisherman ferryman shepherd miller baker
    smith blacksmith carpenter tailor seamstress gardener hunter guard knight thief detective apprentice
    student orphan painter writer poet singer actor actress musician dancer keeper waiter waitress witch
    wizard prince princess king queen captain nun monk"""
_OF_ANY_AGE_ZH = """丫鬟 仆人 厨师 厨子 水手 士兵 农民 农夫 渔夫 船夫 铁匠 木匠 裁缝 园丁 猎人 侍卫 骑士
    小偷 侦探 学徒 学生 孤儿 画家 作家 诗人 歌手 演员 店员 伙计 女巫 法师 剑客 书生 王子 公主 国王 女王
    船长 和尚 道士 商人 守灯人"""
_YOUTHS = {"boy": 6, "lad": 6, "young girl": 6, "男孩": 6, "孩子": 6, "小姑娘": 6, "少年": 12, "少女": 12}
_TITLED = re.compile(
    r"^(mrs|madame?|dr|doctor|prof|professor|colonel|major|general|admiral|judge|inspector|rev|reverend|widow"
    r"|grandma|grandpa|granny)\b\.? \w|^the (old (?!boy|girl|cat|dog)[a-z]+)$"
    r"|(太太|夫人|大夫|医生|教授|老师|校长|掌柜|老板娘|将军|奶奶|爷爷|婆婆|大娘|大妈|婶|^老.匠|^老[头人汉])$"
    r"|^the (?:\w+ )??(boy|lad|child|little girl|schoolgirl|schoolboy)$|(少年|少女|小?男孩|小女孩|小姑娘"
    r"|孩子)$"
)
_SPELT_OUT = {
    "mrs": "married woman",
    "madam": "married woman",
    "madame": "married woman",
    "dr": "doctor",
    "prof": "professor",
    "rev": "clergyman",
    "reverend": "clergyman",
    "grandma": "grandmother",
    "granny": "grandmother",
    "grandpa": "grandfather",
    "婶": "大婶",
}
_ROLE = re.compile(ROLE, re.ASCII)
_GROWN_WORDS = re.compile(any_of(f"{_GROWN} {_GROWN_ZH}"))
_YOUTH = any_of(" ".join(word.replace(" ", "_") for word in _YOUTHS))
CHILDS_BODY = {"en": "a child's body", "zh": "孩童的外表"}
ANY_ROLE = rf"(?:{ROLE}|{_YOUTH}|{_GROWN_WORDS.pattern}|{any_of(f'{_OF_ANY_AGE} {_OF_ANY_AGE_ZH}')})"


def least_age(role: str) -> int | None:
    """Unset for a role that child and adult alike may have."""
    if _ROLE.fullmatch(role):
        return age_of_role(role)
    if role in _YOUTHS:
        return _YOUTHS[role]
    return (
        ADULT if _GROWN_WORDS.fullmatch(role) or role_in_name(role) or role_in_name(f"the {role}") else None
    )


def is_young(role: str) -> bool:
    age = least_age(role)
    return age is not None and age < ADULT


def is_loosely_young(role: str) -> bool:
    """Books say "the boy" and 少女 of people of twenty, too."""
    return role in _YOUTHS


def role_in_name(name: str) -> str | None:
    """Where it shows an age, as "Mrs. Holt", 顾大夫 and "the boy" do."""
    found = _TITLED.search(name)
    title = found[found.lastindex or 0] if found else None
    return title and _SPELT_OUT.get(title, title)


def gender_of(relation: str) -> Gender:
    if re.search("mother|sister|daughter|wife|aunt|niece|[母妈姐妹女妻奶婆]", relation):
        return "f"
    return (
        "m" if re.search("father|brother|son|husband|uncle|nephew|[父爸哥弟儿夫叔舅爷公子]", relation) else ""
    )
