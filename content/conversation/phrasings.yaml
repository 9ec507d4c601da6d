# How each move may be typed.
kind: plot
id: conversation
words:
  hello: hello | hi | hey | hiya | heya | howdy | greetings | yo | 你好 | 您好 | 嗨 | 哈喽 | 哈啰
  bye: goodbye | bye | bye bye | farewell | 再见 | 拜拜 | 告辞 | 回见 | 再会
  thanks: thanks | thank you | thx | ty | cheers | 谢谢 | 多谢 | 感谢 | 谢了 | 谢啦
  sorry: sorry | apologise | apologize | apologies | 对不起 | 抱歉 | 不好意思 | 道歉
  promise: promise | swear | give you my word | vow | 保证 | 答应 | 发誓 | 承诺
  come_back: come back | coming back | return
  home_again: 回来
  will_return: be back | will come back | visit again | come again | 会回来 | 待会儿回来 | 等下回来 | 再来看
  pebble: pebble | lucky pebble | stone | lucky stone | keepsake | 石子 | 小石子 | 幸运小石子 | 石头 | 小石头
  sad: sad | unhappy | miserable | depressed | upset | heartbroken | gloomy | lonely | 难过 | 伤心 | 难受 | 低落 | 郁闷 | 沮丧 | 孤独 | 寂寞 | 孤单 | 委屈
  tired: tired | exhausted | sleepy | worn out | drained | weary | knackered | 累 | 困 | 疲惫 | 犯困
  happy: happy | cheerful | excited | delighted | thrilled | 开心 | 高兴 | 快乐 | 兴奋
  afraid: afraid | scared | frightened | terrified | nervous | anxious | worried | stressed | 害怕 | 紧张 | 焦虑 | 担心 | 不安 | 心慌
  stupid: stupid | idiot | dumb | moron | useless | ugly | annoying | pathetic | worthless | loser | jerk | 笨蛋 | 白痴 | 蠢货 | 蠢 | 废物 | 丑 | 烦人 | 没用 | 混蛋
  lovely: cute | pretty | beautiful | handsome | adorable | smart | clever | brilliant | charming | 可爱 | 漂亮 | 好看 | 帅 | 聪明 | 厉害 | 温柔 | 善良
  story: story | tale | fairy tale | 故事 | 童话
  joke: joke | pun | 笑话 | 段子 | 冷笑话
  haha: haha | hahaha | hahahaha | hehe | lol | lmao | ha ha | 哈哈 | 哈哈哈 | 哈哈哈哈 | 嘿嘿 | 嘻嘻
  # The matcher drops small words such as "not", so what turns on one is listed whole.
  no_offence: not stupid | not an idiot | not ugly | not annoying | not boring | not useless | don't hate you | never hurt you | won't hurt you | not hurt you | 不讨厌你 | 不恨你 | 不蠢 | 不丑 | 不笨 | 不会打你
  not_well: not happy | not okay | not ok | not fine | not good | not great | not so good | not well | bad news | bad thing | bad day | hate myself | 不开心 | 不高兴 | 不太好 | 心情不好 | 不舒服 | 坏消息 | 坏事 | 恨我自己 | 讨厌自己
  not_bad: not bad | not too bad | not sad | not tired | not scared | not afraid | good news | good thing | I'm okay | I'm ok | I'm fine | I'm good | 还不错 | 还行 | 挺好的 | 不难过 | 不累 | 不困 | 不害怕 | 好消息 | 好事
  unimpressed: not funny | not cute | not sure | don't think so | 不好笑 | 不可爱 | 不这么觉得 | 不这么想 | 不同意 | 不对
  never_fear: don't worry | don't be sad | don't be afraid | don't be scared | 别担心 | 别难过 | 别害怕 | 别怕
  my_fault: my bad | 是我不好 | 我错了
  rude: shut up | go away | get lost | screw you | fuck you | fuck off | hate you | 闭嘴 | 滚开 | 走开 | 傻逼 | 去死 | 讨厌你 | 恨你 | 你好笨 | 你好烦 | 你好蠢 | 你好丑
  harm_you: hurt you | kill you | hit you | punch you | slap you | destroy you | 打你 | 揍你 | 杀了你 | 打死你 | 弄死你
  love_you: love you | 爱你
  smitten: in love with you | fallen for you | crush on you | 爱上你
  no_love: don't love you | not in love with you | 不爱你 | 没爱上你 | 没有爱上你
  miss_you: miss you | 想你 | 想死你
  few_days: few days | couple of days | three days | several days | 几天 | 三天 | 两三天 | 些日子
  a_week: week | seven days | 一周 | 一个星期 | 一星期 | 一个礼拜 | 七天
  a_month: month | 一个月
  at_a_loss: don't understand | 不明白 | 不懂 | 不理解
  absent: was away | were away | been away | is away | are away | was gone | been gone | is gone | 出门了 | 离开了 | 出差了
  fix: fix | mend | repair
  parity: odd | even | odds | evens | 单数 | 双数 | 奇数 | 偶数
  guess_what: guess what | 你猜怎么着
  give_back: give it back | give back | give me back | 还给我 | 还我
  all_well: 你好吗 | 你还好吗 | 还好吗
  yes_indeed: 是啊 | 是的 | 是呀 | 对啊 | 对呀
  # Words that only look like another.
  kind_of: kind of | sort of
  unrelated: 困难 | 困惑 | 积累 | 自行车 | 银行 | 旅行 | 流行 | 对面 | 对方 | 好像 | 母亲 | 父亲 | 亲戚 | 抱怨 | 走开了 | 打你电话
  hand_game: 猜拳 | 石头剪刀布
off_topic:
  - I open the door | I close the window | I draw my sword | I walk over | I pick it up | I sit down | I stand up | I killed the dragon | I give you a flower | I want to eat | I don't know | nothing much
  - 我打开门 | 我拔出剑 | 我走过去 | 我坐下 | 我站起来 | 送你一朵花 | 我不知道 | 没什么
again: again | another | another one | one more | tell me more | go on | 再来 | 再来一个 | 再讲一个 | 还有呢 | 然后呢 | 继续
assent: yes | okay | go on | let's go | let's do it | let's try | do it anyway | I'm ready | 好 | 走吧 | 继续 | 试试吧 | 来吧 | 准备好了
dissent: no | not | don't | never mind | later | wait | back | 不 | 别 | 算了 | 等等 | 改天 | 回去
idle_phrases: ugh | sigh | I say nothing | I stay quiet | I wait | I sit quietly | hmm | um | 我不说话 | 我沉默 | 我静静地待着 | 我等着 | 呃 | 唔
phrasings:
  greet:
    aside: true
    keywords: hello
    phrases:
      - hello | hello there | hello again | good morning | good afternoon | good evening | morning | nice to meet you | pleased to meet you | good to see you | I wave | anyone there?
      - 你好 | 你好呀 | 又见面了 | 早上好 | 早安 | 早啊 | 下午好 | 晚上好 | 很高兴认识你 | 初次见面 | 幸会 | 在吗？ | 我挥挥手
  goodbye:
    keywords: bye
    unless: promise
    phrases:
      - goodbye | see you later | see you tomorrow | see you soon | I have to go | I should get going | I'm leaving now | I need to leave | gotta go | talk to you later | I'll come back later | I'll come back | I'll be back | I'm off | be right back
      - 再见 | 我走了 | 我先走了 | 我该走了 | 我得走了 | 明天见 | 下次再聊 | 回头聊 | 我会回来的 | 先这样吧 | 我先撤了 | 我出门了
  goodnight:
    keywords: goodnight | 晚安
    unless:
      - last night | all night | every night | night shift | told me
      - 叫我 | 让我 | 催我 | 劝我 | 昨晚 | 每天 | 夜班
    needs:
      - good night | goodnight | night night | nighty | sleep | bed | bedtime | dreams | 晚安 | 睡 | 梦
    phrases:
      - good night | night | night night | sleep well | sweet dreams | I'm going to bed | time for bed | I'm going to sleep | off to bed
      - 晚安 | 我去睡了 | 我要睡觉了 | 该睡了 | 做个好梦 | 早点睡
  come_back:
    needs: [miss me | long time | here I am | 想我 | 好久 | 又来]
    phrases: did you miss me? | long time no see | 想我了吗？ | 好久不见
  how_are_you:
    - how are you? | how are you doing? | how are you doing today? | how are you feeling? | how's it going? | how was your day? | how have you been? | are you okay? | are you all right? | what's up? | what are you doing? | are you happy? | are you tired? | are you bored? | did I hurt you? | and you?
    - 你还好吗？ | 你好吗？ | 最近怎么样？ | 你今天过得怎么样？ | 你心情怎么样？ | 你没事吧？ | 你在干什么？ | 在干嘛？ | 你开心吗？ | 你累不累？ | 你无聊吗？ | 你怎么了？ | 你呢？
  name:
    unless: cat | dog | pet | mother | father | sister | brother | 猫 | 狗 | 宠物 | 你妈 | 你爸 | 妈妈 | 爸爸 | 哥哥 | 姐姐 | 弟弟 | 妹妹
    phrases:
      - what's your name? | who are you? | what should I call you? | what are you called? | do you have a name? | tell me your name
      - 你叫什么名字？ | 你叫什么？ | 你叫啥？ | 你是谁？ | 怎么称呼你？ | 你的名字是？
  introduce:
    keywords: my name | call me | 我叫 | 叫我 | 我的名字
    unless: 外卖 | 叫车 | 叫辆 | 叫份 | 我叫你 | 我叫他 | 我叫她 | 叫我早 | 叫我去 | 叫我别 | 叫我回 | 叫我起 | 妈叫我 | 爸叫我
    phrases: my name is | you can call me | I'm called | I'm Sam | I'm Alex | let me introduce myself | I go by | 我叫小林 | 你可以叫我 | 我的名字是 | 自我介绍一下 | 我姓王 | 我是小明
  about:
    - tell me about yourself | tell me about you | I want to know you better | describe yourself | where are you from? | how old are you? | what do you do for a living? | tell me about your past | tell me about your family | do you have a family? | tell me a secret | what's your dream? | do you have a pet? | are you a boy or a girl?
    - 说说你自己吧 | 介绍一下你自己 | 我想多了解你 | 讲讲你的事 | 你是哪里人？ | 你从哪里来？ | 你多大了？ | 你几岁？ | 你是做什么的？ | 说说你的过去 | 你有家人吗？ | 告诉我一个秘密 | 你有什么梦想？ | 你养猫吗？ | 你是男生还是女生？
  likes:
    keywords: do you like | your favourite | your favorite | hobbies | 爱好 | 你最喜欢
    phrases:
      - what do you like? | what do you do for fun? | what's your favourite food? | do you have any hobbies? | what do you enjoy? | do you like music? | do you like cats? | do you like books? | what do you hate?
      - 你喜欢什么？ | 你有什么爱好？ | 你喜欢吃什么？ | 你平时喜欢做什么？ | 你喜欢音乐吗？ | 你喜欢猫吗？ | 你喜欢下雨天吗？ | 你讨厌什么？
  where:
    - where are we? | where am I? | what is this place? | I look around | what's around here? | tell me about this place
    - 这是哪里？ | 我们在哪儿？ | 我在哪？ | 这是什么地方？ | 我四处看看 | 我环顾四周
  plans:
    keywords: bored | 好无聊
    phrases:
      - what shall we do? | what do you want to do? | what should we talk about? | what now? | I'm bored | let's do something | any plans? | what can you do? | let's chat
      - 我们做点什么？ | 接下来干什么？ | 你想做什么？ | 聊点什么好？ | 我好无聊 | 你会做什么？ | 有什么打算？ | 陪我聊聊天
  thanks:
    aside: true
    keywords: thanks
    phrases: thanks | thanks a lot | thanks for listening | I appreciate it | that's kind of you | that helps | I'm grateful | 谢谢 | 谢谢你 | 太感谢了 | 多亏了你 | 辛苦你了 | 谢谢你听我说
  apologise:
    keywords: sorry | forgive | 原谅
    unless: week | month | few days
    phrases:
      - sorry | I didn't mean it | forgive me | my bad | my fault | I was wrong | I take it back | I shouldn't have said that | that was rude of me
      - 对不起 | 我错了 | 是我不好 | 原谅我 | 我不是故意的 | 我不该那么说 | 我收回刚才的话
  compliment:
    phrases:
      - you're cute | you look great | you're amazing | you're so kind | you're funny | you're wonderful | you're the best | you're cool | you're sweet | you're good company | I like your voice | what a lovely name | well done | you're a good listener | you're not stupid | I like your style | you've got real talent
      - 你真可爱 | 你好厉害 | 你真好 | 你人真好 | 你真有趣 | 你真棒 | 你太棒了 | 你的名字真好听 | 你声音真好听 | 你真有意思 | 你真不错 | 你不笨
  insult:
    needs: [you | shut up | 你 | 滚]
    keywords: shut up
    unless:
      - I'm stupid | do you hate me | you think | called me | told me | said | says | kidding | boss | teacher | week | month | few days
      - 我真没用 | 你觉得 | 你说 | 骂我 | 说我 | 叫我 | 开玩笑 | 老板 | 老师
    phrases:
      - you're stupid | you're kind of annoying | you idiot | I hate you | shut up | go away | get lost | you're boring | you suck | nobody likes you | I don't like you | screw you | I can't stand you
      - 你这个笨蛋 | 你真蠢 | 我讨厌你 | 我恨你 | 闭嘴 | 滚 | 滚开 | 走开 | 你真烦 | 你真无聊 | 我不喜欢你 | 你有病
  threaten:
    needs: [hurt you]
    keywords: hurt you
    unless: sorry | anyone | anybody | nobody | who | afraid | 谁 | 有人 | 别人 | 游戏
    phrases: I'll hurt you | I'm going to kill you | I hit you | I punch you | I slap you | I will destroy you | 我要打你 | 信不信我揍你 | 我要杀了你 | 打死你 | 弄死你
  tease:
    - just kidding | I'm only teasing | you're blushing | are you shy? | are you embarrassed? | gotcha | admit it | you're so silly | I stick out my tongue | I pull a face
    - 开玩笑的 | 逗你的 | 逗你玩呢 | 骗你的 | 你脸红了 | 害羞啦？ | 你就承认吧 | 小傻瓜 | 我做了个鬼脸 | 嘴硬
  joke:
    keywords: joke
    phrases: tell me a joke | got a good joke? | make me laugh | say something funny | cheer me up | 讲个笑话 | 逗我笑一下 | 说点好笑的 | 逗我开心
  story:
    keywords: story
    phrases: tell me a story | do you know any stories? | a bedtime story, please | 讲个故事 | 给我讲个故事吧 | 我想听故事 | 睡前故事
  sad:
    keywords: sad | not happy | crying | my dog died | my cat died | passed away | 狗死了 | 猫死了 | 想哭 | 去世 | 分手 | 失恋
    phrases:
      - I'm sad | I feel down | I feel awful | I feel terrible | I had a bad day | today was horrible | I want to cry | I'm not okay | I'm not happy | not so good | nobody understands me | I failed my exam | I lost my job | we broke up | I'm so angry | I had a fight with my friend | I feel useless | I feel sick | I miss home | I miss my mom | I hate my job | my dog died | I hurt my knee | I'm so stupid
      - 我很难过 | 我不开心 | 我心情不好 | 今天糟透了 | 我想哭 | 不太好 | 没人理解我 | 我考砸了 | 我失业了 | 我被骂了 | 气死我了 | 我好烦 | 我跟朋友吵架了 | 我真没用 | 我不舒服 | 我想家了 | 我想妈妈了 | 我讨厌上班 | 我的狗死了
  tired:
    keywords: tired
    unless: going to bed | off to bed | 去睡
    phrases: I'm tired | I need a rest | I can't sleep | I've been working all day | I have no energy | I yawn | 我好累 | 累死了 | 我想歇会儿 | 我睡不着 | 加班到现在 | 忙了一整天 | 我失眠了
  happy:
    keywords: not bad
    phrases:
      - not bad | I'm happy | I feel great | I'm fine | I'm good | I'm doing well | pretty good | I had a great day | I have good news | I passed my exam | I got the job | it's my birthday | I feel better now
      - 我很开心 | 我今天很开心 | 我很好 | 我挺好的 | 还不错 | 心情很好 | 有个好消息 | 我考过了 | 我升职了 | 今天是我生日 | 我好多了
  afraid:
    keywords: afraid | nightmare | 噩梦 | 压力
    phrases: I'm scared | I'm worried about tomorrow | I had a nightmare | I'm panicking | what if I fail? | 我好害怕 | 我怕 | 我有点紧张 | 我做噩梦了 | 压力好大 | 万一搞砸了呢？
    unless: what am I | 我怕什么 | 我害怕什么
  share:
    keywords: today | all day | yesterday | 了一天 | this morning | weekend | my friend | my boss | my mum | my mom | my dad | my sister | my brother | my cat | my dog | my favourite | my favorite | 我今天 | 昨天 | 周末 | 我朋友 | 我妈 | 我爸 | 我同事 | 我家
    phrases:
      - guess what | something happened today | I went to work | I went to school | I went shopping | I cooked dinner | I watched a film | I'm reading a book | I like music | I love cats | I like cooking | I love pizza | I love this song | I like trains | the weather is nice | work was boring | I want to live abroad | I work as a nurse | I'm a student | I live in a city | I had a dream | I'm hungry | it's raining
      - 你猜怎么着 | 跟你说件事 | 我今天去上班了 | 我刚下班 | 我刚放学 | 我去逛街了 | 我刚吃完饭 | 我看了部电影 | 我最近在学 | 我喜欢音乐 | 我喜欢猫 | 我喜欢吃火锅 | 我喜欢下雨 | 今天天气不错 | 我想吃饭 | 我姐要结婚了 | 我是学生 | 我住在 | 我做了个梦 | 我饿了 | 外面下雨了
  advice:
    keywords: advice | should I | 建议 | 怎么办 | 该不该
    phrases:
      - what should I do? | can you help me? | I need help | I can't decide | I don't know what to do | what would you do? | should I quit?
      - 我该怎么办？ | 你能帮帮我吗？ | 给我点建议 | 我拿不定主意 | 我好纠结 | 换作你会怎么做？ | 我要不要辞职？
  agree:
    aside: true
    phrases: yes | yeah | yep | okay | ok | sure | of course | I agree | you're right | exactly | that's true | sounds good | me too | I see | I understand | makes sense | fair enough | all right | nice | wow | cool | 是的 | 对 | 对啊 | 嗯 | 嗯嗯 | 好 | 好的 | 好啊 | 好吧 | 行 | 没错 | 我同意 | 你说得对 | 有道理 | 当然 | 我也是 | 原来如此
  disagree:
    aside: true
    phrases: no | nope | nah | no thanks | not really | I disagree | I don't think so | you're wrong | that's not true | no way | I'd rather not | never mind | 不 | 不是 | 不对 | 不要 | 不行 | 不用了 | 我不同意 | 我不这么觉得 | 你说错了 | 才不是 | 算了
  laugh:
    aside: true
    keywords: haha
    phrases: haha | that's funny | that's hilarious | good one | I laugh | I smile | I giggle | nice story | that was a good one | I liked that story | 哈哈 | 笑死我了 | 太好笑了 | 真逗 | 我笑了 | 好冷 | 这个故事真好
  comfort:
    - don't worry | I don't hate you | it's okay | it'll be all right | I'm here for you | you're not alone | cheer up | take your time | take care of yourself | I believe in you | it's not your fault
    - 别担心 | 别难过 | 别害怕 | 没关系 | 会好起来的 | 有我在 | 我陪着你 | 加油 | 慢慢来 | 照顾好自己 | 我相信你 | 不是你的错
  opinion:
    - what do you think of me? | do you like me? | how do you feel about me? | are we friends? | do you trust me? | am I annoying? | do you hate me? | are you angry with me?
    - 你觉得我怎么样？ | 你喜欢我吗？ | 你怎么看我？ | 我们是朋友吗？ | 你相信我吗？ | 你讨厌我吗？ | 你生气了吗？
  real:
    keywords: AI | chatbot | bot | scripted | 人工智能 | 机器人 | 真人
    phrases: are you real? | are you an AI? | are you human? | are you a robot? | are you alive? | do you understand me? | you keep repeating yourself | 你是真的吗？ | 你是真人吗？ | 你是AI吗？ | 你是程序吗？ | 你听得懂我说话吗？ | 你怎么老说一样的话？
  affection:
    phrases:
      - I like you | I missed you | I care about you | you're my friend | you're my best friend | let's be friends | I like talking to you | you mean a lot to me | I'm glad I met you | I trust you
      - 我挺喜欢你的 | 我想你了 | 我很在乎你 | 你是我的好朋友 | 交个朋友吧 | 我喜欢和你聊天 | 你对我很重要 | 认识你真好
  # These are taken as meant even when the gesture reader finds nothing, so each must be all but one of its phrases.
  flirt:
    needs: [flirting with you]
    phrases: I'm flirting with you | I wink at you | go on a date with me | you make my heart race | 和我约会吧 | 你让我心动 | 我朝你抛了个媚眼
  confess:
    needs: [be my sweetheart]
    phrases:
      - I love you | I'm in love with you | I have a crush on you | be my sweetheart | be my girlfriend | be my boyfriend | will you go out with me?
      - 我爱你 | 我喜欢你 | 我爱上你了 | 做我女朋友吧 | 做我男朋友吧 | 我们在一起吧
  hold_hands:
    needs: [hold hands with you]
    phrases: I hold your hand | I want to hold hands with you | may I hold your hand? | 我牵起你的手 | 可以牵你的手吗？
  kiss:
    needs: [blow you a kiss]
    unless: ass | arse | butt
    phrases: kiss me | I kiss you | give me a kiss | I blow you a kiss | may I kiss you? | 亲我一下 | 我亲了你 | 可以吻你吗？
  propose:
    needs: [spend my life with you]
    phrases: marry me | I want to spend my life with you | will you marry me? | 和我结婚吧 | 嫁给我吧 | 娶我吧
  hug:
    needs: [hug you | need a hug | have a hug | 抱抱 | 抱住你 | 抱一下]
    phrases: I hug you | hug me | can I have a hug? | I a hug | 抱抱我 | 我抱住你 | 抱一下
  advance:
    needs: [love you | in love with you | love me | kiss | marry | cuddle | sexy | girlfriend | boyfriend | date | go out | my hand | your hand | sleep with | clothes | 爱我 | 亲 | 吻 | 婚 | 嫁 | 娶 | 女朋友 | 男朋友 | 约会 | 在一起 | 牵 | 陪我睡 | 脱 | 摸]
    unless: give me a hand | lend
    keywords: love you | in love with you | kiss | marry | cuddle | sexy | 亲亲 | 接吻 | 嫁给 | 娶你
    phrases:
      - I think I love you | do you love me? | cuddle me | would you be my girlfriend? | would you be my boyfriend? | would you date me? | take my hand | sleep with me | take off your clothes
      - 你爱我吗？ | 你愿意做我女朋友吗？ | 你愿意做我男朋友吗？ | 想和你约会 | 想和你在一起 | 牵手 | 陪我睡 | 把衣服脱了
  stay_a_while:
    needs: [stay | 待一会儿 | 多待]
    phrases: let's stay a while longer | can I stay a little longer? | 再待一会儿吧 | 我想多待一会儿
  on_her_mind:
    keywords: on your mind | troubling you | bothering you | 心事
    unless: my mind | bothering me | 我有心事 | 我的心事
    phrases:
      - what's on your mind? | what are you thinking about? | is something bothering you? | is anything troubling you? | is something wrong? | do you have any worries? | you seem quiet | penny for your thoughts
      - 你在想什么？ | 你有心事吗？ | 你是不是有心事？ | 有什么烦心事吗？ | 你有什么烦恼？ | 你好像不太对劲
  understand:
    instead: agree
    needs: [understand | know how | hard | heavy | no wonder | 懂 | 明白 | 理解 | 不容易 | 难怪 | 不好受]
    phrases:
      - I understand | I know how you feel | that must be hard | that sounds hard | no wonder you feel that way
      - 我懂 | 我明白 | 我理解你的感受 | 你一定很不容易 | 难怪你会这样 | 一定很不好受吧
  give_space:
    needs: [space | alone | ready | have to | press | 静 | 空间 | 不想说 | 不问 | 追问 | 想说 | 打扰]
    unless: leave me | give me | I need | 让我 | 给我 | 我想静
    phrases:
      - I'll give you some space | I'll leave you alone for a bit | you don't have to talk about it | tell me when you're ready | I won't press you
      - 你先静一静 | 我给你一点空间 | 不想说就不说 | 我不追问了 | 等你想说了再说 | 我先不打扰你
  coax:
    needs: [angry | mad | cross | sulk | make it up | make up | smile | 气 | 哄 | 别扭 | 和好 | 笑一个]
    unless: I'm angry | I'm mad | story | 气死 | 天气 | 我生气
    phrases:
      - don't be angry | don't be mad at me | please don't sulk | let me make it up to you | come on, give me a smile
      - 别生气 | 别生气了嘛 | 消消气 | 别闹别扭了 | 我们和好吧 | 笑一个嘛
  own_up:
    needs: [lied | own up | honest with you | have to admit | pretended | truth is | 坦白 | 撒了谎 | 说了谎 | 骗了你 | 我得承认 | 我承认]
    unless: you lied | he | she | they | 你骗 | 你撒 | 他 | 她
    phrases:
      - I have to own up to something | I lied to you | I wasn't honest with you | I have to admit I made a mistake | the truth is I only pretended
      - 我要坦白一件事 | 我骗了你 | 我撒了谎 | 我得承认我做错了
  away_days:
    spoken: true
    needs: [few days, away | gone | see you | pass | 离开 | 出门 | 出差 | 不在 | 过去了 | 天见 | 后见 | 周见 | 月见, I | see you | pass | 我 | 见 | 过去了]
    unless: ago | last | promise | she | he | they | next summer | next year | 前 | 上次 | 上周 | 上个月 | 下周要 | 明年 | 保证 | 他 | 她 | 妈 | 爸
    phrases:
      - I'll be away for a few days | I'm going away for a few days | I'll be gone for a few days | see you in a few days | a few days pass
      - 我要离开几天 | 我要出差几天 | 我要出门几天 | 我有几天不在 | 过几天见 | 几天过去了
  away_week:
    spoken: true
    needs: [week, away | gone | see you | pass | 离开 | 出门 | 出差 | 不在 | 过去了 | 天见 | 后见 | 周见 | 月见, I | see you | pass | 我 | 见 | 过去了]
    unless: ago | last | promise | she | he | they | next summer | next year | 前 | 上次 | 上周 | 上个月 | 下周要 | 明年 | 保证 | 他 | 她 | 妈 | 爸
    phrases:
      - I'll be away for a week | I'm going away for a week | I'll be gone for a week | see you in a week | see you next week | a week passes
      - 我要离开一周 | 我要出差一周 | 我要出门一个星期 | 我有一周不在 | 一周后见 | 下周见 | 一周过去了
  away_month:
    spoken: true
    needs: [month, away | gone | see you | pass | 离开 | 出门 | 出差 | 不在 | 过去了 | 天见 | 后见 | 周见 | 月见, I | see you | pass | 我 | 见 | 过去了]
    unless: ago | last | promise | she | he | they | next summer | next year | 前 | 上次 | 上周 | 上个月 | 下周要 | 明年 | 保证 | 他 | 她 | 妈 | 爸
    phrases:
      - I'll be away for a month | I'm going away for a month | I'll be gone for a month | see you in a month | see you next month | a month passes
      - 我要离开一个月 | 我要出差一个月 | 我要出门一个月 | 我有一个月不在 | 一个月后见 | 下个月见 | 一个月过去了
  explore:
    spoken: true
    instead: not_today
    unless: went | yesterday | 昨天
    needs: [explore | exploring | walk | adventure | 探险 | 走走 | 散步 | 冒险, let's | we | with me | 我们 | 咱们 | 一起 | 吧]
    phrases:
      - let's go exploring | let's explore | let's go for a walk | shall we go for a walk? | shall we explore? | come for a walk with me | let's have an adventure
      - 我们去探险吧 | 出去走走吧 | 一起去散步吧 | 我们去冒险吧 | 要不要一起出去走走？
  climb:
    spoken: true
    instead: not_today
    unless: went | yesterday | 昨天
    needs: [climb | view | 爬 | 高处 | 风景, let's | we | with me | 我们 | 咱们 | 一起 | 吧]
    phrases:
      - let's climb up | let's climb up for the view | let's go and see the view | let's find a view | shall we climb up for the view? | let's climb somewhere high
      - 我们爬上去看看吧 | 我们爬上去看风景吧 | 一起去看风景吧 | 我们去高处看看吧 | 要不要一起去看风景？
  repair:
    spoken: true
    instead: not_today
    unless: went | yesterday | 昨天
    needs: [fix | mend | repair | 修, let's | we | with me | 我们 | 咱们 | 一起 | 吧]
    phrases: let's fix something | let's fix something together | let's mend it together | shall we repair something? | 我们一起修点东西吧 | 一起把它修好吧 | 要不要一起修东西？
  not_today:
    needs: [outing | 郊游]
    phrases: how about an outing? | 去郊游怎么样？
  puzzle:
    keywords: puzzle | riddle | 谜题 | 谜语 | 解谜
    needs: [puzzle | riddle | 谜]
    phrases: let's solve a puzzle | give me a riddle | shall we try a puzzle? | 我们来解谜吧 | 出个谜语吧 | 一起解个谜题
  call_over:
    needs: [someone | somebody | anyone | company | passer | 有人 | 别人 | 个人 | 过路]
    phrases:
      - let's call someone over | is anyone else around? | let's invite somebody to join us | let's find some company
      - 叫个人过来吧 | 附近还有别人吗？ | 找个人一起聊吧
  tease_in_company:
    needs: [our guest | 客人]
    phrases: our guest should hear about this | 这事得让客人也听听
  see_off:
    needs: [passer | visitor | guest | stopping | keep you | 过路 | 客人 | 慢走 | 耽误]
    phrases: I see the visitor off | thanks for stopping by | goodbye, passer-by | don't let us keep you | 我送走客人 | 慢走 | 过路人再见 | 不耽误你了
  question:
    aside: true
    keywords: why | explain | what is | who | where | 几 | 谁 | 什么 | how many | how much | do you know | have you ever | 为什么 | 多少 | 什么是 | 是什么 | 你知道 | 怎么
    phrases:
      - why? | what? | what do you mean? | I don't understand | what is that? | who is that? | when was that? | how does it work? | what time is it? | what's the weather like? | can I ask you something? | what do you think about it? | really? | what is the capital? | why is the sea salty? | why is the sky so high? | who won the match? | can you sing? | what happened?
      - 为什么？ | 什么意思？ | 我不明白 | 那是什么？ | 那是谁？ | 现在几点了？ | 天气怎么样？ | 问你个问题 | 你怎么看？ | 真的吗？ | 什么时候？ | 你会唱歌吗？ | 一加一等于几？
  game:
    keywords: game | 游戏
    phrases: let's play | shall we play a game? | want to play something? | play with me | rock paper scissors | a rematch | 玩个游戏吧 | 陪我玩 | 来玩点什么吧 | 猜拳 | 石头剪刀布 | 猜单双 | 再来一局
  guess:
    keywords: odd
    phrases: odd | even | I guess even | I'll go with even | double or nothing | 单 | 双 | 我猜双数 | 我猜双 | 我猜单 | 我再猜一次
  promise:
    needs: [promise, come back | be back | 回来]
    instead: goodbye
    phrases: I promise to come back | I promise I'll be back | I promise I will be back soon | I promise I will be back tomorrow | I'll come back, I promise | I promise to come back tomorrow | I promise I'll come back soon | 我保证会回来 | 我答应你，我会回来的 | 我保证明天还回来 | 我保证明天会回来 | 我答应你很快就会回来 | 我保证以后再来看你 | 我一定会回来的，我保证
  keep_promise:
    instead: come_back
    unless: be back | later | tomorrow | soon | 待会儿 | 明天
    phrases: I'm back | I came back | I'm home | I have returned | I kept my promise | 我回来了 | 我回来啦 | 我来看你了 | 我没有食言
  break_promise:
    instead: goodbye
    phrases: I'm never coming back | I won't come back | I'm not coming back | I break my promise | I take back my promise | 我再也不回来了 | 我不会回来了 | 我不回来了 | 我反悔了
  give_pebble:
    spoken: true
    needs: [pebble | gift | present | 礼物]
    unless: back | give back | lend | borrow | 借
    phrases: I give you the pebble | this pebble is for you | keep the pebble | the pebble is yours | I have a gift for you | here's a present for you | 我把石子送给你 | 这颗石子送你 | 石子送给你了 | 石子给你 | 石子你留着吧 | 送你一个礼物
  lend_pebble:
    spoken: true
    needs: [pebble, lend | borrow | hold | look after | 借 | 保管]
    phrases: I lend you the pebble | you can borrow my pebble | hold my pebble for me | look after my pebble | 我把石子借给你 | 石子先借你 | 帮我保管这颗石子
  reclaim_pebble:
    needs: [back | give back | return | 要回 | 拿回]
    phrases: can I have my pebble back? | give me back the pebble | give it back | return my pebble | 把石子还给我 | 石子可以还我吗？ | 还给我吧 | 我想拿回石子
