// What every page of the desk does: post its forms, follow the desk, and send what is waiting.
import { keepAwake } from "../../base/web/projector.js";
import { byId, t } from "./dom.js";
import { act, base, fetchText, onChange, parts, posting, refresh, Refusal } from "./net.js";
import { boxes } from "./sending.js";

document.addEventListener("click", async (event) => {
  const target = event.target instanceof Element ? event.target : null;
  if (target?.closest("[data-print]")) print();
  if (target instanceof HTMLInputElement && target.readOnly) target.select();
  // Enter in a field clicks its form's button too, and Safari 15 does not say which one submitted.
  const pressed = target?.closest("button"), form = pressed?.form;
  if (!pressed || !form?.dataset.post || pressed.type !== "submit") return;
  event.preventDefault();
  if (event.detail > 1 || posting.count || !form.reportValidity()) return;
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
  const fields = new FormData(form);
  if (pressed.name) fields.append(pressed.name, pressed.value);
  pressed.disabled = true;
  await act(form.dataset.post, fields);
  pressed.disabled = false;
});

let version = document.body.dataset.version;

async function watch() {
  let pause = 1000, trouble = "";
  try {
    const latest = await fetchText(`${base}version`, {}, 5);
    if (!posting.count && (latest !== version || parts.behind)) {
      if (document.body.classList.contains("type")) pause = 2500; // typists must not crowd out their own saves
      [version, parts.behind] = ["", false]; // with no version, a failure is tried again
      await Promise.all([refresh(), ...onChange.map((react) => react())]);
      version = latest;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) setTimeout(() => { throw error; });
    else trouble = error.status ? error.message : t("The desk cannot be reached. Your work waits on this device.");
  }
  byId("offline").textContent = trouble;
  byId("offline").hidden = !trouble;
  setTimeout(watch, pause);
}

// A phone's keyboard scrolls even fixed things off the screen.
function followTheKeyboard() {
  byId("dock").style.top = `${visualViewport?.offsetTop ?? 0}px`;
}

// The dock covers nothing at the top of the page, and its growing moves no row under a finger.
let docked = 0;
new ResizeObserver(() => {
  const grown = byId("dock").offsetHeight - docked, from = scrollY;
  document.body.style.setProperty("--dock", `${(docked += grown)}px`);
  if (from > 0) scrollTo(scrollX, from + grown);
}).observe(byId("dock"));
for (const kind of ["resize", "scroll"]) visualViewport?.addEventListener(kind, followTheKeyboard);
keepAwake(document.body.dataset.awake === "True");
setTimeout(watch, 1000);
if (document.body.dataset.shelf) boxes.forEach((box) => box.send());
