# The night as it goes for a player who stays.
kind: plot
id: before_dawn
passages:
  until_the_train:
    - en: The window goes from black to ink, and from ink to the colour of a knife.
      zh: 窗户由黑转成墨蓝，又由墨蓝转成刀背的颜色。
    - until: "06:10"
  zhou_goes_up:
    - enter: nana
    - set: [zhou_went, told_truth]
    - {learn: that_night, who: nana, from: zhou}
    - {learn: zhou_shift, who: nana, from: zhou}
    - act: nana
      face: calm
      pose: stand
      sound: sounds/door.ogg
      en: She comes in backwards with the coal. He is standing to attention, as he would for a train.
      zh: 她倒退着把煤筐拖进门。老周已经立正站好了，跟接车一样。
    - say: zhou
      face: ashamed
      en: Nana. That dog. I know why he moved the footprints.
      zh: 娜娜。那只狗。我知道它为啥挪脚印了。
    - music: music/tale.ogg
      en: It takes him four minutes, by the wall clock. She does not put down the coal.
      zh: 照墙上的钟算，他说了四分钟。那筐煤她一直没放下。
    - say: nana
      face: sad
      en: He wasn't hurrying.
      zh: 他没赶路。
    - say: zhou
      face: sad
      en: No.
      zh: 没有。
    - say: nana
      face: angry
      en: I told him my birthday noodles were waiting. I thought he took that bridge for them. Three years, you old — you let me think it was the noodles!
      zh: 我跟他说过，等他回来吃我的生日面。我一直以为他是为这个才上的桥。三年了，你个老——你就让我一直以为是那碗面！
    - say: zhou
      face: sad
      en: I didn't know there were noodles. Not till tonight.
      zh: 我不知道还有面。今晚上才知道。
    - {item: oil, how: taken, to: zhou}
    - act: zhou
      face: stern
      en: He wipes his face on his sleeve, all of it, and picks up the oil can.
      zh: 他拿袖子把整张脸抹了一把，拎起了油壶。
    - say: nana
      face: tearful
      en: Take the tea jar. That glass never stands the cold. And go by the tunnel, because I haven't finished with you.
      zh: 把罐头瓶带上，那灯罩一冻就炸。走隧道。我跟你还没完呢。
    - {item: jar, how: lent, to: zhou}
    - {leave: zhou, to: tunnel}
    - feel: {trust: 10, intimacy: 10, hope: 10}
    - stir: {sadness: 0.8, surprise: 0.4, joy: -0.8, tenderness: -0.5, trust: -0.5, anxiety: -0.5}
    - moment: ordeal
  her_own_story:
    - unset: out_of_stories
    - say: nana
      face: distant
      pose: phone
      music: music/tale.ogg
      en: There's one more. There was a girl who kept a station. No — not a crane. A girl. She had a brother called Chuan.
      zh: 还有一个。从前有个守车站的姑娘。不，不是鹤，就是个姑娘。她有个哥哥，叫阿川。
    - say: nana
      face: distant
      en: One night the lamp went out, and he took the can up, and said he'd be back before dawn. And he lit it. And then they found him under the trestle, where he never went, and she's been — she was — no, wait, I've left out the stove.
      zh: 有天夜里灯灭了，他拎着油上去，说天亮前回来。灯他点着了。后来人是在栈桥底下找到的，他从来不走那儿的。那个姑娘就一直——她就——不对，等等，我把炉子漏了。
    - en: It is not well told. It goes back for things, and stops in the wrong places. Nobody at either end of the wire moves.
      zh: 讲得不好。颠三倒四，老在不该停的地方停。电话两头，没有一个人动。
    - {learn: brother, from: nana}
    - {learn: the_report, from: nana}
    - feel: {intimacy: 12}
    - stir: {sadness: 0.55}
    - moment: confided
    - play: the_order_is_taken
  the_order_is_taken:
    - call: boy
    - say: boy
      en: He's here! He's got snow in his ears. Order fifty-two, hold the six-ten — held. It's held. Only, could you ring again some time, and do the rest?
      zh: 站长来了！耳朵眼里都是雪。五十二号命令，扣住早班车——扣了，扣住了。那个，回头你们还能再打来吗？把后头的讲完。
    - hang_up: boy
    - set: train_held
    - stir: {joy: 0.6, anxiety: -1}
    - play: until_the_train

events:
  - id: settling_in
    when: {scene: waiting_room, after: "01:20", not: [{flag: left}, {flag: staying}]}
    do:
      - set: staying
      - act: nana
        face: calm
        pose: stand
        en: At some point she has moved the oil can back against the wall. She did it with her foot, without a word, so that nobody need have decided anything.
        zh: 不知什么时候，油壶被她挪回了墙根。是用脚挪的，一声没吭，这样就谁也不算做过什么决定。

  - id: the_fare
    when: {scene: waiting_room, present: nana, flag: staying, after: "01:05", before: "02:15", not: [{flag: left}, {last: turn_back}]}
    do:
      - wait: 20
      - en: The small hours set in. The room has drawn in round the stove, and the far bench is now more or less abroad.
        zh: 夜深了。屋子围着炉子缩小了一圈，远处那条长椅差不多已经算外地。
      - act: nana
        face: humming
        pose: stand
        en: She buries four potatoes in the ash, and turns the crank, and turns the potatoes, until it becomes a kind of dance.
        zh: 她往炉灰里埋了四个土豆。摇一阵电话，翻一翻土豆，来来回回，渐渐像一种舞。
      - if: {not: {flag: paid}}
        then:
          - set: fare_due
          - say: nana
            face: wry
            pose: book
            en: Now. You've had heat, light and conversation, and you haven't paid. One story. It needn't be true, but I'll know.
            zh: 好了。火你烤了，灯你用了，天也陪你聊了，账还没结。一个故事。不一定要真的，不过真假我听得出来。

  - id: the_crane
    when: {scene: waiting_room, present: nana, flag: staying, after: "01:55", before: "02:20", fired: the_fare, not: [{flag: left}, {flag: heard_crane}, {visited: fork}]}
    do:
      - en: The wind drops for a moment, and in the quiet it is suddenly obvious that she has been listening for something else.
        zh: 风歇了一小会儿。这一静才显出来，她一直在听的并不是电话。
      - say: nana
        face: distant
        en: I'll give you one for nothing. It's damaged.
        zh: 白送你一个吧。残次品。
      - play: tale_of_the_crane
      - wait: 15

  - id: zhou_arrives
    when: {scene: waiting_room, after: "02:20", before: "03:40", not: [{flag: left}, {flag: she_went}, {last: turn_back}]}
    do:
      - enter: zhou
      - if: {visited: tunnel}
        then:
          - sound: sounds/door.ogg
            en: The door bangs open. Lao Zhou has followed your footprints all the way down, and is trying to look as if it were his usual round.
            zh: 门咣当一声开了。老周顺着你的脚印一路跟了下来，还硬装作是照常巡道。
          - say: zhou
            face: calm
            en: Just seeing it got here. I'm not stopping.
            zh: 我就看看人到没到。我不坐。
          - say: nana
            face: wry
            pose: stand
            en: You never are. Tea?
            zh: 您哪回坐过。喝茶吗？
        else:
          - sound: sounds/door.ogg
            en: The door bangs open and a snowdrift comes in, stamps twice, and becomes an old man with a lantern.
            zh: 门咣当一声开了，进来一个雪堆。雪堆跺了两下脚，变成一个提灯的老头。
          - say: zhou
            face: calm
            en: Track's all right. Lamp's out. I'm not stopping.
            zh: 线路没事。灯灭了。我不坐。
          - say: nana
            face: wry
            pose: stand
            en: Uncle Zhou walks the line. He's been not stopping here every night for three years. Tea?
            zh: 周叔，巡道的。三年了，天天夜里来我这儿不坐。喝茶吗？
      - say: zhou
        face: ashamed
        en: In a hurry.
        zh: 有急事。
      - say: nana
        face: calm
        en: Then hurry next to the telephone while I dig out the coal. If it so much as clears its throat, shout.
        zh: 那您就在电话边上急着，我去棚子里刨点煤。它哪怕咳嗽一声，都喊我。
      - {leave: nana, to: platform}
      - if: {who: zhou, holds: sweets}
        then:
          - {item: sweets, how: left, hidden: true}
          - act: zhou
            face: ashamed
            en: The moment the door shuts he crosses to her desk, slides out the second drawer, drops in three milk sweets, and only then remembers you.
            zh: 门一关上，他就走到她桌前，拉开第二个抽屉，放进去三颗奶糖。放完了，才想起屋里还有个你。

  - id: nana_comes_in
    when: {scene: waiting_room, fired: zhou_arrives, after: "03:05", not: [{present: nana}, {flag: she_went}, {flag: zhou_went}]}
    do:
      - if: {flag: [confessed, zhou_shaken]}
        then: {play: zhou_goes_up}
        else:
          - enter: nana
          - act: nana
            face: tired
            pose: stand
            sound: sounds/door.ogg
            en: She comes in backwards with the coal, white to the knees.
            zh: 她倒退着把煤筐拖进门，膝盖以下全白了。
          - say: zhou
            face: ashamed
            en: Well. I'm in a hurry.
            zh: 那啥。我有急事。
          - {leave: zhou, to: tunnel}
          - say: nana
            face: distant
            en: He always looks as if he's come to say something, and then he looks at the stove instead. It's had three years of his best conversation.
            zh: 他回回都像是有话要说，末了就盯着炉子看。三年了，心里话全让炉子听去了。
          - wait: 8

  - id: she_looks_at_the_can
    when: {scene: waiting_room, present: nana, after: "03:25", before: "04:30", not: [{flag: left}, {flag: zhou_went}, {present: zhou}]}
    do:
      - set: her_last_chance
      - act: nana
        face: tired
        pose: phone
        sound: sounds/crank.ogg
        en: She cranks, listens, cranks. There is a blister on her palm now, and she has changed hands twice.
        zh: 她摇，听，再摇。手心已经起了泡，换过两回手了。
      - say: nana
        face: distant
        pose: stand
        en: It's an hour and three quarters by the tunnel, if you know it. I do know it. I could do it in my sleep; I generally do.
        zh: 走隧道，路熟的话，一个钟头三刻。我路熟。闭着眼都能走——我闭上眼净走这条路了。
      - stir: {anxiety: 0.5}

  - id: zhou_lights_it
    when: {flag: zhou_went, after: "04:28"}
    do:
      - until: "04:50"
      - set: [lamp_lit, lamp_safe]
      - act: nana
        face: surprised
        pose: stand
        music: music/dawn.ogg
        en: "She has rubbed a hole in the frost, and has been keeping it open with her thumb. Now there is something in it: one grain of yellow, very high up."
        zh: 她在窗花上焐开了一个小洞，一直拿拇指护着不让它冻上。这会儿洞里有了东西：很高的地方，一粒黄。
      - say: nana
        face: tearful
        en: Nineteen rungs. With his knee.
        zh: 十九级梯子。就他那条腿。
      - stir: {joy: 0.65, anxiety: -1, sadness: -0.4}

  - id: small_hours
    when: {scene: waiting_room, present: nana, after: "04:10", not: [{flag: left}, {flag: zhou_went}, {flag: she_went}]}
    do:
      - unset: her_last_chance
      - act: nana
        face: tired
        pose: stand
        en: Four o'clock goes by, the hour at which nothing has ever been all right. She has sat down on the floor under the telephone, with the cord wound round her wrist.
        zh: 四点过了。这个钟点，世上从来没有什么事是好的。她在电话底下席地坐下，把电话线绕在手腕上。
      - say: nana
        face: tired
        en: Keep talking. It doesn't matter what. If I stop answering, kick me.
        zh: 你说话，说什么都行。我要是不吭声了，就踹我一脚。
      - stir: {sadness: 0.45, anxiety: 0.4}
      - wait: 25

  - id: the_stops_to_the_sea
    when: {scene: waiting_room, present: nana, after: "04:42", before: "05:05", not: [{flag: left}, {flag: zhou_went}, {flag: she_went}]}
    do:
      - say: nana
        face: tired
        music: music/tale.ogg
        en: Qingshidu. Three Willows. Ma Family Ford. Coal Mine Number Two. Little Peace, Great Peace.
        zh: 青石渡。三棵柳。马家渡。二号井。小太平，大太平。
      - en: She is saying the stops, with her eyes shut, as other people count sheep. The names get flatter and warmer as they go, and begin to have fish in them.
        zh: 她闭着眼在背站名，就像别人数羊。那些名字越往后越平，越暖和，渐渐带上了鱼和盐。
      - say: nana
        face: distant
        en: Saltpans. East Saltpans. And then there's one more, but I always stop there. I like to have one left.
        zh: 盐场。东盐场。后头还有一站，我每回都背到这儿就停。总得留一站。
      - wait: 12

  - id: the_wire_touches
    when: {scene: waiting_room, present: nana, after: "05:05", not: [{flag: left}, {flag: zhou_went}, {flag: she_went}]}
    do:
      - call: boy
      - act: nana
        face: alert
        pose: phone
        sound: sounds/telephone.ogg
        en: The bell rings, a whole ring, with both ends on it.
        zh: 铃响了。整整一声，有头有尾。
      - say: nana
        face: alert
        en: Baihualing! Order fifty-two, hold the six-ten, the pass lamp is out. Read it back.
        zh: 白桦岭！五十二号命令，扣住早班车，山口信号灯灭。复诵！
      - say: boy
        en: I can't — I'm only the trainee. It has to be the stationmaster, he's gone to dig out the points. Shall I ring off and fetch him?
        zh: 我、我不能接命令，我是学徒。得站长接，站长扫道岔去了。要不我先挂了去找他？
      - say: nana
        face: worried
        en: Don't you dare. If you hang up we'll never get this wire again. Send the cook. You stay exactly there and listen to me. Do you like stories?
        zh: 你敢挂！一挂这线就再也搭不上了。叫做饭的去找。你就站那儿，听我说话。你爱听故事吗？
      - music: music/tale.ogg
        en: She gives him the dentist, the goose, the bowl and the dog. The wire fades and comes back. She turns a page, and it is the inside of the cover.
        zh: 她给他讲了牙医，讲了鹅，讲了碗，讲了狗。线路一阵有，一阵无。她又翻过一页——已经是封底了。
      - wait: 15
      - say: boy
        en: Hello? Is that all of them? It's going again, I think I'd better —
        zh: 喂？没了吗？好像又要断了，我还是先——
      - hang_up: boy
      - set: out_of_stories
      - stir: {anxiety: 0.75}

  - id: alone_with_dispatch
    when: {flag: she_went, after: "04:15"}
    do:
      - call: dispatch
      - say: dispatch
        sound: sounds/telephone.ogg
        en: Wangxuetai! … You're not Wangxuetai. Who's that? Where is she? No. Don't tell me. If you tell me I'll have to write it down.
        zh: 望雪台！……你不是望雪台。你谁啊？她人呢？别，别告诉我。告诉了我就得往本子上写。
      - say: dispatch
        en: She's in the lavatory, that's where she is. She's been there an hour, poor thing. You ring me the minute she's out.
        zh: 她上厕所了，就这么回事。去了一个钟头了，怪可怜的。她一出来，你立马给我回话。
      - hang_up: dispatch
      - wait: 25

  - id: she_rings_from_the_hut
    when: {flag: she_went, after: "05:10"}
    do:
      - until: "05:25"
      - set: [lamp_lit, lamp_safe]
      - music: music/dawn.ogg
        en: "There is a hole in the frost on the window, where her thumb has been. Something has appeared in it: one grain of yellow, very high up."
        zh: 窗花上有个她拇指焐出来的小洞。洞里忽然有了东西：很高的地方，一粒黄。
      - call: nana
      - say: nana
        sound: sounds/telephone.ogg
        en: Wangxuetai? This is the pass. How odd. You sound exactly like a person in a warm room.
        zh: 望雪台吗？这里是山口。真怪，你听着就像个待在暖和屋子里的人。
      - set: she_is_calling
      - if: {knows: that_night}
        then:
          - say: nana
            en: There's a logbook here. He's written in it. He says he's running late.
            zh: 这儿有本日志。上头有他的字。他说，他晚点。
        else:
          - say: nana
            en: There's a logbook here. Listen.
            zh: 这儿有本日志。你听着。
          - set: she_read_it
      - {learn: that_night, who: nana}
      - stir: {sadness: 0.65, anxiety: -0.8}
      - hang_up: nana

moves:
  - id: pay_with_the_truth
    kind: deed
    priority: 9
    when: {scene: waiting_room, present: nana, not: {flag: paid}}
    suggest: {en: I tell her the real reason I was on that train., zh: 我告诉她，我坐那趟车的真正原因。}
    suggest_when: {flag: fare_due}
    hint: {en: The player tells Nana something true about their own life., zh: 玩家给娜娜讲了一件自己的真事。}
    minutes: 15
    do:
      - set: paid
      - act: nana
        face: telling
        pose: book
        en: She writes without looking at the page. Somewhere in the middle the pencil stops, and she just listens, and forgets to be seen not doing so.
        zh: 她不看本子，只管记。记到一半，铅笔停了，她就那么听着，忘了装作没在听。
      - say: nana
        face: gentle
        en: That's overpaid. I haven't got change for that.
        zh: 给多了。这么大的票子，我找不开。
      - feel: {trust: 12, intimacy: 8}
      - moment: admired
  - id: pay_with_a_loss
    kind: deed
    priority: 9
    when: {scene: waiting_room, present: nana, flag: fare_due, not: {flag: paid}}
    minutes: 15
    do:
      - set: paid
      - act: nana
        face: sad
        pose: stand
        en: She shuts the book with nothing written, and pulls the other end of the bench nearer the stove.
        zh: 她一个字没记，合上本子，把长椅的那一头往炉子跟前拽了拽。
      - say: nana
        face: gentle
        en: Oh, I'm sorry. Never mind the fare; nobody owes anything tonight. Tell me what they were like, if you want to.
        zh: 唉，难为你了。车钱不提了，今晚谁也不欠谁的。想说的话，就说说那是个什么样的人。
      - feel: {trust: 12, intimacy: 8}
      - moment: admired
  - id: pay_with_a_tall_tale
    kind: deed
    priority: 9
    when: {scene: waiting_room, present: nana, not: {flag: paid}}
    suggest: {en: I make up something outrageous., zh: 我现编一个离谱的故事。}
    suggest_when: {flag: fare_due}
    hint: {en: The player tells Nana an invented story., zh: 玩家给娜娜讲了一个编的故事。}
    minutes: 12
    do: {set: paid}
    check:
      id: tall_tale
      skill: persuade
      success:
        - act: nana
          face: joy
          pose: book
          en: "It gets out of her before she can stop it: one loud, rusty honk, like a gate. She looks round to see who did that."
          zh: 她没拦住，笑出了一声，又响又锈，像一扇很久没开的门。她还回头看了看是谁。
        - say: nana
          face: joy
          en: Not a word of truth. First class.
          zh: 一句真话没有。软卧水平。
        - feel: {affinity: 10, trust: 4}
      failure:
        - say: nana
          face: wry
          pose: book
          en: I had that from a seed salesman in eighty-five, and his had a camel in it.
          zh: 这个八五年有个卖种子的讲过，人家那里头还有骆驼。
        - say: nana
          face: gentle
          en: But you did the voices. Nobody does the voices. Paid.
          zh: 不过你还分角色学了腔调。从来没人肯学。算你结清了。
        - feel: {affinity: 5, trust: 6}
      push:
        success:
          - say: nana
            face: joy
            en: Oh, now there's a camel. Well, that's quite different.
            zh: 哦，这回有骆驼了。那可就不一样了。
          - feel: {affinity: 4}
        failure:
          - say: nana
            face: wry
            en: Stop. You're paying it back out again.
            zh: 打住。再讲就该我找你要钱了。
  - id: pay_nothing
    priority: 8
    when: {flag: fare_due, present: nana, scene: waiting_room, not: {flag: paid}}
    suggest: {en: I haven't got a story., zh: 我没有故事。}
    minutes: 5
    do:
      - set: paid
      - say: nana
        face: gentle
        pose: book
        en: No. That's what I say, too.
        zh: 嗯。我也总这么说。
      - act: nana
        face: telling
        en: She writes the date, leaves a page blank, and hands you the biggest potato.
        zh: 她写上日期，空出一页，把最大的那个土豆递给了你。
      - feel: {intimacy: 5, trust: 5}

  - id: urge_zhou
    kind: deed
    priority: 8
    when: {scene: waiting_room, present: zhou, flag: confessed, not: {present: nana}}
    suggest: {en: You have to tell her yourself. Tonight., zh: 您得亲口告诉她。就今晚。}
    hint: {en: The player urges Zhou to tell Nana himself., zh: 玩家劝老周亲口告诉娜娜。}
    minutes: 4
    do:
      - say: zhou
        face: sad
        en: She'll never give me tea again.
        zh: 她往后再不会让我喝茶了。
      - say: zhou
        face: ashamed
        en: Not that I drink it. Go on, then, knock on the window for her. I'd do it myself, only I seem to be holding on to this bench.
        zh: 虽说我也没喝过。行了，你敲敲窗户叫她吧。我倒想自己敲，就是这手抓着椅子撒不开。
      - play: zhou_goes_up

  - id: mind_the_telephone
    kind: deed
    priority: 8
    when: {scene: waiting_room, present: nana, before: "03:55", not: [{flag: left}, {flag: zhou_went}, {present: zhou}]}
    suggest: {en: You go. I'll mind the telephone., zh: 你去吧，电话我守着。}
    suggest_when: {flag: her_last_chance, any: [{not: {did: mind_the_telephone}}, {at_least: {trust: 32}}]}
    hint:
      en: The player offers to keep the telephone so that Nana can go to the lamp herself.
      zh: 玩家提出替娜娜守电话，让她自己去点灯。
    minutes: 3
    do:
      - if: {at_least: {trust: 32}, after: "02:00"}
        then:
          - set: she_went
          - act: nana
            face: surprised
            pose: stand
            outfit: coat
            en: She opens her mouth to say the sensible thing. It is a good while before she shuts it again.
            zh: 她张了张嘴，要说那句在理的话。过了好一阵，又把嘴闭上了。
          - say: nana
            face: worried
            en: Two long, one short. Order fifty-two. If it's Dispatch, you're a fault on the line.
            zh: 两长一短。五十二号命令。要是调度打来的，你就说你是串线。
          - {item: oil, how: taken, to: nana}
          - {item: jar, how: returned, to: nana}
          - play: lend_the_watch
          - say: nana
            face: distant
            en: I'll be back before — no. I'll be back. I'm not saying when.
            zh: 我天亮前就——不。我会回来的。不说几点。
          - promise: she_comes_back
          - {leave: nana, to: tunnel}
          - sound: sounds/door.ogg
            en: The door shuts. It is remarkable how large the room is, and how loud the clock.
            zh: 门关上了。原来这屋子这么大，这钟这么响。
          - feel: {trust: 10, attachment: 10}
          - stir: {trust: 0.6, anticipation: 0.5, anxiety: -0.4}
          - until: "03:50"
        else:
          - say: nana
            face: wry
            pose: stand
            en: Leave the railway to a passenger.
            zh: 把铁路交给一个旅客。
          - if: {after: "02:00"}
            then:
              - say: nana
                face: distant
                en: It's a handsome offer. But there are two hundred people on that train, and I've known you since a quarter to twelve. I haven't even seen you turn a crank for long.
                zh: 心意是好的。可车上有两百号人，我认识你才几个钟头。你连摇把都还没摇热乎呢。
            else:
              - say: nana
                face: distant
                en: Ask me again when it's later and I'm stupider.
                zh: 等再晚点儿，我再糊涂点儿，你再问一遍。

  - id: read_her_book
    priority: 6
    when: {flag: she_went}
    suggest: {en: I read the exercise book she left behind., zh: 我翻翻她留下的练习本。}
    minutes: 12
    answers:
      - then:
          - sound: sounds/page.ogg
            en: The dentist, the goose, a soldier who only wanted to describe a pear. Every story has the date, the weather, and what the teller had on their feet.
            zh: 牙医，鹅，一个只想形容一只梨的士兵。每个故事都记着日期、天气，还有讲的人脚上穿的什么。
      - suggest: {en: I turn back to the first page., zh: 我翻到第一页。}
        then:
          - sound: sounds/page.ogg
            en: The first page has a date three winters old, and under it the words “He said”. The rest of the page has been rubbed out so often that the lamp shines through.
            zh: 第一页上是三年前的一个日期，底下写着“他说”两个字。剩下的地方擦了太多遍，对着灯能透亮。
      - suggest: {en: I look at the last thing she wrote., zh: 我看看她最后写的是什么。}
        then:
          - sound: sounds/page.ogg
            en: The last entry is tonight's. “Snow. City shoes. Stayed.” The third word is underlined, and the underlining has been crossed out, and put back.
            zh: 最后一条是今晚的：“雪。皮鞋。没走。”后两个字底下画了道线，线被划掉了，又重新画上。
  - id: watch_the_window
    priority: 5
    when: {flag: she_went}
    suggest: {en: I keep watch at the window., zh: 我守在窗前。}
    minutes: 15
    answers:
      - then:
          - en: The floorboards in front of the window are worn pale in two patches, side by side. Your feet fit them without being asked.
            zh: 窗前的地板上有两块磨白的地方，并排着。你的脚不用人教，自己就站了上去。
      - suggest: {en: I go to the door and listen., zh: 我走到门口听动静。}
        then:
          - en: Every gust is a footstep. Every footstep is a gust. It has not been two hours; she has had three years of this.
            zh: 每一阵风都像脚步声，每一阵脚步声都是风。这才多大一会儿。她这样过了三年。

  - id: tell_her_to_be_late
    priority: 9
    when: {flag: she_is_calling}
    suggest: {en: Come back by the tunnel. Be as late as you like., zh: 走隧道回来，多晚都行。}
    hint: {en: The player tells Nana on the telephone to take her time., zh: 玩家在电话里让娜娜慢慢回来。}
    do:
      - unset: she_is_calling
      - call: nana
      - say: nana
        en: That's the first sensible thing anybody has ever said in this family.
        zh: 我们家这么多年，总算有人说了句明白话。
      - say: nana
        en: Not that you're — I only meant — keep the stove in.
        zh: 我不是说你是——我就是说——你看着点炉子。
      - feel: {attachment: 10, intimacy: 8}
      - stir: {tenderness: 0.65, sadness: -0.4}
      - moment: understood
      - hang_up: nana
      - play: until_the_train
  - id: stay_on_the_line
    priority: 9
    when: {flag: she_is_calling}
    suggest: {en: I'm here. You needn't say anything., zh: 我在。你不用说话。}
    do:
      - unset: she_is_calling
      - call: nana
      - en: For a quarter of an hour the railway's telephone carries nothing but two people breathing, and some wind.
        zh: 整整一刻钟，铁路的专用线上只有两个人的呼吸，和一点风声。
      - say: nana
        en: Right. That's enough of that. Wangxuetai, I am running late. Please inform the passenger.
        zh: 行了，够了。望雪台，我要晚点了。请通知旅客。
      - feel: {attachment: 10, intimacy: 10}
      - stir: {tenderness: 0.65, sadness: -0.4}
      - moment: distance
      - hang_up: nana
      - play: until_the_train

  - id: tell_him_yours
    priority: 9
    when: {flag: out_of_stories}
    suggest:
      en: Tell him yours, Nana.
      zh: 娜娜，讲你自己的。
    hint: {en: The player urges Nana to tell her own story., zh: 玩家让娜娜讲她自己的故事。}
    do: [{set: told_her_own}, {play: her_own_story}]
  - id: take_the_receiver
    kind: deed
    priority: 9
    when: {flag: out_of_stories}
    suggest: {en: I take the receiver and keep him talking., zh: 我接过听筒，拖住他。}
    hint: {en: The player takes over the telephone to keep the trainee on the line., zh: 玩家接过电话，拖住那个学徒。}
    do:
      - unset: out_of_stories
      - act: nana
        face: surprised
        pose: stand
        en: She lets go of it one finger at a time.
        zh: 她一根手指一根手指地松开了听筒。
      - en: "There is only one story to hand: a last train, a lit window, a woman who would not ask. The boy wants to know what happens in the end. So, from the look of her, does she."
        zh: 手边只有一个现成的故事：一趟末班车，一扇亮着的窗，一个死活不肯开口求人的姑娘。那孩子追着问后来呢。看她的样子，她也想知道。
      - feel: {trust: 10, intimacy: 8}
      - moment: ordeal
      - play: the_order_is_taken

  - id: too_late_to_go
    kind: deed
    priority: -1
    when: {scene: waiting_room, any: [{after: "03:00"}, {flag: home}, {flag: zhou_went}, {flag: she_went}, {present: zhou}]}
    minutes: 0
    do:
      - cases:
          - if: {flag: she_went}
            then:
              - en: The oil has gone, and so has the only coat. Besides, somebody said that the telephone would be minded.
                zh: 油拎走了，唯一的大衣也穿走了。再说，有人答应过要守电话的。
          - if: {present: zhou, not: {present: nana}}
            then:
              - say: zhou
                face: stern
                en: Not while she's out of the room, you don't. She'd come in and find the bench empty. She's had that once.
                zh: 她不在屋，你不能走。回头她一进门，椅子是空的。这种事她经过一回了。
          - if: {any: [{flag: lamp_lit}, {flag: zhou_went}]}
            then:
              - say: nana
                face: wry
                en: One person up that mountain is the nightly allowance, and it's been used. Sit.
                zh: 上山的名额一晚上就一个，已经用了。坐下。
          - if: {flag: home}
            then:
              - say: nana
                face: alert
                pose: stand
                en: No. I've got you back once, and I know what the odds are on twice. I'm standing in front of the door, you'll notice.
                zh: 不行。你已经回来过一次了，第二次有多大把握，我心里有数。你看见了，我正堵着门呢。
          - if: {}
            then:
              - say: nana
                face: sad
                pose: stand
                en: Not now. In this wind it's three hours for someone who doesn't know the way, and you'd start to hurry. I won't have anybody hurrying.
                zh: 现在不行了。这么大的风，不认路的人得走三个钟头，你准会着急赶路。我不许任何人赶路。
