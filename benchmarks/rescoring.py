"""What one line or ruling costs the running desk, and what photos add to `score`, in CPU time.

usage: python benchmarks/rescoring.py [PLAYERS ...]
"""

import math
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from scatterkit.base.problems import Findings
from scatterkit.event.folder import load_event
from scatterkit.game.questions import on_fit
from scatterkit.game.rulings import Call
from scatterkit.jobs.judging import Judge
from scatterkit.jobs.live import Live
from scatterkit.jobs.typist import Typed, Typist
from scatterkit.lines.claims import Claim, Source
from scatterkit.lines.evidence import Candidate, Evidence
from scatterkit.lines.ledger import Ledger
from scatterkit.lines.store import Store

SAVES = 15


def command(*args):
    """The CPU seconds that it takes."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    line = [sys.executable, "-m", "scatterkit", *map(str, args)]
    subprocess.run(line, check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def evidence_for(text, chance):
    """Made up, with as many candidates and frames as the recogniser's."""
    letters = "".join(filter(str.isalnum, text.lower()))
    if not letters:
        return Evidence()
    misread = [letters[:-1] + other for other in "aeosn" if other != letters[-1]]
    candidates = [Candidate(one, -9 - 6 * chance.random(), one) for one in misread]
    frames = [
        {shown: round(math.exp(-chance.random() / 9), 4), chance.choice("aeo"): 0.01}
        for letter in letters
        for shown in (letter, "", "")
    ]
    candidates.sort(key=lambda one: -one.score)
    return Evidence([Candidate(letters, 2 + chance.random(), text), *candidates], frames)


def played(folder, players, source):
    """Three rounds of the cards' sample answers, with every card in."""
    names = folder.with_suffix(".csv")
    names.write_text("Name\n" + "".join(f"Guest {n}\n" for n in range(players)), "utf-8")
    command("new", folder, "--players", names, "--rounds", 3, "--seed", 1)
    event, chance, claims = load_event(folder, Findings()), random.Random(1), []
    seats = [(r, t, p) for r, tables in event.seating.items() for t in tables for p in tables[t]]
    for seat in seats:
        for turn, card in enumerate(event.cards[seat[0]], 1):
            for slot, letter in enumerate(card.letters, 1):
                fitting = [answer for answer in card.answers if answer[0].upper() == letter]
                text = chance.choice([*fitting, ""])
                claim = Claim(source, *seat, card.category, slot, text or "-", "somebody", turn)
                if source == Source.PHOTO:
                    seen = evidence_for(text, chance).as_json()
                    claim = claim._replace(text=text, photo=seat[2], evidence=seen)
                claims.append(claim)
    with Store(folder).writing() as store:
        store.add([*map(Ledger(event).row_of, claims)])
    return claims


def line_costs(folder, claims):
    """Each save, with the scoring that follows it."""
    live = Live(folder)
    typist, costs = Typist(live), []
    for _ in range(2):  # the first scoring stores the event's records
        live.now(fresh=True)
    for number, claim in enumerate(random.Random(2).sample(claims, SAVES)):
        where = claim.round, claim.player, claim.card, claim.slot
        line = Typed(*where, f"Answer {number}", claim.text, 0, f"token {number}")
        start = time.process_time()
        saved = typist.save(line, "the organiser", lambda *_: None)
        assert live.now(fresh=True).last_line == saved.edit
        costs.append(time.process_time() - start)
    return costs


def ruling_costs(folder, claims):
    """Each of a judge's rulings, with the scoring that follows it."""
    live, costs = Live(folder), []
    judge = Judge(lambda: ((now := live.now(fresh=True)).inputs, now.scores))
    for claim in random.Random(3).sample([c for c in claims if len(c.text) > 1], 5):
        live.now(fresh=True)
        start = time.process_time()
        judge.decide([on_fit(claim.text, Call.REJECT, claim.card)], [])
        live.now(fresh=True)
        costs.append(time.process_time() - start)
    return costs


def main():
    os.environ.setdefault("SCATTERKIT_FIT_MODEL", "none")
    print("players  source    lines  one line  one ruling  score")
    for players in [*map(int, sys.argv[1:])] or (32, 320):
        for source in (Source.DESK, Source.PHOTO):
            with tempfile.TemporaryDirectory() as scratch:
                folder = Path(scratch, "cup")
                claims = played(folder, players, source)
                whole = command("score", folder, "--format", "json")
                line = statistics.median(line_costs(folder, claims))
                ruling = statistics.median(ruling_costs(folder, claims))
                size = f"{players:7}  {source.value:6}  {len(claims):7,}"
                print(f"{size}  {line * 1000:5.0f} ms  {ruling:8.2f} s  {whole:4.1f} s", flush=True)


if __name__ == "__main__":
    main()
