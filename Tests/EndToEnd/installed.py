"""One install for the tests that only read it, under a prefix that pkg-config and CMake do not know."""
import atexit
import functools
import tempfile
from pathlib import Path

from desktop import run

STRICT = ("-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror")


@functools.cache
def prefix() -> Path:
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    path = Path(folder.name) / "one's own prefix"
    result = run("make", "install", f"PREFIX={path}")
    assert result.returncode == 0, result.stdout + result.stderr
    return path
