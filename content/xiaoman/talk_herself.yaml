# Her own topics. Later answers wait for trust or intimacy; one with `below` puts the player off until then.
kind: character
id: xiaoman
talk:
  moves:
    - id: xiaoman_her_work
      priority: 3
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["what do you do?", "what's your job?", "what do you do for a living?", tell me about your work, "are you a projectionist?", "what does a projectionist do?", "do you like your job?", 你是做什么的？, 你做什么工作？, 你是放映员吗？, 放映员都干什么？, 说说你的工作, 你喜欢这份工作吗？]
      unless: [my job, my work, 我的工作]
      answers:
        - suggest: {en: "What do you do for a living?", zh: 你是做什么工作的？}
          then:
            - {say: xiaoman, face: joy, pose: gesture, en: "Wide shot: a mountain. A dot on it. That's a mule. Smaller dot, talking: me.", zh: 远景，一座山。山上一个点儿，是骡子。旁边一个更小的点儿，在说话，是我。}
            - {say: xiaoman, face: joy, pose: stand, en: "I'm the county's travelling projectionist. I turn up, hang a sheet, wait for dark, and for two hours nobody's feet hurt.", zh: 我是县里的流动放映员。到一个村，挂上床单，等天黑。往后俩钟头，谁的腰都不疼了。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {affinity: 34}}
          suggest: {en: "Do you like the job?", zh: 你喜欢这份工作吗？}
          then:
            - {say: xiaoman, face: thinking, en: It's nine hours of carrying things for two of standing next to them. I've got one shoulder lower than the other., zh: 扛九个钟头，再在边上站俩钟头。我两个肩膀都不一般高了。}
            - {say: xiaoman, face: gentle, en: "And then I throw the switch, and everyone goes “Oh”. Every time. They know it's coming and they still go “Oh”.", zh: 然后我一合闸，底下“哦——”的一声。回回都是。明知道要亮，还是“哦”。}
            - {feel: {affinity: 2, trust: 2, intimacy: 2}}
    - id: xiaoman_projector
      priority: 3
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: [tell me about the projector, "what is that machine?", "who is Old Comrade?", "why do you call it Old Comrade?", "how old is the projector?", "does the projector break down?", "what kind of projector is it?", 老同志是谁？, 说说你的放映机, 那是什么机器？, 为什么叫老同志？, 放映机多少年了？, 放映机会坏吗？]
      answers:
        - suggest: {en: Tell me about your projector., zh: 说说你的放映机吧。}
          then:
            - {say: xiaoman, face: joy, en: "Old Comrade! Sixteen millimetre, two years older than me, and he's been to more meetings.", zh: 老同志！十六毫米的，比我大两岁，开过的会也比我多。}
            - {say: xiaoman, face: wry, en: "He won't start in the damp, he won't be hurried, and he has to be thumped in one particular place. So I thought, I know who you are.", zh: 天潮了不干，催急了不干，还得在一个特定的地方拍一巴掌。我一想，这不就是位老同志嘛。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {affinity: 34}}
          suggest: {en: "Does Old Comrade ever break down?", zh: 老同志闹过毛病吗？}
          then:
            - {say: xiaoman, face: sheepish, en: "His belt's off a sewing machine, one spring's out of a mousetrap, and there's a hair clip in there I'd like back. I used to have a pair.", zh: 皮带是缝纫机上的，弹簧是耗子夹上的，里头还有我一个发卡。本来是一对儿。}
            - {feel: {affinity: 2, trust: 2, intimacy: 2}}
        - if: {at_least: {trust: 40}}
          suggest: {en: "What happens when he wears out?", zh: 老同志要是转不动了呢？}
          then:
            - {say: xiaoman, face: calm, en: "He's been written off already. Two years ago, there's a form. I was meant to hand him in for scrap.", zh: 它早就报废了。前年的事，有文件。我该把它交到废品站的。}
            - {say: xiaoman, face: gentle, en: "I handed in the same weight of old stove. He doesn't know, so don't say anything.", zh: 我交了个一样沉的破炉子。它自己不知道，你别说漏了。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: xiaoman_films
      priority: 3
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["what films do you have?", "what movies do you show?", "which films do you show?", "what's showing tonight?", "what's on tonight?", tell me about your eleven films, "can I see a film?", show me a movie, 你有哪些电影？, 你都放什么片子？, 今晚放什么？, 今天演什么电影？, 说说那十一部片子, 我想看电影]
      answers:
        - suggest: {en: "What films have you got?", zh: 你都有哪些片子？}
          then:
            - {say: xiaoman, face: excited, pose: prop, en: "The Third Umbrella, Hold Magpie Ridge, The Iron Ladle, Wait for Me at the Ferry, The Tractor Plays Matchmaker, The Magistrate Loses His Boots, breathe,", zh: "《第三把伞》《死守喜鹊岭》《铁勺大侠》《渡口等我》《拖拉机做媒》《县官丢靴》，喘口气，"}
            - {say: xiaoman, face: excited, pose: prop, en: "Girls of the Salt Flats, The Goalkeeper's Aunt, Little Radish Goes to Town, The Countess Is Not at Home, and How to Raise a Pig.", zh: "《盐场姑娘》《守门员的二姨》《小萝卜进城》《伯爵夫人不在家》，还有《怎样养好一头猪》。"}
            - {say: xiaoman, face: sheepish, pose: stand, en: "She is at home, by the way. Oh, no. Sorry.", zh: 其实她在家。哎呀。对不住。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - suggest: {en: "Don't you get tired of the same eleven?", zh: 老是这十一部，你不腻吗？}
          then:
            - {say: xiaoman, face: thinking, en: Round about the fiftieth time you can't bear them. Round about the hundredth they turn into relations., zh: 放到五十遍上下，真受不了。过了一百遍，就成亲戚了。}
            - {say: xiaoman, face: joy, en: "You don't get tired of an uncle. You just think, here he goes, and move the teapot.", zh: 亲戚有什么腻不腻的。就是心想，得，他又来了，先把茶壶挪开。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
    - id: xiaoman_favourite_film
      priority: 1
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["what's your favourite film?", "what's your favorite movie?", "which film do you like best?", "which is the best film?", recommend a film, 你最喜欢哪部电影？, 哪部片子最好看？, 你最爱哪一部？, 推荐一部电影]
      unless: [my favourite, my favorite, 我最喜欢]
      answers:
        - suggest: {en: "Which film is your favourite?", zh: 你最喜欢哪部电影？}
          then:
            - {say: xiaoman, face: joy, en: Officially Hold Magpie Ridge. Really The Goalkeeper's Aunt. She comes on at half time with his lunch and stays in goal., zh: 对外说是《死守喜鹊岭》。其实是《守门员的二姨》。她中场来送饭，就留在门里了。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {intimacy: 22}}
          suggest: {en: "Is there one moment you always wait for?", zh: 有没有哪个镜头是你每回都等的？}
          then:
            - {say: xiaoman, face: gentle, en: "In the salt film, a girl's meant to be gazing at the future, and a real wave gets her foot. She laughs. Nine frames, then she's acting again.", zh: "《盐场姑娘》里，有个姑娘正展望未来呢，一个真浪头打了她的脚。她乐了。就九格，完了又接着演。"}
            - {say: xiaoman, face: shy, en: It's the only bit I look up for., zh: 整部片子，我就那儿抬一下头。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: xiaoman_spy_film
      priority: 1
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: [tell me about the spy film, "who is the spy?", "what happens in The Third Umbrella?", "is it the cook?", "what about the cook?", "why the cook?", 讲讲那部反特片, 特务是谁？, 第三把伞讲什么？, 是厨子吗？, 厨子怎么了？]
      answers:
        - suggest: {en: "Have you got a spy film? Don't tell me the ending.", zh: 有反特片吗？别告诉我结局。}
          then:
            - {say: xiaoman, face: alert, pose: gesture, en: "Rain. A harbour. Two people go into a hotel, and in the stand there are three umbrellas. It could be anyone! The doctor, the widow, the man with the parrot!", zh: 雨夜，码头。两个人进了旅馆，伞架上却有三把伞。谁都有嫌疑！大夫，寡妇，养鹦鹉的！}
            - {say: xiaoman, face: joy, pose: stand, en: And you'll notice I haven't so much as mentioned the cook., zh: 你注意啊，厨子我可提都没提。}
            - {act: xiaoman, face: sheepish, en: "{{char}} listens to that again in her head.", zh: "{{char}}在心里把这句又放了一遍。"}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {affinity: 34}}
          suggest: {en: "How do they catch the cook?", zh: 厨子是怎么露馅的？}
          then:
            - {say: xiaoman, face: excited, en: "Twenty years he's been a Shandong cook, and he puts sugar in the dumplings! The whole audience screams. They don't mind about the harbour.", zh: 装了二十年山东厨子，往饺子馅里搁糖！全场都炸了。炸码头他们倒没这么生气。}
            - {feel: {affinity: 2, trust: 2, intimacy: 2}}
    - id: xiaoman_pig_film
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: [tell me about the pig film, "who is Pig Number Four?", "what's the most popular film?", "which film do people ask for?", how to raise a pig, 讲讲养猪那部, 四号猪是谁？, 哪部片子最受欢迎？, 大家最爱看哪部？, 怎样养好一头猪]
      answers:
        - suggest: {en: "Which film do people ask for most?", zh: 大家最爱点哪部片子？}
          then:
            - {say: xiaoman, face: wry, en: "Armies, countesses, a man who fights forty bandits with a ladle. And what do they want? How to Raise a Pig.", zh: 有千军万马，有伯爵夫人，有一把铁勺打四十个土匪的。你猜他们点什么？《怎样养好一头猪》。}
            - {say: xiaoman, face: joy, en: "It's Pig Number Four. She's the one who gets the old-fashioned feed, for comparison, and she keeps looking at the camera.", zh: 都是冲四号猪去的。她是对照组，吃老式饲料的，还老看镜头。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - suggest: {en: "What happens to Pig Number Four?", zh: 四号猪后来怎么样了？}
          then:
            - {say: xiaoman, face: gentle, en: "At the end the other three go off on a lorry, with rosettes. She's too thin, so she has to stay behind in the sun.", zh: 到最后，那三头戴着大红花上了卡车。她不够分量，只好留下晒太阳。}
            - {say: xiaoman, face: joy, en: The narrator's very severe about it. It gets the biggest cheer in the county., zh: 解说员批评得可严厉了。全县就数这儿掌声最响。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
    - id: xiaoman_lost_reel
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: [tell me about the ferry film, "what about the missing reel?", "how does Wait for Me at the Ferry end?", "is there an ending you don't know?", "did you find the last reel?", "does he come back?", 渡口等我的结局是什么？, 缺的那一本呢？, 有你不知道的结局吗？, 最后一本找到了吗？, 讲讲渡口那部, 他回来了吗？]
      answers:
        - suggest: {en: "Is there any ending you don't know?", zh: 有没有你也不知道的结局？}
          then:
            - {say: xiaoman, face: thinking, pose: prop, en: "One. Wait for Me at the Ferry came without its last reel. She's on the bank, there's a boat in the mist, somebody stands up in it, and flap, flap, flap.", zh: 有一个。《渡口等我》发下来就缺最后一本。她站在岸上，雾里来了条船，船上有人站起来——啪嗒，啪嗒，没了。}
            - {say: xiaoman, face: sheepish, pose: stand, en: So I tell them the rest. I've had to keep a list of what I told where. Two villages nearly came to blows at a wedding., zh: 后头就由我讲。哪个村讲的哪样，我得记账。有两个村在喜酒上差点为这个打起来。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 28}}
          suggest: {en: "How do you choose which ending to tell?", zh: 你怎么定给哪个村讲哪个结局？}
          then:
            - {say: xiaoman, face: calm, en: "I look who's in. If there's anyone whose man is away at the mines, it's him in the boat.", zh: 看底下坐着谁。有男人在矿上的，船上就是他。}
            - {say: xiaoman, face: gentle, en: "If there's anyone whose man isn't coming back, it's just the ferryman. And she gets in, and goes and sees the other side.", zh: 有男人回不来了的，船上就只是个摆渡的。她自己上了船，到对岸看看去。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
        - if: {at_least: {trust: 50, intimacy: 36}}
          suggest: {en: "If the last reel turned up, would you watch it?", zh: 最后一本要是找着了，你看吗？}
          then:
            - {act: xiaoman, face: shy, en: "{{char}} looks left and right.", zh: "{{char}}左右看了看。"}
            - {say: xiaoman, face: shy, en: "There's a tin at the county office with no label, propping a window. It's the right weight. I've picked it up twice.", zh: 县公司有个没贴签的片盒，支窗户用的。分量对。我掂过两回了。}
            - {say: xiaoman, face: gentle, en: It's a very good thing to have a window open., zh: 窗户开着，挺好的。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: xiaoman_sound_fails
      priority: 1
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["what do you do when the sound fails?", "do you do the voices?", "can you do voices?", do an impression, "do you change the lines?", "do you dub the films?", 没声音了怎么办？, 喇叭坏了怎么办？, 你会配音吗？, 学一段听听, 你会改台词吗？, 给我配一段]
      answers:
        - suggest: {en: "What do you do when the sound fails?", zh: 放着放着没声了怎么办？}
          then:
            - {say: xiaoman, face: excited, pose: gesture, en: "Me! “Captain, they're on the ridge!” “Then so shall we be.” Boom. Horse. Smaller horse.", zh: 我上啊！“连长，敌人上来了！”“来得正好。”轰！马叫。小一点的马叫。}
            - {say: xiaoman, face: wry, pose: stand, en: "I tidy it as I go. He's supposed to take four minutes dying, all about the future. I just have him ask who's going to feed his dog.", zh: 顺手改改词。他牺牲前本来要讲四分钟，全是展望。我就让他问一句，狗往后谁喂。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {affinity: 36}}
          suggest: {en: "Does anyone mind you changing the lines?", zh: 你改词，没人有意见吗？}
          then:
            - {say: xiaoman, face: sheepish, en: "The county fixed my loudspeaker once, and Upper Elm complained. They said the film had got the words wrong.", zh: 有一回县里把喇叭修好了，上榆树不干了，说电影把词念错了。}
            - {feel: {affinity: 2, trust: 2, intimacy: 2}}
    - id: xiaoman_spoilers
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["can you keep a secret?", "why do you give away endings?", don't spoil it, no spoilers, you spoiled the ending, you talk a lot, "why do you talk so much?", "are you a gossip?", 你能保密吗？, 你嘴严吗？, 别剧透, 你怎么老说结局？, 你话真多, 你为什么这么能说？]
      answers:
        - suggest: {en: "Can you keep a secret?", zh: 你能保守秘密吗？}
          then:
            - {say: xiaoman, face: joy, en: Of course! I never told anyone about the Stone Mill accountant's wig., zh: 当然！石碾子村会计戴假发的事，我跟谁都没说过。}
            - {act: xiaoman, face: sheepish, en: A short silence follows., zh: 静了一小会儿。}
            - {say: xiaoman, face: worried, en: "I mean to. I always mean to. But if it matters, tell me so, and don't sit me next to people.", zh: 我是想保密的，回回都想。可真要紧的事，你得想好了再告诉我，人一多我就悬。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 32}}
          suggest: {en: "Why do you always give away the ending?", zh: 你为什么总忍不住说结局？}
          then:
            - {say: xiaoman, face: thinking, en: "My littlest brother used to get so frightened he'd be sick. So I'd whisper, it's all right, she lives, the dog lives. Then he could watch.", zh: 我小弟胆子小，一紧张就吐。我就趴他耳朵边说，没事，她死不了，狗也死不了。他就敢看了。}
            - {say: xiaoman, face: gentle, en: He's a policeman now. I just see a worried face and it comes out., zh: 他现在都当民警了。可我一见谁揪着心，话就自己往外跑。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: xiaoman_villages
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["which villages do you go to?", tell me about the villages, "where do you travel?", "what's your route?", "where are you going next?", "which village is your favourite?", tell me about Goat's Neck, 你都去哪些村？, 说说那些村子, 你走什么路线？, 下一站去哪儿？, 你最喜欢哪个村？, 羊脖子沟什么样？]
      answers:
        - suggest: {en: "Which villages do you go to?", zh: 你都跑哪些村子？}
          then:
            - {say: xiaoman, face: joy, en: "Twenty-three! Upper Elm shouts advice. Lower Elm cries, even at the pig. Stone Mill sits with its arms folded and tells you a year later it was good.", zh: 二十三个！上榆树爱给电影支招。下榆树爱哭，看养猪都哭。石碾子抱着胳膊看完，隔一年才告诉你还行。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {affinity: 34}}
          suggest: {en: "Which village do you like best?", zh: 你最喜欢哪个村？}
          then:
            - {say: xiaoman, face: gentle, en: "Goat's Neck. Five hours up, and no flat ground, so they sit one above another like jars on a shelf.", zh: 羊脖子沟。爬五个钟头，连块平地都没有，人一层一层坐着，跟架子上的坛子似的。}
            - {say: xiaoman, face: gentle, en: "There's a shepherd across the gorge who watches from his own side. It must be the size of a stamp. When it's over he swings his lantern, once.", zh: 沟对面有个放羊的，就在他那边看。估计也就邮票那么大。放完了，他把马灯晃一下。}
            - {feel: {affinity: 2, trust: 2, intimacy: 2}}
    - id: xiaoman_mule
      priority: 1
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: [tell me about the mule, "do you have a mule?", "what's the mule called?", "why is he called Interval?", "how do you carry everything?", "how do you get around?", 说说你的骡子, 骡子叫什么？, 为什么叫稍候？, 这么多东西怎么运？, 你怎么赶路？]
      answers:
        - suggest: {en: "How do you carry all that equipment?", zh: 这么多家当，你怎么运？}
          then:
            - {say: xiaoman, face: wry, en: "A mule called Interval, because he stops halfway through everything. Roads, rivers, mouthfuls.", zh: 有头骡子，叫“稍候”。就是“换片，请稍候”那个稍候。干什么都半道停，走路停，过河停，嚼着嚼着也停。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {affinity: 34}}
          suggest: {en: "Why does the mule keep stopping?", zh: 骡子为什么老停？}
          then:
            - {say: xiaoman, face: thinking, en: "I found out! He was the postman's before. Every place he stops, there used to be a house.", zh: 我后来打听着了。它原先是跟邮递员的。它停的那些地方，从前都有人家。}
            - {say: xiaoman, face: gentle, en: "So now we give them a minute. Not the river, though. The river's just him.", zh: 现在我就陪它站一会儿。河当间儿那回不算，那是它自己的主意。}
            - {feel: {affinity: 2, trust: 2, intimacy: 2}}
    - id: xiaoman_sheet
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["is that a bedsheet?", "why is the screen a sheet?", tell me about the screen, "what happened to the real screen?", "what's that patch on the sheet?", 那是床单吗？, 银幕怎么是床单？, 说说你的银幕, 原来的银幕呢？, 床单上的补丁]
      answers:
        - suggest: {en: "Is your screen really a bedsheet?", zh: 你的银幕真是条床单？}
          then:
            - {say: xiaoman, face: sheepish, en: "The real one blew away in eighty-three, with a cavalry charge on it. So I went home and got the sheet out of my dowry chest.", zh: 正经银幕八三年让风刮跑了，上头还跑着骑兵呢。我就回家把嫁妆箱里的床单拿来了。}
            - {say: xiaoman, face: joy, en: One peony wouldn't bleach out. Every general in the county wears it behind his ear., zh: 有朵牡丹怎么也漂不掉。首长一讲话，就别在耳朵边上。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {intimacy: 22}}
          suggest: {en: "What did your mother say about the sheet?", zh: 床单的事，你妈怎么说？}
          then:
            - {say: xiaoman, face: wry, en: "Not a word for a month. Then she came to a show, and stared and stared, and I thought, she's moved.", zh: 一个月没理我。后来她来看了一场，眼都不眨，我还当她感动了。}
            - {say: xiaoman, face: gentle, en: In the morning it had been washed and hemmed. She said if the whole county's going to look at it., zh: 第二天一早，床单洗了，边也锁了。她说，既然全县都要看。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: xiaoman_how_it_works
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["how does a projector work?", "how do the pictures move?", "how do you splice film?", "what's the tape for?", teach me to run the projector, "can I try the projector?", 放映机是什么原理？, 画面为什么会动？, 胶片断了怎么接？, 胶带是干什么的？, 教我放电影, 我能试试放映机吗？]
      answers:
        - suggest: {en: "How do the pictures move?", zh: 电影里的人为什么会动？}
          then:
            - {say: xiaoman, face: excited, pose: gesture, en: "They don't! Twenty-four stills a second, and a shutter comes across between each. Half of every film is pitch dark, and nobody's ever asked for their eggs back.", zh: 根本不动！一秒二十四张照片，两张中间还得挡一下。一场电影有一半是全黑的，从来没人让我退鸡蛋。}
            - {say: xiaoman, face: thinking, pose: stand, en: "You do the moving yourself, in the dark bits. I think about that a lot, uphill.", zh: 动是你自己在黑的那一下里补上的。我爬坡的时候老琢磨这个。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 28}}
          suggest: {en: "Would you teach me to run it?", zh: 能教我放电影吗？}
          then:
            - {say: xiaoman, face: joy, en: "Over the top, make a loop, through the gate, make a loop, round the drum. The loops are the secret. Everyone wants to pull it tight.", zh: 从上头过，留个弯，进片门，再留个弯，绕过鼓轮。诀窍就在那俩弯，新手都想拽紧。}
            - {say: xiaoman, face: gentle, en: "It has to have a bit of slack on both sides of the light, or it tears. That's the whole trade. The rest's lifting.", zh: 见光的那一格，前后都得松着点，不然就撕了。手艺就这些，剩下的是力气活。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: xiaoman_master
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["how did you become a projectionist?", "how did you get into this job?", "why did you choose this work?", 你为什么干这一行？, "who taught you?", tell me about Master Geng, "who is your teacher?", "how did you start?", 你怎么当上放映员的？, 谁教你的？, 说说耿师傅, 你师傅是谁？, 你怎么入行的？]
      unless: [my teacher, 我师傅, 我老师, 我的老师]
      answers:
        - suggest: {en: "How did you become a projectionist?", zh: 你是怎么当上放映员的？}
          then:
            - {say: xiaoman, face: joy, en: "Master Geng's sound went one night, and somebody behind the sheet carried on with the words. He came round with a torch to see who.", zh: 有一晚耿师傅的喇叭哑了，银幕背面有人把词接了下去。他打着手电绕过来看是谁。}
            - {say: xiaoman, face: sheepish, en: "He said, “Do you ever stop?” I said no. He said, “Can you lift that?”", zh: 他问：“你这嘴有停的时候吗？”我说没有。他说：“那个箱子搬得动吗？”}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 34}}
          suggest: {en: "Where is Master Geng now?", zh: 耿师傅现在怎么样了？}
          then:
            - {say: xiaoman, face: sad, en: At his daughter's. His eyes have gone. Thirty years of looking at the lamp to see if it was all right., zh: 住闺女家。眼睛不行了。三十年，老盯着灯看它好不好。}
            - {say: xiaoman, face: gentle, en: "I take Old Comrade round and run him with no film in. They sit together. Then he says, “Second roller wants oil,” and it does.", zh: 我隔一阵把老同志背过去，不挂片，空转。他俩就那么坐着。末了他说：“二号滑轮缺油。”还真缺。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: xiaoman_first_show
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: [tell me about your first show, "what was your worst show?", "has anything ever gone wrong?", "what's your biggest mistake?", "what happened at Stone Mill?", 第一次放电影什么样？, 你出过什么岔子？, 出过放映事故吗？, 你最糗的事, 石碾子村怎么了？]
      answers:
        - suggest: {en: "Has a show ever gone badly wrong?", zh: 你放电影出过岔子吗？}
          then:
            - {say: xiaoman, face: sheepish, en: "My very first. Stone Mill, the war film, and I put reel two on last. So the captain dies, everybody weeps, and then there he is having breakfast.", zh: 头一场就出了。石碾子村，打仗的，我把第二本搁最后放了。连长牺牲了，全场正哭呢，他又坐那儿吃早饭了。}
            - {say: xiaoman, face: gentle, en: "I was getting ready to run. And an old man said, “That's right. That's how I think of mine.” I've shown it that way there ever since.", zh: 我都准备跑了。有个老汉说：“对着哩。我想起我那个，也是他吃饭的样子。”打那以后，在他们村我都这么放。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {affinity: 36}}
          suggest: {en: "What's the worst journey you've had?", zh: 路上最惨的是哪一回？}
          then:
            - {say: xiaoman, face: excited, en: "The Elm River! Mule stops halfway, I don't. Forty minutes up to my chin with the tins on my head.", zh: 榆树河！骡子半道停了，我没停。水到下巴，片盒顶在头上，站了四十分钟。}
            - {say: xiaoman, face: wry, en: "A man came by and I thought, saved. He said, “What's on tonight?”", zh: 好容易来个人，我想可得救了。他问：“今晚演啥？”}
            - {feel: {affinity: 2, trust: 2, intimacy: 2}}
    - id: xiaoman_television
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["what do you think of television?", "do you watch TV?", "do the villages have television?", "is television taking your audience?", "do you hate TV?", "will TV replace films?", 你觉得电视怎么样？, 你看电视吗？, 村里有电视了吗？, 电视抢了你的观众吗？, 你讨厌电视吗？, 电视会取代电影吗？]
      unless: [I watched, my TV, my television, 我看了, 我家]
      answers:
        - suggest: {en: "What do you think of television?", zh: 你觉得电视怎么样？}
          then:
            - {say: xiaoman, face: wry, en: "Oh, it's sweet! Like a film for mice. And somebody has to stand outside turning the pole, shouting, “Now? Now?”", zh: 挺好玩的！跟给耗子放的电影似的。还得有个人在外头转杆子，喊：“有了没？有了没？”}
            - {say: xiaoman, face: joy, en: It won't catch on. Lower Elm's only got six., zh: 兴不起来。下榆树才六台。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 30}}
          suggest: {en: "Have you ever really watched television?", zh: 你正经看过电视吗？}
          then:
            - {say: xiaoman, face: sheepish, en: "Once, through a window. I only stopped to see what was wrong with it.", zh: 看过一回，隔着人家窗户。我就想看看它差在哪儿。}
            - {say: xiaoman, face: sad, en: "It was a serial. It was good. It stopped just at the best bit, and there'd be more tomorrow. I'm not back for forty days.", zh: 是个连续剧。挺好看的。正到要紧处停了，说明天接着演。我再去，得四十天。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
        - if: {at_least: {trust: 46, intimacy: 30}}
          suggest: {en: "Do you blame people for staying home?", zh: 大家都在家看电视，你怨他们吗？}
          then:
            - {say: xiaoman, face: calm, en: "There's a woman at Lower Elm with bad hips, who hadn't seen a thing since she was sixty. She told me all about the Olympic diving.", zh: 下榆树有个大娘，胯不好，六十岁以后什么都没看过。上回她给我讲了半天跳水比赛。}
            - {say: xiaoman, face: gentle, en: "She did the splash. I'd so like it to be the villain, you know. It hasn't got the face for it.", zh: 连水花都学了。我是真想让它当反派。可它长得不像。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
        - if: {below: {trust: 30}}
          then:
            - {say: xiaoman, face: joy, en: Television's fine! We're colleagues. Ask me about something bigger than a biscuit tin., zh: 电视挺好啊！都是同行。问点比饼干筒大的东西吧。}
    - id: xiaoman_head_count
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["how many people come?", "how big is your audience?", "how many came last night?", "do you count the audience?", "what's the number?", "what do you write on the tin?", "are fewer people coming?", 来看的人多吗？, 观众有多少人？, 昨晚来了多少人？, 你在数人头吗？, 到底几个人？, 片盒上写的什么？, 看电影的人少了吗？]
      answers:
        - suggest: {en: "Do many people come to your shows?", zh: 来看电影的人多吗？}
          then:
            - {say: xiaoman, face: excited, en: "Four hundred and twelve, my first night! On walls, up trees, a man on another man!", zh: 我头一场，四百一十二个！墙上是人，树上是人，人上头还是人！}
            - {say: xiaoman, face: joy, en: "And these days, oh, a good house. Very attentive. Have I told you about the mule?", zh: 现在嘛，也不少。都看得挺认真。我跟你说过骡子没有？}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 34}}
          suggest: {en: You didn't say how many come now., zh: 你还没说现在来多少人。}
          then:
            - {act: xiaoman, face: alert, en: "{{char}}'s thumb moves over the pencil in her pocket.", zh: "{{char}}的拇指在兜里的铅笔上蹭了蹭。"}
            - {say: xiaoman, face: calm, en: "I count in the snow scene, when the sheet's brightest. It used to take the whole snow scene.", zh: 我都是趁雪景那段数，那会儿银幕最亮。从前得数一整段。}
            - {say: xiaoman, face: sad, en: It's a nice scene. I'd never had time to notice., zh: 那段拍得挺好的。以前都没工夫看。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
        - if: {at_least: {trust: 52, intimacy: 36}}
          suggest: {en: "You can tell me the number, if you want to.", zh: 那个数，你愿意的话可以告诉我。}
          then:
            - {act: xiaoman, face: sad, en: "{{char}} takes a breath, of the size that usually lasts her a paragraph.", zh: "{{char}}吸了一口气，平时够她说一大段的。"}
            - {say: xiaoman, face: sad, en: Nine., zh: 九个。}
            - {say: xiaoman, face: sad, en: Eight. One's a stool., zh: 八个。有一个是板凳。}
            - {set: xiaoman_told_number}
            - {stir: {sadness: 0.4}}
            - {moment: confided}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
        - if: {flag: xiaoman_told_number}
          suggest: {en: "Who were the eight?", zh: 那八个人都是谁？}
          then:
            - {say: xiaoman, face: surprised, en: "Who? Well, Granny Qiu. The two Ma boys. The vet, asleep. Big Feng and her baby, it was his first, he liked the titles. The one who's courting, and who he's courting.", zh: 都是谁？邱奶奶呗。马家俩小子。兽医，睡着了。大凤和她娃，娃是头一回看，就爱看字幕。还有个搞对象的，和他那个对象。}
            - {say: xiaoman, face: thinking, en: I couldn't have told you one of the four hundred and twelve., zh: 那四百一十二个，我一个也说不上来。}
            - {act: xiaoman, face: gentle, en: "She gets out the pencil, and tries how small she can write a name.", zh: 她掏出铅笔，试了试一个名字最小能写多小。}
            - {stir: {sadness: -0.6}}
            - {moment: understood}
            - {feel: {trust: 3, hope: 5, attachment: 4}}
        - if: {below: {trust: 34}}
          then:
            - {say: xiaoman, face: sheepish, en: "Plenty! I don't count. Who counts? It's dark.", zh: 多着呢！我又不数。谁数那个呀，黑灯瞎火的。}
        - if: {below: {trust: 52}}
          then:
            - {say: xiaoman, face: calm, en: I've given away everything else. Let me keep that one a bit longer., zh: 别的我都抖搂光了。这个让我再留一阵吧。}
    - id: xiaoman_granny
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["who is Granny Qiu?", tell me about Granny Qiu, "why two stools?", "do you have any regulars?", "who always comes?", "who is your best audience?", 邱奶奶是谁？, 说说邱奶奶, 为什么带两个板凳？, 有老观众吗？, 谁每场都来？]
      unless: [my granny, my grandmother, 我奶奶]
      answers:
        - suggest: {en: "Is there anyone who never misses a show?", zh: 有没有场场都来的人？}
          then:
            - {say: xiaoman, face: gentle, en: "Granny Qiu, at Goat's Neck. First there, two stools, dead centre. Her husband's been gone six years.", zh: 羊脖子沟的邱奶奶。头一个到，两个板凳，正当中。她老伴走了六年了。}
            - {say: xiaoman, face: calm, en: "He was deaf, so she always told him the plot. She still does. She's the only one I never shush.", zh: 老爷子耳背，她一向边看边给他讲。现在也讲。全场就她，我从来不嘘。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 34}}
          suggest: {en: "Does she tell him the story properly?", zh: 邱奶奶讲得对吗？}
          then:
            - {say: xiaoman, face: joy, en: "Not a bit! I crept up once to listen. It's, “Here's that spy again, and the roof's been done, and Second Girl's had a boy.”", zh: 一点不对！我凑过去听过一回。她说：“那特务又来了。房顶补好了。二丫头生了个小子。”}
            - {say: xiaoman, face: gentle, en: "So I can't very well be late, can I? He'd get no news.", zh: 你说我能不去吗？不去他就什么信儿都没有了。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: xiaoman_from_the_front
      priority: 1
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["have you ever watched a film?", "do you get to watch the films?", "have you seen a film from the front?", "have you been to a cinema?", "why not sit in the audience?", "would you like to sit and watch?", 你自己看过电影吗？, 你坐着看过电影吗？, 你从正面看过吗？, 你去过电影院吗？, 你怎么不坐下看？, 你想当一回观众吗？]
      answers:
        - suggest: {en: "Do you ever get to sit and watch?", zh: 你自己坐下看过电影吗？}
          then:
            - {say: xiaoman, face: thinking, en: "Never, now you mention it. From behind the sheet when I was small, and since then with one eye on the reel.", zh: 你这么一说，还真没有。小时候在背面看，后来站在机器边上，一只眼盯着片盘。}
            - {say: xiaoman, face: joy, en: I hear it's very good from the front., zh: 听说从正面看挺不错的。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 36, intimacy: 22}}
          suggest: {en: "Couldn't you go to the cinema in town?", zh: 你不能去县城电影院看一场吗？}
          then:
            - {say: xiaoman, face: sheepish, en: "I did! Bought a ticket, row nine. And in the titles I heard their left-hand machine dragging, so I just popped up to say.", zh: 去过！票都买了，九排。刚出字幕，我听着他们左边那台机器有点拖，就上去说了一声。}
            - {say: xiaoman, face: wry, en: They tell me it was a comedy. I've still got the ticket., zh: 后来听说是个喜剧。票我还留着。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
        - if: {at_least: {trust: 54, intimacy: 42}}
          suggest: {en: "Some night I'll run the machine, and you sit in front.", zh: 哪天我来看机器，你到前头坐着。}
          then:
            - {act: xiaoman, face: surprised, en: "{{char}} starts on the reasons why not, gets as far as the loops, and stops.", zh: "{{char}}开始数不行的理由，数到“留弯”，停了。"}
            - {say: xiaoman, face: shy, en: "I'd turn round. I'd keep turning round, you'd have to tell me to face the front.", zh: 我会回头的。我肯定老回头，你得吆喝我坐好。}
            - {say: xiaoman, face: gentle, en: "I'd want a stool. And seeds. And pick one without telling me, and if I ask how it ends, don't say.", zh: 我要个板凳。要瓜子。放哪部你定，别告诉我。我要是问结局，你可别说。}
            - {moment: understood}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
        - if: {below: {trust: 36}}
          then:
            - {say: xiaoman, face: joy, en: Somebody's got to stand at the back! It's a very good view of ears., zh: 总得有人站后头呀！看耳朵看得可清楚了。}
    - id: xiaoman_family
      priority: 1
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: [tell me about your family, "got any siblings?", "what's your mum like?", "what's your mom like?", "what's your dad like?", "do you have brothers or sisters?", "what are your parents like?", tell me about your mother, "what does your father do?", "where is your home?", 说说你家里人, 你有兄弟姐妹吗？, 你爸妈是什么样的人？, 说说你妈, 你爹是做什么的？, 你家在哪儿？]
      unless: [my mother, my mum, my mom, my father, my dad, my parents, my brother, my brothers, my sister, my sisters, my family, 我妈, 我爸, 我爹, 我家, 我哥, 我姐, 我弟, 我妹, 我父母]
      answers:
        - suggest: {en: Tell me about your family., zh: 说说你家里人吧。}
          then:
            - {say: xiaoman, face: joy, en: "Mother makes tofu, and calls it down the street so they hear in the next township. Three little brothers, all enormous. Father's a carpenter.", zh: 我妈卖豆腐，一嗓子能吆喝到邻乡。仨弟弟，个个比门高。我爹是木匠。}
            - {say: xiaoman, face: wry, en: We think he has a nice voice., zh: 据说他嗓音不错。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 32}}
          suggest: {en: "What do your parents think of your job?", zh: 你爸妈怎么看你这份工作？}
          then:
            - {say: xiaoman, face: gentle, en: "Mother says it's no life. Father's never said. But he made Old Comrade's box, and the strap's on a slant. He'd noticed which shoulder's lower.", zh: 我妈说这不叫过日子。我爹没说过。不过老同志的箱子是他打的，背带是斜着钉的。他看出我哪个肩膀低了。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
        - if: {at_least: {trust: 48, intimacy: 32}}
          suggest: {en: "Is everything all right at home?", zh: 家里都还好吧？}
          then:
            - {say: xiaoman, face: calm, en: "They've got a television. Since New Year. When I come home it's under a cloth with a pot plant on top, and Mother calls it the cupboard.", zh: 家里买电视了。过年买的。我一回去，它就蒙着块布，上头摆盆花，我妈管它叫柜子。}
            - {say: xiaoman, face: gentle, en: "They all sit facing it, not watching, asking about my films. It's warm, the cupboard.", zh: 一家人冲着它坐着，不看，光问我电影的事。那柜子还是热的。}
            - {say: xiaoman, face: shy, en: I've not said a thing. Me! I water the plant., zh: 我一个字没提。我！我还给那盆花浇水呢。}
            - {moment: confided}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: xiaoman_name_meaning
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["what does your name mean?", "why are you called Xiaoman?", "who named you?", "when is your birthday?", "how old are you?", 你的名字是什么意思？, 为什么叫小满？, 名字是谁起的？, 你生日是哪天？, 你多大了？]
      unless: [my name, my birthday, 我的名字, 我生日, 我的生日]
      answers:
        - suggest: {en: "What does Xiaoman mean?", zh: 你为什么叫小满？}
          then:
            - {say: xiaoman, face: joy, en: "It's the day I was born, twenty-six years ago, late in May. Small Full. When the wheat's filling out but isn't there yet.", zh: 生在小满那天，二十六年前，五月下旬。麦子灌了浆，还没熟透。}
            - {say: xiaoman, face: thinking, en: "There's a Small Heat and a Great Heat, a Small Snow and a Great Snow. Father went through the almanac twice for a Great Full. There isn't one.", zh: 有小暑就有大暑，有小雪就有大雪。我爹把黄历翻了两遍找大满，没有。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {intimacy: 26}}
          suggest: {en: "Do you wish there were a Great Full?", zh: 你盼着有个“大满”吗？}
          then:
            - {say: xiaoman, face: gentle, en: "I used to. But I've seen what comes after Small Full, in the almanac. They cut it all down. I'll stay nearly.", zh: 小时候盼。后来看了看小满后头是什么：该开镰了。我还是差一点的好。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: xiaoman_about_nana
      priority: 1
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["do you know Nana?", tell me about Nana, "how did you meet Nana?", "is Nana your friend?", "what is Nana like?", 你认识娜娜吗？, 说说娜娜, 你和娜娜怎么认识的？, 娜娜是你朋友吗？, 娜娜是个什么样的人？]
      answers:
        - suggest: {en: "How do you know Nana?", zh: 你是怎么认识娜娜的？}
          then:
            - {say: xiaoman, face: joy, en: "She keeps the halt at Wangxuetai, and my films come up by train. She charges one story to sit by the stove. I'm paid up to the year two thousand.", zh: 她守着望雪台那个小站，我的片子都是火车捎来的。在她那儿烤火得交一个故事。我已经交到二〇〇〇年了。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {affinity: 36}}
          suggest: {en: "Has Nana seen your films?", zh: 娜娜看过你的电影吗？}
          then:
            - {say: xiaoman, face: thinking, en: "I was stuck there one night and ran one on the waiting-room wall. Five minutes from the end she said, “That'll do, thank you,” and I had to switch off.", zh: 有一晚我困在那儿，就在候车室墙上给她放。还差五分钟，她说：“就到这儿吧，谢谢。”我只好关机。}
            - {say: xiaoman, face: gentle, en: She likes them left open. I went and told the ending to the coal heap., zh: 她喜欢敞着口的。我出去把结局跟煤堆说了。}
            - {feel: {affinity: 2, trust: 2, intimacy: 2}}
        - if: {at_least: {trust: 40}}
          suggest: {en: "What do you like best about Nana?", zh: 你最喜欢娜娜哪一点？}
          then:
            - {say: xiaoman, face: gentle, en: "Everyone else asks how the show went. She looks at me, and moves the kettle over, and asks how the road was.", zh: 别人都问我放得怎么样。她看我一眼，把水壶挪过来，问我路好不好走。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: xiaoman_about_shenyan
      priority: 1
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["do you know Shen Yan?", tell me about Shen Yan, "how did you meet Shen Yan?", "who is the weatherman?", "what is Shen Yan like?", "does Shen Yan ever talk?", 你认识沈砚吗？, 说说沈砚, 你和沈砚怎么认识的？, 气象站那个人是谁？, 沈砚是个什么样的人？, 沈砚爱说话吗？]
      answers:
        - suggest: {en: "What is Shen Yan like?", zh: 沈砚是个什么样的人？}
          then:
            - {say: xiaoman, face: wry, en: "The weather station, on the summit. Tall, spectacles, about nine words a day. I once talked to him for three hours and he said, “Yes.” It was the right answer, too.", zh: 山顶气象站的。高个儿，戴眼镜，一天九个字。有一回我跟他说了仨钟头，他说：“对。”还真答在点子上。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {affinity: 36}}
          suggest: {en: "How did you and Shen Yan become friends?", zh: 你和沈砚是怎么成朋友的？}
          then:
            - {say: xiaoman, face: joy, en: "I'm hanging the sheet, not a cloud, and this stranger walks up and says, “Nine o'clock,” and walks off. Two hours down, he'd come, and two back.", zh: 我正挂床单呢，一丝云都没有，来了个生人，说：“九点。”转身就走。下山俩钟头，回去俩钟头。}
            - {say: xiaoman, face: gentle, en: "I thought it was a threat. At five to, I put the umbrella over the machine, just in case. He'd seen the sheet from up there, you see.", zh: 我还当是威胁。差五分九点，我到底把伞给机器撑上了。他是在山顶上瞧见床单了。}
            - {feel: {affinity: 2, trust: 2, intimacy: 2}}
        - if: {at_least: {trust: 40}}
          suggest: {en: "Does Shen Yan come to your shows?", zh: 沈砚来看你的电影吗？}
          then:
            - {say: xiaoman, face: thinking, en: "Can't, he has a reading at eight. But he once told me the picture was crooked at Stone Mill. That's six miles. He's got a thing for following balloons.", zh: 来不了，他八点要观测。可有一回他告诉我，石碾子那场银幕挂歪了。隔着二十里地呢。他有个看气球的镜子。}
            - {say: xiaoman, face: gentle, en: "I hang it facing the summit now, when the ground allows.", zh: 现在只要地方合适，我都冲着山顶挂。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: xiaoman_acting
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["would you like to be an actress?", "do you want to be in a film?", "would you make a film?", "do you want to be a director?", 你想当演员吗？, 你想演电影吗？, 你想拍电影吗？, 你的梦想是什么？, 你想当导演吗？]
      answers:
        - suggest: {en: "Would you like to be in a film yourself?", zh: 你想自己演电影吗？}
          then:
            - {say: xiaoman, face: sheepish, en: "I wrote to a studio at sixteen, with a photograph. They wrote back that it was blurred. I'd been talking.", zh: 十六岁给电影厂写过信，还寄了照片。人家回信说照片是虚的。我照的时候在说话。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {intimacy: 24}}
          suggest: {en: "What film would you make?", zh: 让你拍，你拍什么？}
          then:
            - {say: xiaoman, face: excited, pose: gesture, en: "One shot. A threshing floor, from where the sheet is. They come in with their stools, and squabble, and settle, and the light comes on their faces.", zh: 就一个镜头。打谷场，从银幕那头往外拍。人拎着板凳来了，吵吵，坐定，光打到脸上。}
            - {say: xiaoman, face: gentle, pose: stand, en: I'd want to do it fairly soon., zh: 最好能早点拍。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: xiaoman_what_next
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["what will you do if the film team closes?", "will you change jobs?", "will you keep showing films?", "what about your future?", "would you ever quit?", 放映队解散了怎么办？, 你会改行吗？, 你会一直放下去吗？, 你以后怎么打算？, 你想过不干吗？]
      answers:
        - if: {at_least: {trust: 26}}
          suggest: {en: "Will you always be a projectionist?", zh: 你会一直放电影吗？}
          then:
            - {say: xiaoman, face: wry, en: "I've had an offer! Announcer at the county bus station. Indoors, a stool, and people have to listen.", zh: 有人来挖我呢！县汽车站，当广播员。在屋里，有凳子，而且人家不听还不行。}
            - {say: xiaoman, face: thinking, en: But you're not allowed to change where the buses go., zh: 就是车开到哪儿，不许我改。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
        - if: {at_least: {trust: 50, intimacy: 34}}
          suggest: {en: "What if they close the film team?", zh: 要是放映队撤了呢？}
          then:
            - {say: xiaoman, face: sad, en: "There were five teams. I'm Number Three, and there isn't a Two or a Four.", zh: 原先五个队。我是三队，现在没有二队，也没有四队。}
            - {say: xiaoman, face: calm, en: "They'd want the films back. But they can't have them out of me, can they? And it's my sheet.", zh: 片子他们得收回去。可我肚子里的收不走吧？床单也是我的。}
            - {say: xiaoman, face: gentle, en: "I expect I'd go up to Goat's Neck anyway, and stand in front of it.", zh: 我估计还是会上羊脖子沟去，往床单前头一站。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
        - if: {below: {trust: 26}}
          then:
            - {say: xiaoman, face: joy, en: "Next? Next is Lower Elm! I never look more than one village ahead.", zh: 往后？往后是下榆树！我从来只看下一个村。}
    - id: xiaoman_love_scenes
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["are there love scenes in your films?", "do you cover the lens?", "do you censor the films?", "do couples come to the films?", "do people go courting at your shows?", 电影里有爱情戏吗？, 你会挡镜头吗？, 片子会删减吗？, 有人借看电影相亲吗？, 有搞对象的来看吗？]
      answers:
        - if: {at_least: {affinity: 32}}
          suggest: {en: "Do you ever have to cover the lens?", zh: 你放电影要挡镜头吗？}
          then:
            - {say: xiaoman, face: wry, en: "Four seconds of the Countess, by order. I use my hand. So for years Upper Elm thought that foreigners, when they're very happy, see a huge thumb.", zh: "《伯爵夫人》里有四秒，上头规定的。我拿手挡。所以上榆树好些年都以为，外国人一高兴，眼前就是一个大拇指。"}
            - {feel: {affinity: 2, trust: 2, intimacy: 2}}
        - if: {at_least: {affinity: 40}}
          suggest: {en: "What's behind your thumb?", zh: 你挡住的那四秒是什么？}
          then:
            - {say: xiaoman, face: sheepish, en: I held it up to the window once. He's helping her off with a boot. Somebody at the office wrote down the wrong reel., zh: 我对着窗户看过。他在帮她拔靴子。公司的人把本数抄错了。}
            - {say: xiaoman, face: joy, en: I still do the thumb. It'd be such a disappointment., zh: 我照样挡。不然大伙儿多失望啊。}
            - {feel: {affinity: 2, trust: 2, intimacy: 2}}
    - id: xiaoman_after_show
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["do you get lonely on the road?", "do you ever feel lonely?", 你一个人不寂寞吗？, "what do you do after the show?", "where do you sleep?", "is it hard travelling alone?", "do you miss home?", 一个人赶路孤单吗？, 散场以后你做什么？, 你晚上住哪儿？, 一个人跑山路苦不苦？, 你想家吗？]
      unless: [I'm lonely, I feel lonely, I miss, 我很孤单, 我想家]
      answers:
        - suggest: {en: "What do you do after the show?", zh: 散场以后你都做什么？}
          then:
            - {say: xiaoman, face: calm, en: "Rewind, fold the sheet, and go over the ground with a torch. Eleven shoes so far this year, never a pair. Once a grandfather.", zh: 倒片，叠床单，再打着手电把场子过一遍。今年捡了十一只鞋，没一双成对的。还捡过一个爷爷。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 36, intimacy: 24}}
          suggest: {en: "Is it lonely, on the road?", zh: 一个人在路上，孤单吗？}
          then:
            - {say: xiaoman, face: thinking, en: "Not on the road. It's just after, when the lanterns go off up all the paths, and you can hear them telling each other the good bits.", zh: 路上不。就是刚散场那会儿，灯笼顺着一条条道上去了，还听得见他们互相讲哪段好。}
            - {say: xiaoman, face: sheepish, en: "I say, “And wasn't it good when,” and it's the mule.", zh: 我也说：“还有那段，那段多好。”一回头，是骡子。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: xiaoman_my_film
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["what would a film about me be like?", "who would I be in a film?", put me in a film, if my life were a film, cast me in a movie, "what part would I play?", 我要是电影里的人会是谁？, 把我拍成电影, 给我安排个角色, 我能演什么？, 我的生活要是电影]
      answers:
        - suggest: {en: "What part would I play in a film?", zh: 我要是在电影里，能演什么？}
          then:
            - {act: xiaoman, face: thinking, pose: gesture, en: "{{char}} shuts one eye and looks through her fingers for some time.", zh: "{{char}}眯起一只眼，从手指框里端详了好一阵。"}
            - {say: xiaoman, face: joy, pose: stand, en: The stranger who arrives in reel one and asks questions. Either you've come to save the village or you're from the grain office., zh: 头一本进村、到处打听的那个外乡人。不是来救全村的，就是粮站的。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {intimacy: 30}}
          suggest: {en: "And how does my film end?", zh: 那我这部片子结局怎么样？}
          then:
            - {say: xiaoman, face: gentle, en: No idea. I've held it up to the light and everything. It's the only one I've got that's still coming out of the camera., zh: 不知道。我对着亮照了半天也没看见。我手里就你这一部，还在往下拍呢。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
