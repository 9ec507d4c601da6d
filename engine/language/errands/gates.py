"""Quick tests, on folded text, of whether a line is worth reading for errands."""

import re

LONGEST_ANSWER = 240

REMIND = (
    r"(?:remind|remnd|remid|remine|remaind|reming|rmind|remimd|remeind|reminde|remined|rmeind|remmind|reimnd)"
)
MISTYPED_ZH = r"(?:提[行星省性]|[题体踢]醒)(?=一?下?我)"
DID = (
    r"(?:took|taken|called|rang|phoned|texted|messaged|e?mailed|sent|posted|paid|bought|fed|watered|ate|eaten"
    r"|drank|booked|submitted|filed|returned|renewed|washed|cleaned|emptied|walked|charged|ordered|collected"
    r"|fixed|checked|locked|handed|picked|turned|switched|replied to)"
)
DID_ZH = "[做办弄吃喝打交买取发付还拿寄喂浇洗关倒缴滴收]"
_CALLS = (
    r"\b(?:ping|nudge|poke|buzz|alert|notify|warn|message|text|call|tell|bug|nag|prompt|get|give|at|on) me\b"
    r"|\blet me know\b|\blmk\b"
)
_CALLS_ZH = r"[叫喊催]一?[下声]?我|告诉我|通知我|[跟和]我说|给我发"
_TIME = (
    r"\d|\b(?:at|in|every|when|once|next|tom+or+ow|tmrw?|tonight|hourly)\b|minute|hour|[点分秒]|小时|钟"
    r"|[明今每][早晚]|下次|醒|空|下班"
)
_NUMBER_WORD = (
    "(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty)"
)
_PLAIN = (
    rf"{REMIND}|\bwak(?:e|ing) me|\bwake.?up call|\bget me up|\bhelp me remember|remindor|alarm|timer"
    r"|count ?down|forget|to-? ?do (?:list|for)|\bto-?dos?\b|\blist\b|snooze"
    r"|\b(?:note|jot|write)\b.{0,60}\bdown\b|\bnote(?: that|:| to self)|\ba note\b|\bmake sure i\b"
    rf"|提醒|{MISTYPED_ZH}|提我|叫醒|喊醒|闹[钟铃]|[计定]时|待办|代办|清单|备忘|别让我忘|记一?下|记[着上个]|[帮给替]我记"
)

_SOME_TIME = (
    rf"(?:{_TIME}|day\b|week|month|noon|night|morning|evening|half|quarter|[天周月号日晚]|星期|礼拜"
    r"|[上中下]午)"
)
_CHANGES = (
    r"\b(?:cancel|done|finished|completed?|sorted|taken care|did (?:it|that)|already (?:did|have)"
    r"|never ?mind|nvm"
    r"|(?:delete|scrap|scratch) (?:it|that|this)|the .{1,40} one\W*$"
    r"|(?:cross|tick|check|strike)\b.{0,80}\boff"
    r"|(?:move|change|reschedule|push|shift|switch|postpone|delay|bump|put|bring|set|make|meant?|no|actually"
    r"|sorry"
    rf"|another)\b.{{0,120}}?(?:\d|\b{_NUMBER_WORD}\b|{_SOME_TIME})|instead|more (?:min|h|sec)\w*)"
    rf"|\b{DID}\b|{DID_ZH}.{{0,7}}[了啦]"
    r"|取消|删|算了|不用了|不必了|[做办弄干写搞][完好]|完成|搞定|已经.{1,2}了|过[了啦]"
    r"|[改换挪调推延移][到成为迟后至在]|顺延|提前"
    r"|往[后前]|[划勾去关]掉|再.{0,8}(?:分|小时)|再说|不对"
)
_LOOK_UPS = (
    r"\b(?:schedule|agenda|calendar|my plate|tasks?|errands?|plans|coming up|to do|did i|have i"
    r"|i (?:said|told)"
    rf"|(?:anything|do i have|am i doing|what'?s|what is)\b.{{0,40}}?(?:\d|{_SOME_TIME}))"
    r"|安排|日程|计划|任务|列表|[什啥些]么?事|有(?:没有)?事|没做|[要得][做干办]|我.{0,12}说"
)

ERRAND = re.compile(
    rf"{_PLAIN}|(?:{_CALLS}|{_CALLS_ZH}).{{0,80}}?{_SOME_TIME}|{_SOME_TIME}.{{0,40}}?(?:{_CALLS}|{_CALLS_ZH})"
    rf"|{_CHANGES}|{_LOOK_UPS}|我起[床来]|把我[叫喊]"
)
ASKS_TO_BE_TOLD = re.compile(
    rf"(?:{_CALLS}|{_CALLS_ZH}).{{0,80}}?(?:{_TIME}|before|after|\bif\b|[前后时])"
    rf"|(?:{_TIME}|before|after|[前后时]).{{0,40}}?(?:{_CALLS}|{_CALLS_ZH})"
)
ASKS_TO_KEEP = re.compile(
    rf"{_PLAIN}|\bremember (?:to|for me)\b|\b(?:check (?:in )?on|hold|keep|chase|pester) me\b|\bheads.up\b"
    r"|\bjog my memory\b|记得|别忘|不要忘|怕.{0,3}忘|[监督][督促]我|盯着我"
)
