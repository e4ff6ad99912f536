// The deck editor: every keystroke goes into the draft, which the desk draws, checks and saves.
import { drafts, listDrafts } from "./deck-drafts.js";
import { banners, bringIntoView, showLetters, showOthers, showPile, showVerdict } from "./deck-views.js";
import { button, byId, dataOf, fill, make } from "./dom.js";
import { ask, base, query, Refusal, say } from "./net.js";
import { newToken } from "./outbox.js";

/**
 * @typedef {import("./deck-drafts.js").Card} Card
 * @typedef {import("./deck-drafts.js").Draft} Draft
 */

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));
/** @returns {Card} */
const newCard = () => ({ was: "", category: "", clue: "", proper: null, tags: [], answers: [] });
/** @param {Card} card */
const isBlank = (card) => !`${card.category}${card.clue}`.trim() && !card.answers.length;
/** Commas part the items, unless semicolons do. @param {string} text */
const itemsOf = (text) => text.split(text.includes(";") ? /[;\n]/ : /[,\n]/).map((item) => item.trim()).filter(Boolean);
/** @param {string[]} items */
const textOf = (items) => (items.some((item) => item.includes(",")) ? `${items.join("; ")};` : items.join(", "));

const startPage = byId("start").getAttribute("href") ?? "";
const address = new URLSearchParams(location.search);
/** @type {Draft} */
const draft = drafts.get(address.get("draft") ?? "") ?? dataOf("data") ?? { file: "", hash: "", name: "", language: "", cards: [newCard()] };
if (address.has("draft") && !draft.id) location.replace(`${base}decks`); // saved or discarded since
if (address.has("copy")) Object.assign(draft, { own: false, name: `Copy of ${draft.name}` });
/** @type {WeakMap<Card, import("./deck-views.js").Verdict>} */
const verdicts = new WeakMap();
let at = draft.at ?? 0, edits = 0, saving = false;

/** @param {object} more @returns {RequestInit} */
const sending = (more = {}) => ({ method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify({ ...draft, ...more }) });

/** Runs `work` soon after it is asked for, never twice at once, and again if it could not reach the desk. @param {() => Promise<void>} work @param {number} pause */
function following(work, pause) {
  let wanted = false, running = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    for (let wait = pause; wanted;) {
      await new Promise((resume) => setTimeout(resume, wait));
      [wanted, wait] = [false, pause];
      try {
        await work();
      } catch (error) {
        if (error instanceof Refusal && error.status) say(error.problems, "bad");
        else [wanted, wait] = [true, 3000];
      }
    }
    running = false;
  };
}

const drawCard = following(async () => {
  const card = draft.cards[at], reply = await ask(`deck-card/${at}`, sending());
  if (card !== draft.cards[at]) return;
  byId("face").setAttribute("src", reply.face);
  showLetters(reply.letters, reply.strays, () => change(card, { answers: card.answers.filter((sample) => !reply.strays.includes(sample.replace(/\s+/g, " "))) }, "Removed those samples."));
  showOthers(reply.others, (category) => change(card, { category }, `The category is now ${category}.`));
}, 120);

const checkDeck = following(async () => {
  const cards = draft.cards.filter((card) => !isBlank(card)), reply = await ask("deck-check", sending({ cards }), 60);
  for (const card of draft.cards) verdicts.delete(card);
  cards.forEach((card, n) => verdicts.set(card, reply.cards[n]));
  fill(byId("faults"), ...banners(reply.problems, "bad"));
  showVerdict(verdicts.get(draft.cards[at]));
  showPile(draft.cards, verdicts, at, choose);
}, 500);

function showState() {
  const unsaved = drafts.unstored.size ? "Not saved. Keep this page open." : "Not saved yet";
  byId("state").textContent = draft.id ? unsaved : draft.own ? `Saved as ${draft.file}` : draft.file ? "Changes go into a copy" : "";
  byId("state").className = draft.id ? "unsaved" : "";
  byId("save").textContent = draft.file && !draft.own ? "Save a copy" : "Save";
  byId("start").setAttribute("href", query(startPage, { deck: draft.file }));
  const place = `${base}deck${draft.id ? query("", { draft: draft.id }) : draft.file && query("", { file: draft.file })}`;
  if (place !== location.pathname + location.search) history.replaceState(null, "", place);
}

function keep() {
  if (draft.id) drafts.set(draft.id, { ...draft, at, when: Date.now() });
}

function edited() {
  edits += 1;
  draft.id ??= newToken();
  keep();
  showState();
  showPile(draft.cards, verdicts, at, choose);
  drawCard();
  checkDeck();
}

function growSamples() {
  const box = byId("answers");
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + 2}px`;
}

/** @param {number} chosen */
function choose(chosen) {
  const card = draft.cards[(at = chosen)];
  const values = { category: card.category, clue: card.clue, answers: textOf(card.answers), tags: textOf(card.tags), proper: `${card.proper}` };
  for (const [id, value] of Object.entries(values)) Object.assign(field(id), { value, lang: id === "proper" ? "en" : draft.language });
  growSamples();
  showPile(draft.cards, verdicts, at, choose);
  bringIntoView(at);
  showVerdict(verdicts.get(card));
  fill(byId("others"));
  drawCard();
}

/** @param {string} what @param {() => void} undo */
const offerUndo = (what, undo) => say([what], "good", button("Undo", () => (fill(byId("said")), undo())));

/** A change made by a button, which the browser's own undo does not know of. @param {Card} card @param {Partial<Card>} values @param {string} what */
function change(card, values, what) {
  const before = Object.fromEntries(Object.entries(card).filter(([key]) => key in values));
  /** @param {Partial<Card>} now */
  const set = (now) => {
    Object.assign(card, now);
    choose(Math.max(0, draft.cards.indexOf(card)));
    edited();
  };
  set(values);
  offerUndo(what, () => set(before));
}

function addCard() {
  if (!isBlank(draft.cards[draft.cards.length - 1])) draft.cards.push(newCard());
  choose(draft.cards.length - 1);
  field("category").focus();
}

function removeCard() {
  const from = at, [card] = draft.cards.splice(from, 1);
  if (!draft.cards.length) draft.cards.push(newCard());
  choose(Math.min(from, draft.cards.length - 1));
  edited();
  offerUndo(`Removed ${card.category.toUpperCase() || "the card"}.`, () => {
    draft.cards.splice(from, 0, card);
    choose(draft.cards.indexOf(card));
    edited();
  });
}

/** The cards to save or print. Blank ones leave the list, so that a refusal's numbers match it. */
function filledCards() {
  const cards = draft.cards.filter((card) => !isBlank(card)), inHand = draft.cards[at];
  if (cards.length && cards.length < draft.cards.length) {
    draft.cards = [...cards];
    choose(cards.includes(inHand) ? cards.indexOf(inHand) : Math.min(at, cards.length - 1));
  }
  return cards;
}

/** Whether it was saved. @param {object} more */
async function save(more = {}) {
  if (saving) return false;
  if (draft.own && !draft.id) return true;
  const cards = filledCards(), sent = edits;
  saving = true;
  byId("state").textContent = "Saving…";
  try {
    const { file, hash, was } = await ask("deck-save", sending({ cards, ...more }), 120);
    Object.assign(draft, { file, hash, own: true });
    cards.forEach((card, n) => (card.was = was[n]));
    if (edits === sent && draft.id) {
      drafts.delete(draft.id);
      delete draft.id;
    }
    fill(byId("said"));
    return edits === sent;
  } catch (error) {
    const { status, problems } = /** @type {Refusal} */ (error);
    const ways = status !== 409 ? [] : [
      button("Save mine as a new deck", () => save({ own: false, file: "" }), "main"),
      make("a", { class: "button", target: "_blank", href: base + query("deck", { file: draft.file }) }, "Look at the other one"),
    ];
    say([...problems, "Nothing was saved, and your typing is still here."], "bad", ...ways);
    return false;
  } finally {
    saving = false;
    keep();
    showState();
  }
}

async function printCards() {
  field("print").disabled = true;
  try {
    const reply = await fetch(`${base}deck-print`, sending({ cards: filledCards(), paper: field("paper").value }));
    if (!reply.ok) return say((await reply.json()).problems, "bad");
    make("a", { href: URL.createObjectURL(await reply.blob()), download: `${draft.name} cards.pdf` }).click();
    say(["The cards are in your downloads.", "Print them on both sides at actual size, flipping on the long edge."]);
  } catch {
    say(["The desk cannot be reached."], "bad");
  } finally {
    field("print").disabled = false;
  }
}

/** @type {Record<string, (text: string, card: Card) => unknown>} */
const typing = {
  name: (text) => (draft.name = text),
  language: (text) => (draft.language = text),
  category: (text, card) => (card.category = text),
  clue: (text, card) => (card.clue = text),
  answers: (text, card) => ((card.answers = itemsOf(text)), growSamples()),
  tags: (text, card) => (card.tags = itemsOf(text)),
  proper: (text, card) => (card.proper = JSON.parse(text)),
};
for (const [id, take] of Object.entries(typing)) {
  byId(id).addEventListener("input", () => (take(field(id).value, draft.cards[at]), edited()));
}
for (const [id, next] of [["name", "category"], ["category", "clue"], ["clue", "answers"]]) {
  byId(id).addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && (event.preventDefault(), byId(next).focus()));
}
for (const [id, act] of Object.entries({ add: addCard, remove: removeCard, print: printCards, save })) byId(id).addEventListener("click", () => act());
byId("start").addEventListener("click", async (event) => {
  if (draft.file && !draft.id) return;
  event.preventDefault();
  if (await save()) location.assign(query(startPage, { deck: draft.file }));
});
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || !["s", "Enter"].includes(event.key)) return;
  event.preventDefault();
  (event.key === "s" ? save : addCard)();
});
addEventListener("pagehide", keep); // another tab may have gone on with this draft, and saved it
addEventListener("beforeunload", (event) => drafts.unstored.size && event.preventDefault());

field("name").value = draft.name;
field("language").value = draft.language === "en" ? "" : draft.language;
if (draft.notes?.length) {
  const close = button("Close", () => (delete draft.notes, keep(), fill(byId("notes"))));
  fill(byId("notes"), make("div", { class: "banner" }, ...draft.notes.map((note) => make("p", {}, note)), close));
}
if (draft.file && !draft.id) listDrafts((other) => other.file === draft.file && !!other.own === !!draft.own);
choose(at);
showState();
checkDeck();
if (address.has("copy")) edited();
if (!draft.name) field("name").focus();
