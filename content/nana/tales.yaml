# Each tale holds a clue.
kind: plot
id: before_dawn
passages:
  tale_of_the_crane:
    - set: heard_crane
    - say: nana
      face: telling
      pose: book
      music: music/tale.ogg
      en: There were two cranes, brother and sister, on a pond in the north. One autumn he had an errand over the mountain. He said, I'll be home before the pond freezes.
      zh: 北边的水泡子里住着两只鹤，一个哥哥，一个妹妹。有年秋天，哥哥要到山那边办点事。他说，水上冻之前我就回来。
    - say: nana
      face: telling
      en: The nights got cold. So she walked round and round in the water, to keep it moving. As long as it hadn't frozen, you see, he wasn't late.
      zh: 夜里一天比一天冷。妹妹就在水里一圈一圈地走，不让它静下来。只要水还没冻，他就不算晚，对吧。
    - say: nana
      face: telling
      en: They say there's a pond up there still, with one black ring of open water in the worst of winter. The other cranes think it's a hot spring.
      zh: 听说那个泡子到现在还在，三九天里也有一圈黑水不上冻。别的鹤都以为那是个温泉。
    - say: nana
      face: distant
      en: That's why cranes stand on one leg. They're resting the other. It's really a story about legs.
      zh: 所以鹤总是一条腿站着，那是在歇另一条。这个故事主要是讲腿的。
  tale_of_the_bowl:
    - set: heard_bowl
    - say: nana
      face: telling
      pose: book
      music: music/tale.ogg
      en: A potter's daughter was going off to be married, and all he gave her was a bowl. Ugly thing, and far too heavy. She ate out of it for forty years and resented every meal.
      zh: 有个烧窑的嫁闺女，陪嫁只给了一只碗。又丑，又死沉。闺女用它吃了四十年饭，顿顿有气。
    - say: nana
      face: telling
      en: Then one day she dropped it, and it had two bottoms. In between was a gold ring, and a note. The note said, for when you're angry enough to throw this.
      zh: 有一天失手摔了，才看见那碗有两层底。夹层里一个金镏子，一张纸条。纸条上写着：等你气得摔碗的时候，拿这个当盘缠，回家来。
    - say: nana
      face: wry
      en: Forty years, and she never once threw it. She was too well brought up.
      zh: 四十年，她一回也没摔过。家教太好了。
    - say: nana
      face: distant
      en: My brother told me that one three times in a week, grinning like a dog. He wasn't even a person who liked stories.
      zh: 这个是我哥讲的，一个礼拜讲了三遍，边讲边乐。他那个人，平时根本不爱听故事。
    - {learn: the_bowl, from: nana}
  tale_of_the_dog:
    - set: heard_dog
    - say: nana
      face: telling
      pose: book
      music: music/tale.ogg
      en: A temple had a stone dog to mind the lantern. One night he smelled a feast in the village and slipped off, only for a bone. A passing deer saw the lantern failing, and stood over it.
      zh: 山神庙门口有只石狗，管看灯。有天夜里它闻见村里办席，溜了下去，想着就啃一块骨头。一只过路的鹿看灯要灭，就站过去替它挡着。
    - say: nana
      face: telling
      en: In the morning the deer had turned to stone instead. And the dog picked up all the deer's footprints in his mouth, one at a time, and laid them down again going somewhere else.
      zh: 到早上，变成石头的是那只鹿。狗就把鹿的脚印一个一个叼起来，摆到另一条路上去了。
    - say: nana
      face: calm
      en: That's all. I said, Uncle Zhou, that's not an ending, why did he move the footprints? He said, how should I know, I'm not a dog.
      zh: 没了。我说，周叔，这不算结尾啊，它挪脚印干什么？他说，我哪知道，我又不是狗。
    - say: nana
      face: wry
      en: Forty years on this line, and it's the only story he's ever paid.
      zh: 在这条线上走了四十年，他就交过这么一个故事。
    - {learn: the_dog, from: nana}
  tale_of_the_snow:
    - say: nana
      face: telling
      pose: book
      music: music/tale.ogg
      en: In the beginning snow had no colour, and went round asking to borrow one. The pine said no. The fox said no. The persimmon pretended to be out.
      zh: 起先雪是没有颜色的，挨家挨户去借。松树不借，狐狸不借，柿子装作不在家。
    - say: nana
      face: telling
      en: Only the hare said, have mine, I'm hardly using it. So now every winter the snow comes and hides the hare, and shows up the fox from a mile off.
      zh: 只有兔子说，我的给你吧，反正也不怎么用。所以如今一到冬天，雪就把兔子藏起来，把狐狸晾在二里地外都看得见的地方。
    - say: nana
      face: wry
      en: Never lend anything you can't bear to see on somebody else. Or always do. I've had it both ways from different grandmothers.
      zh: 这是教人别随便借东西。也可能是教人尽管借。两个老太太给我讲的，意思正相反。

moves:
  - id: ask_for_a_tale
    priority: 3
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Will you tell me a story?
      zh: 给我讲个故事吧。
    suggest_when: {not: {last: ask_for_a_tale}}
    hint: {en: The player asks Nana for a tale., zh: 玩家请娜娜讲个故事。}
    minutes: 7
    answers:
      - if: {flag: [told_truth, heard_crane]}
        suggest:
          en: How does the story of the cranes really end?
          zh: 那两只鹤的故事，到底怎么结尾？
        then:
          - say: nana
            face: telling
            pose: book
            music: music/tale.ogg
            en: Well. One night a goose came over, going south, very late. And he looked down and said, are you the sister? I've a message, I've had it for ages. He says he's stopping where he is, it's important, and you're not to wait.
            zh: 嗯。有天夜里飞过一只大雁，往南去的，掉队掉得厉害。它往下看了看，说，你是那个妹妹吧？有句话捎给你，捎了好久了。他说他得留在那边，有要紧事，叫你别等了。
          - say: nana
            face: telling
            en: So she stood still. And the pond froze, all at once, with a noise like a dish. And she found she could walk on it. Right to the edge, and up the bank.
            zh: 她就站住了。水泡子“叮”的一声，一下子全冻上了。她这才发现，冰上是可以走的。一直走到边上，就上了岸。
          - say: nana
            face: tearful
            en: It's still mainly about legs.
            zh: 主要还是讲腿的。
          - feel: {hope: 8}
      - if: {not: [{flag: heard_bowl}, {flag: gave_ticket}]}
        then: [{play: tale_of_the_bowl}, {feel: {affinity: 3}}]
      - if: {not: [{flag: heard_dog}, {flag: told_truth}]}
        suggest: {en: Read me one that somebody paid you., zh: 念一个别人交的故事给我听吧。}
        then: [{play: tale_of_the_dog}, {feel: {affinity: 3}}]
      - if: {not: [{flag: heard_crane}, {flag: told_truth}]}
        suggest:
          en: Is there one that you made up yourself?
          zh: 有没有你自己编的故事？
        then: [{play: tale_of_the_crane}, {feel: {intimacy: 3}}]
      - suggest: {en: One more story. A cheerful one., zh: 再讲一个吧，要高兴点的。}
        then: [{play: tale_of_the_snow}, {feel: {affinity: 3}}]
