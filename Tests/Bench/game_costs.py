"""Measures the game from outside, under Xvfb: the time to its first frame, and its share of a core at rest."""
import os
import statistics
import time
from pathlib import Path

from PIL import ImageGrab

from desktop import BIN, DesktopTest

LAUNCHES = 9
RESTING_SECONDS = 5


def processor_seconds(process: int) -> float:
    user, system = Path(f"/proc/{process}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


class GameCosts(DesktopTest):
    def middle_is_lit(self) -> bool:
        return bool(ImageGrab.grab((960, 600, 961, 601), xdisplay=self.display).getbbox())

    def first_frame_seconds(self) -> float:
        """An upper bound: each look at the screen takes some milliseconds."""
        self.wait_for("an empty screen", lambda: not self.middle_is_lit())
        start = time.monotonic()
        game = self.launch(BIN / "basketball")
        self.wait_for("the first frame", self.middle_is_lit)
        seconds = time.monotonic() - start
        game.kill()
        return seconds

    def resting_share(self) -> float:
        game = self.launch(BIN / "basketball", SDL_RENDER_DRIVER="software")
        self.focus_window("Flipbook Hoops")
        self.xdotool("key", "space", "sleep", 1)
        before = processor_seconds(game.pid)
        time.sleep(RESTING_SECONDS)
        return (processor_seconds(game.pid) - before) / RESTING_SECONDS


def main() -> None:
    costs = GameCosts()
    costs.setUp()
    try:
        first_frame = statistics.median(costs.first_frame_seconds() for _ in range(LAUNCHES))
        print(f"first-frame      {first_frame * 1000:.0f} ms, the median of {LAUNCHES} launches; the budget is 200")
        print(f"at-rest          {costs.resting_share():.1%} of a core, in a match at 1280x720; the budget is 10%")
    finally:
        costs.doCleanups()


if __name__ == "__main__":
    main()
