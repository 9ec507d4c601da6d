# The ways to type the moves of talk_recall.yaml.
kind: plot
id: before_dawn
phrasings:
  daily_recall_the_night:
    instead: daily_no_such_night
    needs: ["that night | go up | went up | climb | pass | stay | first night | 上山 | 爬 | hiked | 冒着 | 去山口"]
    unless: lamp | watch | jar | coat | promise | trestle | tunnel | Zhou | train | story | wolf | telephone | afraid | worry | today | 今天
    phrases:
      - do you remember the night I went up to the pass? | remember when I climbed the mountain? | what did I do that night? | what happened that night? | did I go up to the pass? | did I go up or stay? | tell me about that night | remind me what happened that night | how did that night end? | who went up the mountain that night? | remember when I stayed with you that night? | remember when you went up the mountain? | remember when I went up in the snow? | remember my climb? | what did I get up to that night?
      - 还记得我上山那天晚上吗？ | 你记得我去山口那次吗？ | 那天晚上我干了什么？ | 那一夜发生了什么？ | 我那晚上山了吗？ | 讲讲那一夜吧 | 那晚最后怎么样了？ | 那天晚上是谁上的山？ | 还记得我留下陪你那晚吗？ | 还记得我冒着雪上山的事吗？ | 我上山的事你还记得吗？ | 那天晚上我都做了些什么？ | 那晚我都干啥了？
  daily_recall_promise:
    instead: daily_no_such_night
    needs: ["promise | my word | your word | dawn | in time | on time | 守约 | 失约 | 食言 | 约定 | 守信 | 按时 | 准时 | 放鸽子 | 鸽子 | 说好 | 做到 | 兑现"]
    keywords: my promise | my word | 守约 | 食言 | 失约 | 约定
    unless: sorry | my sister | my brother | my friend | parents | train | tomorrow | visit | next time | from now on | 明天 | 以后 | 对不起
    phrases:
      - did I keep my promise? | did I break my promise? | I kept my promise, didn't I? | what did I promise you? | do you remember my promise? | did I keep my word? | was I back before dawn? | did I make it back in time? | I came back before dawn | did you keep your promise? | I promised to keep off the trestle | did I promise anything that night? | was I true to my word? | was I as good as my word? | did I do what I said I would? | did I let you down on my promise? | did I do as I promised? | remember I promised to come back?
      - 我守约了吧？ | 我守约了吗？ | 我食言了吗？ | 我失约了吗？ | 我答应过你什么？ | 还记得我们的约定吗？ | 我说话算话吧？ | 我天亮前回来了吗？ | 我按时回来了吧？ | 我答应你的事做到了吗？ | 我守信了吗？ | 我没放你鸽子吧？ | 说好天亮前回来，我做到了吗？ | 我说到做到了吧？ | 我没失约吧？ | 我的承诺兑现了吗？ | 我答应你的事没忘吧？
  daily_recall_the_way:
    instead: daily_no_such_night
    needs: ["trestle | tunnel | which way | route | shortcut | long way | ankle | 哪条 | 脚"]
    keywords: trestle | tunnel
    unless: Zhou | promise | watch | work | today | traffic | driving | 今天 | 堵车 | 开车
    phrases:
      - did I take the trestle or the tunnel? | which way did I go? | did I cross the bridge? | remember the trestle? | remember when I went through the tunnel? | which route did I take that night? | are you cross that I took the trestle? | did I take the shortcut? | did I fall on the bridge? | remember when I hurt my ankle? | the tunnel was so dark, remember? | that bridge was terrifying
      - 我走的是栈桥还是隧道？ | 我那晚走的哪条路？ | 我过桥了吗？ | 还记得那座栈桥吗？ | 还记得我走隧道吗？ | 我走栈桥你生气吗？ | 我抄近路了吗？ | 我是不是在桥上崴了脚？ | 那个隧道真黑，还记得吗？ | 你还记得隧道吗？ | 那座桥真吓人
  daily_recall_the_lamp:
    instead: daily_no_such_night
    needs: ["lamp | flame | glass", "did | remember | lit | was | that night | who | 记得 | 谁点 | 点亮 | 点着 | 点的 | 修 | 挡 | 怎么 | 后来 | took | matches | 难点 | 火柴"]
    keywords: lamp
    unless: jar | looks after | 谁管
    phrases:
      - did I light the lamp? | who lit the lamp that night? | remember when I lit the lamp? | how did I fix the lamp? | did the lamp stay lit? | what happened to the lamp that night? | how did I keep the flame alive? | remember when the lamp glass broke? | did we get the lamp lit? | it took ages to get the lamp lit | it was hard to get that lamp going | it took me a lot of matches to light the lamp | who got the lamp burning in the end? | remember when the lamp came on?
      - 我把灯点着了吗？ | 那晚灯是谁点的？ | 还记得我点灯吗？ | 我是怎么把灯修好的？ | 那天晚上灯亮了吗？ | 灯罩碎了以后我怎么办的？ | 还记得我给灯挡风吗？ | 那盏灯可真难点 | 点灯费了我好多火柴 | 还记得灯亮起来的时候吗？ | 最后是谁把灯点亮的？
  daily_recall_the_jar:
    instead: daily_no_such_night
    needs: ["jar | peach | 黄桃"]
    keywords: jar
    phrases:
      - remember the tea jar? | what happened to the jar? | where is your tea jar? | is the jar still there? | what did I do with the jar? | is the peach jar still on the lamp? | do you still have the jar? | do you miss your jar? | did I give the jar back? | sorry about your jar | where's the jar you drank tea from?
      - 那个罐头瓶还在吗？ | 还记得那个罐头瓶吗？ | 罐头瓶哪儿去了？ | 我把罐头瓶怎么了？ | 罐头瓶还在灯上吗？ | 你的茶罐呢？ | 瓶子我还你了吗？ | 你喝茶的那个瓶子呢？
  daily_recall_the_watch:
    instead: daily_her_watch
    needs: ["watch"]
    keywords: watch
    unless: film | movie | television | TV | stars | sunset | match | tonight | watch something | my watch | 我的表 | 我的手表
    phrases:
      - what did I do with the watch? | where did I leave the watch? | what happened to the watch? | where is your watch? | do you still have the watch? | remember the watch you lent me? | did I give your watch back? | did I lose your watch? | who has the watch now? | did you get your watch back? | is the watch still on the cairn? | whatever became of the watch? | what became of your father's watch? | do you remember where I put your watch? | where did the watch end up? | where is that pocket watch now? | any idea where the watch is? | is the watch still up there? | what became of your dad's watch?
      - 我把怀表放哪儿了？ | 怀表哪儿去了？ | 那块怀表还在吗？ | 你的表呢？ | 还记得你借我的怀表吗？ | 怀表我还你了吗？ | 我把你的表弄丢了吗？ | 怀表后来怎么样了？ | 怀表现在在谁那儿？ | 你那块表我搁哪了？ | 还记不记得那只怀表？ | 怀表后来去哪了？ | 那块表找回来了吗？ | 怀表找到了吗？ | 怀表还在山上吗？ | 那块表现在在哪？ | 你那块表我后来搁哪了？
  daily_recall_the_coat:
    instead: daily_no_such_night
    needs: ["coat | scarf | 围巾"]
    keywords: your coat | 你的大衣
    unless: my coat | my jacket | new | wash | 我的大衣 | 我的衣服 | 洗 | 晾 | 好看 | 买
    phrases:
      - remember when you lent me your coat? | do I still have your coat? | did I give your coat back? | what happened to your coat? | where is your coat? | did I wear your coat that night? | what about your scarf? | do you want your coat back? | your coat kept me warm that night | thanks for lending me your coat
      - 还记得你借我的大衣吗？ | 你的大衣还在我这儿吗？ | 大衣我还你了吗？ | 你的大衣呢？ | 那晚我穿的是你的大衣吧？ | 那条围巾呢？ | 大衣后来哪儿去了？ | 那天多亏了你的大衣 | 你的大衣真暖和 | 谢谢你借我大衣
  daily_recall_the_kit:
    instead: daily_no_such_night
    needs: ["oil | matches | lantern | 火柴 | 号志灯 | 提灯"]
    keywords: lantern | 号志灯
    unless: lamp
    phrases:
      - what happened to the oil can? | did I bring the oil can back? | do I still have Zhou's lantern? | remember the matches? | where is the lantern?
      - 油壶哪儿去了？ | 油壶我还了吗？ | 老周的号志灯呢？ | 还记得那盒火柴吗？
  daily_recall_the_logbook:
    instead: daily_no_such_night
    needs: ["logbook | page"]
    keywords: logbook
    unless: your book | first page | 本子
    phrases:
      - did I read the logbook? | what did the logbook say? | remember the logbook? | what was in the logbook in the hut? | do you still have the page? | what happened to the page I tore out? | did I give you the page? | have you read the logbook? | where is the page now?
      - 我看过日志吗？ | 日志上写了什么？ | 还记得那本日志吗？ | 那一页还在吗？ | 我撕下来的那页纸呢？ | 那一页我给你了吗？ | 你看过值班日志了吗？
  daily_recall_the_ticket:
    instead: daily_no_such_night
    needs: ["ticket | inside the watch | in the watch | 表里 | 表盖"]
    keywords: ticket
    unless: how much | I bought | sell | sort | 多少钱 | 我买 | 买张 | 卖 | 理
    phrases:
      - do you still have the ticket? | remember the ticket? | did I give you the ticket? | what happened to the ticket? | what was inside the watch? | did you use the ticket? | where is Chuan's ticket? | will you use the ticket? | have you kept the ticket Chuan bought?
      - 那张车票还在吗？ | 还记得那张票吗？ | 车票我给你了吗？ | 那张票后来呢？ | 怀表里藏着什么？ | 那张票你用了吗？ | 你哥留的车票呢？ | 阿川给你买的票还在吗？ | 那张票还在不在？
  daily_recall_the_sweets:
    instead: daily_no_such_night
    needs: ["sweets"]
    keywords: sweets
    unless: like | favourite | want | 喜欢 | 爱吃 | 想吃
    phrases:
      - did you get the sweets? | remember the milk sweets? | what happened to the sweets? | who put the sweets in your drawer? | did I give you Zhou's sweets? | did you find the sweets? | did you eat the sweets?
      - 奶糖你收到了吗？ | 还记得那几颗奶糖吗？ | 抽屉里的糖是谁放的？ | 老周的糖我给你了吗？ | 那几颗糖你吃了吗？
  daily_recall_zhou:
    instead: daily_no_such_night
    needs: ["Zhou", "that night | did | remember | met | save | forgive | 记得 | 碰 | 遇 | 救 | 当时 | 原谅 | 坦白"]
    keywords: Zhou
    unless: today | yesterday | 今天 | 昨天
    phrases:
      - what did Zhou do that night? | did I meet Lao Zhou that night? | remember when I met Zhou in the tunnel? | where was Zhou that night? | did Zhou save me? | what did Zhou tell you that night? | did Zhou confess? | what did Zhou tell me? | Zhou helped me that night | Zhou was good to me that night | I owe Zhou for that night | did Zhou say anything about meeting me?
      - 老周那晚干了什么？ | 那天晚上我碰到周叔了吗？ | 还记得我在隧道里遇到老周吗？ | 那一夜老周在哪儿？ | 是老周救了我吗？ | 周叔那晚跟你说了什么？ | 老周坦白了吗？ | 那晚多亏了老周 | 那天夜里周叔帮了我 | 周叔提过碰见我的事吗？
  daily_recall_what_was_told:
    instead: daily_no_such_night
    needs: ["lie | lied | truth | brother | hide", "I | me | 我"]
    unless: my brother | story | down | 我哥 | 我弟
    phrases:
      - did I lie to you? | did I tell you the truth? | what did I tell you about Chuan? | do you remember what I told you about your brother? | are you glad I told you the truth? | are you angry that I lied? | was I honest with you that night? | did I hide anything from you? | do you wish I hadn't told you the truth? | should I have told you about Chuan? | I didn't lie to you about your brother, did I?
      - 我骗过你吗？ | 我跟你说实话了吗？ | 阿川的事我是怎么跟你说的？ | 还记得我告诉你真相吗？ | 我那晚撒谎了吗？ | 你怪我骗了你吗？ | 我有没有瞒着你？ | 你后悔听我说出真相吗？ | 你哥的事我没骗你吧？ | 我当时没骗你吧？ | 我该不该告诉你真相？
  daily_recall_the_telephone:
    instead: daily_no_such_night
    needs: ["telephone | ring | rang | Baihualing | trainee | 白桦岭 | 学徒 | call", "did | remember | that night | who | 记得 | 打过 | 打电话 | 守 | 通"]
    keywords: telephone
    unless: mobile | forgot | dentist | parents | 手机 | 提醒
    phrases:
      - did I ring you that night? | remember when I called you from the hut? | remember when I kept the telephone? | did the telephone ever ring? | did we get through to Baihualing? | who minded the phone that night? | remember the trainee on the phone? | remember when you rang me? | remember our phone call? | remember our call from the signal hut? | remember talking on the phone that night? | remember our phone call when I was in the hut?
      - 那晚我给你打过电话吗？ | 还记得我从小屋给你打电话吗？ | 还记得我替你守电话吗？ | 那天晚上电话打通了吗？ | 那晚是谁守的电话？ | 还记得白桦岭那个学徒吗？ | 还记得我们那通电话吗？ | 那晚电话后来通了没？
  daily_recall_the_train:
    instead: daily_no_such_night
    needs: ["train | passengers | 旅客 | 乘客 | 车", "that night | did | was | were | happen | 后来 | 平安 | 赶上 | 拦 | 扣 | 救 | weren't | 最后 | 出事"]
    keywords: train
    unless: today | tonight | next | 今天 | 今晚
    phrases:
      - what happened to the train that night? | did the train get through safely? | did we save the train? | did I catch my train? | did I miss my train that morning? | who stopped the train? | were the passengers safe? | was everyone on the train all right? | everyone on the dawn train was ok, weren't they? | was anyone hurt on the train? | did the train make it? | did the train make it that morning? | did the train get down that morning?
      - 那晚火车后来怎么样了？ | 那趟车平安吗？ | 我们救下那趟车了吗？ | 我赶上火车了吗？ | 是谁把火车拦下的？ | 那晚车上的乘客没事吧？ | 那趟早班车最后没出事吧？ | 那趟车最后没事吧？ | 车上的人后来都平安吧？ | 那天早上的车过去了吗？
  daily_recall_her_tales:
    instead: daily_no_such_night
    needs: ["crane | bowl | stone dog | temple dog | story | 鹤 | 碗 | 石狗", "remember | that night | did | told | crane | two bottoms | stone dog | 记得 | 讲过 | 讲的 | 鹤 | 石狗"]
    keywords: crane | 仙鹤 | 石狗
    unless: I told | I tell | my story | make that up | who told | mean | 我讲 | 我给你讲 | 我的故事 | 谁 | 道理
    phrases:
      - what stories did you tell me that night? | remember the story about the cranes? | remember the tale of the bowl? | the bowl with two bottoms | remember the stone dog? | which story did you tell me? | did you tell me the one about the dog? | do you remember the story you told me? | I still think about your crane story | I remember the story you told that night
      - 那晚你给我讲过什么故事？ | 还记得仙鹤的故事吗？ | 还记得那只碗的故事吗？ | 还记得石狗的故事吗？ | 你给我讲过哪些故事？ | 还记得你给我讲的故事吗？ | 你那天讲的两只鹤的故事我还记得 | 你那晚讲的故事我还记得 | 那个双层底的碗的故事
  daily_recall_the_fare:
    instead: daily_no_such_night
    needs: ["fare | story | 车钱", "fare | I told | I tell | my story | pay | 车钱 | 我讲 | 我给你讲 | 我的故事 | 交"]
    unless: 讲个
    phrases:
      - did I pay my fare? | what story did I tell you? | do you remember the story I told you that night? | did I pay you a story? | is my story in your book?
      - 我交故事了吗？ | 我给你讲的是什么故事？ | 还记得那晚我讲的故事吗？ | 我的故事你记下了吗？
  daily_recall_the_wolf:
    instead: daily_no_such_night
    needs: ["wolf | 狼"]
    keywords: wolf | 狼
    unless: film | 有狼 | 电影
    phrases:
      - remember the wolf? | did I meet the wolf? | did I feed the wolf? | what did I do about the wolf? | the wolf at the fork | does the wolf remember me? | did the wolf like the potato? | what became of that old wolf? | I gave the wolf a potato
      - 还记得那只狼吗？ | 我碰到狼了吗？ | 我喂过那只狼吗？ | 岔路口那只狼 | 那只狼还记得我吗？ | 那头老狼后来怎么样了？ | 我给狼喂了个土豆 | 那只狼还在吗？
  daily_recall_the_cairn:
    instead: daily_no_such_night
    needs: ["cairn"]
    keywords: cairn
    unless: watch | my | 我爸 | 我妈 | 扫墓
    phrases:
      - remember the cairn? | whose is the cairn at the pass? | did I find the cairn? | what about the stones by the lamp? | who built the cairn?
      - 还记得那个石堆吗？ | 山口的石堆是谁的？ | 灯底下那堆石头是怎么回事？ | 石堆是谁垒的？
  daily_recall_the_noodles:
    instead: daily_no_such_night
    needs: ["noodles | 面", "remember | that night | that morning | did | those | 记得 | 那碗 | 那把 | 那天"]
    keywords: noodles
    unless: today | 今天 | 面试
    phrases:
      - remember the noodles? | did we eat the noodles? | how were those noodles that morning? | remember the noodles you made me?
      - 还记得那碗面吗？ | 那把挂面我们吃了吗？ | 那天早上的面好吃吗？ | 还记得你给我下的面吗？
  daily_recall_the_journey:
    instead: daily_no_such_night
    needs: ["was I going | was I headed | was I travelling | was I on | I was going | was I stranded | end up | 去哪 | 上哪 | 困在 | 怎么来"]
    phrases:
      - where was I going that night? | do you remember where I was going? | why was I on that train? | why was I stranded here? | how did I end up here?
      - 我那晚是要去哪儿？ | 还记得我本来要去哪儿吗？ | 我当时为什么困在这儿？ | 我当初是怎么来的？
  daily_recall_her_fear:
    instead: daily_no_such_night
    needs: ["afraid | worry | feel | 吓", "that night | were you | while I | when I | 当时 | 那会 | 的时候 | must have | waiting for me | 等我"]
    keywords: afraid | worry
    unless: exam | tomorrow | 考试 | 明天
    phrases:
      - were you scared that night? | were you worried about me? | were you afraid I wouldn't come back? | how did you feel while I was on the mountain? | did you worry when I was up there? | you must have been frightened waiting for me | were you scared waiting for me? | you must have been worried that night | you must have been terrified waiting for me | were you frightened when I was gone? | you must have been terrified
      - 那天晚上你害怕吗？ | 你当时担心我吗？ | 你那晚怕我回不来吗？ | 我上山的时候你担心吗？ | 等我的时候你是不是吓坏了？ | 那晚你吓坏了吧？ | 等我的时候你怕不怕？ | 我走了以后你怕不怕？ | 那晚你是不是很担心我？
  daily_no_such_night:
    phrases:
      - was I ever stranded here? | have we met before? | did I keep my promise? | did I break my promise? | what did I promise you?
      - 我在这儿困过吗？ | 我们以前见过吗？ | 我守约了吗？ | 我答应过你什么？
  daily_chuan_now:
    instead: daily_her_brother
    needs: [brother, "feel | miss | think | still | forgive | angry | fault | over | 想 | 还 | 现在 | 原谅 | 气 | 放下"]
    unless: my brother | ticket | 我哥 | 我弟 | 我的哥哥
    phrases:
      - how do you feel about Chuan now? | do you miss your brother? | do you still think about Chuan? | are you still angry with your brother? | have you forgiven Chuan? | do you still blame yourself for Chuan? | have you got over your brother?
      - 你还想阿川吗？ | 你想你哥吗？ | 你现在怎么看阿川？ | 你还生你哥的气吗？ | 你原谅你哥了吗？ | 你哥的事你还自责吗？ | 阿川的事你放下了吗？
  daily_who_chuan_was:
    instead: daily_her_brother
    needs: [brother, "who | 谁"]
    phrases:
      - who was Chuan? | who is Chuan?
      - 阿川是谁？ | 谁是阿川？
