// The list of decks, and the ways to begin one.
import { drafts, listDrafts } from "./deck-drafts.js";
import { base, post, query, say } from "./net.js";
import { newToken } from "./outbox.js";
import { Shelf } from "./storage.js";

const pasted = new Shelf("pasted for a deck ", () => sessionStorage);

addEventListener("pageshow", () => listDrafts(() => true));
addEventListener("storage", () => listDrafts(() => true));

for (const form of document.querySelectorAll("form")) {
  const source = form.dataset.from ?? "", text = form.querySelector("textarea");
  if (text) {
    text.value = pasted.get(source) ?? "";
    if (text.value) form.closest("details")?.setAttribute("open", "");
    text.addEventListener("input", () => pasted.set(source, text.value));
  }
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const pressed = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
    pressed.disabled = true;
    const reply = await post(`deck-from/${source}`, new FormData(form)), id = newToken();
    pressed.disabled = false;
    if (!reply) return;
    drafts.set(id, { ...reply.draft, id, when: Date.now() });
    if (drafts.unstored.has(id)) return say(["This browser will not keep a draft. Let it store data for this page, or discard some drafts."], "bad");
    if (source === "lines") pasted.delete(source); // a word list may want more words, and another try
    location.assign(base + query("deck", { draft: id }));
  });
}
