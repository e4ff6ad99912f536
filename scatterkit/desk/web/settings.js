// The fields of the settings that depend on the deck.
import { byId, dataOf, fill, make } from "./dom.js";

/** @type {{decks: {key: string, own: boolean, language: string, tags: Record<string, number>}[], tags: string[], follow: boolean}} */
const offer = dataOf("offer");
const deck = /** @type {HTMLSelectElement} */ (byId("deck"));
const language = /** @type {HTMLSelectElement} */ (byId("language"));
const every = [...language.options];
const chosen = () => offer.decks.find((one) => one.key === deck.value);

function showLanguages() {
  const own = chosen()?.language, wanted = language.value;
  // The others have no cards and no translation, so they suit only a deck of one's own.
  fill(language, ...every.filter((option) => (chosen()?.own ?? true) || "full" in option.dataset || option.value === wanted));
  language.value = wanted;
  const name = (/** @type {string} */ code) => every.find((option) => option.value === code)?.text;
  byId("mismatch").hidden = !own || own === wanted;
  byId("mismatch").textContent = own ? `This deck’s cards are in ${name(own)}, and the pads and the judging would be in ${name(wanted)}.` : "";
}

/** @param {string[]} ticked */
function showTags(ticked) {
  const tags = Object.entries(chosen()?.tags ?? Object.fromEntries(ticked.map((tag) => [tag, 0])));
  const box = (/** @type {[string, number]} */ [tag, cards]) => make("label", {}, make("input", { type: "checkbox", name: "tag", value: tag, checked: ticked.includes(tag) }), tag, cards > 0 && make("small", {}, ` ${cards}`));
  fill(byId("tags"), tags.length > 0 && make("details", { open: ticked.length > 0 }, make("summary", {}, "Only cards on some themes"), ...tags.map(box)));
}

function followDeck() {
  const wanted = chosen()?.language || language.value;
  fill(language, ...every);
  language.value = wanted;
  showLanguages();
}

deck.onchange = () => (followDeck(), showTags([]));
language.onchange = () => {
  // A built-in deck gives way to the one in that language.
  const match = offer.decks.find((one) => !one.own && one.language === language.value);
  if (match && chosen() && !chosen()?.own && chosen()?.language !== language.value) (deck.value = match.key), showTags([]);
  showLanguages();
};
if (offer.follow) followDeck();
showLanguages();
showTags(offer.tags);
