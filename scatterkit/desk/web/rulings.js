// Every ruling, with who made it, to change or withdraw.
import { byId, fill, make } from "./dom.js";
import { act, ask, posting } from "./net.js";

/** @typedef {{id: string, what: string, by: string, instead: string, elsewhere: string}} Ruling */

/** @param {Ruling} ruling */
function rulingView({ id, what, by, instead, elsewhere }) {
  /** The rows move up, so a second click must do nothing. @param {string} label @param {Record<string, string>} fields */
  const change = (label, fields) => make("button", { onclick: (event) => event.detail < 2 && !posting.count && act("withdraw", { id, ...fields }) }, label);
  return make(
    "li",
    { class: "row spread" },
    make("span", {}, what, " ", make("small", {}, `by ${by}`)),
    elsewhere ? make("small", {}, `Change it in ${elsewhere}.`) : make("span", { class: "row" }, instead && change(`Change to ${instead}`, { instead }), change("Withdraw", {})),
  );
}

export async function showRulings() {
  const { rulings } = await ask("rulings");
  fill(byId("every-ruling"), ...rulings.map(rulingView), !rulings.length && make("li", {}, "There are none yet."));
}
