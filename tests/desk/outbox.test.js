import assert from "node:assert/strict";
import { test } from "node:test";
import { Outbox } from "../../scatterkit/desk/web/outbox.js";
import { Shelf } from "../../scatterkit/desk/web/storage.js";

class Storage {
  getItem(key) { return this[key] ?? null; }
  setItem(key, value) { this[key] = value; }
  removeItem(key) { delete this[key]; }
}

const line = (slot, text) => ({ line: { round: "1", player: "Ana", card: "BEACH", slot, text, seen: "", replaces: 0 } });
const failing = (status, more) => () => Promise.reject({ status, message: `No: ${status}`, ...more });
const clashing = () => ({ clash: true, edit: 7, text: "Theirs", author: "Ben" });
const texts = (items) => items.map((item) => item.line.text);
const settled = () => new Promise((resume) => setImmediate(resume));

/** The desk gives these replies in turn, and after them it saves everything. */
function outbox(replies = [], storage = new Storage()) {
  const sent = [], gone = [], troubles = [];
  const deliver = async (item) => (sent.push(item), replies.shift()?.() ?? { edit: sent.length, text: item.line.text, author: "me" });
  const box = new Outbox(new Shelf("line ", storage.call ? storage : () => storage), deliver, async () => troubles.push(box.trouble));
  box.onGone.push((item, reply) => gone.push([item.line.text, reply?.text]));
  return { box, sent, gone, troubles, storage };
}

test("lines go in the order of typing, and each builds on the last for its place", async () => {
  const { box, sent } = outbox();
  await Promise.all([box.add(line(1, "Bu")), box.add(line(2, "Egg")), box.add(line(1, "Bun"))]);
  assert.deepEqual(sent.map(({ line }) => [line.text, line.seen, line.replaces]), [["Bu", "", 0], ["Egg", "", 0], ["Bun", "Bu", 1]]);
  assert.deepEqual(box.items, []);
});

for (const failure of [[0], [408], [429], [503], [507], [403, { staleLink: true }]]) {
  test(`after ${JSON.stringify(failure)} a line is sent again under the same token`, async () => {
    const { box, sent, troubles } = outbox([failing(...failure)]);
    await box.add(line(1, "Bun"));
    assert.deepEqual([sent[1], troubles, box.trouble, box.items], [sent[0], [`No: ${failure[0]}`], "", []]);
  });
}

for (const status of [400, 403, 413, 422, 500]) {
  test(`after ${status} a line is set aside, and the next goes on`, async () => {
    const { box, gone } = outbox([failing(status)]);
    await Promise.all([box.add(line(1, "Bun")), box.add(line(2, "Egg"))]);
    assert.deepEqual([box.items.map((item) => item.refused), gone], [[`No: ${status}`], [["Egg", "Egg"]]]);
    await box.retry(box.items[0]);
    assert.deepEqual([box.items, gone[1]], [[], ["Bun", "Bun"]]);
  });
}

test("what is set aside can be thrown away, or typed again", async () => {
  const { box, gone } = outbox([failing(422), failing(422)]);
  await Promise.all([box.add(line(1, "Bun")), box.add(line(2, "Egg"))]);
  box.discard(box.items[0]);
  await box.add(line(2, "Eel"));
  assert.deepEqual([box.items, gone], [[], [["Bun", undefined], ["Eel", "Eel"]]]);
});

test("a refused text cannot come back over a later one that was saved", async () => {
  const { box } = outbox([failing(500)]);
  await Promise.all([box.add(line(1, "Bu")), box.add(line(1, "Bun"))]);
  assert.deepEqual(box.items, []);
});

test("a clash holds back only its own line, and offers the latest text", async () => {
  const { box, sent } = outbox([clashing]);
  await Promise.all([box.add(line(1, "B")), box.add(line(1, "Bu")), box.add(line(2, "Egg"))]);
  await box.add(line(1, "Bun"));
  assert.deepEqual([texts(sent), texts(box.items), box.items[0].clash.text], [["B", "Egg"], ["Bun"], "Theirs"]);
  box.settle(box.items[0], true);
  await settled();
  assert.deepEqual([sent[2].line, box.items], [{ ...line(1, "Bun").line, seen: "Theirs", replaces: 7 }, []]);
});

test("taking theirs sends nothing, and a second tab cannot settle it again", async () => {
  const { box, sent, gone, storage } = outbox([clashing]);
  await box.add(line(1, "Bun"));
  const [item] = box.items, other = outbox([], storage);
  await box.settle(item, false);
  await other.box.settle(item, true);
  assert.deepEqual([sent.length, other.sent, gone, box.items], [1, [], [["Bun", "Theirs"]], []]);
});

test("what a closed tab left is sent by the next", async () => {
  const { box, storage } = outbox([() => new Promise(() => {})]);
  box.add(line(1, "Bun"));
  box.add(line(2, "Egg"));
  const next = outbox([], storage);
  await next.box.send();
  assert.deepEqual([texts(next.sent), box.items], [["Bun", "Egg"], []]);
});

test("with blocked or full storage, lines still go", async () => {
  const refuse = () => { throw new Error("blocked"); };
  const full = Object.create({ getItem: () => null, setItem: refuse, removeItem() {} });
  for (const storage of [refuse, full]) {
    const { box, sent } = outbox([failing(0)], storage);
    await box.add(line(1, "Bun"));
    assert.deepEqual([texts(sent), box.items], [["Bun", "Bun"], []]);
  }
});
