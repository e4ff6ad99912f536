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
  const points = card.points ? make("span", { class: "n" }, inPoints(card.points[player])) : "";
  return make("div", {}, cardHead("h4", card, points), make("ol", { class: "list" }, ...lines));
}

function ownGame(game, name, open) {
  const player = game.players.indexOf(name);
  return make(
    "details",
    { class: "played", id: `played-${encodeURIComponent(game.key)}`, ...(open && { open: "" }) },
    make("summary", {}, make("h3", {}, t("{what}: {why}", { what: game.title, why: inPoints(game.totals[player]) }))),
    outcomeOf(game),
    game.cards.length ? "" : make("p", { class: "aside" }, whyNoAnswers(game)),
    make("a", { class: "button", href: address("game", game.key) }, t("See the whole table")),
    make("div", { class: "lists" }, ...game.cards.map((card) => ownList(card, player))),
  );
}

function figures([, wins, points, marks, place]) {
  const figure = (number, words) => make("span", {}, make("b", {}, number), ` ${words}`);
  const row = [figure(place, t("of {total}", { total: data.ranked })), figure(wins, counting("win", "wins", wins)), figure(points, counting("point", "points", points))];
  return [make("div", { class: "figures" }, ...row), marks ? make("p", {}, flag(marks)) : ""];
}

// Two players may have one name on the wall. Each knows where they sat, and with whom.
const whereabouts = (player) => player.sat.map((text) => make("span", { class: "sat" }, text));

function namesakesNote(player) {
  if (!player.namesakes.length) return "";
  const others = player.namesakes.flatMap((name, at) => [at ? ` ${t("or")} ` : "", playerLink(name)]);
  return make("p", { class: "caution" }, ...whereabouts(player), `${t("If this is not you, try")} `, ...others, ".");
}

function playerView(name) {
  const player = data.players.find((one) => one.name === name);
  if (!player) return [viewHeading(t("No player has that name."))];
  const notes = [
    player.seat && make("strong", {}, t("{round}: table {table}", { round: data.seating, table: player.seat })),
    player.team && t("Team: {team}", { team: player.team }),
    ...player.adjustments.map((change) => t("Adjustment: {change}", { change })),
  ].filter(Boolean);
  // Only the latest game starts open, so that the earlier ones are a short scroll away.
  const games = data.games.filter((game) => game.players.includes(name)).reverse();
  return [
    viewHeading(name),
    namesakesNote(player),
    ...(player.standing ? figures(player.standing) : [make("p", {}, t("This player has no results yet."))]),
    notes.length ? make("ul", { class: "notes" }, ...notes.map((note) => make("li", {}, note))) : "",
    ...games.map((game, age) => ownGame(game, name, age === 0)),
  ];
}
