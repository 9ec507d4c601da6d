# A first step toward whatever she wants most. It never says that the goal is reached, which only her own story could.
kind: plot
id: conversation
daily:
  milestones:
    - id: first_step
      title: {en: "A first step", zh: "头一步"}
      if: {at_least: {intimacy: 20}}
      chapters:
        - after_days: 5
          summons: {en: "There is something I have been meaning to say out loud. Any time will do.", zh: "有件事，一直想说出来。什么时候都行。"}
          text: {en: "{{char}} said it out loud: “{{goal}}”.", zh: "{{char}}把心愿说出了口：“{{goal}}”。"}
          do:
            - {en: "{{char}} starts on one subject, and then another, and arrives by a back way at the real one: “{{goal}}”.", zh: "{{char}}先说了件别的，又说了件别的，绕了一大圈，才绕到正题上：“{{goal}}”。"}
            - {en: "It has been “some day” for so long that the words have worn smooth. {{char}} would like it to have a first step, and cannot see where one would go.", zh: "“总有一天”说得太久，都磨得没了棱角。{{char}}想迈出头一步，只是不知道该往哪儿迈。"}
            - {stir: {anticipation: 0.5}}
            - {set: step_wanted}
        - after_days: 7
          summons: {en: "I tried that first step. There is a report, of a kind.", zh: "那头一步，我试过了。算是有个结果吧。"}
          text: {en: "{{char}} tried a first step, and it went badly.", zh: "{{char}}试着迈了头一步，没迈好。"}
          do:
            - {unset: step_wanted}
            - cases:
                - {if: {did: start_small}, then: {en: "There is news of the great plan, “{{goal}}”. {{char}} took the advice and began with the smallest piece. The piece turned out to have pieces.", zh: "“{{goal}}”这件事，{{char}}照你说的，挑了最小的一块下手。没想到小块里头还有小块。"}}
                - {if: {did: ask_around}, then: {en: "There is news of the great plan, “{{goal}}”. {{char}} took the advice and asked three people. They gave four answers, and the one that got tried was wrong.", zh: "“{{goal}}”这件事，{{char}}照你说的去请教了三个人，得了四种说法。挑了一种去试，偏偏是错的。"}}
                - then: {en: "There is news of the great plan, “{{goal}}”. {{char}} has had a go at all of it at once. It was over quite quickly.", zh: "“{{goal}}”这件事，{{char}}没做打算，一头就扎了进去。出来得也很快。"}
            - {en: "It is told as a funny story. Near the end it stops being one, and {{char}} leaves it there.", zh: "这事是当笑话讲的。快讲完时不那么好笑了，{{char}}就没再往下讲。"}
            - {stir: {sadness: 0.45}}
            - {set: step_failed}
        - after_days: 7
          summons: {en: "I tried again. I want you to be the first to hear.", zh: "我又试了一回。想头一个告诉你。"}
          text: {en: "{{char}} tried again, and came one step nearer: “{{goal}}”.", zh: "{{char}}又试了一回，离心愿近了一步：“{{goal}}”。"}
          do:
            - {unset: step_failed}
            - cases:
                - {if: {did: go_over_it}, then: {en: "{{char}} has tried that first step again, and changed only the one mistake that it took two to find.", zh: "那头一步，{{char}}又试了一回。别的都没动，只改了上次一起找出来的那个岔子。"}}
                - {if: {did: let_it_rest}, then: {en: "{{char}} left that first step alone, as advised. On the fourth day, in the middle of something else, the way to do it simply turned up.", zh: "{{char}}听了劝，把那事撂下了。到第四天，正忙着别的，办法自己冒了出来。"}}
                - then: {en: "Without telling anyone, in case it went the same way, {{char}} has tried again.", zh: "{{char}}又试了一回。事先谁也没告诉，怕又跟上次一样。"}
            - {en: "It worked. The plan is still “{{goal}}”, and nobody passing would see that it is any nearer. {{char}} has been back twice to look at it.", zh: "成了。离“{{goal}}”还远得很，旁人根本看不出有什么两样。{{char}}已经回去看了两趟。"}
            - {stir: {joy: 0.7, sadness: -0.7}}
            - {react: joy}
            - {feel: {hope: 8}}
            - {set: step_taken}
moves:
  - id: start_small
    time: real
    when: {flag: step_wanted}
    priority: 6
    suggest: {en: "Start with the smallest piece of it.", zh: "先从最小的一块做起吧。"}
    hint: {en: "The player advises starting on the goal with something small.", zh: "玩家建议从小处着手。"}
    do:
      - {en: "{{char}} names a small piece, then a smaller one, and then one so small that it would be embarrassing not to do it. That one, then.", zh: "{{char}}说了一件小的，又说了一件更小的，最后说到一件小得不做都不好意思的。那就它了。"}
      - {feel: {trust: 4, hope: 5}}
      - {unset: step_wanted}
  - id: ask_around
    time: real
    when: {flag: step_wanted}
    priority: 6
    suggest: {en: "Ask someone who has done it before.", zh: "去请教一下过来人吧。"}
    hint: {en: "The player advises asking someone with experience about the goal.", zh: "玩家建议去请教有经验的人。"}
    do:
      - {en: "{{char}} had thought of everything except that. The question gets a rehearsal, and by the third try it has lost the apology at the front.", zh: "{{char}}什么都想过，就是没想过可以问人。当场把要问的话练了三遍，开头那句“不好意思”总算去掉了。"}
      - {feel: {respect: 4, hope: 5}}
      - {unset: step_wanted}
  - id: go_over_it
    time: real
    when: {flag: step_failed}
    priority: 6
    suggest: {en: "Let's go over it and see where it went wrong.", zh: "我们从头捋一遍，看看岔子出在哪儿。"}
    hint: {en: "The player helps to work out why the first step failed.", zh: "玩家帮着找头一步失败的原因。"}
    do:
      - {en: "{{char}} tells it again, without the jokes. Laid end to end, it is nine things that went right and one that did not.", zh: "{{char}}又讲了一遍，这回没加笑话。一样一样摆开来看，做对的有九样，错的只有一样。"}
      - {stir: {sadness: -0.6}}
      - {feel: {trust: 5, intimacy: 4}}
      - {moment: understood}
      - {unset: step_failed}
  - id: let_it_rest
    time: real
    when: {flag: step_failed}
    priority: 6
    suggest: {en: "Let it rest for a bit. It will keep.", zh: "先放一放吧，它又跑不了。"}
    hint: {en: "The player suggests a rest before trying the first step again.", zh: "玩家劝对方先歇一歇再试。"}
    do:
      - {en: "{{char}} had been ready for “try harder”, and has nothing prepared for this. Something that was braced comes down a little.", zh: "{{char}}本来等着听一句“再加把劲”，没料到是这句。一直绷着的那股劲，松了一点。"}
      - {stir: {sadness: -0.6}}
      - {feel: {trust: 5, intimacy: 4}}
      - {moment: distance}
      - {unset: step_failed}
  - id: mark_the_step
    time: real
    when: {flag: step_taken}
    priority: 6
    suggest: {en: "That deserves a celebration. What's the second step?", zh: "这得庆祝一下。第二步是什么？"}
    hint: {en: "The player celebrates the first step, or asks about the next.", zh: "玩家为头一步庆祝，或者问起下一步。"}
    do:
      - {en: "{{char}} has not given the second step a thought, and goes on to describe it in detail, along with the third.", zh: "{{char}}说第二步还没想过，接着就详详细细讲了一遍，连第三步也讲了。"}
      - {en: "“Some day” does not come up once.", zh: "从头到尾，没再说“总有一天”。"}
      - {feel: {attachment: 6, intimacy: 4}}
      - {unset: step_taken}
phrasings:
  start_small:
    needs: [small | smallest | little | easy | easiest | step | 小 | 简单 | 一步]
    phrases: start small | start with something small | do the easiest part first | take one step at a time | 从小事做起 | 从小处着手 | 先做最简单的 | 一步一步来
  ask_around:
    needs: [ask | advice | 问 | 请教]
    unless: ask you | 问你
    phrases: ask someone | why not ask somebody who knows? | you could ask for advice | 找人问问 | 问问别人吧 | 找懂行的请教一下
  go_over_it:
    needs: [wrong | go over | go through | work out | 错 | 问题 | 捋 | 原因 | 岔子]
    phrases: what went wrong? | let's go over it together | let's work out why | 哪里出了问题？ | 我们一起找找原因 | 从头捋一遍
  let_it_rest:
    needs: [rest | break | leave it | later | 放 | 歇 | 休息 | 过几天]
    unless: I need | I want | 我想 | 我要
    phrases: let it rest | take a break from it | leave it for a few days | try again later | 先放一放 | 歇几天再说 | 过几天再试
  mark_the_step:
    needs: [celebrate | celebration | congratulations | proud | did it | step | 庆祝 | 恭喜 | 做到 | 骄傲 | 一步 | 二步]
    phrases: let's celebrate | congratulations | you did it | I'm proud of you | what's the next step? | 庆祝一下吧 | 恭喜你 | 你做到了 | 真为你骄傲 | 下一步是什么？
