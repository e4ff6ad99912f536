"""What the list and form layouts share: rows that say whose card they belong to."""

from scatterkit.base import limits
from scatterkit.base.problems import Findings
from scatterkit.game.cards import letters_of
from scatterkit.game.tables import UNWRITTEN
from scatterkit.sheets.entries import Entry, owner_of, read_category, read_turn, too_many_answers
from scatterkit.tabular.cells import Cell
from scatterkit.tabular.headings import PLACES, Heading, is_ditto
from scatterkit.tabular.labels import Labels, labels_of, tidy_label


class Whereabouts:
    """The round, table, player, card and turn, each carried down until it is typed again."""

    def __init__(self, heading: Heading, findings: Findings) -> None:
        self.heading, self.tab, self.findings = heading, heading.tab, findings
        self.columns = {name: heading.columns[name] for name in PLACES if name in heading.columns}
        labels = Labels(self.tab, [row for row in self.tab.lines[:30] if row < heading.row])
        self.now = {name: labels.value(name, heading.row, 0) for name in PLACES}
        if "player" not in self.columns and not self.now["player"]:
            self.now["player"] = owner_of(self.tab)
            findings.note(f'{self.tab.label} has no player column: assumed "{self.now["player"]}".')
        self.typed_in = dict.fromkeys(PLACES, heading.row)
        self.carried = False
        self.slots = 0

    def move_to(self, row: int) -> None:
        cells, now = self.tab.rows[row], self.now
        for name, column in self.columns.items():
            text = cells[column] if column < len(cells) else ""
            if text and not is_ditto(text):
                if name == "card" and text != now[name]:
                    now["turn"] = ""
                now[name], self.typed_in[name] = text, row
            else:
                self.carried = True

    def take_title(self, row: int) -> bool:
        """Whether the row is only a title such as `Table 2`, which holds for the rows below."""
        answers = {c for name, c in self.heading.columns.items() if name.startswith("answer")}
        said = [
            labels_of(text, among_answers=c in answers - {0}) for c, text in self.tab.filled(row)
        ]
        if all(said):
            for labels in said:
                self.now |= labels
        return all(said)

    def cell(self, name: str) -> Cell:
        return self.typed_in[name], self.columns.get(name, 0)

    def new_entry(self, row: int) -> Entry | None:
        now = self.now
        card_cell = self.cell("card") if now["card"] else (row, self.columns["card"])
        category = read_category(self.tab, card_cell, now["card"], self.findings)
        if not now["player"]:
            self.findings.refuse(
                self.heading.place(row, "player"), "The player is missing.", "Type the name."
            )
        if not category or not now["player"]:
            return None
        slots = len(letters_of(category))
        self.slots += slots
        if self.slots > limits.ANSWERS:
            raise too_many_answers(self.tab.label)
        where = tidy_label("round", now["round"]), tidy_label("table", now["table"]), now["player"]
        turn = read_turn(self.tab, self.cell("turn"), now["turn"], self.findings)
        lines = (UNWRITTEN,) * slots
        return Entry(*where, category, lines, self.tab, self.cell("player"), card_cell, turn)
