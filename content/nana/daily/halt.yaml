kind: plot
id: before_dawn
scenes:
  - id: halt
    name: {en: Waiting room, zh: 候车室}
    description:
      en: Benches, a stove and kettle, a wall clock, a ticket window and a crank telephone.
      zh: 长椅，炉子和水壶，挂钟，售票窗口，一部手摇电话。
    backdrops:
      - if: {season: spring, hours: ["06:00", "18:30"]}
        picture: scenes/waiting_room_summer.webp
        light: {left: "#F8F2EA", right: "#FFFCF4", left_rim: "#B8A888", right_rim: "#FFF0C8"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: Spring, zh: 春}
        ambience: [ambience/birds.ogg, ambience/clock.ogg]
        music: music/dawn.ogg
      - if: {season: spring}
        picture: scenes/waiting_room_starry.webp
        light: {left: "#FFF7EB", right: "#E2DCF6", left_rim: "#FF9E66", right_rim: "#7098E8"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: Spring, zh: 春}
        ambience: [ambience/stove.ogg, ambience/clock.ogg]
        music: music/stove.ogg
      - if: {season: summer, hours: ["05:00", "19:30"]}
        picture: scenes/waiting_room_summer.webp
        light: {left: "#F8F2EA", right: "#FFFCF4", left_rim: "#B8A888", right_rim: "#FFF0C8"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: Summer, zh: 夏}
        ambience: [ambience/birds.ogg, ambience/clock.ogg]
        music: music/dawn.ogg
      - if: {season: summer}
        picture: scenes/waiting_room_starry.webp
        light: {left: "#FFF7EB", right: "#E2DCF6", left_rim: "#FF9E66", right_rim: "#7098E8"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: Summer, zh: 夏}
        ambience: [ambience/crickets.ogg, ambience/clock.ogg]
        music: music/stove.ogg
      - if: {season: autumn, hours: ["06:15", "18:00"]}
        picture: scenes/waiting_room_autumn.webp
        light: {left: "#F8EEE4", right: "#FFF8EC", left_rim: "#C8A080", right_rim: "#FFE0A8"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: Autumn, zh: 秋}
        ambience: [ambience/birds.ogg, ambience/clock.ogg]
        music: music/dawn.ogg
      - if: {season: autumn}
        picture: scenes/waiting_room_starry.webp
        light: {left: "#FFF7EB", right: "#E2DCF6", left_rim: "#FF9E66", right_rim: "#7098E8"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: Autumn, zh: 秋}
        ambience: [ambience/crickets.ogg, ambience/clock.ogg]
        music: music/stove.ogg
      - if: {hours: ["06:25", "17:30"]}
        picture: scenes/waiting_room_winter.webp
        light: {left: "#F8F0EC", right: "#FAFAFF", left_rim: "#D8A888", right_rim: "#D8E8FF"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: Winter, zh: 冬}
        ambience: [ambience/stove.ogg, ambience/clock.ogg]
        music: music/dawn.ogg
      - picture: scenes/waiting_room.webp
        light: {left: "#FFF7EB", right: "#E6DEFA", left_rim: "#FF9E66", right_rim: "#80A8FF"}
        dial: [[0.3572, 0.2129], [0.4001, 0.2094], [0.4001, 0.2924], [0.3572, 0.2945]]
        chapter: {en: Winter, zh: 冬}
        ambience: [ambience/stove.ogg, ambience/clock.ogg, ambience/wind_indoors.ogg]
        music: music/stove.ogg
  - id: yard
    name: {en: Platform, zh: 站台}
    description:
      en: One lamp and one name board. The line climbs away toward the pass.
      zh: 一盏灯，一块站牌。铁轨朝山口爬去。
    backdrops:
      - if: {season: spring, during: dawn_train}
        picture: scenes/platform_green_dawn.webp
        light: {left: "#E8E0F0", right: "#FFEEDC", left_rim: "#B8A8E0", right_rim: "#FFC890"}
        chapter: {en: Spring, zh: 春}
        ambience: [ambience/engine.ogg, ambience/birds.ogg]
        music: music/dawn.ogg
      - if: {season: spring, hours: ["06:00", "18:30"]}
        picture: scenes/platform_spring.webp
        light: {left: "#FFFDF4", right: "#F0F4FA", left_rim: "#FFF0C8", right_rim: "#98B8D8"}
        chapter: {en: Spring, zh: 春}
        ambience: ambience/birds.ogg
        music: music/dawn.ogg
      - if: {season: spring}
        picture: scenes/platform_starry.webp
        light: {left: "#F8E4D4", right: "#BCC4EC", left_rim: "#FFC070", right_rim: "#7890D8"}
        chapter: {en: Spring, zh: 春}
        ambience: ambience/wind.ogg
      - if: {season: summer, during: dawn_train}
        picture: scenes/platform_green_dawn.webp
        light: {left: "#E8E0F0", right: "#FFEEDC", left_rim: "#B8A8E0", right_rim: "#FFC890"}
        chapter: {en: Summer, zh: 夏}
        ambience: [ambience/engine.ogg, ambience/birds.ogg]
        music: music/dawn.ogg
      - if: {season: summer, hours: ["05:00", "19:30"]}
        picture: scenes/platform_summer.webp
        light: {left: "#FFFDF4", right: "#F0F4FA", left_rim: "#FFF0C8", right_rim: "#98B8D8"}
        chapter: {en: Summer, zh: 夏}
        ambience: ambience/birds.ogg
        music: music/dawn.ogg
      - if: {season: summer}
        picture: scenes/platform_starry.webp
        light: {left: "#F8E4D4", right: "#BCC4EC", left_rim: "#FFC070", right_rim: "#7890D8"}
        chapter: {en: Summer, zh: 夏}
        ambience: ambience/crickets.ogg
      - if: {season: autumn, during: dawn_train}
        picture: scenes/platform_green_dawn.webp
        light: {left: "#E8E0F0", right: "#FFEEDC", left_rim: "#B8A8E0", right_rim: "#FFC890"}
        chapter: {en: Autumn, zh: 秋}
        ambience: [ambience/engine.ogg, ambience/birds.ogg]
        music: music/dawn.ogg
      - if: {season: autumn, hours: ["06:15", "18:00"]}
        picture: scenes/platform_autumn.webp
        light: {left: "#FFF8EA", right: "#F0EEF6", left_rim: "#FFE0A8", right_rim: "#A0B0D8"}
        chapter: {en: Autumn, zh: 秋}
        ambience: ambience/birds.ogg
        music: music/dawn.ogg
      - if: {season: autumn}
        picture: scenes/platform_starry.webp
        light: {left: "#F8E4D4", right: "#BCC4EC", left_rim: "#FFC070", right_rim: "#7890D8"}
        chapter: {en: Autumn, zh: 秋}
        ambience: ambience/crickets.ogg
      - if: {during: dawn_train}
        picture: scenes/platform_dawn.webp
        light: {left: "#E4DCF4", right: "#FFEEDC", left_rim: "#B8A8E0", right_rim: "#FFC890"}
        chapter: {en: Winter, zh: 冬}
        ambience: ambience/engine.ogg
        music: music/dawn.ogg
      - if: {hours: ["06:25", "17:30"]}
        picture: scenes/platform_winter.webp
        light: {left: "#FFFCF4", right: "#ECF0FF", left_rim: "#FFF0D0", right_rim: "#A8C4F0"}
        chapter: {en: Winter, zh: 冬}
        ambience: ambience/wind.ogg
        music: music/dawn.ogg
      - picture: scenes/platform.webp
        light: {left: "#F8E4D4", right: "#BCC4F0", left_rim: "#FFC070", right_rim: "#98B4F0"}
        weather: snow
        chapter: {en: Winter, zh: 冬}
        ambience: ambience/wind.ogg
