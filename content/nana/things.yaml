# What can be examined, taken, given and asked about.
kind: plot
id: before_dawn
verbs:
  examine: {}
  take:
    otherwise:
      - cases:
          - if: {present: nana, scene: [waiting_room, platform]}
            then:
              - one_of:
                  - say: nana
                    face: wry
                    en: That's on the inventory. They count it every spring, and they count me.
                    zh: 那是上了账的。每年开春有人来点数，连我一块儿点。
                  - say: nana
                    face: calm
                    en: Railway property. You'd need a form, and I've been using the forms to light the stove.
                    zh: 铁路财产。得填单子，单子让我引火用了。
                  - say: nana
                    face: wry
                    en: Put that thought back where you found it.
                    zh: 这个念头，从哪儿拿的放回哪儿去。
          - if: {}
            then:
              - one_of:
                  - en: It belongs where it is, and seems to know it.
                    zh: 它就该待在那儿，它自己好像也知道。
                  - en: That is not coming with you.
                    zh: 这个是带不走的。
  give:
    when: {any: [{present: nana, scene: [waiting_room, platform]}, {present: zhou}]}
  ask:
    when: {scene: waiting_room, present: nana}
    minutes: 3

things:
  - id: surroundings
    name: {en: the surroundings, zh: 四周}
    examine:
      - cases:
          - if: {scene: waiting_room}
            then:
              - en: A stove with a kettle on it, two benches, a wall clock, a timetable, a board of postcards, a shelf of books, some unclaimed luggage, an oil can and the telephone. Everything has been mended at least once.
                zh: 炉子上坐着水壶；两条长椅，一口挂钟，一张时刻表，一板明信片，一架书，几件没人认领的行李，一只油壶，还有那部电话。每样东西都至少修过一回。
          - if: {scene: fork}
            then:
              - en: A signpost with a lantern on it. The trestle to the left, the tunnel to the right, and a line of footprints going toward the tunnel.
                zh: 一根挂着灯的路牌。左边栈桥，右边隧道，一行脚印朝隧道去了。
          - if: {scene: tunnel}
            then:
              - en: Wet stone, icicles like organ pipes, a brazier, a bucket. It has the look of a place where somebody spends more time than his job requires.
                zh: 湿石壁，一排管风琴似的冰凌，一个火盆，一只桶。看得出，有人待在这儿的时间比工作需要的长。
          - if: {scene: signal_hut}
            then:
              - en: A desk with the logbook on it, five levers, an oilskin on a peg, a telephone, and a window with two good panes.
                zh: 桌上是值班日志；五根扳杆，一件雨衣，一部电话，窗上还剩两块好玻璃。
          - if: {}
            then:
              - en: The mast and its ladder, a little heap of stones at the foot, the hut, and on every side a great deal of nothing going by at speed.
                zh: 灯架和梯子，脚下一小堆石头，一间小屋。除此之外，四面八方全是飞快掠过的空。
    means: {ask: ask_halt}
  - id: nana
    name: {en: Nana, zh: 娜娜}
    when: {present: nana, scene: waiting_room}
    examine:
      - one_of:
          - - en: Ink on her second finger, a burn on her cuff, a snowflake pin holding back hair that was last cut by herself. She stands like someone carrying a full basin.
              zh: 中指上有墨水，袖口烫了个洞，一枚雪花发卡别着自己剪的头发。她站着的样子，像端着满满一盆水。
            - say: nana
              face: wry
              en: Inspection's on the ninth. You're early.
              zh: 段里九号才来检查。你来早了。
          - say: nana
            face: shy
            en: If there's soot on my nose, it's regulation soot.
            zh: 我鼻子上要是有灰，那也是公家的灰。
    take:
      - say: nana
        face: wry
        en: I'm a fixture. It's in the inventory, between the kettle and the mop.
        zh: 我属于固定资产。账上有，排在水壶和拖把中间。
  - id: stove
    name: {en: the stove, zh: 炉子}
    when: {scene: waiting_room}
    examine:
      - en: Cast iron, pot-bellied, older than the line. One leg is a brick. Two sets of initials have been scratched on the door, one above the other, at the heights of two children.
        zh: 铸铁的，大肚子，比这条铁路还老，有条腿是块砖。炉门上刻着两个名字，一高一矮，是两个孩子的个头。
    ask:
      - say: nana
        face: gentle
        en: We call it the Stationmaster. It eats first, does nothing, and everybody has to stand near it.
        zh: 我们管它叫站长。吃在最前头，什么也不干，大伙还都得围着它。
  - id: kettle
    name: {en: the kettle, zh: 水壶}
    when: {scene: waiting_room}
    examine:
      - en: Brass outside. Inside, after thirty years of mountain water, it is mostly limestone, and holds about a cup.
        zh: 外头是铜的。里头烧了三十年山泉水，基本上是石头的了，也就还能装一杯。
    means: {ask: have_tea}
  - id: clock
    name: {en: the clock, zh: 挂钟}
    when: {scene: waiting_room}
    examine:
      - en: It keeps perfect time. On the glass, at ten past six, there is a small clean spot, where a finger has often been put.
        zh: 走得很准。玻璃罩上，六点十分的位置有一小块特别干净，是常有手指头按在那儿。
    ask:
      - say: nana
        face: calm
        en: It's never wrong. I find that hard to like in anyone.
        zh: 它从来不出错。这种脾气，搁谁身上我都喜欢不起来。
  - id: telephone
    name: {en: the telephone, zh: 电话}
    when: {scene: [waiting_room, signal_hut]}
    examine:
      - en: An oak box with two bells for eyes and a crank for an ear. It wears the expression of someone about to say something.
        zh: 一只木匣子，两个铃铛是眼睛，摇把是耳朵，一副欲言又止的样子。
    means: {ask: ask_telephone}
  - id: timetable
    name: {en: the timetable, zh: 时刻表}
    when: {scene: waiting_room}
    examine:
      - en: "Three trains: 06:10, 17:25, 22:40. Someone has found it necessary to rule lines for twelve."
        zh: 一共三趟：六点十分，十七点二十五，二十二点四十。不知是谁，硬给它打了十二行格子。
    ask:
      - say: nana
        face: wry
        en: It's a work of fiction. I like it for the characters.
        zh: 那是本小说。我主要看里头的人物。
  - id: window
    name: {en: the window, zh: 窗户}
    when: {scene: [waiting_room, signal_hut]}
    examine:
      - if: {flag: lamp_lit}
        then:
          - en: Frost in ferns, and through the ferns, the lamp.
            zh: 窗上结着一丛丛霜花，霜花后头，是那盏灯。
        else:
          - en: Frost in ferns, snow going by, and higher up a piece of darkness exactly like all the rest. That is where the lamp is.
            zh: 一丛丛霜花，横飞的雪，再往上是一块和别处一模一样的黑。灯就在那儿。
    means: {ask: ask_weather}
  - id: postcards
    name: {en: the postcards, zh: 明信片}
    when: {scene: waiting_room}
    examine:
      - en: Postcards from people who were stranded here once. Mountains, pagodas, a steelworks. The ones of the sea have all been pinned with their faces to the wall.
        zh: 都是在这儿困过一夜的人寄来的。有山，有塔，有一座钢厂。凡是印着海的，一律脸朝墙钉着。
    ask:
      - say: nana
        face: calm
        en: "They all say the same thing: you must come and visit. I think it's printed on at the factory."
        zh: 写的都一样：有空一定来玩。我怀疑是出厂就印好的。
  - id: shelf
    name: {en: the bookshelf, zh: 书架}
    when: {scene: waiting_room}
    examine:
      - en: Rule books, half of a novel, and a college prospectus gone soft at one page. On the top shelf, pushed well back, is something long wrapped in old newspaper.
        zh: 几本规章，半本小说，一份师范学院的招生简章，有一页翻得起了毛。最上层靠里，塞着一个旧报纸裹的长条。
    ask:
      - say: nana
        face: wry
        en: What passengers leave. I've read the first half of eleven novels. I don't see what people want with the other half.
        zh: 都是旅客落下的。我看过十一本小说的上册。真不明白下册有什么用。
  - id: luggage
    name: {en: the luggage, zh: 行李}
    when: {scene: waiting_room}
    examine:
      - en: Lost property. The labels say 1974, 1979 and, on the largest, DO NOT SHAKE.
        zh: 失物招领。标签上写着一九七四、一九七九，最大的那只写着“切勿摇晃”。
    ask:
      - say: nana
        face: calm
        en: Somebody may still come for them. You can't throw a thing out just because it's been a while.
        zh: 说不定还有人来取呢。总不能因为日子久了，就当人家不来了。
  - id: bench
    name: {en: the bench, zh: 长椅}
    when: {scene: waiting_room}
    examine:
      - en: Slatted, and polished by forty years of people wishing they were somewhere else.
        zh: 木条钉的，被四十年来想去别处的人磨得锃亮。
  - id: plum_sprig
    name: {en: the sprig in the vase, zh: 瓶里的花枝}
    when: {scene: waiting_room}
    examine:
      - en: A bare twig in a medicine bottle. The red blossoms are drops of sealing wax.
        zh: 药瓶里插着一根枯枝。那些红花，是一滴一滴的火漆。
    ask:
      - say: nana
        face: shy
        en: Nothing flowers here until May, and I'm not a patient person.
        zh: 这儿五月才开花。我性子急。
  - id: drawer
    name: {en: her drawer, zh: 抽屉}
    when: {scene: waiting_room}
    examine:
      - en: A rack of pasteboard tickets, a date stamp, two drawers. The slots for the near stations are almost empty. The slot for the end of the line is short by exactly one.
        zh: 一架硬板票，一个日期戳，两只抽屉。近处几站的票快卖空了；终点站那一格，不多不少，只缺一张。
    ask:
      - say: nana
        face: calm
        en: I'm one ticket short for eighty-four. The money was there, to the fen, and no stub. It's the only mystery we've ever had.
        zh: 八四年的账上少一张票。钱一分不差，就是没有存根。建站以来就这么一桩悬案。
  - id: oil
    name: {en: the oil can, zh: 油壶}
    when: {any: [{sees: oil}, {holds: oil}]}
    examine:
      - en: Five litres, dented. DO NOT DRINK, says one hand, squarely. Underneath, a rounder one has added, THIS MEANS YOU, CHUAN.
        zh: 五升装，瘪了一块。一个方方正正的笔迹写着“不能喝”，底下一个圆一点的笔迹补了一句：“说你呢，阿川。”
    take:
      - if: {holds: oil}
        then:
          - en: You have it already. It has been reminding your shin.
            zh: 已经在你手里了，它一直在磕你的小腿。
        else:
          - {item: oil, how: taken, to: player}
          - en: It is heavier than it looks, and sloshes like a decision.
            zh: 比看上去沉，一晃荡，里头像有个主意在打转。
          - if: {present: nana, scene: [waiting_room, platform]}
            then:
              - say: nana
                face: surprised
                en: Holding it doesn't commit you to anything. It's the door that does that.
                zh: 拎一拎不算数。出了那道门才算。
    give:
      - if: {holds: oil, scene: waiting_room}
        then:
          - {item: oil, how: left}
          - en: The can goes back to its ring on the floorboards.
            zh: 油壶回到了地板上它自己那个圆印里。
        else:
          - en: Nobody reaches for it.
            zh: 没有人伸手接。
    ask:
      - say: nana
        face: calm
        en: Enough for four nights. Getting it from here to there is the only technical difficulty.
        zh: 够点四宿的。唯一的技术难题，是怎么把它从这儿弄到那儿。
  - id: watch
    name: {en: the watch, zh: 怀表}
    when: {any: [{holds: watch}, {present: nana, scene: [waiting_room, platform], who: nana, holds: watch}]}
    take:
      - if: {holds: watch}
        then:
          - sound: sounds/watch.ogg
            en: It is in your pocket already, going on with its small work.
            zh: 它已经在你兜里了，一下一下干着自己的活。
        else:
          - say: nana
            face: alert
            en: No. That only goes out with people who are going up the mountain, and only so they'll have to bring it back.
            zh: 不行。这个只借给要上山的人，为的是让他非还不可。
    means: {examine: work_at_the_lid, give: return_the_watch, ask: ask_watch}
  - id: ticket
    name: {en: the old ticket, zh: 旧车票}
    when: {holds: ticket}
    examine:
      - en: Forty-three yuan, hard seat, all the way to where the land stops. The pencil on the back has not faded at all.
        zh: 四十三块钱，硬座，一直坐到陆地没有了的地方。背面的铅笔字一点没褪。
    take:
      - en: It is safe in your pocket. It has waited long enough in one of those.
        zh: 好好地在兜里。不过它在这种地方已经等得够久了。
    means: {give: give_the_ticket}
  - id: page
    name: {en: the page, zh: 那一页}
    when: {holds: page}
    examine: {play: the_log}
    means: {take: take_the_page, give: tell_the_truth}
  - id: exercise_book
    name: {en: the exercise book, zh: 练习本}
    when: {scene: waiting_room}
    examine:
      - en: It began with forty pages and has had a good many sewn in. On the cover, after Name and Class, she has put Wangxuetai and Nights.
        zh: 原本四十页，后来又缝进去不少。封面上“姓名”“班级”两栏，她填的是“望雪台”和“夜班”。
    take:
      - if: {present: nana, scene: [waiting_room, platform]}
        then:
          - say: nana
            face: sulky
            pose: book
            en: Contributors may not read the other contributors.
            zh: 投稿的人不许看别人的稿。
        else:
          - en: It is still warm from her. It should be here when she gets back.
            zh: 上头还有她的体温。她回来的时候，它得在这儿。
    means: {ask: ask_book}
  - id: jar
    name: {en: the tea jar, zh: 罐头瓶}
    when: {holds: jar}
    examine:
      - en: YELLOW PEACHES, in raised letters. Thick, clear glass, about as wide as a lamp chimney.
        zh: 瓶身上凸着“糖水黄桃”四个字。玻璃又厚又透，粗细跟灯罩差不多。
    take:
      - en: You have it. It is the warmest thing you own, and you do not own it.
        zh: 在你手里呢。这是你身上最暖和的东西，可惜不是你的。
    give:
      - if: {present: nana, scene: [waiting_room, platform]}
        then:
          - say: nana
            face: calm
            en: Hang on to it. It's the only guest room we have.
            zh: 你拿着吧。本站就这么一件待客的东西。
        else:
          - say: zhou
            face: calm
            en: That's hers. You keep hold of it; that's good glass.
            zh: 那是她的。你揣好了，那可是好玻璃。
    ask:
      - say: nana
        face: gentle
        en: The peaches were in 1981. We still talk about them.
        zh: 那罐黄桃是八一年吃的。我们到现在还常提起它。
  - id: coat
    name: {en: the coat, zh: 大衣}
    when: {any: [{holds: coat}, {present: nana, scene: [waiting_room, platform]}]}
    examine:
      - en: Navy, brass-buttoned, and taken in at the shoulders from a larger size. The stitches are small and furious.
        zh: 藏青色，铜扣子，肩膀是从大一号改小的。针脚又细又狠。
    take:
      - en: That coat goes to whoever is going out in the snow, and to nobody else.
        zh: 这件大衣，谁往雪里去就归谁穿，别人不行。
    give:
      - if: {flag: home, holds: coat}
        then:
          - {item: coat, how: returned, to: nana}
          - say: nana
            face: shy
            outfit: coat
            en: It's warm. How peculiar. I've never had it second-hand.
            zh: 还是热的。真怪，我从没穿过别人焐热的。
        else:
          - en: The offer is waved away. Everyone is to keep on whatever they have on.
            zh: 对方摆了摆手。眼下谁身上有什么，就穿着什么。
    ask:
      - say: nana
        face: wry
        en: One is issued every four years, in one size, based on a man they once measured.
        zh: 四年发一件，只有一个号，是照着当年量过的某位男同志做的。
  - id: matches
    name: {en: the matches, zh: 火柴}
    when: {holds: matches}
    examine:
      - en: About two thirds of a box. She has wrapped it in a sweet paper to keep it dry.
        zh: 大半盒。她怕受潮，拿糖纸包了一层。
    take:
      - en: Left-hand pocket, where she put them.
        zh: 左边兜里，她放的。
  - id: sweets
    name: {en: the sweets, zh: 奶糖}
    when: {holds: sweets}
    examine:
      - en: Three milk sweets. At a track-walker's wage, about an hour each.
        zh: 三颗奶糖。按巡道工的工资算，一颗合一个钟头。
    take:
      - en: They are in your pocket, on their way to a drawer.
        zh: 在你兜里，正往某个抽屉去。
    means: {give: slip_in_the_sweets}
  - id: signpost
    name: {en: the signpost, zh: 路牌}
    when: {scene: fork}
    examine:
      - en: TRESTLE, says one arm, and TUNNEL the other. Somebody has been at the first with a knife, and made it say NO.
        zh: 一头写着“栈桥”，一头写着“隧道”。“栈桥”前头，有人拿刀刻了个“别走”。
  - id: footprints
    name: {en: the footprints, zh: 脚印}
    when: {scene: fork}
    examine:
      - en: Big felt boots, not two hours old, going into the tunnel. They are a long way apart. Whoever it was came down from the pass at a run.
        zh: 大号毡靴，踩下不到两个钟头，进了隧道。步子跨得很大——这人是从山口一路跑下来的。
  - id: trestle
    name: {en: the trestle, zh: 栈桥}
    when: {scene: fork}
    means: {examine: study_the_trestle, ask: ask_trestle, take: cross_the_trestle}
  - id: brazier
    name: {en: the brazier, zh: 火盆}
    when: {scene: tunnel}
    examine:
      - en: An oil drum with holes punched in it. On the wall above, in soot, someone has been keeping a tally. It comes to about eleven hundred.
        zh: 半截油桶，凿了些眼。上方的石壁上，有人拿炭画“正”字，数下来有一千一百来道。
  - id: lantern
    name: {en: the lantern, zh: 号志灯}
    when: {any: [{present: zhou}, {holds: lantern}]}
    examine:
      - en: White for go on, red for stop. The white side is scratched and smoky. The red has been polished every day, and never used.
        zh: 白的是走，红的是停。白的那面又花又黑；红的那面天天擦，一回没用过。
  - id: lamp
    name: {en: the signal lamp, zh: 信号灯}
    when: {scene: pass}
    examine:
      - cases:
          - if: {flag: lamp_safe}
            then:
              - en: It burns as if it had never done anything else.
                zh: 它亮着，好像从来就没灭过。
          - if: {flag: lamp_lit}
            then:
              - en: An empty frame, and a flame lying on its side. Any piece of glass about as wide as a jar would do.
                zh: 一个空框子，一朵侧躺着的火。只要有块罐头瓶粗细的玻璃就行。
          - if: {}
            then:
              - en: Dry, and furred with frost. The glass is newer than the rest of it, by about three years.
                zh: 油干了，长了一身霜。灯罩比别的部件都新，大约新三年。
    means: {ask: ask_lamp}
  - id: cairn
    name: {en: the cairn, zh: 石堆}
    when: {scene: pass}
    means: {examine: visit_the_cairn}
  - id: logbook
    name: {en: the logbook, zh: 值班日志}
    when: {scene: signal_hut}
    means: {examine: read_logbook, take: take_the_page}
  - id: levers
    name: {en: the levers, zh: 扳杆}
    when: {scene: signal_hut}
    examine:
      - en: Five, for sidings that were taken up years ago. Number five has been pulled, and is holding open a way to nowhere.
        zh: 五根，管的岔线好些年前就拆了。五号还扳着，替一条不存在的路开着门。
  - id: oilskin
    name: {en: the oilskin, zh: 雨衣}
    when: {scene: signal_hut}
    examine:
      - en: Frozen into the shape of the last man who wore it. He had one shoulder lower than the other, from carrying cans.
        zh: 冻成了上一个穿它的人的形状。那人一边肩膀低，是拎油壶拎的。
    take:
      - en: It is frozen to the peg, and the peg to the wall.
        zh: 它冻在钉子上，钉子冻在墙上。
