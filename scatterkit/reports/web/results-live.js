// A served page keeps itself up to date, and says when it cannot.
const WALL_POLL_MS = 300;
const PHONE_POLL_MS = 2_000; // a room has one wall, but may have two hundred phones

function adopt(fresh) {
  if (fresh.documentElement.lang !== document.documentElement.lang) return location.reload();
  if (fresh.getElementById("data").textContent === byId("data").textContent) return;
  const restore = bookmark();
  const folds = [...document.querySelectorAll("details")];
  swapParts(fresh);
  data = readData();
  redraw();
  for (const { id, open } of folds) byId(id)?.toggleAttribute("open", open);
  restore();
}

function setLost(lost) {
  document.body.classList.toggle("lost", lost);
  wall.lost = lost;
  if (route().onWall) layOutWall();
}

const pause = () => (route().onWall ? WALL_POLL_MS : PHONE_POLL_MS);
if (data.live) follow({ version: () => data.live, pause, adopt, setLost });
