"""A stranger's view: the installed library, the README's program, and the checks on our own structure."""
import re
import shlex
import shutil
from pathlib import Path

from desktop import ROOT, DesktopTest, ScratchTest, run
from installed import QUICK, STRICT, prefix
from sprites import find_player

ANIMATOR_ALONE = """
#include <flipbook/flipbook.h>
int main(void)
{
    FB_AnimationSet *set = FB_CreateAnimationSet(NULL);
    FB_AddAnimation(set, &(FB_AnimationData){ .name = "run", .sheet = "Assets/Images/player_run.png", .columns = 8 });
    FB_Animator *animator = FB_CreateAnimator(set);
    FB_PlayAnimator(animator, "run");
    FB_StepAnimator(animator, 0.25);
    return FB_GetAnimatorInfo(animator).frame != 3 || FB_DrawAnimator(NULL, animator, NULL);
}
"""

WITH_EDITOR = """
#include <flipbook/editor.h>
#include <flipbook/flipbook.h>
int main(void) { return !FB_AttachEditor(FB_CreateEngine(&(FB_EngineDef){ .headless = 1 }), 0); }
"""

CMAKE_PROJECT = """
cmake_minimum_required(VERSION 3.16)
project(Game C)
add_executable(game alone.c)
DOCUMENTED
add_executable(edited edited.c)
target_link_libraries(edited Flipbook::Editor)
"""


class Installed(DesktopTest):
    def setUp(self) -> None:
        super().setUp()
        self.prefix = prefix()
        self.flags = self.flags_of("flipbook")

    def flags_of(self, package: str) -> list[str]:
        return shlex.split(self.succeed("pkg-config", "--cflags", "--libs", package,
                                        PKG_CONFIG_PATH=str(self.prefix / "lib" / "pkgconfig")))

    def build(self, compiler: str, standard: str, name: str, text: str, flags: list[str]) -> Path:
        (self.scratch / name).write_text(text)
        self.succeed(compiler, f"-std={standard}", *STRICT, name, "-o", "program", *flags, cwd=self.scratch)
        return self.scratch / "program"

    def test_the_readmes_program_runs(self) -> None:
        text = re.findall(r"```c\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[0]
        shutil.copytree(ROOT / "Assets", self.scratch / "Assets")
        self.launch(self.build("cc", "c11", "readme.c", text, self.flags))
        window = self.focus_window("Flipbook")
        self.wait_for("a run", lambda: (seen := find_player(self.screenshot(window))) and seen.animation == "run")

    def test_the_headers_are_cxx_too(self) -> None:
        text = ("#include <flipbook/editor.h>\n#include <flipbook/flipbook.h>\n"
                "int main() { return FB_IsAlive(FB_GameObject{}) || FB_AttachEditor(nullptr, nullptr); }\n")
        self.succeed(self.build("c++", "c++11", "program.cpp", text, self.flags_of("flipbook-editor")))

    def test_the_animator_needs_no_mixer_and_no_font(self) -> None:
        flags = [flag for flag in self.flags if flag not in ("-lSDL2_mixer", "-lSDL2_ttf")]
        self.succeed(self.build("cc", "c11", "alone.c", ANIMATOR_ALONE, flags))

    def test_only_a_game_with_the_editor_links_cxx(self) -> None:
        self.succeed(self.build("cc", "c11", "edited.c", WITH_EDITOR, self.flags_of("flipbook-editor")))
        self.assertFalse({"-limgui", "-lstdc++", "-lflipbook-editor"} & set(self.flags))

    def test_each_header_stands_alone_in_strict_c_and_in_cxx(self) -> None:
        names = [path.name for path in (ROOT / "Engine" / "Include" / "flipbook").glob("*.h")]
        self.assertIn("editor.h", names)
        for name in names:
            (self.scratch / name).write_text(f"#include <flipbook/{name}>\n" * 2)
        flags = [flag for flag in self.flags if flag.startswith("-I")]
        for compiler, language, standard in (("cc", "c", "c11"), ("c++", "c++", "c++11")):
            self.succeed(compiler, "-x", language, f"-std={standard}", *STRICT, "-fsyntax-only", *flags, *names,
                         cwd=self.scratch)

    def test_cmake_finds_it_after_a_move_and_minds_the_version(self) -> None:
        moved = shutil.copytree(self.prefix / "lib", self.scratch / "moved here" / "lib").parent
        shutil.copytree(self.prefix / "include", moved / "include")
        lines = re.findall(r"```cmake\n(.*?)```", (ROOT / "Docs" / "installing.md").read_text(), re.DOTALL)[0]
        project = CMAKE_PROJECT.replace("DOCUMENTED", re.sub(r"Flipbook [\d.]+", "Flipbook ${WANTED}", lines))
        (self.scratch / "Assets").symlink_to(ROOT / "Assets")
        for name, text in (("CMakeLists.txt", project), ("alone.c", ANIMATOR_ALONE), ("edited.c", WITH_EDITOR)):
            (self.scratch / name).write_text(text)
        build = self.scratch / "build"
        configure = ("cmake", "-S", self.scratch, "-B", build, f"-DCMAKE_PREFIX_PATH={moved}",
                     f"-DCMAKE_C_FLAGS={QUICK}")
        version = self.succeed(self.prefix / "bin" / "flipbook", "--version").split()[1]

        self.succeed(*configure, f"-DWANTED={version};EXACT;COMPONENTS;Editor")
        commands = self.succeed("cmake", "--build", build, "--verbose")
        self.assertIn("moved here/lib/libflipbook.a", commands)
        self.assertNotIn(self.prefix.name, commands)
        self.succeed(build / "game", cwd=build)
        self.succeed(build / "edited")

        self.succeed(*configure, "-DWANTED=0.0.1")
        for wanted, complaint in (("999", "compatible"), ("0.0.1...0.0.2", "compatible"),
                                  ("COMPONENTS;Editr", "no component Editr")):
            result = run(*configure, f"-DWANTED={wanted}")
            self.assertNotEqual(result.returncode, 0)
            self.assertIn(complaint, result.stderr)

    def test_a_new_game_explains_a_prefix_that_has_moved(self) -> None:
        old, moved = self.scratch / "Zoë's old prefix", self.scratch / "moved"
        self.succeed("Scripts/write_pkg_config.sh", moved, old, "include", "lib")
        self.succeed(self.prefix / "bin" / "flipbook", "new", self.scratch / "game")
        for goal in ("game", "dist"):
            result = run("make", goal, cwd=self.scratch / "game", PKG_CONFIG_PATH=str(moved))
            self.assertNotEqual(result.returncode, 0)
            self.assertIn(f"Flipbook is in {old}, but it has gone", result.stderr)

    def test_the_game_runs_from_any_folder(self) -> None:
        self.launch(self.prefix / "bin" / "basketball")
        window = self.focus_window("Flipbook Hoops")
        self.wait_for("the player", lambda: find_player(self.screenshot(window)))


class StructureCheck(ScratchTest):
    def complaints(self, folder: str, include: str, function: str) -> str:
        for name in ("Tests", folder):
            (self.scratch / name).mkdir(parents=True, exist_ok=True)
        (self.scratch / "Engine").mkdir(exist_ok=True)
        (self.scratch / folder / "part.h").write_text(f'#include "{include}"\n')
        (self.scratch / "part.c").write_text(f"void {function}(void) {{}}\n")
        self.succeed("sh", "-c", "cc -c part.c && ar rcs library.a part.o", cwd=self.scratch)
        result = run(ROOT / "Scripts" / "check_structure.sh", self.scratch, self.scratch / "library.a")
        self.assertEqual(result.returncode != 0, bool(result.stderr))
        return result.stderr

    def test_a_sound_tree_passes(self) -> None:
        self.assertEqual(self.complaints("Engine/Scene", "Core/error.h", "fb_helper"), "")

    def test_an_include_from_a_later_folder_fails(self) -> None:
        self.assertIn("Engine/Animation may not", self.complaints("Engine/Animation", "Render/painter.h", "FB_Call"))

    def test_the_game_may_not_reach_inside(self) -> None:
        self.assertIn("Game may not", self.complaints("Game", "../Engine/Core/error.h", "FB_Call"))

    def test_an_unprefixed_export_fails(self) -> None:
        self.assertIn("helper: exported", self.complaints("Engine/Core", "Core/error.h", "helper"))
