# How the evening's moves may be typed. Out of turn, a step of the showing fetches whoever is out, or is told what comes first.
kind: plot
id: film_night
words:
  pig: pig | pigs | 猪 | 养猪
  ladle: ladle | Iron Ladle | 铁勺 | 铁勺大侠
  countess: countess | 伯爵夫人 | 伯爵
  sheet: sheet | bedsheet | screen | 床单 | 银幕 | 幕布
  film: film | movie | picture | 电影 | 片子
  projector: projector | Old Comrade | 放映机 | 老同志
  fuse: fuse | fuse wire | 保险丝
phrasings:
  hang_sheet:
    phrases:
      - I hang the sheet | I help hang the sheet | I'll take the other end | I'll help with the sheet | let's hang the sheet | let's put up the screen
      - I hold the sheet | let me help with the screen | can I help with the sheet? | I grab the other end | I'll give you a hand | let me help
      - 我来挂床单 | 我帮忙挂银幕 | 我来扯另一头 | 把床单挂起来 | 咱们挂银幕吧 | 我来帮你挂 | 我来搭把手 | 我来帮忙 | 我来扯
    instead: [call_back, what_next]
  ask_programme:
    phrases:
      - what are we watching? | what's on tonight? | what films have you got? | which films can we watch? | what are the choices? | what's the programme? | what movie are we going to see?
      - 咱们看什么？ | 今晚放什么？ | 有哪些片子？ | 有什么电影可以看？ | 今天演什么？ | 都有什么可选的？
  choose_ladle:
    phrases:
      - The Iron Ladle | the ladle | the ladle one | let's watch the ladle film | I choose the Iron Ladle | the fighting one | the kung fu film | the one with the bandits
      - 铁勺大侠 | 铁勺 | 看铁勺大侠 | 我选铁勺大侠 | 看武打的 | 武打片 | 打土匪的那部
    needs: [ladle | fighting | kung fu | bandits | 铁勺 | 武打 | 土匪]
  choose_countess:
    phrases:
      - The Countess Is Not at Home | the Countess | the countess one | let's watch the Countess | I choose the Countess | the foreign one | the one with stairs
      - 伯爵夫人不在家 | 伯爵夫人 | 看伯爵夫人 | 我选伯爵夫人 | 看外国的 | 外国片 | 有楼梯的那部
    needs: [countess | foreign | stairs | 伯爵 | 外国 | 楼梯]
  choose_pig:
    phrases:
      - How to Raise a Pig | the pig | the pig one | let's watch the pig film | I choose the pig | pig please | the educational one
      - 怎样养好一头猪 | 猪 | 看猪吧 | 就看猪的那部 | 看养猪的 | 我选猪 | 猪的那部 | 科教片
    needs: [pig | educational | 猪 | 科教]
    unless: 猪头 | 蠢猪 | stupid | fat
  start_film:
    phrases:
      - lights out | start the film | let's start the movie | roll the film | turn off the lights | switch on the projector | let's watch a film | can we start the film?
      - 关灯 | 开演吧 | 开始放吧 | 放电影吧 | 把灯关了 | 打开放映机 | 咱们看电影吧 | 可以开始了吗？
    instead: [call_back, watch_film, take_the_projector, what_next]
  thump:
    phrases:
      - I thump the projector | I hit the projector | I thump Old Comrade | I give it a thump | I whack it behind the lamp | I fix the projector | I tap the machine | I oil the bearing | thump it
      - 我拍一下放映机 | 我拍老同志一巴掌 | 我拍它一下 | 我敲敲机器 | 我来修放映机 | 我在灯箱后面拍一下 | 给轴承上点油 | 我来拍
    instead: [call_back, what_next]
  watch_film:
    phrases:
      - I watch the film | I sit down and watch | I watch the movie | I look at the screen | let's watch | keep watching
      - 我看电影 | 我坐下看 | 我看着银幕 | 接着看 | 好好看电影
    instead: [call_back, let_it_run, what_next]
  do_the_horse:
    phrases:
      - I'll be the horse | I neigh | neigh | I whinny | I make a horse noise | I do the voices | I'll do a voice | I join in the dubbing | clip clop
      - 我来当马 | 我学马叫 | 我来配马 | 我来配音 | 我也配一个 | 马归我 | 咴咴
    spoken: true
    instead: [call_back, what_next]
  be_the_audience:
    phrases:
      - I'd rather just listen | I'll be the audience | I can't do a horse | I don't want to be the horse | you do the voices | do it without me | I'm too shy to do voices
      - 我光听就行 | 我当观众 | 我不会学马叫 | 我不想配音 | 你们配吧 | 我就不配了
    follows: watch_film
    replies: no | no thanks | not me | 不了 | 算了 | 我不行
  hand_shadows:
    phrases:
      - I make hand shadows | I make a shadow puppet | let's make shadows | I make a rabbit with my hands | I do a shadow dog on the sheet
      - 我比手影 | 咱们玩手影吧 | 我用手比一只兔子 | 我在床单上比个影子 | 做个手影
  find_fuse_wire:
    phrases:
      - I look for the fuse wire | I fix the fuse | I change the fuse | I check the fuse box | let's get the power back | I search the drawer | where is the fuse wire?
      - 我找保险丝 | 我来换保险丝 | 我去看看闸盒 | 把电修好 | 我翻翻抽屉 | 保险丝在哪儿？
    instead: [call_back, what_next]
  take_the_projector:
    phrases:
      - I'll run the last reel | let's see the last reel | I'll run the projector | let me run it | let her sit in front | you should sit in front | let's finish the film | back to the film
      - 最后一本我来放 | 放最后一本吧 | 我来放 | 我替你放 | 让她坐前面 | 你坐到前头去 | 把电影看完吧 | 接着放电影
    instead: [call_back, what_next]
  stop_short:
    phrases:
      - I switch it off | I stop the film | stop before the end | stop it there | I turn off the projector | I stop five minutes from the end
      - 我把机器关了 | 结尾前停下 | 到那儿就停 | 我关掉放映机 | 提前五分钟停 | 停机
    instead: call_back
  let_it_run:
    phrases:
      - let it run | I want to see the ending | play it to the end | I keep it running | don't stop the film | I leave the switch alone
      - 放到底 | 我想看结局 | 让它放完 | 一直放到结尾 | 别停机 | 我不关
    instead: call_back
  see_the_sky:
    phrases:
      - I go out with him | I go out to the platform | I'll come too | I'll come with you | I follow him outside | I go and look at the sky | can I come? | I go with Shen Yan
      - 我跟他出去 | 我去站台 | 我也去 | 我跟你一起去 | 我出去看天 | 我能去吗？ | 我跟沈砚去
  how_they_met:
    phrases:
      - how do you know each other? | how did you three meet? | how did you all meet? | are you old friends? | have you known each other long?
      - 你们是怎么认识的？ | 你们三个怎么认识的？ | 你们是老朋友吗？ | 你们认识很久了吗？
  listen:
    phrases:
      - I just listen | I sit and listen | I listen to them talk | don't mind me | talk among yourselves | I sit by the stove and listen
      - 我就听着 | 我坐着听 | 我听他们聊天 | 你们聊 | 不用管我 | 我坐在炉边听
  tea:
    phrases:
      - can I have some tea? | I'd like some tea | a cup of tea please | I pour some tea | anything hot to drink? | is there anything to eat? | I'm hungry | I'm thirsty
      - 能给我杯茶吗？ | 我想喝茶 | 来杯茶吧 | 我倒点茶 | 有热水吗？ | 有吃的吗？ | 我饿了 | 我渴了
    unless: like to eat | favourite | favorite | 爱吃 | 喜欢
  ask_train:
    phrases:
      - when is the next train? | when can I leave? | why is the train cancelled? | is my ticket still good? | where can I sleep tonight? | how long are we stuck here?
      - 下一趟车几点？ | 什么时候能走？ | 车为什么停运？ | 我的票还能用吗？ | 今晚我睡哪儿？ | 要困到什么时候？
  call_back:
    phrases: let's get everyone together | we need everyone for the film | 把人叫齐 | 人齐了再放
  what_next:
    phrases:
      - what now? | what's next? | what should I do? | what do we do now? | what about the film? | can we see another film?
      - 现在干什么？ | 接下来呢？ | 我该做什么？ | 电影呢？ | 还能再看一部吗？
