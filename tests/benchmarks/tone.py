"""How well tone is measured, on synthetic voices that are steady or have a tremor added.

    python -m tests.benchmarks.tone [--fit] [FOLDER ...]

It needs espeak-ng. Each FOLDER holds one more steady voice, as 16-bit WAV files named by their places in
`tone_lines.ENGLISH`, such as 07.wav. `--fit` uses the tuning half, and prints weights for `tremor.py`.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np

from app.voice.listening.tone import has_voice, measure
from app.voice.listening.tracks import track
from app.voice.listening.tremor import signs
from engine.language.tone import how_it_sounded
from tests.benchmarks.tone_lines import ACCENTS, CHINESE, ENGLISH, VARIANTS
from tests.voices import espeak, in_a_room, read_wav, shaken

SWELL_BY_SEMITONES = {0.5: 0.15, 1.0: 0.25, 1.5: 0.35}
HERTZ, NOISE_BELOW = (4.5, 6, 8, 10), (15, 25, 40)
FALSE_ALARMS, TAKES_OF_A_FILE = 0.02, 2


def steady_lines(half, folders, random):
    for variant in VARIANTS[half::2]:
        for group, lines in (("espeak en", ENGLISH), ("espeak zh", CHINESE)):
            for line in random.choice(lines[half::2], 8, replace=False):
                accent = random.choice(ACCENTS) if lines is ENGLISH else "cmn-latn-pinyin"
                speed, pitch = random.integers(120, 200), random.integers(35, 70)
                yield group, line, espeak(line, f"{accent}+{variant}", speed, pitch)
    for folder in folders:
        for file in sorted(folder.glob("*.wav")):
            if int(file.stem) % 2 == half:
                yield from [
                    ("folders", ENGLISH[int(file.stem)], read_wav(file.read_bytes()))
                ] * TAKES_OF_A_FILE


def takes(half, folders):
    random = np.random.default_rng(half)
    for group, line, samples in steady_lines(half, folders, random):
        for depth in (0, 0, *SWELL_BY_SEMITONES):
            hertz, noise, seed = random.choice(HERTZ), random.choice(NOISE_BELOW), random.integers(2**30)
            spoken = shaken(samples, hertz, depth, SWELL_BY_SEMITONES[depth], seed) if depth else samples
            tracks = track(in_a_room(spoken, noise, random.uniform(-25, 0), seed))
            length = "up to 4 syllables" if len(line) < (16 if line.isascii() else 6) else "longer"
            yield (group, f"{hertz:g} Hz", f"noise -{noise} dB", length), depth, line, tracks


def fit(folders):
    """Logistic regression, with the bias then set by the group that raises the most false alarms."""
    rows = [
        (kinds[0], depth > 0, (*found, 1))
        for kinds, depth, _, tracks in takes(0, folders)
        if depth != 0.5 and (found := signs(tracks))
    ]
    groups, shakes, found = map(np.array, zip(*rows, strict=True))
    weights = np.zeros(found.shape[1])
    for _ in range(25):
        chance = 1 / (1 + np.exp(-found @ weights))
        weights -= np.linalg.solve((found.T * chance * (1 - chance)) @ found, found.T @ (chance - shakes))
    weights = weights[:-1].round(1)
    steady = (found[~shakes & (groups == group), :-1] @ weights for group in set(groups))
    print(weights, round(-max(np.quantile(scores, 1 - FALSE_ALARMS) for scores in steady), 1))


def report(folders):
    shaking, steady, missed = defaultdict(lambda: defaultdict(list)), defaultdict(list), 0
    for kinds, depth, line, tracks in takes(1, folders):
        if not has_voice(tracks):
            missed += 1
            continue
        tone = measure(tracks, line)
        for kind in ("all", *kinds):
            shaking[kind][depth].append(tone.tremor >= 0.5)
        if not depth:
            steady[kinds[0]].append(tone)
    print("Taken as shaking, by semitones of tremor:", 0, *SWELL_BY_SEMITONES)
    for kind, by_depth in sorted(shaking.items()):
        cells = (f"{np.mean(hits):6.1%} of {len(hits):3}" for _, hits in sorted(by_depth.items()))
        print(f"{kind:18}", *cells, sep="  ")
    print(f"No voice found: {missed}\nSteady voices, 5th, 50th and 95th percentiles:")
    for group, tones in steady.items():
        for name in ("rate", "loudness", "pauses"):
            print(
                f"{group:10} {name:9}", np.percentile([getattr(t, name) for t in tones], (5, 50, 95)).round(2)
            )
        print(f"{group:10} subdued   {np.mean([how_it_sounded(**dict(t)) == 'subdued' for t in tones]):.1%}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("folders", nargs="*", type=Path)
    arguments = parser.parse_args()
    (fit if arguments.fit else report)(arguments.folders)
