// One player's own result, with the reason beside every answer that did not simply score.
function ownList(card, player) {
  const lines = card.columns[player].map(readAnswer).map((answer, slot) => make(
    "li",
    { class: answer.kind },
    make("b", {}, card.letters[slot]),
    make("bdi", { class: "answer" }, answer.text),
    make("b", {}, answer.points),
    answer.plain ? "" : make("span", { class: "why" }, answer.why),
  ));
  const points = card.points ? make("span", { class: "n" }, counted(card.points[player], "point")) : "";
  return make("div", {}, cardHead("h4", card, points), make("ol", { class: "list" }, ...lines));
}

function ownGame(game, name, open) {
  const player = game.players.indexOf(name);
  return make(
    "details",
    { class: "played", id: `played-${encodeURIComponent(game.key)}`, ...(open && { open: "" }) },
    make("summary", {}, make("h3", {}, `${game.title}: ${counted(game.totals[player], "point")}`)),
    outcomeOf(game),
    game.cards.length ? "" : make("p", { class: "aside" }, whyNoAnswers(game)),
    make("a", { class: "button", href: address("game", game.key) }, "See the whole table"),
    make("div", { class: "lists" }, ...game.cards.map((card) => ownList(card, player))),
  );
}

const ordinal = (number) => number + ({ one: "st", two: "nd", few: "rd" }[new Intl.PluralRules("en", { type: "ordinal" }).select(number)] ?? "th");

function figures([rank, wins, points, marks]) {
  const figure = (number, words) => make("span", {}, make("b", {}, number), ` ${words}`);
  const row = [figure(ordinal(rank), `of ${data.ranked}`), figure(wins, wins === 1 ? "win" : "wins"), figure(points, points === 1 ? "point" : "points")];
  return [make("div", { class: "figures" }, ...row), marks ? make("p", {}, flag(marks)) : ""];
}

// Two players may have one name on the wall. Each knows where they sat, and with whom.
const whereabouts = (player) => player.sat.map((text) => make("span", { class: "sat" }, text));

function namesakesNote(player) {
  if (!player.namesakes.length) return "";
  const others = player.namesakes.flatMap((name, at) => [at ? " or " : "", playerLink(name)]);
  return make("p", { class: "caution" }, ...whereabouts(player), "If this is not you, try ", ...others, ".");
}

function playerView(name) {
  const player = data.players.find((one) => one.name === name);
  if (!player) return [viewHeading("No player has that name.")];
  const notes = [
    player.seat && make("strong", {}, `${data.seating}: table ${player.seat}`),
    player.team && `Team: ${player.team}`,
    ...player.adjustments.map((text) => `Adjustment: ${text}`),
  ].filter(Boolean);
  // Only the latest game starts open, so that the earlier ones are a short scroll away.
  const games = data.games.filter((game) => game.players.includes(name)).reverse();
  return [
    viewHeading(name),
    namesakesNote(player),
    ...(player.standing ? figures(player.standing) : [make("p", {}, "This player has no results yet.")]),
    notes.length ? make("ul", { class: "notes" }, ...notes.map((note) => make("li", {}, note))) : "",
    ...games.map((game, age) => ownGame(game, name, age === 0)),
  ];
}
