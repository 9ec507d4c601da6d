kind: plot
id: before_dawn
requires: [character/nana, persona/traveller, worldbook/the_line]
title: {en: Before Dawn, zh: 天亮之前}
goal:
  en: The dawn train is due at 06:10, and the signal lamp at the pass is out.
  zh: 早班车六点十分到，山口的信号灯却灭了。
later_goals:
  - if: {flag: lamp_lit}
    goal: {en: The lamp is burning. The dawn train is due at 06:10., zh: 灯亮了。早班车六点十分到。}
style:
  en: Concrete detail, dry humour, silence. Nobody explains their own feelings.
  zh: 细节具体，幽默克制，留白。没有人解释自己的心情。
lead: nana
persona: traveller
worldbooks: the_line
starts: 1987-01-17T23:47
first_scene: waiting_room

opening:
  - en: The last train backs away down the valley, embarrassed, and leaves you on a platform the length of a kitchen. One window is lit.
    zh: 末班车讪讪地退回山下去了，把你留在一个厨房那么长的站台上。只有一扇窗亮着。
  - say: nana
    face: calm
    en: Shut the door, please. The stove and I have an arrangement, and it doesn't cover the whole mountain.
    zh: 劳驾把门带上。我跟炉子说好了的，它只管这间屋，不管整座山。
  - act: nana
    face: distant
    en: She has the telephone tucked under her chin, and she is looking past you at a place high up in the dark.
    zh: 她下巴夹着电话听筒，眼睛越过你，望着黑暗里很高的一个地方。
  - say: nana
    face: alert
    en: There should be a light up there. The dawn train brakes by it. Somebody has to climb up with a can of oil, and I can't leave this telephone.
    zh: 那儿本来该有盏灯，早班车看着它刹车。得有人拎壶油上去，可我离不开这部电话。
  - say: nana
    face: wry
    en: That wasn't a hint. I'm Nana. Sit down, you're melting on my floor.
    zh: 我可没暗示什么。我叫娜娜。坐吧，你化得我一地都是水。

idle_suggestions:
  - {en: I wait and listen to the wind., zh: 我等一会儿，听听风声。}
  - {en: I stay quiet for a while., zh: 我安静地待一会儿。}

scenes:
  - id: waiting_room
    name: {en: Waiting room, zh: 候车室}
    description:
      en: A bench, a stove, a wall clock and a telephone. Snow ticks against the window.
      zh: 一条长椅，一只炉子，一口挂钟，一部电话。雪粒敲着窗。
    backdrops:
      - if: {after: "05:50"}
        picture: scenes/waiting_room_dawn.webp
        light: {left: "#EEE2F0", right: "#FFF0E2", left_rim: "#C8A8D8", right_rim: "#FFC890"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: First light, zh: 天光}
      - picture: scenes/waiting_room.webp
        light: {left: "#FFF7EB", right: "#E6DEFA", left_rim: "#FF9E66", right_rim: "#80A8FF"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: The first night · Snow, zh: 第一夜 · 雪}
  - id: fork
    name: {en: The fork, zh: 岔路口}
    description:
      en: The way parts. An iced timber trestle crosses the gorge; a path winds round to the old tunnel.
      zh: 路在这里分开。结冰的木栈桥横过峡谷，小路绕向旧隧道。
    backdrops:
      picture: scenes/fork.webp
      weather: snow
      light: {left: "#C8CCF4", right: "#E0D0E0", left_rim: "#A8C8FF", right_rim: "#FFB468"}
  - id: pass
    name: {en: The pass, zh: 山口}
    description:
      en: Wind, a signal mast with an oil lamp, and a hut half sunk in the drift.
      zh: 风，一根挂着油灯的信号杆，一间半埋在雪里的小屋。
    backdrops:
      - if: {flag: lamp_lit}
        picture: scenes/pass_lit.webp
        weather: snow
        light: {left: "#FFE2C0", right: "#B4B4DC", left_rim: "#FFB454", right_rim: "#88A0E0"}
      - picture: scenes/pass.webp
        weather: blizzard
        light: {left: "#ACAEDC", right: "#BCC0EC", left_rim: "#5868A8", right_rim: "#98B4F0"}
    exits: [{to: signal_hut}]
  - id: signal_hut
    name: {en: Signal hut, zh: 信号房}
    description:
      en: A desk, a logbook and a row of frozen levers.
      zh: 一张桌子，一本值班日志，一排冻住的扳杆。
    backdrops:
      picture: scenes/signal_hut.webp
      light: {left: "#FFE6C8", right: "#B4B4DC", left_rim: "#FFA850", right_rim: "#7098F0"}
    exits: [{to: pass}]

cast:
  - id: zhou
    name: {en: Lao Zhou, zh: 老周}
    aliases: [Zhou, 周师傅]
    identity:
      en: The old track-walker. He grumbles, and looks at his boots when the lamp is mentioned.
      zh: 老巡道工。爱嘟囔，一提那盏灯就低头看鞋。

items:
  - {id: watch, spec: watch, owner: nana, holder: nana}
  - {id: oil, spec: oil, owner: nana, place: waiting_room}
  - {id: exercise_book, spec: exercise_book, owner: nana, place: waiting_room}

facts:
  - id: brother
    known_by: [nana, zhou]
    text:
      en: Three winters ago Nana's brother Chuan went up to light the same lamp. He said he would be back before dawn.
      zh: 三年前的冬天，娜娜的哥哥阿川上山去点同一盏灯。他说天亮前回来。
  - id: two_ways
    known_by: [nana, zhou]
    text:
      en: The trestle is the short way to the pass. The tunnel path is long, and safe.
      zh: 去山口，栈桥近；隧道那条路远，但稳当。

secrets:
  - id: that_night
    known_by: zhou
    when: {did: read_logbook}
    text:
      en: Chuan never hurried home across the trestle. The lamp's glass had broken, and he stayed to shield the flame until the train was through.
      zh: 阿川没有抢着过栈桥回家。那晚灯罩碎了，他留下来挡着风，一直到火车过了山口。
    hint:
      en: Nana believes that something three winters ago was her fault. She will not say what.
      zh: 娜娜认定三年前的某件事是她的错，但不肯说是什么。
    giveaways: [shield the flame, glass had broken, 灯罩碎了]
    reveal:
      - en: "Three winters back, in square handwriting: “03:20, lamp lit. 03:40, glass gone, will not stay lit by itself. 03:45, staying. Tell Nana I am running late.”"
        zh: 三年前的那一页，方方正正的字：“三点二十，灯已点。三点四十，灯罩碎了，自己亮不住。三点四十五，我留下。跟娜娜说，我晚点。”
      - en: "Under it, in another, shakier hand: 06:10, train through."
        zh: 底下是另一个人发抖的笔迹：“六点十分，列车通过。”

promises:
  - id: back_before_dawn
    to: nana
    text: {en: Be back before dawn, zh: 天亮前回来}
    due: "06:10"
    kept_when: {scene: waiting_room, visited: fork, any: [{flag: lamp_lit}, {after: "05:00"}]}

clocks:
  - id: storm
    segments: 4
    every: 45
    pressure: {en: The storm is getting worse., zh: 风雪越来越大。}
    fire:
      - set: gale
      - en: The wind goes up a note, and stays there.
        zh: 风声拔高了一个调，就再没落下来。

events:
  - id: an_hour_left
    when: {after: "05:00", before: "06:10"}
    do:
      - en: Far down the valley, small as a kettle, something whistles.
        zh: 山谷很远的地方响了一声汽笛，细得像水壶开了。

endings:
  - id: before_dawn
    title: {en: Before Dawn, zh: 天亮之前}
    picture: scenes/waiting_room_dawn.webp
    when: {scene: waiting_room, flag: lamp_lit, before: "06:10"}
    do:
      - if: {holds: watch}
        then:
          - {item: watch, how: returned, to: nana}
          - act: nana
            face: shy
            en: She takes the watch back, holds it to her ear, and for once does not check it against the clock.
            zh: 她接回怀表，贴在耳边听了听，头一回没有拿它去对墙上的钟。
      - until: "06:10"
      - en: At ten past six the train comes down from the pass with its brakes singing, exactly as slowly as it should.
        zh: 六点十分，火车从山口下来，一路刹车唱着歌，慢得恰到好处。
      - say: nana
        face: joy
        en: I'll have to start a new page. I've never had one where they come back.
        zh: 得另起一页了。我这本子里，还没有哪个故事是人回来了的。
  - id: the_long_night
    title: {en: The Long Night, zh: 长夜}
    picture: scenes/waiting_room_dawn.webp
    when: {after: "06:10"}
    do:
      - cases:
          - if: {flag: lamp_lit}
            then:
              - en: The train finds its lamp and goes down safely. From the mountain, the halt is one yellow window, with someone standing in it.
                zh: 火车找到了它的灯，平安下了山。从山上望去，车站只剩一扇黄色的窗，窗前站着一个人。
          - if: {scene: waiting_room}
            then:
              - en: The telephone rings at last. The train has been held on the far side of the pass, and two hundred people are furious and alive.
                zh: 电话终于响了。火车被扣在山那边，两百个人火冒三丈，个个活着。
              - if: {promise: {back_before_dawn: broken}}
                then:
                  - say: nana
                    face: sulky
                    en: To come back, you know, a person has to go. I'll cross that one out.
                    zh: 要回来，总得先出去吧。那句话我划掉了。
              - say: nana
                face: shy
                en: You're still here. It isn't much of a story. I think I'll put it in anyway.
                zh: 你还在这儿。这算不上什么故事。我想我还是记下来吧。
          - then:
              - en: No train comes. Somebody at a telephone has spent the whole night seeing to that, and is now watching the path.
                zh: 火车没有来。有人守着电话磨了一整夜，把它拦在了山那边；现在，她正望着下山的路。

words:
  promise: [promise, swear, give you my word, 答应, 保证, 发誓, 承诺]
  return: [be back, come back, return, get back, go back, head back, 回来, 回去, 返回, 赶回]
  dawn: [dawn, sunrise, daybreak, morning, first light, 天亮, 黎明, 日出]
  lamp: [lamp, signal, signal lamp, 信号灯, 灯]
  trestle: [trestle, bridge, short way, shortcut, 栈桥, 桥, 近路]
  tunnel: [tunnel, long way, 隧道, 远路]
assent: ["yes", I do it anyway, I go on, I'm sure, I keep going, 继续, 我确定, 还是要走, 是的]
