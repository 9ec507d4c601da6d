# What is said once the truth is out, by the stove or after the climb.
kind: plot
id: before_dawn
clocks:
  - id: after_zhou
    segments: 1
    every: 7
    starts: {flag: zhou_went}
    fire:
      - until: "03:40"
      - en: For a long while there is only the crank, which she turns more gently now, like someone rocking a cradle with her foot.
        zh: 很长一阵子，屋里只有摇把的声音。她现在摇得轻了，像人顺脚晃着摇篮。
      - act: nana
        face: distant
        pose: stand
        en: Then she takes out the second drawer, the whole drawer, and sits looking at three milk sweets.
        zh: 后来她把第二个抽屉整个抽了出来，坐在那儿看里头的三颗奶糖。
      - say: nana
        face: wry
        en: The union, he told me. We haven't got a union. We've got Mrs Ma.
        zh: 他跟我说是工会发的。我们哪有工会，我们只有马大姐。

events:
  - id: the_watch_runs_down
    when: {flag: zhou_went, after: "03:48"}
    do:
      - until: "04:08"
      - if: {who: nana, holds: watch}
        then:
          - {item: watch, how: lent, to: player}
          - act: nana
            face: distant
            pose: stand
            sound: sounds/watch.ogg
            en: At four she unhooks the watch from her belt, as she must do every night, and gets as far as the winder.
            zh: 四点，她照每夜的规矩解下怀表，手指都捏住表冠了。
          - say: nana
            face: distant
            en: Hold this, would you? I'm going to try not winding it, and I can't if it's looking at me.
            zh: 你替我拿会儿，行吗？我想试试不给它上弦。它老看着我，我试不成。
        else:
          - say: nana
            face: distant
            pose: stand
            en: It's four. This is when I wind the watch. No, keep it. I'm going to try not to, and I can't if it's looking at me.
            zh: 四点了，该给表上弦了。不，你拿着。我想试试不上。它老看着我，我试不成。
      - if: {holds: watch, not: {flag: lid_open}}
        then:
          - set: watch_in_hand
          - say: nana
            face: wry
            en: Mind the lid. It's been too thick to shut properly ever since that winter.
            zh: 小心盖子。打那年冬天起，它就厚得合不严。

moves:
  - id: ask_if_she_is_angry
    priority: 8
    once: true
    when: {scene: waiting_room, present: nana, flag: told_truth}
    suggest:
      en: Are you angry with him for staying?
      zh: 他留在了山上，你怨他吗？
    hint: {en: The player asks how she feels about her brother's choice., zh: 玩家问她怎么看哥哥的选择。}
    minutes: 0
    do:
      - say: nana
        face: angry
        pose: stand
        en: Two hundred and six. He'll have counted. He'll have put them on one side and me on the other, and carried the one.
        zh: 二百零六个。他准是算过的。把他们搁一头，把我搁另一头，还列了竖式。
      - say: nana
        face: tearful
        en: And he got it right. That's what I can't stand. If he'd come home to me and let that train go over, I'd never have spoken to him again.
        zh: 他还算对了。我最受不了的就是这个。他要是为了我回了家，让那趟车翻下去，我这辈子都不会再理他。
      - say: nana
        face: distant
        en: So either way I'd not be speaking to him. It's a great comfort.
        zh: 所以横竖我都是不理他。这么一想，好受多了。
      - feel: {intimacy: 5, trust: 4}
      - stir: {sadness: 0.4}

  - id: sit_with_her
    priority: 7
    once: true
    when: {scene: waiting_room, present: nana, flag: told_truth}
    suggest: {en: I sit down beside her and say nothing., zh: 我挨着她坐下，什么也不说。}
    minutes: 0
    do:
      - act: nana
        face: sad
        pose: stand
        en: She cries the way she does everything, neatly and without fuss, keeping an eye on the telephone. It takes about as long as a goods train.
        zh: 她哭起来跟干别的一样，利利索索，不声不响，一只眼睛还看着电话。前后大约过一列货车的工夫。
      - say: nana
        face: tearful
        en: There. That's been in the sidings since eighty-four.
        zh: 好了。这一趟在岔线上停了三年了。
      - feel: {attachment: 6, trust: 4}
      - stir: {tenderness: 0.55, sadness: -0.5}
      - moment: distance

  - id: tell_her_about_zhou
    kind: deed
    priority: 7
    once: true
    when: {flag: [home, told_truth], knows: zhou_shift}
    suggest: {en: I tell her about Lao Zhou's part in it., zh: 我把老周的事也告诉她。}
    hint: {en: The player tells Nana what Zhou confessed., zh: 玩家把老周坦白的事告诉娜娜。}
    minutes: 0
    do:
      - {learn: zhou_shift, who: nana, from: player}
      - say: nana
        face: surprised
        en: The dog. He sat on that bench and told me to my face, and I corrected his grammar.
        zh: 那只狗。他就坐在那条长椅上，当着我的面全说了，我还给他改病句。
      - say: nana
        face: sad
        en: Down the ladder and all the way to the bridge. Chuan weighed ninety kilos. So that I could keep a job I never wanted.
        zh: 从梯子上背下来，一直背到桥底下。我哥一百八十斤。就为了让我保住一份我压根不想要的工作。
      - say: nana
        face: tearful
        en: I am surrounded by people doing things for my own good. It's a wonder I've survived.
        zh: 我身边净是为我好的人。我能活到今天真不容易。
      - feel: {trust: 5}
      - stir: {surprise: 0.5, sadness: 0.45}

  - id: ask_about_her_night
    priority: 6
    once: true
    when: {flag: home}
    suggest:
      en: What did you do while I was gone?
      zh: 我不在的时候，你都干什么了？
    minutes: 0
    do:
      - say: nana
        face: calm
        pose: stand
        en: Oh, I kept busy. I cranked. I did the March returns. I took the clock down and listened to it, because it had obviously stopped, and it hadn't.
        zh: 我忙着呢。摇电话。把三月份的报表做了。还把钟摘下来听了听，它明明是停了，结果没停。
      - say: nana
        face: shy
        en: I didn't put any water on. I want that noted. I stood next to the pan the whole time and didn't put it on.
        zh: 我没坐水。这一条你得给我记上。我在锅边上站了大半宿，愣是没坐。
      - feel: {attachment: 4}

  - id: write_in_the_logbook
    kind: deed
    priority: 5
    once: true
    when: {scene: signal_hut, did: read_logbook, flag: lamp_safe}
    suggest: {en: I enter tonight in the logbook., zh: 我把今晚的事记进日志。}
    hint: {en: The player writes an entry in the logbook., zh: 玩家在日志上写下一笔。}
    minutes: 3
    do:
      - sound: sounds/page.ogg
        en: "The pencil is on a string, and has his tooth marks in it. Lamp lit; glass gone; glass replaced. There is a column headed Remarks, and just room in it for two words: “Coming down.”"
        zh: 铅笔拴在绳上，上头还有他的牙印。灯已点；灯罩碎；已换。最后一栏是“备注”，刚好够写三个字：“我下山。”
      - feel: {hope: 3}

  - id: warm_up_in_the_hut
    priority: 3
    when: {scene: signal_hut}
    suggest: {en: I warm my hands over the lantern., zh: 我就着马灯烤烤手。}
    minutes: 6
    answers:
      - then:
          - en: Feeling comes back one finger at a time, each with a complaint. Over the desk somebody has pinned a row of notes, all in the same round hand, yellow with age.
            zh: 知觉一根手指一根手指地回来了，每一根都带着意见。桌子上方钉着一排字条，都是同一个圆圆的笔迹，纸已经黄了。
          - en: “Lunch is in the tin.” “The tin is the one marked lunch.” “Wear the scarf.” “Have gone to school, do not sing.”
            zh: “饭在盒里。”“就是写着‘饭’的那个盒。”“围巾戴上。”“我上学去了，你别唱歌。”
      - suggest: {en: I look at the picture pinned among the notes., zh: 我看看字条中间钉的那张画片。}
        then:
          - en: "It is a page from a calendar: a beach, a boat, a sea of a blue never seen in nature. Underneath, in square pencil, is a column of small sums, a yuan here and forty fen there, going on for fourteen months."
            zh: 是一页挂历：沙滩，小船，一片世上没有的蓝。底下用方方正正的铅笔字记着一长串小账，这儿一块，那儿四毛，一直记了十四个月。
          - en: The total has been ringed. It is nineteen yuan short of something.
            zh: 总数上画了个圈。离某个数目，还差十九块。
          - set: zhou_hinted

  - id: silence_after_the_truth
    kind: silence
    priority: 2
    when: {flag: zhou_went, present: nana}
    minutes: 12
    do:
      - one_of:
          - act: nana
            face: distant
            pose: stand
            en: Every so often she says “Ninety kilos,” or “The idiot,” to nobody, like a stove giving off heat after it has been let go out.
            zh: 她隔一会儿就冒出一句“一百八十斤”，或者“傻子”，不冲着谁。像炉子封了火，还在往外散热。
          - act: nana
            face: telling
            pose: book
            en: She has turned to the first page of the exercise book. She is not writing yet, but she has stopped rubbing out.
            zh: 她把练习本翻到了第一页。还没动笔，不过也不再拿橡皮擦了。
          - act: nana
            face: gentle
            pose: stand
            en: She looks at the door, from habit, and then seems to remember that this time there is someone who might really come through it.
            zh: 她习惯性地看了一眼门，然后好像想起来，这一回，是真有个人可能从那儿进来的。
          - - say: nana
              face: calm
              en: He'll be at the fork about now. He'll be telling the wolf he's in a hurry.
              zh: 这会儿他该到岔口了，正跟那只狼说他有急事呢。
          - act: nana
            face: tearful
            pose: stand
            en: She unwraps one of the milk sweets, bites it in half with some difficulty, and holds out the larger piece without looking.
            zh: 她剥开一颗奶糖，费了点劲咬成两半，看也不看，把大的那半递了过来。
          - en: The clock goes on as before. It seems tactless of it, and then, after a while, kind.
            zh: 钟还照原样走着。起先显得很不懂事，过了一阵，又显得很厚道。
  - id: silence_after_confessing
    kind: silence
    priority: 2
    when: {present: zhou, flag: confessed, not: [{present: nana}, {flag: shielding}]}
    minutes: 10
    do:
      - one_of:
          - say: zhou
            face: sad
            en: I thought it'd be longer. Three years I've been going over it, and it's barely a cigarette.
            zh: 我还当得说上半宿呢。心里过了三年，说出来还不到一根烟的工夫。
          - act: zhou
            face: sad
            en: He sits with his hands hanging, like a man who has put down two buckets and cannot yet feel that they have gone.
            zh: 他垂着两只手坐着，像刚撂下两桶水，手上还没觉出轻来。
          - say: zhou
            face: ashamed
            en: He was no weight at all, going down. It's since that he's got heavy.
            zh: 往下背的时候，一点不觉得沉。是后来才沉起来的。
