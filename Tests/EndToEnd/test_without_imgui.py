"""A system with neither apt nor Dear ImGui, as macOS and Arch are: all but the editor is built and installed."""
import os
import shutil
from pathlib import Path

from desktop import ROOT, DesktopTest, run

NO_EDITOR = "has no editor"
CMAKE_PROJECT = """
cmake_minimum_required(VERSION 3.16)
project(Game C)
find_package(Flipbook REQUIRED)
if(TARGET Flipbook::Editor OR NOT TARGET Flipbook::Flipbook)
    message(FATAL_ERROR "the wrong targets")
endif()
"""


class WithoutImGui(DesktopTest):
    def setUp(self) -> None:
        super().setUp()
        # With the release objects and their times, so that little is compiled.
        self.checkout = self.scratch / "checkout"
        shutil.copytree(ROOT, self.checkout, ignore=shutil.ignore_patterns(".git", "Build", "Tests"))
        shutil.copytree(ROOT / "Build" / "default", self.checkout / "Build" / "default",
                        ignore=shutil.ignore_patterns("Debug", "Sanitize"))
        (self.checkout / "Tests").mkdir()
        packages = os.environ.get("PKG_CONFIG_PATH", "") + ":" + self.succeed("pkg-config", "--variable=pc_path",
                                                                              "pkg-config")
        self.prefix, self.game = self.scratch / "prefix", self.scratch / "game"
        self.flipbook = self.prefix / "bin" / "flipbook"
        self.hidden = {"PATH": self.hiding("apt-get", os.environ["PATH"]),
                       "PKG_CONFIG_LIBDIR": self.hiding("imgui.pc", packages),
                       "PKG_CONFIG_PATH": str(self.prefix / "lib" / "pkgconfig")}

    def make(self, folder: Path, *words: str, variables: dict[str, str]) -> str:
        result = run("make", *words, cwd=folder, **variables)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def test_the_rest_works_and_the_editor_comes_when_imgui_does(self) -> None:
        said = self.make(self.checkout, "install", f"PREFIX={self.prefix}", variables=self.hidden)
        self.assertEqual(said.count(NO_EDITOR), 1)
        self.assertNotIn("PKG_CONFIG_PATH", said)
        self.the_programs_say_so()
        self.games_are_offered_no_editor()
        for goal in ("test", "lint"):
            result = run("make", goal, cwd=self.checkout, **self.hidden)
            self.assertNotEqual(result.returncode, 0)
            self.assertIn("This target needs the editor", result.stderr)

        built = self.checkout / "Build"
        self.succeed(self.checkout / "Scripts" / "build.sh", "release", "flipbook")
        self.assertIn("no display", run(built / "bin" / "flipbook", "edit", cwd=self.game).stderr)
        with_editor = {"PKG_CONFIG_PATH": str(built / "lib" / "pkgconfig")}
        self.assertIn("-lflipbook-editor", self.make(self.game, "--dry-run", variables=with_editor))

    def the_programs_say_so(self) -> None:
        result = run(self.flipbook, "edit")
        self.assertEqual(result.returncode, 1)
        self.assertIn(f"{NO_EDITOR}. Install Dear ImGui", result.stderr)

        log = self.scratch / "log"
        basketball = self.launch("sh", "-c", 'exec "$0" 2>"$1"', self.prefix / "bin" / "basketball", log)
        self.focus_window("Flipbook Hoops")
        self.xdotool("key", "F9")
        self.wait_for("F9's answer", lambda: NO_EDITOR in log.read_text())
        basketball.terminate()
        self.assertEqual(basketball.wait(), 0)

    def games_are_offered_no_editor(self) -> None:
        """Even with Dear ImGui in sight, since this install was built without."""
        self.assertEqual(list((self.prefix / "lib").rglob("*editor*")), [])
        self.succeed(self.flipbook, "new", self.game)
        flags = "CFLAGS=-Wall -Wextra -Werror -DSDL_DISABLE_IMMINTRIN_H"
        self.assertIn(NO_EDITOR, self.make(self.game, flags, variables={}))
        self.assertIn("no display", run(self.game / "game").stderr)
        (self.game / "CMakeLists.txt").write_text(CMAKE_PROJECT)
        self.succeed("cmake", "-S", self.game, "-B", self.scratch / "cmake", f"-DCMAKE_PREFIX_PATH={self.prefix}")
