"""Plain words for the lead of a plot that has no `reminiscences` of its own."""

from engine.packs.reminiscence import Occasion
from engine.packs.steps import BeatStep, Passage

_WORDS: dict[Occasion, tuple[str, str]] = {
    "noted": ("So {{fact}}. I will remember that.", "原来{{fact}}。我记住了。"),
    "plan_noted": ("I will keep that in mind.", "这件事我记着。"),
    "put_off": ("Later, then.", "那就回头再说。"),
    "boundary": ("Understood. I will not.", "明白，不会了。"),
    "bad_news": ("I am sorry to hear that.", "听到这个，我很难过。"),
    "answer": ("You told me {{fact}}.", "你告诉过我，{{fact}}。"),
    "nameless": ("I know {{fact}}, but not the name.", "我知道{{fact}}，可还不知道名字。"),
    "quote": ("You said, “{{quote}}”", "你说过：“{{quote}}”"),
    "own_quote": ("I said, “{{quote}}”", "我说过：“{{quote}}”"),
    "gist": ("I remember that {{fact}}, but no more than that.", "我只记得{{fact}}，别的想不起来了。"),
    "vague": ("It had to do with {{topic}}. The words are gone.", "是跟{{topic}}有关的，原话记不清了。"),
    "guess": ("Am I right that {{fact}}?", "是不是{{fact}}？"),
    "guess_topic": ("Was it something about {{topic}}?", "是不是跟{{topic}}有关？"),
    "blank": ("I do not remember that.", "这个我没有印象。"),
    "ask_after": ("How is {{subject}}?", "{{subject}}还好吗？"),
    "ask_after_named": ("By the way, how is {{name}}?", "对了，{{name}}还好吗？"),
    "follow_question": ("I still wonder. “{{quote}}”", "我还是想知道：“{{quote}}”"),
    "follow_topic": ("You were saying, “{{quote}}”", "你之前说到：“{{quote}}”"),
    "follow_plan": ("You said, “{{quote}}” Is that still so?", "你说过：“{{quote}}”还是这么打算的吗？"),
    "follow_plan_later": ("You said, “{{quote}}” How did it go?", "你说过：“{{quote}}”后来怎么样了？"),
    "confirmed": ("I thought so.", "那我没记错。"),
    "corrected": ("Then I had it wrong.", "那是我记错了。"),
    "plan_done": ("Thank you for telling me.", "谢谢你告诉我。"),
    "plan_pending": ("There is time.", "还来得及。"),
    "heard": ("I see.", "原来是这样。"),
}  # fmt: skip


def stock_reminiscence(occasion: Occasion, lead: str) -> Passage:
    if occasion not in _WORDS:
        return ()
    english, chinese = _WORDS[occasion]
    return (BeatStep(say=lead, en=english, zh=chinese),)
