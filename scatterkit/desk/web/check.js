// The queue of doubtful lines. The next shows at once, while the last is still being saved.
import { button, byId, fill, make, sentence } from "./dom.js";
import { ask, lookAgain, onChange } from "./net.js";
import { samePlace } from "./outbox.js";
import { leftToDo, placeView } from "./places.js";
import { lines } from "./sending.js";

/** @typedef {import("./places.js").Question} Question */

/** @type {import("./places.js").Queue} */
let queue = { questions: [], count: 0, pressing: 0 };
/** @type {Question | undefined} */
let shown;
/** @type {Map<string, number>} By id, with the edit that each was settled over. */
const settled = new Map();
const skipped = new Set();
/** @type {[Question, string][]} */
const done = [];

const next = () => queue.questions.find((one) => settled.get(one.id) !== one.edit && !skipped.has(one.id));

/** @returns {void} */
function showLine(question = next(), text = question?.answers[0] ?? "") {
  shown = question;
  const back = done.length > 0 && button("Back", () => done.splice(-1).forEach((last) => showLine(...last)));
  if (!question) {
    const more = skipped.size > 0 && button("Show the skipped ones", () => (skipped.clear(), showLine()));
    const note = make("p", {}, "Lines that the reader is unsure of come here, those that could change a winner first. A table’s read-out settles its own.");
    return fill(byId("question"), make("h1", {}, more ? "Only skipped lines are left" : "Nothing to check"), note, make("div", { class: "row" }, back, more));
  }
  const [place, ...rivals] = question.places;
  const input = make("input", { class: "large", required: "", "aria-label": "What it says", autocomplete: "off", spellcheck: "false", maxlength: 199 });
  const tick = make("input", { type: "checkbox" });
  const put = (/** @type {string} */ reading) => ((input.value = reading.replace(/\*$/, "")), (tick.checked = reading.endsWith("*")));
  const said = () => input.value.trim() + (tick.checked && !/[*-]$/.test(input.value.trim()) ? "*" : "");
  const skip = () => (skipped.add(question.id), showLine());
  /** @param {string} text */
  const settle = (text) => {
    const { round, player, card, slot, text: seen } = place;
    settled.set(question.id, question.edit);
    done.push([question, text]);
    lines.add({ line: { round, player, card, slot, text, seen, replaces: question.edit } });
    showLine();
  };
  put(text);
  const others = question.answers.slice(1).filter((other) => !other.endsWith("…"));
  const choices = [text, ...others];
  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: choices.length - 1 }[event.key];
    if (event.key === "Escape") skip();
    if (!step) return;
    event.preventDefault();
    put(choices[(Math.max(0, choices.indexOf(said())) + step) % choices.length]);
    input.select();
  };
  fill(
    byId("question"),
    make("ul", { class: "list" }, placeView(place, false)),
    make(
      "form",
      { onsubmit: (event) => (event.preventDefault(), input.value.trim() && settle(said())) },
      make("p", {}, sentence(question.doubt), question.stake && make("strong", {}, ` If it is misread: ${question.stake}`)),
      make("p", {}, input, make("label", {}, tick, "The name box is ticked")),
      make(
        "p",
        { class: "row" },
        make("button", { class: "main" }, "That’s what it says", make("kbd", {}, "Enter")),
        ...others.map((other) => button(other === "-" ? "Nothing" : other, () => settle(other))),
        make("button", { type: "button", onclick: skip }, "Skip", make("kbd", {}, "Esc")),
        back,
      ),
      make("small", {}, "Type to correct it, or - if the line is empty. ↓ gives the next likely reading."),
    ),
    make("ul", { class: "list" }, ...rivals.map((rival) => placeView(rival))),
  );
  input.focus();
  input.select();
}

async function loadQueue() {
  queue = await ask("questions?readings");
  byId("left").textContent = leftToDo(queue, "doubtful line");
  if (!shown) showLine();
}

lines.onGone.push(({ line }, reply) => {
  const own = done.find(([question]) => samePlace(question.places[0], line));
  if (own && reply) own[0] = { ...own[0], edit: reply.edit };
});
onChange.push(loadQueue);
loadQueue().catch(lookAgain);
