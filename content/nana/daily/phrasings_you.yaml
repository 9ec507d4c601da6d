# The ways to type the moves of talk_you.yaml.
kind: plot
id: before_dawn
phrasings:
  daily_my_day:
    phrases:
      - let me tell you about my day | today was a long day | I had a busy day | I had an ordinary day | nothing much happened today | it's been quite a day | guess what happened today | I just got home | I've been busy | I rang my mum today | I called my dad
      - 跟你说说我今天的事 | 今天好忙 | 今天过得一般 | 今天没什么事 | 今天事情真多 | 你猜今天怎么了 | 我刚到家 | 我最近很忙 | 我给我妈打电话了
  daily_i_am_fine:
    aside: true
    phrases:
      - I'm fine | I'm good | I'm ok | not bad | pretty good | I'm doing well | can't complain | same as usual | so so
      - 我挺好的 | 我很好 | 还行 | 还不错 | 挺好的 | 老样子 | 马马虎虎 | 凑合
  daily_my_work:
    keywords: my boss | my job | meetings | office | my colleague | overtime | deadline | 老板 | 加班 | 我同事 | 领导
    unless: your | 你的 | 你们
    phrases:
      - work was busy today | I just finished work | I'm at work | I have so much work to do | I had meetings all day | my boss is driving me mad | I'm working late | I have to work overtime | I don't want to go to work | I'm working on a project | I have a deadline | work was awful | work was hard today | meetings back to back | a rough day at the office
      - 今天工作好忙 | 我刚下班 | 我在上班 | 活儿干不完 | 开了一天会 | 老板真烦 | 我又加班了 | 不想上班 | 我在赶项目 | 工作好多 | 今天上班好累 | 工作不顺
  daily_my_study:
    keywords: homework | revising | essay | thesis | my exam | 作业 | 复习 | 论文 | 考试
    unless: your | 你的
    phrases:
      - I'm studying | I have to study | I've got homework | I'm revising for an exam | I had classes all day | I'm writing my thesis | I can't concentrate | I'm learning a language | I have a test coming up
      - 我在学习 | 我得去复习了 | 作业好多 | 我在准备考试 | 上了一天课 | 我在写论文 | 学不进去 | 我在背单词 | 快考试了
  daily_i_am_tired:
    phrases:
      - I'm tired | I'm so tired | I'm exhausted | I'm sleepy | I'm worn out | I have no energy | what a tiring day
      - 我好累 | 累死了 | 今天好累 | 我困了 | 好困 | 没力气了 | 心累
  daily_cannot_sleep:
    keywords: insomnia | 失眠 | 睡不着
    unless: do you | can't you | 你
    phrases:
      - I can't sleep | I couldn't sleep | I'm still awake | I keep waking up | I slept badly | I'm wide awake | I had a bad dream
      - 我睡不着 | 又失眠了 | 我还醒着 | 半夜醒了 | 昨晚没睡好 | 怎么都睡不着 | 我做噩梦了
  daily_my_food:
    phrases:
      - I just ate | I've eaten | I had lunch | I had noodles for dinner | I had rice for lunch | I just had breakfast | I'm cooking dinner | I made soup | I'm full | I'm eating | I had a coffee | I ate pizza
      - 我刚吃完饭 | 我吃过了 | 我中午吃了面 | 我晚饭吃的米饭 | 我吃了早饭 | 我在做饭 | 我炖了汤 | 吃撑了 | 我在吃饭 | 我喝了杯咖啡 | 我吃了火锅 | 我今天吃了碗面
  daily_i_am_hungry:
    keywords: hungry
    unless: are you | pills | medicine | 你饿 | 药
    phrases:
      - I'm hungry | I'm starving | I haven't eaten | I skipped lunch | I forgot to eat | what should I eat? | I don't know what to have for dinner | is there anything to eat?
      - 我饿了 | 饿死了 | 我还没吃饭 | 没吃午饭 | 忘了吃饭 | 我吃什么好？ | 不知道晚上吃什么 | 有吃的吗？
  daily_i_am_unwell:
    keywords: headache | fever | flu | sore throat | 感冒 | 发烧 | 头疼 | 不舒服
    unless: are you | do you | 你
    phrases:
      - I'm ill | I'm sick | I have a cold | I've got a headache | I don't feel well | my stomach hurts | I have a fever | my back hurts | I'm catching a cold | I caught a cold | I'm coming down with something
      - 我病了 | 我感冒了 | 我头疼 | 我不舒服 | 肚子疼 | 我发烧了 | 嗓子疼 | 腰疼 | 我着凉了 | 我咳嗽
  daily_i_am_low:
    phrases:
      - I'm sad | I feel down | I had a bad day | I had a terrible day | I feel lonely | I'm in a bad mood | everything went wrong today | I feel awful | I had an argument | this has been an awful week | I'm done with this week | I'm fed up | the operation went badly | my mum's operation went badly | my dad's surgery didn't go well | the operation didn't go well
      - 我很难过 | 我心情不好 | 今天真糟糕 | 我好孤单 | 今天很不顺 | 我不开心 | 我跟人吵架了 | 这周糟透了 | 我受够了 | 手术不顺利 | 手术没成功 | 我妈的手术不太顺利 | 好烦
  daily_i_am_worried:
    phrases:
      - I'm worried | I'm nervous | I'm stressed | I'm anxious about tomorrow | I'm under a lot of pressure | I'm scared
      - 我很担心 | 我好紧张 | 压力好大 | 我很焦虑 | 我有点害怕 | 心里没底
  daily_i_am_glad:
    phrases:
      - I'm happy | I had a great day | I have good news | I'm in a good mood | I did it
      - 我好开心 | 今天特别顺 | 有个好消息 | 我心情很好 | 我成功了 | 今天真高兴
  daily_my_weather:
    phrases:
      - it's raining here | it's snowing where I am | it's so hot here | it's cold here today | it's sunny where I am | it rained all day | I got caught in the rain | it's windy here | I'm cold
      - 我这儿下雨了 | 我这边下雪了 | 我这儿好热 | 我这边好冷 | 我这儿是晴天 | 下了一天雨 | 我淋雨了 | 今天好热 | 好冷
  daily_my_pastimes:
    phrases:
      - I watched a film | I've been reading a book | I went for a run | I played games all evening | I went shopping | I met a friend today | I'm listening to music | I cleaned my room | I went to the gym | I went to the park | I have the day off | I went hiking with friends | I went out with friends | I had dinner with friends
      - 我看了部电影 | 我在看一本书 | 我去跑步了 | 我打了一晚上游戏 | 我去逛街了 | 我今天见了个朋友 | 我在听歌 | 我收拾了房间 | 我去健身了 | 我去公园了 | 我今天休息 | 我跟朋友出去玩了 | 我跟朋友吃了顿饭
  daily_about_myself:
    keywords: my name | call me | 我叫 | 我姓
    phrases:
      - my name is | you can call me | I'm a teacher | I work as an engineer | I'm a student | I live in the city | I'm thirty years old | I'm from the south | I have a cat | I have a sister
      - 我叫小王 | 你可以叫我小张 | 我是个老师 | 我是学生 | 我住在城里 | 我今年三十 | 我是南方人 | 我养了一只猫 | 我有个妹妹
