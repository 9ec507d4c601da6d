# The last choice, and the three endings. Spoilers.
kind: plot
id: count
moves:
  - id: sign_on
    kind: deed
    when: {knows: picker}
    priority: 7
    suggest: {en: I sign the dormouse on as crew., zh: 我把睡鼠登记成乘员。}
    suggest_when: {did: roster}
    hint:
      en: The player decides to keep the dormouse aboard, as crew.
      zh: 玩家决定让睡鼠留下，登记为乘员。
    do:
      - say: moth
        face: surprised
        en: Crew are not animals. Crew are crew. And what crew eat is not missing, it is lunch!
        zh: 乘员不算动物，乘员就是乘员。乘员吃掉的不叫丢失，叫伙食！
      - en: Weight, nineteen grams. Duties, quality control. Under Name, Moth prints “Seedling”, and holds the form very still for your signature.
        zh: 体重：十九克。职责：果品质检。姓名一栏，扑棱工工整整写上“苗苗”，然后把表端得稳稳的，等你签字。
      - set: signed
  - id: send_home
    kind: deed
    when: {knows: picker}
    priority: 5
    suggest: {en: I send the dormouse home on the shuttle., zh: 我送睡鼠坐班船回地球。}
    hint:
      en: The player decides to send the dormouse back to Earth.
      zh: 玩家决定送睡鼠回地球。
    do:
      - say: moth
        face: sad
        en: Yes. It is April down there, and she should have a hedge. I have looked into growing one, but it would take six years.
        zh: 对。下面正是四月，她该有一道树篱。我查过怎么种，可是得六年。
      - en: One passenger, nineteen grams, nine meals taken in advance. Moth packs the nest in a seed box, and labels every side THIS WAY UP.
        zh: 旅客一名，十九克，已预支餐食九份。扑棱把窝装进种子盒，六个面都贴上了“此面向上”。
      - set: booked
  - id: too_soon
    when: {flag: found, not: {knows: picker}}
    hint:
      en: The player wants to settle the dormouse's future. Moth first wants to know who picked the fruit.
      zh: 玩家想安排睡鼠的去留。扑棱要先弄清草莓是谁摘的。
    do:
      - say: moth
        face: worried
        en: Every form has a box marked “Fruit issued by”. She did not cut those stems. We cannot sign anything until we know who did.
        zh: 每张表上都有一栏“水果发放人”。果柄不是她剪的。不查出是谁，哪张表都签不了。
endings:
  - id: harvest
    title: {en: Crew of Seven, zh: 第七名乘员}
    when: {flag: signed}
    picture: endings/harvest.webp
    do:
      - until: "06:00"
      - {go: greenhouse, with: moth}
      - en: Ms Okafor counts two hundred and three strawberries and nine rations. She reads the roster twice, and asks to meet the new member of staff, who is asleep in a teacup.
        zh: 欧盘点员数出二百零三颗草莓，九份伙食。她把名册看了两遍，提出要见见新同事。新同事正在茶杯里睡觉。
      - en: “Asleep on duty,” she says. “Management material.” Down comes the stamp.
        zh: “上班睡觉，”她说，“是块当领导的料。”章盖了下去。
      - say: moth
        face: joy
        en: Two hundred and twelve! It is correct! Quickly, everybody, eat them, before anything else happens to them.
        zh: 二百一十二！对上了！大家快吃，趁它们还没出别的事。
      - by_name: pet
        then:
          - say: moth
            face: joy
            en: There is one more line on the roster. Has {{name}} ever considered a career in space?
            zh: 名册上还空着一行。{{name}}有没有考虑过来太空发展？
      - en: There is breakfast for everyone, with the Earth going by. That night at one, Moth chooses the ripest berry left, and stops beside you on the way.
        zh: 大家就着窗外的地球，吃了一顿草莓早饭。当天夜里一点，扑棱从剩下的里头挑了最熟的一颗，路过你身边时停了停。
      - say: moth
        face: moved
        en: I am told that I enjoy this part. I am looking forward to remembering it.
        zh: 据说我很喜欢这四分钟。这一回，我可以记住了。
  - id: window_seat
    title: {en: A Window Seat, zh: 靠窗的座位}
    when: {flag: booked}
    picture: endings/shuttle.webp
    do:
      - until: "06:00"
      - {go: cupola, with: moth}
      - en: Ms Okafor finds the count correct and the passenger asleep. She has a sister with a hazel wood, she says, and she straps the box into the window seat herself.
        zh: 欧盘点员查完了：账目无误，旅客熟睡。她说她姐姐家有片榛子林，说着，亲手把盒子绑在了靠窗的座位上。
      - act: moth
        face: sad
        en: Moth watches the shuttle until it is one pixel wide, and then watches the pixel.
        zh: 扑棱望着班船，直到它只剩一个像素。然后接着望那个像素。
      - say: moth
        face: calm
        en: Nothing will be missing tonight. I have checked, and it feels exactly like something missing.
        zh: 今晚什么都不会少了。我自检过，这种感觉跟少了点什么一模一样。
      - by_name: pet
        then:
          - say: moth
            face: sad
            en: Is this how it is for you, with {{name}} down there? And you still came to work. How do you do it?
            zh: "{{name}}在下面，你在上面，也是这种感觉吗？你居然还来上班。是怎么做到的？"
      - say: moth
        face: moved
        en: We pass over that wood on Tuesdays, at about one. I have put four minutes aside. You could come, if you are not busy.
        zh: 每个星期二夜里一点左右，我们会从那片林子上头经过。我留了四分钟。你要是不忙，也可以来。
  - id: recount
    title: {en: Nine Short, zh: 还差九颗}
    when: {after: "06:00"}
    picture: endings/shuttle.webp
    do:
      - {go: cupola, with: moth}
      - en: The shuttle docks. Ms Okafor counts once, and then, because she is fair, again. Nothing has been signed. The gardener will have to go down for testing.
        zh: 班船对接了。欧盘点员数了一遍；为了公道，又数了一遍。没有任何签了字的说明。园丁得运回地面检修。
      - by_name: pet
        then:
          - say: moth
            face: gentle
            en: If I am made into a parking meter, I shall ask for a street near {{name}}.
            zh: 要是把我改成停车计时器，我就申请一条离{{name}}近的街。
      - say: moth
        face: sad
        en: It may only be for a while. Bed Three likes to be watered second. Please tell the apple tree that I have been delayed.
        zh: 也许用不了多久。三号苗床喜欢排第二个浇水。请告诉苹果树，我有事耽搁了。
      - if: {flag: found}
        then:
          - say: moth
            face: moved
            en: Nobody asked me what is in your pocket. Keep it warm. One nightly, and the ripest, please.
            zh: 没有人问我你口袋里是什么。注意保暖。每晚一颗，请挑最熟的。
          - leave: moth
          - en: The shuttle drops away toward the blue. In your pocket, something turns over. There must be a form for getting a gardener back, and there is all night to look for it.
            zh: 班船朝那片蓝色落下去。口袋里有什么翻了个身。总该有一张表，能把园丁要回来。夜班还长，可以慢慢找。
        else:
          - say: moth
            face: worried
            en: And leave a strawberry by the corridor duct at one o'clock. I do not know why I said that. But please do.
            zh: 还有，夜里一点，请在走廊的管道口放一颗草莓。我不知道自己为什么要说这个。但是请一定要放。
          - leave: moth
          - en: The shuttle drops away toward the blue. That night nothing vanishes at all, and at five past one, somewhere in the wall, something very small begins to squeak.
            zh: 班船朝那片蓝色落下去。那天夜里，草莓一颗也没少。一点零五分，墙里头有个很小的东西，细细地叫了起来。
