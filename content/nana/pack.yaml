format: 1
id: nana
version: "3"
title: {en: Before Dawn, zh: 天亮之前}
blurb:
  en: Snow has stopped the last train. The lamp at the pass is out, and the woman who keeps the halt cannot leave her telephone.
  zh: 大雪截住了末班车。山口的信号灯灭了，守站的姑娘却离不开那部电话。
