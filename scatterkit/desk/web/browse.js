// Any answer, found by table, player, card or text, to reject, accept or vote on.
import { button, byId, fill, make } from "./dom.js";
import { act, ask, lookAgain, query } from "./net.js";
import { cardOf, crop } from "./places.js";

/**
 * @typedef {{answer: string, status: string, points: number, reason: string, by: string,
 *   place: import("./places.js").Spot, spots: unknown[]}} Row
 * @typedef {{by: string, label: string, round?: string, table?: string, player?: string, card?: string}} List
 */

const search = /** @type {HTMLInputElement} */ (byId("search"));
/** @type {List | undefined} The list that is open. */
let list;
let kind = "", busy = false, voting = "", asked = 0, drawn = "";
/** @type {Row[]} */
let rows = [];

/** @param {Row} row */
const keyOf = (row) => JSON.stringify(row.spots[0]);
const items = () => [...byId("rows").querySelectorAll("li")];

/** @param {string} path @param {Row} row @param {Record<string, string>} fields */
async function decide(path, row, fields) {
  if (busy) return;
  busy = true;
  voting = "";
  await act(path, { ...fields, answer: row.answer, spots: JSON.stringify(row.spots) });
  busy = false;
}

/** @param {Row} row */
function voteForm(row) {
  const [ayes, noes] = [0, 1].map(() => make("input", { type: "number", min: 0, required: "" }));
  const record = (/** @type {Event} */ event) => (event.preventDefault(), decide("vote", row, { for: ayes.value, against: noes.value }).then(() => search.value && search.select()));
  return make("form", { class: "fields vote", onsubmit: record }, make("label", {}, "For, with the author", ayes), make("label", {}, "Against", noes), make("button", {}, "Record the vote"));
}

/** @param {Row} row @param {number} at */
function rowView(row, at) {
  const { place } = row, out = ["rejected", "not-a-word", "misspelt"].includes(row.status);
  const heading = cardOf(place) !== (rows[at - 1] && cardOf(rows[at - 1].place)) && make("h3", {}, cardOf(place));
  const vote = () => ((voting = keyOf(row)), draw(), byId("rows").querySelector("input")?.focus());
  return [
    heading,
    make(
      "li",
      { class: `answer ${row.status}`, tabindex: -1, "data-key": keyOf(row) },
      make("span", { class: "tile" }, place.letter),
      make("div", {}, make("strong", {}, row.answer), " ", make("small", {}, `${row.by}, round ${place.round}, table ${place.table}. ${row.reason}.`), crop(place.picture, "The handwriting")),
      make("b", {}, row.points),
      make("div", { class: "row" }, button(out ? "Accept" : "Reject", () => decide("fit", row, { call: out ? "accept" : "reject" })), list?.by !== "card" && button("Vote", vote)),
      voting === keyOf(row) && voteForm(row),
    ),
  ];
}

function draw() {
  const focused = items().find((item) => item.contains(document.activeElement));
  fill(byId("rows"), ...rows.flatMap(rowView));
  items().find((item) => item.dataset.key === focused?.dataset.key)?.focus({ preventScroll: true });
}

/** @param {List | undefined} chosen */
async function open(chosen, by = "") {
  [list, kind, voting, search.value] = [chosen, by, "", ""];
  rows = [];
  await showBrowser();
  items()[0]?.focus();
}

/** An answer that has left the list keeps its place, so that the next key hits no other. @param {Row[]} fresh */
async function inTheirPlaces(fresh) {
  const before = rows, now = new Map(fresh.map((row) => [keyOf(row), row]));
  const left = before.filter((old) => !now.has(keyOf(old)));
  /** @type {{rows: Row[]}} */
  const since = left.length ? await ask(query("answers", { by: "spots", spots: `[${left.map(keyOf)}]` })) : { rows: [] };
  for (const old of left) {
    const row = since.rows.find((one) => keyOf(one) === keyOf(old));
    if (row) now.set(keyOf(old), { ...row, by: old.by, spots: old.spots });
  }
  return [...new Set([...before, ...fresh].map(keyOf))].flatMap((key) => now.get(key) ?? []);
}

export async function showBrowser() {
  const mine = ++asked, q = search.value.trim();
  const { label, ...wanted } = list ?? { label: "" };
  const found = list ? await ask(query("answers", wanted)) : q || kind ? await ask(query("search", kind ? { q, by: kind } : { q })) : {};
  const fresh = list ? await inTheirPlaces(found.rows) : (found.rows ?? []);
  const state = JSON.stringify([list, found, fresh, q]);
  if (mine !== asked || state === drawn || voting) return;
  [drawn, rows] = [state, fresh];
  const { round = "", table = "", player } = list ?? {};
  const voidIt = player && button("Reject the whole pad", () => confirm(`Reject every answer of ${player}’s in round ${round}?`) && act("void", { round, table, player }));
  fill(byId("list-title"), label && make("h2", {}, label), voidIt);
  fill(byId("lists"), ...(found.lists ?? []).map((/** @type {List} */ one) => button(one.label, () => open(one))));
  const none = (list || q || kind) && !rows.length && !found.lists?.length;
  byId("more").textContent = found.more ? `There are ${found.more} more. Type more, or add the player, as in roses, Ana.` : none ? "Nothing was found." : "";
  byId("row-keys").hidden = !rows.length;
  draw();
}

/** These act only on a row that has the focus. @param {KeyboardEvent} event */
export function browseKeys(event) {
  const all = items(), at = all.findIndex((item) => item.contains(document.activeElement));
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key], call = { r: "reject", a: "accept" }[event.key.toLowerCase()];
  if (step) (event.preventDefault(), all[at + step]?.focus());
  else if (call && at >= 0) decide("fit", rows[at], { call });
}

search.oninput = () => (([list, kind, voting] = [undefined, "", ""]), showBrowser().catch(lookAgain));
search.addEventListener("keydown", (event) => event.key === "ArrowDown" && items()[0]?.focus());
fill(
  byId("ways"),
  button("Check the winners", () => open({ by: "winners", label: "The answers on which each win rests" }), "main"),
  ...["table", "player", "card"].map((by) => button(`By ${by}`, () => open(undefined, by))),
);
