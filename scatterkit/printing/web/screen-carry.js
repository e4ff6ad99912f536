// Carries the record over to changed piles: clocks stay with their cards, places with their rounds.

/**
 * @typedef { {category: string, clue: string} } Face (spaced, since Jinja reads this file)
 * @typedef { {label: string, spare: boolean, cards: Face[]} } Pile
 * @typedef {[at: number, index: number]} Spot
 * @typedef {object} Progress
 * @property {number | null} pile
 * @property {number | null} round
 * @property {number | null} back
 * @property {Record<number, number>} places
 * @property {Record<string, object>} clocks
 */

/** @type {(piles: Pile[], pile: Pile) => number} */
export const samePile = (piles, { label, spare }) =>
  piles.findIndex((other) => other.label === label && other.spare === spare);

/**
 * Where each old card is now, by "pile/card".
 * @param {Pile[]} before
 * @param {Pile[]} after
 */
function cardMoves(before, after) {
  /** @param {Pile[]} piles */
  const spread = (piles) =>
    piles.flatMap((pile, at) => pile.cards.map((face, index) => ({ ...face, pile, at, index })));
  const unclaimed = new Set(spread(after));
  /** @type {Map<string, Spot>} */
  const moves = new Map();
  // A card stayed in its pile, or had its category respelt, or was dealt from or to the spares.
  for (const likeness of ["stayed", "respelt", "dealt"]) {
    for (const old of spread(before)) {
      const key = `${old.at}/${old.index}`;
      const home = samePile(after, old.pile);
      const found = [...unclaimed].find((card) => {
        if (likeness === "respelt") return card.at === home && old.clue && card.clue === old.clue;
        const near = likeness === "stayed" ? card.at === home : old.pile.spare || card.pile.spare;
        return near && card.category === old.category;
      });
      if (!found || moves.has(key)) continue;
      moves.set(key, [found.at, found.index]);
      unclaimed.delete(found);
    }
  }
  return moves;
}

/**
 * @param {Progress} old
 * @param {Pile[]} before
 * @param {Pile[]} after
 * @returns {Progress}
 */
export function carriedOver(old, before, after) {
  const moves = cardMoves(before, after);

  /**
   * The same card or, if it has left the pile, the one that took its place.
   * @type {(at: number, index: number) => Spot | null}
   */
  function spotNow(at, index) {
    const home = samePile(after, before[at]);
    const stayed = before[at].cards.map((_, each) => {
      const [pile, now] = moves.get(`${at}/${each}`) ?? [];
      return pile === home ? (now ?? -1) : -1;
    });
    if (stayed.every((now) => now < 0)) return null; // dropped, or dealt afresh
    const next = stayed[index] >= 0 ? stayed[index] : Math.max(-1, ...stayed.slice(0, index)) + 1;
    return [home, Math.min(next, after[home].cards.length - 1)];
  }

  /** @type {Progress} */
  const now = { ...old, pile: null, round: null, back: null, places: {}, clocks: {} };
  for (const [key, clock] of Object.entries(old.clocks)) {
    const spot = moves.get(key);
    if (spot) now.clocks[spot.join("/")] = clock;
  }
  for (const [at, index] of Object.entries(old.places)) {
    const spot = spotNow(Number(at), Number(at) === old.pile ? (old.back ?? index) : index);
    if (spot) now.places[spot[0]] = spot[1];
  }
  if (old.round !== null) {
    const onwards = before.slice(old.round).map((pile) => samePile(after, pile));
    now.round = onwards.find((at) => at >= 0 && !after[at].spare) ?? null;
  }
  if (old.pile === null) return now;

  // The card on show stays on show. A spare may now be in a round that has its own place.
  const showing = old.places[old.pile];
  const spot = moves.get(`${old.pile}/${showing}`) ?? spotNow(old.pile, showing);
  if (!spot) return now;
  const [at, index] = spot;
  const own = now.places[at] ?? 0;
  now.pile = at;
  now.back = own === index || after[at].spare ? null : own;
  now.places[at] = index;
  return now;
}
