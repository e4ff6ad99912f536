// Decks that are not saved yet. Each has a key of its own, so two tabs never share one.
import { button, byId, counted, fill, make } from "./dom.js";
import { base, query } from "./net.js";
import { Shelf } from "./storage.js";

/**
 * @typedef {{was: string, category: string, clue: string, proper: boolean | null, tags: string[], answers: string[]}} Card
 * @typedef {object} Draft
 * @property {string} file The deck that it was opened from.
 * @property {string} hash Of that file, as it was then.
 * @property {boolean} [own] Whether saving replaces that file.
 * @property {string} name
 * @property {string} language
 * @property {Card[]} cards
 * @property {string[]} [notes] How a list or a spreadsheet was read.
 * @property {string} [id]
 * @property {number} [at] The card in hand.
 * @property {number} [when]
 */

export const drafts = new Shelf(`decks ${byId("drafts").dataset.drawer} `, () => localStorage);

/** @param {(draft: Draft) => boolean} wanted */
export function listDrafts(wanted) {
  /** @type {Draft[]} */
  const found = drafts.values().filter(wanted).sort((a, b) => b.when - a.when);
  byId("drafts").hidden = !found.length;
  fill(byId("drafts").children[1], ...found.map((draft) => {
    const name = draft.name || "A deck with no name", id = draft.id ?? "";
    const when = new Date(draft.when ?? 0).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
    const discard = () => {
      if (confirm(`Discard what is not saved of “${name}”?`)) drafts.delete(id);
      listDrafts(wanted);
    };
    return make("li", { class: "row spread" },
      make("span", {}, make("strong", {}, make("bdi", {}, name)), ` · ${counted(draft.cards.length, "card")} · ${when}`),
      make("span", { class: "row" }, make("a", { class: "button main", href: base + query("deck", { draft: id }) }, "Go on with it"), button("Discard", discard)));
  }));
}
