"""Seconds to print an edition: `kvartal edition print` from start to exit, on each kind of paper.

    python benchmarks/studio_print.py

Besides the bundled editions it prints the largest board with a logo of its own on every square and
a 12 megapixel photo. The exit status is 1 if a press set takes over five times as long as a shop's.
"""

import io
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageFilter

sys.path.insert(0, str(Path(__file__).parents[1]))

from kvartal.studio.files.exporting import export_edition
from tests.studio.printing import samples
from tools.system import cmyk_profile

MOST_OF_SHOP = 5


def heavy():
    data = samples.sponsored(samples.resized("ofoten", 80))
    for number, square in enumerate(data["squares"]):
        data["pictures"][f"logo-{number}"] = samples.bitmap(1600, 600, f"#{number:02x}5f86")
        square["logo"] = f"logo-{number}"
        square["name"] = f"{square['name']} {number}"
    grain = Image.effect_noise((4000, 3000), 60).filter(ImageFilter.BoxBlur(2))
    photo = io.BytesIO()
    grain.convert("RGB").save(photo, "jpeg")
    data["pictures"]["photo"] = samples.address(photo.getvalue(), "jpeg")
    data["theme"]["picture"] = "photo"
    return export_edition(samples.checked(data), "kvartal")


def seconds(edition, paper, out):
    """By the clock, and in CPU time, which other work on the machine disturbs less."""
    command = ["edition", "print", str(edition), "--paper", paper, "--out", str(out)]
    command += ["--profile", str(cmyk_profile())] * (paper == "press")
    started, before = time.perf_counter(), os.times()
    subprocess.run([sys.executable, "-m", "kvartal", *command], check=True, capture_output=True)
    after = os.times()
    used = after.children_user + after.children_system
    return time.perf_counter() - started, used - before.children_user - before.children_system


def main():
    slowest = 0
    with TemporaryDirectory() as name:
        largest = Path(name, "largest.kvartal")
        largest.write_bytes(heavy())
        for edition in ("oslo", "ofoten", largest):
            taken = {}
            for paper in ("a4", "shop", "press"):
                clock, cpu = seconds(edition, paper, Path(name, "out"))
                taken[paper] = clock
                print(f"{Path(edition).stem:8} {paper:5}{clock:5.1f} s, {cpu:4.1f} s of CPU")
            slowest = max(slowest, taken["press"] / taken["shop"])
    print(f"A press set takes at most {slowest:.1f} times as long as a shop's.")
    return int(slowest > MOST_OF_SHOP)


if __name__ == "__main__":
    sys.exit(main())
