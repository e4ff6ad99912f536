"use strict";
// What every page of the desk shares. Users' text only ever goes in as text nodes.
const base = document.body.dataset.base;
const byId = (id) => document.getElementById(id);
const onChange = []; // what to do when anything at the desk has changed

function make(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (value !== false) node.setAttribute(name, value);
  }
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

function say(sentences, kind = "good", ...more) {
  const close = make("button", { type: "button", onclick: () => byId("said").replaceChildren() }, "Close");
  const banner = make("div", { class: `banner ${kind}` }, ...sentences.map((text) => make("p", {}, text)), ...more, close);
  byId("said").replaceChildren(banner);
  if (kind === "good" && sentences.length < 2 && !more.length) setTimeout(() => banner.remove(), 6000);
}

class Refusal extends Error {
  constructor(status, problems) {
    super(problems.join(" "));
    Object.assign(this, { status, problems });
  }
}

// The reply's JSON. A refusal is thrown, and has the status 0 if the desk was not reached.
async function ask(path, options) {
  let reply, body;
  try {
    reply = await fetch(base + path, options);
    body = await reply.json();
  } catch {
    throw new Refusal(reply?.ok ? 0 : (reply?.status ?? 0), ["The desk could not be reached, or did not take that."]);
  }
  if (!reply.ok) throw new Refusal(reply.status, body.problems);
  return body;
}

let posting = 0;
async function post(path, fields) {
  posting += 1;
  try {
    const reply = await ask(path, { method: "POST", body: fields instanceof FormData ? fields : new URLSearchParams(fields) });
    if (reply.go) {
      posting += 1; // for good, since this page is on its way out
      return location.assign(new URL(reply.go, location.origin + base));
    }
    const link = reply.file && make("a", { class: "button main", href: `${base}paper/${reply.file}` }, `Download ${reply.file}`);
    if (reply.said) say(reply.said, "good", ...(link ? [link] : []));
    return reply;
  } catch (refusal) {
    say(refusal.problems, "bad");
    return null;
  } finally {
    posting -= 1;
  }
}

// Parts marked data-live are fetched again, except one that somebody is in the middle of using.
let behind = false;
async function refresh(force = false) {
  const reply = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (!posting && reply.ok && fresh.body.className !== document.body.className) return location.reload();
  behind = false;
  for (const part of document.querySelectorAll("[data-live]")) {
    const next = fresh.getElementById(part.id);
    if (!next || next.innerHTML === part.innerHTML) continue;
    const focused = part.contains(document.activeElement) && document.activeElement;
    if (!force && (part.querySelector("details[open]") || focused?.matches?.("input, select"))) {
      behind = true;
      continue;
    }
    const stops = () => [...part.querySelectorAll("a, button, summary")];
    const at = stops().indexOf(focused);
    part.replaceChildren(...next.childNodes);
    stops()[at]?.focus({ preventScroll: true });
  }
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.post) return;
  event.preventDefault();
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  const button = event.submitter ?? form.querySelector("button");
  const fields = new FormData(form, button);
  button.disabled = true;
  const reply = await post(form.dataset.post, fields);
  button.disabled = false;
  if (!reply) return;
  form.dispatchEvent(new Event("posted", { bubbles: true }));
  await refresh(true);
  onChange.forEach((react) => react());
});

let version = document.body.dataset.version;
async function watch() {
  let pause = 1000;
  try {
    const reply = await fetch(`${base}version`);
    if (!reply.ok) throw new Error();
    const latest = await reply.text();
    if (!posting && (latest !== version || behind)) {
      version = latest;
      if (byId("lists")) pause = 3000; // a roomful of typists must not crowd out their own saves
      await Promise.all([refresh(), ...onChange.map((react) => react())]);
    }
    byId("offline").hidden = true;
  } catch {
    byId("offline").hidden = false;
  }
  setTimeout(watch, pause);
}
setTimeout(watch, 1000);
