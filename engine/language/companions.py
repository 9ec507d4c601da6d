"""The pets and people that a player speaks of as their own."""

import re
from collections.abc import Iterable

from engine.language import cues
from engine.language.detail import Detail, DetailKind
from engine.language.detail_words import (
    FUNCTION_WORDS,
    MODIFIERS,
    ONE_OF_MANY,
    PARTNERS,
    PEOPLE,
    PETS,
)
from engine.language.naming import (
    CHINESE_FULL_NAME,
    could_be_a_name,
    is_only_a_name,
    may_be_a_bare_name,
    names_in,
)
from engine.language.statements import Statement
from engine.language.writing import fold, letters

# Where two share a word, it means the plainer one, which comes first.
_KEYS = {word: key for key, noun in reversed((PETS | PEOPLE).items()) for word in noun.english + noun.chinese}
_KEYS |= {f"{word[:-1]}ie": key for word, key in _KEYS.items() if word.endswith("y")}


def _any_of(words: Iterable[str]) -> str:
    return "|".join(sorted(words, key=lambda word: (-len(word), word)))


_MODIFIER = rf"(?:{_any_of(MODIFIERS.split())}|black and white|\w+[ -]years?[ -]old)"
_ENGLISH = re.compile(
    r"\b(?:(?:my|our) |(?P<has>(?:i|we)(?:'?ve| have)?(?: (?:also|just|do|now|finally|recently|still"
    r"|actually))?"
    r" (?:have|got|own|keep|adopted|rescued|live with)|i've) (?P<count>an?|this|one|another|two|three|four"
    r"|[1-4]) "
    r"|(?<= and )(?P<too>an?) )"
    rf"(?P<how>(?:{_MODIFIER} ){{0,3}}?)(?P<noun>{_any_of(filter(str.isascii, _KEYS))}|fianc[ée]e?)"
    rf"(?: (?:cat|dog|puppy|kitten))?(?P<plural>s)?\b(?![ -]in[ -]law|-)"
)
_MAY_OWN = re.compile(r"my |our |have |'ve |got |own |keep |adopted |rescued |with ")
_WHEN = r"(?:最近|刚刚?|去年|今年|上个?[月周]|昨天|今天|现在|也|还|又|新|自己|在家里?|家里?|一直)"
_CHINESE = re.compile(
    rf"(?:(?P<has>(?:我们?|^家里|^还){_WHEN}{{0,3}}(?:[领收]?养[了着有]?|有)|^我?家里(?=[两三]))"
    r"(?P<count>[一两二三四五几1-5]?[只条个位匹])?(?:名?叫(?P<called>\w{1,8})的)?(?P<too>)"
    r"|(?:我们?|俺|咱)(?:家里?)?(?:养?的)?(?:另一[只个条]|那[只个条]|(?:主子|毛孩子)是一?[只条])?)"
    r"(?P<how>(?:[小大老胖肥黑白灰黄橘花蓝柴奶土亲]|三花|狸花|流浪|宠物|双胞胎|虎皮|垂耳|[黑白灰黄橘]色的?"
    r"|很?可爱的|[一两三四五六七八九十\d]+岁的){0,3}?)"
    rf"(?P<noun>{_any_of(word for word in _KEYS if not word.isascii() and not word.startswith('f'))}"
    r"|(?<=只)布偶)[猫犬]?"
    r"(?P<plural>)(?![虎粮砂毛窝屎肉汤夫子们呀眼咪]|(?<=马)上)"
)
_CALLED = re.compile(
    r"(?:(?:'?s|s?')? (?:first )?names?(?: is| are| was|'s)?"
    r"|(?: (?:who|that))?(?: is| are|'?s| was) (?:called|named)"
    r"| named| goes by|(?: is|'?s) (?:actually|really) (?:called|named))(?: actually| really)? "
    r"| ?(?:的?名字|的?小名)(?:其实)?(?:是|叫做?)|名叫|(?:就|其实)?叫[做作]?|取名叫?"
)
_PRONOUN_CALLED = re.compile(
    r"(?:(?:her|his|its|it's|their|whose) names?(?: is| are| was|'?s)?"
    r"|(?:s?he|it|they)(?:'?s|'re| is| are| was)"
    r"(?: actually| really)? (?:called|named)|(?:(?:i|we) call|(?:i |we )?named) (?:her|him|it|them)"
    r"|(?P<may_phone>(?:i |we )?called (?:her|him|it|them))|named|called)(?: actually| really)? "
    r"|(?:[它他她]们?)?(?:的?名字(?:其实)?(?:是|叫做?)|(?:其实|名)?叫做?)"
    r"|我们?(?:都|给[它他她])?(?:叫[它他她]|[取起]名字?叫?)"
    r"|(?:另?一[只个条]|[大小]的)叫"
)
_DIED = re.compile(
    r" ?(?:(?:has|just|sadly|recently|finally) )*(?:died(?! (?:her|his|my|its|a little|inside)\b)|passed away"
    r"|passed(?= last| on$| in (?:\d{4}|\w+$)|$)|(?:is|'s) dead(?= now| and|$)"
    r"|(?:was|got|had to be) put (?:down|to sleep)|is no longer with us|was (?:killed|euthani[sz]ed)"
    r"|(?:got|was) (?:hit|run over) .{0,24}and (?:died|did(?:n'?t| not) (?:make it|survive))"
    r"|r[au]n (?:away|off) and never came (?:back|home))\b(?! (?:laughing"
    r"|of (?:embarr|bored|sha)))"
    r"|(?:[上去前昨今][个]?[天年周月晚]|.{1,3}[天年月]前|已经|就|刚|最近|早就|不久前|后来|很早就"
    r"|在我.{1,4}时候?){0,6}"
    r"(?:[春夏秋冬]天)?(?:(?<=[年月前周])走了$|去世|过世|离世|病逝|死了|死掉|不在了|没了|[去回]了?[喵汪]星"
    r"|被?安乐死?了|被车?撞死)"
)
_LAID_TO_REST = re.compile(
    r"(?:.{0,24} )?(?:i|we|they|the vet) (?:(?:just|sadly|finally) )?(?:had to )?"
    r"(?:(?:put (?P<put>\w+)|(?:have|had) (?P<had>\w+) put) (?:down(?! on the| for)|to sleep)"
    r"|(?:buried|bury|lost) (?P<lost>\w+)(?= (?:last|on|this|to|yesterday|today)\b|$))"
    r"|.{0,8}[给把](?P<zh>\w{1,6}?)(?:做了)?(?:安乐|埋了|安葬|火化)"
)
_OF_DEATH = re.compile(
    r"died|passed|dead|put (?:\w+ )?(?:down|to)|buried|[去过离]世|病逝|死[了掉]|不在了|[喵汪]星"
    r"|安乐|安葬|火化|没了|走了|撞死|killed|euthani|make it|survive|never came"
    r"|broke up|split up|divorced|dumped|left me|分手|离婚"
)
_LEFT = re.compile(
    r" (?:and i )?(?:just )?(?:broke up|split up|got divorced|divorced|dumped me|left me$)"
    r"|.{0,5}(?:分手|离婚)了"
)
_LEFT_BY_NAME = re.compile(
    r"(?:i (?:just )?(?:broke up with|split up with|divorced) |me and (?=\w+ (?:broke|split) up))(\w+)"
    r"|我.{0,3}[和跟](\w{1,6}?)(?:已经)?(?:分手|离婚)了"
)
_RAN_OFF = re.compile(r" (?:ran away|was rehomed)|.{0,3}(?:送人|走丢|跑丢)了")
_LOST = re.compile(
    r"(?:i|we) (?:just |recently )?(?:(?P<parted>broke up with|divorced"
    r"|had to put(?= \w+ \w+ (?:down|to sleep)))|lost|buried) "
)
_PARTED = re.compile(
    r"(?:我.{0,3}[和跟](?:我的?)?|(?:me|i) and my )(?P<noun>[男女]朋?友|老[公婆]|对象|(?:girl|boy)friend|wife"
    r"|husband)"
    r"(?:.{0,3}(?:分手|离婚)了| (?:just )?(?:broke up|split up|got divorced))"
)
_NO_MORE = re.compile(
    r"(?:i|we) (?:don'?t have|no longer have) (?:an?|my|the) (?P<noun>[a-z]+)(?: any ?more|(?<=longer)|$)"
)
_PAST = re.compile(
    r"\b(?:used to|when i was|was|were|had|late|ex|would|wish)\b|以前|小时候|曾经|生前|[养有]过|当年"
)
_IS_MINE = re.compile(r"(?P<name>.{1,30}?)(?: is |'s |就?是)$")
_A_VERB = re.compile(
    r" (?:is|was|has|died|passed|loves|likes|hates|keeps|just|always|and i|threw up|ate|bit|woke|sleeps|slept"
    r"|knocked|scratched|chewed|jumped|peed|purrs|barks|snores)\b"
)
_SHE = re.compile(r"(?:s?he|it)\b|[它他她]")
_PRONOUN = re.compile(r"(?P<she>(?:shes?|her)\b|她)|(?P<thing>its\b(?= name)|it\b(?!'?s)|它)|(?:hes?|his)\b")
_MALE = re.compile("father|brother|son|husband|boyfriend|uncle|nephew")
_FEMALE = re.compile("mother|sister|daughter|wife|girlfriend|aunt|niece")
_GOES_ON = re.compile(
    r"(?:s?hes?|no+|nope|yes|yeah|yep|sorry|well|oh|actually|thanks|\w+ years? old)\b|你?[记说打]错"
    r"|[它他她很不对是特超]"
    r"|今年|.{1,3}岁"
)
_GOVERNS = re.compile(r"think|believe|true|said|say|觉得|认为|说")
_BRINGS_IN_ANOTHER = re.compile(
    r"\b(?:has|had|got|having|adopted|bought|married|met|dating) (?:an?|this|two|some)\b"
    r"|[有养生买][了着]?一?[个只条]"
)
_ANOTHER = re.compile(r"\b(?:other|another|second|also)\b|另一|[又还]")
_CHINESE_VERB = re.compile(
    r"$|[ 很也都又总老最特真太好不没在是会今昨明这那刚就还已每生病爱喜把被给跟和说让比可超有要]"
)
_CHINESE_NICKNAME = re.compile(
    r"[小阿][^时心孩区学姨的名便手脸脚腿肚声气]|([豆咪球花毛乐果朵团圆妞贝丁皮糖琪婷丽玲芳萌欢奇西米布])\1"
    r"|[a-z]{3,}"
)


def companion(about: str, name: str = "", *, gone: bool = False, another: bool = False) -> Detail:
    kind: DetailKind = "pet" if about in PETS else "person"
    by_name = name and (another or about in ONE_OF_MANY)
    return Detail(f"{kind}:{about}" + (f":{letters(name)}" if by_name else ""), kind, about, name, gone)


def mentions_in(text: str) -> list[re.Match[str]]:
    found = list(_ENGLISH.finditer(text)) if _MAY_OWN.search(text) else []
    return found if text.isascii() else [*found, *_CHINESE.finditer(text)]


def about_of(mention: re.Match[str]) -> str:
    # A 布偶 is a rag doll, unless it is counted as animals are.
    return "cat" if mention["noun"] == "布偶" else _KEYS[mention["noun"]]


def companions_in(said: Statement) -> list[Detail]:
    """The nameless too, so that a later "her name is" has something to mean."""
    if parted := _PARTED.match(said.text):
        return [companion(about_of(parted), gone=True)]
    if (lacking := _NO_MORE.match(said.text)) and lacking["noun"] in _KEYS:
        is_gone = "more" in lacking[0] or "longer" in lacking[0]
        return [companion(about_of(lacking), gone=True)] if is_gone else []
    found: list[Detail] = []
    for mention in mentions_in(said.text):
        if not mention["too"] or found:
            found += _mentioned(said, mention)
    return found


def more_of(said: Statement, known: Detail) -> list[Detail]:
    """What a clause adds to the one just spoken of: "her name is Biscuit", "she died"."""
    if not _may_mean(said.text, known):
        return []
    if called := _PRONOUN_CALLED.match(said.text):
        if called["may_phone"] and known.kind != "pet":
            return []
        names = names_in(said.typed[called.end() :], announced=not called["may_phone"])
        if called[0] == "called " and not (said.before and is_only_a_name(said.typed[7:], announced=True)):
            return []
        another = bool(known.value) and called[0].startswith(("一", "另", "大", "小"))
        return _all_named(known, names, another=another)
    she = _SHE.match(said.text)
    is_lost = known.kind == "pet" and _laid_to_rest(said) in ("him", "her", "it", "它", "他", "她")
    is_gone = is_lost or (she and _DIED.match(said.text, she.end())) or has_died(said, known)
    return [known._replace(gone=True)] if is_gone else []


def listed_after(said: Statement, known: Detail) -> list[Detail]:
    """The names in "I have two cats, Biscuit and Mochi"."""
    two_words = re.fullmatch(r"(\w+) and (\w+)", said.text)
    names = names_in(said.typed, announced=bool(two_words and all(map(could_be_a_name, two_words.groups()))))
    is_all = names and said.typed.rstrip("\"'”").endswith(names[-1])
    return _all_named(known, names, another=bool(known.value)) if is_all else []


def named_before(name: Statement, said: Statement) -> list[Detail]:
    """The name in "Biscuit, my cat, would love this"."""
    mention = _ENGLISH.fullmatch(said.text)
    if not mention or mention["has"] or name.before or said.before != f"{name.text}, ":
        return []
    is_a_name = is_only_a_name(name.typed, announced=False) and may_be_a_bare_name(name.typed)
    # "Sam, my friend, listen" is said to Sam.
    is_sure = is_a_name and could_be_a_name(name.text) and about_of(mention) not in ONE_OF_MANY
    return [companion(about_of(mention), name.typed)] if is_sure and said.after.startswith(",") else []


def may_go_on_about_one(said: Statement) -> bool:
    return _GOES_ON.match(said.text) is not None and not _BRINGS_IN_ANOTHER.search(said.text)


def ends_with_one(said: Statement) -> bool:
    return any(each.end() == len(said.text) for each in mentions_in(said.text))


def may_tell_of_a_death(folded: str) -> bool:
    return _OF_DEATH.search(folded) is not None


def has_died(said: Statement, known: Detail) -> bool:
    """By name alone, as in "Biscuit died"."""
    name = fold(known.value)
    if known.kind == "pet" and _laid_to_rest(said) == name:
        return True
    if name and known.about in PARTNERS:
        left = _LEFT_BY_NAME.match(said.text)
        if (left and name in left.groups()) or (
            said.text.startswith(name) and _LEFT.match(said.text, len(name))
        ):
            return True
    return bool(name) and said.text.startswith(name) and _DIED.match(said.text, len(name)) is not None


def _laid_to_rest(said: Statement) -> str | None:
    """The word for whoever was."""
    found = _LAID_TO_REST.match(said.text)
    return found[found.lastindex or 0] if found else None


def _may_mean(text: str, known: Detail) -> bool:
    pronoun = _PRONOUN.match(text)
    if not pronoun or known.kind == "pet":
        return True
    if pronoun["thing"]:
        return False
    return not (_MALE if pronoun["she"] else _FEMALE).search(known.about)


def _all_named(known: Detail, names: list[str], *, another: bool) -> list[Detail]:
    named = [
        companion(known.about, name, gone=known.gone, another=another or bool(index))
        for index, name in enumerate(names)
    ]
    if named and known.value and not another:
        named[0] = named[0]._replace(slot=known.slot)
    return named


def _mentioned(said: Statement, mention: re.Match[str]) -> list[Detail]:
    about, text, end = about_of(mention), said.text, mention.end()
    head, has = text[: mention.start()], bool(mention["has"] or mention["too"])
    if head and (cues.SUPPOSES.search(head) or cues.REPORTS.search(head) or _denies(head, has=has)):
        return []
    names, end = _names(said, mention)
    lost = ending if (ending := _LOST.match(text)) and ending.end() == len(head) else None
    gone = bool(
        _DIED.match(text, end)
        or (about in PARTNERS and _LEFT.match(text, end))
        or (about in PETS and _RAN_OFF.match(text, end) and "back" not in text + said.after)
        or (lost and (lost["parted"] or re.match(r"$| (?:last|to|this|in \d|\w+ \w+ ago)", text[end:])))
    )
    if not gone and _PAST.search(said.before + text) and (not names or "was" in text[mention.end() : end]):
        return []
    if not (names or gone or (_stands_alone(said, mention) and not _BRINGS_IN_ANOTHER.search(text, end))):
        return []
    another = _ANOTHER.search(mention[0]) is not None
    named = [
        companion(about, name, gone=gone, another=another or bool(index)) for index, name in enumerate(names)
    ]
    return named or [companion(about, gone=gone)]


def _denies(head: str, *, has: bool) -> bool:
    return bool(
        re.search(r"(?:n'?t|\bnot|\blike|\bbe|\bleft|\byou(?:'?re| are)|不是|你是|像|当成?|做) ?$", head)
        or ((has or _GOVERNS.search(head)) and cues.NEGATES.search(head))
    )


def _stands_alone(said: Statement, mention: re.Match[str]) -> bool:
    """Not "my cat flap", "my sister's cat" or 我马上."""
    rest = said.text[mention.end() :]
    if mention["noun"].isascii():
        following = re.match(r" ([a-z']+)", rest)
        if rest.startswith("'"):
            return False
        return not following or not _is_a_noun(following[1])
    if mention["has"]:
        is_kept = "养" in mention["has"] or bool(mention["count"]) or mention["noun"] not in "马鱼蛇鸟"
        return is_kept and (not rest.strip("了啦哦呀啊呢") or rest[0] in "和跟叫")
    is_owned = about_of(mention) in PEOPLE or re.search("[家的只条]", mention[0]) is not None
    return is_owned and not rest.startswith(("的", "家"))


def _is_a_noun(word: str) -> bool:
    verbs = ("ate", "got", "went", "said", "ran", "bit", "made", "took", "gave", "threw", "woke", "sat")
    if (
        word in FUNCTION_WORDS
        or word in (*verbs, "last", "yesterday", "today")
        or word.endswith(("ed", "ly", "ing"))
    ):
        return False
    return not word.endswith("s") or word in ("toys", "treats", "allergies", "photos", "videos", "ears")


def _names(said: Statement, mention: re.Match[str]) -> tuple[list[str], int]:
    """And where they end."""
    text, end = said.text, mention.end()
    is_pet, is_english = about_of(mention) in PETS, mention["noun"].isascii()
    if not is_english and mention["called"]:
        return names_in(said.spelling(mention, "called"), announced=True), end
    called = _CALLED.match(text, end) or _CALLED.match(text, end - 1 if mention["plural"] else end)
    start = called.end() if called else None
    if start is None and text.startswith(" called ", end) and (mention["has"] or mention["too"] or is_pet):
        start = end + len(" called ")
    if start is not None:
        names = names_in(said.typed[start:], announced=True)
    elif is_mine := _IS_MINE.match(text, 0, mention.start()):
        name = said.spelling(is_mine, "name")
        is_whole = not text[end:].strip("啦哦呀啊") or text[end:] in ("'s name", "的名字")
        fits = is_whole and is_only_a_name(name, announced=True) and may_be_a_bare_name(name)
        if not name.isascii() and not is_english:
            # 问题是我妹妹 names nobody.
            fits = fits and (
                is_pet
                or bool(_CHINESE_NICKNAME.fullmatch(fold(name)) or CHINESE_FULL_NAME.fullmatch(fold(name)))
            )
        return [name.strip("\"'“”「」")] * fits, end
    elif not is_english:
        nickname = _CHINESE_NICKNAME.match(text, end)
        ends = nickname and (_CHINESE_VERB.match(text, nickname.end()) or _DIED.match(text, nickname.end()))
        return ([said.spelling(nickname)], nickname.end()) if nickname and ends else ([], end)
    else:
        start = end + (len(link[0]) if (link := re.match(r" (?:is |are )?", text[end:])) else 0)
        names = names_in(said.typed[start:], announced=False) if link else []
        word = re.match(r"[^\W\d_]+", text[start:])
        if link and link[0] != " ":
            names = names if names and said.typed.endswith(names[-1]) else []
        elif not names and word and could_be_a_name(word[0]) and _A_VERB.match(text, start + word.end()):
            names = [] if word[0].endswith(("ly", "s")) else [said.typed[start : start + word.end()]]
    if names and is_english and not mention["plural"]:
        names = names[:1]
    return names, said.typed.index(names[-1], start) + len(names[-1]) if names else end
