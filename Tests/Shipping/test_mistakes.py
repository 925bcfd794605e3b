"""Games that work for their maker, and would not for players."""
import json
import re
import shutil
import zipfile

from builds import new_game, zip_of
from desktop import ScratchTest, run


class Mistakes(ScratchTest):
    def setUp(self) -> None:
        super().setUp()
        self.game = shutil.copytree(new_game("starter"), self.scratch / "game", ignore=shutil.ignore_patterns("Ship"))
        self.assets = self.game / "Assets"

    def refusal(self, target: str) -> str:
        result = run("make", target, cwd=self.game)
        self.assertNotEqual(result.returncode, 0)
        self.assertFalse((self.game / "Ship").exists())
        return result.stderr

    def test_a_file_that_is_needed_and_left_out_is_named(self) -> None:
        picture = next(self.assets.rglob("*.png"))
        for place in ("Source/art.png", "../Art/art.png"):
            (self.assets / place).parent.mkdir()
            shutil.copy(picture, self.assets / place)
            (self.assets / "extra.json").write_text(json.dumps({
                "schema_version": 2, "spritesheets": [{"id": "art", "path": place}],
                "sequences": [{"name": "pose", "spritesheetId": "art"}]}))
            self.assertRegex(self.refusal("linux"), rf"(?s){place}.*Players would lack")

    def test_names_that_windows_cannot_hold_are_named(self) -> None:
        names = ("Note.txt", "note.txt", "at 12:30.txt", "aux.txt")
        for name in (*names, "auxiliary.txt"):
            (self.assets / name).touch()
        said = self.refusal("windows").splitlines()
        self.assertEqual({line for line in said if line.startswith("Assets/")}, {f"Assets/{name}" for name in names})

    def test_a_shared_library_is_warned_of(self) -> None:
        result = run("make", "linux", "LDFLAGS=-Wl,--no-as-needed -lcmocka", cwd=self.game)
        self.assertIn("players must also have libcmocka.so", result.stderr)

    def test_sounds_that_will_not_play_are_warned_of_whatever_they_are_called(self) -> None:
        page = b"OggS".ljust(28, b"\0")
        unplayable = {"a tune.xm": b"", "opus.ogg": page + b"OpusHead", "flac.OGG": page + b"\x7fFLAC\1\0\0\1fLaC",
                      "flac.wav": b"fLaC"}
        for name, start in {**unplayable, "vorbis.ogg": page + b"\1vorbis"}.items():
            (self.assets / name).write_bytes(start)
        said = run("make", "linux", cwd=self.game).stderr
        self.assertCountEqual(re.findall(r"Assets/(.*) will not play", said), unplayable)

    def test_a_flipbook_that_is_too_old_to_ship_is_named(self) -> None:
        (self.scratch / "flipbook.pc").write_text("Name: flipbook\nDescription: old\nVersion: 0.1.0\nLibs: -lm\n")
        result = run("make", "web", cwd=self.game, PKG_CONFIG_PATH=str(self.scratch))
        self.assertIn("too old", result.stderr)

    def test_a_name_that_is_not_ascii_is_marked_as_utf_8(self) -> None:
        with zipfile.ZipFile(zip_of("probe", "windows")) as archive:
            self.assertIn("probe-windows/Assets/é.png", archive.namelist())
