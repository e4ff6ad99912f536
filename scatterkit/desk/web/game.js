// The game that is being read out, and telling the desk what its table decides.
import { dataOf } from "./dom.js";
import { act, ask, base, query } from "./net.js";
import { decisions, phone, who } from "./sending.js";

/**
 * @typedef {{typed: string, text: string, status: string, points: number, bonus: number, reason: string, picture: number, decided: boolean}} Line
 * @typedef {{category: string, clue: string, counted: boolean, points: number[], totals: number[],
 *   slots: {letter: string, lines: Line[], sample: string}[]}} Card
 * @typedef {{id: string, kind: string, answers: string[], assumed: string, calls: string[], pressing: boolean,
 *   places: number[][]}} Question Each place is a card, a slot and a seat.
 * @typedef {{players: string[], target: number | null, totals: number[], winners: number[], outcome: string,
 *   provisional: boolean, cards: Card[], started: boolean, decides: boolean, done: boolean, locked: boolean,
 *   digest: string, seen: number, questions: Question[], referred: number[][]}} Game
 */

/** @type {{round: string, table: string}} */
const where = dataOf("data");
/** @type {{game?: Game}} */
export const state = {};
const game = JSON.stringify(where);
let asked = 0, quietUntil = 0;

export async function load() {
  const mine = ++asked, fresh = await ask(query("game", where));
  if (mine === asked) state.game = fresh;
}

// The page moves after each decision, so a double tap must not make another.
export const hush = () => (quietUntil = performance.now() + 300);
export const begin = () => act("game/start", where);
/** This game's decisions that the desk does not have yet. */
export const waiting = () => decisions.waiting.flatMap(({ decision }) => (decision?.game === game ? [decision] : []));
/** @param {string} about */
export const waitingOn = (about) => waiting().find((decision) => decision.about === about);

/** Drops what has not gone yet. @param {string[]} subjects */
export function unsay(...subjects) {
  for (const item of decisions.items) {
    if (item.decision?.game === game && subjects.includes(item.decision.about)) decisions.discard(item);
  }
}

/**
 * It takes the place of one `about` the same thing that has not gone yet, and of an agreement. False if it was a double tap.
 * @param {string} kind @param {string} about @param {string} label @param {Record<string, string | number>} fields @param {string[][]} more
 */
export function decide(kind, about, label, fields, more = []) {
  if (performance.now() < quietUntil) return false;
  hush();
  unsay(about, "agree");
  const entries = Object.entries({ ...where, ...fields, phone, seen: state.game?.seen ?? 0 }).map(([name, value]) => [name, `${value}`]);
  decisions.add({ decision: { game, about, label, kind, fields: [...entries, ...more], who, link: base } });
  return true;
}

/** @param {Game} game @param {number[]} place */
export const lineAt = (game, [card, slot, seat]) => game.cards[card].slots[slot].lines[seat];
