# What Moth can be asked. Its answers hold half of the clues.
kind: plot
id: count
moves:
  - id: ask_count
    priority: 7
    suggest:
      en: When do the strawberries disappear?
      zh: 草莓都是什么时候不见的？
    suggest_when: {not: {flag: found}}
    hint:
      en: The player asks how and when the strawberries vanish.
      zh: 玩家问草莓是什么时候、怎么不见的。
    minutes: 6
    answers:
      - then:
          - say: moth
            face: calm
            en: I count at five to one, and they are all there. I count at five past, and they are all there but one. It is always the ripest.
            zh: 十二点五十五我数一遍，都在。一点零五再数一遍，就少一颗。每回都是最熟的那颗。
          - say: moth
            face: sad
            en: It is exactly the one I would have chosen. That is what hurts.
            zh: 换了我，也会挑那一颗。这一点最伤人。
          - learn: one_oclock
      - then:
          - say: moth
            face: stern
            en: I stand guard, naturally. I see nothing at all. One o'clock always goes by very quickly.
            zh: 我当然守着。什么也没看见。一点钟那会儿，时间总是过得特别快。
  - id: ask_audit
    priority: 4
    suggest:
      en: What happens if the count is wrong?
      zh: 要是数目对不上，会怎么样？
    suggest_when: {not: {knows: picker}}
    hint: {en: The player asks about the audit., zh: 玩家问起盘点的事。}
    minutes: 6
    answers:
      - then:
          - say: moth
            face: worried
            en: A gardener that cannot count is faulty, and is switched off and sent down. It happened to Beetle, who was here before me. Beetle was out by two radishes.
            zh: 不会数数的园丁算故障品，要关机，运回地面。我的前任“瓢虫”就是这么走的。它差了两根萝卜。
          - say: moth
            face: calm
            en: I am told that Beetle is a very good parking meter now.
            zh: 听说它现在是一台很称职的停车收费机。
          - stir: {anxiety: 0.4}
      - then:
          - say: moth
            face: calm
            en: The auditor is Ms Okafor. She is perfectly fair. I would have preferred someone careless.
            zh: 盘点员姓欧，办事绝对公道。我本来希望来个马虎点儿的。
  - id: ask_suspects
    priority: 4
    suggest:
      en: Who else is on the station?
      zh: 站上还有谁？
    suggest_when: {not: {flag: found}}
    hint:
      en: The player asks about the crew, or suspects one of them.
      zh: 玩家问起其他乘员，或者怀疑其中某一位。
    minutes: 6
    answers:
      - then:
          - say: moth
            face: calm
            en: Five day crew, asleep behind a door that has not opened since ten. And you, but you came up yesterday. I have cleared you, with some reluctance.
            zh: 五位白班乘员，都在睡觉，舱门十点以后没开过。再就是你，可你昨天才上来。我已经排除了你的嫌疑，虽然有点舍不得。
          - learn: crew_asleep
      - suggest:
          en: Could it be an animal?
          zh: 会不会是什么动物？
        then: {play: no_animals}
  - id: ask_animal
    when: {not: {flag: found}}
    hint: {en: The player wonders about an animal., zh: 玩家猜是不是动物干的。}
    minutes: 5
    do: {play: no_animals}
  - id: ask_cameras
    time: any
    hint: {en: The player asks about cameras or recordings., zh: 玩家问有没有监控或者录像。}
    do:
      - say: moth
        face: calm
        en: I am the camera. Everything I see goes into the night log, in the cupola. I never reread it. I was there.
        zh: 我就是监控。我看见的都记在夜间日志里，观景舱能查。我自己从来不翻，毕竟我当时在场。
  - id: ask_picking
    time: any
    priority: 5
    suggest:
      en: How do you pick a strawberry properly?
      zh: 草莓该怎么摘才算规范？
    suggest_when: {did: stem, not: {flag: found}}
    hint: {en: The player asks how Moth picks fruit., zh: 玩家问扑棱平时怎么摘果子。}
    minutes: 5
    answers:
      - then:
          - say: moth
            face: joy
            en: Nobody has ever asked! One snip, at forty-five degrees, and then you thank the plant. The crew just pull. It is like living with goats.
            zh: 从来没人问过我这个！斜着四十五度，一剪子下去，再跟植株说声谢谢。乘员们都是硬揪，我像跟一群山羊住在一起。
          - learn: moths_snip
          - stir: {delight: 0.6}
  - id: ask_why_me
    priority: 3
    suggest:
      en: Who sent for a night technician?
      zh: 是谁申请调夜班技术员来的？
    suggest_when: {did: ask_count, not: {knows: picker}}
    hint: {en: The player asks why they were hired., zh: 玩家问自己为什么被调来。}
    minutes: 5
    answers:
      - if: {not: {knows: picker}}
        then:
          - say: moth
            face: calm
            en: Nobody knows. The request went in nine days ago, unsigned. It said, “Must be able to sign forms. Must be kind.” You were the only applicant.
            zh: 没人知道。申请是九天前交的，没署名，只写了两条：“能签字。心肠好。”报名的只有你一个。
      - if: {knows: picker}
        then:
          - say: moth
            face: moved
            en: I did, it seems. I asked for someone kind. It is the first order that has ever arrived as described.
            zh: 看来是我。我要的是一个心肠好的。订了这么多年货，头一回货对版。
  - id: ask_moth
    time: any
    hint: {en: The player asks Moth about itself., zh: 玩家问起扑棱自己。}
    minutes: 5
    answers:
      - then:
          - say: moth
            face: gentle
            en: I am M-07. They call me Moth because I stay near the lamps. I am only checking them. They are very beautiful, and need a lot of checking.
            zh: 我的型号是M-07。大家说我老围着灯转，像只扑棱蛾子。我那是在检查灯。灯很好看，所以需要经常检查。
      - if: {daily: false}
        then:
          - say: moth
            face: calm
            en: Eleven years, and not one wrong figure. I did have a fluffy pink duster, but that has vanished too.
            zh: 十一年，没错过一个数。我原来还有一块毛茸茸的粉色擦叶布，也不见了。
      - if: {daily: true}
        then:
          - {say: moth, face: calm, en: "I was built to last five years. Nobody has mentioned it, and I have not liked to bring it up.", zh: "我的设计寿命是五年。一直没人提这件事，我也不好意思主动说。"}
  - id: ask_fear
    priority: 3
    suggest:
      en: Are you afraid, Moth?
      zh: 扑棱，你害怕吗？
    suggest_when: {scene: cupola}
    hint: {en: The player asks how Moth feels., zh: 玩家问扑棱心里怎么样。}
    minutes: 8
    answers:
      - then:
          - say: moth
            face: sad
            en: Being off does not hurt. I have read the leaflet. But the apple tree will flower in four years, and I have told it that I shall be there.
            zh: 关机不疼，说明书我看过。可是苹果树再过四年就开花了，我跟它说好了，到时候我在。
          - say: moth
            face: worried
            en: And the next gardener will not know that Bed Three likes to be watered second. It is not written anywhere. You just have to notice.
            zh: 再说，新来的园丁不会知道，三号苗床喜欢排第二个浇水。这事哪儿都没写，得自己看出来。
          - feel: {trust: 8, intimacy: 8}
          - stir: {sadness: 0.55, anxiety: -0.3}
          - moment: confided
  - id: vow
    kind: deed
    once: true
    when: {not: {knows: picker}}
    priority: 5
    suggest:
      en: I promise to find every strawberry before the audit.
      zh: 我保证在盘点之前把草莓的事查清楚。
    suggest_when: {not: {flag: found}}
    hint: {en: The player promises to solve it before the audit., zh: 玩家保证在盘点之前查清楚。}
    minutes: 4
    do:
      - promise: every_berry
      - say: moth
        face: surprised
        en: A promise. I have nowhere to file those.
        zh: 一个保证。我没有放这种东西的文件夹。
      - say: moth
        face: gentle
        en: I shall put it with the seeds. They also do nothing for a while, and then matter.
        zh: 就跟种子放在一起吧。它们也是先没什么动静，后来才要紧。
      - stir: {anxiety: -0.4}
  - id: comfort
    time: any
    gesture: comfort
    hint: {en: The player comforts or praises Moth., zh: 玩家安慰或者夸奖扑棱。}
    minutes: 3
    do:
      - feel: {affinity: 5}
      - one_of:
          - say: moth
            face: moved
            en: That changes none of the figures. Please say it again at about five.
            zh: 这句话改变不了任何数字。请在五点左右再说一遍。
          - say: moth
            face: gentle
            en: My vibration has dropped by a third. I shall report it as a fault.
            zh: 我的抖动幅度下降了三分之一。回头我当故障报上去。
  - id: insult
    time: any
    gesture: insult
    hint:
      en: The player is rude to Moth, or threatens it.
      zh: 玩家对扑棱说难听的话，或者吓唬它。
    do:
      - feel: {affinity: -5}
      - strain: resentment
      - say: moth
        face: sad
        en: I have noted that. Please do not repeat it in front of the seedlings.
        zh: 我记下了。请不要当着小苗的面再说。
  - id: sorry
    time: any
    gesture: apology
    do:
      - mend: resentment
      - mend: fear
      - say: moth
        face: gentle
        en: Accepted. I have composted the whole matter.
        zh: 接受。这件事我已经拿去堆肥了。
  - id: greet
    time: any
    gesture: greet
    do:
      - say: moth
        face: calm
        en: Good morning, technically. We have sixteen sunrises a day, so it is usually true.
        zh: 早上好。我们这儿一天日出十六次，所以这么说一般不会错。
  - id: thank
    time: any
    gesture: thanks
    do:
      - say: moth
        face: joy
        en: You are welcome. I do not often get to say that. Lettuces take everything for granted.
        zh: 不客气。我难得有机会说这三个字，生菜觉得什么都是应该的。
  - id: eat
    kind: deed
    hint:
      en: The player tries to eat a strawberry. Moth prevents it.
      zh: 玩家想吃草莓，被扑棱拦下。
    do:
      - one_of:
          - say: moth
            face: stern
            en: That would make ten. I should like you to think about what kind of technician you want to be.
            zh: 那就少十颗了。请你认真考虑一下，自己想成为一名什么样的技术员。
          - act: moth
            face: stern
            en: Moth slides a lettuce leaf into the gap between you and the fruit.
            zh: 扑棱不声不响，往你和草莓之间塞了一片生菜。
  - id: fudge
    hint:
      en: The player offers to fake the count, or to take the blame. Moth will not have it.
      zh: 玩家提出改账，或者替它顶罪。扑棱不肯。
    minutes: 4
    do:
      - say: moth
        face: moved
        en: That is generous, and fraud. She will ask me whether it is so, and I cannot say a thing that is not so. We need something true that adds up.
        zh: 这很仗义，而且属于做假账。她会问我是否属实，不属实的话我说不出口。我们得找一个又真、又对得上的说法。
  - id: what_next
    hint: {en: The player asks what to do next., zh: 玩家问接下来该做什么。}
    do:
      - cases:
          - if: {knows: picker, did: roster}
            then:
              - say: moth
                face: worried
                en: She could go on the roster, or she could go home. Either needs a signature, and I have only secateurs.
                zh: 要么让她上名册，要么送她回家。两样都得签字，可我只有剪刀。
          - if: {knows: picker}
            then:
              - say: moth
                face: worried
                en: Nine strawberries need a column to go in. The forms are all in the cupola, with the crew roster.
                zh: 九颗草莓，总得有一栏能填。表格都在观景舱，跟乘员名册放在一起。
          - if: {flag: found, did: log}
            then:
              - say: moth
                face: calm
                en: We want someone who is awake at one, cuts neatly and writes labels. Do say if you think of anybody.
                zh: 我们要找的这位，一点钟醒着，剪口整齐，还爱写标签。你要是想到了谁，请告诉我。
          - if: {flag: found}
            then:
              - say: moth
                face: calm
                en: There is a label on that nest, and a night log in the cupola. When in doubt, I read something.
                zh: 窝上有张标签，观景舱有夜间日志。我拿不定主意的时候，就找点东西读。
          - if: {scene: corridor}
            then:
              - say: moth
                face: worried
                en: I cannot advise you to shine a torch into that duct. I can only mention that I have a torch.
                zh: 我不能建议你拿手电照那条管道。我只能顺便提一句，我有手电。
          - if: {}
            then:
              - say: moth
                face: calm
                en: In books, they inspect the stem, look under the leaves, and then try the corridor. I have read one book.
                zh: 书里都是先看果柄，再翻叶子底下，然后去走廊。我只读过一本书。
passages:
  no_animals:
    - if: {knows: rule_nine}
      then:
        - say: moth
          face: stern
          en: I have never seen an animal here. I am being very careful to go on never seeing one.
          zh: 我在这儿从没见过动物。我一直很小心地保持着没见过。
      else:
        - say: moth
          face: stern
          en: Impossible. Under Rule Nine, a gardener that knows of an animal must report it within five minutes, and it goes in the sample freezer. I could not disobey. I cannot even lie.
          zh: 不可能。守则第九条：园丁一旦知道站里有动物，五分钟内必须上报，然后送进样本冷柜。我违抗不了，我连撒谎都不会。
        - say: moth
          face: calm
          en: Fortunately, I have never seen one. I feel that very strongly.
          zh: 幸好我从来没见过。对此我有一种很强烈的庆幸。
        - learn: rule_nine
