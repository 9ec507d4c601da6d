"""Puts rate, pitch, volume and pauses on the samples. It blocks, and is slow to import.

No engine is asked to: SAPI has no pitch and moves its rate in steps of 11%, espeak's pitch is no factor, and
a server has only `speed`, which it may ignore without saying so.
"""

from collections.abc import Sequence

import miniaudio
import numpy as np
from numpy.typing import NDArray

from app.voice.speaking.clip import LEVELS_A_SECOND, RATE, Clip
from app.voice.speaking.terms import Silenced

Samples = NDArray[np.float32]

LONGEST_SECONDS = 600
_FRAME = RATE // 100
_SHORTEST_PAUSE_FRAMES = 12
"""Longer than the closure of a consonant."""
_QUIET, _INAUDIBLE = 0.06, 1e-4
"""Against the speech's level, and against full scale."""
_LEVEL, _KNEE = 0.09, 0.8
_HOP, _REACH = RATE * 15 // 1000, RATE * 8 // 1000
"""The reach to both sides covers a period of the lowest voice."""
_AFTER_A_STOP, _AFTER_A_WORD = 0.25, 0.04
_STOPS = tuple(",.!?;:，。！？；：、…")


def shape(
    takes: Sequence[tuple[str, bytes, float]], *, rate: float, volume: float, pauses: float
) -> Clip | None:
    """Each take is its text, its file and the factor on its pitch. None if they hold no sound."""
    rate, pauses = _within(rate, 0.4, 2.5), _within(pauses, 0.1, 4)
    pieces: list[Samples] = []
    for text, file, pitch in takes:
        samples = _decode(file)
        if len(samples) < 2 * _FRAME or (level := _level(samples)) < _INAUDIBLE:
            continue
        # All voices come to one level first, so that only the feeling makes one louder.
        samples = _with_pauses(samples * np.float32(_LEVEL / level), pauses)
        pitch = _within(pitch, 0.5, 2)
        samples = _resampled(_stretched(samples, pitch / rate), 1 / pitch)
        gap = _AFTER_A_STOP * pauses if text.endswith(_STOPS) else _AFTER_A_WORD
        pieces += [
            samples * np.float32(_LEVEL / max(_level(samples), _INAUDIBLE)),
            np.zeros(int(gap / rate * RATE), np.float32),
        ]
    if not pieces:
        return None
    samples = _limited(np.concatenate(pieces[:-1]) * np.float32(_within(volume, 0, 2)))
    levels = np.minimum(_powers(samples, RATE // LEVELS_A_SECOND) / (1.6 * _LEVEL), 1)
    return Clip((samples * 32767).astype(np.int16).tobytes(), (levels * 255).astype(np.uint8).tobytes())


def _within(factor: float, least: float, most: float) -> float:
    return min(most, max(least, factor))


def _decode(file: bytes) -> Samples:
    """In pieces, since a small compressed file can hold hours."""
    seconds: list[Samples] = []
    try:
        for second in miniaudio.stream_memory(file, nchannels=1, sample_rate=RATE, frames_to_read=RATE):
            seconds.append((np.frombuffer(second, np.int16) / 32768).astype(np.float32))
            if len(seconds) > LONGEST_SECONDS:
                raise Silenced("not_audio", f"It lasts over {LONGEST_SECONDS} s.")
    except miniaudio.MiniaudioError as error:
        raise Silenced("not_audio", str(error)) from None
    return np.concatenate([np.zeros(0, np.float32), *seconds])


def _powers(samples: Samples, frame: int) -> Samples:
    """The root mean square of each frame."""
    frames = np.pad(samples, (0, -len(samples) % frame)).reshape(-1, frame)
    powers: Samples = np.sqrt(np.mean(frames**2, axis=1))
    return powers


def _level(samples: Samples) -> float:
    """Of the speech, however much silence surrounds it."""
    powers = _powers(samples, _FRAME)
    return float(np.sqrt(np.mean(powers[powers >= powers.max() / 30] ** 2))) if len(powers) else 0.0


def _with_pauses(samples: Samples, factor: float) -> Samples:
    """Scales each pause at its middle, and trims the silence at both ends."""
    sounding = np.flatnonzero(_powers(samples, _FRAME) > _QUIET * _LEVEL)
    pieces, start = [], max(0, sounding[0] - 2) * _FRAME
    for at in np.flatnonzero(np.diff(sounding) > _SHORTEST_PAUSE_FRAMES):
        begins, ends = (sounding[at] + 1) * _FRAME, sounding[at + 1] * _FRAME
        wanted = int((ends - begins) * factor)
        edge = min(wanted, ends - begins) // 2
        pieces += [_faded(samples[start : begins + edge]), np.zeros(wanted - 2 * edge, np.float32)]
        start = ends - edge
    return np.concatenate([*pieces, _faded(samples[start : (sounding[-1] + 5) * _FRAME])])


def _faded(samples: Samples) -> Samples:
    """A cut through a recording's hiss would click."""
    faded, ramp = samples.copy(), np.linspace(0, 1, min(_FRAME // 4, len(samples)), dtype=np.float32)
    faded[: len(ramp)] *= ramp
    faded[len(faded) - len(ramp) :] *= ramp[::-1]
    return faded


def _stretched(samples: Samples, factor: float) -> Samples:
    """Longer by `factor` at the same pitch: overlap-add, each piece taken where it best joins (WSOLA)."""
    if abs(factor - 1) < 0.002:
        return samples
    length, size = round(len(samples) * factor), 2 * _HOP
    steps = length // _HOP + 2
    source = np.pad(samples, (_HOP + _REACH, int(2 * _HOP / factor) + 2 * (size + _REACH)))
    window = np.hanning(size + 1)[:-1].astype(np.float32)
    stretched, at = np.zeros((steps + 1) * _HOP, np.float32), _REACH
    for step in range(steps):
        if step:
            earliest, sequel = int(step * _HOP / factor), source[at + _HOP : at + _HOP + size]
            likeness = np.correlate(source[earliest : earliest + 2 * _REACH + size], sequel * window)
            at = earliest + (int(likeness.argmax()) if likeness.any() else _REACH)
        stretched[step * _HOP : step * _HOP + size] += source[at : at + size] * window
    return stretched[_HOP : _HOP + length]


def _resampled(samples: Samples, factor: float) -> Samples:
    """Longer and lower by `factor`. Through the spectrum, so that nothing folds back as noise."""
    if abs(factor - 1) < 0.002:
        return samples
    size = 1 << len(samples).bit_length()
    # Lengths with a large prime factor are slow, and a step of one part in 1,024 is under two cents.
    step = max(1, size // 1024)
    spectrum = np.fft.rfft(samples, size)
    resampled = np.fft.irfft(spectrum, round(size * factor / step) * step)
    return resampled[: round(len(samples) * factor)].astype(np.float32)


def _limited(samples: Samples) -> Samples:
    over = np.maximum(np.abs(samples) - _KNEE, 0)
    excess = over - (1 - _KNEE) * np.tanh(over / (1 - _KNEE))
    return (samples - np.sign(samples) * excess).astype(np.float32)
