// What a seat can do: the box's buttons, its own hand, and the moves that the rules offer it.

import { playingCard } from "../shared/cards.js";
import { byId, choices, fill, h } from "../shared/dom.js";
import { view } from "./box.js";
import { action, openSheet, stepper } from "./sheet.js";

let figures = 1;

export function showButtons() {
  byId("buttons").hidden = !view.own.plays;
  const opener = (label, look, onclick) => h(`button.${look}`, { onclick, "data-key": label }, label);
  const setFigures = (number) => {
    figures = number;
    showButtons();
  };
  const landed = view.aside?.outcome.result.kind === "scatter";
  const shoot = (kind) => opener(kind.toUpperCase(), kind, () => aim(kind));
  fill(
    byId("buttons"),
    landed && stepper("Figures in the ring", figures, 0, view.rules.most_figures, setFigures),
    view.aside && action(landed ? "Cancel" : "Back", { kind: "back" }),
    opener("Undo", "plain", () => openSheet("Take back the last thing done?", () => action("Undo it", "undo", "go"))),
    landed
      ? action("BLAST", { kind: "blast", figures }, "he.main")
      : [shoot("he"), action("DRAW", { kind: "draw" }, "go.main"), shoot("fire")],
  );
}

export function showOwn() {
  const { moves, secrets } = view.own;
  const { hand = [], laid = [] } = secrets;
  const held = (card) => {
    const move = moves.find(({ command }) => command.card === card);
    if (!move) return playingCard(card, "span");
    const confirm = () => [h("div.hand", {}, playingCard(card, "span")), action("Lay it face down", move.command, "go")];
    return playingCard(card, "button", { onclick: () => openSheet(move.label, confirm), "data-key": card });
  };
  const others = moves.filter(({ command }) => !command.card);
  const heading = others.length < moves.length ? "Your hand: tap a card to bid" : "Your hand";
  byId("own").hidden = !(hand.length || laid.length || moves.length);
  fill(
    byId("own"),
    hand.length > 0 && [h("h2", {}, heading), h("div.hand", {}, hand.map(held))],
    laid.map((card) => h("p", {}, `You have laid the ${card}.`)),
    others.length > 0 && h("div.actions", {}, others.map(({ label, command }) => action(label, command))),
  );
}

function aim(kind) {
  const { weapons, ratings, most_shift, most_figures } = view.rules;
  const suited = weapons.filter(({ ring }) => Boolean(ring) === (kind === "he")).map(({ name }) => name);
  const shot = { ...view.shots[kind] };
  openSheet(kind.toUpperCase(), (redraw) => {
    const set = (key) => (value) => {
      shot[key] = value;
      redraw();
    };
    const pick = (key, labels) => [h("h2", {}, key), h("div.choices", {}, choices(labels, shot[key], set(key)))];
    return [
      pick("weapon", suited),
      pick("rating", ratings),
      stepper("Shift", shot.shift, -most_shift, most_shift, set("shift")),
      kind === "fire" && stepper("Target figures", shot.figures, 1, most_figures, set("figures")),
      action("Shoot", shot, kind),
    ];
  });
}
