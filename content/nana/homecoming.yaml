# Back at the halt before the train. Near dawn these moves take no time, so that a late return has room for them.
kind: plot
id: before_dawn
passages:
  come_home:
    - if: {before: "06:10"}
      then:
        - go: waiting_room
        - act: nana
          face: surprised
          pose: stand
          sound: sounds/door.ogg
          en: The door opens before you reach it. Behind her the receiver is swinging on its cord, for the first time all night with nobody at it.
          zh: 还没走到，门就开了。她身后，听筒吊在电话线上一晃一晃——这一整夜，它头一回没人守着。
        - set: home
        - if: {flag: lamp_lit}
          then:
            - say: nana
              face: tearful
              en: You're melting on my floor again.
              zh: 你又化了我一地的水。
            - stir: {joy: 0.7, anxiety: -0.9}
            - if: {flag: jar_on_lamp}
              then:
                - say: nana
                  face: wry
                  en: And my signal appears to be advertising peaches.
                  zh: 还有，我的信号灯好像在给黄桃罐头做广告。
          else:
            - say: nana
              face: gentle
              en: I saw. Never mind. No — I mind. But come in.
              zh: 我看见了。没事。不，有事。可你先进来。
            - say: nana
              face: worried
              en: Uncle Zhou's gone up the line with the fog signals. I didn't ask him. It's his legs or this telephone now, and neither is anything you can help.
              zh: 周叔带着响墩往上去了，不是我叫他去的。现在要么靠他那两条腿，要么靠这部电话，哪样你都帮不上了。
            - stir: {tenderness: 0.45, anxiety: 0.45}
        - cases:
            - if: {promise: {back_before_dawn: fulfilled}}
              then:
                - act: nana
                  face: gentle
                  pose: book
                  en: She looks at the clock, and then at the window, to be quite sure. Then she finds the place in the exercise book and puts a tick by it, so hard that the lead breaks.
                  zh: 她看看钟，又看看窗户，确认天真的还没亮。然后翻到本子上那一行，打了个钩，把铅笔芯都摁断了。
                - say: nana
                  face: tearful
                  pose: stand
                  en: Before dawn. So it can be done.
                  zh: 天亮之前。原来是办得到的。
            - if: {promise: {back_before_dawn: released}}
              then:
                - say: nana
                  face: sulky
                  en: I let you off. I distinctly told you to be late. Does nobody listen to the railway?
                  zh: 我都放你一马了。我明明叫你晚点的。铁路说话还有没有人听了？
        - if: {flag: took_trestle}
          then:
            - act: nana
              face: alert
              en: She picks something off the sleeve of the coat. It is a splinter, black with creosote. There is only one place on the mountain to get one.
              zh: 她从大衣袖子上拈下一样东西。是根木刺，浸透了黑油。这种木刺，满山只有一个地方有。
            - if: {promise: {not_the_trestle: broken}}
              then:
                - say: nana
                  face: angry
                  en: I wrote it down. You watched me write it down.
                  zh: 我记在本子上的。你是看着我记的。
              else:
                - say: nana
                  face: sulky
                  en: I'm going to be very angry about this, as soon as I can feel my knees.
                  zh: 这事我是要发火的。等我腿不软了就发。
            - feel: {affinity: -2}
        - say: nana
          face: distant
          en: Well? You were up there. What's it like? I've never been, since.
          zh: 那，上头什么样？那以后我再没上去过。
  a_little_while:
    - if: {before: "05:45"}
      then: {wait: 7}
  she_hears_the_truth:
    - play: a_little_while
    - set: told_truth
    - {learn: that_night, who: nana, from: player}
    - say: nana
      face: distant
      music: music/tale.ogg
      en: Not the trestle.
      zh: 不是栈桥。
    - say: nana
      face: angry
      en: He stayed. He had the whole hut, ten steps away, and a sister, and he stood there and did sums and stayed. He promised me. He wasn't even trying to keep it.
      zh: 他没走。小屋就在十步开外，家里还有个妹妹，他站在那儿算了算账，就没走。他答应了我的。他连赶都没往回赶。
    - act: nana
      face: sad
      en: She gets as far as the stove, and stands with her back to you. The kettle has time to come to the boil.
      zh: 她走到炉子跟前，背对着你站住了。一壶水就那么从不响站到了响。
    - say: nana
      face: tearful
      en: He wasn't hurrying.
      zh: 他没赶路。
    - say: nana
      face: tearful
      en: Three years I've been sorry. I had no idea how much I'd rather be furious.
      zh: 三年了，我天天觉得对不起他。早知道生他的气这么痛快。
    - feel: {trust: 12, intimacy: 12}
    - mend: resentment
    # Her fury is at Chuan. As anger it would make her sulk at the player.
    - stir: {sadness: 0.85, joy: -0.8, tenderness: -0.5, trust: -0.5, anxiety: -0.7}
    - moment: ordeal

moves:
  - id: tell_the_truth
    kind: deed
    priority: 9
    when: {scene: waiting_room, present: nana, knows: that_night, not: [{flag: told_truth}, {flag: zhou_went}]}
    suggest: {en: I tell her what really happened to Chuan., zh: 我把阿川那一夜的真相告诉她。}
    suggest_when: {not: [{flag: told_lie}, {flag: kept_quiet}], flag: home}
    hint: {en: The player tells Nana the truth about her brother., zh: 玩家把她哥哥的真相告诉娜娜。}
    minutes: 0
    do:
      - if: {flag: told_lie}
        then:
          - unset: told_lie
          - say: nana
            face: sulky
            en: That's two stories. I'll have the one you didn't want to tell.
            zh: 这就两个说法了。我要你不想说的那个。
      - if: {holds: page}
        then:
          - {item: page, how: given, to: nana}
          - act: nana
            face: surprised
            pose: book
            sound: sounds/page.ogg
            en: "She knows the handwriting from across the room. She reads it the way she reads a train order: once for the sense, and once aloud without a voice."
            zh: 隔着半间屋她就认出了那笔字。她照着核对命令的规矩看：先看一遍，再不出声地复诵一遍。
        else:
          - act: nana
            face: surprised
            pose: book
            en: Her pencil starts across the page out of habit, and gets slower, and stops.
            zh: 她的铅笔习惯性地跟着记，越记越慢，停了。
      - play: she_hears_the_truth

  - id: tell_a_kind_lie
    kind: deed
    priority: 9
    when: {flag: home, knows: brother, not: [{flag: told_truth}, {flag: told_lie}]}
    suggest: {en: I tell her that Chuan was hurrying home to her., zh: 我告诉她，阿川当时正急着赶回来见她。}
    suggest_when: {any: [{knows: that_night}, {visited: signal_hut}], not: {flag: kept_quiet}}
    hint:
      en: The player tells Nana, to comfort her, that her brother died hurrying home to her.
      zh: 玩家为了安慰娜娜，说她哥哥是在赶回来见她的路上出的事。
    minutes: 0
    do:
      - play: a_little_while
      - set: told_lie
      - act: nana
        face: distant
        music: music/tale.ogg
        en: She listens with her head on one side. It goes in quite easily, like a key into the lock it was cut for.
        zh: 她偏着头听完。这话进去得毫不费力，像钥匙插进了原配的锁。
      - say: nana
        face: gentle
        en: Hurrying. Yes. I always thought so. It's good to have it from somebody who's been.
        zh: 急着赶回来。是啊，我一直就是这么想的。有个上去过的人这么说，就踏实了。
      - say: nana
        face: gentle
        en: Thank you. That was kind.
        zh: 谢谢你。你是好心。
      - feel: {affinity: 5, hope: -10}
      - strain: guilt
      - stir: {sadness: 0.65, joy: -0.8, anticipation: -1}

  - id: say_nothing_of_it
    priority: 8
    once: true
    when: {flag: home, not: [{flag: told_truth}, {flag: told_lie}]}
    suggest: {en: Just snow and wind up there., zh: 上头只有风和雪。}
    minutes: 0
    do:
      - play: a_little_while
      - set: kept_quiet
      - if: {knows: that_night}
        then:
          - act: nana
            face: wry
            en: She looks at you for about as long as it takes to read a page.
            zh: 她看了你一会儿，差不多是读完一页纸的工夫。
          - say: nana
            face: gentle
            en: That's one with the ending missing. I'll leave a space.
            zh: 这是个缺了结尾的。我给它空出半页来。
        else:
          - say: nana
            face: gentle
            en: That's what he always said. I used to think he was keeping the good bits back.
            zh: 他从前也老这么说。我还以为他把好玩的都瞒下了。

  - id: give_the_ticket
    kind: deed
    priority: 8
    when: {scene: waiting_room, present: nana, holds: ticket}
    suggest: {en: I give her what was inside the watch., zh: 我把怀表里的东西交给她。}
    suggest_when: {any: [{flag: told_truth}, {flag: told_lie}, {flag: kept_quiet}, {flag: staying}]}
    hint: {en: The player gives Nana the ticket from the watch., zh: 玩家把怀表里的车票交给娜娜。}
    minutes: 0
    do:
      - play: a_little_while
      - {item: ticket, how: given, to: nana}
      - {learn: inside_the_lid, who: nana, from: player}
      - set: gave_ticket
      - say: nana
        face: surprised
        pose: stand
        music: music/tale.ogg
        en: I have wound that watch every morning for three years.
        zh: 这块表，我天天早上给它上弦，上了三年。
      - act: nana
        face: tearful
        en: She reads the front. She reads the back. She reads the front again, in case it has changed.
        zh: 她看了正面，看了背面，又翻回正面，好像怕它变了。
      - say: nana
        face: tearful
        en: Two bottoms. Three times in one week he told me, and I said, yes, Chuan, I've heard it. I was too well brought up to throw the thing.
        zh: 两层底。他一个礼拜给我讲了三遍，我还说，行了哥，听过了。我也是家教太好，一回都没摔过它。
      - feel: {hope: 15, intimacy: 8, trust: 5}
      - stir: {anticipation: 0.65, tenderness: 0.6, sadness: -0.4}

  - id: return_the_watch
    kind: deed
    priority: 7
    when: {scene: waiting_room, present: nana, holds: watch}
    suggest: {en: I give her back the watch., zh: 我把怀表还给她。}
    suggest_when: {flag: home}
    hint: {en: The player returns the watch., zh: 玩家归还怀表。}
    minutes: 0
    do:
      - {item: watch, how: returned, to: nana}
      - if: {flag: home}
        then:
          - act: nana
            face: shy
            pose: stand
            sound: sounds/watch.ogg
            en: She holds it to her ear, then turns it over and counts.
            zh: 她把表贴在耳朵上听了听，又翻过来数了数。
          - say: nana
            face: gentle
            en: Eighteen scratches. It was seventeen. No, leave it, I like that one.
            zh: 十八道。原先是十七道。别擦，这道我喜欢。
          - feel: {trust: 6}
        else:
          - say: nana
            face: wry
            sound: sounds/watch.ogg
            en: That was a short loan. No interest.
            zh: 借得够短的。利息就免了。

  - id: own_up_about_the_watch
    priority: 7
    once: true
    when: {flag: home, who: nana, believes: {watch: player}, not: {holds: watch}}
    suggest: {en: I have to tell you about the watch., zh: 怀表的事，我得跟你说一声。}
    hint: {en: The player admits to no longer having the watch., zh: 玩家承认怀表已经不在自己手里。}
    minutes: 0
    do:
      - play: a_little_while
      - {notice: watch, who: nana}
      - cases:
          - if: {flag: watch_in_gorge}
            then:
              - act: nana
                face: sad
                en: Her hand has gone to her belt, where the chain used to be. It stays there.
                zh: 她的手摸向腰带上原先挂表链的地方，就停在了那儿。
              - say: nana
                face: tearful
                en: Well. That bridge was always going to have something. I'd rather it was the one that ticks.
                zh: 也好。那座桥总归是要留下点什么的。留下那个会滴答响的，算它客气。
              - stir: {sadness: 0.5}
          - if: {flag: watch_on_cairn}
            then:
              - say: nana
                face: angry
                en: It was a loan! You can't just go leaving other people's —
                zh: 那是借你的！你怎么能把别人的东西随便——
              - say: nana
                face: tearful
                en: Is it out of the wind? … Then somebody will have to go up and wind it, won't they.
                zh: 吹不着风吧？……那往后，总得有人上去给它上弦了。
          - if: {}
            then:
              - say: nana
                face: wry
                en: With Uncle Zhou. Then he'll have to come in and hand it over, and I'll have him cornered with the teapot.
                zh: 在周叔那儿。那他就得进屋来还。我正好拿茶壶堵他。
      - feel: {trust: 6}
      - moment: admired

  - id: slip_in_the_sweets
    kind: deed
    priority: 6
    when: {scene: waiting_room, holds: sweets}
    suggest: {en: I slip the sweets into her second drawer., zh: 我悄悄把奶糖放进她的第二个抽屉。}
    minutes: 0
    do:
      - {item: sweets, how: left, hidden: true, unseen_by: nana}
      - en: The drawer runs as quietly as if somebody had soaped it. Inside are thirty-five wrappers, smoothed flat and kept in order.
        zh: 抽屉滑得一点声音也没有，像有人给它打过蜡。里头有三十五张糖纸，张张抹平，按月份摞着。

  - id: thaw_out
    priority: 5
    once: true
    when: {flag: home}
    suggest: {en: I can't feel my feet., zh: 我的脚没知觉了。}
    minutes: 0
    do:
      - play: a_little_while
      - act: nana
        face: worried
        pose: stand
        en: She has the city shoes off you and is scrubbing your feet with snow from the sill before there can be any discussion.
        zh: 不容商量，她已经扒下那双皮鞋，从窗台上抓了把雪搓了起来。
      - say: nana
        face: wry
        en: This is going to hurt quite a lot. That's how you'll know they're yours.
        zh: 待会儿会很疼。疼就说明还是你的。
      - feel: {intimacy: 5, attachment: 5}

  - id: wait_for_the_train
    priority: 4
    when: {scene: waiting_room, any: [{flag: home}, {after: "05:20"}, {flag: zhou_went, fired: zhou_lights_it}]}
    suggest: {en: I sit with her and wait for the train., zh: 我和她一起坐着，等火车来。}
    suggest_when: {present: nana}
    hint: {en: The player waits for the train and for morning., zh: 玩家等火车，等天亮。}
    minutes: 0
    do: {play: until_the_train}

  - id: announce_your_return
    priority: 3
    when: {flag: home}
    minutes: 0
    do:
      - one_of:
          - say: nana
            face: tearful
            en: So I see. Say it again, I wasn't ready.
            zh: 看见了。你再说一遍，刚才我没准备好。
          - say: nana
            face: gentle
            en: You're here, at any rate. I keep checking.
            zh: 反正你是回来了。我隔一会儿就核实一遍。
