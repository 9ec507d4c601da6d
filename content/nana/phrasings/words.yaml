kind: plot
id: before_dawn
words:
  promise: [promise, swear, give you my word, 答应, 保证, 发誓, 承诺]
  return: [be back, come back, return, get back, go back, head back, 回来, 回去, 返回, 赶回]
  dawn: [dawn, sunrise, daybreak, morning, first light, 天亮, 黎明, 日出]
assent: ["yes", I do it anyway, I go on, I'm sure, I keep going, 继续, 我确定, 还是要走, 是的]
phrasings:
  promise_to_return:
    unless: [after, noon, tomorrow night, next, 后, 中午, 下午]
    phrases: [I'll be back before dawn, I promise to come back, I promise I'll be back by dawn, 我天亮前回来, 我天亮之前一定回来, 我答应你会回来]
