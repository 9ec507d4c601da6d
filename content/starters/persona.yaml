# yaml-language-server: $schema=.schemas/resource.schema.json
kind: persona
id: pilot
# How it is listed when a story is begun.
title: The harbour pilot
name: Robin
description: A harbour pilot who knows every rock on the coast.
age: {stated: 34}
# From 0 to 100. A skill left out is that of the story's own persona.
skills: {notice: 70, athletics: 40}
