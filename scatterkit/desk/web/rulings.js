// Every ruling, with who made it, to change or withdraw.
import { button, byId, fill, make } from "./dom.js";
import { act, ask, posting } from "./net.js";

/** @typedef {{id: string, what: string, by: string, instead: string, elsewhere: string}} Ruling */

/** @param {Ruling} ruling */
function rulingView({ id, what, by, instead, elsewhere }) {
  /** @param {string} label @param {Record<string, string>} fields */
  const change = (label, fields) => button(label, () => !posting.count && act("withdraw", { id, ...fields }));
  return make(
    "li",
    { class: "row spread" },
    make("span", {}, what, " ", make("small", {}, `by ${by}`)),
    elsewhere ? make("small", {}, `Change it in ${elsewhere}.`) : make("span", { class: "row" }, instead && change(`Change to ${instead}`, { instead }), change("Withdraw", {})),
  );
}

let drawn = "";

export async function showRulings() {
  const { rulings } = await ask("rulings");
  // Drawing the same list again would take a button from under a click.
  if (drawn === JSON.stringify(rulings)) return;
  drawn = JSON.stringify(rulings);
  fill(byId("every-ruling"), ...rulings.map(rulingView), !rulings.length && make("li", {}, "There are none yet."));
}
