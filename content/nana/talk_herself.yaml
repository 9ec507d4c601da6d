# Things to ask Nana about herself. Later answers wait for trust, or for what the player has found out.
kind: plot
id: before_dawn
moves:
  - id: ask_brother
    priority: 3
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Has the lamp ever gone out before?
      zh: 这盏灯以前灭过吗？
    minutes: 5
    hint:
      en: The player asks about the last time the lamp went out, or about her brother.
      zh: 玩家问起上一次灯灭的事，或她的哥哥。
    answers:
      - if: {flag: told_lie}
        then:
          - say: nana
            face: gentle
            en: He was always so slow, and the one time he hurried, it was for me. I ought to be flattered. I'm working up to it.
            zh: 他一辈子慢吞吞的，就急了那么一回，还是为了我。我应该觉得挺有面子的。我正在努力。
      - if: {not: {knows: brother}}
        then:
          - act: nana
            face: distant
            pose: stand
            en: She takes so long that it seems the question has missed her and gone into the wall.
            zh: 她半天没出声，好像这句话没打中她，钻进墙里去了。
          - {if: {not: {flag: heard_crane}}, then: {play: tale_of_the_crane}}
          - say: nana
            face: distant
            pose: stand
            en: Once. Three winters ago. My brother took the can up. Chuan. He said he'd be back before dawn.
            zh: 灭过一回，三年前。是我哥拎着油上去的。他叫阿川。他说天亮前回来。
          - {learn: brother, from: nana}
          - {feel: {intimacy: 5, trust: 3}}
          - stir: {sadness: 0.5, joy: -0.7, delight: -0.7, tenderness: -0.5, trust: -0.5, shame: -0.7}
      - if: {at_least: {trust: 26}, did: ask_that_night}
        suggest:
          en: What was Chuan like?
          zh: 阿川是个什么样的人？
        then:
          - say: nana
            face: gentle
            en: Big. Slow. He read the rule book for pleasure. When I was small he told me the trains were all the same train, going round behind the mountain to change its hat.
            zh: 大个子，慢性子，拿规章当闲书看。我小时候他骗我说，所有的火车都是同一列，绕到山后头换顶帽子再来。
          - say: nana
            face: distant
            en: I believed it till I was nine. I still check the drivers, a bit.
            zh: 我一直信到九岁。到现在接车，还忍不住看看司机。

  - id: ask_that_night
    priority: 4
    when: {scene: waiting_room, present: nana}
    suggest:
      en: What happened to Chuan?
      zh: 阿川后来怎么了？
    minutes: 5
    suggest_when: {knows: brother, not: {flag: told_truth}}
    hint: {en: The player asks what happened to her brother that night., zh: 玩家问她哥哥那一夜出了什么事。}
    answers:
      - if: {knows: brother, not: {flag: told_truth}}
        then:
          - say: nana
            face: calm
            pose: stand
            en: He lit it. I saw it come on, at twenty past three, and I put the water on to boil.
            zh: 他点着了。三点二十，我看着它亮的，就把水坐上了。
          - say: nana
            face: distant
            en: Fell from the trestle, returning from duty. Uncle Zhou found him and wrote the report. It's very clear. There's a stamp.
            zh: 返回途中，自栈桥坠落。人是周叔找着的，报告也是他写的。写得很清楚，还盖了章。
          - {learn: the_report, from: nana}
          - {feel: {trust: 3}}
          - stir: {sadness: 0.45, joy: -0.7, delight: -0.7, tenderness: -0.5, trust: -0.5}
      - if: {not: {knows: brother}}
        then:
          - say: nana
            face: wry
            en: A great many things have happened here, mostly snow. You might ask whether that lamp has ever gone out before. I might not answer.
            zh: 这儿出过的事多了，主要是下雪。你不妨问问那盏灯以前灭没灭过。我不一定答。
      - if: {flag: told_truth}
        then:
          - say: nana
            face: tearful
            en: You know more about it than I do. Give me a year or two to catch up.
            zh: 这事你比我清楚。容我一两年，我慢慢赶上。

  - id: ask_blame
    priority: 5
    when: {scene: waiting_room, present: nana}
    suggest: {en: You talk as if it were your fault., zh: 听你的口气，好像这事怪你。}
    minutes: 5
    suggest_when: {knows: the_report, not: {flag: told_truth}}
    hint: {en: The player asks whether she blames herself., zh: 玩家问她是不是在责怪自己。}
    answers:
      - if: {knows: brother, at_least: {trust: 30}, not: [{flag: confided}, {flag: told_truth}]}
        suggest:
          en: You know me a little better now. Why do you blame yourself?
          zh: 现在咱们算熟了吧。你为什么怪自己？
        then:
          - act: nana
            face: distant
            pose: stand
            en: She opens the exercise book, looking for a crane or a fox to send in her place. Then she shuts it.
            zh: 她翻开练习本，想找只鹤、找只狐狸替她出面。翻了一会儿，合上了。
          - set: confided
      - if: {not: [{flag: confided}, {flag: told_truth}]}
        then:
          - say: nana
            face: wry
            pose: stand
            en: There was a fox once who asked too many questions. She's a very nice hat now.
            zh: 从前有只狐狸，问题特别多。现在是顶挺好的帽子。
          - say: nana
            face: distant
            en: Do something useful for a bit, and ask me when I know you.
            zh: 你先干点有用的。等咱们熟了再问。

  - id: ask_watch
    priority: 2
    when: {scene: waiting_room, present: nana}
    suggest:
      en: That's a man's watch, isn't it?
      zh: 那是块男式怀表吧？
    minutes: 5
    answers:
      - then:
          - say: nana
            face: calm
            sound: sounds/watch.ogg
            en: Railway issue. It gains a minute a week; it's the only one in the family that ever wanted to get ahead.
            zh: 铁路上发的。一个礼拜快一分钟，我们家就它一个要求进步。
      - if: {knows: brother}
        suggest:
          en: Was the watch your brother's?
          zh: 这块表是你哥哥的？
        then:
          - say: nana
            face: distant
            en: It was my father's, and then Chuan's. It came down the mountain still going. I've not let it stop since. I don't think anything would happen. I just haven't.
            zh: 先是我爸的，后来是我哥的。从山上送下来的时候还在走。打那以后我没让它停过。我知道停了也不会怎么样，就是没让它停。
          - say: nana
            face: calm
            en: The lid's never shut as sweetly as it used to. He must have knocked it on something.
            zh: 就是盖子不如从前合得脆了。准是让他在哪儿磕着了。

  - id: ask_book
    priority: 3
    when: {scene: waiting_room, present: nana}
    suggest:
      en: What are you writing in that book?
      zh: 你那本子上写的是什么？
    minutes: 5
    answers:
      - then:
          - say: nana
            face: joy
            pose: book
            en: Fares. Everyone who gets stuck here pays one story for the stove. A dentist paid me with his divorce, and wanted change.
            zh: 车钱。困在这儿的人，烤火不要钱，交一个故事。有个牙医拿他的离婚付账，还要我找零。
          - {feel: {affinity: 3}}
      - if: {at_least: {affinity: 30}}
        suggest:
          en: Which is the best story in the book?
          zh: 本子里最好的故事是哪个？
        then:
          - say: nana
            face: joy
            pose: book
            en: My best is a man who took a goose to the city to sell, and came back with the goose and a second ticket. He said it had liked the window.
            zh: 最好的一个，是有人抱着鹅进城去卖，回来的时候还抱着，多补了一张票。他说鹅喜欢靠窗。

  - id: ask_own_story
    priority: 1
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Is your own story in there?
      zh: 本子里有你自己的故事吗？
    minutes: 5
    suggest_when: {did: ask_book}
    answers:
      - if: {flag: told_truth}
        suggest:
          en: Could you write your own story now?
          zh: 现在能写你自己的故事了吗？
        then:
          - say: nana
            face: telling
            pose: book
            en: I've been stuck at “He said”. I thought I knew what he said, and couldn't bear to put it. It turns out there was a second line.
            zh: 我一直卡在“他说”后头。我以为我知道他说了什么，就是下不去笔。没想到，后头还有一句。
      - then:
          - say: nana
            face: wry
            pose: book
            en: Staff travel free.
            zh: 内部职工，免票。
      - if: {at_least: {trust: 30}}
        suggest:
          en: How far have you got with your own story?
          zh: 你自己的故事写到哪儿了？
        then:
          - say: nana
            face: distant
            pose: book
            en: I kept the first page for it. I've got as far as the date. It's a very good date; I've been over it in ink.
            zh: 第一页是给它留的。目前写完了日期。日期写得不错，我还拿钢笔描过一遍。
          - {feel: {intimacy: 4}}

  - id: ask_name
    time: any
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: Is Nana your real name?
      zh: 娜娜是你的大名吗？
    minutes: 3
    answers:
      - then:
          - say: nana
            face: wry
            en: Nana, really and truly. It's off the side of a Soviet biscuit tin. My mother thought it was the girl in the picture. It turned out to be the factory.
            zh: 娜娜，户口本上就这么写的。是从一个苏联饼干盒上来的。我妈以为是盒上那个姑娘的名字，后来才知道是厂名。
      - if: {at_least: {trust: 26}}
        suggest:
          en: Does anyone call you by your name?
          zh: 平时有人叫你的名字吗？
        then:
          - say: nana
            face: shy
            en: Most people say Wangxuetai. Wangxuetai, are you there; Wangxuetai, read that back. It's odd to hear the other one out loud.
            zh: 平时人家都叫我望雪台。望雪台在吗，望雪台复诵一遍。冷不丁听见有人叫那个名字，还怪不习惯的。

  - id: ask_age
    when: {scene: waiting_room, present: nana}
    suggest:
      en: How old are you, if I may ask?
      zh: 冒昧问一句，你多大了？
    minutes: 3
    answers:
      - if: {flag: told_truth}
        then:
          - say: nana
            face: gentle
            en: Twenty-four. I've been twenty-one for some time, so it's come as rather a shock.
            zh: 二十四。我在二十一上停了挺久，所以猛一下还不大适应。
      - then:
          - say: nana
            face: calm
            en: Twenty-four. In railway years that's about two overhauls.
            zh: 二十四。按机车算，该大修两回了。
      - if: {knows: brother}
        suggest:
          en: How much older was your brother?
          zh: 你哥哥比你大几岁？
        then:
          - say: nana
            face: distant
            en: Next year I'll be older than my big brother. I don't know what I'm supposed to call him then.
            zh: 明年我就比我哥大了。到时候真不知道该管他叫什么。

  - id: ask_birthday
    when: {scene: waiting_room, present: nana}
    minutes: 3
    answers:
      - then:
          - say: nana
            face: distant
            en: It's in the winter. I don't keep it. It keeps perfectly well by itself.
            zh: 在冬天。我不过。不过它也照样来。
      - if: {knows: her_fault}
        then:
          - say: nana
            face: distant
            en: Last Tuesday. I made tea. You're drinking it.
            zh: 上礼拜二。我沏了壶茶。就是现在这壶。

  - id: ask_job
    priority: 2
    when: {scene: waiting_room, present: nana}
    suggest:
      en: What does a night keeper do?
      zh: 夜班值班员都干些什么？
    minutes: 5
    answers:
      - if: {flag: gave_ticket}
        suggest:
          en: Who would keep the halt, if you went?
          zh: 你要是走了，车站谁来守？
        then:
          - say: nana
            face: distant
            en: “I'll mind the telephone.” He'd have hated it. He could never hear it ring without standing up. He was going to do nights for forty years so that I could go and write down grandmothers.
            zh: “电话我守着。”他哪守得了，电话一响他就要起立。他是打算值四十年夜班，好让我去给老太太们做记录。
      - then:
          - say: nana
            face: calm
            en: I hold up a green flag at things that weren't going to stop anyway. I sell about four tickets a week. And I write down the weather, in case it tries to deny it.
            zh: 冲那些本来也不打算停的车举绿旗。一个礼拜卖四张票。再就是把天气记下来，省得它回头不认账。
      - if: {knows: brother}
        suggest:
          en: How did you come to have this job?
          zh: 你是怎么干上这份工作的？
        then:
          - say: nana
            face: distant
            en: It was his post. If it's in the line of duty, the family gets to keep it. I was twenty-one, and they said, aren't you lucky.
            zh: 这原来是他的岗。因公的，家属可以顶班。那年我二十一，人家都说，你运气真好。

  - id: ask_pay
    time: any
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: Do they pay you well for this?
      zh: 干这个工资高吗？
    minutes: 3
    answers:
      - if: {knows: rule_41, flag: told_truth}
        then:
          - say: nana
            face: distant
            en: And nine yuan a month for Chuan. I've never spent it. It's in a tin. I suppose, strictly, it's fraud now. It makes me feel quite dashing.
            zh: 另外每月还有我哥的九块钱抚恤，我一分没动，都在铁盒里。这么一来，严格地说，算是冒领了。我还觉得自己挺江湖的。
      - then:
          - say: nana
            face: wry
            en: Forty-six yuan a month, and two for the altitude. There's nothing to spend it on. I'm probably the richest woman for eleven kilometres.
            zh: 一个月四十六块，外加两块钱高寒补贴。没处花。方圆十一公里，我大概是首富。

  - id: ask_parents
    time: any
    priority: 1
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: Do your parents live nearby?
      zh: 你父母在附近吗？
    minutes: 5
    suggest_when: {any: [{daily: false}, {day: [mon, fri]}]}
    answers:
      - if: {flag: told_truth}
        then:
          - say: nana
            face: tearful
            en: I'll have to go up behind the water tower and tell them. I've been apologising to them every spring. They must have wondered what on earth I was on about; they'll have had it from him.
            zh: 我得上水塔后头跟他们说一声。这几年年年清明，我都去给他们赔不是。他们准纳闷这孩子说什么呢——我哥肯定早跟他们讲了。
      - then:
          - say: nana
            face: calm
            en: Just up behind the water tower, side by side. They've a good view of the points. He went first and she followed the next spring, to see he was doing it properly.
            zh: 就在水塔后头的坡上，并排，看道岔看得可清楚了。我爸先走的，第二年开春我妈也去了，不放心他。
      - if: {knows: brother}
        suggest:
          en: Who brought you up?
          zh: 是谁把你带大的？
        then:
          - say: nana
            face: gentle
            en: I was twelve. Chuan was fifteen, and told the railway he was eighteen. He learned plaits from a book on splicing cable.
            zh: 那年我十二，我哥十五，跟段里说他十八。他给我编辫子，是照着一本讲接钢缆的书学的。
          - {feel: {intimacy: 4}}

  - id: ask_childhood
    time: any
    priority: 1
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: What was it like, growing up here?
      zh: 在这儿长大是什么感觉？
    minutes: 5
    suggest_when: {any: [{daily: false}, {day: [tue, sat]}]}
    answers:
      - if: {flag: told_truth}
        suggest:
          en: Was he always so stubborn?
          zh: 他从小就这么犟吗？
        then:
          - say: nana
            face: gentle
            en: When I was six I had measles, and the window blew in. He stood in front of the hole till morning with a quilt. It never crossed his mind to move the bed.
            zh: 我六岁出疹子，窗户让风刮掉了。他举着被子在窟窿跟前站了一宿。压根没想起来，床是可以挪的。
          - say: nana
            face: tearful
            en: I ought to have guessed, really. He only ever had the one idea.
            zh: 我早该猜到的。他这辈子就这么一招。
      - then:
          - say: nana
            face: joy
            en: We put nails on the rail and got back little swords. I learned to read from the sides of wagons. My first word was Tare.
            zh: 把钉子搁在铁轨上，车一过就是一把小宝剑。认字是从车皮上认的，我学会的头两个字是“自重”。
      - if: {at_least: {trust: 24}}
        suggest:
          en: What did you make of the trains, as a child?
          zh: 小时候你怎么看那些火车？
        then:
          - say: nana
            face: distant
            en: I thought everyone in the world lived on trains, and we were the only ones who'd been made to get off.
            zh: 我那时候以为，全世界的人都住在火车上，只有我们一家是被赶下来的。

  - id: ask_school
    time: any
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: Did you go to school up here?
      zh: 你是在山上念的书吗？
    minutes: 5
    answers:
      - if: {flag: gave_ticket, daily: false}
        suggest:
          en: It's the college, isn't it, at the end of that ticket?
          zh: 那张票的终点，是一所学校吧？
        then:
          - say: nana
            face: tearful
            en: I hid the letter in the flour. I thought he never went near the flour. Do you suppose they keep a place for three years? I could say I'd been held at a signal.
            zh: 录取通知我藏在面缸里了，我以为他从来不碰面缸。你说，名额能给人留三年吗？我就说我等信号来着。
      - then:
          - say: nana
            face: calm
            en: Two stops down, on the morning train. I was never late in nine years, except when it was, and then so was the teacher.
            zh: 往下坐两站，赶早班车。九年没迟到过——车晚点不算，那样老师也迟到。
      - if: {at_least: {trust: 26}}
        suggest:
          en: Did you never want to study further?
          zh: 你没想过继续念书吗？
        then:
          - say: nana
            face: distant
            en: I got into a college, actually. On the coast. They have a whole department that goes round villages writing down stories, and gets paid. I said I'd rather not. Who'd have cooked for him?
            zh: 其实我考上过一个学院，在海边。那儿有一整个系，专门下乡记故事，还发工资。我说不去了。我走了谁给他做饭？
          - {feel: {intimacy: 4}}

  - id: ask_sea
    priority: 1
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Have you ever seen the sea?
      zh: 你见过海吗？
    minutes: 5
    answers:
      - then:
          - say: nana
            face: calm
            en: It's at the other end of these rails. Thirty-one stops. If you put your ear to the line you can't hear it, but it's the same piece of iron.
            zh: 就在这两根铁轨的那一头，三十一站。把耳朵贴上去是听不见的，不过铁是同一根铁。
      - if: {at_least: {trust: 26}, not: {flag: gave_ticket}}
        suggest: {en: You sound as if you'd like to see the sea., zh: 听起来你很想去看海。}
        then:
          - say: nana
            face: distant
            en: I used to go on about it, rather. I must have been very tiring to live with. I've stopped now.
            zh: 我从前老念叨它，跟我过日子的人准烦透了。现在不念叨了。
      - if: {flag: gave_ticket}
        suggest:
          en: So, thirty-one stops to the sea.
          zh: 那么，到海边是三十一站。
        then:
          - say: nana
            face: shy
            wonders: true
            en: Is it true it never stops? Not even at night, when there's nobody looking?
            zh: 听说它一刻都不停，是真的吗？夜里没人看的时候也不停？

  - id: ask_leaving
    priority: 2
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Have you never thought of leaving?
      zh: 你没想过离开这儿吗？
    minutes: 5
    answers:
      - if: {flag: told_truth}
        suggest: {en: There's nobody to wait in for now., zh: 现在不用再等谁了。}
        then:
          - say: nana
            face: distant
            en: No. He sent word; it was just slow in the post. He's running late, and I'm not to wait.
            zh: 是啊。他捎过话的，就是路上走得慢了点。他晚点，叫我别等了。
          - say: nana
            face: worried
            en: It's a horrible feeling. It's like when a noise stops.
            zh: 这感觉真难受，像一个响了很久的动静忽然停了。
      - then:
          - say: nana
            face: wry
            en: Three times a day. There's a timetable for it.
            zh: 一天想三回，有时刻表的。
      - if: {knows: brother, at_least: {trust: 24}}
        suggest:
          en: What really keeps you here?
          zh: 到底是什么把你留在这儿的？
        then:
          - say: nana
            face: distant
            en: Somebody said he'd be back. It would be bad manners to be out.
            zh: 有人说了要回来的。家里没人，不礼貌。
          - {feel: {intimacy: 4}}

  - id: ask_dream
    time: any
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: What would you do if you could do anything?
      zh: 要是想干什么都行，你想干什么？
    minutes: 5
    answers:
      - if: {flag: told_lie}
        then:
          - say: nana
            face: gentle
            en: Oh, nothing much. I'm well suited here. It's a mistake to want things; people only go hurrying off to get them for you.
            zh: 也没什么想干的，我在这儿挺合适。人不能想要东西，一想要，就有人急着去给你弄。
      - if: {not: {ending: sea}}
        then:
          - say: nana
            face: gentle
            en: Be a passenger. Get stuck somewhere. Have some poor woman give me terrible tea and ask me for a story.
            zh: 当一回旅客。困在一个什么地方，让哪个倒霉的值班员给我倒杯难喝的茶，跟我要故事。
      - if: {at_least: {hope: 28}}
        suggest:
          en: And the stories? What would you do with them?
          zh: 那些故事呢，你想拿它们做什么？
        then:
          - say: nana
            face: shy
            en: A proper book. With a spine, and my name on it small. And all their names, and what they had on their feet.
            zh: 出一本真的书，有书脊的那种，我的名字印小点儿。把他们的名字都印上，还有他们穿的什么鞋。

  - id: ask_lonely
    time: any
    priority: 2
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: Don't you get lonely here?
      zh: 一个人在这儿不孤单吗？
    minutes: 5
    suggest_when: {any: [{daily: false}, {hours: ["23:00", "03:00"]}]}
    answers:
      - if: {flag: told_truth, daily: false}
        then:
          - say: nana
            face: gentle
            en: It's a different sort tonight. The old one was like a stone in a shoe. This is more like having taken the shoe off.
            zh: 今晚的是另一种。原先那种，像鞋里有颗石子。现在这种，像把鞋脱了。
      - then:
          - say: nana
            face: wry
            en: I see six hundred people a day. Briefly, and from the side.
            zh: 我一天能见六百个人呢。就是时间短点，还都是侧脸。
      - if: {at_least: {trust: 28}}
        suggest:
          en: When is it loneliest?
          zh: 什么时候最孤单？
        then:
          - say: nana
            face: distant
            en: Not in the night. It's about four in the afternoon, when I've thought of something funny.
            zh: 夜里倒不。是下午四点来钟，忽然想起个好笑的事的时候。
          - {feel: {intimacy: 5}}

  - id: ask_afraid
    priority: 1
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Aren't you frightened?
      zh: 你不害怕吗？
    minutes: 5
    answers:
      - if: {flag: home}
        suggest:
          en: Were you frightened for me?
          zh: 你刚才替我担心了吗？
        then:
          - say: nana
            face: sulky
            en: Certainly not. I was frightened for the coat. I went over and over all the things that might be happening to it.
            zh: 才没有。我是担心那件大衣。它可能遇上的事，我翻来覆去全想了一遍。
      - then:
          - say: nana
            face: calm
            en: I'm on duty. I've put it down for half past six.
            zh: 当着班呢。害怕我排在六点半了。
      - if: {at_least: {trust: 26}}
        suggest: {en: There must be something you're afraid of., zh: 你总有怕的东西吧。}
        then:
          - say: nana
            face: distant
            en: Not of the dark. I don't care for the bit just before it gets light, when you can begin to see there's nobody on the path.
            zh: 黑我不怕。我不喜欢的是天快亮那一阵，刚好能看清路上没有人。

  - id: ask_how_she_is
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Are you all right?
      zh: 你还好吗？
    minutes: 3
    answers:
      - if: {flag: told_truth}
        suggest:
          en: How are you now?
          zh: 你现在怎么样？
        then:
          - say: nana
            face: tearful
            en: All services are suspended. There's a tree on the line, the signals are upside down and the staff are drunk. Thank you for asking. I think it may be an improvement.
            zh: 全线停运。树倒在道上了，信号全是反的，职工都喝多了。谢谢关心。我觉着，这可能算是好转。
      - then:
          - say: nana
            face: calm
            en: Running to time, thank you.
            zh: 正点运行，谢谢。
      - if: {at_least: {trust: 22}}
        suggest:
          en: No, really. How are you?
          zh: 我是认真问的，你还好吗？
        then:
          - say: nana
            face: surprised
            en: Do you know, that's twice you've asked. People generally take the first answer and run.
            zh: 你居然问第二遍。一般人拿到头一个答案就赶紧走了。
          - say: nana
            face: tired
            en: My arm aches and I'd like to scream. Otherwise, running to time.
            zh: 胳膊酸，还有点想喊。除此之外，正点运行。
          - {feel: {trust: 4}}
      - then: {react: state}
      - if: {after: "02:00"}
        then: {react: state}

  - id: ask_sleep
    when: {scene: waiting_room, present: nana}
    suggest:
      en: When do you sleep?
      zh: 你什么时候睡觉？
    minutes: 3
    answers:
      - if: {flag: told_truth}
        then:
          - say: nana
            face: tired
            en: Do you know, I think I might. It's been coming on for about ten minutes. I'd forgotten it started in the knees.
            zh: 你别说，我好像还真有点困了，有十来分钟了。我都忘了，困是从膝盖开始的。
      - then:
          - say: nana
            face: calm
            en: From seven until the noon goods. I can't do it without something going past.
            zh: 早上七点，睡到中午那趟货车。没点东西从旁边轰隆隆过，我睡不着。
      - if: {knows: brother}
        suggest:
          en: Why do you always work nights?
          zh: 你为什么总值夜班？
        then:
          - say: nana
            face: distant
            en: I asked for nights. I'm awake then anyway, and this way there's a reason.
            zh: 夜班是我自己要的。反正那会儿也醒着，这样好歹有个名目。

  - id: ask_food
    priority: 1
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Is there anything to eat?
      zh: 有吃的吗？
    minutes: 5
    answers:
      - if: {flag: home}
        suggest: {en: I'm starving., zh: 我饿坏了。}
        then:
          - say: nana
            face: shy
            en: There's a potato. I've been keeping it warm, and then thinking that was tempting fate and letting it go cold, and then warming it again. It's had a very eventful night.
            zh: 有个土豆。我给你热着，又觉得这么着不吉利，就让它凉了，凉了又不落忍，再热上。它这一夜过得挺坎坷的。
      - then:
          - say: nana
            face: calm
            en: Potatoes. Or, for a change, the smaller potatoes.
            zh: 有土豆。想换换口味的话，还有小一点的土豆。
          - say: nana
            face: gentle
            en: And once a month three milk sweets turn up in my second drawer. Uncle Zhou says it's the union.
            zh: 另外每个月，我第二个抽屉里会长出三颗奶糖。周叔说是工会发的。
      - then:
          - say: nana
            face: wry
            en: Still potatoes. I did look.
            zh: 还是土豆。我真去看过了。

  - id: ask_noodles
    when: {scene: waiting_room, present: nana}
    minutes: 3
    answers:
      - if: {not: [{knows: her_fault}, {flag: told_truth}]}
        then:
          - say: nana
            face: alert
            pose: stand
            en: No.
            zh: 没有。
          - say: nana
            face: distant
            en: I mean, there are some. They're not for eating. Have a potato.
            zh: 我是说，有是有，不是吃的。你吃土豆吧。
          - stir: {anxiety: 0.4}
      - if: {any: [{knows: her_fault}, {flag: told_truth}]}
        then:
          - say: nana
            face: distant
            en: I bought more, afterwards. I don't know what I was thinking. They're behind the rule books.
            zh: 后来我又买了一把，也不知道当时怎么想的。在规章后头搁着呢。

  - id: ask_music
    time: any
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: What's that tune you keep humming?
      zh: 你老哼的那是什么歌？
    minutes: 5
    suggest_when: {after: "00:20"}
    answers:
      - if: {flag: told_truth}
        suggest: {en: I think your tune has found its ending., zh: 你那支调子好像有结尾了。}
        then:
          - act: nana
            face: humming
            en: She tries it. The five notes go up, as always, and stand about at the top. Then a sixth comes along, quite an ordinary one, and takes them all down.
            zh: 她试着哼了哼。那五个音照旧爬上去，在顶上站着。然后来了第六个，普普通通的一个音，把它们都领了下来。
          - say: nana
            face: surprised
            en: Well, I never. It was that one all along.
            zh: 嘿。闹了半天就是它呀。
      - then:
          - say: nana
            face: surprised
            en: I don't hum.
            zh: 我没哼啊。
          - say: nana
            face: humming
            en: Oh, that. It's what the rails do when there's a train about four kilometres off. It hasn't got an end, because then the train comes.
            zh: 哦，那个。那是火车还有四公里的时候，钢轨里的动静。没有结尾，因为一到结尾车就来了。
      - if: {knows: brother}
        suggest:
          en: Does the tune have words?
          zh: 这调子有词吗？
        then:
          - say: nana
            face: gentle
            en: He had words for it. They were mostly Rule 12.
            zh: 我哥还给它填过词，基本上是规章第十二条。

  - id: ask_hobby
    time: any
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: What do you do on your days off?
      zh: 你休息的时候干什么？
    minutes: 5
    answers:
      - then:
          - say: nana
            face: wry
            en: I go and sit on the other bench. It's a completely different outlook.
            zh: 去另一条长椅上坐坐。风景完全不一样。
      - if: {at_least: {affinity: 32}}
        suggest: {en: You must have some hobby., zh: 你总有点爱好吧。}
        then:
          - say: nana
            face: shy
            en: I knit. Only tubes, so far. The jar has one, the telephone's had one, and the wolf is being considered.
            zh: 织毛线。目前只会织筒。罐头瓶有一个，电话有过一个，那只狼的正在考虑。

  - id: ask_hairpin
    time: any
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest: {en: That's a pretty hairpin., zh: 你的发卡真好看。}
    minutes: 3
    answers:
      - if: {flag: told_truth}
        then:
          - say: nana
            face: gentle
            en: Seven points. He filed it out of a washer, and wouldn't be told. I've been wearing it like a black armband, and it's only a hairpin. It's rather a funny one.
            zh: 七个角。他拿垫圈锉的，谁说也不听。这几年我是当孝戴的，其实它就是个发卡，还是个挺逗的发卡。
      - then:
          - say: nana
            face: shy
            en: It's a snowflake. In case I should ever run short.
            zh: 是片雪花。怕哪天不够用。
      - if: {knows: brother}
        suggest:
          en: Who made the hairpin?
          zh: 发卡是谁做的？
        then:
          - say: nana
            face: gentle
            en: He filed it out of a brass washer. It's got seven points. He said the real ones had it wrong.
            zh: 我哥拿铜垫圈锉的。七个角。他说是真的雪花长错了。

  - id: ask_scarf
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Did you knit that scarf?
      zh: 围巾是你自己织的？
    minutes: 3
    answers:
      - if: {knows: the_cairn, flag: told_truth}
        suggest: {en: There's red wool on a cairn up there., zh: 山口的石堆上系着红毛线。}
        then:
          - say: nana
            face: tearful
            en: So that's where it went. He's been unpicking it, hasn't he? A bit every winter, as the last bit fades. There was two metres of that scarf. It'll see him out.
            zh: 原来在那儿。他是一点一点拆着用的吧？一截褪了色，再换一截。那条围巾有两米长呢，够他用一辈子的。
      - then:
          - say: nana
            face: calm
            en: My mother did. There was a sale on red. For years you could tell our family from the next valley.
            zh: 我妈织的。那年红毛线处理。好几年里，隔着一道山梁都能认出我们家的人。
      - if: {knows: brother, not: {flag: told_truth}}
        suggest:
          en: Did Chuan have a red scarf too?
          zh: 阿川也有一条红围巾吗？
        then:
          - say: nana
            face: distant
            en: There were two. His didn't come down with him. I did ask. Uncle Zhou said the river must have had it, but the river was frozen.
            zh: 本来有两条。他那条没跟着下来。我问过，周叔说大概让河冲走了。可那会儿河是冻着的。

  - id: ask_love
    time: any
    when: {present: nana, any: [{scene: waiting_room}, {daily: true}]}
    suggest:
      en: Is there anyone special?
      zh: 你有对象吗？
    minutes: 5
    answers:
      - then:
          - say: nana
            face: wry
            en: There was a fireman on the noon goods who used to throw me an apple. It went on for two years. Then they changed the roster. I hear he's throwing apples at Qingshidu now.
            zh: 中午那趟货车上有个司炉，天天给我扔个苹果，扔了两年。后来调了班。听说现在改在青石渡扔了。
      - if: {at_least: {affinity: 40}}
        suggest:
          en: And since the fireman?
          zh: 那个司炉之后呢？
        then:
          - say: nana
            face: wry
            en: I buy my own apples. They're smaller, but they don't arrive at forty kilometres an hour.
            zh: 苹果改成自己买了。个头小点，好在不是按时速四十公里飞过来的。

  - id: ask_about_me
    priority: 1
    when: {scene: waiting_room, present: nana}
    suggest:
      en: What do you make of me?
      zh: 你看我是个什么样的人？
    minutes: 5
    answers:
      - if: {flag: home}
        suggest:
          en: What will you write about me?
          zh: 你会怎么写我？
        then:
          - say: nana
            face: shy
            pose: book
            en: “Snow. City shoes. Said a stupid thing, and then went and did it.” It needs work.
            zh: “雪。皮鞋。说了句傻话，然后真去办了。”还得改改。
      - then:
          - say: nana
            face: wry
            pose: book
            en: City shoes, no hat, one bag packed in a temper. Either going to something or coming away from it. I'll know by three.
            zh: 皮鞋，没帽子，一个包，是赌着气收拾的。不是奔着什么去，就是躲着什么来。三点以前我能看出来。
      - if: {at_least: {trust: 30}}
        suggest:
          en: Have you made up your mind about me?
          zh: 现在看出我是什么人了吗？
        then:
          - say: nana
            face: gentle
            en: You ask a thing and then you wait for the answer. It's very unusual. I keep nearly giving you one.
            zh: 你问完一句话，还真等着人答。这很少见。害得我好几回差点就答了。
          - {feel: {affinity: 3}}
