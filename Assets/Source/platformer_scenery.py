"""The platformer's tiles, trees and backdrops. Its nights are the same pictures, tinted by the level."""

import math
import random
from collections.abc import Callable, Iterator, Sequence

from PIL import Image

from palette import GOLD, INK, WHITE
from pixels import Colour, Layer, Point, box, line, mix, moved, outlined, parse, ramp, render, rgb, sheet
from platformer_cast import JEWEL, SCARF, SHELL, WOOD
from shapes import HEIGHT, SCREEN, WIDTH, ball, disc, gradient, stars

TILE, COLUMNS = 16, 8
TREE_CELL = (64, 80)
GRASS = ramp(0x1C4A44, 0x2E8450, 0x5CBC50, 0xB0E868)
EARTH = ramp(0x2E1E34, 0x3E283C, 0x643C44, 0x925C4C, 0xBC8458)
LEAVES = ramp(0x1E5450, 0x2A7458, 0x42985C, 0x7CC068)
WATER = ramp(0x2A5CA0, 0x3C88C8, 0x7CC8EC, 0xE8FAFF)
STONES = [(3, 2), (11, 4), (6, 9), (14, 11), (1, 13), (9, 14)]

# The ground's height at a tile's left and right edges.
SLOPES = {"/": (0, 16), "\\": (16, 0), "a": (0, 8), "b": (8, 16), "c": (16, 8), "d": (8, 0)}
OPEN_ABOVE, OPEN_RIGHT, OPEN_BELOW, OPEN_LEFT = 1, 2, 4, 8


def stone_at(x: int, y: int) -> tuple[Point, bool]:
    """The middle of the nearest stone in a pattern that repeats with the tiles, and whether this is a crack."""
    middles = [(sx + dx, sy + dy) for sx, sy in STONES for dx in (-TILE, 0, TILE) for dy in (-TILE, 0, TILE)]
    first, second = sorted(middles, key=lambda middle: math.dist(middle, (x, y)))[:2]
    return first, math.dist(second, (x, y)) - math.dist(first, (x, y)) < 1.1


def ground(surface: Callable[[float], float], sides: int = 0) -> Layer:
    """Grass below the line y = surface(x), then stones, which darken away from the air."""
    def depth(x: float, y: float) -> float:
        edges = ((OPEN_LEFT, x), (OPEN_RIGHT, TILE - 1 - x), (OPEN_BELOW, TILE - 1 - y))
        return min([y - surface(x) - 4, *(distance for side, distance in edges if sides & side)])

    layer: Layer = {}
    for x, y in box(0, 0, TILE, TILE, INK):
        below = y + 0.5 - surface(x + 0.5)
        fringe = 4 + (0, 1, 2, 1, 0, 0, 1, 0, 1, 2, 2, 1, 0, 1, 1, 0)[x]
        rim = (x == 0 and sides & OPEN_LEFT) or (x == TILE - 1 and sides & OPEN_RIGHT)
        middle, crack = stone_at(x, y)
        if below < 0 or (rim and below < 1):
            continue
        if below < fringe + 1:
            layer[x, y] = GRASS[0 if below >= fringe or rim else 3 if below < 1.5 else 2 if below < fringe - 1 else 1]
        elif crack or rim or (y == TILE - 1 and sides & OPEN_BELOW):
            layer[x, y] = EARTH[0]
        elif depth(*middle) < 7:
            layer[x, y] = EARTH[2 + (depth(*middle) < 4) + (y - middle[1] < -1)]
        else:
            layer[x, y] = EARTH[1 if middle[0] % TILE in (3, 14, 6) else 0]
    return layer


def block(sides: int) -> Layer:
    return ground(lambda _: 0 if sides & OPEN_ABOVE else -99, sides)


def slope(left: int, right: int, rows_down: int) -> Layer:
    return ground(lambda x: TILE - left - (right - left) * x / TILE - rows_down * TILE)


def ledge(left: int, right: int) -> Layer:
    plank = box(left, 1, right - left, 4, WOOD[2]) | box(left, 1, right - left, 1, WOOD[3])
    plank |= box(left, 4, right - left, 1, WOOD[1]) | box(7, 2, 1, 3, WOOD[1])
    if (left, right) != (0, TILE):
        plank |= box(5 if left else 8, 5, 3, 3, WOOD[1])
    return outlined(plank, WOOD[0])


def water(phase: int) -> Layer:
    layer: Layer = {}
    for x, y in box(0, 0, TILE, TILE, INK):
        below = y - 4 - round(1.2 * math.sin(math.tau * (x / TILE + phase / 4)))
        if below >= 0:
            layer[x, y] = WATER[3 if below == 0 else 2 if below < 3 else 1 if y < 11 + x % 2 else 0]
    return layer


def flag(phase: int) -> Layer:
    cloth = {(4 + x, 3 + y + round(x / 8 * math.sin(x / 2 - phase * math.pi / 2))):
             SCARF[math.cos(x / 2 - phase * math.pi / 2) > -0.5] for x in range(11) for y in range(x // 3, 9 - x // 3)}
    return outlined(cloth | box(2, 2, 2, 15, WOOD[3]) | box(2, 1, 2, 2, GOLD[2]), INK)


def fire(phase: int) -> Layer:
    layer: Layer = {}
    for colour, size in ((SCARF[1], 1.0), (GOLD[1], 0.72), (rgb(0xFFF6C8), 0.4)):
        for rise in range(round((11 + phase % 2 * 2) * size)):
            half = 4.6 * size * math.cos(rise / (13 * size) * 1.9 - 0.4)
            layer |= disc(8 + rise / 7 * math.sin(rise / 2 + phase * math.pi / 2), 12.5 - rise, half, 0.6, colour)
    return layer | outlined(box(2, 13, 12, 2, WOOD[1]) | box(3, 13, 4, 1, WOOD[2]), WOOD[0])


def plant(grid: str, petals: Sequence[Colour] = JEWEL[1:3]) -> Layer:
    layer = parse(grid, {"g": GRASS[1], "G": GRASS[2], "p": petals[0], "P": petals[1], "W": WHITE})
    return moved(layer, 3, TILE - len(grid.split()))


FOXGLOVE = "...P... ...pP.. ..Pg... ..pgP.. ..PgpP. .Ppg... .ppgPP. ...gpp. G..g... .G.g.G. ..ggg.."
SIGN = "########## ####WW#### ####WW#### ##WWWWWW## ###WWWW### ####WW#### ---------- ....--.... ....--.... ....--...."


def tiles() -> dict[str, Layer]:
    """By name, in the order of the sheet."""
    named = {f"block {sides}": block(sides) for sides in range(16)}
    named |= {f"slope {key}": slope(*heights, 0) for key, heights in SLOPES.items()}
    named |= {"ledge left": ledge(1, TILE), "ledge right": ledge(0, TILE - 1)}
    named |= {f"under {key}": slope(*heights, 1) for key, heights in SLOPES.items()}
    named |= {"ledge": ledge(0, TILE), "pole": outlined(box(2, -1, 2, 18, WOOD[3]), INK)}
    for name, draw in (("water", water), ("flag", flag), ("fire", fire)):
        named |= {f"{name} {phase}": draw(phase) for phase in range(4)}
    return named | {
        "plant 0": plant("..G...... G.G...G.. .Gg.G.g.G .gg.g.gg."), "plant 1": plant(FOXGLOVE, SHELL[2:]),
        "plant 2": plant(".W....... WPW...W.. .W...WPW. .g....W.. .gG..Gg..", GOLD[:2]),
        "sign": moved(outlined(parse(SIGN, {"#": WOOD[2], "-": WOOD[1], "W": WHITE}), WOOD[0]), 3, 6)}


def foliage(chance: random.Random, x: int, y: int, across: int, down: int) -> Layer:
    clumps = [(x + across * reach * math.cos(turn * 2.4), y + down * reach * math.sin(turn * 2.4))
              for turn in range(26) for reach in [math.sqrt(turn / 25)]]
    layer: Layer = {}
    for left, top in sorted(clumps, key=lambda clump: -clump[1]):
        size = chance.uniform(5.5, 7.5)
        layer |= ball(left, top, size, size * 0.85, LEAVES[1:] if top < y + 2 else LEAVES[:3])
    return layer


def trees() -> list[Layer]:
    chance = random.Random(3)
    trunk = {(x, y): WOOD[0 if x < 31 else 1] for y in range(40, 81)
             for x in range(29 - max(0, y - 74) // 2, 35 + max(0, y - 74) // 2)}
    trunk |= line((34, 58), (42, 46), WOOD[1]) | line((34, 59), (43, 46), WOOD[0])
    return [outlined(trunk | foliage(chance, 32, 28, 22, 17), LEAVES[0]),
            outlined(foliage(chance, 32, 78, 12, 5), LEAVES[0])]


def wave(x: float, *parts: tuple[int, float]) -> float:
    """Sines that fit the screen's width a whole number of times, so that the picture repeats."""
    return sum(size * math.sin(math.tau * count * x / WIDTH + count * count) for count, size in parts)


def wrapped(layer: Layer) -> Layer:
    return {(x % WIDTH, y): colour for (x, y), colour in layer.items()}


def clouds() -> Layer:
    chance = random.Random(5)
    layer: Layer = {}
    for left, base, count in ((10, 34, 6), (130, 18, 4), (205, 48, 7)):
        for index in range(count):
            size = 4 + 7 * math.sin(math.pi * (index + 0.5) / count) * chance.uniform(0.6, 1.1)
            puff = disc(left + 9 * index, base - 2, size * 1.3, size, WHITE)
            layer |= {(x, y): WHITE if y < base - 3 else rgb(0xD8ECF8) for x, y in puff if y < base}
    return wrapped(layer)


def mountains() -> Layer:
    layer: Layer = {}
    for peak, top in ((150, 22), (290, 30), (50, 4), (215, 12)):
        for y in range(top, HEIGHT):
            half = (y - top) * 1.15 + 1.5 * math.sin(y / 3 + peak)
            for x in range(round(peak - half), round(peak + half) + 1):
                lit = x > peak + 3 * math.sin(y / 4) - (y - top) / 4
                snow = y < 27 + 3 * math.sin(x / 2.3) + 2 * math.sin(x / 5)
                rock = mix(rgb(0x94B4DC if lit else 0x7C9CD0), rgb(0xB4DCE4), min(max(y - 30, 0) // 8 / 7, 1))
                layer[x, y] = rgb(0xF0F8FF if lit else 0xC4D8F4) if snow else rock
    return wrapped(layer)


def forest(seed: int, tall: int, colour: Colour) -> Layer:
    chance = random.Random(seed)
    floor = [round(tall + 12 + wave(x, (1 + seed % 2, 6), (3, 3))) for x in range(WIDTH)]
    layer = {(x, y): colour for x in range(WIDTH) for y in range(floor[x], HEIGHT)}
    for x in range(0, WIDTH, tall // 3):
        height = round(tall * chance.uniform(0.45, 1))
        for y in range(height + 6):
            half = y // 5 + y % 5 // 2
            layer |= box(x - half, floor[x] - height + y, 2 * half + 1, 1, colour)
    return wrapped(layer)


def images() -> Iterator[tuple[str, Image.Image]]:
    cells = list(tiles().values())
    yield "tiles", sheet([cells[start:start + COLUMNS] for start in range(0, len(cells), COLUMNS)], (TILE, TILE))
    yield "trees", sheet([trees()], TREE_CELL)
    day = gradient(0, HEIGHT, ramp(0x58A4E8, 0x6CB4EC, 0x88C8F0, 0xA8DCF0, 0xCCECE8, 0xF0F4D8, 0xF0F4D8, 0xF0F4D8))
    yield "day", render(day | disc(250, 34, 15, 15, rgb(0xC4E4F0)) | disc(250, 34, 11, 11, rgb(0xFFFBE0)), SCREEN)
    night = gradient(0, HEIGHT, ramp(0x181438, 0x221C4C, 0x322662, 0x4C3274, 0x784480, 0xB06080, 0xB06080, 0xB06080))
    moon = {point: rgb(0xFFF2D0) for point in disc(286, 36, 11, 11, WHITE) if point not in disc(281, 33, 9, 9, WHITE)}
    yield "night", render(night | stars(2, 100, ramp(0x6C64A8, 0xA8A0D8, 0xFFF2D0)) | moon, SCREEN)
    yield "clouds", render(clouds(), (WIDTH, 50))
    yield "mountains", render(mountains(), SCREEN)
    yield "far_forest", render(forest(1, 20, rgb(0x7CBCBC)), SCREEN)
    yield "near_forest", render(forest(2, 34, rgb(0x52989C)), SCREEN)
