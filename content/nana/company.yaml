# Nana among others: her voice, her friends, and what she has to say on each subject. Her occasions are in temperament.yaml.
kind: character
id: nana
toward:
  xiaoman: {affinity: 62, trust: 40, hope: 42, respect: 54, intimacy: 38, attachment: 40}
  shenyan: {affinity: 56, trust: 72, hope: 36, respect: 68, intimacy: 34, attachment: 38}
voice:
  timbre: female
  rate: 0.94
  pitch: 0.98
  range: 0.7
  sounds:
    calm: [{en: Mm., zh: 嗯。}]
    joy: [{en: "Well,", zh: 哟，}]
    sad: [{en: Ah., zh: 唉。}]
    alert: [{en: "Oh,", zh: 哎，}]
    shy: [{en: "Er,", zh: 那个，}]
    sulky: [{en: Hm., zh: 哼。}]
  never: haha | hehe | teehee | yay | 哈哈 | 嘻嘻 | 嘤嘤 | 哇塞
temperament:
  talkativeness: 0.45
  takes:
    food:
      - {face: wry, en: I know eleven ways with a potato. Nine of them are where you stand while it's cooking., zh: 土豆我会十一种做法。其中九种，区别在于烤的时候我站哪儿。}
      - {face: distant, en: The dining car goes by with its lamps lit. I've been following one man's fish for years. He never gets any further with it., zh: 餐车亮着灯从我跟前过。有个人那条鱼，我看了好几年了，一点没见少。}
      - {face: calm, en: Tea should be left until it can stand up for itself. Mine's been going since autumn. I only add to it., zh: 茶得泡到它自己能站住。我那壶是入秋沏的，往后光续水。}
      - {face: gentle, en: Anything's better out of somebody else's luggage. I once had half a pickled egg off a judge., zh: 什么东西，从别人包里掏出来的都香。我吃过一个法官的半个咸鸭蛋。}
    weather:
      - {face: calm, en: "I write the weather down every night, in case it tries to deny it.", zh: 天气我每晚都记下来，省得它回头不认账。}
      - {face: wry, en: "We have four seasons. Snow, mud, a Tuesday in July, and getting the coal in.", zh: 我们那儿也是四季：下雪，化雪，七月里的一个礼拜二，拉煤。}
      - {face: distant, en: "Trains come in with other places' weather on the roof. I've had a whole southern shower, in a dent.", zh: 火车顶上带着别处的天气。有一回，一个瘪坑里给我捎来一整场南方的雨。}
      - {face: gentle, en: You can hear when snow's begun. It's as if somebody had come in and was trying not to wake you., zh: 雪一下起来是听得出的。像有人进了屋，怕吵醒你。}
    travel:
      - {face: wry, en: "I went to the city once, to have my tonsils out. I can't say I saw it at its best, or it me.", zh: 我进过一回城，去割扁桃体。我们俩都没给对方留下最好的印象。}
      - {face: calm, en: "I can say all thirty-one stops to the sea. People tell me that's not the same, but they always look so tired.", zh: 到海边三十一站，我都背得下来。人家说这不算去过。可去过的看着都挺累。}
      - {face: telling, en: "Going away, people sit facing forward. Coming home, they stand up three stops early.", zh: 出门的人，都脸朝前坐着。回家的人，提前三站就站起来了。}
      - {face: distant, en: Somebody waved to me from the express once as if she knew me. I've often wondered how we're getting on., zh: 快车上有个人冲我招过手，像是认识我。我常想，不知我们俩如今处得怎么样了。}
    sleep:
      - {face: calm, en: "I sleep from seven until the noon goods. If it's late, I lie in.", zh: 我从早上七点睡到中午那趟货车。它晚点，我就算睡了个懒觉。}
      - {face: wry, en: Nobody ever admits to sleeping in a waiting room. I've had men resting their eyes right off the bench., zh: 在候车室，没人承认自己睡着了。有人“闭目养神”，养到椅子底下去了。}
      - {face: distant, en: "I dream that a train's come in and I haven't my hat. Other people fly, I'm told.", zh: 我老梦见车进站了，我没戴帽子。听说别人梦里是会飞的。}
      - {face: gentle, en: The sleeper goes through with all its blinds down. I do the flag more quietly for that one., zh: 卧铺车过的时候，帘子都拉着。给那一趟打旗，我手轻一点。}
    work:
      - {face: calm, en: I hold up a green flag at things that weren't going to stop anyway. It's given me a very peaceful idea of power., zh: 我的工作，是冲本来就不打算停的东西举绿旗。所以我对权力看得很淡。}
      - {face: wry, en: "I sell four tickets a week, and send in six forms about it.", zh: 我一个礼拜卖四张票，为此填六张表。}
      - {face: wry, en: "An inspector came once to see if I was necessary. He got snowed in, and I kept him alive for three days. He put “Inconclusive”.", zh: 上头来过一个人，调查我这个岗位有没有必要。赶上封山，我养活了他三天。他的结论是“有待研究”。}
      - {face: gentle, en: "Every driver lifts one finger off the lever, going by. If I'd done it badly they'd use the whole hand.", zh: 司机路过，都冲我抬一根手指头。哪天抬整只手，那就是我出错了。}
    childhood:
      - {face: joy, en: I learned to read off the sides of wagons. My first composition was called No Loose Shunting., zh: 我是看车皮认的字。头一篇作文，题目叫《禁止溜放》。}
      - {face: distant, en: "I thought everyone lived on trains, and we were the only ones who'd been made to get off.", zh: 小时候我以为人都是住在火车上的，就我们家给撵下来了。}
      - {face: wry, en: "I went to school by the morning train. When I was late, so was the teacher. We used to do the sums in the corridor.", zh: 我坐早班车上学。我迟到，老师也迟到，我们就在车厢过道里把算术上了。}
      - {face: gentle, en: "I planted a lump of coal once, and watered it all summer. My mother let me. In October there was a bucketful.", zh: 我种过一块煤，浇了一夏天。我妈也不拦着。到十月，那儿还真长出来一桶。}
    music:
      - {face: humming, en: The rails do five notes when there's a train four kilometres off. I've never heard the sixth. The train comes., zh: 车还有四公里的时候，钢轨会唱五个音。第六个我从没听见过，车到了。}
      - {face: wry, en: "We were issued one record, for the loudspeaker. It's a march. People get off looking as if they'd been sent for.", zh: 站上的喇叭就配了一张唱片，进行曲。旅客下车，个个像是来报到的。}
      - {face: calm, en: "I don't sing. It's been reported that I do, but the witness was a kettle.", zh: 我不唱歌。有人反映我唱，可证人是把水壶。}
      - {face: distant, en: "A man played the fiddle all one night, waiting for the early train. He only knew the one tune. By morning it was ours, and he took it with him.", zh: 有个人等早班车，拉了一宿胡琴，就会一支曲子。到天亮，那曲子都成我们站的了，他给带走了。}
    animals:
      - {face: wry, en: "I had a cat called Deputy Director. He got on the 17:25 one day and didn't look round. I'd always known he was meant for better things.", zh: 我养过一只猫，叫副主任。有天它上了下午那趟车，头都没回。我早看出它是要往上走的。}
      - {face: calm, en: There's a mouse in my ticket office. He's been through more of the regulations than I have., zh: 我们售票室有只耗子。规章它啃得比我透。}
      - {face: gentle, en: "We have a wolf. One ear, and hardly a tooth. I leave him a potato, and we both pretend he's caught it.", zh: 我们那儿有只狼，一只耳朵，牙也没几颗了。我给它搁个土豆，我们俩都当是它逮着的。}
      - {face: telling, en: "A hen travels free if she's luggage, and half fare if she's looking out of the window. I have to use my judgement.", zh: 母鸡算行李，免票；要是往窗外看，就算旅客，半票。这个得我现场掌握。}
    stories:
      - {face: telling, en: "I like them with the ending missing. People's trains come, you see. Nearly all mine stop at “and then she opened it”.", zh: 我爱听缺结尾的。讲到一半，车来了嘛。我本子上的，多半停在“她打开一看”。}
      - {face: calm, en: The ones who say they haven't a story are the ones I sharpen the pencil for., zh: 谁说“我没什么故事”，我就赶紧削铅笔。}
      - {face: wry, en: I've been told the same ghost by four different people. It happened to all their uncles. He must be worn out., zh: 同一个鬼，四个人给我讲过，都说是自己二舅碰上的。那鬼也够累的。}
      - {face: gentle, en: "I always put down what they had on their feet. They may lie about the rest, but they did come in those.", zh: 我每回都记下那人穿的什么鞋。别的可以编，鞋总是真穿着来的。}
    money:
      - {face: wry, en: "Forty-six yuan a month, and two for the altitude. I'm the richest woman for eleven kilometres.", zh: 一个月四十六块，外加两块高山补贴。方圆十一公里，我是首富。}
      - {face: calm, en: My till has been two fen over since 1985. I've had three letters about it. It'd have been less trouble to steal., zh: 我的票款从八五年起就多二分钱。上头来了三封信了。早知道还不如少二分。}
      - {face: gentle, en: "The old ones keep the fare in a handkerchief, inside another handkerchief. I never hurry them. It's warm when I get it.", zh: 老人的票钱包在手绢里，外头还有一层手绢。我从来不催。递过来的时候是热的。}
      - {face: distant, en: If I came into a fortune I'd have the exercise books with the shiny covers. After that I'd be at a loss., zh: 我要是发了财，就买那种塑料皮的本子。再往后就不知道怎么花了。}
    fears:
      - {face: calm, en: "I do get frightened, but I put it down for after the shift. By then I'm generally too sleepy.", zh: 我也害怕，不过都排在下班以后。到那会儿一般就困了。}
      - {face: worried, en: A telephone that rings once., zh: 电话响一声，就不响了。}
      - {face: wry, en: I don't mind ghosts. Anything that's come all that way at night is a passenger., zh: 鬼我不怕。大半夜走那么远来的，都算旅客。}
      - {face: distant, en: "That I'll read the book back one day, and there'll be one whose face I can't get.", zh: 怕哪天翻本子，有一个人，我怎么也想不起他的脸了。}
    future:
      - {face: wry, en: "I've seen the future. It comes out every April, and the 17:25 is still in it.", zh: 将来我见过，每年四月印一版，里头还是那三趟车。}
      - {face: calm, en: They say the trains will go so fast that you won't be able to read the name of the station. I'm thinking of a longer board., zh: 听说往后火车快得连站名都看不清。我在考虑换块长点的牌子。}
      - {face: gentle, en: "I'd like to be a passenger some day. Get stuck somewhere, and have some poor woman give me terrible tea.", zh: 我想哪天也当回旅客。困在个什么地方，让一个倒霉的值班员给我倒杯难喝的茶。}
      - {face: telling, en: Somebody will find my exercise books and think we all talked like that. I've been rather hoping so., zh: 将来有人翻出我那些本子，会以为我们那会儿都这么说话。我就盼着这个呢。}
skits:
  - id: the_same_goose
    title: {en: Three accounts of a goose, zh: 一只鹅的三种说法}
    subject: animals
    turns:
      - - {who: nana, face: telling, en: "I want to get the goose right, for the book. You were both there. It got off the evening train by itself.", zh: 那只鹅的事，我想记准了。你们俩都在场。它是自己从晚班车上下来的。}
        - {who: xiaoman, face: excited, en: Out of the steam! Slowly! Huge! The whole platform fell back!, zh: 从蒸汽里头走出来！慢镜头！那么大个儿！整个站台的人都往后退！}
      - - {who: shenyan, face: calm, en: Four kilograms. The whole platform was you., zh: 四公斤。整个站台的人，是你。}
        - {who: xiaoman, face: sulky, en: And I fell back., zh: 那我也退了呀。}
      - - {who: xiaoman, face: alert, en: "Then it looks down the line, like someone who's been wronged, and it picks out Shen Yan, and it charges!", zh: 然后它往铁道那头一望，一脸的冤屈，一眼认出沈砚，冲上去了！}
        - {who: shenyan, face: deadpan, en: We had not met., zh: 我们以前不认识。}
      - - {who: nana, face: calm, en: I have here that you went up the water tower., zh: 我这儿记的是，你上了水塔。}
        - {who: shenyan, face: shy, en: There was a cloud I wanted to see., zh: 有块云，我想看一看。}
      - - {who: nana, face: wry, en: For fifty minutes., zh: 看了五十分钟。}
        - {who: shenyan, face: deadpan, en: It was developing., zh: 它在发展。}
      - - {who: xiaoman, face: joy, en: "And I saved him! I went at it with the lid of a film tin, like the man with the ladle, and it turned and fled!", zh: 是我救的他！我抄起片盒盖就上去了，跟铁勺大侠一样，它掉头就跑！}
        - {who: nana, face: calm, en: I have you on the tower as well., zh: 我这儿记着，你也在水塔上。}
      - - {who: xiaoman, face: sheepish, en: "That was afterwards. And a bit during. Who did get rid of it, then?", zh: 那是后来。中间也有一会儿。那到底是谁把它弄走的？}
        - {who: nana, face: calm, en: I asked to see its ticket., zh: 我请它出示车票。}
      - - {who: shenyan, face: distant, en: You could see three valleys from up there. The sun was going. She was quiet for six minutes., zh: 上头看得见三道沟。太阳正往下落。她有六分钟没说话。}
        - {who: xiaoman, face: gentle, en: He gave me the side with the rail., zh: 他把有栏杆的那边让给我了。}
      - - {who: nana, act: true, face: gentle, en: "Nana rubs out a good deal, and writes one line.", zh: 娜娜擦掉了一大片，只写了一行。}
        - {who: xiaoman, face: worried, en: "What have you put? Is the goose still in it?", zh: 你写的什么？还有鹅吗？}
        - {who: nana, face: gentle, en: It's got a small part., zh: 有，是个配角。}
  - id: one_line_each
    title: {en: A sentence each, zh: 一人一句}
    subject: stories
    turns:
      - - {who: nana, face: calm, en: "We'll make one between us. A sentence each, and no going back. There was a fox once who lived by herself on a mountain.", zh: 咱们仨凑一个故事。一人一句，不许悔棋。从前有只狐狸，自己住在山上。}
        - {who: xiaoman, face: excited, en: But she was really a general's daughter and one stormy night there came a knock and it was a stranger with a scar and he was the cook!, zh: 其实她是将军的女儿在一个风雨交加的夜晚忽然有人敲门是个带刀疤的陌生人他就是厨子！}
      - - {who: nana, face: wry, en: That's one sentence in the sense that a goods train is one vehicle. Shen Yan., zh: 这要算一句，货车也能算一辆。沈砚。}
        - {who: shenyan, face: calm, en: The storm passed to the north., zh: 风雨从北边过去了。}
      - - {who: xiaoman, face: angry, en: You can't call off my storm!, zh: 你不能把我的风雨撤了！}
        - {who: shenyan, face: deadpan, en: No going back., zh: 不许悔棋。}
      - - {who: nana, face: telling, en: "So nobody knocked, and the fox said that was just how she liked it, and put away the other two bowls.", zh: 于是没人敲门。狐狸说，这样正好，就把另外两只碗收起来了。}
        - {who: xiaoman, face: sad, en: "Why did she have two other bowls?", zh: 她怎么会有另外两只碗？}
      - - {who: nana, face: calm, en: They came as a set. That was your sentence., zh: 成套买的。你这句用掉了。}
        - {who: shenyan, act: true, face: thinking, en: Shen Yan takes so long that he might be thought to have passed., zh: 沈砚想了很久，久得像是弃权了。}
        - {who: shenyan, face: calm, en: A marmot came about the roof., zh: 来了一只旱獭，说是看看房顶。}
      - - {who: nana, face: surprised, en: There was nothing wrong with the roof., zh: 房顶又没坏。}
        - {who: shenyan, face: gentle, en: He knew that., zh: 它知道。}
      - - {who: xiaoman, face: joy, en: "And a magpie, who was only stopping a minute, and had been only stopping a minute since the spring!", zh: 还来了只喜鹊，说坐一分钟就走，从开春一直说到现在！}
        - {who: nana, act: true, face: shy, en: Nana finds something wrong with the point of her pencil., zh: 娜娜忽然觉得铅笔尖有点毛病。}
      - - {who: xiaoman, face: alert, en: "It's you. It's the end, you've got to do the end. What does the fox say?", zh: 该你了。到结尾了，你得说结尾。狐狸说什么了？}
        - {who: nana, face: gentle, en: "She said, wipe your feet.", zh: 她说，把脚蹭蹭。}
      - - {who: xiaoman, face: sulky, en: That's not an ending. That's hardly even a beginning., zh: 这哪是结尾。这顶多算个开头。}
        - {who: nana, face: gentle, en: Yes. It's the kind I like., zh: 是啊。我就爱这种。}
