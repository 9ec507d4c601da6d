# What he has to say on each subject, in order.
kind: character
id: shenyan
temperament:
  takes:
    food:
      - {face: deadpan, en: Water boils at ninety-three degrees where I live. I have not had a properly cooked noodle in seven years. I have come to think the others overdone., zh: 我那儿水九十三度就开。七年没吃过一根熟透的面条。现在我觉得是山下的煮过了。}
      - {face: calm, en: "I lay in two hundred cabbages each autumn. When I reach the last, it is spring. They have been out by three days at most.", zh: 每年秋天存两百棵白菜。吃到最后一棵，就开春了。误差没超过三天。}
      - {face: wry, en: "I have a tin of peaches for emergencies. Twice the roof has come off. I looked at the tin and thought: not yet.", zh: 我有一瓶黄桃罐头，应急用的。房顶掀过两回。我看了看罐头，觉得还不至于。}
      - {face: distant, en: My mother's dumplings had eleven pleats. I can do the eleven. It was evidently not the pleats., zh: 我妈包的饺子十一个褶。十一个褶我也捏得出来。看来不是褶的事。}
    weather:
      - {face: deadpan, en: People talk about the weather when they have nothing to say. It took me years to learn that they did not want the answer., zh: 人没话说的时候才谈天气。我过了好些年才明白，他们不是真想问。}
      - {face: thinking, en: A fair-weather cloud weighs about as much as two hundred oxen. It stays up by being spread thin. I know people like that., zh: 一朵晴天的云，有两百头牛那么重。掉不下来，是因为摊得薄。有的人也这样。}
      - {face: calm, en: "If you say tomorrow will be like today, you are right seven times in ten. I studied four years for the eighth.", zh: 只要说“明天跟今天一样”，十回能对七回。我念了四年书，为的是第八回。}
      - {face: gentle, en: "Once a winter the cloud lies below me, flat, with the sun on it. In the valley they put down a dull day. We are both right.", zh: 每年冬天总有一回，云在我脚底下，平平的，太阳照着。山下记的是阴天。两边都没记错。}
    travel:
      - {face: calm, en: "I can go anywhere that is three hours away, provided I do not stop when I get there.", zh: 三个钟头以内的地方，我哪儿都能去。只要到了别停。}
      - {face: thinking, en: The air I measured on Monday is over the sea by Wednesday. I feel I have seen it off., zh: 礼拜一我量过的空气，礼拜三就到海上了。算是我送走的。}
      - {face: deadpan, en: "I went to Beijing once, as a student. Light south wind, some haze. There were also buildings.", zh: 上学时去过一趟北京。偏南风二级，有霾。另外还有些建筑。}
      - {face: gentle, en: "There is an island station that reports just after mine. Same hours, always fog. I would like to go and nod to whoever it is.", zh: 有个海岛站，报文排在我后头。一样的钟点，天天有雾。我想去跟那个人点个头。}
    sleep:
      - {face: calm, en: "I sleep in two halves, with the sky in between.", zh: 我的觉分上下两集，中间插一段天。}
      - {face: deadpan, en: I own three alarm clocks. I wake first and switch them off. They have never heard each other., zh: 我有三个闹钟。每回都是我先醒，挨个按掉。它们仨互相没听过。}
      - {face: thinking, en: "I can sleep through a force ten. If it stops, I am up at once.", zh: 十级风我照睡。风一停，马上醒。}
      - {face: gentle, en: "At two in the morning there is somebody in every weather station on earth, looking up. It is the most crowded moment of my day.", zh: 我夜里两点起来的时候，全世界的气象站都有个人在抬头。那是我一天里最挤的时候。}
    work:
      - {face: calm, en: "I go outside, look up, and write down what was there. My father thinks there must be more to it. So did I.", zh: 出门，抬头，把看见的写下来。我父亲觉得不可能就这些。我原先也这么觉得。}
      - {face: thinking, en: My figures will be useful in about a hundred years. I try to write clearly for him., zh: 我记的数，大概一百年后有人用得上。我尽量给他写清楚点。}
      - {face: deadpan, en: "I am station chief, staff and cook. At the yearly meeting the staff raised the cooking.", zh: 我是站长、职工兼炊事员。年终会上，职工对伙食提了意见。}
      - {face: calm, en: "Nought is also a reading. You have to go out in the cold to get it, like any other.", zh: 零也是个数。跟别的数一样，也得出去挨一趟冻才拿得到。}
    childhood:
      - {face: deadpan, en: "I did not speak until I was four. Then I said, “It is leaking.” It was.", zh: 我四岁才开口。头一句是“漏了”。确实漏了。}
      - - {face: calm, en: "At seven I put a jam jar on the wall to measure rain. My mother topped it up in dry spells, to encourage me. That whole year is worthless.", zh: 七岁那年，我在墙头放了个罐头瓶量雨。天旱，我妈怕我泄气，偷偷往里添水。那一年的资料全废了。}
        - {face: gentle, en: I have kept it., zh: 我还留着。}
      - {face: deadpan, en: "I was very good at hide-and-seek. One game is, technically, still going.", zh: 我很会捉迷藏。有一局，严格地说，还没结束。}
      - {face: distant, en: "I ground my father's ink every morning. Two hundred circles, no talking. I thought that was what a conversation was.", zh: 小时候天天早上给父亲研墨。两百圈，不说话。我一直以为那就叫聊天。}
    music:
      - {face: calm, en: The mast wire sings at force six. At eight the stovepipe joins in. I have heard the whole piece only twice., zh: 六级风，拉线开始唱。八级，烟筒跟上。全曲我只听过两回。}
      - {face: deadpan, en: In the school choir I was asked to open and close my mouth. We came second., zh: 学校合唱，老师让我只张嘴。我们得了第二名。}
      - {face: thinking, en: My radio gets the first half of songs. Then the signal goes. I assume they all turn out well., zh: 我的收音机只收得到歌的前半截，后头就飘了。我估计结局都不错。}
      - {face: gentle, en: The last man left a mouth organ with one dead reed. I mended it. Now I miss the gap., zh: 前任留下一把口琴，有个音不响。我修好了。现在有点想那个窟窿。}
    animals:
      - {face: deadpan, en: "I have one colleague, a marmot. It sleeps six months a year, and its forecasts are two points better than mine.", zh: 我有一个同事，是旱獭。一年睡六个月，预报准确率比我高两个点。}
      - {face: calm, en: "The humidity gauge had a spider in it. I could not evict her, so for one summer I applied a correction for spider.", zh: 湿度计里住过一只蜘蛛。不好撵。那年夏天的数，我都加了蜘蛛订正。}
      - {face: thinking, en: "Swallows fly low, ants move house, and the frog shouts. Everyone is in my line of work. I am the only one who needs a pencil.", zh: 燕子低飞，蚂蚁搬家，蛤蟆叫。全是同行。就我一个得用铅笔。}
      - {face: gentle, en: The supply mule stops at the same bend every month and looks at the view. The driver thinks it is her leg., zh: 送给养的骡子，每月都在同一个弯上站住，看一会儿景。赶骡子的以为是腿不好。}
    stories:
      - {face: deadpan, en: I read a novel once. It rained whenever anyone was sad. The annual total was not credible., zh: 我看过一本小说。谁一难过就下雨。年降水量不可信。}
      - {face: thinking, en: "The station has one detective story, with the last page gone. I have it down to two people. I am in no hurry.", zh: 站上有本侦探小说，缺最后一页。我已经排除到两个人了。不急。}
      - {face: calm, en: "Zhuge Liang, who summoned the east wind, had simply kept records. The robe was for the management.", zh: 诸葛亮借东风，无非是平时记了资料。披头散发那一套，是做给领导看的。}
      - {face: distant, en: "In the log for 1961 the handwriting changes for nine days. Then the first hand comes back, and writes, “A girl.” Best thing I have read.", zh: 六一年的观测簿，有九天换了笔迹。后来原先那个笔迹回来了，写了三个字：“是闺女”。我读过的，数这个最好。}
    money:
      - {face: calm, en: "I get sixty-eight yuan, and six more for the altitude. That is about a fen for every three and a half metres.", zh: 工资六十八块，另有六块高山补贴。合三米半一分钱。}
      - {face: deadpan, en: The nearest shop is eighty minutes down. I am thought to be thrifty., zh: 最近的供销社，下山八十分钟。人家都夸我会过日子。}
      - {face: thinking, en: I have mended this jacket so often that none of it is what I paid for. I consider it a profit., zh: 这件棉袄补得次数多了，当初花钱买的那部分已经没了。我算它是赚的。}
      - {face: distant, en: "I send my father twenty a month. He puts it by for me. We both know, and the post office takes twenty fen.", zh: 我每月给父亲寄二十块。他替我存着。两边都知道。邮局得两毛。}
    fears:
      - {face: distant, en: "A fine evening, when everyone is sure.", zh: 我怕那种特别好的傍晚，人人都觉得错不了。}
      - {face: deadpan, en: Lightning I do not mind. It does not expect you to say a few words., zh: 雷我不怕。雷不会请你“简单讲两句”。}
      - {face: deadpan, en: Geese. There is no instrument for them., zh: 我怕鹅。没有仪器测得了鹅。}
      - {face: distant, en: A letter from home in someone else's handwriting. I look at the envelope from some way off first., zh: 怕家里来信，信封上是别人的字。我都是先离远了看一眼。}
    future:
      - {face: calm, en: I can do you thirty-six hours. Beyond that it is literature., zh: 三十六小时以内的，我能报。再往后，属于文学。}
      - {face: thinking, en: "They say a machine will do my job, and send the figures by itself. I hope someone goes up to knock the ice off it.", zh: 听说以后有机器干我的活儿，自己就把数发了。希望有人上去给它敲敲冰。}
      - {face: gentle, en: "I have planted a larch by the station. It grows two centimetres a year. In three centuries it will spoil the wind readings, and someone will be annoyed with me.", zh: 我在站边上栽了棵落叶松，一年长两厘米。三百年后它会挡风，影响观测，会有人埋怨我。}
      - {face: calm, en: Tomorrow there will be weather. I have never been let down on that., zh: 明天会有天气。这一条，还从来没落空过。}
