kind: plot
id: count
scenes:
  - id: greenhouse
    name: {en: Greenhouse, zh: 温室}
    description:
      en: Strawberry beds under pink lamps, every plant labelled. Basil, lettuces, and one apple sapling. A hatch leads to the corridor.
      zh: 粉色补光灯底下一排排草莓，每株都插着标签。还有罗勒、生菜和一棵苹果树苗。舱门通往走廊。
    goal:
      en: Moth would like the scene of the crime inspected.
      zh: 扑棱希望有人来勘查一下现场。
    backdrops:
      picture: scenes/greenhouse.webp
      light: {left: "#FCE0F4", right: "#E4E8FA", left_rim: "#F070C8", right_rim: "#88B8F0"}
      chapter: {en: The night shift, zh: 夜班}
      ambience: ambience/hum.ogg
      music: music/orbit.ogg
  - id: corridor
    name: {en: Corridor, zh: 走廊}
    description:
      en: Pipes, a delivery crate, and a dark service duct with a fan just inside. It joins the greenhouse to the cupola.
      zh: 管线，一只货箱，一条黑洞洞的检修管道，管口里头转着风扇。一头是温室，一头是观景舱。
    goal: {en: Moth keeps finding reasons not to face the duct., zh: 扑棱总有理由不朝管道那边看。}
    backdrops:
      picture: scenes/corridor.webp
      light: {left: "#E4D4EC", right: "#D8E8E4", left_rim: "#C060C0", right_rim: "#70D8C8"}
      chapter: {en: The night shift, zh: 夜班}
      ambience: ambience/hum.ogg
  - id: cupola
    name: {en: Cupola, zh: 观景舱}
    description:
      en: A dome of windows full of the Earth, and a console that holds the night log and the crew roster.
      zh: 一圈舷窗，装满了地球。控制台上能查到夜间日志和乘员名册。
    goal:
      en: A quiet place, where Moth may admit to being afraid.
      zh: 这里安静，扑棱也许肯承认自己害怕。
    backdrops:
      picture: scenes/cupola.webp
      light: {left: "#FCF0E8", right: "#DCE4FC", left_rim: "#FFD0A0", right_rim: "#B8E0FF"}
      chapter: {en: The night shift, zh: 夜班}
      ambience: ambience/hum.ogg
      music: music/orbit.ogg
moves:
  - id: go_corridor
    kind: deed
    when: {not: {scene: corridor}}
    priority: 6
    suggest: {en: I go out into the corridor., zh: 我去走廊看看。}
    suggest_when:
      any:
        - {did: [stem, search], not: {flag: found}}
        - {flag: found, not: {did: label}}
        - {scene: cupola, did: [log, roster], not: {flag: found}}
    hint:
      en: The player goes to the corridor, and Moth follows.
      zh: 玩家去走廊，扑棱跟着。
    minutes: 5
    do:
      - if: {visited: corridor}
        then:
          - {go: corridor, with: moth}
          - en: The corridor again. The crate has not moved, and the duct has nothing to declare.
            zh: 又是走廊。货箱没挪窝，管道也没什么要申报的。
        else:
          - {go: corridor, with: moth}
          - en: A delivery crate stands by the wall. Opposite, a grille hangs by one screw, and the service duct behind it breathes warm air that smells of jam.
            zh: 墙边放着一只货箱。对面的格栅只剩一颗螺丝挂着，后头的检修管道呼呼地吐着暖风，隐约有股果酱味儿。
          - say: moth
            face: calm
            en: I never look in that duct. There is a note in my diary that says not to. It is very well formatted.
            zh: 那条管道我从来不看。我的备忘录里有一条，叫我别看。格式非常规范。
  - id: go_cupola
    kind: deed
    when: {not: {scene: cupola}}
    priority: 6
    suggest: {en: I go up to the cupola., zh: 我去观景舱。}
    suggest_when: {did: label, not: {did: [log, roster]}}
    hint:
      en: The player goes to the cupola, and Moth follows.
      zh: 玩家去观景舱，扑棱跟着。
    minutes: 5
    do:
      - if: {visited: cupola}
        then:
          - {go: cupola, with: moth}
          - en: The Earth has turned a little, and is showing a different ocean.
            zh: 地球转过去一点，换了一片海给人看。
        else:
          - {go: cupola, with: moth}
          - en: The Earth fills every window, enormous and blue and in no hurry. Below it, a small console offers the night log and the crew roster.
            zh: 地球把每扇窗都填满了，又大又蓝，不慌不忙。窗下一张小控制台，亮着两个图标：夜间日志，乘员名册。
          - say: moth
            face: gentle
            en: I come here to look at the big garden. Nobody has counted it. I do not know how they sleep.
            zh: 我常来这儿看那个大园子。听说从来没人盘点过。真不知道他们怎么睡得着。
  - id: go_greenhouse
    kind: deed
    when: {not: {scene: greenhouse}}
    priority: 1
    suggest: {en: I go back to the greenhouse., zh: 我回温室去。}
    suggest_when: {not: [{did: stem}, {knows: picker}]}
    hint:
      en: The player returns to the greenhouse, and Moth follows.
      zh: 玩家回温室，扑棱跟着。
    minutes: 5
    do:
      - {go: greenhouse, with: moth}
      - say: moth
        face: joy
        en: We are back, everybody. Did anyone grow while I was out?
        zh: 各位，我们回来了。我不在的时候，有谁长个儿了吗？
