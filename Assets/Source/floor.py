"""The hardwood: planks, paint, markings and the reflections of the lights."""

import math
import random

import palette
from pixels import Colour, Layer, Point, line, moved, neighbours, parse, ramp, rgb

WIDTH = 320
TOP, BOTTOM = 74, 169
FAR_SIDELINE, NEAR_SIDELINE = 84, 163
BASKET = (270, 124)  # the point beneath the rim
ARC_RADII = (126, 33)

# Positions along the court, measured on the basket's row.
HALFWAY, FREE_THROW, BASELINE = 50, 200, 291
KEY_TOP, KEY_BOTTOM = 111, 138
VANISHING_POINT = (160, -150)

# A pixel's brightness is chosen first and its material second, so grain and sheen run on under the paint.
MAPLE = ramp(0xA5673A, 0xB87A45, 0xC98D50, 0xD69C5B, 0xE0AA68, 0xEAB97A, 0xF4CD94)
HONEY = ramp(0x9C5630, 0xAA6334, 0xB9713A, 0xC47E40, 0xCD8947, 0xD99A55, 0xE6AF6C)
PAINT = ramp(0x1B2054, 0x202866, 0x27357E, 0x2A3B8A, 0x2D4194, 0x344CA4, 0x405CB6)
CHALK = rgb(0xFAEED8)

# An open book, its pages in mid-flip.
_LOGO = """
    ...............GG.........GG...............
    ............GGGGGGG.....GGGGGGG............
    .............GGGGGGGG.GGGGGGGG.............
    ......WWWWWWW.gGGGGGG.GGGGGGg.WWWWWWW......
    .....WWWWWWWWWW.ggGGG.GGGgg.WWWWWWWWWW.....
    ...r.WWwwwwwWWWWWW.gG.Gg.WWWWWWwwwwwWW.r...
    ...rWWWWWWWWwwwwWWWW...WWWWwwwwWWWWWWWWr...
    ..rrWWwwwwwwWWWWwwWWW.WWWwwWWWWwwwwwwWWrr..
    ..rWWWWWWWWWwwwwWWWWW.WWWWWwwwwWWWWWWWWWr..
    .rrWWWWWWWWWWWWWwwWWW.WWWwwWWWWWWWWWWWWWrr.
    .rrrrrrrrrrrrrWWWWWWW.WWWWWWWrrrrrrrrrrrrr.
    rrrrrrrrrrrrrrrrrrWWW.WWWrrrrrrrrrrrrrrrrrr
    ...............rrrrrrrrrrrrr...............
"""


def _scale(y: int) -> float:
    return (y - VANISHING_POINT[1]) / (BASKET[1] - VANISHING_POINT[1])


def _along(x: int, y: int) -> float:
    """Undo the perspective: the position along the court of a point on the screen."""
    return VANISHING_POINT[0] + (x - VANISHING_POINT[0]) / _scale(y)


def _across(along: float, y: int) -> Point:
    """The screen point on row y of a line that runs across the court."""
    return (round(VANISHING_POINT[0] + (along - VANISHING_POINT[0]) * _scale(y)), y)


def _edge(region: set[Point]) -> set[Point]:
    return {point for point in region if not region.issuperset(neighbours(point))}


def _disc(court: set[Point], centre: int, radii: tuple[float, float]) -> set[Point]:
    return {(x, y) for x, y in court
            if math.hypot((_along(x, y) - centre) / radii[0], (y - BASKET[1] - 0.5) / radii[1]) <= 1}


def _grain() -> dict[Point, int]:
    """Brightness of each pixel from the planks alone, which grow wider towards the viewer."""
    chance = random.Random(11)
    levels: dict[Point, int] = {}
    top = TOP
    while top < BOTTOM:
        depth = 2 if top < 94 else 3 if top < 122 else 4 if top < 150 else 5
        left = -chance.randrange(40)
        while left < WIDTH:
            length, level = chance.randrange(26, 60), chance.choice((3, 4, 4))
            for y in range(top, top + depth):
                for x in range(left, left + length):
                    seam = x == left or (depth > 2 and y == top + depth - 1)
                    levels[x, y] = level - seam
            streak = left + chance.randrange(length)
            for x in range(streak, min(streak + chance.randrange(-6, 12), left + length)):
                levels[x, top + depth // 2] = level - 1
            left += length
        top += depth
    return levels


def _lighting(x: int, y: int) -> int:
    """Steps of brightness to add. Rows are offset against each other, so bands fray like a varnished floor."""
    fray = (0, 3, -2, 1, -3, 2)[y % 6]
    falloff = math.hypot((x + 3 * fray - 170) / 190, (y - 124) / 62)
    level = -(falloff > 0.8) - (falloff > 1.0)
    for lamp in (104, 168, 236):
        glare = math.hypot((_along(x, y) + fray - lamp) / 15, (y - 103) / 36)
        level += (glare < 1.0) + (glare < 0.5 and y % 2 == 0)
    return level


def _shade(x: int, y: int) -> int:
    """Steps of brightness lost at the foot of the boards, under the backboard and round the stanchion."""
    boards = (y < TOP + 2) + (y < TOP + 4)
    backboard = math.hypot((_along(x, y) - BASKET[0] - 9) / 15, (y - BASKET[1]) / 7) < 1
    stanchion = math.hypot((x - 308) / 16, (y - BASKET[1] - 2) / 7) < 1
    return boards + backboard + 3 * stanchion


def _lane_marks() -> Layer:
    marks: Layer = {}
    for along in range(FREE_THROW + 18, BASELINE - 10, 16):
        marks |= line(_across(along, KEY_TOP - 2), _across(along, KEY_TOP), CHALK)
        marks |= line(_across(along, KEY_BOTTOM), _across(along, KEY_BOTTOM + 3), CHALK)
    return marks


def draw() -> Layer:
    # The court runs off the left of the screen, so that no line is drawn down that edge.
    court = {(x, y) for y in range(FAR_SIDELINE, NEAR_SIDELINE + 1) for x in range(-2, WIDTH)
             if _along(x, y) <= BASELINE}
    # The arc is an ellipse on the screen, not on the court, so that the game can test shots against it exactly.
    arc = {(x, y) for x, y in court
           if math.hypot(min(x - BASKET[0], 0) / (ARC_RADII[0] + 0.5), (y - BASKET[1]) / (ARC_RADII[1] + 0.5)) <= 1}
    key = {(x, y) for x, y in court if KEY_TOP <= y <= KEY_BOTTOM and _along(x, y) >= FREE_THROW}
    circle = _disc(court, FREE_THROW, (28, 13.9))
    centre = _disc(court, HALFWAY, (37, 15.9))

    def material(point: Point) -> tuple[Colour, ...]:
        if point in key or point in centre or point not in court:
            return PAINT
        return HONEY if point in arc and point not in circle else MAPLE

    grain = _grain()
    layer: Layer = {}
    for y in range(TOP, BOTTOM):
        for x in range(WIDTH):
            level = grain[x, y] + _lighting(x, y) - _shade(x, y) - ((x, y) not in court)
            layer[x, y] = material((x, y))[min(max(level, 0), len(MAPLE) - 1)]

    halfway = line(_across(HALFWAY, FAR_SIDELINE), _across(HALFWAY, NEAR_SIDELINE), CHALK).keys() - centre
    dashes = {(x, y) for x, y in _edge(circle) if (x, y) not in key or x // 3 % 2}
    layer |= dict.fromkeys(_edge(court) | _edge(arc) | _edge(key) | _edge(centre) | dashes | halfway, CHALK)
    layer |= dict.fromkeys(_edge(_disc(court, HALFWAY, (33, 13.9))), palette.GOLD[1])
    legend = {"W": CHALK, "w": palette.STEEL[2], "G": palette.GOLD[1], "g": palette.GOLD[0], "r": palette.RED[1]}
    return layer | _lane_marks() | moved(parse(_LOGO, legend), HALFWAY - 21, BASKET[1] - 6)
