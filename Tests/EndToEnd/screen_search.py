"""Finds art and text in a screenshot, by their own pixels."""
import re
from typing import Iterable, Iterator, Optional

from PIL import Image, ImageOps

from desktop import ROOT

ART = ROOT / "Examples" / "Assets"

Point = tuple[int, int]
Color = tuple[int, int, int]
Pattern = dict[Point, Color]

WHITE = (255, 255, 255)
GLYPHS = dict(re.findall(r"\['(.)'\] = \"(.*)\"", (ROOT / "Engine" / "Assets" / "pixel_glyphs.c").read_text()))


def pattern_of(picture: Image.Image) -> Pattern:
    return {(i % picture.width, i // picture.width): pixel[:3]
            for i, pixel in enumerate(picture.convert("RGBA").getdata()) if pixel[3] == 255}


def cells(file: str, size: Point, columns: Iterable[int] = (0,), row: int = 0, mirrored: bool = False) -> list[Pattern]:
    with Image.open(ART / file) as sheet:
        frames = [sheet.crop((x * size[0], row * size[1], (x + 1) * size[0], (row + 1) * size[1])) for x in columns]
    return [pattern_of(ImageOps.mirror(frame) if mirrored else frame) for frame in frames]


class Screen:
    def __init__(self, picture: Image.Image) -> None:
        self.picture = picture
        self.data: bytes = picture.tobytes()
        self.counts: dict[Color, int] = {color: count for count, color in picture.getcolors(len(self.data))}

    def shows(self, color: Color, x: int, y: int) -> bool:
        width = self.picture.width
        return 0 <= x < width and y >= 0 and self.data.startswith(bytes(color), (y * width + x) * 3)

    def places_of(self, color: Color) -> Iterator[Point]:
        start = -1
        while (start := self.data.find(bytes(color), start + 1)) >= 0:
            if start % 3 == 0:
                yield start // 3 % self.picture.width, start // 3 // self.picture.width

    def corners_of(self, pattern: Pattern) -> list[Point]:
        """Every place at which all of the pattern shows."""
        (own_x, own_y), rarest = min(pattern.items(), key=lambda item: self.counts.get(item[1], 0))
        corners = [(x - own_x, y - own_y) for x, y in self.places_of(rarest)]
        return [(left, top) for left, top in corners
                if all(self.shows(color, left + x, top + y) for (x, y), color in pattern.items())]

    def find(self, patterns: Iterable[Pattern]) -> Optional[Point]:
        return next((corner for pattern in patterns for corner in self.corners_of(pattern)), None)

    def says(self, text: str) -> bool:
        """In white, in the built-in font. The gaps count too, or an 8 would pass for a 3."""
        ink: Pattern = {}
        width = 0
        for character in text:
            rows = GLYPHS[character].split()
            ink |= {(width + x, y): WHITE for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "#"}
            width += len(rows[0]) + 1
        gaps = [(x, y) for x in range(width + 2) for y in range(9) if (x, y) not in ink]
        return any(not any(self.shows(WHITE, left + x, top + y) for x, y in gaps) for left, top in self.corners_of(ink))
