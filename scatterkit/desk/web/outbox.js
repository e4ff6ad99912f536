// Lines wait here until the desk has them on its disk. The list survives a reload, and each line has a
// token, so that sending it again saves nothing twice. A line is a key of its own, so that two tabs
// never write over each other's.
const outbox = {
  prefix: `scatterkit ${base} `,
  lines: [],
  trouble: "",
  busy: false,
  onSaved() {},
  onClash() {},
  onRefused() {},
  onState() {},

  same: (one, other) => ["round", "player", "card", "slot"].every((part) => one[part] === other[part]),

  remember(line, kept) {
    try {
      if (kept) localStorage.setItem(this.prefix + line.token, JSON.stringify(line));
      else localStorage.removeItem(this.prefix + line.token);
    } catch {
      // With no storage it is still sent, unless the page is closed first.
    }
  },

  start() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    this.lines = keys.map((key) => JSON.parse(localStorage.getItem(key))).sort((a, b) => a.time - b.time);
    addEventListener("beforeunload", (event) => this.lines.length && this.trouble && event.preventDefault());
    this.send();
  },

  add(line) {
    const token = [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");
    const time = Math.max(Date.now(), (this.lines.at(-1)?.time ?? 0) + 1);
    this.lines.push({ ...line, token, time });
    this.remember(this.lines.at(-1), true);
    this.send();
  },

  async send() {
    this.onState();
    if (this.busy) return;
    this.busy = true;
    // A clash stays in the list until somebody chooses, and holds back only its own line.
    const next = () => this.lines.find((line) => !this.lines.some((held) => held.held && this.same(held, line)));
    for (let line; (line = next()); this.onState()) {
      try {
        const reply = await ask("line", { method: "POST", body: JSON.stringify(line), headers: { "Content-Type": "application/json" } });
        this.trouble = "";
        if (reply.clash) this.hold(line, reply);
        else this.saved(line, reply);
      } catch (refusal) {
        if ([400, 422].includes(refusal.status)) {
          this.drop(line);
          this.onRefused(line, refusal);
          continue;
        }
        this.trouble = refusal.status ? refusal.message : "The desk cannot be reached.";
        this.onState();
        await new Promise((resume) => setTimeout(resume, 1500));
      }
    }
    this.busy = false;
  },

  saved(line, reply) {
    this.drop(line);
    for (const later of this.lines.filter((other) => this.same(other, line))) {
      this.remember(Object.assign(later, { replaces: reply.edit, seen: reply.text }), true);
    }
    this.onSaved(line, reply);
  },

  hold(line, theirs) {
    const own = this.lines.filter((other) => this.same(other, line));
    const mine = Object.assign(own.pop(), { held: true });
    own.forEach((earlier) => this.drop(earlier));
    this.onClash(mine, theirs, (keepMine) => {
      this.drop(mine);
      this.onSaved(mine, theirs);
      if (keepMine) this.add({ ...mine, held: false, replaces: theirs.edit, seen: theirs.text });
      this.send();
    });
  },

  drop(line) {
    this.lines = this.lines.filter((other) => other !== line);
    this.remember(line, false);
  },
};

outbox.onRefused = (line, refusal) => say([`Not saved: “${line.text}”.`, ...refusal.problems], "bad");
outbox.onClash = (line, theirs, settle) => {
  const choice = (text, mine, by) =>
    make("button", { onclick: () => (banner.remove(), settle(mine)) }, `${by}: ${text ? `“${text}”` : "nothing"}`);
  const what = line.card ? `line ${line.slot} of ${line.card}` : "total";
  const banner = make(
    "div",
    { class: "banner bad clash", role: "alert" },
    make("p", {}, `${line.player}’s ${what} was also changed by ${theirs.author}. Which is right?`),
    make("div", { class: "row" }, choice(line.text, true, "Mine"), choice(theirs.text, false, "Theirs")),
  );
  byId("clashes").append(banner);
};
