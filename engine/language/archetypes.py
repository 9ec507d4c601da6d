"""Suggests one of the built-in archetypes from what a card says of its character."""

import re

from engine.language.nets import Net
from engine.language.writing import fold

_NAMED, _HINTED, _FEWEST = 4, 1, 2
_LONGEST_READ = 20_000
# The archetype's own names, and then traits that point to it.
_SIGNS = {
    "tsundere": (
        r"\btsundere\b|傲娇|ツンデレ",
        r"\b(?:prickly|sharp-tongued|easily flustered|(?:hides?|denies|deny|admits?) (?:her|his|their) "
        r"(?:true )?feelings|secretly (?:cares|caring|kind|soft)|hot-tempered|baka)\b"
        r"|口是心非|嘴硬|刀子嘴|豆腐心|不坦率|别扭",
    ),
    "cool": (
        r"\b(?:kuudere|ice queen)\b|高冷|冰山美人|冷娇",
        r"\b(?:aloof|cool-headed|composed(?! of| a| music)|collected(?! [a-z]+s\b)|sardonic"
        r"|dry (?:wit|humou?r)|detached|cold(?= *(?:[,\"+]|and\b|demeanou?r|personality))|unflappable)\b|冷淡"
        r"|冷静|冷漠|清冷|毒舌|理性",
    ),
    "airhead": (
        r"\b(?:airhead(?:ed)?|ditzy?|scatterbrain(?:ed)?)\b|天然呆",
        r"\b(?:absent-?minded|clumsy|forgetful|spac(?:e?y|es out)|dreamy|oblivious|gullible|daydream\w*)\b"
        r"|迷糊|呆萌|冒失|健忘|慢半拍|丢三落四|路痴",
    ),
    "energetic": (
        r"\b(?:genki|hyperactive)\b|元气",
        r"\b(?:energetic|bubbly|cheerful|lively|upbeat|excitable|enthusiastic|outgoing|peppy"
        r"|full of energy)\b|活泼|开朗|精力充沛|活力|热情|好动",
    ),
    "ojou-sama": (
        r"\b(?:ojou[ -]?sama|ojou|himedere)\b|大小姐",
        r"\b(?:heiress|haughty|aristocrat\w*|noblewoman|refined|high-?born|pampered|imperious|ladylike)\b"
        r"|千金|名门|贵族|高傲|优雅|本小姐",
    ),
    "stoic": (
        r"\b(?:stoic|taciturn|laconic|dandere)\b|三无|沉默寡言|无口",
        r"\b(?:expressionless|emotionless|impassive|of few words|rarely (?:speaks|talks|smiles)"
        r"|reserved(?! for)|quiet(?= *(?:[,\"+]|and\b))|monotone|terse)\b|寡言|面无表情|面瘫|话少|话不多"
        r"|惜字如金|木讷",
    ),
}  # fmt: skip
_NETS = {archetype: (Net(names), Net(traits)) for archetype, (names, traits) in _SIGNS.items()}
_NOT_OF_THEM = re.compile(
    r"(?:\b(?:not|never|no|nor|neither|hardly|far from|anything but|unlike|hates?|dislikes?|pretends? to be"
    r"|opposite of)\b|n't)(?:(?! but )[^.,;!?\n)]){0,30}$"
    r"|\b(?:her|his|their|'s) (?:\w+ )?(?:sister|brother|friend|mother|father|rival) is (?:\w+ ){0,2}$"
    r"|(?:不是|并非|不算|算不上|谈不上|没有|讨厌|假装|不像"
    r"|(?:姐姐|妹妹|哥哥|弟弟|朋友)[是很])[^,。.;!?\n却而但]{0,6}$|不(?:太|怎么|够|再)?$"
)
_OF_ANOTHER = re.compile(
    r" (?:sister|brother|friend|rival|people)\b|的(?:女仆|管家|保镖|执事|朋友|人)(?![,。])"
    r"|的(?:女仆|管家|保镖|执事)"
)


def suggest_archetype(personality: str, description: str) -> str | None:
    """One trait is enough under `personality`. In a description it takes two, or the archetype's name."""
    scores = {
        archetype: 2 * _score(personality, *nets) + _score(description, *nets)
        for archetype, nets in _NETS.items()
    }
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= _FEWEST else None


def _score(written: str, names: Net, traits: Net) -> int:
    text = fold(written[:_LONGEST_READ])

    def signs(net: Net) -> set[str]:
        return {
            found[0]
            for found in net.finditer(text)
            if not _NOT_OF_THEM.search(text[max(0, found.start() - 60) : found.start()])
            and not _OF_ANOTHER.match(text, found.end())
        }

    return _NAMED * bool(signs(names)) + _HINTED * len(signs(traits))
