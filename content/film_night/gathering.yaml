# For watching them talk. Any two may be {{char}} and {{other}}, with the lights on or off.
kind: plot
id: film_night
gathering:
  situations:
    - id: the_last_potato
      title: {en: The last potato, zh: 最后一个土豆}
      subjects: [food, childhood]
      text: {en: "One potato is left on the stove. {{char}} has offered it to {{other}}, who has offered it back. It has now made the journey three times.", zh: "炉子上还剩一个土豆。{{char}}让给{{other}}，{{other}}又让回来。它已经跑了三个来回。"}
    - id: the_fare_table
      title: {en: As far as the money goes, zh: 这点钱能到哪儿}
      subjects: [travel, money]
      text: {en: "{{char}} and {{other}} have turned out their pockets on the bench, and are looking up on the fare table how far it would take them.", zh: "{{char}}和{{other}}把兜里的钱全掏在长椅上，对着票价表，查这些够坐到哪一站。"}
    - id: who_gets_the_bench
      title: {en: Two benches, zh: 两条长椅}
      subjects: [sleep, work]
      text: {en: "There are two benches for the night, and one has a knot in it. {{char}} lies down on it, to show {{other}} that it can be done.", zh: "过夜的长椅只有两条，其中一条有个木疙瘩。{{char}}躺了上去，想向{{other}}证明这是可以睡的。"}
    - id: frost_on_the_pane
      title: {en: Reading the frost, zh: 看窗花}
      subjects: [weather, future]
      text: {en: "Frost is growing up the window. {{char}} has heard that next year can be read in it. {{other}} breathes on a part that looks unpromising.", zh: "冰花顺着窗户往上长。{{char}}听说从里头能看出明年的光景。{{other}}冲着不太吉利的那一块哈了口气。"}
    - id: the_unclaimed_case
      title: {en: The unclaimed case, zh: 没人领的箱子}
      subjects: [stories, fears]
      text: {en: "A fibre suitcase has been under the bench since spring. {{char}} lifts one end, and something inside rolls slowly to the other.", zh: "长椅底下有只箱子，开春就在那儿了。{{char}}抬起一头，里面有个东西慢慢滚到了另一头。"}
    - id: the_kettles_note
      title: {en: The kettle's note, zh: 水壶的调门}
      subjects: [music, animals]
      text: {en: "The kettle has begun to sing. {{char}} thinks that it is opera. {{other}} thinks that it is calling to something.", zh: "水壶唱起来了。{{char}}说是梆子。{{other}}觉得它是在招呼什么同类。"}
  twists:
    - id: roof_snow
      effect: startled
      subject: weather
      text: {en: "The whole roof's snow lets go at once, and goes past the window like a goods train.", zh: 房顶上的雪一下子全滑了下来，像一趟货车从窗前开过去。}
    - id: the_mouse
      effect: amused
      subject: animals
      text: {en: "A mouse comes out from under the ticket window, takes one of the sunflower seeds, and sits down facing the same way as the benches.", zh: 售票窗口底下钻出一只耗子，捡了颗瓜子，朝着跟长椅一样的方向坐下了。}
    - id: one_ring
      effect: puzzled
      subject: fears
      text: {en: "The telephone rings once. When {{char}} picks it up there is only wind, and a long way off in the wind, somebody counting.", zh: "电话响了一声。{{char}}拿起来，里头只有风，风里很远的地方，有人在数数。"}
    - id: potato_bursts
      effect: startled
      subject: food
      text: {en: A potato that everyone had forgotten goes off in the stove., zh: 一个谁都忘了的土豆，在炉膛里炸了。}
    - id: runaway_reel
      effect: amused
      subject: stories
      text: {en: "A spare reel rolls off its box and tours the room, paying out a wedding behind it, and lies down at {{other}}'s feet.", zh: "一盘备用的片子从箱子上滚下来，绕屋一周，身后拖出一整场婚礼，最后躺在了{{other}}脚边。"}
    - id: dispatch_sings
      effect: amused
      subject: music
      text: {en: "The receiver has been left off its hook. Out of it, tiny and tremendous, comes Mrs Ma at Dispatch, who thinks that she is alone and is singing.", zh: 听筒没挂好。里头传出调度马大姐的声音，又小又洪亮。她以为没人，正唱着呢。}
    - id: the_clock
      effect: puzzled
      subject: sleep
      text: {en: "The wall clock, which has no bell, makes a noise like someone turning over in bed.", zh: 墙上那只不会打点的挂钟，发出一阵像是翻了个身的动静。}
    - id: the_old_ticket
      effect: puzzled
      subject: travel
      text: {en: "The draught lifts a ticket out from between the floorboards. It is dated 1961, and is for a station that nobody has heard of.", zh: 穿堂风从地板缝里掀出一张车票。一九六一年的，到站是个谁也没听说过的地方。}
