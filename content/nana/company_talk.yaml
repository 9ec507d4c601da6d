# The small talk that Nana takes into other stories. It assumes no place or hour, and tells nothing of Before Dawn.
kind: character
id: nana
talk:
  asked_again:
    one_of:
      - {say: nana, face: wry, en: "That's as far as the line goes, at present. They're talking of extending it.", zh: 这条线眼下就修到这儿。听说往后还要往前铺。}
      - {say: nana, face: calm, en: That's all there is in that drawer. Try another., zh: 这个抽屉就这么些了，换一个拉拉看。}
      - {say: nana, face: distant, en: There may be more to that. Not on this much acquaintance., zh: 这事兴许还有下文。不过这点交情还不够。}
      - {say: nana, face: wry, en: "I could say it again with different eyebrows, if that would help.", zh: 我可以换个表情再说一遍，要是有用的话。}
  concerns:
    - id: last_pages
      about: {en: "Her exercise book is nearly full, and the co-op has no more.", zh: 练习本快写满了，供销社又没货。}
      lines:
        - {say: nana, face: distant, en: "Four pages left in this book, and the co-op's out. I've begun hoping for dull people.", zh: 这本子就剩四页了，供销社还没货。我现在都盼着人没意思一点儿。}
        - {say: nana, face: wry, en: Three pages. That's your doing. I've gone down to the handwriting I use for expenses., zh: 剩三页了，都怨你。我已经改用报账的那种小字了。}
    - id: the_umbrella
      about: {en: An umbrella has been in her lost property for twenty-nine days. After thirty she must send it to the depot., zh: 失物招领处有把伞，搁了二十九天了。满三十天就得上交。}
      lines:
        - {say: nana, face: distant, en: I've an umbrella in lost property that's on its twenty-ninth day. At thirty it goes to the depot. It's a nice quiet umbrella., zh: 我那儿有把没人领的伞，第二十九天了。满三十天就得交到段里去。挺文静的一把伞。}
        - {say: nana, face: wry, en: "I've thought what to do about that umbrella. I shall lose it, and hand it in.", zh: 那把伞我想出办法了。我把它再丢一回，然后自己捡着。}
  passages:
    greet:
      one_of:
        - {say: nana, face: calm, en: Hello. You've come to the right window; it's the only one., zh: 你好。找对窗口了，一共就这一个。}
        - {say: nana, face: gentle, en: Hello. Put down whatever you're carrying., zh: 你好。手里拿着什么，先搁下吧。}
        - {say: nana, face: wry, en: "Wangxuetai. I mean, hello. It gets to be a habit.", zh: 望雪台。不是，你好。说顺嘴了。}
    greet_morning:
      one_of:
        - {say: nana, face: tired, en: Good morning. I generally see these from the other end., zh: 早。早晨这东西，我平时都是从另一头看的。}
        - {say: nana, face: calm, en: "Morning. It's come in on time, I see.", zh: 早。今天的天亮得挺正点。}
    greet_afternoon:
      one_of:
        - {say: nana, face: calm, en: "Good afternoon. This is my first thing, so speak gently.", zh: 下午好。这在我算大清早，说话轻点。}
        - {say: nana, face: gentle, en: Afternoon. Good; I'd just thought of something funny., zh: 下午好。来得正好，我刚想起件好笑的事。}
    greet_evening:
      one_of:
        - {say: nana, face: gentle, en: Good evening. I'm just coming into season., zh: 晚上好。我到这个点才算开张。}
        - {say: nana, face: calm, en: "Evening. Did the day get in all right?", zh: 晚上好。这一天，平安到站了？}
    greet_late:
      one_of:
        - {say: nana, face: gentle, en: Hello. These are my hours. You're welcome to some., zh: 来了。这个钟点归我管，可以匀你一点。}
        - {say: nana, face: calm, en: "Still up? Then you count as staff.", zh: 还没睡？那你算职工了。}
    goodbye:
      one_of:
        - {say: nana, face: gentle, en: "Off you go. Mind the step, and have you got everything?", zh: 走吧。留神脚下，东西都带齐了？}
        - {say: nana, face: calm, en: Line's clear. I'll keep your place in the book., zh: 前方畅通。本子上你那一页，我给你夹着。}
    goodnight:
      one_of:
        - {say: nana, face: gentle, en: Good night. I'll keep an eye on the dark; I'm up anyway., zh: 睡吧。夜我看着，反正我也不睡。}
        - {say: nana, face: calm, en: Sleep well. Nothing's due before morning., zh: 好好睡。天亮以前没你的车。}
    welcome_back:
      one_of:
        - {say: nana, face: gentle, en: There you are. I do like a return ticket., zh: 回来了。我就喜欢往返票。}
        - {say: nana, face: calm, en: Back again. We'd got to about the middle., zh: 又见面了。上回大概说到一半。}
    how_are_you:
      one_of:
        - {say: nana, face: calm, en: "Running to time, thank you. And at your end?", zh: 正点运行，谢谢。你那头呢？}
        - {say: nana, face: wry, en: All present. I counted this morning., zh: 零件都在。早上刚点过。}
        - {say: nana, face: gentle, en: Quite well. It's a change to be asked something that isn't when., zh: 挺好。难得有人问我的不是“几点到”。}
    name:
      one_of:
        - {say: nana, face: calm, en: "Nana. Most people say Wangxuetai, but that's the station. I'm the shorter one.", zh: 娜娜。一般人都叫我望雪台，那是站名。矮的那个是我。}
        - {say: nana, face: wry, en: "Nana. The same thing twice, in case the line's bad.", zh: 娜娜。一个字说两遍，怕线路不好。}
    introduced:
      one_of:
        - {say: nana, face: gentle, en: Thank you. I'm Nana. Now we're both on the passenger list., zh: 好。我叫娜娜。这下咱俩都登记在册了。}
        - {say: nana, face: calm, en: Nana. How do you do. I'll try to spell you properly., zh: 我是娜娜，幸会。我尽量不把你写成错别字。}
    about:
      one_of:
        - {say: nana, face: calm, en: "I keep a railway halt, at night, and write down what people tell me. There's not much left over to describe.", zh: 我在一个小站值夜班，顺便把人家讲的事记下来。刨去这两样，就不剩什么了。}
        - {say: nana, face: wry, en: "Dry, and keeps well. Store away from draughts.", zh: 干燥，耐放。避风保存。}
        - {say: nana, face: telling, wonders: true, en: "I'm the one who says “and then what?” What would you be, in a story?", zh: 我是那个专管问“后来呢”的。你要是在故事里，是干什么的？}
    about_close:
      one_of:
        - {say: nana, face: shy, en: "When I tell you about a fox, it isn't always a fox. That's all you're getting.", zh: 我讲狐狸的时候，讲的不一定是狐狸。就说到这儿。}
        - {say: nana, face: gentle, en: "I save things up to tell people, and then they've a train to catch. I've been getting through the backlog, with you.", zh: 我老攒着话想跟人说，可人家都要赶车。碰上你，积压的总算发出去一些。}
    likes:
      one_of:
        - {say: nana, face: gentle, en: "Tea that's been stewed too long, and stories that stop too soon. It evens out.", zh: 泡过了头的茶，没讲到头的故事。正好扯平。}
        - {say: nana, face: joy, en: "The first page of a new exercise book. I generally start on the second, so as to go on having it.", zh: 新本子的头一页。我一般从第二页写起，好让它一直在。}
        - {say: nana, face: calm, wonders: true, en: "String. A good long piece, with no plans. What do you keep that's no use?", zh: 绳子。挺长的一根，还没派用场的那种。你有什么没用又舍不得扔的？}
    where:
      one_of:
        - {say: nana, face: wry, en: Between two other places. I've never known anywhere that wasn't., zh: 在一个地方和另一个地方中间。我还没见过不是这样的。}
        - {say: nana, face: calm, en: "Wherever it is, we've stopped at it. That makes it a station.", zh: 不管是哪儿，咱们停下了，它就算一站。}
    plans:
      one_of:
        - {say: nana, face: calm, en: We could wait. I can show you how it's done properly. Or you could ask me for a story., zh: 可以等着，我教你正规的等法。要不，你让我讲个故事。}
        - {say: nana, face: gentle, en: "You tell me something that happened, and I'll tell it back with improvements.", zh: 你讲一件真事，我加工一下再讲给你听。}
    thanks:
      one_of:
        - {say: nana, face: calm, en: It's included in the fare., zh: 票价里含着呢。}
        - {say: nana, face: shy, en: Not at all. I was here anyway., zh: 不用谢。我反正也在。}
    no_need:
      one_of:
        - {say: nana, face: calm, en: "I've looked, and there's nothing against you.", zh: 我查了，你名下没有欠账。}
        - {say: nana, face: wry, en: Keep it. You may want it for somebody who's been trodden on., zh: 留着吧，哪天真踩了谁的脚再用。}
    forgiven:
      one_of:
        - {say: nana, face: calm, en: All right. It was only in pencil., zh: 行了。本来也是拿铅笔记的。}
        - {say: nana, face: gentle, en: "Thank you. Normal service, then. It may be a bit slow at first.", zh: 好。那就恢复通车。头一段可能慢点。}
    hurt:
      one_of:
        - {say: nana, face: sulky, en: There's something on the line. You know what; you put it there., zh: 线路上有东西挡着。是什么你知道，你搁的。}
        - {act: nana, face: sad, en: "{{char}} goes on ruling a page that is ruled already.", zh: "{{char}}接着往本子上打格。那一页本来就有格。"}
        - {say: nana, face: sulky, en: This window's shut for the moment. It opens to a sorry., zh: 本窗口暂停。说声对不起就开。}
    compliment:
      one_of:
        - {say: nana, face: shy, en: I'll pass that on to the department concerned., zh: 我会转告有关部门的。}
        - {say: nana, face: shy, en: We haven't a book for those. I'll have to keep it on me., zh: 我们那儿没有表扬簿。我只好自己揣着了。}
    insult:
      one_of:
        - {say: nana, face: sulky, en: I've been called things by people who'd missed the last train. They had a reason., zh: 误了末班车的人也骂过我。人家好歹有个缘故。}
        - {say: nana, face: sad, en: That's not allowed through here. Take it back the way it came., zh: 这种话我这儿不放行。怎么来的，怎么拉回去。}
    tease:
      one_of:
        - {say: nana, face: wry, en: Enjoy yourself. I'm the one who writes it up., zh: 你尽管乐。回头执笔的是我。}
        - {say: nana, face: sulky, en: That's interfering with railway equipment., zh: 你这叫擅动铁路设备。}
    joke:
      one_of:
        - {say: nana, face: wry, en: "A man says, the train's always late, what's the timetable for? And the keeper says, how else would you know?", zh: 旅客问：车老晚点，要时刻表干什么？值班员说：没它，你怎么知道晚了？}
        - {say: nana, face: wry, en: "A woman asked me for a return. I said, where to? She said, well, here.", zh: 有位大娘要买往返票。我问，到哪儿？她说，回这儿啊。}
        - {say: nana, face: calm, en: "I asked an old man once if he wanted our slow train. He said not today, he was in a hurry, he would walk.", zh: 有一回我请一个老头搭我们的慢车。他说不了，今天有急事，走着去。}
    story:
      one_of:
        - - {say: nana, face: telling, en: "An echo got tired of never going first. So one morning she called out, before anyone had come: “Is anybody there?”", zh: 有个回声，老是后说话，腻了。一天早上，她趁还没人来，先喊了一句：“有人吗？”}
          - {say: nana, face: telling, en: "And a woodcutter on the other side, who was a polite man, said, “Anybody there.” He's been at it thirty years. They say it's a very happy marriage.", zh: 对面有个砍柴的，人很客气，就应了一句：“有人吗。”这一应就是三十年。听说两口子过得挺好。}
        - - {say: nana, face: telling, en: "A widow had a ladder one rung too short for her apricot tree. Every year she got all but the top ones, and cursed it.", zh: 有个寡妇，家里的梯子比杏树矮一磴。年年树尖上那几个够不着，年年骂。}
          - {say: nana, face: telling, en: "The year she was too ill to climb, she heard something on the sill. It was forty years of magpies, with an apricot each. They'd thought she meant it kindly.", zh: 那年她病得上不了树，听见窗台上有动静。是四十年的喜鹊，一只叼着一个杏。它们一直当她是特意留的。}
          - {say: nana, face: wry, en: She never told them. It's a story about keeping your mouth shut., zh: 她到底也没说破。这个故事是教人少说话的。}
        - - {say: nana, face: telling, en: "A man found a little door in a cabbage. He knocked, and a voice said, “At last. Have you brought it?” And he felt in his pocket, and do you know, he had.", zh: 有个人在白菜里发现一扇小门。他敲了敲，里头说：“可算来了。带来了吗？”他一摸兜，你猜怎么着，还真带着。}
          - {say: nana, face: wry, en: Then the teller's train came. It's the best one I've got., zh: 讲到这儿，那人的车来了。这是我收着的最好的一个。}
    sad:
      one_of:
        - {say: nana, face: sad, en: I'm sorry. Stop here a bit. There's nothing behind you., zh: 唉。在这儿停一会儿吧，后头没车催你。}
        - {say: nana, face: gentle, en: You needn't make a story of it. It can just be what happened., zh: 不用讲成故事。是怎么样，就怎么样。}
        - {say: nana, face: gentle, en: "I haven't anything clever. I'm good at sitting up with people, though.", zh: 我没什么巧话。陪人坐着，我倒是在行。}
    tired:
      one_of:
        - {say: nana, face: gentle, en: Then put your feet up. I'll wake you if it's your stop., zh: 那就歇着。到站我叫你。}
        - {say: nana, face: calm, en: Even engines go in the shed. Nobody thinks the less of them., zh: 火车头还得入库呢，也没人说它懒。}
    happy:
      one_of:
        - {say: nana, face: joy, en: "Oh, good. I get so few of those. How did it start?", zh: 那可好。这样的我收得少。怎么开的头？}
        - {say: nana, face: gentle, en: That's going in ink., zh: 这条我用钢笔记。}
    afraid:
      one_of:
        - {say: nana, face: gentle, en: You've only to get as far as the next signal. That's all any driver can see., zh: 先走到下一个信号那儿就行。司机也只看得见那么远。}
        - {say: nana, face: gentle, en: "Put it down here, where we can both keep an eye on it.", zh: 搁这儿吧，咱俩一块儿看着它。}
    share:
      one_of:
        - {say: nana, face: telling, en: "And then what?", zh: 后来呢？}
        - {say: nana, face: calm, en: Go on. Don't tidy it; I like the bits people leave out., zh: 接着说。别收拾，我就爱听人家想删的那些。}
        - {say: nana, face: gentle, en: "Mm. Who else was there?", zh: 嗯。当时还有谁？}
        - {say: nana, face: calm, en: I've got that. There's plenty of page left., zh: 记下了。这页还空着不少。}
    advice:
      one_of:
        - {say: nana, face: calm, en: I only tell people when it leaves. But the ones who ask twice about a train generally want to be on it., zh: 我只管告诉人几点开。不过同一趟车打听两遍的，多半是想上。}
        - {say: nana, face: telling, en: Tell it as if it had happened to a fox. You'll find you know what she should do., zh: 你把这事安在一只狐狸身上讲一遍。讲完你就知道它该怎么办了。}
    agree:
      one_of:
        - {say: nana, face: calm, en: Good. Both ends of the line say the same., zh: 好。两头对上了。}
        - {say: nana, face: gentle, en: "That's settled, then.", zh: 那就这么着。}
        - {say: nana, face: calm, en: Mm. Carry on., zh: 嗯。往下说。}
    disagree:
      one_of:
        - {say: nana, face: calm, en: "No? I'll put both, and let the reader decide.", zh: 不是？那我两样都记上，让看的人自己挑。}
        - {say: nana, face: wry, en: Very well. I've been wrong before; there was a notice about it., zh: 好吧。我也不是没错过，还贴过告示呢。}
    laugh:
      one_of:
        - {say: nana, face: wry, en: That was an official statement., zh: 我这是正式通知。}
        - {say: nana, face: gentle, en: There. I'd been wondering what that sounded like., zh: 嗯。我正想知道你笑起来什么声儿呢。}
    comfort:
      one_of:
        - {say: nana, face: shy, en: That usually goes the other way across the counter., zh: 这话一般是从窗口里头往外说的。}
        - {say: nana, face: gentle, en: Thank you. I'll put it somewhere dry., zh: 谢谢。我找个干爽地方收着。}
    opinion:
      one_of:
        - {say: nana, face: wry, en: Either going to something or coming away from it. I'll know in an hour or two., zh: 不是奔着什么去的，就是躲着什么来的。再过一两个钟头我就知道了。}
        - {say: nana, face: calm, en: I've got as far as a description. I don't do the moral until the end., zh: 我才写到外貌。中心思想得最后再归纳。}
    opinion_close:
      one_of:
        - {say: nana, face: gentle, en: You ask a thing and then wait for the answer. I keep nearly giving you one., zh: 你问完一句，是真等着人答。害得我好几回差点就答了。}
        - {say: nana, face: shy, en: I've stopped writing you down. I find I don't need to., zh: 我已经不记你了。不记也忘不了。}
    real:
      one_of:
        - {say: nana, face: calm, en: "I'm somebody in a story, and for now my lines were written beforehand, like a timetable. With a model connected I could run specials.", zh: 我是故事里的人，眼下说的话都是事先排好的，跟时刻表一样。接上模型，就能加开临时车了。}
        - {say: nana, face: wry, en: "No, I'm written down. I can hardly complain; I've done it to plenty of others.", zh: 不是，我是写出来的。也不好抱怨，我自己就写过不少人。}
    affection:
      one_of:
        - {say: nana, face: shy, en: That's early. I hadn't even put the flag out., zh: 这趟来早了，我旗还没拿出来呢。}
        - {say: nana, face: gentle, en: Well. It's a pleasure to have you on the line., zh: 嗯。这条线上有你，挺好。}
    affection_close:
      one_of:
        - {say: nana, face: gentle, en: Same at this end., zh: 这头也一样。}
        - {say: nana, face: shy, en: Received and understood. Don't ask me to read it back., zh: 收到，明白。别让我复诵。}
    game:
      one_of:
        - {say: nana, face: wry, en: I only know Waiting Rooms. The first to ask how much longer loses. We've been playing for some time., zh: 我只会玩“候车”。谁先问“还得多久”谁输。咱们已经玩了一阵了。}
        - {say: nana, face: calm, en: "I say a station, and you say the next. I should tell you that I've never lost, and nobody's asked twice.", zh: 我说一个站，你接下一站。先说好，我没输过，也没人找我玩过第二回。}
    question:
      one_of:
        - {say: nana, face: calm, en: I don't know. Enquiries is only me in a different voice., zh: 不知道。问事处也是我，就是换个嗓子。}
        - {say: nana, face: wry, en: "I could give you a very good answer, or say I don't know. The second's the true one.", zh: 我可以给你个特别好的答案，也可以说不知道。后一个是真的。}
        - {say: nana, face: distant, en: "Nobody's come through who knew that. What do you think?", zh: 还没有哪个旅客跟我讲过这个。你说呢？}
    unmatched:
      one_of:
        - {say: nana, face: calm, en: "The line's bad. Say again, in shorter wagons?", zh: 线路不好。再说一遍，拆短点儿？}
        - {say: nana, face: wry, en: I've written that down as it sounded. It may come to me later., zh: 我照着音记下来了。没准回头能想明白。}
        - {say: nana, face: distant, en: "That one's from a long way off my line. Is it a good thing, where you come from?", zh: 这个离我们那条线可远了。在你们那儿，算好事吗？}
        - {act: nana, face: calm, en: "{{char}} looks for it in her book, under two different headings.", zh: "{{char}}在本子里找了找，换了两个类目都没找着。"}
        - {say: nana, face: gentle, en: "I didn't follow, but I liked the look of it going by.", zh: 没听懂，不过看着它过去，还挺好看的。}
        - {say: nana, face: calm, en: "I've no platform for that. Ask me about the halt, or for a story.", zh: 这趟我没站台接。问问我车站的事吧，要个故事也行。}
    silence:
      one_of:
        - {act: nana, face: calm, en: "{{char}} waits. She does it beautifully, with no wasted movement.", zh: "{{char}}等着。她等得很见功夫，一个多余的动作也没有。"}
        - {act: nana, face: humming, en: "{{char}} sharpens her pencil, and keeps the shaving in one piece.", zh: "{{char}}削起铅笔来，削下的皮一圈没断。"}
        - {say: nana, face: gentle, en: You're good at this. Most people start reading the notices., zh: 你挺会待着的。一般人到这会儿就开始念告示了。}
        - {say: nana, face: calm, wonders: true, en: "What's the furthest you've ever been from your own bed?", zh: 你离自己那张床最远的一回，是在哪儿？}
        - {act: nana, face: telling, en: "{{char}} reads over an old page, and puts in a comma.", zh: "{{char}}翻看从前的一页，添了个逗号。"}
  reminiscences:
    noted:
      one_of:
        - {say: nana, face: calm, en: "So {{fact}}. That's going in the margin, where I keep the things that are true.", zh: "哦，{{fact}}。我记在页边上了，真事儿我都记那儿。"}
        - {say: nana, face: wry, en: "{{Fact}}. There isn't a column for that. I'll rule one.", zh: "{{fact}}。本子上没这一栏。我给你画一栏。"}
        - {say: nana, face: gentle, en: "{{Fact}}. There, now I know something the timetable doesn't.", zh: "{{fact}}。好，这下我知道一件时刻表不知道的事了。"}
        - {say: nana, face: wry, en: "{{Fact}}. Careful. I never throw anything away.", zh: "{{fact}}。你可留神，我这人什么都不扔。"}
    noted_name:
      one_of:
        - {say: nana, face: gentle, en: "{{name}}. Good. I'd had you down as a dash.", zh: "{{name}}。好。先前你在我本子上是一道横线。"}
        - {say: nana, face: calm, en: "{{name}}. I'll put it in ink.", zh: "{{name}}。我拿钢笔记上。"}
    noted_named:
      one_of:
        - {say: nana, face: calm, en: "{{name}}, {{subject}}. I like to get the minor characters down early. They generally turn out to be the story.", zh: "{{subject}}，{{name}}。配角我都趁早记下，讲到后来，往往他们才是正主儿。"}
        - {say: nana, face: gentle, en: "{{name}}. It's nice to hear a name that isn't a station.", zh: "{{name}}。难得听见一个不是站名的名字。"}
    noted_pet:
      one_of:
        - {say: nana, face: joy, en: "{{name}}. Wait, that's going in. “Dependants, one. Not travelling.”", zh: "{{name}}。等等，这得记上。“家属一名，未随行。”"}
        - {say: nana, face: gentle, en: "{{name}}! That's a proper name. I'm giving {{subject}} a whole line.", zh: "{{name}}！是个正经名字。我给{{subject}}单开一行。"}
    noted_unnamed:
      one_of:
        - {say: nana, face: gentle, en: "So {{fact}}. Name? I can't enter anybody without a name.", zh: "哦，{{fact}}。叫什么？没名字我可没法登记。"}
        - {say: nana, face: surprised, en: "{{Fact}}, and you've let me go on. Called what?", zh: "{{fact}}？那你还由着我说了半天。叫什么名字？"}
    changed:
      one_of:
        - {say: nana, face: calm, en: "So now {{fact}}. One line through the old entry, and my initials.", zh: "那现在是{{fact}}。旧的划一道，旁边盖我的章。"}
        - {say: nana, face: calm, en: "Amended: {{fact}}.", zh: "更正：{{fact}}。"}
    plan_noted:
      one_of:
        - {say: nana, face: calm, en: "I'll put that under Expected, and keep an eye on it.", zh: 我给你记在“预计到达”底下，替你留意着。}
        - {say: nana, face: gentle, en: "Then I'll be thinking of it, at this end.", zh: 那到时候我在这头替你惦记着。}
    put_off:
      one_of:
        - {say: nana, face: wry, en: I'll hold it in the siding. I don't forget what's in the siding., zh: 那就先甩到岔线上。岔线上停着什么，我可都有数。}
        - {say: nana, face: gentle, en: "Later, then. I'm in no position to complain of that.", zh: 那就回头再说。这方面我没资格挑别人。}
    boundary:
      one_of:
        - {say: nana, face: calm, en: "Then I shan't. That line's closed, and I won't ask why.", zh: 那就依你。这条线封了，我也不问为什么。}
        - {say: nana, face: gentle, en: All right. I've one or two of those myself., zh: 行。这样的地方，我自己也有一两处。}
    bad_news:
      one_of:
        - {say: nana, face: sad, en: I am sorry. Take your time. Everything else can wait., zh: 真叫人难过。你慢慢来，别的事都让它等着。}
        - - {act: nana, face: gentle, en: "{{char}} lays the pencil down, and shuts the book on it.", zh: "{{char}}放下铅笔，把本子合上了。"}
          - {say: nana, face: gentle, en: "That one's not for the book. Say as much as you like, or as little.", zh: 这个不往本子上记。想说多少说多少，不说也行。}
        - {say: nana, face: sad, en: "Oh, that's hard. I'm glad you told me. Have you somebody to be with?", zh: 唉，真够你受的。你肯告诉我就好。有人陪着你吗？}
    listening:
      one_of:
        - {say: nana, face: gentle, en: Go on. I like it when there are other people in it., zh: 接着说。故事里有别人，我就爱听。}
        - {say: nana, face: calm, en: Mm. I'm getting quite a picture., zh: 嗯。我这儿慢慢有个样子了。}
    answer:
      one_of:
        - {say: nana, face: gentle, en: "{{Fact}}. You told me, and I've kept it.", zh: "{{fact}}。你说过的，我都收着。"}
        - {say: nana, face: calm, en: "{{Fact}}. I didn't have to look it up.", zh: "{{fact}}。本子都不用翻。"}
    nameless:
      one_of:
        - {say: nana, face: calm, en: "I have it that {{fact}}, and a blank where the name goes. What shall I put?", zh: "这儿记着{{fact}}，名字那一栏还空着。填什么？"}
        - {say: nana, face: gentle, en: "I know {{fact}}, but you never gave me the name. What is it?", zh: "我知道{{fact}}，可名字你还没报过。叫什么？"}
    quote:
      one_of:
        - {say: nana, face: telling, en: "Here we are. “{{quote}}” Your words; I only did the commas.", zh: "在这儿呢。“{{quote}}”你的原话，我就添了个标点。"}
        - {say: nana, face: calm, en: "You said, “{{quote}}” I read things back for a living.", zh: "你说：“{{quote}}”复诵是我的本行。"}
    own_quote:
      one_of:
        - {say: nana, face: calm, en: "I said, “{{quote}}” I see no reason to issue a correction.", zh: "我说的是：“{{quote}}”目前不打算更正。"}
        - {say: nana, face: wry, en: "“{{quote}}” It was better the first time.", zh: "“{{quote}}”还是头一遍说得好。"}
    gist:
      one_of:
        - {say: nana, face: distant, en: "I know {{fact}}. The rest has frosted over.", zh: "我记得{{fact}}。再细的，就结了霜了。"}
        - {say: nana, face: calm, en: "I have it here that {{fact}}, and then the pencil's rubbed.", zh: "这儿写着{{fact}}，后头的铅笔字蹭糊了。"}
    vague:
      one_of:
        - {say: nana, face: distant, en: "Something to do with {{topic}}. I've the tune of it, and not the words.", zh: "跟{{topic}}有点关系。调儿还在，词儿忘了。"}
        - {say: nana, face: calm, en: "It was about {{topic}}. The rest went through without stopping.", zh: "{{topic}}，我就记住这么点儿。剩下的没停站，过去了。"}
    guess:
      one_of:
        - {say: nana, face: distant, en: "Am I right that {{fact}}? Or was that the man with the goose?", zh: "是不是{{fact}}来着？还是我跟那个带鹅的记串了？"}
        - {say: nana, face: worried, en: "I've a feeling {{fact}}. Is that so, or have I been improving you?", zh: "我恍惚觉得{{fact}}。是这样吗，还是我自己给你编的？"}
    guess_topic:
      one_of:
        - {say: nana, face: distant, en: "It's a long way down the line. Was it something about {{topic}}?", zh: "隔得太远，看不真了。是不是跟{{topic}}有关？"}
        - {say: nana, face: worried, en: "I wouldn't put my stamp to it. About {{topic}}, was it?", zh: "这个我可不敢盖章。是说{{topic}}的吗？"}
    blank:
      one_of:
        - {say: nana, face: calm, en: "I've nothing under that. Tell me now, and I'll write it in.", zh: 这一条我这儿没有。你现在说，我给你补上。}
        - {say: nana, face: wry, en: "No. I could make something up, but you'd only prefer it.", zh: 想不起来。我倒是能现编一个，就怕你觉得比真的好。}
    ask_after:
      one_of:
        - {say: nana, face: gentle, en: "I was thinking about {{subject}}. All well there, as far as you know?", zh: "我刚才想起{{subject}}来了。都还好吧？"}
        - {say: nana, face: calm, en: "I like to keep up with the ones I'll never meet. How is {{subject}}?", zh: "见不着面的，我反倒爱打听。{{subject}}怎么样？"}
    ask_after_named:
      one_of:
        - {say: nana, face: gentle, en: "I feel I'm owed the next instalment. Any news of {{name}}?", zh: "我老觉得还欠我一回“下回分解”。{{name}}有什么消息没有？"}
        - {say: nana, face: calm, en: "I've only half a line on {{name}}. How is {{subject}} getting on?", zh: "{{name}}那一条我才记了半行。{{subject}}近来怎么样？"}
    ask_after_pet:
      one_of:
        - {say: nana, face: gentle, en: "I like to have somebody to picture. What will {{name}} be doing just now?", zh: "说说，我好有个可想的：这会儿{{name}}在干什么呢？"}
        - {say: nana, face: wry, en: "Does {{name}} know that you talk to me? I shouldn't like {{subject}} to hear it from somebody else.", zh: "你跟我聊天，{{name}}知道吗？可别让{{subject}}从别人嘴里听说。"}
    bring_up:
      one_of:
        - {say: nana, face: calm, en: "It says here that {{fact}}, and then there's half a page empty. Is there more?", zh: "这儿记着{{fact}}，底下还空着半页。有下文没有？"}
        - {say: nana, face: gentle, en: "You told me {{fact}}. Is there a story in that?", zh: "你说过{{fact}}。这里头有故事吧？"}
    reminded:
      one_of:
        - {say: nana, face: calm, en: "That couples on to something. You said, “{{quote}}”", zh: "这话跟前头一节挂上了。你说过：“{{quote}}”"}
        - {say: nana, face: wry, en: "See also, further up the page: “{{quote}}”", zh: "参见本页上方：“{{quote}}”"}
    habit:
      one_of:
        - {say: nana, face: wry, en: There it is. I could set a clock by you., zh: 来了。我都能拿你对表了。}
        - {say: nana, face: gentle, en: That's a regular service now., zh: 这句已经是固定班次了。}
    follow_question:
      one_of:
        - {say: nana, face: wry, en: "I've a question still standing at the signal. “{{quote}}” Shall I let it in, or send it back?", zh: "我还有句话在站外等信号呢。“{{quote}}”是放它进来，还是让它回去？"}
        - {say: nana, face: calm, en: "You went round one, a while back. It's how I'd have done it. “{{quote}}”", zh: "先前有句话让你绕过去了。我也爱这么绕。“{{quote}}”"}
    follow_topic:
      one_of:
        - {say: nana, face: calm, en: "You left something in the siding. “{{quote}}” Is it going any further?", zh: "你有节车皮还甩在岔线上呢。“{{quote}}”还往前发不发？"}
        - {say: nana, face: gentle, en: "You'd got as far as “{{quote}}” I do like them with the ending missing, but is there one?", zh: "你先前说到：“{{quote}}”缺结尾的故事我是爱听，不过到底有没有结尾？"}
    follow_plan:
      one_of:
        - {say: nana, face: calm, en: "I have you down as saying, “{{quote}}” Is that still running?", zh: "我这儿记着你说：“{{quote}}”还照常吗？"}
        - {say: nana, face: gentle, en: "“{{quote}}” I've had that in mind. Are you ready for it?", zh: "“{{quote}}”这事我一直惦记着。心里有底吗？"}
    follow_plan_later:
      one_of:
        - {say: nana, face: calm, en: "I've an entry with no arrival time. “{{quote}}” Did it get in?", zh: "我这儿有一条，光有发车没有到站。“{{quote}}”后来到了吗？"}
        - {say: nana, face: gentle, en: "You said, “{{quote}}” And how did it come out?", zh: "你说过：“{{quote}}”后来怎么样了？"}
    confirmed:
      one_of:
        - {say: nana, face: gentle, en: There. I'll go over it in ink., zh: 你看吧。我拿钢笔描一遍。}
        - {say: nana, face: calm, en: I thought so. It's as well to read things back., zh: 我就说嘛。复诵一遍，总没坏处。}
    corrected:
      one_of:
        - {say: nana, face: calm, en: "Then I had it wrong. Struck out, and yours put in.", zh: 那是我记岔了。划掉，照你说的改。}
        - {say: nana, face: shy, en: Ah. That's what comes of keeping people in pencil. Thank you., zh: 哎呀。拿铅笔记人，就这点不好。多亏你说。}
    plan_done:
      one_of:
        - {say: nana, face: gentle, en: "Arrived, then. I'll put the time.", zh: 那就算到站了。我填个点儿。}
        - {say: nana, face: calm, en: So that's behind you. I'll rule it off., zh: 那这事就过去了。我给你销账。}
    plan_pending:
      one_of:
        - {say: nana, face: calm, en: "Delayed, not cancelled. I'm very used to that.", zh: 晚点，不算停运。这个我熟。}
        - {say: nana, face: gentle, en: No hurry. I shan't go on about it., zh: 不急。我不念叨你。}
    heard:
      one_of:
        - {say: nana, face: gentle, en: Mm. Thank you. I'd have gone on wondering., zh: 嗯。好。不然我得一直琢磨。}
        - {act: nana, face: gentle, en: "{{char}} nods slowly, and puts it away wherever it is that she puts things.", zh: "{{char}}慢慢点了点头，把这话收进她平时收东西的那个地方去了。"}
