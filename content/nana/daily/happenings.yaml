# Small things that befall her. Each is told up to a week later, in any scene and any order, and its first beat may be a notification.
# One that names an hour has `hours`, since it may also be told at once.
kind: plot
id: before_dawn
daily:
  happenings:
    # The night shift
    - id: mouse_audit
      during: shift
      text: {en: "Nana found that the mouse had eaten the corner of Form 17, and nothing else.", zh: 娜娜发现耗子啃掉了十七号表的一个角，别的一概没动。}
      tell:
        - {say: nana, face: wry, en: The mouse has been at Form 17. Only the box marked Other Remarks., zh: 耗子把十七号表啃了。别处没动，专啃“其他意见”那一栏。}
        - {say: nana, face: calm, en: I've sent it in as it is. I think he put it very fairly., zh: 我原样报上去了。我看它提得挺中肯。}
    - id: wrong_number
      during: shift
      mood: 1
      text: {en: A crossed line brought Nana a stranger who wanted to know how long to steam a fish., zh: 电话串了线，一个生人问娜娜鱼该蒸多久。}
      tell:
        - {say: nana, face: wry, en: A man got through on the railway telephone to ask his mother how long to steam a fish., zh: 有个男的串线串到站上来了，张口就问：妈，鱼蒸几分钟？}
        - {say: nana, face: gentle, en: "I said eight minutes. He said I sounded tired, and he'd try to get home more.", zh: 我说八分钟。他说，妈你嗓子怎么哑了，我往后常回去。}
    - id: nothing_happened
      during: shift
      if: {hours: ["04:00", "05:45"]}
      text: {en: Nana kept a whole shift in which nothing happened at all., zh: 娜娜值了一整夜的班，什么事也没有。}
      tell:
        - {say: nana, face: calm, en: I've had a shift with nothing in it whatever. At about three a coal shifted., zh: 我值了一个班，从头到尾什么事也没有。三点来钟，炉子里塌了一块煤。}
        - {say: nana, face: calm, en: "I went and looked, but it was over.", zh: 我过去看的时候，已经塌完了。}
    - id: trainee_roof
      during: shift
      mood: 1
      text: {en: "The trainee at Baihualing rang Nana three times to test the line, because something was walking on his roof.", zh: 白桦岭的学徒给娜娜打了三回电话试线，因为他房顶上有东西在走。}
      tell:
        - {say: nana, face: wry, en: The trainee at Baihualing rang three times in one night to test the line. There was something on his roof., zh: 白桦岭那个学徒，一宿来了三回电话，都说是试线。他房顶上有东西在走。}
        - {say: nana, face: gentle, en: "I said mine seemed faulty too, and we'd better leave it open. It was an owl.", zh: 我说我这头好像也有毛病，先别挂了。后来是只猫头鹰。}
    - id: ma_sings
      during: shift
      mood: 1
      text: {en: "Mrs Ma left her key down, and Nana and the whole line heard her sing.", zh: 马大姐忘了关话筒，娜娜和全线都听见她唱歌了。}
      tell:
        - {say: nana, face: surprised, en: "Mrs Ma at Dispatch left her key down, and sang a lullaby to eleven stations. She has a tiny little voice for it.", zh: 调度马大姐忘了关话筒，给全线十一个站唱了段摇篮曲。她唱歌是细嗓子。}
        - {say: nana, face: gentle, en: "Nobody breathed. Afterwards Qingshidu reported a fault, so that she'd think it hadn't gone out.", zh: 谁也没敢喘气。完了青石渡赶紧报了个线路故障，好让她以为没传出去。}
    - id: ladder_passenger
      during: shift
      if: {hours: ["22:40", "05:45"]}
      text: {en: Nana spent an hour deciding what fare a man should pay for a ladder., zh: 娜娜花了一个钟头，研究一架梯子该买什么票。}
      tell:
        - {say: nana, face: calm, en: "A man wanted to take a ladder on the 22:40. It's too long for luggage and too light for freight.", zh: 有人要扛着梯子上二十二点四十那趟车。算行李太长，算货物太轻。}
        - {say: nana, face: wry, en: It went as a tall child., zh: 最后按超高儿童走的。}
    - id: old_man_platform
      during: shift
      if: {hours: ["22:40", "05:45"]}
      mood: -2
      text: {en: "An old man came to meet the 22:40 with two umbrellas, and Nana let him wait until he was ready to go home.", zh: 一个老人夹着两把伞来接二十二点四十的车，娜娜由他等到自己想走。}
      tell:
        - {say: nana, face: distant, en: "An old man from the village came to meet the 22:40, with two umbrellas. His wife died some while ago. Some nights it slips his mind.", zh: 村里一个老爷子，夹着两把伞来接二十二点四十的车。他老伴走了有些日子了，他有时候想不起来。}
        - {say: nana, face: sad, en: "He asked if she might be on the next. I said I hadn't been notified. Then I saw him to his gate, under hers.", zh: 他问，兴许在下一趟？我说还没接到通知。后来我送他到家门口，打的是她那把。}
    - id: clock_dispute
      during: shift
      text: {en: Nana checked the wall clock against Dispatch and found that Dispatch had been going by hers., zh: 娜娜找调度对钟，才知道调度一直是照她的钟对的。}
      tell:
        - {say: nana, face: surprised, en: "I set the halt clock by Dispatch. It turns out Dispatch sets hers by Qingshidu, and Qingshidu rings me.", zh: 站上的钟，我是跟调度对的。闹了半天，调度跟青石渡对，青石渡跟我对。}
        - {say: nana, face: wry, en: So nobody on this line knows the time. But we're unanimous., zh: 就是说，这条线上没人知道几点。不过意见很统一。}
    - id: red_shoes
      during: shift
      if: {hours: ["05:00", "05:45"]}
      once: true
      mood: 1
      text: {en: A young woman who had walked out on her engagement sat with Nana until the dawn train., zh: 一个退了亲跑出来的姑娘，在娜娜那儿坐到了早班车来。}
      tell:
        - {say: nana, face: telling, en: "I had a girl in the waiting room all one night, in new red shoes. She asked the fare to four different places.", zh: 有个姑娘在候车室坐了一宿，脚上一双新红鞋。她问了四个地方的票价。}
        - {say: nana, face: calm, en: Toward morning she asked which one had a college. I'd had that ticket ready since two., zh: 天快亮了，她问哪个地方有学校。那张票我两点钟就给她预备下了。}
    - id: knitted_tube
      during: shift
      text: {en: "Nana set out to knit a sock, and it became another tube.", zh: 娜娜打算织只袜子，结果又织成了一个筒。}
      tell:
        - {say: nana, face: sulky, en: "I set out to knit a sock. I got to where the heel turns, and ran straight through without stopping.", zh: 我本来要织只袜子。到了脚后跟该拐弯的地方，没停住，通过了。}
        - {say: nana, face: calm, en: The poker has it now., zh: 现在炉钩子穿着呢。}
    - id: lost_teeth
      during: shift
      once: true
      text: {en: Nana returned a set of false teeth from lost property to their owner., zh: 娜娜把失物柜里的一副假牙还给了失主。}
      tell:
        - {say: nana, face: wry, en: A man came for the false teeth in lost property. I had to ask for proof of ownership., zh: 失物柜里那副假牙，有人来领了。按规定，我得请他出示证明。}
        - {say: nana, face: joy, en: He smiled. I released them at once., zh: 他冲我一笑。我当场就发还了。}
    - id: wolf_calls
      during: shift
      text: {en: "The old one-eared wolf sat under the platform lamp for a while, and Nana put out a potato.", zh: 那只一只耳朵的老狼在站台灯底下坐了一阵，娜娜给它搁了个土豆。}
      tell:
        - {say: nana, face: calm, en: "The old wolf came and sat under the platform lamp, facing the way the trains come.", zh: 那只老狼来了，蹲在站台灯底下，脸冲着来车的方向。}
        - {say: nana, face: gentle, en: I put out a potato. He waited till it cooled. We're neither of us as wild as we were., zh: 我给它搁了个土豆。它还知道晾凉了再吃。我们俩都不如从前野了。}
    - id: union_sweets
      during: shift
      with: zhou
      mood: 1
      text: {en: Nana came back from the points to find milk sweets in her drawer and Lao Zhou studying the fire notice., zh: 娜娜看完道岔回来，抽屉里多了奶糖，老周正在研究防火须知。}
      tell:
        - {say: nana, face: wry, en: "I came in from the points and there were three milk sweets in my drawer, and Uncle Zhou reading the fire notice.", zh: 我看完道岔回屋，抽屉里多了三块奶糖，周叔正站那儿看防火须知。}
        - {say: nana, face: gentle, en: I said the union had been. He said he must have just missed it., zh: 我说工会来过了。他说是吗，前后脚，没碰上。}
    - id: soldier_letter
      during: shift
      mood: 1
      text: {en: "Nana helped a stranded soldier write home, and most of it was crossed out.", zh: 娜娜帮一个误了车的战士写家信，写的大半都划掉了。}
      tell:
        - {say: nana, face: telling, en: A soldier missed his train and asked me to help with a letter to his father. He dictated four pages., zh: 一个当兵的误了车，求我帮他给他爹写封信。他说了满满四页。}
        - {say: nana, face: distant, en: "Then he had me cross things out. What went was, “The food is good. Don't carry the water yourself.”", zh: 说完又让我一句一句划。最后寄走的是：“伙食很好。水别自己挑。”}
    - id: counted_tickets
      during: shift
      text: {en: Nana counted the ticket stock twice and got the same figure., zh: 娜娜把存票点了两遍，数目一样。}
      tell:
        - {say: nana, face: calm, en: "I've counted the ticket stock. Then I counted it from the other end, and it was the same.", zh: 我把存票点了一遍。又倒着点了一遍，一样多。}
        - {say: nana, face: distant, en: One always hopes., zh: 人总是抱点希望的。}
    - id: radio_serial
      during: shift
      mood: -1
      text: {en: The wireless faded just as Nana's serial reached the name of the traitor., zh: 评书正说到奸细是谁，娜娜的收音机没声了。}
      tell:
        - {say: nana, face: sulky, en: "The storyteller on the wireless got as far as “and the traitor was none other than”, and the mountain cut him off.", zh: 收音机里的评书，刚说到“那奸细不是别人，正是——”，让山给挡住了。}
        - {say: nana, face: calm, en: "I rang round. Qingshidu says the monk, Baihualing says the horse.", zh: 我挨个站打听。青石渡说是和尚，白桦岭说是那匹马。}
    - id: mothers_hand
      during: shift
      once: true
      mood: -1
      text: {en: Nana found her mother's handwriting in an old ticket ledger., zh: 娜娜在一本旧票账里翻到了母亲的字。}
      tell:
        - {say: nana, face: distant, en: "I was clearing out old ledgers and came on my mother's writing. Two singles, one half, one bicycle.", zh: 我清理旧账本，翻着我妈的字了。整票两张，半票一张，自行车一辆。}
        - {say: nana, face: sad, en: "In the margin she'd put “N., cough, pear.” They're meant to be burnt after ten years. That one's been mislaid.", zh: 边上还有一行：“娜，咳，买梨。”账本满十年就该销毁。那一本找不着了。}
    - id: frozen_ink
      during: shift
      if: {season: winter}
      text: {en: "Nana's ink froze, and she thawed it under her arm.", zh: 娜娜的墨水冻住了，她夹在胳肢窝里焐开的。}
      tell:
        - {say: nana, face: calm, en: It got so cold on shift that the ink froze. I had to keep the bottle under my arm., zh: 值班的时候冷得墨水都冻了，我只好把瓶子夹在胳肢窝里。}
        - {say: nana, face: wry, en: The depot will find this week's returns unusually warm in tone., zh: 段里看这礼拜的报表，会觉得语气格外热乎。}
    - id: frozen_pear
      during: shift
      if: {season: winter}
      with: zhou
      mood: 1
      text: {en: Nana and Lao Zhou thawed a frozen pear in a basin and shared it without talking., zh: 娜娜和老周拿凉水缓了一个冻梨，一声不响地分着吃了。}
      tell:
        - {say: nana, face: gentle, en: Uncle Zhou came in off the track with one frozen pear. We put it in cold water and watched it grow its shell of ice., zh: 周叔巡道回来，揣着一个冻梨。我们把它搁凉水里缓着，看它结出一层冰壳。}
        - {say: nana, face: calm, en: "Forty minutes. He said “Sweet,” and went out again. He's getting to be a chatterbox.", zh: 看了四十分钟。他说了声“甜”，就走了。他现在话越来越多。}
    - id: rails_crack
      during: shift
      if: {season: winter}
      text: {en: Nana listened to the rails shrinking in a hard frost., zh: 大冷的夜里，娜娜听钢轨冻得直响。}
      tell:
        - {say: nana, face: distant, en: "In a real frost the rails shrink, and you hear it. I had it all one night: a knock, and then another, further up.", zh: 天冷到了份上，钢轨会缩，听得见。我听了一宿：这儿当一声，远处又当一声。}
        - {say: nana, face: calm, en: "Like someone going up the mountain, trying every door.", zh: 像有个人往山上走，挨家挨户地敲门。}
    - id: roof_drips
      during: shift
      if: {season: spring}
      text: {en: "Nana set out basins under three leaks in the waiting room, and tuned them.", zh: 候车室漏了三处，娜娜摆上盆，还给调了音。}
      tell:
        - {say: nana, face: wry, en: "The waiting-room roof has let the spring in, in three places. I've put a basin, a mug and the fire bucket.", zh: 开春了，候车室漏了三处。我摆了一个脸盆，一个茶缸，一个消防桶。}
        - {say: nana, face: humming, en: One more leak and I can do the first line of a song., zh: 再漏一处，就能凑出一句歌了。}
    - id: chicks_overnight
      during: shift
      if: {season: spring, hours: ["05:00", "05:45"]}
      mood: 2
      text: {en: "A crate of chicks was put off at the wrong halt, and Nana kept them by the stove all night.", zh: 一箱小鸡卸错了站，娜娜在炉边守了它们一夜。}
      tell:
        - {say: nana, face: joy, en: Sixty chicks were put off at Wangxuetai by mistake. I had them by the stove all night., zh: 六十只小鸡崽卸错了站，卸到望雪台了。我在炉子边上看了一宿。}
        - {say: nana, face: wry, en: "Sixty were sent on. If you hear anything from Granny Hao's yard, it was a crate of sixty-one.", zh: 六十只都转走了。你要是听见郝奶奶院里有动静，那就是原本装了六十一只。}
    - id: geese_north
      during: shift
      if: {season: spring, hours: ["02:50", "05:45"]}
      mood: 1
      text: {en: "Nana heard wild geese going north in the dark, and booked them through.", zh: 娜娜夜里听见大雁往北飞，给它们记了通过。}
      tell:
        - {say: nana, face: distant, en: "The wild geese went over in the dark, going north. You can't see a thing; it's just a lot of old gates, very high up.", zh: 大雁夜里往北过了。什么也看不见，就听见好些旧门轴，在天上响。}
        - {say: nana, face: gentle, en: "I booked them through at 02:50. Two days down on last year.", zh: 我记了个两点五十通过。比去年晚点两天。}
    - id: big_moth
      during: shift
      if: {season: summer, hours: ["04:00", "05:45"]}
      mood: 1
      text: {en: A pale green moth as big as a hand spent the shift on Nana's ticket window., zh: 一只巴掌大的淡绿色蛾子，在娜娜的售票窗上趴了一夜。}
      tell:
        - {say: nana, face: surprised, en: "A moth came to the ticket window, pale green and as big as my hand, with tails.", zh: 售票窗口来了只蛾子，淡绿的，巴掌那么大，还拖着两根飘带。}
        - {say: nana, face: gentle, en: Best-dressed passenger I've ever had. It stayed till four and couldn't decide where to go., zh: 我这儿没来过穿得这么好的旅客。待到四点，也没想好去哪儿。}
    - id: lightning_bell
      during: shift
      if: {season: summer, hours: ["04:00", "05:45"]}
      mood: -1
      text: {en: A thunderstorm rang Nana's telephone all night with nobody on it., zh: 雷雨把娜娜的电话震响了一夜，那头没有人。}
      tell:
        - {say: nana, face: alert, en: "When lightning strikes on the pass, the telephone rings by itself. It rang nine times in one storm.", zh: 山口一打雷，电话就自己响。一场雨响了九回。}
        - {say: nana, face: distant, en: One isn't supposed to pick up. I only did twice., zh: 按规定是不许接的。我就接了两回。}
    - id: firefly_signal
      during: shift
      if: {season: summer}
      mood: 1
      text: {en: "Nana nearly answered a firefly, taking it for a hand lamp.", zh: 娜娜把萤火虫当成了信号灯，差点给它回信号。}
      tell:
        - {say: nana, face: shy, en: "I saw a green light far down the line, so I went out and gave it the all clear. It was a firefly, about a yard off.", zh: 我瞧见线路远处有个绿灯，就出去给它回了个信号。是只萤火虫，离我三尺。}
        - {say: nana, face: calm, en: It did proceed., zh: 它倒是真开走了。}
    - id: cricket_lodger
      during: shift
      if: {season: autumn}
      mood: -1
      text: {en: "The cricket that had lived behind the waiting-room stove stopped singing, and Nana noticed.", zh: 候车室炉子后头的蛐蛐不叫了，娜娜听出来了。}
      tell:
        - {say: nana, face: distant, en: "There was a cricket behind the waiting-room stove. He'd been getting slower, like something that wants winding.", zh: 候车室炉子后头有只蛐蛐，叫得一天比一天慢，像该上弦了。}
        - {say: nana, face: sad, en: I'd complained about him a good deal. I haven't swept there., zh: 我没少嫌它吵。那个角我还没扫。}
    - id: mushroom_women
      during: shift
      if: {season: autumn}
      mood: 1
      text: {en: "Three mushroom pickers sheltered with Nana, and each lied about where she had been.", zh: 三个采蘑菇的在娜娜那儿歇脚，谁也不说实话是在哪儿采的。}
      tell:
        - {say: nana, face: wry, en: Three mushroom pickers spent the night on my benches. Each told me in private where the other two really go., zh: 三个采蘑菇的在候车室过夜。每个人都偷偷告诉我，另外两个其实是在哪儿采的。}
        - {say: nana, face: calm, en: It's the same tree., zh: 是同一棵树底下。}
    - id: meteor_log
      during: shift
      if: {season: summer}
      mood: 1
      text: {en: "Nana counted shooting stars from the luggage barrow, and had no wish ready.", zh: 娜娜躺在行李车上数流星，一个愿也没来得及许。}
      tell:
        - {say: nana, face: distant, en: "I lay on the luggage barrow between trains and had fourteen shooting stars. One's meant to ask for something, but they don't stop long enough.", zh: 两趟车当中，我躺在行李车上，看见十四颗流星。按说该许愿，可它们停点太短。}
        - {say: nana, face: wry, en: All I got out was “Oh”. So I've fourteen of those coming., zh: 我每回就来得及说个“哎”。就等着收十四个“哎”吧。}
    - id: frost_window
      during: shift
      if: {season: winter, hours: ["03:00", "05:45"]}
      mood: -1
      text: {en: Nana found a small handprint in the frost of the waiting-room window after the passengers had gone., zh: 旅客走后，娜娜在候车室的窗花上发现一个小手印。}
      tell:
        - {say: nana, face: gentle, en: "A family waited for the 22:40, moving south for good. After they'd gone I found the little one had melted a hand in the frost on the window.", zh: 有一家人等二十二点四十的车，搬去南方，不回来了。人走了我才看见，那个小的在窗花上焐了个手印。}
        - {say: nana, face: distant, en: It had grown over by three. I did try keeping the lamp near it., zh: 到三点就长死了。我拿灯在跟前烤过，没留住。}

    # Asleep, or trying to be
    - id: dream_platform
      during: sleep
      text: {en: Nana dreamed that the platform pulled out and the train stayed., zh: 娜娜梦见站台开走了，火车留在原地。}
      tell:
        - {say: nana, face: distant, en: I dreamed I gave the flag and the platform pulled out. The train just stood there with its mouth open., zh: 我梦见我一举旗，站台开走了。火车留在原地，张着嘴。}
        - {say: nana, face: wry, en: We made very good time. The bench was sick., zh: 一路还挺快。就是长椅晕车。}
    - id: dream_cat
      during: sleep
      mood: -1
      text: {en: "Nana dreamed that her old cat, Deputy Director, came back to inspect the halt.", zh: 娜娜梦见从前那只叫副主任的猫回来视察。}
      tell:
        - {say: nana, face: telling, en: "I dreamed my old cat came back, on a tour of inspection. He's a full Director now.", zh: 我梦见从前那只猫回来视察了。它已经扶正了，是主任了。}
        - {say: nana, face: distant, en: He asked how long I'd worked here. I woke up lying round the place where he used to go., zh: 它问我，小同志，来几年啦。醒了我才发现，腿还给它让着地方呢。}
    - id: dream_shift
      during: sleep
      if: {hours: ["14:00", "14:30"]}
      mood: -1
      text: {en: "Nana dreamed an entire ordinary shift, and then had to get up and work one.", zh: 娜娜在梦里值了一整个班，醒来还得再值一个。}
      tell:
        - {say: nana, face: tired, en: I dreamed a whole shift. Nothing odd in it; I did the returns and swept. Then I woke up and had to go to work., zh: 我做梦值了一整个班。一点怪事没有，填表，扫地。醒了，该上班了。}
        - {say: nana, face: sulky, en: "I've looked, and there's no way to claim for it.", zh: 我查了，这个不给算加班。}
    - id: postman_whispers
      during: sleep
      if: {hours: ["11:00", "14:30"]}
      text: {en: "The postman woke Nana to tell her that he would not wake her, as there was no post.", zh: 邮递员把娜娜叫醒，告诉她没有信，不用起来。}
      tell:
        - {say: nana, face: tired, en: "The postman knocked at eleven, in the very middle of my sleep, to say there was nothing for me and I needn't get up.", zh: 上午十一点，我睡得正沉，邮递员来敲窗户，说没我的信，不用起来。}
        - {say: nana, face: calm, en: He'd walked all the way up. I suppose he has to deliver something., zh: 人家爬了那么远的山，总得送到点什么。}
    - id: goat_window
      during: sleep
      text: {en: Nana woke to find Granny Hao's goat eating her curtain through the window., zh: 娜娜一睁眼，郝奶奶的山羊正从窗口吃她的窗帘。}
      tell:
        - {say: nana, face: surprised, en: I woke up because the room was getting lighter. Granny Hao's goat had her head through the vent and was eating the curtain., zh: 我睡着睡着，觉得屋里越来越亮。是郝奶奶的山羊从气窗伸进头来，在吃窗帘。}
        - {say: nana, face: wry, en: She looked me in the eye and finished the peony., zh: 它看着我，把那朵牡丹吃完了。}
    - id: noon_goods_missing
      during: sleep
      if: {hours: ["12:00", "14:30"]}
      text: {en: "The noon goods was cancelled, and the quiet woke Nana.", zh: 中午的货车停运，娜娜被静醒了。}
      tell:
        - {say: nana, face: alert, en: "They cancelled the noon goods, and I sat bolt upright in bed at twelve and said, what was that?", zh: 中午那趟货车停运了。十二点整，我腾地从炕上坐起来，问：什么没响？}
    - id: dream_father
      during: sleep
      mood: -1
      text: {en: "Nana dreamed of her father tapping wheels, and could not get round the train to see his face.", zh: 娜娜梦见父亲在敲车轮，怎么也绕不到他正面。}
      tell:
        - {say: nana, face: distant, en: "I dreamed of my father, going along a train with his hammer. I was on the other side, and could see his legs between the wheels.", zh: 我梦见我爸了，拎着小锤，顺着车一个轮子一个轮子地敲。我在车这边，只看得见他的腿。}
        - {say: nana, face: sad, en: "I thought, I'll meet him at the end. It was a very long train.", zh: 我想，走到车尾就碰上了。那趟车可真长。}
    - id: dream_stairs
      during: sleep
      mood: 1
      text: {en: Nana dreamed that the staircase she once saw in the city had come to stay., zh: 娜娜梦见在城里见过的那个转圈楼梯来串门。}
      tell:
        - {say: nana, face: telling, en: "I dreamed that a spiral staircase came to stay. I'd met it in the city, when I had my tonsils out.", zh: 我梦见一个转圈的楼梯来串门。是我进城割扁桃体那回认识的。}
        - {say: nana, face: wry, en: I've no upstairs. We were both very nice about it., zh: 我家没有二楼。我们俩谁都没提这茬。}
    - id: slept_well
      during: sleep
      if: {hours: ["14:00", "14:30"]}
      mood: 1
      text: {en: Nana slept six hours without turning over., zh: 娜娜一觉睡了六个钟头，连身都没翻。}
      tell:
        - {say: nana, face: calm, en: "I've had six hours' sleep in one piece. No dream, no goat. The pillow left a pattern.", zh: 我睡了个整觉，六个钟头。没做梦，羊也没来。枕巾在脸上印了朵花。}
        - {say: nana, face: gentle, en: That's the whole story. I'm very fond of it., zh: 就这么点事。我挺喜欢这一段。}
    - id: dream_ending
      during: sleep
      mood: -1
      text: {en: "Nana dreamed a perfect story and wrote it down, but the note made no sense.", zh: 娜娜梦见一个绝好的故事，记了下来，醒后却看不懂。}
      tell:
        - {say: nana, face: joy, en: "I dreamed the best story I've ever heard, and had the sense to write it down without opening my eyes.", zh: 我梦见一个故事，这辈子没听过那么好的。亏我机灵，闭着眼就记下来了。}
        - {say: nana, face: sulky, en: "It says, “But the turnip knew.”", zh: 纸上写的是：“可是萝卜知道。”}
    - id: children_hush
      during: sleep
      if: {hours: ["11:00", "14:30"]}
      mood: 1
      text: {en: "Two visiting children stood guard outside Nana's cottage, shouting at everyone to be quiet.", zh: 两个来走亲戚的孩子在娜娜屋外站岗，冲谁都喊小点声。}
      tell:
        - {say: nana, face: tired, en: "Granny Hao told her grandchildren I sleep by day, so they stood guard under my window. They shouted “Quiet!” at everything for three hours.", zh: 郝奶奶跟她俩孙子说我白天要睡觉，他俩就在我窗根底下站岗，见什么都喊“小点声”，喊了三个钟头。}
        - {say: nana, face: gentle, en: I told them I'd never slept better. Now they want to do it every visit., zh: 我说从来没睡得这么香。他们说下回还来。}
    - id: zhou_hinge
      during: sleep
      with: zhou
      mood: 1
      text: {en: "Lao Zhou oiled Nana's gate while she slept, and denied it.", zh: 老周趁娜娜睡觉给她的院门上了油，事后不认。}
      tell:
        - {say: nana, face: calm, en: My gate stopped squeaking while I was asleep. Uncle Zhou says they do sometimes get better by themselves., zh: 我一觉醒来，院门不响了。周叔说，门有时候自己能好。}
        - {say: nana, face: wry, en: He had oil to the elbow. That'll have come by itself too., zh: 他袖子上全是油。想必也是自己长的。}
    - id: snow_light
      during: sleep
      if: {season: winter, hours: ["12:00", "14:30"]}
      mood: 1
      text: {en: "Nana knew from her bed that it had snowed, by the ceiling.", zh: 娜娜躺在炕上，看顶棚就知道下雪了。}
      tell:
        - {say: nana, face: gentle, en: "I half woke at noon and the ceiling had gone white, and the goods went by in its socks. So I knew it had snowed.", zh: 晌午我迷迷糊糊醒了一下，顶棚白亮白亮的，货车像穿着袜子过去的。就知道下雪了。}
        - {say: nana, face: calm, en: "It's the best way to have snow. Lying down, before it's anybody's job.", zh: 雪就数这时候好。人躺着，它还没变成活儿。}
    - id: potato_in_bed
      during: sleep
      if: {season: winter, hours: ["12:00", "14:30"]}
      text: {en: "Nana took a baked potato to bed to warm her feet, and ate it on waking.", zh: 娜娜拿烤土豆焐脚，醒来把它吃了。}
      tell:
        - {say: nana, face: wry, en: "My hot-water bottle's split, so I went to bed with a large baked potato in a towel.", zh: 热水袋裂了，我拿毛巾裹了个大烤土豆，焐着脚睡的。}
        - {say: nana, face: calm, en: "And when I woke, there was lunch. I can't think why anyone makes them of rubber.", zh: 醒了正好是饭。真不明白热水袋为什么要用胶皮做。}
    - id: cuckoo_count
      during: sleep
      if: {season: spring}
      mood: -1
      text: {en: "A cuckoo kept Nana awake, and she could not help counting.", zh: 布谷鸟吵得娜娜睡不着，她还忍不住数。}
      tell:
        - {say: nana, face: tired, en: "There's a cuckoo behind the cottage, and I can't hear the hour called without counting.", zh: 屋后来了只布谷鸟。我有个毛病，听见报时的就得数。}
        - {say: nana, face: sulky, en: I got to sleep at two hundred and twelve o'clock., zh: 我是二百一十二点睡着的。}
    - id: cold_melon
      during: sleep
      if: {season: summer}
      mood: 1
      text: {en: "Too hot to sleep, Nana lay on the floor with a watermelon from the well.", zh: 天热得睡不着，娜娜搂着井里镇过的西瓜躺在地上。}
      tell:
        - {say: nana, face: shy, en: "It was too hot to sleep, so I hauled the watermelon out of the well and lay on the floor with my arm round it.", zh: 天热得睡不着，我把井里镇着的西瓜捞上来，搂着它在地上睡的。}
        - {say: nana, face: distant, en: "It made it awkward, later, with the knife.", zh: 后来拿刀的时候，就有点不好意思。}
    - id: pears_on_roof
      during: sleep
      if: {season: autumn}
      text: {en: Wild pears dropped on Nana's roof all through her sleep., zh: 娜娜睡觉的时候，山梨一个接一个掉在房顶上。}
      tell:
        - {say: nana, face: tired, en: "The wild pear is dropping on my roof. Bump, then a long roll, and you lie there waiting for it to go off the edge.", zh: 山梨熟了，净往我房顶上掉。咚，骨碌骨碌，人就躺着等它落地那一声。}
        - {say: nana, face: alert, en: One never did. I'm still waiting., zh: 有一个一直没落下来。我到现在还等着呢。}
    - id: dream_thaw
      during: sleep
      if: {season: spring, hours: ["14:00", "14:30"]}
      text: {en: "The river ice broke up while Nana slept, and she dreamed that it was shunting.", zh: 娜娜睡着的时候开了河，她梦里当成了调车。}
      tell:
        - {say: nana, face: tired, en: "The ice went out on the river while I was asleep. I took it for shunting, and lay there thinking, that man will lose his job.", zh: 我睡着的时候开河了，冰排撞得咣咣的。我迷迷糊糊当是调车，心想这司机饭碗保不住了。}
        - {say: nana, face: gentle, en: "When I got up, the whole winter had been sent down the valley.", zh: 起来一看，整个冬天都给发到下游去了。}
    - id: seedlings_bed
      during: sleep
      if: {season: spring}
      text: {en: Nana gave the warm end of her bed to the tomato seedlings., zh: 娜娜把热炕头让给了西红柿苗。}
      tell:
        - {say: nana, face: calm, en: My tomato seedlings have the warm end of the bed until the frosts are over. I sleep along the edge., zh: 霜没断以前，热炕头归西红柿苗。我溜边睡。}
        - {say: nana, face: wry, en: I caught myself turning over quietly., zh: 翻身我都轻手轻脚的。}
    - id: rain_sleep
      during: sleep
      if: {season: summer, hours: ["14:00", "14:30"]}
      mood: 2
      text: {en: It rained from the time Nana lay down until the time she got up., zh: 从娜娜躺下到起来，雨正好下了一整觉。}
      tell:
        - {say: nana, face: gentle, en: "It came on to rain just as I lay down, good and steady, and stopped when I got up. Nothing was on the line, and nothing leaked.", zh: 我刚躺下，雨就来了，不紧不慢的；我一起来，它停了。绳上没晾东西，屋里也没漏。}
        - {say: nana, face: calm, en: I don't know who to write to., zh: 这封表扬信，不知道该往哪儿寄。}
    - id: one_fly
      during: sleep
      if: {season: summer, hours: ["12:00", "14:30"]}
      mood: -1
      text: {en: One fly kept Nana from sleeping until noon., zh: 一只苍蝇搅得娜娜到晌午都没睡着。}
      tell:
        - {say: nana, face: sulky, en: "I've lost half a sleep to one fly. I opened the window for it, and then the door, and showed it both.", zh: 一只苍蝇，搭进去我半觉。我给它开了窗，又开了门，两条道都指给它看了。}
        - {say: nana, face: tired, en: "It did go, in the end. To fetch its brother.", zh: 末了它总算出去了。是去叫它兄弟。}
    - id: dream_school
      during: sleep
      if: {season: autumn}
      mood: -1
      text: {en: "The valley school's bell carried up to Nana's bed, and she dreamed that she had been kept a desk.", zh: 山下小学的钟声传到炕头，娜娜梦见那儿还给她留着课桌。}
      tell:
        - {say: nana, face: distant, en: "When the leaves are down, I can hear the valley school bell from my bed. I dreamed they'd kept my desk, and were all waiting to turn the page.", zh: 树叶一落，躺在炕上就能听见山下小学打钟。我梦见我的课桌还留着，全班都等着我来了再翻页。}
        - {say: nana, face: sad, en: "I said, you go on, I've only come to say I can't stay.", zh: 我说你们念吧，我就是来请个假。}
    - id: corn_on_roof
      during: sleep
      if: {season: autumn}
      text: {en: "A squirrel moved Nana's drying corn into her loft, a cob at a time, while she slept.", zh: 娜娜睡觉的时候，一只松鼠把她晒的玉米一点点搬上了顶棚。}
      tell:
        - {say: nana, face: alert, en: "A squirrel has been taking my corn off the sill while I sleep, and storing it over my ceiling.", zh: 有只松鼠趁我睡觉，把窗台上晒的玉米往我顶棚里搬。}
        - {say: nana, face: wry, en: That's where I was going to put it. I'm saying nothing till he's finished., zh: 我本来就打算搁那儿。等它搬完了我再言语。}
    - id: snowed_in_door
      during: sleep
      if: {season: winter}
      with: zhou
      mood: 1
      text: {en: "Snow blocked Nana's door while she slept, and Lao Zhou had dug it out before she woke.", zh: 娜娜睡觉时大雪封了门，没等她醒，老周已经挖开了。}
      tell:
        - {say: nana, face: gentle, en: "It drifted up to my latch while I slept. When I opened the door there was a path, cut square, exactly as wide as me.", zh: 我睡了一觉，雪堆到了门闩那么高。开门一看，有条道，切得方方正正，刚好一个我那么宽。}
        - {say: nana, face: wry, en: Uncle Zhou says the wind does that., zh: 周叔说是风刮的。}

    # Afternoons
    - id: postman_guesses
      during: afternoon
      text: {en: "The postman brought Nana a letter whose address had washed off, and they worked out whose it was.", zh: 邮递员拿来一封地址被雨冲掉的信，娜娜跟他一起猜出了是谁的。}
      tell:
        - {say: nana, face: calm, en: "The postman brought me a letter with the address washed off, for a second opinion.", zh: 邮递员拿来一封信，地址让雨冲没了，找我会诊。}
        - {say: nana, face: gentle, en: "It was thin, and the stamp had been put on very straight. We agreed it was somebody's son wanting money. Granny Hao cried for joy.", zh: 信很薄，邮票贴得特别正。我们断定是谁家儿子要钱。郝奶奶接过去，高兴得直抹眼泪。}
    - id: goose_man_visit
      during: afternoon
      mood: 1
      text: {en: The goose man called on Nana to ask about a season ticket for the goose., zh: 养鹅的来找娜娜，打听鹅能不能办月票。}
      tell:
        - {say: nana, face: wry, en: "The man with the goose came to ask about a season ticket. He's still taking it to town to sell, he says. They just haven't had the right offer.", zh: 养鹅的那位来打听月票。他说进城还是为了卖鹅，就是价钱一直不合适。}
        - {say: nana, face: gentle, en: It's got a little cushion now., zh: 鹅现在有自己的坐垫了。}
    - id: granny_story
      during: afternoon
      mood: -1
      text: {en: Granny Hao lost the end of a tale that she had told Nana many times., zh: 郝奶奶给娜娜讲一个讲过多少遍的故事，想不起结尾了。}
      tell:
        - {say: nana, face: distant, en: "Granny Hao was telling me the one about the snail wife, and stopped. She's told it all my life. She couldn't find the end.", zh: 郝奶奶给我讲田螺姑娘，讲着讲着停了。我从小听她讲这个。她找不着结尾了。}
        - {say: nana, face: sad, en: "So I told it to her. She said it was a good one, and asked who I'd had it from.", zh: 我就给她讲完了。她说这故事真好，问我是听谁说的。}
    - id: sharpened_pencils
      during: afternoon
      text: {en: Nana sharpened all her pencils and put them in order of height., zh: 娜娜把铅笔全削了，按高矮排好。}
      tell:
        - {say: nana, face: calm, en: I've sharpened all my pencils and stood them in order of height. There are five., zh: 我把铅笔全削了一遍，按高矮个排好了队。一共五支。}
        - {say: nana, face: calm, en: "Then I tried them the other way round, but it was too much.", zh: 后来又倒过来排了一回，太闹，改回去了。}
    - id: parents_grave
      during: afternoon
      if: {season: spring}
      mood: -1
      text: {en: Nana weeded her parents' graves behind the water tower and read them the new timetable., zh: 娜娜去水塔后头给父母的坟拔草，念了新的时刻表。}
      tell:
        - {say: nana, face: distant, en: "I went up behind the water tower to weed my parents, and read them the new timetable.", zh: 我上水塔后头给我爸我妈拔了拔草，把新时刻表念了一遍。}
        - {say: nana, face: gentle, en: I left out that the noon goods has been put back four minutes. There's no sense upsetting him., zh: 中午那趟货车推后了四分钟，这条我没念。犯不上惹我爸生气。}
    - id: cabbage_wall
      during: afternoon
      if: {season: autumn}
      with: zhou
      mood: 1
      text: {en: Nana and Lao Zhou stacked her winter cabbages., zh: 娜娜和老周码好了过冬的白菜。}
      tell:
        - {say: nana, face: joy, en: "My winter cabbages are in. A hundred and twenty. Uncle Zhou stacked them like a retaining wall, with drainage.", zh: 冬储白菜进家了，一百二十棵。周叔照着护坡的规格给码的，还留了泄水孔。}
        - {say: nana, face: wry, en: I'm only allowed to eat them from the left., zh: 只许我从左边吃起。}
    - id: paper_windows
      during: afternoon
      if: {season: autumn}
      text: {en: "Nana pasted her windows for the winter with old newspaper, and got caught up reading it.", zh: 娜娜拿旧报纸糊窗缝，糊着糊着看了进去。}
      tell:
        - {say: nana, face: calm, en: I've pasted up my window cracks for the winter. One strip of newspaper had half a very good story on it., zh: 我把窗户缝糊上了。有一条报纸上登着半篇故事，写得真好。}
        - {say: nana, face: sulky, en: The other half's on the back. I shall know in April., zh: 那半篇在背面。等四月份吧。}

    # The washing
    - id: smuts_on_sheets
      during: washing
      mood: -1
      text: {en: An unscheduled engine covered Nana's clean sheets in smuts., zh: 一台临时加开的机车，把娜娜刚洗的床单喷了一层煤灰。}
      tell:
        - {say: nana, face: sulky, en: I hang my sheets by the timetable. They ran an extra engine., zh: 我晾床单是照着时刻表晾的。他们加开了一台机车。}
        - {say: nana, face: wry, en: I now have the only spotted bedding in the district. The driver waved., zh: 现在全分局就我一家铺带点儿的床单。司机还冲我招手呢。}
    - id: frozen_trousers
      during: washing
      if: {season: winter}
      mood: 1
      text: {en: "Nana's trousers froze on the line, and she walked them indoors.", zh: 娜娜的裤子在绳上冻硬了，她扶着它进的屋。}
      tell:
        - {say: nana, face: joy, en: "My trousers froze on the line, so I walked them indoors and stood them by the range.", zh: 裤子在绳上冻硬了，我把它搀进屋，让它在灶边上站着。}
        - {say: nana, face: gentle, en: After a bit they knelt down. I said there was no need., zh: 过了一会儿，它给我跪下了。我说不用这么客气。}
    - id: pillowcase_travels
      during: washing
      if: {season: spring}
      text: {en: "The spring wind blew Nana's pillowcase onto a passing wagon, and it came back by rail.", zh: 春风把娜娜的枕套刮上了过路的车皮，后来它又跟车回来了。}
      tell:
        - {say: nana, face: surprised, en: "The wind took my pillowcase off the line and put it on a wagon of timber. I rang ahead, and they got it off at Great Peace.", zh: 一阵风把我的枕套刮到运木头的车上去了。我打电话追，在大太平给截住了。}
        - {say: nana, face: wry, en: "It's back, but it's seen things. It won't lie flat.", zh: 回是回来了，见过世面了，怎么铺都不服帖。}

    # The market
    - id: egg_haggle
      during: market
      text: {en: Nana haggled over eggs so badly that the seller took her side., zh: 娜娜买鸡蛋不会还价，卖鸡蛋的只好替她还。}
      tell:
        - {say: nana, face: shy, en: "I tried haggling for eggs at the market. She said twelve fen, and I said that seemed very reasonable.", zh: 我在集上学着还价。卖鸡蛋的说一毛二一个，我说那真不贵。}
        - {say: nana, face: wry, en: She took me round behind the stall and did both parts. I got them for ten., zh: 她把我拉到摊子后头，一个人把两边的词都说了。最后一毛成交。}
    - id: fortune_bird
      during: market
      text: {en: A fortune-teller's finch told Nana that she would meet someone from far away., zh: 集上算命的黄雀给娜娜抽了一签，说她要遇见远方来的人。}
      tell:
        - {say: nana, face: wry, en: "There's a finch at the market that picks your fortune. Mine said I should meet people from far away, briefly.", zh: 集上有只黄雀会叼签。我那张说：将遇远客，来去匆匆。}
        - {say: nana, face: calm, en: "I had my uniform on. Still, it's a lot for a bird to notice.", zh: 我穿着制服去的。不过一只鸟能看出这个，也不容易。}
    - id: popcorn_man
      during: market
      if: {season: winter}
      mood: 1
      text: {en: "Nana waited at the market for the popcorn man's bang, and jumped anyway.", zh: 娜娜在集上守着崩爆米花的，有准备还是吓了一跳。}
      tell:
        - {say: nana, face: joy, en: "The popcorn man was at the market with his iron bomb. I explained to some children that it's only pressure, and nothing to be afraid of.", zh: 集上来了崩爆米花的。我给几个孩子讲，这就是个气压问题，没什么可怕的。}
        - {say: nana, face: shy, en: They helped me pick up my shopping., zh: 后来是他们帮我把东西捡起来的。}
    - id: apricot_uphill
      during: market
      if: {season: summer}
      mood: 1
      text: {en: Nana bought a bag of apricots at the market and arrived home with the stones., zh: 娜娜在集上买了一兜杏，到家只剩杏核。}
      tell:
        - {say: nana, face: calm, en: "I bought two jin of apricots at the market, for bottling. It's a long climb home.", zh: 我在集上买了二斤杏，打算做罐头。回来那段坡挺长的。}
        - {say: nana, face: shy, en: In a few years there'll be a very nice avenue., zh: 过几年，那一路就是杏树林了。}

    # Chess
    - id: chess_button
      during: chess
      with: zhou
      text: {en: "The button that stands in for a lost chariot turned out to be needed on Lao Zhou's coat, just as Nana was winning with it.", zh: 娜娜正要靠那颗顶替“车”的扣子赢棋，老周说扣子是他的，要拿回去。}
      tell:
        - {say: nana, face: sulky, en: "Our chess set's short of a chariot, so I use a button. I was two moves from beating Uncle Zhou when he recognised it.", zh: 我们那副棋少个车，我拿扣子顶着。眼看再有两步就赢了，周叔认出那扣子是他的。}
        - {say: nana, face: wry, en: He's sewn my chariot to his coat., zh: 我的车现在缝在他褂子上。}
    - id: chess_long_think
      during: chess
      with: zhou
      mood: 1
      text: {en: "Lao Zhou fell asleep over his move, and Nana waited.", zh: 老周想棋想睡着了，娜娜就那么等着。}
      tell:
        - {say: nana, face: gentle, en: "Uncle Zhou thought about one chess move for thirty-five minutes, with his eyes shut. I kept the kettle from whistling.", zh: 周叔一步棋想了三十五分钟，闭着眼想的。我看着水壶，没让它响。}
        - {say: nana, face: wry, en: "Then he woke up and said, well, come on, I haven't got all day.", zh: 醒了他说：快走啊，磨蹭什么。}
    - id: chess_river
      during: chess
      if: {season: summer}
      with: zhou
      text: {en: In the rainy season Lao Zhou closed the river on the chessboard to Nana's soldiers., zh: 汛期里，老周不许娜娜的卒子过河。}
      tell:
        - {say: nana, face: wry, en: Uncle Zhou wouldn't let my soldiers cross the river on the chessboard. He says it's the flood season and he hasn't inspected it., zh: 下棋的时候，周叔不让我的卒子过河。说是汛期，那条河他还没巡过。}
        - {say: nana, face: sulky, en: His own were already over. They're staff., zh: 他自己的早过去了。说那是抢险的。}

    # The call with the depot
    - id: depot_roll_call
      during: report
      text: {en: "Nana sat through the depot's call about shorter meetings, which overran.", zh: 娜娜听了段里关于精简会议的电话会，会开超了时。}
      tell:
        - {say: nana, face: calm, en: "The depot's weekly call was about cutting down on meetings. My part was to say, “Nothing from Wangxuetai.”", zh: 段里的电话会，议题是精简会议。我的发言是：“望雪台没有情况。”}
        - {say: nana, face: wry, en: "We overran, so it's to be continued.", zh: 会没开完，下回接着精简。}

    # Supper
    - id: potato_new_way
      during: supper
      text: {en: Nana cut her potatoes a different way for supper., zh: 娜娜晚饭把土豆换了个切法。}
      tell:
        - {say: nana, face: calm, en: "I had my potatoes in slices for a change, instead of shreds.", zh: 我换了个口味。土豆没切丝，切的片。}
        - {say: nana, face: distant, en: I don't know. It's a young person's dish., zh: 怎么说呢。还是年轻人吃的东西。}
    - id: bowl_goes_round
      during: supper
      mood: 1
      text: {en: "Nana and Granny Hao went on returning the same bowl, which neither may send back empty.", zh: 娜娜和郝奶奶来回还一只碗，谁也不肯空着还。}
      tell:
        - {say: nana, face: wry, en: "Granny Hao sent over a bowl of pickles. One can't return a bowl empty, so it went back with beans, and it's come again with an egg.", zh: 郝奶奶端来一碗咸菜。碗不能空着还，我装了豆角送回去，它又驮着个鸡蛋回来了。}
        - {say: nana, face: gentle, en: It's been running for years. Neither of us knows whose it is., zh: 这趟车对开好几年了。碗到底是谁家的，我们俩都说不上来。}
    - id: four_places
      during: supper
      mood: -2
      text: {en: "Without thinking, Nana laid the table for more people than live in the cottage.", zh: 娜娜一走神，多摆了几双筷子。}
      tell:
        - {say: nana, face: distant, en: "I was thinking about something else at supper, and when I looked I'd put out four pairs of chopsticks.", zh: 做晚饭的时候走了神，回头一看，桌上摆了四双筷子。}
        - {say: nana, face: sad, en: "I washed them all, afterwards. It seemed rude not to.", zh: 吃完我都洗了。不洗，好像不大礼貌。}
    - id: zhou_just_passing
      during: supper
      with: zhou
      mood: 1
      text: {en: "Lao Zhou was only passing at suppertime, and ate three bowls standing in Nana's doorway.", zh: 老周饭点上“路过”，站在娜娜家门口吃了三碗。}
      tell:
        - {say: nana, face: wry, en: "Uncle Zhou was passing at suppertime, and wouldn't come in, and had already eaten.", zh: 周叔饭点上路过，说不进屋了，吃过了。}
        - {say: nana, face: gentle, en: He had three bowls in the doorway. If he doesn't sit down it doesn't count., zh: 站在门口吃了三碗。只要没坐下，就不算。}
    - id: wild_greens
      during: supper
      if: {season: spring}
      mood: 1
      text: {en: "Nana ate the first shepherd's purse of the year, picked from beside the line.", zh: 娜娜吃上了今年头一茬荠菜，是在路基边挖的。}
      tell:
        - {say: nana, face: joy, en: "I've eaten something green. Shepherd's purse, from beside the siding. After five months of cabbage it was like being shouted at.", zh: 我吃着绿的了。岔线边上挖的荠菜。啃了五个月白菜，这一口下去，跟有人在嘴里喊了一嗓子似的。}
        - {say: nana, face: calm, en: It's down as clearing the track., zh: 工作日志上写的是：清除线路杂草。}
    - id: supper_outside
      during: supper
      if: {season: summer}
      mood: 1
      text: {en: Nana ate supper on the doorstep and watched the light leave the pass., zh: 娜娜坐在门槛上吃晚饭，看着日头从山口退下去。}
      tell:
        - {say: nana, face: gentle, en: "I had supper on the doorstep. A cucumber, and some bean paste. The sun leaves the yard first, then the water tower, then the pass.", zh: 我坐门槛上吃的晚饭，一根黄瓜，一碟酱。太阳先从院里走，再从水塔上走，最后从山口走。}
        - {say: nana, face: calm, en: I made the cucumber last the whole way., zh: 那根黄瓜我省着吃，正好吃到山口。}
    - id: pickle_stone
      during: supper
      if: {season: autumn}
      text: {en: Nana put her mother's stone back on the pickle crock for the year., zh: 娜娜把母亲留下的那块石头又压上了酸菜缸。}
      tell:
        - {say: nana, face: calm, en: "The pickled cabbage is down, with the stone on top. It was my mother's stone, and her mother's.", zh: 酸菜腌上了，石头也压上了。那块石头是我妈的，再往上是我姥姥的。}
        - {say: nana, face: wry, en: Other families have jade. But you can't press a cabbage with a bracelet., zh: 别人家传的是玉。可镯子压不了酸菜。}

    # The night goods
    - id: goods_camel
      during: goods
      once: true
      mood: 2
      text: {en: A camel looked out of the night goods at Nana., zh: 夜里的货车上，有头骆驼探出头来看了娜娜一眼。}
      tell:
        - {say: nana, face: surprised, en: "There was a camel on the night goods. Wagon nineteen. It looked at me over the side, chewing, all the way past.", zh: 夜里那趟货车上有头骆驼，第十九节。它从车帮上探出头，一边嚼一边看我，一直看到拐弯。}
        - {say: nana, face: wry, en: "I rang Qingshidu to look out for it. He said coal, coal, coal, coal, and then he didn't say anything.", zh: 我打电话让青石渡留神看。他在那头数：煤，煤，煤，煤——然后就没声了。}
    - id: goods_chalk
      during: goods
      mood: 1
      text: {en: "Nana answered a message chalked on a goods wagon, and it came back with a reply.", zh: 娜娜在车皮上回过一句粉笔留言，这回它带着回话来了。}
      tell:
        - {say: nana, face: telling, en: "Somebody chalked “Anyone there?” on a wagon, and I once put “Yes.” It's come through again on the night goods.", zh: 有节车皮上，不知谁拿粉笔写了句“有人吗”，我添过一个“有”。夜里它又挂在货车上过来了。}
        - {say: nana, face: gentle, en: "Underneath it says, “Oh good.”", zh: 底下多了三个字：“那就好。”}
    - id: goods_count
      during: goods
      text: {en: "Nana counted forty-two wagons on the night goods, as advised.", zh: 娜娜数了夜里的货车，四十二节，跟预报的一样。}
      tell:
        - {say: nana, face: calm, en: "The night goods was advised as forty-two wagons, and it was forty-two wagons.", zh: 夜里的货车，预报四十二节，实到四十二节。}
        - {say: nana, face: calm, en: The thirtieth had a squeak. I thought you'd want to know., zh: 第三十节有点吱扭。我想你大概愿意知道。}
    - id: goods_apples
      during: goods
      if: {season: autumn}
      mood: 1
      text: {en: "The night goods went through loaded with apples, and Nana stood in the smell.", zh: 夜里过了一列苹果车，娜娜在那股香味里站了一会儿。}
      tell:
        - {say: nana, face: gentle, en: "The night goods was all apples. Thirty wagons, in the dark. The whole cutting smelled of them for a quarter of an hour.", zh: 夜里过了一整列苹果，三十节。黑咕隆咚的，整条路堑香了一刻钟。}
        - {say: nana, face: distant, en: I had my hand half up to catch one. Habit., zh: 我的手都抬起一半了，等着接。老毛病。}

    # The dawn train
    - id: dawn_child
      during: dawn_train
      mood: 1
      text: {en: A child on the dawn train showed Nana a loose tooth through the window., zh: 早班车上有个孩子，隔着窗户给娜娜看一颗活动的牙。}
      tell:
        - {say: nana, face: gentle, en: A small girl on the six-ten showed me her loose tooth through the window. For the full two minutes., zh: 早班车上有个小丫头，隔着玻璃给我看她那颗活动的牙，足足晃了两分钟。}
        - {say: nana, face: shy, en: I had nothing to show but the whistle. She was polite about it., zh: 我没什么可给她看的，只好给她看哨子。她还挺给面子。}
    - id: dawn_no_goodbye
      during: dawn_train
      mood: -1
      text: {en: Nana watched a father see his son onto the dawn train without a word., zh: 娜娜看着一个父亲送儿子上早班车，一句话也没说。}
      tell:
        - {say: nana, face: distant, en: "A man saw his son onto the six-ten. All he said was that the bag was badly tied, and he tied it again.", zh: 有个当爹的送儿子上早班车。从头到尾就说了一句，行李捆得不对，然后解开重捆。}
        - {say: nana, face: sad, en: It was the same knot. I found something wrong with my flag until he'd finished., zh: 捆的还是原来那个扣。我的旗子正好卷住了，等他捆完才抖开。}

    # Sweeping
    - id: swept_finds
      during: sweeping
      text: {en: "Nana swept up two fen, a button and the seven of clubs.", zh: 娜娜扫出二分钱、一颗扣子和一张梅花七。}
      tell:
        - {say: nana, face: calm, en: "The platform has yielded two fen, a button and the seven of clubs.", zh: 站台上扫出来二分钱，一颗扣子，一张梅花七。}
        - {say: nana, face: wry, en: That's thirty-one cards. In another eight years I shall need three friends., zh: 扑克我已经攒到三十一张了。再过八年，就该找三个牌友了。}
    - id: snow_tracks
      during: sweeping
      if: {season: winter}
      mood: 1
      text: {en: Nana read the tracks in the snow on the platform before sweeping them away., zh: 娜娜扫雪之前，先把站台上的脚印看了一遍。}
      tell:
        - {say: nana, face: telling, en: "I read the platform before I swept the snow. A hare came to the edge, waited a good while, and went home.", zh: 扫雪以前，我先把站台看了一遍。有只兔子走到站台边上，等了好一阵，又回去了。}
        - {say: nana, face: gentle, en: I know. It's not a good service., zh: 是啊，车次是少了点。}
    - id: platform_flower
      during: sweeping
      if: {season: spring}
      mood: 1
      text: {en: Nana swept round a dandelion growing in the platform., zh: 站台缝里长了棵蒲公英，娜娜绕着它扫。}
      tell:
        - {say: nana, face: calm, en: "A dandelion's come up in the platform, on the wrong side of the safety line.", zh: 站台缝里钻出一棵蒲公英，长在安全线外头。}
        - {say: nana, face: shy, en: "I've spoken to it. Then I repainted the line, with a slight bend.", zh: 我说过它了。后来把线重描了一遍，稍微拐了个弯。}
    - id: leaves_again
      during: sweeping
      if: {season: autumn}
      text: {en: "Nana swept the leaves to one end of the platform, and the wind brought them back.", zh: 娜娜把落叶扫到站台一头，风又给送了回来。}
      tell:
        - {say: nana, face: calm, en: "I swept the leaves to the north end of the platform, and the wind brought them back. So I swept them to the south end.", zh: 我把落叶扫到站台北头，风给送回来了。我又扫到南头。}
        - {say: nana, face: wry, en: I'm beginning to know some of them., zh: 有几片我都认识了。}

    # Breakfast
    - id: double_yolk
      during: breakfast
      mood: 1
      text: {en: Nana's breakfast egg had two yolks., zh: 娜娜早饭的鸡蛋是双黄的。}
      tell:
        - {say: nana, face: joy, en: "I've had an egg with two yolks. There was nobody to show, so I rang Baihualing.", zh: 我磕出一个双黄蛋。跟前没人可显摆，就给白桦岭摇了个电话。}
        - {say: nana, face: wry, en: The trainee read it back and asked what action he should take., zh: 那学徒复诵了一遍，问需要他采取什么措施。}
    - id: good_morning_night
      during: breakfast
      mood: 1
      text: {en: The tofu seller lowered his cry as he passed Nana's cottage at her bedtime., zh: 卖豆腐的赶上娜娜要睡觉，路过她家时压低了吆喝。}
      tell:
        - {say: nana, face: calm, en: "The tofu man comes by just as I'm finishing breakfast, and he's found out that I go to bed after it.", zh: 卖豆腐的总在我吃完早饭的时候打门口过。他不知从哪儿听说，我吃完就睡。}
        - {say: nana, face: gentle, en: "So now it's “TOFU! TOFU!” up the lane, and then past my window, very small, “tofu.”", zh: 现在他一路喊“豆——腐——”，到了我窗根底下，小小地来一声：“豆腐。”}
    - id: porridge_burnt
      during: breakfast
      mood: -1
      text: {en: Nana dozed off over her millet porridge and burnt it., zh: 娜娜守着小米粥打了个盹，粥煳了。}
      tell:
        - {say: nana, face: tired, en: "I shut my eyes for a moment over the millet, and it caught. I ate the top half.", zh: 熬小米粥的时候我就眨了一下眼，煳了。上半锅我喝了。}
        - {say: nana, face: calm, en: The pan's soaking. We're giving each other some time., zh: 锅还泡着。我们俩都需要冷静冷静。}
    - id: sparrows_sill
      during: breakfast
      if: {season: winter}
      mood: 1
      text: {en: "Nana shared her breakfast with the sparrows on the sill, and one was missing, then was not.", zh: 娜娜把早饭分给窗台上的麻雀，少了一只，后来又来了。}
      tell:
        - {say: nana, face: worried, en: "I have seven sparrows to breakfast in the cold weather, and there were six. I let my porridge go stone cold.", zh: 天冷的时候，有七只麻雀上我窗台吃早饭。那天只来了六只。我的粥都等凉了。}
        - {say: nana, face: sulky, en: "Then he strolled out from behind the chimney, black all over. Not a word of explanation.", zh: 末了它从烟囱后头溜达出来了，一身黑。连句解释都没有。}
    # Holidays and special days
    - id: new_calendar
      during: [afternoon, supper, feast]
      if: {day: new_year}
      text: {en: "Nana hung the railway's new calendar, which had the same bridge on it.", zh: 娜娜挂上了铁路发的新挂历，上头还是那座桥。}
      tell:
        - {say: nana, face: calm, en: "The railway's new calendar is up. It's the same bridge as last year, from the other side.", zh: 铁路上发的新挂历挂上了。还是去年那座桥，改从另一头照的。}
        - {say: nana, face: wry, en: "So we've got across, at any rate.", zh: 可见这一年，好歹是过来了。}
    - id: new_year_date
      during: shift
      if: {day: new_year}
      text: {en: Nana wrote the old year on every form of the new one., zh: 新年头一个班，娜娜把每张表都写成了去年。}
      tell:
        - {say: nana, face: sulky, en: On New Year's Day I put the old year on eleven forms., zh: 元旦那天，我连着十一张表都写成了去年。}
        - {say: nana, face: wry, en: Dispatch says that Wangxuetai may join the rest of the country when it's ready., zh: 调度说，望雪台什么时候准备好了，什么时候跟全国一块儿过。}
    - id: new_year_coin
      during: feast
      if: {day: new_year}
      mood: 1
      text: {en: Nana hid a lucky coin in her New Year dumplings and ate them all herself., zh: 娜娜在元旦的饺子里包了个钢镚儿，一锅都是自己吃的。}
      tell:
        - {say: nana, face: wry, en: "I put a lucky coin in one of my New Year dumplings. As I was the only one eating, I felt quietly confident.", zh: 元旦的饺子里，我包了个钢镚儿。就我一个人吃，我觉得把握挺大。}
        - {say: nana, face: worried, en: I haven't found it., zh: 没吃着。}
    - id: couplet_goat
      during: feast
      if: {day: spring_festival}
      mood: 1
      text: {en: Granny Hao's goat ate the bottom of Nana's Spring Festival couplet., zh: 郝奶奶的山羊把娜娜的春联啃掉了一截。}
      tell:
        - {say: nana, face: wry, en: "My Spring Festival couplet said “Safe journeys all the year round”. The goat has had the end of it, for the paste.", zh: 我贴的春联是“一年四季保平安”。山羊馋糨糊，把下半截啃了。}
        - {say: nana, face: calm, en: It now says “Safe journeys all”. It's friendlier., zh: 现在剩下“一年四季”。倒也是实话。}
    - id: festival_dumplings
      during: feast
      if: {day: spring_festival}
      with: zhou
      mood: 2
      text: {en: "Lao Zhou made Spring Festival dumplings with Nana, and gave her lucky money as if she were six.", zh: 老周跟娜娜一起包过年的饺子，还像她六岁时那样给了压岁钱。}
      tell:
        - {say: nana, face: joy, en: Uncle Zhou came to make dumplings for the Spring Festival. His would hold a rail down., zh: 过年周叔来一块儿包饺子。他包的那个，能当道钉使。}
        - {say: nana, face: gentle, en: Afterwards there was twenty fen in red paper under the rolling pin. It's been twenty fen since I was six., zh: 他走了，擀面杖底下压着个红纸包，两毛钱。从我六岁起就是两毛。}
    - id: festival_line
      during: shift
      if: {day: spring_festival}
      mood: 1
      text: {en: Every halt on the line held its telephone out of the window so that Nana could hear the firecrackers., zh: 过年夜里，沿线各站把话筒伸到窗外，让娜娜听鞭炮。}
      tell:
        - {say: nana, face: gentle, en: "At the Spring Festival all the stations held their telephones out of the window, one after another, so we could hear each other's firecrackers.", zh: 过年那晚，沿线各站挨个把话筒伸到窗户外头，互相听鞭炮。}
        - {say: nana, face: shy, en: "I hadn't any, so I gave them the mountain. Mrs Ma asked for a bit more.", zh: 我没有炮，就给他们听了听山。马大姐说，再来一会儿。}
    - id: mooncake_returns
      during: feast
      if: {day: mid_autumn}
      text: {en: Nana was given a mooncake that she recognised., zh: 娜娜收到一块月饼，看着眼熟。}
      tell:
        - {say: nana, face: wry, en: "The depot issued me a mooncake for Mid-Autumn. I gave it to Granny Hao, who gave it to the postman, who has very kindly given it to me.", zh: 中秋段里发了块月饼。我送了郝奶奶，郝奶奶送了邮递员，邮递员又特地给我送来了。}
        - {say: nana, face: calm, en: That's what is meant by a reunion., zh: 这就叫团圆。}
    - id: moon_on_rails
      during: shift
      if: {day: mid_autumn, hours: ["20:00", "23:59"]}
      mood: -1
      text: {en: "Nana watched the Mid-Autumn moon from the platform, and cut her mooncake in four from habit.", zh: 娜娜在站台上看中秋的月亮，顺手把月饼切成了四块。}
      tell:
        - {say: nana, face: distant, en: "The Mid-Autumn moon came up over the pass and lit both rails, all the way down. I took my mooncake out on the platform.", zh: 中秋的月亮从山口上来，两根钢轨一直亮到山底下。我把月饼端到站台上吃的。}
        - {say: nana, face: sad, en: I'd cut it in four. I don't know any other way to cut one., zh: 切了四块。我只会这么切。}
    - id: moon_relayed
      during: shift
      if: {day: mid_autumn, hours: ["20:00", "23:59"]}
      mood: 1
      text: {en: "It was cloudy at Baihualing at Mid-Autumn, so Nana described the moon to the trainee.", zh: 中秋夜白桦岭阴天，娜娜在电话里给学徒讲月亮。}
      tell:
        - {say: nana, face: gentle, en: "Baihualing had cloud for Mid-Autumn, and the trainee was homesick, so I gave him the moon by telephone.", zh: 中秋那晚白桦岭阴天，那学徒想家，我就在电话里给他报月亮。}
        - {say: nana, face: wry, en: "Round, one, on time. He read it back twice.", zh: 圆的，一个，正点。他复诵了两遍。}
    - id: lamp_day_glass
      during: cairn
      if: {day: the_night}
      mood: -1
      text: {en: "Nana climbed to the pass and cleaned the lamp, which was already clean.", zh: 娜娜上山口擦了那盏灯，灯本来就是干净的。}
      tell:
        - {say: nana, face: distant, en: "I went up to the pass with a rag, to do the lamp. Somebody had done it already.", zh: 我揣着块抹布上了趟山口，想擦擦灯。已经有人擦过了。}
        - {say: nana, face: calm, en: I did it again. It's a long way to carry a rag., zh: 我又擦了一遍。抹布大老远带上去的。}
    - id: lamp_day_stone
      during: cairn
      if: {day: the_night, flag: told_truth, knows: [brother, that_night]}
      mood: -1
      text: {en: Nana put a stone on Chuan's cairn and told him the year's news., zh: 娜娜给阿川的石堆添了块石头，把一年的事讲给他听。}
      tell:
        - {say: nana, face: distant, en: "I took Chuan a stone, up at the pass, and gave him the year's amendments to the rule book. He likes to keep up.", zh: 我上山口给我哥添了块石头，把这一年规章改了哪几条念给他听。他爱听这个。}
        - {say: nana, face: tearful, en: "Then I said, take your time.", zh: 临走我说，不着急，你慢慢来。}
    - id: lamp_day_bolt
      during: cairn
      if: {day: the_night}
      with: zhou
      text: {en: "Nana met Lao Zhou at the pass, and they came down together by the tunnel.", zh: 娜娜在山口碰见老周，两个人一起走隧道下的山。}
      tell:
        - {say: nana, face: calm, en: I met Uncle Zhou at the pass. He said he was checking a bolt. I said I was checking it too., zh: 我在山口碰见周叔了。他说他来看一颗螺栓。我说我也是。}
        - {say: nana, face: gentle, en: "We stood and checked it for half an hour, and came down by the tunnel.", zh: 我们俩站着看了半个钟头，走隧道下来的。}
    - id: birthday_egg
      during: [afternoon, supper]
      if: {day: birthday}
      with: zhou
      mood: 1
      text: {en: "Lao Zhou left a boiled egg on Nana's sill on her birthday, and neither mentioned it.", zh: 娜娜生日那天，老周在她窗台上放了个煮鸡蛋，两个人谁也没提。}
      tell:
        - {say: nana, face: gentle, en: "There was a boiled egg on my windowsill on my birthday, still warm, in a track-walker's glove.", zh: 我生日那天，窗台上有个煮鸡蛋，还热着，装在一只巡道的手套里。}
        - {say: nana, face: calm, en: I gave Uncle Zhou his glove back. He said he'd wondered where that had got to., zh: 我把手套还给周叔。他说，我说怎么找不着了呢。}
    - id: birthday_order
      during: shift
      if: {day: birthday}
      mood: 1
      text: {en: Mrs Ma marked Nana's birthday with a numbered order., zh: 马大姐用一道调度命令给娜娜过了生日。}
      tell:
        - {say: nana, face: surprised, en: "Mrs Ma rang on my birthday with an order. “Wangxuetai to be one year older, with immediate effect.”", zh: 我生日那天，马大姐来电话下了道命令：“望雪台即日起增加一岁。”}
        - {say: nana, face: shy, en: I had to read it back. She blew her nose and rang off., zh: 我还得复诵。她擤了把鼻涕，就挂了。}
    - id: birthday_flour
      during: supper
      if: {day: birthday}
      mood: -1
      text: {en: "On her birthday Nana got the white flour down, looked at it, and put it back.", zh: 生日那天，娜娜把白面拿下来看了看，又放了回去。}
      tell:
        - {say: nana, face: distant, en: "I got the white flour down on my birthday, and stood there with the scoop.", zh: 生日那天，我把白面拿下来了，攥着瓢站了一会儿。}
        - {say: nana, face: calm, en: "Then I wiped the shelf, since it was clear, and put it back. It's a very clean shelf.", zh: 架子既然空出来了，我就擦了擦，又把面搁回去了。那层架子现在可干净了。}

    # After One Way to the Sea
    - id: sea_sand
      during: washing
      if: {ending: sea}
      mood: 1
      text: {en: "Nana found sand from the sea in a pocket, and did not wash it out.", zh: 娜娜洗衣裳时在兜里摸到海边的沙子，没舍得洗掉。}
      tell:
        - {say: nana, face: gentle, en: "I turned out a pocket for the wash, and there was still some sea in it. About a teaspoon, the dry part.", zh: 洗衣裳掏兜，掏出来一点海。有一小勺吧，是干的那部分。}
        - {say: nana, face: shy, en: It's back in the pocket. I washed round it., zh: 又装回去了。那个兜我是绕着洗的。}
    - id: sea_dream
      during: sleep
      if: {ending: sea}
      mood: 1
      text: {en: "Nana dreamed that she was keeping the halt at the sea, and booking in the waves.", zh: 娜娜梦见自己在海边值班，给浪头登记到发。}
      tell:
        - {say: nana, face: telling, en: "I dreamed I was back at the sea, on duty, booking in the waves. Arrived, departed. Arrived, departed.", zh: 我梦见又到了海边，在那儿值班，给浪头记点。到了，开了。到了，开了。}
        - {say: nana, face: gentle, en: "It's just as I found it in life. Every one that goes out, there's another directly.", zh: 跟我亲眼见的一样。走一趟，马上又来一趟。}
    - id: sea_asked
      during: shift
      if: {ending: sea}
      mood: 2
      text: {en: "A passenger asked Nana what was at the end of the line, and she could tell him.", zh: 有旅客问这条线的尽头是什么，娜娜答得上来了。}
      tell:
        - {say: nana, face: joy, en: "A passenger asked what's at the far end of the line. I had my mouth open to say “I'm told”, and I didn't need it.", zh: 有个旅客问我，这条线坐到头是什么样。我张嘴刚要说“听说”，一想，用不着这俩字了。}
        - {say: nana, face: wry, en: He got the full account. He very nearly missed his train., zh: 我从头给他讲了一遍。他差点没赶上车。}

    # After A Kind Story
    - id: lie_first_page
      during: shift
      if: {ending: kind_lie, knows: brother, not: {flag: told_truth}}
      mood: -1
      text: {en: "Nana reread the first page of her book, and kept stopping at one word.", zh: 娜娜重读本子的第一页，总在一个词上停住。}
      tell:
        - {say: nana, face: distant, en: "I was reading over my first page, the one about Chuan. I keep catching my foot on “hurried”.", zh: 我又看了看本子头一页，写我哥的那页。每回看到“急着”那两个字，都绊一下。}
        - {say: nana, face: calm, en: It'll be my handwriting. I've been over it in ink., zh: 准是我字没写好。我拿钢笔描了描。}
    - id: lie_dont_run
      during: dawn_train
      if: {ending: kind_lie, not: {flag: told_truth}}
      mood: -1
      text: {en: Nana shouted at a man who was running for the dawn train., zh: 有人跑着赶早班车，娜娜冲他喊了起来。}
      tell:
        - {say: nana, face: sad, en: "A man came running for the six-ten, over the sleepers, and I screamed at him to walk. I didn't know I had it in me.", zh: 有个人踩着枕木跑来赶早班车，我冲他喊，不许跑。嗓子都劈了，自己也吓一跳。}
        - {say: nana, face: distant, en: I held it three minutes for him. Nothing's worth hurrying for. I'm in a position to know., zh: 我为他压了三分钟的车。没什么事值得那么赶。这个我有发言权。}
    - id: lie_dream
      during: sleep
      if: {ending: kind_lie, knows: brother, not: {flag: told_truth}}
      mood: -1
      text: {en: "Nana dreamed of Chuan, and he would not hurry.", zh: 娜娜梦见阿川，他怎么也不肯着急。}
      tell:
        - {say: nana, face: distant, en: "I dreamed about Chuan. I had it all just as you told me, but he wouldn't do it. He sat there with his back to the wind, as slow as ever.", zh: 我梦见我哥了。都是照你讲的那样安排的，可他不配合。就背着风坐在那儿，还是那么慢吞吞的。}
        - {say: nana, face: gentle, en: Dreams get things wrong. It's lucky I had it from you., zh: 梦嘛，净出错。幸亏有你告诉我。}

    # After Before Dawn
    - id: dawn_noodles
      during: supper
      if: {ending: before_dawn}
      mood: 1
      text: {en: "Nana had noodles for supper, for no reason at all.", zh: 娜娜晚饭下了碗面，什么也不为。}
      tell:
        - {say: nana, face: calm, en: I had noodles for supper. Nobody had come back from anywhere; I just fancied them., zh: 我晚饭下了碗面。也没谁从哪儿回来，就是想吃了。}
        - {say: nana, face: gentle, en: "They live on the low shelf now, next to the salt.", zh: 挂面现在搁底下那层了，挨着盐。}
    - id: dawn_came_back
      during: shift
      if: {ending: before_dawn}
      mood: 1
      text: {en: Nana added to her list of things that have come back., zh: 娜娜在“回来了的”那张单子上又添了一笔。}
      tell:
        - {say: nana, face: telling, en: "I keep a list now, of things that have come back. I've been able to add a bucket, lent to the track gang in a moment of weakness.", zh: 我现在记着一张单子，专记回来了的。新添了一只水桶，是我一时心软借给工区的。}
        - {say: nana, face: wry, en: You're still top. But it's a very good bucket., zh: 你还排第一。不过那只桶也相当不错。}
    - id: dawn_boots_off
      during: sleep
      if: {ending: before_dawn}
      mood: 1
      text: {en: Nana heard footsteps pass the cottage and went back to sleep without listening for whose., zh: 屋外有脚步声过去，娜娜没去听是谁，又睡着了。}
      tell:
        - {say: nana, face: calm, en: "Someone walked past the cottage while I was in bed, coming down from the pass. I thought, that's somebody, and turned over.", zh: 我睡着觉，听见有人从山口那边下来，打屋后过。我心想，有个人。翻个身又睡了。}
        - {say: nana, face: gentle, en: I used to have to get up and see who it wasn't., zh: 从前我非得起来看看，看看又不是谁。}

    # After The One Who Waits
    - id: keeper_outside
      during: shift
      if: {ending: keeper}
      mood: 1
      text: {en: Nana went out to look at the lit waiting room from the path., zh: 娜娜走到小路上，回头看亮着灯的候车室。}
      tell:
        - {say: nana, face: shy, en: "I've taken to going a little way up the path on shift, to look at the waiting room from outside.", zh: 我添了个毛病，值着班，爱顺着小路往上走几步，回头看看候车室。}
        - {say: nana, face: gentle, en: "It's not the same with nobody in it. I hung my coat on the broom, but it hasn't your anxious look.", zh: 里头没人，差点意思。我把大衣挂在笤帚上试了试，它没有你那股着急劲儿。}
    - id: keeper_audit
      during: report
      if: {ending: keeper}
      once: true
      text: {en: The depot asked who had kept the telephone on the night when Nana went to the lamp., zh: 段里问起娜娜上山点灯那一夜，电话是谁守的。}
      tell:
        - {say: nana, face: wry, en: The depot has noticed that I was at the lamp and at the telephone on the same night. They asked on the weekly call who the other one was., zh: 段里发现了，那天夜里我既在山口点灯，又在站上守电话。电话会上问，另一个是谁。}
        - {say: nana, face: gentle, en: "I said relief staff. They asked what grade, and I said very good.", zh: 我说是替班的。问什么级别，我说挺好的。}
    - id: keeper_walk
      during: afternoon
      if: {ending: keeper}
      mood: 1
      text: {en: Nana walked up to the fork and back for no reason., zh: 娜娜没什么事，走到岔路口又走了回来。}
      tell:
        - {say: nana, face: calm, en: "I walked up as far as the fork. No oil, no reason. It's much shorter when it isn't the middle of the night.", zh: 我溜达到岔路口去了一趟。没拎油，也没事。不是半夜的话，那段路短多了。}
        - {say: nana, face: gentle, en: All those years I thought of it as a place people go. It's got a rather nice rock., zh: 这么些年，我光当它是别人去的地方。那儿有块石头，坐着还挺舒服。}

    # After Two by the Stove
    - id: stove_tea
      during: chess
      if: {ending: stove}
      with: zhou
      mood: 1
      text: {en: "Lao Zhou drank Nana's tea over the chessboard, and asked for no more than that.", zh: 下棋的时候，老周把娜娜沏的茶喝完了。}
      tell:
        - {say: nana, face: wry, en: Uncle Zhou has a cup of my tea with his chess now. He gets it down like a man working off a sentence., zh: 周叔现在下棋，得喝一杯我沏的茶。那个表情，跟服刑似的。}
        - {say: nana, face: gentle, en: "This time I forgot to pour it. He moved his mug an inch, and went on looking at the board.", zh: 这回我忘了倒。他眼睛盯着棋盘，把茶缸往我这边推了一寸。}
    - id: stove_blank
      during: shift
      if: {ending: stove}
      once: true
      text: {en: Nana finally filled in the line of the register for the train that she slept through., zh: 娜娜终于补上了登记簿里她睡过去的那趟车。}
      tell:
        - {say: nana, face: calm, en: "There's been one blank line in my register, for the six-ten that I slept through. I've filled it in at last.", zh: 登记簿上一直空着一行，就是我睡过去的那趟早班车。我总算给补上了。}
        - {say: nana, face: gentle, en: "“Said to have been on time.”", zh: "“据说正点。”"}
    - id: stove_sitting
      during: sleep
      if: {ending: stove}
      text: {en: "Unable to sleep, Nana tried sitting up against a sack of flour.", zh: 娜娜睡不着，试着靠在面口袋上坐着睡。}
      tell:
        - {say: nana, face: tired, en: "I couldn't drop off, so I tried it sitting up against the flour sack. It worked so well that time by the stove.", zh: 我睡不着，就靠着面口袋坐着试了试。那回在炉子边上，不是睡得挺好嘛。}
        - {say: nana, face: wry, en: "It's the right height, and it says about as much. But it doesn't listen.", zh: 高矮合适，话也跟你差不多多。就是不会听。}

    # After Running Late
    - id: late_eleven
      during: dawn_train
      if: {ending: running_late}
      mood: 1
      text: {en: "The dawn train was eleven minutes late, and Nana finished her tea.", zh: 早班车晚了十一分钟，娜娜把茶喝完了。}
      tell:
        - {say: nana, face: calm, en: "The six-ten was eleven minutes down, and I stood on the platform and thought, I expect it's late.", zh: 早班车晚了十一分钟。我站在站台上想：大概是晚点了吧。}
        - {say: nana, face: gentle, en: Only that. I even finished my tea., zh: 就想了这么一句。我还把茶喝完了。}
    - id: late_form
      during: shift
      if: {ending: running_late}
      once: true
      text: {en: Nana made out a certificate of lateness for the traveller and filed it., zh: 娜娜给那位旅人补开了一张晚点证明，存了档。}
      tell:
        - {say: nana, face: wry, en: "I've made out your certificate of lateness, for the night of the lamp. It was holding up the file.", zh: 点灯那一夜，你的晚点证明我给补开了。缺这一张，卷宗订不上。}
        - {say: nana, face: gentle, en: "There's a box for Outcome. I put “Arrived”, and went a bit through the paper.", zh: 有一栏叫“处理结果”。我填的“到了”，劲使大了，纸有点破。}
    - id: late_dream
      during: sleep
      if: {ending: running_late}
      mood: 1
      text: {en: "Nana dreamed that everyone she had ever waited for came in together, grumbling about the connections.", zh: 娜娜梦见她等过的人一块儿进了门，都在抱怨车不好倒。}
      tell:
        - {say: nana, face: distant, en: "I dreamed that everyone I've ever waited for came in at once, stamping their feet and complaining about the connections. Even the cat.", zh: 我梦见我等过的那些人，呼啦一下全进来了，跺着脚，都说车不好倒。连猫都在。}
        - {say: nana, face: gentle, en: I never used to get that one. I think you must have brought it in on your shoes., zh: 从前没做过这种梦。八成是你鞋底上带进来的。}

    # After A Red Lantern
    - id: red_flask
      during: afternoon
      if: {ending: dark_pass}
      with: zhou
      once: true
      mood: 1
      text: {en: "Lao Zhou was awarded a flask for stopping the train, and left it with Nana.", zh: 老周拦车得了个暖壶，搁在娜娜那儿不要了。}
      tell:
        - {say: nana, face: wry, en: "The railway's given Uncle Zhou a flask for stopping that train. It says “Fearless” on it, with peonies.", zh: 周叔拦车那回，铁路上奖了他一个暖壶，上头写着“临危不惧”，还有牡丹花。}
        - {say: nana, face: gentle, en: "He's left it at mine, with the writing to the wall. He comes round to have water out of it.", zh: 他搁我家了，字冲着墙。隔三岔五过来倒一缸子水。}
    - id: red_soup
      during: shift
      if: {ending: dark_pass}
      once: true
      text: {en: Nana dealt with a passenger's claim for the soup spilled when the train was stopped., zh: 娜娜处理了一份索赔，为的是那次急刹车洒掉的汤。}
      tell:
        - {say: nana, face: calm, en: "A claim has come in from the morning Uncle Zhou stopped the train. One bowl of soup, and cleaning of trousers.", zh: 周叔拦车那天早上的事，有人来信索赔了：汤一碗，洗裤子一条。}
        - {say: nana, face: gentle, en: "That's the entire list of losses. I paid it myself, and I've never enjoyed spending anything so much.", zh: 全部损失就这些。我自己掏的钱。这辈子花钱没这么痛快过。}
    - id: red_three_bangs
      during: sleep
      if: {ending: dark_pass}
      mood: -1
      text: {en: "Three bangs woke Nana, and she was outside before she knew that it was a quilt being beaten.", zh: 三声闷响把娜娜惊醒，她跑出门才知道是有人在拍被子。}
      tell:
        - {say: nana, face: worried, en: "I heard three bangs in my sleep, like fog signals, and I was at the gate in my socks before I woke.", zh: 我睡着觉听见三声闷响，跟响墩一样。等醒过来，人已经穿着袜子站在院门口了。}
        - {say: nana, face: distant, en: "It was Granny Hao, beating a quilt. I held the other end for her until my knees came back.", zh: 是郝奶奶在拍被子。我帮她扯着被角，扯到腿不软了为止。}

    # After The Last Page
    - id: held_complaints
      during: shift
      if: {ending: held}
      mood: 1
      text: {en: "Another letter of complaint about the held train reached Nana, and she kept it with the rest.", zh: 又有一封投诉扣车的信转到娜娜手里，她跟别的收在了一起。}
      tell:
        - {say: nana, face: joy, en: "Another complaint has come about the train we held. He missed a wedding, his feet were cold, and he'll never travel with us again.", zh: 扣车那回，又来了一封投诉信。说误了喜酒，冻了脚，这辈子再不坐我们的车。}
        - {say: nana, face: gentle, en: "Four pages. Such a strong, healthy hand. I keep them in the biscuit tin.", zh: 写了四页，笔画那叫一个有劲。我都收在饼干筒里。}
    - id: held_books
      during: afternoon
      if: {ending: held}
      mood: 1
      text: {en: "The postman offered to bring Nana's exercise books up from Qingshidu, and she said no.", zh: 邮递员要替娜娜从青石渡捎练习本，她没让。}
      tell:
        - {say: nana, face: calm, en: "The postman offered to bring me exercise books from Qingshidu, a dozen at a time, and save me the trip.", zh: 邮递员说，他可以从青石渡给我捎练习本，一回捎一打，省得我跑。}
        - {say: nana, face: shy, en: I heard myself say they have to be chosen. They're all exactly the same. I like the ride., zh: 我说不行，得自己挑。其实本本都一样。我就是想坐那两站。}
    - id: held_trainee
      during: shift
      if: {ending: held}
      mood: 1
      text: {en: "The trainee at Baihualing rang Nana with a story of his own, to pay her back.", zh: 白桦岭的学徒打来电话，要还娜娜一个故事。}
      tell:
        - {say: nana, face: gentle, en: "The trainee at Baihualing rang to pay me back a story, for the night we held the train. He'd written it out first.", zh: 白桦岭那学徒来电话，说扣车那一夜欠我的故事，要还一个。还事先打了草稿。}
        - {say: nana, face: wry, en: It's about a boy who is frightened and then it's all right. I said I hadn't heard that one., zh: 讲的是有个小伙子很害怕，后来没事了。我说，这个我还真没听过。}
