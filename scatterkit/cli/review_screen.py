"""The review as a conversation in the terminal, one key for each question."""

import sys
from collections.abc import Collection
from contextlib import suppress

import click

from scatterkit.base import limits
from scatterkit.base.problems import InputError, counted, listed
from scatterkit.cli.console import show
from scatterkit.game.questions import Question
from scatterkit.game.rulings import Call, Ruling, Spot
from scatterkit.game.verdicts import QuestionKind
from scatterkit.jobs.review import Review, answers_like, turn_at
from scatterkit.reports import wording
from scatterkit.reports.terminal import wrapped

_PLACES_SHOWN = 4


class ReviewScreen:
    def __init__(self, review: Review) -> None:
        self.review = review
        self.skipped: list[tuple[str, ...]] = []
        self.steps: list[bool] = []  # for undo: whether each step made a ruling, or skipped

    def run(self) -> None:
        with suppress(KeyboardInterrupt, EOFError):  # every decision is already saved
            while self.step():
                pass

    def step(self) -> bool:
        waiting = [
            q for q in self.review.scores.questions if (q.kind, *q.answers) not in self.skipped
        ]
        show()
        if waiting and waiting[0].reading:
            self.present(waiting[0], len(waiting))
            key = _key(
                "[y] it does  [n] type what it says  [s] skip  [u] undo  [c] challenge  [q] quit",
                "ynsucq",
            )
        elif waiting:
            self.present(waiting[0], len(waiting))
            yes, no, *_ = *waiting[0].calls, "I will correct it"
            key = _key(
                f"[y] {yes}  [n] {no}  [s] skip  [u] undo  [c] challenge  [q] quit", "ynsucq"
            )
            key = "s" if key == "n" and len(waiting[0].calls) == 1 else key
        else:
            show(
                f"No more questions{f' ({len(self.skipped)} skipped)' if self.skipped else ''}.",
                bold=True,
            )
            key = _key("[c] challenge an answer  [u] undo  [q] quit", "cuq")
        try:
            if key in "yn" and waiting[0].reading:
                text = _line("What it says, or - for nothing") if key == "n" else waiting[0].assumed
                if text:
                    self.decide(
                        waiting[0].ruled(Call.READS, text[: limits.TEXT_LENGTH]), waiting[0].spots
                    )
            elif key in "yn":
                self.decide(waiting[0].ruled(waiting[0].calls[key == "n"]), waiting[0].spots)
            elif key == "s":
                self.skipped.append((waiting[0].kind, *waiting[0].answers))
                self.steps.append(False)
            elif key == "u":
                self.undo()
            elif key == "c":
                self.challenge()
        except InputError as error:
            show(f"Not saved. {error}", colour="red")
        if key != "q":
            try:
                self.review.refresh()
            except InputError as error:
                show(f"The questions cannot be brought up to date. {error}", colour="red")
        return key != "q"

    def present(self, question: Question, left: int) -> None:
        scores = self.review.scores
        show(f"{counted(left, 'question')} left{' - DECISIVE' * question.decisive}", colour="cyan")
        _say(wording.asking(question), bold=True)
        _say(f"For now: {wording.MEANINGS[question.assumed]} ({question.why}).")
        if question.reading and question.answers[1:]:
            _say(f"It might say {listed(question.answers[1:], last='or')}.")
        places: dict[Spot, list[str]] = {}
        for spot in question.spots if question.kind != QuestionKind.SLIP else ():
            places.setdefault(spot._replace(player=""), []).append(spot.player)
        for spot, players in list(places.items())[:_PLACES_SHOWN]:
            card = turn_at(scores, spot).card
            clue = f" ({card.clue})" if card.clue else ""
            _say(
                f"Round {spot.round}, table {spot.table}: {listed(players)}, "
                f"beside {card.letters[spot.slot - 1]} of {card.category}{clue}",
                "  ",
            )
        if len(places) > _PLACES_SHOWN:
            _say(f"and {counted(len(places) - _PLACES_SHOWN, 'more place')}", "  ")
        if question.decisive:
            _say(
                f"At stake, if you rule the other way: {wording.at_stake(scores, question)}",
                colour="yellow",
            )
        else:
            _say(
                f"At stake: points{' in a close game' if question.provisional else ', but no win'}."
            )

    def decide(self, ruling: Ruling, spots: Collection[Spot]) -> None:
        self.review.decide(ruling, spots)
        self.steps.append(True)
        show(f"Saved: {ruling.call}.", colour="green")

    def undo(self) -> None:
        if not self.steps:
            show("Nothing to undo.")
            return
        if self.steps[-1]:
            _say(f'Undone: the ruling on "{self.review.undo().answer}".')
        else:
            self.skipped.pop()
        self.steps.pop()

    def challenge(self) -> None:
        found = answers_like(
            self.review.scores, _line("Which answer is challenged? Type it, or part of it")
        )
        if not found:
            show("No counted answer has that in it.")
            return
        shown = list(found.items())[:9]
        for number, ((spot, text), spots) in enumerate(shown, 1):
            players = list(dict.fromkeys(one.player for one in spots))
            _say(
                f'"{text}" by {listed(players)}: round {spot.round}, '
                f"table {spot.table}, {spot.card}",
                f"  {number}  ",
            )
        if len(found) > len(shown):
            show(f"  and {len(found) - len(shown):,} more: add the player's name, as in roses, Ana")
        key = (
            "1" if len(shown) == 1 else _key("Which one? [q] none", "123456789"[: len(shown)] + "q")
        )
        if key != "q":
            spot, text = shown[int(key) - 1][0]
            votes = _number("Votes for it, the author's included"), _number("Votes against it")
            vote = Ruling(text, Call.VOTE, where=spot, votes=votes)
            self.decide(vote, [spot])
            accepted, _ = vote.acceptance(self.review.scores.rules)
            _say(f'"{text}" is {"accepted" if accepted else "rejected"}.')


def _say(text: str, first: str = "", colour: str | None = None, bold: bool = False) -> None:
    for line in wrapped(text, first):
        show(line.text, colour=colour, bold=bold)


def _key(menu: str, keys: str) -> str:
    show(menu)
    while True:
        key = click.getchar() if sys.stdin.isatty() else sys.stdin.read(1)
        if not key:
            raise EOFError
        if len(key) == 1 and key.lower() in keys:
            return key.lower()


def _line(prompt: str) -> str:
    text = input(f"{prompt}: ").strip()
    return text or ("" if sys.stdin.isatty() else input().strip())  # piped keys end in a newline


def _number(prompt: str) -> int:
    while not ((text := _line(prompt)).isdecimal() and len(text) < 7):
        show("Type a whole number.")
    return int(text)
