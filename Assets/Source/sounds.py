"""The sound effects, synthesised from sine waves and seeded noise."""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 22050
Signal = list[float]


def _times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def tone(seconds: float, pitch: Callable[[float], float], harmonics: tuple[float, ...] = (1.0,)) -> Signal:
    """Phase is accumulated, so the pitch (in Hz, a function of time) can glide without a break."""
    phase, signal = 0.0, []
    for time in _times(seconds):
        phase += math.tau * pitch(time) / RATE
        signal.append(sum(level * math.sin(phase * order) for order, level in enumerate(harmonics, 1)))
    return signal


def noise(seconds: float, pitch: Callable[[float], float], damping: float, seed: int) -> Signal:
    """White noise through a state-variable band-pass filter, which is stable up to about 4 kHz."""
    chance = random.Random(seed)
    low, band, signal = 0.0, 0.0, []
    for time in _times(seconds):
        tuning = 2 * math.sin(math.pi * pitch(time) / RATE)
        low += tuning * band
        band += tuning * (chance.uniform(-1, 1) - low - damping * band)
        signal.append(band)
    return signal


def decay(signal: Signal, rate: float) -> Signal:
    return [sample * math.exp(-rate * index / RATE) for index, sample in enumerate(signal)]


def swell(signal: Signal, peak: float) -> Signal:
    """Rise from silence and fall back to it, loudest `peak` of the way through."""
    skew = math.log(0.5) / math.log(peak)
    return [sample * math.sin(math.pi * (index / len(signal)) ** skew) ** 2 for index, sample in enumerate(signal)]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up parts given as (start in seconds, gain, signal)."""
    mixed = [0.0] * max(round(start * RATE) + len(signal) for start, _, signal in parts)
    for start, gain, signal in parts:
        for index, sample in enumerate(signal, round(start * RATE)):
            mixed[index] += gain * sample
    return mixed


def ring(seconds: float, pitch: float, rate: float, harmonics: tuple[float, ...] = (1.0,)) -> Signal:
    return decay(tone(seconds, lambda _: pitch, harmonics), rate)


def bounce() -> Signal:
    thump = decay(tone(0.2, lambda time: 85 + 130 * math.exp(-60 * time), (1.0, 0.35)), 28)
    slap = decay(noise(0.05, lambda _: 1300, 1.0, seed=1), 130)
    return mix((0, 1.0, thump), (0, 0.8, slap), (0, 0.07, ring(0.2, 940, 24)))  # the air inside pings


def swish() -> Signal:
    return swell(noise(0.34, lambda time: 3900 - 5500 * time, 0.7, seed=2), 0.22)


def rim() -> Signal:
    # Partials that are not multiples of each other are what make it metal.
    partials = ((318, 1.0, 12), (527, 0.8, 14), (893, 0.6, 17), (1471, 0.45, 22), (2310, 0.3, 32))
    knock = decay(noise(0.05, lambda _: 1900, 0.9, seed=3), 120)
    return mix((0, 1.5, knock), *((0, gain, ring(0.42, pitch, rate)) for pitch, gain, rate in partials))


def squeak() -> Signal:
    return swell(tone(0.13, lambda time: 1900 + 6000 * time + 110 * math.sin(520 * time), (1.0, 0.3, 0.12)), 0.35)


def steal() -> Signal:
    swipe = swell(noise(0.09, lambda time: 900 + 25000 * time, 0.7, seed=4), 0.7)
    slap = decay(noise(0.08, lambda _: 1500, 1.0, seed=5), 70)
    droop = decay(tone(0.26, lambda time: 620 * math.exp(-4.5 * time), (1.0, 0.0, 0.3)), 14)
    return mix((0, 0.4, swipe), (0.07, 1.3, slap), (0.07, 0.6, droop))


def cheer() -> Signal:
    chance = random.Random(6)

    def voice() -> Signal:
        pitch = chance.uniform(190, 480)
        shout = tone(chance.uniform(0.8, 1.3), lambda time: pitch * (1 + 0.25 * math.sin(2.8 * time)), (0.6, 1.0, 0.5))
        return swell(shout, 0.3)

    roar = swell(noise(1.6, lambda time: 850 + 300 * math.sin(2 * time), 0.8, seed=7), 0.25)
    voices = [(chance.uniform(0, 0.25), 0.025, voice()) for _ in range(24)]
    claps = [(chance.uniform(0.15, 1.4), chance.uniform(0.1, 0.35),
              decay(noise(0.04, lambda _: 2100, 0.9, seed), 140)) for seed in range(40)]
    return mix((0, 1.0, roar), *voices, *claps)


def select() -> Signal:
    square = (1.0, 0.0, 0.33, 0.0, 0.2)
    return mix((0, 1.0, ring(0.2, 659, 32, square)), (0.06, 1.0, ring(0.18, 988, 22, square)))


# Each effect and its peak level, balanced so that the game can play them all at one volume.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "bounce": (bounce, 0.6), "swish": (swish, 0.55), "rim": (rim, 0.6), "squeak": (squeak, 0.22),
    "steal": (steal, 0.55), "cheer": (cheer, 0.55), "select": (select, 0.35),
}


def save(signal: Signal, peak: float, path: Path) -> None:
    """Write 16-bit mono, with both ends faded to zero so that neither clicks."""
    fade_in, fade_out, last = 0.002 * RATE, 0.02 * RATE, len(signal) - 1
    faded = [sample * min(1.0, index / fade_in, (last - index) / fade_out) for index, sample in enumerate(signal)]
    gain = peak * 32767 / max(abs(sample) for sample in faded)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(faded)}h", *(round(sample * gain) for sample in faded)))
