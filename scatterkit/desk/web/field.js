// One line of a pad on the screen. It only hints: the verdicts are the scorer's.
import { fill, make, t } from "./dom.js";
import { ask, query, say } from "./net.js";
import { fold, here, initial, mayBeAnArticle, storedAt, unsentAt } from "./pads.js";
import { crop } from "./places.js";
import { lines } from "./sending.js";

const VOTED_OUT = "~";
const byTouch = matchMedia("(pointer: coarse)").matches;

/** A press here leaves the keyboard, and so the rows, where they are. @param {HTMLElement} node */
function keepingFocus(node) {
  for (const kind of ["pointerdown", "mousedown"]) node.addEventListener(kind, (event) => event.preventDefault());
  return node;
}

export class Field {
  /**
   * @param {string} player
   * @param {import("./pads.js").Card} card
   * @param {number} slot
   * @param {{fields: Field[], goOn: (field: Field) => void}} page
   */
  constructor(player, card, slot, page) {
    this.player = player;
    this.card = card;
    this.slot = slot;
    this.page = page;
    this.place = { round: here.round, player, card: card.category, slot };
    this.letter = [...card.letters][slot - 1] ?? "";
    this.ticked = false;
    this.timer = 0;
    /** What this line showed when typing began, which is what the typing replaces. */
    this.shown = { text: "", edit: 0, picture: 0, doubt: "" };
    const label = card.category ? `${player}, ${card.category}, ${t("line {number}", { number: slot })}, ${this.letter}` : t("{name}’s total", { name: player });
    /** @type {HTMLInputElement} */
    this.input = make("input", {
      "aria-label": label, autocomplete: "off", autocorrect: "off", spellcheck: "false", maxlength: 199,
      enterkeyhint: "next", inputmode: card.category ? false : "numeric",
      onbeforeinput: (event) => this.takeKey(event), oninput: () => this.typed(),
      onfocus: () => (this.input.select(), this.advise()), onblur: () => this.leave(),
    });
    this.tick = keepingFocus(make("button", { class: "tick", tabindex: -1, "aria-label": `${label}: ${t("a name or title")}`, onclick: () => this.toggle() }));
    // A phone's number pad has no minus.
    const minus = byTouch && keepingFocus(make("button", { class: "tick", tabindex: -1, "aria-label": `${label}: ${t("minus")}`, onclick: () => this.prefix("-") }, "±"));
    this.hint = keepingFocus(make("div", { class: "hint" }));
    const start = card.category ? make("span", { class: "tile" }, this.letter) : make("bdi", {}, player);
    this.node = make("div", { class: card.category ? "line" : "line total" }, start, this.input, card.category ? this.tick : minus, this.hint);
    this.load();
  }

  get focused() {
    return document.activeElement === this.input;
  }

  /** A * at the end is the tick. One in the middle, as in M*A*S*H, is part of the answer. */
  get text() {
    const typed = this.input.value.trim().replace(/\s+/g, " "), words = typed.replace(/\s*\*+$/, "");
    return words && words + (this.ticked || words !== typed ? "*" : "");
  }

  set text(text) {
    this.input.value = text.replace(/\s*\*+$/, "");
    this.setTick(text.endsWith("*"));
  }

  /** @param {boolean} ticked */
  setTick(ticked) {
    this.ticked = ticked;
    this.tick.textContent = ticked ? "✓" : "";
    this.tick.setAttribute("aria-pressed", `${ticked}`);
  }

  /** Never under somebody's cursor, or over what they have typed. */
  load(items = lines.items) {
    const unsent = unsentAt(this.place, items), stored = storedAt(this.place);
    this.node.classList.toggle("held", !!(unsent?.clash || unsent?.refused));
    const text = unsent?.line?.text ?? stored.text;
    if (text === this.shown.text || (!this.focused && this.text === this.shown.text)) {
      if (text !== this.shown.text) this.text = text;
      this.shown = { ...stored, text };
    }
    this.advise();
  }

  save(evenIfSame = false) {
    clearTimeout(this.timer);
    if (this.text === this.shown.text && !evenIfSame) return;
    const { text: seen, edit: replaces } = this.shown;
    this.shown = { ...this.shown, text: this.text, doubt: "" };
    lines.add({ line: { ...this.place, text: this.text, seen, replaces } });
  }

  leave() {
    if (!this.page.fields.includes(this)) return;
    const { text } = this;
    this.text = text;
    this.save();
    this.load();
  }

  /** These keys are commands only where they cannot be part of an answer. @param {InputEvent} event */
  takeKey(event) {
    const { value, selectionStart, selectionEnd } = this.input;
    const whole = selectionStart === 0 && selectionEnd === value.length;
    if (!this.letter) return;
    if (event.data === "*" && whole) this.toggle();
    else if (event.data === VOTED_OUT && value) this.prefix(VOTED_OUT);
    else if (event.data !== "=" || !this.repeat(whole && !this.rivalAt(value) ? "" : value)) return;
    event.preventDefault();
  }

  typed() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), 2000);
    this.advise();
    lines.changed();
  }

  toggle() {
    const ticked = this.ticked || this.text.endsWith("*");
    if (this.input.value.endsWith("*")) this.input.value = this.text.replace(/\*$/, "");
    this.setTick(!ticked);
    this.save();
  }

  /** @param {string} sign */
  prefix(sign) {
    const { value } = this.input;
    this.input.value = value.startsWith(sign) ? value.slice(1) : sign + value;
    if (this.focused) this.typed();
    else if (value) this.save();
  }

  get rivals() {
    const texts = here.pads.players.filter((player) => player !== this.player).map((player) => {
      const place = { ...this.place, player };
      return unsentAt(place)?.line?.text ?? storedAt(place).text;
    });
    return [...new Set(texts.filter((text) => /\p{L}/u.test(text)))];
  }

  /** Counted from 1. @param {string} typed */
  rivalAt(typed) {
    return this.rivals.findIndex((text) => text.replace(/\*$/, "") === typed) + 1;
  }

  /** Each press gives the next opponent's answer; after two letters, the one that begins so. @param {string} typed */
  repeat(typed) {
    const rivals = this.rivals, at = this.rivalAt(typed);
    const found = at ? rivals[at % rivals.length] : typed.length !== 1 && rivals.find((text) => fold(text).startsWith(fold(typed)));
    if (found) (this.text = found), this.typed();
    return !!found || !typed;
  }

  /** This answer moves, and so do its neighbours as far as the first empty line. @param {1 | -1} step */
  move(step) {
    const list = this.page.fields.filter((one) => one.player === this.player && one.card === this.card);
    const run = step > 0 ? list.slice(this.slot - 1) : list.slice(0, this.slot).reverse();
    const gap = run.findIndex((one, at) => at > 0 && !one.text);
    if (gap < 0) return say([t("There is no empty line to move into.")], "bad");
    // Going up, the answers below close the gap too, as long as each fits the line above.
    const below = step > 0 ? [] : list.slice(this.slot);
    const end = below.findIndex((one) => !one.fits(-1));
    const chain = [...below.slice(0, end < 0 ? below.length : end).reverse(), ...run.slice(0, gap + 1)];
    const texts = chain.map((one) => one.text);
    chain.forEach((one, at) => ((one.text = texts[at - 1] ?? ""), one.save(), one.advise()));
    run[gap].input.focus();
  }

  /** Whether it begins with the letter so many lines away. @param {number} step */
  fits(step) {
    return !!this.text && initial(this.input.value) === fold([...this.card.letters][this.slot - 1 + step] ?? " ")[0];
  }

  async showHistory() {
    /** @type {{edits: {time: string, author: string, text: string}[]}} */
    const { edits } = await ask(query("history", this.place));
    say([t("This line’s history:"), ...edits.map((edit) => `${edit.time}, ${edit.author}: “${edit.text}”`), ...(edits.length ? [] : [t("Nobody has typed it at the desk.")])]);
  }

  advise() {
    const { focused } = this, theirs = storedAt(this.place).text;
    const first = focused && mayBeAnArticle(this.input.value) ? "" : initial(this.input.value);
    const wrong = !!this.letter && !!first && !this.fits(0);
    /** @param {string} label @param {() => unknown} onclick */
    const offer = (label, onclick) => focused && make("button", { tabindex: -1, onclick }, label);
    const warning = this.fits(1) ? t("This fits the next line.") : this.fits(-1) ? t("This fits the line above.") : t("This does not begin with {letter}.", { letter: this.letter });
    fill(
      this.hint,
      focused && theirs && theirs !== this.shown.text && !unsentAt(this.place) && make("strong", {}, t("Somebody else has just typed “{text}” here.", { text: theirs }), " "),
      wrong && make("strong", {}, warning, " "),
      wrong && this.fits(1) && offer(t("Move it down"), () => this.move(1)),
      wrong && this.fits(-1) && offer(t("Move it up"), () => this.move(-1)),
      this.shown.doubt && make("strong", {}, t("Check this against the pad."), " "),
      focused && crop(this.shown.picture, t("The handwriting")),
      ...(focused && this.letter && !this.input.value ? this.rivals : []).map((text) => offer(`= ${text}`, () => ((this.text = text), this.page.goOn(this)))),
      byTouch && this.letter && this.shown.text && offer(t("Voted out"), () => this.prefix(VOTED_OUT)),
      byTouch && this.shown.edit > 0 && offer(t("History"), () => this.showHistory()),
    );
    this.input.setAttribute("aria-invalid", `${wrong}`);
    this.node.classList.toggle("voted-out", this.input.value.startsWith(VOTED_OUT));
  }
}
