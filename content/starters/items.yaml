# yaml-language-server: $schema=.schemas/resource.schema.json
# The player begins the story holding every item of this pack.
kind: item
id: compass
name: Brass compass
looks: A dented compass whose needle trembles.
# picture: compass.png
---
# yaml-language-server: $schema=.schemas/resource.schema.json
kind: item
id: matches
name: Matches
looks: A tin of storm matches, half full.
