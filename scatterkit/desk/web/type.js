// A table's pads, in the order of the paper: pad by pad, or card by card.
const TOTALS = { category: "", letters: "" };
let fields = [];
let byCard = localStorage.getItem("scatterkit by card") === "yes";
let tab = location.hash === "#totals" ? -1 : 0;

const lineOf = (player, card, slot) => pads.lines[player][card][slot - 1];
const tabs = () => (byCard ? pads.cards.map((card) => card.category) : pads.players);
const isNeedless = (card) => !!pads.outcome && !pads.provisional && pads.counted.length > 0 && !pads.counted.includes(card.category);

function currentText(player, card, slot) {
  return outbox.lines.findLast((line) => outbox.same(line, { round, player, card, slot }))?.text ?? lineOf(player, card, slot).text;
}

function list(heading, own) {
  fields.push(...own);
  return make("section", { class: "panel" }, make("h2", {}, ...heading), ...own.map((field) => field.node));
}

function draw() {
  fields.forEach((field) => field.save());
  fields = [];
  const column = (player, card) => [...card.letters].map((_, at) => new Field(player, card, at + 1));
  const lists = tab < 0
    ? [list(["The table’s own totals"], pads.players.map((player) => new Field(player, TOTALS, 1)))]
    : byCard
      ? pads.players.map((player) => list([make("bdi", {}, player)], column(player, pads.cards[tab])))
      : pads.cards.map((card, at) => list([make("b", {}, at + 1), card.category], column(pads.players[tab], card)));
  byId("lists").replaceChildren(...lists);
  const button = (text, at) => make("button", { "aria-pressed": at === tab, onclick: () => open(at) }, make("bdi", {}, text), make("span"));
  byId("tabs").replaceChildren(...tabs().map(button), button("Totals", -1));
  byId("order").textContent = byCard ? "Go pad by pad" : "Go card by card";
  update();
}

function open(at) {
  tab = at;
  draw();
  fields[0].input.focus();
}

function update() {
  fields.forEach((field) => field.load());
  for (const field of fields.filter((one) => one.slot === 1 && one.letter)) {
    field.node.parentNode.classList.toggle("needless", isNeedless(field.card));
  }
  pads.players.forEach((player, at) => {
    if (!byCard) byId("tabs").children[at].lastChild.textContent = pads.totals[player] ? `· ${pads.totals[player]}` : "";
  });
  byId("overruled").hidden = tab >= 0 || writtenLines().next().done;
  byId("keys").hidden = tab < 0;
  const rest = pads.counted.length && pads.counted.length < pads.cards.length;
  byId("decided").hidden = !pads.outcome;
  byId("decided").textContent = pads.provisional
    ? `For now, ${pads.outcome}. A question is still open${rest ? ", so type the next card too if it was played" : ""}.`
    : `Decided: ${pads.outcome}.${rest ? " Later cards need no typing." : ""}`;
}

function goOn(field, wholeList = false) {
  const own = fields.filter((other) => other.player === field.player && other.card === field.card);
  const leaving = wholeList ? own.at(-1) : field;
  field.save(!!field.shown.doubt); // Enter on a doubtful reading says that it is right
  // Going through an empty list says that it was blank, if the table played that card.
  if (leaving === own.at(-1) && own.every((one) => !one.text) && own.some((one) => one.letter && one.rivals.length)) {
    own[0].text = "-";
    own[0].save();
  }
  const next = fields[fields.indexOf(leaving) + 1];
  if (next && (next.slot > 1 || !isNeedless(next.card) || byCard || tab < 0)) next.input.focus();
  else if (tab >= 0 && tab + 1 < tabs().length) open(tab + 1);
  else field.input.blur();
}

byId("lists").addEventListener("keydown", (event) => {
  const field = fields.find((one) => one.input === event.target);
  if (!field || event.isComposing) return;
  const move = (step) => fields[fields.indexOf(field) + step]?.input.focus();
  const actions = event.altKey
    ? { ArrowDown: () => field.moveDown(), KeyH: () => field.showHistory() }
    : { Enter: () => goOn(field), PageDown: () => goOn(field, true), ArrowDown: () => move(1), ArrowUp: () => move(-1) };
  const action = actions[event.key] ?? actions[event.code];
  if (!action) return;
  event.preventDefault();
  action();
});

byId("order").onclick = () => {
  byCard = !byCard;
  localStorage.setItem("scatterkit by card", byCard ? "yes" : "no");
  open(0);
};
addEventListener("pagehide", () => fields.forEach((field) => field.save()));

outbox.onState = () => {
  const waiting = outbox.lines.length;
  const typing = fields.some((field) => field.text !== field.shown.text);
  const count = `${waiting} line${waiting > 1 ? "s" : ""} not saved yet`;
  byId("state").textContent = waiting ? `${count}. ${outbox.trouble}` : typing ? "Typing…" : "✓ All saved";
  byId("state").className = outbox.trouble && waiting ? "banner bad" : "";
  for (const field of fields) field.node.classList.toggle("waiting", outbox.lines.some((line) => outbox.same(line, field.place)));
};

outbox.onSaved = (line, reply) => {
  const stored = line.round === round && pads.lines[line.player]?.[line.card]?.[line.slot - 1];
  if (stored) Object.assign(stored, { text: reply.text, edit: reply.edit, doubt: "" });
  const field = fields.find((one) => outbox.same(one.place, line));
  if (field) field.shown.edit = reply.edit;
  if (tab < 0) update();
  else field?.load();
};

const refuse = outbox.onRefused;
outbox.onRefused = (...refused) => (refuse(...refused), update());

onChange.push(async () => {
  const fresh = await ask(`pads?${new URLSearchParams({ round, table })}`).catch((refusal) => void (refusal.status && say(refusal.problems, "bad")));
  if (!fresh) return;
  const shape = ({ players, cards }) => JSON.stringify([players, cards]);
  const reshaped = shape(fresh) !== shape(pads);
  // A reply that set out before one of our own saves must not take that back.
  for (const [player, cards] of Object.entries(fresh.lines)) {
    for (const [card, lines] of Object.entries(cards)) {
      lines.forEach((line, at) => {
        const known = pads.lines[player]?.[card]?.[at];
        if (known?.edit > line.edit) lines[at] = known;
      });
    }
  }
  if (reshaped && outbox.lines.length) return void (version = ""); // look again once they are saved
  if (reshaped) return reshape(fresh);
  pads = fresh;
  update();
});

// Players or cards have changed. The line in hand keeps its text and its cursor, even through a rename.
function reshape(fresh) {
  const added = fresh.players.filter((player) => !pads.players.includes(player));
  const now = (name) => added.find((player) => fresh.former[player].includes(name)) ?? name;
  const active = fields.find((field) => field.input === document.activeElement);
  const stays = active && fresh.lines[now(active.player)]?.[active.card.category];
  for (const field of fields.splice(0)) {
    clearTimeout(field.timer);
    field.input.onblur = null;
    if (field !== active || !stays) field.save();
  }
  const name = now(tabs()[tab]);
  pads = fresh;
  if (tab >= 0) tab = Math.max(0, tabs().indexOf(name));
  draw();
  const heir = stays && fields.find((field) => outbox.same(field.place, { ...active.place, player: now(active.player) }));
  if (!heir) return active && say(["The players or cards at this table have changed. Choose the pad again."], "bad");
  Object.assign(heir, { text: active.text, shown: active.shown });
  heir.input.value = active.input.value;
  heir.input.focus();
  heir.input.setSelectionRange(active.input.selectionStart, active.input.selectionEnd);
  heir.typed();
}

function* writtenLines() {
  for (const player of pads.players) {
    for (const { category: card } of pads.cards) {
      for (const [at, line] of pads.lines[player][card].entries()) {
        if (line.text) yield { round, player, card, slot: at + 1, seen: line.text, replaces: line.edit };
      }
    }
  }
}

byId("overruled").querySelector("button").onclick = () => {
  if (!confirm("Clear this table’s answers, and go by its totals?")) return;
  for (const line of [...writtenLines()]) outbox.add({ ...line, text: "" });
};

// A reload comes back to the line in hand, so that nobody types on into the wrong pad.
const here = `scatterkit place ${location.href}`;
byId("lists").addEventListener("focusin", ({ target }) => {
  sessionStorage.setItem(here, JSON.stringify([tabs()[tab], fields.findIndex((field) => field.input === target)]));
});
const [lastTab, lastField] = (performance.getEntriesByType("navigation")[0]?.type === "reload" && JSON.parse(sessionStorage.getItem(here))) || [];

outbox.start();
if (lastField === undefined) open(tab < 0 || byCard ? tab : Math.max(0, pads.players.findIndex((player) => !pads.totals[player])));
else open(tabs().indexOf(lastTab)), fields[lastField]?.input.focus();
outbox.onState();
