// A script's messages in the page's language. base/page_words.py puts them into the page.

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, any>} A message that is counted has its forms for 0, 1 and 2. */
const WORDS = JSON.parse(document.getElementById("words")?.textContent ?? "");

/** @param {string} message @param {Values} values */
const filled = (message, values) => message.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/** @param {string} message @param {Values} values */
export const t = (message, values = {}) => filled(WORDS[message] ?? message, values);

/** @param {string} one @param {string} many @param {number} count @param {Values} values */
export const counting = (one, many, count, values = {}) =>
  filled(WORDS[one]?.[Math.min(Math.abs(count), 2)] ?? (count === 1 ? one : many), { count, ...values });
