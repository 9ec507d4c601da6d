"""Why nothing can be heard, and what to do about it."""

import sys
from typing import cast

from app.translations import phrase, tr
from app.window.advice import ADVICE, Advice
from app.window.connection.verdicts import Verdict, advising
from engine.errors import ErrorCode

_INSTALL = phrase("Install espeak-ng and start the game again, or use a server under Settings > Voice.")
_ADD_A_VOICE = phrase("Add a voice in the system's speech settings, or use a server under Settings > Voice.")
_MEND = _INSTALL if sys.platform == "linux" else _ADD_A_VOICE
_ADVICE = {
    "no_engine": Advice(phrase("The built-in voice cannot start"), _MEND),
    "no_english_voice": Advice(phrase("This computer has no English voice"), _MEND),
    "no_chinese_voice": Advice(phrase("This computer has no Chinese voice"), _MEND),
    "engine_failed": Advice(
        phrase("The built-in voice could not say a line"),
        phrase("The story goes on. If it stays silent, choose another voice under Settings > Voice."),
    ),
    "no_player": Advice(
        phrase("Speech cannot be played"),
        phrase("On Linux, install libpulse and libva. Elsewhere, install the game again."),
    ),
    "no_device": Advice(
        phrase("There is nothing to play speech on"),
        phrase("Connect speakers or headphones, or turn speech off under Settings > Voice."),
    ),
    "not_audio": Advice(
        phrase("The speech server sent nothing that can be played"),
        phrase("Check its address and model under Settings > Voice."),
    ),
    "key_not_kept": Advice(
        phrase("The speech server's key was not kept"), phrase("Paste it again under Settings > Voice.")
    ),
    "model_denied": Advice(
        phrase("The speech server did not accept the key"), phrase("Paste it again under Settings > Voice.")
    ),
}
_ADVICE["internal"] = Advice(phrase("Speech cannot be played"), _ADVICE["engine_failed"].remedy)
_SERVER_FAILED = phrase("The speech server could not say the line")
_CHECK_THE_SERVER = phrase(
    "Check its address, model and voices under Settings > Voice, or use the built-in voice."
)
OFF = Advice(phrase("Speech is off"), phrase("Turn it on under Settings > Voice."))


def advice_on_silence(reason: str) -> Advice:
    """For a speaker's `Reason`, or `key_not_kept`."""
    if reason in _ADVICE:
        return _ADVICE[reason]
    return Advice(_SERVER_FAILED, _CHECK_THE_SERVER, tr(ADVICE[cast(ErrorCode, reason)].happened))


def verdict_on_silence(reason: str) -> Verdict:
    return advising(advice_on_silence(reason))
