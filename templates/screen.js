"use strict";

const $ = (id) => document.getElementById(id);
const game = JSON.parse($("game").textContent);
const pileButtons = [...$("piles").children];
const STEP = 15000;
const TICKS = 10;
const STORE = `scatterkit-screen-${game.key}`;

const state = {
  pile: null, // null on the start page
  places: {}, // the card each pile is on, so that a trip to the spares loses nothing
  timers: {}, // by "pile/card", for cards that have started: a slip of the thumb can be undone
  length: game.seconds * 1000,
  muted: false,
};

// Storage can be switched off, which should cost only the place after a reload.
// It is the tab's own, so the real event never opens on the card where a rehearsal stopped.
function load() {
  try {
    Object.assign(state, JSON.parse(sessionStorage.getItem(STORE)));
  } catch {}
}

function save() {
  try {
    sessionStorage.setItem(STORE, JSON.stringify(state));
  } catch {}
}

// The timer. A running one holds the moment it ends; a stopped one holds what is left.

const playing = () => state.pile !== null;
const cards = () => game.piles[state.pile].cards;
const place = () => state.places[state.pile] ?? 0;
const timerKey = () => `${state.pile}/${place()}`;
const timer = () => state.timers[timerKey()];

function left() {
  if (!timer()) return state.length;
  return timer().ends === null ? timer().left : Math.max(0, timer().ends - Date.now());
}

function phase() {
  if (!playing()) return "start";
  if (!timer()) return "ready";
  if (left() === 0) return "done";
  return timer().ends === null ? "paused" : "running";
}

function run(ms) {
  const length = Math.max(ms, timer()?.length ?? 0);
  state.timers[timerKey()] = { ends: Date.now() + ms, left: ms, length };
}

function stop() {
  if (timer()) Object.assign(timer(), { left: left(), ends: null });
}

function adjust(ms) {
  // Taking time off never ends a card, which would be too much for one stray key.
  if (left() + ms <= 0) return;
  if (phase() === "ready") state.length += ms;
  else if (phase() === "paused") {
    run(left() + ms);
    stop();
  } else run(left() + ms);
}

// Sound

let audio = null;

// Browsers allow sound only after a key or a click.
function wakeAudio() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

function tone(hertz, volume, seconds, delay = 0) {
  if (state.muted || !audio) return;
  const at = audio.currentTime + delay;
  const voice = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, at);
  level.gain.linearRampToValueAtTime(volume, at + 0.008);
  level.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  voice.connect(level).connect(audio.destination);
  voice.start(at);
  voice.stop(at + seconds);
}

function ring() {
  [1047, 784, 1047, 784].forEach((hertz, i) => tone(hertz, 0.6, 0.6, i * 0.22));
  [523, 659, 784].forEach((hertz) => tone(hertz, 0.3, 2.5, 0.88));
}

// Drawing

// Give the text the largest size, up to `most` rem, at which it stays in its box.
// Words are split only if keeping them whole would need less than `least` rem.
function fit(element, most, least) {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const box = element.parentElement;
  const fits = (size) => {
    element.style.fontSize = `${size * rem}px`;
    return element.scrollWidth <= box.clientWidth && element.offsetHeight <= box.clientHeight;
  };
  element.classList.remove("split");
  fits(least);
  element.classList.toggle("split", element.scrollWidth > box.clientWidth);
  if (fits(most)) return;
  let [low, high] = [0.2, most];
  while (high - low > 0.02) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  fits(low);
}

function span(className, children) {
  const element = Object.assign(document.createElement("span"), { className });
  element.append(...children);
  return element;
}

// Screen readers announce every write to a live region, changed or not.
function write(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

function drawTimer() {
  const now = phase();
  const seconds = Math.ceil(left() / 1000);
  document.body.dataset.phase = now;
  document.body.classList.toggle("closing", seconds <= TICKS);
  if (!playing()) return;
  write("time", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  write("status", { ready: "Ready", running: "Write", paused: "Paused", done: "Time’s up" }[now]);
  write("toggle", { running: "Pause", paused: "Resume" }[now] ?? "Start");
  $("toggle").disabled = now === "done";
  $("sand").style.transform = `scaleX(${left() / (timer()?.length ?? state.length)})`;
}

function draw() {
  $("start").hidden = playing();
  $("play").hidden = !playing();
  drawTimer();
  if (!playing()) return fit($("title"), 5, 2);
  const card = cards()[place()];
  write("round", game.piles[state.pile].name);
  write("place", `card ${place() + 1} of ${cards().length}`);
  write("category", card.category);
  write("clue", timer() ? card.clue : "Write the letters down your pad.");
  write("mute", state.muted ? "Unmute" : "Mute");
  $("tiles").replaceChildren(
    ...card.words.map((word) => span("word", word.map((letter) => span("tile", [letter])))),
  );
  fit($("category"), 11, 2.5);
  fit($("tiles"), 3.2, 1.2);
  fit($("clue"), timer() ? 3.4 : 2, 1.5);
}

let pending = null;
let lastSecond = null;

function beat() {
  clearTimeout(pending);
  if (!timer() || timer().ends === null) {
    lastSecond = null;
    return;
  }
  const seconds = Math.ceil(left() / 1000);
  if (seconds === 0) {
    stop();
    save();
    ring();
  } else {
    if (seconds <= TICKS && seconds !== lastSecond) tone(880, 0.12, 0.09);
    pending = setTimeout(beat, left() % 100 || 100);
  }
  lastSecond = seconds;
  drawTimer();
}

// What the host can do

function leave(message, suggestion) {
  stop();
  state.pile = null;
  write("message", message);
  draw();
  pileButtons[suggestion]?.focus();
}

function moveTo(index) {
  stop();
  state.places[state.pile] = index;
}

const actions = {
  toggle() {
    if (phase() === "running") stop();
    else if (phase() !== "done") run(left());
  },
  pause() {
    if (phase() !== "ready") actions.toggle();
  },
  next() {
    if (place() + 1 < cards().length) return moveTo(place() + 1);
    const { name, spare } = game.piles[state.pile];
    const following = game.piles.findIndex(
      (pile, i) => i > state.pile && !pile.spare && pile.cards.length,
    );
    leave(spare ? "No more spares" : `${name} is over`, following < 0 ? state.pile : following);
  },
  previous: () => moveTo(Math.max(0, place() - 1)),
  // A clicker has no Space, so its forward button has to start the card too.
  forward: () => (["ready", "paused"].includes(phase()) ? actions.toggle() : actions.next()),
  restart: () => delete state.timers[timerKey()],
  more: () => adjust(STEP),
  less: () => adjust(-STEP),
  home: () => leave("Choose a round", state.pile),
  mute() {
    state.muted = !state.muted;
    if (!playing()) write("message", state.muted ? "Sound off" : "Sound on");
    tone(880, 0.3, 0.25); // lets the host check the speakers
  },
  fullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen?.().catch(() => {});
  },
};

function act(action) {
  wakeAudio();
  action();
  save();
  draw();
  beat();
}

function choose(step) {
  const open = pileButtons.filter((button) => !button.disabled);
  const at = open.indexOf(document.activeElement);
  open[at < 0 ? 0 : (at + step + open.length) % open.length]?.focus();
}

const ANYWHERE = { m: actions.mute, f: actions.fullScreen };
const START_KEYS = {
  ...ANYWHERE,
  arrowright: () => choose(1),
  arrowleft: () => choose(-1),
  pageup: () => choose(-1),
  pagedown: () => (pileButtons.includes(document.activeElement) ? document.activeElement.click() : choose(1)),
};
const PLAY_KEYS = {
  ...ANYWHERE,
  " ": actions.toggle,
  p: actions.pause,
  // A clicker's "blank screen" button sends one of these two.
  b: actions.toggle,
  ".": actions.toggle,
  arrowright: actions.next,
  arrowleft: actions.previous,
  pagedown: actions.forward,
  pageup: actions.previous,
  r: actions.restart,
  "+": actions.more,
  "=": actions.more,
  "-": actions.less,
  _: actions.less,
  h: actions.home,
};

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // On a Greek or Cyrillic keyboard, go by where the key is.
  const foreign = /^[^\x00-\x7f]$/.test(event.key) && event.code.startsWith("Key");
  const key = (foreign ? event.code.slice(3) : event.key).toLowerCase();
  const action = (playing() ? PLAY_KEYS : START_KEYS)[key];
  if (!action) return wakeAudio();
  event.preventDefault();
  // A held key would race through the cards and give them away.
  if (!event.repeat) act(action);
});
document.addEventListener("click", wakeAudio);

pileButtons.forEach((button, index) => {
  button.addEventListener("click", () => act(() => (state.pile = index)));
});
for (const button of $("controls").children) {
  button.addEventListener("click", (event) => {
    if (event.detail) button.blur(); // after a mouse click, let the controls fade again
    act(actions[button.dataset.action]);
  });
}
window.addEventListener("resize", draw);
document.addEventListener("visibilitychange", beat);

load();
draw();
beat();
if (!playing()) choose(1);
