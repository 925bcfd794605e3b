"""Tells which of the game's frames a screenshot shows, by looking for the art's own pixels."""
from dataclasses import dataclass
from typing import Iterator, Optional

from PIL import Image, ImageOps

from desktop import ROOT
from screen_search import Screen

SCREEN = (320, 180)
IMAGES = ROOT / "Assets" / "Images"
HEADBAND = (0xFF, 0xF6, 0xEE)

# The ball can cover the rest.
LEAST_MATCH = 0.85


@dataclass(frozen=True)
class Sighting:
    animation: str
    frame: int
    facing: str
    x: int


def strip(name: str, width: int) -> list[Image.Image]:
    sheet = Image.open(IMAGES / name).convert("RGBA")
    return [sheet.crop((x, 0, x + width, sheet.height)) for x in range(0, sheet.width, width)]


PLAYER = {
    "idle": strip("player_idle.png", 27),
    "run": strip("player_run.png", 27),
    "crossover": strip("player_crossover.png", 27),
    "taunt": [Image.open(path).convert("RGBA") for path in sorted(IMAGES.glob("player_taunt_*.png"))],
}


def places_of(color: tuple[int, int, int], picture: Image.Image) -> list[tuple[int, int]]:
    return list(Screen(picture.convert("RGB")).places_of(color))


def likeness(screen: Image.Image, frame: Image.Image, left: int, top: int) -> float:
    beneath = screen.crop((left, top, left + frame.width, top + frame.height)).getdata()
    agreements: list[bool] = [own[:3] == seen for own, seen in zip(frame.getdata(), beneath) if own[3]]
    return sum(agreements) / len(agreements)


def candidates(screen: Image.Image) -> Iterator[tuple[float, Sighting]]:
    headbands = [(x, y) for x, y in places_of(HEADBAND, screen) if y > 80][:1]
    for animation, frames in PLAYER.items():
        for number, drawn in enumerate(frames):
            for facing, frame in (("right", drawn), ("left", ImageOps.mirror(drawn))):
                own_x, own_y = places_of(HEADBAND, frame)[0]
                for x, y in headbands:
                    yield likeness(screen, frame, x - own_x, y - own_y), Sighting(animation, number, facing, x - own_x)


def logical(screenshot: Image.Image) -> Image.Image:
    picture: Image.Image = screenshot.resize(SCREEN, Image.NEAREST)
    return picture


def find_player(screenshot: Image.Image) -> Optional[Sighting]:
    score, sighting = max(candidates(logical(screenshot)), key=lambda pair: pair[0], default=(0.0, None))
    return sighting if score >= LEAST_MATCH else None
