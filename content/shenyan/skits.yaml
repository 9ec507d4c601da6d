# Conversations with Xiaoman and with Nana. Each suits any place.
kind: character
id: shenyan
skits:
  - id: seventy_per_cent
    title: {en: Seventy per cent, zh: 七成}
    subject: weather
    turns:
      - - {who: xiaoman, face: excited, en: "Shen Yan! Saturday, open air, Stone Gate village, the sheet goes up at dusk. Rain or no rain? One word!", zh: 沈砚！礼拜六，石门村，露天，天一擦黑就挂幕。下还是不下？一个字！}
        - {who: shenyan, face: calm, en: Thirty per cent., zh: 三成。}
      - - {who: xiaoman, face: sulky, en: "I can't hang thirty per cent of a sheet! In films the old shepherd just sniffs and says, “Storm's coming.”", zh: 我又不能挂三成的幕！人家电影里的老羊倌，鼻子一抽就是一句：“要变天了。”}
        - {who: shenyan, face: deadpan, en: He has read the script., zh: 他看过剧本。}
      - - {who: xiaoman, face: thinking, en: "All right. Ten Saturdays, ten of me, ten sheets. Three of me get wet. Which one am I?", zh: 行。十个礼拜六，十个我，十块幕。三个我挨浇。那我是哪一个？}
        - {who: shenyan, act: true, face: thinking, en: Shen Yan has gone slightly pale., zh: 沈砚的脸有点发白。}
        - {who: shenyan, face: worried, en: Ten of you., zh: 十个你。}
      - - {who: xiaoman, face: wry, en: "Concentrate. Never mind the number, I never listen to the number anyway. I look to see if you've got the tarpaulin out.", zh: 别走神。算了，数我反正从来不听。我就看你把没把油布翻出来。}
        - {who: shenyan, face: surprised, en: "What tarpaulin?", zh: 什么油布？}
      - - {who: xiaoman, face: joy, en: "The one that just happens to be lying at the bottom of your path whenever it's going to pour! Folded! With a stone on it! Three years, and it's never been wrong once!", zh: 就是每回要下大雨，都“正好”落在你们山道口的那块！叠得方方正正！还压块石头！三年了，一回都没错过！}
        - {who: shenyan, face: shy, en: That is not a forecast. I am airing it., zh: 那不是预报。我那是晾一晾。}
      - - {who: xiaoman, face: gentle, en: "So you're eighty-one in a hundred, and your tarpaulin's perfect.", zh: 合着你一百回对八十一回，你的油布回回对。}
        - {who: shenyan, face: distant, en: The tarpaulin does not have to tell anyone it will be fine., zh: 油布不用跟人说“没事”。}
      - - {who: xiaoman, act: true, face: gentle, en: "Xiaoman opens her mouth and, for once, holds the shot.", zh: 小满张了张嘴，难得地，让这个镜头多停了一会儿。}
        - {who: xiaoman, face: calm, en: "...Will it be wanting an airing on Saturday?", zh: ……那它礼拜六，用不用晾？}
        - {who: shenyan, face: deadpan, en: It has been feeling a little musty., zh: 是有点返潮。}
  - id: advanced_worker
    title: {en: Advanced Worker, zh: 先进工作者}
    subject: animals
    turns:
      - - {who: xiaoman, face: thinking, en: "Hold that mug still. Close-up. “Advanced Worker, 1986.” You never said! And underneath it says... “Comrade No. 2”?", zh: 缸子别动，给个特写。“一九八六年度先进工作者”。你都没说过！底下还有一行……“奖给二号同志”？}
        - {who: shenyan, face: deadpan, en: It is a common name., zh: 姓二。比较少见。}
      - - {who: xiaoman, face: surprised, en: "Shen Yan. Did the county give a prize to your marmot?", zh: 沈砚。县里是不是给你的旱獭评了个先进？}
        - {who: shenyan, face: calm, en: "The annual return said, “List all who observe at the station.” It did not say species.", zh: 年报上写的是“本站参加观测者，逐一填列”。没问物种。}
      - - {who: xiaoman, face: excited, en: "What did you put? Word for word! I'll die if it isn't word for word!", zh: 你怎么填的？原话！不是原话我可活不了！}
        - {who: shenyan, face: calm, en: "“Lives at the post. Rises early. Has never asked for coal, leave or a transfer. Close to the soil.”", zh: “以站为家。起得早。从未申请煤、探亲假或调动。能深入基层。”}
      - - {who: xiaoman, face: joy, en: "And what did they give you?", zh: 那你呢？给你评了个什么？}
        - {who: shenyan, face: sulky, en: A note. I am to learn from Comrade No. 2., zh: 一条批语。要我向二号同志学习。}
      - - {who: xiaoman, face: worried, en: But they'll find out! They'll want it at the conference! There'll be a photograph!, zh: 可早晚得露馅啊！得请它去开会吧！还得照相呢！}
        - {who: shenyan, face: deadpan, en: "They did. It was in January. I wired, “Comrade has not left bed since October.”", zh: 请了。会在一月。我回电：“该同志自十月起卧床。”}
        - {who: shenyan, face: distant, en: They sent two tins of malted milk., zh: 局里送来两罐麦乳精。}
      - - {who: xiaoman, act: true, face: tearful, en: Xiaoman has folded in the middle and is making no sound at all., zh: 小满拦腰折了下去，笑得一点声都没有了。}
        - {who: shenyan, face: calm, en: In April I reported a full recovery. It was in the newsletter. People were moved., zh: 四月我报告已经康复，重返岗位。上了简报。很多人受了感动。}
      - - {who: xiaoman, face: sheepish, en: "I won't tell a soul. I swear. Not a soul. ...How many villages is a soul?", zh: 我谁也不告诉。我发誓。一个人也不告诉。……一个村算几个人？}
        - {who: shenyan, face: wry, en: "Be quick, then. They are considering it for station chief.", zh: 要说趁早。局里正考虑提它当站长。}
  - id: the_sheet
    title: {en: Eleven centimetres, zh: 十一厘米}
    subject: stories
    turns:
      - - {who: shenyan, act: true, face: calm, en: "Shen Yan produces a flat parcel, tied with gauge wire.", zh: 沈砚拿出一个扁扁的包，用细铁丝捆着。}
        - {who: shenyan, face: calm, en: Your screen. You left it with the mule. It had a tear., zh: 你的幕布。你落在骡子那儿了。有个口子。}
      - - {who: xiaoman, face: surprised, en: "You've darned it! Oh, you can't even find the place! That hole's been in every hero's forehead since spring. I'd started saying it was a war wound.", zh: 你给织上了！哎呀，找都找不着！这窟窿开春起就长在每个男主角脑门上，我都开始跟人说那是旧伤了。}
        - {who: shenyan, face: calm, en: Eleven centimetres. It was worst in the wedding., zh: 十一厘米。成亲那场最明显。}
      - - {who: xiaoman, face: joy, en: "It was, it went right through the bride's...", zh: 可不是，正好豁在新娘子的……}
        - {who: xiaoman, face: thinking, en: "Wait. Wind back. I know you take a peep through your balloon telescope, to see if I've hung it straight. But the wedding's an hour in.", zh: 等等。倒回去。你拿追气球的镜子瞄一眼我幕挂得正不正，这我知道。可成亲那场，都演了一个钟头了。}
      - - {who: shenyan, act: true, face: shy, en: "Shen Yan cleans his spectacles, one lens and then the other, and then the first again.", zh: 沈砚擦眼镜。擦完这片擦那片，又回头擦这片。}
        - {who: shenyan, face: shy, en: It might have gone crooked later., zh: 万一后来又歪了呢。}
      - - {who: xiaoman, face: surprised, en: "You watch them? All through? From the top of the mountain? It must be the size of a stamp! There's no sound!", zh: 你整场整场地看？从山顶上？那不就邮票那么大！还没声儿！}
        - {who: shenyan, face: calm, en: And the lens turns it upside down. I have seen the one with the ferry nine times. I believe it is a comedy., zh: 镜子里还是倒的。有渡船的那部，我看了九遍。我认为是喜剧。}
      - - {who: xiaoman, face: sad, en: Everybody drowns., zh: 一船人都没了。}
        - {who: xiaoman, act: true, face: worried, en: "She folds a corner of the sheet, and unfolds it.", zh: 她把幕布的一角折起来，又打开。}
        - {who: xiaoman, face: worried, en: "You can see the benches too, then. How many there are on them.", zh: 那板凳你也看得见了。上头坐了几个。}
        - {who: shenyan, face: gentle, en: It is dark. I could not say., zh: 天黑。看不清。}
      - - {who: xiaoman, face: gentle, en: You can see an eleven-centimetre hole., zh: 十一厘米的口子你倒看得清。}
        - {who: shenyan, face: gentle, en: "I only know that whatever figure you get, it is one short.", zh: 我只知道，不管你数出来是多少，都少算了一个。}
      - - {who: xiaoman, act: true, face: tearful, en: "Xiaoman puts her face in the clean sheet for a moment, to check the darning.", zh: 小满把脸埋进干净的幕布里，检查了一会儿针脚。}
        - {who: xiaoman, face: joy, en: "Friday, Stone Gate. I'll lace the first reel upside down. They can lump it.", zh: 礼拜五，石门村。头一本我倒着放。让他们将就将就。}
  - id: the_line
    title: {en: Off the telephone, zh: 不在电话里}
    subject: work
    turns:
      - - {who: nana, face: calm, en: "Shen Yan. Six years of you every night, and I never know what to do when you've got a face on.", zh: 沈砚。天天夜里听你说话，听了六年。你一带着脸来，我就不知道怎么办了。}
        - {who: shenyan, face: calm, en: I have the same difficulty. You are much less crackly., zh: 我也有这个困难。你没有杂音了。}
      - - {en: "They regard one another. It goes on for some time. Then, without discussion, they turn back to back.", zh: 两个人互相看着，看了好一阵。然后，谁也没商量，各自转过身去，背对着背。}
        - {who: shenyan, face: deadpan, en: Ring., zh: 丁零。}
      - - {who: nana, face: calm, en: Wangxuetai., zh: 望雪台。}
        - {who: shenyan, face: calm, en: "Crow Top. Cloud three, wind north-west four, pressure steady. Remarks, nil.", zh: 老鸹顶。云三，西北风四，气压平。备注，无。}
        - {who: nana, face: calm, en: "Three, four, steady, nil. That's better.", zh: 三，四，平，无。这就对了。}
      - - {en: Neither says anything. It has the sound of something well rehearsed., zh: 谁也不说话。听得出，这一段是练熟了的。}
        - {who: nana, face: distant, en: "I've always meant to ask about this bit. The forty seconds after nil. What's it for, on your side?", zh: 这一段我一直想问。“无”完了以后这四十秒。你们那头是干什么用的？}
      - - {who: shenyan, face: surprised, en: It is a railway regulation. The railway hangs up first., zh: 这是铁路的规定。得铁路先挂。}
        - {who: nana, face: surprised, en: It is not. I thought it was meteorological. I thought you were measuring something., zh: 没这条。我当是气象上的规定。我还当你在量什么。}
      - - {who: shenyan, face: thinking, en: Twice a night for six years. That is forty-eight hours., zh: 一夜两回，六年。合四十八个钟头。}
        - {who: nana, face: wry, en: "Two whole days of state copper. What could you hear?", zh: 白占了国家两整天的线。你都听见什么了？}
        - {who: shenyan, face: gentle, en: Your kettle. Sometimes a page., zh: 你的水壶。有时候翻一页纸。}
      - - {who: nana, face: gentle, en: I get your roof. I can tell when you've put the extra wire on., zh: 我听的是你的房顶。你哪天多拴了一道铁丝，我都听得出来。}
        - {who: nana, face: calm, en: "Well. Now we know there's no rule, we can stop.", zh: 行。既然没这条规定，往后就可以免了。}
        - {who: shenyan, face: calm, en: Yes., zh: 对。}
      - - {en: Forty seconds go by., zh: 四十秒过去了。}
        - {who: nana, face: gentle, en: I'll have one drafted., zh: 我回头起草一条。}
        - {who: shenyan, face: gentle, en: Click., zh: 咔嗒。}
  - id: the_fare
    title: {en: Arrears, zh: 欠账}
    subject: stories
    turns:
      - - {who: nana, face: wry, en: "Everyone who uses my halt pays a story. You've been coming through it by wire for six years, and you haven't paid one.", zh: 从我站上过的，都得交一个故事。你顺着电话线过了六年，一个也没交。}
        - {who: shenyan, face: calm, en: I do not know any. I only have the log., zh: 我不会。我只有观测簿。}
      - - {who: nana, face: calm, en: "Read me that, then. I've had worse from poets.", zh: 那就念簿子。比这差的，我在诗人那儿都收过。}
        - {who: shenyan, act: true, face: thinking, en: Shen Yan turns back some way in the notebook., zh: 沈砚把本子往前翻了好些页。}
        - {who: shenyan, face: calm, en: "Last year. April the ninth. Snow, twelve centimetres. Surface undisturbed.", zh: 去年。四月九日。积雪十二厘米。雪面完整。}
      - - {who: shenyan, face: calm, en: April the twelfth. Nine centimetres. Undisturbed. April the sixteenth. Five. Undisturbed. Took an extra reading at noon., zh: 四月十二日。九厘米。完整。四月十六日。五厘米。完整。中午加测一次。}
        - {who: nana, face: distant, en: "When does he usually come up, your marmot?", zh: 你那只旱獭，往年几号出来？}
        - {who: shenyan, face: distant, en: The ninth. This is about snow., zh: 九号。我念的是雪。}
      - - {who: shenyan, face: distant, en: "April the nineteenth. Undisturbed. Extra readings at ten, eleven, twelve and one. April the twenty-first. Cleared some snow by hand, to check the depth.", zh: 四月十九日。完整。十点、十一点、十二点、一点，各加测一次。四月二十一日。用手扒开一处，核对雪深。}
        - {who: nana, act: true, face: worried, en: Nana's pencil has stopped., zh: 娜娜的铅笔停了。}
      - - {who: shenyan, face: calm, en: April the twenty-third. Two centimetres., zh: 四月二十三日。两厘米。}
        - {who: nana, face: worried, en: "Shen Yan, if you turn that page any slower I shall have you put off the railway.", zh: 沈砚，你这一页再翻慢点，我就把你撵下铁路。}
        - {who: shenyan, face: gentle, en: Disturbed., zh: 雪面破坏。}
      - - {who: nana, face: gentle, en: "The twenty-third. That's the night you gave me the dew point twice, and said good night. I asked Dispatch if you'd been drinking.", zh: 二十三号。就是那天夜里，你露点报了两遍，末了还说了句晚安。我还问调度，你是不是喝酒了。}
        - {who: shenyan, face: shy, en: It was a good dew point., zh: 那天的露点很好。}
      - - {who: nana, act: true, face: gentle, en: "Nana writes for a moment, and blots it.", zh: 娜娜写了几笔，吸干了墨。}
        - {who: nana, face: wry, en: Paid in full. I knew there was something. All that fortnight you said “nil” like a man in a hospital corridor., zh: 两清了。我就知道有事。那半个月，你那个“无”字，说得像在医院走廊里。}
        - {who: shenyan, face: gentle, en: I did not know it carried., zh: 我不知道这个也传得过去。}
        - {who: nana, face: calm, en: It's a very good line., zh: 这条线好着呢。}
