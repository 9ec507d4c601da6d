# Entries in her exercise book, written when nobody asked.
kind: plot
id: before_dawn
daily:
  writings:
    - id: fox_hat
      text:
        en: There was a fox who learned to answer questions instead of asking them. She lived a long time and was never made into anything. Nobody tells this one.
        zh: 从前有只狐狸，学会了光回答，不打听。她活了很久，没被做成任何东西。这个故事没人讲。
    - id: two_rails
      text:
        en: "Two rails went everywhere together and never touched. A sleeper asked if that wasn't sad. They said, if we did, there would be an inquiry."
        zh: 两根钢轨，到哪儿都一块儿去，从来不挨着。枕木问，你们不难受吗。钢轨说，挨上就得写事故报告了。
    - id: shoes
      text:
        en: "People lie about where they are going, but not with their feet. The ones going home have cleaned their shoes. The ones leaving have had theirs cleaned for them."
        zh: 去哪儿，嘴上可以瞎说，脚不会。回家的人，鞋是自己擦的。离家的人，鞋是别人给擦的。
    - id: to_the_mouse
      text:
        en: To the mouse. I know about the candle. I am prepared to say nothing if you will stop doing it during the weather report.
        zh: 致耗子：蜡烛的事我知道了。只要你别在我记天气的时候啃，我可以不追究。
    - id: echo
      text:
        en: "An echo was offered a transfer to the plain, with better hours. She went, and had nothing to say to anyone. She is back now. People ask whether it was grand or lonely, and she says, lonely."
        zh: 有个回声，调到平原上去了，那边活儿轻。去了以后，跟谁都没话说。如今又调回来了，人家问那边好不好，她说，不好，不好。
    - id: to_the_cat
      text:
        en: "Dear Deputy Director. Your saucer has been put to other work. This is not a reproach, and it can be released at short notice."
        zh: 副主任同志：你的碟子已另行安排工作。没有别的意思。如有需要，随时可以调回。
    - id: window_seven
      text:
        en: "A woman in the fourth carriage was laughing at something as the train went through. I had her for about a second. She will be in the city by now, and have stopped; but not here."
        zh: 车过的时候，第四节有个女的正在笑。归我的大约有一秒钟。她这会儿该到城里了，也早笑完了。在我这儿还没有。
    - id: kettle
      text:
        en: "The kettle makes most noise just before it boils, and goes quiet when it means it. Have noticed this in others."
        zh: 水快开的时候最响，真开了倒没声了。人也有这样的。
    - id: ghost_ticket
      text:
        en: "A ghost came to the window and asked for a return. The clerk said she only did singles in that direction. He said he knew, he just liked to ask someone who would look it up."
        zh: 有个鬼到窗口买往返票。售票员说，那个方向只有单程。鬼说他知道，就是喜欢看人家认认真真替他查一遍。
    - id: zhou_words
      text:
        en: "Uncle Zhou's words this week: forty-one. Of these, “hm”, nineteen. One of the hms was about my cough, and he came back with a pear."
        zh: 周叔本周发言共四十一字，其中“嗯”十九个。有一个“嗯”是冲我咳嗽去的，后来他拿来一个梨。
    - id: mountain_moves
      text:
        en: "A mountain wanted to travel, and was told to go a little at a time. So it sends a stone down the river every day. Some of it has been to the coast, and the rest is looking forward to hearing."
        zh: 有座山想出门，人家说，你得一点一点走。它就每天顺着河送下去一块石头。如今有一部分已经到了海边，剩下的还等着听信儿。
    - id: to_the_fireman
      text:
        en: "To the fireman formerly of the noon goods. I never said: I don't much like apples. I liked the throwing."
        zh: 致原中午货车司炉同志：一直没跟你说，我不太爱吃苹果。我爱的是接那一下。
    - id: lost_property
      text:
        en: "Lost property, to date: nine gloves, all left. Somewhere there is a halt with the nine rights. I think about the keeper there."
        zh: 失物清点：手套九只，都是左手。想必哪儿有个小站，存着九只右手的。我有时候惦记那儿的值班员。
    - id: four_oclock
      text:
        en: "At four in the morning it is neither late nor early. It is the hour's own time, and it does not care to be watched. I look at the stove until it has finished."
        zh: 凌晨四点，不算晚，也不算早。那是钟点自己歇着的时候，不爱让人看。我就看炉子，等它歇完。
    - id: spring_mud
      if: {season: spring}
      text:
        en: "The snow has gone and given everything back. One bucket, one clog, the place where I spilled the ash. It is like being read one's own diary."
        zh: 雪化了，东西都还回来了：一只桶，一只鞋，我倒炉灰的那块地方。像有人当面念我的日记。
    - id: spring_swallow
      if: {season: spring}
      text:
        en: "The swallows are building over the ticket window again, without a permit. I have explained that it is a public counter. They have put the door on my side."
        zh: 燕子又在售票窗口上头盖房，没办手续。我跟它们讲了，这是公共场所。它们把门开在了冲我这边。
    - id: summer_rails
      if: {season: summer}
      text:
        en: "The rails are longer in summer; it is in the manual. So everywhere is a little further off, and nobody minds."
        zh: 夏天钢轨会变长，手册上写着的。所以去哪儿都远了一点，也没见谁着急。
    - id: summer_night
      if: {season: summer}
      text:
        en: "The night is so short now that it hardly pays to light the lamp. The dark gets down, stretches its legs, and is called back on. I know how it feels about two-minute stops."
        zh: 夜短得点灯都不上算。黑天刚下车伸伸腿，就又给叫上去了。它也是只停两分钟。
    - id: autumn_birch
      if: {season: autumn}
      text:
        en: "The birches have been paid, and are spending it all at once. The pines say they will be sorry. The pines have never had a good time in their lives."
        zh: 白桦发了饷，一把全撒出去了。松树说，有你后悔的。松树这辈子就没痛快过一回。
    - id: autumn_quilt
      if: {season: autumn}
      text:
        en: "Got out the thick quilt. It smells of last winter, and there was a hairpin in it. So that is what I was lying on, when I thought it was my character."
        zh: 厚被子拿出来了，一股去年冬天的味儿，里头还有个发卡。原来硌了我一冬的是它。我还当是心事。
    - id: winter_snow
      if: {season: winter}
      text:
        en: "Snow is the only thing that arrives here in any quantity and doesn't ask when it can leave. I complain of it, as one does of family."
        zh: 大批到达本站、又不打听什么时候能走的，只有雪。我嫌它，跟嫌自己家里人一个嫌法。
    - id: winter_words
      if: {season: winter}
      text:
        en: "In a village north of here it is so cold that words freeze, and are not heard until spring. One old couple quarrelled all winter and made it up. In April they had to go and stay with their daughter."
        zh: 北边有个村子，冷得话一出口就冻上，开春才听得见。有老两口吵了一冬，后来和好了。到了四月，只好上闺女家躲几天。
    - id: after_sea
      if: {ending: sea}
      text:
        en: "The sea, notes on. It is not blue, it is not quiet, and it has no other side. Everything I had been told was wrong, and I would not have it corrected."
        zh: 关于海：不蓝，不安静，也没有对岸。以前听来的全不对。不必更正。
    - id: after_kind_lie
      if: {ending: kind_lie, not: {flag: told_truth}}
      text:
        en: "A woman was given a coat that had been made for her with great kindness. It was tight under one arm. She wore it every day, and learned not to reach for things."
        zh: 有个女人得了件棉袄，是人家好心好意给她做的。就是一边胳肢窝有点紧。她天天穿着，慢慢学会了不抬那只手。
    - id: after_before_dawn
      if: {ending: before_dawn}
      text:
        en: "Somebody went up a mountain and came down again. I have tried it with a fox in it, and with a curse. It is best as it is."
        zh: 有个人上了山，又下来了。我试过往里添只狐狸，也试过添个咒。还是原样最好。
    - id: after_keeper
      if: {ending: keeper}
      text:
        en: "I always thought the one who goes has the hard part, or else the one who stays. Have now done both. The one who goes gets a view."
        zh: 从前总琢磨，是走的人难，还是等的人难。如今两样都干过了。走的人好歹有景看。
    - id: after_stove
      if: {ending: stove}
      text:
        en: There was a stone by the road that never did anything. People sat on it and found they had been tired for years. It has a great name as a doctor.
        zh: 路边有块石头，什么也没干过。过路的往上一坐，才知道自己累了好些年。如今它是远近闻名的大夫。
    - id: after_running_late
      if: {ending: running_late}
      text:
        en: "Late: see also Coming. I have put it in the index of the rule book, in pencil. Nobody reads the index."
        zh: 晚点：参见“在路上”。我拿铅笔添在规章的索引里了。索引没人看。
    - id: after_dark_pass
      if: {ending: dark_pass}
      text:
        en: "A man was sent for fire and came home without it. His people sat in the dark and counted each other. They did it several times, for the pleasure."
        zh: 有个人出去借火，没借着，空手回来了。一家人摸着黑点人数。点了好几遍，因为点着高兴。
    - id: after_held
      if: {ending: held}
      text:
        en: "A king was kept from a war by a woman telling stories, and nothing happened. There is no monument. I should like to see the design for one."
        zh: 有个国王要去打仗，让一个讲故事的女人给绊住了，结果什么也没发生。这种事没人立碑。真要立，我想看看图纸。
