# Silence, and lines that fit nothing else.
kind: plot
id: count
asked_again:
  - one_of:
      - say: moth
        face: calm
        en: It is the same as last time. I find that restful.
        zh: 跟上回一样。我觉得这很让人安心。
      - say: moth
        face: gentle
        en: You are checking twice. I knew that I liked you.
        zh: 你也喜欢核对两遍。我就知道我们合得来。
      - say: moth
        face: worried
        en: There is no more of that. I have looked underneath.
        zh: 这件事就这么多了，底下我也翻过了。
moves:
  - id: quiet
    kind: silence
    minutes: 18
    do:
      - one_of:
          - say: moth
            face: counting
            en: Two hundred and two. Two hundred and three. I thought that I might surprise them by starting from the other end.
            zh: 二百零二，二百零三。我还以为从另一头数起，能打它们一个措手不及。
          - en: The sun comes up, in a rush, like someone late for work. It will be gone again within the hour.
            zh: 太阳慌慌张张地升起来，像上班迟到了。用不了一个钟头，它又得走。
          - act: moth
            face: calm
            en: Moth reaches for its duster, finds the hook empty, and dusts the hook.
            zh: 扑棱伸手去够擦叶布，钩子上是空的，只好把钩子擦了擦。
          - say: moth
            face: gentle
            wonders: true
            en: You are very good at keeping still. Have you ever thought of being a fern?
            zh: 你很擅长待着不动。有没有考虑过当一棵蕨？
          - act: moth
            face: joy
            en: Moth drifts toward the nearest lamp, bumps it softly, and pretends to have inspected it.
            zh: 扑棱不知不觉朝最近的灯飘过去，轻轻撞了一下，假装是在检查。
          - say: moth
            face: worried
            en: I am preparing a statement for the auditor. So far I have “Good morning”, and I am not sure that I can prove it.
            zh: 我在准备给盘点员的发言。目前写好了“早上好”，但还缺少证据。
          - en: A drop of water gathers on a pipe, considers the local gravity, and takes its time.
            zh: 管子上聚起一滴水，掂量了一下本地的重力，决定慢慢来。
          - say: moth
            face: calm
            en: A radish is red, and about the right size. No. Forget that I observed that.
            zh: 小萝卜也是红的，大小也差不多。不行。请忘掉我这项观察。
          - en: Far off, five people snore in five different keys.
            zh: 远处，五个人打着五种调门的呼噜。
          - say: moth
            face: sad
            en: I have written out the watering, in case. It is ninety pages. The first eighty are about tone of voice.
            zh: 以防万一，我把浇水须知写好了，一共九十页。前八十页讲的是语气。
          - act: moth
            face: counting
            en: Moth hums the note that the pumps hum, a little flat, to keep them company.
            zh: 扑棱跟着水泵一起嗡嗡，调子低了一点，算是给它做伴。
          - say: moth
            face: worried
            en: I do not wish to hurry you. I only wish that you were faster.
            zh: 我不想催你。我只是希望你能快一点。
          - en: Australia goes by. It takes a while.
            zh: 澳大利亚从脚下过去了。过了好一阵。
          - react: state
          - say: moth
            face: gentle
            en: It is nicer being worried with somebody. I had not realised that it came in that variety.
            zh: 有人陪着发愁，感觉好多了。我以前不知道发愁还有这个品种。
  - id: puzzled
    kind: unmatched
    do:
      - one_of:
          - say: moth
            face: calm
            en: I have looked that up under Fruit, Pests and Weather, and found nothing. Could you put it another way?
            zh: 我在“果实”“虫害”“天气”三类里都查了，没查到。能换个说法吗？
          - say: moth
            face: worried
            en: Is that a figure of speech? I was once told to hold my horses, and searched for a week.
            zh: 这是比喻吗？上回有人叫我别卖关子，我把库存查了一个星期。
          - say: moth
            face: gentle
            en: I did not understand, but I have given it some water. You can always ask me what to do next.
            zh: 没听懂，不过我先给它浇了点水。你随时可以问我接下来该怎么办。
          - act: moth
            face: surprised
            en: Moth tilts a few degrees to the left, in case that helps. It does not.
            zh: 扑棱往左歪了几度，想看看这样能不能听懂。不能。
          - say: moth
            face: stern
            en: That may be important, but is it strawberries?
            zh: 这件事也许很重要，但它是草莓吗？
          - say: moth
            face: calm
            en: I know four thousand words, and three thousand are kinds of mildew. Try me with a short one.
            zh: 我的词汇量是四千，其中三千是霉菌的名字。请说得简单一点。
