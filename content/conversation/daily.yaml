# The same days on the wall clock, where nothing can skip ahead. `ungreeted` lasts from a new date to its first hello.
kind: plot
id: conversation
daily:
  style:
    en: >-
      There is no set plot. The setting, era, tone and voice come from the description and first message of {{char}}.
      The hour and the season are the real ones, and time never skips ahead. Give {{char}} wishes and opinions of their
      own, answer what was really said, and leave the player something to answer. Leave the pebble alone unless the
      player brings it up.
    zh: >-
      没有既定剧情。地点、时代、基调和口吻都以{{char}}的设定与开场白为准。钟点和季节都是真实的，不要让时间跳过去。让{{char}}有自己的心愿和主见，接住对方真正说的话，再留一个话头。玩家不提那颗小石子，就不要提。
  each_day:
    - {play: visit_ends}
    - {set: [fresh, ungreeted]}
    - {unset: [away, asked_today, troubled_today, just_troubled, puzzled_today]}
moves:
  - id: bedtime
    time: real
    suggest: {en: Let's call it a day. Good night., zh: 今天就到这儿吧，晚安。}
    suggest_when: {flag: offline, hours: ["22:00", "04:00"], not: [{flag: away}, {flag: just_troubled, last: on_her_mind}]}
    do:
      - {set: offline}
      - {play: visit_ends}
      - if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
        then: {en: "{{char}} says good night.", zh: "{{char}}道了声晚安。"}
        else: {play: goodnight}
      - {feel: {affinity: 1}}
      - {set: away}

  - id: going_away
    time: real
    do:
      - {set: offline}
      - {play: visit_ends}
      - if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}
        then: {play: parting}
        else: {play: goodbye}
      - {set: away}
passages:
  greet_by_the_hour:
    cases:
      - {if: {hours: ["05:00", "12:00"]}, then: {play: greet_morning}}
      - {if: {hours: ["12:00", "18:00"]}, then: {play: greet_afternoon}}
      - {if: {hours: ["18:00", "23:00"]}, then: {play: greet_evening}}
      - then: {play: greet_late}
phrasings:
  bedtime:
    keywords: goodnight | 晚安
    unless:
      - last night | all night | every night | night shift | told me
      - 叫我 | 让我 | 催我 | 劝我 | 昨晚 | 每天 | 夜班
    needs:
      - good night | goodnight | night night | nighty | sleep | bed | bedtime | dreams | 晚安 | 睡 | 梦
    phrases:
      - good night | night | night night | sleep well | sweet dreams | I'm going to bed | time for bed | I'm going to sleep | off to bed
      - 晚安 | 我去睡了 | 我要睡觉了 | 该睡了 | 做个好梦 | 早点睡
  going_away:
    needs: [few days | week | month | 下周, away | gone | see you | 离开 | 出门 | 出差 | 不在 | 天见 | 后见 | 周见 | 月见, I | see you | 我 | 见]
    unless: ago | last | was | been | promise | she | he | they | next summer | next year | 前 | 上次 | 上周 | 上个月 | 明年 | 保证 | 他 | 她 | 妈 | 爸
    phrases:
      - I'll be away for a few days | I'm going away for a few days | I'll be gone for a few days | see you in a few days
      - I'll be away for a week | I'm going away for a week | I'll be gone for a week | see you in a week | see you next week
      - I'll be away for a month | I'm going away for a month | I'll be gone for a month | see you in a month | see you next month
      - 我要离开几天 | 我要出差几天 | 我要出门几天 | 我有几天不在 | 过几天见
      - 我要离开一周 | 我要出差一周 | 我要出门一个星期 | 我有一周不在 | 一周后见 | 下周见
      - 我要离开一个月 | 我要出差一个月 | 我要出门一个月 | 我有一个月不在 | 一个月后见 | 下个月见
