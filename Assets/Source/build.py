"""Rewrites Assets/Images, Assets/Sounds, and the art of the templates and the examples, always to the same bytes.

Run it with Python 3.10 or later and Pillow:  python3 Assets/Source/build.py
"""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

import build_examples
import build_platformer
import defender_poses
import figure
import floor
import hoop
import palette
import player_poses
import props
import sounds
import stands
import starter
import title
from bodies import DEFENDER, PLAYER
from pixels import box, render, sheet

ASSETS = Path(__file__).resolve().parent.parent
SCREEN = (320, 180)

Named = tuple[str, Image.Image]


def athletes() -> Iterator[Named]:
    for name, (cell, poses) in player_poses.SHEETS.items():
        yield f"player_{name}", sheet([[figure.draw(PLAYER, pose, cell) for pose in poses]], cell)
    # The taunt is one file a frame, to show that the engine can load an animation that way too.
    cell, poses = player_poses.TAUNT
    for index, pose in enumerate(poses):
        yield f"player_taunt_{index}", render(figure.draw(PLAYER, pose, cell), cell)
    cell = defender_poses.CELL
    yield "defender", sheet([[figure.draw(DEFENDER, pose, cell) for pose in row] for row in defender_poses.ROWS], cell)


def arena() -> Iterator[Named]:
    yield "court", render(box(0, 0, *SCREEN, palette.NIGHT) | stands.draw() | floor.draw(), SCREEN)
    yield "crowd", sheet([[frame] for frame in stands.crowd()], stands.CROWD_SIZE)
    yield "hoop", render(hoop.draw(), hoop.SIZE)
    yield "net", sheet([hoop.nets()], hoop.NET_SIZE)
    yield "title", render(title.draw(), title.SIZE)


def small_sprites() -> Iterator[Named]:
    yield "ball", sheet([props.balls()], props.BALL_SIZE)
    yield "sparkle", sheet([props.sparkles()], props.SPARKLE_SIZE)
    yield "dust", sheet([props.dust()], props.DUST_SIZE)
    for name, size in (("shadow", (21, 5)), ("ball_shadow", (7, 3))):
        yield name, render(props.shadow(size), size)


def main() -> None:
    for folder in ("Images", "Sounds"):
        (ASSETS / folder).mkdir(exist_ok=True)
    for name, image in (*athletes(), *arena(), *small_sprites()):
        image.save(ASSETS / "Images" / f"{name}.png", optimize=True)
    for name, image in starter.images():
        image.save(ASSETS.parent / "Template" / "Starter" / "Assets" / f"{name}.png", optimize=True)
    for name, (effect, peak) in sounds.EFFECTS.items():
        sounds.save(effect(), peak, ASSETS / "Sounds" / f"{name}.wav")
    build_examples.main()
    build_platformer.main()


if __name__ == "__main__":
    main()
