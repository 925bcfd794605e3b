"""The cmocka tests on SDL3 under SDL2's name, which is what Arch, Fedora and Homebrew have."""
import os
import subprocess
from pathlib import Path

from builds import make
from desktop import ROOT, ScratchTest, without_display

PACKAGE = "sdl2=2.32.56"
PREFIX = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "flipbook" / "tools" / "sdl2-compat"
TESTS = ROOT / "Build" / "default" / "Sanitize" / "flipbook-tests"


class OnSdl2Compat(ScratchTest):
    def test_the_unit_tests_pass(self) -> None:
        # These alone, so that every other library is still the system's.
        libraries = [PREFIX / "lib" / name for name in ("libSDL2-2.0.so.0", "libSDL3.so.0", "libiconv.so.2")]
        if not all(path.exists() for path in libraries):
            make("micromamba", "create", "--yes", "--quiet", "--prefix", PREFIX, "--override-channels",
                 "--channel", "conda-forge", PACKAGE, cwd=ROOT)
        for path in libraries:
            (self.scratch / path.name).symlink_to(path)
        make("Scripts/build.sh", "sanitize", "flipbook-tests", cwd=ROOT)

        self.assertIn(f"{self.scratch}/libSDL2-2.0.so.0", self.succeed("ldd", TESTS, LD_LIBRARY_PATH=str(self.scratch)))
        subprocess.run([ROOT / "Tests" / "Unit" / "run.sh", TESTS], cwd=ROOT, check=True,
                       env=without_display() | {"LD_LIBRARY_PATH": str(self.scratch)})
