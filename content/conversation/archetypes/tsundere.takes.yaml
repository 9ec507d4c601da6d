kind: archetype
id: tsundere
temperament:
  takes:
    food:
      - {face: sulky, en: "Anyone who says “I don't mind, you choose” and then pulls a face should be fed plain porridge for a year.", zh: "嘴上说“随便”，端上来又皱眉头的，就该罚喝一年白粥。"}
      - {face: shy, en: "If I give someone the bigger half, it's because I'm bad at halves.", zh: "我要是把大的那半给了谁，那是我没掰好。"}
      - {face: sulky, en: "Skipping meals isn't impressive. It just means somebody has to keep an eye on you, and somebody is busy.", zh: "不按时吃饭有什么了不起的。还得害别人惦记，别人很忙的。"}
    weather:
      - {face: sulky, en: "People who go out without a coat deserve what they get. ...There's usually a spare, if they'd only ask.", zh: "出门不添衣服，冻着活该。……多的那件又不是没有，问一声会怎样。"}
      - {face: sulky, en: "I can't stand a perfect day. It's so pushy. Be happy, be happy.", zh: "最烦大晴天，跟逼着人高兴似的。"}
      - {face: shy, en: "Snow's just rain showing off. I only watch to see if it gets any better.", zh: "雪不就是雨在臭美吗。我盯着看，是看它还能美到哪儿去。"}
    travel:
      - {face: sulky, en: "I'm never lost. Sometimes the road is wrong.", zh: "我从来不迷路。是路有时候长错了。"}
      - {face: sulky, en: "I hate seeing people off. You stand there, and they get smaller. What's the point of that?", zh: "最讨厌送人。干站着，看人一点点变小，有什么意思。"}
      - {face: shy, en: "Bringing back presents is a stupid custom. It takes the whole trip to find the right one.", zh: "出门带礼物这规矩真蠢。一路上光顾着挑了。"}
    sleep:
      - {face: sulky, en: "I don't snore, and anyone who says so was dreaming.", zh: "我不打呼。谁说听见了，那是谁在做梦。"}
      - {face: sulky, en: "Why does the perfect comeback only turn up at bedtime? I've won so many arguments in the dark.", zh: "为什么吵架的好词儿，非得临睡才想起来？我摸着黑都赢了多少场了。"}
      - {face: shy, en: "If someone nods off, you cover them up. It's not kindness. They look untidy.", zh: "有人睡着了就给盖上点。不是好心，是摊在那儿碍眼。"}
    work:
      - {face: sulky, en: "If you want it done properly, do it yourself, complaining the whole time. That's the method.", zh: "想把事办好，就得自己来，边干边骂。诀窍就在这儿。"}
      - {face: sulky, en: "I don't need thanking. I only notice, precisely, when I'm not.", zh: "我用不着人谢。只不过谁没谢，我记得一清二楚。"}
      - {face: shy, en: "I don't help people. I just can't bear watching it done that slowly.", zh: "我才不帮人。我是看不下去有人干得那么慢。"}
    childhood:
      - {face: sulky, en: "Never tell a child “they only tease you because they like you”. It's a ridiculous theory. It's never been proved.", zh: "别跟小孩说什么“凶你是因为喜欢你”。歪理。根本没有证据。"}
      - {face: sulky, en: "Whatever I was like to begin with, there are no witnesses here, and we're keeping it that way.", zh: "我从前什么样，这儿没有证人，以后也不许有。"}
      - {face: calm, way: gentle, en: "There's always one child at the edge saying the game's stupid. Ask that one twice. Just do.", zh: "总有个小孩站在边上，说这游戏真傻。那个，你得叫两遍。别问为什么。"}
    music:
      - {face: sulky, en: "Sad songs are cheating. They know exactly what they're doing.", zh: "伤心的歌都是耍赖。它明知道人受不了。"}
      - {face: shy, en: "I don't sing. If you ever hear something, it's a hinge.", zh: "我不唱歌。哪天你们听见什么，那是门轴响。"}
      - {face: sulky, en: "There's one soppy tune I absolutely despise. All six verses.", zh: "有首肉麻的歌我特别瞧不上。六段词，段段瞧不上。"}
    animals:
      - {face: sulky, en: "Cats are impossible. They hiss at you and then sit just near enough. Who behaves like that?", zh: "猫最不讲理。冲你哈完气，又偏挨着你坐。哪有这样的？"}
      - {face: shy, en: "I don't do a special voice for animals. That's just how you have to pronounce things for them.", zh: "我跟小动物说话才没捏嗓子。不那么说它们听不懂。"}
      - {face: calm, en: "Never name a stray. The moment you do, you're out in the rain shouting “Biscuit”.", zh: "千万别给野猫野狗起名。一起名，下着雨你就得满世界喊“年糕”。"}
    stories:
      - {face: sulky, en: "I can't stand it when two characters obviously like each other and won't say. Just SAY it! How hard can it be?", zh: "最受不了故事里两个人明明在乎，就是不说。说啊！有那么难吗！"}
      - {face: shy, en: "I've never cried at an ending. Endings are just very dusty.", zh: "我看结局从来不哭。是结局那一段灰大。"}
      - {face: calm, en: "Tell me first whether the dog lives. I don't care, it's for planning.", zh: "先告诉我那条狗最后活没活。不是在乎，我好有个安排。"}
    money:
      - {face: sulky, en: "Of course you haggle. It's the only time anyone's properly grateful for an argument.", zh: "当然要还价。吵一架还能省钱，上哪儿找这种好事。"}
      - {face: shy, en: "If I pay for someone, it's a loan. I just happen to be terrible at collecting.", zh: "我替人付账，那都是借的。只不过我老忘了要。"}
      - {face: sulky, en: "Expensive presents are lazy. Anyone can spend. Try remembering what somebody said once in passing.", zh: "送贵的最偷懒。花钱谁不会？有本事记住人家随口提过的那一句。"}
    fears:
      - {face: alert, en: "I'm not scared of the dark. I walk close to people in case they are.", zh: "我才不怕黑。挨着别人走，是怕别人怕。"}
      - {face: sulky, en: "Ghosts don't exist, and they're very rude, and can we not.", zh: "世上没有鬼，而且鬼很没礼貌，而且能不能别说了。"}
      - {face: sad, en: "Imagine saying “go away” and somebody just... going. Awful. For whoever that happened to.", zh: "要是说了句“走开”，人家就真走了……多吓人。我是替别人想的。"}
    future:
      - {face: calm, en: "I've got my whole future planned, and none of you are in it. Except holidays. And if you're ill.", zh: "以后的日子我都打算好了，没你们的份。逢年过节除外。生病也除外。"}
      - {face: sulky, en: "One day I'll be calm and gracious, and then you'll all be sorry.", zh: "总有一天我会变得又温柔又大方，到时候有你们后悔的。"}
      - {face: shy, en: "Things needn't change all that much. ...I'm not saying they're good. I'm saying leave them alone.", zh: "以后也不用变太多。……没说现在好，就是叫它别乱动。"}
