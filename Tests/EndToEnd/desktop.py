"""A private X server, with a real keyboard and mouse, for tests of programs that open windows."""
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Callable, Optional, TypeVar

from PIL import Image, ImageGrab

ROOT = Path(__file__).resolve().parents[2]
BIN = ROOT / "Build" / "bin"
PATIENCE_SECONDS = 60

Found = TypeVar("Found")


def without_display() -> dict[str, str]:
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "MAKEFLAGS", "MAKELEVEL")
    return {name: value for name, value in os.environ.items() if name not in hidden} | {"SDL_AUDIODRIVER": "dummy"}


def run(*command: object, cwd: Path = ROOT, **variables: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([str(word) for word in command], cwd=cwd, env=without_display() | variables,
                          capture_output=True, text=True, timeout=600, check=False)


class ScratchTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name)

    def succeed(self, *command: object, cwd: Path = ROOT, **variables: str) -> str:
        result = run(*command, cwd=cwd, **variables)
        self.assertEqual(result.returncode, 0, f"{command}\n{result.stdout}{result.stderr}")
        return result.stdout

    def hiding(self, name: str, search_path: str) -> str:
        """That search path, with each folder that holds the name replaced by links to the rest of it."""
        folders = [Path(folder) for folder in search_path.strip().split(":") if folder]
        for place, folder in enumerate(folders):
            if (folder / name).exists():
                folders[place] = self.scratch / f"without-{name}-{place}"
                folders[place].mkdir()
                for entry in set(os.listdir(folder)) - {name}:
                    (folders[place] / entry).symlink_to(folder / entry)
        return ":".join(map(str, folders))

    def skip_for_want_of_opengl(self) -> None:
        self.assertNotEqual(os.environ.get("CI"), "true", "CI must have OpenGL, but it does not start")
        self.skipTest("OpenGL does not start")


class DesktopTest(ScratchTest):
    """Nothing here sleeps for a set time: tests wait for what they expect to see."""

    def setUp(self) -> None:
        super().setUp()
        server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp",
                                   "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        assert server.stdout is not None
        self.display = ":" + server.stdout.readline().strip()

    def launch(self, *command: object, **variables: str) -> subprocess.Popen[bytes]:
        program = subprocess.Popen([str(word) for word in command], cwd=self.scratch,
                                   env=without_display() | {"DISPLAY": self.display} | variables)
        self.addCleanup(program.wait)
        self.addCleanup(program.kill)
        return program

    def xdotool(self, *words: object) -> str:
        return run("xdotool", *words, DISPLAY=self.display).stdout

    def wait_for(self, what: str, look: Callable[[], Optional[Found]]) -> Found:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := look()):
            self.assertLess(time.monotonic(), deadline, f"never saw {what}")
            time.sleep(0.02)
        return found

    def focus_window(self, title: str) -> str:
        window = self.wait_for(title, lambda: self.xdotool("search", "--onlyvisible", "--name", title).split())[0]
        self.xdotool("windowraise", window, "windowfocus", "--sync", window)
        return window

    def screenshot(self, window: str) -> Image.Image:
        facts = dict(line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", window).split())
        x, y, width, height = (int(facts[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))
        picture: Image.Image = ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display).convert("RGB")
        return picture
