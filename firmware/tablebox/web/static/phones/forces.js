// The sides: who has acted, who is gone, and the rings on each model.

import { byId, choices, fill, h, shrinkToFit } from "../shared/dom.js";
import { view } from "./box.js";
import { action, openSheet } from "./sheet.js";

// A ring carries the first letters of its damage, so that it never rests on colour alone.
const MARKS = { red: "W", green: "Po", black: "Pe", yellow: "N", blue: "M" };
const drawn = new Map(); // each unit's row and what it shows, so that a draw redraws few

export function showForces() {
  const own = view.guest.role.seat;
  const sides = [...view.sides].sort((a, b) => (b.name === own) - (a.name === own));
  const look = JSON.stringify([view.plays, sides.map((s) => [s.name, s.units.map((u) => u.name)])]);
  if (byId("forces").look !== look) {
    byId("forces").look = look;
    drawn.clear();
    fill(byId("forces"), sides.map(sidePanel));
  }
  for (const side of sides) {
    update(side, heading);
    for (const unit of side.units) update(unit, unitRow);
  }
  // Nobody scrolls a TV.
  if (view.plays || shrinkToFit(byId("forces"))) return;
  byId("forces").querySelector(".acting")?.scrollIntoView({ block: "nearest" });
}

export function ringRow(rings, wounds) {
  const ring = (colour) => h(`i.ring.${colour}`, {}, MARKS[colour]);
  const spare = Array.from({ length: Math.max(0, wounds - rings.length) }, () => h("i.ring"));
  const label = `${rings.length} of ${wounds} wounds ${rings.join(" ")}`;
  return h("span.rings", { role: "img", "aria-label": label }, rings.map(ring), spare);
}

function sidePanel(side) {
  const slot = (tag, thing) => drawn.set(thing, { element: h(tag) }).get(thing).element;
  const units = side.units.map((unit) => slot("li", `unit ${unit.name}`));
  return h("section.panel.side", { "--side": side.colour }, slot("div", `side ${side.name}`), h("ul", {}, units));
}

function update(thing, draw) {
  const slot = drawn.get(`${thing.units ? "side" : "unit"} ${thing.name}`);
  const goes = [thing, ...(thing.units ?? [])].reduce((sum, { name }) => sum + goesOf(name), 0);
  const acting = view.current.fact.unit === thing.name;
  const look = JSON.stringify([{ ...thing, units: thing.units?.length }, goes, acting]);
  if (slot.look !== look) fill(slot.element, draw(thing, goes, acting));
  slot.look = look;
}

const goesOf = (name) => (Object.hasOwn(view.acted, name) ? view.acted[name] : 0);

function row(selector, name, open, ...children) {
  if (!view.plays || !open) return h(`div.${selector}`, {}, children);
  return h(`button.${selector}`, { onclick: open, "data-key": name }, children);
}

function heading({ name, strength, units }, goes) {
  const open = () =>
    openSheet(name, () => [
      losses(name, name, "Lose a unit"),
      action("Add a unit", { kind: "reinforce", name }),
    ]);
  const size = strength ? `${strength} ${strength === 1 ? "unit" : "units"} · ` : "";
  const acted = goes ? `${goes} ${goes === 1 ? "go" : "goes"} this turn` : "no go yet";
  return row("heading", name, strength && !units.length && open, h("b", {}, name), h("span.faint", {}, size + acted));
}

function unitRow(unit, goes, acting) {
  const state = unit.absent ?? (acting ? "▶ acting" : goes ? "✓ acted" : "");
  const model = (rings, at) =>
    rings.length > 0 &&
    h("span.model", {}, unit.models > 1 && at + 1, ringRow(rings, unit.wounds), rings.length >= unit.wounds && "out");
  const look = unit.absent ? "absent" : acting ? "acting" : "present";
  const open = () => openUnit(unit);
  return row(`unit.${look}`, unit.name, open, h("span.name", {}, unit.name), unit.rings.map(model), h("small", {}, state));
}

const sideOf = (unit) => view.sides.find(({ units }) => units.some(({ name }) => name === unit)).name;

/** Some systems need to know whether the unit had acted. */
function losses(name, side, label) {
  return view.losses[side].map(([when, acted]) => action(when ? `${label} (${when})` : label, { kind: "lose", name, acted }));
}

function openUnit({ name, absent, models, rings, wounds }) {
  const numbers = Array.from({ length: models }, (_, at) => at + 1);
  let model = numbers.find((number) => (rings[number - 1]?.length ?? 0) < wounds) ?? 1;
  openSheet(name, (redraw) => {
    const worn = rings[model - 1] ?? [];
    const on = { unit: name, model };
    const wound = ([damage, colour]) => action([ringRow([colour], 1), damage], { kind: "wound", ...on, damage });
    const choose = (number) => {
      model = number;
      redraw();
    };
    const [hit] = absent ? [] : view.shots.hits;
    return [
      hit && [h("h2", {}, `Next hit: ${hit.severity}`), action("Put it where the card fell", { kind: "hit", unit: name }, "go")],
      models > 1 && [h("h2", {}, "Model"), h("div.choices", {}, choices(numbers, model, choose))],
      ringRow(worn, wounds),
      hit && models > 1 && action(`Put the hit on model ${model} instead`, { kind: "hit", ...on }),
      !absent && [h("h2", {}, "Wound"), h("div.actions", {}, Object.entries(view.rules.damages).map(wound))],
      h(
        "div.actions",
        {},
        [...new Set(worn)].map((ring) => action(`Heal ${ring}`, { kind: "heal", ...on, ring })),
        absent ? action("Bring on", { kind: "reinforce", name }) : losses(name, sideOf(name), "Lose the unit"),
      ),
    ];
  });
}
