// The result in force: the current card, and any shot or wound that interrupts it.

import { playingCard } from "../shared/cards.js";
import { byId, fill, h, shrinkToFit, svg } from "../shared/dom.js";
import { view } from "./box.js";
import { ringRow } from "./forces.js";

const PICTURES = { scatter, blast: fates, ring: ({ rings, wounds }) => ringRow(rings, wounds) };
const MOST_TILES = 8;
const SEVERITIES = { wounded: ["wounded", "!"], "out of action": ["out", "✕"] };

export function showCurrent() {
  const { fact, outcome } = view.current;
  const { order, place } = outcome.result;
  const colour = view.sides.find(({ name }) => name === fact.side)?.colour ?? "#4a533c";
  byId("current").style.setProperty("--side", colour);
  fill(
    byId("current"),
    corners(`Turn ${outcome.turn}`, outcome),
    words(fact, !order),
    order && h("ol.bids", {}, order.map((bids, at) => bids.map((one) => bid(one, at + 1 === place)))),
  );
}

export function showAside() {
  byId("aside").hidden = !view.aside;
  if (!view.aside) return;
  const { fact, outcome } = view.aside;
  const { kind } = outcome.result;
  const hits = view.shots.hits.length && view.plays && view.sides.some((side) => side.units.length);
  fill(
    byId("aside"),
    corners(kind === "ring" ? "wound" : kind, outcome),
    h(`div.${kind}`, {}, words(fact, kind !== "blast"), PICTURES[kind]?.(outcome.result)),
    Boolean(hits) && h("p.faint", {}, `Hits to place: ${view.shots.hits.length}. Tap a unit.`),
  );
  shrinkToFit(byId("now"));
}

export function showRecent() {
  fill(byId("recent"), view.recent.map((line) => h("li", {}, line)));
}

function corners(label, { number, seen_before }) {
  const count = `${seen_before ? "seen before " : ""}${number ? `#${number}` : ""}`;
  return h("p.corners", {}, h("span", {}, label), h("span", {}, count));
}

function words({ headline, figure, reason, details }, withDetails) {
  const longest = Math.max(...headline.split(" ").map((word) => word.length), headline.length / 2);
  return h(
    "div.words",
    {},
    h(
      "p.headline",
      { "--letters": Math.max(7, longest + 2 * figure.length) },
      h("span", {}, headline),
      " ",
      h("b", {}, figure),
    ),
    h("p.reason", {}, reason),
    withDetails && details.map((line) => h("p", {}, line)),
  );
}

function bid({ seat, card }, acting) {
  return h("li", { "aria-current": String(acting) }, playingCard(card, "span"), seat);
}

/** The aiming point is in the middle and the firer below. The ring is drawn to scale. */
function scatter({ direction, radii }) {
  const radius = 84 / Math.max(radii + 1, 2.5);
  const far = radii * radius;
  const octagon = Array.from({ length: 8 }, (_, corner) => {
    const angle = ((corner + 0.5) * Math.PI) / 4;
    const reach = radius / Math.cos(Math.PI / 8);
    return `${reach * Math.sin(angle)},${reach * Math.cos(angle) - far}`;
  });
  const spoke = (eighth) => svg("path.spoke", { d: "M0 0V-86", transform: `rotate(${eighth * 45})` });
  return svg(
    "svg",
    { viewBox: "-100 -104 200 208", role: "img", "aria-label": `Scatter: ${direction ?? "none"}` },
    view.rules.directions.map((_, eighth) => spoke(eighth)),
    svg(
      "g",
      { transform: `rotate(${Math.max(0, view.rules.directions.indexOf(direction)) * 45})` },
      svg("polygon.burst", { points: octagon.join(" ") }),
      radii > 0 && svg("path.flight", { d: `M0 0V${-far}m-7 10l7-10l7 10` }),
    ),
    svg("circle", { r: 4 }),
    svg("text", { y: -91 }, "long"),
    svg("text", { y: 100 }, "▲ firer"),
  );
}

/** In a crowd only the hits have a tile each. */
function fates({ figures }) {
  const crowd = figures.length > MOST_TILES;
  const unhurt = figures.flatMap(({ hit }, at) => (hit ? [] : [at + 1]));
  const fate = ({ hit, location, severity }, at) => {
    if (crowd && !hit) return null;
    const [look, mark] = SEVERITIES[severity] ?? ["unhurt", "✓"];
    const text = hit ? `${location}, ${severity}` : "unhurt";
    return h(`li.${look}`, {}, h("b", {}, `${at + 1} ${mark}`), text);
  };
  return [h("ol.fates", {}, figures.map(fate)), crowd && unhurt.length > 0 && h("p", {}, `Unhurt: ${unhurt.join(", ")}`)];
}
