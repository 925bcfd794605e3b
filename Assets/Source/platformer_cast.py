"""What moves in the platformer that `flipbook new` writes: a fox with a sword, a beetle, a gem and a lift."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from PIL import Image

from palette import GOLD, INK, STEEL, WHITE
from pixels import Colour, Layer, Point, box, line, mirrored, moved, outlined, parse, ramp, render, rgb, sheet
from shapes import ball, disc
from starter import FUR, HEAD, TAIL

FOX_CELL = (64, 44)
BEETLE_CELL = (32, 24)
SCARF = ramp(0xA82848, 0xEE4256)
TUNIC = ramp(0x24406E, 0x3468A8, 0x5A9AD8)
SHELL = ramp(0x46246E, 0x7436A0, 0xA85ACC, 0xE0A0F0)
JEWEL = ramp(0xA82868, 0xF04C94, 0xFF96C0, 0xFFE6F0)
WOOD = ramp(0x4A2A30, 0x7C4838, 0xB47448, 0xE2AA68)
TORSO = ".cCCCCc. cCCLLCCc cCCLLCCc cCCCCCCc DDDDGDDD cCCCCCCc"


@dataclass(frozen=True)
class Pose:
    """Points are from the ground between the feet, facing right. Angles are degrees, clockwise from straight ahead."""
    near_foot: Point = (-3, 0)
    far_foot: Point = (2, 0)
    sink: int = 0
    lean: int = 0
    hand: Point = (-3, -6)
    sword: float | None = None
    tail: float = 0.3  # how far its tip sinks, in pixels for each column
    wind: float = 0.6  # likewise the scarf's
    blink: bool = False
    sweep: tuple[float, float, float, float] | None = None  # the blade's trail: from, to, radius, thickness


def stride(phase: float) -> Pose:
    def foot(angle: float) -> Point:
        return (round(5 * math.cos(angle)) - 1, -round(max(0.0, -3.4 * math.sin(angle))))
    return Pose(foot(phase), foot(phase + math.pi), -round(1.4 * abs(math.cos(phase - 0.4))) + 1, 2,
                (-round(4 * math.cos(phase)), -7), None, 0.55 + 0.2 * math.sin(2 * phase),
                0.2 * math.sin(2 * phase + 1))


WIDE = ((-5, 0), (4, 0))
FOX_ROWS = [
    [Pose(tail=0.1), Pose(tail=0.2, wind=0.5), Pose(sink=1, tail=0.35, wind=0.4, hand=(-3, -5)),
     Pose(sink=1, tail=0.5, wind=0.5, hand=(-3, -5)), Pose(sink=1, tail=0.35, hand=(-3, -5), blink=True),
     Pose(tail=0.2, wind=0.7)],
    [stride(math.tau * index / 6) for index in range(6)],
    [Pose((-4, 0), (3, -3), -1, 1, (-4, -7), None, 1.0, 0.8), Pose((-4, -1), (3, -3), -1, 1, (-4, -7), None, 0.9, 1.0),
     Pose((-3, -2), (3, 0), 0, 0, (-6, -11), None, -0.1, -0.6),
     Pose((-3, -2), (3, 0), 0, 0, (-6, -12), None, -0.3, -0.8),
     Pose((1, -1), (5, -3), 1, -3, (3, -9), None, -0.2, -0.4, True)],
    [Pose(*WIDE, 1, -1, (-4, -13), 235), Pose(*WIDE, 2, 3, (7, -7), 25, 0.1, 0, sweep=(-85, 30, 23, 8)),
     Pose(*WIDE, 2, 3, (6, -6), 30, 0.2, -0.2, sweep=(-15, 30, 23, 3)), Pose(*WIDE, 1, 1, (4, -6), 25)],
    [Pose(*WIDE, 2, 0, (-3, -6), 160), Pose(*WIDE, 0, 2, (8, -13), -60, 0.7, 0.2, sweep=(30, -70, 24, 8)),
     Pose(*WIDE, 0, 1, (8, -14), -80, 0.6, 0.4, sweep=(-25, -80, 24, 3)), Pose(*WIDE, 1, 1, (6, -10), -40)],
    [Pose(*WIDE, 3, -2, (-5, -10), 205, blink=True), Pose((-3, -3), (3, -5), -4, -1, (-5, -19), 245, 0.9, 0.9),
     Pose((-6, 0), (5, 0), 3, 4, (9, -6), 15, -0.2, -0.5, sweep=(-115, 20, 30, 12)),
     Pose((-6, 0), (5, 0), 3, 4, (9, -5), 15, 0, -0.2, sweep=(-40, 20, 30, 4)), Pose(*WIDE, 2, 2, (6, -5), 15)],
]


def limb(start: Point, end: Point, colour: Colour) -> Layer:
    bone = line(start, end, colour)
    return bone | moved(bone, 1, 0)


def leg(hip: Point, foot: Point, colour: Colour) -> Layer:
    return limb(hip, (foot[0], foot[1] - 3), colour) | box(foot[0], foot[1] - 3, 3, 2, FUR["D"])


def sword(hand: Point, degrees: float) -> Layer:
    def at(along: float, across: float = 0) -> Point:
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return (hand[0] + round(along * cos - across * sin), hand[1] + round(along * sin + across * cos))
    return (line(at(2, 0.8), at(10, 0.8), STEEL[2]) | line(at(2), at(11), WHITE) | line(at(2, -2), at(2, 2), GOLD[1])
            | box(hand[0] - 1, hand[1] - 1, 2, 2, FUR["W"]))


def trail(start: float, end: float, radius: float, thickness: float) -> Layer:
    """A crescent round the chest, thickest near where the blade now is."""
    layer: Layer = {}
    for x, y in box(-32, -42, 64, 42, WHITE):
        along = (math.degrees(math.atan2((y + 11) * 1.15, x)) - start) / (end - start)
        depth = radius - math.hypot(x, (y + 11) * 1.15)
        if 0 < along < 1 and 0 < depth < thickness * math.sin(math.pi * along ** 1.8):
            layer[x, y] = WHITE if depth < thickness / 2 else rgb(0xA8E4FF)
    return layer


def fox(pose: Pose) -> Layer:
    neck, shift = -11 + pose.sink, pose.lean // 2
    head = parse(HEAD, FUR)
    if pose.blink:
        head |= {(4, 6): FUR["O"], (9, 6): FUR["O"], (3, 7): INK, (10, 7): INK}
    tail = {(x, y + round((8 - x) * pose.tail)): colour for (x, y), colour in parse(TAIL, FUR).items()}
    scarf = {(shift - 5 - x, neck + y + round(x * pose.wind + 0.7 * math.sin(x + 6 * pose.wind))): SCARF[1 - y]
             for x in range(6) for y in range(2)} | box(shift - 4, neck, 9, 1, SCARF[1])
    torso = parse(TORSO, {"c": TUNIC[0], "C": TUNIC[1], "L": TUNIC[2], "D": FUR["D"], "G": GOLD[1]})
    body = (moved(tail, -13, neck - 3) | leg((1, neck + 6), pose.far_foot, FUR["o"])
            | leg((-3, neck + 6), pose.near_foot, FUR["O"]) | moved(torso, shift - 4, neck + 1) | scarf
            | moved(head, pose.lean - 6, neck - 11))
    arm = limb((shift - 2, neck + 2), pose.hand, FUR["O"]) | box(pose.hand[0], pose.hand[1], 2, 1, FUR["W"])
    figure = outlined(body | arm, INK)
    if pose.sword is not None:
        figure |= outlined(sword(pose.hand, pose.sword), INK)
    return moved((trail(*pose.sweep) if pose.sweep else {}) | figure, FOX_CELL[0] // 2, FOX_CELL[1])


def beetle(phase: float, dazed: bool = False) -> Layer:
    """Its horn and shell are hard, and its glowing tail is soft."""
    bob = round(0.5 + 0.6 * math.sin(2 * phase))
    legs: Layer = {}
    for index, x in enumerate((11, 15, 19)):
        legs |= limb((x, 19), (x + round(2 * math.sin(phase + index * math.pi)), 22), SHELL[0])
    shell = {(x, y): colour for (x, y), colour in ball(15, 17, 7.5, 8, SHELL).items() if y < 19}
    shell |= line((12, 11), (10, 18), SHELL[0]) | box(8, 19, 15, 1, SHELL[0])
    face = parse("""......H. ......HH .......H ..dd..HH .ddddHH. ddWWdh.. ddWKdd.. ddWKdd.. .dddd...""",
                 {"d": TUNIC[0], "H": FUR["W"], "h": FUR["w"], "W": WHITE, "K": WHITE if dazed else INK})
    body = ball(7, 17, 4, 3.5, GOLD) | shell | moved(face, 20, 11)
    return outlined(legs | moved(body, 0, bob - 1), INK)


def upturned(layer: Layer, height: int) -> Layer:
    return {(x, 31 - y - height): colour for (x, y), colour in layer.items()}


def gem(turn: float) -> Layer:
    layer: Layer = {}
    for y, half in enumerate((2, 3, 4, 4, 3, 3, 2, 1, 0)):
        for x in range(-half, half + 1):
            facet = math.floor((x / (half + 0.5) + 1) * 1.5 - turn * 3) % 3
            layer[x, y] = JEWEL[2 - facet + (y < 3)]
    return moved(outlined(layer, INK), 6, 3 + round(1.4 * math.sin(math.tau * turn)))


def lift() -> Layer:
    deck = box(1, 1, 46, 5, WOOD[2]) | box(1, 1, 46, 1, WOOD[3]) | box(1, 5, 46, 1, WOOD[1])
    for x in (1, 22, 43):
        deck |= box(x, 1, 4, 5, STEEL[1]) | box(x, 1, 4, 1, STEEL[3]) | {(x + 1, 3): STEEL[3]}
    half = parse("#oOOO .#oOO ..#oO ...#o", {"#": TUNIC[1], "o": TUNIC[2], "O": rgb(0xA8E4FF)})
    crystal = moved(half, -4, 0) | mirrored(moved(half, -4, 0))
    return outlined(deck | moved(crystal, 12, 6) | moved(crystal, 35, 6), INK)


def heart() -> Layer:
    shape = parse(".RR...RR. RWWR.RRRR RWRRRRRRr RRRRRRRRr .RRRRRRr. ..RRRRr.. ...RRr... ....r....",
                  {"R": SCARF[1], "r": SCARF[0], "W": WHITE})
    return moved(outlined(shape, INK), 1, 1)


def images() -> Iterator[tuple[str, Image.Image]]:
    yield "hero", sheet([[fox(pose) for pose in row] for row in FOX_ROWS], FOX_CELL)
    beaten = [upturned(beetle(phase, True), height) for phase, height in ((0, 6), (1.5, 7), (3, 4), (4.5, 0))]
    puff = [{point: WHITE for turn in range(6)
             for point in disc(16 + spread * math.cos(turn * 1.05), 15 + 0.7 * spread * math.sin(turn * 1.05),
                               size, size, WHITE)} for spread, size in ((5, 4), (9, 2))]
    yield "beetle", sheet([[*(beetle(math.tau * index / 4) for index in range(4)), beetle(0, True)], beaten + puff],
                          BEETLE_CELL)
    yield "gem", sheet([[gem(index / 6) for index in range(6)]], (13, 16))
    yield "lift", render(lift(), (48, 11))
    yield "heart", render(heart(), (11, 10))
