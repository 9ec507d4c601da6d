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
  ask_that_night:
    keywords: that night
    follows: ask_brother
    instead: [press_zhou, zhou_on_chuan]
    replies: what happened? | what happened to him? | and then? | did he come back? | go on | 后来呢？ | 然后呢？ | 他怎么了？ | 他回来了吗？
    phrases:
      - what happened to your brother? | how did Chuan die? | how did he die? | what happened that night? | did he come back? | did your brother make it back? | tell me about that night | where is your brother now? | who found him? | was it an accident? | why didn't he come back? | he never made it? | did he ever come home? | what went wrong that night? | what became of him? | did he fall? | how did it happen?
      - 你哥哥出什么事了？ | 你哥是怎么死的？ | 他是怎么死的？ | 那天晚上发生了什么？ | 他后来回来了吗？ | 他后来怎么样了？ | 你哥现在在哪儿？ | 是谁找到他的？ | 他为什么没回来？ | 三年前怎么回事？ | 他没回来？ | 他到底出了什么事？ | 他是摔下去的吗？ | 那次是怎么出事的？
  ask_blame:
    keywords: fault
    phrases:
      - do you blame yourself? | why do you blame yourself? | do you think it was your fault? | you feel guilty, don't you? | why would it be your fault? | you sound guilty | what did you say to him? | is there something you're not telling me? | do you feel responsible for his death? | you blame yourself | why do you think you're to blame? | you think you sent him, don't you? | have you been carrying this all along?
      - 你是不是在自责？ | 你觉得是你的错吗？ | 你为什么怪自己？ | 你很内疚吧？ | 你觉得是你害了他？ | 你当时跟他说了什么？ | 你是不是有心事？ | 你一直在怪自己 | 这跟你有什么关系？ | 你该不会觉得是自己的错吧 | 你为什么觉得对不起他？ | 你是不是一直放不下？
  ask_watch:
    keywords: watch
    instead: zhou_on_the_watch
    phrases:
      - whose watch is that? | tell me about the watch | nice watch | where did you get that watch? | was that your brother's watch? | why do you keep winding the watch? | can I see the watch? | does the watch still work?
      - 那块表是谁的？ | 说说这块怀表 | 这表哪儿来的？ | 是你哥的表吗？ | 你的怀表真不错 | 你为什么老看表？ | 这表有什么来历？ | 表还走吗？
  ask_book:
    keywords: book | write
    instead: read_her_book
    phrases:
      - what are you writing? | what's in the book? | what's that book for? | why do you collect stories? | can I read your book? | is that a diary? | what's the best story you've collected? | how many stories have you got? | what do you write down? | what do you keep in that book? | what are all those notes?
      - 你在写什么？ | 本子里记的什么？ | 那个本子是干什么用的？ | 你为什么收集故事？ | 我能看看你的本子吗？ | 你在写日记吗？ | 你记了多少故事？ | 你在记什么呢？ | 你记这些干什么？
  ask_own_story:
    keywords: own story | your story | 你的故事 | 自己的故事
    phrases:
      - what's your story? | what about your own story? | tell me your story | tell me about yourself | do you ever write about yourself? | are you in the book? | have you written your own? | what's on the first page? | what's yours? | what about you? | and your own?
      - 你自己的故事呢？ | 讲讲你的故事 | 说说你自己吧 | 你写过自己吗？ | 你有什么故事？ | 第一页写的什么？ | 你怎么不写写自己？ | 那你呢？ | 你的呢？
  ask_name:
    keywords: your name | nickname | 小名 | 名字
    phrases:
      - what's your name? | who are you? | why are you called Nana? | where does your name come from? | is Nana a nickname? | what should I call you? | what does Nana mean? | what's your full name? | that's an unusual name | who named you? | is Nana short for something? | is that your real name?
      - 你叫什么？ | 你叫什么名字？ | 你是谁？ | 为什么叫娜娜？ | 你的名字怎么来的？ | 娜娜是小名吗？ | 怎么称呼你？ | 你姓什么？ | 谁给你起的名字？ | 你真名叫什么？ | 名字有什么讲究？ | 还没请教你的名字 | 你贵姓？
  ask_age:
    keywords: age | 年龄 | 年纪 | 几岁 | 岁数 | 多少岁
    phrases:
      - how old are you? | what's your age? | you look young | what year were you born? | aren't you young for this job? | are you over twenty? | you must be about twenty | are you thirty yet?
      - 你多大？ | 你几岁了？ | 你今年多少岁？ | 你多大年纪？ | 你看着很年轻 | 你是哪年生的？ | 你属什么？ | 芳龄几何？ | 你有二十了吗？ | 你二十几了？
  ask_birthday:
    keywords: birthday | 生日 | 生辰
    phrases: when is your birthday? | do you celebrate your birthday? | happy birthday | when were you born? | 你生日是哪天？ | 你过生日吗？ | 生日快乐 | 你什么时候生日？
  ask_job:
    keywords: job | keeper | 夜班
    instead: zhou_himself
    phrases:
      - what do you do here? | what's your job? | how long have you worked here? | do you like your job? | how did you get this job? | what do you do all night? | are you the stationmaster? | is the work hard? | do you work here alone? | why do you work here? | how long have you been here? | what are you responsible for? | what does a keeper do? | what's a night like for you? | tell me about your work | why did you take this job?
      - 你在这儿做什么？ | 你的工作是什么？ | 你在这儿干了多久？ | 你喜欢这份工作吗？ | 你怎么干上这行的？ | 你是站长吗？ | 值夜班辛苦吗？ | 你每天都干些什么？ | 你在这儿几年了？ | 你负责什么？ | 你是干什么的？ | 你为什么干这个？
  ask_pay:
    keywords: salary | money | 钱
    phrases:
      - how much do you earn? | how much do they pay you? | is the pay good? | how much do you make? | what's the pay like? | do they pay you enough? | what are your wages?
      - 你一个月挣多少？ | 工资多少？ | 一个月多少钱？ | 待遇怎么样？ | 钱够花吗？ | 铁路上给多少钱？
  ask_parents:
    keywords: parents | family | orphan | 家里
    phrases:
      - where are your parents? | do you have family? | tell me about your family | are your parents alive? | what did your father do? | who raised you? | are your parents still around? | do you live with your family?
      - 你爸妈呢？ | 你家里还有什么人？ | 你父母还在吗？ | 说说你的家人 | 你爸爸是做什么的？ | 谁把你带大的？ | 你跟家里人住吗？
  ask_childhood:
    keywords: childhood
    instead: zhou_on_nana
    phrases:
      - did you grow up here? | tell me about your childhood | what were you like as a child? | were you born here? | have you always lived here? | where are you from? | what did you play as a kid? | were you happy as a child? | what was your childhood like?
      - 你是在这儿长大的吗？ | 你小时候什么样？ | 说说你的童年 | 你是本地人吗？ | 你小时候玩什么？ | 你是哪里人？ | 你一直住在这儿吗？ | 你小时候开心吗？
  ask_school:
    keywords: school | teacher | 老师
    phrases: where did you go to school? | did you go to college? | did you ever want to study? | were you a good student? | where did you study? | 你在哪儿上的学？ | 你上过大学吗？ | 你读过书吗？ | 你成绩好吗？ | 你没考大学？ | 你什么学历？
  ask_sea:
    keywords: sea | end of the line | 终点
    phrases: have you been to the sea? | do you want to see the sea? | do you like the sea? | why are the sea postcards turned round? | where does the line end? | 你去过海边吗？ | 你想看海吗？ | 你喜欢大海吗？ | 铁路的尽头是哪儿？ | 我带你去看海
  ask_leaving:
    keywords: leave | 一辈子
    phrases:
      - why don't you leave? | do you ever want to leave this place? | why do you stay here? | will you stay here forever? | what keeps you here? | come with me on the train | you could leave | have you thought about going somewhere else? | why not take the train out? | do you ever think about leaving? | don't you want to see the world? | ever wanted to live somewhere else? | why are you still here? | would you ever move?
      - 你为什么不离开？ | 你想离开这里吗？ | 你为什么一直留在这儿？ | 你要在这儿待一辈子吗？ | 跟我一起走吧 | 你不想出去看看吗？ | 没想过去别的地方？ | 你怎么不坐车走？ | 想过换个地方生活吗？ | 想不想去外面的世界？ | 你怎么还在这儿？ | 有没有想过调走？
  ask_dream:
    keywords: dream | ambition | future | 梦想 | 理想 | 愿望 | 心愿 | 将来
    phrases:
      - what's your dream? | what do you want from life? | what do you wish for? | what would you like to be? | any plans for the future? | if you could go anywhere, where would you go? | what would you do with your life? | what would you rather be doing? | what do you really want? | what did you want to be when you grew up?
      - 你有什么梦想？ | 你最想做什么？ | 你以后有什么打算？ | 你想过什么样的生活？ | 如果可以选，你想做什么？ | 你有什么想做的事？ | 你想成为什么样的人？ | 你小时候想当什么？
  ask_lonely:
    keywords: lonely | alone | friends | 朋友
    phrases:
      - are you lonely? | it must be lonely here | are you here all alone? | do you have any friends? | don't you get bored by yourself? | who do you talk to? | do you miss having people around? | no one to talk to? | do you mind being alone?
      - 你孤独吗？ | 就你一个人吗？ | 一个人不闷吗？ | 你有朋友吗？ | 平时有人陪你说话吗？ | 你不觉得无聊吗？ | 没个人说话不难受吗？ | 没人陪你吗？
  ask_afraid:
    keywords: afraid
    phrases:
      - are you afraid? | what are you afraid of? | are you afraid of the dark? | aren't you scared alone at night? | are you worried? | you look scared | does the dark scare you? | is it scary here at night?
      - 你怕吗？ | 你怕什么？ | 你怕黑吗？ | 晚上一个人不怕吗？ | 你担心吗？ | 夜里吓人吗？
  ask_how_she_is:
    phrases:
      - how are you? | are you ok? | how are you feeling? | how are you holding up? | you look tired | is something wrong? | what's the matter? | how's it going? | you seem worried | how are you doing? | are you cold? | are you tired? | you ok? | you look pale | you look sad | is everything all right? | rough night? | long night? | how do you feel? | is something bothering you? | you've gone quiet | are you crying?
      - 你怎么样？ | 你没事吧？ | 你怎么了？ | 你累不累？ | 你看起来很累 | 你脸色不太好 | 你还撑得住吗？ | 你心情怎么样？ | 你冷不冷？ | 你还好吧 | 还好吗？ | 你看上去不太好 | 你是不是很难过？ | 你感觉怎么样？ | 今晚不好过吧？ | 你有心事吗？ | 你哭了？ | 你怎么不说话了？
  ask_sleep:
    keywords: you sleep | insomnia | 失眠 | 熬夜
    phrases: do you ever sleep? | don't you need to sleep? | are you up all night? | aren't you sleepy? | you should get some sleep | where do you sleep? | do you sleep in the day? | when do you rest? | 你不睡觉吗？ | 你不困吗？ | 你整夜不睡？ | 你去睡一会儿吧 | 你白天睡觉吗？ | 你在哪儿睡？ | 你几点休息？
  ask_food:
    keywords: food | hungry | eat | cook | 吃 | 肚子
    phrases:
      - I'm hungry | do you have any food? | can I have something to eat? | what do you eat up here? | have you eaten? | I eat a potato | my stomach is growling | I haven't eaten all day | what's for dinner? | got a bite to eat?
      - 我饿了 | 有东西吃吗？ | 你平时吃什么？ | 你吃饭了吗？ | 给我点吃的 | 肚子咕咕叫 | 我还没吃饭 | 有什么能垫垫肚子的？
  ask_noodles:
    keywords: noodles | 面条 | 挂面 | 碗面 | 长寿面 | 煮面
    phrases: do you have any noodles? | can we cook noodles? | I'd love a bowl of noodles | what about the noodles? | 有面条吗？ | 能煮碗面吗？ | 我想吃面 | 给我下碗面吧
  ask_music:
    keywords: hum | song | whistle | 哼 | 唱的
    phrases: what are you humming? | what song is that? | do you like music? | do you sing? | sing me a song | can you sing for me? | 你在哼什么？ | 这是什么歌？ | 你喜欢音乐吗？ | 你会唱歌吗？ | 给我唱首歌吧
  ask_hobby:
    keywords: hobby | free time | spare time | days off | for fun | off duty | knit | pastime | 爱好 | 消遣 | 业余 | 打发时间 | 兴趣
    phrases:
      - do you have any hobbies? | what do you do for fun? | how do you pass the time? | what do you like doing? | what do you do when you're not working? | what do you do off duty?
      - 你有什么爱好？ | 你平时喜欢干什么？ | 不上班的时候做什么？ | 你怎么打发时间？ | 闲下来干啥？ | 放假你都做什么？ | 下班以后你干什么？
  ask_hairpin:
    keywords: hairpin | hair pin | hair clip | hairclip | barrette | snowflake | 发卡 | 发夹 | 发簪 | 头饰
    phrases: I like your hairpin | where did you get the hairpin? | what's that in your hair? | who gave you that pin? | I look at her hairpin | 发卡是谁送的？ | 你头上戴的是什么？ | 这个雪花发卡很别致 | 我看看她的发卡
  ask_scarf:
    keywords: scarf | 围巾
    phrases: nice scarf | who made your scarf? | I like your red scarf | where is the scarf from? | that scarf is pretty | I look at her scarf | 围巾是谁织的？ | 你的红围巾真好看 | 围巾哪儿来的？ | 我看看她的围巾
  ask_love:
    keywords: boyfriend | single | dating | someone special | in love | romance | 单身 | 喜欢的人 | 小伙子
    phrases:
      - do you have a boyfriend? | are you married? | have you ever been in love? | are you seeing anyone? | is there someone you like? | is there a man in your life?
      - 你有男朋友吗？ | 你结婚了吗？ | 你谈过恋爱吗？ | 你有喜欢的人吗？ | 没人追你吗？ | 有人喜欢你吗？
  ask_about_me:
    keywords: impression | 印象 | 我这人
    phrases:
      - what do you think of me? | do you like me? | do you trust me? | what's your impression of me? | what kind of person do you think I am? | guess why I'm here | how do I seem to you? | what's your read on me? | what's your opinion of me? | what can you tell about me? | what do you reckon I do? | do I look like trouble? | am I a good passenger?
      - 你觉得我怎么样？ | 你对我什么印象？ | 你信任我吗？ | 你喜欢我吗？ | 你猜我是干什么的？ | 你怎么看我？ | 在你眼里我是什么人？ | 你觉得我是好人吗？ | 你看我像什么人？ | 你觉得我靠谱吗？
