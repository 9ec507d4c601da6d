# Things to ask Nana about the night, the line and the mountain. Each answer is given once.
kind: plot
id: before_dawn
moves:
  - id: ask_lamp
    priority: 4
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Why does the lamp matter so much?
      zh: 那盏灯为什么这么要紧？
    minutes: 5
    hint: {en: The player asks about the signal lamp., zh: 玩家问起信号灯。}
    answers:
      - if: {not: {flag: lamp_lit}}
        then:
          - say: nana
            face: calm
            pose: stand
            en: After the pass the line drops like a dropped thing. The driver has to start braking at the top, and in snow the top looks just like the middle.
            zh: 一过山口就是大下坡。司机得在坡顶上开始刹车，可一下雪，坡顶跟半山腰长得一模一样。
          - say: nana
            face: worried
            en: So there's a lamp. It's a hundred years behind the times and holds five litres. They've been promising us an electric one since I had milk teeth.
            zh: 所以有那么一盏灯。落后时代一百年，能装五升油。上头说要换电的，从我没换牙的时候说到现在。
      - if: {knows: brother, not: {flag: lamp_lit}}
        suggest:
          en: Do you often look up at it?
          zh: 你常往那儿看吗？
        then:
          - say: nana
            face: distant
            en: I look at it before I go to sleep, and when I wake up. I don't like it. It's more that we've been through a lot together.
            zh: 我睡前看它一眼，醒了看它一眼。倒不是喜欢它。就是一块儿经过事。
      - if: {flag: lamp_lit}
        suggest: {en: The lamp looks well from here., zh: 从这儿看，那盏灯真亮。}
        then:
          - say: nana
            face: gentle
            en: Look at it. Smug little thing. You'd think it had done it all by itself.
            zh: 你看它那个得意劲儿，好像是它自己亮起来的。

  - id: ask_way
    priority: 3
    when: {scene: waiting_room, present: nana}
    suggest:
      en: How would someone get up to the pass?
      zh: 去山口的路怎么走？
    minutes: 5
    suggest_when: {not: [{visited: fork}, {flag: staying}]}
    hint: {en: The player asks the way to the pass., zh: 玩家问去山口的路。}
    answers:
      - then:
          - say: nana
            face: calm
            pose: stand
            en: Someone would follow the rails for half an hour and come to a fork. Left is the trestle, and then it's no distance. Right is the old tunnel, and it's an hour more.
            zh: 顺着铁轨走半个钟头，有个岔口。往左过栈桥，过去就快到了。往右钻旧隧道，得多走一个钟头。
          - say: nana
            face: distant
            en: Someone would take the tunnel.
            zh: 走隧道。
          - {learn: two_ways, from: nana}
      - then:
          - say: nana
            face: wry
            en: Rails, fork, tunnel, lamp. I can do it as a song if that helps. The trestle isn't in the song.
            zh: 铁轨，岔口，隧道，灯。记不住我可以编成歌。歌里没有栈桥。

  - id: ask_trestle
    priority: 2
    when: {scene: waiting_room, present: nana}
    suggest:
      en: What's wrong with the trestle?
      zh: 那座栈桥怎么了？
    minutes: 5
    suggest_when: {knows: two_ways}
    answers:
      - if: {not: {flag: told_truth}}
        then:
          - say: nana
            face: calm
            en: Nothing. It's a fine bridge. A hundred and twelve sleepers, no handrail, and sixty metres of fresh air.
            zh: 没怎么，挺好的一座桥。一百一十二根枕木，没有栏杆，底下是六十米新鲜空气。
          - act: nana
            face: distant
            en: She straightens a pencil that was straight.
            zh: 她把一支本来就摆得很正的铅笔，又摆了摆正。
          - {learn: two_ways, from: nana}
      - if: {knows: the_report, not: {flag: told_truth}}
        suggest:
          en: Have you been to the trestle since?
          zh: 那以后你去过栈桥吗？
        then:
          - say: nana
            face: distant
            en: I've never been to look. I walk as far as the last bend before it, and then I remember I've left the kettle on.
            zh: 我一回也没去看过。每次走到它前头最后那个弯，就想起来炉子上还坐着水。
      - if: {flag: told_truth}
        suggest: {en: So the trestle was innocent., zh: 这么说，栈桥是冤枉的。}
        then:
          - say: nana
            face: gentle
            en: Poor old bridge. I've been hating it for three years, and it wasn't even there.
            zh: 那桥也怪冤的。我恨了它三年，结果没它什么事。

  - id: ask_tunnel
    time: any
    priority: 1
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: Is the tunnel safe?
      zh: 隧道安全吗？
    minutes: 5
    suggest_when: {knows: two_ways, not: [{visited: tunnel}, {flag: zhou_went}, {daily: true}]}
    answers:
      - then:
          - say: nana
            face: calm
            en: Nothing's run through it since they built the trestle. It drips, and there's an old man in it. Both are harmless if you keep your collar up.
            zh: 打有了栈桥，那里头就不走车了。会滴水，还有一个老头。把领子竖起来，两样都不碍事。
          - {learn: two_ways, from: nana}
      - if: {at_least: {trust: 24}}
        suggest:
          en: Did you play in the tunnel as children?
          zh: 你们小时候进隧道玩过吗？
        then:
          - say: nana
            face: gentle
            en: We used to go in with a candle and shout our names, to hear what we'd sound like old.
            zh: 小时候我们举着蜡烛进去喊自己的名字，听听老了以后是什么声儿。

  - id: ask_train
    priority: 3
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Who is on the dawn train?
      zh: 早班车上都是些什么人？
    minutes: 5
    answers:
      - if: {flag: told_truth}
        suggest:
          en: Do you still hate the dawn train?
          zh: 你还恨那趟早班车吗？
        then:
          - say: nana
            face: distant
            en: Two hundred and six. Some of them must still come through. I've probably sold them tickets. I've probably been short with them.
            zh: 二百零六个人。里头总有几个现在还坐这趟车。我兴许还卖过票给他们，兴许还给过他们脸色看。
          - say: nana
            face: gentle
            en: The woman with the cake, for all I know. I hope it was a good cake. I hope it was enormous.
            zh: 没准就有那个抱蛋糕的大姐。但愿那是个好蛋糕，但愿特别大。
      - then:
          - say: nana
            face: calm
            en: Two hundred or so, this near New Year. Miners going home. Students. Always one woman with a cake on her knees, not sleeping in case of the cake.
            zh: 快过年了，得有两百来人。回家的矿工，学生。每趟都有个抱着蛋糕的大姐，为了蛋糕，一宿不敢合眼。
          - say: nana
            face: distant
            en: They go past that window every morning and I know them for two minutes.
            zh: 他们天天早上打这扇窗前过。我跟他们，有两分钟的交情。
      - if: {knows: the_report}
        suggest:
          en: Did the train come, that morning?
          zh: 那天早上，火车来了吗？
        then:
          - say: nana
            face: distant
            en: It came through that morning too, the one three years ago. On time. I remember being astonished at the rudeness.
            zh: 三年前那天早上它也来了，正点。我当时就想，怎么有这么不懂事的车。

  - id: ask_telephone
    priority: 3
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Why can't you leave the telephone?
      zh: 你为什么离不开电话？
    minutes: 5
    answers:
      - then:
          - say: nana
            face: calm
            pose: phone
            en: The train starts from Baihualing, over the pass. One sentence from me and they'd keep it there. But the wire's down, and only touches when the wind throws it the right way.
            zh: 早班车从山那边的白桦岭发车。我只要递过去一句话，他们就能把车扣下。可线断了，只有风正好把它甩对了地方，才搭得上一下。
          - say: nana
            face: wry
            pose: stand
            en: So I'm waiting for a gust of wind to take an interest in public safety.
            zh: 所以我现在是在等一阵有责任心的风。
      - if: {at_least: {trust: 28}}
        suggest:
          en: And if the wire were mended?
          zh: 要是电话线是好的呢？
        then:
          - say: nana
            face: distant
            en: If the wire were sound there'd be some other reason. I'm good at them. It's a very useful telephone.
            zh: 线就算是好的，我也总能找着别的理由，这个我拿手。这部电话可好用了。

  - id: ask_dispatch
    time: any
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: Who is that on the other end?
      zh: 电话那头是谁？
    minutes: 5
    suggest_when: {fired: dispatch_rings, daily: false}
    answers:
      - then:
          - say: nana
            face: wry
            en: Mrs Ma. Six years I've talked to her every night, and never seen her. I picture a sort of thunderstorm in a cardigan.
            zh: 马大姐。我跟她通了六年电话，没见过面。在我心里，她是一场穿着毛背心的雷阵雨。
      - if: {knows: brother}
        suggest: {en: Mrs Ma sounds fond of you., zh: 马大姐好像挺疼你的。}
        then:
          - say: nana
            face: gentle
            en: That winter she rang every night at three to check the clock. It's never needed checking before or since.
            zh: 那年冬天，她每天夜里三点来电话对钟。在那之前、之后，这钟都没用对过。

  - id: ask_help
    priority: 3
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Isn't there anyone else who could go?
      zh: 就没有别人能去吗？
    minutes: 5
    suggest_when: {not: [{flag: lamp_lit}, {fired: zhou_arrives}, {visited: fork}]}
    answers:
      - if: {flag: told_truth}
        then:
          - say: nana
            face: wry
            en: Apparently this mountain is stiff with people who'll go up a ladder for me and not mention it. I shall have to put up a notice.
            zh: 看来这山上净是肯替我爬梯子、爬完还不吭声的人。我得贴个告示了。
      - then:
          - say: nana
            face: calm
            en: The gang who ought to have filled it are snowed in at Qingshidu. The village is nine households, average age seventy. And there's Uncle Zhou, who walks the track.
            zh: 该来添油的工区让雪堵在青石渡了。村里九户人家，平均七十岁。再就是巡道的周叔。
          - say: nana
            face: distant
            en: He'll go anywhere on this mountain except up that ladder. I've never asked him why. We have a lovely arrangement of not asking.
            zh: 这山上他哪儿都肯去，就是不上那个梯子。我没问过为什么。我们俩谁也不问谁，处得特别好。

  - id: ask_zhou
    priority: 2
    when: {scene: waiting_room, present: nana}
    suggest: {en: Tell me about Lao Zhou., zh: 跟我说说老周吧。}
    minutes: 5
    suggest_when: {any: [{did: ask_help}, {knows: the_dog}, {knows: the_report}, {fired: zhou_arrives}]}
    answers:
      - if: {not: {flag: told_truth}}
        then:
          - say: nana
            face: gentle
            en: He taught me to whistle and to swear, in that order. He used to be the loudest man on the line. You could hear a wedding coming by him.
            zh: 吹口哨和骂人都是他教我的，先教的口哨。他从前是全线最能闹的人，哪儿有喜酒，哪儿就有他。
          - say: nana
            face: distant
            en: Then he gave it up. All of it, overnight, like a man getting off a train.
            zh: 后来就戒了。一夜之间全戒了，跟到站下车似的。
      - if: {knows: the_report, not: {flag: told_truth}}
        suggest:
          en: Does Lao Zhou ever talk about Chuan?
          zh: 老周提起过阿川吗？
        then:
          - say: nana
            face: distant
            en: He carried my brother down on his back. He's never once been able to look at me since. I suppose he knows whose fault it was.
            zh: 我哥是他背下来的。打那以后，他再没正眼看过我。他大概心里清楚该怪谁。
      - if: {flag: told_truth}
        suggest:
          en: Will you forgive Lao Zhou?
          zh: 你会原谅老周吗？
        then:
          - say: nana
            face: sulky
            en: I'm going to be angry with him until about April. Then I expect I'll knit him something.
            zh: 我打算生他的气，生到四月份。然后大概会给他织点什么。

  - id: ask_weather
    priority: 1
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Does it always snow like this?
      zh: 这儿的雪总这么大吗？
    minutes: 5
    answers:
      - if: {flag: lamp_safe}
        suggest: {en: I think the snow is easing., zh: 雪好像小了。}
        then:
          - say: nana
            face: calm
            en: It does that, as soon as it's lost. By breakfast it'll be lying about all pink and gold as if it had been helping.
            zh: 它一看赢不了就这样。等到吃早饭，它准又红又金地往那儿一躺，好像昨晚上是来帮忙的。
      - then:
          - say: nana
            face: wry
            en: "No, sometimes it snows downward. We have two seasons here: winter, and the track repairs."
            zh: 也不是，有时候是从上往下下的。我们这儿就两个季节：冬天，和修路。
      - if: {after: "02:00"}
        suggest:
          en: Is the storm getting worse?
          zh: 风雪是不是更大了？
        then:
          - say: nana
            face: calm
            en: Hear that? It's gone round to the north-west. It'll blow itself out by six, and be all innocence.
            zh: 听见没有？转西北风了。六点以前准停，到时候它还装得跟没事人一样。

  - id: ask_halt
    time: any
    priority: 2
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: What is this place?
      zh: 这儿是什么地方？
    minutes: 5
    suggest_when: {any: [{daily: false}, {scene: halt, day: [mon, wed, sat]}]}
    answers:
      - if: {flag: gave_ticket, daily: false}
        suggest:
          en: Will you miss the halt?
          zh: 你会想这个车站吗？
        then:
          - say: nana
            face: distant
            en: It's a horrible little place. The roof leaks on the left and the bench has a grudge. There isn't a board of it I couldn't draw with my eyes shut.
            zh: 这地方糟透了。左边房顶漏雨，长椅跟谁都有仇。每一块木板，我闭着眼都画得出来。
          - say: nana
            face: gentle
            en: I'd like to be homesick for it. I've never had the chance.
            zh: 我还挺想尝尝想家是什么滋味的。一直没机会。
      - then:
          - say: nana
            face: calm
            en: Wangxuetai. The Terrace for Gazing at Snow. It was named by an official who came in July.
            zh: 望雪台。起名的那位领导是七月份来的。
          - say: nana
            face: wry
            en: We're not a station, we're a halt. A station is where people want to get off.
            zh: 我们不算车站，叫乘降所。有人想下车的地方，那才叫车站。
      - if: {at_least: {trust: 22}}
        suggest:
          en: Have you always lived at the halt?
          zh: 你一直住在站上吗？
        then:
          - say: nana
            face: gentle
            en: I was born behind that ticket window, between the 17:25 and the 22:40. My mother went back on duty for the second one.
            zh: 我就生在那个售票口后头，在两趟车中间。我妈生完，还出去接了后一趟。

  - id: ask_hut
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Is there any shelter at the pass?
      zh: 山口有地方避风吗？
    minutes: 5
    suggest_when: {knows: two_ways, not: {visited: pass}}
    answers:
      - if: {knows: that_night, flag: told_truth}
        then:
          - say: nana
            face: distant
            en: Nothing in it, he kept saying. And he went up and dusted it every night. He could have put that page in the stove any time these three years.
            zh: 里头什么也没有，他老这么说。完了天天夜里上去给它掸灰。这三年，他哪天都可以把那一页塞进炉子。
          - say: nana
            face: gentle
            en: I think he was leaving it where I'd trip over it. Eleven kilometres from anywhere I ever go.
            zh: 我看他是特意搁在那儿等我绊一跤的。搁在离我十一公里、我从来不去的地方。
      - then:
          - say: nana
            face: calm
            en: There's the old signal hut. A desk, a telephone that only rings here, and a logbook nobody's asked to see since the line was built.
            zh: 有间旧信号房。一张桌子，一部只通这儿的电话，还有一本日志，打修路起就没人查过。
          - say: nana
            face: distant
            en: Uncle Zhou keeps it. He says there's nothing in it. He says so quite often.
            zh: 周叔管着。他说里头什么也没有。他常这么说。

  - id: ask_rules
    time: any
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: Does the railway have a rule for everything?
      zh: 铁路上什么事都有规定吗？
    minutes: 5
    answers:
      - if: {flag: told_truth}
        suggest: {en: So Chuan broke Rule 41., zh: 这么说，阿川违反了第四十一条。}
        then:
          - say: nana
            face: tearful
            en: He knew all three hundred and six by heart. He used to correct the inspectors. The only one he ever broke, and he entered it in the log with the time.
            zh: 三百零六条他全会背，连检查的人念错了他都要纠正。一辈子就违了这么一回章，还工工整整记在日志上，注明了时间。
      - then:
          - say: nana
            face: wry
            en: Three hundred and six. Ninety is about bees. Forty-one says that in a gale you drop everything and take shelter.
            zh: 三百零六条。第九十条是讲蜜蜂的。第四十一条说，遇上暴风雪，手里什么活都得撂下，就地避险。
          - say: nana
            face: calm
            en: Die keeping the rules and your family gets a pension and your job. Die breaking one and they get a leaflet.
            zh: 守着规章出了事，家属有抚恤，还能顶班。违章出了事，家属能领到一份学习材料。
          - {learn: rule_41, from: nana}

  - id: ask_passengers
    time: any
    priority: 1
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: Do many people get stranded here?
      zh: 常有人困在这儿吗？
    minutes: 5
    suggest_when: {any: [{daily: false}, {scene: halt}]}
    answers:
      - if: {flag: home, daily: false}
        then:
          - say: nana
            face: gentle
            en: I've had a hundred and four stranded here, and they've carried coal, and held the ladder, and one did my teeth. You're the first that's gone out again.
            zh: 困在我这儿的，前后一百零四个。有帮着抬煤的，有扶梯子的，还有一个给我看了牙。进了这门又肯出去的，你是头一个。
      - then:
          - say: nana
            face: joy
            pose: book
            en: Nine or ten a winter. I had an entire opera troupe once. They did the whole of the White Snake for me and the stove, with a mop.
            zh: 一冬天总有十个八个。有一回困住一整个剧团，给我和炉子演了全本《白蛇传》，白蛇是拖把。
      - suggest:
          en: Do the passengers ever come back?
          zh: 那些旅客还会再来吗？
        then:
          - say: nana
            face: calm
            en: They all say they'll never forget it. Then the train comes, and I watch it go out of their faces before they've found a seat. It's quite right. It's what a waiting room is for.
            zh: 走的时候都说忘不了。车一来，还没找着座呢，我就看见这事从他们脸上下去了。应该的，候车室就是干这个的。

  - id: ask_village
    time: any
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: Does anybody live near here?
      zh: 这附近有人住吗？
    minutes: 5
    answers:
      - if: {flag: lamp_safe, daily: false}
        then:
          - say: nana
            face: wry
            en: They'll have seen it come on. By noon it'll have been a soldier, and by New Year a fairy. I shan't correct them; it's good for trade.
            zh: 村里准看见灯亮了。到中午，点灯的就成了一位解放军；到过年，就成仙女了。我不打算纠正，这对我收故事有好处。
      - then:
          - say: nana
            face: calm
            en: Nine households, down behind the larches. They come up to look at the evening train, and then go home and discuss it.
            zh: 落叶松后头有九户人家。每天上来看一回傍晚那趟车，看完回家讨论。
      - if: {at_least: {trust: 22}}
        suggest:
          en: What do the villagers think of you?
          zh: 村里人怎么看你？
        then:
          - say: nana
            face: wry
            en: They call me the Railway's Girl, and leave cabbages. I think they think I'm a sort of shrine.
            zh: 他们管我叫“铁路上那闺女”，时不时在门口搁棵白菜。我觉着他们是把我当土地庙了。

  - id: ask_wolves
    time: any
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: Are there wolves on the mountain?
      zh: 山上有狼吗？
    minutes: 5
    answers:
      - if: {flag: fed_the_wolf}
        suggest: {en: I met your wolf., zh: 我碰见你那只狼了。}
        then:
          - say: nana
            face: surprised
            en: You gave him the potato? Did he do the sleepers for you? He's never done the sleepers for the inspector.
            zh: 你把土豆给它了？它给你表演走枕木了？段里来人它都不给表演的。
          - say: nana
            face: shy
            en: If he told you anything I said, it was the weather talking.
            zh: 它要是跟你学了我什么话，那都是天气不好的时候说的。
      - then:
          - say: nana
            face: wry
            en: There's one. He's about ninety, and comes for the peelings. If you meet him, don't stare; he's sensitive about his teeth.
            zh: 有一只，岁数很大了，常来捡土豆皮。碰上了别盯着看，它对自己的牙比较敏感。

  - id: ask_animals
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Don't you keep a cat?
      zh: 你没养只猫吗？
    minutes: 5
    answers:
      - then:
          - say: nana
            face: calm
            en: I had one, called Deputy Director. In eighty-five he got on the 17:25, and I hear he's doing very well in the city.
            zh: 养过，叫副主任。八五年它自己上了下午那趟车，听说在城里混得不错。
      - if: {at_least: {trust: 26}}
        suggest:
          en: Do you miss the cat?
          zh: 你想那只猫吗？
        then:
          - say: nana
            face: distant
            en: He didn't even look round. I stood there with the flag thinking, so that's how it's done.
            zh: 头都没回。我举着旗站在那儿想，哦，原来是这么走的。

  - id: ask_ghosts
    time: any
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: Is the halt haunted?
      zh: 这车站闹鬼吗？
    minutes: 5
    answers:
      - if: {flag: told_truth}
        then:
          - say: nana
            face: gentle
            en: I used to think if he came he'd be dripping, and cross, and ask where his supper was. Now I suppose he'd smell of paraffin and be rather pleased with himself.
            zh: 我从前想，他要是回来，准是湿淋淋的，一肚子气，问我面呢。现在想想，大概是一身煤油味儿，还挺得意。
      - then:
          - say: nana
            face: wry
            en: People say there's a woman in a long coat who stands at the window all night. I've never seen her, and I'm at the window all night.
            zh: 都说有个穿长大衣的女的，整宿整宿站在窗前。我是没见过，我整宿都在窗前站着呢。
      - if: {knows: brother}
        then:
          - say: nana
            face: distant
            en: No. I did leave the door on the latch, the first year. Nothing. He was always hopeless about visiting.
            zh: 不闹。头一年我还特意给留着门，什么也没来。他这人，从来不爱串门。

  - id: ask_summer
    when: {scene: waiting_room, present: nana}
    suggest:
      en: What is it like here in summer?
      zh: 这儿夏天什么样？
    minutes: 5
    answers:
      - if: {at_least: {hope: 30}}
        suggest: {en: I'd like to see the halt in summer., zh: 我想看看这儿夏天的样子。}
        then:
          - say: nana
            face: shy
            en: It's the second half of July. You'd want the 17:25, and a hat. I'm not inviting you. I'm giving out travel information; it's my job.
            zh: 七月下半月。坐十七点二十五那趟，记得戴帽子。我这不是请你来，我是在提供旅行咨询，本职工作。
      - then:
          - say: nana
            face: joy
            en: Ridiculous. Lilies all down the cutting, and wild strawberries between the rails that taste slightly of train. It lasts about a fortnight.
            zh: 好看得不像话。路堑两边全是野百合，道心里长野草莓，吃着有点火车味儿。前后大概半个月。

  - id: ask_stars
    time: any
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: Can you see the stars from here?
      zh: 这儿看得见星星吗？
    minutes: 5
    answers:
      - if: {flag: [told_truth, lamp_lit]}
        then:
          - say: nana
            face: distant
            en: I watched it all that night, you know. It never flickered once. I remember thinking, what a good job he's made of it; he'll be nearly at the bridge by now.
            zh: 那天我看了它一整夜，一下都没晃过。我还想呢，他这活干得真漂亮，这会儿该走到桥头了。
          - say: nana
            face: tearful
            en: I was looking straight at him.
            zh: 原来我一直看着的就是他。
      - then:
          - say: nana
            face: gentle
            en: Too many. My father only knew the railway ones. That's the Shunter, that's the Long Goods, that's Mrs Ma.
            zh: 多得烦人。我爸只认得铁路上的那几个：那是调车员，那是长货列，那个最亮的是马大姐。
      - if: {knows: brother}
        suggest:
          en: Does the lamp look like a star from here?
          zh: 从这儿看，那盏灯像星星吗？
        then:
          - say: nana
            face: distant
            en: When the lamp's lit you can't tell it from the others, unless you know. It's the low yellow one that somebody had to carry up.
            zh: 灯亮着的时候，混在星星里分不出来，除非你知道。最低最黄的那颗，是有人拎上去的。

  - id: ask_new_year
    when: {scene: waiting_room, present: nana}
    suggest:
      en: What will you do for New Year?
      zh: 你过年怎么过？
    minutes: 5
    answers:
      - if: {flag: told_truth}
        suggest:
          en: Who will you have for New Year?
          zh: 今年过年，你跟谁过？
        then:
          - say: nana
            face: wry
            en: I've a spare pair of chopsticks, as it happens. I know an old man who's going to be sat in front of them, and watched.
            zh: 我正好多一双筷子。有个老头，今年得给我坐到那双筷子跟前去，我盯着他吃。
      - then:
          - say: nana
            face: calm
            en: Nights. I always put in for it. The drivers throw dumplings as they go by, and I've got quite good.
            zh: 值夜班，年年我都主动报名。司机路过的时候往下扔饺子，我现在接得可准了。
      - if: {at_least: {trust: 28}}
        suggest:
          en: You spend New Year's Eve alone?
          zh: 年夜饭你一个人吃？
        then:
          - say: nana
            face: distant
            en: I lay two pairs of chopsticks. It isn't anything. They come in a set.
            zh: 我摆两双筷子。没别的意思，它本来就是成套的。

  - id: ask_city
    time: any
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: Have you ever been to the city?
      zh: 你去过城里吗？
    minutes: 5
    answers:
      - if: {flag: gave_ticket, daily: false}
        then:
          - say: nana
            face: worried
            wonders: true
            en: It goes through the city, doesn't it? One has to change. How do you know which platform, when there's more than one?
            zh: 去那边得在城里倒车吧？站台要是不止一个，你们怎么知道该上哪个？
      - if: {ending: sea}
        then:
          - say: nana
            face: wry
            en: I changed there, for the sea. Nine platforms. I went round them all, to see how they were kept.
            zh: 去海边在那儿倒的车。九个站台。我挨个儿转了一遍，看看人家扫得干不干净。
      - if: {not: {ending: sea}}
        then:
          - say: nana
            face: calm
            en: Once, for my tonsils. I remember a staircase that went round, and a lot of people who all knew where they were going.
            zh: 去过一回，割扁桃体。就记得有个转着圈的楼梯，还有好多人，个个都知道自己要上哪儿去。
          - say: nana
            face: wry
            wonders: true
            en: Is it true you have to pay to be warm?
            zh: 听说你们那儿烤火还要花钱，真的假的？

  - id: ask_time
    when: {scene: waiting_room, present: nana}
    minutes: 1
    do:
      - one_of:
          - say: nana
            face: calm
            en: There's a clock just there, and it's far better informed than I am. The train's at ten past six.
            zh: 钟就在那儿，它比我清楚。车是六点十分的。
          - say: nana
            face: wry
            en: Later than it was. Ten past six is the only time that matters tonight.
            zh: 比刚才晚点儿。今晚只有六点十分算个钟点。
          - say: nana
            face: distant
            en: Don't. I've been trying not to look.
            zh: 别问。我正忍着不看呢。

  - id: ask_what_to_do
    when: {scene: waiting_room, present: nana}
    minutes: 1
    do:
      - cases:
          - if: {flag: lamp_lit}
            then:
              - say: nana
                face: gentle
                en: Nothing. Isn't it dreadful? Say anything that needs saying, and then we wait for the train.
                zh: 什么也不用干了，多吓人。有什么该说的就说，说完咱们等车。
          - if: {any: [{flag: staying}, {after: "03:00"}]}
            then:
              - say: nana
                face: calm
                en: Coal on the stove, a turn at the crank, and talk to me so I stay awake. It's more than it sounds.
                zh: 给炉子添添煤，替我摇摇电话，再陪我说说话，别让我睡着。这些活不小。
          - if: {}
            then:
              - say: nana
                face: calm
                en: There are two kinds of passenger. One sits by the stove and asks me things. The other picks up that can and goes up the mountain. I've only ever recommended the first.
                zh: 旅客分两种。一种坐在炉子边上问东问西，一种拎起那只壶上山。我向来只推荐第一种。
