"""What a connection screen asks of a server or a profile. Only the coroutines touch the network."""

from engine.models.lapp.profile import Profile, ProfileModel, read_profile
from engine.models.listing import ListedModel, list_models
from engine.storytellers.trial import try_model
from engine.tending.trial import try_embedder

__all__ = [
    "ListedModel",
    "Profile",
    "ProfileModel",
    "list_models",
    "read_profile",
    "try_embedder",
    "try_model",
]
