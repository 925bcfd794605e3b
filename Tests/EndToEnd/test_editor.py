"""The editor, alone and beside the game, as an animator uses it."""
import json
import shutil
import signal
import time
from typing import Optional

from PIL import Image, ImageOps

from desktop import BIN, ROOT
from editor_driver import EditorTest
from sprites import IMAGES, likeness, logical, strip

GUARD_FRAMES = [frame.crop((0, 0, 39, 41)) for frame in strip("defender.png", 39)[:4]]
DEFENDERS_CORNERS = ((165, 85), (166, 85))


def guard_frame(screenshot: Image.Image) -> Optional[int]:
    """Which frame the defender shows, where he starts a match."""
    screen = logical(screenshot)
    score, number = max((likeness(screen, ImageOps.mirror(frame), *corner), number)
                        for number, frame in enumerate(GUARD_FRAMES) for corner in DEFENDERS_CORNERS)
    return number if score == 1 else None


class Alone(EditorTest):
    def setUp(self) -> None:
        super().setUp()
        shutil.copy(IMAGES / "player_run.png", self.scratch)
        self.program = self.edit()
        self.click("New bank")
        self.click("Add...##sheet")
        self.click("player_run.png")
        self.click("Add")
        self.wait_for_title("*Untitled")

    def test_a_raw_sheet_becomes_a_bank_that_plays(self) -> None:
        self.click("Detect grid")
        self.find("Cell width", "27")
        self.drag(self.find("cell", "2"), self.find("cell", "4"))
        self.click("New sequence")
        self.fill("Name##sequence", "quick jab")
        self.fill("Name##sequence", "jab")
        self.find("Play###Play")  # the space that was typed did not start the preview
        self.click("Loop##sequence", "on")

        self.xdotool("key", "Right")
        self.choose("Add...##mark", "Hitbox##add")
        self.find("From frame", "1")
        box, left = self.find("box"), self.find("x##box").value
        self.drag(box, (box.x + 40, box.y))
        self.wait_for("the box move", lambda: self.find("x##box").value != left)
        dragged = self.find("x##box").value

        self.xdotool("key", "ctrl+z")
        self.find("x##box", left)
        self.xdotool("key", "ctrl+z")
        self.wait_until_gone("lane")
        self.press("ctrl+y", "ctrl+y")
        self.click("lane", "hitbox")
        self.find("x##box", dragged)

        self.xdotool("key", "ctrl+s")
        self.find("dialog", "Save as")
        self.enter("boxer")
        self.wait_for_title("boxer.json")

        bank = json.loads((self.scratch / "boxer.json").read_text())
        self.assertEqual(bank["spritesheets"][0]["path"], "player_run.png")
        jab = bank["sequences"][0]
        self.assertEqual((jab["startFrame"], jab["frameCount"]), (2, 3))
        self.assertEqual(jab["events"][0]["data"]["boxes"][0]["x"], float(dragged) + 27 / 2)
        (self.scratch / "script").write_text("play jab\nstep 0.15\nshow\nstep 1\n")
        self.assertEqual(self.succeed(BIN / "flipbook", "trace", "boxer.json", "script", cwd=self.scratch),
                         "started jab\nbegin jab 1 hitbox\nshowing jab 1 playing\nend jab 1 hitbox\nfinished jab\n")

    def test_quitting_waits_for_what_was_typed_before_it(self) -> None:
        self.unfold("Bank and problems")
        self.click("Description")
        self.program.send_signal(signal.SIGSTOP)
        self.xdotool("type", "--delay", 0, "every letter of this is kept")
        self.program.terminate()
        self.program.send_signal(signal.SIGCONT)
        self.find("dialog", "Unsaved changes")
        self.xdotool("key", "Return")
        self.find("dialog", "Save as")
        self.xdotool("key", *"kept", "Return")
        self.assertEqual(self.program.wait(60), 0)
        self.assertIn("every letter of this is kept", (self.scratch / "kept.json").read_text())

    def test_a_new_graph_plays_its_first_state(self) -> None:
        self.click("Sequences")
        self.click("Add##sequence")
        self.click("Copy##sequence")
        self.fill("Name##sequence", "other")
        self.click("Graph")
        self.find("showing", "other")
        self.click("##Add state")
        self.click("player_run")
        self.find("showing", "player_run")

    def test_listed_frames_offer_no_range_that_would_replace_them(self) -> None:
        (self.scratch / "atlas.json").write_text(json.dumps({
            "spritesheets": [{"id": "run", "path": "player_run.png"}],
            "sequences": [{"name": "cut", "spritesheetId": "run",
                           "frames": [{"srcRect": {"x": 3, "y": 2, "w": 9, "h": 9}}]}]}))
        self.xdotool("key", "ctrl+o")
        self.find("dialog", "Open")
        self.enter("atlas.json")
        self.click("Discard")
        self.find("showing", "cut")
        self.find("Name##sequence", "cut")
        self.unfold("Ending and cells")
        self.find("Repeat")
        self.assertIsNone(self.look_for("First cell"))

    def test_work_outlives_a_crash_and_a_failed_save(self) -> None:
        self.unfold("Bank and problems")
        self.fill("Author", "Ada")
        self.wait_for("a recovery copy", lambda: any(
            b"Ada" in path.read_bytes() for path in (self.scratch / "preferences").rglob("*.recovery")))
        self.program.kill()
        self.program.wait()
        self.edit()
        self.click("Recover")
        self.unfold("Bank and problems")
        self.find("Author", "Ada")

        self.xdotool("key", "ctrl+w")
        self.click("Save")
        self.find("dialog", "Save as")
        self.enter("no such folder/bank")
        self.find("dialog", "Not saved")
        self.click("Save as...")
        self.find("dialog", "Save as")
        self.enter("no such folder/bank")
        self.find("dialog", "Not saved")
        self.click("OK")
        self.wait_until_gone("dialog")
        self.find("Author", "Ada")


class BesideTheGame(EditorTest):
    def game_shows(self) -> Optional[int]:
        return guard_frame(self.screenshot(self.window))

    def stays_on(self, frame: int) -> bool:
        """For longer than the whole of his cycle used to take."""
        end = time.monotonic() + 1.2
        while time.monotonic() < end:
            if self.game_shows() != frame:
                return False
        return True

    def test_a_saved_duration_reaches_the_running_game(self) -> None:
        assets = shutil.copytree(ROOT / "Assets", self.scratch / "Assets")
        game = self.launch_with_editor(BIN / "basketball", "--assets", assets)
        self.window = self.focus_window("Flipbook Hoops")
        self.wait_for("the defender", lambda: self.xdotool("key", "Return") or self.game_shows() is not None)
        self.wait_for("the frame to be changed", lambda: self.game_shows() == 2)
        self.wait_for("him move on from it", lambda: self.game_shows() in (0, 1, 3))

        self.xdotool("key", "F9")
        self.focus_editor()
        self.xdotool("key", "ctrl+o")
        self.find("dialog", "Open")
        self.enter("Banks/defender.json")
        self.click("frame", "2")
        self.fill("##Duration", "600000")
        self.wait_for_title("*defender.json")

        # In the game, Escape would pause and D would run at the defender.
        self.xdotool("key", "Escape", "keydown", "d", "key", "Right")
        self.find("##Duration", "130")  # the keys have been taken, so Escape cannot answer the next question
        game.terminate()
        self.find("dialog", "Unsaved changes")
        self.click("Cancel")
        self.wait_until_gone("dialog")
        self.xdotool("keyup", "d", "key", "ctrl+s")
        self.wait_for_title("defender.json")
        self.click("File")
        self.xdotool(*self.point_at(self.find("Close the editor")), "click", 1)
        self.wait_for("the editor close", lambda: not self.xdotool("search", "--name", "Flipbook editor"))

        self.wait_for("him stay on that frame", lambda: self.stays_on(2))
        self.xdotool("windowfocus", "--sync", self.window, "key", "F9")
        self.focus_window("Flipbook editor")
        game.terminate()
        self.assertEqual(game.wait(60), 0)
