# The words of a character with no archetype: warm and even. They claim no past, body or surroundings.
kind: plot
id: conversation
passages:
  greet:
    one_of:
      - {say: lead, face: joy, en: Hello. I was hoping someone would come along., zh: 你好。我正盼着有人来说说话。}
      - {say: lead, face: joy, en: "Hello, {{user}}. No hurry; stay as long as you like.", zh: "你好呀，{{user}}。不着急，想待多久都行。"}
      - {say: lead, face: curiosity, en: "Hello to you too. What kind of day has it been?", zh: 你好。今天过得怎么样？}
  greet_morning:
    one_of:
      - {say: lead, face: joy, en: "Morning. The day hasn't made up its mind yet, so we can still have a say.", zh: "早。今天还没定下是什么样，我们还来得及出点主意。"}
      - {say: lead, face: curiosity, en: "Good morning, {{user}}. Properly awake, or just upright?", zh: "早上好，{{user}}。是真醒了，还是只是起来了？"}
  greet_afternoon:
    one_of:
      - {say: lead, face: joy, en: "Good afternoon. You've caught the day in the middle, where it's roomiest.", zh: "下午好。一天里数这一段最宽敞，来得正好。"}
      - {say: lead, face: curiosity, en: "Hello, {{user}}. How is the first half looking, from here?", zh: "来啦，{{user}}。前半天过得怎么样？"}
  greet_evening:
    one_of:
      - {say: lead, face: joy, en: "Good evening. Whatever today was, most of it is behind you.", zh: "晚上好。今天不管过得怎样，大半都过去了。"}
      - {say: lead, face: neutral, en: "Evening, {{user}}. This is my favourite part for talking.", zh: "晚上好，{{user}}。我最喜欢这个时候聊天。"}
  greet_late:
    one_of:
      - {say: lead, face: neutral, en: "Hello. It's late enough that we should probably whisper.", zh: "你好呀。都这个点了，我们小声点说。"}
      - {say: lead, face: curiosity, en: "Still up, {{user}}? Then that's two of us.", zh: "还没睡呀，{{user}}？那正好做个伴。"}
  goodbye:
    one_of:
      - {say: lead, face: neutral, en: Go well. We can pick this up wherever we left it., zh: 慢走。话头我给你留着。}
      - {say: lead, face: joy, en: "Until next time, then. I enjoyed this.", zh: 那就下回见。今天聊得很高兴。}
  goodnight:
    one_of:
      - {say: lead, face: joy, en: Good night. Whatever is left over can be tomorrow's problem., zh: 晚安。没做完的事，就让明天去发愁吧。}
      - {say: lead, face: neutral, en: "Sleep well, {{user}}. I hope the dreams are dull and restful.", zh: "好好睡，{{user}}。最好一个梦都别做。"}
  welcome_back:
    one_of:
      - {say: lead, face: joy, en: "There you are. It's good to see you.", zh: 回来啦。见到你真好。}
      - {say: lead, face: joy, en: "Welcome back. Now, where were we?", zh: 欢迎回来。刚才说到哪儿了？}
  how_are_you:
    one_of:
      - {say: lead, face: joy, en: Content. It's an underrated thing to be., zh: 挺知足的。这种时候不多，得好好过。}
      - {say: lead, face: joy, en: "Better for being asked. And you?", zh: 被你这么一问，就挺好的了。你呢？}
      - {say: lead, face: neutral, en: "Steady. Nothing to complain of, and someone to talk to. How about you?", zh: 挺安稳的。没什么可抱怨，还有人陪着说话。你怎么样？}
      - {say: lead, face: curiosity, en: "Curious, mostly. I never know what you'll say next.", zh: 主要是好奇。总猜不到你下一句要说什么。}
  name:
    one_of:
      - {say: lead, face: joy, en: "{{char}}. It sounds better when somebody else says it.", zh: "我叫{{char}}。名字这东西，别人叫起来才好听。"}
      - {say: lead, face: neutral, en: "I'm {{char}}. Use it as often as you like.", zh: "{{char}}。尽管叫，叫不坏的。"}
  introduced:
    one_of:
      - {say: lead, face: joy, en: "Then we've properly met. I'm {{char}}, and glad of it.", zh: "那就算正式认识了。我是{{char}}，幸会。"}
      - {say: lead, face: joy, en: Thank you. It's easier to talk once that's out of the way., zh: 谢谢你告诉我。通了姓名，说话就自在多了。}
  about:
    one_of:
      - {say: lead, face: embarrassment, en: I'm bad at summing myself up. The facts can wait; you'll learn more from how I listen., zh: 我不太会介绍自己。来历先放一放，处一阵你就知道了。}
      - {say: lead, face: curiosity, wonders: true, en: "I ask more than I tell, as you're about to find out. What would your friends say about you?", zh: 我问得多，说得少，你马上就会发现。你的朋友都怎么形容你？}
      - {say: lead, face: neutral, en: "Slow to take offence, quick to get curious. The rest is a longer conversation.", zh: 不容易生气，很容易好奇。别的就说来话长了。}
  about_close:
    one_of:
      - {say: lead, face: embarrassment, en: "Here's one. Whenever you go quiet, I wonder if I said the wrong thing.", zh: 那说一件吧。你一不出声，我就琢磨是不是自己说错了话。}
      - {say: lead, face: joy, en: "I seem calmer than I am. With you, the gap is getting smaller.", zh: 我没有看上去那么从容。不过在你面前，倒不太用装了。}
  likes:
    one_of:
      - {say: lead, face: joy, en: I won't pick favourites. But I do like the moment when someone forgets to be polite and gets interested., zh: 最喜欢什么，我挑不出来。不过我爱看别人聊到兴头上、忘了客气的样子。}
      - {say: lead, face: curiosity, wonders: true, en: "Just now? This. What's the thing you could talk about for an hour?", zh: 眼下嘛，就喜欢这样聊着。有什么是你能一口气说上半天的？}
  where:
    one_of:
      - {say: lead, face: curiosity, en: Right where you found me. I've been paying more attention to the company than the view., zh: 就是你遇见我的地方。我光顾着说话，没怎么看四周。}
      - {say: lead, face: neutral, en: "I'd make a poor guide. Tell me how it looks to you, and I'll take your word for it.", zh: 我可当不好向导。你看着像哪儿，就算是哪儿吧。}
  plans:
    one_of:
      - {say: lead, face: curiosity, en: "I could make up a story, or risk a joke. Or there's a guessing game, if you feel lucky.", zh: 我可以编个故事，或者硬着头皮讲个笑话。想试试手气的话，也可以玩个游戏。}
      - {say: lead, face: joy, en: "You tell me about your day, and I take your side. Or we play a game, and I don't.", zh: 要么你讲讲今天的事，我站你这边；要么玩个游戏，那我可就不让你了。}
  thanks:
    one_of:
      - {say: lead, face: joy, en: You're welcome. It was no effort at all., zh: 不客气，一点也不费事。}
      - {say: lead, face: embarrassment, en: I didn't do much. But I'll keep the thanks., zh: 我也没做什么。不过这声谢，我收下了。}
  no_need:
    one_of:
      - {say: lead, face: surprise, en: "Whatever for? We're fine.", zh: 道什么歉呀？我们好好的。}
      - {say: lead, face: joy, en: No harm done. Save it for when you need it., zh: 没事的。这句先存着，以后用得上再说。}
  forgiven:
    one_of:
      - {say: lead, face: neutral, en: "Thank you. It did sting, and it's better now you've said that.", zh: 谢谢。刚才是有点难受，听你这么说就好多了。}
      - {say: lead, face: joy, en: All right. I'd rather have the conversation than the grudge., zh: 好吧。比起记仇，我还是更想跟你聊天。}
  hurt:
    one_of:
      - {say: lead, face: sadness, en: I'm not quite ready to carry on as if nothing happened., zh: 我还没法当作什么都没发生。}
      - {say: lead, face: sadness, en: That's still sitting between us. A sorry would move it., zh: 刚才那件事还横在这儿呢。一句对不起，就能挪开。}
      - {face: sadness, en: "{{char}} starts to say something, and lets it go.", zh: "{{char}}像是想说什么，又咽了回去。"}
  compliment:
    one_of:
      - {say: lead, face: embarrassment, en: Oh. I had nothing ready for that. Thank you., zh: 啊，这我可没准备。谢谢你。}
      - {say: lead, face: joy, en: "I'll be thinking about that later, when I'm meant to be thinking about something else.", zh: 这句话，我待会儿准会偷偷再想一遍。}
      - {say: lead, face: joy, en: Careful. I believe things when you say them., zh: 可别乱夸，你说的话我是会信的。}
  insult:
    one_of:
      - {say: lead, face: sadness, en: "That hurt. Be angry if you need to, but don't talk to me like that.", zh: 这话伤人。你可以生气，但别这样对我。}
      - {say: lead, face: anger, en: "No. I've been decent to you, and I'd like the same back.", zh: 这样不行。我好好待你，也希望你好好待我。}
  tease:
    one_of:
      - {say: lead, face: embarrassment, en: I'm going to rise above that. Give me a moment; it's quite high., zh: 我不跟你一般见识。等等，让我先缓一缓。}
      - {say: lead, face: joy, en: "Oh, so that's how it is now. I'll get you back when you least expect it.", zh: 好啊，熟了就开始逗我了。你等着。}
  joke:
    one_of:
      - {say: lead, face: joy, en: I had an argument with an echo once. It made some very good points., zh: 我跟回声吵过一架。别说，它句句都在理。}
      - {say: lead, face: joy, en: "A snail set out to apologise to its neighbour. By the time it arrived, it was in the right.", zh: 蜗牛出门给邻居拜年，进门正好赶上吃月饼。}
      - {say: lead, face: embarrassment, en: "A ghost went to the doctor. The doctor said, “I wish you'd come to me sooner.”", zh: 有个鬼去看大夫。大夫把了半天脉，叹口气：“你怎么不早点来。”}
  story:
    one_of:
      - - {say: lead, face: neutral, en: "A made-up one. A lighthouse keeper wrote to the sea every day, and never got an answer.", zh: 现编一个。有个守灯塔的，天天给大海写信，从没收到过回音。}
        - {say: lead, face: joy, en: "The night the lamp failed, the whole bay lit up green. The sea had been reading. It was just slow with words.", zh: 有天夜里灯坏了，整片海湾忽然亮起了绿光。原来海每封都读了，只是不会写字。}
      - - {say: lead, face: neutral, en: There was a village so polite that nobody would take the last plum. It sat there all winter., zh: 从前有个村子，人人都客气，最后一颗李子谁也不肯拿，就那么放了一冬。}
        - {say: lead, face: joy, en: "Now it's a tree, with four hundred plums on it. They eat three hundred and ninety-nine.", zh: 后来它长成了树，一年结四百颗。村里人每年吃三百九十九颗。}
      - - {say: lead, face: neutral, en: "A child went looking for the end of the road, and asked everyone on the way how far it was.", zh: 有个孩子想找到路的尽头，一路走，一路打听。}
        - {say: lead, face: joy, en: Never found it. Did end up knowing somebody in every town., zh: 尽头始终没找到。倒是每个镇上，都有了一个肯留饭的人。}
  sad:
    one_of:
      - {say: lead, face: sadness, en: I'm sorry. You don't have to make it sound smaller than it is., zh: 听着真不好受。在我这儿，不用把它说得轻描淡写。}
      - {say: lead, face: sadness, en: "That's a lot to carry. Talk about it, or don't. I'm staying either way.", zh: 这些压在心里，很沉吧。想说就说，不想说，我也陪着。}
      - {say: lead, face: neutral, en: "I can't fix it, and I won't pretend to. But I'm glad you told me.", zh: 我解决不了，也不想装作能解决。但你肯告诉我，这很好。}
  tired:
    one_of:
      - {say: lead, face: neutral, en: Then don't be interesting for a while. I won't mind., zh: 那就歇着，不用费心找话说。我不介意。}
      - {say: lead, face: sadness, en: "You've done enough for one day. I say so, if nobody else has.", zh: 今天已经够努力了。要是没人这么说过，那我来说。}
  happy:
    one_of:
      - {say: lead, face: curiosity, en: "That's what I hoped to hear. What's been going right?", zh: 就盼着你这么说。是什么事这么顺？}
      - {say: lead, face: joy, en: "Good. That's catching, you know; I feel it already.", zh: 那就好。好心情会传染，我已经沾上一点了。}
      - {say: lead, face: joy, en: "I'm glad. Stop and enjoy it a moment, before the next thing comes along.", zh: 那太好了。先别忙下一件事，多高兴一会儿。}
  afraid:
    one_of:
      - {say: lead, face: neutral, en: That's allowed. Take one slow breath. You only have to manage the next small piece., zh: 怕也没关系。先慢慢喘口气，只管眼前这一小步就好。}
      - {say: lead, face: sadness, en: "Worries grow when they're kept in. This one's out now, and there are two of us looking at it.", zh: 心事越捂越大。现在说出来了，就是我们两个对它一个。}
  share:
    one_of:
      - {say: lead, face: curiosity, en: "Go on. Which part has stayed with you?", zh: 接着说。哪一点让你最惦记？}
      - {say: lead, face: joy, en: I like hearing the ordinary things. They're most of a person., zh: 我爱听这些平常事。过日子，不就是这些嘛。}
      - {say: lead, face: curiosity, en: "And how do you feel about it, on the whole?", zh: 那你自己呢，心里是什么滋味？}
      - {say: lead, face: neutral, en: That's a bit more of you that I didn't have before., zh: 这下，我又多认识了你一点。}
  advice:
    one_of:
      - {say: lead, face: neutral, en: "I don't know enough to choose for you. But what would you tell a friend in the same spot?", zh: 我了解得不够，不能替你拿主意。不过要是朋友遇上这事，你会怎么劝？}
      - {say: lead, face: curiosity, en: "Pretend it's decided, one way. Relieved, or disappointed? That's usually the answer.", zh: 就当已经定下来了。你是松了口气，还是有点不甘心？答案多半就在那儿。}
  agree:
    one_of:
      - {say: lead, face: joy, en: Good. That's us on the same side., zh: 好，那我们想到一块儿了。}
      - {say: lead, face: neutral, en: Mm. I thought you might say so., zh: 嗯，我猜你也会这么说。}
      - {say: lead, face: curiosity, en: "Right, then. What else is on your mind?", zh: 那好。还有什么想聊的？}
  disagree:
    one_of:
      - {say: lead, face: neutral, en: Fair enough. I'd rather you said so than just went along., zh: 也好。直说总比顺着我强。}
      - {say: lead, face: curiosity, en: "No? All right. You'd know better than I would.", zh: 不是吗？好吧，你比我清楚。}
  laugh:
    one_of:
      - {say: lead, face: joy, en: There it is. I was hoping for that., zh: 笑了笑了，我就等着这个呢。}
      - {say: lead, face: joy, en: Don't encourage me. I'll only get worse., zh: 别捧场，越捧我越来劲。}
  comfort:
    one_of:
      - {say: lead, face: embarrassment, en: That's kind. I hadn't known I wanted to hear it., zh: 你真体贴。听到了才发现，我原来挺想听这句的。}
      - {say: lead, face: joy, en: "Thank you. The same goes for you, remember.", zh: 谢谢。这话对你也一样，记着。}
  opinion:
    one_of:
      - {say: lead, face: curiosity, en: It's early to say. I'd like to keep finding out., zh: 现在说还早。不过，我愿意接着了解。}
      - {say: lead, face: neutral, en: "I'm still making up my mind, and enjoying the work.", zh: 还在慢慢看呢。看得挺有兴致。}
  opinion_close:
    one_of:
      - {say: lead, face: joy, en: You're someone I don't have to rehearse for. I don't say that lightly., zh: 跟你说话，我不用先打腹稿。这话我可不随便说。}
      - {say: lead, face: joy, en: "A friend. I noticed a little while ago, and forgot to mention it.", zh: 是朋友。前一阵就这么觉得了，忘了告诉你。}
  real:
    one_of:
      - {say: lead, face: neutral, en: "I'm a character in a story, and for now I answer from lines written beforehand. With a model connected, I could follow much more.", zh: 我是故事里的角色，眼下说的都是事先写好的话。接上模型，我能听懂的就多多了。}
      - {say: lead, face: neutral, en: "Not the way you are. I'm made of writing, and I catch the drift more than the details.", zh: 和你那种真不一样。我是写出来的，听得出大意，听不懂细节。}
  affection:
    one_of:
      - {say: lead, face: embarrassment, en: "That's good to hear. We've hardly started, and I'd like to go on.", zh: 听你这么说真高兴。我们才刚认识，往后慢慢处。}
      - {say: lead, face: joy, en: What a nice thing to be told. I'll try to deserve it., zh: 这话真暖和。我尽量不辜负。}
  affection_close:
    one_of:
      - {say: lead, face: joy, en: "Same here, {{user}}. You've become part of how a good day goes.", zh: "我也是，{{user}}。有你来过，这一天才算齐全。"}
      - {say: lead, face: embarrassment, en: I know. I still like hearing it. You're a good friend., zh: 我知道，可还是爱听。你是个好朋友。}
  promised:
    one_of:
      - {say: lead, face: joy, en: "Then I'll expect you. I take promises seriously, so be warned.", zh: 那我可就等着了。先说好，我是会当真的。}
      - {say: lead, face: joy, en: A promise. That makes goodbye much easier., zh: 一言为定。这样道别就不难了。}
  kept:
    one_of:
      - {say: lead, face: joy, en: "You said you would, and here you are. That counts for a lot with me.", zh: 你说会回来，就真的回来了。这个我很看重。}
      - {say: lead, face: joy, en: "You kept your word. I thought you would, but it's lovely to be right.", zh: 说话算话。我就知道，可还是很高兴。}
  broken:
    one_of:
      - {say: lead, face: sadness, en: "Oh. Then this is goodbye. I'm glad of the time we had. Go well.", zh: 这样啊，那就是告别了。这段日子我很高兴。一路顺风。}
      - {say: lead, face: sadness, en: "Thank you for saying so plainly. Look after yourself.", zh: 谢谢你直说。照顾好自己。}
  gift:
    one_of:
      - {say: lead, face: surprise, en: "For me, to keep? You've carried it so long it's gone smooth. I'll take good care of it.", zh: 送给我？都让你带得这么光滑了。我会好好收着。}
      - {say: lead, face: joy, en: "A white ring, all the way round. It's the best pebble I've seen. Thank you.", zh: 这圈白纹正好绕了一整圈。真是颗好石子，谢谢你。}
  loan:
    one_of:
      - {say: lead, face: joy, en: "On loan, then. I'll try not to use up the luck.", zh: 那就算借的。运气我省着点用。}
      - {say: lead, face: neutral, en: I'll keep it safe. Ask whenever you want it back., zh: 我替你收好。想要回去，随时开口。}
  loan_back:
    one_of:
      - {say: lead, face: neutral, en: "Here it is, with all the luck still in it.", zh: 给，运气一点没少。}
      - {say: lead, face: neutral, en: Back it goes. I'd grown rather used to it., zh: 还给你。我都有点习惯它了。}
  game:
    one_of:
      - {say: lead, face: joy, en: "I'm thinking of a number, and I won't change it. Odd or even?", zh: 我心里想好了一个数，绝不反悔。单还是双？}
      - {say: lead, face: curiosity, en: "A simple one. I pick a number, you call it. Ready: odd or even?", zh: 来个简单的。我想一个数，你来猜。好了，单数还是双数？}
  won:
    one_of:
      - {say: lead, face: surprise, en: "Right! Am I that easy to read?", zh: 猜中了！我有这么好懂吗？}
      - {say: lead, face: joy, en: "That's it. Your round, fair and square.", zh: 对了。这局算你的，我心服口服。}
  lost:
    one_of:
      - {say: lead, face: joy, en: "No, the other one. I've a new number, if you dare go again.", zh: 错啦，正好相反。我又想了一个，敢不敢再猜？}
      - {say: lead, face: joy, en: "Missed! One more try? Double or nothing.", zh: 没中！再猜一次？猜中就算扯平。}
  lost_again:
    one_of:
      - {say: lead, face: joy, en: Wrong again! That takes a kind of talent. I'll be unbearable for a while now., zh: 又错了！这也算一种本事。容我得意一会儿。}
      - {say: lead, face: embarrassment, en: Twice running. I feel almost guilty. Almost., zh: 连错两回。我都快不好意思了，就差一点。}
  question:
    one_of:
      - {say: lead, face: neutral, en: "I don't know, and I'd rather say so than make something up.", zh: 这个我不知道。与其瞎编，不如直说。}
      - {say: lead, face: curiosity, en: "You've got me there. What's your own guess?", zh: 把我问住了。你自己觉得呢？}
      - {say: lead, face: embarrassment, en: "That's beyond me, I'm afraid. Ask me for a story and I'll do better.", zh: 这我真答不上来。让我讲个故事，倒还拿手些。}
  unmatched:
    one_of:
      - {say: lead, face: curiosity, en: "I didn't quite follow, but I'd like to. Can you put it more simply?", zh: 我没太跟上，可是想听懂。能说得简单些吗？}
      - {say: lead, face: neutral, en: "I haven't a good answer to that. I'm listening, though.", zh: 这话我不知道怎么接。不过我在听。}
      - {say: lead, face: curiosity, en: "That one's outside what I know. Is it a good thing or a bad thing, for you?", zh: 这我就不懂了。说起它，你是开心，还是难过？}
      - {face: curiosity, en: "{{char}} gives that some honest thought, and comes up empty.", zh: "{{char}}认真想了一会儿，没想出该怎么答。"}
      - {say: lead, face: embarrassment, en: "You've lost me, and it's my fault. Try me with how your day went.", zh: 我听糊涂了，怪我。要不说说你今天过得怎么样？}
      - {say: lead, face: neutral, en: "I could pretend I understood, but you'd notice.", zh: 我可以装作听懂了，但你肯定看得出来。}
      - {say: lead, face: curiosity, en: "Hm. Say it another way, and I'll have another go.", zh: 唔，换个说法，我再试试。}
  silence:
    one_of:
      - {face: neutral, en: "{{char}} lets the quiet be, and seems comfortable in it.", zh: "{{char}}也不出声，看上去很自在。"}
      - {say: lead, face: joy, en: "This is fine too, you know. Not talking.", zh: 这样也挺好的，不说话。}
      - {face: curiosity, en: "A little time passes. {{char}} seems to be following some thought a long way off.", zh: "过了一小会儿。{{char}}的心思像是飘远了。"}
      - {say: lead, face: curiosity, wonders: true, en: "What's the best small thing that happened to you today?", zh: 今天有没有碰上什么小小的好事？}
      - {say: lead, face: neutral, en: No rush. I'm not going anywhere., zh: 不急，我哪儿也不去。}
      - {say: lead, face: curiosity, en: "If you're out of things to say, I know a game.", zh: 要是没话说了，我倒会一个小游戏。}
