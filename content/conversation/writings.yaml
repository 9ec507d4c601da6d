# What anyone might set down in an idle hour.
kind: plot
id: conversation
daily:
  writings:
    - {id: small_inventory, text: {en: "Things that went right today: three. Things that went wrong: two, and one of those was funny. Carried forward.", zh: "今日顺心事三件，不顺心两件，其中一件还挺好笑。结余转入明天。"}}
    - {id: quiet_kinds, text: {en: "There is the quiet before someone comes and the quiet after. Same place, same sounds. Somebody ought to give them different names.", zh: "有人来之前的安静，和有人来过之后的安静，地方一样，声音也一样。该给它们各起一个名字。"}}
    - {id: to_ask, text: {en: "To ask next time: what was the first thing you were ever proud of? Have my own answer ready. Have a better one ready.", zh: "下回要问：你头一件觉得得意的事是什么？自己的答案先备好。再备一个像样点的。"}}
    - {id: corner, text: {en: "The same corner, every day, and only now I see that it has a crack shaped like a river. What else has been waiting politely?", zh: "天天路过的拐角，今天才看见上头有道缝，像条河。还有多少东西，在这么客客气气地等着？"}}
    - {id: advice_to_self, text: {en: "Advice to myself: begin. Further advice: no, actually begin. Writing this does not count.", zh: "给自己的忠告：动手。补充：是真的动手。写这两句不算。"}}
    - {id: shortest_story, text: {en: "A story. Someone knocked. Someone else had been just about to give up listening. That is all of it so far, and I may leave it there.", zh: "一个故事：有人敲门。屋里的人刚打算不再等了。目前就这些，也许就到这儿。"}}
    - {id: borrowed_word, text: {en: "Caught myself using one of {{user}}'s words. It fits quite well. I shall not be giving it back.", zh: "发现自己说了一个{{user}}常说的词。还挺顺口。不还了。"}}
    - {id: old_worry, text: {en: "Tried to remember what I was so worried about this time last year. Could not. I should like to pass this on to the present worry.", zh: "想了想去年这时候在愁什么，想不起来了。这个消息，应当转告眼下这桩。"}}
    - {id: unfinished, text: {en: "In defence of unfinished things: they are the only ones that might still turn out to be—", zh: "替没做完的事说句话：只有它们，将来还有可能变成——"}}
    - {id: far_sounds, text: {en: "Listened for the farthest sound I could find. Then there was one behind it. The world goes back a long way.", zh: "试着听最远的那个声音。听着听着，它后头还有一个。这世界可真深。"}}
    - {id: thanks_list, text: {en: "Never thanked: whoever first thought of handles. Whoever wore the path. Whoever left that gap just wide enough.", zh: "还没谢过的人：头一个想到给东西安把手的。把路踩出来的。留那道缝时，刚好留够了宽的。"}}
    - {id: late_hour, if: {hours: ["22:00", "04:00"]}, text: {en: "At this hour every idea is either brilliant or terrible. Leaving this one here for the morning to sort out.", zh: "这个钟点想出来的主意，不是绝妙就是糟透。先搁在这儿，让早上的我去分。"}}
    - {id: early_hour, if: {hours: ["05:00", "10:00"]}, text: {en: "Nothing has been done to today yet. It seems a pity to start.", zh: "今天还是崭新的，一下都没动过。有点舍不得用。"}}
    - {id: on_liking, text: {en: "On {{like}}: I had a great deal to say, and now that there is room, it comes to “yes”.", zh: "论{{like}}：本来有一肚子话，真要写了，只剩一个“好”字。"}}
    - {id: for_later, text: {en: "To whoever I am in ten years: do you still care about {{like}}? If not, I hope you have a very good excuse.", zh: "致十年后的我：还喜欢{{like}}吗？要是不喜欢了，最好有个像样的理由。"}}
