format: 1
id: orchard
version: "1"
title: The Orchard
blurb: A beekeeper, a ladder and a missing swarm.
