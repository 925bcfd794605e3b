"""Usage: load_samples.py FOLDER COUNT. Writes the same frames in each kind of file, and lists those."""
import json
import random
import sys
from pathlib import Path

from PIL import Image

import aseprite_writer

SIDE, MARGIN, COLUMNS = 32, 4, 100
INK = SIDE - 2 * MARGIN


def draw_sheet(count):
    """Each frame is a different square of 16-colour noise."""
    chance = random.Random(1)
    palette = chance.randbytes(16 * 3) * 16
    sheet = Image.new("RGBA", (COLUMNS * SIDE, count // COLUMNS * SIDE))
    for number in range(count):
        square = Image.frombytes("P", (INK, INK), chance.randbytes(INK * INK))
        square.putpalette(palette)
        sheet.paste(square.convert("RGBA"), (number % COLUMNS * SIDE + MARGIN, number // COLUMNS * SIDE + MARGIN))
    return sheet


def text_files(corners):
    boxes = [{"x": x, "y": y, "w": SIDE, "h": SIDE} for x, y in corners]
    numbered = list(enumerate(corners))
    sheets = [{"id": "all", "path": "sheet.png", "frameWidth": SIDE, "frameHeight": SIDE}]
    references = ", ".join(f'{{"duration": 1.0, "texture": SubResource("a{n}")}}' for n, _ in numbered)
    return {
        "aseprite.json": json.dumps({
            "frames": [{"filename": f"run {n}.aseprite", "frame": box, "duration": 100} for n, box in enumerate(boxes)],
            "meta": {"app": "aseprite", "image": "sheet.png"}}),
        "texturepacker.json": json.dumps({
            "frames": {f"run_{n}.png": {"frame": box} for n, box in enumerate(boxes)}, "meta": {"image": "sheet.png"}}),
        "bank.json": json.dumps({"schema_version": 2, "type": "animation_bank", "spritesheets": sheets, "sequences": [
            {"name": f"pose {n}", "spritesheetId": "all", "cells": [n]} for n, _ in numbered]}),
        "sheet.anim": "".join(f"{x},{y},{SIDE},{SIDE}\n" for x, y in corners),
        "sparrow.xml": '<TextureAtlas imagePath="sheet.png">\n' + "".join(
            f'<SubTexture name="run{n:04}" x="{x}" y="{y}" width="{SIDE}" height="{SIDE}"/>\n'
            for n, (x, y) in numbered) + "</TextureAtlas>\n",
        "libgdx.atlas": "sheet.png\n" + "".join(
            f"run\nindex:{n}\nbounds:{x},{y},{SIDE},{SIDE}\n" for n, (x, y) in numbered),
        "godot.tres": '[gd_resource type="SpriteFrames" format=3]\n'
        '[ext_resource type="Texture2D" path="res://sheet.png" id="1"]\n' + "".join(
            f'[sub_resource type="AtlasTexture" id="a{n}"]\natlas = ExtResource("1")\n'
            f"region = Rect2({x}, {y}, {SIDE}, {SIDE})\n" for n, (x, y) in numbered)
        + f'[resource]\nanimations = [{{"frames": [{references}], "loop": true, "name": &"run", "speed": 5.0}}]\n',
    }


def native_file(frames):
    points = [(x, y) for y in range(SIDE) for x in range(SIDE)]

    class Frames:
        """Made one at a time, since each is a dictionary of its pixels."""

        def __len__(self):
            return len(frames)

        def __getitem__(self, number):
            ink = {point: colour for point, colour in zip(points, frames[number].getdata()) if colour[3]}
            return aseprite_writer.Frame(100, (ink,))

    return aseprite_writer.encode((SIDE, SIDE), ["body"], Frames())


def main():
    folder, count = Path(sys.argv[1]), int(sys.argv[2])
    corners = [(number % COLUMNS * SIDE, number // COLUMNS * SIDE) for number in range(count)]
    sheet = draw_sheet(count)
    sheet.save(folder / "sheet.png", compress_level=1)
    frames = [sheet.crop((x, y, x + SIDE, y + SIDE)) for x, y in corners]
    (folder / "frames").mkdir()
    for number, frame in enumerate(frames):
        frame.save(folder / "frames" / f"run_{number}.png", compress_level=1)
    (folder / "native.aseprite").write_bytes(native_file(frames))
    texts = text_files(corners)
    for name, text in texts.items():
        (folder / name).write_text(text)
    print("sheet.png", "frames", "native.aseprite", *texts)


if __name__ == "__main__":
    main()
