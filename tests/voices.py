"""Made-up speech, and ways to spoil it, for measuring tone."""

import io
import subprocess
import wave

import numpy as np

from app.voice.listening.recording import Recording
from app.voice.listening.samples import RATE, samples_of


def read_wav(content):
    with wave.open(io.BytesIO(content)) as file:
        frames = file.readframes(file.getnframes())
        return samples_of(Recording(frames, file.getframerate(), file.getnchannels(), "int16"))


def espeak(line, voice, speed=160, pitch=50):
    command = ["espeak-ng", "--stdout", "-v", voice, "-s", str(speed), "-p", str(pitch), line]
    return read_wav(subprocess.run(command, capture_output=True, check=True).stdout)


def vowel(seconds, hertz=150, glide=0):
    """`glide` is in semitones, from start to end."""
    count = round(seconds * RATE)
    phase = 2 * np.pi * np.cumsum(hertz * 2 ** (np.linspace(0, glide, count) / 12)) / RATE
    edges = np.minimum(1, np.minimum(np.arange(count), np.arange(count)[::-1]) / (0.02 * RATE))
    return (0.1 * edges * sum(np.sin(n * phase) / n for n in range(1, 12))).astype(np.float32)


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def shaken(samples, hertz=6, semitones=1.0, swell=0.25, seed=0):
    """Pitch and amplitude swing that far each way. As in a person, rate and depth wander by a tenth or so."""
    random, time = np.random.default_rng(seed), np.arange(len(samples)) / RATE

    def wandering(spread):
        knots = np.arange(0, time[-1] + 0.3, 0.3)
        return 1 + np.interp(time, knots, random.normal(0, spread, len(knots)))

    phase = 2 * np.pi * (np.cumsum(hertz * wandering(0.08)) / RATE + random.random())
    depth = wandering(0.15)
    speed = 2 ** (semitones * depth * np.sin(phase) / 12)
    warped = np.interp(np.cumsum(speed / speed.mean()), np.arange(len(samples)), samples)
    return (warped * (1 + swell * depth * np.sin(phase + random.uniform(0, 2 * np.pi)))).astype(np.float32)


def in_a_room(samples, below=30, gain=0, seed=0):
    """With a wait at each end, over pink noise that is so many dB `below` the speech."""
    padded = np.concatenate([silence(0.3), samples, silence(0.3)])
    size = 1 << len(padded).bit_length()
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=size))
    noise = np.fft.irfft(spectrum / np.sqrt(np.maximum(np.fft.rfftfreq(size, 1 / RATE), 50)))[: len(padded)]
    noise *= samples.std() / noise.std() * 10 ** (-below / 20)
    return ((padded + noise) * 10 ** (gain / 20)).astype(np.float32)
