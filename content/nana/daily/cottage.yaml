kind: plot
id: before_dawn
scenes:
  - id: cottage
    name: {en: Her kitchen, zh: 她的小屋}
    description:
      en: The keeper's cottage behind the halt. A table under the window, a range, a shelf of exercise books, and a curtain across the bedroom door.
      zh: 车站后头的值班员小屋。窗下一张桌子，一个灶，一架练习本，里屋门上挂着布帘。
    backdrops: {picture: scenes/waiting_room_dawn.webp}
