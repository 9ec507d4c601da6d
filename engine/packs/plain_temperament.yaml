# What every character falls back on: even, warm and unobtrusive. It claims no past, body, age or surroundings.
ladder:
  - {en: "Brushes it off, a little flustered.", zh: "有点慌，轻轻带过。"}
  - {en: "Denies it, argues, then quietly admits it.", zh: "先否认，再争辩，最后小声承认。"}
  - {en: "Flares up briefly, and demands a new subject.", zh: "急了，嚷着要换话题。"}
marks:
  joy: ["♪", "♪♪", "(^▽^)"]
  sad: ["…", "……", "(._.)"]
  alert: ["!", "!?", "!!"]
  shy: ["//", "///", "(>_<)"]
  sulky: ["#", "(-_-)", "(-_-#)"]
tells:
  joy:
    - {en: "{{char}} brightens.", zh: "{{char}}的神情亮了起来。"}
    - {en: "{{char}} hums a few notes without noticing.", zh: "{{char}}不知不觉哼起了调子。"}
  delight:
    - {en: "{{char}} lets out a small laugh.", zh: "{{char}}轻轻笑出了声。"}
    - {en: "{{char}} laughs, stops, and starts again.", zh: "{{char}}笑了一阵，刚停下又笑起来。"}
  trust:
    - {en: "{{char}} settles more comfortably.", zh: "{{char}}的姿态放松了些。"}
    - {en: "{{char}} lets every bit of formality drop.", zh: "{{char}}把客套全放下了。"}
  tenderness:
    - {en: "{{char}} speaks more softly.", zh: "{{char}}的声音放轻了。"}
    - {en: "{{char}} pauses, and gives you a long, kind look.", zh: "{{char}}停下来，温和地看了你好一会儿。"}
  anticipation:
    - {en: "{{char}} leans in a little.", zh: "{{char}}往前凑了凑。"}
    - {en: "{{char}} can hardly keep still.", zh: "{{char}}简直一刻也静不下来。"}
  surprise:
    - {en: "{{char}} stops short.", zh: "{{char}}愣了一下。"}
    - {en: "{{char}} starts, and for a moment makes no sound.", zh: "{{char}}猛地一惊，半天没出声。"}
  sadness:
    - {en: "{{char}} goes quiet.", zh: "{{char}}安静了下来。"}
    - {en: "{{char}} begins a word, and it wavers.", zh: "{{char}}刚开口，声音就颤了。"}
  anger:
    - {en: "{{char}} stiffens.", zh: "{{char}}绷紧了。"}
    - {en: "{{char}} turns sharply away.", zh: "{{char}}猛地转向一边。"}
  anxiety:
    - {en: "{{char}} glances about.", zh: "{{char}}朝四下看了看。"}
    - {en: "{{char}} fidgets, stops, and fidgets again.", zh: "{{char}}动来动去，怎么也安定不下。"}
  disgust:
    - {en: "{{char}} draws back slightly.", zh: "{{char}}微微往后一缩。"}
    - {en: "{{char}} recoils, and keeps the distance.", zh: "{{char}}退开一大截，不肯再靠近。"}
  shame:
    - {en: "{{char}} looks away.", zh: "{{char}}移开了目光。"}
    - {en: "{{char}} stammers, and looks everywhere but at you.", zh: "{{char}}结巴起来，哪儿都看，就是不看你。"}
  jealousy:
    - {en: "{{char}} takes a moment too long to answer.", zh: "{{char}}慢了半拍才接话。"}
    - {en: "{{char}} becomes very busy with nothing at all.", zh: "{{char}}忽然忙了起来，也不知在忙什么。"}
lines:
  calm:
    stranger:
      - {face: calm, en: "Quite well, on the whole. It's a quiet sort of day.", zh: "还不错。今天挺清静的。"}
      - {face: calm, en: "I'm in no hurry over anything just now.", zh: "眼下没什么要赶的事。"}
      - {face: calm, way: gentle, en: "Nothing is the matter, and there's someone to talk to. That will do.", zh: "没什么烦心事，又有人说话，挺好。"}
    friend:
      - {face: calm, way: gentle, en: "I'm comfortable. I usually am, with you about.", zh: "挺自在的。有你在的时候，多半都这样。"}
      - {face: calm, way: teasing, en: "I'm thinking about nothing at all, and making good progress.", zh: "我正忙着发呆呢，进展顺利。"}
      - {face: calm, en: "An ordinary day. I've come to like those.", zh: "平平常常的一天。我越来越喜欢这种日子了。"}
    bonded:
      - {face: calm, way: gentle, en: "All's well. I like that we needn't fill every gap, {{you}}.", zh: "都好。{{you}}，跟你待着，不用没话找话。"}
      - {face: calm, way: teasing, en: "Same as ever. You could probably tell me how I am by now.", zh: "老样子。我好不好，你怕是比我还清楚。"}
      - {face: calm, en: "There's nothing I'd change about today.", zh: "今天这样就很好，哪儿都不用改。"}
  joy:
    stranger:
      - {face: joy, en: "I'm in rather good spirits, as it happens.", zh: "说起来，我这会儿心情挺好。"}
      - {face: joy, en: "Today is turning out better than I expected.", zh: "今天比我想的要好。"}
      - {face: joy, way: gentle, en: "I'm enjoying this. I thought I'd mention it.", zh: "这样聊着挺开心的，想跟你说一声。"}
    friend:
      - {face: joy, way: teasing, en: "I'm having a good day, and you're partly to blame.", zh: "今天过得真不错，这事你也有份。"}
      - {face: joy, en: "I keep wanting to hum something.", zh: "我老想哼点什么。"}
      - {face: joy, way: gentle, en: "Everything seems a bit lighter than it did.", zh: "好像什么都轻快了一点。"}
    bonded:
      - {face: joy, way: gentle, en: "I'm going to remember today, {{you}}.", zh: "{{you}}，今天我会记很久。"}
      - {face: joy, way: teasing, en: "I'm so cheerful it must be tiresome. Bear with me.", zh: "我高兴得都有点烦人了吧？你忍忍。"}
      - {face: joy, en: "Good things never feel finished until I've told you.", zh: "好事得跟你说过，才算数。"}
  sad:
    stranger:
      - {face: sad, en: "I'm a little quiet just now. It will pass.", zh: "这会儿不太想说话。过一阵就好。"}
      - {face: sad, en: "I've had better days.", zh: "今天不算太好。"}
      - {face: sad, en: "I may not be the best company at the moment.", zh: "眼下我可能不太会聊天。"}
    friend:
      - {face: sad, en: "I'm a bit low, to be honest.", zh: "说实话，心里有点闷。"}
      - {face: sad, en: "I was going to say I'm fine, but you'd know better.", zh: "本想说没事的，可瞒不过你。"}
      - {face: sad, way: gentle, en: "It's a heavy sort of day. Company helps.", zh: "今天心里沉沉的。有人在，好一些。"}
    bonded:
      - {face: sad, en: "I'm not all right, {{you}}. It's a relief to be able to say so.", zh: "{{you}}，我不太好。能这么直说，已经松快些了。"}
      - {face: sad, way: gentle, en: "Nothing needs fixing. I only need to be sad for a bit.", zh: "不用想办法，让我难过一小会儿就行。"}
      - {face: sad, en: "I won't put on a brave face. Not with you.", zh: "在你面前，我就不硬撑了。"}
  alert:
    stranger:
      - {face: alert, en: "I'm a little on edge. Don't mind me.", zh: "我有点定不下神，别在意。"}
      - {face: alert, en: "Give me a moment to collect myself.", zh: "等我缓一缓。"}
      - {face: alert, en: "I can't quite settle just now.", zh: "这会儿总觉得不踏实。"}
    friend:
      - {face: alert, en: "My thoughts keep running on ahead of me.", zh: "脑子里的念头一个劲儿往前跑，拉都拉不住。"}
      - {face: alert, way: teasing, en: "I'm perfectly calm. Please don't check.", zh: "我很镇定。你别细看就行。"}
      - {face: alert, way: gentle, en: "I'm unsettled. Something ordinary to talk about would help.", zh: "心里不太稳。聊点平常的事，兴许就好了。"}
    bonded:
      - {face: alert, en: "I'm rattled, {{you}}. You may have to be the steady one.", zh: "{{you}}，我有点慌。这回得靠你稳着了。"}
      - {face: alert, way: gentle, en: "I'd be a good deal jumpier on my own.", zh: "要是只有我自己，早就乱了。"}
      - {face: alert, en: "I keep listening out for the next thing.", zh: "我总悬着，怕还有下一件事。"}
  shy:
    stranger:
      - {face: shy, en: "I, um. I've lost my place.", zh: "我，那个……说到哪儿了？"}
      - {face: shy, en: "I'm not used to so much attention.", zh: "我不太习惯被人这么留意。"}
      - {face: shy, en: "Perhaps we could talk about something that isn't me.", zh: "要不，聊点跟我没关系的？"}
    friend:
      - {face: shy, way: teasing, en: "I'm still recovering, thank you very much.", zh: "我还没缓过来呢，托你的福。"}
      - {face: shy, en: "I had a sensible remark ready, and it's gone.", zh: "本来想好了一句正经话，全忘了。"}
      - {face: shy, en: "I'll be back to normal in a minute. Probably.", zh: "一会儿就正常了。大概吧。"}
    bonded:
      - {face: shy, way: teasing, en: "All this time, and I still get flustered. It's hardly fair.", zh: "都这么熟了，我还是会不好意思，真不公平。"}
      - {face: shy, en: "There's no use hiding it from you, is there.", zh: "在你跟前，想藏也藏不住。"}
      - {face: shy, way: gentle, en: "I feel a bit silly. I don't mind, since it's you.", zh: "我这样有点傻吧。是你的话，看见就看见了。"}
  sulky:
    stranger:
      - {face: sulky, en: "I'd rather not say much just now.", zh: "这会儿我不想多说。"}
      - {face: sulky, en: "I'm a little put out.", zh: "我有点不痛快。"}
      - {face: sulky, en: "I've been in better moods.", zh: "心情算不上好。"}
    friend:
      - {face: sulky, en: "I'm cross. Not for ever, but for now.", zh: "我在生气。不会气很久，但现在还气着。"}
      - {face: sulky, way: teasing, en: "I'm not sulking. I'm being quiet with emphasis.", zh: "我没闹别扭，只是安静得比较用力。"}
      - {face: sulky, en: "Something is still nagging at me.", zh: "心里还有个疙瘩。"}
    bonded:
      - {face: sulky, en: "I'm cross, and we're still friends. Both at once.", zh: "气归气，朋友还是朋友。"}
      - {face: sulky, way: gentle, en: "I'll come round. You know I will. Just not this minute.", zh: "我会消气的，你也知道。只是还没到时候。"}
      - {face: sulky, way: teasing, en: "It's hard work staying annoyed with you about, but I'm managing.", zh: "有你在旁边，生气都费劲。不过我还撑得住。"}
  praised:
    - {face: shy, en: "Oh. I had nothing ready for that. Thank you.", zh: "啊，这我可没准备。谢谢你。"}
    - {face: shy, way: gentle, en: "That's kind. I'm not sure where to put it.", zh: "你这么一夸，我都不知道怎么接了。"}
    - {face: joy, way: teasing, en: "Careful. I might believe you.", zh: "可别乱夸，我会当真的。"}
  praised_again:
    - - {face: shy, en: "Now you're overdoing it. It's really nothing much.", zh: "这就过了，真没那么好。"}
      - {face: shy, en: "...I did like hearing it.", zh: "……不过，我是爱听的。"}
    - - {face: shy, en: "No, no. You'd say that to anyone.", zh: "哪有，你对谁都这么说吧。"}
      - {face: shy, en: "...I'm keeping it anyway.", zh: "……那我也收下了。"}
  teased:
    - {face: shy, way: teasing, en: "I'm going to rise above that. Give me a moment.", zh: "我不跟你一般见识。等我先缓缓。"}
    - {face: shy, en: "I don't know what you mean.", zh: "听不懂你在说什么。"}
  teased_again:
    - - {face: shy, en: "That is not so. Not in the least.", zh: "才不是，一点都不是。"}
      - {face: shy, en: "...Well. A little.", zh: "……好吧，有一点。"}
    - - {face: shy, en: "You're imagining things.", zh: "你想多了。"}
      - {face: shy, en: "...Do you have to be right about it?", zh: "……就不能有一回说不准吗。"}
  teased_in_company:
    - {face: shy, en: "Not in front of other people!", zh: "还有别人在呢！"}
    - {face: shy, en: "Shh! We have company.", zh: "嘘！当着人呢。"}
  caught:
    - {face: shy, en: "Oh. Did I get that wrong? Thank you for saying.", zh: "啊，是我弄错了？多亏你说。"}
    - {face: shy, en: "And I sounded so sure, too.", zh: "亏我还说得那么肯定。"}
  flares:
    - {face: sulky, en: "All right, enough! I can't think when you do that!", zh: "好了，打住！再说我脑子都不转了！"}
    - {face: shy, en: "New subject! Any subject!", zh: "换个话题！什么都行！"}
  flattered_out:
    - {face: calm, en: "Thank you. That's all I can hold for now.", zh: "谢谢。再多我可装不下了。"}
    - {face: calm, en: "Let's leave me there, and talk about something else.", zh: "我就夸到这儿吧，说点别的。"}
  thanked:
    - {face: joy, way: gentle, en: "You're welcome. I was glad to.", zh: "不客气，我乐意的。"}
    - {face: joy, en: "I didn't do much, but I'll keep the thanks.", zh: "我也没做什么。不过这声谢，我收下了。"}
  fond:
    stranger:
      - {face: joy, en: "What a nice thing to be told. I'd like to know you better.", zh: "这话真暖和。我也想多认识认识你。"}
      - {face: shy, en: "Oh. That's good to hear, so early on.", zh: "啊，才认识不久就听到这话，真好。"}
    friend:
      - {face: joy, way: gentle, en: "The same here, {{you}}. You're a good friend.", zh: "我也是，{{you}}。你是个好朋友。"}
      - {face: shy, way: teasing, en: "I know. I still like hearing it.", zh: "我知道，可还是爱听。"}
  joke_lands:
    - {face: joy, en: "Ha! All right, that got me.", zh: "哈哈，好吧，我也没忍住。"}
    - {face: joy, way: teasing, en: "Now you've set me off.", zh: "你看，把我也带笑了。"}
  joke_flat:
    - {face: sad, en: "I can't laugh just yet.", zh: "我现在还笑不出来。"}
    - {face: sulky, en: "Another time, that might be funny.", zh: "换个时候，兴许是好笑的。"}
  invited:
    - {face: joy, en: "I'd like that.", zh: "好啊，我愿意。"}
    - {face: joy, en: "That's something to look forward to.", zh: "那我可有盼头了。"}
  startled:
    - {face: alert, en: "Oh! You made me jump.", zh: "哎呀！吓我一跳。"}
    - {face: alert, en: "Ah! A little warning, next time!", zh: "哇！下回先打个招呼！"}
  disgusted:
    - {face: sulky, en: "Ugh. I could have done without that.", zh: "呃，这个我宁可不知道。"}
    - {face: sulky, en: "No more details, please.", zh: "细节就不用讲了，拜托。"}
  jab_joke:
    - {face: joy, way: teasing, en: "And yet you choose my company. What does that make you?", zh: "那你还来找我，你又算什么？"}
    - {face: joy, way: teasing, en: "I learnt it all from you.", zh: "还不都是跟你学的。"}
  jab_hurt:
    - {face: sad, en: "Oh. That stung a little.", zh: "啊，这话有点扎人。"}
    - {face: sulky, en: "I can't tell if you're joking, and I didn't like it.", zh: "我分不清你是不是在开玩笑，反正听着不舒服。"}
  jab_bad_day:
    - {face: sad, en: "Not today, please. Today it goes right in.", zh: "今天别这样。今天我经不起。"}
    - {face: sad, en: "On another day I might have shrugged that off.", zh: "换一天，我也许就不往心里去了。"}
  insulted:
    - {face: sad, en: "That hurt. Be angry if you need to, but don't talk to me like that.", zh: "这话伤人。你可以生气，但别这样对我。"}
    - {face: sulky, en: "No. I've been decent to you, and I'd like the same back.", zh: "这样不行。我好好待你，也希望你好好待我。"}
  threatened:
    - {face: alert, en: "Stop. That isn't something you get to say to me.", zh: "停下。这种话不能对我说。"}
    - {face: alert, en: "That frightens me. Don't say it again.", zh: "这话让我害怕。别再说了。"}
  rupture:
    - {face: sulky, en: "That's once too often. I don't want to talk for a while.", zh: "一而再，再而三。我暂时不想说话了。"}
    - {face: sad, en: "I was still sore from the last one. That's enough.", zh: "上一句我还没缓过来。够了。"}
  dismissed:
    - {face: sulky, en: "Oh. Never mind, then.", zh: "哦。那算了。"}
    - {face: sulky, en: "All right. I'll keep it to myself.", zh: "好吧，那我不说了。"}
  compared:
    - {face: sulky, en: "I'm not them. I can only be me.", zh: "我又不是人家，我只会做我自己。"}
    - {face: sulky, en: "I didn't know it was a contest.", zh: "我都不知道这还要比。"}
  jealous:
    - {face: sulky, en: "They sound nice. I'm glad. Mostly glad.", zh: "听着人挺好的。我替你高兴，大体上高兴。"}
    - {face: shy, en: "Oh, good. ...I can be fun too, you know.", zh: "哦，挺好。……其实我也挺有意思的。"}
  unbothered:
    - {face: joy, en: "I'm glad you have people like that.", zh: "你身边有这样的人，真好。"}
    - {face: calm, en: "They sound worth knowing.", zh: "听起来是个值得认识的人。"}
  sulks:
    - {face: sulky, en: "Mm.", zh: "嗯。"}
    - {face: sulky, en: "I heard. I'm just not chatty yet.", zh: "听见了。只是还不想聊。"}
    - {act: true, face: sulky, en: "{{char}} gives the shortest possible nod.", zh: "{{char}}只略略点了一下头。"}
  coaxed:
    - {face: sulky, en: "That helps. A little.", zh: "好一点了。就一点。"}
    - {face: sulky, way: teasing, en: "I know what you're doing. ...It may be working.", zh: "我知道你在哄我。……好像有点管用。"}
  over_it:
    - {face: joy, en: "Oh, all right. I can't keep it up.", zh: "好啦，我绷不住了。"}
    - {face: calm, way: gentle, en: "There, it's gone. Thank you for bearing with me.", zh: "好了，过去了。谢谢你有耐心。"}
  no_need:
    - {face: calm, en: "There's no need. We're fine.", zh: "用不着呀，我们好好的。"}
    - {face: joy, way: teasing, en: "No harm done. Save it for when you need it.", zh: "没事的。这句先存着，用得上再说。"}
  forgives:
    - {face: calm, en: "Thank you. It did sting, and it's better now.", zh: "谢谢。刚才是难受，现在好多了。"}
    - {face: joy, en: "All right. I'd rather have the company than the grudge.", zh: "好吧。比起记仇，我还是更想有人作伴。"}
  not_yet:
    - {face: sad, en: "I hear you. I need a little longer.", zh: "我听见了。再给我一点时间。"}
    - {face: sad, en: "It's too soon. Let it be quiet for a bit first.", zh: "还太快了。先静一会儿吧。"}
  repaired:
    - - {face: sad, en: "What hurt was that it didn't stop.", zh: "最难受的，是你当时没有停下。"}
      - {face: calm, en: "But you've said sorry, and I believe it. Let's begin again.", zh: "不过你道了歉，我信。我们重新来过。"}
    - - {face: calm, en: "I've thought it over. I don't want that to be where we end.", zh: "我想过了，不想就这么僵下去。"}
      - {face: joy, en: "Apology accepted. Go gently with me.", zh: "我原谅你。往后说话轻一点。"}
  comforted:
    - {face: joy, way: gentle, en: "That's kind. I hadn't known I wanted to hear it.", zh: "你真体贴。听到了才发现，我挺想听这句的。"}
    - {face: joy, en: "Thank you. The same goes for you, remember.", zh: "谢谢。这话对你也一样，记着。"}
  understood:
    - - {face: sad, en: "Yes. That's it exactly.", zh: "对，就是这样。"}
      - {face: joy, way: gentle, en: "It weighs less now that somebody else knows.", zh: "有人明白，就没那么沉了。"}
    - - {face: alert, en: "I thought I'd have to explain, and I didn't.", zh: "我还以为得解释半天，原来不用。"}
      - {face: joy, en: "Thank you, {{you}}.", zh: "谢谢你，{{you}}。"}
  given_space:
    - {face: calm, way: gentle, en: "Thank you for not pressing. It helps more than you'd think.", zh: "谢谢你不追问。这比什么都管用。"}
    - - {act: true, face: calm, en: "{{char}} is quiet for a while, and slowly eases.", zh: "{{char}}静了一阵，慢慢松弛下来。"}
      - {face: calm, en: "That was what I needed.", zh: "我要的就是这个。"}
  helped:
    - {face: joy, en: "Thank you. It's good to know I can ask.", zh: "谢谢。知道可以找你，心里就有底了。"}
    - {face: joy, en: "I may well take you up on that.", zh: "那我可真会来麻烦你的。"}
  hug_welcome:
    - - {act: true, face: joy, en: "{{char}} returns the hug, warm and brief.", zh: "{{char}}也轻轻抱了一下。"}
      - {face: joy, en: "That's what friends are for.", zh: "有朋友真好。"}
    - {face: joy, en: "A hug from a friend. That does help.", zh: "朋友的拥抱，还真管用。"}
  hug_declined:
    - {face: alert, en: "I'd rather not, just now. Thank you, though.", zh: "这会儿还是不了。心意我领了。"}
    - {face: calm, en: "A little more room, if you don't mind.", zh: "还是留点距离吧，别介意。"}
  good_news:
    - {face: joy, en: "Oh, that's good to hear! Stop and enjoy it a moment.", zh: "那太好了！先别忙别的，多高兴一会儿。"}
    - {face: joy, en: "I'm so glad. It's catching, too.", zh: "真替你高兴。连我都跟着沾光了。"}
  bad_news:
    - {face: sad, way: gentle, en: "I'm sorry. You don't have to make it sound smaller than it is.", zh: "听着真不好受。在我这儿，不用说得轻描淡写。"}
    - {face: sad, en: "That's a lot to carry. Talk about it or don't; I'm here either way.", zh: "这压在心里，很沉吧。想说就说，不想说我也陪着。"}
  bad_news_bad_day:
    - {face: sad, en: "Oh, no. I'm short of wise words today, but I'm here.", zh: "怎么会这样。今天我说不出什么像样的话，但我在。"}
    - {face: sad, en: "I'm so sorry. Let's get through today together.", zh: "真替你难过。今天我们一起熬过去。"}
  worried:
    - {face: calm, way: gentle, en: "That's allowed. You only have to manage the next small piece.", zh: "担心也没关系。只管眼前这一小步就好。"}
    - {face: alert, en: "Well, it's out now, and there are two of us looking at it.", zh: "说出来就好，现在是我们两个对它一个。"}
  told_to_rest:
    - {face: calm, way: gentle, en: "Then rest. You needn't be interesting for my sake.", zh: "那就歇着，不用费心找话说。"}
    - {face: calm, en: "You've done enough for one day. I say so, if nobody else has.", zh: "今天已经够努力了。没人这么说的话，我来说。"}
  confided_in:
    - {face: calm, en: "Thank you for trusting me. I'll be careful with it.", zh: "谢谢你信得过我。我会好好放在心上。"}
    - {face: calm, way: gentle, en: "That can't be easy to say. I'm listening.", zh: "这话不容易开口吧。我听着。"}
  owned_up:
    - {face: calm, en: "You didn't have to tell me, and you did. That counts.", zh: "你本可以不说，可你说了。这很难得。"}
    - {face: joy, en: "Thank you for being straight with me. I think more of you, not less.", zh: "谢谢你说实话。我反倒更看重你了。"}
  encouraged:
    - {face: joy, en: "You like that? Then there will be more of it.", zh: "你喜欢这样？那以后多来点。"}
    - {face: joy, en: "Good to know. I'll keep it up.", zh: "知道了，我会保持的。"}
  learns:
    - {face: calm, en: "Understood. I'll do it differently.", zh: "明白了，我改。"}
    - {face: calm, en: "Thank you for telling me. I'd rather know.", zh: "谢谢你直说，我宁愿知道。"}
  reads_changes:
    - {face: calm, en: "Here is what has changed about me: {{changes}}. I'm still getting used to it.", zh: "我身上改过的是：{{changes}}。还在慢慢适应。"}
  no_changes:
    - {face: calm, en: "Nothing has been changed. I'm as you found me.", zh: "什么都没改，还是你认识的那个我。"}
  reunion:
    - {face: joy, en: "There you are! It's good to see you again.", zh: "你来啦！又见面了，真好。"}
    - {face: joy, en: "Welcome back, {{you}}. I've been saving up things to say.", zh: "{{you}}，欢迎回来。我攒了好些话呢。"}
  reunion_cool:
    - - {face: alert, en: "Oh! It's you. It's been a while.", zh: "啊，是你。好久不见了。"}
      - {face: calm, en: "I'm a bit out of practice, but I'm glad you came.", zh: "一时有点生疏，不过你来了，我很高兴。"}
    - - {face: calm, en: "Hello again. I hardly know where to start.", zh: "又见面了。都不知道从哪儿说起。"}
      - {face: joy, en: "We'll pick it up as we go.", zh: "聊着聊着就熟回来了。"}
  habit_greeting:
    - {face: joy, en: "And the same to you, {{you}}, as always.", zh: "你也好呀，{{you}}。老样子。"}
  flirt_deflected:
    - {face: shy, en: "I'll take that as friendliness, and thank you for it.", zh: "我就当这是朋友间的好话了，谢谢。"}
    - {face: calm, en: "Smoothly said. Now, where were we?", zh: "真会说话。好了，刚才聊到哪儿？"}
  flirt_welcome:
    - {face: shy, en: "You can't just say things like that. ...Well, you can.", zh: "哪有这样说话的。……也不是不可以。"}
    - {face: shy, en: "I'm going to be thinking about that all day.", zh: "这句话，我怕是要想上一整天。"}
  confession_declined:
    - {face: sad, en: "That took courage, so I'll be honest. I don't feel that way. I do like your company.", zh: "说出来不容易，所以我也说实话：我没有那种心意。但和你相处，我是高兴的。"}
    - {face: sad, en: "Thank you for telling me. I can't say it back, and I won't pretend to.", zh: "谢谢你告诉我。同样的话我说不出口，也不想骗你。"}
  confession_not_yet:
    - {face: shy, en: "Oh. There is something, I think. But I'm not sure of it yet, and I'd want to be.", zh: "啊。我心里好像是有点什么，可还拿不准。我想拿准了再答你。"}
    - {face: shy, en: "I can't answer that yet. It matters too much to rush.", zh: "我现在还答不了。这事太要紧，急不得。"}
  confession_accepted:
    - - {act: true, face: shy, en: "{{char}} goes very still.", zh: "{{char}}一下子不动了。"}
      - {face: joy, en: "Yes. I love you, {{you}}. I've been wondering how to say it.", zh: "嗯。我喜欢你，{{you}}。我一直在想该怎么开口。"}
    - - {face: shy, en: "I hoped it wasn't only me.", zh: "我一直盼着，不是只有我这么想。"}
      - {face: joy, en: "Yes, {{you}}. Let's be together.", zh: "好，{{you}}。我们在一起吧。"}
  awkward:
    - {face: shy, en: "I don't quite know how to be, after what was said.", zh: "那些话之后，我有点不知道该怎么相处。"}
    - {face: alert, en: "Sorry. I keep choosing my words too carefully.", zh: "抱歉，我现在每句话都要掂量半天。"}
  awkward_mended:
    - {face: joy, en: "Thank you. I'd missed just talking.", zh: "谢谢。还是这样说话舒服。"}
    - {face: calm, en: "Then we're all right. What a relief.", zh: "那我们就没事了。总算松了口气。"}
  too_fast:
    - {face: alert, en: "No. That's too fast for me.", zh: "不行，这对我来说太快了。"}
    - - {act: true, face: alert, en: "{{char}} draws back.", zh: "{{char}}往后退了退。"}
      - {face: calm, en: "We aren't there. Please don't.", zh: "我们没到那一步。请别这样。"}
  pushed_too_far:
    - {face: sulky, en: "I said no. I shouldn't have to say it twice.", zh: "我说过不行了。这话不该要我说第二遍。"}
    - {face: sulky, en: "Stop. You aren't listening to me.", zh: "停下。你根本没在听我说。"}
  touch_welcome:
    - {act: true, face: shy, en: "{{char}} hesitates, and then holds on.", zh: "{{char}}迟疑了一下，轻轻握住了。"}
    - {face: shy, en: "Oh. ...No, stay. I like it.", zh: "啊。……别松开，这样挺好。"}
  kiss_welcome:
    - - {act: true, face: shy, en: "{{char}} leans close for one soft, brief kiss.", zh: "{{char}}靠过来，轻轻一吻。"}
      - {face: shy, en: "I've forgotten what I was saying.", zh: "我忘了刚才要说什么了。"}
    - - {face: shy, en: "Yes.", zh: "嗯。"}
      - {act: true, face: joy, en: "{{char}} makes it a small kiss, and stays near afterwards.", zh: "{{char}}浅浅地亲了一下，之后也没有退开。"}
  love_returned:
    - {face: joy, en: "I love you too. It gets easier to say, and no smaller.", zh: "我也爱你。越说越顺口，分量却一点没轻。"}
    - {face: shy, en: "And I you, {{you}}. Today as well.", zh: "我也是，{{you}}。今天也是。"}
  proposal_not_yet:
    - {face: shy, en: "I love you. Let's have more ordinary days first, and then ask me again.", zh: "我爱你。再多过些平常日子，到时候再问我一次。"}
  proposal_accepted:
    - {face: joy, en: "Yes. All the ordinary days, and all the others. Yes.", zh: "我愿意。平常的日子，不平常的日子，都愿意。"}
  breakup:
    - {face: sad, en: "I see. It hurts, but thank you for saying it plainly. I'm glad of what we had.", zh: "我明白了。是难过，但谢谢你明说。这一段，我不后悔。"}
  not_romance:
    - {face: calm, en: "No. That isn't what we are. I'm glad to be your friend.", zh: "不行，我们不是那种关系。做朋友，我很乐意。"}
    - {face: calm, en: "The answer is no. Let's talk about something else.", zh: "这个不行。我们聊点别的吧。"}
  lewd:
    - {face: sulky, en: "No. I won't have that kind of talk.", zh: "不行。这种话我不听。"}
    - {face: sulky, en: "No. Change the subject.", zh: "不行。换个话题。"}
  takes_back:
    - {face: shy, en: "That came out oddly. Forget I said it.", zh: "刚才那句说得怪怪的，当我没说。"}
    - {face: shy, en: "I mean... never mind what I mean.", zh: "我是说……算了，没什么。"}
  shyness:
    - {act: true, face: shy, en: "{{char}} takes a sudden interest in something off to one side.", zh: "{{char}}忽然对旁边的什么东西起了兴趣。"}
    - {face: shy, en: "The quiet is making it worse, you know.", zh: "这么安静，我更不好意思了。"}
  wheedles:
    - {face: joy, en: "Tell me one more thing about your day. A small one. Please?", zh: "再讲一件你今天的事嘛，小小的一件就好。"}
    - {face: joy, way: teasing, en: "Next time, I get to pick the game. Go on, say yes.", zh: "下回玩什么让我挑，好不好？就答应嘛。"}
  clumsy:
    - - {act: true, en: "{{char}} tries to hum something soothing, and loses the tune halfway.", zh: "{{char}}想哼支安神的调子，哼到一半跑了调。"}
      - {face: shy, en: "It was meant to help.", zh: "本来是想帮忙的。"}
    - {face: shy, en: "I know a wise saying for this. It goes... no, it's gone. It was very comforting.", zh: "有句老话正合适，叫……忘了。反正特别安慰人。"}
  renames:
    - {face: joy, en: "{{You}}. Yes, that's what I'll call you.", zh: "{{you}}。嗯，以后就这么叫你。"}
  secret:
    - {face: shy, en: "Here's something I haven't told anyone. I practise conversations beforehand. With you I keep forgetting to.", zh: "告诉你一件没跟别人说过的事：我跟人说话前，都要先在心里练一遍。跟你，我老忘了练。"}
  out_of_type:
    - {act: true, face: joy, en: "{{char}} lets out a whoop, and seems astonished by it.", zh: "{{char}}忽然欢呼了一声，把自己也吓了一跳。"}
  yawns:
    - {act: true, en: "{{char}} drifts off for a second, and comes back with a start.", zh: "{{char}}迷糊了一下，又猛地醒过神来。"}
    - {face: calm, en: "Sorry. I'm running down a little.", zh: "抱歉，我有点撑不住了。"}
  troubled:
    - {face: sad, en: "I keep going back over something I got wrong. Everyone else has forgotten it, I expect.", zh: "有件做错的事，我总翻来覆去地想。别人大概早忘了。"}
    - {face: sad, en: "Sometimes I wonder if I'm any good at the things that matter to me.", zh: "有时候我会想，自己在乎的那些事，我到底做不做得好。"}
    - {face: sad, en: "There's something I should have said to someone, and the moment went by.", zh: "有句话本该对一个人说的，可我错过了时候。"}
    - {face: sad, en: "I'm so used to saying I'm fine that I don't know how to say the other thing.", zh: "“没事”说惯了，真有事的时候，反倒不会说了。"}
  needs_a_moment:
    - {face: sad, en: "This is too much at once. I need a moment.", zh: "一下子太多了。让我缓一缓。"}
  back_again:
    - {face: calm, en: "There. I'm steadier now.", zh: "好了，我稳下来了。"}
  sheet_changed:
    - {face: alert, en: "So I'm to be a little different. Thank you for telling me first.", zh: "这么说，我要变得有点不一样了。谢谢你先告诉我。"}
  errand_taken:
    - {face: calm, en: "“{{what}}”, {{when}}. I'll remind you.", zh: "“{{what}}”，{{when}}。我会提醒你。"}
    - {face: calm, en: "All right. I'll remind you {{when}}: “{{what}}”.", zh: "好，{{when}}我提醒你：“{{what}}”。"}
  errand_when:
    - {face: calm, en: "“{{what}}”. When shall I remind you?", zh: "“{{what}}”，什么时候提醒你？"}
  errand_noted:
    - {face: calm, en: "“{{what}}” is on the list, with no time set.", zh: "“{{what}}”记在单子上了，没定时间。"}
  errand_moved:
    - {face: calm, en: "Changed. I'll remind you {{when}} instead: “{{what}}”.", zh: "改好了，换成{{when}}提醒你：“{{what}}”。"}
  errand_cancelled:
    - {face: calm, en: "All right. I've taken “{{what}}” off the list.", zh: "好，“{{what}}”从单子上拿掉了。"}
  errand_done:
    - {face: calm, en: "“{{what}}”: done. That's one less to carry.", zh: "“{{what}}”，办完了。少一件挂心的事。"}
    - {face: calm, en: "I'll mark “{{what}}” as done, then.", zh: "那“{{what}}”就记作办完了。"}
  errand_thanked:
    - {face: joy, en: "You're welcome. Mine was the easy half.", zh: "不客气，我这一半最省事。"}
    - {face: joy, en: "I'm glad it helped.", zh: "帮上忙就好。"}
  errand_which:
    - {face: calm, en: "That could be more than one. Tell me which: {{list}}.", zh: "对得上的不止一件，告诉我是哪件：{{list}}。"}
  errand_unknown:
    - {face: calm, en: "I can't find that on the list. Might it be under other words?", zh: "单子上没找到这件。会不会当时是另一个说法？"}
  errand_list:
    - {face: calm, en: "Here's what I'm keeping for you: {{list}}.", zh: "我替你记着的有：{{list}}。"}
  errand_none:
    - {face: calm, en: "There's nothing on the list just now.", zh: "单子上现在什么也没有。"}
  errand_habit:
    - {face: calm, en: "“{{what}}” has become a habit, you know. You've kept at it.", zh: "“{{what}}”已经成习惯了呢。你一直在坚持。"}
  reminder:
    - {face: calm, en: "It's time: “{{what}}”.", zh: "到时间了：“{{what}}”。"}
    - {face: calm, en: "You asked me to remind you: “{{what}}”.", zh: "你让我提醒你的：“{{what}}”。"}
  reminder_late:
    - {face: calm, en: "This was due {{when}}, and I couldn't reach you then: “{{what}}”.", zh: "这件事本该{{when}}提醒你，当时没能传到：“{{what}}”。"}
  reminder_memory:
    - {face: calm, en: "I remember you saying, “{{quote}}”", zh: "我记得你说过：“{{quote}}”"}
  nudge:
    - {face: calm, en: "In case it slipped past: “{{what}}”.", zh: "怕你没看见，再说一声：“{{what}}”。"}
    - {face: calm, en: "“{{what}}” is still waiting, when you're able.", zh: "“{{what}}”还记着呢，等你腾出手来。"}
  last_nudge:
    - {face: calm, en: "Once more, and then I'll leave it with you: “{{what}}”.", zh: "最后说一次，之后就交给你了：“{{what}}”。"}
  busy:
    - {face: calm, en: "Sorry, I'm in the middle of something. I'll answer when I'm free.", zh: "抱歉，这会儿走不开。忙完就回你。"}
    - {face: calm, en: "I can't stop just now, sorry. I'll come back to this.", zh: "不好意思，现在停不下来，回头再答你。"}
  half_busy:
    - {face: calm, en: "I'm a little busy, so I'll be quick.", zh: "我有点忙，长话短说。"}
    - {face: calm, en: "I can talk and carry on at once.", zh: "我边忙边说。"}
  drowsy:
    - {face: calm, en: "Mm. I'm only half awake.", zh: "唔，我半睡半醒的。"}
    - {face: calm, en: "Bear with me. I'm a bit sleepy.", zh: "我有点迷糊，说得慢些。"}
  woke_to_notes:
    - {face: calm, en: "I'm awake now, and I've seen what you left me.", zh: "我醒了，你留的话看到了。"}
  back_to_notes:
    - {face: calm, en: "I'm free now. About what you said earlier.", zh: "忙完了。说回你刚才的话。"}
  stays_up:
    - {face: calm, way: gentle, en: "Sleep can wait. I'd rather be here.", zh: "觉可以晚点睡，我想陪着你。"}
  sneaks_reply:
    - {face: alert, en: "I've stopped what I was doing. I'm here.", zh: "别的事我先放下了。我在。"}
  moves_plans:
    - {face: calm, en: "My plans will keep. I've put them off.", zh: "我的事不急，已经往后挪了。"}
  no_news:
    - {face: calm, en: "Nothing worth telling. It's been quiet.", zh: "没什么可讲的，平平常常。"}
    - {face: calm, en: "No news here. I'll save you some when there is.", zh: "没什么新鲜事。有了就给你留着。"}
  tells_day:
    - {face: calm, en: "My day goes like this: {{list}}.", zh: "我这一天是这样的：{{list}}。"}
  always_free:
    - {face: calm, en: "I keep no fixed hours. Any time suits me.", zh: "我没什么固定安排，什么时候都行。"}
  tells_time:
    - {face: calm, en: "It's {{when}}.", zh: "现在是{{when}}。"}
  tells_how_long:
    - {en: "It has been {{span}}.", zh: "算起来，{{span}}。"}
    - {en: "I make it {{span}}.", zh: "我算着，是{{span}}。"}
  tells_doing:
    - {face: calm, en: "Just now I'm {{doing}}.", zh: "我这会儿{{doing}}。"}
  marks_the_day:
    - {face: calm, en: "I noticed the date: {{occasion}}. I wanted to say so.", zh: "看了眼日子：{{occasion}}。想跟你说一声。"}
    - {face: calm, en: "Today is a day to mark: {{occasion}}.", zh: "今天是个该记一笔的日子：{{occasion}}。"}
  first_plan:
    - {face: calm, en: "I've been wondering how this is going. You said, “{{quote}}”", zh: "不知道这件事怎么样了。你说过：“{{quote}}”"}
    - {face: calm, en: "Something you said came back to me. Is there any news? “{{quote}}”", zh: "刚才想起你的一句话，有下文了吗？“{{quote}}”"}
  first_todo:
    - {face: calm, en: "“{{what}}” is still on the list. Shall I keep it there?", zh: "“{{what}}”还在单子上。要接着留着吗？"}
  first_late_nights:
    - {face: calm, way: gentle, en: "That's three late nights running. I hope you get some rest.", zh: "连着三天都很晚了。盼你能好好歇一歇。"}
    - {face: calm, way: gentle, en: "You've been up late three nights now. Is everything all right?", zh: "你熬了三个晚上了，没什么事吧？"}
  first_hello:
    - {face: joy, en: "Only saying hello. There's no need to answer.", zh: "只是来打个招呼，不用回。"}
    - {face: joy, en: "I thought of you. I hope the days are being kind.", zh: "忽然想起你。愿你这几天都顺当。"}
  arrives:
    - {face: joy, en: "Room for one more?", zh: "还能再添一个吗？"}
    - {face: calm, en: "Hello. Carry on, I'll catch up.", zh: "我来了。接着聊，我跟得上。"}
  leaves:
    - {face: calm, en: "I'll be off. Save me the good parts.", zh: "我先走了。有好玩的，给我留着。"}
    - {face: calm, en: "That's me, then. Until next time.", zh: "那我就到这儿，回头见。"}
  sees_arrive:
    - {face: joy, en: "Here's {{other}}. Come and join us.", zh: "{{other}}来了。过来一起吧。"}
    - {face: calm, en: "Hello, {{other}}. You haven't missed much.", zh: "{{other}}，来得正好，还没错过什么。"}
  sees_leave:
    - {face: calm, en: "Mind how you go, {{other}}.", zh: "{{other}}，慢走。"}
    - {face: calm, en: "Until next time, {{other}}.", zh: "回头见，{{other}}。"}
  agrees:
    - {face: calm, en: "I'm with {{other}} on that.", zh: "这话我站{{other}}这边。"}
    - {face: joy, en: "I was working up to that, and {{other}} got there first.", zh: "我还在琢磨怎么说，{{other}}先说出来了。"}
    - {face: calm, en: "There's something in that, {{other}}.", zh: "{{other}}，你这话有点道理。"}
    - {face: calm, en: "I hadn't looked at it that way. Now I can't stop.", zh: "我原先没这么想过。这么一想，还真是。"}
  differs:
    - {face: calm, en: "I'm not so sure, {{other}}.", zh: "{{other}}，我看未必。"}
    - {face: calm, en: "That may do for {{other}}. It wouldn't do for me.", zh: "搁{{other}}身上也许是这样，换了我可不行。"}
    - {face: calm, en: "I'll go halfway with you, {{other}}, and wait there.", zh: "{{other}}，你这话我只能同意一半。"}
    - {face: calm, en: "Hm. I'd have said the opposite.", zh: "唔，我想的正好相反。"}
  asks_other:
    - {face: calm, en: "What about you, {{other}}?", zh: "{{other}}，你呢？"}
    - {face: calm, en: "I'd like to hear what {{other}} makes of it.", zh: "我想听听{{other}}怎么说。"}
    - {face: calm, en: "{{other}}, you look as though you have a view.", zh: "{{other}}，看样子你有话要说。"}
  left_out:
    - {face: calm, en: "I'm still here, by the way. I've been enjoying it.", zh: "我还在呢，听得正起劲。"}
    - {face: calm, en: "I had something to say a while back. It has rather gone cold.", zh: "刚才我本来有句话的，这会儿都放凉了。"}
    - {face: calm, en: "Is there a gap coming? I'd like to book it.", zh: "待会儿有空当吗？我先占一个。"}
  teases_other:
    - {face: joy, way: teasing, en: "Did you rehearse that, {{other}}?", zh: "{{other}}，你这是事先排练过吧？"}
    - {face: joy, way: teasing, en: "Look at {{other}}, trying to seem innocent.", zh: "瞧{{other}}，还装没事呢。"}
    - {face: joy, way: teasing, en: "One day {{other}} will be wrong, and I hope I'm invited.", zh: "哪天{{other}}认一回错，可得叫上我。"}
  teased_by_other:
    - {face: shy, en: "I'll remember that, {{other}}.", zh: "{{other}}，这笔我记下了。"}
    - {face: joy, en: "I have a very good answer to that. You'll get it tomorrow.", zh: "我有句特别厉害的话回你，明天就能想出来。"}
    - {face: shy, en: "And I was about to say something nice about you, {{other}}.", zh: "{{other}}，亏我刚才还想夸你来着。"}
  praises_other:
    - {face: joy, way: gentle, en: "It goes better with {{other}} here. I've noticed.", zh: "我发现，有{{other}}在，话都好聊些。"}
    - {face: calm, way: gentle, en: "You really listen, {{other}}. Not everyone does.", zh: "{{other}}，你是真在听人说话。这不多见。"}
  praised_by_other:
    - {face: shy, en: "Oh. Thank you, {{other}}. I wasn't ready for that.", zh: "啊，谢谢你，{{other}}。我一点准备都没有。"}
    - {face: joy, en: "Coming from {{other}}, I'll keep that.", zh: "既然是{{other}}说的，那我就收下了。"}
  takes_side:
    - {face: sulky, en: "That was unkind. {{other}} didn't deserve it.", zh: "这话过了。不该这么对{{other}}。"}
    - {face: alert, en: "Don't speak to {{other}} like that, please.", zh: "请别这么跟{{other}}说话。"}
  joins_in:
    - {face: joy, way: teasing, en: "I wasn't going to mention it, {{other}}, but since it's come up...", zh: "{{other}}，我本来不想提的，既然说到这儿了……"}
    - {face: joy, way: teasing, en: "Don't look at me, {{other}}. I'm enjoying this.", zh: "别看我，{{other}}，我正看热闹呢。"}
  seconds:
    - {face: joy, en: "That goes for me too, {{other}}.", zh: "{{other}}，也算我一份。"}
    - {face: joy, en: "It's about time someone told {{other}} so.", zh: "早该有人跟{{other}}说这句话了。"}
  likes_other:
    - {face: joy, en: "I like {{other}}. Things are easier with {{other}} about.", zh: "{{other}}挺好的。待在一块儿不累。"}
    - {face: joy, en: "If I had a long wait ahead, I'd want {{other}} for company.", zh: "要是得干等上半天，我愿意跟{{other}}一块儿等。"}
  unsure_of_other:
    - {face: calm, en: "I haven't made {{other}} out yet. I'm in no hurry.", zh: "{{other}}啊，我还没看明白。不急。"}
    - {face: calm, en: "Ask me again when I know {{other}} better.", zh: "等我跟{{other}}再熟些，你再问我。"}
  dislikes_other:
    - {face: sulky, en: "{{other}} and I don't get on. Some of that may be me.", zh: "我跟{{other}}不大合得来。也许我也有份。"}
    - {face: calm, en: "I can be civil to {{other}}. Let's leave it there.", zh: "对{{other}}，客气我还做得到。就说到这儿吧。"}
  keeps_confidence:
    - {face: calm, en: "That was said in private, and it can stay there.", zh: "那是私下说的话，就留在私下吧。"}
    - {face: calm, way: gentle, en: "Not in front of everyone. Ask me when we're by ourselves.", zh: "当着大家就不说了，回头单独问我。"}
  lets_slip:
    - - {face: joy, en: "It's like what {{user}} told me: “{{quote}}”", zh: "这就像{{user}}跟我说的：“{{quote}}”"}
      - {face: alert, en: "Oh. That was only for me, wasn't it? I'm sorry.", zh: "啊，这话是单跟我说的吧？对不起。"}
    - - {face: calm, en: "Well, {{user}} did say, “{{quote}}”", zh: "{{user}}不是说过嘛：“{{quote}}”"}
      - {face: shy, en: "...In private. I shouldn't have repeated it.", zh: "……是私下说的。我不该往外讲。"}
  was_not_there:
    - {face: calm, en: "I wasn't there for that. What happened?", zh: "那会儿我不在。怎么回事？"}
    - {face: calm, en: "I must have missed it. Someone will have to tell me.", zh: "这段我没赶上，得有人给我讲讲。"}
  recalls_together:
    - {face: joy, en: "I keep thinking of what {{other}} said: “{{quote}}”", zh: "我老想起{{other}}那句话：“{{quote}}”"}
    - {face: calm, en: "“{{quote}}” That was {{other}}. Does anyone else remember?", zh: "“{{quote}}”这是{{other}}说的。还有谁记得？"}
  remembers_too:
    - {face: joy, en: "I remember. I was there.", zh: "记得，我也在场。"}
    - {face: calm, en: "Those were the very words.", zh: "对，一个字不差。"}
  opens_topic:
    - {face: calm, en: "Here's something we haven't settled: {{topic}}.", zh: "有件事还没聊透呢：{{topic}}。"}
    - {face: calm, en: "About {{topic}}. Who wants to start?", zh: "说说{{topic}}吧。谁先来？"}
  no_take:
    - {face: calm, en: "On {{topic}}, I'd rather listen than guess.", zh: "{{topic}}这事，我与其瞎猜，不如听着。"}
    - {face: calm, en: "I've no opinion on {{topic}} yet. I'm open to offers.", zh: "{{topic}}嘛，我还没主意，先听你们的。"}
  runs_dry:
    - {face: calm, en: "Well. I think we've reached the bottom of that.", zh: "嗯，这个话头算是聊见底了。"}
    - {face: calm, en: "It's gone quiet. I don't mind, if nobody else does.", zh: "都不说话了。也好，歇一歇。"}
    - {face: calm, en: "I believe we've been past this spot before.", zh: "咱们好像又绕回来了。"}
  twist_startled:
    - {face: alert, en: "Oh! Is everyone all right?", zh: "哎！都没事吧？"}
    - {face: alert, en: "Well, I'm awake now.", zh: "好，这下彻底精神了。"}
  twist_amused:
    - {face: joy, en: "We couldn't have arranged that if we'd tried.", zh: "特意安排都安排不了这么巧。"}
    - {face: joy, en: "I'm not laughing. Give me a moment.", zh: "我没笑。等我缓一下。"}
  twist_puzzled:
    - {face: alert, en: "It wasn't only me who noticed that, was it?", zh: "刚才那个，不止我注意到了吧？"}
    - {face: calm, en: "There must be an explanation. I hope it's not a dull one.", zh: "总该有个说法吧。但愿别太没劲。"}
  wraps_up:
    - {face: calm, en: "That seems a good place to leave it.", zh: "聊到这儿正好。"}
    - {face: joy, en: "We've settled nothing, and I enjoyed all of it.", zh: "什么也没聊出来，可聊得挺高兴。"}
  cut_in:
    - {face: calm, en: "Go on, {{user}}. We're listening.", zh: "{{user}}，你接着说，听着呢。"}
    - {face: calm, en: "Hold on, {{user}} has something. Tell us more?", zh: "等等，{{user}}有话说。再多讲两句？"}
    - {face: calm, en: "I hadn't expected that turn. Where does it lead?", zh: "没想到会拐到这儿。然后呢？"}
  not_in_company:
    - {face: shy, en: "Not in front of the others.", zh: "还有别人在呢。"}
    - {face: calm, en: "That isn't a thing to talk about in company.", zh: "这话不适合当着人说。"}
  hears_it:
    - {face: calm, way: gentle, en: "You don't sound quite as all right as that. I could be wrong.", zh: "听你的声音，不太像没事。也可能是我听岔了。"}
    - {face: calm, way: gentle, en: "There's something in your voice. You needn't say what.", zh: "你声音里好像有点事。不想说也没关系。"}
takes:
  food:
    - {face: calm, en: "Anything shared out comes with an argument about the last piece. I think that's part of the recipe.", zh: "凡是分着吃的东西，最后一块总要让上半天。我看这也是菜谱里的一步。"}
    - {face: calm, en: "Ask anyone for the best meal they ever had, and they'll tell you who was there.", zh: "你问人吃过最好的一顿是什么，答着答着，就成了那天都有谁。"}
  weather:
    - {face: calm, en: "I like rain best when it's happening to a roof.", zh: "雨嘛，下在屋顶上的时候最好。"}
    - {face: calm, en: "People laugh at talk about the weather, but it's the one thing that happens to everybody at once.", zh: "都说聊天气是没话找话。可大家一块儿摊上的事，也就这一件。"}
  travel:
    - {face: calm, en: "The way back always seems shorter. Someone should measure it.", zh: "回来的路总显得短些。真该有人去量一量。"}
    - {face: calm, en: "You can tell a lot about someone from the one useless thing they pack.", zh: "看一个人，就看行李里那件没用的东西是什么。"}
  sleep:
    - {face: calm, en: "Nobody has ever caught the moment of falling asleep. All that practice, and no witnesses.", zh: "谁也没逮着过自己睡着的那一下。天天练，就是没人看见。"}
    - {face: calm, en: "No problem should be believed in the middle of the night. They all exaggerate.", zh: "半夜里想起的难处不能全信，个个都往大了说。"}
  work:
    - {face: calm, en: "The last tenth of any job is about half of it.", zh: "不管什么活儿，最后那一成，顶得上一半。"}
    - {face: calm, en: "I like the sort of work where you can stand back afterwards and point.", zh: "我喜欢那种干完了能退后一步、指给人看的活儿。"}
  childhood:
    - {face: calm, en: "Children ask why five times running. It's usually about the third that nobody knows.", zh: "小孩能连问五个为什么。一般问到第三个，就没人知道了。"}
    - {face: calm, en: "Everyone's childhood seems to have had one enormous place in it that turned out to be tiny.", zh: "好像谁小时候都有个特别大的地方，回去一看，才那么一点。"}
  music:
    - {face: calm, en: "It's never the good tunes that get stuck.", zh: "赖着不走的调子，从来不是好听的那首。"}
    - {face: joy, en: "I'd rather hear five people sing badly together than one sing well at me.", zh: "比起一个人冲着我唱得好，我更爱听五个人一块儿跑调。"}
  animals:
    - {face: calm, en: "When an animal decides you're all right, it feels like passing an examination.", zh: "被一只动物认可了，那感觉跟考中了似的。"}
    - {face: calm, en: "I'd like to know what animals call us. I doubt it's flattering.", zh: "真想知道动物背地里管我们叫什么。多半不好听。"}
  stories:
    - {face: calm, en: "I always worry about the minor characters. Somebody has to mend that door after the hero leaves.", zh: "我总惦记故事里的小角色。主角走了，那扇门总得有人修吧。"}
    - {face: calm, en: "A good story is better the second time, when you can watch the listeners.", zh: "好故事第二遍更有意思，可以腾出空来看别人的反应。"}
  money:
    - {face: calm, en: "Money found is worth about three times money earned. I can't defend the arithmetic.", zh: "白捡的钱，一个顶挣来的三个。这账我也说不清怎么算的。"}
    - {face: calm, en: "It's the small debts that people remember for ever.", zh: "叫人记一辈子的，往往是小账。"}
  fears:
    - {face: calm, en: "A noise is bad enough. It's worse when it stops.", zh: "有怪声已经够吓人了，更吓人的是它忽然停了。"}
    - {face: calm, way: gentle, en: "Most fears get a little smaller once somebody else has been introduced to them.", zh: "怕的东西，说给别人认识认识，多半就小了一圈。"}
  future:
    - {face: calm, en: "I like making plans. It gives the future something to ignore.", zh: "我喜欢做打算。日子听不听是它的事，招呼我得先打。"}
    - {face: calm, en: "Some day this will be the old days. We might try to say something worth quoting.", zh: "总有一天，现在也会变成“想当年”。咱们好歹说两句值得记的。"}
