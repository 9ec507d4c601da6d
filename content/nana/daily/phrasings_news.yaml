# The ways to type the moves of talk_news.yaml.
kind: plot
id: before_dawn
phrasings:
  daily_at_a_loss:
    unless: eat | dinner | lunch | bored | 吃 | 无聊
    needs: ["what to do | should I do | do I do | going to do | lost | loss | cope | where to start | 怎么办 | 咋办 | 如何是好 | 迷茫 | 不知所措"]
    phrases:
      - I don't know what to do | I don't know what to do now | I have no idea what to do | what should I do? | what do I do now? | what am I going to do? | I feel lost | I'm at a loss | I don't know how to cope | I don't know where to start
      - 我不知道该怎么办 | 不知道怎么办才好 | 我该怎么办？ | 怎么办啊 | 现在咋办？ | 我很迷茫 | 我不知所措
  daily_operation_over:
    needs: ["operation | surgery | hospital | 手术 | 出院"]
    unless: tomorrow | next week | badly | 明天 | 要做 | 顺利 | 成功 | 失败
    phrases:
      - the operation is over | the surgery is done | I had my operation | I had the surgery today | I'm out of surgery | I'm out of hospital
      - 手术做完了 | 我做完手术了 | 手术结束了 | 刚做完手术 | 我出院了
  daily_operation_went_well:
    needs: ["operation | surgery | 手术", "went | fine | success | 顺利 | 成功"]
    unless: badly | hope | tomorrow | 希望 | 明天
    phrases:
      - the operation went well | the surgery was a success | my mum's operation went well | my dad's surgery went fine
      - 手术很顺利 | 手术很成功 | 我妈的手术很顺利
  daily_it_is_over:
    needs: ["interview | exam | test | presentation | 面试 | 考 | 答辩", "over | done | finish | had | 完 | 结束"]
    phrases:
      - the interview is over | I had my interview | I finished my exam | my exams are done | the presentation is over
      - 面试结束了 | 我面试完了 | 考完了 | 考试结束了 | 答辩完了
  daily_it_went_well:
    unless: badly | terribly | away | on my way | operation | surgery | 手术
    needs: ["went | passed | got | accepted | success | aced | 顺利 | 成功 | 过了 | 通过 | 考上 | 录取 | 录用 | 考得 | offer"]
    phrases:
      - the interview went well | the exam went well | it went really well | it went fine | the presentation went great | I passed | I passed my exam | I passed my driving test | I got the job | I got accepted
      - 面试很顺利 | 考得不错 | 我考过了 | 我通过了 | 面试过了 | 我考上了 | 我被录取了
  daily_it_went_badly:
    unless: operation | surgery | 手术
    needs: ["badly | terribly | wrong | fail | go | pass | get | rejected | disaster | messed | 砸 | 没过 | 没考 | 没通过 | 不顺利 | 不好 | 挂 | 拒 | 失败"]
    phrases:
      - the interview went badly | the exam went terribly | it went badly | it didn't go well | I failed | I failed my exam | I didn't pass | I didn't get the job | I was rejected | the interview was a disaster | I messed up the interview
      - 面试搞砸了 | 面试没过 | 面试不顺利 | 考砸了 | 我没考过 | 没考好 | 我挂科了 | 我被拒了
  daily_missed_a_dose:
    needs: ["pill | tablet | medicine | medication | meds | dose | 药", "forgot | forget | missed | skipped | 忘 | 漏 | 没吃"]
    phrases:
      - I forgot to take my pills | I forgot my medicine yesterday | I missed a dose | I keep forgetting my medication | I skipped my meds | I forgot my tablets
      - 我忘了吃药 | 昨天忘吃药了 | 漏了一顿药 | 我老忘记吃药 | 今天没吃药
  daily_i_forgot:
    needs: ["forgot | forgetting | slipped | 忘"]
    unless: eat | lunch | pill | medicine | you | 吃 | 你
    phrases:
      - I forgot | I forgot to do it | I completely forgot | I forgot to call | I keep forgetting things | it slipped my mind
      - 我忘了 | 我给忘了 | 我忘得一干二净 | 我老忘事
  daily_i_visited:
    needs: ["visited | went to see | been to see | 看过 | 看了 | 看望 | 探望"]
    phrases:
      - I went to see her | I visited him today | I've been to see her in hospital
      - 我看过她了 | 我去看过他了 | 我去医院看了她 | 我去探望过了
