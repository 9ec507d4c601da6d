"""How Chinese states a fact about someone. It is folded to Simplified before it is read."""

from engine.canon.facts.colours import CHINESE as COLOUR
from engine.canon.facts.phrasing import Phrasing
from engine.canon.facts.roles import ANY_ROLE
from engine.canon.scenes.wording import any_of, pattern

_WHO = r"(?P<who>§)"
_HEDGES = r"(?:今年|现在|如今|这年|现年|年方|年仅|其实|已经|只有|不过|[才只刚还仅也都已就满却便])*"
_END = r"(?=[了啦呢啊呀]?(?:[,。;!…]|$))"
_AGE = r"(?P<short>快要?满?|将近|不到|[还尚]?未满|还?没满|不满)?(?P<value>\d{1,4})"
_YEARS = r"[多来]?周?岁半?"
_A = r"是一?[个名位]"
_MODIFIERS = r"(?:[^,。;§不像]{1,14}的|[^,。;§不像假的]{0,3}?)"
_KIN = any_of("""母亲 父亲 妈妈 爸爸 姐姐 妹妹 哥哥 弟弟 女儿 儿子 妻子 丈夫 姑姑 姨妈 叔叔 舅舅 伯父
    侄女 侄子 外甥 表姐 表妹 表哥 表弟 堂姐 堂妹 堂哥 堂弟 祖母 祖父 奶奶 爷爷 外婆 外公 孙女 孙子 继母
    继父""")
_CALLED = {"母亲": "娘 妈 妈妈 母亲 娘亲", "父亲": "爹 爹爹 爸 爸爸 父亲", "哥哥": "哥", "姐姐": "姐"}
_RELATIONS = {word: relation for relation, words in _CALLED.items() for word in words.split()}
_TRAITS = any_of("""高大 高挑 瘦小 瘦削 矮小 魁梧 清秀 漂亮 美丽 英俊 聪明 机灵 伶俐 愚笨 害羞 腼腆 胆小
    勇敢 骄傲 高傲 谦虚 诚实 老实 憨厚 大方 慷慨 自私 固执 倔强 健谈 寡言 沉默 内向 外向 开朗 活泼 温柔
    温和 善良 严厉 严肃 冷淡 冷静 沉稳 急躁 暴躁 懒惰 勤快 勤劳 精明 狡猾 忠诚 谨慎 鲁莽 直爽 豪爽 细心
    粗心 安静 文静 要强 热心""")


def _looks(noun: str, measure: str) -> tuple[str, ...]:
    coloured = rf"(?P<value>{COLOUR})的?[大长短卷]?{noun}"
    return (
        rf"{_WHO}(?:[有长生留披]着?|是)?(?:[一那]{measure})[^,。§]{{0,5}}?{coloured}",
        rf"{_WHO}(?:有着?|[长生留]着)[^,。§只条个]{{0,3}}?{coloured}",
        rf"{_WHO}(?:有着?|[长生留]着)一[双头][^,。§]{{1,10}}[,和]一{measure}[^,。§]{{0,5}}?{coloured}",
        rf"{_WHO}的?{coloured}",
        rf"{_WHO}的{noun}是(?P<value>{COLOUR})的?{_END}",
    )


PHRASING = Phrasing(
    statements=(
        ("age", pattern(rf"{_WHO},?{_HEDGES}{_AGE}{_YEARS}{_END}")),
        ("age", pattern(rf"{_WHO},?(?:今年|年方|现年){_HEDGES}{_AGE}{_END}")),
        ("age", pattern(rf"{_WHO}{_HEDGES}{_A}{_AGE}{_YEARS}")),
        (
            "age",
            pattern(
                rf"{_WHO}{_HEDGES}[是叫][^,。§]{{1,12}},(?:今年|年方|现年){_HEDGES}{_AGE}(?:{_YEARS})?{_END}"
            ),
        ),
        ("age", pattern(rf"(?<![\d比]){_AGE}{_YEARS}的(?:少[年女])?{_WHO}(?!的)")),
        ("age", pattern(rf"今天是{_WHO}的?{_AGE}岁的?生日")),
        ("role", pattern(rf"{_WHO}{_HEDGES}{_A}{_MODIFIERS}(?P<value>{ANY_ROLE}){_END}")),
        (
            "role",
            pattern(
                rf"{_WHO}{_HEDGES}是(?:[^,。;§不像]{{0,7}}[镇村城校院店塔上里]的)?(?P<value>{ANY_ROLE}){_END}"
            ),
        ),
        ("role", pattern(rf"(?:^|[,的])(?P<value>{ANY_ROLE}){_WHO}(?!的)")),
        ("role", pattern(rf"名?叫做?{_WHO}的(?P<value>{ANY_ROLE})")),
        *(("eyes", pattern(each)) for each in _looks("(?:眼睛|眼眸|眸子|眼珠|瞳孔|双眸|双瞳)", "[双对]")),
        *(("hair", pattern(each)) for each in _looks("(?:头发|秀发|发丝|发(?![现出生抖亮光])|辫子)", "头")),
        (
            "home",
            pattern(rf"{_WHO}的?家?(?:就|一直|如今|现在|独自)*住在(?P<value>[^,。;!?§]{{2,14}}?)[里]?{_END}"),
        ),
        ("kin", pattern(rf"{_WHO}{_HEDGES}是(?P<other>§)的?亲?(?P<value>{_KIN}){_END}")),
        ("kin", pattern(rf"(?P<other>§)(?:的|[带领]着)?亲?(?P<value>{_KIN})(?:名?叫|是)?{_WHO}(?!的)")),
        (
            "death",
            pattern(
                rf"{_WHO}(?:已经|早已|[就便也已]|终于|还是)*(?P<value>去世|过世|病逝|离世|死了|牺牲了"
                r"|[断咽]了气|被杀|身亡|遇害|病故|逝世)(?![心这那一])"
            ),
        ),
    ),
    hints={
        "age": pattern(r"\d"),
        "role": pattern(r"是|叫|[^,]§"),
        "eyes": pattern("[眼眸瞳]"),
        "hair": pattern("[发辫]"),
        "home": pattern("住在"),
        "kin": pattern(_KIN),
        "death": pattern("[世逝死牺气杀亡害故]"),
    },
    described=(
        pattern(rf"{_WHO}{_HEDGES}{_A}(?P<value>[^,。;§不]{{2,16}})的(?:人|[^,。§]{{2,3}}){_END}"),
        pattern(
            rf"{_WHO}的?(?:性格|性子|性情|为人|生性|天生|一向|向来|生得|长得|身材)"
            rf"(?P<value>[^,。;§不没]{{2,14}})"
        ),
    ),
    traits=pattern(_TRAITS),
    marries=pattern(
        rf"{_WHO}(?:终于|已经|就)?(?:嫁给了|娶了|[和与跟](?=§(?:结婚|成亲)了|§[结成]了[婚亲]))(?P<other>§)"
        r"(?!的)"
    ),
    has_family=pattern(rf"{_WHO}的(?:(?P<spouse>妻子|丈夫)|儿子|女儿)"),
    family_roles={(True, "f"): "妻子", (True, "m"): "丈夫", (False, "f"): "母亲", (False, "m"): "父亲"},
    kin_tag=pattern(rf"\W{{0,2}}(?P<own>[她他])的?(?P<value>{_KIN})[^,。]{{0,4}}[说问道]"),
    kin_called=pattern(rf"(?:^|[,。!?])(?P<value>{'|'.join(_RELATIONS)})(?:[,。!?…]|$)"),
    relations=_RELATIONS,
    first_person=pattern("[我俺](?![们們])"),
    owned=pattern(rf"(?P<own>[他她])(?=的?{_KIN})"),
    stranger=pattern(
        rf"{_KIN}|[女男老客陌生]人|[女男小]孩|孩子|姑娘|少[年女]|朋友|[那这一][个位名]|[母父]親|媽|爺"
    ),
    supposed=pattern(
        any_of("""如果 要是 假如 倘若 若是 万一 就算 即使 哪怕 假装 装作 冒充 扮 希望 但愿 梦 想象 以为
        觉得 认为 好像 仿佛 也许 或许 大概 听说 据说 传说 谎 骗 自称 等到 不是说 难道 他说 她说 就说
        就当 看起来 看上去""")
        + "|等$"
    ),
    bygone=pattern(
        r"当年|那年|那时|当时|小时候|从前|以前|曾经|年前|记得|想起|回忆|照片|画像|的时候|明年|将来"
    ),
    not_a_subject=pattern(r"[比和与跟给对像替]$"),
    past=pattern("曾|原来|本来"),
)
