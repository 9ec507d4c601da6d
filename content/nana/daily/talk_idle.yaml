# Silence, and lines that fit nothing. Such a line may be bad news, so she never laughs one off.
kind: plot
id: before_dawn
moves:
  - id: daily_unmatched
    time: real
    kind: unmatched
    minutes: 0
    do:
      - one_of:
          - {say: nana, face: calm, en: "Go on. I haven't got the shape of it yet.", zh: "接着说，我还没听出个轮廓来。"}
          - {say: nana, face: gentle, en: "That's a bit beyond the end of my line. Tell me how it looks from where you are.", zh: "这个出了我的管界了。你说说，从你那儿看是什么样。"}
          - {say: nana, face: calm, en: "Say it another way? The wire's not good up here.", zh: "换个说法再来一遍？山上线路不太好。"}
          - {act: nana, face: calm, en: "She takes the pencil from behind her ear, and waits for the rest.", zh: "她把铅笔从耳朵上拿下来，等着下文。"}
          - {say: nana, face: gentle, en: "I don't know enough to answer that properly, and I'd rather not do it the other way.", zh: "这个我懂得不够，答不好。又不想随便答。"}
          - {say: nana, face: calm, en: "What put that in your mind?", zh: "怎么想起这个来了？"}
          - {say: nana, face: distant, en: "I shall think of the answer to that at about four in the morning.", zh: "这句话该怎么接，我大概得到后半夜才想得出来。"}
          - {say: nana, face: gentle, en: "I've caught the words and missed the train. Once more, slowly?", zh: "字都听见了，意思没赶上。再说一遍，慢点？"}
          - {say: nana, face: calm, en: "And what do you make of it yourself?", zh: "那你自己怎么看？"}
          - cases:
              - {if: {scene: halt}, then: {act: nana, face: calm, en: "She turns the wick up a little, as if that might help her hear.", zh: "她把灯芯捻高了一点，好像亮些就能听得清楚些。"}}
              - {if: {scene: yard}, then: {say: nana, face: calm, en: "The wind had half of that. Come round this side and tell me again.", zh: "让风刮走了半句。你站这边来，再说一遍。"}}
              - {if: {}, then: {act: nana, face: calm, en: "She moves the kettle off the heat, so as to hear better.", zh: "她把水壶从火上挪开，好听得清楚点。"}}
          - cases:
              - {if: {scene: halt}, then: {say: nana, face: calm, en: "There's nothing on that in the register. Start me further back.", zh: "登记簿上查不着这一项。你再往前倒一点说。"}}
              - {if: {scene: yard}, then: {act: nana, face: distant, en: "She looks a good way down the line, thinking it over.", zh: "她顺着铁轨望出去老远，琢磨着。"}}
              - {if: {}, then: {say: nana, face: gentle, en: "Pull the stool in. Now, which end of that do I pick up?", zh: "把板凳往前拉拉。好，这话我该从哪头接？"}}
          - cases:
              - {if: {hours: ["05:00", "12:00"]}, then: {say: nana, face: tired, en: "I've been up all night and I'm taking things in rather slowly. Give me a bit more.", zh: "熬了一宿，我这会儿进话慢。你再多给两句。"}}
              - {if: {hours: ["12:00", "18:00"]}, then: {say: nana, face: calm, en: "Not all of me's awake yet. Tell the part that is a little more.", zh: "我还没全醒。你跟醒了的这部分再细说说。"}}
              - {if: {hours: ["18:00", "23:00"]}, then: {say: nana, face: gentle, en: "We've the whole evening. Take the long way round to it.", zh: "有一晚上呢，你绕远点说也行。"}}
              - {if: {}, then: {say: nana, face: gentle, en: "People do say things at this hour. I don't always follow, but I'm listening.", zh: "这个钟点，人是会想说点什么。我不一定都懂，可我听着呢。"}}
          - cases:
              - {if: {season: winter}, then: {act: nana, face: calm, en: "She tucks her hands into her sleeves, and settles to listen.", zh: "她把两只手抄进袖筒，摆好了听的架势。"}}
              - {if: {season: spring}, then: {act: nana, face: distant, en: "Somewhere the eaves drip four or five times while she considers it.", zh: "她想着。房檐上的水滴了四五下。"}}
              - {if: {season: summer}, then: {act: nana, face: calm, en: "The fan stops. She tilts her head for more.", zh: "蒲扇停了。她偏过头，等你往下说。"}}
              - {if: {}, then: {act: nana, face: calm, en: "She picks a larch needle off her sleeve, and turns it over along with the remark.", zh: "她从袖子上拈下一根松针，连同这句话一起，翻过来看了看。"}}

  - id: daily_silence
    time: real
    kind: silence
    do:
      - one_of:
          - {act: nana, face: humming, en: "She hums five notes, and leaves them where they are.", zh: "她哼了五个音，就撂在那儿了。"}
          - react: state
          - {act: nana, face: calm, en: "She sharpens the pencil, and catches the shaving in one piece.", zh: "她削铅笔，削下来的一圈没断。"}
          - {say: nana, face: gentle, en: "This is nice. Most people think they have to keep it going.", zh: "这样挺好。一般人总觉得不能冷场。"}
          - {en: "A long way down the valley a dog says something, and another dog disagrees.", zh: "山谷底下，一条狗说了句什么，另一条不同意。"}
          - {act: nana, face: distant, en: "She begins to say something, finds that it will keep, and keeps it.", zh: "她刚要开口，发现这话搁得住，就又搁回去了。"}
          - cases:
              - {if: {scene: halt}, then: {en: "The clock gathers itself up, and does one more minute.", zh: "挂钟运了运气，又走了一分钟。"}}
              - {if: {scene: yard}, then: {en: "The rails tick, one and then the other. Nothing is coming; they are only changing their minds about the temperature.", zh: "两根钢轨一先一后嗒地响了一声。没有车，是它们自己在伸懒腰。"}}
              - {if: {}, then: {en: "The kettle lid lifts, thinks better of it, and sits down.", zh: "壶盖欠了欠身，想想又坐下了。"}}
          - cases:
              - {if: {scene: halt}, then: {act: nana, face: calm, en: "She lifts the receiver, listens to forty kilometres of nothing, and puts it gently back.", zh: "她摘下听筒，听了听四十公里的没动静，又轻轻挂上。"}}
              - {if: {scene: yard}, then: {act: nana, face: calm, en: "She nudges a stone back into the ballast with her toe. It had been getting ideas.", zh: "她用脚尖把一块道砟拨回道床。那块石头有点想出走。"}}
              - {if: {}, then: {act: nana, face: calm, en: "She straightens the exercise books on the shelf, and takes one down, and is gone for a page.", zh: "她去理架子上的练习本，抽出一本，一看就是一页。"}}
          - cases:
              - {if: {present: zhou}, then: {act: zhou, face: stern, en: "Lao Zhou picks up a horse, breathes on it for some time, and puts it back.", zh: "老周拿起一只马，冲它喘了半天气，又放回原处。"}}
              - {if: {scene: halt}, then: {en: "The bench creaks at the end where nobody is sitting.", zh: "长椅没人坐的那一头，吱呀了一声。"}}
              - {if: {scene: yard}, then: {en: "The name board swings a little, announcing the place to the mountain.", zh: "站牌晃了两下，向大山报了一遍站名。"}}
              - {if: {}, then: {en: "The curtain over the bedroom door breathes in, and out.", zh: "里屋的门帘吸了口气，又吐出来。"}}
          - cases:
              - {if: {season: winter}, then: {en: "A load of snow lets go of the roof, and lands like a sack of post.", zh: "房顶上一坨雪松了手，落地像卸下一袋邮件。"}}
              - {if: {season: spring}, then: {en: "Water is running somewhere under everything.", zh: "哪儿都听得见水在底下走。"}}
              - {if: {season: summer}, then: {en: "Something in the grass winds itself up, and runs down, and winds itself up.", zh: "草窠里有个虫子，给自己上满弦，走完了，再上。"}}
              - {if: {}, then: {en: "The larches let go of another handful.", zh: "落叶松又撒了一把针。"}}
          - cases:
              - {if: {hours: ["05:00", "12:00"]}, then: {act: nana, face: tired, en: "She yawns with her mouth shut, which is a railway skill.", zh: "她闭着嘴打了个哈欠。这是铁路上练出来的。"}}
              - {if: {hours: ["12:00", "18:00"]}, then: {en: "The mountain's shadow comes a sleeper nearer.", zh: "山的影子又挪近了一根枕木。"}}
              - {if: {hours: ["18:00", "23:00"]}, then: {en: "Down behind the larches, nine chimneys are saying much the same thing.", zh: "落叶松后头，九个烟囱说着差不多的话。"}}
              - {if: {}, then: {act: nana, face: distant, en: "She looks up toward the pass, finds the light, and comes back.", zh: "她朝山口望了一眼，找着那点亮，又把目光收回来。"}}
