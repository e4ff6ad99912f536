// What every part of the page shares. Users' text only ever goes in as text nodes, never as markup.
const byId = (id) => document.getElementById(id);
const readData = () => JSON.parse(byId("data").textContent);
let data = readData();

function make(tag, attributes = {}, ...children) {
  const drawn = ["svg", "line", "polyline", "path", "text"].includes(tag);
  const node = drawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    // The desk's security policy refuses a style that is set as an attribute.
    if (name === "style") node.style.cssText = value;
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

const inPoints = (count) => counting("{count} point", "{count} points", count);
const address = (kind, name) => `#${kind}=${encodeURIComponent(name)}`;
const playerLink = (name) => make("a", { href: address("player", name) }, make("bdi", {}, name));
const flag = (text) => (text ? make("span", { class: "flag" }, text) : "");

// Returns a function that puts the focus and the scroll back, even if the elements were replaced.
function bookmark(focused = document.activeElement) {
  const top = scrollY;
  const within = focused.closest("[id]")?.id, href = focused.getAttribute("href");
  return () => {
    const parent = byId(within);
    const twins = parent && focused.id !== within ? [...parent.querySelectorAll(focused.localName)] : [];
    const twin = focused.id ? parent : twins.find((other) => other.getAttribute("href") === href);
    (focused.isConnected ? focused : twin)?.focus({ preventScroll: true });
    // Any scrollTo would stop a flick of the thumb.
    if (scrollY !== top) scrollTo(0, top);
  };
}

// Makes the text smaller until the element is no taller than `room`.
function shrink(element, room) {
  for (let size = 0.95; size > 0.3 && element.offsetHeight > room; size -= 0.05) element.style.fontSize = `${size}em`;
}
