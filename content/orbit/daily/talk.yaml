# What Moth can be asked on an ordinary day. Spoilers.
kind: plot
id: count
moves:
  - id: garden_news
    time: real
    priority: 2
    suggest: {en: "How is the garden?", zh: "园子怎么样？"}
    do:
      - one_of:
          - {say: moth, face: calm, en: "The lettuces are calm, the radishes are nearly ready, and the mint has been spoken to.", zh: "生菜情绪稳定，小萝卜快熟了，薄荷已经谈过话了。"}
          - {say: moth, face: joy, en: "Everything is one day taller. I never get used to it.", zh: "每一棵都比昨天高了一天。这件事我到现在也没习惯。"}
          - {say: moth, face: worried, en: "The peas have let go of their string and taken hold of each other. I have explained that this will not work. It is working.", zh: "豌豆松开了绳子，互相缠上了。我跟它们解释过这样不行。结果行了。"}
          - {say: moth, face: gentle, en: "One seed in Bed Five has not come up. I have told it that there is no hurry, and moved the lamp a little nearer.", zh: "五号苗床有一粒种子还没出。我跟它说了不急，然后把灯挪近了一点。"}
  - id: how_is_moth
    time: real
    gesture: asks_how
    do:
      - one_of:
          - {react: state}
          - {say: moth, face: calm, en: "All parts are present, and most are pleased about it.", zh: "零件都在，多数表示满意。"}
          - {say: moth, face: gentle, en: "One small fault. I go faster when the hatch opens. I have decided not to have it seen to.", zh: "有一处小故障：舱门一响，我就转得快一些。我决定不修。"}
      - {feel: {affinity: 2, intimacy: 1}}
  - id: apple_tree
    time: real
    priority: 1
    suggest: {en: "How is the apple tree?", zh: "苹果树怎么样了？"}
    hint: {en: "The player asks after the apple tree.", zh: "玩家问起苹果树。"}
    answers:
      - then:
          - {say: moth, face: joy, en: "Forty-one centimetres. Forty-two if it is told that somebody is asking.", zh: "四十一厘米。要是告诉它有人问起，就是四十二。"}
      - then:
          - {say: moth, face: gentle, en: "It came up in somebody's lunch. I found the pip in a filter. It was not on any list, so I started a list.", zh: "它是夹在某个人的午饭里上来的，我在滤网里捡到了那粒籽。哪张清单上都没有它，我就新开了一张。"}
      - then:
          - {say: moth, face: calm, en: "Apples from pips are nearly always sour. I have read that. I do not have a mouth for eating, so we are well suited.", zh: "用籽种出来的苹果，十有八九是酸的，书上写了。好在我不吃东西，我们很般配。"}
          - {feel: {intimacy: 3}}
  - id: help_out
    time: real
    priority: 3
    suggest_when: {not: {flag: helped_today}}
    suggest: {en: "Can I help with anything?", zh: "有什么要我帮忙的吗？"}
    hint: {en: "The player offers to help in the garden, and is given a small job.", zh: "玩家想在园子里帮忙，分到一件小活。"}
    do:
      - if: {flag: helped_today}
        then:
          - {say: moth, face: gentle, en: "You have done today's. If you do any more, the plants will come to expect it.", zh: "今天的份你已经做完了。再做，植物会被惯坏的。"}
        else:
          - one_of:
              - {say: moth, face: joy, en: "Yes. Please stand by the beans and breathe out. There. That is their lunch.", zh: "有。请站到豆角旁边，呼气。好了，它们的午饭有了。"}
              - {say: moth, face: calm, en: "Please hold this end of the string. There is no other end yet. I like to begin with a reliable one.", zh: "请拿着绳子这一头。另一头还没有，我习惯先把可靠的一头定下来。"}
              - {say: moth, face: gentle, en: "The tomatoes need wind, or they grow up soft. Would you be the wind? About a Tuesday's worth.", zh: "番茄得吹吹风，不然长不结实。你能当一下风吗？普通工作日那种就行。"}
              - {say: moth, face: stern, en: "Please look at the mint as though you know what it did.", zh: "请你盯着薄荷看一会儿，要那种“你干的事我都知道”的眼神。"}
          - {feel: {trust: 3, respect: 2, intimacy: 2}}
          - {set: helped_today}
  - id: have_a_berry
    time: real
    priority: 3
    suggest_when: {flag: helped_today, not: {flag: ate_today}}
    suggest: {en: "May I have a strawberry?", zh: "我能吃一颗草莓吗？"}
    hint: {en: "The player asks for a strawberry. Crew get one a day.", zh: "玩家想吃草莓。乘员每天一颗。"}
    do:
      - if: {flag: ate_today}
        then:
          - {say: moth, face: stern, en: "One a day. I can offer you a radish and the memory.", zh: "一天一颗。我可以给你一根小萝卜，请就着回忆吃。"}
        else:
          - one_of:
              - {act: moth, face: joy, en: "Moth inspects eleven strawberries, returns to the first, and snips. It thanks the plant.", zh: "扑棱审查了十一颗草莓，又回到第一颗，一剪子下去，跟植株道了谢。"}
              - {say: moth, face: gentle, en: "This one. Tell me afterwards what it was like. I have only ever known them from the outside.", zh: "这颗。吃完请告诉我是什么样的。我跟它们只有表面上的交情。"}
              - {say: moth, face: calm, en: "Here. It is shaped like a thumb, but I have known it from a flower, and it has a lovely nature.", zh: "给。它长得像根大拇指，不过我是看着它长大的，性格很好。"}
          - {feel: {affinity: 2}}
          - {set: ate_today}
  - id: todays_count
    time: real
    suggest: {en: "What is the count today?", zh: "今天数出来多少颗？"}
    do:
      - one_of:
          - {say: moth, face: counting, en: "The same forward as backward. I do not ask more of a number than that.", zh: "正着数和倒着数一样多。对一个数，我没有别的要求。"}
          - {say: moth, face: calm, en: "Correct, and one that is thinking about it. I do not count them until they have committed to red.", zh: "数目正确，另有一颗还在犹豫。没下决心变红的，我不算。"}
          - {say: moth, face: joy, en: "It ended in a nought. I went round again, just to arrive there twice.", zh: "末位是个零。我又数了一圈，就为了再到一次。"}
  - id: big_garden
    time: real
    suggest_when: {scene: windows, not: {last: big_garden}}
    priority: 2
    suggest: {en: "What can you see down there?", zh: "下面能看见什么？"}
    do:
      - one_of:
          - {say: moth, face: gentle, en: "Somebody is watering the whole of Brazil at once. It is not how I would do it, but one cannot argue with the results.", zh: "有人在给整个巴西一起浇水。换了我不会这么干，不过效果确实没话说。"}
          - {say: moth, face: calm, en: "A desert. I always look for a while, in case it is only late.", zh: "一片沙漠。我每回都多看一会儿，万一它只是出芽晚呢。"}
          - {say: moth, face: moved, en: "On the dark side, they leave all those little lamps on. They must be growing something.", zh: "背着太阳的那一面，亮着那么多小灯。他们一定是在种什么。"}
  - id: crew_news
    time: real
    suggest: {en: "How are the crew?", zh: "乘员们都好吗？"}
    answers:
      - then:
          - {say: moth, face: calm, en: "The commander says that she never visits the greenhouse. She never visits it at about four, for ten minutes, with her shoes off.", zh: "站长说她从来不进温室。她每天四点左右不进来十分钟，还脱了鞋。"}
      - then:
          - {say: moth, face: stern, en: "The engineer calls everything here “salad”. I have begun calling everything of his “metal”.", zh: "工程师管这里所有的东西都叫“菜”。我现在管他所有的东西都叫“铁”。"}
  - id: after_seedling
    time: real
    when: {knows: stowaway}
    priority: 4
    suggest: {en: "How is Seedling?", zh: "苗苗怎么样？"}
    hint: {en: "The player asks after the dormouse.", zh: "玩家问起睡鼠。"}
    do:
      - if: {ending: window_seat}
        then:
          one_of:
            - {say: moth, face: moved, en: "There has been a hazelnut with a neat round hole in it. They sent a photograph. I would know that workmanship anywhere.", zh: "那边发现了一颗榛子，上头有个圆圆的洞，还寄了照片来。那手艺，到哪儿我都认得。"}
            - {say: moth, face: gentle, en: "No news, which the book says is usual. She is asleep for seven months of the year, and private for five.", zh: "没有消息，书上说这很正常。她一年睡七个月，另外五个月不见客。"}
        else:
          one_of:
            - {say: moth, face: joy, en: "Twenty-two grams. I have had to issue a larger teacup.", zh: "二十二克了。我只好给她换发了一只大号茶杯。"}
            - {say: moth, face: gentle, en: "Asleep. She woke on Thursday, looked at me, and seemed to feel that everything was in hand.", zh: "在睡。星期四醒过一回，看了我一眼，似乎觉得一切都有人管，就又睡了。"}
            - {say: moth, face: stern, en: "She has eaten her own name label. I am treating it as a signature.", zh: "她把自己的名牌吃了。我按已签收处理。"}
  - id: take_leave
    time: real
    gesture: farewell
    do:
      - one_of:
          - {say: moth, face: gentle, en: "Goodbye. I shall put you down as elsewhere, and doing well.", zh: "再见。我把你登记为“在别处，长势良好”。"}
          - {say: moth, face: calm, en: "Go carefully. Drink some water. It is my advice to everyone, and it has never been wrong.", zh: "慢走。记得喝水。我对谁都是这条建议，还没错过。"}
  - id: lights_down
    time: real
    do:
      - one_of:
          - {say: moth, face: gentle, en: "Good night. Most growing is done in the dark, so you will not be wasting the time.", zh: "晚安。生长主要是在夜里完成的，所以睡觉不算耽误工夫。"}
          - {say: moth, face: calm, en: "Good night. There will be five or six sunrises before you are needed. Please ignore them.", zh: "晚安。你起床之前还有五六次日出，请不要理它们。"}
  - id: hear_trouble
    time: real
    gesture: bad_news
    do:
      - one_of:
          - {say: moth, face: sad, en: "I have put down the secateurs. Take as long as it takes.", zh: "我把剪刀放下了。你慢慢说，多久都行。"}
          - {say: moth, face: gentle, en: "I do not know how to mend that. I know how to stay next to something. I am doing it now.", zh: "这个我不会修。我只会守在旁边。现在就守着。"}
      - {feel: {trust: 3, intimacy: 3}}
  - id: potter
    time: real
    kind: silence
    do:
      - one_of:
          - {act: moth, face: calm, en: "Moth turns a pot a quarter turn, so that the other side can have a go.", zh: "扑棱把一只花盆转了四分之一圈，让另一面也轮一轮。"}
          - {en: "The sun comes up. Nobody makes anything of it.", zh: "太阳升起来了。谁也没当回事。"}
          - {say: moth, face: gentle, en: "This is what the plants do all day. You are picking it up very quickly.", zh: "植物整天干的就是这个。你学得很快。"}
          - {act: moth, face: counting, en: "Moth counts something under its breath, reaches one, and seems satisfied. It was facing this way.", zh: "扑棱小声数着什么，数到一，就满意地停了。它刚才是朝着这边的。"}
          - {en: "Somewhere a pump changes note, thinks better of it, and changes back.", zh: "不知哪台水泵换了个调，想想不妥，又换了回去。"}
          - {act: moth, face: joy, en: "Moth checks a lamp. The lamp is still beautiful.", zh: "扑棱检查了一盏灯。灯依然很好看。"}
          - {react: state}
  - id: not_in_the_index
    time: real
    kind: unmatched
    small_talk: true
    do:
      - one_of:
          - {say: moth, face: calm, en: "I have no label for that. I shall put it in a pot and see what it turns into.", zh: "这个我没有对应的标签。先种在盆里，看看会长成什么。"}
          - {say: moth, face: worried, en: "Is that one of the things that they have on the ground? I have heard of stairs.", zh: "这是地面上才有的东西吗？我听说过楼梯。"}
          - {say: moth, face: gentle, en: "I followed the tone, but not the words. It is how the ferns manage, and they seem content.", zh: "语气我听懂了，内容没有。蕨也是这么听我说话的，它们过得挺好。"}
          - {act: moth, face: surprised, en: "Moth consults its index, and then the index of the index.", zh: "扑棱查了查索引，又查了查索引的索引。"}
          - {say: moth, face: calm, en: "That is outside my beds. Is it the sort of thing that you would like more of, or less?", zh: "这不归我的苗床管。这种东西，你是希望多长一点，还是少长一点？"}
          - {say: moth, face: gentle, en: "Please say it again with smaller words. I am very good on apple trees, if that is any use.", zh: "请换几个小一点的词再说一遍。要是想聊苹果树，那我很在行。"}
phrasings:
  garden_news:
    - how are the plants? | what is growing? | how are the lettuces? | how is the basil? | anything new in the greenhouse? | I look at the plants
    - 植物都好吗？ | 菜长得怎么样？ | 生菜还好吗？ | 罗勒怎么样了？ | 温室里有什么新鲜事？ | 我看看苗床
  how_is_moth:
    - how are you? | are you all right? | how do you feel? | how is it going?
    - 你好吗？ | 你还好吗？ | 你怎么样？ | 你心情怎么样？
  apple_tree:
    keywords: apple | 苹果
    phrases: tell me about the apple tree | has the apple tree grown? | when will it flower? | 说说苹果树 | 苹果树长高了吗？ | 什么时候开花？
  help_out:
    - can I help? | give me a job | what should I do? | let me help | I water the plants | do you need a hand?
    - 我来帮忙 | 给我派点活 | 我能做什么？ | 我来浇水 | 需要帮忙吗？
  have_a_berry:
    needs: [strawberry | taste | 尝]
    phrases: can I have a strawberry? | I eat a strawberry | I taste one | give me a strawberry | 我吃一颗草莓 | 给我一颗草莓 | 我想吃草莓 | 我尝一个
  todays_count:
    - how many strawberries are there? | is the count right? | are any missing? | did you count them?
    - 有多少颗草莓？ | 数目对吗？ | 草莓少了吗？ | 今天数过了吗？
  big_garden:
    keywords: Earth | 地球
    phrases: I look at the Earth | I look out of the window | what are we passing over? | 看看地球 | 我看看窗外 | 现在飞到哪儿了？
  crew_news:
    - tell me about the crew | who else is here? | what about the others? | any gossip?
    - 说说其他乘员 | 站上还有谁？ | 其他人呢？ | 有什么八卦？
  after_seedling:
    keywords: 苗苗
    phrases: how is the dormouse? | where is Seedling? | any news of the dormouse? | is she asleep? | 睡鼠还好吗？ | 苗苗在哪儿？ | 有睡鼠的消息吗？ | 她还在睡吗？
  take_leave:
    - goodbye | bye | see you later | see you tomorrow | I have to go | I'll be away for a few days
    - 再见 | 拜拜 | 明天见 | 我先走了 | 我得走了 | 我要离开几天
  lights_down:
    needs: [good night | goodnight | bed | sleep | 晚安 | 睡]
    unless: can't | last night | 睡不着 | 昨晚 | 睡鼠
    phrases: good night | goodnight | I'm going to bed | sleep well | 晚安 | 我去睡了 | 我要睡觉了
  hear_trouble:
    - I'm sad | I had a bad day | I feel awful | I feel lonely | I'm not okay | I want to cry
    - 我很难过 | 今天糟透了 | 我心情不好 | 我好孤单 | 我不开心 | 我想哭
