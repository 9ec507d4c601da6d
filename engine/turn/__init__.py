"""Turns a player's line into a node: context, storyteller, rules, guards."""
