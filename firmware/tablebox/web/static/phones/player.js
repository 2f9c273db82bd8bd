// What a seat can do: the box's buttons, its own hand, and the moves that the rules offer it.

import { playingCard } from "../shared/cards.js";
import { byId, fill, h } from "../shared/dom.js";
import { aim } from "./aim.js";
import { view } from "./box.js";
import { action, confirmTap, openSheet, stepper } from "./sheet.js";

const DRAW = { kind: "draw" };
let figures = 1;

export function showButtons() {
  byId("buttons").hidden = !view.plays;
  const opener = (label, look, onclick) =>
    h(`button.${look}`, { onclick, disabled: !onclick, "data-key": label }, label);
  const setFigures = (number) => {
    figures = number;
    showButtons();
  };
  const landed = view.aside?.outcome.result.kind === "scatter";
  const asking = (label, look, question, answer, command) =>
    opener(label, look, question && (() => confirmTap(question, answer, command)));
  const draw = view.draw_warning
    ? asking("DRAW", "go.main", view.draw_warning, "Yes, DRAW", DRAW)
    : action("DRAW", DRAW, "go.main");
  const shoot = (kind) => opener(kind.toUpperCase(), kind, () => aim(kind));
  fill(
    byId("buttons"),
    landed && stepper("Figures in the ring", figures, 0, view.rules.most_figures, setFigures),
    view.aside && action(landed ? "Cancel" : "Back", { kind: "back" }),
    asking("Undo", "plain", view.undo && `Take back ${view.undo}?`, "Undo it", "undo"),
    landed
      ? action("BLAST", { kind: "blast", figures }, "he.main")
      : [shoot("he"), draw, shoot("fire")],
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
    others.length > 0 && h("div.moves", {}, others.map(({ label, command }) => action(label, command))),
  );
}
