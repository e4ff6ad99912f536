// One game: its race, and everybody's answers side by side.
const SIGNS = { duplicate: "=", repeat: "↺", "wrong-letter": "!", "not-a-word": "!", misspelt: "!", rejected: "✕" };
const MEANINGS = { duplicate: t("duplicate"), repeat: t("repeat"), "wrong-letter": t("wrong letter"), "not-a-word": t("not a word"), misspelt: t("misspelt"), rejected: t("rejected") };
const MOST_COLUMNS = 12;
const ONLY_TOTALS = t("This page has only the totals of this game.");
const WITHHELD = t("The answers are hidden so that nobody can copy them. They show once the organiser closes the round.");
const TOO_LATE = t("Not counted, as the game had ended.");
let explained = ""; // the id of the answer whose reason is open

function readAnswer([text, mark]) {
  const [status, points, reason, bonus, ruled, asked] = data.marks[mark];
  const sign = bonus ? "★" : SIGNS[status];
  return {
    text: text || "–",
    points,
    kind: bonus ? `${status} bonus` : status,
    score: [ruled && "§", asked && "?", sign, String(points)].filter(Boolean).join(" "),
    why: `${reason}.${asked ? ` ${t("This is still an open question.")}` : ""}`,
    plain: status === "after-end" || (status === "scored" && !bonus && !ruled && !asked),
  };
}

const whyNoAnswers = (game) => (game.withheld ? WITHHELD : ONLY_TOTALS);
const outcomeOf = (game) => make("p", {}, `${game.outcome}. `, flag(game.state));

function cardHead(tag, card, ...more) {
  const clue = make("span", { class: "aside" }, card.points ? card.clue : TOO_LATE);
  return make(tag, { class: "card-head" }, make("span", {}, `${card.category} `, clue), ...more);
}

function explain(id) {
  document.querySelector(".reason")?.remove();
  byId(explained)?.setAttribute("aria-expanded", false);
  explained = id;
  const button = byId(id), row = button?.closest("tr");
  if (!button) return;
  button.setAttribute("aria-expanded", true);
  row.after(make("tr", { class: "reason" }, make("td", { colspan: row.cells.length }, make("span", { role: "status" }, button.dataset.why))));
}

function answerCell(name, line, id) {
  const answer = readAnswer(line);
  const button = make(
    "button",
    { id, "aria-expanded": false, "data-why": `${name}, ${inPoints(answer.points)}. ${answer.why}` },
    make("bdi", { class: "whose" }, name),
    make("bdi", { class: "answer" }, answer.text),
    make("b", {}, answer.score),
  );
  button.addEventListener("click", () => explain(id === explained ? "" : id));
  return make("td", { class: answer.kind }, button);
}

function grid(names, card, number) {
  const row = (first, cell) => make("tr", {}, make("th", { scope: "row" }, first), ...names.map(cell));
  // An id holds the name, not the column, since columns change places as the points do.
  const lines = card.letters.map((letter, slot) => row(letter, (name, p) => answerCell(name, card.columns[p][slot], `answer-${number}-${slot}-${encodeURIComponent(name)}`)));
  const sum = (name, p) => make("td", {}, make("bdi", { class: "whose" }, name), make("span", {}, card.points[p]));
  return make(
    "table",
    { class: "grid", style: `--share: ${97 / names.length}%` },
    make("thead", {}, row("", (name) => make("th", { scope: "col" }, playerLink(name)))),
    make("tbody", {}, ...lines),
    card.points ? make("tfoot", {}, row(make("span", { role: "img", "aria-label": t("Points") }, "Σ"), sum)) : "",
  );
}

function gameView(key) {
  const game = data.games.find((one) => one.key === key);
  if (!game) return [viewHeading(t("There is no such game here."))];
  const top = [viewHeading(game.title), outcomeOf(game), race(game)];
  if (!game.cards.length) return [...top, make("p", {}, whyNoAnswers(game))];
  const names = game.players.slice(0, MOST_COLUMNS);
  const signs = [["bonus", t("★ bonus")], ...Object.entries(SIGNS).map(([status, sign]) => [status, `${sign} ${MEANINGS[status]}`]), ["", t("§ ruling")], ["", t("? open question")]];
  return [
    ...top,
    names.length < game.players.length ? make("p", {}, t("These are the answers of the top {number}. Choose a name for anybody else's.", { number: names.length })) : "",
    make("p", { class: "key" }, ...signs.map(([status, text]) => make("span", { class: status }, text))),
    make("p", { class: "aside" }, t("Choose an answer to see the reason for its points.")),
    ...game.cards.flatMap((card, number) => [cardHead("h3", card), grid(names, card, number)]),
  ];
}

function fitGrids() {
  const view = byId("view");
  view.classList.remove("stacked");
  const cramped = (table) => table.offsetWidth > view.clientWidth + 1 || view.clientWidth < 130 * (table.rows[0].cells.length - 1);
  view.classList.toggle("stacked", [...view.querySelectorAll(".grid")].some(cramped));
}
