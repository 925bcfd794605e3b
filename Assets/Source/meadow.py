"""The little knight, seen from above, with his meadow and its bushes."""

import math

import palette
from pixels import Layer, line, moved, outlined, parse, ramp, rgb
from shapes import HEIGHT, WIDTH, ball, disc, scatter, within

KNIGHT_SIZE = (48, 48)
BUSH_SIZE = (20, 18)

_FEET = (24, 32)
_SHADOW = rgb(0x1A1024, alpha=70)
_LEAVES = ramp(0x14503C, 0x1F7040, 0x35964A, 0x66C258)
_LEGEND = dict(zip("gwWVsSrRbBhHYe", (*palette.STEEL, *palette.DEFENDER_SKIN[2:], *ramp(0xB01C3A, 0xF0484A),
                                      *ramp(0x2D429A, 0x4C7AE0, 0x5A3020, 0x8C5430), palette.GOLD[1], palette.INK)))

# In the order of the sheet's rows, each with the angle that it faces.
_BODIES = ((90, """
    .....RR.....
    ....rRRR....
    ...wWrRVW...
    ..wWWWWVVW..
    .wwWWWWWVWW.
    .wggggggggW.
    .wsSSSSSSSW.
    .wsSeSSeSSW.
    .wsSeSSeSSW.
    ..wsSSSSSW..
    ..bbBBBBBB..
    ..bBBYYBBB..
    ..bBBYYBBB..
    ..hhHHHHHH..
    ..bbBBBBBB..
"""), (0, """
    ..rRRR......
    .rRRRRR.....
    rRrwWWVVW...
    rrwWWWWVVW..
    r.wWWWWWVWW.
    .wwWWgggggg.
    .wwWWsSSSS..
    .wwWWsSSeS..
    .wwwWsSSeSS.
    ..wwwssSSS..
    ...bbBBBB...
    ...bBBBBY...
    ...bBBBBY...
    ...hhHHHH...
    ...bbBBBB...
"""), (-90, """
    .....RR.....
    ....rRRR....
    ...wrRRRW...
    ..wWrRRRVW..
    .wwWWrRWVWW.
    .wwWWrRWWWW.
    .wwWWWrWWWW.
    .wwwWWWWWWW.
    .wwwwwWWWWw.
    ..gggggggg..
    ..bbBBBBBB..
    ..bBBBBBBB..
    ..bBBBBBBB..
    ..hhHHHHHH..
    ..bbBBBBBB..
"""))


def _sword(degrees: int, trail: int) -> Layer:
    """The blade at an angle, and the streak that it has left over so many degrees."""
    def at(distance: float, side: float = 0) -> tuple[int, int]:
        x, y = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return round(x * distance - y * side), round(y * distance + x * side) - 6

    streak: Layer = {}
    for point, x, y in within(0, -6, 21, 21):
        behind = (degrees - math.degrees(math.atan2(y, x))) % 360
        if behind < trail and math.hypot(x, y) > 0.6 + 0.38 * behind / trail:
            streak[point] = palette.WHITE if math.hypot(x, y) > 0.84 else rgb(0xBCE0FF)
    blade = line(at(8, 0.5), at(17, 0.5), palette.STEEL[2]) | line(at(8), at(17), palette.STEEL[2])
    blade |= line(at(8, -0.5), at(18, -0.5), palette.STEEL[3]) | line(at(5), at(7), _LEGEND["S"])
    return streak | outlined(blade | line(at(8, -2), at(8, 2), palette.GOLD[1]), palette.INK)


def _knight(facing: int, grid: str, bob: int = 0, stride: int = 0, swing: tuple[int, int] | None = None) -> Layer:
    boot, arm = parse("gww hHH hHH", _LEGEND), parse("wW wW sS", _LEGEND)
    body = moved(parse(grid, _LEGEND), -6, bob - 19)
    if facing == 0:
        apart = abs(stride) * 2
        body = moved(boot, -3 - apart, -4 - (stride > 0)) | moved(boot, apart, -4 - (stride < 0)) | body
        body |= moved(arm, -1 - stride * 2, bob - 8)
    else:
        body = moved(boot, -4, -4 - (stride > 0) * 2) | moved(boot, 1, -4 - (stride < 0) * 2) | body
        body |= moved(arm, -6, bob - 9 + stride) | moved(arm, 4, bob - 9 - stride)
    body = outlined(body, palette.INK)
    sword = _sword(facing + swing[0], swing[1]) if swing else {}
    return moved(disc(0, -1, 7, 2.5, _SHADOW) | (body | sword if facing == 90 else sword | body), *_FEET)


def knight() -> list[list[Layer]]:
    """Each row has two frames of standing, four of walking and four of a slash."""
    return [[_knight(facing, grid, bob) for bob in (0, 1)]
            + [_knight(facing, grid, -abs(stride), stride) for stride in (1, 0, -1, 0)]
            + [_knight(facing, grid, 1, 0, swing) for swing in ((-80, 0), (0, 85), (55, 125), (70, 30))]
            for facing, grid in _BODIES]


def bush() -> Layer:
    layer: Layer = {}
    for x, y, size in ((10, 6, 5), (6, 10, 5), (14, 10, 5), (10, 11.5, 4.5)):
        layer |= ball(x, y, size, size, _LEAVES)
    layer |= dict.fromkeys(((5, 9), (12, 4), (15, 11), (9, 12)), rgb(0xFF6B5E))
    return disc(10, 15, 10, 3, _SHADOW) | outlined(layer, palette.INK)


def meadow() -> Layer:
    layer: Layer = {}
    for y in range(HEIGHT):
        for x in range(WIDTH):
            off_path = abs(y - 104 - 14 * math.sin(x / 47)) + math.sin(x / 3.1) * math.sin(x / 7)
            patch = math.sin(x / 23 + math.sin(y / 9)) + math.sin(y / 13 + math.sin(x / 15)) + (x + y) % 2 * 0.15
            layer[x, y] = rgb(0xD8B478 if off_path < 10 else 0xB8945E if off_path < 11.5 else
                              0x6CB454 if patch > 0.7 else 0x60A850)
    legend = {"g": rgb(0x488C48), "W": rgb(0xFFF6EE), "Y": palette.GOLD[2], "p": rgb(0xB8945E)}
    for index, (x, y) in enumerate(scatter(1, 170, 24, HEIGHT)):
        grid = "pp" if layer[x, y][0] > 0xB0 else "g...g .g.g." if index % 7 else ".W. WYW .W. .g."
        layer |= moved(parse(grid, legend), x, y)
    for row, shades in ((22, (rgb(0x488C48),)), (15, _LEAVES[:3]), (2, (rgb(0x0E3430), *_LEAVES[:2]))):
        for x in range(-row, WIDTH + 20, 19):
            layer |= ball(x, row + x % 5 - 2, 13, 12, shades)
    return layer
