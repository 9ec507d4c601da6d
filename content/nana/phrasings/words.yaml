# Words that mean the same, and lines that belong to no one move.
kind: plot
id: before_dawn
words:
  promise: promise | swear | vow | give you my word | give her my word | you have my word | word of honour | cross my heart | guarantee | pledge | pinky swear | pinky promise | on my honour | on my life | 答应 | 保证 | 发誓 | 承诺 | 起誓 | 说话算话 | 说到做到 | 一言为定 | 拉钩 | 许诺 | 说好了 | 打包票 | 说定了 | 保正 | 保証 | 包证 | 答因 | 答映 | 发事 | 发势 | 承若
  return: be back | come back | return | get back | make it back | be home | be right back | be here again | back here | come home | 回来 | 赶回来 | 回得来 | 赶回 | 归来 | 回到 | 回到这里 | 回到这儿 | 回莱 | 会来了
  go_back: go back | head back | turn back | turn around | turn round | walk back | way back | retreat | head home | go home | retrace my steps | double back | make my way back | walk home | 回去 | 返回 | 掉头 | 调头 | 折返 | 往回走 | 往回 | 原路返回 | 折回 | 赶回去 | 回家 | 打道回府 | 返程 | 撤回 | 退回去 | 回程 | 转身回去 | 回加 | 反回
  dawn: dawn | sunrise | daybreak | first light | sunup | sun up | sun comes up | sun rises | sun is up | daylight | it gets light | it's light | the night is over | the night is out | sun's up | break of day | night ends | 天亮 | 黎明 | 日出 | 破晓 | 拂晓 | 天明 | 太阳出来 | 太阳升起 | 天一亮 | 天亮起来 | 太阳出山 | 天量 | 天凉前
  by_then: before | 之前 | 以前 | 前
  not_yet_light: 天不亮 | 天没亮 | 天还没亮
  lose_job: lost my job | 丢了工作
  if_you_say_so: 好吧 | 行吧
  steel_myself: 咬牙 | 咬咬牙 | 壮着胆子 | 硬着头皮 | 鼓起勇气 | 深吸一口气 | 一咬牙
  in_front: 面前 | 前面 | 眼前 | 前方
  go_up: go up | head up | climb up | hike up | walk up | get up there | climb the mountain | make the climb | trek up | go uphill | ascend | 上去 | 上山 | 爬上去 | 爬山 | 上山去 | 爬上 | 登上 | 上坡 | 往上走 | 往山上走 | 往上爬
  go_down: go down | head down | walk down | descend | go back down | head back down | back down | down the mountain | go downhill | make my way down | start down | 下山 | 下山去 | 往下走 | 往山下走
  climb_down: climb down | get down | come down | climb back down | 下去 | 爬下去 | 下来 | 爬下来 | 下梯子
  set_out: set out | set off | head out | head off | get going | get moving | on my way | hit the road | depart | trudge off | trudge up | start walking | start out | strike out | 出发 | 动身 | 上路 | 启程 | 起身 | 开拔 | 出法 | 初发 | 出伐
  go_on: go on | carry on | keep going | press on | move on | push on | continue | walk on | keep walking | keep moving | onward | proceed | go ahead | 继续 | 接着 | 赶路 | 往前走 | 前进 | inch forward | edge forward | crawl forward | creep forward | shuffle forward | crawl on | inch along | push ahead | press ahead | forge ahead | 往前挪 | 往前爬 | 向前走 | 向前爬 | 继序 | 既续 | 继须
  go_in: go in | go into | go inside | enter | step inside | step into | get inside | head inside | head into | walk into | duck into | slip inside | get in the | step in | 进去 | 走进 | 进入 | 钻进 | 躲进 | 进屋去 | 进到
  leave: leave | get away | move away | get out of here | get out of | getting out | move somewhere | escape | 离开 | 走出去 | 搬走 | 调走 | 走出大山
  stay: stay | remain | stay put | stick around | stay behind | stay right here | sit tight | 留下 | 留下来 | 留在 | 待在 | 呆在 | 待着 | 呆着 | 留 | 留守 | 留这儿 | 待这儿
  company: company | 陪 | 陪着 | 陪陪 | 作伴 | 做伴
  wait: wait | 等 | 等着 | 等等 | 等待 | 等候
  cross: cross | across | go over | walk over | inch across | make my way over | make my way across | edge across | traverse | 过去 | 穿过 | 走过 | 跨过 | 冲过 | 爬过 | 通过 | 越过 | crawl across | crawl over | creep across | shuffle across | scoot across | 挪过去 | 爬过去 | 蹭过去
  trestle: trestle | bridge | trestle bridge | viaduct | tressel | tressle | 栈桥 | 桥 | 站桥 | 栈道 | 木桥 | 铁桥 | 座桥 | 战桥 | 占桥 | 栈乔 | 站乔 | 栈侨 | 盏桥 | 吊桥 | 大桥
  shortcut: shortcut | short cut | short way | short route | quick way | fast way | shorter way | faster way | quicker way | faster route | shorter route | fastest way | quickest way | 近路 | 近道 | 捷径 | 抄近
  tunnel: tunnel | 隧道 | 遂道 | 山洞 | 隧洞 | 涵洞 | 随道 | 岁道 | 碎道 | 隧到 | 遂到 | 隧倒 | 穗道 | 邃道
  long_way: long way | longer way | safe way | safer way | long route | longer route | safe route | safer route | safe path | long path | detour | 绕远 | 远路 | 绕路 | 绕道 | 绕远路
  way: route | path | road | trail | directions | direction | 路线 | 道路 | 条路 | 路 | 方向 | 哪边
  pass: the pass | mountain | summit | peak | up there | the top | mountaintop | hill | 山口 | 山上 | 山顶 | 垭口 | 上面 | 上头 | 上边 | 山扣 | 三口
  halt: halt | station | waiting room | wangxuetai | 车站 | 小站 | 站里 | 候车室 | 望雪台 | 乘降所 | 火车站
  hut: hut | cabin | shack | shed | signal hut | signal box | signal house | 小屋 | 木屋 | 信号房 | 小房子 | 棚子 | 小木屋 | 信号小屋 | 值班房
  lamp: lamp | signal lamp | signal light | beacon | signal | the light | that light | 灯 | 信号灯 | 盏灯 | 信号登 | 信号等 | 性号灯 | 号志
  light: light | lit | relight | ignite | rekindle | get it burning | set alight | spark | 点亮 | 点燃 | 点着 | 点上 | 点火 | 弄亮 | 点起 | 点起来 | 燃起 | 引燃 | 点量 | 点然
  flame: flame | 火苗 | 火焰 | 灯火
  mast: mast | ladder | tower | pole | 灯架 | 梯子 | 灯塔 | 灯杆
  oil: oil | oil can | can of oil | kerosene | fuel | paraffin | lamp oil | 灯油 | 油壶 | 煤油 | 油 | 油桶 | 油罐
  glass: glass | pane | chimney | lampshade | windowpane | 玻璃 | 灯罩 | 罩子 | 灯照 | 灯找 | 玻离 | 波璃
  jar: jar | tea jar | peach jar | bottle | 罐头瓶 | 瓶子 | 罐子 | 茶罐 | 玻璃瓶 | 玻璃罐 | 茶瓶 | 罐头 | 茶缸 | 茶罐子 | 灌头 | 灌头瓶 | 罐头平 | 罐头凭 | 观头瓶 | 管头瓶 | 平子 | 茶瓶子
  mend: mend | fix | repair | patch | rig | improvise | replace | fit | jury rig | cobble | 修 | 修好 | 修理 | 修补 | 修修 | 补 | 装上 | 安上 | 修复 | 补上 | 补好
  shield: shield | keep the wind off | shelter | protect | guard | block | cover | windbreak | shields | screen | 挡 | 挡住 | 护住 | 护着 | 遮住 | 挡着 | 保护 | 遮 | 守护 | 护 | 挡一挡 | 护好 | 遮挡 | 罩住风 | 档风 | 档住 | 户住
  coat: coat | overcoat | jacket | uniform | 大衣 | 外套 | 制服 | 棉袄 | 衣服 | 大依 | 大一服 | 棉衣
  body: body | 身体 | 身子
  telephone: telephone | phone | receiver | handset | 电话 | 听筒 | 话筒 | 电话机 | 电划 | 店话 | 电化 | 点话
  crank: crank | handle | wind the handle | wind the phone | wind the telephone | 摇 | 摇把 | 摇柄 | 手柄 | 摇摇 | 手摇 | 转摇把
  ring: ring | call | dial | 打给 | 拨 | 联系 | 拨通
  mind: look after | take care of | take over | keep an eye on | watch over | tend | man the | 守着 | 守 | 盯着 | 照看 | 看守 | 守住 | 看管 | 看好 | 看住 | 值守
  stove: stove | fire | furnace | fireplace | 炉子 | 火炉 | 炉火 | 炉 | 煤炉 | hearth | woodstove | 炉灶 | 炉字 | 卢子 | 芦子
  coal: coal | wood | firewood | 煤 | 煤块 | 柴 | 柴火 | 炭 | briquette | 煤球 | 煤炭
  add: add | feed | stoke | shovel | top up | refill | fill | chuck in | put more | pile on | 添 | 加 | 铲 | 灌 | 续 | 添上 | 加上 | 倒进 | chuck more | 添点 | 填点
  tea: tea | cuppa | brew | 茶 | 茶水 | 热茶 | 茶叶 | 杯茶 | chai | 茶汤
  drink: drink | sip | 喝
  food: food | snack | meal | supper | dinner | potato | bite | bread | edible | 吃的 | 食物 | 土豆 | 干粮 | 夜宵 | 宵夜 | 饭 | 馒头 | 饼干 | 点心 | grub | sandwich | biscuit | rations | spud | 吃食 | 便当 | 地瓜 | 马铃薯 | 洋芋 | 零食
  hungry: hungry | starving | famished | peckish | 饿 | starved | half starved | ravenous
  sweets: sweets | candy | toffee | 奶糖 | 糖 | 糖果
  drawer: drawer | 抽屉
  watch: watch | pocket watch | timepiece | 怀表 | 块表 | 手表 | 表 | 坏表 | 怀錶 | 淮表 | 怀标
  lid: lid | 表盖 | 盖子 | 后盖
  ticket: ticket | 车票 | 票 | 火车票 | 车漂 | 车飘
  logbook: logbook | log book | log | ledger | records | 日志 | 值班日志 | 记录 | 记录本 | 值班记录 | 日制 | 日至 | 日治 | 日誌 | 值班日制 | 值班本 | 登记簿 | 值班簿 | duty log
  book: book | exercise book | notebook | journal | diary | 本子 | 练习本 | 笔记本 | 日记 | 笔记 | 日记本
  page: page | 一页 | 页 | 页纸
  tear: tear | rip | 撕 | 撕下 | 撕下来 | 扯下
  cairn: cairn | stones | rocks | heap of stones | pile of stones | pile of rocks | grave | memorial | stone pile | rock pile | stone heap | mound | 石堆 | 石头 | 石头堆 | 坟 | 墓 | 石碓 | 坟头 | 石冢
  brother: brother | chuan | 哥哥 | 哥 | 阿川 | 兄弟 | bro | 大哥 | 啊川 | 小川 | 阿穿 | 阿串 | 川哥
  zhou: zhou | lao zhou | uncle zhou | old zhou | mr zhou | old man | track walker | 老周 | 周叔 | 周师傅 | 周大爷 | 大爷 | 老头 | 巡道工 | 老人家 | 大叔 | 周叔叔 | trackman | trackwalker | old guy | old fellow | old timer | old bloke | 老爷子 | 老伯 | 阿伯 | 周伯 | 老舟 | 老州 | 老洲 | 老邹 | 周师父 | track guy | old track guy | track man | linesman | 巡道的 | 巡路工
  nana: nana | 娜娜 | 那那 | 纳纳 | 娜那 | 哪娜
  parents: parents | mother | father | mum | mom | dad | folks | 父母 | 爸妈 | 妈妈 | 爸爸 | 母亲 | 父亲 | 爹娘 | 妈 | 爸 | mama | papa | mommy | daddy | 爹 | 老妈 | 老爸 | 双亲
  family: family | relatives | kin | 家人 | 家里人 | 亲人 | 亲戚 | 家属
  train: train | express | locomotive | 火车 | 列车 | 早班车 | 班车 | 趟车 | 末班车 | 客车 | 那班车 | 火扯 | 绿皮车
  story: story | tale | legend | folktale | folk tale | fable | yarn | anecdote | myth | 故事 | 传说 | 传奇 | 典故 | 轶事 | 故是 | 古事 | 故亊 | 固事 | 顾事 | 故时 | 故试
  narrate: 讲 | 告诉 | 说说 | 讲讲 | 聊聊 | 谈谈 | 说一说 | 讲一讲 | 聊 | 谈 | 介绍 | 讲述 | 说一下 | 唠唠 | 唠一唠 | 念叨念叨
  truth: truth | honest | honestly | truthfully | true | real story | whole story | 真相 | 实话 | 实情 | 真话 | 老实 | 如实 | 事实 | 真实 | 真正 | 隐情 | 内情 | 真事 | 原委 | 真像 | 真象 | 实花
  lie: lie | fib | white lie | 撒谎 | 说谎 | 谎 | 骗 | 谎话 | 谎言
  hide: hide | conceal | cover up | hold back | keep from | kept secret | 瞒 | 瞒着 | 隐瞒 | 藏着掖着 | 瞒住
  confess: confess | come clean | own up | admit | 坦白 | 承认 | 交代
  invent: make up | invent | fabricate | spin | concoct | dream up | 编 | 瞎编 | 胡编 | 现编 | 编造 | 胡诌 | 吹牛 | 杜撰 | 虚构 | 捏造 | 胡扯
  happen: happen | 发生 | 出事 | 怎么回事 | 咋回事 | 怎么了
  that_night: that night | three years ago | three winters ago | that winter | back then | 那天晚上 | 那晚 | 那一夜 | 那夜 | 三年前 | 当年 | 那天夜里 | 那一晚 | 那年
  die: die | dead | death | pass away | killed | perish | 死 | 去世 | 过世 | 牺牲 | 遇难 | 没了命 | 丧命 | 不在了 | 身亡 | 往生 | 离世
  fault: fault | blame | guilt | guilty | responsible | 的错 | 责任 | 自责 | 内疚 | 愧疚 | 责怪 | 怪
  hurry: hurry | rush | race | dash | hasten | 急着 | 赶着 | 着急 | 急 | 赶时间 | 匆忙 | 赶忙 | 心急
  look: look at | look | examine | inspect | study | check | check out | take a look | have a look | look over | peer | glance | observe | investigate | gaze | stare | peek | squint | scan | survey | eye up | 看看 | 查看 | 检查 | 观察 | 打量 | 瞧瞧 | 瞧 | 看一下 | 看一眼 | 看一看 | 研究 | 端详 | 看下 | 瞅瞅 | 看着 | 望着 | 瞄 | 审视 | 凑近看 | 盯着看 | 注视 | 瞅一眼 | 瞧一眼 | 瞄一眼 | 看两眼 | 察看
  read: read | leaf through | flip through | browse | skim | page through | 读 | 翻看 | 翻翻 | 翻开 | 翻阅 | 阅读 | 翻 | 查阅 | 浏览 | 念
  grab: grab | pick up | carry | bring | fetch | lift | snatch | seize | collect | haul | 拿 | 拿起 | 拿上 | 拎 | 拎上 | 拎起 | 提起 | 提上 | 带上 | 捡起 | 拿走 | 带走 | 提着 | 带着 | 拎着 | 拿着 | 抓起 | 抄起 | 拿过来 | 扛 | 背上
  give: give | hand over | hand her | hand him | hand it | hand the | hand back | offer | hold out | pass him | pass her | 递给 | 交给 | 还给 | 送给 | 递 | 归还 | 送
  show: show | 展示 | 出示
  open: open | pry | prise | pop open | unscrew | lever open | 打开 | 撬开 | 撬 | 掀开 | 推开 | 抠开 | 拧开 | 揭开 | 弄开
  shout: shout | yell | call out | holler | scream | cry out | 喊 | 大喊 | 呼喊 | 大叫 | 吼 | 喊话
  anyone: anyone | anybody | someone | somebody | 有人 | 有没有人
  others: anyone else | anybody else | someone else | somebody else | nobody else | no one else | other people | 别人 | 其他人 | 别的人
  help: help | lend a hand | give you a hand | assist | 帮 | 帮忙 | 帮帮 | 搭把手 | 替 | 邦忙 | 帮盲 | 邦 | 帮上忙 | 帮得上忙 | 帮个忙 | pitch in
  afraid: afraid | scared | frightened | fear | terrified | nervous | scare | frighten | spooked | frightening | dread | 害怕 | 怕 | 恐惧 | 紧张 | 恐慌 | 发怵 | 胆小 | 畏惧 | petrified | panicking | 害帕 | 心慌
  danger: dangerous | danger | risky | unsafe | 危险
  safe: safe | safer | safely | 安全 | 稳妥 | 平安 | 保险
  risk: risk | chance it | take my chances | take the chance | gamble | 冒险 | 赌一把 | 豁出去 | 拼了 | 拼一把 | 冒这个险 | 搏一把 | 铤而走险
  anyway: anyway | regardless | anyhow | all the same | nevertheless | no matter what | whatever happens | 照样 | 无论如何 | 不管怎样 | 不管了
  lonely: lonely | lonesome | loneliness | isolated | solitude | 孤单 | 孤独 | 寂寞 | 冷清 | 孤零零 | 孤寂 | 孤伶伶 | 寂莫 | 孤丹
  alone: alone | by yourself | on your own | 一个人 | 独自 | 自个儿 | 一個人
  cold: cold | freeze | chilly | shiver | chill | 冷 | 冻 | 发抖 | 哆嗦 | 寒冷 | frosty | nippy | frigid | 冻僵
  warm: warm | warm up | thaw | heat | 暖和 | 取暖 | 烤火 | 暖 | 烤 | 暖暖 | 烤烤
  sleep: sleep | nap | doze | doze off | asleep | snooze | shut eye | nod off | get some kip | forty winks | 睡 | 睡觉 | 打盹 | 打个盹 | 眯 | 小睡 | 睡一觉 | 睡着 | 瞌睡 | 合眼 | 补觉 | kip | catnap | 迷瞪 | 睡叫
  rest: rest | lie down | take a break | 休息 | 歇 | 躺 | 躺下 | 歇歇 | 歇会儿 | 歇息
  sit: sit | sit down | take a seat | settle down | 坐 | 坐下 | 坐着 | 坐到 | 坐在 | 落座
  quiet: quiet | quietly | silent | silence | silently | 安静 | 沉默 | 静静 | 默不作声
  thanks: thanks | thank you | thx | cheers | grateful | appreciate | thank u | ta | thankful | 谢谢 | 多谢 | 感谢 | 谢 | 道谢 | 谢过 | 感激 | 谢啦 | 谢了 | tysm | thanx | thnx | 谢谢啦 | 谢谢您 | 蟹蟹 | 写写你 | 多些你
  sorry: sorry | apologise | apologize | apologies | forgive me | 对不起 | 抱歉 | 不好意思 | 道歉 | 对不住 | sry | soz | 对不气 | 报歉 | 拍谢
  hello: hello | hi | hey | hiya | howdy | good evening | good morning | greetings | greet | hullo | heya | yo | good day | 你好 | 您好 | 嗨 | 哈喽 | 晚上好 | 打招呼 | 打个招呼 | 早上好 | 哈啰 | 哈罗 | 问好 | helo | hallo | ahoy | 泥嚎 | 你号 | 早安
  goodbye: goodbye | bye | farewell | good bye | so long | goodnight and goodbye | see ya | 再见 | 拜拜 | 告辞 | 告别 | 道别 | 后会有期 | 再会 | 别过 | byebye | adios | cheerio | 在见 | 掰掰 | 回见
  aye: yes | yeah | yep | yup | aye | 是的 | 对的 | 没错 | 是啊 | 对啊 | 嗯 | 嗯嗯
  okay: ok | okay | alright | all right | fine | 好的 | 好啊 | 行啊 | 没问题 | 好嘞
  pretty: pretty | beautiful | lovely | cute | gorgeous | stunning | attractive | charming | 好看 | 漂亮 | 可爱 | 美 | 美丽 | 迷人 | 俊 | adorable | handsome | 水灵 | 标致 | 飘亮
  stupid: stupid | idiot | dumb | moron | fool | useless | pathetic | ugly | bitch | loser | jerk | dumbass | ridiculous woman | tedious | imbecile | worthless | cow | hag | freak | 蠢 | 笨 | 白痴 | 傻 | 笨蛋 | 蠢货 | 废物 | 傻逼 | 神经病 | 有病 | 丑 | 傻瓜 | 傻子 | 贱 | 混蛋 | 蠢猪 | 智障 | 弱智 | 脑残 | dimwit | halfwit | twit | cretin | prick | bastard | 傻叉 | 煞笔 | 沙比 | 傻比 | 白目 | 窝囊废 | 缺心眼
  strike: hit | punch | slap | kick | smash | attack | stab | strangle | kill | destroy | shove | break | wreck | beat | 揍 | 砸 | 踹 | 踢 | 杀 | 打死 | 掐 | 摔 | 耳光 | 弄死 | 砸烂 | 打碎 | 扇
  hug: hug | embrace | cuddle | arms around | arm around | 抱 | 拥抱 | 抱住 | 搂 | 搂住 | 抱抱 | 揽 | 抱紧 | snuggle | 抱一下
  song: song | tune | melody | music | 歌 | 曲子 | 调子 | 音乐 | 小曲 | 旋律 | 调调 | 歌曲 | 曲 | ballad | lullaby | ditty | 山歌 | 民谣
  sea: sea | ocean | coast | beach | seaside | seashore | waves | 海 | 大海 | 海边 | 海洋
  city: city | town | beijing | shanghai | 城里 | 城市 | 省城 | 北京 | 上海 | 县城 | 进城 | 都市 | 市里 | 台北
  weather: weather | snow | blizzard | storm | snowstorm | snowfall | snowy | gale | 天气 | 雪 | 暴风雪 | 风雪 | 下雪 | 大雪 | 雪天 | 风暴 | 大风 | 暴雪 | 白毛风 | 天汽
  job: job | work | duties | duty | shift | career | occupation | post | profession | 工作 | 上班 | 值班 | 活儿 | 职责 | 负责 | 职业 | 岗位 | 差事 | 当班 | 这份活 | 工做 | 营生
  pay: salary | wage | earn | paid | income | wages | paycheck | 工资 | 挣 | 赚 | 薪水 | 收入 | 待遇 | 工钱 | 薪资 | 月薪 | 薪酬 | 工姿
  name: name | 名字 | 大名 | 姓名 | 称呼 | 明字 | 名子
  childhood: childhood | child | kid | grow up | little girl | young | was little | were little | was small | were small | as a girl | younger | 小时候 | 童年 | 长大 | 从小 | 儿时 | 孩子 | 小孩 | 打小 | 自小 | 幼年
  school: school | college | university | education | 上学 | 念书 | 读书 | 学校 | 大学 | 上过学 | 念过书 | 读过书 | 年级 | 学历 | 高中 | 初中 | 小学 | 师范
  partner: boyfriend | girlfriend | husband | sweetheart | married | lover | fiance | fella | beau | suitor | wife | 对象 | 男朋友 | 结婚 | 心上人 | 男友 | 恋爱 | 成家 | 意中人 | 嫁人 | 老公 | 丈夫 | 相好 | 中意 | 相亲 | hubby | 男票 | 另一半 | 男盆友
  fond: 喜欢 | 爱
  hold_on: hold on | hang on | hold out | endure | hang in | persevere | 坚持 | 撑着 | 撑住 | 挺住 | 顶住 | 撑下去 | 坚持下去 | 扛住 | 硬撑 | 熬 | 撑 | 挺着 | 扛着
  give_up: give up | quit | abandon | 放弃 | 认输
  outside: outside | outdoors | 外面 | 外头 | 门外 | 屋外 | 出去 | 出门
  window: window | 窗 | 窗户 | 窗前 | 窗边 | 窗外 | 窗口
  matter: matter so much | big deal | important | crucial | necessary | 要紧 | 重要
  rules: rule | regulation | rulebook | rule book | 规定 | 规章 | 规矩 | 条例 | 制度 | 规订 | 归定 | 规距 | 规则
  trick: trick | knack | tip | advice | technique | pointers | suggestion | 窍门 | 诀窍 | 技巧 | 建议 | 门道 | 要领 | 经验 | 忠告 | 讲究 | 秘诀
  liquor: liquor | alcohol | booze | flask | whisky | whiskey | vodka | wine | baijiu | 酒 | 白酒 | 酒壶 | brandy | beer | moonshine | 烧刀子 | 二锅头 | 高粱酒
  secretly: secretly | sneak | slip | 悄悄 | 偷偷
  express: 表示 | 表达 | 表情
  strange: strange | weird | odd | 奇怪 | 难怪
  cheer_on: 加油
  dispatch: dispatch | dispatcher | mrs ma | 调度 | 调度员 | 马大姐
  village: village | villagers | neighbours | neighbors | houses | households | hamlet | 村子 | 村 | 村庄 | 村民 | 邻居 | 住户 | 村落 | 山村 | 屯子 | 寨子
  new_year: new year | spring festival | 过年 | 春节 | 新年 | 除夕 | 大年夜 | 年三十
  write: write | scribble | jot | note down | write down | 写 | 记下 | 写下
  put: put | place | lay | set | tuck | drop | toss | throw | 放 | 放在 | 搁 | 塞 | 放到 | 放进 | 塞进 | 扔 | 丢进
  nice: nice | good | great | wonderful | 不错 | 棒
  smile: smile | grin | 微笑
  tired: tired | exhausted | weary | worn out | 累 | 疲惫 | 疲倦 | 憔悴 | 乏 | knackered | shattered | drained | 疲劳
  sad: sad | upset | unhappy | 难过 | 伤心 | 难受 | heartbroken | miserable | 难过极了 | 心酸
  worry: worry | anxious | 担心 | 担忧 | fret | 惦记 | 操心
  usually: usually | normally | often | always | 平时 | 平常 | 经常 | 常常 | 总是 | 一般
  near: near | nearby | around here | close by | 附近 | 周边
  many: many | lots of | a lot of | 很多 | 不少
  stuck: stuck | stranded | trapped | snowed in | marooned | held up | 困在 | 被困 | 困住 | 撂在 | 滞留 | 耽搁在
  broken: broken | out of order | not working | 坏 | 故障 | 断
  go_out: went dark | gone dark | blown out | died out | fail | 灭 | 熄灭 | 熄 | 不亮
  together: together | 一起 | 一块儿 | 一同
  own: own | yourself | himself | herself | 自己 | 亲自 | 亲口
  feel: 觉得 | 感觉 | 认为
  careful: careful | carefully | cautiously | gingerly | 小心 | 小心翼翼 | 当心 | 仔细
  far: far | distance | 远 | 距离
  how_long: how long | 多久 | 多长时间 | 多少年 | 几年
  passenger: passenger | traveller | traveler | visitor | guest | 旅客 | 乘客 | 客人
  bench: bench | 长椅 | 椅子 | 长凳 | 凳子 | 板凳
  shoulder: shoulder | 肩膀 | 肩
  understand: understand | 明白 | 理解 | 懂
  bored: bored | boring | dull | 无聊 | 闷 | 没意思
  do_it: do it | do this
  will_be_ok: be ok | be okay | be all right | be alright | be fine | work out | 好起来 | 会没事
  off_duty: off duty | day off | days off | free time | spare time | time off | after work | not working | 下班 | 下了班 | 不上班 | 放假 | 休假 | 空闲 | 闲下来 | 没事的时候 | 闲着
  crew: crew | repairman | maintenance | engineers | workers | staff | colleague | coworker | 维修 | 工人 | 抢修 | 同事 | 人手
  hand: hand | palm | fingers | 手 | 双手
  brave: brave | courageous | tough | strong | 勇敢 | 坚强 | 不简单 | 了不起 | 能干
  birthday: birthday | bday | date of birth | 生日 | 生辰 | 几月生 | 几月份生
  stars: stars | stargazing | starry | 星星 | 星空 | 繁星
  planks: planks | sleepers | boards | timbers | 枕木 | 桥面 | 桥板
  ice: ice | icy | slippery | 结冰 | 冰 | 滑
  swap: swap | trade places | switch places | 换换 | 对调 | 交换
  recognise: recognise | recognize | familiar | 认得 | 认识 | 眼熟
  close_eyes: close my eyes | shut my eyes | 闭上眼 | 闭眼 | 闭目
  look_around: look around | look round | look about | take in the room | 四处看看 | 环顾 | 东张西望 | 四下打量 | 到处看看
  all_fours: hands and knees | all fours | get down on my hands and knees | get down on hands and knees | get down on all fours | drop to all fours | on my belly | 趴下 | 趴下来 | 趴着 | 手脚并用 | 匍匐
  stepwise: step by step | one step at a time | one plank at a time | one sleeper at a time | plank by plank | sleeper by sleeper | inch by inch | bit by bit | 一步一步 | 一步步 | 一点一点 | 一点点
  on_business: 出差 | 初差 | 出拆 | 出柴 | 出查 | 公差
  meeting: 开会 | 开个会 | 开回 | 开个回
  what_like: 什么样的人 | 什么养的人 | 啥样的人 | 怎样的人 | 什么样的一个人
  hand_back: 还你 | 还您 | 还她
  borrow: borrow | lend me | loan me | spare me | 借 | 借我 | 借给我 | 借用 | 借我用用 | 借用一下
  wear: put on | wear | pull on | throw on | slip on | 穿上 | 披上 | 批上 | 套在身上
assent:
  - yes | ok | sure | I'm sure | I'm certain | I do it anyway | do it | let's do it | I go on | I risk it | I accept the risk | I know the risk | I know | I understand | I insist | I don't care | I have to | I've made up my mind | I've decided | so be it | here goes | here goes nothing | absolutely | it's worth it | worth the risk | I have no choice | I'm not afraid | I take a deep breath and go on | I grit my teeth and go | I'm doing it | I step forward | I'm not turning back | screw it | confirm | bring it on | I grit my teeth and keep going | there's no time | I still want to | I'll be careful | I can do this | I can make it | I ignore the warning | whatever | I keep going carefully
  - 是的 | 对 | 好 | 好的 | 行 | 继续 | 继续走 | 我确定 | 确认 | 我知道 | 我明白 | 我决定了 | 我想好了 | 我心意已决 | 豁出去了 | 不管了 | 管不了那么多了 | 顾不上那么多了 | 我不怕 | 我不在乎 | 我愿意 | 我认了 | 我坚持 | 硬着头皮上 | 咬牙继续 | 就这么办 | 来吧 | 我不后悔 | 值得 | 再危险也要去 | 死就死吧 | 怕什么 | 我意已决 | 来不及了 | 没时间了 | 我就要这样 | 我会小心的 | 没事 | 我能行 | 无所谓 | 管他呢 | 顾不了了
dissent:
  - no | nope | wait | hmm maybe | let me think | you're right | good point | go back | go down | climb down | tunnel | long way | give up | another way | stop | hesitate | step back | back away | too much | scary | hold on a second | look
  - 好吧 | 慢 | 算了 | 想想 | 再说 | 说得对 | 有道理 | 退 | 停 | 换 | 慢着 | 吓人 | 可怕
again:
  - again | try again | one more time | once more | another try | I try once more | another go | keep trying | go on | tell me more | and then? | what happened next? | what else? | another one | more | say more | really? | why is that? | what do you mean?
  - 再来 | 再试一次 | 再试试 | 再来一次 | 再来一个 | 重试 | 继续 | 接着说 | 然后呢？ | 后来呢？ | 还有呢？ | 多说点 | 再讲讲 | 继续讲 | 为什么？ | 什么意思？
idle_phrases:
  - I wait | wait a while | I wait and see | I say nothing | I don't say anything | I stay silent | I keep quiet | silence | I do nothing | I sit quietly | I sit in silence | I listen to the wind | I listen | I stand still | I just stand there | let time pass | I pause | I think for a moment | I sigh | hmm | I stare into space | I catch my breath | I shrug
  - 等 | 我等着 | 我等一会儿 | 再等等 | 沉默 | 我不说话 | 我什么也不说 | 我什么都不做 | 保持沉默 | 我静静地坐着 | 发呆 | 我发会儿呆 | 听风声 | 一言不发 | 不吭声 | 站着不动 | 叹气 | 叹了口气 | 我想想 | 无言 | 喘口气
  - wait | I stare at the floor | I look at my shoes | I hold my tongue | I don't answer | I let the silence stretch | I twiddle my thumbs | I bite my lip | I look away | I keep my mouth shut | um | uh | I zone out | I drum my fingers | I stare at the fire and say nothing | I watch the snow in silence
  - 低头不语 | 盯着地面 | 我不吱声 | 不作声 | 闷声不吭 | 没搭腔 | 默默无语 | 欲言又止 | 移开视线 | 愣在原地 | 放空 | 呃 | 半天没说话 | 抿着嘴 | 盯着炉火不说话 | 望着窗外发呆
people: Chuan | Uncle Zhou | 阿川 | 师傅
foreign_words:
  - internet | wifi | laptop | iphone | smartphone | app | email | website | google | youtube | netflix | tiktok | instagram | twitter | facebook | bitcoin | crypto | cryptocurrency | stocks | python | javascript | java | code | install | download | software | password | pizza | burger | sushi | recipe | football | basketball | soccer | world cup | nba | movie | star wars | pokemon | minecraft | video game | president | election | capital | quantum | physics | equation | homework | essay | airplane | flight | helicopter | spaceship | rocket | uber | laser | lightsaber | sword | fireball | spell | summon | teleport | wizard | zombie | dinosaur | unicorn | inventory | mortgage | tax | paris | tokyo | france | mars | cover letter | resume | dlc | sequel | spreadsheet | playstation | xbox | spotify | amazon | lottery | typhoon | chocolate | calories | translate
  - 手机 | 电脑 | 网络 | 上网 | 微信 | 抖音 | 淘宝 | 微博 | 外卖 | 快递 | 比特币 | 股票 | 股市 | 基金 | 房价 | 房贷 | 代码 | 编程 | 软件 | 下载 | 安装 | 密码 | 披萨 | 汉堡 | 奶茶 | 火锅 | 菜谱 | 足球 | 篮球 | 世界杯 | 电影 | 电视剧 | 原神 | 王者荣耀 | 总统 | 首都 | 量子 | 物理 | 数学 | 方程 | 作业 | 论文 | 周报 | 飞机 | 机票 | 飞船 | 火箭 | 激光 | 魔法 | 召唤 | 火球 | 僵尸 | 恐龙 | 奥特曼 | 巴黎 | 东京 | 法国 | 美国 | 火星 | 减肥 | 台风 | 巧克力 | 简历 | 彩票 | 翻译 | 攻略 | 氪金 | 充值 | 显卡 | 高铁 | 地铁 | 考研
off_topic:
  - what is the capital of | who is the president | write me a poem | write some code | what is two plus two | who won the game | what's the wifi password | I check my email | I charge my phone | I order a pizza | I call a taxi | I cast a spell | I fly away | save the game | open the settings | the stock market | how do I cook | recommend a movie | translate this | I promise to write | I'll be back after dawn | I'll be back by noon | I don't want tea | what's your favourite colour?
  - 首都是哪里 | 帮我写代码 | 帮我写首诗 | 一加一等于几 | 密码是多少 | 我点个外卖 | 我玩手机 | 手机充电 | 我打个车 | 我飞过去 | 存档 | 打开设置 | 股票涨了吗 | 这道菜怎么做 | 推荐一部电影 | 帮我翻译 | 我保证给你写信 | 我天亮后回来 | 我不喝茶 | 你喜欢什么颜色？
  - how many endings are there | is there a sequel | how do I change the volume | where's the walkthrough | I promise to visit | I promise to send a letter | he promised to be back
  - 这游戏多少钱 | 有几个结局 | 有没有攻略 | 怎么调音量 | 我保证再来看你 | 他答应回来
