// Finding a player by any words of their name.
const MOST_MATCHES = 12;
const PLAIN = { ł: "l", ø: "o", đ: "d", ð: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ" };

function wordsOf(text) {
  const plain = text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f'’ʼ]/g, "").replace(/./gu, (letter) => PLAIN[letter] ?? letter);
  return plain.split(/[\s\p{P}]+/u).filter(Boolean);
}

// Null unless each typed word starts a different word of the name. Lower is better.
function distance(typed, words) {
  const left = [...words];
  let partial = 0;
  // Longest first, so that "a ana" does not spend Ana on the "a".
  for (const part of [...typed].sort((a, b) => b.length - a.length)) {
    const whole = left.indexOf(part);
    const at = whole >= 0 ? whole : left.findIndex((word) => word.startsWith(part));
    if (at < 0) return null;
    partial += whole < 0;
    left.splice(at, 1);
  }
  return partial * 100 + left.length * 2 + !words[0].startsWith(typed[0]);
}

function matching(text) {
  const typed = wordsOf(text);
  if (!typed.length) return data.players.filter((player) => player.name.includes(text));
  const all = data.players.map((player) => ({ player, words: wordsOf(player.name) }));
  const near = all.map((one) => ({ ...one, far: distance(typed, one.words) })).filter((one) => one.far !== null);
  // The inside of a word is the last resort: "Ana" is not Diana, but "smithjones" is Smith-Jones.
  const found = near.length ? near.sort((a, b) => a.far - b.far) : all.filter(({ words }) => typed.every((part) => words.join("").includes(part)));
  return found.map((one) => one.player);
}

function matchRow(player) {
  const { name, standing, seat } = player;
  const facts = [standing && t("Rank {rank}, {points}", { rank: standing[0], points: inPoints(standing[2]) }), seat && t("Next: table {table}", { table: seat })];
  const summary = make("span", { class: "aside" }, facts.filter(Boolean).join(". "));
  return make("li", {}, make("a", { href: address("player", name) }, make("bdi", {}, name), summary, ...whereabouts(player)));
}

function drawMatches() {
  const text = byId("search").value.trim();
  const found = text ? matching(text) : [];
  const more = found.length > MOST_MATCHES ? ` ${t("Here are the best {number}.", { number: MOST_MATCHES })}` : "";
  const tally = found.length ? counting("{count} player found.", "{count} players found.", found.length) + more : t("No player has that name.");
  byId("tally").textContent = text && tally;
  byId("matches").replaceChildren(...found.slice(0, MOST_MATCHES).map(matchRow));
}

function clearSearch() {
  byId("search").value = "";
  drawMatches();
}

byId("search").addEventListener("input", drawMatches);
byId("finder").addEventListener("submit", (event) => {
  event.preventDefault();
  byId("matches").querySelector("a")?.click();
});
byId("matches").addEventListener("click", (event) => {
  // A link to the view that is already open changes no address, so nothing else would close the list.
  if (event.target.closest("a")?.hash === location.hash) navigate();
});
