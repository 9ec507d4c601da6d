# The ways to type the moves of talk_tales.yaml.
kind: plot
id: before_dawn
phrasings:
  daily_tale:
    keywords: story
    unless: your own story | my story | 我的故事
    follows: daily_about_the_tale
    replies: another one | one more | 再来一个 | 再讲一个
    phrases:
      - tell me a story | tell me another story | do you know any folk tales? | I'd like a story | a bedtime story, please | one more story | got any tales? | tell me a legend | tell me one of your stories | could you tell me a tale? | read me a story
      - 讲个故事吧 | 再讲一个故事 | 我想听故事 | 有什么民间故事吗？ | 讲个睡前故事 | 给我讲个传说 | 还有故事吗？ | 给我讲个故事 | 来个故事
  daily_about_the_tale:
    follows: daily_tale
    replies: what does it mean? | is that true? | is that the end? | what's the moral? | 什么意思？ | 真的吗？ | 这就完了？
    phrases:
      - what does the story mean? | what's the moral of the story? | is that story true? | who told you that story? | did you make that up? | what does that mean? | what do you mean?
      - 这故事是什么意思？ | 这故事讲的什么道理？ | 这故事是真的吗？ | 这是谁给你讲的？ | 是你自己编的吧？ | 这是什么意思？ | 啥意思？
