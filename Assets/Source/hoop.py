"""The basket, in two pieces so that the ball can drop between them."""

import palette
from pixels import Colour, Layer, box, line, moved, outlined, parse, rgb

SIZE = (62, 98)
RIM = (12, 36)  # the rim's centre within the hoop image
NET_SIZE = (21, 22)
NET_RIM = (10, 3)  # the same point within a net frame

_GLASS = (rgb(0x44628F), rgb(0x6F93BD))
_LEGEND = {"e": palette.INK, "r": palette.LEATHER[1], "R": palette.LEATHER[2], "L": palette.LEATHER[3]}

_RIM_BACK = """
    ....eeeeeeeee....
    ..eerrrrrrrrree..
    .errreeeeeeerrre.
    eRee.........eeRe
"""
_RIM_FRONT = """
    eRe...........eRe
    eRRee.......eeRRe
    .eRRLLLLRRRRRRre.
    ..eerrrrrrrrree..
"""

# The hem of the net on each frame: its length, its half width and how far it has swung.
_NET_SHAPES = ((12, 3, 0), (13, 4, 0), (16, 3, 1), (15, 2, 2), (9, 4, -2), (11, 3, -1))


def _slanted(left: int, top: int, width: int, height: int, colour: Colour) -> Layer:
    """A rectangle in the plane of the backboard, whose near edge is lower and further right."""
    return {(x, y + (x - 14) // 2): colour for x, y in box(left, top, width, height, colour)}


def _backboard() -> Layer:
    layer = _slanted(16, 8, 20, 28, palette.STEEL[1]) | _slanted(14, 8, 20, 28, palette.STEEL[3])
    glass = _slanted(15, 9, 18, 25, _GLASS[0])
    layer |= {(x, y): _GLASS[(x + y) in (32, 33, 34, 37, 58, 59)] for x, y in glass}
    layer |= _slanted(19, 20, 10, 11, palette.STEEL[3]) | _slanted(20, 21, 8, 9, _GLASS[0])
    layer |= _slanted(14, 34, 22, 2, palette.RED[1]) | _slanted(14, 36, 22, 1, palette.RED[0])
    return outlined(layer, palette.INK)


def _stanchion() -> Layer:
    layer: Layer = {}
    for offset, shade in enumerate((3, 2, 1)):
        layer |= line((33, 34 + offset), (50, 51 + offset), palette.STEEL[shade - 1])
    for offset, shade in enumerate((3, 2, 2, 1)):
        layer |= line((33, 24 + offset), (50, 32 + offset), palette.STEEL[shade])
        layer |= box(48 + offset, 33, 1, 32, palette.STEEL[shade])
    pad = box(46, 60, 8, 22, palette.RED[1]) | box(52, 60, 2, 22, palette.RED[0])
    pad |= box(46, 64, 6, 1, palette.GOLD[1]) | box(46, 66, 6, 1, palette.GOLD[1])
    base = box(43, 84, 17, 12, palette.RED[0]) | box(43, 84, 17, 1, palette.GOLD[0])
    for step in range(6):
        top = 78 + step
        base |= box(40 + step // 2, top, 17, 1, palette.RED[1]) | box(40 + step // 2, top + 1, 1, 12, palette.RED[1])
    base |= moved(parse("..G.. GGGGG .GGG. .G.G.", {"G": palette.GOLD[1]}), 49, 88)
    return outlined(layer, palette.INK) | outlined(base, palette.INK) | outlined(pad, palette.INK)


def draw() -> Layer:
    bracket = outlined(box(RIM[0] + 8, RIM[1] - 1, 4, 3, palette.LEATHER[1]), palette.INK)
    return _stanchion() | _backboard() | bracket | moved(parse(_RIM_BACK, _LEGEND), RIM[0] - 8, RIM[1] - 3)


def _net(length: int, hem: int, swing: int) -> Layer:
    """Cords zigzag between rings of knots. Alternate rings are staggered, which makes the diamonds."""
    rings = 4

    def knot(ring: int, column: int) -> tuple[int, int]:
        drop = ring / rings
        half_width = hem + (6 - hem) * (1 - drop) ** 1.6
        return (round(half_width * column / 3 + swing * drop * drop), 2 + round(length * drop))

    layer: Layer = {}
    for ring in range(rings):
        for column in range(-3 + ring % 2, 4, 2):
            for step, shade in ((-1, 2), (1, 3)):
                below = min(max(column + step, -3), 3)
                layer |= line(knot(ring, column), knot(ring + 1, below), palette.STEEL[shade])
    return layer


def nets() -> list[Layer]:
    rim = moved(parse(_RIM_FRONT, _LEGEND), -8, 0)
    return [moved(_net(*shape) | rim, *NET_RIM) for shape in _NET_SHAPES]
