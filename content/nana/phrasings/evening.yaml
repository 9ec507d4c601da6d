# Deciding whether to go, and passing the night by the stove.
kind: plot
id: before_dawn
phrasings:
  offer_to_go:
    keywords: volunteer | help
    unless: my boss | my factory | my company | 单位派
    phrases:
      - let me go up | let me go | let me do it | I could go | maybe I could go up and light the lamp | can I go up? | should I go? | shall I take the oil up? | what if I go? | do you want me to go? | I could carry the oil up for you | I volunteer | send me | I offer to go | can I help? | can I help with the lamp? | is there anything I can do to help? | I want to help | how about I go instead? | why don't I go? | I can light it | I'll do it | I'll go | I can go for you | leave it to me | do you need someone to go up? | would you let me try? | I could take it up for you | I'll take it up for you | maybe I can help | I'm the one who should go | I can be that somebody | why not me? | I'd be glad to go | would it help if I went? | what if I took the oil? | maybe I should be the one to go | should it be me? | I'm willing to go | how about me? | do you think I could make it up there? | I'm thinking of going up | somebody has to, so I will | I could do it for you | since you can't leave, I could go | what about me, could I take it? | I'm offering | do you want me to light the lamp? | put me to work | I've got nothing better to do | I'm a decent climber | you've got a spare pair of hands here | need a volunteer? | can I make myself useful? | I'm young and fit, use me | I don't mind a walk in the snow | want me to have a crack at it? | I'm your man
      - 我去吧 | 让我去 | 让我上去吧 | 我可以去 | 我能上去吗？ | 要不我去？ | 要不我去点灯 | 我去行不行？ | 我替你去 | 我帮你去点灯吧 | 我能帮忙吗？ | 有什么我能帮上忙的？ | 需要我上去吗？ | 如果我去呢？ | 我该不该上山？ | 交给我吧 | 我来吧 | 我愿意去 | 我想帮你 | 我去送油怎么样？ | 也许我可以上去 | 我帮你把油送上去 | 包在我身上 | 这事我来办 | 我替你跑一趟 | 我上去一趟吧 | 让我试试 | 我来想办法点灯 | 我去怎么样？ | 不如让我去 | 我可以帮你 | 我是不是该上去？ | 你看我去行吗？ | 我在想要不要上去 | 那就我上吧 | 我去 | 你走不开，我去 | 总得有人去，我去吧 | 要我去吗？ | 我可以上去点灯 | 我能替你上山吗？ | 我闲着也是闲着 | 用得上我不？ | 我腿脚好，我能爬 | 这不还有我嘛 | 要不我给你跑个腿？ | 我年轻力壮的，派我吧 | 算我一个 | 我帮你去好不好？ | 不就点个灯嘛，我来 | 要不俺去？
      - need a hand? | could I be the one who goes?
      - is there any way I can help? | 我能帮上什么忙吗？ | 有啥要帮忙的吗？
  promise_to_return:
    asked: offer_to_go
    needs:
      - I'll be back | back | be here | see you | 回来 | 回 | 见 | 面前
      - before dawn | by dawn | before morning | by morning | before six | by six | before 6 | by 6 | before the train | in time for the train | before the sun | by the time the sun | 天亮前 | 天不亮 | 早上前 | 早晨前 | 六点前 | 六点十分前 | 火车来之前 | 火车到之前
    unless: after | noon | midday | afternoon | evening | tomorrow night | next | week | month | year | days | someday | one day | eventually | later | late | lunch | breakfast | summer | spring | visit | seven | eight | nine | ten o'clock | midnight | hour | try | last time | hard | 上次 | probably | likely | should be | tomorrow | 大概 | 应该 | 估计 | 后 | 中午 | 下午 | 晚上 | 傍晚 | 天黑 | 明晚 | 后天 | 明年 | 下周 | 下个月 | 改天 | 有空 | 夏天 | 春天 | 七点 | 八点 | 九点 | 小时 | 天亮了再 | 天亮再 | 迟早 | 总有一天 | my dad | my father | my boss | always said | 我爸 | 当年
    phrases:
      - I'll be back before dawn | I'll be back by dawn | I promise to come back | I promise to be back by dawn | I'll come back, I promise | back before dawn | I'll be back by morning | I'll be back before morning | I'll be back before the train | I'll be back before six | I'll see you before dawn | I'll be here before dawn | I promise her I'll come back before dawn | I'll go up and be back before dawn | wait for me, I'll be back before dawn | I'll light the lamp and come back before dawn | I'll come back safe before dawn | don't worry, trust me, I'll be back by dawn | I look her in the eye and promise to come back | I'll be here again before dawn | I'll be standing here before dawn | I will have returned before dawn | expect me back before dawn | I'll light it and be back before dawn, I promise | I promise to return safely before dawn | you'll have me back before dawn | I'll be back before the dawn train | whatever happens I'll be back before dawn | I'll be back with you before dawn | I'll come back through that door before dawn | I'll be back in one piece by dawn | before dawn, I promise | I'll hurry and be back before dawn | I take her hand and promise to be back before dawn | I swear you'll see me before dawn | keep the kettle on, I'll be back by dawn | count on it, I'll be back before dawn | mark my words, back by dawn | I'll be back before dawn for those noodles | scout's honour, I'll be back by dawn | I'll get back before dawn, no matter what | I'm coming back before dawn
      - 我天亮前回来 | 我天亮之前一定回来 | 我答应你会回来 | 我保证回来 | 我保证天亮前回来 | 天亮前必回 | 我向你保证，天亮以前回来 | 等我，天亮前我就回来 | 放心，相信我，天亮前回来 | 我会在天亮前平安回来 | 我六点前回来 | 火车来之前我一定回来 | 我点完灯天亮前回来 | 我答应她天亮前回来 | 天亮前我一定活着回来见你 | 天不亮我就回来 | 日出前我一定站在你面前 | 天亮前见 | 我一定赶在天亮前回来 | 不管怎样我天亮前一定回来 | 我答应你，天亮前回到你身边 | 天亮前我一定赶回车站 | 我保证天亮前回来喝你的茶 | 我郑重地答应她天亮前回来 | 我去去就回，天亮前回来 | 我看着她的眼睛，答应天亮前回来 | 天亮前，我保证 | 天亮前我准回来 | 天亮前我指定回来 | 天亮前我铁定回来 | 你等着，天亮前我肯定回 | 我天亮前一定会回来啦 | 拉钩，天亮前回来 | 天亮前我回来吃面 | 我爬也要在天亮前爬回来
      - you'll see me before dawn | you'll see me walk through that door before dawn | 天亮前你就能见到我
  promise_no_trestle:
    asked: ask_trestle
    needs:
      - not the trestle | not the shortcut
      - promise | not promise | don't worry | won't worry | trust me | won't go near | won't set foot | stay off | keep off | stay away | won't use | won't take | won't cross | 放心 | 不走 | 不上 | 绝不 | 不碰
    unless: train | want | like | dare | 敢 | 想 | if I | 如果
    phrases:
      - I promise not to use the trestle | I promise I won't take the trestle | I promise I won't cross the trestle | I won't go near the trestle, I promise | I promise to stay off the trestle | I promise to avoid the trestle | I promise to stay away from the trestle | no trestle, I promise | I won't set foot on the trestle | I won't use the trestle | don't worry, I won't take the trestle | I'll stay off the trestle | I promise I won't take the shortcut | you have my word, I won't cross the trestle | I promise to take the tunnel and not the trestle | I'll keep away from the trestle both ways | I promise never to go near the trestle, going or coming | I won't touch the trestle, I promise | I promise I won't set foot on the trestle | I promise to steer clear of the trestle | I promise, no trestle | I won't take the trestle | I swear I'll keep off that trestle | trust me, I won't go near the trestle | no shortcuts, I promise | I promise I'll go round and not over the trestle | however late I am, I won't take the trestle | I promise not one step on the trestle | I promise the trestle won't see me | don't worry, I'll stay off the shortcut
      - 我答应你不走栈桥 | 我发誓绝不上栈桥 | 我不走栈桥，我保证 | 放心，我不会走栈桥的 | 我绝不走栈桥 | 我保证不过桥 | 我保证不碰那座桥 | 我保证来回都不走栈桥 | 我保证避开栈桥 | 我保证不抄近路 | 我答应你走隧道，不走栈桥 | 那座桥我不会走的，我发誓 | 我答应你，去和回都不走栈桥 | 我保证不踏上栈桥一步 | 我保证离栈桥远远的，不走栈桥 | 我听你的，不走栈桥 | 那桥我指定不走 | 我保证不上那破桥 | 再急我也不走栈桥 | 我答应你不抄近道 | 打死我也不走栈桥 | 放心啦，我不会走那座桥 | 拉钩，不走栈桥 | 我保证绕开，不上桥 | 我答应你，我不会走那座桥 | 我发誓不从桥上走
      - tunnel only, no trestle, I swear
  set_out:
    keywords: set out
    unless: you go | 你去 | 你上去 | 你自己
    asked: [offer_to_go, ask_way]
    follows: [offer_to_go, promise_to_return, promise_no_trestle]
    instead: [walk_on, too_late_to_go]
    replies: I'll go | I'm going | 我去 | 我走了
    phrases:
      - I set out | I'm going up | I'm going now | I'm going up the mountain | I head for the pass | I go to the pass | I take the oil and go | I grab the oil and head out | I grab the oil and go up the mountain | I take the oil and leave | time to go | let's go | I'm off | I'll go light the lamp | I'm going up to light the lamp | give me the oil, I'm going | I head out into the snow | I walk out the door with the oil | I leave for the pass | I start up the mountain | I'm ready to go | I'm leaving now | I'll go up by the tunnel | I'll take the tunnel | I follow the rails up | I can't wait any longer, I'm going | I start climbing | I start walking toward the pass | I put on the coat and go | I head out the door | I go into the storm | I'm going to light that lamp | I'll bring the oil up now | you mind the phone, I'll go | I open the door and set out with the oil | I leave the halt | I walk up the line | wish me luck, I'm off | I go with the oil | hand me the oil, I'm heading up | I button up and head for the pass | no point waiting, I'm going up | I'm going up now before it gets worse | I take the oil and the matches and leave | right, off I go | I shoulder the oil and leave | enough talk, I'm going | out I go | I pull up my collar and head out | here I go | that lamp won't light itself, I'm off | I'm outta here, lamp time | let's get this over with | I grab the can and go
      - 出发 | 我出发了 | 我上山了 | 我这就上山 | 我现在就去 | 我去点灯 | 我上山点灯 | 我拿上油就走 | 我提着油壶出门 | 我拎起油壶上山 | 把油给我，我去 | 我去山口 | 我往山口走 | 走吧 | 我该走了 | 我走了 | 不等了，我这就去 | 我推门走进风雪 | 我准备好了，出发 | 我走隧道上去 | 我沿着铁轨上山 | 事不宜迟，动身 | 我带着油上去 | 我提起油壶往外走 | 我穿上大衣出发 | 我上去了 | 你守着电话，我上山 | 我顶着风雪上山 | 我扛起油壶出发 | 油壶给我，我这就走 | 别等了，我上山 | 我拿起油壶推门出去 | 我现在就去山口点灯 | 走起 | 走了啊 | 那我去了 | 我这就走 | 废话少说，上山 | 我裹紧大衣出门 | 那我出门啰 | 说走就走 | 麻溜儿出发 | 出法 | 我这就上三
      - let's do this | alright, let's do this | I'm ready, let's go | wish me luck | 那就开干 | 行，走着 | 事不宜迟
  stay:
    keywords: stay here | 留下
    asked: ask_what_to_do
    instead: [wait_for_the_train]
    phrases:
      - I'll stay | I'm staying | I think I'll stay here | I'll stay with you | I'm not going | I'm not going up there | I won't go up the mountain | I don't want to go | I refuse to go up | I'm not going anywhere | I'd rather stay by the stove | I'll keep you company | I'm not going out in that snow | no way I'm going up | I can't go up there | I'm not leaving you alone | I decide not to go | I'll stay at the halt tonight | count me out | I'm not climbing the mountain | I'm not going to light the lamp | no way am I climbing the mountain | I'm not risking my neck | I'm not the one for this | I'd rather not go out there | I don't want to risk it | I'm no hero | I'm not doing it | find someone else, I'm staying | I'll wait here with you | not going | I'm sitting this one out | I'm better off here | I'd be more use here | I've decided to stay | I'm not going out in this weather | I'm not dressed for it, I'm staying | I'll stay and help with the phone | I won't be going up | I'd rather stay where it's warm | no way am I going up the mountain | you couldn't pay me to go out there | hard pass | not my problem | I like my toes too much | I'd only get lost up there | I'm not budging | I'll ride it out here | you're stuck with me tonight | I'd freeze to death, no thanks
      - 我留下 | 我留下来陪你 | 我不去 | 我不去了 | 我不上山 | 我不想上去 | 我哪儿也不去 | 我就待在这儿 | 我还是留在车站吧 | 我不走了 | 我陪着你 | 我才不去呢 | 我不敢上山 | 雪太大了，我不去 | 今晚我在这儿陪你 | 我不出去 | 我不去点灯 | 我拒绝上山 | 我去不了 | 我可不去冒险 | 打死我也不去 | 我不想去冒险 | 我不干 | 我就在这屋里待着 | 我帮不了你 | 我还是不去了 | 我待在这儿就好 | 我不去冒这个险 | 我留下帮你 | 我不上去，在这儿陪你守电话 | 这天气我不出门 | 我决定不去了 | 我哪都不去，陪你到天亮 | 谁爱去谁去 | 我可不去送死 | 我就在这儿猫着 | 我才不要去咧 | 这活儿我干不了 | 我赖这儿了 | 我怂，不去 | 给多少钱也不去 | 我留下来赔你
  feed_the_stove:
    keywords: add coal
    phrases:
      - I add coal | I feed the stove | I stoke the stove | I put more coal on | I throw some coal in the stove | I shovel coal into the stove | I poke the stove | I tend the stove | let me help with the stove | I keep the stove going | I build up the stove | the stove needs coal, I'll do it | I get the stove going | I put another lump on | I top up the stove | I chuck coal on the fire | I toss in a few lumps | more coal | I grab the poker | I rake the embers | the fire's getting low, I'll see to it | I throw a log on | I give the fire a prod | I pick up the coal scuttle
      - 添煤 | 我加点煤 | 我往炉子里添煤 | 我帮你添煤 | 我捅捅炉子 | 我把火烧旺 | 我拨一拨炉火 | 我来烧炉子 | 给炉子加把火 | 我铲一锹煤进炉子 | 我来生火 | 我把炉子弄旺点 | 我续点煤 | 火快灭了，我添点 | 扔两块煤进去 | 我拿火钩子捅捅 | 我扒拉扒拉炉子 | 我撮点煤 | 我来顾火 | 加点柴火 | 我掏掏炉灰 | 填煤
  crank_the_telephone:
    keywords: crank
    asked: ask_telephone
    phrases:
      - I crank the phone | I turn the crank | let me try the phone | let me crank for a while | I help with the phone | I take over the crank | I try calling dispatch | I try to get through | I ring Baihualing | I pick up the phone and crank | I use the phone | rest your arm, I'll crank | I make a call | let me have a go at the phone | I give the handle a spin | I wind it up | my turn on that thing | I give it a whirl | I jiggle the receiver | shove over, I'll crank | Baihualing, come in
      - 摇电话 | 我来摇 | 我帮你摇电话 | 让我试试电话 | 我摇几下摇把 | 我打电话试试 | 我给调度打电话 | 换我来摇吧 | 你歇会儿，我来摇 | 我拿起电话摇 | 我试着联系白桦岭 | 我打个电话 | 喂，白桦岭吗？ | 我摇两圈 | 我替你摇会儿 | 我使劲摇那把手 | 换我打打看 | 我来试试能不能打通 | 我要电话试试，摇两下
      - let me have a go at getting through | let me see if I can get through | let me try to reach them | 让我打打看通不通
  have_tea:
    keywords: tea | thirsty | coffee | 渴 | 热水
    instead: zhou_on_drink
    phrases:
      - can I have some tea? | I'd love a cup of tea | I pour myself some tea | I drink the tea | anything hot to drink? | got anything to drink? | I'm thirsty | more tea please | I make some tea | can I have some water? | I pour a cup from the kettle | a hot drink would be nice | a cup of something hot | I take a sip | something warm to drink | is the kettle hot? | may I have a cup? | I help myself to the tea | could I get some hot water? | I accept the tea | I could murder a cuppa | I'm parched | pour me one | any chance of a brew? | top me up | what's in the kettle, can I have some? | I hold out my cup | I wrap my hands round a mug
      - 有茶吗？ | 给我倒杯茶 | 我想喝点热的 | 我喝口茶 | 有热水吗？ | 我渴了 | 能给我一杯水吗？ | 再来一杯 | 我给自己倒杯茶 | 有什么喝的？ | 讨口水喝 | 泡杯茶 | 来杯热的 | 能喝杯茶吗？ | 壶里还有水吗？ | 我接过茶 | 给我来点热水 | 整点热乎的喝 | 嗓子冒烟了 | 给口热水呗 | 有没有热开水？ | 给我续上 | 沏壶茶呗 | 我端起杯子 | 可以给我一杯热的吗？
      - I'd kill for some tea | more of that tea | I'm dying for a cup | 再给我来点那个茶
  step_outside:
    phrases:
      - I step outside | I go outside for a moment | I go out on the platform | I get some fresh air | I go outside and look around | I take a walk outside | I go out for a smoke | I open the door and look outside | I stretch my legs on the platform | I go out for a bit | I go out for some air | I go stand at the door | I poke my head out the door | I need some air | I pop out for a sec | I nip out for a cigarette | I wander along the platform | I go out to see how deep it is | I go out to pee | I step onto the platform
      - 我出去看看 | 我出去透透气 | 我到站台上走走 | 我去外面转转 | 我出门看一眼 | 我去站台 | 我出去抽根烟 | 我到门外站一会儿 | 出去走走 | 我出去一下 | 我去门口吹吹风 | 我出去看看雪 | 我上外头瞅一眼 | 出去溜达溜达 | 我探头到门外 | 屋里闷，我透口气 | 我出去解个手 | 我去月台晃晃 | 我到外面走一走 | 出去冒根烟
  doze:
    keywords: sleep
    phrases:
      - I sleep | I take a nap | I lie down on the bench | I close my eyes | I try to get some sleep | I'm tired, I'll sleep for a bit | I sleep on the bench | I go to sleep | I rest for a while | wake me later | I'm sleepy | I curl up and sleep | good night | I sleep until dawn | I lean back and rest | I need some sleep | I put my head down | I'm gonna crash | I can't keep my eyes open | I stretch out on the bench | wake me when the train comes | I pull my hat over my eyes | I use my bag as a pillow | I yawn and drift off | I'm turning in
      - 我睡一会儿 | 我打个盹 | 我在长椅上躺下 | 我闭上眼睛 | 我困了 | 好困，我先睡了 | 我休息一下 | 我靠着椅子睡 | 闭目养神 | 有事叫醒我 | 晚安 | 我睡到天亮 | 我想睡一觉 | 我靠着墙打盹 | 我眯瞪一会儿 | 眼皮打架了 | 困得不行了 | 车来了叫我 | 我枕着包躺下 | 我先眯一下喔 | 我打个哈欠躺下 | 我先迷糊一觉 | 我水一会儿觉
  ask_for_a_tale:
    keywords: story
    follows: ask_for_a_tale
    replies: another one | one more | 再讲一个 | 再来一个
    phrases:
      - tell me a story | do you know any stories? | I want to hear a story | read me one of your stories | tell me another story | any local legends? | what's your favourite story? | how about a story to pass the time? | read me something from your book | I ask her for a story | got a good story? | give me a story | you go first | you tell one | let's hear one | entertain me | tell me one of yours | got any more? | spin me a yarn | I'm all ears | know any good ones? | what's the best one you've collected?
      - 讲个故事 | 你会讲故事吗？ | 我想听故事 | 再讲一个故事 | 这儿有什么传说？ | 给我念一个本子里的故事 | 说个故事听听 | 你最喜欢哪个故事？ | 有什么好听的故事？ | 来个民间故事 | 来个故事 | 你先讲 | 你先来一个 | 来一段呗 | 给我讲一个 | 讲个古 | 说一段解解闷 | 还有别的故事没？ | 挑个你拿手的讲 | 我洗耳恭听 | 讲个古事
      - read me a story you wrote | read me one you wrote | 念个你写的故事 | 读一篇你写的给我听
  pay_with_a_loss:
    spoken: true
    needs: [my | 我, died | passed away | 去世 | 过世 | 死了]
    phrases:
      - my father died | my mother passed away | my grandmother died | my grandfather died | my wife died | my husband died | my sister died | my best friend died last year | my own brother died young | my dog died
      - 我爸去世了 | 我妈去世了 | 我奶奶去世了 | 我爷爷过世了 | 我外婆去世了 | 我最好的朋友去世了 | 我的狗死了
  pay_with_the_truth:
    unless: died | passed away | 去世 | 过世
    keywords: divorce | funeral | hospital | my wife | my husband | my mother | my job | 离婚 | 分手 | 辞职 | 医院 | 我妈 | 老家 | true story | never told | ashamed | regret | debt | cancer | 真事 | 下岗 | 欠债 | 没敢 | 后悔 | 落榜 | 裁员 | when I was | I stole | my sister | my daughter | my son | my ex | my grandmother | my best friend | I still feel | I never said | 我小时候 | 那年我 | 我偷 | 我奶奶 | 我姐 | 我妹 | 我前妻 | 我前女友 | 我女儿 | 我儿子 | 岁那年
    spoken: true
    phrases:
      - I tell her a true story | I tell her about myself | I tell her about my life | I tell her my story | I tell her why I was on the train | here's my story | let me tell you a story | I'll tell you something true | the truth is I'm running away | I was on the train because | I have been sacked from my job | I quit my job | I was laid off | my wife left me | I broke up with my girlfriend | I got divorced | my mother is sick | I'm going home to see my family | I'm on my way to a funeral | when I was a kid my father | I pay with a story | I tell her about my childhood | I open up to her | I tell her something real about my life | I'm running from my old life | I had a fight with my family | I left home | I'm going to see my sick father | I tell her what really brought me here | I got on the train to get away from everything | I haven't spoken to my father in years | I was going to see someone I used to love | my marriage is over | I tell her honestly why I'm travelling | I share something personal | I lost my job | I've never told anyone this | I failed my exams and lied about it | I got sacked and my family doesn't know | I owe a lot of money | I cheated on my wife | I missed my mother's last days | I left her at the altar | my business went bust | I haven't seen my daughter in years | I once stole from my father | the doctor gave me bad news | I'm scared to go home | I've been pretending to go to work | my grandmother raised me | I regret never saying sorry to him
      - 我讲一个真实的故事 | 我跟她说我自己的事 | 我讲讲我的经历 | 我给你讲个故事 | 我告诉她我为什么坐这趟车 | 我坐这趟车是因为 | 说实话，我是逃出来的 | 我失业了 | 我辞职了 | 我刚分手 | 我离婚了 | 我妈病了 | 我回老家看父母 | 我是回去奔丧的 | 我小时候 | 我跟家里吵架了 | 我说说我的心事 | 我把我的故事讲给她听 | 我跟她讲了我的真实经历 | 我是离家出走的 | 我去看生病的父亲 | 其实我是因为 | 我是想逃开一切才上的车 | 我好多年没跟我爸说话了 | 我是去见一个人 | 我老老实实讲了自己的事 | 这事我没跟人说过 | 给你说件真事 | 我高考落榜了 | 厂子黄了，我没了工作 | 我被裁员了，家里还不知道 | 我欠了一屁股债 | 我做生意赔光了 | 我没赶上见我妈最后一面 | 我媳妇跟人跑了 | 我好几年没见闺女了 | 我偷过家里的钱 | 我查出病来了 | 我也有个哥哥，走得早 | 我不敢回家 | 我被劈腿了 | 我是阿嬷带大的 | 我一直瞒着家里 | 我最后悔的一件事
      - when I was ten I stole money and let someone else take the blame | when I was young I let my friend down | years ago I did something I'm not proud of | 我十岁那年偷了钱，让别人背了黑锅 | 我上学的时候做过一件亏心事
  pay_with_a_tall_tale:
    spoken: true
    keywords: dragon | pirate | spy | astronaut | prince | alien | make up | tall tale | outrageous | 外星人 | 间谍 | 海盗 | 神仙 | 王子 | 离谱 | emperor | whale | mermaid | yeti | time traveller | immortal | vampire | ninja | secret agent | 龙王 | 玉皇大帝 | 太子 | 孙悟空 | 穿越 | 特工 | 修仙 | 下凡 | 转世 | 妖怪 | 鲸鱼
    phrases:
      - I make up a story | I tell a tall tale | I invent a wild story | I tell her a ridiculous story | once upon a time | I once wrestled a bear | I'm secretly a spy | I once fought a dragon | I tell her a fairy tale | I make something up | I tell her a made-up story about a tiger | I tell an absurd lie about myself | I tell her I'm an exiled prince | I spin a ridiculous story about a talking goose | I exaggerate wildly | I tell her I once rode a whale | I'm actually the emperor in disguise | I was raised by wolves | I come from the future | I'm three hundred years old | I've been to the moon | I once caught a fish as big as a train | I outran an avalanche on a tea tray | I was kidnapped by aliens | I married a mermaid | I beat a yeti at cards | my grandfather was a talking fish | I'm the king of a lost country | I flew here on a goose | I killed a tiger with a spoon
      - 我编个故事 | 我瞎编一个 | 我吹个牛 | 从前有座山 | 从前有个 | 很久很久以前 | 我曾经打死过一只老虎 | 我其实是个间谍 | 我讲个荒唐的故事 | 我随口胡诌一段 | 我讲个夸张的假故事 | 我徒手打过熊 | 我说我是微服私访的皇帝 | 我添油加醋地吹了一通 | 我讲了个会说话的鹅的故事 | 我其实是神仙下凡 | 我是狼养大的 | 我是从未来穿越来的 | 我今年三百岁了 | 我上过月亮 | 我钓过一条比火车还大的鱼 | 我一拳打死过一头牛 | 我被外星人抓走过 | 我跟孙悟空拜过把子 | 我是玉皇大帝的外甥 | 我骑着仙鹤飞来的 | 我上辈子是条龙 | 我跟阎王爷喝过酒 | 我唬烂一个 | 我满嘴跑火车
      - 我跟你吹啊 | 不是我吹 | I once lifted a locomotive
  pay_nothing:
    phrases:
      - I don't have a story | I have no stories | I can't think of one | nothing ever happens to me | I have nothing to tell | I'm no good at stories | I'd rather not say | my life is boring | I don't want to tell a story | I'll pass | I'm not paying | I've got nothing | my mind's a blank | put it on my tab | can I owe you one? | I'm not much of a talker | that's private | maybe later | you'd be bored stiff
      - 我没什么故事 | 我没什么好讲的 | 我不会讲故事 | 我想不出来 | 我不想讲 | 我的生活很平淡 | 没啥可说的 | 我讲不出来 | 先欠着吧 | 我肚子里没货 | 脑子一片空白 | 赊账行不？ | 我嘴笨 | 我这人没啥经历 | 下回再讲吧 | 不太想说耶 | 我哪有故事啊
  urge_zhou:
    spoken: true
    phrases:
      - you have to tell her | tell her yourself | you should tell Nana the truth | she deserves to know | she should hear it from you | go and tell her | I urge him to confess to her | you owe her the truth | it's time she knew | stop hiding it from her | why don't you tell her? | she has a right to know | you can't keep this from her any longer | tell her tonight | if you don't tell her I will | she's stronger than you think | three years is long enough | be a man and say it | it has to come from you | say it to her face | she still thinks it was her fault | now's your chance | I'll be beside you when you tell her
      - 你得告诉她 | 你自己跟她说 | 您应该把真相告诉娜娜 | 她有权知道 | 她该知道真相 | 去跟她坦白吧 | 我劝他亲口告诉她 | 别再瞒着她了 | 这话得您自己说 | 今晚就告诉她吧 | 您不能再瞒下去了 | 您欠她一个交代 | 您跟她挑明了吧 | 她没您想的那么脆弱 | 三年够久了 | 是爷们儿就去说 | 当面跟她讲清楚 | 她还以为是自己害的 | 趁现在说吧 | 我陪您一起跟她说
  mind_the_telephone:
    asked: [ask_telephone]
    needs:
      - phone | crank | you go | you go up | you light | you can go | you should go | 你去 | 你上去
    unless: for a while | for a bit | a moment | sleep | rest | eat | tea | 会儿 | 喝
    phrases:
      - I'll mind the phone | I'll watch the phone, you go up | you go, I'll stay by the phone | I'll look after the phone so you can go | you go light the lamp, I'll take the phone | I'll man the phone while you go | leave the phone to me and go | I can handle the phone, you go | you should go, I'll answer the phone | I'll cover the phone for you | go, I've got the phone | I offer to mind the phone so she can go | I can watch the phone for you, go light the lamp | I'll take care of the phone, you take the oil up | you go up, I'll sit by the phone | I'll keep cranking the phone while you go | I'll stay with the phone while you light the lamp | let's swap, I'll take the phone and you go | I'll mind the phone, go and light it | I'll do the phone, you do the lamp | you go, I'll wait for the call | you know the way, I'll mind the phone | teach me the phone and you go | I can work a phone, you go up | you're the better climber, I'll take the phone | if the phone rings I'll answer, you go | I'll hold the fort, you go | I'll babysit the phone, off you go | I'm on phone duty, you go | you go, I can crank as well as you
      - 电话我来守 | 我守电话，你上山 | 你去点灯，我看着电话 | 我替你守着电话，你去吧 | 电话交给我，你去 | 你上去吧，我来接电话 | 我帮你看电话，你去点灯 | 你放心去，电话有我 | 我留下守电话你去 | 你去点灯我守电话 | 电话我盯着，你放心上山 | 你上山，电话我来看着 | 咱们换换，我守电话 | 你去吧，我在这儿看着电话 | 我来摇电话，你去点灯 | 你路熟，你去，我守着电话 | 电话我替你看着，你快去 | 教我用电话，你去 | 电话响了我接，你去吧 | 我看家，你上去 | 你去吧，电话我来顾 | 我给你顶班，你去点灯 | 电话我包了，你去 | 你比我能爬，你去，我看电话 | 你去呗，我替你听电话
      - 电话我帮你顾，你自己上去点灯 | show me how the phone works and you go
  read_her_book:
    phrases:
      - I read her book | I open the book | I look at her book | I read her stories | I read the book she left | what's in her book? | I peek in her book | I read the first page | I sneak a look at her writing | I flick through her notebook | one little peek won't hurt | I see what she's been writing | I turn to the last page | I pick up the exercise book | I read one of her tales | I look for her own story
      - 我看她的本子 | 我翻开练习本 | 我读她写的故事 | 看看本子里写了什么 | 我偷看她的本子 | 我翻到第一页 | 趁她不在翻翻本子 | 瞅瞅她都写了啥 | 偷瞄一眼她的笔记 | 我拿起她的本子 | 翻到最后一页 | 我读一篇她记的故事 | 找找她自己的故事 | 就看一眼她写的
  watch_the_window:
    phrases:
      - I look out of the window | I watch the window | I stand at the window | I wait by the window | I watch for her | I look for the lamp through the window | I wait for her to come back | I keep an eye on the mountain | any sign of her? | is the lamp lit yet? | I press my face to the glass | I rub a hole in the frost | I look for her lantern | I pace by the window | I stare up at the pass | come on, Nana, where are you?
      - 我望着窗外 | 我站在窗前等 | 我盯着窗外 | 我等她回来 | 我看灯亮了没有 | 我走到窗边看山上 | 我趴在窗口张望 | 她到哪儿了？ | 灯亮了没？ | 我擦掉窗上的霜 | 我扒着窗户往外瞅 | 我找她的马灯 | 我在窗前踱来踱去 | 我眼巴巴望着山口 | 怎么还不回来？
  tell_her_to_be_late:
    keywords: tunnel | long way | hurry | 慢点
    phrases:
      - take the tunnel | take your time | don't hurry | don't take the trestle | come back the long way | be as late as you like | it doesn't matter if you're late | just come back safe | be careful coming down | no rush, I'll wait | go slowly | stay off the trestle | never mind dawn | I don't care when you get back | forget the promise | I'd rather have you late than dead | watch your step | the phone can wait | I'll keep the stove going, take it easy | don't you dare run | get warm first | I release you from your word
      - 走隧道 | 慢慢来 | 别着急 | 别走栈桥 | 晚点没关系 | 平安回来就好 | 注意安全 | 路上小心 | 不用赶，我等你 | 多晚我都等 | 别抄近路 | 天亮后回来也行 | 不急 | 别管天亮不天亮 | 悠着点 | 看着点脚下 | 不差这一会儿 | 千万别跑 | 暖和过来再下山 | 慢慢走就好啦 | 你人没事比啥都强
  stay_on_the_line:
    phrases:
      - I'm here | I'm listening | you don't have to say anything | I stay on the line | I won't hang up | I'm with you | I'm still here | I hold the phone and listen | it's all right to cry | I'm not going anywhere | take a breath | let it all out | I can hear you | talk to me | I listen to her breathe | I keep the phone to my ear | you're not alone | I've got all night
      - 我在 | 我在这儿 | 我听着呢 | 你什么都不用说 | 我不挂电话 | 我陪着你 | 想哭就哭吧 | 我握着听筒静静地听 | 我一直都在 | 我搁这儿呢 | 哭出来吧 | 我听得见 | 你说，我听 | 我把听筒贴在耳边 | 你不是一个人 | 有我呢 | 我不会挂的啦
  tell_him_yours:
    phrases:
      - tell him your story | tell your own story | tell him about your brother | tell him about Chuan | you still have one story left | it's your turn | tell him about yourself | there's your own story | I urge her to tell her story | you know which one is left | the one you never wrote down | tell him about the noodles | tell him about that night | the one on the first page | give him the true one | tell him why the lamp matters | tell him what you told me
      - 讲你自己的故事 | 给他讲你的故事 | 讲你哥哥的事 | 你还有一个故事 | 该你了 | 说说你自己 | 把阿川的故事讲给他听 | 轮到你的故事了 | 还剩哪个你知道 | 讲你没写下来的那个 | 跟他说那碗面 | 讲三年前那晚 | 第一页那个 | 给他讲个真的 | 把你自个儿的事说了吧 | 换你讲自己的啦
  take_the_receiver:
    phrases:
      - I take the phone | give me the phone | I grab the phone | let me talk to him | I keep him talking | I tell him a story | I'll tell one | I take over | I stall him | I tell him my story | don't hang up | hand it here | I'll take it from here | hello, this is a passenger | listen, kid, stay on the line | I snatch it from her | my turn | I've got one for him | I buy her some time
      - 把电话给我 | 我接过电话 | 我来跟他说 | 我来讲 | 我给他讲个故事 | 我拖住他 | 我抢过听筒 | 让我来 | 别挂电话 | 给我，我来 | 喂，我是旅客 | 小伙子你别撂 | 我跟他唠 | 换我跟他讲 | 我一把夺过话筒 | 我这儿还有一个 | 我替你顶一阵
  too_late_to_go:
    phrases: I'll go back up and light it | I'm going up again | 我再上去一趟 | 我再去点一次灯
