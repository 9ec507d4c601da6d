"""The wire protocols, one to a module."""

from engine.models.endpoint import Protocol
from engine.models.protocols.anthropic import AnthropicMessages
from engine.models.protocols.openai_chat import ChatCompletions
from engine.models.protocols.openai_responses import Responses
from engine.models.protocols.wire import Wire

WIRES: dict[Protocol, type[Wire]] = {
    "openai-chat": ChatCompletions,
    "openai-responses": Responses,
    "anthropic": AnthropicMessages,
}
