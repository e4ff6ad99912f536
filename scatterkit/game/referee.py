"""The one scorer: a verdict for every answer to one card at one table."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, partial

from scatterkit.game.bonus import Naming, bonus_for, naming
from scatterkit.game.rules import HouseRules
from scatterkit.game.rulings import ACCEPTANCE, NAMING, SAMENESS, Ruling, Rulings, Spot
from scatterkit.game.tables import Turn
from scatterkit.game.verdicts import BLANK, SCORED, Doubt, JudgedTurn, Line, Verdict
from scatterkit.words.answer import Answer
from scatterkit.words.groups import group, plainly_apart, related
from scatterkit.words.text import fold


class Referee:
    def __init__(
        self,
        rules: HouseRules,
        rulings: Iterable[Ruling],
        parse: Callable[[str], Answer] | None = None,
    ) -> None:
        self.rules = rules
        self.plurals = rules.plurals == "same"
        self.parse = parse or cache(partial(Answer, articles=frozenset(map(fold, rules.articles))))
        self.rulings = Rulings(rulings, self.parse, self.plurals)

    def supposing(self, ruling: Ruling) -> "Referee":
        """The referee as it would be after one more ruling."""
        return Referee(self.rules, [*self.rulings.all, ruling], self.parse)

    def judge(self, turn: Turn, table: str) -> JudgedTurn:
        return _Reading(self, turn, table).judged()


class _Reading:
    """The lists are read out: each step voids some answers, and those left standing go on."""

    def __init__(self, referee: Referee, turn: Turn, table: str) -> None:
        self.referee, self.turn, self.table = referee, turn, table
        self.rules, self.rulings = referee.rules, referee.rulings
        self.letters = [fold(letter)[:1] for letter in turn.card.letters]
        self.answers = {p: list(map(referee.parse, c.texts)) for p, c in turn.columns.items()}
        self.verdicts = {player: [SCORED] * len(self.letters) for player in turn.columns}
        self.accepted: dict[Line, str] = {}
        self.ruled_pairs: set[Line] = set()
        self.doubts: list[Doubt] = []
        self.may_stand: list[tuple[Doubt, Line]] = []  # a doubt decides whether the line is void

    def judged(self) -> JudgedTurn:
        in_slot: list[list[Line]] = [[] for _ in self.letters]
        for player in self.answers:
            for slot in self.void_repeats(player, self.void_invalid(player)):
                in_slot[slot].append((player, slot))
        for lines in in_slot:
            self.void_duplicates(lines)
        for doubt, line in self.may_stand:
            self.spread(doubt, line, in_slot[line[1]])
        self.mention_rulings()
        points = {p: sum([v.points for v in verdicts]) for p, verdicts in self.verdicts.items()}
        return JudgedTurn(self.turn, self.verdicts, points, self.doubts)

    def void_invalid(self, player: str) -> list[int]:
        """Mark what is blank, rejected or under the wrong letter. Returns the other slots."""
        valid = []
        unruled = not self.rulings.all
        for slot, answer in enumerate(self.answers[player]):
            if answer.initial == self.letters[slot] and (
                unruled or not self.rulings.finding(answer)
            ):
                valid.append(slot)
            elif answer.blank:
                self.verdicts[player][slot] = BLANK
            elif fault := self.fault((player, slot), answer):
                self.verdicts[player][slot] = fault
            else:
                valid.append(slot)
        return valid

    def fault(self, line: Line, answer: Answer) -> Verdict | None:
        letter = self.letters[line[1]]
        ruling = self.rulings.on(answer, self.spot(line), ACCEPTANCE)
        if ruling:
            accepts, how = acceptance(ruling, self.rules)
            if not accepts:
                return Verdict("rejected", -self.rules.penalty, f"Rejected {how}", ruled=True)
            self.accepted[line] = f"accepted {how}"
        if answer.initial == letter:
            return None
        judgement = answer.letter_is_a_judgement(letter)
        if ruling and (judgement or (ruling.where.player and ruling.where.slot)):
            return None
        shown = self.turn.card.letters[line[1]]
        if judgement:
            doubt = self.doubt("letter", [answer], "reject", f"it may count for {shown}", [line])
            self.may_stand.append((doubt, line))
            doubt.swings[line] = (-self.rules.penalty, self.most(line))
        self.accepted.pop(line, None)
        reason = f"It does not begin with {shown}"
        if answer.article:
            reason += f', since "{answer.article.capitalize()}" does not count'
        return Verdict("wrong-letter", 0, reason)

    def void_repeats(self, player: str, slots: list[int]) -> list[int]:
        answers = self.answers[player]
        if self.all_apart([answers[slot] for slot in slots]):
            return slots
        groups, doubts = self.sort_out([(player, slot) for slot in slots])
        for first, *later in groups:
            reason = f'"{answers[first[1]].text}" was already used in slot {first[1] + 1}'
            for _, slot in later:
                self.verdicts[player][slot] = Verdict("repeat", 0, reason)
        for doubt, lines in doubts:
            for line in sorted(lines)[1:]:
                doubt.swings[line] = (0, self.most(line))
                self.may_stand.append((doubt, line))
        return [slot for slot in slots if self.verdicts[player][slot] is SCORED]

    def void_duplicates(self, lines: list[Line]) -> None:
        answers = [self.answers[player][slot] for player, slot in lines]
        if len(lines) > 1 and not self.all_apart(answers):
            groups, doubts = self.sort_out(lines)
            for clash in groups:
                for line in clash if len(clash) > 1 else ():
                    self.verdicts[line[0]][line[1]] = Verdict(
                        "duplicate", 0, self.who_else(line, clash)
                    )
            for doubt, involved in doubts:
                for line in involved:
                    if doubt.assumed == "same" or self.verdicts[line[0]][line[1]] is SCORED:
                        doubt.swings[line] = (0, self.most(line))
        for line, answer in zip(lines, answers, strict=True):
            if len(answer.initials) > 1 and self.verdicts[line[0]][line[1]] is SCORED:
                self.add_bonus(line, answer)

    def who_else(self, line: Line, clash: list[Line]) -> str:
        others = [other for other in clash[:4] if other != line][:3]
        names = [player for player, _ in others]
        if len(clash) > 4:
            names[2:] = [f"{len(clash) - 3:,} others"]
        texts = dict.fromkeys([f'"{self.answers[player][slot].text}"' for player, slot in others])
        who = f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]
        return f"{who} also wrote {' or '.join(texts)}"

    def add_bonus(self, line: Line, answer: Answer) -> None:
        bonus = bonus_for(answer, self.letters[line[1]], self.rules)
        if not bonus:
            return
        named, ruled = self.naming(line, answer)
        if named.is_name:
            reason = f"{SCORED.reason}. Alliteration bonus: {named.because}"
        else:
            reason = f"{SCORED.reason}. No bonus: {named.because}"
        earned = bonus * named.is_name
        self.verdicts[line[0]][line[1]] = Verdict("scored", 1 + earned, reason, earned, ruled)
        if named.doubt:
            assumed = "name" if named.is_name else "not-name"
            self.doubt("name", [answer], assumed, named.doubt, [line]).swings[line] = (1, 1 + bonus)

    def naming(self, line: Line, answer: Answer) -> tuple[Naming, bool]:
        ruling = self.rulings.on(answer, self.spot(line), NAMING) if self.rulings.all else None
        named = naming(answer, self.letters[line[1]], self.turn.card, ruling, self.rules)
        return named, ruling is not None

    def most(self, line: Line) -> int:
        """The points that the line could earn if every doubt went its way."""
        answer = self.answers[line[0]][line[1]]
        if bonus := bonus_for(answer, self.letters[line[1]], self.rules):
            named, _ = self.naming(line, answer)
            return 1 + (bonus if named.is_name or named.doubt else 0)
        return 1

    def spread(self, doubt: Doubt, line: Line, in_slot: list[Line]) -> None:
        """Whether a line stands also decides what it cancels and what repeats it."""
        player, slot = line
        answer = self.answers[player][slot]
        ruled = self.has_pair_rulings(answer)
        rivals = [(player, later) for later in range(slot + 1, len(self.letters))]
        if self.rulings.all or answer.initial == self.letters[slot] or answer.article:
            rivals += in_slot
        for other in rivals:
            rival = self.answers[other[0]][other[1]]
            if other != line and (
                (ruled and self.has_pair_rulings(rival))
                or related(answer, rival, plurals=self.referee.plurals)
            ):
                doubt.swings.setdefault(other, (0, self.most(other)))

    def has_pair_rulings(self, answer: Answer) -> bool:
        return any(ruling.ruling in SAMENESS for ruling in self.rulings.finding(answer))

    def all_apart(self, answers: list[Answer]) -> bool:
        return plainly_apart(answers) and not (
            self.rulings.all and any(map(self.has_pair_rulings, answers))
        )

    def sort_out(
        self, lines: list[Line]
    ) -> tuple[list[list[Line]], list[tuple[Doubt, list[Line]]]]:
        """The lines in groups that are one answer, and each doubt with the lines it touches."""
        # Lines with one wording are judged once, unless a ruling could tell them apart.
        alike: dict[tuple[object, ...], list[Line]] = defaultdict(list)
        for line in sorted(lines):
            answer = self.answers[line[0]][line[1]]
            apart = self.rulings.distinction(answer, self.spot(line)) if self.rulings.all else ()
            alike[answer.plain, answer.article, answer.orders, apart].append(line)
        bundles = [alike[key] for key in sorted(alike)]
        answers = [self.answers[bundle[0][0]][bundle[0][1]] for bundle in bundles]
        if self.all_apart(answers):
            return bundles, []
        ruled = (
            self.rulings.between(answers, [self.spot(b[0]) for b in bundles])
            if self.rulings.all
            else {}
        )
        self.ruled_pairs.update(line for pair in ruled for i in pair for line in bundles[i])
        numbers, guesses = group(answers, ruled, plurals=self.referee.plurals, english=self.english)
        groups: dict[int, list[Line]] = defaultdict(list)
        for number, bundle in zip(numbers, bundles, strict=True):
            groups[number] += bundle
        doubts = []
        for (i, j), same, why in guesses:
            assumed = "same" if same else "different"
            doubt = self.doubt(
                "match", [answers[i], answers[j]], assumed, why, bundles[i] + bundles[j]
            )
            doubts.append((doubt, [line for n in {numbers[i], numbers[j]} for line in groups[n]]))
        return [sorted(found) for found in groups.values()], doubts

    @cached_property
    def english(self) -> bool:
        """Where many answers are unknown words, a near miss of an English one proves little."""
        known = [a.known for answers in self.answers.values() for a in answers if a.words]
        return len(known) < 6 or sum(known) * 5 >= len(known) * 3

    def mention_rulings(self) -> None:
        for player, slot in self.ruled_pairs | set(self.accepted):
            verdict = self.verdicts[player][slot]
            how = self.accepted.get((player, slot), "a ruling on sameness applies")
            self.verdicts[player][slot] = verdict._replace(
                reason=f"{verdict.reason} ({how})", ruled=True
            )

    def doubt(
        self, kind: str, answers: Sequence[Answer], assumed: str, why: str, lines: list[Line]
    ) -> Doubt:
        texts = tuple(answer.text for answer in answers)
        self.doubts.append(Doubt(kind, texts, assumed, why, [self.spot(line) for line in lines]))
        return self.doubts[-1]

    def spot(self, line: Line) -> Spot:
        return Spot(self.turn.round, self.table, self.turn.card.category, line[1] + 1, line[0])


def acceptance(ruling: Ruling, rules: HouseRules) -> tuple[bool, str]:
    """Whether the ruling or vote accepts its answer, and on whose word."""
    note = f": {ruling.note}" if ruling.note else ""
    if ruling.ruling != "vote":
        return ruling.ruling == "accept", f"by the judge{note}"
    ayes, noes = ruling.votes
    accepts = ayes > noes or (ayes == noes and rules.tied_vote == "accept")
    return accepts, f"by a vote of {ayes} for and {noes} against{note}"
