"""Talking to chat models: where they are, their wire protocols, and what can go wrong."""
