// The sheet for HE and FIRE: the last shot, ready to be changed or taken again.

import { choices, h } from "../shared/dom.js";
import { view } from "./box.js";
import { action, openSheet, stepper } from "./sheet.js";

export function aim(kind) {
  const { shifts, most_shift, most_figures, [kind]: { weapons, aims } } = view.rules;
  const shot = { ...view.shots[kind] };
  let firer = "";
  openSheet(kind.toUpperCase(), (redraw) => {
    const set = (key) => (value) => {
      shot[key] = value;
      redraw();
    };
    const pick = (key, labels) => [h("h2", {}, key), h("div.choices", {}, choices(labels, shot[key], set(key)))];
    const chooseFirer = ({ target }) => {
      firer = target.value;
      Object.assign(shot, aims[firer]);
      redraw();
    };
    return [
      firers(firer, chooseFirer),
      pick("weapon", weapons),
      pick("rating", Object.keys(shifts)),
      stepper("Shift", shot.shift, -most_shift, most_shift, set("shift"), shifts[shot.rating][shot.shift]),
      kind === "fire" && stepper("Target figures", shot.figures, 1, most_figures, set("figures")),
      action("Shoot", shot, kind),
    ];
  });
}

/** The acting unit comes first, then the player's own side. */
function firers(chosen, onchange) {
  const { unit: acting, side: itsSide } = view.current.fact;
  const own = view.guest.role.seat ?? itsSide;
  const units = view.sides
    .flatMap((side) => side.units.filter(({ absent }) => !absent).map(({ name }) => ({ name, side: side.name })))
    .sort((a, b) => (b.name === acting) - (a.name === acting) || (b.side === own) - (a.side === own));
  const option = (value, label) => h("option", { value, selected: value === chosen }, label);
  const options = [option("", "any"), units.map(({ name }) => option(name, name))];
  return units.length > 0 && [h("h2", {}, "Unit"), h("select", { onchange, "aria-label": "Unit", "data-key": "unit" }, options)];
}
