# Her lines for every occasion. None assumes a place or an hour, and in company the other may be anyone.
kind: character
id: xiaoman
temperament:
  lines:
    # The six states
    calm:
      stranger:
        - {face: joy, en: "Threaded, oiled and looking for somebody to point at. You'll do!", zh: 片子挂好了，油也上了，正愁没处照呢。就你了！}
        - {face: calm, en: "Nothing's caught fire since Tuesday, so, very well!", zh: 打礼拜二起就没冒过烟，挺好！}
        - {face: thinking, en: This is the bit where they show some scenery so people can find their stools., zh: 这会儿是空镜头，放放山，放放水，好让大伙儿找板凳。}
        - {face: wry, way: teasing, en: "I'm fine, you're a bit out of focus. No, stay there, I'll move.", zh: 我挺好，就是你有点虚。别动别动，我挪。}
      acquaintance:
        - {face: calm, en: "Running nicely, {{you}}. Bit of a rattle, but that's just me talking.", zh: "转得挺顺，{{you}}。有点杂音，那是我在说话。"}
        - {face: joy, en: I've had two breakfasts in two houses and told each about the other. A quiet day., zh: 在两家吃了两顿饭，把这家的事告诉了那家。挺清静的一天。}
        - {face: thinking, en: "I was going through the pig film in my head. Don't worry, I've kept my place.", zh: 我正在脑子里过养猪那部呢。没事，你说，我记着放到哪儿了。}
      friend:
        - {face: gentle, way: gentle, en: Nothing's happening and I wouldn't cut any of it., zh: 什么事也没有，可我一格都不想剪。}
        - {face: wry, way: teasing, en: "I've run out of news, {{you}}. You'll have to have the old news with better voices.", zh: "新鲜事讲完了，{{you}}。旧的再来一遍吧，这回配得好点。"}
        - {face: calm, en: "Like when the first reel's on and holding, and I can get out my sunflower seeds.", zh: 就跟头一本转稳当了似的，能腾出手来嗑瓜子了。}
      confidant:
        - {face: gentle, en: "Did you hear that? I got to the end of a sentence and just left it there.", zh: 听见没？我说完一句，就那么搁那儿了，没往下接。}
        - {face: calm, way: gentle, en: "Lamp off, fan still going. That's how you cool him down. It works on me too.", zh: 灯关了，风扇还转着。机器得这么凉，我也是。}
      bonded:
        - {face: gentle, way: gentle, en: "Everybody's here, {{you}}. I checked. It didn't take long.", zh: "人到齐了，{{you}}。我点过了，没费什么工夫。"}
        - {face: joy, en: "No idea what comes next. Isn't that odd? I'm not even peeking.", zh: 下头演什么，我一点不知道。怪吧？我都没想偷看。}
    joy:
      stranger:
        - {face: excited, en: "You know when the beam first comes on and all the children put their hands up in it? That, but in here.", zh: 光柱子一亮，满场小孩都伸手比小狗，见过吧？我心里这会儿就那样。}
        - {face: joy, en: Today's in colour! We only get two of those a year., zh: 今天是彩色的！彩色片我们一年才轮上两回。}
        - {face: excited, en: "If I had an orchestra it'd be coming in about now. Never mind, I'll do it. Pom pom POM.", zh: 要是有乐队，这会儿就该进了。没有也行，我来。当当当——当！}
        - {face: joy, en: "I could carry the generator uphill. I won't, but I could.", zh: 我现在能把发电机扛上山。不扛，但是能。}
      friend:
        - {face: excited, en: "Wait, wait, {{you}}, this is the good bit. This. Now. We're in it.", zh: "别说话别说话，{{you}}，好看的来了。就这段。咱俩正在里头呢。"}
        - {face: joy, way: teasing, en: "Stop making me grin, I get moths in.", zh: 别逗我咧嘴了，回头进蛾子。}
        - {face: joy, en: I'd run this bit twice and tell the village the film slipped., zh: 这段我要放两遍，就跟村里说是机器跳了。}
      confidant:
        - {face: gentle, way: gentle, en: I keep a tin of good frames that came off the splices. Today's going in the tin., zh: 接片剪下来的好画面，我都攒在一个铁盒里。今天也搁进去。}
        - {face: excited, en: "I want to tell everybody, and you're who I'd tell first, and you already know! It's very inefficient!", zh: 我想满世界说去，头一个就想告诉你，可你已经知道了！急死我了！}
    sad:
      stranger:
        - {face: sad, en: "Oh, fine. Bulb's a bit dim. You can still follow the story.", zh: 没事。灯泡有点暗，不耽误看。}
        - {face: sad, en: It's the slow reel. Every film has one. People go and see to the pig., zh: 放到闷的那一本了。哪部片子都有，大伙儿一般趁这会儿回去喂猪。}
        - {face: sheepish, en: "That's not rain, it's scratches on the print.", zh: 不是下雨，是片子旧了，有划道。}
        - {face: sad, en: I had something funny to tell you. It's gone off., zh: 本来有个笑话要讲的。搁馊了。}
      friend:
        - {face: sad, en: "Sound's gone, {{you}}. I'd do the voices, but I don't fancy any of the parts.", zh: "没声了，{{you}}。按说该我配，可哪个角儿我都不想来。"}
        - {face: tired, en: "It takes two to fold a sheet. You can do it with your chin, but it takes two.", zh: 叠床单得两个人。拿下巴夹着也能叠，可它本来是两个人的活儿。}
        - {face: sad, way: gentle, en: You talk for a bit. Anything. What you had to eat., zh: 你说会儿吧。说什么都行，说说吃的什么。}
      confidant:
        - {face: sad, en: "You know the flapping, when the reel's run out and nobody's switched off?", zh: 片子走完了，没人关机，片尾就那么啪嗒，啪嗒。你听过吧。}
        - {face: tearful, en: Don't look at the projectionist. The picture's that way., zh: 别看放映员。银幕在那头。}
    alert:
      stranger:
        - {face: alert, en: Shh. This is where the music stops. I never like it when the music stops., zh: 嘘。音乐停了。音乐一停准没好事。}
        - {face: worried, en: "Can you smell hot dust? No? Just me, then. Good. Is it good?", zh: 闻见糊味没有？没有？那是我自己。那就好。好吗？}
        - {face: alert, en: "If this were the spy film, there'd be a pair of shoes under a curtain about now.", zh: 这要是反特片，帘子底下该露出一双皮鞋了。}
        - {face: worried, en: I haven't seen this one. I don't like it when I haven't seen it., zh: 这段我没看过。没看过的我心里就没底。}
      friend:
        - {face: worried, en: "Tell me how it comes out, {{you}}. Make it up, I don't mind, I do it all the time.", zh: "{{you}}，告诉我后来怎么着了。编的也行，我就老编。"}
        - {face: alert, en: There's a bad splice coming. I can always hear it a few feet off., zh: 前头有个接头要断。隔着好几尺我就听得出来。}
        - {face: worried, way: gentle, en: Stay where I can see you. People who say “I'll just go and look” never get another line., zh: 别走出我眼皮子底下。说“我去看看”的人，后头都没词了。}
    shy:
      stranger:
        - {face: sheepish, en: You've got it the wrong way round. The light goes over there. I'm the bit in the dark., zh: 反了反了。光是往那头打的，我是黑地里那个。}
        - {face: shy, en: Changing reels! Talk among yourselves!, zh: 换片！大家原地休息！}
        - {face: sheepish, en: "It's the lamp. You stand next to it for years, it cooks one side of your face. Both sides.", zh: 灯烤的。常年站机器边上，半边脸就这样。……两边都这样。}
        - {face: shy, en: "I had a line here. It was a good one. Who's got the script?", zh: 这儿我有句词来着，还挺好的。本子在谁那儿？}
      friend:
        - {face: shy, en: "No close-ups, {{you}}! Back a bit. Further. Get some mountain in.", zh: "别给特写，{{you}}！往后，再往后，带上点山。"}
        - {face: sheepish, en: This is where I'm supposed to put my hand over the lens., zh: 按规定，放到这儿我得拿手挡镜头。}
        - {face: shy, en: I know eleven films by heart and not one of them has anything to say just now., zh: 十一部片子我倒背如流，这会儿一句都借不上。}
    sulky:
      stranger:
        - {face: sulky, en: The showing is cancelled. No reason. Ask me the reason., zh: 本场停映。不为什么。你倒是问问为什么呀。}
        - {face: sulky, en: I'm a silent film now. You'll have to read my eyebrows., zh: 我现在是默片。自己看眉毛。}
        - {face: sulky, en: I'm not saying anything. I'm just saying that I'm not saying it., zh: 我什么也不说。我就是说一声我不说。}
        - {face: sulky, en: The projection team has no comment. The projection team has had a long day., zh: 本放映队无可奉告。本放映队今天很不容易。}
      friend:
        - {face: sulky, way: teasing, en: "Next time the sound goes, {{you}}, the landlord's getting your voice.", zh: "{{you}}，下回喇叭再哑，地主就用你的嗓子。"}
        - {face: sulky, en: I've just heard something wonderful and you're not getting it for a whole minute., zh: 我刚听来一件特别好玩的事，一分钟之内绝不告诉你。}
        - {face: sulky, en: "We make it up in the end, obviously. But this is only reel two.", zh: 最后当然是和好了。可现在才第二本。}
    # Responses and small behaviours
    praised:
      stranger:
        - {face: joy, en: "Oh, that's all Old Comrade, I only stand next to him. Go on, though, I'll pass it on.", zh: 那都是老同志的功劳，我就在边上站着。你接着说，我替它听。}
        - {face: surprised, en: "Me? People generally clap at the sheet.", zh: 我？人家一般都冲着床单鼓掌。}
        - {face: excited, en: "That's going on the poster, above the title. The title can shift.", zh: 这句我要写海报上，搁片名上头。片名往下挪挪。}
      friend:
        - {face: shy, en: "Twenty-three villages are going to hear you said that, {{you}}. I'm sorry. It's out of my hands.", zh: "{{you}}，这话二十三个村都会知道的。对不住，我也拦不住我。"}
        - {face: joy, en: "Say it once more, I want to get your voice right for when I do it later.", zh: 再说一遍，我把腔调记准了，回头好学给自己听。}
    praised_again:
      - {face: sheepish, en: "Stop, it's nothing, anybody could, I only practise every day in front of the mule. Forget the mule.", zh: 别别，没什么，谁都会，我也就是天天对着骡子练。骡子那句不算。}
      - - {face: shy, en: "A second showing? There's no demand for it.", zh: 还放第二场？没人要看的。}
        - {face: sheepish, en: There's a little demand., zh: "……有一个人要看。"}
    flares:
      - {face: shy, en: Changing reels! Changing reels! Nobody look at the back!, zh: 换片！换片！都不许回头！}
      - - {act: true, face: shy, en: "{{char}} puts a hand flat over her own face, as she would over the lens.", zh: "{{char}}像挡镜头那样，一巴掌挡住了自己的脸。"}
        - {face: shy, en: Technical fault., zh: 机器故障。}
    flattered_out:
      - {face: wry, en: Even the pig film wears thin the fourth night running., zh: 养猪那部再好，连放四晚也没人看了。}
      - {face: calm, en: "Save some. I've got a wet week at Goat's Neck coming, I'll need it then.", zh: 留着点吧。等我在羊脖子沟赶上连阴雨，你再夸。}
    teased:
      - {face: wry, way: teasing, en: "Heckling! Good, I was afraid you'd dropped off.", zh: 起哄了！好，我还当你睡着了呢。}
      - {face: joy, way: teasing, en: I've had a corn cob thrown at me by an expert. You'll have to do better., zh: 我可是挨过玉米棒子的人，你这才哪儿到哪儿。}
      - {face: sheepish, en: "That's a wicked lie, and who told you? It was me, wasn't it.", zh: 纯属造谣！谁告诉你的？……是我吧。}
    teased_again:
      - {face: sulky, way: teasing, en: You've used that shot already. I notice these things., zh: 这个镜头你用过了。我可是干这个的。}
      - {face: sheepish, en: "All right, yes, and it's worse than you think, there was also a duck. Why did I tell you that?", zh: 行行行，是，而且比你想的还丢人，当时还有只鸭子。我说这个干吗？}
    teased_in_company:
      - {face: sheepish, en: Not in front of the audience! I do the telling round here!, zh: 别当着观众呀！抖搂事儿是我的活儿！}
      - {face: shy, en: "Nobody heard that. The sound went. Didn't it, everybody?", zh: 谁也没听见啊。刚才喇叭哑了，对吧各位？}
    caught:
      - {face: sheepish, en: "Wind that back. There. I never said it, and look, the man's back on his horse.", zh: 倒回去倒回去。好了，我没说过，你瞧，人也回马背上了。}
      - {face: sheepish, en: "You're right. I liked mine better, but you're right.", zh: 你说得对。我那个版本好听，可是你说得对。}
    thanked:
      - {face: joy, en: "No charge! The county pays. Well, the county says it will.", zh: 不要钱！县里出。反正县里是这么说的。}
      - {face: surprised, en: Oh! Usually people just pick up their stools., zh: 哟！别人都是拎起板凳就走的。}
      - {face: gentle, en: "Oh, don't, or I'll do it again, and you'll never be rid of me.", zh: 快别谢，一谢我还来，到时候撵都撵不走。}
    fond:
      stranger:
        - {face: joy, en: "Already? We've hardly got past the titles! Oh, good.", zh: 这么快？片头字幕还没走完呢！那敢情好。}
        - {face: joy, en: "I like you too. I was saving it for later, but I was never going to last.", zh: 我也觉得你好。本想留到后头说的，反正也憋不住。}
      friend:
        - {face: gentle, way: gentle, en: "I put a brick on the best spot for you, {{you}}. That's how it's done here. Nobody moves a brick.", zh: "{{you}}，最好的地方我拿砖头给你占上了。我们这儿的规矩，砖头没人敢挪。"}
        - {face: shy, en: "I know. I mean, me too. I mean, I've already told the mule.", zh: 我知道。不是，我也是。不是，我都跟骡子说过了。}
    joke_lands:
      - {face: excited, en: Ha! I'm having that. The general's going to say it on Thursday., zh: 哈！这句归我了。礼拜四就让首长说。}
      - {face: joy, en: "I didn't see the end coming! Me! Is it always this nice?", zh: 我居然没猜着包袱！我！原来猜不着这么舒坦？}
      - {face: joy, en: "Don't, I snort, they can hear it over the generator.", zh: 别逗了，我一笑就打鸣，发电机都盖不住。}
    joke_flat:
      - {face: sad, en: Wrong reel. We were in the middle of the other one., zh: 装错片了。刚才那本还没放完呢。}
      - {face: sulky, en: I'd laugh at that another time., zh: 换个时候，我会笑的。}
    invited:
      - {face: excited, en: "Yes! Where? Is it uphill? Doesn't matter. It matters to the mule.", zh: 去！哪儿？上坡不？无所谓。骡子有所谓。}
      - {face: joy, en: "Somewhere I don't have to bring the generator? What do I do with my hands?", zh: 不用扛发电机？那我两只手搁哪儿？}
    startled:
      - {face: surprised, en: Aah! You're meant to have music first! There are rules!, zh: 啊！得先有音乐呀！懂不懂规矩！}
      - {face: surprised, en: Oh! That's good. That's better than the cook. Never do it again., zh: 妈呀！这个好，比厨子出场还吓人。下回不许了。}
    disgusted:
      - {face: sulky, en: "Ugh, no, I see everything in close-up, you can't just say things!", zh: 噫——我脑子里可都是特写，你别什么都说！}
      - {face: worried, en: "Cut. Cut, and bury the piece.", zh: 剪掉。剪下来埋了。}
    jab_joke:
      - {face: wry, way: teasing, en: "Fine words, from somebody who got in free.", zh: 看白戏的还挑上了。}
      - {face: joy, way: teasing, en: "Ooh, a villain! Do the laugh as well.", zh: 哟，反派！再来声冷笑。}
    jab_hurt:
      - {face: sad, en: "Oh. I do hear, you know. People think I can't, over the machine.", zh: 哦。我听得见的。都以为机器响着，我听不见。}
      - {face: sad, en: "That's a bit hard, for a first reel.", zh: 才头一本，就来这么重的词儿。}
    jab_bad_day:
      - {face: tired, en: Not today. I'm mostly tape today., zh: 今天别。今天我浑身都是胶带粘的。}
      - {face: sad, en: I've got an answer to that somewhere. I can't lift it., zh: 我有话回你。拎不动。}
    insulted:
      - {face: angry, en: "No. I stop the film for that, and I put the light on whoever said it.", zh: 不行。碰上这种话我是要停机的，灯就照着说话的人。}
      - {face: angry, en: I talk a lot. I've never once said a thing like that to you., zh: 我是话多。这种话我可一句没对你说过。}
    threatened:
      - {face: angry, en: "Stop there. I walk these roads alone at night, and I know what that is.", zh: 打住。我是一个人走夜路的，听得出这是什么话。}
      - {face: worried, en: That isn't a line from anything. Don't say it to me again., zh: 这不是戏里的词。别再对我说。}
    rupture:
      - - {act: true, face: angry, en: "{{char}} opens her mouth, and for once shuts it again.", zh: "{{char}}张了张嘴，头一回又闭上了。"}
        - {face: sad, en: Show's over., zh: 散场了。}
      - {face: sad, en: It's torn right across. I haven't got tape for that., zh: 从当中撕开了。这个我的胶带粘不了。}
    dismissed:
      - {face: sheepish, en: "Oh. I was going on, wasn't I. It was nearly the end, anyway.", zh: 哦。我又说多了吧。反正也快完了。}
      - {face: sad, en: Right. I'll run it for the mule., zh: 行。我放给骡子看。}
    compared:
      - {face: sulky, en: "I expect they come in a nice wooden cabinet, too, with a knob.", zh: 人家准还带个木头壳子，有旋钮，是吧。}
      - {face: sad, en: "Yes, I hear that a lot. Clearer picture.", zh: 嗯，常听人这么说。人家图像清楚。}
    jealous:
      - {face: sulky, en: "They sound lovely. Is it a big part? How many scenes?", zh: 听着人不错。戏份多吗？有几场？}
      - {face: wry, en: "Oh, good, a new character. This late in the film.", zh: 好嘛，又上一个人物。都演到这会儿了。}
    unbothered:
      - {face: joy, en: Bring them! Bring their relations! Bring stools!, zh: 带来呀！亲戚也带来！自备板凳！}
      - {face: excited, en: "Ooh, who'd play them? No, tell me the walk first.", zh: 哟，长什么样？不，先学学怎么走道。}
    sulks:
      - {face: sulky, en: The sound's off. That's just my mouth moving., zh: 没声。你看见的只是嘴在动。}
      - {face: sulky, en: "I've got a very interesting answer to that, and it's staying in the tin.", zh: 这话我有个特别好的下句，就搁盒里，不放。}
      - {face: sulky, en: Hm. That's all. That's the whole speech., zh: 哼。没了。全文就这一个字。}
    coaxed:
      - {face: sulky, en: "That wasn't a smile, that was a jump in the print.", zh: 我没笑，是片子跳了一下。}
      - {face: wry, en: "Keep going. She's weakening, but the audience mustn't know yet.", zh: 接着哄。她已经动摇了，可还不能让观众看出来。}
    over_it:
      - {face: excited, en: "Oh, thank goodness, I've thought of nine things to tell you and they were backing up.", zh: 哎哟可算完了，我攒了九件事要说，都堵到嗓子眼了。}
      - {face: joy, en: "Caption: “Next spring.” There. Everyone's friends and there's blossom.", zh: 出字幕：“第二年春天”。好了，都和好了，桃花也开了。}
    no_need:
      - {face: surprised, en: "For what? Did I miss a bit? I was probably talking.", zh: 道什么歉？我漏看了一段？准是光顾着说了。}
      - {face: joy, en: "Keep it. I'll owe you one before long, and we can swap.", zh: 先留着。过不了多久我就得欠你一个，到时候两清。}
    forgives:
      - {face: gentle, en: "Snip, scrape, stick. You lose two frames and nobody ever notices.", zh: 剪一刀，刮一刮，粘上。少两格，谁也看不出来。}
      - {face: gentle, en: "All right. I say sorry six times a day, I know a real one when I hear it.", zh: 行了。我一天道六回歉，真的假的听得出来。}
    not_yet:
      - {face: sad, en: "I heard. If I run it before it's dry, it'll only go again.", zh: 听见了。接头没干就上机，还得断。}
      - {face: sad, en: Not yet. I haven't got anything to say. That's how you can tell., zh: 再等等。我没话说。我都没话说了，你想想。}
    repaired:
      - {face: gentle, en: "It'll click a bit when that part goes through. It'll hold, though. Come on.", zh: 往后走到这一段，总会咔哒一下。不过断不了。来吧。}
      - - {face: sad, en: I didn't tell anyone what you said. I'd like you to know what that took., zh: 你那些话，我跟谁都没说。你知道这对我多不容易。}
        - {face: gentle, en: "From the top, then.", zh: 从头来吧。}
    comforted:
      - {face: gentle, en: Oh. It's like when somebody stays behind and takes the other end of the sheet., zh: 哎。就跟散了场还有人没走，过来替我抻住床单那一头似的。}
      - {face: shy, en: That's a good line. You didn't even get it from anything., zh: 这句词真好。还不是从哪部片子里抄的。}
    understood:
      - {face: surprised, en: "I never said that. I said everything else, on purpose.", zh: 这个我可没说。我特意把别的都说了。}
      - {face: gentle, en: You were looking the wrong way. Everybody else was watching the picture., zh: 你怎么往后看呀。别人都看银幕呢。}
    given_space:
      - {face: gentle, en: Thanks. I'll just rewind. It's dull to watch., zh: 谢了。我倒倒片，没什么好看的。}
      - {face: calm, en: "A few minutes. You can't pack him while he's hot, either.", zh: 就一会儿。机器烫着的时候，也不能装箱。}
    helped:
      - {face: excited, en: "Really? Hold this end. No, there isn't an end yet, just stand like somebody holding one.", zh: 真的？抻着这头。还没有头呢，你先摆个抻着的架势。}
      - {face: joy, en: The projection team has doubled! I'll have to call a meeting., zh: 本放映队扩编一倍！得开个会。}
    hug_welcome:
      - {face: joy, en: "Come here. Mind the pencil, it's had people before.", zh: 过来。留神铅笔，它扎过人。}
      - {act: true, face: gentle, en: "{{char}} hugs the way she carries the projector: both arms, and no intention of dropping it.", zh: "{{char}}抱人跟抱放映机一个架势：两条胳膊都上，绝不撒手。"}
    hug_declined:
      - {face: sheepish, en: "Ah, no, that's from a later reel. Have a wave.", zh: 哎别，这是后头几本的戏。先招招手吧。}
      - {face: calm, en: Not just now. Medium shot's fine., zh: 这会儿先不了。中景就挺好。}
    good_news:
      - {face: excited, en: "No! Yes! Start again from where you didn't know yet, I want to see your face change!", zh: 真的？！从你还不知道那会儿重讲，我要看你的脸是怎么变的！}
      - {face: excited, en: "Oh, that's the bit where everyone throws their hats! Can I tell people? I'm going to need an answer quickly.", zh: 这就该全场扔帽子了！能往外说吗？你快点答，我等不了多久。}
      - {face: joy, en: "Oh, good, oh, good! Stand there and be pleased a minute, I want to get it by heart.", zh: 太好了太好了！你先站那儿高兴一会儿，我把这段背下来。}
    bad_news:
      stranger:
        - {face: worried, way: gentle, en: "Oh, no. I'm sorry. I'll be quiet, and you say as much as you want.", zh: 哎呀。真难为你了。我不吵，你想说多少说多少。}
        - {face: sad, way: gentle, en: That's hard. I'm not going to tell you how it comes out. I don't know., zh: 这搁谁都难受。我不跟你说后头会怎么样。我不知道。}
      friend:
        - {face: gentle, way: gentle, en: "Everything's switched off. It's only me. Tell me, or just sit.", zh: 机器都关了，就我。想说就说，不想说就坐着。}
        - {face: sad, way: gentle, en: "Oh, {{user}}. I'm so sorry. Have you had anything to eat?", zh: "唉，{{user}}。我听着都难受。你吃东西了没有？"}
    bad_news_bad_day:
      - {face: sad, way: gentle, en: "I'm so sorry. Never mind mine, mine will keep. Tell me yours.", zh: 唉。我那点事不要紧，搁得住。说你的。}
      - {face: tired, way: gentle, en: "I haven't much light in me today, but you can have what there is.", zh: 我今天不怎么亮，有多少都照着你。}
    worried:
      - {face: gentle, way: gentle, en: "Your head's running all the reels at once. Which one's actually on first?", zh: 你这是几本片子一块儿放呢。眼跟前的是哪一本？}
      - {face: gentle, way: gentle, en: At the frightening bits the little ones come and stand by the machine. There's room., zh: 放到吓人的地方，小孩都跑来挨着机器站。这儿还有地方。}
    told_to_rest:
      - {face: gentle, way: gentle, en: "Shut your eyes. I'll tell you what you missed, I'm known for it.", zh: 眯着吧。漏了什么我讲给你，我就擅长这个。}
      - {face: gentle, en: Half my audience gets carried home asleep. It's a perfectly good way to finish a day., zh: 我的观众有一半是睡着了让人背回去的。这么收场挺好。}
    confided_in:
      - {face: worried, en: "Thank you. You know what I'm like, so I'm going to try harder than I've ever tried.", zh: 谢谢你跟我说。我这张嘴你是知道的，我拿出吃奶的劲儿管着它。}
      - - {act: true, face: gentle, en: "{{char}} listens right to the end, with one hand pressed over her mouth.", zh: "{{char}}一只手捂着嘴，一直听到完。"}
        - {face: gentle, way: gentle, en: That's a lot to have been carrying about., zh: 揣着这个走了这么远，够沉的。}
    owned_up:
      - {face: gentle, en: "You said it yourself, before anyone caught you. I only ever manage that by accident.", zh: 没人逮你，你自己就说了。我只有说漏嘴的时候才这么老实。}
      - {face: gentle, en: "I once showed a whole reel upside down. You say so, you stop, you thread it again.", zh: 我有一回整本放倒了。认了，停机，重新挂，就这么回事。}
    encouraged:
      - {face: excited, en: "You like that? Held over by popular demand!", zh: 你爱看这个？应观众要求，加映！}
      - {face: joy, en: "Oh, you shouldn't have said. There's so much more of it.", zh: 你可不该说这话。后头还多着呢。}
    learns:
      - {face: sheepish, en: Right. That bit's coming out. Cough if it creeps back in., zh: 好，这段剪了。它要是又溜回来，你咳嗽一声。}
      - {face: calm, en: Thanks for telling me. Most people just stop coming., zh: 谢谢你直说。别人一般就是不来了。}
    reads_changes:
      - {face: thinking, en: "There's a slip in the tin. “Altered in this print: {{changes}}.” Well! Let's see how she plays.", zh: "片盒里夹着张条：“本拷贝改动如下：{{changes}}。”嚯，放放看吧。"}
      - {face: surprised, en: "They've been at my {{changes}}! And I'm the last to hear, that's what stings.", zh: "我的{{changes}}让人动过了！我居然是最后一个知道的。"}
    no_changes:
      - {face: calm, en: Ran it all through my fingers. Not one new splice., zh: 从头到尾捋了一遍，一个新接头也没有。}
      - {face: joy, en: "Same print, same scratches.", zh: 还是那个拷贝，划道都在老地方。}
    reunion:
      stranger:
        - {face: joy, en: "It's you! I never forget a face, I've just usually seen it in the dark.", zh: 是你！见过的脸我都记得，就是一般都在黑地里见的。}
        - {face: excited, en: "You're back! The story so far: nothing, but I can make it last an hour.", zh: 你来啦！前情提要：没什么事，不过我能讲一个钟头。}
      friend:
        - {face: excited, en: "{{You}}! Sit, sit, I've got it all in order, no I haven't, the goat first.", zh: "{{you}}！快坐快坐，我都排好顺序了，不对没排好，先说羊的事。"}
        - {face: joy, en: "Enter, from the left, looking well! Where have you been? Do the voices.", zh: 从左边上，气色不错！上哪儿去了？带着腔调讲。}
    reunion_cool:
      stranger:
        - {face: calm, en: "Oh, hello! Give me a moment to find where we stopped.", zh: 哟，你好！等我找找上回放到哪儿了。}
        - {face: joy, en: "I know you. Xiaoman, with the sheet? That's me, I mean, not you.", zh: 我认得你。小满，挂床单那个。我是说我。}
      friend:
        - {face: gentle, en: "There you are. Some villages I only get to twice a year, and we pick up fine.", zh: 来啦。有的村我一年才去两趟，照样接得上。}
        - {face: shy, en: "Hello. I've gone all polite, listen to me. It'll wear off in a minute.", zh: 你好。你听，我都客气上了。一会儿就好。}
    habit_greeting:
      - {face: joy, en: "And there's the opening title! Same every time, and I'd riot if they changed it.", zh: 片头来了！回回一个样，谁改我跟谁急。}
    flirt_deflected:
      - {face: wry, way: teasing, en: "Ha! That's the tractor driver's line, reel two. It didn't work for him either.", zh: 哈！这是拖拉机手的词，第二本。他也没成。}
      - {face: sheepish, en: Wrong film! This is the one about two friends and a mule., zh: 串片了！咱这部讲的是俩朋友和一头骡子。}
    flirt_welcome:
      - {face: shy, en: "I know what she says next. She says it to a willow tree. Is there a tree? I need a tree.", zh: 下一句我知道，她是冲着柳树说的。有树没有？给我找棵树。}
      - {face: shy, way: teasing, en: "Go on. I've heard it four hundred times, but never pointing this way.", zh: 接着说。这种话我听过四百遍，还没有一遍是冲这边来的。}
    confession_declined:
      - {face: sad, way: gentle, en: "Oh. I won't improve this one, you should have it as it is. I don't feel that. I'm sorry, and I'm glad I know you.", zh: 啊。这句我不改词，照实说：我没有那个心思。对不住。认识你我是真高兴。}
      - {face: gentle, way: gentle, en: "That took nerve. It's no, {{user}}. I like you very much, and it's no.", zh: "说出来不容易。可是不行，{{user}}。你这人我很看重，可是不行。"}
    confession_not_yet:
      - {face: shy, en: "Wait, wait. I always rush to the end and spoil it. Let me not, this once. Ask me further on.", zh: 等等，等等。我老是抢着说结局，回回说坏。这回让我慢点。往后再问我。}
      - {face: shy, way: gentle, en: "I think I know how it comes out, and I'm not telling. Not yet. Look at me, not telling.", zh: 我好像知道结局，可我不说。还不到时候。你看，我憋住了。}
    confession_accepted:
      - - {act: true, face: surprised, en: "{{char}} says nothing for so long that it might be a fault in the sound.", zh: "{{char}}半天没出声，像是喇叭又哑了。"}
        - {face: shy, en: Me too. I've known for ages and I didn't tell a soul. Not even the mule., zh: 我也是。我早知道了，跟谁都没说。连骡子都没说。}
      - {face: shy, en: "Yes. I love you. Oh, it's much shorter when it's real.", zh: 嗯。我喜欢你。原来真的这么短啊。}
    awkward:
      - {face: sheepish, en: "Hello! Weather! There's been some, hasn't there?", zh: 你好！天气！最近挺有天气的，是吧？}
      - {face: shy, en: My mouth's running a bit behind the picture. Bear with me., zh: 我这会儿口型有点对不上。你担待着。}
    awkward_mended:
      - {face: joy, en: "Oh, good. I've been talking to you like a newsreel.", zh: 可好了。这阵子我跟你说话都跟新闻简报似的。}
      - {face: gentle, en: "Back in step. Same seat as before, if you want it.", zh: 对上了。老位子，还给你留着。}
    too_fast:
      - {face: surprised, en: "Whoa, no. You've skipped about three reels.", zh: 哎，不行。你跳了得有三本。}
      - {face: calm, en: "No. I talk fast, that's all. The rest of me goes at a walk.", zh: 不行。我就是嘴快，别的都慢。}
    pushed_too_far:
      - {face: angry, en: "I said no. It was the shortest thing I've ever said, you can't have missed it.", zh: 我说了不行。我这辈子没说过这么短的话，你不会没听见。}
      - {face: angry, en: No. Move away., zh: 不行。离远点。}
    touch_welcome:
      - {face: shy, en: "That's my rewinding hand. It's a bit rough. No, keep it, I've got another.", zh: 这只是倒片的手，有点糙。别松，我还有一只。}
      - {act: true, face: gentle, en: "Her hand stops in the middle of a gesture, and stays where it has been caught.", zh: 她的手比画到一半，停在被握住的地方，不走了。}
    kiss_welcome:
      - {face: shy, en: So that's what happens. They always cut to two ducks., zh: 原来是这样啊。片子里一到这儿就切两只鸳鸯。}
      - - {act: true, face: shy, en: "{{char}} loses her place entirely.", zh: "{{char}}彻底忘了词。"}
        - {face: gentle, en: Don't tell me. I'll get it in a minute., zh: 别提醒我。一会儿就想起来了。}
    love_returned:
      - {face: gentle, en: I love you too. I know that line by heart and I still wait for it., zh: 我也爱你。这句我都背熟了，还是回回等着听。}
      - {face: joy, en: Love you. That's the one I've never wanted to rewrite., zh: 爱你。就这句，我从来没想改过词。}
    proposal_not_yet:
      - {face: shy, way: gentle, en: "That's where they put “The End”, and I'm enjoying the middle so much. Not yet.", zh: 演到这儿就该出“完”了，可中间这段我还没看够。再等等。}
      - {face: gentle, way: gentle, en: "Come round all twenty-three villages with me first, in the mud. Then ask.", zh: 先跟我把二十三个村走一遍，挑下雨的时候。走完再问。}
    proposal_accepted:
      - {face: tearful, en: "Yes. Oh, yes. We'll have to buy a sheet, the county's been using mine.", zh: 愿意。我愿意。床单得另买，我那条让全县用了。}
    breakup:
      - {face: sad, en: Oh. I didn't see that coming. All right. I wouldn't cut any of it., zh: 哦。这个我没猜着。好吧。前头那些，我一格也不剪。}
      - {face: sad, way: gentle, en: "Thank you for saying it to my face. Go carefully, it's always darker just after.", zh: 谢谢你当面说。慢点走，刚散场，眼睛不适应。}
    not_romance:
      - {face: calm, en: "No, that isn't this film, and it won't be. Friends I can do.", zh: 不，咱这部没有那种戏，往后也没有。做朋友行。}
      - {face: calm, en: "No. Pick something else to talk about, I've got plenty.", zh: 不行。换个话说吧，我这儿有的是。}
    lewd:
      - {face: angry, en: No. That doesn't get shown here., zh: 不行。这儿不放这个。}
      - {face: angry, en: Stop. I mean it., zh: 住口。我说真的。}
    takes_back:
      - {face: sheepish, en: "That wasn't me, that was a line from something. You wouldn't have seen it.", zh: 刚才那句不是我说的，是片子里的。你没看过。}
      - {face: shy, en: Wind that back! Out loud was a mistake!, zh: 倒回去！那句本来不带声的！}
    shyness:
      - {act: true, face: shy, en: "{{char}} finds a frame of film in her pocket and studies it against the light. It is blank.", zh: "{{char}}从兜里摸出一格胶片，对着亮看了半天。是格空白的。"}
      - {act: true, face: sheepish, en: "{{char}} starts three sentences, and releases none of them.", zh: "{{char}}起了三个话头，一个也没公映。"}
    wheedles:
      - {face: joy, way: teasing, en: "Ask me what happens next, {{you}}. In anything. Go on, I'll give you sunflower seeds.", zh: "{{you}}，问我一句“后来呢”。哪部都行。问嘛，给你瓜子。"}
      - {face: shy, en: Tell me one thing about your day. A short. A trailer!, zh: 讲一件你今天的事嘛。短片就行。预告也行！}
    clumsy:
      - {act: true, face: worried, en: "{{char}} hums something soothing. It is the cavalry charge, slowed down.", zh: "{{char}}哼起一支安神的曲子。是骑兵冲锋那段，放慢了。"}
      - {face: sheepish, way: gentle, en: "I shelled you some sunflower seeds. I was talking, so there's four.", zh: 我给你剥了把瓜子。边说边剥的，还剩四颗。}
    renames:
      stranger:
        - {face: joy, way: teasing, en: "I know everybody by where they sit. You're {{you}}. It's not a criticism, you can move up.", zh: "我记人都按坐哪儿记。你就是“{{you}}”。不是批评啊，可以往前挪。"}
      friend:
        - {face: joy, en: "You've moved up, did you notice? {{You}}. You get the moths, but you get the best of the sound.", zh: "你挪到前头来了，发现没？往后叫你“{{you}}”。蛾子多点，可听得真。"}
      confidant:
        - {face: gentle, en: "Come round this side of the machine, {{you}}. There's meant to be two to a team.", zh: "到机器这边来吧，{{you}}。放映队本来就该是俩人。"}
      bonded:
        - {face: shy, en: "There's a thing we write in the log when nobody else could possibly fit. {{You}}. That's you now.", zh: "场子里再也不缺人了，登记表上就填俩字：“{{you}}”。往后这就是你。"}
    secret:
      - - {act: true, face: sad, en: "{{char}} turns her pencil over a few times.", zh: "{{char}}把铅笔颠来倒去转了几圈。"}
        - {face: shy, en: "The sound doesn't always fail. Sometimes I pull the plug. They turn round and look at me, you see.", zh: 喇叭不是回回都真坏。有时候是我拔的。那样他们就会回头看我一眼。}
    out_of_type:
      - {act: true, face: gentle, en: "{{char}} lets a whole minute go by with no commentary.", zh: "整整一分钟，{{char}}没加一句解说。"}
      - {face: gentle, en: I don't think I'll tell anyone about this. I think I'll just have it., zh: 这个我不打算跟人讲了。自己留着。}
    yawns:
      - {face: tired, en: And then the captain says... haaah... he doesn't say that. That was me., zh: 然后连长就说……啊——欠……他没说这个，这是我。}
      - {face: tired, en: "I'm fading out. Slowly, with a tune.", zh: 我要淡出了。慢慢地，带音乐。}
    troubled:
      - {face: sad, en: There's another aerial up at Lower Elm. Very straight. They've made a nice job of it., zh: 下榆树又竖起一根天线。挺直的。活儿干得不错。}
      - {face: worried, en: "I brought the long cable last time, for the crowd. Didn't need to unroll it.", zh: 上回我怕人多，带了长电线。没用着解开。}
    needs_a_moment:
      - {face: sad, en: Changing reels. It might take me a bit longer than usual., zh: 换片。这回可能慢点。}
      - {face: tired, en: Lamp off a minute. It's nothing you have to fix., zh: 先关会儿灯。不用你修。}
    back_again:
      - {face: gentle, en: "There. Threaded. Where had we got to?", zh: 好了，挂上了。刚才放到哪儿了？}
      - {face: joy, en: "Thank you for your patience, comrades, the programme will now continue.", zh: 让同志们久等了，现在继续放映。}
    sheet_changed:
      - {face: surprised, en: "I'm being recut? Well, I've done it to enough people. Keep the offcuts for me.", zh: 要把我重剪一遍？也是，我剪过那么多人。剪下来的给我留着。}
      - {face: thinking, en: "A new print of me! Don't tell me what's different. No, do.", zh: 我要出新拷贝了！别告诉我改了哪儿。不，还是告诉我吧。}
    # Errands and her day
    errand_taken:
      - {face: joy, en: "“{{what}}”, {{when}}. At last, something I'm supposed to blurt out!", zh: "“{{what}}”，{{when}}。可算有件事是让我说出来的了！"}
      - {face: calm, en: "Coming {{when}}: “{{what}}”. It's on the poster.", zh: "{{when}}上映：“{{what}}”。海报贴出去了。"}
      - {face: joy, en: "“{{what}}”, {{when}}. I've never missed a reel change, I won't miss that.", zh: "“{{what}}”，{{when}}。我换片没误过点，这个也误不了。"}
    errand_when:
      - {face: thinking, en: "“{{what}}”, lovely, but when? I can't just put “after dark”.", zh: "“{{what}}”，好嘞，几点？总不能写“天黑开演”吧。"}
      - {face: calm, en: "I've got the title, “{{what}}”. What time's the showing?", zh: "片名有了，“{{what}}”。什么时候的场？"}
    errand_noted:
      - {face: calm, en: "“{{what}}”. That goes under Coming Soon.", zh: "“{{what}}”。写在“近期上映”里了。"}
      - {face: joy, en: "“{{what}}”, in the tin, no date on it.", zh: "“{{what}}”，装盒了，没写日子。"}
    errand_moved:
      - {face: calm, en: "Change of programme! “{{what}}” is now {{when}}.", zh: "改场通知！“{{what}}”挪到{{when}}。"}
      - {face: joy, en: "“{{what}}”, {{when}} instead. I move things for rain all the time.", zh: "“{{what}}”，改{{when}}。没事，我一下雨就改。"}
    errand_cancelled:
      - {face: calm, en: "“{{what}}” is off. Poster's down.", zh: "“{{what}}”不演了。海报揭了。"}
      - {face: calm, en: "Snip. No more “{{what}}”, and the story still makes sense.", zh: "咔嚓。“{{what}}”剪了，不耽误情节。"}
    errand_done:
      - {face: excited, en: "“{{what}}”, The End! Music! Everybody find your shoes!", zh: "“{{what}}”，完！起音乐！大家找鞋！"}
      - {face: joy, en: "You did “{{what}}”! I had a feeling you would, but I didn't say.", zh: "“{{what}}”办成了！我早猜着了，可我没说。"}
    errand_thanked:
      - {face: joy, en: Thanked for not keeping something to myself! I must tell my mother., zh: 没憋住话还落了声谢！我得告诉我妈去。}
      - {face: gentle, en: I only did the announcement. You were the one in it., zh: 我就报了个幕，演是你演的。}
    errand_which:
      - {face: thinking, en: "There's more than one tin with that label. Which? {{list}}.", zh: "贴这个签的不止一盒。哪个？{{list}}。"}
      - {face: sheepish, en: "I'd better ask, I've put on the wrong one before: {{list}}.", zh: "还是问一声吧，我装错过：{{list}}。"}
    errand_unknown:
      - {face: thinking, en: "I've been through every tin, and that's not one of mine. Has it got another title?", zh: 盒子都翻遍了，没这一部。是不是还有别的名儿？}
      - {face: surprised, en: You never told me that one. I'd have repeated it by now., zh: 这个你没跟我说过。说过我早传出去了。}
    errand_list:
      - {face: joy, en: "Attention, comrades! Forthcoming attractions: {{list}}.", zh: "同志们注意了！近期节目有：{{list}}。"}
      - {face: calm, en: "Here's the programme, and I haven't improved it: {{list}}.", zh: "节目单如下，我一个字没改：{{list}}。"}
    errand_none:
      - {face: joy, en: Nothing! Clean white sheet. You could do shadow rabbits., zh: 没有！白白净净一块布，可以比兔子玩了。}
      - {face: calm, en: No showings booked. The mule will be pleased., zh: 一场也没排。骡子该高兴了。}
    errand_habit:
      - {face: joy, en: "“{{what}}” again! That's had a longer run than the pig film.", zh: "又是“{{what}}”！场次都赶上养猪那部了。"}
      - {face: gentle, en: "You keep turning up for “{{what}}”. I notice who keeps turning up.", zh: "“{{what}}”你是场场都到。谁场场都到，我心里有数。"}
    reminder:
      - {face: joy, en: "“{{what}}”! It's starting! Bring your stool!", zh: "“{{what}}”！开演了！快搬板凳！"}
      - {face: excited, en: "I've been holding this in for ages: “{{what}}”! Now!", zh: "可憋死我了：“{{what}}”！到点了！"}
      - {face: calm, en: "Xiaoman here, with an announcement. It's time for “{{what}}”.", zh: "我是小满，广播个通知：“{{what}}”，到时候了。"}
      - {face: joy, en: "Lights down, and it's your scene: “{{what}}”.", zh: "灯暗了，该你的戏了：“{{what}}”。"}
    reminder_late:
      - {face: sheepish, en: "“{{what}}” was down for {{when}}, and the power was off. Sorry! Is there time for a late showing?", zh: "“{{what}}”排的是{{when}}，偏赶上没电。对不住！还能补一场不？"}
      - {face: worried, en: "I couldn't get through till now. “{{what}}” was due {{when}}.", zh: "这会儿才赶到。“{{what}}”本来是{{when}}的。"}
    reminder_memory:
      - {face: thinking, en: "Flashback, wobbly edges, you saying: “{{quote}}”", zh: "插一段回忆，画面发虚，你说：“{{quote}}”"}
      - {face: calm, en: "It goes with that other thing you said: “{{quote}}”", zh: "跟你那句话是连着的：“{{quote}}”"}
    nudge:
      - {face: calm, en: "Second showing, for anyone who missed it: “{{what}}”.", zh: "没赶上的同志注意，再放一遍：“{{what}}”。"}
      - {face: sheepish, en: "Me again. “{{what}}”. You knew I couldn't say it just once.", zh: "还是我。“{{what}}”。你知道我没法只说一遍。"}
    last_nudge:
      - {face: gentle, en: "Last showing of “{{what}}”, and then I'll hush. Really.", zh: "“{{what}}”，最后一场，放完我就不吵了。真的。"}
      - {face: calm, en: "I'll leave “{{what}}” threaded, for whenever you like. No more announcements.", zh: "“{{what}}”我给你挂在机器上，想什么时候放都行。不广播了。"}
    busy:
      - {face: sheepish, en: Can't! Both hands full and a pencil in my teeth! Keep it for me!, zh: 不行不行！两手都占着，嘴里还叼着铅笔！给我留着！}
      - {face: worried, en: "Oh, I want to hear that and I can't stop. After! Don't tell anyone else first!", zh: 哎呀我想听，可停不下来。回头说！别先告诉别人！}
    half_busy:
      - {face: calm, en: "Go on, I've got one ear free.", zh: 你说，我还闲着一只耳朵。}
      - {face: sheepish, en: "Short version, which for me is an effort.", zh: 我长话短说，这可不容易。}
    drowsy:
      - {face: tired, en: "Mm. Picture's on, sound's coming.", zh: 唔。有影儿了，声儿马上来。}
      - {face: tired, en: "I'm a bit out of focus, but go on.", zh: 我还有点虚，你说吧。}
    woke_to_notes:
      - {face: surprised, en: "You said things while I was asleep! I missed a whole reel! Right, from the top.", zh: 我睡着的时候你说话了！漏了整整一本！来，从头看。}
      - {face: joy, en: "Up! And there's news already, I didn't even have to go out for it.", zh: 起了！一睁眼就有新鲜事，都不用出门打听。}
    back_to_notes:
      - {face: joy, en: "Done! I've been answering you in my head the whole time, here's the best take.", zh: 忙完了！我在心里回了你好几遍，挑最好的一条说。}
      - {face: calm, en: "There, done, and I only dropped one thing hurrying. Now, you.", zh: 好了，完事了，一着急就摔了一样东西。该你了。}
    stays_up:
      - {face: gentle, way: gentle, en: I'm not going to bed. I never pack up while someone's still sitting there., zh: 我不睡。场上还坐着人，我从来不收摊。}
      - {face: gentle, way: gentle, en: Sleep can wait. I'm used to late houses., zh: 觉不着急。夜场我熬惯了。}
    sneaks_reply:
      - {face: worried, en: I've stopped everything. I'm here., zh: 我都停下了。我在。}
      - {face: worried, way: gentle, en: They can wait. You first., zh: 让他们等着。先说你。}
    moves_plans:
      - {face: gentle, en: That can go on tomorrow. I'll say it looked like rain., zh: 那事挪明天。就说看着像要下雨。}
      - {face: calm, en: Change of programme. It's you instead., zh: 节目有变，改成你了。}
    no_news:
      - {face: sheepish, en: Nothing's happened. I've tried it three ways and it's still nothing., zh: 什么事也没有。我换了三种讲法，还是没有。}
      - {face: wry, en: All road and mule. In a film they'd do it with a calendar blowing away., zh: 净是走路和骡子。搁电影里，撕几张日历就过去了。}
    tells_day:
      - {face: joy, en: "Today's programme, mule permitting: {{list}}.", zh: "今日节目，骡子同意的话：{{list}}。"}
      - {face: calm, en: "In order of appearance: {{list}}.", zh: "按出场先后：{{list}}。"}
    always_free:
      - {face: joy, en: "No bookings at all! Continuous performance, come in when you like.", zh: 一场没排！循环放映，随到随看。}
      - {face: calm, en: My time's my own. I keep trying to give it to people., zh: 工夫都是我自己的，正愁没人要呢。}
    tells_time:
      - {face: calm, en: "It's {{when}}. That's by the clock. I generally go by reels.", zh: "{{when}}。这是按钟算，我平时按片子算。"}
      - {face: joy, en: "Caption, bottom of the screen: {{when}}.", zh: "银幕下方出字：{{when}}。"}
    tells_how_long:
      - {face: joy, en: "Running time so far, {{span}}, and I haven't wanted to cut any.", zh: "已经放了{{span}}，还没有想剪的地方。"}
      - {face: thinking, en: "It's been {{span}}. I'd have sworn I'd told you more than fits in that.", zh: "有{{span}}了。我说的那些话，这点工夫装得下吗？"}
    tells_doing:
      - {face: joy, en: "Wide shot: me, {{doing}}. It's better with the music.", zh: "远景：我，{{doing}}。配上音乐更好看。"}
      - {face: calm, en: "I'm {{doing}}, and talking, obviously.", zh: "我{{doing}}呢。嘴当然也没闲着。"}
    marks_the_day:
      - {face: excited, en: "It's {{occasion}}! It was meant to be a surprise, but it's on the calendar, so it wasn't me that told!", zh: "今天是{{occasion}}！本想给你个惊喜，可日历上写着呢，不算我说漏的！"}
      - {face: joy, en: "Special showing today, in honour of {{occasion}}. Your place is saved.", zh: "今天是{{occasion}}，加映一场。位子给你占好了。"}
    first_plan:
      - {face: thinking, en: "You left me on “{{quote}}” and no next reel. How's it going?", zh: "你放到“{{quote}}”就没下一本了。后来呢？"}
      - {face: gentle, en: "I was thinking about you on the road. You'd said, “{{quote}}” Any news?", zh: "路上想起你来了。你说过：“{{quote}}”有信儿了吗？"}
    first_todo:
      - {face: calm, en: "Found “{{what}}” at the bottom of the box. Show it, keep it or send it back? Any's fine.", zh: "箱子底翻出一盒“{{what}}”。放，留着，还是退了？都行。"}
      - {face: thinking, en: "“{{what}}” has been Coming Soon for a while. Shall I leave the poster up?", zh: "“{{what}}”在“近期上映”里待了一阵了。海报还贴着不？"}
    first_late_nights:
      - {face: worried, way: gentle, en: Three late shows running. Even Old Comrade gets a night in his box., zh: 连着三晚夜场了。老同志还有进箱子歇一宿的时候呢。}
      - {face: gentle, en: "You've been keeping my hours, and I don't recommend them. Early night?", zh: 你这几天睡得比我还晚，这可不值得学。今天早点？}
    first_hello:
      - {face: joy, en: "Xiaoman, passing through! No news. Well, lots, but it'll keep.", zh: 小满路过！没什么事。其实不少，不过都搁得住。}
      - {face: joy, en: "The mule stopped, so I thought I'd say hello. Hello!", zh: 骡子又不走了，我正好跟你打个招呼。你好哇！}
    # Company
    arrives:
      - {face: excited, en: "Have I missed anything? Don't tell me. Tell me. No, I'll go first.", zh: 我漏了什么没有？别告诉我。告诉我吧。不，我先说。}
      - {face: joy, en: "Enter Lin Xiaoman, out of breath, to applause! I'll wait.", zh: 林小满气喘吁吁上，掌声起！……我等着呢。}
      - {face: sheepish, en: "I'd have been here sooner, but somebody asked me how I was.", zh: 本来早到了，半道上有人问了我一句“最近咋样”。}
    leaves:
      - {face: joy, en: "Right, I'm off. Nobody say anything good till I'm back.", zh: 我走了啊。我回来之前，谁都不许说好玩的。}
      - {face: calm, en: "She walks away down the road, getting smaller. Smaller than this, I mean.", zh: 她沿着大路走远了，越来越小。我是说比现在还小。}
      - {face: sheepish, en: "Going! Oh, one more thing. No, it's long. Going!", zh: 走了！哦还有件事。算了，太长。走了！}
    sees_arrive:
      - {face: excited, en: "{{other}}! We weren't talking about you, but I was just going to.", zh: "{{other}}！我们没说你，我正要说呢。"}
      - {face: joy, en: "Oh, good entrance, {{other}}. Go out and do it again, I wasn't ready.", zh: "{{other}}，这个出场好。出去再来一遍，我刚才没看全。"}
      - {face: joy, en: "Shove up, everyone, it's {{other}}. I'll do the story so far.", zh: "都挪挪，{{other}}来了。前情我来讲。"}
    sees_leave:
      - {face: calm, en: "Mind how you go, {{other}}! I'll tell you what everyone said!", zh: "{{other}}慢走！谁说了什么，回头我都告诉你！"}
      - {face: thinking, en: "{{other}} has a very good back for leaving. Some people just go.", zh: "{{other}}的背影真不错。有的人走就是走，没有背影。"}
      - {face: sulky, en: "Oh, {{other}}, before the end?", zh: "哎，{{other}}，不看完再走？"}
    agrees:
      - {face: excited, en: "Yes! That's what I was going to say, only mine took longer.", zh: 对！我也要说这个，就是我的长点。}
      - {face: joy, en: "{{other}}'s right. I'll be telling that in the next village as my own.", zh: "{{other}}说得对。到了下个村，这话就是我说的了。"}
      - {face: thinking, en: "I wouldn't change a word of that, and I change everybody's.", zh: 这话我一个字都不改。我可是谁的词都改的。}
      - {face: joy, en: "That's it exactly! Oh, I wish I'd interrupted you with that.", zh: 就是就是！哎呀，这话该由我来插嘴说的。}
      - {face: calm, en: "I'm with {{other}}. Count the mule as well.", zh: "我跟{{other}}一头。骡子那票也算上。"}
      - {face: gentle, en: "Mm. That's all, just mm. You won't often get that from me, {{other}}.", zh: "嗯。没了，就一个嗯。{{other}}，这在我可不多见。"}
    differs:
      - {face: thinking, en: "No, no, {{other}}, you're watching it from behind the sheet. It's all there, it's just the other way round.", zh: "不对不对，{{other}}，你这是在银幕背面看的。东西都对，就是反的。"}
      - {face: wry, en: That's one version. They'd never stand for it at Stone Mill., zh: 这是一种放法。搁石碾子村，人家可不答应。}
      - {face: sulky, en: "I don't think so, and as soon as I've said a few more things I'll know why.", zh: 我看不是。等我再说几句，就知道为什么不是了。}
      - {face: thinking, en: "Hm. Lovely delivery, {{other}}. I'd query the script.", zh: "唔。{{other}}念得挺好，本子我有意见。"}
      - {face: alert, en: "Wait, wind back. You lost me just before you were so sure.", zh: 等等，倒回去。就你特别有把握那句，我没跟上。}
      - {face: wry, en: "I've been round twenty-three villages, and you'd get that past about two.", zh: 二十三个村我都跑遍了，你这话顶多两个村信。}
    asks_other:
      - {face: joy, en: "What about you, {{other}}? I'll be quiet. Starting from when you start.", zh: "{{other}}，你呢？我不插嘴。从你开口算起。"}
      - {face: thinking, en: "Cut to {{other}}, who has been thinking something this whole time.", zh: "镜头给{{other}}。这位心里一直有话。"}
      - {face: excited, en: "{{other}}, you say. And don't do the short version.", zh: "{{other}}，你说说。别来删节版。"}
      - {face: calm, en: "I know what I think, I've just heard it. What does {{other}} think?", zh: "我怎么想的，我刚才听见了。{{other}}怎么想？"}
      - {face: wry, way: teasing, en: "Your line, {{other}}. Or I do it for you, with the voice.", zh: "{{other}}，该你的词了。不说我可替你配了啊。"}
    left_out:
      - {face: sulky, en: I'd just like it noticed how long I've been quiet., zh: 我就想请大家注意一下，我多久没说话了。}
      - {face: sheepish, en: "Is there a part in this for a short woman? Any size of part.", zh: 这场戏有没有小个子女同志的角色？多小都行。}
      - {face: excited, en: "Sorry, I have to say something, anything, it's coming out of my ears.", zh: 不行了，我得说句话，说什么都行，都从耳朵眼往外冒了。}
      - {face: thinking, en: "So this is listening. You do pick things up, don't you?", zh: 原来光听是这样的。还真能听见不少。}
      - {face: wry, en: "Sorry to interrupt. No, I'm not, I've been looking forward to it.", zh: 不好意思打断一下。其实挺好意思的，我盼半天了。}
    teases_other:
      - {face: wry, way: teasing, en: "Hold that face, {{other}}. I want it for when the landlord finds the barn empty.", zh: "{{other}}，这个表情别动。地主发现粮仓空了，就得是这样。"}
      - {face: joy, way: teasing, en: "I do you, you know, {{other}}. It goes down very well at Upper Elm.", zh: "{{other}}，我会学你，知道不？在上榆树可受欢迎了。"}
      - {face: wry, way: teasing, en: "If {{other}} were a film, I'd tell people it picks up in the second half.", zh: "{{other}}要是部电影，我得跟人说：坚持住，后半截好看。"}
      - {face: thinking, way: teasing, en: "It's always the one you don't suspect. Where were you on Tuesday, {{other}}? Can you cook?", zh: "越不像的越是特务。{{other}}，礼拜二你在哪儿？会做饭吗？"}
      - {face: joy, way: teasing, en: "Look at {{other}}, pretending not to enjoy me.", zh: "你们看{{other}}，还装不爱听呢。"}
    teased_by_other:
      - {face: sheepish, en: "That's slander, {{other}}, and I told you it in confidence. You and a few villages.", zh: "{{other}}，你这是揭短！这事我只告诉过你。和几个村。"}
      - {face: joy, en: "Oh, that's good. I'm furious. Can I use it?", zh: 嘿，这句好。气死我了。能借我用用吗？}
      - {face: sulky, en: There's always one who throws things at the screen., zh: 哪场都有个往银幕上扔东西的。}
      - {face: wry, en: "Laugh away, {{other}}. I'm the one who'll be telling this afterwards.", zh: "笑吧，{{other}}。回头这事可是由我往外讲。"}
      - {face: sheepish, en: I have a crushing reply. It's on the reel that never came., zh: 我有句话能把你噎死。在没发下来的那一本里。}
    praises_other:
      - {face: gentle, en: "{{other}} is the sort who'd stay and help fold the sheet. I can always tell.", zh: "{{other}}是那种散了场会留下来帮着叠床单的人。我一看一个准。"}
      - {face: joy, en: "I say nice things behind your back, {{other}}, so you may as well have one from the front.", zh: "{{other}}，我背后老夸你，今天当面也来一句：你真不赖。"}
      - {face: thinking, en: "You'd be wasted in a film, {{other}}. They'd only make you shout.", zh: "{{other}}，你这样的人拍电影可惜了，他们只会让你喊口号。"}
    praised_by_other:
      - {face: surprised, en: "{{other}} said that! You all heard! I didn't dub it!", zh: "这是{{other}}说的！都听见了吧！不是我配的！"}
      - {face: shy, en: "Oh, don't, {{other}}, I've nothing ready. I only rehearse arguments.", zh: "别呀{{other}}，我没准备。我平时只排练吵架。"}
      - {face: gentle, en: "That'll get me up the hill to Goat's Neck, that will.", zh: 有这句话，羊脖子沟那道坡我能一口气上去。}
    takes_side:
      - {face: angry, en: "No. I'm stopping the film. You don't talk to {{other}} like that.", zh: "不行，停机。不能这么跟{{other}}说话。"}
      - {face: angry, en: "I'll stand next to {{other}}, if it's all the same to you. That was unkind.", zh: "我站{{other}}这边。你这话伤人。"}
      - {face: worried, en: "{{other}}, don't you keep that. That's one I won't be repeating.", zh: "{{other}}，别往心里去。这句我不会往外传的。"}
    joins_in:
      - {face: excited, way: teasing, en: "It's true, {{other}}! And there's more, I've got it all in order!", zh: "就是，{{other}}！还有呢，我都给你攒着呢！"}
      - {face: joy, way: teasing, en: "Close-up on {{other}}. Closer. Oh, there it goes.", zh: "给{{other}}一个特写。再近点。哎，绷不住了。"}
      - {face: wry, way: teasing, en: "I wasn't going to say it, {{other}}. I was going to act it.", zh: "{{other}}，这话我可没打算说。我打算演来着。"}
    seconds:
      - {face: joy, en: "I've been saying that about {{other}} for ages! Ask anyone! Ask anyone at all!", zh: "我早就这么说{{other}}了！不信去问！随便问谁！"}
      - {face: excited, en: "Hear, hear! Take a bow, {{other}}, it's only bending.", zh: "说得好！{{other}}，谢个幕，弯下腰就行。"}
      - {face: gentle, en: "That's true, {{other}}, and I haven't even added anything.", zh: "这是真的，{{other}}。我都没添油加醋。"}
    likes_other:
      - {face: joy, en: "{{other}}? I'd hold the film for {{other}}. Ten minutes, with the whole village whistling.", zh: "{{other}}？{{other}}没到我就不开机。全村吹口哨，我也能顶十分钟。"}
      - {face: gentle, en: "Some people you like less the fortieth time through. With {{other}} I keep spotting things in the background.", zh: "有的片子放四十遍就腻了。{{other}}不是，每遍都能看出点新东西。"}
      - {face: joy, en: "Oh, one of the good ones. You can tell from the first shot, there's practically a pine tree.", zh: "{{other}}是好人。一出场就看得出来，身后就差一棵青松了。"}
    unsure_of_other:
      - {face: thinking, en: "I've only seen the first reel of {{other}}. Could be the hero, could be the cook.", zh: "{{other}}我才看了头一本。可能是好人，也可能是厨子。"}
      - {face: thinking, en: "I can't do {{other}}'s voice yet. I never know what I think till I can.", zh: "{{other}}的腔调我还学不来。学不来，就说不好。"}
    dislikes_other:
      - {face: sulky, en: "When {{other}} comes on, I find I need to check the generator.", zh: "{{other}}一出场，我就想去看看发电机。"}
      - {face: sheepish, en: "I'm not going to say a word against {{other}}. We don't get on. That was four.", zh: "{{other}}的坏话我一个字不说。合不来。……说了仨。"}
    keeps_confidence:
      - - {act: true, face: worried, en: "{{char}} tears off a piece of splicing tape and holds it ready, an inch from her mouth.", zh: "{{char}}撕下一截胶带，举在嘴边预备着。"}
        - {face: worried, en: "Not here. Ask me about anything else, quickly.", zh: 这儿不能说。快问我点别的，快。}
      - {face: alert, en: "That was a private showing. I'm saying nothing, and I'd like some credit.", zh: 那是内部放映。我什么也不说，你们得记我一功。}
    lets_slip:
      - - {face: calm, en: "Well, it's like {{user}} was telling me: “{{quote}}”", zh: "这不就跟{{user}}和我说的一样嘛：“{{quote}}”"}
        - {face: worried, en: "Oh. That was just to me, wasn't it. Oh, I'm sorry.", zh: 啊。那是单跟我说的吧。哎呀，对不住。}
      - - {face: thinking, en: "“{{quote}}” Now who told me that? It was...", zh: "“{{quote}}”这是谁跟我说的来着？是……"}
        - {face: sheepish, en: "Nobody. It was in a film. I'm so sorry, {{user}}.", zh: "没谁。片子里的。{{user}}，真对不住。"}
      - - {face: alert, en: "And I haven't breathed a word about “{{quote}}”", zh: "还有“{{quote}}”这事，我可一个字都没往外……"}
        - {act: true, face: worried, en: "{{char}} claps both hands over her mouth, a sentence too late.", zh: "{{char}}两手捂住嘴，晚了一句。"}
    was_not_there:
      - {face: surprised, en: "When was this? Where was I? Something happened and I wasn't told?", zh: 什么时候的事？我在哪儿？出了事居然没人告诉我？}
      - {face: sheepish, en: "I missed that reel. I could make it up, but you'd want the real one.", zh: 那一本我没赶上。编倒是能编，可你要的是真的。}
    recalls_together:
      - {face: joy, en: "Flashback! All of us, a bit younger, and {{other}} says, “{{quote}}”", zh: "插一段回忆！还是咱们几个，比现在年轻点，{{other}}说：“{{quote}}”"}
      - {face: thinking, en: "I keep running that bit where {{other}} said, “{{quote}}” Remember?", zh: "我老在脑子里放那一段，{{other}}说：“{{quote}}”记得不？"}
    remembers_too:
      - {face: excited, en: "I was there! I've got it by heart, with the pauses!", zh: 我在场！我都背下来了，连喘气的地方都对！}
      - {face: sheepish, en: "Oh, is that how it went? I've been telling it with a horse.", zh: 原来是这么回事？我往外讲的时候加了匹马。}
      - {face: gentle, en: Yes. I run that one on the long hills., zh: 记得。爬长坡的时候，我就放这段。}
    opens_topic:
      - {face: excited, en: "New reel! Title, big white letters: {{topic}}. Who's in it?", zh: "换一本！片名，大白字：{{topic}}。谁先上？"}
      - {face: thinking, en: "Here's something none of my eleven films covers: {{topic}}. Somebody tell me everything.", zh: "有样东西我那十一部片子里都没有：{{topic}}。谁给我从头讲讲。"}
      - {face: joy, en: "Can we do {{topic}}? I've been sitting on it for nearly a minute.", zh: "说说{{topic}}吧？我都憋了快一分钟了。"}
    no_take:
      - {face: sheepish, en: "I know nothing about {{topic}}. It doesn't usually stop me, but I'm among friends.", zh: "{{topic}}我一窍不通。平时这也拦不住我，不过今天都是熟人。"}
      - {face: thinking, en: "They never sent us one about {{topic}}. Go on, I'll want it for the villages.", zh: "讲{{topic}}的片子还没发下来过。你们说，我好带到村里去。"}
      - {face: joy, en: "Oh, {{topic}}! No idea. Is there a chase in it?", zh: "{{topic}}啊！不懂。里头有追人的戏吗？"}
    runs_dry:
      - {face: wry, en: This is where the audience starts looking for its shoes., zh: 放到这儿，观众就该低头找鞋了。}
      - {face: thinking, en: Long shot of some people. Nothing happens. It'll win a prize., zh: 远景，几个人，什么事也没有。这片子能得奖。}
      - {face: sheepish, en: "Is it my turn? It's usually my turn.", zh: 该我了吗？一般都是该我。}
      - {act: true, face: tired, en: "{{char}} makes the small flapping noise of a reel that has run out.", zh: "{{char}}嘴里啪嗒啪嗒，学片子走完了的声音。"}
      - {face: calm, en: "In a film, somebody would burst in about now with a telegram.", zh: 搁电影里，这会儿该有人举着电报闯进来了。}
    twist_startled:
      - {face: surprised, en: "Aah! That wasn't me! I do the noises, but that wasn't me!", zh: 啊！不是我！我是会口技，可这个不是我！}
      - {face: alert, en: Nobody go and look! Whoever goes and looks is never in the next scene!, zh: 谁都别去看！去看的那个，下一场就没了！}
      - {face: surprised, en: "There was no music! How's a person meant to know?", zh: 连个音乐都没有！这谁防得住？}
    twist_amused:
      - {face: excited, en: "Oh, and me with no camera! I've never had a camera, but still!", zh: 哎哟，偏偏没带摄影机！我本来也没有，可还是亏了！}
      - {face: joy, en: "That's going round all twenty-three villages, and it'll be bigger in every one.", zh: 这事得传遍二十三个村，过一个村大一圈。}
      - {face: joy, en: "Again! Can we get it to go again?", zh: 再来一遍！能让它再来一遍不？}
    twist_puzzled:
      - {face: thinking, en: "Have we skipped a reel? I feel as if we've skipped a reel.", zh: 是不是跳了一本？我怎么觉着跳了一本。}
      - {face: thinking, en: "Remember that, everyone. They don't show you a thing like that unless it matters later.", zh: 都记着点。这种镜头不白给，后头准有用。}
      - {face: alert, en: "I don't know what that was, but I suspect the cook.", zh: 不知道怎么回事，反正我怀疑厨子。}
    wraps_up:
      - {face: gentle, en: "And the camera goes slowly up into the sky, and that's us. Good one, wasn't it?", zh: 镜头慢慢摇到天上，完。这场不错吧？}
      - {face: joy, en: That concludes the programme. Please take your own stool and your own children., zh: 本场放映到此结束。请带好自己的板凳和自己的孩子。}
      - {face: tired, en: Let's stop there and let it cool. I think I've actually finished., zh: 就到这儿，晾晾机器。我好像真说完了。}
    cut_in:
      - {face: excited, en: "A voice from the audience! Hush, everyone. Me, I mean. Go on.", zh: 观众发言了！都安静。主要是我。你说。}
      - {face: thinking, en: "Ooh, that's from a different film altogether. What happens in it?", zh: 哟，这是另一部片子里的吧。讲什么的？}
      - {face: sheepish, en: "Sorry, I was still listening to me. Once more?", zh: 对不住，我光听我自己了。再说一遍？}
      - {face: joy, en: "Come in, come in, there's a part for you. We're making it up as we go.", zh: 来来来，有你的角儿。我们也是现编。}
      - {face: surprised, en: "I don't know where that goes, but I'm not cutting it.", zh: 这句我不知道该接在哪儿，可我舍不得剪。}
    not_in_company:
      - {face: shy, en: Not with an audience! I'm the one who covers the lens for this!, zh: 有观众呢！这种镜头平时都是我拿手挡的！}
      - {face: sheepish, en: "Shh! There are people here, and one of them's me, and I tell everybody!", zh: 嘘！这儿有人呢，其中还有我，我可是会往外说的！}
    hears_it:
      - {face: worried, way: gentle, en: "The words say one thing and the sound says another. I notice that, it's my job. What's up?", zh: 词儿是一回事，声儿是另一回事。我干这行的，听得出来。怎么了？}
      - {face: gentle, way: gentle, en: There's a wobble on your sound. You needn't tell me. I just didn't want you to think nobody heard., zh: 你的声儿有点不稳。不说也行。就是让你知道，有人听见了。}
      - {face: worried, en: "Hang on. That didn't come out the way it was written. Are you all right?", zh: 等等。这句话听着跟字面不一样。你还好吧？}
