# The way up, the lamp, the hut, and the way down.
kind: plot
id: before_dawn
passages:
  # Whoever has learnt what she does not know could let it slip, so then the call ends.
  stay_on_the_line:
    - if: {any: [{knows: that_night}, {did: read_logbook}, {flag: confessed}, {flag: lid_open}]}
      then: {hang_up: nana}
  reach_the_pass:
    - en: After that there are no more trees, and then no more sides to anything. The rails give out under the drifts, and it is a matter of going from one telegraph pole to the next, and being introduced to each.
      zh: 再往上就没有树了，再往上，连前后左右也没有了。铁轨埋进了雪里，只能从一根电线杆摸到下一根，每根都得抱着认识一下。
    - go: pass
    - en: The pass is where the wind is made. An iron mast stands in the middle of it with a ladder up one side and, at the top, a lamp as black as a boot. A hut crouches nearby.
      zh: 原来风都是在山口这儿造出来的。当中立着一座铁灯架，一侧有梯子，顶上那盏灯黑得像只靴子。不远处蹲着一间小屋。
  step_on_the_trestle:
    - set: took_trestle
    - {settle: not_the_trestle, as: broken}
  lamp_catches:
    - set: lamp_lit
    - sound: sounds/match.ogg
      en: The wick takes. The snow turns gold for thirty paces round, and far, far below, one window goes dark and bright, dark and bright.
      zh: 灯芯着了。方圆三十步的雪都成了金色。山下很远很远的地方，有扇窗暗了又亮，暗了又亮。
    - feel: {hope: 8, respect: 6}
    - stir: {joy: 0.5, anxiety: -0.3}
    - warn: true
      sound: sounds/crack.ogg
      en: "Then the hot glass meets the cold, ticks twice, and falls out of its frame in pieces. The flame lies down flat and clings to the wick. No driver would see it like that, and it will not last till morning: it needs a glass, or a body between it and the wind."
      zh: 接着，烧热的灯罩碰上冷风，嗒，嗒，两声，碎成几片掉了下去。火苗一下子趴平了，死死扒着灯芯。这个样子司机是看不见的，也撑不到天亮：它得有个灯罩，再不然，就得有人拿身子挡着风。
  lamp_holds:
    - set: lamp_safe
    - feel: {respect: 6}
    - stir: {anxiety: -0.3}
  start_down:
    - if: {flag: lamp_lit, not: {flag: lamp_safe}}
      then:
        - unset: lamp_lit
        - en: Behind you the gold goes out of the snow, all at once, like a shop shutting.
          zh: 身后，雪地上的金色一下子没了，像铺子上了门板。
  leave_hut:
    - if: {scene: signal_hut}
      then: {go: pass}
  hauled_back:
    - set: hauled_back
    - enter: zhou
    - sound: sounds/crack.ogg
      en: The ice lets go. There is time to notice how quiet it is. Then a fist closes on the collar of the coat, and you come back over the rail like a sack of meal.
      zh: 冰松了手。居然还来得及注意到四下有多静。紧接着一只拳头攥住了大衣后领，把你像一袋面似的拖回了钢轨上。
    - say: zhou
      face: stern
      en: Not this bridge. Not in that coat. I'll not write it twice.
      zh: 别走这桥。别穿着这件大衣走这桥。那种报告，我不写第二回。
    - wait: 35
    - {go: tunnel, with: zhou}
    - say: zhou
      face: calm
      en: Zhou. I walk the track. Sit by that till your legs are your own.
      zh: 姓周，巡道的。挨着火坐下，等腿是你自己的了再说。
  vigil:
    - cases:
        - if: {not: {flag: vigil_begun}}
          then:
            - set: vigil_begun
            - wait: 25
            - en: The watch ticks against your ribs, or something does. From up here the halt is a grain of yellow rice. It is surprising how much of the view it takes up.
              zh: 有什么东西贴着肋骨在跳，也许是表。从这儿望下去，车站只有一粒小米那么大。奇怪的是，满眼都是它。
        - if: {not: {present: zhou}}
          then:
            - wait: 25
            - en: It is getting warmer, which cannot be right. The snow looks very well made. It would be easy to sit down for a moment.
              zh: 好像暖和起来了，这不大对。雪看上去铺得又平又软。坐下歇一小会儿，该多容易。
            - enter: zhou
            - say: zhou
              face: stern
              en: No you don't. No you don't! Wake up! Not twice, not on my mountain!
              zh: 不许！不许睡！给我睁眼！没有第二回，在我这山上没有第二回！
            - if: {not: [{did: take_the_tunnel}, {flag: hauled_back}]}
              then:
                - en: An old man has come up the ladder, with a track-walker's lantern and no breath left.
                  zh: 一个老头爬上了梯子，提着巡道的号志灯，气都快没了。
            - say: zhou
              face: sad
              en: Quarter of an hour each, and a quarter in the hut. That's all it needed. Two people. That's all it ever needed.
              zh: 一人一刻钟，换下来的进屋烤火。就这么简单。两个人。当初也就差这么一个人。
            - set: confessed
        - if: {}
          then:
            - en: In the hut, between turns, there is a quarter of an hour in which to look at the lantern and be a person with hands. Then boots on the rungs, and a thump on the door.
              zh: 换下来的那一刻钟，可以在小屋里盯着马灯，重新做一个有手有脚的人。然后梯子上靴子响，门上咚的一拳，又该你了。
            - en: Up the ladder, down the ladder. Zhou swears the whole time, steadily, like a man sawing wood. Some time in the ninth turn the wind drops, and nobody notices.
              zh: 上梯子，下梯子。老周从头到尾骂骂咧咧，匀匀实实，像在拉锯。换到不知第几班，风停了，谁也没察觉。
            - until: "06:10"

events:
  - id: whistle_beyond_the_pass
    when: {after: "05:35", before: "06:10", flag: left, not: [{flag: home}, {flag: shielding}]}
    do:
      - sound: sounds/whistle.ogg
        en: Beyond the mountain, small as a kettle, something whistles.
        zh: 山那边响了一声汽笛，细得像水壶开了。

moves:
  - id: study_the_trestle
    priority: 5
    once: true
    when: {scene: fork}
    suggest: {en: I look over the trestle before choosing., zh: 我先看看栈桥的情况。}
    hint: {en: The player inspects the trestle without crossing it., zh: 玩家查看栈桥，但不过桥。}
    minutes: 5
    check:
      id: read_the_trestle
      skill: notice
      success:
        - set: knows_the_sleepers
        - en: The ice is all on the windward side. Along the lee rail runs a strip of bare timber as wide as a hand.
          zh: 冰都结在迎风的一面。背风那根钢轨边上，露着一巴掌宽的干木头。
        - en: There is something else, or rather there isn't. Those heaps of stones along the line mark where railwaymen have died. Here, at the worst place of all, there is not one.
          zh: 还有一件事——该说是少了一件东西。道边那些石堆，是工友在哪儿出了事，就垒在哪儿的。偏偏这个最险的地方，一堆也没有。
        - learn: no_cairn
      failure:
        - en: It is a bridge. It is high, and white, and the far end is a matter of opinion. Staring at it only lets the snow down your neck.
          zh: 是座桥。很高，很白，那一头在不在，全凭信不信。看得再久，也只是多灌一脖子雪。

  - id: call_out
    priority: 3
    when: {scene: [fork, pass], not: {flag: shielding}}
    suggest: {en: I shout to see if anyone is there., zh: 我喊一声，看有没有人。}
    do:
      - cases:
          - if: {scene: fork}
            then:
              - one_of:
                  - en: The gorge hands it back, twice, a little worn. Then from deep in the tunnel comes a cough that is not an echo.
                    zh: 峡谷把这一声还了回来，还了两遍，有点用旧了。随后隧道深处传来一声咳嗽，那可不是回音。
                  - en: A pine lets go of its snow. That seems to be all the reply there is.
                    zh: 一棵松树抖掉了身上的雪。看来这就算回话了。
          - if: {}
            then:
              - en: The wind takes it out of your mouth before it has finished being a word.
                zh: 还没成个字，就让风从嘴里掏走了。

  - id: cross_the_trestle
    kind: deed
    priority: 5
    when: {scene: fork, not: {flag: hauled_back}}
    suggest: {en: I take the trestle., zh: 我走栈桥。}
    hint: {en: The player crosses the trestle., zh: 玩家过栈桥。}
    minutes: 20
    do: {play: step_on_the_trestle}
    check:
      id: trestle
      skill: athletics
      dice: [{if: {flag: gale}, bonus: -1}, {if: {flag: knows_the_sleepers}, bonus: 1}]
      risk:
        go_on: {en: I cross it anyway., zh: 我还是要过桥。}
        warning:
          - warn: true
            en: Every sleeper wears a thumb of ice, and between them is a long way down. A lump of snow drops through. It makes no sound at all.
            zh: 每根枕木上都结着一指厚的冰，枕木之间是很深很深的黑。一团雪掉了下去，半天没有声音。
          - if: {promise: {not_the_trestle: accepted}}
            then:
              - warn: true
                en: Down at the halt, it is written in an exercise book that you would not.
                zh: 山下那个练习本上，白纸黑字记着你不走这座桥。
      success:
        - en: A hundred and twelve sleepers. The wind leans on you at each one, in a friendly way, and each one holds.
          zh: 一百一十二根枕木。每踩一根，风都凑上来亲热地靠一靠；每一根都撑住了。
        - wait: 15
        - play: reach_the_pass
      failure:
        - sound: sounds/crack.ogg
          en: The ninth sleeper rolls. The sky swings over, a rail arrives under your ribs, and for a while your shoes are walking on nothing. It is a long crawl back to the signpost.
          zh: 第九根枕木一滚，天翻了个个儿，钢轨正硌在肋骨上，两只皮鞋在半空里走了好几步。爬回路牌底下，花了好半天。
        - wait: 10
      fumble: {play: hauled_back}
      push:
        success:
          - en: On hands and knees, with the handle of the oil can between your teeth. It is undignified, it tastes terrible, and it works.
            zh: 手脚并用，油壶叼在嘴里。很不体面，味道也很差，但是管用。
          - wait: 35
          - play: reach_the_pass
        failure: {play: hauled_back}

  - id: take_the_tunnel
    kind: deed
    priority: 5
    when: {scene: fork}
    suggest:
      en: I go the long way, through the tunnel.
      zh: 我绕远，走隧道。
    hint: {en: The player takes the tunnel path., zh: 玩家走隧道。}
    minutes: 35
    do:
      - en: The old line goes round the mountain at the pace of a man with no appointments. Birches have come up between the rails. The tunnel mouth says 1958, and has grown a set of teeth.
        zh: 旧线绕着山走，那个慢法，像个什么事也没有的人。道心里长出了小白桦。洞口刻着“一九五八”，上头挂了一排冰牙。
      - go: tunnel
      - en: Inside, the wind stops as if switched off. A long way in there is a red speck, which becomes a brazier, which turns out to have an old man attached.
        zh: 一进洞，风像被人拉了闸。深处有一粒红点，走近了是一盆火，再走近，火盆边上还连着一个老头。
      - say: zhou
        face: surprised
        en: That's her coat.
        zh: 那是她的大衣。
      - say: zhou
        face: stern
        en: Zhou. I walk the track. She send you? No. She'd eat the oil first. Sit, before you fall on my fire.
        zh: 姓周，巡道的。她叫你来的？不能。她宁可把那壶油喝了。坐下，别栽我火盆里。

  - id: turn_back
    kind: deed
    priority: 1
    when: {scene: [fork, tunnel]}
    suggest: {en: This is beyond me. I turn back to the halt., zh: 我不行了，掉头回车站。}
    suggest_when: {failed: trestle, scene: fork}
    hint: {en: The player gives up and goes back to the halt., zh: 玩家放弃，回车站去。}
    minutes: 25
    do:
      - if: {scene: tunnel}
        then:
          - say: zhou
            face: calm
            en: That's sense. I've seen the other thing.
            zh: 这就对了。不回头的，我见过。
          - wait: 30
      - if: {before: "02:30"}
        then:
          - unset: left
          - set: staying
          - go: waiting_room
          - act: nana
            face: surprised
            pose: stand
            sound: sounds/door.ogg
            en: She counts you with her eyes, arms, legs, head, and only then looks at the window, where it is still dark.
            zh: 她拿眼睛把你点了一遍数：胳膊，腿，脑袋。点完了才去看窗外——那里还黑着。
          - say: nana
            face: gentle
            en: You turned round. I didn't know that could be done.
            zh: 你掉头了。我都不知道，原来还可以掉头。
          - {settle: back_before_dawn, as: released}
          - {settle: not_the_trestle, as: released}
          - {item: coat, how: returned, to: nana}
          - {item: oil, how: left}
          - say: nana
            face: calm
            outfit: coat
            en: Give me my coat and get by the stove. We'll do it with the telephone.
            zh: 大衣还我，上炉子边待着去。咱们靠电话。
          - feel: {attachment: 8, affinity: 4}
          - stir: {joy: 0.5, anxiety: -0.7}
        else: {play: come_home}

  - id: light_the_lamp
    kind: deed
    priority: 8
    when: {scene: [pass, signal_hut], holds: oil, not: {flag: lamp_lit}}
    suggest:
      en: I climb up, fill the lamp and light it.
      zh: 我爬上去，添油，点灯。
    suggest_when: {}
    hint: {en: The player tries to light the signal lamp., zh: 玩家试着点亮信号灯。}
    minutes: 12
    do:
      - play: leave_hut
      - if: {not: {did: light_the_lamp}}
        then:
          - en: Nineteen rungs, each of which wants to keep a glove. At the top the lamp is as big as a pig, and dry as a biscuit. The oil goes in with a sound like swallowing.
            zh: 十九级梯子，每一级都想把手留下。到了顶上才知道那盏灯有猪那么大，里头干得见了底。油灌进去，咕咚咕咚，像有人在喝。
    check:
      id: lamp
      skill: craft
      dice: [{if: {failed: lamp}, bonus: 2}, {if: {flag: knows_the_wick}, bonus: 2}]
      success: {play: lamp_catches}
      failure:
        - sound: sounds/match.ogg
          en: The wind accepts eleven matches, one after another, like a child being handed sweets. The wick is a stick of ice. It will have to be thawed inside the coat.
          zh: 风一根接一根收走了十一根火柴，像小孩接糖。灯芯冻成了冰棍，只好揣进怀里焐着。
        - wait: 10
      push:
        success: {play: lamp_catches}
        failure:
          - en: The box empties. It takes the lantern from the hut, carried up the ladder inside the coat at the cost of one eyebrow, and it takes a long time.
            zh: 一盒火柴见了底。最后是把小屋里的马灯揣在大衣里捧上去的，搭进去一条眉毛，和好长一段时间。
          - {item: matches, how: lost}
          - play: lamp_catches

  - id: use_the_jar
    kind: deed
    priority: 7
    when: {scene: [pass, signal_hut], flag: lamp_lit, holds: jar, not: [{flag: lamp_safe}, {flag: shielding}]}
    suggest: {en: I try her tea jar as a lamp glass., zh: 我拿她的罐头瓶当灯罩试试。}
    hint: {en: The player uses the tea jar to replace the lamp's glass., zh: 玩家用罐头瓶代替灯罩。}
    minutes: 10
    do:
      - play: leave_hut
      - sound: sounds/crack.ogg
        en: One rap on the rail takes the bottom off, clean as a lid. The jar goes down over the flame as though the factory had been thinking of this all along.
        zh: 往栏杆上一磕，瓶底齐齐地掉了。瓶子往火苗上一扣，严丝合缝，好像罐头厂当初就是照这个做的。
      - en: The flame stands up and shakes itself. Across the snow, in letters a yard high and backwards, it throws the words YELLOW PEACHES.
        zh: 火苗站起来，抖了抖身子。雪地上映出四个一米来高的反字：糖水黄桃。
      - {item: jar, how: left, hidden: true}
      - set: jar_on_lamp
      - play: lamp_holds

  - id: mend_the_lamp
    kind: deed
    priority: 6
    once: true
    when: {scene: [pass, signal_hut], flag: lamp_lit, not: [{flag: lamp_safe}, {flag: shielding}]}
    suggest: {en: I rig a new glass from the hut's window., zh: 我卸一块小屋的窗玻璃，给灯配个罩。}
    hint: {en: The player tries to repair the lamp's glass with what is at hand., zh: 玩家就地取材，试着修灯罩。}
    minutes: 20
    do: {play: leave_hut}
    check:
      id: glazing
      skill: craft
      dice: [{if: {flag: knows_the_wick}, bonus: 1}]
      success:
        - en: A pane from the hut, a length of fence wire, and both your shoelaces. It would not pass an inspection. The flame tries it, finds no way out, and settles down to work.
          zh: 一块窗玻璃，一截铁丝，外加你的两根鞋带。验收是肯定通不过的。火苗四下试了试，没找着出口，就安心干活了。
        - play: lamp_holds
      failure:
        - sound: sounds/crack.ogg
          en: The pane gets as far as the seventeenth rung. There is one more in the window, and it already has a crack in it.
          zh: 那块玻璃跟着上到第十七级，就不肯再往上了。窗框里还剩一块，上头已经有道裂。
      push:
        success:
          - en: The cracked pane goes up inside the coat, against your heart, and is wired in crack and all. It whistles. It holds.
            zh: 带裂的那块贴着心口揣了上去，连裂缝一块儿拿铁丝绑上。它漏风，吹着哨，可是撑住了。
          - wait: 15
          - play: lamp_holds
        failure:
          - sound: sounds/crack.ogg
            en: It parts along the crack with a small, polite noise. That is all the glass there is on this mountain.
            zh: 它顺着那道裂，很客气地分成了两半。这座山上的玻璃，到此为止了。

  - id: shield_the_lamp
    kind: deed
    priority: 5
    when: {scene: [pass, signal_hut], flag: lamp_lit, not: [{flag: lamp_safe}, {flag: shielding}]}
    suggest: {en: I stay and shield the flame myself., zh: 我留下来，自己给火挡风。}
    suggest_when: {}
    hint: {en: The player stays up the mast to shelter the flame with their body., zh: 玩家留在灯架上，用身体给火挡风。}
    minutes: 5
    do: [{play: leave_hut}, {set: shielding}]
    check:
      id: endure
      skill: athletics
      risk:
        go_on: {en: I know. I'm staying with the lamp., zh: 我知道。我还是要守着这盏灯。}
        warning:
          - warn: true
            en: It is hours until the train, on an iron platform, in a wind that has already had the feeling out of your feet. Whoever stays here will not be at the halt by dawn, and may not be anywhere.
            zh: 离火车来还早得很。脚下是铁板，风已经把两只脚的知觉拿走了。留在这儿的人，天亮前回不了车站——也许哪儿都回不了。
          - if: {knows: that_night}
            then:
              - warn: true
                en: It has been tried. The stones are at the bottom of the ladder.
                zh: 有人试过。那堆石头就在梯子底下。
      success:
        - en: Back to the wind, coat held open like a man selling watches. The flame stands up in the lee of you and begins, quite calmly, to do its job.
          zh: 背朝着风，大衣朝两边撑开，像个兜售手表的。火苗在你怀里站了起来，不慌不忙地开始干它的活。
      failure:
        - set: freezing
        - en: Back to the wind, coat held open. The flame stands up. Within ten minutes the shivering is so bad that the whole mast rings with it.
          zh: 背朝着风，撑开大衣，火苗站了起来。不到十分钟，人就抖得连整座灯架都跟着嗡嗡响。
      push:
        success:
          - unset: freezing
          - en: Stamp, count, stamp. The scarf goes round the rail and back, so that it can do the standing. The shivering settles into something like a rhythm.
            zh: 跺脚，数数，再跺脚。围巾在栏杆上绕了一道，让它替人站着。哆嗦慢慢有了拍子。
        failure:
          - en: The shivering stops by itself. It is a great relief, and a very bad sign.
            zh: 哆嗦自己停了。舒服多了——这可不是好兆头。

  - id: hold_on
    priority: 9
    when: {flag: shielding}
    suggest: {en: I hold on., zh: 我撑着。}
    suggest_when: {}
    hint: {en: The player keeps sheltering the flame., zh: 玩家继续给火挡风。}
    do: {play: vigil}
  - id: recite_to_the_lamp
    priority: 8
    when: {flag: shielding}
    suggest: {en: I tell the flame a story to stay awake., zh: 我给火苗讲故事，免得睡着。}
    suggest_when: {}
    do:
      - in_order: true
        one_of:
          - en: The flame is a good listener. It leans in at the right places.
            zh: 火苗很会听故事，该凑近的地方都凑近了。
          - en: The cranes have got into the story about the bowl. Nobody present objects.
            zh: 鹤跑到碗的故事里去了。在场的谁也没提意见。
          - en: It has come down to the timetable now, which at least has no sad parts.
            zh: 讲到后来只剩时刻表了。好在那里头没有伤心的段落。
      - play: vigil
  - id: climb_down
    kind: deed
    priority: 2
    when: {flag: shielding, not: {present: zhou}}
    suggest: {en: I can't do this. I climb down., zh: 我撑不住了，下去。}
    suggest_when: {flag: freezing}
    hint: {en: The player gives up sheltering the flame., zh: 玩家不再给火挡风。}
    minutes: 5
    do:
      - unset: [shielding, freezing]
      - en: Nineteen rungs, on somebody else's feet. Overhead the flame lies down again, and clings to the wick by its fingernails.
        zh: 十九级梯子，用的像是别人的脚。头顶上，火苗又趴了下去，只剩指甲盖那么一点还抠着灯芯。

  - id: enter_the_hut
    kind: deed
    priority: 6
    when: {scene: pass, not: {flag: shielding}}
    suggest: {en: I go into the hut., zh: 我进小屋看看。}
    suggest_when: {not: {visited: signal_hut}}
    hint: {en: The player goes into the signal hut., zh: 玩家走进信号房。}
    minutes: 3
    do:
      - go: signal_hut
      - if: {did: enter_the_hut}
        then:
          - sound: sounds/door.ogg
            en: The hut again, and the blessed stupid stillness of it.
            zh: 又进了小屋。这份傻乎乎的安静，真好。
        else:
          - sound: sounds/door.ogg
            en: "The door gives on the third shove. A lantern lights at the first touch: somebody keeps it trimmed. Levers, an oilskin, a telephone, and a logbook with no dust on it."
            zh: 撞到第三下，门开了。马灯一点就着，看来常有人剪灯芯。扳杆，雨衣，电话，还有一本一点灰都没有的值班日志。
  - id: leave_the_hut
    kind: deed
    when: {scene: signal_hut}
    minutes: 1
    do:
      - go: pass
      - sound: sounds/door.ogg
        en: The wind has been waiting just outside, like a dog.
        zh: 风像条狗似的，一直在门口等着。

  - id: read_logbook
    kind: deed
    priority: 9
    once: true
    when: {scene: [pass, signal_hut], not: {flag: shielding}}
    suggest: {en: I read the logbook., zh: 我翻开值班日志。}
    suggest_when: {scene: signal_hut}
    hint: {en: The player reads the hut's logbook., zh: 玩家翻看信号房里的值班日志。}
    minutes: 6
    do:
      - go: signal_hut
      - sound: sounds/page.ogg
        en: Oil, wick, oil, wick, a bear. Then the book falls open by itself, at a page that somebody has visited often.
        zh: 添油，换芯，添油，换芯，见熊一只。翻着翻着，本子自己摊开了，停在常有人来看的那一页。
      - if: {knows: that_night}
        then: {play: the_log}

  - id: take_the_page
    kind: deed
    priority: 6
    once: true
    when: {scene: signal_hut, did: read_logbook}
    suggest: {en: I tear out the page to take to her., zh: 我把这一页撕下来，带给她。}
    hint: {en: The player takes the logbook's page., zh: 玩家带走日志的那一页。}
    minutes: 1
    do:
      - {item: page, how: taken, to: player}
      - sound: sounds/page.ogg
        en: It hardly needs tearing. Someone has folded it back and forth along the spine, many times, and never quite.
        zh: 几乎用不着撕。有人沿着书脊把它来回折过许多遍，每一回都差那么一点。

  - id: ring_nana
    priority: 7
    when: {scene: [pass, signal_hut], not: {flag: shielding}}
    suggest: {en: I ring Nana on the hut's telephone., zh: 我用小屋的电话打给娜娜。}
    suggest_when: {scene: signal_hut, not: {last: ring_nana}}
    hint: {en: The player telephones Nana from the hut., zh: 玩家在信号房给娜娜打电话。}
    minutes: 4
    do:
      - go: signal_hut
      - call: nana
      - one_of:
          - sound: sounds/crank.ogg
            en: The handle has barely gone round.
            zh: 摇把还没转满一圈，那头就接了。
          - sound: sounds/crank.ogg
            en: She picks up in the middle of the ring.
            zh: 铃响到一半，她接了。
          - sound: sounds/crank.ogg
            en: A click, and the sound of a stove.
            zh: 咔嗒一声，传来炉子的动静。
      - if: {did: ring_nana}
        then:
          - one_of:
              - say: nana
                en: Still here. It's practically all I do.
                zh: 还在呢。我也就会这个。
              - say: nana
                en: Wangxuetai. You again. I'm trying to run a railway. No, don't ring off.
                zh: 望雪台。又是你。我这儿办公呢。哎，别挂。
              - say: nana
                en: Nothing from Baihualing. Keep your feet moving.
                zh: 白桦岭还没信儿。你脚别停，来回倒着点。
      - play: stay_on_the_line
    answers:
      - if: {not: {flag: lamp_lit}}
        then:
          - call: nana
          - say: nana
            en: Wangxuetai. Oh. You're there. You're — good. I was just dusting the telephone.
            zh: 望雪台。哦。你到了。你——好。我正好在擦电话。
          - say: nana
            en: Warm the wick in your armpit first. It's not in the manual, but it's why the manual smells like that.
            zh: 灯芯先夹在胳肢窝里焐一焐。手册上没写，不过手册那股味儿就是这么来的。
          - set: knows_the_wick
          - stir: {anxiety: -0.3}
          - feel: {trust: 5}
          - play: stay_on_the_line
      - if: {flag: lamp_lit, not: {flag: lamp_safe}}
        suggest: {en: I ring Nana about the broken glass., zh: 我打电话告诉娜娜灯罩碎了。}
        then:
          - call: nana
          - say: nana
            en: I saw it! It's flickering. Why is it flickering? … The glass. It does that, in this cold. It did it — it does that.
            zh: 我看见了！怎么一跳一跳的？……灯罩。天太冷，它就爱炸。那年也——它就爱炸。
          - stir: {anxiety: 0.6}
          - if: {holds: jar}
            then:
              - say: nana
                en: You've got a perfectly good piece of glass in your right-hand pocket. Drink the tea first.
                zh: 你右边兜里不就有块现成的玻璃吗。先把茶喝了。
            else:
              - say: nana
                en: Try the window. And if it won't mend, come down. That's an order; I've got a hat that says I can.
                zh: 拿窗玻璃试试。修不好就下来。这是命令，我有大盖帽的。
          - feel: {trust: 5}
          - play: stay_on_the_line
      - if: {flag: lamp_safe}
        suggest: {en: I ring Nana to say that the lamp will hold., zh: 我打电话告诉娜娜灯稳住了。}
        then:
          - call: nana
          - say: nana
            en: I can see it from here. I've been standing on the bench.
            zh: 我在这儿看得见。我站在长椅上呢。
          - feel: {trust: 8, attachment: 6}
          - stir: {joy: 0.55, anxiety: -0.5}
          - if: {promise: {back_before_dawn: accepted}, after: "04:20"}
            then:
              - say: nana
                en: Listen. What you said, about dawn. I'm letting you off. Come by the tunnel and be as late as you like. Be disgracefully late.
                zh: 你听着。你说的那个天亮前，不算了，我放你一马。走隧道，爱多晚多晚。晚得不像话才好。
              - {settle: back_before_dawn, as: released}
            else:
              - say: nana
                en: Now come down by the tunnel. Slowly. Nothing here is getting cold.
                zh: 现在下来，走隧道，慢慢走。这儿没有什么东西会凉。
          - if: {at_least: {trust: 34}, knows: brother, not: {flag: confided}}
            then:
              - say: nana
                en: It's easier on the telephone, isn't it? Not having a face. I'll tell you why I said that.
                zh: 打电话就是好，不用带着脸。我告诉你我为什么这么说吧。
              - set: confided
          - play: stay_on_the_line
      - if: {knows: that_night}
        suggest: {en: I ring Nana about the logbook., zh: 我打电话，想跟娜娜说日志的事。}
        then:
          - call: nana
          - say: nana
            en: You've gone quiet in a particular way. You've been reading.
            zh: 你这个不出声的法子不对劲。你看了什么东西了。
          - say: nana
            en: No. Not on the wire. Mrs Ma listens in, and so does the wind. Whatever it is, it's kept three years. Carry it down, and see if you still want to give it to me when you've had to carry it.
            zh: 别。别在电话里说。马大姐会听，风也会听。不管是什么，都搁了三年了。你把它背下来，背上一路，再看还想不想给我。
          - play: stay_on_the_line
      - suggest: {en: I ask her to keep talking while I thaw., zh: 我请她别挂，陪我说会儿话。}
        then:
          - call: nana
          - say: nana
            music: music/tale.ogg
            en: A short one, then; it's railway electricity. There was a man who married an echo. Everyone said it wouldn't last, but they never had a cross word that he didn't start.
            zh: 那就讲个短的，费的是公家的电。有个人娶了回声做媳妇。都说长不了，可两口子从来没红过脸，除非是他先起的头。
          - say: nana
            en: When he died, she had nothing to say, of course. She sat in the valley for years. Then one day a stranger came through and shouted, is anybody there? And she was so out of practice that she said, yes.
            zh: 后来他死了，她自然就没话了，在山谷里一坐好些年。有一天来了个过路的，喊了一声：有人吗？她太久没开口，一慌，说：有。
          - say: nana
            en: That's the end. Are your ears back? Then put them away and get on.
            zh: 完了。耳朵缓过来没有？缓过来就收好，干活去。
          - feel: {intimacy: 6, affinity: 4}
          - play: stay_on_the_line

  - id: ring_off
    kind: deed
    priority: 5
    when: {scene: signal_hut, present: nana}
    minutes: 1
    hint: {en: The player ends the telephone call., zh: 玩家挂断电话。}
    do:
      - say: nana
        en: Off you go, then. You first. I'm not allowed to; it's a rule I've just made.
        zh: 那就去吧。你先挂。我不能先挂，这是规章，我刚定的。
      - hang_up: nana

  - id: reach_down_the_wire
    kind: deed
    priority: 5
    when: {scene: signal_hut, present: nana}
    minutes: 1
    do:
      - say: nana
        en: It's a telephone. It only takes words, and it drops some of those. Bring the rest down yourself.
        zh: 这是电话，只运话，还老掉件。别的你自己带下山来。

  - id: unmatched_on_the_line
    kind: unmatched
    small_talk: true
    priority: 1
    when: {scene: signal_hut, present: nana}
    do:
      - one_of:
          - say: nana
            en: The wind had half of that. Never mind; I like the noise you make.
            zh: 有一半让风叼走了。不要紧，有个人声就好。
          - say: nana
            en: Still here. Say it again when you're down, and I'll give it a proper answer.
            zh: 听着呢。等你下来再说一遍，我好好答你。

  - id: visit_the_cairn
    priority: 4
    once: true
    when: {scene: pass, not: {flag: shielding}}
    suggest: {en: I look at the heap of stones by the mast., zh: 我看看灯架底下那堆石头。}
    hint: {en: The player looks at the cairn., zh: 玩家查看那堆石头。}
    minutes: 3
    do:
      - en: Knee high, and carefully made, with a strip of red wool round the top stone. There is no name plate. The snow has been brushed off it tonight, with a sleeve.
        zh: 齐膝高，垒得很仔细，顶上那块系着一截红毛线。没有写名字的铁皮。上面的雪今晚刚有人拿袖子掸过。
      - learn: the_cairn
      - if: {holds: coat}
        then:
          - en: The wool is the same red as the scarf round your neck. It is the same wool.
            zh: 那毛线和你脖子上的围巾是一个红。就是同一团线。

  - id: leave_the_watch
    kind: deed
    priority: 3
    when: {scene: [pass, signal_hut], holds: watch, not: {flag: shielding}}
    suggest: {en: I leave the watch on his cairn., zh: 我把怀表留在他的石堆上。}
    suggest_when: {knows: [that_night, the_cairn], flag: lamp_safe}
    hint: {en: The player leaves the watch at the cairn., zh: 玩家把怀表留在石堆上。}
    do:
      - play: leave_hut
      - {item: watch, how: left}
      - set: watch_on_cairn
      - sound: sounds/watch.ogg
        en: It fits between two stones, out of the wind. It has thirty hours left in it, and nobody to be on time for.
        zh: 两块石头之间刚好搁得下，吹不着风。弦还够走三十个钟头，再也不用替谁赶点了。

  - id: work_at_the_lid
    priority: 4
    when: {holds: watch, not: [{flag: lid_open}, {flag: shielding}]}
    suggest: {en: I take a close look at the watch's lid., zh: 我仔细看看怀表的盖子。}
    suggest_when: {any: [{not: {scene: waiting_room}}, {flag: watch_in_hand}], not: {did: work_at_the_lid}}
    hint: {en: The player examines the pocket watch closely., zh: 玩家仔细查看怀表。}
    minutes: 4
    do: {if: {scene: signal_hut, present: nana}, then: {hang_up: nana}}
    check:
      id: watch_lid
      skill: notice
      dice: [{if: {knows: the_bowl}, bonus: 2}, {if: {flag: zhou_hinted}, bonus: 2}, {if: {scene: waiting_room}, bonus: -2}]
      success:
        - if: {knows: the_bowl}
          then:
            - en: An ugly lid, and far too heavy. Like a certain bowl.
              zh: 这盖子又丑，又死沉。跟某只碗一样。
        - en: At four o'clock on the rim there is a notch, too neat for a scratch, and just the size of a thumbnail.
          zh: 盖沿上四点钟的位置有个小豁口，齐整得不像划痕，刚好容得下一片指甲。
        - set: lid_open
      failure:
        - one_of:
            - sound: sounds/watch.ogg
              en: Something in the lid shifts when it is shaken, with a sound like one dry leaf. Cold thumbs can get no further.
              zh: 晃一晃，盖子里有什么东西动了一下，像一片干树叶。手指冻木了，再使不上劲。
            - sound: sounds/watch.ogg
              en: Seventeen scratches, a dent, and that small dry rustle again. It keeps its own counsel.
              zh: 十七道划痕，一个小坑，还有那一点干干的沙沙声。它嘴很严。

  - id: down_by_the_tunnel
    kind: deed
    priority: 5
    when: {scene: [pass, signal_hut], not: {flag: shielding}}
    suggest: {en: I head back down by the tunnel., zh: 我走隧道下山。}
    suggest_when: {all: [{any: [{flag: lamp_safe}, {failed: glazing}]}, {any: [{did: read_logbook}, {after: "04:15"}]}]}
    hint: {en: The player goes back to the halt by the safe way., zh: 玩家走稳当的那条路回车站。}
    minutes: 1
    do:
      - play: leave_hut
      - play: start_down
      - wait: 35
      - go: tunnel
      - cases:
          - if: {not: {flag: lamp_lit}}
            then:
              - leave: zhou
              - en: The brazier is still warm, but the bucket is empty, and the hook where a red lantern hung is swinging.
                zh: 火盆还热着，桶上却没人了。原先挂号志灯的那个钩子还在晃。
          - if: {flag: confessed}
            then:
              - say: zhou
                face: sad
                en: I saw it come on. You'll do what you think best about the other thing. I've had my turn at that.
                zh: 我看见它亮了。那件事，你觉得该咋办就咋办。我已经办过一回了。
          - if: {any: [{did: take_the_tunnel}, {flag: hauled_back}]}
            then:
              - say: zhou
                face: calm
                en: Lit, then. You went in the hut? … No, don't tell me. Mind the ice at the far end.
                zh: 点着了。进小屋了？……算了，别跟我说。出口那儿有冰，看着点。
          - if: {}
            then:
              - say: zhou
                face: surprised
                en: That's her coat. Zhou, I walk the track. You went up by the bridge? In those?
                zh: 那是她的大衣。我姓周，巡道的。你是打桥上过去的？就穿这鞋？
              - say: zhou
                face: ashamed
                en: It should've been me went up. It generally should. Get along, she'll be at the window.
                zh: 该我上去的。回回都该是我。快走吧，她准在窗户跟前站着呢。
      - wait: 50
      - if: {before: "06:10"}
        then:
          - go: platform
          - en: Downhill uses different muscles, and they have all been saving up. The halt comes and goes between the trees, a little larger each time, until it has a roof, and a chimney, and someone standing on a bench.
            zh: 下坡用的是另一批肌肉，它们早就憋着一肚子意见了。车站在树缝里时隐时现，每露一回面就大一点，终于有了房顶，有了烟囱，有了一个站在长椅上的人影。
      - play: come_home

  - id: down_by_the_trestle
    kind: deed
    priority: 4
    when: {scene: [pass, signal_hut], not: {flag: shielding}}
    suggest: {en: I hurry back across the trestle., zh: 我抄近路，过栈桥赶回去。}
    suggest_when: {flag: lamp_safe, any: [{after: "04:15"}, {flag: took_trestle, did: read_logbook}]}
    hint: {en: The player goes back to the halt across the trestle., zh: 玩家过栈桥回车站。}
    minutes: 1
    do: [{play: leave_hut}, {play: start_down}, {wait: 15}, {go: fork}, {play: step_on_the_trestle}]
    check:
      id: trestle_home
      skill: athletics
      dice: [{if: {flag: gale}, bonus: -1}, {if: {flag: knows_the_sleepers}, bonus: 1}]
      risk:
        go_on: {en: I'll risk the trestle., zh: 我就冒这个险，走栈桥。}
        warning:
          - warn: true
            en: From here the trestle looks very short, and the lit window very near. The ice is thicker than it was, and your legs are older.
            zh: 从这儿看，栈桥短得很，那扇亮着的窗也近得很。可冰比来时厚了，腿比来时老了。
      success:
        - en: Downhill, with the wind behind, it is over before it can be thought about.
          zh: 下坡，顺风，还没来得及害怕就过完了。
        - wait: 30
        - play: come_home
      failure:
        - sound: sounds/crack.ogg
          en: Six sleepers from the end, one leg goes straight through. The rail catches the rest.
          zh: 离桥头还剩六根枕木，一条腿直直地漏了下去。剩下的部分让钢轨挂住了。
        - if: {holds: watch}
          then:
            - {item: watch, how: lost}
            - set: watch_in_gorge
            - en: Something slides out of the coat pocket, turns over once, bright, and goes ticking down into the dark.
              zh: 有个东西从大衣兜里滑出去，亮亮地翻了个身，滴答滴答地落进黑暗里去了。
        - set: limping
        - en: The rest of the way is done on one ankle and a fence post.
          zh: 剩下的路，是靠一只脚和一根篱笆桩走完的。
        - wait: 65
        - play: come_home

  - id: drink_the_tea
    kind: deed
    when: {holds: jar, not: [{scene: waiting_room}, {flag: shielding}]}
    do:
      - one_of:
          - en: It is barely warm and tastes of boots, and it goes all the way down like good news.
            zh: 只剩一点温乎气，一股靴子味儿，可一路落到肚里，像个好消息。
          - en: There is a skin of ice on it now. It has not hurt the flavour; nothing could.
            zh: 上头已经结了层冰。味道倒没受影响——没什么能影响它。

  - id: pull_a_lever
    kind: deed
    when: {scene: signal_hut}
    do:
      - en: It groans, and gives an inch. Somewhere out under the snow, a siding that was taken up in 1971 is made ready for a train.
        zh: 它呻吟了一声，动了一寸。雪底下不知什么地方，一条一九七一年就拆掉的岔线，做好了接车的准备。
