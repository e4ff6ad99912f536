"""standings.pdf: the standings and winners, for the wall."""

from collections.abc import Sequence

from scatterkit.base.problems import listed
from scatterkit.drawing.flow import Flow, Lettering
from scatterkit.drawing.geometry import MM
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import Align
from scatterkit.game.games import by_round
from scatterkit.game.scores import Scores
from scatterkit.reports import wording
from scatterkit.reports.highlights import Feat

_ROOMY = 14  # up to so many players get larger rows


def standings_pdf(scores: Scores, feats: Sequence[Feat], template: Template, paper: str) -> bytes:
    flow = Flow(template, scores.title, paper, "standings")
    flow.footer = scores.ranking
    flow.page("Standings", "Provisional" if wording.cautions(scores) else "")
    for caution in wording.cautions(scores):
        flow.banner(caution)
    _standings(flow, scores)
    _teams(flow, scores)
    _adjustments(flow, scores)
    for label, games in by_round(scores.games).items():
        flow.section(
            "Winners"
            if len(scores.rounds) == 1
            else f"Winners: {wording.round_title(scores, label)}"
        )
        flow.table((2, 9, 4, 2, 2), _heading(template, "Table", "Winner", "", "Cards", "Points"))
        for game in games:
            names = (
                listed(game.leaders)
                if game.winners
                else f"Nobody yet ({listed(game.leaders)} ahead)"
            )
            cells = [
                (game.table, template.strong(13, template.accent)),
                (names, template.strong(13) if game.winners else template.plain(12)),
                (wording.state(game), template.plain(9, template.accent)),
                (str(game.cards_counted or ""), template.plain(13, align="right")),
                (str(game.totals[game.leaders[0]]), template.strong(13, align="right")),
            ]
            flow.row(cells, 8.5 * MM)
    if feats:
        flow.section("Highlights", keep=27 * MM)
        flow.columns = (4, 7, 8), [("", template.plain(9))] * 3
        for feat in feats:
            styles = template.strong(11, template.accent), template.strong(12), template.plain(11)
            flow.row(list(zip(feat, styles, strict=True)), 8.5 * MM)
    return flow.pdf()


def _standings(flow: Flow, scores: Scores) -> None:
    template = flow.template
    size, height = (16, 9.5 * MM) if len(scores.standings) <= _ROOMY else (13, 7.4 * MM)
    flow.table((2, 9, 4, 2, 2), _heading(template, "Rank", "Player", "", "Wins", "Points"))
    for row in scores.standings:
        cells = [
            (str(row.rank), template.strong(size, template.accent)),
            (row.player, template.strong(size) if row.rank <= 3 else template.plain(size)),
            (wording.marks(row), template.plain(9, template.accent)),
            (str(row.wins), template.plain(size, align="right")),
            (str(row.points), template.strong(size, align="right")),
        ]
        flow.row(cells, height, shaded=row.rank == 1)


def _teams(flow: Flow, scores: Scores) -> None:
    template = flow.template
    if scores.teams:
        flow.section("Teams")
        flow.table(
            (2, 7, 2, 4, 4),
            _heading(template, "Rank", "Team", "Players", "Wins a game", "Points a game"),
        )
    for row in scores.teams:
        cells = [
            (str(row.rank), template.strong(13, template.accent)),
            (row.team, template.strong(13)),
            (str(row.players), template.plain(13)),
            (f"{row.wins:.2f}", template.plain(13, align="right")),
            (f"{row.points:.1f}", template.strong(13, align="right")),
        ]
        flow.row(cells, 8.5 * MM, shaded=row.rank == 1)


def _adjustments(flow: Flow, scores: Scores) -> None:
    style = flow.template.plain(11)
    if scores.contest.adjustments:
        flow.section("Adjustments, included in the points", keep=9 * MM)
        flow.columns = (1,), [("", style)]
    for adjustment in scores.contest.adjustments:
        flow.row([(wording.adjusted(scores, adjustment), style)], 8.5 * MM)


def _heading(template: Template, *names: str) -> list[Lettering]:
    sides: list[Align] = ["left", "left", "left", "right", "right"]
    return [
        (name.upper(), template.strong(9, align=side))
        for name, side in zip(names, sides, strict=True)
    ]
