"""The player's animations. He dribbles with the far hand, which leaves his chest and stride in view."""

from pose import Arm, Clip, Leg, Pose

CELL = (27, 35)
TALL_CELL = (27, 45)

_BACK_FOOT = Leg((-3, 8), (-6, 3))
_FRONT_FOOT = Leg((4, 8), (3, 3))
_BACK_FOOT_BENT = Leg((-3, 7), (-6, 3))
_FRONT_FOOT_BENT = Leg((5, 8), (3, 3))

IDLE = Clip(CELL, (
    Pose((-2, 14), 1, _BACK_FOOT, _FRONT_FOOT, Arm((-7, 17), (-6, 13)), Arm((5, 17), (9, 18), (11, 18)), (11, 13)),
    Pose((-2, 13), 2, _BACK_FOOT, _FRONT_FOOT, Arm((-7, 17), (-6, 13)), Arm((6, 17), (9, 15), (11, 14)), (11, 9)),
    Pose((-2, 12), 2, _BACK_FOOT_BENT, _FRONT_FOOT_BENT,
         Arm((-7, 16), (-6, 12)), Arm((6, 16), (9, 13), (10, 11)), (11, 4)),
    Pose((-2, 12), 2, _BACK_FOOT_BENT, _FRONT_FOOT_BENT,
         Arm((-7, 15), (-6, 11)), Arm((5, 15), (9, 14), (11, 14)), (11, 8)),
    Pose((-2, 13), 1, _BACK_FOOT, _FRONT_FOOT, Arm((-7, 16), (-6, 12)), Arm((5, 16), (9, 16), (11, 17)), (11, 12)),
    Pose((-2, 14), 1, _BACK_FOOT, _FRONT_FOOT, Arm((-7, 17), (-6, 13)), Arm((5, 17), (9, 19), (11, 19)), (11, 14)),
))

# One leg's way round the stride. The other leg is always four steps further on.
_REACH = Leg((3, 9), (6, 3), "heel")
_LOAD = Leg((3, 8), (1, 3))
_DRIVE = Leg((-2, 8), (-5, 3))
_PUSH = Leg((-5, 10), (-9, 6), "toe")
_TRAIL = Leg((-5, 9), (-10, 9), "kick")
_FOLD = Leg((-3, 8), (-8, 10), "kick")
_SWING = Leg((4, 10), (1, 7), "toe")
_LIFT = Leg((5, 12), (4, 7))

RUN = Clip(CELL, (
    Pose((-1, 14), 3, _REACH, _TRAIL, Arm((-7, 20), (-8, 16)), Arm((7, 18), (10, 20), (12, 20)), (12, 15)),
    Pose((-1, 13), 3, _LOAD, _FOLD, Arm((-6, 18), (-6, 14)), Arm((7, 17), (10, 18), (12, 17)), (12, 13)),
    Pose((-1, 14), 3, _DRIVE, _SWING, Arm((-5, 17), (-2, 14)), Arm((8, 18), (10, 16), (12, 14)), (13, 9)),
    Pose((-1, 15), 3, _PUSH, _LIFT, Arm((-3, 17), (2, 16)), Arm((8, 19), (10, 16), (11, 14)), (14, 4)),
    Pose((-1, 14), 3, _TRAIL, _REACH, Arm((-2, 16), (3, 16)), Arm((8, 18), (10, 16), (12, 15)), (15, 8)),
    Pose((-1, 13), 3, _FOLD, _LOAD, Arm((-4, 16), (0, 14)), Arm((7, 17), (10, 16), (12, 17)), (14, 12)),
    Pose((-1, 14), 3, _SWING, _DRIVE, Arm((-6, 18), (-5, 14)), Arm((7, 18), (10, 19), (12, 19)), (13, 14)),
    Pose((-1, 15), 3, _LIFT, _PUSH, Arm((-7, 21), (-8, 17)), Arm((7, 19), (10, 21), (12, 21)), (12, 16)),
))

# The ball goes across and back, so the clip both starts and ends in the dribbling hand.
CROSSOVER = Clip(CELL, (
    Pose((0, 12), 3, Leg((-4, 8), (-8, 5), "toe"), Leg((6, 8), (6, 3)),
         Arm((-5, 17), (-8, 14)), Arm((8, 16), (10, 14), (12, 14)), (11, 10)),
    Pose((0, 10), 2, Leg((-5, 7), (-9, 3)), Leg((6, 8), (6, 3)),
         Arm((-5, 14), (-7, 10)), Arm((7, 13), (6, 9), (5, 8)), (0, 4)),
    Pose((-2, 10), -1, Leg((-7, 8), (-8, 3), "front"), Leg((3, 7), (7, 4), "heel"),
         Arm((-9, 15), (-10, 12), (-12, 12)), Arm((4, 14), (7, 12)), (-10, 8), "front", "front", (-1, -1)),
    Pose((-2, 11), 0, Leg((-7, 8), (-7, 3), "front"), Leg((3, 8), (2, 5), "toe"),
         Arm((-9, 16), (-10, 14), (-12, 14)), Arm((5, 15), (8, 14)), (-11, 10), "front", "front", (0, -1)),
    Pose((0, 10), 3, Leg((-4, 6), (-8, 5), "toe"), Leg((6, 8), (5, 3)),
         Arm((-3, 13), (-2, 9), (-1, 8)), Arm((9, 14), (10, 11), (12, 10)), (2, 4)),
    Pose((0, 12), 4, Leg((-4, 8), (-9, 6), "toe"), Leg((6, 10), (5, 4)),
         Arm((-4, 17), (-6, 13)), Arm((8, 16), (10, 15), (12, 15)), (12, 11)),
))


def _taunt(hip_y: int, beckon: Arm, wobble: int, head: str) -> Pose:
    """The ball spins on the near hand's finger while the far hand beckons."""
    spinner = Arm((-8, hip_y + 7), (-10, hip_y + 12), (-10, hip_y + 15))
    return Pose((0, hip_y), 0, Leg((-2, 9), (-4, 3)), Leg((3, 9), (4, 3)),
                spinner, beckon, (-10 + wobble, hip_y + 20), head, nod=(0, 0))


TAUNT = Clip(TALL_CELL, (
    _taunt(15, Arm((6, 19), (10, 19), (12, 19)), 0, "side"),
    _taunt(15, Arm((6, 19), (10, 21), (12, 23)), 1, "grin"),
    _taunt(14, Arm((7, 18), (10, 22), (9, 24)), 0, "grin"),
    _taunt(14, Arm((6, 18), (10, 19), (12, 20)), -1, "grin"),
    _taunt(15, Arm((6, 19), (10, 22), (10, 24)), 0, "grin"),
    _taunt(15, Arm((7, 19), (10, 23), (8, 25)), 1, "side"),
))

SHOOT = Clip(TALL_CELL, (
    Pose((-2, 11), 3, Leg((2, 7), (-2, 3)), Leg((5, 8), (2, 3)),
         Arm((-1, 14), (4, 13)), Arm((7, 15), (9, 15)), (7, 14)),
    Pose((-1, 15), 1, Leg((0, 9), (-2, 4), "toe"), Leg((3, 9), (1, 4), "toe"),
         Arm((0, 18), (5, 20)), Arm((7, 20), (9, 23)), (8, 24), "up", nod=(0, 0)),
    Pose((0, 16), 0, Leg((1, 10), (-3, 6), "toe"), Leg((4, 11), (1, 6), "toe"),
         Arm((2, 22), (6, 26)), Arm((8, 25), (9, 30)), (7, 34), "up", nod=(-1, 0)),
    Pose((0, 16), 0, Leg((-1, 10), (-3, 5), "toe"), Leg((3, 10), (1, 5), "toe"),
         Arm((2, 23), (8, 26), (9, 28)), Arm((6, 29), (8, 35), (8, 37)), (10, 41), "up", nod=(-1, 0)),
    Pose((0, 16), -1, Leg((0, 10), (-2, 4), "toe"), Leg((4, 11), (3, 5), "toe"),
         Arm((-6, 19), (-3, 16)), Arm((5, 29), (8, 34), (11, 33)), None, "up", nod=(-1, 0)),
    Pose((0, 15), 0, Leg((-1, 9), (-3, 4), "toe"), Leg((4, 10), (3, 4), "toe"),
         Arm((-6, 19), (-8, 16)), Arm((7, 25), (10, 29), (12, 27)), None, "side", nod=(0, 0)),
))

# A long step, a gather, and up off one foot with the ball on the far hand.
LAYUP = Clip(TALL_CELL, (
    Pose((-1, 13), 3, _REACH, _TRAIL, Arm((0, 16), (5, 16)), Arm((7, 17), (10, 17)), (9, 17)),
    Pose((-1, 12), 2, _DRIVE, _SWING, Arm((0, 16), (5, 18)), Arm((7, 17), (10, 20)), (8, 21), "up", nod=(0, 0)),
    Pose((0, 16), 1, Leg((-2, 10), (-5, 5), "toe"), Leg((7, 16), (5, 10), "toe"),
         Arm((-4, 19), (0, 18)), Arm((8, 25), (10, 29)), (10, 33), "up", nod=(0, 0)),
    Pose((0, 16), 0, Leg((-2, 10), (-5, 5), "toe"), Leg((7, 17), (5, 11), "toe"),
         Arm((-6, 20), (-8, 16)), Arm((7, 29), (9, 35), (11, 36)), (10, 40), "up", nod=(-1, 0)),
    Pose((0, 16), 0, Leg((-1, 10), (-4, 5), "toe"), Leg((6, 15), (4, 9), "toe"),
         Arm((-7, 21), (-10, 19)), Arm((7, 29), (9, 35), (10, 38)), None, "up", nod=(-1, 0)),
    Pose((0, 15), 1, Leg((-1, 9), (-3, 4), "toe"), Leg((5, 11), (4, 5), "toe"),
         Arm((-6, 20), (-9, 18)), Arm((8, 25), (11, 28)), None, "side", nod=(0, 0)),
))

LAND = Clip(CELL, (
    Pose((-2, 12), 2, Leg((0, 7), (-4, 3)), Leg((4, 8), (3, 3)), Arm((-7, 17), (-10, 15)), Arm((7, 18), (10, 19))),
    Pose((-3, 9), 4, Leg((1, 7), (-4, 3)), Leg((5, 8), (3, 3)), Arm((-6, 13), (-7, 9)), Arm((7, 13), (10, 11))),
    Pose((-2, 13), 1, Leg((-1, 8), (-4, 3)), Leg((4, 8), (3, 3)), Arm((-6, 16), (-5, 12)), Arm((5, 16), (8, 14))),
))

SPIN = Clip(CELL, (
    Pose((-1, 12), 3, Leg((-4, 8), (-8, 5), "toe"), Leg((5, 8), (4, 3)),
         Arm((-6, 17), (-8, 14)), Arm((7, 16), (10, 15), (12, 15)), (11, 11)),
    Pose((0, 12), 1, Leg((-4, 8), (-6, 4), "front"), Leg((3, 8), (2, 3), "front"),
         Arm((-7, 17), (-10, 18)), Arm((7, 16), (6, 13)), (5, 10), "front", "front", (0, -1)),
    Pose((0, 13), -1, Leg((-4, 10), (-3, 6), "front"), Leg((2, 8), (1, 3), "front"),
         Arm((-7, 16), (-5, 14)), Arm((6, 19), (10, 20)), (-4, 11), "front", "front", (0, -1)),
    Pose((0, 13), 1, Leg((-4, 9), (-9, 9), "kick"), Leg((2, 8), (0, 3)),
         Arm((-7, 19), (-10, 20)), Arm((7, 17), (10, 16), (12, 16)), (11, 12), turned=True),
    Pose((0, 13), -1, Leg((-2, 8), (-2, 3), "front"), Leg((4, 9), (7, 6), "front"),
         Arm((-8, 18), (-7, 15)), Arm((6, 19), (10, 19)), (-6, 11), "back", "back", (0, -1)),
    Pose((0, 12), 1, Leg((-3, 8), (-4, 3), "front"), Leg((5, 8), (6, 4), "front"),
         Arm((-7, 18), (-10, 19)), Arm((8, 17), (8, 14)), (7, 10), "back", "back", (0, -1)),
    Pose((0, 11), 3, Leg((-4, 7), (-8, 5), "toe"), Leg((6, 8), (5, 3)),
         Arm((-5, 17), (-9, 16)), Arm((8, 15), (10, 12), (11, 10)), (13, 4)),
    Pose((-1, 13), 3, Leg((-4, 8), (-8, 6), "toe"), Leg((5, 10), (4, 4)),
         Arm((-5, 17), (-5, 13)), Arm((7, 17), (10, 16), (12, 16)), (12, 12)),
))

SHEETS = {"idle": IDLE, "run": RUN, "crossover": CROSSOVER, "shoot": SHOOT, "layup": LAYUP,
          "land": LAND, "spin": SPIN}
