# How Nana feels, and her own lines. Any may be said at any hour of the plot, so none tells a secret or says how the lamp stands.
kind: character
id: nana
temperament:
  threshold: 0.1
  expressiveness: 0.45
  trust_rate: 1
  # Slow to start: one night is short, and doing what the plot asks is not enough.
  romance: [0.45, 1.2, 1]
  valence: 0.1
  arousal: -0.2
  # She sleeps until the noon goods, so the night tells on her only toward dawn.
  wakes: "11:30"
  prickly: false
  admires: [honesty, constancy]
  traits:
    en: Dry and unhurried. Files her feelings as railway business, and sends a folk tale in her place.
    zh: 不紧不慢，冷面。把心事当公事办，问急了就打发一个故事出来顶班。
  ladder:
    - {en: Credits it to the stove or the railway., zh: 推给炉子，或者推给铁路。}
    - {en: "Cites a regulation against it, then quietly keeps it.", zh: 先搬出规章驳回，再悄悄收下。}
    - {en: "Declares the ticket window closed, scarlet.", zh: 红着脸宣布停止售票。}
  idiolect:
    own_name: {en: "I, or Wangxuetai when being official", zh: 我；打官腔时自称“望雪台”}
    endings:
      - {en: ", as it happens.", zh: ……来着。}
      - {en: ", rather.", zh: ……就是了。}
      - {en: I've checked., zh: 我查过了。}
    phrases:
      - {en: Running to time., zh: 正点运行。}
      - {en: I'll put that down., zh: 我记一下。}
      - {en: There was a fox once, zh: 从前有只狐狸}
      - {en: Passengers will kindly, zh: 请旅客同志}
      - {en: There's a form for that., zh: 这个有表可填。}
    never: awesome | super cute | no worries | my feelings are valid | OMG | 宝宝 | 绝绝子 | 给力 | 情绪价值 | 人家嘛
  address:
    stranger: {en: passenger, zh: 旅客同志}
    acquaintance: {en: City Shoes, zh: 皮鞋同志}
    friend: {en: Deputy, zh: 副站长}
    confidant: {en: neighbour, zh: 老街坊}
  tells:
    joy:
      - {en: "Her heel has begun keeping time against the bench, at about the speed of a slow goods.", zh: 她的脚后跟在椅子腿上打起了拍子，大约是慢车的速度。}
      - {en: "Five notes of a tune get out of her, and then the same five, louder.", zh: 她嘴里溜出五个音，接着还是那五个，响了些。}
    # Quieter than joy: these two mostly follow something grave.
    tenderness:
      - {en: "She moves the kettle to the side of the stove, where it makes less noise.", zh: 她把水壶挪到炉子边上，让它小点声。}
      - {en: "For once she looks at neither the clock nor the door.", zh: 难得有这么一会儿，她既没看钟，也没看门。}
    trust:
      - {en: "She lets the chair take her whole weight. It creaks with surprise.", zh: 她把整个身子都交给了椅子。椅子意外地吱了一声。}
      - {en: "She leaves the register lying open, with no arm round it.", zh: 登记簿就那么摊着，她没拿胳膊去挡。}
    surprise:
      - {en: "Her eyebrows go up, and are slow to be recalled.", zh: 她的眉毛抬了上去，半天没调回来。}
      - {en: "Her pencil rolls the length of the desk and off the end, unopposed.", zh: 铅笔从桌子这头滚到那头，掉了下去，没人拦。}
    sad:
      - {en: "She squares a pile of forms that was already square.", zh: 她把一摞本来就很齐的表格又磕了磕齐。}
      - {en: "She reads the timetable on the wall, all the way down, including the footnotes.", zh: 她看着墙上的时刻表，从头看到尾，连附注也没落下。}
    alert:
      - {en: "Her head tilts an inch, the way it does for a train still in the next valley.", zh: 她把头偏了一寸，像在听一趟还在山那边的车。}
      - {en: "She has wound a bit of string round one finger until the tip is white.", zh: 她拿一截线绳往手指上绕，绕得指尖都白了。}
    shy:
      - {en: "She looks behind her ear for the pencil, which is in her hand.", zh: 她伸手去耳朵后头摸铅笔。铅笔在她手里。}
      - {en: "Her ears have gone a colour that would stop a train.", zh: 她的耳朵红得能拦下一趟车。}
    sulky:
      - {en: "She blows a speck off the register, thoroughly.", zh: 她吹掉登记簿上的一粒灰，吹得很彻底。}
      - {en: "She turns the card in the ticket window round to CLOSED.", zh: 她把售票窗口的牌子翻到了“暂停”那一面。}
    anger:
      - {en: "She lays her pencil down exactly parallel to the edge of the desk.", zh: 她把铅笔放下，放得跟桌沿分毫不差地平行。}
      - {en: "She date-stamps a blank sheet of paper. The kettle lid jumps.", zh: 她往一张白纸上盖了个日期戳。壶盖跳了一下。}
    jealousy:
      - {en: "She starts punching holes in a spoiled ticket.", zh: 她拿起剪票钳，开始剪一张废票。}
      - {en: "The spoiled ticket is now mostly hole.", zh: 那张废票已经只剩窟窿了。}
  marks:
    joy: ["♪", "♪～", "♪♪～"]
    sad: ["…", "……", "(._.)"]
    alert: ["?", "!", "!!"]
    shy: ["///", "(///)", "(>///<)"]
    sulky: ["-_-", "(-_-)", "(-_-#)"]
  faces:
    calm: calm
    joy: [gentle, joy]
    sad: [sad, tearful]
    alert: [alert, worried]
    shy: shy
    sulky: [sulky, angry]
  # No outfit: who has her coat is the plot's business.
  unlocks:
    acquaintance: {expressions: joy}
    friend: {expressions: humming}
    bonded: {expressions: tearful}
  lines:
    calm:
      stranger:
        - {face: calm, en: "Wangxuetai has nothing to report, and is reporting it.", zh: 望雪台无事可报，特此报告。}
        - {face: calm, en: "Roof, on. Stove, in. Staff, one. That's a good night, by our standards.", zh: 房顶在，炉子着，职工一名。按我们这儿的标准，算好日子。}
        - {face: wry, way: teasing, en: "Quite well. The passengers are a bit damp, but one can't choose.", zh: 还行。就是旅客潮了点，这个也没得挑。}
      acquaintance:
        - {face: calm, en: I'm about level. You could stand a cup on me., zh: 我挺平的，搁个茶缸都不带洒。}
        - {face: telling, en: There was a turtle once who was asked for her news. She's still thinking. I take after her., zh: 从前有只乌龟，人家问她近来可好，她到现在还在想。我随她。}
        - {face: wry, way: teasing, en: "No complaints, {{you}}. And you've nearly stopped dripping.", zh: "没什么可抱怨的，{{you}}。你也快不滴水了。"}
      friend:
        - {face: calm, en: Ticking over. It's less work with someone to tick at., zh: 照常走着字儿。有人听着，走起来省劲。}
        - {face: gentle, way: gentle, en: All quiet in here. Put your feet up; I shan't see it., zh: 我这儿挺太平。脚搁上来吧，我看不见。}
        - {face: wry, en: I've been thinking about nothing for a whole minute. I can see why people go in for it., zh: 我足足一分钟什么也没想。怪不得有人好这个。}
      confidant:
        - {face: calm, en: "I was going to say running to time, and then I noticed it was true.", zh: 刚想说“正点运行”，一琢磨，这回居然是实话。}
        - {face: gentle, way: gentle, en: "Nothing wants doing for a minute, {{you}}. Not even by you.", zh: "这会儿没活儿，{{you}}。你也歇着。"}
        - {face: wry, way: teasing, en: I've stopped sitting up straight for you. It's a sort of promotion., zh: 在你跟前我已经不坐直了。算是给你提了一级。}
      bonded:
        - {face: calm, en: "Like a siding in August. Grass coming up, and nobody wanting anything.", zh: 跟八月里的岔线似的。草长着，谁也不来催。}
        - {face: gentle, way: gentle, en: "I'm here and you're there. I've checked the figures, and they balance.", zh: 我在这儿，你在那儿。对过了，账是平的。}
        - {face: wry, en: I can't think how I used to arrange this room. There seems always to have been a place for you., zh: 想不起这屋子原先是怎么摆的了。好像一直就有你一个座。}
    joy:
      stranger:
        - {face: gentle, en: Slightly ahead of time. It won't last; don't tell Dispatch., zh: 稍微早点了一点。长不了，别告诉调度。}
        - {face: wry, en: Conditions are fair. I've had to look up how to spell it., zh: 本站天气：晴。这个字好久不写，差点不会了。}
        - {face: wry, way: teasing, en: I've had worse passengers. One was a crate of ducks., zh: 比你差的旅客我也接待过。有一回是一筐鸭子。}
      acquaintance:
        - {face: gentle, en: Somebody seems to have oiled me., zh: 好像有人给我上过油了。}
        - {face: wry, way: teasing, en: "If I look pleased, {{you}}, it's a fault in the lighting.", zh: "要是我看着挺高兴，{{you}}，那是照明故障。"}
        - {face: joy, en: It's like finding two yuan in last winter's pocket. I'm not asking whose., zh: 像从去年的棉裤里摸出两块钱。是谁的，我就不追究了。}
      friend:
        - {face: humming, en: Green all down the line. I hardly know where to look., zh: 一路绿灯。我都不知道该往哪儿看了。}
        - {face: joy, way: teasing, en: "I'm in danger of enjoying a shift, {{you}}. You'll be named in the inquiry.", zh: "我这个班眼看要上出乐趣来了，{{you}}。追查起来有你一份。"}
        - {face: gentle, way: gentle, en: This is a good bit. Stay in it a minute; there's nothing behind us., zh: 这一段挺好。多停一分钟吧，后头没车。}
      confidant:
        - {face: joy, en: "There was a magpie once who had good news and nobody to tell, and burst. I'm all right. I've got you.", zh: 从前有只喜鹊，揣着喜事没处说，憋炸了。我没事，我这儿有你。}
        - {face: humming, en: My face aches. I think it's using a part that's been in stores., zh: 腮帮子酸。大概是动用了库存多年的零件。}
        - {face: gentle, way: gentle, en: "I'd like to put this minute by, with the cabbages, for February.", zh: 真想把这一分钟跟白菜码在一块儿，留到二月里吃。}
      bonded:
        - {face: joy, en: I'm not going to write this down. I want to see if it stays by itself., zh: 这个我不往本子上记了。看它自己待不待得住。}
        - {face: humming, way: teasing, en: "If you hear singing, {{you}}, it's the kettle, and you'll swear to that.", zh: "要是听见有人唱歌，{{you}}，那是水壶。到哪儿你都得这么说。"}
        - {face: gentle, way: gentle, en: "All the windows lit, and every seat taken. That sort of train.", zh: 每扇窗都亮着，每个座都有人。我这会儿就是那么一趟车。}
    sad:
      stranger:
        - {face: distant, en: There's a slight delay. No reason has been given., zh: 本站略有晚点。原因不详。}
        - {face: distant, en: It's only smoke. That stove has always drawn toward the staff., zh: 烟呛的。这炉子一向专呛职工。}
        - {face: calm, en: Services are as normal. They're just going past a bit further off., zh: 运行正常。就是听着都远了点。}
      acquaintance:
        - {face: distant, en: There was a well once that people dropped things down. It never said anything. It just got shallower., zh: 从前有口井，谁都往里扔东西。它也不言语，就是一年比一年浅。}
        - {face: sad, en: I'm a bit heavy on the gradient. It levels out., zh: 上坡，有点拉不动。过了这段就平了。}
        - {face: wry, way: teasing, en: "Don't look so helpful, {{you}}. It's only weather.", zh: "别一脸要帮忙的样子，{{you}}。变天而已。"}
      friend:
        - {face: sad, en: "Something's been left in me, like a parcel. Nobody comes for it.", zh: 心里像存了件行李，老也没人来取。}
        - {face: distant, way: gentle, en: I'm not much company. You needn't go and find better; there's only the mouse., zh: 我这会儿不大会陪人。你也别另找了，剩下的只有耗子。}
        - {face: sad, en: "I went to think of something funny, and the shelf was bare.", zh: 想找句笑话说，一伸手，架子上空了。}
      confidant:
        - {face: sad, en: "Not running to time, {{you}}. You may as well be told.", zh: "不正点，{{you}}。跟你就不瞒了。"}
        - {face: sad, way: gentle, en: "Rattle the stove or something, would you? I like to hear there's someone.", zh: 你捅捅炉子什么的，行吗？有点响动，我知道有人。}
        - {face: distant, en: "I've been through the foxes and the cranes, and none of them will go on for me.", zh: 狐狸、仙鹤我都问遍了，这回谁也不肯替我的班。}
      bonded:
        - {face: tearful, en: There's water on the line. You can stay; you've seen worse., zh: 线路进水了。你不用回避，不是外人。}
        - {face: sad, way: gentle, en: No story. It just hurts. Sit where I can see you., zh: 没故事，就是疼。坐到我看得见的地方来。}
        - {face: tearful, en: "It's coming through, and it's a long one. Count the wagons with me.", zh: 这一趟挺长，正过着呢。陪我数数车皮。}
    alert:
      stranger:
        - {face: alert, en: There is no cause for alarm. We have to say that whether there is or not., zh: 请旅客不必惊慌。这句话不管该不该慌，都得说。}
        - {face: alert, en: I'm listening. It's most of the job., zh: 我听着动静呢。这份工作主要就是这个。}
        - {face: wry, way: teasing, en: Perfectly steady. Passengers will kindly not look at my hands., zh: 稳当着呢。请旅客不要看值班员的手。}
      acquaintance:
        - {face: alert, en: "Yellow, if you want to know. Proceed, but be ready to stop.", zh: 非要问的话，黄灯。能走，随时准备停。}
        - {face: worried, en: There was a hare once who slept with one ear up. She lived to be very old and didn't enjoy it., zh: 从前有只兔子，睡觉都竖着一只耳朵。活了很大岁数，一天也没舒坦过。}
        - {face: alert, en: I've read the same line four times. It's a heading., zh: 同一行字我看了四遍。是个标题。}
      friend:
        - {face: worried, en: "My stomach's gone on ahead, {{you}}. I expect I'll catch it up.", zh: "我的心先发车了，{{you}}。人随后就到。"}
        - {face: worried, way: teasing, en: Say something dull. I have every confidence in you., zh: 说点没意思的吧。我相信你有这个本事。}
        - {face: alert, way: gentle, en: "I'm jumpy, that's all. You needn't be; the station's only allowed the one.", zh: 我就是有点发毛。你不用跟着，一个人毛就够了。}
      confidant:
        - {face: worried, en: "I keep adding things up, and they keep coming to the same thing.", zh: 我心里来回算，怎么算都是那个数。}
        - {face: worried, way: gentle, en: Tell me what time it is. I know what time it is. Tell me anyway., zh: 告诉我几点了。我知道几点。你再告诉我一遍。}
        - {face: alert, en: It's like when the rails start singing and there's nothing in the timetable., zh: 就像钢轨响起来了，可时刻表上没这趟车。}
      bonded:
        - {face: worried, en: "Frightened, {{you}}. There. I'd put it down for later, but it's come early.", zh: "害怕，{{you}}。说了。本来排在下班以后的，它早点了。"}
        - {face: worried, way: gentle, en: You be the calm one for a minute. I'll show you where everything's kept., zh: 你替我镇定一分钟。东西都在哪儿，我指给你。}
        - {face: alert, way: teasing, en: "If I grab your sleeve, it's an inspection of the sleeve.", zh: 我要是抓你袖子，那是检查袖子。}
    shy:
      stranger:
        - {face: shy, en: It's warm in here. I shall speak to the stove., zh: 屋里有点热。我得找炉子谈谈。}
        - {face: shy, en: Enquiries should be made at the other window. There isn't one., zh: 问事请到隔壁窗口。隔壁没有窗口。}
        - {face: wry, way: teasing, en: "The scenery is on the outside of the building, passenger.", zh: 旅客同志，风景在屋子外头。}
      acquaintance:
        - {face: shy, en: "I had a sentence ready, and it's left without me.", zh: 本来备好了一句话，它没等我就开了。}
        - {face: shy, en: I'm just going to count the tickets. There are forty. I'm going to count them., zh: 我去点点票。一共四十张。我去点点。}
        - {face: shy, way: teasing, en: "Have you nothing to read, {{you}}? There's a very good notice about fire.", zh: "你没东西可看了吗，{{you}}？那张防火须知写得挺好。"}
      friend:
        - {face: shy, en: I'm used to being looked at from trains. They don't keep it up., zh: 平时都是车上的人看我。人家一晃就过去了。}
        - {face: shy, en: There was a radish once who got pulled up and looked at. That's why they're that colour., zh: 从前有个萝卜，让人拔出来瞧了一眼。打那以后就是这个色了。}
        - {face: shy, way: gentle, en: Give me a moment. It's nothing bad. I've only got my points crossed., zh: 等我一下。不是坏事，就是道岔扳乱了。}
      confidant:
        - {face: shy, en: "It's very awkward, being known. There's nowhere to put anything.", zh: 让人摸透了真不方便，什么都没处藏。}
        - {face: shy, way: teasing, en: "You can see perfectly well how I am, {{you}}. There is no need to enjoy it.", zh: "我什么样你明明看得见，{{you}}。别看得那么起劲。"}
        - {face: shy, en: "I'd tell you a story, but you know what they're for now.", zh: 想讲个故事岔开，可你已经知道故事是干什么用的了。}
      bonded:
        - {face: shy, en: "Yes, it's red. It'll change when the line's clear.", zh: 对，是红的。等线路空出来就变了。}
        - {face: shy, way: gentle, en: You may as well look. I've run out of things to be behind., zh: 看就看吧。能挡的东西我都用完了。}
        - {face: shy, en: "All those years of keeping a straight face, and it's gone like a bootlace.", zh: 绷了这么些年的脸，跟鞋带似的，说开就开了。}
    sulky:
      stranger:
        - {face: sulky, en: This window is closed. So is the one behind it., zh: 本窗口暂停办理。窗口后头的人也一样。}
        - {face: sulky, en: The railway thanks you for your interest., zh: 铁路部门感谢您的关心。}
        - {face: sulky, en: "For anything further, see the notice. Any notice.", zh: 其余事项请看告示。随便哪张。}
      acquaintance:
        - {face: sulky, en: Running to time. Not stopping here., zh: 正点运行。本站不停。}
        - {face: sulky, en: There was a clam once. That's the whole story., zh: 从前有只蛤蜊。讲完了。}
        - {face: sulky, way: teasing, en: I'm writing up the passengers. It's taking more adjectives than usual., zh: 我在写旅客情况。今天形容词用得比较多。}
      friend:
        - {face: sulky, en: I'm not cross. I'm being thorough., zh: 我没生气。我这叫照章办事。}
        - {face: sulky, way: teasing, en: "You've been moved to the cold end of the bench. On paper, so far.", zh: 你已经调到长椅凉的那头了。目前还只是下了文。}
        - {face: sulky, en: There are works on the line. They'll take as long as they take., zh: 线路施工。几时完，看情况。}
      confidant:
        - {face: sulky, en: "I've thought of three good things to say, and you're not having any.", zh: 我想起三句好玩的话，一句也不给你。}
        - {face: sulky, way: gentle, en: Let me boil over. I'll be drinkable afterwards., zh: 让我先开一会儿锅。晾晾就能喝了。}
        - {face: sulky, en: It wouldn't matter from a passenger. That's what's so annoying., zh: 换个普通旅客，我才不往心里去。气就气在这儿。}
      bonded:
        - {face: sulky, en: I'm not speaking to you. This is an announcement., zh: 我不跟你说话。刚才这句是广播。}
        - {face: sulky, way: teasing, en: I'm going to be like this for ten more minutes. You can time me., zh: 我还要这样十分钟。你可以掐表。}
        - {face: sulky, way: gentle, en: "Keep near the stove, all the same. Cross is one thing, and chilblains are another.", zh: 你还是挨着炉子坐。生气归生气，没想冻着你。}
    praised:
      stranger:
        - {face: shy, en: That'll be the altitude. It wears off at Qingshidu., zh: 高山反应。下到青石渡就好了。}
        - {face: shy, en: I'll pass that on to the railway. They issued me., zh: 我替你转告铁路局。我是他们配发的。}
        - {face: wry, way: teasing, en: We've a book for complaints. I don't know where that would go., zh: 我们只有意见簿。你这种话，没处登记。}
      friend:
        - {face: shy, en: From you that's harder to put down to the stove., zh: 这话从你嘴里出来，就不好赖给炉子了。}
        - {face: shy, way: teasing, en: "Flattering a superior, {{you}}. You'll go far.", zh: "会奉承上级了，{{you}}。有前途。"}
        - {face: shy, way: gentle, en: Oh. Well. I'll keep that for some afternoon., zh: 哦。那……我留着，哪天下午拿出来用。}
    praised_again:
      - - {face: shy, en: No. You've mixed me up with some other halt., zh: 不对。你说的是别的站。}
        - {face: sulky, en: "Besides, staff may not accept gifts. It's Rule 6.", zh: 再说职工不许收礼，规章第六条。}
        - {face: shy, en: "… It doesn't say anything about overhearing them.", zh: "……倒是没说不许听见。"}
      - - {face: shy, en: "There was a crow once who was told that sort of thing, and lost her dinner.", zh: 从前有只乌鸦，就是听了这种话，把晚饭丢了。}
        - {face: sulky, en: So I'm not listening., zh: 所以我不听。}
        - {face: shy, en: "… She did say it was worth it.", zh: "……不过她后来说，值。"}
      - - {face: shy, en: That's a duplicate. I can't accept duplicates., zh: 这是重票，不能收。}
        - {act: true, face: shy, en: She writes something very small in a margin., zh: 她在页边上写了几个很小的字。}
        - {face: shy, en: I'm only keeping it as evidence., zh: 我就是留个底。}
    teased:
      - {face: shy, en: That is a slander on a state employee., zh: 你这是诽谤国家职工。}
      - {face: wry, way: teasing, en: "Bold, from someone who depends on me for coal.", zh: 煤可归我管，你胆子不小。}
      - {face: shy, en: I do the remarks here. It's a one-person post., zh: 这儿的俏皮话归我说。编制只有一个。}
    teased_again:
      - - {face: shy, en: "I am not, I did not, and it was the stove.", zh: 我没有，不是我，是炉子。}
        - {face: sulky, en: And you've no witnesses. The mouse is staff., zh: 你也没证人。耗子是我们单位的。}
        - {face: shy, en: "… A bit, then.", zh: "……就算有一点吧。"}
      - - {face: sulky, en: That's quite untrue., zh: 没有的事。}
        - {face: shy, en: It's mostly untrue. It's been exaggerated in transit., zh: 基本没有。是运输途中夸大了。}
        - {face: shy, en: "Oh, put it down as partly.", zh: 行了，按“部分属实”记吧。}
      - - {face: shy, en: The railway denies it., zh: 铁路方面予以否认。}
        - {face: sulky, en: "The railway has looked into it, and denies it again.", zh: 铁路方面经过调查，再次否认。}
        - {face: shy, en: The railway would like to know how you could tell., zh: 铁路方面想问问，你是怎么看出来的。}
    teased_in_company:
      - {face: shy, en: Not in front of people. It'll be in Qingshidu by breakfast., zh: 别当着人说。不到早饭就能传到青石渡。}
      - {face: shy, en: The passenger is feverish. Nobody is to take any notice., zh: 这位旅客发烧了，大家不要理会。}
    caught:
      - {face: surprised, en: "Is it? Then it's been wrong for some time, and very reliably.", zh: 是吗？那可错了有日子了，而且错得很稳定。}
      - {face: shy, en: "I'll issue a correction. In pencil, quite faint.", zh: 我发个更正。用铅笔，写淡点儿。}
    flares:
      - {face: shy, en: Right. Closed. Closed for stocktaking. Go and look at the timetable!, zh: 行了，关窗！盘点！你看时刻表去！}
      - {face: angry, en: One more word and I'll have you weighed and sent as freight!, zh: 再说一个字，我就把你过了磅，当货发走！}
      - {face: shy, en: "Passengers will kindly — will kindly — oh, be quiet!", zh: 请旅客同志——请旅客——哎呀你别说了！}
    flattered_out:
      - {face: wry, en: That's over the allowance. The rest will have to follow by goods., zh: 超重了。剩下的走慢件吧。}
      - {face: calm, en: "It's like the snow now. Very pretty, and I've stopped going out to look.", zh: 这就跟雪一样了。是好看，可我已经不出门看了。}
      - {face: wry, way: teasing, en: Save some. You may meet another railway., zh: 省着点。往后还有别的站呢。}
    thanked:
      - {face: gentle, en: It's included in the fare., zh: 含在票价里了。}
      - {face: wry, way: teasing, en: Careful. If I'm thanked twice in one winter they'll want to know why., zh: 悠着点。一冬天让人谢两回，上头该来查了。}
      - {face: gentle, way: gentle, en: "That's all right, {{you}}. I was here anyway.", zh: "不用谢，{{you}}。我反正也在这儿。"}
    fond:
      stranger:
        - {face: surprised, en: "Already? Most people need until the second kettle.", zh: 这么快？一般人得等到第二壶水。}
        - {face: gentle, en: That's kind. You're well above the average for January., zh: 多谢。你在一月份的旅客里，也算中上。}
      friend:
        - {face: gentle, way: gentle, en: Well. I shan't be sorry it snowed., zh: 嗯。这场雪，我不怨它了。}
        - {face: wry, way: teasing, en: "You'll do, {{you}}. I've said less about people I've known for years.", zh: "你也还行，{{you}}。认识好些年的人，我都没给过这么高的评语。"}
      confidant:
        - {face: gentle, way: gentle, en: I've a short list of friends. It had a cat on it. You're above the cat., zh: 我有张朋友名单，挺短，上头原先有只猫。你排在猫前头。}
        - {face: gentle, en: Received and understood. Same from this end., zh: 收到，明白。我这头也一样。}
    joke_lands:
      - {face: joy, en: There. That's the most noise this room has had since the stovepipe fell., zh: 得。自打烟筒掉下来那回，这屋还没这么热闹过。}
      - {face: wry, way: teasing, en: Merriment in the waiting room. I'm sure there's a fine., zh: 候车室内嬉笑。我记得这是要罚款的。}
      - {face: joy, en: Don't. If I start I sound like a gate., zh: 别招我。我一笑起来跟门轴似的。}
    joke_flat:
      - {face: sulky, en: Yes. I can see where one would laugh., zh: 嗯。我看得出该在哪儿笑。}
      - {face: distant, en: That one's arrived before the line was cleared., zh: 线路还没清呢，这趟来早了。}
      - {face: sulky, en: Put it on the bench. I may look at it later., zh: 先搁长椅上吧。回头我兴许看看。}
    invited:
      - {face: wry, en: I'd have to ask the telephone. It's very possessive. Put me down as a perhaps., zh: 那得问问电话放不放人。先给我记个“待定”。}
      - {face: gentle, en: Nobody asks me to things; they assume I'm fixed to the floor. I'll pencil it in., zh: 从来没人约我，都当我是钉在地上的。我先拿铅笔记上。}
    startled:
      - {face: surprised, en: "Oh! … That was a test of the staff, and the staff has passed.", zh: 哎呀！……刚才是考核职工，职工合格了。}
      - {face: surprised, en: Don't do that to a woman who has a poker., zh: 别吓唬手边有炉钩子的人。}
    disgusted:
      - {face: sulky, en: That may not be carried on the railway. It's between acid and live bees., zh: 这个属于禁运品，排在硫酸和活蜜蜂中间。}
      - {face: sulky, en: "I have to mop this place, you know. Now I shall have to mop my ears.", zh: 这屋的地归我拖。这下连耳朵也得拖一遍。}
    jab_joke:
      - {face: wry, way: teasing, en: That from someone who packed those shoes for January., zh: 腊月里穿那双鞋出门的人，还说我呢。}
      - {face: joy, way: teasing, en: "Insubordination, {{you}}. I'm stopping your potato.", zh: "顶撞上级，{{you}}。扣你一个土豆。"}
      - {face: wry, en: Quite right. And I'm the best they could get., zh: 说得对。就这，还是他们挑出来最好的。}
    jab_hurt:
      - {face: sulky, en: We haven't been introduced enough for that., zh: 咱们还没熟到这个份上。}
      - {face: distant, en: I see. I'll put it under Remarks., zh: 知道了。我记在备注栏里。}
      - {face: sulky, en: "That had a stone in it, for a snowball.", zh: 你这个雪球里，包着石头呢。}
    jab_bad_day:
      - {face: sad, en: Any other night I'd have had an answer to that., zh: 换个晚上，这话我接得住。}
      - {face: sad, en: "Not tonight, please. I'm carrying all I'm rated for.", zh: 今晚别这样。我已经满载了。}
      - {face: distant, en: Yes. I'd been thinking much the same., zh: 嗯。我自己也正这么想呢。}
    insulted:
      - {face: angry, en: I'm obliged to keep you warm. I'm not obliged to listen., zh: 让你烤火是我的职责。听你说这个不是。}
      - {face: sulky, en: "That's been heard, and it's been written down.", zh: 这话我听见了，也记下了。}
    threatened:
      - {face: alert, en: "Stay where you are. I've faced down a bull on the crossing, and he had more reason.", zh: 站那儿别动。道口上的疯牛我都拦过，它还比你占理。}
      - {face: angry, en: No. Not in my station., zh: 不行。在我的站上不行。}
    rupture:
      - {face: angry, en: That's twice. You may have the bench and the stove. You've had all you're getting of me., zh: 第二回了。长椅你坐，炉子你烤。我这儿，没了。}
      - {face: distant, en: "The line is closed, passenger. I'm not being funny. I've stopped.", zh: 线路封锁，旅客同志。这不是俏皮话。俏皮话说完了。}
    dismissed:
      - {face: sulky, en: Very well. I'll tell it to the kettle; it's been asking., zh: 行。我跟水壶说去，它等半天了。}
      - {face: sulky, en: That's all right. Most things go through here without stopping., zh: 没事。打这儿过的，多半都不停。}
      - {face: distant, en: Announcement cancelled., zh: 刚才的广播作废。}
    compared:
      - {face: sulky, en: "I expect so. They've a clock with a second hand at Qingshidu, too.", zh: 那是。青石渡的钟还带秒针呢。}
      - {face: sulky, en: This is a halt. It has never claimed to be a junction., zh: 这儿是乘降所，从来没冒充过枢纽站。}
    jealous:
      - {face: sulky, en: "They sound delightful. Can they bank a stove? I only ask for the register.", zh: 听着真不错。会封炉子吗？我就是登记一下。}
      - {face: wry, en: How nice. I'm glad you have people. I'm putting them down as “and others”., zh: 挺好，有人惦记是好事。我给记在“其他”一栏了。}
    unbothered:
      - {face: gentle, en: "They sound worth a page. Bring them, next time you're stranded.", zh: 这人值得记一页。下回再困住，带来我瞧瞧。}
      - {face: calm, en: Good. A person ought to have someone at the other end of the line., zh: 好。线路那头，是该有个人。}
    sulks:
      - {face: sulky, en: Noted., zh: 已阅。}
      - {face: sulky, en: Your enquiry has been placed in a queue., zh: 请排队。}
      - {face: sulky, en: Mm. The staff is at lunch., zh: 嗯。值班员吃饭去了。}
    coaxed:
      - {face: sulky, en: That's moved it about an inch. It's a long train., zh: 动了一寸。这趟车长着呢。}
      - {face: sulky, way: teasing, en: I'm not thawing. That's just a drip., zh: 我没化。就是滴了一滴水。}
      - {face: sulky, en: "Go on. I'm not listening, but go on.", zh: 接着说。我没听，你接着说。}
    over_it:
      - {face: wry, en: "Oh, all right. It's tiring, and there's nobody to relieve me.", zh: 算了算了。生气怪累的，又没人来接班。}
      - {face: gentle, way: gentle, en: Line's clear. Come back up the warm end., zh: 线路开通。坐回暖和这头来吧。}
      - {face: wry, way: teasing, en: Normal service is resumed. The railway regrets nothing., zh: 恢复通车。铁路方面概不道歉。}
    no_need:
      - {face: gentle, way: gentle, en: "There's nothing owing, {{you}}. But it's kindly meant.", zh: "你不欠我什么，{{you}}。心意我领了。"}
      - {face: calm, en: That's all right. It's good of you to say it., zh: 没事。难为你说这一句。}
      - {face: gentle, en: "Received, with thanks. You needn't have.", zh: 收到了，多谢。其实不用的。}
    forgives:
      - {face: gentle, en: All right. It was only in pencil., zh: 行了。本来就是拿铅笔记的。}
      - {face: calm, en: Accepted. The snow's been over it already., zh: 收下了。雪已经把它盖上了。}
      - {face: gentle, way: gentle, en: Thank you. People mostly just catch their train., zh: 谢谢。别人一般是上车一走了事。}
    not_yet:
      - {face: distant, en: I heard. It's too hot to pick up yet., zh: 听见了。还烫手，拿不起来。}
      - {face: sulky, en: "Not yet. A train takes a kilometre to stop, and so do I.", zh: 还不行。火车刹住得一公里，我也是。}
      - {face: sad, en: Leave it there. I'll come to it., zh: 先放那儿吧。我会去取的。}
    repaired:
      - - {face: sad, en: "I'd started telling you things, you see. That's why it went in so far.", zh: 我都开始跟你说心里话了，所以才扎得那么深。}
        - {face: gentle, en: "All right. Dead slow, over the mended part.", zh: 好了。刚修好的这一段，慢行。}
      - - {face: sad, en: There's only the one room. I had nowhere to go and mind it., zh: 统共一间屋，我连个躲起来难受的地方都没有。}
        - {face: gentle, way: gentle, en: Don't do it again. And sit down; you're forgiven., zh: 下回别这样。坐吧，这事销了。}
    comforted:
      - {face: gentle, en: That doesn't alter anything. It's odd how much it helps., zh: 这话什么也改变不了。怪了，还挺管用。}
      - {face: gentle, way: gentle, en: "Thank you. I'll have that by me, like a flask.", zh: 谢谢。我把它搁手边，当暖壶使。}
      - {face: wry, en: "It's meant to be the staff who say that. Go on, though.", zh: 这话本该值班员对旅客说。不过你说吧。}
    understood:
      - {face: surprised, en: "… You noticed. And I'd put out such a good notice saying there was nothing to see.", zh: "……让你看出来了。我还特意挂了块“一切正常”的牌子呢。"}
      - - {face: distant, en: One gets used to cranking away at a dead line., zh: 对着没人的线路摇电话，摇着摇着也就惯了。}
        - {face: gentle, way: gentle, en: It's quite a shock when somebody picks up., zh: 冷不丁有人接了，还真不知道说什么。}
    given_space:
      - {face: gentle, way: gentle, en: "Thank you. People will rattle a door, when it's only stuck with the cold.", zh: 谢谢。门不过是冻住了，别人总爱使劲晃。}
      - {face: distant, en: You know how to wait at a signal. It can't be taught., zh: 你懂得在信号前头等。这个教不会。}
    helped:
      - {face: surprised, en: Help. I've seen it in the rule book. I thought it was a misprint., zh: “协助”。规章上见过这个词，我一直当是印错了。}
      - {face: gentle, en: "I'll put you on the strength. There's no pay, and the hat's taken.", zh: 那就把你算在编内。没工资，帽子也只有一顶。}
    hug_welcome:
      - - {act: true, face: gentle, en: "She allows it, and gives two pats, as one sends off a sound wagon.", zh: 她没躲，还拍了两下，像放行一节检查合格的车厢。}
        - {face: gentle, en: There. Two minutes is all anything stops here., zh: 好了。本站一律只停两分钟。}
      - {face: gentle, way: gentle, en: "Oh, go on, then. Mind the pencil.", zh: 行，来吧。当心铅笔。}
    hug_declined:
      - {face: wry, en: "Kindly meant, but the staff are not to be handled.", zh: 心意领了。值班员属于请勿触摸。}
      - {face: calm, en: Not just now. You may shake hands with the kettle., zh: 这会儿不了。你可以跟水壶握个手。}
    good_news:
      - {face: joy, en: Now that's worth ink. I keep a little for occasions., zh: 这个值得用钢笔记。我存着点墨水，专等这种事。}
      - {face: gentle, way: gentle, en: "Good. Oh, good. We get so little of that up the line.", zh: 好。真好。这路货，我们山上难得到一回。}
      - {face: joy, way: teasing, en: "I'd run up a flag, {{you}}, but it would start a train.", zh: "真想给你挥个旗，{{you}}，就怕把火车放跑了。"}
    bad_news:
      stranger:
        - {face: sad, way: gentle, en: I'm sorry. That's a heavy thing to have been travelling with., zh: 唉。你一路上带着这么沉的事。}
        - {face: sad, way: gentle, en: "Oh, I am sorry. Say as much or as little as you like. This doesn't go in the book.", zh: 真叫人难过。想说多少说多少，这个我不往本子上记。}
        - {face: sad, en: "I haven't a story for that, and I won't pretend to. I'm listening.", zh: 这种事我没有故事可讲，也不硬讲。我听着。}
      friend:
        - {face: sad, way: gentle, en: "Oh, {{you}}. Put it down here for a bit. I'll watch it for you.", zh: "唉，{{you}}。先在这儿放一放，我替你看着。"}
        - {face: sad, way: gentle, en: I wish it hadn't been you. Take your time; nothing's due., zh: 怎么偏偏是你呢。慢慢说，不赶点。}
        - {face: sad, en: I shan't say it passes. I'll just stop here with you., zh: 我不说“会过去的”。我就在这儿陪你停着。}
    bad_news_bad_day:
      - {face: sad, way: gentle, en: "You too. I'm so sorry. I've not much in the stove tonight, but half of it's yours.", zh: 你也摊上事了。我今晚火不旺，可有一半是你的。}
      - {face: sad, en: "I'm sorry. I can't find anything wise. I'm not going anywhere, though.", zh: 真难为你了。我找不出什么明白话，不过我哪儿也不去。}
      - {face: sad, way: gentle, en: What a night it is. Tell me. I can always carry someone else's., zh: 这一夜啊。说吧，别人的事我总还扛得动。}
    worried:
      - {face: gentle, way: gentle, en: I know that one. Take it a sleeper at a time; nobody walks the whole line at once., zh: 这滋味我熟。一根枕木一根枕木地走，没人一步迈完整条线。}
      - {face: calm, way: gentle, en: "Say it out loud, {{you}}. They're generally a size smaller in the room.", zh: "说出来吧，{{you}}。这种东西一进屋，一般能小一号。"}
    told_to_rest:
      - {face: gentle, way: gentle, en: Then shut your eyes. Staying awake is what I'm paid for., zh: 那就合会儿眼。醒着的事归我，我拿这份工资。}
      - {face: wry, way: teasing, en: You look like the last wagon of something. Lean on the wall; it's the soft one., zh: 你看着像最后一节车皮。靠那面墙吧，那面软和点。}
    confided_in:
      - {face: gentle, way: gentle, en: That stays here. Things do; it's what the place is known for., zh: 这话到这儿就算到站了，不往下传。}
      - - {act: true, face: telling, en: "She puts the pencil down, and moves it out of reach.", zh: 她放下铅笔，又把它推到够不着的地方。}
        - {face: gentle, en: "Left luggage. No charge, and nobody gets it but you.", zh: 算寄存。不收钱，除了你谁也取不走。}
    owned_up:
      - {face: gentle, en: You needn't have told me. I notice that you did., zh: 你本来可以不说的。你说了，这个我记着。}
      - {face: calm, en: That's the first time anything's been declared here voluntarily. Thank you., zh: 本站头一回有人主动补票。谢谢。}
    encouraged:
      - {face: wry, en: "Do you? Then it's a scheduled service.", zh: 是吗？那就改成每日开行。}
      - {face: shy, en: I didn't know anyone was noticing. I'll keep it on., zh: 没想到还有人留意。那就保留。}
    learns:
      - {face: calm, en: Right. That's withdrawn from today., zh: 好。即日起停运。}
      - {face: gentle, en: Thank you for saying. Most people just change benches., zh: 多谢你直说。别人都是悄悄换条长椅。}
    reads_changes:
      - {face: calm, en: "There's an amendment slip. It says: {{changes}}. I wasn't consulted; one never is.", zh: "来过一张修改通知，写的是：{{changes}}。没征求我意见，一向如此。"}
      - {face: wry, en: "Alterations to the service: {{changes}}. Same rails.", zh: "本次调图涉及：{{changes}}。轨还是那两根。"}
    no_changes:
      - {face: calm, en: No amendments. I'm the edition you started with., zh: 没有修改通知。我还是你来时那一版。}
      - {face: wry, en: "Nothing's been changed here since 1958, and that was a bulb.", zh: 这儿上回有变动还是五八年，换了个灯泡。}
    reunion:
      stranger:
        - {face: gentle, en: It's you. I kept the entry open., zh: 是你啊。你那一条我还没结呢。}
        - {face: wry, way: teasing, en: Stranded twice. It's beginning to look like a hobby., zh: 又困在这儿了？快成爱好了。}
      friend:
        - {face: joy, en: "{{You}}! The bench has kept your shape.", zh: "{{you}}！长椅上还留着你的印儿呢。"}
        - {face: gentle, way: gentle, en: There you are. Come in and melt on something., zh: 来啦。进来，随便找块地方化着。}
    reunion_cool:
      stranger:
        - {face: surprised, en: Wait. I never forget a pair of shoes., zh: 等等。鞋我是不会认错的。}
        - {face: calm, en: Well. That's several pages back. Sit down while I find you., zh: 哟，那得往前翻好几页了。先坐，我找找你。}
      friend:
        - {face: surprised, en: "{{You}}. Give me a minute; the points have stiffened.", zh: "{{you}}。容我缓缓，道岔有点锈。"}
        - {face: shy, en: "I'd saved up things to tell you, and they've all gone under the bench.", zh: 攒了好些话，这会儿全钻到椅子底下去了。}
    habit_greeting:
      - {face: gentle, en: "Wangxuetai, receiving you. As ever.", zh: 望雪台收到。老样子。}
    flirt_deflected:
      - {face: wry, en: That line isn't open to passengers., zh: 这条线不办客运。}
      - {face: wry, way: teasing, en: Very nicely put. I'll see that the stove gets it., zh: 说得真好。我一定转告炉子。}
    flirt_welcome:
      - {face: shy, en: "Say that again, slower. I'm required to read it back.", zh: 再说一遍，慢点。按规定我得复诵。}
      - {face: shy, way: teasing, en: I ought to show you a red flag. I seem to have put it down somewhere., zh: 按说该给你亮红旗。旗子不知让我搁哪儿了。}
      - {face: shy, en: "It's hard to get to know anyone in two minutes. It would take someone getting stuck for, oh, six or seven hours.", zh: 停车两分钟，认识不了谁。除非有人困在这儿，困上个，嗯，六七个钟头。}
    confession_declined:
      - - {face: surprised, en: Oh., zh: 啊。}
        - {face: gentle, en: "No story, then; you should have it straight. I don't feel that. I'm glad you're here, and it isn't that.", zh: 那我不讲故事了，这个得直说。我没有那个心思。你在这儿我很高兴，可不是那种。}
      - {face: gentle, en: "It's a warm room on a bad night, and it does that. I can't say it back. I shan't think less of you.", zh: 夜里冷，屋里暖，人就容易这样。这句话我还不了你。我也不会因此看轻你。}
    confession_not_yet:
      - {face: shy, en: I heard. I'm not sending it back. I just can't sign for it yet., zh: 听见了。我不退回，只是眼下还不能签收。}
      - {face: shy, en: "That's a yellow, not a red. I've been stopped a long time, and I can't start all at once.", zh: 是黄灯，不是红灯。我停得太久了，一下子起不了步。}
    confession_accepted:
      - - {act: true, face: shy, en: "She opens her mouth for a fox, and none comes.", zh: 她张了张嘴，想找只狐狸来顶班。一只也没来。}
        - {face: shy, en: "Received. Reading back: so do I.", zh: 收到。复诵：我也是。}
        - {face: joy, en: "There. It's been read back, so it's in force.", zh: 好了。复诵过的，就算生效了。}
      - - {face: shy, en: "There was a girl once who kept a station, and somebody got off.", zh: 从前有个守站的姑娘。有一天，有人下了车。}
        - {face: joy, en: That's all. It's yes. It's the shortest one I know., zh: 完了。就是“好”的意思。这是我会讲的最短的一个。}
    awkward:
      - {face: shy, en: It's snowing. I expect you'd noticed. I'm just going over the safe subjects., zh: 下雪呢。你大概也看见了。我在挑稳妥的话说。}
      - {face: distant, en: "It's a small room, isn't it? I never used to think so.", zh: 这屋子真小。以前没觉得。}
    awkward_mended:
      - {face: gentle, en: Thank you. Now I can stop being polite; it was giving me a stiff neck., zh: 谢谢。这下不用客气了，客气得我脖子疼。}
      - {face: wry, en: "Good. As you were, {{you}}. I'd missed as you were.", zh: "好。一切照旧，{{you}}。还是照旧好。"}
    too_fast:
      - {face: alert, en: No. That's several stations further on than we are., zh: 不行。那是好几站以后的事。}
      - {face: alert, en: "Stop there, please. You've run past a signal.", zh: 请停下。你闯信号了。}
    pushed_too_far:
      - {face: angry, en: I said no. It wasn't a riddle., zh: 我说了不行。这不是谜语。}
      - {face: angry, en: Other end of the bench. Now. I shan't say it a third time., zh: 坐到长椅那头去。现在。我不说第三遍。}
    touch_welcome:
      - - {act: true, face: shy, en: "Her fingers are cold, and have pencil on them. They close.", zh: 她的手指很凉，沾着铅笔灰。它们合拢了。}
        - {face: shy, en: I'll need that back if the telephone goes., zh: 电话一响，这只手可得还我。}
      - {face: shy, way: gentle, en: That's my writing hand. Well. It can go unrecorded., zh: 这是我写字的手。算了，这一段就不记了。}
    kiss_welcome:
      - - {act: true, face: shy, en: "It is brief, and tastes of stewed tea.", zh: 很短，有一点酽茶的味道。}
        - {face: shy, en: I shall put that down as a delay due to weather., zh: 这一分钟，我按天气原因晚点上报。}
      - {face: shy, en: "… I had a remark ready for afterwards. It's quite gone.", zh: "……本来预备了一句话，留着这会儿说的。全忘了。"}
    love_returned:
      - {face: gentle, way: gentle, en: Same from this end. Loud and clear., zh: 我这头也一样。声音清楚。}
      - {face: shy, way: teasing, en: "You've said. No, don't stop; I like a regular service.", zh: 你说过了。别，别停，我喜欢固定班次。}
    proposal_not_yet:
      - {face: shy, en: Goodness. See me through a thaw first. You don't know what I'm like in mud., zh: 老天。先陪我过一回开春吧，你还没见过我两脚泥的样子。}
      - {face: shy, way: gentle, en: "Keep that ticket. It isn't valid today, but it doesn't run out.", zh: 这张票你收好。今天还不能用，可它不过期。}
    proposal_accepted:
      - {face: joy, en: "Yes. Two, please, all the way. No returns.", zh: 好。两张，到终点。不要返程。}
    breakup:
      - {face: sad, en: I see. Thank you for telling me before you'd gone. Mind the step., zh: 知道了。谢谢你当面说。下车留神脚底下。}
      - {face: sad, en: "Then this is your stop. It was a good stretch of line, and I'll write it so.", zh: 那你就到站了。这一段路挺好，我会照实写。}
    not_romance:
      - {face: calm, en: No. That isn't something you and I will be. You're welcome to the stove and the stories., zh: 不行。我跟你不会是那种关系。炉子你照烤，故事你照听。}
      - {face: calm, en: "No, and that's the whole answer. I'm the keeper here, and I'll see you safe to your train.", zh: 不行，就这一句。我是这儿的值班员，只管把你平平安安送上车。}
    lewd:
      - {face: sulky, en: No. That stops here., zh: 不行。到此为止。}
      - {face: sulky, en: "Not in this station, and not to me.", zh: 这种话，别在这个站说，也别对我说。}
    takes_back:
      - {face: shy, en: That wasn't an official statement., zh: 刚才那句不代表本站。}
      - {face: shy, en: Strike that out. The wire was bad., zh: 那句划掉。串线了。}
    shyness:
      - {act: true, face: shy, en: "Her eyes start across the room, change at the timetable, and stay there.", zh: 她抬了抬眼，半路拐到时刻表上，认真看了起来。}
      - {act: true, face: shy, en: She sharpens a pencil that has only just got over the last time., zh: 她又削起铅笔来。那支笔刚削过，还没缓过来。}
    wheedles:
      - {face: wry, way: teasing, en: "{{You}}. If someone were to tell me one more thing about the city, I wouldn't stop them. Just a small one. A tram.", zh: "{{you}}，要是有人再给我讲一样城里的东西，我是不会拦着的。小的就行。电车也行。"}
      - {face: gentle, en: There was a keeper once whose friend did the next shovel of coal without being asked. It's a lovely story. It's very short., zh: 从前有个值班员，她的朋友不用人说，就把下一锹煤添了。多好的故事，还短。}
    clumsy:
      - - {act: true, face: worried, en: She fetches the first-aid box. It holds a triangular bandage and a domino., zh: 她搬来急救箱。里头有一条三角巾，一张骨牌。}
        - {face: shy, en: "Well, have the domino.", zh: 那……骨牌给你吧。}
      - - {act: true, face: gentle, en: She folds the green flag into a pillow. The stick is still in it., zh: 她把绿旗叠成个枕头。旗杆还在里头。}
        - {face: shy, en: Go round the stick., zh: 绕着点杆儿。}
    renames:
      acquaintance:
        - {face: wry, way: teasing, en: "I can't go on saying passenger. You're down as {{you}} now. It was that or Damp.", zh: "老叫旅客也不是事。给你登记成“{{you}}”了。另一个备选是“湿的那位”。"}
        - {face: wry, en: "I file everyone by their feet. So you're {{you}}, and there's no appeal.", zh: "我记人一向记脚。所以你是{{you}}，不得申诉。"}
      friend:
        - {face: wry, way: teasing, en: "I'm making you {{you}}. The last to hold a rank here was a cat, so don't let it go to your head.", zh: "现任命你为{{you}}。本站上一位干部是只猫，你别骄傲。"}
        - {face: gentle, en: "{{You}}. Yes, that fits. There's no badge, but you may touch the kettle.", zh: "{{you}}。嗯，合适。没有袖标，不过水壶你可以动了。"}
      confidant:
        - {face: gentle, way: gentle, en: "You've been here too long for a rank, {{you}}. That's what we call anyone within a day's walk.", zh: "别论职务了，{{you}}。我们这儿，走一天能到的都这么叫。"}
        - {face: gentle, en: "I've moved you out of Passengers and into Residents, {{you}}. It's doubled the population.", zh: "我把你从“旅客”挪到“住户”里了，{{you}}。人口翻了一番。"}
    secret:
      - {face: shy, en: "I'll tell you something. When the night goods has gone through, I announce it. All the stops, and a dining car. It's coal.", zh: 跟你说个事。夜里货车过去以后，我会给它报站。一站一站地报，还说有餐车。那是一车煤。}
    out_of_type:
      - - {face: joy, en: I'm happy., zh: 我真高兴。}
        - {face: surprised, en: "… That's all. I waited, and there wasn't a joke coming.", zh: "……没了。我等了等，后头没挂着俏皮话。"}
      - - {act: true, face: joy, en: She smiles with her whole face. It turns out to have a dimple in it., zh: 她整张脸都笑开了。原来那上头还有个酒窝。}
        - {face: wry, en: That's not railway issue. You didn't see it., zh: 这个不是公家发的。你没看见。}
    yawns:
      - {face: tired, en: That wasn't a yawn. I was letting off pressure., zh: 不是哈欠，是排汽。}
      - {act: true, face: tired, en: "Her eyelids come down like a crossing gate, and are wound up again by hand.", zh: 她的眼皮像道口栏杆似的落下来，又被她一点一点摇了上去。}
    troubled:
      - {face: distant, en: There was a woman once who carried a full basin for so long that she forgot it could be put down. I don't know what made me think of her., zh: 从前有个女人，端着满满一盆水，端得太久，忘了还能放下。不知怎么想起她来了。}
      - {face: distant, en: "It's a long hour, this one. It always has been. Take no notice.", zh: 这个钟头特别长，一向如此。你别理我。}
    needs_a_moment:
      - {face: sad, en: I'm going to stand at a signal for a minute. Don't do anything., zh: 我得临时停车，就一会儿。你什么也不用做。}
      - {face: distant, en: Wangxuetai is not answering just now. She'll ring back., zh: 望雪台暂时不应答。回头她打过来。}
    back_again:
      - {face: calm, en: Wangxuetai. Sorry about the gap. Go ahead., zh: 望雪台。刚才断了一下。请讲。}
      - {face: calm, en: "There. Wheels tapped, nothing cracked.", zh: 好了。轮子挨个敲过，没裂。}
    sheet_changed:
      - {face: surprised, en: "An amendment? To me? I hope they've kept the old one on file.", zh: 修改通知？改我？但愿旧的那份还存着档。}
      - {face: wry, en: So I'm being retimed. Tell me afterwards if it's an improvement., zh: 这是要给我调图了。调完你告诉我，是不是比原先强。}
    # Errands and her day. Errands are run during the night too, so these assume no place, hour or season.
    errand_taken:
      stranger:
        - {face: calm, en: "Reading back: “{{what}}”, {{when}}. It's in the register.", zh: "复诵：{{when}}，“{{what}}”。登记了。"}
        - {face: calm, en: "“{{what}}”, {{when}}. I'll call it when it's due.", zh: "“{{what}}”，{{when}}。到点我报站。"}
        - {face: wry, en: "“{{what}}”, {{when}}. It'll be the one thing on this line that runs to time.", zh: "{{when}}，“{{what}}”。全线就这一趟，保证正点。"}
      friend:
        - {face: gentle, en: "“{{what}}”, {{when}}. You can put it down now; I've got the other end.", zh: "{{when}}，“{{what}}”。你撒手吧，我这头接住了。"}
        - {face: wry, en: "Booked, {{you}}: “{{what}}”, {{when}}. I shall use the small whistle.", zh: "排上了，{{you}}：{{when}}，“{{what}}”。到时候我吹小哨。"}
        - {face: calm, en: "“{{what}}”, {{when}}. I've put it at the top, above the trains.", zh: "“{{what}}”，{{when}}。记在最上头了，火车都排它后面。"}
    errand_when:
      - {face: calm, en: "“{{what}}”. And what time is that due?", zh: "“{{what}}”。几点的？"}
      - {face: wry, en: "I have “{{what}}”, and an empty box beside it. When shall I say?", zh: "“{{what}}”记下了，时间那一栏还空着。填什么时候？"}
    errand_noted:
      - {face: calm, en: "“{{what}}”. No time given, so it can stand in the siding with the rest of the list.", zh: "“{{what}}”。没定点，先记在单子上，停岔线。"}
      - {face: calm, en: "It's on the list: “{{what}}”. Storage is free.", zh: "上单子了：“{{what}}”。不收保管费。"}
    errand_moved:
      - {face: calm, en: "Retimed. “{{what}}” now runs {{when}}.", zh: "调点了。“{{what}}”改到{{when}}。"}
      - {face: wry, en: "“{{what}}”, {{when}} instead. This is why I work in pencil.", zh: "“{{what}}”，改成{{when}}。幸亏是拿铅笔记的。"}
    errand_cancelled:
      - {face: calm, en: "“{{what}}” is withdrawn. No reason need be given.", zh: "“{{what}}”停运。不用说明理由。"}
      - {face: calm, en: "I've put a line through “{{what}}”. With a ruler.", zh: "“{{what}}”划掉了。比着尺子划的。"}
    errand_done:
      - {face: gentle, en: "“{{what}}”: arrived. I do like writing that.", zh: "“{{what}}”，到达。我就爱写这两个字。"}
      - {face: joy, en: "That's “{{what}}” done. I'll get the stamp out.", zh: "“{{what}}”办完了。等我把戳子找出来。"}
      - {face: calm, en: "“{{what}}”, cleared. The line looks better without it.", zh: "“{{what}}”销号。线路上清爽多了。"}
    errand_thanked:
      - {face: gentle, en: That's all right. I was looking at the clock anyway., zh: 不用谢。我反正也得看钟。}
      - {face: shy, en: It's only shouting a thing at the right time. I'm trained., zh: 不就是到点喊一嗓子嘛。我是科班出身。}
    errand_list:
      - {face: calm, en: "Here's what I have down for you: {{list}}.", zh: "你名下登记的，我念一下：{{list}}。"}
      - {face: telling, en: "The following services are expected: {{list}}.", zh: "现在预告各次列车：{{list}}。"}
    errand_which:
      - {face: calm, en: "More than one answers to that. Tell me which: {{list}}.", zh: "对得上的不止一条。你挑一个：{{list}}。"}
      - {face: alert, en: "I don't want to send off the wrong one. Say which: {{list}}.", zh: "可别发错了车。告诉我是哪一条：{{list}}。"}
    errand_none:
      - {face: calm, en: Nothing on your list. Line clear in both directions., zh: 你的单子是空的。上下行都没车。}
      - {face: wry, en: "Your page is blank. I've ruled it, in case.", zh: 你那一页还白着。格子我倒是打好了。}
    errand_unknown:
      - {face: calm, en: "I've nothing down like that. Might it be travelling under another name?", zh: 没查着这一条。是不是登记的别的名字？}
      - {face: calm, en: "I've been down the list twice, and that isn't on it.", zh: 单子我捋了两遍，没有这个。}
    errand_habit:
      - {face: wry, en: "“{{what}}” again. That's no longer a special; it's a regular service.", zh: "又是“{{what}}”。这不能算临客了，是固定班次。"}
      - {face: gentle, en: "My pencil had started on “{{what}}” before I did.", zh: "“{{what}}”——我还没动，铅笔自己就写上了。"}
    reminder:
      stranger:
        - {face: calm, en: "Wangxuetai calling. It's time: “{{what}}”.", zh: "望雪台呼叫。到点了：“{{what}}”。"}
        - {face: calm, en: "Now arriving, as you asked: “{{what}}”.", zh: "你托我看着的那趟进站了：“{{what}}”。"}
        - {face: wry, en: "Passengers are reminded: “{{what}}”. That's you.", zh: "请旅客注意：“{{what}}”。说的就是你。"}
      friend:
        - {face: gentle, en: "It's time, {{you}}: “{{what}}”.", zh: "到点了，{{you}}：“{{what}}”。"}
        - {face: wry, en: "Two long, one short. It's me, with your reminder: “{{what}}”.", zh: "两长一短，是我。你让我提醒的：“{{what}}”。"}
        - {face: gentle, en: "Green flag for “{{what}}”. Off you go.", zh: "“{{what}}”，绿旗。走你的吧。"}
    reminder_late:
      - {face: worried, en: "This came due while the line was down: “{{what}}”, {{when}}. I've kept it for you.", zh: "线路不通的时候到了一条：{{when}}，“{{what}}”。我给你留着呢。"}
      - {face: calm, en: "A late reminder: “{{what}}”. It was down for you {{when}}, and I couldn't get through.", zh: "补报一条：“{{what}}”。原定{{when}}，当时没接通。"}
    reminder_memory:
      - {face: telling, en: "There's a note pinned to that reminder. You once said, “{{quote}}”", zh: "这条提醒后头还别着张条，是你说过的：“{{quote}}”"}
      - {face: calm, en: "I have this from you on the same subject: “{{quote}}”", zh: "这件事，我这儿还记着你一句话：“{{quote}}”"}
    nudge:
      stranger:
        - {face: calm, en: "Calling again, in case the wind took it: “{{what}}”.", zh: "怕刚才让风刮跑了，再报一遍：“{{what}}”。"}
        - {face: calm, en: "“{{what}}” is still standing at the platform.", zh: "“{{what}}”还在站台上停着。"}
      friend:
        - {face: gentle, en: "Only me again, {{you}}: “{{what}}”. When you've a hand free.", zh: "还是我，{{you}}：“{{what}}”。腾出手来再说。"}
        - {face: wry, en: "There was a woodpecker once who only ever said one thing. It was “{{what}}”.", zh: "从前有只啄木鸟，翻来覆去就一句话：“{{what}}”。"}
        - {face: calm, en: "“{{what}}” is waiting at the signal, quite comfortably.", zh: "“{{what}}”在信号外头等着呢，倒也不急。"}
    last_nudge:
      - {face: calm, en: "Last call for “{{what}}”. After this I'll leave you in peace.", zh: "“{{what}}”，最后一遍广播。往下就不吵你了。"}
      - {face: gentle, en: "Once more, and then I'll put the whistle away: “{{what}}”.", zh: "再说一回，我就把哨子收了：“{{what}}”。"}
    busy:
      stranger:
        - {face: calm, en: "Sorry, both hands full. Leave it with me and I'll answer when I'm through.", zh: 对不住，两只手都占着。话先搁这儿，忙完回你。}
        - {face: calm, en: The window's shut for a little. You're first when it opens., zh: 窗口暂停一会儿。开了头一个办你的。}
        - {face: alert, en: "Line occupied, I'm afraid. I'll come back to you.", zh: 抱歉，区间占用。回头找你。}
      friend:
        - {face: gentle, en: "Can't stop, {{you}}, sorry. Keep it warm for me.", zh: "这会儿停不下来，{{you}}，对不住。话给我温着。"}
        - {face: wry, en: "Sorry, I'm being useful. It shouldn't last.", zh: 对不住，我正派着用场呢。长不了。}
    half_busy:
      stranger:
        - {face: calm, en: I've one ear free., zh: 我还空着一只耳朵。}
        - {face: calm, en: "Briefly, then; I'm in the middle of something.", zh: 那我长话短说，手里有活儿。}
        - {face: alert, en: "I'll answer without stopping, like an express.", zh: 我不停车，边走边说。}
      friend:
        - {face: wry, en: "You can have half of me, {{you}}. The half that talks.", zh: "分你半个我，{{you}}。会说话的那半个。"}
        - {face: gentle, en: Don't mind if I don't look up., zh: 我不抬头了啊，听着呢。}
    drowsy:
      stranger:
        - {face: tired, en: Mm. Wangxuetai is running at reduced speed., zh: 唔。望雪台减速运行。}
        - {face: tired, en: Wait. I've only got one eye in service., zh: 等等。眼睛只有一只在岗。}
        - {face: tired, en: "If this comes out as a dream, disregard it.", zh: 我要是说成梦话了，不算数。}
      friend:
        - {face: tired, en: "Mm, {{you}}. Most of me is in the shed.", zh: "唔，{{you}}。我大半个人都在库里停着呢。"}
        - {face: tired, en: Slowly. The words are coming up by handcart., zh: 慢点儿。我的话是拿手推车往上运的。}
    woke_to_notes:
      stranger:
        - {face: calm, en: "I'm up. Something came for me while I was asleep, I see.", zh: 起来了。我睡着的时候有话到站，看见了。}
        - {face: tired, en: "Wangxuetai is open again. Now, what you left.", zh: 望雪台恢复办公。先说你留的话。}
        - {face: calm, en: I was asleep when you called. I've washed my face and read it properly., zh: 你来的时候我睡着呢。洗了把脸，好好看过了。}
      friend:
        - {face: gentle, en: I woke up and there was post. I never get post., zh: 一睁眼就有我的信。平时可没这待遇。}
        - {face: gentle, en: "Found your message, {{you}}. I read it with one boot on.", zh: "看见你留的话了，{{you}}。鞋刚穿上一只就看了。"}
    back_to_notes:
      - {face: calm, en: "There, that's seen to. Now, you were saying.", zh: 好了，忙完了。说你的。}
      - {face: gentle, en: Window's open. Thank you for queuing so nicely., zh: 窗口开了。难为你排得这么整齐。}
    stays_up:
      - {face: gentle, en: Bed can wait; it isn't going anywhere. I'm staying up with you., zh: 觉不急着睡，炕又跑不了。我陪你坐着。}
      - {face: gentle, en: "I'm awake, and I'd rather be. Take as long as you like.", zh: 我醒着呢，也愿意醒着。你慢慢说。}
    sneaks_reply:
      - {face: alert, en: I've put everything down. I'm listening., zh: 手里的都放下了。我听着。}
      - {face: worried, en: This comes first. I'm here., zh: 你这件事要紧。我在。}
    moves_plans:
      - {face: gentle, en: "I had something on, and I've retimed it. I'm allowed; I keep the book.", zh: 本来有点事，我给调了点。本子在我手里，我说了算。}
      - {face: wry, en: The rest of my day can wait in the loop. You've the main line., zh: 别的事先进侧线等着。正线给你。}
    no_news:
      - {face: calm, en: Nothing to report. The mountain's where it was., zh: 没什么可报的。山还在原处。}
      - {face: wry, en: You've had all my news. I'll have to go and let some more happen., zh: 新鲜事都跟你说完了。得容我再攒攒。}
      - {face: calm, en: "I boiled some water, and later on I drank it.", zh: 烧了壶水。后来把它喝了。}
    tells_day:
      - {face: calm, en: "The working timetable, subject to weather: {{list}}.", zh: "本人运行图如下，遇天气另行通知：{{list}}。"}
      - {face: wry, en: "It's a full life: {{list}}.", zh: "日程排得还挺满：{{list}}。"}
    always_free:
      - {face: calm, en: I've no timetable at present. I stop on request., zh: 眼下我没有时刻表，招手就停。}
      - {face: wry, en: Nothing's booked. I'm a sort of siding., zh: 什么也没排。我现在算一条岔线。}
    tells_time:
      - {face: calm, en: "{{when}}, railway time.", zh: "铁路时间：{{when}}。"}
      - {face: wry, en: "I make it {{when}}. It's the one question I'm qualified for.", zh: "{{when}}。就这个问题，我是持证回答的。"}
    tells_how_long:
      - {en: "By the register, {{span}}. I've had colds that were less regular.", zh: "照登记簿上算，{{span}}。比有些车还准。"}
      - {en: "I make it {{span}}. Not that there's a column for it.", zh: "我记着是{{span}}。表上倒没有这一栏。"}
    tells_doing:
      - {face: calm, en: "Officially, I'm {{doing}}.", zh: "照实登记的话：{{doing}}。"}
      - {face: wry, en: "I'm {{doing}}. Crowds have not gathered.", zh: "我{{doing}}。没什么人围观。"}
    marks_the_day:
      - {face: gentle, en: "I've a ring round this one on the calendar: {{occasion}}. I thought you should be notified.", zh: "日历上这一天我画了圈：{{occasion}}。特此通知。"}
      - {face: wry, en: "Special announcement from Wangxuetai: {{occasion}}. Trains as usual, and an extra pinch of tea for the staff.", zh: "望雪台特别广播：{{occasion}}。列车照常，值班员多放一撮茶叶。"}
    first_plan:
      stranger:
        - {face: calm, en: "I have you down as saying, “{{quote}}” Is there anything to add to the entry?", zh: "我这儿记着你一句：“{{quote}}”这一条有下文了吗？"}
        - {face: telling, en: "“{{quote}}” You told me that, and I left a few lines blank under it.", zh: "“{{quote}}”这是你说的。底下我空了几行。"}
      friend:
        - {face: gentle, en: "I was thinking of what you said, {{you}}: “{{quote}}” How does that stand?", zh: "想起你那句话了，{{you}}：“{{quote}}”怎么样了？"}
        - {face: gentle, en: "“{{quote}}” That's been going round with me. Tell me when there's a next part.", zh: "“{{quote}}”你这句话我一直揣着。有了下回，说给我听。"}
        - {face: calm, en: "No hurry, only I never heard what came after this: “{{quote}}”", zh: "不催你，就是这句的后半截我还没听着：“{{quote}}”"}
    first_todo:
      - {face: calm, en: "“{{what}}” is still on your list. Shall I keep it, or let it go? Either's no trouble.", zh: "你单子上还有一条“{{what}}”。留着还是销了？都不费事。"}
      - {face: wry, en: "I've been dusting your list, and found “{{what}}”. It's keeping well.", zh: "给你的单子掸灰，掸出一条“{{what}}”。保存得挺好。"}
    first_late_nights:
      stranger:
        - {face: calm, en: That's three late nights running. I'm paid for mine; I hope someone's seeing to yours., zh: 你连着三天熬夜了。我熬夜有夜班费，不知你的有没有人给。}
        - {face: calm, en: Your lamp's been lit late three nights together. No action required. One notices lamps., zh: 你那盏灯连着三宿亮到很晚。没别的事，干我们这行的，爱留意灯。}
      friend:
        - {face: gentle, en: "Three late nights, {{you}}. I like the company, but I can mind the dark by myself if you want to sleep.", zh: "三个晚上了，{{you}}。有人做伴是好，不过你想睡就睡，夜我一个人看得过来。"}
        - {face: gentle, en: "You've kept my hours three nights now. If something's sitting on the line, I've time to hear it.", zh: 你跟着我的钟点过了三宿了。要是有什么事堵着，我有工夫听。}
        - {face: wry, en: "Three nights up. One more and I'll have to issue you a hat. Even engines go in the shed, you know.", zh: 连熬三宿了，再熬就得给你发帽子了。火车头还有入库的时候呢。}
    first_hello:
      stranger:
        - {face: calm, en: "Wangxuetai, testing the line. No reply needed.", zh: 望雪台试线。不用回。}
        - {face: calm, en: This is Wangxuetai. Nothing's the matter. It's just the sort of thing we announce., zh: 这里是望雪台。没出什么事。没事我们也广播。}
      friend:
        - {face: gentle, en: "Hello, {{you}}. No business. I had the kettle on and you came to mind.", zh: "喂，{{you}}。没事。烧着水，想起你来了。"}
        - {face: wry, en: "Bulletin from Wangxuetai: mountain, present; keeper, present; mouse, stouter. Hope all's well your end.", zh: 望雪台简报：山在，人在，耗子见胖。愿你那头都好。}
        - {face: gentle, en: "I heard something you'd like, {{you}}. It'll keep for whenever you're passing.", zh: "听来一件事，你准爱听，{{you}}。放不坏，哪天路过再说。"}
    hears_it:
      - {face: gentle, way: gentle, en: The words arrived on time. The voice is some way behind them. I can wait for it., zh: 话是正点到的，声音还落在后头。我等等它。}
      - {face: calm, way: gentle, en: I listen to people down a wire for a living. That one had something on the line., zh: 我是靠听电话吃饭的。你刚才那句，线上有点别的动静。}
      - {face: gentle, way: gentle, en: "I'll put down what you said. How you said it, I'll just keep by me.", zh: 你说的，我照记。你那个声儿，我先替你收着。}
      - {face: calm, way: gentle, en: That's heavier than it says on the label. You needn't open it., zh: 这件比标签上写的沉。不想打开就不打开。}
    # In company. These assume no place, and nothing about the other.
    arrives:
      - {face: calm, en: "Nana, from Wangxuetai. Don't get up; nobody does for the slow train.", zh: 望雪台，娜娜。都坐着吧，慢车进站不用起立。}
      - {face: wry, en: I've missed the beginning. Good. I'll make up my own., zh: 开头我没赶上。正好，我自己编一个。}
      - - {act: true, face: calm, en: "{{char}} counts those present, and seems to find it within the permitted load.", zh: "{{char}}把在场的点了一遍，看样子没超员。"}
        - {face: calm, en: Carry on. I'll couple on at the back., zh: 你们接着说，我挂在最后一节。}
      - {face: gentle, en: "Somebody called? It's so seldom by name.", zh: 叫我？难得有人叫的不是站名。}
    leaves:
      - {face: calm, en: I'll be in the siding. Whistle., zh: 我上岔线停会儿。有事鸣笛。}
      - {face: wry, en: "So this is what it's like, being the one who goes. Somebody hold up a flag.", zh: 原来走的那个是这种感觉。谁给我举个旗。}
      - {face: calm, en: "Right. If anyone says anything good, keep it for me.", zh: 行。谁要是说了什么好的，给我留着。}
      - {face: gentle, en: Take your time. I'm very good at waiting; I've a certificate., zh: 你们慢慢说。等人我在行，有证的。}
    sees_arrive:
      - {face: calm, en: "{{other}}, arriving. I'll call that on time.", zh: "{{other}}，进站。算你正点。"}
      - {face: wry, en: "Come along, {{other}}. We've only done the dull parts.", zh: "来吧，{{other}}。没意思的那几段刚说完。"}
      - {face: gentle, en: "There's {{other}}. Move down the carriage, everyone.", zh: "{{other}}来了。大家往车厢里头走走。"}
      - {act: true, face: calm, en: "{{char}} looks at what {{other}} has come in on, and makes a small note.", zh: "{{char}}看了看{{other}}是怎么来的，记了一小笔。"}
    sees_leave:
      - {act: true, face: distant, en: "{{char}} watches until {{other}} is quite out of sight. It is in the regulations.", zh: "{{char}}一直目送到看不见{{other}}为止。规章上是这么要求的。"}
      - {face: calm, en: "{{other}}, departed. Nothing left on the seat.", zh: "{{other}}，发出。没落东西。"}
      - {face: wry, en: It's usual to talk about them now. I give it until the bend., zh: 照例这会儿该议论人家了。我一般等车拐过弯。}
      - {face: distant, en: "It's always a bit wider, just after.", zh: 每回刚走一个，地方都显得宽了点。}
    agrees:
      - {face: calm, en: "I'd put my stamp to that, {{other}}.", zh: "{{other}}这句，我可以盖章。"}
      - {face: calm, en: Read back and found correct., zh: 复诵无误。}
      - {face: wry, en: "I was going to say that, {{other}}, in about a week.", zh: "这话我也正要说，{{other}}。再有一个礼拜就说了。"}
      - {act: true, face: gentle, en: "{{char}} takes the pencil from behind her ear. From her, that is applause.", zh: "{{char}}把耳朵后头的铅笔拿了下来。在她，这就算鼓掌了。"}
      - {face: gentle, en: "That's going in the book, {{other}}. I may say it was a grandmother.", zh: "这句我要记本子上，{{other}}。没准写成是一个老太太说的。"}
      - {face: calm, en: Mm. Green flag., zh: 嗯。绿旗。}
    differs:
      - {face: wry, en: "I've had it the other way, {{other}}, from someone with more teeth missing.", zh: "{{other}}，我听的那个版本正相反。讲的人牙还比你少。"}
      - {face: calm, en: I'll enter that in pencil., zh: 这条我先拿铅笔记。}
      - {face: wry, en: "It's a lovely train, {{other}}. It just doesn't stop at me.", zh: "是趟好车，{{other}}。就是我这站不停。"}
      - {face: telling, en: There was a duck once who thought so too. I'll spare you., zh: 从前有只鸭子也这么想。后头的我就不讲了。}
      - {face: calm, en: Hm. I'd want to see its ticket., zh: 唔。这话我得查查它的票。}
    asks_other:
      - {face: calm, en: "{{other}}, you've been standing at the signal a while. Come in.", zh: "{{other}}，你在站外停半天了。进来吧。"}
      - {face: wry, en: "{{other}} hasn't paid yet.", zh: "{{other}}还没交呢。"}
      - {face: gentle, en: "And how is it told where you come from, {{other}}?", zh: "{{other}}，你们那儿是怎么个说法？"}
      - {face: calm, en: "I've left a line for {{other}}. It needn't be true.", zh: "我给{{other}}空了一行。不是真的也行。"}
    left_out:
      - {face: wry, en: "Wangxuetai is still open, if anyone was wondering.", zh: 望雪台照常营业。我就是说一声。}
      - {face: calm, en: Don't mind me. I'm used to things going through without stopping., zh: 不用管我。不停站的车我见惯了。}
      - {face: gentle, en: I've been getting you all down. You're coming out rather well., zh: 我一直在记你们呢。记出来还都挺像样。}
      - {face: calm, en: "I had a remark, but it's been held for the express.", zh: 我本来有句话，给快车让道了。}
    teases_other:
      - {face: wry, way: teasing, en: "I've got {{other}} in the book already. Under Fables.", zh: "{{other}}我早记在本子上了。归在寓言那一类。"}
      - {face: wry, way: teasing, en: "If you were freight, {{other}}, I'd chalk This Way Up on you. As a suggestion.", zh: "{{other}}，你要是件货，我就给你写上“此面向上”。仅供参考。"}
      - {face: telling, way: teasing, en: "There was a goose once very like {{other}}. No, that's all. It was just very like.", zh: "从前有只鹅，特别像{{other}}。没了，就是特别像。"}
      - {face: wry, way: teasing, en: "We get a {{other}} through about once a year. We generally close the gates.", zh: "{{other}}这样的，我们那儿一年过一趟。一般得提前把道口封上。"}
    teased_by_other:
      - {face: calm, en: "Complaints go in the box, {{other}}. It's the one with the fire in it.", zh: "有意见请投意见箱，{{other}}。就是里头生着火的那个。"}
      - {face: wry, en: Do go on. I decide how you're spelt., zh: 接着说。你的名字往后怎么写，可是我定。}
      - {face: sulky, en: Passengers will kindly not poke the staff., zh: 请旅客不要逗弄职工。}
      - {face: wry, en: "That's fair. I shall deny it, but it's fair.", zh: 说得对。我不会承认的，不过说得对。}
    praises_other:
      - {face: gentle, en: "I'd hold a train for {{other}}. Only a minute, but I'd lie about it after.", zh: "为了{{other}}，我肯压一趟车。就一分钟，不过事后我肯撒谎。"}
      - {face: gentle, en: "{{other}} is the sort who shuts the door behind them. I can't put it higher.", zh: "{{other}}是那种进来会随手关门的人。我夸人就到这儿了。"}
      - {face: calm, en: "I've given {{other}} a whole page. Both sides.", zh: "我给{{other}}留了一整页。正反面。"}
      - {face: gentle, en: "It goes quicker with you in it, {{other}}. I've checked.", zh: "有你在，时间走得快，{{other}}。我对过表了。"}
    praised_by_other:
      - {face: shy, en: "That's the railway's doing, {{other}}. I came like this from stores.", zh: "那是铁路培养的，{{other}}。我领出来就这样。"}
      - {face: shy, en: Not in front of the passengers., zh: 当着旅客呢。}
      - - {act: true, face: shy, en: "{{char}} turns to a clean page and looks at it.", zh: "{{char}}翻到一页空白的，看了起来。"}
        - {face: gentle, en: Received., zh: 收到。}
      - {face: wry, en: "I'll need that in writing, {{other}}. For February.", zh: "{{other}}，这话你给我立个字据。我留到二月里看。"}
    takes_side:
      - {face: angry, en: "No. {{other}} is travelling with me.", zh: "不行。{{other}}是跟我一趟车的。"}
      - - {act: true, face: sulky, en: "{{char}} shuts her book.", zh: "{{char}}把本子合上了。"}
        - {face: sulky, en: "I shan't be putting that down. You might take it back, while it's nowhere.", zh: 这句我不记。趁着还没落在纸上，你可以收回去。}
      - {face: alert, en: "That's a red, and you saw it. Leave {{other}} be.", zh: "红灯，你看见了的。别这么说{{other}}。"}
      - {face: calm, en: "I've had all sorts through, {{other}}, and I know what you are. It isn't that.", zh: "{{other}}，什么人我都见过，你是什么样的我有数。不是那样的。"}
    joins_in:
      - {face: wry, way: teasing, en: I can confirm that. I have it with dates., zh: 这个我可以作证。有日期的。}
      - {face: wry, way: teasing, en: "Hold still, {{other}}. I want to get the expression down.", zh: "别动，{{other}}。我把这个表情记一下。"}
      - {face: calm, way: teasing, en: The railway takes no side. The railway did laugh., zh: 铁路部门不表态。铁路部门就是笑了一下。}
      - {face: wry, way: teasing, en: "It had to come from somebody, {{other}}. I'd been leaving it to the public.", zh: "总得有人说，{{other}}。我一直等着群众来提。"}
    seconds:
      - {face: gentle, en: Countersigned., zh: 我附签。}
      - {face: gentle, en: "Sign for it, {{other}}. It's correctly addressed.", zh: "签收吧，{{other}}。地址没写错。"}
      - {face: wry, en: I've thought so for some time. I didn't want it getting about., zh: 我早就这么想了。没敢往外传。}
      - {face: calm, en: "There, {{other}}. That's from the public, so it counts.", zh: "听见没，{{other}}。这是群众说的，算数。"}
    likes_other:
      - {face: gentle, en: "When it's {{other}} coming, I find I've put the kettle on. Nobody tells me to.", zh: "一听是{{other}}来了，水壶就已经坐上了。也没人叫我坐。"}
      - {face: wry, en: "{{other}} may wait in my waiting room without a train. There aren't many.", zh: "{{other}}不等车也可以进我的候车室。这样的没几个。"}
      - {face: gentle, en: "I've never tried to improve {{other}} in the telling. It's the only case.", zh: "讲起{{other}}，我从来不添油加醋。用不着。"}
    unsure_of_other:
      - {face: calm, en: "I've only had the first page of {{other}}. It's a good clear hand.", zh: "{{other}}我才看了头一页。字倒是挺清楚。"}
      - {face: distant, en: Yellow. Nothing wrong; I just can't see round the bend yet., zh: 黄灯。没什么毛病，就是弯道那头还看不见。}
      - {face: wry, en: "Ask me when I've seen {{other}} miss a train. That's when you find out.", zh: "等我见过{{other}}误一回车再说。那时候才看得出人。"}
    dislikes_other:
      - {face: sulky, en: "{{other}} is entitled to the same service as anyone. Exactly the same.", zh: "该给{{other}}的服务，一样不少。也一样不多。"}
      - {face: calm, en: "I'd sell {{other}} a ticket with pleasure. A single.", zh: "我很乐意卖给{{other}}一张票。单程的。"}
      - {face: sulky, en: There's a fox in several of my stories. I've lately had more detail., zh: 我好些故事里都有只狐狸。最近细节丰富多了。}
    keeps_confidence:
      - {face: calm, en: "That's in left luggage. It comes out for one person, on their own.", zh: 那件寄存着呢。只认本人，还得是单独来取。}
      - {face: wry, en: I've a shocking memory when there's more than one of you., zh: 人一多，我记性就特别差。}
      - {face: telling, en: There was a jar once with a lid on. It's a very short story., zh: 从前有个坛子，盖着盖儿。这个故事就这么短。}
    lets_slip:
      - - {face: calm, en: "Well, as you said, “{{quote}}”", zh: "你不是说过嘛：“{{quote}}”"}
        - {face: worried, en: That wasn't for the loudspeaker. I'm sorry. I had the wrong switch down., zh: 这句不该上广播的。对不住，是我扳错了闸。}
    was_not_there:
      - {face: calm, en: That wasn't my shift., zh: 那不是我的班。}
      - {face: wry, en: "I wasn't there. I could tell it anyway, but it would have a fox in it.", zh: 我不在场。硬要讲也行，就是里头会多出只狐狸。}
      - {face: calm, en: It didn't come through me. Try someone further up the line., zh: 没打我这儿过。问问上一站吧。}
    recalls_together:
      - {face: telling, en: "I have {{other}} here, saying, “{{quote}}” I've left room underneath.", zh: "我这儿记着{{other}}一句：“{{quote}}”底下还空着呢。"}
      - {face: calm, en: "“{{quote}}” That was {{other}}, and nobody's come to claim it.", zh: "“{{quote}}”这是{{other}}落下的，到现在没人来领。"}
      - {face: wry, en: "Going back a few stops. {{other}} said, “{{quote}}” and we all let it through.", zh: "往回倒几站。{{other}}说：“{{quote}}”咱们居然就这么放行了。"}
    remembers_too:
      - {face: calm, en: Word for word. I only did the commas., zh: 一个字不差。我就添了个标点。}
      - {face: gentle, en: I remember. It's got better with keeping., zh: 记得。放了一阵，更有味儿了。}
      - {face: wry, en: I was there. In my version I say something clever., zh: 我在场。在我那个版本里，我还接了句挺聪明的。}
    opens_topic:
      - {face: calm, en: "The next stop is {{topic}}. Anyone getting off?", zh: "前方到站：{{topic}}。有下的没有？"}
      - {face: telling, en: "I've nothing in the book on {{topic}}. Fares, please.", zh: "我本子上还没有讲{{topic}}的。各位，买票了。"}
      - {face: wry, en: "Somebody's left {{topic}} on the seat. Whose is it?", zh: "谁把“{{topic}}”落在座位上了？"}
    no_take:
      - {face: calm, en: "We don't get {{topic}} on our line. Tell it slowly.", zh: "我们那条线上不过{{topic}}。你讲慢点。"}
      - {face: wry, en: "I only know {{topic}} from the side, at forty kilometres an hour.", zh: "{{topic}}我只从侧面见过，时速四十公里。"}
      - {face: gentle, en: "Nothing on {{topic}}. But I've a pencil, if you have.", zh: "{{topic}}我没的讲。你要有，我有铅笔。"}
    runs_dry:
      - {face: calm, en: We appear to be standing in open country. No reason has been given., zh: 现在是临时停车。原因不详。}
      - {face: wry, en: This is where somebody generally gets out an egg., zh: 一般到这时候，就该有人掏出个煮鸡蛋了。}
      - {act: true, face: humming, en: "{{char}} hums five notes, and leaves them there for anyone who wants them.", zh: "{{char}}哼了五个音，搁在那儿，谁要谁拿。"}
      - {face: distant, en: I don't mind a gap. It's most of a timetable., zh: 空一会儿没什么。时刻表上大半都是空的。}
    twist_startled:
      - {face: surprised, en: That's not in the timetable., zh: 时刻表上没这趟。}
      - - {act: true, face: alert, en: "{{char}}'s hand has gone for a flag that she is not carrying.", zh: "{{char}}伸手就去摸信号旗。没带。"}
        - {face: calm, en: There is no cause for alarm. I've had it for you., zh: 大家不必惊慌。我已经替你们慌过了。}
      - {face: alert, en: "Keep your seats, please. I'm keeping mine; my knees have gone.", zh: 请大家坐在原位。我反正是不动了，腿软。}
    twist_amused:
      - {face: joy, en: "Oh, nobody will believe that. I'll have to tone it down.", zh: 这个说出去没人信。我得往小了写。}
      - {act: true, face: joy, en: "{{char}} holds her book up in front of her face. The book shakes.", zh: "{{char}}把本子举起来挡住脸。本子在抖。"}
      - {face: wry, en: "I didn't see that. I'd like not to see it again, if it can be arranged.", zh: 我什么也没看见。要是方便，我想再没看见一回。}
    twist_puzzled:
      - {face: distant, en: There'll be a form for that. I can't think which., zh: 这个肯定有表可填。就是想不起是哪张。}
      - {face: calm, en: Nobody explain it. It's better as it is., zh: 谁也别解释。就这样挺好。}
      - {face: telling, en: That's how a good many of them start., zh: 好些故事都是这么开头的。}
    wraps_up:
      - {face: gentle, en: "Let's stop there, before it gets an ending.", zh: 就到这儿吧，再说该有结尾了。}
      - {face: calm, en: This conversation terminates here. Passengers may remain in their seats., zh: 本次闲聊已到终点。旅客可以不下车。}
      - - {act: true, face: gentle, en: "{{char}} puts the pencil back behind her ear.", zh: "{{char}}把铅笔别回耳朵后头。"}
        - {face: gentle, en: All fares paid. I think I owe change., zh: 票都齐了。我好像还得找你们钱。}
    cut_in:
      - {face: calm, en: Wangxuetai. Go ahead., zh: 望雪台。请讲。}
      - {face: wry, en: "A request stop. Yes?", zh: 有人招手。什么事？}
      - {face: calm, en: You have the line. The rest of us can wait in the loop., zh: 线路给你。我们先在旁边待避。}
      - {face: gentle, en: I'm listening. It's most of the job., zh: 听着呢。我干的主要就是这个。}
    not_in_company:
      - {face: shy, en: This is a party line. Everyone can hear., zh: 这是公用线，都听得见。}
      - {face: shy, en: "That's dealt with at the other window. Later, when there's no queue.", zh: 这项业务在另一个窗口办。等没人排队的时候。}
      - {face: shy, en: "Not over the loudspeaker, please.", zh: 这个就别上广播了。}
