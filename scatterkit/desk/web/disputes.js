// What a table can do about a line: answer the scorer's question, vote on it, or correct it.
import { button, byId, fill, make, t } from "./dom.js";
import { decide, lineAt, unsay, waitingOn } from "./game.js";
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

/** A vote is about an answer, whoever wrote it, and a correction is about one line. @param {Game} game @param {number[]} place */
const subjectsOf = (game, place) => ({ vote: `vote ${place[0]} ${lineAt(game, place).text.toLowerCase()}`, correct: `correct ${place}`, "take-back": `take-back ${place}` });

/** @param {Game} game @param {number[]} place */
export const waitsAt = (game, place) => Object.values(subjectsOf(game, place)).some(waitingOn);

/** @param {string} about */
function unsent(about) {
  const decision = waitingOn(about);
  return decision && make("p", { class: "unsent" }, t("Not sent yet: {decision}", { decision: decision.label }));
}

/** @param {Game} game @param {number[]} place @param {string} text */
const correct = (game, place, text) =>
  decide("correct", subjectsOf(game, place).correct, `${game.players[place[2]]}: ${lineAt(game, place).text || "–"} → ${asOnThePad(text) || "–"}`, { ...fieldsOf(game, place), text });

/** @param {Game} game @param {Question} question @param {string} label @param {Record<string, string | number>} fields @param {() => string[][]} more */
function answering(game, question, label, fields, kind = "", more = () => []) {
  const subject = question.kind === "sheet" ? game.players[question.places[0][2]] : question.answers.slice(0, question.kind === "match" ? 2 : 1).map(asOnThePad).join(" / ");
  return button(label, () => decide("answer", question.id, `${subject}: ${label}`, { id: question.id, ...fields }, more()), kind);
}

/** @param {Game} game @param {Question} question */
function sheetChoices(game, question) {
  const { answers, places } = question;
  const boxes = answers.map((_, at) => make("input", { type: "checkbox", value: at, checked: lineAt(game, places[at]).status === "not-a-word" }));
  const own = (/** @type {number} */ card) => places.flatMap((place, at) => (place[0] === card ? [make("label", {}, boxes[at], answers[at])] : []));
  const ticked = () => boxes.filter((box) => box.checked).map((box) => ["rejected", box.value]);
  return [
    ...game.cards.map((card, at) => own(at).length > 0 && make("fieldset", { class: "sheet" }, make("legend", {}, card.clue || card.category), ...own(at))),
    answering(game, question, t("The others count"), { call: "reject", some: 1 }, "main", ticked),
    answering(game, question, t("None of them counts"), { call: "reject" }),
  ];
}

/** @param {Game} game @param {Question} question */
export function questionView(game, question) {
  const { id, kind, calls, places: [place] } = question;
  const others = kind === "reading" && calls.length ? question.answers.slice(1).filter((other) => !other.endsWith("…")) : [];
  const choices = kind === "sheet" && calls.length ? sheetChoices(game, question) : calls.map((call) => answering(game, question, CALLS[call], { call }, call === question.assumed || kind === "reading" ? "main" : ""));
  return make(
    "div",
    { class: question.pressing ? "ask pressing" : "ask" },
    make("p", {}, make("strong", {}, asking(game, question)), question.pressing && make("span", { class: "stage to-check" }, t("Could change the winner"))),
    kind === "reading" && crop(lineAt(game, place).picture, t("The handwriting")),
    !game.locked && make(
      "div",
      { class: "row" },
      ...choices,
      ...others.map((text) => button(text === "-" ? t("Nothing") : asOnThePad(text), () => correct(game, place, text))),
      kind === "reading" && button(t("Something else"), () => choicesFor(game, place, [], true)),
      answering(game, question, t("Ask the judge"), { call: "" }, "plain"),
    ),
    unsent(id),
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
  const line = lineAt(game, place), subjects = subjectsOf(game, place), close = () => fill(byId("choices"));
  const hands = [t("Hands for"), t("Hands against")].map((label) => counter(label, game.players.length));
  const hint = make("p", { class: "unsent", role: "alert" });
  /** @param {string} kind @param {string} label @param {Record<string, string>} more */
  const dispute = (kind, label, more = {}) => decide(kind, subjects[kind === "take-back" ? kind : "vote"], `${line.text}: ${label}`, { ...fieldsOf(game, place), ...more }) && close();
  const record = () => {
    const [ayes, noes] = hands.map(({ output }) => output.value);
    if (ayes === "0" && noes === "0") hint.textContent = t("Count the hands.");
    else dispute("vote", t("{ayes} for and {noes} against", { ayes, noes }), { for: ayes, against: noes });
  };
  const challenge = game.decides ? t("Ask the judge") : t("Challenge it");
  const input = make("input", { value: line.typed.replace(/\*$/, ""), "aria-label": t("What the pad says"), autocomplete: "off", autocorrect: "off", spellcheck: "false", maxlength: 199 });
  const tick = make("input", { type: "checkbox", checked: line.typed.endsWith("*") });
  const submit = (/** @type {Event} */ event) => (event.preventDefault(), correct(game, place, input.value.trim() && input.value.trim().replace(/\*$/, "") + (tick.checked ? "*" : "")) && close());
  const correction = make("form", { onsubmit: submit }, make("label", {}, t("What the pad says"), input), make("label", {}, tick, t("The name box is ticked")), make("button", { class: "main" }, t("Correct it")));
  const vote = line.text && make(
    "div",
    {},
    game.decides && make("p", {}, t("Does it count? Its author votes too.")),
    ...(game.decides ? hands.map(({ node }) => node) : []),
    hint,
    make("p", { class: "row" }, game.decides && button(t("Record the vote"), record, "main"), button(challenge, () => dispute("challenge", challenge), game.decides ? "" : "main")),
  );
  const unsentOnes = [subjects.vote, subjects.correct].filter(waitingOn);
  const undo = () => (unsentOnes.length ? (unsay(...unsentOnes), close()) : dispute("take-back", t("Take back our decision")));
  const mayUndo = unsentOnes.length > 0 || (line.decided && !waitingOn(subjects["take-back"]));
  const takeBack = mayUndo && make("p", {}, button(t("Take back our decision"), undo));
  const actions = game.locked ? [make("p", {}, t("This table has agreed. Take any change to the organiser."))] : correcting ? [correction] : [vote, takeBack, button(t("That’s not what I wrote"), () => choicesFor(game, place, seats, true))];
  const whose = seats.map((seat) => make("button", { "aria-pressed": seat === place[2], onclick: () => choicesFor(game, [place[0], place[1], seat], seats, correcting) }, make("bdi", {}, game.players[seat])));
  document.querySelector("#said .good")?.remove(); // it was about another answer
  const sheet = make(
    "div",
    { class: "panel", role: "dialog", "aria-modal": true, "aria-label": line.text || game.players[place[2]], tabindex: -1, onkeydown: (event) => event.key === "Escape" && close() },
    make("div", { class: "row spread" }, make("h2", {}, make("bdi", {}, game.players[place[2]]), `: ${line.text || "–"}`), button(t("Close"), close, "plain")),
    seats.length > 1 && make("p", { class: "row choices" }, ...whose),
    make("p", { class: "quiet" }, `${line.reason}.`),
    ...Object.values(subjects).map(unsent),
    crop(line.picture, t("The handwriting")),
    ...actions,
  );
  fill(byId("choices"), make("div", { class: "shade", onclick: (event) => event.target === event.currentTarget && event.detail < 2 && close() }, sheet));
  (correcting ? input : sheet).focus();
  if (correcting) input.select();
}
