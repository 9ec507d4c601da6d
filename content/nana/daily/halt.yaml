kind: plot
id: before_dawn
scenes:
  - id: halt
    name: {en: Waiting room, zh: 候车室}
    description:
      en: Benches, a stove and kettle, a wall clock, a ticket window and a crank telephone.
      zh: 长椅，炉子和水壶，挂钟，售票窗口，一部手摇电话。
    backdrops: {picture: scenes/waiting_room.webp}
  - id: yard
    name: {en: Platform, zh: 站台}
    description:
      en: One lamp and one name board. The line climbs away toward the pass.
      zh: 一盏灯，一块站牌。铁轨朝山口爬去。
    backdrops: {picture: scenes/platform.webp}
