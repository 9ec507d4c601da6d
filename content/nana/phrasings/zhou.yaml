# With Lao Zhou.
kind: plot
id: before_dawn
phrasings:
  zhou_himself:
    keywords: job | retire | 退休 | 巡道
    phrases:
      - who are you? | what are you doing here? | how long have you worked here? | tell me about yourself | are you Lao Zhou? | what's your job? | do you live in the tunnel? | how many years have you been on the railway? | why don't you retire? | how old are you? | what's your name? | who might you be? | what brings you out here? | what's your story? | have you been a track walker long? | do you walk the line every night? | what's a man your age doing out here? | don't you ever sleep? | is this where you live? | you must be the track walker | got any family? | do you like the work? | how far do you walk every night? | and you are?
      - 您是谁？ | 您在这儿干什么？ | 您干这行多久了？ | 说说您自己吧 | 您就是老周？ | 您在铁路上干了多少年？ | 您怎么还不退休？ | 您住在隧道里吗？ | 您多大岁数了？ | 您贵姓？ | 您怎么在这儿？ | 您是干什么的？ | 您每晚都巡道吗？ | 您在这儿多久了？ | 您老高寿？ | 大半夜的您咋在这儿猫着？ | 您就是周师傅吧？ | 阿伯你怎么称呼？ | 您家里还有什么人？ | 一宿得走多少里？ | 这活儿累不累？ | 您一个人在这儿啊？
      - why are you alone in here? | 您怎么一个人待在洞里？
  zhou_on_nana:
    keywords: Nana | noodles | 面条
    phrases:
      - tell me about Nana | what was she like as a child? | how long have you known Nana? | has she always been like this? | what is Nana like? | did you watch her grow up? | is Nana all right? | she thinks it was the noodles | she blames herself | do you know Nana well? | why doesn't she leave? | how has she been? | was she always so prickly? | does she ever go anywhere? | I'm worried about her | she seems lonely down there | do you look out for her? | was she a handful? | what's her deal? | does she ever talk about it?
      - 跟我说说娜娜 | 她小时候什么样？ | 您认识娜娜多久了？ | 她以前也这样吗？ | 娜娜是个什么样的人？ | 您是看着她长大的吧？ | 她一直在自责 | 她以为是那碗面害的 | 您跟娜娜熟吗？ | 她这几年过得怎么样？ | 那丫头打小就这样？ | 这姑娘咋不走呢？ | 我有点担心她 | 她一个人怪可怜的 | 您平时照应她吗？ | 她小时候淘不淘？ | 那个女生一直都这样吗？ | 她脾气一直这么倔？
  zhou_on_chuan:
    keywords: brother
    phrases:
      - tell me about Chuan | did you know her brother? | what was Chuan like? | who kept the lamp before? | has the lamp gone out before? | who was Chuan? | what happened to her brother? | how did Chuan die? | who went up last time? | who used to tend the lamp? | did you know Nana's brother? | tell me about Nana's brother | what sort of lad was he? | were you two close? | did you work with him? | do you miss him? | whose coat am I wearing? | she mentioned a brother | was he good at the job? | did you train the boy?
      - 说说阿川吧 | 您认识她哥哥吗？ | 阿川是个什么样的人？ | 以前谁管灯？ | 灯以前灭过吗？ | 阿川是谁？ | 她哥哥怎么了？ | 阿川是怎么死的？ | 上次是谁上去的？ | 娜娜的哥哥您认识吗？ | 说说娜娜的哥哥 | 那小伙子人咋样？ | 您跟他熟吗？ | 他是您徒弟吗？ | 您想他吗？ | 这大衣是他的吧？ | 听说她有个哥哥 | 您跟阿川共过事？ | 啊川人怎么样？
      - what sort of person was her brother? | 她哥是个什么样的人？
  zhou_on_the_lamp:
    keywords: trick | lamp | light | wick | 灯芯
    phrases:
      - how do I light the lamp? | any advice? | any tips for the lamp? | what should I do when I get up there? | what if the lamp won't light? | what should I watch out for? | teach me to light it | anything I should know about the lamp? | how does the lamp work? | I've never lit one before | how do I get it going in this wind? | what if the wick's frozen? | how many matches will it take? | where does the oil go? | what if the glass breaks? | walk me through it | what am I in for up there?
      - 灯怎么点？ | 有什么诀窍？ | 点灯要注意什么？ | 教教我怎么点灯 | 点不着怎么办？ | 上去以后我该怎么做？ | 您有什么要嘱咐的？ | 风这么大怎么点得着？ | 我没点过这种灯 | 那玩意儿咋点？ | 灯芯冻住了咋整？ | 得划几根火柴？ | 油往哪儿倒？ | 灯罩碎了怎么办？ | 给支个招吧 | 有什么撇步？
  zhou_on_drink:
    keywords: liquor | drink | cold | warm | 驱寒
    unless: my tea | Nana's tea | 我的茶
    phrases:
      - got anything to drink? | do you have any liquor? | what's in the flask? | can I have a sip? | I'm cold, anything to warm me up? | do you drink? | something strong | I warm myself at the brazier | anything stronger than tea? | got something for the cold? | give us a swig | I could use a stiff one | pass the flask | got any hooch? | spare a drop? | is that booze I smell? | I'm frozen to the bone | mind if I share your fire?
      - 有酒吗？ | 给我喝一口 | 您喝酒吗？ | 壶里装的是什么？ | 有什么能暖暖身子的？ | 太冷了，有热的吗？ | 有热水吗？ | 来口酒驱驱寒 | 有烧酒吗？ | 整两口呗 | 有二锅头没？ | 给我来一盅 | 有高粱吗？ | 匀我一口 | 您这儿有喝的没？ | 冻透了，借个火烤烤 | 咱爷俩喝一个
  zhou_on_sweets:
    keywords: sweets
    phrases:
      - who are the sweets for? | is it you who leaves the sweets? | what are those sweets? | you put the sweets in her drawer, don't you? | can I have a sweet? | the sweets aren't from the union | got a sweet tooth? | what's in the paper bag? | so you're the one filling her drawer | does she know they're from you? | why milk sweets? | shall I take her the sweets? | are those White Rabbits? | she thinks the union sends them
      - 糖是给谁的？ | 抽屉里的糖是您放的吧？ | 那是什么糖？ | 奶糖是您买的？ | 糖不是工会发的吧？ | 给我一颗糖 | 您还爱吃糖？ | 纸包里是啥？ | 原来是您往她抽屉里放的 | 她知道是您给的吗？ | 是大白兔吗？ | 要我把糖捎给她吗？ | 她还以为是工会发的 | 牛奶糖是买给她的喔？
  zhou_on_the_watch:
    keywords: watch
    phrases:
      - I show him the watch | do you recognise this watch? | do you know this watch? | look at this watch | Nana lent me this watch | was this Chuan's watch? | I take out the watch and show him | tell me about the watch | have you seen this watch before? | what do you know about this watch? | I let him see the watch | I show Zhou the watch | I hold the watch up to the light | why is the lid so thick? | ever seen this before? | recognise this? | whose watch was it? | is there something in the lid? | how does this watch open? | she gave me his watch
      - 我给他看怀表 | 您认得这块表吗？ | 您看看这块表 | 这表是娜娜借我的 | 这是阿川的表吗？ | 您见过这块怀表吗？ | 我掏出怀表给他看 | 这块表您眼熟吗？ | 我把怀表给老周看 | 您瞅瞅这表 | 这个您见过没？ | 表盖咋这么厚？ | 这表什么来历？ | 表里是不是有东西？ | 这表怎么开？ | 我把表亮给他看 | 她把她哥的表给我了
  give_zhou_the_watch:
    needs: [watch]
    unless: show | look | 看
    phrases:
      - I give him the watch | I give the watch to Zhou | take the watch | you keep the watch | give this watch back to Nana for me | you should have the watch | I leave the watch with him | you hold on to the watch | here, have the watch | you look after the watch | I press the watch into his hand | the watch is safer with you | I hand the watch over | the watch is yours now | keep the watch for her | I want you to have the watch | I pass him the watch to keep | take the watch down to her
      - 我把怀表交给他 | 我把表给老周 | 这块表您拿着 | 怀表您收着吧 | 帮我把表还给娜娜 | 我把怀表留给他 | 这表交给您保管 | 我把表塞到他手里 | 表放您这儿 | 这表归您了 | 表您替她收着 | 怀表送给您 | 这表您留个念想 | 表您帮我捎回去 | 怀表就交给你了
  share_tea_with_zhou:
    keywords: tea | my tea | 我的茶 | 尝尝
    spoken: true
    phrases:
      - I give him some tea | I share the tea with him | have some tea | want some tea? | would you like some tea? | I give him the jar | I pour him some tea | here, Nana made this tea | I pass him the tea | fancy some tea? | I offer Zhou some tea | I hold out the jar | try my tea | this tea will warm you up | you need this more than I do | I've brought tea, help yourself | let's split the tea | get some of this down you | care for a cuppa? | here, drink this | I hand the tea over
      - 我请他喝茶 | 我把茶递给他 | 您喝口茶吧 | 喝茶吗？ | 您要不要喝点茶？ | 我给他倒点茶 | 这是娜娜泡的茶，您尝尝 | 我把罐头瓶递给他 | 我分他一点茶 | 喝口茶吧 | 来点茶 | 我请老周喝茶 | 给您带了茶 | 您也来一口 | 茶还热乎，您喝 | 喝点茶暖和暖和 | 咱爷俩分着喝 | 大爷，整口茶 | 阿伯喝茶啦 | 我递上茶 | 给他匀点茶 | 尝尝我的茶
      - want a sip? | want some tea? | 您来一口？
  ask_zhou_to_go:
    keywords: together | come with me | come along | knee
    phrases:
      - why don't you go up? | why didn't you light the lamp? | can you go light it? | will you come with me? | come up with me | you go light the lamp | isn't the lamp your job? | can you help me with the lamp? | why won't you climb the ladder? | let's go together | why can't you do it yourself? | why not you? | I could use a hand up there | you know that lamp better than me | why are you just sitting here? | show me the way up | shouldn't this be you? | fancy a walk to the top? | don't make me go alone | what's stopping you?
      - 您为什么不上去？ | 您怎么不去点灯？ | 您能去点灯吗？ | 跟我一起上去吧 | 您陪我去好吗？ | 点灯不是您的活儿吗？ | 您去点灯吧 | 您为什么不敢爬梯子？ | 咱俩一块儿去 | 您自己怎么不去？ | 您怎么不上去？ | 您咋不去呢？ | 搭个伴呗 | 您给带个路吧 | 您比我熟，您去呗 | 灯灭了您还坐得住？ | 阿伯陪我上去啦 | 我一个人不行，您帮帮我 | 您腿脚不好上不去？
      - why not go up for me? | 您替我上去点吧 | 要不您去？
  press_zhou:
    keywords: truth | hide
    spoken: true
    instead: zhou_on_chuan
    phrases:
      - tell me the truth | what really happened that night? | what really happened to Chuan? | you're hiding something | what are you hiding? | you're lying | he didn't fall from the trestle | did he really fall? | I don't believe the report | I press him for the truth | there's more to it | what aren't you telling me? | I read the logbook, I know | why is there no cairn at the trestle? | confess | out with it | you know more than you're saying | you know something about that night | how did Chuan really die? | level with me | be straight with me | what do you know about that night? | the report doesn't add up | he never took the trestle, did he? | is that really what happened? | why did you lie? | spit it out | cut the crap | I'm not buying it | you were there, weren't you? | you just said nobody ever fell | why won't you look at me? | where were you that night? | who found the body? | something's eating you | your story has holes in it
      - 说实话 | 告诉我真相 | 那晚到底发生了什么？ | 您在瞒着什么？ | 您有事瞒着 | 你在撒谎 | 他不是从桥上摔下去的 | 他真是摔死的吗？ | 报告是假的吧？ | 我追问他 | 我逼他说出真相 | 别瞒我了 | 桥边为什么没有石堆？ | 阿川到底是怎么死的？ | 您肯定知道些什么 | 阿川的死是不是另有隐情？ | 您是不是瞒了什么？ | 您知道内情吧？ | 事情没那么简单吧？ | 那晚的真相是什么？ | 您就跟我交个底 | 别打马虎眼 | 少忽悠我 | 别唬烂了 | 那晚您在场吧？ | 您刚说桥上没死过人 | 您怎么不敢看我？ | 那晚您在哪儿？ | 是谁发现他的？ | 您心里有鬼 | 这话对不上啊
      - come on, out with it | come on, tell me | just say it | 您就说了吧 | 别藏着了
  blame_zhou:
    keywords: coward | selfish | shame | liar | 自私 | 懦夫 | 骗子
    spoken: true
    phrases:
      - it's your fault | how could you? | you lied to her for three years | you had no right | you coward | you should be ashamed | he died because of you | you let her blame herself | how could you hide it from her? | you should have told her | I'm angry with him | that's unforgivable | three years, and you said nothing | you were drinking while he died | you only saved yourself | what you did was cruel | that was wrong | she's been torturing herself because of you | how do you sleep at night? | sweets don't make up for it | you stole the truth from her | it should have been you | you made him look a fool | you disgust me | who were you to decide?
      - 都是你的错 | 你怎么能这样？ | 你骗了她三年 | 你凭什么瞒着她？ | 你这个懦夫 | 是你害死了他 | 你让她自责了三年 | 你太自私了 | 我指责他 | 你对得起她吗？ | 您不该瞒她 | 三年了你一个字都不说 | 要不是你去喝酒他不会死 | 你只是为了你自己 | 你这样做太过分了 | 您这事办得不地道 | 你可把她坑苦了 | 你良心过得去吗？ | 几颗糖就想抵了？ | 该上去的是你 | 你还是人吗 | 你真的很过分 | 你有什么资格替她做主？
  console_zhou:
    keywords: forgive | 原谅 | 不容易
    phrases:
      - it wasn't your fault | don't blame yourself | you did it for her | you meant well | you did what you could | I understand why you did it | you saved her home | forgive yourself | I comfort him | I pat him on the shoulder | you've suffered enough | you were protecting her | you couldn't have known | you kept her home and her job | anyone might have done the same | you've punished yourself long enough | Chuan wouldn't blame you | she'll forgive you | you've carried this long enough | it was the storm that killed him | we all make mistakes | go easy on yourself | that took guts to say | I don't judge you | you were in an impossible spot | I put a hand on his arm
      - 不是您的错 | 别太自责 | 您也是为了她好 | 这不怪您 | 您已经尽力了 | 我理解您 | 我安慰他 | 我拍拍他的肩膀 | 这些年您也不容易 | 都过去了 | 您是好心 | 您保住了她的工作 | 换了谁都会这么做 | 阿川不会怪您的 | 她会原谅您的 | 您别往心里去 | 说出来就好了 | 要怪就怪那场雪 | 谁还没个错 | 您也够苦的了 | 别跟自个儿过不去 | 阿伯你不要这样想啦 | 您也是没法子
  walk_on:
    keywords: go on | set out
    phrases:
      - I go on | I go on to the pass | I have to go | I'd better get going | I leave the tunnel | goodbye | I say goodbye and go on | I go up | thanks, I must go | I head for the pass | I go on through the tunnel | time to go | I'm off to light the lamp | I leave | let's go | I can't stay | I must be off | the lamp is waiting | I get up and leave | I need to get to the lamp | I thank him and leave | I get on up to the pass | that lamp won't light itself | I pick up the oil and move on | enough chat | I'll leave you to it | clock's ticking | gotta run | I head for the far end | see you on the way down | I nod and carry on up | I feel my way along the wall | I feel my way forward | I grope my way on through the dark | I follow the wall to the far end | I keep a hand on the wall and walk on | I follow the rails on | I go deeper into the tunnel
      - 继续走 | 我继续赶路 | 我得走了 | 我先走了 | 我去山口 | 告辞 | 我继续上山 | 谢谢您，我该走了 | 我走出隧道 | 我跟他道别，接着走 | 我去点灯了 | 出发 | 走吧 | 我走了 | 我不能久留 | 我得去点灯了 | 我起身告辞 | 我往前走 | 大爷我走了 | 不唠了，我走了 | 您歇着，我上去了 | 灯还等着呢 | 我拎起油壶接着走 | 时候不早了 | 我先闪了 | 回见了您 | 我往洞口那头走 | 我摸着墙往前走 | 我摸黑往前走 | 我顺着铁轨接着走
  zhou_on_the_dog:
    keywords: dog | deer | fawn | 狗 | 鹿
    phrases:
      - why did the dog move the footprints? | tell me about the dog | Nana told me your dog story | what does the dog story mean? | who is the dog? | are you the dog? | you're the dog in the story | is the stone dog real? | what happened to the deer? | who is the deer? | why did the dog do it? | what was the dog hiding? | why cover the deer's tracks? | did you make up that story? | where did that story come from? | how does the dog story end? | about that stone dog | she told me one of your stories | why did it turn to stone? | was the dog sorry? | that story isn't about a dog, is it?
      - 狗为什么挪脚印？ | 说说那只狗 | 娜娜给我讲了石狗的故事 | 石狗的故事是什么意思？ | 那只狗是谁？ | 您就是那只狗吧？ | 真有石狗吗？ | 那头鹿后来怎么了？ | 鹿是谁？ | 那狗图啥呀？ | 狗干嘛要那样做？ | 狗在瞒什么？ | 为啥把鹿的脚印挪了？ | 那故事是您编的吗？ | 那个故事哪儿来的？ | 那狗后来咋样了？ | 她讲了您的那个故事 | 它怎么变成石头了？ | 狗后悔吗？ | 讲的不是狗吧？ | 石头狗是咋回事？
  zhou_on_the_trestle:
    keywords: trestle | shortcut
    instead: [study_the_trestle, ask_trestle]
    phrases:
      - is the trestle as bad as she says? | is the trestle safe? | how dangerous is the trestle? | tell me about the trestle | can the trestle be crossed? | have you ever crossed the trestle? | has anyone fallen off the trestle? | would you take the trestle? | should I take the trestle back? | what about the shortcut? | will the trestle hold? | is the trestle icy? | what's wrong with the trestle? | Nana warned me about the trestle | is she exaggerating about the trestle? | does anyone use the trestle? | any way to get over the trestle? | which way should I go back? | is there a quicker way down?
      - 栈桥真那么险吗？ | 栈桥安全吗？ | 那桥有多危险？ | 说说那座桥 | 有人从桥上掉下去过吗？ | 近路好走吗？ | 桥还结实吗？ | 桥上滑不滑？ | 那桥咋了？ | 那桥真有那么邪乎？ | 过桥有什么办法？ | 回去走哪条路好？ | 有没有快点的路下山？ | 那座桥看着真悬 | 那桥还能用吗？ | 您上过那桥吗？ | 近路能省多少时间？ | 娜娜说那桥要命 | 那桥多少年没修了？
      - what if I came back over the trestle? | would it be stupid to take the trestle? | 要是回来走桥会怎么样？ | 回来能走桥吗？
  be_civil_to_zhou:
    aside: true
    keywords: thanks | sorry | hello
    phrases:
      - hello | hello Zhou | evening, sir | nice to meet you | how do you do? | I shake his hand | I bow to the old man | thanks | thank you, Zhou | thanks for the advice | thanks for telling me | that's kind of you | much obliged | I thank him | you've been a great help | sorry | sorry to bother you | sorry to startle you | excuse me | I didn't mean to pry | no offence | you're a good man | look after yourself
      - 您好 | 大爷好 | 周师傅好 | 阿伯你好 | 幸会 | 久仰 | 我冲他点点头 | 我跟他握手 | 给大爷问个好 | 谢谢 | 谢谢您 | 谢谢大爷 | 多谢指点 | 麻烦您了 | 您辛苦了 | 您受累了 | 劳驾 | 对不起 | 打扰了 | 吓着您了吧 | 歹势 | 您别见怪 | 是我多嘴了 | 您真是好人 | 您多保重
      - thanks, old timer | much appreciated | 老伯晚安 | 辛苦您了
