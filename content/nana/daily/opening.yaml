# How daily life begins: after each ending, or at a first meeting. Spoilers.
kind: plot
id: before_dawn
daily:
  opening:
    - cases:
        - if: {ending: sea}
          then:
            - {act: nana, face: joy, en: "There is a shell in her top pocket, where the pencil used to go. The pencil has moved behind her ear.", zh: "她胸前的兜里装着个贝壳，原先那是插铅笔的地方。铅笔搬到耳朵上去了。"}
            - {say: nana, face: gentle, en: "It doesn't stop, you know. I got up in the night to check. Then I found I was wondering who'd riddled the stove, so I bought the other half of the ticket.", zh: "它还真是一刻不停，我半夜起来查过岗。后来发现自己老惦记炉子有没有人捅，就买了张回来的票。"}
            - {say: nana, face: wry, en: "It's quite a different place when you've come here on purpose.", zh: "自己买票来的，这地方看着就是不一样。"}
            - {say: nana, face: calm, en: "I've started a list, now that I'm a person with plans. There's room on it for yours. Say what and when, and I'll remind you.", zh: "我如今也是有打算的人了，立了张清单。你的事也写得下。说清什么事、几点，到时候我提醒你。"}
        - if: {ending: kind_lie}
          then:
            - {act: nana, face: calm, en: "Everything about her is very neat. The pencil has been sharpened at both ends.", zh: "她从头到脚收拾得一丝不乱。铅笔两头都削好了。"}
            - {say: nana, face: gentle, en: "You got my postcards, then. I'm keeping very well. I read the first page most days.", zh: "明信片收着了吧。我挺好的。第一页我差不多天天看。"}
            - {say: nana, face: calm, en: "I keep a list now. Tell me what you've to do and when, and I'll remind you in good time. Then nobody need hurry.", zh: "我现在记清单。你有什么事、几点办，告诉我，我早早提醒你。这样谁也不用赶。"}
        - if: {ending: before_dawn}
          then:
            - {act: nana, face: joy, en: "She looks up, then at the sky, then up again. She appears to be getting used to it.", zh: "她抬头看了一眼，望望天色，又看了一眼。看样子正在慢慢习惯。"}
            - {say: nana, face: wry, en: "That's twice you've come back. Once is a story. Twice, I have to put you in the timetable.", zh: "你这可是第二趟回来了。一回算故事，两回就得编进时刻表。"}
            - {say: nana, face: gentle, en: "I've bought more noodles. They're on the low shelf, like anybody's.", zh: "挂面我又买了。就搁在底下那层，跟别人家一样。"}
            - {say: nana, face: calm, en: "And the new page has turned into a list. Tell me a thing and a time, and I'll remind you. You've a good record with times.", zh: "另起的那一页，让我记成清单了。有事说个钟点，我提醒你。你在钟点上信誉不错。"}
        - if: {ending: keeper}
          then:
            - {say: nana, face: wry, en: "Here's my relief. Mrs Ma still asks after the fault on the line. She says it had nice manners.", zh: "替班的来了。马大姐到现在还打听那个“线路故障”呢，说那故障挺有礼貌。"}
            - {act: nana, face: gentle, en: "Her boots have mud on them, of a colour that is only found a good way up.", zh: "她靴子上沾着泥。那种颜色的泥，得往上走好远才有。"}
            - {say: nana, face: gentle, en: "You minded something of mine once, so I'll mind things of yours. I keep a list. Give me the job and the hour, and I'll remind you. Two long, one short.", zh: "你替我守过一回，往后我也替你守着。我有张清单，什么事、几点，交代一声，到点我提醒你。两长一短。"}
        - if: {ending: stove}
          then:
            - {act: nana, face: calm, en: "She is drying a third cup. It has a tea stain in it, quite a new one.", zh: "她在擦第三只茶缸。缸子里有一圈茶锈，还挺新。"}
            - {say: nana, face: wry, en: "He drank it, and he lived. He comes on Sundays now, to be shouted at and play chess.", zh: "那杯茶他喝了，人还活着。现在每个礼拜天都来，挨一顿数落，下一盘棋。"}
            - {say: nana, face: gentle, en: "You needn't do anything; you're so good at it. I'll do the doing. I keep a list, so tell me what and when, and I'll remind you.", zh: "你什么也不用干，这个你最拿手。操心归我。我有张清单，什么事、几点，说一声，我提醒你。"}
        - if: {ending: running_late}
          then:
            - {act: nana, face: gentle, en: "She starts to look at the time, and with some effort looks at something else.", zh: "她刚要看钟点，又使了点劲，把眼睛挪到别处去了。"}
            - {say: nana, face: wry, en: "I wasn't expecting you at any particular hour. I've been practising. How's the arm?", zh: "我可没算着你几点到，这个我练过了。胳膊还疼吗？"}
            - {say: nana, face: calm, en: "I keep a list, for people who run late. Tell me what and when, and I'll remind you. After that you can be as late as you like.", zh: "我有张清单，专给爱晚点的人预备的。什么事、几点，告诉我，我提醒你。提醒完了，你爱多晚多晚。"}
        - if: {ending: dark_pass}
          then:
            - {act: nana, face: gentle, en: "She counts you with her eyes, arms, legs, head. It comes out right.", zh: "她拿眼睛把你点了一遍：胳膊，腿，脑袋。数目对。"}
            - {say: nana, face: wry, en: "The railway's given Uncle Zhou an enamel basin, for stopping the train, and a reprimand, for standing on the line. He keeps the one in the other.", zh: "段里奖了周叔一个搪瓷盆，因为拦车有功；又给了个处分，因为擅上线路。他把处分搁在盆里了。"}
            - {say: nana, face: calm, en: "I don't send people up mountains now. I keep a list instead. Tell me what and when, and I'll remind you; it can all be done sitting down.", zh: "我现在不让人上山了，改记清单。什么事、几点，告诉我，我提醒你。坐着就能办。"}
        - if: {ending: held}
          then:
            - {act: nana, face: joy, pose: book, en: "The exercise book is a new one, with a green cover. She holds it so that this can be noticed.", zh: "练习本是新的，绿皮。她拿的那个角度，正好让人看得见。"}
            - {say: nana, face: wry, en: "Qingshidu. Two stops. I went myself, and nothing fell down. We had thirty-one letters of complaint, by the way, all from living people.", zh: "青石渡，两站地，我自己去买的，天也没塌。对了，投诉信来了三十一封，全是活人写的。"}
            - {say: nana, face: calm, pose: stand, en: "The back page is a list. Anything you want reminding of, give me the hour. I once stopped a whole train; I can manage you.", zh: "最后一页我留着记清单。有什么要提醒的，给我个钟点。一整列火车我都叫得住，何况你。"}
        - if: {}
          then:
            - {en: "Wangxuetai has one platform, one lamp, and a cottage round the back with smoke coming out of it. The mountain takes up the rest.", zh: "望雪台有一个站台，一盏灯，后头一间冒着烟的小屋。剩下的地方都归山。"}
            - {act: nana, face: surprised, en: "A young woman with a pencil behind her ear looks at you, and then behind you, for the reason.", zh: "一个耳朵上夹着铅笔的姑娘看看你，又看看你身后，想找出个缘故来。"}
            - {say: nana, face: wry, en: "Nobody comes here on purpose, so I shan't ask. I'm Nana. I keep the halt at night and sleep all morning. The tea's free and tastes it.", zh: "没人是特意上这儿来的，所以我就不问了。我叫娜娜，夜里看车站，上午睡觉。茶不要钱，一喝就知道。"}
            - {say: nana, face: calm, en: "I also keep a list, having so few trains. If there's a thing you mustn't forget, tell me what and when, and I'll remind you.", zh: "车少，闲着也是闲着，我还管记一张清单。有什么怕忘的，说清什么事、几点，到时候我提醒你。"}
    - {if: {flag: watch_with_zhou, not: {holds: watch}}, then: {item: watch, how: returned, to: nana}}
    - {if: {not: {flag: told_lie}}, then: {mend: guilt}}
    - {if: {any: [{strain: resentment}, {strain: fear}, {strain: rupture}]}, then: {set: old_sore}}
    - cases:
        - {if: {flag: old_sore}, then: {say: nana, face: distant, en: "There's one item still open from that night. I'm not pressing it. I only didn't want you to trip over it.", zh: "那一夜还有一笔账没销。我不催。就是跟你说一声，免得你绊着。"}}
        - {if: {holds: watch}, then: {say: nana, face: wry, en: "You're ticking, by the way. No hurry.", zh: "对了，你身上在滴答响。不急。"}}
        - {if: {holds: coat}, then: {say: nana, face: wry, en: "And you've still got my coat. I've drawn another from stores, but it doesn't know me.", zh: "还有，我的大衣还在你那儿。我又领了一件，就是跟它还不熟。"}}
