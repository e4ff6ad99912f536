// The table that is being typed, as the desk last had it and as this device has typed it since.
import { dataOf } from "./dom.js";
import { samePlace } from "./outbox.js";
import { lines } from "./sending.js";

/**
 * @typedef {{text: string, edit: number, picture: number, doubt: string}} Stored
 * @typedef {{category: string, letters: string}} Card
 * @typedef {{players: string[], former: Record<string, string[]>, cards: Card[], counted: string[],
 *   lines: Record<string, Record<string, Stored[]>>, totals: Record<string, number>, outcome: string,
 *   provisional: boolean, played: number, may_stop: boolean, stopped: boolean, by_totals: boolean,
 *   articles: string[], own_letters: string}} Pads
 */

/** @type {{round: string, table: string, pads: Pads, others: string[]}} */
export const here = dataOf("data");

/** @param {import("./outbox.js").Place} place */
export const storedAt = ({ player, card, slot }) => here.pads.lines[player]?.[card]?.[slot - 1];

/** @param {import("./outbox.js").Place} place */
export const unsentAt = (place, items = lines.items) => items.filter((item) => samePlace(item.line, place)).pop();

/** @param {string} text */
export const fold = (text) =>
  [...text.normalize("NFC").toLowerCase().replaceAll("’", "'")]
    .map((c) => (here.pads.own_letters.includes(c) ? c : c.normalize("NFKD").replace(/\p{M}/gu, "").replace("œ", "oe")))
    .join("");

/** @param {string} text */
export function initial(text) {
  const words = fold(text).replace(/^[^\p{L}\p{N}]+/u, "");
  const article = here.pads.articles.find((one) => words.startsWith(one.endsWith("'") ? one : `${one} `));
  return words.slice(article?.length ?? 0).match(/[\p{L}\p{N}]/u)?.[0] ?? "";
}

/** While "th" is being typed, it may yet be "the godfather". @param {string} text */
export const mayBeAnArticle = (text) => here.pads.articles.some((one) => `${one} `.startsWith(fold(text)));
