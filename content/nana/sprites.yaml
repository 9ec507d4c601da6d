kind: character
id: nana
sprite:
  layers:
    - sprites/nana/hair_back.webp
    - sprites/nana/body_{pose}_{outfit}.webp
    - sprites/nana/face.webp
    - sprites/nana/eyes_{eyes}.webp
    - sprites/nana/mouth_{mouth}.webp
    - sprites/nana/fx_{fx}.webp
    - sprites/nana/hair_front.webp
    - sprites/nana/brows_{brows}.webp
    - sprites/nana/front_{pose}_{outfit}.webp
    - sprites/nana/mark_{mark}.webp
  poses: [stand, book, phone]
  outfits: [coat, knit, day]
  expressions:
    calm: {eyes: open, brows: calm, mouth: calm}
    joy: {eyes: smile, brows: soft, mouth: joy, fx: flush}
    sad: {eyes: sad, brows: worried, mouth: sad}
    alert: {eyes: sharp, brows: level, mouth: parted}
    shy: {eyes: aside, brows: worried, mouth: shy, fx: blush}
    sulky: {eyes: half, brows: cross, mouth: pout, fx: flush}
    wry: {eyes: half, brows: arched, mouth: smirk}
    distant: {eyes: up, brows: soft, mouth: flat}
    surprised: {eyes: wide, brows: raised, mouth: oh}
    gentle: {eyes: soft, brows: soft, mouth: smile, fx: flush}
    telling: {eyes: down, brows: soft, mouth: calm}
    worried: {eyes: open, brows: worried, mouth: uneasy, mark: sweat}
    angry: {eyes: glare, brows: cross, mouth: shout, mark: anger}
    humming: {eyes: blink, brows: raised, mouth: smile, mark: music}
    tearful: {eyes: brimming, brows: worried, mouth: smile, fx: tears}
    tired: {eyes: heavy, brows: soft, mouth: parted, fx: shadows}
  blink: {eyes: blink}
  talk: {mouth: talk}
  eyes_shut: [joy, humming]
