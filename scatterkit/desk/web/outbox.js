// Lines, photos and decisions wait here until the desk has them on its disk. The shelf is the only
// list, so it outlives the page and is shared by every tab. Each item has a token, so that sending
// it again saves nothing twice.

/**
 * @typedef {{round: string, player: string, card: string, slot: number}} Place
 * @typedef {Place & {text: string, seen: string, replaces: number}} Line
 * @typedef {{game: string, about: string, label: string, kind: string, fields: string[][], who: string, link: string}} Decision
 * @typedef {{edit: number, text: string, author: string, clash?: boolean, said?: string[]}} Reply
 * @typedef {{token: string, time: number, line?: Line, photo?: string, decision?: Decision, clash?: Reply, refused?: string}} Item
 * @typedef {{status: number, message: string, staleLink?: boolean}} Failure
 */

export const newToken = () => [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");

/** @param {Place | undefined} one @param {Place | undefined} other */
export const samePlace = (one, other) =>
  !!one && !!other && one.round === other.round && one.player === other.player && one.card === other.card && one.slot === other.slot;

/** Whether it may well go through later. @param {Failure} failure */
const isPassing = ({ status, staleLink }) => staleLink || [0, 408, 429, 502, 503, 507].includes(status);

export class Outbox {
  /**
   * @param {import("./storage.js").Shelf} shelf
   * @param {(item: Item) => Promise<Reply>} deliver It rejects with a Failure.
   * @param {() => Promise<unknown>} pause
   */
  constructor(shelf, deliver, pause) {
    this.shelf = shelf;
    this.deliver = deliver;
    this.pause = pause;
    this.trouble = "";
    this.busy = false;
    /** @type {(() => unknown)[]} */
    this.onChange = [];
    /** @type {((item: Item, reply?: Reply) => unknown)[]} With no reply, it was thrown away. */
    this.onGone = [];
  }

  /** @returns {Item[]} */
  get items() {
    return this.shelf.values().sort((a, b) => a.time - b.time);
  }

  /** Those that need nobody to decide anything. */
  get waiting() {
    return this.items.filter((item) => !item.refused && !item.clash);
  }

  /** @param {{line: Line} | {photo: string} | {decision: Decision}} content */
  add(content, token = newToken()) {
    const items = this.items;
    // Typing a line again takes the place of a text that was set aside, or that is in a clash.
    const held = items.filter((old) => (old.refused || old.clash) && "line" in content && samePlace(old.line, content.line));
    held.forEach((old) => this.shelf.delete(old.token));
    const time = Math.max(Date.now(), ...items.map((item) => item.time + 1));
    this.shelf.set(token, { ...content, token, time, clash: held.find((old) => old.clash)?.clash });
    return this.send();
  }

  async send() {
    this.changed();
    if (this.busy) return;
    this.busy = true;
    for (let item; (item = this.waiting[0]); this.changed()) {
      try {
        const reply = await this.deliver(item);
        this.trouble = "";
        if (reply.clash) this.hold(item, reply);
        else this.saved(item, reply);
      } catch (error) {
        const failure = /** @type {Failure} */ (error);
        this.trouble = isPassing(failure) ? failure.message : "";
        if (!this.trouble) this.update(item, { refused: failure.message });
        this.changed();
        if (this.trouble) await this.pause();
      }
    }
    this.trouble = "";
    this.busy = false;
  }

  /** @param {Item} item @param {Reply} reply */
  saved(item, reply) {
    this.shelf.delete(item.token);
    for (const other of this.items) {
      if (!other.line || !samePlace(other.line, item.line)) continue;
      if (other.time < item.time) this.shelf.delete(other.token); // set aside, it must not come back over this
      else this.update(other, { line: { ...other.line, replaces: reply.edit, seen: reply.text } });
    }
    this.onGone.forEach((react) => react(item, reply));
  }

  /** Only the latest text for that line is worth a choice. @param {Item} item @param {Reply} theirs */
  hold(item, theirs) {
    const own = this.items.filter((other) => samePlace(other.line, item.line));
    own.slice(0, -1).forEach((earlier) => this.shelf.delete(earlier.token));
    own.slice(-1).forEach((latest) => this.update(latest, { clash: theirs }));
  }

  /** @param {Item} item @param {boolean} keepMine */
  settle(item, keepMine) {
    const { line, clash } = item;
    if (!line || !clash || !this.shelf.get(item.token)) return; // another tab may have settled it
    this.shelf.delete(item.token);
    if (keepMine) this.add({ line: { ...line, replaces: clash.edit, seen: clash.text } });
    this.onGone.forEach((react) => react(item, clash));
    return this.send();
  }

  /** @param {Item} item */
  retry(item) {
    this.update(item, { refused: "" });
    return this.send();
  }

  /** @param {Item} item */
  discard(item) {
    this.shelf.delete(item.token);
    this.onGone.forEach((react) => react(item));
    this.changed();
  }

  /** Another tab may have dealt with it meanwhile. @param {Item} item @param {Partial<Item>} change */
  update(item, change) {
    const stored = this.shelf.get(item.token);
    if (stored) this.shelf.set(item.token, { ...stored, ...change });
  }

  changed() {
    this.onChange.forEach((react) => react());
  }
}
