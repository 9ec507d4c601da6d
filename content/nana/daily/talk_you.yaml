# The player's own day. Any of these may be good news or bad, so her stock answers suit both.
kind: plot
id: before_dawn
moves:
  - id: daily_my_day
    time: real
    small_talk: true
    priority: 1
    suggest: {en: "Let me tell you about my day.", zh: "跟你说说我今天的事。"}
    suggest_when: {hours: ["17:00", "01:00"], not: {flag: today_my_day}}
    hint: {en: "The player tells her about their own day, and she listens.", zh: "玩家说起自己这一天，她听着。"}
    do:
      - one_of:
          - {say: nana, face: calm, en: "Start with what you had on your feet. I can't see a day till I know that.", zh: "先说你今天穿的什么鞋。不知道这个，我想不出那个画面。"}
          - {say: nana, face: gentle, en: "Which bit is still going round? There's generally one.", zh: "哪一段到现在还在脑子里转？一般总有一段。"}
          - if: {hours: ["05:00", "14:30"]}
            then: {say: nana, face: gentle, en: "I sleep through most days, so I'm relying on you. Who's in this one?", zh: "白天我多半是睡过去的，全指着你呢。今天里头都有谁？"}
            else: {say: nana, face: gentle, en: "I slept through most of today, so I'm relying on you. Who was in it?", zh: "今天大半截我都睡过去了，全指着你呢。里头都有谁？"}
          - {say: nana, face: calm, en: "Take it a station at a time. I've nothing due.", zh: "一站一站说。我这儿没车要接。"}
          - {say: nana, face: gentle, en: "Leave the dull parts in. They're where I get my bearings.", zh: "没意思的地方也别跳，我靠那些认路。"}
      - set: today_my_day

  - id: daily_i_am_fine
    time: real
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: gentle, en: "I'll put “running normally”. I never get tired of writing it.", zh: "那我记“运行正常”。这四个字我最爱写。"}
          - {say: nana, face: calm, en: "Good. If there's a second answer behind that one, it can come in when it likes.", zh: "那就好。后头要是还跟着一句，什么时候进站都行。"}
          - {say: nana, face: wry, en: "That makes two of us, and the pump's no worse than usual.", zh: "那咱俩都还行，压水井也没见坏。"}

  - id: daily_my_work
    time: real
    small_talk: true
    priority: 1
    suggest: {en: "Work has been on my mind.", zh: "我脑子里全是工作的事。"}
    suggest_when: {day: [mon, thu], hours: ["17:00", "23:00"], not: {flag: today_my_work}}
    do:
      - one_of:
          - {say: nana, face: calm, en: "Is it the work, or the people it comes with?", zh: "是活儿的事，还是跟活儿配套的那些人的事？"}
          - {say: nana, face: gentle, en: "What's the piece of it that nobody sees you do?", zh: "你那些活儿里，哪一样是干了也没人看见的？"}
          - {say: nana, face: calm, en: "We only allow one train in a section at a time. The rest stand outside and whistle. Which is yours, just now?", zh: "我们这儿一个区间一回只放一趟车，别的再叫唤也得在外头等着。你眼下放的是哪一趟？"}
          - {say: nana, face: gentle, en: "Tell me who's who. I'll take your side, but I like to know against whom.", zh: "先说说谁是谁。我肯定向着你，可总得知道对面是哪位。"}
          - {say: nana, face: calm, en: "When does your shift end? I mean the one in your head.", zh: "你几点交班？我是问脑子里那个班。"}
      - set: today_my_work

  - id: daily_my_study
    time: real
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: calm, en: "Explain a bit of it to me. If I can follow, you know it.", zh: "挑一段给我讲讲。连我都听懂了，你就是真会了。"}
          - {say: nana, face: gentle, en: "I did mine on the ticket counter, between trains. Twenty minutes, then something to wave at. It's a good system.", zh: "我那会儿趴在售票口写作业，写二十分钟，出去冲火车挥挥手。这法子挺灵。"}
          - {say: nana, face: calm, en: "One sleeper at a time. Nobody ever walked a line by looking at the end of it.", zh: "一根枕木一根枕木地走。巡道的没有盯着终点走的。"}
          - {say: nana, face: gentle, en: "Which page is the one you keep going round?", zh: "哪一页是你老绕着走的？"}

  - id: daily_i_am_tired
    time: real
    gesture: tired
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: gentle, en: "Then sit. You needn't be interesting.", zh: "那就坐着。不用没话找话。"}
          - {say: nana, face: gentle, en: "Even the engines get put in a shed and left alone.", zh: "火车头还得进库歇着呢，谁也不许动它。"}
          - {act: nana, face: gentle, en: "She moves her things off the seat, and lowers her voice to match.", zh: "她把座上的东西挪开，嗓门也跟着放低了。"}

  - id: daily_cannot_sleep
    time: real
    small_talk: true
    priority: 2
    suggest: {en: "I can't sleep.", zh: "我睡不着。"}
    suggest_when: {hours: ["00:30", "05:00"], not: {flag: today_cannot_sleep}}
    do:
      - one_of:
          - {say: nana, face: gentle, en: "Don't chase it. It's like the stopping train; it comes when you've given up and unpacked your food.", zh: "别追它。觉跟慢车一样，等你死了心，把干粮都掏出来了，它就来了。"}
          - {say: nana, face: telling, en: "I do the stops. Qingshidu, Willow Sidings, Two Wells, Little Two Wells. I've never known anyone get past Saltworks.", zh: "我的办法是背站名。青石渡，柳树岔，双井，小双井。还没见谁撑过盐场的。"}
          - {say: nana, face: gentle, en: "Lying down counts for half. That's not in the rules, but I've gone into it.", zh: "躺着就算睡了一半。规章上没有，是我自己考证的。"}
          - {say: nana, face: calm, en: "Nothing you think at three in the morning is valid for travel. It all has to be stamped again by daylight.", zh: "后半夜想的事，一律不能当票使，天亮了都得重新签字。"}
      - set: today_cannot_sleep

  - id: daily_my_food
    time: real
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: joy, en: "Describe it slowly. I've had potato.", zh: "你慢点说，说细点。我吃的是土豆。"}
          - {say: nana, face: calm, en: "Sitting down, or standing up? It only counts sitting down.", zh: "坐着吃的还是站着吃的？坐着的才算数。"}
          - {say: nana, face: gentle, en: "Who taught you to like that? There's always somebody.", zh: "这口儿是跟谁学的？总有那么个人。"}
          - {say: nana, face: wry, en: "Good. No engine of mine goes out without coal and water.", zh: "好。在我这儿，不上煤不上水的车不许出站。"}

  - id: daily_i_am_hungry
    time: real
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: gentle, en: "Something hot, with an egg on it. That's the answer to most versions of the question.", zh: "来点热乎的，卧个鸡蛋。这问题不管怎么问，答案差不多都是这个。"}
          - {say: nana, face: calm, en: "You can have half my potato, but it's never been known to stay with anyone. Go and get something at your end. I'll hold your place.", zh: "我的土豆可以分你一半，就是不顶你的饿。去你那头弄点真的吃，位子我给你留着。"}
          - {say: nana, face: wry, en: "Noodles. Four minutes, and you can stand there and think while they do it.", zh: "下碗面。四分钟，还能顺便站着发会儿呆。"}

  - id: daily_i_am_unwell
    time: real
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: worried, en: "Since when? Keep warm and drink something, and if it's bad or it hangs about, show it to a doctor.", zh: "什么时候开始的？别凉着，喝点水。要是厉害，或者老不见好，就去让大夫看看。"}
          - {say: nana, face: worried, en: "Then you're off duty. Is there somebody near who could look in on you?", zh: "那你今天算病假。跟前有没有人能照应一下？"}
          - {say: nana, face: gentle, en: "I'm sorry. Do the least you can. If there's anything to take, give me the hours and I'll do the remembering.", zh: "遭罪了。能不干的都别干。要是有药得吃，把钟点告诉我，我替你记着。"}

  - id: daily_i_am_low
    time: real
    gesture: bad_news
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: sad, en: "I'm sorry. Say it or don't; the seat's yours either way.", zh: "唉。想说就说，不想说就坐着，这位子都是你的。"}
          - - {act: nana, face: gentle, en: "She puts down what she was holding.", zh: "她把手里的东西放下了。"}
            - {say: nana, face: gentle, en: "From wherever you like. It needn't be the beginning.", zh: "从哪儿说都行，不用从头。"}

  - id: daily_i_am_worried
    time: real
    gesture: worry
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: gentle, en: "Which part of it comes first? We'll look at only that one.", zh: "最先到的是哪一件？咱们先光看那一件。"}
          - {say: nana, face: calm, en: "Say it out loud, once. They're generally a different size out here.", zh: "说出来一遍。这种事搁到外头，个头往往就不一样了。"}

  - id: daily_i_am_glad
    time: real
    gesture: good_news
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: joy, en: "Wait, I'll get the ink. That's not one for pencil.", zh: "等等，我拿钢笔。这个不能用铅笔记。"}
          - {say: nana, face: joy, en: "Tell it twice. The first time I shall only be watching your face.", zh: "讲两遍。头一遍我光顾着看你乐了。"}

  - id: daily_my_weather
    time: real
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: calm, en: "I'll put it in the weather book, under Elsewhere. It's getting to be the livelier column.", zh: "我记到天气簿上，“外地”那一栏。那栏如今比本地的热闹。"}
          - {say: nana, face: wry, en: "We may have sent you that. I'm sorry if it arrived damaged.", zh: "没准是从我们这儿发过去的。路上要是走了样，多包涵。"}
          - {say: nana, face: gentle, en: "And were you dressed for it? I've seen your shoes.", zh: "那你穿对衣裳没有？你那双鞋我可是见过的。"}

  - id: daily_my_pastimes
    time: real
    small_talk: true
    priority: 1
    suggest: {en: "I've had some time to myself.", zh: "我今天得了点空。"}
    suggest_when: {day: weekend, not: {flag: today_my_pastimes}}
    do:
      - one_of:
          - {say: nana, face: gentle, en: "And which five minutes of it would you keep?", zh: "要是只能留五分钟，你留哪五分钟？"}
          - {say: nana, face: calm, en: "Go on. I get all my outings second-hand, and I'm particular about detail.", zh: "接着说。我的消遣都是二手的，所以特别讲究细节。"}
          - {say: nana, face: wry, en: "Of your own free will, with no timetable? What's that like?", zh: "没有时刻表，自己想干就干了？那是什么滋味？"}
          - {say: nana, face: joy, en: "That's worth a cup of tea, at the going rate. Was there anyone odd in it?", zh: "按本站的行情，这值一杯茶。里头有没有什么怪人？"}
      - set: today_my_pastimes

  - id: daily_about_myself
    time: real
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: gentle, en: "That's going in. You're getting to be quite a long entry.", zh: "记上了。你这一条越来越长了。"}
          - {say: nana, face: calm, en: "I'd had you down as something else, but I like yours better.", zh: "我原先给你编的不是这样。还是你这个好。"}
