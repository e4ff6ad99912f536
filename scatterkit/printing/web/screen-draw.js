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
  const { running } = $("status").dataset;
  const status = { ready: t("Ready"), running, paused: t("Paused"), done: t("Time’s up") }[cardPhase()];
  write("time", time);
  write("status", status);
  write("saved-clock", `${time} · ${status}`);
  document.body.classList.toggle("closing", seconds <= LAST_SECONDS);
  $("sand").style.transform = `scaleX(${left() / clock().length})`;
}

function drawRounds() {
  const ended = game.piles[view.ended];
  write("message", ended ? t("{round} is over", { round: ended.name }) : t("Choose a round"));
  pileButtons().forEach((button, at) => {
    const total = game.piles[at].cards.length;
    const count = total - unplayed(at).length;
    button.lastElementChild.textContent = count
      ? counting("{count} of {total} played", "{count} of {total} played", count, { total })
      : counting("{count} card", "{count} cards", total);
  });
  $("paused-spare").hidden = !spareIsPaused();
  fit($("title"), 5, 2);
}

function drawCard() {
  const shown = view.phase !== "ready";
  write("round", pile().name);
  write("place", t("Card {number} of {total}", position()));
  write("category", card().category);
  write("clue", shown ? card().clue : t("Write the letters down your pad."));
  write("go", { ready: t("Start"), running: t("Pause"), paused: t("Resume") }[view.phase] ?? t("Carry on"));
  $("tiles").replaceChildren(
    ...card().words.map((word) => span("word", word.map((letter) => span("tile", [letter])))),
  );
  fit($("category"), 11, 1.8);
  fit($("tiles"), 3.2, 1);
  fit($("clue"), shown ? 3.4 : 2.4, 1.2);
}

function drawQuestion() {
  const at = view.phase === "askRound" ? view.chosen : record.pile;
  const about = game.piles[at];
  const values = about && { round: about.name, category: about.cards[place(at)].category, ...position(at) };
  const stoppedAt = values ? t("{round}, card {number} of {total}", values) : "";
  const [asking, detail, keep, confirm] = {
    opening: [t("Carry on where you stopped?"), stoppedAt, t("Resume"), t("Start again")],
    askRound: [t("Carry on where you stopped?"), stoppedAt, t("Resume"), t("Start again from card 1")],
    askAgain: [t("Start everything again?"), t("Every round goes back to card 1, and every spare is unused again."), t("No, go back"), t("Start again")],
    askSkip: [t("Skip this card?"), t("{category} has not been played.", values), t("No, go back"), t("Skip it")],
    askRestart: [t("Restart this card?"), t("{category} goes back to its full time, with the clue hidden.", values), t("No, go back"), t("Restart it")],
  }[view.phase];
  write("asking", asking);
  write("detail", detail);
  write("keep", keep);
  write("confirm", confirm);
  $("saved-clock").hidden = view.phase !== "opening" || !values;
}

function notice() {
  if (view.phase === "blank") return null;
  if (view.notice) return view.notice;
  if (ticking() && !record.muted && !canSound()) return t("The bell cannot sound until you press a key or a button.");
  if (view.lost && view.phase === "rounds") return t("The desk is not answering, so these rounds may be out of date.");
  return storageWorks ? null : t("This browser cannot save your place. Keep the page open.");
}

const drawNotice = () => write("notice", notice() ?? "");

function draw() {
  document.body.dataset.phase = view.phase;
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== page();
  for (const button of document.querySelectorAll("[data-event=mute]")) {
    button.textContent = record.muted ? t("Unmute") : t("Mute");
  }
  drawNotice();
  drawClock();
  ({ start: drawRounds, play: drawCard, question: drawQuestion })[page()]?.();
}
