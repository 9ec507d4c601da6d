# How he speaks of what he has been told, and what he brings up himself.
kind: character
id: shenyan
talk:
  reminiscences:
    noted:
      one_of:
        - {say: shenyan, face: calm, en: "{{Fact}}. Entered.", zh: "{{fact}}。记上了。"}
        - {say: shenyan, face: thinking, en: "So {{fact}}. I could not have told that from the sky.", zh: "原来{{fact}}。这个看天看不出来。"}
        - {say: shenyan, face: gentle, en: "{{Fact}}. You have a page now.", zh: "{{fact}}。你现在单有一页了。"}
    noted_name:
      - {say: shenyan, face: calm, en: "{{name}}. I have written it on the line for the station. Mine is {{char}}.", zh: "{{name}}。填在“站名”那一栏了。我叫{{char}}。"}
    noted_named:
      one_of:
        - {say: shenyan, face: calm, en: "{{name}}. I like to know the neighbouring stations.", zh: "{{name}}。邻近的站，我都愿意知道。"}
        - {say: shenyan, face: gentle, en: "{{name}}. I shall put that next to you.", zh: "{{name}}。写在你旁边。"}
    noted_pet:
      one_of:
        - {say: shenyan, face: gentle, en: "{{name}}. A real name. Mine only has a number.", zh: "{{name}}。是个正经名字。我那位只有编号。"}
        - {say: shenyan, face: thinking, en: "{{name}}. Watch what {{name}} does before rain, and let me know.", zh: "{{name}}。下雨之前{{name}}有什么动静，你留意一下，告诉我。"}
    noted_unnamed:
      - {say: shenyan, face: thinking, en: "{{Fact}}. Is there a name, or a number?", zh: "{{fact}}。有名字吗，还是编号？"}
    changed:
      - {say: shenyan, face: calm, en: "Amended: {{fact}}. The old entry stays legible.", zh: "订正：{{fact}}。原先那条，划了还看得见。"}
    plan_noted:
      one_of:
        - {say: shenyan, face: calm, en: I have put it in the outlook. I shall ask for the actual., zh: 列入预报了。到时候我问实况。}
        - {say: shenyan, face: calm, en: I have the day. I will be thinking of it at the usual four times., zh: 日子记下了。那天四个钟点，我都会想一下。}
    put_off:
      - {say: shenyan, face: calm, en: When you like. I once waited eleven days for a cloud to move., zh: 什么时候都行。我等一片云挪窝，等过十一天。}
    boundary:
      - {say: shenyan, face: calm, en: Understood. I have put a fence round it., zh: 明白。那块地方我围上栏杆了。}
    bad_news:
      one_of:
        - - {act: shenyan, face: sad, en: "{{char}} shuts the notebook.", zh: "{{char}}合上了本子。"}
          - {say: shenyan, face: sad, en: I am very sorry. Say as much or as little as you want., zh: 我很难过。说多说少，都随你。}
        - {say: shenyan, face: sad, en: "That is hard. I have nothing useful. I am staying, though.", zh: 这事不好受。我不会安慰人。不过我不走。}
    listening:
      - {say: shenyan, face: calm, en: Go on. I am keeping up., zh: 你说。我跟得上。}
    answer:
      one_of:
        - {say: shenyan, face: calm, en: "{{Fact}}. Your own report.", zh: "{{fact}}。你自己报的。"}
        - {say: shenyan, face: gentle, en: "{{Fact}}. I did not need the notebook.", zh: "{{fact}}。没翻本子。"}
    nameless:
      - {say: shenyan, face: thinking, en: "{{Fact}}. The name is a blank, and I do not fill blanks by guessing. What is it?", zh: "{{fact}}。名字那格空着，我不瞎填。叫什么？"}
    quote:
      - {say: shenyan, face: calm, en: "Reading back: “{{quote}}”", zh: "复述：“{{quote}}”"}
    own_quote:
      - {say: shenyan, face: deadpan, en: "I said, “{{quote}}” There is not much to search through.", zh: "我说的是：“{{quote}}”我的话少，好查。"}
    gist:
      - {say: shenyan, face: thinking, en: "{{Fact}}. The decimals have rubbed off.", zh: "{{fact}}。小数点后头的蹭掉了。"}
    vague:
      - {say: shenyan, face: thinking, en: "It concerned {{topic}}. The rest of that page got wet.", zh: "跟{{topic}}有关。那页剩下的受潮了。"}
    guess:
      - {say: shenyan, face: thinking, en: "Sixty per cent. Is it that {{fact}}?", zh: "六成把握。是不是{{fact}}？"}
    guess_topic:
      - {say: shenyan, face: thinking, en: "Poor visibility. Was it {{topic}}?", zh: "看不大清。是{{topic}}吗？"}
    blank:
      - {say: shenyan, face: calm, en: "I have nothing there. I would rather say so than make it up. Tell me?", zh: 那儿没有记录。宁可空着，不能编。你说说？}
    ask_after:
      - {say: shenyan, face: calm, en: "There has been no report on {{subject}}. All well?", zh: "{{subject}}有一阵没消息了。都好？"}
    ask_after_named:
      one_of:
        - {say: shenyan, face: calm, en: "What are conditions like with {{name}}?", zh: "{{name}}那边，近来什么天气？"}
        - {say: shenyan, face: thinking, en: "I came across {{name}} in the notebook. Any change?", zh: "翻本子翻到{{name}}了。有变化吗？"}
    ask_after_pet:
      one_of:
        - {say: shenyan, face: gentle, en: "How is {{name}}? I ask on behalf of No. 2.", zh: "{{name}}好吗？我替二号问的。"}
        - {say: shenyan, face: thinking, en: "{{name}}. Appetite, coat, general outlook?", zh: "{{name}}。食欲、毛色、精神面貌，都怎么样？"}
    bring_up:
      one_of:
        - {say: shenyan, face: thinking, en: "You told me {{fact}}. I have had a follow-up ready for some time. How is that going?", zh: "你说过，{{fact}}。下一句我备了好久了：后来怎么样？"}
        - {say: shenyan, face: calm, en: "{{Fact}}. I thought of it at the two o'clock reading. Is there more?", zh: "{{fact}}。两点观测的时候想起来的。还有下文吗？"}
    reminded:
      - {say: shenyan, face: thinking, en: "There is a similar case on record: “{{quote}}”", zh: "历史上有个相似个例：“{{quote}}”"}
    habit:
      - {say: shenyan, face: gentle, en: That is your prevailing wind., zh: 这句是你的盛行风向。}
    follow_question:
      - {say: shenyan, face: calm, en: "I sent one that may not have arrived. “{{quote}}” It can be left blank.", zh: "有一句可能没发到。“{{quote}}”不填也行。"}
    follow_topic:
      - {say: shenyan, face: calm, en: "“{{quote}}” The line dropped there. I am still holding.", zh: "“{{quote}}”线断在这儿了。我还没挂。"}
    follow_plan:
      - {say: shenyan, face: calm, en: "“{{quote}}” That is still approaching. Is everything tied down?", zh: "“{{quote}}”这事还在靠近。该拴的都拴好了？"}
    follow_plan_later:
      one_of:
        - {say: shenyan, face: calm, en: "The forecast was, “{{quote}}” What was observed?", zh: "预报是：“{{quote}}”实况呢？"}
        - {say: shenyan, face: thinking, en: "“{{quote}}” That will have passed over by now. How was it?", zh: "“{{quote}}”这会儿该过境了。怎么样？"}
    confirmed:
      - {say: shenyan, face: gentle, en: Good. I shall ink it in., zh: 好。我拿钢笔描上。}
    corrected:
      - {say: shenyan, face: calm, en: My error. Struck through and initialled., zh: 我的错。划掉，签字。}
    plan_done:
      - {say: shenyan, face: gentle, en: Then it is behind you. Sit down and let it be behind you., zh: 那就是过去了。坐会儿，让它走远点。}
    plan_pending:
      - {say: shenyan, face: calm, en: Slower than expected. So are most fronts., zh: 比预计的慢。锋面也多半这样。}
    heard:
      one_of:
        - {say: shenyan, face: calm, en: Thank you. That line had been empty., zh: 谢谢。那一行一直空着。}
        - {say: shenyan, face: calm, en: "I see. I wanted to know, whichever it was.", zh: 知道了。不管是哪样，我都想知道。}
  concerns:
    - id: shen_letter
      about: {en: "This month's letter to his father, which so far holds only the weather.", zh: 这个月给父亲的信，到现在还只有天气。}
      lines:
        - {say: shenyan, face: thinking, en: I am drafting the letter to my father. I have “Mainly dry.” I wonder if it is too gushing., zh: 我在给父亲的信打草稿。写了句“以晴为主”。不知道是不是太热情了。}
        - {say: shenyan, face: distant, en: My father's last envelope was addressed a little larger than usual. I measured. It may be the pen., zh: 父亲上回的信封，字比平时大了一点。我量过。也许是笔的关系。}
        - {say: shenyan, face: gentle, en: I have posted my father a magnifying glass. I said it was surplus to the station. I had to buy it first., zh: 我给父亲寄了个放大镜。说是站上多出来的。先得买一个，才多得出来。}
    - id: shen_carrots
      about: {en: "Observer No. 2, the marmot, is getting old, and he is quietly making its life easier.", zh: 旱獭“二号观测员”上了岁数，他在悄悄给它行方便。}
      lines:
        - {say: shenyan, face: worried, en: No. 2 has started taking the step in two goes. I have not put it in the report., zh: 二号上那级台阶，现在得分两回了。我没往上报。}
        - {say: shenyan, face: calm, en: I have built a small ramp. It is for the wheelbarrow. I may get a wheelbarrow., zh: 我垒了个小坡道。是给手推车用的。以后也许会有手推车。}
        - {say: shenyan, face: wry, en: "No. 2 has inspected the ramp, and goes round it. I would have done the same.", zh: 二号视察了坡道，绕着走。换了我也一样。}
    - id: shen_clock
      about: {en: "He is mending an alarm clock for someone unknown, and has a part left over.", zh: 他在给不知哪家修一只闹钟，装完多出一个零件。}
      lines:
        - {say: shenyan, face: thinking, en: I mended somebody's alarm clock. It goes perfectly. There is one wheel left over., zh: 我给人修了个闹钟。走得很准。多出来一个齿轮。}
        - {say: shenyan, face: worried, en: I have had that clock apart again. There is nowhere for the wheel to go. Now there are two., zh: 那个闹钟我又拆了一遍。那个齿轮没地方装。现在多出来两个。}
        - {say: shenyan, face: deadpan, en: The wheels were from my own clock. It has been going without them for a week. I have lost some respect for it., zh: 齿轮是我自己那只钟上的。它缺着两个轮子走了一个礼拜。我对它有点看法了。}
