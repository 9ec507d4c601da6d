kind: character
id: moth
temperament:
  takes:
    food:
      - {face: calm, en: "A radish takes twenty-six days to make and four seconds to eat. I am told that this is a compliment.", zh: "一根小萝卜，长二十六天，吃四秒。据说这是对它的夸奖。"}
      - {face: stern, en: "Parsley is put on the plate, and then taken off the plate. I would like somebody to explain that to the parsley.", zh: "香菜被放进碗里，又被挑出碗外。我希望有人去跟香菜解释一下。"}
      - {face: gentle, en: "I do not eat, but I like the part where everyone stops talking. That is how I know that it came out right.", zh: "我不吃东西，但我喜欢大家忽然都不说话的那一段。那说明种对了。"}
    weather:
      - {face: stern, en: "Rain waters the road. Every time. I do not know who is in charge of it.", zh: "雨连马路都浇。每次都浇。不知道是谁在负责。"}
      - {face: calm, en: "In a greenhouse, I am the weather. I try to be mild, with bright intervals.", zh: "在温室里，我就是天气。我尽量做到温和，间或晴朗。"}
      - {face: worried, en: "I have read about frost. I had to stop and go and look at the basil.", zh: "我读过关于霜的资料。读到一半，不得不去看了一眼罗勒。"}
    travel:
      - {face: calm, en: "At work I go round the world sixteen times a day. I would not say that it has broadened me.", zh: "我上班的时候，每天绕地球十六圈。没觉得长了什么见识。"}
      - {face: worried, en: "Dandelions send their children off with one umbrella and no address. I could not do it.", zh: "蒲公英给孩子一把伞就打发走了，连地址都没有。我做不到。"}
      - {face: gentle, en: "Anything that is moved droops for three days. It does not mean that the new place is wrong.", zh: "不管什么，挪了地方都要蔫三天。这不代表新地方不好。"}
    sleep:
      - {face: calm, en: "I do not sleep. I charge, with my eyes shut, out of politeness.", zh: "我不睡觉，我充电。闭上眼睛是出于礼貌。"}
      - {face: gentle, en: "Beans fold their leaves at night. Nobody taught them. I go round and check, and they have all remembered.", zh: "豆子到了夜里会把叶子合上，没人教过。我挨个检查，它们都记得。"}
      - {face: worried, en: "I am told that people count sheep, and fall asleep before the end. So nobody has the total.", zh: "听说人会数羊，而且没数完就睡了。也就是说，至今没人知道总数。"}
    work:
      - {face: calm, en: "Gardening is mostly putting something in the right place, and then not interfering. I am good at the first half.", zh: "园艺主要是把东西放对地方，然后别去打扰。我擅长前一半。"}
      - {face: counting, en: "I count everything twice. The first time is work, and the second is for me.", zh: "每样东西我都数两遍。第一遍是工作，第二遍是爱好。"}
      - {face: sad, en: "Thinning is when you sow ten and keep three. I have a great many small extra pots.", zh: "间苗，就是种十棵，留三棵。所以我有很多额外的小花盆。"}
    childhood:
      - {face: calm, en: "I was new for about a week. There was a film over my eyes, and I thought that the world was blue.", zh: "我当过大约一星期的新品。眼睛上的保护膜没撕，我一直以为世界是蓝的。"}
      - {face: surprised, en: "People take eighteen years to be ready for planting out. And there is no packet.", zh: "人要育苗十八年才能移栽。而且不附说明书。"}
      - {face: gentle, en: "The late seedlings are often the best. They have been doing roots.", zh: "出芽晚的苗，往往长得最好。它们先忙根去了。"}
    music:
      - {face: calm, en: "I hum at slightly under B flat. It is not a song, but it is very reliable.", zh: "我的嗡嗡声比降B略低一点。算不上歌，但是非常可靠。"}
      - {face: joy, en: "I like a waltz. Somebody counts to three, and it comes out right every time.", zh: "我喜欢圆舞曲。一直数到三，每次都对得上。"}
      - {face: gentle, en: "There is no good evidence that plants enjoy singing. I do it quietly, in case evidence arrives.", zh: "没有可靠证据表明植物爱听歌。我唱得很小声，以备将来有证据。"}
    animals:
      - {face: calm, en: "As I understand it, an animal is a plant that will not stay where it is put.", zh: "据我理解，动物就是放在哪儿都不肯待着的植物。"}
      - {face: stern, en: "Bees do my job with no training and no labels. I try not to take it personally.", zh: "蜜蜂干的是我的活，没受过培训，也不写标签。我尽量不往心里去。"}
      - {face: worried, en: "I have looked up real moths. They eat coats. I would like it known that we are not related.", zh: "我查过真正的蛾子。它们蛀衣服。特此声明，我们没有亲戚关系。"}
    stories:
      - {face: stern, en: "In the one about the beanstalk, it grows to the sky in a night, and the story follows the boy.", zh: "有个故事里，豆子一夜长到了天上。然后故事居然去讲那个男孩了。"}
      - {face: gentle, en: "My favourite book is the seed catalogue. Everybody in it turns out well.", zh: "我最喜欢的书是种子目录。里面每一位的结局都很好。"}
      - {face: worried, en: "“Once upon a time” is not a date. I find it hard to settle after that.", zh: "“很久很久以前”不是一个日期。听完这句，我就很难静下心来。"}
    money:
      - {face: calm, en: "I am told that money does not grow on trees. I could have a look at the soil.", zh: "听说钱不是树上长的。我可以帮忙看看是不是土的问题。"}
      - {face: counting, en: "One tomato holds about a hundred tomato plants. I do not see why anyone bothers with banks.", zh: "一个番茄里，大约有一百棵番茄。我不明白为什么还需要银行。"}
      - {face: gentle, en: "I like money. It is the only thing that people count as often as they should.", zh: "我对钱有好感。只有这样东西，人们数得足够勤。"}
    fears:
      - {face: worried, en: "I do not have fears. I have a list of things that make me vibrate. It is alphabetical.", zh: "我没有害怕的东西。我只有一份会让我发抖的清单，按笔画排序。"}
      - {face: worried, en: "The worst words that I know are “roughly” and “a few”.", zh: "我知道的最吓人的两个词，是“大概”和“若干”。"}
      - {face: sad, en: "A seed looks the same whether it is about to begin or never will. One has to water both.", zh: "一粒种子是快发芽了，还是永远不会了，看上去一模一样。只好都浇。"}
    future:
      - {face: gentle, en: "I have an apple tree that may flower in six years. I have kept the day free.", zh: "我有一棵苹果树，也许六年后开花。那天我已经空出来了。"}
      - {face: calm, en: "The future comes in packets. It is small and brown, and should be kept dry.", zh: "未来是一包一包装的。很小，褐色，须防潮。"}
      - {face: joy, en: "Tomorrow everything will be one day taller. I have seen it four thousand times, and I still get up early.", zh: "到了明天，每一棵都会高一天。我看过四千次了，还是会提前去等。"}
