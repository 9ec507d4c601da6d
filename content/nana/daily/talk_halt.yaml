# Her own everyday: the weather, the kitchen, the shift and the neighbours.
kind: plot
id: before_dawn
moves:
  - id: daily_weather
    time: real
    priority: 1
    suggest: {en: "What's the weather doing up here?", zh: "山上天气怎么样？"}
    suggest_when: {day: [mon, wed, fri, sun], not: {flag: today_weather}}
    do:
      - cases:
          - if: {season: winter}
            then:
              one_of:
                - {say: nana, face: wry, en: "The thermometer's gone down into its bulb and won't be spoken to.", zh: "温度计缩到底下那个小球里去了，叫也不出来。"}
                - {say: nana, face: calm, en: "Squeaky. There's crunchy, there's squeaky, and there's the one where your eyelashes click.", zh: "踩着吱吱响的那种冷。头一档是咯吱，二档是吱吱，三档是一眨眼睫毛打架。"}
                - {say: nana, face: calm, en: "I've entered “snow, as before”. I'm thinking of having a stamp made.", zh: "我记的是“雪，同前”。正打算刻个戳。"}
                - {say: nana, face: gentle, en: "Dead still. You can hear the village shutting its hens up, one by one.", zh: "一丝风没有。村里谁家关鸡窝，关了几只，都听得见。"}
          - if: {season: spring}
            then:
              one_of:
                - {say: nana, face: wry, en: "Spring on the down side, winter on the up. I change coats crossing the line.", zh: "道南是春天，道北还是冬天。我过个铁道得换身衣裳。"}
                - {say: nana, face: calm, en: "Mud. It's had all winter to think what it would do.", zh: "泥。它憋了一冬天了。"}
                - {say: nana, face: joy, en: "The river's been moving furniture all week.", zh: "河里这一礼拜都在搬家具，轰隆轰隆的。"}
                - {say: nana, face: wry, en: "Wind, from the next province, and bringing most of it.", zh: "刮风。从邻省来的，把邻省也捎来不少。"}
          - if: {season: summer}
            then:
              one_of:
                - {say: nana, face: calm, en: "Thunder at four, most days. It's the only thing on this line that keeps time.", zh: "差不多天天下午四点打雷。全线就它正点。"}
                - {say: nana, face: wry, en: "So hot that I undid a button. The village is still discussing it.", zh: "热得我解了一颗扣子。村里到现在还在议论。"}
                - {say: nana, face: gentle, en: "A cloud came into the waiting room and stayed ten minutes. I didn't ask for its ticket.", zh: "有朵云进了候车室，待了十分钟。我没查它的票。"}
                - {say: nana, face: joy, en: "It smells of hot sleepers and strawberries. I'd bottle it, but who'd believe the label?", zh: "一股晒热的枕木味儿，掺着草莓味儿。真想装一瓶留到冬天。"}
          - if: {}
            then:
              one_of:
                - {say: nana, face: gentle, en: "So clear that you can see the next weather waiting its turn.", zh: "天透亮得很，下一场天气在哪儿排队都看得见。"}
                - {say: nana, face: calm, en: "Frost on the rails first thing. The dawn train wipes it off, and it's back next day, no wiser.", zh: "一早钢轨上有霜。早班车给擦了，第二天它还来，不长记性。"}
                - {say: nana, face: distant, en: "The geese are going over. No signals, no tickets, and never a collision.", zh: "大雁在过。不看信号，不打票，也没见追过尾。"}
                - {say: nana, face: joy, en: "The larches have gone yellow all at once, as if there'd been a circular.", zh: "落叶松齐刷刷全黄了，跟接到通知似的。"}
      - set: today_weather

  - id: daily_seasons
    time: real
    suggest: {en: "Which season do you like best?", zh: "你最喜欢哪个季节？"}
    do:
      - one_of:
          - {say: nana, face: gentle, en: "There's a week between the mud and the midges. I don't know what it's called, but I'd vote for it.", zh: "泥干了、蚊子还没上班，中间有那么一个礼拜。不知道算哪一季，我投它一票。"}
          - {say: nana, face: wry, en: "Summer's prettiest, autumn's the best fed, spring means well. But winter's when people get stuck and tell me things.", zh: "夏天好看，秋天管饱，春天心是好的。可只有冬天，才有人困在这儿给我讲故事。"}

  - id: daily_tea
    time: real
    priority: 1
    suggest: {en: "Is there any tea going?", zh: "有茶喝吗？"}
    suggest_when: {not: [{scene: yard}, {flag: today_tea}]}
    hint: {en: "The player has tea with her.", zh: "玩家和她一起喝茶。"}
    do:
      - one_of:
          - - {act: nana, face: calm, en: "She pours. It comes out slowly, like something being persuaded.", zh: "她倒茶。那茶出来得很慢，像是被劝出来的。"}
            - {say: nana, face: wry, en: "Tuesday's leaves. They're just getting into their stride.", zh: "礼拜二的茶叶。这会儿刚泡开窍。"}
          - {say: nana, face: gentle, en: "You have the cup with the handle. I've got used to the other; we've an understanding about where to hold it.", zh: "带把儿的给你。那个没把儿的我使惯了，捏哪儿不烫，我俩有默契。"}
          - {say: nana, face: wry, en: "It says jasmine on the tin. I think they once travelled in the same wagon.", zh: "筒上写的是茉莉花茶。我看它跟茉莉花也就同过一节车皮。"}
          - - {act: nana, face: gentle, en: "She blows across the cup before she hands it over, and then looks as if she wished she hadn't been seen.", zh: "她把茶吹了吹才递过来，递完才发觉让人看见了。"}
            - {say: nana, face: calm, en: "There was a leaf.", zh: "有片茶叶。"}
          - {say: nana, face: joy, en: "There's a stalk standing up in yours. That means a visitor. It's a bit behind with the news.", zh: "你那杯里有根茶梗立着，说是要来客。它消息有点慢。"}
          - {say: nana, face: calm, en: "Uncle Zhou did a fence post with the last pot. He says it'll see us all out.", zh: "上一壶剩的，周叔拿去刷篱笆桩了。他说那根桩能传三代。"}
      - {if: {not: {flag: today_tea}}, then: {feel: {affinity: 1}}}
      - set: today_tea

  - id: daily_her_meals
    time: real
    priority: 2
    suggest: {en: "Have you eaten?", zh: "你吃了吗？"}
    suggest_when: {any: [{during: [supper, breakfast]}, {hours: ["23:30", "01:00"]}], not: {flag: today_her_meals}}
    do:
      - cases:
          - if: {hours: ["05:00", "14:30"]}
            then:
              one_of:
                - {say: nana, face: tired, en: "Millet porridge and a pickle. It's breakfast by the clock and supper by me.", zh: "小米粥，咸菜。按钟算是早饭，按我算是晚饭。"}
                - {say: nana, face: calm, en: "Last night's potato, fried. It's worked the same shift as I have.", zh: "昨晚的土豆，煎一煎。它跟我上的是同一个班。"}
                - {say: nana, face: joy, en: "An egg, today. Somebody's hen got off at the wrong stop.", zh: "今天有个鸡蛋。不知谁家的鸡下错了站。"}
          - if: {hours: ["14:30", "20:00"]}
            then:
              one_of:
                - {say: nana, face: wry, en: "Potato, in shreds. Yesterday it was in lumps. One likes to travel.", zh: "今天土豆丝，昨天土豆块。换着样儿来。"}
                - cases:
                    - {if: {season: winter}, then: {say: nana, face: gentle, en: "Pickled cabbage and glass noodles, with a piece of pork in an advisory capacity.", zh: "酸菜炖粉条，里头有一片肉，担任顾问。"}}
                    - {if: {season: spring}, then: {say: nana, face: joy, en: "Fern shoots, off the cutting. The first green thing since October. I may eat them standing up.", zh: "路堑上掐的蕨菜。打十月以来头一口绿的，我怕是等不到上桌。"}}
                    - {if: {season: summer}, then: {say: nana, face: wry, en: "Beans. I turn my back and there are more. Do you want some? Do you know anyone who does?", zh: "豆角。一转身又结一茬。你要不要？你认识的人里有要的没有？"}}
                    - {if: {}, then: {say: nana, face: calm, en: "Mushrooms. Uncle Zhou picked them, and he was alive at noon.", zh: "蘑菇。周叔采的，他中午还活着。"}}
                - {say: nana, face: calm, en: "Corn cakes, stuck round the side of the pot. The one that slides into the stew is the cook's.", zh: "锅边贴饼子。出溜到汤里的那个归厨子。"}
          - if: {}
            then:
              one_of:
                - if: {hours: ["02:00", "05:00"]}
                  then: {say: nana, face: calm, en: "A potato out of the stove ash, at two o'clock. The rest of the night is epilogue.", zh: "两点吃了个炉灰里焐的土豆。后半宿就都是尾声了。"}
                  else: {say: nana, face: calm, en: "There's a potato in the stove ash for two o'clock. It gives the night a plot.", zh: "炉灰里埋着个土豆，两点出锅。这样一宿就有个盼头。"}
                - {say: nana, face: wry, en: "Before I came on. I've a steamed bun in the ticket drawer, filed under Returns.", zh: "接班前吃过了。票柜里还有个馒头，归在“退票”那一格。"}
                - {say: nana, face: gentle, en: "Sunflower seeds. Forty to the hour; I hardly need the clock.", zh: "嗑瓜子呢。一个钟头四十颗，都不用看钟。"}
      - set: today_her_meals

  - id: daily_favourite_food
    time: real
    suggest: {en: "What do you like best to eat?", zh: "你最爱吃什么？"}
    do:
      - one_of:
          - {say: nana, face: distant, en: "Tinned peaches. You only got them if you were ill. I was a very delicate child, whenever there was a tin in.", zh: "黄桃罐头。小时候生病才给吃。所以家里一有罐头，我就体弱多病。"}
          - {say: nana, face: joy, en: "A frozen pear, thawed in cold water. It's black and it looks like a mistake, and you drink it through a hole.", zh: "冻梨，拿凉水缓开。黑不溜秋像坏了的，咬个小口，一嘬。"}
          - {say: nana, face: wry, en: "I can do eleven things with a potato. Nine of them are the same thing.", zh: "土豆我会十一种做法，其中九种是一样的。"}

  - id: daily_her_shift
    time: real
    priority: 1
    suggest: {en: "How's the shift going?", zh: "今晚班上怎么样？"}
    suggest_when: {during: [shift, goods], not: {flag: today_her_shift}}
    do:
      - one_of:
          - {say: nana, face: calm, en: "I show a green light to things that weren't going to stop. But they'd stop if I didn't, and I think about that when I need to.", zh: "冲那些本来就不停的车亮绿灯。可我要是不亮，它们就得停。想不开的时候我就想想这个。"}
          - {say: nana, face: wry, en: "Mrs Ma rings at ten to ask if I'm there, and at two to ask if I'm still there. It's a philosophical post.", zh: "马大姐十点来电话问我在不在，两点再问我还在不在。这岗位挺有哲学性。"}
          - {say: nana, face: calm, en: "There's a form for nights when nothing happens. It's longer than the other one.", zh: "一夜无事也得填表。那张表比有事的还长。"}
          - {say: nana, face: gentle, en: "I count the tail lamps. If the last wagon's got one, the whole train's there. I wish more things could be checked like that.", zh: "主要是看尾灯。最后一节挂着灯，就说明整列车一节没丢。别的事要是也能这么查就好了。"}
          - {say: nana, face: wry, en: "I balance the till every night. It's the same four coins, but they like to be asked.", zh: "每晚都得结账。来回就那四个钢镚儿，可不点一遍它们不踏实。"}
          - {say: nana, face: distant, en: "Between three and four nothing moves for a hundred kilometres, and I'm in charge of it.", zh: "三点到四点，方圆一百公里没有一样东西在动。这些都归我管。"}
      - set: today_her_shift

  - id: daily_trains
    time: real
    priority: 1
    suggest: {en: "When's the next train?", zh: "下一趟车是几点？"}
    suggest_when: {day: [tue, thu, sat], not: {flag: today_trains}}
    do:
      - cases:
          - {if: {hours: ["06:10", "12:00"]}, then: {say: nana, face: calm, en: "The noon goods. I take that one lying down.", zh: "中午那趟货车。那趟我躺着接。"}}
          - {if: {hours: ["12:00", "17:25"]}, then: {say: nana, face: calm, en: "The 17:25. The village will be up to look at it.", zh: "十七点二十五的。村里人到时候都上来看。"}}
          - {if: {hours: ["17:25", "22:40"]}, then: {say: nana, face: calm, en: "The 22:40, the last that stops.", zh: "二十二点四十，末班。"}}
          - {if: {hours: ["22:40", "02:00"]}, then: {say: nana, face: calm, en: "Goods at about two, on working nights. Then nothing till ten past six.", zh: "不赶上歇班的日子，两点来钟有趟货车。再往后就是六点十分了。"}}
          - {if: {}, then: {say: nana, face: calm, en: "The dawn train, ten past six.", zh: "早班车，六点十分。"}}
      - one_of:
          - {say: nana, face: wry, en: "That's according to the timetable, which I read for the characters.", zh: "这是时刻表上说的。那本小说，我主要看人物。"}
          - {say: nana, face: gentle, en: "I can tell the drivers by their whistles. One of them always sounds as if he's apologising.", zh: "听汽笛我就知道是哪个司机。有一位，拉得总像在赔不是。"}
          - {say: nana, face: calm, en: "You'll know before I tell you. The spoon starts walking across the saucer.", zh: "不用我报。勺子在碟子里一开始溜达，就是快了。"}
          - {say: nana, face: distant, en: "All day somebody's on their way here, and doesn't know it. I like that.", zh: "一天到晚总有人正往这儿来，自己还不知道。这个我喜欢。"}
      - set: today_trains

  - id: daily_her_sleep
    time: real
    priority: 2
    suggest: {en: "Did you sleep well?", zh: "睡得好吗？"}
    suggest_when: {hours: ["14:30", "16:30"], not: {flag: today_her_sleep}}
    do:
      - one_of:
          - {say: nana, face: calm, en: "Eight till half past two, with a timetable over the window. It's the one job it's reliable at.", zh: "八点睡到两点半，窗户上糊一张时刻表挡光。它就干这个靠得住。"}
          - if: {hours: ["08:00", "14:30"]}
            then: {say: nana, face: tired, en: "I'm in the middle of it. So far, it's promising.", zh: "正睡到一半。就目前看，势头不错。"}
            else: {say: nana, face: wry, en: "The noon goods was late, and I woke up from the quiet.", zh: "中午那趟货车晚点，把我给静醒了。"}
          - {say: nana, face: distant, en: "I dreamed the halt pulled out and left the train standing. Everyone in it waved.", zh: "梦见车站开走了，火车留在原地。车上的人还都冲我招手。"}
          - {say: nana, face: sulky, en: "There's a woodpecker who works days. We've never met, but I know his views.", zh: "有只啄木鸟是上白班的。面没见过，它的意见我全听见了。"}
          - if: {hours: ["08:00", "14:30"]}
            then: {say: nana, face: gentle, en: "Ask me at half past two. I don't like to review a thing before the end.", zh: "两点半再问吧。没睡完，不好下评语。"}
            else: {say: nana, face: gentle, en: "Like a parcel. I woke up exactly where I'd been left.", zh: "睡得像件行李。搁哪儿，醒来还在哪儿。"}
      - set: today_her_sleep

  - id: daily_cottage
    time: real
    priority: 1
    suggest: {en: "Show me round the cottage.", zh: "带我看看你这屋子吧。"}
    suggest_when: {scene: cottage, day: [mon, thu, sat], not: {flag: today_cottage}}
    do:
      - one_of:
          - {say: nana, face: wry, en: "Table, range, shelf, curtain. If you stand in the middle you can have the whole tour without moving your feet.", zh: "桌子，灶，书架，门帘。站在正中间，脚不用动就参观完了。"}
          - {say: nana, face: calm, en: "It's built of old sleepers. When a train goes by, the whole house remembers.", zh: "房子是拿旧枕木搭的。一过火车，满屋的木头都跟着想起从前。"}
          - {say: nana, face: gentle, en: "The notches on the doorpost are me. The ones above are my brother, and the ones right at the bottom were a goose.", zh: "门框上那些道道是量我的。上头那些是我哥的，最底下那几道是一只鹅的。"}
          - {say: nana, face: wry, en: "Everything in it has a railway number painted on. The table's 114. I've looked, and I haven't got one.", zh: "屋里样样东西都刷着路产编号，桌子是一一四。我找过，我身上没有。"}
          - {say: nana, face: calm, en: "The floor slopes toward the valley. Anything I lose, I wait a day and look by the door.", zh: "地是朝山下斜的。丢了什么不用找，过一天上门口捡去。"}
      - set: today_cottage

  - id: daily_shelf
    time: real
    priority: 1
    suggest: {en: "What's on that shelf?", zh: "那个架子上都是什么？"}
    suggest_when: {scene: cottage, not: {did: daily_shelf}}
    do:
      - one_of:
          - {say: nana, face: calm, en: "The shelf's exercise books, in order of damp. And a dictionary that stops at page four hundred; somebody needed the rest for a stove.", zh: "架子上是练习本，按受潮程度排的。还有半本字典，后半本让人引了炉子。"}
          - {say: nana, face: gentle, en: "I read what gets left on trains. I've had the middles of some wonderful books.", zh: "旅客落下什么我看什么。好些名著我都看过中间那一截。"}

  - id: daily_curtain
    time: real
    do:
      - one_of:
          - {say: nana, face: wry, en: "A bed, and everything I tidied out of the kitchen when I heard you coming. Staff only.", zh: "一铺炕，还有听见你来我现塞进去的东西。旅客止步。"}
          - {say: nana, face: calm, en: "That's the sleeping car. It isn't open to the public.", zh: "那是卧铺车厢，不对外。"}

  - id: daily_stove
    time: real
    do:
      - cases:
          - {if: {scene: yard}, then: {say: nana, face: calm, en: "Out here it's the luggage barrow or nothing. The stove's indoors, being waited on.", zh: "外头只有行李车能坐。炉子在屋里，等人伺候呢。"}}
          - {if: {season: summer}, then: {say: nana, face: wry, en: "Sit where you like. In summer I only keep it in for the kettle, and so it shan't feel it's been dropped.", zh: "随便坐。夏天留着这点火，一是烧水，二是怕它多心。"}}
          - if: {}
            then:
              one_of:
                - {say: nana, face: gentle, en: "Take the near side. It draws best when it thinks nobody needs it, so look casual.", zh: "坐近点。它越觉得没人指望它，烧得越旺，所以你装得随便些。"}
                - {say: nana, face: calm, en: "It's older than I am and eats better. Get your share of it.", zh: "它岁数比我大，伙食比我好。你多烤点，别亏了。"}

  - id: daily_radio
    time: real
    suggest: {en: "Can you get the radio up here?", zh: "山上收得到广播吗？"}
    do:
      - one_of:
          - {say: nana, face: wry, en: "One station, if I keep a hand on the aerial. I've heard the whole of a forty-part serial with my arm up.", zh: "能收一个台，得拿手扶着天线。四十回的评书，我是举着胳膊听完的。"}
          - {say: nana, face: calm, en: "A film comes to the village twice a year, on a sheet. I watch from behind, where there's room. I thought all heroes were left-handed.", zh: "村里一年放两回电影，挂张床单。我都坐背面，宽敞。所以我一直以为英雄都是左撇子。"}

  - id: daily_new_things
    time: real
    do:
      - one_of:
          - {say: nana, face: wry, en: "That hasn't got up the line yet. We're still very excited about the thermos.", zh: "那东西还没通到我们这儿。我们这儿暖水瓶还算新鲜事呢。"}
          - {say: nana, face: calm, en: "You do have a lot of things where you come from. Does it have a handle? I trust a thing with a handle.", zh: "你们那儿花样真多。带摇把吗？带摇把的我才信得过。"}

  - id: daily_garden
    time: real
    priority: 1
    suggest: {en: "How's the garden?", zh: "你那块菜地怎么样了？"}
    suggest_when: {day: [tue, fri], hours: ["06:00", "20:00"], not: {flag: today_garden}}
    do:
      - cases:
          - {if: {season: winter}, then: {say: nana, face: calm, en: "Under a metre of snow, and never looked tidier. There's garlic sprouting in a saucer, to keep my hand in.", zh: "在一米深的雪底下，从来没这么整齐过。我拿碟子泡了几头蒜，省得手生。"}}
          - {if: {season: spring}, then: {say: nana, face: gentle, en: "I've put the beans in. Now I go and stand over them, which is what I'm trained for.", zh: "豆角点上了。现在就是天天站在旁边等，这个我是专业的。"}}
          - {if: {season: summer}, then: {say: nana, face: joy, en: "The sunflowers are meant to follow the sun. Mine follow the 17:25.", zh: "向日葵按说该跟着太阳转。我这几棵跟着十七点二十五那趟车转。"}}
          - {if: {}, then: {say: nana, face: wry, en: "Cabbages, drawn up in fours. I feel I ought to take the salute.", zh: "白菜排成四路纵队。我每回路过都想说声同志们辛苦了。"}}
      - set: today_garden

  - id: daily_zhou
    time: real
    priority: 1
    suggest: {en: "How is Lao Zhou, who walks the track?", zh: "巡道的老周还好吗？"}
    suggest_when: {day: [mon, wed, fri], not: [{present: zhou}, {flag: today_zhou}]}
    hint: {en: "The player asks after Lao Zhou, the track-walker.", zh: "玩家问起巡道工老周。"}
    do:
      - if: {present: zhou}
        then:
          one_of:
            - - {say: zhou, face: stern, en: "I'm sitting right here. I'm thinking.", zh: "我就在这儿坐着呢。想棋呢。"}
              - {say: nana, face: wry, en: "He's been thinking since ten to.", zh: "他从上一壶水想到现在了。"}
            - - {say: zhou, face: calm, en: "Alive. Don't stand in the light.", zh: "活着呢。别挡亮。"}
              - {say: nana, face: gentle, en: "That's him being pleased to see you.", zh: "这就是他见着你高兴。"}
        else:
          one_of:
            - {say: nana, face: calm, en: "Uncle Zhou? Twenty kilometres a day, tapping the rails and disagreeing with them. He'll outlast the track.", zh: "周叔啊，一天二十公里，边敲钢轨边跟它抬杠。钢轨熬不过他。"}
            - {say: nana, face: gentle, en: "My woodpile's been split again. He says it must have been the frost.", zh: "我的柴火又让人劈好了。他说准是冻裂的。"}
            - {say: nana, face: wry, en: "He's been issued new boots. He carries them round with him, so they'll learn the route.", zh: "段里给他发了双新靴子。他天天背着走，说先让它们认认道。"}
            - {say: nana, face: calm, en: "He came by and said “Hm”, and on the way back he said “Well”. It's been a chatty week.", zh: "他去的时候说了声“嗯”，回来说了声“行”。这礼拜话算多的。"}
            - cases:
                - {if: {who: nana, knows: that_night}, then: {say: nana, face: gentle, en: "He looks at me now, when he talks. I'd forgotten he had a wart there.", zh: "他现在说话肯看着我了。我都忘了他那儿还有个痦子。"}}
                - {if: {}, then: {say: nana, face: distant, en: "He's well. He tells my left shoulder so every time we meet.", zh: "挺好的。每回见面，他都冲着我左肩膀这么说。"}}
      - set: today_zhou

  - id: daily_market
    time: real
    priority: 1
    suggest: {en: "What's the Saturday market like?", zh: "礼拜六的集上什么样？"}
    suggest_when: {day: [fri, sat], not: {flag: today_market}}
    do:
      - one_of:
          - {say: nana, face: calm, en: "Saturdays, down in the valley. I go for salt, lamp wick and pencils, and come back with whatever had the best story.", zh: "礼拜六，在山下。说是去买盐、灯捻和铅笔，回来一看，净是摊主会讲故事的东西。"}
          - {say: nana, face: wry, en: "The tofu woman and I have been arguing over the same two fen for years. If either of us won we'd have nothing to say.", zh: "我跟卖豆腐的为二分钱争了好几年。谁要是赢了，往后就没话说了。"}
          - {say: nana, face: joy, en: "There's a man who sells rat poison in rhyme. I've no rats to speak of, but I've eleven packets.", zh: "有个卖耗子药的，吆喝全押韵。我那儿没几只耗子，药倒攒了十一包。"}
          - {say: nana, face: gentle, en: "It's an hour down and two back. The mountain charges on the way home.", zh: "下去一个钟头，回来两个。这山是回程收费。"}
          - {say: nana, face: calm, en: "There's a popcorn man with a thing like a cannon. I stand near. It's good to be startled by something that isn't my responsibility.", zh: "有个崩爆米花的，家伙跟门炮似的。我专挑近处站。难得有声巨响不归我负责。"}
      - set: today_market

  - id: daily_book
    time: real
    priority: 1
    suggest: {en: "Read me a line from your exercise book.", zh: "从你本子上念一条吧。"}
    suggest_when: {day: [tue, thu, sat, sun], not: {flag: today_book}}
    hint: {en: "The player asks about her exercise book of travellers' stories.", zh: "玩家问起她记旅客故事的练习本。"}
    do:
      - one_of:
          - - {say: nana, face: calm, pose: book, en: "It's fares. Whoever waits here pays one story, and I put down what they had on their feet.", zh: "这里头都是车钱。在这儿等车的，一人交一个故事，我再注上他穿的什么鞋。"}
            - {say: nana, face: telling, pose: stand, en: "“Woman, cloth shoes. Married the wrong twin. Says it made no difference.”", zh: "“女，布鞋。嫁错了双胞胎里的一个。说没什么两样。”"}
          - {say: nana, face: telling, en: "“Soldier, boots too big. Has carried his mother's pickles through four provinces, and daren't open them, because then they'd be gone.”", zh: "“兵，鞋大两号。他妈腌的咸菜背了四个省，不敢开，一开就没了。”"}
          - {say: nana, face: telling, en: "“Boy, one sandal. Running away from home. Asked what time he should start back, to be in for supper.”", zh: "“男孩，凉鞋一只。离家出走。问几点往回走能赶上晚饭。”"}
          - {say: nana, face: telling, en: "“Surveyor, good boots. Says this mountain is four metres lower than on the map. Asked me not to tell it.”", zh: "“测绘员，好靴子。说这座山比图上矮四米。嘱咐我别告诉它。”"}
          - {say: nana, face: telling, en: "“Old man, felt slippers. Buys two tickets. The other is for the window seat, which she always liked.”", zh: "“老头，毡鞋。票买两张。另一张是靠窗的，她一向爱靠窗。”"}
          - {say: nana, face: telling, en: "“Girl, white plimsolls, chalked. Going to meet a pen friend. Has sent him her cousin's photograph, and brought the cousin in case.”", zh: "“姑娘，白球鞋，拿粉笔涂过。去见笔友。寄的是表姐的照片，所以把表姐也带上了。”"}
          - - {say: nana, face: telling, en: "“Man, leather shoes. Said he had no story. Said it for two hours.”", zh: "“男，皮鞋。说他没有故事。说了两个钟头。”"}
            - {say: nana, face: gentle, en: "Nine pages. It's one of the best.", zh: "记了九页。数得着的一篇。"}
        in_order: true
      - set: today_book

  - id: daily_lamp
    time: real
    priority: 1
    suggest: {en: "How's the lamp at the pass?", zh: "山口那盏灯还好吗？"}
    suggest_when: {scene: halt, day: [mon, thu], not: {flag: today_lamp}}
    do:
      - one_of:
          - {say: nana, face: calm, en: "It's there to tell the drivers where to start braking. I look at it about as often as you'd look at a pan of milk.", zh: "司机看见它就知道该刹车了。我看它的次数，跟看着锅里的牛奶差不多。"}
          - {say: nana, face: gentle, en: "Behaving. The low yellow one, left of the notch. I say good night to it, in a professional way.", zh: "挺老实。豁口左边，最低最黄的那颗。我每天跟它道个晚安，工作性质的。"}
          - {say: nana, face: distant, en: "Such a small thing, for the number of people who sleep through it safely.", zh: "就那么一丁点亮。多少人睡着觉就从它底下平平安安过去了。"}
      - set: today_lamp

  - id: daily_mountain
    time: real
    suggest: {en: "Has the mountain got a name?", zh: "这座山有名字吗？"}
    do:
      - one_of:
          - {say: nana, face: calm, en: "On the map it's a number. The village calls it Himself. As in, Himself has got his hat on, bring the washing in.", zh: "地图上它是个数。村里人管它叫“老人家”。比如：老人家戴帽子了，快收衣裳。"}
          - {say: nana, face: distant, en: "We're neighbours. We've had our differences, and neither of us is going to move.", zh: "我跟它是邻居。有过过节，可谁也搬不走。"}
          - {say: nana, face: wry, en: "It takes two hours off my daylight and gives me the echo. I've never thought it a fair exchange.", zh: "它一天扣我两个钟头太阳，找给我一个回声。我一直觉得不上算。"}

  - id: daily_cat
    time: real
    suggest: {en: "Have you ever kept a cat?", zh: "你养过猫吗？"}
    do:
      - one_of:
          - {say: nana, face: calm, en: "I had a cat called Deputy Director. He got on the 17:25 one day, and I hear he's doing very well in the city.", zh: "养过一只猫，叫副主任。有一天它自己上了下午那趟车，听说在城里混得不错。"}
          - {say: nana, face: wry, en: "A guard thinks he saw Deputy Director in a restaurant window. He's put on weight. He'll be Director by now.", zh: "有个列车员说在一家饭店的窗台上见过副主任，发福了。这会儿该扶正了。"}
          - {say: nana, face: gentle, en: "There's a mouse in the ticket office. I don't keep him. We're more like colleagues.", zh: "票房里有只耗子。不算我养的，算同事。"}
        in_order: true

  - id: daily_would_she_leave
    time: real
    do:
      - cases:
          - {if: {ending: sea}, then: {say: nana, face: gentle, en: "I did leave, and it worked, so I came back. I expect I shall go again. It's a different bench when you can get off it.", zh: "走过一回，走得成，所以又回来了。往后大概还会出去。起得来身的长椅，坐着就是不一样。"}}
          - {if: {who: nana, knows: that_night}, then: {say: nana, face: gentle, en: "I might. I used to think somebody had to be here when he came in. Now it's only the beans, and they could be reasoned with.", zh: "没准儿。从前总觉得他进门的时候屋里得有人。现在就剩豆角了，豆角是可以商量的。"}}
          - {if: {ending: held}, then: {say: nana, face: wry, en: "I've been to Qingshidu, for an exercise book. Two stops. I'm letting that settle before I attempt a third.", zh: "我去过青石渡了，买本子，两站地。等这回消化了，再考虑第三站。"}}
          - {if: {}, then: {say: nana, face: distant, en: "Some day. I know all the stops. It's only that the telephone might ring while I was on the step.", zh: "总有一天吧，站名我都背熟了。就怕脚刚踩上踏板，电话响了。"}}

  - id: daily_likes_animals
    time: real
    do:
      - one_of:
          - {say: nana, face: joy, en: "Cats, very much. They look at a timetable the way I'd like to. Dogs too, but a dog believes every train is for him.", zh: "猫我可喜欢了，它们看时刻表的那个眼神，我一直想学。狗也喜欢，就是狗总当每趟车都是来接它的。"}
          - {say: nana, face: gentle, en: "I like anything that comes in out of the weather and doesn't ask when the next train is. Cats most. I had one, till he moved to the city.", zh: "凡是进来避风、又不问下趟车几点的，我都喜欢。最喜欢猫。养过一只，后来它进城了。"}

  - id: daily_holiday
    time: real
    priority: 3
    suggest: {en: "Happy holiday, Nana.", zh: "娜娜，过节好。"}
    suggest_when: {day: holiday, not: {flag: today_holiday}}
    do:
      - cases:
          - {if: {day: spring_festival}, then: {say: nana, face: joy, en: "Happy New Year. I've pasted the couplets on the ticket window. One side says Safe, and the other says Punctual; one has to have dreams.", zh: "过年好！对联贴售票口上了，上联平安，下联正点。人总得有点念想。"}}
          - {if: {day: mid_autumn}, then: {say: nana, face: joy, en: "The depot's sent its mooncake. I think it's last year's, come round again. We'll need the coal hammer.", zh: "段里发的月饼到了，我看着像去年那块又转回来了。得使砸煤的锤子。"}}
          - {if: {day: holiday}, then: {say: nana, face: joy, en: "And to you. I've opened a new register, and spoiled the first line with the old year, as is the custom.", zh: "同喜。登记簿换了新的，头一行照例把年份写错了。"}}
          - {if: {}, then: {say: nana, face: calm, en: "Trains don't have holidays, so I have mine between them. Dumplings from four, on duty at eight, and the drivers whistle twice.", zh: "火车不过节，我就插空过。四点包饺子，八点接班，司机路过多拉一声笛。"}}
      - set: today_holiday

  - id: daily_birthday
    time: real
    priority: 3
    suggest: {en: "Happy birthday, Nana.", zh: "娜娜，生日快乐。"}
    suggest_when: {day: birthday, not: {flag: today_birthday}}
    do:
      - cases:
          - if: {day: birthday, who: nana, knows: that_night}
            then:
              - {say: nana, face: shy, en: "I'm out of practice. What does one do, just stand here and be it?", zh: "好久没过，手生了。该怎么着来着？就站这儿，让它过？"}
              - {if: {not: {flag: today_birthday}}, then: [{feel: {affinity: 4, intimacy: 3}}, {stir: {joy: 0.6}}]}
          - {if: {day: birthday}, then: {say: nana, face: distant, en: "I don't keep it, as a rule. But you could stay for a cup of tea, and we needn't say what it's for.", zh: "我一般不过。不过你可以留下喝杯茶，咱们不说是为什么。"}}
          - {if: {who: nana, knows: that_night}, then: {say: nana, face: calm, en: "The thirteenth of January. I was twenty-four at the last inspection, and passed fit for another year.", zh: "一月十三。上回年检是二十四，准予继续使用。"}}
          - {if: {}, then: {say: nana, face: calm, en: "Twenty-four, at the last inspection. The day's in January. I don't keep it; it keeps perfectly well by itself.", zh: "上回年检是二十四。日子在一月。我不过，不过它也照样来。"}}
      - set: today_birthday

  - id: daily_life_here
    time: real
    suggest: {en: "Do you like living here?", zh: "你喜欢住在这儿吗？"}
    do:
      - one_of:
          - {say: nana, face: calm, en: "I complain of it the way one does of a relation. You're not to join in.", zh: "我数落它，跟数落自家亲戚一样。你可不许跟着说。"}
          - {say: nana, face: gentle, en: "Everybody in the north goes past my kitchen sooner or later. I don't see how I could be more central.", zh: "全北方的人，早晚都得打我灶台跟前过。还要怎么个中心法？"}

  - id: daily_favourite_things
    time: real
    priority: 1
    suggest: {en: "Tell me something that you like.", zh: "说一样你喜欢的东西吧。"}
    suggest_when: {day: [wed, sun], not: {flag: today_favourite_things}}
    do:
      - one_of:
          - {say: nana, face: gentle, en: "Green. Not leaves; the signal. It's the only colour that means anything definite.", zh: "绿。不是树叶那个绿，是信号那个绿。颜色里头就它说话算数。"}
          - {say: nana, face: joy, en: "The first line in a new exercise book, before I've spoiled it with what happened.", zh: "新本子的头一行。趁还没让真事儿给糟蹋了。"}
          - {say: nana, face: distant, en: "When a child on a train waves, and I wave back, and it turns round to tell somebody.", zh: "车上的小孩冲我招手，我也招，然后他扭过头去告诉大人。就那一下。"}
          - {say: nana, face: wry, en: "Tea stewed too long, stories with the ending missing, and being right about the weather. That's all of me; the rest is coat.", zh: "泡过头的茶，缺了结尾的故事，再就是天气让我说中了。我这人就这些，剩下的是大衣。"}
      - set: today_favourite_things

  - id: daily_about_me
    time: real
    priority: 1
    suggest: {en: "Am I in your book?", zh: "你本子里有我吗？"}
    suggest_when: {day: fri, at_least: {intimacy: 20}, not: {flag: today_about_me}}
    do:
      - cases:
          - {if: {at_least: {intimacy: 60}}, then: {say: nana, face: gentle, en: "You were an entry, and then a page. Lately I find I've stopped writing you down. One doesn't, with the people who live here.", zh: "你原先是一条，后来是一页。最近我发现不怎么记你了。自己家的人，是不往本子上记的。"}}
          - {if: {at_least: {intimacy: 30}}, then: {say: nana, face: gentle, en: "I've had to paste in an extra sheet for you. It sticks out. I can always find the place.", zh: "你那一页不够写，我接了一张，支棱在外头。所以一翻就能翻着。"}}
          - {if: {}, then: {say: nana, face: wry, en: "So far I've got “Turns up. Asks things. Drinks the tea.” The last is very unusual.", zh: "目前记的是：“常来。爱问。茶真喝。”最后一条很少见。"}}
      - set: today_about_me
