kind: character
id: xiaoman
background: scenes/threshing_floor.webp
sprite:
  layers:
    - sprites/xiaoman/hair_back.webp
    - sprites/xiaoman/body_{pose}_{outfit}.webp
    - sprites/xiaoman/face.webp
    - sprites/xiaoman/eyes_{eyes}.webp
    - sprites/xiaoman/mouth_{mouth}.webp
    - sprites/xiaoman/fx_{fx}.webp
    - sprites/xiaoman/hair_front.webp
    - sprites/xiaoman/brows_{brows}.webp
    - sprites/xiaoman/mark_{mark}.webp
  poses: [stand, prop, gesture]
  outfits: [work, summer]
  expressions:
    calm: {eyes: open, brows: calm, mouth: calm}
    joy: {eyes: smile, brows: raised, mouth: laugh, fx: flush}
    sad: {eyes: sad, brows: worried, mouth: sad}
    alert: {eyes: sharp, brows: level, mouth: parted}
    shy: {eyes: aside, brows: worried, mouth: shy, fx: blush}
    sulky: {eyes: half, brows: cross, mouth: pout, fx: flush}
    surprised: {eyes: wide, brows: raised, mouth: oh}
    gentle: {eyes: soft, brows: soft, mouth: smile, fx: flush}
    worried: {eyes: open, brows: worried, mouth: uneasy}
    angry: {eyes: glare, brows: cross, mouth: shout, mark: anger}
    tearful: {eyes: brimming, brows: worried, mouth: wobbly, fx: tears}
    tired: {eyes: heavy, brows: soft, mouth: parted, fx: shadows}
    thinking: {eyes: up, brows: arched, mouth: pursed}
    wry: {eyes: half, brows: arched, mouth: smirk}
    excited: {eyes: starry, brows: raised, mouth: cheer, fx: flush, mark: sparkle}
    sheepish: {eyes: aside, brows: worried, mouth: grin, fx: flush, mark: sweat}
  blink: {eyes: blink}
  talk: {mouth: talk}
  eyes_shut: [joy]
