kind: item
id: watch
name: {en: Pocket watch, zh: 怀表}
looks:
  en: Railway issue, nickel worn through to brass. The lid is thicker than it needs to be.
  zh: 铁路上发的，镍壳磨出了铜色。表盖厚得有点没道理。
background:
  id: inside_the_lid
  text:
    en: The watch has a second lid. Folded inside is a ticket to the coast, in Nana's name, three years old.
    zh: 怀表还有一层内盖，里面叠着一张去海边的车票，写着娜娜的名字，日期是三年前。
  when: {passed: watch_lid}
  giveaways: [second lid, ticket to the coast, 内盖, 去海边的车票]
  reveal:
    - en: A second lid lifts, thin as a fish scale. Under it is a ticket to the coast, folded eight times. One way. Her name, in someone else's square handwriting.
      zh: 一层内盖翘了起来，薄得像鱼鳞。底下是一张去海边的车票，叠了八折。单程。她的名字，别人的方块字。
---
kind: item
id: oil
name: {en: Can of lamp oil, zh: 一壶灯油}
looks:
  en: Dented, and labelled DO NOT DRINK in two different hands.
  zh: 壶身瘪了一块。上面有两种笔迹，都写着“不能喝”。
---
kind: item
id: exercise_book
name: {en: Exercise book, zh: 练习本}
looks:
  en: A school exercise book, swollen with other people's stories.
  zh: 小学生用的练习本，被别人的故事撑得合不上。
---
kind: worldbook
id: the_line
entries:
  - id: lamp
    keys: [lamp, signal, pass, 信号灯, 山口]
    text:
      en: The oil lamp at the pass tells a driver where to brake for the descent. The dawn train has no radio.
      zh: 山口那盏油灯告诉司机从哪儿开始刹车下坡。早班车上没有电台。
  - id: ways
    keys: [trestle, tunnel, 栈桥, 隧道]
    text:
      en: Two ways lead to the pass. The trestle is short and icy; the tunnel path is long and safe.
      zh: 上山口有两条路：栈桥近，但结着冰；隧道远，但稳当。
