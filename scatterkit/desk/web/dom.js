// Making the page's parts. Users' text only ever goes in as text nodes.
export { t } from "../../base/web/words.js";

/** @typedef {Node | string | number | false | null | undefined} Child */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** What the desk has put into the page as JSON. @param {string} id */
export const dataOf = (id) => JSON.parse(byId(id).textContent ?? "");

/** @param {Child[]} children */
const nodes = (children) =>
  children.flatMap((child) => (child instanceof Node ? [child] : child || child === 0 ? [new Text(`${child}`)] : []));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | ((event: any) => unknown)>} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value !== false || name.startsWith("aria-")) node.setAttribute(name, `${value}`);
  }
  node.append(...nodes(children));
  return node;
}

/** @param {Element} parent @param {Child[]} children */
export const fill = (parent, ...children) => parent.replaceChildren(...nodes(children));

/** The second of a double press would land on whatever has taken its place. @param {Child} label @param {() => unknown} action */
export const button = (label, action, kind = "") => make("button", { type: "button", class: kind, onclick: (event) => event.detail < 2 && action() }, label);

/** For the organiser, whose pages are not translated. @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} text */
export const sentence = (text) => text && `${text[0].toUpperCase()}${text.slice(1)}.`;

/** Whether a key was meant for a field or the browser, and not for the page. @param {KeyboardEvent} event */
export const isTyping = (event) =>
  event.ctrlKey || event.metaKey || event.altKey ||
  (event.target instanceof Element && event.target.matches("input:not([type=checkbox]), select, textarea"));
