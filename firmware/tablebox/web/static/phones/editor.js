// Making and editing a scenario, with its faults and its odds kept up to date.

import { byId, fill, h } from "../shared/dom.js";
import { call, explain, tell, telling, view } from "./box.js";
import { fieldsOf } from "./fields.js";
import { store } from "./files.js";

const PAUSE_MS = 300;
const form = { changed, sheets: [], showers: new Map() };
const BLANK = { activation: { system: "portable" }, sides: [{ name: "Red", units: 10 }, { name: "Black", units: 10 }] };
const [PLAYING, NEW] = ["/playing", "/new"]; // no file's name has a slash
let draft;
let lastGame;
let fileName = "";
let unsaved = false;
let timer;
let question = new AbortController();

export async function showEditor(showTable) {
  const shelf = await call("GET", "/umpire/shelf");
  await followNewGame();
  const own = shelf.files.filter((file) => file.scenario).map(({ name }) => name.slice(0, -".toml".length));
  form.sheets = shelf.files.filter((file) => !file.scenario).map(({ name }) => name);
  const group = (label, names) => h("optgroup", { label }, names.map((name) => h("option", {}, name)));
  const open = telling(async ({ target }) => {
    if (unsaved && !confirm("Drop your unsaved changes?")) return;
    draft = await draftOf(target.value);
    fileName = [PLAYING, NEW].includes(target.value) ? "" : target.value;
    [unsaved, lastGame] = [false, view.at.game];
    await showEditor(showTable);
  });
  const save = telling(async () => {
    const name = fileName || (draft.title ?? "Untitled").replace(/[^\p{L}\p{N}]+/gu, " ").trim();
    const news = await store(`/umpire/scenarios/${encodeURIComponent(name)}`, written());
    unsaved &&= !news;
    return news;
  });
  const start = telling(async () => {
    const news = await call("POST", "/umpire/start", written());
    showTable();
    return news;
  });
  const openers = [
    h("option", { hidden: true }, "Open…"),
    h("optgroup", { label: "Start from" }, h("option", { value: PLAYING }, "The game in play"), h("option", { value: NEW }, "A new scenario")),
    group("Yours", own),
    group("Built in", shelf.built_in),
  ];
  const rename = ({ target }) => (fileName = target.value.trim());
  fill(
    byId("editor"),
    h(
      "div.actions.bar",
      {},
      h("select", { onchange: open, "aria-label": "Open a scenario" }, openers),
      h("input", { value: fileName, placeholder: "File name", "aria-label": "File name", oninput: rename }),
      h("button", { onclick: save }, "Save"),
      h("button.go", { onclick: start }, "Play"),
    ),
    h("div", { "data-place": "" }, fieldsOf(shelf.form, draft, "", form)),
  );
  review();
}

function draftOf(choice) {
  if (choice === NEW) return structuredClone(BLANK);
  return call("GET", choice === PLAYING ? "/umpire/playing" : `/umpire/scenarios/${encodeURIComponent(choice)}`);
}

async function followNewGame() {
  if (unsaved || lastGame === view.at.game) return;
  const playing = await draftOf(PLAYING);
  if (playing.title !== draft?.title) fileName = "";
  [draft, lastGame] = [playing, view.at.game];
}

function changed() {
  unsaved = true;
  tell();
  clearTimeout(timer);
  timer = setTimeout(review, PAUSE_MS);
}

/** The draft without the groups that were left empty. */
function written(value = draft) {
  if (Array.isArray(value)) return value.map((item) => written(item) ?? {});
  if (typeof value !== "object") return value;
  const entries = Object.entries(value).map(([key, part]) => [key, part === undefined ? part : written(part)]);
  const filled = entries.filter(([, part]) => part !== undefined);
  return filled.length ? Object.fromEntries(filled) : undefined;
}

async function review() {
  question.abort();
  const { signal } = (question = new AbortController());
  const odds = byId("odds");
  odds.ariaBusy = "true";
  try {
    const fault = await call("POST", "/umpire/check", written());
    if (signal.aborted) return;
    showFault(fault);
    odds.textContent = fault
      ? [fault.place, fault.reason].filter(Boolean).join(": ")
      : await call("POST", "/umpire/odds", written(), signal);
  } catch (error) {
    if (signal.aborted) return;
    odds.textContent = explain(error);
  }
  odds.ariaBusy = "false";
}

function showFault(fault) {
  byId("fault")?.remove();
  for (const name of ["aria-invalid", "aria-describedby"]) byId("editor").querySelector(`[${name}]`)?.removeAttribute(name);
  if (!fault) return;
  const steps = fault.place.split(", ");
  const places = steps.map((_, at) => steps.slice(0, at + 1).join(", "));
  places.forEach((place) => form.showers.get(place)?.());
  const find = (place) => byId("editor").querySelector(`[data-place="${CSS.escape(place)}"]`);
  const element = ["", ...places].map(find).findLast(Boolean);
  const message = h("p.fault", { id: "fault", role: "alert" }, fault.reason);
  if (element.tagName !== "LABEL") return element.insertBefore(message, element.querySelector(":scope > div, :scope > details"));
  element.lastChild.setAttribute("aria-invalid", "true");
  element.lastChild.setAttribute("aria-describedby", "fault");
  element.append(message);
}

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
