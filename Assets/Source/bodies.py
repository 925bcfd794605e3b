"""The pixel maps of the two athletes: heads, torsos and shoes, all facing right.

Legend, dark to light:  skin d s S L   kit k j J K   trim t T   hair h H   shoe g G w W   ink e
"""

from dataclasses import dataclass

import palette
from pixels import Colour, Legend, Point


@dataclass(frozen=True)
class Body:
    skin: tuple[Colour, ...]
    kit: tuple[Colour, ...]
    trim: tuple[Colour, ...]
    hair: tuple[Colour, ...]
    heads: dict[str, str]
    torsos: dict[str, str]
    number: str  # symmetrical, because the engine mirrors the frames
    bulk: float  # added to the radius of every limb
    shoulder: int  # distance from the spine to each arm

    @property
    def legend(self) -> Legend:
        return dict(zip("dsSLkjJKtThHgGwWe", (*self.skin, *self.kit, *self.trim, *self.hair,
                                              *palette.STEEL, palette.INK)))


# Each shoe is a grid and the position of the ankle in it.
SHOES: dict[str, tuple[str, Point]] = {
    "flat": ("""
        jJW...
        wJWWW.
        wwWJJW
    """, (1, 0)),
    "heel": ("""
        ....WW
        jJWWWJ
        wJWJJ.
        .ww...
    """, (1, 1)),
    "toe": ("""
        .jJ..
        wJWW.
        wwWW.
        .wJWW
        ..wJW
    """, (2, 1)),
    "kick": ("""
        wwj
        wJJ
        JWW
        JW.
        WW.
    """, (2, 1)),
    "front": ("""
        .JJ.
        wWWW
        wJJW
    """, (1, 0)),
}

PLAYER = Body(
    skin=palette.PLAYER_SKIN, kit=palette.PLAYER_KIT, trim=palette.PLAYER_TRIM, hair=palette.PLAYER_HAIR,
    number="TTT T.T T.T TTT", bulk=0.0, shoulder=4,
    heads={
        "side": """
            ..hHHHh..
            .hHhhhhh.
            .ttTTTTT.
            .hhsSLLS.
            .hsSddLd.
            .SsSWeLe.
            .ssSSLLL.
            ..sSSSss.
            ...sSSS..
        """,
        "grin": """
            ..hHHHh..
            .hHhhhhh.
            .ttTTTTT.
            .hhsSLLS.
            .hsSddLd.
            .SsSWeLe.
            .ssSSLLL.
            ..sSsWWS.
            ...sSSS..
        """,
        "up": """
            ..hHHh...
            .hHhhTTT.
            .htTTLLS.
            .thsddLd.
            .hsSWeLe.
            .SsSSLLL.
            .ssSSSss.
            ..ssSSSS.
            ...ssS...
        """,
        "front": """
            ..hHHHh..
            .hHhhhhh.
            .tTTTTTT.
            .hSSLLSh.
            .sddLddS.
            .sWeLWeS.
            .sSSLLSS.
            ..sSssS..
            ...SSS...
        """,
        "back": """
            ..hHHHh..
            .hHhhhhh.
            .ttTTTTT.
            .hhhhhHh.
            .hhhhhhh.
            .shhhhhS.
            .sshhhSS.
            ..ssSSS..
            ...sSS...
        """,
    },
    torsos={
        "side": """
            ..JTssT..
            .sJTSSTJ.
            .sJJTTJK.
            .tJJJJJK.
            .jJJJJJK.
            .jjJJJJJ.
            .jjJJJJJ.
            .jjjJJJJ.
            .kkjjjjj.
        """,
        "front": """
            ..JsssK..
            sSJTSTKSS
            stJJTJKTs
            .jJJJJJK.
            .jJJJJJK.
            .jJJJJJJ.
            .jJJJJJJ.
            .jjJJJJJ.
            .kkjjjjj.
        """,
        "back": """
            ..JTTTK..
            sSJJJKKSS
            stJJJJKTs
            .jJJJJJK.
            .jJJJJJK.
            .jJJJJJJ.
            .jJJJJJJ.
            .jjJJJJJ.
            .kkjjjjj.
        """,
    },
)

DEFENDER = Body(
    skin=palette.DEFENDER_SKIN, kit=palette.DEFENDER_KIT, trim=palette.DEFENDER_TRIM, hair=palette.DEFENDER_HAIR,
    number="T.T T.T T.T T.T", bulk=0.25, shoulder=5,
    heads={
        "side": """
            ...hHHH..
            ..shhHHH.
            .sSSShHL.
            .sSSLLLL.
            .sSShhLh.
            .SshWeSe.
            .sshSSLL.
            ..hhHHHH.
            ..hhHddH.
            ...hhHHH.
        """,
        "shout": """
            ...hHH...
            ..shHHL..
            .sSShHLL.
            .shhLLhh.
            .sWeSLeW.
            .sSSLLSS.
            .hHHHHHH.
            .hHeWWeH.
            .hhHeeHH.
            ..hhHHH..
        """,
        "dazed": """
            ..hH.H...
            ..shHHL..
            .sSShHLL.
            .sWeLWWL.
            .sWWSeWS.
            .sSSLLSS.
            .hHHHHHH.
            .hHHeeHH.
            .hhHedHH.
            ..hhHHH..
        """,
    },
    torsos={
        "side": """
            ..sJTssTJ..
            .sSJTSSTJS.
            .sSJJTTJKK.
            .ttJJJJJJK.
            .jJJJJJJJK.
            .jjJJJJJJK.
            .jjJJJJJJJ.
            .jjjJJJJJJ.
            ..kkjjjjj..
        """,
    },
)
