# Short scenes that put a question to the player: where they were going, and an old wolf.
kind: plot
id: before_dawn
events:
  - id: she_asks_where_to
    when: {scene: waiting_room, present: nana, after: "00:22", before: "00:38", not: [{flag: left}, {flag: staying}]}
    do:
      - set: asked_where_to
      - act: nana
        face: calm
        pose: book
        en: She pulls the register toward her and licks her pencil.
        zh: 她把登记簿拖到跟前，舔了舔铅笔尖。
      - say: nana
        face: calm
        en: I have to enter you. Stranded passengers, one. It wants to know the purpose of your journey. It's only nosy; nobody reads it.
        zh: 我得给你登个记。滞留旅客，一名。这儿有一栏，问出行事由。它就是好打听，没人看的。
  - id: she_gives_up_asking
    when: {flag: asked_where_to, after: "00:38"}
    do:
      - unset: asked_where_to
      - if: {present: nana, scene: [waiting_room, platform]}
        then:
          - say: nana
            face: wry
            pose: book
            en: "Purpose of journey: I'm putting “snow”."
            zh: 出行事由，我给你填“下雪”了。

  - id: the_wolf
    when: {scene: fork, not: {visited: pass}}
    do:
      - set: wolf_waiting
      - en: Under the signpost, what looked like a dropped sack gets up in sections. It is a wolf, extremely old, with one ear and the manner of a man waiting at a counter. He is looking at the coat, which he knows, and then at you, whom he does not.
        zh: 路牌底下有个像破麻袋的东西，一节一节地站了起来。是只狼，老得不成样子，只剩一只耳朵，神情像在柜台前排队。它看看大衣，认识；再看看你，不认识。
  - id: the_wolf_gives_up
    when: {flag: wolf_waiting, not: {scene: fork}}
    do: {unset: wolf_waiting}

moves:
  - id: say_going_home
    priority: 7
    when: {flag: asked_where_to, present: nana, scene: [waiting_room, platform]}
    suggest: {en: I'm going home for New Year., zh: 我回家过年。}
    hint: {en: The player says that they are travelling home., zh: 玩家说自己是要回家。}
    do:
      - {unset: asked_where_to}
      - {set: going_home}
      - say: nana
        face: gentle
        pose: book
        en: Home. That's the commonest. People say it in two ways, and you've said it in the one where you haven't decided what to tell them.
        zh: 回家。这个最多。这两个字有两种说法，你是还没想好回去怎么交代的那种。
      - say: nana
        face: distant
        en: Somebody will be keeping something warm for you, and going to the door. Well. They'll manage. One does.
        zh: 家里这会儿准有人给你热着饭，一趟一趟往门口跑。没事，等得起。人都等得起。
      - feel: {affinity: 3, trust: 3}
  - id: say_getting_away
    priority: 7
    when: {flag: asked_where_to, present: nana, scene: [waiting_room, platform]}
    suggest:
      en: Honestly, I just needed to get away.
      zh: 说实话，我就是想躲开一阵子。
    hint: {en: The player says that they are getting away from something., zh: 玩家说自己是出来躲一躲的。}
    do:
      - {unset: asked_where_to}
      - {set: running_away}
      - act: nana
        face: surprised
        pose: book
        en: She looks up. It is the first time she has looked at you rather than at the snow on you.
        zh: 她抬起头。这是她头一回看你，而不是看你身上的雪。
      - say: nana
        face: gentle
        wonders: true
        en: There's no box for that. I'll put “family reasons”; it generally is. How does one do it? Just buy a ticket, and then when it comes, get on?
        zh: 没有这一栏。我给你填“家事”吧，反正多半都是。这事怎么办到的？就是买张票，然后车来了，就上去？
      - feel: {trust: 6, intimacy: 3}
  - id: say_on_business
    priority: 7
    when: {flag: asked_where_to, present: nana, scene: [waiting_room, platform]}
    suggest: {en: Work. I have a meeting in the morning., zh: 出差，明早还有个会。}
    hint: {en: The player says that they are travelling for work., zh: 玩家说自己是出差。}
    do:
      - {unset: asked_where_to}
      - {set: on_business}
      - say: nana
        face: wry
        pose: book
        en: “Had”, I'm putting. Don't look like that. I've had eleven people here who were going to meetings, and they all wrote afterwards to say that it had gone ahead without them, and they'd never got over it.
        zh: 我给你写成“本来有个会”。别这副表情。在我这儿误过会的有十一个，后来都来信说，没有他们，会照样开了。他们到现在都缓不过来。
      - feel: {affinity: 4, respect: 2}

  - id: feed_the_wolf
    kind: deed
    priority: 7
    when: {flag: wolf_waiting, scene: fork}
    suggest: {en: I search the coat for something to give him., zh: 我翻翻大衣兜，看有什么能喂它。}
    hint: {en: The player feeds the wolf., zh: 玩家喂那只狼。}
    minutes: 3
    do:
      - {unset: wolf_waiting}
      - {set: [fed_the_wolf, knows_the_sleepers]}
      - en: In the inside pocket there is a cold potato, already peeled. It has evidently been there for this purpose. He takes it with his gums, and does not say thank you, since it is his potato.
        zh: 里兜有个凉土豆，皮都剥好了，显然就是预备着干这个的。它用牙床接了过去，没道谢——那本来就是它的土豆。
      - en: Then he walks out on to the trestle as far as the tenth sleeper, keeping carefully to the lee rail, stepping over the ninth. He looks back to see that this has been understood, and goes home.
        zh: 吃完，它走上栈桥，贴着背风的那根钢轨，跨过第九根枕木，在第十根上站住，回头看你学会了没有。然后就回家了。
  - id: talk_to_the_wolf
    priority: 6
    when: {flag: wolf_waiting, scene: fork}
    suggest: {en: I wish the wolf a polite good evening., zh: 我客客气气地跟狼道声晚上好。}
    hint:
      en: The player speaks to the wolf, or watches it.
      zh: 玩家跟狼说话，或看着它。
    do:
      - {unset: wolf_waiting}
      - en: He hears it out. He has been addressed by that coat most nights for three years, often at length, and he knows when to look away so that a person can go on.
        zh: 它耐心听完了。三年来，这件大衣差不多夜夜都来跟它说话，一说就是半天；它知道什么时候该把眼睛转开，好让人接着说。
      - en: When it is clear that there will be no potato, he sighs, and goes off up the slope, giving the trestle a wide berth.
        zh: 等到确信不会有土豆了，它叹了口气，上坡走了，远远地绕开那座桥。
  - id: shoo_the_wolf
    kind: deed
    priority: 5
    when: {flag: wolf_waiting, scene: fork}
    suggest: {en: I bang on the oil can to drive him off., zh: 我敲油壶，把狼赶走。}
    hint: {en: The player drives the wolf off., zh: 玩家把狼赶走。}
    do:
      - {unset: wolf_waiting}
      - en: The noise goes all round the gorge. He waits politely for it to finish, and leaves at a walk, with the back of someone who will be mentioning this.
        zh: 响声在峡谷里转了一整圈。它很有涵养地等它响完，才慢吞吞地走了。看那背影，这事它是要找人说道说道的。
