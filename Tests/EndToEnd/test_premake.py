"""Flipbook as a subfolder of a game's workspace, under each premake on the PATH, and what other systems are given."""
import json
import re
import shutil
import unittest
from pathlib import Path

from desktop import ROOT, ScratchTest, run

PREMAKES = [name for name in ("premake4", "premake5") if shutil.which(name)]

GAME = """
#include <flipbook/editor.h>
#include <flipbook/flipbook.h>
#include <stdio.h>

int main(int argc, char *argv[])
{
    FB_Engine *engine = FB_CreateEngine(&(FB_EngineDef){ .headless = true });
    printf("engine %d\\n", engine != NULL);
#ifdef WITH_EDITOR
    printf("editor %d\\n", FB_AttachEditor(engine, NULL));
#endif
    FB_DestroyEngine(engine);
    return 0;
}
"""


def documented_workspace() -> str:
    found: list[str] = re.findall(r"```lua\n(.*?)```", (ROOT / "Docs" / "platforms.md").read_text(), re.DOTALL)
    return found[0]


class PremakeTest(ScratchTest):
    def copy_flipbook(self, folder: Path) -> Path:
        for name in ("Engine", "Game", "Examples", "Scripts"):
            shutil.copytree(ROOT / name, folder / name)
        for name in ("flipbook.lua", "premake5.lua", "vcpkg.json"):
            shutil.copy(ROOT / name, folder)
        return folder

    def make_game(self, name: str, script: str) -> Path:
        game = self.scratch / name / "my game"
        self.copy_flipbook(game / "Flipbook")
        (game / "Source").mkdir()
        (game / "Source" / "main.c").write_text(GAME)
        (game / "premake5.lua").write_text(script)
        return game


class Subfolder(PremakeTest):
    def lend_objects(self, game: Path, project: str) -> None:
        """The release build's, but for one source for each <header>, which shows that the project's flags find it."""
        makefile = (game / "Build" / f"{project}.make").read_text()
        objects = game / "Build" / re.findall(r"\(config\),develop\).*?OBJDIR *= (\S+)", makefile, re.DOTALL)[0]
        objects.mkdir(parents=True)
        built = ROOT / "Build" / "default" / "obj" / "Release" / project
        found: set[str] = set()
        for source in sorted((game / "Flipbook" / "Engine").rglob("*.c*")):
            if not (built / f"{source.stem}.o").exists():
                continue
            headers = {source.suffix, *re.findall(r"#include <(?!flipbook/)(.*)>", source.read_text())}
            if headers <= found:
                shutil.copyfile(built / f"{source.stem}.o", objects / f"{source.stem}.o")
            found |= headers

    def test_the_documented_workspace_builds_a_game_that_runs(self) -> None:
        self.assertTrue(PREMAKES)
        for premake in PREMAKES:
            with self.subTest(premake):
                game = self.make_game(premake, documented_workspace())
                self.succeed(premake, "--file=premake5.lua", "gmake", cwd=game)
                for project in ("flipbook-engine", "flipbook-editor"):
                    self.lend_objects(game, project)
                self.succeed("make", "-j2", "-C", "Build", "config=develop", cwd=game)
                self.assertEqual(self.succeed(game / "Build" / "Develop" / "game"), "engine 1\neditor 1\n")

                shipping = (game / "Build" / "game.make").read_text().partition("ifeq ($(config),ship)")[2]
                self.assertIn("libflipbook.a", shipping)
                self.assertNotRegex(shipping, r"imgui|stdc\+\+|flipbook-editor")

    def test_the_workspace_stays_the_games_own(self) -> None:
        script = documented_workspace().replace("{ editor = true }", "()").replace(
            "\nproject", '\n    defines { "SET_AFTERWARDS" }\nproject')
        for premake in PREMAKES:
            with self.subTest(premake):
                game = self.make_game(premake, script)
                self.succeed(premake, "--file=premake5.lua", "gmake", cwd=game)
                makefiles = {path.stem: path.read_text() for path in (game / "Build").glob("*.make")}
                self.assertEqual(set(makefiles), {"game", "flipbook-engine"})
                self.assertFalse((game / "Flipbook" / "Build").exists())
                for text in makefiles.values():
                    self.assertEqual(set(re.findall(r"ifeq \(\$\(config\),(\w+)\)", text)), {"develop", "ship"})
                    self.assertIn("-DSET_AFTERWARDS", text)
                    self.assertNotRegex(text, r" -W[a-km-z]|sanitize")
                self.assertNotRegex(makefiles["game"], r"-std=|-ffp-contract|-DSDL_DISABLE|-I\S*/Engine\s")

    def test_mistakes_are_named(self) -> None:
        start = 'dofile "Flipbook/flipbook.lua"\nworkspace "Game"\nconfigurations { "Debug" }\n'
        mistakes = {
            'project "game"\nflipbook.use()': "call flipbook.add_projects()",
            "flipbook.add_projects()\nflipbook.use { editor = true }": "call flipbook.add_projects { editor = true }",
            "flipbook.add_projects { editer = true }": 'has no option "editer"',
            'flipbook.add_projects "editor"': "a table such as",
        }
        game = self.make_game("mistakes", "")
        for premake in PREMAKES:
            for lines, message in mistakes.items():
                (game / "premake5.lua").write_text(start + lines)
                result = run(premake, "--file=premake5.lua", "gmake", cwd=game)
                self.assertNotEqual(result.returncode, 0)
                self.assertIn(message, result.stdout + result.stderr)

            (game / "premake5.lua").write_text(start + "flipbook.add_projects()")
            result = run(premake, "--file=premake5.lua", "gmake", cwd=game, PKG_CONFIG_LIBDIR="", PKG_CONFIG_PATH="")
            self.assertIn("need_packages.sh build", result.stdout + result.stderr)


class OtherSystems(PremakeTest):
    def test_macos_is_given_its_own_libraries(self) -> None:
        for premake in PREMAKES:
            with self.subTest(premake):
                copy = self.copy_flipbook(self.scratch / premake)
                self.succeed(premake, "--file=premake5.lua", "--os=macosx", "gmake", cwd=copy, HOMEBREW_PREFIX="/brew")
                text = "".join(path.read_text() for path in (copy / "Build" / "default").glob("*.make"))
                for flag in ("-lc++", "-L/brew/lib", "-idirafter/brew/include"):
                    self.assertIn(flag, text)
                self.assertNotRegex(text, r"stdc\+\+|semantic-interposition")

    def test_the_vcpkg_manifest_has_every_package(self) -> None:
        packages = re.findall(r"^\w+", (ROOT / "Scripts" / "engine_packages.txt").read_text(), re.MULTILINE)
        ports = json.loads((ROOT / "vcpkg.json").read_text())["dependencies"]
        self.assertEqual({port if isinstance(port, str) else port["name"] for port in ports},
                         {*(name.lower().replace("_", "-") for name in packages), "giflib", "imgui"})

    @unittest.skipUnless("premake5" in PREMAKES, "premake4 has no vs2022")
    def test_visual_studio_is_given_vcpkg_and_nothing_of_gcc(self) -> None:
        copy = self.copy_flipbook(self.scratch)
        self.succeed("premake5", "vs2022", cwd=copy, PKG_CONFIG_LIBDIR="", PKG_CONFIG_PATH="")
        projects = {path.stem: path.read_text() for path in (copy / "Build" / "vs2022").glob("*.vcxproj")}
        self.assertLess({"flipbook-engine", "flipbook-editor", "flipbook", "basketball"}, set(projects))
        self.assertFalse({"flipbook-tests", "flipbook-bench"} & set(projects))
        for text in projects.values():
            for part in ("<VcpkgEnableManifest>true", "stdc11", "Release|x64", "include\\SDL2"):
                self.assertIn(part, text)
            self.assertEqual(set(re.findall(r"<AdditionalOptions>(.*) %", text)), {"/utf-8"})
        self.assertEqual(re.findall(r"<AdditionalDependencies>(.*);%", projects["basketball"]),
                         ["SDL2main.lib", "SDL2maind.lib"])
