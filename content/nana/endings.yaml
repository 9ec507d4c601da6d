# The first ending whose condition holds is taken. Spoilers.
kind: plot
id: before_dawn
passages:
  the_train_comes_in:
    - sound: sounds/train.ogg
      music: music/dawn.ogg
      en: At ten past six the train comes down from the pass with its brakes singing, exactly as slowly as it should. Two hundred people are asleep in it, and will never know.
      zh: 六点十分，火车从山口下来，一路刹车唱着歌，慢得恰到好处。车上两百个人睡得正香，他们永远不会知道。
  about_the_watch:
    - cases:
        - if: {holds: watch}
          then:
            - {item: watch, how: returned, to: nana}
            - act: nana
              face: gentle
              sound: sounds/watch.ogg
              en: She fishes the watch out of your pocket herself, and for once does not check it against the clock.
              zh: 她自己从你兜里把怀表掏了回去，头一回没有拿它去对墙上的钟。
        - if: {flag: watch_with_zhou}
          then:
            - {item: watch, how: left}
            - act: nana
              face: surprised
              sound: sounds/watch.ogg
              en: Something is ticking on the outside sill, wrapped in a clean handkerchief. A line of felt boot prints leads away from it, a long way apart.
              zh: 外头窗台上有什么在滴答响，拿一块干净手绢包着。一行毡靴印从那儿走开了，步子跨得很大。
        - if: {who: nana, believes: {watch: player}}
          then:
            - say: nana
              face: gentle
              en: Hang on to the watch until you're thawed. It's nice to think of it in somebody's pocket.
              zh: 表你先揣着，暖和过来再说。想着它在人兜里待着，挺好。
            - en: The pocket is empty. That will have to be gone into, but perhaps not this minute.
              zh: 那个兜是空的。这事迟早得说，不过也许不必是现在。
  what_is_still_in_the_pocket:
    - cases:
        - if: {holds: ticket}
          then:
            - en: There is a small pink ticket in your pocket that belongs to her. It has waited three years, and is prepared to go on.
              zh: 你兜里还有一张粉红色的小车票，是她的。它已经等了三年，看样子还打算接着等。
        - if: {holds: page}
          then:
            - en: A page of a logbook is folded in your pocket. It weighs about what a page weighs, and pulls the whole coat down on that side.
              zh: 你兜里叠着一页日志。一页纸的分量，却把那半边衣襟坠得直往下沉。
        - if: {not: {knows: that_night}}
          then:
            - en: Up at the pass, in a hut, a book lies open at a page that somebody has visited often. It can wait for another night. It is used to it.
              zh: 山口的小屋里，有本日志摊在常有人翻的那一页上。它可以再等一夜，它等惯了。
  where_you_were_going:
    - cases:
        - if: {flag: going_home}
          then:
            - say: nana
              face: gentle
              en: They'll be wondering where you've got to, at home. Tell them you were held at a signal.
              zh: 家里该惦记你了。你就说，让一盏灯给耽误了。
        - if: {flag: running_away}
          then:
            - say: nana
              face: wry
              en: And whatever it was you were getting away from, it'll never have followed you up here. It hasn't the shoes.
              zh: 还有，你躲的那个事，甭管是什么，它追不到这儿来。它没那双鞋。
        - if: {flag: on_business}
          then:
            - say: nana
              face: wry
              en: You've missed your meeting. I'll give you a certificate of lateness. I do a beautiful one.
              zh: 你那个会是赶不上了。我给你开张晚点证明，我开得可漂亮了。
  about_the_unkept_promise:
    - if: {promise: {back_before_dawn: [accepted, broken]}}
      then:
        - {settle: back_before_dawn, as: broken}
        - say: nana
          face: sulky
          pose: book
          en: You said you'd be back before dawn, by the way. To come back, a person has to go. I'm marking it as not kept, in pencil.
          zh: 对了，你说过天亮前回来。要回来，总得先出去吧。我给你记个“未兑现”，用铅笔记。

endings:
  - id: sea
    title: {en: One Way to the Sea, zh: 单程，到海边}
    picture: endings/sea.webp
    when: {after: "06:10", flag: [gave_ticket, told_truth, lamp_lit], at_least: {trust: 35}, not: [{flag: she_went}, {flag: left, not: {flag: home}}]}
    do:
      - {go: platform, with: nana}
      - play: the_train_comes_in
      - enter: zhou
      - act: zhou
        face: ashamed
        en: Lao Zhou is at the end of the platform, where he has evidently been standing for some time. She walks up to him, unpins her railway badge, and fixes it to his hat.
        zh: 老周在站台尽头，看样子已经站了有一阵了。她走过去，摘下自己的路徽，别在了他的棉帽上。
      - {item: coat, how: returned, to: nana}
      - say: nana
        face: calm
        pose: stand
        outfit: coat
        en: Two long, one short. Don't let the stove out. I haven't forgiven you; I'll do it when I get back.
        zh: 两长一短。炉子别灭。我还没原谅你呢，等我回来再说。
      - say: zhou
        face: surprised
        en: That ticket's three years out of date.
        zh: 你那票过期三年了。
      - say: nana
        face: wry
        en: It's running late.
        zh: 它晚点了。
      - leave: zhou
      - act: nana
        face: worried
        en: At the step she stops. It is fourteen inches high; she has swept it for other people two thousand times. She looks back at the window, where for once there is nobody standing.
        zh: 到了踏板跟前，她站住了。那踏板一尺来高，她替别人扫过两千回。她回头望了一眼那扇窗——头一回，窗前没有站着人。
      - en: The guard looks at the ticket, and at the back of the ticket, and at her. He has worked this line a long time. He clips it.
        zh: 列车员看看票，看看票的背面，又看看她。他跑这条线很多年了。咔嚓，他剪了一个口。
      - if: {flag: fed_the_wolf}
        then:
          - en: Up on the cutting, something old and grey has sat down to see the train off. It has potato on its chin.
            zh: 路堑上头，一个又老又灰的东西蹲下来送车。它下巴上还沾着土豆。
      - by_name: pet
        then:
          - say: nana
            face: gentle
            en: Is {{name}} on the way to the sea, at all? I feel I ought to be introduced. I've got the entry half written.
            zh: 去海边顺不顺路看看{{name}}？总该给我引见一下吧，那一条我都写了一半了。
      - say: nana
        face: joy
        en: Well, come on. I know all the stops by heart, and you're going to hear every one.
        zh: 还愣着干什么，上车。这一路的站名我都会背，你一个也别想漏。

  - id: kind_lie
    title: {en: A Kind Story, zh: 好心的故事}
    picture: endings/kind_lie.webp
    when: {after: "06:10", flag: [home, told_lie, lamp_lit]}
    do:
      - play: about_the_watch
      - {go: platform, with: nana}
      - play: the_train_comes_in
      - {item: coat, how: returned, to: nana}
      - say: nana
        face: gentle
        pose: book
        outfit: coat
        music: music/tale.ogg
        en: I've put it in the book. On the first page; I'd been saving it. It's got an ending now.
        zh: 我记到本子上了，记在第一页，那页我一直留着。现在它有结尾了。
      - if: {flag: gave_ticket}
        then:
          - say: nana
            face: distant
            en: And I'll keep the ticket nice. I couldn't use it. Not after what it cost him, hurrying.
            zh: 车票我会收好的。用是不能用了。他为了赶回来给我这个，才……
      - if: {knows: her_fault}
        then:
          - en: She told you about the noodles. She told nobody else. It is a little late to remember that.
            zh: 那碗面的事，她只告诉过你一个人。这会儿想起来，有点晚了。
        else:
          - say: nana
            face: distant
            en: It was because of something I said, you see, that he hurried. I'd sometimes wondered if it mightn't have been. It's restful, not to wonder.
            zh: 他那么急，是因为我说了一句话。有时候我还存着点侥幸，想着兴许不是。这下好了，不用再想了。
      - by_name: pet
        then:
          - say: nana
            face: gentle
            en: Remember me to {{name}}. It's good to have someone who's expecting you.
            zh: 替我给{{name}}带个好。有谁在家等着，是好事。
      - act: nana
        face: calm
        pose: stand
        en: She gives the flag, very smart, very correct. As the carriage begins to move she turns her back, as she always does, and goes in to the telephone.
        zh: 她举旗，发车，姿势一点毛病挑不出来。车一动，她照例背过身去，回屋守她的电话。
      - en: A postcard comes the next winter, and the one after. It snowed, she says. The lamp is being seen to. She is keeping very well.
        zh: 第二年冬天来了一张明信片，第三年又来一张。她说，下雪了，灯有人管，她挺好的。

  - id: before_dawn
    title: {en: Before Dawn, zh: 天亮之前}
    picture: endings/before_dawn.webp
    when: {after: "06:10", flag: [home, lamp_lit]}
    do:
      - play: about_the_watch
      - play: the_train_comes_in
      - say: nana
        face: calm
        pose: stand
        en: That's your train. It stops for two minutes. There's another at twenty-five past five, of course, if a person happened to miss it.
        zh: 你的车。停两分钟。当然了，要是有人不小心没赶上，下午五点二十五还有一趟。
      - play: where_you_were_going
      - by_name: pet
        then:
          - say: nana
            face: gentle
            en: Would {{name}} mind very much, do you think? I could write a note. “Owner delayed by weather. Was some use.”
            zh: 你说{{name}}会不会有意见？我可以给开个证明：“该同志因雪晚归，表现尚可。”
      - act: nana
        face: shy
        en: She has got up on the bench and is feeling along the top shelf, behind the rule books. It is a bundle of dried noodles, in newspaper three years old.
        zh: 她踩上长椅，在最高那层架子上的规章后头摸了半天。是一把挂面，包着三年前的报纸。
      - cases:
          - if: {flag: told_truth}
            then:
              - say: nana
                face: tearful
                en: It turns out they were never anything to do with it. They're just noodles. Imagine that.
                zh: 闹了半天，这里头根本没它的事。它就是一把面。你说说。
          - if: {}
            then:
              - say: nana
                face: gentle
                en: I don't know why. Somebody came back, and it seems to be what one does.
                zh: 也不为什么。有人回来了，好像就该下碗面。
      - if: {flag: gave_ticket}
        then:
          - say: nana
            face: gentle
            en: The sea can wait till spring. It's been very patient so far.
            zh: 海那边，等开春吧。它都等了这么久了。
      - play: what_is_still_in_the_pocket
      - sound: sounds/whistle.ogg
        en: Outside, the train whistles, waits a little longer than two minutes, and goes. The water is just coming to the boil.
        zh: 外头，火车鸣了一声笛，等了两分钟多一点，开走了。水正好要开。
      - say: nana
        face: joy
        pose: book
        en: I'll have to start a new page. I've never had one where they come back.
        zh: 得另起一页了。我这本子里，还没有哪个故事是人回来了的。

  - id: keeper
    title: {en: The One Who Waits, zh: 等人的人}
    picture: endings/keeper.webp
    when: {after: "06:10", flag: she_went}
    do:
      - go: platform
      - play: the_train_comes_in
      - en: It stops for its two minutes, with a door open exactly opposite you. It would be quite easy. But somebody has to be near the telephone.
        zh: 它停够了两分钟，有扇车门正对着你敞着。上去很容易。可电话跟前总得有个人。
      - until: "07:40"
      - go: waiting_room
      - en: Seven o'clock. Half past. The sun gets into the room and shows up the dust. It becomes clear that waiting is not the absence of something to do; it takes both hands.
        zh: 七点。七点半。太阳进了屋，照出一地的灰。原来等人不是没事干，等人是要两只手一起使劲的。
      - enter: nana
      - {settle: she_comes_back, as: fulfilled}
      - say: nana
        face: tearful
        pose: stand
        sound: sounds/door.ogg
        en: An hour and a half late. I stopped to look at things. I shouted at Uncle Zhou for twenty minutes, and then we had some hot water.
        zh: 晚点一个半钟头。我一路东看西看来着。还冲周叔嚷了二十分钟，嚷完一块儿喝了点白开水。
      - play: about_the_unkept_promise
      - by_name: pet
        then:
          - say: nana
            face: gentle
            en: Now you know what {{name}} does all day. It's skilled work, isn't it?
            zh: 这下你知道{{name}}成天在家干的是什么活儿了。是门技术吧？
      - say: nana
        face: joy
        en: So that's what this place looks like from outside, with someone in it. No wonder he always stood there a minute before he came in.
        zh: 原来从外头看，这屋里有个人，是这个样子。难怪他从前下了山，总要在门外站一会儿才进来。

  - id: stove
    title: {en: Two by the Stove, zh: 炉边}
    picture: endings/stove.webp
    when: {after: "06:10", flag: zhou_went}
    do:
      - play: the_train_comes_in
      - act: nana
        face: tired
        pose: stand
        outfit: knit
        en: She sleeps through it. It is the first train she has missed in three years. She has gone out sitting up, against your shoulder, having first put her coat over your knees.
        zh: 她睡过去了。三年来，这是她头一回没出去接车。坐着就睡着了，靠在你肩膀上，临睡还把大衣盖在了你腿上。
      - sound: sounds/whistle.ogg
        en: It is your train. It waits its two minutes. Moving would wake her.
        zh: 那是你的车。它等了两分钟。可是一动，她就醒了。
      - wait: 40
      - say: nana
        face: gentle
        en: … Was that the six-ten? You've missed it. You didn't do anything all night, you know. You just sat there, and everybody said everything.
        zh: ……刚才是早班车？你没赶上。你这一宿可什么都没干，就往那儿一坐，结果谁的话都说出来了。
      - play: about_the_unkept_promise
      - play: where_you_were_going
      - by_name: pet
        then:
          - say: nana
            face: gentle
            en: Is this what {{name}} does, going to sleep on you so that you can't get up? I see the attraction.
            zh: "{{name}}平时也这样吧，压着你睡，不让你起来？我算知道好在哪儿了。"
      - say: nana
        face: wry
        pose: stand
        en: Put the kettle on. He'll be down in an hour, and he's going to drink a cup of my tea if it kills him.
        zh: 把壶坐上。他再有一个钟头就下来了。今天这杯茶，他喝也得喝，不喝也得喝。

  - id: running_late
    title: {en: Running Late, zh: 晚点}
    picture: endings/running_late.webp
    when: {after: "06:10", flag: [left, lamp_lit], any: [{flag: lamp_safe}, {flag: shielding}]}
    do:
      - if: {scene: [pass, signal_hut]}
        then:
          - go: pass
          - sound: sounds/train.ogg
            music: music/dawn.ogg
            en: The rails begin to tick. Then it is all there at once, steam and sparks and eleven lit carriages, and the driver sees the lamp, and the brakes go on with a sound like the whole mountain breathing out.
            zh: 钢轨嗒嗒地响起来。然后一下子全来了：白汽，火星，十一节亮着灯的车厢。司机看见了灯，闸瓦抱紧，那声音像整座山松了一口气。
          - en: In one window a child is awake, and waves, as children do at anything.
            zh: 有个窗口里，一个孩子醒着，挥了挥手。孩子见了什么都挥手。
          - wait: 80
          - enter: nana
          - act: nana
            face: angry
            pose: stand
            en: She comes over the last rise at a run, in a sweater, having left the telephone, the halt and the railways of the north to look after themselves.
            zh: 她是跑着翻过最后一道坡的，只穿着一件毛衣。电话、车站、整个北方的铁路，都被她扔下不管了。
        else:
          - sound: sounds/train.ogg
            music: music/dawn.ogg
            en: The sun gets there first. The train goes by overhead, braking beautifully, while you are still a long way from the door.
            zh: 太阳先到了一步。火车从上头的线路上开过去，刹车刹得漂漂亮亮，而你离那扇门还远着。
          - {go: platform, with: nana}
          - act: nana
            face: angry
            pose: stand
            en: She is at the very end of the platform, in a sweater, with her toes over the edge. The snow on her hair has had time to settle.
            zh: 她站在站台最尽头，只穿着毛衣，脚尖都探出了边沿。头发上的雪已经积了一层。
      - if: {promise: {back_before_dawn: [accepted, broken]}}
        then:
          - {settle: back_before_dawn, as: broken}
          - say: nana
            face: angry
            en: Before dawn, you said. I have it in writing. I watched it get light, and I thought, well, that's that, that's twice.
            zh: 天亮前，你说的。我这儿有字据。我眼看着天一点点亮了，心想，行，得了，第二回了。
        else:
          - say: nana
            face: angry
            en: I watched it get light. I know you never said. I know I never asked. I watched it get light anyway.
            zh: 我是眼看着天亮的。我知道没说死，我也知道不该等。可我还是眼看着它亮的。
      - act: nana
        face: tearful
        en: She hits you on the arm, quite hard, and then keeps hold of the sleeve.
        zh: 她照着你胳膊捶了一下，挺使劲，捶完就攥着那只袖子不撒手了。
      - if: {flag: confessed, present: zhou}
        then:
          - say: zhou
            face: sad
            en: Nana. When you've done with that one, I've something to tell you. It's about a dog.
            zh: 娜娜。你收拾完这个，我有件事跟你说。是那只狗的事。
      - play: what_is_still_in_the_pocket
      - by_name: pet
        then:
          - say: nana
            face: tearful
            en: I'd got as far as wondering who would take {{name}}. I'd cleared a place by the stove.
            zh: 我连{{name}}往后归谁养都想了。炉子边上的地方都腾出来了。
      - say: nana
        face: tearful
        en: You're late. You're just late. I didn't know people could be just late.
        zh: 你晚点了。你就只是晚点了。我都不知道，人还可以只是晚点。

  - id: dark_pass
    title: {en: A Red Lantern, zh: 一盏红灯}
    picture: endings/dark_pass.webp
    when: {after: "06:10", flag: left}
    do:
      - leave: zhou
      - sound: sounds/train.ogg
        music: music/tale.ogg
        en: "This is how it is told afterwards. The train comes over the top in the half dark, much too fast, looking for a lamp. Then three flat bangs go round the mountain: fog signals, laid on the rail."
        zh: 后来人们是这么讲的：火车摸着黑翻过山口，快得吓人，还在找那盏灯。接着三声闷响在山里滚了一圈——是压在钢轨上的响墩。
      - en: An old man is standing between the rails, swinging something red. The engine stops so close that he puts out a hand, afterwards, and leans on it.
        zh: 一个老头站在两根钢轨中间，抡着一团红。车头停得那么近，事后他一伸手，就扶在了上面。
      - if: {not: {flag: home}}
        then:
          - en: It is broad day before the way down can be found, and a long, stiff, blinking walk.
            zh: 天大亮了，才找得着下山的路。那一路走得很长，腿是直的，眼是花的。
      - wait: 100
      - go: waiting_room
      - say: nana
        face: tired
        pose: stand
        en: Nobody hurt. Some soup spilled. Uncle Zhou is in the guard's van with a blanket round him, telling everyone he was in a hurry.
        zh: 没伤着人，洒了几碗汤。周叔裹着毯子坐在守车里，见人就说他有急事。
      - if: {flag: home}
        then:
          - say: nana
            face: gentle
            en: You came down. Lamp or no lamp, you came down. I've been trying to think how to put that in the book so it sounds as good as it is.
            zh: 你下来了。灯没亮，你也下来了。我一直在琢磨，这事怎么记，才能记得跟它本来一样好。
        else:
          - say: nana
            face: sad
            en: And you weren't anywhere. No lamp and no you. I'd like you to sit there, please, where I can see you, until about spring.
            zh: 你呢，哪儿都没有。灯没有，人也没有。劳驾你坐那儿，坐在我看得见的地方，坐到开春。
      - by_name: pet
        then:
          - say: nana
            face: gentle
            en: And I shan't have to write to {{name}}. I'd been dreading the spelling.
            zh: 也不用给{{name}}写信了。我正愁抬头该怎么称呼。
      - if: {flag: told_truth}
        then:
          - say: nana
            face: tearful
            en: Chuan stayed and you didn't, and I'm glad of you both. I don't see how that can be, but I've checked it twice.
            zh: 我哥留下了，你没留。你们俩这么做，我都高兴。我也不明白这怎么说得通，可我核了两遍。
        else:
          - say: nana
            face: distant
            en: Uncle Zhou said a funny thing on the telephone. He said, that's one I owed. I must ask him what he meant, some time.
            zh: 周叔在电话里说了句怪话。他说，这回是我欠的。哪天我得问问他，这是什么意思。

  - id: held
    title: {en: The Last Page, zh: 最后一页}
    picture: endings/held.webp
    when: {after: "06:10"}
    do:
      - if: {not: {flag: train_held}}
        then: {play: her_own_story}
      - sound: sounds/chime.ogg
        music: music/dawn.ogg
        en: "Ten past six comes, and nothing else does. It is the most beautiful nothing: no whistle, no brakes, only snow sliding off the roof."
        zh: 六点十分到了，别的什么也没到。这份“什么也没有”真是好极了：没有汽笛，没有刹车，只有雪从房檐上滑下来。
      - say: nana
        face: tired
        pose: stand
        en: Two hundred people are sitting at Baihualing, furious and alive. They'll write in about it.
        zh: 两百个人正坐在白桦岭，火冒三丈，个个活着。他们准得写投诉信。
      - play: about_the_unkept_promise
      - cases:
          - if: {flag: told_truth}
            then:
              - say: nana
                face: tearful
                en: And I've a dog to see about some footprints. After breakfast. After a great deal of breakfast.
                zh: 我还得去找一只狗，问问脚印的事。吃完早饭就去。得多吃点。
          - if: {knows: that_night}
            then:
              - en: Up the line an old man is walking with his head down. What he told you is still in the room, like a parcel left on a seat.
                zh: 线路那头，一个老头低着头在走。他告诉你的那件事还留在这屋里，像落在座位上的一个包袱。
          - if: {}
            then:
              - say: nana
                face: distant
                en: It's odd. Going over it all, there's a piece that doesn't fit. My brother hated that bridge. I wonder what Uncle Zhou would say, if someone really asked.
                zh: 怪了。从头捋一遍才觉得，有个地方对不上。我哥最恨那座桥。要是有人认真去问周叔，不知道他会怎么说。
      - play: where_you_were_going
      - by_name: pet
        then:
          - say: nana
            face: gentle
            en: I got {{name}} in, on the inside of the cover. You'll say so, won't you, when you're home?
            zh: "{{name}}我也写进去了，挤在封皮里面。你到了家，替我告诉一声，好不好？"
      - say: nana
        face: gentle
        pose: book
        en: The book's full. They sell them at Qingshidu, two stops down. I suppose somebody could go and get one. I suppose it could be me.
        zh: 本子用完了。青石渡有卖的，往下坐两站。总得有人去买一本。我想，我去也行。
