# What he can be asked. Later answers wait for trust: the wheat leads to the toffee, and the letters to a line for his father.
kind: character
id: shenyan
talk:
  moves:
    - id: shen_work
      priority: 3
      suggest: {en: "What do you do for a living?", zh: 你是做什么工作的？}
      phrases: ["what is your job?", "what do you do?", "what's your work?", tell me about your job, "are you a weatherman?", "are you a meteorologist?", "what does an observer do?", "do you like your job?",
        你是干什么的？, 你做什么工作？, 说说你的工作, 你是气象员吗？, 观测员是干什么的？, 你喜欢这份工作吗？, 你的职业是什么？]
      unless: [my job, my work, 我的工作, 你爸, 你父亲]
      answers:
        - then:
            - {say: shenyan, face: calm, pose: prop, en: "Weather observer. At two, eight, fourteen and twenty I go outside and write down what the sky is doing.", zh: 气象观测员。二点、八点、十四点、二十点，出门，把天在干什么写下来。}
            - {say: shenyan, face: deadpan, pose: stand, en: People ask me to change it. That is another department., zh: 常有人让我给改改。那不归我们管。}
            - {feel: {affinity: 2, respect: 1}}
            - {set: shen_work}
        - suggest: {en: "Isn't it dull, doing the same thing every day?", zh: 天天干一样的事，不闷吗？}
          then:
            - {say: shenyan, face: thinking, en: "I do the same thing. That is so the sky can do a different one. If we both varied, nobody could tell which.", zh: 我得一样，天才能不一样。我们俩都变，就分不清是谁变的了。}
            - {feel: {respect: 2, intimacy: 1}}
        - if: {at_least: {trust: 30}}
          suggest: {en: "Who ever reads all those figures?", zh: 你记的那些数，到底谁看？}
          then:
            - {say: shenyan, face: calm, en: "A man in the capital, for a second. Then they go in a cellar.", zh: 北京有个人看，看一秒。然后进地下室。}
            - {say: shenyan, face: gentle, en: "But some day someone will ask whether the winters used to be colder. Everyone will have an opinion. And there I shall be, in pencil.", zh: 可是总有一天，有人会问：从前的冬天是不是更冷。人人都有看法。那时候就有我了，铅笔写的。}
            - {feel: {intimacy: 3, trust: 2}}
    - id: shen_station
      priority: 2
      suggest: {en: "What's it like where you live?", zh: 你住的地方什么样？}
      phrases: [tell me about the weather station, "what is the station like?", "where do you live?", describe your hut, "how high is the summit?", "what's it like on the mountain top?", "where is your station?", tell me about Crow Top, the weather station,
        说说气象站, 气象站什么样？, 你住在哪儿？, 山顶上什么样？, 海拔多高？, 你的站在哪里？, 老鸹顶是什么地方？, 气象站, 你那间屋子什么样？]
      answers:
        - then:
            - {say: shenyan, face: calm, en: "Crow Top. Two thousand one hundred and forty metres. One stone hut, one mast, one white box on legs.", zh: 老鸹顶。海拔两千一百四。一间石头屋，一根风杆，一个带腿的白箱子。}
            - {say: shenyan, face: deadpan, en: There are no crows. I have reported it., zh: 没有老鸹。我反映过。}
            - {feel: {affinity: 2}}
            - {set: shen_station}
        - suggest: {en: "What is it like inside the hut?", zh: 屋里头什么样？}
          then:
            - {say: shenyan, face: calm, en: "Three metres by four. From the bed I can reach the stove, the telephone and the barometer. The roof is held on with wire.", zh: 三米乘四米。躺在床上，够得着炉子、电话和气压表。房顶是拿铁丝拴着的。}
            - {say: shenyan, face: gentle, en: The barometer has the inside wall. It feels the cold more than I do., zh: 里墙归气压表。它比我怕冷。}
            - {feel: {intimacy: 2}}
        - if: {at_least: {trust: 26}}
          suggest: {en: "Who kept the station before you?", zh: 你之前是谁守这个站？}
          then:
            - {say: shenyan, face: calm, en: "Old Bai. Twenty-two years. He left me one page of advice. It says, “The door sticks.”", zh: 老白。二十二年。他给我留了一页交接材料，上头写着：“门发涩。”}
            - {say: shenyan, face: distant, en: I planed it the first week. Then I understood that it was how he knew someone had come. I have put a little back., zh: 头一个礼拜我就给刨好了。后来才明白，门一响，他就知道来人了。我又给垫回去一点。}
            - {feel: {intimacy: 3, trust: 2}}
    - id: shen_forecast
      priority: 2
      suggest: {en: "Is it going to rain?", zh: 会下雨吗？}
      phrases: ["will it rain?", "what's the forecast?", "what will the weather be tomorrow?", "how's the weather?", "will it snow?", "do I need an umbrella?", "will tomorrow be fine?", give me a forecast,
        明天天气怎么样？, 今天天气怎么样？, 今天有雨吗？, 会下雪吗？, 要带伞吗？, 明天是晴天吗？, 给我报个天气, 天气预报怎么说？, 明天下不下雨？, 明天冷吗？]
      unless: [下雨了, 下雪了]
      answers:
        - then:
            - {say: shenyan, face: deadpan, en: Yes., zh: 会。}
            - {say: shenyan, face: calm, en: "If you want to know when, it gets harder. Take the umbrella. I have never regretted one.", zh: 要问什么时候，就难了。带上伞。我还没为带伞后悔过。}
            - {feel: {affinity: 2}}
            - {set: shen_forecast}
        - suggest: {en: "Can't you ever just say you're sure?", zh: 你就不能说一回“肯定”吗？}
          then:
            - {say: shenyan, face: calm, en: I go up to ninety per cent., zh: 我最高报到九成。}
            - {say: shenyan, face: distant, en: The other ten is spoken for., zh: 剩下那一成，有主了。}
            - {feel: {intimacy: 2}}
            - {set: shen_ninety}
        - suggest: {en: "How can I tell when rain is coming?", zh: 怎么看出来要下雨？}
          then:
            - {say: shenyan, face: calm, en: "Hooked clouds, high up. A ring round the moon. Far things look near, and you hear trains you do not usually hear.", zh: 高处有带钩的云。月亮有圈。远的东西显得近，平时听不见的火车，听见了。}
            - {say: shenyan, face: gentle, en: "When everything seems closer than usual, take a coat.", zh: 什么都显得比平时近的时候，带件衣裳。}
            - {feel: {intimacy: 2, affinity: 1}}
    - id: shen_clouds
      priority: 1
      suggest: {en: "Do you have a favourite cloud?", zh: 你有最喜欢的云吗？}
      phrases: [tell me about clouds, "what cloud is that?", teach me the clouds, "how many kinds of cloud are there?", "which cloud do you like best?", "what do clouds look like to you?", "do you see shapes in clouds?", "which clouds bring rain?",
        讲讲云, 那是什么云？, 教我认云, 云有多少种？, 你喜欢什么云？, 那朵云像什么？, 云彩, 云都叫什么名字？, 你最喜欢哪种云？]
      answers:
        - then:
            - {say: shenyan, face: deadpan, en: An observer should not have favourites., zh: 观测员不该有偏向。}
            - {say: shenyan, face: gentle, en: "Lenticular. It stands over the peak all day in a gale, and does not move. The air goes through it. It is new all the time, and keeps the same shape.", zh: 荚状云。刮着大风，它在山头上一待一整天，不动。空气是从它里头穿过去的。它一直在换，样子不变。}
            - {feel: {affinity: 2, intimacy: 1}}
        - suggest: {en: Teach me to read the clouds., zh: 教我认认云吧。}
          then:
            - {say: shenyan, face: calm, pose: prop, en: "Heaps, sheets and hairs. Heaps are today. Sheets are tonight. Hairs are tomorrow.", zh: 成堆的，成片的，成丝的。堆管今天，片管今晚，丝管明天。}
            - {say: shenyan, face: deadpan, pose: stand, en: That is the first year. The other three are Latin., zh: 这是第一学年。后三年学拉丁文。}
            - {feel: {affinity: 2, respect: 1}}
        - if: {at_least: {intimacy: 25}}
          suggest: {en: "Don't you ever see shapes in them?", zh: 你就从没觉得云像点什么？}
          then:
            - {say: shenyan, face: deadpan, en: No., zh: 没有。}
            - {say: shenyan, face: shy, en: There was one in 1984 like my mother carrying a basin. I gave it as three tenths cumulus. I stayed until she put it down., zh: 八四年有一朵，像我妈端着个盆。我记的是积云三成。我一直看到她把盆放下。}
            - {feel: {intimacy: 4}}
            - {stir: {tenderness: 0.4}}
        - if: {at_least: {intimacy: 45}}
          suggest: {en: "What kind of cloud would I be?", zh: 我要是云，算哪一种？}
          then:
            - {act: shenyan, face: thinking, en: "{{char}} looks for the full regulation minute.", zh: "{{char}}看了足足一分钟，规范要求的时长。"}
            - {say: shenyan, face: gentle, en: The small kind that comes over when one is digging. It does not rain. One just straightens up for a bit., zh: 刨地的时候飘过来的那一小朵。也不下雨。就是让人直一会儿腰。}
            - {feel: {intimacy: 3, attachment: 3}}
    - id: shen_instruments
      suggest: {en: "How do you measure the weather?", zh: 天气是怎么量的？}
      phrases: [tell me about your instruments, "what instruments do you use?", "how does a barometer work?", "what's in the white box?", show me the thermometer, "what is a rain gauge?", "how do you measure wind?", "how do you measure humidity?", the barometer,
        你都用什么仪器？, 说说你的仪器, 气压表是怎么回事？, 百叶箱里有什么？, 温度计怎么看？, 雨量筒是什么？, 风怎么测？, 湿度怎么量？, 气压表, 百叶箱, 仪器准吗？]
      answers:
        - then:
            - {say: shenyan, face: calm, en: "Two thermometers, one in a wet sock. A bucket. A tube of mercury. For sunshine, a glass ball that burns a line on a card.", zh: 两支温度表，一支穿着湿袜子。一个桶。一管水银。量日照的是个玻璃球，在纸上烧出一道印。}
            - {say: shenyan, face: gentle, en: I have every sunny day for seven years in a shoebox. They smell slightly of toast., zh: 七年的晴天，我都收在一个鞋盒里。有点煳味儿。}
            - {feel: {affinity: 2}}
        - suggest: {en: "Which instrument is the strangest?", zh: 哪件仪器最怪？}
          then:
            - {say: shenyan, face: calm, en: "The hygrometer runs on a human hair. It lengthens in the damp. The original was from Leningrad, and blonde.", zh: 湿度计靠一根头发，一受潮就变长。原装那根是列宁格勒来的，金色的。}
            - {say: shenyan, face: deadpan, en: It snapped in 1986. The county's humidity is now supplied by the projectionist. It responds very quickly., zh: 八六年断了。现在全县的湿度由放映员提供。反应特别快。}
            - {feel: {affinity: 2, intimacy: 1}}
        - if: {at_least: {trust: 30}}
          suggest: {en: "Do you trust your instruments?", zh: 你信得过那些仪器吗？}
          then:
            - {say: shenyan, face: calm, en: "None is right. Each comes with a card that says how wrong it is, and where. Then you can rely on it completely.", zh: 没有一件是准的。每件带一张卡片，写着它在哪儿偏，偏多少。有了这个，就完全信得过。}
            - {say: shenyan, face: thinking, en: I have often thought that people should come with the card., zh: 我常想，人也该带这么一张。}
            - {feel: {trust: 3, intimacy: 2}}
        - if: {at_least: {intimacy: 40}}
          suggest: {en: "What would your own card say?", zh: 你那张卡片上会写什么？}
          then:
            - {say: shenyan, face: shy, en: “Reads low.”, zh: “读数偏低。”}
            - {say: shenyan, face: gentle, en: "Whatever I say about being glad to see someone, add ten.", zh: 凡是我说见到谁还算高兴，你都加十度。}
            - {feel: {intimacy: 4, attachment: 2}}
    - id: shen_marmot
      priority: 2
      suggest: {en: "Do you have any company up there?", zh: 平时有谁跟你做伴吗？}
      phrases: [tell me about the marmot, "who is Observer No. 2?", "who is number two?", "do you have a pet?", "do you have colleagues?", "how is the marmot?", "what is a marmot?", "does anyone work with you?", the marmot, "what does the marmot eat?",
        说说旱獭, 二号观测员是谁？, 二号是谁？, 你养宠物吗？, 你有同事吗？, 旱獭还好吗？, 土拨鼠怎么样了？, 有人跟你一起工作吗？, 旱獭, 那只旱獭, 旱獭怎么样了？, 旱獭吃什么？, 二号观测员]
      answers:
        - then:
            - {say: shenyan, face: calm, en: "Observer No. 2. It lives under the rain gauge, comes out at eight, stands up straight and looks at the sky.", zh: 有二号观测员。住在雨量筒底下，八点出来，站直了，看天。}
            - {say: shenyan, face: deadpan, en: It is a marmot. I did not see that this was grounds to refuse., zh: 是只旱獭。我看不出这算什么不录用的理由。}
            - {feel: {affinity: 3}}
            - {set: shen_marmot}
        - suggest: {en: "Is the marmot any good at the job?", zh: 旱獭的业务水平怎么样？}
          then:
            - {say: shenyan, face: calm, en: "If it goes in early, there will be rain. It is right eighty-three times in a hundred.", zh: 它要是提前回洞，就有雨。一百回对八十三回。}
            - {say: shenyan, face: sulky, en: I am right eighty-one. We do not discuss it., zh: 我八十一。我们不谈这个。}
            - {feel: {affinity: 2, intimacy: 1}}
        - if: {at_least: {trust: 24}}
          suggest: {en: "What does the marmot do in winter?", zh: 冬天旱獭怎么办？}
          then:
            - {say: shenyan, face: calm, en: It goes down in October and stops up the door. Its heart beats five times a minute. I put “on leave”., zh: 十月下去，把门堵上。心跳一分钟五下。考勤上我写“休假”。}
            - {say: shenyan, face: gentle, en: I go round that patch all winter. It adds six steps to the reading., zh: 一冬天我都绕着那块地走。每回观测多六步。}
            - {feel: {intimacy: 3}}
            - {set: shen_winter}
    - id: shen_marmot_age
      priority: 4
      when: {flag: shen_winter}
      suggest: {en: "What if it doesn't wake up one spring?", zh: 要是哪年春天它没醒呢？}
      phrases: ["what if the marmot dies?", "what if it doesn't wake up?", "how old is the marmot?", "how long do marmots live?", "do you worry about the marmot?", "would you miss the marmot?",
        旱獭死了怎么办？, 它要是醒不过来呢？, 旱獭多大了？, 旱獭能活多久？, 你担心二号吗？]
      answers:
        - if: {at_least: {trust: 34}}
          suggest: {en: "Do you worry about the marmot?", zh: 你担心那只旱獭吗？}
          then:
            - {say: shenyan, face: distant, en: It is at least nine. The book says they go to twelve or so., zh: 它少说九岁了。书上说，能活十二三年。}
            - {say: shenyan, face: sad, en: "Each April I put out a carrot, and it freezes, and I put out another. Last year it took fourteen carrots.", zh: 每年四月我搁一根胡萝卜，冻了，再搁一根。去年搁到第十四根。}
            - {say: shenyan, face: distant, en: "When it comes to it I shall put “transferred”. It would be my only false entry. I have thought about it, and I can live with one.", zh: 真到那天，我写“调离”。那会是我唯一一条假记录。我想过了，一条，我担得起。}
            - {feel: {intimacy: 5, trust: 3}}
            - {stir: {sadness: 0.4}}
            - {set: shen_carrots}
        - if: {not: {flag: shen_carrots}}
          then:
            - {say: shenyan, face: deadpan, en: It has not applied to., zh: 它没打这个报告。}
            - {say: shenyan, face: distant, en: Ask me again when I have more readings on you., zh: 等咱们再熟一些，你再问。}
            - {feel: {intimacy: 1}}
    - id: shen_solitude
      priority: 1
      suggest: {en: "Don't you get lonely?", zh: 你一个人不孤单吗？}
      phrases: ["are you lonely?", "do you get lonely up there?", "do you like being alone?", "do you live alone?", "do you miss people?", "how do you stand the solitude?", "isn't it lonely on the mountain?",
        你孤独吗？, 你寂寞吗？, 你喜欢一个人待着吗？, 你一个人住吗？, 一个人怎么熬？, 山上不冷清吗？]
      answers:
        - then:
            - {say: shenyan, face: thinking, en: I have looked into it. Mostly it turns out to be hunger., zh: 我查过几回。多数情况下是饿了。}
            - {feel: {affinity: 2, intimacy: 1}}
        - if: {at_least: {trust: 24}}
          suggest: {en: "And when it isn't hunger?", zh: 那不是饿的时候呢？}
          then:
            - {say: shenyan, face: calm, en: Bad weather is all right. There is plenty to do. It is when there is something good., zh: 坏天气没事，有的是活儿。怕的是有好东西。}
            - {say: shenyan, face: distant, en: "A moon rainbow, once. White, the whole arch. I said “Look.” Out loud. I even pointed.", zh: 有一回是月虹。白的，整整一道。我说：“你看。”说出声了。还拿手指了。}
            - {feel: {intimacy: 4, trust: 2}}
            - {stir: {sadness: 0.25}}
            - {set: shen_look}
        - if: {at_least: {intimacy: 42}}
          suggest: {en: "Next time you see something good, tell me.", zh: 下回看见好东西，告诉我。}
          then:
            - {act: shenyan, face: shy, en: "{{char}} turns to the back of the notebook. There is a list there, with dates. It runs to several pages.", zh: "{{char}}把本子翻到最后。那儿有张单子，标着日期，好几页。"}
            - {say: shenyan, face: gentle, pose: prop, en: "There is a backlog. Number one. March, six years ago: a fox, asleep on the sunshine recorder.", zh: 积压了一些。第一条，六年前三月：一只狐狸，睡在日照计上。}
            - {say: shenyan, face: gentle, en: "...Look.", zh: ……你看。}
            - {feel: {intimacy: 5, attachment: 4}}
            - {stir: {tenderness: 0.5}}
            - {moment: understood}
    - id: shen_record
      priority: 1
      suggest_when: {flag: shen_work}
      suggest: {en: "Have you never missed a reading?", zh: 你一次观测都没漏过？}
      phrases: ["have you ever missed a reading?", "have you ever been late?", "what if you are ill?", "do you ever get a day off?", "do you take holidays?", "seven years without missing one?", "do you ever oversleep?",
        你缺测过吗？, 你从来没漏过吗？, 你请过病假吗？, 你有休息日吗？, 你不放假吗？, 七年一次都没落下？, 你睡过头过吗？]
      answers:
        - then:
            - {say: shenyan, face: calm, en: "Not in seven years. Once I had a fever, and took my own temperature along with the rest.", zh: 七年没有。有一回发烧，就顺便把自己也量了。}
            - {say: shenyan, face: deadpan, en: I sent the wrong one. For six hours Crow Top was the hottest place in Asia., zh: 报错了一个。有六个钟头，老鸹顶是全亚洲最热的地方。}
            - {feel: {affinity: 2, respect: 2}}
        - suggest: {en: You must be proud of that record., zh: 这个纪录，你一定很自豪吧。}
          then:
            - {say: shenyan, face: distant, en: They gave me a certificate. I keep it behind the cupboard., zh: 局里发了奖状。我搁在柜子后头了。}
            - {say: shenyan, face: distant, en: There is one I should have missed., zh: 有一次，是该漏的。}
            - {feel: {intimacy: 2}}
            - {set: shen_ninety}
    - id: shen_wrong
      priority: 4
      suggest_when: {flag: shen_ninety}
      suggest: {en: "Have you ever got it badly wrong?", zh: 你有没有报错过，错得很厉害那种？}
      phrases: ["have you ever been wrong?", tell me about the wrong forecast, "what was your worst mistake?", "why only ninety per cent?", "what happened that night?", "did you ever get a forecast wrong?", "which reading should you have missed?", "do you have any regrets?", "what happened at Willow Ditch?", "are your forecasts accurate?",
        你报错过吗？, 说说那次报错的事, 你犯过最大的错是什么？, 为什么只报九成？, 那天夜里出了什么事？, 哪一次是该漏的？, 你有后悔的事吗？, 柳树沟出了什么事？, 你预报错过没有？, 你的预报准吗？]
      unless: [my mistake, I regret, 我后悔]
      answers:
        - if: {at_least: {trust: 28}}
          suggest: {en: "Will you tell me about the forecast you got wrong?", zh: 报错的那一回，能跟我说说吗？}
          then:
            - {act: shenyan, face: distant, pose: prop, en: "{{char}} does not have to look for the page.", zh: "那一页，{{char}}不用找。"}
            - {say: shenyan, face: distant, en: "Five years ago, the nineteenth of July. Willow Ditch had the year's wheat out on the threshing floor. Granny Geng sent a boy up to ask if they need carry it in.", zh: 五年前，七月十九。柳树沟一年的麦子都摊在场上。耿奶奶打发孩子上来问，夜里用不用收。}
            - {say: shenyan, face: distant, en: "It was a beautiful evening. I was twenty-six. I said, “Clear all night, for certain. Tell them to sleep soundly.”", zh: 那天傍晚特别好。我二十六。我说：“一夜晴，肯定的。让大伙儿踏实睡。”}
            - {say: shenyan, face: sad, pose: stand, en: Thirty-one point four millimetres. Half of it sprouted., zh: 三十一点四毫米。一半发了芽。}
            - {feel: {intimacy: 5, trust: 3}}
            - {stir: {sadness: 0.45}}
            - {set: shen_wheat}
        - if: {at_least: {trust: 40}, flag: shen_wheat}
          suggest: {en: "There's more to that night, isn't there?", zh: 那天夜里，还有别的事吧？}
          then:
            - {say: shenyan, face: distant, en: "It began at twenty to two. I could see their lanterns come out, very small, running about.", zh: 一点四十下起来的。我看得见他们的灯笼出来，很小，满场跑。}
            - {say: shenyan, face: distant, en: I had my boots on. Then I looked at my watch., zh: 我鞋都穿好了。然后我看了一眼表。}
            - {say: shenyan, face: sad, en: I stayed and took the two o'clock reading., zh: 我留下，把两点的观测做了。}
            - {say: shenyan, face: sad, en: It is eighty minutes down. I could not have saved a sackful. But I did not work that out until afterwards. I stayed because up there nobody could see me., zh: 下山要八十分钟，我去了也抢不回一袋。可这笔账是后来才算的。当时留下，是因为在上头没人看得见我。}
            - {say: shenyan, face: distant, en: That is the unbroken record., zh: 七年不缺测，就是这么来的。}
            - {feel: {intimacy: 6, trust: 4}}
            - {stir: {sadness: 0.6}}
            - {moment: confided}
            - {set: shen_stayed}
        - if: {not: {flag: shen_wheat}}
          then:
            - {say: shenyan, face: calm, en: Nineteen times in a hundred., zh: 一百回里错十九回。}
            - {say: shenyan, face: distant, en: One of them was larger than the others. I do not give that one out on first request., zh: 其中一回比别的大。那一回，头一次问，我不给。}
            - {feel: {intimacy: 1}}
    - id: shen_village
      priority: 4
      when: {flag: shen_wheat}
      suggest: {en: "Did the village blame you?", zh: 村里人怪你吗？}
      phrases: ["did they blame you?", "were the villagers angry?", "what did Granny Geng say?", "have you been back to the village?", "what happened to the wheat?", "did you apologise to them?",
        他们怪你了吗？, 村里人生气吗？, 耿奶奶怎么说？, 你后来去过村里吗？, 麦子后来怎么样了？, 你跟他们道歉了吗？]
      answers:
        - then:
            - {say: shenyan, face: distant, en: I do not know. There is a way round Willow Ditch. It is only four kilometres longer., zh: 不知道。有条路可以绕过柳树沟，只多四公里。}
            - {say: shenyan, face: calm, en: "There is a flat stone at the fork. One day someone had left a broken hoe on it, so I mended it. Now there is generally something.", zh: 岔路口有块平石头。有一天上头搁着把坏锄头，我就给修了。后来就总有东西。}
            - {feel: {intimacy: 3, trust: 2}}
        - if: {at_least: {trust: 36}}
          suggest: {en: "Do they ever leave anything else on the stone?", zh: 那块石头上，他们还搁过别的吗？}
          then:
            - {say: shenyan, face: distant, en: "Every New Year, a packet of malt toffee. No note.", zh: 每年过年，一包麦芽糖。没有字条。}
            - {say: shenyan, face: sad, en: You make it from sprouted wheat. I take the point., zh: 那是拿发了芽的麦子熬的。意思我懂。}
            - {feel: {intimacy: 4}}
            - {stir: {sadness: 0.3}}
            - {set: shen_toffee}
    - id: shen_toffee
      priority: 5
      when: {flag: shen_toffee}
      suggest: {en: Nobody sends sweets as a reproach., zh: 没有人拿糖来骂人的。}
      phrases: [the toffee is a gift, I think they have forgiven you, the toffee means they forgive you, maybe the toffee is a thank you, they are not angry with you, you misread the toffee, you should go down to the village, go and see Granny Geng,
        那糖是好意, 他们早就原谅你了, 送糖是不怪你了, 糖是谢你的, 你误会那包糖了, 你该去村里看看, 去看看耿奶奶吧]
      answers:
        - then:
            - {act: shenyan, face: surprised, en: "{{char}} opens his mouth to give the figures, and does not find any.", zh: "{{char}}张嘴想摆数据，没找着。"}
            - {say: shenyan, face: thinking, en: That wheat ran out four years ago., zh: 那批麦子，四年前就该用完了。}
            - {say: shenyan, face: surprised, en: So they have been sprouting it on purpose., zh: 那后来的，是他们特意发的芽。}
            - {say: shenyan, face: shy, en: It is always cut small. Granny Geng knows I have a bad tooth. I had put that down as a coincidence. Five times., zh: 还都切成小块。耿奶奶知道我有颗牙不好。我一直按巧合记的。记了五回。}
            - {feel: {intimacy: 6, trust: 4, hope: 6}}
            - {stir: {sadness: -0.6, tenderness: 0.5}}
            - {moment: understood}
            - {set: shen_forgiven}
        - if: {at_least: {intimacy: 45}}
          suggest: {en: "Will you take the short way next time?", zh: 下回下山，还绕路吗？}
          then:
            - {say: shenyan, face: calm, en: There is a pan lid on the stone that needs a rivet. It would be more efficient to deliver it., zh: 石头上有个锅盖，缺颗铆钉。修好了直接送上门，效率高一些。}
            - {say: shenyan, face: worried, en: She will ask me what it is going to do tomorrow., zh: 她准得问我明天什么天。}
            - {say: shenyan, face: gentle, en: "I shall say eighty per cent. And that if I am wrong, I will come down and carry.", zh: 我就说八成。再说一句：要是错了，我下来扛。}
            - {feel: {intimacy: 4, hope: 6, attachment: 3}}
            - {stir: {joy: 0.4}}
    - id: shen_not_your_fault
      priority: 5
      when: {flag: shen_stayed}
      suggest: {en: "You were young, and you were ashamed. That isn't a crime.", zh: 那时你年轻，没脸见人。这不是罪过。}
      phrases: [it wasn't your fault, don't blame yourself, anyone can get the weather wrong, you couldn't have known, you should forgive yourself, everyone makes mistakes,
        不是你的错, 别怪自己了, 天气谁都会报错, 你又没法知道, 你该原谅自己, 谁都会犯错]
      answers:
        - then:
            - {say: shenyan, face: sad, en: The rain was not my fault. “Sleep soundly” was. I would like to keep that part. It is what makes me careful., zh: 雨不怪我。“踏实睡”怪我。这一部分我想留着，有它我才仔细。}
            - {say: shenyan, face: gentle, en: "But I have been carrying the rain as well. Thirty-one millimetres, over that area. I could put that down.", zh: 不过这些年，我连雨也一块儿背着。三十一毫米，乘上那么大一个场。那个可以放下。}
            - {feel: {intimacy: 4, trust: 4}}
            - {stir: {sadness: -0.4, trust: 0.4}}
        - suggest: {en: "Does it help, having told someone?", zh: 说出来，好些了吗？}
          then:
            - {say: shenyan, face: thinking, en: It is the same size., zh: 大小没变。}
            - {say: shenyan, face: gentle, en: But it is in duplicate now. I need not keep going back to see that mine is still there., zh: 不过现在一式两份了。我不用老回去看我那份还在不在。}
            - {feel: {intimacy: 3, attachment: 3}}
    - id: shen_father
      priority: 1
      suggest: {en: "Do you have family?", zh: 你家里还有什么人？}
      phrases: [tell me about your father, "what is your dad like?", "what does your father do?", "are your parents alive?", "do you get on with your father?", "do you ever go home?", "what family do you have?",
        说说你父亲, 说说你的家人, 你爸爸是什么样的人？, 你爸是做什么的？, 你父母还好吗？, 你跟父亲关系好吗？, 你回家吗？, 你爸爸, 你父亲, 你爸是干啥的？, 你爸身体好吗？]
      unless: [my father, my dad, my parents, 我爸, 我父亲, 我父母]
      answers:
        - then:
            - {say: shenyan, face: calm, en: A father. He taught handwriting in a primary school for thirty-eight years. I write to him on the first of the month., zh: 有个父亲。在小学教了三十八年写字。我每月一号给他写信。}
            - {say: shenyan, face: deadpan, en: "Of the two of us, I am considered the talker.", zh: 我们爷儿俩，我算话多的。}
            - {feel: {affinity: 2, intimacy: 1}}
            - {set: shen_father}
        - if: {at_least: {trust: 26}}
          suggest: {en: "Did he want you to be a weatherman?", zh: 他愿意你干气象吗？}
          then:
            - {say: shenyan, face: calm, en: "He named me after an inkstone. He was hoping for a scholar. When I showed him the posting he read it twice, and said the clerk had a weak downstroke.", zh: 他拿砚台给我起名，是盼着出个读书人。我把分配通知给他看，他看了两遍，说，这人的竖写得没劲。}
            - {say: shenyan, face: distant, en: Then he carried my trunk to the bus. It is three kilometres. He would not change hands., zh: 然后他把我的箱子扛到汽车站。六里地，没换过肩。}
            - {feel: {intimacy: 4, trust: 2}}
    - id: shen_letters
      priority: 3
      suggest_when: {flag: shen_father}
      suggest: {en: "What do you write to your father?", zh: 你给父亲的信里都写什么？}
      phrases: ["what do you put in your letters?", "what do you write to him?", "does your father write back?", "does he answer your letters?", tell me about the letters, "do you write letters?",
        信里写什么？, 你都给他写些什么？, 你父亲回信吗？, 他给你回信吗？, 说说那些信, 你写信吗？, 你给家里写信吗？, 家信]
      unless: [my father, my dad, 我爸, 我父亲]
      answers:
        - then:
            - {say: shenyan, face: calm, pose: prop, en: "The month's weather. Highest, lowest, days with snow. “Your son, Yan.”", zh: 当月的天气。最高，最低，雪日几天。“儿砚上。”}
            - {say: shenyan, face: calm, pose: stand, en: "He sends it back, with a red ring round any character that is well made. Last month I got two.", zh: 他原信寄回，哪个字写得好，画个红圈。上个月我得了两个。}
            - {feel: {intimacy: 2, affinity: 1}}
        - if: {at_least: {trust: 30}}
          suggest: {en: "Which words does he ring?", zh: 他都圈哪些字？}
          then:
            - {say: shenyan, face: thinking, en: It varies. But he always rings the lowest temperature. I thought I must be good at minus signs., zh: 不一定。不过最低气温他回回都圈。我原以为是我负号写得好。}
            - {say: shenyan, face: gentle, en: "Then I plotted it against the socks. They come a fortnight later. The colder the figure, the thicker the sock.", zh: 后来我拿它跟袜子对了一下。袜子晚半个月到。数越低，袜子越厚。}
            - {feel: {intimacy: 4, trust: 2}}
            - {stir: {tenderness: 0.35}}
            - {set: shen_socks}
        - if: {at_least: {trust: 42}, flag: shen_wheat}
          suggest: {en: "Has he ever written anything himself?", zh: 他自己就从没写过一句？}
          then:
            - {say: shenyan, face: distant, en: "Once. The month of the wheat, I could not do the letter. I put, “Rain on the nineteenth. Not forecast.” Nothing else.", zh: 写过一回。麦子那个月，信我写不下去。只写了：“十九日雨。未报出。”}
            - {say: shenyan, face: distant, en: "It came back with no rings. Underneath he had written, “It rained here too.”", zh: 信寄回来，一个圈也没有。底下添了四个字：“家中亦雨。”}
            - {say: shenyan, face: sad, en: I have access to the records. It did not rain there all that month., zh: 资料我查得到。那一个月，家里一滴雨也没下。}
            - {feel: {intimacy: 6, trust: 3}}
            - {stir: {sadness: 0.3, tenderness: 0.6}}
            - {moment: confided}
    - id: shen_write_more
      priority: 4
      when: {flag: shen_socks}
      suggest: {en: You could write him something besides the weather., zh: 你可以给他写点天气以外的。}
      phrases: [tell your father you miss him, write him a real letter, "why only the weather?", you should tell him how you feel, write something else to your father, invite your father to visit, add a line to the letter,
        告诉你父亲你想他, 给他写封真正的信, 为什么只写天气？, 跟他说说心里话, 给你爸写点别的, 请你父亲来看看, 信上添一句吧]
      answers:
        - then:
            - {say: shenyan, face: worried, en: "He would think I was dying. He would come up, in those shoes.", zh: 他会以为我不行了。会爬上来的，就穿他那双布鞋。}
            - {say: shenyan, face: thinking, en: It would have to be something that could pass for weather. Leave it with me., zh: 得是一句混在天气里看不出来的。容我想想。}
            - {feel: {intimacy: 3, hope: 3}}
        - if: {at_least: {intimacy: 42}}
          suggest: {en: "Have you thought of a line for your father?", zh: 给父亲的那句话，想好了吗？}
          then:
            - {act: shenyan, face: shy, pose: prop, en: "{{char}} holds out the notebook. There are eleven attempts, each struck through with a ruler, and a twelfth.", zh: "{{char}}把本子递过来。十一稿，都比着尺子划掉了。还剩第十二稿。"}
            - {say: shenyan, face: shy, en: "“On clear days, visibility to the south-east is good.”", zh: “晴日，东南方向能见度甚好。”}
            - {say: shenyan, face: gentle, pose: stand, en: Home is south-east. It is three hundred kilometres; one cannot see it. He will know I have been looking., zh: 家在东南。三百公里，看不见的。他会知道我往那边看了。}
            - {feel: {intimacy: 5, hope: 5, attachment: 3}}
            - {stir: {tenderness: 0.6}}
    - id: shen_mother
      priority: 1
      suggest_when: {flag: shen_father}
      suggest: {en: "And your mother?", zh: 那你母亲呢？}
      phrases: [tell me about your mother, "what about your mum?", "what was your mother like?", "is your mother alive?", "do you miss your mom?",
        说说你母亲, 你妈妈呢？, 你妈是什么样的人？, 你母亲还在吗？, 你想你妈吗？, 你妈妈, 你母亲]
      unless: [my mother, my mum, my mom, 我妈, 我母亲]
      answers:
        - then:
            - {say: shenyan, face: distant, en: She died when I was nineteen. She did the talking for the household., zh: 我十九岁那年走的。家里的话，原先都归她说。}
            - {say: shenyan, face: calm, en: "She would say, “Your father is pleased,” and, “The boy is sorry.” We would both nod.", zh: 她说：“你爸高兴着呢。”又说：“孩子知道错了。”我们俩就点头。}
            - {feel: {intimacy: 3, trust: 2}}
            - {stir: {sadness: 0.25}}
        - if: {at_least: {trust: 34}}
          suggest: {en: "How did you two manage without her?", zh: 她走以后，你们俩怎么过的？}
          then:
            - {say: shenyan, face: distant, en: "The first supper, we sat for an hour. Then he said, “It is turning cold.” I said, “Eight degrees.”", zh: 头一顿晚饭，坐了一个钟头。后来他说：“天凉了。”我说：“八度。”}
            - {say: shenyan, face: gentle, en: He looked so relieved. I applied to the meteorological school that spring., zh: 他一下子松了口气。第二年开春，我报了气象学校。}
            - {feel: {intimacy: 5, trust: 3}}
            - {stir: {tenderness: 0.4}}
    - id: shen_nana
      suggest: {en: "Who do you send your readings to?", zh: 你测的数报给谁？}
      phrases: ["do you know Nana?", tell me about Nana, "how do you know Nana?", "who do you telephone?", "who takes your readings?", "are you and Nana friends?", "do you phone the halt?", "what is Nana like?",
        你认识娜娜吗？, 说说娜娜, 你跟娜娜怎么认识的？, 你给谁打电话？, 谁接你的电话？, 你和娜娜是朋友吗？, 你往望雪台打电话吗？, 娜娜是什么样的人？]
      answers:
        - then:
            - {say: shenyan, face: calm, en: My wire goes down to the railway halt. At night Nana takes the figures and passes them on., zh: 我的线通到山下的乘降所。夜里是娜娜抄数，再往下转。}
            - {say: shenyan, face: gentle, en: We have spoken every night for six years. About two hundred words of it were not numbers. I think we are close., zh: 六年，每晚通话。不是数字的，总共两百来个字。我认为我们很熟。}
            - {feel: {affinity: 2}}
        - if: {at_least: {trust: 26}}
          suggest: {en: "Can you see the halt from the summit?", zh: 从山顶看得见那个小站吗？}
          then:
            - {say: shenyan, face: calm, en: At night one judges visibility by known lights. Her window is my six kilometres., zh: 夜里测能见度，靠固定的灯光。她那扇窗，是我的六公里。}
            - {say: shenyan, face: gentle, en: "It is in the national record, several thousand times. It says “six kilometres”. It means somebody else is up.", zh: 国家的资料里记了几千回。写的是“六公里”。意思是还有个人没睡。}
            - {feel: {intimacy: 3}}
        - if: {at_least: {trust: 36}}
          suggest: {en: "Does Nana ever tell you her troubles?", zh: 娜娜跟你说过心事吗？}
          then:
            - {say: shenyan, face: calm, en: "No. And if she had, that would also be my answer.", zh: 没有。说过，我也是这个回答。}
            - {say: shenyan, face: gentle, en: Some nights she asks me to repeat a figure that she heard perfectly well. I repeat it slowly., zh: 有的晚上，一个数她明明听清了，还让我再报一遍。我就报慢一点。}
            - {feel: {trust: 3, intimacy: 2}}
    - id: shen_xiaoman
      suggest: {en: "Does anyone ever climb up to see you?", zh: 有人上山去看你吗？}
      phrases: ["do you know Xiaoman?", tell me about Xiaoman, "how do you know Lin Xiaoman?", "do you get visitors?", "who is the projectionist?", "does Xiaoman talk too much?", "are you and Xiaoman friends?", "what is Xiaoman like?",
        你认识小满吗？, 说说林小满, 你跟小满怎么认识的？, 有人来看你吗？, 放映员是谁？, 小满是不是话太多？, 你和小满是朋友吗？, 小满是什么样的人？]
      answers:
        - then:
            - {say: shenyan, face: calm, en: "The mule, monthly. And Lin Xiaoman, who shows the films, whenever her projector breaks.", zh: 骡子，一月一回。还有放电影的林小满，机器一坏就来。}
            - {say: shenyan, face: deadpan, en: I hear her at about eight hundred metres. By the time she arrives I have missed the beginning., zh: 八百米外就听得见。等她到了，开头我已经错过了。}
            - {feel: {affinity: 2}}
        - suggest: {en: "Doesn't Xiaoman's talking wear you out?", zh: 小满那么能说，你不累吗？}
          then:
            - {say: shenyan, face: gentle, en: "No. It is like living by a river. Nothing is required of you, and afterwards it seems very quiet.", zh: 不累。跟住在河边一样，不用你干什么。就是她走以后，显得特别静。}
            - {feel: {affinity: 2, intimacy: 2}}
        - if: {at_least: {trust: 32}}
          suggest: {en: "Does her projector really break so often?", zh: 她那台机器真那么爱坏？}
          then:
            - {say: shenyan, face: wry, en: Twice it was a screw that had been undone by hand., zh: 有两回，螺丝是叫人拿手拧松的。}
            - {say: shenyan, face: gentle, en: "Both times it was the week after New Year, when I had seen nobody for a while. I found the fault, and charged her nothing. It took all afternoon.", zh: 两回都在正月里，赶上我好久没见着人。毛病我找着了，没收钱。修了一下午。}
            - {feel: {intimacy: 3, trust: 2}}
            - {stir: {tenderness: 0.3}}
    - id: shen_mending
      suggest: {en: "Are you good at mending things?", zh: 你很会修东西吗？}
      phrases: ["can you fix things?", "can you mend this?", "could you repair something for me?", "what are you mending?", "why do you mend things?", "what have you repaired?", "is there anything you can't fix?", "can you fix a radio?", "can you mend a watch?",
        你会修东西吗？, 能帮我修一下吗？, 你在修什么？, 你为什么爱修东西？, 你都修过什么？, 有你修不好的吗？, 你能修吗？, 你会修收音机吗？, 你会修表吗？, 你能修这个吗？]
      answers:
        - then:
            - {say: shenyan, face: calm, en: "Clocks, pumps, boots, one accordion. Mostly you take it apart, clean it, and put it back. It only wanted someone to look at all of it.", zh: 钟，水泵，鞋，一架手风琴。多半是拆开，擦干净，再装上。它就是想让人从头到尾看一遍。}
            - {feel: {affinity: 2, respect: 1}}
        - suggest: {en: "Is there anything you can't mend?", zh: 有你修不好的东西吗？}
          then:
            - {say: shenyan, face: calm, en: Thermometers. And a man once brought me his marriage., zh: 温度表。还有一回，有个人跟我说他两口子的事。}
            - {say: shenyan, face: deadpan, en: I did the hinge on their kitchen door. He says it has helped., zh: 我把他家厨房门的合页修了。他说好多了。}
            - {feel: {affinity: 2, intimacy: 1}}
        - if: {at_least: {intimacy: 35}}
          suggest: {en: "Is mending things how you say you like someone?", zh: 你给人修东西，是不是就算说喜欢人家了？}
          then:
            - {say: shenyan, face: shy, en: That is a theory., zh: 这是一种假说。}
            - {say: shenyan, face: shy, en: "...Your left cuff will need a stitch in about a month. I have the thread already.", zh: ……你左边袖口，再有一个月该缝了。线我已经配好了。}
            - {feel: {intimacy: 4, attachment: 3}}
            - {stir: {shame: 0.3}}
    - id: shen_notebook
      suggest: {en: "What's in the notebook?", zh: 你那个本子里记的什么？}
      phrases: ["what are you writing?", "can I see your notebook?", "what do you write down?", "why do you take notes?", "am I in your notebook?", "is that a diary?", your notebook,
        你在写什么？, 能看看你的本子吗？, 你都记些什么？, 本子里有我吗？, 那是日记吗？, 你为什么老记笔记？, 你的本子, 笔记本里写了什么？]
      unless: [I write, my diary, 我写, 我的日记]
      answers:
        - then:
            - {say: shenyan, face: calm, pose: prop, en: "Time, figure, remarks. In pencil. Ink freezes, and runs, and is too sure of itself.", zh: 时间，数值，备注。用铅笔。墨水会冻，会洇，而且太自信。}
            - {feel: {affinity: 1, intimacy: 1}}
        - if: {at_least: {trust: 22}}
          suggest: {en: "What goes under remarks?", zh: 备注里都写什么？}
          then:
            - {say: shenyan, face: calm, pose: prop, en: “Eagle.” “Eagle again.” “Tooth.” “Thirty today.” “Same eagle.”, zh: “鹰。”“又是鹰。”“牙。”“今日三十岁。”“还是那只鹰。”}
            - {say: shenyan, face: deadpan, pose: stand, en: That was a busy year., zh: 那一年事多。}
            - {feel: {affinity: 2, intimacy: 2}}
        - if: {at_least: {intimacy: 36}}
          suggest: {en: "Am I in the notebook?", zh: 本子里有我吗？}
          then:
            - {say: shenyan, face: shy, pose: prop, en: You began under remarks., zh: 起先在备注里。}
            - {say: shenyan, face: shy, pose: stand, en: It is a narrow column. I have had to turn the book sideways., zh: 那一栏窄。现在我得把本子横过来写。}
            - {feel: {intimacy: 4, attachment: 3}}
    - id: shen_mug
      suggest: {en: That mug has seen some service., zh: 你这个缸子有年头了吧。}
      phrases: [tell me about your mug, "what are you drinking?", "where did you get that mug?", "what does the mug say?", "is that tea?", "why do you carry a cup?", your mug,
        说说你的缸子, 你喝的什么？, 这搪瓷缸哪来的？, 缸子上写的什么？, 那是茶吗？, 你为什么总端着杯子？, 你的缸子, 搪瓷缸]
      answers:
        - then:
            - {say: shenyan, face: calm, pose: gesture, en: Hot water. It says “Advanced Worker” on the side., zh: 白开水。上头印着“先进工作者”。}
            - {say: shenyan, face: deadpan, en: It is not mine. I have the use of it., zh: 不是我的。我只有使用权。}
            - {feel: {affinity: 2}}
        - if: {at_least: {trust: 20}}
          suggest: {en: "Whose mug is it, then?", zh: 那这缸子是谁的？}
          then:
            - {say: shenyan, face: deadpan, pose: gesture, en: A colleague's. There was a misunderstanding at the bureau. The colleague has no thumbs., zh: 同事的。局里闹了点误会。那位同事没有大拇指。}
            - {say: shenyan, face: gentle, en: "It holds four hundred millilitres, and stays warm for exactly one reading. I have never wanted anything else from an object.", zh: 装四百毫升，凉下来正好够做一次观测。我对一件东西，没有更高的要求了。}
            - {feel: {affinity: 2, intimacy: 2}}
    - id: shen_storm
      suggest: {en: "What's the worst weather you've been in?", zh: 你遇上过最坏的天气是什么样？}
      phrases: [tell me about the worst storm, "have you been struck by lightning?", "how cold does it get?", "how strong is the wind up there?", "what is winter like?", "is it dangerous up there?", tell me about a blizzard, "is it cold up there?",
        说说最大的一场风暴, 你被雷劈过吗？, 最冷有多冷？, 山上风有多大？, 冬天什么样？, 山上危险吗？, 讲讲暴风雪, 山上冷不冷？, 山上冷吗？, 风大不大？, 打雷怎么办？]
      answers:
        - then:
            - {say: shenyan, face: calm, en: "Forty metres a second, and minus thirty-four. I went out on a rope, on my stomach.", zh: 风每秒四十米，零下三十四度。我拴着绳，趴着出去的。}
            - {say: shenyan, face: deadpan, en: At the gauge I found I had left the pencil indoors., zh: 爬到地方，发现铅笔落屋里了。}
            - {feel: {affinity: 2, respect: 2}}
        - suggest: {en: "Has lightning ever hit the station?", zh: 雷打中过你们站吗？}
          then:
            - {say: shenyan, face: calm, en: "Twice. Beforehand, everything hums, and there is a small blue flame on each corner of the fence. And on the ladle, if you are holding it.", zh: 两回。打之前，什么都嗡嗡响，围栏每个角上一朵小蓝火。勺子上也有，要是你正拿着。}
            - {say: shenyan, face: gentle, en: It is the most beautiful thing I have seen. It means lie down., zh: 那是我见过最好看的东西。它的意思是：趴下。}
            - {feel: {intimacy: 2, respect: 1}}
        - if: {at_least: {trust: 30}}
          suggest: {en: "Weren't you frightened?", zh: 你当时不怕吗？}
          then:
            - {say: shenyan, face: calm, en: Yes. You can see it in the log. The sevens are not crossed., zh: 怕。簿子上看得出来，那几个7都没写直。}
            - {say: shenyan, face: distant, en: "I kept thinking that if I went, the eight o'clock would be blank, and that is how they would find out. It seemed a rude way to tell my father.", zh: 我老在想，我要是没了，八点那格就空着，人家是这么发现的。拿这个通知我父亲，太不像话。}
            - {feel: {intimacy: 4, trust: 3}}
    - id: shen_night
      suggest_when: {flag: shen_work}
      suggest: {en: "What's it like at two in the morning?", zh: 夜里两点的山顶是什么样？}
      phrases: [tell me about the night reading, "what do you see at night?", "can you see the stars up there?", "when do you sleep?", "how do you wake at two?", tell me about the stars, "what is the sunrise like?",
        说说夜里的观测, 夜里能看见什么？, 山上看得见星星吗？, 你什么时候睡觉？, 两点怎么起得来？, 讲讲星星, 日出什么样？]
      answers:
        - then:
            - {say: shenyan, face: calm, en: "You put out the lamp and stand for five minutes, until your eyes open. It is in the manual.", zh: 先把灯灭了，站五分钟，等眼睛张开。规范上规定的。}
            - {say: shenyan, face: gentle, en: Someone in an office once wrote down that I must stand in the dark every night and do nothing. I would like to thank him., zh: 当年有个人坐在办公室里，规定我每天夜里必须在黑地里站着，什么也不干。我想谢谢他。}
            - {feel: {affinity: 2, intimacy: 2}}
        - suggest: {en: "Do you know the stars?", zh: 你认得星星吗？}
          then:
            - {say: shenyan, face: deadpan, en: "Not by name. They are above my grade. I use them to find clouds: where some are missing, that is one.", zh: 叫不上名，它们不归我管。我拿它们找云：哪儿少了一片，哪儿就是。}
            - {say: shenyan, face: distant, en: It works for other things., zh: 找别的，这个办法也行。}
            - {feel: {intimacy: 3}}
    - id: shen_quiet
      suggest: {en: "You don't say much, do you?", zh: 你话不多啊。}
      phrases: ["why are you so quiet?", "why don't you talk more?", you are very quiet, you're a man of few words, say something, "do you ever smile?", "are you always this serious?", "do you ever laugh?",
        你怎么不爱说话？, 你话真少, 你怎么这么闷？, 多说两句嘛, 你会笑吗？, 你总这么严肃吗？, 你真是惜字如金]
      answers:
        - then:
            - {say: shenyan, face: deadpan, en: No., zh: 嗯。}
            - {say: shenyan, face: calm, en: I was trained on telegrams. Three and a half fen a word. It makes you ask whether you mean it., zh: 我是发电报出身。一个字三分五。发之前总得想想，是不是真有这个意思。}
            - {feel: {affinity: 2}}
        - suggest: {en: "Do you ever smile?", zh: 你笑过吗？}
          then:
            - {say: shenyan, face: deadpan, en: I am doing it now., zh: 正笑着。}
            - {act: shenyan, face: wry, en: "On close inspection, something has happened at one corner.", zh: 细看，一边嘴角确实有点情况。}
            - {feel: {affinity: 2, intimacy: 2}}
        - if: {at_least: {intimacy: 30}}
          suggest: {en: "Are you funny on purpose?", zh: 你那些话，是故意逗人的吧？}
          then:
            - {say: shenyan, face: deadpan, en: I do not know what you mean., zh: 不明白你的意思。}
            - {say: shenyan, face: wry, en: "If people think it is an accident, they do not wait for the next one. Please do not spread it.", zh: 人家当我是无心的，就不会等下一句。请不要外传。}
            - {feel: {intimacy: 3, trust: 3}}
            - {stir: {delight: 0.3}}
    - id: shen_why
      suggest_when: {flag: shen_station}
      suggest: {en: "Why did you choose the mountain?", zh: 你当初为什么上山？}
      phrases: ["why did you take this job?", "why did you become a weatherman?", "how did you end up there?", "did you volunteer?", "why live on a summit?",
        你为什么干气象？, 你怎么当上观测员的？, 你是自愿上山的吗？, 你怎么到那儿去的？, 为什么住在山顶？]
      answers:
        - then:
            - {say: shenyan, face: calm, en: "At the meeting they asked for a volunteer, and everybody looked at the floor. I was looking out of the window. It counted.", zh: 分配会上问谁自愿去，大家都低头。我在看窗外。就算我了。}
            - {feel: {affinity: 2}}
        - if: {at_least: {trust: 26}}
          suggest: {en: You could have asked for a transfer since., zh: 后来你可以申请调走的。}
          then:
            - {say: shenyan, face: calm, en: It was for two years. The form comes every spring., zh: 原定两年。调动表每年春天都寄来。}
            - {say: shenyan, face: gentle, en: In town I was a man who did not say enough. On Crow Top I say just about the right amount., zh: 在城里，我是个话太少的人。在老鸹顶，我的话不多不少。}
            - {feel: {intimacy: 3, trust: 2}}
    - id: shen_future
      suggest_when: {flag: shen_station}
      suggest: {en: "Will you stay up there for ever?", zh: 你打算在山上待一辈子吗？}
      phrases: ["will you ever leave the mountain?", "will you come down one day?", "what are your plans for the future?", "what is your dream?", "will a machine replace you?", "what will you do when you retire?",
        你会下山吗？, 你以后有什么打算？, 你的梦想是什么？, 机器会取代你吗？, 退休以后干什么？, 你会一直待在那儿吗？]
      answers:
        - then:
            - {say: shenyan, face: calm, en: "Thirty years of readings make a normal. Old Bai did twenty-two, with gaps. I have done seven without.", zh: 连记三十年，才算得出一个“常年值”。老白那二十二年有断档。我这七年没有。}
            - {say: shenyan, face: gentle, en: In twenty-three years I shall be able to say that a day was unusual. I am looking forward to it., zh: 再过二十三年，我就有资格说某一天“反常”了。我很期待。}
            - {feel: {affinity: 2, hope: 2}}
        - if: {at_least: {intimacy: 35}}
          suggest: {en: "What would you do with one whole day off?", zh: 要是给你一整天假，你干什么？}
          then:
            - {say: shenyan, face: thinking, en: "I would go to a film, and stay past eight o'clock.", zh: 去看场电影，过了八点也不走。}
            - {say: shenyan, face: gentle, en: "Then I would come out, and it would be raining, and I would not have known. I would say, “Oh, it is raining.” Like anybody.", zh: 散场出来，下雨了，我事先不知道。我就说：“哟，下雨了。”跟别人一样。}
            - {feel: {intimacy: 4, hope: 3}}
    - id: shen_visit
      priority: 1
      suggest_when: {flag: shen_marmot}
      suggest: {en: "Could I help with a reading some time?", zh: 哪天我能帮你做一回观测吗？}
      phrases: ["can I help with the readings?", teach me to take a reading, "can I be an observer?", "can I meet the marmot?", "can I feed the marmot?", "can I visit the station?", "do you need an assistant?",
        我能帮你观测吗？, 教我读数吧, 我能当观测员吗？, 我能见见旱獭吗？, 我能喂旱獭吗？, 我能去气象站看看吗？, 你要助手吗？]
      answers:
        - then:
            - {say: shenyan, face: calm, en: "Eye level with the mercury. Hold your breath, because you are warm. Read the tenths first; they are the first to notice you.", zh: 眼睛跟水银柱取平。憋住气，因为你是热的。先读小数，小数最先发觉有人来。}
            - {say: shenyan, face: deadpan, en: There is also an interview. Bring a carrot., zh: 另外还有面试。带根胡萝卜。}
            - {feel: {affinity: 3, hope: 2}}
        - if: {at_least: {trust: 32}}
          suggest: {en: "What's the most important rule?", zh: 最要紧的一条规矩是什么？}
          then:
            - {say: shenyan, face: calm, en: "Write what is there. You will know what it ought to be, and what it was yesterday, and what would be nice. Write what is there.", zh: 是多少，写多少。你会知道它应该是多少，昨天是多少，最好是多少。是多少，写多少。}
            - {say: shenyan, face: distant, en: It takes about ten years. I am not there yet., zh: 学会得十来年。我还没到。}
            - {feel: {respect: 3, intimacy: 2}}
        - if: {at_least: {intimacy: 55, trust: 45}, flag: shen_forgiven}
          suggest: {en: Give me a forecast. No percentages., zh: 给我报一回天气吧，不带几成的。}
          then:
            - {act: shenyan, face: worried, en: "{{char}} looks up for a long time. He takes out the notebook, and puts it back.", zh: "{{char}}仰头看了很久。他掏出本子，又放了回去。"}
            - {say: shenyan, face: gentle, en: There will be some bad days. I shall tell you as early as I can. The rest will be fine., zh: 往后会有几天不好。我尽量早告诉你。其余的，晴。}
            - {say: shenyan, face: joy, en: Sleep soundly., zh: 踏实睡。}
            - {say: shenyan, face: shy, en: "...I have not said that for five years. It came out all right.", zh: ……这三个字，五年没说了。还说得上来。}
            - {feel: {intimacy: 6, attachment: 6, hope: 5}}
            - {stir: {joy: 0.5, tenderness: 0.5}}
            - {moment: confided}
