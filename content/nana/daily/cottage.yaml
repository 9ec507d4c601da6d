kind: plot
id: before_dawn
scenes:
  - id: cottage
    name: {en: Her kitchen, zh: 她的小屋}
    description:
      en: The keeper's cottage behind the halt. A table under the window, a range, a shelf of exercise books, and a curtain across the bedroom door.
      zh: 车站后头的值班员小屋。窗下一张桌子，一个灶，一架练习本，里屋门上挂着布帘。
    # Every picture is listed for each season, so that the album's chapter does not change with the hour.
    backdrops:
      - if: {season: spring, during: sleep}
        picture: scenes/cottage_asleep.webp
        light: {left: "#F8E2D4", right: "#CCC0DC", left_rim: "#FFC088", right_rim: "#9080B8"}
        chapter: {en: Spring, zh: 春}
        ambience: ambience/clock.ogg
      - if: {season: spring, hours: ["18:30", "06:00"]}
        picture: scenes/cottage_night.webp
        light: {left: "#FFF2E0", right: "#E4D4E4", left_rim: "#FFC880", right_rim: "#FF9048"}
        chapter: {en: Spring, zh: 春}
        ambience: ambience/stove.ogg
        music: music/stove.ogg
      - if: {season: spring}
        picture: scenes/cottage_green.webp
        light: {left: "#FFFFF6", right: "#F0E8EC", left_rim: "#FFF0C8", right_rim: "#D8A888"}
        chapter: {en: Spring, zh: 春}
        ambience: ambience/stove.ogg
        music: music/dawn.ogg
      - if: {season: summer, during: sleep}
        picture: scenes/cottage_asleep.webp
        light: {left: "#F8E2D4", right: "#CCC0DC", left_rim: "#FFC088", right_rim: "#9080B8"}
        chapter: {en: Summer, zh: 夏}
        ambience: ambience/clock.ogg
      - if: {season: summer, hours: ["19:30", "05:00"]}
        picture: scenes/cottage_night.webp
        light: {left: "#FFF2E0", right: "#E4D4E4", left_rim: "#FFC880", right_rim: "#FF9048"}
        chapter: {en: Summer, zh: 夏}
        ambience: ambience/stove.ogg
        music: music/stove.ogg
      - if: {season: summer}
        picture: scenes/cottage_green.webp
        light: {left: "#FFFFF6", right: "#F0E8EC", left_rim: "#FFF0C8", right_rim: "#D8A888"}
        chapter: {en: Summer, zh: 夏}
        ambience: ambience/stove.ogg
        music: music/dawn.ogg
      - if: {season: autumn, during: sleep}
        picture: scenes/cottage_asleep.webp
        light: {left: "#F8E2D4", right: "#CCC0DC", left_rim: "#FFC088", right_rim: "#9080B8"}
        chapter: {en: Autumn, zh: 秋}
        ambience: ambience/clock.ogg
      - if: {season: autumn, hours: ["18:00", "06:15"]}
        picture: scenes/cottage_night.webp
        light: {left: "#FFF2E0", right: "#E4D4E4", left_rim: "#FFC880", right_rim: "#FF9048"}
        chapter: {en: Autumn, zh: 秋}
        ambience: ambience/stove.ogg
        music: music/stove.ogg
      - if: {season: autumn}
        picture: scenes/cottage_autumn.webp
        light: {left: "#FFF4E4", right: "#F0DEE0", left_rim: "#FFCC8C", right_rim: "#E09870"}
        chapter: {en: Autumn, zh: 秋}
        ambience: ambience/stove.ogg
        music: music/dawn.ogg
      - if: {during: sleep}
        picture: scenes/cottage_asleep.webp
        light: {left: "#F8E2D4", right: "#CCC0DC", left_rim: "#FFC088", right_rim: "#9080B8"}
        chapter: {en: Winter, zh: 冬}
        ambience: ambience/clock.ogg
      - if: {hours: ["17:30", "07:00"]}
        picture: scenes/cottage_night.webp
        light: {left: "#FFF2E0", right: "#E4D4E4", left_rim: "#FFC880", right_rim: "#FF9048"}
        chapter: {en: Winter, zh: 冬}
        ambience: [ambience/stove.ogg, ambience/wind_indoors.ogg]
        music: music/stove.ogg
      - picture: scenes/cottage_winter.webp
        light: {left: "#F8F8FF", right: "#ECE0EC", left_rim: "#DCE8FF", right_rim: "#FF9E66"}
        chapter: {en: Winter, zh: 冬}
        ambience: [ambience/stove.ogg, ambience/wind_indoors.ogg]
        music: music/dawn.ogg
