# Things to do together, and company. The narration fits any setting, and leaves her words to her temperament.
# The engine makes an ordeal of a check that was warned of, however it goes.
kind: plot
id: conversation
moves:
  - id: explore
    kind: deed
    when: {flag: [offline, fresh], not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
    priority: 1
    suggest: {en: Let's go exploring., zh: 我们去探险吧。}
    suggest_when: {at_least: {intimacy: 20}, not: [{flag: away}, {flag: explored_last}, {flag: climbed_last}]}
    minutes: 420
    do: [{play: setting_out}, {set: explored_last}]
    check:
      id: find_the_way
      skill: notice
      risk:
        go_on: {en: Let's explore it anyway. We'll keep together., zh: 还是去探一探吧，我们别走散。}
        warning:
          - {react: invited}
          - {warn: true, en: "There is a way that {{char}} has never tried. It is dim, it forks often, and it would be easy to get lost.", zh: "有一条路，{{char}}从没走过。那里光线暗，岔口多，很容易迷路。"}
      success:
        - one_of:
            - {en: "Three forks in, every way looks the same. Then a scuff mark, noticed just in time, leads out to a quiet place that nobody else seems to know.", zh: 过了三个岔口，条条路都一个样。幸好认出一道擦痕，顺着走出去，竟是一处没人知道的清静地方。}
            - {en: "The way doubles back, and the light fails. {{char}} keeps count of the turnings, you watch for landmarks, and between the two it comes out right.", zh: "路绕来绕去，光也没了。{{char}}数着弯，你认着路标，两下一凑，居然走对了。"}
        - {play: came_through}
      failure:
        - one_of:
            - {en: "The same corner comes round for the third time. {{char}} stays close, and the long way back has to be found one turning at a time.", zh: "同一个拐角，已经是第三回见了。{{char}}紧紧跟着，回去的路只能一个弯一个弯地摸。"}
            - {en: "The way ends in the dark, nowhere at all. {{char}} keeps calling out, so that neither loses the other.", zh: "路在黑暗里断了头。{{char}}隔一会儿就喊一声，免得彼此走散。"}
        - {play: bore_it}
      push: {success: {play: second_try_works}, failure: {play: second_try_fails}}

  - id: climb
    kind: deed
    when: {flag: [offline, fresh], not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
    priority: 1
    suggest: {en: Let's find somewhere high with a view., zh: 我们找个高处看风景吧。}
    suggest_when: {flag: explored_last, not: {flag: away}}
    minutes: 420
    do: [{play: setting_out}, {set: climbed_last}]
    check:
      id: reach_the_top
      skill: athletics
      risk:
        go_on: {en: Let's climb for the view anyway. Slowly., zh: 还是爬上去看看吧，慢一点。}
        warning:
          - {react: invited}
          - {warn: true, en: "The highest place within reach is a steep climb, and the last stretch is loose. A slip would hurt.", zh: 附近最高的地方很陡，最后一段还不牢靠。滑一下可不是闹着玩的。}
      success:
        - one_of:
            - {en: "Near the top something gives way, and for a moment each is all that holds the other. Then the whole view opens out.", zh: 快到顶时，落脚的地方一松，有一瞬间全靠彼此拉着。再一抬头，眼前豁然开朗。}
            - {en: "The last stretch takes longer than all the rest. At the top, {{char}} looks out for a long time at how small everything has become.", zh: "最后一段比前面加起来还费工夫。到了顶上，{{char}}望着变得小小的一切，望了很久。"}
        - {play: came_through}
      failure:
        - one_of:
            - {en: "The last stretch gives way. It is a short, loud slide to a ledge, where {{char}} checks twice that nothing is broken.", zh: "最后一段塌了，稀里哗啦滑到一处窄台上。{{char}}查看了两遍，确定谁都没伤着。"}
            - {en: "Halfway up there is no way on, and for a bad minute no way down. {{char}} finds one, and waits at every step of it.", zh: "爬到一半，上不去，一时也下不来。{{char}}总算找到一条退路，每下一步都停下来等你。"}
        - {play: bore_it}
      push: {success: {play: second_try_works}, failure: {play: second_try_fails}}

  - id: repair
    kind: deed
    when: {flag: [offline, fresh], not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
    priority: 1
    suggest: {en: Let's find something to fix together., zh: 我们一起找点东西修修吧。}
    suggest_when: {flag: climbed_last, not: {flag: away}}
    minutes: 420
    do: {play: setting_out}
    check:
      id: set_it_right
      skill: craft
      risk:
        go_on: {en: Let's fix it anyway. You take that side., zh: 还是修吧，你扶那一边。}
        warning:
          - {react: invited}
          - {warn: true, en: "Not far off, something tall and heavy has worked loose. Setting it right takes two, and it could come down on both.", zh: 不远处有个又高又沉的东西松了。得两个一起才扶得正，弄不好会一齐被砸到。}
      success:
        - one_of:
            - {en: "It tilts, and {{char}} takes the whole weight for three long seconds. Then the fastening bites, and it stands straight.", zh: "它猛地一歪，{{char}}硬是撑了三秒。随后卡口咬合，它稳稳地立住了。"}
            - {en: "It groans, sways, and settles exactly where it should. {{char}} gives it a shove to be sure, and it does not budge.", zh: "它嘎吱一响，晃了晃，正好落回原位。{{char}}不放心地推了一把，纹丝不动。"}
        - {play: came_through}
      failure:
        - one_of:
            - {en: "It slips. {{char}} shouts in time, and it lands just where the two of you were.", zh: "它脱了手。多亏{{char}}及时喊了一声，它正砸在刚才站的地方。"}
            - {en: "The fastening snaps, and it all comes down with a crash. When the noise stops, {{char}} looks for you first.", zh: "卡口崩断，整个儿轰地倒了下来。响声一停，{{char}}先找的是你。"}
        - {play: bore_it}
      push: {success: {play: second_try_works}, failure: {play: second_try_fails}}

  - id: not_today
    do:
      - {set: offline}
      - cases:
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - if: {flag: fresh}
            then: [{react: invited}, {en: "There is a way to explore, a height to climb, and something that needs fixing.", zh: 可以去探险，可以登高看风景，也有东西等着修。}]
          - then: [{react: invited}, {en: It is too much for what is left of today. It will keep until after a night's sleep., zh: 今天是来不及了。睡一觉，明天再去正好。}]

  - id: puzzle
    when: {not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
    suggest: {en: Let's work on a puzzle together., zh: 我们一起解个谜题吧。}
    suggest_when: {flag: offline, at_least: {affinity: 20}, not: {flag: puzzled_today}}
    minutes: 30
    do: {set: [offline, puzzled_today]}
    check:
      id: crack_it
      skill: notice
      success:
        - one_of:
            - {en: "{{char}} knows an old puzzle, and has never got to the end of it. With two at work, the missing step turns up.", zh: "{{char}}知道一道老谜题，一直没解到底。两下一合计，缺的那一步找着了。"}
            - if: {daily: true}
              then: {en: "{{char}} has one half of the answer and you have the other, and at last the halves meet.", zh: "答案一半在{{char}}那儿，一半在你这儿，绕了一圈总算对上了。"}
              else: {en: "{{char}} has one half of the answer and you have the other, though it takes half an hour to notice.", zh: "答案一半在{{char}}那儿，一半在你这儿，只是过了半个钟头才对上。"}
        - {feel: {respect: 3, intimacy: 2}}
      failure:
        - one_of:
            - if: {daily: true}
              then: {en: "Four answers turn up, all wrong. {{char}} is rather attached to the third.", zh: "一连想出四个答案，全是错的。{{char}}对第三个还挺舍不得。"}
              else: {en: "Half an hour yields four answers, all wrong. {{char}} is rather attached to the third.", zh: "半个钟头想出四个答案，全是错的。{{char}}对第三个还挺舍不得。"}
            - {en: "The puzzle holds out. {{char}} goes over it once more from the start.", zh: "谜题就是不肯松口。{{char}}又从头捋了一遍。"}
        - {feel: {intimacy: 1}}
      push:
        success: [{en: "Turned back to front, it is suddenly simple.", zh: 倒过来一想，忽然就通了。}, {feel: {respect: 3}}]
        failure: [{en: The puzzle wins. It can keep its secret for today., zh: 还是谜题赢了。今天就让它得意去吧。}]

  - id: call_over
    when: {not: {present: passer_by}}
    suggest: {en: "Is anyone else about?", zh: 附近还有别人吗？}
    suggest_when: {flag: offline, at_least: {intimacy: 30}, not: {did: call_over}}
    minutes: 5
    do:
      - {set: offline}
      - {en: "As it happens, someone is going by, and is in no hurry.", zh: 正巧有人经过，看样子不赶时间。}
      - {enter: passer_by}
      - one_of:
          - {say: passer_by, en: "Hello, you two. Mind if I stop a minute? Carry on as if I weren't here.", zh: 两位好。我歇个脚，不碍事吧？你们聊你们的。}
          - {say: passer_by, en: "I thought I heard talking. Don't stop on my account.", zh: 我说怎么有说话声呢。别管我，接着聊。}

  - id: tease_in_company
    gesture: tease
    when: {present: passer_by}
    priority: 3
    suggest: {en: "Shall I tell our guest how easily you get flustered?", zh: 要不要告诉客人，你有多容易害羞？}
    suggest_when: {last: call_over}
    do: {play: left_for_later}

  - id: see_off
    when: {present: passer_by}
    priority: 2
    suggest: {en: I see our guest off., zh: 我送送客人。}
    suggest_when: {present: passer_by}
    do: {play: visit_ends}
passages:
  setting_out: [{play: visit_ends}, {unset: [fresh, away, explored_last, climbed_last]}]
  came_through: [{stir: {anxiety: -1, joy: 0.7}}, {react: joy}, {feel: {intimacy: 7, trust: 4, respect: 3}}]
  bore_it: [{react: alert}, {feel: {intimacy: 7, trust: 4}}]
  second_try_works:
    - {en: "A rest, a better plan, and one more try. This time it comes right.", zh: 歇口气，换个法子，再试一次。这回成了。}
    - {stir: {anxiety: -1, joy: 0.7}}
    - {react: joy}
    - {feel: {respect: 3}}
  second_try_fails:
    - {en: "The second try goes no better. {{char}} keeps beside you all the way back.", zh: "第二回也没成。回去的路上，{{char}}一直走在你旁边。"}
    - {feel: {attachment: 2}}
  visit_goes_on:
    if: {present: passer_by}
    then:
      in_order: true
      one_of:
        - {act: passer_by, en: The passer-by listens with open interest., zh: 过路人在一旁听得津津有味。}
        - {play: visit_ends}
  visit_ends:
    if: {present: passer_by}
    then:
      - one_of:
          - {say: passer_by, en: "Well, I must be getting on. Thanks for the company.", zh: 好了，我也该走了。多谢两位。}
          - {say: passer_by, en: "That's my rest over. Look after each other.", zh: 歇够啦，走了。你们慢慢聊。}
      - {leave: passer_by}
