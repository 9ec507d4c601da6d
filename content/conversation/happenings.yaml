# They must fit anyone, anywhere, so they are reported and any words of her own come from her temperament.
kind: plot
id: conversation
daily:
  happenings:
    - id: lost_and_found
      mood: 1
      text: {en: "{{char}} searched everywhere for one lost thing and found a different one.", zh: "{{char}}到处找一样丢了的东西，结果找着了另一样。"}
      tell:
        - {en: "{{char}} spent an age looking for something lost, and found something else, lost so long ago that it counts as a present.", zh: "{{char}}找一样东西找了半天，没找着，倒翻出另一样来。那个丢得太久，简直算是白捡的。"}
        - {en: "The first thing is still at large.", zh: "原先那样，至今在逃。"}
    - id: wrong_wave
      text: {en: "{{char}} returned a greeting that was meant for someone else.", zh: "{{char}}回了一个招呼，可人家招呼的是别人。"}
      tell:
        - {en: "{{char}} has a small thing to report: a stranger's very warm greeting, returned in full. It was meant for someone behind.", zh: "{{char}}有件小事要说：一个陌生人热情地打招呼，{{char}}也热情地回了。人家招呼的是后头那位。"}
        - {react: shy}
    - id: doorway_dance
      text: {en: "{{char}} and a stranger each tried four times to let the other pass.", zh: "{{char}}和一个陌生人互相让路，一连让了四回。"}
      tell:
        - {en: "{{char}} met someone in a narrow place. Both gave way to the left, then both to the right, four times over.", zh: "{{char}}在窄处迎面碰上一个人。一齐往左让，又一齐往右让，来回四趟。"}
        - {en: "By the end it would have been rude not to exchange names.", zh: "让到最后，不互通个姓名都说不过去了。"}
    - id: stray_tune
      text: {en: "{{char}} could not get rid of half a tune.", zh: "{{char}}被半支曲子缠上了。"}
      tell:
        - {en: "{{char}} has had half a tune going round for hours, and does not know the other half.", zh: "有半支曲子在{{char}}脑子里转了好几个钟头，后半支怎么也想不起来。"}
        - {en: "There follows a demonstration. It stops exactly where a tune should not.", zh: "说着示范了一遍，正好断在最不该断的地方。"}
    - id: tune_passed_on
      mood: 1
      text: {en: "{{char}} hummed something, and later heard a stranger humming it.", zh: "{{char}}随口哼的调子，后来从一个陌生人那里听到了。"}
      tell:
        - {en: "{{char}} made up a scrap of tune, and later heard a stranger going by with it, one note wrong.", zh: "{{char}}随口编了一小段调子，后来竟听见一个过路的在哼，还哼错了一个音。"}
        - {en: "The wrong note is better. This is admitted with some difficulty.", zh: "错的那个音更好听。承认这一点，费了些劲。"}
    - id: missing_word
      text: {en: "{{char}} lost an ordinary word, and got it back when it was no longer needed.", zh: "{{char}}忘了一个很普通的词，等用不着了才想起来。"}
      tell:
        - {en: "{{char}} lost a perfectly ordinary word, and got it back hours later, out loud, in front of people.", zh: "{{char}}有个很普通的词死活想不起来。几个钟头后想起来了，当着人，喊出了声。"}
        - {en: "The word was “meanwhile”.", zh: "那个词是“顺便”。"}
    - id: late_retort
      text: {en: "{{char}} thought of the perfect answer to a very old argument.", zh: "{{char}}想出了一句绝妙的话，能驳倒很久以前的一场争论。"}
      tell:
        - {en: "{{char}} has at last thought of the perfect answer to something that was said a long time ago.", zh: "很久以前被人堵得没话说的那一回，{{char}}终于想出该怎么回了。"}
        - {en: "It is being kept ready, in case the whole occasion should happen again.", zh: "这句话先收着，万一那天的事原样再来一遍呢。"}
    - id: directions
      mood: -1
      text: {en: "{{char}} gave a stranger directions, with one turning the wrong way.", zh: "{{char}}给人指路，指反了一个弯。"}
      tell:
        - {en: "{{char}} gave a stranger very clear directions, and saw only afterwards that the second left should have been a right.", zh: "{{char}}给人指路，指得清清楚楚。人走远了才想起来，第二个弯该往右。"}
        - {en: "The stranger had been so grateful. That is the worst of it.", zh: "人家还再三道谢来着。最过意不去的就是这个。"}
    - id: short_cut
      text: {en: "{{char}} tried a short cut that took twice as long.", zh: "{{char}}抄了条近路，多花了一倍工夫。"}
      tell:
        - {en: "{{char}} has discovered a short cut. It takes twice as long.", zh: "{{char}}发现了一条近路，比原来的路多花一倍工夫。"}
        - {en: "It has a good corner in it, though, and will be used again.", zh: "不过半道上有个拐角很不错，下回还走。"}
    - id: knot
      mood: 1
      text: {en: "{{char}} undid a tangle that others had given up on.", zh: "{{char}}解开了一团别人都放弃了的乱结。"}
      tell:
        - {en: "{{char}} has got the better of a tangle that everyone else had given up on. Nobody was there to see it.", zh: "一团谁都解不开的乱结，让{{char}}解开了。可惜当时旁边一个人也没有。"}
        - {react: joy}
    - id: spare_piece
      text: {en: "{{char}} put something back together and had one piece left over.", zh: "{{char}}把一样东西拆开又装好，多出来一小块。"}
      tell:
        - {en: "{{char}} took something apart and put it together again. It is as good as ever, and there is one piece left over.", zh: "{{char}}把一样东西拆开，又装了回去。跟原来一样好使，就是多出来一小块。"}
        - {en: "The piece is being kept near it, so that they can see each other.", zh: "那一小块就搁在旁边，好让它们彼此有个照应。"}
    - id: creak
      mood: -1
      text: {en: "{{char}} stopped an old creak and then missed it.", zh: "{{char}}治好了一处老是吱呀响的地方，反倒不习惯了。"}
      tell:
        - {en: "{{char}} finally tracked down a creak and put a stop to it, and has been listening for it ever since.", zh: "有个地方老是吱呀响，{{char}}总算找着，弄好了。打那以后，一直在等它响。"}
    - id: good_echo
      mood: 1
      text: {en: "{{char}} found a spot with an excellent echo.", zh: "{{char}}找到一个回声特别好的地方。"}
      tell:
        - {en: "{{char}} has found a spot with an excellent echo, and stayed longer than there was any reason to.", zh: "{{char}}找到一个回声特别好的地方，没什么事，却待了很久。"}
        - {en: "What was said to it is between the two of them.", zh: "至于跟它说了些什么，无可奉告。"}
    - id: face_in_things
      text: {en: "{{char}} noticed a mark that looks like a disappointed face.", zh: "{{char}}发现有块印子像一张失望的脸。"}
      tell:
        - {en: "{{char}} has noticed that a certain mark, passed every day, looks like a disappointed uncle. It cannot now be unseen.", zh: "{{char}}天天路过的一块印子，忽然看出来像个一脸失望的老伯。这下再也看不回去了。"}
        - {en: "It has since been apologised to twice.", zh: "后来路过，已经跟它赔过两回不是了。"}
    - id: balanced
      mood: 1
      text: {en: "{{char}} balanced seven small things on top of each other.", zh: "{{char}}把七样小东西叠了起来，没倒。"}
      tell:
        - {en: "{{char}} wishes it known that seven small things can be balanced one on top of another.", zh: "{{char}}郑重宣布：七样小东西，是可以一个摞一个立住的。"}
        - {en: "Nothing is said about the eighth.", zh: "第八样的事，只字未提。"}
    - id: caught_it
      mood: 1
      text: {en: "{{char}} caught a falling thing without looking.", zh: "{{char}}看也没看，就接住了一样掉下来的东西。"}
      tell:
        - {en: "Something fell, and {{char}} caught it without even looking, and then had to act as though that happened all the time.", zh: "有样东西掉下来，{{char}}看也没看就接住了，接着还得装出一副向来如此的样子。"}
        - {react: joy}
    - id: safe_place
      mood: -1
      text: {en: "{{char}} put something in a safe place and forgot where.", zh: "{{char}}把一样东西收得太妥当，自己也找不到了。"}
      tell:
        - {en: "{{char}} put something away in a very safe place. It is now safe from everybody.", zh: "{{char}}把一样东西收在了特别稳妥的地方。现在谁也别想找到它，包括{{char}}。"}
    - id: what_for
      text: {en: "{{char}} went somewhere with great purpose and forgot what for.", zh: "{{char}}兴冲冲到了地方，忘了是来干什么的。"}
      tell:
        - {en: "{{char}} went somewhere with great purpose, arrived, and had no idea what for.", zh: "{{char}}直奔一个地方而去，到了，忘了是来干什么的。"}
        - {en: "People were watching, so a corner got a thorough inspection.", zh: "旁边有人看着，只好把一个角落认真视察了一遍。"}
    - id: why_why
      text: {en: "{{char}} was asked “why” eleven times by a small child.", zh: "{{char}}被一个小孩连问了十一个“为什么”。"}
      tell:
        - {en: "A very small child asked {{char}} “why” eleven times running. The answers held out until the sixth.", zh: "一个小不点连问了{{char}}十一个“为什么”。前六个还答得上来。"}
        - {en: "The ninth was rather a good question, and has not gone away.", zh: "第九个问得真好，到现在还在琢磨。"}
    - id: portrait
      mood: 1
      text: {en: "A child drew {{char}}, who has kept the picture.", zh: "一个孩子给{{char}}画了张像，{{char}}收起来了。"}
      tell:
        - {en: "A child has drawn a portrait of {{char}}. It is mostly a circle, and appears to be on fire.", zh: "有个孩子给{{char}}画了张像。大体上是一个圈，好像还着了火。"}
        - {en: "It has been put somewhere that it will not get bent.", zh: "画已经收好了，收在压不着的地方。"}
    - id: asked_to_mind
      text: {en: "{{char}} minded a stranger's bundle for much longer than a moment.", zh: "{{char}}替陌生人看了“一小会儿”东西，看了很久。"}
      tell:
        - {en: "A stranger asked {{char}} to mind a bundle for just a moment. The moment was a long one.", zh: "有人托{{char}}照看一个包袱，说就一小会儿。这一小会儿可真长。"}
        - {en: "By the time the owner came back, it was quite hard to give up.", zh: "等主人回来，都有点舍不得还了。"}
    - id: overheard
      text: {en: "{{char}} overheard the end of a story without its beginning.", zh: "{{char}}听见了一个故事的结尾，没听见开头。"}
      tell:
        - {en: "{{char}} overheard only the end of a story: “…and that is why we never lend him the ladder.”", zh: "{{char}}路过时只听见人家最后一句：“……所以打那以后，梯子再也不借给他了。”"}
        - {en: "There are three theories so far.", zh: "前头到底出了什么事，目前有三种推测。"}
    - id: thanked_late
      mood: 2
      text: {en: "Someone thanked {{char}} for a kindness that {{char}} had forgotten.", zh: "有人来谢{{char}}，为的是一件{{char}}早已忘了的小事。"}
      tell:
        - {en: "Someone stopped {{char}} to say thank you for a small thing, done long ago and quite forgotten.", zh: "有人特地叫住{{char}}道谢，为的是很久以前的一件小事。{{char}}自己早忘了。"}
        - {en: "This is told quickly, and as if it were mainly about something else.", zh: "这件事讲得很快，像是说别的事时顺口带出来的。"}
    - id: sharp_word
      mood: -1
      text: {en: "{{char}} was short with someone and went back to say so.", zh: "{{char}}对人说话冲了些，又折回去道了歉。"}
      tell:
        - {en: "{{char}} was short with someone who had not earned it, got a good way off, and turned round.", zh: "{{char}}冲一个没招谁惹谁的人说了句重话，走出去老远，又折了回去。"}
        - {en: "The other had not even noticed. It had to be explained before it could be forgiven.", zh: "人家压根没留意。只好先讲清楚自己错在哪儿，才得到原谅。"}
    - id: wrong_name
      text: {en: "{{char}} answered to the wrong name and let it go on too long.", zh: "{{char}}被人叫错了名字，应了一声，就没法改口了。"}
      tell:
        - {en: "Someone has been calling {{char}} by the wrong name, so kindly that the moment for saying so has gone by.", zh: "有个人一直把{{char}}的名字叫错，叫得又那么亲切，纠正的时机就这么错过了。"}
        - {en: "The other name seems to be quite well thought of.", zh: "那个名字的口碑，好像还挺不错。"}
    - id: first_up
      mood: 1
      if: {hours: ["05:00", "08:00"]}
      text: {en: "{{char}} was about before anyone else, and had the place alone.", zh: "{{char}}一早谁也没碰见，独占了一阵清静。"}
      tell:
        - {en: "{{char}} was about early, before anyone else, and for a little while owned everything in sight.", zh: "{{char}}赶了个早，四下还没有人。有那么一会儿，看得见的地方全归{{char}}。"}
        - {en: "It was handed back in good condition.", zh: "后来都原样还回去了。"}
    - id: last_light
      if: {hours: ["21:00", "01:00"]}
      text: {en: "{{char}} waited for a far-off light to go out first.", zh: "{{char}}和远处的一盏灯比谁熬得久。"}
      tell:
        - {en: "Late one night {{char}} noticed one other light still showing, a long way off, and resolved to outlast it.", zh: "夜深时，{{char}}看见远处还亮着一盏灯，便打定主意要熬过它。"}
        - {en: "The light won. Whoever it is has earned some respect.", zh: "灯赢了。不管那头是谁，都算个人物。"}
    - id: did_nothing
      mood: 1
      if: {day: [weekend, holiday]}
      text: {en: "{{char}} set out to do nothing and nearly managed it.", zh: "{{char}}打算什么也不干，差一点就做到了。"}
      tell:
        - {en: "{{char}} set aside a whole hour for doing nothing, and was so pleased with how it was going as to start planning the next.", zh: "{{char}}专门腾出一个钟头，什么也不干。进展太顺利，一高兴，就张罗起下一回来了。"}
    - id: tidying
      text: {en: "{{char}} began tidying and was stopped by the first interesting thing.", zh: "{{char}}动手收拾东西，收拾到头一样有意思的就停了。"}
      tell:
        - {en: "{{char}} began a great tidying, and got as far as the first interesting thing.", zh: "{{char}}决心大收拾一场，收拾到头一样有意思的东西，就没了下文。"}
        - {en: "Everything else is now in three heaps: keep, probably keep, and keep.", zh: "其余的分成了三堆：要留的，多半要留的，还有舍不得扔的。"}
    - id: empty_place
      mood: -1
      text: {en: "{{char}} noticed that a familiar stranger was missing, and later saw them back.", zh: "{{char}}发现一个天天见的陌生人没来，后来又见着了。"}
      tell:
        - {en: "A stranger whom {{char}} always passes in the same place was not there. They have never spoken. It spoiled an hour.", zh: "有个陌生人，{{char}}总在老地方碰见，从没说过话。这回那人不在，害得{{char}}心里空了半天。"}
        - {en: "The stranger turned up later, and will never know the trouble caused.", zh: "后来那人又出现了，浑然不知自己让人操了多大的心。"}
    - id: like_ally
      mood: 2
      text: {en: "{{char}} met someone else who cares about {{like}}.", zh: "{{char}}遇见一个同样喜欢{{like}}的人。"}
      tell:
        - {en: "{{char}} has met someone else who cares about {{like}}. They said goodbye three times, and each time thought of one more thing.", zh: "{{char}}遇见一个同样喜欢{{like}}的人。道了三回别，回回都又想起一句。"}
        - {react: joy}
    - id: like_doubter
      mood: -1
      text: {en: "{{char}} met someone who could not see the point of {{like}}.", zh: "{{char}}碰上一个不明白{{like}}有什么好的人。"}
      tell:
        - {en: "Someone told {{char}} that they could not see the point of {{like}}. {{char}} was very reasonable about it.", zh: "有人对{{char}}说，不明白{{like}}有什么好。{{char}}当时表现得很有风度。"}
        - {en: "The full reply, in five parts, is delivered now.", zh: "完整的答复共分五点，现在补上。"}
    - id: like_explained
      mood: 1
      text: {en: "{{char}} was asked a polite question about {{like}} and answered at length.", zh: "有人客气地问起{{like}}，{{char}}答了很久。"}
      tell:
        - {en: "Someone asked {{char}} one polite question about {{like}}, and is now extremely well informed.", zh: "有人出于客气，问了{{char}}一句关于{{like}}的事。那人现在已经是半个行家了。"}
    - id: like_daydream
      text: {en: "{{char}} was thinking about {{like}} and missed a turning.", zh: "{{char}}一路想着{{like}}，走过了头。"}
      tell:
        - {en: "{{char}} got to thinking about {{like}}, and came to some distance past the right turning.", zh: "{{char}}一路想着{{like}}，回过神来，早走过头了。"}
        - {en: "On the way back it happened again.", zh: "往回走的时候，又过了一次。"}
    - id: like_overheard
      text: {en: "{{char}} heard strangers getting {{like}} wrong and kept quiet.", zh: "{{char}}听见别人把{{like}}说得不对，忍住了没插嘴。"}
      tell:
        - {en: "{{char}} overheard two strangers being wrong about {{like}}, and said nothing at all.", zh: "{{char}}听见两个陌生人聊{{like}}，说得全不对，硬是一声没吭。"}
        - {en: "Some recognition seems to be expected.", zh: "看样子，是在等一句表扬。"}
    - id: like_reasons
      mood: 1
      text: {en: "{{char}} tried to list the reasons for liking {{like}}.", zh: "{{char}}试着数了数自己为什么喜欢{{like}}。"}
      tell:
        - {en: "{{char}} tried to list the reasons for liking {{like}}, and reached fourteen.", zh: "{{char}}数了数自己为什么喜欢{{like}}，数出十四条。"}
        - {en: "Nine of them, on inspection, are “just because”.", zh: "回头一看，有九条是“就是喜欢”。"}
    - id: like_beginning
      text: {en: "{{char}} tried to remember first caring about {{like}}.", zh: "{{char}}回想自己是从什么时候起喜欢{{like}}的。"}
      tell:
        - {en: "{{char}} has been trying to remember a time before caring about {{like}}. There must have been one.", zh: "{{char}}一直在回想，喜欢上{{like}}以前，自己是什么样。总该有过那么一段吧。"}
        - {en: "What filled the days is a mystery.", zh: "那时候的日子是怎么打发的，成了一桩悬案。"}
    - id: like_going_without
      text: {en: "{{char}} resolved not to think about {{like}} for a whole day, and failed.", zh: "{{char}}决定一整天不想{{like}}，没做到。"}
      tell:
        - {en: "{{char}} resolved to go a whole day without thinking about {{like}}, and kept checking how well it was going.", zh: "{{char}}下决心一整天不去想{{like}}，隔一会儿就检查一下自己想了没有。"}
    - id: like_known_for
      mood: 1
      text: {en: "{{char}} was described by a stranger as the one who likes {{like}}.", zh: "{{char}}听见别人管自己叫“喜欢{{like}}的那位”。"}
      tell:
        - {en: "It has reached {{char}} that, to some people, {{char}} is simply “the one who likes {{like}}”.", zh: "{{char}}听说，在有些人那里，自己就叫“喜欢{{like}}的那位”。"}
        - {react: shy}
    - id: like_saved_for
      mood: 2
      text: {en: "Someone saved up a piece of news about {{like}} for {{char}}.", zh: "有人特地给{{char}}留了一条关于{{like}}的消息。"}
      tell:
        - {en: "Someone heard a thing about {{like}}, and carried it around for days just to tell {{char}}.", zh: "有人听说了一件跟{{like}}有关的事，记了好几天，专等着告诉{{char}}。"}
        - {en: "{{char}} knew it already, and was astonished all the way through.", zh: "{{char}}其实早就知道，还是从头惊讶到了尾。"}
    - id: like_convert
      mood: 1
      text: {en: "{{char}} nearly won someone over to {{like}}.", zh: "{{char}}差一点就让别人也喜欢上了{{like}}。"}
      tell:
        - {en: "{{char}} has been working on someone, on the subject of {{like}}, and has got them from “no” to “hm”.", zh: "{{char}}一直在跟一个人讲{{like}}的好处，对方已经从“不”松动到了“唔”。"}
        - {react: joy}
    - id: like_new_side
      mood: 1
      text: {en: "{{char}} noticed something new about {{like}}.", zh: "{{char}}对{{like}}有了一点新发现。"}
      tell:
        - {en: "After all this time, {{char}} has noticed something new about {{like}}.", zh: "喜欢了这么久，{{char}}居然对{{like}}又有了新发现。"}
        - {en: "It is very small, and takes a long while to explain, and gets smaller.", zh: "这个发现很小，解释起来很长，而且越解释越小。"}
    - id: like_reward
      text: {en: "{{char}} took a break for {{like}} before starting the chore that was to earn it.", zh: "{{char}}说好干完活再想{{like}}，结果先想了。"}
      tell:
        - {en: "{{char}} made a rule: first the dull job, and only then any thought of {{like}}.", zh: "{{char}}立了个规矩：先把无聊的活儿干完，才许惦记{{like}}。"}
        - {en: "The dull job is still there. The rule is on its third amendment.", zh: "活儿至今还在那儿。规矩倒是改了三回。"}
    - id: like_rhyme
      text: {en: "{{char}} tried to make a verse about {{like}}.", zh: "{{char}}想给{{like}}作一首诗。"}
      tell:
        - {en: "{{char}} has been composing a verse in praise of {{like}}. The first line is magnificent.", zh: "{{char}}在给{{like}}作一首诗。头一句气势非凡。"}
        - {en: "There will be no recital until there is a second.", zh: "第二句出来之前，概不朗诵。"}
    - id: like_rescue
      mood: 1
      text: {en: "A flat day of {{char}}'s was saved by the thought of {{like}}.", zh: "{{char}}本来提不起劲，想到{{like}}就好些了。"}
      tell:
        - {en: "{{char}} had a flat, grey stretch with nothing in particular wrong. Then came the thought that the world does contain {{like}}.", zh: "有一阵，{{char}}没来由地提不起劲。后来想到，这世上好歹还有{{like}}。"}
        - {en: "It did not fix anything. It got the day as far as the next thing.", zh: "倒也没解决什么。不过那一天，就这么接着过下去了。"}
