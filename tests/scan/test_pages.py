"""Pages from real printers, feeders and apps, and what is kept of the writing on them."""

import io
import json
import random
from pathlib import Path

import camera
import numpy as np
import pytest
from organiser import run
from PIL import Image, ImageOps

from scatterkit.base.problems import Findings
from scatterkit.event.folder import load_event
from scatterkit.scan.decode import likely_answers
from scatterkit.scan.pages import Owners, read_photo
from scatterkit.scan.prints import Prints
from scatterkit.scan.recogniser import Letter, Recognised, Recogniser
from scatterkit.scan.unread import Skipped, UnknownOwner
from scatterkit.words.language import Language

ANSWERS = ["Rabbit*", "", "Tiger", "Eagle", "Snail"]


class Pad:
    """Ana's page, with one card."""

    def __init__(self, folder, *options):
        self.cup, deck, names = folder / "cup", folder / "deck.yaml", folder / "names.csv"
        deck.write_text("cards: [{category: Rates, clue: Any, answers: [Tuatara]}]")
        names.write_text("Ana Diaz\nBen Okafor")
        run("new", self.cup, "--players", names, "--deck", deck, "--rounds=1", "--cards=1")
        run("print-pads", "--event", self.cup, *options)
        self.page = json.loads(Path(self.cup, "pads.json").read_text())["pages"][0]
        self.event, self.recogniser = load_event(self.cup, Findings()), Recogniser(camera.MODEL)

    def filled(self, answers=None):
        answers = answers or [answer.upper() for answer in ANSWERS]
        return camera.filled_paper(self.cup, 1, answers, random.Random(1))

    def read(self, picture, player=""):
        owners = Owners(self.event, [], player)
        return read_photo("x", np.array(picture), Prints(self.cup), self.recogniser, owners)[0]


@pytest.fixture(scope="module")
def pad(tmp_path_factory):
    return Pad(tmp_path_factory.mktemp("pad"))


def evidence(page):
    return [line.evidence for *_, line in page.lines]


def texts(page):
    return [e.candidates[0].text + "*" * e.ticked if e.candidates else "" for e in evidence(page)]


def doubts(page):
    return {at: e.doubt for at, e in enumerate(evidence(page)) if e.doubt}


def photo(paper, **lens):
    lens = {"thumb": False, "size": (1500, 2000), "blur": 0.7} | lens
    return camera.photograph(paper, random.Random(3), **lens)


def cover(paper, box):
    left, top, width, height = (round(side * camera.DOTS) for side in box)
    paper[top - 2 : top + height + 2, left - 2 : left + width + 2] = 255


@pytest.mark.parametrize("lost", [(0, 1), (2, 3), (0, 3)])
def test_a_page_that_has_lost_two_marks(pad, lost):
    paper = pad.filled()
    for number in lost:
        cover(paper, pad.page["corners"][number])
    page = pad.read(photo(paper))
    assert (texts(page), doubts(page)) == (ANSWERS, {})


def test_a_slip_from_a_printer_with_wide_margins(tmp_path):
    slip = Pad(tmp_path, "--slips")
    camera.clipped(paper := slip.filled(), top=18, bottom=18)
    assert texts(slip.read(camera.fed(paper[:, : 75 * camera.DOTS]))) == ANSWERS


@pytest.mark.parametrize(("width", "skew"), [(0.2, 0), (0.8, 1)])
def test_a_streak_ticks_no_box(pad, width, skew):
    at = pad.page["lines"][0]["tick"][0] + 2.5
    page = pad.read(camera.fed(pad.filled(), down=[at], width=width, skew=skew, deskewed=True))
    assert (texts(page), doubts(page)) == (ANSWERS, {})


def test_a_streak_through_the_code_is_mended(pad):
    page = pad.read(camera.fed(pad.filled(), down=[pad.page["code_box"][0] + 3], deskewed=True))
    assert (texts(page), doubts(page)) == (ANSWERS, {})


def test_a_pale_streak_is_taken_off_the_words(pad):
    page = pad.read(camera.fed(pad.filled(), down=[26], grey=170))
    assert (texts(page), doubts(page)) == (ANSWERS, {})


def test_the_words_under_a_black_streak_are_asked_about(pad):
    _, top, _, height = pad.page["lines"][2]["box"]
    down = pad.read(camera.fed(pad.filled(), down=[26], width=1))
    across = pad.read(camera.fed(pad.filled(), across=[top + height - 2], skew=0))
    assert doubts(down) == dict.fromkeys([0, 2, 3, 4], "a streak runs through it")
    assert (texts(down)[1], doubts(across)) == ("", {2: "a streak runs through it"})


def test_a_blank_back_is_no_fault_whatever_shows_on_it(pad):
    back = camera.back_of(pad.filled())
    assert isinstance(pad.read(camera.fed(back, down=[50], width=0.8, deskewed=True)), Skipped)
    back[1500:1700, 100:300] = 0  # a sticker
    assert isinstance(pad.read(camera.fed(back)), Skipped)


def compressed(picture, side, quality):
    ImageOps.contain(picture, (side, side)).save(file := io.BytesIO(), "JPEG", quality=quality)
    return Image.open(file)


APPS = {
    "front camera": ImageOps.mirror,
    "dark mode": ImageOps.invert,
    "black and white": lambda scan: scan.point(lambda grey: 255 * (grey > 150)),
    "washed out": lambda scan: scan.point(lambda grey: 200 + grey // 5),
    "messaged": lambda scan: compressed(scan, 1280, 40),
    "screenshot": lambda scan: ImageOps.pad(scan, (1080, 2340), color=20),
}


@pytest.mark.parametrize("app", APPS)
def test_what_apps_do_to_a_page(pad, app):
    assert texts(pad.read(APPS[app](camera.fed(pad.filled())))) == ANSWERS


def test_a_page_that_cannot_be_read_gets_its_true_cause(pad):
    paper, code = pad.filled(), pad.page["code_box"]
    pictures = {
        "too few pixels": compressed(camera.fed(paper), 450, 60),
        "too blurred": photo(paper, blur=2.6),
        "streak runs through": camera.fed(paper, down=[code[0] + 7], width=4),
        "too dark": Image.new("L", (900, 1200), 9),
    }
    cover(paper, code)
    pictures["covered"] = camera.fed(paper)
    causes = {words: pad.read(picture).cause for words, picture in pictures.items()}
    assert {words: cause for words, cause in causes.items() if words not in cause} == {}


@pytest.mark.parametrize(
    "answers",
    [
        ["Raisen", "Aligator", "Tomatoe", "Élève", "Sdfgh"],
        ["Raisen Bran", "Apollo 13", "T-shirt", "Élève", "Señor"],
    ],
)
@pytest.mark.parametrize("hand", [str.upper, str.lower])
def test_clear_writing_is_kept_as_it_was_written(pad, answers, hand):
    page = pad.read(camera.fed(pad.filled([hand(answer) for answer in answers])))
    assert texts(page) == answers
    assert doubts(page) == ({4: "it reads as no word"} if "Sdfgh" in answers else {})


def sight(*places):
    frames = [frame for place in places for frame in (place, {"": 1})]
    return Recognised(
        frames, [Letter(s := max(p, key=p.get), s, 0, 0) for p in places], capitals=True
    )


@pytest.mark.parametrize(
    ("chance", "samples", "read"),
    [(0.3, ("Zorba",), "Zorba"), (0.3, ("Zorka",), "Zorka"), (0.01, ("Zorba",), "Zorka")],
)
def test_a_sample_answer_settles_only_unclear_ink(chance, samples, read):
    seen = sight({"z": 1}, {"o": 1}, {"r": 1}, {"k": 1 - chance, "b": chance}, {"a": 1})
    assert likely_answers(seen, "z", Language(), samples).fitting[0].text == read


def test_a_crop_shows_nothing_of_the_lines_beside_it(pad):
    def ink_in_crop(paper):
        crop = Image.open(io.BytesIO(pad.read(camera.fed(paper)).lines[2][3].picture))
        return (np.array(crop) < 128).sum()

    paper = pad.filled(["", "", "TIGER"])
    alone, (left, top, _, height) = ink_in_crop(paper), pad.page["lines"][2]["box"]
    for x in (left + 25, left + 30, left + 35):  # tails from above, and stems from below
        camera.stroke(paper, (x, top - 6), (x + 1, top + 2.5))
        camera.stroke(paper, (x, top + height + 1), (x + 1, top + height + 7))
    assert ink_in_crop(paper) == pytest.approx(alone, rel=0.05)


@pytest.mark.parametrize("struck", [True, False])
def test_an_altered_name_is_asked_about(pad, struck):
    paper, box = pad.filled(), pad.page["fields"]["player"]
    if struck:
        camera.strike(paper, box, box[0], box[0] + 23, height=box[3] - 0.6)
    else:
        camera.write(
            paper, box, camera.lettered("BEN", camera.FONT), 5, random.Random(1), indent=25
        )
    scan = camera.fed(paper)
    assert isinstance(pad.read(scan), UnknownOwner)
    assert pad.read(scan, "Ben Okafor").player == "Ben Okafor"
