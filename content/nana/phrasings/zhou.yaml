# With Lao Zhou.
kind: plot
id: before_dawn
phrasings:
  zhou_himself:
    keywords: job | retire | 退休 | 巡道
    phrases:
      - who are you? | what are you doing here? | how long have you worked here? | tell me about yourself | are you Lao Zhou? | what's your job? | do you live in the tunnel? | how many years have you been on the railway? | why don't you retire? | hello | how old are you? | what's your name? | who might you be? | what brings you out here? | what's your story? | have you been a track walker long? | do you walk the line every night?
      - 您是谁？ | 您在这儿干什么？ | 您干这行多久了？ | 说说您自己吧 | 您就是老周？ | 您在铁路上干了多少年？ | 您怎么还不退休？ | 您住在隧道里吗？ | 您好 | 您多大岁数了？ | 您贵姓？ | 您怎么在这儿？ | 您是干什么的？ | 您每晚都巡道吗？ | 您在这儿多久了？
  zhou_on_nana:
    keywords: Nana | noodles | 面条
    phrases:
      - tell me about Nana | what was she like as a child? | how long have you known Nana? | has she always been like this? | what is Nana like? | did you watch her grow up? | is Nana all right? | she thinks it was the noodles | she blames herself | do you know Nana well? | why doesn't she leave? | how has she been?
      - 跟我说说娜娜 | 她小时候什么样？ | 您认识娜娜多久了？ | 她以前也这样吗？ | 娜娜是个什么样的人？ | 您是看着她长大的吧？ | 她一直在自责 | 她以为是那碗面害的 | 您跟娜娜熟吗？ | 她这几年过得怎么样？
  zhou_on_chuan:
    keywords: brother
    phrases:
      - tell me about Chuan | did you know her brother? | what was Chuan like? | who kept the lamp before? | has the lamp gone out before? | who was Chuan? | what happened to her brother? | how did Chuan die? | who went up last time? | who used to tend the lamp? | did you know Nana's brother? | tell me about Nana's brother
      - 说说阿川吧 | 您认识她哥哥吗？ | 阿川是个什么样的人？ | 以前谁管灯？ | 灯以前灭过吗？ | 阿川是谁？ | 她哥哥怎么了？ | 阿川是怎么死的？ | 上次是谁上去的？ | 娜娜的哥哥您认识吗？ | 说说娜娜的哥哥
  zhou_on_the_lamp:
    keywords: trick | lamp | light | wick | 灯芯
    phrases:
      - how do I light the lamp? | any advice? | any tips for the lamp? | what should I do when I get up there? | what if the lamp won't light? | what should I watch out for? | teach me to light it | anything I should know about the lamp? | how does the lamp work?
      - 灯怎么点？ | 有什么诀窍？ | 点灯要注意什么？ | 教教我怎么点灯 | 点不着怎么办？ | 上去以后我该怎么做？ | 您有什么要嘱咐的？ | 风这么大怎么点得着？
  zhou_on_drink:
    keywords: liquor | drink | cold | warm | 驱寒
    phrases:
      - got anything to drink? | do you have any liquor? | what's in the flask? | can I have a sip? | I'm cold, anything to warm me up? | do you drink? | something strong | I warm myself at the brazier | anything stronger than tea? | got something for the cold?
      - 有酒吗？ | 给我喝一口 | 您喝酒吗？ | 壶里装的是什么？ | 有什么能暖暖身子的？ | 太冷了，有热的吗？ | 有热水吗？ | 来口酒驱驱寒 | 有烧酒吗？
  zhou_on_sweets:
    keywords: sweets
    phrases:
      - who are the sweets for? | is it you who leaves the sweets? | what are those sweets? | you put the sweets in her drawer, don't you? | can I have a sweet? | the sweets aren't from the union
      - 糖是给谁的？ | 抽屉里的糖是您放的吧？ | 那是什么糖？ | 奶糖是您买的？ | 糖不是工会发的吧？ | 给我一颗糖
  zhou_on_the_watch:
    keywords: watch
    phrases:
      - I show him the watch | do you recognise this watch? | do you know this watch? | look at this watch | Nana lent me this watch | was this Chuan's watch? | I take out the watch and show him | tell me about the watch | have you seen this watch before? | what do you know about this watch? | I let him see the watch | I show Zhou the watch
      - 我给他看怀表 | 您认得这块表吗？ | 您看看这块表 | 这表是娜娜借我的 | 这是阿川的表吗？ | 您见过这块怀表吗？ | 我掏出怀表给他看 | 这块表您眼熟吗？ | 我把怀表给老周看
  give_zhou_the_watch:
    needs: [watch]
    unless: show | look | 看
    phrases:
      - I give him the watch | I give the watch to Zhou | take the watch | you keep the watch | give this watch back to Nana for me | you should have the watch | I leave the watch with him | you hold on to the watch | here, have the watch | you look after the watch
      - 我把怀表交给他 | 我把表给老周 | 这块表您拿着 | 怀表您收着吧 | 帮我把表还给娜娜 | 我把怀表留给他 | 这表交给您保管
  share_tea_with_zhou:
    keywords: tea
    phrases:
      - I give him some tea | I share the tea with him | have some tea | want some tea? | would you like some tea? | I give him the jar | I pour him some tea | here, Nana made this tea | I pass him the tea | fancy some tea? | I offer Zhou some tea
      - 我请他喝茶 | 我把茶递给他 | 您喝口茶吧 | 喝茶吗？ | 您要不要喝点茶？ | 我给他倒点茶 | 这是娜娜泡的茶，您尝尝 | 我把罐头瓶递给他 | 我分他一点茶 | 喝口茶吧 | 来点茶 | 我请老周喝茶
  ask_zhou_to_go:
    keywords: together | come with me | come along | knee
    phrases:
      - why don't you go up? | why didn't you light the lamp? | can you go light it? | will you come with me? | come up with me | you go light the lamp | isn't the lamp your job? | can you help me with the lamp? | why won't you climb the ladder? | let's go together | why can't you do it yourself? | why not you?
      - 您为什么不上去？ | 您怎么不去点灯？ | 您能去点灯吗？ | 跟我一起上去吧 | 您陪我去好吗？ | 点灯不是您的活儿吗？ | 您去点灯吧 | 您为什么不敢爬梯子？ | 咱俩一块儿去 | 您自己怎么不去？ | 您怎么不上去？
  press_zhou:
    keywords: truth | hide
    spoken: true
    instead: zhou_on_chuan
    phrases:
      - tell me the truth | what really happened that night? | what really happened to Chuan? | you're hiding something | what are you hiding? | you're lying | he didn't fall from the trestle | did he really fall? | I don't believe the report | I press him for the truth | there's more to it | what aren't you telling me? | I read the logbook, I know | why is there no cairn at the trestle? | you're the dog in the story | confess | out with it | you know more than you're saying | you know something about that night | how did Chuan really die? | level with me | be straight with me | what do you know about that night? | the report doesn't add up | he never took the trestle, did he? | is that really what happened? | why did you lie?
      - 说实话 | 告诉我真相 | 那晚到底发生了什么？ | 您在瞒着什么？ | 您有事瞒着 | 你在撒谎 | 他不是从桥上摔下去的 | 他真是摔死的吗？ | 报告是假的吧？ | 我追问他 | 我逼他说出真相 | 别瞒我了 | 桥边为什么没有石堆？ | 阿川到底是怎么死的？ | 您肯定知道些什么 | 阿川的死是不是另有隐情？ | 您是不是瞒了什么？ | 您知道内情吧？ | 事情没那么简单吧？ | 那晚的真相是什么？ | 您就跟我交个底
  blame_zhou:
    keywords: coward | selfish | shame | liar | 自私 | 懦夫 | 骗子
    spoken: true
    phrases:
      - it's your fault | how could you? | you lied to her for three years | you had no right | you coward | you should be ashamed | he died because of you | you let her blame herself | how could you hide it from her? | you should have told her | I'm angry with him | that's unforgivable | three years, and you said nothing | you were drinking while he died | you only saved yourself | what you did was cruel | that was wrong
      - 都是你的错 | 你怎么能这样？ | 你骗了她三年 | 你凭什么瞒着她？ | 你这个懦夫 | 是你害死了他 | 你让她自责了三年 | 你太自私了 | 我指责他 | 你对得起她吗？ | 您不该瞒她 | 三年了你一个字都不说 | 要不是你去喝酒他不会死 | 你只是为了你自己 | 你这样做太过分了
  console_zhou:
    keywords: forgive | 原谅 | 不容易
    phrases:
      - it wasn't your fault | don't blame yourself | you did it for her | you meant well | you did what you could | I understand why you did it | you saved her home | forgive yourself | I comfort him | I pat him on the shoulder | you've suffered enough | you were protecting her | you couldn't have known | you kept her home and her job | anyone might have done the same | you've punished yourself long enough | Chuan wouldn't blame you | she'll forgive you
      - 不是您的错 | 别太自责 | 您也是为了她好 | 这不怪您 | 您已经尽力了 | 我理解您 | 我安慰他 | 我拍拍他的肩膀 | 这些年您也不容易 | 都过去了 | 您是好心 | 您保住了她的工作 | 换了谁都会这么做 | 阿川不会怪您的 | 她会原谅您的
  walk_on:
    keywords: go on | set out
    phrases:
      - I go on | I go on to the pass | I have to go | I'd better get going | I leave the tunnel | goodbye | I say goodbye and go on | I go up | thanks, I must go | I head for the pass | I go on through the tunnel | time to go | I'm off to light the lamp | I leave | let's go | I can't stay | I must be off | the lamp is waiting | I get up and leave | I need to get to the lamp | I thank him and leave | I get on up to the pass
      - 继续走 | 我继续赶路 | 我得走了 | 我先走了 | 我去山口 | 告辞 | 我继续上山 | 谢谢您，我该走了 | 我走出隧道 | 我跟他道别，接着走 | 我去点灯了 | 出发 | 走吧 | 我走了 | 我不能久留 | 我得去点灯了 | 我起身告辞 | 我往前走 | 大爷我走了
