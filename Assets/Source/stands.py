"""Everything beyond the floor: the advertising boards, the seats and the crowd in them."""

import random

import lettering
import palette
from floor import TOP as FLOOR_TOP, WIDTH
from pixels import Colour, Layer, box, mix, moved, outlined, parse, ramp

CROWD_TOP = 12
CROWD_SIZE = (WIDTH, 48)
CROWD_FRAMES = 4
BOARDS_TOP = CROWD_TOP + CROWD_SIZE[1]

# Each tier's top row within the crowd strip, and how many steps into the gloom it sits. Back tier first.
_TIERS = ((2, 3), (10, 2), (18, 2), (27, 1), (36, 0))
_GLOOM = (0.30, 0.48, 0.64, 0.79, 0.88)
_AISLES = (66, 194)
_AISLE_WIDTH = 12

_SKINS = (palette.PLAYER_SKIN[2], palette.DEFENDER_SKIN[2])
_HAIRS = (palette.PLAYER_HAIR[1], palette.PLAYER_HAIR[1], palette.GOLD[1], palette.PLAYER_SKIN[2])
_SHIRTS = (palette.RED[1], palette.RED[1], palette.BLUE[5], palette.BLUE[5], palette.STEEL[2], palette.GOLD[1],
           *ramp(0x2E9C80))

_HEADS = (
    "..hhh.. .hhhhh. .hSSSh. .SeSeS. .sSSSS. ..sSS..",
    "..hhh.. .hhhhh. hhSSShh hSeSeSh hsSSSSh h.sSS.h",
    "..CCC.. .cCCCCC .sSSSS. .SeSeS. .sSSSS. ..sSS..",
    "....... ..hhh.. .hSSSh. .SeSeS. .sSSSS. ..sSS..",
)
_SEATED = ".cCCCC. cCCCCCC cCCCCCC scCCCCS sSccCSS .ccccc. .ccccc. .ccccc."
_CLAPPING = ".cCCCC. cCCSCCC csSSSSC .cCCCC. .cCCCC. .ccccc. .ccccc. .ccccc."
_STANDING = "ccCCCCC .cCCCC. .cCCCC. .cCCCC. .cCCCC. .ccccc. .ccccc. .ccccc."
_RAISED_ARMS = "S.......S S.......S s.......S s.......S c.......C .c.....C."

# What a fan does on each frame: the body, and how far out of the seat it is.
_HABITS = (
    ((_SEATED, 0),) * 4,
    ((_SEATED, 0), (_SEATED, 0), (_SEATED, 1), (_SEATED, 1)),
    ((_SEATED, 0), (_CLAPPING, 0), (_SEATED, 0), (_CLAPPING, 0)),
    ((_CLAPPING, 0), (_STANDING, 1), (_STANDING, 2), (_STANDING, 1)),
)

# The last panel is left blank, so that the rim stands out against it.
_PANELS = (("* * *", 38), ("C11", 44), ("FLIPBOOK HOOPS", 116), ("SDL2", 48), ("", 74))


def _dim(colour: Colour, steps: int) -> Colour:
    """Shading and distance share one ladder of gloom, which keeps the count of colours low."""
    return mix(colour, palette.NIGHT, _GLOOM[steps])


def _fan(chance: random.Random, gloom: int) -> list[Layer]:
    """One spectator, on every frame."""
    skin, hair, shirt = chance.choice(_SKINS), chance.choice(_HAIRS), chance.choice(_SHIRTS)
    legend = {"S": _dim(skin, gloom), "s": _dim(skin, gloom + 1), "e": _dim(skin, min(gloom + 2, 4)),
              "C": _dim(shirt, gloom), "c": _dim(shirt, gloom + 1), "h": _dim(hair, gloom + (hair == skin))}
    head = parse(chance.choice(_HEADS), legend)
    habit, phase = chance.choice(_HABITS), chance.randrange(CROWD_FRAMES)
    frames = []
    for body, lift in habit[phase:] + habit[:phase]:
        fan = head | moved(parse(body, legend), 0, 6)
        if body == _STANDING:
            fan |= moved(parse(_RAISED_ARMS, legend), -1, 0)
        frames.append(moved(outlined(fan, palette.NIGHT), 0, -lift))
    return frames


def crowd() -> list[Layer]:
    chance = random.Random(23)
    frames: list[Layer] = [{} for _ in range(CROWD_FRAMES)]
    for tier, (top, gloom) in enumerate(_TIERS):
        for seat in range(-5 * (tier % 2), WIDTH, 9):
            if any(aisle - 7 < seat < aisle + _AISLE_WIDTH for aisle in _AISLES) or chance.random() < 0.05:
                continue
            slouch = chance.randrange(2)
            for frame, fan in zip(frames, _fan(chance, gloom)):
                frame |= moved(fan, seat, top + slouch)
    return frames


def _seats() -> Layer:
    layer: Layer = {}
    for tier, (top, gloom) in enumerate(_TIERS):
        y = CROWD_TOP + top
        layer |= box(0, y + 3, WIDTH, 10, _dim(palette.BLUE[5], 4))
        for seat in range(-5 * (tier % 2), WIDTH, 9):
            layer |= box(seat, y + 6, 7, 5, _dim(palette.BLUE[5], gloom + 1))
    for aisle in _AISLES:
        for y in range(CROWD_TOP + 4, BOARDS_TOP, 4):
            gloom = (BOARDS_TOP - y) // 16 + 1
            layer |= box(aisle, y, _AISLE_WIDTH, 4, _dim(palette.BLUE[5], gloom + 1))
            layer |= box(aisle, y, _AISLE_WIDTH, 1, _dim(palette.STEEL[2], gloom))
    return layer


def _boards() -> Layer:
    layer = box(0, BOARDS_TOP, WIDTH, FLOOR_TOP - BOARDS_TOP, palette.INK)
    layer |= box(0, BOARDS_TOP, WIDTH, 1, palette.STEEL[1])
    left = 0
    for index, (text, width) in enumerate(_PANELS):
        lit = text and index % 2 == 0
        face, paint = (palette.RED[0], palette.GOLD[1]) if lit else (palette.BLUE[1], palette.BLUE[6])
        layer |= box(left, BOARDS_TOP + 2, width - 1, 11, face)
        layer |= moved(lettering.write(text, paint), left + (width - lettering.width(text)) // 2, BOARDS_TOP + 4)
        left += width
    return layer


def draw() -> Layer:
    return _seats() | _boards()
