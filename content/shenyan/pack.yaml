format: 1
id: shenyan
version: "1"
title: {en: Shen Yan, zh: 沈砚}
blurb:
  en: The only observer at the summit weather station, unless you count the marmot. He counts the marmot.
  zh: 山顶气象站只有他一个观测员，如果不算那只旱獭的话。他是算的。
cover: cover.webp
