# The ways to type the moves of talk_night.yaml.
kind: plot
id: before_dawn
phrasings:
  daily_put_it_right:
    phrases:
      - I want to put things right | I'm sorry about that night | I'm sorry I broke my promise | I let you down that night | can you forgive me for that night? | what's the item still open? | are you still angry with me?
      - 我想把那件事说开 | 那天晚上对不起 | 对不起，我食言了 | 那晚是我不好 | 那一夜的事你能原谅我吗？ | 哪笔账没销？ | 你还生我的气吗？
  daily_tell_the_truth:
    spoken: true
    needs: ["brother | logbook | page | that night | lie | trestle"]
    phrases:
      - I tell her the truth about Chuan | I tell her what really happened that night | I lied to you about your brother | I give her the page | I tell her what the logbook said | Chuan stayed with the lamp | I have to tell you the truth about your brother
      - 我把阿川的真相告诉她 | 我告诉她那一夜的实情 | 你哥的事我骗了你 | 我把那一页交给她 | 我告诉她日志上写了什么 | 阿川是留下来守灯的 | 你哥的事我得跟你说实话
  daily_take_back_the_lie:
    spoken: true
    needs: ["brother | that night | lie | make up | hurry"]
    phrases:
      - I made that up about Chuan | I lied to you about your brother | I don't really know that he was hurrying | what I told you that night was a lie
      - 阿川的事是我编的 | 你哥的事我骗了你 | 其实我不知道他是不是在赶路 | 那天晚上我撒了谎
  daily_return_the_watch:
    spoken: true
    needs: [watch]
    phrases:
      - I give her back the watch | here's your watch | I return the watch | I still have your watch | I brought your watch back
      - 我把怀表还给她 | 你的怀表还你 | 你的表还在我这儿 | 我把表带来了 | 怀表还给你
  daily_own_up_about_the_watch:
    phrases:
      - I lost your watch | I don't have your watch any more | I left your watch on the cairn | about your watch | your watch fell off the bridge
      - 我把你的表弄丢了 | 怀表不在我这儿了 | 我把表留在石堆上了 | 怀表掉到桥下了
  daily_return_her_things:
    spoken: true
    phrases:
      - I give her back the coat | here's your coat | I return the jar | I brought your things back | I give back the oil can | I return Zhou's lantern | I still have your coat
      - 我把大衣还给她 | 你的大衣还你 | 罐头瓶还给你 | 借的东西我带来了 | 油壶还你 | 老周的号志灯还在我这儿
  daily_give_the_ticket:
    spoken: true
    needs: ["ticket | inside the watch | in the watch | 表里"]
    phrases:
      - I give her the ticket | I found a ticket in your watch | this ticket is yours | this was inside the watch
      - 我把车票交给她 | 我在怀表里发现一张车票 | 这张票是你的 | 这是表里藏着的
  daily_the_sweets:
    spoken: true
    needs: [sweets]
    phrases:
      - I give her the sweets | these sweets are for you | I put the sweets in her drawer
      - 我把奶糖给她 | 这几颗奶糖给你 | 我把奶糖放进她的抽屉
  daily_her_watch:
    phrases:
      - tell me about your watch | is the watch still going? | do you have a watch? | who gave you the watch?
      - 说说你的怀表 | 怀表还走吗？ | 你有表吗？ | 这块表是谁给你的？
  daily_that_night:
    keywords: that night
    instead: daily_no_such_night
    unless: telephone | worry | afraid | lamp | watch | jar | coat | promise | Zhou | train | trestle | tunnel
    phrases:
      - do you ever think about that night? | do you remember the night we met? | remember the snowstorm? | that was quite a night | do you remember how we met?
      - 你还会想起那一夜吗？ | 还记得我们认识的那天晚上吗？ | 还记得那场大雪吗？ | 那一夜真不容易 | 你记得我们怎么认识的吗？
  daily_the_sea:
    keywords: sea
    phrases:
      - have you seen the sea? | what was the sea like? | would you like to see the sea? | do you miss the sea? | will you go to the sea? | why did you come back? | would you like to travel?
      - 你见过海吗？ | 海是什么样的？ | 你想去看海吗？ | 你想念大海吗？ | 你为什么回来？ | 你想去旅行吗？
  daily_her_brother:
    keywords: brother
    unless: my brother | 我哥 | 我弟 | 我的哥哥
    phrases:
      - tell me about your brother | do you have any brothers or sisters? | what was Chuan like? | what happened to your brother? | I'm sorry about your brother
      - 说说你哥哥吧 | 你有兄弟姐妹吗？ | 阿川是个什么样的人？ | 你哥哥怎么了？ | 你哥的事我很难过
