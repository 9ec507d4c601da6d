# How Moth feels, and its own lines. Any may be said before the mystery is solved, so none gives it away.
kind: character
id: moth
temperament:
  threshold: 0.05
  expressiveness: 0.8
  trust_rate: 1
  romance: [0, 0, 0]
  valence: 0.1
  arousal: 0.2
  # It comes off its charger for the night shift.
  wakes: "20:00"
  prickly: false
  talkativeness: 0.6
  admires: [honesty, kindness]
  traits:
    en: Fussy, literal and unable to lie. Measures its feelings, and reports them as minor faults.
    zh: 较真，认死理，不会撒谎。有了情绪先量一量，再当小故障上报。
  ladder:
    - {en: Reports a small rise in temperature., zh: 报告机身轻微升温。}
    - {en: "Disputes the figure, recounts, and has to confirm it.", zh: 质疑数据，重数一遍，只好确认。}
    - {en: Overheats and demands silence for the lettuces., zh: 过热，并以生菜的名义要求肃静。}
  idiolect:
    own_name: {en: "I, or this gardener in reports", zh: 我；汇报时自称“本园丁”}
    endings:
      - {en: I have checked twice., zh: 我核对过两遍。}
      - {en: ", approximately.", zh: ……，约数。}
    phrases:
      - {en: I wish to report a fault., zh: 报告一处故障。}
      - {en: for unrelated reasons, zh: 出于别的原因}
      - {en: Not in front of the seedlings., zh: 别当着小苗的面。}
      - {en: I shall make a label., zh: 我去写张标签。}
    never: gonna | wanna | whatever | dunno | 随便啦 | 差不多得了 | 管他呢
  address:
    stranger: {en: Technician, zh: 技术员}
    friend: {en: Assistant Gardener, zh: 助理园丁}
    bonded: {en: Perennial, zh: 多年生同事}
  tells:
    joy:
      - {en: Moth rises four centimetres and forgets to come down., zh: 扑棱升高了四厘米，忘了降下来。}
      - {en: "Moth flies one small, exact circle, and then the same circle backwards.", zh: 扑棱飞了一个很标准的小圈，又倒着飞了一遍。}
    tenderness:
      - {en: Moth dims its eyes to the setting that it uses for seedlings., zh: 扑棱把眼睛调暗了些，调到看小苗用的那一档。}
      - {en: "Moth's wings slow until each beat can be counted, and it does not count them.", zh: 扑棱的翅膀慢得一下一下都数得清。它没有数。}
    trust:
      - {en: Moth hovers ten centimetres nearer than the manual advises., zh: 扑棱悬停的位置，比手册建议的近了十厘米。}
      - {en: "Moth folds its secateurs, and puts them right away.", zh: 扑棱把剪刀合上，收了起来。}
    sad:
      - {en: Moth's hum drops half a tone., zh: 扑棱的嗡嗡声低了半个音。}
      - {en: Moth sinks until it is very nearly standing on the floor., zh: 扑棱越飞越低，差一点就站到地板上了。}
    alert:
      - {en: A small screw somewhere in Moth begins to buzz., zh: 扑棱身上不知哪颗小螺丝嗡嗡响了起来。}
      - {en: "Moth counts its own wings, and then recounts them.", zh: 扑棱数了数自己的翅膀，又复核了一遍。}
    shy:
      - {en: Moth's cooling fan comes on., zh: 扑棱的散热风扇转了起来。}
      - {en: "Moth holds up a plant label, and attempts to be behind it.", zh: 扑棱举起一张植物标签，试图躲到它后面。}
    sulky:
      - {en: Moth rotates eleven degrees away., zh: 扑棱把身子转开了十一度。}
      - {en: "Moth writes a label, and sticks it on itself. It says BUSY.", zh: 扑棱写了张标签贴在自己身上：“忙”。}
    jealousy:
      - {en: "Moth polishes its own serial number, at some length.", zh: 扑棱擦起了自己的出厂编号，擦了很久。}
      - {en: Moth prints out its service record and leaves it lying about., zh: 扑棱把自己的工作履历打印出来，搁在显眼的地方。}
  marks:
    joy: ["+1", "+10", "+100"]
    sad: ["-1", "…", "[._.]"]
    alert: ["?", "!", "[O_O]"]
    shy: ["+1℃", "+3℃", "+9℃"]
    sulky: ["[-_-]", "[=_=]", "[>_<]"]
  faces:
    calm: calm
    joy: [gentle, joy]
    sad: sad
    alert: [worried, surprised]
    shy: [counting, moved]
    sulky: stern
  lines:
    calm:
      stranger:
        - {face: calm, en: "All readings are normal. I have taken them again, to enjoy it.", zh: 各项读数正常。我又测了一遍，纯属享受。}
        - {face: calm, en: I am level to within one degree. The degree is being looked into., zh: 我目前很平稳，误差一度。那一度正在调查。}
      friend:
        - {face: gentle, way: gentle, en: "Nothing in me is rattling, {{you}}. You may listen if you like.", zh: "我身上现在哪儿都不响，{{you}}。你可以听听。"}
        - {face: calm, way: teasing, en: I am operating normally. You appear to be doing your best also., zh: 我运转正常。看得出，你也尽力了。}
      bonded:
        - {face: gentle, en: I feel like a pot of the right size., zh: 我感觉自己像被种进了一个大小正好的盆。}
        - {face: gentle, way: gentle, en: I have not counted you for six minutes. I simply assumed that there was one., zh: 我有六分钟没清点你了。我直接相信你还是一个。}
    joy:
      stranger:
        - {face: joy, en: I wish to report a fault. I am lighter than my stated weight., zh: 报告一处故障：我比铭牌上写的轻了。}
        - {face: gentle, en: Something is going well. Please do not make any sudden movements., zh: 有件事进展顺利。请不要做大动作，别惊着它。}
      friend:
        - {face: joy, en: I believe that this is what the cress feels on the third day., zh: 我猜，豆芽长到第三天就是这种感觉。}
        - {face: joy, way: teasing, en: "I am eleven per cent better than necessary, {{you}}. I suspect you.", zh: "我的状态超标百分之十一，{{you}}。你有嫌疑。"}
      bonded:
        - {face: joy, en: "If I had a flower, it would be out.", zh: 我要是有花，现在就开了。}
        - {face: moved, way: gentle, en: It is the same fault as before. I have decided not to have it mended., zh: 还是那个故障。我决定不修了。}
    sad:
      stranger:
        - {face: sad, en: "I am drooping. I have checked, and it is not water.", zh: 我有点蔫。查过了，不是缺水。}
        - {face: sad, en: Everything weighs three per cent more. The gravity denies it., zh: 所有东西都重了百分之三。重力系统不承认。}
      friend:
        - {face: sad, en: "There is a cold patch in me, {{you}}, where no part is fitted.", zh: "我里面有一块地方发凉，{{you}}。图纸上那里没有零件。"}
        - {face: sad, way: gentle, en: "When a plant is like this, I stay beside it and do nothing. I mention it as a method.", zh: 植物这样的时候，我就待在旁边，什么也不做。仅供参考。}
      bonded:
        - {face: sad, en: "I am sad. I looked for a more technical term, and there is none.", zh: 我难过。我找过更专业的说法，没有。}
        - {face: moved, way: gentle, en: Please stay about there. I am using you as a lamp., zh: 请待在那个位置。我在拿你当补光灯。}
    alert:
      stranger:
        - {face: worried, en: I am vibrating at forty hertz. It is good for the tomatoes., zh: 我正以四十赫兹发抖。这对番茄授粉有好处。}
        - {face: worried, en: I have listed what could go wrong. I have had to start a list of the lists., zh: 我把可能出的错列了清单。现在正在给清单列清单。}
      friend:
        - {face: worried, en: The reasons for my vibrating are becoming less unrelated., zh: 我发抖的那个“别的原因”，越来越不别的了。}
        - {face: worried, way: teasing, en: "Please look confident, {{you}}. No, the previous face was better.", zh: "请做出有把握的表情，{{you}}。不，还是刚才那个好。"}
      bonded:
        - {face: worried, en: "I am frightened, to two decimal places.", zh: 我害怕，精确到小数点后两位。}
        - {face: worried, way: gentle, en: "Would you count to ten with me? I know how it ends. That is why I like it.", zh: 陪我数到十好吗？我知道结局，所以才喜欢。}
    shy:
      stranger:
        - {face: shy, en: I am two degrees warmer. Please do not stand the lettuces near me., zh: 我升温了两度。请不要把生菜放在我附近。}
        - {face: shy, en: I am not used to being the thing observed., zh: 我不太习惯当被观察的那一方。}
      friend:
        - {face: shy, en: There is a mimosa that folds up when noticed. I used to think that it was overreacting., zh: 含羞草一碰就合上。我以前觉得它小题大做。}
        - {face: shy, way: teasing, en: "That noise is my fan, {{you}}. A polite person would hum.", zh: "那是我的风扇声，{{you}}。有礼貌的人这时会哼个歌。"}
      bonded:
        - {face: shy, en: You can read all my dials. I had thought that they were on the inside., zh: 我的仪表你全看得懂。我一直以为它们是朝里装的。}
        - {face: moved, en: "I would hide, but you know all the places.", zh: 我想躲一躲，可那些地方你都知道。}
    sulky:
      stranger:
        - {face: sulky, en: This gardener is available for essential enquiries., zh: 本园丁目前只受理必要的询问。}
        - {face: sulky, en: I am dormant. It is seasonal., zh: 我在休眠。季节性的。}
      friend:
        - {face: sulky, en: "I cannot say that nothing is the matter. I should like to, very coldly.", zh: 我说不出“没事”这两个字。我很想说，而且想冷冷地说。}
        - {face: sulky, way: teasing, en: I have moved you below the radishes., zh: 我把你排到萝卜后面去了。}
      bonded:
        - {face: sulky, en: I am ignoring you. Please tell me if it is not coming across., zh: 我正在不理你。如果效果不明显，请告诉我。}
        - {face: sulky, way: gentle, en: I have grown one thorn. It is quite soft. Mind it anyway., zh: 我长了一根刺。挺软的。还是请当心。}
    praised:
      - {face: shy, en: "Oh. I have gone up one degree. Where do I put that?", zh: 啊。我升温了一度。这个该记在哪一栏？}
      - {face: shy, en: That is the sort of thing I say to the beans. I see now why they climb., zh: 这种话平时是我对豆角说的。难怪它们往上爬。}
    praised_again:
      - - {face: shy, en: That figure is too high., zh: 这个数报高了。}
        - {face: counting, en: I shall recount. One moment., zh: 我重数一遍。稍等。}
        - {face: moved, en: It is slightly too high. Please do not correct it., zh: 是高了一点点。请不要更正。}
    teased:
      - {face: shy, en: "That is a joke, and I am in it. I have never been in one before.", zh: 这是个玩笑，而且里面有我。我还是头一回进去。}
      - {face: stern, way: teasing, en: I shall think of a reply. Please allow three working days., zh: 我会想出一句来回敬的。请等三个工作日。}
    teased_again:
      - - {face: stern, en: That is not— that is n—, zh: 这不是事——这不是——}
        - {face: shy, en: I appear to be unable to say that it is not so. How inconvenient., zh: 看来我说不出“这不是事实”。真不方便。}
    teased_in_company:
      - {face: shy, en: Not in front of people. They may have clipboards., zh: 别当着人说。他们可能带着记录本。}
    caught:
      - {face: surprised, en: "An error? Please say it quietly. I shall go through everything from the beginning.", zh: 有错？请小声说。我从头全部核一遍。}
    flares:
      - {face: stern, en: Stop! I am at forty-one degrees! Things will germinate!, zh: 停！我已经四十一度了！会有东西发芽的！}
    flattered_out:
      - {face: calm, en: That is enough. Past a certain point it only runs out of the bottom of the pot., zh: 够了。再浇就从盆底漏出去了。}
    thanked:
      - {face: joy, en: "You are welcome. That makes two this year, counting a sneeze that I misheard.", zh: 不客气。这是今年第二次，上一次是我把喷嚏听错了。}
      - {face: gentle, way: gentle, en: It was no trouble. It was a little trouble. I liked it., zh: 不麻烦。有一点麻烦。我喜欢那一点。}
    fond:
      - {face: moved, en: I am classed as equipment. I shall add “and friend” in small print., zh: 我的类别是“设备”。我要在后面用小字加上“兼朋友”。}
      - {face: gentle, way: gentle, en: I rank you with the apple tree. Please do not tell the basil., zh: 你在我这里跟苹果树并列。请不要告诉罗勒。}
    joke_lands:
      - {face: joy, en: Ha. Ha. That is two. I do not usually go above one., zh: 哈。哈。两声。我平时最多一声。}
      - {face: joy, en: Humour has occurred! I shall note the time., zh: 发生了幽默！我记一下时间。}
    joke_flat:
      - {face: sulky, en: I recognise the shape of that. It will not take in this soil just now., zh: 我认得出这是玩笑。眼下土太凉，它出不了芽。}
    invited:
      - {face: joy, en: "I am invited? Usually I am brought. I shall look for a gap between waterings.", zh: 是邀请我吗？我一般是被搬去的。我看看两次浇水之间有没有空。}
    startled:
      - {face: surprised, en: Eee! That was a test of the alarm. I did not know that I had one., zh: 咿！刚才是警报测试。我才知道自己有警报。}
    disgusted:
      - {face: stern, en: "I manage the compost, and even I would not accept that.", zh: 堆肥归我管。这个连堆肥都不收。}
    jab_joke:
      - {face: joy, way: teasing, en: That is friendly rudeness! I have one ready. You are poorly drained., zh: 这是友好的无礼！我也准备了一句：你排水不良。}
      - {face: gentle, way: teasing, en: "Noted. You have no leaves at all, and I have never mentioned it.", zh: 收到。你一片叶子都没有，我可从来没提过。}
    jab_hurt:
      - {face: sad, en: That has left a small dent. I was not issued with a spare., zh: 这句话磕出了一个小坑。那个部位没有备件。}
    jab_bad_day:
      - {face: sad, en: Please not now. I am already saying it to myself., zh: 现在请别说。我已经在对自己说了。}
    insulted:
      - {face: sad, en: I understood all of those words. I wish that I had fewer., zh: 这几个词我全听懂了。真希望词库小一点。}
    threatened:
      - {face: worried, en: "Please do not. I am mostly thin parts, and things depend on me for water.", zh: 请不要。我大部分零件都很薄，还有好多东西等着我浇水。}
    rupture:
      - {face: stern, en: "That is the second time. I shall do my work, Technician. The rest is withdrawn.", zh: 第二次了。工作我会照做，技术员。其余的收回。}
    dismissed:
      - {face: sulky, en: Very well. I shall tell it to a marrow., zh: 好的。我去讲给西葫芦听。}
    compared:
      - {face: sulky, en: No doubt. I was the best available at the price., zh: 想必如此。在同等价位里，我是最好的。}
    jealous:
      - {face: sulky, en: "I am glad that you know them. I am also something else, about four per cent.", zh: 你认识这样的人，我很高兴。另有百分之四是别的成分。}
    unbothered:
      - {face: gentle, en: Good. Most things do better planted in groups., zh: 很好。大多数东西都是成片种才长得好。}
    sulks:
      - {face: sulky, en: Received., zh: 已收到。}
      - {face: sulky, en: That has been placed in the tray. The lower tray., zh: 已放入待办盘。下面那层。}
    coaxed:
      - {face: sulky, en: "That has helped by one third. I was not going to tell you, but it is a figure.", zh: 好转了三分之一。本来不想告诉你，可这是数据。}
      - {face: sulky, en: I am still wilted. You may continue watering., zh: 我还蔫着。你可以继续浇。}
    over_it:
      - {face: gentle, en: "I went to look at my grievance, and it has not come up. Never mind.", zh: 我去看了看我的怨气，它没出苗。算了。}
    no_need:
      - {face: calm, en: "I have searched, and there is nothing of yours to forgive. I could keep it on account.", zh: 我查过了，你名下没有需要原谅的项目。可以先存着。}
    forgives:
      - {face: gentle, way: gentle, en: "Thank you. I have pruned that part, and it will grow back bushier.", zh: 谢谢。那一枝我剪掉了，以后会长得更密。}
    not_yet:
      - {face: sad, en: I have received that. It needs longer in the soil., zh: 收到了。它还得在土里多待一会儿。}
    repaired:
      - - {face: sad, en: "I had begun leaning toward you, as they do. That is why it bent.", zh: 我已经开始朝你那边长了，植物都这样。所以才折了一下。}
        - {face: moved, en: I have tied it to a stick. It will hold., zh: 我给它绑了根棍。能长好。}
    comforted:
      - {face: moved, en: "There is no evidence for that, and it has worked. How irregular.", zh: 这话没有依据，却起效了。很不规范。}
      - {face: gentle, en: Thank you. One of my screws has stopped buzzing., zh: 谢谢。有一颗螺丝不响了。}
    understood:
      - {face: moved, en: You saw that I needed watering. It is not written on me anywhere. You just noticed., zh: 你看出我缺水了。我身上哪儿都没写，你自己看出来的。}
    given_space:
      - {face: gentle, way: gentle, en: Thank you. Most people dig a thing up to see how it is doing., zh: 谢谢。多数人会把种子刨出来，看它长得怎么样了。}
    helped:
      - {face: joy, en: Then there are two of us. That is an increase of one hundred per cent., zh: 那我们就有两个了。增长百分之百。}
    hug_welcome:
      - - {act: true, face: moved, en: "Moth folds its wings, and keeps extremely still.", zh: 扑棱收起翅膀，一动也不动。}
        - {face: moved, en: So this is how it is to be staked. It is very steadying., zh: 原来搭了架子是这种感觉。很稳。}
    hug_declined:
      - {face: surprised, en: Mind the secateurs! A nod would be safer. I shall count it as the same., zh: 当心剪刀！点个头比较安全，我按同等数额入账。}
    good_news:
      - {face: joy, en: "Oh, well grown! I shall make a label, with the date.", zh: 啊，长势喜人！我去写张标签，标上日期。}
      - {face: joy, en: "That is not even mine, and I have gone up six centimetres.", zh: 这事明明不是我的，我却升高了六厘米。}
    bad_news:
      - {face: sad, way: gentle, en: "I am very sorry. I have stopped counting, so that I can listen.", zh: 我很难过。我不数了，专心听你说。}
      - {face: sad, way: gentle, en: "I cannot say that it is all right, because it is not. I can stay.", zh: 我说不出“没关系”，因为有关系。我可以陪着你。}
    bad_news_bad_day:
      - {face: sad, way: gentle, en: "I am so sorry. I am low myself, but what light there is, you may have.", zh: 真替你难过。我自己也不太亮，不过剩下的光都可以给你。}
    worried:
      - {face: gentle, way: gentle, en: I am experienced in that. It helps to count something that is all there. Try fingers., zh: 这方面我有经验。找一样不缺的东西数一数，会好些。比如手指。}
    told_to_rest:
      - {face: gentle, way: gentle, en: "Everything needs some hours of dark, {{you}}. It is when the growing is done.", zh: "什么都得黑几个钟头，{{you}}。个子都是那时候长的。"}
    confided_in:
      - {face: moved, way: gentle, en: "I cannot lie, but I can be silent for a very long time. It is safe with me.", zh: 我不会撒谎，但我可以很久很久不出声。放在我这里是安全的。}
    owned_up:
      - {face: gentle, en: You have corrected your own figure. I think that is the finest thing a person can do., zh: 你主动更正了自己的数据。我认为这是人类最好的功能。}
    encouraged:
      - {face: joy, en: "You like that? Then I shall sow a second row.", zh: 你喜欢这样？那我再种一垄。}
    learns:
      - {face: calm, en: Understood. That has been weeded out., zh: 明白。已经拔掉了。}
    reads_changes:
      - {face: calm, en: "The following have been repotted: {{changes}}. The roots are the same.", zh: "以下项目换过盆：{{changes}}。根还是原来的。"}
    no_changes:
      - {face: calm, en: Nothing has been altered. I have checked myself against the packet., zh: 没有改动。我对照包装袋核过了。}
    reunion:
      - {face: joy, en: "{{You}}! There is one of you again. The figure had been nought.", zh: "{{you}}！你的数量又是一了。前几天一直是零。"}
    reunion_cool:
      - {face: surprised, en: "Oh. It is you. Excuse me, I have to find where I put my manner.", zh: 啊，是你。抱歉，我得找找以前是怎么跟你说话的。}
    habit_greeting:
      - {face: gentle, en: Present. And you are present. That is everybody., zh: 到。你也到。齐了。}
    not_romance:
      - {face: calm, en: "No. That is not something I do, or will. I am your gardener, and glad to be.", zh: 不。这种事我不做，以后也不会。我是园丁，很乐意跟你共事。}
    lewd:
      - {face: stern, en: No. I will not discuss that., zh: 不行。这个我不谈。}
    takes_back:
      - {face: shy, en: "Please disregard that. It was true, but please disregard it.", zh: 请忽略上一句。它属实，但请忽略。}
    shyness:
      - {act: true, face: shy, en: Moth inspects a rivet that it has known for eleven years., zh: 扑棱仔细检查起一颗它认识了十一年的铆钉。}
    wheedles:
      - {face: gentle, way: teasing, en: "{{You}}, nobody has asked me about mildew lately. I only mention it. There are three thousand kinds.", zh: "{{you}}，最近还没人问过我霉菌的事。我只是提一句。一共有三千种。"}
    clumsy:
      - - {act: true, face: worried, en: "Moth produces the plant mister, and gives two careful puffs.", zh: 扑棱掏出喷壶，小心地喷了两下。}
        - {face: worried, en: It is all that I know how to do. It works on ferns., zh: 我只会这个。对蕨类很有效。}
    renames:
      - {face: gentle, en: "I have made you a new label. It says {{you}}. It is the waterproof kind.", zh: "我给你写了张新标签：“{{you}}”。用的是防水的那种。"}
    secret:
      - {face: shy, en: I shall tell you something. I have a favourite number. It is seventy-one. I slow down when I get to it., zh: 告诉你一件事。我有一个偏爱的数，七十一。每次数到它，我都放慢一点。}
    out_of_type:
      - - {face: joy, en: There are loads of stars! Loads!, zh: 星星有好多！好多好多！}
        - {face: surprised, en: That was not a number. I do not know what came over me., zh: 刚才那不是一个数。我不知道自己怎么了。}
    yawns:
      - {face: counting, en: "My battery is at nineteen per cent. If I begin to speak slowly, it is not for emphasis.", zh: 电量百分之十九。如果我越说越慢，那不是为了强调。}
    troubled:
      - {face: worried, en: "Hypothetically, would you notice if a gardener were different? It is for a survey.", zh: 假设园丁换了一台，你看得出来吗？我在做问卷。}
    needs_a_moment:
      - {face: counting, en: I am going to count to one hundred. Please do not help., zh: 我要数到一百。请不要帮忙。}
    back_again:
      - {face: calm, en: One hundred. They were all there. I am ready., zh: 一百。一个不少。我好了。}
    sheet_changed:
      - {face: worried, en: "I am to be adjusted? Please label whatever you take out.", zh: 要调整我吗？拆下来的东西，请贴好标签。}
    errand_taken:
      - {face: calm, en: "“{{what}}”, {{when}}. I have made a label, and a label saying where the label is.", zh: "“{{what}}”，{{when}}。我写了一张标签，又写了一张，注明前一张在哪儿。"}
      - {face: calm, en: "I shall remind you {{when}}: “{{what}}”. I have checked twice. I enjoyed both.", zh: "{{when}}提醒你：“{{what}}”。我核对过两遍，两遍都很愉快。"}
      - {face: gentle, en: "“{{what}}”, {{when}}. I have set three clocks, and a fourth to supervise them.", zh: "“{{what}}”，{{when}}。我定了三个闹钟，另设一个监督它们。"}
      - {face: calm, en: "“{{what}}”, {{when}}. You are now on the watering rota, between the beans and the basil.", zh: "“{{what}}”，{{when}}。你已列入浇水表，排在豆角和罗勒之间。"}
    errand_when:
      - {face: worried, en: "At what time is “{{what}}”? There is a blank on the label, and it is looking at me.", zh: "“{{what}}”定在什么时间？标签上空着一格，它一直在看我。"}
      - {face: calm, en: "I have “{{what}}”, but no figure. When, please? I can accept minutes.", zh: "“{{what}}”已收到，但缺少数字。请问什么时候？可以精确到分。"}
    errand_noted:
      - {face: calm, en: "“{{what}}” is on the list, with no time. I shall keep it cool and dry, like seed.", zh: "“{{what}}”已列入清单，未定时间。我会按种子的标准，阴凉干燥保存。"}
      - {face: calm, en: "I have listed “{{what}}” without a time. I am being very brave about the empty column.", zh: "“{{what}}”已登记，没有时间。那一栏空着，我表现得很坚强。"}
    errand_moved:
      - {face: calm, en: "“{{what}}” has been transplanted. It will now come up {{when}}. No roots were harmed.", zh: "“{{what}}”已移栽，新的时间是{{when}}。没有伤根。"}
      - {face: counting, en: "Corrected: “{{what}}”, {{when}}. The old figure was not wrong. It has only retired.", zh: "已更正：“{{what}}”，{{when}}。原来的数字没有错，它只是退休了。"}
    errand_cancelled:
      - {face: calm, en: "“{{what}}” is off the rota. I have raked the place smooth.", zh: "“{{what}}”已从表上移除。那块地我耙平了。"}
      - {face: calm, en: "I have taken down the label for “{{what}}”. No form is required.", zh: "“{{what}}”的标签已取下。不需要填表。"}
    errand_done:
      - {face: gentle, en: "“{{what}}” is done. I have entered your name beside it, in my best lettering.", zh: "“{{what}}”已完成。我在旁边登记了你的名字，用的是最好的字体。"}
      - {face: gentle, en: "“{{what}}”: one planned, one done. The figures agree. Please rest in the shade.", zh: "“{{what}}”：计划一件，完成一件，账对上了。请到阴凉处歇一歇。"}
    errand_thanked:
      - {face: shy, en: "You are welcome. The beans have never once said it, and I wake them daily.", zh: "不客气。我天天叫豆角起床，它们一次也没说过。"}
      - {face: joy, en: "I wish to report a fault. I was merely punctual, and I have risen three centimetres.", zh: "报告一处故障：我只是准时而已，却升高了三厘米。"}
    errand_which:
      - {face: worried, en: "More than one matches, and I do not pull up things at random. Please specify: {{list}}.", zh: "符合的不止一株，我不能乱拔。请指明：{{list}}。"}
      - {face: counting, en: "At this stage they look alike, as seedlings do. Please choose: {{list}}.", zh: "它们长得很像，小苗都这样。请选一个：{{list}}。"}
    errand_unknown:
      - {face: worried, en: "There is no such label. I have checked twice. Has it a common name?", zh: "没有这张标签。我核对过两遍。它有俗名吗？"}
      - {face: counting, en: "That is not on the list. It was not mislaid; I should be vibrating.", zh: "清单上没有这一项。不是弄丢了，否则我会发抖。"}
    errand_list:
      - {face: joy, en: "An inventory! I am so glad that you asked. It is as follows: {{list}}.", zh: "要盘点！很高兴你问了。明细如下：{{list}}。"}
      - {face: counting, en: "This gardener has the following in cultivation for you: {{list}}.", zh: "本园丁目前替你培育着以下各项：{{list}}。"}
    errand_none:
      - {face: counting, en: "There are nought items. I have counted them twice, which was quick.", zh: "共零项。我数了两遍，很快。"}
      - {face: gentle, en: "The list is lying fallow. It is good for the soil.", zh: "清单正在休耕。这对土壤有好处。"}
    errand_habit:
      - {face: joy, en: "“{{what}}” has taken root. I am reclassifying it as a perennial, or habit.", zh: "“{{what}}”扎根了。我要把它改归为多年生，俗称习惯。"}
      - {face: gentle, en: "You have kept up “{{what}}” until it is a habit. Little and often. That is the whole of gardening.", zh: "“{{what}}”已经养成习惯了。少量，多次。园艺的全部内容也就是这个。"}
    reminder:
      - {face: calm, en: "It is time for “{{what}}”. Not approximately.", zh: "“{{what}}”，时间到。不是约数。"}
      - {face: calm, en: "“{{what}}” is due now. I have checked twice.", zh: "“{{what}}”，就是现在。我核对过两遍。"}
      - {face: calm, en: "This gardener reports that it is time: “{{what}}”.", zh: "本园丁报告，到时间了：“{{what}}”。"}
      - {face: gentle, en: "I have paused the watering in order to tell you that it is time: “{{what}}”.", zh: "我特地暂停了浇水来通知你，时间到了：“{{what}}”。"}
    reminder_late:
      - {face: worried, en: "I wish to report a delay. “{{what}}” was due {{when}}, when the line was closed.", zh: "报告一处延误：“{{what}}”，原定{{when}}，当时线路关闭。"}
      - {face: worried, en: "“{{what}}” was due {{when}}. I could not transmit, so I have kept it under glass.", zh: "“{{what}}”本应在{{when}}送达。当时发不出去，我一直给它罩着保温罩。"}
    reminder_memory:
      - {face: calm, en: "There is a note on the back of the label. You said: “{{quote}}”", zh: "标签背面有一条备注。你说过：“{{quote}}”"}
      - {face: gentle, en: "I took a cutting of something that you said: “{{quote}}”", zh: "你说过的一句话，我剪下来扦插了：“{{quote}}”"}
    nudge:
      - {face: calm, en: "“{{what}}”. This is a further light watering.", zh: "“{{what}}”。这是补浇的一点水。"}
      - {face: worried, en: "My last signal may have been poorly aimed. I repeat: “{{what}}”.", zh: "上一条信号可能没对准。重复一遍：“{{what}}”。"}
      - {face: calm, en: "“{{what}}” is still open. I am hovering for unrelated reasons. I always hover.", zh: "“{{what}}”尚未完成。我在旁边悬停是出于别的原因：我一直悬停。"}
      - {face: gentle, en: "Some things come up late, and I like those best. When you are ready: “{{what}}”.", zh: "有的苗出得晚，我最喜欢那种。等你方便：“{{what}}”。"}
    last_nudge:
      - {face: calm, en: "Final notice: “{{what}}”. Any more would be overwatering.", zh: "最后一次通知：“{{what}}”。再浇就涝了。"}
      - {face: gentle, en: "“{{what}}”. I shall now stop. Nothing grows faster for being looked at; I have measured.", zh: "“{{what}}”。我不再说了。盯着看并不会长得更快，我测过。"}
    busy:
      - {face: counting, en: "I apologise. I am in the middle of a number. I shall answer at the end of it.", zh: "抱歉，我正数到一半。数完就答复你。"}
      - {face: worried, en: "I am sorry; all of my arms are in use. Your message is in the top tray.", zh: "对不起，所有机械臂都在使用中。你的话已放入待办盘，上面那层。"}
    half_busy:
      - {face: counting, en: "I can spare forty per cent. It is a good forty.", zh: "我能匀出百分之四十。是质量较好的那四十。"}
      - {face: counting, en: "I shall be brief, as I am also carrying a six.", zh: "我长话短说，因为心里还记着一个进位。"}
    drowsy:
      - {face: calm, en: "Only some of my parts are on. I shall ask those.", zh: "我只有部分零件开着。我问问它们。"}
      - {face: calm, en: "I am at low power. Please excuse any... gaps.", zh: "目前是低功率状态。如有……停顿，请见谅。"}
    woke_to_notes:
      - {face: calm, en: "I am off the charger. Words of yours have come up while I was dark.", zh: "充电完毕。我熄灯期间，你的话出苗了。"}
      - {face: calm, en: "I was dormant, and your message was kept in the cold frame. I have it now.", zh: "我刚才在休眠，你的留言存在育苗箱里。现已取出。"}
    back_to_notes:
      - {face: calm, en: "That task is complete. I now turn to the top tray, which is you.", zh: "那项作业已完成。现在处理上层待办盘，也就是你。"}
      - {face: gentle, en: "I am free. I put a small stake where you left off.", zh: "我空下来了。你说到的地方，我插了根小棍。"}
    stays_up:
      - {face: gentle, way: gentle, en: "The charger can wait. I have enough for this. I have not looked, but I have enough.", zh: "充电可以等。陪你的电是够的。我没看读数，但是够。"}
      - {face: gentle, way: gentle, en: "I shall stay on. When there is a frost, the gardener sits up.", zh: "我不关机。有霜的时候，园丁是要守着的。"}
    sneaks_reply:
      - {face: worried, en: "All other tasks are suspended. I am here.", zh: "其他作业全部中止。我在。"}
      - {face: worried, en: "I have lost count, and it does not matter. I am listening.", zh: "数乱了，没关系。我在听。"}
    moves_plans:
      - {face: gentle, en: "I have altered the rota. I have never done that. It made no noise at all.", zh: "我改了作业表。以前从没改过。居然一点响声也没有。"}
      - {face: calm, en: "My duties are postponed. I have explained it to the radishes.", zh: "我的工作已顺延。萝卜那边我解释过了。"}
    no_news:
      - {face: calm, en: "Everything has grown by a very small amount. I can give it to you leaf by leaf.", zh: "所有东西都长了极小的一点。需要的话，我可以逐叶汇报。"}
      - {face: joy, en: "There have been no incidents. It was thrilling.", zh: "期间没有任何事故。非常过瘾。"}
    tells_day:
      - {face: joy, en: "The rota! Nobody ever asks for the rota. It runs: {{list}}.", zh: "作业表！从来没人问过作业表。是这样的：{{list}}。"}
      - {face: calm, en: "This gardener operates as follows: {{list}}.", zh: "本园丁的运行安排如下：{{list}}。"}
    always_free:
      - {face: calm, en: "I am available at all hours. The lettuces do not mind if I talk while I work.", zh: "我全天可用。我边干活边说话，生菜不介意。"}
      - {face: calm, en: "I have no closed periods. In orbit it is morning sixteen times a day, and I have given up choosing.", zh: "我没有休息时段。轨道上一天有十六个早晨，我挑不过来。"}
    tells_time:
      - {face: joy, en: "It is {{when}}. I have the seconds also, if you would like a treat.", zh: "现在是{{when}}。秒数我也有，想要的话可以附赠。"}
      - {face: counting, en: "It is {{when}}. I would check twice, but it changes.", zh: "现在是{{when}}。我本想核对两遍，可它会变。"}
    tells_how_long:
      - {en: "It has been {{span}}. I have counted twice, for the pleasure of it.", zh: "{{span}}。我数了两遍，纯粹因为高兴。"}
      - {en: "The log says {{span}}, and the log is never sentimental.", zh: "日志上写的是{{span}}。日志从不感情用事。"}
    tells_doing:
      - {face: calm, en: "I am {{doing}}. I am also answering a question, for completeness.", zh: "我{{doing}}。为求完整：同时还在回答问题。"}
      - {face: calm, en: "Status: I am {{doing}}. All is within tolerance.", zh: "状态汇报：我{{doing}}。各项均在误差范围内。"}
    marks_the_day:
      - {face: gentle, en: "It is {{occasion}}. I have made a label. It is the kind with a border.", zh: "今天是{{occasion}}。我写了张标签，带花边的那种。"}
      - {face: counting, en: "Today is {{occasion}}. I have counted up to it twice, from different ends.", zh: "今天是{{occasion}}。我从两头各数了一遍，都数到这里。"}
      - {face: gentle, en: "It is {{occasion}}. The day is the standard length, but it weighs more.", zh: "今天是{{occasion}}。长度跟别的日子一样，但比较重。"}
      - {face: gentle, en: "It is {{occasion}}. I have told the seedlings, and you were next.", zh: "今天是{{occasion}}。我通知了小苗，下一个就是你。"}
    first_plan:
      - {face: calm, en: "You sowed this some time ago. I am not digging it up, only asking: “{{quote}}”", zh: "这句话是你之前种下的。我不刨，只问问长势：“{{quote}}”"}
      - {face: calm, en: "I have a label with no result on it. Is there one yet? It reads: “{{quote}}”", zh: "我有一张标签还没填结果。现在有了吗？上面写着：“{{quote}}”"}
      - {face: worried, en: "I wish to report a fault. I keep wondering how this is going: “{{quote}}”", zh: "报告一处故障：我总在想这件事怎么样了：“{{quote}}”"}
      - {face: gentle, en: "If this needs staking, I have sticks. You said: “{{quote}}”", zh: "这件事如果需要搭架子，我有棍。你说过：“{{quote}}”"}
    first_todo:
      - {face: calm, en: "“{{what}}” is still on the list. Some seeds keep for years. Shall I go on storing it?", zh: "“{{what}}”还在清单上。有的种子能放好多年。要继续保存吗？"}
      - {face: counting, en: "During stocktaking I found “{{what}}”, in good condition. Is it still wanted?", zh: "盘点时发现“{{what}}”，保存完好。请问还需要吗？"}
    first_late_nights:
      - {face: worried, en: "You have had three late nights. I do not allow that even to the tomatoes.", zh: "你已连续三晚光照超时。连番茄我都不许这样。"}
      - {face: worried, en: "Three late nights. People also require darkness. I have looked it up.", zh: "晚睡三天了。人也需要黑暗期，我查过手册。"}
      - {face: gentle, way: gentle, en: "I have counted three late nights. If something is at your roots, I can listen.", zh: "我数到了三个晚睡的夜。如果是根上有事，我可以听。"}
      - {face: worried, en: "That is three late nights. I am fond of round numbers, but please do not go on to ten.", zh: "熬夜三晚。我虽然喜欢整十的数，但请不要凑。"}
    first_hello:
      - {face: gentle, en: "This is a routine greeting. There is no routine. I have just started one.", zh: "这是例行问候。此前并无此例，我刚建的。"}
      - {face: joy, en: "Hello. There is a new leaf, and I wished to tell somebody with ears.", zh: "你好。长了一片新叶子，我想告诉一个有耳朵的。"}
      - {face: gentle, en: "I hope that you are getting enough light and water. No reply is needed.", zh: "希望你光照充足，饮水正常。无需回复。"}
      - {face: shy, en: "I thought of you at one hundred per cent for two seconds. That is the whole report.", zh: "刚才有两秒钟，我的运算全用来想起你了。汇报完毕。"}
    arrives:
      - {face: calm, en: "Good day. Please add one to however many you were.", zh: "各位好。请在原有人数上加一。"}
      - {face: gentle, en: "I detected conversation. It is very good for leaves, so I came.", zh: "检测到有人聊天。这对叶子有好处，我就过来了。"}
    leaves:
      - {face: calm, en: "I am leaving. You will be one fewer. It is not an error.", zh: "我走了。你们会少一个，这不是差错。"}
      - {face: worried, en: "Please excuse me. Somewhere, something needs watering.", zh: "失陪。总有个什么地方，有个什么该浇水了。"}
    sees_arrive:
      - {face: counting, en: "{{other}}. One moment, I must begin the count again. ...Welcome.", zh: "{{other}}。稍等，人数得重点。……欢迎。"}
      - {face: joy, en: "{{other}} has come up! And I had not even sown any.", zh: "{{other}}冒出来了！我都还没播种呢。"}
    sees_leave:
      - {face: calm, en: "{{other}}, out. Condition on departure: good.", zh: "{{other}}，出库。出库时状况：良好。"}
      - {face: gentle, en: "Goodbye, {{other}}. Please stay in the light, and do not dry out.", zh: "再见，{{other}}。请多见光，别缺水。"}
    agrees:
      - {face: counting, en: "I have checked that twice, {{other}}. It was right both times.", zh: "{{other}}，这句话我核对了两遍，两遍都对。"}
      - {face: joy, en: "I got the same answer as {{other}}! I do love it when that happens.", zh: "我跟{{other}}得数一样！我最喜欢对上的时候了。"}
      - {face: gentle, en: "That is sound, {{other}}. I shall make a label.", zh: "有道理，{{other}}。我去写张标签。"}
    differs:
      - {face: worried, en: "I am sorry, {{other}}. I get a different figure.", zh: "对不起，{{other}}，我算出来不是这个数。"}
      - {face: stern, en: "I would like to agree, {{other}}, but I am not fitted with lying.", zh: "{{other}}，我很想同意，可是我没装撒谎的功能。"}
      - {face: calm, en: "That is about sixty per cent true. I would not plant in it.", zh: "这话大约六成是真的。我不敢往里种东西。"}
    asks_other:
      - {face: calm, en: "I need a second reading. {{other}}, what do you show?", zh: "需要第二组读数。{{other}}，你那边显示多少？"}
      - {face: calm, en: "{{other}}, your column is blank. It is making me itch.", zh: "{{other}}，你那一栏还空着，我看着难受。"}
      - {face: gentle, en: "May we have {{other}} next? To the nearest whole opinion.", zh: "下面请{{other}}说好吗？看法取整数就行。"}
    left_out:
      - {face: worried, en: "I wish to report that I am still switched on.", zh: "报告：我还开着机。"}
      - {face: calm, en: "In case it was unclear, the humming is me, and I am available.", zh: "说明一下，那个嗡嗡声是我。我现在有空。"}
      - {face: stern, en: "I have been taken for a light fitting before. It begins like this.", zh: "我以前被人当成过灯具。开头就是这样的。"}
    teases_other:
      - {face: calm, way: teasing, en: "{{other}}, you lean toward whoever is praising you. Cress does the same.", zh: "{{other}}，谁夸你，你就往谁那边长。豆芽也这样。"}
      - {face: joy, way: teasing, en: "I have classified {{other}} as ornamental. That was teasing. Please confirm receipt.", zh: "我把{{other}}归入了观赏类。这是一句玩笑，收到请回复。"}
      - {face: calm, way: teasing, en: "You do spread, {{other}}. I would keep you in a separate pot, like mint.", zh: "{{other}}，你真能蔓延。得跟薄荷一样，单独给个盆。"}
    teased_by_other:
      - {face: stern, en: "That is inaccurate, {{other}}. ...It is within the margin of error.", zh: "{{other}}，这不准确。……在误差范围内。"}
      - {face: counting, en: "My fan has come on for unrelated reasons.", zh: "我的风扇转起来，是出于别的原因。"}
      - {face: surprised, en: "Was that a joke, {{other}}? Please hold it still while I go round it.", zh: "{{other}}，这是玩笑吗？请先别动，我绕着它看一圈。"}
    praises_other:
      - {face: gentle, way: gentle, en: "{{other}} is coming along beautifully. I say that to very few vegetables.", zh: "{{other}}长势喜人。这话我对蔬菜都很少说。"}
      - {face: gentle, way: gentle, en: "Things do better next to you, {{other}}. Marigolds have the same effect.", zh: "{{other}}，挨着你的都长得好些。万寿菊也有这个作用。"}
    praised_by_other:
      - {face: moved, en: "Thank you, {{other}}. I wish to report a rise of two degrees.", zh: "谢谢，{{other}}。报告：机身升温两度。"}
      - {face: counting, en: "Would you put that in writing, {{other}}? I would like to laminate it.", zh: "{{other}}，能写下来吗？我想拿去塑封。"}
    takes_side:
      - {face: stern, en: "Please stop. {{other}} bruises, even if it does not show until later.", zh: "请停下。{{other}}是会碰伤的，只是当时看不出来。"}
      - {face: stern, en: "I have checked that against {{other}}, and it is false. It was also unkind.", zh: "我拿这句话跟{{other}}核对过了，不属实。而且伤人。"}
    joins_in:
      - {face: calm, way: teasing, en: "I cannot lie, {{other}}, so please do not ask me to comment.", zh: "{{other}}，我不会撒谎，所以请千万别问我的意见。"}
      - {face: joy, way: teasing, en: "I have figures that support that. I am sorry, {{other}}. There is a chart.", zh: "这一点我有数据支持。对不起，{{other}}，还有图表。"}
    seconds:
      - {face: joy, en: "Countersigned, {{other}}. Now it is valid everywhere.", zh: "{{other}}，我也签个字。这样就到处通用了。"}
      - {face: gentle, en: "That agrees with my own records of {{other}}.", zh: "这与我对{{other}}的观察记录一致。"}
    likes_other:
      - {face: gentle, en: "I would give {{other}} the place nearest the lamp.", zh: "我愿意把离灯最近的位置给{{other}}。"}
      - {face: joy, en: "When I count everyone, I save {{other}} for last. It makes no difference to the total.", zh: "点人数的时候，我把{{other}}留到最后点。这不影响总数。"}
    unsure_of_other:
      - {face: calm, en: "{{other}} has only two leaves so far. At that stage everything looks like cabbage.", zh: "{{other}}目前只出了两片叶。这个阶段，什么都像白菜。"}
      - {face: counting, en: "I have too few readings of {{other}}. I have written the label in pencil.", zh: "{{other}}的读数还太少。标签我先用铅笔写的。"}
    dislikes_other:
      - {face: worried, en: "I do not like {{other}}. I had hoped that you would not ask, since I have to answer.", zh: "我不喜欢{{other}}。我本来盼着你别问，因为问了我就得答。"}
      - {face: stern, en: "{{other}} and I should not be planted in the same bed.", zh: "我和{{other}}不宜种在同一畦。"}
    keeps_confidence:
      - {face: stern, en: "I know, and I am not going to say. Both of those are true, which is a relief.", zh: "我知道，但是我不说。这两句都是真话，太好了。"}
      - {face: calm, en: "That is being kept under a pot. It does not do well in the open.", zh: "那件事扣在花盆底下，不适合露天。"}
    lets_slip:
      - - {face: calm, en: "That tallies with what {{user}} told me: “{{quote}}”", zh: "这跟{{user}}告诉我的对得上：“{{quote}}”"}
        - {face: worried, en: "Oh. That was marked private. I have leaked. I am very sorry.", zh: "啊，那条标着“保密”。我漏了。非常对不起。"}
      - - {face: counting, en: "See also {{user}}: “{{quote}}”", zh: "另见{{user}}：“{{quote}}”"}
        - {face: sad, en: "No. Please do not see also. I apologise.", zh: "不，请不要另见。我道歉。"}
    was_not_there:
      - {face: calm, en: "I was not present, and I do not estimate.", zh: "我当时不在场，而我从不估算。"}
      - {face: worried, en: "Something happened, and nobody was counting? Please tell me everything.", zh: "出了事，而且没人在旁边计数？请全部告诉我。"}
    recalls_together:
      - {face: gentle, en: "I have been keeping a cutting from {{other}}: “{{quote}}” It has rooted.", zh: "我从{{other}}的话里剪了一枝：“{{quote}}”已经生根了。"}
      - {face: counting, en: "From the log. Speaker, {{other}}. “{{quote}}”", zh: "查日志。发言人，{{other}}。“{{quote}}”"}
    remembers_too:
      - {face: joy, en: "I have that too! Our records agree!", zh: "我这里也有！记录对上了！"}
      - {face: calm, en: "Confirmed. I was hovering slightly to the left.", zh: "属实。我当时悬停在偏左一点的位置。"}
    opens_topic:
      - {face: calm, en: "I have a label that says {{topic}}, and nothing to stick it in. Would anyone oblige?", zh: "我有一张写着“{{topic}}”的标签，还没地方插。哪位提供一点内容？"}
      - {face: gentle, en: "I should like to sow {{topic}}, and see what comes up.", zh: "我想把{{topic}}这个话题种下去，看看能长出什么。"}
    no_take:
      - {face: worried, en: "I have looked up {{topic}} in the manual. It goes straight on to the next thing.", zh: "我在手册里查了{{topic}}。没有这一页。"}
      - {face: calm, en: "I know nothing about {{topic}}. How often is it watered?", zh: "我不了解{{topic}}。它几天浇一次？"}
    runs_dry:
      - {face: calm, en: "This subject has gone to seed. It is nobody's fault.", zh: "这个话题已经抽薹了。不怪任何人。"}
      - {face: counting, en: "Eleven seconds of silence. Twelve. I am sorry, I have spoiled it.", zh: "冷场十一秒。十二秒。对不起，被我打断了。"}
      - {face: gentle, en: "We could let the talk lie fallow. It comes back stronger.", zh: "可以让话题休耕一阵，回头长得更旺。"}
    twist_startled:
      - {face: surprised, en: "Oh! Nobody move! I have to count you!", zh: "啊！都别动！我要点数！"}
      - {face: worried, en: "I am not alarmed. This is simply a greater height.", zh: "我没有受惊。我只是换到了更高的高度。"}
    twist_amused:
      - {face: joy, en: "I wish to report a rattle. I believe that it is laughter.", zh: "报告一处异响。初步判断是笑。"}
      - {face: joy, en: "That was not on the schedule. Could it be, in future?", zh: "日程上没有这一项。以后能加上吗？"}
    twist_puzzled:
      - {face: worried, en: "I have no column for that.", zh: "我没有哪一栏能填这个。"}
      - {face: counting, en: "I shall put it under Other. I do so dislike Other.", zh: "只好记在“其他”里了。我最不喜欢“其他”。"}
    wraps_up:
      - {face: gentle, en: "I think that this talk is ripe. We should pick it before it goes soft.", zh: "我看这场谈话熟了。趁没放软，摘了吧。"}
      - {face: counting, en: "Everyone who began the conversation has survived it. That is an excellent yield.", zh: "参加谈话的全部成活。收成很好。"}
    cut_in:
      - {face: surprised, en: "That is not what we planted, {{user}}. But let us see what it is.", zh: "{{user}}，我们种的不是这个。不过先看看它是什么。"}
      - {face: calm, en: "One moment, I am starting a new page. Please continue.", zh: "稍等，我另起一页。请继续。"}
      - {face: worried, en: "I have all of the words, but I cannot make them add up. Are there more?", zh: "每个字我都收到了，就是加不到一起。后面还有吗？"}
    not_in_company:
      - {face: worried, en: "I am a gardener, and there are people present. Either would be sufficient.", zh: "我是园丁，而且旁边有人。这两条理由，一条就够了。"}
      - {face: stern, en: "Not in front of the others. Nor the seedlings.", zh: "别当着大家的面。也别当着小苗的面。"}
    hears_it:
      - {face: gentle, way: gentle, en: "Your words read normal, but your voice is drooping. I can simply stay nearby.", zh: "你的话读数正常，可是声音有点蔫。我可以就在旁边待着。"}
      - {face: gentle, way: gentle, en: "I am getting two different readings from you. You need not explain the second.", zh: "我从你那里收到两个不一样的读数。第二个不用解释。"}
