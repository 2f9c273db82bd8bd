import { byId, choices, fill } from "../shared/dom.js";
import { Link } from "../shared/link.js";
import { call, explain, tell, view } from "./box.js";
import { showForces } from "./forces.js";
import { showButtons, showOwn } from "./player.js";
import { showAside, showCurrent, showRecent } from "./results.js";

// Each piece of the page, after the parts of the view that it is drawn from.
const PIECES = [
  [["guest", "rules", "plays"], showHeader],
  [["current", "sides"], showCurrent],
  [["aside", "plays", "shots"], showAside],
  [["plays", "undo", "aside", "rules", "draw_warning"], showButtons],
  [["own"], showOwn],
  [["sides", "acted", "current", "guest", "plays"], showForces],
  [["recent"], showRecent],
];
const TABS = ["Table", "Scenario", "Files"];
const link = new Link("/table", onNews, onState);
let tab = TABS[0];

function onNews(news) {
  Object.assign(view, news);
  byId("joined").hidden = false;
  for (const [parts, show] of PIECES) if (parts.some((part) => part in news)) show();
}

async function onState(up) {
  byId("offline").hidden = up;
  if (!up) await call("GET", "/role").catch((error) => error.status === 401 && askForCode());
}

function showHeader() {
  const { number, role } = view.guest;
  document.body.dataset.role = role.kind;
  byId("title").textContent = view.rules.title;
  const unseated = role.seat && !view.plays ? " has no seat in this game, and watches" : "";
  byId("guest").textContent = `${role.seat ?? role.kind}${unseated} · no. ${number}`;
  if (role.kind !== "umpire") tab = TABS[0];
  fill(byId("tabs"), role.kind === "umpire" && choices(TABS, tab, openTab));
  for (const name of TABS) byId(name).hidden = name !== tab;
}

async function openTab(name) {
  tab = name;
  showHeader();
  try {
    if (name === "Scenario") await (await import("./editor.js")).showEditor(() => openTab("Table"));
    if (name === "Files") await (await import("./files.js")).showFiles();
  } catch (error) {
    tell(explain(error));
  }
}

function askForCode(fault = "") {
  link.close();
  for (const id of ["Files", "current", "recent"]) fill(byId(id));
  byId("sheet").close();
  fill(byId("own"));
  byId("joined").hidden = byId("offline").hidden = true;
  byId("join").hidden = false;
  byId("join-fault").textContent = fault;
  byId("code").focus();
}

/** A code that fails, such as a spent one scanned again, costs nobody the role that they have. */
async function enter(code) {
  let fault;
  if (code) await call("POST", "/join", code).catch((error) => (fault = explain(error)));
  try {
    await call("GET", "/role");
  } catch {
    return askForCode(fault);
  }
  tell(fault);
  byId("join").hidden = true;
  byId("code").value = "";
  link.open();
}

function enterByAddress() {
  const code = location.hash.slice(1);
  history.replaceState(null, "", "/");
  enter(code);
}

byId("join").onsubmit = (event) => {
  event.preventDefault();
  enter(byId("code").value);
};
addEventListener("hashchange", enterByAddress);
enterByAddress();
