// Cuts a section of the wall into pages, by measuring its rows on this screen.
const SIZES = [1.4, 1.2, 1];

// The index at which each column starts.
function columnStarts(heights, room) {
  const starts = [];
  let used = Infinity;
  heights.forEach((height, at) => {
    if (used + height > room) {
      starts.push(at);
      used = 0;
    }
    used += height;
  });
  return starts;
}

function layOut(section, across, size) {
  const body = byId("wall-body"), heads = section.querySelector(".heads");
  const column = (...rows) => make("div", { class: "column", style: `font-size: ${size}em` }, heads?.cloneNode(true) ?? "", ...rows);
  const rows = [...section.children].filter((row) => row !== heads).map((row) => row.cloneNode(true));
  const trial = column(...rows);
  body.replaceChildren(trial, ...Array.from({ length: across - 1 }, () => column()));
  let room = body.clientHeight - (heads ? trial.firstElementChild.offsetHeight + 1 : 1);
  if (size === 1) for (const row of rows) shrink(row, room);
  const heights = rows.map((row) => row.getBoundingClientRect().height), tallest = Math.max(...heights);
  const count = Math.ceil(columnStarts(heights, room).length / across);
  const fits = count === 1 && tallest <= room;
  // Even the columns out, so that the last page is not one lonely row.
  while (room - 4 >= tallest && columnStarts(heights, room - 4).length <= count * across) room -= 4;
  const starts = columnStarts(heights, room);
  const columns = starts.map((start, at) => column(...rows.slice(start, starts[at + 1])));
  while (columns.length < count * across) columns.push(make("div", { class: "column" }));
  return { fits, pages: Array.from({ length: count }, (_, page) => columns.slice(page * across, (page + 1) * across)) };
}

// A list of pages, each a list of columns: one page of large text if that is possible.
function pagesOf(section) {
  const most = innerWidth > innerHeight ? Number(section.dataset.columns) : 1;
  if (section.children.length <= 16) {
    for (const size of SIZES) {
      const { fits, pages } = layOut(section, 1, size);
      if (fits) return pages;
    }
  }
  return layOut(section, Math.min(most, section.children.length), 1).pages;
}
