"""The builds for Linux, in a root with no SDL, and for Windows, under Wine."""
import re
import shutil
import subprocess
from abc import abstractmethod
from pathlib import Path

from PIL import Image

import plays
from builds import zip_of
from desktop import PATIENCE_SECONDS, ROOT, run

TITLES = {"basketball": "Flipbook Hoops", "starter": "My game", "platformer": "Foxglove", "probe": "Probe"}
X11_LOCALES = Path("/usr/share/X11/locale")  # without which a window has no title


class OnADesktop(plays.Plays):
    game: subprocess.Popen[bytes] | None = None

    @abstractmethod
    def launch_game(self, program: Path) -> subprocess.Popen[bytes]:
        """With SDL writing its sound into the scratch folder."""

    def start(self, folder: Path, name: str) -> None:
        if self.game:
            self.game.terminate()
            self.game.wait()
            self.wait_for("it close", lambda: not self.xdotool("search", "--onlyvisible", "--name", TITLES[name]))
        self.game = self.launch_game(folder / f"{name}-{self.target}" / name)
        self.window = self.focus_window(TITLES[name])

    def send_key(self, action: str, key: str) -> None:
        self.xdotool(action, key)

    def picture(self) -> Image.Image:
        return self.screenshot(self.window)

    def has_sounded(self) -> bool:
        return any((self.scratch / "sound.raw").read_bytes())

    def has_quit(self) -> bool:
        assert self.game
        return self.game.wait(PATIENCE_SECONDS) == 0


class OnLinux(OnADesktop):
    __test__ = True
    target = "linux"

    def make_root(self) -> Path:
        """The C library and X11's, which any desktop has, and nothing else."""
        root = self.scratch / "root"
        libraries = [self.succeed("cc", f"-print-file-name={name}").strip() for name in ("libm.so.6", "libXext.so.6")]
        for path in re.findall(r"/[^\s:]+", self.succeed("ldd", *libraries)):
            folder = root / (Path(path).parent.relative_to("/") if "ld-linux" in path else "lib")
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, folder)
        shutil.copytree(X11_LOCALES, root / X11_LOCALES.relative_to("/"), dirs_exist_ok=True)
        return root

    def launch_game(self, program: Path) -> subprocess.Popen[bytes]:
        return self.launch("bwrap", "--die-with-parent", "--bind", self.make_root(), "/", "--proc", "/proc",
                           "--dev", "/dev", "--bind", self.scratch, self.scratch, "--chdir", "/", program,
                           SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(self.scratch / "sound.raw"),
                           XDG_DATA_HOME=str(self.scratch))


class OnWindows(OnADesktop):
    __test__ = True
    target = "windows"

    def setUp(self) -> None:
        super().setUp()
        # Kept between runs, since making one is slow. With no .NET and no browser, Wine does not offer to fetch them.
        home = ROOT / "Build" / "wine"
        self.wine = {"WINEPREFIX": str(home), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8",
                     "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}
        self.addCleanup(self.stop_wine)
        if not home.exists():
            subprocess.run(["env", *(f"{name}={value}" for name, value in self.wine.items()), "DISPLAY=", "wineboot"],
                           check=True)
            run("wineserver", "--wait", **self.wine)
        for saved in home.glob("drive_c/users/*/AppData/Roaming/*/*.save"):
            saved.unlink()

    def stop_wine(self) -> None:
        run("wineserver", "--kill", **self.wine)
        run("wineserver", "--wait", **self.wine)

    def launch_game(self, program: Path) -> subprocess.Popen[bytes]:
        return self.launch("wine", f"{program}.exe", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE="sound.raw", **self.wine)

    def test_it_is_one_program_with_no_console_that_knows_of_the_displays_scale(self) -> None:
        folder = self.unpack("basketball") / "basketball-windows"
        self.assertEqual({path.name for path in folder.iterdir()}, {"basketball.exe", "Assets", "Licences"})
        headers = self.succeed("x86_64-w64-mingw32-objdump", "-p", folder / "basketball.exe")
        self.assertIn("(Windows GUI)", headers)
        self.assertIn(b"PerMonitorV2", (folder / "basketball.exe").read_bytes())

    def test_a_failure_is_shown(self) -> None:
        self.succeed("unzip", "-qj", zip_of("basketball", "windows"), "*.exe", cwd=self.scratch)
        self.launch_game(self.scratch / "basketball")
        self.window = self.focus_window("The game has stopped")
        self.wait_for("its text", lambda: len(self.picture().getcolors(1 << 24)) > 3)
        self.keep("failure")
