"""Turns the platformer's plans into Tiled's maps and tilesets."""

import random
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import platformer_plans
from platformer_cast import BEETLE_CELL, FOX_CELL
from platformer_scenery import COLUMNS, SLOPES, TILE, TREE_CELL, tiles
from shapes import HEIGHT, WIDTH

IDS = {name: index for index, name in enumerate(tiles())}
MIRRORED = 1 << 31

# A tileset of one sheet for each kind of object, so that Tiled shows it: class, cell, columns and rows.
SHEETS = {"trees": ("", TREE_CELL, 2, 1), "hero": ("Hero", FOX_CELL, 6, 6), "beetle": ("Beetle", BEETLE_CELL, 6, 2),
          "gem": ("Gem", (13, 16), 6, 1)}
FIRST_IDS = {name: 101 + 50 * index for index, name in enumerate(SHEETS)}
OBJECTS = {"T": ("trees", 0), "t": ("trees", 1), "F": ("hero", 0), "f": ("hero", 1), "B": ("beetle", MIRRORED),
           "o": ("gem", 0)}

Cell = tuple[int, int]
Plan = dict[Cell, str]


def add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def add_properties(parent: Element, **values: str | int | bool) -> None:
    properties = add(parent, "properties")
    for name, value in values.items():
        kind = {bool: "bool", int: "int", str: "string"}[type(value)]
        add(properties, "property", name=name, type=kind, value=str(value).lower() if kind == "bool" else value)


def animate(tile: Element, frames: range, milliseconds: int) -> None:
    animation = add(tile, "animation")
    for frame in frames:
        add(animation, "frame", tileid=frame, duration=milliseconds)


def tileset(name: str, cell: Cell, columns: int, rows: int) -> Element:
    root = add(Element(""), "tileset", version=1.8, name=name, tilewidth=cell[0], tileheight=cell[1],
               tilecount=columns * rows, columns=columns)
    add(root, "image", source=f"../Art/{name}.png", width=cell[0] * columns, height=cell[1] * rows)
    return root


def ground_tileset() -> Element:
    root = tileset("tiles", (TILE, TILE), COLUMNS, len(IDS) // COLUMNS)
    for name, index in IDS.items():
        kind, _, key = name.partition(" ")
        if kind == "slope":
            add_properties(add(root, "tile", id=index), slopeLeft=SLOPES[key][0], slopeRight=SLOPES[key][1])
        elif kind == "ledge":
            add_properties(add(root, "tile", id=index), oneWay=True)
        elif kind in ("water", "flag", "fire") and key == "0":
            animate(add(root, "tile", id=index), range(index, index + 4), 200 if kind == "water" else 120)
    terrain = add(add(root, "wangsets"), "wangset", name="Ground", type="edge", tile=-1)
    add(terrain, "wangcolor", name="Earth", color="#5cbc50", tile=-1, probability=1)
    for sides in range(15):
        add(terrain, "wangtile", tileid=sides, wangid=",".join(f"{1 - (sides >> bit & 1)},0" for bit in range(4)))
    return root


def tilesets() -> Iterator[tuple[str, Element]]:
    yield "tiles", ground_tileset()
    for name, (kind, cell, columns, rows) in SHEETS.items():
        root = tileset(name, cell, columns, rows)
        if kind:
            add(root, "tile", id=0, type=kind)
        if name == "hero":
            animate(add(root, "tile", id=1), range(6), 170)
        yield name, root


def ground_tile(plan: Plan, x: int, y: int) -> str:
    key, above = plan[x, y], plan.get((x, y - 1), "#")
    if key == "=":
        return "ledge left" if plan[x - 1, y] not in "=#" else "ledge right" if plan[x + 1, y] not in "=#" else "ledge"
    if key in SLOPES:
        return f"slope {key}"
    if key != "#":
        return ""
    if above in SLOPES:
        return f"under {above}"
    round_it = [plan.get(cell, "#") for cell in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))]
    return f"block {sum(1 << bit for bit, near in enumerate(round_it) if near != '#' and near not in SLOPES)}"


def decor_tile(plan: Plan, x: int, y: int, chance: random.Random) -> str:
    below = plan.get((x, y + 1))
    if below == "E":
        return "flag 0"
    if plan[x, y] in "Es*":
        return {"E": "pole", "s": "sign", "*": "fire 0"}[plan[x, y]]
    if plan[x, y] in ".Tt" and below == "#":
        return chance.choice(("", "", "", "plant 0", "plant 0", "plant 1", "plant 2"))
    return ""


class Map:
    def __init__(self, drawing: str, night: bool, **properties: str) -> None:
        rows = drawing.split()
        self.plan = {(x, y): key for y, row in enumerate(rows) for x, key in enumerate(row)}
        self.width, self.height, self.layers, self.objects = len(rows[0]), len(rows), 0, 0
        self.root = add(Element(""), "map", version=1.8, orientation="orthogonal", renderorder="right-down",
                        width=self.width, height=self.height, tilewidth=TILE, tileheight=TILE, infinite=0)
        if properties:
            add_properties(self.root, **properties)
        for name, first in {"tiles": 1, **FIRST_IDS}.items():
            add(self.root, "tileset", firstgid=first, source=f"Tilesets/{name}.tsx")

        self.add_backdrop(night)
        tint = {"tintcolor": "#c4bcf4"} if night else {}
        chance = random.Random(1)
        self.add_objects("Trees", "Tt", **({"tintcolor": "#8c88d0"} if night else {}))
        self.add_tiles("Decor", {cell: decor_tile(self.plan, *cell, chance) for cell in self.plan})
        ground = self.add_tiles("Ground", {cell: ground_tile(self.plan, *cell) for cell in self.plan}, **tint)
        add_properties(ground, solid=True)
        ground[:] = reversed(ground)
        self.things = self.add_objects("Things", "FfBo")
        pits = [(x, y) for x, y in self.find(".") if y == self.height - 1]
        self.add_tiles("Water", dict.fromkeys(pits, "water 0"), **tint)

    def add_layer(self, parent: Element, tag: str, name: str, **attributes: object) -> Element:
        self.layers += 1
        self.root.set("nextlayerid", str(self.layers + 1))
        return add(parent, tag, id=self.layers, name=name, **attributes)

    def add_object(self, layer: Element, **attributes: object) -> Element:
        self.objects += 1
        self.root.set("nextobjectid", str(self.objects + 1))
        return add(layer, "object", id=self.objects, **attributes)

    def add_backdrop(self, night: bool) -> None:
        """Tiled puts a layer at its offset when the middle of the view is at the map's 0, 0."""
        group = self.add_layer(self.root, "group", "Backdrop", locked=1)
        lowest_view = self.height * TILE - HEIGHT / 2
        for name, pace, top, height, tint in (
                ("night" if night else "day", 0, 0, HEIGHT, ""), ("clouds", 0.05, 8, 50, "#50447c"),
                ("mountains", 0.1, 52, HEIGHT, "#70589c"), ("far_forest", 0.25, 88, HEIGHT, "#684888"),
                ("near_forest", 0.45, 92, HEIGHT, "#684884")):
            layer = self.add_layer(group, "imagelayer", name.replace("_", " ").capitalize(), offsetx=-WIDTH // 2,
                                   offsety=round(top - HEIGHT / 2 + pace * lowest_view), parallaxx=pace,
                                   parallaxy=pace, repeatx=1, **({"tintcolor": tint} if night and tint else {}))
            add(layer, "image", source=f"Art/{name}.png", width=WIDTH, height=height)

    def add_tiles(self, name: str, names: Plan, **attributes: object) -> Element:
        layer = self.add_layer(self.root, "layer", name, width=self.width, height=self.height, **attributes)
        rows = (",".join(str(IDS.get(names.get((x, y), ""), -1) + 1) for x in range(self.width))
                for y in range(self.height))
        add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
        return layer

    def add_objects(self, name: str, keys: str, **attributes: object) -> Element:
        layer = self.add_layer(self.root, "objectgroup", name, **attributes)
        for x, y in self.find(keys):
            sheet, tile = OBJECTS[self.plan[x, y]]
            width, height = SHEETS[sheet][1]
            self.add_object(layer, gid=FIRST_IDS[sheet] + tile, x=x * TILE + (TILE - width) // 2, y=(y + 1) * TILE,
                            width=width, height=height)
        return layer

    def find(self, keys: str) -> list[Cell]:
        return sorted(cell for cell, key in self.plan.items() if key in keys)


def level(drawing: str, night: bool, following: str) -> Element:
    made = Map(drawing, night, music="Sounds/night.ogg" if night else "Sounds/day.ogg")
    for (x, y), (end_x, end_y) in zip(made.find("L"), made.find("l")):
        lift = made.add_object(made.things, type="Lift", x=x * TILE + TILE // 2, y=y * TILE)
        add_properties(lift, seconds=3)
        add(lift, "polyline", points=f"0,0 {(end_x - x) * TILE},{(end_y - y) * TILE}")
    for x, y in made.find("E"):
        add_properties(made.add_object(made.things, type="Exit", x=x * TILE, y=(y - 4) * TILE, width=TILE,
                                       height=5 * TILE), next=following)
    for x in (-1, made.width):
        made.add_object(made.things, name="Edge", type="solid", x=x * TILE, y=-4 * TILE, width=TILE,
                        height=(made.height + 4) * TILE)
    return made.root


def files() -> Iterator[tuple[str, str]]:
    maps = {"hills.tmx": level(platformer_plans.HILLS, False, "ridge.tmx"),
            "ridge.tmx": level(platformer_plans.RIDGE, True, ""), "camp.tmx": Map(platformer_plans.CAMP, True).root}
    for name, root in (maps | {f"Tilesets/{name}.tsx": root for name, root in tilesets()}).items():
        indent(root, " ")
        yield name, f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'
