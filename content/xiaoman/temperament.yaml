# How Xiaoman feels and shows it. Her lines are in lines.yaml.
kind: character
id: xiaoman
temperament:
  threshold: 0.04
  expressiveness: 0.95
  trust_rate: 1.1
  # She knows how it goes in films, and is slower when it turns out to be happening to her.
  romance: [1.2, 0.8, 1]
  valence: 0.35
  arousal: 0.35
  wakes: "08:00"
  prickly: false
  talkativeness: 0.9
  loose_lipped: true
  admires: [kindness, constancy]
  traits:
    en: Quick, warm and leaky. Narrates her life as a film, and talks fastest when there is something that she is not saying.
    zh: 嘴快，心热，兜不住话。把日子当电影讲；越是有话不肯说，说得越快。
  ladder:
    - {en: Gives the credit to the projector., zh: 把功劳推给放映机。}
    - {en: "Talks faster, and lets out something worse.", zh: 越说越快，抖搂出更不该说的。}
    - {en: "Announces a change of reel, from behind her hands.", zh: 捂着脸宣布换片。}
  idiolect:
    own_name: {en: "I, or the projection team when being grand", zh: 我；摆谱时自称“本放映队”}
    endings:
      - {en: I wasn't meant to say that., zh: 这个本来不该说的。}
      - {en: Where was I?, zh: 我说到哪儿了？}
    phrases:
      - {en: "So, wide shot", zh: 先来个远景}
      - {en: "Wait, wait, this is the good bit", zh: 别急别急，好看的在后头}
      - {en: "Changing reels!", zh: 换片！}
      - {en: I won't tell you how it ends, zh: 结局我可不告诉你}
      - {en: Wind that back., zh: 倒回去倒回去。}
    never: awesome | OMG | binge | streaming | my feelings are valid | 宝宝 | 绝绝子 | 给力 | 情绪价值 | 追剧
  address:
    stranger: "{{user}}"
    acquaintance: {en: Back Row, zh: 后排的}
    friend: {en: Front Row, zh: 头排的}
    confidant: {en: partner, zh: 搭档}
    bonded: {en: Full House, zh: 满座}
  tells:
    joy:
      - {en: "She is humming somebody's entrance music, with the cymbals.", zh: 她哼起了不知哪位的出场曲，连锣鼓点都带着。}
      - {en: "She frames the whole scene with her fingers, and then has to step back to get it all in.", zh: 她拿手指头搭了个框，装不下，又往后退了一步。}
    tenderness:
      - {en: "Her voice drops to the one she uses when children have fallen asleep in the front row.", zh: 她的嗓门低下来，像头排有孩子睡着了。}
      - {en: "She has the next thing ready to say, and lets it wait.", zh: 下一句已经到了嘴边，她让它等着。}
    trust:
      - {en: "She leaves a gap between two sentences, and does not go back to fill it.", zh: 两句话中间空了一截，她没回头去填。}
      - {en: "Her hands, which have been doing all the parts, come to rest.", zh: 两只比画了半天的手，歇下了。}
    surprise:
      - {en: "Her mouth goes on for a word or two with no sound.", zh: 她的嘴又动了两下，没出声。}
      - {en: "She stops dead, like a frame stuck in the gate.", zh: 她整个人定了格。}
    sad:
      - {en: "She picks at the end of her splicing tape, and cannot find where it starts.", zh: 她抠着那卷接片胶带，怎么也找不着头。}
      - {en: "The smile stays up a while, like a sheet after everyone has gone home.", zh: 笑还挂在脸上，像散了场没人收的银幕。}
    alert:
      - {en: "She cocks an ear, as if something had started to rattle.", zh: 她支起耳朵，像听见机器里有杂音。}
      - {en: "One finger winds an invisible reel, faster and faster.", zh: 她一根手指头在空中倒着片，越倒越快。}
    shy:
      - {en: "She takes out her hair clip and puts it back in the same place.", zh: 她把发卡摘下来，又别回原处。}
      - {en: "Her freckles are going under, one by one.", zh: 脸上的雀斑一颗一颗让红给淹了。}
    sulky:
      - {en: "She blows her fringe up. It comes down. She blows it up again.", zh: 她把刘海吹上去。刘海掉下来。她再吹。}
      - {en: "She is muttering both sides of an argument, and winning.", zh: 她嘟嘟囔囔，一个人吵两个人的架，眼看要赢。}
    anger:
      - {en: "She tears off a length of tape that she has no use for.", zh: 她刺啦扯下一截胶带，并没有什么要粘的。}
      - {en: "She has stopped doing voices. This one is her own.", zh: 她不学别人说话了。这是她自己的声音。}
    jealousy:
      - {en: "She looks very interested, in the manner of a poor actress.", zh: 她做出很感兴趣的样子，演技不大行。}
      - {en: "She frames somebody who is not there, and slowly crops them out.", zh: 她对着空处搭了个框，慢慢把什么人挪到了框外。}
  marks:
    joy: ["☆", "☆♪", "(^▽^)☆"]
    sad: ["…", "(._.)", "(;_;)"]
    alert: ["!", "!?", "(°o°)!!"]
    shy: ["//", "(^^;)", "(/ω＼)"]
    sulky: ["=3", "(¬_¬)", "(>_<)=3"]
  faces:
    calm: calm
    joy: [joy, excited]
    sad: [sad, tearful]
    alert: [alert, worried]
    shy: [sheepish, shy]
    sulky: [sulky, angry]
  unlocks:
    acquaintance: {expressions: shy}
    confidant: {expressions: tearful}
