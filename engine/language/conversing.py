"""What a line does in a conversation, as far as memory and unfinished business need to know."""

import re
from functools import lru_cache
from typing import Literal

from engine.language import cues
from engine.language.keywords import query_terms
from engine.language.statements import LONGEST_READ, Statement, statements_in
from engine.language.writing import fold

_MAY_ASK_BACK = re.compile(r"remem|recall|remind|forg[eo]t|sa[iy]|t[eo]l|mention|talk|记|忘|[说讲聊提]|告诉")
_TOLD = (
    r"(?:say|said|saying|tell (?:you|u|me)|told (?:you|u|me)|telling (?:you|me)|mention(?:ed)?"
    r"|talk(?:ed|ing)?)"
)
_EARLIER = r"(?:earlier|before|yesterday|last (?:time|night|week)|the other day|back then)"
_ABOUT = rf"(?: to (?:you|me))?(?: {_EARLIER})?(?: about| of| that|$|(?= ))"
_REMEMBER = (
    r"(?:(?:(?:do|can|don'?t|did) )?(?:you|u) (?:still |even )?(?:remember|recall)|remember"
    r"|(?:have you|did you) forg[eo]t(?:ten)?|remind me)"
)
_BEFORE = r"(?:之前|以前|刚才|刚刚|上次|上回|昨[天晚]|那天|早先|先前|当时|曾经|前面)"
_TO_YOU = r"(?:[跟和对给向][你我])"
_SPOKE = r"(?:(?:说|讲|提|聊|谈)[到起]?|告诉过?[你我])"
_STILL_KNOW = r"那?你?还?(?:记不记得|记得|是不是忘了|忘了)"
_ASKS_BACK = [
    re.compile(pattern)
    for pattern in (
        rf"(?:{_REMEMBER} )?wh?at (?:did|have|was it|were|was) (?:i|we) (?:just "
        rf"|ever )?{_TOLD}{_ABOUT}(?P<of>.*)",
        rf"wh?at (?:did|was it) (?:you|u) {_TOLD}(?: to me)?(?: {_EARLIER})? about (?P<of>.+)",
        rf"wh?at (?:did|was it) (?:you|u) {_TOLD}(?: to me)? {_EARLIER}(?P<of>)",
        rf"{_REMEMBER} (?:what|when|how|that|anything) (?:i|we|you) (?:just )?{_TOLD}{_ABOUT}(?P<of>.*)",
        rf"{_REMEMBER} me {_TOLD}{_ABOUT}(?P<of>.*)",
        rf"{_REMEMBER} (?:when|the (?:time|day|night)(?: when| that)?|how|where|what"
        r"|why) (?P<of>(?:i|we|my)\b.+)",
        rf"{_REMEMBER} (?:about )?(?P<of>(?:my|our) .+|(?:the|that) .+ (?:i|we) \w.+)",
        r"what (?:do|can) (?:you|u) (?:remember|recall) (?:about|of) (?P<of>(?:me|us|my|our)\b.*)",
        rf"(?:did|have|had|didn'?t|haven'?t) (?:i|we) (?:ever |already )?{_TOLD}{_ABOUT}(?P<of>.+)",
        r"(?P<of>(?:where|when|who|why|how|which|what)\b.{0,30}) did i (?:say|tell you|mention)(?P<more>.*)",
        rf"(?:{_STILL_KNOW})?{_BEFORE}?我们?{_BEFORE}?(?:有没有|是不是)?{_TO_YOU}?{_SPOKE}"
        r"(?:过|了(?=什么|啥)|的(?=.{0,12}(?:什么|啥|哪|谁|来着)|(?!是).{1,12}吗))的?(?:关于)?(?P<of>.*)",
        rf"(?:{_STILL_KNOW})?我们?{_BEFORE}{_TO_YOU}?{_SPOKE}的?(?P<of>.*)",
        rf"(?:{_STILL_KNOW})?你{_BEFORE}{_TO_YOU}?(?:是?怎么)?{_SPOKE}过?的?+(?![那这])(?P<of>.{{3,}})",
        rf"关于(?P<of>.+?)[我你]{_BEFORE}?{_TO_YOU}?{_SPOKE}[过了]",
        rf"{_STILL_KNOW}(?P<of>{_BEFORE}?(?:我|咱)[^吗么不].+)",
    )
]
_WITHIN_FILLER = re.compile(
    r"(?:什么|啥)?(?:关于)?(?P<core>.*?)(?:的事情?|的话|[什怎]么|啥|来着|没有|[吗么呢吧啊呀了]| again){0,4}"
)

_SOME_OTHER_TIME = re.compile(
    r"\b(?:tomorrow|tmrw?|(?:next|this(?: coming)?) (?:week(?:end)?|month|year|spring|summer|autumn|fall"
    r"|winter)"
    r"|(?:on|next|this) (?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:at|on|over) the weekend"
    r"|in (?:a|a few|a couple of|two|three|\d+) (?:days?|weeks?|months?)|when i get (?:home|back)"
    r"|after work)\b"
    r"|(?<![说证表聪光])明[天早晚年日儿]|(?<![然以之最])后天|下个?(?:周|星期|礼拜|月)"
    r"|(?<![上每个])(?:周末|(?:周|星期|礼拜)[一二三四五六日天])"
    r"|过[几两]天|[一两三几\d][天周]后|月底|年底|回家以?后"
)
_INTENDS = re.compile(
    r"\b(?:i|we)(?:'ll| will| (?:have|need|plan|intend|mean|want|hope) to| must| gotta|'ve got to)\b|\bill \w"
    r"|\b(?:i'?m|i am|we'?re|we are) (?:\w+ly )?(?:gonna|off to|due|(?!feel|hop|think|dream|wonder)\w+ing)\b"
    r"|\b(?:i|we)(?: have|'?ve got| got) (?:an?|my|our|two|exams|work|school|class|surgery)\b"
    r"|\b(?:i|we) (?:start|leave|fly|move|go|begin|graduate|sit|take|see|meet)\b"
    r"|^(?:my|our) (?:\w+ ){1,3}(?:is|are|starts)\b(?! going| \w+ing)"
    r"|^(?:\w+ ){0,2}(?:exam|test|interview|appointment|surgery|meeting|deadline)s? (?:on|tomorrow|next"
    r"|this)\b"
    r"|^(?:gotta|gonna|got an?|going to|have to|need to)\b"
    r"|(?:我|咱|^(?:明|后天|下|这?周|星期|过))[^你他她]{0,10}?(?:要|得|会|打算|准备|计划|想去|去|有|约|考"
    r"|面试|出差|开始|搬|交|回)"
)
_NO_PLAN = re.compile(
    r"\b(?:see (?:you|u|ya)|(?:talk|speak|chat) to (?:you|u)|be (?:back|here|gone|fine|ok|okay)|come back"
    r"|last|ago"
    r"|yesterday|every|usually|always|birthday|tell you)\b"
    r"|[天周]见|再[聊说来见]|见你|找你|看你|回来|每|生日|天气|[下有][雨雪风]|^[^我咱]*(?<![个开])会|[去考]过"
    r"|去了|火车会|车会"
)
_PUTS_OFF = re.compile(
    r"\b(?:(?:tell (?:you|u|ya)|explain|finish (?:this|that|the story)|(?:talk|speak) about (?:it|this|that)"
    r"|(?:get|come) back to (?:it|this|that)|get into (?:it|that))(?: (?:about|it|that|the|rest|more|all"
    r"|everything|why|story))*"
    r" (?:later|another (?:time|day)|some other (?:time|day)|next time|tomorrow|in a (?:bit|minute|while))"
    r"|(?:a story|that'?s|save (?:it|that)) for (?:another (?:time|day)|later)|more on that later"
    r"|remind me to tell you)\b"
    r"|(?:以后|回头|改天|下次|下回|待会儿?|等会儿?|等一?下|晚点儿?|一会儿?|有空|有机会|明天|之后)我?"
    r"(?:再?(?:慢慢)?(?:告诉你|[跟和给]你(?:细?说|讲|解释))|再(?:细说|解释|接着[说讲]))"
    r"|(?:这个|这件?事|那件?事).{0,4}再[说聊谈]|先不说这.{0,2}了"
)
_YES = re.compile(
    r"(?:y(?:e+s+|eah?|ep|up|a)|uh[ -]huh|mhm|right|correct|exactly|indeed|true|sure|of course|spot on|bingo"
    r"|that'?s (?:right|it|correct|true|the one)|that is (?:right|correct)|you(?:'?re| are) right"
    r"|you remembered"
    r"|you got it|good memory|i (?:do|did|am|have)$|it (?:is|was)$|nods?)\b(?! (?:now|not|no)\b)"
    r"|(?:[对是嗯]+的?|没错|确实|当然|正是|答对|你?记[得性]真?(?:没错|对|好)|你居然还记得|你还记得|点点?头"
    r"|有的?)[啊呀哦啦了呢]*$"
    r"|没错|对[啊呀的]|是[啊呀的]"
)
_NO = re.compile(
    r"(?:no+|nope|nah|wrong|incorrect|not (?:quite|really|exactly|at all)|of course not|never$"
    r"|shakes? (?:my )?head"
    r"|that'?s (?:not|wrong)|that (?:isn'?t|wasn'?t|is not)|you(?:'?re| are) (?:wrong|mistaken|thinking of"
    r"|mixing)"
    r"|you(?:'ve)? (?:got it wrong|misremember\w*)|i (?:don'?t|didn'?t|do not|did not|haven'?t)$"
    r"|i never (?:said|told|had))\b"
    r"(?! (?:idea|clue|problem|worries|wonder|one|doubt|matter|way you|need|thanks|thank|sure)\b)"
    r"|(?:当然|才|并)?(?:不是(?!吗|吧)|不对)|你?[记搞弄猜]错|错了|(?:不+|没有?|才没有|哪有)[啊呀哦啦的]*$"
    r"|我可?没有?(?:说过|养)|摇摇?头"
)
_GIVEN_UP = re.compile(
    r"\b(?:g[ai]ve(?:n)? (?:it )?up|giving up|changed my mind|cancell?ed|called (?:it )?off"
    r"|decided (?:not to|against)"
    r"|not (?:going|doing it)(?: to)?(?: any ?more| after all|$)|won'?t be (?:going|doing)"
    r"|(?:backed|chickened|dropped) out"
    r"|fell through|forget it)\b|放弃|取消|不(?:打算|想)?[去做考干办弄]了|算了|改主意|黄了|泡汤"
)
_NOT_YET = re.compile(
    r"\b(?:not yet|haven'?t|hasn'?t|have not|yet to|still (?:need|have|working|waiting|haven|to)"
    r"|working on it|postponed"
    r"|rescheduled|put it off|i forgot|didn'?t (?:go|do|get (?:a?round|to|the chance)|have time|call|start"
    r"|finish))\b"
    r"|^(?:soon|later|almost|nearly|i didn'?t)$"
    r"|还没|还在|尚未|没来得及|没[去做空]|没时间|推迟|延期|改期|忘了|还早|快了"
)
_DONE = re.compile(
    r"\b(?:i did(?! not)|did it|done|finished|went|passed|failed|nailed|aced|managed|got (?:the job|it|in)"
    r"|made it|it'?s over"
    r"|(?:it|that) was|all sorted|(?:i|we)(?:'ve| have)? (?:just |already |finally )?"
    r"(?:(?!need|want|hop|wish|plann|suppos|us)\w+ed|took|saw|met|told|bought|sent|wrote|spoke|had))\b"
    r"|[去做考办写弄交见打说买看搬][完过好]?了|完了|搞定|完成|通过|过了|考砸|没考[过上好]|顺利|结束|成功"
    r"|还不错|[考做]得"
)
_BOUNDARY = re.compile(
    r"(?:(?:i(?:'d| would) (?:rather|prefer) (?:that )?you (?:didn'?t|not)|i don'?t want you to"
    r"|(?:can|could|would) you"
    r" (?:please )?(?:not|stop)|promise(?: me)? (?:you(?:'ll| will) never|you won'?t|never to|not to)"
    r"|let'?s (?:not|never)"
    r"|(?:just |you must )?(?:don'?t|do not|never|stop|quit))(?: you)?(?: ever)?(?: again)? "
    r"(?:call(?:ing)? me (?!back|late|a liar)\w|mention(?:ing)? (?!it$)\w"
    r"|bring(?:ing)? (?:up \w|[\w' ]{1,30} up\b)"
    r"|(?:ask(?:ing)?(?: me)?|talk(?:ing)?(?: to me)?|jok(?:e|ing)|teas(?:e|ing) me"
    r"|remind(?:ing)? me) (?:about|of) \w"
    r"|touch(?:ing)? (?:me|my)\b|mak(?:e|ing) fun of|(?:ask|say|do|use) .{1,30} again))"
    r"|(?:don'?t(?: you)? ever|never ever) (?!give up|quit|forget|change|leave|lose|stop|think|doubt|get|feel"
    r"|want|wish|wonder)\w+ .*\b(?:me|my|that|again)\b"
    r"|i (?:don'?t|do not|never) (?:ever want|(?:want|like)(?=.* (?:again|ever))) to (?:talk|speak"
    r"|hear) about"
    r"|(?:i (?:really )?(?:don'?t|do not) (?:want to|wanna)|i(?:'d| would) (?:rather|prefer) not(?: to)?"
    r"|(?:can|could) we (?:please )?not) (?:(?:talk|speak) about|discuss) (?!(?:it|that|this|anything)\b)\w"
    r"(?!.* (?:now|yet|today|tonight)$)"
    r"|我不想(?:提起?|聊|谈论?|说起)(?![这那了天起论]|$)|(?:别|不要)再?(?:聊|说起|谈)(?![这那了天])."
    r"|i (?:hate|don'?t like) (?:being called|it when you)|.{1,40} (?:is|are) off[ -]limits"
    r"|(?:请|你|以后|今后|永远|千万|拜托|麻烦|答应我|我希望|都|可以|能|也)*(?:别|不要|不许|不准|不能|再也别"
    r"|再也不要)再?"
    r"(?:(?:[跟和对]我|在我面前)再?(?:提|说起|聊|谈)|(?:这[么样])?[叫喊]我(?![起去走等])|提(?![了醒着前])起?."
    r"|问我?(?:关于|.{1,10}的事)"
    r"|问我[^为]{2}|[碰摸]我|拿.{1,10}开玩笑)"
    r"|我(?:不想再|再也不想)(?:提|聊|谈|听到)|我(?:不喜欢|讨厌)(?:别人|你|被)(?:叫|问|提|碰)"
)
_MAY_FORBID = re.compile(r"n'?t\b|not\b|never|stop|quit|hate|limits|[别不]|讨厌")
_NOT_SO_FAR = re.compile(
    r"(?:n'?t|\b(?:not|never|almost|nearly|will|going to)|'ll)(?: \w+)? $|(?:[不没]会?|差点|就要|快)$"
)
_NEWS = (_GIVEN_UP, _NOT_YET, _DONE, _SOME_OTHER_TIME)
_LONGEST_ANSWER, _MOST_WEIGHED = 200, 8
_PAUSE = re.compile(r"[,.!。;~*()—]+")
_HESITATION = re.compile(
    r"^(?:(?:oh|ah|um+|uh(?!.huh)|hmm+|well|haha|lol|actually|sorry|wow|wait)\b ?|[哦啊呃哈哎诶]|其实)+"
)
_ONLY_ECHOES = re.compile(r".{0,10}[?吗]")
_ONLY_DENIES = re.compile(
    r"\b(?:no+|nope|nah|wrong|incorrect|right|true|quite|exactly|course|mistaken|misremember\w*|never|sa(?:y|id)"
    r"|told|think(?:ing)?|mixing|else|sorry|actually|afraid|shakes?|head|thats|youre|didnt|dont|happened)\b"
    r"|[记搞弄猜]?错|不[对是]|没有?|说过|当然|完全|根本|其实|摇摇?头|这回事|[不才并可]"
)
_PARTICLES = re.compile("[你我的了啊呀哦啦吧呢嗯]|[这那][样个]|那")
_SCOFFS = re.compile(r"yeah,? right\W*$|right, (?:let|so|then|i')")


@lru_cache(maxsize=4)
def recall_query(line: str) -> str | None:
    """If it asks what she remembers of their talk or their time together: the part that says of what."""
    if not _MAY_ASK_BACK.search(fold(line[:LONGEST_READ])):
        return None
    for said in statements_in(line):
        found = next(filter(None, (pattern.match(said.text) for pattern in _ASKS_BACK)), None)
        if found and not said.quoted and (said.asks or _only_asks(said.text)):
            subject = _subject(said, found)
            # 我跟你说过吗 only leads into the telling.
            if subject or not said.after.startswith(","):
                return subject
    return None


def plan_in(line: str) -> str | None:
    """The clause, as typed, in which the player says what they will do or face some other time."""
    if not _SOME_OTHER_TIME.search(fold(line[:LONGEST_READ])):
        return None
    when = None
    for said in statements_in(line):
        time = _SOME_OTHER_TIME.search(said.text)
        # "Tomorrow, I have an exam."
        lead = when if when and said.before else None
        when = said if time and len(time[0]) + 3 >= len(said.text) else None
        if (
            (time or lead)
            and _INTENDS.search(said.text)
            and _is_meant(said)
            and not _NO_PLAN.search(said.text)
        ):
            gap = " " * said.text.isascii()
            return f"{lead.typed}{gap}{said.typed}" if lead else said.typed
    return None


def puts_off(line: str) -> bool:
    """It breaks off something that the player means to come back to."""
    if not _PUTS_OFF.search(fold(line[:LONGEST_READ])):
        return False
    return any(
        (found := _PUTS_OFF.search(said.text))
        and not (cues.SUBJECT_YOU.match(said.text) or cues.SUBJECT_OTHER.match(said.text) or said.quoted)
        and not cues.NEGATES.search(said.text[: found.start()])
        and not cues.ASKS.search(said.text.removeprefix("can we").removeprefix("can i"))
        for said in statements_in(line)
    )


def verdict(line: str) -> Literal["yes", "no"] | None:
    """As an answer to "was it so?"."""
    opening = fold(line[:_LONGEST_ANSWER])
    if _SCOFFS.match(opening):
        return None
    found: Literal["yes", "no"] | None = None
    for part in filter(None, (_HESITATION.sub("", each.strip()) for each in _PAUSE.split(opening))):
        if _ONLY_ECHOES.fullmatch(part):
            break
        # "Yeah, no" and 嗯,不是 only begin by agreeing.
        if _NO.match(part.removeprefix("yeah ")):
            return "no"
        if not _YES.match(part):
            return None if cues.CONTRASTS.match(part) else found
        found = "yes"
    return found


def only_denies(line: str) -> bool:
    """It says that she is wrong, and not what is right."""
    return verdict(line) == "no" and not query_terms(_ONLY_DENIES.sub(" ", _PARTICLES.sub(" ", fold(line))))


def progress(line: str) -> Literal["done", "not_yet", "given_up"] | None:
    """As news of something that the player meant to do."""
    # The 呢 of 还没呢 asks nothing.
    news = [
        said for said in statements_in(line.replace("呢", "")) if any(cue.search(said.text) for cue in _NEWS)
    ]
    parts = [said.text for said in news[:_MOST_WEIGHED] if said.is_asserted]
    if any(_affirms(_GIVEN_UP, part) for part in parts):
        return "given_up"
    if any(map(_NOT_YET.search, parts)):
        return "not_yet"
    if any(_affirms(_DONE, part) for part in parts):
        return "done"
    answer = verdict(line)
    if answer == "no" or any(map(_SOME_OTHER_TIME.search, parts)):
        return "not_yet"
    return "done" if answer else None


def sets_boundary(line: str) -> bool:
    """It asks her never to do or bring up something."""
    if not _MAY_FORBID.search(fold(line[:LONGEST_READ])):
        return False
    return any(_BOUNDARY.match(said.text) and said.is_earnest for said in statements_in(line))


def _subject(said: Statement, found: re.Match[str]) -> str:
    if "more" in found.re.groupindex:
        return said.spelling(found, "of") + said.spelling(found, "more")
    core = _WITHIN_FILLER.fullmatch(said.text, *found.span("of"))
    return said.spelling(core, "core").strip() if core else ""


def _only_asks(text: str) -> bool:
    """With no question mark. "Remember my words" is an order, and "remember when we" is not."""
    return text.startswith(
        ("remember when", "remember what", "remember the time", "remind me", "你还记得", "还记得")
    )


def _is_meant(said: Statement) -> bool:
    plain = cues.ONLY_LOOKS_NEGATIVE.sub(" ", said.text)
    return said.is_asserted and not (
        cues.NEGATES.search(plain)
        or cues.SUPPOSES.search(plain)
        or cues.REPORTS.search(plain)
        or re.search(r"\b(?:do|wo|ca)nt\b", plain)
    )


def _affirms(cue: re.Pattern[str], text: str) -> bool:
    found = cue.search(text)
    return found is not None and not _NOT_SO_FAR.search(text, 0, found.start())
