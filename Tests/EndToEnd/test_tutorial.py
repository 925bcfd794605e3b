"""The tutorial's page holds the code that is compiled, and a reader who follows it sees what it promises."""
import difflib
import re
import shutil
import unittest

from desktop import ROOT
from example_driver import PlayedTest
from screen_search import Color, Pattern, cells

PAGE = (ROOT / "Docs" / "tutorial.md").read_text()
PROGRAMS = sorted((ROOT / "Examples" / "Tutorial").glob("*.c"))
PURPLE: dict[Color, Color] = {(0x6E, 0x12, 0x30): (0x38, 0x16, 0x68), (0xB0, 0x1C, 0x3A): (0x64, 0x28, 0xB4),
                              (0xE8, 0x32, 0x3F): (0x94, 0x48, 0xF0), (0xFF, 0x6B, 0x5E): (0xC4, 0x8C, 0xFF)}


def blocks(language: str, text: str) -> list[str]:
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def player(animation: str, *columns: int, mirrored: bool = False) -> list[Pattern]:
    return cells(f"player_{animation}.png", (40, 48), columns or range(6), mirrored=mirrored)


def star(animation: str, *columns: int) -> list[Pattern]:
    return [{point: PURPLE.get(color, color) for point, color in frame.items()}
            for frame in player(animation, *columns)]


class ThePage(unittest.TestCase):
    def test_its_code_is_the_programs_and_shows_every_change(self) -> None:
        steps = re.split(r"^## \d\. ", PAGE, flags=re.MULTILINE)[1:]
        self.assertEqual((len(steps), len(PROGRAMS)), (3, 3))
        before: list[str] = []
        for step, path in zip(steps, PROGRAMS):
            program = path.read_text()
            lines = program.splitlines()
            shown = {number for number, line in enumerate(lines) if not line}
            for block in blocks("c", step):
                self.assertIn(block, program)
                first = program[:program.index(block)].count("\n")
                shown |= set(range(first, first + block.count("\n")))

            for change, _, _, start, end in difflib.SequenceMatcher(None, before, lines, False).get_opcodes():
                self.assertNotEqual(change, "delete", f"{path.name} drops lines before line {start + 1}")
                if change != "equal":
                    self.assertEqual([lines[number] for number in range(start, end) if number not in shown], [])
            before = lines


class Followed(PlayedTest):
    def test_the_three_steps_from_an_empty_folder(self) -> None:
        # A plain path, since the page's commands do not quote what pkg-config prints.
        self.succeed("make", "install", f"PREFIX={self.scratch}/prefix")
        self.search_path = str(self.scratch / "prefix" / "lib" / "pkgconfig")
        preparation, self.build_and_run = blocks("sh", PAGE)
        self.succeed("sh", "-ec", preparation, cwd=self.scratch, PKG_CONFIG_PATH=self.search_path)
        self.he_runs()
        self.he_taunts()
        self.only_the_star_spins()

    def start(self, step: int, keys: str) -> None:
        shutil.copy(PROGRAMS[step - 1], self.scratch / "hoops" / "game.c")
        build, program = self.build_and_run.split("&&")
        self.succeed("sh", "-c", build, cwd=self.scratch / "hoops", PKG_CONFIG_PATH=self.search_path)
        self.play("My game", keys, self.scratch / "hoops" / program.strip())

    def he_runs(self) -> None:
        self.start(1, "Arrows: run")
        start = self.see("him dribbling", player("idle"))
        self.xdotool("keydown", "Right")
        self.see("a run", player("run"), where=lambda corner: corner > start)
        self.xdotool("keyup", "Right", "keydown", "Left")
        self.see("a run back", player("run", mirrored=True))
        self.xdotool("keyup", "Left")
        self.see("him dribbling again", player("idle", mirrored=True))
        self.close()

    def he_taunts(self) -> None:
        self.start(2, "Arrows: run   F: taunt")
        self.xdotool("key", "f", "keydown", "Right")
        self.see("a taunt that the held arrow has not cut short", player("taunt", 3, 4, 5), key="f")
        self.see("the run after it", player("run"))
        self.xdotool("keyup", "Right")
        self.close()

    def only_the_star_spins(self) -> None:
        self.start(3, "Arrows: run   F: taunt   Q: spin")
        for what, key, his, the_stars in (("one spin", "q", player("idle"), star("spin", 1, 2, 3, 4, 5)),
                                          ("two taunts", "f", player("taunt"), star("taunt"))):
            self.watch(what, lambda screen: screen.find(his) and screen.find(the_stars), key)
        self.close()
