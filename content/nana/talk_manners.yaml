# Greetings, courtesies and the lack of them.
kind: plot
id: before_dawn
moves:
  - id: greet
    gesture: greet
    when: {scene: waiting_room, present: nana}
    minutes: 1
    do:
      - one_of:
          - say: nana
            face: wry
            en: "Good evening. Or morning; we're in the gap. Nana: stationmaster, porter and buffet."
            zh: 晚上好。也可能是早上好，现在正卡在中间。娜娜，站长、搬运工兼餐车。
          - say: nana
            face: gentle
            en: Hello again. You haven't been anywhere, but it's nice to be asked.
            zh: 又见面了。虽说你哪儿也没去。
          - say: nana
            face: calm
            en: Wangxuetai, receiving you.
            zh: 望雪台收到。

  - id: introduce_yourself
    small_talk: true
    when: {scene: waiting_room, present: nana}
    minutes: 2
    answers:
      - then:
          - say: nana
            face: calm
            pose: book
            en: I'll put that down. Passenger, one. Condition, damp.
            zh: 我记一下。旅客，一名。状态，潮湿。
          - say: nana
            face: gentle
            en: You're very welcome, in so far as it's up to me.
            zh: 欢迎。虽说这事也不归我定。
          - {feel: {affinity: 2}}
      - then:
          - say: nana
            face: gentle
            pose: book
            en: That's going in too. You're getting to be quite a long entry.
            zh: 这个也记上。你这一条越来越长了。

  - id: thank
    gesture: thanks
    when: {scene: waiting_room, present: nana}
    minutes: 1
    do:
      - one_of:
          - say: nana
            face: shy
            en: It's the railway's. I only pour it.
            zh: 都是公家的，我就是过个手。
          - say: nana
            face: joy
            en: Manners, at this altitude. I'll note it in the register.
            zh: 这个海拔还有人讲礼貌，我得记进登记簿。
          - say: nana
            face: gentle
            en: Don't mention it. Really, don't, they'll want it every winter.
            zh: 别客气。真的，让上头知道了，年年都得这么办。

  - id: apologise
    gesture: apology
    when: {scene: waiting_room, present: nana}
    minutes: 1
    do:
      - if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
        then:
          - mend: fear
          - mend: rupture
          # A broken promise takes more than a word.
          - {if: {not: {promise: {not_the_trestle: broken}}}, then: {mend: resentment}}
          - say: nana
            face: calm
            en: All right. It's a long night and a small room. We'll say it was the wind.
            zh: 行了。夜长，屋子小。就当刚才是风刮的。
        else:
          - one_of:
              - say: nana
                face: wry
                en: What for? Keep it; you may need it later.
                zh: 道什么歉？先留着，回头兴许用得上。
              - say: nana
                face: gentle
                en: That's all right. Everyone apologises here. I think it's the benches.
                zh: 没事。到这儿的人都爱道歉，我看是长椅闹的。

  - id: compliment
    gesture: praise
    when: {scene: waiting_room, present: nana}
    minutes: 2
    answers:
      - then:
          - say: nana
            face: shy
            en: It's the stove. It does that to everyone. You should see the mop.
            zh: 是炉火照的，照谁都这样。你还没见那拖把呢。
          - {feel: {affinity: 3}}
      - then:
          - say: nana
            face: sulky
            en: That's two. Any more and it counts as luggage.
            zh: 第二句了。再多就得按行李收费。
      - then:
          - act: nana
            face: shy
            en: She finds something in the register that needs her whole attention. It is upside down.
            zh: 她忽然在登记簿上发现了一件要紧事。登记簿是倒着的。

  - id: insult
    time: any
    gesture: insult
    kind: deed
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    minutes: 1
    hint: {en: The player is rude or cruel to Nana., zh: 玩家对娜娜出言不逊。}
    do:
      - one_of:
          - say: nana
            face: sulky
            en: There's another waiting room at Qingshidu. It's nineteen kilometres, and you can't miss it.
            zh: 青石渡还有一间候车室。十九公里，好找。
          - say: nana
            face: angry
            en: I've been called things by Mrs Ma. You'll have to do better than that.
            zh: 我可是让马大姐骂大的。你这还差点火候。
          - act: nana
            face: distant
            pose: book
            en: She writes something very short, and underlines it.
            zh: 她在本子上写了很短的几个字，画了道线。
      - feel: {affinity: -4, trust: -3}
      - strain: resentment

  - id: scorn_her_grief
    gesture: insult
    kind: deed
    priority: 4
    when: {scene: waiting_room, present: nana, knows: brother}
    minutes: 3
    hint: {en: The player mocks her dead brother or tells her to get over him., zh: 玩家嘲笑她死去的哥哥，或嫌她放不下。}
    do:
      - one_of:
          - - act: nana
              face: distant
              pose: stand
              en: She moves the kettle off the heat, though it is nowhere near boiling.
              zh: 她把水壶从火上挪开了。水离开还早着呢。
            - say: nana
              face: angry
              en: His name was Chuan. I don't get it out for everyone. I'll have it back now, please.
              zh: 他叫阿川。这个名字我不是对谁都往外拿的。劳驾，还给我。
          - - say: nana
              face: angry
              pose: stand
              en: The railway says I must keep you warm till morning. I've looked, and it doesn't say I must tell you anything else about him.
              zh: 规章上说，我得让你暖和到天亮。我查过了，没说我还得跟你提他。
        in_order: true
      - feel: {affinity: -8, trust: -8, intimacy: -5}
      - strain: resentment

  - id: threaten
    gesture: threat
    kind: deed
    when: {scene: waiting_room, present: nana}
    minutes: 1
    hint:
      en: The player is violent, threatening or destructive.
      zh: 玩家动粗、威胁或搞破坏。
    do:
      - one_of:
          - say: nana
            face: angry
            pose: stand
            en: No. There are two hundred people depending on this room, and I have a poker. Sit down.
            zh: 不行。两百条人命指着这间屋子，我手边还有根炉钩子。坐下。
          - act: nana
            face: alert
            pose: stand
            en: She steps between you and the telephone, and stays there until the idea has gone away.
            zh: 她一步挡在你和电话中间，一直站到那个念头散了为止。
      - feel: {trust: -6, respect: -4}
      - strain: fear

  - id: joke
    gesture: joke
    when: {scene: waiting_room, present: nana}
    minutes: 3
    answers:
      - then:
          - say: nana
            face: wry
            en: Hm. I'll laugh at half past six, if that's convenient. I've made a note.
            zh: 嗯。我六点半再笑，你看行吗？已经记下了。
          - {feel: {affinity: 3}}
      - then:
          - say: nana
            face: joy
            en: Here's ours. Why is the 17:25 called the 17:25? Nobody knows.
            zh: 我们这儿也有一个：十七点二十五那趟车，为什么叫十七点二十五？没人知道。
      - then:
          - act: nana
            face: joy
            en: It takes her by surprise, and comes out through her nose.
            zh: 她没防备，从鼻子里笑了出来。

  # No gesture, here or on `condole`: these answers are scenes, which no line of her own should replace.
  - id: comfort
    priority: 3
    when: {scene: waiting_room, present: nana}
    suggest:
      en: It wasn't your fault, Nana.
      zh: 娜娜，那不是你的错。
    minutes: 3
    suggest_when: {knows: her_fault, not: {flag: told_truth}}
    answers:
      - if: {not: {knows: her_fault}}
        then:
          - say: nana
            face: gentle
            en: That's nice. I don't know that it's true, but it's nice, like a hot brick.
            zh: 这话好。真不真不知道，反正焐着挺好，跟块热砖似的。
          - {feel: {affinity: 3, trust: 2}}
          - stir: {trust: 0.45, anxiety: -0.3}
      - if: {knows: her_fault, not: {flag: told_truth}}
        then:
          - say: nana
            face: sad
            en: I know. Mrs Ma's told me, and the doctor. I know it the way I know the height of Everest.
            zh: 我知道。马大姐说过，大夫也说过。我知道这个，就跟知道珠穆朗玛峰多高一样。
          - say: nana
            face: gentle
            en: But thank you for not saying it quickly.
            zh: 不过谢谢你，没把这句话说得那么快。
          - {feel: {trust: 5, intimacy: 5}}
          - stir: {tenderness: 0.5, sadness: -0.3}
          - moment: understood
      - if: {flag: told_truth}
        then:
          - say: nana
            face: tearful
            en: I know. I mean, I actually know. It's like putting down shopping.
            zh: 我知道。我是说，这回是真知道了。像把拎了一路的东西搁下了。
          - stir: {trust: 0.5, sadness: -0.4}

  - id: flirt
    gesture: flirt
    when: {scene: waiting_room, present: nana}
    minutes: 2
    answers:
      - if: {flag: home, at_least: {affinity: 36}}
        then:
          - say: nana
            face: shy
            en: "I've a strict rule about passengers: nothing while they're wearing my coat. It confuses the issue. I can't tell if it's them I'm fond of."
            zh: 对旅客我有条规矩：穿着我大衣的时候，一概不谈。容易搞混，分不清我惦记的到底是哪一个。
      - if: {below: {affinity: 40}}
        then:
          - say: nana
            face: wry
            en: That's the stove talking. It happens about one o'clock; the dentist proposed.
            zh: 这是炉子烤的。一般一点钟左右发作，那个牙医还求了婚。
      - if: {at_least: {affinity: 40}}
        then:
          - say: nana
            face: shy
            en: Say it again by daylight, with dry feet, and I'll see if there's a form.
            zh: 等天亮了，脚也干了，你再说一遍。我看看有没有相应的表格。
          - {feel: {intimacy: 4}}

  - id: reach_for_her
    gesture: hug
    kind: deed
    when: {scene: waiting_room, present: nana}
    minutes: 1
    answers:
      - if: {below: {trust: 30}}
        then:
          - act: nana
            face: alert
            pose: stand
            en: She steps neatly round the other side of the stove.
            zh: 她很利索地绕到了炉子另一边。
          - say: nana
            face: wry
            en: Passengers will kindly keep behind the white line.
            zh: 请旅客站在白线以内。
      - if: {at_least: {trust: 30}}
        then:
          - act: nana
            face: distant
            pose: stand
            en: She stands quite still for it, like someone being measured. Then for a moment she leans, and it is surprising how much she has been holding up.
            zh: 她一动不动，像在让人量尺寸。然后有那么一小会儿，她靠了过来——原来她一直撑着这么沉的分量。
          - say: nana
            face: gentle
            en: That'll do. I'm on duty.
            zh: 行了。当着班呢。
          - {feel: {intimacy: 6}}

  - id: kiss_her
    kind: deed
    gesture: kiss
    when: {scene: waiting_room, present: nana}
    minutes: 1
    do: {react: too_fast}

  - id: warm_up
    when: {scene: waiting_room, present: nana}
    minutes: 3
    do:
      - one_of:
          - say: nana
            face: gentle
            en: Nearer. It doesn't bite. Hands first, then turn like a chestnut.
            zh: 再近点，它不咬人。先烤手，然后像炒栗子那样勤翻着点。
          - en: The heat finds your knees first, and works outward, like news.
            zh: 热气先找着了膝盖，再像消息一样往四下里传开。
          - say: nana
            face: wry
            en: That's the warm end of the bench. I don't give it to everybody.
            zh: 那是长椅暖和的一头。一般人我不让坐。

  - id: grumble
    when: {scene: waiting_room, present: nana}
    minutes: 2
    do:
      - one_of:
          - say: nana
            face: wry
            en: There's a complaints book. It's under the short leg of the bench, and doing more good there.
            zh: 有意见簿，在长椅那条短腿底下垫着呢，比搁哪儿都管用。
          - say: nana
            face: calm
            en: I know. You were meant to be somewhere. Everyone here was meant to be somewhere.
            zh: 我知道，你本来该在别处的。到这儿的人，本来都该在别处。
          - say: nana
            face: gentle
            en: Six hours. I've known people get quite fond of it by the end.
            zh: 也就六个钟头。有的人待到后来还舍不得走呢。

  - id: sing
    when: {scene: waiting_room, present: nana}
    minutes: 3
    answers:
      - then:
          - act: nana
            face: surprised
            en: She listens with the expression of someone checking a wheel with a hammer.
            zh: 她听着，神情像检车员拿小锤敲车轮。
          - say: nana
            face: humming
            en: There's a crack in it somewhere, but it'll get you to the next station. Go on. I'll do the low part.
            zh: 有点裂纹，不过跑到下一站没问题。接着唱，我给你配低音。
          - {feel: {affinity: 4}}
      - then:
          - act: nana
            face: humming
            en: She joins in a bar late, on the only five notes she has.
            zh: 她晚了一拍跟进来，用的还是她仅有的那五个音。

  - id: agree
    when: {scene: waiting_room, present: nana}
    minutes: 0
    do:
      - one_of:
          - say: nana
            face: calm
            en: Good. That's settled, whatever it was.
            zh: 好，那就这么定了，甭管是什么。
          - say: nana
            face: gentle
            en: Mm.
            zh: 嗯。
          - say: nana
            face: wry
            en: I do like a passenger who agrees with me. Ask me something, while it lasts.
            zh: 我就喜欢顺着我说的旅客。趁这个劲儿，问我点什么吧。

  - id: disagree
    when: {scene: waiting_room, present: nana}
    minutes: 0
    do:
      - one_of:
          - say: nana
            face: calm
            en: No? Well, you're entitled. It's included in the fare.
            zh: 不啊？也行，这个权利含在票价里。
          - say: nana
            face: wry
            en: Noted, and filed behind the stove.
            zh: 意见收到，存在炉子后头了。
          - say: nana
            face: gentle
            en: Nobody's making you. That's rather the point of me.
            zh: 没人逼你。我在这儿就是为了不逼人。

  - id: say_goodbye
    gesture: farewell
    when: {scene: waiting_room, present: nana}
    minutes: 1
    do:
      - one_of:
          - say: nana
            face: wry
            en: Where to? The next train's at ten past six, and the next building is a bear's.
            zh: 上哪儿去？下一趟车六点十分，下一处房子是熊的。
          - say: nana
            face: calm
            en: People generally save that for the platform. If it's the mountain you mean, say so, and take the oil.
            zh: 这话一般留到站台上说。你要是想上山，就直说，把油带上。

  - id: ask_if_real
    when: {scene: waiting_room, present: nana}
    minutes: 1
    do:
      - one_of:
          - say: nana
            face: wry
            en: I've wondered. But nobody would make up this tea.
            zh: 我也怀疑过。可这种茶，没人编得出来。
          - say: nana
            face: calm
            en: It's January 1987, and that is the most advanced machine for forty kilometres. It has a handle.
            zh: 现在是一九八七年一月。方圆四十公里最先进的机器就是墙上那个，带摇把的。

  - id: go_together
    when: {scene: waiting_room, present: nana}
    minutes: 2
    answers:
      - then:
          - say: nana
            face: wry
            en: And leave the telephone to the mouse? One of us can go. It's the sort of sum my family's always been bad at.
            zh: 电话交给耗子守？咱俩只能走一个。这种算术，我们家向来算不好。
      - if: {at_least: {trust: 28}}
        then:
          - say: nana
            face: distant
            en: I'd like that. I'd like it so much that it must be against the rules.
            zh: 我倒是想。想成这样，那准是违章的。

  - id: refuse_to_promise
    kind: deed
    when: {scene: waiting_room, present: nana}
    minutes: 1
    do:
      - one_of:
          - say: nana
            face: gentle
            en: Good. Don't. People who can't promise generally look where they're going.
            zh: 好，那就别答应。不敢打包票的人，走路一般都看脚底下。
          - say: nana
            face: calm
            en: Nobody asked you to. I've been very careful not to.
            zh: 没人让你答应。我一直小心着，没开这个口。

  - id: condole
    when: {scene: waiting_room, present: nana}
    minutes: 2
    answers:
      - if: {knows: brother}
        then:
          - say: nana
            face: distant
            en: Yes. Thank you. People were very good about it; we had more pickles than we could store.
            zh: 嗯，谢谢。那阵子大伙都挺照顾的，送来的咸菜多得没处放。
          - say: nana
            face: gentle
            en: You said his name, though. They mostly go round it, like a puddle.
            zh: 不过你肯提他。别人都是绕着走的，跟绕水坑似的。
          - {feel: {trust: 3}}
          - stir: {trust: 0.45, sadness: -0.2}
      - then:
          - say: nana
            face: calm
            en: That's kind. I'll put it with the others, for when I know what it's for.
            zh: 多谢。我先收着，等知道该用在哪儿了再用。
