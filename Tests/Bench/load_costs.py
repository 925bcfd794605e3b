"""Measures `flipbook check` on each kind of file, with 1,000 frames and with 10,000."""
import os
import subprocess
import sys
import tempfile
from pathlib import Path

BENCH = Path(__file__).resolve().parent
ROOT = BENCH.parents[1]
COUNTS = (1000, 10000)
RUNS = 3


def write_samples(folder, count):
    """In a process of its own, because a child's peak memory starts from its parent's."""
    return subprocess.check_output([sys.executable, BENCH / "load_samples.py", folder, str(count)], text=True,
                                   env={**os.environ, "PYTHONPATH": str(ROOT / "Assets" / "Source")}).split()


def cost_of(path):
    with subprocess.Popen([ROOT / "Build" / "bin" / "flipbook", "check", path], stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True) as check:
        output = check.stdout.read()
        _, status, usage = os.wait4(check.pid, 0)
    if status:
        sys.exit(output)
    return (usage.ru_utime + usage.ru_stime) * 1000, usage.ru_maxrss / 1024


def main():
    rows = {}
    for count in COUNTS:
        with tempfile.TemporaryDirectory() as folder:
            for name in write_samples(folder, count):
                milliseconds, megabytes = min(cost_of(Path(folder) / name) for _ in range(RUNS))
                rows.setdefault(name, []).append(f"{count:,} frames in {milliseconds:.0f} ms and {megabytes:.0f} MB")
    for name, costs in rows.items():
        print(f"loading          {name:36} {'; '.join(costs)}")


if __name__ == "__main__":
    main()
