"""The frog and the fly, as Aseprite files, with their pond and the frog's crown."""

import palette
from aseprite_writer import HIDDEN, Frame, Slice, Tag, encode
from pixels import Layer, box, line, moved, outlined, parse, ramp, rgb
from shapes import HEIGHT, ball, disc, gradient, hills, scatter, stars

CROWN_SIZE = (11, 8)

_FEET = (22, 38)
_SKIN = ramp(0x1F6B3C, 0x3A9A44, 0x6CC84E, 0xA8E66A)
_THROAT = ramp(0xD2B878, 0xF2E2A0, 0xFFF8D0)
_TONGUE = ramp(0xB8325A, 0xF0608A, 0xFFA0B4)
_MOUTH_Y = -14


def _eye(x: int, y: int, shut: bool) -> Layer:
    grid = "..... ..... e...e .eee. ....." if shut else ".WWW. WWWee WWWee WWWee .WWW."
    return ball(x, y, 4, 4, _SKIN[1:]) | moved(parse(grid, {"W": _THROAT[2], "e": palette.INK}), x - 2, y - 2)


def _frog(sink: int, throat: float, gape: bool, shut: bool) -> Layer:
    y = _MOUTH_Y + sink
    frog = box(9, -8, 2, 7, _SKIN[0]) | box(9, -2, 5, 1, _SKIN[0]) | _eye(10, y - 7, shut)
    frog |= ball(-2, -9 + sink / 2, 12, 8 - sink / 2, _SKIN) | ball(5, y - 1, 10, 6, _SKIN[1:])
    frog |= {point: colour for point, colour in ball(6, y + 7, 8, 7, _THROAT).items() if point in frog}
    frog |= _eye(2, y - 7, shut) | {(x, y + dy): _SKIN[0] for x, dy in ((-6, 1), (-5, 1), (-9, 3), (-3, 3))}
    if throat:
        frog |= ball(8 + throat / 2, y + 3 + throat / 2, 2 + throat, 1 + throat * 0.7, _THROAT)
    frog |= line((4, y), (14, y), palette.INK) | {(3, y - 1): palette.INK, (12, y - 3): _SKIN[0]}
    if gape:
        frog |= box(7, y - 1, 8, 3, rgb(0x5A1230))
    frog |= outlined(ball(-8, -6, 6, 4.5, _SKIN[1:]), _SKIN[0]) | box(-11, -2, 10, 1, _SKIN[2])
    frog |= box(1, -8, 1, 7, _SKIN[0]) | box(2, -8, 2, 7, _SKIN[2]) | box(2, -2, 5, 1, _SKIN[2])
    return moved(outlined(frog, palette.INK), *_FEET)


def _tongue(reach: int) -> Layer:
    tongue = box(9, -1, reach - 9, 1, _TONGUE[1]) | box(9, 0, reach - 9, 1, _TONGUE[0]) | ball(reach, 0, 3, 3, _TONGUE)
    return moved(outlined(tongue, palette.INK), _FEET[0], _FEET[1] + _MOUTH_Y) if reach else {}


def frog() -> bytes:
    # Milliseconds, how far the head sinks, the throat's swelling, the tongue's reach, and whether the eyes are shut.
    poses = ((500, 0, 0, 0, False), (300, 1, 1, 0, False), (500, 0, 0, 0, False), (120, 1, 1, 0, True),
             (80, 2, 0, 0, False), (50, 0, 0, 36, False), (140, 0, 0, 68, False), (50, 0, 0, 36, False),
             (160, 2, 2, 0, True),
             (90, 0, 2, 0, False), (90, -1, 4, 0, True), (360, -2, 7, 0, True), (90, -1, 3, 0, False))
    frames = [Frame(time, (_frog(sink, throat, reach > 0, shut), _tongue(reach)), "croak" if throat == 7 else "")
              for time, sink, throat, reach, shut in poses]
    x, y = _FEET
    head = {number: (x + 3, y + _MOUTH_Y - 11 + pose[1], 2, 2) for number, pose in enumerate(poses)}
    tongue = {5: (x + 14, y + _MOUTH_Y - 4, 25, 8), 6: (x + 14, y + _MOUTH_Y - 4, 57, 8), 7: HIDDEN}
    return encode((96, 40), ("frog", "tongue"), frames,
                  (Tag("idle", 0, 3), Tag("lick", 4, 8, repeat=1), Tag("croak", 9, 12, repeat=1)),
                  (Slice("feet", {0: (x - 8, y - 4, 16, 4)}, pivot=(8, 4)), Slice("hit_tongue", tongue),
                   Slice("socket:head", head)))


def fly() -> bytes:
    legend = {"W": palette.STEEL[3], "w": palette.STEEL[2], "b": rgb(0x4D3A55), "R": rgb(0xE8323F),
              "Y": palette.GOLD[2], "y": palette.GOLD[1]}
    grids = ("..W..W. ..WwWW. ...ww.. Rbbbyy. bbbbYYy ....yy.", "....... ....... ...wWWW RbbwWW. bbbbYYy ....yy.")
    return encode((9, 8), ("fly",), [Frame(60, (moved(outlined(parse(grid, legend), palette.INK), 1, 1),))
                                     for grid in grids])


def crown() -> Layer:
    legend = dict(zip("gGY", palette.GOLD)) | {"R": rgb(0xE8323F)}
    return moved(outlined(parse("Y...Y...Y GG.GYG.GY GGGGGGGYY gGGGRGGGY .ggggGGG.", legend), palette.INK), 1, 2)


def _lily_pad(x: int, y: int, size: int) -> Layer:
    pad = disc(x, y + 2, size + 3, size / 4 + 1, rgb(0x16284A)) | disc(x, y + 1, size, size / 4, rgb(0x14503C))
    pad |= disc(x, y, size, size / 4, rgb(0x23784C))
    for dx, dy in ((-0.8, 0.1), (-0.4, 0.2), (0.3, 0.2), (0.8, 0.08), (0.6, -0.15), (-0.6, -0.15)):
        pad |= line((x, y), (x + round(dx * size), y + round(dy * size)), rgb(0x1B6444))
    return pad


def pond() -> Layer:
    layer = gradient(0, 104, ramp(0x1A1840, 0x252258, 0x37306E, 0x55407E, 0x805088, 0xB8688A))
    layer |= stars(1, 60, ramp(0x6A64A8, 0xC8C4F0)) | ball(250, 44, 13, 13, ramp(0xE0D4B0, 0xFFF4D0, 0xFFF4D0))
    layer |= hills(4, 88, 7, rgb(0x3A3468)) | hills(9, 97, 4, rgb(0x1E2848), 45)
    layer |= gradient(104, HEIGHT, ramp(0x4A4480, 0x343C74, 0x28346A, 0x203060, 0x1C2C58))
    for x, y in scatter(2, 60, 106, HEIGHT):
        layer |= box(x, y, 4 + (y - 100) // 6, 1, rgb(0x44528E))
    for row, (x, _) in enumerate(scatter(6, 12, 0, 1)):
        layer |= box(240 + x % 9 + row // 2, 106 + row * 3, 15 - row, 1, rgb(0xD8C8B0))
    layer |= _lily_pad(120, 134, 32) | _lily_pad(214, 158, 17) | _lily_pad(62, 116, 11) | _lily_pad(236, 146, 8)
    layer |= moved(parse("...W... .P.W.P. PPWWWPP .pPYPp. ..ppp..",
                         dict(zip("pPWY", (*_TONGUE[1:], palette.WHITE, palette.GOLD[2])))), 208, 153)
    for index, (x, top) in enumerate(scatter(7, 30, 108, 156)):
        x = x % 40 + index % 2 * 280
        layer |= line((x, top), (x + x % 7 - 3, HEIGHT), rgb((0x14503C, 0x0E3430, 0x23784C)[index % 3]))
        if top < 130:
            layer |= ball(x + 0.5, top, 1.6, 5, ramp(0x4A2420, 0x733A26))
    return layer
