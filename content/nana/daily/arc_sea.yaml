# Chuan's last debt, and the ticket that he could not afford. Open once she knows the truth and has settled with it. Spoilers.
kind: plot
id: before_dawn
passages:
  arc_sea_debt:
    - {say: nana, face: calm, pose: book, sound: sounds/page.ogg, en: "I can open Chuan's rule book now. It's not much of a read, but he used it for everything. This was marking Rule 30.", zh: 我哥那本规章，我现在敢翻了。没什么看头，可他什么都往里夹。这张夹在第三十条。}
    - {en: "It is the inside of a cigarette packet. Square pencil: “Owed to Zhou. One small file, returned. Nineteen yuan.”", zh: 是一张烟盒纸。方方正正的铅笔字：“欠周叔：小锉一把，已还。十九元。”}
    - cases:
        - if: {ending: sea}
          then:
            - {say: nana, face: wry, en: "So I went to the sea partly on Uncle Zhou. About the last nine stops, I make it. And he stood on that platform and told me it was out of date.", zh: 合着我去看海，有一截是周叔请的，我算了算，最后九站。他还好意思站在站台上说我的票过期了。}
        - if: {who: nana, knows: inside_the_lid}
          then:
            - {say: nana, face: distant, en: "Well, we know what that bought. I've been keeping it so nicely, and it isn't even paid for.", zh: 这钱买了什么，咱们都知道。我还当宝贝似的收着，闹了半天没付清。}
        - if: {}
          then:
            - {say: nana, face: worried, en: "Nineteen yuan! He cut his own hair. He once walked back from Qingshidu to save thirty fen. What did he want with nineteen yuan and a file?", zh: 十九块！他头发都是自己铰的，为省三毛钱能从青石渡走回来。他要十九块钱和一把锉干什么？}
    - {say: nana, face: sulky, pose: stand, en: "Anyway, I paid it. And next morning it was in my second drawer. So I put it in his lantern, and it came back in a potato.", zh: 反正我去还了。第二天一早，钱在我第二个抽屉里。我又塞进他的号志灯，它夹在一个土豆里回来了。}
    - {say: nana, face: calm, en: "It's been to and fro five times, and it's getting limp. Do I have it out with him, or just get cleverer?", zh: 来回五趟，票子都软了。你说，我是找他问个明白，还是再藏得高明点？}
    - stir: {surprise: 0.3, anticipation: 0.35}

  arc_sea_fare:
    - cases:
        - if: {did: arc_sea_ask_him_why}
          then:
            - {say: nana, face: distant, pose: stand, en: "I asked Uncle Zhou why not. He said, while it's owing, the lad's still got to come and see me about it.", zh: 我问周叔为什么不收。他说，这账挂着，那小子就还得来找我一趟。}
        - if: {did: arc_sea_hide_it_better}
          then:
            - {say: nana, face: wry, pose: stand, en: "I sewed it into his hat. He wore it two days, and then came and stood there with the stitches out, and said, don't, girl. It's all I've got of his.", zh: 我把钱缝他帽子里了。他戴了两天，拆了线来找我，说，丫头，别。他就给我留下这么一笔账。}
        - if: {}
          then:
            - {say: nana, face: distant, pose: stand, en: "The nineteen yuan came back again, with a note. It says, “Not from you.”", zh: 那十九块又回来了，还带张条：“不归你还。”}
    - {say: nana, face: calm, en: So on Saturday I took the cigarette paper to the booking office at Qingshidu. There's nowhere else round here you could spend so much at once. The clerk's been there since steam was new., zh: 礼拜六赶集，我拿着那张烟盒纸去了青石渡票房。这一带能一下花掉那么多钱的，也就那儿。卖票的老太太，打有火车起就坐在里头。}
    - if: {not: {who: nana, knows: inside_the_lid}}
      then:
        - {learn: inside_the_lid, who: nana}
        - {say: nana, face: distant, music: music/tale.ogg, en: "She knew him at once. Big boy, paid in coins. A ticket to the coast, for his sister's birthday. And he borrowed her nail scissors, and trimmed it to fit inside a watch.", zh: 她一听就想起来了：大个子，付的全是钢镚儿。一张去海边的车票，给妹妹过生日的。还跟她借了指甲刀，把四个角修圆了，好往怀表里放。}
        - cases:
            - if: {holds: ticket}
              then:
                - {say: nana, face: wry, en: "It isn't in there now. I expect somebody's been waiting for a good moment. There aren't any, you know; you just have to use a bad one.", zh: 现在不在表里了。我猜是有人一直在等个合适的时候。没有合适的时候，只能挑个不合适的用。}
            - if: {flag: watch_in_gorge}
              then:
                - {say: nana, face: tearful, en: "And the watch is in the gorge. And the gorge goes to the river, and the river goes where rivers do. So it's been used. I'm glad one of us got there.", zh: 表掉进山涧了。山涧通着河，河往哪儿去，谁都知道。这么说那张票也算用上了。我们俩总算有一个到了。}
            - if: {}
              then:
                - cases:
                    - if: {holds: watch}
                      then:
                        - {act: nana, face: alert, en: She has the watch out of your pocket before the sentence is quite over., zh: 话还没落，她已经把怀表从你兜里掏了出去。}
                        - {item: watch, how: returned, to: nana}
                    - if: {flag: watch_on_cairn}
                      then:
                        - {say: nana, face: calm, en: I've borrowed it back from the stones. I haven't dared yet., zh: 我把表从石堆那儿借回来了。还没敢动。}
                    - if: {}
                      then:
                        - {say: nana, face: calm, en: "I've had it in my hand ever since, and haven't dared.", zh: 打那天起我就攥着这块表，没敢动。}
                - {act: nana, face: surprised, sound: sounds/watch.ogg, en: "She gets a thumbnail under the rim. There is a second lid, and under it something bright pink, with square pencil on the back.", zh: 她用指甲抠住表盖的边。里头还有一层内盖，底下卧着一小片粉红，背面是方方正正的铅笔字。}
                - {say: nana, face: tearful, en: “Twenty-one. Off you go. I'll mind the telephone.” And I wound it every day. I was winding it up and putting it back in the dark., zh: “二十一了。走吧。电话我守着。”我天天给它上弦。上完了，又把它揣回黑地里去。}
                - {item: ticket, how: found, to: nana}
                - set: gave_ticket
    - {say: nana, face: distant, music: music/tale.ogg, en: "But here's what she'd been saving. He asked for two. One single, one return. He was only going to carry my bag, he said, and have a look at it, and come straight home.", zh: 老太太还留着一句呢。她说，他要的是两张。一张单程，一张往返。他说他就是去给拎个包，看一眼，马上回来。}
    - {say: nana, face: sad, en: "She told him the price. He counted it all out on the ledge, and counted it again, with a queue behind him. Then he said, one, then. I don't much care for water.", zh: 她报了价。他把钱在窗台上数了一遍，又数一遍，后头排着队。数完他说，那就一张吧，我也不怎么爱看水。}
    - {say: nana, face: tearful, en: He had a picture of it over his desk. I thought that was for my benefit., zh: 他桌子上头钉着一张海的画片。我一直以为那是替我钉的。}
    - {say: nana, face: calm, en: "So I've bought it. Open return, out of his pension tin. I don't know who for. I just couldn't have it go on not being bought.", zh: 所以我给买了。往返，不定日子，用的是他的抚恤金。给谁用我不知道。我就是受不了它一直没人买。}
    - stir: {sadness: 0.55, tenderness: 0.5}
    - feel: {intimacy: 6}
    - moment: confided

  arc_sea_errand:
    - if: {holds: ticket}
      then:
        - {act: nana, face: gentle, pose: stand, en: "She picks the bad moment herself, and has the old pink ticket out of your pocket like a conductor. She reads the back of it twice.", zh: 那个不合适的时候，她自己挑了。她像查票似的，把那张粉红的旧车票从你兜里抽走，背面看了两遍。}
        - {item: ticket, how: returned, to: nana}
        - set: gave_ticket
    - enter: zhou
    - {act: nana, face: calm, pose: stand, en: "She lets Lao Zhou get as far as “Track's all”, and puts the new ticket in his hand.", zh: 老周刚说到“线路没”，她就把那张新票放进了他手里。}
    - {say: zhou, face: surprised, en: "What's this? I don't ride on them. I've seen what they run on.", zh: 这是啥？我不坐那玩意儿。它底下那两根什么样，我还不知道？}
    - cases:
        - if: {did: arc_sea_for_chuan}
          then:
            - {say: nana, face: calm, en: "It isn't yours, it's Chuan's. You've a staff pass. He can't travel by himself, so somebody's got to take him.", zh: 不是给您的，是我哥的。您有免票。他一个人去不了，得有人送。}
            - {act: zhou, face: sad, en: He stands a good while. Then he undoes two buttons and draws out what is left of a red scarf. She does not ask how long it has lived there., zh: 他站了好一会儿，解开两个扣子，从怀里抽出半截红围巾。她没问这东西在那儿住了多久。}
            - {say: zhou, face: sad, en: He'd want the window., zh: 他得靠窗。}
        - if: {}
          then:
            - {say: nana, face: calm, en: "You lent nineteen yuan toward the seaside, and you won't have it back in money. So you're having it in seaside.", zh: 您那十九块是借给人看海的。还钱您不要，那就还海。}
            - {say: zhou, face: ashamed, en: "Then we'd be square, him and me.", zh: 那我跟他，不就两清了。}
            - {say: nana, face: gentle, en: It cost forty-four. You'll owe him twenty-five. I shouldn't think you'll ever pay it off., zh: 这票四十四。您倒欠他二十五。我看您这辈子是还不上了。}
            - {act: zhou, face: sad, en: "He works it through, with his lips. Something in his shoulders comes down about an inch.", zh: 他动着嘴唇算了一遍。两个肩膀往下落了一寸。}
    - {say: zhou, face: stern, en: "Who'd walk the track?", zh: 道谁巡？}
    - cases:
        - if: {ending: sea}
          then:
            - {say: nana, face: wry, en: "You minded my telephone; I've found a man for your track. Monday to Thursday. It's just as I told you, only bigger.", zh: 您替我守过电话，我给您找了人巡道。礼拜一走，礼拜四回。就跟我给您讲的一样，只是还要大。}
        - if: {ending: keeper}
          then:
            - {say: nana, face: wry, en: "The gangers. It turns out you can walk off and leave a thing with somebody, and it's there when you get back. I've tried it.", zh: 养路工区的人巡。东西交给别人，自己走开，回来它还在。我试过。}
        - if: {ending: stove}
          then:
            - {say: nana, face: wry, en: "The gangers. I slept through a whole train once, Uncle Zhou, and the railway's still there.", zh: 养路工区的人巡。周叔，我整整睡过去一趟车，铁路不也还在。}
        - if: {}
          then:
            - {say: nana, face: wry, en: "The gangers, Monday to Thursday. You'll be back for chess. I'm saying that as a timetable; nobody's to promise anything.", zh: 养路工区的人巡，礼拜一到礼拜四，误不了下棋。这是时刻表，谁也不许下保证。}
    - {say: zhou, face: ashamed, en: I'd need a bag., zh: 那还得有个包。}
    - leave: zhou
    - {say: nana, face: gentle, en: "That's a yes. He'll never manage it as a holiday, though. He'll need an errand. What shall I send him for?", zh: 这就是答应了。不过让他去玩，他不会。得派他个差事。让他去办点什么呢？}
    - stir: {joy: 0.45, anticipation: 0.5}

  arc_sea_home:
    - enter: zhou
    - {act: zhou, face: calm, en: "Lao Zhou has been and come back. There is sand in his turn-ups, and he is walking carefully so as not to lose it.", zh: 老周去过了，也回来了。裤脚的卷边里有沙子，他走路很小心，怕洒了。}
    - {say: zhou, face: calm, en: "Get your book. I was stuck at a station, so I owe one. Never mind which station.", zh: 拿本子。我在车站困过，该交一个。你甭管哪个站。}
    - {say: zhou, face: calm, music: music/tale.ogg, en: "There was a dog went to the sea. Thirty-one stops, and a bad joint outside Little Peace; I've reported it. He gets there, and the rails just stop. There's a buffer, and then it's all that.", zh: 有只狗，去看海。三十一站，小太平外头有个接头不好，我报上去了。到了地方，钢轨就没了。一个车挡，再往前，就全是那个了。}
    - if: {did: arc_sea_for_chuan}
      then:
        - {say: zhou, face: sad, en: "He'd a scarf with him, on its own ticket. Woman wanted the seat. He said, it's taken, and the guard came and looked, and said, so it is, and clipped it.", zh: 他带着条围巾，围巾自己有票。有个女的要坐那个座，他说有人。列车员过来看了看，说，是有人。把票剪了。}
      else:
        - {say: zhou, face: sad, en: "He thought he'd feel a thief, in the lad's seat. And he did, as far as the coal mine. Then he caught himself saying, look at that. Out loud. Kept it up all the way.", zh: 他寻思，坐那孩子的座，得跟做贼似的。是跟做贼似的，一直到二号井。后来他听见自己说，你看那个。说出声了。说了一路。}
    - {say: zhou, face: sad, en: "So he walks along the edge, being used to walking. And he looks round, and it's come up behind him and taken his footprints. Every one. Didn't put them anywhere else. Just took them.", zh: 他就顺着边走，走惯了嘛。走一阵回头一看，水从后头上来，把他的脚印收了。一个没剩。也没往别处搁，就是收了。}
    - {say: nana, face: tearful, pose: book, en: "And what did the dog do?", zh: 那狗怎么办了？}
    - {say: zhou, face: grin, en: Made some more. All afternoon. It never got tired of it., zh: 再踩。踩了一下午。它也不嫌烦。}
    - cases:
        - if: {did: arc_sea_fetch_water}
          then:
            - {act: zhou, face: calm, en: "He hands over his flat steel flask. She unscrews it, smells it, and puts one drop on her tongue.", zh: 他把那只扁酒壶递过去。她拧开，闻了闻，往舌尖上点了一滴。}
            - if: {ending: sea}
              then:
                - {say: nana, face: gentle, en: That's the one. It hasn't changed a bit., zh: 是它。一点没变。}
              else:
                - {say: nana, face: tearful, en: Oh. I've had this. I've been making it at home., zh: 哦。这个我尝过。我自己在家就会做。}
        - if: {did: arc_sea_call_at_college}
          then:
            - {say: zhou, face: stern, en: "And I saw your college. Told them you'd been held at a signal. They do it by post now, two years; there's the form. I didn't leave till they found one.", zh: 你那个学校我也去了。我说你让信号给扣住了。人家现在有函授，两年，表在这儿。他们不找出来，我就没走。}
        - if: {}
          then:
            - {say: zhou, face: ashamed, en: Brought you a stone. They've any amount. It was a better colour wet., zh: 给你捎了块石头。那儿有的是。湿的时候比这好看。}
    - if: {ending: sea}
      then:
        - {say: nana, face: gentle, pose: stand, en: "I said I'd forgive you when I got back, and I never got round to it. I think it needed both of us to have got back.", zh: 我说过等我回来再原谅您，一直没腾出空。现在看，是得等咱俩都回来。}
      else:
        - {say: zhou, face: calm, en: "That last stop, that you never say. I could tell you what it's like.", zh: 最后那一站，你从来不背的那个。啥样，我给你说说？}
        - {say: nana, face: gentle, pose: stand, en: "Don't. I've put in for leave. It'll take them years, and I like to have one left.", zh: 别说。我请了假了。批下来得好几年呢，总得留一站。}
    - {say: zhou, face: ashamed, en: "Well. Is there any of that tea? I'm not in a hurry.", zh: 那啥。那个茶还有吗？我没急事。}
    - {sound: sounds/pour.ogg, en: It takes him twenty minutes to drink it. Then he goes off to see what the gangers have done to his track., zh: 一杯茶他喝了二十分钟。喝完，去看养路工把他的道祸害成什么样了。}
    - leave: zhou
    - stir: {joy: 0.65, tenderness: 0.65, sadness: -0.7}
    - feel: {hope: 12, attachment: 5}
    - moment: confided

moves:
  - id: arc_sea_ask_him_why
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_sea_debt, present: nana, not: {present: zhou}}
    suggest: {en: Ask him why he won't take it., zh: 问问他，为什么不肯收。}
    suggest_when: {flag: arc_sea_latest}
    hint: {en: The player advises asking Lao Zhou why he refuses the money., zh: 玩家劝她问老周为什么不收钱。}
    do:
      - unset: arc_sea_debt
      - {say: nana, face: wry, pose: stand, en: "A direct question. It seems a pity, when we'd got such a good system.", zh: 直接问。怪可惜的，我们这套办法刚走顺。}
      - {say: nana, face: calm, en: I'll do it when he's got his mouth full. He's more truthful when he has to be brief., zh: 等他嘴里有东西的时候问。话一短，他就来不及编。}
      - feel: {respect: 3, trust: 3}
  - id: arc_sea_hide_it_better
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_sea_debt, present: nana, not: {present: zhou}}
    suggest: {en: Get cleverer. Sew it into his hat., zh: 再高明点，缝他帽子里。}
    suggest_when: {flag: arc_sea_latest}
    hint: {en: The player suggests a better place to hide the money on Lao Zhou., zh: 玩家出主意，把钱藏到老周发现不了的地方。}
    do:
      - unset: arc_sea_debt
      - {say: nana, face: alert, pose: stand, en: The left earflap. He's deaf that side; he'll never hear it crackle., zh: 左边护耳。他那只耳朵背，听不见票子响。}
      - {say: nana, face: joy, en: You have a criminal mind. I've thought so for some time., zh: 你很有作案的天分。我早看出来了。}
      - feel: {affinity: 5}
      - stir: {delight: 0.4}
  - id: arc_sea_hand_over_ticket
    time: real
    kind: deed
    priority: 21
    when: {flag: arc_sea_fare, present: nana, holds: ticket}
    suggest: {en: I give her the ticket from the watch., zh: 我把怀表里那张车票交给她。}
    suggest_when: {flag: arc_sea_latest}
    hint: {en: The player hands over the old ticket that was inside the watch., zh: 玩家交出怀表里的那张旧车票。}
    do:
      - {item: ticket, how: given, to: nana}
      - set: gave_ticket
      - {say: nana, face: tearful, pose: stand, en: “Twenty-one. Off you go. I'll mind the telephone.”, zh: “二十一了。走吧。电话我守着。”}
      - {act: nana, face: gentle, en: She lays it on her palm beside the new one. They are the same pink. She had been afraid they would have changed the pink., zh: 她把它和新买的那张并排放在手心里。一样的粉红。她还怕铁路上换了颜色。}
      - feel: {trust: 5, hope: 6}
      - moment: gift
  - id: arc_sea_for_zhou
    time: real
    priority: 20
    when: {flag: arc_sea_fare, present: nana, not: {present: zhou}}
    suggest: {en: Give it to Lao Zhou., zh: 给老周吧。}
    suggest_when: {flag: arc_sea_latest}
    hint: {en: The player suggests that Lao Zhou should use the second ticket., zh: 玩家提议让老周用第二张票。}
    do:
      - unset: arc_sea_fare
      - {say: nana, face: surprised, pose: stand, en: "He's walked as far as the moon, and all of it the same eleven kilometres.", zh: 他走的路够上月亮了，来回就那十一公里。}
      - {say: nana, face: wry, en: And he can't put it back in my drawer. I'll have it clipped first., zh: 这个他可没法往我抽屉里塞。我先给他剪个口。}
      - feel: {hope: 4, respect: 3}
      - stir: {sadness: -0.5}
  - id: arc_sea_for_chuan
    time: real
    priority: 20
    when: {flag: arc_sea_fare, present: nana, not: {present: zhou}}
    suggest: {en: It's Chuan's ticket. Let him have his trip., zh: 这是阿川的票，让他去一趟吧。}
    suggest_when: {flag: arc_sea_latest}
    hint: {en: The player says that the second ticket should stay Chuan's., zh: 玩家说第二张票还该是阿川的。}
    do:
      - unset: arc_sea_fare
      - {say: nana, face: distant, pose: stand, en: A man once bought a ticket for a goose. There's nothing in the rules about the passenger having to be all there., zh: 从前有人给鹅买过票。规章上也没说，旅客非得整个儿都到。}
      - {say: nana, face: gentle, en: He'd need taking. I know somebody who's carried him before., zh: 得有人送他。我认识一个人，背过他。}
      - feel: {intimacy: 4, hope: 3}
      - stir: {sadness: -0.5}
  - id: arc_sea_fetch_water
    time: real
    priority: 20
    when: {flag: arc_sea_errand, present: nana, not: {present: zhou}}
    suggest: {en: Have him bring back some of the sea., zh: 让他捎点海水回来。}
    suggest_when: {flag: arc_sea_latest}
    hint: {en: The player suggests that Lao Zhou bring back sea water., zh: 玩家提议让老周带些海水回来。}
    do:
      - unset: arc_sea_errand
      - {say: nana, face: wry, pose: stand, en: "A sample. For the railway. He'll have to go right up to it, then; he can't just look from the station and say it seemed in order.", zh: 取个样，就说铁路上要。那他就得走到跟前去，不能在站台上瞄一眼，说“海没事”。}
      - {say: nana, face: gentle, en: It can go in that flask. It's time it had something in it with a kick., zh: 就用他那个酒壶装。那壶也该装点有劲儿的了。}
      - feel: {affinity: 4}
  - id: arc_sea_call_at_college
    time: real
    priority: 20
    when: {flag: arc_sea_errand, present: nana, not: {present: zhou}}
    suggest: {en: Have him ask at the college on the coast about your studying., zh: 让他去海边那所学校，问问你念书的事。}
    suggest_when: {flag: arc_sea_latest}
    hint: {en: The player suggests that Lao Zhou ask whether the college on the coast would still take her., zh: 玩家提议让老周去问海边的学校还收不收她。}
    do:
      - unset: arc_sea_errand
      - {say: nana, face: shy, pose: stand, en: "The one that writes down grandmothers? They offered me a place once. They'll have given it to somebody; it'll have been sat in.", zh: 专门下乡记故事的那个？当年是录取过我。位子早给别人了，都坐热了。}
      - {say: nana, face: distant, en: "I'm not leaving the halt, mind. But he could go past. He could go past slowly.", zh: 先说好，这个站我不走。不过他可以路过一下。路过得慢一点。}
      - feel: {hope: 6}
      - stir: {anticipation: 0.5}
  - id: arc_sea_his_shoes
    time: real
    priority: 20
    when: {flag: arc_sea_home, present: nana}
    suggest: {en: "What will you put down for his shoes?", zh: 他脚上穿的，你怎么记？}
    suggest_when: {flag: arc_sea_latest}
    hint: {en: The player asks how she will enter Lao Zhou's story in her book., zh: 玩家问她怎么把老周的故事记进本子。}
    do:
      - unset: arc_sea_home
      - {say: nana, face: telling, pose: book, sound: sounds/page.ogg, en: "“Fine, with a breeze. Barefoot.” I had to ask him twice. He said it was only to save the boots.", zh: “晴，有风。光脚。”我问了两遍他才认。他说是为了省鞋。}
      - {say: nana, face: gentle, en: I've put it next to his other one. It's the same dog. I always did want to know what became of it., zh: 跟他头一个故事挨着放。是同一只狗。我一直惦记它后来怎么样了。}
      - feel: {affinity: 4, intimacy: 3}
  - id: arc_sea_the_debt
    time: real
    priority: 20
    when: {flag: arc_sea_home, present: nana}
    suggest: {en: "And the nineteen yuan?", zh: 那十九块钱呢？}
    suggest_when: {flag: arc_sea_latest}
    hint: {en: The player asks what became of Chuan's debt., zh: 玩家问阿川那笔账后来怎样了。}
    do:
      - unset: arc_sea_home
      - {say: nana, face: wry, pose: stand, en: It's in my drawer just now. It's his turn to have it on Friday., zh: 这两天在我抽屉里。礼拜五该轮到他了。}
      - {say: nana, face: gentle, en: We've neither of us mentioned stopping. It's nice for Chuan to be getting about., zh: 谁也没提不传了。让我哥两家多走动走动，挺好。}
      - feel: {affinity: 4, attachment: 3}

phrasings:
  arc_sea_ask_him_why:
    spoken: true
    phrases:
      - have it out with him | ask Zhou why | just ask him | talk to him about the money | he must have a reason | maybe he doesn't want to be paid back | find out why he keeps returning it | stop hiding it and ask
      - 找他问个明白 | 问问老周为什么 | 直接问他 | 跟他谈谈这笔钱 | 他肯定有原因 | 也许他不想让你还 | 问清楚吧 | 别藏了，去问他
      - ask him | ask him why | 直接问吧 | 问问他
  arc_sea_hide_it_better:
    spoken: true
    phrases:
      - get cleverer | hide it better | sew it into his hat | hide the money in his coat | slip it into his boot | sneak it into his pocket | put it where he won't find it | trick him into taking it
      - 藏得高明点 | 缝在他帽子里 | 把钱藏进他大衣 | 塞他靴子里 | 偷偷放他兜里 | 藏到他找不着的地方 | 想个法子让他收下
      - be cleverer | hide it in his hat | 再藏一次
  arc_sea_hand_over_ticket:
    spoken: true
    phrases:
      - I give her the ticket | here is the ticket | I have the ticket | I took it out of the watch | I hand over the old ticket | this ticket is yours | it's been in my pocket
      - 我把车票给她 | 票在我这儿 | 是我从表里拿出来的 | 给你，这是那张票 | 我把旧车票拿出来 | 这张票是你的 | 它一直在我兜里
  arc_sea_for_zhou:
    phrases:
      - give the ticket to Zhou | let Zhou go to the sea | send Uncle Zhou | Zhou should use it | it's for Zhou | pay Zhou back with the ticket | Zhou has never seen the sea
      - 把票给老周 | 让周叔去看海 | 让老周去 | 老周该用这张票 | 拿票还老周的账 | 送给周叔 | 老周还没看过海
  arc_sea_for_chuan:
    phrases:
      - it's for Chuan | it belongs to your brother | let Chuan see the sea | take something of his to the sea | keep it for Chuan | you bought it for him | send something of Chuan's
      - 这是给阿川的 | 票是你哥的 | 让阿川去看看海 | 带一件他的东西去海边 | 给你哥留着 | 你是替他买的 | 替他圆了这个心愿
  arc_sea_fetch_water:
    phrases:
      - bring back sea water | ask him for a bottle of the sea | fill his flask with seawater | send him for some sea | have him fetch a jar of water | bring back a souvenir | ask for a shell
      - 带点海水回来 | 让他装一瓶海水 | 用酒壶灌点海水 | 捎一点海回来 | 带个纪念品 | 让他捡个贝壳 | 打一壶海水
  arc_sea_call_at_college:
    needs: ["Zhou | ask | visit | form | find out | send | 老周 | 问 | 让 | 打听 | 报名"]
    phrases:
      - send him to the college | ask about your place at the college | have him visit the university | find out if you can still study | ask if they kept your place | get an application form | ask the school about courses
      - 让他去学校问问 | 问问大学还收不收你 | 让老周去趟学校 | 打听一下还能不能上学 | 问问名额还在不在 | 要一张报名表 | 问问有没有函授
      - the college | send him to ask about college | 去学校问问
  arc_sea_his_shoes:
    phrases:
      - what did he have on his feet? | did you write his story down? | how will you write it in the book? | will that go in the book? | that was a good story | read me what you wrote
      - 他穿的什么鞋？ | 他的故事记下了吗？ | 你打算怎么写？ | 这个会收进本子吗？ | 这故事真好 | 念念你记的
  arc_sea_the_debt:
    phrases:
      - what about the nineteen yuan? | is the debt paid? | are they square now? | what happened to the money? | what will you do with the cigarette paper? | did he ever take the money?
      - 那笔账清了吗？ | 钱还了吗？ | 他们两清了吗？ | 那钱后来呢？ | 那张烟盒纸怎么办？ | 十九块他收了吗？
