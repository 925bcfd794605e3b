"""What Flipbook asks of a system, on systems that are mocked here."""
import os
import re
import shlex
from pathlib import Path

from desktop import ROOT, ScratchTest, run

NEED_PACKAGES = ROOT / "Scripts" / "need_packages.sh"
SINCE = re.compile(r"\\since This function is available since (\w+) ([\d.]+\d).*?\*/[^(]*?(\w+)\(", re.DOTALL)


def version(text: str) -> tuple[int, ...]:
    return tuple(int(part) for part in f"{text}.0".split(".")[:3])


class Requirements(ScratchTest):
    def path_with(self, programs: dict[str, str], without: tuple[str, ...]) -> str:
        path = os.environ["PATH"]
        for name in without:
            path = self.hiding(name, path)
        for name, script in programs.items():
            (self.scratch / name).write_text(f"#!/bin/sh\n{script}\n")
            (self.scratch / name).chmod(0o755)
        return f"{self.scratch}:{path}"

    def test_libraries_that_are_too_old_are_named_before_anything_is_compiled(self) -> None:
        for name, old in (("sdl2", "2.0.20"), ("SDL2_image", "2.0.5")):
            (self.scratch / f"{name}.pc").write_text(f"Name: {name}\nDescription: old\nVersion: {old}\n")
        result = run("make", PKG_CONFIG_PATH=str(self.scratch))
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn("sdl2 >= 2.0.22, and this system has 2.0.20", result.stderr)
        self.assertIn("SDL2_image >= 2.6, and this system has 2.0.5", result.stderr)
        self.assertNotIn("jansson", result.stderr)

    def test_no_function_is_newer_than_the_version_that_is_asked_for(self) -> None:
        asked = re.findall(r"sdl2(\w*) >= (\S+)", (ROOT / "Scripts" / "engine_packages.txt").read_text().lower())
        oldest = {f"sdl{suffix}": version(text) for suffix, text in asked}
        sources = (path for folder in ("Engine", "Examples", "Game", "Template") for path in (ROOT / folder).rglob("*"))
        called = {name for path in sources if path.suffix in (".c", ".h", ".cpp")
                  for name in re.findall(r"\w+", path.read_text())}
        headers = Path(self.succeed("pkg-config", "--variable=includedir", "sdl2").strip()) / "SDL2"
        needs = {name: (library.lower(), version(since)) for header in headers.glob("*.h")
                 for library, since, name in SINCE.findall(header.read_text(errors="replace")) if name in called}
        self.assertEqual(needs["SDL_RenderGeometryRaw"], ("sdl", (2, 0, 18)))
        self.assertEqual([name for name, (library, since) in needs.items() if since > oldest[library]], [])

    def test_a_system_without_dpkg_is_asked_only_for_its_own_packages(self) -> None:
        path = self.path_with({"dnf": "exit 1"}, without=("apt-get", "dpkg-shlibdeps"))
        self.succeed(NEED_PACKAGES, "build", "editor", "test", PATH=path)
        result = run(NEED_PACKAGES, "test", PATH=self.hiding("groff", path))
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"sudo dnf install groff-base\n$")

    def test_giflib_is_found_under_homebrews_prefix(self) -> None:
        include = self.scratch / "brew prefix" / "include"
        include.mkdir(parents=True)
        blind_compiler = f'PATH={shlex.quote(os.environ["PATH"])} exec cc -nostdinc "$@"'
        programs = {"brew": f"echo '{include.parent}'", "cc": blind_compiler}
        path = self.path_with(programs, without=("apt-get", "dnf", "pacman"))
        self.assertIn("brew install giflib", run(NEED_PACKAGES, "build", PATH=path).stderr)
        (include / "gif_lib.h").touch()
        self.succeed(NEED_PACKAGES, "build", PATH=path)
