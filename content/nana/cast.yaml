# The supporting cast.
kind: plot
id: before_dawn
cast:
  - id: zhou
    name: {en: Lao Zhou, zh: 老周}
    aliases: [Zhou, Old Zhou, 周师傅, 周叔]
    identity:
      en: The old track-walker. He grumbles, drinks only hot water, and looks at his boots when the lamp is mentioned.
      zh: 老巡道工。爱嘟囔，只喝白开水，一提那盏灯就低头看鞋。
    speech:
      en: Short, gruff sentences. He denies doing any kindness.
      zh: 句子短，口气硬，做了好事从不认账。
    voice:
      timbre: male
      rate: 0.9
      pitch: 0.75
      range: 0.6
      sounds: {sad: [{en: Ah., zh: 唉。}], sulky: [{en: Huh., zh: 哼。}]}
    sprite:
      layers:
        - sprites/zhou/figure.webp
        - sprites/zhou/eyes_{eyes}.webp
        - sprites/zhou/mouth_{mouth}.webp
        - sprites/zhou/brows_{brows}.webp
      expressions:
        calm: {eyes: open, brows: gruff, mouth: gruff}
        grin: {eyes: crinkled, brows: raised, mouth: grin}
        ashamed: {eyes: away, brows: sorry, mouth: bitten}
        stern: {eyes: narrow, brows: knitted, mouth: tight}
        sad: {eyes: wet, brows: sorry, mouth: sad}
        surprised: {eyes: wide, brows: raised, mouth: agape}
      blink: {eyes: blink}
      talk: {mouth: talk}
      eyes_shut: [grin]
  - id: dispatch
    name: {en: Dispatch, zh: 调度}
    identity:
      en: Mrs Ma at district control, a voice like a coal chute. She has a cold.
      zh: 分局调度马大姐，嗓门像往下倒煤。正感冒。
    voice: {timbre: female, rate: 1.12, pitch: 0.8, range: 1.2}
  - id: boy
    name: {en: Baihualing, zh: 白桦岭}
    identity:
      en: A frightened trainee on the far side of the pass, in his first week of nights.
      zh: 山那边一个吓坏了的学徒工，头一个礼拜值夜班。
    voice: {timbre: male, rate: 1.2, pitch: 1.25, range: 1.5}
