kind: character
id: shenyan
background: scenes/summit.webp
sprite:
  layers:
    - sprites/shenyan/body_{pose}_{outfit}.webp
    - sprites/shenyan/face.webp
    - sprites/shenyan/eyes_{eyes}.webp
    - sprites/shenyan/mouth_{mouth}.webp
    - sprites/shenyan/fx_{fx}.webp
    - sprites/shenyan/spectacles_{spectacles}.webp
    - sprites/shenyan/hair.webp
    - sprites/shenyan/brows_{brows}.webp
  poses: [stand, prop, gesture]
  outfits: [work, summer]
  expressions:
    calm: {eyes: open, brows: calm, mouth: calm, spectacles: clear}
    joy: {eyes: smile, brows: soft, mouth: joy, spectacles: clear, fx: flush}
    sad: {eyes: sad, brows: worried, mouth: sad, spectacles: clear}
    alert: {eyes: sharp, brows: knitted, mouth: parted, spectacles: clear}
    shy: {eyes: aside, brows: soft, mouth: unsure, spectacles: clear, fx: blush}
    sulky: {eyes: askance, brows: knitted, mouth: pressed, spectacles: clear, fx: flush}
    surprised: {eyes: wide, brows: raised, mouth: oh, spectacles: clear}
    gentle: {eyes: soft, brows: soft, mouth: smile, spectacles: clear, fx: flush}
    worried: {eyes: open, brows: worried, mouth: pressed, spectacles: clear, fx: sweat}
    angry: {eyes: glare, brows: cross, mouth: set, spectacles: clear, fx: gloom}
    tearful: {eyes: brimming, brows: worried, mouth: unsure, spectacles: clear, fx: tear}
    tired: {eyes: heavy, brows: soft, mouth: parted, spectacles: slipped, fx: shadows}
    thinking: {eyes: down, brows: musing, mouth: pursed, spectacles: clear}
    wry: {eyes: half, brows: arched, mouth: smirk, spectacles: clear}
    deadpan: {eyes: level, brows: level, mouth: flat, spectacles: flashing}
    distant: {eyes: far, brows: soft, mouth: flat, spectacles: clear}
  blink: {eyes: blink}
  talk: {mouth: talk}
  eyes_shut: [joy]
