"""The real game and editor, through what can befall a running program. mishaps.c brings on what Xvfb cannot."""
import json
import os
import time
from typing import Optional

from PIL import Image, ImageChops, ImageSequence

from desktop import BIN, PATIENCE_SECONDS
from editor_driver import EditorTest
from sprites import Sighting, find_player, logical, places_of

MAGENTA = (255, 0, 255)
HUD_GOLD = (255, 196, 48)
SCORE = (0, 0, 100, 12)


class Mishaps(EditorTest):
    def start(self, *command: object, **variables: str) -> None:
        library = self.scratch / "mishaps.so"
        self.succeed("cc", "-shared", "-fPIC", "-DSDL_DISABLE_IMMINTRIN_H", "-ITests", "-o", library,
                     "Tests/EndToEnd/mishaps.c", "Tests/Support/lost_textures.c",
                     *self.succeed("pkg-config", "--cflags", "--libs", "sdl2").split())
        self.program = self.launch(*command, LD_PRELOAD=str(library), XDG_DATA_HOME=str(self.scratch / "preferences"),
                                   FLIPBOOK_EDITOR_LAYOUT=str(self.scratch / "layout"), **variables)

    def start_match(self, *options: object, **variables: str) -> None:
        self.start(BIN / "basketball", *options, **variables)
        self.window = self.focus_window("Flipbook Hoops")
        self.see("idle")
        self.xdotool("key", "space")
        self.see_score()

    def see(self, animation: str) -> Sighting:
        def look() -> Optional[Sighting]:
            self.assertIsNone(self.program.poll())
            seen = find_player(self.screenshot(self.window))
            return seen if seen and seen.animation == animation else None
        return self.wait_for(animation, look)

    def see_score(self) -> None:
        self.wait_for("the score", lambda: places_of(HUD_GOLD, logical(self.screenshot(self.window)).crop(SCORE)))

    def report(self, count: str) -> int:
        self.assertIsNone(self.program.poll())
        return int(json.loads((self.scratch / "report").read_text())[count])

    def wait_for_more(self, count: str, more: int) -> None:
        wanted = self.report(count) + more
        self.wait_for(count, lambda: self.report(count) >= wanted)

    def order(self, text: str) -> None:
        order = self.scratch / "order"
        (self.scratch / "order.new").write_text(text)
        (self.scratch / "order.new").rename(order)
        self.wait_for(text, lambda: not order.exists())

    def has_magenta(self, window: str) -> bool:
        picture = self.screenshot(window)
        return MAGENTA in (color for _, color in picture.getcolors(picture.width * picture.height))

    def play_on_and_quit(self) -> None:
        self.xdotool("keydown", "a")
        self.assertEqual(self.see("run").facing, "left")
        self.program.terminate()
        self.assertEqual(self.program.wait(PATIENCE_SECONDS), 0)

    def lose_the_device(self, driver: str) -> None:
        self.start_match(SDL_RENDER_DRIVER=driver)
        if driver == "opengl" and not self.report("opengl"):
            self.skip_for_want_of_opengl()
        self.assertEqual(self.report("opengl"), driver == "opengl")
        for reset in ("reset targets", "reset device"):
            self.xdotool("key", "F1")
            self.order("lose device")
            self.wait_for_more("polls", 3)
            self.order(reset)
            self.wait_for_more("frames", 3)
            self.assertEqual(self.report("lost"), 0)
            self.assertFalse(self.has_magenta(self.window))
        self.see_score()
        self.play_on_and_quit()

    def test_the_game_outlives_its_software_device(self) -> None:
        self.lose_the_device("software")

    def test_the_game_outlives_its_opengl_device(self) -> None:
        self.lose_the_device("opengl")

    def test_the_editor_outlives_its_device(self) -> None:
        self.start_match()
        self.xdotool("key", "F9")
        self.focus_editor()
        self.xdotool("key", "ctrl+o")
        self.find("dialog", "Open")
        self.enter("Banks/defender.json")
        self.wait_for_title("defender.json")
        self.find("frame", "2")
        before = self.screenshot(self.editor)

        def is_as_before() -> bool:
            return ImageChops.difference(self.screenshot(self.editor), before).crop((0, 0, 200, 20)).getbbox() is None

        for reset in ("reset targets", "reset device"):
            self.order(reset)
            self.wait_for_more("polls", 10)
            self.assertEqual(self.report("lost"), 0)
            self.assertFalse(self.has_magenta(self.editor))
            self.wait_for("the menu bar", is_as_before)

    def test_the_game_plays_with_no_sound_device(self) -> None:
        self.start_match(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(self.scratch / "no such folder" / "speaker"))
        self.play_on_and_quit()

    def test_the_game_plays_on_when_its_sound_device_goes(self) -> None:
        """SDL's disk driver plays into a pipe, and finds its device gone when that is closed."""
        os.mkfifo(self.scratch / "speaker")
        with open(os.open(self.scratch / "speaker", os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as speaker:
            self.start_match(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(self.scratch / "speaker"))
            self.wait_for("a sound", lambda: any(speaker.read(1 << 16) or b""))
        self.wait_for("the device go", lambda: self.report("unplugged"))
        self.play_on_and_quit()

    def test_a_minimised_game_draws_nothing_and_lets_go_of_the_keys(self) -> None:
        self.start_match()
        self.xdotool("keydown", "a")
        self.see("run")

        # With no window manager, this is how a window is minimised.
        self.xdotool("windowunmap", "--sync", self.window)
        self.wait_for("it minimised", lambda: self.report("minimised"))
        self.xdotool("keyup", "a")
        frames = self.report("frames")
        self.wait_for_more("polls", 10)
        self.assertEqual(self.report("frames"), frames)

        self.xdotool("windowmap", "--sync", self.window)
        self.focus_window("Flipbook Hoops")
        self.see("idle")
        self.see_score()
        self.play_on_and_quit()

    def test_a_window_of_no_size_is_drawn_in_and_clicked_on(self) -> None:
        self.start_match()
        self.xdotool("key", "F1", "windowsize", "--sync", self.window, 1, 1)
        self.wait_for_more("frames", 3)
        self.order("lose size")
        self.xdotool("mousemove", "--window", self.window, 0, 0, "click", 1)
        self.wait_for_more("frames", 3)
        self.order("regain size")
        self.xdotool("key", "F1", "windowsize", "--sync", self.window, 1280, 720)
        self.see_score()
        self.play_on_and_quit()

    def test_a_stall_of_a_minute_is_skipped(self) -> None:
        """A recording is timed by the steps, so it shows how much was played."""
        began = time.monotonic()
        self.start_match("--record", self.scratch / "game.gif")
        self.order("stall")
        self.play_on_and_quit()
        with Image.open(self.scratch / "game.gif") as movie:
            played = sum(frame.info["duration"] for frame in ImageSequence.Iterator(movie)) / 1000
        self.assertLess(played, time.monotonic() - began + 1)
