"""Verdicts from simulated photos of real handwriting, against those for the same answers typed.

usage: python benchmarks/handwriting.py FOLDER [PLAYERS]

FOLDER has capitals.csv and joined.csv (file,text), each beside a folder of its pictures. The limits
were tuned on one event of 32 players. A second, of PLAYERS, has only words that are no answer in
the first, in any hand. A fifth of an event's words are each card's sample answers.
"""

import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import camera
import numpy as np
from PIL import Image

CARDS = "CALMEST MARBLES SCRAMBLED CARAMELS DECLARES BRACELETS".split()  # well-stocked letters
HEIGHTS = {"capitals": (3.8, 5.2), "joined": (5.5, 8)}


def scatterkit(folder, *args):
    command = [sys.executable, "-m", "scatterkit", *map(str, args)]
    return subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout


def pictures(folder, kind, without=()):
    """Each word's pictures, by its first letter."""
    words = defaultdict(lambda: defaultdict(list))
    with (folder / f"{kind}.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            if row["text"] not in without:
                words[row["text"][0].upper()][row["text"]].append(folder / kind / row["file"])
    return words


def slot_answers(words, letter, players, used, chance):
    """Each player's words, with their pictures. In two slots of five, two players agree, each in
    a hand of their own. One line in eight is blank.
    """
    answers = {}
    free = [word for word in words[letter] if not any(word in used[p] for p in players)]
    if (twice := [word for word in free if len(words[letter][word]) > 1]) and chance.random() < 0.4:
        word = chance.choice(twice)
        pairs = zip(chance.sample(players, 2), chance.sample(words[letter][word], 2), strict=True)
        answers = {player: [(word, path)] for player, path in pairs}
    for player in (p for p in players if p not in answers):
        roll = chance.random()
        starts = [chance.choice(sorted(words)) if roll < 0.02 else letter]
        if 0.02 < roll < 0.25:  # two words, half of which alliterate
            starts.append(chance.choice([letter, chance.choice(sorted(words))]))
        for start in starts if roll < 0.86 else ():
            own = answers.get(player, [])
            taken = {word for answer in answers.values() for word, _ in answer} | used[player]
            room = 14 - len(own[0][0]) if own else 20
            if choices := [w for w in words[start] if w not in taken and len(w) <= room]:
                word = chance.choice(choices)
                answers[player] = [*own, (word, chance.choice(words[start][word]))]
    return answers


def side_by_side(paths):
    """Pictures of words as one, with a space between them."""
    parts = []
    for path in paths:
        with Image.open(path) as picture:
            grey = picture.convert("L").resize((picture.width * 96 // picture.height, 96))
        level = np.clip(np.array(grey) * (255 / np.percentile(grey, 90)), 0, 255)
        parts += [level.astype(np.uint8), np.full((96, 70), 255, np.uint8)]
    return np.hstack(parts[:-1])


def fill_line(paper, line, answer, words, kind, pen, chance):
    """Write an answer, and return it as a typist would. One in 25 has a crossing-out."""
    box, height, roll = line["box"], chance.uniform(*HEIGHTS[kind]), chance.random()
    text, indent = " ".join(word for word, _ in answer), 0
    if roll < 0.04 and len(text) < 9:  # a false start
        start = side_by_side(chance.choice([*words[line["letter"]].values()])[:1])
        end = camera.write(paper, [*box[:2], 24, box[3]], start, height, chance, pen)
        camera.strike(paper, box, box[0], end, min(height, 21 * len(start) / start.shape[1]))
        indent = end - box[0] + 1.5
    picture = side_by_side(path for _, path in answer)
    end = camera.write(paper, box, picture, height, chance, pen, indent)
    if roll > 0.985:  # as a table strikes out a duplicate
        tall = min(height, (box[2] - 3) * len(picture) / picture.shape[1])
        camera.strike(paper, box, box[0], end, tall)
    if (len(answer) > 1 and chance.random() < 0.7) or chance.random() < 0.05:
        camera.tick(paper, line["tick"])
        return text + "*"
    return text


def cards_for(words):
    """Categories that mean nothing, of letters for which a table has words enough."""
    stock = [letter for letter in sorted(words) for _ in range(len(words[letter]) // 4)]
    return ["".join(random.Random(n).sample(stock, 8)) for n in range(len(CARDS))]


def make_event(folder, words, kind, players, categories=CARDS):
    """An event with a photo of each pad. Returns what is written on each line."""
    chance, votes = random.Random(1), random.Random(2)
    (folder / "names.csv").write_text("\n".join(f"Guest {n}" for n in range(players)))
    every_word = sorted(word for found in words.values() for word in found)
    cards = [
        {
            "category": card,
            "clue": "Any",
            "answers": chance.sample(every_word, len(every_word) // 5),
        }
        for card in categories
    ]
    (folder / "deck.yaml").write_text(json.dumps({"cards": cards}))
    (folder / "all.yaml").write_text("target: none")
    scatterkit(
        folder, "new", "cup", "--players=names.csv", "--deck=deck.yaml", "--rounds=1", "--seed=1"
    )
    scatterkit(folder, "print-pads", "--event=cup")
    pages, truth = json.loads((folder / "cup/pads.json").read_text())["pages"], {}
    (folder / "photos").mkdir()
    for table, found in groupby(pages, itemgetter("table")):
        pads = {page["player"]: page for page in found}
        written, used = {}, defaultdict(set)
        for line in next(iter(pads.values()))["lines"]:
            used = used if line["slot"] > 1 else defaultdict(set)
            answers = slot_answers(words, line["letter"], list(pads), used, chance)
            for player, answer in answers.items():
                written[player, line["card"], line["slot"]] = answer
                used[player].add(answer[0][0])
        for player, page in pads.items():
            paper = camera.printed(folder / "cup/pads.pdf", page["page"])
            pen = chance.choice([0.5, 0.8, 0.9])
            for line in page["lines"]:
                answer = written.get(key := (player, line["card"], line["slot"]))
                text = fill_line(paper, line, answer, words, kind, pen, chance) if answer else ""
                if text and votes.random() < 0.02:
                    camera.cross(paper, line["tile"], votes)
                    text = f"~{text}"
                truth[table, *key] = text
            photo = camera.photograph(paper, chance)
            photo.save(folder / f"photos/{page['page']:04}.jpg", quality=85)
    return truth


def words_in(truth):
    return {word for text in truth.values() for word in text.strip("~*").split()}


def write_rows(path, heading, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([heading.split(), *rows])


def verdicts(folder, *args):
    result = json.loads(scatterkit(folder, "score", *args, "--rules=all.yaml", "--format=json"))
    return {
        (a["table"], a["player"], a["card"], a["slot"]): (a["status"], a["points"])
        for a in result["answers"]
    }


def bare_seconds(lines):
    """The recogniser alone on one core, for as many lines of its usual size."""
    from scatterkit.scan.recogniser import Recogniser

    session, line = Recogniser(camera.MODEL).session, np.zeros((1, 3, 48, 320), np.float32)
    start = time.perf_counter()
    for _ in range(100):
        session.run(None, {"x": line})
    return (time.perf_counter() - start) / 100 * lines


def measure(folder, kind, truth):
    write_rows(
        folder / "typed.csv",
        "table player card slot answer",
        [(*key, text) for key, text in truth.items()],
    )
    right = verdicts(folder, "typed.csv")
    start = time.perf_counter()
    command = [
        sys.executable,
        "-m",
        "scatterkit",
        "scan",
        "photos",
        "--event=cup",
        "--format=json",
        f"--model={camera.MODEL}",
    ]
    with (
        (folder / "scan.json").open("wb") as out,
        subprocess.Popen(command, cwd=folder, stdout=out, stderr=subprocess.DEVNULL) as scan,
    ):
        megabytes = os.wait4(scan.pid, 0)[2].ru_maxrss / (
            1e6 if sys.platform == "darwin" else 1e6 / 1024
        )
    seconds, read = time.perf_counter() - start, json.loads((folder / "scan.json").read_text())
    start = time.perf_counter()
    unaided = verdicts(folder, "cup")
    scoring = time.perf_counter() - start
    doubtful = [
        (x["table"], x["player"], x["card"], x["slot"]) for x in read["lines"] if x["check"]
    ]
    write_rows(
        folder / "reads.csv",
        "round player card slot answer ruling",
        [(1, *key[1:], truth[key] or "-", "reads") for key in doubtful],
    )
    checked = verdicts(folder, "cup", "--rulings=reads.csv")
    before, after = (
        sum(found.get(key) == right[key] for key in right) / len(right)
        for found in (unaided, checked)
    )
    written = [text for text in truth.values() if text]
    print(
        f"{kind}: {len(right):,} lines, {len(written):,} written "
        f"with {len(words_in(truth))} words, {len(read['refused'])} pages refused. "
        f"Right unaided {before:.1%}; "
        f"to check {len(doubtful)} ({len(doubtful) / len(right):.1%}); "
        f"right after checking {after:.1%}.\n"
        f"  Scan {seconds:.0f} s in {megabytes:.0f} MB, and score {scoring:.1f} s; "
        "the bare recogniser "
        f"{bare_seconds(len(written)):.0f} s. "
        f"Typing would take {sum(map(len, written)) + len(truth):,} keys."
    )


if __name__ == "__main__":
    source, players = Path(sys.argv[1]), int([*sys.argv, 32][2])
    for kind in HEIGHTS:
        with tempfile.TemporaryDirectory() as scratch:
            truth = make_event(Path(scratch), pictures(source, kind), kind, 32)
            measure(Path(scratch), f"{kind}, tuned on", truth)
        words = pictures(source, kind, words_in(truth))
        with tempfile.TemporaryDirectory() as scratch:
            truth = make_event(Path(scratch), words, kind, players, cards_for(words))
            measure(Path(scratch), f"{kind}, held out", truth)
