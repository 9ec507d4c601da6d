kind: plot
id: before_dawn
passages:
  lend_the_watch:
    - if: {who: nana, holds: watch}
      then:
        - {item: watch, how: lent, to: player}
        - act: nana
          face: distant
          en: She unhooks a pocket watch from her coat and winds it, though it is already wound.
          zh: 她从大衣上解下一块怀表，上了上弦——弦本来就是满的。
        - say: nana
          face: sulky
          en: It's a loan. I know exactly how many scratches it has.
          zh: 是借，不是给。上面几道划痕我都有数。
  arrive_at_the_pass:
    - go: pass
    - en: The pass is all wind. The lamp hangs from its mast, black, with a hut crouched underneath.
      zh: 山口上除了风什么也没有。灯黑着，挂在杆子上，底下蹲着一间小屋。
  lamp_catches:
    - set: lamp_lit
    - en: The wick takes. The snow turns gold for thirty paces round, and far below, one window blinks twice.
      zh: 灯芯着了。方圆三十步的雪都成了金色。山下很远的地方，一扇窗明灭了两下。

moves:
  - id: promise_to_return
    kind: deed
    priority: 9
    once: true
    when: {scene: waiting_room, before: "05:00"}
    suggest: {en: I promise I'll be back before dawn., zh: 我答应天亮前回来。}
    hint: {en: The player promises to be back before dawn., zh: 玩家答应天亮前回来。}
    unless: [after, noon, tomorrow night, next, 后, 中午, 下午]
    phrases:
      - I'll be back before dawn
      - I promise to come back
      - I promise I'll be back by dawn
      - 我天亮前回来
      - 我天亮之前一定回来
      - 我答应你会回来
    do:
      - act: nana
        face: surprised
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
        en: All right. Ten past six. I accept, and I'm writing it down, so it's railway business now.
        zh: 好，六点十分。这话我收下了，也记下了——从现在起，它算公事。

  - id: set_out
    kind: deed
    priority: 8
    when: {scene: waiting_room, not: {flag: lamp_lit}}
    suggest: {en: I take the oil and set out for the pass., zh: 我拎上灯油，出发去山口。}
    suggest_when: {any: [{did: promise_to_return}, {did: ask_the_way}, {after: "00:10"}]}
    hint: {en: The player leaves for the pass to light the lamp., zh: 玩家出发去山口点灯。}
    phrases: [I'll go, I set out, I head out, I'll light the lamp, I go to the pass, I go up, I leave, 我去, 我去点灯, 我出发, 我上山, 我去山口, 我走了]
    minutes: 3
    do:
      - play: lend_the_watch
      - {item: oil, how: lent, to: player}
      - say: nana
        face: alert
        en: Keep the rails on your left. If you can't see the rails, keep the mountain under you.
        zh: 让铁轨一直在你左手边。要是看不见铁轨了，就让山一直在你脚底下。
      - wait: 35
      - go: fork
      - en: Half an hour up, the way parts. To the left a timber trestle strides out over nothing. To the right a path goes the long way round, toward a tunnel.
        zh: 往上半个钟头，路分了岔。左边一座木栈桥，大步跨进虚空里；右边一条小路，绕着远奔隧道去。

  - id: ask_the_way
    priority: 3
    when: {scene: waiting_room}
    suggest: {en: How would someone get up to the lamp?, zh: 去那盏灯的路怎么走？}
    hint: {en: The player asks the way to the pass., zh: 玩家问去山口的路。}
    phrases: [How do I get there?, Which way is the pass?, How far is it?, Where is the lamp?, 怎么上山？, 山口有多远？, 灯在哪里？]
    do:
      - say: nana
        face: calm
        en: Someone would come to a fork. The trestle takes twenty minutes and the tunnel takes two hours.
        zh: 走到岔路口。过栈桥二十分钟，钻隧道两个钟头。
      - say: nana
        face: distant
        en: Someone would take the tunnel.
        zh: 走隧道。
      - {learn: two_ways, from: nana}

  - id: ask_who_went
    priority: 4
    when: {scene: waiting_room}
    suggest: {en: Has the lamp ever gone out before?, zh: 这盏灯以前灭过吗？}
    hint: {en: The player asks about the last time the lamp went out., zh: 玩家问起上一次灯灭的事。}
    phrases: [Has this happened before?, Whose watch is this?, Do you have family?, Tell me about your brother, 以前出过这种事吗？, 这是谁的表？, 你有家人吗？, 说说你哥哥]
    minutes: 8
    do:
      - if: {knows: brother}
        then:
          - say: nana
            face: distant
            en: You've had that story. I only tell it once a winter.
            zh: 那个故事你听过了。我一个冬天只讲一回。
        else:
          - say: nana
            face: distant
            en: There was a crane once who told his sister he'd be home before the pond thawed. So she sat on the ice to keep it cold.
            zh: 从前有只鹤，跟妹妹说，池塘化冻之前就回来。妹妹就坐在冰上，不让它化。
          - say: nana
            face: sad
            en: His name was Chuan. Three winters. It isn't a very good story; nothing happens after that.
            zh: 他叫阿川。三个冬天了。这故事不怎么样，后头什么也没发生。
          - {learn: brother, from: nana}
          - feel: {intimacy: 6, affinity: 3}

  - id: ask_for_a_story
    priority: 2
    when: {scene: waiting_room}
    suggest: {en: What's in the exercise book?, zh: 那个练习本里写的是什么？}
    phrases: [Tell me a story, What are you writing?, 给我讲个故事, 你在写什么？]
    minutes: 20
    do:
      - one_of:
          - - say: nana
              face: joy
              en: Fares. Everyone who gets stuck here pays one story. A dentist paid me with his divorce, and wanted change.
              zh: 车钱。困在这儿的人，每人交一个故事。有个牙医拿他的离婚付账，还要我找零。
          - - say: nana
              face: wry
              en: A man carried a goose to the city to sell, and came back with the goose and a second ticket. He said it had liked the window.
              zh: 有个人抱着鹅进城去卖，回来的时候还抱着，多补了一张票。他说鹅喜欢靠窗。
      - feel: {affinity: 4}

  - id: greet
    when: {scene: waiting_room}
    phrases: [Hello, Hi, Good evening, Who are you?, Thank you, Nice to meet you, 你好, 晚上好, 你是谁？, 谢谢]
    do:
      - one_of:
          - - say: nana
              face: wry
              en: Nana. Stationmaster, porter, buffet. The buffet is that kettle.
              zh: 娜娜。站长，搬运工，兼餐车。餐车就是那把水壶。
          - - say: nana
              face: joy
              en: Manners, at this altitude. I'll note it in the log.
              zh: 这个海拔还有人讲礼貌，我得记进值班日志。
      - feel: {affinity: 2}

  - id: stay_by_the_stove
    kind: deed
    priority: 1
    when: {scene: waiting_room}
    suggest: {en: I'll stay here with you until morning., zh: 我留在这儿，陪你等到天亮。}
    hint: {en: The player settles in to spend the whole night by the stove., zh: 玩家决定在炉边待到天亮。}
    phrases: [I'll stay here, I stay by the stove, I go to sleep, 我留下, 我留下来陪你, 我睡一觉]
    do:
      - say: nana
        face: shy
        en: Good. I mean, that's sensible. You can feed the stove while I shout at Dispatch.
        zh: 好。我是说，明智。那你管添煤，我管跟调度吵架。
      - feel: {affinity: 6, attachment: 8}
      - en: The night goes by one shovel of coal at a time.
        zh: 夜就这样一铲煤、一铲煤地过去了。
      - until: "06:10"

  - id: cross_the_trestle
    kind: deed
    priority: 5
    when: {scene: fork}
    suggest: {en: I take the trestle., zh: 我走栈桥。}
    hint: {en: The player crosses the trestle., zh: 玩家过栈桥。}
    phrases: [I cross the trestle, I go left, 我过栈桥, 我往左走]
    minutes: 20
    check:
      id: trestle
      skill: athletics
      dice: [{if: {flag: gale}, bonus: -1}]
      risk:
        go_on: {en: I cross it anyway., zh: 我还是要过桥。}
        warning:
          - warn: true
            en: Every sleeper wears a thumb of ice, and between them is a long way down. A lump of snow drops through. It makes no sound at all.
            zh: 每根枕木上都结着一指厚的冰，枕木之间是很深很深的黑。一团雪掉了下去，半天没有声音。
      success:
        - en: A hundred and twelve sleepers. The wind leans on each one, and each one holds.
          zh: 一百一十二根枕木。风在每一根上都推了一把，每一根都撑住了。
        - play: arrive_at_the_pass
      failure:
        - en: The ninth sleeper rolls. The sky swings over, a rail arrives under your ribs, and it is a long crawl back to the signpost.
          zh: 第九根枕木一滚，天翻了个个儿，钢轨正硌在肋骨上。爬回路牌底下，花了好半天。
        - wait: 25
      push:
        success:
          - en: On hands and knees it is undignified, and it works.
            zh: 手脚并用，很不体面，但是管用。
          - wait: 25
          - play: arrive_at_the_pass
        failure:
          - enter: zhou
          - en: The ice lets go. A fist closes on your collar and hauls you back like a sack of meal.
            zh: 冰一滑。一只手攥住你的后领，像拖一袋面似的把你拖了回来。
          - say: zhou
            en: Not this bridge. Not on my shift. Sit there till your legs come back.
            zh: 别走这桥。别赶我当班的时候走。坐着，等腿是你自己的了再说。
          - leave: zhou
          - wait: 60

  - id: take_the_tunnel
    kind: deed
    priority: 5
    when: {scene: fork}
    suggest: {en: I go the long way through the tunnel., zh: 我绕远，走隧道。}
    hint: {en: The player takes the tunnel path., zh: 玩家走隧道。}
    phrases: [I take the tunnel, I go right, 我走隧道, 我往右走]
    minutes: 60
    do:
      - enter: zhou
      - en: Halfway through the tunnel a lantern is sitting on a bucket, and an old man is sitting behind the lantern.
        zh: 隧道走到一半，一只桶上坐着一盏马灯，马灯后头坐着一个老头。
      - say: zhou
        en: She sent you? No, she wouldn't. There's a logbook in the hut up there. I'm not saying read it.
        zh: 她叫你来的？不会，她不会。上头小屋里有本日志。我可没说让你看。
      - leave: zhou
      - wait: 60
      - play: arrive_at_the_pass

  - id: light_the_lamp
    kind: deed
    priority: 8
    when: {scene: [pass, signal_hut], holds: oil, not: {flag: lamp_lit}}
    suggest: {en: I fill the lamp and light it., zh: 我添上油，把灯点着。}
    suggest_when: {}
    hint: {en: The player tries to light the signal lamp., zh: 玩家试着点亮信号灯。}
    phrases: [I light the lamp, I fix the lamp, I try again, 我点灯, 我修灯, 我再试一次]
    minutes: 15
    do: [{go: pass}]
    check:
      id: lamp
      skill: craft
      dice: [{if: {failed: lamp}, bonus: 2}]
      success: [{play: lamp_catches}]
      failure:
        - en: The wind takes eleven matches, one after another, like a child being handed sweets. The wick is frozen, and has to be thawed inside your coat.
          zh: 风一根接一根收走了十一根火柴，像小孩接糖。灯芯冻硬了，只好揣进怀里焐着。
        - wait: 20

  - id: read_logbook
    kind: deed
    priority: 4
    once: true
    when: {scene: [pass, signal_hut]}
    suggest: {en: I look through the logbook in the hut., zh: 我进小屋翻翻值班日志。}
    hint: {en: The player reads the hut's logbook., zh: 玩家翻看小屋里的值班日志。}
    phrases: [I read the logbook, I go into the hut, I search the hut, 我看日志, 我进小屋]
    minutes: 15
    do:
      - go: signal_hut
      - en: The logbook falls open by itself, at a page that somebody has visited often.
        zh: 日志自己摊开了，停在常有人翻的那一页。

  - id: examine_the_watch
    kind: deed
    priority: 2
    when: {holds: watch, not: {passed: watch_lid}}
    suggest: {en: I take a close look at the watch., zh: 我仔细看看那块怀表。}
    suggest_when: {not: [{scene: waiting_room}, {did: examine_the_watch}]}
    hint: {en: The player examines the pocket watch., zh: 玩家仔细查看怀表。}
    phrases: [I open the watch, I examine the watch, I look at the watch, 我打开怀表, 我检查怀表, 我看看怀表]
    minutes: 5
    check:
      id: watch_lid
      skill: notice
      success:
        - en: There is a notch in the rim, too neat for a scratch, and just the size of a thumbnail.
          zh: 表盖边上有个小豁口，齐整得不像划痕，刚好容得下一片指甲。
      failure:
        - en: Something in the lid rustles, and will not say what.
          zh: 表盖里有什么东西沙沙响了一下，就是不肯出来。

  - id: go_back
    kind: deed
    priority: 7
    when: {not: {scene: waiting_room}}
    suggest: {en: I head back to the halt., zh: 我回车站去。}
    suggest_when: {flag: lamp_lit}
    hint: {en: The player goes back down to the halt., zh: 玩家下山回车站。}
    phrases: [I go back, I return to Nana, I go down, 我回去, 我下山, 我回去找娜娜]
    minutes: 30
    do:
      - if: {not: {scene: fork}}
        then: [{wait: 80}]
      - if: {before: "06:10"}
        then:
          - go: waiting_room
          - act: nana
            face: surprised
            en: The door opens before you reach it. The telephone is swinging by its cord.
            zh: 还没走到，门就开了。听筒吊在电话线上，一晃一晃。
          - if: {not: {flag: lamp_lit}}
            then:
              - say: nana
                face: distant
                en: Still dark up there. Never mind. You've brought yourself back, and there's time to try again.
                zh: 上头还黑着。没事，人回来了就好，还来得及再去一趟。
          - say: nana
            face: sulky
            en: You're melting on my floor again.
            zh: 你又化了我一地的水。

  - id: silence_indoors
    kind: silence
    when: {scene: waiting_room}
    minutes: 15
    do:
      - one_of:
          - - act: nana
              face: calm
              en: She cranks the telephone, listens, and hangs up as gently as if it were asleep.
              zh: 她摇了几下电话，听一会儿，又轻轻挂上，像怕吵醒它。
          - - en: A coal settles in the stove. The clock clears its throat and thinks better of it.
              zh: 炉子里塌下去一块煤。挂钟清了清嗓子，又算了。
          - - say: nana
              face: wry
              en: You're good at that. Most people have told me about their operation by now.
              zh: 你挺会不说话的。换了别人，这会儿连动过什么手术都讲完了。
  - id: silence_outdoors
    kind: silence
    when: {not: {scene: waiting_room}}
    minutes: 15
    do:
      - one_of:
          - - en: The snow fills in your footprints, tidily, from the far end.
              zh: 雪从远的那头起，把你的脚印一个个填平。
          - - en: Inside your coat, the watch goes on with its small work.
              zh: 大衣里，怀表还在一下一下地干它的活。

  - id: puzzled_indoors
    kind: unmatched
    when: {scene: waiting_room}
    do:
      - one_of:
          - - say: nana
              face: wry
              en: I'll put that in the book under Miscellaneous. The lamp is still out, by the way.
              zh: 这句我记在“其他”那一栏。顺便一说，灯还灭着。
          - - say: nana
              face: calm
              en: Sorry, I had one ear on the telephone. Try me another way.
              zh: 对不住，我有一只耳朵在电话上。你换个说法？
  - id: puzzled_outdoors
    kind: unmatched
    when: {not: {scene: waiting_room}}
    do:
      - en: The wind carries that off toward the next province. The way ahead is where it was.
        zh: 风把这话捎到邻省去了。前面的路还在原处。
