"""The words that a model may bring to a memory or a sheet, and those that it never may."""

# They report, join or colour what was given, and tell of no event.
ENGLISH = """say tell talk speak mention ask reply answer explain admit insist warn promise agree refuse offer
suggest claim call name add remark declare announce urge order beg advise remind thank greet argue complain
confess deny describe discuss question assure reassure invite request point repeat respond inform object
protest praise tease joke scold apologize apologise comfort hear listen see watch look notice learn find
realize realise understand know think believe wonder remember recall decide hope wish want need mean seem
feel try keep make take give go come bring put help show turn stay wait stand sit walk meet visit arrive
begin start stop use like care matter worry afraid glad happy sad sorry angry annoyed surprised relieved
pleased upset uneasy anxious curious proud ashamed grateful sure unsure once while after before because
though although until since during without whether instead together alone back away never always often
sometimes usually rarely seldom only now yet already first last rather quite almost little lot long good bad
right way day time word people person someone somebody everyone anyone nobody nothing everything others one
herself himself themselves ourselves another around through toward towards between among against under near
despite however anyway else enough less few every cannot character plan intend vow fix read whole unless"""
ENGLISH_MANNER = """short brief plain simple direct blunt curt terse frank open honest sharp dry wry warm cold
cool gentle soft quiet loud calm firm formal informal polite courteous rude casual lively cheerful playful
earnest serious solemn stern kindly careful cautious quick slow eager shy timid bold brave stubborn patient
impatient practical thoughtful loyal modest witty ironic sarcastic gruff brisk clear confident hesitant
friendly reserved protective determined observant steady generous dutiful measured elaborate rambling
talkative emotional affectionate sentence phrase speech voice tone manner style habit humor humour irony
exclamation command instruction statement opinion advice feeling mind heart duty work home tend prefer favor
favour value enjoy dislike trust address express deeply closely easily strongly full fond
language folksy rustic understated deadpan wit blunt lofty flowery precise pedantic colloquial dialect"""
CHINESE = """
告诉 说起 说道 提起 提到 问起 询问 回答 答应 解释 承认 坚持 提醒 警告 同意 拒绝 建议 提议 请求 要求
表示 声称 叮嘱 嘱咐 吩咐 安慰 感谢 道谢 道歉 抱怨 争论 商量 谈起 聊起 打听 追问 听见 听到 听说 看见
看到 见到 注意 发现 得知 知道 明白 觉得 感到 以为 认为 相信 怀疑 记得 想起 决定 打算 希望 愿意 需要
应该 可以 可能 似乎 好像 担心 害怕 高兴 开心 难过 生气 惊讶 放心 不安 好奇 感激 心里 心中 自己 大家
别人 某人 有人 一起 一直 一定 已经 曾经 当时 那天 时候 然后 之后 之前 随后 接着 最后 终于 因为 所以
但是 可是 不过 虽然 如果 而且 并且 于是 关于 什么 怎么 为什么 这样 那样 事情 东西 非常 十分 总是 常常
经常 有时 偶尔 从不 很少 帮忙 帮助 喜欢 在意 关心 角色 其实 仍然 依然 是否 对方 身边 面前 开始 继续
决心 下定决心 计划 准备"""
CHINESE_MANNER = """
说话 讲话 语气 口气 口吻 语调 言语 言辞 用词 措辞 句子 短句 反问 问句 感叹 命令 习惯 性格 性子 脾气
为人 待人 做事 态度 简短 简洁 简单 直接 直率 直白 坦率 爽快 干脆 利落 温和 温柔 柔和 平静 平和 冷静
冷淡 沉稳 沉默 寡言 安静 严肃 严厉 认真 客气 礼貌 恭敬 随意 随和 活泼 开朗 热情 热心 俏皮 幽默 风趣
调侃 玩笑 讽刺 谨慎 小心 细心 耐心 急躁 固执 倔强 坚定 勇敢 胆小 害羞 善良 诚实 真诚 忠诚 务实 朴实
果断 犹豫 委婉 含蓄 看重 重视 在乎 照顾 责任 表达 情绪 感情 内心
踏实 憨厚 自称 口语 方言 嘴边 口头禅 不善 默默 文雅"""
CHINESE_LITTLE = (
    "的了着过地得和与跟同在是有没不别我你您他她它们这那哪谁把被对给向从到去来上下里中就都还又"
    "也再才却而但并且或很太最更说问答讲叫让请劝看听想要会能该肯做用带拿走帮等一个些点件次句话"
    "事人时后前为以之其所将已只吗呢吧啊起出回好多少常总爱"
)
ALSO_NAMES = ("Will", "May", "Hope", "Frank", "Earnest", "Long", "Little", "Good", "Sharp", "Stern", "Day")
# One of these is a plot by itself.
MOMENTOUS = """die dead death kill murder drown poison suicide funeral grave marry marriage wedding engaged
propose husband wife widow bride lover love kiss betray traitor spy thief steal guilty culprit arrest prison
secretly truth disguise heir inherit father mother son daughter brother sister twin pregnant baby later
eventually someday destined fate future ghost king queen prince princess"""
MOMENTOUS_CHINESE = (
    *"死亡杀毒葬婚嫁娶妻恋吻叛贼偷凶罪捕牢孕鬼",
    "爱上",
    "去世",
    "后来",
    "将来",
    "真相",
    "亲生",
)
