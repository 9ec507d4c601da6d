kind: plot
id: count
title: {en: The Strawberry Count, zh: 草莓少了一颗}
goal:
  en: Find out where the strawberries go before the audit at 06:00.
  zh: 六点盘点之前，查出草莓去了哪儿。
later_goals:
  - if: {after: "06:00"}
    goal: {en: The shuttle has docked., zh: 班船到了。}
  - if: {knows: picker}
    goal:
      en: The count is still nine short. Decide what to put on the form.
      zh: 账上还是少九颗。想好表格上该怎么写。
  - if: {knows: stowaway}
    goal:
      en: You know who eats them. Who picks them?
      zh: 谁吃的，知道了。可是，谁摘的？
style:
  en: A gentle comic mystery. Short lines, exact numbers, no villain. Invent no clue and no culprit.
  zh: 温和的喜剧推理。句子短，数字准，没有坏人。不要自编线索，也不要自编真凶。
lead: moth
persona: technician
starts: 2091-04-09T02:00
first_scene: greenhouse
opening:
  - en: "Two in the morning, four hundred kilometres up. It is your first shift on Greenhouse Six, and the job sheet has one word on it: URGENT, with a drawing of a fruit."
    zh: 凌晨两点，离地四百公里。这是你在六号温室的头一个夜班。派工单上只有一个“急”字，旁边画了个水果。
  - say: moth
    face: counting
    en: Two hundred and one. Two hundred and two. Two hundred and three. No. Again. One.
    zh: 二百零一，二百零二，二百零三。不对。重来。一。
  - say: moth
    face: surprised
    en: Oh! The night technician. I am Moth, the gardener. Please do not breathe on the basil.
    zh: 啊，夜班技术员！我是园丁，叫扑棱。请不要对着罗勒喘气。
  - say: moth
    face: worried
    en: There should be two hundred and twelve strawberries. One has vanished every night for nine nights, and the auditor arrives on the six o'clock shuttle.
    zh: 草莓应该有二百一十二颗。可是一晚少一颗，已经连着九晚了。盘点员坐六点的班船到。
  - say: moth
    face: calm
    en: Gardeners that miscount are switched off. I am not worried. I am vibrating for unrelated reasons.
    zh: 园丁数错了数，是要被关机的。我没有紧张。我发抖是出于别的原因。
  - stir: {anxiety: 0.55}
idle_suggestions:
  - en: I wait and listen.
    zh: 我等一会儿，听听动静。
  - en: I think it over.
    zh: 我琢磨琢磨。
promises:
  - id: every_berry
    to: moth
    text:
      en: Account for every strawberry by 06:00
      zh: 六点之前，把每颗草莓的下落查清楚
    due: "06:00"
    kept_when: {knows: picker}
clocks:
  - id: shuttle
    segments: 4
    every: 50
    pressure: {en: The auditor's shuttle is getting closer., zh: 盘点员的班船越来越近了。}
    fire:
      - en: The wall speaker coughs. “Greenhouse Six, morning shuttle here. Docking at six. Please have your fruit ready.”
        zh: 墙上的喇叭咳了一声：“六号温室，这里是早班船，六点整对接。请把水果准备好。”
      - say: moth
        face: worried
        en: They are on time. I had so hoped for a small, harmless meteor.
        zh: 他们居然准点。我本来还盼着来一颗小小的、不伤人的流星。
      - stir: {anxiety: 0.5}
events:
  - id: nudge
    when: {after: "04:00", not: {visited: corridor}}
    do:
      - en: Out in the corridor, something rustles, and stops rustling in a guilty sort of way.
        zh: 走廊那头窸窣了一阵，又很心虚地停住了。
      - say: moth
        face: stern
        en: That is the ventilation. It has been doing that for nine days.
        zh: 是通风管。它这样已经九天了。
