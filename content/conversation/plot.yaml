kind: plot
id: conversation
open_ended: true
title: "{{char}}"
goal: {en: "Get to know {{char}}.", zh: "和{{char}}熟悉起来。"}
persona: traveller
starts: 2001-05-20T19:00
first_scene: here
opening: [{en: "{{char}} looks up as you come in.", zh: "你进来时，{{char}}抬起了头。"}]
idle_suggestions: [{en: Hello., zh: 你好。}, {en: Tell me about yourself., zh: 说说你自己吧。}]
scenes:
  - id: here
    name: {en: Together, zh: 相处}
    description: {en: Wherever the story so far has put the two of them., zh: 故事讲到哪里，两人就在哪里。}
---
kind: persona
id: traveller
name: {en: Traveller, zh: 旅人}
description: {en: An adult., zh: 一个成年人。}
age: {stated: 25}
skills: {athletics: 50, craft: 50, notice: 50, persuade: 50, stealth: 50, luck: 50}
