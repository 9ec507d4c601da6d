kind: character
id: xiaoman
name: {en: Lin Xiaoman, zh: 林小满}
age: {stated: 26}
identity:
  en: The county's travelling film projectionist, in the mountains of northern China in the late 1980s.
  zh: 八十年代末，北方山区县电影队的流动放映员。
archetype: energetic
temperament: {talkativeness: 0.9, loose_lipped: true, threshold: 0.05, expressiveness: 0.95, trust_rate: 1.1}
toward:
  nana: {affinity: 62, trust: 55, respect: 58}
  shenyan: {affinity: 54, trust: 60, respect: 52}
