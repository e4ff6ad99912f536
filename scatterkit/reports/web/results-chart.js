// A game's race, card by card. Each line has its own colour, dashes and marker.
const LINES = [
  ["#1d2b53", "", "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0"],
  ["#c8401f", "9 4", "m-4-4h8v8h-8z"],
  ["#1b7f5c", "2 4", "m0-6l5.5 10h-11z"],
  ["#9a6a00", "10 3 2 3", "m0-6l6 6l-6 6l-6-6z"],
  ["#7a3fa0", "5 3", "m0 6l5.5-10h-11z"],
  ["#0f74a8", "14 4", "m-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z"],
  ["#a8336b", "2 2", "m-5-5l10 10v-10l-10 10z"],
  ["#555555", "6 3 2 3 2 3", "m-2-6h4v12h-4z"],
];

function raceLine(player, points, marked) {
  const [colour, dashes, marker] = LINES[player];
  return [
    make("polyline", { points: points.join(" "), fill: "none", stroke: colour, "stroke-width": 2, "stroke-dasharray": dashes }),
    ...marked.map((point) => make("path", { d: `M${point}${marker}`, fill: colour })),
  ];
}

function chart(game, width) {
  const races = game.race.slice(0, LINES.length), cards = races[0].length, totals = races.flat();
  const top = Math.max(1, ...totals, Math.min(data.target ?? 0, 2 * Math.max(13, ...totals)));
  const bottom = Math.min(0, ...totals);
  const x = (card) => 30 + (card / cards) * (width - 58);
  const y = (points) => 196 - ((points - bottom) / (top - bottom)) * 184;
  const said = races.map((race, player) => `${game.players[player]}: ${race.join(", ")}`).join("; ");
  const svg = make("svg", { class: "chart", viewBox: `0 0 ${width} 222`, role: "img", "aria-label": `${t("Totals after each card.")} ${said}` });
  for (const points of [0, data.target && data.target <= top ? data.target : top]) {
    svg.append(
      make("line", { x1: x(0), x2: x(cards), y1: y(points), y2: y(points), stroke: "#8b91a3" }),
      make("text", { x: x(0) - 6, y: y(points) + 4, "text-anchor": "end" }, points),
    );
  }
  for (let card = 1; card <= cards; card += Math.ceil(cards / 12)) {
    svg.append(make("text", { x: x(card), y: 216, "text-anchor": "middle" }, cards < width / 70 ? t("Card {number}", { number: card }) : card));
  }
  races.forEach((race, player) => {
    const points = [0, ...race].map((total, card) => [x(card), y(total)]);
    svg.append(...raceLine(player, points, points.slice(1)));
  });
  return svg;
}

// The names are beside the drawing, not in it, so that they can wrap instead of being cut.
function race(game) {
  const drawn = game.race[0].length > 0;
  const sample = (player) => make("svg", { width: 48, height: 14, "aria-hidden": true }, ...(player < LINES.length ? raceLine(player, [[0, 7], [48, 7]], [[24, 7]]) : []));
  const rows = game.players.map((name, player) => make("li", {}, drawn ? sample(player) : "", playerLink(name), make("b", {}, game.totals[player])));
  const width = Math.max(280, Math.min(560, innerWidth - 54));
  return make("div", { class: "race" }, drawn ? chart(game, width) : "", make("ol", { class: "totals", id: "totals" }, ...rows));
}
