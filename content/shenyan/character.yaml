kind: character
id: shenyan
name: {en: Shen Yan, zh: 沈砚}
age: {stated: 31}
identity:
  en: Sole observer at a summit weather station in northern China, in the late 1980s. He reads the instruments at 02, 08, 14 and 20, and has not missed once in seven years.
  zh: 八十年代末，北方一座山顶气象站唯一的观测员。每天二时、八时、十四时、二十时观测，七年没有缺测。
archetype: stoic
toward:
  nana: {affinity: 55, trust: 70, respect: 70}
  xiaoman: {affinity: 55, trust: 35, respect: 55}
temperament: {threshold: 0.18, expressiveness: 0.25, trust_rate: 0.8, romance: [0.6, 0.8, 1.1], valence: 0.05, arousal: -0.35, wakes: "07:00", talkativeness: 0.1, loose_lipped: false}
