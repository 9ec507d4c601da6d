"""Words of feeling, folded, each weighed from -1 to 1. An underscore stands for a space."""


def _entries(text: str) -> list[str]:
    return [each.replace("_", " ") for each in text.split()]


def _weighed(groups: dict[float, str]) -> dict[str, float]:
    return {entry: weight for weight, text in groups.items() for entry in _entries(text)}


WORDS = _weighed({
    0.75: """love_you overjoyed ecstatic thrilled elated happiest best_day over_the_moon 爱你 幸福
        欣喜若狂 喜极而泣""",
    0.5: """happy glad delighted excited proud grateful relieved joy wonderful amazing fantastic adore
        blessed 开心 高兴 快乐 兴奋 激动 感动 骄傲 自豪 感激 喜欢你 太好了 太棒了 ❤ 🥰 😍 🎉""",
    0.3: """love loved lovely enjoy enjoyed fun great awesome beautiful nice thanks thank_you hopeful
        cosy cozy laugh laughs smile smiles 喜欢 谢谢 温暖 安心 放心 期待 舒服 不错 有趣 可爱 漂亮 微笑
        😊 😄 🙂""",
    -0.3: """tired bored annoyed annoying sorry uneasy awkward embarrassed hate sigh sighs bad 累 无聊
        烦 尴尬 抱歉 对不起 讨厌 不安 叹气 可惜""",
    -0.5: """sad unhappy upset angry scared afraid frightened worried anxious nervous stressed lonely
        ashamed guilty hurt hurts jealous disappointed awful terrible horrible regret cry cried crying
        tears homesick miss_her miss_him miss_them 难过 伤心 难受 生气 害怕 担心 焦虑 紧张 孤独 孤单
        寂寞 委屈 失望 后悔 内疚 愧疚 郁闷 沮丧 想念 想家 哭 眼泪 糟糕 压力 😢 😞 😡""",
    -0.75: """heartbroken devastated miserable terrified furious depressed hopeless despair grief
        grieving sobbing hate_you hate_myself worst_day betrayed worthless 心碎 绝望 崩溃 痛苦 悲痛 悲伤
        愤怒 恐惧 抑郁 恨你 背叛 撑不下去 😭 💔""",
})  # fmt: skip
LIFE_EVENTS = _weighed({
    0.8: """marry_me got_engaged we're_engaged i'm_engaged got_married getting_married proposed_to_me
        he_proposed she_proposed i_proposed_to_her i_proposed_to_him i'm_pregnant is_pregnant had_a_baby
        gave_birth cancer_free cancer-free 求婚 嫁给我 订婚了 结婚了 怀孕了 当爸爸了 当妈妈了 出生了""",
    0.65: """got_the_job got_promoted got_a_promotion got_accepted graduated passed_my passed_the_exam
        升职 考上了 被录取 毕业了 找到工作了 康复了""",
    -0.7: """broke_up divorce divorced dumped_me cheated_on got_fired was_fired laid_off lost_my_job
        diagnosed cancer in_hospital in_the_hospital car_accident car_crash bullied 分手 离婚 失恋 出轨
        失业 被裁 被开除 确诊 癌 住院 车祸 落榜 霸凌""",
    -0.85: """died passed_away is_dead funeral was_killed put_to_sleep miscarriage suicide kill_myself
        want_to_die lost_my_mother lost_my_mom lost_my_mum lost_my_father lost_my_dad lost_my_wife
        lost_my_husband 去世 过世 离世 病逝 死了 死掉了 葬礼 流产 自杀 不想活""",
})  # fmt: skip
FIGURES_OF_SPEECH = [
    *_entries("""died_laughing died_down died_out died_away phone_died battery_died laptop_died
        fire_died car_died engine_died wind_died phone_is_dead battery_is_dead line_is_dead nearly_died
        almost_died i_died be_suicide is_suicide 害死了 afraid_not afraid_so i'm_afraid_i
        i'm_afraid_that i'm_afraid_the happy_to great_deal 积累 累计 麻烦 哭笑不得"""),
    *(f"{cause}死了" for cause in "笑冷热饿困渴冻吵撑挤忙吓气急疼痛臭丑美帅甜辣咸堵卡慢想尬烫"),
]
"""These hide the words inside them."""
