"""Reads LAPP profiles: the providers, models and key references that a user's AI apps share. Never writes."""
