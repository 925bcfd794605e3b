"""The platformer's effects and its two tunes."""

import functools
import math
import subprocess
import tempfile
import wave
from array import array
from collections.abc import Callable
from pathlib import Path

from sounds import RATE, Signal, decay, mix, noise, ring, save, select, swell, tone

SQUARE, FLUTE, BASS = (1.0, 0.0, 0.3, 0.0, 0.15), (1.0, 0.3, 0.12), (1.0, 0.45, 0.2)

# A bar is eight quavers: a note, "-" to hold it, or "." for a rest. Each has a chord, from its bass note up.
DAY = """
    E5 - G5 E5 C5 - D5 E5 | D5 - B4 G4 B4 - D5 . | C5 - E5 C5 A4 - B4 C5 | A4 - - C5 F5 - E5 D5 |
    E5 - G5 E5 C6 - B5 A5 | G5 - D5 B4 D5 - G5 . | A5 G5 F5 E5 F5 - D5 - | C5 - - - . . G4 . |
    A4 - C5 F5 A5 - G5 F5 | G5 - - D5 B4 - D5 - | E5 - G5 B5 G5 - E5 D5 | C5 - E5 A5 E5 - C5 . |
    D5 - F5 A5 F5 - E5 D5 | E5 - C5 E5 G5 - - . | F5 E5 D5 C5 A4 - C5 - | B4 - D5 - G5 - . . """
DAY_CHORDS = "C G Am F C G F C F G Em Am Dm C F G"
NIGHT = """
    E5 - - - A4 - B4 C5 | C5 - A4 - - - . . | G4 - C5 - E5 - G5 - | D5 - - - - - . . |
    E5 - - - A5 - G5 E5 | F5 - E5 - C5 - A4 - | D5 - F5 - E5 - D5 - | B4 - - - - - . . """
NIGHT_CHORDS = "Am F C G Am F Dm Em"
CHORDS = {"C": "C3 G3 C4 E4", "G": "G2 G3 B3 D4", "Am": "A2 A3 C4 E4", "F": "F2 A3 C4 F4", "Em": "E2 G3 B3 E4",
          "Dm": "D3 A3 D4 F4"}


def hertz(name: str) -> float:
    return 440 * math.pow(2, ("C.D.EF.G.A.B".index(name[0]) - 9) / 12 + int(name[1]) - 4)


@functools.cache
def note(name: str, seconds: float, fading: float, harmonics: tuple[float, ...]) -> Signal:
    pitch = hertz(name)
    sound = decay(tone(seconds, lambda time: pitch * (1 + 0.012 * min(time, 0.4) * math.sin(34 * time)), harmonics),
                  fading)
    return [sample * min(1, index / 90, (len(sound) - index) / 500) for index, sample in enumerate(sound)]


def tune(melody: str, chords: str, quaver: float, voice: tuple[float, ...], drums: float) -> Signal:
    steps = melody.replace("|", "").split()
    kick = decay(tone(0.12, lambda time: 50 + 120 * math.exp(-40 * time)), 30)
    snare, hat = decay(noise(0.12, lambda _: 2200, 1.0, 1), 35), decay(noise(0.04, lambda _: 3900, 0.6, 2), 120)
    parts = []
    for index, step in enumerate(steps):
        start, chord = index * quaver, CHORDS[chords.split()[index // 8]].split()
        if step not in "-.":
            length = 1 + next(count for count, later in enumerate(steps[index + 1:] + ["."]) if later != "-")
            sung = note(step, length * quaver, 2.2, voice)
            parts += [(start, 0.5, sung), (start + 3 * quaver, 0.1, sung)]
        if index % 8 in (0, 3, 4, 6):
            parts.append((start, 0.45, note(chord[0], quaver * (2.5 if index % 8 == 0 else 1), 3, BASS)))
        parts.append((start, 0.2, note(chord[(1, 2, 3, 2)[index % 4]], quaver * 1.5, 7, FLUTE)))
        parts.append((start, drums, (kick, hat, snare, hat)[index % 4]))
    # What rings on past the end is heard at the start, so that the loop has no seam.
    mixed, length = mix(*parts), round(len(steps) * quaver * RATE)
    return [sum(mixed[index::length]) for index in range(length)]


def save_music(signal: Signal, path: Path) -> None:
    gain = 0.45 * 32767 / max(abs(sample) for sample in signal)
    with tempfile.NamedTemporaryFile(suffix=".wav") as plain:
        with wave.open(plain.name, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (round(sample * gain) for sample in signal)).tobytes())
        subprocess.run(["oggenc", "--quiet", "--quality", "0", "--serial", "1", "-o", path, plain.name], check=True)


def chime(names: str, gap: float, seconds: float) -> Signal:
    return mix(*((index * gap, 1.0, ring(seconds, hertz(name), 4 / seconds, SQUARE))
                 for index, name in enumerate(names.split())))


def thud(seconds: float, pitch: float) -> Signal:
    return mix((0, 1.0, decay(tone(seconds, lambda time: pitch * math.exp(-7 * time), SQUARE), 3 / seconds)),
               (0, 1.6, decay(noise(0.08, lambda _: 1700, 1.0, 3), 45)))


EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "jump": (lambda: decay(tone(0.13, lambda time: 260 + 3200 * time, SQUARE), 14), 0.22),
    "slash": (lambda: swell(noise(0.13, lambda time: 3800 - 18000 * time, 0.6, 4), 0.3), 0.35),
    "hit": (lambda: thud(0.14, 300), 0.5), "hurt": (lambda: thud(0.28, 620), 0.5),
    "gem": (lambda: chime("G5 E6", 0.05, 0.16), 0.25), "exit": (lambda: chime("C5 E5 G5 C6", 0.08, 0.3), 0.35),
    "select": (select, 0.25),
}


def write(folder: Path) -> None:
    for name, (effect, peak) in EFFECTS.items():
        save(effect(), peak, folder / f"{name}.wav")
    save_music(tune(DAY, DAY_CHORDS, 0.21, SQUARE, 0.4), folder / "day.ogg")
    save_music(tune(NIGHT, NIGHT_CHORDS, 0.32, FLUTE, 0.08), folder / "night.ogg")
