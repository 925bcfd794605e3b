"""What every target must do. A target's test class says how a game is started, seen, heard and given keys there."""
import zipfile
from abc import ABC, abstractmethod
from pathlib import Path

from PIL import Image, ImageChops

from builds import PROBE_COLOR, zip_of
from desktop import ROOT, DesktopTest
from screen_search import Screen
from sprites import find_player, logical, places_of
from test_game import HUD_GOLD, SCORE
from test_new_game import FUR, find_hero

SCREENSHOTS = ROOT / "Build" / "ShipTest"
MENU_GOLD = (255, 214, 92)
HEADING = (100, 20, 220, 40)


class Plays(DesktopTest, ABC):
    __test__ = False
    target: str

    @abstractmethod
    def start(self, folder: Path, name: str) -> None:
        """Runs the unpacked game, ending any earlier run."""

    @abstractmethod
    def send_key(self, action: str, key: str) -> None:
        """The action is keydown or keyup, and the key has xdotool's name."""

    @abstractmethod
    def picture(self) -> Image.Image: ...

    @abstractmethod
    def has_sounded(self) -> bool: ...

    @abstractmethod
    def has_quit(self) -> bool: ...

    def unpack(self, name: str) -> Path:
        folder = self.scratch / "Jeux d'été"
        self.succeed("unzip", "-q", zip_of(name, self.target), "-d", folder)
        return folder

    def press(self, *keys: str) -> None:
        for key in keys:
            self.send_key("keydown", key)
            self.send_key("keyup", key)

    def keep(self, name: str) -> None:
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        self.picture().save(SCREENSHOTS / f"{self.target}-{name}.png")

    def screen(self) -> Image.Image:
        return logical(self.picture())

    def expect_text(self, text: str) -> None:
        self.wait_for(text, lambda: Screen(self.screen()).says(text))

    def expect_player(self, animation: str) -> None:
        self.wait_for(animation, lambda: (seen := find_player(self.picture())) and seen.animation == animation)

    def find_fox(self) -> int:
        """How far across the screen, or 0."""
        return min((x for x, _ in places_of(FUR, self.screen().crop((0, 20, 320, 180)))), default=0)

    def assert_crisp(self, picture: Image.Image) -> None:
        enlarged = logical(picture).resize(picture.size, Image.NEAREST)
        self.assertIsNone(ImageChops.difference(picture, enlarged).getbbox())

    def test_basketball(self) -> None:
        self.start(self.unpack("basketball"), "basketball")
        self.expect_player("idle")
        if self.target == "web":  # elsewhere the dribble is heard at once
            self.assertFalse(self.has_sounded())
        self.press("space")
        self.wait_for("a sound", self.has_sounded)
        self.wait_for("the score", lambda: places_of(HUD_GOLD, self.screen().crop(SCORE)))
        self.press("F1")
        self.send_key("keydown", "Right")
        self.expect_player("run")
        self.keep("basketball")
        self.assert_crisp(self.picture())  # which it would not be under F1's overlay
        self.send_key("keyup", "Right")

        self.press("Escape")
        for top in (78, 90, 102, 114):
            self.wait_for("the next item", lambda: places_of(HUD_GOLD, self.screen().crop((130, top, 190, top + 8))))
            self.press("Down" if top < 114 else "space")
        self.wait_for("the end", self.has_quit)

    def test_the_starter_template(self) -> None:
        self.start(self.unpack("starter"), "starter")
        self.wait_for("the fox", lambda: find_hero(self.screen()) == ("idle", "right"))
        self.send_key("keydown", "Left")
        self.wait_for("a run", lambda: find_hero(self.screen()) == ("run", "left"))
        self.keep("starter")

    def test_the_platformer_template(self) -> None:
        self.start(self.unpack("platformer"), "platformer")
        self.wait_for("the title", lambda: places_of(MENU_GOLD, self.screen().crop(HEADING)))
        self.press("space")
        self.wait_for("its music", self.has_sounded)
        self.wait_for("the fox", lambda: self.find_fox() and not places_of(MENU_GOLD, self.screen().crop(HEADING)))
        start = self.wait_for("the fox", self.find_fox)
        self.send_key("keydown", "Right")
        self.wait_for("a run", lambda: self.find_fox() > start + 30)
        self.keep("platformer")

    def test_each_kind_of_file_loads_and_saved_games_last(self) -> None:
        folder = self.unpack("probe")
        self.start(folder, "probe")
        self.expect_text("Run 1 saved")
        self.keep("probe")
        screen = self.screen()
        for x in range(40, 280, 40):
            self.assertLess(max(abs(seen - drawn) for seen, drawn in zip(screen.getpixel((x, 100)), PROBE_COLOR)), 6)
        self.assertIsNotNone(screen.crop((0, 40, 320, 80)).getbbox(), "the TrueType text")
        self.assertFalse(self.has_sounded())
        self.press("m")
        self.wait_for("the MP3", self.has_sounded)

        self.start(folder, "probe")
        self.expect_text("Run 2 saved")
        self.press("Delete")
        self.expect_text("Run 2 forgotten")
        self.start(folder, "probe")
        self.expect_text("Run 1 saved")

    def test_the_zip_has_notices_and_nothing_of_the_makers(self) -> None:
        with zipfile.ZipFile(zip_of("probe", self.target)) as archive:
            contents = {Path(name).name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
        self.assertIn(b"Sam Lantinga", contents["libsdl2.txt"])
        self.assertIn(b"FreeType Team", contents["freetype.txt"])
        self.assertIn(b"DejaVu", b"".join(contents.values()))
        self.assertNotIn(b"not for players", b"".join(contents.values()))
