"""The zips under test, each built once, as a user builds it."""
import functools
import shutil
import subprocess
from pathlib import Path

from PIL import Image

from desktop import ROOT, without_display
from installed import prefix

PROBE_COLOR = (40, 200, 120)


def make(*command: object, cwd: Path) -> None:
    """With no time limit, since the first build compiles the libraries."""
    subprocess.run([str(word) for word in command], cwd=cwd, env=without_display(), check=True)


def turn_into_probe(folder: Path) -> None:
    for source in folder.glob("*.c"):
        source.unlink()
    shutil.copy(Path(__file__).with_name("probe.c"), folder)
    assets = folder / "Assets"
    for kind in ("png", "jpg", "gif", "webp", "bmp", "tga"):
        Image.new("RGB", (16, 16), PROBE_COLOR).save(assets / f"a.{kind}")
    shutil.copy(next(Path("/usr/share/fonts").rglob("DejaVuSans.ttf")), assets / "a.ttf")
    make("lame", "--quiet", ROOT / "Assets" / "Sounds" / "select.wav", "a.mp3", cwd=assets)
    (assets / "a.png").rename(assets / "é.png")
    (assets / "Source").mkdir()
    for name in ("Source/sketch.png", "hero.XCF", "hero.blend1", "hero.pxo", "hero.png~", ".hidden"):
        (assets / name).write_text("not for players")


@functools.cache
def new_game(name: str) -> Path:
    folder = prefix().with_name("Zoë's games") / name
    make(prefix() / "bin" / "flipbook", "new", folder, "--template", "starter" if name == "probe" else name, cwd=ROOT)
    if name == "probe":
        turn_into_probe(folder)
    return folder


@functools.cache
def zip_of(name: str, target: str) -> Path:
    if name == "basketball":
        make("make", target, cwd=ROOT)
        return ROOT / "Build" / "Ship" / f"{name}-{target}.zip"
    folder = new_game(name)
    hide_checkout = ("bwrap", "--dev-bind", "/", "/", "--tmpfs", ROOT)
    make(*hide_checkout, "make", target, cwd=folder)
    return folder / "Ship" / f"{name}-{target}.zip"
