kind: item
id: watch
name: {en: Pocket watch, zh: 怀表}
picture: items/watch.webp
looks:
  en: Railway issue, nickel worn through to brass. The lid is thicker than it needs to be.
  zh: 铁路上发的，镍壳磨出了铜色。表盖厚得有点没道理。
background:
  id: inside_the_lid
  text:
    en: The watch has a second lid. Folded inside was a ticket to the coast, a birthday present for Nana that she never got.
    zh: 怀表还有一层内盖，里面叠着一张去海边的车票——娜娜没收到的那份生日礼物。
  when: {flag: lid_open}
  giveaways: [second lid, ticket to the coast, 内盖, 去海边的车票]
  reveal:
    - sound: sounds/watch.ogg
      music: music/tale.ogg
      en: A second lid lifts, thin as a fish scale. Under it lies a pasteboard ticket to the coast, trimmed with nail scissors to fit. One way. Three years out of date.
      zh: 一层内盖翘了起来，薄得像鱼鳞。底下卧着一张去海边的车票，四个角拿指甲刀修圆了，刚好放得进去。单程，过期三年。
    - en: "On the back, in square pencil: “Twenty-one. Off you go. I'll mind the telephone.”"
      zh: 背面是方方正正的铅笔字：“二十一了。走吧。电话我守着。”
    - {item: ticket, how: found, to: player, unseen_by: nana}
    - if: {present: nana, scene: [waiting_room, platform]}
      then:
        - act: nana
          face: calm
          en: She has her back to the room, and is telling the kettle what she thinks of it. She has not seen.
          zh: 她正背对着屋子数落那把水壶，什么也没看见。
---
kind: item
id: ticket
name: {en: Old ticket, zh: 旧车票}
picture: items/ticket.webp
looks:
  en: One way, with its corners trimmed. It has been three years in the dark and is still bright pink.
  zh: 单程，四角修得圆圆的。在黑暗里待了三年，还是鲜亮的粉红色。
---
kind: item
id: oil
name: {en: Can of lamp oil, zh: 一壶灯油}
picture: items/oil.webp
looks:
  en: Dented, and labelled DO NOT DRINK in two different hands.
  zh: 壶身瘪了一块。上面有两种笔迹，都写着“不能喝”。
---
kind: item
id: matches
name: {en: Matches, zh: 火柴}
picture: items/matches.webp
looks: {en: The box promises a hundred. The box is an optimist., zh: 盒上印着“约一百支”，那个“约”字很有分量。}
---
kind: item
id: coat
name: {en: Railway coat, zh: 铁路大衣}
picture: items/coat.webp
looks:
  en: Short in the arms. It smells of coal smoke and pencil shavings, and the scarf came with it.
  zh: 袖子短一截，一股煤烟和铅笔屑的味道。围巾是搭着一块儿来的。
---
kind: item
id: jar
name: {en: Jar of tea, zh: 罐头瓶茶杯}
picture: items/jar.webp
looks:
  en: It held peaches once. The glass is as thick as a thumb, and has never minded boiling water.
  zh: 原先装的是黄桃。玻璃有拇指厚，从来不怕开水烫。
---
kind: item
id: exercise_book
name: {en: Exercise book, zh: 练习本}
picture: items/exercise_book.webp
looks:
  en: A school exercise book, swollen with other people's stories.
  zh: 小学生用的练习本，被别人的故事撑得合不上。
---
kind: item
id: page
name: {en: Logbook page, zh: 日志的一页}
picture: items/page.webp
looks:
  en: Five lines in one hand, and one in another. Soft as cloth from being read.
  zh: 一个人写了五行，另一个人写了一行。被人翻得像布一样软。
---
kind: item
id: sweets
name: {en: Milk sweets, zh: 奶糖}
picture: items/sweets.webp
looks:
  en: Three, in twists of waxed paper. Frozen hard enough to ballast a railway.
  zh: 三颗，蜡纸拧着。冻得能拿去铺路基。
---
kind: item
id: lantern
name: {en: Zhou's lantern, zh: 老周的号志灯}
picture: items/lantern.webp
looks:
  en: It smells of forty-one years. The handle has worn to the shape of somebody else's hand.
  zh: 一股四十一年的煤油味。提梁已经磨成了另一个人的手形。
