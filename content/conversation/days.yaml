# Time passing in a story. None of these has a gesture, or "Thanks, good night" would be answered as thanks and no night would pass.
kind: plot
id: conversation
moves:
  - id: goodnight
    time: story
    hint: {en: The player says good night and goes to sleep. The night passes., zh: 玩家道了晚安去睡觉。一夜过去。}
    suggest: {en: Let's call it a day. Good night., zh: 今天就到这儿吧，晚安。}
    suggest_when: {flag: [offline, asked_today], not: [{flag: fresh}, {flag: away}, {flag: just_troubled, last: on_her_mind}]}
    do:
      - {play: visit_ends}
      - if: {flag: offline, not: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
        then: {play: goodnight}
        else: {en: "{{char}} says good night.", zh: "{{char}}道了声晚安。"}
      - {feel: {affinity: 1}}
      - {play: next_morning}
      - one_of:
          - {en: "The night goes by, and it is morning.", zh: 一夜过去，天亮了。}
          - {en: "Sleep puts the day away. Morning comes.", zh: 一觉醒来，已是早晨。}
          - {en: "The hours pass without being counted, and then it is light.", zh: 夜悄悄地过去，又是新的一天。}

  - id: away_days
    time: story
    kind: deed
    hint: {en: "The player leaves now, for a few days. The days pass.", zh: 玩家这就动身，要离开几天。几天过去。}
    suggest: {en: I'll be away for a few days., zh: 我要离开几天。}
    suggest_when: {flag: [offline, asked_today], at_least: {intimacy: 50}, not: [{did: away_days}, {flag: fresh}, {flag: away}]}
    do:
      - {play: parting}
      - {wait: 4320}
      - {play: next_morning}
      - {en: "A few days go by, each with its own business. Then it is morning, and there is {{char}}.", zh: "几天各忙各的，一晃就过去了。这天早上，又见到了{{char}}。"}

  - id: away_week
    time: story
    kind: deed
    hint: {en: "The player leaves now, for a week. The week passes.", zh: 玩家这就动身，要离开一周。一周过去。}
    suggest: {en: I'll be away for a week., zh: 我要离开一周。}
    suggest_when: {flag: [offline, asked_today], did: away_days, at_least: {intimacy: 70}, not: [{did: away_week}, {flag: fresh}, {flag: away}]}
    do:
      - {play: parting}
      - {wait: 10080}
      - {play: next_morning}
      - {en: "A week goes by. On the morning after it, {{char}} is not hard to find.", zh: "一周过去了。这天早上，没费什么工夫就找到了{{char}}。"}

  - id: away_month
    time: story
    kind: deed
    hint: {en: "The player leaves now, for a month. The month passes.", zh: 玩家这就动身，要离开一个月。一个月过去。}
    suggest: {en: I'll be away for a month., zh: 我要离开一个月。}
    suggest_when: {flag: [offline, asked_today], did: away_week, at_least: {intimacy: 85}, not: [{did: away_month}, {flag: fresh}, {flag: away}]}
    do:
      - {play: parting}
      - {wait: 10080}
      - {wait: 10080}
      - {wait: 10080}
      - {wait: 10080}
      - {wait: 2880}
      - {play: next_morning}
      - {en: "A month goes by, long enough for small things to change. Then, one morning, there is {{char}}.", zh: "一个月过去，许多小事都变了样。一天早上，又见到了{{char}}。"}
passages:
  parting:
    - {play: visit_ends}
    - {en: "{{char}} says goodbye, and wishes you a safe journey.", zh: "{{char}}道了别，祝你一路平安。"}
  # One outing and one trouble a day, and no outing on the first evening: that is the pace of growing close.
  next_morning:
    - {set: [away, fresh]}
    - {unset: [asked_today, troubled_today, just_troubled, puzzled_today]}
    - {overnight: "08:00"}
