// Playing cards, drawn from their names.

import { h } from "./dom.js";

// The selector after each sign stops a phone from drawing it as an emoji.
const SUITS = { spades: "♠\ufe0e", hearts: "♥\ufe0e", diamonds: "♦\ufe0e", clubs: "♣\ufe0e" };
const CARD = /^(ace|king|queen|jack|10|[2-9]) of (spades|hearts|diamonds|clubs)$/;

export const isPlayingCard = (name) => CARD.test(name);

/** `tag` is "button" for a card that can be played, and "span" for one that is only shown. */
export function playingCard(name, tag, attributes = {}) {
  const [, rank, suit] = name.match(CARD);
  return h(
    `${tag}.card.${suit}`,
    { "aria-label": name, role: tag === "span" && "img", ...attributes },
    h("b", {}, rank === "10" ? rank : rank[0].toUpperCase()),
    h("i", {}, SUITS[suit]),
  );
}
