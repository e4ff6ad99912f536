// Asking the desk, and telling the user what it said.
import { button, byId, fill, make, t } from "./dom.js";
import { newToken } from "./outbox.js";
import { Shelf } from "./storage.js";

/**
 * @typedef {Record<string, string | number> | FormData | (string | number)[][]} Fields
 * @typedef {{when: string, label: string, post: string, fields: Record<string, string>}} Remedy
 * @typedef {{said: string[], file?: string, label?: string, remedies?: Remedy[]}} News
 */

export const base = document.body.dataset.base ?? "";
/** @type {(() => unknown)[]} What to do when anything at the desk has changed. */
export const onChange = [];
/** @type {(() => unknown)[]} What to do when the page has done its job, and is left. */
export const onDone = [];
export const posting = { count: 0 };

export class Refusal extends Error {
  /** @param {number} status 0 if the desk was not reached. @param {any} body */
  constructor(status, body) {
    super(body.problems.join(" "));
    this.status = status;
    /** @type {string[]} */
    this.problems = body.problems;
    /** @type {Remedy[]} */
    this.remedies = body.remedies ?? [];
    this.staleLink = !!body.stale_link;
  }
}

/** The reply's text. A refusal is thrown. @param {string} url @param {RequestInit} options */
export async function fetchText(url, options = {}, seconds = 15) {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(), 1000 * seconds);
  let status = 0, text = "";
  try {
    const reply = await fetch(url, { ...options, signal: stalled.signal });
    text = await reply.text();
    status = reply.status;
    if (reply.ok) return text;
    throw new Refusal(status, JSON.parse(text));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(status, { problems: [status ? t("The desk did not take that.") : t("The desk cannot be reached.")] });
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} path @param {RequestInit} [options] @param {number} [seconds] */
export const ask = async (path, options, seconds) => JSON.parse(await fetchText(base + path, options, seconds));

/** @param {string} path @param {Record<string, string | number>} values */
export const query = (path, values) => `${path}?${new URLSearchParams(Object.entries(values).map(([name, value]) => [name, `${value}`]))}`;

/** @param {string[]} sentences @param {import("./dom.js").Child[]} more */
export function say(sentences, kind = "good", ...more) {
  /** @type {HTMLElement} */
  const banner = make("div", { class: `banner ${kind}` }, ...sentences.map((text) => make("p", {}, text)), ...more, button(t("Close"), () => banner.remove()));
  fill(byId("said"), banner);
  if (kind === "good" && sentences.length < 2 && !more.some(Boolean)) setTimeout(() => banner.remove(), 6000);
}

/** @param {Fields} fields @returns {[string, string | File][]} */
const entriesOf = (fields) =>
  fields instanceof FormData ? [...fields] : (Array.isArray(fields) ? fields : Object.entries(fields)).map(([name, value]) => [`${name}`, `${value}`]);

/** A remedy with no `post` sends the request again. @param {Remedy} remedy */
function offer(remedy, path = "", body = new FormData()) {
  const again = remedy.post ? new FormData() : body;
  for (const [name, value] of Object.entries(remedy.fields)) again.set(name, value);
  return make("p", {}, `${remedy.when} `, button(remedy.label, () => (fill(byId("said")), act(remedy.post || path, again)), "main"));
}

/** @param {News} news @param {string} [path] @param {FormData} [body] */
function tell({ said, file, label, remedies = [] }, path, body) {
  const link = file && make("a", { class: "button main", href: `${base}paper/${file}` }, label);
  say(said, "good", link, ...remedies.map((remedy) => offer(remedy, path, body)));
}

/** The reply, or null if it was refused. Either way the user is told. @param {string} path @param {Fields} fields */
export async function post(path, fields) {
  const body = new FormData();
  for (const [name, value] of entriesOf(fields)) body.append(name, value);
  body.set("token", newToken());
  posting.count += 1;
  try {
    const reply = await ask(path, { method: "POST", body }, 300);
    document.querySelector("#said .bad")?.remove();
    if (reply.go) {
      posting.count += 1; // for good, since this page is on its way out
      for (const react of onDone) react();
      location.assign(new URL(reply.go, location.origin + base));
    }
    if (reply.said?.length && reply.go) carried.set("news", reply);
    else if (reply.said?.length) tell(reply, path, body);
    return reply;
  } catch (error) {
    const { status, problems, remedies } = /** @type {Refusal} */ (error);
    say(status ? problems : [...problems, t("That may not have been saved. Look again when the desk is back.")], "bad", ...remedies.map((remedy) => offer(remedy, path, body)));
    return null;
  } finally {
    posting.count -= 1;
  }
}

/** Post, and then bring the page up to date. @param {string} path @param {Fields} fields */
export async function act(path, fields) {
  const reply = await post(path, fields);
  if (reply && !reply.go) await Promise.all([refresh(true), ...onChange.map((react) => react())]).catch(() => {});
  return reply;
}

// What was said as the last page was left.
const carried = new Shelf("scatterkit carried ", () => sessionStorage);
if (carried.get("news")) tell(carried.get("news"));
carried.delete("news");

export const parts = { behind: false };
/** Brings the page up to date soon, even if nothing changes at the desk. */
export const lookAgain = () => (parts.behind = true);

/** Every table has a "Type", so the words alone do not tell one stop from another. @param {Element} stop */
function meaningOf(stop) {
  const fields = [...(stop.closest("form")?.querySelectorAll("[type=hidden]") ?? [])];
  return JSON.stringify([stop.textContent, stop.getAttribute("href"), fields.map((field) => field.getAttribute("value"))]);
}

/** Parts marked data-live are fetched again, except one that somebody is in the middle of using. */
export async function refresh(force = false) {
  const live = [...document.querySelectorAll("[data-live]")];
  if (!live.length) return;
  const fresh = new DOMParser().parseFromString(await fetchText(location.href), "text/html");
  if (!posting.count && fresh.body.className !== document.body.className) return location.reload();
  for (const part of live) {
    const next = fresh.getElementById(part.id);
    if (!next || next.innerHTML === part.innerHTML) continue;
    const focused = part.contains(document.activeElement) ? document.activeElement : null;
    if (!force && (part.querySelector("details[open]") || focused?.matches("input, select"))) {
      lookAgain();
      continue;
    }
    const stops = () => [...part.querySelectorAll("a, button, summary")].map((stop) => /** @type {HTMLElement} */ (stop));
    const meant = focused && meaningOf(focused);
    part.replaceChildren(...next.childNodes);
    // Never another button in its place, which a second Enter would press.
    stops().find((stop) => meaningOf(stop) === meant)?.focus({ preventScroll: true });
  }
}
