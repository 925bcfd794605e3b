"""A castle's gate, its torches, and the treasury behind it."""

import math

import palette
from pixels import Layer, Point, box, mix, moved, outlined, parse, ramp, rgb
from shapes import HEIGHT, WIDTH, ball, bricks, disc, gradient, scatter, stars

GATE_SIZE = (48, 60)
TORCH_SIZE = (11, 22)

_STONE = ramp(0x24243E, 0x3A3F5E, 0x444A6C, 0x4E567A, 0x626C92)
_WOOD = ramp(0x4A2420, 0x733A26, 0x9C5735)
_FIRE = ramp(0xE8502A, 0xFA9228, 0xFFE27A)
_GROUND = 150


def _arch(half: int, height: int) -> set[Point]:
    """A doorway, from the middle of its threshold."""
    return {(x, y) for x in range(-half, half) for y in range(-height, 0)
            if math.hypot(x + 0.5, min(y + 0.5 + height - half, 0)) <= half}


def _portcullis(lift: int) -> Layer:
    layer: Layer = {}
    for x, y in _arch(24, 60):
        down, across = y + lift, (x + 1) % 8
        if down < -5 and down % 10 < 2:
            layer[x, y] = palette.STEEL[2 if across == 1 else 1 - down % 10]
        elif across < 3 and down < -2 or across == 1 and down < 0:
            layer[x, y] = (palette.INK, palette.STEEL[1], palette.STEEL[0])[across]
    return moved(layer, 24, 60)


def gate() -> list[Layer]:
    return [_portcullis(lift) for lift in (0, 2, 1, 4, 8, 13, 19, 25, 31, 37, 43, 48)]


def torch() -> list[Layer]:
    legend = dict(zip("rOYhHgG", (*_FIRE, *_WOOD[:2], *palette.STEEL[:2])))
    holder = moved(outlined(parse("gGGGG .gGG. ..H.. ..H.. .gGG. ..h..", legend), palette.INK), 3, 14)
    frames = []
    for step in range(4):
        flame: Layer = {}
        for shade, size in zip(_FIRE, (3.6, 2.6, 1.5)):
            for rise in range(round(size * 2.6) + step % 2):
                sway = math.sin(step * math.pi / 2 - rise * 0.6) * rise / 6
                flame |= disc(5.5 + sway, 12 - rise, size * (1 - rise / (size * 3.2)), 1.6, shade)
        frames.append(flame | holder)
    return frames


def _glow(layer: Layer, x: int, y: int, radius: int) -> None:
    for size in (radius, radius * 0.7, radius * 0.4):
        for point in disc(x, y, size, size, palette.WHITE).keys() & layer.keys():
            layer[point] = mix(layer[point], _FIRE[1], 0.09)


def _battlements(left: int, top: int, width: int) -> Layer:
    wall = bricks(left, top, width, _GROUND - top, _STONE)
    return outlined({(x, y): colour for (x, y), colour in wall.items() if y >= top + 8 or (x - left) % 16 < 10},
                    palette.INK)


def _banner(x: int, top: int) -> Layer:
    cloth = {(x + dx, top + y): palette.RED[dx > -6] for dx in range(-8, 9) for y in range(28 + abs(dx))}
    cloth |= {(x + dx, top + 13 + y): palette.GOLD[1] for dx in range(-4, 5) for y in range(-6, 7)
              if abs(dx) * 1.5 + abs(y) <= 6}
    return outlined(cloth | box(x - 10, top, 21, 2, palette.GOLD[0]), palette.INK)


def outside() -> Layer:
    layer = gradient(0, 110, ramp(0x0E0B1C, 0x171A45, 0x1E2560, 0x26347E)) | stars(8, 70, ramp(0x5C6CB6, 0xD8DCFF))
    layer |= ball(282, 36, 10, 10, ramp(0xE0D4B0, 0xFFF4D0, 0xFFF4D0))
    layer |= _battlements(-3, 72, WIDTH + 6) | _battlements(115, 56, 90)
    layer |= _battlements(62, 32, 58) | _battlements(200, 32, 58) | _banner(91, 62) | _banner(228, 62)
    for x, y in _arch(31, 67):
        joint = (math.degrees(math.atan2(y + 36, x + 0.5)) + 10) % 20 < 2.5 if y < -36 else y % 9 == 0
        layer[160 + x, _GROUND + y] = _STONE[0] if joint else palette.STEEL[1]
    for x, y in _arch(24, 60):
        layer[160 + x, _GROUND + y] = ramp(0x2A1424, 0x4A2420, 0x733A26, 0xB86A1C, 0xF5B230)[
            max(4 - int(math.hypot(x + 0.5, y * 0.6) / 7 + (x + y) % 2 * 0.3), 0)]
    layer |= gradient(_GROUND, HEIGHT, ramp(0x1C4038, 0x173430, 0x12282A))
    for x, y in scatter(3, 70, _GROUND + 2, HEIGHT):
        layer |= moved(parse("g.g .g.", {"g": rgb(0x28584A)}), x, y)
    road = bricks(0, _GROUND, WIDTH, 30, ramp(0x3A2C34, 0x54424A, 0x604C50, 0x6C5858, 0x7C6862))
    layer |= {(x, y): colour for (x, y), colour in road.items() if abs(x - 159.5) < 25 + (y - _GROUND) * 0.8}
    for x in (116, 204):
        _glow(layer, x, 112, 26)
    return layer


def _chest() -> Layer:
    chest = box(-17, -30, 34, 14, _WOOD[0]) | box(-15, -28, 30, 12, palette.RED[0])
    chest |= ball(0, -15, 16, 7, palette.GOLD) | box(-18, -16, 36, 16, _WOOD[1])
    for y in (-11, -6):
        chest |= box(-18, y, 36, 1, _WOOD[0])
    for left in (-18, 15):
        chest |= box(left, -16, 3, 16, palette.STEEL[1])
    chest |= box(-18, -16, 36, 2, palette.STEEL[2]) | box(-3, -15, 6, 7, palette.GOLD[2])
    return outlined(chest | box(-1, -13, 2, 3, palette.INK), palette.INK)


def treasury() -> Layer:
    layer = bricks(0, 0, WIDTH, 136, ramp(0x1A1024, 0x33222E, 0x3C2834, 0x462F3A, 0x563A42))
    for left in (14, 286):
        for dx, shade in enumerate((0, 1, 1, 2, 2, 2, 3, 4, 3, 1)):
            layer |= box(left + dx * 2, 0, 2, 136, _STONE[shade])
    layer |= gradient(136, HEIGHT, ramp(0x1A1024, 0x2A1C30, 0x33222E)) | _banner(70, 40) | _banner(250, 40)
    for x in (116, 204):
        _glow(layer, x, 82, 36)
    hoard: Layer = {}
    for x, y, width in ((104, 146, 30), (216, 146, 34), (160, 140, 48)):
        heap = ball(x, y, width, width / 2, (palette.GOLD[0], palette.GOLD[1], palette.GOLD[1]))
        hoard |= {point: colour for point, colour in heap.items() if point[1] < 150}
    for index, (x, y) in enumerate(scatter(9, 700, 112, 149)):
        if (x, y) in hoard and (x + 2, y) in hoard:
            hoard |= box(x, y, 3, 1, palette.GOLD[2]) | box(x, y + 1, 3, 1, palette.GOLD[0])
            if index % 29 == 0:
                hoard |= ball(x, y, 2, 2, (palette.RED, palette.BLUE[4:])[index % 2])
    carpet = {(x, y): palette.GOLD[0] if abs(x - 159.5) > y - 128 else palette.RED[0]
              for y in range(150, HEIGHT) for x in range(WIDTH) if abs(x - 159.5) < y - 125}
    return layer | carpet | outlined(hoard, palette.INK) | moved(_chest(), 160, 156)
