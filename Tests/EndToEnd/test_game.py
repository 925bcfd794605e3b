"""The real game, in a real window, played with real keys."""
import shutil
from typing import Callable, Optional

from PIL import Image, ImageChops, ImageSequence

from desktop import BIN, ROOT, DesktopTest, ScratchTest, run
from sprites import Sighting, find_player, logical, places_of

HUD_GOLD = (255, 196, 48)


class InAWindow(DesktopTest):
    def start_match(self, *options: object, **variables: str) -> None:
        self.game = self.launch(BIN / "basketball", *options, **variables)
        self.window = self.focus_window("Flipbook Hoops")
        self.see("the title", lambda seen: seen.animation == "idle", lambda: None)
        self.xdotool("key", "space")
        self.wait_for("the score", lambda: self.count(HUD_GOLD, (0, 0, 100, 12)))

    def count(self, color: tuple[int, int, int], area: tuple[int, int, int, int] = (0, 0, 320, 180)) -> int:
        return len(places_of(color, logical(self.screenshot(self.window)).crop(area)))

    def see(self, what: str, test: Callable[[Sighting], bool], meanwhile: Callable[[], object]) -> Sighting:
        def look() -> Optional[Sighting]:
            meanwhile()
            seen = find_player(self.screenshot(self.window))
            return seen if seen and test(seen) else None
        return self.wait_for(what, look)

    def expect(self, animation: str, facing: str, key: str = "") -> Sighting:
        """A one-shot could pass between two screenshots, so its key is pressed until it is seen."""
        return self.see(f"{animation}, facing {facing}", lambda seen: (seen.animation, seen.facing) == (animation, facing),
                        lambda: key and self.xdotool("key", key))

    def play(self) -> None:
        start = self.expect("idle", "right")
        self.xdotool("keydown", "d")
        self.see("a run to the right", lambda seen: (seen.animation, seen.facing) == ("run", "right") and seen.x > start.x,
                 lambda: None)
        self.xdotool("keyup", "d", "keydown", "Left")
        self.see("a run to the left", lambda seen: (seen.animation, seen.facing) == ("run", "left") and seen.x < start.x,
                 lambda: None)

        # Left is still held: only the taunt's animsToBlock keeps run from taking over before its last frame.
        self.see("the taunt's last frame", lambda seen: (seen.animation, seen.facing, seen.frame) == ("taunt", "left", 5),
                 lambda: self.xdotool("key", "f"))
        self.expect("run", "left")
        self.expect("crossover", "left", key="e")
        self.xdotool("keyup", "Left")
        self.expect("idle", "left")

    def test_he_runs_turns_and_taunts(self) -> None:
        self.start_match()
        self.play()

        picture = self.screenshot(self.window)
        self.assertEqual(picture.size, (1280, 720))
        self.assertIsNone(ImageChops.difference(picture, logical(picture).resize(picture.size, Image.NEAREST)).getbbox())

        self.xdotool("key", "Escape", "sleep", 0.2, "key", "--delay", 200, "Down", "Down", "Down")
        self.wait_for("the game quit", lambda: self.xdotool("key", "--delay", 200, "Down", "Return") or self.game.poll() is not None)
        self.assertEqual(self.game.returncode, 0)

    def test_opengl_draws_the_same_frames(self) -> None:
        self.start_match(SDL_RENDER_DRIVER="opengl")
        self.expect("idle", "right")
        self.xdotool("keydown", "a")
        self.expect("run", "left")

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
            self.assertAlmostEqual(sum(frame.info["duration"] for frame in ImageSequence.Iterator(movie)), 13000, delta=40)

    def test_the_game_does_not_run_unseen(self) -> None:
        result = run(BIN / "basketball")
        self.assertEqual(result.returncode, 1)
        self.assertIn("there is no display", result.stderr)

    def test_bad_usage_is_named(self) -> None:
        for arguments, complaint in ((["--recrod"], "not an option"), (["--record"], "needs a value"),
                                     (["--crowd", "many"], '"many"')):
            result = run(BIN / "basketball", *arguments)
            self.assertEqual(result.returncode, 2)
            self.assertIn(complaint, result.stderr)
