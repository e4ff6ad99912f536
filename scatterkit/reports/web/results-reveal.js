// The top places, shown one by one from the lowest.
// `from` is the best rank on show. A count of steps could give the winner away when a tie comes in.
const NONE_SHOWN = 4;
const topPlaces = () => [...wallSource().getElementById("places").children];

function revealStep(from, step) {
  const ranks = [...topPlaces().map((place) => Number(place.dataset.rank)), NONE_SHOWN];
  if (step > 0) return ranks.filter((rank) => rank < from).pop() ?? from;
  return ranks.filter((rank) => rank >= from)[1] ?? NONE_SHOWN;
}

function drawPodium(from) {
  const podium = make("div", { class: "podium" }, ...topPlaces().map((source) => {
    const place = source.cloneNode(true);
    if (Number(place.dataset.rank) < from) {
      place.classList.add("unknown");
      place.lastElementChild.replaceChildren(make("strong", {}, "?"));
    }
    return place;
  }));
  if (!podium.children.length) podium.append(make("div", { class: "waiting" }, t("The top places are not decided yet.")));
  byId("wall-body").replaceChildren(podium);
  shrink(podium, byId("wall-body").clientHeight + 1);
}
