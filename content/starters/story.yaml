# yaml-language-server: $schema=.schemas/resource.schema.json
kind: character
id: keeper
name: Maren
identity: The keeper of a lighthouse, alone on the night of a storm.
speech: Brief and dry.
age: {stated: 41}
---
# yaml-language-server: $schema=.schemas/resource.schema.json
kind: plot
id: storm
title: The dark lamp
goal: Help Maren light the lamp.
lead: keeper
starts: 2001-11-03T21:00
first_scene: tower
scenes:
  - id: tower
    name: The lamp room
    description: A round glass room at the top of a lighthouse. The lamp is out.
# A passage is a list of steps. A step with a text is a beat: narration, unless someone says it.
opening:
  - text: Rain rattles the glass. The great lamp is dark.
  - {say: keeper, text: "There is a boat out there, and I have only two hands."}
idle_suggestions: [I listen to the rain., I look out to sea.]
moves:
  - id: ask
    suggest: What happened to the lamp?
    phrases: [what is wrong, why is it dark]
    do:
      - {say: keeper, text: The wick drowned. I have a dry one here.}
      - set: has_wick
  - id: light
    kind: deed
    when: {flag: has_wick}
    suggest: I light the lamp.
    phrases: [I strike a match, I light the wick]
    do:
      - text: The flame climbs, and the beam swings out over the water.
  # These two answer Continue, and any line that fits no other move.
  - id: wait
    kind: silence
    do: [{text: The wind leans on the tower.}]
  - id: other
    kind: unmatched
    do: [{say: keeper, text: Later. The lamp first.}]
endings:
  - id: harbour
    title: Safe in harbour
    when: {did: light}
    do: [{say: keeper, text: She has seen us. Tea?}]
