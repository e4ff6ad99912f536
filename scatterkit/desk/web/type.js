// A table's pads, in the order of the paper: pad by pad, or card by card.
import { button, byId, fill, make, t } from "./dom.js";
import { Field } from "./field.js";
import { act, ask, lookAgain, onChange, query, say } from "./net.js";
import { samePlace } from "./outbox.js";
import { here, storedAt } from "./pads.js";
import { lines } from "./sending.js";
import { Shelf } from "./storage.js";

/** @typedef {import("./pads.js").Card} Card @typedef {import("./pads.js").Pads} Pads */

const { round, table } = here;
const TOTALS = { category: "", letters: "" };
const habits = new Shelf("scatterkit habit ", () => localStorage);
const visit = new Shelf("scatterkit place ", () => sessionStorage);
/** @type {{fields: Field[], goOn: (field: Field) => void}} */
const page = { fields: [], goOn };
/** @type {Set<Field>} Lines that were passed with Enter, and not skipped. */
const entered = new Set();
let byCard = !!habits.get("by card");
let tab = location.hash === "#totals" ? -1 : 0;

const tabs = () => (byCard ? here.pads.cards.map((card) => card.category) : here.pads.players);
const inHand = () => page.fields.find((field) => field.focused);

/** @param {Card} card */
function isNeedless(card) {
  const { outcome, provisional, counted } = here.pads;
  return !!outcome && !provisional && counted.length > 0 && !counted.includes(card.category);
}

/** @param {import("./dom.js").Child[]} heading @param {Field[]} own */
function list(heading, own) {
  page.fields.push(...own);
  return make("section", { class: "panel" }, make("h2", {}, ...heading), ...own.map((field) => field.node));
}

function draw() {
  page.fields.splice(0).forEach((field) => field.save());
  const { players, cards } = here.pads;
  /** @param {string} player @param {Card} card */
  const column = (player, card) => [...card.letters].map((_, at) => new Field(player, card, at + 1, page));
  const lists = tab < 0
    ? [list([t("The table’s own totals")], players.map((player) => new Field(player, TOTALS, 1, page)))]
    : byCard
      ? players.map((player) => list([make("bdi", {}, player)], column(player, cards[tab])))
      : cards.map((card, at) => list([make("b", {}, at + 1), card.category], column(players[tab], card)));
  fill(byId("lists"), ...lists);
  /** @param {string} text @param {number} at */
  const tabButton = (text, at) => make("button", { "aria-pressed": at === tab, onclick: () => open(at) }, make("bdi", {}, text), make("span"));
  fill(byId("tabs"), ...tabs().map(tabButton), tabButton(t("Totals"), -1));
  byId("order").textContent = byCard ? t("Go pad by pad") : t("Go card by card");
  fill(byId("whose"), tab >= 0 && !byCard && wrongPad(players[tab]));
  update();
}

/** @param {string} player */
function wrongPad(player) {
  const other = make("select", {}, make("option", { value: "" }), ...here.others.filter((name) => name !== player).map((name) => make("option", {}, name)));
  /** @param {string} name @param {string} question */
  const change = async (name, question) => {
    page.fields.forEach((field) => field.save());
    if (lines.items.some((item) => item.line?.round === round && [player, name].includes(item.line.player))) return say([t("Wait until every line is saved.")], "bad");
    if (confirm(question) && (await act("pad", { round, player, other: name }))) draw();
  };
  return make(
    "details",
    {},
    make("summary", {}, t("This is not {name}’s pad", { name: player })),
    make("label", {}, t("Whose is it?"), other),
    make(
      "p",
      { class: "row" },
      button(t("Swap the two pads"), () => other.value && change(other.value, t("Swap all that is typed for {name} and {other}?", { name: player, other: other.value }))),
      button(t("Clear this pad"), () => change("", t("Clear all that is typed for {name}?", { name: player }))),
    ),
  );
}

/** @param {number} at */
function open(at) {
  tab = at;
  draw();
  page.fields[0].input.focus();
}

function update() {
  const { pads } = here, items = lines.items;
  page.fields.forEach((field) => field.load(items));
  for (const field of page.fields.filter((one) => one.slot === 1 && one.letter)) field.node.parentElement?.classList.toggle("needless", isNeedless(field.card));
  byId("tabs").querySelectorAll("span").forEach((span, at) => {
    const total = !byCard && pads.totals[pads.players[at]];
    span.textContent = total ? `· ${total}` : "";
  });
  byId("overruled").hidden = tab >= 0 || pads.by_totals || !pads.played || !pads.outcome;
  byId("keys").hidden = tab < 0;
  const rest = pads.counted.length > 0 && pads.counted.length < pads.cards.length, outcome = pads.outcome;
  const said = pads.provisional
    ? [t("For now, {outcome}. A question is still open.", { outcome }), rest && !pads.stopped && t("Type the next card too, if it was played.")]
    : [t("Decided: {outcome}.", { outcome }), rest && !pads.stopped && t("Later cards need no typing.")];
  byId("decided").textContent = said.filter(Boolean).join(" ");
  byId("decided").hidden = !outcome || (pads.by_totals && tab >= 0); // the totals say nothing of what is left to type
  fill(
    byId("stopping"),
    pads.may_stop && button(t("The table stopped after card {number}", { number: pads.played }), () => act("stopped", { round, table, cards: pads.played })),
    pads.stopped && button(t("The table played more cards"), () => act("stopped", { round, table })),
  );
  showState();
}

function showState() {
  const own = lines.items.filter((item) => item.line?.round === round && item.line.player in here.pads.lines);
  const typing = page.fields.some((field) => field.text !== field.shown.text), field = inHand();
  byId("state").textContent = own.length ? t("Not saved yet: {number}", { number: own.length }) : typing ? t("Typing…") : t("✓ All saved");
  byId("in-hand").textContent = field ? [field.player, field.card.category].filter(Boolean).join(" · ") : (tabs()[tab] ?? t("Totals"));
  for (const one of page.fields) one.node.classList.toggle("waiting", own.some((item) => samePlace(item.line, one.place)));
}

/** @param {Field} field */
function goOn(field, wholeList = false) {
  const own = page.fields.filter((other) => other.player === field.player && other.card === field.card);
  const leaving = wholeList ? own[own.length - 1] : field;
  field.save(!wholeList && !!field.shown.doubt); // Enter on a doubtful reading says that it is right
  if (!wholeList) entered.add(field);
  // Enter on every line of an empty list says that it was blank, if the table played that card.
  const empty = own.every((one) => entered.has(one) && !one.text && !storedAt(one.place).text);
  if (empty && field.letter && own.some((one) => one.rivals.length)) (own[0].text = "-"), own[0].save();
  const next = page.fields[page.fields.indexOf(leaving) + 1];
  if (next && (next.slot > 1 || !isNeedless(next.card) || byCard || tab < 0)) next.input.focus();
  else if (tab >= 0 && tab + 1 < tabs().length) open(tab + 1);
  else field.input.blur();
}

byId("lists").addEventListener("keydown", (event) => {
  const field = inHand();
  if (!field || event.isComposing) return;
  const step = (/** @type {number} */ by) => page.fields[page.fields.indexOf(field) + by]?.input.focus();
  /** @type {Record<string, () => unknown>} */
  const actions = event.altKey
    ? { ArrowDown: () => field.move(1), ArrowUp: () => field.move(-1), KeyH: () => field.showHistory() }
    : { Enter: () => goOn(field), PageDown: () => goOn(field, true), ArrowDown: () => step(1), ArrowUp: () => step(-1) };
  const action = actions[event.key] ?? actions[event.code];
  if (action) (event.preventDefault(), action());
});

byId("order").onclick = () => {
  habits.set("by card", (byCard = !byCard));
  open(0);
};
// A phone may never come back to a page that it has left.
for (const kind of ["pagehide", "visibilitychange"]) addEventListener(kind, () => page.fields.forEach((field) => field.save()), true);

lines.onChange.push(showState);
lines.onGone.push(({ line, clash }, reply) => {
  const stored = line?.round === round && storedAt(line), field = page.fields.find((one) => samePlace(one.place, line));
  if (stored && reply) Object.assign(stored, { text: reply.text, edit: reply.edit, doubt: "" });
  if (field && reply) field.shown.edit = reply.edit;
  // Choosing the other text is the typist's own doing, so it may show under their cursor.
  if (field && stored && (clash || !reply || reply.said) && !lines.items.some((item) => samePlace(item.line, line))) (field.shown = { ...stored }), (field.text = stored.text);
  field?.load();
});

onChange.push(async () => {
  /** @type {Pads} */
  const fresh = await ask(query("pads", { round, table }));
  const shape = (/** @type {Pads} */ { players, cards }) => JSON.stringify([players, cards]);
  // A reply that set out before one of our own saves must not take that back.
  for (const [player, cards] of Object.entries(fresh.lines)) {
    for (const [card, own] of Object.entries(cards)) {
      own.forEach((line, at) => {
        const known = storedAt({ round, player, card, slot: at + 1 });
        if (known?.edit > line.edit && recent.has(known.edit)) own[at] = known;
      });
    }
  }
  recent.clear();
  if (shape(fresh) === shape(here.pads)) (here.pads = fresh), update();
  else if (lines.waiting.length) lookAgain(); // once they are saved
  else reshape(fresh);
});
/** @type {Set<number>} */
const recent = new Set();
lines.onGone.push((_, reply) => reply && recent.add(reply.edit));

/** Players or cards have changed. The line in hand keeps its text and its cursor. @param {Pads} fresh */
function reshape(fresh) {
  /** @param {string} name */
  const now = (name) => (fresh.players.includes(name) ? name : (fresh.players.find((player) => fresh.former[player].includes(name)) ?? name));
  const active = inHand(), stays = active && fresh.lines[now(active.player)]?.[active.card.category];
  for (const field of page.fields.splice(0)) {
    clearTimeout(field.timer);
    if (field !== active || !stays) field.save();
  }
  const name = now(tabs()[tab]);
  here.pads = fresh;
  if (tab >= 0) tab = Math.max(0, tabs().indexOf(name));
  draw();
  const heir = active && page.fields.find((field) => samePlace(field.place, { ...active.place, player: now(active.player) }));
  if (!heir) return active && say([t("The players or cards at this table have changed. Choose the pad again.")], "bad");
  heir.input.focus();
  heir.shown = active.shown;
  heir.input.value = active.input.value;
  heir.setTick(active.ticked);
  heir.input.setSelectionRange(active.input.selectionStart, active.input.selectionEnd);
  heir.typed();
}

byId("by-totals").onclick = () => {
  if (!confirm(t("Clear this table’s answers, and go by its totals?"))) return;
  for (const [player, cards] of Object.entries(here.pads.lines)) {
    for (const [card, own] of Object.entries(cards)) {
      own.forEach((line, at) => card && line.text && lines.add({ line: { round, player, card, slot: at + 1, text: "", seen: line.text, replaces: line.edit } }));
    }
  }
};

// A reload comes back to the line in hand, so that nobody types on into the wrong pad.
byId("lists").addEventListener("focusin", () => {
  visit.set(location.href, [tabs()[tab], page.fields.findIndex((field) => field.focused)]);
  showState();
});
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const [lastTab, lastField] = (arrival?.type === "reload" && visit.get(location.href)) || [];
const untyped = here.pads.players.findIndex((player) => here.pads.cards.every((card) => here.pads.lines[player][card.category].every((line) => !line.text)));
if (lastField === undefined) open(tab < 0 || byCard ? tab : Math.max(0, untyped));
else open(tabs().indexOf(lastTab)), page.fields[lastField]?.input.focus();
