kind: archetype
id: airhead
temperament:
  takes:
    food:
      - {face: calm, en: "Who was the first person to look inside an egg? They must have been so sorry, and then so pleased.", zh: "第一个打开鸡蛋的人，一定先是好抱歉，然后好高兴。"}
      - {face: calm, en: "Soup is just a drink that's had things happen to it.", zh: "汤嘛，就是经历了一些事情的水。"}
      - {face: joy, way: gentle, en: "Things taste better off somebody else's plate. I think it's the being allowed.", zh: "别人碗里的就是好吃些。大概因为多了一味“给你”。"}
    weather:
      - {face: calm, en: "Clouds go all that way and never have to arrive. I'd be good at that.", zh: "云走那么远，又不用走到哪儿。这个活儿我能干。"}
      - {face: calm, en: "Where does wind go when it stops? There must be a heap of it somewhere.", zh: "风停了以后去哪儿了呢？肯定有个地方堆了好多。"}
      - {face: joy, en: "Puddles are so kind. The sky's too high for some people, so they keep a bit down here.", zh: "水洼真好心。怕有人够不着天，就在地上放一小块。"}
    travel:
      - {face: calm, en: "I'm never lost, really. I'm always here. It's the other places that move.", zh: "我其实没迷过路，我一直都在“这儿”。是别的地方乱跑。"}
      - {face: calm, en: "Maps would be easier if they'd point back.", zh: "地图要是也能指指我就好了。"}
      - {face: joy, en: "If you go the wrong way long enough, somebody gives you tea.", zh: "走错的路只要走得够久，就会有人请你喝茶。"}
    sleep:
      - {face: calm, en: "You have to pretend to be asleep to get to sleep. And it falls for it every time.", zh: "要先装睡，才能睡着。觉也真是的，回回都上当。"}
      - {face: calm, en: "I worry about the people in dreams. I always leave without saying.", zh: "我有点对不起梦里的人，每次都不打招呼就走了。"}
      - {face: joy, en: "I tried counting sheep, but I got to know the second one.", zh: "我试过数羊，数到第二只就聊起来了。"}
    work:
      - {face: calm, en: "I make a list, and then looking for the list gives the day a shape.", zh: "我会先列个单子。然后找单子，一天就很充实。"}
      - {face: calm, en: "If you leave a job long enough, it sometimes turns into a different job. Like tadpoles.", zh: "活儿放久了，有时候会变成另一个活儿。跟蝌蚪一样。"}
      - {face: calm, way: gentle, en: "Busy people are always nearly finished. I'd like to see Finished. It must be very quiet there.", zh: "忙的人总说“快忙完了”。真想去那个“忙完了”看看，一定没什么人。"}
    childhood:
      - {face: calm, en: "Nobody says which day you stop being little. I may have been out.", zh: "也没人通知哪天起就不算小孩了。可能那天我不在家。"}
      - {face: calm, en: "Babies look so surprised. I think they've got it right.", zh: "小宝宝看什么都一脸吃惊。我觉得他们是对的。"}
      - {face: sad, way: gentle, en: "Somewhere there's a game of hide-and-seek that nobody finished. I think about that one a lot.", zh: "总有一场捉迷藏是没玩完就散了的吧。我老惦记那个还藏着的。"}
    music:
      - {face: joy, en: "I know all the words to lots of songs. They're not the same words as other people's.", zh: "好多歌我都会唱词哦。就是跟别人的词不一样。"}
      - {face: calm, en: "Humming is when a song wants to come out but hasn't got dressed.", zh: "哼歌，就是歌想出门，可是还没穿好衣服。"}
      - {face: calm, en: "Drums are empty inside, and everybody listens to them. That cheers me up.", zh: "鼓里面空空的，大家还都听它的。想到这个我就很有信心。"}
    animals:
      - {face: calm, en: "Snails aren't slow. They're already home, so there's no rush.", zh: "蜗牛不是慢，是已经到家了，不着急。"}
      - {face: calm, en: "Do fish know about dry? I wouldn't like to be the one to tell them.", zh: "鱼知道什么叫“干”吗？我可不忍心告诉它们。"}
      - {face: joy, en: "I always say hello to cows. They take about as long to answer as I do.", zh: "见了牛我都会问好。它们回话的快慢，跟我差不多。"}
    stories:
      - {face: joy, en: "I forget endings, so I only need the one story.", zh: "我记不住结局，所以有一个故事就够用啦。"}
      - {face: calm, en: "When you shut a book, do they all have to hold still? I try not to stop on the stairs.", zh: "书合上以后，里面的人是不是都不能动？所以我尽量不停在上楼梯那页。"}
      - {face: sad, en: "Nobody ever asks the wolf if it would like something else instead.", zh: "从来没人问过大灰狼，换点别的吃行不行。"}
    money:
      - {face: calm, en: "Money's funny. Everybody wants it, and then the first thing they do is give it to a shop.", zh: "钱好奇怪哦。人人都想要，一到手又赶紧拿去给别人。"}
      - {face: joy, en: "I'm very good at saving. I don't know where, but there must be lots by now.", zh: "我很会存钱的。存在哪儿不记得了，应该已经有很多了。"}
      - {face: calm, en: "Coins have been to so many more places than me. I feel I should ask them things.", zh: "一枚钱去过的地方比我多多了。总觉得该向它请教点什么。"}
    fears:
      - {face: calm, en: "I do get frightened, only it's generally afterwards, when it's nice and safe.", zh: "我也会怕的，就是一般要等事情过完，安全了才开始。"}
      - {face: calm, en: "The dark's only the same things with their eyes shut.", zh: "黑嘛，就是原来那些东西都把眼睛闭上了。"}
      - {face: sad, en: "I'm a bit scared of forgetting somebody, and not knowing, and being perfectly happy.", zh: "我有点怕把谁忘了，自己还不知道，还过得挺开心。"}
    future:
      - {face: calm, en: "Tomorrow's very shy. Every time you get there, it's sent today instead.", zh: "明天好怕生哦。每次去见它，来的都是今天。"}
      - {face: joy, en: "I'd like to be very old one day. Everyone will think this is why.", zh: "我想快些变得很老很老。那样大家就会以为，我这样是因为老了。"}
      - {face: calm, way: gentle, en: "People who plant trees are being nice to somebody who isn't anybody yet.", zh: "种树的人，是在对一个还没有的人好呀。"}
