kind: plot
id: before_dawn
requires: [character/nana, persona/traveller, worldbook/the_line]
title: {en: Before Dawn, zh: 天亮之前}
goal:
  en: The dawn train is due at 06:10, and the signal lamp at the pass is out.
  zh: 早班车六点十分到，山口的信号灯却灭了。
later_goals:
  - if: {after: "06:10"}
    goal: {en: It is morning., zh: 天亮了。}
  - if: {flag: home}
    goal:
      en: You are back, and the train is due at 06:10. What will you tell her?
      zh: 你回来了，火车六点十分到。要跟她说些什么？
  - if: {flag: she_went}
    goal: {en: Keep the telephone until she comes back., zh: 守着电话，等她回来。}
  - if: {flag: zhou_went}
    goal:
      en: Lao Zhou has gone up to the lamp. Keep her company until 06:10.
      zh: 老周上山点灯去了。陪她等到六点十分。
  - if: {flag: shielding}
    goal:
      en: Keep the flame alive until 06:10.
      zh: 护住这点火，直到六点十分。
  - if: {flag: lamp_safe}
    goal:
      en: The lamp will hold. Get back to the halt before 06:10.
      zh: 灯稳住了。赶在六点十分之前回车站。
  - if: {flag: lamp_lit}
    goal:
      en: The lamp is lit, but it will not stay lit without a glass.
      zh: 灯点着了，可没有灯罩，它撑不了多久。
  - if: {flag: left}
    goal:
      en: Reach the pass and light the lamp before 06:10.
      zh: 在六点十分之前赶到山口，把灯点上。
  - if: {flag: staying}
    goal:
      en: See the night through with Nana. The train must be stopped, or the lamp lit.
      zh: 陪娜娜熬过这一夜。要么把车扣住，要么有人把灯点上。
style:
  en: Concrete detail, dry humour, silence. Nobody explains their own feelings.
  zh: 细节具体，幽默克制，留白。没有人解释自己的心情。
lead: nana
persona: traveller
worldbooks: the_line
starts: 1987-01-17T23:47
first_scene: platform
places: {nana: waiting_room, zhou: tunnel}

opening:
  - sound: sounds/whistle.ogg
    en: The last train looks at the snow ahead, thinks it over, and backs away down the valley. It leaves you on a platform the length of a kitchen. One window is lit.
    zh: 末班车望了望前头的雪，想了一想，倒着开下山去了。它把你留在一个厨房那么长的站台上。只有一扇窗亮着。
  - go: waiting_room
  - say: nana
    face: calm
    pose: phone
    sound: sounds/door.ogg
    en: Shut the door, please. The stove and I have an arrangement, and it doesn't cover the whole mountain.
    zh: 劳驾把门带上。我跟炉子说好了的，它只管这间屋，不管整座山。
  - act: nana
    face: distant
    en: She has a dead telephone at her ear, and she is looking past you at a place high up in the dark.
    zh: 她举着一只没有声音的听筒，眼睛越过你，望着黑暗里很高的一个地方。
  - say: nana
    face: worried
    en: There should be a light up there. The dawn train brakes by it. Somebody ought to climb up with a can of oil, and I can't leave this telephone.
    zh: 那儿本来该有盏灯，早班车看着它刹车。得有人拎壶油上去，可我离不开这部电话。
  - say: nana
    face: wry
    pose: stand
    en: That wasn't a hint. I'm Nana. Sit down, you're melting on my floor.
    zh: 我可没暗示什么。我叫娜娜。坐吧，你化得我一地都是水。
  - stir: {anxiety: 0.4}

idle_suggestions:
  - en: I wait and listen to the wind.
    zh: 我等一会儿，听听风声。
  - en: I stay quiet for a while.
    zh: 我安静地待一会儿。

scenes:
  - id: platform
    name: {en: Platform, zh: 站台}
    description:
      en: One lamp, one name board and one lit window. The line climbs away into the snow.
      zh: 一盏灯，一块站牌，一扇亮着的窗。铁轨往雪里爬去。
    backdrops:
      - if: {after: "06:00"}
        picture: scenes/platform_dawn.webp
        light: {left: "#E4DCF4", right: "#FFEEDC", left_rim: "#B8A8E0", right_rim: "#FFC890"}
        chapter: {en: First light, zh: 天光}
        ambience: ambience/engine.ogg
        music: music/dawn.ogg
      - picture: scenes/platform.webp
        light: {left: "#F8E4D4", right: "#BCC4F0", left_rim: "#FFC070", right_rim: "#98B4F0"}
        weather: snow
        chapter: {en: A night of snow, zh: 雪夜}
        ambience: ambience/wind.ogg
  - id: waiting_room
    name: {en: Waiting room, zh: 候车室}
    description:
      en: Benches, a stove and kettle, a wall clock, a ticket window and a crank telephone. Snow ticks against the glass.
      zh: 长椅，炉子和水壶，挂钟，售票窗口，一部手摇电话。雪粒敲着玻璃。
    goal:
      en: Let the player get to know Nana. She needs the lamp lit and will never ask.
      zh: 让玩家慢慢认识娜娜。她需要有人去点灯，但绝不会开口。
    backdrops:
      - if: {any: [{after: "05:50"}, {flag: home, after: "05:30"}]}
        picture: scenes/waiting_room_dawn.webp
        light: {left: "#EEE2F0", right: "#FFF0E2", left_rim: "#C8A8D8", right_rim: "#FFC890"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: First light, zh: 天光}
        ambience: [ambience/stove.ogg, ambience/clock.ogg]
        music: music/dawn.ogg
      - if: {present: nana}
        picture: scenes/waiting_room.webp
        light: {left: "#FFF7EB", right: "#E6DEFA", left_rim: "#FF9E66", right_rim: "#80A8FF"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: A night of snow, zh: 雪夜}
        ambience: [ambience/stove.ogg, ambience/clock.ogg, ambience/wind_indoors.ogg]
        music: music/stove.ogg
      - picture: scenes/waiting_room.webp
        light: {left: "#FFF7EB", right: "#E6DEFA", left_rim: "#FF9E66", right_rim: "#80A8FF"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: A night of snow, zh: 雪夜}
        ambience: [ambience/stove.ogg, ambience/clock.ogg, ambience/wind_indoors.ogg]
  - id: fork
    name: {en: The fork, zh: 岔路口}
    description:
      en: The line parts at a signpost. To the left an iced timber trestle crosses the gorge; to the right is the old tunnel.
      zh: 铁路在路牌下分了岔。左边，结冰的木栈桥横过峡谷；右边是旧隧道。
    goal:
      en: The player must choose the quick, dangerous trestle or the slow, safe tunnel.
      zh: 玩家要在又快又险的栈桥和又慢又稳的隧道之间选一条。
    backdrops:
      picture: scenes/fork.webp
      light: {left: "#C8CCF4", right: "#E0D0E0", left_rim: "#A8C8FF", right_rim: "#FFB468"}
      weather: snow
      chapter: {en: The way up, zh: 上山}
      ambience: ambience/wind.ogg
  - id: tunnel
    name: {en: Old tunnel, zh: 旧隧道}
    description:
      en: Icicles and wet stone. Lao Zhou keeps a brazier in a refuge niche, and sits on a bucket.
      zh: 冰凌，湿石壁。老周在避车洞里生着一盆火，坐在一只桶上。
    goal: {en: Zhou is lonely and uneasy. The pass is still ahead., zh: 老周孤单，心里有事。山口还在前头。}
    backdrops:
      picture: scenes/tunnel.webp
      light: {left: "#FFE0C0", right: "#B0B4DC", left_rim: "#FF9848", right_rim: "#7098F0"}
      chapter: {en: The way up, zh: 上山}
      ambience: ambience/tunnel.ogg
  - id: pass
    name: {en: The pass, zh: 山口}
    description:
      en: Wind, an iron mast with a ladder and an oil lamp, a small cairn, and a hut half sunk in the drift.
      zh: 风，一座带梯子的铁灯架，一小堆石头，一间半埋在雪里的小屋。
    goal:
      en: The lamp must be lit, and kept alight until the train has passed.
      zh: 灯得点上，还得一直亮到火车过去。
    backdrops:
      - if: {after: "06:00", flag: lamp_lit}
        picture: scenes/pass_dawn.webp
        light: {left: "#E8DCF0", right: "#FFECD8", left_rim: "#FFB454", right_rim: "#FFC890"}
        chapter: {en: First light, zh: 天光}
        ambience: ambience/wind.ogg
        music: music/dawn.ogg
      - if: {flag: lamp_lit}
        picture: scenes/pass_lit.webp
        light: {left: "#FFE2C0", right: "#B4B4DC", left_rim: "#FFB454", right_rim: "#88A0E0"}
        weather: snow
        chapter: {en: The lamp, zh: 灯}
        ambience: ambience/gale.ogg
      - picture: scenes/pass.webp
        light: {left: "#ACAEDC", right: "#BCC0EC", left_rim: "#5868A8", right_rim: "#98B4F0"}
        weather: blizzard
        chapter: {en: The lamp, zh: 灯}
        ambience: ambience/gale.ogg
    exits: [{to: signal_hut, if: {not: {flag: shielding}}}]
  - id: signal_hut
    name: {en: Signal hut, zh: 信号房}
    description:
      en: A desk with a lantern and a logbook, frozen levers, an oilskin on a peg, and a telephone that reaches only the halt.
      zh: 桌上有马灯和值班日志，一排冻住的扳杆，墙上挂着雨衣，还有一部只通车站的电话。
    goal:
      en: Shelter, and the logbook.
      zh: 可以避风，桌上有那本日志。
    backdrops:
      picture: scenes/signal_hut.webp
      light: {left: "#FFE6C8", right: "#B4B4DC", left_rim: "#FFA850", right_rim: "#7098F0"}
      chapter: {en: The lamp, zh: 灯}
      ambience: ambience/wind_indoors.ogg
    exits: [{to: pass}]

items:
  - {id: watch, spec: watch, owner: nana, holder: nana}
  - {id: coat, spec: coat, owner: nana, holder: nana}
  - {id: jar, spec: jar, owner: nana, holder: nana}
  - {id: matches, spec: matches, owner: nana, holder: nana}
  - {id: exercise_book, spec: exercise_book, owner: nana, holder: nana, known_by: player}
  - {id: oil, spec: oil, owner: nana, place: waiting_room}
  - {id: sweets, spec: sweets, owner: zhou, holder: zhou}
  - {id: lantern, spec: lantern, owner: zhou, holder: zhou}
  - {id: page, spec: page, place: signal_hut, hidden: true}
  - {id: ticket, spec: ticket, owner: nana, hidden: true}

promises:
  - id: back_before_dawn
    to: nana
    text: {en: Be back before dawn, zh: 天亮前回来}
    due: "06:10"
    kept_when: {flag: home, visited: pass}
  - id: not_the_trestle
    to: nana
    text: {en: Keep off the trestle, zh: 不走栈桥}
    kept_when: {flag: home, visited: pass}
  - id: she_comes_back
    by: nana
    to: player
    text:
      en: Come back, however late
      zh: 不管多晚，都回来

clocks:
  - id: storm
    segments: 4
    every: 50
    pressure: {en: The storm is getting worse., zh: 风雪越来越大。}
    fire:
      - set: gale
      - cases:
          - if: {any: [{flag: home}, {flag: shielding}, {flag: zhou_went}, {present: zhou}]}
          - if: {scene: [waiting_room, signal_hut, tunnel]}
            then:
              - en: Outside, the wind goes up a note, and stays there.
                zh: 外头的风拔高了一个调，就再没落下来。
          - if: {}
            then:
              - en: The wind goes up a note and stays there. The snow has stopped falling and begun arriving sideways.
                zh: 风拔高了一个调，再没落下来。雪不再是往下落的了，改成横着来。
