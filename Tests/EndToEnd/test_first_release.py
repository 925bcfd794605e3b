"""The programs of release 0.1.0, taken from the history, build against today's library and run."""
import shlex

from PIL import Image

from desktop import ROOT, run
from example_driver import PlayedTest
from installed import QUICK

RELEASE = "1f2b22e"
PKG_CONFIG_PATH = str(ROOT / "Build" / "lib" / "pkgconfig")
FLAGS = ["-Wall", "-Werror", QUICK]
SCORE = (0, 0, 200, 24)


class FirstRelease(PlayedTest):
    def take(self, *paths: str) -> None:
        if run("sh", "-c", f"git cat-file -e {RELEASE}:Game").returncode != 0:
            self.skipTest(f"commit {RELEASE} is not here: this needs git, and a clone with its history")
        self.succeed("git", "archive", "--output", self.scratch / "release.tar", RELEASE, *paths)
        self.succeed("tar", "xf", "release.tar", cwd=self.scratch)

    def build(self, package: str, *arguments: object) -> None:
        flags = self.succeed("pkg-config", "--cflags", "--libs", package, PKG_CONFIG_PATH=PKG_CONFIG_PATH)
        self.succeed("cc", "-std=c11", *FLAGS, *arguments, *shlex.split(flags), cwd=self.scratch)

    def draws_and_quits(self, program: object) -> None:
        self.program = self.launch(program)
        self.window = self.focus_window(".")
        self.watch("a picture", lambda screen: len(screen.counts) > 8)
        self.close()

    def test_its_game_plays_the_showcase_to_the_same_score(self) -> None:
        self.take("Game", "Assets", "Docs/showcase.gif")
        self.build("flipbook-editor", *self.scratch.glob("Game/*.c"), "-o", "basketball")
        self.succeed(self.scratch / "basketball", "--showcase", "--record", "today.gif", cwd=self.scratch)
        scores = []
        for name in ("today.gif", "Docs/showcase.gif"):
            with Image.open(self.scratch / name) as movie:
                movie.seek(movie.n_frames - 1)
                scores.append(movie.convert("RGB").crop(SCORE).tobytes())
        self.assertEqual(scores[0], scores[1])

    def test_its_examples_and_its_tutorial_run(self) -> None:
        self.take("Examples")
        (self.scratch / "Assets").symlink_to("Examples/Assets")
        sources = sorted(self.scratch.glob("Examples/**/*.c"))
        self.assertEqual(len(sources), 10)
        for source in sources:
            self.build("flipbook", source, "-o", source.stem)
            self.draws_and_quits(self.scratch / source.stem)

    def test_a_game_from_its_template_builds_with_its_own_makefile_and_runs(self) -> None:
        self.take("Template")
        game = self.scratch / "Template"
        self.succeed("make", "game", "dist", "CFLAGS=" + " ".join(FLAGS), cwd=game, PKG_CONFIG_PATH=PKG_CONFIG_PATH)
        self.draws_and_quits(game / "game")
        self.draws_and_quits(game / "Dist" / "game")
