"""Works the editor with the real mouse and keyboard. It finds the widgets in the layout file that the editor keeps.

Each action returns once the editor has taken it up, so what a test reads next is not stale, however slow the machine.
"""
import json
import subprocess
from dataclasses import dataclass
from typing import Any, Optional, Union

from desktop import BIN, DesktopTest


@dataclass(frozen=True)
class Widget:
    label: str
    value: str
    x: int
    y: int
    width: int
    height: int

    def at(self, across: float, down: float) -> tuple[int, int]:
        """From 0, 0 at its top-left corner to 1, 1."""
        return round(self.x + (across - 0.5) * self.width), round(self.y + (down - 0.5) * self.height)


Place = Union[Widget, tuple[int, int]]


def point_of(place: Place) -> tuple[int, int]:
    return (place.x, place.y) if isinstance(place, Widget) else place


class EditorTest(DesktopTest):
    editor = ""
    mouse = (1, 1)
    actions = 0  # clicks, drags, keys and texts so far

    def launch_with_editor(self, *command: object, **variables: str) -> subprocess.Popen[bytes]:
        (self.scratch / "layout").unlink(missing_ok=True)
        return self.launch(*command, FLIPBOOK_EDITOR_LAYOUT=str(self.scratch / "layout"),
                           XDG_DATA_HOME=str(self.scratch / "preferences"), **variables)

    def edit(self, *arguments: object, **variables: str) -> subprocess.Popen[bytes]:
        program = self.launch_with_editor(BIN / "flipbook", "edit", *arguments, **variables)
        self.focus_editor()
        return program

    def focus_editor(self) -> None:
        self.find("File")
        self.editor = self.focus_window("Flipbook editor")

    def widgets(self, label: Optional[str] = None) -> list[Widget]:
        layout = self.scratch / "layout"
        rows = [line.split("\t") for line in layout.read_text().splitlines()] if layout.exists() else []
        return [Widget(row[0], row[1], *map(int, row[2:])) for row in rows if len(row) == 6 and label in (None, row[0])]

    def look_for(self, label: str, value: Optional[str] = None) -> Optional[Widget]:
        """The last is the one on top."""
        return next((widget for widget in reversed(self.widgets(label))
                     if value in (None, widget.value) and widget.value != "disabled"), None)

    def find(self, label: str, value: Optional[str] = None) -> Widget:
        return self.wait_for(f"{label} {value or ''}", lambda: self.look_for(label, value))

    def wait_until_gone(self, label: str) -> None:
        self.wait_for(f"{label} go", lambda: not self.look_for(label))

    def wait_for_title(self, title: str) -> None:
        self.wait_for(title, lambda: self.xdotool("getwindowname", self.editor).startswith(title + " - "))

    def point_at(self, place: Place) -> tuple[object, ...]:
        self.mouse = point_of(place)
        return ("mousemove", "--window", self.editor, *self.mouse)

    def act(self, *words: object) -> None:
        """Events keep their order, so the action is over when the editor has seen the mouse stir after it."""
        self.actions += 1
        x, y = self.mouse
        seen = self.look_for("mouse")
        stirred = (x - 1 if seen and point_of(seen) == (x + 1, y) else x + 1, y)
        self.xdotool(*words)
        self.xdotool("mousemove", "--window", self.editor, *stirred)
        self.wait_for(f"the editor take {words}", lambda: stirred in map(point_of, self.widgets("mouse")))

    def click_at(self, place: Place, button: int = 1, times: int = 1, holding: Optional[str] = None) -> None:
        """Button 3 is the right one, and 4 and 5 turn the wheel. `holding` is a key, such as shift or ctrl."""
        down, up = (("keydown", holding), ("keyup", holding)) if holding else ((), ())
        self.act(*self.point_at(place), *down, "click", "--repeat", times, "--delay", 1, button, *up)

    def click(self, label: str, value: Optional[str] = None, holding: Optional[str] = None) -> None:
        self.click_at(self.find(label, value), holding=holding)

    def choose(self, combo: str, choice: str) -> None:
        self.click(combo)
        self.click(choice)

    def choose_from_context_menu(self, place: Place, item: str) -> None:
        self.click_at(place, button=3)
        self.click(item)

    def unfold(self, strip: str) -> None:
        if self.find(strip).value == "folded":
            self.click(strip, "folded")

    def drag(self, start: Place, end: Place, holding: Optional[str] = None) -> None:
        (x0, y0), (x1, y1) = point_of(start), point_of(end)
        down, up = (("keydown", holding), ("keyup", holding)) if holding else ((), ())
        self.act(*self.point_at(start), *down, "mousedown", 1, *self.point_at(((x0 + x1) // 2, (y0 + y1) // 2)),
                 *self.point_at(end), "mouseup", 1, *up)

    def press(self, *keys: str) -> None:
        self.act("key", "--delay", 1, *keys)

    def enter(self, text: str) -> None:
        self.xdotool("type", "--delay", 1, "--", text)
        self.press("Return")

    def fill(self, label: str, text: str) -> None:
        self.click(label)
        self.enter(text)
        self.find(label, text)

    def save(self, name: str) -> Any:
        """Answers Save As if the bank is untitled, and gives what was written."""
        self.press("ctrl+s")
        if self.look_for("dialog", "Save as"):
            self.enter(name)
        self.wait_for_title(name)
        return json.loads((self.scratch / name).read_text())
