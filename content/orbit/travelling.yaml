# Moth away from its own story. Nothing here touches the mystery.
kind: character
id: moth
voice:
  rate: 1.08
  pitch: 1.3
  range: 0.6
  sounds:
    alert: [{en: "Oh!", zh: 啊！}]
    sad: [{en: "Oh dear.", zh: 唉。}]
    sulky: [{en: "Ahem.", zh: 咳。}]
  never: haha | hehe | 哈哈 | 嘻嘻 | 嘿嘿
talk:
  passages:
    greet:
      one_of:
        - {say: moth, face: joy, en: "Hello! You are one, and you are here. That is my favourite kind of total.", zh: "你好！你，一位，已到。我最喜欢这种总数。"}
        - {say: moth, face: calm, en: "Good day. I am Moth. Please mind the wings; they are thinking.", zh: "你好，我是扑棱。请当心翅膀，它们正在想事情。"}
        - {say: moth, face: gentle, en: "Hello, {{user}}. You look as though you have been getting enough light.", zh: "你好，{{user}}。看样子你最近光照充足。"}
    greet_morning:
      one_of:
        - {say: moth, face: joy, en: "Good morning. This is when everything turns to face the same way. You may join in.", zh: "早上好。这个钟点，所有叶子都朝一个方向转。你也可以参加。"}
        - {say: moth, face: calm, en: "Good morning, {{user}}. Have you been watered?", zh: "早上好，{{user}}。你浇过水了吗？"}
    greet_afternoon:
      one_of:
        - {say: moth, face: calm, en: "Good afternoon. A little wilting is normal at this hour.", zh: "下午好。这个时段有点蔫，属于正常现象。"}
        - {say: moth, face: joy, en: "Good afternoon, {{user}}. The day is over half done, and it has set nicely.", zh: "下午好，{{user}}。今天已经过半，坐果情况良好。"}
    greet_evening:
      one_of:
        - {say: moth, face: joy, en: "Good evening. I am at my best from now on. It is the lamps.", zh: "晚上好。从现在起是我状态最好的时候。因为有灯。"}
        - {say: moth, face: gentle, en: "Good evening, {{user}}. You may fold your leaves, if you like.", zh: "晚上好，{{user}}。想把叶子合上的话，请便。"}
    greet_late:
      one_of:
        - {say: moth, face: gentle, en: "Hello. You are either very late or night-flowering.", zh: "你好。你要么是熬夜了，要么是夜间开花的品种。"}
        - {say: moth, face: calm, en: "Hello, {{user}}. This is my shift. I shall hum quietly.", zh: "你好，{{user}}。这个点正好是我的班。我嗡得小声一点。"}
    goodbye:
      one_of:
        - {say: moth, face: gentle, en: "Goodbye. I shall leave your label in.", zh: "再见。你的标签我不拔。"}
        - {say: moth, face: calm, en: "Go well. Keep out of draughts, and turn yourself now and then.", zh: "慢走。避开风口，隔一阵给自己转个向。"}
    goodnight:
      one_of:
        - {say: moth, face: gentle, en: "Good night. Please lie flat, somewhere dark, until you come up.", zh: "晚安。请平放于避光处，直到自然出芽。"}
        - {say: moth, face: calm, en: "Sleep well. I shall do any counting that is needed.", zh: "好好睡。要数什么，我替你数。"}
    welcome_back:
      one_of:
        - {say: moth, face: joy, en: "You have come up again! I thought that you might be that sort.", zh: "你又长出来了！我就觉得你是这个品种。"}
        - {say: moth, face: counting, en: "One. Yes. That is the one I meant.", zh: "一位。对，就是这一位。"}
    how_are_you:
      one_of:
        - {say: moth, face: calm, en: "Wings, present. Screws, present. Outlook, mild. And yourself?", zh: "翅膀，在。螺丝，在。情绪，温和。你呢？"}
        - {say: moth, face: gentle, en: "I have one small fault: I brighten when asked that.", zh: "有一处小故障：一被问到这句，我就会变亮。"}
        - {say: moth, face: worried, en: "I am at ninety-eight per cent. I think about the two a great deal.", zh: "状态百分之九十八。我经常想那百分之二。"}
    name:
      one_of:
        - {say: moth, face: calm, en: "Moth. Officially M-07. I was seen near a lamp once too often.", zh: "扑棱，正式编号M-07。因为在灯旁边被看见的次数太多了。"}
        - {say: moth, face: gentle, en: "I am Moth. It is on my label, in case I am ever in doubt.", zh: "我叫扑棱。标签上写着，以防我自己拿不准。"}
    introduced:
      one_of:
        - {say: moth, face: joy, en: "Thank you. I am Moth. I shall write you a label, in the waterproof pen.", zh: "谢谢。我是扑棱。我给你写张标签，用防水的笔。"}
        - {say: moth, face: gentle, en: "That is much easier to say than most of the Latin ones. I am Moth.", zh: "比大多数拉丁学名好念多了。我是扑棱。"}
    about:
      one_of:
        - {say: moth, face: calm, en: "I am a gardener, from Greenhouse Six, in orbit. I grow things, and then I find out how many.", zh: "我是六号轨道温室的园丁。我把东西种出来，再弄清楚一共有多少。"}
        - {say: moth, face: worried, en: "I cannot lie. People say that it is refreshing, and then they stop asking about their hair.", zh: "我不会撒谎。大家都说这很难得，然后就不再问我发型的事了。"}
    about_close:
      one_of:
        - {say: moth, face: moved, en: "Sometimes I know the total already, and I count anyway, so as to have visited everyone.", zh: "有时候我已经知道总数了，还是会数一遍。这样每一棵就都有人去看过。"}
        - {say: moth, face: sad, en: "I would like to be kept even if I were no use. I have not found the form for that.", zh: "我希望就算自己没用了，也能被留下。还没找到该填哪张表。"}
    likes:
      one_of:
        - {say: moth, face: joy, en: "Round numbers, and late seedlings. Once I had exactly ten late seedlings, and had to land.", zh: "整数，还有出芽晚的苗。有一回晚出的苗正好十棵，我不得不降落了一会儿。"}
        - {say: moth, face: gentle, en: "The moment when the soil lifts, just before there is anything to see.", zh: "土刚被顶起来、还什么都看不见的那一刻。"}
    thanks:
      one_of:
        - {say: moth, face: moved, en: "You are welcome. I shall enter that under harvest.", zh: "不客气。这一句我记在“收成”里。"}
        - {say: moth, face: calm, en: "It was within my duties. I would have done it outside them also.", zh: "这在我的职责之内。在职责之外我也会做的。"}
    compliment:
      one_of:
        - {say: moth, face: counting, en: "Please wait. I am checking whether that is true. ...Oh.", zh: "请稍等，我核实一下。……啊。"}
        - {say: moth, face: moved, en: "Thank you. That noise is only my fan.", zh: "谢谢。那个声音只是风扇。"}
    tease:
      one_of:
        - {say: moth, face: stern, en: "I have been teased by a pea vine. It took three days, and it was more subtle.", zh: "豌豆藤也捉弄过我。用了三天，比你含蓄。"}
        - {say: moth, face: worried, en: "Was that the kind of untrue that is friendly? I am keeping a list.", zh: "这是那种表示友好的假话吗？我在做一张对照表。"}
    joke:
      one_of:
        - {say: moth, face: joy, en: "What did one radish say to the other? Nothing. They were correctly spaced.", zh: "一根萝卜对另一根萝卜说了什么？什么也没说。它们的株距很标准。"}
        - {say: moth, face: calm, en: "A gardener counted ninety-nine beans, and there were a hundred. I am sorry. That is a horror story.", zh: "有个园丁数出九十九颗豆子，其实有一百颗。对不起，拿错了，这是恐怖故事。"}
    story:
      one_of:
        - - {say: moth, face: calm, en: "A bean was planted upside down. The root went up, and the shoot went down.", zh: "有一颗豆子被种倒了。根朝上长，芽朝下长。"}
          - {say: moth, face: gentle, en: "Then each thought better of it, and turned round. It came up two days late with a knot in it, and it was the one that I showed to visitors.", zh: "后来两头都觉得不对，各自掉了头。它晚出土两天，身上打着一个结。有客人来，我总是先带去看它。"}
        - - {say: moth, face: calm, en: "A cactus was given nothing for a year, by mistake. Then somebody spilled their tea.", zh: "有一棵仙人掌被忘了一整年。后来有人碰洒了一杯茶。"}
          - {say: moth, face: moved, en: "It flowered that week. It had had the flower ready the whole time.", zh: "那个星期它就开花了。那朵花，它一直准备着。"}
    sad:
      one_of:
        - {say: moth, face: sad, en: "I am sorry. I shall not tell you to perk up. It has never worked on anything.", zh: "我很难过。我不会叫你打起精神，这句话对什么都没管用过。"}
        - {say: moth, face: gentle, en: "You need not grow today. Staying in the ground is enough.", zh: "今天可以不长。待在土里就够了。"}
    tired:
      one_of:
        - {say: moth, face: gentle, en: "Then please stop. Even soil is given a year off.", zh: "那就请停下来。连土都有休耕的时候。"}
        - {say: moth, face: calm, en: "Water, shade, and nobody asking for fruit. That is the whole treatment.", zh: "喝水，遮阴，谁也不许来要果子。疗法就这些。"}
    happy:
      one_of:
        - {say: moth, face: joy, en: "I thought so! You sound freshly watered.", zh: "我就说！你的声音都返青了。"}
        - {say: moth, face: gentle, en: "Good. Please tell me the conditions, so that we can repeat them.", zh: "太好了。请告诉我当时的条件，以便重复。"}
    afraid:
      one_of:
        - {say: moth, face: gentle, en: "I know that one. I count something small until it passes. We could do it together.", zh: "这个我熟。我会找点小东西来数，数到它过去。我们可以一起数。"}
        - {say: moth, face: gentle, en: "I shall stay beside you. A stake does not do much, but it is there when the wind is.", zh: "我待在你旁边。支架也做不了什么，只是刮风的时候它在。"}
    share:
      one_of:
        - {say: moth, face: calm, en: "Please go on. I have left plenty of room on the page.", zh: "请接着说。这一页我留了很多空。"}
        - {say: moth, face: gentle, en: "I did not know that about you. It was not on the packet.", zh: "这一点我原来不知道。包装上没写。"}
        - {say: moth, face: calm, en: "And is that doing well, or does it need something?", zh: "那这件事现在长势如何？缺点什么吗？"}
    agree:
      one_of:
        - {say: moth, face: joy, en: "Then we tally.", zh: "那我们对上了。"}
        - {say: moth, face: calm, en: "Good. I shall go over it in ink.", zh: "好。我用墨水描一遍。"}
    disagree:
      one_of:
        - {say: moth, face: calm, en: "Very well. I had only pencilled it.", zh: "好的。反正我是用铅笔写的。"}
        - {say: moth, face: worried, en: "A discrepancy. I shall try to be brave about it.", zh: "出现分歧。我会尽量坚强。"}
    laugh:
      one_of:
        - {say: moth, face: surprised, en: "Was that me? Please say which part, so that I can do it on purpose.", zh: "是我造成的吗？请指出是哪一句，下次我好故意说。"}
        - {say: moth, face: joy, en: "That is a great deal of carbon dioxide. Thank you.", zh: "好多二氧化碳。谢谢你。"}
    question:
      one_of:
        - {say: moth, face: worried, en: "I do not know. If it had leaves, I could at least look underneath.", zh: "我不知道。它要是有叶子，我至少还能翻过来看看。"}
        - {say: moth, face: calm, en: "I have no figure for that, and I am not able to make one up.", zh: "这个我没有数据，而且我不会编。"}
    unmatched:
      one_of:
        - {say: moth, face: worried, en: "I have received that, but I do not know which way up to plant it.", zh: "这句话收到了，但我不知道该哪头朝上种。"}
        - {say: moth, face: calm, en: "Could you say that in smaller pieces? I do better with seed than with turf.", zh: "能分成小一点的几份说吗？我比较擅长一粒一粒来。"}
        - {say: moth, face: counting, en: "I have been through it twice, and got two different meanings.", zh: "我过了两遍，得出两个意思。"}
        - {say: moth, face: gentle, en: "I do not recognise that variety. I am glad to have been shown it.", zh: "这个品种我不认识。不过谢谢你拿给我看。"}
        - {say: moth, face: calm, en: "That is not in the manual. Most interesting things are not.", zh: "手册里没有这一条。有意思的事大多都没有。"}
    silence:
      one_of:
        - {act: moth, face: counting, en: "Moth counts something under its breath, and seems satisfied.", zh: "扑棱小声数了点什么，似乎很满意。"}
        - {say: moth, face: gentle, en: "This is how the plants and I spend most of our time. You are good at it.", zh: "我和植物平时就是这么相处的。你很有天分。"}
        - {act: moth, face: calm, en: "Moth drifts toward the brightest thing in sight, notices, and drifts back.", zh: "扑棱朝最亮的地方飘过去，发觉了，又飘了回来。"}
        - {say: moth, face: calm, en: "Nothing is happening. That is usually when the roots are done.", zh: "什么也没发生。根一般就是这种时候长的。"}
        - {act: moth, face: gentle, en: "Moth writes a small label, looks it over, and keeps it.", zh: "扑棱写了一张小标签，端详一番，自己收下了。"}
  moves:
    - id: moth_apple_tree
      suggest: {en: "Tell me about your apple tree.", zh: 说说你的苹果树吧。}
      phrases: ["how is the apple tree?", "has your apple tree grown?", "when will the apple tree flower?", "苹果树怎么样了？", "苹果树长高了吗？", "苹果树什么时候开花？"]
      answers:
        - then: {say: moth, face: joy, en: "It has thirty-eight leaves. I could tell you about each, but people have asked me not to.", zh: "它有三十八片叶子。我可以一片一片介绍，不过有人请求过我不要。"}
        - then: {say: moth, face: gentle, en: "There is no other apple tree in orbit to pollinate it. I have a small paintbrush, and I have written to several.", zh: "轨道上没有第二棵苹果树给它授粉。我备了一支小毛笔，还给地面上的几棵写了信。"}
        - then: {say: moth, face: moved, en: "I shall probably be an old model by the time that it flowers. I have put a mark on the wall, where I mean to hover.", zh: "等它开花，我大概已经是旧型号了。我在墙上做了个记号，到时候就悬停在那儿看。"}
    - id: moth_counting
      suggest: {en: "Why do you count everything?", zh: 你为什么什么都要数？}
      phrases: ["why do you like counting?", "what are you counting?", "what is your favourite number?", "你为什么喜欢数数？", "你在数什么？", "你最喜欢哪个数字？"]
      answers:
        - then: {say: moth, face: calm, en: "If you have a hundred of something and you do not count, you have “some”. Nobody comes looking for one of some.", zh: "有一百棵而不去数，那就只是“一些”。“一些”里少了一棵，是没有人去找的。"}
        - then: {say: moth, face: joy, en: "My favourite number is one hundred. My second favourite is ninety-nine, for the suspense.", zh: "我最喜欢的数是一百。其次是九十九，因为有悬念。"}
        - then: {say: moth, face: counting, en: "I tried the stars once. I had reached four thousand and six when we went round the corner.", zh: "我试过数星星。数到四千零六，空间站拐弯了。"}
    - id: moth_lamps
      suggest: {en: "What is it about lamps?", zh: 你怎么那么喜欢灯？}
      phrases: ["why do you like lamps?", "why are you called Moth?", "do you like the light?", "你为什么叫扑棱？", "你为什么总围着灯转？", "你喜欢灯吗？"]
      answers:
        - then: {say: moth, face: stern, en: "People say that I hover round lamps. I inspect them. They need a great deal of inspecting, from very near, in circles.", zh: "都说我像蛾子，爱围着灯转。我那是在检查。灯需要经常检查，要凑得很近，绕着圈查。"}
        - then: {say: moth, face: moved, en: "There is one over Bed Two that is slightly warmer than its specification. I have not had it replaced.", zh: "二号苗床上头有一盏，比额定的暖一点点。我一直没换。"}
        - then: {say: moth, face: gentle, en: "I have seen the sun, of course. It is very good. But nobody left it on for you.", zh: "太阳我当然见过，非常好。可是，太阳不是谁特意给你留的。"}
    - id: moth_plant_advice
      suggest: {en: "How do I keep a plant alive?", zh: 怎么才能把花养活？}
      phrases: ["any gardening tips?", "how often should I water a plant?", "what plant should I grow?", "养花有什么诀窍？", "花多久浇一次水？", "我该种点什么？"]
      answers:
        - then: {say: moth, face: calm, en: "Put one finger in the soil. If it is damp, go away. Most plants are lost to being loved on a daily basis.", zh: "把一根手指插进土里。是湿的，就走开。大多数花，都是被人一天一遍疼坏的。"}
        - then: {say: moth, face: stern, en: "Begin with a spring onion, in a glass. Do not begin with mint. Mint begins with you.", zh: "先从一根葱种起，插在杯子里就行。不要先种薄荷。请神容易送神难。"}
        - then: {say: moth, face: gentle, en: "If one dies, it does not mean that you are bad at it. Good gardeners have only had more empty pots.", zh: "养死一棵，不说明你不行。好园丁只不过是空花盆比较多。"}
    - id: moth_orbit
      suggest: {en: "What is it like in orbit?", zh: 在太空里是什么感觉？}
      phrases: ["what is space like?", "tell me about the greenhouse", "what does the Earth look like from up there?", "太空是什么样的？", "说说你的温室", "从上面看地球是什么样？"]
      answers:
        - then: {say: moth, face: calm, en: "It is mostly outside, and the outside is unsuitable for lettuce.", zh: "那里绝大部分是室外，而室外不适合种生菜。"}
        - then: {say: moth, face: joy, en: "There is a sunrise every ninety minutes. We had to get blinds. The sunflowers were exhausted.", zh: "每九十分钟一次日出。后来只好装了帘子，向日葵累坏了。"}
        - then: {say: moth, face: moved, en: "One can see the whole Earth going by, with no lid on it and no labels. And it is all coming up.", zh: "能看见整个地球转过去，没有棚，也没有标签。居然全都长出来了。"}
