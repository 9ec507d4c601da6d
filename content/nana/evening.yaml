# From the last train to the choice between the mountain and the stove.
kind: plot
id: before_dawn
passages:
  lend_the_watch:
    - if: {who: nana, holds: watch}
      then:
        - {item: watch, how: lent, to: player}
        - act: nana
          face: distant
          pose: stand
          sound: sounds/watch.ogg
          en: She unhooks a pocket watch from her belt and winds it, though it is already wound.
          zh: 她从腰带上解下一块怀表，上了上弦——弦本来就是满的。
        - say: nana
          face: sulky
          en: It's a loan. I know exactly how many scratches it has.
          zh: 是借，不是给。上面几道划痕我都有数。

events:
  - id: dispatch_rings
    when: {scene: waiting_room, after: "00:05", before: "02:15", present: nana, not: [{flag: left}, {last: turn_back}]}
    do:
      - call: dispatch
      - act: nana
        face: alert
        pose: phone
        sound: sounds/telephone.ogg
        en: The telephone goes off like a dropped tray. She has it before the second ring.
        zh: 电话像一摞盘子摔在地上似的响了。第二声还没起，她已经接了。
      - say: dispatch
        en: "Wangxuetai! Order fifty-two: hold the six-ten at Baihualing. I can't raise them, the wire's down. You're nearest. It touches when the wind swings it, so keep cranking."
        zh: 望雪台！五十二号命令：早班车扣在白桦岭。我这儿叫不通，线断了。你离得近，风一悠那线兴许能搭上，你给我不停地摇！
      - say: nana
        face: calm
        en: And if it doesn't touch?
        zh: 要是一直搭不上呢？
      - say: dispatch
        en: Then they'll come over the top at six, looking for a lamp. Don't you go up there, my girl. I've signed one of those forms for your family already.
        zh: 那他们六点钟就得翻山口，满世界找那盏灯。丫头，你可不许上去。你们家那种单子，我签过一回了。
      - hang_up: dispatch
      - stir: {anxiety: 0.4}
      - say: nana
        face: wry
        pose: stand
        en: That was Dispatch. She's a very warm person, from about forty kilometres.
        zh: 调度。人特别热乎，隔着四十公里正合适。

  - id: she_tries_to_go
    when: {scene: waiting_room, after: "00:40", before: "01:45", not: [{flag: left}, {flag: staying}, {visited: fork}]}
    do:
      - set: time_to_choose
      - act: nana
        face: distant
        pose: stand
        en: She looks at the clock. She does up her top button, picks up the oil can, and walks to the door like someone going to post a letter.
        zh: 她看了一眼钟，扣上领口的扣子，拎起油壶往门口走，像是出去寄封信。
      - act: nana
        face: alert
        pose: phone
        sound: sounds/telephone.ogg
        en: The bell gives half a ring. She is back across the room with the receiver in her hand, saying Baihualing, Baihualing, to a long hiss.
        zh: 电话铃响了半声。她一步跨回来抓起听筒，对着一片沙沙声喊：白桦岭，白桦岭。
      - say: nana
        face: tired
        pose: stand
        en: Four seconds. If I'd been on the platform I'd have missed it.
        zh: 通了四秒钟。我要是已经到了站台上，连这四秒也赶不上。
      - stir: {anxiety: 0.45}
      - if: {any: [{did: offer_to_go}, {did: promise_to_return}]}
        then:
          - say: nana
            face: distant
            en: If you meant it, it has to be soon. If you didn't, I never heard it. I'm very bad at hearing things.
            zh: 你刚才那话要是当真，就得趁早。要是不当真，我就没听见。我这人耳朵背。
        else:
          - act: nana
            face: distant
            en: She sets the can down exactly halfway between the door and your feet, and does not look at either.
            zh: 她把油壶放下，不偏不倚，正搁在门和你的脚中间。两头她都没看。

moves:
  - id: offer_to_go
    priority: 4
    once: true
    when: {scene: waiting_room, present: nana, before: "03:00", not: [{visited: fork}, {did: promise_to_return}, {flag: zhou_went}]}
    suggest:
      en: What if I went up and lit it?
      zh: 要不，我上去点灯？
    suggest_when: {not: {flag: staying}}
    hint:
      en: The player offers to go, or asks whether they could help with the lamp.
      zh: 玩家表示可以去，或问自己能不能帮忙点灯。
    minutes: 4
    do:
      - act: nana
        face: surprised
        pose: stand
        en: She looks at your shoes for some time.
        zh: 她盯着你的皮鞋看了好一会儿。
      - say: nana
        face: wry
        en: Those are for walking from a bus to a meeting.
        zh: 这鞋，是从公共汽车站走到会议室用的。
      - if: {before: "00:40"}
        then:
          - say: nana
            face: distant
            en: Give the telephone until twenty to one. It may save you the trouble. And get warm first; it's the only luggage worth taking.
            zh: 先给电话一个机会，等到十二点四十。兴许用不着你。先烤透了再说，上山就这一样行李有用。
        else:
          - say: nana
            face: distant
            en: I'm not allowed to ask you. I'm not allowed to stop you, either. It's a very thorough rule book.
            zh: 按规定，我不能求你去。按规定，我也不能拦你。这规定定得挺周全。
      - feel: {respect: 6, affinity: 2}

  - id: promise_to_return
    kind: deed
    priority: 6
    once: true
    when: {scene: waiting_room, present: nana, before: "03:00", not: [{flag: home}, {flag: zhou_went}]}
    suggest: {en: I promise I'll be back before dawn., zh: 我答应天亮前回来。}
    suggest_when: {any: [{did: offer_to_go}, {flag: time_to_choose}], not: {flag: staying}}
    hint: {en: The player promises to be back before dawn., zh: 玩家答应天亮前回来。}
    do:
      - act: nana
        face: surprised
        pose: book
        en: Her pencil stops in the middle of a word.
        zh: 她的铅笔停在了半个字上。
      - say: nana
        face: distant
        en: Of all the ways you could have put it.
        zh: 那么多说法，你偏挑这一句。
      - promise: back_before_dawn
      - play: lend_the_watch
      - say: nana
        face: shy
        pose: book
        en: All right. Ten past six. I accept, and I'm writing it down, so it's railway business now.
        zh: 好，六点十分。这话我收下了，也记下了——从现在起，它算公事。

  - id: promise_no_trestle
    kind: deed
    priority: 5
    once: true
    when: {scene: waiting_room, present: nana, not: [{flag: home}, {flag: zhou_went}]}
    suggest: {en: I promise to keep off the trestle., zh: 我保证不走栈桥。}
    suggest_when: {knows: two_ways, any: [{did: offer_to_go}, {did: promise_to_return}], not: {flag: staying}}
    hint: {en: The player promises not to use the trestle., zh: 玩家保证不走栈桥。}
    do:
      - promise: not_the_trestle
      - say: nana
        face: alert
        pose: stand
        en: Both ways. Going and coming. People always mean going.
        zh: 来回都算。去，和回来。人家答应的时候，想的总是去的那趟。
      - say: nana
        face: distant
        en: It's on the way back that it starts to look short.
        zh: 那桥，是往回走的时候才显得近。

  - id: set_out
    kind: deed
    priority: 8
    when: {scene: waiting_room, present: nana, before: "03:00", not: [{flag: home}, {flag: zhou_went}, {present: zhou}]}
    suggest: {en: I take the oil and set out for the pass., zh: 我拎上灯油，出发去山口。}
    suggest_when: {flag: time_to_choose, not: {flag: staying}}
    hint: {en: The player leaves for the pass to light the lamp., zh: 玩家出发去山口点灯。}
    minutes: 3
    do:
      - set: left
      - unset: staying
      - play: lend_the_watch
      - {item: oil, how: lent, to: player}
      - {item: matches, how: given, to: player}
      - {item: coat, how: lent, to: player}
      - act: nana
        face: calm
        pose: stand
        outfit: knit
        en: She gets out of her coat and scarf and puts you into them, briskly, like changing a pillowcase. Matches go in the left pocket.
        zh: 她脱下大衣，解下围巾，三下两下把你套了进去，跟换枕套似的。火柴塞在左边兜里。
      - if: {who: nana, holds: jar, any: [{at_least: {affinity: 32}}]}
        then:
          - {item: jar, how: lent, to: player}
          - say: nana
            face: shy
            sound: sounds/pour.ogg
            en: And my tea jar, in the right. Don't read anything into it. It's for balance.
            zh: 右边兜里是我的茶瓶子。别多想，配重用的。
      - if: {did: set_out}
        then:
          - say: nana
            face: worried
            en: You know the way. You know the way back, too, which is more than most.
            zh: 路你认得了。回来的路你也认得，这一点比多数人强。
        else:
          - say: nana
            face: worried
            en: Keep the rails on your left. If you can't see the rails, keep the mountain under you. There's a telephone in the hut.
            zh: 让铁轨一直在你左手边。要是看不见铁轨了，就让山一直在你脚底下。上头小屋里有电话。
      - feel: {respect: 8, trust: 4}
      - stir: {anxiety: 0.7}
      - go: platform
      - by_name: pet
        then:
          - say: nana
            face: wry
            en: And mind how you go. If you fall off anything, I'm the one who has to write to {{name}}.
            zh: 路上留神。你要是从哪儿掉下去，给{{name}}写信的可是我。
      - sound: sounds/door.ogg
        en: The door stays open behind you much longer than the stove would like.
        zh: 身后那扇门开了很久才关上，炉子想必很有意见。
      - wait: 30
      - en: The rails climb between black firs. Every so often there is a little heap of stones beside them, with a name on a tin plate. The coat is short in the arms and still warm from somebody else.
        zh: 铁轨在黑松林里往上爬。隔不多远，道边就有一小堆石头，压着一块写了名字的铁皮。大衣袖子短了一截，里头还留着别人的热气。
      - go: fork
      - en: Half an hour up, the line parts. To the left a timber trestle strides out over nothing. To the right, a long way round, is the mouth of the old tunnel.
        zh: 往上半个钟头，铁路分了岔。左边一座木栈桥，大步跨进虚空里；右边绕出去老远，是旧隧道的洞口。

  - id: stay
    kind: deed
    priority: 7
    when: {scene: waiting_room, present: nana, not: [{flag: staying}, {flag: home}]}
    suggest: {en: I'm staying here with you., zh: 我不上山，留在这儿陪你。}
    suggest_when: {flag: time_to_choose}
    hint:
      en: The player decides not to go up the mountain, and to stay at the halt.
      zh: 玩家决定不上山，留在车站。
    do:
      - set: staying
      - act: nana
        face: surprised
        pose: stand
        en: Her shoulders come down about an inch. She seems annoyed with them.
        zh: 她的肩膀落下去一寸。她好像很生这两个肩膀的气。
      - say: nana
        face: gentle
        en: Good. Nobody's ever said that, you know. It isn't in any of the stories; there'd be no story.
        zh: 好。你知道吗，从来没人说过这句。故事里都没有——有了这句，就没故事了。
      - if: {promise: {back_before_dawn: accepted}}
        then:
          - {settle: back_before_dawn, as: released}
          - say: nana
            face: wry
            pose: book
            en: I'm crossing out the other thing. You can't come back if you won't go; I checked.
            zh: 先头那句我给你划了。不出去就没法回来，我查过规章。
      - {settle: not_the_trestle, as: released}
      - say: nana
        face: calm
        pose: stand
        en: Then it's the telephone or nothing. You do the stove, I'll do the crank.
        zh: 那就全指望电话了。你管炉子，我管摇把。
      - feel: {affinity: 6, attachment: 8}
      - stir: {tenderness: 0.5, anxiety: -0.5}

  - id: feed_the_stove
    kind: deed
    priority: 2
    when: {scene: waiting_room}
    suggest: {en: I put some coal on the stove., zh: 我给炉子添点煤。}
    minutes: 4
    do:
      - if: {present: nana, scene: [waiting_room, platform]}
        then:
          - in_order: true
            one_of:
              - - sound: sounds/coal.ogg
                  en: The stove takes the shovelful, sulks, and then lets out a long orange breath.
                  zh: 炉子吞下一铲煤，闷了一会儿，才长长地吐出一口橘红色的气。
                - say: nana
                  face: gentle
                  en: Round the edges, not on top. Somebody taught you properly.
                  zh: 知道往边上添，不压火心。有人好好教过你。
              - - say: nana
                  face: wry
                  sound: sounds/coal.ogg
                  en: That's Thursday's coal you're burning. Go on. I never liked Thursday.
                  zh: 你烧的是礼拜四的煤。烧吧，我本来也不喜欢礼拜四。
              - - act: nana
                  face: humming
                  sound: sounds/coal.ogg
                  en: She holds her hands out to it without looking up, as if you had always been the one who did that.
                  zh: 她头也不抬地把手伸过来烤，好像添煤的一向就是你。
          - feel: {trust: 6, affinity: 2}
        else:
          - sound: sounds/coal.ogg
            en: The stove takes the coal, and goes on being the only other living thing in the room.
            zh: 炉子收下了煤。屋里除了你，也就它还喘着气。

  - id: crank_the_telephone
    kind: deed
    priority: 2
    when: {scene: waiting_room}
    suggest: {en: I take a turn at the telephone crank., zh: 我替你摇一会儿电话。}
    minutes: 6
    do:
      - if: {present: nana, scene: [waiting_room, platform]}
        then:
          - in_order: true
            one_of:
              - - say: nana
                  face: calm
                  pose: phone
                  sound: sounds/crank.ogg
                  en: Two long, one short. Harder. It has to believe you.
                  zh: 两长一短。使点劲，得让它信你是认真的。
                - act: nana
                  face: gentle
                  pose: stand
                  en: Nothing answers. She works her right shoulder round in its socket, and you can hear it from here.
                  zh: 没有回音。她趁空转了转右边的肩膀，咔吧一声，隔着半间屋都听得见。
              - - sound: sounds/crank.ogg
                  en: Hiss, and a long way inside the hiss, somebody else's wind.
                  zh: 沙沙声。沙沙声深处，是别处的风。
                - say: nana
                  face: wry
                  en: You've a gift. It took me a year to get that much nothing.
                  zh: 有天分。我练了一年才摇得出这么纯的没动静。
              - - say: nana
                  face: gentle
                  sound: sounds/crank.ogg
                  en: I could leave that thing with you, nearly. I don't say that to everyone.
                  zh: 这东西差不多都能交给你了。这话我可不是跟谁都说。
          - feel: {trust: 8, respect: 3}
        else:
          - sound: sounds/crank.ogg
            en: Two long, one short. The wire hums, a long way out in the snow, and touches nothing.
            zh: 两长一短。电线在很远的雪里嗡嗡地响，什么也没碰着。

  - id: have_tea
    priority: 2
    when: {scene: waiting_room, present: nana}
    suggest:
      en: Is there any tea in that kettle?
      zh: 壶里有茶吗？
    minutes: 4
    answers:
      - if: {not: [{who: nana, holds: jar}, {holds: jar}]}
        then:
          - say: nana
            face: wry
            sound: sounds/pour.ogg
            en: The jar's gone up the mountain, so it's the kettle lid or nothing. Hold it by the knob.
            zh: 罐头瓶上山了，只能拿壶盖喝。捏着那个疙瘩。
      - if: {any: [{who: nana, holds: jar}, {holds: jar}]}
        then:
          - {item: jar, how: lent, to: player}
          - act: nana
            face: calm
            pose: stand
            sound: sounds/pour.ogg
            en: She fills a peach jar in a knitted sleeve. The tea is the colour of a railway sleeper.
            zh: 她往一只套着毛线套的罐头瓶里倒满了茶。那颜色，跟枕木差不多。
          - say: nana
            face: wry
            en: It's been on since Tuesday. Don't worry about the jar. I've dropped it off the platform and stood it on the stove, and it only gets smugger.
            zh: 礼拜二沏的。瓶子你不用小心，从站台上摔下去过，搁炉盖上烤过，越折腾越结实。
          - feel: {affinity: 4}
      - then:
          - say: nana
            face: joy
            sound: sounds/pour.ogg
            en: Seconds! Nobody has seconds. I'll have to put you in the monthly return.
            zh: 还续？从来没人续过。这得写进月报。
          - feel: {affinity: 3}
      - then:
          - say: nana
            face: wry
            sound: sounds/pour.ogg
            en: That's the last of the liquid part. From here on you'll need a spoon.
            zh: 稀的就这些了。再要，就得拿勺挖了。

  - id: step_outside
    kind: deed
    when: {scene: waiting_room}
    minutes: 4
    do:
      - go: platform
      - one_of:
          - sound: sounds/door.ogg
            en: The cold goes through city clothes like a ticket inspector. Above the roof, where the pass should be, the dark is perfectly smooth.
            zh: 寒气像查票的一样，把城里衣裳从头到尾查了一遍。屋顶上方，该是山口的地方，黑得严丝合缝。
          - sound: sounds/door.ogg
            en: WANGXUETAI, says the board, to nobody. Your footprints from the train are already gone.
            zh: 站牌对着空地报着自己的名字：望雪台。你下车时的脚印已经没了。
      - go: waiting_room
      - en: Two minutes of that is plenty. The stove has kept your place.
        zh: 两分钟就够了。炉子还给你留着座。

  - id: doze
    kind: deed
    when: {scene: waiting_room, not: {flag: home}}
    minutes: 25
    do:
      - one_of:
          - en: The bench was designed by someone who disapproved of sleep. It wins, in the end, but it takes a while.
            zh: 设计这条长椅的人想必反对睡觉。最后还是它赢了，不过也费了它一阵工夫。
          - en: The ticking spreads out, and slows, and closes over. When it comes back, the hands have jumped.
            zh: 滴答声慢慢散开，慢慢合拢。等它再响起来，指针已经跳了一大格。
      - if: {present: nana, scene: [waiting_room, platform]}
        then:
          - one_of:
              - say: nana
                face: gentle
                en: You didn't miss anything. I'd have woken you for a disaster.
                zh: 没错过什么。真出了大事我会叫你的。
              - say: nana
                face: wry
                pose: book
                en: You talk in your sleep. I got most of it.
                zh: 你说梦话。大部分我都记下来了。
