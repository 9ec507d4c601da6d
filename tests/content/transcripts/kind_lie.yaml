ending: kind_lie
promises: [fulfilled]
seed: 2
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
  - en: "I go the long way, through the tunnel."
    zh-CN: 我绕远，走隧道。
  - en: "I thank him and go on to the pass."
    zh-CN: 我谢过他，继续往山口走。
  - en: "I climb up, fill the lamp and light it."
    zh-CN: 我爬上去，添油，点灯。
  - en: "I try her tea jar as a lamp glass."
    zh-CN: 我拿她的罐头瓶当灯罩试试。
  - en: "I read the logbook."
    zh-CN: 我翻开值班日志。
  - en: "I head back down by the tunnel."
    zh-CN: 我走隧道下山。
  - en: "I tell her that Chuan was hurrying home to her."
    zh-CN: 我告诉她，阿川当时正急着赶回来见她。
  - en: "I sit with her and wait for the train."
    zh-CN: 我和她一起坐着，等火车来。
