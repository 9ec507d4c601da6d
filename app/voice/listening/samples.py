"""A device's frames as the one form that Whisper and the measurements take."""

import io
import wave

import numpy as np
from numpy.typing import NDArray

from app.voice.listening.recording import Recording

RATE = 16_000
Samples = NDArray[np.float32]
"""Mono, at `RATE`, from -1 to 1."""
_ZERO_AND_FULL = {"uint8": (128, 2**7), "int16": (0, 2**15), "int32": (0, 2**31), "float32": (0, 1)}


def samples_of(recording: Recording) -> Samples:
    mono = _loudest_channel(recording)
    length = round(len(mono) * RATE / recording.rate)
    if not length or recording.rate == RATE:
        return mono[:length]
    # Whole seconds keep the transform quick, and the silence at the end keeps it from wrapping round.
    seconds = len(mono) // recording.rate + 2
    resampled = np.fft.irfft(np.fft.rfft(mono, seconds * recording.rate), seconds * RATE)
    return (resampled[:length] * (RATE / recording.rate)).astype(np.float32)


def decibels(recording: Recording) -> float:
    """Below full scale."""
    mono = _loudest_channel(recording)
    return float(10 * np.log10((np.mean(mono**2) if len(mono) else 0) + 1e-12))


def as_wav(samples: Samples) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(np.round(np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes())
    return file.getvalue()


def _loudest_channel(recording: Recording) -> Samples:
    """An interface has the microphone on one input of several, and an average would make it quiet."""
    count = len(recording.frames) // (np.dtype(recording.encoding).itemsize * recording.channels)
    if not count:
        return np.zeros(0, np.float32)
    zero, full = _ZERO_AND_FULL[recording.encoding]
    values = np.frombuffer(recording.frames, recording.encoding, count * recording.channels)
    scaled = np.clip(np.nan_to_num((values.astype(np.float32) - zero) / full), -1, 1)
    channels = scaled.reshape(count, recording.channels).T
    loudest = max(channels, key=lambda channel: float(channel.var()))
    return np.asarray(loudest - loudest.mean(), np.float32)
