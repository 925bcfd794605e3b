"""A bold 6x7 alphabet, holding only the characters that the boards and the logo need."""

from pixels import Colour, Layer, moved, parse

HEIGHT = 7

_GLYPHS = {
    "B": "#####. ##..## ##..## #####. ##..## ##..## #####.",
    "C": ".####. ##..## ##.... ##.... ##.... ##..## .####.",
    "D": "#####. ##..## ##..## ##..## ##..## ##..## #####.",
    "F": "###### ##.... ##.... #####. ##.... ##.... ##....",
    "H": "##..## ##..## ##..## ###### ##..## ##..## ##..##",
    "I": "## ## ## ## ## ## ##",
    "K": "##..## ##.##. ####.. ###... ####.. ##.##. ##..##",
    "L": "##... ##... ##... ##... ##... ##... #####",
    "O": ".####. ##..## ##..## ##..## ##..## ##..## .####.",
    "P": "#####. ##..## ##..## #####. ##.... ##.... ##....",
    "S": ".##### ##.... ##.... .####. ....## ....## #####.",
    "1": ".##. ###. .##. .##. .##. .##. ####",
    "2": "#####. ....## ....## .####. ##.... ##.... ######",
    "*": "...#... ...#... ####### .#####. ..###.. .##.##. .#...#.",
    " ": "..",
}


def width(text: str) -> int:
    return sum(len(_GLYPHS[character].split()[0]) + 1 for character in text) - 1


def write(text: str, colour: Colour) -> Layer:
    layer: Layer = {}
    for index, character in enumerate(text):
        layer |= moved(parse(_GLYPHS[character], {"#": colour}), width(text[:index]) + 1, 0)
    return layer
