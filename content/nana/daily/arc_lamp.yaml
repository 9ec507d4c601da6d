# She gets the lamp at the pass made electric. Open where it was dark or late, where she or Zhou climbed, and with no ending.
kind: plot
id: before_dawn
passages:
  arc_lamp_form:
    - {say: nana, face: calm, pose: stand, sound: sounds/page.ogg, en: "Form Seven, Request for Improvement. The lamp at the pass burns oil, at the top of nineteen rungs, and somebody has to carry it up. We've asked for an electric one eleven times. My father did the first six.", zh: 七号表，《设备改善申请》。山口那盏灯烧油，梯子十九级，得有人拎着壶往上爬。改电灯的申请我们家递过十一回，头六回是我爸写的。}
    - cases:
        - if: {ending: dark_pass}
          then:
            - {say: nana, face: sulky, en: "I thought stopping a train with an old man might have made an impression. But they've given him his basin, and they regard the system as working.", zh: 我还当拿一个老头拦下一列火车，上头总该有点触动。结果发了他一个脸盆，认为这套办法行之有效。}
        - if: {ending: running_late}
          then:
            - {say: nana, face: distant, en: "I've watched it get light twice now, with somebody still out. I've decided I've seen it.", zh: 人还在外头，天就亮了，这景致我看过两回。看够了。}
        - if: {ending: keeper}
          then:
            - {say: nana, face: wry, en: "But I'm the first to apply with the bruises. The eleventh rung turns round, did you know? All those years, and not one of them mentioned it at home.", zh: 不过带着一腿青写申请的，我是头一个。第十一级是活的，一踩就转。这么些年，他们回家谁也没提过。}
        - if: {ending: stove}
          then:
            - {say: nana, face: distant, en: "Uncle Zhou's got a taste for that ladder since he went up it. I stand and count for him. I can't see him from here, I just count.", zh: 周叔自打那回上去过，还爬上瘾了。他一去，我就在底下替他数。这儿根本看不见，我就干数。}
        - if: {ending: held}
          then:
            - {say: nana, face: wry, en: And now I have thirty-one letters of complaint from the people we kept at Baihualing. Nobody's ever been so helpful. I'm attaching them all., zh: 这回我手里有三十一封投诉信，都是被咱们扣在白桦岭的旅客写的。从没人帮过我这么大的忙。全附上。}
        - if: {}
          then:
            - {say: nana, face: distant, en: It's a perfectly good lamp. I just don't like what it eats., zh: 灯是好灯。我就是不喜欢它吃的东西。}
    - {act: nana, face: sulky, en: She holds the form out. Under Reason for Request there is a box about the size of a domino., zh: 她把表举起来。“申请理由”底下那个格，也就一块麻将牌大。}
    - {say: nana, face: calm, en: "We've always put “dangerous”, and they've always put “noted”. What would you give them? Figures, or what it's like?", zh: 我们回回填“危险”，他们回回批“已阅”。换了你填什么？给他们算笔账，还是讲讲那是什么滋味？}
    - stir: {anticipation: 0.45}

  arc_lamp_cable:
    - cases:
        - if: {did: arc_lamp_give_figures}
          then:
            - {say: nana, face: surprised, pose: stand, en: "An accountant came. In person, on the afternoon train, to see who'd done the sums. He'd found a mistake of four fen, and he was so happy that he approved it.", zh: 来了个会计，坐下午的车专程来的，要看看账是谁算的。他挑出四分钱的错，一高兴，批了。}
        - if: {did: arc_lamp_tell_it}
          then:
            - {say: nana, face: surprised, pose: stand, en: "The chief engineer read it, all nine sheets. He had that ladder himself as a boy, it seems. He rang up and breathed for a bit, and then said, the eleventh rung? Still?", zh: 总工程师看了，九张纸都看了。原来他年轻时候也爬过那盏灯。他来了个电话，喘了半天气，问：第十一级？还没修？}
        - if: {}
          then:
            - {say: nana, face: surprised, pose: stand, en: "I put “dangerous” again. But twelve forms won't go in the folder, it turns out, and it was less trouble to approve it than to get a new folder.", zh: 我还是填的“危险”。没想到十二份申请，卷宗夹不下了。领新夹子要打报告，还不如批了省事。}
    - {say: nana, face: telling, sound: sounds/page.ogg, en: "One lamp, electric. One switch. Cable, sufficient for the shortest route.", zh: 电灯一盏。闸刀一把。电缆，按最短路线核发。}
    - {act: nana, face: alert, en: On the plan somebody has joined the halt to the pass with a ruler. The line goes straight over the trestle., zh: 图纸上，有人拿尺子把车站和山口连了起来。那条线正从栈桥上过。}
    - {say: nana, face: alert, en: "So whenever it ices, some boy goes out on that bridge with pliers. I haven't asked twelve times in order to move the ladder.", zh: 往后一结冰，就得有个小伙子揣着钳子上那座桥。我们家申请十二回，不是为了给梯子换个地方。}
    - {say: nana, face: worried, en: "It goes by the tunnel or it doesn't go. That's nine hundred metres I haven't got. I could tell Mrs Ma, and stand well back. Or I could go begging down the line.", zh: 要么走隧道，要么不装。这就差九百米。要不告诉马大姐，然后躲远点；要不就顺着线，一站一站去讨。}
    - stir: {anxiety: 0.35, anticipation: 0.4}

  arc_lamp_pegs:
    - cases:
        - if: {did: arc_lamp_ask_mrs_ma}
          then:
            - {say: nana, face: wry, pose: stand, en: "A whole drum came, addressed to the Director's new bathhouse. Mrs Ma says wagons do go astray, and if I thank her she'll have me transferred.", zh: 来了整整一盘，货签上写的是“分局长家属院澡堂”。马大姐说，车皮发错是常有的事，我要敢谢她，她就把我调走。}
        - if: {did: arc_lamp_beg_the_line}
          then:
            - {say: nana, face: joy, pose: stand, en: "It's come in twenty-three pieces. Sixty metres from Three Willows, two hundred from the mine. East Saltpans sent four metres and a fish.", zh: 凑齐了，一共二十三截。三棵柳六十米，二号井二百米。东盐场给了四米，外加一条咸鱼。}
        - if: {}
          then:
            - {say: nana, face: wry, pose: stand, en: "I sent the plan back with the bridge rubbed out. They looked for it on their copy, lost confidence, and sent the nine hundred metres.", zh: 我把图纸上的桥擦了，寄了回去。他们对着自己那份看了半天，心里没底，把九百米补来了。}
    - {say: nana, face: calm, en: "Only every day the surveyor puts in his pegs, and every morning they've gone. He thinks it's the wolf.", zh: 就是有一样：测量员白天钉的木橛子，一到早上就没了。他怀疑是狼。}
    - enter: zhou
    - {act: zhou, face: stern, en: "Lao Zhou comes by, not stopping. His coat clacks as he walks.", zh: 老周打这儿过，照例不停脚。他一走，大衣里头就哗啦哗啦响。}
    - {say: nana, face: wry, en: "Uncle Zhou, you've got very angular.", zh: 周叔，您最近长得有棱有角的。}
    - {say: zhou, face: ashamed, en: Kindling. Found it. It was lying about in a straight line., zh: 引火柴。捡的。它们自个儿在那儿排成一溜。}
    - {act: zhou, face: sad, en: "He lays them down one at a time. There are thirty-four, and he has wiped the mud off each.", zh: 他一根一根往外掏。三十四根，每根上的泥都擦干净了。}
    - {say: zhou, face: sad, en: "It's a good thing, the electric. I'm for it. Only a man goes up there with a can, people know what he's going for. What's he to be carrying, after?", zh: 电灯是好事，我拥护。就是，人拎个壶往山上走，谁见了都知道他干啥去。往后呢？往后他拎啥？}
    - leave: zhou
    - if: {knows: the_cairn, flag: told_truth}
      then:
        - {say: nana, face: distant, en: Those stones don't brush themselves. And I was so pleased that nobody need ever go up., zh: 那堆石头，总得有人扫。我还光顾着高兴，往后谁也不用上去了。}
      else:
        - {say: nana, face: distant, en: All this time I've been trying to get him off that mountain. It never struck me he might be visiting., zh: 我一门心思要把他从那山上弄下来。就没想过，人家兴许是去串门的。}
    - stir: {sadness: 0.35, tenderness: 0.4}

  arc_lamp_can:
    - {go: yard, with: nana}
    - enter: zhou
    - {act: nana, face: alert, pose: stand, en: "The switch is on the platform, on the post of the name board, under a sock. She takes off the sock. The depot has sent no one, so the speech is left out.", zh: 闸刀安在站台上，站牌的柱子上，套着只袜子。她把袜子摘了。段里没来人，讲话一项就免了。}
    - cases:
        - if: {did: arc_lamp_give_him_a_job}
          then:
            - {say: zhou, face: stern, en: "Inspector of the Bulb. It's got to be looked at daily, from the ground. It's a lot to put on a man. They've issued me a duster.", zh: 灯泡检查员。每天得去看一眼，站地上看。担子不轻啊。还给发了块抹布。}
        - if: {did: arc_lamp_no_excuse}
          then:
            - {say: zhou, face: ashamed, en: "She says I can just go. With nothing in my hands. Tried it Tuesday. Didn't know what to do with them, so I took some flowers. Weeds. They were in the way.", zh: 她说我想去就去，空着手也行。礼拜二试了一回，手没处搁，就薅了把花。草。它挡道。}
        - if: {}
          then:
            - {say: zhou, face: calm, en: "I put the pegs back. Better than he had them. Went up to check, and I'll likely need to go on checking.", zh: 橛子我都钉回去了，比他钉得直。上去查了一趟。看样子往后还得常查。}
    - {say: nana, face: calm, en: Wangxuetai to the pass. Stand clear of the ladder. … There's nobody to stand clear. I just wanted to hear it., zh: 望雪台呼叫山口，梯子上的人请下来。……上头没人。我就是想听听这句。}
    - {music: music/dawn.ogg, en: "It makes a small, dull click, like a knee.", zh: 咔嗒。声音又小又闷，跟膝盖响了一下似的。}
    - if: {hours: ["19:30", "05:00"]}
      then:
        - {en: "Very high up, where the dark has been all one piece, there is a grain of yellow. It does not flicker. It does not seem to know that it is difficult.", zh: 很高很高的地方，原本黑成一整块，现在多了一粒黄。不晃，也不闪。它好像不知道这是件难事。}
      else:
        - {en: "For a moment there is only the mountain. Then, in the shadow of the notch, a grain of yellow, hardly there. It does not flicker. It does not seem to know that it is difficult.", zh: 起先只有山。然后，山口背阴的那道缝里，多了似有似无的一粒黄。不晃，也不闪。它好像不知道这是件难事。}
    - {say: zhou, face: sad, en: "That's all it is?", zh: 这就完了？}
    - {say: nana, face: tearful, en: That's all it ever was., zh: 本来就这么点事。}
    - {act: zhou, face: sad, en: "He takes off his hat to it, pretends to have been looking for something in the hat, and goes away up the line.", zh: 他冲那边摘下帽子，又装作是在帽子里找东西，顺着线路走了。}
    - leave: zhou
    - {say: nana, face: distant, en: "He's left me the oil can. What does one do with it? It's practically a relative.", zh: 他把油壶给我撂下了。这东西怎么办？都快算我们家亲戚了。}
    - stir: {joy: 0.7, sadness: 0.3, anxiety: -0.9}
    - feel: {hope: 10, attachment: 4}
    - set: arc_lamp_electric

  arc_lamp_gale:
    - {say: nana, face: calm, pose: stand, en: "We had a real blow, the other night. It took the lid off the water butt. About three it got that note in it, and I found I was at the door with my boots done up.", zh: 前两天夜里起了大风，水缸盖都掀了。三点来钟，风里带上了那个调门，等我回过神，人已经站在门口，鞋带都系好了。}
    - cases:
        - if: {did: arc_lamp_plant_the_can}
          then:
            - {say: nana, face: wry, en: With the can in my hand. I'd have got all the way to the pass and filled the lamp with spring onions., zh: 壶都拎起来了。真要让我走到山口，就该往灯里添小葱了。}
        - if: {did: arc_lamp_keep_it_filled}
          then:
            - {say: nana, face: gentle, en: "I put my hand up to the can, and it was there, and full. So I didn't have to take it down. I don't follow that, but you seem to have.", zh: 我伸手摸了摸壶，在，满的。于是就不用摘了。这是什么道理我没想通，你倒像是早知道。}
        - if: {}
          then:
            - {say: nana, face: wry, en: "And I couldn't find the can. I'd been using it to prop the door, and I stood there holding the door open with it, looking for it.", zh: 壶却怎么也找不着。我拿它顶门来着。就那么站在它顶开的门口，满屋子找它。}
    - {say: nana, face: distant, music: music/tale.ogg, en: "So I looked. And it was on. I looked away, and looked back quickly, and it was on.", zh: 我就抬头看。亮着。我扭过脸去，再猛一回头。还亮着。}
    - cases:
        - if: {ending: running_late}
          then:
            - {say: nana, face: gentle, en: "And then it got light, and there was nobody out in it. It's quite pretty, isn't it, dawn? I'd only ever seen it as a deadline.", zh: 后来天亮了，外头一个人也没有。天亮原来挺好看的啊。我一直当它是个期限。}
        - if: {ending: [dark_pass, held]}
          then:
            - {say: nana, face: gentle, en: "The six-ten came down with its brakes on, and nobody had to stop it or hold it or be brave. The driver was eating an egg.", zh: 六点十分的车带着闸下来了，不用谁拦，不用谁扣，也不用谁逞英雄。司机在剥鸡蛋。}
        - if: {ending: stove}
          then:
            - {say: nana, face: gentle, en: "Uncle Zhou came in to say he wasn't stopping, and fell asleep saying it. I counted nineteen anyway, and he was still on the bench.", zh: 周叔进来说他不坐了，说着说着就睡着了。我还是数了十九下。数完一看，他还在长椅上。}
        - if: {ending: keeper}
          then:
            - {say: nana, face: gentle, en: "I know just how it is up there in that wind. I thought of it all going on, and the eleventh rung going round and round with nobody on it.", zh: 那种风里山上什么样，我是知道的。我就想着，这会儿第十一级正自己在那儿转呢，上头没人。}
    - {say: nana, face: telling, pose: book, sound: sounds/page.ogg, en: "I've entered it. “Gale. Lamp lit. Nobody went.” My father would have given a finger to write that, and it doesn't even fill the line.", zh: 我记上了：“大风。灯亮。无人上山。”这句话我爸盼了一辈子，写出来还不满一行。}
    - stir: {joy: 0.5, tenderness: 0.5, anxiety: -1}
    - feel: {hope: 8, trust: 4}
    - moment: confided

moves:
  - id: arc_lamp_give_figures
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_lamp_form, present: nana}
    suggest: {en: Give them figures. Show what the oil costs., zh: 给他们算笔账，看灯油费多少钱。}
    suggest_when: {flag: arc_lamp_latest}
    hint: {en: The player advises arguing for the electric lamp with costs and figures., zh: 玩家建议用账目说服段里改电灯。}
    do:
      - unset: arc_lamp_form
      - {say: nana, face: telling, pose: book, en: "Oil, wicks, glasses. Matches. Boot leather, by the rung. Soup spilled in braking.", zh: 灯油，灯芯，灯罩。火柴。鞋底，按级折算。急刹车洒的汤。}
      - {say: nana, face: distant, en: It pays for itself in six years. And that's leaving out the one item I haven't a price for., zh: 六年回本。这还有一项没算，那一项我不知道单价。}
      - feel: {respect: 4, hope: 3}
  - id: arc_lamp_tell_it
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_lamp_form, present: nana}
    suggest: {en: Tell them what it's like. Go outside the box., zh: 讲讲那是什么滋味。格子不够就往外写。}
    suggest_when: {flag: arc_lamp_latest}
    hint: {en: The player advises telling the depot what the climb and the waiting are like., zh: 玩家建议她把爬灯和等人的滋味写给段里。}
    do:
      - unset: arc_lamp_form
      - {act: nana, face: telling, pose: book, sound: sounds/page.ogg, en: In the box she prints SEE OVER. Then she turns the form on its face and starts at the bottom rung., zh: 她在格子里端端正正写了“见背面”，把表翻过来，从最底下一级写起。}
      - {say: nana, face: distant, en: "One rung to a paragraph. If he wants to stop reading, he'll have to climb back down.", zh: 一级写一段。他要是不想看了，得自己再爬下来。}
      - feel: {intimacy: 4, hope: 3}
  - id: arc_lamp_ask_mrs_ma
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_lamp_cable, present: nana}
    suggest: {en: "Tell Mrs Ma, and stand well back.", zh: 告诉马大姐，然后躲远点。}
    suggest_when: {flag: arc_lamp_latest}
    hint: {en: The player advises asking Mrs Ma at Dispatch for the missing cable., zh: 玩家建议找调度马大姐要缺的电缆。}
    do:
      - unset: arc_lamp_cable
      - {say: nana, face: wry, pose: stand, en: "I shan't ask for anything. I'll just mention the ruler, and who was holding it.", zh: 我什么也不要。我就提一句那把尺子，再提一句是谁拿的。}
      - {say: nana, face: distant, en: "He's probably got a family. Well, he should have thought of that.", zh: 那人八成也有家有口的。唉，早干什么去了。}
      - feel: {affinity: 4}
      - stir: {anxiety: -0.6}
  - id: arc_lamp_beg_the_line
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_lamp_cable, present: nana}
    suggest: {en: Ask down the line. Every station has an odd length., zh: 顺着线问问，哪个站没点零头。}
    suggest_when: {flag: arc_lamp_latest}
    hint: {en: The player advises collecting spare cable from the other stations., zh: 玩家建议向沿线各站讨些剩余的电缆。}
    do:
      - unset: arc_lamp_cable
      - {say: nana, face: surprised, pose: stand, en: "All thirty-one? I've said their names every night of my life, and never once rung them up.", zh: 三十一个站都问？这些站名我天天夜里背，还一个都没打过。}
      - {say: nana, face: shy, en: It'll be like telephoning the alphabet. Well. I can splice; there was a book on it in the house., zh: 跟给乘法口诀打电话似的。行吧。接线我会，家里有本书。}
      - feel: {hope: 4}
      - stir: {anxiety: -0.6}
  - id: arc_lamp_give_him_a_job
    time: real
    priority: 20
    when: {flag: arc_lamp_pegs, present: nana, not: {present: zhou}}
    suggest: {en: Somebody will have to inspect that bulb., zh: 那灯泡，总得有人去检查吧。}
    suggest_when: {flag: arc_lamp_latest}
    hint: {en: The player suggests inventing a duty at the new lamp for Lao Zhou., zh: 玩家提议给老周在新灯那儿安个差事。}
    do:
      - unset: arc_lamp_pegs
      - {say: nana, face: alert, pose: stand, en: "So they will. Daily. It's a very unreliable thing, a bulb, it could be up to anything.", zh: 可不是。还得天天查。灯泡这东西最靠不住，谁知道它在上头干什么。}
      - {say: nana, face: wry, en: I'll tell him it's a union scheme. He can hardly say there's no such thing., zh: 我就说是工会安排的。他总不能说没这个工会。}
      - feel: {affinity: 4, respect: 3}
      - moment: admired
  - id: arc_lamp_no_excuse
    time: real
    priority: 20
    when: {flag: arc_lamp_pegs, present: nana, not: {present: zhou}}
    suggest: {en: Tell him he doesn't need a reason to go up., zh: 跟他说，想上去就上去，不用理由。}
    suggest_when: {flag: arc_lamp_latest}
    hint: {en: The player says Lao Zhou should be told that he can visit the pass with no excuse., zh: 玩家说该告诉老周，上山不需要借口。}
    do:
      - unset: arc_lamp_pegs
      - {say: nana, face: surprised, pose: stand, en: "Just say it? To his face? We've never gone in for that, up here.", zh: 直说？当面？我们山上不兴这个。}
      - {say: nana, face: gentle, en: "I might do it over the chess. He'll be looking at the board, and I can say it to his horse.", zh: 下棋的时候说吧。他盯着棋盘，我冲他的马说。}
      - feel: {trust: 4, respect: 3}
      - moment: admired
  - id: arc_lamp_plant_the_can
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_lamp_can, present: nana}
    suggest: {en: Scrub it out and grow something in it., zh: 刷干净，种点什么吧。}
    suggest_when: {flag: arc_lamp_latest}
    hint: {en: The player suggests planting something in the old oil can., zh: 玩家提议在旧油壶里种点东西。}
    do:
      - unset: arc_lamp_can
      - {say: nana, face: wry, pose: stand, en: "Spring onions. It says DO NOT DRINK on it twice, but nothing about salad.", zh: 种小葱。壶上写了两遍“不能喝”，可没说不能蘸酱。}
      - {act: nana, face: gentle, en: "She tries it in the crook of her arm, the way one carries a pot. It has only ever been carried by the handle.", zh: 她把壶抱在臂弯里试了试，像抱个花盆。这壶从来都是让人拎着的。}
      - feel: {hope: 4, affinity: 3}
  - id: arc_lamp_keep_it_filled
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_lamp_can, present: nana}
    suggest: {en: "Keep it filled, and hang it by the door.", zh: 灌满了，挂在门边上。}
    suggest_when: {flag: arc_lamp_latest}
    hint: {en: "The player suggests keeping the oil can full, just in case.", zh: 玩家建议把油壶灌满留着，以防万一。}
    do:
      - unset: arc_lamp_can
      - {say: nana, face: gentle, pose: stand, en: "On full pay, with no duties. Like a general.", zh: 待遇不变，不安排工作。跟老干部一样。}
      - {act: nana, face: distant, en: "She wipes the spout with her cuff, though there is nothing on it.", zh: 她拿袖口擦了擦壶嘴。壶嘴上并没有什么。}
      - feel: {trust: 4, affinity: 3}
  - id: arc_lamp_her_boots
    time: real
    priority: 20
    when: {flag: arc_lamp_gale, present: nana}
    suggest: {en: "And did you take your boots off?", zh: 那后来，鞋脱了吗？}
    suggest_when: {flag: arc_lamp_latest}
    hint: {en: The player asks what she did with the rest of the night of the gale., zh: 玩家问她刮大风那夜后来干了什么。}
    do:
      - unset: arc_lamp_gale
      - {say: nana, face: wry, pose: stand, en: One of them., zh: 脱了一只。}
      - {say: nana, face: gentle, en: There's another gale due next month. I thought I'd try the other., zh: 听说下个月还有一场。到时候试试另一只。}
      - feel: {intimacy: 4, affinity: 3}
  - id: arc_lamp_tell_her_father
    time: real
    priority: 20
    when: {flag: arc_lamp_gale, present: nana}
    suggest: {en: You should go and read that line to your father., zh: 这一行，该去念给你爸听听。}
    suggest_when: {flag: arc_lamp_latest}
    hint: {en: "The player says that her father would be proud, or should be told.", zh: 玩家说她父亲会为她骄傲，该去告诉他。}
    do:
      - unset: arc_lamp_gale
      - {say: nana, face: shy, pose: stand, en: I've been. He's only behind the water tower. I took him the form with the stamp on., zh: 去过了，他就在水塔后头。盖了章的那张表也带去了。}
      - {say: nana, face: tearful, en: "You can see it from there, as it happens. I always thought he'd picked that spot for the points.", zh: 从他那儿正好望得见那盏灯。我一直以为，他挑那块地方是为了看道岔。}
      - feel: {intimacy: 5, attachment: 3}

phrasings:
  arc_lamp_give_figures:
    spoken: true
    phrases:
      - give them figures | use numbers | do the sums | show them it saves money | work out the cost of the oil | officials only understand money | put statistics on the form | figures | give them the facts and numbers
      - 算笔账 | 给他们算账 | 用数字说话 | 算算能省多少钱 | 把灯油钱列出来 | 上头只认钱 | 填数据 | 摆数字
      - go with the numbers | the numbers | go with figures | 算账吧
  arc_lamp_tell_it:
    spoken: true
    phrases:
      - tell them what it's like | tell it as a story | write what it feels like | describe the climb | make them feel it | write about the waiting | use extra sheets | what it's like | don't give them figures
      - 讲讲是什么滋味 | 写成故事 | 把感受写出来 | 写写爬梯子有多难 | 让他们体会一下 | 写等人的滋味 | 另附几张纸 | 别算账了 | 以情动人
      - tell them the story | go with the story | 讲故事吧
  arc_lamp_ask_mrs_ma:
    spoken: true
    phrases:
      - tell Mrs Ma | ask Mrs Ma for the cable | ring Dispatch about the cable | let Mrs Ma deal with it | Mrs Ma will sort them out | set Mrs Ma on them | go to Mrs Ma
      - 告诉马大姐 | 找马大姐要电缆 | 给调度打电话要电缆 | 让马大姐出面 | 马大姐有办法 | 请马大姐帮忙 | 找马大姐吧
      - call Mrs Ma | Mrs Ma | 马大姐
  arc_lamp_beg_the_line:
    spoken: true
    phrases:
      - ask the other stations | go begging down the line | collect spare cable | ask every station for a bit | gather the offcuts | borrow cable from the other halts | everyone can give a few metres | beg for it
      - 一站一站去讨 | 问问别的站 | 找沿线各站凑 | 收集剩下的电缆 | 大家凑一凑 | 每个站要一点 | 跟别的车站借电缆 | 去讨吧
      - ask the stations | try the other stations | ask down the line | 问问各站
  arc_lamp_give_him_a_job:
    phrases:
      - give Zhou a job | make him the lamp inspector | let him look after the bulb | give him something to carry | invent a duty for him | the new lamp will need checking | put him in charge of the lamp | give him an excuse to go up
      - 给老周安排个差事 | 让他检查灯泡 | 让周叔管新灯 | 给他找样东西拎着 | 给他个上山的理由 | 新灯也得有人看 | 让他当检查员
  arc_lamp_no_excuse:
    phrases:
      - he doesn't need an excuse | he can go up whenever he likes | tell Zhou he can just go | he needn't carry anything | he can go empty-handed | talk to him honestly | let him visit anyway | he can still go up there
      - 他不需要借口 | 想去就去 | 空着手也能去 | 什么也不用拎 | 跟周叔直说 | 他照样可以上山 | 上山不用理由 | 跟老周好好谈谈
  arc_lamp_plant_the_can:
    spoken: true
    phrases:
      - plant something in the can | make it a flowerpot | grow flowers in it | use it as a vase | grow onions in the oil can | turn the can into a planter | put a plant in it | use it as a watering can
      - 在油壶里种花 | 当花盆吧 | 种点葱 | 拿来插花 | 种点东西 | 改成花盆 | 用它浇花 | 拿油壶养花
      - plant flowers in it | 种花吧 | 种菜吧
  arc_lamp_keep_it_filled:
    spoken: true
    needs: ["oil | hang | wall | backup | case | power | memento | throw | 壶 | 油 | 挂 | 万一 | 纪念 | 扔"]
    phrases:
      - keep the can | keep it just in case | hang it on the wall | keep it full of oil | keep it as a backup | the power might fail | hang the oil can up | keep it as a memento | don't throw it away
      - 把油壶留着 | 留着以防万一 | 挂在墙上 | 灌满油备着 | 万一停电呢 | 留个纪念 | 把壶挂起来 | 别扔
      - keep it | hang it up | 留着吧 | 挂起来
  arc_lamp_her_boots:
    phrases:
      - what did you do then? | did you undo your boots? | what did you do for the rest of the night? | did you sit down again? | did you relax after that? | you can take your boots off now
      - 后来你干什么了？ | 鞋带解了吗？ | 后半夜怎么过的？ | 你后来坐下了吗？ | 现在可以把鞋脱了
  arc_lamp_tell_her_father:
    phrases:
      - your father would be proud | tell your father | read it to your dad | go and tell your parents | you finished what your father started | I'm proud of you | you did it
      - 你爸会为你骄傲的 | 去告诉你爸 | 念给你父亲听 | 跟爸妈说一声 | 你替你爸办成了 | 我为你骄傲 | 你做到了
