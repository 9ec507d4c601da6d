# How each move may be typed. Spoilers.
kind: plot
id: count
words:
  strawberry: strawberry | strawberries | berry | berries | fruit | 草莓 | 果子 | 草梅 | 水果
  vanish: vanish | disappear | go missing | went missing | missing | stolen | 不见 | 消失 | 丢 | 丢失 | 失踪 | 少了
  audit: audit | auditor | inspection | inspector | inventory | Okafor | 盘点 | 盘点员 | 审计 | 查账 | 检查员
  promise: promise | swear | vow | give you my word | you have my word | guarantee | 保证 | 答应 | 发誓 | 承诺 | 包在我身上
  solve: solve | find out | figure out | work out | get to the bottom | account for | sort out | 查清 | 查清楚 | 查明 | 查出 | 弄清 | 弄清楚 | 破案 | 搞清楚 | 水落石出
  go: go | head | walk | move | float | 去 | 前往 | 走到 | 走去
  corridor: corridor | hallway | hall | passage | hatch | 走廊 | 过道 | 通道 | 舱门
  cupola: cupola | observation deck | observation dome | observatory | dome | 观景舱 | 观察舱 | 观景台 | 穹顶 | 瞭望舱
  greenhouse: greenhouse | garden | 温室 | 菜园 | 大棚
  duct: duct | vent | air duct | shaft | ventilation | grille | 管道 | 通风管 | 通风口 | 风管 | 检修口 | 管子 | 管道口
  look: look at | examine | inspect | study | check | 看看 | 查看 | 检查 | 观察 | 瞧瞧 | 看一下 | 看一看 | 研究
  stem: stem | stalk | 果柄 | 茎 | 梗 | 断口 | 切口 | 剪口
  crate: crate | box | cargo | delivery | 货箱 | 箱子 | 木箱 | 货物
  torch: torch | flashlight | 手电 | 手电筒 | 电筒
  creature: dormouse | mouse | rat | rodent | hamster | animal | creature | critter | stowaway | little one | 睡鼠 | 老鼠 | 耗子 | 仓鼠 | 动物 | 小动物 | 小家伙 | 小东西
  label: label | tag | 标签 | 牌子 | 纸条
  log: log | logs | night log | records | logbook | 日志 | 夜间日志 | 记录
  roster: roster | crew list | crew roster | manifest | 名册 | 乘员名册 | 名单 | 花名册
  crew: crew | crew member | staff | astronaut | 乘员 | 船员 | 员工 | 宇航员 | 航天员 | 成员
  afraid: afraid | scared | frightened | worried | nervous | 害怕 | 担心 | 紧张 | 怕
  switch_off: switch off | switched off | shut down | turned off | deactivated | switch you off | turn you off | shut you down | scrapped | 关机 | 关掉 | 报废
  lure: lure | bait | tempt | coax | entice | 引 | 诱 | 引诱 | 诱饵
  sign_on: sign on | sign up | enrol | enroll | register | hire | recruit | enlist | 登记 | 注册 | 录用 | 招收 | 雇 | 收编 | 入职
  footprint: footprint | footprints | tracks | traces | prints | paw prints | 脚印 | 足迹 | 痕迹 | 爪印
  soil: soil | dirt | ground | floor | 泥土 | 土壤 | 地上 | 地板
  thief: thief | culprit | criminal | 小偷 | 凶手 | 犯人 | 贼 | 真凶
  robot: robot | machine | bot | 机器人 | 机器
  smell: smell | scent | jam | 味道 | 气味 | 果酱味
  stroke: stroke | pet | cuddle | tickle | 摸摸 | 抚摸 | 摸一下 | 逗逗
phrasings:
  go_corridor:
    phrases:
      - I go to the corridor | let's go to the corridor | let's check the corridor | I step out into the corridor
      - I follow the trail | I follow the drips | I leave the greenhouse | I go back to the corridor
      - I go to the duct | corridor | let's look outside | let's go out | let's search somewhere else | I go out
      - 去走廊 | 我们去走廊吧 | 到走廊去 | 我顺着痕迹走 | 跟着红点走 | 离开温室 | 回走廊 | 出去看看 | 走廊
      - 出去转转 | 去别处找找 | 去外面
    unless: leaves | 叶子
  go_cupola:
    phrases:
      - I go to the cupola | let's go to the cupola | I climb up to the cupola | take me to the cupola
      - I go back to the cupola | let's go and check the log | cupola | I go on to the next room
      - I go to the far end
      - 去观景舱 | 我们去观景舱吧 | 到观景舱看看 | 带我去观景舱 | 回观景舱 | 去查日志 | 观景舱 | 去走廊尽头
  go_greenhouse:
    - I go to the greenhouse | let's go back to the greenhouse | I return to the greenhouse
    - back to the plants
    - 回温室 | 去温室 | 我们回温室吧 | 返回温室
  ask_count:
    phrases:
      - when do they vanish? | what time does it happen? | what happened?
      - tell me about the missing strawberries | how many are missing? | when did it start?
      - did you see anything? | have you kept watch? | which ones vanish? | what's the problem?
      - are you sure you counted right? | tell me everything | start from the beginning
      - how long has this been going on? | what's going on? | give me the details | when did you first notice?
      - what happened, Moth?
      - 什么时候丢的？ | 几点不见的？ | 怎么回事？ | 发生了什么？ | 说说草莓的事 | 少了几颗？ | 你看见什么了吗？
      - 你没守着吗？ | 从哪天开始的？ | 会不会数错了？ | 说说情况 | 从头讲讲 | 这样多久了？ | 出什么事了？
      - 详细说说 | 什么时候发现的？
  ask_audit:
    phrases:
      - tell me about the audit | who is the auditor? | what will they do to you? | will you be switched off?
      - why does it matter? | it's only nine strawberries | when does the shuttle come? | who was Beetle?
      - what is the audit? | why would they switch you off? | is the audit strict? | how much time do we have?
      - what happens if we fail? | what if we can't solve it?
      - 盘点是怎么回事？ | 盘点员是谁？ | 他们会把你怎么样？ | 你会被关机吗？ | 对不上会怎样？
      - 不就是几颗草莓吗？ | 班船几点到？ | 瓢虫是谁？ | 为什么要关机？ | 盘点严吗？ | 还剩多少时间？
      - 查不出来会怎么样？
    keywords: audit
  ask_suspects:
    phrases:
      - who else is here? | who is on board? | any suspects? | who do you suspect? | could it be one of the crew?
      - maybe the crew ate them | who took them? | is anyone else awake? | who has access? | who can get in?
      - could someone be sneaking in? | is somebody stealing them? | who is the thief?
      - what about the other crew? | what about the others?
      - 还有别人吗？ | 这里还有谁？ | 你怀疑谁？ | 有嫌疑人吗？ | 会不会是乘员偷吃的？ | 是谁偷的？ | 其他人呢？
      - 谁能进来？ | 有人偷吃吗？ | 有没有人半夜进来？ | 小偷是谁？
    keywords: suspect | 嫌疑
  ask_animal:
    phrases:
      - is it a mouse? | are there animals on board? | maybe a mouse ate them | I think it's an animal
      - could it be pests? | is it insects? | what is Rule Nine? | is it a bug? | could it be slugs?
      - maybe a bird | do you have rats? | could an animal have got on board?
      - 是不是老鼠？ | 站里有动物吗？ | 可能是老鼠吃的 | 有没有虫子？ | 守则第九条是什么？ | 是不是鸟？
      - 会不会是虫子咬的？
    keywords: animal | pests | 害虫
  ask_picking:
    - how do you pick them? | how do you harvest strawberries? | how do you cut a stem? | who cuts like that?
    - show me how to pick
    - 你平时怎么摘草莓？ | 你是怎么剪的？ | 怎么采摘？ | 谁会这么剪？ | 教我摘草莓
  ask_why_me:
    - why am I here? | who hired me? | who asked for me? | what is my job? | why do you need a technician?
    - 为什么叫我来？ | 谁让我来的？ | 我的工作是什么？ | 为什么需要技术员？
  ask_moth:
    phrases:
      - who are you? | tell me about yourself | why are you called Moth? | what's your name?
      - how long have you worked here? | what are you? | why Moth? | what kind of robot are you?
      - 你是谁？ | 介绍一下你自己 | 你为什么叫扑棱？ | 你叫什么名字？ | 你在这儿多久了？ | 你是什么型号？
      - 你是什么机器人？
  ask_fear:
    - are you afraid? | are you all right? | are you okay? | how do you feel?
    - are you afraid of being switched off? | why are you shaking?
    - 你害怕吗？ | 你还好吗？ | 你怕被关机吗？ | 你为什么发抖？ | 你没事吧？
  vow:
    phrases:
      - I promise | I promise to help | I promise I'll solve it | I promise to find the thief
      - I promise we'll find them before six | I promise I won't let them switch you off
      - I'll solve this before the audit
      - 我保证 | 我答应帮你 | 我保证查清楚 | 我保证找到小偷 | 我保证六点之前找到 | 我保证不让他们把你关掉
      - 我一定帮你查清楚
    needs: [promise | solve]
    spoken: true
  comfort:
    phrases:
      - don't worry | it will be all right | calm down | you're a good gardener | it's not your fault
      - I'll help you | I pat Moth | I hug Moth | you did the right thing | you are kind | well done | it's okay
      - relax | take a deep breath | you're a good robot | I'm here | I'm on your side | I believe you
      - I'm proud of you | you are not faulty | the plants look lovely | it's okay, Moth | it's going to be fine
      - poor Moth
      - 别担心 | 别怕 | 会没事的 | 冷静点 | 你是个好园丁 | 不是你的错 | 我来帮你 | 我拍拍扑棱 | 我抱抱扑棱
      - 你做得对 | 你真善良 | 别紧张 | 放轻松 | 有我呢 | 你是个好机器人 | 我相信你 | 你没有故障 | 你真棒 | 你真可爱
      - 你种得真好 | 没事的，扑棱
  insult:
    phrases:
      - stupid robot | you're useless | you are broken | shut up | you deserve to be scrapped | I kick Moth
      - 笨机器人 | 你真没用 | 你坏掉了 | 闭嘴 | 活该 | 破铜烂铁
    unless: good | kind | clever | 好 | 棒
  sorry:
    phrases: sorry | I apologise | I didn't mean it | forgive me | 对不起 | 抱歉 | 我错了 | 我不是故意的
    aside: true
  greet:
    phrases:
      - hello | hi | hey | good morning | good evening | nice to meet you | Moth?
      - 你好 | 嗨 | 早上好 | 晚上好 | 很高兴认识你 | 扑棱？
    aside: true
  thank:
    phrases: thanks | thank you | 谢谢 | 多谢 | 辛苦了
    aside: true
  eat:
    phrases:
      - I eat a strawberry | I taste one | I pick a strawberry | can I have a strawberry?
      - 我吃一颗草莓 | 我尝一个 | 我摘一颗草莓 | 我能吃一颗吗？
  fudge:
    - just change the number | let's fake the count | lie to the auditor | tell her I ate them
    - I'll take the blame | can't you just lie? | we could paint a radish
    - 把数字改了吧 | 做假账 | 骗骗盘点员 | 就说是我吃的 | 我替你顶罪 | 你不能撒个谎吗？ | 拿萝卜冒充
  what_next:
    phrases:
      - what should I do? | what now? | what next? | where do we start? | any ideas? | give me a hint | help
      - I'm stuck | how can I help? | what do you think? | what do you want me to do? | what are our options?
      - what have we got so far? | I sign the form | where do I sign?
      - 我该怎么办？ | 接下来做什么？ | 现在怎么办？ | 从哪儿查起？ | 给点提示 | 有什么线索？ | 我能帮什么忙？
      - 你要我做什么？ | 有什么办法？ | 我们还有什么选择？ | 我签字 | 在哪儿签字？
  stem:
    phrases:
      - I look at the stem | I look at the strawberries | I look at the strawberry plants
      - show me the scene of the crime | show me where it was | was it cut or bitten?
      - I count the strawberries myself | I recount them | I look at the plant it was taken from
      - 看看果柄 | 看看草莓 | 检查草莓植株 | 带我看看现场 | 是剪的还是咬的？ | 我自己数一遍 | 我再数数草莓
      - 看看丢草莓的地方
    keywords: stem
  search:
    phrases:
      - I search the bed | I look under the leaves | I look for clues | I look for footprints | I check the soil
      - I search the floor | I search the greenhouse | I look for tracks | any footprints? | I look for traces
      - I poke around in the soil | I search everywhere | I get down and search | I hunt for evidence
      - I lift the leaves | I part the leaves and look
      - 搜查苗床 | 翻开叶子 | 找线索 | 找找脚印 | 检查泥土 | 看看地上 | 搜一下温室 | 看看有没有痕迹
      - 有没有脚印？ | 四处搜一搜 | 蹲下来找找 | 找找证据 | 翻翻土
    keywords: footprint
  crate:
    phrases:
      - I open the crate | what's in the crate? | I read the crate's label | when did the crate arrive?
      - I look at the straw in the crate
      - 打开货箱 | 箱子里是什么？ | 检查箱子 | 货箱什么时候到的？
    keywords: crate
  borrow_torch:
    - I take the torch | I borrow the torch | can I borrow your torch? | do you have a torch?
    - give me the torch
    - 借我手电 | 我拿上手电 | 你有手电吗？ | 把手电给我
  shine:
    phrases:
      - I look in the duct | I look at the duct | I shine the torch into the duct | I use the torch
      - I peer inside | I listen at the duct | what's in the duct? | I open the duct | what's that smell?
      - I follow the smell | I remove the grille | what's that noise? | I turn on the torch
      - 看看管道 | 往管道里看 | 用手电照管道 | 打开手电 | 听听管道里的声音 | 管道里有什么？ | 照一下里面
      - 什么味道？ | 什么声音？ | 把格栅拆下来 | 我闻闻
    keywords: duct
  reach:
    phrases:
      - I reach in | I put my hand in the duct | I stick my arm past the fan | I grab the ball of straw
      - I crawl into the duct | I pull the straw out | I grab the straw | I carefully reach for the straw
      - I reach past the fan | I take the ball of straw out by hand | I slide my arm into the duct
      - 伸手进去 | 我伸手去掏 | 把胳膊伸过风扇 | 抓住那团干草 | 钻进管道 | 把干草掏出来 | 伸手去拿那团草
      - 小心地伸手 | 把手伸进去
    needs: [reach | hand | arm | grab | crawl | pull | 伸 | 掏 | 抓 | 钻]
  lure:
    phrases:
      - I lure it out | I lure it out with a strawberry | I use the odd strawberry as bait
      - I offer it a strawberry | I leave a strawberry by the duct | I set a trap | give me the odd strawberry
      - can we lure it out? | maybe we can lure it out with a strawberry | I hold out the strawberry
      - I use the strawberry | I put the strawberry down | I feed it | I tempt it with food
      - I put the strawberry near the duct | give me that strawberry
      - 把它引出来 | 用草莓引它出来 | 拿歪草莓当诱饵 | 在管道口放草莓 | 设个陷阱 | 把歪草莓给我
      - 能把它引出来吗？ | 用歪草莓 | 拿吃的引它 | 我把草莓递过去 | 喂它草莓
    keywords: lure
  label:
    phrases:
      - I look at the nest | I read the label | what does the label say? | what's in the nest?
      - I turn the label over | I look at the duster | I read the writing | what is written there? | I read it
      - 看看窝 | 检查草窝 | 读标签 | 看看标签 | 标签上写了什么？ | 窝里有什么？ | 看看写了什么字 | 上面写的什么？
      - 念一下
    keywords: nest | 草窝
  pet:
    - I pet the mouse | I stroke her | I cuddle the dormouse | I say hello to the dormouse | I tickle her
    - 摸摸她 | 摸摸小家伙 | 我逗逗睡鼠 | 跟睡鼠打招呼
  ask_dormouse:
    - how did she get here? | what is a dormouse? | where did the mouse come from? | tell me about the dormouse
    - I look at the dormouse | she's so cute
    - 她是怎么上来的？ | 睡鼠是什么？ | 老鼠从哪儿来的？ | 看看睡鼠 | 好可爱
  log:
    phrases:
      - I look at the log | I read the log | what does the log say? | show me the log | I use the console
      - what happened at one o'clock?
      - 看看日志 | 查日志 | 翻日志 | 日志里写了什么？ | 打开控制台
    keywords: log
    instead: what_next
  roster:
    phrases:
      - I look at the roster | what does the roster say? | I read the forms | I read the rules
      - is there a loophole?
      - 看看名册 | 查名册 | 名册上写了什么？ | 看看表格 | 规定有没有空子？
  accuse:
    phrases:
      - it was you | was it you? | you did it | did you take them? | you picked the strawberries
      - you cut the stems | you are the thief | you have been feeding her | you erased your own memory
      - you deleted the log | that's your handwriting | you are the accomplice | Moth is the thief | you did it, didn't you? | Moth, it was you | Moth, you did it | it's you | it was you all along
      - it's you, isn't it? | 我觉得是你
      - you ate them yourself | maybe you took them yourself | you fed the dormouse | you wrote the label
      - did you write this? | you made the nest | you wiped your memory | you are the one who picks them
      - only you have scissors | only you can change the log | are you sleepwalking?
      - 是你干的 | 是不是你？ | 就是你 | 草莓是你摘的 | 是你剪的吧？ | 小偷就是你 | 是你在喂她 | 你删了自己的记忆
      - 日志是你删的 | 这是你的字 | 同伙就是你 | 是你自己拿的 | 是你吧？ | 就是你吧 | 标签是你写的吧？ | 标签是你写的 | 窝是你做的
      - 是你喂的睡鼠 | 是你自己吃的吧？ | 只有你有剪刀 | 只有你能改日志 | 你是不是梦游？
    # "It was you" is all small words, so without the second entry any line about Moth would fit it.
    needs:
      - you | your | yourself | Moth | 你 | 扑棱
      - pick | cut | take | feed | write | erase | delete | wipe | eat | thief | accomplice | nest | handwriting | scissors | log | sleepwalk | 干的 | 摘 | 剪 | 喂 | 删 | 写 | 偷 | 拿 | 吃 | 同伙 | 窝 | 字 | 日志 | 梦游
    unless: relax
  sign_on:
    phrases:
      - I sign her on | I make her crew | let's make the dormouse a crew member | I add her to the roster
      - I put her on the roster | I give her the spare berth | let's keep her | she can stay | I hire her
      - I register the dormouse | she is the seventh crew member | I give her a job
      - 把她登记成乘员 | 让她当乘员 | 把她写进名册 | 把她加到名册上 | 给她那个空铺位 | 我们留下她吧 | 让她留下
      - 给她办入职 | 录用她 | 她就是第七名乘员 | 我们养着她吧
    needs: [sign on | crew | roster | berth | keep | stay | job | 登记 | 乘员 | 名册 | 铺位 | 留 | 养]
    spoken: true
    instead: too_soon
    asked: [too_soon, what_next]
    unless: passenger | 旅客
  send_home:
    phrases:
      - I send her home | let's send her back to Earth | I put her on the shuttle | she should go home
      - I book her a seat | I sign the passenger form | she belongs on Earth | I let her go home
      - I return her to Earth | she goes back on the shuttle | the dormouse should go back to Earth
      - 送她回家 | 把她送回地球 | 让她坐班船回去 | 她该回家了 | 我签旅客表 | 她属于地球 | 让她回家吧
      - 让班船带她走 | 让睡鼠回地球
    needs: [home | Earth | shuttle | seat | passenger | 回家 | 地球 | 班船 | 地面 | 旅客]
    spoken: true
    instead: too_soon
    asked: [too_soon, what_next]
  too_soon:
    phrases:
      - what do we do with her? | case closed | the mouse did it | I won't let them freeze her | let's hide her
      - let's look after her | we have to protect her | we should report her
      - 拿她怎么办？ | 结案了 | 就是老鼠干的 | 不能让她进冷柜 | 把她藏起来 | 我们养着她吧 | 得保护她 | 把她上报吧
    instead: what_next
  ask_cameras:
    - are there any cameras? | can we see the footage? | is there any video? | is there a record of the night?
    - 有监控吗？ | 有没有摄像头？ | 调一下录像
assent:
  - yes | ok | sure | I do it anyway | do it | I risk it | I'll be careful | go on | I know
  - 是的 | 好 | 继续 | 我确定 | 我会小心的 | 不管了 | 试试看 | 没事
dissent: no | wait | never mind | stop | you're right | lure | 不了 | 算了 | 等等 | 换 | 诱饵
again:
  - again | try again | once more | tell me more | go on | what else?
  - 再来 | 再试一次 | 接着说 | 还有呢？ | 然后呢？
idle_phrases:
  - I wait | I say nothing | I keep quiet | I do nothing | I think | hmm
  - 等 | 我等着 | 沉默 | 我不说话 | 我想想 | 发呆
people: Okafor | Beetle | 欧盘点员 | 瓢虫
foreign_words:
  - pizza | bitcoin | football | dragon | president | wifi | homework
  - 披萨 | 比特币 | 足球 | 总统 | 外卖 | 作业
off_topic:
  - what is the capital of | write me a poem | what is two plus two | I promise to write | I open the airlock
  - 首都是哪里 | 帮我写首诗 | 一加一等于几 | 我保证给你写信 | 打开气闸
