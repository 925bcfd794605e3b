"""The game that `flipbook new --template platformer` writes, built from an install and played."""
import functools
import shutil
from pathlib import Path

from desktop import BIN, ROOT, DesktopTest, ScratchTest, run
from installed import STRICT, prefix
from sprites import logical, places_of

PLAYER = Path(__file__).with_name("platformer_player.c")
TO_THE_PLAYER = ("-DFB_CreateEngine=create_headless", "-DFB_Run=play_by_keys")
HEART = (0xEE, 0x42, 0x56)
HUD = (0, 0, 44, 18)


def new_game(folder: Path) -> Path:
    result = run(prefix() / "bin" / "flipbook", "new", folder, "--template", "platformer")
    assert result.returncode == 0, result.stderr
    return folder


def make(folder: Path, *flags: str) -> Path:
    result = run("make", "CFLAGS=" + " ".join((*STRICT, *flags)), cwd=folder)
    assert result.returncode == 0, result.stdout + result.stderr
    return folder / "game"


@functools.cache
def game_that_plays_itself() -> Path:
    folder = new_game(prefix().parent / "platformer")
    shutil.copy(PLAYER, folder)
    return make(folder, *TO_THE_PLAYER)


class Headless(ScratchTest):
    def play(self, what: str) -> list[str]:
        result = run(game_that_plays_itself(), PLAY=what, XDG_DATA_HOME=str(self.scratch))
        self.assertEqual((result.returncode, result.stderr), (0, ""), result.stdout)
        return result.stdout.splitlines()

    def test_keys_play_it_from_the_title_to_the_end_and_then_it_starts_again(self) -> None:
        title, hills, ridge, end = self.play("hills, ridge")
        self.assertEqual((title, hills), ("Foxglove, 0 gems", "hills, 0 gems"))
        self.assertRegex(ridge, r"^ridge, 1?\d gems$")
        self.assertRegex(end, r"^The End, [12]\d gems$")
        self.assertEqual(self.play("nothing")[1], "hills, 0 gems")

    def test_a_controller_plays_on_from_the_saved_game(self) -> None:
        ridge = self.play("hills")[-1]
        self.assertNotEqual(ridge, "ridge, 0 gems")
        _, resumed, end = self.play("ridge, by controller")
        self.assertEqual(resumed, ridge)
        self.assertIn("The End", end)

    def test_the_combo_pausing_forgiving_jumps_and_both_ways_to_lose(self) -> None:
        self.assertEqual(self.play("moves")[2:], [
            "slash1", "slash2", "slash3", "idle", "paused", "resumed", "in a hit-stop: rise", "late: rise",
            "early: rise", "hills, 0 gems", "hurt 3 times", "hills, 0 gems"])

    def test_from_a_checkout_it_is_short_and_its_assets_are_clean(self) -> None:
        self.succeed(BIN / "flipbook", "new", self.scratch, "--template", "platformer")
        self.assertEqual(self.succeed(BIN / "flipbook", "check", self.scratch / "Assets"), "")
        own = [self.scratch / path.name for path in (ROOT / "Template" / "Platformer").glob("*.[ch]")]
        self.assertIn(sum(len(path.read_text().splitlines()) for path in own), range(1, 351))


class InAWindow(DesktopTest):
    def test_it_starts_from_the_title_and_pauses(self) -> None:
        self.launch(make(new_game(self.scratch / "game")), XDG_DATA_HOME=str(self.scratch))
        window = self.focus_window("Foxglove")

        def shows_hearts() -> bool:
            return bool(places_of(HEART, logical(self.screenshot(window)).crop(HUD)))

        self.assertFalse(shows_hearts())
        self.xdotool("key", "Return")
        self.wait_for("the hearts", shows_hearts)
        self.xdotool("key", "Escape")
        self.wait_for("the pause menu's veil", lambda: not shows_hearts())
        self.xdotool("key", "Escape")
        self.wait_for("the hearts again", shows_hearts)
