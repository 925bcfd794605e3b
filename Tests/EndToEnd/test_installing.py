"""A stranger's view: the installed library, the README's program, and the checks on our own structure."""
import re
import shlex
import shutil
from pathlib import Path

from desktop import ROOT, DesktopTest, ScratchTest, run
from sprites import find_player

STRICT = ("-Wall", "-Wextra", "-Wpedantic", "-Werror")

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


class Installed(DesktopTest):
    def setUp(self) -> None:
        super().setUp()
        self.prefix = self.scratch / "a prefix"
        self.succeed("make", "install", f"PREFIX={self.prefix}")
        self.flags = shlex.split(self.succeed("pkg-config", "--cflags", "--libs", "flipbook",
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
        text = "#include <flipbook/flipbook.h>\nint main() { return FB_IsAlive(FB_GameObject{}); }\n"
        self.succeed(self.build("c++", "c++11", "program.cpp", text, self.flags))

    def test_the_animator_needs_no_mixer_and_no_font(self) -> None:
        flags = [flag for flag in self.flags if flag not in ("-lSDL2_mixer", "-lSDL2_ttf")]
        self.succeed(self.build("cc", "c11", "alone.c", ANIMATOR_ALONE, flags))

    def test_only_a_game_with_the_editor_links_cxx(self) -> None:
        flags = shlex.split(self.succeed("pkg-config", "--cflags", "--libs", "flipbook-editor",
                                         PKG_CONFIG_PATH=str(self.prefix / "lib" / "pkgconfig")))
        text = ("#include <flipbook/editor.h>\n#include <flipbook/flipbook.h>\n"
                "int main(void) { return !FB_AttachEditor(FB_CreateEngine(&(FB_EngineDef){ .headless = 1 }), 0); }\n")
        self.succeed(self.build("cc", "c11", "edited.c", text, flags))
        self.assertFalse({"-limgui", "-lstdc++", "-lflipbook-editor"} & set(self.flags))

    def test_destdir_moves_the_files_but_not_the_prefix(self) -> None:
        self.succeed("make", "install", "PREFIX=/opt/flipbook", f"DESTDIR={self.scratch}/stage")
        staged = self.scratch / "stage" / "opt" / "flipbook"
        self.assertTrue((staged / "lib" / "libflipbook.a").is_file())
        self.assertTrue((staged / "include" / "flipbook" / "flipbook.h").is_file())
        self.assertIn("prefix=/opt/flipbook\n", (staged / "lib" / "pkgconfig" / "flipbook.pc").read_text())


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
