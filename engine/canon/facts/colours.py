"""Colours of eyes and hair, and which of them one person's could be called."""

import re

from engine.canon.scenes.wording import any_of

_FAMILIES = {
    "black": "black raven jet ebony sable dark 黑 墨",
    "brown": "brown chestnut hazel auburn tawny amber dark mousy 棕 褐 栗 茶 咖啡 琥珀",
    "red": "red auburn ginger copper carroty crimson scarlet chestnut sandy orange 红 赤 绯 橙 橘 栗",
    "gold": "golden gold blond blonde fair flaxen yellow sandy amber tawny 金 黄 亚麻 琥珀",
    "grey": "grey gray silver silvery white grizzled 灰 银 白",
    "blue": "blue azure sapphire violet 蓝 碧 青",
    "green": "green emerald hazel 绿 碧 翠 青",
    "purple": "violet purple 紫",
    "pink": "pink 粉",
}
_WORDS = " ".join(_FAMILIES.values()).split()
_ENGLISH = any_of(" ".join(dict.fromkeys(word for word in _WORDS if word.isascii())))
_CHINESE = any_of(" ".join(dict.fromkeys(word for word in _WORDS if not word.isascii())))
ENGLISH = rf"(?:(?:pale|light|deep|bright) )?{_ENGLISH}(?:(?:ish)?[ -]{_ENGLISH})?"
CHINESE = rf"[深浅淡暗乌漆湛火雪花]?{_CHINESE}{{1,2}}色?"
_WORD = re.compile(rf"\b{_ENGLISH}(?=ish|\b)|{_CHINESE}", re.ASCII)


def families_of(colour: str) -> set[str]:
    words = _WORD.findall(colour)
    # "Dark" is a colour only when it stands alone.
    named = [word for word in words if word != "dark"] or words
    return {family for family, members in _FAMILIES.items() for word in named if word in members.split()}
