# What each line does. The words are in voice.yaml, and an archetype may replace them.
#
# A model is never offered unhinted talk, so the flag `offline` rises only without one. Suggestions wait for it,
# because a chosen suggestion gets the stock answer whoever is telling.
#
# A move with a `gesture` is played only when her response needs no more than the line. Otherwise the engine answers
# for her, and it alone mends a rupture.
kind: plot
id: conversation
moves:
  - id: greet
    gesture: greet
    do:
      - {set: offline}
      - cases:
          - if: {any: [{flag: away}, {flag: ungreeted}], promise: {come_back: accepted}}
            then: [{play: kept}, {settle: come_back, as: fulfilled}, {feel: {affinity: 4, attachment: 6}}]
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - {if: {flag: ungreeted}, then: [{play: greet_by_the_hour}, {feel: {attachment: 3}}]}
          - {if: {flag: away}, then: [{play: welcome_back}, {feel: {attachment: 3}}]}
          - {if: {daily: true}, then: [{play: greet_by_the_hour}, {feel: {affinity: 2}}]}
          - then: [{play: greet}, {feel: {affinity: 2}}]
      - {unset: [away, ungreeted]}

  - id: goodbye
    gesture: farewell
    suggest: {en: I have to go for a while., zh: 我得先走一会儿。}
    suggest_when: {flag: offline, promise: {come_back: accepted}, not: {flag: away}}
    do: [{set: offline}, {play: goodbye}, {play: visit_ends}, {set: away}, {unset: ungreeted}]

  - id: come_back
    gesture: greet
    priority: 4
    do:
      - {set: offline}
      - if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
        then: {play: hurt}
        else: [{play: welcome_back}, {feel: {attachment: 3}}]
      - {unset: [away, ungreeted]}
    suggest: {en: Here I am again., zh: 我又来了。}
    suggest_when: {flag: away, not: {promise: {come_back: accepted}}}

  - id: how_are_you
    gesture: asks_how
    priority: 1
    do:
      - {set: offline}
      - cases:
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - then: [{one_of: [{react: state}, {play: how_are_you}]}, {feel: {affinity: 2, intimacy: 1}}]

  - id: name
    do: [{set: offline}, {play: name}, {feel: {affinity: 1}}]

  - id: introduce
    small_talk: true
    do: [{set: offline}, {play: introduced}, {feel: {affinity: 2, trust: 2}}]

  - id: about
    priority: 1
    do:
      - {set: offline}
      - cases:
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - if: {at_least: {affinity: 30, intimacy: 20}}
            then: [{play: about_close}, {feel: {intimacy: 3, attachment: 4}}]
          - then: [{play: about}, {feel: {affinity: 2, intimacy: 1}}]
      - {play: visit_goes_on}
    suggest_when: {flag: offline}
    answers:
      - suggest: {en: "What are you like?", zh: 你是个什么性子？}
      - if: {at_least: {affinity: 30, intimacy: 20}}
        suggest: {en: Tell me something you don't usually say., zh: 说点你平时不说的吧。}

  - id: likes
    do:
      - {set: offline}
      - cases:
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - then: [{play: likes}, {feel: {affinity: 2, intimacy: 1}}]
      - {play: visit_goes_on}
    suggest_when: {flag: offline}
    answers:
      - suggest: {en: "What do you like?", zh: 你喜欢什么？}
      - if: {at_least: {affinity: 30}}
        suggest: {en: "What else do you like?", zh: 你还喜欢什么？}

  - id: where
    do: [{set: offline}, {play: where}]
    suggest_when: {flag: offline}
    answers:
      - suggest: {en: "Where are we, exactly?", zh: 这里到底是哪儿？}

  - id: plans
    do:
      - {set: offline}
      - cases:
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - then: [{play: plans}, {feel: {hope: 3}}]
      - {play: visit_goes_on}
    suggest_when: {flag: offline}
    answers:
      - suggest: {en: "What shall we do?", zh: 我们做点什么好？}

  - id: thanks
    gesture: thanks
    do: [{set: offline}, {one_of: [{react: thanked}, {play: thanks}]}, {feel: {affinity: 2, respect: 2}}]
    suggest_when: {flag: offline}
    answers:
      - if: {at_least: {affinity: 30}}
        suggest: {en: Thanks for keeping me company., zh: 谢谢你陪我。}

  - id: apologise
    gesture: apology
    priority: 3
    do:
      - {set: offline}
      - cases:
          - {if: {strain: rupture}, then: {react: not_yet}}
          - if: {any: [{strain: resentment}, {strain: fear}]}
            then: [{play: forgiven}, {mend: resentment}, {mend: fear}, {feel: {affinity: 2, respect: 2}}]
          - then: {play: no_need}
    suggest: {en: I'm sorry., zh: 对不起。}
    suggest_when: {flag: offline, any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}

  - id: compliment
    gesture: praise
    do:
      - {set: offline}
      - cases:
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - then: [{one_of: [{react: praised}, {play: compliment}]}, {feel: {affinity: 4}}]
    suggest_when: {flag: offline}
    answers:
      - suggest: {en: You're easy to talk to., zh: 跟你聊天很舒服。}
      - if: {at_least: {affinity: 30}}
        suggest: {en: You're wiser than you let on., zh: 你比看上去有智慧。}

  - id: insult
    gesture: insult
    do: [{set: offline}, {play: insult}, {strain: resentment}, {feel: {affinity: -4, respect: -3}}]

  - id: threaten
    gesture: threat
    do: [{set: offline}, {play: insult}, {strain: fear}, {feel: {affinity: -4, trust: -6}}]

  - id: tease
    gesture: tease
    do:
      - {set: offline}
      - cases:
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - then: [{one_of: [{react: teased}, {play: tease}]}, {feel: {affinity: 2, intimacy: 2}}]
    suggest_when: {flag: offline}
    answers:
      - if: {at_least: {affinity: 30}}
        suggest: {en: "You're blushing, aren't you?", zh: 你是不是害羞了？}

  - id: joke
    do:
      - {set: offline}
      - cases:
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - then: [{play: joke}, {feel: {affinity: 2}}]
      - {play: visit_goes_on}
    suggest_when: {flag: offline}
    answers:
      - suggest: {en: "Know any jokes?", zh: 会讲笑话吗？}
      - suggest: {en: Tell me another joke., zh: 再讲个笑话吧。}

  - id: story
    minutes: 5
    do:
      - {set: offline}
      - cases:
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - then: [{play: story}, {feel: {affinity: 2, intimacy: 2}}]
      - {play: visit_goes_on}
    suggest_when: {flag: offline}
    answers:
      - suggest: {en: Make up a story for me., zh: 给我编个故事吧。}
      - if: {at_least: {affinity: 30}}
        suggest: {en: I'd like another story., zh: 我还想听个故事。}

  - id: sad
    gesture: bad_news
    do: [{set: offline}, {play: sad}, {feel: {trust: 4, intimacy: 3}}]
    suggest_when: {flag: offline}
    answers:
      - if: {at_least: {affinity: 30}}
        suggest: {en: I've been a bit down lately., zh: 我最近有点低落。}

  - id: tired
    gesture: tired
    do: [{set: offline}, {play: tired}, {feel: {intimacy: 2}}]
    suggest_when: {flag: offline}
    answers:
      - if: {not: {daily: true, hours: ["04:00", "16:00"]}}
        suggest: {en: It's been a long day., zh: 今天可真够累的。}

  - id: happy
    gesture: good_news
    do: [{set: offline}, {play: happy}, {feel: {affinity: 3, hope: 3}}]
    suggest_when: {flag: offline}
    answers:
      - suggest: {en: I'm in a good mood today., zh: 我今天心情不错。}
      - if: {at_least: {affinity: 30}}
        suggest: {en: I feel better for talking., zh: 聊一聊，我好多了。}

  - id: afraid
    gesture: worry
    do: [{set: offline}, {play: afraid}, {feel: {trust: 4, intimacy: 2}}]
    suggest_when: {flag: offline}
    answers:
      - if: {at_least: {affinity: 30}}
        suggest: {en: Something is worrying me., zh: 有件事让我很不安。}

  - id: share
    small_talk: true
    do: [{set: offline}, {play: share}, {feel: {affinity: 2, trust: 2}}]
    suggest_when: {flag: offline}
    answers:
      - suggest: {en: Let me tell you about my day., zh: 跟你说说我今天的事吧。}
      - if: {at_least: {affinity: 30}}
        suggest: {en: I had the oddest dream., zh: 我做了个怪梦。}
      - if: {at_least: {affinity: 30}}
        suggest: {en: I've been learning something new., zh: 我最近在学一样新东西。}

  - id: advice
    do: [{set: offline}, {play: advice}, {feel: {respect: 3, trust: 2}}]
    suggest_when: {flag: offline}
    answers:
      - suggest: {en: I could use some advice., zh: 帮我出个主意吧。}
      - if: {at_least: {affinity: 30}}
        suggest: {en: I can't make up my mind about something., zh: 有件事我一直下不了决心。}

  - id: agree
    small_talk: true
    do: [{set: offline}, {play: agree}, {feel: {affinity: 1}}]

  - id: disagree
    small_talk: true
    do: [{set: offline}, {play: disagree}, {feel: {respect: 1}}]

  - id: laugh
    gesture: laugh
    do:
      - {set: offline}
      - cases:
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - then: [{play: laugh}, {feel: {affinity: 2}}]

  - id: comfort
    gesture: comfort
    do: [{set: offline}, {one_of: [{react: comforted}, {play: comfort}]}, {feel: {affinity: 3, trust: 4}}]
    suggest_when: {flag: offline}
    answers:
      - suggest: {en: "You can talk to me too, you know.", zh: 你有心事也可以跟我说。}

  - id: opinion
    do:
      - {set: offline}
      - cases:
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - if: {at_least: {affinity: 30, intimacy: 30}}
            then: [{play: opinion_close}, {feel: {intimacy: 3, attachment: 4}}]
          - then: [{play: opinion}]
      - {play: visit_goes_on}
    suggest_when: {flag: offline}
    answers:
      - suggest: {en: "What do you think of me?", zh: 你觉得我怎么样？}
      - if: {at_least: {affinity: 30, intimacy: 30}}
        suggest: {en: "What do you think of me now?", zh: 现在你觉得我怎么样？}

  - id: real
    do: [{set: offline}, {play: real}]
    suggest_when: {flag: offline}
    answers:
      - if: {at_least: {affinity: 30}}
        suggest: {en: "Are you real?", zh: 你是真实存在的吗？}

  - id: affection
    gesture: affection
    do:
      - {set: offline}
      - cases:
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - if: {at_least: {affinity: 30, intimacy: 30}}
            then: [{one_of: [{react: fond}, {play: affection_close}]}, {feel: {intimacy: 3, attachment: 4}}]
          - then: [{play: affection}, {feel: {affinity: 3, attachment: 2}}]
    suggest_when: {flag: offline}
    answers:
      - if: {at_least: {affinity: 30, intimacy: 30}}
        suggest: {en: I'm glad we're friends., zh: 有你这个朋友真好。}

  - id: question
    small_talk: true
    priority: -1
    do: [{set: offline}, {play: question}]

  - id: game
    do:
      - {set: offline}
      - cases:
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - then: [{play: game}, {set: guessing}, {feel: {affinity: 1}}]
    suggest_when: {flag: offline}
    answers:
      - suggest: {en: Let's play a game., zh: 我们玩个游戏吧。}
      - if: {at_least: {affinity: 30}}
        suggest: {en: Let's play another round., zh: 再来玩一局吧。}
      - if: {at_least: {affinity: 30}}
        suggest: {en: I want a rematch., zh: 我要再比一局。}

  - id: guess
    when: {flag: guessing, last: [game, guess], not: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}}
    priority: 6
    suggest: {en: I say it's odd., zh: 我猜是单数。}
    suggest_when: {last: game}
    minutes: 1
    check:
      id: odd_or_even
      skill: luck
      success: [{play: won}, {feel: {affinity: 2, respect: 3}}]
      failure: [{play: lost}, {feel: {affinity: 1}}]
      push:
        success: [{play: won}, {feel: {affinity: 2, respect: 4}}]
        failure: [{play: lost_again}, {feel: {intimacy: 2}}]

  - id: promise
    kind: deed
    once: true
    suggest: {en: I promise I'll come back to see you., zh: 我保证还会回来看你。}
    suggest_when: {flag: offline, at_least: {affinity: 22}}
    do: [{play: promised}, {promise: come_back}, {unset: ungreeted}]

  - id: keep_promise
    when: {promise: {come_back: accepted}}
    priority: 4
    hint: {en: "The player has been away, and now comes back as promised.", zh: 玩家离开过一阵，现在如约回来了。}
    suggest: {en: "I'm back, as promised.", zh: 我回来了，说到做到。}
    suggest_when: {any: [{flag: away}, {flag: ungreeted}]}
    do: [{play: kept}, {settle: come_back, as: fulfilled}, {feel: {affinity: 4, attachment: 6}}, {unset: [away, ungreeted]}]

  - id: break_promise
    kind: deed
    when: {promise: {come_back: accepted}}
    hint: {en: The player says in earnest that they will never come back., zh: 玩家认真地说再也不回来了。}
    do: [{play: broken}, {settle: come_back, as: broken}]

  - id: give_pebble
    kind: deed
    when: {owns: pebble, any: [{holds: pebble}, {who: lead, holds: pebble}]}
    suggest: {en: I give you my lucky pebble to keep., zh: 我把幸运小石子送给你。}
    suggest_when: {flag: offline, at_least: {affinity: 35}}
    do: [{item: pebble, how: given, to: lead}, {play: gift}, {feel: {affinity: 5, attachment: 10}}]

  - id: lend_pebble
    kind: deed
    when: {owns: pebble, holds: pebble}
    suggest: {en: I lend you my lucky pebble., zh: 我把幸运小石子借给你。}
    suggest_when: {flag: offline, not: {did: lend_pebble}}
    do: [{item: pebble, how: lent, to: lead}, {play: loan}, {feel: {trust: 5}}]

  - id: reclaim_pebble
    when: {who: lead, holds: pebble}
    do:
      - {set: offline}
      - if: {owns: pebble}
        then: [{item: pebble, how: returned, to: player}, {play: loan_back}]
        else: [{item: pebble, how: given, to: player}, {play: loan_back}, {feel: {attachment: -6}}]

  - id: silence
    kind: silence
    priority: -2
    minutes: 5
    do:
      - {set: offline}
      - cases:
          - {if: {present: passer_by}, then: {play: visit_ends}}
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - {if: {flag: just_troubled, last: on_her_mind}, then: {react: state}}
          - then: {one_of: [{play: silence}, {react: state}]}

  - id: unmatched
    small_talk: true
    kind: unmatched
    do: [{set: offline}, {play: unmatched}]
