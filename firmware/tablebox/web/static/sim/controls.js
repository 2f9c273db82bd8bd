// Mouse, touch and keys, turned into contacts that close and open.

import { byId } from "../shared/dom.js";

const BUTTON_KEYS = {
  d: "draw", " ": "draw", h: "he", f: "fire", b: "back", backspace: "back", escape: "back", enter: "ok",
};
const DIAL_KEYS = { arrowleft: -1, arrowup: -1, "-": -1, arrowright: 1, arrowdown: 1, "+": 1, "=": 1 };
const DEGREES_PER_STEP = 18;
const WHEEL_PER_STEP = 40;

export function wireControls(send) {
  const held = new Map(); // what holds a button down (a key, a pointer, the latch), and which
  const isHeld = (name) => [...held.values()].includes(name);
  let steps = 0;

  function hold(holder, name) {
    if (held.has(holder)) return;
    if (!isHeld(name)) move(name, "press");
    held.set(holder, name);
  }

  function letGo(holder) {
    const name = held.get(holder);
    if (held.delete(holder) && !isHeld(name)) move(name, "release");
  }

  function move(name, how) {
    document.querySelector(`[data-button=${name}]`).classList.toggle("down", how === "press");
    send({ [how]: name });
  }

  function turn(by) {
    byId("knob").style.rotate = `${(steps += by) * DEGREES_PER_STEP}deg`;
    send({ turn: by });
  }

  function unlatch() {
    byId("latch").checked = false;
    letGo("latch");
  }

  for (const button of document.querySelectorAll("[data-button]")) {
    button.onpointerdown = (event) => event.button || hold(event.pointerId, button.dataset.button);
    // Assistive technology clicks with no pointer and no key.
    button.onclick = (event) => {
      if (event.detail) return;
      hold("click", button.dataset.button);
      letGo("click");
    };
  }
  for (const button of document.querySelectorAll("[data-turn]")) {
    button.onclick = () => turn(Number(button.dataset.turn));
  }
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => letGo(event.pointerId));
  }
  byId("latch").onchange = ({ target }) => (target.checked ? hold("latch", "he") : unlatch());

  let wheeled = 0;
  byId("box").onwheel = (event) => {
    event.preventDefault();
    wheeled += event.deltaMode ? event.deltaY * WHEEL_PER_STEP : event.deltaY;
    if (Math.abs(wheeled) < WHEEL_PER_STEP) return;
    turn(Math.sign(wheeled));
    wheeled = 0;
  };

  // A click takes no focus, so Space and Enter go on working the box.
  addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("click", (event) => event.detail && setTimeout(() => document.activeElement.blur()));

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const forFocused = (key === " " || key === "enter") && event.target !== document.body;
    const name = forFocused ? event.target.dataset.button : BUTTON_KEYS[key];
    if (name) hold(event.code, name);
    else if (key in DIAL_KEYS) turn(DIAL_KEYS[key]);
    else return;
    event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    if (held.has(event.code)) event.preventDefault();
    letGo(event.code);
  });
  addEventListener("blur", () => {
    unlatch();
    [...held.keys()].forEach(letGo);
  });
}
