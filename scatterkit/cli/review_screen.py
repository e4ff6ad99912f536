"""The review as a conversation in the terminal, one key for each question."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from scatterkit.base import limits
from scatterkit.base.problems import InputError
from scatterkit.base.translation import counted, listing
from scatterkit.cli.console import show
from scatterkit.cli.prompts import key_of, line_of, number_of, one_of, say, some_of
from scatterkit.game.questions import Question
from scatterkit.game.rulings import Call, Spot
from scatterkit.game.scores import MarkedAnswer, Scores
from scatterkit.game.verdicts import QuestionKind
from scatterkit.jobs.finding import answers_like, scoring_for, scoring_on
from scatterkit.jobs.judging import Judge
from scatterkit.jobs.referrals import Referred, referred, settle
from scatterkit.reports import wording
from scatterkit.reports.terminal import cell

_PLACES_SHOWN, _PAGE = 4, 30
Actions = dict[str, tuple[str, Callable[[], object]]]  # by key, with its label


class ReviewScreen:
    def __init__(self, judge: Judge) -> None:
        self.judge, (self.inputs, self.scores) = judge, judge.now()
        self.skipped: list[object] = []
        self.steps: list[bool] = []  # for undo: whether each step made a ruling, or skipped
        self.settled = not self.scores.provisional

    def run(self) -> None:
        with suppress(KeyboardInterrupt, EOFError):  # every decision is already saved
            while self.step():
                pass

    def step(self) -> bool:
        waiting = [q for q in self.scores.questions if q.key not in self.skipped]
        # Part of an event cannot tell whether a table's question about another part still stands.
        every = () if self.scores.contest.partial else referred(self.inputs, self.scores)
        passed = [one for one in every if one.id not in self.skipped]
        show()
        if not self.settled and not self.scores.provisional:
            show(
                "Every winner is now settled. Any further question is only about points.", bold=True
            )
        self.settled, actions = not self.scores.provisional, Actions()
        if passed:
            actions = self.passed_on(passed[0])
        elif waiting:
            self.present(waiting[0], len(waiting))
            actions = self.answers_to(waiting[0]) | {
                "s": ("skip", lambda: self.skip(waiting[0].key))
            }
        if actions:
            show("  ".join(f"[{key}] {label}" for key, (label, _) in actions.items()))
        else:
            skipped = f" ({len(self.skipped)} skipped)" if self.skipped else ""
            show(f"No more questions{skipped}.", bold=True)
        actions |= {
            "c": ("", self.challenge),
            "k": ("", self.go_through_a_card),
            "w": ("", self.go_through_a_win),
            "u": ("", self.undo),
        }
        menu = "[c] challenge  [k] check a card  [w] check a winner  [u] undo  [q] quit"
        if (key := key_of(menu, [*actions, "q"])) == "q":
            return False
        made = len(self.judge.decisions)
        try:
            actions[key][1]()
        except InputError as error:
            show(f"Not saved. {error}", colour="red")
        else:
            if key in "yp" and len(self.judge.decisions) == made:
                show("Somebody else has just saved the same.", colour="green")
        if len(self.judge.decisions) > made:
            self.steps += [True] * (len(self.judge.decisions) - made)
            calls = dict.fromkeys(ruling.call for ruling in self.judge.decisions[-1].rulings)
            said = actions[key][0] if passed and key in "ynp" else ", ".join(calls)
            show(f"Saved: {said}.", colour="green")
        try:
            self.inputs, self.scores = self.judge.now()
        except InputError as error:
            show(f"The questions cannot be brought up to date. {error}", colour="red")
        return True

    def passed_on(self, one: Referred) -> Actions:
        spot, why = one.spot, one.why(self.scores)
        show(f"Passed on by table {spot.table} in round {spot.round}", colour="cyan")
        say(one.asking, bold=True)
        if spot.card and not one.stale and not one.lines:
            card = wording.card_title(self.scores.turn_at(spot).card)
            say(f"{spot.player}, line {spot.slot} of {card}", "  ")
        if why:
            say(f"{why[0].upper()}{why[1:]}.")
        actions: Actions = {
            key: (label.lower(), partial(settle, self.judge.now, self.judge, one, call))
            for key, (call, label) in zip(
                "n" if one.referral.kind == "photo" else "ynp", one.calls.items(), strict=False
            )
        }
        return actions | {"s": ("skip", lambda: self.skip(one.id))}

    def answers_to(self, question: Question) -> Actions:
        def ruling(call: Call, label: str = "") -> tuple[str, Callable[[], object]]:
            return label or call, lambda: self.judge.answer(question, call)

        if question.reading:
            retype = "type what it says", lambda: self.retype(question)
            return {"y": ruling(Call.READS, "it does"), "n": retype}
        if question.sheet:
            return {
                "y": ruling(Call.ACCEPT, "accept all"),
                "n": ruling(Call.REJECT, "reject all"),
                "r": ("reject some", lambda: self.sift(question)),
            }
        later = {"n": ("I will correct it", lambda: self.skip(question.key))}
        keyed = dict(zip("ynp", map(ruling, question.calls), strict=False))
        return keyed if "n" in keyed else keyed | later

    def present(self, question: Question, left: int) -> None:
        decisive = " - DECISIVE" if question.decisive else ""
        show(f"{counted(left, 'question')} left{decisive}", colour="cyan")
        say(wording.asking(question), bold=True)
        say(f"For now: {wording.meanwhile(question)} ({question.why}).")
        if question.reading and question.answers[1:]:
            say(f"It might say {listing(question.answers[1:], either=True)}.")
        if question.sheet:
            _list(self.scores, [*zip(question.answers, question.spots, strict=True)])
        elif question.kind != QuestionKind.SLIP:
            self.present_places(question)
        if question.decisive:
            stake = wording.at_stake(self.scores, question)
            say(f"At stake, if you rule the other way: {stake}", colour="yellow")
        elif question.pressing:
            say("At stake: points that, with other questions, could change a winner.")
        else:
            say("At stake: points, but no win.")

    def present_places(self, question: Question) -> None:
        places: dict[Spot, list[str]] = {}
        for spot in question.spots:
            places.setdefault(spot._replace(player=""), []).append(spot.player)
        for spot, players in list(places.items())[:_PLACES_SHOWN]:
            card = self.scores.turn_at(spot).card
            beside = f"beside {card.letters[spot.slot - 1]} of {wording.card_title(card)}"
            say(f"Round {spot.round}, table {spot.table}: {listing(players)}, {beside}", "  ")
        if len(places) > _PLACES_SHOWN:
            say(f"and {counted(len(places) - _PLACES_SHOWN, 'more place')}", "  ")

    def retype(self, question: Question) -> None:
        if text := line_of("What it says, or - for nothing"):
            self.judge.decide(
                [question.ruled(Call.READS, text[: limits.TEXT_LENGTH])], question.spots
            )

    def sift(self, question: Question) -> None:
        if rejected := some_of(range(len(question.answers)), "go back"):
            self.judge.answer(question, Call.REJECT, rejected)

    def skip(self, key: object) -> None:
        self.skipped.append(key)
        self.steps.append(False)

    def undo(self) -> None:
        if not self.steps:
            show("Nothing to undo.")
            return
        if self.steps[-1]:
            say(self.judge.undo())
        else:
            self.skipped.pop()
        self.steps.pop()

    def challenge(self) -> None:
        typed = line_of("Which answer is challenged? Type it, or part of it")
        found = list(answers_like(self.scores, typed).items())
        labels = [
            f'"{text}" by {listing(list(dict.fromkeys(one.player for one in spots)))}: '
            f"round {where.round}, table {where.table}, {where.card}"
            for (where, text), spots in found[:9]
        ]
        if len(found) > len(labels):
            show(f"There are {len(found):,}. To see fewer, add the player, as in roses, Ana")
        if not found:
            show("No answer has that in it.")
        elif (at := one_of(labels)) is not None:
            (_, text), spots = found[at]
            votes = number_of("Votes for it, the author's included"), number_of("Votes against it")
            for sentence in self.judge.vote(spots, text, *votes):
                say(sentence)

    def go_through_a_card(self) -> None:
        played = (judged.turn.card for game in self.scores.games for judged in game.counted)
        cards = list({card.category: card for card in played}.values())
        if (at := one_of([*map(wording.card_title, cards)])) is not None:
            self.go_through(scoring_on(self.scores, cards[at].category))

    def go_through_a_win(self) -> None:
        wins = [(game, p) for game in self.scores.games if game.turns for p in game.winners]
        labels = [f"{player}: {wording.game_title(self.scores, game)}" for game, player in wins]
        if (at := one_of(labels)) is not None:
            game, player = wins[at]
            self.go_through([[one] for one in scoring_for(self.scores, game.round, player)])

    def go_through(self, answers: Sequence[Sequence[MarkedAnswer]]) -> None:
        for start in range(0, len(answers), _PAGE):
            page = range(start, min(start + _PAGE, len(answers)))
            _list(self.scores, [(answers[at][0].answer, answers[at][0].spot) for at in page], start)
            rejected = some_of(page, "go on")
            if rejected:
                self.judge.on_fit([one for at in rejected for one in answers[at]], Call.REJECT)
            if page.stop < len(answers) and key_of("[m] more  [q] enough", "mq") == "q":
                return


def _list(scores: Scores, answers: Sequence[tuple[str, Spot]], start: int = 0) -> None:
    """Numbered answers, under their cards' clues."""
    card = ""
    for number, (text, spot) in enumerate(answers, start + 1):
        if spot.card != card:
            card = spot.card
            say(wording.card_title(scores.turn_at(spot).card), "  ", bold=True)
        show(f"  {number:>4}  {cell(text, 70).rstrip()}")
