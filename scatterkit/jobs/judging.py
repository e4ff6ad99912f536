"""A judge's decisions, from the terminal or the desk: each is saved at once, and can be undone."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from scatterkit.base.problems import counted, refusal
from scatterkit.event.folder import RULINGS_FILE
from scatterkit.event.rulings import record_rulings, withdraw_rulings
from scatterkit.game.acceptable import is_unknown
from scatterkit.game.questions import Question, on_fit
from scatterkit.game.rulings import ACCEPTANCE, Call, Ruling, Spot
from scatterkit.game.scores import MarkedAnswer, Scores, game_answers
from scatterkit.game.verdicts import Status
from scatterkit.jobs.load import Inputs
from scatterkit.lines.store import Store
from scatterkit.sheets.paths import rulings_beside
from scatterkit.words.text import fold


class Decision(NamedTuple):
    rulings: Sequence[Ruling]
    files: list[Path]
    what: str


class Judge:
    def __init__(
        self, now: Callable[[], tuple[Inputs, Scores]], named: Sequence[Path] = ()
    ) -> None:
        """`now` scores the files afresh, so judges who share them see each other's rulings."""
        self.now, self.decisions = now, list[Decision]()
        self.named = [path for path in named if path.suffix.lower() in (".csv", ".tsv")]

    @property
    def files(self) -> list[Path]:
        return list(dict.fromkeys(path for decision in self.decisions for path in decision.files))

    def answer(self, question: Question, call: Call, text: str = "") -> None:
        if question.sheet:
            self.sift(question, range(len(question.answers)) if call == Call.REJECT else ())
        else:
            self._decide([question.ruled(call, text)], question.spots)

    def sift(self, question: Question, rejected: Collection[int]) -> None:
        """Reject the answers at these positions of a doubtful sheet, and accept its others."""
        what = f"{question.spots[0].player}'s sheet"
        self._decide(question.sifted(rejected), question.spots, what)

    def reject(self, answers: Sequence[MarkedAnswer]) -> None:
        """These do not fit their cards, whoever wrote them."""
        scores = self.now()[1]
        rulings = {(fold(one.answer), one.card): _unfit(one) for one in answers}
        made = [*rulings.values()]
        for one in answers:
            made += _outranking(_unfit(one), [one.spot], scores)
        self._decide(made, [one.spot for one in answers])

    def vote(self, spots: Sequence[Spot], text: str, ayes: int, noes: int) -> list[str]:
        """Record a table's vote on the answer at these spots, and say what came of it."""
        if not ayes and not noes:
            cause = "A vote of 0 to 0 decides nothing."
            raise refusal(f'"{text}"', cause, "Count the hands, the author's included.")
        where = spots[0]._replace(slot=0, player="")
        vote = Ruling(text, Call.VOTE, where=where, votes=(ayes, noes))
        self._decide([vote, *_outranking(vote, spots, self.now()[1])], spots)
        scores = self.now()[1]
        accepted, how = vote.acceptance(scores.rules)
        said, seated = [f'"{text}": {how}.'], len(scores.turn_at(where).lists)
        if accepted:
            void = (a for a in scores.answers() if a.spot in spots and a.status != Status.SCORED)
            said += [f"It still scores nothing for {one.player}. {one.reason}." for one in void]
        if ayes + noes > seated:
            said.append(
                f"That is {ayes + noes} votes at a table of {seated}. If it is a slip, undo it."
            )
        return said

    def undo(self) -> str:
        if not self.decisions:
            fix = f"Older ones are rows of {RULINGS_FILE}."
            raise refusal("Undo", "No ruling has been made here.", fix)
        withdraw_rulings(*self.decisions[-1][:2])
        return f"Undone: the ruling on {self.decisions.pop().what}."

    def _decide(self, rulings: Sequence[Ruling], spots: Collection[Spot], what: str = "") -> None:
        answers = {ruling.answer for ruling in rulings}
        what = what or (
            f'"{min(answers)}"' if len(answers) == 1 else counted(len(answers), "answer")
        )
        decision = Decision(rulings, self._files_for(spots), what)
        record_rulings(rulings, decision.files)
        self.decisions.append(decision)

    def _files_for(self, spots: Collection[Spot]) -> list[Path]:
        """Files that the same `score` command will read."""
        inputs = self.now()[0]
        if self.named:
            return self.named[-1:]
        if inputs.home:
            return [inputs.home / RULINGS_FILE]
        tables = {(spot.round, spot.table) for spot in spots}
        books = [b for b in inputs.books if any((e.round, e.table) in tables for e in b.entries)]
        return list(dict.fromkeys(rulings_beside(Path(book.file)) for book in books))


def pictures_of(inputs: Inputs, scores: Scores, question: Question) -> list[bytes]:
    """The crop of a doubtful line, and then those of the lines that it may be the same as."""
    if not inputs.home or not question.reading:
        return []
    store, spots = Store(inputs.home), [question.spots[0], *rivals_of(scores, question)]
    lines = [scores.turn_at(spot).lists[spot.player][spot.slot - 1] for spot in spots]
    crops = (store.picture(line.reading.picture) for line in lines if line.reading)
    return [crop for crop in crops if crop]


def _unfit(answer: MarkedAnswer) -> Ruling:
    return on_fit(answer.answer.rstrip("* "), Call.REJECT, answer.card)


def _outranking(ruling: Ruling, spots: Sequence[Spot], scores: Scores) -> Iterator[Ruling]:
    """The ruling again, more exactly, wherever an earlier and more exact one would beat it."""
    rulings = scores.referee.supposing(ruling).rulings
    for spot in spots:
        standing = rulings.on(rulings.parse(ruling.answer), spot, ACCEPTANCE)
        if standing and standing is not ruling:
            yield replace(ruling, where=spot._replace(slot=standing.where.slot))


def rivals_of(scores: Scores, question: Question) -> list[Spot]:
    """The opponents' lines that say what a doubtful line might."""
    spot, texts = question.spots[0], {fold(text).rstrip("*") for text in question.answers} - {"-"}
    return [
        spot._replace(player=player)
        for player, lines in scores.turn_at(spot).lists.items()
        if player != spot.player and fold(lines[spot.slot - 1].text).rstrip("*") in texts
    ]


def answers_like(scores: Scores, typed: str) -> dict[tuple[Spot, str], list[Spot]]:
    """Answers that hold the text, by card and table. `roses, Ana` adds a player."""
    text, _, player = typed.rpartition(",")
    return _search(scores, typed, "") or _search(scores, text, player.strip())


def _search(scores: Scores, text: str, player: str) -> dict[tuple[Spot, str], list[Spot]]:
    found: dict[tuple[Spot, str], dict[Spot, str]] = {}
    # Those past the finish too, since a rejection may bring their card into play.
    for answer in scores.answers() if text else ():
        written = answer.status != Status.BLANK and any(map(str.isalnum, answer.answer))
        if written and fold(text) in fold(answer.answer) and fold(player) in fold(answer.player):
            where, shown = answer.spot._replace(slot=0, player=""), answer.answer.rstrip("* ")
            found.setdefault((where, fold(shown)), {})[answer.spot] = shown
    # An exact answer is not buried among the longer ones that hold it.
    keys = sorted(found, key=lambda key: key[1] != fold(text))
    return {(key[0], next(iter(found[key].values()))): list(found[key]) for key in keys}


def scoring_on(scores: Scores, card: str) -> list[list[MarkedAnswer]]:
    """A card's distinct scoring answers, each with all who wrote it, the unlikeliest first."""
    found: dict[str, list[MarkedAnswer]] = {}
    for answer in scores.answers():
        if answer.card == card and answer.status == Status.SCORED:
            found.setdefault(scores.referee.parse(answer.answer).plain, []).append(answer)
    likeness = scores.contest.likeness.get(card, {})

    def unlikeliest(same: list[MarkedAnswer]) -> tuple[bool, float, int, str]:
        answer = scores.referee.parse(same[0].answer)
        return not is_unknown(answer), likeness.get(answer.text, 0), len(same), answer.plain

    return sorted(found.values(), key=unlikeliest)


def scoring_for(scores: Scores, round_: str, player: str) -> list[MarkedAnswer]:
    """The answers on which a player's points in one game rest."""
    (game,) = (g for g in scores.games if g.round == round_ and player in g.totals)
    return [a for a in game_answers(game) if a.player == player and a.status == Status.SCORED]
