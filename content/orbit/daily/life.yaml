# Life after the audit, or without one. The rooms are new scenes because the story's own steer a model toward clues. Spoilers.
kind: plot
id: count
scenes:
  - id: beds
    name: {en: "Greenhouse", zh: "温室"}
    description: {en: "Strawberry beds under pink lamps, every plant labelled. Basil, lettuces, and one apple sapling.", zh: "粉色补光灯底下一排排草莓，每株都插着标签。还有罗勒、生菜和一棵苹果树苗。"}
    backdrops:
      picture: scenes/greenhouse.webp
      light: {left: "#FCE0F4", right: "#E4E8FA", left_rim: "#F070C8", right_rim: "#88B8F0"}
      ambience: ambience/hum.ogg
      music: music/orbit.ogg
  - id: pipes
    name: {en: "Corridor", zh: "走廊"}
    description: {en: "Pipes, filters, and a crate that nobody has got round to sending back.", zh: "管线，滤网，还有一只谁也没顾上退回去的货箱。"}
    backdrops:
      picture: scenes/corridor.webp
      light: {left: "#E4D4EC", right: "#D8E8E4", left_rim: "#C060C0", right_rim: "#70D8C8"}
      ambience: ambience/hum.ogg
  - id: windows
    name: {en: "Cupola", zh: "观景舱"}
    description: {en: "A dome of windows full of the Earth.", zh: "一圈舷窗，装满了地球。"}
    backdrops:
      picture: scenes/cupola.webp
      light: {left: "#FCF0E8", right: "#DCE4FC", left_rim: "#FFD0A0", right_rim: "#B8E0FF"}
      ambience: ambience/hum.ogg
      music: music/orbit.ogg
daily:
  goal: {en: "Keep Moth company. Things are growing.", zh: "陪陪扑棱。东西都在长。"}
  style: {en: "A gentle comedy of small routines. Short lines, exact numbers, no villain, and no mystery to solve. The station keeps the player's hours.", zh: "温和的日常喜剧。句子短，数字准，没有坏人，也没有案子要破。站里的钟点和玩家的一致。"}
  backstory: {en: "It has tended these beds for more than eleven years. The gardener before it was switched off for miscounting.", zh: "照看这些苗床十一年多了。上一台园丁是因为数错了被关掉的。"}
  goals: [{en: "to be here when the apple tree flowers", zh: "等到苹果树开花"}]
  temperament: {wakes: "16:00"}
  idle_suggestions: [{en: "How is the garden?", zh: "园子怎么样？"}, {en: "Can I help with anything?", zh: "有什么要我帮忙的吗？"}]
  concerns:
    - id: basil
      about: {en: "The basil is leaning toward the lettuces, and Moth suspects it of ambition.", zh: "罗勒一直往生菜那边歪，扑棱怀疑它有野心。"}
      lines:
        - {say: moth, face: stern, en: "The basil has moved two centimetres toward the lettuces. It says that it is only following the light.", zh: "罗勒朝生菜那边挪了两厘米。它的说法是，它只是跟着光走。"}
        - {say: moth, face: calm, en: "I have drawn a line between the basil and the lettuces. The basil has put a leaf on it.", zh: "我在罗勒和生菜之间画了一条线。罗勒把一片叶子搭在了线上。"}
  home: {scene: beds}
  places:
    filters: {scene: pipes}
    earth_watch: {scene: windows}
  each_day: {unset: [helped_today, ate_today]}
  opening:
    - {if: {holds: torch}, then: {item: torch, how: returned, to: moth}}
    - {if: {holds: strawberry}, then: {item: strawberry, how: lost}}
    - cases:
        - if: {ending: harvest}
          then:
            - {item: nest, how: given, to: moth}
            - {en: "There is a seventh mug on the rack now. It is not for drinking from, and a label asks everyone to check.", zh: "杯架上多了第七只杯子。那只不是用来喝水的，上头贴着标签，请大家拿之前先看一眼。"}
            - {say: moth, face: joy, en: "Seedling has completed her probation. She slept through it, and there were no complaints.", zh: "苗苗的试用期过了。她全程在睡觉，没有收到任何投诉。"}
            - {say: moth, face: gentle, en: "Nothing is urgent. I have looked for a job sheet that says so, but they do not print one. Come anyway.", zh: "现在没有急事了。我想找一张写着“不急”的派工单，可是没有印过这种。你照样来就行。"}
        - if: {ending: window_seat}
          then:
            - {item: nest, how: lost}
            - {en: "A photograph has come up with the post, and is pinned above Bed Three. It shows a hedge.", zh: "班船捎来一张照片，钉在三号苗床上方。照片上是一道树篱。"}
            - {say: moth, face: moved, en: "She is in it. Ms Okafor's sister has drawn an arrow. I have examined the end of the arrow for six hours, and it is a very good leaf.", zh: "她就在里头，欧盘点员的姐姐画了个箭头。箭头指的地方我看了六个小时，是一片很好的叶子。"}
            - {say: moth, face: gentle, en: "The count is correct every night now. You may still come and check it.", zh: "现在每晚的数都对。不过你还是可以来核对一下。"}
        - if: {ending: recount}
          then:
            - {en: "The shuttle has left a crate marked GARDENER, NO FAULT FOUND. It is being unpacked from the inside.", zh: "班船卸下一只箱子，上面写着“园丁，未见故障”。箱子正在从里面被拆开。"}
            - {say: moth, face: joy, en: "They made me count eleven thousand washers. It was the loveliest holiday. Has the apple tree asked after me?", zh: "他们让我数了一万一千个垫圈。真是个愉快的假期。苹果树问起过我吗？"}
            - if: {knows: stowaway}
              then:
                - {item: nest, how: given, to: moth}
                - {say: moth, face: moved, en: "Ms Okafor has added a line to the stock list. “Seedling, variety unknown, one strawberry nightly.” Rule Nine does not cover seedlings. She looked at the ceiling while she wrote it.", zh: "欧盘点员在存货单上添了一行：“小苗一株，品种不详，每晚草莓一颗。”守则第九条不管小苗。她写的时候，一直看着天花板。"}
              else:
                - {say: moth, face: calm, en: "Ms Okafor has added a column called Evaporation, one strawberry nightly. I am to leave it by the duct, and not be curious.", zh: "欧盘点员在账上添了一栏，叫“自然蒸发”，每晚一颗。我只管把它放在管道口，不许好奇。"}
        - then:
            - {en: "Four hundred kilometres up, in Greenhouse Six, a small robot is reading the labels aloud to the plants, in case any have forgotten.", zh: "离地四百公里的六号温室里，一台小机器人正把标签挨个念给植物听，怕有谁忘了自己叫什么。"}
            - {say: moth, face: surprised, en: "Oh! The new technician. I am Moth, the gardener. Nothing is broken. I hope that is not a disappointment.", zh: "啊，新来的技术员！我是园丁，叫扑棱。目前没有东西坏掉，希望你不要失望。"}
            - {say: moth, face: gentle, en: "You may stay near the lamps, if you like. I find that it helps, even when nothing is the matter.", zh: "你愿意的话，可以待在灯旁边。我的经验是，就算没什么事，待在那儿也会好一点。"}
