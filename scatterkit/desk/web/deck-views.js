// What the editor shows of the desk's replies.
import { button, byId, counted, fill, make, sentence } from "./dom.js";

/**
 * @typedef {import("./deck-drafts.js").Card} Card
 * @typedef {{level: string, reason: string, problems: string[], warnings: string[]}} Verdict
 * @typedef {{letter: string, slots: number, samples: string[]}} Letter
 */

/** @param {string[]} sentences @param {string} kind */
export const banners = (sentences, kind) => sentences.map((text) => make("p", { class: `banner ${kind}` }, text));

/** @param {Verdict | undefined} verdict */
const markOf = (verdict) =>
  verdict?.problems.length ? ["bad", "✕", "to mend"]
  : verdict?.warnings.length ? ["warn", "!", "to look at"]
  : !verdict || verdict.level === "unchecked" ? ["", "", "without samples"]
  : ["good", "✓", "ready"];

/** @param {Card[]} cards @param {WeakMap<Card, Verdict>} verdicts @param {number} at @param {(at: number) => void} choose */
export function showPile(cards, verdicts, at, choose) {
  const list = byId("cards"), marks = cards.map((card) => markOf(verdicts.get(card)));
  // The buttons stay, so that a reply takes neither the focus nor a click away.
  while (list.children.length > cards.length) list.lastElementChild?.remove();
  for (let n = list.children.length; n < cards.length; n += 1) {
    list.append(make("li", {}, make("button", { type: "button", onclick: () => choose(n) }, make("small", {}, n + 1), make("bdi"), make("span", { role: "img" }))));
  }
  list.querySelectorAll("button").forEach((item, n) => {
    const [kind, sign, meaning] = marks[n], [, name, mark] = item.children;
    item.setAttribute("aria-pressed", `${n === at}`);
    name.textContent = cards[n].category.trim().toUpperCase() || "New card";
    Object.assign(mark, { className: `mark ${kind}`, textContent: sign, title: meaning });
  });
  const counts = ["to mend", "to look at", "without samples"].flatMap((meaning) => {
    const count = marks.filter((mark, n) => mark[2] === meaning && verdicts.has(cards[n])).length;
    return count ? [`, ${count} ${meaning}`] : [];
  });
  fill(byId("tally"), make("strong", {}, counted(cards.length, "card")), ...counts);
}

/** Scrolls the list alone, and not the page. @param {number} at */
export function bringIntoView(at) {
  const list = byId("cards"), item = /** @type {HTMLElement} */ (list.children[at]);
  list.scrollTop = Math.min(item.offsetTop, Math.max(list.scrollTop, item.offsetTop + item.offsetHeight - list.clientHeight));
  list.scrollLeft = Math.min(item.offsetLeft, Math.max(list.scrollLeft, item.offsetLeft + item.offsetWidth - list.clientWidth));
}

/** @param {Verdict | undefined} verdict */
export function showVerdict(verdict) {
  if (!verdict) return fill(byId("findings"));
  const { level, reason, problems, warnings } = verdict;
  fill(byId("findings"), reason && make("p", {}, make("strong", {}, sentence(level)), ` ${sentence(reason)}`), ...banners(problems, "bad"), ...banners(warnings, "warn"));
}

/** @param {Letter[]} letters @param {string[]} strays @param {() => void} dropStrays */
export function showLetters(letters, strays, dropStrays) {
  const rows = letters.map(({ letter, slots, samples }) => {
    const lacking = slots + 1 - samples.length;
    const [kind, words] = lacking < 1 ? ["good", "✓ enough"] : [lacking > 1 ? "bad" : "warn", `needs ${lacking}${samples.length ? " more" : ""}`];
    return make("li", {},
      make("span", { class: "tile" }, letter, slots > 1 && make("small", {}, `×${slots}`)),
      make("bdi", {}, samples.join(", ")),
      make("span", { class: `stage ${kind}` }, words));
  });
  const lost = letters.length > 0 && strays.length > 0 && make("li", { class: "quiet" },
    make("span", { class: "tile", title: "No letter of the card" }, "?"), make("bdi", {}, strays.join(", ")), button("Remove", dropStrays, "plain"));
  fill(byId("letters"), ...rows, lost);
}

/** @param {string[]} others @param {(category: string) => void} take */
export function showOthers(others, take) {
  if (!others.length) return fill(byId("others"));
  fill(byId("others"), make("h2", {}, "These samples could also fill"), make("div", { class: "row" }, ...others.map((word) => button(word, () => take(word)))));
}
