"""The fighter, her training dummy, and the yard that they stand in."""

import math
from dataclasses import replace

import figure
import palette
from bodies import PLAYER
from pixels import Layer, box, line, moved, outlined, ramp, rgb
from player_poses import RUN
from pose import Arm, Leg, Pose
from shapes import HEIGHT, WIDTH, ball, bricks, disc, gradient, hills

FIGHTER_SIZE = (48, 40)
DUMMY_SIZE = (40, 40)
LEDGE_SIZE = (56, 8)

_WOOD = ramp(0x4A2420, 0x733A26, 0x9C5735, 0xC4844C)
_STRAW = ramp(0x9C6A2C, 0xCC9A40, 0xE8C260, 0xFAE490)

_FIGHTER = replace(
    PLAYER, skin=palette.DEFENDER_SKIN, kit=ramp(0x1E2560, 0x2D52B0, 0x3F7CE0, 0x7AB4FF),
    trim=ramp(0xB01C3A, 0xF0484A), number=".",
    heads={"side": """
        .hH..........
        hhhT.hHHHh...
        hh.thHhhhhh..
        h..hhtTTTTT..
        h..hhhhSLLL..
        ...hhsShhLh..
        ...hSsSWeLe..
        ....ssSSLLL..
        .....sSSSds..
        ......sSSS...
    """},
    torsos={"side": """
        ..JWssW..
        .JJJWSWJ.
        .JJJJWJK.
        .jJJWJJK.
        .jJWJJJK.
        .jjJJJJJ.
        .ttTTTTT.
        .jjjJTJT.
        .kkjjtjj.
    """})

_BACK, _FRONT = Leg((-4, 8), (-7, 3)), Leg((5, 8), (4, 3))
_PIVOTING, _LUNGING = Leg((-3, 8), (-8, 5), "toe"), Leg((8, 8), (7, 3))


def _guard(hip_x: int, hip_y: int, lean: int = 1, legs: tuple[Leg, Leg] = (_BACK, _FRONT)) -> Pose:
    x, y = hip_x + lean, hip_y
    return Pose((hip_x, y), lean, *legs, Arm((x - 3, y + 2), (x + 2, y + 4)), Arm((x + 6, y + 4), (x + 9, y + 8)),
                nod=(0, -1))


def _runner(step: int) -> Pose:
    arms = (Arm((-6, 19), (-6, 15)), Arm((-5, 17), (-2, 14)), Arm((-2, 16), (3, 16)), Arm((1, 17), (5, 20)))
    swing = (0, 1, 2, 3, 3, 2, 1, 0)[step]
    far = arms[3 - swing]
    return RUN.poses[step]._replace(near_arm=arms[swing], nod=(0, -1), far_arm=Arm(
        (far.elbow[0] + 7, far.elbow[1]), (far.hand[0] + 7, far.hand[1])))


_JAB = _guard(1, 13, 3, (_BACK, _LUNGING))
_CROSS = _guard(3, 12, 5, (_PIVOTING, _LUNGING))
_STANDING = Leg((0, 9), (-1, 3))
_KICK = _guard(1, 15, -4, (_STANDING, Leg((9, 18), (17, 21), "heel")))._replace(
    near_arm=Arm((-10, 19), (-12, 15)), far_arm=Arm((3, 22), (5, 26)))
_CHAMBER = _guard(0, 15, -2, (_STANDING, Leg((7, 17), (5, 11), "toe")))

_CROUCH = Pose((-3, 4), 6, Leg((-6, 3), (-11, 4), "toe"), Leg((4, 8), (5, 3)),
               Arm((1, 6), (6, 6)), Arm((9, 6), (12, 8)), nod=(3, -6))

_ROWS = (
    [_guard(-1, y) for y in (14, 13, 12, 13)]
    + [_guard(0, 16, 1, (Leg((-2, 10), (-4, 5), "toe"), Leg((6, 15), (4, 10), "toe"))),
       _guard(0, 16, 0, (Leg((-1, 11), (-5, 7), "toe"), Leg((4, 10), (4, 5), "toe")))._replace(
           near_arm=Arm((-8, 23), (-10, 27)), far_arm=Arm((8, 23), (11, 26))),
       _CROUCH],
    [_runner(step) for step in range(8)],
    [_guard(-1, 13, 0), _JAB._replace(far_arm=Arm((13, 20), (19, 21))), _JAB._replace(far_arm=Arm((12, 19), (17, 21))),
     _JAB, _guard(0, 13, 2)],
    [_guard(0, 13, 0)._replace(near_arm=Arm((-8, 18), (-4, 18))),
     _CROSS._replace(near_arm=Arm((12, 18), (20, 19)), far_arm=Arm((12, 15), (14, 16))),
     _CROSS._replace(near_arm=Arm((11, 17), (18, 18)), far_arm=Arm((12, 15), (14, 16))), _CROSS, _guard(1, 13, 2)],
    [_CHAMBER, _KICK, _KICK._replace(far_leg=Leg((9, 17), (16, 18), "heel")), _CHAMBER, _guard(-1, 12)],
)


def fighter() -> list[list[Layer]]:
    """The rows: four frames of standing, a jump, a fall and a crouch; a run; a jab; a cross; a kick."""
    return [[figure.draw(_FIGHTER, pose, FIGHTER_SIZE) for pose in row] for row in _ROWS]


def _spark(x: int, y: int, size: float, turn: int) -> Layer:
    """A ball of light round a fist, with motes that circle it."""
    layer = disc(x, y, size + 1, size + 1, rgb(0xF08A30)) | disc(x, y, size, size, rgb(0xFFD24A))
    layer |= disc(x, y, size - 1.5, size - 1.5, rgb(0xFFFFFF))
    for mote in range(4):
        angle = math.pi / 2 * (mote + turn / 3)
        layer |= box(round(x + (size + 4) * math.cos(angle)) - 1, round(y + (size + 4) * math.sin(angle)) - 1, 2, 2,
                     rgb(0xFFE8A8))
    return layer


def charged_punch() -> list[Layer]:
    """A wind-up, three frames of charging, the blow, and two of recovery."""
    drawn_back = _guard(-2, 12, -1)._replace(near_arm=Arm((-9, 16), (-13, 19)))
    blow = _CROSS._replace(near_arm=Arm((12, 18), (18, 19)), far_arm=Arm((12, 15), (14, 16)))
    wind_up, charging, striking, *recovery = (figure.draw(_FIGHTER, pose, FIGHTER_SIZE) for pose in (
        _guard(-1, 13, 0)._replace(near_arm=Arm((-8, 18), (-7, 20))), drawn_back, blow, _CROSS, _guard(1, 13, 2)))
    return [wind_up, *(charging | _spark(11, 21, size, turn) for turn, size in enumerate((2.5, 3.5, 3))),
            striking | disc(43, 21, 4, 4, rgb(0xFFD24A)) | disc(43, 21, 2.5, 2.5, rgb(0xFFFFFF)), *recovery]


def _dummy(lean: int) -> Layer:
    layer = box(-1, -14, 3, 13, _WOOD[1]) | box(1, -14, 1, 13, _WOOD[2]) | box(-10, -24, 21, 3, _WOOD[2])
    layer |= ball(0.5, -19, 7, 9, _STRAW) | box(-3, -28, 7, 1, _WOOD[0]) | ball(0.5, -32, 5, 4.5, _STRAW)
    for size, colour in ((4.5, palette.RED[1]), (3, _STRAW[3]), (1.5, palette.RED[1])):
        layer |= disc(0.5, -19.5, size, size, colour)
    layer |= box(-2, -33, 1, 2, palette.INK) | box(2, -33, 1, 2, palette.INK)
    layer = {(x - round(lean * y / 32), y): colour for (x, y), colour in layer.items()} | box(-6, -3, 13, 2, _WOOD[1])
    return moved(outlined(layer, palette.INK), 20, 40)


def dummy() -> list[Layer]:
    return [_dummy(lean) for lean in (0, 8, 4, -4, -2, 2)]


def ledge() -> Layer:
    plank = box(1, 1, 54, 6, _WOOD[1]) | box(1, 1, 54, 2, _WOOD[3]) | box(1, 3, 54, 2, _WOOD[2])
    for x in range(14, 54, 14):
        plank |= box(x, 1, 1, 6, _WOOD[0])
    return outlined(plank, palette.INK)


def _pagoda(x: int, base: int) -> Layer:
    colour = rgb(0x5A3060)
    layer = line((x, base - 62), (x, base), colour)
    for storey in range(4):
        y, half = base - 13 * storey - 13, 13 - 2 * storey
        layer |= box(x - half + 2, y, 2 * half - 3, 14, colour)
        for row in range(5):
            layer |= box(x - half - row * 2 + 2, y + row, 2 * (half + row * 2) - 3, 1, colour)
        layer |= {(x + side * (half + 7), y + 3): colour for side in (-1, 1)}
    return layer


def yard() -> Layer:
    layer = gradient(0, 130, ramp(0x37306E, 0x55407E, 0x805088, 0xB8608A, 0xE07C7C, 0xF4A070, 0xFCC478))
    layer |= disc(214, 92, 24, 24, rgb(0xFFE8A8))
    for x, y, width in ((70, 52, 34), (92, 57, 26), (250, 62, 30), (186, 84, 24), (20, 78, 22)):
        layer |= disc(x, y, width, 2.2, rgb(0xE8988C))
    layer |= hills(6, 110, 12, rgb(0xB0648A), 130) | hills(1, 124, 7, rgb(0x84487A)) | _pagoda(280, 140)
    layer |= hills(3, 136, 4, rgb(0x5A3060), 60) | hills(2, 146, 3, rgb(0x3E2650), 30)
    layer |= bricks(0, 152, WIDTH, HEIGHT - 152, ramp(0x1A1024, 0x33283E, 0x3C3048, 0x463852, 0x564662))
    return layer | {(x, y): rgb(0xC49A8C if y == 152 else 0x8C6C78) for x in range(WIDTH)
                    for y in range(152, 155 + (math.sin(x * 0.4) > 0.6))}
