# Asking Nana about the lamp, the line and the mountain.
kind: plot
id: before_dawn
phrasings:
  ask_lamp:
    keywords: lamp
    instead: zhou_on_the_lamp
    phrases:
      - what's the lamp for? | what lamp? | tell me about the lamp | why is the lamp out? | what happens if the lamp isn't lit? | why does the train need the lamp? | what if nobody lights it? | will the train crash? | can't the driver brake without it? | what's wrong with the light? | why does someone have to go up? | what's going on? | what are you looking at? | how do I light the lamp? | is the lamp really that important? | why does it matter? | what if the lamp stays dark? | what happened to the lamp? | what does the lamp do? | who needs the lamp? | why can't the train manage without it? | what light are you talking about? | is the train in danger? | why is the oil needed?
      - 那灯是干什么用的？ | 什么灯？ | 说说那盏灯 | 灯怎么灭了？ | 灯不亮会怎么样？ | 没有灯火车会出事吗？ | 为什么非得点灯？ | 没人去点会怎样？ | 司机看不见灯会怎样？ | 出什么事了？ | 你在看什么？ | 火车会翻吗？ | 灯有那么重要吗？ | 那灯是怎么回事？ | 灯是给谁看的？ | 火车没灯就不能刹车吗？ | 为什么要送油上去？ | 火车有危险吗？
  ask_way:
    keywords: route | the pass | far
    phrases:
      - how do I get up there? | which way is the pass? | how far is it? | how far is the lamp? | how long does it take to get up there? | what's the best route? | where is the lamp? | give me directions | is the climb dangerous? | how do I get to the lamp? | which way should I go? | is there a shortcut? | could I be back before dawn? | how long is the walk to the top? | is it a hard climb? | which direction do I go? | I don't know the way | how do I find it? | where do I go? | how do I reach the signal? | is there a path? | what are the ways up? | how would I find my way in the dark? | is it steep?
      - 怎么上山？ | 山口怎么走？ | 有多远？ | 上去要多久？ | 走哪条路？ | 灯在哪儿？ | 路好走吗？ | 上山危险吗？ | 有近路吗？ | 给我指指路 | 来回要多长时间？ | 天亮前能回来吗？ | 到山口要走多久？ | 我不认识路 | 该往哪边走？ | 路上要注意什么？ | 怎么过去？ | 有几条路可以上去？ | 上山的路陡不陡？ | 去灯那儿怎么走？ | 黑灯瞎火的怎么找路？
  ask_trestle:
    keywords: trestle
    instead: study_the_trestle
    phrases:
      - is the trestle safe? | tell me about the trestle | why not the trestle? | is the trestle dangerous? | why shouldn't I take the trestle? | what if I took the trestle? | how high is the trestle? | did something happen at the trestle?
      - 栈桥危险吗？ | 为什么不能走栈桥？ | 说说那座桥 | 栈桥能走吗？ | 要是走栈桥呢？ | 桥有什么问题？ | 栈桥出过事吗？
  ask_tunnel:
    keywords: tunnel
    phrases: tell me about the tunnel | what's in the tunnel? | how long is the tunnel? | do trains use the tunnel? | is the tunnel dark? | should I take the tunnel? | 隧道里有什么？ | 隧道好走吗？ | 隧道有多长？ | 说说隧道 | 隧道里过火车吗？ | 走隧道要多久？
  ask_train:
    keywords: train | aboard | on board | 车上
    phrases:
      - how many people are on the train? | tell me about the dawn train | who's on the train? | where is the train coming from? | is it a passenger train? | where does the train go? | how many passengers does it carry? | is the train full? | what train is coming? | who takes a train at dawn?
      - 车上有多少人？ | 说说早班车 | 火车从哪儿来？ | 车上坐的是谁？ | 那趟车开往哪里？ | 车上有多少乘客？ | 那是趟什么车？ | 车上人多吗？
  ask_telephone:
    keywords: phone | wire | 线路
    phrases:
      - what's wrong with the phone? | does the phone work? | why can't you go yourself? | why do you have to stay by the phone? | can't you call and stop the train? | is the line dead? | any luck with the phone? | can't we warn the train? | why don't you go up? | have you got through? | is it even connected? | is anyone answering? | why is the line down?
      - 电话坏了吗？ | 电话打得通吗？ | 你为什么不自己去？ | 为什么要守着电话？ | 不能打电话让火车停下吗？ | 线断了？ | 电话通了吗？ | 不能通知火车吗？ | 你怎么走不开？ | 线路怎么了？ | 有人接吗？
  ask_dispatch:
    keywords: dispatch | Baihualing | other end | 白桦岭 | 那头
    phrases:
      - who are you calling? | who's on the phone? | who is Mrs Ma? | who are you trying to reach? | who were you talking to? | tell me about the dispatcher | who is on the other side? | who is supposed to answer? | who picks up?
      - 你在给谁打电话？ | 马大姐是谁？ | 电话里是谁？ | 你在跟谁说话？ | 对面是谁？ | 调度是什么人？ | 谁会接电话？ | 你要打给谁？
  ask_help:
    keywords: anyone else | repair crew | rescue | police | crew | 抢修 | 救援 | 同事 | 报警
    phrases:
      - can't someone else go? | is there nobody else? | can we call for help? | can anyone help us? | where are the other staff? | why can't Zhou go? | can't the railway send someone? | who else is there? | is there no one to help? | isn't there a crew? | why you and not someone else? | does it have to be me? | can't the village send someone?
      - 别人不能去吗？ | 没有其他人了吗？ | 能找人帮忙吗？ | 不能派人来修吗？ | 老周不能去吗？ | 站上没别的人？ | 能叫救援吗？ | 还有谁能去？ | 就没有能帮忙的人吗？ | 没人能帮你吗？ | 非得我去吗？ | 不能让村里人去吗？
  ask_zhou:
    keywords: Zhou
    instead: zhou_himself
    phrases:
      - who is Zhou? | what's Zhou like? | where is Zhou? | who's the old man in the tunnel? | do you trust Zhou? | how do you know Zhou? | who walks the track? | what's the story with Zhou?
      - 老周是谁？ | 周叔是个什么样的人？ | 老周在哪儿？ | 隧道里的老头是谁？ | 你跟老周熟吗？ | 巡道的是谁？
  ask_weather:
    keywords: weather | wind | winter | temperature | 风 | 冬天 | 气温
    phrases:
      - when will the snow stop? | terrible weather | is it always this cold here? | what a storm | it's snowing hard | will the storm get worse? | how cold does it get? | how long will this storm last? | is the weather always this bad?
      - 雪什么时候停？ | 雪真大 | 这鬼天气 | 这儿冬天都这么冷吗？ | 外面风好大 | 外面多少度？ | 天气会好转吗？ | 这雪要下多久？ | 这里常下这么大的雪吗？
  ask_halt:
    keywords: halt | this place
    phrases:
      - where am I? | where are we? | what station is this? | tell me about this place | what's this place called? | what does Wangxuetai mean? | how old is the station? | why is it called Wangxuetai? | where have I ended up? | where is this? | what kind of place is this? | does this station have a name? | what's the name of this station?
      - 这是哪儿？ | 我在哪里？ | 这是什么站？ | 这个站叫什么？ | 为什么叫望雪台？ | 介绍一下这个车站 | 这站有多少年了？ | 这是什么地方？ | 我这是到哪儿了？ | 这个站叫什么名字？
  ask_hut:
    keywords: hut | logbook | shelter up there | 避风
    phrases:
      - is there a hut up there? | is there anywhere to shelter up there? | what's in the hut? | what's at the top? | is there a phone up there? | somewhere to get out of the wind? | anywhere to get warm at the top?
      - 山上有小屋吗？ | 上面有地方躲雪吗？ | 小屋里有什么？ | 山口有什么？ | 上面有电话吗？ | 山上有歇脚的地方吗？ | 山上有能躲风的屋子吗？
  ask_rules:
    keywords: rules | pension | allowed | forbidden | 抚恤金 | 四十一条 | 守则 | 手册
    phrases: what do the rules say? | what is Rule 41? | how many rules are there? | is that against the rules? | do you always follow the rules? | 规章上怎么说？ | 第四十一条是什么？ | 有多少条规定？ | 这违反规定吗？ | 你们规矩真多
  ask_passengers:
    keywords: stranded | travellers | travelers | passengers | visitors | 旅客 | 乘客 | 滞留
    phrases:
      - do people often get stuck here? | do you get many visitors? | am I the only passenger? | who else has been stranded here? | does this happen to passengers a lot? | what sort of people come through? | are there many people like me? | am I the first to be stuck here?
      - 经常有人被困在这里吗？ | 平时旅客多吗？ | 以前有人像我这样吗？ | 都有什么人来过？ | 就我一个乘客？ | 常有人在这儿过夜吗？ | 像我这样的人多吗？ | 我是第一个困在这儿的吗？
  ask_village:
    keywords: village | 人家
    phrases: is there a village nearby? | does anyone live around here? | where's the nearest town? | is there an inn nearby? | do you have neighbours? | 附近有村子吗？ | 周围有人家吗？ | 最近的村子多远？ | 附近有旅馆吗？ | 山里还住着人吗？
  ask_wolves:
    keywords: wolf | bear | wild animals | beasts | predator | wildlife | tiger | 狼 | 熊 | 野兽 | 老虎 | 野猪
    phrases:
      - are there wolves? | any bears up there? | are there wild animals on the mountain? | was that a wolf howling? | will anything out there eat me? | any dangerous animals? | should I worry about wolves?
      - 有狼吗？ | 山里有野兽吗？ | 会不会碰到熊？ | 那是狼叫吗？ | 山上有什么动物？
  ask_animals:
    keywords: cat | pet | dog | animals | 猫 | 宠物 | 狗 | 动物
    phrases: do you have a pet? | do you have a dog? | do you like animals? | is there a station cat? | 你养宠物吗？ | 你养狗吗？ | 你喜欢小动物吗？ | 站里有猫吗？
  ask_ghosts:
    keywords: ghost | haunted | spirits | spooky | 闹鬼 | 有鬼 | 鬼魂 | 灵异
    phrases: do you believe in ghosts? | are there ghosts here? | have you seen a ghost? | is this place haunted? | are you a ghost? | 你信鬼吗？ | 这里有鬼吗？ | 你见过鬼吗？ | 你是鬼吗？
  ask_summer:
    keywords: summer | spring | autumn | season | 夏天 | 春天 | 秋天 | 季节 | 夏季
    phrases: is it nice in summer? | what's it like when the snow melts? | does it ever get warm here? | 夏天这里好看吗？ | 雪化了是什么样？ | 不下雪的时候什么样？
  ask_stars:
    keywords: stars | constellations | night sky | moon | milky way | 星星 | 星空 | 星座 | 银河 | 月亮
    phrases: do you look at the stars? | what's the sky like on a clear night? | do you know the constellations? | 晴天的晚上星星多吗？ | 你喜欢看星星吗？ | 这里的星空好看吗？
  ask_new_year:
    keywords: new year | holidays | dumplings | 饺子 | 年夜饭
    phrases: any plans for New Year? | do you go home for New Year? | do you work over New Year? | happy new year | 你过年回家吗？ | 春节也值班吗？ | 快过年了 | 你跟谁过年？ | 新年快乐
  ask_city:
    keywords: city
    phrases: have you been to the city? | would you like to live in the city? | what do you think of the city? | do you ever go into town? | 你进过城吗？ | 你想去城里吗？ | 你去过大城市吗？ | 你觉得城里怎么样？
  ask_time:
    keywords: 几点
    phrases:
      - what time is it? | what's the time? | when is the train? | when does the next train come? | what time is the train due? | how long until dawn? | how much time do we have? | how long do we have left? | is it late? | when is dawn? | I check the time | how long until the train? | when does the train get in? | when can I leave? | what's the hour? | got the time? | do you know the time?
      - 几点了？ | 现在几点？ | 火车几点到？ | 下一班车什么时候来？ | 离天亮还有多久？ | 还有多少时间？ | 几点天亮？ | 现在什么时候了？ | 还来得及吗？ | 我看看时间 | 火车还有多久到？ | 车什么时候来？ | 我什么时候能走？
  ask_what_to_do:
    phrases:
      - what should I do? | what do we do now? | what now? | what can I do? | what are my options? | help | any ideas? | what's the plan? | I don't know what to do | what do you need? | what do you want me to do? | give me a hint | what am I supposed to do? | what happens now? | so now what? | is there any other way? | what are we going to do?
      - 我该怎么办？ | 现在怎么办？ | 接下来做什么？ | 我能做什么？ | 有什么办法？ | 你有什么主意？ | 我不知道该干什么 | 你需要我做什么？ | 那咋办？ | 给点提示 | 我该做点什么？ | 我们怎么办？ | 还有别的办法吗？
