// The judge's questions, one at a time, and the tabs that lead to any answer or ruling.
import { browseKeys, showBrowser } from "./browse.js";
import { byId, fill, isTyping, make, sentence } from "./dom.js";
import { act, ask, base, lookAgain, onChange, query } from "./net.js";
import { cardOf, leftToDo, placeView } from "./places.js";
import { showRulings } from "./rulings.js";

/** @typedef {import("./places.js").Question} Question */

const UNSEEN = 450; // ms; a press sooner than this was meant for the question before

/** @type {import("./places.js").Queue} */
let queue = { questions: [], count: 0, pressing: 0 };
/** @type {Question | undefined} */
let shown;
/** @type {Record<string, () => unknown>} */
let keys = {};
let busy = false, shownAt = 0, drawn = "";
const skipped = new Set();

/** @param {string} path @param {import("./net.js").Fields} fields */
async function decide(path, fields) {
  if (busy || performance.now() < shownAt + UNSEEN) return;
  busy = true;
  const reply = await act(path, fields);
  if (reply) (shownAt = performance.now()), (shown = undefined), showQuestion();
  busy = false;
}

/** @param {string} label @param {string} key @param {() => unknown} action */
function keyed(label, key, action, kind = "") {
  keys[key] = action;
  return make("button", { type: "button", class: kind, onclick: (event) => event.detail < 2 && action() }, label, make("kbd", {}, key.toUpperCase()));
}

/** A doubtful sheet's answers under their clues, each with a box to reject it. @param {Question} question */
function sheetView({ id, places }) {
  const boxes = places.map((_, at) => make("input", { type: "checkbox", value: at }));
  const cards = [...new Set(places.map(cardOf))];
  const own = (/** @type {string} */ card) => places.flatMap((place, at) => (cardOf(place) === card ? [make("label", {}, boxes[at], place.text)] : []));
  const some = () => {
    const rejected = boxes.filter((box) => box.checked).map((box) => ["rejected", box.value]);
    if (rejected.length) decide("ruling", [["id", id], ["call", "reject"], ...rejected]);
  };
  return make("div", {}, ...cards.map((card) => make("fieldset", { class: "sheet" }, make("legend", {}, card), ...own(card))), keyed("Reject the ticked ones", "t", some));
}

/** @returns {void} */
function showQuestion() {
  const open = queue.questions.filter((one) => !skipped.has(one.id));
  const question = open.find((one) => one.id === shown?.id) ?? open[0];
  const { undo } = queue, state = JSON.stringify([question, undo, queue.count > 0]);
  byId("left").textContent = leftToDo(queue, "question");
  if (question?.id !== shown?.id) shownAt = performance.now();
  shown = question;
  if (state === drawn) return;
  drawn = state;
  keys = {};
  fill(byId("undo"), undo && keyed(`Undo the ruling on ${undo.what}`, "u", () => decide("unrule", { number: undo.number })));
  if (!question) {
    const more = queue.count > 0 && keyed("Show the skipped ones", "s", () => (skipped.clear(), showQuestion()));
    return fill(byId("question"), make("h1", {}, more ? "Only skipped questions are left" : "Nothing to judge"), more);
  }
  const { id, places, stake } = question;
  const calls = question.calls.map(([call, label], at) => keyed(label, question.kind === "photo" ? "n" : "ynp"[at], () => decide("ruling", { id, call }), "main"));
  const mend = ["slip", "reading"].includes(question.kind) && make("a", { class: "button", href: base + query("type", { round: places[0].round, table: places[0].table }) }, "Correct it");
  const photo = question.kind === "photo" && make("a", { class: "button main", href: `${base}photos` }, "Go to the photo");
  const weight = !question.pressing ? "This changes points, but no winner." : question.table ? "The winner of this game is not settled yet." : "With other questions, this could change a winner.";
  fill(
    byId("question"),
    question.table && make("p", { class: "stage to-check" }, `Passed on by table ${question.table} · ${question.game}`),
    make("h1", {}, question.asking),
    make("p", {}, sentence(question.why)),
    stake ? make("p", { class: "banner" }, `Decisive. If you rule the other way: ${stake}`) : make("p", { class: "quiet" }, weight),
    make("p", { class: "row" }, photo, ...calls, mend, keyed("Skip", "s", () => (skipped.add(id), showQuestion()))),
    question.sheet ? sheetView(question) : make("ul", { class: "list" }, ...places.map((place) => placeView(place))),
  );
}

async function loadQuestions() {
  queue = await ask("questions");
  if (!busy) showQuestion();
}

const tab = () => (["#answers", "#rulings"].includes(location.hash) ? location.hash.slice(1) : "questions");

function showTab() {
  for (const name of ["questions", "answers", "rulings"]) {
    byId(`${name}-tab`).hidden = name !== tab();
    byId(`${name}-link`).classList.toggle("main", name === tab());
  }
  return Promise.all([loadQuestions(), tab() === "answers" && showBrowser(), tab() === "rulings" && showRulings()]);
}

document.addEventListener("keydown", (event) => {
  if (isTyping(event) || event.repeat) return;
  const key = event.key.toLowerCase();
  // Only the questions' own tab takes their keys, so that typing on after a vote rules nothing.
  if (tab() === "questions" || (key === "u" && (tab() === "rulings" || (event.target instanceof Element && event.target.closest("#rows"))))) keys[key]?.();
  else if (tab() === "answers") browseKeys(event);
});
addEventListener("hashchange", () => showTab().catch(lookAgain));
onChange.push(showTab);
showTab().catch(lookAgain);
