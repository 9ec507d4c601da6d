# What goes on round the film: the 20:00 observation, tea, and talk.
kind: plot
id: film_night
events:
  - id: nearly_eight
    when: {daily: false, after: "19:54", before: "20:00"}
    do:
      - set: nearly_eight
      - if: {present: shenyan}
        then:
          - {act: shenyan, face: alert, pose: prop, en: "Shen Yan has not looked at the clock. He stands up, and does his top button.", zh: 沈砚没看钟。他站起来，扣上了最上头那颗扣子。}
          - {say: shenyan, face: calm, en: "Nearly eight. The pens are writing on the summit, but somebody has to look at the sky. I shall do it from the platform. One could come.", zh: 快八点了。山顶有自记笔走着，可天总得有人看。我去站台上看。可以有人一起去。}
        else:
          - {en: "Outside, a torch clicks on. It is nearly eight, and Shen Yan is pacing out a place on the platform.", zh: 外头亮起一支手电。快八点了，沈砚正在站台上用步子量地方。}
  - id: eight
    when: {daily: false, after: "20:00", not: {flag: observed}}
    do:
      - set: observed
      - if: {present: shenyan}
        then:
          - {act: shenyan, face: calm, sound: sounds/door.ogg, en: "At eight exactly Shen Yan steps outside, and stands with his face turned up. He comes back with snow on his spectacles and says twelve numbers into the telephone.", zh: 八点整，沈砚走到门外，仰着脸站了一会儿。回来时眼镜上落着雪，对着电话说了十二个数。}
          - {say: shenyan, face: calm, pose: gesture, en: Still snowing. Please go on., zh: 还在下。你们接着说。}
        else:
          - {en: "Eight o'clock. Beyond the window a tall figure stands with its face turned up, being snowed on, and writes it down.", zh: 八点。窗外一个高高的人影仰着脸，让雪落了一会儿，然后记了下来。}

moves:
  - id: see_the_sky
    kind: deed
    priority: 8
    when: {present: nana, flag: nearly_eight, not: {flag: observed}}
    suggest: {en: I go out to see the eight o'clock reading., zh: 我跟出去看八点的观测。}
    hint: {en: "The player goes out to the platform for Shen Yan's 20:00 observation.", zh: 玩家跟到站台上，看沈砚做二十点的观测。}
    minutes: 1
    do:
      - set: observed
      - {go: platform, with: [shenyan, nana]}
      - {if: {before: "20:00"}, then: {until: "20:00"}}
      - {say: shenyan, face: calm, pose: prop, sound: sounds/door.ogg, en: "Cloud, ten tenths. Wind north-west, two. For visibility I use this window. If I can see it, six kilometres.", zh: 云量十。西北风二级。能见度，我平时看的是这扇窗。看得见，就是六公里。}
      - {act: shenyan, face: thinking, en: "He looks at the window, which is at his elbow. It is the first difficulty that the method has met in seven years.", zh: 他看了看那扇窗。窗就在他胳膊肘旁边。这个办法用了七年，头一回遇到困难。}
      - {say: nana, face: calm, en: "Try it the other way. Left of the notch, up a bit. Wait for the snow to thin.", zh: 倒过来试试。豁口左边，再往上点。等雪稀一稀。}
      - {en: "Very high up, where there ought to be nothing, is one yellow grain of light.", zh: 很高很高的地方，本该什么都没有的，有一粒黄黄的光。}
      - {say: shenyan, face: surprised, en: I left the lamp on. I have never seen it from outside. It is very small., zh: 我没关灯。我从来没在外头看见过它。这么小。}
      - {say: nana, face: gentle, en: It's enough. I put the kettle on by it., zh: 够用了。我每晚都是看着它坐水的。}
      - {say: shenyan, face: gentle, en: "Six kilometres, then. Both ways.", zh: 那就是六公里。两头都是。}
      - {if: {before: "20:10"}, then: {wait: 6}}
      - {go: waiting_room, with: [shenyan, nana]}
      - {act: shenyan, face: calm, pose: gesture, sound: sounds/crank.ogg, en: "Indoors he telephones it through. Where the form says “Observers”, he thinks for a moment, and puts three.", zh: 回到屋里，他摇电话把数报了。表上“观测员”那一栏，他想了想，填了个三。}
      - {feel: {trust: 5, intimacy: 4}, who: shenyan}
      - {feel: {intimacy: 3}, who: nana}
      - {feel: {intimacy: 5}, who: shenyan, toward: nana}

  - id: how_they_met
    priority: 5
    once: true
    when: {present: [nana, xiaoman, shenyan]}
    suggest: {en: "How do you all know each other?", zh: 你们几个是怎么认识的？}
    suggest_when: {before: "18:22"}
    hint: {en: The player asks how the three know each other., zh: 玩家问他们三个是怎么认识的。}
    do:
      - {say: xiaoman, face: excited, pose: gesture, en: "It was a night of storm! A lone projectionist, a broken sprocket, one light on the mountain...", zh: 那是一个风雨交加的夜晚！一个孤身的放映员，一个坏了的齿轮，山上只有一点灯光……}
      - {say: shenyan, face: deadpan, en: It was two in the afternoon. Fine., zh: 下午两点。晴。}
      - {say: nana, face: wry, pose: book, en: "Her films come through me, and so does his weather. I'm less a friend than a junction.", zh: 她的片子打我这儿过，他的天气也打我这儿过。与其说我是朋友，不如说是个枢纽。}
      - {say: shenyan, face: calm, en: She keeps a cup for each of us., zh: 她给我们一人留着一个缸子。}
      - {say: nana, face: shy, pose: stand, en: They were left on a train., zh: 车上捡的。}
      - {say: xiaoman, face: wry, pose: stand, en: With our names on., zh: 捡来就写着我俩的名字。}
      - {feel: {affinity: 2}, who: xiaoman}
      - {feel: {affinity: 2}, who: shenyan}
      - {feel: {affinity: 2}, who: nana}

  - id: listen
    priority: 5
    when: {present: [nana, xiaoman, shenyan], not: {flag: last_reel, not: {flag: over}}}
    suggest: {en: I just sit and listen to them., zh: 我就坐着，听他们聊。}
    suggest_when: {any: [{did: how_they_met, before: "18:26", not: {did: listen}}, {flag: over}]}
    hint: {en: The player sits and listens while the three talk among themselves., zh: 玩家坐着，听他们三个自己聊。}
    minutes: 3
    answers:
      - then:
          - {say: xiaoman, face: thinking, en: "Nana, if a train's cancelled, where is it? Right now?", zh: 娜娜，车停运了，那它这会儿在哪儿呢？}
          - {say: nana, face: calm, en: On paper it's just leaving Qingshidu. It's making very good time., zh: 在纸面上，刚出青石渡。跑得还挺快。}
          - {say: shenyan, face: thinking, en: Then I would not stand on the line., zh: 那最好别站在道上。}
      - suggest: {en: I listen a while longer., zh: 我再听他们聊一会儿。}
        then:
          - {say: xiaoman, face: wry, en: "Shen Yan, you've mended my glove. It was on my hand. When did you do that?", zh: 沈砚，你把我手套缝上了。我一直戴着呢。你什么时候缝的？}
          - {say: shenyan, face: calm, en: During the one about your aunt., zh: 你讲你二姨那段的时候。}
          - {say: nana, face: wry, en: "He did the door as well, and I think he's started on the bench.", zh: 他还顺便修了门。我看长椅也已经动工了。}
      - suggest: {en: I let the talk go on without me., zh: 我不插嘴，由他们聊去。}
        then:
          - {say: xiaoman, face: tired, en: "If it snowed all winter and we couldn't get out, who'd go mad first?", zh: 要是雪下一冬天，咱们出不去，谁先疯？}
          - {say: nana, face: calm, en: We've a sack of potatoes and eleven films., zh: 有一麻袋土豆，十一部片子。}
          - {say: shenyan, face: distant, en: It will stop at about four., zh: 四点左右就停了。}
          - {say: nana, face: gentle, en: Nobody asked you to be right., zh: 又没人让你报准。}
      - suggest: {en: "I listen to the stove, and to them.", zh: 我听着炉火，也听着他们。}
        then:
          - {en: "Nobody says anything. Xiaoman winds film, Nana rules a page, and Shen Yan holds his mug. It is clearly a conversation that they have had before.", zh: 谁也没说话。小满倒片子，娜娜打格子，沈砚捧着缸子。看得出，这段他们以前也聊过。}

  - id: tea
    priority: 3
    when: {present: nana}
    suggest: {en: "Is there any tea?", zh: 有茶喝吗？}
    suggest_when: {flag: over}
    hint: {en: "The player asks for tea, or something to eat.", zh: 玩家想喝茶，或者想吃点东西。}
    minutes: 3
    answers:
      - then:
          - {say: nana, face: calm, sound: sounds/pour.ogg, en: There's what the tea has become. You'll have the cup with the crane on; it's for passengers., zh: 有，就是已经不太像茶了。你用带仙鹤的那个缸子，旅客专用。}
          - if: {present: xiaoman}
            then:
              - {say: xiaoman, face: sheepish, en: Don't spill it. I touch up the night scenes with that., zh: 别洒了。我拿它给片子补夜景呢。}
          - if: {present: shenyan}
            then:
              - {act: shenyan, face: gentle, pose: gesture, en: "Shen Yan, without remark, tops it up with plain hot water from his own mug until it is safe.", zh: 沈砚一声不响，把自己缸子里的白开水兑了些进去，兑到安全为止。}
              - {feel: {affinity: 2}, who: shenyan}
          - {feel: {affinity: 3}, who: nana}
      - suggest: {en: "Is there anything to go with the tea?", zh: 有什么就茶吃的吗？}
        then:
          - {act: nana, face: calm, sound: sounds/coal.ogg, en: "Nana rakes some potatoes out of the ash. There is one each, and she must have put them in before anyone arrived.", zh: 娜娜从炉灰里扒出几个土豆。正好一人一个，看火候，是人还没到就埋下的。}
          - {say: nana, face: wry, en: I always do four. Most nights I have to eat them all., zh: 我每回都埋四个。平时都得自己吃完。}
          - if: {present: xiaoman}
            then:
              - {say: xiaoman, face: joy, en: And I've got sunflower seeds! They've only been in the projector a little while., zh: 我还有瓜子！在放映机里没搁多久。}
          - {feel: {intimacy: 3}, who: nana}

  - id: ask_train
    priority: 1
    when: {present: nana}
    hint: {en: "The player asks about the next train, or where to sleep.", zh: 玩家问下一趟车，或者问夜里睡哪儿。}
    answers:
      - then:
          - {say: nana, face: calm, en: "Ten past six, behind the plough. Your ticket's still good, and so is the long bench. I'll wake you.", zh: 早上六点十分，跟在除雪车后头。你的票还有效，那条长椅也归你。到点我叫你。}
          - if: {present: shenyan}
            then:
              - {say: shenyan, face: calm, en: "The snow will stop at four. I shall be back on the summit by two, so I will see to it.", zh: 雪四点停。我两点以前回山顶，到时候我盯着。}
      - then:
          - {say: nana, face: wry, en: Still ten past six. It's very loyal that way., zh: 还是六点十分。这一点上它很专一。}

  - id: call_back
    priority: 5
    when: {present: nana, not: [{present: [xiaoman, shenyan]}, {flag: over}]}
    suggest: {en: Let's get everyone together for the film., zh: 把人叫齐，看电影吧。}
    suggest_when: {}
    hint: {en: The player wants everyone back in the room for the film., zh: 玩家想把人都叫回来看电影。}
    do:
      - {say: nana, face: calm, sound: sounds/door.ogg, en: Wangxuetai calling all staff and equipment. The picture is waiting for you., zh: 望雪台呼叫全体人员。电影等着你们呢。}
      - if: {not: {present: xiaoman}}
        then:
          - enter: xiaoman
          - {say: xiaoman, face: joy, en: I wasn't listening at the door! It's a very thick door., zh: 我可没趴门上听！这门太厚了。}
      - if: {not: {present: shenyan}}
        then:
          - enter: shenyan
          - {say: shenyan, face: calm, en: Four more centimetres. Some of it is on me., zh: 又积了四厘米。有一部分在我身上。}

  - id: what_next
    when: {present: [nana, xiaoman, shenyan]}
    hint: {en: The player asks what is needed next for the film., zh: 玩家问，放电影接下来该干什么。}
    do:
      - cases:
          - if: {flag: over}
            then:
              - {say: xiaoman, face: tired, en: "That's the whole programme. He's asleep, look, you can hear him ticking as he cools. It's all talk from here on.", zh: 今晚的节目放完啦。它都睡了，你听，一边凉一边嘀嗒。往后就剩聊天了。}
          - if: {flag: last_reel}
            then:
              - {say: nana, face: gentle, en: "Softly. It's your switch: stop before the end, or let it run.", zh: 小点声。开关在你那儿：结尾前头停，还是放到底。}
          - if: {flag: [mended, observed]}
            then:
              - {say: nana, face: wry, en: "There's the last reel. She's never seen one from the front, you know. If somebody else were to run it.", zh: 还有最后一本。她可从来没在正面看过。要是有人肯替她放的话。}
          - if: {flag: mended}
            then:
              - {say: shenyan, face: calm, en: First the sky. One could come out and see., zh: 先看天。可以跟出来看看。}
          - if: {flag: power_cut}
            then:
              - {say: nana, face: calm, en: "We could make shadows, or somebody could look for the fuse wire.", zh: 可以比比手影。要不，谁去找找保险丝。}
          - if: {flag: mute}
            then:
              - {say: xiaoman, face: alert, en: The horse! We're all waiting for the horse! Or say you'd rather just listen., zh: 马！就等马了！你要是光想听，也言语一声。}
          - if: {flag: running}
            then:
              - {say: xiaoman, face: joy, en: "It's on! Sit down and watch, you're getting the titles on your ear.", zh: 演上了！快坐下看，字幕都打你耳朵上了。}
          - if: {flag: lights_tried}
            then:
              - {say: xiaoman, face: sheepish, en: "He's waiting to be thumped. Go on, he'd be hurt if you didn't.", zh: 它等着挨那一巴掌呢。拍吧，不拍它该多心了。}
          - if: {not: {flag: sheet_up}}
            then:
              - {say: xiaoman, face: alert, en: "Sheet first! Take the other end, or it'll all be on the fire notice.", zh: 先挂银幕！扯着那头，不然全演到防火须知上去了。}
          - if: {not: {flag: chosen}}
            then:
              - {say: xiaoman, face: thinking, en: "You've got to pick! The Iron Ladle, the Countess, or the pig?", zh: 你还没点呢！铁勺大侠，伯爵夫人，还是猪？}
          - then:
              - {say: xiaoman, face: excited, en: All laced up! Just say “lights out”., zh: 片子装好了！就等你一句“关灯”。}
