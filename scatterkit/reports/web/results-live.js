// A served page keeps itself up to date. It swaps parts in place, since a reload would flash
// and leave full screen.
const POLL_MS = 500;
let polling = false;

async function fetched(url, patience) {
  const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(patience) });
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

// The newer page, or null. A failure is null too: the next poll tries again.
async function newerPage() {
  try {
    if ((await fetched("version", 5_000)).trim() === data.live.trim()) return null;
    const fresh = new DOMParser().parseFromString(await fetched(location.href, 30_000), "text/html");
    const text = fresh.getElementById("data").textContent;
    return JSON.parse(text) && text !== byId("data").textContent ? fresh : null;
  } catch {
    return null;
  }
}

function adopt(fresh) {
  const restore = bookmark();
  const folds = [...document.querySelectorAll("details")];
  for (const part of document.querySelectorAll("[data-fresh]")) part.replaceChildren(...fresh.getElementById(part.id).childNodes);
  document.title = fresh.title;
  data = readData();
  redraw();
  for (const { id, open } of folds) byId(id)?.toggleAttribute("open", open);
  restore();
}

async function poll() {
  if (polling) return;
  polling = true;
  const fresh = await newerPage();
  polling = false;
  if (fresh) adopt(fresh);
}

if (data.live) setInterval(poll, POLL_MS);
