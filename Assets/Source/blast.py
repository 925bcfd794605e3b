"""An explosion, and a desert to set it off in."""

import math
import random

from pixels import Layer, box, ramp, rgb
from shapes import HEIGHT, ball, disc, gradient, hills, scatter, stars

SIZE = (56, 56)

_HEAT = ramp(0x3A3048, 0x5A4C62, 0x7C6C7C, 0xB02A30, 0xE8502A, 0xFA9228, 0xFFD24A, 0xFFF6C8, 0xFFFFFF)


def _frame(age: float) -> Layer:
    """Puffs fly out, rise, cool down the ramp and shrink away."""
    dice = random.Random(4)
    spread = 1 - (1 - age) ** 4
    layer: Layer = {}
    for index in range(16):
        angle, reach = index * 2.4, 17 * math.sqrt(1 - index / 16) * spread
        size = (6 + 4 * dice.random()) * min(0.55 + age * 3, 1, (1.06 - age) * (1.5 + dice.random()))
        coolest = max(round(5.4 - age * 9 + index / 8), 0)
        shades = _HEAT[min(coolest, 6):][:3]
        layer |= ball(28 + reach * math.cos(angle), 30 + reach * math.sin(angle) - age * age * 8, size, size, shades)
    for index in range(9 if 0.15 < age < 0.75 else 0):
        reach = 20 + age * 9
        layer |= disc(28 + reach * math.cos(index * 0.7), 28 + reach * math.sin(index * 0.7), 1, 1, _HEAT[6])
    return layer


def explosion() -> list[Layer]:
    flash = disc(28, 30, 17, 2, _HEAT[7]) | disc(28, 30, 2, 17, _HEAT[7]) | disc(28, 30, 8, 8, _HEAT[8])
    return [flash] + [_frame(step / 11) for step in range(1, 12)]


def _cactus(x: int, y: int, height: int) -> Layer:
    dark = rgb(0x1C1834)
    layer = box(x, y - height, 4, height, dark) | box(x + 1, y - height - 1, 2, 1, dark)
    for side, up in ((-5, height // 2), (6, height * 2 // 3)):
        layer |= box(x + side, y - up - 7, 3, 8, dark) | box(x + min(side + 1, 2), y - up, 6, 3, dark)
    return layer


def desert() -> Layer:
    layer = gradient(0, 150, ramp(0x0E0B1C, 0x151232, 0x1E1A48, 0x2A245C, 0x40306C, 0x643C74))
    layer |= stars(3, 105, ramp(0x4A4488, 0x7A74B8, 0xD8D4FF))
    layer |= {(x, y): colour for (x, y), colour in hills(12, 128, 22, rgb(0x2C2450), 120).items() if y > 112}
    layer |= hills(5, 142, 4, rgb(0x4C3C68)) | hills(5, 143, 4, rgb(0x3A2E5A))
    layer |= hills(7, 160, 5, rgb(0x3E3260), 220) | hills(7, 161, 5, rgb(0x2A2248), 220)
    for x, y in scatter(4, 40, 150, HEIGHT):
        layer |= box(x, y, 3, 1, rgb(0x221C3E))
    return layer | _cactus(42, 168, 34) | _cactus(268, 160, 24)
