// The review questions, one at a time, and challenges.
let queue, shown, keys = {}, busy = false;
const skipped = new Set();

function showQuestion() {
  shown = queue.questions.find((one) => one.id === shown?.id && !skipped.has(one.id)) ?? queue.questions.find((one) => !skipped.has(one.id));
  byId("left").textContent = leftToDo(queue.count, queue.matter, "question");
  keys = {};
  const button = (text, key, action, kind = "") => {
    keys[key] = action;
    return make("button", { class: kind, onclick: action }, text, make("kbd", {}, key.toUpperCase()));
  };
  const undo = queue.can_undo && button("Undo", "u", () => act("unrule", {}));
  if (!shown) {
    const more = queue.count > 0 && button("Show the skipped ones", "s", () => (skipped.clear(), showQuestion()));
    return byId("question").replaceChildren(make("h1", {}, more ? "Only skipped questions are left" : "Nothing to judge"), make("div", { class: "row" }, undo, more));
  }
  const { id, places } = shown;
  const calls = shown.calls.map(([call, text], at) => button(text, "ynp"[at], () => act("ruling", { id, call }), "main"));
  const mend = shown.kind === "slip" && make("a", { class: "button", href: `${base}type?${new URLSearchParams({ round: places[0].round, table: places[0].table })}` }, "Correct it");
  byId("question").replaceChildren(
    make("h1", {}, shown.asking),
    make("p", {}, `${sentence(shown.why)} For now: ${shown.meanwhile}.`),
    make("p", { class: shown.stake ? "banner" : "quiet" }, shown.stake ? `Decisive. If you rule the other way: ${shown.stake}` : "By itself, this changes points but no winner."),
    make("p", { class: "row" }, ...calls, mend, button("Skip", "s", () => (skipped.add(id), showQuestion())), undo),
    make("ul", { class: "list" }, ...places.map((place) => placeView(place))),
  );
}

async function loadQuestions() {
  const fresh = await ask("questions");
  if (shown && JSON.stringify(fresh) === JSON.stringify(queue)) return;
  queue = fresh;
  showQuestion();
}

// A second press while the first is on its way must not answer a question that nobody has seen.
async function act(path, fields) {
  if (busy) return;
  busy = true;
  await post(path, fields);
  shown = undefined;
  await loadQuestions().finally(() => (busy = false));
}

document.addEventListener("keydown", (event) => {
  if (event.target.matches("input") || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  keys[event.key.toLowerCase()]?.();
});

function voteForm({ answer, places, reason }) {
  const { round, table, card } = places[0];
  const hidden = Object.entries({ answer, round, table, card }).map(([name, value]) => make("input", { type: "hidden", name, value }));
  const count = (name, label) => make("label", {}, label, make("input", { type: "number", name, min: 0, required: "" }));
  return make(
    "li",
    {},
    make("ul", { class: "list" }, ...places.map((place) => placeView(place))),
    make("p", { class: "quiet" }, `${reason}.`),
    make("form", { "data-post": "vote" }, ...hidden, make("div", { class: "fields", style: "align-items: end" }, count("for", "For, with the author"), count("against", "Against")), make("button", {}, "Record the vote")),
  );
}

async function search() {
  const target = byId("search");
  const q = target.value.trim();
  const { answers } = q.length > 1 ? await ask(`answers?${new URLSearchParams({ q })}`) : { answers: [] };
  if (q !== target.value.trim()) return;
  const none = q.length > 1 && !answers.length ? [make("li", {}, "No counted answer has that in it.")] : [];
  byId("found").replaceChildren(...answers.map(voteForm), ...none);
}
byId("search").oninput = search;
byId("found").addEventListener("posted", search);

onChange.push(() => busy || loadQuestions());
loadQuestions();
