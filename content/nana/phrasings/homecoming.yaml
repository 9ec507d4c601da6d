# Back at the halt.
kind: plot
id: before_dawn
phrasings:
  tell_the_truth:
    keywords: logbook | 真相
    spoken: true
    phrases:
      - I tell her the truth | I tell her everything | I tell her what the logbook said | I show her the page | I give her the page | Chuan didn't fall from the trestle | he never took the trestle | he stayed with the lamp | he shielded the flame with his coat | he died keeping the lamp lit | he wasn't hurrying home | he saved the train | the report was a lie | I tell her how her brother really died | you need to know the truth about your brother | he said to tell you he was running late | it wasn't the noodles | I read the logbook, Nana | your brother never fell | he stayed up there to keep the flame alive | the glass broke and he stayed | Zhou moved the body | he chose to stay | Chuan wasn't on the trestle that night | there's something you should know about Chuan | he didn't die on the way home | he froze up there shielding the lamp | he died a hero | Zhou lied in the report | I know what really happened to him | I tell her what I found in the hut | I tell her how Chuan died
      - 我告诉她真相 | 我把一切都告诉她 | 我跟她说实话 | 我把日志上写的告诉她 | 我把那一页给她看 | 你哥不是从桥上摔下去的 | 他根本没走栈桥 | 他留下来守着灯 | 他用大衣护着火苗 | 他是为了护灯冻死的 | 他不是急着赶回来 | 他救了一车人 | 报告是假的 | 我告诉她阿川是怎么死的 | 跟那碗面没关系 | 灯罩碎了，他留在了上面 | 是老周把他背到桥下的 | 他是自己选择留下的 | 你哥的事，我得告诉你 | 阿川不是摔死的 | 他一直守到火车过去 | 我知道那晚发生了什么 | 老周的报告是编的
  tell_a_kind_lie:
    spoken: true
    phrases:
      - I lie to her | I tell her a kind lie | he was hurrying home to you | Chuan was on his way back to you | he was trying to get back to you | I say he fell hurrying home | I lie to comfort her | he was rushing back for your birthday | I tell her the report was right | I say he was running back to her | I spare her the truth and say he was coming home | he wanted to get home to you | his last thought was getting back to you
      - 我骗她 | 我撒个善意的谎 | 他是急着赶回来见你 | 你哥当时正往回赶 | 他是想回来给你过生日 | 我编个谎安慰她 | 我说他是在回家的路上摔的 | 他一心想着回来见你 | 阿川那晚是想早点回来陪你 | 他急着回家见你 | 我说阿川是为了赶回来才出事的
  say_nothing_of_it:
    phrases:
      - nothing happened up there | just snow and wind | I didn't find anything | nothing much | I keep it to myself | I don't tell her | I don't mention the logbook | there's nothing to tell | I didn't see anything | I won't tell her the truth | I keep the secret | nothing, just snow | only wind and snow up there | I keep quiet about what I read | I say nothing about Chuan
      - 上面什么也没有 | 只有风雪 | 没什么 | 我什么也没发现 | 我不告诉她 | 我不提日志的事 | 没什么好说的 | 我把这事藏在心里 | 我没看见什么 | 我决定瞒着她 | 没啥，就是风大 | 上面除了雪什么都没有 | 我只字不提
  give_the_ticket:
    keywords: ticket
    phrases:
      - I give her the ticket | I show her the ticket | this was inside the watch | I found this ticket in the watch | your brother left you a ticket | Chuan bought you a ticket to the sea | there was something hidden in the lid | this ticket is yours | look what was in the lid | he hid this in the watch for you | I put the ticket in her hand
      - 我把车票给她 | 我把票拿给她看 | 这是怀表里找到的 | 表盖里藏着一张车票 | 你哥给你留了一张票 | 这张票是给你的 | 阿川给你买了去海边的票 | 我把票交给她 | 你看表盖里有什么 | 他在表里给你藏了东西
  return_the_watch:
    keywords: give watch | return watch
    phrases:
      - I return the watch | I give the watch back | here's your watch | here is your watch back | I give her the watch | I brought your watch back | take your watch | this watch belongs to you | I put the watch in her hand | your watch
      - 还表 | 我把表还给她 | 你的怀表，还给你 | 怀表还你 | 给，你的表 | 物归原主 | 我把怀表放回她手里 | 表我带回来了 | 我把怀表给她 | 你的怀表
  own_up_about_the_watch:
    keywords: watch
    phrases:
      - I lost the watch | I'm sorry about the watch | I don't have the watch any more | I left the watch on the cairn | I dropped the watch | I gave the watch to Zhou | about your watch | I confess about the watch | the watch fell off the trestle | I couldn't bring the watch back | your watch is gone
      - 我把怀表弄丢了 | 对不起，表没了 | 怀表不在我这儿了 | 我把表留在石堆上了 | 表掉下桥了 | 我把表给老周了 | 我坦白怀表的事 | 表我没带回来 | 你的表我没能带回来
  slip_in_the_sweets:
    keywords: sweets
    phrases:
      - I put the sweets in her drawer | I slip the sweets into the drawer | I hide the sweets in the second drawer | I give her the sweets | I leave the sweets for her | I put Zhou's sweets in the drawer while she isn't looking
      - 我把糖放进抽屉 | 我偷偷把奶糖塞进抽屉 | 我把糖给她 | 趁她不注意，我把糖放进第二个抽屉 | 我把老周的糖放好
  thaw_out:
    keywords: feet | frostbite | numb | toes | 脚 | 冻僵 | 冻伤
    phrases:
      - my feet are frozen | my feet are numb | I can't feel my toes | I'm freezing | I think I have frostbite | I take off my wet shoes | I thaw out by the stove | I'm frozen through | I can't feel my hands | I can't feel my legs | my hands are like ice
      - 我的脚冻僵了 | 脚麻了 | 冻死我了 | 我手脚都没知觉了 | 我好像冻伤了 | 我脱下湿鞋 | 我快冻僵了 | 我烤烤脚 | 腿都冻木了
  wait_for_the_train:
    phrases:
      - I wait for the train | let's wait for the train together | I sit with her until dawn | we wait for dawn | I sit beside her | I wait until morning | let's watch the train come in | I stay with her until the train comes | now we wait | I go out to meet the train | nothing left but to wait for the train | I wait for the 6:10 | I wait with her | let's sit by the stove until the train comes | we watch for the dawn together
      - 等火车 | 我们一起等车吧 | 我陪她等到天亮 | 我坐在她身边 | 等天亮 | 我陪你等火车 | 一起看火车进站 | 我们坐着等早班车 | 我去站台等车 | 我陪她一起等 | 我们守着炉子等车来
