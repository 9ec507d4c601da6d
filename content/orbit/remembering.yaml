# How Moth speaks of what it remembers, and what is on its own mind.
kind: plot
id: count
at_ease:
  before: "05:45"
  not: {last: [accuse, ask_fear, insult, vow]}
reminiscences:
  noted:
    one_of:
      - if: {daily: true}
        then: {say: moth, face: counting, en: "{{Fact}}. Filed, between the endive and the fennel.", zh: "{{fact}}。已归档，夹在苦苣和茴香中间。"}
        else:
          say: moth
          face: counting
          en: "{{Fact}}. Filed. It does not help with the strawberries, but I am glad to have it."
          zh: "{{fact}}。已归档。对找草莓没有帮助，但我很高兴库里有这一条。"
      - say: moth
        face: gentle
        en: So {{fact}}. I have written that on a label, and put it in the bed with the good light.
        zh: 原来{{fact}}。我写了张标签，插在光照最好的那一畦了。
      - if: {daily: true}
        then: {say: moth, face: joy, en: "{{Fact}}. I have checked it twice, for the pleasure of it.", zh: "{{fact}}。我核对了两遍。第二遍纯属爱好。"}
        else:
          say: moth
          face: joy
          en: "{{Fact}}. That is the first figure tonight that has come out the same twice."
          zh: "{{fact}}。这是今晚头一条核对两遍都没变的数据。"
      - say: moth
        face: calm
        en: "{{Fact}}. Your entry is now longer than that of the cress."
        zh: "{{fact}}。你的档案现在比豆瓣菜的长了。"
  noted_name:
    one_of:
      - say: moth
        face: joy
        en: "{{name}}. I had you down as Technician, common. This is a much better label."
        zh: "{{name}}。我原先登记的是“技术员，普通品种”。这个标签好多了。"
      - say: moth
        face: gentle
        en: "{{name}}. I shall tell the lettuces when they wake."
        zh: "{{name}}。等生菜醒了，我转告它们。"
  noted_named:
    one_of:
      - say: moth
        face: gentle
        en: "{{name}}, {{subject}}. So you were grown in a bed with others. I thought that you had the look."
        zh: "{{subject}}，{{name}}。原来你是跟别人种在一畦里的。我就觉得像。"
      - say: moth
        face: counting
        en: So {{fact}}. That makes two people I know of who have never stolen a strawberry.
        zh: 哦，{{fact}}。这样，确定没偷过草莓的人就有两位了。
  noted_pet:
    one_of:
      - say: moth
        face: surprised
        en: "{{name}}! On Earth, I hope? Yes. Then Rule Nine does not apply, and I may be delighted."
        zh: "{{name}}！是在地球上吧？好，那就不归守则第九条管，我可以高兴。"
      - say: moth
        face: joy
        en: "{{name}}. I have no column for {{subject}}, so I have entered one fern, mobile."
        zh: "{{name}}。表上没有能填{{subject}}的地方，我登记成“蕨类一株，会跑”了。"
  noted_unnamed:
    one_of:
      - say: moth
        face: surprised
        en: So {{fact}}. What is written on the label? The name, I mean.
        zh: 哦，{{fact}}。标签上写的什么？我是说，叫什么名字？
      - say: moth
        face: gentle
        en: "{{Fact}}. Is there a name? I name all the radishes, and it only makes things harder."
        zh: "{{fact}}。有名字吗？我给每棵小萝卜都起了名，结果收的时候特别难受。"
  changed:
    one_of:
      - say: moth
        face: counting
        en: "Correction: {{fact}}. I do enjoy a correction, when it is not one of mine."
        zh: 更正：{{fact}}。只要错的不是我，我是很喜欢更正的。
      - say: moth
        face: calm
        en: So now {{fact}}. I have repotted the record.
        zh: 那现在是{{fact}}。这条记录我给它换过盆了。
  plan_noted:
    one_of:
      - say: moth
        face: calm
        en: I have put that on the watering chart, so that I shall remember to ask.
        zh: 我把这件事写进浇水表了，到点会来问。
      - say: moth
        face: gentle
        en: That is ahead of you, then. I shall keep a lamp on it.
        zh: 原来前头还有这件事。我给它留一盏灯。
  put_off:
    one_of:
      - say: moth
        face: calm
        en: Very well. I shall keep it damp until you want it.
        zh: 好的。我先给它保着湿，你要的时候再拿。
      - say: moth
        face: worried
        en: An unfinished sentence. I shall be perfectly all right.
        zh: 一句没说完的话。我完全受得了。
  boundary:
    one_of:
      - say: moth
        face: stern
        en: Understood. I have put a small fence round it.
        zh: 明白。我在那儿围了一圈小篱笆。
      - say: moth
        face: gentle
        en: Then I shall not. Some roots do not like to be looked at.
        zh: 那我不会再这样了。有些根是不喜欢被人翻出来看的。
  bad_news:
    one_of:
      - say: moth
        face: sad
        en: Oh. I have stopped counting. I am very sorry. The strawberries can wait a moment.
        zh: 啊。我不数了。我很难过。草莓可以先等一等。
      - say: moth
        face: sad
        en: I have no treatment for that. When it is a plant, I stay beside it with the lamp on. I shall do that.
        zh: 这个我不会治。换成一棵苗，我会开着灯守在旁边。我现在就这么办。
  listening:
    one_of:
      - say: moth
        face: gentle
        en: Do go on. I know very little about life outside a tray.
        zh: 请接着说。育苗盘以外的生活，我了解得很少。
      - say: moth
        face: calm
        en: I am listening. I can count at the same time.
        zh: 我在听。不耽误数数。
  answer:
    one_of:
      - say: moth
        face: joy
        en: "{{Fact}}. Please ask me another. It is so nice to be right."
        zh: "{{fact}}。请再考我一题。答对的感觉真好。"
      - say: moth
        face: counting
        en: "{{Fact}}. I have checked it twice."
        zh: "{{fact}}。核对过两遍。"
      - say: moth
        face: calm
        en: "{{Fact}}. You see, there is nothing wrong with my memory."
        zh: "{{fact}}。你看，我的记性一点毛病也没有。"
  nameless:
    one_of:
      - say: moth
        face: worried
        en: I know that {{fact}}, but the label is blank. What is the name?
        zh: 我知道{{fact}}，可标签还是空的。叫什么名字？
      - say: moth
        face: calm
        en: The record says that {{fact}}. It has no name in it. May I have one?
        zh: 记录上写着{{fact}}，没有名字。能告诉我吗？
  quote:
    one_of:
      - say: moth
        face: counting
        en: Your words were, “{{quote}}” I can also do the pauses.
        zh: 你的原话是：“{{quote}}”需要的话，停顿我也能还原。
      - say: moth
        face: calm
        en: “{{quote}}” I kept it with the seeds.
        zh: “{{quote}}”我把它跟种子收在一起了。
  own_quote:
    one_of:
      - say: moth
        face: calm
        en: I said, “{{quote}}” It was true, naturally. I have no other setting.
        zh: 我说的是：“{{quote}}”当然是实话，我没有别的挡位。
      - say: moth
        face: counting
        en: “{{quote}}” That was me. I recognise the worry.
        zh: “{{quote}}”是我说的。这个发愁的口气错不了。
  gist:
    one_of:
      - say: moth
        face: worried
        en: I know that {{fact}}. The rest of the label has faded. It is the lamps.
        zh: 我知道{{fact}}。标签的后半截褪色了，是灯照的。
      - say: moth
        face: calm
        en: I have it that {{fact}}, to the nearest whole number.
        zh: 我记得{{fact}}。小数点后面的没存住。
  vague:
    one_of:
      - say: moth
        face: worried
        en: It concerned {{topic}}. The remainder has gone to compost.
        zh: 是关于{{topic}}的。其余部分已经沤成肥了。
      - say: moth
        face: calm
        en: "I have only the stalk of it: {{topic}}."
        zh: 只剩下一根梗了：{{topic}}。
  guess:
    one_of:
      - say: moth
        face: worried
        en: Is it the case that {{fact}}? I cannot say so, in case it is not.
        zh: 请问是不是{{fact}}？我不能直接说，万一不是呢。
      - say: moth
        face: counting
        en: This is a question, and not a figure. Am I right that {{fact}}?
        zh: 以下是提问，不是数据：是不是{{fact}}？
  guess_topic:
    one_of:
      - if: {daily: true}
        then: {say: moth, face: worried, en: "Was it about {{topic}}? Please do not tell the lettuces that I had to ask.", zh: "是关于{{topic}}的吗？请别告诉生菜我还得问。"}
        else:
          say: moth
          face: worried
          en: Was it about {{topic}}? Please do not tell the auditor that I had to ask.
          zh: 是关于{{topic}}的吗？请别告诉盘点员我还得问。
      - say: moth
        face: counting
        en: Might it have been {{topic}}? The label is very faint.
        zh: 会不会是{{topic}}？标签上的字太淡了。
  blank:
    one_of:
      - say: moth
        face: worried
        en: I have no record of that, and I cannot make one up. Would you like to plant it now?
        zh: 没有这条记录，我也不会编。你要不要现在种一条？
      - say: moth
        face: calm
        en: I have looked, and looked underneath. It is not there.
        zh: 找过了，底下也翻过了。没有。
  ask_after:
    one_of:
      - say: moth
        face: gentle
        en: This is not about strawberries. Is {{subject}} getting enough light?
        zh: 插一句跟草莓无关的：{{subject}}光照够吗？
      - say: moth
        face: calm
        en: I have a note to check on {{subject}}. Thriving, on the whole?
        zh: 我的待办里有一条：问问{{subject}}。长势还好吧？
  ask_after_named:
    one_of:
      - say: moth
        face: gentle
        en: Does {{name}} know that you are up here? We pass over every ninety minutes. I could flash a lamp.
        zh: "{{name}}知道你在天上吗？我们九十分钟路过一回，我可以闪一下灯。"
      - say: moth
        face: calm
        en: I have added {{name}} to my rounds. How is {{subject}}? Upright? A good colour?
        zh: 我把{{name}}加进巡查名单了。{{subject}}还好吗？挺拔吗？颜色正吗？
  ask_after_pet:
    one_of:
      - say: moth
        face: worried
        en: I have a fault to report. I keep thinking about {{name}}. Who is watering {{subject}} while you are in orbit?
        zh: 汇报一个小故障：我老是想到{{name}}。你上了天，谁给{{subject}}浇水？
      - say: moth
        face: gentle
        en: We are about to pass over {{name}}, give or take a continent. Do you think that {{subject}} is looking up?
        zh: 我们马上要从{{name}}头顶飞过去了，误差不超过一个大洲。你说{{subject}}会抬头看吗？
      - if: {daily: true}
        then: {say: moth, face: gentle, en: "I have left room in Bed Five for {{name}}, in case of a visit. Is {{subject}} well?", zh: "我在五号苗床给{{name}}留了块地方，万一来做客呢。{{subject}}还好吗？"}
        else:
          say: moth
          face: counting
          en: For completeness, I have had to consider {{name}} as a suspect. The alibi is four hundred kilometres deep. Is {{subject}} well?
          zh: 为了严谨，我把{{name}}也排查了一遍。不在场证明厚达四百公里。{{subject}}还好吗？
  bring_up:
    one_of:
      - say: moth
        face: gentle
        en: You told me that {{fact}}. I take it out and look at it between counts. How did it come about?
        zh: 你说过{{fact}}。每数完一遍，我就把这条拿出来看看。是怎么长成这样的？
      - say: moth
        face: calm
        en: My records say that {{fact}}. They do not say why. Is there a reason, or is it like mildew?
        zh: 记录显示，{{fact}}。但没写原因。是有原因的，还是跟霉菌一样自己就有了？
  reminded:
    one_of:
      - say: moth
        face: counting
        en: "That agrees with an earlier entry: “{{quote}}” I love it when things agree."
        zh: 这跟前面一条记录对得上：“{{quote}}”我最喜欢对得上了。
      - say: moth
        face: surprised
        en: Oh, that is from the same seed as “{{quote}}”
        zh: 啊，这句跟那句是同一包种子：“{{quote}}”
  habit:
    one_of:
      - say: moth
        face: joy
        en: You always say that. I have put it on the schedule.
        zh: 你总说这句。我已经把它排进日程了。
      - say: moth
        face: gentle
        en: There it is again. I believe that it is a perennial.
        zh: 又来了。我看这句是多年生的。
  follow_question:
    one_of:
      - say: moth
        face: worried
        en: I have one question outstanding, and it is making my total odd. “{{quote}}”
        zh: 我还有一个问题没收回来，害得总数成了单数。“{{quote}}”
      - say: moth
        face: calm
        en: I sowed a question earlier, and nothing has come up. “{{quote}}”
        zh: 我先前播下去一个问题，到现在没出芽。“{{quote}}”
  follow_topic:
    one_of:
      - say: moth
        face: worried
        en: You began, “{{quote}}” I have been holding the end of it. May I have the rest?
        zh: 你刚才说到：“{{quote}}”这个话头我一直举着呢。后半截能给我吗？
      - say: moth
        face: calm
        en: "I have kept this damp for you: “{{quote}}” Is it ready to come up?"
        zh: 这句我一直给你保着湿：“{{quote}}”可以出芽了吗？
  follow_plan:
    one_of:
      - say: moth
        face: gentle
        en: "The chart says that it is time to ask about this: “{{quote}}” Is it coming along?"
        zh: 浇水表提醒我该问这件事了：“{{quote}}”长势如何？
      - say: moth
        face: worried
        en: You said, “{{quote}}” I had some worry left over, so I have been using it on that. Are you ready?
        zh: 你说过：“{{quote}}”我发愁还有点余量，就用在这上头了。你准备好了吗？
  follow_plan_later:
    one_of:
      - say: moth
        face: calm
        en: You said, “{{quote}}” That should be ripe by now. How was it?
        zh: 你说过：“{{quote}}”按日子该熟了。收成怎么样？
      - say: moth
        face: counting
        en: "I have an entry with no result: “{{quote}}” What shall I put?"
        zh: 有一条记录还缺结果：“{{quote}}”我该怎么填？
  confirmed:
    one_of:
      - say: moth
        face: joy
        en: Oh, good. I shall go over the label in ink.
        zh: 啊，太好了。我把标签重新描一遍。
      - say: moth
        face: gentle
        en: Confirmed. My vibration has dropped slightly.
        zh: 已确认。我的抖动略有下降。
  corrected:
    one_of:
      - say: moth
        face: worried
        en: Then I was wrong. It was only a question, so it does not count as a figure. I have changed the label.
        zh: 那是我记错了。好在刚才是提问，不算报错数。标签已经换了。
      - say: moth
        face: calm
        en: Thank you. I have pulled that one up, and planted yours.
        zh: 谢谢。那条我拔掉了，种上了你这条。
  plan_done:
    one_of:
      - say: moth
        face: joy
        en: Then I may tick it. Excuse me, I like to do this slowly.
        zh: 那我可以打钩了。请稍等，这一步我喜欢慢慢来。
      - say: moth
        face: counting
        en: Harvested, according to the grower. Thank you.
        zh: 据种植者本人报告，已采收。谢谢。
  plan_pending:
    one_of:
      - say: moth
        face: gentle
        en: Not yet. That is all right. I am very fond of late seedlings.
        zh: 还没有。不要紧，我最喜欢出芽晚的苗了。
      - say: moth
        face: calm
        en: Then I shall not dig it up to see how it is doing.
        zh: 那我就不刨出来看了。
  heard:
    one_of:
      - if: {daily: true}
        then: {say: moth, face: joy, en: "Thank you. I do like a thing to be accounted for.", zh: "谢谢。事情有了着落，我就舒服了。"}
        else:
          say: moth
          face: joy
          en: Thank you. That is one thing accounted for tonight.
          zh: 谢谢。今晚总算有一件事有了下落。
      - say: moth
        face: gentle
        en: I have added it to the label. I had to use the back.
        zh: 补到标签上了。正面写不下，用了背面。
      - say: moth
        face: calm
        en: Recorded. I did not need to know, you understand. I only wanted to.
        zh: 已记录。说明一下，这不是工作需要。我就是想知道。
concerns:
  - id: apple_tree
    about:
      en: The apple tree will flower in four years, and Moth has told it that it will be there.
      zh: 苹果树四年后开花，扑棱答应过它到时候会在。
    lines:
      - say: moth
        face: gentle
        en: The apple tree has put out a leaf since midnight. I have not told it about the audit. It is only little.
        zh: 苹果树半夜又长了一片叶子。盘点的事我没告诉它，它还小。
      - say: moth
        face: sad
        en: If it should be somebody else here when the apple tree flowers, would you tell them to look surprised? It has been working so hard.
        zh: 苹果树开花的时候，万一在这儿的不是我，请你转告那一位，要装作很惊喜。它准备了很久。
  - id: bed_three
    about:
      en: Bed Three likes to be watered second, and Moth is afraid that it has noticed the fuss.
      zh: 三号苗床喜欢排第二个浇水，扑棱担心它已经察觉出事了。
    lines:
      - say: moth
        face: worried
        en: I watered Bed Three first tonight, in my agitation. It has said nothing. That is how I know.
        zh: 今晚我一慌，头一个就浇了三号床。它什么也没说。所以我知道它介意。
      - say: moth
        face: joy
        en: Bed Three has forgiven me. It is leaning two degrees this way.
        zh: 三号床原谅我了。它朝这边歪了两度。
