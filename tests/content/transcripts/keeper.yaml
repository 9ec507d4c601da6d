ending: keeper
promises: [fulfilled]
seed: 0
turns:
  - en: "I take a turn at the telephone crank."
    zh-CN: 我替你摇一会儿电话。
  - en: "I put some coal on the stove."
    zh-CN: 我给炉子添点煤。
  - en: "I'm staying here with you."
    zh-CN: 我不上山，留在这儿陪你。
  - en: "I tell her the real reason I was on that train."
    zh-CN: 我告诉她，我坐那趟车的真正原因。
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
  - en: "You go. I'll mind the telephone."
    zh-CN: 你去吧，电话我守着。
  - continue
  - continue
  - continue
  - continue
  - en: "Come back by the tunnel. Be as late as you like."
    zh-CN: 走隧道回来，多晚都行。
