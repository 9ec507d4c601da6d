# What she answers when asked about the night, from what was done in it. Spoilers.
# Only the night visits the waiting room. Priority 5 puts these before a quotation of the player's old lines.
kind: plot
id: before_dawn
moves:
  - id: daily_recall_the_night
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {flag: she_went}, then: {say: nana, face: gentle, en: "I went up, and you stayed with the telephone. I'd never been the one who goes. I kept wanting to ring and ask how I was getting on.", zh: "上山的是我，你守的电话。我头一回当那个出门的，一路上老想打个电话，问问我到哪儿了。"}}
          - {if: {flag: zhou_went}, then: {say: nana, face: gentle, en: "You stayed by the stove. Uncle Zhou said what he'd come to say, and went up with the can, and you kept me company till it was lit.", zh: "你在炉子边上没挪窝。周叔把憋着的话说了，拎着油上了山，你陪我一直坐到灯亮。"}}
          - {if: {ending: held}, then: {say: nana, face: gentle, en: "Nobody went up to the pass. You stayed, and we kept a boy at Baihualing on the telephone until the train was held.", zh: "山口谁也没去。你留下了，咱俩在电话里拖住白桦岭那个学徒，硬是把车扣下了。"}}
          - {if: {ending: dark_pass, flag: home}, then: {say: nana, face: gentle, en: "You went out in my coat, and the lamp stayed dark, and you came back. I've underlined the last part.", zh: "你穿着我的大衣出去，灯没亮，人回来了。最后半句我画了线。"}}
          - {if: {ending: dark_pass}, then: {say: nana, face: distant, en: "You went out in my coat, and then there was no lamp and no you till broad day. Uncle Zhou stopped the train. I'd have liked somebody to stop me.", zh: "你穿着我的大衣出去，然后灯也没有，人也没有，一直到天大亮。车是周叔拦下的。我那一宿可没人拦。"}}
          - {if: {ending: running_late}, then: {say: nana, face: gentle, en: "You went up in my coat and lit the lamp, and dawn came, and you didn't. And then you did. I hit you on the arm.", zh: "你穿着我的大衣上去，把灯点着了。天亮了，你没回来。后来又回来了。我还给了你胳膊一下。"}}
          - {if: {}, then: {say: nana, face: gentle, en: "You went up to the pass in my coat, with the can knocking your shin. The lamp came on. Then the door opened, and it was still dark, and it was you.", zh: "你穿着我的大衣上了山口，油壶一路磕着腿。后来灯亮了。再后来门一响，天还黑着，是你。"}}

  - id: daily_recall_promise
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {promise: {back_before_dawn: fulfilled}}, then: {say: nana, face: joy, en: "Before dawn, you said, and before dawn it was. Kept. I turn to that page sometimes, when the goods is late.", zh: "你说天亮前回来，就真是天亮前。守住了。货车晚点的时候，我就翻到那页看看。"}}
          - {if: {promise: {back_before_dawn: broken}, flag: left}, then: {say: nana, face: gentle, en: "No. Before dawn, you said, and dawn got here first. But you got here second, and I've known it go otherwise.", zh: "没守住。你说天亮前，结果天先到了。可你好歹跑了个第二，我见过没跑完的。"}}
          - {if: {promise: {back_before_dawn: broken}}, then: {say: nana, face: wry, en: "No. You promised to be back before dawn, and then never went. It's the safest way I ever saw one broken.", zh: "没守住。你说天亮前回来，结果压根没出门。食言食得这么安全的，我头一回见。"}}
          - {if: {promise: {back_before_dawn: released}}, then: {say: nana, face: gentle, en: "You promised to be back before dawn, and I let you off. So it's neither kept nor broken. It was withdrawn by the railway.", zh: "你答应过天亮前回来，是我给你免了。不算守约，也不算失约，算铁路方面主动取消。"}}
          - {if: {}, then: {say: nana, face: calm, en: "You never promised to be back before dawn. I noticed. I've had that one before, and I was glad not to be given another.", zh: "天亮前回来这种话，你没许过。我留意了。那句话我收过一回，不想再收第二回。"}}
      - cases:
          - {if: {promise: {not_the_trestle: fulfilled}}, then: {say: nana, face: gentle, en: "And you kept off the trestle, as you said you would. Both ways.", zh: "说不走栈桥，你也真没走。来回都没走。"}}
          - {if: {promise: {not_the_trestle: broken}}, then: {say: nana, face: calm, en: "You did say you'd keep off the trestle, and you didn't. That's down too, in pencil.", zh: "你还说过不走栈桥，可你走了。这个也记着呢，铅笔记的。"}}
          - {if: {promise: {not_the_trestle: released}}, then: {say: nana, face: calm, en: "There was one about keeping off the trestle. You never broke it, and I've stopped holding you to it.", zh: "还有一条不走栈桥。你没犯过，那条我也早给你销了。"}}
      - cases:
          - {if: {promise: {she_comes_back: fulfilled}}, then: {say: nana, face: wry, en: "I kept mine. I said I'd be back, and took care not to say when.", zh: "我那条可是守住了。我说我会回来，特意没说几点。"}}

  - id: daily_recall_the_way
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {flag: hauled_back}, then: {say: nana, face: worried, en: "You tried the trestle, and Uncle Zhou got you by the collar. He's shown me with which hand. Several times.", zh: "你上了栈桥，是周叔揪着领子把你拽回来的。用的哪只手，他给我比画过好几回了。"}}
          - {if: {flag: limping}, then: {say: nana, face: worried, en: "You came down by the trestle, and put a leg through it. I still listen to that foot when you come in.", zh: "你下山走的栈桥，一条腿踩空了。到现在你一进门，我还先听听你那只脚。"}}
          - {if: {flag: took_trestle}, then: {say: nana, face: distant, en: "You took the trestle. There was creosote on my coat. I'm glad I only knew it afterwards.", zh: "你走了栈桥，我大衣上蹭着枕木油呢。幸亏我是事后才知道的。"}}
          - {if: {visited: [tunnel, pass]}, then: {say: nana, face: gentle, en: "You went by the tunnel. An hour longer, and wet. It's the dullest thing anyone's ever done for me, and I think of it often.", zh: "你走的隧道。多绕一个钟头，还滴水。没人为我干过这么没意思的事，我老想起来。"}}
          - {if: {visited: fork}, then: {say: nana, face: calm, en: "You got as far as where the line parts, or a bit beyond, and you kept off the trestle. That's the part I file it under.", zh: "你到过岔路口那一带，栈桥没上。我就是按这一条给你归的档。"}}
          - {if: {}, then: {say: nana, face: wry, en: "Neither trestle nor tunnel. You stayed at the halt. It's much the best route, and hardly anyone thinks of it.", zh: "栈桥、隧道，你哪条也没走，就待在站里。这条路线最好，就是没几个人想得到。"}}

  - id: daily_recall_the_lamp
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {flag: she_went}, then: {say: nana, face: joy, en: "I lit it. Me. Nineteen rungs, while you had the telephone. I mention it whenever I can.", zh: "我点的。我。十九级梯子，电话你守着。这事我逮着机会就提。"}}
          - {if: {flag: zhou_went}, then: {say: nana, face: gentle, en: "Uncle Zhou lit it, with that knee. We saw it come on through a hole in the frost.", zh: "周叔点的，就凭他那条腿。咱俩是从窗户上那个霜窟窿里看见它亮的。"}}
          - {if: {ending: held}, then: {say: nana, face: calm, en: "Nobody lit it. We held the train at Baihualing instead, so the lamp had the night off.", zh: "谁也没点。咱们把车扣在白桦岭了，灯就歇了一宿。"}}
          - {if: {ending: dark_pass}, then: {say: nana, face: gentle, en: "It was dark when the train came. Uncle Zhou stopped her with fog signals and a red lantern. Nobody hurt. You went out in that, and I count it.", zh: "车来的时候，灯是黑的。周叔拿响墩和一盏红灯把车拦下了，没伤着人。那种天你肯出门，我就给你算数。"}}
          - {if: {flag: jar_on_lamp}, then: {say: nana, face: joy, en: "You lit it. Then the glass went, and you put my tea jar over the flame. Two hundred people were saved by a brand of peaches.", zh: "你点着的。后来灯罩炸了，你把我的罐头瓶扣了上去。两百号人，让一个黄桃罐头给救了。"}}
          - {if: {flag: lamp_safe}, then: {say: nana, face: gentle, en: "You lit it, and when the glass went you made another out of the hut window. And both your shoelaces. The inspector's never got over it.", zh: "你点着的。灯罩炸了，你卸了小屋的窗玻璃现配一个，还搭上两根鞋带。段里来检查的到现在没缓过来。"}}
          - {if: {flag: shielding}, then: {say: nana, face: distant, en: "You lit it, and the glass went, and you stayed up there and kept the wind off it yourself. I'm grateful. Never do it again.", zh: "你点着的。灯罩炸了，你就留在上头，拿自己给它挡风。我谢谢你。不许有下回。"}}
          - {if: {}, then: {say: nana, face: gentle, en: "You lit it. I was standing on the bench at the time, for railway reasons.", zh: "你点着的。我当时正站在长椅上，工作需要。"}}

  - id: daily_recall_the_jar
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {flag: [jar_on_lamp, arc_lamp_electric]}, then: {say: nana, face: gentle, en: "You knocked the bottom out and put it on the lamp, and it served until the electric came. No other peach jar has had such a career.", zh: "你把瓶底磕了，扣在灯上，它一直干到通电。罐头瓶里头，数它有出息。"}}
          - {if: {flag: jar_on_lamp}, then: {say: nana, face: joy, en: "It's still on the lamp, where you put it, with its bottom knocked out. I drink from a mug now. One can't ask for it back; it's been promoted.", zh: "还在灯上扣着呢，你放的，瓶底都磕了。我改用茶缸了。不好往回要，人家提干了。"}}
          - {if: {holds: jar}, then: {say: nana, face: wry, en: "You've still got my tea jar. Don't wash it. It took years to get it that colour.", zh: "我那罐头瓶还在你那儿呢。可别刷，那层茶锈养了好几年。"}}
          - {if: {flag: zhou_went}, then: {say: nana, face: calm, en: "I sent the jar up with Uncle Zhou, in case the lamp glass went. He hasn't said a word about it, so it must have been useful.", zh: "罐头瓶我让周叔带上山了，怕灯罩炸。他回来一个字没提，那准是用上了。"}}
          - {if: {flag: she_went}, then: {say: nana, face: gentle, en: "The jar went up the mountain with me. It's the only one of the family that had never seen the pass.", zh: "罐头瓶跟我上了一趟山。我们家就它还没见过山口。"}}
          - {if: {}, then: {say: nana, face: calm, en: "The jar's here, in its knitted sleeve. Nothing happened to it at all. I think it feels that.", zh: "罐头瓶在呢，还套着毛线套。那一夜它什么事也没摊上，我看它有点失落。"}}

  - id: daily_recall_the_watch
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {holds: watch}, then: {say: nana, face: wry, en: "I lent it to you, and you've got it still. I can hear it from here. No hurry; it has plenty of its own.", zh: "我借给你了，还在你身上呢，我坐这儿都听得见。不急，它自己够急的了。"}}
          - {if: {flag: watch_on_cairn}, then: {say: nana, face: gentle, en: "You left the watch on the cairn by the lamp, between two stones. Uncle Zhou heard it ticking and had to sit down. I'd not have thought of that. I'm glad somebody did.", zh: "你把怀表留在灯底下那个石堆上了，夹在两块石头中间。周叔听见它滴答响，一屁股坐雪里了。我想不到这么办。幸好有人想到。"}}
          - {if: {flag: watch_in_gorge}, then: {say: nana, face: distant, en: "The watch went into the gorge, when the trestle had your leg. That bridge was going to have one of you. It chose correctly.", zh: "你在栈桥上踩空那一下，怀表掉进山涧了。那座桥横竖要留下一个，它挑对了。"}}
          - {if: {flag: watch_with_zhou}, then: {say: nana, face: gentle, en: "You gave the watch to Uncle Zhou to bring down. It came home in a clean handkerchief. I hadn't known he owned one.", zh: "你把怀表托给周叔了。回来的时候包着块干净手绢，我都不知道他还有这东西。"}}
          - {if: {any: [{visited: fork}, {flag: she_went}, {did: promise_to_return}, {fired: the_watch_runs_down}]}, then: {say: nana, face: gentle, en: "You had the loan of the watch, and it came back to me. It's been a little above itself ever since.", zh: "怀表借给你揣过一阵，后来回我这儿了。打那以后它就有点见过世面的样子。"}}
          - {if: {}, then: {say: nana, face: calm, en: "Nothing at all. The watch was on my belt the whole night, being looked at.", zh: "你没动过它。怀表一宿都在我腰上挂着，净挨看了。"}}
      - {if: {any: [{flag: watch_on_cairn}, {flag: watch_in_gorge}], who: nana, believes: {watch: player}}, then: {notice: watch, who: nana}}

  - id: daily_recall_the_coat
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {holds: coat}, then: {say: nana, face: wry, en: "I put you into my coat that night, and you've not been got out of it yet. Keep it till you're warm.", zh: "大衣是那一夜我给你套上的，到现在还在你那儿。穿着吧，暖和过来再说。"}}
          - {if: {visited: fork}, then: {say: nana, face: gentle, en: "You wore my coat up the line, and I've had it back. It's kept the shape of your elbows.", zh: "你穿着我的大衣上的山，已经还了。胳膊肘那儿还留着你的形状。"}}
          - {if: {ending: stove}, then: {say: nana, face: shy, en: "I put my coat over your knees, I'm told. I was asleep, and can't be held to it.", zh: "听说我把大衣盖你腿上了。我当时睡着了，不能算数。"}}
          - {if: {}, then: {say: nana, face: calm, en: "You never had my coat. It goes to whoever's going out in the snow, and you had more sense.", zh: "大衣你没穿过。谁往雪里去才给谁，你没那么傻。"}}

  - id: daily_recall_the_kit
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {holds: lantern}, then: {say: nana, face: wry, en: "Uncle Zhou lent you his lantern, and you've got it yet. He's been walking the line by memory.", zh: "周叔把号志灯借给你了，还在你那儿。他这些天全凭记性巡道。"}}
          - {if: {holds: oil}, then: {say: nana, face: wry, en: "You've still got the oil can. Do read what it says on the side.", zh: "油壶还在你那儿呢。壶上写的字，你可得照办。"}}
          - {if: {visited: fork}, then: {say: nana, face: calm, en: "You had the oil can and the matches off me. The can's accounted for. The matches I've written off as weather.", zh: "你从我这儿领了一壶油，一盒火柴。油壶销账了，火柴我按风灾报的。"}}
          - {if: {}, then: {say: nana, face: calm, en: "You took nothing up the mountain, not having gone. It makes the stores book very restful.", zh: "你没上山，也就什么都没带上去。领料簿上那一页特别清静。"}}

  - id: daily_recall_the_logbook
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {who: nana, holds: page}, then: {say: nana, face: gentle, en: "You brought me the page out of the logbook. I've got it safe. I don't need to unfold it any more.", zh: "日志上那一页，是你带给我的。收着呢。现在不用打开也能看了。"}}
          - {if: {holds: page}, then: {say: nana, face: calm, en: "You've something folded in that pocket, and you've had it since the hut. I can wait. I'm trained.", zh: "你那个兜里叠着样东西，从小屋下来就揣着。我等得起，我是干这个的。"}}
          - {if: {flag: she_went}, then: {say: nana, face: distant, en: "I read the logbook myself, up in the hut, and rang you. He's written in it that he's running late. So like him, to put it in writing.", zh: "日志是我自己在小屋里看的，看完就给你打了电话。他在上头写，他晚点了。这种事还要留个字据，真是他。"}}
          - {if: {did: read_logbook, who: nana, knows: that_night}, then: {say: nana, face: distant, en: "You read the logbook, up in the hut, before I knew what was in it. Square pencil, and the times all correct. He would get the times right.", zh: "日志是你在小屋里先看着的，那会儿我还不知道。方方正正的铅笔字，钟点一个不差。他这人，钟点是不会错的。"}}
          - {if: {did: read_logbook}, then: {say: nana, face: distant, en: "You were a good while in that hut, and there's only the one thing to read. You haven't said what was in it. I've left a space.", zh: "你在那小屋里待了好一阵，那儿能看的就那一本。写的什么，你没说。我给你空着呢。"}}
          - {if: {who: nana, knows: that_night}, then: {say: nana, face: calm, en: "You never read the logbook. It came out without. Things do, if they're left long enough near a stove.", zh: "日志你没看过。没看，事情也出来了。什么东西在炉子边上搁久了都得化。"}}
          - {if: {}, then: {say: nana, face: distant, en: "You never read the logbook, that I know of. Nor have I. It's up in the hut, and I've always had a reason to be down here.", zh: "据我所知，日志你没看过。我也没看过。它在山口小屋里，我呢，总有事走不开。"}}

  - id: daily_recall_the_ticket
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {ending: sea}, then: {say: nana, face: joy, en: "It was in the watch, and you got it out, and I used it. Three years out of date, and the guard clipped it. I've kept the hole as well.", zh: "票藏在怀表里，你给找出来了，我给用了。过期三年，列车员照样剪了口。连那个口我都留着呢。"}}
          - {if: {flag: gave_ticket}, then: {say: nana, face: gentle, en: "Chuan's ticket, out of the watch. It got to me in the end. One way, and still as pink as a sweet.", zh: "阿川那张票，怀表里的。到底是到我手上了。单程，还粉红粉红的，跟块糖似的。"}}
          - {if: {holds: ticket}, then: {say: nana, face: calm, en: "You've given me no ticket. But you say the word like somebody with one in their pocket.", zh: "你没给过我什么票。不过听你说这个字的口气，像是兜里揣着一张。"}}
          - {if: {}, then: {say: nana, face: calm, en: "There was no ticket that night, that I saw. You paid for nothing and went nowhere; it's our most popular fare.", zh: "那一夜我没见着什么票。车都停了，票也就省了。"}}

  - id: daily_recall_the_sweets
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {holds: sweets}, then: {say: nana, face: wry, en: "You rustle when you sit down. If those are milk sweets from a certain person, he'll be wondering why I haven't not mentioned them.", zh: "你一坐下兜里就窸窸窣窣的。要是某人托你捎的奶糖，他该纳闷了，我怎么还没开始装不知道。"}}
          - {if: {did: daily_the_sweets}, then: {say: nana, face: wry, en: "You delivered them. Three milk sweets, from the union, somewhat delayed. I've eaten the evidence.", zh: "你捎到了。三颗奶糖，工会发的，略有晚点。物证我已经吃了。"}}
          - {if: {did: slip_in_the_sweets}, then: {say: nana, face: wry, en: "Three milk sweets got into my drawer that night, while you were standing near it looking honest.", zh: "那一夜我抽屉里多了三颗奶糖。你当时就站在边上，一脸老实。"}}
          - {if: {fired: zhou_arrives}, then: {say: nana, face: wry, en: "Three milk sweets, in the second drawer, while I was out for the coal. You were in the room, and I've never called you as a witness.", zh: "我出去铲了趟煤，第二个抽屉里就多了三颗奶糖。你当时在屋里，我可一直没传你作证。"}}
          - {if: {}, then: {say: nana, face: calm, en: "No sweets came by you that night. They turn up in my drawer by themselves. I'm told that it's the union.", zh: "那一夜你没给我捎过糖。它们都是自己长在抽屉里的，据说是工会发的。"}}

  - id: daily_recall_zhou
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {flag: zhou_went}, then: {say: nana, face: gentle, en: "Uncle Zhou stood to attention and told me all of it. Four minutes, and I never put down the coal. Then he went up and lit the lamp.", zh: "周叔立正站着，全跟我说了。四分钟，我那桶煤一直没撂下。说完他就上山点灯去了。"}}
          - {if: {ending: dark_pass}, then: {say: nana, face: distant, en: "Uncle Zhou stood between the rails with a red lantern, and stopped the train. He says he was only crossing.", zh: "周叔提着红灯往两根钢轨中间一站，把车拦下了。他说他就是路过。"}}
          - {if: {flag: hauled_back}, then: {say: nana, face: gentle, en: "Uncle Zhou hauled you off the trestle and sat you by his brazier. He says you weighed nothing and argued.", zh: "周叔把你从栈桥上拽下来，按在他的火盆边上。他说你没什么分量，话倒不少。"}}
          - {if: {flag: [shielding, vigil_begun, confessed]}, then: {say: nana, face: gentle, en: "Uncle Zhou came up the ladder after you, and you took the lamp turn about. He says he's never sworn so well.", zh: "周叔爬上梯子找着了你，你俩轮着守的灯。他说他这辈子没骂得那么顺嘴过。"}}
          - {if: {visited: tunnel, did: share_tea_with_zhou}, then: {say: nana, face: wry, en: "You met Uncle Zhou in the tunnel, and got some of my tea into him. I'd been trying for years.", zh: "你在隧道里碰上周叔，还让他喝了一口我的茶。我劝了几年都没劝动。"}}
          - {if: {visited: tunnel}, then: {say: nana, face: calm, en: "You met Uncle Zhou in the tunnel, on his bucket. He says that nothing was said. He took some time saying so.", zh: "你在隧道里碰上的周叔，坐在他那只桶上。他说你俩什么也没聊。这句话他说了老半天。"}}
          - {if: {fired: zhou_arrives}, then: {say: nana, face: wry, en: "Uncle Zhou came in to say that he wasn't stopping, and I left you with him while I got the coal.", zh: "周叔进来声明他不坐，我就把他撂给你，铲煤去了。"}}
          - {if: {}, then: {say: nana, face: calm, en: "You and Uncle Zhou missed each other, for most of that night. He was out on the line, being in a hurry.", zh: "那一夜你跟周叔没怎么照上面。他在线路上，忙着赶时间。"}}
      - cases:
          - {if: {knows: zhou_shift, not: {who: nana, knows: zhou_shift}}, then: {say: nana, face: distant, en: "Whatever he told you, he's walked differently since. I shan't ask you. It's his.", zh: "也不知他跟你说了什么，打那以后走路都不一样了。我不问你，那是他的话。"}}

  - id: daily_recall_what_was_told
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {flag: told_lie}, then: {say: nana, face: distant, en: "You told me Chuan was hurrying home. I've got it on the first page. Why, was there any more of it?", zh: "你告诉我，阿川是急着往家赶。我记在第一页上了。怎么，后头还有？"}}
          - {if: {did: tell_a_kind_lie}, then: {say: nana, face: gentle, en: "You told me he was hurrying, and it wasn't so. It was a lie, and kindly meant, and it's been struck out. I don't keep things I've struck out.", zh: "你说他是在赶路，其实不是那么回事。是句谎话，好心的，已经划掉了。划掉的东西我不留。"}}
          - {if: {any: [{did: tell_the_truth}, {did: daily_tell_the_truth}]}, then: {say: nana, face: gentle, en: "You told me the truth about Chuan, and never a word that wasn't. There was an easier thing to say. I saw you go past it.", zh: "阿川的事，你跟我说的是实话，一句没掺假。本来有句更好出口的，我眼看着你从它跟前走过去了。"}}
          - {if: {who: nana, knows: that_night}, then: {say: nana, face: calm, en: "You told me no lies. The truth came by another line, and you were there to meet it with me.", zh: "你没骗过我。真相是打另一条线来的，你陪我接的站。"}}
          - {if: {flag: kept_quiet}, then: {say: nana, face: distant, en: "Snow and wind, you said, and nothing else. It wasn't a lie. It was one with the ending missing.", zh: "你说上头只有风和雪，别的没说。不算骗人，算缺个结尾。"}}
          - {if: {}, then: {say: nana, face: calm, en: "You told me nothing about Chuan, true or otherwise. Most people can't resist.", zh: "阿川的事，真的假的你都没跟我说过。一般人可忍不住。"}}

  - id: daily_recall_the_telephone
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {flag: she_went}, then: {say: nana, face: gentle, en: "You kept the telephone, and I rang you from the hut. I'd never heard it from that end. It sounds like a warm room.", zh: "电话是你守的，我从小屋打给你。我还是头一回从那头听它，一听就是间暖和屋子。"}}
          - {if: {did: take_the_receiver}, then: {say: nana, face: joy, en: "I ran out of stories, and you took the receiver and kept that boy on the wire till the order was taken. He still asks how yours came out.", zh: "我的故事讲光了，是你接过听筒，把那孩子一直拖到站长接令。他到现在还打听你那个故事的结尾。"}}
          - {if: {ending: held}, then: {say: nana, face: gentle, en: "We got Baihualing at last, and I told the trainee every story I had, and then my own. You sat there and let me.", zh: "电话到底通了白桦岭。我把攒的故事全讲给那个学徒，最后连自己的也搭上了。你就坐在边上，由着我讲。"}}
          - {if: {did: ring_nana}, then: {say: nana, face: shy, en: "You rang me from the hut. I happened to be dusting the telephone. I'd been dusting it for some hours.", zh: "你从小屋给我打过电话。我碰巧在擦电话机。已经擦了好几个钟头了。"}}
          - {if: {visited: fork}, then: {say: nana, face: wry, en: "You didn't ring. I don't say that you should have. I only say that it's a very clean telephone.", zh: "你没打来过。我不是说你该打。我就是说，那部电话让我擦得挺干净。"}}
          - {if: {}, then: {say: nana, face: calm, en: "You never rang; you were in the room. We took turns looking at it, and it did very little.", zh: "你用不着打，你就在屋里。咱俩轮流盯着它，它也没什么表示。"}}

  - id: daily_recall_the_train
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {ending: held}, then: {say: nana, face: joy, en: "The train never came. It was held at Baihualing, with two hundred people in it, furious and alive.", zh: "车没来，扣在白桦岭了。两百号人，个个火冒三丈，个个活着。"}}
          - {if: {ending: dark_pass}, then: {say: nana, face: calm, en: "The train came over too fast, and Uncle Zhou stopped it, with about a hand to spare. Some soup was spilled.", zh: "车冲下来太快，让周叔拦住了，就差一巴掌远。洒了点汤。"}}
          - {if: {ending: sea}, then: {say: nana, face: joy, en: "The train came down as slowly as it should, and I got on it. I still like saying that.", zh: "车稳稳当当下来了，我上去了。这句话我到现在还爱说。"}}
          - {if: {ending: stove}, then: {say: nana, face: shy, en: "The train came down safely, they tell me. I slept through it, on your shoulder, and so you missed it.", zh: "听说车是平安下来的。我靠着你肩膀睡过去了，害得你也没赶上。"}}
          - {if: {ending: kind_lie}, then: {say: nana, face: calm, en: "The train came down safely, at ten past six, and you left on it. I gave a very correct flag.", zh: "六点十分，车平安下来，你坐着它走了。我那个旗打得特别标准。"}}
          - {if: {}, then: {say: nana, face: gentle, en: "The train saw the lamp, and came down safely with everyone asleep. It went on without you. It didn't know what it was missing.", zh: "车看见了灯，平平安安下了山，一车人都没醒。它没带上你就走了，是它的损失。"}}

  - id: daily_recall_her_tales
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {not: [{flag: heard_crane}, {flag: heard_bowl}, {flag: heard_dog}]}, then: {say: nana, face: wry, en: "You never got the cranes, or the bowl, or the dog. There was a train on my mind. Ask me for a story, and I'll make it up to you.", zh: "仙鹤、碗、石狗，那一夜你一个也没听着，我满脑子都是车。想听就说，我给你补。"}}
      - cases:
          - {if: {flag: heard_bowl}, then: {say: nana, face: telling, en: "I told you the bowl with two bottoms, that was eaten out of for forty years. That was Chuan's.", zh: "我给你讲过那只双层底的碗，端了四十年才摔开的。那是阿川的故事。"}}
      - cases:
          - {if: {flag: heard_dog}, then: {say: nana, face: telling, en: "You had the stone dog, who left the lantern and moved the footprints. That's Uncle Zhou's, and his only one.", zh: "你听过那条石狗，丢下灯不管，后来挪了脚印的。那是周叔的，他统共就这一个。"}}
      - cases:
          - {if: {flag: heard_crane}, then: {say: nana, face: shy, en: "You heard the two cranes, and the one who kept the pond from freezing. I said it was about legs. I stand by that.", zh: "两只仙鹤的你听了，一只在水里转圈，不让池塘冻上。我说那是讲腿的。现在我也这么说。"}}

  - id: daily_recall_the_fare
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {did: pay_with_a_loss}, then: {say: nana, face: gentle, en: "You told me about someone you'd lost. I didn't write it down. I haven't needed to.", zh: "你跟我说起一个不在了的人。我没往本子上记，用不着记。"}}
          - {if: {did: pay_with_the_truth}, then: {say: nana, face: gentle, en: "You paid your fare with a true one. I still owe you the change.", zh: "你交的是个真事。找头我还欠着你呢。"}}
          - {if: {did: pay_with_a_tall_tale}, then: {say: nana, face: joy, en: "You paid with a pack of lies, and did the voices. It's in the book, under Freight.", zh: "你交的那个从头到尾是瞎编的，还带学腔。我记在“货运”那一类了。"}}
          - {if: {did: pay_nothing}, then: {say: nana, face: gentle, en: "You said you hadn't a story, and got the biggest potato. Your page is still blank. It's one of my favourites.", zh: "你说你没故事，结果得了最大的那个土豆。你那页还空着，我挺爱看那页的。"}}
          - {if: {}, then: {say: nana, face: wry, en: "You never paid your story, that night. I've been taking it in instalments.", zh: "那一夜你没交故事。我这不是正分期收着呢。"}}

  - id: daily_recall_the_wolf
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {flag: fed_the_wolf}, then: {say: nana, face: joy, en: "You gave the wolf the potato out of my pocket. It was his anyway, but he thinks it was your idea.", zh: "你把我兜里那个土豆给狼了。本来就是给它留的，可它只念你的好。"}}
          - {if: {did: shoo_the_wolf}, then: {say: nana, face: wry, en: "You shooed the wolf, at the fork. He's been very fair about it.", zh: "你在岔路口轰过那只狼。它倒没往心里去。"}}
          - {if: {did: talk_to_the_wolf}, then: {say: nana, face: wry, en: "You had a word with the wolf, at the fork. He'd have preferred the potato, but he's a good listener.", zh: "你在岔路口跟狼聊了几句。它更想要土豆，不过听人说话它是有耐心的。"}}
          - {if: {fired: the_wolf}, then: {say: nana, face: calm, en: "The wolf was at the fork when you went by. One ear, and hardly a tooth. He took you for me, and was disappointed.", zh: "你过岔路口的时候狼在那儿。一只耳朵，没几颗牙。它把你当成我了，挺失望。"}}
          - {if: {}, then: {say: nana, face: calm, en: "You didn't meet the wolf that night. He's old, with one ear, and lives mainly on my potatoes.", zh: "那一夜你没碰上狼。它老了，一只耳朵，主要靠我的土豆过日子。"}}

  - id: daily_recall_the_cairn
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {knows: the_cairn, all: [{who: nana, knows: that_night}]}, then: {say: nana, face: gentle, en: "The stones by the lamp, with the red wool. They're Chuan's. Somebody had kept the snow off them all along.", zh: "灯底下那堆石头，系着红毛线的。那是阿川的。一直有人给它扫雪。"}}
          - {if: {any: [{knows: the_cairn}, {flag: watch_on_cairn}]}, then: {say: nana, face: distant, en: "You found some stones by the lamp. We put those where one of ours has died. I can't think who they'd be for, up there. I try not to.", zh: "你在灯底下见着一堆石头。我们这儿，哪儿没了自己人，就在哪儿垒一堆。那上头能是给谁的，我想不出。也不大敢想。"}}
          - {if: {}, then: {say: nana, face: calm, en: "You stopped at no cairn that I know of. There are a few along the line. We put them where one of ours has died.", zh: "没听说你在哪个石堆跟前停过。沿线有几堆，哪儿没了自己人，就在哪儿垒一堆。"}}

  - id: daily_recall_the_noodles
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {ending: before_dawn}, then: {say: nana, face: joy, en: "Three years on the top shelf, and you missed a train for them. They tasted of newspaper. I've never had better.", zh: "在顶层架子上搁了三年，你还为它误了一趟车。一股报纸味儿。我没吃过比那更好的。"}}
          - {if: {knows: her_fault, all: [{who: nana, knows: that_night}]}, then: {say: nana, face: gentle, en: "I'd put it all down to a bowl of noodles, and it was never them. I can walk past a stall now. Sometimes I go in.", zh: "我把什么都算在一碗面头上，其实没它的事。现在路过面摊我不绕了，有时候还进去。"}}
          - {if: {knows: her_fault}, then: {say: nana, face: distant, en: "I told you about the noodles. I haven't told anyone since. Once seems to have been the number.", zh: "那碗面的事，我跟你说过。后来再没跟谁说。看来一回就够了。"}}
          - {if: {}, then: {say: nana, face: calm, en: "We had no noodles that night. It's not a thing I'd have offered, then.", zh: "那一夜咱们没吃面。那时候，这东西我不往外端。"}}

  - id: daily_recall_the_journey
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {flag: going_home}, then: {say: nana, face: gentle, en: "You were going home. You said it the way that has somebody in it.", zh: "你说你是回家。听那口气，家里是有人的。"}}
          - {if: {flag: running_away}, then: {say: nana, face: wry, en: "You were getting away from something. I put “family reasons”. It hasn't been here asking.", zh: "你说你是出来躲事的，我给填的“家事”。那个事到现在也没找上来。"}}
          - {if: {flag: on_business}, then: {say: nana, face: wry, en: "You had a meeting to get to. I expect they've started without you.", zh: "你是要去开会。这会儿人家怕是不等你了。"}}
          - {if: {}, then: {say: nana, face: wry, en: "You never said where you were going. The snow stopped your train, so under Purpose of Journey I have “snow”.", zh: "你没说要上哪儿。车是让雪截下的，“旅行事由”那一栏我就填了个“雪”。"}}

  - id: daily_recall_her_fear
    time: real
    priority: 5
    when: {visited: waiting_room}
    do:
      - cases:
          - {if: {flag: she_went}, then: {say: nana, face: gentle, en: "Frightened the whole way up. But it's a different kind, when your legs have something to do.", zh: "怕，怕了一路。不过腿上有活儿干的时候，那个怕法不一样。"}}
          - {if: {flag: left}, then: {say: nana, face: distant, en: "While you were out there? I swept the floor four times, and did the timetable backwards. Not worried, no.", zh: "你在外头那阵子？我扫了四遍地，时刻表从后往前背了一遍。担心倒没有。"}}
          - {if: {}, then: {say: nana, face: gentle, en: "I was frightened till ten past six. But there was somebody on the other end of the bench, and it kept it from tipping.", zh: "一直怕到六点十分。好在长椅那头坐着个人，没让它翘起来。"}}

  - id: daily_no_such_night
    time: real
    when: {not: {visited: waiting_room}}
    do:
      - one_of:
          - {say: nana, face: wry, en: "That wasn't with me. You've never been stranded here; I'd have it in the register. It sounds a good night, though.", zh: "那不是跟我。你没在这儿困过，不然登记簿上得有。不过听着像是挺不错的一夜。"}
          - {say: nana, face: calm, en: "I've nothing like that down for you. You simply turned up one day, in quite ordinary weather.", zh: "你名下没这一条。你就是有一天自己来了，那天也没什么事。"}

  - id: daily_chuan_now
    time: real
    priority: 5
    when: {knows: brother}
    do:
      - cases:
          - {if: {flag: told_lie}, then: {say: nana, face: distant, en: "Oh, settled. He was hurrying, and I know what for. One can get used to anything, if it stays still.", zh: "踏实了。他是在赶路，为什么赶我也知道。什么事只要不再变，总能习惯的。"}}
          - {if: {flag: arc_truth_settled}, then: {say: nana, face: gentle, en: "I miss him. It's only that, now, with nothing else in it. I hadn't known it came plain.", zh: "想他。现在就光是想，里头不掺别的了。原来这东西还有不带馅的。"}}
          - {if: {who: nana, knows: that_night}, then: {say: nana, face: gentle, en: "Furious, most mornings. Proud, by about teatime. I used to be only sorry, all day, so it makes a change.", zh: "早上起来多半是气他，到下午又有点替他得意。从前一天到晚光是对不起他，现在好歹换着样来。"}}
          - {if: {}, then: {say: nana, face: distant, en: "I still look up when the door goes. Not so far up as I did. He was very tall.", zh: "门一响，我还是抬头。就是没从前抬得那么高了。他个子大。"}}

  - id: daily_who_chuan_was
    time: real
    when: {knows: brother}
    do:
      - {say: nana, face: gentle, en: "My brother. He kept the halt before me, and went up to light the lamp one winter, and didn't come down. Big, slow, and right about most things.", zh: "我哥。我之前是他看这个站。有年冬天上去点灯，没下来。个子大，性子慢，十回有九回是他对。"}
