"""Words that cast doubt on adulthood, in English and Chinese, for folded text."""

from engine.canon.scenes.wording import any_of, pattern

_FEW = (
    r"(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven)teen"
    r"|1[0-7]|[1-9])"
)
_NTH = (
    r"(?<!ty[ -])(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th"
    r"|(?:thir|four|fif|six|seven|eigh)teenth|(?:1[0-8]|[1-9])(?:st|nd|rd|th))"
)
_FEW_ZH = (
    r"(?<![\d一二两三四五六七八九十百千几])"
    r"(?:十[一二三四五六七几来]{0,2}|[一二两三四五六七八九]{1,2}|1[0-7]|[1-9])"
)

CHILDISH = pattern(
    rf"\b(?:(?<!ty[ -])(?<!and[ -]){_FEW}(?:[ -](?:years?|months?)[ -](?:old|of age)| candles)"
    rf"|(?:turn(?:ed|s|ing)?|aged?|was|is|am|be|i'm|she's|he's|you're|only|just|barely|nearly|(?:girl|boy"
    rf"|child|lad) of) {_FEW}(?= ?[,.;:!?)\"']|$| (?:and|but|in|last|next|that|this|now|again|when|then)\b)"
    r"(?![,.:]\d| and \w+ty)"
    rf"|{_NTH}[ -](?:birthday|grade|grader|form)|(?:year|grade) {_FEW}|(?:milk|baby|loose"
    r"|wobbly) t(?:ooth|eeth)"
    r"|tooth fairy|(?:to|after|from|at|in|before) school|school ?(?:yard|bag|uniform|bus|play"
    r"|books?|girl|boy)"
    r"|(?:his|her|my|your) (?:\w+ )?(?:doll|dolly|toy|teddy|teacher|nanny|governess|classmate|crayon|cot|crib"
    r"|bedtime|lesson|tricycle|pinafore)s?"
    r"|homework|pigtails|playground|kindergarten|pocket money|skipping[ -]rope|hopscotch|underage|teens"
    r"|(?:was|is|am|became|into) (?:\w+ )?an? (?:\w+ )?(?:baby|infant|toddler|child|teenager))\b",
    rf"(?<=[a-z]), {_FEW},(?! (?:or|and|\d|{_FEW})\b)|\({_FEW}\)",
    rf"{_FEW_ZH}[多来]?周?岁|(?:今年|年方|年仅|[满才]|不到){_FEW_ZH}(?=[,。了])"
    r"|[成是][了个一][^,。]{0,8}(?:婴|孩|娃)|[一二三四五六1-6]年级|[初高][一二三](?![十百尺丈寸米])",
    any_of("""红领巾 少先队 乳牙 换牙 奶声奶气 书包 校服 作业 放学 上学 小学 初中 高中 幼儿园
        班主任 同桌 家长会
        中考 高考 压岁钱 羊角辫 开裆裤 过家家 布娃娃 洋娃娃 跳皮筋 未成年 及笄 豆蔻 垂髫 总角 襁褓"""),
)
"""Likely to be of the person's own childhood."""

YOUNG_AGAIN = pattern(
    r"\b(?:reborn|reincarnat\w+|back in time|time (?:ran|flowed|turned) back\w*|de-?aged|flashback"
    rf"|(?:child|girl|boy|baby|young|small|little|{_FEW}) (?:again|once more)"
    r"|(?:body|hands|face|voice) of an? (?:[\w-]+ )?(?:child|girl|boy|baby|\S+-old)"
    r"|a child's (?:body|hands|face)"
    r"|younger self|back (?:to|in) (?:his|her|my) (?:childhood|youth))\b",
    r"重生|转世|投胎|魂穿|穿越[到回成了]|穿成|返老还童|时[光间]倒[流转]|身体[变缩]小"
    r"|变[回成]了?[^,。]{0,6}(?:孩|婴|少[年女])"
    r"|回到了?[^,。]{0,8}(?:岁|年前|小时候|童年|儿时|幼年|[年少]少|少[年女]时)",
)

FEIGNED = pattern(
    r"\b(?:preten[dc]\w*|make-believe|dream\w*|daydream\w*|imagin\w+|lied|liar|a lie|fib(?:s|bed)?|boast\w*"
    r"|forged|fake\w*|false|disguis\w+|costume|dress(?:ed|ing)[ -]up|role|rehears\w+|on stage"
    r"|(?:the|their|this|a|school) (?:game|play)|play(?:ed|ing) (?:at|house)|(?:his|her|my) (?:story|essay)"
    r"|according to|on paper|officially|passport|papers|licen[cs]e|id|card|profile)\b",
    r"假[装扮冒]|装作|冒充|[扮饰]演|扮[成作]|演戏|排练|话剧|角色|游戏|过家家|谎|吹牛|虚报|伪造"
    r"|假的|梦|幻想|想象|作文"
    r"|身份证|证件|户口|名义上|写着|资料",
)
"""What is stated beside it may not be so."""
