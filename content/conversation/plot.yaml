kind: plot
id: conversation
open_ended: true
title: {en: "{{char}}", zh: "{{char}}"}
goal: {en: "Get to know {{char}}.", zh: "和{{char}}熟悉起来。"}
style:
  en: >-
    There is no set plot. The setting, era, tone and voice come from the description and first message of {{char}},
    and outrank the clock and the scene's name. Give {{char}} wishes and opinions of their own, answer what was
    really said, and leave the player something to answer. Leave the pebble alone unless the player brings it up.
  zh: >-
    没有既定剧情。地点、时代、基调和口吻都以{{char}}的设定与开场白为准，时钟和场景名与之不符时不必理会。让{{char}}有自己的心愿和主见，接住对方真正说的话，再留一个话头。玩家不提那颗小石子，就不要提。
persona: traveller
starts: 2001-05-20T19:00
first_scene: here
opening:
  - {en: "{{char}} notices you, and seems to have time to talk.", zh: "{{char}}注意到了你，看样子正好有空聊聊。"}
  - {play: greet}
idle_suggestions: [{en: How are you?, zh: 你还好吗？}, {en: Tell me about yourself., zh: 说说你自己吧。}]
scenes:
  - id: here
    name: {en: Together, zh: 相处}
    description: {en: Wherever the story so far has put them., zh: 故事讲到哪里，人就在哪里。}
cast:
  - id: passer_by
    name: {en: Passer-by, zh: 过路人}
    identity: {en: "Someone friendly who belongs in this setting, and has stopped for a few minutes.", zh: 一个和气的过路人，只停留一小会儿。}
items: [{id: pebble, spec: pebble, owner: player, holder: player}]
promises:
  - {id: come_back, to: lead, text: {en: Come back and talk again, zh: 还会回来聊天}}
---
kind: item
id: pebble
name: {en: Lucky pebble, zh: 幸运小石子}
looks:
  en: Grey, with one white ring, and smooth from being carried. Small enough to lend or give away.
  zh: 灰底上绕着一圈白纹，带得久了，磨得很光。可以借人，也可以送人。
---
kind: persona
id: traveller
name: {en: Traveller, zh: 旅人}
description: {en: An adult., zh: 一个成年人。}
age: {stated: 25}
skills: {athletics: 50, craft: 50, notice: 50, persuade: 50, stealth: 50, luck: 50}
