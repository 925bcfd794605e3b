"""On a linked .aseprite file, an animator gives an attack all that it needs, and watches it strike."""
import json
import shutil

from desktop import BIN, ROOT
from editor_driver import EditorTest


class Attack(EditorTest):
    def in_picture(self, x: float, y: float) -> tuple[int, int]:
        """Where a pixel's corner is in the window, counted from the pivot."""
        pivot = self.find("pivot")
        zoom = float(next(widget.label for widget in self.widgets() if widget.label.endswith("###Zoom")).split("%")[0])
        return round(pivot.x + x * zoom / 100), round(pivot.y + y * zoom / 100)

    def sweep(self, first: int, last: int, item: str) -> None:
        y = self.find("lanes").at(0, 0.95)[1]
        self.drag((self.find("frame", str(first)).x - 9, y), (self.find("frame", str(last)).x + 9, y))
        self.click(item)

    def picture(self) -> bytes:
        stage = self.find("stage")
        return self.screenshot(self.editor).crop((*stage.at(0.3, 0.2), *stage.at(0.7, 0.8))).tobytes()

    def box(self) -> list[float]:
        return [float(self.find(label).value) for label in ("x##box", "y##box", "Width", "Height")]

    def test_job_4_an_attack_on_a_linked_file_strikes_a_target(self) -> None:
        shutil.copy(ROOT / "Examples/Assets/frog.aseprite", self.scratch)
        shutil.copy(ROOT / "Assets/Sounds/swish.wav", self.scratch)
        (self.scratch / "frog.json").write_text('{"imports": ["frog.aseprite"]}')
        self.edit("frog.json")
        self.click("Hurtbox")
        self.drag(self.in_picture(-10, -18), self.in_picture(10, 0))

        self.click("lick")
        self.press("b")
        self.drag(self.in_picture(-10, -18), self.in_picture(10, 0))
        self.click("frame", "2")
        self.drag(self.find("box", "body").at(1, 0.5), self.in_picture(14, -9))
        self.click("frame", "4")
        self.assertEqual(self.box(), [-10, -18, 24, 18])

        self.click("frame", "2")
        self.click("Hitbox")
        self.drag(self.in_picture(16, -16), self.in_picture(40, -6))
        self.press("Right", "Right", "Up", "period")
        self.drag(self.find("ghost"), self.in_picture(24, -12))
        self.assertEqual(self.box(), [12, -17, 24, 10])
        self.find("To frame", "3")

        self.click("Socket")
        self.click_at(self.in_picture(8, -4))
        self.enter("hand")
        self.click("frame", "1")
        self.click("Motion")
        self.drag(self.find("motion"), self.in_picture(12, 0))

        self.sweep(2, 2, "Sound...")
        self.enter("swish.wav")
        self.sweep(3, 4, "Cancel window")
        self.choose("##Let in", "croak")
        self.sweep(0, 0, "Held section")
        self.assertRegex(self.find("frame data").value, r"Start-up \d+, active \d+, recovery \d+")

        self.click("Target")
        self.click("frame", "3")
        self.drag(self.find("target"), self.in_picture(34, -9))
        self.click("Stop")
        self.press("space")
        self.find("Release")
        self.assertIsNone(self.look_for("hit"))
        self.click("Release")
        self.find("Play###Play")
        self.find("hit", "Hit 2: body on frame 2")  # the first was the file's own hitbox

        self.click("fps")
        self.xdotool("type", "20")
        lick = self.save("frog.json")["sequences"][1]
        self.assertEqual(lick["frameDuration"], 0.05)  # saved from inside its field
        self.assertNotIn("frames", lick)
        self.assertEqual([(event["type"], event["frame"], event.get("endFrame")) for event in lick["events"]],
                         [("hitbox", 2, 3), ("sound", 2, None), ("cancel", 3, 4)])
        self.assertEqual((lick["events"][1]["data"]["soundPath"], lick["events"][2]["data"]["allow"]),
                         ("swish.wav", ["croak"]))
        self.assertEqual([box["w"] for box in lick["hurtboxes"]["body"][0]["boxes"]], [20, 20, 24, 24, 24])
        self.assertEqual(lick["motion"], [[0, 0], [12, 0], [0, 0], [0, 0], [0, 0]])
        self.assertEqual(lick["sections"], [{"from": 0, "to": 0, "sustain": True}])
        self.assertIn("hand", lick["sockets"])
        self.succeed(BIN / "flipbook", "check", "frog.json", cwd=self.scratch)

    def test_handles_drag_the_right_way_in_every_facing(self) -> None:
        shutil.copy(ROOT / "Assets/Images/defender.png", self.scratch)
        (self.scratch / "turn.json").write_text("""{
            "spritesheets": [{"id": "s", "path": "defender.png", "frameWidth": 39, "frameHeight": 41,
                              "pivot": [20, 41]}],
            "sequences": [{"name": "turn", "spritesheetId": "s", "frameCount": 2, "facingRows": ["down", "right"]}]}""")
        self.edit("turn.json")
        at_first = self.picture()
        self.click("facing", "right")
        self.assertNotEqual(self.picture(), at_first)
        self.click("Reset")
        self.assertEqual(self.picture(), at_first)

        self.click("facing", "left")
        self.press("h")
        self.drag(self.in_picture(-12, -8), self.in_picture(4, 2))
        self.assertEqual(self.box(), [-4, -8, 16, 10])
        self.drag(self.find("pivot"), self.in_picture(-3, 0))  # the box is chosen, so it wins over the pivot
        self.drag(self.find("box").at(0, 0.5), self.in_picture(-17, -3))
        self.assertEqual(self.box(), [-1, -8, 18, 10])

        self.press("p")
        self.choose("Moves for", "this facing")
        self.drag(self.find("pivot"), self.in_picture(-2, -1))
        self.assertEqual((self.find("x##point").value, self.find("y##point").value), ("22", "40"))
        self.click("facing", "down")
        self.find("x##point", "20")
        self.assertIsNone(self.look_for("box"))

    def test_delete_takes_the_chosen_mark_and_leaves_its_frame(self) -> None:
        shutil.copy(ROOT / "Examples/Assets/frog.aseprite", self.scratch)
        self.edit("frog.aseprite")
        self.click("lick")
        self.click("Copy##sequence")
        self.click("Add...##mark")
        self.click("Hurtbox##add")
        self.find("lane", "hurtbox")
        self.press("Delete")
        self.assertIsNone(self.look_for("lane", "hurtbox"))
        self.assertEqual(len(self.widgets("frame")), 5)
        self.press("Delete")
        self.assertEqual(len(self.widgets("frame")), 4)

    def test_sizes_and_folds_are_remembered_and_a_dense_screen_is_drawn_larger(self) -> None:
        shutil.copy(ROOT / "Examples/Assets/frog.aseprite", self.scratch)
        program = self.edit("frog.aseprite")
        edge, stage, button = self.find("right edge"), self.find("stage"), self.find("Hitbox")
        self.drag(edge, (edge.x - 50, edge.y))
        self.click("Timeline", "open")
        self.assertGreater(self.find("stage").height, stage.height + 150)
        settings = self.scratch / "preferences/Flipbook/Editor/settings.json"
        self.wait_for("the settings", lambda: settings.exists() and "Timeline" in settings.read_text())
        program.kill()
        program.wait()

        self.edit("frog.aseprite", GDK_SCALE="2")
        self.find("Timeline", "folded")
        self.assertEqual(json.loads(settings.read_text())["right edge"], 370)
        self.assertEqual(self.find("Hitbox").height, 2 * button.height)
        self.click("lick")
        self.find("showing", "lick")
