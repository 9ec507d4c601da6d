# The showing, in order. Each stage needs all three in the room, and sets the flag that opens the next.
# No move here lets the clock pass 19:54 in a stride, or Shen Yan would miss his reading.
kind: plot
id: film_night
moves:
  - id: hang_sheet
    kind: deed
    priority: 4
    when: {present: [nana, xiaoman, shenyan], not: {flag: sheet_up}}
    suggest: {en: I take the other end of the sheet., zh: 我去扯床单的另一头。}
    hint: {en: The player helps to hang the bedsheet for a screen., zh: 玩家帮忙把床单挂起来当银幕。}
    minutes: 4
    do:
      - {say: xiaoman, face: alert, pose: gesture, en: "Up on the bench, there's a nail under the beam. Higher. Left. No, the film's left.", zh: 踩长椅上去，房梁底下有个钉子。高点。往左。不对，电影里的左。}
      - set: sheet_up
    check:
      id: the_nail
      skill: athletics
      success:
        - {en: "The loop drops over the nail at the first try. The sheet falls open, white and square, with a patch in one corner and the ghost of a peony.", zh: 绳套一下就挂上了钉子。床单唰地垂下来，又白又方，角上一块补丁，当中隐隐一朵牡丹。}
        - {say: shenyan, face: thinking, pose: prop, en: Level to within two millimetres. It is the room that is crooked., zh: 水平误差两毫米。歪的是房子。}
        - {say: nana, face: calm, en: "You've covered the fire notice. Well, everyone knows how that one ends.", zh: 把防火须知挡上了。也好，那篇的结局大家都知道。}
        - {say: xiaoman, face: joy, pose: stand, en: "First go! You're on the crew. There's no pay, but you get to say “we”.", zh: 一把就成！你算我们放映队的了。工资没有，往后可以说“咱们”。}
        - {feel: {respect: 4, affinity: 2}, who: shenyan}
        - {feel: {affinity: 4}, who: xiaoman}
      failure:
        - {sound: sounds/crack.ogg, en: "The nail, which has held since 1958, retires. The sheet comes down slowly and entirely over Shen Yan.", zh: 那颗从五八年坚持到今天的钉子，退休了。床单缓缓落下，把沈砚罩了个严实。}
        - {say: shenyan, face: deadpan, pose: stand, en: Visibility nil., zh: 能见度，零。}
        - {say: nana, face: wry, en: Leave him a moment. It's the first ghost we've had that I can vouch for., zh: 先别揭。我们站上闹了这么多回鬼，就这个我能作证。}
        - {en: "A hand comes out from under the hem, holding two screw hooks. In three minutes the sheet is up, and will outlast the building.", zh: 床单底下伸出一只手，捏着两个羊眼钩。三分钟以后银幕挂好了，看样子比这房子还耐久。}
        - {say: xiaoman, face: joy, pose: stand, en: That's the best thing that's ever been on it!, zh: 这是它上头演过的最好的一场！}
        - {feel: {affinity: 4, intimacy: 2}, who: xiaoman}
        - {feel: {intimacy: 3}, who: shenyan}
        - {feel: {affinity: 3}, who: nana}
      push:
        success:
          - {en: "The old nail goes back into its hole, and stays. It now holds nothing at all.", zh: 那颗老钉子回到了原来的眼里，站住了。如今它什么也不用挂。}
          - {say: nana, face: gentle, en: Kept on in an advisory capacity. That was kind., zh: 返聘当顾问了。你这人厚道。}
          - {feel: {affinity: 2}, who: nana}
        failure:
          - {en: "The old nail goes back into its hole, thinks about it, and drops into Shen Yan's mug.", zh: 那颗老钉子回到原来的眼里，想了想，掉进了沈砚的缸子。}
          - {say: shenyan, face: deadpan, pose: gesture, en: "Precipitation, one.", zh: 降水，一颗。}
          - {feel: {affinity: 2}, who: shenyan}

  - id: ask_programme
    priority: 4
    when: {present: [nana, xiaoman], not: {flag: chosen}}
    suggest: {en: "So what are we watching?", zh: 那咱们看什么？}
    suggest_when: {flag: sheet_up, not: {did: ask_programme}}
    hint: {en: The player asks which films can be shown tonight., zh: 玩家问今晚有哪些片子可放。}
    do:
      - {say: xiaoman, face: thinking, pose: prop, en: "Eight are still thawing. So it's The Iron Ladle, that's fighting. The Countess Is Not at Home, that's foreign, with stairs. Or How to Raise a Pig.", zh: 有八部还没化冻。能放的就仨：《铁勺大侠》，武打的；《伯爵夫人不在家》，外国的，有楼梯；还有《怎样养好一头猪》。}
      - if: {present: shenyan}
        then:
          - {say: shenyan, face: calm, en: The pig one is accurate., zh: 猪的那部，比较准确。}
      - {say: nana, face: calm, en: "The passenger chooses: ladle, countess or pig. And Xiaoman will not say how it ends.", zh: 旅客点吧：铁勺，伯爵夫人，还是猪。小满不许说结局。}
      - {act: xiaoman, face: sheepish, en: Xiaoman puts the end of her neckerchief in her mouth., zh: 小满把红方巾的一角咬在了嘴里。}

  - id: choose_ladle
    kind: deed
    priority: 3
    when: {present: [nana, xiaoman], not: {flag: chosen}}
    suggest: {en: Let's have The Iron Ladle., zh: 就看《铁勺大侠》吧。}
    suggest_when: {did: ask_programme}
    hint: {en: The player chooses The Iron Ladle., zh: 玩家点了《铁勺大侠》。}
    do:
      - set: [chosen, ladle]
      - {say: xiaoman, face: excited, pose: prop, en: "Forty bandits, one ladle! They could only afford nine bandits, so watch for the one with the ears. He dies five times.", zh: 四十个土匪，一把勺！厂里只请得起九个，你留神那个招风耳，他死五回。}
      - {say: nana, face: wry, en: I've worked for that railway., zh: 这个编制，跟我们段差不多。}
      - {feel: {affinity: 3}, who: xiaoman}

  - id: choose_countess
    kind: deed
    priority: 3
    when: {present: [nana, xiaoman], not: {flag: chosen}}
    suggest: {en: Let's have the one about the Countess., zh: 就看伯爵夫人那部吧。}
    suggest_when: {did: ask_programme}
    hint: {en: The player chooses The Countess Is Not at Home., zh: 玩家点了《伯爵夫人不在家》。}
    do:
      - set: [chosen, countess]
      - {say: xiaoman, face: joy, pose: prop, en: "Oh, good! And I'm not saying anything about anything. Especially not the wardrobe.", zh: 好哇！我可什么都不说。尤其不说那个大衣柜。}
      - {say: nana, face: wry, en: A whole film about telling people that somebody isn't coming. I may pick up some tips., zh: 一整部电影，就是告诉人家等的那位来不了。我可以学习学习业务。}
      - {feel: {affinity: 3}, who: nana}

  - id: choose_pig
    kind: deed
    priority: 3
    when: {present: [nana, xiaoman], not: {flag: chosen}}
    suggest: {en: Let's have How to Raise a Pig., zh: 就看《怎样养好一头猪》吧。}
    suggest_when: {did: ask_programme}
    hint: {en: The player chooses How to Raise a Pig., zh: 玩家点了《怎样养好一头猪》。}
    do:
      - set: [chosen, pig]
      - {say: xiaoman, face: wry, pose: prop, en: "All the way from the city, in those shoes, and it's the pig. It's always the pig.", zh: 大老远从城里来，还穿着皮鞋，点的也是猪。回回都是猪。}
      - if: {present: shenyan}
        then:
          - {act: shenyan, face: gentle, en: "Shen Yan says nothing, but moves along the bench to leave the place with no draught.", zh: 沈砚没说话，往旁边挪了挪，把不漏风的那个位置让了出来。}
          - {feel: {affinity: 4}, who: shenyan}

  - id: start_film
    priority: 5
    when: {present: [nana, xiaoman, shenyan], flag: [sheet_up, chosen], not: {flag: lights_tried}}
    suggest: {en: Lights out. Let's start the film., zh: 关灯，开演吧。}
    hint: {en: The player calls for the film to start. The projector has other ideas., zh: 玩家说开演。放映机另有想法。}
    do:
      - set: [lights_tried, lights_down]
      - {say: nana, face: calm, en: Passengers will kindly take their seats. The lights are going out on purpose., zh: 请旅客同志们坐好。这次熄灯是故意的。}
      - {en: "Xiaoman throws the switch. The projector clears its throat, turns half a turn, and thinks better of it.", zh: 小满一合闸。放映机清了清嗓子，转了半圈，又改了主意。}
      - {say: xiaoman, face: sheepish, pose: stand, en: "This is Old Comrade. He's just cold. There's one place where he has to be thumped, only he's got used to me. It takes a stranger.", zh: 这位是老同志。它就是冻着了。有个地方得拍一巴掌，可我拍它已经不当回事了，得换生人。}
      - {say: shenyan, face: deadpan, en: It is a dry bearing. Thumping has no scientific basis. A little behind the lamp., zh: 是轴承缺油。拍打没有科学根据。灯箱靠后一点。}

  - id: thump
    kind: deed
    priority: 5
    when: {present: [nana, xiaoman, shenyan], flag: lights_tried, not: {flag: running}}
    suggest: {en: I give the projector a thump., zh: 我给放映机来一巴掌。}
    hint: {en: The player thumps or mends the projector., zh: 玩家拍一拍或者修一修放映机。}
    minutes: 3
    do: {set: running}
    check:
      id: the_one_place
      skill: craft
      success:
        - {en: "Clonk. There is an offended pause. Then the reels begin to turn, and a beam full of dust and kettle steam goes across the room.", zh: 咣。它愣了一下，像是没想到。接着片盘转了起来，一道光穿过屋子，里头飘着灰尘和水壶的热气。}
        - {say: xiaoman, face: surprised, en: "That's the place! That took me two years! He likes you, the old traitor.", zh: 就是那儿！我找了两年才找着！它喜欢你，这个老叛徒。}
        - {say: shenyan, face: thinking, pose: prop, en: "I am writing down “coincidence”. Please show me where, exactly.", zh: 我记的是“巧合”。请再指一下，具体是哪儿。}
        - {feel: {respect: 5, trust: 2}, who: xiaoman}
        - {feel: {respect: 3}, who: shenyan}
      failure:
        - {en: "Clonk. A small door falls open, and out come a spring, eleven sunflower seeds and a milk tooth.", zh: 咣。一扇小门震开了，掉出来一根弹簧、十一颗瓜子，还有一颗乳牙。}
        - {say: xiaoman, face: surprised, en: That's little Shuanzhu's! He posted it in there so it could see the films. He's in the army now!, zh: 这是栓柱的！他塞进去的，说让牙也看看电影。人家现在都当兵了！}
        - {say: shenyan, face: calm, pose: stand, en: I have had this machine apart nine times. I did not know about that door., zh: 这台机器我拆过九回。我不知道这儿有门。}
        - {en: "Relieved of the seeds, Old Comrade starts by himself, and runs more sweetly than he has in years. Xiaoman puts the tooth back.", zh: 瓜子一清，老同志自己转了起来，多少年没这么顺过。小满把那颗牙又放了回去。}
        - {feel: {affinity: 4, intimacy: 3}, who: xiaoman}
        - {feel: {affinity: 3}, who: shenyan}
      push:
        success:
          - {en: "Clonk. The picture, which has been slightly blurred since 1983, comes sharp.", zh: 咣。从八三年起就有点虚的画面，一下子实了。}
          - {say: xiaoman, face: surprised, en: They've got eyelashes!, zh: 他们有眼睫毛！}
          - {feel: {respect: 3}, who: xiaoman}
        failure:
          - {en: "Clonk. The little door opens again, and Old Comrade hands over one more seed.", zh: 咣。小门又开了，老同志又交出来一颗瓜子。}
          - {say: nana, face: wry, en: That's all he has. Let him go., zh: 它就这么些了。放了它吧。}
          - {feel: {affinity: 2}, who: nana}

  - id: watch_film
    priority: 5
    when: {present: [nana, xiaoman, shenyan], flag: running, not: {flag: mute}}
    suggest: {en: I settle down and watch the film., zh: 我坐下来，好好看电影。}
    hint: {en: "The player watches the first reel, until something goes wrong.", zh: 玩家看第一本，看到出岔子为止。}
    do:
      - set: mute
      - cases:
          - if: {flag: ladle}
            then:
              - {en: "An inn on a mountain. A mild man is making soup. Bandits come in by the door, the window and the door again, and he asks them to wait until it has boiled.", zh: 山中一家客店，一个和气的人在熬汤。土匪从门里进来，从窗户进来，又从门里进来一遍。他请他们等汤开了再说。}
              - {say: shenyan, face: thinking, en: At that height it will be some time., zh: 那个海拔，得等一阵。}
          - if: {flag: countess}
            then:
              - {en: "A staircase, wider than the halt. A captain comes up it every day with roses, and every day a butler tells him the title of the film.", zh: 一道楼梯，比整个车站还宽。一位上尉天天捧着玫瑰上来，管家天天对他说一遍片名。}
              - {say: nana, face: distant, en: "Who does all those stairs? You never see her with the bucket.", zh: 那么些台阶，谁擦呀？也不见个提桶的。}
          - then:
              - {en: "Four pigs, numbered. Three are given the scientific feed. The fourth is given the old kind, for comparison, and looks steadily into the camera.", zh: 四头猪，编着号。三头吃科学饲料。第四头吃老式的，作为对照，两眼一直望着镜头。}
              - {say: nana, face: gentle, en: I know that look. She's on nights., zh: 这眼神我认得。它是上夜班的。}
      - {if: {before: "19:20"}, then: {wait: 30}}
      - {en: "The snow goes by the window. The peony drifts from face to face. Then the loudspeaker says “Therefore”, gives a small cough, and is heard no more.", zh: 窗外雪在下。那朵牡丹从这张脸飘到那张脸。忽然喇叭说了声“因此”，轻轻一咳，再没动静了。}
      - {say: xiaoman, face: excited, pose: gesture, en: "Sound's gone! Nobody move, this is the good part. Nana, you're whoever's on the left. Shen Yan, the right. And we need a horse. There's always a horse.", zh: 喇叭哑了！都别动，好戏这才开始。娜娜，左边的归你。沈砚，右边的。还缺一匹马。哪部片子都有马。}

  - id: do_the_horse
    kind: deed
    priority: 5
    when: {present: [nana, xiaoman, shenyan], flag: mute, not: {flag: dubbed}}
    suggest: {en: I do the horse., zh: 我来学马叫。}
    hint: {en: The player joins in doing the film's voices., zh: 玩家一起给电影配音。}
    minutes: 3
    do: {set: dubbed}
    check:
      id: the_horse
      skill: persuade
      success:
        - {en: "It is a remarkable horse. It has a past. From far up the mountain, an elderly wolf answers it, without much hope.", zh: 这一声马叫很不一般，叫得有身世。远远的山上，一只上了岁数的狼应了一声，没抱多大希望。}
        - {say: xiaoman, face: joy, pose: stand, en: "Eight years I've been waiting for that horse! Quick, you two, you're on!", zh: 这匹马我等了八年！快，你们俩，该你们了！}
        - {feel: {respect: 4, affinity: 3}, who: xiaoman}
        - play: the_voices
      failure:
        - {en: "The horse opens its noble mouth, and what comes out is, beyond any doubt, a goose. Shen Yan is standing on the bench.", zh: 骏马昂首张嘴，出来的千真万确是一声鹅叫。沈砚已经站在长椅上了。}
        - {say: shenyan, face: shy, en: I was checking the sheet., zh: 我检查一下银幕。}
        - {say: xiaoman, face: joy, pose: stand, en: "It's a goose from now on, in all twenty-three villages! Quick, you two, you're on!", zh: 往后它就是鹅了，二十三个村都这么配！快，你们俩，该你们了！}
        - {feel: {affinity: 5, intimacy: 2}, who: xiaoman}
        - {feel: {affinity: 3}, who: nana}
        - play: the_voices
      push:
        success:
          - {en: "Out of the dark, too late for the film, comes a perfect horse.", zh: 黑暗里传来一声十全十美的马叫。电影是赶不上了。}
          - {say: nana, face: wry, en: "Arriving behind time, but all there.", zh: 晚点到达，全须全尾。}
          - {feel: {respect: 2}, who: xiaoman}
        failure:
          - {en: "Out of the dark comes a second goose, larger than the first.", zh: 黑暗里传来第二只鹅，比头一只还大。}
          - {say: shenyan, face: worried, en: They are gathering., zh: 它们在集结。}
          - {feel: {affinity: 2}, who: xiaoman}

  - id: be_the_audience
    priority: 2
    when: {present: [nana, xiaoman, shenyan], flag: mute, not: {flag: dubbed}}
    hint: {en: The player would rather listen than do a voice., zh: 玩家不想配音，只想听。}
    minutes: 3
    do:
      - set: dubbed
      - {say: nana, face: calm, en: Quite right. Somebody has to be the public., zh: 也对。总得有人当群众。}
      - {say: xiaoman, face: joy, pose: stand, en: "Then I'm the horse. Go, go, their mouths are moving!", zh: 那马归我。快快快，人家嘴都动了！}
      - {feel: {trust: 3}, who: shenyan}
      - play: the_voices

  - id: hand_shadows
    kind: deed
    priority: 6
    once: true
    when: {present: [nana, xiaoman, shenyan], flag: power_cut}
    suggest: {en: I make a shadow rabbit on the sheet., zh: 我在床单上比一只兔子的手影。}
    hint: {en: The player makes hand shadows by the light of the stove., zh: 玩家借着炉火比手影。}
    minutes: 4
    do:
      - {sound: sounds/coal.ogg, en: "Nana opens the stove door wider. A rabbit appears on the sheet, orange at the edges. Presently a fox comes and sits beside it, at a civil distance.", zh: 娜娜把炉门开大了些。床单上出现一只兔子，镶着橘红的边。过了一会儿，来了只狐狸，隔着一段客气的距离坐下了。}
      - {say: xiaoman, face: joy, en: "Here comes the eagle! And the other eagle! Shen Yan, what's that? That's just your fist.", zh: 老鹰来啦！又一只老鹰！沈砚，你那是什么？那不就是个拳头嘛。}
      - {say: shenyan, face: calm, en: A marmot. It is December., zh: 旱獭。现在是十二月。}
      - {en: "The eagles come down. The fox lowers her ears. For a while they all keep very still, so as not to wake it.", zh: 老鹰落了下来。狐狸把耳朵放平了。有好一会儿，谁都没动，怕吵醒它。}
      - {feel: {intimacy: 4, affinity: 2}, who: shenyan}
      - {feel: {intimacy: 3}, who: nana}
      - {feel: {intimacy: 3}, who: xiaoman}

  - id: find_fuse_wire
    kind: deed
    priority: 5
    when: {present: [nana, xiaoman, shenyan], flag: power_cut}
    suggest: {en: I hunt for the fuse wire., zh: 我去找保险丝。}
    hint: {en: "The player looks for fuse wire, to get the power back.", zh: 玩家去找保险丝，好让电再通上。}
    minutes: 4
    do:
      - {say: nana, face: calm, en: It's in the drawer with the string. They're all the drawer with the string., zh: 在放绳子的那个抽屉里。每个抽屉都放绳子。}
    check:
      id: the_drawer
      skill: notice
      success:
        - {en: "String, string, a stamp, string. At the very back is a card of fuse wire, labelled in pencil: “Not string.”", zh: 绳子，绳子，一个戳，绳子。最里头有一小卷保险丝，上面用铅笔注着：“不是绳子。”}
        - {say: nana, face: surprised, en: "I've been looking for that since 1985. You wouldn't like a job?", zh: 这个我从八五年找到现在。你想不想调到我们这儿来？}
        - {feel: {respect: 4, trust: 2}, who: nana}
        - play: power_back
      failure:
        - {en: "The drawer is the wrong one. It is full of small paper packets, dozens of them, each marked with a date in very exact figures.", zh: 抽屉拉错了。里头全是小纸包，好几十个，每个上头都工工整整标着日期。}
        - {say: shenyan, face: surprised, en: Those are the fuses I send down. One every month. You said they were very useful., zh: 这是我捎下来的保险丝。一个月一包。你说很有用。}
        - {say: nana, face: shy, en: They are. I don't get much post., zh: 是有用。平时没什么人给我寄东西。}
        - {act: shenyan, face: gentle, en: "Shen Yan considers the packets. He takes some wire from his own pocket, and shuts the drawer.", zh: 沈砚对着那些纸包看了一会儿，从自己兜里摸出一截保险丝，把抽屉推上了。}
        - {feel: {intimacy: 4}, who: nana}
        - {feel: {affinity: 4, attachment: 3}, who: shenyan, toward: nana}
        - play: power_back
      push:
        success:
          - {en: "In the next drawer along, under the string, is a card of fuse wire.", zh: 隔壁那个抽屉里，绳子底下，躺着一小卷保险丝。}
          - {say: nana, face: gentle, en: "Oh, that's the one for using. Good. Now I needn't open any.", zh: 哦，这卷才是拿来用的。好，那些就不用拆了。}
          - {feel: {trust: 2}, who: nana}
        failure:
          - {en: "The next drawer along is full of old film tickets, all from the same travelling team.", zh: 隔壁那个抽屉里全是旧电影票，都是同一个放映队的。}
          - {say: nana, face: shy, en: That will be enough drawers., zh: 抽屉就查到这儿吧。}
          - {feel: {affinity: 3, attachment: 2}, who: xiaoman, toward: nana}

  - id: take_the_projector
    priority: 5
    when: {present: [nana, xiaoman, shenyan], flag: [mended, observed], not: {flag: last_reel}}
    suggest: {en: "I'll run the last reel, so that Xiaoman can sit in front.", zh: 最后一本我来放，让小满坐到前头去。}
    hint: {en: "The player calls for the last reel, and Xiaoman is made to sit in front for once.", zh: 玩家要放最后一本，大家让小满也坐到正面看一回。}
    minutes: 4
    do:
      - set: [last_reel, lights_down]
      - {say: xiaoman, face: surprised, pose: stand, en: "Me? In front? I've never... no, but the bottom loop, you have to keep a finger near the...", zh: 我？坐前头？我还从来没……不行不行，底下那个片弯，得有根手指头在旁边……}
      - {say: shenyan, face: calm, pose: stand, en: I have mended the loudspeaker. I will mind the loop. The passenger has the switch. You are surplus., zh: 喇叭我修好了。片弯我看着。开关归这位旅客。你是多余人员。}
      - {say: nana, face: calm, en: "Row one, seat one. I've punched it, so it can't be returned.", zh: 一排一号。票我已经剪了，不能退。}
      - {act: xiaoman, face: shy, en: "Xiaoman sits down in the exact middle of the bench, with her hands on her knees and the ticket in one of them. The beam goes over her head.", zh: 小满在长椅正当中坐下，两手放在膝盖上，一只手里攥着票。那道光从她头顶上过去了。}
      - {say: xiaoman, face: gentle, en: "Oh, it's big. Is it always this... and it's so warm here, and you can hear him going, behind you, tick-tick-tick...", zh: 哎呀，这么大。它一直都这么……这儿还真暖和，还能听见它在后头，嗒嗒嗒嗒……}
      - {act: xiaoman, face: tired, en: "She has been up since five, carrying boxes. Before the reel is a minute old, her head is on Nana's shoulder.", zh: 她早上五点就起来扛箱子了。这一本还没走上一分钟，她的脑袋已经歪在了娜娜肩上。}
      - {say: nana, face: gentle, en: "Five minutes from the end is where I generally get off. But it's your switch. Stop it there, or let it run.", zh: 我一般在离结尾五分钟的地方下车。不过开关在你手里。到那儿停，还是放到底，随你。}
      - {feel: {trust: 6, attachment: 4}, who: xiaoman}
      - {feel: {respect: 3}, who: shenyan}

  - id: stop_short
    kind: deed
    priority: 5
    when: {present: [nana, xiaoman, shenyan], flag: last_reel, not: {flag: over}}
    suggest: {en: I switch off just before the end., zh: 快到结尾的时候，我把机器关了。}
    hint: {en: "The player stops the film before its ending, as Nana likes.", zh: 玩家照娜娜的喜好，在结尾之前停了机。}
    do:
      - wait: 20
      - cases:
          - if: {flag: ladle}
            then:
              - {en: The last bandit lifts his sword. The mild man lifts the lid of the soup. Click., zh: 最后一个土匪举起了刀。那个和气的人揭开了锅盖。咔嗒。}
          - if: {flag: countess}
            then:
              - {en: "The captain lays down his roses, crosses the room, and puts his hand on the door of the wardrobe. Click.", zh: 上尉放下玫瑰，穿过房间，把手搭在了大衣柜的门上。咔嗒。}
          - then:
              - {en: A lorry backs into the yard. A man gets down with some rosettes and a pair of scales. Number Four looks up. Click., zh: 一辆卡车倒进院子。有人拿着大红花和一杆秤下了车。四号猪抬起头来。咔嗒。}
      - {say: nana, face: gentle, en: There. Now they can all go on as long as they like., zh: 好了。这下他们想过到什么时候，就过到什么时候。}
      - {feel: {affinity: 4, trust: 4}, who: nana}
      - play: the_house_lights

  - id: let_it_run
    priority: 5
    when: {present: [nana, xiaoman, shenyan], flag: last_reel, not: {flag: over}}
    suggest: {en: I let it run to the end., zh: 我让它一直放到底。}
    hint: {en: The player lets the film run to its end., zh: 玩家让电影放到结尾。}
    do:
      - wait: 25
      - cases:
          - if: {flag: ladle}
            then:
              - {en: "The soup boils at last. There turns out to be enough for forty, and the one with the ears has seconds.", zh: 汤终于开了。原来正好够四十个人喝，招风耳还添了一碗。}
          - if: {flag: countess}
            then:
              - {en: "The wardrobe opens. The Countess has been in there all winter with a lamp and a book, and she asks the captain to wait until the end of the chapter.", zh: 大衣柜开了。伯爵夫人在里头待了一冬天，一盏灯，一本书。她请上尉等她看完这一章。}
          - then:
              - {en: "Three pigs ride away on a lorry, wearing rosettes. Number Four, held up as a warning, lies down in the sun.", zh: 三头猪戴着大红花，坐卡车走了。四号猪作为反面教材，在太阳地里躺了下来。}
      - {act: nana, face: telling, en: "Nana has had her eyes shut for five minutes, on principle. One of them is not quite shut.", zh: 最后五分钟，娜娜按原则闭着眼。有一只没闭严。}
      - {say: shenyan, face: tearful, en: There is some condensation on my spectacles., zh: 我的眼镜上有点结露。}
      - {feel: {affinity: 4, trust: 4}, who: shenyan}
      - play: the_house_lights

passages:
  the_voices:
    - cases:
        - if: {flag: ladle}
          then:
            - {en: "On the left, the bandit chief kicks over a table and roars, with every tooth he has.", zh: 左边，土匪头子一脚踹翻桌子，龇着满嘴的牙大吼。}
            - {say: nana, face: calm, en: “That table is railway property. I shall have to fill in a form about myself.”, zh: “这桌子是公物。我得给自己开张罚单。”}
            - {en: "On the right, the hero leaps to the rafters, whirling the ladle, and makes a speech of some length.", zh: 右边，大侠纵身上了房梁，铁勺抡得呼呼响，慷慨激昂地讲了一大篇。}
            - {say: shenyan, face: deadpan, en: “No.”, zh: “不。”}
            - {say: xiaoman, face: worried, en: He's still going! You've got nine more seconds of mouth!, zh: 他还说着呢！你还有九秒钟的嘴！}
            - {say: shenyan, face: calm, en: “Thank you.”, zh: “谢谢。”}
        - if: {flag: countess}
          then:
            - {en: "On the right, the captain falls on one knee, and presses both hands to his heart.", zh: 右边，上尉扑通跪下一条腿，两手捂住心口。}
            - {say: shenyan, face: deadpan, en: “I have a pain here. It is worse on stairs.”, zh: “我这里疼。上楼梯的时候加重。”}
            - {say: nana, face: calm, en: “The Countess is delayed. No reason has been given. Suitors will kindly stand behind the white line.”, zh: “伯爵夫人晚点，原因不详。请求婚的同志站在白线以外。”}
            - {say: xiaoman, face: sulky, en: "It's a love scene! Shen Yan, he's burning! Say something that's burning!", zh: 这是爱情戏！沈砚，他心里烧着火呢！说句烫人的！}
            - {say: shenyan, face: gentle, en: “It will be cold on Thursday. I wanted her to know.”, zh: “礼拜四要降温。我想让她知道。”}
            - {say: xiaoman, face: shy, en: "...Oh. That's better than the real one.", zh: ……哎。比原词儿好。}
        - then:
            - {en: "On the right, an expert in a white coat points at a chart. On the left, Pig Number Four chews.", zh: 右边，穿白大褂的专家指着图表。左边，四号猪在嚼东西。}
            - {say: shenyan, face: calm, en: “This pig has gained only two hundred grams a day.”, zh: “这头猪，日增重只有二百克。”}
            - {say: nana, face: wry, en: “I've seen where the lorry goes.”, zh: “我知道那辆卡车是往哪儿开的。”}
            - {say: shenyan, face: thinking, en: “You are being left behind by the other pigs.”, zh: “你已经落在其他猪的后面了。”}
            - {say: nana, face: telling, en: “Somebody has to stay and wave.”, zh: “总得有一个留下来招手吧。”}
            - {say: xiaoman, face: tearful, en: "It's an educational film! Why is my nose running?", zh: 这是科教片啊！我鼻子怎么酸了？}
    - {if: {before: "19:35"}, then: {wait: 15}}
    - set: power_cut
    - {sound: sounds/crack.ogg, en: "Something goes pop behind the ticket window. The picture slows, sags and is gone, and there is only the red line round the stove door.", zh: 售票窗口后头啪的一声。画面慢下来，一软，没了。屋里只剩炉门四周的一圈红。}
    - {say: nana, face: calm, en: "That's the fuse. It's rated for one bulb and a quiet life. Well, we've a sheet and a fire; people managed with that for some time.", zh: 保险丝。它只带得动一个灯泡，还得是清静日子。也好，有块布，有堆火，老辈人就这么过来的。}
  power_back:
    - set: mended
    - unset: [power_cut, lights_down]
    - {en: "There is some exact breathing at the fuse box, and the bulb comes on. Everyone looks slightly caught.", zh: 闸盒那边传来一阵很有条理的呼吸声，灯泡亮了。每个人都有点像是被当场抓住。}
    - {say: xiaoman, face: calm, pose: prop, en: "One reel to go. He'll have to cool off first, he's had a shock.", zh: 还剩最后一本。得先让它凉凉，它受惊了。}
    # On the real clock the evening cannot wait for 20:00.
    - cases: [{if: {daily: true}, then: {set: observed}}, {if: {before: "19:54"}, then: {until: "19:54"}}]
  the_house_lights:
    - set: over
    - unset: lights_down
    - {say: xiaoman, face: surprised, en: "I wasn't asleep! I was... is it over? I missed it? How did it end?", zh: 我没睡！我就是……完了？我没看着？后来怎么样了？}
    - {act: xiaoman, face: shy, en: "She has shown it three hundred times. She hears what she has asked, and goes pink, and looks rather pleased.", zh: 这片子她放过三百遍。她听见了自己问的话，脸红了，看着还挺高兴。}
    - {say: nana, face: wry, en: We wouldn't want to spoil it., zh: 可不能给你说漏了。}
    - {act: xiaoman, face: calm, pose: prop, en: Xiaoman takes the pencil from her bib and writes something very short on the lid of the tin., zh: 小满从胸兜里抽出铅笔，在片盒盖上写了点什么，很短。}
    - {say: shenyan, face: gentle, pose: gesture, en: Four. You had a ticket., zh: 四。你有票。}
    - {act: xiaoman, face: gentle, en: "She rubs it out with her thumb, and writes it again.", zh: 她拿拇指蹭掉，重写了一遍。}
    - {say: nana, face: gentle, sound: sounds/coal.ogg, en: "Leave the sheet up; it keeps the draught off. Nothing's due until ten past six. Now, who was saying what?", zh: 床单就挂着吧，挡风。六点十分以前都没车。好了，刚才谁说到哪儿了？}
    - {feel: {affinity: 3, attachment: 3, hope: 5}, who: xiaoman}
    - {feel: {affinity: 3, attachment: 3}, who: nana}
    - {feel: {affinity: 3, attachment: 3}, who: shenyan}
    - {feel: {trust: 4, intimacy: 4}, who: xiaoman, toward: shenyan}
    - stir: {joy: 0.4, tenderness: 0.4}
