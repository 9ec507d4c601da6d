ending: running_late
promises: [broken]
seed: 9
turns:
  - en: "Is there any tea in that kettle?"
    zh-CN: 壶里有茶吗？
  - en: "Has the lamp ever gone out before?"
    zh-CN: 这盏灯以前灭过吗？
  - en: "Will you tell me a story?"
    zh-CN: 给我讲个故事吧。
  - en: "I promise I'll be back before dawn."
    zh-CN: 我答应天亮前回来。
  - en: "I take the oil and set out for the pass."
    zh-CN: 我拎上灯油，出发去山口。
  - en: "I take the trestle."
    zh-CN: 我走栈桥。
  - en: "I cross it anyway."
    zh-CN: 我还是要过桥。
  - en: "I climb up, fill the lamp and light it."
    zh-CN: 我爬上去，添油，点灯。
  - en: "I stay and shield the flame myself."
    zh-CN: 我留下来，自己给火挡风。
  - en: "I know. I'm staying with the lamp."
    zh-CN: 我知道。我还是要守着这盏灯。
  - en: "I hold on."
    zh-CN: 我撑着。
  - en: "I hold on."
    zh-CN: 我撑着。
  - en: "I hold on."
    zh-CN: 我撑着。
