"""The benchmark's sides must agree. How fast they are is its business, not a test's."""
import json

from desktop import BIN, ScratchTest


class Sides(ScratchTest):
    def test_they_end_on_the_same_frames_and_pixels(self) -> None:
        agreements = {"gameplay": "same frames", "software": "same pixels", "submit": "same pixels"}
        for workload, agreement in agreements.items():
            row = json.loads(self.succeed(BIN / "flipbook-bench", "--json", "--once", workload))
            self.assertEqual((row["workload"], row["checked"]), (workload, agreement))
            self.assertGreater(row["ratio"], 0)
