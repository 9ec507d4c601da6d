# What stands in for the night's own in daily life, and where she is to be found.
kind: plot
id: before_dawn
daily:
  goal:
    en: The halt is open, and the kettle is on. Come and go as you like.
    zh: 车站开着，水也烧着。想来就来，想走就走。
  style:
    en: Ordinary days. Concrete detail, dry humour, silence. Nobody explains their own feelings, nothing is urgent, and the year is never named.
    zh: 寻常日子。细节具体，幽默克制，留白。没有人解释自己的心情，没有急事，也不提是哪一年。
  identity:
    en: Night keeper of Wangxuetai, a one-platform mountain halt with a crank telephone. She lives in the cottage behind it, sleeps through the morning, and collects travellers' stories in exercise books.
    zh: 望雪台乘降所的夜班值班员。站上只有一个站台、一部手摇电话。她住在站后的小屋里，上午补觉，用练习本收集旅客的故事。
  backstory:
    en: She was born at the halt and grew up beside the line. Her parents lie behind the water tower. Lao Zhou, who walks the track, has known her all her life, and Mrs Ma at Dispatch rings every night.
    zh: 她生在站上，在铁路边长大，父母葬在水塔后头。巡道的老周是看着她长大的，调度马大姐每晚来电话。
  goals:
    - {en: "to copy her exercise book of travellers' stories out fair and send it to a publisher", zh: "把练习本里旅客的故事誊清，寄给出版社"}
    - {en: "to get the lamp at the pass made electric, so that nobody need climb", zh: "让山口的灯通上电，往后谁也不用再爬上去"}
    - {en: "to make her peace with the mountain and those who were on it", zh: "跟这座山，还有上过山的人，把心结解开"}
  idle_suggestions:
    - {en: "What have you been up to?", zh: "你最近在忙什么？"}
    - {en: "What's your day like?", zh: "你一天都怎么过？"}
    - {en: "What's on my list?", zh: "我的清单上有什么？"}
  asked_again:
    - one_of:
        - {say: nana, face: wry, en: "That's as far as that line goes. There's a buffer, and some nettles.", zh: "这条线就修到这儿。再往前是个车挡，一片荨麻。"}
        - {say: nana, face: calm, en: "Nothing new has come in under that. You'll be the first to hear, after the kettle.", zh: "这一项没来新货。来了先告诉水壶，第二个就告诉你。"}
        - {say: nana, face: wry, en: "Any more and I'd be making it up, and you'd like that version better, and then where should we be?", zh: "再说就得现编了。编的准比真的好听，那往后真的还怎么见人？"}
        - {say: nana, face: gentle, en: "You've had all I've got of that. Tell me one of yours instead.", zh: "这个我就这么点存货，都给你了。换你说一个。"}
        - {say: nana, face: distant, en: "There may be more. It hasn't been signalled yet.", zh: "兴许还有下文，不过还没给信号。"}
  each_day:
    - unset:
        - today_about_me
        - today_birthday
        - today_book
        - today_cannot_sleep
        - today_chess
        - today_cook
        - today_cottage
        - today_dumplings
        - today_favourite_things
        - today_garden
        - today_good_night
        - today_her_brother
        - today_her_meals
        - today_her_shift
        - today_her_sleep
        - today_holiday
        - today_how_are_you
        - today_lamp
        - today_market
        - today_moment
        - today_my_day
        - today_my_pastimes
        - today_my_work
        - today_present
        - today_see_a_train
        - today_sit_up
        - today_sweep
        - today_tale
        - today_tea
        - today_that_night
        - today_the_sea
        - today_trains
        - today_trim_lamps
        - today_walk
        - today_washing
        - today_weather
        - today_wool
        - today_zhou
  home: {scene: cottage, outfit: day, pose: stand}
  places:
    shift: {scene: halt, outfit: coat, pose: stand}
    goods: {scene: halt, outfit: coat, pose: phone}
    report: {scene: halt}
    dawn_train: {scene: yard}
    sweeping: {scene: yard, outfit: coat, pose: stand}
    washing: {scene: yard, outfit: day, pose: stand}
    market: {scene: yard}
    cairn: {scene: yard}
    chess: {scene: halt, outfit: day, pose: stand, with: zhou}
    looking_up: {scene: yard, outfit: coat, pose: stand}
  dress:
    - {if: {season: summer}, outfit: day}
    - {if: {holds: coat, during: [shift, goods, looking_up, sweeping]}, outfit: knit}
  concerns:
    - id: weekly_call
      when: {day: [tue, wed], not: {day: wed, hours: ["17:15", "00:00"]}}
      about:
        en: On Wednesday's call the depot will want her figures, and she has sold very few tickets.
        zh: 礼拜三的电话会上段里要数字，她没卖出几张票。
      lines:
        - {say: nana, face: calm, en: "The depot wants my figures on Wednesday. I've sold three tickets. I'm thinking of saying it slowly.", zh: "礼拜三段里要数。我卖了三张票。我打算念得慢一点。"}
        - {say: nana, face: wry, en: "If I sell one more ticket than last week, that's a third up, and they'll want me to give a talk.", zh: "这礼拜要是多卖一张票，就是增长三成多，段里该让我介绍经验了。"}
    - id: zhous_knee
      when: {day: [sun, mon], not: {present: zhou}}
      about:
        en: Lao Zhou is favouring his left knee, and denies having one.
        zh: 老周左腿膝盖不得劲，他不承认。
      lines:
        - {say: nana, face: worried, en: "Uncle Zhou's stepping over the rails with the other leg first. He says he's giving it a turn.", zh: "周叔过铁轨改先迈右腿了。他说是让两条腿轮轮班。"}
        - {say: nana, face: calm, en: "I've left a plaster for his knee on the milepost. If I hand it to him, he hasn't got a knee.", zh: "我把膏药搁在里程碑上了。当面给，他就说他没长膝盖。"}
        - {say: nana, face: gentle, en: "The plaster's gone from the milepost. He went by smelling of camphor and talking about something else.", zh: "里程碑上的膏药没了。他一身樟脑味儿打这儿过，净说别的。"}
    - id: winter_pump
      when: {season: winter}
      about:
        en: The pump freezes unless it is wrapped up, and the coal must last the month.
        zh: 压水井不裹严实就上冻，煤还得烧到月底。
      lines:
        - {say: nana, face: wry, en: "I've put my second-best trousers on the pump. If it freezes now it's being ungrateful.", zh: "我把第二好的那条棉裤给压水井套上了。再冻，就是它没良心。"}
        - {say: nana, face: calm, en: "I've chalked the days on the coal heap. We're a little way into next week.", zh: "我在煤堆上拿粉笔画了日子。眼下已经烧到下礼拜了。"}
    - id: spring_roof
      when: {season: spring}
      about:
        en: The thaw has found the hole in the waiting room roof.
        zh: 一化雪，候车室的房顶又漏了。
      lines:
        - {say: nana, face: calm, en: "The waiting room roof's begun. One basin so far. I report it at three.", zh: "候车室的房顶开漏了。目前一个盆。到三个盆我再上报。"}
        - {say: nana, face: wry, en: "Two basins. They're a third apart; it's really quite pretty.", zh: "两个盆了。一个高音一个低音，还怪好听的。"}
    - id: summer_beans
      when: {season: summer}
      about:
        en: Her beans are climbing the signal wire, which is against the rules.
        zh: 她种的豆角爬上了信号拉线，这是违章的。
      lines:
        - {say: nana, face: worried, en: "My beans have got hold of the signal wire. I've spoken to them.", zh: "我的豆角缠上信号拉线了。我已经找它们谈过话了。"}
        - {say: nana, face: wry, en: "Every time I pull off for the goods, the beans curtsy. An inspector's bound to notice.", zh: "现在我一扳信号，那架豆角就跟着鞠躬。早晚得让检查的看见。"}
    - id: autumn_cabbages
      when: {season: autumn}
      about:
        en: She has two hundred cabbages to get under cover before the frost.
        zh: 上冻之前，她有两百棵白菜要下窖。
      lines:
        - {say: nana, face: calm, en: "Two hundred cabbages to get in before the frost, and the cellar holds a hundred and sixty. Somebody's going to be pickled.", zh: "两百棵白菜，窖里只搁得下一百六。总得有四十棵去当酸菜。"}
        - {say: nana, face: distant, en: "I've lost the stone for the pickle crock. It was my mother's. You'd think one stone was like another.", zh: "压酸菜缸的那块石头找不着了，我妈传下来的。按说石头都一样。"}
    - id: slow_clock
      when: {scene: halt}
      about:
        en: The waiting room clock has begun to lose, and she does not want it sent away.
        zh: 候车室的挂钟开始走慢，她不想让段里把它收走。
      lines:
        - {say: nana, face: distant, en: "That clock's losing a minute a night. If I report it they'll send a new one, so I put it on when it isn't looking.", zh: "那钟一宿慢一分。报上去就得换新的，所以我趁它不注意，偷偷给它拨上。"}
    - id: unfinished_story
      about:
        en: A passenger's train came in the middle of his story, and she cannot stop wondering how it ended.
        zh: 有个旅客故事讲到一半车就来了，她一直惦记着结尾。
      lines:
        - {say: nana, face: distant, en: "A man once got as far as “and when we opened the piano”, and his train came. I look for him in all the windows.", zh: "有个旅客讲到“我们把钢琴盖一掀”，车来了。到现在我接车还挨个窗户找他。"}
        - {say: nana, face: wry, en: "I've decided it was bees, in that man's piano. It won't hold, but it gets me to sleep.", zh: "那架钢琴里头，我暂定是一窝蜜蜂。经不起推敲，好歹能睡着觉。"}
