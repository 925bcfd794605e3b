"""Sparse pixel layers, and the few operations every drawing is built from."""

from collections.abc import Mapping, Sequence

from PIL import Image

Colour = tuple[int, int, int, int]
Point = tuple[int, int]
Size = tuple[int, int]
Layer = dict[Point, Colour]  # x right, y down; a missing point is clear
Legend = Mapping[str, Colour]


def rgb(code: int, alpha: int = 255) -> Colour:
    return (code >> 16, code >> 8 & 0xFF, code & 0xFF, alpha)


def ramp(*codes: int) -> tuple[Colour, ...]:
    """Shades of one material, darkest first."""
    return tuple(rgb(code) for code in codes)


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue, alpha = (round(a + (b - a) * amount) for a, b in zip(start, end))
    return (red, green, blue, alpha)


def parse(grid: str, legend: Legend) -> Layer:
    """Read a text grid: white space separates the rows and '.' is clear."""
    return {(x, y): legend[key] for y, row in enumerate(grid.split()) for x, key in enumerate(row) if key != "."}


def moved(layer: Layer, dx: int, dy: int) -> Layer:
    return {(x + dx, y + dy): colour for (x, y), colour in layer.items()}


def mirrored(layer: Layer) -> Layer:
    """Flip about the column x = 0."""
    return {(-x, y): colour for (x, y), colour in layer.items()}


def box(left: int, top: int, width: int, height: int, colour: Colour) -> Layer:
    return {(x, y): colour for y in range(top, top + height) for x in range(left, left + width)}


def line(start: Point, end: Point, colour: Colour) -> Layer:
    dx, dy = end[0] - start[0], end[1] - start[1]
    steps = max(abs(dx), abs(dy), 1)
    return {(start[0] + round(dx * i / steps), start[1] + round(dy * i / steps)): colour for i in range(steps + 1)}


def neighbours(point: Point) -> tuple[Point, ...]:
    x, y = point
    return ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))


def border(layer: Layer) -> set[Point]:
    """The clear points that touch the layer. Diagonals are left out, which rounds off corners."""
    return {near for point in layer for near in neighbours(point) if near not in layer}


def outlined(layer: Layer, colour: Colour) -> Layer:
    return dict.fromkeys(border(layer), colour) | layer


def render(layer: Layer, size: Size) -> Image.Image:
    """Turn a layer into an image, cropping whatever lies outside it."""
    colours = (layer.get((x, y), (0, 0, 0, 0)) for y in range(size[1]) for x in range(size[0]))
    return Image.frombytes("RGBA", size, b"".join(bytes(colour) for colour in colours))


def sheet(rows: Sequence[Sequence[Layer]], cell: Size) -> Image.Image:
    """Lay frames out on a grid with no padding."""
    image = Image.new("RGBA", (cell[0] * max(len(row) for row in rows), cell[1] * len(rows)))
    for y, row in enumerate(rows):
        for x, frame in enumerate(row):
            image.paste(render(frame, cell), (x * cell[0], y * cell[1]))
    return image
