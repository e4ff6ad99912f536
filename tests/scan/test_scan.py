"""Photos of pads, made up with the benchmark's camera, to winners."""

import io
import json
import os
import random
import re
import shutil
import subprocess
import sys
import threading
import time
import zipfile
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import camera
import numpy as np
import openpyxl
import pytest
import yaml
from desk.running import Visitor
from organiser import DATA, ROOT, fill, made_once, refused, run, score, totals, typed, write_csv
from pdf_reading import read_pages
from PIL import Image

import scatterkit
from scatterkit.base.hub import HANDWRITING
from scatterkit.desk.state import Desk
from scatterkit.jobs import trial
from scatterkit.scan import model, recogniser

ANA = ["BUGS BUNNY*", "EGG", "", "CASTLE", "HAT"]
BEN = ["BUCKET", "EGGS", "ANCHOR", "CASTLE", "HARBOUR"]
LOADED_ONCE, TAKEN = cache(recogniser.Recogniser), {}


@pytest.fixture(autouse=True)
def event(monkeypatch):
    monkeypatch.setenv("SCATTERKIT_MODEL", str(camera.MODEL))
    monkeypatch.setattr(recogniser, "Recogniser", LOADED_ONCE)
    print_pads()


@made_once
def print_pads():
    Path("deck.yaml").write_text(
        "cards: [{category: Beach, clue: Any}, {category: Storm, clue: Any}]"
    )
    write_csv("names.csv", "Ana Diaz\nBen Okafor")
    run(
        "new",
        "cup",
        "--players=names.csv",
        "--deck=deck.yaml",
        "--rounds=1",
        "--cards=1",
        "--seed=2",
    )
    run("print-pads", "--event=cup")


def picture(number, answers, folder="cup", **options):
    """Many tests take the same one."""
    key = Path(folder, "pads.pdf").read_bytes(), number, *answers, *options.items()
    if key not in TAKEN:
        TAKEN[key] = camera.filled_pad(folder, number, answers, **options)
    return TAKEN[key].copy()


def photo(name, *page, **options):
    picture(*page, **options).save(name)
    return name


def scan(*args, event="cup"):
    return json.loads(run("scan", *args, "--event", event, "--format=json").stdout)


def texts(document):
    return [line["answer"].upper() + "*" * line["ticked"] for line in document["lines"]]


def written(paper, box, text, indent=0):
    return camera.write(
        paper, box, camera.lettered(text, camera.FONT), 4, random.Random(1), indent=indent
    )


def test_photos_to_a_winner_one_by_one_or_together():
    photo("a.jpg", 1, ANA, thumb=True)
    photo("b.png", 2, BEN, seed=2)
    shutil.copytree("cup", "other")
    before = Path("a.jpg").read_bytes()
    assert "Still missing from round 1: Ana Diaz" in run("scan", "b.png", "--event=cup").stdout
    assert texts(scan("a.jpg")) == ANA
    assert texts(scan("a.jpg", "b.png", "a.jpg", event="other")) == ANA + BEN
    result = score("cup")
    assert (totals(result), result["warnings"], result["review"]) == (
        {"Ana Diaz": 3, "Ben Okafor": 3},
        [],
        [],
    )
    assert result["answers"] == score("other")["answers"] and Path("a.jpg").read_bytes() == before
    assert "read before" in run("scan", "a.jpg", "--event=cup", "--export=list.csv").stderr
    assert typed(score("list.csv")) == typed(result)


@pytest.mark.parametrize("name", ["scan.pdf", "scan.tiff"])
def test_a_scanners_many_pages(name):
    first, second = picture(1, ANA), picture(2, BEN)
    first.save(name, save_all=True, append_images=[Image.new("L", (900, 1200), 240), second])
    document = scan(name)
    assert texts(document) == ANA + BEN
    assert document["refused"] == []


def test_a_zip_of_photos_may_stay_in_the_events_folder():
    with zipfile.ZipFile("cup/photos.zip", "w") as archive:
        archive.write(photo("a.jpg", 1, ANA))
    assert texts(scan("cup/photos.zip")) == ANA
    assert totals(score("cup"))["Ana Diaz"] == 5


def test_a_phones_heic_of_a_pad_that_an_earlier_release_printed():
    shutil.copytree(DATA / "format-1-day/event", "stored")
    assert texts(scan(DATA / "format-1-day/ben.heic", event="stored")) == BEN


def test_the_sample_from_python_asks_about_whatever_it_misreads():
    shutil.copytree(ROOT / "samples/photo-night", "night")
    document = scatterkit.scan_photos("night/photos")
    assert (document["refused"], document["missing"]) == ([], [])
    asked = {(x["player"], x["card"], x["slot"]) for x in document["lines"] if x["check"]}
    read, right = (
        {(a["player"], a["card"], a["slot"]): a["points"] for a in score(sheet)["answers"]}
        for sheet in ("night", ROOT / "samples/layouts/list.csv")
    )
    assert {key for key in read if read[key] != right[key]} <= asked
    assert len(asked) < len(read) / 20


def test_a_page_that_a_wrong_name_replaced_is_read_again():
    scan(photo("a.jpg", 1, ANA))
    mistake = run("scan", photo("b.jpg", 2, BEN), "--player=Ana", "--event=cup")
    assert "replaces a.jpg" in mistake.stderr
    scan("b.jpg", "--player=Ben")
    assert texts(scan("a.jpg", "b.jpg")) == ANA + BEN


def test_other_writing_on_a_photocopy_is_no_retake():
    scan(photo("a.jpg", 1, ["BUGS BUNNY*", "EGG", "", "CASTLE", ""]))
    assert texts(scan(photo("later.jpg", 1, ANA, seed=2))) == ANA
    copy = photo("copy.jpg", 1, ["BOAT", "EEL", "ANCHOR", "CRAB", "HARBOUR"])
    assert "not that of later.jpg" in scan(copy)["refused"][0]["cause"]
    scan(copy, "--player=Ben")
    assert totals(score("cup")) == {"Ana Diaz": 5, "Ben Okafor": 5}


def test_the_desk_shows_both_writings():
    scan(photo("a.jpg", 1, ANA))
    desk = Desk(Path("cup"))
    with desk.closing:
        copy = photo("copy.jpg", 1, ["BOAT", "EEL", "ANCHOR", "CRAB", "HARBOUR"])
        Visitor(desk).post("photo", data=Path(copy).read_bytes())
        while desk.inbox.waiting:
            time.sleep(0.05)
        page = Visitor(desk).get("photos").text
    assert page.count("data:image/jpeg") == 6 and "Whose is it?" in page


def test_an_answer_whose_letter_is_crossed_out_was_voted_out():
    def vote(paper, page, ends):
        camera.cross(paper, page["lines"][3]["tile"], random.Random(1))

    read = scan(photo("a.jpg", 1, ANA, meddle=vote), photo("b.jpg", 2, BEN))
    assert [line["check"] for line in read["lines"]][:5] == [False, False, False, True, False]
    castles = [one["status"] for one in score("cup")["answers"] if one["slot"] == 4]
    assert castles == ["rejected", "scored"]
    write_csv(
        "cup/rulings.csv", "round|card|slot|player|answer|ruling\n1|BEACH|4|Ana Diaz|Castle|reads"
    )
    assert {one["status"] for one in score("cup")["answers"] if one["slot"] == 4} == {"duplicate"}


def test_the_day_before(monkeypatch):
    monkeypatch.setattr(trial, "_home", lambda: Path("trial"))
    run("try-photos")
    (page,) = read_pages(Path("test-page.pdf").read_bytes())
    assert all(word in page.text for word in trial.WORDS)
    Path("test-page.pdf").rename("trial/pads.pdf")
    shutil.copy(next(Path("trial/records/prints").iterdir()), "trial/pads.json")

    def tried(words, **options):
        return run("try-photos", photo("t.jpg", 1, words, **{"folder": "trial"} | options)).stdout

    assert "no writing" in tried([])
    assert "not the test page" in tried(ANA, folder="cup")
    assert "blurred" in tried(trial.WORDS, blur=7)
    assert 'RIVER was read as "ROBOT"' in tried(["PLANET", "ROBOT"])
    assert tried(trial.WORDS) == "This printer, pen and camera will do.\n"
    host = Visitor(Desk(Path("cup")))
    assert host.get("paper/test-page.pdf").data.startswith(b"%PDF")
    sent = {"photo": (io.BytesIO(Path("t.jpg").read_bytes()), "t.jpg")}
    assert "will do" in host.post("trial", data=sent).json["said"][0]


def test_a_missing_runtime_is_named(monkeypatch):
    def failing(name):
        raise ImportError("DLL load failed while importing onnxruntime_pybind11_state")

    monkeypatch.setattr(model, "import_module", failing)
    assert "Visual C++" in refused("try-photos", "names.csv")


def test_typing_over_an_exported_reading_is_a_ruling():
    scan(photo("a.jpg", 1, ["BUN", "ZEBRA", "YACHT"]))
    run("review", "cup", "--export=cup/questions.xlsx")
    workbook = openpyxl.load_workbook("cup/questions.xlsx")
    next(c for row in workbook["Rulings"] for c in row if c.value == "Zebra").value = "Eel"
    workbook.save("cup/questions.xlsx")
    result = score("cup")
    assert [*typed(result).values()] == ["Bun", "Eel", "Yacht"]
    assert [q["answers"][0] for q in result["review"] if q["kind"] == "reading"] == ["Yacht"]


def test_what_people_do_on_a_line():
    def meddle(paper, page, ends):
        boxes = [line["box"] for line in page["lines"]]
        for at in (1, 2):
            middle = boxes[at][1] + boxes[at][3] - 2.3
            camera.stroke(paper, (boxes[at][0], middle), (ends[at] + 1, middle - 0.4))
        written(paper, boxes[2], "ANT", indent=ends[2] - boxes[2][0] + 2)
        written(paper, boxes[3], "1", indent=38)

    document = scan(
        photo("a.jpg", 1, ["ICYCLE", "ELEPHANT", "APPLE", "CRAB", "TOWEL"], meddle=meddle)
    )
    assert texts(document) == ["BICYCLE", "ELEPHANT", "ANT", "CRAB", "TOWEL"]
    assert [line["check"] for line in document["lines"]] == [False, True, True, False, True]


def test_pages_that_cannot_be_used_are_named_and_the_rest_go_on(monkeypatch):
    run("new", "other", "--players=names.csv", "--rounds=1")
    run("print-pads", "--event=other")
    whole = picture(1, ANA, seed=2)
    upright = whole if whole.height > whole.width else whole.rotate(90, expand=True)
    upright.crop((0, 500, upright.width, upright.height - 500)).save("cut.jpg")
    Image.fromarray(np.random.default_rng(1).integers(0, 255, (600, 800), np.uint8)).save("cat.jpg")
    Path("broken.jpg").write_bytes(Path("cat.jpg").read_bytes()[:3000])
    Image.new("1", (11_000, 11_000)).save("huge.png")
    expected = {
        photo("blurred.jpg", 1, ANA, blur=3.2): "blurred",
        photo("other.jpg", 1, ANA, "other"): "another event",
        "cut.jpg": "corner", "cat.jpg": "No pad", "broken.jpg": "damaged", "huge.png": "megapixels",
    }  # fmt: skip
    document = scan(*expected, photo("b.jpg", 2, BEN))
    said = {page["file"]: page["cause"] + page["fix"] for page in document["refused"]}
    assert {name: words for name, words in expected.items() if words not in said[name]} == {}
    assert texts(document) == BEN


def test_a_doubtful_line_is_a_question_and_a_retake_never_undoes_its_answer():
    scan(photo("a.jpg", 1, ["BUN", "", "", "", "SAT"]), photo("b.jpg", 2, ["BAG"]))
    result = score("cup")
    (question,) = result["review"]
    assert (question["kind"], question["assumed"], question["decisive"]) == ("reading", "Sat", True)
    assert result["games"][0]["provisional"]
    run("review", "cup", "--export=q.xlsx")
    workbook = openpyxl.load_workbook("q.xlsx")
    assert len(workbook.active._images) == 1
    workbook.active["C2"], workbook.active["E2"] = "Hat", "reads"
    workbook.save("cup/q.xlsx")
    scan(photo("retake.jpg", 1, ["BUN", "EEL", "", "", "SAT"], seed=5))
    assert (totals(score("cup")), score("cup")["review"]) == ({"Ana Diaz": 3, "Ben Okafor": 1}, [])
    fill(
        "cup/round1.xlsx",
        lambda player, seat, card, slot, letter: "Bag" if (seat, slot) == (0, 0) else None,
    )
    assert totals(score("cup")) == {"Ana Diaz": 2, "Ben Okafor": 0}


def test_an_old_page_is_read_after_a_rename_and_a_reprint_on_other_paper():
    photo("a.jpg", 1, ANA)
    run("player", "rename", "Ana", "Anna Dias", "--event=cup")
    run("print-pads", "--event=cup", "--paper=letter", "--template=party")
    document = scan("a.jpg", photo("b.jpg", 2, BEN))
    assert (texts(document), document["lines"][0]["player"]) == (ANA + BEN, "Anna Dias")


def test_slips():
    run("print-pads", "--event=cup", "--slips")
    assert texts(scan(photo("slips.jpg", 1, ANA, size=(2448, 3264))))[:5] == ANA


def test_a_blank_pads_card_is_read_from_its_heading():
    run("print-pads", "--event=cup", "--blank")
    document = scan(
        photo(
            "b.jpg",
            2,
            ["SAND", "TENT"],
            meddle=lambda p, page, _: written(p, page["headings"]["1"], "STORM"),
        )
    )
    assert [(line["card"], line["answer"]) for line in document["lines"][:2]] == [
        ("STORM", "Sand"),
        ("STORM", "Tent"),
    ]


def test_a_handwritten_name_is_matched_or_asked_for():
    run("spare", "--round=1", "--event=cup")
    store = Path("cup/records/prints")
    chart = next(
        c
        for c in (json.loads(p.read_text()) for p in store.iterdir())
        if not c["pages"][0]["player"]
    )
    Path("spare").mkdir()
    shutil.copy("cup/spares.pdf", "spare/pads.pdf")
    Path("spare/pads.json").write_text(json.dumps(chart))

    def signed(name):
        return photo(
            f"{name}.jpg",
            1,
            ["SAND"],
            "spare",
            meddle=lambda p, page, _: written(p, page["fields"]["player"], name),
        )

    assert scan(signed("BEN"))["lines"][0]["player"] == "Ben Okafor"
    assert "--player" in scan(signed("ZOLTAN"))["refused"][0]["fix"]
    assert scan("ZOLTAN.jpg", "--player=Ana")["lines"][0]["player"] == "Ana Diaz"


def test_a_single_game_with_no_names(monkeypatch):
    run("print-pads", "--deck=deck.yaml", "--cards=1", "--seed=2", "--copies=2", "--out=game")
    monkeypatch.chdir("game")
    for number, (name, answers) in enumerate({"ANNA": ANA, "BEN": BEN}.items(), 1):
        photo(
            f"{name}.jpg",
            number,
            answers,
            ".",
            meddle=lambda p, page, _, name=name: written(p, page["fields"]["player"], name),
        )
    run("scan", ".")
    assert totals(score()) == totals(score("round1.xlsx")) == {"Anna": 3, "Ben": 3}
    assert "Another game" in refused("print-pads")


def test_the_model_is_downloaded_once_from_its_makers(monkeypatch):
    import onnxruntime

    alphabet = (
        onnxruntime.InferenceSession(camera.MODEL).get_modelmeta().custom_metadata_map["character"]
    )
    files = {
        "inference.onnx": camera.MODEL.read_bytes().replace(b"\x09character", b"\x09xharacter"),
        "inference.yml": yaml.safe_dump(
            {"PostProcess": {"character_dict": alphabet.splitlines()}}
        ).encode(),
    }

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            data = files[
                self.path.removeprefix(f"/{HANDWRITING.repository}/resolve/{HANDWRITING.revision}/")
            ]
            self.send_response(200)
            for header in {
                "X-Repo-Commit": HANDWRITING.revision,
                "ETag": f'"{len(data)}"',
                "Content-Length": len(data),
            }.items():
                self.send_header(*header)
            self.end_headers()
            return data

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

    def command(*args):
        return subprocess.run(
            [sys.executable, "-m", "scatterkit", "scan", *args],
            env=env,
            capture_output=True,
            text=True,
        )

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        threading.Thread(target=hub.serve_forever).start()
        env = {
            name: text
            for name, text in os.environ.items()
            if not re.match("(?i)HF_|SCATTERKIT|.*_proxy", name)
        }
        env |= {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HOME": str(Path("hub").resolve()),
            "HF_HUB_DISABLE_TELEMETRY": "1",
        }
        missing, got = command(photo("a.jpg", 1, ANA), "--event=cup"), command("--get-model")
        hub.shutdown()
    assert "--get-model" in missing.stderr and got.returncode == 0, got.stderr
    assert texts(json.loads(command("a.jpg", "--event=cup", "--format=json").stdout)) == ANA


def test_without_the_extra_it_names_the_command(monkeypatch):
    monkeypatch.setattr("scatterkit.base.hub.find_spec", lambda name: None)
    assert 'pip install ".[scan]"' in refused("scan", "a.jpg")
