"""The logo: the boards' alphabet enlarged, rounded off, slanted and extruded."""

import math

import lettering
import palette
from pixels import Colour, Layer, Point, box, mirrored, moved, outlined

SIZE = (190, 58)
_SCALE = 3
_DEPTH = 3


def _enlarged(text: str) -> set[Point]:
    """Scale the text up, then let each pixel follow most of its surroundings, which smooths the stair steps."""
    blocks = {(x * _SCALE + dx, y * _SCALE + dy) for x, y in lettering.write(text, palette.WHITE)
              for dx in range(_SCALE) for dy in range(_SCALE)}
    window = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if abs(dx) + abs(dy) < 4]
    area = box(0, 0, lettering.width(text) * _SCALE, lettering.HEIGHT * _SCALE, palette.WHITE)
    return {(x, y) for x, y in area if sum((x + dx, y + dy) in blocks for dx, dy in window) >= 11}


def _word(text: str, bands: tuple[Colour, ...], side: Colour) -> Layer:
    """A word centred on x = 0, its face striped from top to bottom with `bands`."""
    height = lettering.HEIGHT * _SCALE
    shape = _enlarged(text)
    face = {(x + (height - y) // 6, y): bands[y * len(bands) // height] if (x, y - 1) in shape else palette.WHITE
            for x, y in shape}
    layer: Layer = {}
    for depth in range(1, _DEPTH + 1):
        layer |= moved(dict.fromkeys(face, side), 0, depth)
    return moved(outlined(layer | face, palette.INK), -lettering.width(text) * _SCALE // 2 - 2, 0)


def _ball(radius: int) -> Layer:
    layer: Layer = {}
    for x, y in box(-radius, -radius, 2 * radius + 1, 2 * radius + 1, palette.INK):
        if math.hypot(x, y) <= radius + 0.3:
            from_light = math.hypot(x + 3, y + 4) / radius
            side_seam = abs(math.hypot(abs(x) - radius * 1.3, y) - radius * 0.8) < 0.5
            seam = x == 0 or y == 0 or side_seam
            layer[x, y] = palette.LEATHER[0 if seam else 3 if from_light < 0.4 else 2 if from_light < 1.1 else 1]
    return outlined(layer, palette.INK)


def draw() -> Layer:
    middle = SIZE[0] // 2
    steel, gold = palette.STEEL, palette.GOLD
    layer: Layer = {}
    # A dark plate behind each word keeps a busy background from showing through the letters.
    layer |= box(middle - 74, 4, 146, 25, palette.INK) | box(middle - 62, 28, 124, 25, palette.INK)
    for y, reach, colour in ((34, 90, palette.RED[1]), (40, 86, gold[1]), (46, 82, palette.RED[1])):
        wing = outlined(box(67, y, reach - 67, 3, colour), palette.INK)
        layer |= moved(wing | mirrored(wing), middle, 0)
    layer |= moved(_word("FLIPBOOK", (steel[3], steel[3], steel[2]), palette.BLUE[4]), middle, 3)
    layer |= moved(_word("HOOPS", (gold[2], gold[1], palette.LEATHER[2]), palette.RED[0]), middle, 30)
    for side in (-1, 1):
        layer |= moved(_ball(10), middle + side * 67, 41)
    return outlined(layer, palette.INK)
