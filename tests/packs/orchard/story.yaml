kind: character
id: odile
name: Odile
identity: A beekeeper.
age: {stated: 61}
relationship: {trust: 30, hope: 30, affinity: 50}
examples: [Mind the nettles.]
---
kind: item
id: smoker
name: Bee smoker
looks: A tin with bellows.
background:
  id: engraving
  text: The smoker was a wedding present from the miller.
  when: {did: polish}
  giveaways: [wedding present]
  reveal: [{text: "Letters come up through the soot: a wedding present, from the miller."}]
---
kind: item
id: key
name: Brass key
looks: Small and sticky.
---
kind: worldbook
id: bees
entries:
  - {id: queen, keys: [queen], text: A swarm never leaves its queen.}
---
kind: plot
id: swarm
title: The Orchard
goal: Bring the swarm home before noon.
lead: odile
worldbooks: bees
starts: 2001-05-20T09:00
first_scene: yard
opening: [{say: odile, text: My bees have left me.}]
idle_suggestions: [I listen., I look at the sky.]
assent: ["yes"]
scenes:
  - {id: yard, name: Yard, description: Empty hives., exits: [{to: shed, minutes: 3}]}
  - {id: shed, name: Shed, description: Jars and string., exits: [{to: yard, minutes: 3}]}
cast: [{id: postman, name: Postman, identity: He is afraid of bees.}]
items:
  - {id: smoker, spec: smoker, owner: odile, holder: odile}
  - {id: key, spec: key, owner: odile, place: shed, known_by: odile}
facts: [{id: pear, known_by: odile, text: Swarms like the old pear tree.}]
secrets:
  - id: selling
    known_by: odile
    text: Odile has sold the orchard to a builder.
    hint: Odile avoids talk of next year.
    giveaways: [builder]
    when: {at_least: {trust: 45}}
    reveal: [{say: odile, text: I have sold it. A builder comes in June.}]
promises:
  - {id: by_noon, to: odile, text: Fetch the swarm by noon, due: "12:00", kept_when: {passed: ladder}}
clocks:
  - id: rain
    segments: 3
    every: 40
    pressure: Clouds are gathering.
    fire: [{set: wet}, {text: The rain arrives.}]
events:
  - id: post
    when: {after: "10:00"}
    do: [{enter: postman}, {say: postman, text: Parcel!}, {leave: postman}]
endings:
  - {id: honey, title: Honey, when: {did: rest, passed: ladder}, do: [{text: There is honey for tea.}]}
  - {id: dusk, title: Dusk, when: {after: "20:00"}, do: [{text: The light goes.}]}
moves:
  - id: vow
    kind: deed
    suggest: I promise to fetch the swarm by noon.
    hint: The player promises to fetch the swarm.
    do: [{promise: by_noon}, {item: smoker, how: lent, to: player}, {say: odile, text: Take this.}]
  - id: ask
    suggest: Where do swarms go?
    hint: The player asks where swarms settle.
    do: [{learn: pear, from: odile}, {say: odile, text: Try the pear.}]
  - id: climb
    kind: deed
    suggest: I climb the ladder.
    hint: The player climbs the ladder.
    minutes: 10
    check:
      id: ladder
      skill: athletics
      dice: [{if: {flag: wet}, bonus: -1}]
      risk: {go_on: I climb regardless., warning: [{warn: true, text: The ladder is rotten.}]}
      success: [{text: The swarm drops into the box.}]
      failure: [{text: A rung snaps.}]
      fumble: [{text: The whole ladder goes.}]
  - {id: weed, kind: deed, phrases: [I weed the path], do: [{feel: {trust: 10}}, {text: The path is clear.}]}
  - {id: insult, kind: deed, phrases: [I kick a hive], do: [{feel: {affinity: -4}}, {strain: resentment}, {text: Thud.}]}
  - {id: sorry, phrases: [I am sorry], do: [{mend: resentment}, {say: odile, text: Hm.}]}
  - {id: polish, kind: deed, when: {holds: smoker}, phrases: [I polish the smoker], do: [{text: Soot flakes off.}]}
  - {id: enter_shed, kind: deed, phrases: [I enter the shed], do: [{go: shed}, {text: It smells of wax.}]}
  - {id: leave_shed, kind: deed, when: {scene: shed}, phrases: [I walk outside], do: [{go: yard}, {text: Daylight.}]}
  - id: pocket
    kind: deed
    when: {scene: shed}
    phrases: [I pocket the key]
    do: [{item: key, how: taken, to: player}, {text: Nobody sees.}]
  - {id: rest, kind: deed, phrases: [I nap under a tree], minutes: 200, do: [{text: The grass is warm.}]}
  - {id: quiet, kind: silence, minutes: 20, do: [{one_of: [[{text: A wren.}], [{text: A gate creaks.}], [{text: Petals.}]]}]}
  - {id: lost, kind: unmatched, do: [{text: The hives stay empty.}]}
