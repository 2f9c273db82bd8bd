// A form for any value that the box describes. Each field knows its place, as faults name it.

import { fill, h } from "../shared/dom.js";
import { call, telling } from "./box.js";

const OPEN_ROWS = 4;
const setAside = new WeakMap(); // what was entered under each system, for a return to it
const labelOf = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

/** `form` has `changed()`, the `sheets` on the box, and a map for `showers` of folded rows. */
export function fieldsOf({ fields }, owner, place, form) {
  const within = ({ name }) => (place ? `${place}, ${name}` : name);
  return h("div.fields", {}, fields.map((field) => fieldFor(field, owner, within(field), form)));
}

function fieldFor(field, owner, place, form) {
  const draw = field.rows ? table : field.variants ? variant : field.fields ? group : null;
  if (!draw) return single(field, owner, place, form);
  const element = h("fieldset", { "data-place": place });
  const redraw = () =>
    fill(element, h("legend", {}, labelOf(field.name)), draw(field, owner, place, form, redraw));
  redraw();
  return element;
}

function group(field, owner, place, form) {
  const fields = field.fields.map((inner) => ({ ...inner, usual: field.usual?.[inner.name] }));
  return fieldsOf({ fields }, (owner[field.name] ??= {}), place, form);
}

function variant({ name, tag, variants }, owner, place, form, redraw) {
  const value = owner[name];
  const kind = value[tag];
  const changed = () => {
    const chosen = value[tag];
    const kept = { ...setAside.get(owner), [kind]: { ...value, [tag]: kind } };
    setAside.set(owner, kept);
    owner[name] = kept[chosen] ?? { [tag]: chosen };
    redraw();
    form.changed();
  };
  const chooser = single({ name: tag, choices: Object.keys(variants), usual: value[tag] }, value, `${place}, ${tag}`, { changed });
  return [h("div.fields", {}, chooser), fieldsOf(variants[value[tag]], value, place, form)];
}

function table(field, owner, place, form, redraw) {
  const rows = (owner[field.name] ??= []);
  const change = (edit) => {
    edit();
    redraw();
    form.changed();
  };
  const row = (value, at) => {
    const here = `${place} ${at + 1}`;
    const title = () => [value.name ?? at + 1, value.side].filter(Boolean).join(" · ");
    const summary = h("summary", {}, title());
    const details = h("details", { "data-place": here, oninput: () => fill(summary, title()) }, summary);
    const remove = h("button", { onclick: () => change(() => rows.splice(at, 1)) }, "Remove");
    const show = () => {
      if (!details.contains(remove)) details.append(fieldsOf(field.rows, value, here, form), remove);
      details.open = true;
    };
    details.ontoggle = () => details.open && show();
    form.showers.set(here, show);
    if (rows.length <= OPEN_ROWS || !Object.keys(value).length) show();
    return details;
  };
  const take = telling(async ({ target }) => {
    const query = new URLSearchParams(field.rows.fields.map(({ name }) => ["key", name]));
    const read = await call("GET", `/umpire/rows/${encodeURIComponent(target.value)}?${query}`);
    change(() => rows.push(...read));
  });
  const label = labelOf(field.name).toLowerCase();
  const add = { onclick: () => change(() => rows.push({})), "data-key": place };
  const sheets = [h("option", { hidden: true }, "Add from a CSV…"), form.sheets.map((name) => h("option", {}, name))];
  return [
    rows.map(row),
    h(
      "div.actions",
      {},
      h("button", add, `Add to ${label}`),
      form.sheets.length > 0 && h("select", { onchange: take, "aria-label": `Add to ${label} from a CSV` }, sheets),
    ),
  ];
}

function single({ name, usual, choices, flag, number, list, hints }, owner, place, form) {
  const value = owner[name] ?? (choices || flag ? usual : "");
  const attributes = { "data-key": place, "aria-label": labelOf(name) };
  let input;
  if (choices) {
    const options = new Set([...(usual === null ? [""] : []), ...choices, value ?? ""].map(String));
    input = h("select", attributes, [...options].map((option) => h("option", {}, option)));
  } else if (flag && typeof value === "boolean") {
    input = h("input", { ...attributes, type: "checkbox", checked: value });
  } else {
    const placeholder = list ? "one, another" : (hints?.join(", ") ?? usual);
    input = h("input", { ...attributes, placeholder, inputmode: number && "decimal" });
  }
  input.value = Array.isArray(value) ? value.join(", ") : (value ?? "");
  input.oninput = () => {
    owner[name] = input.type === "checkbox" ? input.checked : input.value.trim() || undefined;
    form.changed();
  };
  return h("label", { "data-place": place }, h("span", {}, labelOf(name)), input);
}
