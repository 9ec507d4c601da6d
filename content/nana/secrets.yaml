# What can be found out, and what it takes. Spoilers.
kind: plot
id: before_dawn
facts:
  - id: brother
    known_by: [nana, zhou]
    text:
      en: Three winters ago Nana's brother Chuan went up to light the same lamp. He said he would be back before dawn.
      zh: 三年前的冬天，娜娜的哥哥阿川上山去点同一盏灯。他说天亮前回来。
  - id: the_report
    known_by: [nana, zhou]
    text:
      en: The report says that Chuan fell from the trestle on his way home. Lao Zhou found him, and Lao Zhou wrote it.
      zh: 事故报告上说，阿川是回来的路上从栈桥摔下去的。人是老周找到的，报告也是老周写的。
  - id: two_ways
    known_by: [nana, zhou]
    text:
      en: The trestle is the short way to the pass. The tunnel takes an hour longer, and is safe.
      zh: 去山口，栈桥近；走隧道要多花一个钟头，但稳当。
  - id: the_bowl
    known_by: nana
    text:
      en: In his last week, Chuan kept telling her a tale about a bowl with two bottoms.
      zh: 最后那个礼拜，阿川翻来覆去给她讲一只碗有两层底的故事。
  - id: the_dog
    known_by: [nana, zhou]
    text:
      en: The only story Lao Zhou ever paid was about a temple dog who left his post, and afterwards moved some footprints.
      zh: 老周只交过一个故事：看庙的狗擅离职守，事后又把一行脚印挪了地方。
  - id: rule_41
    known_by: [nana, zhou]
    text:
      en: Rule 41 says to take shelter in a gale. A man who dies breaking a rule leaves his family no pension and no post.
      zh: 规章第四十一条：遇暴风雪须就地避险。违章出事的，家属没有抚恤，也不能顶班。
  - id: no_cairn
    known_by: zhou
    text:
      en: Railwaymen pile stones where one of their own has died. There are none at the trestle.
      zh: 铁路上的人在哪儿没的，工友就在哪儿垒一堆石头。栈桥那里没有。
  - id: the_cairn
    known_by: zhou
    text:
      en: There is a cairn at the foot of the lamp, tied with red wool. Somebody keeps it clear of snow.
      zh: 灯架底下有一堆石头，系着红毛线。常有人来给它扫雪。
  - id: who_leaves_sweets
    known_by: zhou
    text: {en: It is Lao Zhou who leaves the sweets in Nana's drawer., zh: 娜娜抽屉里的奶糖，是老周放的。}

secrets:
  - id: her_fault
    known_by: nana
    when: {flag: confided}
    text:
      en: It was her birthday. She told Chuan that the noodles would not keep, and she believes he took the trestle to be in time for them.
      zh: 那天是她的生日。她跟阿川说，面坨了可不等人。她认定他是为了赶那碗面才走的栈桥。
    hint:
      en: Nana believes that something three winters ago was her fault. She will not say what.
      zh: 娜娜认定三年前的某件事是她的错，但不肯说是什么。
    giveaways: [noodles won't keep, noodles would not keep, 面坨了]
    reveal:
      - say: nana
        face: distant
        music: music/tale.ogg
        en: It was my birthday. I'd got hold of white flour. He was doing up his boots, and I said, be back before dawn, the noodles won't keep.
        zh: 那天我过生日，好不容易弄到点白面。他在门口系鞋带，我说，天亮前回来啊，面坨了可不等人。
      - say: nana
        face: distant
        en: He never took the trestle in winter. Never once. He used to smack me for looking at it.
        zh: 他冬天从来不走栈桥，一回都没走过。我小时候多看那桥一眼都要挨他一下。
      - say: nana
        face: sad
        en: So. That's what it was for. A bowl of noodles. They did keep, as it happens. They froze.
        zh: 所以，就为这个。一碗面。其实也没坨。冻上了。
      - feel: {intimacy: 12, trust: 5}
      - stir: {sadness: 0.7, joy: -0.8, delight: -0.8, tenderness: -0.5, trust: -0.5}
      - moment: confided

  - id: zhou_shift
    known_by: zhou
    when: {flag: confessed}
    text:
      en: It was Lao Zhou's night to fill the lamp. He was drinking at a wedding, and Chuan went in his place.
      zh: 那晚本该老周去添油。他在别人的婚宴上喝酒，阿川替他上了山。
    hint:
      en: Lao Zhou knows more about that night than he has told Nana. He changes the subject.
      zh: 那一夜的事，老周知道的比他告诉娜娜的多。一提他就岔开。
    giveaways: [my night to fill, went in his place, 该我添油, 替他上了山]
    reveal:
      - say: zhou
        face: ashamed
        music: music/tale.ogg
        en: It was my night to fill that lamp. There was a wedding down at Qingshidu. I thought, there's a finger of oil in it, it'll last. One cup, I thought.
        zh: 那晚上该我添油。青石渡有人娶媳妇。我寻思灯里还有一指深的油，够了。就喝一盅，我寻思。
      - say: zhou
        face: ashamed
        en: He rang round for me. Then he wrote my name in the book as present, and picked up the can.
        zh: 他打了一圈电话找我。完了在考勤本上给我画了个“到”，自己把油壶拎起来了。
      - if: {knows: that_night}
        then: {play: why_the_bridge}

  - id: that_night
    known_by: zhou
    when: {any: [{did: read_logbook}, {flag: confessed}, {flag: she_read_it}]}
    text:
      en: Chuan never set foot on the trestle. The lamp's glass broke, and he chose to stay with his coat round the flame until the train was through.
      zh: 阿川根本没上栈桥。那晚灯罩碎了，他自己决定留下，用大衣围着火，一直到火车过了山口。
    giveaways: [never set foot on the trestle, coat round the flame, Tell Nana I am running late, 根本没上栈桥, 用大衣围着火]
    reveal:
      - cases:
          - if: {did: read_logbook}
            then: {play: the_log}
          - if: {flag: she_read_it}
            then:
              - say: nana
                en: “Three forty, glass gone. Three forty-five, staying with it, coat round the flame. Tell Nana I am running late.”
                zh: “三点四十，灯罩碎。三点四十五，我留下，用大衣围着火。跟娜娜说，我晚点。”
              - say: nana
                en: He never set foot on the trestle. He wasn't hurrying. He wasn't coming at all.
                zh: 他根本没上栈桥。他没赶路。他压根儿就没往回走。
          - if: {}
            then:
              - say: zhou
                face: sad
                en: He never set foot on the trestle. I found him up the mast at sunrise. The glass had gone, and he'd got his coat round the flame, and himself round the coat. It was still burning.
                zh: 他根本没上栈桥。天亮我找着他的时候，人在灯架上。灯罩碎了，他用大衣围着火，拿身子围着大衣。灯还亮着。
              - play: why_the_bridge
      - learn: brother

passages:
  the_log:
    - sound: sounds/page.ogg
      music: music/tale.ogg
      en: "Three winters back, in square pencil: “03:20, lamp lit. 03:40, glass gone. Will not stay in by itself. Two hundred and six aboard.”"
      zh: 三年前的那一页，方方正正的铅笔字：“三点二十，灯已点。三点四十，灯罩碎，自己亮不住。车上二百零六人。”
    - en: “03:45, staying with it, coat round the flame. Tell Nana I am running late.”
      zh: “三点四十五，我留下，用大衣围着火。跟娜娜说，我晚点。”
    - en: "Underneath, in another hand, pressed so hard that it has torn the paper: “06:01, train through.”"
      zh: 底下是另一个人的字，用力用得把纸都划破了：“六点零一，列车通过。”
  why_the_bridge:
    - say: zhou
      face: ashamed
      en: Staying up there was against Rule 41. No pension, and the girl out of the house by spring. A fall on the way home, now, that's in the line of duty. So I carried him down to the bridge.
      zh: 留在上头是违章，四十一条。没抚恤，开春丫头就得腾房子。回来路上摔的，那才算因公。我就把他背到桥底下去了。
    - say: zhou
      face: sad
      en: And nobody asked whose night it was. I've looked at that from all sides, and I can't tell you which I did it for.
      zh: 这么一来，也就没人问那晚该谁的班了。我到底图的哪一头，想了三年，没想明白。
    - {learn: the_report, from: zhou}
    - {learn: rule_41, from: zhou}
