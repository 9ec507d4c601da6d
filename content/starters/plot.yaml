# yaml-language-server: $schema=.schemas/resource.schema.json
# A plot with no `lead` has an open role: the player casts any character in it.
# Their id is `lead`, and {{char}} is their name.
kind: plot
id: stuck
title: Between floors
goal: "Get out of the lift with {{char}}."
starts: 2001-11-03T18:00
first_scene: lift
scenes:
  - id: lift
    name: The lift
    description: A small lift, stopped between two floors.
opening:
  - text: The lift shudders and stops.
  - {say: lead, text: "That did not sound good, {{user}}."}
idle_suggestions: [I listen at the doors., I read the notice.]
moves:
  - id: ring
    kind: deed
    suggest: I press the alarm.
    phrases: [I ring the bell, I push the button]
    do: [{text: A bell rings far below. The cables begin to hum.}]
  # These two answer Continue, and any line that fits no other move.
  - id: wait
    kind: silence
    do: [{text: The light flickers.}]
  - id: other
    kind: unmatched
    do: [{say: lead, text: There must be an alarm in here.}]
endings:
  - id: out
    title: Ground floor
    when: {did: ring}
    do: [{say: lead, text: "Next time, the stairs."}]
