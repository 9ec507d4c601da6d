"""Reads LAPP profiles: the providers, models and key references that a user's AI apps share. Never writes."""

from engine.models.lapp.connection import profile_endpoint
from engine.models.lapp.places import profile_root
from engine.models.lapp.profile import Profile, ProfileModel, read_profile

__all__ = ["Profile", "ProfileModel", "profile_endpoint", "profile_root", "read_profile"]
