# Things to do with her, each in its own place and hour. Each counts once a day, and a day has one shared moment.
kind: plot
id: before_dawn
passages:
  daily_lent_a_hand:
    - feel: {affinity: 2, respect: 2, trust: 1, intimacy: 1}
    - {if: {not: {flag: today_moment}}, then: [{set: today_moment}, {moment: admired}]}
  daily_made_something:
    - feel: {affinity: 2, intimacy: 2, attachment: 1}
    - stir: {joy: 0.4}
    - {if: {not: {flag: today_moment}}, then: [{set: today_moment}, {moment: gift}]}
  daily_opened_up:
    - feel: {trust: 2, intimacy: 3}
    - {if: {not: {flag: today_moment}}, then: [{set: today_moment}, {moment: confided}]}
  daily_kept_company:
    - feel: {intimacy: 2, attachment: 2, hope: 1}
    - if: {not: {flag: today_moment}, at_least: {trust: 30}}
      then: [{set: today_moment}, {moment: understood}]
  daily_done_already:
    one_of:
      - {say: nana, face: wry, en: "We've done that today. Twice, and the depot will think it's a campaign.", zh: "今天干过了。再来一遍，段里该以为咱们在搞运动了。"}
      - {say: nana, face: gentle, en: "Leave some for tomorrow. There isn't a great deal to go round up here.", zh: "给明天留点儿。山上的事本来就不多，得省着干。"}
moves:
  - id: daily_sweep
    time: real
    priority: 2
    suggest: {en: "Give me the other broom.", zh: "那把扫帚给我吧。"}
    suggest_when: {during: sweeping, not: {flag: today_sweep}}
    hint: {en: "The player helps her sweep the platform.", zh: "玩家帮她扫站台。"}
    do:
      - cases:
          - {if: {not: {during: sweeping}}, then: {say: nana, face: calm, en: "The platform's done after the dawn train, about half past six. Come then, and you can have the broom with the hair.", zh: "站台是早班车走了以后扫，六点半左右。那会儿来，有毛的那把给你。"}}
          - {if: {flag: today_sweep}, then: {play: daily_done_already}}
          - if: {}
            then:
              - one_of:
                  - - {en: "Two brooms start from opposite ends, and meet under the name board with one small heap each.", zh: "两把扫帚从两头扫起，在站牌底下会师，各带着一小堆。"}
                    - {say: nana, face: joy, en: "A button, half a ticket and a boiled sweet. You've the richer end.", zh: "一颗扣子，半张票，一块水果糖。你那头比我这头富。"}
                  - - {say: nana, face: calm, en: "With the wind, not against it. My father swept against it for twenty years, on principle.", zh: "顺着风扫。我爸顶着风扫了二十年，说是原则问题。"}
                    - {en: "It takes half the usual time. She stands about in the other half, not knowing what it is for.", zh: "只用了平时一半的工夫。剩下那一半，她拄着扫帚站着，不知道该拿来干什么。"}
                  - - cases:
                        - {if: {season: winter}, then: {en: "The snow comes off in squares, like bean curd. Behind the brooms it is already starting again.", zh: "雪一方一方地铲下来，跟豆腐似的。扫帚后头，新的又落上了。"}}
                        - {if: {season: autumn}, then: {en: "The larch needles go over the edge in a long gold roll.", zh: "松针扫成金黄的一长卷，滚下了站台。"}}
                        - {if: {}, then: {en: "The dust goes up into the early light and hangs there, looking valuable.", zh: "灰尘扬进清早的光里，悬着，看上去还挺值钱。"}}
                    - {say: nana, face: gentle, en: "There. Nobody will walk on it all day, but it'll know.", zh: "好了。一整天也不会有人踩，不过它自己知道。"}
              - set: today_sweep
              - play: daily_lent_a_hand

  - id: daily_washing
    time: real
    priority: 2
    suggest: {en: "I'll help you hang that out.", zh: "我帮你晾吧。"}
    suggest_when: {during: washing, not: {flag: today_washing}}
    hint: {en: "The player helps her wring and hang the washing.", zh: "玩家帮她拧衣裳、晾衣裳。"}
    do:
      - cases:
          - {if: {not: {during: washing}}, then: {say: nana, face: calm, en: "Washing's weekdays at four. It has to be in again before the 17:25, or it comes out grey.", zh: "衣裳是平日下午四点洗。得赶在十七点二十五之前收，不然白洗。"}}
          - {if: {flag: today_washing}, then: {play: daily_done_already}}
          - if: {}
            then:
              - one_of:
                  - - {say: nana, face: calm, en: "Take that end and twist. No, the other way, or we're only turning it over.", zh: "攥住那头，拧。反了，咱俩这是给它翻身呢。"}
                    - {en: "The sheet gives up a surprising amount of water, mostly into her shoe.", zh: "床单交代出来的水多得惊人，大半进了她的鞋。"}
                  - - {act: nana, face: wry, en: "She hands over the pegs one at a time, out of her mouth, like a ticket machine.", zh: "夹子叼在她嘴里，一个一个往外发，跟出票似的。"}
                    - {say: nana, face: calm, en: "Nothing red on the end by the line. I once stopped a coal train with a vest.", zh: "红的别挂靠铁道那头。有一回我一件背心拦停了一列煤车。"}
                  - - cases:
                        - {if: {season: winter}, then: {en: "The shirts freeze as they are hung, and stand along the line with their arms out, like a delegation.", zh: "衬衣一挂上就冻住了，张着胳膊站成一排，像个代表团。"}}
                        - {if: {}, then: {en: "The wind gets into the shirts, and for a moment the halt has a staff of five.", zh: "风钻进衬衣里，一时间站上像有了五名职工。"}}
                    - {say: nana, face: gentle, en: "I've always had to do the sheets with the fence. You're better than the fence.", zh: "从前抻床单，那一头都是交给篱笆。你比篱笆强。"}
              - set: today_washing
              - play: daily_lent_a_hand

  - id: daily_dumplings
    time: real
    priority: 2
    suggest: {en: "Shall we make dumplings?", zh: "咱们包饺子吧？"}
    suggest_when: {any: [{during: feast}, {during: supper, day: [tue, fri, sun]}], not: {flag: today_dumplings}}
    hint: {en: "The player makes dumplings with her.", zh: "玩家和她一起包饺子。"}
    do:
      - cases:
          - {if: {not: {during: [supper, feast]}}, then: {say: nana, face: gentle, en: "Dumplings are a supper-time job, six till eight. Bring your thumbs.", zh: "包饺子得等晚饭那会儿，六点到八点。把手带来就行。"}}
          - {if: {flag: today_dumplings}, then: {play: daily_done_already}}
          - if: {}
            then:
              - one_of:
                  - - {en: "Hers stand in rows with their hands behind their backs. The others lie about like people at a junction.", zh: "她包的一排排背着手站着。另外那些东倒西歪，像在大站等车的。"}
                    - {say: nana, face: joy, en: "Never mind. They all look the same from inside.", zh: "没事，进了肚子都一个样。"}
                  - - {act: nana, face: calm, en: "She washes a coin and folds it into one, then shuffles the tray with her eyes shut.", zh: "她洗了个钢镚儿包进去，闭着眼把一盖帘饺子倒了倒位置。"}
                    - {en: "It turns up in your bowl. That dumpling had a small extra pleat.", zh: "钢镚儿出在你碗里。那个饺子比别的多一道褶。"}
                  - - {say: nana, face: calm, en: "Dough left over means clothes next year. Filling left over means food.", zh: "剩了面，来年有衣穿；剩了馅，来年有饭吃。"}
                    - {act: nana, face: surprised, en: "It comes out exactly even. She looks at the two empty bowls, with flour on one eyebrow.", zh: "结果正好，一点没剩。她顶着半边白眉毛，看着两个空盆。"}
                    - {say: nana, face: wry, en: "Well. We'll have company, then.", zh: "得。那来年就剩有人做伴了。"}
              - set: today_dumplings
              - play: daily_made_something

  - id: daily_cook
    time: real
    priority: 2
    suggest: {en: "Let me help with the cooking.", zh: "我给你打下手吧。"}
    suggest_when: {any: [{during: breakfast}, {during: supper, day: [mon, wed, thu, sat]}], not: {flag: today_cook}}
    hint: {en: "The player helps her cook, and eats with her.", zh: "玩家帮她做饭，一起吃。"}
    do:
      - cases:
          - {if: {not: {during: [supper, breakfast, feast]}}, then: {say: nana, face: calm, en: "The kitchen runs two services, a quarter past seven in the morning and six at night. You're booked on both.", zh: "伙房一天开两趟，早上七点一刻，晚上六点。两趟都给你留着座。"}}
          - {if: {flag: today_cook}, then: {play: daily_done_already}}
          - if: {}
            then:
              - one_of:
                  - - {act: nana, face: wry, en: "She holds a piece of the peel up to the window.", zh: "她拈起一条土豆皮，对着窗户照了照。"}
                    - {say: nana, face: wry, en: "There's a second potato in this. Never mind, the wolf will think it's his birthday.", zh: "这皮上还能再出一个土豆。算了，狼该以为自己过生日了。"}
                  - - {act: nana, face: calm, en: "She holds out the spoon, with her hand under it.", zh: "她把勺子递过来，另一只手在底下接着。"}
                    - {say: nana, face: gentle, en: "Salt? I've only ever had the one opinion to go on.", zh: "咸淡怎么样？这些年我只有一个人的意见可参考。"}
                  - - {en: "The table has to be pulled out from the wall, to give it a second side. It leaves a clean stripe on the floor.", zh: "桌子得从墙根拉出来，才有第二个边可坐。地上露出干干净净的一条。"}
                    - {say: nana, face: calm, en: "I'll leave it out, I think. It's bad for the legs, all that shoving.", zh: "就这么搁着吧。老推来推去的，伤桌子腿。"}
              - set: today_cook
              - play: daily_made_something

  - id: daily_chess
    time: real
    priority: 2
    suggest: {en: "Can I join in the chess?", zh: "这盘棋算我一个？"}
    suggest_when: {during: chess, present: zhou, not: {flag: today_chess}}
    hint: {en: "The player joins her Sunday game of chess with Lao Zhou.", zh: "玩家加入她和老周礼拜天的棋局。"}
    do:
      - cases:
          - {if: {not: {during: chess, present: zhou}}, then: {say: nana, face: wry, en: "Sundays, half past three, with Uncle Zhou. He takes the board home in between, so that I can't improve.", zh: "礼拜天下午三点半，跟周叔下。平时棋盘他带走，怕我长进。"}}
          - {if: {flag: today_chess}, then: {play: daily_done_already}}
          - if: {}
            then:
              - one_of:
                  - - {say: zhou, face: stern, en: "Two against one. Good. Now it's fair.", zh: "俩打一个。好，这才算公平。"}
                    - {en: "It lasts nineteen moves. One of his chariots is a coat button, and it does most of the damage.", zh: "一共走了十九步。他有个车是拿大衣扣子顶的，数它杀得凶。"}
                    - {say: nana, face: joy, en: "Nineteen! I generally go in twelve.", zh: "十九步！平时我十二步就完了。"}
                  - - {say: nana, face: wry, en: "That elephant's across the river, Uncle Zhou.", zh: "周叔，您那个象过河了。"}
                    - {say: zhou, face: calm, en: "It's railway. It's got a pass.", zh: "铁路上的象，有通勤票。"}
                    - {act: nana, face: joy, en: "She moves along the bench to make room, and under cover of this takes the elephant.", zh: "她往旁边挪了挪给你腾地方，顺手把那个象吃了。"}
                  - - {act: zhou, face: surprised, en: "Lao Zhou looks at the new move for as long as it takes his water to go cold.", zh: "老周盯着这步新棋，一直盯到缸子里的水凉了。"}
                    - {say: zhou, face: stern, en: "I hear a loose fishplate. We'll call it a draw.", zh: "我听着外头有块夹板松了。算和棋。"}
                    - {say: nana, face: joy, en: "He's never heard one before. I'm putting the date.", zh: "他可从来没听见过。我得把日子记下来。"}
              - set: today_chess
              - play: daily_made_something

  - id: daily_walk
    time: real
    priority: 2
    suggest: {en: "Shall we walk along the line?", zh: "沿着铁道走走？"}
    suggest_when: {during: afternoon, not: {flag: today_walk}}
    hint: {en: "The player walks along the line with her, and back.", zh: "玩家陪她沿铁道走一段，再走回来。"}
    do:
      - cases:
          - {if: {not: {during: [afternoon, supper, sweeping]}}, then: {say: nana, face: calm, en: "I can't get far just now. Ask me in the afternoon, and I'll show you both directions.", zh: "这会儿走不开。下午来叫我，两个方向我都带你看看。"}}
          - {if: {flag: today_walk}, then: {play: daily_done_already}}
          - if: {}
            then:
              - one_of:
                  - - {en: "The sleepers are too close for one step and too far for two. She has a gait for it, and goes ahead as far as the milepost and back.", zh: "枕木一步一根嫌碎，一步两根嫌远。她自有一套步法，领着走到里程碑，再折回来。"}
                    - {say: nana, face: distant, en: "I walk like this on roads too. At school they called me Sleepers. I minded for years, and now I'd quite like somebody to.", zh: "我走大马路也这样，上学时外号叫“枕木”。气了好些年，现在倒挺想有人再叫一声。"}
                  - - {act: nana, face: calm, en: "At the water tower she turns off, pulls a few weeds from two low mounds, and comes back wiping her hands.", zh: "走到水塔，她拐上坡，在两个矮土包跟前收拾了几下，拍着手回来了。"}
                    - {say: nana, face: gentle, en: "I told them who you were. My mother will want to know about the shoes.", zh: "我跟他们说了你是谁。我妈准得打听你那双鞋。"}
                  - - {act: nana, face: joy, en: "She walks on the rail with her arms out, forty-one steps, and comes off.", zh: "她张着胳膊走钢轨，走了四十一步，掉下来了。"}
                    - {say: nana, face: distant, en: "My record's ninety, but I had somebody walking beside me not holding on. It's the not holding on that does it.", zh: "最高纪录九十步。那回旁边有人跟着，伸着手，可是不扶。要的就是那个不扶。"}
                  - - cases:
                        - {if: {season: winter}, then: {en: "A hare has been along the line first, keeping correctly to the left.", zh: "雪上有兔子先走过一趟，规规矩矩靠着左边。"}}
                        - {if: {season: spring}, then: {en: "On the sunny side of the cutting one yellow flower has come up through the old snow, much too early.", zh: "路堑向阳那面，一朵小黄花顶着残雪出来了，来得太早。"}}
                        - {if: {season: summer}, then: {en: "There are strawberries between the rails. She eats one for every two that she hands over.", zh: "道心里有野草莓。她递过来两颗，自己吃一颗。"}}
                        - {if: {}, then: {en: "The hazels are ready. She cracks them on the rail with a piece of ballast.", zh: "榛子熟了。她搁在钢轨上，拿道砟砸。"}}
                    - {say: nana, face: gentle, en: "I see that every year, and say “look”, and feel a fool. It goes much better with someone there.", zh: "这个我年年看见，年年说一声“你看”，说完觉得自己傻。旁边真有个人，就顺口多了。"}
              - set: today_walk
              - play: daily_opened_up

  - id: daily_see_a_train
    time: real
    priority: 2
    suggest: {en: "Let's go and see the train through.", zh: "一起去接这趟车吧。"}
    suggest_when: {any: [{hours: ["17:00", "17:45"]}, {hours: ["22:15", "23:00"]}, {during: [goods, dawn_train]}], not: {flag: today_see_a_train}}
    hint: {en: "The player goes out with her to see a train through.", zh: "玩家跟她一起出去接一趟车。"}
    do:
      - cases:
          - {if: {not: {any: [{hours: ["17:00", "17:45"]}, {hours: ["22:15", "23:00"]}, {during: [goods, dawn_train]}]}}, then: {say: nana, face: calm, en: "Nothing to see just now but the rails. Try twenty-five past five in the afternoon, or twenty to eleven at night.", zh: "这会儿只有铁轨可看。下午五点二十五，或者夜里十点四十，你再来。"}}
          - {if: {flag: today_see_a_train}, then: {play: daily_done_already}}
          - if: {}
            then:
              - one_of:
                  - - {en: "First the rails, then the spoon, then the whole mountain. It goes by a door's width away, warm as a cow.", zh: "先是钢轨响，再是勺子响，然后整座山都响了。它贴着人过去，热烘烘的，像头牛。"}
                    - {say: nana, face: gentle, en: "Tail lamp. All there. I never breathe till the tail lamp.", zh: "尾灯。一节没少。不见尾灯我不喘气。"}
                  - - {say: nana, face: calm, en: "Here, you give the signal. Arm straight. Look as if you could say no.", zh: "给，你来给信号。胳膊伸直，要摆出一副也可以不让它过的样子。"}
                    - {en: "The driver looks at the new member of staff, and gives two short toots.", zh: "司机看了看这位新职工，短短地拉了两声笛。"}
                    - {say: nana, face: sulky, en: "I only ever get one.", zh: "他平时就给我一声。"}
                  - - {en: "The whole length of it draws past, and the noise takes a long time to get out of the valley.", zh: "长长的一列从眼前过完，那动静又过了好半天才出山谷。"}
                    - {say: nana, face: distant, en: "This is the bit I used not to like. Just after.", zh: "我从前不喜欢的就是这一会儿。刚过完的这一会儿。"}
              - set: today_see_a_train
              - play: daily_kept_company

  - id: daily_trim_lamps
    time: real
    priority: 2
    suggest: {en: "Can I help with the hand lamps?", zh: "我帮你擦号志灯吧？"}
    suggest_when: {during: shift, hours: ["20:00", "22:15"], not: {flag: today_trim_lamps}}
    hint: {en: "The player helps with the chores of her shift.", zh: "玩家帮她干班上的杂活。"}
    do:
      - cases:
          - {if: {not: {during: shift}}, then: {say: nana, face: calm, en: "That's night work. I come on at eight, and there's a rag with your name on it.", zh: "那是夜班的活儿。我八点接班，抹布给你留一块。"}}
          - {if: {flag: today_trim_lamps}, then: {play: daily_done_already}}
          - if: {}
            then:
              - one_of:
                  - - {say: nana, face: calm, en: "Newspaper for the glass, breath for the brass. Use the editorial, it's softest.", zh: "玻璃用报纸擦，铜活儿哈口气。挑社论那版，软和。"}
                    - {en: "Red, green and white come up one after another, and the waiting room tries each of them on.", zh: "红的，绿的，白的，一盏一盏亮起来。候车室挨个儿试了一遍。"}
                  - - {act: nana, face: alert, en: "She inspects the trimmed wick from three sides, and lights it. The flame stands up as square as a stamp.", zh: "剪好的灯芯她从三面看了看，点上。火苗方方正正，像枚邮票。"}
                    - {say: nana, face: wry, en: "That took me a year. I'd be obliged if you'd do the next one worse.", zh: "这手我练了一年。劳驾下一盏剪得差点儿。"}
                  - - {en: "Lamps, coal, ticket rack. The evening's work is finished with most of the evening left over.", zh: "擦灯，提煤，理票。一晚上的活儿干完了，晚上还剩一大半。"}
                    - {say: nana, face: gentle, en: "I'll put “assisted by a member of the public”. They'll think it's a figure of speech.", zh: "我写上“在群众协助下”。段里准以为是句套话。"}
              - set: today_trim_lamps
              - play: daily_lent_a_hand

  - id: daily_sit_up
    time: real
    priority: 2
    suggest: {en: "I'll sit up with you a while.", zh: "我陪你坐一会儿。"}
    suggest_when: {hours: ["23:00", "05:45"], not: {flag: today_sit_up}}
    hint: {en: "The player keeps her company through part of the night.", zh: "玩家陪她守一会儿夜。"}
    do:
      - cases:
          - {if: {not: {hours: ["23:00", "05:45"]}}, then: {say: nana, face: gentle, en: "Do. You needn't say anything; I'll be getting on, and you can be there.", zh: "好啊。不用说话，我忙我的，你待你的。"}}
          - {if: {flag: today_sit_up}, then: {say: nana, face: gentle, en: "You are. It's going very well.", zh: "这不正陪着呢吗。陪得挺好。"}}
          - if: {}
            then:
              - one_of:
                  - - {act: nana, face: gentle, en: "She turns the lamp down to the size for two people, and puts her feet on the coal box.", zh: "她把灯捻到够两个人用的大小，脚搭在煤箱上。"}
                    - {say: nana, face: gentle, en: "Go when you're sleepy. It counts the same.", zh: "困了就走，一样算数。"}
                  - - {en: "A quarter of an hour goes by with nothing in it. She enters it in the register.", zh: "一刻钟过去了，里头什么也没有。她把这一刻钟记上了登记簿。"}
                    - {say: nana, face: calm, en: "“Quiet.” It's the same word as usual, but I've spelled it better.", zh: "“无事。”天天都是这俩字，今天写得好看些。"}
                  - - {act: nana, face: calm, en: "She gets the potato out of the ash, tosses it from hand to hand, and breaks it. She looks at the halves, and keeps the smaller.", zh: "她从炉灰里扒出土豆，两手倒着，掰开。比了比，留下了小的那半。"}
                    - {say: nana, face: gentle, en: "It's only ever been a whole one before. I think it's improved.", zh: "从前都是整个儿吃。掰开好像好吃点。"}
              - set: today_sit_up
              - play: daily_kept_company

  - id: daily_wool
    time: real
    priority: 2
    suggest: {en: "Shall I hold your wool?", zh: "我帮你撑毛线吧？"}
    suggest_when: {during: afternoon, day: [tue, thu, sun], not: {flag: today_wool}}
    hint: {en: "The player holds a skein while she winds it.", zh: "玩家撑着毛线，她来绕。"}
    do:
      - cases:
          - {if: {not: {scene: cottage}}, then: {say: nana, face: calm, en: "The wool's at home. Catch me in the kitchen some afternoon, and bring both arms.", zh: "毛线在家呢。哪天下午上小屋来，两条胳膊都带上。"}}
          - {if: {flag: today_wool}, then: {play: daily_done_already}}
          - if: {}
            then:
              - one_of:
                  - - {act: nana, face: calm, en: "She hangs the skein on your hands and winds. The wool is still crimped from being something else.", zh: "她把线桄子往你手上一套，绕了起来。毛线弯弯曲曲的，还带着上辈子的样子。"}
                    - {say: nana, face: gentle, en: "It's been a jumper, a smaller jumper and a hat. I'm hoping to get a mitten out of it before it retires.", zh: "它当过毛衣，当过小一号的毛衣，还当过帽子。退休之前，我想让它再当一回手套。"}
                  - - {say: nana, face: wry, en: "Now you can't leave or scratch your nose. This is how my mother got my father to discuss things.", zh: "好了，现在你走不了，也挠不了鼻子。我妈当年有事要跟我爸商量，就用这招。"}
                    - {act: nana, face: gentle, en: "She winds the whole ball without discussing anything, rather slowly.", zh: "她什么也没商量，把一整团绕完了，绕得挺慢。"}
              - set: today_wool
              - play: daily_made_something

  - id: daily_sing
    time: real
    do:
      - one_of:
          - {act: nana, face: humming, en: "She comes in a bar late, on the only five notes she has, and stays to the end.", zh: "她晚了一拍才起调，用的还是仅有的那五个音，倒是坚持到了最后。"}
          - {say: nana, face: wry, en: "I only know the Safety at Level Crossings song. It has actions. You're not ready.", zh: "我就会一首《道口安全歌》，还带动作。你还没到能看的时候。"}
          - {say: nana, face: humming, en: "You take the tune, and I'll be the wheels.", zh: "你唱调儿，我给你当车轱辘。"}

  - id: daily_present
    time: real
    kind: deed
    hint: {en: "The player gives her a small present.", zh: "玩家送她一件小礼物。"}
    do:
      - cases:
          - {if: {flag: today_present}, then: {say: nana, face: wry, en: "Another? I shall have to open a parcels office.", zh: "还有？我得开个行包房了。"}}
          - if: {}
            then:
              - one_of:
                  - - {act: nana, face: surprised, en: "She wipes her hands before she takes it, and looks for a label saying who it is really for.", zh: "她先擦了擦手才接，还翻过来找了找，看是不是托她转交的。"}
                    - {say: nana, face: shy, en: "Things generally only pass through here.", zh: "到我这儿的东西，一般都是过路的。"}
                  - {say: nana, face: shy, en: "I'll have to sign for it. There. Now it can't be taken back.", zh: "这我得签收。好了，签了就不能往回要了。"}
                  - {say: nana, face: gentle, en: "I shall keep it for best, and then be sorry, and then use it. You may as well know the procedure.", zh: "我会先舍不得，再后悔，最后才动它。流程先跟你说一下。"}
              - set: today_present
              - play: daily_made_something
