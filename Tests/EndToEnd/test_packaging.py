"""What `make install`, `make uninstall` and `make package` put on the disk, and the manual pages."""
import re
import shutil
import unittest
from pathlib import Path

from desktop import BIN, ScratchTest, run
from installed import prefix


def tree(folder: Path) -> dict[str, int]:
    return {str(path.relative_to(folder)): path.lstat().st_mode for path in folder.rglob("*")}


def options_in(text: str) -> set[str]:
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))


class Uninstalling(ScratchTest):
    def test_it_removes_what_was_installed_and_nothing_else(self) -> None:
        where = ("PREFIX=/opt/games", f"DESTDIR={self.scratch}")
        root = self.scratch / "opt" / "games"
        (root / "lib").mkdir(mode=0o770, parents=True)
        before = tree(root)
        self.succeed("sh", "-c", 'umask 077 && make install "$@"', "sh", *where)
        self.assertEqual(tree(root), tree(prefix()) | before)
        self.assertIn("prefix=/opt/games\n", (root / "lib" / "pkgconfig" / "flipbook.pc").read_text())

        # As an earlier release might have left it.
        (root / "include" / "flipbook" / "old.h").touch()
        with (root / "share" / "flipbook" / "installed.txt").open("a") as listing:
            listing.write("include/flipbook/old.h 4294967295-0\n")  # the checksum of nothing
        self.succeed("make", "install", *where)
        self.assertEqual(tree(root), tree(prefix()) | before)

        (root / "share" / "flipbook" / "mine.json").touch()
        (root / "bin" / "flipbook").write_text("theirs")
        self.assertIn("bin/flipbook exists", run("make", "install", *where).stderr)
        self.assertIn("Kept", self.succeed("make", "uninstall", *where))
        self.assertEqual(set(tree(root)),
                         {"bin", "bin/flipbook", "lib", "share", "share/flipbook", "share/flipbook/mine.json"})
        self.assertEqual((root / "bin" / "flipbook").read_text(), "theirs")
        self.assertIn("has put nothing in", run("make", "uninstall", *where).stderr)

    def test_another_program_of_the_same_name_is_not_replaced(self) -> None:
        for name in ("basketball", "flipbook"):
            root = self.scratch / name
            (root / "bin").mkdir(parents=True)
            (root / "bin" / name).write_text("theirs")
            result = run("make", "install", f"PREFIX={root}")
            self.assertNotEqual(result.returncode, 0)
            self.assertIn(f"bin/{name} exists", result.stderr)
            self.assertEqual(set(tree(root)), {"bin", f"bin/{name}"})
            self.assertEqual((root / "bin" / name).read_text(), "theirs")

    def test_a_source_tree_that_is_linked_into_the_prefix_is_left_whole(self) -> None:
        (self.scratch / "headers").mkdir()
        (self.scratch / "headers" / "base.h").write_text("mine")
        for folder in ("include", "lib"):
            (self.scratch / "prefix" / folder).mkdir(parents=True)
        (self.scratch / "prefix" / "include" / "flipbook").symlink_to(self.scratch / "headers")
        (self.scratch / "prefix" / "lib" / "libflipbook.a").touch()
        for goal in ("install", "uninstall"):
            self.assertNotEqual(run("make", goal, f"PREFIX={self.scratch}/prefix").returncode, 0)
            self.assertEqual((self.scratch / "headers" / "base.h").read_text(), "mine")


class Advice(ScratchTest):
    def test_pkg_config_path_is_mentioned_when_another_install_would_be_found(self) -> None:
        ours, other = self.scratch / "lib" / "pkgconfig", prefix() / "lib" / "pkgconfig"
        said = self.succeed("Scripts/install.sh", "install", self.scratch, "", PKG_CONFIG_PATH=f"{other}:{ours}")
        self.assertIn(f"put {ours} at the front of PKG_CONFIG_PATH", said)


@unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "this system has no dpkg")
class Package(ScratchTest):
    def test_it_holds_the_install_and_depends_on_what_games_are_built_with(self) -> None:
        package = re.findall(r"Build/\S+\.deb", self.succeed("make", "package"))[0]
        self.succeed("dpkg-deb", "--extract", package, self.scratch)
        packed = {name.removesuffix(".gz"): mode for name, mode in tree(self.scratch / "usr").items()}
        self.assertEqual(packed, {name: mode for name, mode in tree(prefix()).items() if "installed.txt" not in name})

        version = self.succeed("dpkg-deb", "--field", package, "Version")
        self.assertEqual(self.succeed(self.scratch / "usr" / "bin" / "flipbook", "--version"), f"flipbook {version}")
        depends = set(re.findall(r"[a-z][\w.+-]+", self.succeed("dpkg-deb", "--field", package, "Depends")))
        self.assertLessEqual({"libc6", "libsdl2-2.0-0", "g++", "make", "pkg-config", "libgif-dev"}, depends)
        modules = ("sdl2", "SDL2_image", "SDL2_ttf", "SDL2_mixer", "jansson", "expat", "libpng", "zlib", "imgui")
        owners = self.succeed("dpkg-query", "--search", *(f"*/pkgconfig/{module}.pc" for module in modules))
        self.assertLessEqual({line.split(":")[0] for line in owners.splitlines()}, depends)


class Manual(ScratchTest):
    def page(self, name: str) -> str:
        source = prefix() / "share" / "man" / f"man{name[-1]}" / name
        result = run("groff", "-man", "-ww", "-Tascii", "-P-cbou", "-rLL=200n", source)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def test_the_page_has_the_commands_and_options_that_help_has(self) -> None:
        page = self.page("flipbook.1")
        self.assertIn(self.succeed(BIN / "flipbook", "--version").strip().capitalize(), page)
        parts = {part.split("\n")[0]: part for part in re.split(r"\n(?: {3})?(?=\S)", page)}
        commands = re.findall(r"^  (\w+)  ", self.succeed(BIN / "flipbook", "--help"), re.MULTILINE)
        self.assertEqual([title.split()[1] for title in parts if title.startswith("flipbook ")], commands)
        for command in commands:
            with self.subTest(command):
                text = self.succeed(BIN / "flipbook", command, "--help")
                usage, _, summary = text.removeprefix("Usage: ").split("\n")[:3]
                described = " ".join(parts[usage].split()[len(usage.split()):])
                self.assertIn(summary, described)
                shared = parts["INPUT OPTIONS"] if "takes the input options" in described else ""
                self.assertEqual(options_in(described + shared), options_in(text))

    def test_the_games_page_has_the_options_that_its_help_has(self) -> None:
        self.assertEqual(options_in(self.page("basketball.6")), options_in(self.succeed(BIN / "basketball", "--help")))

    def test_the_installed_manual_reaches_its_pages_examples_and_headers(self) -> None:
        manual = prefix() / "share" / "doc" / "flipbook"
        links = [page.parent / link for page in manual.rglob("*.md")
                 for link in re.findall(r"\]\(([^):#]+)(?:#[^)]*)?\)", page.read_text())
                 if re.search(r"\.(md|png|gif)$|Examples|Game|Assets|Include", link)]
        self.assertIn(manual / "Docs" / "playback.md", links)
        self.assertEqual([link for link in links if not link.exists()], [])
