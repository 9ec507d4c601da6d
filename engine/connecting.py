"""All that a connection screen or a voice needs. Only the coroutines touch the network."""

from engine.models.audio import synthesize, transcribe
from engine.models.endpoint import ModelEndpoint, Protocol, Transport
from engine.models.lapp import Profile, ProfileModel, profile_endpoint, profile_root, read_profile
from engine.models.listing import ListedModel, list_models
from engine.models.services import Service, is_this_computer, services
from engine.storytellers.trial import try_model
from engine.tending import RETELLINGS_A_DAY
from engine.tending.trial import try_embedder

__all__ = [
    "RETELLINGS_A_DAY",
    "ListedModel",
    "ModelEndpoint",
    "Profile",
    "ProfileModel",
    "Protocol",
    "Service",
    "Transport",
    "is_this_computer",
    "list_models",
    "profile_endpoint",
    "profile_root",
    "read_profile",
    "services",
    "synthesize",
    "transcribe",
    "try_embedder",
    "try_model",
]
