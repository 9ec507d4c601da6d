# The truth reaches her late. Open after any ending that left her without it. Spoilers.
kind: plot
id: before_dawn
passages:
  arc_truth_soles:
    - set: arc_truth_begun
    - {if: {flag: told_lie}, then: {set: arc_truth_was_lied_to}}
    - {act: nana, face: calm, pose: stand, en: "She has a pair of boots with her, a man's, very large, tied together by the laces.", zh: 她带着一双靴子。男式的，很大，两根鞋带系在一起。}
    - {say: nana, face: calm, en: "My brother's. Chuan's. The trainee at Baihualing is going about in plimsolls, so I thought, it's time. They're the ones he had on when he fell from the trestle. I only meant to give them a rub.", zh: 我哥的，阿川的。白桦岭那个学徒还穿着单鞋，我想，也该送人了。他从栈桥上摔下去那天，穿的就是这双。我本来只想给擦擦。}
    - {learn: brother, from: nana}
    - {learn: the_report, from: nana}
    - {say: nana, face: distant, music: music/tale.ogg, en: "That bridge is all creosote. One step and it's on you for life. I got some on a sock when I was seven, and I've still got the sock.", zh: 那座桥浑身都是沥青油，踩一脚，一辈子洗不掉。我七岁那年蹭到袜子上一点，那袜子现在还黑着。}
    - {act: nana, face: alert, en: "She turns them over. The soles are worn, and grey, and perfectly clean.", zh: 她把靴子翻过来。鞋底磨得发灰，干干净净。}
    - cases:
        - if: {flag: told_lie}
          then:
            - {say: nana, face: gentle, en: "He was hurrying, of course. You told me. I suppose if a person ran fast enough, he'd hardly touch it.", zh: 当然了，他在赶路，你告诉过我的。人要是跑得够快，兴许就沾不上。}
        - if: {ending: dark_pass}
          then:
            - {say: nana, face: distant, en: "“That's one I owed,” Uncle Zhou said, when he'd stopped the train. I keep putting that next to these.", zh: 周叔拦下火车那天说，这回是我欠的。我老把这句话跟这双鞋往一块儿摆。}
        - if: {ending: held}
          then:
            - {say: nana, face: distant, en: "Ever since that night on the telephone, there's been a piece that didn't fit. I didn't expect it to be a size forty-five.", zh: 自打守电话那一夜起，我就觉得有个地方对不上。没想到是四十五码的。}
        - if: {ending: running_late, flag: confessed}
          then:
            - {say: nana, face: distant, en: "Uncle Zhou has been meaning to tell me something about a dog, ever since the morning you were late. He's got as far as its colour.", zh: 你晚点那天早上起，周叔就一直要跟我说一只狗的事。到现在刚说到毛色。}
        - if: {ending: running_late}
          then:
            - {say: nana, face: distant, en: "You were late, and it turned out there was more than one way of being late. It's made me look at things.", zh: 你那回晚点，我才知道晚点不止一种。打那以后，我看什么都多看一眼。}
        - if: {flag: kept_quiet}
          then:
            - {say: nana, face: distant, en: "Just snow and wind up there, you said. I left a space.", zh: 你说上头只有风和雪。那一处我还空着。}
        - if: {}
          then:
            - {say: nana, face: distant, en: "I've seen boots come home from up there, now. I did yours myself. They bring the whole way back with them.", zh: 从山上回来的鞋什么样，我如今见过了，你那双就是我刷的。走过哪儿，鞋底上都带着。}
    - {say: nana, face: worried, en: Somebody may have cleaned them. People do clean things., zh: 也可能是谁给刷过。总有人爱刷东西。}
    - stir: {anxiety: 0.5, sadness: 0.3}

  arc_truth_waiting:
    - cases:
        - if: {who: nana, knows: that_night}
          then:
            - {say: nana, face: calm, pose: stand, en: I haven't let on to Uncle Zhou what you told me. I want to see if he'll get there on his own legs. Here he comes. Look ignorant., zh: 你告诉我的事，我在周叔跟前一点没露。我想看看他自己走不走得到。他来了。你装不知道。}
        - if: {did: arc_truth_own_up}
          then:
            - {say: nana, face: calm, pose: stand, en: "I haven't asked you anything since, you'll notice. It's been like carrying a full basin. Here he comes. Don't help him.", zh: 那天以后我一句也没问你，你发现没有。跟端着一满盆水过日子似的。他来了。你别帮他。}
        - if: {did: arc_truth_ask_zhou}
          then:
            - {say: nana, face: calm, pose: stand, en: "Ask him, you said. I've had it ready for days, and I keep saying “tea?” instead. Here he comes.", zh: 你说，问他。话我备了好几天，一张嘴就成了“喝茶吗”。他来了。}
        - if: {did: arc_truth_let_it_lie}
          then:
            - {say: nana, face: calm, pose: stand, en: "I did put them back. It was good advice, and I had three nights' sleep out of it. But I can hear them in there, being clean. Here he comes.", zh: 我是放回去了。你那主意不错，我睡了三个好觉。可它们在柜子里干净得直响。他来了。}
        - if: {}
          then:
            - {say: nana, face: calm, pose: stand, en: "I haven't sent those boots. I've been taking them about with me, like a person with a hen to sell. Here he comes.", zh: 那双靴子我没寄，走哪儿拎哪儿，跟等着卖鸡似的。他来了。}
    - enter: zhou
    - {say: zhou, face: calm, en: Track's all right. I'm not stop—, zh: 线路没事。我不坐——}
    - {act: nana, face: alert, en: "She has stood the boots where he must walk round them, soles up.", zh: 她把靴子摆在他必经的地方，底朝上。}
    - {say: nana, face: calm, en: "Did you clean these, Uncle Zhou?", zh: 周叔，这鞋您刷过吗？}
    - {music: music/tale.ogg, en: "It is a wide, easy question, with a yes in it that anybody could reach. She has left it there on purpose. He looks at it for a long time.", zh: 这话问得很宽，一个“刷过”就搁在手边，谁都够得着。是她特意搁在那儿的。他看了很久。}
    - {say: zhou, face: ashamed, en: No., zh: 没有。}
    - {say: zhou, face: sad, en: "I gave him those. Two sizes over, to grow into, and he did. … Give me a week, girl. I've only ever said it walking. I'll have to learn it standing still.", zh: 这鞋是我给他的。大两号，让他长，他还真长到了。……丫头，容我一个礼拜。这话我都是走着道说的，站着说，得现学。}
    - leave: zhou
    - if: {who: nana, knows: that_night}
      then:
        - {say: nana, face: worried, en: "I was so sure he'd say yes. I had my temper all laid out ready. Now what do I do with it?", zh: 我认准了他会说刷过，火都备好了。这下往哪儿发？}
      else:
        - {say: nana, face: worried, en: "He could have said yes. I'd have taken it. Why couldn't he just have said yes?", zh: 他说刷过不就完了。我会信的。他怎么就不能说刷过呢？}
    - stir: {anxiety: 0.65}

  arc_truth_told:
    - enter: zhou
    - {act: zhou, face: ashamed, en: "Lao Zhou has come in his good jacket, with the creases of the box in it. He sets his lantern down, and then has nothing to hold.", zh: 老周穿着那件出门的褂子来了，箱子里压的褶还在。他把号志灯放下，手里就什么也没有了。}
    - cases:
        - if: {did: arc_truth_be_there}
          then:
            - {act: nana, face: alert, pose: stand, en: "She looks round once, to see that you are where you said you would be.", zh: 她回了一下头，看你是不是在说好的地方。}
        - if: {did: arc_truth_he_chose}
          then:
            - {say: nana, face: calm, pose: stand, en: "You could have said yes, and you didn't. It's been pointed out to me. So take as long as you like.", zh: 您本来可以说刷过，您没说。有人提醒我了。所以您慢慢讲。}
        - if: {}
          then:
            - {act: nana, face: alert, pose: stand, en: "She has got her pencil out. She looks at it, and puts it away.", zh: 她把铅笔掏了出来，看了看，又收回去了。}
    - {learn: rule_41, from: zhou}
    - {if: {who: nana, knows: that_night}, then: {set: arc_truth_knew_already}}
    - {learn: that_night, who: nana, from: zhou}
    - {learn: zhou_shift, who: nana, from: zhou}
    - {say: zhou, face: ashamed, music: music/tale.ogg, en: It was my night to fill that lamp. I was at a wedding. He marked me present and took the can., zh: 那晚上该我添油。我在人家喜酒桌上。他给我画了个“到”，拎着壶就上去了。}
    - {say: zhou, face: sad, en: "He lit it, and the glass went. So he stayed. Coat round the flame, and himself round the coat, till the train was through. Two hundred and six aboard. He never set foot on the trestle.", zh: 灯点着了，罩子碎了。他就没走。用大衣围着火，拿身子围着大衣，一直到车过去。车上二百零六个人。他根本没上栈桥。}
    - {say: zhou, face: ashamed, en: "Staying's against Rule 41. No pension, and you out of the house. So I carried him down to the bridge, and wrote what I wrote. And nobody asked whose night it was.", zh: 留在上头是违章，四十一条。没抚恤，你还得腾房子。我就把他背到桥底下，写了那份报告。这么着，也没人问那晚是谁的班了。}
    - {say: zhou, face: sad, en: He put a line in the log for you. I've been a long while delivering it. “Tell Nana I am running late.”, zh: 他在日志上给你留了句话，我捎得太慢了。“跟娜娜说，我晚点。”}
    - if: {flag: arc_truth_knew_already}
      then:
        - {say: nana, face: sad, en: I know. I've had it from a passenger. I wanted it from the staff., zh: 我知道。旅客已经跟我说了。我要听铁路上的人说。}
    - {say: nana, face: distant, en: "It was my birthday. I told him, be back before dawn, the noodles won't keep. I thought he took the bridge for that.", zh: 那天我过生日。我跟他说，天亮前回来，面坨了可不等人。我一直当他是为这个才走的桥。}
    - {say: nana, face: angry, en: "I haven't kept a birthday since! I've crossed the road from noodle stalls! And you let me, and he was up there all the time doing as he pleased, the great, stubborn —", zh: 打那以后我没过过生日！赶集见了面摊我都绕着走！您就这么看着！闹了半天是他在上头自己拿的主意，这头犟——}
    - {say: nana, face: tearful, en: He wasn't hurrying., zh: 他没赶路。}
    - {say: zhou, face: sad, en: "No. When did he ever?", zh: 没有。他哪回赶过。}
    - {say: nana, face: sad, en: "Go and walk your track, Uncle Zhou. Come on Sunday as usual. I shall be horrible to you, but come.", zh: 巡您的道去吧，周叔。礼拜天照常来。我不会给您好脸，可您得来。}
    - leave: zhou
    - {if: {flag: told_lie}, then: [{set: arc_truth_lie_stood}, {unset: told_lie}]}
    - set: told_truth
    - mend: guilt
    # Her fury is at Chuan. As anger it would make her sulk at the player.
    - stir: {sadness: 0.85, joy: -0.8, anxiety: -0.8}
    - feel: {trust: 6, intimacy: 8, hope: 6}
    - moment: ordeal

  arc_truth_report:
    - cases:
        - if: {did: arc_truth_stay_by_her}
          then:
            - {say: nana, face: gentle, pose: stand, en: "You stayed, the other day, and didn't say one useful thing. I've been meaning to thank you.", zh: 那天你一直待着，一句有用的话也没说。我一直想谢谢你。}
        - if: {did: arc_truth_not_her_fault}
          then:
            - {say: nana, face: gentle, pose: stand, en: "I've been saying what you said, about the noodles. Mornings and evenings, like a linctus. It's starting to stay down.", zh: 你说的那句，不是因为那碗面，我早晚各念一遍，跟喝止咳糖浆似的。现在不往上返了。}
        - if: {}
          then:
            - {say: nana, face: tired, pose: stand, en: I've been angry for a week and more. It's wonderful for the housework., zh: 我气了一个多礼拜。家里从没这么干净过。}
    - cases:
        - if: {flag: arc_truth_was_lied_to, not: {flag: arc_truth_lie_stood}}
          then:
            - {say: nana, face: calm, en: "As for you. You told me he was hurrying, and then you came and took it back, when you might have sat tight. I've set the one against the other. You're about four fen up.", zh: 再说你。你跟我说他在赶路，后来又自己来收回去了，其实你不吭声也就过去了。两笔我对了对，你还富余四分钱。}
            - feel: {trust: 8}
            - moment: repair
        - if: {flag: arc_truth_lie_stood}
          then:
            - {say: nana, face: sad, en: "As for you. You told me he was hurrying. You picked out the one thing I was afraid of, and brought it to me as a present, with your hands all frozen.", zh: 再说你。你跟我说他在赶路。我最怕的就那一样，你偏挑了它，当礼物捧给我，手还冻得通红。}
            - {say: nana, face: gentle, en: "I did see the hands. So that's the end of that. Only next time, bring me the horrid one.", zh: 那双手我是看见了的。所以这事到此为止。只是下回，把难听的那个给我。}
            - moment: repair
        - if: {any: [{did: read_logbook}, {flag: confessed}], not: [{flag: arc_truth_knew_already}, {did: arc_truth_own_up}]}
          then:
            - {say: nana, face: calm, en: "And you knew. You've been carrying it in and out of here all this time, and never once knocked it against anything. It can't have been light.", zh: 你是早知道的。揣着它在我这儿进进出出，一回也没磕着碰着。怪沉的吧。}
    - if: {holds: page}
      then:
        - {say: nana, face: gentle, sound: sounds/page.ogg, en: "He says there's a page gone from the log. I'll have it now, please. That pocket's been hanging crooked long enough.", zh: 他说日志少了一页。给我吧。你那个兜歪了够久了。}
        - {item: page, how: given, to: nana}
    - {act: nana, face: calm, sound: sounds/page.ogg, en: "She unfolds an accident report, new, filled up in carpenter's capitals. It is signed, and there is a thumbprint in case the signature should be doubted.", zh: 她展开一份事故报告，新填的，字一个个像钉上去的。签了名，怕不算数，又按了手印。}
    - {say: nana, face: worried, en: "All of it, the wedding and everything. He's even put the stamp on the envelope. If it goes, Chuan's in the record as he was, and they may want the house back, and Uncle Zhou's hide. If it doesn't, he fell off a bridge for ever.", zh: 全写了，连喜酒都写了。邮票都贴好了。寄出去，档案里的我哥就是真的我哥，可房子兴许要收，周叔也得脱层皮。不寄，他就永远是从桥上摔下去的。}
    - stir: {anxiety: 0.4, sadness: -0.5}

  arc_truth_peace:
    - cases:
        - if: {did: arc_truth_send_it}
          then:
            - {say: nana, face: wry, pose: stand, en: "The report got as far as Mrs Ma. She says it's been filed, in full, under a number nobody will ask for until we're all dead. Then she blew her nose for some time.", zh: 报告到了马大姐手里。她说已经归档，一字不少，编的那个号，咱们活着的时候不会有人调。说完擤了半天鼻子。}
            - {say: nana, face: tearful, sound: sounds/whistle.ogg, en: "But she must have read it to somebody. The six-ten has started whistling at the top. One long. It isn't in the rules, and every driver does it.", zh: 可她准是给谁念过。六点十分那趟车，现在过山口要鸣一声笛，一长声。规章里没这条，哪个司机都鸣。}
        - if: {did: arc_truth_keep_it}
          then:
            - {say: nana, face: calm, pose: stand, en: "I've found where to file that report. It's in a peach jar, under the top stone, by the lamp. The only person it concerns has got it.", zh: 那份报告我找着地方归档了。装在罐头瓶里，压在灯底下那堆石头顶上。当事人已经收到了。}
        - if: {}
          then:
            - {say: nana, face: calm, pose: stand, en: "I gave Uncle Zhou his report back, with the spelling corrected. He can post it or not. He's carrying it in his hat, and he stands straighter, to keep it flat.", zh: 报告我还给周叔了，错别字都改了。寄不寄随他。他搁在帽子里，怕窝着，腰板都直了。}
    - {learn: the_cairn}
    - {say: nana, face: calm, music: music/tale.ogg, en: "We went up one afternoon, on the gangers' trolley. There's a heap of stones by the lamp, with red wool on it. He's kept it beautifully. It's tidier than Chuan ever was.", zh: 有天下午，我们搭养路工的轨道车上去的。灯底下有堆石头，系着红毛线。他收拾得真好，我哥活着的时候都没这么利索。}
    - {say: nana, face: wry, en: "I took noodles. An hour in a tin, over those rails. They came out in one piece, like a brick. I said, there, I told you they wouldn't keep.", zh: 我带了面。装在饭盒里颠了一路，倒出来是一整块，跟砖似的。我说，你看，我说什么来着，坨了吧。}
    - {say: nana, face: tearful, en: "Then I told him what I thought of him, and that took a while. Then we cut it in three with Uncle Zhou's knife.", zh: 然后我把他数落了一顿，工夫不短。数落完，拿周叔的小刀切成了三份。}
    - {say: nana, face: gentle, en: "I said, pass the salt. It's the first civil word I'd given the old man since. He'd brought salt. He'd had it on him for days, in case I should want anything.", zh: 我说，盐。那是我这些天头一回好声好气跟老头说话。他还真带了盐。揣了好些天了，就怕我万一要点什么。}
    - {say: nana, face: distant, en: "The boots have gone to Baihualing. The boy says they're two sizes over. I said, that's the idea.", zh: 靴子捎到白桦岭去了。那孩子说大两号。我说，就是要大两号。}
    - stir: {tenderness: 0.65, joy: 0.4, sadness: -0.7}
    - feel: {hope: 12, attachment: 5}
    - moment: confided
    - set: arc_truth_settled

  # The kind lie leaves her guilty, and no chapter plays under a strain. This eases it, and the lie stands.
  arc_truth_shelved:
    - {act: nana, face: distant, pose: book, sound: sounds/page.ogg, en: The exercise book falls open at the first page by itself now. She looks at it with her lips not quite moving., zh: 练习本现在一松手，自己就翻到第一页。她看着那页，嘴唇要动不动。}
    - {say: nana, face: calm, en: "I've got it by heart, so there's no need to keep wearing out the paper. A person can't go on being sorry full time. There are the cupboards to think of.", zh: 都背下来了，不必再费纸。人也不能全天过意不去，柜子还没收拾呢。}
    - {act: nana, face: calm, pose: stand, en: She closes the first page to the cover with a hair grip., zh: 她拿一根发卡，把第一页和封皮别在了一起。}
    - mend: guilt

moves:
  - id: arc_truth_first_page
    time: real
    priority: 19
    when: {flag: told_lie, strain: guilt, present: nana, not: {present: zhou}}
    suggest: {en: You needn't read that first page every day., zh: 那第一页，不用天天看。}
    hint: {en: The player urges her to stop rereading the first page of her book., zh: 玩家劝她别再反复看本子的第一页。}
    do: {play: arc_truth_shelved}
  - id: arc_truth_first_page_in_silence
    time: real
    kind: silence
    priority: 19
    when: {flag: told_lie, strain: guilt, present: nana, not: {present: zhou}}
    do: {play: arc_truth_shelved}
  - id: arc_truth_own_up
    time: real
    kind: deed
    priority: 21
    when: {flag: arc_truth_soles, present: nana, any: [{knows: that_night}, {flag: told_lie}], not: [{present: zhou}, {who: nana, knows: that_night}]}
    suggest: {en: I wasn't honest with you about that night., zh: 那一夜的事，我没跟你说实话。}
    suggest_when: {flag: arc_truth_latest}
    hint: {en: "The player admits to having lied about her brother, or kept something back. She asks to hear the rest from Lao Zhou.", zh: 玩家承认在她哥哥的事上撒过谎或有所隐瞒。她要听老周亲口说。}
    do:
      - unset: arc_truth_soles
      - {act: nana, face: alert, pose: stand, en: "Her hand comes up, flat, as it does for a train.", zh: 她抬起一只手，掌心朝前，跟拦车一样。}
      - if: {flag: told_lie}
        then:
          - {say: nana, face: sad, en: No. It fitted too well. Real ones always have a bit left over., zh: 我就说呢，太合适了。真事总会多出一块来。}
        else:
          - {say: nana, face: sad, en: I know. You go round that bridge in conversation like a horse round a hole., zh: 我知道。你一说到那座桥就绕，跟马绕坑似的。}
      - {say: nana, face: calm, en: "Stop there. There's a name signed on that report, and it isn't yours. I'll have it from him. But thank you for not letting me think it was the polish.", zh: 就说到这儿。那份报告上签着名，不是你的名。我要听他说。不过谢谢你，没由着我往鞋油上想。}
      - unset: told_lie
      - mend: guilt
      - feel: {trust: 6, respect: 5}
      - moment: admired
  - id: arc_truth_ask_zhou
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_truth_soles, present: nana, not: [{present: zhou}, {who: nana, knows: that_night}]}
    suggest: {en: Ask Lao Zhou. He wrote the report., zh: 问问老周吧，报告是他写的。}
    suggest_when: {flag: arc_truth_latest}
    hint: {en: The player advises her to ask Lao Zhou about the boots., zh: 玩家劝她去问老周靴子的事。}
    do:
      - unset: arc_truth_soles
      - {say: nana, face: distant, pose: stand, en: He did. It's the only thing he ever wrote with no mistakes in it., zh: 是他写的。他这辈子就那一篇没错别字。}
      - {say: nana, face: worried, en: The trouble with asking Uncle Zhou is that he might tell me., zh: 问周叔就怕一样。怕他真说。}
      - feel: {trust: 3, respect: 3}
  - id: arc_truth_let_it_lie
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_truth_soles, present: nana, not: [{present: zhou}, {who: nana, knows: that_night}]}
    suggest: {en: "You can put them back, if you're not ready.", zh: 要是还没准备好，就先放回去。}
    suggest_when: {flag: arc_truth_latest}
    hint: {en: The player tells her that she may leave the matter of the boots alone for now., zh: 玩家说靴子的事可以先放一放。}
    do:
      - unset: arc_truth_soles
      - {say: nana, face: gentle, pose: stand, en: Yes. The boy can wear two pairs of socks., zh: 也是。让那孩子多套双袜子吧。}
      - {act: nana, face: distant, en: "She wraps them in newspaper, soles inward, and is some time over the string.", zh: 她拿报纸把靴子包上，鞋底朝里。那根绳系了好半天。}
      - feel: {affinity: 3}
      - stir: {anxiety: -0.5}
      - moment: distance
  - id: arc_truth_be_there
    time: real
    priority: 20
    when: {flag: arc_truth_waiting, present: nana, not: {present: zhou}}
    suggest: {en: I'll be here when he tells you., zh: 他来说的时候，我在。}
    suggest_when: {flag: arc_truth_latest}
    hint: {en: The player offers to be with her when Lao Zhou speaks., zh: 玩家表示老周开口时会陪着她。}
    do:
      - unset: arc_truth_waiting
      - {say: nana, face: gentle, pose: stand, en: Then he can wait for a day when you are. He's had the practice., zh: 那就让他等你在的那天。等，他是练过的。}
      - {say: nana, face: shy, en: "A bit behind me, and to the left. Where the wall would be.", zh: 站我后头，偏左一点。就是平常墙在的那个地方。}
      - feel: {attachment: 5, trust: 4}
      - stir: {anxiety: -0.5}
  - id: arc_truth_he_chose
    time: real
    priority: 20
    when: {flag: arc_truth_waiting, present: nana, not: {present: zhou}}
    suggest: {en: "He could have lied just now, and he chose not to.", zh: 他刚才可以撒谎，可他没有。}
    suggest_when: {flag: arc_truth_latest}
    hint: {en: "The player points out that Lao Zhou chose to be honest, and asks her to give him time.", zh: 玩家指出老周选择了说实话，劝她给他点时间。}
    do:
      - unset: arc_truth_waiting
      - {say: nana, face: distant, pose: stand, en: "No. And he lies so easily, too. About his knee, and being in a hurry.", zh: 是啊。他平常撒谎多顺溜，又是膝盖疼，又是有急事。}
      - {say: nana, face: sad, en: So it's something he thinks I ought to have. Oh dear. The last thing he thought I ought to have was an anvil., zh: 那就是他觉得该给我的东西了。坏了。上回他觉得该给我的，是个铁砧子。}
      - feel: {respect: 4, trust: 4}
      - stir: {anxiety: -0.4}
      - moment: understood
  - id: arc_truth_stay_by_her
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_truth_told, present: nana}
    suggest: {en: I stay beside her and say nothing., zh: 我陪着她，什么也不说。}
    suggest_when: {flag: arc_truth_latest}
    hint: {en: The player keeps her company in silence., zh: 玩家默默陪着她。}
    do:
      - unset: arc_truth_told
      - {act: nana, face: sad, pose: stand, en: "She picks up one of the boots and puts her arm down it, to the elbow, and stays like that. Somewhere a long way off a rail ticks.", zh: 她拿起一只靴子，把胳膊伸进去，一直没到胳膊肘，就那么待着。很远的地方，钢轨嗒地响了一声。}
      - {say: nana, face: tearful, en: Running late. He might have said how late., zh: 晚点。也不说晚多久。}
      - feel: {attachment: 6, trust: 4}
      - stir: {tenderness: 0.5, sadness: -0.4}
      - moment: distance
  - id: arc_truth_not_her_fault
    time: real
    priority: 20
    when: {flag: arc_truth_told, present: nana}
    suggest: {en: "It was never the noodles, Nana.", zh: 娜娜，从来就不是因为那碗面。}
    suggest_when: {flag: arc_truth_latest}
    hint: {en: The player tells her that her brother's death was not her fault., zh: 玩家告诉她，哥哥的死不是她的错。}
    do:
      - unset: arc_truth_told
      - {say: nana, face: distant, pose: stand, en: No. I wasn't even a factor., zh: 是啊。压根没我什么事。}
      - {say: nana, face: tearful, en: "You'd think it would be an insult. Say it again in a day or two, would you? I don't think it's all gone in.", zh: 按说我该不高兴才对。过两天你再说一遍，行吗？这回好像没全进去。}
      - feel: {intimacy: 6, hope: 5}
      - stir: {tenderness: 0.5, sadness: -0.4}
      - moment: understood
  - id: arc_truth_send_it
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_truth_report, present: nana, not: {present: zhou}}
    suggest: {en: Send it. He should be in the record as he was., zh: 寄吧。档案里该是真的他。}
    suggest_when: {flag: arc_truth_latest}
    hint: {en: The player advises sending the true report to the railway., zh: 玩家主张把照实写的报告寄出去。}
    do:
      - unset: arc_truth_report
      - {say: nana, face: calm, pose: stand, en: He'd hate it. In the record for breaking a rule. He'd want it looked up which subsection., zh: 他准不乐意。因为违章进的档案。他还得问问是第几款。}
      - {say: nana, face: gentle, en: "Good. It can go down with the next bag. If they want the house, they'll have to learn how the door shuts.", zh: 该。跟下一趟邮袋走。他们要收房子，先得学会那扇门怎么关。}
      - feel: {respect: 5, hope: 4}
      - stir: {anxiety: -0.5}
  - id: arc_truth_keep_it
    time: real
    kind: deed
    priority: 20
    when: {flag: arc_truth_report, present: nana, not: {present: zhou}}
    suggest: {en: Keep it. The people who matter know now., zh: 留着吧。该知道的人都知道了。}
    suggest_when: {flag: arc_truth_latest}
    hint: {en: The player advises keeping the report and not sending it., zh: 玩家主张把报告留下，不寄。}
    do:
      - unset: arc_truth_report
      - {say: nana, face: distant, pose: stand, en: Three of us. He'd have thought that a crowd., zh: 三个人。照他看，这就算人山人海了。}
      - {say: nana, face: wry, en: "I'll steam the stamp off, then. Eight fen is eight fen, and it'll do Uncle Zhou good to see me being petty.", zh: 那我把邮票揭下来。八分钱也是钱。让周叔看看我还这么小气，他心里能踏实点。}
      - feel: {trust: 5, hope: 4}
      - stir: {anxiety: -0.5}
  - id: arc_truth_third_share
    time: real
    priority: 20
    when: {flag: arc_truth_peace, present: nana}
    suggest: {en: "Who ate the third share?", zh: 第三份谁吃了？}
    suggest_when: {flag: arc_truth_latest}
    hint: {en: The player asks what became of Chuan's share of the noodles., zh: 玩家问阿川那份面后来怎样了。}
    do:
      - unset: arc_truth_peace
      - {say: nana, face: wry, pose: stand, en: "We left it on the stones, and looked at the view. When we looked back there was the wolf, with his jaws stuck together.", zh: 搁在石头上，我们俩扭头看风景。再一回头，那只狼在那儿，上下牙粘一块儿了。}
      - {say: nana, face: joy, en: "Big, slow, never said thank you. I thought, that's near enough.", zh: 个儿大，动作慢，吃完也不道谢。我一想，也差不多。}
      - feel: {affinity: 5}
      - stir: {joy: 0.5}
  - id: arc_truth_next_birthday
    time: real
    priority: 20
    when: {flag: arc_truth_peace, present: nana}
    suggest: {en: "Will you keep your birthday, next time?", zh: 下回生日，还过吗？}
    suggest_when: {flag: arc_truth_latest}
    hint: {en: The player asks whether she will celebrate her birthday again., zh: 玩家问她往后还过不过生日。}
    do:
      - unset: arc_truth_peace
      - {say: nana, face: wry, pose: stand, en: I've several saved up. I may have to take them two at a time., zh: 攒了好几个呢，怕是得两个两个地过。}
      - {say: nana, face: gentle, en: There'll be noodles. Come when you come. They'll keep., zh: 有面。你什么时候到都行。面等人。}
      - feel: {attachment: 5, hope: 4}

phrasings:
  arc_truth_first_page:
    phrases:
      - stop reading the first page | are you still reading that page? | put the first page away | give that page a rest | stop blaming yourself | don't dwell on it
      - 别再看第一页了 | 你还在看那一页吗？ | 把那页收起来吧 | 别老想着那件事 | 别再自责了
  arc_truth_own_up:
    spoken: true
    phrases:
      - I lied to you | I lied about Chuan | I made it up | what I told you wasn't true | I know what really happened | I should have told you | I kept something from you | I've been hiding something | there's something I never told you
      - 我骗了你 | 我撒谎了 | 那是我编的 | 我跟你说的不是真的 | 我知道真相 | 我早该告诉你 | 我有事瞒着你 | 有件事我一直没告诉你 | 我没说实话
  arc_truth_ask_zhou:
    spoken: true
    phrases:
      - ask Zhou about the boots | you should ask Uncle Zhou | Zhou would know | show Zhou the boots | talk to Zhou about it | something doesn't add up | you should find out the truth | maybe he was never on the bridge
      - 去问老周 | 问问周叔靴子的事 | 老周肯定知道 | 把靴子拿给老周看 | 找周叔问清楚 | 这事不对劲 | 你该查清楚 | 也许他没上过桥
      - ask Zhou | go and ask Zhou | ask him | why not ask Zhou? | 去问周叔 | 问问他
  arc_truth_let_it_lie:
    spoken: true
    phrases:
      - put the boots back | let it lie | leave it alone for now | somebody probably cleaned them | don't think about it | it doesn't mean anything | you don't have to find out | don't ask Zhou | let the past rest
      - 把靴子放回去 | 先放一放 | 别多想 | 可能是有人刷过 | 这说明不了什么 | 不一定非要弄清楚 | 别问老周了 | 过去的就让它过去
      - put them away | leave it | 收起来吧 | 算了吧
  arc_truth_be_there:
    phrases:
      - I'll be with you | you won't hear it alone | I'll stay with you when he comes | I'll be right beside you | we'll hear it together | you don't have to face it alone | I'll be there
      - 我陪着你 | 到时候我陪你 | 我会在你身边 | 咱们一起听 | 你不是一个人 | 我陪你听他说 | 到时候我在
  arc_truth_he_chose:
    phrases:
      - he didn't want to lie to you | he wants to tell you | give him the week | give Zhou time | he's tired of lying | go easy on him | because he cares about you | he's frightened too
      - 他不想骗你 | 他是想告诉你的 | 给他一个礼拜 | 给老周点时间 | 他不想再瞒了 | 别太为难他 | 因为他在乎你 | 他也害怕
  arc_truth_stay_by_her:
    spoken: true
    phrases:
      - I stay with her | I sit beside her | I keep her company | I let her cry | I'm here | take your time | you don't have to say anything | I give her a handkerchief | cry if you want to
      - 我陪着她 | 我坐在她身边 | 我默默陪着 | 让她哭一会儿 | 我在这儿 | 不着急，慢慢来 | 你什么都不用说 | 我递给她手绢 | 想哭就哭吧
      - I sit with her | I sit down next to her | I wait with her | 我陪她坐着
  arc_truth_not_her_fault:
    phrases:
      - it wasn't your fault | it wasn't the noodles | you didn't cause it | you can stop blaming yourself | it was his own choice | he saved all those people | you did nothing wrong | it had nothing to do with your birthday
      - 不是你的错 | 跟那碗面没关系 | 不怪你 | 别再自责了 | 那是他自己的选择 | 他救了一车人 | 你没做错什么 | 跟你的生日无关
      - none of this was your fault | it was never your fault | 这不怪你
  arc_truth_send_it:
    spoken: true
    needs: ["send | post | report | record | hand it in | Chuan | 寄 | 交 | 档案 | 真相 | 阿川"]
    phrases:
      - send it | send the report | post it | you should send it | I think you should post the report | set the record straight | people should know what Chuan did | Chuan deserves the truth | hand it in
      - 寄出去 | 把报告寄了 | 寄吧 | 你应该寄出去 | 交上去吧 | 该还他一个真相 | 应该让大家知道阿川做了什么 | 把档案改过来
      - I'd send it | I would post it | 我觉得应该寄
  arc_truth_keep_it:
    spoken: true
    needs: ["send | post | report | Zhou | house | enough | 寄 | 交 | 报告 | 老周 | 房子 | 够了"]
    phrases:
      - keep it | don't send it | don't post the report | keep the report | you shouldn't send it | it's enough that you know | don't risk the house | protect Zhou | burn the report
      - 留着吧 | 别寄了 | 不要寄 | 把报告收起来 | 你知道就够了 | 别把房子搭上 | 别连累老周 | 不用交上去
      - I'd keep it | I wouldn't send it | 我觉得不该寄
  arc_truth_third_share:
    phrases:
      - what happened to Chuan's share? | who had the third piece? | did you leave some for Chuan? | how were the noodles? | did you eat the noodles? | what about his noodles?
      - 阿川那份呢？ | 第三块给谁了？ | 给你哥留了吗？ | 面好吃吗？ | 那面你们吃了吗？
  arc_truth_next_birthday:
    phrases:
      - will you celebrate your birthday now? | let's celebrate your next birthday | I'll make you birthday noodles | you should have a birthday again | can I come to your birthday?
      - 以后过生日吗？ | 下次生日咱们一起过 | 我给你煮长寿面 | 你该重新过生日了 | 我能来给你过生日吗？
