"""How English states a fact about someone."""

from engine.canon.facts.colours import ENGLISH as COLOUR
from engine.canon.facts.phrasing import Phrasing
from engine.canon.facts.roles import ANY_ROLE
from engine.canon.scenes.wording import any_of, pattern

_WHO = r"(?P<who>§)"
_HEDGES = (
    r"(?: (?:now|only|just|still|barely|already|about|then|but|also|really|indeed|quite|scarcely|past|over"
    r"|turned"
    r"|hardly|no more than|not more than))*"
)
_IS = rf"(?:(?:,? who)? (?:was|is|am)|'m){_HEDGES}"
_END = r"(?= ?(?:[,.;:!)—]|--|$)(?!\d)| (?:and|but|now|today|this|last|yet|though)\b(?! (?:\d|a quarter)))"
_STOPS = (
    r"(?:with|whose|who|that|which|like|of|to|for|at|in|on|by|from|as|than|not|no|never|the|was|were|had"
    r"|above|about|over|under|without|against|into)"
)
_ADJECTIVES = rf"(?:(?!{_STOPS}\b|former|future|would-be|pretend|poor excuse)[a-z-]+,? ){{0,5}}?"
_A = rf"(?:{_IS}|,) an? {_ADJECTIVES}"
_PERSON = r"(?:girl|boy|man|woman|child|lad|lady|gentleman|fellow|youth|person|creature|soul|widow|maiden)"
_AGE = r"(?P<short>(?:nearly|almost|not yet|not quite|going on|under) )?(?P<value>\d{1,4})(?: and a half)?"
_YEARS = r"[ -]years?(?:[ -]old\b| of age)"
_KIN = any_of("""mother father sister brother daughter son wife husband aunt uncle niece nephew cousin
    grandmother grandfather granddaughter grandson stepmother stepfather guardian""")
_WHICH = any_of("own elder older eldest younger youngest little big twin only")
_A_KIN = rf"(?:{_WHICH} )?(?P<value>{_KIN})(?![\w'-]| in law)"
_CALLED = {
    "mother": "mother mamma mama mum mummy mom mommy",
    "father": "father papa dad daddy",
    "aunt": "aunt auntie",
    "uncle": "uncle",
    "grandmother": "grandma granny grandmother",
    "grandfather": "grandpa grandad grandfather",
}
_RELATIONS = {word: relation for relation, words in _CALLED.items() for word in words.split()}
_MOODS = "quiet patient calm cold warm serious sharp stern cheerful lively kind gentle polite rude cruel slow"
_NATURES = """tall short thin slender stout plump broad lanky handsome pretty beautiful plain freckled
    clever intelligent wise foolish silly stupid shy timid bold brave proud vain humble modest honest
    generous selfish stubborn obstinate talkative taciturn reserved sensible practical imaginative
    dreamy lazy diligent witty haughty amiable good-natured good-humou?red kind-hearted hot-tempered
    ill-tempered shrewd cunning loyal ambitious cautious reckless impulsive frail sturdy wiry gaunt
    fastidious sensitive"""
_NOT_A_LIST = r"(?:(?!(?:not|never|no|too|less|more|as|to)\b)[a-z-]+,? ){0,8}?[a-z-]+"


def _looks(noun: str, having: str) -> tuple[str, ...]:
    coloured = rf"(?P<value>{COLOUR}),? (?:(?:curly|wavy|straight|silky|shining|sparkling) )?{noun}\b"
    things = rf"(?:(?!{_STOPS}\b|\w+ed (?:an?|\w+ly)\b|been|seen|wanted|always|dyed)[a-z-]+,? ){{0,8}}?"
    return (
        rf"{_WHO}(?:,? who)? (?:had|has|have)(?: got)? {things}{coloured}",
        rf"{_WHO}{_A}{_PERSON},? with {things}{coloured}",
        rf"{_WHO}'s {_ADJECTIVES}(?<!and ){coloured}",
        rf"{_WHO}'s {noun} (?:was|were|is|are) (?:an? )?(?:(?:very|clear|soft|rich) )?"
        rf"(?P<value>{COLOUR}){_END}",
        rf"{_WHO}{_IS} (?:an? )?{_ADJECTIVES}(?P<value>{COLOUR})-{having}\b",
        rf"\b(?P<value>{COLOUR})-{having} {_WHO}(?!'s)",
    )


PHRASING = Phrasing(
    statements=(
        ("age", pattern(rf"{_WHO}{_IS} {_AGE}(?:{_YEARS}(?!')|{_END})")),
        (
            "age",
            pattern(
                rf"{_WHO}(?:, (?:now )?aged| \(aged?|, now| (?:had |has |have )?(?:just )?turned) {_AGE}"
                rf"(?:{_YEARS}|{_END})"
            ),
        ),
        (
            "age",
            pattern(
                rf"{_WHO}(?= was{_HEDGES} {_AGE}(?:{_YEARS})? (?:last (?!year|time)\w+|yesterday|today)\b)"
            ),
        ),
        ("age", pattern(rf"{_WHO}, {_AGE}{_YEARS},")),
        (
            "age",
            pattern(
                rf"{_WHO}(?:{_IS}|,(?: now| then)?) (?P<short>in) §'s (?P<value>\d\d)(?:st|nd|rd|th)? year\b"
            ),
        ),
        (
            "age",
            pattern(
                rf"{_WHO}{_A}{_PERSON} of (?:about |some |perhaps )?{_AGE}(?:{_YEARS}| years| or |{_END}"
                r"| with\b)"
            ),
        ),
        ("age", pattern(rf"{_WHO}{_A}{_AGE}-year-old\b(?!')")),
        ("age", pattern(rf"\b{_AGE}-year-old {_WHO}(?!'s)")),
        ("age", pattern(rf"\b(?:it|today) (?:was|is) {_WHO}'s {_AGE}(?:st|nd|rd|th)? birthday")),
        (
            "role",
            pattern(
                rf"{_WHO}{_A}(?P<value>{ANY_ROLE})(?:{_END}| (?:who|with)\b| (?:at|in|of|from|by) (?!heart"
                r"|such|these|all|every|many))"
            ),
        ),
        (
            "role",
            pattern(
                rf"{_WHO}(?:{_IS}|,) the (?:(?:village|town|new|old|local|family) )?(?P<value>{ANY_ROLE})"
                rf"(?:{_END}| (?:of|at)\b)"
            ),
        ),
        ("role", pattern(rf"{_WHO} work(?:ed|s)? as an? {_ADJECTIVES}(?P<value>{ANY_ROLE})\b")),
        ("role", pattern(rf"\ban? {_ADJECTIVES}(?P<value>{ANY_ROLE}) (?:named|called) {_WHO}")),
        *(("eyes", pattern(each)) for each in _looks("eyes", "eyed")),
        *(("hair", pattern(each)) for each in _looks("(?:hair|curls|braids|locks)", "haired")),
        (
            "home",
            pattern(
                rf"{_WHO}(?:,? who)? (?:now |still )?(?:live[ds]?|reside[ds]?)(?: alone)? (?:in|at) (?!"
                r"(?:the |a )?(?:hope|past|moment"
                r"|dream|world|state|fear|terror|dread|peace|constant|present|time|age|style|manner|same))"
                r"(?P<value>[a-z][a-z0-9' -]{2,40}?)(?= ?[,.;:!]|$| (?:with|and|but|where|when|which|that"
                r"|for|since|until|now)\b)"
            ),
        ),
        ("kin", pattern(rf"{_WHO}{_IS} (?P<other>§)'s {_A_KIN}")),
        ("kin", pattern(rf"{_WHO}, (?P<other>§)'s {_A_KIN}(?=\.|, (?!and\b|§))")),
        ("kin", pattern(rf"{_WHO}(?:{_IS}|,) (?:the|an?) {_A_KIN} (?:of|to) (?P<other>§)(?!'s)")),
        ("kin", pattern(rf"(?P<other>§)'s {_A_KIN}(?: |, (?=§(?:\.|, (?!and\b|§)))){_WHO}(?!'s)")),
        (
            "death",
            pattern(
                rf"{_WHO} (?:had |has )?(?P<value>died|passed away|(?:was|is|lay)(?: \w+ly| quite"
                r"| found)? dead|perished"
                r"|breathed §'s last|(?:was|been) (?:killed|murdered|drowned|hanged|slain))"
                r"(?! (?:of (?:shame|embarrassment|laugh|boredom)|laughing|a little|inside|tired|set|right"
                r"|wrong|serious|asleep|to|against|certain|sure|away|down|out|on time|on §'s feet|drunk"
                r"|beat|still|silent"
                r"|white|pale|a thousand)\b)"
            ),
        ),
        (
            "death",
            pattern(
                r"\b(?:since|news of|(?:on|to|at|beside|after)(?= §'s (?:funeral|grave(?! (?:face|eyes"
                rf"|look|voice))))) {_WHO}'s (?P<value>death|funeral|grave)\b"
            ),
        ),
    ),
    hints={
        "age": pattern(r"\d"),
        "role": pattern(r"(?:was|is|am|'m|§,)(?: \w+){0,3} (?:an?|the) | as an? |named|called"),
        "eyes": pattern("eye"),
        "hair": pattern("hair|curls|braids|locks"),
        "home": pattern("live|reside"),
        "kin": pattern(_KIN),
        "death": pattern(
            "died|dea[dt]|passed away|killed|murdered|perished|breathed|drowned|hanged|slain|funeral|grave"
        ),
    },
    described=(
        pattern(rf"{_WHO}(?:{_IS}|,) an? (?P<value>{_NOT_A_LIST}) {_PERSON}\b(?!')"),
        pattern(rf"{_WHO}{_IS} (?:always|naturally|by nature) (?P<value>{_NOT_A_LIST})(?=[,.;]|$)"),
        pattern(
            rf"{_WHO}{_IS} (?P<value>(?:(?:very|rather|so) )?{any_of(_NATURES)}(?:(?:,| and|, and) "
            rf"(?:very )?[a-z-]+){{0,4}})(?=[,.;]|$)"
        ),
        pattern(rf"{_WHO}{_IS} an? [a-z]+, (?P<value>[a-z-]+ and [a-z-]+)(?=[,.;]|$)"),
    ),
    traits=pattern(rf"(?<![\w-]){any_of(f'{_MOODS} {_NATURES}')}(?![\w-]| of\b)"),
    marries=pattern(rf"{_WHO} (?:had |has |was |is )?married (?:to )?(?P<other>§)(?!'s)"),
    has_family=pattern(rf"{_WHO}'s (?:(?P<spouse>wife|husband)|son|daughter)(?![\w-])"),
    family_roles={
        (True, "f"): "wife",
        (True, "m"): "husband",
        (False, "f"): "mother",
        (False, "m"): "father",
    },
    kin_tag=pattern(rf"\W{{0,3}}[a-z]+ (?P<own>her|his) {_A_KIN}"),
    kin_called=pattern(
        rf"(?:^|[,.!?] )(?:(?:oh|(?:my )?dear) )?(?P<value>{'|'.join(_RELATIONS)})(?:[,!?.]|$)"
    ),
    relations=_RELATIONS,
    first_person=pattern(r"\bI\b|\b(?P<own>[Mm]y)\b"),
    owned=pattern(rf"\b(?P<own>his|her)(?=\s+(?:\w+\s+)?{_KIN}\b)"),
    stranger=pattern(
        rf"\b(?:{_PERSON}|{_KIN}|latter|former|friend|stranger|visitor|guest|companion|baby|someone"
        r"|somebody|other)\b"
    ),
    supposed=pattern(
        r"\b(?:if|unless|whether|suppos\w+|imagin\w+|pretend\w*|wish\w*|hop(?:e|ed|ing)|dream\w*|fanc(?:y"
        r"|ied)|as though"
        r"|perhaps|maybe|would|will|shall|might|(?:think|thinks|thought)(?!,)|believ\w+|claim\w*|rumou?r\w*"
        r"|lie|lied"
        r"|say|says|told|tell"
        r"|said(?! §)|guess\w*|until|till|before|by the time|not (?:true|that|as)|deny|denied|doubt\w*"
        r"|fear\w*|afraid|play\w*"
        r"|felt|feel|mistook|seem\w*)\b|'(?:d|ll)\b|\bwhen $"
    ),
    bygone=pattern(
        r"\b(?:when|since|ago|back then|at the time|in those days|remember\w*|recall\w*|photograph"
        r"|portrait|picture"
        r"|once|used to|years (?:before|earlier))\b"
    ),
    not_a_subject=pattern(
        r"\b(?:of|with|to|for|from|beside|behind|near|like|than|about|at|by|on|nor|neither) $|§ and $"
    ),
    past=pattern(r"\b(?:was|were|had|lived|worked)\b"),
)
