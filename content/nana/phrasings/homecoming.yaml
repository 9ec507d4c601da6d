# Back at the halt.
kind: plot
id: before_dawn
phrasings:
  tell_the_truth:
    keywords: logbook | 真相
    spoken: true
    unless: should I | whether | 该不该 | should I | what if | 该不该 | 要不要 | lie and say | 骗她说 | would it be
    phrases:
      - I tell her the truth | I tell her everything | I tell her what the logbook said | I show her the page | I give her the page | Chuan didn't fall from the trestle | he never took the trestle | he stayed with the lamp | he shielded the flame with his coat | he died keeping the lamp lit | he wasn't hurrying home | he saved the train | the report was a lie | I tell her how her brother really died | you need to know the truth about your brother | he said to tell you he was running late | it wasn't the noodles | I read the logbook, Nana | your brother never fell | he stayed up there to keep the flame alive | the glass broke and he stayed | he chose to stay | Chuan wasn't on the trestle that night | there's something you should know about Chuan | he didn't die on the way home | he froze up there shielding the lamp | he died a hero | I know what really happened to him | I tell her what I found in the hut | I tell her how Chuan died | I hand her the torn page | I put the page on the table | read this, it's his writing | he wrote this that night | you didn't kill him | he never left the lamp | two hundred people lived because of him | I read his last entry aloud | the official story is wrong | it was no accident
      - 我告诉她真相 | 我把一切都告诉她 | 我跟她说实话 | 我把日志上写的告诉她 | 我把那一页给她看 | 你哥不是从桥上摔下去的 | 他根本没走栈桥 | 他留下来守着灯 | 他用大衣护着火苗 | 他是为了护灯冻死的 | 他不是急着赶回来 | 他救了一车人 | 报告是假的 | 我告诉她阿川是怎么死的 | 跟那碗面没关系 | 灯罩碎了，他留在了上面 | 他是自己选择留下的 | 你哥的事，我得告诉你 | 阿川不是摔死的 | 他一直守到火车过去 | 我知道那晚发生了什么 | 我把撕下的那页递给她 | 你看看这个，是他写的 | 这是你哥最后写的 | 我把那页纸放在她面前 | 他压根没下山 | 他拿命换了那趟车 | 我念日志给她听 | 你哥是个英雄 | 我一五一十都说了 | 不是你催他害的 | 我把看到的都说出来 | 我把日志里的事都说出来
  tell_a_kind_lie:
    keywords: lie and say | lie to her | white lie to her | 骗她说 | 骗她 | 哄她说 | 善意的谎
    spoken: true
    unless: what if | 如果 | won't lie | not lie | what if | everyone says | 不想骗 | 不骗 | 都说 | 信吗 | should I | would it | 该不该 | 要不要 | Zhou | 不能骗 | 不会骗 | want to lie | can't lie
    phrases:
      - I lie to her | I tell her a kind lie | he was hurrying home to you | Chuan was on his way back to you | he was trying to get back to you | I say he fell hurrying home | I lie to comfort her | he was rushing back for your birthday | I tell her the report was right | I say he was running back to her | I spare her the truth and say he was coming home | he wanted to get home to you | his last thought was getting back to you | he slipped running home to you | he couldn't wait to see you | the logbook says he left early for your birthday | he was nearly home | he was coming back for the noodles | he took the trestle to get to you sooner | I tell her what she wants to hear | it was quick, he felt nothing | he only wanted to keep his word to you
      - 我骗她 | 我撒个善意的谎 | 他是急着赶回来见你 | 骗她说，他是急着赶回来见你 | 你哥当时正往回赶 | 他是想回来给你过生日 | 我编个谎安慰她 | 我说他是在回家的路上摔的 | 他一心想着回来见你 | 阿川那晚是想早点回来陪你 | 他急着回家见你 | 我说阿川是为了赶回来才出事的 | 他是惦记你才抄的近路 | 他就想赶回来吃那碗面 | 日志上说他急着回家 | 他都快到家了 | 他走得很快，没受罪 | 我挑她爱听的说 | 我哄她说他在往家赶 | 他是赶着回来陪你啦
      - 他是惦记着你才往家赶的 | he was thinking of you and hurrying home
      - he was rushing back to you when he fell | I lie and say he was hurrying home to her | her brother was hurrying back to see her | he fell on his way home to you | 骗她说她哥是急着回来见她才出事的 | 他是往家赶的路上才出的事 | 他心里惦记着你，急着往回赶
  say_nothing_of_it:
    unless: should I | 该不该 | would it be | what if | 要不要 | 如果
    phrases:
      - nothing happened up there | just snow and wind | I didn't find anything | nothing much | I keep it to myself | I don't tell her | I don't mention the logbook | there's nothing to tell | I didn't see anything | I won't tell her the truth | I keep the secret | nothing, just snow | only wind and snow up there | I keep quiet about what I read | I say nothing about Chuan | some things are better left unsaid | she doesn't need to know | I'll take it to my grave | I bite my tongue | let sleeping dogs lie | just an empty hut | nothing worth mentioning | I leave the page in my pocket | I change the subject
      - 上面什么也没有 | 只有风雪 | 没什么 | 我什么也没发现 | 我不告诉她 | 我不提日志的事 | 没什么好说的 | 我把这事藏在心里 | 我没看见什么 | 我决定瞒着她 | 没啥，就是风大 | 上面除了雪什么都没有 | 我只字不提 | 还是不说了 | 这事就当不知道 | 我守口如瓶 | 她不知道更好 | 话到嘴边又咽了回去 | 就一间空屋子 | 没啥特别的 | 我岔开话题 | 这事烂在心里 | 上面没什么啦
  give_the_ticket:
    keywords: ticket
    phrases:
      - I give her the ticket | I show her the ticket | this was inside the watch | I found this ticket in the watch | your brother left you a ticket | Chuan bought you a ticket to the sea | there was something hidden in the lid | this ticket is yours | look what was in the lid | he hid this in the watch for you | I put the ticket in her hand | he wanted you to see the sea | he saved up for this | this is your birthday present from him | it was in there all along | I slide the ticket across | hold out your hand | this is why the lid wouldn't shut | I lay the ticket in front of her
      - 我把车票给她 | 我把票拿给她看 | 这是怀表里找到的 | 表盖里藏着一张车票 | 你哥给你留了一张票 | 这张票是给你的 | 阿川给你买了去海边的票 | 我把票交给她 | 你看表盖里有什么 | 他在表里给你藏了东西 | 他想让你去看海 | 这是他攒钱给你买的 | 这是你哥给你的生日礼物 | 它一直藏在表里 | 我把票推到她面前 | 把手伸出来 | 表盖合不严就是因为这个 | 喏，你哥留给你的
  return_the_watch:
    instead: own_up_about_the_watch
    keywords: give watch | return watch
    unless: coat | scarf
    phrases:
      - I return the watch | I give the watch back | here's your watch | here is your watch back | I give her the watch | I brought your watch back | take your watch | this watch belongs to you | I put the watch in her hand | your watch | safe and sound, still ticking | thanks for the loan of the watch | I believe this is yours | you'll want this back | I set the watch on the desk | I hook the watch on her belt | I said I'd bring it back | not a scratch on it
      - 还表 | 我把表还给她 | 你的怀表，还给你 | 怀表还你 | 给，你的表 | 物归原主 | 我把怀表放回她手里 | 表我带回来了 | 我把怀表给她 | 你的怀表 | 完璧归赵 | 喏，表还你 | 表还走着呢 | 借你的东西还你 | 我把表搁桌上 | 我把表挂回她腰上 | 表一点没磕着 | 这个还给你
  own_up_about_the_watch:
    keywords: watch
    phrases:
      - I lost the watch | I'm sorry about the watch | I don't have the watch any more | I left the watch on the cairn | I dropped the watch | I gave the watch to Zhou | about your watch | I confess about the watch | the watch fell off the trestle | I couldn't bring the watch back | your watch is gone | I left it with your brother | it's up there with Chuan | Zhou has it now | it slipped out of my pocket | I came back without it | don't be mad, I haven't got it | it's at the bottom of the gorge | I owe you a watch
      - 我把怀表弄丢了 | 对不起，表没了 | 怀表不在我这儿了 | 我把表留在石堆上了 | 表掉下桥了 | 我把表给老周了 | 我坦白怀表的事 | 表我没带回来 | 你的表我没能带回来 | 表让我整丢了 | 我把它留给你哥了 | 表在老周那儿 | 表从兜里滑出去了 | 你别生气，表不见了 | 表掉沟里了 | 我赔你一块表 | 表被我搞丢了啦
  slip_in_the_sweets:
    keywords: sweets
    phrases:
      - I put the sweets in her drawer | I slip the sweets into the drawer | I hide the sweets in the second drawer | I give her the sweets | I leave the sweets for her | I put Zhou's sweets in the drawer while she isn't looking | I sneak them into the drawer | I drop the sweets in while her back is turned | I do Zhou's errand | I top up her drawer | these are from the union | Zhou sent you these | I plant the sweets | I brought you some sweets
      - 我把糖放进抽屉 | 我偷偷把奶糖塞进抽屉 | 我把糖给她 | 趁她不注意，我把糖放进第二个抽屉 | 我把老周的糖放好 | 趁她转身把糖塞进去 | 我替老周放糖 | 工会发的糖 | 老周让我捎给你的 | 我悄悄搁抽屉里 | 给你带了几颗糖 | 把牛奶糖偷放进去 | 我把糖掖进抽屉
  thaw_out:
    keywords: feet | frostbite | numb | toes | 脚 | 冻僵 | 冻伤
    phrases:
      - my feet are frozen | my feet are numb | I can't feel my toes | I'm freezing | I think I have frostbite | I take off my wet shoes | I thaw out by the stove | I'm frozen through | I can't feel my hands | I can't feel my legs | my hands are like ice | my teeth won't stop chattering | I'm an icicle | my boots are full of snow | I peel off my socks | my ears are about to drop off | I collapse by the stove | my fingers won't bend | I'm soaked to the skin
      - 我的脚冻僵了 | 脚麻了 | 冻死我了 | 我手脚都没知觉了 | 我好像冻伤了 | 我脱下湿鞋 | 我快冻僵了 | 我烤烤脚 | 腿都冻木了 | 冻成冰棍了 | 耳朵快冻掉了 | 鞋里全是雪 | 我牙直打架 | 脚丫子不是自己的了 | 我瘫在炉子边 | 手指头弯不了了 | 快冷死了啦
  wait_for_the_train:
    phrases:
      - I wait for the train | let's wait for the train together | I sit with her until dawn | we wait for dawn | I wait until morning | let's watch the train come in | I stay with her until the train comes | now we wait | I go out to meet the train | nothing left but to wait for the train | I wait for the 6:10 | I wait with her | let's sit by the stove until the train comes | we watch for the dawn together | not long now | let's see the night out | I listen for the whistle | let's watch the sun come up | skip to morning | I wait for my train | let's go and see it in | I watch the sky get lighter
      - 等火车 | 我们一起等车吧 | 我陪她等到天亮 | 等天亮 | 我陪你等火车 | 一起看火车进站 | 我们坐着等早班车 | 我去站台等车 | 我陪她一起等 | 我们守着炉子等车来 | 车快来了吧，等着吧 | 熬到天亮 | 我听着汽笛 | 一起看日出吧 | 直接到早上 | 咱俩坐等车来 | 走，接车去 | 就等六点十分了
  announce_your_return:
    aside: true
    unless: died | 死
    phrases:
      - I'm back | I'm home | I made it | I made it back | here I am | I came back | told you I'd come back | back as promised | I kept my promise | it's me | Nana, I'm back | I'm alive | still in one piece | I'm safe | it's done | the lamp is lit | I got it burning | I did it | mission accomplished | did you miss me? | sorry I'm late | guess who | sorry to keep you waiting | I stumble in through the door
      - 我回来了 | 我回来啦 | 娜娜，我回来了 | 俺回来了 | 我到家了 | 是我 | 我说过会回来的 | 我没食言 | 我活着回来了 | 全须全尾的 | 我平安回来了 | 我没事 | 灯点着了 | 灯亮了 | 搞定了 | 办妥了 | 任务完成 | 幸不辱命 | 想我没？ | 让你久等了 | 我回来晚了 | 我这不是回来了嘛 | 我推门进屋 | 我会来了
      - back in one piece | 我平安回来了 | 灯点好了，我回来了
      - one passenger, back safe | I stamp off the snow | 我抖抖身上的雪
  ask_if_she_is_angry:
    keywords: angry | resent | mad at | forgive him | 怨 | 恨 | 生他的气
    phrases:
      - are you angry with him? | are you mad at Chuan? | do you resent him? | do you hate him for it? | can you forgive him? | do you blame him for staying? | do you wish he had come home instead? | did he do the right thing? | was he wrong to stay? | how do you feel about what he did? | what do you think of his choice? | he chose the train over you | does it hurt that he stayed? | are you proud of him? | would you have wanted him to leave the lamp? | was it worth it? | how do you feel now you know? | are you bitter? | it's all right to be angry with him | are you cross with your brother? | would you have done the same?
      - 你怨他吗？ | 你恨他吗？ | 你生他的气吗？ | 你怪你哥吗？ | 你能原谅他吗？ | 你气不气他？ | 你会不会气他没回来？ | 他做得对吗？ | 他该不该留下？ | 你宁愿他回来吗？ | 你怎么看他的选择？ | 他选了那车人，没选你 | 你心里有气吧？ | 你埋怨他不？ | 你为他骄傲吗？ | 你觉得值吗？ | 知道了真相你什么感受？ | 想骂他就骂吧 | 换了你会留下吗？ | 你心里过得去吗？ | 他丢下你，你不委屈吗？
  sit_with_her:
    follows: tell_the_truth
    instead: [stay_on_the_line, comfort]
    phrases:
      - I sit beside her | I sit down next to her | I stay by her side | I keep her company quietly | I let her cry | I give her time | I wait for her to finish crying | I hand her a handkerchief | I offer her my shoulder | I sit close without a word | I pull up a stool beside her | I just stay with her | I join her on the bench | cry if you need to | let it out | take all the time you need | you don't have to talk | I'm right here | I'll just sit here with you | I let her lean on me | no need to say anything
      - 我挨着她坐下 | 我坐在她身边 | 我坐到她旁边 | 默默陪着她 | 我静静地陪她坐着 | 让她哭一会儿 | 我等她哭完 | 给她点时间 | 我递给她手帕 | 递张面纸给她 | 肩膀借你靠 | 搬个凳子坐她边上 | 我守在她身旁 | 想哭就哭吧 | 哭出来就好了 | 别憋着 | 你什么都不用说 | 我就在这儿 | 我陪你坐会儿 | 让她靠着我 | 陪她待一会儿
  tell_her_about_zhou:
    spoken: true
    unless: should I | whether | 该不该
    phrases:
      - I tell her about Zhou | I tell her what Zhou did | I tell her Zhou's part | I tell her what the old man confessed | Zhou confessed to me | Zhou moved the body | Zhou carried him down to the trestle | Zhou faked the report | it was Zhou's shift that night | Zhou was meant to go up | Zhou was drunk that night | Chuan went in Zhou's place | Zhou has known all along | he did it so you could keep your job | he lied so you'd get the pension | Zhou is the dog in the story | Zhou covered it up | there's more, it's about Zhou | Zhou told me everything in the tunnel | Zhou was the one who found him | you should know what Zhou did
      - 我把老周的事告诉她 | 我告诉她老周做了什么 | 我把老周的话转告她 | 老周都跟我坦白了 | 是老周把他背到桥下的 | 尸体是老周挪的 | 报告是老周编的 | 那晚本来是老周的班 | 本该是老周上去的 | 老周那晚喝多了 | 你哥是替老周去的 | 老周一直都知道 | 他是为了保住你的工作 | 他撒谎是为了抚恤金 | 故事里的狗就是老周 | 老周瞒了你三年 | 还有件事，跟老周有关 | 周叔在隧道里全说了 | 是老周先发现他的 | 这事老周也有份 | 我把老周供出来
  ask_about_her_night:
    keywords: while I was gone | while I was away | while I was out | meanwhile | 我不在 | 我走后 | 我走了以后
    phrases:
      - what did you do while I was gone? | how was your night? | what have you been doing? | what did you get up to? | how did you pass the time? | how were things here? | anything happen while I was away? | what did I miss? | did you wait up? | have you been waiting all this time? | were you worried about me? | did you keep busy? | were you all right on your own? | how did you manage here? | was the wait long? | did you sit by the phone all night? | did you get any rest while I was out? | how did you cope? | did you put the noodles on? | all quiet down here? | and your night?
      - 我不在的时候你干什么了？ | 我走后你都忙啥了？ | 你这一晚上怎么过的？ | 这半宿你干啥了？ | 你刚才都在干嘛？ | 你怎么熬过来的？ | 站里没出什么事吧？ | 你这边怎么样？ | 你一直在等我吗？ | 等急了吧？ | 等很久了吼？ | 你担心我了吗？ | 你一个人还好吧？ | 你一宿没合眼吧？ | 你一直守着电话吗？ | 这几个钟头你在做什么？ | 你整晚都在干嘛？ | 我走了以后有动静吗？ | 你煮面了没？ | 等得难受吧？ | 你就这么干等着？
      - what did you do all this time? | 这么久你都在干什么？
