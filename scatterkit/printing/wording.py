"""The rules as players and hosts read them, which follow the house rules."""

from scatterkit.base.translation import listing
from scatterkit.drawing.template import Template
from scatterkit.game.rules import (
    Bonus,
    HouseRules,
    NameTest,
    Plurals,
    Span,
    Spelling,
    Tie,
    TiedVote,
    Unfinished,
)

Rule = tuple[str, str]  # a heading and its text
_MOST_ARTICLES = 12


def has_name_box(rules: HouseRules) -> bool:
    return rules.bonus != Bonus.OFF and rules.names != NameTest.ALL


def pad_rules(template: Template, rules: HouseRules, *, blank: bool) -> list[Rule]:
    say = template.say
    neatly = say("Use CAPITALS, and write the whole answer on its line, first letter included.")
    found = [
        (say("Play"), _writing(template, rules, blank=blank)),
        (say("Write"), neatly),
        (say("Score"), f"{_scoring(template, rules)} {_voted_out(template, blank=blank)}"),
        (say("Bonus"), _bonus(template, rules)),
        (say("Win"), _winning(template, rules)),
    ]
    return [(heading, text) for heading, text in found if text]


def strip_rules(template: Template, rules: HouseRules, *, blank: bool) -> str:
    """The little that a strip has room for."""
    say = template.say
    said = [say("Write whole answers in CAPITALS. 1 point if nobody has it on the same line.")]
    if has_name_box(rules):
        said.append(say("Tick names and titles."))
    return " ".join([*said, _voted_out(template, blank=blank)])


def _voted_out(template: Template, *, blank: bool) -> str:
    if blank:  # its letters are handwritten, so an X there cannot be told
        return template.say("Voted out? Strike it through.")
    return template.say("Voted out? Put an X over its letter.")


def _writing(template: Template, rules: HouseRules, *, blank: bool) -> str:
    say = template.say
    said = [say("Copy the category down the boxes.")] if blank else []
    said.append(say("Fit the clue, and start each answer with its letter."))
    if rules.articles:
        articles = listing([article.capitalize() for article in rules.articles], _MOST_ARTICLES)
        said.append(say("Ignore {articles}.", articles=articles))
    return " ".join([*said, say("No answer twice on a card.")])


def _scoring(template: Template, rules: HouseRules) -> str:
    say = template.say
    said = [say("1 point, unless someone at your table has the same answer on the same line.")]
    if rules.plurals == Plurals.DIFFERENT:
        said.append(say("Plurals count as different."))
    if rules.spelling == Spelling.COUNTS:
        said.append(say("Spelling counts."))
    if rules.tied_vote == TiedVote.ACCEPT:
        said.append(say("Vote on doubts: a tie accepts."))
    else:
        said.append(say("Vote on doubts: a tie rejects."))
    if rules.penalty:
        cost = template.count(
            "A rejected answer costs {count} point.",
            "A rejected answer costs {count} points.",
            rules.penalty,
        )
        said.append(cost)
    return " ".join(said)


def _bonus(template: Template, rules: HouseRules) -> str:
    if rules.bonus == Bonus.OFF:
        return ""
    say, per_word = template.say, rules.bonus == Bonus.PER_WORD
    if per_word and has_name_box(rules):
        return say(
            "In a name or title, 1 more point for each further word that starts with the letter "
            "(Mickey Mouse). Tick its box."
        )
    if per_word:
        return say(
            "In any answer, 1 more point for each further word that starts with the letter "
            "(Mickey Mouse)."
        )
    if has_name_box(rules):
        return say(
            "1 more point for a name or title in which two or more words start with the letter "
            "(Mickey Mouse). Tick its box."
        )
    return say(
        "1 more point for any answer in which two or more words start with the letter "
        "(Mickey Mouse)."
    )


def _winning(template: Template, rules: HouseRules) -> str:
    say, target = template.say, rules.target
    if target is None:
        goal = say("Play every card. The highest total wins.")
    else:
        goal = say(
            "Once anyone has {target} after a whole card, the highest total wins.", target=target
        )
    plays_on = rules.tie == Tie.PLAY_ON and target is not None
    said = [goal, say("Tied leaders play on.") if plays_on else say("A tie is shared.")]
    if rules.game == Span.ACROSS_ROUNDS:
        said.append(say("Totals carry on from round to round."))
    if target is not None and rules.unfinished == Unfinished.LEADER_WINS:
        said.append(say("Out of cards? The leader wins."))
    return " ".join(said)


def host_steps(template: Template, rules: HouseRules, seconds: int) -> list[Rule]:
    say = template.say
    minutes, rest = divmod(seconds, 60)
    if rest:
        time = template.count("{count} second", "{count} seconds", seconds)
    else:
        time = template.count("{count} minute", "{count} minutes", minutes)
    show = say("Call out the card's number and category. Wait until everyone is ready.")
    read = say("Read the clue aloud twice, and start the timer: {time}.", time=time)
    steps = [
        (say("Show"), show),
        (say("Read"), read),
        (say("Stop"), say("Pens down. Each table reads out line by line, oldest player first.")),
        (say("Score"), f"{_scoring(template, rules)} {_bonus(template, rules)}"),
        (say("Win"), _winning(template, rules)),
    ]
    if rules.target is not None:
        advice = say(
            "Play one card past {target}, in case the scorer disagrees with a table's own "
            "count. It is ignored if the game had already ended.",
            target=rules.target,
        )
        steps.append((say("Go on"), advice))
    return steps
