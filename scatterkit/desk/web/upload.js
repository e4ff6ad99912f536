// Choosing, taking or dropping photos.
import { byId } from "./dom.js";
import { refresh } from "./net.js";
import { addPhoto, photos } from "./sending.js";

/** @param {Iterable<File>} files */
async function add(files) {
  for (const file of [...files]) await addPhoto(file, Number(byId("drop").dataset.most));
}

for (const input of byId("drop").querySelectorAll("input")) {
  const take = () => add(input.files ?? []).then(() => (input.value = ""));
  input.onchange = take;
  take(); // on a slow network, photos can be chosen before this script has come
}
for (const kind of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(kind, (event) => {
    event.preventDefault();
    byId("drop").classList.toggle("over", kind === "dragover");
    if (kind === "drop") add(event.dataTransfer?.files ?? []);
  });
}
photos.onGone.push(() => refresh().catch(() => {}));
