"""Sound, through SDL's mixer. SDL is told how to behave here, before anything can load it."""

import os
import sys
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_AUDIO_DEVICE_APP_NAME", "Nana Story")
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
if sys.platform == "linux":
    # ALSA fills the terminal with complaints when it is tried on a computer with no sound card.
    _has_card = any(Path("/dev/snd").glob("pcm*p"))
    os.environ.setdefault("SDL_AUDIODRIVER", "pulseaudio,alsa" if _has_card else "pulseaudio")
