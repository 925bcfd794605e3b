"""A first game, from `flipbook new` to a folder for players."""
import re
import shutil
from pathlib import Path
from typing import Optional

from PIL import Image, ImageOps

from desktop import BIN, ROOT, ScratchTest, run
from editor_driver import EditorTest
from installed import STRICT, prefix
from sprites import likeness, logical, places_of

TEMPLATE = ROOT / "Template" / "Starter"
CELL = 32
ROWS = ("idle", "run", "jump")
FUR = (0xFF, 0xA6, 0x48)
MAGENTA = (255, 0, 255)
SCORE = (0, 166, 60, 180)
SKY = (0, 0, 320, 60)


def find_hero(screen: Image.Image) -> Optional[tuple[str, str]]:
    """Its animation, and the way that it faces."""
    sheet = Image.open(TEMPLATE / "Assets" / "hero.png").convert("RGBA")
    for x, y in places_of(FUR, screen)[:1]:
        for row, name in enumerate(ROWS):
            for left in range(0, sheet.width, CELL):
                drawn = sheet.crop((left, row * CELL, left + CELL, (row + 1) * CELL))
                drawn.putalpha(drawn.getchannel("A").point(lambda alpha: 255 * (alpha == 255)))
                for facing, frame in (("right", drawn), ("left", ImageOps.mirror(drawn))):
                    own_x, own_y = places_of(FUR, frame)[0]
                    if likeness(screen, frame, x - own_x, y - own_y) == 1:
                        return name, facing
    return None


class NewGame(EditorTest):
    def setUp(self) -> None:
        super().setUp()
        self.folder = self.scratch / "Zoë's \"first\" game"
        self.succeed(prefix() / "bin" / "flipbook", "new", self.folder, cwd=self.scratch)

    def make(self, target: str) -> None:
        self.succeed("make", target, "CFLAGS=-O2 " + " ".join(STRICT), cwd=self.folder)

    def play(self, program: Path) -> None:
        self.launch_with_editor(program)
        self.window = self.focus_window("My game")

    def screen(self) -> Image.Image:
        return logical(self.screenshot(self.window))

    def part(self, area: tuple[int, int, int, int]) -> bytes:
        return bytes(self.screen().crop(area).tobytes())

    def expect(self, animation: str, facing: str, key: str = "") -> None:
        def look() -> bool:
            if key:
                self.xdotool("key", key)
            return find_hero(self.screen()) == (animation, facing)
        self.wait_for(f"{animation}, facing {facing}", look)

    def test_it_plays_with_hot_reload_f1_and_f9(self) -> None:
        self.make("game")
        self.play(self.folder / "game")
        self.expect("idle", "right")
        self.expect("jump", "right", key="space")
        score, sky = self.part(SCORE), self.part(SKY)
        self.xdotool("keydown", "Right")
        self.wait_for("a coin counted", lambda: self.part(SCORE) != score)
        self.xdotool("keyup", "Right", "keydown", "Left")
        self.expect("run", "left")
        self.xdotool("keyup", "Left")

        Image.new("RGB", (6 * CELL, 3 * CELL), MAGENTA).save(self.folder / "Assets" / "hero.png")
        self.wait_for("the new sheet", lambda: places_of(MAGENTA, self.screen()))
        self.assertEqual(self.part(SKY), sky)
        self.xdotool("key", "F1")
        self.wait_for("the overlay", lambda: self.part(SKY) != sky)
        self.xdotool("key", "F9")
        self.focus_editor()
        self.find("hero.json")

    def test_a_folder_of_frames_named_directly_jumps_and_lands(self) -> None:
        sheet = Image.open(TEMPLATE / "Assets" / "hero.png")
        (self.folder / "Assets" / "mine").mkdir()
        for row, name in enumerate(ROWS):
            for column in range(sheet.width // CELL):
                frame = sheet.crop((column * CELL, row * CELL, (column + 1) * CELL, (row + 1) * CELL))
                frame.save(self.folder / "Assets" / "mine" / f"{name}_{column}.png")
        code = self.folder / "hero.c"
        code.write_text(code.read_text().replace('"hero.json"', '"mine"'))
        (self.folder / "Assets" / "hero.json").unlink()
        self.make("game")
        self.play(self.folder / "game")
        self.expect("jump", "right", key="space")
        self.expect("idle", "right")

    def test_the_folder_for_players_stands_alone_and_has_no_tools(self) -> None:
        self.make("dist")
        dist = Path(shutil.move(self.folder / "Dist", self.scratch / "handed over"))
        shutil.rmtree(self.folder)
        self.assertIsNone(re.search(rb"(?i)libstdc\+\+|imgui|Flipbook editor", (dist / "game").read_bytes()))
        self.play(dist / "game")
        self.expect("idle", "right")
        sky = self.part(SKY)

        Image.new("RGB", (6 * CELL, 3 * CELL), MAGENTA).save(dist / "Assets" / "hero.png")
        self.xdotool("key", "F1", "key", "F9")
        # Two jumps take twice as long as a reload would.
        for animation in ("jump", "idle") * 2:
            self.expect(animation, "right", key="space" if animation == "jump" else "")
        self.assertEqual(self.part(SKY), sky)


class FromACheckout(ScratchTest):
    def test_it_is_the_template_and_builds_with_nothing_installed(self) -> None:
        for part in (TEMPLATE, TEMPLATE.parent / "Common"):
            shutil.copytree(part, self.scratch / "parts", dirs_exist_ok=True)
        self.succeed(BIN / "flipbook", "new", "new", cwd=self.scratch)
        self.succeed("diff", "-r", "-x", ".flipbook-path", self.scratch / "parts", self.scratch / "new")
        self.succeed("make", cwd=self.scratch / "new")
        self.assertIn("no display", run(self.scratch / "new" / "game").stderr)

    def test_its_readmes_recipes_join_strips_and_amend_what_is_imported(self) -> None:
        readme = (TEMPLATE / "README.md").read_text()
        sheet = Image.open(TEMPLATE / "Assets" / "hero.png")
        assets = Path(shutil.copytree(TEMPLATE / "Assets", self.scratch / "Assets"))
        for row, name in enumerate(ROWS):
            sheet.crop((0, row * CELL, sheet.width, (row + 1) * CELL)).save(assets / f"{name}.png")
        command = re.findall(r"```sh\n(.*?)```", readme, re.DOTALL)[0]
        self.succeed("sh", "-c", command.replace("flipbook", '"$0"'), BIN / "flipbook", cwd=self.scratch)
        self.assertRegex(self.succeed(BIN / "flipbook", "info", assets / "hero.json"), r"jump +6 +32x32 .* loops")

        bank = re.findall(r"```json\n(.*?)```", readme, re.DOTALL)[0]
        (self.scratch / "hero.json").write_text(bank.replace("hero.aseprite", "Assets/hero.json"))
        (self.scratch / "script").write_text("play jump\nplay run\nstep 1\n")
        trace = self.succeed(BIN / "flipbook", "trace", "hero.json", "script", cwd=self.scratch)
        self.assertIn("refused run: blocked by jump", trace)
        self.assertIn("finished jump", trace)

    def test_a_library_that_is_not_found_is_explained(self) -> None:
        self.succeed(BIN / "flipbook", "new", self.scratch)
        (self.scratch / ".flipbook-path").unlink()
        result = run("make", cwd=self.scratch, PKG_CONFIG_LIBDIR=str(self.scratch), PKG_CONFIG_PATH="")
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("put PREFIX/lib/pkgconfig in PKG_CONFIG_PATH", result.stderr)
