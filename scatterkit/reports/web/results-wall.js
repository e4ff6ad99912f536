// The wall: which page is up, when it turns, and the host's keys.
const PAGE_MS = 10_000;
const STIRRED_MS = 3_000;
const DOUBLE_PRESS_MS = 600;
const WALL_KEYS = {
  arrowright: "next", arrowdown: "next", pagedown: "next", " ": "next",
  arrowleft: "back", arrowup: "back", pageup: "back",
  p: "pause", r: "reveal", f: "full", escape: "leave",
};
// The place is a section and a part of it, so that it holds when another section grows.
const wall = { pages: [], section: "", part: 0, paused: false, revealing: false, from: NONE_SHOWN, timer: 0, stirred: 0, pressed: -Infinity, lost: false };
const wallSource = () => byId("wall-source").firstElementChild.content;
const wallIndex = () => Math.max(0, wall.pages.map((page) => page.id === wall.section && page.part <= wall.part).lastIndexOf(true));

function layOutWall() {
  const source = document.importNode(wallSource(), true);
  byId("wall-event").replaceChildren(...source.getElementById("event").childNodes);
  wall.pages = [...source.querySelectorAll("section")].flatMap((section) => {
    // A long heading or note leaves less room for the rows.
    byId("wall-heading").textContent = section.dataset.heading;
    byId("wall-note").textContent = section.dataset.note ?? "";
    return pagesOf(section).map((columns, part) => ({ note: tablesOn(columns), ...section.dataset, columns, part }));
  });
  drawWall();
}

// So that a player knows whether their table is on this page of the seating.
function tablesOn(columns) {
  const tables = columns.flatMap((column) => [...column.querySelectorAll("[data-table]")]).map((block) => block.dataset.table);
  const [first, last] = [tables[0], tables[tables.length - 1]];
  if (!tables.length) return "";
  return first === last ? t("This page has table {first}.", { first }) : t("This page has tables {first} to {last}.", { first, last });
}

// The results are taken down, since a correction may have changed them.
function drawLost() {
  byId("wall-heading").textContent = t("No connection to the desk");
  byId("wall-note").textContent = t("Check the desk and the Wi-Fi. If the desk has made new links, open the new one.");
  byId("wall-place").textContent = "";
  byId("wall-body").ariaLive = "polite";
  byId("wall-body").replaceChildren(make("div", { class: "waiting" }, t("The results will be back as soon as the desk answers.")));
}

function drawWall() {
  if (wall.lost) return drawLost();
  const at = wallIndex(), page = wall.pages[at];
  const control = (name) => byId("wall-controls").querySelector(`[data-do="${name}"]`);
  Object.assign(wall, { section: page.id, part: page.part });
  byId("wall-heading").textContent = wall.revealing ? t("The top places") : page.heading;
  byId("wall-note").textContent = wall.revealing ? "" : page.note;
  const hint = revealStep(wall.from, 1) < wall.from ? t("Space shows the next place") : t("R goes back to the pages");
  const place = t("Page {number} of {total}", { number: at + 1, total: wall.pages.length });
  byId("wall-place").textContent = wall.revealing ? hint : wall.paused ? `${t("Paused")}. ${place}` : place;
  // A screen reader should hear what the host brings up, but not every turn of the pages.
  byId("wall-body").ariaLive = wall.revealing || wall.paused ? "polite" : "off";
  control("pause").textContent = wall.paused ? control("pause").dataset.play : t("Pause");
  control("pause").hidden = wall.revealing;
  control("reveal").textContent = wall.revealing ? t("End reveal") : t("Reveal");
  control("reveal").hidden = !wall.revealing && !topPlaces().length;
  if (wall.revealing) drawPodium(wall.from);
  else byId("wall-body").replaceChildren(...page.columns);
}

function windWall() {
  clearTimeout(wall.timer);
  if (!byId("wall").hidden && !wall.paused && !wall.revealing) wall.timer = setTimeout(() => act("next"), PAGE_MS);
}

function turn(step) {
  if (wall.lost) return;
  if (wall.revealing) {
    wall.from = revealStep(wall.from, step);
  } else {
    const page = wall.pages[(wallIndex() + step + wall.pages.length) % wall.pages.length];
    Object.assign(wall, { section: page.id, part: page.part });
  }
}

function setRevealing(revealing) {
  Object.assign(wall, { revealing, from: NONE_SHOWN });
  // So that reloading in the middle of a reveal does not put the standings up.
  history.replaceState(null, "", revealing ? "#reveal" : "#wall");
}

const WALL_ACTIONS = {
  next: () => turn(1),
  back: () => turn(-1),
  pause: () => { wall.paused = !wall.paused; },
  reveal: () => wall.lost || setRevealing(!wall.revealing && topPlaces().length > 0),
  full: toggleFullScreen,
  leave: () => { location.hash = ""; },
};

function act(name) {
  WALL_ACTIONS[name]();
  drawWall();
  windWall();
}

// In a reveal, a burst of presses of any length is one press.
function press(name) {
  const quiet = performance.now() - wall.pressed >= DOUBLE_PRESS_MS;
  wall.pressed = performance.now();
  if (quiet || !wall.revealing) act(name);
}

function stir() {
  byId("wall").classList.add("stirred");
  clearTimeout(wall.stirred);
  wall.stirred = setTimeout(() => byId("wall").classList.remove("stirred"), STIRRED_MS);
}

function openWall(revealing) {
  Object.assign(wall, { section: "", part: 0, paused: false, revealing, from: NONE_SHOWN, pressed: performance.now() });
  layOutWall();
  byId("wall").focus();
  stir();
  windWall();
}

function closeWall() {
  clearTimeout(wall.timer);
  if (isFullScreen()) toggleFullScreen();
}

byId("wall").addEventListener("pointermove", stir);
byId("wall").addEventListener("pointerdown", stir);
byId("wall-controls").addEventListener("click", (event) => {
  const name = event.target.dataset.do;
  if (!name) return;
  // After a click of the mouse, Space must mean Next again and not this button.
  if (event.detail) byId("wall").focus();
  press(name);
});
addEventListener("keydown", (event) => {
  const name = WALL_KEYS[event.key?.toLowerCase()];
  if (byId("wall").hidden || !name || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === " " && event.target.closest("button")) return;
  event.preventDefault();
  // Neither a held key nor a stray Escape may give the winner away.
  if (!event.repeat && !(name === "leave" && wall.revealing)) press(name);
});
