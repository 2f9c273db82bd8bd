// The cards beside the box.

import { isPlayingCard, playingCard } from "../shared/cards.js";
import { byId, choices, fill, h } from "../shared/dom.js";

let chosen;

export function showTray(heaps, tap) {
  const heap = heaps.find(({ title }) => title === chosen) ?? heaps[0];
  const choose = (title) => {
    chosen = title;
    showTray(heaps, tap);
  };
  fill(byId("heaps"), choices(heaps.map(({ title }) => title), heap.title, choose));
  fill(byId("tokens"), heap.tokens.map((token) => tokenButton(token, heap.face_down, tap)));
}

function tokenButton({ label, tag }, faceDown, tap) {
  const onclick = ({ currentTarget }) => {
    tap(tag);
    currentTarget.classList.add("tapped");
    byId("reader").animate({ background: ["#fff6", "#fff0"] }, 400);
  };
  if (faceDown) return h("button.card.back", { onclick, "aria-label": "A card, face down" });
  if (isPlayingCard(label)) return playingCard(label, "button", { onclick });
  return h("button.token", { onclick }, label);
}
