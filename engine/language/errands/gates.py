"""Quick tests, on folded text, of whether a line is worth reading for errands."""

import re

LONGEST_ANSWER = 120

REMIND = (
    r"(?:remind|remnd|remid|remine|remaind|reming|rmind|remimd|remeind|reminde|remined|rmeind|remmind|reimnd)"
)
_CALLS = (
    r"\b(?:ping|nudge|poke|buzz|alert|notify|warn|message|text|call|tell|bug|nag|prompt|get|give) me\b"
    r"|\blet me know\b|\blmk\b"
)
_CALLS_ZH = r"[叫喊催]一?[下声]?我|告诉我|通知我|[跟和]我说|给我发"
_TIME = r"\d|\b(?:at|in|every|when|once|next|tomorrow|tonight|hourly)\b|minute|hour|[点分秒]|小时|钟|[明今每][早晚]|下次|醒|空|下班"
_PLAIN = (
    rf"{REMIND}|\bwake me|alarm|timer|count ?down|forget|to-? ?do (?:list|for)|\bto-?dos?\b|\blist\b|snooze"
    r"|\b(?:note|jot|write)\b.{0,60}\bdown\b|\bnote(?: that|:| to self)|\ba note\b|\bmake sure i\b"
    r"|提醒|提我|叫醒|喊醒|闹[钟铃]|[计定]时|待办|代办|清单|备忘|别让我忘|记一?下|记[着上个]|[帮给替]我记"
)

ERRAND = re.compile(
    rf"{_PLAIN}|(?:{_CALLS}|{_CALLS_ZH}).{{0,80}}?(?:{_TIME})|(?:{_TIME}).{{0,40}}?(?:{_CALLS}|{_CALLS_ZH})"
    r"|\b(?:cancel|delete|remove|scrap|scratch|done|finished|completed?|did (?:it|that)|never ?mind|nvm|cross|tick"
    r"|(?:re)?schedule|move|push|postpone|delay|change|make (?:it|that)|instead|meant?|agenda|calendar|tasks?|errands?"
    r"|more min\w*|another|plan(?:s|ned)?|anything|coming up|(?:do|have|did) i|i (?:have|got)|what'?s (?:on|due|left)"
    r"|what is (?:on|due|left)|sorted|taken care|off|forward|back|earlier|later)\b|\b(?:no|actually|sorry)\b.{0,9}\d"
    r"|取消|删|算了|不用了|不必了|[完好]成?[了啦]|搞定|已经|[改换挪调推延][到成为迟后至在]|提前|往[后前]|[划勾]掉|安排|日程|计划|任务"
    r"|[什啥]么?事|有事|要[做干办]|我.{0,12}说|再.{0,8}(?:分钟|小时)|分钟再|不对|列表|起床"
)
ASKS_TO_BE_TOLD = re.compile(
    rf"(?:{_CALLS}|{_CALLS_ZH}).{{0,80}}?(?:{_TIME}|before|after|\bif\b|[前后时])"
    rf"|(?:{_TIME}|before|after|[前后时]).{{0,40}}?(?:{_CALLS}|{_CALLS_ZH})"
)
ASKS_TO_KEEP = re.compile(
    rf"{_PLAIN}|\bremember (?:to|for me)\b|\b(?:check (?:in )?on|hold|keep|chase|pester) me\b|\bheads.up\b"
    r"|\bjog my memory\b|记得|别忘|不要忘|怕.{0,3}忘|[监督][督促]我|盯着我"
)
