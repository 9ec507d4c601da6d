format: 1
id: orbit
version: "3"
title: {en: The Strawberry Count, zh: 草莓少了一颗}
blurb:
  en: Every night, one strawberry vanishes from a greenhouse in orbit. The gardener has counted twice, and the auditor is on the morning shuttle.
  zh: 太空温室里，每晚都少一颗草莓。园丁机器人数了又数，而盘点员一早就到。
