"""The art of the game that `flipbook new` writes: a fox, a coin and a meadow."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

from PIL import Image

from palette import GOLD, INK, WHITE
from pixels import Colour, Layer, Point, box, line, mix, moved, outlined, parse, ramp, render, rgb, sheet

CELL = (32, 32)
GROUND = 29
SHADOW = rgb(0x10301C, 90)
FUR = {"o": rgb(0xC4501C), "O": rgb(0xF07E26), "L": rgb(0xFFA648), "W": rgb(0xFFF6E6), "w": rgb(0xDCC4B4),
       "D": rgb(0x5A2A24), "P": rgb(0xFFC9B0), "K": INK}
LEAVES = ramp(0x173F3A, 0x1F5C40, 0x2E7D46, 0x4C9F4C)
GRASS = ramp(0x4E9E48, 0x62B24E, 0x6CBB52, 0x8CD062)

HEAD = """
    .DD......DD...
    .DDD....DDD...
    .OPPO..OPPO...
    .OPOOOOOOPO...
    .OOLLLLLLOO...
    .OOOLLLLOOOO..
    oOOOKOOOOKOO..
    oOOOKOOOOKOOO.
    WWOOOOOOOWWWWK
    .WWWWOOWWWWWW.
    ..wWWWWWWWww..
"""
BODY = """
    ..OLLLLLOOOO.
    .OOOOOOOOOwww
    OOOOOOOOOOWWW
    OOOOOOOOOWWWW
    oOOOOOOOOWWW.
    .oooowwwwWW..
"""
TAIL = """
    WWW......
    WWWWW....
    WWWWLL...
    wWWOOLL..
    .wOOOOLL.
    .oOOOOOO.
    ..oOOOOOO
    ...ooOOOO
    .....oooo
"""


@dataclass(frozen=True)
class Stance:
    height: int = 0  # of the feet above the ground
    crouch: int = 0
    nod: int = 0
    tail: float = 0  # how far its tip sinks, in pixels for each column
    hind: int = 0  # how far the feet reach forwards
    fore: int = 0
    blink: bool = False


IDLE = [Stance(), Stance(tail=0.15), Stance(nod=1, tail=0.3), Stance(nod=1, tail=0.45),
        Stance(nod=1, tail=0.3, blink=True), Stance(tail=0.15)]
RUN = [Stance(1, 0, 0, 0.7, -4, 4), Stance(2, 0, 0, 0.8, -4, 3), Stance(1, 1, 1, 0.6, -2, 1),
       Stance(0, 1, 1, 0.4, 1, -1), Stance(0, 1, 0, 0.3, 3, -3), Stance(0, 0, 0, 0.5, -1, 1)]
JUMP = [Stance(0, 2, 1, 0.2, blink=True), Stance(4, 0, -1, 0.9, -3, 2), Stance(8, 0, -1, 0.7, -3, 4),
        Stance(9, 1, 0, 0.3, 1, 2), Stance(5, 0, 1, 0, -2, 2), Stance(0, 2, 1, 0.4, blink=True)]


def oval(centre: Point, across: float, down: float, colour: Colour) -> Layer:
    points = box(-math.ceil(across), -math.ceil(down), 2 * math.ceil(across) + 1, 2 * math.ceil(down) + 1, colour)
    return moved({(x, y): colour for x, y in points if math.hypot(x / across, y / down) <= 1}, *centre)


def leg(x: int, reach: int, stance: Stance, colour: Colour) -> Layer:
    foot = GROUND - 1 - stance.height
    bone = line((x, foot - 3 + stance.crouch), (x + reach, foot - abs(reach) // 3), colour)
    bone = {(x, y): FUR["D"] if y >= foot - 1 else colour for x, y in bone}
    return bone | moved(bone, 1, 0)


def fox(stance: Stance) -> Layer:
    back = GROUND - 9 - stance.height + stance.crouch
    head = parse(HEAD, FUR)
    if stance.blink:
        head |= {(4, 6): FUR["O"], (9, 6): FUR["O"], (3, 7): INK, (10, 7): INK}
    tail = {(x, y + round((8 - x) * stance.tail)): colour for (x, y), colour in parse(TAIL, FUR).items()}
    figure = (leg(13, stance.hind, stance, FUR["o"]) | leg(20, stance.fore, stance, FUR["o"])
              | moved(tail, 2, back - 6) | leg(10, stance.hind, stance, FUR["O"]) | moved(parse(BODY, FUR), 10, back)
              | leg(17, stance.fore, stance, FUR["O"]) | moved(head, 15, back - 9 + stance.nod))
    return oval((16, GROUND), 9.5 - stance.height / 3, 2.4, SHADOW) | outlined(figure, INK)


def coin(across: float) -> Layer:
    face = oval((8, 7), across, 4.9, GOLD[0]) | oval((8, 6), across, 3.9, GOLD[1])
    face |= oval((8, 6), max(across - 2, 0.5), 2.5, GOLD[2]) | {(8 - int(across / 2), 4): WHITE}
    return oval((8, 14), across + 0.5, 1.4, SHADOW) | outlined(face, INK)


def tree(x: int, y: int, radius: int, chance: random.Random) -> Layer:
    crown: Layer = {}
    for shade, colour in enumerate(LEAVES[1:]):
        spread = radius - 3 * shade - 3
        for turn in range(9):
            centre = (x - 2 * shade + round(spread * math.cos(turn * 0.7)),
                      y - 2 * shade + round(spread * 0.7 * math.sin(turn * 0.7)))
            crown |= oval(centre, chance.uniform(4, 6), chance.uniform(3.5, 5), colour)
        crown |= oval((x - 2 * shade, y - 2 * shade), spread, spread * 0.7, colour)
    trunk = box(x - 2, y, 5, radius + 6, FUR["D"]) | box(x - 2, y, 2, radius + 6, rgb(0x80482C))
    return oval((x, y + radius + 5), radius, 3.5, GRASS[0]) | outlined(trunk | crown, LEAVES[0])


def meadow(width: int, height: int) -> Layer:
    chance = random.Random(1)
    scene: Layer = {}
    for x, y in box(0, 0, width, height, WHITE):
        if y > 62 + 2 * math.sin(x / 37):
            scene[x, y] = GRASS[1 + (math.sin(x / 29 + y / 17) + math.sin(y / 7 - x / 41) + (x + y) % 2 / 6 > 0.5)]
        elif y > 47 + 5 * math.sin(x / 23 + 2):
            scene[x, y] = rgb(0x58A878)
        elif y > 34 + 8 * math.sin(x / 33) + 3 * math.sin(x / 13):
            scene[x, y] = rgb(0x86C2C0)
        else:
            scene[x, y] = mix(rgb(0x58A8F0), rgb(0xD4F0FA), y // 6 / 8)
    for x, y in ((104, 17), (190, 11), (246, 22)):
        scene |= oval((x, y), 17.5, 3.5, WHITE) | oval((x - 4, y - 3), 7.5, 4.5, WHITE)
        scene |= oval((x + 6, y - 2), 5.5, 3.5, WHITE)
    for _ in range(70):
        tuft = parse("g.g.g .ggg.", {"g": chance.choice((GRASS[0], GRASS[3]))})
        scene |= moved(tuft, chance.randrange(width), chance.randrange(70, height))
    for _ in range(22):
        flower = parse(".p. pcp .p. .g.", {"p": chance.choice((WHITE, rgb(0xFFA8C8))), "c": GOLD[1], "g": LEAVES[2]})
        scene |= moved(flower, chance.randrange(width), chance.randrange(72, height))
    for x, y, radius in ((44, 45, 13), (14, 46, 18), (148, 48, 11), (276, 46, 13), (304, 46, 18)):
        scene |= tree(x, y, radius, chance)
    return scene


def images() -> Iterator[tuple[str, Image.Image]]:
    yield "hero", sheet([[fox(stance) for stance in row] for row in (IDLE, RUN, JUMP)], CELL)
    yield "coin", sheet([[coin(across) for across in (4.6, 4.2, 2.6, 1.2, 2.6, 4.2)]], (16, 16))
    yield "meadow", render(meadow(320, 180), (320, 180))
