"""The rules as players and hosts read them, which follow the house rules."""

from scatterkit.base.problems import counted, listed
from scatterkit.game.rules import Bonus, HouseRules, NameTest, Plurals, Span, Tie, Unfinished

Rule = tuple[str, str]  # a heading and its text


def has_name_box(rules: HouseRules) -> bool:
    return rules.bonus != Bonus.OFF and rules.names != NameTest.ALL


def pad_rules(rules: HouseRules, *, blank: bool) -> list[Rule]:
    found = [
        ("Play", _writing(rules, blank=blank)),
        ("Write", "Use CAPITALS, and write the whole answer on its line, first letter included."),
        ("Score", _scoring(rules)),
        ("Bonus", bonus_rule(rules)),
        ("Win", winning_rule(rules)),
    ]
    return [(heading, text) for heading, text in found if text]


def slip_rules(rules: HouseRules) -> str:
    """The little that a slip has room for."""
    tick = " Tick names and titles." if has_name_box(rules) else ""
    return f"Write whole answers in CAPITALS. 1 point if nobody has it on the same line.{tick}"


def _writing(rules: HouseRules, *, blank: bool) -> str:
    copy = "Copy the category down the boxes. " if blank else ""
    text = f"{copy}Fit the clue, and start each answer with its letter."
    if rules.articles:
        articles = listed([article.capitalize() for article in rules.articles])
        text += f" Ignore {articles}."
    return f"{text} No answer twice on a card."


def _scoring(rules: HouseRules) -> str:
    text = "1 point, unless someone at your table has the same answer on the same line."
    if rules.plurals == Plurals.DIFFERENT:
        text += " Plurals count as different."
    text += f" Vote on doubts: a tie {rules.tied_vote}s."
    if rules.penalty:
        text += f" A rejected answer costs {counted(rules.penalty, 'point')}."
    return text


def bonus_rule(rules: HouseRules) -> str:
    if rules.bonus == Bonus.OFF:
        return ""
    what = "any answer" if rules.names == NameTest.ALL else "a name or title"
    if rules.bonus == Bonus.PER_WORD:
        text = f"In {what}, 1 more point for each further word that starts with the letter"
    else:
        text = f"1 more point for {what} in which two or more words start with the letter"
    return f"{text} (Mickey Mouse).{' Tick its box.' if has_name_box(rules) else ''}"


def winning_rule(rules: HouseRules) -> str:
    if rules.target is None:
        text = "Play every card. The highest total wins."
    else:
        text = f"Once anyone has {rules.target} after a whole card, the highest total wins."
    plays_on = rules.tie == Tie.PLAY_ON and rules.target is not None
    text += " Tied leaders play on." if plays_on else " A tie is shared."
    if rules.game == Span.ACROSS_ROUNDS:
        text += " Totals carry on from round to round."
    if rules.target is not None and rules.unfinished == Unfinished.LEADER_WINS:
        text += " Out of cards? The leader wins."
    return text


def host_steps(rules: HouseRules, seconds: int) -> list[Rule]:
    minutes, rest = divmod(seconds, 60)
    time = counted(seconds, "second") if rest else counted(minutes, "minute")
    steps = [
        ("Show", "Call out the card's number and category. Wait until everyone is ready."),
        ("Read", f"Read the clue aloud twice, and start the timer: {time}."),
        ("Stop", "Pens down. Each table reads out line by line, oldest player first."),
        ("Score", f"{_scoring(rules)} {bonus_rule(rules)}"),
        ("Win", winning_rule(rules)),
    ]
    if rules.target is not None:
        advice = (
            f"Play one card past {rules.target}, in case the scorer disagrees with a table's own "
            "count. It is ignored if the game had already ended."
        )
        steps.append(("Go on", advice))
    return steps
