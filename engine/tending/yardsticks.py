"""Sentences by which an embedding model is measured. Each pair is about one thing, and no two pairs are."""

from engine.language.writing import Lang, to_traditional

_ENGLISH = (
    ("My bicycle had a flat tyre this morning.", "Did you get the puncture on your bike mended?"),
    ("I burnt the rice again last night.", "How did your cooking go at dinner?"),
    ("The landlord is putting the rent up.", "Is your flat getting more expensive?"),
    ("I have had a toothache since Monday.", "You should see a dentist about that pain."),
    ("She practises the violin every evening.", "Does she still play a musical instrument?"),
    ("We lost the football match by two goals.", "Was your team beaten in the game?"),
    ("The roses by the fence have finally opened.", "Are the flowers blooming in your garden?"),
    ("I failed my chemistry exam.", "How did the science test at school go?"),
    ("My laptop will not start any more.", "Is your computer still broken?"),
    ("He collects old coins from every country.", "Tell me about his hoard of antique money."),
    ("Our flight was delayed for five hours.", "Were you stuck waiting at the airport?"),
    ("I cannot fall asleep before three.", "Do you still lie awake with insomnia?"),
)
_CHINESE = (
    ("今天早上我的自行车爆胎了。", "你那辆单车的轮子修好了吗？"),
    ("昨晚我又把米饭烧糊了。", "你晚餐做菜做得怎么样？"),
    ("房东说下个月要涨房租。", "你住的公寓是不是更贵了？"),
    ("我从周一起就一直牙疼。", "你该去看看口腔医生了。"),
    ("她每天傍晚都练小提琴。", "她还在学乐器吗？"),
    ("那场足球我们输了两个球。", "你们队比赛被打败了吗？"),
    ("篱笆边的玫瑰终于开了。", "你院子里的花长得好吗？"),
    ("我的化学考试没及格。", "学校的理科测验成绩如何？"),
    ("我的笔记本开不了机了。", "你的电脑还是坏的吗？"),
    ("他收集各个国家的旧硬币。", "讲讲他珍藏的那些古钱吧。"),
    ("我们的航班延误了五个小时。", "你在机场等了很久吗？"),
    ("我不到三点总是睡不着。", "你夜里还失眠吗？"),
)


def yardsticks(lang: Lang) -> list[str]:
    """Each pair's two side by side."""
    sentences = [sentence for pair in (_ENGLISH if lang == "en" else _CHINESE) for sentence in pair]
    return list(map(to_traditional, sentences)) if lang == "zh-TW" else sentences
