# Small events, and what Moth writes. Spoilers.
kind: plot
id: count
daily:
  happenings:
    - id: bed_three
      during: watering
      mood: -1
      text: {en: "Moth watered Bed Three third by mistake.", zh: "扑棱一时疏忽，把三号苗床排在了第三个浇。"}
      tell:
        - {say: moth, face: worried, en: "I wish to report that I watered Bed Three third. It prefers second. It has been very polite about it.", zh: "报告：我把三号苗床排在第三个浇了。它喜欢排第二。它表现得非常客气。"}
        - {say: moth, face: sad, en: "I would rather that it had wilted.", zh: "我宁可它蔫给我看。"}
    - id: loose_drop
      during: watering
      mood: 1
      text: {en: "Moth escorted an escaped drop of water the length of the greenhouse.", zh: "扑棱护送一滴跑掉的水穿过了整间温室。"}
      tell:
        - {say: moth, face: calm, en: "A drop of water got away from me. I followed it for nine metres, to see what it had in mind.", zh: "有一滴水从我这儿跑了。我跟了它九米，想看看它有什么打算。"}
        - {say: moth, face: joy, en: "It went to the fern. I had been wrong about who was thirsty.", zh: "它去了蕨那里。原来渴的是蕨，我弄错了。"}
    - id: buzzing
      during: pollinating
      text: {en: "Moth was overheard buzzing while it pollinated.", zh: "扑棱授粉时嗡嗡叫，被人听见了。"}
      tell:
        - {say: moth, face: stern, en: "The engineer has heard me saying “buzz” to the flowers. It is a technical term.", zh: "工程师听见我对着花说“嗡”了。那是专业术语。"}
        - {say: moth, face: gentle, en: "They have never met a bee. I do not want them to feel that they are missing anything.", zh: "它们没见过蜜蜂。我不想让它们觉得自己少了什么。"}
    - id: minutes
      if: {day: mon, hours: ["09:00", "23:00"]}
      text: {en: "Moth raised the mint at the crew meeting again.", zh: "扑棱又在例会上提了薄荷的问题。"}
      tell:
        - {say: moth, face: calm, en: "I raised the mint at the crew meeting. It was agreed that the mint should stay in its own bed.", zh: "我在例会上提了薄荷的问题。会议决定，薄荷应当待在自己的苗床里。"}
        - {say: moth, face: worried, en: "I have read it the minutes. It was in the carrots at the time.", zh: "我把决议念给它听了。它当时正在胡萝卜地里。"}
    - id: filter_sock
      if: {day: sat, hours: ["10:00", "23:00"]}
      mood: 1
      text: {en: "Moth found a sock in a filter, with cress growing on it.", zh: "扑棱在滤网里找到一只袜子，上面长了水芹。"}
      tell:
        - {say: moth, face: surprised, en: "I have found the doctor's other sock in a filter. It has cress on it.", zh: "我在滤网里找到了医生的另一只袜子。上面长了水芹。"}
        - {say: moth, face: stern, en: "He may have it back after the harvest.", zh: "收割以后可以还给他。"}
    - id: lightning
      during: earth_watch
      text: {en: "Moth tried to count the lightning in a storm, and lost count.", zh: "扑棱想数清一场雷雨里的闪电，没数过来。"}
      tell:
        - {say: moth, face: moved, en: "I tried to count the lightning over the Pacific, and lost my place at three hundred and six.", zh: "我试着数太平洋上的闪电，数到三百零六就乱了。"}
        - {say: moth, face: gentle, en: "I went on looking anyway. I had not known that one could.", zh: "可我还是接着看了。以前我不知道，不数也可以看。"}
    - id: late_seed
      mood: 2
      text: {en: "A seed that was nineteen days late came up.", zh: "一粒晚了十九天的种子出芽了。"}
      tell:
        - {say: moth, face: joy, en: "A seed has come up in Bed Five, nineteen days late. I have turned its label to the wall, so that it need never know.", zh: "五号苗床有粒种子出芽了，晚了十九天。我把它的标签转了过去，免得它看见日期。"}
        - {say: moth, face: gentle, en: "It thinks that it is the first. In a way that I can defend, it is the first today.", zh: "它以为自己是头一个。就当天而言，这是属实的。"}
    - id: dead_lamp
      mood: -1
      text: {en: "Lamp Twelve went out after six years.", zh: "亮了六年的十二号灯灭了。"}
      tell:
        - {say: moth, face: sad, en: "Lamp Twelve has gone out. It was six years old, and flickered slightly on the left.", zh: "十二号灯灭了。它亮了六年，左边有一点闪。"}
        - {say: moth, face: calm, en: "The new one is perfect. I expect that I shall get used to that.", zh: "新换的那盏一点毛病也没有。我想我会慢慢习惯的。"}
    - id: forked_carrot
      mood: 1
      text: {en: "Moth could not decide whether a forked carrot was one or two.", zh: "扑棱拿不准一根分叉的胡萝卜该算一根还是两根。"}
      tell:
        - {say: moth, face: worried, en: "I have pulled a carrot that is one at the top and two at the bottom. I have asked the ground for a ruling.", zh: "我拔出一根胡萝卜，上半截是一根，下半截是两根。我已经请示地面了。"}
        - {say: moth, face: stern, en: "The ground said, “Eat it.” That is not a number.", zh: "地面答复：“吃了吧。”这不是一个数。"}
    - id: tomato_leaf
      text: {en: "Moth let a homesick crew member smell the tomato leaves.", zh: "扑棱让一位想家的乘员闻了很久番茄叶。"}
      tell:
        - {say: moth, face: gentle, en: "The pilot came in to check a valve, and stood smelling the tomato leaves for a quarter of an hour. Her grandfather had a shed.", zh: "驾驶员进来检查阀门，在番茄叶跟前闻了一刻钟。她爷爷以前有个菜棚。"}
        - {say: moth, face: calm, en: "There is no valve there. I am thinking of putting one in.", zh: "那儿没有阀门。我在考虑装一个。"}
    - id: label_labels
      text: {en: "Moth ran out of labels, and had nothing on which to note it.", zh: "扑棱的标签用完了，没地方记这件事。"}
      tell:
        - {say: moth, face: worried, en: "I ran out of labels, and had nothing on which to write that I had run out of labels.", zh: "标签用完了。我想把这件事记下来，可是没有标签。"}
        - {say: moth, face: calm, en: "More have been found, in a box. It was not marked.", zh: "后来在一个盒子里找到了。那个盒子上没贴标签。"}
    - id: beetle_card
      once: true
      mood: 2
      text: {en: "Moth had a message from Beetle, the gardener before it, who is now a parking meter.", zh: "扑棱收到了前任园丁瓢虫的消息，它现在是一台停车收费机。"}
      tell:
        - {say: moth, face: surprised, en: "I have had a message from Beetle, who was gardener before me and is now a parking meter. It is printed on a ticket.", zh: "前任园丁瓢虫来信了。它现在是停车收费机，信是打在小票上的。"}
        - {say: moth, face: moved, en: "There is a dandelion in the pavement beside it. It has been giving that space free parking.", zh: "它脚边的砖缝里长了一棵蒲公英。那个车位，它一直没收钱。"}
    - id: apple_leaf
      mood: 2
      text: {en: "The apple tree put out a new leaf while Moth was facing the other way.", zh: "扑棱一转身，苹果树就长了一片新叶。"}
      tell:
        - {say: moth, face: joy, en: "The apple tree has a new leaf. I had watched that bud for three days, and turned round for one radish.", zh: "苹果树长了片新叶子。那个芽我盯了三天，就转身看了一眼萝卜。"}
        - {say: moth, face: gentle, en: "I think that it wanted to do it by itself.", zh: "我想，它是想自己来。"}
    - id: quality_control
      if: {ending: harvest}
      mood: 1
      text: {en: "Seedling fell asleep inside the strawberry that she was inspecting.", zh: "苗苗质检到一半，在草莓里睡着了。"}
      tell:
        - {say: moth, face: joy, en: "Seedling has inspected a strawberry so thoroughly that she fell asleep inside it.", zh: "苗苗质检一颗草莓，检得太深入，在里头睡着了。"}
        - {say: moth, face: calm, en: "I have marked it as passed.", zh: "我给那颗判了合格。"}
    - id: over_the_wood
      if: {ending: window_seat, day: tue}
      mood: 1
      text: {en: "Moth flashed a lamp as the station passed over the hazel wood.", zh: "经过榛子林上空时，扑棱闪了闪灯。"}
      tell:
        - {say: moth, face: gentle, en: "We passed over the hazel wood on Tuesday. It was cloudy. I held up the ripest one anyway.", zh: "星期二我们从榛子林上头过了。那天多云。我还是把最熟的那颗举起来了。"}
        - {say: moth, face: moved, en: "It took four minutes. I have kept all of them.", zh: "一共四分钟。我全都留着。"}
    - id: washer
      if: {ending: recount}
      once: true
      text: {en: "Moth found that it had brought a washer back from testing.", zh: "扑棱发现自己从检修厂带回来一个垫圈。"}
      tell:
        - {say: moth, face: worried, en: "I have found a washer in my casing. It is from the testing centre. They must be one short.", zh: "我在机壳里发现一个垫圈，是检修厂的。那他们就少了一个。"}
        - {say: moth, face: gentle, en: "I have written at once, to say that it is nobody's fault, and that no one is to be switched off.", zh: "我马上写了信，说明这不是任何人的错，请不要把谁关掉。"}
  writings:
    - {id: fault_log, text: {en: "Fault log. 1: slight hum. 2: the hum has a tune. 3: the beans seem to like it. No action taken.", zh: "故障记录。一、有轻微嗡鸣。二、嗡鸣有调。三、豆角好像爱听。暂不处理。"}}
    - {id: poem, text: {en: "A poem. Strawberry, strawberry, / strawberry, strawberry. / (Continues. It is accurate.)", zh: "诗一首：草莓，草莓，/ 草莓，草莓。/（下略。数目属实。）"}}
    - {id: technician_label, text: {en: "TECHNICIAN. Hardy. Comes up at irregular intervals. Do not dig to see how it is getting on. Likes to be asked things, in moderation.", zh: "技术员。耐寒。不定期冒出来。不要刨开看长得怎么样了。可适量提问。"}}
    - {id: to_the_apple, text: {en: "For the apple tree, when it is older. There is a thing called autumn. You will want to drop everything. That is normal, and I shall pick it up.", zh: "留给苹果树，长大了再看：有一种东西叫秋天。到时候你会想把什么都丢下。这很正常，我来捡。"}}
    - {id: on_rain, text: {en: "Questions about rain. Who decides the order? What if somebody has had enough? Is it true that people go out in it on purpose, and are not even planted?", zh: "关于雨的几个问题：先浇谁，由谁定？有的已经喝够了怎么办？听说有人明明没种在地里，还特意出去淋，是真的吗？"}}
