"""The one scorer: a verdict for every answer to one card at one table."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from itertools import chain

from scatterkit.base.translation import counting, listing, phrase, strung
from scatterkit.game.acceptable import SHEET, UNKNOWN, UNLIKELY, fault_in, is_unknown
from scatterkit.game.bonus import Naming, bonus_for, naming
from scatterkit.game.rules import HouseRules, Plurals, Spelling
from scatterkit.game.rulings import ACCEPTANCE, NAMING, Call, Ruling, Rulings
from scatterkit.game.sameness import Sameness
from scatterkit.game.tables import Position, Turn
from scatterkit.game.verdicts import BLANK, SCORED, Doubt, JudgedTurn, QuestionKind, Status, Verdict
from scatterkit.words.answer import Answer
from scatterkit.words.compare import PADDED
from scatterkit.words.language import Language

_MAYBE_BLANK = "it may only stand for a blank"


class Referee:
    def __init__(
        self,
        rules: HouseRules,
        rulings: Iterable[Ruling],
        parse: Callable[[str], Answer] | None = None,
    ) -> None:
        self.rules = rules
        self.plurals = rules.plurals == Plurals.SAME
        self.parse = parse or cache(
            partial(Answer, language=Language(rules.language, rules.articles))
        )
        self.rulings = Rulings(rulings, self.parse, self.plurals)

    def supposing(self, ruling: Ruling) -> "Referee":
        """The referee as it would be after one more ruling."""
        return Referee(self.rules, [*self.rulings.all, ruling], self.parse)

    def judge(self, turn: Turn, table: str) -> JudgedTurn:
        first = _ReadOut(self, turn, table, {})
        judged = first.judged()
        # Padding shows only once opponents' answers meet, but is void from the start.
        return _ReadOut(self, turn, table, first.padded).judged() if first.padded else judged


class _ReadOut:
    """The lists are read out: each rule voids some answers, and those left standing go on."""

    def __init__(
        self, referee: Referee, turn: Turn, table: str, padded: dict[Position, str]
    ) -> None:
        self.padded, self.parse = padded, referee.parse
        self.turn, self.rules, self.rulings = turn, referee.rules, referee.rulings
        self.lists = Sameness(turn, table, referee.rulings)
        self.letters = [referee.parse("").language.fold(letter)[:1] for letter in turn.card.letters]
        self.verdicts = {player: [SCORED] * len(self.letters) for player in turn.lists}
        self.accepted: dict[Position, str] = {}
        self.doubts: list[Doubt] = []
        self.may_stand: list[tuple[Doubt, Position]] = []  # a doubt decides if the line is void

    def judged(self) -> JudgedTurn:
        standing: list[list[Position]] = [[] for _ in self.letters]
        for player in self.verdicts:
            slots = self.void_unacceptable(player)
            for slot in self.void_repeats(player, slots):
                standing[slot].append((player, slot))
        for in_slot in standing:
            self.void_duplicates(in_slot)
            self.add_bonuses(in_slot)
        self.doubt_fit(standing)
        for doubt, at in self.may_stand:
            self.spread(doubt, at, standing[at[1]])
        self.mention_rulings()
        points = {p: sum([v.points for v in verdicts]) for p, verdicts in self.verdicts.items()}
        return JudgedTurn(self.turn, self.verdicts, points, self.doubts)

    def void_unacceptable(self, player: str) -> list[int]:
        """Returns the slots that still stand."""
        standing, rulings = [], self.rulings
        forgiving = self.rules.spelling == Spelling.FORGIVEN
        for slot, answer in enumerate(self.lists.answers[player]):
            at = player, slot
            plain = answer.initial == self.letters[slot] and answer.familiar and forgiving
            plain = plain and not answer.placeholder and not answer.voted_out
            if not answer.text:
                self.verdicts[player][slot] = BLANK
            elif plain and not (rulings.all and rulings.finding(answer)):
                standing.append(slot)
            elif void := (
                self.blank(at, answer)
                or self.rejected(at, answer)
                or self.wrong_letter(at, answer)
                or self.badly_spelt(at, answer)
            ):
                self.verdicts[player][slot] = void
            else:
                standing.append(slot)
        return standing

    def blank(self, at: Position, answer: Answer) -> Verdict | None:
        if not answer.placeholder:
            return BLANK if answer.blank else None
        fits = (answer.plain or answer.article)[:1] == self.letters[at[1]]
        ruling = self.rulings.on(answer, self.lists.spot(at), ACCEPTANCE)
        if (ruling and ruling.acceptance(self.rules)[0]) or (len(answer.plain) < 2 and not fits):
            return None
        if fits and answer.could_be_meant and not ruling:
            self.doubt_standing(QuestionKind.LETTER, at, Call.REJECT, _MAYBE_BLANK, 0)
        reason = phrase('No answer: "{answer}" stands for none', answer=answer.text)
        return BLANK._replace(reason=reason)

    def rejected(self, at: Position, answer: Answer) -> Verdict | None:
        if ruling := self.rulings.on(answer, self.lists.spot(at), ACCEPTANCE):
            accepts, how = ruling.acceptance(self.rules)
            if not accepts:
                return Verdict(Status.REJECTED, -self.rules.penalty, how, ruled=True)
            self.accepted[at] = how
        elif answer.voted_out:
            return Verdict(Status.REJECTED, -self.rules.penalty, phrase("Voted out at the table"))
        if at in self.padded:
            self.accepted.pop(at, None)
            reason = phrase('Rejected as "{answer}" with padding added', answer=self.padded[at])
            return Verdict(Status.REJECTED, -self.rules.penalty, reason, ruled=True)
        return None

    def wrong_letter(self, at: Position, answer: Answer) -> Verdict | None:
        key = self.letters[at[1]]
        if key == (answer.initial or (answer.article if answer.placeholder else "")):
            return None
        judgement = answer.letter_is_a_judgement(key)
        accepting = self.rulings.accepting(answer, self.lists.spot(at), self.rules)
        if any(self.waives(ruling, at, judgement) for ruling in accepting):
            return None
        letter = self.turn.card.letters[at[1]]
        rulings = (r for r in self.rulings.finding(answer) if r.call in ACCEPTANCE)
        settled = any(
            r.covers(self.lists.spot(at)) and not r.acceptance(self.rules)[0] for r in rulings
        )
        if judgement and not settled:
            why = f"it may count for {letter}"
            self.doubt_standing(QuestionKind.LETTER, at, Call.REJECT, why, -self.rules.penalty)
        if at in self.accepted:
            how = self.accepted[at]
            self.accepted[at] = phrase("{ruling}, but that does not waive the letter", ruling=how)
        reason = phrase("It does not begin with {letter}", letter=letter)
        if answer.article:
            reason = phrase(
                'It does not begin with {letter}, since "{article}" does not count',
                letter=letter,
                article=answer.article.capitalize(),
            )
        return Verdict(Status.WRONG_LETTER, 0, reason)

    def waives(self, ruling: Ruling, at: Position, judgement: bool) -> bool:
        """Accepting that an answer fits its card says nothing about its key letter."""
        if ruling.by_table:
            return False
        if ruling.where.player and ruling.where.slot:
            return True
        if ruling.call == Call.ACCEPT and (ruling.where.card or ruling.sweeping):
            key = self.letters[at[1]]
            return judgement and self.parse(ruling.answer).letter_is_a_judgement(key)
        return judgement

    def badly_spelt(self, at: Position, answer: Answer) -> Verdict | None:
        beside = (answers[at[1]] for answers in self.lists.answers.values())
        fault = fault_in(answer, self.rules, beside)
        reading = self.turn.lists[at[0]][at[1]].reading
        if not fault or self.is_a_sample(answer):
            return None
        if reading and reading.unchecked:  # the fault may be the reader's, so it is a line to check
            self.doubt_standing(QuestionKind.FIT, at, Call.ACCEPT, fault[1] or UNKNOWN, 0)
            return None
        verdict, why = fault
        accepting = self.rulings.accepting(answer, self.lists.spot(at), self.rules)
        if verdict.status == Status.MISSPELT:  # accepting épaule does not accept epaule
            accepting = [r for r in accepting if self.parse(r.answer).spelt_as(answer)]
        if accepting:
            return None
        if why and not self.accepted.pop(at, None):
            self.doubt_standing(QuestionKind.FIT, at, Call.REJECT, why, -self.rules.penalty)
        self.accepted.pop(at, None)
        return verdict

    def is_a_sample(self, answer: Answer) -> bool:
        return any(self.parse(sample).spelt_as(answer) for sample in self.turn.card.answers)

    def doubt_fit(self, standing: list[list[Position]]) -> None:
        """These answers stand, as they would at a table until somebody challenged them."""
        turn = self.turn
        for at in chain.from_iterable(standing):
            player, slot = at
            answer, verdict = self.lists.answers[player][slot], self.verdicts[player][slot]
            if answer.familiar and not turn.unlikely and not turn.doubted:
                continue
            if at in self.accepted or (
                verdict.status != Status.SCORED and player not in turn.doubted
            ):
                continue
            if player in turn.doubted:
                why = SHEET
            elif is_unknown(answer) and not self.is_a_sample(answer):
                why = UNKNOWN
            elif at in turn.unlikely:
                why = UNLIKELY
            else:
                continue
            doubt = self.doubt(QuestionKind.FIT, at, Call.ACCEPT, why)
            doubt.ranges[at] = (-self.rules.penalty, verdict.points)
            self.may_stand.append((doubt, at))

    def void_repeats(self, player: str, slots: list[int]) -> list[int]:
        answers, verdicts = self.lists.answers[player], self.verdicts[player]
        if self.lists.all_apart([answers[slot] for slot in slots]):
            return slots
        groups, guesses, _ = self.lists.sort_out([(player, slot) for slot in slots])
        for (_, first), *later in groups:
            reason = phrase(
                '"{answer}" was already used in slot {slot}',
                answer=answers[first].text,
                slot=first + 1,
            )
            for _, slot in later:
                verdicts[slot] = Verdict(Status.REPEAT, 0, reason)
        for doubt, touched in (guess for guess in guesses if guess[0].why != PADDED.why):
            self.doubts.append(doubt)
            for at in sorted(touched)[1:]:
                doubt.ranges[at] = (0, self.most(at))
                self.may_stand.append((doubt, at))
        return [slot for slot in slots if verdicts[slot] is SCORED]

    def void_duplicates(self, in_slot: list[Position]) -> None:
        answers = self.lists.answers
        if len(in_slot) < 2 or self.lists.all_apart([answers[p][slot] for p, slot in in_slot]):
            return
        groups, guesses, padded = self.lists.sort_out(in_slot)
        self.padded = self.padded | padded
        for clash in groups:
            for at in clash if len(clash) > 1 else ():
                self.verdicts[at[0]][at[1]] = Verdict(Status.DUPLICATE, 0, self.who_else(at, clash))
        for doubt, touched in guesses:
            self.doubts.append(doubt)
            for player, slot in touched:
                if doubt.assumed == Call.SAME or self.verdicts[player][slot] is SCORED:
                    doubt.ranges[player, slot] = (0, self.most((player, slot)))
                if doubt.why == PADDED.why and self.rules.penalty:
                    doubt.ranges[player, slot] = (-self.rules.penalty, self.most((player, slot)))

    def who_else(self, at: Position, clash: list[Position]) -> str:
        others = [other for other in clash[:4] if other != at][:3]
        names = [player for player, _ in others]
        if len(clash) > 4:
            names[2:] = [counting("{count} other", "{count} others", len(clash) - 3)]
        texts = _quoted(*dict.fromkeys([self.lists.answer(other).text for other in others]))
        return counting(
            "{names} also wrote {answers}", "{names} also wrote {answers}", len(names),
            names=listing(names), answers=texts,
        )  # fmt: skip

    def add_bonuses(self, in_slot: list[Position]) -> None:
        for at in in_slot:
            player, slot = at
            answer = self.lists.answers[player][slot]
            if len(answer.initials) < 2 or self.verdicts[player][slot] is not SCORED:
                continue
            if bonus := bonus_for(answer, self.letters[slot], self.rules):
                named, ruled = self.naming(at)
                earned = bonus if named.is_name else 0
                reason = _with_bonus(named.because, earned=earned > 0)
                self.verdicts[player][slot] = Verdict(
                    Status.SCORED, 1 + earned, reason, earned, ruled
                )
                if named.doubt:
                    doubt = self.doubt(
                        QuestionKind.NAME, at, NAMING[not earned], named.doubt, named.sure
                    )
                    doubt.ranges[at] = (1, 1 + bonus)

    def naming(self, at: Position) -> tuple[Naming, bool]:
        """Whether the answer is a name, and whether a ruling says so."""
        answer = self.lists.answer(at)
        ruling = self.rulings.on(answer, self.lists.spot(at), NAMING) if self.rulings.all else None
        return naming(answer, self.letters[at[1]], self.turn.card, ruling, self.rules), bool(ruling)

    def most(self, at: Position) -> int:
        """The points that the line could earn if every doubt went its way."""
        if bonus := bonus_for(self.lists.answer(at), self.letters[at[1]], self.rules):
            named, _ = self.naming(at)
            return 1 + (bonus if named.is_name or named.doubt else 0)
        return 1

    def spread(self, doubt: Doubt, at: Position, in_slot: list[Position]) -> None:
        """Whether a line stands also decides what it cancels and what repeats it."""
        answer = self.lists.answer(at)
        rivals = [(at[0], later) for later in range(at[1] + 1, len(self.letters))]
        for other in rivals + in_slot:
            if other != at and self.lists.might_match(answer, self.lists.answer(other)):
                doubt.ranges.setdefault(other, (0, self.most(other)))

    def mention_rulings(self) -> None:
        for (player, slot), how in (self.lists.ruled | self.accepted).items():
            verdict = self.verdicts[player][slot]
            reason = phrase("{reason} ({ruling})", reason=verdict.reason, ruling=how)
            self.verdicts[player][slot] = verdict._replace(reason=reason, ruled=True)

    def doubt_standing(
        self, kind: QuestionKind, at: Position, assumed: Call, why: str, fewest: int
    ) -> None:
        doubt = self.doubt(kind, at, assumed, why)
        doubt.ranges[at] = (fewest, self.most(at))
        self.may_stand.append((doubt, at))

    def doubt(
        self, kind: QuestionKind, at: Position, assumed: Call, why: str, sure: bool = False
    ) -> Doubt:
        text = self.lists.answer(at).text
        sheet = kind == QuestionKind.FIT and at[0] in self.turn.doubted
        self.doubts.append(Doubt(kind, (text,), assumed, why, [self.lists.spot(at)], sure, sheet))
        return self.doubts[-1]


@lru_cache(maxsize=4096)
def _quoted(*texts: str) -> str:
    if len(texts) == 1:
        return phrase('"{answer}"', answer=texts[0])
    return phrase("{one} or {other}", one=_quoted(*texts[:-1]), other=_quoted(texts[-1]))


@cache
def _with_bonus(because: str, *, earned: bool) -> str:
    if earned:
        return strung(". ", [SCORED.reason, phrase("Alliteration bonus: {why}", why=because)])
    return strung(". ", [SCORED.reason, phrase("No bonus: {why}", why=because)])
