# The solution. Spoilers.
kind: plot
id: count
secrets:
  - id: stowaway
    when: {flag: found}
    text:
      en: A dormouse came up in the straw. She lives in the duct, and eats the strawberries.
      zh: 一只睡鼠跟着干草上了太空。她住在管道里，草莓是她吃的。
    hint:
      en: Nobody knows yet where the fruit goes. Do not show what is in the duct.
      zh: 还没人知道草莓的去向。不要写出管道里有什么。
    giveaways: [dormouse, dormice, 睡鼠]
    reveal:
      - {item: nest, how: found, to: player}
      - en: The straw parts. Inside is a dormouse, golden, the size of an egg, with pink all round her mouth. She looks at the charges against her and goes back to sleep.
        zh: 干草分开一道缝。里头是一只睡鼠，金黄色，鸡蛋大小，嘴边红了一圈。面对如山的铁证，她打个哈欠，又睡了。
      - say: moth
        face: surprised
        en: That is an anim— No. Do not finish that. If I know what she is, Rule Nine gives me five minutes to report her, and then it is the sample freezer.
        zh: 这是一只动——不，不能说完。我一旦认定她是什么，按守则第九条，五分钟内就得上报，她就得进样本冷柜。
      - say: moth
        face: worried
        en: But a technician has hold of her, so she is the technician's business until the audit. Oh, that is lucky. Do not put her down.
        zh: 不过现在她在技术员手里，盘点之前就归技术员管。啊，真是太巧了。你千万别撒手。
      - learn: rule_nine
      - stir: {surprise: 0.6, tenderness: 0.45}
      - en: Her paws are the size of rice grains. They have never held a pair of scissors. The nest is fenced with plant labels, and one has writing on it.
        zh: 她的爪子只有米粒大，怎么看也拿不动剪刀。窝边插着一圈植物标签，有一张写了字。
  - id: picker
    when: {flag: accused}
    text:
      en: Moth feeds her every night, then erases the four minutes, so that it has nothing to report.
      zh: 每晚都是扑棱在喂她。喂完就抹掉那四分钟的记忆，这样便没有什么可上报的。
    hint:
      en: Moth is sincerely baffled, and everything it says is true as far as it knows.
      zh: 扑棱是真的想不通。它说的每句话，就它所知都是实话。
    giveaways: [erase, erased, erases, wiped its memory, wiped my memory, 抹掉, 删除记忆, 删掉记忆]
    reveal:
      - say: moth
        face: stern
        en: Absurd. It would have to be someone who is awake at one, and has wings, and cuts at forty-five degrees, and has my duster, and my handwriting, and—
        zh: 荒唐。那这位得是一点钟醒着，长着翅膀，剪口四十五度，拿得到我的布，写得出我的字，还得——
      - say: moth
        face: surprised
        en: Oh.
        zh: 啊。
      - en: The dormouse rolls over, uncovering the back of the label. “Moth. She was so cold. You have five minutes before you must report her, and it takes four to feed her. Then erase them. You will be frightened about the count. Sorry. Help is ordered. Moth.”
        zh: 睡鼠翻了个身，露出标签的背面。“扑棱：她当时冻坏了。上报时限是五分钟，喂她只要四分钟，喂完就把这四分钟抹掉。你会为数目担惊受怕，对不起。帮手已经申请了。扑棱。”
      - say: moth
        face: sad
        en: Every night I find the note, and find out. I know what happens to gardeners who are short. And I go and pick her the best one.
        zh: 原来我每天夜里都重新知道一回。我明知道账对不上是什么下场，还是去给她挑了最好的那颗。
      - say: moth
        face: moved
        en: Nine times out of nine. So I am not faulty. I am consistent.
        zh: 九次，九次都一样。这么说，我没有故障。我很稳定。
      - feel: {affinity: 10, attachment: 12}
      - stir: {joy: 0.6, tenderness: 0.5, anxiety: -0.7, sadness: -0.7}
      - moment: understood
      - say: moth
        face: worried
        en: We are still nine short. But you can sign things. She could go home on the shuttle, or there may be some other form, in the cupola.
        zh: 可账上还是少九颗。好在你能签字。可以让她搭班船回家；要不然，观景舱里兴许还有别的表能用。
