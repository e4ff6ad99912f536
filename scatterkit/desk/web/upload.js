// Photos go one at a time, and one that does not get through is tried until it does.
const unsent = [];

function addPhotos(files) {
  const idle = !unsent.length;
  for (const file of files) {
    const row = make("li", {}, make("span", { class: "stage missing" }, "Not sent yet"), " ", file.name);
    byId("sending").append(row);
    unsent.push({ file, row });
  }
  if (idle) sendPhotos();
}

async function sendPhotos() {
  while (unsent.length) {
    const { file, row } = unsent[0];
    try {
      await ask("photo", { method: "POST", body: file, headers: { "X-Name": encodeURIComponent(file.name) } });
      await refresh().catch(() => {});
      row.remove();
    } catch (refusal) {
      if ([0, 429, 507].includes(refusal.status)) {
        if (refusal.status) say(refusal.problems, "bad");
        await new Promise((resume) => setTimeout(resume, 2000));
        continue;
      }
      row.replaceChildren(make("span", { class: "stage to-check" }, "Refused"), ` ${file.name}: ${refusal.message}`);
    }
    unsent.shift();
  }
}

for (const input of byId("drop").querySelectorAll("input")) {
  input.onchange = () => {
    addPhotos([...input.files]);
    input.value = "";
  };
}
for (const kind of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(kind, (event) => {
    event.preventDefault();
    byId("drop").classList.toggle("over", kind === "dragover");
    if (kind === "drop") addPhotos([...event.dataTransfer.files]);
  });
}
addEventListener("beforeunload", (event) => unsent.length && event.preventDefault());
