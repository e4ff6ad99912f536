// Drawing: the page as the phase and the record say that it is.

const $ = (id) => document.getElementById(id);
const pileButtons = () => [...document.querySelectorAll("[data-pile]")];
const LAST_SECONDS = 10;
const PAGES = {
  rounds: "start",
  opening: "question",
  askRound: "question",
  askAgain: "question",
  askSkip: "question",
  askRestart: "question",
  blank: "blank",
};
const page = () => PAGES[view.phase] ?? "play";

const say = (name, values = {}) =>
  game.words[name].replace(/\{(\w+)\}/g, (whole, key) => values[key] ?? whole);
const plurals = new Intl.PluralRules(game.words.language);
const sayCount = (name, values) =>
  say(`${name}_${plurals.select(values.count) === "one" ? "one" : "other"}`, values);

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

const secondsLeft = () => Math.ceil(left() / 1000);
const position = (at = record.pile) => ({ number: place(at) + 1, total: game.piles[at].cards.length });

function drawClock() {
  const seconds = secondsLeft();
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const status = say(cardPhase());
  write("time", time);
  write("status", status);
  write("saved-clock", say("clock", { time, status }));
  document.body.classList.toggle("closing", seconds <= LAST_SECONDS);
  $("sand").style.transform = `scaleX(${left() / clock().length})`;
}

function drawRounds() {
  const ended = game.piles[view.ended];
  write("message", ended ? say("round_over", { round: ended.name }) : say("choose_round"));
  pileButtons().forEach((button, at) => {
    const total = game.piles[at].cards.length;
    const count = total - unplayed(at).length;
    button.lastElementChild.textContent = count
      ? sayCount("played", { count, total })
      : sayCount("cards", { count: total });
  });
  $("paused-spare").hidden = !spareIsPaused();
  fit($("title"), 5, 2);
}

function drawCard() {
  const shown = view.phase !== "ready";
  write("round", pile().name);
  write("place", say("place", position()));
  write("category", card().category);
  write("clue", shown ? card().clue : say("before_clue"));
  write("go", say({ ready: "start", running: "pause", paused: "resume" }[view.phase] ?? "carry_on"));
  $("tiles").replaceChildren(
    ...card().words.map((word) => span("word", word.map((letter) => span("tile", [letter])))),
  );
  fit($("category"), 11, 1.8);
  fit($("tiles"), 3.2, 1);
  fit($("clue"), shown ? 3.4 : 2.4, 1.2);
}

function drawQuestion() {
  const [asking, detail, keep, confirm] = {
    opening: ["ask_resume", "stopped_at", "resume", "start_again"],
    askRound: ["ask_resume", "stopped_at", "resume", "round_again"],
    askAgain: ["ask_again", "again_detail", "stay", "start_again"],
    askSkip: ["ask_skip", "skip_detail", "stay", "skip"],
    askRestart: ["ask_restart", "restart_detail", "stay", "confirm_restart"],
  }[view.phase];
  const at = view.phase === "askRound" ? view.chosen : record.pile;
  const about = game.piles[at];
  const values = about && { round: about.name, category: about.cards[place(at)].category, ...position(at) };
  write("asking", say(asking));
  write("detail", values || view.phase === "askAgain" ? say(detail, values) : "");
  write("keep", say(keep));
  write("confirm", say(confirm));
  $("saved-clock").hidden = view.phase !== "opening" || !values;
}

function notice() {
  if (view.phase === "blank") return null;
  if (view.notice) return view.notice;
  if (ticking() && !record.muted && !canSound()) return "sound_needs_press";
  if (view.lost && view.phase === "rounds") return "desk_lost";
  return storageWorks ? null : "no_storage";
}

const drawNotice = () => write("notice", notice() ? say(notice()) : "");

function draw() {
  document.body.dataset.phase = view.phase;
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== page();
  for (const button of document.querySelectorAll("[data-event=mute]")) {
    button.textContent = say(record.muted ? "unmute" : "mute");
  }
  drawNotice();
  drawClock();
  ({ start: drawRounds, play: drawCard, question: drawQuestion })[page()]?.();
}
