format: 1
id: film_night
version: "1"
title: {en: Film Night, zh: 放电影的晚上}
blurb:
  en: The train is cancelled. The waiting room has a stove, a bedsheet, a projector, and three people who know each other too well.
  zh: 车停运了。候车室里有一个炉子、一条床单、一台放映机，还有三个熟得不能再熟的人。
cover: cover.webp
requires: {nana: "3", xiaoman: "1", shenyan: "1"}
