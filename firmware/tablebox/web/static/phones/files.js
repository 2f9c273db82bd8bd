// Files in and out: scenarios, spreadsheets, reports, printouts and backups.

import { byId, fill, h } from "../shared/dom.js";
import { call, tell, telling } from "./box.js";

const PAPERS = { "report.txt": "Report", "report.csv": "CSV", "a4.pdf": "Print A4", "letter.pdf": "Print Letter" };

export async function showFiles() {
  const { files, games } = await call("GET", "/umpire/shelf");
  const file = ({ name, title, fault }) =>
    item(name, h(fault ? "p.fault" : "p.faint", {}, fault ?? title), download("Download", `files/${encodeURIComponent(name)}`));
  const game = ({ number, summary }) =>
    item(
      `${number}. ${summary.title}`,
      h("p.faint", {}, `${summary.started} · ${summary.entries} entries`),
      Object.entries(PAPERS).map(([kind, label]) => download(label, `games/${number}/${kind}`)),
    );
  const upload = (one) => store(`/umpire/files/${encodeURIComponent(one.name)}`, one);
  const restore = (one) => call("POST", "/umpire/restore", one);
  fill(
    byId("Files"),
    panel("Scenarios and spreadsheets", picker("Upload TOML or CSV files, up to 2 MB each", ".toml,.csv", upload), h("ul", {}, files.map(file))),
    panel(
      "Backup",
      h("p.faint", {}, "Every game, without its seed or hands. Restoring only adds games."),
      download("Download a backup", "backup"),
      picker("Restore a backup, up to 20 MB", ".zip", restore),
    ),
    panel("Games", h("ul", {}, games.map(game))),
  );
}

/** Put a file on the box, asking before it takes another's place. */
export async function store(path, value) {
  try {
    return await call("PUT", path, value);
  } catch (error) {
    if (error.status !== 409) throw error;
    if (confirm(`${error.message} Replace it? The box keeps a copy.`)) return call("PUT", `${path}?replace`, value);
  }
}

const panel = (title, ...content) => h("section.panel", {}, h("h2", {}, title), content);
const item = (name, note, buttons) => h("li", {}, h("div", {}, h("b", {}, name), note), h("div.actions", {}, buttons));

function picker(label, accept, send) {
  const onchange = telling(async ({ target }) => {
    const news = [];
    try {
      for (const file of target.files) news.push(await send(file));
    } finally {
      await showFiles();
    }
    return news.filter(Boolean).join(" ");
  });
  return h("label", {}, h("span", {}, label), h("input", { type: "file", accept, multiple: true, onchange }));
}

// Fetched and then saved, so that a refusal is shown here and not saved as the file.
function download(label, path) {
  const onclick = telling(async () => {
    tell("Preparing…");
    const response = await call("GET", `/umpire/${path}`);
    const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
    h("a", { href: URL.createObjectURL(await response.blob()), download: name }).click();
  });
  return h("button", { onclick }, label);
}
