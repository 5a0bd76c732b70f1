#!/usr/bin/env python3
# SPDX-License-Identifier: LGPL-2.1-or-later
"""Synthesizes the app's sounds: each file named on the command line, by its stem."""

import math
import struct
import sys
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 22050
ATTACK = 0.002  # seconds; a tone that starts at once clicks
DECAYS_TO_SILENCE = 7


class Tone(NamedTuple):
    start: float  # seconds
    pitch: float  # hertz
    decay: float  # seconds to fall to 1/e
    level: float  # of full scale

    def at(self, time: float) -> float:
        age = time - self.start
        if age < 0:
            return 0
        envelope = min(age / ATTACK, 1) * math.exp(-age / self.decay)
        return self.level * envelope * math.sin(2 * math.pi * self.pitch * age)


def knock(start: float, pitch: float, level: float) -> list[Tone]:
    """Overtones that are no multiples of the pitch sound like wood or plastic."""
    return [Tone(start, pitch, 0.018, level), Tone(start, pitch * 2.3, 0.01, level / 2),
            Tone(start, pitch * 4.1, 0.005, level / 4)]


def chime(*pitches: float) -> list[Tone]:
    return [Tone(0.09 * (index + 1), pitch * multiple, 0.16 / multiple, 0.09 / multiple ** 2)
            for index, pitch in enumerate(pitches) for multiple in (1, 2)]


SOUNDS = {
    "drop": knock(0, 420, 0.16) + knock(0.09, 450, 0.05),
    "stroke": knock(0, 700, 0.09),
    "refuse": knock(0, 180, 0.16) + knock(0.11, 160, 0.13),
    "win": chime(523.25, 659.26, 783.99, 1046.5),
    "loss": chime(392.0, 329.63, 261.63),
    "draw": chime(440.0, 440.0),
}


def write(path: Path, tones: list[Tone]) -> None:
    seconds = max(tone.start + DECAYS_TO_SILENCE * tone.decay for tone in tones)
    samples = [round(32767 * sum(tone.at(index / RATE) for tone in tones))
               for index in range(round(seconds * RATE))]
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(samples), "NONE", ""))
        file.writeframes(struct.pack(f"={len(samples)}h", *samples))


if __name__ == "__main__":
    for argument in map(Path, sys.argv[1:]):
        write(argument, SOUNDS[argument.stem])
