# Asking Nana about herself.
kind: plot
id: before_dawn
phrasings:
  ask_brother:
    keywords: brother | siblings | 兄弟姐妹
    instead: zhou_on_chuan
    phrases:
      - has this happened before? | did the lamp go out before? | who went up last time? | tell me about your brother | do you have a brother? | what was Chuan like? | who is Chuan? | has anyone gone up before? | do you miss your brother? | who used to light the lamp? | did you lose someone? | who are you waiting for? | has the lamp failed before? | was there another time? | when was the last time it went out? | is this the first time it's gone out? | were you close to your brother? | any brothers or sisters? | did someone go up there before and not come back?
      - 以前出过这种事吗？ | 灯以前也灭过？ | 上次是谁去点的灯？ | 说说你哥哥吧 | 你有哥哥吗？ | 你哥是个什么样的人？ | 阿川是谁？ | 以前有人上去过吗？ | 你想你哥吗？ | 以前是谁点灯？ | 你在等谁？ | 这是灯第一次灭吗？ | 上一次灭是什么时候？ | 你跟你哥感情好吗？ | 你有兄弟姐妹吗？ | 是不是有人上去过没回来？
      - who did this before you? | whose coat is that? | you mentioned someone earlier | are you an only child? | was he older than you? | what sort of man was he? | you've been through this before, haven't you? | did you two get on?
      - 你是独生女吗？ | 这大衣原来是谁的？ | 你刚才说的那个人是谁？ | 他对你好吗？ | 他比你大几岁？ | 你哥人咋样？ | 这不是头一回吧？ | 他长什么样？
  ask_that_night:
    keywords: that night
    follows: ask_brother
    instead: [press_zhou, zhou_on_chuan]
    replies: what happened? | what happened to him? | and then? | did he come back? | go on | 后来呢？ | 然后呢？ | 他怎么了？ | 他回来了吗？
    phrases:
      - what happened to your brother? | how did Chuan die? | how did he die? | what happened that night? | did he come back? | did your brother make it back? | tell me about that night | where is your brother now? | who found him? | was it an accident? | why didn't he come back? | he never made it? | did he ever come home? | what went wrong that night? | what became of him? | did he fall? | how did it happen?
      - 你哥哥出什么事了？ | 你哥是怎么死的？ | 他是怎么死的？ | 那天晚上发生了什么？ | 他后来回来了吗？ | 他后来怎么样了？ | 你哥现在在哪儿？ | 是谁找到他的？ | 他为什么没回来？ | 三年前怎么回事？ | 他没回来？ | 他到底出了什么事？ | 他是摔下去的吗？ | 那次是怎么出事的？
      - how did you lose him? | what were his last words? | did he get it lit? | where did they find the body? | what did the report say? | did he freeze to death? | is he dead? | did he say he'd come back?
      - 你哥咋没的？ | 他走之前说了啥？ | 他把灯点着了吗？ | 人是在哪儿找到的？ | 报告上怎么写的？ | 他是冻死的吗？ | 他还活着吗？ | 他是怎麼往生的？
  ask_blame:
    keywords: fault
    phrases:
      - do you blame yourself? | why do you blame yourself? | do you think it was your fault? | you feel guilty, don't you? | why would it be your fault? | you sound guilty | what did you say to him? | is there something you're not telling me? | do you feel responsible for his death? | you blame yourself | why do you think you're to blame? | you think you sent him, don't you? | have you been carrying this all along?
      - 你是不是在自责？ | 你觉得是你的错吗？ | 你为什么怪自己？ | 你很内疚吧？ | 你觉得是你害了他？ | 你当时跟他说了什么？ | 你是不是有心事？ | 你一直在怪自己 | 这跟你有什么关系？ | 你该不会觉得是自己的错吧 | 你为什么觉得对不起他？ | 你是不是一直放不下？
      - is that why you punish yourself? | do you regret it? | did you two quarrel before he left? | did you ask him to hurry? | what's eating at you? | do you wish you'd stopped him? | is this some kind of penance? | why can't you forgive yourself?
      - 你后悔吗？ | 你是在惩罚自己吗？ | 他走前你们吵架了？ | 是你催他的？ | 你心里过不去这个坎吧？ | 你是在赎罪吗？ | 你觉得亏欠他？ | 你咋老往自己身上揽？
  ask_watch:
    keywords: watch
    instead: zhou_on_the_watch
    phrases:
      - whose watch is that? | tell me about the watch | nice watch | where did you get that watch? | was that your brother's watch? | why do you keep winding the watch? | can I see the watch? | does the watch still work?
      - 那块表是谁的？ | 说说这块怀表 | 这表哪儿来的？ | 是你哥的表吗？ | 你的怀表真不错 | 你为什么老看表？ | 这表有什么来历？ | 表还走吗？
      - what's that ticking? | is that an heirloom? | what's on that chain? | does it keep good time? | that watch looks old | who gave you the watch? | what do you keep fiddling with? | the watch means a lot to you, doesn't it?
      - 啥东西滴答响？ | 是传家宝吗？ | 这表走得准吗？ | 这表有年头了吧？ | 表是谁留给你的？ | 你手里攥的是啥？ | 你老给它上弦干啥？ | 這支錶對你很重要吧？
  ask_book:
    keywords: book | write
    instead: read_her_book
    phrases:
      - what are you writing? | what's in the book? | what's that book for? | why do you collect stories? | can I read your book? | is that a diary? | what's the best story you've collected? | how many stories have you got? | what do you write down? | what do you keep in that book? | what are all those notes?
      - 你在写什么？ | 本子里记的什么？ | 那个本子是干什么用的？ | 你为什么收集故事？ | 我能看看你的本子吗？ | 你在写日记吗？ | 你记了多少故事？ | 你在记什么呢？ | 你记这些干什么？
      - are you taking notes on me? | writing a novel? | what's the pencil for? | whose stories are in there? | are you a writer? | will you publish them? | what did you just jot down? | how long have you been collecting?
      - 写啥呢？ | 你在写小说吗？ | 你把我也记上了？ | 里头都是谁的故事？ | 打算出书吗？ | 你拿铅笔划拉啥呢？ | 那本簿子是做什么的？ | 攒了多少篇了？
  ask_own_story:
    keywords: own story | your story | 你的故事 | 自己的故事
    phrases:
      - what's your story? | what about your own story? | tell me your story | tell me about yourself | do you ever write about yourself? | are you in the book? | have you written your own? | what's on the first page? | what's yours? | what about you? | and your own?
      - 你自己的故事呢？ | 讲讲你的故事 | 说说你自己吧 | 你写过自己吗？ | 你有什么故事？ | 第一页写的什么？ | 你怎么不写写自己？ | 那你呢？ | 你的呢？
      - who writes yours down? | you only ever tell other people's | I want to hear about you | enough about me | why is the first page blank? | what's your life been like? | I'd like to know you better | where are you in all these stories?
      - 别光说别人，说说你 | 我想听你的事 | 谁来记你的故事？ | 第一页咋空着？ | 我想多了解你 | 唠唠你自个儿呗 | 你这些年怎么过来的？ | 光说我了，你呢？
  ask_name:
    keywords: your name | nickname | 小名 | 名字
    phrases:
      - what's your name? | who are you? | why are you called Nana? | where does your name come from? | is Nana a nickname? | what should I call you? | what does Nana mean? | what's your full name? | that's an unusual name | who named you? | is Nana short for something? | is that your real name?
      - 你叫什么？ | 你叫什么名字？ | 你是谁？ | 为什么叫娜娜？ | 你的名字怎么来的？ | 娜娜是小名吗？ | 怎么称呼你？ | 你姓什么？ | 谁给你起的名字？ | 你真名叫什么？ | 名字有什么讲究？ | 还没请教你的名字 | 你贵姓？
      - I didn't catch your name | and you are? | who am I speaking to? | got a surname? | what do people call you? | how do you spell Nana? | is that a Russian name? | what do you go by?
      - 你叫啥？ | 姑娘怎么称呼？ | 你哪位？ | 哪个娜？ | 我该叫你什么？ | 听着像外国名 | 请问芳名？ | 大伙儿都管你叫啥？
  ask_age:
    keywords: age | 年龄 | 年纪 | 几岁 | 岁数 | 多少岁
    phrases:
      - how old are you? | what's your age? | you look young | what year were you born? | aren't you young for this job? | are you over twenty? | you must be about twenty | are you thirty yet?
      - 你多大？ | 你几岁了？ | 你今年多少岁？ | 你多大年纪？ | 你看着很年轻 | 你是哪年生的？ | 你属什么？ | 芳龄几何？ | 你有二十了吗？ | 你二十几了？
      - are you even an adult? | you look about twelve | are you older than me? | you can't be more than twenty | still a teenager? | what's your zodiac animal? | mind if I ask your age? | you seem awfully young
      - 你成年了吗？ | 你属啥的？ | 咱俩谁大？ | 你看着像个学生 | 丫头多大了？ | 你幾年次的？ | 你是几零后？ | 今年贵庚？
  ask_birthday:
    keywords: birthday | 生日 | 生辰
    phrases:
      - when is your birthday? | do you celebrate your birthday? | happy birthday | when were you born? | 你生日是哪天？ | 你过生日吗？ | 生日快乐 | 你什么时候生日？
      - what's your star sign? | do you ever get a birthday cake? | what month were you born? | does anyone remember your birthday? | is your birthday soon? | what did you get for your birthday? | was it your birthday that night? | how do you spend your birthday?
      - 你啥时候过生日？ | 你是几月的？ | 你是什么星座？ | 吃过生日蛋糕吗？ | 有人给你庆生吗？ | 生日快到了吗？ | 想要什么生日礼物？ | 那天是你生日？
  ask_job:
    keywords: job | keeper | 夜班
    instead: zhou_himself
    phrases:
      - what do you do here? | what's your job? | how long have you worked here? | do you like your job? | how did you get this job? | what do you do all night? | are you the stationmaster? | is the work hard? | do you work here alone? | why do you work here? | how long have you been here? | what are you responsible for? | what does a keeper do? | what's a night like for you? | tell me about your work | why did you take this job?
      - 你在这儿做什么？ | 你的工作是什么？ | 你在这儿干了多久？ | 你喜欢这份工作吗？ | 你怎么干上这行的？ | 你是站长吗？ | 值夜班辛苦吗？ | 你每天都干些什么？ | 你在这儿几年了？ | 你负责什么？ | 你是干什么的？ | 你为什么干这个？
      - are you in charge here? | you run this place? | do you sell the tickets too? | how did you end up doing this? | is it always nights? | do you wave the flags? | what's a typical shift? | so you work for the railway?
      - 这儿你说了算？ | 这站归你管？ | 票也是你卖？ | 你是正式工吗？ | 你是接班进来的？ | 这活儿累不累？ | 你是站务员吗？ | 天天上夜班？
      - what do you do all day? | what do you do out here? | what does the work involve? | 你平时都忙些什么？
  ask_pay:
    keywords: salary | money | 钱 | overtime | bonus | 奖金 | 加班费
    phrases:
      - how much do you earn? | how much do they pay you? | is the pay good? | how much do you make? | what's the pay like? | do they pay you enough? | what are your wages?
      - 你一个月挣多少？ | 工资多少？ | 一个月多少钱？ | 待遇怎么样？ | 钱够花吗？ | 铁路上给多少钱？
      - can you live on it? | do you get overtime? | any bonus for this? | I hope they pay you well | have you saved much? | you deserve a raise | what do you spend it on? | are you rich?
      - 一个月开多少？ | 有加班费吗？ | 有奖金吗？ | 攒下钱了吗？ | 该给你涨工资 | 一個月領多少？ | 有补贴吗？ | 够养活自己吗？
  ask_parents:
    keywords: parents | family | orphan
    phrases:
      - where are your parents? | do you have family? | tell me about your family | are your parents alive? | what did your father do? | who raised you? | are your parents still around? | do you live with your family?
      - 你爸妈呢？ | 你家里还有什么人？ | 你父母还在吗？ | 说说你的家人 | 你爸爸是做什么的？ | 谁把你带大的？ | 你跟家里人住吗？
      - does your mum worry about you? | anyone waiting for you at home? | was your dad a railwayman? | what was your mother like? | do you miss your parents? | any grandparents? | how did you lose your parents? | who looked after you?
      - 你家几口人？ | 二老身体还好吗？ | 你爹也是铁路上的？ | 你妈不惦记你吗？ | 你想爸妈吗？ | 你阿公阿嬷呢？ | 家里放心你在这儿？ | 谁拉扯你长大的？
  ask_childhood:
    keywords: childhood
    instead: zhou_on_nana
    phrases:
      - did you grow up here? | tell me about your childhood | what were you like as a child? | were you born here? | have you always lived here? | where are you from? | what did you play as a kid? | were you happy as a child? | what was your childhood like?
      - 你是在这儿长大的吗？ | 你小时候什么样？ | 说说你的童年 | 你是本地人吗？ | 你小时候玩什么？ | 你是哪里人？ | 你一直住在这儿吗？ | 你小时候开心吗？
      - were you a naughty kid? | what's your earliest memory? | did you have toys? | are you a local? | where's your hometown? | lived here all your life? | were you a tomboy? | what's your happiest memory?
      - 你从小住山里？ | what was it like being a kid here? | 你小时候淘不淘？ | 你老家哪儿的？ | 你是在地人吗？ | 小时候有玩具吗？ | 你最早记得什么事？ | 你是土生土长的？ | 小时候挨过打吗？ | 小时候跟谁玩？
      - what was it like growing up by the line? | what was it like being a kid here? | 你们小时候在这儿怎么过的？
      - what was it like growing up by the tracks? | what were you two like as kids?
  ask_school:
    keywords: school | teacher | 老师 | exam | 高考 | 毕业
    phrases:
      - where did you go to school? | did you go to college? | did you ever want to study? | were you a good student? | where did you study? | 你在哪儿上的学？ | 你上过大学吗？ | 你读过书吗？ | 你成绩好吗？ | 你没考大学？ | 你什么学历？
      - did you graduate? | what was your best subject? | did you sit the entrance exam? | why did you drop out? | who taught you to read? | what would you major in? | got a degree? | ever think of going back to school?
      - 你念到几年级？ | 参加过高考吗？ | 考上了咋没去？ | 你哪门课最好？ | 谁教你认字的？ | 想学什么专业？ | 你有考联考吗？ | 还想接着念吗？
  ask_sea:
    keywords: sea | end of the line | 终点
    phrases:
      - have you been to the sea? | do you want to see the sea? | do you like the sea? | why are the sea postcards turned round? | where does the line end? | 你去过海边吗？ | 你想看海吗？ | 你喜欢大海吗？ | 铁路的尽头是哪儿？ | 我带你去看海
      - ever been on a boat? | you'd love the beach | what's the last stop? | where do these rails end up? | can you swim? | ever seen a seagull? | shall I describe the sea? | why the sea?
      - 见过海没？ | 坐过船吗？ | 终点站是哪儿？ | 你会游泳吗？ | 想去沙滩吗？ | 这铁轨通到哪儿？ | 海离这儿几站？ | 你为啥惦记海？
  ask_leaving:
    keywords: leave | 一辈子
    phrases:
      - why don't you leave? | do you ever want to leave this place? | why do you stay here? | will you stay here forever? | what keeps you here? | come with me on the train | you could leave | have you thought about going somewhere else? | why not take the train out? | do you ever think about leaving? | don't you want to see the world? | ever wanted to live somewhere else? | why are you still here? | would you ever move?
      - 你为什么不离开？ | 你想离开这里吗？ | 你为什么一直留在这儿？ | 你要在这儿待一辈子吗？ | 跟我一起走吧 | 你不想出去看看吗？ | 没想过去别的地方？ | 你怎么不坐车走？ | 想过换个地方生活吗？ | 想不想去外面的世界？ | 你怎么还在这儿？ | 有没有想过调走？
      - why not just quit? | you're wasted here | ever tempted to hop on a train? | you can't hide here forever | why not ask for a transfer? | what's holding you back? | you could start over somewhere | run away with me
      - 咋不辞职？ | 你窝在这儿可惜了 | 不想出去闯闯？ | 你打算守到啥时候？ | 有啥舍不得的？ | 申请调动啊 | 你甘心吗？ | 明早跟我上车吧
      - ever think of getting on a train yourself? | why have you never left? | 你没想过自己上车走吗？
      - will you stay here forever? | are you going to keep this post all your life? | 以后还打算一直守在这儿吗？ | 你要在这儿待到什么时候？ | 往后还留在这儿吗？
  ask_dream:
    keywords: dream | ambition | future | 梦想 | 理想 | 愿望 | 心愿 | 将来
    phrases:
      - what's your dream? | what do you want from life? | what do you wish for? | what would you like to be? | any plans for the future? | if you could go anywhere, where would you go? | what would you do with your life? | what would you rather be doing? | what do you really want? | what did you want to be when you grew up?
      - 你有什么梦想？ | 你最想做什么？ | 你以后有什么打算？ | 你想过什么样的生活？ | 如果可以选，你想做什么？ | 你有什么想做的事？ | 你想成为什么样的人？ | 你小时候想当什么？
      - if you had one wish? | where do you see yourself in ten years? | what would make you happy? | what's on your bucket list? | what if you won the lottery? | got any goals? | what do you hope for? | what's your ideal life?
      - 你有啥盼头？ | 十年后你想在哪儿？ | 要是能许个愿呢？ | 中了大奖你干啥？ | 你有什么目标？ | 以后想干点啥？ | 什么能让你开心？ | 你最想去哪儿？
  ask_lonely:
    keywords: lonely | alone | friends | 朋友
    phrases:
      - are you lonely? | it must be lonely here | are you here all alone? | do you have any friends? | don't you get bored by yourself? | who do you talk to? | do you miss having people around? | no one to talk to? | do you mind being alone?
      - 你孤独吗？ | 就你一个人吗？ | 一个人不闷吗？ | 你有朋友吗？ | 平时有人陪你说话吗？ | 你不觉得无聊吗？ | 没个人说话不难受吗？ | 没人陪你吗？
      - doesn't the quiet get to you? | I'd go mad out here by myself | do you talk to yourself? | does anyone visit you? | just you and the stove? | how do you stand the isolation? | don't you want company? | all on your own every night?
      - 不憋得慌吗？ | 换我早憋疯了 | 有人来看你吗？ | 就你自个儿？ | 连个唠嗑的都没有？ | 你会自言自语吗？ | 一个人怎么熬得住？ | 不想有个伴吗？
  ask_afraid:
    keywords: afraid
    phrases:
      - are you afraid? | what are you afraid of? | are you afraid of the dark? | aren't you scared alone at night? | are you worried? | you look scared | does the dark scare you? | is it scary here at night?
      - 你怕吗？ | 你怕什么？ | 你怕黑吗？ | 晚上一个人不怕吗？ | 你担心吗？ | 夜里吓人吗？
      - how are you so calm? | doesn't any of this faze you? | what's your biggest fear? | aren't you panicking? | what if a bad man came in? | your hands are shaking | do you get nightmares? | aren't you afraid of me?
      - 你咋这么淡定？ | 你不慌吗？ | 你胆子这么大？ | 来了坏人咋办？ | 你手在抖 | 你會不會怕？ | 你做噩梦吗？ | 不怕我是坏人？
  ask_how_she_is:
    phrases:
      - how are you? | are you ok? | how are you feeling? | how are you holding up? | you look tired | is something wrong? | what's the matter? | how's it going? | you seem worried | how are you doing? | are you cold? | are you tired? | you ok? | you look pale | you look sad | is everything all right? | rough night? | long night? | how do you feel? | is something bothering you? | you've gone quiet | are you crying?
      - 你怎么样？ | 你没事吧？ | 你怎么了？ | 你累不累？ | 你看起来很累 | 你脸色不太好 | 你还撑得住吗？ | 你心情怎么样？ | 你冷不冷？ | 你还好吧 | 还好吗？ | 你看上去不太好 | 你是不是很难过？ | 你感觉怎么样？ | 今晚不好过吧？ | 你有心事吗？ | 你哭了？ | 你怎么不说话了？
      - you look shattered | you good? | does your arm hurt? | penny for your thoughts | what's on your mind? | your eyes are red | hanging in there? | you don't seem yourself | what's up?
      - 你咋了？ | 胳膊酸不酸？ | 想啥呢？ | 你眼睛红了 | 你還OK嗎？ | 哪儿不舒服？ | 你气色好差 | 还顶得住不？ | 咋愁眉苦脸的？
  ask_sleep:
    keywords: you sleep | insomnia | 失眠 | 熬夜
    phrases:
      - do you ever sleep? | don't you need to sleep? | are you up all night? | aren't you sleepy? | you should get some sleep | where do you sleep? | do you sleep in the day? | when do you rest? | 你不睡觉吗？ | 你不困吗？ | 你整夜不睡？ | 你去睡一会儿吧 | 你白天睡觉吗？ | 你在哪儿睡？ | 你几点休息？
      - how do you stay awake? | you've got bags under your eyes | when did you last sleep? | is there a bed here? | you keep yawning | are you a night owl? | go and lie down | do you get enough rest?
      - 你黑眼圈好重 | 你多久没合眼了？ | 一宿不睡能行吗？ | 这儿有床吗？ | 你都打哈欠了 | 你是夜猫子？ | 你都不用睡喔？ | 你眯一会儿吧
  ask_food:
    keywords: food | hungry | eat | cook | 吃 | 肚子
    phrases:
      - I'm hungry | do you have any food? | can I have something to eat? | what do you eat up here? | have you eaten? | I eat a potato | my stomach is growling | I haven't eaten all day | what's for dinner? | got a bite to eat?
      - 我饿了 | 有东西吃吗？ | 你平时吃什么？ | 你吃饭了吗？ | 给我点吃的 | 肚子咕咕叫 | 我还没吃饭 | 有什么能垫垫肚子的？
      - I could eat a horse | something smells good | anything in the cupboard? | are those potatoes? | what's your favourite dish? | do you sell sandwiches? | got any grub? | any soup going?
      - 饿得前胸贴后背 | 有啥吃的没？ | 整点吃的呗 | 什么这么香？ | 有烤地瓜吗？ | 有便当吗？ | 你最爱吃啥？ | 管饭吗？
  ask_noodles:
    keywords: noodles | 面条 | 挂面 | 碗面 | 长寿面 | 煮面 | ramen | 泡面 | 方便面
    phrases:
      - do you have any noodles? | can we cook noodles? | I'd love a bowl of noodles | what about the noodles? | 有面条吗？ | 能煮碗面吗？ | 我想吃面 | 给我下碗面吧
      - got any ramen? | instant noodles would do | who are the noodles for? | why can't we eat the noodles? | are you saving those noodles? | shall I boil some noodles? | do you like noodles? | were the noodles for him?
      - 有泡面吗？ | 来碗热汤面 | 方便面也行 | 那面是给谁留的？ | 那挂面为啥不能吃？ | 下点面条呗 | 你爱吃面吗？ | 有麵線嗎？
  ask_music:
    keywords: hum | song | whistle | 哼 | 唱的
    phrases:
      - what are you humming? | what song is that? | do you like music? | do you sing? | sing me a song | can you sing for me? | 你在哼什么？ | 这是什么歌？ | 你喜欢音乐吗？ | 你会唱歌吗？ | 给我唱首歌吧
      - that's a catchy tune | you were humming just now | who taught you that tune? | how does the rest go? | do you play an instrument? | what's your favourite song? | does it have lyrics? | hum it again
      - 你哼的啥？ | 这调儿怪好听的 | 谁教你的曲子？ | 有歌词吗？ | 你会乐器吗？ | 你爱听什么歌？ | 再哼一遍呗 | 你唱两句呗
  ask_hobby:
    keywords: hobby | free time | spare time | days off | for fun | off duty | knit | pastime | 爱好 | 消遣 | 业余 | 打发时间 | 兴趣
    phrases:
      - do you have any hobbies? | what do you do for fun? | how do you pass the time? | what do you like doing? | what do you do when you're not working? | what do you do off duty?
      - 你有什么爱好？ | 你平时喜欢干什么？ | 不上班的时候做什么？ | 你怎么打发时间？ | 闲下来干啥？ | 放假你都做什么？ | 下班以后你干什么？
      - how do you keep busy? | do you play cards? | what are you knitting? | what do you do between trains? | what are you into? | do you play chess? | how do you kill time? | what do you do at weekends?
      - 没车的时候干啥？ | 你会打牌吗？ | 你会织毛衣吗？ | 平时玩点啥？ | 会下棋吗？ | 有啥娱乐？ | 你都怎麼殺時間？ | 周末干嘛？
  ask_hairpin:
    keywords: hairpin | hair pin | hair clip | hairclip | barrette | snowflake | 发卡 | 发夹 | 发簪 | 头饰 | clip | 夹子 | 卡子 | 头花
    phrases:
      - I like your hairpin | where did you get the hairpin? | what's that in your hair? | who gave you that pin? | I look at her hairpin | 发卡是谁送的？ | 你头上戴的是什么？ | 这个雪花发卡很别致 | 我看看她的发卡
      - what's that shiny thing on your head? | is that clip handmade? | that's a cute clip | is that pin brass? | why does it have seven points? | something's glinting in your hair | was the pin a present? | do you always wear that clip?
      - 头发上别的是啥？ | 那个小卡子真好看 | 这夹子是手工做的？ | 头上亮晶晶的是什么？ | 是黄铜的吗？ | 怎么是七个角？ | 那头花谁给的？ | 你一直戴着它？
  ask_scarf:
    keywords: scarf | 围巾 | muffler | 围脖
    phrases:
      - nice scarf | who made your scarf? | I like your red scarf | where is the scarf from? | that scarf is pretty | I look at her scarf | 围巾是谁织的？ | 你的红围巾真好看 | 围巾哪儿来的？ | 我看看她的围巾
      - what's that round your neck? | red suits you | is that scarf hand knitted? | that muffler looks warm | do you ever take the scarf off? | was the scarf a gift? | your scarf is fraying | why red?
      - 脖子上围的是啥？ | 你戴红色真好看 | 这围脖挺暖和吧？ | 是手织的吗？ | 围巾谁送的？ | 屋里还戴围巾？ | 围巾脱线了 | 为啥是红的？
  ask_love:
    keywords: boyfriend | single | dating | someone special | in love | romance | 单身 | 喜欢的人 | 小伙子
    phrases:
      - do you have a boyfriend? | are you married? | have you ever been in love? | are you seeing anyone? | is there someone you like? | is there a man in your life?
      - 你有男朋友吗？ | 你结婚了吗？ | 你谈过恋爱吗？ | 你有喜欢的人吗？ | 没人追你吗？ | 有人喜欢你吗？
      - are you taken? | anyone sweet on you? | ever had your heart broken? | what's your type? | any admirers? | ever been kissed? | got an ex? | do you want to get married?
      - 处对象了吗？ | 有婆家了吗？ | 你喜欢啥样的？ | 没人给你说媒？ | 你有交往的人吗？ | 初恋是谁？ | 名花有主了吗？ | 你暗恋过谁吗？
  ask_about_me:
    keywords: impression | 印象 | 我这人
    phrases:
      - what do you think of me? | do you like me? | do you trust me? | what's your impression of me? | what kind of person do you think I am? | guess why I'm here | how do I seem to you? | what's your read on me? | what's your opinion of me? | what can you tell about me? | what do you reckon I do? | do I look like trouble? | am I a good passenger?
      - 你觉得我怎么样？ | 你对我什么印象？ | 你信任我吗？ | 你喜欢我吗？ | 你猜我是干什么的？ | 你怎么看我？ | 在你眼里我是什么人？ | 你觉得我是好人吗？ | 你看我像什么人？ | 你觉得我靠谱吗？
      - am I bothering you? | do I seem odd to you? | will you remember me? | why are you staring at me? | how would you describe me? | guess how old I am | do I remind you of someone? | do you mind having me here?
      - 你看我咋样？ | 你嫌我烦吗？ | 你会记得我吗？ | 你老瞅我干啥？ | 你猜我多大？ | 我像不像坏人？ | 我长得帅吗？ | 你会怎么写我？
      - have a guess | 你猜
      - what do I look like to you? | take a guess | guess what I do | 你猜 | 你看我像干什么的？
