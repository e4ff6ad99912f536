// A table's game, card by card, as it would be read aloud.
import { choicesFor, questionView, waitsAt } from "./disputes.js";
import { button, byId, fill, isTyping, make, t } from "./dom.js";
import { begin, decide, hush, load, state, waiting, waitingOn } from "./game.js";
import { base, lookAgain, onChange, posting, Refusal } from "./net.js";
import { decisions } from "./sending.js";
import { Shelf } from "./storage.js";

/** @typedef {import("./game.js").Card} Card @typedef {import("./game.js").Game} Game */

const visit = new Shelf("scatterkit read-out ", () => sessionStorage);
/** The card on the screen, where one past the last is the result; and the line that the clicker is on. */
let [turn, slot] = visit.get(location.href) ?? [0, -1];
let drawn = "", loading = 0;

/** @param {Game} game @param {number[]} totals @param {number[]} gained */
function race({ players, target, totals: final }, totals, gained = []) {
  const most = target ?? Math.max(1, ...final), top = Math.max(...totals);
  /** @param {number} seat */
  const lane = (seat) => {
    const bar = make("i", { class: totals[seat] === top ? "ahead" : "" });
    bar.style.width = `${Math.min(100, Math.max(0, (100 * totals[seat]) / most))}%`;
    return make("li", {}, make("bdi", {}, players[seat]), make("span", { class: "lane" }, bar), make("small", {}, gained[seat] > 0 && `+${gained[seat]}`), make("b", {}, totals[seat]));
  };
  return make("section", { class: "race" }, make("h2", { class: "eyebrow" }, target ? t("The race to {number}", { number: target }) : t("The totals")), make("ol", {}, ...[...players.keys()].sort((a, b) => totals[b] - totals[a]).map(lane)));
}

/** @param {Game} game @param {Card} card @param {number} at */
function slotView(game, card, at) {
  const { letter, lines, sample } = card.slots[at];
  /** @param {number[]} place */
  const isHere = (place) => place[0] === turn && place[1] === at;
  const questions = game.questions.filter((question) => question.kind !== "sheet" && isHere(question.places.find((place) => place[0] === turn) ?? []));
  const [asked, referred] = [game.questions.flatMap((question) => question.places), game.referred].map((places) => new Set(places.filter(isHere).map((place) => place[2])));
  // Those who wrote the same thing, or nothing, share a box.
  const kinds = lines.map(({ text, status, points }, seat) => (asked.has(seat) || referred.has(seat) || (text && status !== "duplicate") ? seat : `${points} ${text.toLowerCase()}`));
  const boxes = [...new Set(kinds)].map((kind) => [...kinds.keys()].filter((seat) => kinds[seat] === kind));
  /** @param {number[]} seats */
  const boxView = (seats) => {
    const [seat] = seats, line = lines[seat], lost = line.text && card.counted && line.status !== "scored";
    const waits = seats.some((one) => waitsAt(game, [turn, at, one]));
    const note = waits ? t("Not sent yet") : referred.has(seat) ? t("With the judge") : lost ? (seats.length > 1 ? t("The same") : line.reason) : line.bonus > 0 && t("Bonus");
    return make(
      "button",
      { class: `said ${line.status}${asked.has(seat) ? " asked" : ""}${line.bonus ? " bonus" : ""}${waits ? " waits" : ""}`, onclick: (event) => event.detail < 2 && choicesFor(game, [turn, at, seat], seats) },
      make("small", {}, ...seats.flatMap((one) => [one !== seat && ", ", make("bdi", {}, game.players[one])])),
      make("strong", {}, line.text || "–"),
      line.points !== 0 && make("b", {}, line.bonus ? "★ " : "", line.points > 0 ? `+${line.points}` : line.points),
      note && make("em", {}, note),
    );
  };
  return make(
    "li",
    { class: at === slot ? "slot current" : "slot" },
    make("span", { class: "tile" }, letter),
    make("div", { class: `answers of-${Math.min(4, game.players.length)}` }, ...boxes.map(boxView)),
    sample && make("p", { class: "sample" }, t("Nobody had one. How about {answer}?", { answer: sample })),
    ...questions.map((question) => questionView(game, question)),
  );
}

/** @param {Game} game */
function cardView(game) {
  const card = game.cards[turn], last = turn === game.cards.length - 1;
  return [
    make("div", { class: "face" }, make("p", { class: "eyebrow" }, t("Card {number} of {count}", { number: turn + 1, count: game.cards.length })), make("h1", {}, card.category), make("p", {}, card.clue)),
    !card.counted && make("p", { class: "banner" }, t("This card counts only if the game turns out not to have ended before it.")),
    make("ol", { class: "slots" }, ...card.slots.map((_, at) => slotView(game, card, at))),
    race(game, card.totals, card.points),
    make("p", { class: "steps" }, turn > 0 && button(t("Back"), () => go(turn - 1)), button(last ? t("The result") : t("Next card"), () => go(turn + 1), "main")),
  ];
}

/** @param {Game} game */
function resultView(game) {
  const sheets = game.questions.filter((question) => question.kind === "sheet");
  const pressing = game.questions.filter((question) => question.pressing && question.kind !== "sheet");
  const open = pressing.length > 0 && make("p", { class: "banner" }, t("Open questions that could change the winner: {number}.", { number: pressing.length }), " ", button(t("Show me"), () => go(pressing[0].places[0][0], pressing[0].places[0][1])));
  const meaning = game.decides ? t("Agreeing lets everything else stand as it is shown.") : t("The judge settles whatever is still open.");
  const unsent = waiting().filter(({ about }) => about !== "agree"), agreed = waitingOn("agree");
  const agree = () => decide("agree", "agree", t("We agree"), { digest: game.digest });
  return [
    make("div", { class: "face" }, make("p", { class: "eyebrow" }, game.provisional || unsent.length ? t("As it stands") : t("The result")), make("h1", {}, game.winners.map((seat) => game.players[seat]).join(" & ") || t("No winner")), make("p", {}, `${game.outcome}.`)),
    unsent.length > 0 && make("div", { class: "banner" }, make("p", {}, t("This result does not count these yet. You can agree once they have been sent.")), make("ul", {}, ...unsent.map(({ label }) => make("li", {}, label)))),
    race(game, game.totals),
    ...sheets.map((question) => questionView(game, question)),
    open,
    game.referred.length > 0 && make("p", { class: "banner" }, t("With the judge: {number}.", { number: game.referred.length })),
    game.done ? make("p", { class: "banner good", role: "status" }, t("✓ This table has agreed.")) : agreed ? make("p", { class: "unsent" }, t("Not sent yet: {decision}", { decision: agreed.label })) : make("p", { class: "quiet" }, meaning),
    make("p", { class: "steps" }, button(t("Back"), () => go(turn - 1)), !game.done && !waiting().length && button(t("We agree"), agree, "main")),
  ];
}

function startView() {
  return [
    make("div", { class: "face" }, make("h1", {}, t("The read-out")), make("p", {}, t("Go through your game card by card, and tap any answer to challenge it."))),
    make("p", {}, t("Once you begin, this table’s answers can no longer be typed or photographed.")),
    make("p", { class: "steps" }, button(t("Begin"), () => !posting.count && begin(), "main")),
  ];
}

function draw() {
  const { game } = state;
  if (!game) return;
  if (game.started) turn = Math.min(turn, game.cards.length);
  const now = JSON.stringify([game, turn, slot, waiting()]);
  if (now === drawn) return;
  drawn = now;
  fill(byId("game"), ...(!game.started ? startView() : turn < game.cards.length ? cardView(game) : resultView(game)));
}

/** @param {number} card */
function go(card, line = -1) {
  [turn, slot] = [Math.max(0, card), line];
  visit.set(location.href, [turn, slot]);
  fill(byId("said"));
  draw();
  if (slot < 0) scrollTo(0, 0);
  else (document.querySelector(".slot.current") ?? document.querySelector(".race"))?.scrollIntoView({ block: "start" });
}

// A clicker sends these. It goes line by line, then to the race, and then to the next card.
document.addEventListener("keydown", (event) => {
  const step = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[event.key], cards = state.game?.cards ?? [];
  if (!step || !cards.length || isTyping(event) || byId("choices").firstChild) return;
  event.preventDefault();
  if (slot + step < -1) go(turn - 1, turn ? cards[turn - 1].slots.length : -1);
  else if (turn < cards.length) slot + step > cards[turn].slots.length ? go(turn + 1) : go(turn, slot + step);
});
// Once the round is over, the first page says what comes next.
onChange.push(() => load().then(draw, (error) => {
  if (!(error instanceof Refusal) || error.status !== 403 || error.staleLink) throw error;
  location.assign(base);
}));
// A decision shows as waiting until the game that counts it has come.
decisions.onGone.push((_, reply) => reply && ((loading += 1), load().catch(lookAgain).then(() => ((loading -= 1), hush(), draw()))));
decisions.onChange.push(() => loading || draw());
load().then(draw, lookAgain);
