"""Rewrites every file in Examples/Assets. build.py runs it too."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

import aquarium
import blast
import castle
import dojo
import figure
import floor
import hoop
import meadow
import palette
import player_poses
import pond
import props
import stands
from bodies import PLAYER
from pixels import Layer, Size, box, moved, render, sheet
from pose import Pose
from shapes import SCREEN

ASSETS = Path(__file__).resolve().parents[2] / "Examples" / "Assets"
PLAYER_SIZE = (40, 48)


def _with_ball(pose: Pose, index: int) -> Layer:
    """The game's ball is an object of its own. The tutorial's is part of the picture."""
    assert pose.ball
    x, y = pose.ball
    ball = moved(props.balls()[index % 4], PLAYER_SIZE[0] // 2 + (-x if pose.turned else x) - 4, PLAYER_SIZE[1] - y - 5)
    body = figure.draw(PLAYER, pose, PLAYER_SIZE)
    return ball | body if pose.torso == "back" else body | ball


def _sheets() -> Iterator[tuple[str, list[list[Layer]], Size]]:
    for name, clip in (("idle", player_poses.IDLE), ("run", player_poses.RUN), ("taunt", player_poses.TAUNT),
                       ("spin", player_poses.SPIN)):
        yield f"player_{name}", [[_with_ball(pose, index) for index, pose in enumerate(clip.poses)]], PLAYER_SIZE
    yield "fish", aquarium.fish(), aquarium.FISH_SIZE
    yield "crown", [[pond.crown()]], pond.CROWN_SIZE
    yield "knight", meadow.knight(), meadow.KNIGHT_SIZE
    yield "bush", [[meadow.bush()]], meadow.BUSH_SIZE
    yield "explosion", [blast.explosion()], blast.SIZE
    yield "gate", [castle.gate()], castle.GATE_SIZE
    yield "torch", [castle.torch()], castle.TORCH_SIZE
    yield "fighter", dojo.fighter(), dojo.FIGHTER_SIZE
    yield "charge", [dojo.charged_punch()], dojo.FIGHTER_SIZE
    yield "dummy", [dojo.dummy()], dojo.DUMMY_SIZE
    yield "ledge", [[dojo.ledge()]], dojo.LEDGE_SIZE


def _backdrops() -> Iterator[tuple[str, Image.Image]]:
    court = render(box(0, 0, *SCREEN, palette.NIGHT) | stands.draw() | floor.draw(), SCREEN)
    for part in (moved(stands.crowd()[0], 0, 12), moved(hoop.draw(), 258, 32), moved(hoop.nets()[0], 260, 65)):
        court.alpha_composite(render(part, SCREEN))
    yield "court", court
    for name, draw in (("tank", aquarium.tank), ("pond", pond.pond), ("meadow", meadow.meadow),
                       ("desert", blast.desert), ("castle", castle.outside), ("treasury", castle.treasury),
                       ("yard", dojo.yard)):
        yield name, render(draw(), SCREEN)


def main() -> None:
    ASSETS.mkdir(exist_ok=True)
    for name, image in (*((name, sheet(rows, cell)) for name, rows, cell in _sheets()), *_backdrops()):
        image.save(ASSETS / f"{name}.png", optimize=True)
    (ASSETS / "frog.aseprite").write_bytes(pond.frog())
    (ASSETS / "fly.aseprite").write_bytes(pond.fly())


if __name__ == "__main__":
    main()
