"""Rewrites the art, sound and maps of Template/Platformer. Its music needs oggenc, from vorbis-tools."""

from pathlib import Path

import platformer_cast
import platformer_maps
import platformer_scenery
import platformer_sounds

ASSETS = Path(__file__).resolve().parents[2] / "Template" / "Platformer" / "Assets"


def main() -> None:
    for folder in ("Art", "Sounds", "Tilesets"):
        (ASSETS / folder).mkdir(exist_ok=True)
    for name, image in (*platformer_cast.images(), *platformer_scenery.images()):
        image.save(ASSETS / "Art" / f"{name}.png", optimize=True)
    for name, text in platformer_maps.files():
        (ASSETS / name).write_text(text)
    platformer_sounds.write(ASSETS / "Sounds")


if __name__ == "__main__":
    main()
