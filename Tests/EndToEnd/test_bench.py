"""The benchmark's sides must agree. How fast they are is its business, not a test's."""
import json

from desktop import BIN, ScratchTest


class Sides(ScratchTest):
    def agree(self, workload: str, agreement: str) -> None:
        row = json.loads(self.succeed(BIN / "flipbook-bench", "--json", "--once", workload))
        if "OpenGL" in row.get("skipped", ""):
            self.skip_for_want_of_opengl()
        self.assertEqual((row["workload"], row["checked"]), (workload, agreement))
        self.assertGreater(row["ratio"], 0)

    def test_they_end_on_the_same_frames(self) -> None:
        self.agree("gameplay", "same frames")

    def test_a_horde_has_the_same_meetings_and_pixels(self) -> None:
        self.agree("horde", "same meetings and pixels")

    def test_they_draw_the_same_pixels_in_software(self) -> None:
        self.agree("software", "same pixels")

    def test_they_draw_the_same_pixels_on_opengl(self) -> None:
        self.agree("submit", "same pixels")
