# Asking Nana about the lamp, the line and the mountain.
kind: plot
id: before_dawn
phrasings:
  ask_lamp:
    keywords: derail | 脱轨
    instead: zhou_on_the_lamp
    phrases:
      - what's the lamp for? | what lamp? | tell me about the lamp | why is the lamp out? | what happens if the lamp isn't lit? | why does the train need the lamp? | what if nobody lights it? | will the train crash? | can't the driver brake without it? | what's wrong with the light? | why does someone have to go up? | what's going on? | what are you looking at? | how do I light the lamp? | is the lamp really that important? | why does it matter? | what if the lamp stays dark? | what happened to the lamp? | what does the lamp do? | who needs the lamp? | why can't the train manage without it? | what light are you talking about? | is the train in danger? | why is the oil needed?
      - 那灯是干什么用的？ | 什么灯？ | 说说那盏灯 | 灯怎么灭了？ | 灯不亮会怎么样？ | 没有灯火车会出事吗？ | 为什么非得点灯？ | 没人去点会怎样？ | 司机看不见灯会怎样？ | 出什么事了？ | 你在看什么？ | 火车会翻吗？ | 灯有那么重要吗？ | 那灯是怎么回事？ | 灯是给谁看的？ | 火车没灯就不能刹车吗？ | 为什么要送油上去？ | 火车有危险吗？
      - explain the lamp | so a train depends on one little flame? | what's so special about it? | what's the worst that can happen? | will it derail? | why isn't it electric? | what's the emergency? | what if no one goes? | what's at stake? | can't the driver just slow down?
      - 那灯有啥用？ | 不点不行吗？ | 火车会脱轨吗？ | 咋不换成电的？ | 最坏会怎样？ | 要是没人去呢？ | 司机不会自己减速吗？ | 灭了有啥后果？ | 到底啥情况？
  ask_way:
    unless: before dawn | 天亮前
    keywords: map | 地图
    phrases:
      - how do I get up there? | which way is the pass? | how far is it? | how far is the lamp? | how long does it take to get up there? | what's the best route? | where is the lamp? | give me directions | is the climb dangerous? | how do I get to the lamp? | which way should I go? | is there a shortcut? | could I be back before dawn? | how long is the walk to the top? | is it a hard climb? | which direction do I go? | I don't know the way | how do I find it? | where do I go? | how do I reach the signal? | is there a path? | what are the ways up? | how would I find my way in the dark? | is it steep?
      - 怎么上山？ | 山口怎么走？ | 有多远？ | 上去要多久？ | 走哪条路？ | 灯在哪儿？ | 路好走吗？ | 上山危险吗？ | 有近路吗？ | 给我指指路 | 来回要多长时间？ | 天亮前能回来吗？ | 到山口要走多久？ | 我不认识路 | 该往哪边走？ | 路上要注意什么？ | 怎么过去？ | 有几条路可以上去？ | 上山的路陡不陡？ | 去灯那儿怎么走？ | 黑灯瞎火的怎么找路？
      - how many miles is it? | left or right at the fork? | do I just follow the rails? | got a map? | is the way marked? | talk me through the route | how many kilometres? | can it be done on foot? | is it far?
      - 几里地？ | 岔路口往左还是往右？ | 顺着铁轨走就行吗？ | 有地图吗？ | 会不会迷路？ | 咋走啊？ | 远不远？ | 有几公里？ | 脚程要多久？
      - which way is the pass? | how do I get to the pass? | how long is it there and back? | 去山口怎么走？ | 去山口杂么走？ | 来回要多久？
  ask_trestle:
    keywords: trestle
    instead: study_the_trestle
    phrases:
      - is the trestle safe? | tell me about the trestle | why not the trestle? | is the trestle dangerous? | why shouldn't I take the trestle? | what if I took the trestle? | how high is the trestle? | did something happen at the trestle?
      - 栈桥危险吗？ | 为什么不能走栈桥？ | 说说那座桥 | 栈桥能走吗？ | 要是走栈桥呢？ | 桥有什么问题？ | 栈桥出过事吗？
      - will the bridge hold my weight? | does the bridge have a handrail? | what have you got against the bridge? | is the bridge rotten? | has anyone fallen off the bridge? | how much quicker is the bridge? | why does the bridge scare you? | what's the catch with the shortcut?
      - 那桥结实吗？ | 桥上有栏杆吗？ | 桥有多高？ | 那桥咋了？ | 有人从桥上掉下去过吗？ | 走桥能快多少？ | 你为啥忌讳那桥？ | 那桥滑不滑？
  ask_tunnel:
    keywords: tunnel
    phrases:
      - tell me about the tunnel | what's in the tunnel? | how long is the tunnel? | do trains use the tunnel? | is the tunnel dark? | should I take the tunnel? | 隧道里有什么？ | 隧道好走吗？ | 隧道有多长？ | 说说隧道 | 隧道里过火车吗？ | 走隧道要多久？
      - could the tunnel cave in? | is the tunnel still open? | how much slower is the tunnel? | does anyone live in the tunnel? | do I need a torch for the tunnel? | where does the tunnel come out? | is the tunnel abandoned? | what about the long way?
      - 隧道会塌吗？ | 洞里黑不黑？ | 隧道还通吗？ | 隧道通到哪儿？ | 洞里有人吗？ | 隧道废弃了吗？ | 走隧道慢多少？ | 那个洞能走吗？
  ask_train:
    keywords: train | aboard | on board | 车上
    phrases:
      - how many people are on the train? | tell me about the dawn train | who's on the train? | where is the train coming from? | is it a passenger train? | where does the train go? | how many passengers does it carry? | is the train full? | what train is coming? | who takes a train at dawn?
      - 车上有多少人？ | 说说早班车 | 火车从哪儿来？ | 车上坐的是谁？ | 那趟车开往哪里？ | 车上有多少乘客？ | 那是趟什么车？ | 车上人多吗？
      - how many lives are we talking about? | are there children on board? | is it freight or people? | how many carriages? | who rides it? | is it a steam engine? | how fast does it go? | do the people on board know?
      - 车上有小孩吗？ | 拉货的还是拉人的？ | 有几节车厢？ | 多少条人命？ | 车上都是些啥人？ | 是绿皮车吗？ | 那车开得快吗？ | 车上的人知道吗？
  ask_telephone:
    keywords: phone | wire | 线路 | radio | telegram | static | 电报 | 电台
    phrases:
      - what's wrong with the phone? | does the phone work? | why can't you go yourself? | why do you have to stay by the phone? | can't you call and stop the train? | is the line dead? | any luck with the phone? | can't we warn the train? | why don't you go up? | have you got through? | is it even connected? | is anyone answering? | why is the line down?
      - 电话坏了吗？ | 电话打得通吗？ | 你为什么不自己去？ | 为什么要守着电话？ | 不能打电话让火车停下吗？ | 线断了？ | 电话通了吗？ | 不能通知火车吗？ | 你怎么走不开？ | 线路怎么了？ | 有人接吗？
      - does that old thing even work? | why do you keep cranking it? | getting anything but static? | is there a radio? | can't you send a telegram? | still no answer? | what's stopping you from going? | how does this phone work? | can I make a call?
      - 那玩意儿还能用吗？ | 你老摇它干啥？ | 还是没人接？ | 没有电台吗？ | 不能发电报吗？ | 电话还好使不？ | 你咋不去？ | 这电话怎么用？ | 能借电话打一下吗？
  ask_dispatch:
    keywords: dispatch | Baihualing | other end | 白桦岭 | 那头
    phrases:
      - who are you calling? | who's on the phone? | who is Mrs Ma? | who are you trying to reach? | who were you talking to? | tell me about the dispatcher | who is on the other side? | who is supposed to answer? | who picks up?
      - 你在给谁打电话？ | 马大姐是谁？ | 电话里是谁？ | 你在跟谁说话？ | 对面是谁？ | 调度是什么人？ | 谁会接电话？ | 你要打给谁？
      - who's your boss? | who do you report to? | who's that woman on the line? | what's the next station up the line? | who runs the trains? | have you ever met her? | who do you keep ringing? | who were you shouting at?
      - 你领导是谁？ | 你归谁管？ | 电话里那个女的是谁？ | 你刚才喂喂喂的找谁？ | 跟谁唠呢？ | 你的上级是谁？ | 你見過她本人嗎？ | 谁管发车？
  ask_help:
    keywords: anyone else | repair crew | rescue | police | crew | 抢修 | 救援 | 同事 | 报警
    phrases:
      - can't someone else go? | is there nobody else? | can we call for help? | can anyone help us? | where are the other staff? | why can't Zhou go? | can't the railway send someone? | who else is there? | is there no one to help? | isn't there a crew? | why you and not someone else? | does it have to be me? | can't the village send someone?
      - 别人不能去吗？ | 没有其他人了吗？ | 能找人帮忙吗？ | 不能派人来修吗？ | 老周不能去吗？ | 站上没别的人？ | 能叫救援吗？ | 还有谁能去？ | 就没有能帮忙的人吗？ | 没人能帮你吗？ | 非得我去吗？ | 不能让村里人去吗？
      - isn't this somebody's job? | who's meant to fill it? | is there no backup? | where is everybody? | shouldn't we get a professional? | is anyone coming? | what about emergency services? | is it just the two of us?
      - 这事该谁管？ | 铁路上不管吗？ | 人都哪儿去了？ | 就咱俩？ | 没有替班的吗？ | 会有人来救吗？ | 不能叫消防队吗？ | 本来该谁去添油？
  ask_zhou:
    keywords: Zhou
    instead: zhou_himself
    phrases:
      - who is Zhou? | what's Zhou like? | where is Zhou? | who's the old man in the tunnel? | do you trust Zhou? | how do you know Zhou? | who walks the track? | what's the story with Zhou?
      - 老周是谁？ | 周叔是个什么样的人？ | 老周在哪儿？ | 隧道里的老头是谁？ | 你跟老周熟吗？ | 巡道的是谁？
      - who's the old guy you mentioned? | tell me about the trackman | is the old fellow friendly? | what's his deal? | does he live in the tunnel? | is Zhou your real uncle? | who's the bloke who patrols the line? | does Zhou drink?
      - 那个看铁道的是啥人？ | 那老爷子好说话吗？ | 他住在洞里？ | 老周是你亲叔吗？ | 那位阿伯是谁？ | 老周脾气咋样？ | 老周多大岁数了？ | 巡线的师傅是谁？
  ask_weather:
    keywords: weather | wind | winter | temperature | 风 | 冬天 | 气温 | forecast | whiteout | 零下 | 放晴
    phrases:
      - when will the snow stop? | terrible weather | is it always this cold here? | what a storm | it's snowing hard | will the storm get worse? | how cold does it get? | how long will this storm last? | is the weather always this bad?
      - 雪什么时候停？ | 雪真大 | 这鬼天气 | 这儿冬天都这么冷吗？ | 外面风好大 | 外面多少度？ | 天气会好转吗？ | 这雪要下多久？ | 这里常下这么大的雪吗？
      - is it going to ease off? | it's really coming down | listen to that wind | what's the forecast? | any chance it clears up? | how deep do the drifts get? | it's a whiteout | nasty out there | quite a storm | how far below zero is it?
      - 这雪没完没了 | 零下几度啊？ | 风刮得真邪乎 | 啥时候能放晴？ | 天气预报咋说？ | 雪有多深？ | 外头下冒烟了 | 雪下得有够大 | 这天儿可真够呛
      - does it ever let up? | will it ever ease off out there? | is it always this bad out? | 外面什么时候能消停？
  ask_halt:
    keywords: halt | this place
    phrases:
      - where am I? | where are we? | what station is this? | tell me about this place | what's this place called? | what does Wangxuetai mean? | how old is the station? | why is it called Wangxuetai? | where have I ended up? | where is this? | what kind of place is this? | does this station have a name? | what's the name of this station?
      - 这是哪儿？ | 我在哪里？ | 这是什么站？ | 这个站叫什么？ | 为什么叫望雪台？ | 介绍一下这个车站 | 这站有多少年了？ | 这是什么地方？ | 我这是到哪儿了？ | 这个站叫什么名字？
      - is this even on the map? | who built this station? | what stop is this? | why put a station here? | how high up are we? | what province is this? | funny name for a station | does anybody ever get off here?
      - 这是啥地儿？ | 这旮旯叫啥？ | 这站谁修的？ | 这儿海拔多高？ | 怎么在这儿设个站？ | 这里是哪一站？ | 这儿归哪个省？ | 这站名挺有意思
  ask_hut:
    keywords: hut | logbook | shelter up there | 避风
    phrases:
      - is there a hut up there? | is there anywhere to shelter up there? | what's in the hut? | what's at the top? | is there a phone up there? | somewhere to get out of the wind? | anywhere to get warm at the top?
      - 山上有小屋吗？ | 上面有地方躲雪吗？ | 小屋里有什么？ | 山口有什么？ | 上面有电话吗？ | 山上有歇脚的地方吗？ | 山上有能躲风的屋子吗？
      - any building by the lamp? | is there a roof up there? | where could I take cover? | is the hut locked? | who looks after the hut? | does the hut have a stove? | can I rest anywhere at the top? | what's kept in the shed?
      - 灯旁边有房子吗？ | 上头有地儿猫着吗？ | 小屋锁着吗？ | 小屋归谁管？ | 小屋里能生火吗？ | 撑不住了去哪儿躲？ | 上面有工寮吗？ | 到了上面能歇哪儿？
  ask_rules:
    keywords: rules | pension | allowed | forbidden | 抚恤金 | 四十一条 | 守则 | 手册 | procedure | protocol | 违章 | 处分
    phrases:
      - what do the rules say? | what is Rule 41? | how many rules are there? | is that against the rules? | do you always follow the rules? | 规章上怎么说？ | 第四十一条是什么？ | 有多少条规定？ | 这违反规定吗？ | 你们规矩真多
      - what's the official procedure? | will you get in trouble? | what does the manual say? | could you get fired for this? | is that even legal? | what's the silliest rule? | is there a protocol for this? | so much red tape
      - 按章程该咋办？ | 你会挨处分吗？ | 违章会怎样？ | 擅自离岗会被开除吗？ | 哪来这么多条条框框？ | 哪条规定最离谱？ | 这样合规吗？ | 你都背得下来？
      - is it against the rules to leave the phone? | 离开电话算违反规定吗？ | 这算违规吗？
  ask_passengers:
    keywords: stranded | travellers | travelers | passengers | visitors | 旅客 | 乘客 | 滞留
    phrases:
      - do people often get stuck here? | do you get many visitors? | am I the only passenger? | who else has been stranded here? | does this happen to passengers a lot? | what sort of people come through? | are there many people like me? | am I the first to be stuck here?
      - 经常有人被困在这里吗？ | 平时旅客多吗？ | 以前有人像我这样吗？ | 都有什么人来过？ | 就我一个乘客？ | 常有人在这儿过夜吗？ | 像我这样的人多吗？ | 我是第一个困在这儿的吗？
      - who was your strangest guest? | who sat here before me? | do they ever come back to visit? | do you take in many strays? | who was the last one through? | met anyone interesting here? | anyone famous stop here? | does it get busy?
      - 你见过最怪的客人是谁？ | 上一个来的是谁？ | 他们后来还来看你吗？ | 你常收留人吗？ | 来过名人吗？ | 碰到过有意思的人吗？ | 平常有人来吗？ | 一冬天能困住几个？
  ask_village:
    keywords: village | 人家 | hotel | locals | 屯子 | 旅馆 | 招待所
    phrases:
      - is there a village nearby? | does anyone live around here? | where's the nearest town? | is there an inn nearby? | do you have neighbours? | 附近有村子吗？ | 周围有人家吗？ | 最近的村子多远？ | 附近有旅馆吗？ | 山里还住着人吗？
      - any shops around? | is there a hotel? | where do you buy groceries? | how far to civilisation? | what are the locals like? | any farms near here? | where's the nearest house? | is there a pub?
      - 附近有屯子吗？ | 有小卖部吗？ | 你上哪儿买东西？ | 有招待所吗？ | 附近有民宿吗？ | 老乡们住哪儿？ | 镇上离这儿多远？ | 这一带有人烟吗？
      - is there a town nearby? | is there anywhere near I could walk to? | where's the nearest town? | 附近有镇子吗？ | 最近的镇子多远？
  ask_wolves:
    keywords: wolf | bear | wild animals | beasts | predator | wildlife | tiger | 狼 | 熊 | 野兽 | 老虎 | 野猪 | howl | 黑瞎子
    phrases:
      - are there wolves? | any bears up there? | are there wild animals on the mountain? | was that a wolf howling? | will anything out there eat me? | any dangerous animals? | should I worry about wolves?
      - 有狼吗？ | 山里有野兽吗？ | 会不会碰到熊？ | 那是狼叫吗？ | 山上有什么动物？
      - what's that howling? | what has teeth out there? | does the wolf bite? | what if I meet a wolf? | will I run into wolves on the way? | is something prowling outside? | are the wolves hungry?
      - 啥东西在嚎？ | 有黑瞎子吗？ | 我不会被叼走吧？ | 狼咬人吗？ | 碰上狼咋办？ | 半道会遇到狼吗？ | 该不会有野兽吧 | 山里有吃人的东西吗？
  ask_animals:
    keywords: cat | pet | dog | animals | 猫 | 宠物 | 狗 | 动物 | kitten | puppy | mice | 耗子
    phrases:
      - do you have a pet? | do you have a dog? | do you like animals? | is there a station cat? | 你养宠物吗？ | 你养狗吗？ | 你喜欢小动物吗？ | 站里有猫吗？
      - you should get a cat | any mice here? | cats or dogs? | ever had a kitten? | do you keep chickens? | what happened to the cat? | a puppy would be company | no furry friends?
      - 咋不养条狗？ | 屋里有耗子吗？ | 你喜欢猫还是狗？ | 养过猫咪吗？ | 你养鸡吗？ | 猫去哪儿了？ | 有养毛小孩吗？ | 养只猫作伴多好
  ask_ghosts:
    keywords: ghost | haunted | spirits | spooky | 闹鬼 | 有鬼 | 鬼魂 | 灵异 | supernatural | creepy | 阿飘 | 阴森
    phrases:
      - do you believe in ghosts? | are there ghosts here? | have you seen a ghost? | is this place haunted? | are you a ghost? | 你信鬼吗？ | 这里有鬼吗？ | 你见过鬼吗？ | 你是鬼吗？
      - this place gives me the creeps | seen anything supernatural? | do the dead walk here? | is the mountain cursed? | anything go bump in the night? | feels like a horror story | are you a fox spirit? | it's eerie in here
      - 这儿有不干净的东西吗？ | 这地方阴森森的 | 有阿飘吗？ | 怪瘆人的 | 你是狐仙吗？ | 撞过邪吗？ | 你是人是鬼？ | 这山邪门不？
  ask_summer:
    keywords: summer | spring | autumn | season | 夏天 | 春天 | 秋天 | 季节 | 夏季
    phrases:
      - is it nice in summer? | what's it like when the snow melts? | does it ever get warm here? | 夏天这里好看吗？ | 雪化了是什么样？ | 不下雪的时候什么样？
      - what's it like in July? | do flowers grow here? | when's the best time to visit? | is it ever green? | when does the thaw come? | what's your favourite season? | must be pretty in spring | what's under all this snow?
      - 七月份啥样？ | 山上开花吗？ | 什么时候来最好？ | 开春以后啥样？ | 夏天凉快吧？ | 你喜欢哪个季节？ | 啥时候化冻？ | 天暖和了风景好吗？
  ask_stars:
    keywords: stars | constellations | night sky | moon | milky way | 星星 | 星空 | 星座 | 银河 | 月亮 | aurora | 流星 | 极光
    phrases:
      - do you look at the stars? | what's the sky like on a clear night? | do you know the constellations? | 晴天的晚上星星多吗？ | 你喜欢看星星吗？ | 这里的星空好看吗？
      - ever seen a shooting star? | can you see the northern lights? | where's the north star? | the sky must be huge here | do you know any astronomy? | can you find the Big Dipper? | which star is your favourite? | is there a moon tonight?
      - 见过流星吗？ | 能看到极光吗？ | 北斗七星在哪儿？ | 你懂天文吗？ | 能看见银河吗？ | 今晚有月亮吗？ | 这儿夜空很美吧？ | 你认得几颗星？
  ask_new_year:
    keywords: new year | holidays | dumplings | 饺子 | 年夜饭 | firecrackers | 鞭炮 | 春联 | 年货
    phrases:
      - any plans for New Year? | do you go home for New Year? | do you work over New Year? | happy new year | 你过年回家吗？ | 春节也值班吗？ | 快过年了 | 你跟谁过年？ | 新年快乐
      - do you get the holidays off? | do you set off firecrackers? | who do you spend the holidays with? | do you make dumplings? | do you celebrate anything here? | will you put up couplets? | what about Christmas? | it's nearly New Year
      - 三十晚上咋过？ | 放鞭炮吗？ | 年货办了吗？ | 包饺子不？ | 贴春联吗？ | 你跟谁围炉？ | 给你拜个早年 | 过年放假吗？
  ask_city:
    keywords: city
    phrases:
      - have you been to the city? | would you like to live in the city? | what do you think of the city? | do you ever go into town? | 你进过城吗？ | 你想去城里吗？ | 你去过大城市吗？ | 你觉得城里怎么样？
      - ever seen a skyscraper? | you'd like the city | been anywhere bigger than this? | ever ridden the subway? | do you fancy city life? | curious about the big city? | ever been to Beijing? | city or countryside?
      - 见过高楼吗？ | 坐过地铁吗？ | 去过北京吗？ | 城里可热闹了 | 想不想去都市？ | 逛过百货大楼吗？ | 你去过市里吗？ | 城里好还是山里好？
  ask_time:
    keywords: 几点
    phrases:
      - what time is it? | what's the time? | when is the train? | when does the next train come? | what time is the train due? | how long until dawn? | how much time do we have? | how long do we have left? | is it late? | when is dawn? | I check the time | how long until the train? | when does the train get in? | when can I leave? | what's the hour? | got the time? | do you know the time?
      - 几点了？ | 现在几点？ | 火车几点到？ | 下一班车什么时候来？ | 离天亮还有多久？ | 还有多少时间？ | 几点天亮？ | 现在什么时候了？ | 还来得及吗？ | 我看看时间 | 火车还有多久到？ | 车什么时候来？ | 我什么时候能走？
      - is it midnight yet? | how many hours to go? | what's the deadline? | when's sunrise? | how long am I stuck here? | is it nearly morning? | are we running out of time? | when's my ride out of here?
      - 啥时候了？ | 还剩几个钟头？ | 过半夜了吗？ | 天快亮了吧？ | 还得等多久？ | 车啥时候到？ | 几点钟有车？ | 時間還夠嗎？
  ask_what_to_do:
    phrases:
      - what should I do? | what do we do now? | what now? | what can I do? | what are my options? | help | any ideas? | what's the plan? | I don't know what to do | what do you need? | what do you want me to do? | give me a hint | what am I supposed to do? | what happens now? | so now what? | is there any other way? | what are we going to do?
      - 我该怎么办？ | 现在怎么办？ | 接下来做什么？ | 我能做什么？ | 有什么办法？ | 你有什么主意？ | 我不知道该干什么 | 你需要我做什么？ | 那咋办？ | 给点提示 | 我该做点什么？ | 我们怎么办？ | 还有别的办法吗？
      - what next? | give me something to do | where do I start? | how do I play? | what would you do in my place? | hint | anything I can be doing? | so we just sit here? | what are my choices?
      - 咋整啊？ | 我干点啥好？ | 给我派点活儿 | 下一步呢？ | 这个怎么玩？ | 咱就干等着？ | 現在是要怎樣？ | 有啥我能干的？ | 你说咋办吧 | 有什么选项？
      - 我现在该干嘛？ | 接下来干嘛？ | I'm lost, what now?
