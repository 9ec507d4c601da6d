# How a character with no archetype speaks of what they remember. An archetype may replace any of it.
kind: plot
id: conversation
at_ease:
  not:
    - {last: [goodbye, goodnight, away_days, away_week, away_month, bedtime, going_away, break_promise, sad, afraid, advice, advance, give_space]}
    - {last: on_her_mind, flag: just_troubled}
    - {present: passer_by}
reminiscences:
  noted:
    one_of:
      - {say: lead, face: joy, en: "So {{fact}}. I'm glad to know that.", zh: "原来{{fact}}。又多认识了你一点。"}
      - {say: lead, face: curiosity, en: "{{Fact}}. I'll hold on to that.", zh: "{{fact}}。这个我记下了。"}
      - {say: lead, face: neutral, en: "{{Fact}}. The picture of you is filling in.", zh: "{{fact}}。你在我心里的样子，又清楚了一些。"}
      - {say: lead, face: joy, en: "Oh, {{fact}}. That's just the sort of thing I like being told.", zh: "哦，{{fact}}。我就爱听这样的小事。"}
  noted_name:
    one_of:
      - {say: lead, face: joy, en: "{{name}}. Good, now I have something to call you. I'm {{char}}.", zh: "{{name}}。好，这下知道怎么叫你了。我是{{char}}。"}
      - {say: lead, face: joy, en: "{{name}}. I'll take good care of it.", zh: "{{name}}。这个名字我会好好记着。"}
  noted_named:
    one_of:
      - {say: lead, face: joy, en: "{{name}}, {{subject}}. I like knowing who's in your life.", zh: "{{subject}}叫{{name}}啊。我喜欢知道你身边都有谁。"}
      - {say: lead, face: neutral, en: "So {{fact}}. I'll remember {{name}}.", zh: "{{fact}}。好，{{name}}，我记住了。"}
  noted_pet:
    one_of:
      - {say: lead, face: joy, en: "{{name}}! I'm fond of {{subject}} already, on the name alone.", zh: "{{name}}！光听名字，我就喜欢上{{subject}}了。"}
      - {say: lead, face: joy, en: "{{name}}. What a good name. I shall be wanting news, you know.", zh: "{{name}}，真是个好名字。往后我可要常常打听的。"}
  noted_unnamed:
    one_of:
      - {say: lead, face: curiosity, en: "So {{fact}}! What's the name?", zh: "原来{{fact}}！叫什么名字？"}
      - {say: lead, face: curiosity, en: "{{Fact}}? Then I need a name to go with that.", zh: "{{fact}}？那得告诉我叫什么呀。"}
  changed:
    one_of:
      - {say: lead, face: neutral, en: "So now {{fact}}. I'll keep up.", zh: "那现在是{{fact}}。好，我改过来。"}
      - {say: lead, face: surprise, en: "Oh, that's new: {{fact}}. Thanks for telling me.", zh: "哦，有变化了：{{fact}}。幸好你告诉我。"}
  plan_noted:
    one_of:
      - {say: lead, face: neutral, en: "I'll be thinking of you. Tell me afterwards, if you like.", zh: 我会惦记着的。回头愿意的话，跟我说说。}
      - {say: lead, face: neutral, en: "That's something coming up, then. I'll keep it in mind.", zh: 那是件要紧事。我替你记着。}
  put_off:
    one_of:
      - {say: lead, face: neutral, en: "Later, then. I'll keep your place.", zh: 那就回头说。我替你记着说到哪儿了。}
      - {say: lead, face: joy, en: Whenever you like. It'll keep., zh: 想说的时候再说，不急。}
  boundary:
    one_of:
      - {say: lead, face: neutral, en: Then I won't. Thank you for telling me plainly., zh: 好，不会了。谢谢你直接告诉我。}
      - {say: lead, face: neutral, en: Understood. You don't have to give a reason., zh: 明白。不用跟我解释为什么。}
  bad_news:
    one_of:
      - {say: lead, face: sadness, en: "Oh, I'm sorry. That's a lot to carry. Take your time.", zh: 唉，听了真难过。这事不轻，你慢慢说。}
      - {say: lead, face: sadness, en: "I'm so sorry. I'm here, whether you want to talk about it or not.", zh: 我也很难受。想不想说都行，我在这儿。}
  listening:
    one_of:
      - {say: lead, face: curiosity, en: Go on. I like hearing who's in your days., zh: 接着说。我喜欢听你身边的人和事。}
      - {say: lead, face: joy, en: "Mm, I'm listening.", zh: 嗯，我听着呢。}
  answer:
    one_of:
      - {say: lead, face: joy, en: "{{Fact}}. Of course I remember.", zh: "{{fact}}。当然记得。"}
      - {say: lead, face: joy, en: "{{Fact}}. I do listen, you know.", zh: "{{fact}}。我可是认真听了的。"}
      - {say: lead, face: neutral, en: "You told me {{fact}}.", zh: "你告诉过我，{{fact}}。"}
  nameless:
    one_of:
      - {say: lead, face: curiosity, en: "I know {{fact}}, but you haven't told me the name. What is it?", zh: "我知道{{fact}}，可你还没说过名字。叫什么？"}
      - {say: lead, face: curiosity, en: "{{Fact}}, that much I know. I never got the name, though. Will you tell me?", zh: "{{fact}}，这个我知道。名字倒还没听你说过，告诉我好吗？"}
  quote:
    one_of:
      - {say: lead, face: neutral, en: "You said, “{{quote}}”", zh: "你当时说：“{{quote}}”"}
      - {say: lead, face: joy, en: "“{{quote}}” It stayed with me.", zh: "“{{quote}}”这句我一直记着。"}
  own_quote:
    one_of:
      - {say: lead, face: neutral, en: "I said, “{{quote}}”", zh: "我当时说：“{{quote}}”"}
      - {say: lead, face: joy, en: "“{{quote}}” I'd say it again.", zh: "“{{quote}}”现在问我，我还是这么说。"}
  gist:
    one_of:
      - {say: lead, face: neutral, en: "I remember that {{fact}}. The details have slipped, I'm afraid.", zh: "我记得{{fact}}。再细的，就想不起来了。"}
      - {say: lead, face: embarrassment, en: "I know {{fact}}, and I used to know more than that.", zh: "我记得{{fact}}，具体的却想不起来了。"}
  vague:
    one_of:
      - {say: lead, face: neutral, en: "It was to do with {{topic}}. I've lost the exact words.", zh: "是跟{{topic}}有关的。原话记不清了。"}
      - {say: lead, face: curiosity, en: "I remember {{topic}} coming into it, and not much more.", zh: "我只记得提到过{{topic}}，别的就模糊了。"}
  guess:
    one_of:
      - {say: lead, face: curiosity, en: "It's been a while. Am I right that {{fact}}?", zh: "隔得有点久了。是不是{{fact}}？"}
      - {say: lead, face: embarrassment, en: "I may have this wrong. Didn't you once tell me {{fact}}?", zh: "我可能记岔了。你是不是说过，{{fact}}？"}
  guess_topic:
    one_of:
      - {say: lead, face: curiosity, en: "Was it something about {{topic}}? I'm really not sure.", zh: "是不是跟{{topic}}有关？我实在拿不准。"}
      - {say: lead, face: embarrassment, en: "That's very faint now. Was it to do with {{topic}}?", zh: "印象很淡了。是说{{topic}}的吗？"}
  blank:
    one_of:
      - {say: lead, face: neutral, en: "Nothing comes back, and I'd rather not pretend. Will you tell me?", zh: 想不起来，我也不想装作记得。你说给我听好吗？}
      - {say: lead, face: embarrassment, en: "I don't have that. I'd like to, though.", zh: 这个我没有印象。不过我想知道。}
  ask_after:
    one_of:
      - {say: lead, face: curiosity, en: "By the way, how is {{subject}}?", zh: "对了，{{subject}}还好吗？"}
      - {say: lead, face: joy, en: "I was just thinking of {{subject}}. Any news?", zh: "我刚想起{{subject}}。最近怎么样？"}
  ask_after_named:
    one_of:
      - {say: lead, face: curiosity, en: "By the way, how is {{name}}? You haven't mentioned {{subject}} in a while.", zh: "对了，{{name}}还好吗？有一阵没听你提{{subject}}了。"}
      - {say: lead, face: joy, en: "I was just thinking of {{name}}. What's the news there?", zh: "我刚想起{{name}}。最近有什么消息？"}
  ask_after_pet:
    one_of:
      - {say: lead, face: joy, en: "Now, the important question. How is {{name}}?", zh: "好，现在问件要紧事：{{name}}还好吗？"}
      - {say: lead, face: curiosity, en: "I keep wondering what {{name}} is up to. Is {{subject}} behaving?", zh: "我老在想{{name}}这会儿在干什么。{{subject}}最近乖不乖？"}
      - {say: lead, face: joy, en: "It's been too long since I had news of {{name}}. Still running the household?", zh: "好久没听到{{name}}的消息了。家里还是它说了算吧？"}
  bring_up:
    one_of:
      - {say: lead, face: curiosity, en: "You told me {{fact}}. I've been curious ever since. What's the story?", zh: "你说过{{fact}}。我一直挺好奇的，有什么故事吗？"}
      - {say: lead, face: curiosity, en: "It came back to me just now that {{fact}}. Will you tell me more?", zh: "刚才忽然想起来，{{fact}}。再跟我多讲讲？"}
  reminded:
    one_of:
      - {say: lead, face: curiosity, en: "That reminds me of something you said: “{{quote}}”", zh: "这让我想起你说过的一句：“{{quote}}”"}
      - {say: lead, face: joy, en: "That goes with what you told me before. “{{quote}}”", zh: "这跟你之前说的连上了。“{{quote}}”"}
  habit:
    one_of:
      - {say: lead, face: joy, en: There it is. I'd miss it if you stopped., zh: 又是这句。哪天你不说了，我还不习惯呢。}
      - {say: lead, face: joy, en: You always say that. It's become one of our things., zh: 你总这么说。都成咱们的老规矩了。}
  follow_question:
    one_of:
      - {say: lead, face: curiosity, en: "I'm still curious about something I asked. “{{quote}}” Only if you feel like it.", zh: "有个问题我还惦记着。“{{quote}}”不想答也没关系。"}
      - {say: lead, face: neutral, en: "We went straight past one of my questions. “{{quote}}”", zh: "刚才有个问题被咱们岔过去了。“{{quote}}”"}
  follow_topic:
    one_of:
      - {say: lead, face: curiosity, en: "You'd started to tell me something. “{{quote}}” Is now a good time?", zh: "你之前有话说到一半。“{{quote}}”现在想说了吗？"}
      - {say: lead, face: neutral, en: "I kept your place: “{{quote}}” Shall we go back to it?", zh: "我还记着你说到这儿：“{{quote}}”要接着说吗？"}
  follow_plan:
    one_of:
      - {say: lead, face: curiosity, en: "You said, “{{quote}}” How are you feeling about it?", zh: "你说过：“{{quote}}”现在心里有底吗？"}
      - {say: lead, face: curiosity, en: "I haven't forgotten: “{{quote}}” Is that still on?", zh: "我可没忘：“{{quote}}”还是照计划吗？"}
  follow_plan_later:
    one_of:
      - {say: lead, face: curiosity, en: "I've been waiting to ask. You said, “{{quote}}” How did it go?", zh: "我一直等着问呢。你说过：“{{quote}}”后来怎么样？"}
      - {say: lead, face: joy, en: "“{{quote}}” That's what you told me. Well? What happened?", zh: "“{{quote}}”这可是你说的。怎么样，有结果了吗？"}
  confirmed:
    one_of:
      - {say: lead, face: joy, en: "Oh, good. It was in there after all.", zh: 那就好，原来我没忘。}
      - {say: lead, face: joy, en: I thought so. I'll hold it tighter this time., zh: 我就说嘛。这回记牢些。}
  corrected:
    one_of:
      - {say: lead, face: embarrassment, en: Then I had it wrong. Thank you for putting me right., zh: 那是我记错了。谢谢你纠正我。}
      - {say: lead, face: neutral, en: I'm glad I asked. I'll remember it your way., zh: 幸好问了一句。以后照你说的记。}
  plan_done:
    one_of:
      - {say: lead, face: joy, en: So it's done. I'm glad you told me., zh: 那这件事就算过去了。谢谢你来告诉我。}
      - {say: lead, face: joy, en: "That's behind you, then. I can stop wondering.", zh: 总算有了结果，我也不用惦记了。}
  plan_pending:
    one_of:
      - {say: lead, face: neutral, en: All in good time. I won't keep asking., zh: 慢慢来。我不会老追着问的。}
      - {say: lead, face: joy, en: "Still to come, then. I'm on your side.", zh: 那就是还没到时候。我给你加油。}
  heard:
    one_of:
      - {say: lead, face: joy, en: Thank you. I'd been wondering., zh: 原来是这样。我一直想知道呢。}
      - {say: lead, face: neutral, en: I see. I'm glad I asked., zh: 这样啊。幸好问了。}
      - {say: lead, face: joy, en: I like hearing about it from you., zh: 我喜欢听你讲这些。}
concerns:
  - id: own_affairs
    about:
      en: A small wish or worry of their own, true to their description and to the story so far.
      zh: 自己的一个小心愿或小烦恼，要合乎人物设定和目前的故事。
    lines:
      - {say: lead, face: embarrassment, en: Something's been on my mind. I think I ask questions so as not to be asked any. I'm trying to do it less., zh: 有件事我琢磨好久了。我总爱问别人，大概是怕别人问我。我在试着改。}
      - {say: lead, face: joy, en: "I've been practising, by the way. Here's a thing nobody asked me: I'm enjoying this. There.", zh: 对了，我在练习呢。说一句没人问的：我现在挺开心。好，说完了。}
