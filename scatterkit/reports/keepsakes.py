"""What players take home: a marked pad each, and certificates for the winners."""

from collections.abc import Iterator

from scatterkit.base.translation import counting, listing, phrase
from scatterkit.drawing.flow import Flow
from scatterkit.drawing.geometry import MM, Box, page_box
from scatterkit.drawing.masthead import draw_emblem
from scatterkit.drawing.pdf import new_canvas, pdf_bytes
from scatterkit.drawing.shapes import panel, underline
from scatterkit.drawing.template import Template
from scatterkit.drawing.text import draw_text, fit
from scatterkit.game.games import Game
from scatterkit.game.scores import Results
from scatterkit.game.verdicts import Status
from scatterkit.reports import wording

_LINE = 5.6 * MM
_SHARES = (1, 6, 11, 3)
_PLACES = {1: phrase("Champion"), 2: phrase("Second place"), 3: phrase("Third place")}


def marked_pads_pdf(scores: Results, template: Template, paper: str) -> bytes:
    say = template.say
    flow = Flow(template, template.reword(scores.title), paper, say("marked pads"))
    for game in scores.games:
        name, outcome = wording.game_title(scores, game), wording.outcome(game)
        flow.footer = say("{what}: {why}", what=name, why=outcome) + "."
        for player in game.players:
            flow.page(player, template.reword(_points(game.totals[player])))
            if wording.state(game):
                flow.banner(say("This game is {state}.", state=wording.state(game)))
            for adjustment in scores.contest.adjustments:
                if adjustment.player == player and adjustment.round in ("", game.round):
                    change = wording.adjusted(scores, adjustment)
                    flow.banner(say("In the standings: {change}", change=change))
            if not game.turns:
                flow.banner(say("This table handed in totals, and no answers."))
            for number, turn in enumerate(game.turns):
                lists = turn.lists.values() if number < game.cards_counted else [turn.lists[player]]
                if any(map(str.isalnum, "".join(line.text for lines in lists for line in lines))):
                    _marked_card(flow, game, number, player)
    return flow.pdf()


def _marked_card(flow: Flow, game: Game, number: int, player: str) -> None:
    template, turn = flow.template, game.turns[number]
    if number < game.cards_counted:
        points, so_far = game.judged[number].points[player], game.race[number][player]
        total = template.say("{points} · total {total}", points=points, total=so_far)
    else:
        total = template.say("not counted")
    flow.columns = None
    flow.make_room(min(len(turn.card.letters), 20) * _LINE + 11 * MM)
    flow.take(3 * MM)
    heading = [
        (str(number + 1), template.strong(12, template.accent)),
        (turn.card.category, template.strong(12)),
        (turn.card.clue, template.plain(9)),
        (total, template.strong(10, align="right")),
    ]
    flow.table(_SHARES, heading)
    width = flow.area.width * _SHARES[2] / sum(_SHARES) - 3 * MM
    for letter, line, verdict in zip(
        turn.card.letters, turn.lists[player], game.verdicts(number, player), strict=True
    ):
        lost = verdict.status not in (Status.SCORED, Status.BLANK, Status.AFTER_END)
        reason = template.reword(verdict.reason)
        # A long reason gets a second line, rather than tiny type.
        height = max(_LINE, fit(reason, template.plain(7.5), width, 2 * _LINE).height + MM)
        cells = [
            (letter, template.strong(10)),
            (line.text, template.plain(10)),
            (reason, template.plain(8, template.accent if lost else None)),
            (
                str(verdict.points),
                (template.strong if verdict.points else template.plain)(10, align="right"),
            ),
        ]
        flow.row(cells, height, shaded=verdict.bonus > 0)


def _points(points: int) -> str:
    return counting("{count} point", "{count} points", points)


def awards(scores: Results) -> Iterator[tuple[str, str, str, bool]]:
    """The title, the player, what they did, and whether it could still change."""
    over = not (scores.contest.missing or scores.contest.to_come)
    over = over and not any(game.coming_in for game in scores.games)
    if over and any(game.winners for game in scores.games):
        for row in scores.standings:
            # The winner of the only game has its own certificate below.
            if row.rank in _PLACES and (row.rank > 1 or len(scores.games) > 1):
                wins = counting("{count} win", "{count} wins", row.wins)
                deed = phrase("with {wins} and {points}", wins=wins, points=_points(row.points))
                yield _PLACES[row.rank], row.player, deed, scores.provisional
    for game in () if scores.by_event else scores.games:
        for player in game.winners:
            shared = [other for other in game.winners if other != player]
            deed = counting(
                "{game}, with {count} point",
                "{game}, with {count} points",
                game.totals[player],
                game=wording.game_title(scores, game),
            )
            if shared:
                deed = phrase("{deed}, shared with {names}", deed=deed, names=listing(shared))
            title = phrase("Winner on points") if game.won_on_points else phrase("Winner")
            yield title, player, deed, game.provisional


def certificates_pdf(scores: Results, template: Template, paper: str) -> bytes:
    upright = page_box(paper)
    page = Box(0, 0, upright.height, upright.width)
    say, event = template.say, template.reword(scores.title)
    canvas = new_canvas(template, say("{title}: certificates", title=event), page)
    for title, player, deed, provisional in awards(scores):
        panel(canvas, page.inset(12 * MM), edge=template.ink, radius=6 * MM, weight=5)
        panel(canvas, page.inset(16 * MM), edge=template.highlight, radius=3.5 * MM, weight=2)
        rest = page.inset(32 * MM, 26 * MM)
        emblem, rest = rest.cut_top(20 * MM, gap=4 * MM)
        draw_emblem(canvas, template, emblem.middle(emblem.height, emblem.height))
        lines = [
            (event, 12, template.strong(20, align="centre")),
            (template.reword(title).upper(), 28, template.strong(54, template.accent, "centre")),
            (say("awarded to"), 10, template.plain(14, align="centre")),
            (player, 26, template.strong(44, align="centre")),
            (template.reword(deed), 12, template.plain(17, align="centre")),
            (
                say("Provisional") if provisional else "",
                8,
                template.strong(13, template.accent, "centre"),
            ),
        ]
        for text, height, style in lines:
            box, rest = rest.cut_top(height * MM)
            draw_text(canvas, text, box, style)
        for box, label in zip(
            rest.cut_bottom(6 * MM)[0].columns(2, 70 * MM), (say("Host"), say("Date")), strict=True
        ):
            underline(canvas, box.cut_top(0)[0], template.ink)
            draw_text(canvas, label, box, template.plain(10, align="centre"))
        canvas.showPage()
    return pdf_bytes(canvas)
