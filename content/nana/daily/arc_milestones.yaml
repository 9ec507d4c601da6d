# When each chapter of her milestones comes. Its words and its choices are in the arc's own file. Spoilers.
# A chapter opens its choices with a flag, which a choice or the next chapter takes away.
kind: plot
id: before_dawn
passages:
  arc_chapter_begins:
    # Only the newest chapter's choices are suggested. Those of other arcs can still be typed.
    - unset: [arc_book_latest, arc_truth_latest, arc_lamp_latest, arc_sea_latest]
daily:
  each_day:
    # An arc's last chapter has no next one to close its choices.
    - unset: [arc_book_printed, arc_truth_peace, arc_lamp_gale, arc_sea_home]
  milestones:
    - id: arc_book
      title: {en: Fares, zh: 车钱}
      chapters:
        - after_days: 3
          summons: {en: "I've bought ink. Come and look at it, some time, before I lose my nerve.", zh: 我买了墨水。得空来看看，趁我还没反悔。}
          text: {en: "She began to copy out the travellers' stories, and ran into trouble with the dentist.", zh: 她动手誊抄旅客的故事，抄到牙医就卡住了。}
          do:
            - play: arc_chapter_begins
            - play: arc_book_copying
            - set: [arc_book_copying, arc_book_latest]
        - after_days: 8
          summons: {en: I've had some answers in the post. One of them I'd like a second pair of eyes on., zh: 回信来了几封。有一封，我想找个人一块儿看。}
          text: {en: She wrote to the tellers for their leave. The soldier's mother answered for him., zh: 她写信去问讲故事的人同不同意。那个士兵的信，是他母亲回的。}
          do:
            - play: arc_chapter_begins
            - unset: arc_book_copying
            - play: arc_book_pear
            - set: [arc_book_pear, arc_book_latest]
        - after_days: 9
          summons: {en: "A parcel has come, and another one is refusing to go.", zh: 来了个包裹。还有一个，死活不肯走。}
          text: {en: "Dried pears came from the soldier's mother, and the fair copy was wrapped for the post.", zh: 士兵的母亲寄来了梨干。誊好的稿子也包上了。}
          do:
            - play: arc_chapter_begins
            - unset: arc_book_pear
            - play: arc_book_parcel
            - set: [arc_book_parcel, arc_book_latest]
        - after_days: 14
          summons: {en: The publisher has written. It's a thin envelope. I don't know which kind is the good kind., zh: 出版社回信了，信封很薄。也不知道是薄的好还是厚的好。}
          text: {en: "An editor wrote that he would take the book, but that one person was missing from it.", zh: 编辑回信说，书可以出，只是里头少了一个人。}
          do:
            - play: arc_chapter_begins
            - unset: arc_book_parcel
            - play: arc_book_editor
            - set: [arc_book_editor, arc_book_latest]
        - after_days: 21
          summons: {en: "It's come. It has a spine. I've put it down and walked away from it several times, and it's still there.", zh: 到了。有书脊。我把它放下走开了好几回，回来它还在。}
          text: {en: "The first copy of Fares came up on the train, and she read out its last page.", zh: "《车钱》的样书随车到了。她念了最后一页。"}
          do:
            - play: arc_chapter_begins
            - unset: arc_book_editor
            - play: arc_book_printed
            - set: [arc_book_printed, arc_book_latest]

    - id: arc_truth
      title: {en: A Pair of Boots, zh: 一双靴子}
      if:
        ending: [kind_lie, before_dawn, running_late, dark_pass, held]
        not: {who: nana, knows: that_night}
      chapters:
        - after_days: 7
          summons: {en: "I've been turning out a cupboard, and I've found something that isn't there. No hurry.", zh: 我收拾柜子，发现少了点东西。也不能叫少。不急，来了再说。}
          text: {en: "She got out her brother's boots to give away, and looked at the soles.", zh: 她找出哥哥的靴子想送人，看了一眼鞋底。}
          do:
            - play: arc_chapter_begins
            - play: arc_truth_soles
            - set: [arc_truth_soles, arc_truth_latest]
        - after_days: 7
          summons: {en: I'm going to ask Uncle Zhou a question. I'd as soon there was somebody else about., zh: 我要问周叔一句话。旁边最好有个人。}
          text: {en: "She showed Lao Zhou the boots, and he asked for a week.", zh: 她把靴子拿给老周看。老周说，容他一个礼拜。}
          do:
            - play: arc_chapter_begins
            - unset: arc_truth_soles
            - play: arc_truth_waiting
            - set: [arc_truth_waiting, arc_truth_latest]
        - after_days: 7
          summons: {en: Uncle Zhou has shaved. I think it's going to be the next time you're here., zh: 周叔刮胡子了。我看，就是你下回来的时候了。}
          text: {en: Lao Zhou told her what happened to Chuan., zh: 老周把阿川那一夜的事告诉了她。}
          do:
            - play: arc_chapter_begins
            - unset: arc_truth_waiting
            - {learn: that_night, from: zhou}
            - {learn: zhou_shift, from: zhou}
            - {learn: her_fault, from: nana}
            - play: arc_truth_told
            - set: [arc_truth_told, arc_truth_latest]
        - after_days: 8
          summons: {en: Uncle Zhou has handed in some homework. I don't know what to do with it., zh: 周叔交上来一份作业。我不知道该怎么批。}
          text: {en: "Lao Zhou wrote the report again, truly, and left it to her whether to send it.", zh: 老周把事故报告照实重写了一份，寄不寄，由她。}
          do:
            - play: arc_chapter_begins
            - unset: arc_truth_told
            - play: arc_truth_report
            - set: [arc_truth_report, arc_truth_latest]
        - after_days: 12
          summons: {en: "I've been up to the pass, and come down again. I've brought an appetite back.", zh: 我上了趟山口，又下来了。还带回来一副好胃口。}
          text: {en: She went up to the pass with Lao Zhou and a can of noodles., zh: 她和老周上了一趟山口，带着一饭盒面。}
          do:
            - play: arc_chapter_begins
            - unset: arc_truth_report
            - play: arc_truth_peace
            - set: [arc_truth_peace, arc_truth_latest]

    - id: arc_lamp
      title: {en: Nineteen Rungs, zh: 十九级梯子}
      if: {not: {ending: [sea, kind_lie, before_dawn]}}
      chapters:
        - after_days: 11
          summons: {en: "I'm at war with a form. Reinforcements would be welcome, any day you like.", zh: 我跟一张表格干上了。欢迎增援，哪天都行。}
          text: {en: "She applied, for the twelfth time in her family, to have the lamp at the pass made electric.", zh: 她申请把山口的灯改成电的。这是她家递的第十二份。}
          do:
            - play: arc_chapter_begins
            - play: arc_lamp_form
            - set: [arc_lamp_form, arc_lamp_latest]
        - after_days: 10
          summons: {en: "The depot has said yes. I've read it four times, and I've found the catch.", zh: 段里批了。我看了四遍，找着毛病在哪儿了。}
          text: {en: "The depot granted the lamp, but only enough cable to reach it by the trestle.", zh: 段里批了电灯，可给的电缆只够走栈桥。}
          do:
            - play: arc_chapter_begins
            - unset: arc_lamp_form
            - play: arc_lamp_cable
            - set: [arc_lamp_cable, arc_lamp_latest]
        - after_days: 9
          if: {any: [{not: {flag: arc_truth_begun}}, {flag: arc_truth_settled}]}
          summons: {en: We have the cable. We also have a saboteur. I think he'd like to be caught., zh: 电缆有了。还出了个搞破坏的。我看他挺盼着让人逮着。}
          text: {en: "The cable came. The surveyor's pegs kept vanishing, and turned up in Lao Zhou's coat.", zh: 电缆到了。测量的木橛子却老是丢，最后在老周的大衣里找着了。}
          do:
            - play: arc_chapter_begins
            - unset: arc_lamp_cable
            - play: arc_lamp_pegs
            - set: [arc_lamp_pegs, arc_lamp_latest]
        - after_days: 10
          if: {any: [{not: {flag: arc_truth_begun}}, {flag: arc_truth_settled}]}
          summons: {en: "It's all joined up. There's a switch, and I've hung a sock on it. It can wait till you're by.", zh: 线都接上了。闸刀也安了，我拿袜子套着呢。等你哪天来了再合。}
          text: {en: "The switch was thrown, and the lamp at the pass came on with nobody near it.", zh: 合闸了。山口的灯亮了，跟前一个人也没有。}
          do:
            - play: arc_chapter_begins
            - unset: arc_lamp_pegs
            - play: arc_lamp_can
            - set: [arc_lamp_can, arc_lamp_latest]
        - after_days: 12
          summons: {en: "We had a gale, and nothing happened. I'd like to tell somebody all about it.", zh: 刮了一场大风，什么事也没出。我想找个人从头到尾说说。}
          text: {en: "The first gale came, the lamp stayed lit, and nobody went up.", zh: 头一场大风来了。灯一直亮着，谁也没上山。}
          do:
            - play: arc_chapter_begins
            - unset: arc_lamp_can
            - play: arc_lamp_gale
            - set: [arc_lamp_gale, arc_lamp_latest]

    - id: arc_sea
      title: {en: The Second Ticket, zh: 第二张票}
      if:
        who: nana
        knows: that_night
        any: [{not: {flag: arc_truth_begun}}, {flag: arc_truth_settled}]
      chapters:
        - after_days: 15
          summons: {en: "It seems my family is in debt. I've been trying to pay it, and meeting with resistance.", zh: 原来我们家还欠着账。我想还，遇到了抵抗。}
          text: {en: She found that Chuan had owed Lao Zhou nineteen yuan. Lao Zhou would not take it., zh: 她发现阿川欠老周十九块钱。老周不肯收。}
          do:
            - play: arc_chapter_begins
            - play: arc_sea_debt
            - set: [arc_sea_debt, arc_sea_latest]
        - after_days: 9
          summons: {en: "I asked a question at Qingshidu on market day, and got more change than I expected.", zh: 赶集那天我在青石渡问了一句话，人家找回来的比我给的多。}
          text: {en: The booking clerk at Qingshidu remembered that Chuan had asked the price of two tickets., zh: 青石渡的售票员还记得，阿川当年问的是两张票的价钱。}
          do:
            - play: arc_chapter_begins
            - unset: arc_sea_debt
            - {learn: inside_the_lid}
            - play: arc_sea_fare
            - set: [arc_sea_fare, arc_sea_latest]
        - after_days: 8
          summons: {en: I'm about to serve a ticket on Uncle Zhou. I may need a witness., zh: 我要给周叔送达一张车票。可能得有个见证人。}
          text: {en: "She gave Lao Zhou the second ticket, and he ran out of reasons.", zh: 她把第二张票给了老周。老周的理由用完了。}
          do:
            - play: arc_chapter_begins
            - unset: arc_sea_fare
            - play: arc_sea_errand
            - set: [arc_sea_errand, arc_sea_latest]
        - after_days: 12
          summons: {en: "Uncle Zhou is back, with a peeled nose. He says he has a fare to pay, and he'll only say it once.", zh: 周叔回来了，鼻子让海风吹脱了皮。他说要交车钱，只讲一遍。}
          text: {en: "Lao Zhou came back from the sea, and paid the second story of his life.", zh: 老周看海回来，交了这辈子第二个故事。}
          do:
            - play: arc_chapter_begins
            - unset: arc_sea_errand
            - play: arc_sea_home
            - set: [arc_sea_home, arc_sea_latest]
