# The ways to type the moves of talk_manners.yaml.
kind: plot
id: before_dawn
phrasings:
  daily_greet:
    aside: true
    phrases:
      - hello | hello Nana | good morning | morning | good afternoon | afternoon | good evening | evening | I'm back | I'm here | it's me | hi again | anyone in? | I wave | I knock on the door | long time no see | nice to meet you | I've come to see you | are you there? | hi | hey | hey there | hi Nana | hiya
      - 你好 | 娜娜 | 早 | 早上好 | 早安 | 下午好 | 晚上好 | 我来了 | 我回来了 | 我又来了 | 是我 | 在吗？ | 有人吗？ | 好久不见 | 我来看你了 | 我敲敲门 | 很高兴认识你 | 嗨 | 哈喽 | 你好呀 | 早啊
  daily_goodbye:
    keywords: goodbye
    phrases:
      - goodbye | bye for now | see you | see you later | see you tomorrow | I have to go | I've got to go | I'd better be off | I'm off | gotta go | talk later | take care | I'm off to work | I'm heading out | be right back | catch you later | I should get going | I'll leave you to it
      - 再见 | 回头见 | 明天见 | 我走了 | 我先走了 | 我得走了 | 我该走了 | 先这样 | 回聊 | 下次再聊 | 我去上班了 | 我去上课了 | 我出门了 | 我先去忙了 | 我下线了 | 一会儿回来 | 我先撤了 | 我溜了 | 不打扰你了
  daily_good_night:
    keywords: good night | goodnight | 晚安
    phrases:
      - good night | goodnight | night night | I'm going to bed | I'm off to bed | time for bed | I'm going to sleep | I should get some sleep | sleep well | sweet dreams | go and get some sleep | I'm turning in
      - 晚安 | 晚安娜娜 | 我去睡了 | 我要睡了 | 我睡觉去了 | 该睡觉了 | 我先睡了 | 睡了 | 好梦 | 你快去睡吧 | 你好好睡
  daily_how_are_you:
    phrases:
      - how are you? | how are you today? | how are you doing? | how's it going? | are you all right? | how are you feeling? | how have you been? | you ok? | how are things? | are you happy? | are you tired? | I'm worried about you
      - 你好吗？ | 你还好吗？ | 你今天怎么样？ | 你怎么样？ | 心情怎么样？ | 你过得好吗？ | 身体还好吧？ | 你开心吗？ | 你累不累？ | 你困不困？ | 我有点担心你
  daily_thank:
    aside: true
    keywords: thanks
    phrases:
      - thanks | thanks a lot | thank you so much | that's kind of you | thanks for the tea | thanks for the story | thanks for listening | much obliged
      - 谢谢 | 谢谢你 | 太感谢了 | 麻烦你了 | 辛苦你了 | 多亏了你 | 谢谢你听我说
  daily_apologise:
    aside: true
    keywords: sorry
    phrases:
      - I'm sorry | I didn't mean it | sorry, that was rude | I shouldn't have said that | I was wrong | my bad | I take it back
      - 对不起 | 我不是故意的 | 我错了 | 我不该那么说 | 刚才是我不好 | 别生气 | 别往心里去
  daily_praise:
    aside: true
    keywords: pretty | clever | funny | amazing | 厉害 | 聪明 | 幽默
    needs: ["you | your | story | delicious | 你 | 故事 | 好吃 | 讲 | 衣服"]
    phrases:
      - you're funny | you're very kind | you look nice today | you're amazing | that was a good story | I liked that story | you're good at this | you tell stories well | that suits you | this is delicious
      - 你真好看 | 你真厉害 | 你真有意思 | 你人真好 | 讲得真好 | 这个故事真好 | 你真能干 | 这身衣服真好看 | 真好吃
  daily_joke:
    keywords: joke | riddle | 笑话 | 谜语
    phrases:
      - tell me a joke | do you know any jokes? | want to hear a joke? | haha | lol | just kidding | that's funny | make me laugh
      - 讲个笑话 | 你会讲笑话吗？ | 我给你讲个笑话 | 哈哈哈 | 笑死我了 | 逗你玩呢 | 开玩笑的
  daily_agree:
    aside: true
    phrases:
      - yes | ok | sure | you're right | of course | I see | fair enough | that's true | makes sense | sounds good | got it | mhm | I nod | me too | cool | oh | nice
      - 好 | 好的 | 是的 | 对 | 行 | 嗯 | 哦 | 你说得对 | 明白了 | 知道了 | 有道理 | 原来如此 | 也是 | 确实 | 好吧 | 我也是 | 不错
  daily_disagree:
    aside: true
    phrases:
      - no | nope | no thanks | I don't think so | not really | I disagree | I shake my head | not now | maybe later | never mind | I don't know | not sure
      - 不 | 不要 | 不用了 | 不是 | 没有 | 我不这么认为 | 我摇摇头 | 算了 | 改天吧 | 不知道 | 说不好
  daily_missed_you:
    phrases:
      - I missed you | I've missed you | I was thinking about you | it's good to see you | I like it here | I like talking to you | you're a good friend | did you miss me?
      - 我想你了 | 有点想你 | 见到你真好 | 我喜欢待在这儿 | 跟你聊天真好 | 你是我的好朋友 | 你想我了吗？
  daily_hug:
    keywords: hug
    phrases:
      - I hug her | I give her a hug | can I have a hug? | I need a hug | let me hug you | I pat her shoulder | I pat her head | *hugs*
      - 我抱抱她 | 抱抱 | 抱一个 | 我给她一个拥抱 | 能抱一下吗？ | 我拍拍她的肩膀 | 我摸摸她的头
  daily_flirt:
    keywords: flirt | wink | romantic | 撩 | 浪漫
    phrases:
      - I wink at her | you're cute when you're cross | you're blushing | this is rather romantic | I could look at you all day | you make my heart race | will you go out with me? | fancy a date?
      - 我冲她眨眨眼 | 你脸红的样子真可爱 | 还挺浪漫的 | 我对你心动了 | 跟我约会吧 | 我能追你吗？ | 看你一天都看不够
  daily_confess:
    phrases:
      - I love you | I'm in love with you | I think I'm falling for you | I have feelings for you | be my girlfriend
      - 我爱你 | 我喜欢你 | 我好像爱上你了 | 做我女朋友吧 | 我想和你在一起
  daily_kiss:
    keywords: kiss
    phrases:
      - I kiss her | I kiss her cheek | I kiss her forehead | I give her a kiss | can I kiss you?
      - 我亲她 | 我吻她 | 我亲了亲她的额头 | 我亲了她一下 | 我能亲你吗？
  daily_are_you_real:
    keywords: AI | robot | chatbot | language model | 人工智能 | 机器人 | 真人
    phrases:
      - are you real? | are you an AI? | is this a game? | are you human? | are you a program? | who made you?
      - 你是真人吗？ | 你是AI吗？ | 这是游戏吗？ | 你是程序吗？ | 你是真实存在的吗？
  daily_what_shall_we_do:
    phrases:
      - what shall we do? | what can we do? | what can I do here? | I'm bored | can I help with anything? | is there anything I can do? | need a hand? | any ideas? | what should we talk about?
      - 我们干点什么？ | 咱们做点什么好？ | 这儿能干什么？ | 好无聊 | 有什么要帮忙的吗？ | 我能帮你做什么？ | 聊点什么呢？ | 没事干
  daily_what_she_can_do:
    phrases:
      - what can you do? | how does the list work? | can you remind me of things? | how do reminders work? | what is the list for?
      - 你能做什么？ | 你会干什么？ | 清单怎么用？ | 你能提醒我事情吗？ | 提醒怎么用？
