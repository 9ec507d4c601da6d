# The search, in the order that the suggestions lead through it. Spoilers.
kind: item
id: torch
name: {en: Torch, zh: 手电筒}
picture: items/torch.webp
looks:
  en: Labelled TORCH. The label is labelled LABEL.
  zh: 上面贴着标签“手电筒”。标签上还贴着一张小的：“标签”。
---
kind: item
id: strawberry
name: {en: Nibbled strawberry, zh: 啃过的草莓}
picture: items/strawberry.webp
looks:
  en: Struck off the count for being the wrong shape, and now even more so.
  zh: 因为长得有点歪，没被算进账里。现在更歪了。
---
kind: item
id: nest
name: {en: Straw nest, zh: 草窝}
picture: items/nest.webp
looks:
  en: Warm, round and occupied.
  zh: 圆圆的，暖暖的，里头有住户。
---
kind: plot
id: count
items:
  - {id: torch, spec: torch, owner: moth, holder: moth}
  - {id: strawberry, spec: strawberry, hidden: true}
  - {id: nest, spec: nest, hidden: true}
facts:
  - id: one_oclock
    known_by: moth
    text:
      en: The ripest strawberry goes at one o'clock, while Moth is on guard.
      zh: 每晚一点，最熟的那颗草莓就在扑棱眼皮底下消失。
  - id: crew_asleep
    known_by: moth
    text: {en: The day crew's door stays shut all night., zh: 白班乘员的舱门整夜没开过。}
  - id: rule_nine
    known_by: moth
    text:
      en: Moth must report any animal within five minutes of knowing about it, and cannot lie.
      zh: 扑棱只要知道站里有动物，五分钟内就必须上报，而且它不会撒谎。
  - id: moths_snip
    known_by: moth
    text:
      en: Moth picks with one snip, at forty-five degrees. The crew pull.
      zh: 扑棱摘果子是斜着四十五度剪一刀。乘员都是硬揪。
  - id: clean_cut
    text:
      en: All nine stems were cut cleanly, at the same slant.
      zh: 九根果柄都是剪断的，斜度一模一样。
  - id: no_tracks
    text:
      en: There are no footprints in the bed, of any size.
      zh: 苗床里没有脚印，大的小的都没有。
  - id: gnawed_crate
    text:
      en: A crate of straw came up nine days ago. Something chewed its way out.
      zh: 九天前运来一箱干草，有东西从里面咬了个洞出来。
  - id: the_label
    text:
      en: The nest has a plant label, and is lined with Moth's duster.
      zh: 窝上插着植物标签，里面垫的是扑棱的擦叶布。
  - id: the_gap
    text:
      en: Moth's log is four minutes short, every night at one.
      zh: 每晚一点，扑棱的日志都缺四分钟。
  - id: spare_berth
    text:
      en: Crew get one fruit a day. There is a spare berth, and the night technician may fill it.
      zh: 乘员每天配给一个水果。名册还有一个空位，夜班技术员有权招人。
moves:
  - id: stem
    when: {scene: greenhouse}
    priority: 6
    suggest: {en: I examine the empty stem., zh: 我仔细看看空了的果柄。}
    hint: {en: The player examines the stems where the fruit was., zh: 玩家查看丢了草莓的果柄。}
    minutes: 8
    answers:
      - then:
          - en: Nine bare stems, each with a tiny black ribbon. None is torn or bitten. Every one has been cut clean through, at exactly the same slant.
            zh: 九根光秃秃的果柄，每根都系着一条小黑纱。不是揪的，也不是咬的，全是一刀剪断，连斜度都分毫不差。
          - say: moth
            face: stern
            en: A monster. But I will say this, a monster with standards.
            zh: 丧心病狂。不过说句公道话，活儿干得真漂亮。
          - learn: clean_cut
  - id: search
    kind: deed
    when: {scene: greenhouse, not: {passed: leaves}}
    priority: 5
    suggest: {en: I search under the leaves., zh: 我翻翻叶子底下。}
    hint: {en: The player searches the strawberry bed for traces., zh: 玩家在草莓苗床里找痕迹。}
    minutes: 12
    check:
      id: leaves
      skill: notice
      dice: [{if: {holds: torch}, bonus: 1}]
      success:
        - en: The soil is as smooth as a made bed, with no footprint of any size. But there is one red drip on the floor, and another by the corridor hatch.
          zh: 土面平整得像刚铺好的床，大小脚印一个没有。倒是地板上有一滴红的，通往走廊的舱门边又有一滴。
        - say: moth
          face: surprised
          en: No footprints! Then the thief has wings. How sinister.
          zh: 没有脚印！这么说，小偷长着翅膀。太阴险了。
        - act: moth
          face: calm
          en: Moth flutters over the bed to be nearer to you, for safety.
          zh: 为了安全起见，扑棱扇扇翅膀，越过苗床，躲到了你身边。
        - learn: no_tracks
      failure:
        - en: Under the leaves are more leaves. Then the sprinklers come on, and whatever was there is washed away toward the corridor.
          zh: 叶子底下还是叶子。接着喷头开了，就算原先有点什么，也顺着水往走廊那边去了。
        - say: moth
          face: gentle
          en: You have been watered. Do not be embarrassed. You were looking a little dry.
          zh: 你被浇了。不用难为情，你看着是有点缺水。
      push:
        success:
          - en: Behind the last pot, where the water missed, the soil has no footprint of any size. One red drip points to the corridor.
            zh: 最后一个花盆后头没浇着水，土上大小脚印一个没有。只有一滴红的，朝着走廊。
          - learn: no_tracks
        failure:
          - say: moth
            face: calm
            en: That was the feed. You should be taller by Thursday.
            zh: 这回喷的是营养液。到星期四，你应该能长高一点。
  - id: crate
    when: {scene: corridor}
    priority: 5
    suggest: {en: I look at the crate., zh: 我看看那只货箱。}
    hint: {en: The player examines the delivery crate., zh: 玩家查看货箱。}
    minutes: 6
    answers:
      - then:
          - en: BEDDING STRAW, FOR STRAWBERRIES, delivered nine days ago from a farm with hazel hedges. In one corner is a hole the size of a coin. The splinters point outward.
            zh: “草莓铺地用干草”，九天前到的货，产地是一座种满榛子树的农场。箱角有个硬币大的洞，木茬是朝外翻的。
          - say: moth
            face: calm
            en: I unpacked it myself, at one in the morning. It must have been dull. I do not recall a thing about it.
            zh: 是我亲手拆的箱，夜里一点拆的。想必很无聊，我一点印象都没有。
          - learn: gnawed_crate
  - id: borrow_torch
    kind: deed
    when: {not: {holds: torch}}
    hint: {en: The player borrows Moth's torch., zh: 玩家向扑棱借手电筒。}
    do: {play: lend_torch}
  - id: shine
    when: {scene: corridor, not: {flag: found}}
    priority: 6
    suggest: {en: I shine a light into the duct., zh: 我往管道里照一照。}
    hint: {en: The player looks or listens at the duct., zh: 玩家朝管道里看，或者听里面的动静。}
    minutes: 6
    answers:
      - then:
          - if: {not: {holds: torch}}
            then: {play: lend_torch}
          - en: Beyond the spinning fan, an arm's length in, nine strawberry tops lie in a row. Behind them is a ball of straw. The ball of straw is snoring.
            zh: 隔着转动的风扇，一臂深的地方，九个草莓蒂排成一排。再往里是一团干草。那团干草在打呼噜。
          - say: moth
            face: worried
            en: Ducts do snore. It is well known. Whatever you do, do not tempt it out with the odd strawberry that I keep in this pocket.
            zh: 管道是会打呼噜的，这是常识。你可千万别拿我兜里这颗歪草莓把它引出来。
      - then:
          - en: The snoring goes on, about as loud as a pencil. It might come out for food.
            zh: 呼噜还在继续，动静跟铅笔写字差不多。有吃的，它兴许肯出来。
  - id: reach
    kind: deed
    when: {scene: corridor, not: {flag: found}}
    priority: 5
    suggest: {en: I reach into the duct., zh: 我把手伸进管道。}
    suggest_when: {did: shine, not: {failed: fan}}
    hint:
      en: The player reaches into the duct, past the fan.
      zh: 玩家把手伸进管道，越过风扇。
    minutes: 6
    check:
      id: fan
      skill: craft
      dice: [{if: {holds: torch}, bonus: 1}]
      risk:
        go_on: {en: I reach past the fan anyway., zh: 我还是要把手伸过去。}
        warning:
          - warn: true
            en: The fan has no off switch, and the gap beside it is barely wider than a wrist. If it jams, clearing it will take much of the time that is left.
            zh: 风扇没有开关，旁边的缝只比手腕宽一点。万一卡住，剩下的时间得有一大截耗在修它上头。
          - say: moth
            face: worried
            en: You came with ten fingers. I should hate to be short of anything else.
            zh: 你来的时候是十根手指。我不想再少别的东西了。
      success:
        - en: The blades tick past your cuff, and miss. Your hand comes back with a ball of straw in it, as warm as a bun.
          zh: 扇叶擦着袖口过去，没碰着。手收回来的时候，掌心多了一团干草，热乎乎的，像个刚出笼的包子。
        - feel: {respect: 10}
        - set: found
      failure:
        - en: The fan takes your sleeve, eats it to the elbow and stops. Unpicking it takes forty minutes. The snoring does not miss a beat.
          zh: 风扇叼住你的袖子，一口气吃到胳膊肘，噎住了。把它拆出来花了四十分钟。里头的呼噜一拍都没乱。
        - say: moth
          face: worried
          en: Eight, nine, ten. Oh, good. Might we try something that involves bait?
          zh: 八，九，十。太好了。我们能不能换个用得上诱饵的办法？
        - wait: 40
      push:
        success:
          - en: With no sleeve left to catch, your arm slips through, and comes back with a warm ball of straw.
            zh: 没了袖子碍事，胳膊一下就过去了，带回来一团热乎乎的干草。
          - set: found
        failure:
          - en: The fan has the other sleeve. At least they match.
            zh: 风扇把另一只袖子也吃了。好歹对称了。
  - id: lure
    kind: deed
    when: {scene: corridor, not: {flag: found}}
    priority: 5
    suggest: {en: I put a strawberry by the duct and wait., zh: 我在管道口放一颗草莓，等着。}
    suggest_when: {did: shine}
    hint: {en: The player leaves bait at the duct and waits., zh: 玩家在管道口放上诱饵，等着。}
    minutes: 25
    do:
      - act: moth
        face: calm
        en: Moth supplies the odd strawberry, and sets it on a small ledge under the grille without looking. There is a pink ring there already, just the right size.
        zh: 扑棱贡献出那颗歪草莓，看都没看，就搁在了格栅下的小台子上。那儿本来就有一圈粉红的印子，大小正合适。
      - en: For a long time, nothing. Then a ball of straw trundles along the gutter under the fan, propelled from within, and drops into your hands with the strawberry stuck in its front door.
        zh: 半天没动静。后来，一团干草顺着风扇底下的凹槽自己滚了过来，一头撞上草莓，连草带果掉进你手里。
      - {item: strawberry, how: found, to: player}
      - feel: {affinity: 8}
      - set: found
  - id: label
    when: {flag: found}
    priority: 7
    suggest: {en: I take a closer look at the nest., zh: 我仔细看看这个窝。}
    hint: {en: The player examines the nest and its label., zh: 玩家查看草窝和上面的标签。}
    minutes: 6
    answers:
      - then:
          - en: "It is lined with a fluffy pink duster, tucked in at the corners. The label says, in beautiful square print: “SEEDLING, VARIETY UNKNOWN. Keep warm. One strawberry nightly.”"
            zh: 窝里垫着一块毛茸茸的粉色擦叶布，四个角都掖得整整齐齐。标签上是一笔漂亮的仿宋字：“幼苗，品种不详。注意保暖。每晚草莓一颗。”
          - say: moth
            face: surprised
            en: That is my duster! So she steals laundry, and uses scissors, and can spell. We must check the night log in the cupola. She may have an accomplice.
            zh: 那是我的布！这么说，她会偷布，会用剪刀，还识字。得去观景舱查查夜间日志，她可能有同伙。
          - learn: the_label
      - then:
          - en: There is writing on the back of the label too, but it is folded under, and she is asleep on it.
            zh: 标签背面好像也有字，可那一截折在里头，正被她枕着。
  - id: pet
    kind: deed
    when: {flag: found}
    priority: 2
    suggest: {en: I stroke the dormouse., zh: 我摸摸睡鼠。}
    hint: {en: The player strokes or greets the dormouse., zh: 玩家摸摸睡鼠，或者跟她打招呼。}
    minutes: 3
    do:
      - one_of:
          - en: She takes hold of your fingertip with both hands, checks whether it is a strawberry, and forgives it.
            zh: 她两只小手抱住你的指尖，验了验是不是草莓，然后原谅了它。
          - en: She pulls her tail over her nose. Visiting hours are over.
            zh: 她把尾巴拉过来盖住鼻子。探视时间结束。
  - id: ask_dormouse
    time: any
    when: {flag: found}
    priority: 1
    suggest:
      en: How did a dormouse get up here?
      zh: 睡鼠是怎么跑到太空来的？
    hint: {en: The player asks about the dormouse., zh: 玩家问起睡鼠。}
    minutes: 4
    answers:
      - then:
          - say: moth
            face: gentle
            en: Nineteen grams. She must have gone to sleep in the straw last autumn, and been baled. She is the first of her kind in space, and has missed nearly all of it.
            zh: 十九克。多半是去年秋天在草堆里睡着，被一块儿打了捆。她是第一只上太空的睡鼠，而且差不多全程都睡过去了。
  - id: log
    when: {scene: cupola}
    priority: 7
    suggest: {en: I read the night log., zh: 我查一查夜间日志。}
    hint: {en: The player reads the night log., zh: 玩家查阅夜间日志。}
    minutes: 10
    answers:
      - then:
          - en: Moth records every minute. “00:59, guarding. 01:00, guarding. 01:05, guarding. Secateurs sticky. Strangely happy.” All nine nights have the same four minutes missing.
            zh: 扑棱每分钟都记一笔。“00:59，站岗。01:00，站岗。01:05，站岗。剪刀有点黏。不知为何很高兴。”九个晚上，缺的都是这四分钟。
          - say: moth
            face: worried
            en: Somebody has stolen thirty-six minutes as well! But that log is locked. Nobody can change it except the gardener.
            zh: 连时间都偷，一共三十六分钟！可是日志是上了锁的，除了园丁，谁也改不了啊。
          - learn: the_gap
  - id: roster
    when: {scene: cupola}
    priority: 6
    suggest: {en: I read the crew roster., zh: 我翻翻乘员名册。}
    hint: {en: The player reads the crew roster and the forms., zh: 玩家翻看乘员名册和表格。}
    minutes: 8
    answers:
      - then:
          - en: Seven berths, six names. The small print allows all crew one fruit a day, counted as rations, and lets the night technician sign on relief staff. It asks for name, weight and duties. It does not ask for species.
            zh: 七个铺位，六个名字。底下有行小字：乘员每天配给水果一个，计入伙食；夜班技术员有权招收替补。要填的有姓名、体重、职责。没有“物种”这一栏。
          - say: moth
            face: calm
            en: Overleaf is the form for sending a passenger home, with meals. I love the forms. I am not allowed to sign them, so I just visit.
            zh: 背面是送旅客返回地面的表，含餐。我很喜欢表格。我没有签字权，只能常来看看它们。
          - learn: spare_berth
  - id: accuse
    when: {not: {knows: picker}}
    priority: 8
    suggest:
      en: Moth, I think it was you.
      zh: 扑棱，我看就是你摘的。
    suggest_when: {did: [label, log]}
    minutes: 5
    hint:
      en: The player suspects Moth, who answers according to the evidence.
      zh: 玩家怀疑扑棱。它怎么回答，要看证据够不够。
    do:
      - cases:
          - if: {flag: found, any: [{did: label}, {did: log}]}
            then: {set: accused}
          - if: {flag: found}
            then:
              - say: moth
                face: worried
                en: I have never seen her before in my life. Look at the nest, if you doubt me. I would rather not.
                zh: 我这辈子都没见过她。不信你去看那个窝。我就不看了。
          - if: {}
            then:
              - say: moth
                face: stern
                en: I cannot lie, and I have no memory of any such thing. Also I have no stomach. Find me somebody with a stomach.
                zh: 我不会撒谎，我完全不记得有这种事。而且我没有胃。请先找出一个有胃的来。
passages:
  lend_torch:
    - {item: torch, how: lent, to: player}
    - say: moth
      face: calm
      en: Take my torch. The light comes out of the end marked LIGHT.
      zh: 手电借你。光会从标着“光”的那一头出来。
