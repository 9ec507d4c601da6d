# The purpose of the journey, and the wolf.
kind: plot
id: before_dawn
phrasings:
  say_going_home:
    keywords: going home | hometown | new year | family | parents | visit | wedding | 回家 | 老家 | 探亲 | 团圆 | 奔丧 | home | grandma | grandpa | my sister | my daughter | my son | 奶奶 | 姥姥 | 外婆 | 爷爷 | 看孩子
    phrases:
      - I'm going home | home | heading home for the holidays | visiting family | to see my parents | my mother is expecting me | I'm on my way to my hometown | back to my village | my sister is getting married | my father is ill, I'm going to see him | my grandmother's funeral | family reunion | my wife and kids are waiting for me | visiting my grandparents | term's over, I'm going home | I haven't been home in years | put down family visit | my daughter's birthday | my wife is having a baby | home on leave | to spend New Year with my folks | just trying to get home | off to see my grandma | Mum's making dumplings | to visit my son
      - 回家 | 回老家 | 探亲 | 回去过年 | 回去看看爸妈 | 我妈等我回去呢 | 回去吃年夜饭 | 我姐结婚，回去喝喜酒 | 我爸住院了，回去看看 | 回去奔丧 | 老婆孩子在家等着 | 去看我奶奶 | 回去瞅瞅姥姥 | 放寒假了 | 好几年没回家了 | 你就写探亲 | 返乡 | 回去看阿嬷 | 回家围炉 | 走亲戚 | 媳妇快生了 | 家里催我回去相亲 | 回乡下上坟 | 一家人团圆 | 回加过年
      - home for the holidays | 回去过年
  say_getting_away:
    keywords: get away | run away | running | escape | fresh start | divorce | breakup | nowhere | 躲 | 逃 | 散心 | 散散心 | 失恋 | 分手 | 离婚 | 出走 | 跑路 | leaving | walked out | anywhere | far away | start over | 越远越好 | 离开 | 没目的 | 透透气 | 静静
    phrases:
      - I needed to get away | I'm running away | running from something | anywhere but home | I couldn't stay there any longer | I needed a change | to clear my head | I want a fresh start | I just got dumped | my marriage fell apart | I left my husband | I quit my job and bought a ticket | I got sacked and couldn't face anyone | I had a row with my parents and left | I'm avoiding someone | I owe people money | no purpose, just drifting | I don't know where I'm going | I didn't care where the train went | I was sick of everything | I needed some space | trying to forget my ex | I can't face going home | just wandering | burned out | no reason really | I took whatever train was leaving
      - 出来躲一躲 | 我是逃出来的 | 出来散散心 | 想换个环境 | 家里待不下去了 | 离家出走 | 失恋了 | 刚离婚，想静静 | 被甩了 | 辞了职，随便买了张票 | 跟我爸闹掰了 | 躲债 | 逃婚 | 不想见人 | 走到哪儿算哪儿 | 我也不知道要去哪 | 去哪都行 | 想重新开始 | 心里憋得慌，出来走走 | 受够了，一走了之 | 不想回家 | 瞎溜达 | 落跑 | 想一个人静一静 | 漫无目的 | 想忘掉一个人 | 逃避现实
      - anywhere but there | anywhere else | 哪儿都行，离开就好
      - not going to anywhere, just leaving | I walked out on my marriage | I got on the first train | as far away as I can get | anywhere that isn't there | 没啥目的 | 就想走远点 | 离那儿越远越好 | 随便走走
  say_on_business:
    keywords: business | work | meeting | conference | client | customer | boss | contract | interview | factory | office | 出差 | 开会 | 公干 | 单位 | 公司 | 客户 | 生意 | 合同 | 厂里 | 领导 | 老板 | 业务 | 面试 | supplier | sales | deal | project | 办事 | 项目 | 采购 | 培训 | 订单
    phrases:
      - business | business trip | I'm travelling for work | I have a meeting | my boss sent me | the company sent me | I'm meeting a client | a sales trip | to sign a contract | I have a job interview | I'm due at a trade fair | I'm inspecting a plant | buying parts for the works | official business | I'm on assignment | a training course | I'm giving a presentation tomorrow | I start a new job | I've been transferred | delivering samples | to collect a debt for the firm | I'm a reporter covering a story | auditing a branch office | put down work | a seminar in the city
      - 出差 | 公干 | 去开会 | 工作上的事 | 领导让我跑一趟 | 公司派我来的 | 去谈生意 | 跑业务 | 去签合同 | 去面试 | 给厂里采购 | 去进货 | 去培训 | 去新单位报到 | 工作调动 | 去外地打工 | 去采访 | 下去检查工作 | 给厂里催款 | 拜访客户 | 洽公 | 你就写因公 | 办点公事 | 去省里汇报 | 参加展销会 | 初差
  feed_the_wolf:
    spoken: true
    keywords: feed | food | treat | scraps | pockets | 喂它 | 喂狼 | 投喂 | 兜 | hungry | 它饿
    phrases:
      - I feed the wolf | feed it | I feed him | I give the wolf some food | I give it something to eat | I toss him a snack | I throw it a scrap | I check my pockets for food | I search the coat pockets | I dig in the coat for a treat | I give him the potato | I offer it a bite | I share my food with him | are you hungry, boy? | want something to eat? | here, eat this | here you go, boy | he looks hungry | I hold out some food | I put some food on the snow for it | does the coat have any food in it? | I bribe the wolf with food | have a biscuit | I give it some meat
      - 喂狼 | 喂它 | 我喂它点东西 | 给它点吃的 | 给狼扔点吃的 | 我掏掏兜 | 翻翻口袋有没有吃的 | 我摸摸大衣口袋 | 把土豆给它 | 分它一口干粮 | 你饿了吧？ | 要不要吃点东西？ | 来，吃吧 | 给你吃 | 它好像饿了 | 我把吃的放在雪地上 | 给它整点吃的 | 赏它一口 | 拿吃的哄它 | 投喂一下 | 扔块肉给它 | 兜里有啥能给它吃的？ | 请它吃宵夜 | 我给他点吃的
      - give him something | the poor thing is hungry | I give it whatever I have | 怪可怜的，给它点东西 | 看它饿的
  talk_to_the_wolf:
    keywords: wolf | good boy | doggy | buddy | fella | 狼 | 老伙计 | 乖 | 狗狗
    unless: scare | chase | drive | kick | attack | feed | 赶走 | 吓跑 | 喂它 | 喂狼 | watch | 怀表
    phrases:
      - I talk to the wolf | I greet the wolf | hello wolf | good evening, sir | hello there, old fellow | hey buddy | good boy | nice doggy | easy now | I mean no harm | I won't hurt you | please don't eat me | may I pass? | are you waiting for Nana? | I'm a friend of Nana's | I only borrowed the coat | what happened to your ear? | cold night, isn't it, wolf? | I speak to it softly | I nod to him | I bow to the wolf | I look at the wolf | I watch it | I stand still and meet his eyes | I crouch and let it sniff my hand | I pet the wolf | I howl back | steady, old man | what do you want, wolf?
      - 我跟狼说话 | 跟它打个招呼 | 狼你好 | 晚上好啊狼先生 | 狼兄，借个道 | 狼大哥 | 老伙计，你好啊 | 乖，别咬我 | 别吃我 | 我没有恶意 | 我不会伤害你 | 我只是路过 | 借过一下 | 你在等娜娜吗？ | 我是娜娜的朋友 | 大衣是借的 | 你耳朵怎么了？ | 你也不睡啊？ | 我轻声跟它说话 | 我冲它点点头 | 我给狼作个揖 | 我看着狼 | 我跟它对视 | 我蹲下让它闻闻 | 摸摸它的头 | 你瞅啥？ | 嗷呜 | 跟它唠两句 | 好狗狗
      - I watch the wolf | I stand still and watch the wolf | I hold out my hand to it | 我站着不动看着它 | 我盯着那只狼
  shoo_the_wolf:
    keywords: shoo | scram | chase | scare off | drive off | go away | bang | 赶走 | 吓跑 | 轰走 | 撵 | 滚 | 走开 | 驱赶
    unless: into the
    phrases:
      - shoo | scram | go away | get lost | beat it | go on, get out of here | get away from me | I chase the wolf away | I scare it off | I drive him off | I shout at the wolf | I bang the oil can | I wave my arms at it | I stamp my feet at him | I make a lot of noise | I clap my hands | I throw a snowball at it | I throw a rock at the wolf | I kick the wolf | I attack it | I swing the can at him | I make myself look big | I wave a stick at it | I growl at him | clear off, you mangy thing | out of my way | I scare the wolf away
      - 把狼赶走 | 赶走它 | 把它吓跑 | 把它轰走 | 撵它走 | 走开 | 滚开 | 去，一边去 | 滚犊子 | 闪啦 | 别过来 | 离我远点 | 别挡道 | 我冲它大吼 | 我敲油壶 | 我使劲跺脚 | 我挥着胳膊赶它 | 我弄出很大的动静 | 拿雪球砸它 | 捡石头扔它 | 我踢它一脚 | 打狼 | 抄根棍子赶它 | 抡起油壶吓它 | 快走快走 | 起开
