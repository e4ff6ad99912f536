// A reload keeps the pasted names.
import { Shelf } from "./storage.js";

const shelf = new Shelf("scatterkit ", () => sessionStorage);
for (const names of document.querySelectorAll("textarea")) {
  names.value ||= shelf.get("pasted") ?? "";
  names.oninput = () => shelf.set("pasted", names.value);
}
