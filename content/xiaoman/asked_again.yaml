# For a topic that is spent, or not yet open.
kind: character
id: xiaoman
talk:
  asked_again:
    one_of:
      - {say: xiaoman, face: sheepish, en: "That's the end of that reel! Hear it going flap, flap, flap? Ask me another.", zh: 这一本放完啦！听见没，片尾啪嗒啪嗒的。换一本问。}
      - {say: xiaoman, face: thinking, en: "If there's more, it hasn't come up from the county yet. Try me when we've known each other a few more villages.", zh: 就算有下集，县里也还没发下来呢。等咱俩再熟几个村的。}
      - {say: xiaoman, face: joy, en: "I could run it again, only it'd come out different and you'd want to know which was true.", zh: 重放一遍倒行，就是准跟刚才不一样，你又该问哪遍是真的了。}
      - {say: xiaoman, face: surprised, en: I've nothing else to say about that. Me! Somebody write down the date., zh: 这事我没别的可说了。我！没的说了！快，谁把日子记一下。}
