ending: stove
promises: [released]
seed: 0
turns:
  - en: "Has the lamp ever gone out before?"
    zh-CN: 这盏灯以前灭过吗？
  - en: "I promise I'll be back before dawn."
    zh-CN: 我答应天亮前回来。
  - en: "I'm staying here with you."
    zh-CN: 我不上山，留在这儿陪你。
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
  - en: "Tell me what really happened that night."
    zh-CN: 那天晚上到底出了什么事？跟我说实话。
  - en: "You have to tell her yourself. Tonight."
    zh-CN: 您得亲口告诉她。就今晚。
  - continue
  - continue
  - continue
  - continue
  - en: "I sit with her and wait for the train."
    zh-CN: 我和她一起坐着，等火车来。
