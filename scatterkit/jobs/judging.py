"""A judge's decisions, from the terminal or the desk: each is saved at once, and can be undone."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.files import refuse_if_open
from scatterkit.base.problems import InputError, refusal
from scatterkit.base.translation import counted, phrase
from scatterkit.event.folder import RULINGS_FILE
from scatterkit.event.rulings import change_rulings
from scatterkit.game.questions import Question, on_fit
from scatterkit.game.referee import Referee
from scatterkit.game.rulings import ACCEPTANCE, EVERY_ANSWER, Call, Ruling, Spot, answers_in
from scatterkit.game.scores import MarkedAnswer, Scores
from scatterkit.game.verdicts import Status, Verdict
from scatterkit.jobs.load import Inputs
from scatterkit.lines.claims import same_text
from scatterkit.lines.store import Store
from scatterkit.sheets.paths import rulings_beside
from scatterkit.words.text import fold


class Decision(NamedTuple):
    rulings: Sequence[Ruling]
    replaced: Sequence[Ruling]
    files: list[Path]
    what: str
    number: int
    restore: Callable[[], None] | None = None  # whatever else its undoing puts back


class Judge:
    def __init__(
        self,
        now: Callable[[], tuple[Inputs, Scores]],
        named: Sequence[Path] = (),
        game: tuple[str, str] | None = None,
        by_table: bool = False,
    ) -> None:
        """`now` scores the files afresh, so judges who share them see each other's rulings.

        With a `game`, a round and a table, every ruling holds for that game alone.
        """
        self.now, self.game, self.by_table = now, game, by_table
        self.decisions, self._numbers = list[Decision](), count(1)
        self.named = [path for path in named if path.suffix.lower() in (".csv", ".tsv")]

    @property
    def files(self) -> list[Path]:
        return list(dict.fromkeys(path for decision in self.decisions for path in decision.files))

    def in_game(self, round_: str, table: str) -> "Judge":
        """The same judge, with the same decisions to undo, ruling for one game alone."""
        narrowed = copy(self)
        narrowed.game = round_, table
        return narrowed

    def answer(
        self, question: Question, call: Call, rejected: Collection[int] | None = None
    ) -> None:
        what = f"{question.spots[0].player}'s sheet" if question.sheet else ""
        self.decide(question.settled(call, rejected), question.spots, what)

    def has_made(self, rulings: Sequence[Ruling]) -> bool:
        standing = {ruling.gist for ruling in self.now()[0].files.as_written}
        return all(ruling.gist in standing for ruling in self._as_own(rulings))

    def on_fit(self, answers: Sequence[MarkedAnswer], call: Call) -> None:
        """Accept or reject these for their cards, whoever wrote them."""
        scores, made = self.now()[1], dict[str, Ruling]()
        for one in answers:
            ruling = on_fit(scores.referee.parse(one.answer).text, call, one.card)
            made |= {r.gist: r for r in (ruling, *_outranking(ruling, [one.spot], scores))}
        self.decide([*made.values()], [one.spot for one in answers])

    def void(self, round_: str, table: str, player: str) -> None:
        """Reject a player's whole pad for a round."""
        ruling = Ruling(EVERY_ANSWER, Call.REJECT, where=Spot(round_, "", "", 0, player))
        self.decide([ruling], [Spot(round_, table, "", 0, player)], f"{player}'s sheet")

    def correct(self, *lines: tuple[Spot, str, str]) -> None:
        """What each line says now, and really says. A ruling names the text that it overrules."""
        inputs, rulings = self.now()[0], []
        for spot, was, text in lines:
            earlier = correction_to(inputs, spot, was)
            over = (earlier and earlier.other) or was or "-"
            rulings.append(Ruling(text or "-", Call.READS, over, spot._replace(table="")))
        self.decide(rulings, [spot for spot, _, _ in lines])

    def vote(self, spots: Sequence[Spot], text: str, ayes: int, noes: int) -> list[str]:
        """Record a table's vote on the answer at these spots, and say what came of it."""
        vote = replace(vote_on(text, spots[0], ayes, noes), by_table=self.by_table)
        self.decide([vote, *_outranking(vote, spots, self.now()[1])], spots)
        scores = self.now()[1]
        accepted, how = vote.acceptance(scores.rules)
        said = [phrase('"{answer}": {ruling}.', answer=text, ruling=how)]
        for one in (answer for answer in scores.answers() if answer.spot in spots):
            standing = scores.referee.rulings.on(scores.referee.parse(text), one.spot, ACCEPTANCE)
            if accepted and standing and not standing.acceptance(scores.rules)[0]:
                said.append(
                    phrase(
                        "It still scores nothing for {name}, by the judge's ruling.",
                        name=one.player,
                    )
                )
            elif accepted and one.status not in (Status.SCORED, Status.AFTER_END):
                reason = verdict_at(scores, one.spot).reason
                said.append(
                    phrase(
                        "It still scores nothing for {name}. {reason}.",
                        name=one.player,
                        reason=reason,
                    )
                )
            elif not accepted and one.status == Status.SCORED:
                said.append(
                    phrase("It still scores for {name}, by the judge's ruling.", name=one.player)
                )
        if ayes + noes > (seated := len(scores.turn_at(spots[0]).lists)):
            said.append(
                phrase(
                    "That is {votes} votes at a table of {players}.",
                    votes=ayes + noes,
                    players=seated,
                )
            )
        return said

    def withdraw(self, ruling: Ruling, instead: Call | None = None) -> None:
        """Take back a ruling as its file has it, and perhaps make another call in its place."""
        files = [Path(ruling.file)]
        new = [replace(ruling, call=instead, votes=(0, 0), by_table=False)] if instead else []
        gone = change_rulings(files, new, [ruling])
        self.decisions.append(Decision(new, gone, files, f'"{ruling.answer}"', next(self._numbers)))

    def take_back(self, gists: Collection[str], what: str) -> None:
        """Withdraw whichever of these rulings, as the scorer knows them, still stand."""
        read = self.now()[0].files
        pairs = zip(read.rulings, read.as_written, strict=True)
        if going := [as_written for ruling, as_written in pairs if ruling.gist in gists]:
            files = [Path(going[0].file)]
            gone = change_rulings(files, (), going)
            self.decisions.append(Decision([], gone, files, what, next(self._numbers)))

    def undo_with(self, made: int, what: str, restore: Callable[[], None]) -> None:
        """Undo this with the decision after the first `made`, or alone if there is none."""
        (last,) = self.decisions[made:] or [Decision([], [], [], what, next(self._numbers))]
        self.decisions[made:] = [last._replace(restore=restore)]

    def undo(self) -> str:
        if not self.decisions:
            raise refusal("Undo", "No ruling has been made here.", "Withdraw an older one instead.")
        last = self.decisions[-1]
        try:
            change_rulings(last.files, last.replaced, last.rulings)
        except InputError:
            standing = {ruling.gist for ruling in self.now()[0].files.as_written}
            if any(ruling.gist not in standing for ruling in last.rulings):
                self.decisions.pop()  # or it would bar the way to every earlier one
            raise
        if last.restore:
            last.restore()
        return f"Undone: the ruling on {self.decisions.pop().what}."

    def decide(self, rulings: Sequence[Ruling], spots: Collection[Spot], what: str = "") -> None:
        answers, files = {ruling.answer for ruling in rulings}, self._files_for(spots)
        what = what or (
            f'"{min(answers)}"' if len(answers) == 1 else counted(len(answers), "answer")
        )
        rulings = self._as_own(rulings)
        gone = change_rulings(files, rulings)
        if {r.gist for r in gone} != {r.gist for r in rulings}:  # said twice, it is undone once
            self.decisions.append(Decision(rulings, gone, files, what, next(self._numbers)))

    def _as_own(self, rulings: Sequence[Ruling]) -> Sequence[Ruling]:
        if not self.game:
            return rulings
        round_, table = self.game
        return [
            replace(r, where=r.where._replace(round=round_, table=table), by_table=self.by_table)
            for r in rulings
        ]

    def _files_for(self, spots: Collection[Spot]) -> list[Path]:
        """Files that the same `score` command will read."""
        inputs = self.now()[0]
        if self.named:
            return self.named[-1:]
        if inputs.home:
            return [inputs.home / RULINGS_FILE]
        tables = {(spot.round, spot.table) for spot in spots}
        books = [
            b
            for b in inputs.files.sheets.books
            if any((e.round, e.table) in tables for e in b.entries)
        ]
        return list(dict.fromkeys(rulings_beside(Path(book.file)) for book in books))


def vote_on(text: str, spot: Spot, ayes: int, noes: int) -> Ruling:
    """It holds for everybody at that table who wrote this answer on that card."""
    if not ayes and not noes:
        cause, fix = phrase("A vote of 0 to 0 decides nothing."), phrase("Count the hands.")
        raise refusal(f'"{text}"', cause, fix)
    return Ruling(text, Call.VOTE, where=spot._replace(slot=0, player=""), votes=(ayes, noes))


@contextmanager
def carrying_rulings(inputs: Inputs, round_: str, player: str, other: str) -> Iterator[None]:
    """A ruling on a player's pad is about its answers, so it goes where they go. With no `other`
    the pad is cleared, and one on all of its answers goes too.
    """
    path, name_of = inputs.event.folder / RULINGS_FILE, inputs.event.roster.name_of
    swapped = {player: other, other: player} if other else {player: ""}
    old, new = list[Ruling](), list[Ruling]()
    for ruling in inputs.files.as_written:
        if (Path(ruling.file), ruling.where.round) != (path, round_) or ruling.call == Call.READS:
            continue
        if (whose := name_of(ruling.where.player)) in swapped:
            moving, gone = [whose], bool(other or ruling.sweeping)
        else:  # a table's vote, which matters if the pad leaves that table
            authors = _authors(inputs, ruling)
            here = inputs.as_played.get(round_, {}).get(ruling.where.table, ())
            moving = [p for p in authors if p in swapped and other and swapped[p] not in here]
            gone = bool(moving) and moving == authors
        old += [ruling] if gone else []
        places = (ruling.where._replace(table="", player=swapped[p]) for p in moving if other)
        new += [replace(ruling, where=place) for place in places]
    if old or new:
        refuse_if_open(path)
    yield
    if old or new:
        change_rulings([path], new, old)


def _authors(inputs: Inputs, vote: Ruling) -> list[str]:
    """Who wrote the answer that a ruling for one table accepts or rejects."""
    table = inputs.tables.get((vote.where.round, vote.where.table))
    if not table or vote.where.player or vote.call not in ACCEPTANCE:
        return []
    referee = Referee(inputs.contest.rules, [vote])
    written = (pair for turn in table.turns for pair in answers_in(turn, table.name))
    found = (
        spot.player
        for spot, text in written
        if referee.rulings.on(referee.parse(text), spot, ACCEPTANCE)
    )
    return list(dict.fromkeys(found))


def correction_to(inputs: Inputs, spot: Spot, text: str) -> Ruling | None:
    """The ruling by which a line says this text, if that is why it does."""
    own = [r for r in inputs.files.rulings if r.call == Call.READS and r.covers(spot)]
    own.sort(key=lambda ruling: not ruling.by_table)
    return own[-1] if own and same_text(own[-1].answer, text or "-") else None


def pictures_of(inputs: Inputs, scores: Scores, question: Question) -> list[bytes]:
    """The crop of a doubtful line, and then those of the lines that it may be the same as."""
    if not inputs.home or not question.reading:
        return []
    store, spots = Store(inputs.home), [question.spots[0], *rivals_of(scores, question)]
    lines = [scores.turn_at(spot).lists[spot.player][spot.slot - 1] for spot in spots]
    crops = (store.picture(line.reading.picture) for line in lines if line.reading)
    return [crop for crop in crops if crop]


def verdict_at(scores: Scores, spot: Spot) -> Verdict:
    game = scores.game_at(spot.round, spot.table)
    assert game
    turn = game.turns.index(scores.turn_at(spot))
    return game.verdicts(turn, spot.player)[spot.slot - 1]


def _outranking(ruling: Ruling, spots: Sequence[Spot], scores: Scores) -> Iterator[Ruling]:
    """The ruling again, more exactly, wherever an earlier and more exact one would beat it."""
    rulings = scores.referee.supposing(ruling).rulings
    for spot in spots:
        standing = rulings.on(rulings.parse(ruling.answer), spot, ACCEPTANCE)
        if standing and standing is not ruling and standing.by_table == ruling.by_table:
            yield replace(ruling, where=spot._replace(slot=standing.where.slot))


def rivals_of(scores: Scores, question: Question) -> list[Spot]:
    """The opponents' lines that say what a doubtful line might."""
    spot, texts = question.spots[0], {fold(text).rstrip("*") for text in question.answers} - {"-"}
    return [
        spot._replace(player=player)
        for player, lines in scores.turn_at(spot).lists.items()
        if player != spot.player and fold(lines[spot.slot - 1].text).rstrip("*") in texts
    ]
