// The wiring: keys, buttons and the passing of time become events for the machine.

const KEYS = {
  " ": "go",
  p: "pause",
  pagedown: "forward",
  pageup: "back",
  arrowright: "next",
  arrowleft: "previous",
  // A clicker's "blank screen" button sends one of these two.
  b: "blank",
  ".": "blank",
  r: "restart",
  "+": "more",
  "=": "more",
  "-": "less",
  _: "less",
  h: "rounds",
  m: "mute",
  f: "fullScreen",
  escape: "cancel",
};
const NOTICE_TIME = 4000;
const POLL_TIME = 300;
const MOVES = { arrowright: 1, arrowdown: 1, arrowleft: -1, arrowup: -1, pageup: -1 };

const choices = () => [...$(page()).querySelectorAll(".choices button:enabled:not([hidden])")];

// The choice that a bare Space takes, which must be harmless.
function safeChoice() {
  if (view.phase === "rounds") return pileButtons()[record.round] ?? choices()[0];
  // Resuming a rehearsal would show its clue, so only a running clock is resumed so easily.
  if (view.phase === "askRound" || (view.phase === "opening" && !ticking())) return null;
  return choices()[0];
}

let pending = null;
let lastSecond = null;
let drawnPage = null;
let fading = null;
let lastClicked = null;

// The room sees a notice too, so it does not stay for the whole card.
function fadeNotice() {
  clearTimeout(fading);
  fading = setTimeout(() => {
    view.notice = null;
    drawNotice();
  }, NOTICE_TIME);
}

function refresh() {
  draw();
  if (page() !== drawnPage || view.phase === "opening") {
    document.activeElement?.blur();
    safeChoice()?.focus();
  }
  drawnPage = page();
}

function beat() {
  clearTimeout(pending);
  const seconds = ticking() ? secondsLeft() : null;
  if (seconds === 0) {
    send("bell");
    ring();
    refresh();
  } else if (seconds) {
    if (seconds <= LAST_SECONDS && seconds !== lastSecond) tone(880, 0.12, 0.09);
    pending = setTimeout(beat, left() % 100 || 100);
    drawClock();
  }
  lastSecond = seconds;
}

function act(event, value) {
  if (event === "fullScreen") return toggleFullScreen();
  if (event !== "reopen") beat(); // a sleeping tab may owe a bell
  const before = view.phase;
  send(event, value);
  if (event === "mute") tone(880, 0.3, 0.25); // lets the host check the speakers
  if (view.phase === before && event !== "reopen") draw();
  else refresh();
  fadeNotice();
  beat();
}

function moveFocus(key) {
  // Up and Down are on no clicker's main buttons, so they may be as quick as Tab.
  if (key === "arrowup" || key === "arrowdown" || mayStep()) {
    const all = choices();
    const at = all.indexOf(document.activeElement);
    all[at < 0 ? 0 : (at + MOVES[key] + all.length) % all.length].focus();
  }
  drawNotice();
  fadeNotice();
}

function keyAction(key) {
  const focused = document.activeElement;
  const presses =
    key === " " || key === "enter" || (key === "pagedown" && choices().includes(focused));
  if (presses && focused?.dataset.event) return () => focused.click();
  if (MOVES[key] && choices().length) return () => moveFocus(key);
  return KEYS[key] && (() => act(KEYS[key]));
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  wakeAudio(drawNotice);
  // On a Greek or Cyrillic keyboard, go by where the key is.
  const foreign = /^[^\x00-\x7f]$/.test(event.key) && event.code.startsWith("Key");
  const action = keyAction((foreign ? event.code.slice(3) : event.key).toLowerCase());
  if (!action) return;
  event.preventDefault();
  // A held key would race through the cards and give them away.
  if (!event.repeat) action();
});
// Some browsers press the focused button when Space comes up, even if its keydown was taken.
document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

// A clicked button must not keep the focus, or the next Space would press it again.
document.addEventListener("mousedown", (event) => {
  if (page() === "play") document.activeElement?.blur();
  event.preventDefault();
});
document.addEventListener("click", (event) => {
  wakeAudio(drawNotice);
  const button = event.target.closest("button");
  // The second half of a double click may land on a button that the first half brought up.
  if (event.detail > 1 && button !== lastClicked) return;
  lastClicked = button;
  if (button) act(button.dataset.event, Number(button.dataset.pile));
  else if (view.phase === "blank") act("go");
});

// When a second tab takes over, this one must not save its stale record on top.
window.addEventListener("storage", (event) => event.key === store() && act("reopen"));
window.addEventListener("resize", draw);
document.addEventListener("visibilitychange", beat);

function adopt(page) {
  const fresh = gameOf(page);
  const dealt = ({ key, piles, seconds }) => JSON.stringify([key, piles, seconds]);
  game.live = fresh.live;
  // Most changes at the desk are answers, which are nothing to this page.
  if (dealt(fresh) === dealt(game)) return;
  beat();
  swapParts(page);
  takeIn(fresh);
  if (view.phase === "rounds") drawnPage = null; // its buttons are new, and need the focus
  refresh();
  fadeNotice();
  beat();
}

function setLost(lost) {
  view.lost = lost;
  drawNotice();
}

act("reopen");
keepAwake(true);
if (game.live) follow({ version: () => game.live, pause: () => POLL_TIME, adopt, setLost });
