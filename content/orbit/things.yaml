# What else can be looked at, taken and asked about.
kind: plot
id: count
verbs:
  examine:
    words: [look at, examine, inspect, check, read, study, open, touch, 看看, 看, 检查, 查看, 观察, 瞧瞧, 打开]
    minutes: 3
  take:
    words: [take, pick up, grab, steal, borrow, 拿, 拿走, 拿起, 偷, 借]
    otherwise:
      - say: moth
        face: stern
        en: That is on the inventory. Tonight of all nights, please leave it there.
        zh: 那是上了账的。尤其是今晚，请让它待在账上。
  ask:
    words: [ask about, tell me about, 问问, 说说, 讲讲]
    minutes: 3
things:
  - id: surroundings
    name: {en: the surroundings, zh: 四周}
    names: [around, room, 周围, 房间, 环顾]
    examine:
      - cases:
          - if: {scene: greenhouse}
            then:
              - en: Thick leaves, nine empty stems, some basil and an apple sapling. Everything has a label. A hatch leads to the corridor and the cupola.
                zh: 密密的叶子，九根空果柄，几盆罗勒，一棵苹果树苗，样样都插着标签。舱门外是走廊，再过去是观景舱。
          - if: {scene: corridor}
            then:
              - en: A crate, a duct, and under the duct some very small pink prints, which Moth says are rust. The cupola is at the far end.
                zh: 一只货箱，一条管道。管口下面有一串粉红的小印子，扑棱说那是锈。走到头是观景舱。
          - if: {}
            then:
              - en: The night log, the crew roster, and the whole world.
                zh: 夜间日志，乘员名册，还有整个世界。
  - id: plants
    name: {en: the plants, zh: 植物}
    names: [basil, lettuce, lettuces, flowers, vegetables, 罗勒, 生菜, 蔬菜, 花]
    when: {scene: greenhouse}
    examine:
      - en: Each has a label in beautiful square print. One says “LETTUCE. Doing its best.”
        zh: 每棵都插着标签，一笔漂亮的仿宋字。有一张写着：“生菜。已经尽力了。”
    ask:
      - say: moth
        face: joy
        en: I have no favourites. The basil knows why.
        zh: 我对它们一视同仁。罗勒除外，它自己清楚为什么。
  - id: apple_tree
    name: {en: the apple tree, zh: 苹果树}
    names: [sapling, tree, apple, 树苗, 苹果, 小树]
    when: {scene: greenhouse}
    examine:
      - en: A stick with three leaves, wearing a sock against the draught.
        zh: 一根小棍，三片叶子，怕它着凉，还套了只袜子。
    ask:
      - say: moth
        face: gentle
        en: It came out of the commander's lunch. I was meant to compost it, but it had already started.
        zh: 是站长午饭吃剩的苹果核。本来该拿去堆肥，可它已经开始发芽了。
  - id: earth
    name: {en: the Earth, zh: 地球}
    names: [window, windows, view, planet, stars, 窗外, 舷窗, 星星, 风景]
    examine:
      - en: A thunderstorm is going on over the Pacific, silently, for nobody.
        zh: 太平洋上正下着一场雷雨，一闪一闪，没有声音，也没有观众。
    ask:
      - say: moth
        face: calm
        en: Seventy per cent water. Somebody has overdone it.
        zh: 百分之七十是水。有人浇多了。
  - id: secateurs
    name: {en: the secateurs, zh: 剪刀}
    names: [scissors, shears, clippers, apron, 剪子, 修枝剪, 围裙]
    examine:
      - en: The secateurs in Moth's apron are spotless, except for a trace of pink at the hinge.
        zh: 扑棱的剪刀插在围裙兜里，擦得锃亮，只有转轴那儿沾着一点粉红。
    ask:
      - say: moth
        face: calm
        en: The only pair aboard. They never leave my apron, so we can rule them out.
        zh: 全站只有这一把。它从不离开我的围裙，所以可以排除。
  - id: diary
    name: {en: the diary, zh: 备忘录}
    names: [note, memo, 笔记, 日记]
    ask:
      - say: moth
        face: calm
        en: “Do not look in the duct until one o'clock.” I do not know who wrote it, but I trust the punctuation.
        zh: “不到一点，别看管道。”不知道是谁写的，不过看标点，是个靠得住的人。
  - id: fan
    name: {en: the fan, zh: 风扇}
    names: [blades, fan switch, 扇叶, 开关]
    when: {scene: corridor}
    examine:
      - en: It has no switch. A sticker explains that it is what everybody is breathing with.
        zh: 没有开关。旁边的贴纸解释说：全站的人都靠它喘气。
    ask:
      - say: moth
        face: stern
        en: It cannot be stopped. The crew are very attached to air.
        zh: 不能停。乘员们对空气很有感情。
