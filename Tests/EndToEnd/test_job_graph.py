"""An animator builds an idle, run and jump graph, and steers it."""
import itertools
import json
import shutil

from desktop import BIN
from editor_driver import EditorTest
from sprites import IMAGES

NAMES = ("idle", "run", "jump")
STATES = ("state", "lit state")


class Graph(EditorTest):
    def state(self, name: str) -> tuple[int, int]:
        box = self.wait_for(name, lambda: next((widget for widget in self.widgets()
                                                if widget.label in STATES and widget.value == name), None))
        return box.at(0.4, 0.5)

    def join(self, start: str, end: str) -> None:
        self.drag(self.find("link", start), self.state(end))

    def test_job_5_a_graph_is_built_and_steered(self) -> None:
        shutil.copy(IMAGES / "defender.png", self.scratch)
        (self.scratch / "hero.json").write_text(json.dumps({
            "spritesheets": [{"id": "s", "path": "defender.png", "frameWidth": 39, "frameHeight": 41}],
            "sequences": [{"name": name, "spritesheetId": "s", "startFrame": 8 * row, "frameCount": 4,
                           "loop": name != "jump", "frameDuration": 100} for row, name in enumerate(NAMES)]}))
        self.edit("hero.json")
        self.click("Graph")
        for name in NAMES:
            self.choose("##Add state", name)
        for button, name in (("+ Number", "speed"), ("+ Trigger", "leap")):
            self.click(button)
            self.enter(name)

        self.join("idle", "run")
        self.choose("##Add condition", "speed")
        self.join("run", "idle")
        self.choose("##Add condition", "speed")
        self.choose("##Operator", "<=")
        self.join("ANY", "jump")
        self.choose("##Add condition", "speed")
        self.choose("##Condition", "leap")
        self.find("##Holds", "is fired")
        self.join("jump", "idle")
        self.choose("Type##transition", "afterComplete")
        self.assertEqual([arrow.value for arrow in self.widgets("arrow")],
                         ["speed > 0", "speed <= 0", "leap", "at the end"])
        boxes = [widget for widget in self.widgets() if widget.label in (*STATES, "arrow")]
        self.assertEqual([(a.value, b.value) for a, b in itertools.combinations(boxes, 2)
                          if 2 * abs(a.x - b.x) < a.width + b.width and 2 * abs(a.y - b.y) < a.height + b.height], [])

        self.click("Reset")
        self.find("lit state", "idle")
        self.click_at(self.find("##Steer").at(0.8, 0.5))
        self.find("lit state", "run")
        self.fill("##Now", "0")
        self.find("lit state", "idle")

        self.click("Fire")
        self.find("lit state", "jump")

        # He jumps once, and not for ever.
        self.save("hero.json")
        (self.scratch / "script").write_text("step 0.01\nset leap 1\nstep 0.01\nstep 500\nstep 500\n")
        trace = self.succeed(BIN / "flipbook", "trace", "hero.json", "script", cwd=self.scratch)
        self.assertEqual([line for line in trace.splitlines() if line.startswith("started")],
                         ["started idle", "started jump", "started idle"])

        self.click_at(self.state("jump"), button=3)
        self.click("Remove##menu")
        self.assertEqual(len(self.widgets("arrow")), 2)
        self.press("ctrl+z")
        self.assertEqual(len(self.widgets("arrow")), 4)
