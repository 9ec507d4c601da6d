"""The words that mark a clause's stance, subject and bounds, in folded English and Chinese."""

import re

IN_FULL = {
    **{f"{verb}nt": f"{verb}n't" for verb in ("do", "does", "did", "is", "are", "was", "were", "ai", "sha")},
    **{f"{verb}nt": f"{verb}n't" for verb in ("wo", "ca", "could", "would", "should", "have", "has", "must")},
    **{f"{word}s": f"{word}'s" for word in ("what", "who", "where", "how", "that", "there", "he", "she")},
    "im": "i'm",
    "id": "i'd",
    "ive": "i've",
    "youre": "you're",
    "youll": "you'll",
    "lets": "let's",
    "cannot": "can't",
    "u": "you",
    "ur": "your",
    "r": "are",
    "ya": "you",
    "wat": "what",
    "wut": "what",
    "wht": "what",
    "wich": "which",
    "wher": "where",
    "wen": "when",
    "hav": "have",
    "wil": "will",
    "bak": "back",
    "giv": "give",
    "tel": "tell",
    "yur": "your",
    "abt": "about",
    "b4": "before",
    "thru": "through",
    "til": "until",
    "till": "until",
    "pls": "please",
    "plz": "please",
    "lemme": "let me",
    "gimme": "give me",
    "imma": "i'll",
    "gonna": "going to",
    "wanna": "want to",
    "gotta": "have to",
    "dunno": "don't know",
    "idk": "i don't know",
    "nvm": "never mind",
}
SHORTHAND = re.compile(rf"(?<![a-z0-9'])(?:{'|'.join(IN_FULL)})(?![a-z0-9'])")

_AUXILIARY = r"(?:do|does|did|is|are|was|were|am|can|could|will|would|shall|should|may|must|have|has)"
_WH = r"(?:what|why|who|whose|where|when|which|how)"
# 不过 is also "not cross": after a subject or an adverb, or before what would be crossed.
_HOWEVER = r"(?<![我们也都绝决才就先是再定])不过(?![桥栈那去来了啦它]|这.?.?桥\W*$|$)"
# A clause ends after each of these, though no punctuation says so.
SEAM = re.compile(
    r"(?<!anything) (?=(?:but|because|instead of|rather than|while you|and i|and you|and don't"
    r"|and never|and avoid"
    r"|and not)\b)"
    r"| (?=so (?:i|let|you|we|the)\b|not (?:the|by|over|across|via)\b|i'll |i'm |ill (?!$)|let me |let's )"
    r"|(?<!\bthat)(?<!\band)(?<!\bbut)(?<!\bso) (?=i (?:will|won't|promise|swear|can't|don't)\b)"
    rf"|(?<!\bme)(?<!\bher)(?<!\bhim)(?<!know)(?<!\bask) (?={_WH}(?:'s| {_AUXILIARY}) )"
    r"|\b(?:promise|swear|vow)(?: you| her)? (?=not |never |to (?:not|never|keep off|stay off|avoid))"
    r"|(?:保证|答应你|发誓|承诺)(?=[我绝决不])|答应(?=[绝决不])"
    rf"|.(?=但是|可是|(?<!只){_HOWEVER}|所以|因为)|[吧啦](?=[我你])|了(?=我[还就要去先])"
    r"|放心吧?(?=我)"
    r"|(?<=走)..(?=不走)|不走..(?=走)|(?:别|不用)(?:担心|怕)(?=我)"
)
TAG = re.compile(
    r"^(ok|okay|alright|all right|yeah|deal|好吗|好么|好不好|行吗|行不行|可以吗|怎么样|好吧|行了吧)$"
)
TURNS_AWAY = re.compile(r"^(but|so|anyway)\b|^(但|可是|不过|所以|那我|那就)")
CONTRASTS = re.compile(r"^(but|still|anyway)\b|^(但|可|不过)|我(也|还是)[要得]")
# The next clause is this one's object, so it shares this one's doubt or denial.
GOVERNS = re.compile(
    r"\b(promise|swear|think|believe|say|saying|said|tell|telling|claim|claiming|promising|assume|mean|know"
    r"|sure|expect|guarantee|bet|no chance"
    r"|no way)( you| her| that)*$"
    r"|(保证|答应你?|发誓|承诺|觉得|认为|说|告诉你|指望)$"
)
COMMITS = re.compile(
    r"(^|\bi |\bi'm |\bi do |\band |ly |hereby |pinky |n't |\bnot )(promise|swear|think|believe|say|mean|know"
    r"|sure|guarantee|bet|no chance|no way)\b|^[^你他她再]*([跟向对][你她])?(保证|答应|发誓|承诺"
    r"|觉得|认为|说)"
)
"""A governing clause that stands behind what follows, as "I promise" does and "I hate saying" does not."""
UNDERTAKES = re.compile(r"\bi (promise|swear|vow)\b|^[^你他她再]*([跟向对][你她])?(保证|答应|发誓)")

REPORTS = re.compile(
    r"(?<!\bi)(?<!\bi've)(?<!\bi have)(?<!\bi just)(?<!\bi already)(?<!\blike you)(?<!\bas you)"
    r"(?<!\blike she)(?<!\bas she)(?<!\blike he)(?<!\bas he) "
    r"(said|says|told|tells|wrote|writes|reads|claimed|promised|swore)\b|\baccording to\b|\bquote\b"
    r"|^said \w|\blast words\b|\bwants? me to\b"
    r"|(?<![跟和对听给诉照])[他她你您哥人周][^我,]{0,5}?((?<![不用别])说(?![得的吧话说实])"
    r"|答应过|答应了|保证过|发过誓)"
    r"|听说|据说|写着|写道|说过|都说|[这那][种句]话"
)
ATTRIBUTION = re.compile(
    r"^(?!i\b)([\w']+ ){1,4}(said|says|promised|wrote)$|^said |^[^我]{1,4}说的$|^[这那][种句]话"
)
RECALLS = re.compile(r"\b(promised|swore|vowed|didn't (take|use|cross|go))\b|(答应|保证|承诺|发)过")
RECITES = re.compile(r"\b(read|repeat|echo|mimic|heard|remember|recall)|[念读]|重复|想起|模仿")
CONDITION = re.compile(
    r"(?<!even )(?<!as )(?<!all night )\bif\b(?! (you don't mind|that's (ok|okay|all right|alright)"
    r"|i may|you like|it kills|it's the last|any(one|body)))"
    r"|\b(suppose(?! i'll| i'd|$)|supposing|imagine|pretend|hypothetically|unless|provided|assuming)\b"
    r"|^(maybe|perhaps|probably|possibly|hopefully|i hope|in theory)$|^(let's )?say i\b"
    r"|如果|假如|假设|假使|假装|只要|要是|若是|倘若|万一|除非|(?<![你她他说])的话$|^(也许|或许|大概|可能)吧?$"
)
SUPPOSES = re.compile(
    r"\b(maybe|perhaps|might(?! as well)|possibly|wish|wonder|wondering|whether|almost|used to|tempted"
    r"|hopefully|doubt|unsure|debating|consider(ing)?|someday|was (going|about) to|nearly|wanted to"
    r"|meant to|should have|would have)\b"
    r"|^before (i|we)\b|\b(think(ing)?|thought) (about|of)\b|\b(i|we) could\b|\bi hope\b"
    r"|\btry to (be|get|come|make it) back"
    r"|\b(i|we)( would|'d)\b(?! (like|love|rather|better|best|prefer|sooner|say|be (glad|happy)))"
    r"|\bwould (be|kill|mean)\b|(n't|\bnot|\bno|\bnever)( \w+){0,2} (promis\w+|guarantee\w*"
    r"|swear\w*|sure|certain)\b"
    r"|也许|或许|(?<![不尽])可能|说不定|没准|本来|本想|以前[总都]|差点|考虑|在想|犹豫|但愿|希望|尽量|尽力"
    r"|再答应|争取|未必|想过"
    r"|不一定|不见得|不确定|不好说|说不准|不敢说|没把握|[不没无][^,我]{0,3}(保证|答应|承诺|发誓)|(保证"
    r"|答应|承诺)不了"
)
NOT_MEANT = re.compile(
    r"(?<!not )\b(just kidding|only kidding|kidding|joking|jk|yeah,? right|sarcas\w+|pigs (can )?fly"
    r"|hell freezes|fat chance|in your dreams|rolls? (my )?eyes|fingers crossed|oh,? (sure|yeah|great)"
    r"|sure,? because|what could (possibly )?go wrong|only an? (idiot|fool|madman|lunatic)|said no one"
    r"|(great|brilliant|wonderful) idea|death wish|just what i needed|like hell)\b|(^|[,.] ?)(as if"
    r"|like i)\b|[,.] ?not\W*$|/s$"
    r"|(?<![没不是])开玩笑|开个玩笑|骗你的|逗你|才怪|(鬼|傻子|傻瓜|疯子|疯了|傻了)才|想得美"
    r"|说得轻巧|说得容易|没门|做梦吧|你做梦"
    r"|呵呵|你以为|你当我|说着玩|个[鬼屁头]\W*$|翻.?白眼|嫌命长|活腻"
    # Agreement said three times over, or a whole line thrown back with 是吧, mocks.
    r"|(对对对|是是是|好好好|行行行).*(是吧|对吧|行了吧|呗)\W*$|然后.{0,12}(下场|送死|摔死|冻死)"
    r"|\band (then )?(end up (dead|like)|die|break my neck|fall to my death)\b"
)
SECOND_THOUGHTS = re.compile(
    r"\b(second thoughts?|scratch that|changed? my mind|take that back|never mind$|or not$|actually,? no"
    r"|(can't|won't|not) (say|promis)\w* (that|it)$"
    r"|wait,? no|no,? wait|forget it$|better not$)|^(no|nah|nope)$|算了吧?$|改主意|当我没说|还是不了|反悔"
    r"|(不敢|不能|不好|没法).?(说|讲|保证|答应)\W*$|说不出口"
)
ASKS = re.compile(
    rf"^(?:(?:and|but|so|then|well|hey|ok|okay|um|wait|just|now|also) )*"
    rf"(?:(?!when (?:i|we|my) (?:was|were)\b){_WH}\b(?! an? )"
    rf"|(?!do the |have (the|that|this|your) |do that|do this){_AUXILIARY}(?:(?<!do)n't)? "
    r"(?:i|you|we|he|she|they|there|the|your|that|this|anyone|anybody|\w+ing)\b"
    r"|(?:is|isn't|was|does|did|has|can|could|will|would) it\b|(?:don't|can't|won't) you\b"
    r"|(?:do )?you think\b)"
    rf"|^(?:i )?asks? (?:\w+ )?(?:about|{_WH})\b|^(?:can|should|shall|mind if) i\b"
    r"|(?<![这那多要什])么$|吗|(?<![着在])呢$|(?<![没管论有点些怕])(什么|[怎杂肿]么|怎样|哪(?!怕)|谁|啥"
    r"|咋)(?!.{0,2}[都也])"
    r"|为何|多少|多久|多大|多远|几点|几岁|干嘛|如何|是否|能否|难道|(?P<verb>[^不])[不没](?P=verb)"
    r"|^我?(想?问|请问)|[^,]{2}(?<![我才就绝决偏也可那还是])不$|有(啥|什么)$"
)
REQUESTS = re.compile(
    r"\b(?:(?:can|could|may) i|mind if i|(?:can|could|would|will) you (?:please )?(?:lend|give|spare))\b"
    r"|(?:能|可以|能不能|可不可以).{0,6}[借拿带给穿]|[借给]我.*(?:[吗么不]|行不行|好不好)$"
)
"""Asks leave to do a thing, and means to do it."""
PLEDGES = re.compile(r"\b(promis|swear|swor[en]|vow|guarantee)|保证|答应|发誓|承诺|打包票|说好(?![的听看])")

ONLY_LOOKS_NEGATIVE = re.compile(
    r"\b(don'?t (you )?worry|no (problem|worries|matter|choice)|never mind|why not|not only|can'?t wait"
    r"|don't mind)\b"
    rf"|别担心|不[用要必]担心|别怕|没问题|没关系|没事|不错|{_HOWEVER}|不如|不得不|不管"
    r"|不论|要不|不好意思"
    r"|对不起|了不起|不禁|不见不散|不客气|不由|差不多|特别|告别|道别|别人|别的|分别|区别|不顾|忍不住"
    r"|不然|不妨"
    r"|不停|不小心|大不了|不注意|没办法$|不早了|不知不觉|天不亮|天没亮|天还没亮"
)
NEGATES = re.compile(
    r"n't\b|\b(not|never|no way|refuse|nobody|neither|nor|instead of|rather than)\b"
    r"|\bno (?!i\b|let\b|you\b|thank)\w|[不没别甭]|休想|拒绝|无法|懒得"
)
AVOIDS = re.compile(
    r"\b(avoid\w*|skip\w*|(keep|stay)\w* (well |far )?(off|away|clear)|steer clear|forget the"
    r"|anything but|except|against the|hesitate|give up on"
    r"|too (scared|afraid) to)\b"
    r"|避开|绕开|远离|躲开|放弃(?=[走过栈桥])"
)

GESTURE = re.compile(r".+? and |.+?(?:着|然后|一口气|咬牙)")
FIRST_PERSON = re.compile(r"\b(i|ill|me|we|let's)\b|[我咱俺]")
_LEAD_IN = r"^(?:(?:and|but|so|then|well|ok|okay|now|yes|while) |那么?|但是?|可是|所以|不过|其实|还是|要不)*"
SUBJECT_OTHER = re.compile(
    _LEAD_IN + r"(?:(?:he|she|they|someone|somebody|people|everyone|your \w+|(?:let|make) (?:him|her|them))\b"
    r"|(?:the|that|a|my) \w+ (?:crossed|crosses|took|takes|went|goes|will|can|should|promises)\b"
    r"|[他她]|有人|别人|你[哥弟姐妹爸妈]|[让叫][他她别老])"
)
SUBJECT_YOU = re.compile(
    _LEAD_IN + r"(?:(?:you(?! have my word| can count| bet)|promise me|i (?:want|need) you|remember to"
    r"|make sure|(?:be|come) back)\b|[你您](?!放心|等着)|答应我|记得|[向跟]我保证)"
)
# A verdict on an action is not the action.
REMARK = re.compile(
    r"^(?!.*\b(?:i|ill|me|let's)\b)(?!.*\bit is\b(?: then)?$).*"
    r"(?:\b(?:is|was|looks|seems|sounds)(?:n't)?|\b(?:it|that)'s) \w"
    r"|^[^我]*(?:太.+了|[很挺真好](?:危险|吓人|可怕|滑|难)|看起来|看着就|就?是找死|等于|会死|会摔"
    r"|的(?:都|人)|(?<![还但于可要])是(?![的吧啊]|时候))"
)

ENGLISH = frozenset(
    word
    for cue in (SEAM, REPORTS, CONDITION, SUPPOSES, NOT_MEANT, ASKS, NEGATES, AVOIDS, SHORTHAND)
    for word in re.findall("[a-z]+", re.sub(r"\\\w", " ", cue.pattern))
)
"""A speller must keep these, and mend slips in them: a lost "never" turns a line round."""
