// This device's outbox, which every page sends from and shows.
import { button, byId, fill, make, t } from "./dom.js";
import { ask, base, fetchText, Refusal, say } from "./net.js";
import { newToken, Outbox } from "./outbox.js";
import { Drawer, Shelf } from "./storage.js";

/** @typedef {import("./outbox.js").Item} Item */

const name = `scatterkit ${document.body.dataset.shelf}`;
const drawer = new Drawer(name);
const pause = () => new Promise((resume) => setTimeout(resume, 1500));
const own = new Shelf("scatterkit ", () => localStorage);
/** @type {string} So that the desk can tell a change of mind from another phone's decision. */
export const phone = own.get("phone") ?? newToken();
own.set("phone", phone);
export const who = document.body.dataset.who ?? "";

/** @param {Item} item */
const sendLine = ({ line, token }) =>
  ask("line", { method: "POST", body: JSON.stringify({ ...line, token }), headers: { "Content-Type": "application/json" } });

/** @param {Item} item */
async function sendPhoto({ photo = "", token }) {
  const body = await drawer.get(token);
  if (!body) throw new Refusal(410, { problems: [t("This device no longer has the photo. Take it again.")] });
  await fetchText(`${base}version`); // a dead link is refused too early for a browser to hear why
  return ask("photo", { method: "POST", body, headers: { "X-Name": encodeURIComponent(photo) } }, 30 + body.byteLength / 50_000);
}

/** A phone moves to another table with its owner, but a decision is still that of the table that made it. @param {Item} item */
async function sendDecision({ decision, token }) {
  const { kind, fields, link, who: whose } = /** @type {import("./outbox.js").Decision} */ (decision);
  const body = new URLSearchParams([...fields, ["token", token]]);
  try {
    return JSON.parse(await fetchText(`${whose === who ? base : link}game/${kind}`, { method: "POST", body }));
  } catch (error) {
    const refusal = /** @type {Refusal} */ (error);
    if (kind === "agree" && refusal.status === 422) return { said: refusal.problems }; // that result is gone, so there is nothing to keep
    throw whose === who ? refusal : Object.assign(refusal, { staleLink: false }); // no new link will come for it
  }
}

// Apart, so that no line waits behind a photo.
export const lines = new Outbox(new Shelf(`${name} line `, () => localStorage), sendLine, pause);
export const photos = new Outbox(new Shelf(`${name} photo `, () => localStorage), sendPhoto, pause);
export const decisions = new Outbox(new Shelf(`${name} decision `, () => localStorage), sendDecision, pause);
export const boxes = [lines, photos, decisions];
photos.onGone.push(({ token }) => drawer.delete(token));
/** What the desk has said of those that went together, so that the last does not hide the first. */
const news = new Set();
for (const box of [lines, decisions]) {
  box.onGone.push((_, reply) => {
    reply?.said?.forEach((sentence) => news.add(sentence));
    if (reply?.said?.length) say([...news]);
    if (!box.waiting.length) news.clear();
  });
}

/** @param {File} file @param {number} most */
export async function addPhoto(file, most) {
  const token = newToken();
  /** @param {string} refused */
  const setAside = (refused) => (photos.shelf.set(token, { photo: file.name, token, time: Date.now(), refused }), photos.changed());
  if (file.size > most) return setAside(t("It is over the limit of {number} MB.", { number: most / 1e6 }));
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return setAside(t("This device could not read the file."));
  await drawer.set(token, bytes);
  photos.add({ photo: file.name }, token);
}

/** @param {Item} item */
function describe({ line, photo, decision }) {
  if (!line) return photo ?? decision?.label ?? "";
  return line.card ? t("{name}, {card}, line {number}", { name: line.player, card: line.card, number: line.slot }) : t("{name}’s total", { name: line.player });
}

/** @param {string} text */
const quoted = (text) => (text ? `“${text}”` : t("nothing"));

/** @param {Item[]} held */
function clashes(held) {
  /** @param {boolean} mine */
  const all = (mine) => () => held.forEach((item) => lines.settle(item, mine));
  /** @param {Item} item */
  const choice = (item) =>
    make(
      "li",
      {},
      make("p", {}, t("{line} was also typed by {author}. Which is right?", { line: describe(item), author: item.clash?.author ?? "" })),
      button(t("Mine: {text}", { text: quoted(item.line?.text ?? "") }), () => lines.settle(item, true)),
      button(t("Theirs: {text}", { text: quoted(item.clash?.text ?? "") }), () => lines.settle(item, false)),
    );
  const many = held.length > 1 && make("li", {}, button(t("Keep all {number} of mine", { number: held.length }), all(true)), button(t("Keep all of theirs"), all(false)));
  return make("ul", { class: "list bad", role: "alert" }, many, ...held.map(choice));
}

/** @param {[Outbox, Item][]} refused */
function setAside(refused) {
  const row = (/** @type {[Outbox, Item]} */ [box, item]) =>
    make("li", {}, make("p", {}, make("strong", {}, describe(item), item.line && `: ${quoted(item.line.text)}`), make("br"), item.refused), button(t("Throw it away"), () => confirm(`${describe(item)}: ${t("Throw it away")}?`) && box.discard(item)));
  const again = button(t("Try again"), () => refused.forEach(([box, item]) => box.retry(item)));
  // Nothing else on the page shows that a decision was refused.
  const open = !!byId("unsent").querySelector("details[open]") || refused.some(([box]) => box === decisions);
  return make("details", { class: "bad", open }, make("summary", {}, t("Not saved, and set aside: {number}", { number: refused.length })), make("ul", { class: "list" }, make("li", {}, again), ...refused.map(row)));
}

let drawn = "";

function show() {
  const trouble = lines.trouble || photos.trouble || decisions.trouble;
  const held = lines.items.filter((item) => item.clash);
  const refused = boxes.flatMap((box) => box.items.filter((item) => item.refused).map((item) => /** @type {[Outbox, Item]} */ ([box, item])));
  // A line is on its way for a moment after every Enter, which is no news.
  const counts = [
    lines.trouble && lines.waiting.length > 0 && t("Lines not sent yet: {number}.", { number: lines.waiting.length }),
    photos.waiting.length > 0 && t("Photos not sent yet: {number}.", { number: photos.waiting.length }),
    decisions.trouble && decisions.waiting.length > 0 && t("Decisions not sent yet: {number}.", { number: decisions.waiting.length }),
  ].filter(Boolean);
  const state = JSON.stringify([counts, trouble, held, refused.map(([, item]) => item)]);
  if (state === drawn) return;
  drawn = state;
  const unsent = counts.length > 0 && make("p", { class: trouble ? "bad" : "warn", role: "status" }, [...counts, trouble !== t("The desk cannot be reached.") && trouble].filter(Boolean).join(" "));
  fill(byId("unsent"), unsent, held.length > 0 && clashes(held), refused.length > 0 && setAside(refused));
}

for (const box of boxes) {
  box.onChange.push(show);
  addEventListener("storage", () => box.send());
  addEventListener("beforeunload", (event) => (box.shelf.unstored.size || drawer.unstored.size) && event.preventDefault());
}
