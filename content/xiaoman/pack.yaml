format: 1
id: xiaoman
version: "1"
title: {en: Lin Xiaoman, zh: 林小满}
blurb:
  en: The county's travelling projectionist has one bedsheet and eleven films, and will tell you how they all end.
  zh: 县里的流动放映员，一条床单，十一部片子。结局不用问，她自己会说。
cover: cover.webp
