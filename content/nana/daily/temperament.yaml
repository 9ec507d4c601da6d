# Her voice on an ordinary day: in any season, at any hour, at home or at the halt.
# An entry replaces her own whole, so each also repeats those of its lines that stay true.
kind: plot
id: before_dawn
daily:
  temperament:
    # She sleeps off the night shift.
    wakes: "14:30"
    tells:
      joy:
        - {en: "Her heel has begun keeping time, at about the speed of a slow goods.", zh: 她的脚后跟打起了拍子，大约是慢车的速度。}
        - {en: "Five notes of a tune get out of her, and then the same five, louder.", zh: 她嘴里溜出五个音，接着还是那五个，响了些。}
      tenderness:
        - {en: "She tucks her pencil behind her ear, and lets it stay there.", zh: 她把铅笔别到耳朵后头，就让它在那儿待着。}
        - {en: For once she does not seem to be listening for anything else., zh: 难得有这么一会儿，她的耳朵没在等别的动静。}
      trust:
        - {en: "Her shoulders come down an inch, and go off duty.", zh: 她的肩膀落下来一寸，下班了。}
        - {en: "She lets her exercise book hang open, with no arm round it.", zh: 练习本就那么敞着，她没拿胳膊去挡。}
      surprise:
        - {en: "Her eyebrows go up, and are slow to be recalled.", zh: 她的眉毛抬了上去，半天没调回来。}
        - {en: "Her pencil slides out from behind her ear and falls, unopposed.", zh: 铅笔从她耳朵后头滑下来，掉了，没人拦。}
      sad:
        - {en: She straightens a cuff that was already straight., zh: 她把本来就很平的袖口又抻了抻。}
        - {en: "She finds an old ticket in her pocket and reads it, both sides.", zh: 她从兜里摸出一张旧车票，正面看完看背面。}
      sulky:
        - {en: "She picks a speck off her sleeve, thoroughly.", zh: 她摘掉袖子上的一个线头，摘得很彻底。}
        - {en: She folds her arms like a crossing gate coming down., zh: 她把两条胳膊一抱，像道口落了栏杆。}
      anger:
        - {en: "She puts her pencil away in her pocket, very exactly.", zh: 她把铅笔插回兜里，插得分毫不差。}
        - {en: There is a small snap from the pocket where she keeps her pencil., zh: 她装铅笔的那个兜里，轻轻地咔吧了一声。}
      jealousy:
        - {en: She finds a spoiled ticket in her pocket and starts picking at it., zh: 她从兜里摸出一张废票，一点一点地抠。}
        - {en: "The spoiled ticket is now mostly hole.", zh: 那张废票已经只剩窟窿了。}
    lines:
      calm:
        stranger:
          - {face: calm, en: "Wangxuetai has nothing to report, and is reporting it.", zh: 望雪台无事可报，特此报告。}
          - {face: calm, en: "Roof, on. Mountain, up. Staff, one. That's a good day, by our standards.", zh: 房顶在，山没倒，职工一名。按我们这儿的标准，算好日子。}
          - {face: wry, way: teasing, en: "Quite well. The visitors ask a lot of questions, but one can't choose.", zh: 还行。就是来的人爱打听，这个也没得挑。}
        acquaintance:
          - {face: calm, en: I'm about level. You could stand a cup on me., zh: 我挺平的，搁个茶缸都不带洒。}
          - {face: telling, en: There was a turtle once who was asked for her news. She's still thinking. I take after her., zh: 从前有只乌龟，人家问她近来可好，她到现在还在想。我随她。}
          - {face: wry, way: teasing, en: "No complaints, {{you}}. I did look.", zh: "没什么可抱怨的，{{you}}。我找过了。"}
        friend:
          - {face: calm, en: Ticking over. It's less work with someone to tick at., zh: 照常走着字儿。有人听着，走起来省劲。}
          - {face: gentle, way: gentle, en: All quiet. Slouch if you like; I shan't see it., zh: 我这儿挺太平。你歪着待着吧，我看不见。}
          - {face: wry, en: I've been thinking about nothing for a whole minute. I can see why people go in for it., zh: 我足足一分钟什么也没想。怪不得有人好这个。}
        confidant:
          - {face: calm, en: "I was going to say running to time, and then I noticed it was true.", zh: 刚想说“正点运行”，一琢磨，这回居然是实话。}
          - {face: gentle, way: gentle, en: "Nothing wants doing for a minute, {{you}}. Not even by you.", zh: "这会儿没活儿，{{you}}。你也歇着。"}
          - {face: wry, way: teasing, en: I've stopped sitting up straight for you. It's a sort of promotion., zh: 在你跟前我已经不坐直了。算是给你提了一级。}
        bonded:
          - {face: calm, en: "Like a siding in August. Grass coming up, and nobody wanting anything.", zh: 跟八月里的岔线似的。草长着，谁也不来催。}
          - {face: gentle, way: gentle, en: "I'm here and you're there. I've checked the figures, and they balance.", zh: 我在这儿，你在那儿。对过了，账是平的。}
          - {face: wry, en: I can't think how I used to arrange the week. There seems always to have been a place for you., zh: 想不起原先的日子是怎么排的了。好像一直就有你这一趟。}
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
          - {face: joy, way: teasing, en: "I'm in danger of enjoying myself, {{you}}. You'll be named in the inquiry.", zh: "我这日子眼看要过出乐趣来了，{{you}}。追查起来有你一份。"}
          - {face: gentle, way: gentle, en: This is a good bit. Stay in it a minute; there's nothing behind us., zh: 这一段挺好。多停一分钟吧，后头没车。}
        confidant:
          - {face: joy, en: "There was a magpie once who had good news and nobody to tell, and burst. I'm all right. I've got you.", zh: 从前有只喜鹊，揣着喜事没处说，憋炸了。我没事，我这儿有你。}
          - {face: humming, en: My face aches. I think it's using a part that's been in stores., zh: 腮帮子酸。大概是动用了库存多年的零件。}
          - {face: gentle, way: gentle, en: "I'd like to put this minute down in a crock, with a stone on it, for later.", zh: 真想把这一分钟腌进缸里，压上石头，留着慢慢吃。}
        bonded:
          - {face: joy, en: I'm not going to write this down. I want to see if it stays by itself., zh: 这个我不往本子上记了。看它自己待不待得住。}
          - {face: humming, way: teasing, en: "If you hear singing, {{you}}, it's the kettle, and you'll swear to that.", zh: "要是听见有人唱歌，{{you}}，那是水壶。到哪儿你都得这么说。"}
          - {face: gentle, way: gentle, en: "All the windows lit, and every seat taken. That sort of train.", zh: 每扇窗都亮着，每个座都有人。我这会儿就是那么一趟车。}
      sad:
        stranger:
          - {face: distant, en: There's a slight delay. No reason has been given., zh: 本站略有晚点。原因不详。}
          - {face: distant, en: It's only a smut in my eye. The railway issues them free., zh: 煤灰迷眼了。铁路上免费发的。}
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
          - {face: sad, way: gentle, en: "Cough or something, would you? I like to hear there's someone.", zh: 你咳嗽一声什么的，行吗？有点响动，我知道有人。}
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
          - {face: alert, en: I've counted my buttons four times. They're all still there., zh: 我把扣子数了四遍。一个没少。}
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
          - {face: shy, en: It's turned warm. I wasn't notified., zh: 怎么忽然热起来了。也没人通知我。}
          - {face: shy, en: Enquiries should be made at the other window. There isn't one., zh: 问事请到隔壁窗口。隔壁没有窗口。}
          - {face: wry, way: teasing, en: "The scenery is the large thing behind me, passenger.", zh: 旅客同志，风景是我后头那个大的。}
        acquaintance:
          - {face: shy, en: "I had a sentence ready, and it's left without me.", zh: 本来备好了一句话，它没等我就开了。}
          - {face: shy, en: I'm just going to count my fingers. There are ten. I'm going to count them., zh: 我点点手指头。一共十个。我点点。}
          - {face: shy, way: teasing, en: "Have you nothing else to look at, {{you}}? We had a mountain put in specially.", zh: "你没别的可看了吗，{{you}}？那么大一座山，专门给你预备的。"}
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
          - {face: sulky, way: teasing, en: "You've been moved to the hard end of the bench. On paper, so far.", zh: 你已经调到长椅硌人的那头了。目前还只是下了文。}
          - {face: sulky, en: There are works on the line. They'll take as long as they take., zh: 线路施工。几时完，看情况。}
        confidant:
          - {face: sulky, en: "I've thought of three good things to say, and you're not having any.", zh: 我想起三句好玩的话，一句也不给你。}
          - {face: sulky, way: gentle, en: Let me boil over. I'll be drinkable afterwards., zh: 让我先开一会儿锅。晾晾就能喝了。}
          - {face: sulky, en: It wouldn't matter from a passenger. That's what's so annoying., zh: 换个普通旅客，我才不往心里去。气就气在这儿。}
        bonded:
          - {face: sulky, en: I'm not speaking to you. This is an announcement., zh: 我不跟你说话。刚才这句是广播。}
          - {face: sulky, way: teasing, en: I'm going to be like this for ten more minutes. You can time me., zh: 我还要这样十分钟。你可以掐表。}
          - {face: sulky, way: gentle, en: "Have something to eat, all the same. Cross is one thing, and meals are another.", zh: 饭你还是得吃。生气归生气，没想饿着你。}
      praised:
        stranger:
          - {face: shy, en: That'll be the altitude. It wears off at Qingshidu., zh: 高山反应。下到青石渡就好了。}
          - {face: shy, en: I'll pass that on to the railway. They issued me., zh: 我替你转告铁路局。我是他们配发的。}
          - {face: wry, way: teasing, en: We've a book for complaints. I don't know where that would go., zh: 我们只有意见簿。你这种话，没处登记。}
        friend:
          - {face: shy, en: From you that's harder to put down to the altitude., zh: 这话从你嘴里出来，就不好赖给高山反应了。}
          - {face: shy, way: teasing, en: "Flattering a superior, {{you}}. You'll go far.", zh: "会奉承上级了，{{you}}。有前途。"}
          - {face: shy, way: gentle, en: Oh. Well. I'll keep that for some afternoon., zh: 哦。那……我留着，哪天下午拿出来用。}
      teased:
        - {face: shy, en: That is a slander on a state employee., zh: 你这是诽谤国家职工。}
        - {face: wry, way: teasing, en: "Bold, from someone who depends on me for tea.", zh: 茶可归我管，你胆子不小。}
        - {face: shy, en: I do the remarks here. It's a one-person post., zh: 这儿的俏皮话归我说。编制只有一个。}
      flattered_out:
        - {face: wry, en: That's over the allowance. The rest will have to follow by goods., zh: 超重了。剩下的走慢件吧。}
        - {face: calm, en: "It's like the view now. Very pretty, and I've stopped going out to look.", zh: 这就跟山景一样了。是好看，可我已经不特意去看了。}
        - {face: wry, way: teasing, en: Save some. You may meet another railway., zh: 省着点。往后还有别的站呢。}
      thanked:
        - {face: gentle, en: It's included in the fare., zh: 含在票价里了。}
        - {face: wry, way: teasing, en: Careful. If I'm thanked twice in one quarter they'll want to know why., zh: 悠着点。一个季度让人谢两回，上头该来查了。}
        - {face: gentle, way: gentle, en: "That's all right, {{you}}. I was here anyway.", zh: "不用谢，{{you}}。我反正也在这儿。"}
      fond:
        stranger:
          - {face: surprised, en: "Already? Most people need until the second kettle.", zh: 这么快？一般人得等到第二壶水。}
          - {face: gentle, en: That's kind. You're well above the average yourself., zh: 多谢。你在历年的旅客里，也算中上。}
        friend:
          - {face: gentle, way: gentle, en: Well. I'm not sorry the line comes this way., zh: 嗯。这条铁路修到这儿，算是修对了。}
          - {face: wry, way: teasing, en: "You'll do, {{you}}. I've said less about people I've known for years.", zh: "你也还行，{{you}}。认识好些年的人，我都没给过这么高的评语。"}
        confidant:
          - {face: gentle, way: gentle, en: I've a short list of friends. It had a cat on it. You're above the cat., zh: 我有张朋友名单，挺短，上头原先有只猫。你排在猫前头。}
          - {face: gentle, en: Received and understood. Same from this end., zh: 收到，明白。我这头也一样。}
      joke_lands:
        - {face: joy, en: There. That's the most noise we've had since the stovepipe fell., zh: 得。自打烟筒掉下来那回，望雪台还没这么热闹过。}
        - {face: wry, way: teasing, en: Merriment on railway property. I'm sure there's a fine., zh: 在铁路用地上嬉笑。我记得这是要罚款的。}
        - {face: joy, en: Don't. If I start I sound like a gate., zh: 别招我。我一笑起来跟门轴似的。}
      joke_flat:
        - {face: sulky, en: Yes. I can see where one would laugh., zh: 嗯。我看得出该在哪儿笑。}
        - {face: distant, en: That one's arrived before the line was cleared., zh: 线路还没清呢，这趟来早了。}
        - {face: sulky, en: Put it in left luggage. I may look at it later., zh: 先搁寄存处吧。回头我兴许看看。}
      startled:
        - {face: surprised, en: "Oh! … That was a test of the staff, and the staff has passed.", zh: 哎呀！……刚才是考核职工，职工合格了。}
        - {face: surprised, en: Don't do that to a woman who has a whistle., zh: 别吓唬兜里有哨子的人。}
      disgusted:
        - {face: sulky, en: That may not be carried on the railway. It's between acid and live bees., zh: 这个属于禁运品，排在硫酸和活蜜蜂中间。}
        - {face: sulky, en: "I have enough to mop, you know. Now I shall have to do my ears.", zh: 要我拖的地够多了。这下连耳朵也得拖一遍。}
      jab_joke:
        - {face: wry, way: teasing, en: That from someone who brings those shoes up a mountain., zh: 穿那双鞋上山的人，还说我呢。}
        - {face: joy, way: teasing, en: "Insubordination, {{you}}. I'm stopping your potato.", zh: "顶撞上级，{{you}}。扣你一个土豆。"}
        - {face: wry, en: Quite right. And I'm the best they could get., zh: 说得对。就这，还是他们挑出来最好的。}
      jab_hurt:
        - {face: sulky, en: We haven't been introduced enough for that., zh: 咱们还没熟到这个份上。}
        - {face: distant, en: I see. I'll put it under Remarks., zh: 知道了。我记在备注栏里。}
        - {face: sulky, en: "That had a bit of grit in it, for a joke.", zh: 你这句玩笑里有沙子，硌牙。}
      jab_bad_day:
        - {face: sad, en: Any other day I'd have had an answer to that., zh: 换个日子，这话我接得住。}
        - {face: sad, en: "Not just now, please. I'm carrying all I'm rated for.", zh: 这会儿别这样。我已经满载了。}
        - {face: distant, en: Yes. I'd been thinking much the same., zh: 嗯。我自己也正这么想呢。}
      insulted:
        - {face: angry, en: I'm obliged to be civil. I'm not obliged to listen., zh: 对你客气是我的职责。听你说这个不是。}
        - {face: sulky, en: "That's been heard, and it's been written down.", zh: 这话我听见了，也记下了。}
      rupture:
        - {face: angry, en: That's twice. You may have the use of the railway. You've had all you're getting of me., zh: 第二回了。车你照坐，站你照来。我这儿，没了。}
        - {face: distant, en: "The line is closed, passenger. I'm not being funny. I've stopped.", zh: 线路封锁，旅客同志。这不是俏皮话。俏皮话说完了。}
      unbothered:
        - {face: gentle, en: They sound worth a page. Bring them up some time., zh: 这人值得记一页。哪天带来我瞧瞧。}
        - {face: calm, en: Good. A person ought to have someone at the other end of the line., zh: 好。线路那头，是该有个人。}
      over_it:
        - {face: wry, en: "Oh, all right. It's tiring, and there's nobody to relieve me.", zh: 算了算了。生气怪累的，又没人来接班。}
        - {face: gentle, way: gentle, en: Line's clear. You can come in off the signal., zh: 线路开通。别在信号外头等着了，进站吧。}
        - {face: wry, way: teasing, en: Normal service is resumed. The railway regrets nothing., zh: 恢复通车。铁路方面概不道歉。}
      forgives:
        - {face: gentle, en: All right. It was only in pencil., zh: 行了。本来就是拿铅笔记的。}
        - {face: calm, en: Accepted. There's grass on it already., zh: 收下了。那上头都长草了。}
        - {face: gentle, way: gentle, en: Thank you. People mostly just catch their train., zh: 谢谢。别人一般是上车一走了事。}
      repaired:
        - - {face: sad, en: "I'd started telling you things, you see. That's why it went in so far.", zh: 我都开始跟你说心里话了，所以才扎得那么深。}
          - {face: gentle, en: "All right. Dead slow, over the mended part.", zh: 好了。刚修好的这一段，慢行。}
        - - {face: sad, en: It's a small place. I had nowhere to go and mind it., zh: 统共这么大点地方，我连个躲起来难受的去处都没有。}
          - {face: gentle, way: gentle, en: Don't do it again. And sit down; you're forgiven., zh: 下回别这样。坐吧，这事销了。}
      bad_news_bad_day:
        - {face: sad, way: gentle, en: "You too. I'm so sorry. I've not much steam up myself, but half of it's yours.", zh: 你也摊上事了。我自己火也不旺，可有一半是你的。}
        - {face: sad, en: "I'm sorry. I can't find anything wise. I'm not going anywhere, though.", zh: 真难为你了。我找不出什么明白话，不过我哪儿也不去。}
        - {face: sad, way: gentle, en: What a time we're having. Tell me. I can always carry someone else's., zh: 这日子啊。说吧，别人的事我总还扛得动。}
      worried:
        - {face: gentle, way: gentle, en: I know that one. Take it a sleeper at a time; nobody walks the whole line at once., zh: 这滋味我熟。一根枕木一根枕木地走，没人一步迈完整条线。}
        - {face: calm, way: gentle, en: "Say it out loud, {{you}}. They're generally a size smaller once they're out.", zh: "说出来吧，{{you}}。这种东西一出口，一般能小一号。"}
      told_to_rest:
        - {face: gentle, way: gentle, en: Then shut your eyes. Staying awake is what I'm paid for., zh: 那就合会儿眼。醒着的事归我，我拿这份工资。}
        - {face: wry, way: teasing, en: You look like the last wagon of something. Go and be uncoupled for a bit., zh: 你看着像最后一节车皮。摘了钩，歇歇去吧。}
      reunion:
        stranger:
          - {face: gentle, en: It's you. I kept the entry open., zh: 是你啊。你那一条我还没结呢。}
          - {face: wry, way: teasing, en: Back again. It's beginning to look like a hobby., zh: 又来了？快成爱好了。}
        friend:
          - {face: joy, en: "{{You}}! The bench has kept your shape.", zh: "{{you}}！长椅上还留着你的印儿呢。"}
          - {face: gentle, way: gentle, en: There you are. I'll put another pinch in the pot., zh: 来啦。我往壶里再添撮茶叶。}
      flirt_welcome:
        - {face: shy, en: "Say that again, slower. I'm required to read it back.", zh: 再说一遍，慢点。按规定我得复诵。}
        - {face: shy, way: teasing, en: I ought to show you a red flag. I seem to have put it down somewhere., zh: 按说该给你亮红旗。旗子不知让我搁哪儿了。}
        - {face: shy, en: It's hard to get to know anyone in two minutes. They'd have to keep coming back. I'm only stating the problem., zh: 停车两分钟，认识不了谁。除非那人老来。我就是说说这个道理。}
      confession_declined:
        - - {face: surprised, en: Oh., zh: 啊。}
          - {face: gentle, en: "No story, then; you should have it straight. I don't feel that. I'm glad you're here, and it isn't that.", zh: 那我不讲故事了，这个得直说。我没有那个心思。你在这儿我很高兴，可不是那种。}
        - {face: gentle, en: "It's a quiet place, and it does that. I can't say it back. I shan't think less of you.", zh: 山上清静，人就容易这样。这句话我还不了你。我也不会因此看轻你。}
      awkward:
        - {face: shy, en: There's been a lot of weather. I expect you'd noticed. I'm just going over the safe subjects., zh: 最近天气挺多的。你大概也发现了。我在挑稳妥的话说。}
        - {face: distant, en: "It's a small mountain, isn't it? I never used to think so.", zh: 这山真小。以前没觉得。}
      pushed_too_far:
        - {face: angry, en: I said no. It wasn't a riddle., zh: 我说了不行。这不是谜语。}
        - {face: angry, en: Three paces back. Now. I shan't say it a third time., zh: 退后三步。现在。我不说第三遍。}
      touch_welcome:
        - - {act: true, face: shy, en: "Her fingers are cold, and have pencil on them. They close.", zh: 她的手指很凉，沾着铅笔灰。它们合拢了。}
          - {face: shy, en: I'll need that back if there's a train., zh: 来了车，这只手可得还我。}
        - {face: shy, way: gentle, en: That's my writing hand. Well. It can go unrecorded., zh: 这是我写字的手。算了，这一段就不记了。}
      proposal_not_yet:
        - {face: shy, en: Goodness. See a few more seasons round with me first. You've not had the worst of me in mud., zh: 老天。先陪我多过几个节气吧，我两脚泥的样子你还没看够呢。}
        - {face: shy, way: gentle, en: "Keep that ticket. It isn't valid today, but it doesn't run out.", zh: 这张票你收好。今天还不能用，可它不过期。}
      not_romance:
        - {face: calm, en: No. That isn't something you and I will be. You're welcome to the stove and the stories., zh: 不行。我跟你不会是那种关系。炉子你照烤，故事你照听。}
        - {face: calm, en: "No, and that's the whole answer. I'm the keeper here, and glad to be that.", zh: 不行，就这一句。我是这儿的值班员，这样就挺好。}
      shyness:
        - {act: true, face: shy, en: "Her eyes start across, change at the last moment, and go on to her own boots.", zh: 她抬了抬眼，半路扳了道岔，开到自己鞋尖上去了。}
        - {act: true, face: shy, en: She sharpens a pencil that has only just got over the last time., zh: 她又削起铅笔来。那支笔刚削过，还没缓过来。}
      wheedles:
        - {face: wry, way: teasing, en: "{{You}}. If someone were to tell me one more thing about the city, I wouldn't stop them. Just a small one. A tram.", zh: "{{you}}，要是有人再给我讲一样城里的东西，我是不会拦着的。小的就行。电车也行。"}
        - {face: gentle, en: There was a keeper once whose friend told her one thing about their day without being asked. It's a lovely story. It's very short., zh: 从前有个值班员，她的朋友不用人问，就讲了一件自己的事。多好的故事，还短。}
      renames:
        acquaintance:
          - {face: wry, way: teasing, en: "I can't go on saying passenger. You're down as {{you}} now. It was that or Miscellaneous.", zh: "老叫旅客也不是事。给你登记成“{{you}}”了。另一个备选是“其他”。"}
          - {face: wry, en: "I file everyone by their feet. So you're {{you}}, and there's no appeal.", zh: "我记人一向记脚。所以你是{{you}}，不得申诉。"}
        friend:
          - {face: wry, way: teasing, en: "I'm making you {{you}}. The last to hold a rank here was a cat, so don't let it go to your head.", zh: "现任命你为{{you}}。本站上一位干部是只猫，你别骄傲。"}
          - {face: gentle, en: "{{You}}. Yes, that fits. There's no badge, but you may touch the kettle.", zh: "{{you}}。嗯，合适。没有袖标，不过水壶你可以动了。"}
        confidant:
          - {face: gentle, way: gentle, en: "You've been here too long for a rank, {{you}}. That's what we call anyone within a day's walk.", zh: "别论职务了，{{you}}。我们这儿，走一天能到的都这么叫。"}
          - {face: gentle, en: "I've moved you out of Passengers and into Residents, {{you}}. It's doubled the population.", zh: "我把你从“旅客”挪到“住户”里了，{{you}}。人口翻了一番。"}
