"""Works the editor with the real mouse and keyboard. It finds the widgets in the layout file that the editor keeps."""
import subprocess
from dataclasses import dataclass
from typing import Optional

from desktop import DesktopTest


@dataclass(frozen=True)
class Widget:
    label: str
    value: str
    x: int
    y: int


class EditorTest(DesktopTest):
    editor = ""

    def launch_with_editor(self, *command: object) -> subprocess.Popen[bytes]:
        return self.launch(*command, FLIPBOOK_EDITOR_LAYOUT=str(self.scratch / "layout"),
                           XDG_DATA_HOME=str(self.scratch / "preferences"))

    def focus_editor(self) -> None:
        self.find("File")
        self.editor = self.focus_window("Flipbook editor")

    def widgets(self) -> list[Widget]:
        layout = self.scratch / "layout"
        rows = [line.split("\t") for line in layout.read_text().splitlines()] if layout.exists() else []
        return [Widget(row[0], row[1], int(row[2]), int(row[3])) for row in rows if len(row) == 4]

    def look_for(self, label: str, value: Optional[str] = None) -> Optional[Widget]:
        """The last is the one on top."""
        return next((widget for widget in reversed(self.widgets())
                     if widget.label == label and value in (None, widget.value) and widget.value != "disabled"), None)

    def find(self, label: str, value: Optional[str] = None) -> Widget:
        return self.wait_for(f"{label} {value or ''}", lambda: self.look_for(label, value))

    def wait_until_gone(self, label: str) -> None:
        self.wait_for(f"{label} go", lambda: not self.look_for(label))

    def wait_for_title(self, title: str) -> None:
        self.wait_for(title, lambda: self.xdotool("getwindowname", self.editor).startswith(title + " - "))

    def point_at(self, x: int, y: int) -> tuple[object, ...]:
        return ("mousemove", "--window", self.editor, x, y)

    def click(self, label: str, value: Optional[str] = None) -> None:
        widget = self.find(label, value)
        self.xdotool(*self.point_at(widget.x, widget.y), "click", "--delay", 1, 1)

    def drag(self, start: Widget, x: int, y: int) -> None:
        self.xdotool(*self.point_at(start.x, start.y), "mousedown", 1,
                     *self.point_at((start.x + x) // 2, (start.y + y) // 2), *self.point_at(x, y), "mouseup", 1)

    def enter(self, text: str) -> None:
        self.xdotool("type", text)
        self.xdotool("key", "Return")

    def fill(self, label: str, text: str) -> None:
        self.click(label)
        self.enter(text)
        self.find(label, text)
