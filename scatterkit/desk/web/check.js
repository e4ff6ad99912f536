// The queue of doubtful lines. The next shows at once, while the last is still being saved.
let queue = { questions: [], count: 0, matter: 0 };
let shown;
const settled = new Map(); // by id, with the edit that each was settled over
const skipped = new Set();
const done = [];

const isSettled = (question) => settled.get(question.id) === question.edit;

function showLine(question = queue.questions.find((one) => !isSettled(one) && !skipped.has(one.id)), text = question?.answers[0]) {
  shown = question;
  const back = done.length > 0 && make("button", { type: "button", onclick: () => showLine(...done.pop()) }, "Back");
  if (!question) {
    const more = skipped.size > 0 && make("button", { onclick: () => (skipped.clear(), showLine()) }, "Show the skipped ones");
    const note = make("p", {}, "Lines that the reader is unsure of come here, those that could change a winner first.");
    return byId("question").replaceChildren(make("h1", {}, more ? "Only skipped lines are left" : "Nothing to check"), note, make("div", { class: "row" }, back, more));
  }
  const [place, ...rivals] = question.places;
  const input = make("input", { required: "", "aria-label": "What it says", autocomplete: "off", spellcheck: "false", maxlength: 200, style: "font-size: 1.6rem; font-weight: 700" });
  const tick = make("input", { type: "checkbox" });
  const put = (reading) => ((input.value = reading.replace(/\*$/, "")), (tick.checked = reading.endsWith("*")));
  const said = () => input.value.trim().replace(/(?<![*-])$/, tick.checked ? "*" : "");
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
  byId("question").replaceChildren(
    make("ul", { class: "list" }, placeView(place, false)),
    make(
      "form",
      { onsubmit: (event) => (event.preventDefault(), input.value.trim() && settle(said())) },
      make("p", {}, sentence(question.why), question.stake && make("strong", {}, ` If it is misread: ${question.stake}`)),
      make("p", {}, input, make("label", {}, tick, "The name box is ticked")),
      make(
        "p",
        { class: "row" },
        make("button", { class: "main" }, "That’s what it says", make("kbd", {}, "Enter")),
        ...others.map((other) => make("button", { type: "button", onclick: () => settle(other) }, other === "-" ? "Nothing" : other)),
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

function skip() {
  skipped.add(shown.id);
  showLine();
}

function settle(text) {
  const { round, player, card, slot, text: seen } = shown.places[0];
  settled.set(shown.id, shown.edit);
  done.push([shown, text]);
  outbox.add({ round, player, card, slot, text, seen, replaces: shown.edit });
  showLine();
}

async function loadQueue() {
  queue = await ask("questions?readings");
  byId("left").textContent = leftToDo(queue.count, queue.matter, "doubtful line");
  if (!shown) showLine();
}

outbox.onSaved = (line, reply) => {
  const own = done.find(([question]) => outbox.same(question.places[0], line));
  if (own) own[0] = { ...own[0], edit: reply.edit };
};
outbox.onState = () => outbox.trouble && say([`Not saved yet. ${outbox.trouble}`], "bad");
outbox.start();
onChange.push(loadQueue);
loadQueue();
