// The record of the event: the place in each pile and each card's clock, kept across visits.

const gameOf = (page) => JSON.parse(page.getElementById("data").textContent);
let game = gameOf(document);
const store = () => `scatterkit-screen-${game.key}`;
const spares = () => game.piles.findIndex((pile) => pile.spare);

const emptyRecord = () => ({
  pile: null, // null on the list of rounds
  round: null, // the round to offer next, which a trip to the spares leaves alone
  back: null, // the round's own place, while it shows a spare that the desk has dealt into it
  places: {}, // the card that each pile is on
  clocks: {}, // by "pile/card"
  muted: false,
});
let record = emptyRecord();
let storageWorks = true;

const hasProgress = () => Object.keys(record.places).length > 0;

function isSound(saved, piles) {
  const isPlace = ([pile, index]) => piles[pile].cards[index];
  const isClock = (each) => [each.left, each.length, each.ends ?? 0].every(Number.isFinite);
  return (
    (saved.pile === null || saved.pile in saved.places) &&
    Object.entries(saved.places).every(isPlace) &&
    Object.values(saved.clocks).every(isClock)
  );
}

function load() {
  record = emptyRecord();
  try {
    const { piles = game.piles, ...saved } = JSON.parse(localStorage.getItem(store()));
    if (isSound(saved, piles)) record = carriedOver({ ...record, ...saved }, piles, game.piles);
  } catch {} // nothing saved, or nothing usable
}

// An empty record is not saved, so a reload takes back a mistaken "Start again".
function save() {
  try {
    // The piles go too, since the desk may have changed them by the next visit.
    const piles = game.live ? game.piles : undefined;
    if (hasProgress()) localStorage.setItem(store(), JSON.stringify({ ...record, piles }));
  } catch {
    storageWorks = false;
  }
}

const pile = () => game.piles[record.pile];
const place = (at = record.pile) => record.places[at] ?? 0;
const card = () => pile().cards[place()];

// A running clock holds the moment it ends; a stopped one holds what is left.
function untouched() {
  const length = game.seconds * 1000;
  return { started: false, ends: null, left: length, length };
}

const clock = (at = record.pile, index = place(at)) => record.clocks[`${at}/${index}`] ?? untouched();
const ticking = () => clock().ends !== null;
const left = () => (ticking() ? Math.max(0, clock().ends - Date.now()) : clock().left);
const unplayed = (at) => [...game.piles[at].cards.keys()].filter((i) => !clock(at, i).started);
const isBegun = (at) => place(at) > 0 || unplayed(at).length < game.piles[at].cards.length;
const spareIsPaused = () => clock(spares()).started && clock(spares()).left > 0;

function setClock(changes) {
  record.clocks[`${record.pile}/${place()}`] = { ...clock(), ...changes };
}

const startClock = () => setClock({ started: true, ends: Date.now() + left() });
const stopClock = () => setClock({ left: left(), ends: null });

function addTime(ms) {
  const time = left() + ms;
  if (time <= 0) return; // ending a card would be too much for one stray key
  setClock({
    left: time,
    ends: ticking() ? Date.now() + time : null,
    length: clock().started ? Math.max(time, clock().length) : time,
  });
}
