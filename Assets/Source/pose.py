"""How a pose is written down.

Joints are in pixels from the frame's bottom centre, with x forward and y UP. A planted ankle is at y = 3
and a standing hip at y = 15.
"""

from typing import NamedTuple

from pixels import Point, Size


class Leg(NamedTuple):
    knee: Point
    ankle: Point
    shoe: str = "flat"


class Arm(NamedTuple):
    elbow: Point
    hand: Point
    finger: Point | None = None  # the tip of an open or pointing hand; a fist has none


class Pose(NamedTuple):
    hip: Point
    lean: int  # how far the neck is ahead of the hip
    near_leg: Leg
    far_leg: Leg
    near_arm: Arm
    far_arm: Arm
    ball: Point | None = None  # never drawn: it records where the hands expect the ball's centre
    head: str = "side"
    torso: str = "side"
    nod: Point = (1, -1)  # the head's offset from the top of the neck
    turned: bool = False  # mirror the finished frame, for the far half of a spin


class Clip(NamedTuple):
    cell: Size
    poses: tuple[Pose, ...]
