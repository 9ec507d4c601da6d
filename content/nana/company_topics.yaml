# Nana's own topics in other stories. Later answers wait for liking or trust. None touches her brother or the lamp.
kind: character
id: nana
talk:
  moves:
    - id: nana_her_work
      priority: 3
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["what do you do?", "what's your job?", "what do you do for a living?", tell me about your work, "what does a night keeper do?", "do you work for the railway?", "do you like your job?", "are you the stationmaster?", 你是做什么的？, 你做什么工作？, 值班员都干什么？, 说说你的工作, 你是站长吗？, 你喜欢这份工作吗？, 你在铁路上班吗？]
      unless: [my job, my work, 我的工作]
      answers:
        - suggest: {en: "What does a night keeper do?", zh: 夜班值班员都干些什么？}
          then:
            - {say: nana, face: calm, en: "I see the trains in, see them out, and tell the next station that they're coming. It knows. But it likes to be told.", zh: 接车，送车，再告诉下一站车要来了。它其实知道，可它爱听。}
            - {say: nana, face: wry, en: The rest is sweeping. I'm in charge of a good deal of snow., zh: 剩下的就是扫地。我手底下管着不少雪。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {affinity: 32}}
          suggest: {en: "Do you like working nights?", zh: 你喜欢上夜班吗？}
          then:
            - {say: nana, face: gentle, en: People are better at three in the morning. They've used up what they meant to say., zh: 人到夜里三点就好多了。预备好的话都说完了。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
    - id: nana_the_halt
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: [tell me about the halt, tell me about Wangxuetai, "what is your station like?", "where do you live?", "where are you from?", "what does Wangxuetai mean?", "why is there a station there?", "how many trains stop?", 说说望雪台, 你的车站什么样？, 你住在哪儿？, 你是哪里人？, 望雪台是什么意思？, 为什么在那儿设站？, 一天有几趟车？]
      answers:
        - suggest: {en: Tell me about Wangxuetai., zh: 说说望雪台吧。}
          then:
            - {say: nana, face: calm, en: "One platform, one stove, three trains a day. The name means Terrace for Gazing at Snow. As if there were a choice.", zh: 一个站台，一个炉子，一天三趟车。叫望雪台，说得好像还有别的可望似的。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - suggest: {en: "Why did they build a station there?", zh: 怎么会在那儿设个站？}
          then:
            - {say: nana, face: telling, en: "The surveyor's horse stopped, and he put a dot on the map while he waited. By the time anyone asked, the dot had a staff.", zh: 当年勘测员的马走到那儿不走了，他等着没事，在图上点了个点儿。等有人想起来问，那个点儿已经有编制了。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
    - id: nana_the_book
      priority: 3
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["what are you writing?", "what's in the exercise book?", "what is that book?", "why do you collect stories?", "can I read your book?", "which is the best story in the book?", "how many stories have you got?", "am I in your book?", 你在写什么？, 本子里记的什么？, 那是什么本子？, 你为什么收集故事？, 能看看你的练习本吗？, 你收了多少故事？, 本子里哪个故事最好？]
      answers:
        - suggest: {en: "What goes in that exercise book?", zh: 你那个练习本里记的什么？}
          then:
            - {say: nana, face: joy, en: "Fares. Anyone who waits at my halt pays one story. A dentist paid with his divorce, and wanted change.", zh: 票钱。在我站上等车的，一人交一个故事。有个牙医交的是他离婚的事，还想让我找零。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {affinity: 30}}
          suggest: {en: "Which is the best story in the book?", zh: 本子里哪个故事最好？}
          then:
            - {say: nana, face: joy, en: "A man took a goose to the city to sell, and came back with the goose and a second ticket. He said it had liked the window.", zh: 有个人带着鹅进城去卖，回来的时候鹅还在，还多了一张票。他说它喜欢靠窗。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 36}}
          suggest: {en: "What will you do with all the stories?", zh: 这些故事，你打算拿来做什么？}
          then:
            - {say: nana, face: shy, en: "I'd thought of a proper book. With a spine. All their names in it, and mine on it small.", zh: 想过印成一本正经的书，有书脊的那种。他们的名字都在里头，我的印小点。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: nana_her_name
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["is Nana your real name?", "why are you called Nana?", "what does your name mean?", "who named you?", "where does your name come from?", "how old are you?", 娜娜是真名吗？, 你为什么叫娜娜？, 你的名字是什么意思？, 谁给你起的名字？, 你的名字有什么来历？, 你多大了？]
      unless: [my name, 我的名字]
      answers:
        - suggest: {en: "Where does your name come from?", zh: 你的名字有什么来历？}
          then:
            - {say: nana, face: wry, en: "Off a Soviet biscuit tin, twenty-four years ago. My mother thought it was the girl in the picture. It turned out to be the factory.", zh: 二十四年前，从一个苏联饼干筒上抄的。我妈以为是画上那个小姑娘的名字。后来才知道是厂名。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 26}}
          suggest: {en: "Have you still got the biscuit tin?", zh: 那个饼干筒还在吗？}
          then:
            - {say: nana, face: gentle, en: It has the buttons in it. I hear the factory exceeded its plan last year. One likes to know the family's doing well., zh: 在，装扣子呢。听说那个厂去年超额完成了计划。本家过得好，我也高兴。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: nana_the_cat
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["do you have a cat?", "do you have a pet?", "have you ever kept a cat?", "who is Deputy Director?", "what happened to your cat?", "do you like cats?", "did the cat come back?", 你养猫吗？, 你有宠物吗？, 副主任是谁？, 你的猫怎么了？, 你喜欢猫吗？, 猫回来了吗？]
      unless: [my cat]
      answers:
        - suggest: {en: "Have you ever kept a cat?", zh: 你养过猫吗？}
          then:
            - {say: nana, face: wry, en: "Deputy Director. He came in at ten, sat on the papers, and went to lunch. It was the only name for him.", zh: 养过，叫副主任。十点来，往文件上一坐，然后就去吃饭。没法叫别的。}
            - {say: nana, face: distant, en: He left by the afternoon train. Soft class., zh: 后来坐下午那趟车走了。软席。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {affinity: 32}}
          suggest: {en: "Do you miss Deputy Director?", zh: 你想副主任吗？}
          then:
            - {say: nana, face: calm, en: "Not at all. I happen to look along the windows, when that train comes back. One has to look somewhere.", zh: 不想。那趟车回来的时候，我也就是顺着车窗看一遍。眼睛总得有个地方搁。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
    - id: nana_the_wolf
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["are there wolves?", tell me about the wolf, "is the wolf dangerous?", "do you feed the wolf?", "are there wild animals on the mountain?", "aren't you afraid of wolves?", 山上有狼吗？, 说说那只狼, 狼咬人吗？, 你喂狼吗？, 山里有野兽吗？, 你不怕狼吗？]
      answers:
        - suggest: {en: "Are there wolves on your mountain?", zh: 你们山上有狼吗？}
          then:
            - {say: nana, face: calm, en: "There's the one. He's retired. He still howls, but he has to sit down for it.", zh: 有一只，退休了。嗥还是嗥的，就是得坐着嗥。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - suggest: {en: "Does the wolf know you?", zh: 那只狼认得你吗？}
          then:
            - {say: nana, face: gentle, en: He knows the pocket. I'm what it comes in., zh: 它认得我那个装土豆的兜。我算是包装。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
    - id: nana_the_telephone
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: [tell me about the telephone, "who rings you?", "who do you talk to on the phone?", "who is Dispatch?", "who is Mrs Ma?", "how does the crank telephone work?", 说说那部电话, 谁给你打电话？, 调度是谁？, 马大姐是谁？, 手摇电话怎么用？, 你都跟谁通电话？]
      answers:
        - suggest: {en: "Who rings you, all night?", zh: 夜里都是谁给你打电话？}
          then:
            - {say: nana, face: calm, en: Mrs Ma at Dispatch. She has a voice like a coal chute. In clear weather we hardly need the wire., zh: 调度马大姐。嗓门像往下倒煤。天好的时候，其实用不着电话线。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {affinity: 32}}
          suggest: {en: "Have you ever met Mrs Ma?", zh: 你见过马大姐吗？}
          then:
            - {say: nana, face: distant, en: "Once, at a meeting. A tiny woman, knitting. We were both so embarrassed that she went next door and rang me.", zh: 开会见过一回。小小的个子，在织毛衣。我们俩都挺不好意思，后来她上隔壁屋给我打了个电话。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
    - id: nana_lonely
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["are you lonely?", "don't you get lonely?", "do you live alone?", "do you like being alone?", "do you get bored?", "isn't it too quiet?", "when is it loneliest?", 你孤单吗？, 你一个人不寂寞吗？, 你一个人住吗？, 你不闷吗？, 你会无聊吗？, 什么时候最冷清？]
      unless: [I'm lonely, I feel lonely, 我很孤单, 我好寂寞]
      answers:
        - suggest: {en: "Don't you get lonely at the halt?", zh: 一个人守着车站，不孤单吗？}
          then:
            - {say: nana, face: wry, en: "I see six hundred people a day. Briefly, and from the side.", zh: 我一天能见六百个人。就是时间短点，还都是侧脸。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 30}}
          suggest: {en: "When is it loneliest?", zh: 什么时候最冷清？}
          then:
            - {say: nana, face: distant, en: "Not in the night. About four in the afternoon, when I've thought of something funny.", zh: 不是夜里。是下午四点来钟，刚想起一件好笑的事的时候。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: nana_days_off
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["what do you do on your days off?", "do you have any hobbies?", "what do you do for fun?", "do you knit?", "what are you knitting?", "what do you do in your spare time?", 你休息的时候干什么？, 你有什么爱好？, 你会织毛衣吗？, 你在织什么？, 你平时玩什么？, 不上班的时候做什么？]
      answers:
        - suggest: {en: "What do you do on your days off?", zh: 休息的时候你都干什么？}
          then:
            - {say: nana, face: wry, en: I go and sit on the other bench. It's a completely different outlook., zh: 我去坐另一条长椅。景色完全不一样。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {affinity: 30}}
          suggest: {en: You must have some hobby., zh: 你总有点爱好吧。}
          then:
            - {say: nana, face: shy, en: "I knit. Only tubes, so far. If you know anything cold and the same all the way down, send it to me.", zh: 织毛线。目前只会织筒。你要是认识什么怕冷又上下一般粗的，可以介绍给我。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
    - id: nana_lost_property
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["what do people leave behind?", tell me about lost property, "what's the strangest thing you've found?", "do people forget their luggage?", "who was your strangest passenger?", tell me about the passengers, 旅客都落下过什么？, 说说失物招领, 你捡到过什么怪东西？, 有人忘拿行李吗？, 你见过最怪的旅客是谁？, 说说你的旅客]
      answers:
        - suggest: {en: "What do passengers leave behind?", zh: 旅客都落下过什么？}
          then:
            - {say: nana, face: calm, en: "Nineteen gloves, no two acquainted. A set of teeth. A tuba, which I'd have thought you'd notice.", zh: 十九只手套，谁也不认识谁。一副假牙。还有一把大号，按说少了它是该有感觉的。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - suggest: {en: "Does anyone ever come back for things?", zh: 落下的东西，有人回来领吗？}
          then:
            - {say: nana, face: telling, en: "One old man comes every spring to ask if a blue scarf's been handed in. It hasn't. He tells me who was wearing it, and has his tea, and goes home.", zh: 有个老头，每年开春都来问，有没有人捡到一条蓝头巾。没有。他就给我讲讲是谁戴的，喝完茶，回去。}
            - {say: nana, face: gentle, en: "I did find one, last year. I haven't liked to say.", zh: 去年还真捡着一条。我没好说。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
    - id: nana_the_tales
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["why is it always a fox?", "why do you tell folk tales?", "who is the fox?", "where do you get your tales?", "do you make the stories up?", "are your stories true?", 怎么老是狐狸？, 你为什么爱讲民间故事？, 狐狸是谁？, 你的故事是哪儿来的？, 故事是你编的吗？, 你讲的是真的吗？]
      answers:
        - suggest: {en: "Where do you get your folk tales?", zh: 你那些民间故事都是哪儿来的？}
          then:
            - {say: nana, face: calm, en: "Grandmothers, mostly. They're always two hours early for the train, and it has to go somewhere.", zh: 多半是老太太给的。她们赶火车都提前两个钟头，总得干点什么。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 28}}
          suggest: {en: "Why is it so often a fox?", zh: 怎么老是狐狸？}
          then:
            - {say: nana, face: wry, en: "She's available at short notice, and she doesn't mind what's said about her.", zh: 它随叫随到，说它什么它也不往心里去。}
            - {say: nana, face: shy, en: "We're about the same height, as it happens.", zh: 个头跟我也差不多来着。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: nana_her_family
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: [tell me about your family, "do you have a family?", "do you have brothers or sisters?", "what about your brother?", "what happened to your brother?", "are your parents alive?", "what was your mother like?", 说说你的家人, 你家里还有谁？, 你有兄弟姐妹吗？, 你哥哥呢？, 你哥哥怎么了？, 你父母还在吗？]
      unless: [my family, my brother, my mother]
      answers:
        - suggest: {en: Tell me about your family., zh: 说说你家里人吧。}
          then:
            - {say: nana, face: distant, en: "Railway people, all of them. You could tell us by the red scarves.", zh: 都是铁路上的。一人一条红围巾，很好认。}
            - {say: nana, face: calm, en: "The rest I only tell at my own stove, and not always then.", zh: 别的，我只在自己的炉子跟前讲。也不是回回都讲。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
    - id: nana_about_xiaoman
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["do you know Xiaoman?", tell me about Xiaoman, "how did you meet Xiaoman?", "is Xiaoman your friend?", "what is Xiaoman like?", "who is the projectionist?", 你认识小满吗？, 说说小满, 你和小满怎么认识的？, 小满是你朋友吗？, 小满是个什么样的人？]
      unless: [think of, think about, 觉得, 怎么看]
      answers:
        - suggest: {en: "How did you meet Xiaoman?", zh: 你和小满是怎么认识的？}
          then:
            - {say: nana, face: wry, en: "She came to sign for a parcel, and I asked if she'd had far to come. That was in the autumn. I believe we're nearly up to the answer.", zh: 她来取包裹，我问了句路远不远。那是秋天的事。到现在，快说到答案了。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 32}}
          suggest: {en: "What do you like best about Xiaoman?", zh: 你最喜欢小满哪一点？}
          then:
            - {say: nana, face: gentle, en: "She's seen that captain die three hundred times, and she still holds her breath in case.", zh: 那个连长牺牲了三百回了，她每回还是憋着气，怕万一这回不一样。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
    - id: nana_about_shenyan
      priority: 2
      when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
      phrases: ["do you know Shen Yan?", tell me about Shen Yan, "how did you meet Shen Yan?", "is Shen Yan your friend?", "what is Shen Yan like?", "who is the weatherman?", 你认识沈砚吗？, 说说沈砚, 你和沈砚怎么认识的？, 沈砚是你朋友吗？, 沈砚是个什么样的人？]
      unless: [think of, think about, 觉得, 怎么看]
      answers:
        - suggest: {en: "How do you know Shen Yan?", zh: 你是怎么认识沈砚的？}
          then:
            - {say: nana, face: calm, en: "He rings from the summit and says some numbers, and I say them back. I've known marriages with less in them.", zh: 他从山顶来电话，说几个数，我再说回去。好些两口子还没这么多话。}
            - {feel: {affinity: 2, trust: 2, intimacy: 1}}
        - if: {at_least: {trust: 32}}
          suggest: {en: "Does Shen Yan ever say anything but numbers?", zh: 沈砚除了报数，还说别的吗？}
          then:
            - {say: nana, face: gentle, en: "I had a cough once. Next night he gave the wind, and then he said, “It will be getting in under your door.” There's no box for that. I put it under Precipitation.", zh: 有一回我咳嗽。第二天夜里他报完风，又说：“这个风向，会从你门底下进去。”表上没这一栏。我填在“降水”里了。}
            - {feel: {trust: 2, intimacy: 3, attachment: 2}}
