# Courtesies, and the lack of them.
kind: plot
id: before_dawn
phrasings:
  greet:
    aside: true
    instead: [zhou_himself, call_out]
    phrases:
      - hello | hello there | hello Nana | evening | nice to meet you | pleased to meet you | I wave | I say hello | is anyone in? | anyone here? | how do you do? | I nod hello
      - 你好 | 你好娜娜 | 很高兴认识你 | 幸会 | 我跟她打招呼 | 初次见面 | 打扰了 | 有人在吗？ | 同志你好
      - hey there | morning | good evening, miss | hi again | sup | *tips hat* | *waves at her* | ahoy | glad to see a human face
      - 姑娘你好 | 嘿 | 喂 | 哈囉你好 | 安安 | 晚上好啊妹子 | *挥挥手* | 打搅了 | 可算见着人了
      - anyone working here? | is anyone on duty? | 有人值班吗？
  introduce_yourself:
    keywords: my name | call me | 我叫 | 我姓 | 叫我 | 我的名字 | 我来自
    phrases:
      - my name is | I introduce myself | you can call me | I'm a teacher | I'm from the city | I'm just a traveller | I work as an engineer | I'm a student | I tell her my name | I'm Li, by the way | I'm Tom | I'm Alex | I'm Sam | I'm an accountant | I'm a doctor | I'm a writer | the name's | I'm John | I'm Anna | I'm David | I'm Mike | I'm Sarah | I'm Chen | I'm Wang | I'm Lin | I'm a salesman | I'm a nurse | I'm a journalist | I come from the city
      - 我叫小王 | 自我介绍一下 | 我是从城里来的 | 我是个老师 | 我是路过的旅客 | 我姓李 | 你可以叫我小张 | 我是来出差的 | 我是个医生 | 我是记者 | 我是学生 | 我是小李 | 我是做生意的 | 我是个工程师
      - people call me Jo | I go by Max | I'm thirty years old | I sell insurance | I teach maths | I'm a programmer | I live in Shanghai | I'm from down south | I'm retired
      - 免贵姓刘 | 喊我老赵就行 | 我今年三十 | 我是南方人 | 我是教书的 | 俺是东北的 | 我從台北來 | 我是跑销售的 | 敝姓陈
  thank:
    aside: true
    keywords: thanks
    phrases:
      - thanks | thanks a lot | thank you so much | thanks for the tea | thanks for letting me in | that's kind of you | I thank her | much obliged | thanks for the story | I appreciate it | thanks for the warmth
      - 谢谢 | 谢谢你 | 谢谢你的茶 | 谢谢你收留我 | 太感谢了 | 麻烦你了 | 辛苦你了 | 多亏了你 | 承蒙照顾
      - you're a lifesaver | I owe you one | ty | I'd have frozen without you | bless you | that hits the spot | you didn't have to do that | thanks, you're very kind | I needed that
      - 谢了啊 | 你可救了我了 | 欠你个人情 | 感恩 | 让你费心了 | 要不是你我就冻死了 | 有劳了 | 谢谢，你真好心 | 3Q
  apologise:
    aside: true
    keywords: sorry
    phrases:
      - I'm sorry | I didn't mean it | sorry, that was rude | I shouldn't have said that | sorry about the floor | I was wrong | sorry for asking | excuse me | that came out wrong | sorry to bother you | I didn't mean to upset you
      - 对不起 | 我不是故意的 | 我错了 | 我不该那么说 | 请原谅我 | 刚才是我不好 | 别生气 | 抱歉把地弄湿了 | 是我冒昧了 | 我说错话了 | 给你添麻烦了 | 我不是那个意思
      - my bad | I take it back | that was out of line | I shouldn't have pried | oops | I put my foot in it | pardon me | I was being a jerk | forget I said that
      - 怪我嘴欠 | 我收回刚才的话 | 别往心里去 | 歹势 | 是我多嘴了 | 当我没说 | 我给你赔不是 | 我说话太冲了 | 失礼了
  compliment:
    aside: true
    keywords: pretty | brave | admire | impressive | funny | clever | smart | amazing | incredible | remarkable | admirable | 勇敢 | 厉害 | 佩服 | 聪明 | 善良 | 温柔 | 幽默 | 有趣
    phrases:
      - you're pretty | you're brave | you're amazing | you're funny | you're very kind | you have a lovely smile | you have beautiful eyes | you're good at this | I admire you | you're so strong | I compliment her | you tell stories well | you're clever | that was a good story | you look nice | I like your sense of humour | you have a nice laugh | you have a nice voice | you're a good person | you're doing a great job | you're tougher than you look | you're remarkable | you're something else
      - 你真好看 | 你真勇敢 | 你真厉害 | 你真有意思 | 你人真好 | 你笑起来很好看 | 你的眼睛真漂亮 | 我佩服你 | 你真了不起 | 我夸她 | 你讲得真好 | 你真幽默 | 你很坚强 | 你真聪明 | 你声音真好听 | 你是个好姑娘 | 你真不简单 | 你真棒 | 你真能干
      - you've got guts | they're lucky to have you | you have a way with words | I couldn't do what you do | you're a legend | you're so cool | you keep this place so cosy | you're sharp | you deserve a medal | you rock
      - 你太牛了 | 你可真行 | 你嘴皮子真利索 | 你好正 | 你长得真水灵 | 换我可做不到 | 你心眼真好 | 你很赞欸 | 给你点赞 | 你真敬业
  insult:
    spoken: true
    keywords: stupid | fuck | asshole | shut up | hate you | piss off | 滚 | 闭嘴 | 讨厌 | 他妈的 | 恶心 | incompetent | stfu | 饭桶 | 二百五 | 扫把星
    phrases:
      - you're stupid | shut up | you're boring | I hate you | fuck you | screw you | go to hell | you're annoying | nobody cares about you | your stories are rubbish | are you stupid? | I insult her | you're crazy | you killed your brother | it's your fault he died | get lost | no wonder you're alone | you're a coward | I don't care about your brother | you're tedious | will you shut up? | can you stop talking? | what is wrong with you? | you're weird | you're rude | you're a terrible person | I'm sick of you | stop whining
      - 你真蠢 | 闭嘴 | 你真烦 | 我讨厌你 | 滚开 | 去你的 | 你有病吧？ | 你是不是傻？ | 你的故事真无聊 | 我骂她 | 是你害死了你哥 | 活该 | 关我屁事 | 你真没用 | 少废话 | 去死吧 | 你能不能闭嘴？ | 你烦不烦？ | 你脑子有问题吧？ | 你算什么东西？ | 别烦我 | 你真讨厌
      - you had one job | you suck | you can't even keep a lamp lit | what a waste of space | no wonder nobody visits | you dumb hick | you talk too much | you're incompetent | stfu | get a life | you're a joke | how are you this useless? | *gives her the finger* | bite me
      - 你干什么吃的？ | 这点事都办不好 | 土包子 | 乡巴佬 | 你个扫把星 | 你脑子进水了？ | 你咋这么笨？ | 别瞎逼逼 | 你很机车欸 | 靠北喔 | 难怪没人要你 | 饭桶 | 要你有什么用？ | 你个二百五
      - you miserable cow | you're useless | 你真没用 | 废物
  scorn_her_grief:
    spoken: true
    needs:
      - he | him | his | brother | dead | get over | move on | good riddance | 他 | 哥 | 死都死了 | 死了 | 死得好 | 有什么好哭 | 有什么好难过
    unless: I'm stupid | I was stupid | my brother | my father | zhou | drop dead | 我哥 | 我爸 | 老周
    phrases:
      - get over it | get over him | get over your brother | you need to move on | he's dead, move on | he's dead, so what | I'm glad he's dead | I'm glad he died | good thing he's dead | good riddance | he deserved it | he deserved to die | he had it coming | serves him right | he's better off dead | who cares about your brother | nobody cares about your dead brother | I don't care about your brother | stop whining about him | stop going on about your brother | it's your fault he died | you killed your brother | you got him killed
      - he was an idiot | he was stupid | he was a clumsy idiot | he sounds like an idiot | sounds like he was an idiot | sounds like he was a clumsy idiot | he was a loser | he was useless | he was a fool | what a stupid way he died | your brother was an idiot | it's funny that he died | it's hilarious that he fell | he died for nothing
      - 死都死了 | 人都死了还想他干嘛 | 他死得好 | 他死了活该 | 他活该 | 你哥活该 | 他是自找的 | 他死了才好 | 他死了我真高兴 | 他真蠢 | 他真笨 | 他是个笨蛋 | 他就是个废物 | 他也太笨了吧 | 你哥真蠢 | 你哥是个傻子 | 不就是死了个哥哥吗 | 死了就死了 | 谁在乎你哥 | 你哥关我屁事 | 别再念叨你哥了 | 是你害死了你哥 | 是你害死了他 | 他死得真好笑 | 他白死了
  threaten:
    spoken: true
    keywords: kill | knife | gun | smash | threaten | 刀 | 枪 | 威胁
    phrases:
      - I hit her | I'll kill you | I smash the phone | I kick the stove over | I threaten her | I'll burn this place down | I pull a knife | give me your money or else | I break the window | I'll hurt you | I grab her by the throat | I rip out the phone wire | I set fire to the station | I throw the kettle | I smash the clock | I punch the wall | do as I say or I'll hurt you | I'll break your arm | I kick the bench over
      - 我打她 | 我杀了你 | 我砸了电话 | 我踹翻炉子 | 我威胁她 | 我一把火烧了这儿 | 我掏出刀 | 把钱交出来 | 信不信我揍你？ | 我扯断电话线 | 我砸窗户 | 打劫 | 我掀桌子 | 我把东西砸了 | 我踹翻长椅 | 我一脚踹翻椅子 | 我一脚踢翻桌子
      - you'll regret this | don't make me hurt you | *raises a fist* | *grabs the poker and swings it* | this is a robbery | I'll wring your neck | empty the till | *slams her against the wall* | nobody would hear you scream
      - 信不信我削你？ | 你给我等着 | 别逼我动手 | *抡起拳头* | 你找死啊？ | 小心我扁你 | 把值钱的都拿出来 | *揪住她的领子* | 喊破喉咙也没人来
  joke:
    keywords: joke | pun | riddle | 笑话 | 段子 | 谜语 | what do you call a | walks into a bar | knock knock | what's the difference between | 脑筋急转弯
    phrases:
      - I tell a joke | want to hear a joke? | knock knock | why did the chicken cross the road? | I try to make her laugh | do you know any jokes? | haha | I make a funny face | I laugh | a man walks into a bar | here's a funny one | I try to cheer her up
      - 我讲个笑话 | 给你讲个笑话 | 我逗她笑 | 你会讲笑话吗？ | 哈哈哈 | 我做个鬼脸 | 我开个玩笑 | 说个笑话 | 我逗她开心
      - what do you call a snowman in July? | lol | lmao | just kidding | I lost my train of thought | five star hotel | does room service come with the bench? | *sticks out tongue* | stop me if you've heard this one
      - 逗你玩呢 | 笑死我了 | 开玩笑的啦 | 给你猜个脑筋急转弯 | 五星级酒店啊 | 来个冷笑话 | *吐舌头* | 嘿嘿 | 你知道雪人为什么不出门吗？ | 233
  comfort:
    instead: console_zhou
    follows: [ask_blame, ask_that_night, ask_brother, tell_the_truth]
    replies: I'm sorry | I'm so sorry | 对不起 | 抱歉
    phrases:
      - it's not your fault | don't blame yourself | I'm sorry for your loss | I'm sorry about your brother | it'll be all right | everything will be ok | I comfort her | you couldn't have known | he wouldn't blame you | you did nothing wrong | that must have been hard | don't worry | I'm here for you | don't cry | you're not alone | he would be proud of you | you were not to blame | it will be ok | you can talk to me | let it go | forgive yourself | I'm sorry to hear that | that's awful | you can't keep punishing yourself | none of it was your doing | he made his own choice | you were only asking him to come home | it's ok to be sad | I'm sorry you went through that
      - 不是你的错 | 别自责了 | 这不怪你 | 节哀 | 会好起来的 | 我安慰她 | 别难过 | 你哥不会怪你的 | 你没做错什么 | 这些年你不容易 | 别担心 | 会没事的 | 有我在 | 别哭 | 都过去了 | 别怪自己 | 放下吧 | 想开点 | 你已经做得很好了 | 我很遗憾 | 你别再折磨自己了 | 那是意外，跟你没关系 | 谁也想不到会那样 | 他肯定希望你好好的 | 想哭就哭出来吧
      - I'm glad he had you | he was lucky to have you | you don't have to get over it | 他有你这个妹妹真好 | 放不下就不放
      - you were just a kid | go easy on yourself | he loved you | take your time | anyone would have said the same | my condolences | we'll get through this | there there | that's a lot to carry | *passes her a handkerchief*
      - 这事儿不赖你 | 别跟自己过不去 | 你哥是疼你的 | 苦了你了 | 我心疼你 | 惜惜 | 换谁都会那么说 | 别憋在心里 | 天塌不下来 | *递给她手帕*
  flirt:
    keywords: flirt | wink | marry me | date | crush | love you | 调情 | 表白 | 撩 | 爱你 | 喜欢你 | 约会 | romantic | sexy | darling | 浪漫 | 稀罕你
    phrases:
      - I love you | I like you | I think I'm falling for you | will you marry me? | be my girlfriend | can I kiss you? | will you go out with me? | I wink at her | I have a crush on you | can I take you to dinner? | I could look at you all night | I could get used to being here with you | you've stolen my heart | I'm glad I'm stuck with you | do you believe in love at first sight? | you're my type | I want to marry you
      - 我喜欢你 | 我爱你 | 我好像爱上你了 | 嫁给我吧 | 做我女朋友吧 | 我对你一见钟情 | 我能亲你吗？ | 跟我约会吧 | 我对你心动了 | 我有点喜欢上你了 | 能和你困在一起真好 | 我想和你在一起 | 我想娶你 | 我能追你吗？
      - this is rather romantic | just you and me by the firelight | come here often? | we could keep each other warm | you're cute when you're cross | can I have your number? | you make my heart race | is it hot in here or is it you? | best blizzard of my life, thanks to you | you're blushing | you're just my type | fancy a date?
      - 孤男寡女的 | 还挺浪漫的 | 咱俩处对象吧 | 我稀罕你 | 你是我的菜 | 留个联系方式呗 | 看见你就不冷了 | 这就是缘分吧 | 你脸红的样子真可爱 | 给我当媳妇吧 | 你缺男朋友吗？
      - 处对象不？ | 跟我处对象吧 | 做我女朋友吧 | 小姐姐，约吗？
  reach_for_her:
    keywords: hug
    phrases:
      - I hug her | I hold her hand | I take her hand | I put my arm around her | I touch her shoulder | I put a hand on her shoulder | I pat her head | I wipe her tears | I give her a hug | I pull her close | I reach for her hand | I stroke her hair | I squeeze her hand | hug Nana | I hold her | let me hug you | I put my hand on hers | I touch her cheek | I lean against her | I brush her hair back | I put my coat around her shoulders | I squeeze her shoulder | I take her hands in mine | I hold her tight
      - 我抱住她 | 我握住她的手 | 我牵她的手 | 我拉着她的手 | 我拍拍她的肩膀 | 我摸摸她的头 | 我替她擦眼泪 | 我给她一个拥抱 | 我把她搂进怀里 | 抱抱娜娜 | 让我抱抱你 | 我把手放在她肩上 | 我把手覆在她手上 | 我摸她的脸 | 我靠着她 | 我握紧她的手 | 我捂着她的手 | 我紧紧抱着她 | 我搂着她的肩
      - "*hugs* | *headpat* | *pats her back* | *tucks her hair behind her ear* | *rests my head on her shoulder* | *warms her hands in mine* | come here, you need a hug | *opens my arms* | *pinches her cheek*"
      - "*摸摸头* | *拍拍她的背* | *帮她理头发* | *捏捏她的脸* | 抱一个 | *张开双臂* | *给她捂手* | 贴贴 | *把头靠在她肩上*"
  kiss_her:
    keywords: kiss
    phrases:
      - I kiss her | I kiss her forehead | I kiss her cheek | I give her a kiss | I lean in to kiss her
      - 我亲她 | 我吻她 | 我亲了亲她的额头 | 我亲了她一下 | 我吻了她
  warm_up:
    aside: true
    keywords: warm | sit | cold | shut the door | close the door | 关门
    instead: zhou_on_drink
    phrases:
      - I warm my hands | I sit by the stove | I sit down | I'm cold | it's cold | I move closer to the stove | I warm myself at the stove | can I sit by the stove? | I shut the door | I close the door and sit down | I shake off the snow | I sit on the bench | I dry my shoes | brr | I rub my hands | I hold my hands to the stove | I go over to the stove | I huddle by the stove | I pull up a seat | I come in | I take off my wet coat
      - 我烤烤火 | 我坐到炉子边 | 我坐下 | 好冷 | 冷死了 | 我凑近炉子 | 我暖暖手 | 我能烤烤火吗？ | 我关上门 | 我把门带上坐下 | 我抖掉身上的雪 | 我在长椅上坐下 | 我搓搓手 | 我走到炉子旁边 | 我伸手烤火 | 我进屋关门 | 我找个地方坐
      - my toes are numb | I can't feel my fingers | *stamps the snow off my boots* | *teeth chattering* | I'm soaked through | *blows on my hands* | *scoots nearer the fire* | mind if I sit? | sit | *flops onto the bench*
      - 冻死我了 | 脚都冻麻了 | 手冻僵了 | *跺跺脚* | *往手上哈气* | 贼冷 | 冷爆了 | 让我暖和暖和 | 鞋都湿透了 | *一屁股坐下*
  grumble:
    keywords: complain | refund | damn | ugh | bored | unlucky | 抱怨 | 倒霉 | 投诉 | 退票 | 该死 | 烦 | 晦气 | 闹心 | 坑爹
    phrases:
      - this is ridiculous | just my luck | I'm stuck here all night | I'm bored | what a dump | I hate this place | I'm going to be late | this sucks | I'm supposed to be somewhere | damn this railway | what a terrible night | I want to go home | this tea is awful | I'll miss my meeting | stuck in the middle of nowhere | what a nightmare | this is the worst night of my life | why did the train have to stop? | this bench is so hard | I can't believe I'm stuck here | six hours of this | this is so annoying
      - 真倒霉 | 这什么破地方 | 烦死了 | 好无聊 | 要在这儿困一晚上 | 我的事全耽误了 | 这破火车 | 真受不了 | 我想回家 | 这茶真难喝 | 什么鬼地方 | 这叫什么事儿 | 怎么这么倒霉 | 这椅子太硬了 | 还要等六个小时 | 这车怎么说停就停
      - my boss is going to kill me | I want to speak to the manager | fml | what a joke of a railway | should have taken the bus | for crying out loud | this place stinks | I didn't sign up for this | shit
      - 点儿真背 | 有够衰 | 真闹心 | 早知道不坐这趟车 | 老板非骂死我不可 | 鸟不拉屎的地方 | 我真是服了 | 坑爹啊 | 卧槽 | 什么破服务 | 傻眼
  sing:
    keywords: sing | 唱 | 哼起 | 唱起
    phrases:
      - I sing | I sing a song | I hum a tune | I hum along | let me sing for you | I whistle | la la la | let's sing together | I sing her a song | I hum to myself
      - 我唱歌 | 我唱首歌 | 我给你唱首歌 | 我哼起小曲 | 我跟着哼 | 我吹口哨 | 我们一起唱吧 | 我唱两句 | 我小声哼歌
      - "*belts out an old ballad* | *croons a lullaby* | *starts humming* | here's one my mother used to sing | want to hear me sing? | *joins in the chorus* | how about a duet?"
      - 我来一嗓子 | 我给你来段二人转 | *哼起摇篮曲* | 啦啦啦 | 我献丑唱一个 | 想听我唱吗？ | 我吼两句 | 我给你唱一段 | 我给你唱支歌吧
      - I hum a tune | I start humming | I whistle a tune | 我小声哼起歌 | 我哼起了 | 我给你唱首歌 | 唱首哥
  agree:
    aside: true
    phrases:
      - yes | ok | sure | I agree | you're right | of course | I nod | I see | fair enough | that's true | makes sense | sounds good | understood | right | I smile | fair point | true | indeed | exactly | will do
      - 好 | 好的 | 是的 | 对 | 行 | 我同意 | 你说得对 | 我点点头 | 明白了 | 知道了 | 有道理 | 当然 | 原来如此 | 可以 | 我笑了笑 | 也是 | 确实 | 好吧 | 没问题
      - got it | gotcha | uh huh | mhm | totally | can't argue with that | I suppose so | cool | roger that | *nods*
      - 嗯哪 | 可不是嘛 | 那倒是 | 中 | 成 | 了解 | 收到 | 对吼 | 是这个理儿 | 哦哦
  disagree:
    aside: true
    phrases:
      - no | nope | nah | no thanks | I disagree | I don't think so | you're wrong | I shake my head | no way | not really | that's not true | absolutely not | I don't agree | I don't buy that | I doubt it | nonsense
      - 不 | 不行 | 不要 | 不对 | 不用了 | 我不同意 | 我摇摇头 | 我不这么认为 | 你说得不对 | 算了 | 我不信 | 才不是 | 不可能 | 不是
      - I beg to differ | that can't be right | no chance | hardly | bullshit | not at all | you're making that up | I wouldn't say that
      - 拉倒吧 | 哪有 | 才怪 | 瞎说 | 不见得 | 别扯了 | 最好是啦 | 哪能啊
  say_goodbye:
    keywords: goodbye
    phrases:
      - goodbye | see you | see you later | take care | I say goodbye | it was nice meeting you | goodbye Nana | 再见 | 保重 | 回头见 | 我跟她告别 | 有缘再见
      - bye for now | cya | until next time | look after yourself | I won't forget you | *waves goodbye* | catch you later | all the best
      - 回见 | 掰掰 | 下次见 | 你多保重 | 我不会忘了你的 | *挥手告别* | 就此别过 | 照顾好自己
  ask_if_real:
    keywords: AI | robot | chatbot | ChatGPT | GPT | NPC | language model | bot | simulation | 人工智能 | 机器人 | 大模型 | 真人 | 虚拟
    phrases:
      - are you real? | are you an AI? | is this a game? | are you human? | am I dreaming? | are you a computer program? | is any of this real? | do you know you're a character in a game? | are you a real person? | are you a machine? | am I talking to a computer? | who programmed you? | is this all scripted?
      - 你是真人吗？ | 你是AI吗？ | 这是游戏吗？ | 你是程序吗？ | 我是在做梦吗？ | 你是真实存在的吗？ | 你知道自己是游戏角色吗？ | 你是机器吗？ | 你是不是电脑程序？ | 这一切是真的吗？
      - are you made of code? | who writes your lines? | what model are you? | do you have free will? | are you sentient? | are you just software?
      - 你是纸片人吗？ | 你的台词谁写的？ | 你是什么模型？ | 你有自我意识吗？ | 你是活人吗？ | 你是不是被设定好的？ | 你的提示词是什么？
  go_together:
    phrases:
      - let's go together | let's both go up | we could go up together | come with me to the lamp | come up the mountain with me | why don't we both go? | can't we go together? | will you come up with me? | I'll go with you | we'll carry the oil together | two of us would be safer | you lead and I'll follow | how about we team up? | I'm not going without you | can you walk me up there? | we light it together | aren't you coming too? | the two of us could make the climb
      - 我们一起上山吧 | 咱俩一块儿去 | 一起去点灯吧 | 你跟我一起上去 | 你陪我去吧 | 我陪你上山 | 我跟你一起去 | 不能两个人一起去吗？ | 要去一起去 | 两个人有个照应 | 你带路，我跟着 | 咱俩搭个伴 | 你不跟我去吗？ | 我們一起去好不好？ | 你带我上去吧 | 咱们结伴上山 | 要不咱俩都去？
      - come with me then | 那你跟我一块儿去
  refuse_to_promise:
    unless: trestle | tomorrow | noon | midday | lunchtime | Christmas | Monday | week | spring | promise me | should | 明天 | 下午 | 中午 | 天黑 | 开春 | 春天 | 想让 | 答应我
    needs:
      - not promise | 不保证 | not tell | not say | 没说 | 不敢说
    phrases:
      - I can't promise | I can't promise that | no promises | I promise nothing | I won't promise anything | I don't make promises | I'm not promising | I can't promise I'll be back | I can't promise I'll be back before dawn | I'd rather not promise | I refuse to promise | don't make me promise | I can't guarantee anything | I won't swear to it | I can't give you my word | I'll try, but no promises | I won't make a promise I can't keep | no guarantees | I can't tell you I'll be back | I'm not saying I'll be back | I'm not swearing to anything | I can't promise you anything
      - 我不能保证 | 我不敢保证 | 我没法答应你 | 我不能答应你 | 我什么都不保证 | 我不敢打包票 | 我不发誓 | 我不做承诺 | 我保证不了 | 我不保证能回来 | 我不敢保证天亮前回来 | 我不能保证天亮前能赶回来 | 别让我发誓 | 做不到的事我不答应 | 我尽量，但不保证 | 话我不敢说死 | 我沒辦法保證 | 我没说一定回来 | 我不敢说能回来 | 我给不了你承诺 | 能不能回来说不准
      - I'm not swearing to anything, I hardly know you | I won't say I'll be back before dawn | back before dawn? I can't promise that | I don't promise what I can't do | I never promised anything | 天亮前回来？我保证不了 | 这个我真保证不了 | 这我可答应不了 | 我不会说什么天亮前回来 | 我可没答应
  condole:
    keywords: condolences | 节哀
    phrases:
      - I'm sorry about your brother | I'm sorry your brother died | I'm so sorry for your loss | sorry to hear about Chuan | you must miss him | that must have been awful for you
      - 请节哀 | 你哥的事我很难过 | 听到你哥的事我很遗憾 | 你一定很想他 | 阿川的事真让人难过
