# She copies out the exercise book and sends it away. Open in every life; the last page depends on the ending.
kind: plot
id: before_dawn
passages:
  arc_book_copying:
    - {act: nana, face: shy, pose: book, sound: sounds/page.ogg, en: "She has been keeping something under the exercise book. It is a pad of squared manuscript paper, still in the shop's string.", zh: 练习本底下一直压着样东西。是一沓方格稿纸，供销社的纸绳还没解。}
    - {say: nana, face: calm, en: "Everyone who gets stuck here pays a story. Sixty-one, I've got, all in pencil, and pencil walks. So I'm copying them out fair. That's all. If a publisher's address happens to be on the blotter, it's a coincidence.", zh: 困在这儿的人，都得交一个故事。攒了六十一个，全是铅笔写的，越蹭越淡。所以誊一遍，没别的意思。吸墨纸上要是有个出版社的地址，那是碰巧。}
    - cases:
        - if: {ending: sea}
          then:
            - {say: nana, face: wry, en: "I went into a bookshop, at the coast. They let anybody in those, you know. I mean on to the shelves.", zh: 在海边我进过一回书店。闹了半天，那地方谁都能进。我是说上书架。}
        - if: {ending: held}
          then:
            - {say: nana, face: wry, en: That trainee at Baihualing started it. He keeps ringing up to ask what became of the goose., zh: 都怪白桦岭那个学徒。三天两头来电话，问那只鹅后来怎么样了。}
        - if: {ending: kind_lie, flag: told_lie}
          then:
            - {say: nana, face: gentle, en: "I'm starting from page two. Page one's finished, and I don't like to disturb it.", zh: 从第二页抄起。第一页已经写完了，我不想惊动它。}
    - {say: nana, face: telling, en: "Here's the dentist, as he said it. “So she, well, it wasn't the soup, I want that understood, the soup was only the, anyway she took the good chair.”", zh: 你听牙医的原话：“她就，那什么，不是因为汤，这我得说清楚，汤只是个，反正她把那把好椅子搬走了。”}
    - {say: nana, face: telling, en: And here he is in ink. “My wife and I parted over a number of matters.”, zh: 再听誊过的：“我与爱人因种种原因分手。”}
    - {say: nana, face: sulky, en: "It's far better grammar. Only I can't find him in it anywhere. Do I tidy them, or leave them as they came?", zh: 通顺多了。就是里头找不着他了。你说，是给他们收拾收拾，还是原样放着？}
    - stir: {anticipation: 0.5}

  arc_book_pear:
    - {say: nana, face: wry, pose: stand, en: "I wrote round to ask if they minded. The goose man says yes, and encloses a feather. The dentist has married her again, and would I make it a different chair.", zh: 我挨个写信，问人家乐不乐意。带鹅的那位说行，附了一根毛。牙医跟她复婚了，问能不能把椅子换成别的。}
    - {act: nana, face: distant, sound: sounds/page.ogg, en: "There is one more envelope. It has been made out of another envelope, turned inside out.", zh: 还剩一封。信封是拿旧信封翻过来糊的。}
    - {say: nana, face: telling, music: music/tale.ogg, en: "There was a soldier who hadn't a story. He only wanted to describe a pear, off the tree at home. It took him forty minutes. This is from his mother; the schoolteacher wrote it down for her.", zh: 有个当兵的，没故事，就想形容形容他家树上的梨，形容了四十分钟。这是他娘来的，请村里老师代的笔。}
    - {say: nana, face: sad, en: "“My son went up on the dyke in the floods, and did not come down. They sent back his basin and his belt. Comrade, your letter says you have him talking. Is that right?”", zh: “我儿去抗洪，上了堤，没下来。部队送回来一个脸盆，一条皮带。同志，你信上说，你那里有他说的话。是真的吗？”}
    - cases:
        - if: {did: arc_book_leave_them}
          then:
            - {say: nana, face: distant, en: He says “how can I put it” eleven times. I nearly took them out. It was you that stopped me., zh: 他说了十一回“咋说呢”。我差一点就给删了。是你拦下的。}
        - if: {did: arc_book_tidy_them}
          then:
            - {say: nana, face: distant, en: He says “how can I put it” eleven times. We'd got him down to two. I sat up and put the other nine back., zh: 他说了十一回“咋说呢”。咱们给收拾得剩了两回。我熬了一宿，把那九回又请回去了。}
        - if: {}
          then:
            - {say: nana, face: distant, en: He says “how can I put it” eleven times. I'd been putting him off till I decided about that., zh: 他说了十一回“咋说呢”。删不删一直没想好，就把他搁到了最后。}
    - {say: nana, face: worried, pose: book, en: "I can send her a clean copy. Or there's the page itself. He leaned on it; that's his thumb. But I've never taken a page out, and the goose is on the back.", zh: 可以给她寄份干净的。要么就寄原来那页，他按过，这个是他的大拇指印。可我这本子从没撕过页，背面还是那只鹅。}
    - stir: {sadness: 0.45, tenderness: 0.4}

  arc_book_parcel:
    - {act: nana, face: gentle, pose: stand, en: "She unpicks one corner of a cloth bag. It is full of dried pear, cut thin and threaded on cotton.", zh: 她把一个布口袋拆开一角。里头是梨干，切得薄薄的，用棉线穿着。}
    - cases:
        - if: {did: arc_book_send_the_page}
          then:
            - {say: nana, face: gentle, en: "She can't read, so she keeps the page in the rice bin and looks at the thumb. She says he never did wash his hands.", zh: 老太太不识字，把那页纸收在米缸里，光看那个指头印。她说，这孩子打小就不洗手。}
        - if: {did: arc_book_send_a_copy}
          then:
            - {say: nana, face: gentle, en: "I did it in big writing, and the teacher reads it to her on Sundays. She stops him if he skips a “how can I put it”.", zh: 我抄的大字，老师每个礼拜天去给她念一遍。漏一个“咋说呢”，她都不答应。}
        - if: {}
          then:
            - {say: nana, face: gentle, en: "I sent her both, in the end, the page and a copy. She's had the copy read to her till the teacher has it by heart.", zh: 后来我两样都寄了，原页一张，抄的一张。她叫老师念了又念，老师都会背了。}
    - {act: nana, face: surprised, en: She tries a piece. One eye closes by itself., zh: 她尝了一片。一只眼睛自己闭上了。}
    - {say: nana, face: tearful, en: "Forty minutes. Like honey, he said, like the first day of the holidays. It's the worst pear I ever met.", zh: 四十分钟啊。说跟蜜似的，跟放假头一天似的。我这辈子没吃过这么酸的梨。}
    - {say: nana, face: calm, en: "Anyway, it's done. Two hundred and twelve sheets. It's been down to the market with me and come home again. It's seen the post office from the outside.", zh: 不说了。抄完了，二百一十二张。跟我赶了一趟集，又跟我回来了。邮局它倒是见着了，在门外见的。}
    - {say: nana, face: shy, en: It's the top sheet. There has to be somebody after “collected by”. I could put the station. Everybody calls me that as it is., zh: 就差头一张。“搜集整理”前头总得有个人。写站名也行，反正人人都管我叫望雪台。}
    - stir: {tenderness: 0.45, anxiety: 0.3}

  arc_book_editor:
    - {act: nana, face: alert, pose: stand, sound: sounds/page.ogg, en: She produces a letter with a red heading. It has been folded and unfolded until it opens by itself., zh: 她掏出一封红字抬头的信。折了又拆，拆了又折，现在一松手它自己就开。}
    - cases:
        - if: {did: arc_book_own_name}
          then:
            - {say: nana, face: telling, en: “Dear Comrade Nana.” That's me. It's typed. Somebody had to look for both halves of it in a tray., zh: “娜娜同志。”是我。铅字打的。人家得在字盘里找我，找两回。}
        - if: {}
          then:
            - {say: nana, face: wry, en: "I signed it Wangxuetai, so it begins “Dear Mr Wang”. He thinks I'm about seventy.", zh: 我署的是望雪台，所以开头是“望老先生”。他估摸我有七十了。}
    - cases:
        - if: {did: arc_book_tidy_them}
          then:
            - {say: nana, face: telling, en: "“The prose is clean, except for the soldier, who is the best thing in it. We can print eight hundred.”", zh: “文字干净，唯士兵一篇啰嗦，而以此篇为最好。拟印八百册。”}
        - if: {}
          then:
            - {say: nana, face: telling, en: “None of your people can finish a sentence. I missed my stop on the bus. We can print eight hundred.”, zh: “书中人物，无一能把话说完整。我在公共汽车上看，坐过了站。拟印八百册。”}
    - {say: nana, face: sulky, en: "Don't say anything, there's a but. “Sixty-one people come in out of the weather, and somebody gives them tea. We are told what all of them had on their feet. Who is holding the pencil? One page would do.”", zh: 先别出声，还有个“但是”。“六十一人进屋避风雪，都有人给倒茶。各人脚上穿什么，也都交代了。但是，拿铅笔的是谁？补一页即可。”}
    - {say: nana, face: worried, en: "One page. I've done two hundred and twelve, and he wants the one.", zh: 一页。我给了他二百一十二页，他偏要这一页。}
    - stir: {joy: 0.5, anxiety: 0.4}
    - feel: {hope: 6}

  arc_book_printed:
    - {act: nana, face: shy, pose: book, music: music/dawn.ogg, en: "It is grey, and thinner than the exercise book, and the title is very slightly crooked. She has washed her hands to hold it.", zh: 灰皮的，比练习本还薄，书名印得有一点点歪。为了拿它，她特意洗了手。}
    - if: {did: arc_book_own_name}
      then:
        - {say: nana, face: joy, en: "Fares. Eighty-five fen. And there's me on the spine, small. Mother got that name off a biscuit tin, and now it's back on a product.", zh: "《车钱》，定价八毛五。书脊上那个小字是我。这名字是我妈从饼干筒上抄来的，如今又印回商品上了。"}
      else:
        - {say: nana, face: joy, en: "Fares, by Wangxuetai. Eighty-five fen. There are bigger stations on this line, but none of them has written a book.", zh: "《车钱》，望雪台著，定价八毛五。这条线上比我们大的站有的是，哪个也没出过书。"}
    - cases:
        - if: {did: arc_book_write_herself}
          then:
            - {say: nana, face: telling, en: "He got his page. “I keep the halt at night. Felt boots, my mother's. I ask people for stories because they stay sitting down while they tell them.”", zh: 那一页给他了。“我在这个站值夜班。毡靴，我妈留下的。我跟人要故事，是因为人讲故事的时候，就先不走。”}
        - if: {did: arc_book_there_already}
          then:
            - {say: nana, face: wry, en: "I told him what you said, and he went and counted. So there's a note at the front. “The collector appears on every page, just outside it, pouring.”", zh: 你那句话我转告他了，他真去数了一遍。所以前头多了一行编者按：“整理者每页均在，位于页外，正在倒茶。”}
        - if: {}
          then:
            - {say: nana, face: wry, en: "I sent him his page. It says, “Felt boots.” He's printed it, all by itself, in the middle.", zh: 那一页我寄了，上头就俩字：“毡靴。”他还真印了，独占一页，搁在正中间。}
    - {say: nana, face: shy, sound: sounds/page.ogg, en: And I slipped one more in at the proofs. Sixty-two. Look somewhere else while I read it., zh: 看校样的时候我又塞了一篇，第六十二篇。我念，你看别处。}
    - cases:
        - if: {ending: sea}
          then:
            - {say: nana, face: telling, en: “Snow. City shoes. The passenger left by the six-ten. So did the staff.”, zh: “雪。城里皮鞋。该旅客乘六点十分的车离站。值班员也是。”}
            - {say: nana, face: gentle, en: "“It was a one-way ticket. The staff bought the other way herself, having looked at everything else there was.”", zh: “票是单程的。回来那张是值班员自己买的。别处她都看过了，挑的这儿。”}
        - if: {ending: kind_lie, flag: told_lie}
          then:
            - {say: nana, face: telling, en: "“Snow. City shoes. Went up the mountain, and brought me back just what I had always thought.”", zh: “雪。城里皮鞋。上了一趟山，给我带回来的，跟我一直想的一模一样。”}
            - {say: nana, face: distant, en: The editor put a query by it. He says it's the only one in the book that comes out even., zh: 编辑在旁边打了个问号。他说全书就这一篇，严丝合缝。}
        - if: {ending: kind_lie}
          then:
            - {say: nana, face: telling, en: "“Snow. City shoes. Paid with a bad coin, having carried it down a mountain to keep it warm for me.”", zh: “雪。城里皮鞋。交的是一枚假钱，一路从山上焐下来的，到我手里还热着。”}
            - {say: nana, face: gentle, en: “I have kept it. It is the only one I shall never be tempted to spend.”, zh: “我留着了。好钱早晚要花掉，就这一枚花不出去。”}
        - if: {ending: before_dawn}
          then:
            - {say: nana, face: telling, en: “Snow. City shoes. Went up. Came back. Two bowls.”, zh: “雪。城里皮鞋。上去了。回来了。吃了两碗。”}
            - {say: nana, face: gentle, en: "The editor wrote, and then what happened? I wrote back, then we washed up. He's a clever man, but he's never lived anywhere high.", zh: 编辑批了一句：后来呢？我回他：后来刷碗。他是个有学问的人，就是没在山上住过。}
        - if: {ending: keeper}
          then:
            - {say: nana, face: telling, en: "“Snow. Felt boots, wet through. Came in off the mountain an hour and a half late. There was a stranger at my window, and the stove was in.”", zh: “雪。毡靴，湿透。从山上下来，晚点一个半钟头。我的窗前站着个外人，炉子没灭。”}
            - {say: nana, face: gentle, en: “I asked what I owed for the fire. This is it.”, zh: “烤火是要交故事的。这一篇，是我交的。”}
        - if: {ending: stove}
          then:
            - {say: nana, face: telling, en: “Snow. City shoes. Sat. The six-ten is understood to have called.”, zh: “雪。城里皮鞋。坐了一夜。六点十分的车，据说来过。”}
            - {say: nana, face: gentle, en: "“I have only the passenger's word for it, and the mark of a coat button on my cheek.”", zh: “此事我未亲见。证据只有该旅客的口述，和我脸上一个扣子印。”}
        - if: {ending: running_late}
          then:
            - {say: nana, face: telling, en: “Snow. City shoes. Late.”, zh: “雪。城里皮鞋。晚点。”}
            - {say: nana, face: tearful, en: "The printer rang up to say the rest had dropped off. I said no, that's the happy ending.", zh: 印刷厂来电话，说后头的字是不是掉了。我说没掉，这就是大团圆。}
        - if: {ending: dark_pass}
          then:
            - {say: nana, face: telling, en: “Snow. City shoes. The lamp was out. Everybody lived.”, zh: “雪。城里皮鞋。灯没亮。人都在。”}
            - {say: nana, face: gentle, en: The editor wanted a “but” between the last two. I wouldn't have it. They're both just true., zh: 编辑想在后两句中间加个“但是”。我没让。两句都是实话，谁也不欠谁。}
        - if: {ending: held}
          then:
            - {say: nana, face: telling, en: "“Snow. City shoes. No train. I ran out of other people, and somebody stayed to hear what was underneath.”", zh: “雪。城里皮鞋。无车。别人的故事讲完了，见了底。有个人没走，连底也听了。”}
            - {say: nana, face: gentle, en: “This book is now full. There are more at Qingshidu. I have been and looked.”, zh: “本子到此用完。青石渡还有。我去看过了。”}
        - if: {}
          then:
            - {say: nana, face: telling, en: “All weathers. Not stranded; I have checked the timetable. Comes anyway.”, zh: “各种天气。此人并未误车，我查过时刻表。可还是来。”}
            - {say: nana, face: gentle, en: “Fare outstanding. No hurry.”, zh: “车钱未结。不急。”}
    - stir: {joy: 0.8, tenderness: 0.5}
    - feel: {hope: 10, intimacy: 6, attachment: 5}
    - moment: confided

moves:
  - id: arc_book_leave_them
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_book_copying, present: nana}
    suggest: {en: Leave them the way they said it., zh: 人家怎么说的，就怎么抄。}
    suggest_when: {flag: arc_book_latest}
    hint: {en: "The player advises copying the stories word for word, stumbles and all.", zh: 玩家建议照原话誊抄，磕巴也留着。}
    do:
      - unset: arc_book_copying
      - {say: nana, face: wry, pose: book, en: With all the wells and anyways. They'll think I can't write., zh: 连“那什么”也抄上。人家该以为我没念过书了。}
      - {act: nana, face: telling, sound: sounds/page.ogg, en: "She rules out the number of matters, and puts back the soup.", zh: 她把“种种原因”划掉，把那碗汤端了回去。}
      - {say: nana, face: gentle, en: "There he is. Hello, you awful man.", zh: 这不就是他嘛。你好啊，讨厌鬼。}
      - feel: {respect: 3, hope: 3}
  - id: arc_book_tidy_them
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_book_copying, present: nana}
    suggest: {en: "Tidy them a little, so a stranger can follow.", zh: 稍微收拾一下，让生人也看得懂。}
    suggest_when: {flag: arc_book_latest}
    hint: {en: The player advises editing the stories lightly., zh: 玩家建议把故事稍加润色。}
    do:
      - unset: arc_book_copying
      - {say: nana, face: calm, pose: book, en: A wash and brush-up. As if they were going to be photographed., zh: 洗把脸，梳梳头。就当是带他们去照相。}
      - {say: nana, face: telling, sound: sounds/page.ogg, en: "“It wasn't the soup. She took the good chair.” … Oh, that's worse. I mean it's better. Poor man.", zh: “不是因为汤。她把好椅子搬走了。”……哎呀，这下更惨了。我是说更好了。可怜见的。}
      - feel: {respect: 3, hope: 3}
  - id: arc_book_send_the_page
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_book_pear, present: nana}
    suggest: {en: Send her the page itself., zh: 把原来那页寄给她吧。}
    suggest_when: {flag: arc_book_latest}
    hint: {en: The player says to send the soldier's mother the original page., zh: 玩家主张把原页寄给士兵的母亲。}
    do:
      - unset: arc_book_pear
      - {act: nana, face: telling, pose: book, sound: sounds/page.ogg, en: "She creases it against a ruler, wets the crease with a fingertip, and draws it out so slowly that it makes no noise at all.", zh: 她比着尺子折了一道，用指尖蘸水润过，一点一点往下揭，一丝声音也没出。}
      - {say: nana, face: gentle, en: It shuts now. It's never shut before. I hope she likes geese., zh: 本子合得上了。它还从来没合上过。但愿老太太不讨厌鹅。}
      - feel: {trust: 4, intimacy: 3}
      - stir: {tenderness: 0.5, sadness: -0.4}
  - id: arc_book_send_a_copy
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_book_pear, present: nana}
    suggest: {en: "Make her a copy, with every word left in.", zh: 给她抄一份，一个字也别落。}
    suggest_when: {flag: arc_book_latest}
    hint: {en: The player says to send the soldier's mother a full copy and keep the page., zh: 玩家主张给士兵的母亲寄一份完整的抄件，原页留下。}
    do:
      - unset: arc_book_pear
      - {say: nana, face: calm, pose: book, en: "Yes. Somebody'll have to read it out to her, and nobody could read this. I'll mark where he stopped to think.", zh: 也对。得有人念给她听，我这铅笔字谁认得。他在哪儿停下来想的，我也给标上。}
      - {act: nana, face: telling, sound: sounds/page.ogg, en: "She takes a new sheet and begins with the answer to the question. It is one word long, and she blots it twice.", zh: 她抽出一张新纸，先回答人家问的那句。“是真的。”三个字，她拿吸墨纸按了两遍。}
      - feel: {trust: 4, intimacy: 3}
      - stir: {tenderness: 0.5, sadness: -0.4}
  - id: arc_book_own_name
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_book_parcel, present: nana}
    suggest: {en: Put your own name on it., zh: 署你自己的名字。}
    suggest_when: {flag: arc_book_latest}
    hint: {en: The player urges her to sign the manuscript as Nana., zh: 玩家劝她在书稿上署自己的名字。}
    do:
      - unset: arc_book_parcel
      - {act: nana, face: shy, pose: book, en: "She writes it very small. Then she considers, and goes over it again, which makes it no larger but a good deal blacker.", zh: 她写得很小。想了想，又描了一遍。没见大，黑了不少。}
      - {say: nana, face: wry, en: "Saturday, then. I'll tell the postmistress it's sausages, and she'll see it gets there.", zh: 那就礼拜六寄。我跟邮局的大姐说里头是腊肠，她就上心了。}
      - feel: {hope: 5, respect: 3}
  - id: arc_book_station_name
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_book_parcel, present: nana}
    suggest: {en: Sign it Wangxuetai. It's a good pen name., zh: 就署望雪台，当笔名挺好。}
    suggest_when: {flag: arc_book_latest}
    hint: {en: The player suggests the station's name as her pen name., zh: 玩家建议她用站名当笔名。}
    do:
      - unset: arc_book_parcel
      - {say: nana, face: gentle, pose: book, en: It did do half the work. It stranded them; I only took it down., zh: 也是，它出了一半的力。人是它困住的，我就管记。}
      - {act: nana, face: wry, en: "She inks the station stamp, breathes on it, and leans. Saturday's post, then. The book is now also valid for one journey.", zh: 她把站名戳蘸了印泥，哈口气，使劲一按。礼拜六就寄。这部书稿从此还可凭以乘车一次。}
      - feel: {hope: 5, affinity: 3}
  - id: arc_book_write_herself
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_book_editor, present: nana}
    suggest: {en: Write him the page. Start with your shoes., zh: 给他写吧。就从你的鞋写起。}
    suggest_when: {flag: arc_book_latest}
    hint: {en: The player encourages her to write a page about herself., zh: 玩家鼓励她写一页自己。}
    do:
      - unset: arc_book_editor
      - {act: nana, face: surprised, pose: stand, en: She looks down at her feet as if they had just got off a train., zh: 她低头看自己的脚，像看两个刚下车的旅客。}
      - {say: nana, face: distant, pose: book, en: "Date, weather, shoes. And then I just wait, and don't look at them, and generally they start talking. I suppose it might work on me.", zh: 日期，天气，鞋。然后就等着，别看人家，一般他自己就开口了。这招对我兴许也管用。}
      - feel: {intimacy: 5, trust: 4}
      - stir: {anxiety: -0.6}
      - moment: understood
  - id: arc_book_there_already
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_book_editor, present: nana}
    suggest: {en: Tell him you're on every page already., zh: 告诉他，每一页上都有你。}
    suggest_when: {flag: arc_book_latest}
    hint: {en: "The player says that she need add nothing, since she is already in every story.", zh: 玩家说她不必补写，每个故事里本来就有她。}
    do:
      - unset: arc_book_editor
      - {say: nana, face: surprised, pose: stand, en: I am not. I was most careful., zh: 哪有。我可注意了。}
      - {act: nana, face: shy, pose: book, sound: sounds/page.ogg, en: "She opens the exercise book to prove it. “Here he stopped, and was given more tea.” She tries another place. “Here she cried, and the lamp needed seeing to.” She shuts it.", zh: 她翻开练习本要对质。“讲到此处停住，续茶。”换一页。“讲到此处哭了，恰好该去添煤。”她把本子合上了。}
      - feel: {intimacy: 5, trust: 4}
      - stir: {anxiety: -0.6}
      - moment: understood
  - id: arc_book_sign_it
    time: real
    priority: 20
    when: {flag: arc_book_printed, present: nana}
    suggest: {en: "Will you sign a copy for me?", zh: 给我签一本吧？}
    suggest_when: {flag: arc_book_latest}
    hint: {en: The player asks her to sign a copy of her book., zh: 玩家请她在书上签名。}
    do:
      - unset: arc_book_printed
      - {act: nana, face: telling, pose: book, en: "She thinks for a long time, writes, and from habit punches a neat hole in the corner.", zh: 她想了半天，写了一行，又顺手在书角上剪了个口。}
      - {say: nana, face: gentle, en: "“Valid for any train, or none.” That's one. Seven hundred and ninety-nine to go.", zh: “各次列车有效，不乘车也有效。”好，一本了。还剩七百九十九。}
      - feel: {affinity: 5, attachment: 4}
      - moment: gift
  - id: arc_book_what_next
    time: real
    priority: 20
    when: {flag: arc_book_printed, present: nana}
    suggest: {en: "What goes in the next book?", zh: 下一本写什么？}
    suggest_when: {flag: arc_book_latest}
    hint: {en: The player asks about her next book., zh: 玩家问她下一本书写什么。}
    do:
      - unset: arc_book_printed
      - {say: nana, face: wry, pose: book, en: That's up to the railway. I need sixty-one more people to have a really bad journey., zh: 那得看铁路的。还得再有六十一个人出门倒大霉。}
      - {say: nana, face: gentle, en: "Though the first copy's going to a woman with a pear tree, and I thought I might ask if she has one. I've never had one from somebody who stayed at home.", zh: 不过头一本要寄给那位有梨树的老太太，我想顺便问问她有没有故事。没出过门的人的故事，我还一个都没有。}
      - feel: {hope: 5, affinity: 3}

phrasings:
  arc_book_leave_them:
    spoken: true
    phrases:
      - leave them as they came | leave them as they are | keep their own words | copy it word for word | don't tidy them | don't correct the grammar | don't change a word | keep the mistakes in | I like the first version better | the original is better | keep the soup and the chair | let the dentist ramble
      - 原样放着 | 原样抄吧 | 保留原话 | 一个字也别改 | 别收拾了 | 不要润色 | 还是原话好 | 磕巴也留着 | 我喜欢头一个版本 | 照着原来的抄 | 保持原汁原味
      - keep it exactly as he said it | keep it how they said it | leave them | I'd leave it alone | 照原话写 | 不用改
  arc_book_tidy_them:
    spoken: true
    phrases:
      - tidy them up | tidy them a bit | clean them up a little | edit them lightly | fix the grammar | polish the stories | make them easier to read | the second version is better | smooth them out | correct them a little | don't leave them as they are
      - 收拾收拾吧 | 稍微改一改 | 润色一下 | 改通顺点 | 把病句改了 | 整理一下比较好 | 誊过的更好 | 让人好读一点 | 适当修改 | 别原样抄
      - tidy them | I'd tidy it up | 改改吧 | 收拾一下
  arc_book_send_the_page:
    spoken: true
    phrases:
      - send her the page | send the original | tear the page out | give his mother the real page | she should have the thumbprint | the page belongs to his mother | cut it out and post it | let her have the original page | send the one with his thumb on it
      - 寄原页 | 把那页撕下来寄给她 | 寄原件吧 | 把有指印的那页给她 | 那一页该归他娘 | 撕下来吧 | 给他母亲寄原稿 | 她该留着那个手印
      - the page | the original | I'd send the page | 原来那页 | 寄那一页
  arc_book_send_a_copy:
    spoken: true
    phrases:
      - send her a copy | send a clean copy | copy it out for his mother | keep the page and send a copy | keep the original | don't tear the page out | write it out for her in full | make a copy for her | don't send the original
      - 寄抄的那份 | 给她抄一份 | 寄一份干净的 | 原页你留着 | 别撕本子 | 抄一份寄给他娘 | 寄抄件就好 | 不要寄原页 | 誊一份给她
      - a copy | a copy will do | I'd send a copy | 抄一份就行
  arc_book_own_name:
    spoken: true
    phrases:
      - use your own name | sign it Nana | put Nana on it | collected by Nana | your name should be on the book | sign it with your real name | you deserve the credit | don't put the station | don't hide behind the station
      - 用你自己的名字 | 就写娜娜 | 署名娜娜 | 写你的真名 | 书上该有你的名字 | 娜娜搜集整理 | 别写站名 | 这是你的书，写你的名
      - put your name | your own name | your name, of course | 写你的名字 | 你自己的名字
  arc_book_station_name:
    spoken: true
    phrases:
      - put the station | use the station's name | sign it Wangxuetai | use a pen name | collected by Wangxuetai | Wangxuetai sounds like an author | let the halt have the credit | don't use your real name
      - 写站名吧 | 署名望雪台 | 用笔名 | 就写望雪台 | 望雪台挺像个作家 | 用车站的名字 | 别用真名 | 望雪台搜集整理
      - the station | Wangxuetai | use the station name | 站名
  arc_book_write_herself:
    spoken: true
    phrases:
      - write the page | write about yourself | put yourself in the book | give the editor his page | the editor is right | start with what's on your feet | you can write one page | tell them who holds the pencil | I'd like to read that page
      - 那就写吧 | 写写你自己 | 把你自己写进去 | 补上那一页 | 编辑说得对 | 从鞋写起 | 一页你写得出来 | 告诉他拿铅笔的是谁 | 我想看那一页
      - write it | go on, write it | you should write it | 你就写一页
  arc_book_there_already:
    spoken: true
    phrases:
      - you're on every page | you're already in the book | you don't have to write it | don't write the page | the editor is wrong | tell the editor no | the book is fine as it is | you're in all the stories | you needn't add anything
      - 每一页都有你 | 你已经在书里了 | 不用补 | 不想写就别写 | 编辑说得不对 | 回绝他 | 这样就很好，不用加 | 每个故事里都有你 | 别写那一页
      - you're all over it already | you're in it already | 不用写
  arc_book_sign_it:
    phrases:
      - sign it for me | can I have your autograph? | write something in my copy | I want a signed copy | may I have a copy? | I'll buy a copy | please sign the book | congratulations on the book
      - 给我签个名 | 我要一本签名的 | 能送我一本吗？ | 给我题个字 | 我买一本 | 帮我在书上签名 | 恭喜你出书
  arc_book_what_next:
    phrases:
      - will there be a second book? | what will you write next? | are you going to write another? | what about a sequel? | start the next book | when is volume two?
      - 还写第二本吗？ | 接下来写什么？ | 会有续集吗？ | 什么时候出下一本？ | 再写一本吧
