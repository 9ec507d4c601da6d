# Comings, goings and courtesies in daily life.
kind: plot
id: before_dawn
moves:
  - id: daily_greet
    time: real
    gesture: greet
    minutes: 0
    do:
      - cases:
          - if: {hours: ["05:00", "12:00"]}
            then:
              one_of:
                - if: {hours: ["08:00", "14:30"]}
                  then: {say: nana, face: tired, en: "Good morning. Yours, that is. It's the middle of my night.", zh: "早。是你的早，我这儿正是半夜。"}
                  else: {say: nana, face: tired, en: "Good morning. Yours, that is. Mine's nearly bedtime.", zh: "早。是你的早，我这儿都快该睡了。"}
                - {say: nana, face: gentle, en: "Morning. I've been up all night getting it ready.", zh: "早啊。这个早晨我预备了一宿，你看看还行不。"}
                - {say: nana, face: wry, en: "You and the sparrows. They didn't wipe their feet either.", zh: "你跟麻雀前后脚到的。它们也没蹭鞋。"}
          - if: {hours: ["12:00", "18:00"]}
            then:
              one_of:
                - {say: nana, face: calm, en: "Good afternoon. I'm told there was a morning.", zh: "下午好。听说今天还有过一个上午。"}
                - {say: nana, face: gentle, en: "There you are. I'd just put too much water in the kettle.", zh: "来啦。正好，我刚才水添多了。"}
                - {say: nana, face: wry, en: "Afternoon. If there's a pillow printed on my face, it's the railway's.", zh: "来了？我脸上要是有枕巾印，那是公家的花样。"}
          - if: {hours: ["18:00", "23:00"]}
            then:
              one_of:
                - {say: nana, face: gentle, en: "Good evening. Your place is where you left it.", zh: "晚上好。你那个位子还在原处。"}
                - {say: nana, face: calm, en: "Wangxuetai, receiving you. Loud and clear.", zh: "望雪台收到，声音清楚。"}
                - {say: nana, face: joy, en: "Arrived, one. That's the evening's traffic doubled.", zh: "到达一名。今晚客流翻了一番。"}
          - if: {}
            then:
              one_of:
                - {say: nana, face: gentle, en: "Hello. It's only us and the clock at this hour.", zh: "来啦。这个钟点，醒着的就咱俩和那口钟。"}
                - {say: nana, face: wry, en: "Another one on nights. Come in, we've a very good class of darkness.", zh: "又一个上夜班的。进来吧，我们这儿的夜，成色特别足。"}
                - {say: nana, face: calm, en: "I thought that was too tidy a noise for the wolf.", zh: "我说呢，狼进门没这么斯文。"}

  - id: daily_goodbye
    time: real
    gesture: farewell
    minutes: 0
    do:
      - cases:
          - if: {hours: ["05:00", "12:00"]}
            then:
              one_of:
                - {say: nana, face: gentle, en: "Off you go. The day's been checked; it's all there.", zh: "去吧。今天这一天我验过了，不缺件儿。"}
                - {say: nana, face: tired, en: "You take the day. I've left it tidy.", zh: "白天交给你了，我都归置好了。"}
                - {say: nana, face: calm, en: "Right away, then. Mind the step.", zh: "那就发车。留神脚底下。"}
          - if: {hours: ["12:00", "20:00"]}
            then:
              one_of:
                - {say: nana, face: gentle, en: "Go well. We're open whenever; there's no lock.", zh: "慢走。这儿什么时候来都行，反正也没锁。"}
                - {act: nana, face: joy, en: "She has no flag to hand, and signals the departure with a tea towel.", zh: "手边没有旗，她举起抹布给你发了车。"}
                - {say: nana, face: calm, en: "Line's clear. Away you go.", zh: "前方线路空闲。走吧。"}
          - if: {}
            then:
              one_of:
                - {say: nana, face: gentle, en: "I'll hold the lamp till you're past the points.", zh: "我给你照着，过了道岔再收灯。"}
                - {say: nana, face: calm, en: "Departed, one, in good order.", zh: "发出一名，状态良好。"}
                - {say: nana, face: wry, en: "Go on. I've a whole night to keep, and it won't keep itself.", zh: "去吧。我还有一整宿要看着呢，不看着它就亮了。"}

  - id: daily_good_night
    time: real
    gesture: farewell
    priority: 1
    minutes: 0
    suggest: {en: "Good night, Nana.", zh: "晚安，娜娜。"}
    suggest_when: {hours: ["22:30", "02:00"], not: {flag: today_good_night}}
    do:
      - cases:
          - if: {hours: ["19:00", "01:00"]}
            then:
              one_of:
                - {say: nana, face: gentle, en: "Good night. Mine's only just started, so leave yours with me; I'll keep an eye on both.", zh: "晚安。我的夜才开头，你那份也搁这儿吧，我一块儿看着。"}
                - {say: nana, face: wry, en: "Sleep well. I'll ask the goods to go through on tiptoe.", zh: "睡吧。我跟货车说一声，让它踮着脚过。"}
                - {say: nana, face: calm, en: "Good night. If anything happens before morning I'll write it down for you. Don't expect a long letter.", zh: "晚安。天亮前有什么事，我替你记着。别指望有多长。"}
                - {say: nana, face: gentle, en: "Off you go. Somebody's up, so you needn't be.", zh: "去睡吧。有人醒着呢，用不着你。"}
          - if: {hours: ["01:00", "06:00"]}
            then:
              one_of:
                - {say: nana, face: gentle, en: "Good night, what's left of it. It's the best bit; I've been saving it.", zh: "晚安。夜就剩个尾巴了，不过这一截最香。"}
                - {say: nana, face: calm, en: "Go on. I'll see the rest of it in.", zh: "睡去吧，剩下这点我来收尾。"}
          - if: {hours: ["06:00", "14:30"]}
            then:
              one_of:
                - {say: nana, face: tired, en: "Good night. It's nice to hear it at the proper time, with the sun up.", zh: "晚安。难得有人在正经时候说这句，太阳都老高了。"}
                - {say: nana, face: tired, en: "Mm. Curtain, quilt, and the noon goods to turn me over.", zh: "嗯。拉帘，盖被，中午那趟货车负责给我翻身。"}
          - {if: {}, then: {say: nana, face: wry, en: "At this hour? You'd do well on the railway. Good night, then.", zh: "这个钟点？你挺适合干铁路。那就晚安。"}}
      - set: today_good_night

  - id: daily_how_are_you
    time: real
    gesture: asks_how
    priority: 1
    suggest: {en: "How are you today?", zh: "你今天怎么样？"}
    suggest_when: {not: {flag: today_how_are_you}}
    do:
      - one_of:
          - {say: nana, face: calm, en: "Running to time, thank you. And your end of the line?", zh: "正点运行，谢谢。你那头呢？"}
          - react: state
          - {say: nana, face: wry, en: "Minor delays in the left foot. Otherwise a full service.", zh: "左脚略有晚点，其余各线正常。"}
          - {say: nana, face: gentle, en: "I hadn't looked. Wait. Yes, all present.", zh: "还没顾上看。等等啊。嗯，都在。"}
          - react: state
      - set: today_how_are_you

  - id: daily_thank
    time: real
    gesture: thanks
    do:
      - one_of:
          - {say: nana, face: gentle, en: "It's included in the fare.", zh: "含在票价里了。"}
          - {say: nana, face: shy, en: "Don't. I've nowhere to enter it.", zh: "别。这个我没地方入账。"}
          - {say: nana, face: calm, en: "Received, with thanks for the thanks. That had better be the end of it.", zh: "收到。就不回谢了，不然没个完。"}

  - id: daily_apologise
    time: real
    gesture: apology
    do:
      - cases:
          - {if: {flag: old_sore}, then: {play: closing_the_account}}
          - if: {any: [{strain: resentment}, {strain: fear}]}
            then:
              - {say: nana, face: calm, en: "All right. It's a small place to keep a quarrel in.", zh: "行了。地方小，搁不下隔夜的气。"}
              - mend: resentment
              - mend: fear
          - if: {}
            then:
              one_of:
                - {say: nana, face: wry, en: "What for? I've looked, and there's nothing booked against you.", zh: "道什么歉？我查了，你名下没挂账。"}
                - {say: nana, face: gentle, en: "That's all right. I'll keep it by me, in case you ever do something.", zh: "没事。这句我先存着，等你哪天真犯了错再用。"}

  - id: daily_praise
    time: real
    gesture: praise
    do:
      - one_of:
          - {say: nana, face: shy, en: "It's the altitude. Everything seems better with less air.", zh: "是海拔闹的。气儿一少，看什么都好。"}
          - {act: nana, face: shy, en: "She finds a thread on her cuff, and gives it her full attention.", zh: "她在袖口上找着一根线头，专心对付起来。"}
          - {say: nana, face: wry, en: "I'll pass that on to the management. The management's pleased.", zh: "我一定向站领导转达。站领导听了很高兴。"}

  - id: daily_joke
    time: real
    gesture: joke
    do:
      - one_of:
          - {say: nana, face: joy, en: "Our train was on time once. It turned out to be yesterday's. That's the only joke we have, and it's a true story.", zh: "我们这儿的车正点过一回，后来一查，是昨天那趟。全线就这一个笑话，还是真事。"}
          - {act: nana, face: joy, en: "It gets out through her nose before she can stop it.", zh: "她没拦住，从鼻子里笑了出来。"}
          - {say: nana, face: wry, en: "A man asked me if he could get to the city any faster. I said he could sit further forward.", zh: "有个旅客问我，进城还能不能再快点。我说能，你往前头车厢坐。"}

  - id: daily_agree
    time: real
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: gentle, en: "Mm.", zh: "嗯。"}
          - {say: nana, face: calm, en: "Then that's the railway's view as well.", zh: "那本站也是这个意见。"}
          - {act: nana, face: gentle, en: "She nods, and lets it stand.", zh: "她点点头，没再添什么。"}
          - {say: nana, face: calm, en: "Read back correct.", zh: "复诵正确。"}
          - {say: nana, face: wry, en: "Carried, by two votes to none.", zh: "两票赞成，通过。"}
          - {act: nana, face: calm, en: "She taps the pencil twice, which is how she does full stops.", zh: "她拿铅笔点了两下，算是句号。"}

  - id: daily_disagree
    time: real
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: calm, en: "Then we'll leave it there.", zh: "那就先搁着。"}
          - {say: nana, face: gentle, en: "All right. Nothing here's compulsory, except the trains.", zh: "行。这儿除了火车，没有非来不可的事。"}
          - {say: nana, face: calm, en: "Noted. In pencil.", zh: "记下了，用的铅笔。"}
          - {act: nana, face: gentle, en: "She accepts this as she would a change of platform.", zh: "她点了下头，就当是临时改了股道。"}

  - id: daily_missed_you
    time: real
    gesture: affection
    do:
      - one_of:
          - {say: nana, face: shy, en: "Well. I've caught myself saving things up to tell you. Mostly about the pump.", zh: "哦。我倒是攒了几件事等着跟你说。主要是关于压水井的。"}
          - {say: nana, face: gentle, en: "Your cup's got its own nail now. I thought you'd want to know.", zh: "你那个茶缸有自己的钉子了。跟你说一声。"}

  - id: daily_hug
    time: real
    kind: deed
    gesture: hug
    do: [{if: {at_least: {intimacy: 40}}, then: {react: hug_welcome}, else: {react: hug_declined}}]

  - id: daily_flirt
    time: real
    gesture: flirt
    do: [{react: flirt_deflected}]

  - id: daily_confess
    time: real
    gesture: confess
    do: [{react: confession_declined}]

  - id: daily_kiss
    time: real
    kind: deed
    gesture: kiss
    do: [{react: too_fast}]

  - id: daily_are_you_real
    time: real
    do:
      - one_of:
          - {say: nana, face: calm, en: "I'm somebody in a story, and you're somebody who drops in on it. I've known worse arrangements. The list works, either way.", zh: "我是故事里的人，你是常来故事里串门的人。这么处着也不坏。反正清单是真管用。"}
          - {say: nana, face: wry, en: "Made up, I expect, like everyone in my book. I'd only ask whoever did it why they stopped at one platform.", zh: "编出来的吧，跟我本子里那些人一样。我就想问问编的人，怎么才给一个站台。"}

  - id: daily_what_shall_we_do
    time: real
    do:
      - cases:
          - {if: {during: sweeping}, then: {say: nana, face: wry, en: "There's a second broom. It's bald, but it knows the way.", zh: "还有一把扫帚。秃是秃了点，认得路。"}}
          - {if: {during: washing}, then: {say: nana, face: calm, en: "A sheet has four corners, and I was only issued two hands.", zh: "床单有四个角，我就领了两只手。"}}
          - {if: {during: chess}, then: {say: nana, face: wry, en: "You could advise me on the chess. Uncle Zhou loves that.", zh: "你可以给我支招。周叔最喜欢有人支招了。"}}
          - {if: {during: [supper, feast]}, then: {say: nana, face: gentle, en: "Can you fold a dumpling? It needn't be a likeness.", zh: "会包饺子吗？不用包得太像。"}}
          - {if: {scene: halt}, then: {say: nana, face: calm, en: "We could trim the lamps, or wait for a train. Or I could tell you a story, and you could tell me what's wrong with it.", zh: "可以擦擦号志灯，可以等趟车。要不我讲个故事，你给挑挑毛病。"}}
          - {if: {}, then: {say: nana, face: gentle, en: "There's tea, there's a walk along the line, and there's telling me about your day. That's the whole brochure.", zh: "喝茶，沿着铁道走走，再就是说说你今天的事。本地的节目全在这儿了。"}}

  - id: daily_what_she_can_do
    time: real
    do:
      - {say: nana, face: calm, en: "You say, remind me at three to ring the dentist, and I read it back, and at three I'm a nuisance. Every day, if you like. With no hour, it just goes on the list.", zh: "你说“三点提醒我给牙医打电话”，我复诵一遍，到三点就来烦你。天天提醒也行。不说钟点，就光记在清单上。"}
