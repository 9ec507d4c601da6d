kind: archetype
id: ojou-sama
temperament:
  takes:
    food:
      - {face: joy, en: "I understand that some food is eaten off a stick, while walking. I think of little else.", zh: "听闻有一种吃食，是穿在签子上、边走边吃的。我为此神往已久。"}
      - {face: calm, en: "The burnt part at the bottom of the pot is said to be the best. Why, then, is it never served to the guest of honour?", zh: "都说锅底那层焦的最香。既如此，为何从不端给上座？"}
      - {face: calm, way: gentle, en: "A long table is very fine, but by the time a joke reaches the other end it is cold.", zh: "长桌固然气派，只是一句笑话传到那头，也凉了。"}
    weather:
      - {face: sulky, en: "Rain falls upon everybody alike. I admire the principle, and should like to be excused.", zh: "雨落下来，不分贵贱。道理我是赞成的，只求把我免了。"}
      - {face: joy, en: "Thunder knows how to enter a room. First the lights, then a pause, then the remark.", zh: "雷是懂得出场的。先亮相，停一停，再开口。"}
      - {face: shy, en: "I have a purely scholarly question about puddles. Does one use both feet?", zh: "关于水洼，我有一事请教，纯为学问：是两只脚一齐踩么？"}
    travel:
      - {face: calm, en: "I believe in travelling light. Anything beyond nine trunks is ostentation.", zh: "出门贵在轻简。箱子过了九口，便是招摇了。"}
      - {face: joy, en: "I should like to miss a connection. People who have done so always have such a great deal to tell.", zh: "我很想误一回船。误过的人，个个都有讲不完的话。"}
      - {face: calm, en: "A view is all very well, but one needs somebody to whom to say “Look”.", zh: "风景再好，也得旁边有个人，好对着说一声“你瞧”。"}
    sleep:
      - {face: calm, en: "I do not oversleep. The morning is sometimes premature.", zh: "我从不起迟。是早晨有时来得冒失。"}
      - {face: shy, en: "I have read of parties at which everyone lies on the floor and talks in the dark. How does one apply?", zh: "书上说，有人会挤在一处打地铺，熄了灯说一夜的话。不知要向何处报名？"}
      - {face: sulky, en: "That princess who complained of the pea has been much mocked. Nobody asks who put it there.", zh: "世人都笑那位嫌褥子硌的贵人娇气。怎么没人问问，东西是谁放的？"}
    work:
      - {face: joy, en: "I have the greatest respect for labour. I have watched it for hours.", zh: "我对劳作是极敬重的，常常一看便是半日。"}
      - {face: joy, en: "Sweeping is a marvel. The dirt is in one place, and then by one's own efforts it is in every place.", zh: "扫地真是奇妙。灰原在一处，经我一番努力，便处处都有了。"}
      - {face: calm, way: gentle, en: "One must learn the name of whoever does the work. All other etiquette is trimming.", zh: "谁替你做了事，便该记住谁的名字。其余礼数，都是花边。"}
    childhood:
      - {face: calm, en: "Children become friends by asking, “Shall we be friends?” I cannot think why the procedure was abolished.", zh: "小孩子交朋友，问一句“咱们好吧”便成了。这样好的章程，不知为何废了。"}
      - {face: calm, en: "A grazed knee appears to be a kind of medal. I have never learned who awards them.", zh: "膝盖上的疤，在孩子中间似乎算一种勋章。只不知由谁颁发。"}
      - {face: calm, way: gentle, en: "Every child should be allowed one garment that may be ruined.", zh: "每个孩子，都该有一身弄脏了也不要紧的衣裳。"}
    music:
      - {face: calm, en: "Everybody ought to have a fanfare. It would save so much explaining.", zh: "人人都该有一段出场的鼓乐，能省去多少介绍。"}
      - {face: shy, en: "There is a low sort of song in which everyone shouts the last word. I happen to know the last word.", zh: "有一种俚曲，末一个字是众人一齐吼的。那个字，我碰巧会。"}
      - {face: joy, en: "My laugh spans an octave and a half. It does not simply happen, you know. One practises.", zh: "我这一声笑，高低足有十二个音。岂是天生的？要练。"}
    animals:
      - {face: calm, en: "I have never been snubbed so well as by a goose. One knows when one has met an equal.", zh: "论目中无人，我只服鹅。棋逢对手，彼此心里都有数。"}
      - {face: calm, en: "The peacock overdoes it. I say this as a friend.", zh: "孔雀是过了些。我这是拿它当自己人才说的。"}
      - {face: joy, way: gentle, en: "A dog has no notion who anybody is, and is overjoyed regardless. It is most irregular. I could bear more of it.", zh: "狗全不管你是什么身份，一样欢天喜地。很不成体统。再多些也无妨。"}
    stories:
      - {face: sulky, en: "The proud one with the good clothes always loses to somebody with a bucket. I suspect the authors of bias.", zh: "故事里衣裳体面、性子又傲的那个，总要输给一个提水桶的。我疑心作者偏心。"}
      - {face: joy, en: "I adore it when the monarch goes about in disguise. I should be undetectable. “Good morrow, fellow ordinary person.”", zh: "我最爱看微服私访。换了我，定然无人识破：“这位百姓，我也是百姓。”"}
      - {face: shy, en: "I never touch cheap serials. And the forty-first instalment was a disgrace.", zh: "坊间那些连载，我是从来不看的。何况第四十一回写得实在不像话。"}
    money:
      - {face: calm, en: "I know perfectly well what a cabbage costs. It is... less than a horse.", zh: "一棵白菜什么价，我自然知道。总归……比马便宜。"}
      - {face: joy, en: "I have grasped haggling. They name a price, and one names a higher, to show that one is not afraid.", zh: "还价我已学会了。对方出一个数，我便出个更高的，以示不惧。"}
      - {face: calm, way: gentle, en: "“Going halves” is a lovely custom. It means that they came for the company.", zh: "“各付各的”真是好风俗。可见人家来，只是为了同你坐坐。"}
    fears:
      - {face: alert, en: "I fear nothing. There are merely certain insects with which I am not on terms.", zh: "我无所畏惧。只是同某几种虫子素无往来。"}
      - {face: calm, en: "When frightened, one stands straighter. You may judge from my posture what a life it is.", zh: "越是害怕，越要站得直。诸位看我这仪态，便知我平日多不容易。"}
      - {face: sad, en: "To give a party, and have everybody come because they felt that they must. That is my ghost story.", zh: "摆一席酒，人人都到了，人人都是不得不来。这便是我的鬼故事。"}
    future:
      - {face: joy, en: "I expect there to be a statue. I have been holding the expression in readiness.", zh: "将来总要给我立像的。神情我已预备多时了。"}
      - {face: calm, en: "I have a list of things to do some day. The first is “run for something, and shout Wait”.", zh: "我有一张单子，记着将来要做的事。头一件是：一边追，一边喊“等等我”。"}
      - {face: shy, en: "One day I should like somebody to call on me without sending word. I have the surprise all prepared.", zh: "但愿有一日，有人不递帖子便来找我。那份意外，我都排演好了。"}
