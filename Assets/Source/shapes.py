"""Round things, skies and hills, for the examples' art."""

import math
import random
from collections.abc import Iterator, Sequence

from pixels import Colour, Layer, Point

WIDTH, HEIGHT = SCREEN = (320, 180)

_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def dithered(shades: Sequence[Colour], level: float, point: Point, softness: float = 0.5) -> Colour:
    """The shade at a level from 0 to 1. `softness` is how much of each band is mixed with the next."""
    nudge = (_BAYER[point[1] % 4][point[0] % 4] / 16 - 0.5) * softness
    return shades[min(max(math.floor(level * len(shades) + nudge), 0), len(shades) - 1)]


def within(x: float, y: float, radius_x: float, radius_y: float) -> Iterator[tuple[Point, float, float]]:
    """Each pixel of an ellipse, and where it is in it, from -1 to 1 across and down."""
    for row in range(math.floor(y - radius_y), math.ceil(y + radius_y)):
        for column in range(math.floor(x - radius_x), math.ceil(x + radius_x)):
            across, down = (column + 0.5 - x) / radius_x, (row + 0.5 - y) / radius_y
            if math.hypot(across, down) <= 1:
                yield (column, row), across, down


def disc(x: float, y: float, radius_x: float, radius_y: float, colour: Colour) -> Layer:
    return {point: colour for point, _, _ in within(x, y, radius_x, radius_y)}


def ball(x: float, y: float, radius_x: float, radius_y: float, shades: Sequence[Colour]) -> Layer:
    """An ellipse that is lit from above and to the right."""
    return {point: dithered(shades, 1.08 - math.hypot(across - 0.3, down + 0.5) / 1.55, point, 0)
            for point, across, down in within(x, y, radius_x, radius_y)}


def gradient(top: int, bottom: int, shades: Sequence[Colour]) -> Layer:
    return {(x, y): dithered(shades, (y - top) / (bottom - top), (x, y))
            for y in range(top, bottom) for x in range(WIDTH)}


def hills(seed: int, level: int, rise: float, colour: Colour, wavelength: float = 150) -> Layer:
    """Fills the screen below a rolling line."""
    dice = random.Random(seed)
    waves = [(math.tau * 2.1 ** octave / wavelength, dice.random() * math.tau, 0.45 ** octave) for octave in range(4)]
    return {(x, y): colour for x in range(WIDTH)
            for y in range(level - round(rise * sum(size * math.sin(x * pace + phase) for pace, phase, size in waves)),
                           HEIGHT)}


def scatter(seed: int, count: int, top: int, bottom: int) -> list[Point]:
    dice = random.Random(seed)
    return [(int(dice.random() * WIDTH), top + int(dice.random() * (bottom - top))) for _ in range(count)]


def stars(seed: int, bottom: int, shades: Sequence[Colour]) -> Layer:
    return {point: shades[index % len(shades)] for index, point in enumerate(scatter(seed, 70, 18, bottom))}


def bricks(left: int, top: int, width: int, height: int, shades: Sequence[Colour]) -> Layer:
    """A wall in five shades: mortar, three kinds of stone, and a lit edge."""
    layer: Layer = {}
    for y in range(top, top + height):
        for x in range(left, left + width):
            (row, down), (column, across) = divmod(y, 8), divmod(x + y // 8 % 2 * 8, 16)
            stone = (1, 2, 2, 2, 3)[(column * 7 + row * row * 3 + column * row) % 5]
            layer[x, y] = shades[0 if down == 7 or across == 0 else stone + 1 if down == 0 else stone]
    return layer
