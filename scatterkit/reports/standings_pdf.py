"""standings.pdf: the standings and winners, for the wall."""

from collections.abc import Sequence

from scatterkit.base.translation import listing
from scatterkit.drawing.flow import Flow, Lettering
from scatterkit.drawing.geometry import MM
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import Align
from scatterkit.game.games import by_round
from scatterkit.game.scores import Results
from scatterkit.reports import wording
from scatterkit.reports.highlights import Feat

_ROOMY = 14  # up to so many players get larger rows


def standings_pdf(scores: Results, feats: Sequence[Feat], template: Template, paper: str) -> bytes:
    say, reword = template.say, template.reword
    flow = Flow(template, reword(scores.title), paper, say("standings"))
    flow.footer = reword(scores.ranking)
    flow.page(say("Standings"), say("Provisional") if wording.cautions(scores) else "")
    for caution in wording.cautions(scores):
        flow.banner(reword(caution))
    _standings(flow, scores)
    _teams(flow, scores)
    _adjustments(flow, scores)
    for label, games in by_round(scores.games).items():
        flow.section(
            say("Winners")
            if len(scores.rounds) == 1
            else say("Winners: {round}", round=wording.round_title(scores, label))
        )
        heading = _heading(template, say("Table"), say("Winner"), "", say("Cards"), say("Points"))
        flow.table((2, 9, 4, 2, 2), heading)
        for game in games:
            leaders = listing(game.leaders)
            names = (
                reword(leaders)
                if game.winners
                else say("Nobody yet ({names} ahead)", names=leaders)
            )
            cells = [
                (reword(game.table), template.strong(13, template.accent)),
                (names, template.strong(13) if game.winners else template.plain(12)),
                (reword(wording.state(game)), template.plain(9, template.accent)),
                (str(game.cards_counted or ""), template.plain(13, align="right")),
                (str(game.totals[game.leaders[0]]), template.strong(13, align="right")),
            ]
            flow.row(cells, 8.5 * MM)
    if feats:
        flow.section(say("Highlights"), keep=27 * MM)
        flow.columns = (4, 7, 8), [("", template.plain(9))] * 3
        for feat in feats:
            styles = template.strong(11, template.accent), template.strong(12), template.plain(11)
            texts = map(reword, feat)
            flow.row(list(zip(texts, styles, strict=True)), 8.5 * MM)
    return flow.pdf()


def _standings(flow: Flow, scores: Results) -> None:
    template, say = flow.template, flow.template.say
    size, height = (16, 9.5 * MM) if len(scores.standings) <= _ROOMY else (13, 7.4 * MM)
    heading = _heading(template, say("Rank"), say("Player"), "", say("Wins"), say("Points"))
    flow.table((2, 9, 4, 2, 2), heading)
    for row in scores.standings:
        cells = [
            (str(row.rank), template.strong(size, template.accent)),
            (row.player, template.strong(size) if row.rank <= 3 else template.plain(size)),
            (template.reword(wording.marks(row)), template.plain(9, template.accent)),
            (str(row.wins), template.plain(size, align="right")),
            (str(row.points), template.strong(size, align="right")),
        ]
        flow.row(cells, height, shaded=row.rank == 1)


def _teams(flow: Flow, scores: Results) -> None:
    template, say = flow.template, flow.template.say
    if scores.teams:
        flow.section(say("Teams"))
        names = say("Rank"), say("Team"), say("Players"), say("Wins a game"), say("Points a game")
        flow.table((2, 7, 2, 4, 4), _heading(template, *names))
    for row in scores.teams:
        cells = [
            (str(row.rank), template.strong(13, template.accent)),
            (row.team, template.strong(13)),
            (str(row.players), template.plain(13)),
            (template.reword(wording.decimal(row.wins, 2)), template.plain(13, align="right")),
            (template.reword(wording.decimal(row.points, 1)), template.strong(13, align="right")),
        ]
        flow.row(cells, 8.5 * MM, shaded=row.rank == 1)


def _adjustments(flow: Flow, scores: Results) -> None:
    template, style = flow.template, flow.template.plain(11)
    if scores.contest.adjustments:
        flow.section(template.say("Adjustments, included in the points"), keep=9 * MM)
        flow.columns = (1,), [("", style)]
    for adjustment in scores.contest.adjustments:
        flow.row([(template.reword(wording.adjusted(scores, adjustment)), style)], 8.5 * MM)


def _heading(template: Template, *names: str) -> list[Lettering]:
    sides: list[Align] = ["left", "left", "left", "right", "right"]
    return [
        (name.upper(), template.strong(9, align=side))
        for name, side in zip(names, sides, strict=True)
    ]
