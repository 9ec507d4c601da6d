# For any story and any cast: nothing here names a place, an era, an hour or a limb.
situations:
  - id: a_wait
    title: {en: "A long wait", zh: "干等"}
    subjects: [food, travel]
    text: {en: "There is nothing to do for a while but wait. {{char}} wonders aloud how long it has been since anybody ate.", zh: "一时没别的事，只能等着。{{char}}忽然问，大家上一顿是什么时候吃的。"}
  - id: the_tune
    title: {en: "Half a tune", zh: "半支调子"}
    subjects: [music, childhood]
    text: {en: "{{char}} has half a tune and cannot find the rest. {{other}} supplies an ending, from quite another tune.", zh: "{{char}}哼着半支调子，怎么也想不起下半段。{{other}}给接上了，接的是另一首。"}
  - id: the_yawn
    title: {en: "Who yawned first", zh: "谁先打的哈欠"}
    subjects: [sleep, work]
    text: {en: "Something very like a yawn has been going round. {{char}} and {{other}} each hold the other responsible.", zh: "一股困劲儿传了一圈。{{char}}和{{other}}都说是对方起的头。"}
  - id: the_wager
    title: {en: "A small wager", zh: "打个小赌"}
    subjects: [money, future]
    text: {en: "{{char}} and {{other}} have agreed to a bet. They have yet to settle the stakes, or what it is about.", zh: "{{char}}和{{other}}说好了要打个赌。赌什么，押什么，都还没定。"}
  - id: the_ending
    title: {en: "How did it end?", zh: "后来呢"}
    subjects: [stories, fears]
    text: {en: "{{char}} remembers an old tale up to the part where the door creaks open, and no further.", zh: "{{char}}想起一个老故事，只记到门吱呀一声开了，后面全忘了。"}
  - id: the_tracks
    title: {en: "Small tracks", zh: "一串小印子"}
    subjects: [animals, fears]
    text: {en: "A line of very small marks runs past and stops. {{char}} thinks that something made them. {{other}} would like to know where it is now.", zh: "旁边有一串很小的印子，到半路就断了。{{char}}说是什么东西留下的。{{other}}只想知道，那东西现在在哪儿。"}
  - id: a_day_off
    title: {en: "One free day", zh: "白得一天"}
    subjects: [travel, future]
    text: {en: "{{char}} puts a question: one whole day, no duties, and any place at all.", zh: "{{char}}出了道题：白得一整天，什么都不用管，想去哪儿都行。"}
  - id: change_in_the_air
    title: {en: "A change in the air", zh: "要变天"}
    subjects: [weather, sleep]
    text: {en: "{{char}} says that somewhere it is about to rain. {{other}} points out that this is always true.", zh: "{{char}}说，有个地方快下雨了。{{other}}指出，这话什么时候说都对。"}
  - id: the_worst_chore
    title: {en: "The worst chore", zh: "最烦的活儿"}
    subjects: [work, food]
    text: {en: "{{char}} and {{other}} are ranking the chores of the world from bad to worst. They are stuck at washing up.", zh: "{{char}}和{{other}}在给天下的杂活排座次，排到洗碗，争住了。"}
  - id: the_rules
    title: {en: "The proper rules", zh: "正宗玩法"}
    subjects: [childhood, stories]
    text: {en: "It turns out that {{char}} and {{other}} have heard of the same children's game, with entirely different rules.", zh: "{{char}}和{{other}}说起同一种小孩的游戏，规矩却没有一条对得上。"}
twists:
  - id: a_crash
    effect: startled
    subject: fears
    text: {en: "Somewhere out of sight, something falls over. After a pause, so does whatever was next to it.", zh: "看不见的地方，有什么东西倒了。隔了一会儿，它旁边那个也倒了。"}
  - id: a_draught
    effect: startled
    subject: weather
    text: {en: "A cold draught arrives from nowhere, visits everyone in turn, and leaves.", zh: "不知哪儿来的一股凉风，挨个儿招呼了一遍，走了。"}
  - id: a_scurry
    effect: startled
    subject: animals
    text: {en: "Something small shoots past, low down and in a great hurry.", zh: "有个小东西贴着边儿蹿了过去，急得不行。"}
  - id: a_jolt
    effect: startled
    subject: sleep
    text: {en: "{{char}}, who had been drifting, comes to with a start and says “Present!”", zh: "{{char}}正走着神，猛地一激灵，应了声：“在！”"}
  - id: in_unison
    effect: amused
    subject: stories
    text: {en: "{{char}} and {{other}} start to speak at once, stop at once, and say “You first” at once.", zh: "{{char}}和{{other}}同时开口，同时停下，又同时说：“你先。”"}
  - id: a_rumble
    effect: amused
    subject: food
    text: {en: "There is a long, low rumble, very like a stomach. Nobody claims it.", zh: "传来长长的一声咕噜，很像谁的肚子。没人认领。"}
  - id: a_squeak
    effect: amused
    subject: music
    text: {en: "Something nearby squeaks three notes, and they are very nearly a tune.", zh: "近处有什么吱吱响了三声，居然差点成了调。"}
  - id: a_tangle
    effect: amused
    subject: childhood
    text: {en: "{{char}} tries to say “strictly speaking”, gets it wrong twice, and settles for “well”.", zh: "{{char}}想说“实事求是”，连着两回没说利索，改成了“反正”。"}
  - id: a_coin
    effect: puzzled
    subject: money
    text: {en: "A small bright disc, rather like a coin, wobbles into view and settles. It belongs to nobody here.", zh: "一枚亮晶晶的小圆片晃晃悠悠地过来，停住了，像是钱。谁都说不是自己的。"}
  - id: a_knocking
    effect: puzzled
    subject: work
    text: {en: "From far off comes a patient tapping, as of someone mending something. It stops whenever anyone listens.", zh: "远处笃、笃、笃，像有谁在修东西。一留神听，它就停。"}
  - id: a_whiff
    effect: puzzled
    subject: travel
    text: {en: "For a moment the air smells of somewhere else altogether.", zh: "有那么一会儿，空气里全是另一个地方的味道。"}
  - id: said_before
    effect: puzzled
    subject: future
    text: {en: "{{char}} is suddenly sure that all this has happened before, and predicts what {{other}} will say next. {{other}} says something else.", zh: "{{char}}忽然认定眼前这一幕发生过，还预言了{{other}}的下一句。{{other}}说了句别的。"}
