// One line of a pad on the screen. It only hints: the verdicts are the scorer's.
const { round, table, organiser, ...loaded } = JSON.parse(byId("data").textContent);
let pads = loaded.pads;

const fold = (text) =>
  [...text.normalize("NFC").toLowerCase().replaceAll("’", "'")]
    .map((c) => (pads.own_letters.includes(c) ? c : c.normalize("NFKD").replace(/\p{M}/gu, "").replace("œ", "oe")))
    .join("");

function initial(text) {
  const words = fold(text).replace(/^[^\p{L}\p{N}]+/u, "");
  const article = pads.articles.find((one) => words.startsWith(one.endsWith("'") ? one : `${one} `));
  return words.slice(article?.length ?? 0).match(/[\p{L}\p{N}]/u)?.[0] ?? "";
}

// While "th" is being typed, it may yet be "the godfather".
const mayBeAnArticle = (text) => pads.articles.some((one) => `${one} `.startsWith(fold(text)));

class Field {
  constructor(player, card, slot) {
    Object.assign(this, { player, card, slot, place: { round, player, card: card.category, slot } });
    this.letter = [...card.letters][slot - 1] ?? "";
    const label = card.category ? `${player}, ${card.category}, line ${slot}, ${this.letter}` : `${player}’s total`;
    this.input = make("input", {
      "aria-label": label, autocomplete: "off", autocorrect: "off", spellcheck: "false", maxlength: 199,
      enterkeyhint: "next", inputmode: card.category ? false : "numeric",
    });
    this.tick = make("button", { class: "tick", tabindex: -1, "aria-label": `${label}: a name or title`, onclick: () => this.toggle() });
    this.hint = make("div", { class: "hint" });
    const start = card.category ? make("span", { class: "tile" }, this.letter) : make("bdi", { style: "min-width: 9rem" }, player);
    this.node = make("div", { class: "line" }, start, this.input, card.category && this.tick, this.hint);
    this.input.oninput = () => this.typed();
    this.input.onfocus = () => (this.input.select(), this.advise());
    this.input.onblur = () => (this.save(), this.advise());
    this.hint.onpointerdown = (event) => event.preventDefault(); // the line keeps the keyboard
    this.load();
  }

  get text() {
    const text = this.input.value.trim().replace(/\s+/g, " ");
    return text && text + (this.ticked ? "*" : "");
  }

  set text(text) {
    this.ticked = text.endsWith("*");
    this.input.value = text.replace(/\s*\*+$/, "");
    this.tick.textContent = this.ticked ? "✓" : "";
    this.tick.setAttribute("aria-pressed", this.ticked);
  }

  // What is typed over is what this line showed, never a newer text that the typist has not seen.
  load() {
    const waiting = outbox.lines.findLast((line) => outbox.same(line, this.place));
    this.node.classList.toggle("waiting", !!waiting);
    const stored = lineOf(this.player, this.card.category, this.slot);
    if (this.shown && this.text !== this.shown.text) return;
    this.shown = { ...stored, text: waiting?.text ?? stored.text };
    if (this.text !== this.shown.text) this.text = this.shown.text;
    this.advise();
  }

  save(evenIfSame = false) {
    clearTimeout(this.timer);
    if (this.text === this.shown.text && !evenIfSame) return;
    const { text: seen, edit: replaces } = this.shown;
    this.shown = { ...this.shown, text: this.text, doubt: "" };
    outbox.add({ ...this.place, text: this.text, seen, replaces });
  }

  typed() {
    const { value } = this.input;
    if (this.letter && value.includes("*")) this.text = value.replaceAll("*", "") + (this.ticked ? "" : "*");
    if (this.letter && value.endsWith("=")) this.repeat(value.slice(0, -1));
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), 2000);
    this.advise();
    outbox.onState();
  }

  toggle() {
    this.text = this.input.value + (this.ticked ? "" : "*");
    this.save();
  }

  get rivals() {
    const others = pads.players.filter((player) => player !== this.player);
    const texts = others.map((player) => currentText(player, this.card.category, this.slot));
    return [...new Set(texts.filter((text) => /\p{L}/u.test(text)))];
  }

  // Each press gives the next opponent's answer. After a few letters, it gives the one that begins so.
  repeat(typed) {
    const rivals = this.rivals;
    const at = rivals.findIndex((text) => text.replace(/\*$/, "") === typed);
    this.text = (at < 0 ? rivals.find((text) => fold(text).startsWith(fold(typed))) : rivals[(at + 1) % rivals.length]) ?? typed;
  }

  // The answers below it move too, as far as the first empty line.
  moveDown() {
    const below = fields.filter((one) => one.player === this.player && one.card === this.card && one.slot >= this.slot);
    const gap = below.findIndex((one, at) => at > 0 && !one.text);
    if (gap < 0) return say(["There is no empty line below to move into."], "bad");
    for (let at = gap; at >= 0; at--) {
      below[at].text = below[at - 1]?.text ?? "";
      below[at].save();
      below[at].advise();
    }
    below[gap].input.focus();
  }

  async showHistory() {
    const { edits } = await ask(`history?${new URLSearchParams(this.place)}`);
    say(["This line’s history:", ...edits.map((edit) => `${edit.time}, ${edit.author}: “${edit.text}”`), ...(edits.length ? [] : ["Nobody has typed it at the desk."])]);
  }

  advise() {
    if (!this.letter) return;
    const focused = document.activeElement === this.input;
    const first = focused && mayBeAnArticle(this.input.value) ? "" : initial(this.input.value);
    const wrong = !!first && first !== fold(this.letter)[0];
    const slipped = (step) => wrong && first === fold([...this.card.letters][this.slot - 1 + step] ?? " ")[0];
    const button = (text, onclick) => make("button", { tabindex: -1, onclick }, text);
    const hints = [];
    if (wrong) hints.push(make("strong", {}, slipped(1) ? "This fits the next line. " : slipped(-1) ? "This fits the line above. " : `This does not begin with ${this.letter}. `));
    if (slipped(1) && focused) hints.push(button("Move it down", () => this.moveDown()));
    if (this.shown.doubt) hints.push(make("strong", {}, "To check: "), this.shown.doubt);
    if (focused && organiser && this.shown.picture) hints.push(make("img", { class: "crop", src: `${base}crop/${this.shown.picture}`, alt: "The handwriting" }));
    if (focused && !this.input.value) hints.push(...this.rivals.map((text) => button(`= ${text}`, () => ((this.text = text), goOn(this)))));
    if (focused && this.shown.edit && matchMedia("(pointer: coarse)").matches) hints.push(button("History", () => this.showHistory()));
    this.input.setAttribute("aria-invalid", wrong);
    this.hint.replaceChildren(...hints);
  }
}
