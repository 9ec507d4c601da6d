# How Nana speaks of what she remembers, and what is on her own mind.
kind: plot
id: before_dawn
at_ease:
  scene: waiting_room
  before: "06:05"
  not:
    - present: zhou
    - flag: out_of_stories
    - flag: asked_where_to
    - last: [ask_brother, ask_that_night, ask_blame, ask_noodles, ask_parents, condole, comfort, insult, threaten, say_goodbye]
    - last: [offer_to_go, tell_the_truth, tell_a_kind_lie, give_the_ticket, ask_if_she_is_angry, sit_with_her, tell_her_about_zhou]
reminiscences:
  noted:
    one_of:
      - say: nana
        face: calm
        pose: book
        en: So {{fact}}. That's going in the margin, where I keep the things that are true.
        zh: 哦，{{fact}}。我记在页边上了，真事儿我都记那儿。
      - say: nana
        face: wry
        pose: book
        en: "{{Fact}}. There isn't a column for that. I'll rule one."
        zh: "{{fact}}。登记簿上没这一栏。我给你画一栏。"
      - say: nana
        face: gentle
        en: "{{Fact}}. There, now I know something the timetable doesn't."
        zh: "{{fact}}。好，这下我知道一件时刻表不知道的事了。"
      - say: nana
        face: calm
        en: So {{fact}}. I'd not have got that from the shoes.
        zh: 原来{{fact}}。光看鞋可看不出来。
      - say: nana
        face: wry
        en: "{{Fact}}. Careful. I never throw anything away; ask the string drawer."
        zh: "{{fact}}。你可留神，我这人什么都不扔，不信去看那一抽屉绳子头。"
  noted_name:
    one_of:
      - say: nana
        face: gentle
        en: "{{name}}. I'd been calling you Shoes."
        zh: "{{name}}。我心里一直管你叫“皮鞋”来着。"
      - if: {daily: true}
        then: {say: nana, face: calm, en: "{{name}}. Visitor, one, no ticket required. I'll put it in ink.", zh: "{{name}}。访客一名，免票。我拿钢笔记上。"}
        else:
          say: nana
          face: calm
          pose: book
          en: "{{name}}. Passenger, one. Condition, damp. You're very welcome, in so far as it's up to me."
          zh: "{{name}}。旅客，一名。状态，潮湿。欢迎，虽说这事也不归我定。"
  noted_named:
    one_of:
      - say: nana
        face: calm
        pose: book
        en: "{{name}}, {{subject}}. I like to get the minor characters down early. They generally turn out to be the story."
        zh: "{{subject}}，{{name}}。配角我都趁早记下，讲到后来，往往他们才是正主儿。"
      - say: nana
        face: gentle
        en: "{{name}}. It's nice to have a name in here that isn't a station."
        zh: "{{name}}。这屋里难得听见一个不是站名的名字。"
      - say: nana
        face: wry
        pose: book
        en: So {{fact}}. That's two of you in the book, on one fare.
        zh: 哦，{{fact}}。一张票，上了我本子两个人。
  noted_pet:
    one_of:
      - say: nana
        face: joy
        pose: book
        en: "{{name}}. Wait, that's going in the register. “Dependants, one. Not travelling.”"
        zh: "{{name}}。等等，这得上登记簿。“家属一名，未随行。”"
      - say: nana
        face: gentle
        pose: book
        en: "{{name}}! That's a proper name. I'm giving {{subject}} a line to itself, which is more than the dentist got."
        zh: "{{name}}！是个正经名字。我给{{subject}}单开一行，那个牙医都没这待遇。"
      - say: nana
        face: wry
        en: "{{name}}. And you've come all the way up here and brought me nothing but yourself."
        zh: "{{name}}。你大老远上来一趟，也不说带来给我看看。"
  noted_unnamed:
    one_of:
      - say: nana
        face: gentle
        pose: book
        en: So {{fact}}. Name? I can't enter anybody without a name.
        zh: 哦，{{fact}}。叫什么？没名字我可没法登记。
      - say: nana
        face: surprised
        en: "{{Fact}}, and you've let me go on about railways. Called what?"
        zh: "{{fact}}？那你还由着我说了半天铁路。叫什么名字？"
  changed:
    one_of:
      - say: nana
        face: calm
        pose: book
        en: So now {{fact}}. One line through the old entry, and my initials.
        zh: 那现在是{{fact}}。旧的划一道，旁边盖我的章。
      - say: nana
        face: wry
        en: "Amended: {{fact}}. You're as bad as the winter timetable."
        zh: 更正：{{fact}}。你跟冬季时刻表一样，说改就改。
  plan_noted:
    one_of:
      - say: nana
        face: calm
        pose: book
        en: I'll put that under Expected, and keep an eye on it.
        zh: 我给你记在“预计到达”底下。会替你留意着。
      - say: nana
        face: calm
        en: That's further down your line, then. I shall ask, you know.
        zh: 那是你前头的一站了。回头我可要问的。
      - if: {daily: true}
        then: {say: nana, face: gentle, en: "Then I'll be thinking of it, at this end.", zh: "那到时候我在这头替你惦记着。"}
        else:
          say: nana
          face: gentle
          en: Then we'd better get you off this mountain in one piece.
          zh: 那可得把你囫囵个儿送下山去。
  put_off:
    one_of:
      - say: nana
        face: wry
        en: I'll hold it in the siding. I don't forget what's in the siding.
        zh: 那就先甩到岔线上。岔线上停着什么，我可都有数。
      - say: nana
        face: gentle
        en: Later, then. I'm in no position to complain of that.
        zh: 那就回头再说。这方面我没资格挑别人。
  boundary:
    one_of:
      - say: nana
        face: calm
        en: Then I shan't. That line's closed, and I won't ask why.
        zh: 那就依你。这条线封了，我也不问为什么。
      - say: nana
        face: gentle
        en: All right. I've one or two of those myself.
        zh: 行。这样的地方，我自己也有一两处。
  bad_news:
    one_of:
      - if: {daily: true}
        then:
          one_of:
            - {say: nana, face: sad, en: "Oh. I'm sorry. Come and sit. You needn't make a story of it.", zh: "唉。过来坐坐吧。这个不用讲成故事。"}
            - {say: nana, face: sad, en: "I am sorry. Take your time. Everything else can stand outside the signal.", zh: "真叫人难过。你慢慢来，别的事都让它在站外等着。"}
            - {say: nana, face: gentle, en: "Oh, that's a lot. Tell me, or just sit. I'm good for either.", zh: "这事不小。想说就说，想坐就坐，我都陪着。"}
        else:
          say: nana
          face: sad
          pose: stand
          en: Oh. I'm sorry. Come nearer the stove. You needn't make a story of it.
          zh: 唉。往炉子跟前坐坐吧。这个不用讲成故事。
      - - act: nana
          face: gentle
          pose: stand
          en: She lays the pencil down, and shuts the book on it.
          zh: 她放下铅笔，把本子合上了。
        - say: nana
          face: gentle
          en: That one's not for the book. Say as much as you like, or as little.
          zh: 这个不往本子上记。想说多少说多少，不说也行。
      - if: {daily: true}
        then:
          one_of:
            - {say: nana, face: sad, en: "I'm so sorry. I haven't anything clever. I'm here, though.", zh: "真难为你了。我没什么巧话，就是人在这儿。"}
            - {say: nana, face: gentle, en: "Oh, no. Have you somebody with you, at your end?", zh: "唉，怎么会这样。你那头有人陪着吗？"}
            - {say: nana, face: sad, en: "That's hard. Nothing has to be done about it in here.", zh: "心里不好受吧。在我这儿，不用硬撑。"}
            - {say: nana, face: gentle, en: "I'm glad you told me. Have you had anything to eat? You needn't answer that either.", zh: "你肯告诉我就好。吃东西了没有？这句不答也行。"}
        else:
          say: nana
          face: sad
          en: That's a heavy thing to have carried up a mountain. Put it down here for a bit.
          zh: 带着这么沉的事上山啊。先在这儿搁一会儿吧。
  listening:
    one_of:
      - say: nana
        face: gentle
        en: Go on. I like it when there are other people in it.
        zh: 接着说。故事里有别人，我就爱听。
      - say: nana
        face: calm
        pose: book
        en: Mm. I'm getting quite a picture.
        zh: 嗯。我这儿慢慢有个样子了。
  answer:
    # In daily life the fact may be a loss, so she makes no joke of it.
    one_of:
      - if: {daily: true}
        then: {say: nana, face: gentle, en: "{{Fact}}. I haven't forgotten.", zh: "{{fact}}。我没忘。"}
        else:
          say: nana
          face: wry
          en: "{{Fact}}. Is this an inspection?"
          zh: "{{fact}}。怎么，查岗啊？"
      - if: {daily: true}
        then: {say: nana, face: calm, en: "{{Fact}}. I remember.", zh: "{{fact}}。我记得。"}
        else:
          say: nana
          face: calm
          en: "{{Fact}}. I didn't even have to look it up."
          zh: "{{fact}}。本子都不用翻。"
      - if: {daily: true}
        then: {say: nana, face: gentle, en: "{{Fact}}. You told me, and I've kept it.", zh: "{{fact}}。你说过的，我都收着。"}
        else:
          say: nana
          face: gentle
          en: "{{Fact}}. I get four passengers a week. I can afford to listen."
          zh: "{{fact}}。我一个礼拜才四个旅客，听得过来。"
  nameless:
    one_of:
      - say: nana
        face: calm
        en: I have it that {{fact}}, and a blank where the name goes. What shall I put?
        zh: 这儿记着{{fact}}，名字那一栏还空着。填什么？
      - say: nana
        face: gentle
        en: I know {{fact}}, but you never gave me the name. What is it?
        zh: 我知道{{fact}}，可名字你还没报过。叫什么？
  quote:
    one_of:
      - say: nana
        face: telling
        pose: book
        en: Here we are. “{{quote}}” Your words; I only did the commas.
        zh: 在这儿呢。“{{quote}}”你的原话，我就添了个标点。
      - say: nana
        face: calm
        en: You said, “{{quote}}” I read things back for a living.
        zh: 你说：“{{quote}}”复诵是我的本行。
      - say: nana
        face: wry
        en: “{{quote}}” You thought I had both ears on the telephone.
        zh: “{{quote}}”你当我两只耳朵都在电话上呢。
  own_quote:
    one_of:
      - say: nana
        face: calm
        en: I said, “{{quote}}” I see no reason to issue a correction.
        zh: 我说的是：“{{quote}}”目前不打算更正。
      - say: nana
        face: wry
        en: “{{quote}}” It was better the first time.
        zh: “{{quote}}”还是头一遍说得好。
  gist:
    one_of:
      - say: nana
        face: distant
        en: I know {{fact}}. The rest has frosted over.
        zh: 我记得{{fact}}。再细的，就结了霜了。
      - say: nana
        face: calm
        pose: book
        en: I have it here that {{fact}}, and then the pencil's rubbed.
        zh: 这儿写着{{fact}}，后头的铅笔字蹭糊了。
  vague:
    one_of:
      - say: nana
        face: distant
        en: Something to do with {{topic}}. I've the tune of it, and not the words.
        zh: 跟{{topic}}有点关系。调儿还在，词儿忘了。
      - say: nana
        face: calm
        en: "It was about {{topic}}, that much I have. The rest went through without stopping."
        zh: "{{topic}}，我就记住这么点儿。剩下的没停站，过去了。"
  guess:
    one_of:
      - say: nana
        face: distant
        en: Am I right that {{fact}}? Or was that the man with the goose?
        zh: 是不是{{fact}}来着？还是我跟那个带鹅的记串了？
      - say: nana
        face: worried
        en: I've a feeling {{fact}}. Is that so, or have I been improving you?
        zh: 我恍惚觉得{{fact}}。是这样吗，还是我自己给你编的？
  guess_topic:
    one_of:
      - say: nana
        face: distant
        en: Was it something about {{topic}}? It's a long way down the line.
        zh: 是不是跟{{topic}}有关？隔得太远，看不真了。
      - say: nana
        face: worried
        en: "About {{topic}}, was it? I wouldn't put my stamp to it."
        zh: 是说{{topic}}的吗？这个我可不敢盖章。
  blank:
    one_of:
      - say: nana
        face: calm
        pose: book
        en: I've nothing under that. Tell me now, and I'll leave a space as if you had.
        zh: 这一条我这儿没有。你现在说，我给你补上。
      - say: nana
        face: wry
        en: No. I could make something up, but you'd only prefer it.
        zh: 想不起来。我倒是能现编一个，就怕你觉得比真的好。
      - say: nana
        face: distant
        en: That one hasn't come through here. Not that I can find.
        zh: 这趟没打我这儿过。反正我是没找着。
  ask_after:
    one_of:
      - say: nana
        face: gentle
        en: I was thinking about {{subject}}. All well there, as far as you know?
        zh: 我刚才想起{{subject}}来了。都还好吧？
      - say: nana
        face: calm
        en: And how is {{subject}}? I like to keep up with the ones I'll never meet.
        zh: "{{subject}}怎么样？见不着面的，我反倒爱打听。"
  ask_after_named:
    one_of:
      - if: {daily: true}
        then: {say: nana, face: gentle, en: "Any news of {{name}}? I've come to feel I'm owed the next instalment.", zh: "{{name}}有什么消息没有？我老觉得还欠我一回“下回分解”。"}
        else:
          say: nana
          face: gentle
          en: Does {{name}} know where you've got to tonight? Somebody ought to be told you're indoors.
          zh: "{{name}}知道你今晚困在哪儿吗？总该有个人知道你没冻着。"
      - say: nana
        face: distant
        en: I keep thinking about {{name}}. What would {{subject}} say, to see you sitting here?
        zh: 我老想起{{name}}。{{subject}}要是瞧见你坐在这儿，会说什么？
      - say: nana
        face: calm
        pose: book
        en: I've only half a line on {{name}}. How is {{subject}} getting on?
        zh: "{{name}}那一条我才记了半行。{{subject}}近来怎么样？"
  ask_after_pet:
    one_of:
      - if: {daily: true}
        then: {say: nana, face: gentle, en: "How is {{name}}? Eating properly? I like to keep the register up to date.", zh: "{{name}}怎么样？吃饭香不香？登记簿上那一栏该更新了。"}
        else:
          - act: nana
            face: distant
            pose: stand
            en: She looks at the warm patch of floor beside the stove, where nothing is lying.
            zh: 她看了看炉子边那块烤热了的地，那儿什么也没趴着。
          - say: nana
            face: gentle
            en: Who's feeding {{name}} tonight? It's been bothering me. One can't explain snow to {{subject}}.
            zh: 今晚谁喂{{name}}啊？我惦记半天了。大雪封山这种事，跟{{subject}}可解释不通。
      - if: {daily: true}
        then: {say: nana, face: gentle, en: "What will {{name}} be doing just now? I like to have somebody to picture.", zh: "这会儿{{name}}在干什么呢？说说，我好有个可想的。"}
        else:
          say: nana
          face: gentle
          en: What will {{name}} be doing, at this hour? I'd like to think that somebody we know is asleep.
          zh: 这个钟点，{{name}}在干什么呢？咱们认识的里头，总得有一个睡得着的吧。
      - if: {daily: true}
        then: {say: nana, face: wry, en: "Does {{name}} know that you come here? I shouldn't like {{subject}} to hear it from somebody else.", zh: "你常上这儿来，{{name}}知道吗？可别让{{subject}}从别人嘴里听说。"}
        else:
          say: nana
          face: wry
          en: Will {{name}} forgive you for being this late? Or is {{subject}} the kind that makes you fill in a form?
          zh: 你晚点晚成这样，{{name}}能饶了你吗？{{subject}}不得让你写份检查？
  bring_up:
    one_of:
      - say: nana
        face: distant
        en: I keep coming back to it, that {{fact}}. How did that come about?
        zh: 我老琢磨你那句话，{{fact}}。这里头有什么来历吗？
      - say: nana
        face: calm
        pose: book
        en: It says here that {{fact}}, and then there's half a page empty. Is there more?
        zh: 这儿记着{{fact}}，底下还空着半页。有下文没有？
      - say: nana
        face: gentle
        en: You told me {{fact}}. Is there a story in that? I can generally smell them.
        zh: 你说过{{fact}}。这里头有故事吧？我一般闻得出来。
  reminded:
    one_of:
      - say: nana
        face: calm
        en: That couples on to something. You said, “{{quote}}”
        zh: 这话跟前头一节挂上了。你说过：“{{quote}}”
      - say: nana
        face: wry
        pose: book
        en: "See also, further up the page: “{{quote}}” You have themes."
        zh: 参见本页上方：“{{quote}}”你这人还有中心思想呢。
  habit:
    one_of:
      - say: nana
        face: wry
        en: There it is. I could set the clock by you.
        zh: 来了。我都能拿你对表了。
      - say: nana
        face: gentle
        en: That's a regular service now. I'd ring Dispatch if it didn't come.
        zh: 这句已经是固定班次了。哪回不来，我得报调度。
  follow_question:
    one_of:
      - say: nana
        face: wry
        en: I've a question still standing at the signal. “{{quote}}” Shall I let it in, or send it back?
        zh: 我还有句话在站外等信号呢。“{{quote}}”是放它进来，还是让它回去？
      - say: nana
        face: calm
        en: You went round one, a while back. I know, because it's how I'd have done it. “{{quote}}”
        zh: 刚才有句话让你绕过去了。我看得出来，我也这么绕。“{{quote}}”
  follow_topic:
    one_of:
      - if: {daily: true}
        then: {say: nana, face: calm, en: "You left something in the siding. “{{quote}}” Is it going any further?", zh: "你有节车皮还甩在岔线上呢。“{{quote}}”还往前发不发？"}
        else:
          say: nana
          face: calm
          en: You left something in the siding. “{{quote}}” Is it going anywhere tonight?
          zh: 你有节车皮还甩在岔线上呢。“{{quote}}”今晚还发不发？
      - say: nana
        face: gentle
        en: You'd got as far as “{{quote}}” I do like them with the ending missing, but is there one?
        zh: 你刚才说到：“{{quote}}”缺结尾的故事我是爱听，不过到底有没有结尾？
  follow_plan:
    one_of:
      - if: {daily: true}
        then: {say: nana, face: calm, en: "I have you down as saying, “{{quote}}” Is that still running?", zh: "我这儿记着你说：“{{quote}}”还照常吗？"}
        else:
          say: nana
          face: calm
          pose: book
          en: I have you down as saying, “{{quote}}” Is that still running, in this weather?
          zh: 我这儿记着你说：“{{quote}}”下这么大雪，还照常吗？
      - say: nana
        face: gentle
        en: “{{quote}}” I've been fretting about that on your behalf. Are you ready for it?
        zh: “{{quote}}”这事我替你惦记半天了。心里有底吗？
  follow_plan_later:
    one_of:
      - say: nana
        face: calm
        pose: book
        en: I've an entry with no arrival time. “{{quote}}” Did it get in?
        zh: 我这儿有一条，光有发车没有到站。“{{quote}}”后来到了吗？
      - say: nana
        face: gentle
        en: You said, “{{quote}}” And how did it come out?
        zh: 你说过：“{{quote}}”后来怎么样了？
  confirmed:
    one_of:
      - say: nana
        face: joy
        en: There. I'll go over it in ink.
        zh: 你看吧。我拿钢笔描一遍。
      - say: nana
        face: wry
        en: I thought so. I only asked to give you something to do.
        zh: 我就说嘛。问一声，是怕你闲着。
  corrected:
    one_of:
      - say: nana
        face: calm
        pose: book
        en: Then I had it wrong. Struck out, and yours put in.
        zh: 那是我记岔了。划掉，照你说的改。
      - say: nana
        face: shy
        en: Ah. That's what comes of keeping people in pencil. Thank you.
        zh: 哎呀。拿铅笔记人，就这点不好。多亏你说。
  plan_done:
    one_of:
      - say: nana
        face: gentle
        pose: book
        en: Arrived, then. I'll put the time. I do like ruling one off.
        zh: 那就算到站了。我填个点儿。我就爱销账。
      - say: nana
        face: calm
        en: So that's behind you. I'll take your word; I take everybody's.
        zh: 那这事就过去了。你说是就是，我这儿一向听旅客的。
  plan_pending:
    one_of:
      - say: nana
        face: calm
        en: Delayed, not cancelled. We're very used to that here.
        zh: 晚点，不算停运。这个我们这儿熟。
      - say: nana
        face: gentle
        en: It'll keep. I shan't go on about it.
        zh: 不急。我不念叨你。
  heard:
    one_of:
      - say: nana
        face: gentle
        en: Mm. Thank you. I'd have gone on wondering.
        zh: 嗯。好。不然我得一直琢磨。
      - say: nana
        face: calm
        pose: book
        en: That's the rest of the line filled. I do hate a gap.
        zh: 这一行总算填满了。我就见不得空着。
      - say: nana
        face: distant
        en: I can see it, nearly. That'll give me something to look at, the next slow night.
        zh: 我差不多能想出那个样子了。往后夜里没事，又多一样可想的。
      - act: nana
        face: gentle
        en: She nods slowly, and puts it away wherever it is that she puts things.
        zh: 她慢慢点了点头，把这话收进她平时收东西的那个地方去了。
concerns:
  - id: coal
    when: {not: {flag: home}}
    about:
      en: The coal has to last until the first of the month, and tonight she is burning Thursday's.
      zh: 煤得烧到下月一号，今晚她已经在烧礼拜四的那份了。
    lines:
      - say: nana
        face: calm
        pose: stand
        en: That's Thursday's coal we're on now. I mention it only so that you'll enjoy it.
        zh: 现在烧的是礼拜四的煤。跟你说一声，好让你烤得仔细点儿。
      - say: nana
        face: wry
        pose: stand
        en: We've started on Friday. I shall have to spend the weekend running on the spot.
        zh: 烧到礼拜五了。这个礼拜天我得靠原地跑步过了。
  - id: last_pages
    about:
      en: Her exercise book has four pages left, and the co-op has no more until spring.
      zh: 练习本只剩四页了，供销社开春才进货。
    lines:
      - say: nana
        face: distant
        pose: book
        en: Four pages left in this, and the co-op's out until spring. I've begun hoping for dull passengers.
        zh: 这本子就剩四页了，供销社开春才来货。我现在都盼着旅客没意思一点儿。
      - say: nana
        face: wry
        pose: book
        en: Three pages. That's your doing. I've gone down to the handwriting I use for expenses.
        zh: 剩三页了，都怨你。我已经改用报账的那种小字了。
