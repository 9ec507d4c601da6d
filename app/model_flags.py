"""The flags that choose a model."""

import argparse
import math
import os
from contextlib import suppress
from dataclasses import replace
from typing import get_args

from engine.connecting import ModelEndpoint, Protocol, Transport, profile_endpoint, profile_root, services
from engine.errors import GameError

API_KEY_VARIABLE = "NANA_STORY_API_KEY"
EMBEDDINGS_KEY_VARIABLE = "NANA_STORY_EMBEDDINGS_KEY"
_TUNING = ("protocol", "transport", "stream", "timeout", "context_tokens")
_EMBEDDINGS = ("embeddings_url", "embeddings_model")
UNSET = dict.fromkeys(("model_url", "model", "service", "lapp", *_TUNING, *_EMBEDDINGS))


def parser() -> argparse.ArgumentParser:
    flags = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    add = flags.add_argument
    add("--model-url", metavar="URL", help=f"the API base; a key is read from {API_KEY_VARIABLE}")
    add("--service", choices=[each.id for each in services()], help="a preset, which supplies the address")
    add("--model", metavar="NAME", help="the model's name on that server")
    add("--lapp", metavar="PROVIDER/MODEL", help="a model of your LAPP profile, or `default`")
    add("--protocol", choices=get_args(Protocol), help="how to talk to it")
    add("--transport", choices=get_args(Transport), help="how a turn travels; by default, as it accepts")
    add("--no-stream", dest="stream", action="store_false", help="ask for whole replies")
    add("--timeout", type=_seconds, metavar="SECONDS", help="how long to wait for its next byte")
    add("--context-tokens", type=_tokens, metavar="N", help="the size of its context")
    return flags


def embeddings_parser() -> argparse.ArgumentParser:
    flags = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    about = f"the API base for recall by meaning; a key is read from {EMBEDDINGS_KEY_VARIABLE}"
    flags.add_argument("--embeddings-url", metavar="URL", help=about)
    flags.add_argument("--embeddings-model", metavar="NAME", help="the embedding model's name on that server")
    return flags


def embedder(options: argparse.Namespace) -> ModelEndpoint | None:
    """It has a key of its own, since it may be another company's server."""
    url, model = options.embeddings_url, options.embeddings_model
    if bool(url) != bool(model):
        raise GameError("bad_request", "--embeddings-url and --embeddings-model go together")
    return ModelEndpoint(url, model, os.environ.get(EMBEDDINGS_KEY_VARIABLE)) if url else None


def endpoint(options: argparse.Namespace) -> ModelEndpoint | None:
    """Raises `GameError` if the flags do not go together, or name a profile that cannot be used."""
    chosen = _chosen(options)
    tuning = {name: value for name in _TUNING if (value := getattr(options, name)) is not None}
    return replace(chosen, **tuning) if chosen else None


def _chosen(options: argparse.Namespace) -> ModelEndpoint | None:
    server = options.model_url or options.service
    if options.lapp:
        if server or options.model:
            raise GameError("bad_request", "--lapp replaces --model-url, --service and --model")
        provider, _, model = options.lapp.partition("/") if options.lapp != "default" else ("", "", "")
        return profile_endpoint(profile_root(), provider, model)
    if bool(server) != bool(options.model):
        raise GameError("bad_request", "--model-url and --model go together (or --service and --model)")
    key = os.environ.get(API_KEY_VARIABLE)
    for service in services():
        if service.id == options.service:
            return ModelEndpoint(
                options.model_url or service.url,
                options.model,
                key,
                context_tokens=service.context_tokens,
                protocol=service.protocol,
                service=service.id,
            )
    return ModelEndpoint(options.model_url, options.model, key) if server else None


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError("must be a number above 0")


def _tokens(text: str) -> int:
    if not text.isdecimal() or int(text) < 2048:
        raise argparse.ArgumentTypeError("must be a whole number, 2048 or more")
    return int(text)
