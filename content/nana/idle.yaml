# Silence, and lines that fit nothing else.
kind: plot
id: before_dawn
asked_again:
  - cases:
      - if: {present: nana, scene: [waiting_room, platform]}
        then:
          - one_of:
              - say: nana
                face: wry
                en: You've had that one. I only do matinées in summer.
                zh: 这个你问过了。加场得等夏天。
              - say: nana
                face: calm
                en: Same answer. It hasn't had time to grow.
                zh: 还是那个答案，这么一会儿它长不了个儿。
              - say: nana
                face: wry
                en: I could say it again with different eyebrows, if that would help.
                zh: 我可以换个表情再说一遍，要是有用的话。
              - say: nana
                face: distant
                en: There may be more to that. Not at this hour, and not on this much acquaintance.
                zh: 这事兴许还有下文。不过不是这个钟点，也不是这点交情。
              - say: nana
                face: calm
                en: That's all there is in that drawer. Try another.
                zh: 这个抽屉就这么些了，换一个拉拉看。
              - say: nana
                face: gentle
                en: You do go round and round. You'd make a good clock.
                zh: 你可真能绕。当钟是块好料。
      - if: {present: zhou}
        then:
          - one_of:
              - say: zhou
                face: stern
                en: I've said.
                zh: 说过了。
              - say: zhou
                face: calm
                en: You asked that. I'm old, I'm not deaf.
                zh: 问过了。我是老，不是聋。
              - say: zhou
                face: calm
                en: That's all there is of that.
                zh: 这事就这么些。
      - if: {}
        then:
          - one_of:
              - en: There is nothing more to be got from that.
                zh: 这上头再没有别的了。
              - en: It is just as it was.
                zh: 还是刚才那个样子。

moves:
  - id: silence_with_nana
    kind: silence
    when: {scene: waiting_room, present: nana}
    minutes: 12
    do:
      - one_of:
          - act: nana
            face: calm
            pose: stand
            sound: sounds/crank.ogg
            en: She cranks the telephone, listens, and hangs up as gently as if it were asleep.
            zh: 她摇了几下电话，听一会儿，又轻轻挂上，像怕吵醒它。
          - sound: sounds/coal.ogg
            en: A coal settles in the stove. The clock clears its throat and thinks better of it.
            zh: 炉子里塌下去一块煤。挂钟清了清嗓子，又算了。
          - - say: nana
              face: wry
              en: You're good at that. Most people have told me about their operation by now.
              zh: 你挺会不说话的。换了别人，这会儿连动过什么手术都讲完了。
            - feel: {affinity: 3}
          - act: nana
            face: telling
            pose: book
            en: She sharpens her pencil with a razor blade, catching the shavings in her lap, until it is far sharper than any story needs.
            zh: 她拿刀片削铅笔，木屑都接在衣襟上，一直削到比哪个故事都用不着的那么尖。
          - act: nana
            face: humming
            pose: stand
            en: She is humming. It is the same five notes, going up and not coming down, and she does not know she is doing it.
            zh: 她在哼歌。翻来覆去五个音，只往上走，不下来。她自己不知道。
          - act: nana
            face: distant
            pose: stand
            en: She breathes on the window, rubs a hole in the frost, looks through it, and watches it close.
            zh: 她往窗上哈了口气，在霜花里擦出一个洞，往外看了看，又看着它慢慢冻上。
          - - act: nana
              face: gentle
              pose: stand
              en: She turns your shoes round on the fender so that the other side can steam.
              zh: 她把你搁在炉边的皮鞋掉了个个儿，让另一面也冒冒汽。
            - feel: {attachment: 3}
          - en: A mouse comes out from under the ticket window, consults the timetable, and goes back.
            zh: 一只耗子从售票口底下出来，看了看时刻表，又回去了。
          - act: nana
            face: calm
            pose: book
            en: She enters the weather in the register. It takes one word. She looks at it, and adds “still”.
            zh: 她往登记簿上填天气，一个字就够了。看了看，又在前头添了个“还是”。
          - - say: nana
              face: gentle
              en: It's a different noise, two people not talking. I'd forgotten.
              zh: 两个人不说话，跟一个人不说话，动静还真不一样。我都忘了。
            - feel: {intimacy: 4, trust: 3}
          - en: The wind tries the door, then the window, then the chimney, like a drunk with the wrong key.
            zh: 风试了试门，试了试窗，又去试烟囱，像个拿错了钥匙的醉汉。
          - act: nana
            face: tired
            pose: stand
            en: She yawns with her mouth shut, so that it comes out of her eyes.
            zh: 她闭着嘴打了个哈欠，结果从眼睛里出来了。
          - act: nana
            face: calm
            pose: phone
            sound: sounds/crank.ogg
            en: Baihualing, she says. Baihualing. By now it has stopped being a place and become a sort of bird call.
            zh: 白桦岭，她说，白桦岭。叫到这会儿，它已经不像个地名，倒像一种鸟叫。
          - en: The kettle lid lifts, has a look round, and drops again.
            zh: 壶盖抬起来，四下看了看，又落了回去。
          - react: state
          - act: nana
            face: telling
            pose: book
            sound: sounds/page.ogg
            en: She reads back through the book, moving her lips. At one place she smiles, and at another she corrects a comma.
            zh: 她往回翻本子，嘴唇微微地动。看到一处笑了，看到另一处，改了个逗号。
          - en: Snow slides off the roof with a long sigh, like someone getting into a bath.
            zh: 房顶上的雪滑下来，长长地叹了口气，像谁泡进了澡堂子。
          - act: nana
            face: distant
            pose: stand
            en: Her eyes go to the door, and come back. They do that about once a minute. It is probably not something she could stop.
            zh: 她的眼睛往门口去一下，又回来。差不多一分钟一回。这大概由不得她。
          - act: nana
            face: calm
            pose: stand
            en: She moves the bench six inches nearer the stove, with you on it.
            zh: 她把长椅往炉子跟前推了半尺，连你一块儿。
  - id: silence_at_home
    kind: silence
    priority: 5
    when: {flag: home}
    minutes: 0
    do:
      - if: {flag: asked_if_that_is_all}
        then: {play: until_the_train}
        else:
          - set: asked_if_that_is_all
          - say: nana
            face: gentle
            en: We could just sit like this until the train. Unless there's anything else. There won't be time, once it's here.
            zh: 咱们可以就这么坐到车来。除非你还有别的话。车一到，可就来不及说了。
  - id: silence_at_the_last_page
    kind: silence
    priority: 5
    when: {flag: out_of_stories}
    do:
      - act: nana
        face: distant
        pose: phone
        en: She looks at you. The quiet goes on, and it seems to leave a space just the right size.
        zh: 她看着你。你没出声，这份安静好像刚好空出了这么大一块地方。
      - play: her_own_story
  - id: silence_on_the_mast
    kind: silence
    priority: 5
    when: {flag: shielding}
    do: {play: vigil}
  - id: silence_with_zhou
    kind: silence
    when: {present: zhou, not: [{present: nana}, {flag: shielding}]}
    minutes: 12
    do:
      - one_of:
          - act: zhou
            face: calm
            en: He looks at his free hand, back and front, as if it had been recommended to him.
            zh: 他把空着的那只手翻过来掉过去地看，好像是别人刚介绍给他的。
          - say: zhou
            face: calm
            en: You don't say much. He didn't either. It's very wearing.
            zh: 你话不多。他话也不多。怪熬人的。
          - act: zhou
            face: ashamed
            en: He draws a breath with a sentence in it, holds it a while, and lets it out empty.
            zh: 他吸了一口气，里头带着一句话；憋了一会儿，吐出来的时候是空的。
          - act: zhou
            face: calm
            en: He polishes the red glass of his lantern, which is already the cleanest thing for miles.
            zh: 他擦着号志灯的红玻璃。方圆几十里，就数它干净。
  - id: silence_alone
    kind: silence
    priority: -1
    when: {scene: [waiting_room, signal_hut, tunnel]}
    minutes: 20
    do:
      - one_of:
          - en: The telephone hangs on the wall and does not ring. It is extremely good at it.
            zh: 电话挂在墙上，不响。这件事它做得炉火纯青。
          - en: It would be easy to stay like this. The night would not mind; it has somewhere to get to either way.
            zh: 就这么待下去也不难。夜是不在乎的，反正它总要走到头。
          - en: The draught under the door has laid out a small, perfect drift, like a model of the problem.
            zh: 门缝底下，风堆出了一道小小的、很标准的雪岭，像眼下这个难题的模型。
          - en: The light leans over in a draught, and rights itself.
            zh: 一股穿堂风，灯影歪了歪，又正了回来。
          - en: Something ticks, something drips. The night goes by one sleeper at a time.
            zh: 有什么在嗒嗒响，有什么在滴水。夜一根枕木一根枕木地过去。
          - en: The wind goes round the walls, feeling for the place where it got in last time.
            zh: 风贴着墙根转，找它上回钻进来的那条缝。
  - id: silence_outdoors
    kind: silence
    priority: -1
    when: {scene: [fork, pass, platform]}
    minutes: 15
    do:
      - one_of:
          - en: The snow fills in your footprints, tidily, from the far end.
            zh: 雪从远的那头起，把你的脚印一个个填平。
          - en: Standing still turns out to be the most tiring way of being here.
            zh: 原来在这儿，站着不动是最累的。
          - en: The cloud tears, shows one star, and is mended.
            zh: 云撕开一道口子，露出一颗星，又给缝上了。
          - en: Frost is growing on the scarf, a feather for every breath.
            zh: 围巾上在长霜，呼一口气，添一根羽毛。
          - en: Somewhere below, a tree cracks in the cold like a rifle.
            zh: 山下什么地方，一棵树冻裂了，像放了一枪。

  - id: puzzled_nana
    kind: unmatched
    when: {scene: waiting_room, present: nana}
    do:
      - one_of:
          - say: nana
            face: wry
            en: I'll put that in the book under Miscellaneous.
            zh: 这句我记在“其他”那一栏。
          - say: nana
            face: calm
            en: Sorry, I had one ear on the telephone.
            zh: 对不住，我有一只耳朵在电话上。
          - say: nana
            face: wry
            en: That may be a city thing. We get them about nine years late.
            zh: 这大概是城里的说法。传到我们这儿，一般得晚九年。
          - act: nana
            face: surprised
            en: She turns that over, looking for the handle.
            zh: 她把这话翻过来掉过去，没找着把儿在哪儿。
          - say: nana
            face: calm
            en: The wind had half of that, and I didn't follow the other half.
            zh: 这话让风刮走一半，剩下一半我没听懂。
          - say: nana
            face: wry
            en: I've looked in the rule book, and it's silent on the point.
            zh: 我翻了翻规章，上头没这一条。
          - say: nana
            face: gentle
            en: It's the altitude. It takes people that way at first.
            zh: 是海拔闹的。刚来的人都这样。
          - say: nana
            face: wry
            en: I'm going to nod, and you're going to assume I understood.
            zh: 我点个头，你就当我听懂了。
          - say: nana
            face: calm
            en: You've lost me, and it's a small room.
            zh: 你把我绕丢了。屋子还就这么点大。
          - say: nana
            face: sulky
            en: Now that's just a noise with grammar on it.
            zh: 你这就是一串动静，外头套了个句式。
      - cases:
          - if: {flag: out_of_stories}
            then:
              - say: nana
                face: worried
                en: He's going to hang up. I haven't any more. What do I tell him?
                zh: 他要挂了。我没有了。我跟他讲什么？
          - if: {flag: home}
            then:
              - one_of:
                  - say: nana
                    face: gentle
                    en: Tell me about up there instead. Or just sit, and we'll wait for the train.
                    zh: 还是说说上头的事吧。要不就坐着，咱们等车。
                  - say: nana
                    face: calm
                    en: If you've brought anything down with you, this is the time.
                    zh: 你要是从上头带了什么下来，就趁现在。
          - if: {}
            then:
              - one_of:
                  - say: nana
                    face: calm
                    en: Ask me about the lamp, if you like. It's my best subject.
                    zh: 你可以问问那盏灯。这个我最熟。
                  - say: nana
                    face: calm
                    en: There's tea, if you ask for it. That's a warning as much as an offer.
                    zh: 茶是有的，你要就有。这话算招待，也算警告。
                  - say: nana
                    face: gentle
                    en: I could tell you a story. It's what I do instead of answering.
                    zh: 要不我给你讲个故事。我答不上话的时候都这么办。
                  - say: nana
                    face: calm
                    en: If your hands want a job, the stove needs coal and the telephone needs cranking.
                    zh: 手要是闲得慌，炉子该添煤了，电话也得有人摇。
                  - say: nana
                    face: wry
                    en: Try me on the halt, the train or the weather. I'm sound on all three.
                    zh: 问车站，问火车，问天气，这三样我都对答如流。
                  - say: nana
                    face: calm
                    en: Have a look round, if you're restless. Nothing bites but the bench.
                    zh: 坐不住就四处看看。除了长椅，别的都不咬人。
                  - say: nana
                    face: distant
                    en: Or ask me something about myself. I shan't answer, but it passes the time.
                    zh: 要不问问我的事也行。我不一定答，不过挺解闷的。
  - id: puzzled_zhou
    kind: unmatched
    when: {present: zhou, not: [{present: nana}, {flag: shielding}]}
    do:
      - one_of:
          - say: zhou
            face: calm
            en: Eh? That's my bad ear. They're both my bad ear. Ask me about the lamp, I know about that.
            zh: 啥？这只耳朵背。那只也背。你问灯吧，灯我懂。
          - say: zhou
            face: stern
            en: I left school at nine. Ask me something with a railway in it.
            zh: 我就念过两年书。问点带铁路的。
          - say: zhou
            face: calm
            en: Hm. If it's the girl you want to know about, say so.
            zh: 唔。你要是想打听那丫头，就直说。
          - act: zhou
            face: surprised
            en: He looks at you, then at his lantern, as if one of you must be faulty. He seems to be waiting for a different question.
            zh: 他看看你，又看看号志灯，像是觉得总有一个出了故障。他好像在等另一个问题。
  - id: puzzled_on_the_mast
    kind: unmatched
    priority: 5
    when: {flag: shielding}
    do:
      - one_of:
          - en: "Up here there are only two things left to do: hold on, or climb down."
            zh: 到了这上头，能做的只剩两件事：撑着，或者下去。
          - en: The flame ducks. It needs all of you, and it needs you to hold on.
            zh: 火苗缩了一下。它要你整个人都在这儿，撑住。
  - id: puzzled_alone
    kind: unmatched
    priority: -1
    do:
      - cases:
          - if: {scene: fork}
            then:
              - one_of:
                  - en: "The wind carries that off toward the next province. The signpost goes on pointing both ways: trestle, tunnel."
                    zh: 风把这个念头捎到邻省去了。路牌还是指着两头：栈桥，隧道。
                  - en: The mountain has no opinion. It is left for the trestle, right for the tunnel, or back the way you came.
                    zh: 山不置可否。往左是栈桥，往右是隧道，往后是来路。
                  - en: Nothing comes of it but a colder neck. The trestle could be looked over first, at least.
                    zh: 除了脖子更凉，没别的结果。至少可以先看看那座桥。
          - if: {scene: signal_hut, last: [ring_nana, ring_off]}
            then:
              - en: The receiver is back on its hook. That will have to be carried down the mountain with everything else.
                zh: 听筒已经挂回去了。这句话只好跟别的东西一道，背下山去。
          - if: {scene: signal_hut}
            then:
              - one_of:
                  - en: The hut is too small for that. It has room for a logbook, a telephone and a door.
                    zh: 小屋太小，施展不开。这里只装得下一本日志、一部电话和一扇门。
                  - en: The levers stand to attention and offer nothing. The telephone might do better.
                    zh: 扳杆们立正站着，一言不发。电话兴许肯说点什么。
          - if: {scene: pass, flag: lamp_safe}
            then:
              - one_of:
                  - en: The lamp burns on without needing anything. There is the hut, and there are two ways down.
                    zh: 灯自己亮着，什么也不缺了。旁边是小屋，下山有两条路。
                  - en: The wind has that too. Far below, a window is waiting.
                    zh: 这个也让风收走了。山下很远，有扇窗在等。
          - if: {scene: pass, flag: lamp_lit}
            then:
              - one_of:
                  - en: The flame gutters. It wants glass of some kind, or a body between it and the wind.
                    zh: 火苗直打晃。它要一块玻璃，什么玻璃都行；再不然，就要一个人替它挡着。
                  - en: That will not keep the wind off it. The hut has a window, and a telephone.
                    zh: 这样可挡不住风。小屋里有窗玻璃，还有电话。
          - if: {scene: pass}
            then:
              - one_of:
                  - en: The wind snatches that away. Overhead the lamp is still dark, and the ladder is right here.
                    zh: 风一把就抢走了。头顶的灯还黑着，梯子就在跟前。
                  - en: Not in this gale. There is the lamp to light, and the hut to shelter in.
                    zh: 这么大的风，办不到。灯还等着点，小屋可以避一避。
          - if: {}
            then:
              - one_of:
                  - en: The empty room takes that in good part. There is the window, the stove, and the book she left.
                    zh: 空屋子好脾气地听着。这里有窗，有炉子，还有她留下的本子。
                  - en: Nobody answers. The telephone could always be cranked again.
                    zh: 没人搭腔。电话倒是可以再摇一摇。
