// The game that is being read out, and telling the desk what its table decides.
import { dataOf } from "./dom.js";
import { act, ask, query } from "./net.js";

/**
 * @typedef {{typed: string, text: string, status: string, points: number, bonus: number, reason: string, picture: number}} Line
 * @typedef {{category: string, clue: string, counted: boolean, points: number[], totals: number[],
 *   slots: {letter: string, lines: Line[], sample: string}[]}} Card
 * @typedef {{id: string, kind: string, answers: string[], assumed: string, calls: string[], pressing: boolean,
 *   places: number[][]}} Question Each place is a card, a slot and a seat.
 * @typedef {{players: string[], target: number | null, totals: number[], winners: number[], outcome: string,
 *   provisional: boolean, cards: Card[], started: boolean, decides: boolean, done: boolean, locked: boolean,
 *   digest: string, questions: Question[], referred: number[][]}} Game
 */

/** @type {{round: string, table: string}} */
const where = dataOf("data");
/** @type {{game?: Game}} */
export const state = {};
let asked = 0, quietUntil = 0, lastWaiting = "";
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

export async function load() {
  const mine = ++asked, game = await ask(query("game", where));
  if (mine === asked) state.game = game;
}

/**
 * Decisions go in order, however long the desk is away. The page moves after each, so a double tap must not make another.
 * @param {string} kind @param {Record<string, string | number>} fields @param {string[][]} more
 */
export async function decide(kind, fields, more = []) {
  const entries = [...Object.entries({ ...where, ...fields }), ...more], said = JSON.stringify([kind, entries]);
  if (said === lastWaiting || performance.now() < quietUntil) return null;
  lastWaiting = said;
  const reply = await (queue = queue.then(() => act(`game/${kind}`, entries, true)));
  if (lastWaiting === said) lastWaiting = "";
  quietUntil = performance.now() + 300;
  return reply;
}

export const isDeciding = () => lastWaiting !== "";

/** @param {Game} game @param {number[]} place */
export const lineAt = (game, [card, slot, seat]) => game.cards[card].slots[slot].lines[seat];
