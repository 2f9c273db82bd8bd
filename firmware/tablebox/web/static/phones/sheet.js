// The sheet that opens over the table to ask one thing.

import { byId, fill, h } from "../shared/dom.js";
import { tap, view } from "./box.js";

/** `content` is given a function that draws it afresh. */
export function openSheet(title, content) {
  const sheet = byId("sheet");
  const close = h("button", { onclick: () => sheet.close() }, "Cancel");
  const draw = () => fill(sheet, h("h1", { id: "sheet-title" }, title), content(draw), close);
  draw();
  sheet.showModal();
}

/** Ask first. The answer holds only for the game as it stood when the question was put. */
export function confirmTap(question, answer, command) {
  openSheet(question, () => action(answer, command, "go", view.at));
}

export function action(label, command, look = "plain", at = undefined) {
  const onclick = () => {
    byId("sheet").close();
    tap(command, at);
  };
  return h(`button.${look}`, { onclick, "data-key": JSON.stringify(command) }, label);
}

/** A number with − and + beside it. */
export function stepper(label, value, least, most, set, shown = value) {
  const step = (by, sign, word) => {
    const onclick = () => set(Math.min(most, Math.max(least, value + by)));
    return h("button", { onclick, "aria-label": `${label}: ${word}`, "data-key": label + word }, sign);
  };
  return h("div.stepper", {}, h("h2", {}, label), step(-1, "−", "less"), h("output", {}, shown), step(1, "+", "more"));
}
