"""Plays a small program in a real window, and reads its screen."""
from typing import Callable, Optional

from desktop import PATIENCE_SECONDS, DesktopTest, Found
from screen_search import Pattern, Point, Screen
from sprites import logical


class PlayedTest(DesktopTest):
    def play(self, title: str, keys: str, *command: object, **variables: str) -> None:
        self.program = self.launch(*command, **variables)
        self.window = self.focus_window(title)
        self.read(keys)

    def close(self) -> None:
        """SDL takes the signal for a wish to quit, so the program goes through all of its cleaning up."""
        self.program.terminate()
        self.assertEqual(self.program.wait(PATIENCE_SECONDS), 0)

    def screen(self) -> Screen:
        return Screen(logical(self.screenshot(self.window)))

    def watch(self, what: str, look: Callable[[Screen], Optional[Found]], key: str = "") -> Found:
        """A one-shot could pass between two screenshots, so its key is pressed until it is seen."""
        def press_and_look() -> Optional[Found]:
            self.assertIsNone(self.program.poll(), "the program has ended")
            if key:
                self.xdotool("key", *key.split())
            return look(self.screen())
        return self.wait_for(what, press_and_look)

    def see(self, what: str, frames: list[Pattern], key: str = "", where: Callable[[Point], bool] = bool) -> Point:
        return self.watch(what, lambda screen: corner if (corner := screen.find(frames)) and where(corner) else None,
                          key)

    def read(self, text: str, key: str = "") -> None:
        self.watch(f'"{text}"', lambda screen: screen.says(text), key)

    def click(self, x: int, y: int) -> None:
        scale = self.screenshot(self.window).width // 320
        self.xdotool("mousemove", "--window", self.window, x * scale, y * scale, "click", 1)
