ending: held
promises: [broken]
seed: 0
turns:
  - en: "I promise I'll be back before dawn."
    zh-CN: 我答应天亮前回来。
  - continue
  - continue
  - continue
  - continue
  - continue
  - continue
  - continue
  - continue
  - continue
  - continue
  - continue
  - continue
  - continue
  - continue
  - continue
  - continue
  - continue
  - continue
  - continue
  - continue
  - en: "Tell him yours, Nana."
    zh-CN: 娜娜，讲你自己的。
