# That night, looked back on, and what it left to be put right. Spoilers.
kind: plot
id: before_dawn
passages:
  closing_the_account:
    - cases:
        - {if: {any: [{promise: {back_before_dawn: broken}}, {promise: {not_the_trestle: broken}}]}, then: {say: nana, face: distant, en: "You said a thing, and it didn't turn out so. I'd been leaning on it rather hard. That part was mine.", zh: "你说了句话，没照那样来。我呢，往那句话上靠得太实了。这一半算我的。"}}
        - {if: {}, then: {say: nana, face: distant, en: "It was a long night and a small room. I've been keeping what you said in a drawer, and it's been making the other things smell.", zh: "那一夜太长，屋子又小。你那几句话我一直搁在抽屉里，搁得别的东西都串味儿了。"}}
    - {act: nana, face: gentle, en: "She finds the page, and goes over it with the rubber until there is only a clean, slightly furry place.", zh: "她翻到那一页，拿橡皮来回地擦，擦到只剩一块干干净净、有点起毛的地方。"}
    - {say: nana, face: gentle, en: "That's why I use pencil.", zh: "所以我才用铅笔。"}
    - unset: old_sore
    - mend: resentment
    - mend: fear
    - mend: rupture
    - feel: {trust: 6, intimacy: 3}
    - moment: repair
moves:
  - id: daily_put_it_right
    time: real
    priority: 4
    when: {flag: old_sore}
    suggest: {en: "About that night. I'd like to put it right.", zh: "那一夜的那笔账，我想销了它。"}
    hint: {en: "The player makes amends for a hurt or a broken promise on the night of the lamp.", zh: "玩家为那一夜的伤人话或食言赔不是。"}
    do: [{play: closing_the_account}]

  - id: daily_tell_the_truth
    time: real
    kind: deed
    priority: 2
    when: {knows: that_night, not: [{who: nana, knows: that_night}, {present: zhou}]}
    suggest: {en: "I tell her, at last, what really happened to Chuan.", zh: "我终于把阿川的真相告诉了她。"}
    suggest_when: {hours: ["18:00", "05:00"]}
    hint: {en: "The player tells Nana the truth about her brother.", zh: "玩家把她哥哥的真相告诉娜娜。"}
    do:
      - {if: {flag: told_lie}, then: {say: nana, face: distant, en: "That's two stories. I did think the first one fitted rather well. Things don't, as a rule.", zh: "这就是两个故事了。我原先就觉得头一个太合身。真事一般没那么合身。"}}
      - if: {holds: page}
        then:
          - {item: page, how: given, to: nana}
          - {act: nana, face: sad, en: "She knows the handwriting before the page is unfolded. She reads it to the end, and then reads the times again.", zh: "纸还没展开，她就认出了那笔字。她看到头，又把那几个钟点看了一遍。"}
        else: {act: nana, face: sad, en: "She hears it through without moving. Somewhere in the middle, the pencil rolls off her knee and she lets it.", zh: "她一动不动地听完。听到一半，铅笔从手里滚了下去，她没管。"}
      - unset: told_lie
      - set: told_truth
      - {learn: that_night, who: nana, from: player}
      - {say: nana, face: sad, en: "So he wasn't hurrying. He worked it out, and he stayed. The great, slow, pig-headed —", zh: "这么说他没赶路。他算了一遍账，就留下了。这个又笨又慢的犟——"}
      - {say: nana, face: tearful, en: "You've been carrying that up and down all this while. Put it here. It's mine; it's got my name on.", zh: "这么沉的东西，你来来回回揣了这么久。搁下吧。是我的，上头写着我的名字呢。"}
      - mend: guilt
      - feel: {trust: 10, intimacy: 10, hope: 10}
      - stir: {sadness: 0.8, joy: -0.8, anxiety: -0.5}
      - moment: ordeal

  - id: daily_take_back_the_lie
    time: real
    kind: deed
    priority: 2
    when: {flag: told_lie, not: {knows: that_night}}
    suggest: {en: "I made it up, about Chuan hurrying. I don't know.", zh: "说阿川在赶路，那是我编的。其实我不知道。"}
    suggest_when: {hours: ["18:00", "05:00"]}
    hint: {en: "The player admits to having invented what they told her about her brother.", zh: "玩家承认，关于她哥哥的那番话是自己编的。"}
    do:
      - {act: nana, face: distant, en: "She turns to the first page, and looks at it for some time. Then she draws one thin line through the last sentence.", zh: "她翻到第一页，看了好一会儿，在最后一句上细细地划了一道。"}
      - {say: nana, face: sad, en: "You meant it for a hot brick. I know. It was only that I couldn't put it down.", zh: "你是想给我块热砖焐着，我知道。就是一抱上，撒不开手了。"}
      - {say: nana, face: gentle, en: "So it's got the ending missing again. Well. I always did prefer those.", zh: "这下又没有结尾了。也好。我本来就偏爱这种。"}
      - unset: told_lie
      - mend: guilt
      - feel: {trust: 6, hope: 10, intimacy: 4}
      - moment: repair

  - id: daily_return_the_watch
    time: real
    kind: deed
    priority: 3
    when: {holds: watch}
    suggest: {en: "Here's your watch back.", zh: "你的怀表，还给你。"}
    hint: {en: "The player returns her watch.", zh: "玩家归还怀表。"}
    do:
      - {item: watch, how: returned, to: nana}
      - {act: nana, face: gentle, en: "She holds it to her ear for a good deal longer than it takes to hear a watch.", zh: "她把表贴在耳朵上。听一块表，本来用不了那么久。"}
      - {say: nana, face: gentle, en: "It's picked up your way of going. I managed without, you know. Everything happened anyway.", zh: "走得有点像你了。没它我也过来了，你说怪不怪，该几点还是几点。"}
      - feel: {trust: 6, intimacy: 2}

  - id: daily_own_up_about_the_watch
    time: real
    once: true
    priority: 3
    when: {any: [{flag: watch_in_gorge}, {flag: watch_on_cairn}], who: nana, believes: {watch: player}, not: {holds: watch}}
    suggest: {en: "There's something I never told you about the watch.", zh: "怀表的事，我一直没跟你说。"}
    hint: {en: "The player admits to no longer having her watch.", zh: "玩家承认怀表已经不在自己手里。"}
    do:
      - {notice: watch, who: nana}
      - {say: nana, face: calm, en: "I know you haven't got it. You don't tick. I was waiting to hear where.", zh: "我知道不在你身上，你不响。我就等着听它在哪儿呢。"}
      - cases:
          - {if: {flag: watch_in_gorge}, then: {say: nana, face: distant, en: "The gorge. Well, it always wanted to get ahead. It'll have got to the sea by now, a minute early.", zh: "掉峡谷里了。也好，它一向要求进步，顺着河走，这会儿该到海了，还早到一分钟。"}}
          - {if: {}, then: {say: nana, face: distant, en: "Up there, out of the wind. Then it's not lost, is it? It's been handed in.", zh: "在上头，背风的地方。那就不叫丢，叫交还了。"}}
      - feel: {trust: 6}
      - moment: admired

  - id: daily_return_her_things
    time: real
    kind: deed
    priority: 3
    when: {any: [{holds: coat}, {holds: jar}, {holds: oil}, {holds: lantern}]}
    suggest: {en: "I've brought back what I borrowed that night.", zh: "那一夜借的东西，我带回来了。"}
    hint: {en: "The player returns the coat, or whatever else was lent for the climb.", zh: "玩家归还大衣，或上山时借的其他东西。"}
    do:
      - if: {holds: coat}
        then:
          - {item: coat, how: returned, to: nana}
          - {act: nana, face: gentle, en: "She goes through the coat's pockets, smells the collar, and gives it a shake, as one might a dog that has been out all night.", zh: "她掏了掏大衣的兜，闻了闻领子，又抖了两下，像对付一条在外头野了一宿的狗。"}
      - {if: {holds: jar}, then: {item: jar, how: returned, to: nana}}
      - {if: {holds: oil}, then: {item: oil, how: returned, to: nana}}
      - {if: {holds: lantern}, then: {item: lantern, how: returned, to: nana}}
      - {say: nana, face: wry, en: "Returned, with mountain on. Now you've no excuse for coming. I find I don't require one.", zh: "如数收回，附带山土若干。这下你再来可没借口了。好在本站不查这个。"}
      - feel: {trust: 3}

  - id: daily_give_the_ticket
    time: real
    kind: deed
    priority: 2
    when: {holds: ticket}
    suggest: {en: "This was inside the watch. It's yours.", zh: "这是怀表里藏着的，是你的。"}
    hint: {en: "The player gives Nana the ticket from the watch.", zh: "玩家把怀表里的车票交给娜娜。"}
    do:
      - {item: ticket, how: given, to: nana}
      - {learn: inside_the_lid, who: nana, from: player}
      - set: gave_ticket
      - {act: nana, face: surprised, en: "She reads the front as a railwaywoman, and the back as somebody's sister.", zh: "正面，她是当值班员看的。翻到背面，就是当妹妹看的了。"}
      - {say: nana, face: tearful, en: "He's cut the corners off. That makes it invalid. He knew that; he must have suffered.", zh: "他把角给剪了。剪了角就是废票，他明明知道的。下剪子的时候得多难受。"}
      - feel: {hope: 12, intimacy: 8, trust: 4}
      - stir: {tenderness: 0.6, sadness: 0.3}
      - moment: gift

  - id: daily_the_sweets
    time: real
    kind: deed
    priority: 1
    when: {holds: sweets}
    suggest: {en: "Three milk sweets for you. From the union.", zh: "三颗奶糖，工会发的。"}
    do:
      - {item: sweets, how: given, to: nana}
      - {say: nana, face: wry, en: "So the union's taken on staff. Tell it thank you, and that it should wear its scarf.", zh: "工会还添人手了。替我谢谢工会，叫工会出门把围脖戴上。"}
      - feel: {affinity: 3}

  - id: daily_her_watch
    time: real
    when: {not: {holds: watch}}
    do:
      - cases:
          - {if: {who: nana, holds: watch}, then: {say: nana, face: gentle, en: "It was my father's. It gains a minute a week, so by now it knows things I don't.", zh: "我爸传下来的。一个礼拜快一分钟，攒到现在，它知道好些我还不知道的事。"}}
          - {if: {}, then: {say: nana, face: calm, en: "It's away. I go by the trains now, so I'm never wrong by more than they are.", zh: "它出门了。我现在照着火车过日子，要错也是一块儿错。"}}

  - id: daily_that_night
    time: real
    priority: 1
    when: {ending: [sea, kind_lie, before_dawn, keeper, stove, running_late, dark_pass, held]}
    suggest: {en: "Do you ever think about that night?", zh: "你还会想起那一夜吗？"}
    suggest_when: {any: [{not: {did: daily_that_night}}, {day: the_night}, {day: sat, hours: ["22:00", "00:00"]}], not: {flag: today_that_night}}
    hint: {en: "The player recalls the night of the lamp with her.", zh: "玩家和她说起点灯的那一夜。"}
    do:
      - one_of:
          - cases:
              - {if: {ending: sea}, then: {say: nana, face: gentle, en: "Mostly the step. Fourteen inches. I've been up and down it several times since, and they've had it lowered, or something.", zh: "想得最多的是那个踏板，一尺来高。后来我又上下过几回，也不知是不是给改矮了。"}}
              - {if: {ending: kind_lie, flag: told_lie}, then: {say: nana, face: distant, en: "Oh, it's all settled now. It's a great thing to have it settled. I hardly go over it more than once a night.", zh: "都有定论了。有个定论多好。我现在一宿顶多想一遍。"}}
              - {if: {ending: kind_lie}, then: {say: nana, face: gentle, en: "You told me a kind thing, and then you came all the way back and took it away. Of the two, it's the second I'd thank you for.", zh: "你送了我一句好心话，后来又大老远跑来把它要了回去。这两样，我更领后一样的情。"}}
              - {if: {ending: before_dawn}, then: {say: nana, face: gentle, en: "The door opening. I'd heard it so often that I nearly didn't look round.", zh: "想门响的那一下。那声音我在心里听了太多遍，真响的时候差点没回头。"}}
              - {if: {ending: keeper}, then: {say: nana, face: gentle, en: "Coming round the last bend, and the window lit, and a head in it. You had the receiver upside down, I think.", zh: "想我转过最后一个弯，窗户亮着，里头有个脑袋。你那听筒好像还拿倒了。"}}
              - {if: {ending: stove}, then: {say: nana, face: wry, en: "Two people who hadn't said anything for years, and you sitting between us like a stove. I still don't know how you did it.", zh: "两个多少年不吭声的人，你往中间一坐，跟个炉子似的。我到现在也不知道你使的什么法。"}}
              - {if: {ending: running_late}, then: {say: nana, face: gentle, en: "I think about the sleeve. I believe I stretched it. Late's become rather a favourite word of mine.", zh: "想那只袖子，怕是让我给拽长了。“晚点”这俩字，我现在还挺爱写的。"}}
              - {if: {ending: dark_pass}, then: {say: nana, face: distant, en: "Three bangs, and then the quiet. The lamp stayed dark and everybody lived. I hadn't known that was one of the ways it could go.", zh: "三声响，然后就静了。灯没亮，人都活着。我原先不知道还有这么一种结局。"}}
              - {if: {}, then: {say: nana, face: gentle, en: "Ten past six, and nothing coming. I've seen a great many trains, and that's the one I liked best.", zh: "想六点十分，什么也没来。我接过那么多趟车，最喜欢的是那一趟。"}}
          - {say: nana, face: wry, en: "There's still a mark on the floor where you melted. I mop round it.", zh: "你化的那摊水，地上到现在还有个印。我拖地都绕着。"}
          - cases:
              - {if: {flag: jar_on_lamp}, then: {say: nana, face: joy, en: "The drivers still call it the Peach. “Brakes on at the Peach.” It's got into an official document.", zh: "司机们到现在还管那盏灯叫“黄桃”。“见黄桃，下闸。”都写进正式文件了。"}}
              - {if: {flag: fed_the_wolf}, then: {say: nana, face: wry, en: "The wolf asks after you. At least, he looks behind me.", zh: "狼还打听你呢。反正它老往我身后瞅。"}}
              - {if: {}, then: {say: nana, face: calm, en: "The register says “Snow. One passenger.” I've read longer accounts of less.", zh: "登记簿上写的是：“雪。旅客一名。”我看也够了。"}}
        in_order: true
      - set: today_that_night

  - id: daily_the_sea
    time: real
    priority: 1
    suggest: {en: "Do you think about the sea?", zh: "你会想海吗？"}
    suggest_when: {day: thu, not: {flag: today_the_sea}}
    do:
      - if: {ending: sea}
        then:
          one_of:
            - {say: nana, face: joy, en: "It's all arrivals. One after another, all day, and nobody writing them down. I had to sit on my hands.", zh: "全是到达。一趟接一趟，整天不断，还没人登记。急得我直想掏本子。"}
            - {say: nana, face: gentle, en: "I came back because I could. It used to be the only place there was. Now it's the one I picked.", zh: "回来，是因为走得了了。从前这儿是没得挑，现在是我挑的。"}
            - {say: nana, face: wry, en: "I'm still finding sand. There was some in the ticket punch.", zh: "到现在还往外掉沙子。检票钳里都有。"}
            - {say: nana, face: distant, en: "I tasted it. Everyone says it's salt, but I thought somebody ought to check.", zh: "我尝了一口。都说是咸的，可总得有人核实一下。"}
        else:
          one_of:
            - {say: nana, face: calm, en: "Thirty-one stops. I know them by heart, so in a way I've only the scenery left to do.", zh: "三十一站。站名我都背下来了，就差看看景了。"}
            - cases:
                - {if: {flag: gave_ticket, not: [{flag: told_lie}, {did: arc_sea_for_zhou}, {did: arc_sea_for_chuan}]}, then: {say: nana, face: gentle, en: "I take the ticket out and air it. It's not a question of whether, any more. It's a question of who'd water the beans.", zh: "那张票我隔些日子就拿出来透透气。现在不是去不去的事了，是豆角谁来浇的事。"}}
                - {if: {}, then: {say: nana, face: distant, en: "A passenger left a shell once. I listened, and it was just like the wire to Baihualing.", zh: "有个旅客落下过一个海螺。我听了听，跟往白桦岭打电话一个动静。"}}
      - set: today_the_sea

  - id: daily_her_brother
    time: real
    priority: 1
    suggest: {en: "Tell me something about your brother.", zh: "说一件你哥哥的事吧。"}
    suggest_when: {knows: brother, day: [wed, the_night], at_least: {trust: 25}, not: [{present: zhou}, {flag: today_her_brother}]}
    hint: {en: "The player asks about her brother.", zh: "玩家问起她的哥哥。"}
    do:
      - cases:
          - {if: {not: {knows: brother}, below: {trust: 20}}, then: {say: nana, face: distant, en: "One brother. Chuan. That's a long one, and the kettle doesn't know you yet. Ask me another day.", zh: "有个哥哥，叫阿川。这个说来话长，水壶跟你还不熟呢。改天再问吧。"}}
          - if: {not: {knows: brother}}
            then:
              - {say: nana, face: distant, en: "Chuan. He kept the halt before me. One winter the lamp at the pass went out, and he took the can up. He said he'd be back before dawn.", zh: "阿川。我之前，是他看这个站。有年冬天山口的灯灭了，他拎着油上去。他说天亮前回来。"}
              - {act: nana, face: distant, en: "She straightens something that was straight.", zh: "她把一样本来就摆得很正的东西，又摆了摆正。"}
              - {learn: brother, from: nana}
              - feel: {intimacy: 5, trust: 3}
              - stir: {sadness: 0.45, joy: -0.6}
          - if: {}
            then:
              one_of:
                - {say: nana, face: gentle, en: "He ate an apple from the bottom up, core and all, so there'd be nothing to account for.", zh: "他吃苹果从底下往上吃，连核都不剩，说这样账面干净。"}
                - {say: nana, face: gentle, en: "He labelled things. There's a box in the shed marked “String, too short to use”. I've been adding to it.", zh: "他爱贴标签。棚子里有个盒，写着“绳头，短得没法用”。我还在往里添。"}
                - {say: nana, face: distant, en: "He never said good night. He said “Handing over”, and I had to say “Taken over”, or he'd stand there.", zh: "他从来不说晚安，说“交班”。我得答一句“接班”，不然他就一直站着。"}
                - cases:
                    - {if: {who: nana, knows: that_night}, then: {say: nana, face: gentle, en: "I'm still cross with him. It's lovely. It's like having him in the next room.", zh: "我还在生他的气呢。挺好的，跟他就在隔壁似的。"}}
                    - {if: {}, then: {say: nana, face: distant, en: "I still step over where he left his boots.", zh: "他从前搁靴子的那块地方，我到现在还是迈过去。"}}
      - set: today_her_brother
