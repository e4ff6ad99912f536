"""Make samples/photo-night: one table's pads, filled in with handwriting fonts and photographed.

usage: PYTHONPATH=benchmarks python scripts/make_photo_sample.py FONT...

The sample uses DkgHandwriting, Breip and Humor Sans, from Debian's fonts-dkg-handwriting,
fonts-breip and fonts-humor-sans.
"""

import json
import subprocess
import sys
from itertools import cycle

import camera
from make_samples import SAMPLES, read_round, write_plan

FOLDER = SAMPLES / "photo-night"


def main(*fonts: str) -> None:
    table = read_round(SAMPLES / "round3.txt")["1"]
    write_plan(FOLDER, "format: 1\ntitle: Photo night\nseed: 1\n", {"1": {"1": table}})
    subprocess.run(
        [sys.executable, "-m", "scatterkit", "print-pads", "--event", FOLDER], check=True
    )
    (FOLDER / "photos").mkdir()
    pages = json.loads((FOLDER / "pads.json").read_text("utf-8"))["pages"]
    for number, (page, font) in enumerate(zip(pages, cycle(fonts)), 1):
        answers = [
            table[line["card"]][page["player"]][line["slot"] - 1].upper().strip("-")
            for line in page["lines"]
        ]
        photo = camera.filled_pad(FOLDER, number, answers, font=font, seed=number)
        photo.save(FOLDER / f"photos/IMG_{number:04}.jpg", quality=60)
    for path in [*FOLDER.glob("*.pdf"), *FOLDER.glob("*.html"), *FOLDER.glob("*.xlsx")]:
        path.unlink()
    for path in (FOLDER / "pads.json", FOLDER / "records/printed.json"):
        path.unlink()


if __name__ == "__main__":
    main(*sys.argv[1:])
