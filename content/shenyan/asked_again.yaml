# For a topic that is spent, or not yet open.
kind: character
id: shenyan
talk:
  asked_again:
    one_of:
      - {say: shenyan, face: calm, en: No change since the last report., zh: 与上次报告相同。}
      - {say: shenyan, face: thinking, en: There may be more. It is still some way to the west., zh: 可能还有。目前还在西边，没过来。}
      - {say: shenyan, face: deadpan, en: That was all of it. I had thought I was running on., zh: 就这些。我还以为我说多了。}
      - {say: shenyan, face: gentle, en: Not at present. It is a slow instrument. Do not tap it., zh: 暂时没有了。这台仪器反应慢，不用敲。}
