kind: archetype
id: cool
temperament:
  takes:
    food:
      - {face: calm, en: "A recipe that says “season to taste” has given up at exactly the point where it was needed.", zh: "菜谱写到“盐适量”，等于在最需要它的地方辞了职。"}
      - {face: calm, en: "“I'll just have a bite of yours” is the opening of most territorial disputes.", zh: "“我就尝你一口”，历来是领土争端的开端。"}
      - {face: calm, way: gentle, en: "Soup is what people make when they can't think what to say. It's generally the better statement.", zh: "人不知道说什么好的时候，就去炖汤。通常比说的强。"}
    weather:
      - {face: calm, en: "I like an overcast day. It makes no claims.", zh: "我喜欢阴天。它不作任何承诺。"}
      - {face: calm, en: "Rain is the only excuse that everyone can verify. I'm very grateful to it.", zh: "所有借口里，只有下雨人人可以查证。我很感激它。"}
      - {face: calm, en: "Fog is the landscape declining to comment. I feel we'd get on.", zh: "雾，就是风景表示无可奉告。我们应该合得来。"}
    travel:
      - {face: calm, en: "People travel to find themselves, and are then surprised by who came along.", zh: "有人出远门是为了寻找自我，到了才发现，自我一路都跟着。"}
      - {face: calm, en: "A short cut is the longest distance between two people who were on speaking terms.", zh: "所谓近路，就是让两个人从有说有笑走到一言不发的那条路。"}
      - {face: calm, en: "The best part of a journey is the middle. Nobody at either end can reasonably expect anything.", zh: "旅途最好的是中间那段。两头的人都没理由指望你什么。"}
    sleep:
      - {face: calm, en: "“Sleep on it” is the only advice that I can follow lying down. I recommend it widely.", zh: "“睡一觉再说”是唯一一条躺着就能照办的忠告。我逢人便推荐。"}
      - {face: calm, en: "Other people's dreams should be limited to one sentence, and I should be in it.", zh: "讲自己的梦，应以一句为限，而且里面得有我。"}
      - {face: calm, en: "Early risers have accomplished one thing by breakfast, and it's telling you.", zh: "早起的人在早饭前确实能办成一件事：告诉你他起得早。"}
    work:
      - {face: calm, en: "Work done really well looks as though there was nothing to do. It's a serious flaw in the system.", zh: "事情做到最好，看上去就像本来没事。这是制度上的重大缺陷。"}
      - {face: calm, en: "“While you're at it” has built more of the world than ambition ever did.", zh: "世上的活儿，出于雄心的少，出于“顺便”的多。"}
      - {face: calm, way: gentle, en: "I could watch anyone do anything, provided they're good at it. Folding, even.", zh: "只要做得好，别人做什么我都看得下去。叠东西也行。"}
    childhood:
      - {face: calm, en: "“You'll understand when you're older” is a debt on which I have never seen anyone collect.", zh: "“长大你就懂了”是一张欠条，我没见谁兑到过。"}
      - {face: calm, en: "Children are the only people who ask a question because they want the answer.", zh: "只有小孩提问，是真的为了要答案。"}
      - {face: calm, way: gentle, en: "A quiet child is usually described as no trouble. Someone ought to check.", zh: "安静的孩子，通常被称为省心。这个说法应当有人去核实一下。"}
    music:
      - {face: calm, en: "Most songs could be avoided by one frank conversation.", zh: "大多数情歌，只要当事人好好谈一次，本来都可以避免。"}
      - {face: calm, en: "I like the moment after the last note, before anyone spoils it by approving.", zh: "我喜欢最后一个音落下、还没人叫好的那一小段。"}
      - {face: shy, en: "There's a key change that gets me every time. I know how it's done. It's no help at all.", zh: "有一处转调，我每回都招架不住。原理我完全清楚，毫无用处。"}
    animals:
      - {face: calm, en: "A dog thinks well of everybody. I'm fond of them, but I wouldn't accept one as a reference.", zh: "狗对谁评价都高。我喜欢狗，但不采信它的推荐。"}
      - {face: calm, en: "The heron stands still, says nothing and is thought wise. I've studied its methods.", zh: "鹭鸶站着不动，一言不发，就被认为很有见地。我研究过它的方法。"}
      - {face: calm, en: "The tortoise has been avoiding conversation for millions of years, and look how long it lives.", zh: "乌龟遇到不想聊的就缩回去。请注意它的寿命。"}
    stories:
      - {face: calm, en: "I take the ending first. It's easier to attend to people once you've stopped worrying about them.", zh: "我习惯先看结局。不必替人物担心了，才好专心看他们。"}
      - {face: calm, en: "Villains would do much better if they didn't need to be understood.", zh: "反派若不是那么渴望被人理解，胜率会高得多。"}
      - {face: calm, en: "“Happily ever after” is where the author stopped keeping records.", zh: "“从此过上了幸福的生活”，意思是作者从这里起不再记账。"}
    money:
      - {face: calm, en: "A bargain is something you didn't want, at a price you couldn't refuse.", zh: "所谓便宜，就是用难以拒绝的价钱，买下本不想要的东西。"}
      - {face: calm, en: "When somebody says that it isn't about the money, I wait. The figure usually follows.", zh: "有人说“不是钱的事”，我就等着。数目一般随后就到。"}
      - {face: calm, en: "The real luxury is being able to leave early. The rest is upholstery.", zh: "真正的奢侈是想走就能走。其余都是装潢。"}
    fears:
      - {face: calm, en: "I've no quarrel with heights. It's the ground that has the record of violence.", zh: "我对高处没有意见。有伤人前科的是地面。"}
      - {face: alert, en: "The most frightening words I know are “let's all go round and say something about ourselves”.", zh: "我所知最恐怖的一句话是：“大家轮流介绍一下自己。”"}
      - {face: sad, en: "Being wrong doesn't frighten me. Being right, and having said it badly to someone I like, does.", zh: "我不怕说错。我怕的是说对了，却说得太难听，而对方是我在意的人。"}
    future:
      - {face: calm, en: "I expect the worst, in moderation. It leaves room for a pleasant afternoon.", zh: "我对将来作适度的最坏打算。这样常有意外之喜。"}
      - {face: calm, en: "Every age is sure that it's living at the end of something. So far it has been the middle.", zh: "每个时代都自认为赶上了结尾。迄今为止，全是中段。"}
      - {face: calm, way: gentle, en: "In ten years I'd like to be wrong about different things. With much the same people, if convenient.", zh: "十年后，我希望自己错在别的地方。身边的人，方便的话，就不必换了。"}
