"""How the player sounded."""

import re

import numpy as np

from app.voice.listening.likeness import HAN
from app.voice.listening.tracks import FRAMES_A_SECOND, Tracks, runs
from app.voice.listening.tremor import tremor
from engine.view.voice import Tone

# In frames. A shorter gap is a consonant, and a shorter sound is the click of the key.
_SHORTEST_PAUSE, _SHORTEST_WORD = FRAMES_A_SECOND // 4, FRAMES_A_SECOND // 8
# In dB.
_FAINTEST, _DEAD, _ABOVE_THE_ROOM, _RANGE_OF_SPEECH = -70, -100, 6, 35
_SYLLABLE = re.compile(rf"[{HAN}\d]|[aeiou]+y?|y")
_SILENT_ENDING = re.compile(
    r"(?<=[aeiouy])(l|[^\Waeiouy]*?[^\Waeiouyl]|ll)(?:e|(?<![td])ed|(?<![cghsxz])es)\b"
)


def has_voice(tracks: Tracks) -> bool:
    """Whether anything stands out from the room's noise for as long as a word. A whisper does."""
    return bool(_phrases(tracks))


def measure(tracks: Tracks, words: str) -> Tone:
    """Of a recording that has a voice in it. The syllables are counted in `words`."""
    phrases = _phrases(tracks)
    levels = np.concatenate([tracks.level[phrase] for phrase in phrases])
    return Tone(
        rate=syllables(words) * FRAMES_A_SECOND / len(levels),
        loudness=float(10 * np.log10(np.mean(10 ** (levels / 10)))),
        tremor=tremor(tracks),
        pauses=1 - len(levels) / (phrases[-1].stop - phrases[0].start),
    )


def syllables(words: str) -> int:
    """Exact for Chinese, and by the spelling for English."""
    spelled = _SILENT_ENDING.sub(r"\1", re.sub("['’]", "", words.lower()))
    return sum(max(1, len(_SYLLABLE.findall(word))) for word in re.findall(r"[^\W_]+", spelled))


def _phrases(tracks: Tracks) -> list[slice]:
    # Devices give zeros while they start, which are not the room.
    live = np.sort(tracks.level[tracks.level > _DEAD])
    if len(live) < _SHORTEST_WORD:
        return []
    room, peak = np.percentile(live, 3), live[-_SHORTEST_WORD]
    is_sound = tracks.level > max(room + _ABOVE_THE_ROOM, peak - _RANGE_OF_SPEECH, _FAINTEST)
    joined = is_sound.copy()
    for gap in runs(~is_sound):
        joined[gap] = gap.stop - gap.start < _SHORTEST_PAUSE and gap.start > 0 and gap.stop < len(joined)
    longest = (max(run.stop - run.start for run in runs(is_sound[each])) for each in runs(joined))
    return [each for each, frames in zip(runs(joined), longest, strict=True) if frames >= _SHORTEST_WORD]
