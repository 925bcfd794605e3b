"""Draws one pose: pixel-map head, torso and shoes, joined by shaded, tapering limbs."""

import math
from collections.abc import Iterator

import palette
from bodies import SHOES, Body
from pixels import Colour, Layer, Point, Size, border, mirrored, moved, outlined, parse
from pose import Arm, Leg, Pose

TORSO_HEIGHT = 9
LIGHT = (0.6, -0.8)  # from above and in front
OFF_GRID = 0.3  # bones sit off the pixel centres, so that a limb can be two pixels thick as well as three


def _flip(joint: Point) -> Point:
    return (joint[0], -joint[1])


def _bone(start: Point, end: Point, radii: tuple[float, float]) -> Iterator[tuple[Point, float, float]]:
    """Yield each pixel of a tapered capsule, its distance short of the end, and how lit it is (-1 to 1)."""
    (x0, y0), (x1, y1) = _flip(start), _flip(end)
    length = math.hypot(x1 - x0, y1 - y0)
    ux, uy = (x1 - x0) / length, (y1 - y0) / length
    for y in range(min(y0, y1) - 3, max(y0, y1) + 4):
        for x in range(min(x0, x1) - 3, max(x0, x1) + 4):
            dx, dy = x - x0 - OFF_GRID, y - y0 - OFF_GRID
            along = dx * ux + dy * uy
            nearest = min(max(along, 0.0), length)
            radius = radii[0] + (radii[1] - radii[0]) * nearest / length
            dx, dy = dx - ux * nearest, dy - uy * nearest
            if math.hypot(dx, dy) <= radius:
                yield (x, y), length - along, (dx * LIGHT[0] + dy * LIGHT[1]) / radius


def _shade(shades: tuple[Colour, ...], lit: float) -> Colour:
    """Pick from a four-step ramp. The darkest step is kept for creases and far limbs."""
    return shades[1 if lit < -0.3 else 3 if lit > 0.45 else 2]


def _darker(body: Body) -> dict[Colour, Colour]:
    ramps = (body.skin, body.kit, body.trim, palette.STEEL)
    return {light: dark for shades in ramps for dark, light in zip(shades, shades[1:])}


def _shadowed(body: Body, layer: Layer) -> Layer:
    darker = _darker(body)
    return {point: darker.get(colour, colour) for point, colour in layer.items()}


def _arm(body: Body, shoulder: Point, arm: Arm) -> Layer:
    layer: Layer = {}
    for point, _, lit in _bone(shoulder, arm.elbow, (1.6 + body.bulk, 1.05 + body.bulk)):
        layer[point] = _shade(body.skin, lit)
    for point, to_hand, lit in _bone(arm.elbow, arm.hand, (1.1 + body.bulk, 1.05 + body.bulk)):
        layer[point] = body.trim[lit > -0.3] if 1.0 < to_hand <= 2.2 else _shade(body.skin, lit + 0.15)
    if arm.finger:
        layer |= {point: _shade(body.skin, lit) for point, _, lit in _bone(arm.hand, arm.finger, (1.1, 0.7))}
    return layer


def _leg(body: Body, hip: Point, leg: Leg) -> Layer:
    layer: Layer = {}
    for point, _, lit in _bone(hip, leg.knee, (1.8 + body.bulk, 1.45 + body.bulk)):
        layer[point] = _shade(body.skin, lit)
    for point, to_ankle, lit in _bone(leg.knee, leg.ankle, (1.55 + body.bulk, 1.0 + body.bulk)):
        layer[point] = palette.STEEL[2 + (lit > -0.3)] if to_ankle < 1.6 else _shade(body.skin, lit)
    for point, to_knee, lit in _bone(hip, leg.knee, (2.3 + body.bulk, 2.4 + body.bulk)):
        if to_knee > 0.9:
            layer[point] = body.trim[lit > -0.3] if to_knee <= 1.9 else _shade(body.kit, lit - 0.15)
    grid, (ankle_x, ankle_y) = SHOES[leg.shoe]
    return layer | moved(parse(grid, body.legend), leg.ankle[0] - ankle_x, -leg.ankle[1] - ankle_y)


def _standing_on(grid: str, body: Body, base: Point) -> Layer:
    """Place a grid with the middle of its bottom row just above a joint."""
    rows = grid.split()
    return moved(parse(grid, body.legend), base[0] - len(rows[0]) // 2, -base[1] - len(rows))


def _torso(body: Body, pose: Pose) -> Layer:
    hip_x, hip_y = pose.hip
    upright = _standing_on(body.torsos[pose.torso], body, pose.hip)
    layer = {(x + round(pose.lean * min((-y - hip_y - 1) / (TORSO_HEIGHT - 2), 1)), y): colour
             for (x, y), colour in upright.items()}
    # The number goes on after the lean, which would otherwise shear it into noise.
    number_x = hip_x + round(pose.lean * 0.4) + (pose.torso == "side")
    number = _standing_on(body.number, body, (number_x, hip_y + 1))
    return layer | {point: colour for point, colour in number.items() if point in layer}


def _overlay(body: Body, figure: Layer, part: Layer, joint: Point, seamless: float) -> None:
    """Add a part with a crease around it, except within `seamless` pixels of the joint it grows from."""
    for point in border(part) & figure.keys():
        if math.dist(point, _flip(joint)) > seamless:
            figure[point] = body.kit[0] if figure[point] in body.kit else palette.INK
    figure |= part


def draw(body: Body, pose: Pose, cell: Size) -> Layer:
    """Draw the pose with its feet at the bottom centre of the cell."""
    hip_x, hip_y = pose.hip
    neck_x, neck_y = hip_x + pose.lean, hip_y + TORSO_HEIGHT
    side_on = pose.torso == "side"
    near_shoulder = (neck_x - body.shoulder + side_on, neck_y - 2)
    far_shoulder = (neck_x + body.shoulder - 1, neck_y - 2)
    far_leg = _leg(body, (hip_x + 1, hip_y), pose.far_leg)
    far_arm = _arm(body, far_shoulder, pose.far_arm)

    figure = _shadowed(body, far_leg) if side_on else far_leg
    figure |= _shadowed(body, far_arm) if pose.far_arm.hand[0] < neck_x else far_arm
    _overlay(body, figure, _leg(body, (hip_x - 1, hip_y), pose.near_leg), pose.hip, 3)
    figure |= _torso(body, pose)
    _overlay(body, figure, _arm(body, near_shoulder, pose.near_arm), near_shoulder, 2.5)
    # The head goes on last, so that a raised arm never hides the face.
    head = _standing_on(body.heads[pose.head], body, (neck_x + pose.nod[0], neck_y + pose.nod[1]))
    _overlay(body, figure, head, (neck_x + pose.nod[0], neck_y - 1), 4.2)

    figure = outlined(mirrored(figure) if pose.turned else figure, palette.INK)
    return moved(figure, cell[0] // 2, cell[1] - 1)
