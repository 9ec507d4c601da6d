# How things turned out for the player.
kind: plot
id: before_dawn
moves:
  - id: daily_at_a_loss
    time: real
    do:
      - one_of:
          - {say: nana, face: gentle, en: "You needn't know yet. What's the next small thing? Only the next. It may be a glass of water.", zh: "现在不知道也行。眼前最小的一件事是什么？就那一件。喝口水也算。"}
          - {say: nana, face: gentle, en: "Then stand at the signal a while. That's allowed. Tell me what's in front of you, and we'll look at it together.", zh: "那就先在信号跟前停一停，这不犯规。说说眼前都有什么，咱俩一块儿看。"}
          - {say: nana, face: calm, en: "Does any of it have to be today? And is there somebody who could take one end?", zh: "有哪件是非今天不可的吗？有没有人能替你抬一头？"}

  - id: daily_operation_over
    time: real
    do:
      - one_of:
          - {say: nana, face: worried, en: "So it's over. How did it go? And is everybody who ought to be lying down, lying down?", zh: "总算做完了。还顺利吗？该躺着的人躺好了没有？"}
          - {say: nana, face: gentle, en: "That's the long tunnel done, then. What do the doctors say? Take it slowly; there's no train.", zh: "最长的那个洞算是钻出来了。大夫怎么说？慢慢讲，不赶车。"}

  - id: daily_operation_went_well
    time: real
    do:
      - one_of:
          - {say: nana, face: gentle, en: "Oh, thank goodness. Now comes the dull part, with soup. See that it's properly dull.", zh: "谢天谢地。往后就剩养着了，喝汤，睡觉，越没意思越好。"}
          - {say: nana, face: gentle, en: "That's the best thing to come up this line all week. No hurrying the mending, now.", zh: "这是这礼拜线上来的最好的消息。养的时候可别赶点。"}

  - id: daily_it_is_over
    time: real
    do:
      - one_of:
          - {say: nana, face: gentle, en: "Then it's out of your hands, and they can have a rest. How did it feel, coming out?", zh: "那就不归你管了，手可以歇歇了。出来的时候心里什么感觉？"}
          - {say: nana, face: calm, en: "Arrived, then, in whatever condition. Sit down first. How was it?", zh: "好歹是到站了。先坐下。怎么样？"}

  - id: daily_it_went_well
    time: real
    do:
      - one_of:
          - {say: nana, face: joy, en: "Oh, well done. Start from where you went in at the door, and leave nothing out.", zh: "真的！太好了。从进门那儿讲起，一句也别落。"}
          - {say: nana, face: joy, en: "There. I'm putting that in ink. Who have you told? I hope I'm at least second.", zh: "你看看。这条我得用钢笔。都告诉谁了？我怎么也得排个第二吧。"}
          - {say: nana, face: gentle, en: "Oh, good. Good. You can let your shoulders down now; they've been up for days.", zh: "那就好，那就好。肩膀可以放下来了，端了好些天了吧。"}
      - feel: {affinity: 1}

  - id: daily_it_went_badly
    time: real
    gesture: bad_news
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: sad, en: "Oh, I'm sorry. And after all you'd put into it. Do you want to go over it, or leave it shut for today?", zh: "唉，你费了那么大劲。是想从头捋一遍，还是今天先不碰它？"}
          - {say: nana, face: gentle, en: "That's rotten. It's one day's return, though. It isn't the whole line.", zh: "真不好受。不过这只是一天的账，不是整条线的。"}

  - id: daily_missed_a_dose
    time: real
    do:
      - one_of:
          - {say: nana, face: worried, en: "Don't take two to catch up, unless the label or the chemist says so; ask them. Give me the hour you take them, and I'll remind you every day.", zh: "别自己加倍补，先看看说明书，或者问问大夫。你平时几点吃？告诉我，我天天提醒你。"}
          - {say: nana, face: gentle, en: "It happens. The leaflet or the doctor will know what to do about the missed one. The next one I can help with, if you'll tell me when.", zh: "谁都有忘的时候。漏的那顿怎么办，得听说明书和大夫的。下一顿我能管，你给我个钟点。"}

  - id: daily_i_forgot
    time: real
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: gentle, en: "Things do slip off the wagon. Is it too late, or only late?", zh: "车上掉件东西，常有的事。是来不及了，还是光晚了点？"}
          - {say: nana, face: calm, en: "That's what the list is for. Next time give it to me, with an hour on it.", zh: "清单就是干这个的。下回连事带钟点，一块儿交给我。"}

  - id: daily_i_visited
    time: real
    small_talk: true
    do:
      - one_of:
          - {say: nana, face: gentle, en: "I'm glad you went. How did you find them?", zh: "去了就好。人看着怎么样？"}
          - {say: nana, face: gentle, en: "It counts for a lot, somebody coming in at the door. And how are you, after it?", zh: "有人推门进来，这就顶大用了。你自己呢，回来还好吗？"}
