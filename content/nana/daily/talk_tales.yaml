# Her everyday folk tales, one at a time and in order.
kind: plot
id: before_dawn
moves:
  - id: daily_tale
    time: real
    priority: 1
    suggest: {en: "Have you a story for today?", zh: "今天有故事听吗？"}
    suggest_when: {not: {flag: today_tale}}
    hint: {en: "The player asks for a folk tale, and she tells one.", zh: "玩家想听个民间故事，她讲一个。"}
    do:
      - one_of:
          - - {say: nana, face: telling, pose: book, en: "An echo got tired of going second. So one morning, when the woodcutter came up, she called out first. She said, is anybody there?", zh: "有个回声，老排第二，排腻了。有天早上砍柴的一上山，她抢先喊了一嗓子：有人吗？"}
            - {say: nana, face: telling, en: "And he'd been alone so long that he said, is anybody there. They've gone on like that ever since. He's very good; he does the fading.", zh: "砍柴的一个人待得太久了，张嘴就回了句：有人吗。打那以后就这么过了。他学得挺像，还会越来越小声。"}
            - {say: nana, face: wry, pose: stand, en: "So if you shout up here and the answer sounds like a man with a cold, be nice.", zh: "所以你在这山上喊话，要是回声听着像个伤风的老头，客气点。"}
          - - {say: nana, face: telling, pose: book, en: "A widow was so poor that she had only one bean, and she lent it to the neighbours to wave over their soup.", zh: "有个寡妇，穷得只剩一颗豆。邻居做汤，就来借去在锅上晃一晃。"}
            - {say: nana, face: telling, en: "It went round nine houses all winter. In spring she planted it, and it came up tasting of nine soups, and she never bought salt again.", zh: "一冬天转了九家。开春她把豆种下去，结出来的豆角带着九家的汤味儿，她从此不用放盐。"}
            - {say: nana, face: calm, pose: stand, en: "The woman who told me that had come to borrow an egg.", zh: "给我讲这个的大娘，那天是来借鸡蛋的。"}
          - - {say: nana, face: telling, pose: book, en: "The God of Roads had a daughter who wouldn't go anywhere. He offered her the road to the capital, and the road to the sea. She said she liked it here.", zh: "路神有个闺女，哪儿也不肯去。给她进京的路，不要；给她下海的路，也不要。她说这儿就挺好。"}
            - {say: nana, face: telling, en: "So he lost his temper and tied all the roads in a knot round her. And now everyone who's going anywhere has to come by, and stop, and ask her the way.", zh: "路神一生气，把天下的路在她脚底下打了个结。结果凡是出门的人，都得打她那儿过，还得站下来跟她问路。"}
            - {say: nana, face: wry, pose: stand, en: "That's where junctions come from. She's said to be very well informed.", zh: "岔路口就是这么来的。听说她消息特别灵通。"}
          - - {say: nana, face: telling, pose: book, en: "A bear asked the marmot to wake him at spring. The marmot asked the frog, to be safe. The frog asked the ice.", zh: "熊要冬眠，托旱獭开春叫它。旱獭怕误事，转托了蛤蟆。蛤蟆又托了河上的冰。"}
            - {say: nana, face: telling, en: "And the ice had nobody to ask. So it lay awake all winter, and when the day came, it broke itself in half to make the noise.", zh: "冰没人可托，只好一冬天不合眼。到了日子，它没有嗓子，就把自己掰成两半，弄出那一声响。"}
            - {say: nana, face: gentle, pose: stand, en: "I think of that when I've something on the list. I shan't go so far.", zh: "清单上有事的时候，我就想起它。我倒不至于那样。"}
          - - {say: nana, face: telling, pose: book, en: "A tailor was sent for to make the mountain a coat. He measured for eleven years. By the time he'd got round, the first side had worn down a bit.", zh: "有个裁缝，给大山做衣裳。量尺寸量了十一年，等绕回来，先量的那面又磨下去一点。"}
            - {say: nana, face: telling, en: "So he said, I'll just tack something together for now, and you can try it on in the mornings.", zh: "他就说，我先拿白线绷个样子，您每天早上试试。"}
            - {say: nana, face: distant, pose: stand, en: "That's mist. It's never fitted yet. You can see him taking it in.", zh: "那就是雾。到现在也没合过身。你留神看，还能看见他往回收呢。"}
          - - {say: nana, face: telling, pose: book, en: "A man sold his shadow to a rich neighbour who wanted two. All summer he went about with none, and was very hot.", zh: "有个人把影子卖给了财主，财主想要两条。他一夏天没影子，晒得够呛。"}
            - {say: nana, face: telling, en: "But every evening it got longer, and longer, until it reached from the rich man's gate to his own door, and just touched the step.", zh: "可一到傍晚，那影子就往长里抻，抻啊抻，从财主家门口一直抻到他家，刚好搭着门槛。"}
            - {say: nana, face: gentle, pose: stand, en: "They all do it now. It's only homesickness.", zh: "现在的影子都有这毛病。没别的，想家。"}
          - - {say: nana, face: telling, pose: book, en: "A fox studied five hundred years to become a person. At the examination they asked her just one thing: how are you?", zh: "有只狐狸修了五百年，想变人。到了考试那天，考官就问一句：你还好吗？"}
            - {say: nana, face: telling, en: "She said, my feet hurt, I'm frightened, and I miss my mother. Failed. She went back for another five hundred years, and the next time she said, fine, thanks.", zh: "她说，脚疼，心里害怕，还想我妈。没考上。回去又修了五百年，再考，她说：挺好的。"}
            - {say: nana, face: wry, pose: stand, en: "Top of the list. She works at the depot.", zh: "头一名。现在在段里上班。"}
          - - {say: nana, face: telling, pose: book, en: "Two old people had one pair of spectacles. He wore them mornings, she wore them afternoons, and at night each told the other what there'd been.", zh: "老两口只有一副眼镜。上午老头戴，下午老太太戴，晚上互相说说都看见了什么。"}
            - {say: nana, face: telling, en: "Their son made good and sent a second pair. They wore them for a week, and saw everything, and had nothing to say.", zh: "儿子出息了，又寄来一副。俩人戴了一个礼拜，什么都看见了，一句话也没有了。"}
            - {say: nana, face: gentle, pose: stand, en: "Then she sat on hers. She was always a very careful woman, too.", zh: "后来老太太把自己那副坐碎了。她可是个一辈子仔细的人。"}
          - - {say: nana, face: telling, pose: book, en: "The Kitchen God goes up once a year to report on the family. One year he had a house where nothing had happened. Nobody born, nobody married, nobody even rude.", zh: "灶王爷一年上天汇报一回。有一年他那家什么事也没有，没添人，没办事，连架都没吵。"}
            - {say: nana, face: telling, en: "He was so ashamed that he just read out the suppers. Three hundred and sixty of them. And when he looked up, all Heaven was in tears, and asking if there was a room to let.", zh: "他臊得慌，只好把晚饭念了一遍，三百六十顿。念完一抬头，满天的神仙都在抹眼泪，打听那家还有没有空房。"}
            - {say: nana, face: calm, pose: stand, en: "I tried it on the weekly call. Mrs Ma asked if I was ill.", zh: "我在电话会上试过一回。马大姐问我是不是病了。"}
          - - {say: nana, face: telling, pose: book, en: "A girl dropped her needle down a well, and the well, who'd never been given anything but buckets, thought it was a present.", zh: "有个姑娘把针掉进了井里。那井一辈子只见过水桶，还当是人家送它的。"}
            - {say: nana, face: telling, en: "It had nothing to give back but the moon. So every night it got the moon ready, and every night she looked in and said, no, that's not it.", zh: "它没什么可还礼的，只有一个月亮。它就夜夜把月亮预备好。姑娘夜夜探头看一眼，说，不是这个。"}
            - {say: nana, face: distant, pose: stand, en: "The man's train came then. I don't know if she ever stopped looking for the needle.", zh: "讲到这儿，那人的车来了。也不知道她后来还找不找那根针。"}
          - - {say: nana, face: telling, pose: book, en: "When the railway first came, the village dragon thought it was a lady. He lay by the line every night with his whiskers combed, and she went by screaming.", zh: "刚通铁路那会儿，本地的龙以为火车是位女同志。天天夜里梳好了须子在道边等，人家每回都尖叫着跑过去。"}
            - {say: nana, face: telling, en: "At last he lay down right across her way with his mouth open, to say something. And she went in at one end and out at the other.", zh: "最后他横下心，往道上一趴，张开嘴想说句话。人家从这头进去，从那头出来了。"}
            - {say: nana, face: wry, pose: stand, en: "That's the old tunnel. It still drips. He says it was worth it.", zh: "就是那条旧隧道。到现在还滴答水呢。他说值。"}
          - - {say: nana, face: telling, pose: book, en: "A boy was sent to carry a pot of fire to his grandmother, over the hill. On the way a shepherd wanted a light, and a pedlar, and a whole wedding.", zh: "有个孩子，给山那边的姥姥送一罐火。路上放羊的来借，货郎来借，还有一队娶亲的也来借。"}
            - {say: nana, face: telling, en: "At the top he tripped, and it went out. He sat down and howled. Then he looked back, and there it was, all down the valley, in every window.", zh: "到了山顶，他绊了一跤，火灭了，坐在地上就哭。哭着回头一看，那火一路都在呢，满山沟的窗户里都是。"}
            - {say: nana, face: gentle, pose: stand, en: "So he went and borrowed some.", zh: "他就下去借了一个。"}
        in_order: true
      - {if: {not: {flag: today_tale}}, then: {feel: {affinity: 2, intimacy: 1}}}
      - set: today_tale

  - id: daily_about_the_tale
    time: real
    priority: 2
    suggest: {en: "And what's the moral of that?", zh: "这故事讲的是什么道理？"}
    suggest_when: {last: daily_tale}
    do:
      - one_of:
          - {say: nana, face: wry, en: "It came with a moral, but I take them off. They go bad first.", zh: "原先带着个道理，让我掐了。那东西最先坏。"}
          - {say: nana, face: calm, en: "It's as true as when I got it. I've only changed the weather.", zh: "我收来的时候多真，现在就多真。我只改了改天气。"}
          - {say: nana, face: gentle, en: "I don't know yet. Some of them take years, and then go off while you're peeling something.", zh: "还不知道。有的得搁好几年，哪天你正削着土豆，它忽然就响了。"}
          - {say: nana, face: wry, en: "The last person I asked said it meant that the train was late and he had to say something.", zh: "我问过讲的人。他说意思就是车晚点了，总得说点什么。"}
