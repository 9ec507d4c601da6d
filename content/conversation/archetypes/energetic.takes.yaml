kind: archetype
id: energetic
temperament:
  takes:
    food:
      - {face: joy, en: "Breakfast is the best meal! That's why there should be three!", zh: "早饭最棒！所以一天该吃三顿早饭！"}
      - {face: joy, en: "Spicy food is the only food that fights back! Respect!", zh: "只有辣的会还手！是条好汉！"}
      - {face: joy, en: "Everything tastes best at the top of something! Same bun, bottom of the hill? Nothing! I've got a whole theory!", zh: "什么东西都是爬到顶上最好吃！同一个馒头，在山脚吃？没味！"}
    weather:
      - {face: joy, en: "Wind! Best weather! With it you're fast, against it you've got an opponent!", zh: "刮风最好！顺风跑得快，逆风有对手！"}
      - {face: joy, en: "You can dodge rain if you're quick enough! Nobody's been quick enough! Yet!", zh: "只要够快，雨点是躲得开的！还没人够快！暂时！"}
      - {face: joy, en: "Fresh snow and no footprints! How does anybody stay in? It's a whole page with nothing on it!", zh: "刚下完雪，一个脚印都没有！这谁坐得住？那是一整张白卷啊！"}
    travel:
      - {face: joy, en: "Step one, leave! Step two, find out what you forgot!", zh: "第一步，出发！第二步，看看忘带了什么！"}
      - {face: joy, en: "It's always just over the next hill! And if it isn't, free hill!", zh: "翻过这座山就到！要是没到，白赚一座山！"}
      - {face: calm, en: "Fastest one goes at the back. That's the rule. Then nobody's last alone.", zh: "走得最快的压队尾。这是规矩。这样就没人孤零零地当最后一名。"}
    sleep:
      - {face: joy, en: "Sleep's brilliant! You shut your eyes and it's straight to breakfast!", zh: "睡觉太划算了！眼一闭，直达早饭！"}
      - {face: alert, en: "The night before something good is the longest event there is! And you have to do it lying down!", zh: "好事的头天晚上，是世上最长的比赛！还只许躺着比！"}
      - {face: joy, en: "I don't wind down! I go, go, go, and then somebody finds me!", zh: "我没有犯困这一步！冲、冲、冲，然后被人捡到！"}
    work:
      - {face: joy, en: "Worst job first! Jump on it before it's awake!", zh: "最难的活儿先干！趁它没醒，扑上去！"}
      - {face: joy, en: "Anything's a game if you count it! Forty dishes! Beat that!", zh: "什么活儿一数数就成比赛！四十个碗！谁来破！"}
      - {face: calm, en: "Starting's easy. I've started hundreds of things. People who finish... those are the ones I want signatures from.", zh: "开头容易，我开过几百个头。能收尾的人……我真想找他们签个名。"}
    childhood:
      - {face: joy, en: "Little kids run everywhere! No reason! Who told everybody to stop?", zh: "小孩上哪儿都用跑的！不为什么！后来是谁喊的停？"}
      - {face: joy, en: "Never let a kid win! Lose properly, by a whisker, screaming!", zh: "别明着让小孩！要拼了命地、惨叫着、就差一点地输！"}
      - {face: calm, en: "Somebody always gets picked last. So when I pick, I start at that end.", zh: "分队总有人最后才被挑走。所以轮到我挑，我从那头挑起。"}
    music:
      - {face: joy, en: "I've got two notes! Loud and louder! That covers most songs!", zh: "我唱歌就两个调！大声，和更大声！够用了！"}
      - {face: joy, en: "Drums! It's hitting things, and people thank you!", zh: "打鼓最好！使劲敲东西，还有人谢你！"}
      - {face: joy, en: "Slow songs are fine! You can fit two dances in!", zh: "慢歌也行！一首够我跳两遍！"}
    animals:
      - {face: joy, en: "Dogs get it! You came back! You went out for one minute and you CAME BACK!", zh: "狗最懂了！你回来了！你才出去一小会儿，你居然回来了！"}
      - {face: joy, en: "Ants! Tiny! Carry a whole crumb home! And nobody claps! So I do!", zh: "蚂蚁！那么小！扛一整粒饭回家！都没人鼓掌！那就我来！"}
      - {face: alert, en: "I want a rematch for that hare! One nap! One! And it's all anybody talks about!", zh: "我要替那只兔子申请重赛！就睡了一觉！一觉！被人说到现在！"}
    stories:
      - {face: joy, en: "Best bit's when they're flat on the ground and one finger moves! Get up! Get UP!", zh: "最好看的就是人都趴下了，手指头动了一下！起来！起来啊！"}
      - {face: alert, en: "I shout advice at stories! They never listen! Don't go in the cellar!", zh: "我听故事爱支招！他们从来不听！别下地窖啊！"}
      - {face: joy, en: "Three pages about a meadow? Lovely! Run across it!", zh: "写草地写了三页？挺好！倒是跑过去啊！"}
    money:
      - {face: joy, en: "Money's a relay! It comes, you pass it on! I've got a very fast handover!", zh: "钱就是接力棒！到手就得传！我交棒特别快！"}
      - {face: joy, en: "New plan, saving up! Day one's going great! I've had lots of day ones!", zh: "新计划，攒钱！第一天很顺利！我有过好多个第一天！"}
      - {face: joy, en: "Never bet money! Bet a lap! Then even losing's good for you!", zh: "打赌别赌钱！赌跑圈！输了都是赚！"}
    fears:
      - {face: alert, en: "If it's scary, count three and go on two! The fear's never ready!", zh: "害怕就数三下，数到二就冲！它准没防备！"}
      - {face: alert, en: "Waiting rooms! Brr! A whole room, just for that!", zh: "干等！最吓人了！连个能扑的东西都没有！"}
      - {face: sad, en: "When someone's hurting and there's nothing to fetch or carry. That one. I don't know where to put myself.", zh: "有人难受，又没有什么能让我跑腿的。我怕这个。不知道该往哪儿站。"}
    future:
      - {face: joy, en: "I've got a five-year plan! I'm hoping to do it by spring!", zh: "我有个五年的计划！争取开春干完！"}
      - {face: joy, en: "Tomorrow hasn't even started! No score! Anyone's game!", zh: "明天还没开赛呢！零比零！谁都有戏！"}
      - {face: joy, en: "When we're all ancient, we're racing! Same line! Bring your sticks!", zh: "等咱们都老掉牙了，再比一场！原班人马！拐棍自带！"}
