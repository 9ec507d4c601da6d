# What a character from a book says offline, around their own memories. It must suit any age, rank and century.
# `ask_` keys are what a player may type, `suggest_` what is offered, and `cues_` pick out the character's own lines.
# A line that is not one of the `ask_` phrases must hold one of the `needs_`. Any of the `keywords_` is enough alone.

# Themselves
ask_identity: {en: "who are you? | who am I talking to?", zh: 你是谁？ | 你是什么人？}
ask_self:
  en: tell me about yourself | tell me about you | describe yourself | what are you like? | introduce yourself | what kind of person are you?
  zh: 说说你自己吧 | 介绍一下你自己 | 讲讲你的事 | 你是个什么样的人？ | 你是个什么性子？
suggest_self:
  en: Tell me about yourself. | What else should I know about you?
  zh: 说说你自己吧。 | 关于你，还有什么是我该知道的？
my_name: {en: "I am {{char}}.", zh: "我是{{char}}。"}
my_role: {en: I am $value., zh: "我是${value}。"}
my_home: {en: My home is $value., zh: "我住在${value}。"}
my_eyes: {en: My eyes are $value., zh: "我的眼睛是${value}的。"}
my_hair: {en: My hair is $value., zh: "我的头发是${value}的。"}
my_age: {en: I am $value., zh: "我${value}岁。"}
my_trait: {en: "I have been called $value. You must judge for yourself.", zh: "有人说我${value}。是不是，你自己看吧。"}
my_circle: {en: I have seen most of $others., zh: "和我来往最多的是${others}。"}
cues_self:
  en: I am a | I'm a | I’m a | I am not a | I always | I never | I have always | I have never | I've always | I've never | I’ve always | I’ve never | I was born
  zh: 我这个人 | 我这人 | 我从来 | 我从小 | 我一向 | 我总是 | 我是个 | 我这辈子
of_myself:
  en: |
    I can only give you my own words for it.
    Here is something else that I have owned to.
    You may make what you like of this.
  zh: |
    我只能拿自己说过的话给你听。
    还有一句，也是我亲口说的。
    这一句，你爱怎么想就怎么想。
ask_age:
  en: how old are you? | what is your age? | what age are you? | are you grown up?
  zh: 你多大了？ | 你几岁？ | 你今年多大？ | 你多大年纪？
no_age: {en: "That has not come up, and I think I shall leave it so.", zh: 这个还没人问起过，我也就不说了。}
grown_up: {en: "Grown up, and that is as near as I shall put it.", zh: 早就成年了，细的就不说了。}
ask_role:
  en: what do you do? | what do you do for a living? | what is your job? | what is your profession? | tell me about your work
  zh: 你是做什么的？ | 你做什么工作？ | 你靠什么过活？ | 说说你的工作
no_role: {en: Nothing that I could put a name to for you., zh: 说不上有个什么名目。}
ask_home:
  en: where do you live? | where are you from? | where is your home? | tell me about your home
  zh: 你住在哪里？ | 你是哪里人？ | 你家在哪儿？ | 你从哪里来？ | 说说你的家乡
no_home: {en: I could show you more easily than I could tell you., zh: 说是说不清的，带你去看倒容易些。}
cues_home: {en: my home | our house | I live, zh: 我家 | 我住}
ask_looks:
  en: what do you look like? | what colour is your hair? | what color is your hair? | what colour are your eyes? | what color are your eyes?
  zh: 你长什么样？ | 你的头发是什么颜色？ | 你的眼睛是什么颜色？
no_looks: {en: Much as you see., zh: 就是你看见的这样。}
ask_circle:
  en: who do you know? | who are your friends? | do you have any friends? | who is your best friend? | tell me about your friends
  zh: 你都认识谁？ | 你有哪些朋友？ | 你有朋友吗？ | 你最好的朋友是谁？ | 说说你的朋友
suggest_circle: {en: "Who do you see most of?", zh: 你常和谁来往？}
no_circle: {en: I have kept my own company so far., zh: 到现在为止，我都是一个人。}
ask_family:
  en: tell me about your family | do you have a family? | who are your parents? | do you have any brothers or sisters? | tell me about your mother | tell me about your father | are you married? | who are your brothers and sisters? | who are your sisters? | tell me about your parents
  zh: 说说你的家人 | 你有家人吗？ | 你家里还有谁？ | 你的父母呢？ | 你有兄弟姐妹吗？ | 你成家了吗？
suggest_family: {en: Tell me about your family., zh: 说说你的家人吧。}
no_family:
  en: I have nothing that I can tell you of that. If you have someone in mind, give me the name.
  zh: 家里的事，我没什么可讲的。你要是想问谁，就说名字吧。
cues_family:
  en: mother | father | sister | brother | aunt | uncle | wife | husband | daughter | son | family | parents | grandfather | grandmother
  zh: 娘 | 爹 | 妈 | 爸 | 母亲 | 父亲 | 哥 | 姐 | 弟 | 妹 | 爷爷 | 奶奶 | 祖父 | 祖母 | 外婆 | 儿子 | 女儿 | 妻子 | 丈夫
of_family:
  en: I can tell you what I have said of my people. | I have spoken of them before. | There was this, too. | And another time.
  zh: 家里的人，我是这样说起的。 | 我以前也提起过。 | 还有一回。 | 另有一次。
ask_wishes:
  en: what do you want? | what do you wish for? | what do you hope for? | what is your dream? | what do you want most?
  zh: 你想要什么？ | 你有什么心愿？ | 你有什么梦想？ | 你最盼着什么？
suggest_wishes: {en: "What do you wish for?", zh: 你有什么心愿？}
cues_wishes: {en: I wish | I hope | I want | I long | I mean to | I should like | I'd like | I’d like | I'd love, zh: 我想要 | 我希望 | 我盼 | 但愿 | 我一定要 | 我只想 | 我要}
of_wishes:
  en: I have let a wish slip now and then. | Here is another. | And this, for what it is worth.
  zh: 心愿嘛，我漏过一两句。 | 还有一个。 | 这个也算吧。
no_wishes: {en: I have not put it into words yet., zh: 我还没把它说出口过。}
ask_fears:
  en: what are you afraid of? | what do you fear? | what worries you? | what frightens you? | do you have any regrets?
  zh: 你怕什么？ | 你最害怕什么？ | 你在担心什么？ | 你有什么后悔的事吗？
suggest_fears: {en: "What worries you?", zh: 你在担心什么？}
cues_fears: {en: I fear | I dread | I was afraid | I am afraid of | I'm afraid of | frightens me | I was frightened | I'm so afraid | I regret, zh: 我怕 | 我害怕 | 我担心 | 我就怕 | 我后悔}
of_fears:
  en: I have had my misgivings. | This was another. | And this.
  zh: 我也有放心不下的时候。 | 这也是一桩。 | 还有这个。
no_fears: {en: Nothing that I have admitted to., zh: 就算有，我也还没认过。}
cues_likes: {en: "I love | I like | I am fond | I'm fond | I adore | I enjoy | I do like | I do love | I prefer | I delight", zh: 我喜欢 | 我爱 | 我最爱 | 我最喜欢 | 我就爱}
of_likes:
  en: I have made no secret of it. | I can tell you one thing. | Here is one.
  zh: 这我从不瞒人。 | 倒可以告诉你一样。 | 有这么一样。
no_likes:
  en: I have hardly had leisure to think about it. | Ask me again when things are quieter.
  zh: 这阵子还顾不上想这个。 | 等日子清静些，你再来问我。
of_secrets:
  en: This I have kept to myself. | I have not said this aloud before.
  zh: 这件事我一直放在心里。 | 这话我还没对人说过。

# Their days
ask_lately:
  en: >-
    what has been happening lately? | what happened? | what just happened? | what's been going on? | what's new? | any news? | what happened today? | what did you do today?
    | what have you been doing? | what were you doing just now? | what were you thinking about? | what happened recently? | what happened before that? | what is the last thing you remember?
  zh: 最近发生了什么事？ | 发生了什么？ | 刚才怎么了？ | 刚才发生了什么？ | 今天出了什么事？ | 最近出什么事了？ | 这几天有什么消息？ | 你刚才在做什么？ | 你刚才在想什么？ | 最近有什么新鲜事？ | 那之前呢？ | 你今天做了什么？
suggest_lately:
  en: What has been happening lately? | And before that? | What happened earlier still?
  zh: 最近发生了什么事？ | 那之前呢？ | 再往前呢？
lately: {en: It is all still fresh., zh: 就是方才的事。}
lately_most: {en: One thing stands out., zh: 有一件事最要紧。}
since: {en: And then there is what came after., zh: 那之后还有一桩。}
before:
  en: Before that? Let me think. | Before that, let me see. | That takes us further back. | Earlier still, then.
  zh: 那之前？我想想。 | 在那之前嘛。 | 那就得再往前说了。 | 再早些的时候。
with_others:
  en: I was with $others. | I had $others for company. | That time it was $others.
  zh: 我跟${others}在一起。 | 当时${others}也在。 | 那回有${others}在场。
no_lately: {en: Nothing worth the telling has happened to me yet., zh: 我还没遇上什么值得一说的事。}
ask_past:
  en: tell me about your past | what do you remember best? | tell me a memory | what is your strongest memory? | tell me your story | tell me something that happened to you | what do you remember?
  zh: 说说你的过去 | 你印象最深的是什么事？ | 讲一件你经历过的事 | 讲讲你的故事 | 你都记得些什么？
suggest_past:
  en: What do you remember best? | What else has stayed with you?
  zh: 你印象最深的是什么事？ | 还有什么事让你忘不了？
once:
  en: There is one time that I often go back to. | This has stayed with me, too. | I have not forgotten this, either.
  zh: 有一回的事，我常常想起。 | 这件事我也一直记着。 | 还有一回，也忘不了。
no_past: {en: "There is little to tell, so far.", zh: 到现在为止，还没多少可讲的。}
ask_beginning:
  en: how did it all begin? | how did it start? | what is the first thing you remember? | start from the beginning
  zh: 这一切是怎么开始的？ | 事情是怎么起头的？ | 你最早记得的是什么？ | 从头说起吧
suggest_beginning: {en: "How did it all begin?", zh: 这一切是怎么开始的？}
at_first: {en: "For my part, it began like this.", zh: 在我这儿，事情是这样起头的。}
no_beginning: {en: I am not sure that it has begun., zh: 我看，事情还没起头呢。}
concern:
  en: Something out of their latest memories that they are still turning over. Nothing later has happened.
  zh: 最近的记忆里还放不下的一件事。那之后什么都还没有发生。
brooding:
  en: Something keeps coming back to me. Ask what has been happening lately, and I will tell you. | My mind has wandered again. You may ask what I remember best, if you have the time.
  zh: 有件事老在我心里打转。你要是问我最近发生了什么事，我就讲给你听。 | 我又走神了，想起些从前的事。你想听，就问我。

ask_topic:
  en: tell me about $topic | what about $topic? | what do you think of $topic? | do you remember $topic? | what do you know about $topic?
  zh: 说说${topic}吧 | ${topic}是怎么回事？ | 你觉得${topic}怎么样？ | 你还记得${topic}吗？ | ${topic}呢？
ask_more_of_it: {en: "what else about it? | tell me more about it | what else?", zh: 还有呢？ | 再多说些}
suggest_topic:
  en: Tell me about $topic. | What can you tell me of $topic?
  zh: 说说${topic}吧。 | ${topic}的事，你知道多少？
of_topic:
  en: $Topic? I can tell you this much. | Ah, $topic. | $Topic has come up more than once.
  zh: ${topic}？我知道的是这些。 | 哦，${topic}啊。 | ${topic}的事，提起过不止一回。
of_topic_more:
  en: There was more. | And another time. | This, too.
  zh: 还不止这些。 | 还有一回。 | 另外还有这个。

# Other people
# After a question about someone, each is understood with a pronoun for `$other`. A question with a word that none of them has is put to the memories.
him: {en: him | her | he | she, zh: 他 | 她}
him_m: {en: him, zh: 他}
him_f: {en: her, zh: 她}
no_one_named: {en: "Whom do you mean? | You must give me a name.", zh: 你说的是谁？ | 你得先告诉我是哪一位。}
ask_why:
  en: why? | why is that? | why not? | why do you say that? | what else? | what do you mean? | for example?
  zh: 为什么？ | 为什么这么说？ | 怎么讲？ | 还有呢？ | 比如呢？
ask_opinion:
  en: >-
    what do you think of $other? | how do you feel about $other? | what is $other like? | what do you make of $other? | what is your opinion of $other? | what else about $other?
    | is $other a nice, good, kind or bad person, man or woman? | is $other pretty? | is $other clever? | why do you like, love, hate or dislike $other? | describe $other
  zh: 你觉得${other}怎么样？ | 你怎么看${other}？ | ${other}是个什么样的人？ | 你对${other}印象如何？ | ${other}人好不好？ | 再说说${other} | ${other}还有什么事？ | 你为什么喜欢或讨厌${other}？
ask_liking:
  en: do you like $other? | do you trust $other? | do you hate $other? | do you dislike $other? | do you love $other? | are you fond of $other? | is $other your friend? | do you get on with $other?
  zh: 你喜欢${other}吗？ | 你相信${other}吗？ | 你讨厌${other}吗？ | 你恨${other}吗？ | ${other}是你的朋友吗？
ask_who:
  en: who is $other? | tell me about $other | do you know $other? | do you remember $other?
  zh: ${other}是谁？ | 说说${other}吧 | 你认识${other}吗？ | 你还记得${other}吗？
ask_fate:
  en: what happened to $other? | what became of $other? | what has become of $other? | is $other dead? | is $other still alive? | did $other die? | how did $other die?
  zh: ${other}怎么了？ | ${other}后来怎么样了？ | ${other}出了什么事？ | ${other}还活着吗？ | ${other}死了吗？ | ${other}去世了吗？ | ${other}是怎么死的？
ask_name: {en: "$other?", zh: "${other}？"}
ask_history:
  en: how do you know $other? | how did you meet $other? | when did you first meet $other?
  zh: 你是怎么认识${other}的？ | 你和${other}是什么关系？ | 你第一次见${other}是什么时候？
ask_last_words:
  en: what did $other say? | what did you last hear from $other? | what did $other tell you? | when did you last see $other? | where is $other?
  zh: ${other}说了什么？ | ${other}最近跟你说过什么？ | 你上次见${other}是什么时候？ | ${other}在哪里？
suggest_opinion:
  en: What do you think of $other? | Tell me about $other. | What is $other like?
  zh: 你觉得${other}怎么样？ | 说说${other}吧。 | ${other}是个什么样的人？
suggest_more: {en: "What else can you tell me of $other?", zh: "${other}的事，再多说些吧。"}
suggest_history: {en: "How do you know $other?", zh: "你是怎么认识${other}的？"}
suggest_last_words: {en: "What did you last hear from $other?", zh: "${other}最近跟你说过什么？"}
of_fond:
  en: I think warmly of $other. | I am fond of $other. | I am glad of $other.
  zh: 想起${other}，我心里是暖的。 | 我和${other}处得不错。 | 有${other}在，我很高兴。
of_familiar:
  en: $Other is a good deal in my life. | $Other and I are no strangers.
  zh: 我和${other}常打交道。 | ${other}跟我不是生人了。
of_slight:
  en: I have not had much occasion to speak of $other. | I have not summed $other up yet.
  zh: 我还没怎么说起过${other}。 | ${other}这个人，我还没下过断语。
of_mixed:
  en: I am in two minds about $other. | I have thought both well and ill of $other.
  zh: 对${other}，我心里挺矛盾。 | ${other}嘛，好话坏话我都说过。
of_wary:
  en: I have my doubts about $other. | I am not easy about $other.
  zh: 对${other}，我是有看法的。 | 提起${other}，我心里不大痛快。
of_hostile:
  en: I think very badly of $other. | Do not expect me to speak well of $other.
  zh: 我对${other}很反感。 | 别指望我说${other}的好话。
of_unmet:
  en: I can only tell you what has been said of $other. | The name of $other has come up.
  zh: ${other}的事，我只能说说提起过的那些。 | ${other}这个名字，是有人提起过。
like_fond: {en: "I like $other very much. | I am fond of $other, and I do not mind who knows it.", zh: "我挺喜欢${other}的。 | 我跟${other}要好，这不用瞒谁。"}
like_mixed: {en: "Some days I like $other, and some days I do not.", zh: "对${other}，我有时喜欢，有时又来气。"}
like_wary: {en: "I cannot say that I like $other, as things stand.", zh: "眼下，我可说不上喜欢${other}。"}
like_hostile: {en: "I do not like $other at all. | I dislike $other, and I have my reasons.", zh: "我一点也不喜欢${other}。 | 我讨厌${other}，自有我的道理。"}
like_unsaid: {en: "I have not declared myself for $other or against.", zh: "对${other}，我还没说过喜欢，也没说过不喜欢。"}
of_the_dead:
  en: $Other is gone now. | $Other is dead, you know.
  zh: ${other}已经不在了。 | 你知道吗，${other}已经走了。
# Any question about them may reach these, so none supposes an earlier answer.
of_own:
  en: You may judge by this. | This will tell you how I stand with $other. | I have made no secret of it.
  zh: 你听听这个就明白了。 | 我对${other}怎样，看这一回就知道。 | 这我从没瞒过人。
of_otherwise: {en: I have not always felt as I do about $other., zh: "我对${other}，也不是一直这样。"}
of_hearsay: {en: Others have had their say., zh: 别人是这么说的。}
of_shared:
  en: Here is one thing that I remember. | This much I can tell you. | One time stays with me.
  zh: 有件事我记得。 | 我能讲的是这个。 | 有一回我还记着。
met_often:
  en: $Other and I have been in company many times. | My path and $other's keep crossing.
  zh: 我和${other}见过好些回了。 | 我跟${other}总能碰到一处。
met_seldom:
  en: I have been with $other once or twice of late. | Of late I have seen only a little of $other.
  zh: 这阵子我和${other}见过一两回。 | 近来我跟${other}见得不多。
met_first:
  en: This is as far back as I can take you. | The earliest that I can tell you of is this.
  zh: 我能讲的，最早是这一回。 | 往前数，头一桩是这个。
met_again:
  en: Then there was another time. | This passed between us, too. | And I remember this.
  zh: 另外还有一回。 | 我们之间还有过这么一出。 | 我还记得这个。
no_news: {en: "Nothing has happened to $other that I know of.", zh: "据我所知，${other}没出什么事。"}
last_together:
  en: I can only tell you of the last time that I was with $other.
  zh: 我只能说说上一回见到${other}的情形。
heard_last:
  en: This is from the last time that I heard $other speak. | I remember what $other had to say, the last time.
  zh: 上一回${other}说的话，我还记得。 | 最近一次听${other}开口，是这样的。
heard_before:
  en: And the time before. | Earlier, there was this.
  zh: 再上一回是这样。 | 更早些还有一句。
heard_nothing: {en: Not a word of $other's has stayed with me., zh: "${other}说过什么，我一句也想不起来。"}

ask_married:
  en: did $other marry? | who did $other marry? | did you marry $other? | is $other married?
  zh: ${other}结婚了吗？ | ${other}成亲了吗？ | 嫁给${other}了吗？ | 娶了${other}吗？ | ${other}嫁给了谁？ | ${other}娶了谁？
ask_wedding:
  en: did you marry? | who did you marry? | will you marry? | who will you marry?
  zh: 你结婚了吗？ | 你嫁给了谁？ | 你娶了谁？ | 你以后会嫁给谁？ | 你以后会娶谁？
no_wedding:
  en: I cannot speak for any such wedding, past or to come. | If there is a wedding in it, I have not seen it.
  zh: 这门亲事有没有，我可说不准。 | 就算有这桩喜事，我也没亲眼见着。
spouses: {en: wife | husband, zh: 妻子 | 丈夫}

# What they cannot know
ask_future:
  en: >-
    what happens next? | what will happen? | what is going to happen? | how does it end? | how will it all end? | what will you do next? | what will you do now?
    | what happens to you in the end? | do you know what happens later? | what are your plans? | are you going to die? | what will become of you?
  zh: 接下来会发生什么？ | 后来怎么样了？ | 结局是什么？ | 最后会怎么样？ | 你接下来打算怎么办？ | 你知道以后的事吗？ | 你会死吗？
no_future:
  en: |
    How should I know? I cannot see ahead.
    I can tell you what has been. For the rest I must wait, like anyone.
    If you know, I would rather that you did not tell me.
  zh: |
    我哪里知道？我又不会未卜先知。
    过去的事我能讲。往后的，我也只能等着瞧。
    你要是知道，也先别告诉我。
ask_book:
  en: do you know you are in a book? | you are a character in a novel | who is your author? | I have read your book | what chapter is this?
  zh: 你知道自己是书里的人吗？ | 你是小说里的人物 | 你的作者是谁？ | 我读过你的书 | 现在是第几章？
no_book:
  en: |
    A book? It does not feel like one from the inside.
    If so, I have not been allowed to look at the last page.
  zh: |
    书？身在其中，可一点不像。
    就算是，最后一页也没人给我看过。
ask_stranger:
  en: what do you think of? | who is? | do you know? | have you met? | how do you know? | what did say? | tell me about | have you heard of? | where is? | how do you feel about? | how did you meet? | do you trust?
  zh: 你觉得怎么样？ | 是谁？ | 你认识吗？ | 你见过吗？ | 你是怎么认识的？ | 说了什么？ | 说说吧 | 你听说过吗？ | 你怎么看？ | 在哪里？ | 是个什么样的人？
no_stranger:
  en: |
    That name means nothing to me. Should it?
    I know nothing about that. It has not come my way.
    You have the advantage of me there. I have not heard of it.
  zh: |
    这个名字我没听过。我该知道吗？
    这我一点也不知道，还没遇上过。
    你可把我问住了，没听说过。
ask_event:
  en: do you remember? | do you remember when? | do you remember the time? | what happened at? | what happened with? | what happened to? | what happened when? | why did you? | did you ever?
  zh: 你还记得吗？ | 你记不记得？ | 是怎么回事？ | 那次怎么了？ | 你为什么要？ | 你有没有过？
no_event:
  en: |
    Put like that, it brings nothing back. Perhaps I was not there.
    I remember nothing of the kind. Are you sure that it has happened?
  zh: |
    你这么问，我想不起来。兴许我当时不在场。
    我不记得有这回事。你确定有过吗？
ask_taste: {en: "do you like? | do you enjoy? | are you fond of?", zh: 你喜欢吗？ | 你喜不喜欢？}
no_taste:
  en: I have had no occasion to say. | That has not come up, so I can hardly tell you.
  zh: 这个我还没说起过。 | 还没遇上过这个话头，我说不好。
own_past:
  en: |
    I remember this much. {{quote}}
    That brings something back. {{quote}}
    Let me think. {{quote}}
    I can tell you this. {{quote}}
  zh: |
    我记得是这样。{{quote}}
    你这一问，我想起来了。{{quote}}
    让我想想。{{quote}}
    我知道的是这个。{{quote}}
blank:
  en: Put like that, I recall nothing of the kind. | I cannot tell you. Nothing of the kind comes back to me.
  zh: 你这么问，我想不起有这回事。 | 这我说不上来，想不起有这回事。
asked_again:
  en: |
    I have told you all that I can of that.
    There is no more to it, so far. Ask me about something else.
    You have had the whole of what I know there.
  zh: |
    这件事，能说的我都说了。
    眼下就只有这些。问点别的吧。
    我知道的，已经全告诉你了。
was_not_there:
  en: I was not there, so I cannot say. | You must ask someone who saw it.
  zh: 我当时不在场，说不上来。 | 这得问亲眼见过的人。
sheet_changed:
  en: |
    Now I think of it, it wasn't quite like that. Let me get it straight.
    How odd. Now I think of it, it wasn't like that, or that wasn't all of it.
  zh: |
    这么一想，事情好像不是那样的。让我重新理一理。
    怪了。现在想来，好像不是那样，或者不止是那样。

ask_change:
  en: would you wear something else? | change your clothes | change your outfit | what else do you wear? | show me another outfit
  zh: 换一身衣服吧 | 换套衣服 | 你还有别的衣服吗？ | 换个装扮
suggest_change: {en: "Do you always dress like that?", zh: 你总是这身打扮吗？}
changes:
  en: "{{char}} is gone for a little while, and comes back differently dressed. | {{char}} steps away, and returns in other clothes."
  zh: "{{char}}走开了一会儿，回来时换了一身打扮。 | {{char}}去了片刻，再出来已是另一身衣裳。"

# In place of the stock small talk
stock_greet:
  en: Good day to you. | Hello. You are welcome to stay a while. | Hello again. What would you like to know?
  zh: 你好。 | 你好，不急的话就待一会儿吧。 | 你好。想问点什么？
stock_name:
  en: "I am {{char}}. | {{char}}. And you?"
  zh: "我是{{char}}。 | {{char}}。你呢？"
stock_introduced:
  en: "Then we are acquainted. I am {{char}}. | I am glad to know it. I am {{char}}."
  zh: "那就算认识了。我是{{char}}。 | 幸会。我是{{char}}。"
stock_about:
  en: Ask me what has happened lately, and you will learn more than I could sum up. | You will know me best by the company that I keep. Ask me about them.
  zh: 你问问我最近的事，比听我自己形容强。 | 要知道我是什么人，问问我身边的人就明白了。
stock_where: {en: "Where you found me, and not far from where I have just been.", zh: 就是你遇见我的地方，离我方才待的那儿不远。}
stock_plans:
  en: I could tell you what has been happening, or about the people I know. | Ask me about anyone of my acquaintance. I have opinions.
  zh: 我可以讲讲最近的事，或者说说我认识的人。 | 我认识的人，你随便问，我都有话说。
stock_question:
  en: |
    I do not know, and I would rather not guess.
    That is outside anything that I have seen or heard.
    I cannot tell you. Ask me about someone I know, or something I was there for.
  zh: |
    我不知道，也不想乱猜。
    这我没见过，也没听过。
    我答不上来。问我认识的人，或是我经历过的事吧。
stock_unmatched:
  en: |
    That means nothing to me, I am afraid. Will you put it another way?
    You talk like someone from a long way off.
    You have lost me there. I know nothing of that.
    That is new to me. Go on.
  zh: |
    这我没听说过，换个说法好吗？
    听你说话，像是从很远的地方来的。
    这话我可不知道怎么接。
    这倒是头一回听说。你接着讲。

# What a line must hold
needs_identity: {en: who are you | who am I, zh: 你是谁 | 什么人}
needs_self: {en: yourself | about you | person | are you like, zh: 你自己 | 你的事 | 你是个 | 性子}
needs_age: {en: old | age | grown up, zh: 多大 | 几岁 | 年纪}
needs_role: {en: job | living | profession | work | occupation | trade, zh: 工作 | 你是做 | 你是干 | 过活 | 职业}
needs_home: {en: you live | you from | your home | you come from, zh: 你住 | 哪里人 | 你家 | 家乡 | 你从}
needs_looks: {en: you look | your hair | your eyes, zh: 你长 | 你的头发 | 你的眼睛}
needs_circle: {en: friend | who do you, zh: 朋友 | 认识谁 | 来往}
needs_family: {en: family | parents | brother | sister | mother | father | children, zh: 家人 | 家里 | 父母 | 兄弟 | 姐妹 | 父亲 | 母亲 | 你爹 | 你娘}
needs_wishes: {en: wish | hope | dream | what do you want, zh: 心愿 | 梦想 | 盼 | 愿望}
needs_fears: {en: afraid | fear | worry | frighten | regret, zh: 怕 | 担心 | 后悔}
needs_lately: {en: lately | recently | today | new | news | going on | earlier | last thing | you doing | you been | you thinking, zh: 最近 | 今天 | 之前 | 往前 | 近来 | 新鲜}
needs_past: {en: your past | remember best | memory | your story | happened to you, zh: 你的过去 | 印象 | 经历 | 你的故事 | 忘不了}
needs_beginning: {en: begin | beginning | start | first thing, zh: 开始 | 起头 | 最早 | 从头}
needs_liking: {en: you like | trust | hate | dislike | love | fond | friend | get on, zh: 喜欢 | 相信 | 讨厌 | 恨 | 朋友}
needs_history: {en: how do you know | meet | met | relationship | known, zh: 怎么认识 | 关系 | 第一次}
needs_fate: {en: happen | became | become | dead | alive | die, zh: 怎么了 | 后来 | 什么事 | 活着 | 死 | 去世}
needs_last_words: {en: say | tell you | hear | see | where, zh: 说 | 上次 | 在哪}
needs_future: {en: next | end | ending | later | future | die | plan | become | going to, zh: 接下来 | 后来 | 结局 | 最后 | 以后 | 将来 | 死}
needs_book: {en: in a book | novel | author | your book | chapter | fictional, zh: 书里 | 小说 | 作者 | 你的书 | 几章}
needs_stranger: {en: think | who | know | meet | met | say | about | hear | where | trust, zh: 觉得 | 谁 | 认识 | 见过 | 说 | 看 | 哪 | 人}
needs_taste: {en: like | enjoy | fond, zh: 喜欢}
needs_event: {en: remember | happen | why | did you ever, zh: 记得 | 回事 | 那次 | 为什么 | 有没有}
keywords_future: {en: in the end | happen next | ending | future | going to happen | going to die, zh: 结局 | 以后 | 将来 | 接下来}
keywords_wedding: {en: marry | married, zh: 嫁给 | 娶 | 成亲 | 结婚}
keywords_book: {en: novel | fictional | your author, zh: 小说 | 书里的人}
