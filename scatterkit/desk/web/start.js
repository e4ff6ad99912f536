// The list of players: what was understood of it is shown, to correct before anything is drawn.
import { button, byId, counted, dataOf, fill, make } from "./dom.js";
import { ask, onDone, post } from "./net.js";
import { Shelf } from "./storage.js";

/** @typedef {{name: string, team?: string, club?: string}} Person */

const names = /** @type {HTMLTextAreaElement} */ (byId("names"));
const file = /** @type {HTMLInputElement} */ (byId("roster"));
const shelf = new Shelf(`scatterkit start ${location.href} `, () => sessionStorage); // a reload keeps it all
/** @type {Person[]} */
let people = shelf.get("people") ?? dataOf("data");
/** @type {string[]} */
let notes = shelf.get("notes") ?? [];
let asked = 0;

async function changed() {
  const named = people.filter((one) => one.name.trim()).length, mine = ++asked;
  /** @type {HTMLInputElement} */ (byId("people")).value = JSON.stringify(people);
  shelf.set("people", people);
  shelf.set("notes", notes);
  if (!people.length) return;
  byId("count").textContent = counted(named, "player");
  const body = new URLSearchParams({ names: JSON.stringify(people.map((one) => one.name)) });
  const { doubts } = await ask("doubts", { method: "POST", body }).catch(() => ({ doubts: [] }));
  if (mine === asked) byId("preview").querySelectorAll(".doubt").forEach((node, at) => (node.textContent = doubts[at] ?? ""));
}

/** @param {Person} person @param {number} at */
function personView(person, at) {
  const input = make("input", { value: person.name, maxlength: 200, "aria-label": `Player ${at + 1}`, oninput: (event) => ((person.name = event.target.value), changed()) });
  const remove = make("button", { type: "button", class: "plain", "aria-label": `Remove ${person.name}`, onclick: (event) => event.detail < 2 && (people.splice(at, 1), show()) }, "Remove");
  return make("li", {}, input, make("small", {}, [person.team, person.club].filter(Boolean).join(", ")), remove, make("strong", { class: "doubt" }));
}

/** @returns {void} */
function show() {
  const add = () => (people.push({ name: "" }), show(), [...byId("preview").querySelectorAll("input")].pop()?.focus());
  const again = () => ((people = []), (notes = []), show());
  byId("pasting").hidden = people.length > 0;
  const parts = [make("h2", { id: "count" }), ...notes.map((note) => make("p", { class: "banner" }, note)), make("ol", { class: "people" }, ...people.map(personView)), make("p", { class: "row" }, button("Add a player", add), button("Use another list", again))];
  fill(byId("preview"), ...(people.length ? parts : []));
  changed();
}

async function understand() {
  const fields = new FormData();
  fields.set("names", names.value);
  if (file.files?.[0]) fields.set("roster", file.files[0]);
  const reply = await post("people", fields);
  file.value = "";
  if (!reply) return;
  ({ people, notes } = reply);
  show();
  byId("preview").scrollIntoView();
}

onDone.push(() => ["people", "notes", "pasted"].forEach((key) => shelf.delete(key)));
names.value ||= shelf.get("pasted") ?? "";
names.oninput = () => shelf.set("pasted", names.value);
file.onchange = byId("understand").onclick = understand;
// Nothing is drawn from a list that nobody has seen.
byId("draw").addEventListener("click", (event) => {
  if (people.length || !names.value.trim()) return;
  event.preventDefault();
  event.stopPropagation();
  understand();
});
byId("preview").addEventListener("keydown", (event) => event.key === "Enter" && event.target instanceof HTMLInputElement && event.preventDefault());
show();
