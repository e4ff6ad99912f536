// Where an answer stands, with its handwriting if it came from a photo.
function placeView(place, withText = true) {
  const where = `round ${place.round}, table ${place.table}, ${place.card}${place.clue ? ` (${place.clue})` : ""}`;
  return make(
    "li",
    {},
    make(
      "div",
      { class: "row" },
      place.letter && make("span", { class: "tile" }, place.letter),
      make("strong", {}, make("bdi", {}, place.player), withText && place.text && `: ${place.text}`),
      make("small", {}, where),
    ),
    place.picture > 0 && make("img", { class: "crop", style: "margin-top: .4rem", src: `${base}crop/${place.picture}`, alt: `${place.player}’s handwriting` }),
  );
}

const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

function leftToDo(count, matter, noun) {
  const all = `${count} ${noun}${count === 1 ? "" : "s"}`;
  return !count ? `No ${noun}s` : matter ? `${all}, ${matter} in games that are still open` : `${all}, and none can change a winner`;
}
