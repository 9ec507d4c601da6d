format: 1
id: conversation
version: "3"
title: {en: Just talk, zh: 随便聊聊}
blurb:
  en: No plot and no ending. The character's own greeting sets the scene.
  zh: 没有剧情，也没有结局。由角色自己的开场白起头。
