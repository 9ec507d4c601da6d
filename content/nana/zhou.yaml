# Lao Zhou, in his tunnel or by Nana's stove while she is out of the room.
kind: plot
id: before_dawn
moves:
  - id: zhou_himself
    priority: 4
    when: {present: zhou, not: [{present: nana}, {flag: shielding}]}
    suggest:
      en: How long have you walked this line?
      zh: 您在这条线上走了多少年了？
    minutes: 4
    answers:
      - then:
          - say: zhou
            face: calm
            en: Forty-one years. Eleven kilometres up, eleven down. Somebody worked out I've been to the moon, near enough. I said, well, it's much like here.
            zh: 四十一年。上去十一公里，下来十一公里。有人给我算过，说差不多走到月亮了。我说，那月亮跟这儿也差不多。
          - say: zhou
            face: grin
            en: Could've retired two years back. They sent me a thermos. I sent it back.
            zh: 前年就该退了。段里给我发了个暖壶，我给退回去了。
      - if: {flag: confessed}
        suggest:
          en: Why were you running, earlier tonight?
          zh: 今晚早些时候，您跑什么？
        then:
          - say: zhou
            face: sad
            en: I go up every night and brush off the stones. Tonight I got as far as the ladder, and the lamp went out over my head, and I ran. Sixty-five years old.
            zh: 我天天夜里上去给那堆石头扫雪。今晚刚走到梯子底下，灯就在我头顶上灭了。我撒腿就跑。六十五的人了。

  - id: zhou_on_nana
    priority: 4
    when: {present: zhou, not: [{present: nana}, {flag: shielding}]}
    suggest:
      en: What was Nana like as a child?
      zh: 娜娜小时候什么样？
    minutes: 4
    answers:
      - then:
          - say: zhou
            face: grin
            en: Noisy. Waved at every train till it was gone, and then at the smoke. Knew all the stops to the coast by heart when she was five.
            zh: 闹。见车就挥手，车没影了冲着烟挥。五岁上，从这儿到海边的站名能一口气背下来。
          - say: zhou
            face: sad
            en: Now she stands with her back to them. Very smart, though. Very correct.
            zh: 现在接车，车一动她就背过身去。站得倒是直，一点毛病挑不出来。
      - if: {knows: her_fault, not: {flag: confessed}}
        suggest: {en: She thinks he died for a bowl of noodles., zh: 她以为她哥是为了一碗面才没的。}
        then:
          - say: zhou
            face: surprised
            en: Noodles? What's noodles got to do with it? … She thinks what?
            zh: 面？这里头有面什么事？……她以为啥？
          - act: zhou
            face: ashamed
            en: He looks into his lantern for a long time, until it must hurt.
            zh: 他盯着号志灯的火看了很久，久到眼睛一定疼了。
          - say: zhou
            face: sad
            en: I thought I was sparing her. I thought a fall's a thing that's nobody's fault. Oh, you old fool. You old fool.
            zh: 我还当是替她省心呢。我寻思摔下去这种事，谁也怪不着。老糊涂啊。你个老糊涂。
          - set: [zhou_shaken, confessed]

  - id: zhou_on_chuan
    priority: 5
    when: {present: zhou, not: [{present: nana}, {flag: shielding}]}
    suggest:
      en: Did you know her brother?
      zh: 您认识她哥哥吗？
    hint: {en: The player asks Zhou about Nana's brother or the lamp's past., zh: 玩家向老周打听娜娜的哥哥，或这盏灯的往事。}
    minutes: 4
    answers:
      - if: {not: {flag: confessed}}
        then:
          - say: zhou
            face: calm
            en: Chuan. I gave him his first boots. He went up last time that lamp was out, three winters back. Told her he'd be home before dawn.
            zh: 阿川。他头一双靴子还是我给的。上回灯灭，是他上去的，三年前。跟她说天亮前回来。
          - say: zhou
            face: ashamed
            en: Fell from the trestle, returning from duty, at approximately five o'clock.
            zh: 于返回途中，五时许，自栈桥坠落。
          - en: It is the only thing he has said all night with every word in its right place.
            zh: 这一晚上，他就这一句话说得字字齐整。
          - {learn: brother, from: zhou}
          - {learn: the_report, from: zhou}
      - if: {flag: confessed}
        suggest:
          en: What was Chuan like to work with?
          zh: 跟阿川搭班是什么样的？
        then:
          - say: zhou
            face: sad
            en: Couldn't sing. Sang all the time. Put his boots on the wrong feet once and walked the whole section sooner than admit it.
            zh: 不会唱歌，还老唱。有回鞋穿反了，愣是巡完一整趟，死不承认。

  - id: zhou_on_the_lamp
    priority: 4
    when: {present: zhou, not: [{present: nana}, {flag: shielding}]}
    suggest:
      en: Is there a knack to lighting that lamp?
      zh: 点那盏灯有什么窍门吗？
    minutes: 3
    answers:
      - then:
          - say: zhou
            face: calm
            en: Thaw the wick first. Three matches at once, back to the wind. And turn it up slow, or the glass — well. Turn it up slow.
            zh: 先把灯芯焐化。三根火柴一块儿划，背着风。火要慢慢往上捻，不然那玻璃——反正，慢慢捻。
          - say: zhou
            face: stern
            en: And whatever it does after that, you come down. Rule 41. In a gale, take shelter. They don't pay out on heroes.
            zh: 完了不管它咋样，你都给我下来。四十一条，遇暴风雪就地避险。逞英雄的，公家不给钱。
          - set: knows_the_wick
          - {learn: rule_41, from: zhou}

  - id: zhou_on_drink
    priority: 3
    when: {present: zhou, not: [{present: nana}, {flag: shielding}]}
    suggest:
      en: Have you anything to keep out the cold?
      zh: 您这儿有没有驱寒的东西？
    minutes: 3
    answers:
      - then:
          - act: zhou
            face: grin
            sound: sounds/pour.ogg
            en: He produces a flat steel flask, worn bright, and pours you a capful. It is hot water.
            zh: 他摸出一只磨得锃亮的扁酒壶，给你倒了一壶盖。是白开水。
          - say: zhou
            face: ashamed
            en: Three years this month. I keep the flask so I'll know what I'm not doing.
            zh: 到这个月整三年。壶留着，好知道自己戒的是啥。

  - id: zhou_on_sweets
    priority: 3
    when: {present: zhou, not: [{present: nana}, {flag: shielding}]}
    suggest:
      en: Are those sweets for Nana?
      zh: 那些糖是给娜娜的？
    suggest_when: {any: [{did: ask_food}, {fired: zhou_arrives}]}
    minutes: 3
    answers:
      - then:
          - say: zhou
            face: stern
            en: What sweets. The union issues those. It's a scheme.
            zh: 啥糖。那是工会发的。有这么个政策。
          - say: zhou
            face: ashamed
            en: You needn't mention the scheme.
            zh: 这个政策，你不用跟她提。
          - learn: who_leaves_sweets
          - if: {who: zhou, holds: sweets}
            then:
              - {item: sweets, how: given, to: player}
              - say: zhou
                face: calm
                en: Here. Second drawer, when she's not looking. You're going that way.
                zh: 拿着。第二个抽屉，趁她不注意。反正你顺路。

  - id: zhou_on_the_watch
    priority: 4
    once: true
    when: {present: zhou, holds: watch, not: [{present: nana}, {flag: lid_open}, {flag: shielding}]}
    suggest: {en: I show him the watch., zh: 我把怀表拿给他看。}
    hint: {en: The player shows Zhou the watch or asks him about it., zh: 玩家给老周看怀表，或问起它。}
    minutes: 3
    do:
      - act: zhou
        face: surprised
        sound: sounds/watch.ogg
        en: He does not touch it. He leans away from it a little, as from a stove.
        zh: 他没碰，身子还往后让了让，像那东西烫人。
      - say: zhou
        face: sad
        en: She lent you that? He borrowed my small file the week before, and nineteen yuan. Wouldn't say what for. Sat here two nights doing something to the lid.
        zh: 她把这个都借你了。出事前一个礼拜，他跟我借了把小锉刀，还借了十九块钱，不说干啥。在我那儿坐了两宿，净鼓捣那个表盖。
      - set: zhou_hinted

  - id: give_zhou_the_watch
    kind: deed
    when: {present: zhou, holds: watch, not: [{present: nana}, {flag: shielding}]}
    hint: {en: The player hands the watch over to Zhou., zh: 玩家把怀表交给老周。}
    do:
      - {item: watch, how: lent, to: zhou}
      - set: watch_with_zhou
      - say: zhou
        face: sad
        sound: sounds/watch.ogg
        en: I carried it down once. It was the only thing on him still going. I'll see she gets it.
        zh: 我往山下送过它一回。那天他身上就这一样东西还在走。行，我给她送回去。

  - id: share_tea_with_zhou
    kind: deed
    priority: 4
    once: true
    when: {present: zhou, holds: jar, not: [{present: nana}, {flag: shielding}]}
    suggest: {en: I offer him some of Nana's tea., zh: 我把娜娜的茶分给他喝。}
    minutes: 4
    do:
      - act: zhou
        face: surprised
        sound: sounds/pour.ogg
        en: He takes one swallow, and his whole face goes in.
        zh: 他喝了一口，整张脸都缩了进去。
      - say: zhou
        face: grin
        en: Tuesday's. Their mother made it just the same. You could creosote a fence.
        zh: 礼拜二的。跟她妈沏的一个味儿，能拿去刷枕木。
      - say: zhou
        face: sad
        en: I've not had a cup off her in three years. She offers. I say I'm in a hurry.
        zh: 三年没喝过她的茶了。她回回让，我回回说有急事。
      - set: zhou_warmed

  - id: ask_zhou_to_go
    priority: 2
    when: {present: zhou, not: [{present: nana}, {flag: shielding}]}
    suggest:
      en: Why don't you go up to the lamp yourself?
      zh: 您怎么不自己上去点灯？
    minutes: 3
    answers:
      - if: {not: {flag: confessed}}
        then:
          - say: zhou
            face: ashamed
            en: It's my knee. It does the track all right. It won't do that ladder.
            zh: 我这腿不行。走道行，就是上不了那个梯子。
          - en: There is nothing the matter with his knee. It is jigging up and down like a sewing machine.
            zh: 那条腿一点毛病也没有，正像缝纫机似的抖个不停。
      - if: {flag: confessed}
        then:
          - say: zhou
            face: sad
            en: I get to the third rung, and I know what's at the top. I know it isn't. But I know it is.
            zh: 一上到第三级，我就知道顶上有啥。我知道没有。可我就是知道有。

  - id: press_zhou
    kind: deed
    priority: 6
    once: true
    when: {present: zhou, knows: brother, not: [{present: nana}, {flag: confessed}, {flag: shielding}]}
    suggest: {en: Tell me what really happened that night., zh: 那天晚上到底出了什么事？跟我说实话。}
    hint:
      en: The player presses Zhou for the truth about the night three winters ago.
      zh: 玩家追问老周三年前那一夜的真相。
    minutes: 6
    check:
      id: confession
      skill: persuade
      dice:
        - {if: {knows: the_dog}, bonus: 1}
        - {if: {knows: no_cairn}, bonus: 1}
        - {if: {flag: zhou_warmed}, bonus: 1}
        - {if: {flag: zhou_shaken}, bonus: 2}
      success:
        - if: {knows: the_dog}
          then:
            - say: zhou
              face: ashamed
              en: She read you the dog. I thought she'd get it straight off, she's that quick. I sat there waiting. She asked if it was a big dog or a small one.
              zh: 她给你念那只狗了。我寻思她那么灵，一听就得明白。我就坐那儿等着。结果她问我，是大狗还是小狗。
          else:
            - act: zhou
              face: ashamed
              en: He turns his lantern round so that the red side faces the wall, and then turns it back.
              zh: 他把号志灯转过去，让红的那面冲着墙，又转了回来。
        - set: confessed
      failure:
        - say: zhou
          face: stern
          en: It's in the report. It's got a stamp on it.
          zh: 报告上都有。盖了章的。
        - say: zhou
          face: ashamed
          en: There's a logbook in the hut up there. Dull reading. I'd not bother, if I were you. January's the dullest.
          zh: 上头小屋里有本日志，没啥看头。我要是你就不看。尤其一月份的，最没看头。
      push:
        success:
          - say: zhou
            face: sad
            en: You don't leave off, do you? He didn't either.
            zh: 你还真是没完没了。他也这样。
          - set: confessed
        failure:
          - set: zhou_shut
          - act: zhou
            face: stern
            en: He withdraws into his hat, and for a quarter of an hour there is nobody in.
            zh: 他整个人缩进了帽子里。接下来一刻钟，这顶帽子底下没有人。

  - id: blame_zhou
    kind: deed
    priority: 5
    once: true
    when: {present: zhou, flag: confessed, not: [{present: nana}, {flag: shielding}]}
    suggest: {en: You had no right to keep that from her., zh: 您没有权利瞒着她。}
    hint: {en: The player reproaches Zhou., zh: 玩家责备老周。}
    do:
      - say: zhou
        face: ashamed
        en: No.
        zh: 是没有。
      - act: zhou
        face: sad
        en: He waits, almost hopefully, in case there is more.
        zh: 他等了一会儿，像是盼着后头还有几句。
  - id: console_zhou
    priority: 5
    once: true
    when: {present: zhou, flag: confessed, not: [{present: nana}, {flag: shielding}]}
    suggest: {en: You kept a roof over her head., zh: 您好歹给她保住了这个家。}
    do:
      - say: zhou
        face: sad
        en: I kept her in it, you mean. Twenty-four, and never been past Qingshidu since. That's some roof.
        zh: 是把她扣在这个家里了。二十四了，打那以后连青石渡都没去过。好一个家。

  - id: zhou_on_the_dog
    priority: 5
    once: true
    when: {present: zhou, knows: the_dog, not: [{present: nana}, {flag: confessed}, {flag: shielding}]}
    suggest:
      en: Why did the dog move the footprints?
      zh: 那只狗为什么要挪脚印？
    hint: {en: The player asks Zhou about his tale of the stone dog., zh: 玩家问老周那个石狗的故事。}
    minutes: 4
    do:
      - say: zhou
        face: surprised
        en: She tells people that? It's not even a good one.
        zh: 她还给别人讲这个？又不是啥好故事。
      - say: zhou
        face: ashamed
        en: I expect there was a fawn. I expect he thought, if they know the deer left the path, they'll not feed the fawn. Dogs are stupid. They think a thing like that, and then it's three years.
        zh: 我估摸着，是还有只小鹿。那狗八成是想，要让人知道鹿没走正道，就没人管小鹿了。狗这东西笨，就这么一想，一晃就是三年。
      - en: Nobody had said anything about three years.
        zh: 故事里可没人提过三年。
      - set: zhou_shaken

  - id: zhou_on_the_trestle
    priority: 3
    when: {present: zhou, not: [{present: nana}, {flag: shielding}]}
    suggest:
      en: Is the trestle as bad as she says?
      zh: 栈桥真有她说的那么险吗？
    minutes: 4
    answers:
      - then:
          - say: zhou
            face: stern
            en: Worse. It's the one honest thing on this mountain; it tells you to your face it wants to kill you. Thirty years and it's never had a soul, because nobody's fool enough.
            zh: 比她说的还险。这山上就数它实在，明告诉你它想要你的命。三十年了，一个人也没让它得着，因为没人那么傻。
          - if: {not: {flag: confessed}}
            then:
              - act: zhou
                face: ashamed
                en: He hears it a moment after you do.
                zh: 这话出了口，他比你晚一步才听见。
              - say: zhou
                face: stern
                en: Bar the one. Obviously. Bar the one.
                zh: 除了那一个。那还用说。除了那一个。
              - set: zhou_shaken

  - id: walk_on
    kind: deed
    priority: 4
    when: {scene: tunnel}
    suggest: {en: I thank him and go on to the pass., zh: 我谢过他，继续往山口走。}
    suggest_when: {any: [{after: "02:18"}, {flag: confessed}, {did: [zhou_on_the_lamp, zhou_on_chuan]}]}
    hint: {en: The player leaves the tunnel for the pass., zh: 玩家离开隧道，去山口。}
    minutes: 1
    do:
      - if: {flag: confessed}
        then:
          - {item: lantern, how: lent, to: player}
          - say: zhou
            face: sad
            en: Take the lantern. And come back past here, so I can count you.
            zh: 灯你拿着。回来还打这儿过，让我点个数。
        else:
          - say: zhou
            face: stern
            en: Light it and come down. Don't get fond of it.
            zh: 点着就下来。别跟它处出感情。
      - wait: 40
      - play: reach_the_pass

  - id: be_civil_to_zhou
    when: {present: zhou, not: [{present: nana}, {flag: shielding}]}
    minutes: 1
    do:
      - one_of:
          - say: zhou
            face: calm
            en: Hm. No need for that. This isn't a tea house.
            zh: 唔。用不着这个。又不是茶馆。
          - say: zhou
            face: ashamed
            en: Don't go being nice to me. I've nowhere to put it.
            zh: 别跟我客气。我没地方搁。
          - say: zhou
            face: grin
            en: City manners. They'll freeze off by the pass.
            zh: 城里人的礼数。到山口就冻掉了。
