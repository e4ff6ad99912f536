// The state machine. Every key, button and bell is an event, and only send() changes the phase.

const TIME_STEP = 15000;
const DOUBLE_PRESS = 600;

const view = {
  phase: "rounds",
  blanked: null, // the phase behind a blank screen
  ended: null, // the round that has just ended
  chosen: null, // the begun round that the host is being asked about
  notice: null,
  lost: false, // whether the desk has stopped answering
};

// Actions. Each returns the next phase, or nothing to stay.

function cardPhase() {
  if (!clock().started) return "ready";
  if (ticking()) return "running";
  return left() > 0 ? "paused" : "done";
}

const savedPhase = () => (record.pile === null ? "rounds" : cardPhase());
const refuse = (notice) => void (view.notice = notice);
const pauseFirst = () => refuse(t("The clock is running. Pause it first."));

function run() {
  startClock();
  return "running";
}

function halt() {
  stopClock();
  return cardPhase();
}

function turnTo(at, index) {
  record.pile = at;
  record.back = null;
  record.places[at] = index;
  if (at !== spares()) record.round = at;
  view.ended = null;
  return cardPhase();
}

function openPile(at) {
  if (at !== spares()) {
    if (!isBegun(at)) return turnTo(at, 0);
    // Only the host knows whether that was a rehearsal.
    view.chosen = at;
    return "askRound";
  }
  const unused = unplayed(at);
  if (!unused.length) return refuse(t("No unused spare is left."));
  return turnTo(at, unused.find((index) => index >= place(at)) ?? unused[0]);
}

function restartRound() {
  for (const index of game.piles[view.chosen].cards.keys()) {
    delete record.clocks[`${view.chosen}/${index}`];
  }
  return turnTo(view.chosen, 0);
}

function offerRoundAfter(ended) {
  const later = game.piles.findIndex((p, at) => at > ended && !p.spare && p.cards.length);
  if (later >= 0) record.round = later;
}

function toRounds() {
  if (record.back !== null) turnTo(record.pile, record.back);
  record.pile = null;
  return "rounds";
}

function nextCard() {
  if (record.back !== null) return turnTo(record.pile, record.back);
  // A spare stands in for one card, so the round comes next and the other spares stay secret.
  if (pile().spare && clock().started) return toRounds();
  if (place() + 1 < pile().cards.length) return turnTo(record.pile, place() + 1);
  if (pile().spare) return toRounds();
  view.ended = record.pile;
  offerRoundAfter(view.ended);
  return toRounds();
}

const previousCard = () => turnTo(record.pile, record.back ?? Math.max(0, place() - 1));

function extraTime() {
  addTime(TIME_STEP);
  return run();
}

function restartCard() {
  setClock(untouched());
  return "ready";
}

function startAgain() {
  record = emptyRecord();
  view.ended = null;
  return "rounds";
}

// Nobody can read the clue on a blank screen, so the clock waits.
function blank() {
  view.blanked = view.phase;
  if (view.phase === "running") stopClock();
  return "blank";
}

const unblank = () => (view.blanked === "running" ? run() : view.blanked);

function reopen() {
  load();
  if (ticking() && left() === 0) stopClock(); // no bell for a card that ended long ago
  return hasProgress() ? "opening" : "rounds";
}

// The desk has changed the cards. Whatever is on show stays, if it still exists.
function takeIn(fresh) {
  const before = game;
  const shown = pile() && card();
  const phase = view.phase === "blank" ? view.blanked : view.phase;
  game = fresh;
  record = carriedOver(record, before.piles, game.piles);
  const ended = view.ended === null ? -1 : samePile(game.piles, before.piles[view.ended]);
  view.ended = ended < 0 ? null : ended;
  if (ended >= 0) offerRoundAfter(ended);

  const same = pile() && (card().category === shown.category || card().clue === shown.clue);
  let next = same ? phase : savedPhase();
  if (phase === "opening") next = reopen();
  if (view.phase === "blank") view.blanked = next;
  else view.phase = next;
  if (game.key !== before.key && next !== "opening") save();
  view.notice = t("The desk has changed the cards.");
  // A press meant for the old card must not show the clue of the new one.
  if (!ticking()) lastStep = performance.now();
}

// The table: phase, then event. An event that a phase does not list does nothing there.
// "go" is Space; "forward" and "back" are a clicker's two buttons.

const ANYWHERE = {
  blank,
  reopen,
  bell: stopClock,
  mute() {
    record.muted = !record.muted;
    view.notice = record.muted ? t("Sound is off.") : t("Sound is on.");
  },
};
const TIME = { more: () => addTime(TIME_STEP), less: () => addTime(-TIME_STEP) };
const LEAVE = { previous: previousCard, back: previousCard, rounds: toRounds };

const MACHINE = {
  opening: { keep: savedPhase, confirm: startAgain },
  rounds: {
    open: openPile,
    reopenSpare: () => turnTo(spares(), place(spares())),
    startAgain: () => "askAgain",
  },
  askRound: {
    keep: () => turnTo(view.chosen, place(view.chosen)),
    confirm: restartRound,
    cancel: toRounds,
    rounds: toRounds,
  },
  askAgain: { keep: toRounds, cancel: toRounds, confirm: startAgain },
  ready: { ...TIME, ...LEAVE, go: run, forward: run, next: () => "askSkip" },
  running: {
    ...TIME,
    go: halt,
    pause: halt,
    back: halt,
    bell: halt,
    forward: pauseFirst,
    next: pauseFirst,
    previous: pauseFirst,
    restart: pauseFirst,
    rounds: pauseFirst,
  },
  paused: {
    ...TIME,
    ...LEAVE,
    go: run,
    pause: run,
    forward: run,
    next: nextCard,
    restart: () => "askRestart",
  },
  done: {
    ...LEAVE,
    go: nextCard,
    forward: nextCard,
    next: nextCard,
    more: extraTime,
    restart: () => "askRestart",
  },
  askSkip: { keep: cardPhase, cancel: cardPhase, confirm: nextCard },
  askRestart: { keep: cardPhase, cancel: cardPhase, confirm: restartCard },
  blank: Object.fromEntries(
    ["blank", "go", "forward", "back", "next", "previous", "cancel"].map((name) => [name, unblank]),
  ),
};

// These are safe to repeat. Any other event is a step, and waits for a quiet moment.
const AT_ONCE = ["bell", "reopen", "blank", "cancel", "mute", "more", "less"];
let lastStep = -Infinity;

// An ignored press counts too, so that a burst of any length is one step.
function mayStep() {
  const quiet = performance.now() - lastStep >= DOUBLE_PRESS;
  lastStep = performance.now();
  view.notice = quiet ? null : t("A quick second press was ignored.");
  return quiet;
}

function send(event, value) {
  const action = MACHINE[view.phase][event] ?? ANYWHERE[event];
  if (!action) return;
  if (AT_ONCE.includes(event)) view.notice = null;
  else if (!mayStep()) return;
  const before = view.phase;
  view.phase = action(value) ?? before;
  if (event === "reopen") return;
  // A press meant for the old phase, such as a pause as the bell rings, must not act on the new.
  if (view.phase !== before) lastStep = performance.now();
  // Until the host has chosen, the record may belong to another tab.
  if (view.phase !== "opening" && (view.phase !== "blank" || view.blanked !== "opening")) save();
}
