# The ways to type the moves of talk_together.yaml.
kind: plot
id: before_dawn
phrasings:
  daily_sweep:
    keywords: sweep | broom | 扫地 | 扫帚 | 扫站台 | 扫雪
    phrases:
      - let me help you sweep | I sweep the platform | I pick up a broom | can I sweep? | I'll do the sweeping | I shovel the snow
      - 我帮你扫 | 我来扫地 | 我拿起扫帚 | 我帮你扫站台 | 一起扫吧 | 我帮你扫雪
  daily_washing:
    keywords: washing | laundry | pegs | 晾 | 洗衣服 | 洗衣裳 | 床单
    phrases:
      - let me help with the washing | I hang up the washing | I hold the other end of the sheet | can I help with the laundry? | I pass her the pegs
      - 我帮你晾衣服 | 我帮你洗衣服 | 我帮你拧床单 | 我来晾 | 我给她递夹子
  daily_dumplings:
    keywords: dumplings | 饺子
    phrases:
      - let's make dumplings | I help her fold dumplings | I roll out the wrappers | teach me to make dumplings | can I help with the dumplings?
      - 一起包饺子吧 | 我帮你包饺子 | 我来擀皮 | 教我包饺子 | 我来和面
  daily_cook:
    keywords: peel | 削土豆 | 打下手
    phrases:
      - let me help you cook | let's cook together | I peel the potatoes | let's eat together | can I stay for supper? | I'll wash up | I stir the pot | let's make noodles
      - 我帮你做饭 | 一起做饭吧 | 我来削土豆 | 一起吃饭吧 | 我能留下吃饭吗？ | 我来洗碗 | 我来烧火 | 咱们下碗面吧
  daily_chess:
    keywords: chess | 下棋 | 象棋 | 棋
    phrases:
      - let's play chess | can I play? | who's winning? | I watch the game | move your cannon | do you play chess? | I'll play the winner
      - 下盘棋吧 | 我能下一盘吗？ | 谁赢了？ | 我在旁边看棋 | 走炮 | 你会下棋吗？ | 我给你支一招
  daily_walk:
    keywords: stroll | 散步 | 走走 | 溜达
    phrases:
      - let's go for a walk | shall we take a walk? | walk with me | let's get some air | let's go outside | fancy a stroll? | let's go for a wander
      - 去散散步吧 | 我们出去走走 | 陪我走走 | 出去透透气 | 一起去溜达溜达 | 出去转转 | 出去转转吗？ | 出去逛逛
  daily_see_a_train:
    keywords: 接车 | 看火车
    phrases:
      - let's watch the train | can I watch the train with you? | I wave at the train | can I hold the flag? | I watch the train go by | let's wait for the train
      - 一起看火车吧 | 我陪你接车 | 我冲火车挥手 | 让我举一下旗 | 我看着火车开过去 | 我陪你等车
  daily_trim_lamps:
    keywords: polish | wick | 擦灯
    phrases:
      - let me polish the lamps | I trim the wick | I help her clean the lamps | I fetch some coal | I put coal on the stove | let me help with your shift | I sort the tickets
      - 我帮你擦灯 | 我来剪灯芯 | 我去提桶煤 | 我给炉子添煤 | 我帮你值班 | 我帮你理车票
  daily_sit_up:
    keywords: 守夜
    phrases:
      - I'll keep you company | let me sit with you | I'll stay up with you | can I just sit here with you? | stay with me a while | keep me company
      - 我陪陪你 | 我陪你守夜 | 我陪你熬一会儿 | 我就在这儿坐坐 | 陪我待一会儿 | 陪陪我
  daily_wool:
    keywords: wool | yarn ball | 毛线
    phrases:
      - let me hold the wool | I help her wind the wool | teach me to knit | what are you knitting?
      - 我帮你绕毛线 | 我帮你撑着线 | 教我织毛衣 | 你在织什么？
  daily_sing:
    keywords: sing | 唱
    phrases:
      - sing me a song | will you sing? | let's sing together | I sing a song | I hum a tune | I whistle
      - 给我唱首歌吧 | 你会唱歌吗？ | 我们一起唱吧 | 我唱首歌 | 我哼起小曲 | 唱一个
  daily_present:
    spoken: true
    keywords: gift | 礼物
    phrases:
      - I brought you something | I brought you a present | this is for you | I got you some apples | I give her a gift | I brought you some tea | I give her flowers
      - 我给你带了点东西 | 我给你带了礼物 | 这是给你的 | 给你带了几个苹果 | 我送她一件礼物 | 我给你带了茶叶 | 送你一束花
