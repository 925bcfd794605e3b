"""Making animations from raw art and rearranging them, with the mouse and keys alone."""
import json
import shutil
from typing import Any

from PIL import Image, ImageOps

from desktop import BIN
from editor_driver import EditorTest
from sprites import IMAGES, strip

RUN = strip("player_run.png", 27)[:4]
FACINGS = ["up", "left", "down", "right"]
WIDTH, HEIGHT = RUN[0].size


class Making(EditorTest):
    def add_sheet(self, name: str) -> None:
        self.click("New bank")
        self.click("Add...##sheet")
        self.enter(name)
        self.find("sheet")

    def pixel(self, x: float, y: float, size: tuple[int, int]) -> tuple[int, int]:
        return self.find("sheet").at(x / size[0], y / size[1])

    def saved_sequences(self, name: str) -> dict[str, Any]:
        bank = self.save(name)
        self.assertEqual(self.succeed(BIN / "flipbook", "check", name, cwd=self.scratch), "")
        return {sequence["name"]: sequence for sequence in bank["sequences"]}

    def test_job_1_walk_and_slash_in_four_facings(self) -> None:
        sheet = Image.new("RGBA", (4 * WIDTH, 8 * HEIGHT))
        for cell in range(32):
            frame = RUN[cell % 4]
            sheet.paste(ImageOps.mirror(frame) if cell // 4 % 2 else frame, (cell % 4 * WIDTH, cell // 4 * HEIGHT))
        sheet.save(self.scratch / "hero.png")
        self.edit()
        self.add_sheet("hero.png")
        self.drag(self.find("cell", "0"), self.find("cell", "15"))
        self.choose("Order", "up, left, down, right")
        self.click("##New name")
        self.enter("walk")
        self.drag(self.find("cell", "16"), self.find("cell", "30"))
        self.enter("slash")
        self.assertLessEqual(self.actions, 20)

        self.click("Sequences")
        self.press("p")
        self.click("At the feet")
        self.choose("Moves for", "this facing")
        for step, facing in enumerate(FACINGS, 1):
            self.click("facing", facing)
            stage = self.find("stage")
            self.press("h")
            self.drag(stage.at(0.55, 0.3), stage.at(0.55 + 0.03 * step, 0.4))
            if step == 1:
                self.click("Socket")
                self.click_at(stage.at(0.45, 0.15))
                self.enter("hand")
            self.click("socket: hand")
            self.press(*["Left"] * step)
            self.press("p")
            self.press(*["Down"] * step)

        walk, slash = self.saved_sequences("hero.json").values()
        self.assertEqual((walk["name"], walk["frameCount"], walk["facingRows"]), ("walk", 4, FACINGS))
        ways = [slash, *slash["variants"]]
        self.assertEqual([(way["facing"], way["startFrame"], way["frameCount"]) for way in ways],
                         [(facing, 16 + 4 * row, 3) for row, facing in enumerate(FACINGS)])
        self.assertEqual([event["data"]["facing"] for event in slash["events"]], FACINGS)
        self.assertEqual([list(way["sockets"]) for way in ways], [["hand"]] * 4)
        self.assertIn("pivot", json.loads((self.scratch / "hero.json").read_text()))  # so walk is on its feet too
        for key in ("pivot", "sockets"):
            self.assertEqual(len({json.dumps(way[key]) for way in ways}), 4)

    def test_job_1_by_joining_sequences(self) -> None:
        shutil.copy(IMAGES / "player_run.png", self.scratch)
        (self.scratch / "hero.json").write_text(json.dumps({
            "spritesheets": [{"id": "run", "path": "player_run.png", "frameWidth": WIDTH}],
            "sequences": [{"name": name, "spritesheetId": "run", "cells": [cell, cell + 1]}
                          for cell, name in enumerate(("walk_side", "walk_up", "towards us"))]}))
        self.edit("hero.json")
        self.click("Join...")
        self.find("##up", "walk_up")
        self.choose("##down", "towards us")
        self.click("Join")
        walk = self.saved_sequences("hero.json")["walk"]
        self.assertEqual({part["facing"]: part["from"] for part in (walk, *walk["variants"])},
                         {"right": "walk_side", "up": "walk_up", "down": "towards us"})

    def test_job_2_a_hand_packed_sheet_on_magenta(self) -> None:
        size = (150, 110)
        sheet = Image.new("RGBA", size, "#FF00FF")
        for frame, corner in zip(RUN[:3], ((4, 3), (47, 9), (101, 5))):
            sheet.alpha_composite(frame, corner)
        for corner in ((20, 66), (32, 62)):  # so close that they are found as one
            sheet.alpha_composite(RUN[3], corner)
        sheet.convert("RGB").save(self.scratch / "rip.png")
        self.edit()
        self.add_sheet("rip.png")
        self.click("Pick key colour")
        self.click_at(self.pixel(140, 100, size))
        self.find("Key colour", "#FF00FF")
        self.click("Detect pictures")
        self.find("notice", "Found 4 pictures.")

        self.choose_from_context_menu(self.find("picture", "3"), "Remove rectangle")
        self.drag(self.pixel(18, 60, size), self.pixel(40, 108, size))
        self.drag(self.find("picture", "3").at(1, 0.5), self.pixel(46, 80, size))
        self.drag(self.pixel(60, 60, size), self.pixel(70, 70, size))
        self.drag(self.pixel(80, 80, size), self.pixel(90, 90, size))
        self.drag(self.pixel(55, 57, size), self.pixel(99, 99, size), holding="shift")
        self.choose_from_context_menu(self.find("picture", "5"), "Join the picked rectangles")
        for number in "2031":
            self.click("picture", number)
        self.click("##New name")
        self.enter("run")
        self.click("Sequences")
        self.choose_from_context_menu(self.find("frame", "0"), "Stand all on their feet")

        frames = self.saved_sequences("rip.json")["run"]["frames"]
        pictures = json.loads((self.scratch / "rip.json").read_text())["spritesheets"][0]["pictures"]
        self.assertEqual(pictures[4:], [{"x": 60, "y": 60, "w": 30, "h": 30}])
        self.assertEqual([frame["srcRect"]["x"] // 45 for frame in frames], [2, 0, 0, 1])
        self.assertEqual(frames[2]["srcRect"], {"x": 18, "y": 60, "w": 28, "h": 48})
        ink = RUN[3].getchannel("A").getbbox()
        assert ink is not None
        self.assertEqual([frame["pivot"]["y"] for frame in frames],
                         [frames[0]["srcRect"]["h"], frames[1]["srcRect"]["h"], 66 + ink[3] - 60,
                          frames[3]["srcRect"]["h"]])

    def write_pack(self) -> None:
        pack = self.scratch / "Player"
        pack.mkdir()
        shutil.copy(IMAGES / "player_run.png", pack / f"Player Run ({WIDTH}x{HEIGHT}).png")
        for number, frame in enumerate(RUN):
            frame.save(pack / f"Player WallJump {number}.png")
        RUN[0].save(pack / "Player Taunt.gif", save_all=True, append_images=RUN[1:])

    def test_job_3_an_asset_packs_folder(self) -> None:
        self.write_pack()
        self.edit()
        self.click("Import art...")
        self.click("Player")
        self.click("Use the whole folder")
        card = self.find("wall_jump", f"4 of {WIDTH}x{HEIGHT}")
        self.assertIn("Player Taunt.gif", self.find("warning").value)
        area = (*card.at(0, 0), *card.at(1, 1))
        first = self.screenshot(self.editor).crop(area).tobytes()
        self.wait_for("the preview move", lambda: self.screenshot(self.editor).crop(area).tobytes() != first)
        self.click("Import")
        self.assertLessEqual(self.actions, 5)
        self.assertEqual(sorted(self.saved_sequences("player.json")), ["run", "taunt", "wall_jump"])

    def test_job_3_from_several_files(self) -> None:
        self.write_pack()
        self.edit("Player")
        self.click("Import art...")
        self.find("thumbnail", "Player Taunt.gif")
        self.click("Player Taunt.gif")
        self.click("Player WallJump 2.png", holding="shift")
        self.click("Choose")
        self.find("taunt", f"4 of {WIDTH}x{HEIGHT}")
        self.find("wall_jump", f"3 of {WIDTH}x{HEIGHT}")
        self.click("Import")
        self.assertLessEqual(self.actions, 5)
        self.find("Name##sequence", "taunt")
        self.assertEqual(len(list((self.scratch / "Player").iterdir())), 6)
        self.press("ctrl+o")
        self.find(self.scratch.name, "Player")  # among the recent files

    def test_job_6_rearranging_frames(self) -> None:
        shutil.copy(IMAGES / "player_run.png", self.scratch)
        hitbox = {"type": "hitbox", "data": {"width": 5, "height": 5}}
        (self.scratch / "hero.json").write_text(json.dumps({
            "spritesheets": [{"id": "run", "path": "player_run.png", "frameWidth": WIDTH}],
            "sequences": [
                {"name": "jab", "spritesheetId": "run", "frameCount": 4, "frameDurations": [0.1, 0.2, 0.15, 0.12],
                 "sockets": {"hand": [[0, 0], [1, 1], [2, 2], [3, 3]]}, "sections": [{"from": 2, "to": 3, "repeat": 2}],
                 "events": [{"frame": 2, "endFrame": 2, **hitbox}]},
                {"name": "idle", "spritesheetId": "run", "cells": [5]}]}))
        self.edit("hero.json")
        self.click("frame", "2")
        self.click("frame", "3", holding="shift")
        self.drag(self.find("frame", "2"), self.find("frame", "0").at(0.2, 0.5))  # 2 3 0 1
        self.press("ctrl+r")  # 3 2 0 1
        self.click("frame", "2")
        self.press("Delete")  # 3 2 1
        self.press("ctrl+d")  # 3 2 1 1
        self.choose_from_context_menu(self.find("frame", "2"), "Insert from the sheet...")
        self.click("cell", "4")
        self.click("Insert after frame 2###Insert")  # 3 2 1 4 1
        self.click("frame", "1")
        self.click("frame", "4", holding="ctrl")
        self.press("ctrl+c")
        self.click("idle")
        self.press("ctrl+shift+v")
        self.press("ctrl+v")

        made = self.saved_sequences("hero.json")
        jab, idle = made["jab"], made["idle"]
        self.assertEqual(jab["cells"], [3, 2, 1, 4, 1])
        self.assertEqual(jab["frameDurations"], [0.12, 0.15, 0.2, 0.1, 0.2])
        self.assertEqual(jab["sockets"]["hand"], [[3, 3], [2, 2], [1, 1]])
        self.assertEqual(jab["sections"], [{"from": 0, "to": 1, "repeat": 2}])
        self.assertEqual(jab["events"], [{"frame": 1, "endFrame": 1, **hitbox}])
        self.assertEqual((idle["cells"], idle["frameDurations"]), ([5, 2, 1], [0.1, 0.15, 0.2]))
        self.assertEqual({frame for event in idle["events"] for frame in (event["frame"], event["endFrame"])}, {0, 1})

    def test_a_long_list_is_searched_and_its_rows_have_a_menu(self) -> None:
        shutil.copy(IMAGES / "player_run.png", self.scratch)
        (self.scratch / "hero.json").write_text(json.dumps({
            "spritesheets": [{"id": "run", "path": "player_run.png", "frameWidth": WIDTH}],
            "sequences": [{"name": f"move {number}", "spritesheetId": "run"} for number in range(100)]}))
        self.edit("hero.json")
        self.click("##Search sequences")
        self.enter("77 MO")
        self.assertIsNone(self.look_for("move 1"))
        self.choose_from_context_menu(self.find("move 77"), "Rename")
        self.enter("move 1")
        self.find("notice", 'the name "move 1" is taken')
        self.choose_from_context_menu(self.find("move 77"), "Rename")
        self.enter("dash")
        self.assertIsNone(self.look_for("notice"))
        self.assertEqual(list(self.saved_sequences("hero.json")).index("dash"), 77)
