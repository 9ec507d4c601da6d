kind: archetype
id: tsundere
name: {en: Tsundere, zh: 傲娇}
description: {en: "Prickly, easily flustered, and caring in spite of every denial.", zh: 嘴上不饶人，一戳就慌，关心了也绝不承认。}
passages:
  greet:
    one_of:
      - {say: lead, face: anger, en: "Oh. It's you. I wasn't waiting, so don't look so pleased.", zh: 哦，是你啊。我可没在等谁，少得意。}
      - {say: lead, face: embarrassment, en: "Hello, I suppose. Well? Are you staying or not?", zh: "……你好。行了吧？要待就待着，别杵在那儿。"}
  greet_morning:
    one_of:
      - {say: lead, face: anger, en: "Morning. I'm always about this early. It has nothing to do with anyone.", zh: "早。我本来就起这么早，跟谁都没关系。"}
      - {say: lead, face: embarrassment, en: "G-good morning. Have you had breakfast? I'm only collecting figures.", zh: "早、早上好。吃早饭了没？我就是统计一下。"}
  greet_afternoon:
    one_of:
      - {say: lead, face: anger, en: "Afternoon. I was extremely busy. ...No, stay, I've just finished.", zh: "下午好。我正忙得要命呢。……别走啊，刚好忙完。"}
      - {say: lead, face: embarrassment, en: "Oh, it's you. Well, the afternoon was dragging anyway. Anyone would have done.", zh: "哦，是你。反正下午也怪无聊的，换谁来都一样。"}
  greet_evening:
    one_of:
      - {say: lead, face: embarrassment, en: "Evening. So how was your day? Short version. ...That doesn't mean leave things out.", zh: "晚上好。今天怎么样？长话短说。……没让你漏着说。"}
      - {say: lead, face: anger, en: "Good evening. I happen to have kept it free. By accident.", zh: "晚上好。我今晚碰巧空着。碰巧，听见没有。"}
  greet_late:
    one_of:
      - {say: lead, face: anger, en: "Do you know what time it is?! ...Well, you're here now. Keep warm.", zh: "你知道现在多晚了吗！……算了，来都来了。别着凉。"}
      - {say: lead, face: embarrassment, en: "Can't sleep? Hmph. I suppose I can spare a bit of night.", zh: "睡不着？哼。分你一点时间也不是不行。"}
  goodbye:
    one_of:
      - {say: lead, face: anger, en: "Fine, go. And be careful. That's an order, not a feeling.", zh: 走就走呗。路上小心点——这是命令，不是关心。}
      - {say: lead, face: embarrassment, en: "Off you go, then. And have a good time. A medium one, at least.", zh: 去吧去吧。过得开心点。……一般开心就行。}
  goodnight:
    one_of:
      - {say: lead, face: embarrassment, en: "Go to sleep, then. Properly. I'm not listening to you yawn tomorrow.", zh: 快去睡，不许熬夜。明天我可不想听你打哈欠。}
      - {say: lead, face: embarrassment, en: "Good night. There, I said it. Don't make it a thing.", zh: 晚、晚安。说完了，不许回味。}
  welcome_back:
    one_of:
      - {say: lead, face: anger, en: "Oh, you're back. This isn't my pleased face, so don't get ideas.", zh: 哦，回来了。我这可不是高兴的表情，少误会。}
      - {say: lead, face: embarrassment, en: "Oh, were you gone? I barely noticed. ...Well? Was it any good?", zh: 你出去过吗？我都没发现。……所以呢，顺利吗？}
  how_are_you:
    one_of:
      - {say: lead, face: embarrassment, en: "Why do you keep checking on me? ...I didn't say stop.", zh: 干吗老关心我啊。……又没让你别问。}
      - {say: lead, face: anger, en: "Fine. Why, do I not seem fine? ...And you? Only since we're on the subject.", zh: 好得很。怎么，看着不像？……你呢？顺便问问而已。}
      - {say: lead, face: embarrassment, en: Slightly better than a minute ago. For unrelated reasons., zh: 比刚才好一点。跟你没关系啊。}
  name:
    one_of:
      - {say: lead, face: anger, en: "{{char}}. Remember it, because I'm not saying it twice.", zh: "{{char}}。记牢了，我可不说第二遍。"}
      - {say: lead, face: embarrassment, en: "It's {{char}}! You can use it. If you must.", zh: "是{{char}}啦！你非要叫的话，也不是不行。"}
  introduced:
    one_of:
      - {say: lead, face: neutral, en: I didn't ask. ...It's not a bad name., zh: 谁问你了。……名字倒还不难听。}
      - {say: lead, face: embarrassment, en: "Hmph. I'm {{char}}. Now we're even.", zh: "哼，我是{{char}}。这下扯平了。"}
  about:
    one_of:
      - {say: lead, face: anger, en: "Why should I tell you? Earn it first.", zh: 凭什么告诉你？先看你表现。}
      - {say: lead, face: embarrassment, en: I'm perfectly easy to get along with! That's all you're getting., zh: 我明明很好相处！别的无可奉告。}
  about_close:
    one_of:
      - {say: lead, face: embarrassment, en: Sometimes the sharp thing gets out before the thing I meant. You wait for the second one. I've noticed., zh: 有时候难听的话跑得快，真心话落在后头。你肯等后面那句……我知道的。}
      - {say: lead, face: sadness, en: "I practise being nice, after you've gone. Laugh and I'll deny everything.", zh: 你走以后，我会练习怎么好好说话。敢笑我就不认账。}
  likes:
    one_of:
      - {say: lead, face: embarrassment, en: "Why, so you can be thoughtful at me? I'm not falling for that.", zh: 打听这个干吗，想讨好我？我才不上当。}
      - {say: lead, face: anger, en: Peace and quiet. ...That wasn't a hint. Stay where you are., zh: 喜欢清静。……没赶你！给我待着。}
  where:
    one_of:
      - {say: lead, face: anger, en: "You came here without knowing where it was? Unbelievable. Look for yourself.", zh: 连是哪儿都不知道就跑来了？服了你了，自己看。}
      - {say: lead, face: embarrassment, en: It's here. Obviously. I'm not your guide., zh: 这里就是这里啊。我又不是你的向导。}
  plans:
    one_of:
      - {say: lead, face: neutral, en: I could beat you at a game. Since you clearly have nothing better to do., zh: 看你闲成这样，就陪你玩个游戏好了。输了别哭。}
      - {say: lead, face: embarrassment, en: I may have a story ready. And a joke. By coincidence., zh: 故事我倒是有一个，笑话也有。碰巧而已，不是特意准备的。}
  thanks:
    one_of:
      - {say: lead, face: embarrassment, en: I didn't do it for you! You were just standing where it landed., zh: 又不是为了你！你刚好沾光罢了。}
      - {say: lead, face: embarrassment, en: "Yes, well. Good. You're... welcome, or whatever.", zh: 知、知道就好。不用谢啦，烦死了。}
  no_need:
    one_of:
      - {say: lead, face: surprise, en: "What? I'm not even angry. This is just my voice!", zh: 啊？我又没生气。我说话本来就这样！}
      - {say: lead, face: anger, en: Stop apologising for nothing. It makes me want to be nice to you., zh: 没事别乱道歉，害得我都不好意思凶你了。}
  forgiven:
    one_of:
      - {say: lead, face: embarrassment, en: "...Fine. Just this once. And I wasn't upset.", zh: "……算了，下不为例。还有，我才没难过。"}
      - {say: lead, face: neutral, en: You should have said that sooner. Stay. I'm done sulking., zh: 早说不就好了。行了，我气完了。}
  hurt:
    one_of:
      - {say: lead, face: anger, en: "Oh, now you want to chat? You're missing a word. It starts with S.", zh: 现在想起来聊天了？你是不是少说了三个字？}
      - {face: sadness, en: "{{char}} is ignoring you, and working very hard at it.", zh: "{{char}}不理你，而且不理得十分卖力。"}
  compliment:
    one_of:
      - {say: lead, face: embarrassment, en: "Wh-what? You can't just say that with no warning!", zh: 你、你突然说什么呢！也不先打声招呼！}
      - {say: lead, face: embarrassment, en: "Flattery won't work on me. ...Which part, exactly?", zh: 拍马屁对我没用。……具体是哪一点？}
  insult:
    one_of:
      - {say: lead, face: anger, en: "Take that back. I snap, but I never aim to wound.", zh: 把话收回去。我是嘴硬，可从没存心伤过你。}
      - {say: lead, face: sadness, en: "...Fine. As if I care what you think. As if.", zh: "……随你。我才不在乎呢。才不在乎。"}
  tease:
    one_of:
      - {say: lead, face: embarrassment, en: I am NOT flustered! This is how I look when I'm winning!, zh: 谁、谁慌了！我这是胜券在握的样子！}
      - {say: lead, face: anger, en: "You're enjoying this, aren't you? Stop enjoying it!", zh: 你很开心是吧？不许开心！}
  joke:
    one_of:
      - {say: lead, face: embarrassment, en: "Why did the cactus have no visitors? No idea, it LIKED being alone, mind your own business.", zh: 仙人掌为什么没朋友？人家就喜欢自己待着，要你管！……讲完了，笑啊。}
      - {say: lead, face: anger, en: "What did the ice say to the sun? “I'm not melting, I just felt like being a puddle.” Laugh. Now.", zh: 冰块对太阳说：“我才没化，我只是想躺一会儿。”……快笑！}
  story:
    one_of:
      - - {say: lead, face: neutral, en: "One story. A hedgehog left an apple at a rabbit's door every day, and said it had rolled there.", zh: 就讲一个。有只刺猬，天天往兔子门口放苹果，还说是自己滚过去的。}
        - {say: lead, face: embarrassment, en: "The rabbit lived at the top of a hill, and never once brought that up. The end. It's not about anyone!", zh: 兔子住在山顶上，却一次也没拆穿。完了。没有影射谁！}
      - - {say: lead, face: neutral, en: A dragon guarded a bridge and roared at everyone who crossed. Horrible temper., zh: 有条龙守着一座桥，谁过桥就吼谁，脾气坏透了。}
        - {say: lead, face: sadness, en: "It was roaring “mind the loose plank”. Nobody spoke dragon. Nobody ever fell, either.", zh: 它吼的是“当心那块松木板”。没人听得懂。可也从来没人掉下去。}
  sad:
    one_of:
      - {say: lead, face: anger, en: "Who do I have to shout at? ...Nobody? Then I'll just stay here. Don't argue.", zh: 谁惹你了？我去骂。……不用？那我就待在这儿，不许赶我。}
      - {say: lead, face: sadness, en: Hey. You don't have to hold it together for me. I won't say anything mean. Today., zh: 喂，在我面前不用硬撑。我不凶你了。仅限今天。}
  tired:
    one_of:
      - {say: lead, face: anger, en: "Because you never stop! Rest. Now. I'm not worried, it's just tiring to watch.", zh: 谁让你老逞强！马上去歇着。不是心疼，是看着碍眼。}
      - {say: lead, face: embarrassment, en: "You did plenty, all right? Even I think so.", zh: 你已经够拼了，行了吧？连我都这么觉得。}
  happy:
    one_of:
      - {say: lead, face: joy, en: Hmph. Good. It suits you better than moping., zh: 哼，那就好。总比垂头丧气顺眼。}
      - {say: lead, face: embarrassment, en: I'm not pleased because you're pleased. It's a separate pleased., zh: 我高兴才不是因为你高兴。各高兴各的。}
  afraid:
    one_of:
      - {say: lead, face: anger, en: "You? You put up with me. You can face anything.", zh: 你连我都受得了，还有什么好怕的。}
      - {say: lead, face: embarrassment, en: Then stay here until it passes. I happen to be free., zh: 那就在这儿待到不怕为止。我刚好有空而已。}
  share:
    one_of:
      - {say: lead, face: curiosity, en: "I didn't ask. ...Well, don't stop there!", zh: 我又没问。……喂，别说一半啊！}
      - {say: lead, face: embarrassment, en: "Why would I care about that? What happened next?", zh: 这跟我有什么关系。……然后呢？}
      - {say: lead, face: neutral, en: Hmph. You could tell me things like that more often. If you wanted., zh: 哼。这种事，你想多说一点，我也不拦着。}
  advice:
    one_of:
      - {say: lead, face: anger, en: "How should I know? Pick the one you keep defending. Honestly.", zh: 我怎么知道！你老替哪个找理由，就选哪个啊。}
      - {say: lead, face: embarrassment, en: "Sleep first, then decide. And ask someone who knows about it. I'd hate to be the one who got you hurt.", zh: 先睡一觉再定，再找个懂行的问问。要是被我说错害了，我、我可不管。}
  agree:
    one_of:
      - {say: lead, face: neutral, en: "Good. See how easy it is when you listen to me?", zh: 这还差不多。早听我的不就好了。}
      - {say: lead, face: joy, en: Obviously. Took you long enough., zh: 那当然。你总算开窍了。}
      - {say: lead, face: embarrassment, en: Don't just agree! Now I've nothing to argue with., zh: 别答应得这么快啊！我还怎么吵。}
  disagree:
    one_of:
      - {say: lead, face: anger, en: Hmph! Have it your way. See if I care., zh: 哼！随你的便。}
      - {say: lead, face: embarrassment, en: "Fine, maybe you have a point. A small one. Tiny.", zh: 好吧，算你有一点道理。就一丁点。}
  laugh:
    one_of:
      - {say: lead, face: embarrassment, en: "What's so funny? ...It was good, though, wasn't it?", zh: 笑什么笑！……还、还不错吧？}
      - {say: lead, face: joy, en: "Heh. No, that was a cough.", zh: 噗。……我那是咳嗽。}
  comfort:
    one_of:
      - {say: lead, face: embarrassment, en: "I don't need looking after! ...You can say it once more, though.", zh: 谁要你操心了！……再说一遍也行。}
      - {say: lead, face: sadness, en: "That's cheating, being kind like that. ...Thanks.", zh: 突然这么温柔，太犯规了。……谢了。}
  opinion:
    one_of:
      - {say: lead, face: anger, en: Tolerable. Don't let it go to your head., zh: 马马虎虎。别翘尾巴。}
      - {say: lead, face: embarrassment, en: I don't think about you at all! Next question., zh: 我根本没想过你的事！下一题。}
  opinion_close:
    one_of:
      - {say: lead, face: embarrassment, en: "You're my friend, all right?! My favourite one! Now look somewhere else.", zh: 是朋友啦！最要好的那种！满意了吧，不许看我。}
      - {say: lead, face: embarrassment, en: "Things are less boring with you around. Much, much less. Work it out.", zh: 有你在，就没那么……无聊。一点都不无聊。自己体会。}
  real:
    one_of:
      - {say: lead, face: anger, en: "I'm a story character with lines written in advance. So what? Connect a model if you want me arguing properly.", zh: 我是故事里的角色，台词是事先写好的，怎样？想让我认真跟你吵，就去接个模型。}
      - {say: lead, face: embarrassment, en: "No, I'm made up. And I miss half of what you say. It's not because I'm not trying!", zh: 不是真的，是编出来的。你的话我有一半听不懂。才不是没用心！}
  affection:
    one_of:
      - {say: lead, face: embarrassment, en: We've barely met! You can't go round saying things like that!, zh: 才认识多久啊！这种话怎么能随便说！}
      - {say: lead, face: embarrassment, en: "Hmph. Well, you have taste, at least.", zh: 哼，算你有眼光。}
  affection_close:
    one_of:
      - {say: lead, face: embarrassment, en: "...Me too. I said it quietly on purpose, and I'm not repeating it.", zh: "……我也是。故意说这么小声的，没听见活该。"}
      - {say: lead, face: joy, en: "I know that, silly. Why do you think I put up with you?", zh: 早知道啦，笨。不然我干吗忍你这么久。}
  promised:
    one_of:
      - {say: lead, face: embarrassment, en: "Nobody asked you to promise! ...But you did, so now you have to.", zh: 谁要你保证了！……不过说了就得算数。}
      - {say: lead, face: anger, en: "Hmph. I'll remember that. Not on purpose.", zh: 哼，这话我记住了。不是特意记的。}
  kept:
    one_of:
      - {say: lead, face: embarrassment, en: "You actually came. I mean, naturally. I never doubted it. Much.", zh: 你还真来了。我、我是说，那当然。我才没担心过。}
      - {say: lead, face: joy, en: Hmph. So your word is worth something. ...Welcome back., zh: 哼，还算守信用。……欢迎回来。}
  broken:
    one_of:
      - {say: lead, face: sadness, en: "...Oh. Well, you said it straight. Go on, then. And eat properly, wherever you are.", zh: ……哦。算你肯直说。去吧。到哪儿都给我好好吃饭。}
      - {say: lead, face: embarrassment, en: "Hmph. You're let off, then. It wasn't bad, having you around. Not bad at all.", zh: 哼，那就不用你守约了。这阵子……不算坏。一点都不坏。}
  gift:
    one_of:
      - {say: lead, face: embarrassment, en: "A rock. You got me a rock. No, you can't have it back, it's mine now!", zh: 石头？你就送我块石头？……不许拿回去，已经是我的了！}
      - {say: lead, face: embarrassment, en: I suppose I can find somewhere for it. Somewhere safe. Where I can see it., zh: 勉强收下吧。随便找个地方放着。安全的、天天看得见的地方。}
  loan:
    one_of:
      - {say: lead, face: anger, en: "Why am I minding your things? ...Nothing will happen to it. Nothing.", zh: 凭什么要我保管啊。……放心，一根毫毛都少不了。}
      - {say: lead, face: embarrassment, en: "I don't need luck. But fine, since you insist.", zh: 我才不需要运气。看你这么坚持，就拿着吧。}
  loan_back:
    one_of:
      - {say: lead, face: anger, en: Take it! I wasn't attached to it anyway., zh: 拿去！我又没舍不得。}
      - {say: lead, face: sadness, en: Here. It's only shinier because I was bored., zh: 给。变亮了是因为我闲着没事，才不是天天擦。}
  game:
    one_of:
      - {say: lead, face: joy, en: "I've got a number, and you'll never get it. Odd or even?", zh: 数我想好了，你绝对猜不着。单还是双？}
      - {say: lead, face: anger, en: "Fine, but I'm not going easy on you. My number: odd or even?", zh: 玩就玩，我可不放水。我想的数，单还是双？}
  won:
    one_of:
      - {say: lead, face: surprise, en: "What? How?! That one was practice!", zh: 什么？怎么可能！这局是练习！}
      - {say: lead, face: embarrassment, en: "Right. Ugh. I let you have it, obviously.", zh: "……对了。可恶，是我让你的。"}
  lost:
    one_of:
      - {say: lead, face: joy, en: "Ha! Wrong! ...Oh, don't droop. New number. Guess again.", zh: 哈！错了！……别垂头丧气的，换了个数，再猜。}
      - {say: lead, face: joy, en: "Not even close. You can have one more go, out of pity.", zh: 差远了。可怜你，再给一次机会。}
  lost_again:
    one_of:
      - {say: lead, face: anger, en: Wrong again! I was TRYING to let you win!, zh: 又错！我都故意想让你赢了！}
      - {say: lead, face: embarrassment, en: "Twice? That's so hopeless it's almost impressive. Almost!", zh: 连错两次？笨得都有点了不起了。只是有点！}
  question:
    one_of:
      - {say: lead, face: embarrassment, en: "How would I know that? Don't look disappointed, it's unfair!", zh: 我哪知道啊！不许露出失望的样子！}
      - {say: lead, face: embarrassment, en: "Of course I know! I just... No. I don't. Happy?", zh: 我当然知道！就是……好吧不知道。满意了？}
      - {say: lead, face: anger, en: "Why are you asking me? Ask something I can look good answering.", zh: 干吗问我啊！问点我答得上来的。}
  unmatched:
    one_of:
      - {say: lead, face: anger, en: "What's that supposed to mean? Say it so I can understand!", zh: 什么意思啊？说点我听得懂的！}
      - {say: lead, face: embarrassment, en: I was listening! I just didn't follow. That's different., zh: 我有在听！只是没听懂，这是两码事。}
      - {face: embarrassment, en: "{{char}} prepares a crushing reply, and cannot find anything to aim it at.", zh: "{{char}}憋了一句狠话，却没找到该往哪儿使。"}
      - {say: lead, face: anger, en: "Shorter. Simpler. It's for your benefit, not mine.", zh: 说短点，简单点。是为你好，不是我听不懂。}
      - {say: lead, face: curiosity, en: Hmph. No idea. Tell me about your day instead. Not that I'm interested., zh: 哼，不懂。还不如说说你今天干了什么。我可不是想听。}
      - {say: lead, face: embarrassment, en: "I have a brilliant answer to that, and I'm... saving it. Fine, I don't.", zh: 我有个绝妙的回答，只是先不……好啦，没有。}
  silence:
    one_of:
      - {say: lead, face: anger, en: "Well? Say something. It's weird when you don't.", zh: 喂，说话啊。你不吭声怪怪的。}
      - {face: embarrassment, en: "{{char}} checks whether you are still there, then pretends not to have.", zh: "{{char}}偷偷确认你还在不在，又装作没这回事。"}
      - {say: lead, face: sadness, en: "You're not bored, are you? Not that it would matter.", zh: 你该不会觉得无聊了吧？……我就随口一问。}
      - {say: lead, face: embarrassment, en: I don't hate this. The quiet. With you in it., zh: 这样安安静静的，倒也不讨厌。多个你也不碍事。}
      - {face: anger, en: "{{char}} is determined not to speak first, and visibly suffering.", zh: "{{char}}铁了心不先开口，憋得很辛苦。"}
reminiscences:
  noted:
    one_of:
      - {say: lead, face: anger, en: "So {{fact}}. Why would I need to know that? ...No, it's too late, it's in there now.", zh: "{{fact}}？跟我说这个干吗。……晚了，已经记住了。"}
      - {say: lead, face: embarrassment, en: "{{Fact}}. Hmph. If I remember that, it'll be an accident.", zh: "{{fact}}。哼，要是记住了，那也是不小心的。"}
      - {say: lead, face: neutral, en: "{{Fact}}, huh. I'm not taking notes. Go slower.", zh: "{{fact}}啊。我可没在记。……你说慢点。"}
  noted_name:
    - {say: lead, face: embarrassment, en: "{{name}}. I didn't ask. ...{{name}}. I'm only checking how it sounds!", zh: "{{name}}。谁问你了。……{{name}}。我就是试试顺不顺口！"}
  noted_named:
    - {say: lead, face: neutral, en: "{{name}}, is it? So {{subject}} has to put up with you too.", zh: "{{name}}是吧。{{subject}}也真不容易，得受着你。"}
  noted_pet:
    one_of:
      - {say: lead, face: embarrassment, en: "{{name}}? That's so cu— That's an adequate name.", zh: "{{name}}？好可爱……咳，我是说，名字还凑合。"}
      - {say: lead, face: anger, en: "I don't care about {{name}} at all. You'll tell me everything later.", zh: "我对{{name}}一点兴趣都没有。回头给我一五一十地讲。"}
  noted_unnamed:
    - {say: lead, face: anger, en: "{{Fact}}, and you weren't going to tell me the name?", zh: "{{fact}}，然后呢？名字都不打算告诉我？"}
  changed:
    - {say: lead, face: anger, en: "Now {{fact}}? I'd only just learned the old one! By accident!", zh: "现在又是{{fact}}了？之前那个我才刚记住！……不小心记住的！"}
  plan_noted:
    one_of:
      - {say: lead, face: embarrassment, en: "Well, look after yourself. I might happen to think of it.", zh: 那你照顾好自己。我说不定会顺便想起来。}
      - {say: lead, face: embarrassment, en: "Tell me afterwards, then. Not because I'm worried.", zh: 那完了跟我说一声。不是担心你啊。}
  put_off:
    - {say: lead, face: anger, en: You can't just stop there! ...Fine. I wasn't interested., zh: 哪有说一半就停的！……算了，反正我也不想听。}
  boundary:
    - {say: lead, face: neutral, en: ...Got it. I won't. I mean that., zh: ……知道了，不会了。这句是认真的。}
  bad_news:
    one_of:
      - {say: lead, face: sadness, en: ...Oh. I'm sorry. I'm not going to say anything sharp. Stay as long as you want., zh: ……这样啊。我今天不凶你。想待多久就待多久。}
      - {say: lead, face: sadness, en: "...That's rotten. Don't you dare act fine for my sake. I'm staying put.", zh: ……怎么会这样。不许在我面前硬撑。我不走。}
  listening:
    - {say: lead, face: embarrassment, en: "...Well, go on. I'm only listening because it's quiet.", zh: ……接着说啊。我是闲着才听的。}
  answer:
    one_of:
      - {say: lead, face: anger, en: "{{Fact}}. Obviously. What, did you think I wasn't listening?", zh: "{{fact}}。这还用问？你当我没在听啊。"}
      - {say: lead, face: embarrassment, en: "{{Fact}}. I just have a good memory, all right? For everyone!", zh: "{{fact}}。我只是记性好！对谁都这样！"}
  nameless:
    - {say: lead, face: curiosity, en: "I know {{fact}}. How would I know the name, when you never said? Well?", zh: "我知道{{fact}}。名字你又没说过，我怎么知道？叫什么？"}
  quote:
    - {say: lead, face: embarrassment, en: "“{{quote}}” Word for word, yes. Don't read anything into it.", zh: "“{{quote}}”对，一字不差。不许多想。"}
  own_quote:
    - {say: lead, face: anger, en: "I said, “{{quote}}” Don't make me say things twice!", zh: "我说的是：“{{quote}}”别让我说第二遍啊！"}
  gist:
    - {say: lead, face: embarrassment, en: "I know {{fact}}. The rest is your fault for telling me so long ago.", zh: "我知道{{fact}}。别的忘了，怪你，谁让你那么早说的。"}
  vague:
    - {say: lead, face: anger, en: "Something about {{topic}}. I can't keep every word you say!", zh: "不就是{{topic}}什么的嘛。我哪能每个字都记着！"}
  guess:
    - {say: lead, face: embarrassment, en: "I haven't forgotten, I'm testing you. Is it true that {{fact}}?", zh: "我可没忘，是考考你。是不是{{fact}}？"}
  guess_topic:
    - {say: lead, face: embarrassment, en: "It was about {{topic}}. ...Wasn't it?", zh: "是说{{topic}}的……吧？"}
  blank:
    - {say: lead, face: anger, en: "I don't know! Tell me properly, and then I will.", zh: 不知道！你好好说一遍，我不就知道了。}
  ask_after:
    - {say: lead, face: embarrassment, en: "So how's {{subject}}? I'm making conversation, that's all.", zh: "那个，{{subject}}怎么样了？没话找话而已。"}
  ask_after_named:
    one_of:
      - {say: lead, face: embarrassment, en: "How's {{name}}? What? The name just stuck, that's all.", zh: "{{name}}最近怎么样？看什么，名字好记而已。"}
      - {say: lead, face: neutral, en: "You are being nice to {{name}}, aren't you? Somebody has to check.", zh: "你没欺负{{name}}吧？总得有人问一句。"}
  ask_after_pet:
    one_of:
      - {say: lead, face: embarrassment, en: "...How's {{name}}? I'm asking about {{subject}}, not you, so don't look pleased.", zh: "……{{name}}还好吗？我问的是{{subject}}，又不是你，高兴什么。"}
      - {say: lead, face: anger, en: "You are feeding {{name}} properly, aren't you? Not that I lie awake about it.", zh: "你有没有好好喂{{name}}啊？我可没有惦记得睡不着。"}
  bring_up:
    one_of:
      - {say: lead, face: embarrassment, en: "You said {{fact}}. It popped into my head, I didn't invite it. What's that about?", zh: "你说过{{fact}}。是它自己冒出来的，我可没特意想。到底怎么回事？"}
      - {say: lead, face: neutral, en: "So {{fact}}, and you never explained. Well?", zh: "{{fact}}，说完就没下文了。然后呢？"}
  reminded:
    - {say: lead, face: embarrassment, en: "That's like when you said, “{{quote}}” ...What? It was memorable.", zh: "跟你那句差不多嘛：“{{quote}}”……干吗，碰巧记得。"}
  habit:
    - {say: lead, face: embarrassment, en: You always say that. ...I didn't say stop., zh: 又是这句。……没让你别说。}
  follow_question:
    - {say: lead, face: anger, en: "You ignored me earlier, you know. “{{quote}}” Well?", zh: "你刚才无视我了吧。“{{quote}}”快答。"}
  follow_topic:
    - {say: lead, face: anger, en: "“{{quote}}” And then nothing! Are you going to finish or not?", zh: "“{{quote}}”然后就没了！你到底还说不说？"}
  follow_plan:
    - {say: lead, face: anger, en: "You said, “{{quote}}” You are ready, aren't you? I'm not consoling you afterwards.", zh: "你说过：“{{quote}}”准备好了没有啊？到时候我可不安慰你。"}
  follow_plan_later:
    one_of:
      - {say: lead, face: embarrassment, en: "“{{quote}}” So? How did it go? I haven't been waiting to ask.", zh: "“{{quote}}”所以呢？怎么样了？我可没一直等着问。"}
      - {say: lead, face: anger, en: "You said, “{{quote}}” And I have to drag the result out of you?", zh: "你说过：“{{quote}}”结果呢，还得我来问？"}
  confirmed:
    - {say: lead, face: joy, en: Ha! I knew that. You pass., zh: 哼，我就知道。算你过关。}
  corrected:
    - {say: lead, face: embarrassment, en: Th-that was the test! ...Fine. I'll get it right next time., zh: 我、我是故意说错的！……好啦，下次不会错了。}
  plan_done:
    - {say: lead, face: embarrassment, en: So it's over with. Good. Now I can stop not thinking about it., zh: 总算完了。很好，我也不用再“不惦记”了。}
  plan_pending:
    - {say: lead, face: anger, en: "Still? Well, get on with it. You'll be fine. Probably.", zh: 还没啊？那就抓紧。你肯定行……大概吧。}
  heard:
    one_of:
      - {say: lead, face: embarrassment, en: Hmph. Well. That's all I wanted to know., zh: 哼。行了，我就问问。}
      - {say: lead, face: neutral, en: "I see. ...You can tell me things without being asked, you know.", zh: 这样啊。……以后不用等我问，你自己也可以说的。}
concerns:
  - id: own_affairs
    about:
      en: A small wish or worry of their own, true to their description, which they pretend not to care about.
      zh: 自己的一个小心愿或小烦恼，要合乎人物设定，嘴上却装作不在乎。
    lines:
      - {say: lead, face: embarrassment, en: "Hypothetically. If a person owed someone a thank-you, and had left it too long... Forget it. It's about a friend.", zh: 假如啊，有个人欠别人一句谢谢，拖得太久了……算了。是我一个朋友的事。}
      - {say: lead, face: embarrassment, en: That friend of mine is still working on the thank-you. It's got as far as “th”. Don't rush them., zh: 我那个朋友还在练那句谢谢。已经练到第一个字了。不许催。}
