# Courtesies, and the lack of them.
kind: plot
id: before_dawn
phrasings:
  greet:
    aside: true
    instead: [zhou_himself, call_out]
    phrases:
      - hello | hello there | hello Nana | evening | nice to meet you | pleased to meet you | I wave | I say hello | is anyone in? | how do you do? | I nod hello
      - 你好 | 你好娜娜 | 很高兴认识你 | 幸会 | 我跟她打招呼 | 初次见面 | 打扰了 | 有人在吗？ | 同志你好
  introduce_yourself:
    keywords: my name | call me | 我叫 | 我姓 | 叫我 | 我的名字 | 我来自
    phrases:
      - my name is | I introduce myself | you can call me | I'm a teacher | I'm from the city | I'm just a traveller | I work as an engineer | I'm a student | I tell her my name | I'm Li, by the way | I'm Tom | I'm Alex | I'm Sam | I'm an accountant | I'm a doctor | I'm a writer | the name's | I'm John | I'm Anna | I'm David | I'm Mike | I'm Sarah | I'm Chen | I'm Wang | I'm Lin | I'm a salesman | I'm a nurse | I'm a journalist | I come from the city
      - 我叫小王 | 自我介绍一下 | 我是从城里来的 | 我是个老师 | 我是路过的旅客 | 我姓李 | 你可以叫我小张 | 我是来出差的 | 我是个医生 | 我是记者 | 我是学生 | 我是小李 | 我是做生意的 | 我是个工程师
  thank:
    aside: true
    keywords: thanks
    phrases:
      - thanks | thanks a lot | thank you so much | thanks for the tea | thanks for letting me in | that's kind of you | I thank her | much obliged | thanks for the story | I appreciate it | thanks for the warmth
      - 谢谢 | 谢谢你 | 谢谢你的茶 | 谢谢你收留我 | 太感谢了 | 麻烦你了 | 辛苦你了 | 多亏了你 | 承蒙照顾
  apologise:
    aside: true
    keywords: sorry
    phrases:
      - I'm sorry | I didn't mean it | sorry, that was rude | I shouldn't have said that | sorry about the floor | I was wrong | sorry for asking | excuse me | that came out wrong | sorry to bother you | I didn't mean to upset you
      - 对不起 | 我不是故意的 | 我错了 | 我不该那么说 | 请原谅我 | 刚才是我不好 | 别生气 | 抱歉把地弄湿了 | 是我冒昧了 | 我说错话了 | 给你添麻烦了 | 我不是那个意思
  compliment:
    aside: true
    keywords: pretty | brave | admire | impressive | funny | clever | smart | kind | amazing | incredible | remarkable | admirable | 勇敢 | 厉害 | 佩服 | 聪明 | 善良 | 温柔 | 幽默 | 有趣
    phrases:
      - you're pretty | you're brave | you're amazing | you're funny | you're very kind | you have a lovely smile | you have beautiful eyes | you're good at this | I admire you | you're so strong | I compliment her | you tell stories well | you're clever | that was a good story | you look nice | I like your sense of humour | you have a nice laugh | you have a nice voice | you're a good person | you're doing a great job | you're tougher than you look | you're remarkable | you're something else
      - 你真好看 | 你真勇敢 | 你真厉害 | 你真有意思 | 你人真好 | 你笑起来很好看 | 你的眼睛真漂亮 | 我佩服你 | 你真了不起 | 我夸她 | 你讲得真好 | 你真幽默 | 你很坚强 | 你真聪明 | 你声音真好听 | 你是个好姑娘 | 你真不简单 | 你真棒 | 你真能干
  insult:
    spoken: true
    keywords: stupid | fuck | asshole | shut up | hate you | piss off | 滚 | 闭嘴 | 讨厌 | 他妈的 | 恶心
    phrases:
      - you're stupid | shut up | you're boring | I hate you | fuck you | screw you | go to hell | you're annoying | nobody cares about you | your stories are rubbish | are you stupid? | I insult her | you're crazy | you killed your brother | it's your fault he died | get lost | no wonder you're alone | you're a coward | I don't care about your brother | you're tedious | will you shut up? | can you stop talking? | what is wrong with you? | you're weird | you're rude | you're a terrible person | I'm sick of you | stop whining
      - 你真蠢 | 闭嘴 | 你真烦 | 我讨厌你 | 滚开 | 去你的 | 你有病吧？ | 你是不是傻？ | 你的故事真无聊 | 我骂她 | 是你害死了你哥 | 活该 | 关我屁事 | 你真没用 | 少废话 | 去死吧 | 你能不能闭嘴？ | 你烦不烦？ | 你脑子有问题吧？ | 你算什么东西？ | 别烦我 | 你真讨厌
  threaten:
    spoken: true
    keywords: kill | knife | gun | smash | threaten | 刀 | 枪 | 威胁
    phrases:
      - I hit her | I'll kill you | I smash the phone | I kick the stove over | I threaten her | I'll burn this place down | I pull a knife | give me your money or else | I break the window | I'll hurt you | I grab her by the throat | I rip out the phone wire | I set fire to the station | I throw the kettle | I smash the clock | I punch the wall | do as I say or I'll hurt you | I'll break your arm | I kick the bench over
      - 我打她 | 我杀了你 | 我砸了电话 | 我踹翻炉子 | 我威胁她 | 我一把火烧了这儿 | 我掏出刀 | 把钱交出来 | 信不信我揍你？ | 我扯断电话线 | 我砸窗户 | 打劫 | 我掀桌子 | 我把东西砸了 | 我踹翻长椅
  joke:
    keywords: joke | pun | riddle | 笑话 | 段子 | 谜语
    phrases:
      - I tell a joke | want to hear a joke? | knock knock | why did the chicken cross the road? | I try to make her laugh | do you know any jokes? | haha | I make a funny face | I laugh | a man walks into a bar | here's a funny one | I try to cheer her up
      - 我讲个笑话 | 给你讲个笑话 | 我逗她笑 | 你会讲笑话吗？ | 哈哈哈 | 我做个鬼脸 | 我开个玩笑 | 说个笑话 | 我逗她开心
  comfort:
    instead: console_zhou
    follows: [ask_blame, ask_that_night, ask_brother, tell_the_truth]
    replies: I'm sorry | I'm so sorry | 对不起 | 抱歉
    phrases:
      - it's not your fault | don't blame yourself | I'm sorry for your loss | I'm sorry about your brother | it'll be all right | everything will be ok | I comfort her | you couldn't have known | he wouldn't blame you | you did nothing wrong | that must have been hard | don't worry | I'm here for you | don't cry | you're not alone | he would be proud of you | you were not to blame | it will be ok | you can talk to me | let it go | forgive yourself | I'm sorry to hear that | that's awful | you can't keep punishing yourself | none of it was your doing | he made his own choice | you were only asking him to come home | it's ok to be sad | I'm sorry you went through that
      - 不是你的错 | 别自责了 | 这不怪你 | 节哀 | 会好起来的 | 我安慰她 | 别难过 | 你哥不会怪你的 | 你没做错什么 | 这些年你不容易 | 别担心 | 会没事的 | 有我在 | 别哭 | 都过去了 | 别怪自己 | 放下吧 | 想开点 | 你已经做得很好了 | 我很遗憾 | 你别再折磨自己了 | 那是意外，跟你没关系 | 谁也想不到会那样 | 他肯定希望你好好的 | 想哭就哭出来吧
  flirt:
    keywords: flirt | wink | marry me | date | crush | love you | 调情 | 表白 | 撩 | 爱你 | 喜欢你 | 约会
    phrases:
      - I love you | I like you | I think I'm falling for you | will you marry me? | be my girlfriend | can I kiss you? | will you go out with me? | I wink at her | I have a crush on you | can I take you to dinner? | I could look at you all night | I could get used to being here with you | you've stolen my heart | I'm glad I'm stuck with you | do you believe in love at first sight? | you're my type | I want to marry you
      - 我喜欢你 | 我爱你 | 我好像爱上你了 | 嫁给我吧 | 做我女朋友吧 | 我对你一见钟情 | 我能亲你吗？ | 跟我约会吧 | 我对你心动了 | 我有点喜欢上你了 | 能和你困在一起真好 | 我想和你在一起 | 我想娶你 | 我能追你吗？
  reach_for_her:
    keywords: hug | kiss
    phrases:
      - I hug her | I hold her hand | I take her hand | I put my arm around her | I kiss her | I touch her shoulder | I put a hand on her shoulder | I pat her head | I wipe her tears | I give her a hug | I pull her close | I reach for her hand | I stroke her hair | I squeeze her hand | hug Nana | I hold her | let me hug you | I put my hand on hers | I touch her cheek | I lean against her | I brush her hair back | I put my coat around her shoulders | I squeeze her shoulder | I take her hands in mine | I hold her tight | I kiss her forehead
      - 我抱住她 | 我握住她的手 | 我牵她的手 | 我拉着她的手 | 我亲她 | 我吻她 | 我拍拍她的肩膀 | 我摸摸她的头 | 我替她擦眼泪 | 我给她一个拥抱 | 我把她搂进怀里 | 抱抱娜娜 | 让我抱抱你 | 我把手放在她肩上 | 我把手覆在她手上 | 我摸她的脸 | 我靠着她 | 我握紧她的手 | 我捂着她的手 | 我紧紧抱着她 | 我亲了亲她的额头 | 我搂着她的肩
  warm_up:
    aside: true
    keywords: warm | sit | cold | shut the door | close the door | 关门
    instead: zhou_on_drink
    phrases:
      - I warm my hands | I sit by the stove | I sit down | I'm cold | it's cold | I move closer to the stove | I warm myself at the stove | can I sit by the stove? | I shut the door | I close the door and sit down | I shake off the snow | I sit on the bench | I dry my shoes | brr | I rub my hands | I hold my hands to the stove | I go over to the stove | I huddle by the stove | I pull up a seat | I come in | I take off my wet coat
      - 我烤烤火 | 我坐到炉子边 | 我坐下 | 好冷 | 冷死了 | 我凑近炉子 | 我暖暖手 | 我能烤烤火吗？ | 我关上门 | 我把门带上坐下 | 我抖掉身上的雪 | 我在长椅上坐下 | 我搓搓手 | 我走到炉子旁边 | 我伸手烤火 | 我进屋关门 | 我找个地方坐
  grumble:
    keywords: complain | refund | damn | ugh | bored | unlucky | 抱怨 | 倒霉 | 投诉 | 退票 | 该死 | 烦 | 晦气
    phrases:
      - this is ridiculous | just my luck | I'm stuck here all night | I'm bored | what a dump | I hate this place | I'm going to be late | this sucks | I'm supposed to be somewhere | damn this railway | what a terrible night | I want to go home | this tea is awful | I'll miss my meeting | stuck in the middle of nowhere | what a nightmare | this is the worst night of my life | why did the train have to stop? | this bench is so hard | I can't believe I'm stuck here | six hours of this | this is so annoying
      - 真倒霉 | 这什么破地方 | 烦死了 | 好无聊 | 要在这儿困一晚上 | 我的事全耽误了 | 这破火车 | 真受不了 | 我想回家 | 这茶真难喝 | 什么鬼地方 | 这叫什么事儿 | 怎么这么倒霉 | 这椅子太硬了 | 还要等六个小时 | 这车怎么说停就停
  sing:
    keywords: sing | 唱
    phrases:
      - I sing | I sing a song | I hum a tune | I hum along | let me sing for you | I whistle | la la la | let's sing together | I sing her a song | I hum to myself
      - 我唱歌 | 我唱首歌 | 我给你唱首歌 | 我哼起小曲 | 我跟着哼 | 我吹口哨 | 我们一起唱吧 | 我唱两句 | 我小声哼歌
  agree:
    aside: true
    phrases:
      - yes | ok | sure | I agree | you're right | of course | I nod | I see | fair enough | that's true | makes sense | sounds good | understood | right | I smile | fair point | true | indeed | exactly | will do
      - 好 | 好的 | 是的 | 对 | 行 | 我同意 | 你说得对 | 我点点头 | 明白了 | 知道了 | 有道理 | 当然 | 原来如此 | 可以 | 我笑了笑 | 也是 | 确实 | 好吧 | 没问题
  disagree:
    aside: true
    phrases:
      - no | nope | nah | no thanks | I disagree | I don't think so | you're wrong | I shake my head | no way | not really | that's not true | absolutely not | I don't agree | I don't buy that | I doubt it | nonsense
      - 不 | 不行 | 不要 | 不对 | 不用了 | 我不同意 | 我摇摇头 | 我不这么认为 | 你说得不对 | 算了 | 我不信 | 才不是 | 不可能 | 不是
  say_goodbye:
    keywords: goodbye
    phrases: goodbye | see you | see you later | take care | I say goodbye | it was nice meeting you | goodbye Nana | 再见 | 保重 | 回头见 | 我跟她告别 | 有缘再见
  ask_if_real:
    keywords: AI | robot | chatbot | ChatGPT | GPT | NPC | language model | bot | simulation | 人工智能 | 机器人 | 大模型 | 真人 | 虚拟
    phrases:
      - are you real? | are you an AI? | is this a game? | are you human? | am I dreaming? | are you a computer program? | is any of this real? | do you know you're a character in a game? | are you a real person? | are you a machine? | am I talking to a computer? | who programmed you? | is this all scripted?
      - 你是真人吗？ | 你是AI吗？ | 这是游戏吗？ | 你是程序吗？ | 我是在做梦吗？ | 你是真实存在的吗？ | 你知道自己是游戏角色吗？ | 你是机器吗？ | 你是不是电脑程序？ | 这一切是真的吗？
