// A page that the desk serves asks for `version`, and fetches itself again when that changes.

const VERSION_PATIENCE = 5_000;
const PAGE_PATIENCE = 30_000;
const LOST_AFTER = 5_000;

/**
 * @param {string} url
 * @param {number} patience in milliseconds, for the whole answer
 */
async function fetched(url, patience) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  try {
    const response = await fetch(url, { cache: "no-store", signal: stop.signal });
    if (!response.ok) throw new Error(response.statusText);
    return await response.text();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The page as it is now, if that is newer. None of its scripts is run.
 * @param {string} version
 */
async function newerPage(version) {
  if ((await fetched("version", VERSION_PATIENCE)).trim() === version.trim()) return null;
  const text = await fetched(location.href, PAGE_PATIENCE);
  const fresh = new DOMParser().parseFromString(text, "text/html");
  // The data comes last, so a refusal or half a page has none.
  JSON.parse(fresh.getElementById("data")?.textContent ?? "");
  return fresh;
}

/**
 * Swaps what is inside each `data-fresh` element. A reload would flash, and leave full screen.
 * @param {Document} fresh
 */
export function swapParts(fresh) {
  for (const part of document.querySelectorAll("[data-fresh]")) {
    part.replaceChildren(...(fresh.getElementById(part.id)?.childNodes ?? []));
  }
  document.title = fresh.title;
}

/**
 * @param {object} page
 * @param {() => string} page.version the version that is on show
 * @param {() => number} page.pause milliseconds from an answer to the next question
 * @param {(fresh: Document) => void} page.adopt
 * @param {(lost: boolean) => void} page.setLost
 */
export function follow({ version, pause, adopt, setLost }) {
  let failingSince = Infinity;
  let lost = false;

  async function poll() {
    const asked = Date.now();
    let fresh = null;
    try {
      fresh = await newerPage(version());
      failingSince = Infinity;
    } catch {
      failingSince = Math.min(failingSince, asked);
    }
    setTimeout(poll, pause());
    if (fresh) adopt(fresh);
    const tooLong = Date.now() - failingSince >= LOST_AFTER;
    if (tooLong !== lost) setLost(tooLong);
    lost = tooLong;
  }

  setTimeout(poll, pause());
}
