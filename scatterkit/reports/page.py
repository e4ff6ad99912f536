"""index.html: standings and wall pages as markup, and players and games as data to draw from."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from scatterkit.base.page_words import page_words
from scatterkit.base.pages import render
from scatterkit.base.translation import listing, phrase, reword, translations_for
from scatterkit.game.games import Game, by_round
from scatterkit.game.players import name_key
from scatterkit.game.rules import Span
from scatterkit.game.scores import Results
from scatterkit.game.tables import natural
from scatterkit.game.verdicts import Verdict
from scatterkit.reports import wording
from scatterkit.reports.highlights import Highlights

WEB = Path(__file__).parent / "web"
_Say = Callable[[str], str]
_QUESTIONS_SHOWN = 50
_Marks = dict[tuple[Verdict, bool], int]  # with whether it is asked about; and its place in a list


def results_page(
    scores: Results,
    found: Highlights,
    *,
    seating: tuple[str, Mapping[str, Sequence[str]]] | None = None,
    live: str = "",
    hidden: Collection[str] = (),
    find_code: str = "",
) -> str:
    """`seating` is the next round's title and tables, under the names that the room may see.

    With `live`, the page fetches itself again whenever the URL `version` gives another text.
    The answers of the `hidden` rounds are left out. `find_code` is the data: URI of a QR code.
    """
    withheld = {
        _key(scores, game): labels
        for game in scores.games
        if (labels := {game.round, *(turn.round for turn in game.turns)}.intersection(hidden))
    }
    if withheld:
        # The feats would name the best of the other rounds as the best of the day.
        scores, found = scores.without_answers(hidden), Highlights([], [])
    seating_title, tables = seating or ("", {})
    translations = translations_for(scores.rules.language)
    say = partial(reword, translations=translations)
    marks: _Marks = {}
    rounds = {
        label: [(_key(scores, game), game) for game in played]
        for label, played in by_round(scores.games).items()
    }
    players = _players(scores, seating_title, tables, say)
    data = {
        "live": live,
        "target": scores.rules.target,
        "ranked": len(scores.standings),
        "seating": say(seating_title),
        "players": list(players.values()),
        "games": [
            _game(scores, game, marks, say) | {"withheld": key in withheld}
            for games in rounds.values()
            for key, game in games
        ],
        "marks": [
            (v.status, v.points, say(v.reason), v.bonus, v.ruled, asked) for v, asked in marks
        ],
    }
    open_rounds = sorted({label for labels in withheld.values() for label in labels}, key=natural)
    # Where the leader wins a game that stops short, one without a winner is still coming in.
    coming_in = [game for game in scores.games if game.coming_in]
    return render(
        "reports/web/results.html",
        scores=scores,
        rounds=rounds,
        players=players,
        seating_title=seating_title,
        tables=tables,
        data=data,
        found=found,
        withheld=listing([wording.round_title(scores, label) for label in open_rounds]),
        coming_in=coming_in,
        unsettled=bool(wording.cautions(scores) or coming_in),
        open_final=any(game.round == scores.contest.final for game in coming_in),
        find_code=find_code,
        wording=wording,
        shown=_QUESTIONS_SHOWN,
        **page_words(translations, WEB),
    )


def _key(scores: Results, game: Game) -> str:
    """A game's address, which must hold while other games come in."""
    carried = scores.rules.game == Span.ACROSS_ROUNDS and game.round != scores.contest.final
    return game.table if carried else f"{game.round}/{game.table}"


def _players(
    scores: Results, seating_title: str, tables: Mapping[str, Sequence[str]], say: _Say
) -> dict[str, dict[str, Any]]:
    """Everybody who has played or has a seat, best first."""
    standing = {row.player: row for row in scores.standings}
    seats = {name: str(table) for table, names in tables.items() for name in names}
    roster, adjustments = scores.contest.roster, scores.contest.adjustments
    names = dict.fromkeys([*standing, *seats, *(one.player for one in adjustments)])
    namesakes = _namesakes(names)
    sittings = [
        (game.table, wording.game_title(scores, game), game.players) for game in scores.games
    ]
    sittings += [
        (n, phrase("{round}, table {table}", round=seating_title, table=n), list(at))
        for n, at in tables.items()
    ]
    players = {}
    for name in names:
        row, own = standing.get(name), [one for one in adjustments if one.player == name]
        players[name] = {
            "name": name,
            "standing": row
            and [
                row.rank,
                row.wins,
                row.points,
                say(wording.marks(row)),
                say(wording.ordinal(row.rank)),
            ],
            "team": roster[name].team if name in roster else "",
            "seat": seats.get(name, ""),
            "adjusted": f"{sum(one.points for one in own):+}" if own else "",
            "adjustments": [say(wording.adjusted(scores, one)) for one in own],
            "namesakes": namesakes[name],
            "sat": [*map(say, _sat(name, sittings))] if namesakes[name] else [],
        }
    return players


def _namesakes(names: Iterable[str]) -> dict[str, list[str]]:
    """For each name, the others that differ only by their number: "Sam" and "Sam (2)"."""
    alike = defaultdict(list)
    for name in names:
        alike[name_key(re.sub(r" \(\d+\)$", "", name))].append(name)
    return {name: [n for n in group if n != name] for group in alike.values() for name in group}


def _sat(name: str, sittings: Iterable[tuple[str, str, Sequence[str]]]) -> list[str]:
    """Where a player sat and with whom. The next round may be both seated and begun."""
    found = {}
    for table, where, seated in sittings:
        if name in seated:
            others = sorted((other for other in seated if other != name), key=name_key)
            company = phrase("{game}, with {names}", game=where, names=listing(others))
            found[table, *others] = company if others else where
    return list(found.values())


def _game(scores: Results, game: Game, marks: _Marks, say: _Say) -> dict[str, Any]:
    players = sorted(game.players, key=lambda p: (p not in game.winners, -game.totals[p]))
    cards = []
    for number, turn in enumerate(game.turns):
        counted = number < game.cards_counted
        asked = game.in_doubt(number)
        columns = [
            [
                (line.text, marks.setdefault((v, (player, slot) in asked), len(marks)))
                for slot, (line, v) in enumerate(
                    zip(turn.lists[player], game.verdicts(number, player), strict=True), 1
                )
            ]
            for player in players
        ]
        points = [game.judged[number].points[player] for player in players] if counted else None
        card = turn.card
        cards.append(
            {
                "category": card.category,
                "clue": card.clue,
                "letters": list(card.letters),
                "columns": columns,
                "points": points,
            }
        )
    return {
        "key": _key(scores, game),
        "title": say(wording.game_title(scores, game)),
        "outcome": say(wording.outcome(game)),
        "state": say(wording.state(game)),
        "players": players,
        "totals": [game.totals[player] for player in players],
        "race": [[totals[player] for totals in game.race] for player in players],
        "cards": cards,
    }
