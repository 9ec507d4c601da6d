"""Synthesize sounds into their stories' media folders, and measure what was written."""

import argparse
from pathlib import Path

import numpy as np
import soundfile

from assets.sound import measure
from assets.sound.catalog import SOUNDS, loops, render
from assets.sound.waves import RATE, Wave

CONTENT = Path(__file__).resolve().parents[2] / "content"


# Noise hides what compression does to it, and a piano does not.
COMPRESSION = {"ambience": 0.97, "sounds": 0.8, "music": 0.8}


def write(file: Path, track: Wave) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(
        file, "w", RATE, channels=2, compression_level=COMPRESSION[file.parent.name]
    ) as ogg:
        # The Vorbis encoder keeps each write on the stack, which a whole piece overflows.
        for block in np.array_split(track.T, 64):
            ogg.write(block)


def write_loop(file: Path, track: Wave) -> None:
    """The encoder blurs the two ends apart from each other. Move the cut until they still meet."""
    for shift in range(0, 4000, 100):
        write(file, np.roll(track, shift, axis=1))
        if measure.seam(soundfile.read(file)[0].T) < 1:
            return
    raise SystemExit(f"{file} clicks wherever it is cut")


def report(name: str, file: Path) -> str:
    track = soundfile.read(file)[0].T
    seam = f"{measure.seam(track):6.2f}" if loops(name) else ""
    levels = (measure.peak(track), measure.mean_loudness(track), measure.top_loudness(track))
    figures = (track.shape[-1] / RATE, file.stat().st_size / 1000, *levels)
    return f"{name:22}{''.join(f'{figure:8.1f}' for figure in figures)}{seam}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m assets.sound", description=__doc__)
    parser.add_argument("names", nargs="*", help="sounds or folders, such as door or music (default: all)")
    parser.add_argument("--measure", action="store_true", help="only measure the files that are there")
    arguments = parser.parse_args()
    chosen = []
    for asked in arguments.names:
        found = [name for name in SOUNDS if asked in (name, *name.split("/"))]
        if not found:
            parser.error(f"no sound is called {asked}. There are: {', '.join(SOUNDS)}")
        chosen += found
    print(f"{'':22} seconds      kB    peak    mean loudest  seam")
    for name in dict.fromkeys(chosen or SOUNDS):
        file = CONTENT / SOUNDS[name].pack / "media" / f"{name}.ogg"
        if not arguments.measure:
            (write_loop if loops(name) else write)(file, render(name))
        print(report(name, file), flush=True)


if __name__ == "__main__":
    main()
