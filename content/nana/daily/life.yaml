kind: plot
id: before_dawn
daily:
  home: {scene: cottage, outfit: knit, pose: stand}
  places:
    shift: {scene: halt, outfit: coat, pose: stand}
    goods: {scene: halt, outfit: coat, pose: phone}
    report: {scene: halt}
    dawn_train: {scene: yard}
    sweeping: {scene: yard, outfit: coat, pose: stand}
    washing: {scene: yard, outfit: knit, pose: stand}
    market: {scene: yard}
    cairn: {scene: yard}
    chess: {scene: halt, outfit: knit, pose: stand, with: zhou}
