# Conversations with Nana and with Shen Yan. Each suits any place.
kind: character
id: xiaoman
skits:
  - id: not_the_ending
    title: {en: Not the ending, zh: 不说结局}
    subject: stories
    turns:
      - - {who: nana, face: wry, en: "You may tell me the spy film, on the usual terms. Stop before the end.", zh: 那部反特片，你可以讲。老规矩，到结尾前头停车。}
        - {who: xiaoman, face: excited, en: I've been practising! I did it to the mule and he still doesn't know., zh: 我练过了！给骡子讲了一遍，它到现在都不知道是谁。}
      - - {who: xiaoman, face: alert, en: "So. Rain, a hotel, five suspects. A doctor, a widow, a sailor, a man with a parrot.", zh: 听着。雨夜，旅馆，五个嫌疑人。大夫，寡妇，水手，养鹦鹉的。}
        - {who: nana, face: calm, en: That's four., zh: 这是四个。}
      - - {who: xiaoman, face: sheepish, en: The fifth isn't important. He just brings the soup., zh: 第五个不重要。他就是端汤的。}
        - {who: nana, face: calm, en: I see., zh: 哦。}
        - {who: xiaoman, face: worried, en: He's hardly in it! You'd never look at him! He's got a very honest apron!, zh: 他都没几场戏！你根本不会看他！他那围裙一看就是好人！}
      - - {who: nana, act: true, face: distant, en: Nana gives the matter a long and scrupulous consideration., zh: 娜娜认认真真地考虑了很久。}
        - {who: nana, face: calm, en: I think it's the parrot., zh: 我看是鹦鹉。}
      - - {who: xiaoman, face: surprised, en: It's... you think it's the parrot., zh: 是……你觉得是鹦鹉。}
        - {who: nana, face: wry, en: "It has access to every room, and it repeats things. I know the type.", zh: 哪个屋都进得去，听见什么学什么。这种人我熟。}
      - - {who: xiaoman, act: true, face: worried, en: Xiaoman goes slowly red. Her heels leave the ground. She holds on to her own elbows., zh: 小满的脸慢慢涨红，脚后跟离了地，两手死死抱住自己的胳膊肘。}
        - {who: xiaoman, face: shy, en: It might be., zh: "……没准儿。"}
      - - {who: nana, face: gentle, en: There. You did it., zh: 瞧，憋住了。}
        - {who: xiaoman, face: excited, en: I did it! I did it! And you'll never know!, zh: 憋住了！我憋住了！你一辈子也不会知道！}
      - - {who: nana, face: wry, en: "No. Though it was a good deal more exciting than last spring, when it was the cook.", zh: 是啊。比开春那回好听多了，那回是厨子。}
  - id: screen_test
    title: {en: The farewell scene, zh: 送别这场戏}
    subject: travel
    turns:
      - - {who: xiaoman, face: excited, en: "Nana, you've seen more goodbyes than anyone. Do the station scene with me. I'm leaving for ever, you run along beside the train.", zh: 娜娜，送别你见得最多，陪我来一段车站的戏。我一去不回，你追着火车跑。}
        - {who: nana, face: calm, en: It's forbidden to run on the platform., zh: 站台上禁止奔跑。}
      - - {who: xiaoman, face: sulky, en: "Walk tragically, then. I lean out of the window...", zh: 那就悲痛地走。我从车窗探出身子……}
        - {who: nana, face: calm, en: Two yuan., zh: 罚款两元。}
      - - {who: xiaoman, face: sad, en: "...and I cry, “Though the mountains crumble, my heart stays here with you!” Now you.", zh: "……我喊：“纵然山崩地裂，我的心永远留在你身边！”该你了。"}
        - {who: nana, face: wry, en: Articles left behind are kept for thirty days., zh: 遗留物品，本站保管三十天。}
      - - {who: xiaoman, face: sulky, en: "You're doing it on purpose. All right, what do they really say?", zh: 你成心的。那你说，真的都说什么？}
        - {who: nana, face: distant, en: "“Have you got the eggs?”", zh: "“鸡蛋拿上没有？”"}
      - - {who: xiaoman, face: surprised, en: "That's all?", zh: 就这？}
        - {who: nana, face: calm, en: "Then the other one says, “I've got them.” Then there's still a minute left. So they say, “Don't sit on them.”", zh: 那个说：“拿上了。”这时候还剩一分钟。这个就再说：“别压着。”}
        - {who: nana, face: gentle, en: "And when it's gone round the bend they say it again, not so loud.", zh: 等车拐过弯去了，再说一遍，声音小点。}
      - - {who: xiaoman, act: true, face: sad, en: Xiaoman has lowered the frame that she was making with her fingers., zh: 小满拿手指头搭的那个框，不知什么时候放下了。}
        - {who: xiaoman, face: sad, en: "My mother says it's tofu. “Keep it upright.” Every time. I always say, “I know, I know.”", zh: 我妈说的是豆腐。“别颠着。”回回都说。我回回都说“知道了知道了”。}
      - - {who: nana, face: gentle, en: That's the correct reply., zh: 就是这么答的。}
        - {who: xiaoman, face: tearful, en: It's a terrible scene. It'd never get past the studio., zh: 这戏太差了。电影厂肯定通不过。}
  - id: a_good_house
    title: {en: A good house, zh: 人不少}
    subject: work
    turns:
      - - {who: nana, face: calm, en: "How was Lower Elm?", zh: 下榆树怎么样？}
        - {who: xiaoman, face: joy, en: "Oh, packed! Well, roomy. Packed in a roomy way. Everybody could put their feet out.", zh: 人不少！挺宽敞。又不少又宽敞，腿都伸得开。}
      - - {who: nana, act: true, face: calm, en: "Nana nods, and does not ask anything else.", zh: 娜娜点点头，没再往下问。}
        - {who: xiaoman, face: sheepish, en: It was the weather. And there's a serial on. And I think somebody's cow was expecting., zh: 主要是天不好。又赶上连续剧。好像还有谁家的牛要下崽。}
      - - {who: nana, face: calm, en: "The winter before last, nobody got on or off the evening train for forty-one days.", zh: 前年冬天，晚上那趟车，连着四十一天没人上，也没人下。}
        - {who: xiaoman, face: surprised, en: "What did you do?", zh: 那你怎么办？}
      - - {who: nana, face: calm, en: Swept the platform. Went out with the lamp. Called the name of the station., zh: 扫站台。提着灯出去。报站名。}
        - {who: xiaoman, face: sad, en: "Who to?", zh: 报给谁听？}
        - {who: nana, face: wry, en: It's not a thing you say to anyone. It's where we are., zh: 不是报给谁听的。这儿就叫这个名儿。}
      - - {who: xiaoman, face: thinking, en: "And on the forty-second day somebody got off, and it was an old man who'd been looking for the place all his life, and he said...", zh: 到了第四十二天，下来一个人，是位老人，找这个地方找了一辈子，他说……}
        - {who: nana, face: calm, en: It was a man who'd got the wrong stop. He was very cross., zh: 是个下错站的。发了好大的火。}
      - - {who: xiaoman, face: sulky, en: "Then what do you put in the book? For the forty-one?", zh: 那四十一天，你本子上怎么写？}
        - {who: nana, face: gentle, en: "“On time.”", zh: "“正点。”"}
      - - {who: xiaoman, act: true, face: thinking, en: Xiaoman says nothing for about the length of a reel change., zh: 小满没出声，大约有换一本片那么久。}
        - {who: xiaoman, face: gentle, en: I did start on time., zh: 我倒是正点开的机。}
        - {who: nana, face: gentle, en: I expect you did., zh: 我想也是。}
  - id: dubbing
    title: {en: "Shen Yan, dubbed", zh: 给沈砚配音}
    subject: work
    turns:
      - - {who: xiaoman, face: thinking, en: "Your sound's gone again, Shen Yan. Don't worry, I'm trained for this. You just do the face.", zh: 沈砚，你又没声了。别怕，我是专业的。你光出脸就行。}
        - {who: shenyan, act: true, face: deadpan, en: Shen Yan does the face. It is the one that he was doing already., zh: 沈砚出了脸。就是原来那张。}
      - - {who: xiaoman, face: sad, en: "“Seven years upon this peak! The wind my only brother! Oh, how my heart howls!”", zh: "“七年了，独守高山！只有狂风是我的兄弟！啊，我的心在咆哮！”"}
        - {who: shenyan, face: calm, en: Seven years and two months., zh: 七年零两个月。}
      - - {who: xiaoman, face: surprised, en: "That's your only correction?", zh: 就改这一处？}
        - {who: shenyan, face: deadpan, en: I correct them in order. I have a cousin as well., zh: 按顺序改。另外我有个表弟。}
      - - {who: xiaoman, face: wry, en: "“Beneath this frozen jacket beats a volcano!”", zh: "“在这冰冷的棉袄下面，埋着一座火山！”"}
        - {who: shenyan, face: deadpan, en: Thirty-six point five., zh: 三十六度五。}
      - - {who: xiaoman, face: sulky, en: "“Here comes that projectionist again. Will she never stop? My ears! My poor instruments!”", zh: "“那个放电影的又来了。她有完没完？我的耳朵！我可怜的仪器！”"}
        - {who: shenyan, face: calm, en: The instruments are not affected., zh: 仪器不受影响。}
      - - {who: xiaoman, face: joy, en: "“And when she's gone down again it's so quiet that I tap the barometer just to hear something, and count the forty days!”", zh: "“可她一下山，就静得不行，我只好敲敲气压表听个响，数着那四十天！”"}
        - {who: shenyan, act: true, face: distant, en: Shen Yan takes off his spectacles and cleans them., zh: 沈砚摘下眼镜，擦了擦。}
      - - {who: xiaoman, face: sheepish, en: That's where you correct it., zh: 该你改了。}
        - {who: xiaoman, face: shy, en: Shen Yan. That's where you..., zh: 沈砚。该你……}
      - - {who: shenyan, face: calm, en: Last time it was forty-three., zh: 上回是四十三天。}
  - id: the_boat_in_the_mist
    title: {en: The boat in the mist, zh: 雾里那条船}
    subject: stories
    turns:
      - - {who: xiaoman, face: thinking, en: "You had my ferry film up there a whole week, drying out. Did you look at it?", zh: "《渡口等我》在你那儿晾了一个礼拜，你看了没有？"}
        - {who: shenyan, face: calm, en: Against the window. One frame at a time., zh: 对着窗户看的。一格一格。}
      - - {who: xiaoman, face: excited, en: "All of it? And? Didn't you cry when they part under the willow?", zh: 全看了？怎么样？柳树底下分手那段，你没哭？}
        - {who: shenyan, face: deadpan, en: She asks him to stay under cumulus. He refuses under cirrus. He took about three days to answer., zh: 她留他的时候是积云。他说不行的时候是卷云。他考虑了三天左右。}
      - - {who: xiaoman, face: sulky, en: "It's the saddest film in the county, and you watched the sky.", zh: 全县最苦的一部戏，你光看天了。}
        - {who: shenyan, face: calm, en: It was well acted., zh: 天演得不错。}
      - - {who: xiaoman, face: sad, en: "Well, nobody'll ever know the end. Boat in the mist, somebody stands up, no last reel. Eight years I've been making it up. I can't even tell if it's coming or going.", zh: 反正结局谁也不知道。雾里一条船，有人站起来，最后一本没了。我编了八年，连那船是来是走都看不出来。}
        - {who: shenyan, face: calm, en: Coming., zh: 来。}
      - - {who: xiaoman, face: surprised, en: "What?", zh: 什么？}
        - {who: shenyan, face: thinking, en: "The reeds lean toward her. So does the mist. Onshore, force three. And he has put down the pole.", zh: 芦苇朝她那边倒，雾也是。向岸风，三级。而且他把篙放下了。}
      - - {who: xiaoman, face: worried, en: "But he might not want to. He might have married the manager's daughter, he might just be standing up to say...", zh: 可他没准不想回来呢。没准娶了厂长的闺女，站起来就是想说一声……}
        - {who: shenyan, face: calm, en: He can want what he likes. He will be there in four minutes., zh: 他想什么都可以。四分钟以后靠岸。}
      - - {who: xiaoman, act: true, face: tearful, en: Xiaoman wipes her nose on the back of her wrist., zh: 小满拿手腕子蹭了一下鼻子。}
        - {who: xiaoman, face: tearful, en: You've gone and told me the ending., zh: 你怎么把结局给说了。}
      - - {who: shenyan, face: deadpan, en: I'm told it can't be helped., zh: 听说这个憋不住。}
