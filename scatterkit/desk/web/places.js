// Where an answer stands, with its handwriting if it came from a photo.
import { counted, make } from "./dom.js";
import { base } from "./net.js";

/**
 * @typedef {import("./outbox.js").Place & {table: string, letter: string, clue: string, text: string, picture: number}} Spot
 * @typedef {{id: string, kind: string, asking: string, why: string, doubt: string, answers: string[], stake?: string,
 *   pressing: boolean, sheet?: boolean, table?: string, game?: string, calls: [string, string][], places: Spot[], edit: number}} Question
 * @typedef {{questions: Question[], count: number, pressing: number, undo?: {number: number, what: string}}} Queue
 */

/** @param {number} picture @param {string} alt */
export const crop = (picture, alt) => picture > 0 && make("img", { class: "crop", loading: "lazy", src: `${base}crop/${picture}`, alt });

/** @param {Spot} place */
export const cardOf = (place) => (place.clue ? `${place.card} (${place.clue})` : place.card);

/** @param {Spot} place */
export function placeView(place, withText = true) {
  return make(
    "li",
    {},
    make(
      "div",
      { class: "row" },
      place.letter && make("span", { class: "tile" }, place.letter),
      make("strong", {}, make("bdi", {}, place.player), withText && place.text && `: ${place.text}`),
      make("small", {}, [`round ${place.round}`, `table ${place.table}`, cardOf(place)].filter(Boolean).join(", ")),
    ),
    crop(place.picture, `${place.player}’s handwriting`),
  );
}

/** @param {Queue} queue @param {string} noun */
export function leftToDo({ count, pressing }, noun) {
  const all = counted(count, noun);
  return !count ? `No ${noun}s` : pressing ? `${all}, of which ${pressing} could change a winner` : `${all}, and none can change a winner`;
}
