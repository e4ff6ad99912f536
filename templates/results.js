"use strict";
// Users' text only ever goes in as text nodes, never as markup.
const data = JSON.parse(document.getElementById("data").textContent);
const search = document.getElementById("search");
const games = [...document.querySelectorAll(".game")];
const SIGNS = { duplicate: "=", repeat: "↺", "wrong-letter": "!", rejected: "✕" };
const COLOURS = ["#1d2b53", "#c8401f", "#1b7f5c", "#9a6a00", "#7a3fa0", "#0f74a8", "#a8336b", "#555"];
const DASHES = ["", "9 4", "2 4", "10 3 2 3"];
const MOST_COLUMNS = 30;

function make(tag, attributes = {}, ...children) {
  const drawn = ["svg", "line", "polyline", "circle", "text"].includes(tag);
  const node = drawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const fold = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase().replace(/ł/g, "l").replace(/ø/g, "o");
const sought = () => fold(search.value.trim());

function chart(game, shown, width) {
  const lines = shown.slice(0, COLOURS.length).sort((a, b) => a - b);
  const cards = game.race[0].length;
  const totals = lines.flatMap((player) => game.race[player]);
  const top = Math.max(1, ...totals, Math.min(data.target ?? 0, 2 * Math.max(13, ...totals)));
  const bottom = Math.min(0, ...totals);
  const x = (card) => 28 + (card / cards) * (width - 170);
  const y = (points) => 200 - ((points - bottom) / (top - bottom)) * 186;
  const said = lines.map((player) => `${game.players[player]}: ${game.race[player].join(", ")}`).join("; ");
  const svg = make("svg", { class: "race", viewBox: `0 0 ${width} 226`, role: "img", "aria-label": `Totals after each card. ${said}` });
  for (const points of data.target && data.target <= top ? [0, data.target] : [0]) {
    svg.append(
      make("line", { x1: x(0), x2: x(cards), y1: y(points), y2: y(points), stroke: points ? "#f2b632" : "#bbb", "stroke-width": points ? 3 : 1 }),
      make("text", { x: x(0) - 6, y: y(points) + 4, "text-anchor": "end" }, points),
    );
  }
  for (let card = 1; card <= cards; card += Math.ceil(cards / 12)) {
    svg.append(make("text", { x: x(card), y: 220, "text-anchor": "middle" }, cards < width / 90 ? `Card ${card}` : card));
  }
  let labelY = -Infinity;
  lines.forEach((player, at) => {
    const race = game.race[player];
    const colour = COLOURS[at];
    const points = [0, ...race].map((total, card) => `${x(card)},${y(total)}`).join(" ");
    svg.append(make("polyline", { points, fill: "none", stroke: colour, "stroke-width": at ? 2 : 3, "stroke-dasharray": DASHES[at % 4] }));
    svg.append(...race.map((total, card) => make("circle", { cx: x(card + 1), cy: y(total), r: 3, fill: colour })));
    // Players come best first, so each label only has to clear the one above.
    labelY = Math.max(labelY + 15, Math.min(y(race.at(-1)) + 4, 204 - 15 * (lines.length - 1 - at)));
    const name = [...game.players[player]];
    const short = name.length > 12 ? `${name.slice(0, 11).join("")}…` : name.join("");
    svg.append(make("text", { class: "name", x: x(cards) + 9, y: labelY, style: `fill: ${colour}` }, `${race.at(-1)} ${short}`));
  });
  return svg;
}

function answerCell(player, [text, code, points, reason, bonus, ruled, asked]) {
  const status = data.statuses[code];
  const score = bonus ? `★${points}` : (SIGNS[status] ?? "") + (points || "");
  const button = make(
    "button",
    { class: bonus ? `${status} bonus` : status, "aria-expanded": false, "aria-label": `${text || "Nothing"}: ${status}, ${points}` },
    make("bdi", {}, text),
    make("b", {}, `${ruled ? "§ " : ""}${asked ? "? " : ""}${score}`),
  );
  button.addEventListener("click", () => {
    const wasOpen = button.getAttribute("aria-expanded") === "true";
    document.querySelector(".reason")?.remove();
    document.querySelector('[aria-expanded="true"]')?.setAttribute("aria-expanded", false);
    if (wasOpen) return;
    const row = button.closest("tr");
    const words = `${player}, ${points} point${points === 1 ? "" : "s"}. ${data.reasons[reason]}.${asked ? " This is still an open question." : ""}`;
    row.after(make("tr", { class: "reason" }, make("td", { colspan: row.cells.length, role: "status" }, make("span", {}, words))));
    button.setAttribute("aria-expanded", true);
  });
  return make("td", {}, button);
}

function grid(game, card, shown) {
  const row = (first, cells) => make("tr", {}, make("th", {}, first), ...cells);
  const lines = card.letters.map((letter, slot) => row(letter, shown.map((p) => answerCell(game.players[p], card.columns[p][slot]))));
  const table = make(
    "table",
    { class: "grid", style: `min-width: ${2 + 6.5 * shown.length}rem` },
    make("thead", {}, row("", shown.map((p) => make("th", {}, game.players[p])))),
    make("tbody", {}, ...lines),
    card.points ? make("tfoot", {}, row("", shown.map((p) => make("td", {}, card.points[p])))) : "",
  );
  const clue = make("span", { class: "clue" }, card.points ? card.clue : "played after the game had ended");
  return make("div", { class: "card" }, make("h3", {}, `${card.category} `, clue), make("div", { class: "scroll" }, table));
}

function draw(details) {
  const game = data.games[details.dataset.game];
  let shown = game.players.map((_, player) => player);
  const crowded = shown.length > MOST_COLUMNS;
  if (crowded) shown = shown.filter((player) => fold(game.players[player]).includes(sought())).slice(0, MOST_COLUMNS);
  details.querySelector(".body")?.remove();
  if (!details.open || !shown.length) return;
  const key = [["bonus", "★ bonus"], ...Object.entries(SIGNS).map(([status, sign]) => [status, `${sign} ${status.replace("-", " ")}`]), ["", "§ ruling"], ["", "? open question"], ["clue", "Tap an answer for its reason."]];
  details.append(make(
    "div",
    { class: "body" },
    chart(game, shown, Math.min(640, Math.max(340, details.clientWidth))),
    crowded ? make("p", {}, `Showing ${shown.length} of ${game.players.length} players. Search to find another.`) : "",
    make("p", { class: "key" }, ...key.map(([status, text]) => make("span", { class: status }, text))),
    ...game.cards.map((card) => grid(game, card, shown)),
  ));
}

const rows = [...document.querySelectorAll("[data-player]")].map((row) => [row, fold(row.dataset.player)]);
const names = data.games.map((game) => game.players.map(fold));

search.addEventListener("input", () => {
  const text = sought();
  for (const [row, name] of rows) row.hidden = !name.includes(text);
  for (const details of games) {
    const players = names[details.dataset.game];
    details.hidden = !players.some((name) => name.includes(text));
    if (players.length > MOST_COLUMNS) draw(details);
  }
  for (const round of document.querySelectorAll(".round")) round.hidden = !round.querySelector(".game:not([hidden])");
  document.getElementById("nobody").hidden = rows.some(([row]) => !row.hidden);
});

for (const details of games) details.addEventListener("toggle", () => details.querySelector(".body") && details.open || draw(details));
// The latest round's last game starts open: it shows what the others hold, and hides no winner.
const shownFirst = [...document.querySelector(".round").querySelectorAll(".game")].at(-1);
shownFirst.open = true;
draw(shownFirst);
