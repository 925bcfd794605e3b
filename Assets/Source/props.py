"""The ball, the shadows and the one-shot effects."""

import math

import palette
from pixels import Layer, Size, moved, outlined, parse, rgb

BALL_SIZE = (9, 9)
SPARKLE_SIZE = (15, 15)
DUST_SIZE = (13, 8)

_SHADOW = rgb(0x1A1024, alpha=90)

# The light stays put while the seams turn over it.
_BALL_SHADING = "..332.. .33222. 2322222 2222221 2222221 .22221. ..111.."
_BALL_SEAMS = (
    "...0... ...0... ...0... 0000000 ...0... ...0... ...0...",
    "...0... ....0.. 0...0.. 0000000 0...0.. ....0.. ...0...",
    "..0.0.. .0...0. .0...0. 0000000 .0...0. .0...0. ..0.0..",
    "...0... ..0.... ..0...0 0000000 ..0...0 ..0.... ...0...",
)

# The bottom right quarter of each frame, from the centre outwards.
_SPARKLE_QUARTERS = (
    "WWG WG. G..",
    "WWWWG WWG.. WG... W.... G....",
    ".GWWWWG G...... W.G.... W..W... W...... W...... G......",
    ".....gGW ........ ........ ...g.... ....G... g....... G....... W.......",
    ".......g ........ ........ ........ ........ .....g.. ........ g.......",
)

_DUST = (
    "............. ............. ............. ............. "
    "............. ......WW..... .....WWWW.... ....wwWWww...",
    "............. ............. ............. .....WWW..... "
    "..WW.WWWW.... .WWWWWWWWWW.. .wWWwwWWwWWW. ..ww..ww.ww..",
    "............. .....WW...... ....WWWW..... .WW..www..W.. "
    "WWWw.....WWW. .ww......wWw. ..........w.. .............",
    ".....W....... ....Ww....... W..........W. ww........ww. "
    "............. ............. ............. .............",
)


def balls() -> list[Layer]:
    legend = dict(zip("0123", palette.LEATHER))
    skin = parse(_BALL_SHADING, legend)
    return [moved(outlined(skin | parse(seams, legend), palette.INK), 1, 1) for seams in _BALL_SEAMS]


def shadow(size: Size) -> Layer:
    width, height = size
    return {(x, y): _SHADOW for y in range(height) for x in range(width)
            if math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1) <= 1}


def sparkles() -> list[Layer]:
    legend = {"W": palette.WHITE, "G": palette.GOLD[2], "g": palette.GOLD[1]}
    centre = SPARKLE_SIZE[0] // 2
    return [{(centre + x * flip_x, centre + y * flip_y): colour
             for (x, y), colour in parse(quarter, legend).items() for flip_x in (-1, 1) for flip_y in (-1, 1)}
            for quarter in _SPARKLE_QUARTERS]


def dust() -> list[Layer]:
    return [parse(grid, {"W": palette.STEEL[3], "w": palette.STEEL[2]}) for grid in _DUST]
