"""The real game, in a real window, played with real keys."""
import shutil
from typing import Callable, Optional

from PIL import Image, ImageChops, ImageSequence

from desktop import BIN, PATIENCE_SECONDS, ROOT, DesktopTest, ScratchTest, run
from sprites import Sighting, find_player, logical, places_of

HUD_GOLD = (255, 196, 48)
SCORE = (0, 0, 100, 12)
FIRST_MENU_ITEM = (130, 78, 190, 86)
LAST_MENU_ITEM = (130, 114, 190, 122)


class InAWindow(DesktopTest):
    def start_match(self, *options: object, **variables: str) -> None:
        self.game = self.launch(BIN / "basketball", *options, **variables)
        self.window = self.focus_window("Flipbook Hoops")
        self.expect("idle", "right")
        self.xdotool("key", "space")
        self.wait_for("the score", lambda: self.count(HUD_GOLD, SCORE))

    def count(self, color: tuple[int, int, int], area: tuple[int, int, int, int] = (0, 0, 320, 180)) -> int:
        return len(places_of(color, logical(self.screenshot(self.window)).crop(area)))

    def expect(self, animation: str, facing: str, also: Callable[[Sighting], bool] = bool, key: str = "") -> Sighting:
        """A one-shot could pass between two screenshots, so its key is pressed until it is seen."""
        def look() -> Optional[Sighting]:
            if key:
                self.xdotool("key", key)
            seen = find_player(self.screenshot(self.window))
            return seen if seen and (seen.animation, seen.facing) == (animation, facing) and also(seen) else None
        return self.wait_for(f"{animation}, facing {facing}", look)

    def test_he_runs_turns_and_taunts(self) -> None:
        self.start_match()
        start = self.expect("idle", "right")
        self.xdotool("keydown", "d")
        self.expect("run", "right", lambda seen: seen.x > start.x)
        self.xdotool("keyup", "d", "keydown", "Left")
        self.expect("run", "left", lambda seen: seen.x < start.x)

        # Left is still held: only the taunt's animsToBlock keeps run from taking over before its last frames.
        self.expect("taunt", "left", lambda seen: seen.frame >= 4, key="f")
        self.expect("run", "left")
        self.expect("crossover", "left", key="e")
        self.xdotool("keyup", "Left")
        self.expect("idle", "left")

    def test_the_picture_is_crisp_and_the_menu_quits(self) -> None:
        self.start_match()
        picture = self.screenshot(self.window)
        self.assertEqual(picture.size, (1280, 720))
        self.assertIsNone(ImageChops.difference(picture, logical(picture).resize((1280, 720), Image.NEAREST)).getbbox())

        self.xdotool("windowsize", "--sync", self.window, 700, 400)
        doubled_and_centred = (30, 20, 670, 380)
        self.wait_for("a smaller picture", lambda: bool(self.screenshot(self.window).getbbox() == doubled_and_centred))
        self.xdotool("windowsize", "--sync", self.window, 1280, 720)

        self.xdotool("key", "Escape")
        self.wait_for("the menu", lambda: self.count(HUD_GOLD, FIRST_MENU_ITEM))
        self.wait_for("Quit chosen", lambda: self.xdotool("key", "Down") or self.count(HUD_GOLD, LAST_MENU_ITEM))
        self.xdotool("key", "Return")
        self.assertEqual(self.game.wait(PATIENCE_SECONDS), 0)

    def test_a_saved_image_changes_the_running_game_and_a_broken_one_is_shown(self) -> None:
        assets = shutil.copytree(ROOT / "Assets", self.scratch / "Assets")
        self.start_match("--assets", assets)
        shadow = assets / "Images" / "shadow.png"
        Image.new("RGB", (40, 5), (0, 255, 0)).save(shadow)
        self.wait_for("the new shadow", lambda: self.count((0, 255, 0)))

        def notice_shows() -> bool:
            red, green, _ = logical(self.screenshot(self.window)).getpixel((319, 179))
            return bool(red > 100 > green)

        self.assertFalse(notice_shows())
        shadow.write_bytes(shadow.read_bytes()[:40])
        self.wait_for("the notice", notice_shows)
        self.assertGreater(self.count((0, 255, 0)), 0)


class WithoutADisplay(ScratchTest):
    def test_the_showcase_is_recorded_instead(self) -> None:
        gif = self.scratch / "showcase.gif"
        self.assertIn("no display", self.succeed(BIN / "basketball", "--without-display", gif, cwd=self.scratch))
        with Image.open(gif) as movie:
            self.assertEqual(movie.size, (640, 360))
            milliseconds = sum(frame.info["duration"] for frame in ImageSequence.Iterator(movie))
            self.assertAlmostEqual(milliseconds, 18000, delta=40)

    def test_the_sync_test_passes(self) -> None:
        self.assertIn("In sync: 1080 steps", self.succeed(BIN / "basketball", "--showcase", "--sync-test", "8"))

    def test_the_game_does_not_run_unseen(self) -> None:
        result = run(BIN / "basketball")
        self.assertEqual(result.returncode, 1)
        self.assertIn("there is no display", result.stderr)

    def test_bad_usage_is_named(self) -> None:
        for arguments, complaint in ((["--recrod"], "not an option"), (["--record"], "needs a value"),
                                     (["--crowd", "many"], '"many"'), (["--sync-test", "8"], "goes with --showcase"),
                                     (["--showcase", "--sync-test", "0"], "from 1 to 600")):
            result = run(BIN / "basketball", *arguments)
            self.assertEqual(result.returncode, 2)
            self.assertIn(complaint, result.stderr)
