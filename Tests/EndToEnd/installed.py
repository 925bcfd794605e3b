"""One install for the tests that only read it, under a prefix that pkg-config and CMake do not know."""
import atexit
import functools
import tempfile
from pathlib import Path

from desktop import run

QUICK = "-DSDL_DISABLE_IMMINTRIN_H"  # without it, most of a compiler's time goes on what SDL.h includes
STRICT = ("-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror", QUICK)


@functools.cache
def prefix() -> Path:
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    path = Path(folder.name) / "one's own prefix"
    result = run("make", "install", f"PREFIX={path}")
    assert result.returncode == 0, result.stdout + result.stderr
    return path
