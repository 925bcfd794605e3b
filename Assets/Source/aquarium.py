"""The pufferfish and their tank."""

import math
import re
from pathlib import Path

import palette
from pixels import Layer, box, line, mix, moved, outlined, parse, ramp, rgb
from shapes import HEIGHT, ball, disc, gradient, hills, scatter, within

FISH_SIZE = (40, 32)

_FONT = Path(__file__).resolve().parents[2] / "Engine" / "Assets" / "pixel_glyphs.c"
_BACK = ramp(0xB8601C, 0xE8922A, 0xFBBE3C, 0xFFE27A)
_BELLY = ramp(0xD9B48C, 0xFFF1D0)
_FIN = ramp(0xC9452A, 0xFF7B4A)
_WATER = ramp(0x2F9CC4, 0x2686B8, 0x2070A8, 0x1C5A94, 0x1A4880, 0x18386A)


def _fish(puff: float, wag: int) -> Layer:
    across, down = 8 + 3.5 * puff, 6 + 5.5 * puff
    fish: Layer = {}
    for step in range(6):
        middle, half = round(wag * step / 4), 1 + step * (3 - abs(wag) // 2) // 5
        fish |= {(-round(across) - step, y): _FIN[(y - middle) % 2] for y in range(middle - half, middle + half)}
    for spike in range(14 if puff > 0.3 else 0):
        x, y = math.cos(spike * math.tau / 14 + 0.2), math.sin(spike * math.tau / 14 + 0.2)
        fish |= line((0, 0), (math.floor(x * (across + 3 * puff)), math.floor(y * (down + 3 * puff))), _BELLY[1])
    fish |= ball(0, 0, across, down, _BACK)
    fish |= {point: _BELLY[math.hypot(x - 0.2, y) < 0.9] for point, x, y in within(0, 0, across, down) if y > 0.25}
    fish |= {(round(x * across), round(y * down)): _BACK[0]
             for x, y in ((-0.6, -0.4), (-0.3, -0.7), (-0.2, -0.3), (0.1, -0.75))}
    eye = ".WW. WWee WWee .WW." if puff < 0.5 else ".WWW. WWWWW WWWeW WWWWW .WWW."
    legend = {"W": palette.WHITE, "e": palette.INK, "f": _FIN[0], "F": _FIN[1]}
    fish |= moved(parse(eye, legend), round(across) - 6 - round(2 * puff), -3 - round(2 * puff))
    fish |= moved(parse("FF. fFF .f." if wag > 0 else ".F. FFF ff.", legend), -3, 0)
    fish |= moved(parse("FF ff", legend), round(across) - 1, 0)
    return moved(outlined(fish, palette.INK), FISH_SIZE[0] // 2, FISH_SIZE[1] // 2)


def fish() -> list[list[Layer]]:
    return [[_fish(0, wag) for wag in (0, 2, 0, -2)], [_fish(puff, 0) for puff in (0.15, 0.45, 0.8, 1)]]


def _caption(text: str) -> Layer:
    """In the engine's own font, for the one example that has no engine to draw it."""
    glyphs = dict(re.findall(r"\['(.)'\] = \"(.*)\"", _FONT.read_text()))
    layer: Layer = {}
    x = 0
    for character in text:
        layer |= moved(parse(glyphs[character], {"#": palette.WHITE}), x, 0)
        x += len(glyphs[character].split()[0]) + 1
    return moved(dict.fromkeys(layer, palette.INK), 1, 1) | layer


def tank() -> Layer:
    layer = gradient(0, HEIGHT, _WATER)
    for (x, y), colour in layer.items():
        if (x + y // 2) % 90 < 22 - y // 7:
            layer[x, y] = mix(colour, palette.WHITE, 0.08)
    layer |= hills(3, 138, 12, rgb(0x1A4476), 110)
    for index, (x, top) in enumerate(scatter(5, 26, 105, 150)):
        for y in range(top, 172):
            shade = ramp(0x15606A, 0x1C8466, 0x35AC72)[index % 3]
            layer |= box(x + round(2 * math.sin(y / 5 + index)), y, 2 + (y > top + 6 and y % 9 < 6), 1, shade)
    layer |= hills(8, 165, 3, rgb(0xE6CC8E)) | hills(8, 167, 3, rgb(0xC4A570)) | hills(2, 175, 2, rgb(0xA8885E))
    for x, y, size in ((48, 166, 11), (63, 170, 6), (236, 168, 8), (282, 171, 5)):
        layer |= disc(x, y + size * 0.6, size + 2, 2, rgb(0x8C7054))
        layer |= ball(x, y, size, size * 0.7, ramp(0x3A3F5E, 0x565E84, 0x7B84A8))
    return layer | moved(_caption("Space: startle the fish"), 6, 5)
