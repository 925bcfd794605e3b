"""Each example, played with real keys and clicks until its one idea has been seen to happen."""
import math
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor
from typing import Optional

from PIL import Image, ImageChops

import installed
from desktop import BIN, ROOT, run
from example_driver import PlayedTest
from screen_search import ART, Pattern, Point, Screen, cells

# Each one's title, and its line of help.
EXAMPLES = {
    "animator": ("The animator alone", "Space: startle the fish"),
    "aseprite": ("An Aseprite file", "Space: lick   C: croak"),
    "walker": ("A walker", "Arrows: walk   Space: slash"),
    "explosion": ("An explosion", "Click anywhere"),
    "gate": ("A gate", "Click the gate"),
    "combo": ("A combo", "Arrows: run   Space: jump   X X X: combo"),
    "charge": ("A charged punch", "Hold Space: charge   Let go: strike"),
    "duel": ("A duel", "Down: crouch   Z: dodge   X: lunge"),
    "rollback": ("Rollback", "Arrows: run   X: kick   S: save and record   R: rewind and replay"),
}
BUSH_GREEN = (0x35, 0x96, 0x4A)
IDLE, RUN, JAB, KICK = 0, 1, 2, 4  # rows of the fighter's sheet


def fighter(row: int, *columns: int, mirrored: bool = False) -> list[Pattern]:
    return cells("fighter.png", (48, 40), columns, row, mirrored)


class FromTheCheckout(PlayedTest):
    def setUp(self) -> None:
        super().setUp()
        (self.scratch / "Examples").symlink_to(ROOT / "Examples")

    def start(self, name: str) -> None:
        self.play(*EXAMPLES[name], BIN / f"example-{name}")

    def test_animators_swim_flip_and_puff_and_the_game_reads_their_events(self) -> None:
        self.start("animator")
        for column in (1, 3):
            self.see("a wag", cells("fish.png", (40, 32), [column]))
        self.see("a fish that swims left", cells("fish.png", (40, 32), range(4), mirrored=True))
        bubble = (200, 240, 255)
        self.assertNotIn(bubble, self.screen().counts)
        self.see("a puff", cells("fish.png", (40, 32), (2, 3), row=1), key="space")
        self.watch("a bubble", lambda screen: bubble in screen.counts, key="space")
        self.see("swimming again", cells("fish.png", (40, 32), range(4)))

    def test_the_aseprite_file_gives_the_pivot_socket_event_and_hitbox(self) -> None:
        self.start("aseprite")
        self.succeed(BIN / "flipbook", "render", ART / "frog.aseprite", "--animation", "idle", "--frame", 0,
                     "-o", self.scratch / "frog.png")
        frog = {(x, y): color for (x, y), color in cells(str(self.scratch / "frog.png"), (96, 40))[0].items() if y > 22}
        self.assertEqual(self.see("the frog", [frog]), (118 - 22, 136 - 38))
        crown = cells("crown.png", (11, 8))
        self.see("the crown at rest", crown, where=lambda corner: corner[1] == 104)
        self.see("the crown sinking with his head", crown, where=lambda corner: corner[1] == 105)

        self.read("Flies: 0   Croaks: 0")
        self.xdotool("key", "c")
        self.read("Flies: 0   Croaks: 1")
        self.watch("a catch", lambda screen: screen.says("Flies:") and not screen.says("Flies: 0"), key="space")

    def test_the_knight_walks_and_slashes_each_way(self) -> None:
        def leafy(screen: Screen, corner: Point) -> bool:
            """By colour, since he can hide a part of the bush."""
            return any(math.dist(leaf, (corner[0] + 10, corner[1] + 9)) < 10 for leaf in screen.places_of(BUSH_GREEN))

        for key, row, mirrored, cut in (("Down", 0, False, (150, 132)), ("Right", 1, False, (210, 90)),
                                        ("Left", 1, True, (90, 90)), ("Up", 2, False, (150, 48))):
            idle, walk, slash = (cells("knight.png", (48, 48), columns, row, mirrored)
                                 for columns in ((0, 1), (2, 4), (7, 8)))
            self.start("walker")
            self.xdotool("keydown", key)
            # Only his head is sure to show over the bush that stops him.
            heads = [{(x, y): color for (x, y), color in frame.items() if y < 18} for frame in walk]
            self.see("him at the bush", heads, where=lambda corner: math.dist(corner, (cut[0] - 14, cut[1] - 18)) < 14)
            self.assertTrue(leafy(self.screen(), cut))
            self.xdotool("keyup", key, "key", "space")
            self.watch("that bush cut", lambda screen: screen.find(idle) and not leafy(screen, cut))
            self.see("a slash", slash, key="space")
            self.see("him standing", idle)
            self.close()

    def test_a_slash_is_not_cut_short_by_walking(self) -> None:
        self.start("walker")
        self.xdotool("keydown", "Up")
        self.see("a walk", cells("knight.png", (48, 48), (2, 4), row=2))
        self.see("the slash's last frame", cells("knight.png", (48, 48), [9], row=2), key="space")
        self.see("a walk again", cells("knight.png", (48, 48), (2, 4), row=2))

    def test_an_explosion_plays_where_it_was_clicked_and_is_gone(self) -> None:
        self.start("explosion")
        self.read("Explosions alive: 0")
        frames = cells("explosion.png", (56, 56), range(1, 9))

        def click_and_look() -> bool:
            self.click(200, 100)
            screen = self.screen()
            return screen.find(frames) == (172, 72) and not screen.says("alive: 0")

        self.wait_for("an explosion", click_and_look)
        self.read("Explosions alive: 0")
        with Image.open(ART / "desert.png") as desert:
            change = ImageChops.difference(self.screen().picture, desert.convert("RGB"))
        self.assertIsNone(change.crop((0, 26, 320, 180)).getbbox())

    def test_the_gate_opens_on_a_click_and_then_the_scene_changes(self) -> None:
        self.start("gate")
        shut, rising = cells("gate.png", (48, 60)), cells("gate.png", (48, 60), range(5, 12))
        self.click(40, 120)
        for column in (0, 2, 0, 2):
            self.see("the torches burning on", cells("torch.png", (11, 22), [column]))
        self.assertTrue(self.screen().find(shut), "a click on the wall opened the gate")

        def go_in_and_out() -> bool:
            self.click(160, 120)
            screen = self.watch("it open", lambda screen: None if screen.find(shut) or not (
                screen.find(rising) or screen.says("Click to leave")) else screen)
            self.read("Click to leave")
            self.click(40, 120)
            self.see("it shut again", shut)
            return screen.says("Click the gate")

        self.wait_for("the gate rise before the scene changed", go_in_and_out)

    def test_the_hero_jumps_runs_and_lands_three_hits_with_hit_stop(self) -> None:
        self.start("combo")
        ground = self.see("her standing", fighter(IDLE, 0, 1, 2, 3))[1]
        self.see("a jump", fighter(IDLE, 4), key="space", where=lambda corner: corner[1] < ground)
        self.see("a fall", fighter(IDLE, 5), key="space")
        self.see("a jab at the air", fighter(JAB, 1, 2), key="x")
        self.read("Combo: 0")
        self.see("her at rest", fighter(IDLE, 0, 1, 2, 3))
        self.xdotool("keydown", "Right")
        self.see("her run up to the dummy", fighter(RUN, *range(8)), where=lambda corner: corner == (160, ground))

        # A cross is only ever asked for during a jab, and a kick during a cross: so both came through cancel windows.
        self.read("Combo: 3", key="x x x")
        self.xdotool("keyup", "Right", "key", "F1")

        def overlay_tells_of_hit_stop() -> bool:
            self.click(178, 140)
            self.xdotool("key", "x")
            overlay = Screen(self.screenshot(self.window).resize((640, 360), Image.NEAREST))
            return overlay.says("Hero") and overlay.says("frozen for")

        self.wait_for("hit-stop", overlay_tells_of_hit_stop)

    def test_a_punch_charges_for_as_long_as_the_key_is_down(self) -> None:
        self.start("charge")
        self.xdotool("keydown", "space")
        self.read("Power: 5   Last hit: 0")
        for column in (1, 3, 1):
            self.see("her charging still", cells("charge.png", (48, 40), [column]))
        self.xdotool("keyup", "space")
        self.read("Power: 0   Last hit: 5")
        self.see("her at rest", fighter(IDLE, 0, 1, 2, 3))

    def test_a_duel_names_the_hurtbox_reports_a_clash_and_moves_by_frames(self) -> None:
        self.start("duel")
        self.read("You: hit on the head")
        self.xdotool("keydown", "Down")
        start = self.see("a crouch", fighter(IDLE, 6))
        self.xdotool("key", "z")
        self.see("her 18 pixels back", fighter(IDLE, 6), where=lambda corner: corner[0] == start[0] - 18)
        self.xdotool("keyup", "Down")
        self.read("Clash!", key="x")

    def test_a_replay_shows_the_frames_of_the_first_run(self) -> None:
        self.start("rollback")
        run_color, kick_color = (122, 180, 255), (255, 210, 74)

        def bars(screen: Screen, top: int) -> Image.Image:
            return screen.picture.crop((10, top, 310, top + 18))

        def length(strip: Image.Image) -> int:
            return sum(strip.getpixel((x, 17)) != (26, 16, 36) for x in range(strip.width))

        def record_and_replay() -> Optional[Screen]:
            self.watch("a new recording", lambda screen: length(bars(screen, 28)) and not length(bars(screen, 49)), "s")
            self.xdotool("keydown", "Right")
            self.see("a run", fighter(RUN, *range(8)))
            self.see("a kick", fighter(KICK, 1, 2), key="x")
            self.xdotool("keyup", "Right", "key", "r")
            screen = self.watch("the replay's end", lambda screen: screen if length(bars(screen, 28)) == length(
                bars(screen, 49)) else None)
            # On a slow machine the recording can be full before she has done both.
            return screen if {run_color, kick_color} <= set(bars(screen, 28).getdata()) else None

        screen = self.wait_for("a recording with a run and a kick", record_and_replay)
        self.assertEqual(bars(screen, 49).tobytes(), bars(screen, 28).tobytes())
        steps = length(bars(screen, 28))
        self.assertTrue(screen.says(f"Different: 0   Identical: {steps} of {steps} steps"))


class AwayFromTheCheckout(PlayedTest):
    def test_each_builds_with_one_line_finds_its_art_and_quits_cleanly(self) -> None:
        self.assertEqual({path.stem for path in (ROOT / "Examples").glob("*.c")}, set(EXAMPLES))
        folder = shutil.copytree(installed.prefix() / "share" / "doc" / "flipbook" / "Examples",
                                 self.scratch / "Examples")
        flags = shlex.split(self.succeed("pkg-config", "--cflags", "--libs", "flipbook",
                                         PKG_CONFIG_PATH=str(installed.prefix() / "lib" / "pkgconfig")))
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda name: self.succeed("cc", *installed.STRICT, folder / f"{name}.c", *flags, "-o", name,
                                                    cwd=self.scratch), EXAMPLES))
        for name, (title, keys) in EXAMPLES.items():
            self.assertIn(f"[{name}.c]({name}.c)", (folder / "README.md").read_text())
            self.play(title, keys, self.scratch / name)
            self.close()

    def test_a_missing_picture_is_named(self) -> None:
        for name, picture in (("animator", "fish.png"), ("aseprite", "crown.png"), ("walker", "knight.png"),
                              ("explosion", "explosion.png"), ("gate", "torch.png"), ("combo", "dummy.png"),
                              ("charge", "charge.png"), ("rollback", "fighter.png")):
            folder = self.scratch / name
            shutil.copytree(ART, folder / "Examples" / "Assets", ignore=shutil.ignore_patterns(picture))
            result = run(shutil.copy(BIN / f"example-{name}", folder), cwd=folder, DISPLAY=self.display)
            self.assertEqual(result.returncode, 1, name)
            self.assertIn(picture, result.stderr)

    def test_none_runs_unseen_without_a_display(self) -> None:
        for name in EXAMPLES:
            result = run(BIN / f"example-{name}")
            self.assertEqual(result.returncode, 1, name)
            self.assertIn("there is no display", result.stderr)
