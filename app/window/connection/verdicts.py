"""What the connection screen says about how things stand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Literal

from app.translations import phrase, tr
from app.window.advice import Advice, advice_for
from app.window.faults import KeyNotKept, NoProfile
from engine.connecting import Transport
from engine.errors import ErrorCode, GameError


@dataclass(frozen=True)
class Verdict:
    tone: Literal["quiet", "busy", "good", "bad"]
    headline: str
    text: str = ""


_TRYING: dict[Transport, str] = {
    "schema": phrase("Asking for JSON-schema output…"),
    "tool": phrase("Asking for a tool call…"),
    "json": phrase("Asking for plain JSON…"),
}
_WORKS: dict[Transport | None, str] = {
    "schema": phrase("JSON-schema output works."),
    "tool": phrase("Tool calls work."),
    "json": phrase("It is only asked for JSON, so some turns may fail and need a retry."),
}
# In play these send the player to this screen, or speak of a story.
_REMEDIES: dict[ErrorCode, str] = {
    "model_unreachable": phrase("Check that the server is running, and that the address and port are right."),
    "model_no_network": phrase("Check that this computer is online, and the spelling of the address."),
    "model_insecure": phrase("Check http against https in the address, and this computer's date."),
    "model_timeout": phrase("It may still be loading. Try again, or raise the timeout."),
    "model_denied": phrase("Paste a valid key for this address, and check that it may use this model."),
    "model_region": phrase("Choose another service from the list, or a model on this computer."),
    "model_no_credit": phrase("Add credit on the service's website, then try again."),
    "model_not_found": phrase(
        "Check the model's name and the protocol, and that the address is the API base, often ending in /v1."
    ),
    "model_error": phrase("Try again in a moment. If it keeps failing, check the address and the model."),
    "model_context": phrase(
        "Raise the context to 4,096 at least. The model must be loaded with that much too."
    ),
    "model_out_of_room": phrase(
        "It reached its output limit or the end of its context. "
        "Load it with a larger context, or choose a model that thinks less."
    ),
    "model_cut_off": phrase("Try again. If it keeps failing, check the address and the protocol."),
    "model_malformed": phrase("Try again, or choose another model."),
    "model_refused": phrase("Try again, or choose another model."),
    "bad_profile": phrase("Mend it with the tool that made it, then press Read again."),
}
_UNDERSTANDS: dict[tuple[str, ...], str] = {
    ("en", "zh-CN"): phrase("It understands English and Chinese."),
    ("en",): phrase("It understands English. Stories in Chinese will go by words alone."),
    ("zh-CN",): phrase("It understands Chinese. Stories in English will go by words alone."),
}
_CHECK_EMBEDDER = phrase(
    "Check that it is an embedding model, and that the address is the API base, often ending in /v1."
)


def untested() -> Verdict:
    return Verdict(
        "quiet",
        tr("Nothing is contacted until you press a button"),
        tr("The test asks the model for one short sentence, to find out how it can deliver a turn."),
    )


def offline(*, in_use: bool, embeds: bool) -> Verdict:
    headline = tr("The offline storyteller is telling the story") if in_use else tr("Offline storyteller")
    text = tr("The offline storyteller needs no network, and nothing leaves this computer.")
    if embeds:
        text = tr("Recall by meaning is on, so lines still go to its server. See Settings > Memory.")
    return Verdict("good" if in_use else "quiet", headline, text)


def flagged(model: str) -> Verdict:
    text = tr("It was chosen on the command line. A choice here replaces it.")
    return Verdict("quiet", tr("{model} is telling the story", model=model), text)


def in_use(model: str, transport: Transport | None, *, stream: bool) -> Verdict:
    sentences = [tr(_WORKS[transport])] if transport else []
    if not stream:
        sentences.append(tr("It is not streaming, so each reply appears only when it is whole."))
    return Verdict("good", tr("{model} is telling the story", model=model), " ".join(sentences))


def testing(model: str, transport: Transport | None = None) -> Verdict:
    return Verdict("busy", tr("Testing {model}", model=model), tr(_TRYING[transport]) if transport else "")


def listed(count: int) -> Verdict:
    if not count:
        return Verdict("bad", tr("The server lists no models"), tr("Load one there, or type its name."))
    return Verdict(
        "quiet", tr("Models found: {count}", count=count), tr("Choose one, then press Test and use.")
    )


def unable() -> Verdict:
    return Verdict(
        "bad",
        tr("This model can do neither tool calls nor JSON-schema output"),
        tr("Choose another, or use it anyway: it is then only asked for JSON, and more turns will fail."),
    )


def key_not_kept() -> Verdict:
    text = tr("Enter it again, or press Forget if this server needs none. Until then nothing is sent to it.")
    return Verdict("bad", tr("Your key was not kept"), text)


def no_profile(path: str) -> Verdict:
    text = tr("Make one with a LAPP tool and press Read again, or choose a service from the list.")
    return Verdict("bad", tr("There is no LAPP profile at this path"), f"{path}\n{text}")


def failed(error: GameError, *, detailed: bool = True) -> Verdict:
    if isinstance(error, KeyNotKept):
        return key_not_kept()
    if isinstance(error, NoProfile):
        return no_profile(error.message)
    advice = advice_for(error)
    text = tr(_REMEDIES.get(error.code, advice.remedy))
    if error.retry_after:
        text = tr(
            "The server asks you to wait {seconds} s before trying again.", seconds=ceil(error.retry_after)
        )
    return Verdict("bad", tr(advice.happened), f"{text}\n{advice.detail}".strip() if detailed else text)


def words_alone() -> Verdict:
    text = tr("The test sends a few sample sentences, and nothing from your stories.")
    return Verdict("quiet", tr("Off: they recall by words alone"), text)


def embedding(model: str, languages: Sequence[str] = ()) -> Verdict:
    text = tr(_UNDERSTANDS[tuple(languages)]) if languages else ""
    return Verdict("good", tr("They also recall by meaning, with {model}", model=model), text)


def meaningless() -> Verdict:
    return Verdict("bad", tr("This model cannot tell meanings apart"), tr(_CHECK_EMBEDDER))


def failed_to_embed(error: GameError) -> Verdict:
    """The usual remedies for these speak of a protocol, a context or a timeout, which this form lacks."""
    verdict = failed(error, detailed=False)
    is_unclear = error.code in ("model_not_found", "model_error", "model_context", "model_cut_off")
    return replace(verdict, text=tr(_CHECK_EMBEDDER)) if is_unclear else verdict


def advising(advice: Advice) -> Verdict:
    return Verdict("bad", tr(advice.happened), f"{tr(advice.remedy)}\n{advice.detail}".strip())
