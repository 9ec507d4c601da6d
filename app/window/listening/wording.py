"""What the player is told when speaking gave no words."""

from dataclasses import replace

from app.translations import phrase, tr
from app.voice.listening.faults import Reason, Unheard
from app.window.advice import Advice, advice_for
from app.window.faults import KeyNotKept
from engine.errors import ErrorCode, GameError, NotAnApi

ADVICE: dict[Reason, Advice] = {
    "no_sound_system": Advice(
        phrase("Recording cannot start on this computer"),
        phrase("Qt Multimedia did not load. On Linux, install the libpulse library and restart the game."),
    ),
    "no_microphone": Advice(
        phrase("No microphone was found"),
        phrase("Plug one in, and make it the default input in the system's sound settings."),
    ),
    "not_allowed": Advice(
        phrase("The game may not use the microphone"),
        phrase("Allow it in the system's privacy settings, under Microphone, and restart the game."),
    ),
    "microphone_failed": Advice(
        phrase("The microphone is not answering"),
        phrase("Check its cable, that no other program holds it, and the system's privacy settings."),
    ),
    "too_short": Advice(
        phrase("That was only a tap"),
        phrase("Keep the key or the microphone button held down while you speak, then let go."),
    ),
    "no_signal": Advice(
        phrase("The microphone gave no sound at all"),
        phrase("Check that it is not muted, and that the system's privacy settings let the game use it."),
    ),
    "no_words": Advice(
        phrase("No words were heard"), phrase("Try again, a little louder or closer to the microphone.")
    ),
    "no_server": Advice(
        phrase("No transcription server is set"), phrase("Enter one under Settings > Voice, and test it.")
    ),
    "no_extra": Advice(
        phrase("faster-whisper is not installed"),
        phrase('Run pip install ".[listen]" in the game\'s folder and restart, or use a server instead.'),
    ),
    "not_downloaded": Advice(
        phrase("The speech model is not on this computer yet"),
        phrase("Under Settings > Voice, press Download or choose a folder."),
    ),
    "bad_name": Advice(
        phrase("That is not the name of a speech model"),
        phrase("Under Settings > Voice, type owner/name as on Hugging Face, or choose a folder."),
    ),
    "download_failed": Advice(
        phrase("The speech model could not be downloaded"),
        phrase("Check its name, that this computer can reach Hugging Face, and that the disk has room."),
    ),
    "no_folder": Advice(
        phrase("The speech model's folder is not there"), phrase("Choose it again under Settings > Voice.")
    ),
    "unconverted": Advice(
        phrase("These Whisper weights are not converted"),
        phrase("They are for Transformers. Run ct2-transformers-converter, or use a faster-whisper model."),
    ),
    "not_a_model": Advice(
        phrase("That folder holds no whole speech model"),
        phrase("Choose the folder of a faster-whisper model. This one lacks:"),
    ),
    "model_failed": Advice(
        phrase("The speech model could not be run"),
        phrase("It may be damaged, or too large for this computer. Choose another under Settings > Voice."),
    ),
    "english_only": Advice(
        phrase("This speech model knows only English"),
        phrase("Choose one without .en in its name under Settings > Voice."),
    ),
}
_KEY_NOT_KEPT = phrase("The transcription server's key was not kept")
_SERVER_FAILED = phrase("The transcription server reported an error")
_FOREIGN_ANSWER = phrase("The transcription server's answer is not a transcript")
_UNREACHED = phrase("The transcription server could not be reached")
_BUSY = phrase("The transcription server is busy")
_SERVER_FAULTS: dict[ErrorCode, str] = {
    "model_unreachable": _UNREACHED,
    "model_no_network": _UNREACHED,
    "model_proxy": _UNREACHED,
    "model_insecure": _UNREACHED,
    "model_timeout": phrase("The transcription server took too long"),
    "model_denied": phrase("The transcription server did not accept the key"),
    "model_not_found": phrase("The transcription server has no such model or path"),
    "model_rate_limited": _BUSY,
    "model_overloaded": _BUSY,
    "model_cut_off": _FOREIGN_ANSWER,
    "model_malformed": _FOREIGN_ANSWER,
}
# Their usual heading adds to the one above.
_EXPLAINED = ("model_no_network", "model_proxy", "model_insecure", "model_region", "model_no_credit")
_CHECK_SERVER = phrase("Check that it is running, and its address and model under Settings > Voice.")
_CHECK_KEY = phrase("Enter a valid key for it under Settings > Voice.")
_WAIT = phrase("It is slow or busy. Try again in a moment.")
_SERVER_REMEDIES: dict[ErrorCode, str] = {
    "model_denied": _CHECK_KEY,
    "model_no_credit": phrase("Add credit on the service's website, then try again."),
    "model_timeout": _WAIT,
    "model_rate_limited": _WAIT,
    "model_overloaded": _WAIT,
}


def advice_on(fault: Unheard | GameError) -> Advice:
    if isinstance(fault, Unheard):
        return replace(ADVICE[fault.reason], detail=fault.detail)
    if isinstance(fault, KeyNotKept):
        return Advice(_KEY_NOT_KEPT, _CHECK_KEY)
    if not fault.code.startswith("model_"):
        return advice_for(fault)
    if isinstance(fault, NotAnApi):
        return Advice(_FOREIGN_ANSWER, _CHECK_SERVER)
    # The usual advice speaks of the storyteller, and leads to the wrong screen.
    usual = advice_for(fault)
    detail = tr(usual.happened) if fault.code in _EXPLAINED else usual.detail
    happened = _SERVER_FAULTS.get(fault.code, _SERVER_FAILED)
    return Advice(happened, _SERVER_REMEDIES.get(fault.code, _CHECK_SERVER), detail)


def is_about_listening(advice: Advice) -> bool:
    of_a_server = (_KEY_NOT_KEPT, _SERVER_FAILED, *_SERVER_FAULTS.values())
    return advice.happened in (*of_a_server, *(each.happened for each in ADVICE.values()))
