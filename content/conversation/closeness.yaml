# Her troubles, making up, and romance. The engine chooses most of these answers, so a `do` is only what is left over.
kind: plot
id: conversation
moves:
  - id: on_her_mind
    suggest: {en: "What's on your mind?", zh: 你有什么心事吗？}
    suggest_when:
      flag: offline
      at_least: {intimacy: 20}
      not: [{flag: asked_today}, {flag: away}, {strain: resentment}, {strain: fear}, {strain: rupture}]
    do:
      - {set: offline}
      - {unset: just_troubled}
      - cases:
          - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {play: hurt}}
          - if: {at_least: {intimacy: 20}, not: {flag: asked_today}}
            then:
              - {set: asked_today}
              - {play: visit_ends}
              - {one_of: [{play: trouble}, {play: trouble}, {react: state}], in_order: true}
          - then: {react: state}

  - id: understand
    gesture: understand
    when: {flag: troubled_today}
    priority: 5
    suggest: {en: That must be hard. I understand., zh: 这一定很不容易，我懂。}
    suggest_when: {flag: just_troubled, last: on_her_mind}
    do: [{react: comforted}, {feel: {trust: 2}}]

  - id: give_space
    gesture: give_space
    priority: 4
    suggest: {en: I won't press you. Take all the time you need., zh: 我不追问，你慢慢来。}
    suggest_when: {flag: offline, any: [{flag: just_troubled, last: on_her_mind}, {strain: rupture}]}
    minutes: 10
    do:
      - {set: offline}
      - one_of:
          - {en: "For a while nothing is asked of {{char}}, and nothing needs to be said.", zh: "有那么一阵，谁也不催{{char}}，什么都不必说。"}
          - {en: "The talk rests. {{char}} lets it.", zh: "话头歇了下来，{{char}}也由着它歇。"}
      - {feel: {respect: 2}}

  - id: coax
    gesture: coax
    priority: 2
    suggest: {en: Don't be cross. Let me make it up to you., zh: 别生气了，让我补偿你吧。}
    suggest_when: {flag: offline, strain: resentment, not: {strain: rupture}}
    do:
      - {set: offline}
      - if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
        then: {play: hurt}
        else: {react: no_need}

  - id: own_up
    gesture: owns_up
    do: [{set: offline}, {react: owned_up}, {feel: {respect: 3, trust: 2, intimacy: 2}}]
    suggest_when: {flag: offline}
    answers:
      - if: {at_least: {intimacy: 25}}
        suggest: {en: "I should own up: I wasn't really listening earlier.", zh: 我得坦白，刚才我其实走神了。}
      - if: {at_least: {intimacy: 40}}
        suggest: {en: I said I was fine once when I wasn't. That was a lie., zh: 有一回我说没事，其实是骗你的。}
      - if: {at_least: {intimacy: 50}}
        suggest: {en: I have to admit I misjudged you at first., zh: 我得承认，一开始我看错你了。}

  # It never runs out, so that an old friend is not offered only ways to leave.
  - id: stay_a_while
    gesture: affection
    suggest: {en: I'd like to stay a while longer., zh: 我想再多待一会儿。}
    suggest_when:
      flag: [offline, asked_today]
      at_least: {intimacy: 50}
      not: [{last: stay_a_while}, {flag: away}, {strain: resentment}, {strain: fear}, {strain: rupture}]
    minutes: 10
    do:
      - {set: offline}
      - if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
        then: {play: hurt}
        else: {react: fond}

  - id: hug
    gesture: hug
    do:
      - {set: offline}
      - if: {at_least: {intimacy: 40}, not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
        then: [{react: hug_welcome}, {feel: {intimacy: 3}}]
        else: {react: hug_declined}

  - {id: flirt, gesture: flirt, do: [{set: offline}, {react: flirt_deflected}]}

  # These four are played only while her feelings are paused.
  - {id: confess, gesture: confess, do: [{set: offline}, {play: left_for_later}]}
  - {id: hold_hands, gesture: touch, do: [{set: offline}, {play: left_for_later}]}
  - {id: kiss, gesture: kiss, do: [{set: offline}, {play: left_for_later}]}
  - {id: propose, gesture: propose, do: [{set: offline}, {play: left_for_later}]}

  # Whatever else sounds romantic. It gives way to any gesture that is read, and is itself neither a yes nor a hurt.
  - id: advance
    small_talk: true
    do:
      - {set: offline}
      - one_of:
          - {en: "{{char}} does not take that up, and turns the talk elsewhere.", zh: "{{char}}没有接这句话，把话题带到了别处。"}
          - {en: "{{char}} lets that one go by.", zh: "{{char}}没有接这个话茬。"}
passages:
  trouble:
    - {set: [troubled_today, just_troubled]}
    - {stir: {joy: -0.7, delight: -0.7, shame: -0.7}}
    - {stir: {sadness: 0.75}}
    - {react: troubled}
    - {feel: {intimacy: 3}}
    - {if: {at_least: {intimacy: 50}}, then: {moment: confided}}
  left_for_later: {en: "{{char}} leaves the answer for another time.", zh: "{{char}}把回答留到了以后。"}
