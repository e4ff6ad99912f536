// The address says what is on show: #player=, #game=, #wall, #reveal, or else the front,
// which #find opens with the cursor in the search.
const VIEWS = { player: playerView, game: gameView };
let backHome = null;
let followed = null; // the browser takes the focus off a link before it says that the address changed

function viewHeading(text) {
  return make("h2", { id: "view-heading", tabindex: -1 }, make("bdi", {}, text));
}

function route() {
  const [kind, name] = [...new URLSearchParams(location.hash.slice(1))][0] ?? ["", ""];
  return { kind, name, onWall: kind === "wall" || kind === "reveal", inView: Object.keys(VIEWS).includes(kind) };
}

function drawView() {
  const { kind, name } = route();
  byId("view").replaceChildren(make("a", { class: "button", href: "#" }, t("← All results")), ...VIEWS[kind](name));
  fitGrids();
  explain(explained);
}

function navigate() {
  const { kind, onWall, inView } = route();
  const wasHome = !byId("home").hidden;
  if (wasHome) backHome = onWall || inView ? bookmark(followed ?? undefined) : null;
  followed = null;
  byId("page").hidden = onWall;
  byId("wall").hidden = !onWall;
  byId("view").hidden = !inView;
  byId("home").hidden = onWall || inView;
  keepAwake(onWall);
  clearSearch();
  explain("");
  if (onWall) return openWall(kind === "reveal");
  closeWall();
  if (inView) {
    drawView();
    byId("view-heading").focus({ preventScroll: true });
    scrollTo(0, 0);
  } else if (kind === "find") {
    byId("search").focus();
  } else if (backHome) {
    backHome();
  } else {
    byId(kind)?.scrollIntoView();
  }
}

// Draws again what is on show, after new results.
function redraw() {
  const { onWall, inView } = route();
  drawMatches();
  if (onWall) layOutWall();
  if (inView) drawView();
}

function refit() {
  // On paper the wall has no size to measure.
  if (byId("wall").offsetHeight) layOutWall();
  if (byId("view").offsetHeight) {
    const restore = bookmark();
    fitGrids();
    restore();
  }
}

history.scrollRestoration = "manual";
byId("home").addEventListener("click", (event) => { followed = event.target.closest("a"); });
addEventListener("hashchange", navigate);
addEventListener("resize", refit);
navigate();
