# The ways to type the moves of talk_halt.yaml.
kind: plot
id: before_dawn
phrasings:
  daily_weather:
    keywords: weather | rain | wind | temperature | 下雨 | 刮风 | 气温
    phrases:
      - how's the weather up here? | what's the weather like? | is it cold out? | is it snowing? | is it going to rain? | nice weather today | is it hot up there? | what's it like outside? | are you cold? | is it warm up there? | how hot does it get? | how cold does it get?
      - 山上天气怎么样？ | 今天天气怎么样？ | 外面冷不冷？ | 下雪了吗？ | 会下雨吗？ | 今天天气真好 | 你那儿热不热？ | 你冷不冷？ | 山上热吗？ | 山上冷吗？
  daily_seasons:
    keywords: season | summer | autumn | spring | winter | 季节 | 夏天 | 秋天 | 春天 | 冬天
    phrases:
      - which season do you like best? | what's your favourite season? | what is it like here in summer? | what is winter like here? | do you like autumn?
      - 你最喜欢哪个季节？ | 这儿夏天什么样？ | 这儿冬天什么样？ | 你喜欢秋天吗？ | 春天这里好看吗？
  daily_tea:
    unless: jar
    keywords: tea
    phrases:
      - is there any tea? | I'd love a cup of tea | let's have tea | I drink the tea | pour me a cup | I put the kettle on | I pour her some tea | what tea is this? | I'm thirsty | I need a coffee | something hot to drink
      - 有茶吗？ | 我想喝茶 | 咱们喝杯茶吧 | 我喝了口茶 | 给我倒一杯 | 我去烧水 | 我给她倒茶 | 这是什么茶？ | 我渴了 | 我得来杯咖啡 | 想喝点热的
  daily_her_meals:
    phrases:
      - what's for supper? | what's for breakfast? | have you eaten? | what are you cooking? | what did you have for dinner? | what are you eating? | what do you eat up here? | are you hungry? | something smells good
      - 晚饭吃什么？ | 早饭吃什么？ | 你吃了吗？ | 你吃饭了没？ | 你在做什么好吃的？ | 你今天吃的什么？ | 你平时吃什么？ | 你饿不饿？ | 好香啊
  daily_favourite_food:
    phrases:
      - what's your favourite food? | what do you like to eat? | can you cook? | what's your best dish? | do you like potatoes? | do you like sweets?
      - 你最喜欢吃什么？ | 你爱吃什么？ | 你会做饭吗？ | 你的拿手菜是什么？ | 你喜欢吃土豆吗？ | 你爱吃糖吗？
  daily_her_shift:
    keywords: your shift | your job | night shift | 夜班
    phrases:
      - how's the shift going? | is it busy tonight? | quiet night? | what does a night keeper do? | do you like your job? | how is work? | what do you do all night? | is your job hard? | how was your shift? | is it always this quiet at night?
      - 今晚班上怎么样？ | 今晚忙吗？ | 值夜班都干什么？ | 你喜欢你的工作吗？ | 你工作怎么样？ | 夜班辛苦吗？ | 你是做什么的？ | 你上班累吗？ | 晚上一直这么安静吗？
  daily_trains:
    unless: that night
    keywords: train | timetable | 时刻表 | 货车
    phrases:
      - when's the next train? | which trains stop here? | are the trains on time? | how many trains are there? | tell me about the trains | is there a train due?
      - 下一趟车几点？ | 都有哪些车在这儿停？ | 火车正点吗？ | 一天有几趟车？ | 说说火车吧 | 还有车吗？
  daily_her_sleep:
    phrases:
      - did you sleep well? | how did you sleep? | when do you sleep? | how do you sleep in the daytime? | did you dream? | did I wake you? | don't you get sleepy? | what did you dream about? | aren't you sleepy?
      - 你睡得好吗？ | 你什么时候睡觉？ | 白天睡得着吗？ | 你做梦了吗？ | 吵醒你了吗？ | 你睡醒了？ | 你梦见什么了？ | 你不困吗？
  daily_cottage:
    keywords: cottage | your house | your home | kitchen | 你家 | 屋子
    phrases:
      - tell me about the cottage | where do you live? | do you live here? | show me round | I look around | what's in your cottage? | this is a cosy kitchen | I like your house | nice little place you've got | what a nice place
      - 说说你的小屋吧 | 你住在哪儿？ | 你就住这儿吗？ | 带我看看你家 | 我四处看看 | 你屋里都有什么？ | 这屋子真暖和 | 你这小屋真不错
  daily_shelf:
    phrases:
      - what's on the shelf? | how many exercise books have you got? | I look at the shelf | what do you like to read? | do you read much? | what's your favourite book?
      - 架子上是什么？ | 你有多少个练习本？ | 我看看书架 | 你喜欢看什么书？ | 你平时看书吗？
  daily_curtain:
    phrases:
      - what's behind the curtain? | can I see the bedroom? | I look behind the curtain | what's in the other room?
      - 帘子后面是什么？ | 里屋有什么？ | 我掀开门帘看看 | 能看看里屋吗？
  daily_stove:
    keywords: stove | range | 灶
    phrases:
      - I sit by the stove | I warm my hands | does the stove ever go out? | tell me about the range | I sit down | can I sit here?
      - 我坐到炉子边 | 我烤烤火 | 炉子灭过吗？ | 这灶好烧吗？ | 我坐下 | 我能坐这儿吗？
  daily_radio:
    keywords: radio | television | news | 收音机 | 电视 | 广播
    phrases:
      - do you have a radio? | what do you listen to? | do you watch television? | have you seen any films? | do you get the news up here?
      - 你有收音机吗？ | 你平时听什么？ | 你看电视吗？ | 你看过电影吗？ | 山上听得到新闻吗？
  daily_new_things:
    keywords: internet | computer | smartphone | mobile phone | wifi | video game | 手机 | 电脑 | 上网 | 微信
    phrases:
      - do you have a mobile phone? | do you know what the internet is? | have you used a computer? | do you have wifi? | do you play video games?
      - 你有手机吗？ | 你知道什么是网络吗？ | 你用过电脑吗？ | 你有微信吗？ | 你会上网吗？
  daily_garden:
    keywords: garden | flowers | vegetables | 菜园 | 种菜 | 种花
    phrases:
      - do you grow anything? | how's the garden? | do you have any plants? | what flowers grow here? | how are the beans?
      - 你种东西吗？ | 菜园怎么样了？ | 你养花吗？ | 山上有什么花？ | 豆角长得怎么样？
  daily_zhou:
    unless: that night | meeting me
    keywords: Zhou
    phrases:
      - how is Lao Zhou? | who is Lao Zhou? | tell me about Zhou | have you seen Zhou? | what's Zhou up to? | hello Zhou | is the old man well? | hi Zhou | good afternoon, Lao Zhou
      - 老周怎么样？ | 老周是谁？ | 说说老周吧 | 你见到周叔了吗？ | 周叔最近好吗？ | 周叔好 | 老周身体还好吧？ | 周叔好啊 | 老周你好
  daily_market:
    keywords: market | 赶集 | 集市 | 集上
    phrases:
      - how was the market? | are you going to market? | what did you buy? | what do they sell at the market? | where do you do your shopping? | can I come to the market?
      - 集上热闹吗？ | 你去赶集吗？ | 你买了什么？ | 集上都卖什么？ | 你上哪儿买东西？ | 我能跟你去赶集吗？
  daily_book:
    keywords: book | write
    unless: I'm reading | 我在看
    phrases:
      - what's in your exercise book? | how's the book going? | what are you writing? | any new stories in the book? | read me something from your book | can I see your notebook? | why do you collect stories?
      - 你本子上写了什么？ | 本子记得怎么样了？ | 你在写什么？ | 又收了新故事吗？ | 念一段你本子上的 | 我能看看你的本子吗？ | 你为什么收集故事？
  daily_lamp:
    unless: that night | remember | 记得
    keywords: lamp
    phrases:
      - how's the lamp? | is the lamp still burning? | what's that light at the pass? | who looks after the lamp? | tell me about the signal lamp
      - 那盏灯怎么样了？ | 灯还亮着吗？ | 山口那个亮是什么？ | 现在谁管那盏灯？ | 说说信号灯吧
  daily_mountain:
    unless: watch | jar | 记得
    keywords: the pass | view | scenery | 风景
    phrases:
      - tell me about the mountain | what's the mountain called? | do you like the mountain? | what a view | is it far to the pass? | I look out of the window | the trees look lovely | the leaves are turning | the sky is beautiful | it's beautiful up here | it's so quiet here
      - 说说这座山吧 | 这山叫什么？ | 你喜欢这座山吗？ | 风景真好 | 山口远吗？ | 我看看窗外 | 叶子黄了 | 山上真美 | 天真好看 | 这儿真安静
  daily_cat:
    keywords: your cat | Deputy Director | 副主任
    unless: my cat | my dog | 我的猫 | 我家
    phrases:
      - do you have a cat? | do you have any pets? | any news of the cat? | have you ever had a cat?
      - 你养猫吗？ | 你有宠物吗？ | 那只猫有消息吗？
  daily_likes_animals:
    needs: ["cat | dog | animal | pet | 猫 | 狗 | 动物"]
    unless: my cat | my dog | 我的猫 | 我家
    phrases:
      - do you like cats? | do you like dogs? | do you like animals? | are you a cat person? | cats or dogs?
      - 你喜欢猫吗？ | 你喜欢狗吗？ | 你喜欢动物吗？ | 你喜欢猫还是狗？
  daily_would_she_leave:
    needs: ["leave | stay | forever | all your life | somewhere else | 一辈子 | 别处 | 别的地方"]
    phrases:
      - will you ever leave the halt? | will you ever leave? | have you never thought of leaving? | do you want to leave this place? | will you stay here forever? | would you live somewhere else? | why do you stay here? | why don't you leave?
      - 你会离开望雪台吗？ | 你没想过离开这儿吗？ | 你以后会离开吗？ | 你要在这儿待一辈子吗？ | 你会一直留在这儿吗？ | 你想去别的地方吗？ | 你为什么不离开？
  daily_holiday:
    keywords: new year | holiday | festival | mooncake | 过节 | 中秋 | 元旦
    phrases:
      - happy new year | happy holidays | what do you do for the holiday? | how do you spend New Year? | happy Mid-Autumn Festival | do you get holidays off?
      - 新年快乐 | 过年好 | 节日快乐 | 中秋快乐 | 你过节怎么过？ | 你过年放假吗？
  daily_birthday:
    keywords: your birthday | 你的生日 | 你生日
    unless: my birthday | 我的生日 | 我生日
    phrases:
      - when is your birthday? | happy birthday | happy birthday, Nana | what do you want for your birthday? | how old are you?
      - 你生日是哪天？ | 生日快乐 | 娜娜生日快乐 | 你生日想要什么？ | 你多大了？ | 你几岁？
  daily_life_here:
    phrases:
      - do you like living here? | do you like it here? | are you happy here? | what's the best thing about living here? | isn't it boring up here?
      - 你喜欢住在这里吗？ | 你喜欢这儿吗？ | 在这儿过得惯吗？ | 住在这儿有什么好？ | 山上不闷吗？
  daily_favourite_things:
    phrases:
      - what's your favourite colour? | what do you like? | what makes you happy? | what's your favourite thing? | tell me about yourself | tell me something about you | who are you?
      - 你喜欢什么颜色？ | 你喜欢什么？ | 什么事让你开心？ | 说说你自己吧 | 介绍一下你自己 | 你是谁？
  daily_about_me:
    phrases:
      - what do you think of me? | what do you make of me? | are we friends? | do you like having me here? | am I bothering you? | am I in your book?
      - 你觉得我怎么样？ | 你看我是个什么样的人？ | 我们是朋友吗？ | 你嫌我烦吗？ | 我打扰你了吗？ | 你本子里有我吗？
