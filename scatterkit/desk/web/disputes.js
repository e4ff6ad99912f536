// What a table can do about a line: answer the scorer's question, vote on it, or correct it.
import { button, byId, fill, make, t } from "./dom.js";
import { decide, lineAt } from "./game.js";
import { crop } from "./places.js";

/** @typedef {import("./game.js").Game} Game @typedef {import("./game.js").Question} Question */

/** @type {Record<string, string>} */
const CALLS = {
  same: t("The same"),
  different: t("Different"),
  padding: t("Just padding"),
  name: t("A name or title"),
  "not-name": t("Not a name"),
  accept: t("It counts"),
  reject: t("It doesn’t count"),
  reads: t("Yes, that’s it"),
};

/** Players ticked a box, and never saw the typist's *. @param {string} text */
const asOnThePad = (text) => text.replace(/\*$/, " ✓");

/** @param {Game} game @param {Question} question */
function asking(game, { kind, answers, places }) {
  const name = game.players[places[0][2]], [answer, other] = answers.map(asOnThePad);
  if (kind === "reading") return answer === "-" ? t("Did {name} leave this line empty?", { name }) : t("Did {name} write “{answer}”?", { name, answer });
  if (kind === "match") return t("Are “{answer}” and “{other}” the same answer?", { answer, other });
  if (kind === "name") return t("Is “{answer}” a name or a title?", { answer });
  if (kind === "letter") return t("Does “{answer}” count for its letter?", { answer });
  return kind === "fit" ? t("Is “{answer}” real, and does it fit the clue?", { answer }) : t("Many of {name}’s answers look doubtful. Tick any that don’t count.", { name });
}

/** @param {Game} game @param {number[]} place */
function fieldsOf(game, place) {
  const [card, slot, seat] = place;
  return { card, slot, seat, typed: lineAt(game, place).typed };
}

/** @param {Game} game @param {Question} question */
function sheetChoices(game, { id, answers, places }) {
  const boxes = answers.map((_, at) => make("input", { type: "checkbox", value: at, checked: lineAt(game, places[at]).status === "not-a-word" }));
  const own = (/** @type {number} */ card) => places.flatMap((place, at) => (place[0] === card ? [make("label", {}, boxes[at], answers[at])] : []));
  const ticked = () => boxes.filter((box) => box.checked).map((box) => ["rejected", box.value]);
  return [
    ...game.cards.map((card, at) => own(at).length > 0 && make("fieldset", { class: "sheet" }, make("legend", {}, card.clue || card.category), ...own(at))),
    button(t("The others count"), () => decide("answer", { id, call: "reject", some: 1 }, ticked()), "main"),
    button(t("None of them counts"), () => decide("answer", { id, call: "reject" })),
  ];
}

/** @param {Game} game @param {Question} question */
export function questionView(game, question) {
  const { id, kind, calls, places: [place] } = question;
  const others = kind === "reading" && calls.length ? question.answers.slice(1).filter((other) => !other.endsWith("…")) : [];
  const choices = kind === "sheet" && calls.length ? sheetChoices(game, question) : calls.map((call) => button(CALLS[call], () => decide("answer", { id, call }), call === question.assumed || kind === "reading" ? "main" : ""));
  return make(
    "div",
    { class: question.pressing ? "ask pressing" : "ask" },
    make("p", {}, make("strong", {}, asking(game, question)), question.pressing && make("span", { class: "stage to-check" }, t("Could change the winner"))),
    kind === "reading" && crop(lineAt(game, place).picture, t("The handwriting")),
    !game.locked && make(
      "div",
      { class: "row" },
      ...choices,
      ...others.map((text) => button(text === "-" ? t("Nothing") : asOnThePad(text), () => decide("correct", { ...fieldsOf(game, place), text }))),
      kind === "reading" && button(t("Something else"), () => choicesFor(game, place, [], true)),
      button(t("Ask the judge"), () => decide("answer", { id, call: "" }), "plain"),
    ),
  );
}

/** @param {string} label @param {number} most */
function counter(label, most) {
  const output = make("output", { "aria-label": label }, 0);
  /** @param {number} by */
  const step = (by) => make("button", { type: "button", "aria-label": `${label} ${by > 0 ? "+" : "−"}`, onclick: () => (output.value = `${Math.min(most, Math.max(0, Number(output.value) + by))}`) }, by > 0 ? "+" : "−");
  return { output, node: make("div", { class: "counter" }, make("span", {}, label), step(-1), output, step(1)) };
}

/** What can be done with one line, over the page. @param {Game} game @param {number[]} place @param {number[]} seats All who share its box. */
export function choicesFor(game, place, seats = [], correcting = false) {
  const line = lineAt(game, place), fields = fieldsOf(game, place), close = () => fill(byId("choices"));
  /** @param {string} kind @param {Record<string, string | number>} more @returns {Promise<unknown>} */
  const send = async (kind, more = {}) => (await decide(kind, { ...fields, ...more })) && sheet.isConnected && close();
  const hands = [t("Hands for"), t("Hands against")].map((label) => counter(label, game.players.length));
  const input = make("input", { value: line.typed.replace(/\*$/, ""), "aria-label": t("What the pad says"), autocomplete: "off", autocorrect: "off", spellcheck: "false", maxlength: 199 });
  const tick = make("input", { type: "checkbox", checked: line.typed.endsWith("*") });
  const correct = (/** @type {Event} */ event) => (event.preventDefault(), send("correct", { text: input.value.trim() && input.value.trim().replace(/\*$/, "") + (tick.checked ? "*" : "") }));
  const correction = make("form", { onsubmit: correct }, make("label", {}, t("What the pad says"), input), make("label", {}, tick, t("The name box is ticked")), make("button", { class: "main" }, t("Correct it")));
  const vote = line.text && make(
    "div",
    {},
    game.decides && make("p", {}, t("Does it count? Its author votes too.")),
    ...(game.decides ? hands.map(({ node }) => node) : []),
    make("p", { class: "row" }, game.decides && button(t("Record the vote"), () => send("vote", { for: hands[0].output.value, against: hands[1].output.value }), "main"), button(game.decides ? t("Ask the judge") : t("Challenge it"), () => send("challenge"), game.decides ? "" : "main")),
  );
  const actions = game.locked ? [make("p", {}, t("This table has agreed. Take any change to the organiser."))] : correcting ? [correction] : [vote, button(t("That’s not what I wrote"), () => choicesFor(game, place, seats, true))];
  const whose = seats.map((seat) => make("button", { "aria-pressed": seat === place[2], onclick: () => choicesFor(game, [place[0], place[1], seat], seats, correcting) }, make("bdi", {}, game.players[seat])));
  document.querySelector("#said .good")?.remove(); // it was about another answer
  const sheet = make(
    "div",
    { class: "panel", role: "dialog", "aria-modal": true, "aria-label": line.text || game.players[place[2]], tabindex: -1, onkeydown: (event) => event.key === "Escape" && close() },
    make("div", { class: "row spread" }, make("h2", {}, make("bdi", {}, game.players[place[2]]), `: ${line.text || "–"}`), button(t("Close"), close, "plain")),
    seats.length > 1 && make("p", { class: "row choices" }, ...whose),
    make("p", { class: "quiet" }, `${line.reason}.`),
    crop(line.picture, t("The handwriting")),
    ...actions,
  );
  fill(byId("choices"), make("div", { class: "shade", onclick: (event) => event.target === event.currentTarget && event.detail < 2 && close() }, sheet));
  (correcting ? input : sheet).focus();
  if (correcting) input.select();
}
