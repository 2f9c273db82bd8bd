// What the box shows and sounds.

import { byId, fill, h } from "../shared/dom.js";

const LIT = [205, 238, 255];
const DIMMEST = 110; // an OLED at its lowest contrast is still easy to read
const BUZZER_HERTZ = 2300;

let audio;

/** `pixels` is one bit for each, row by row, in base 64. */
export function showScreen({ pixels, contrast }) {
  const canvas = byId("screen");
  const bytes = atob(pixels);
  const image = new ImageData(canvas.width, canvas.height);
  const colour = [...LIT, DIMMEST + contrast];
  for (let at = 0; at < bytes.length * 8; at++) {
    if (bytes.charCodeAt(at >> 3) & (0x80 >> (at & 7))) image.data.set(colour, at * 4);
  }
  canvas.getContext("2d").putImageData(image, 0, 0);
}

export function showLamps(lamps) {
  const lamp = (lit, place) => {
    const label = `Lamp ${place + 1} is ${lit ? "on" : "off"}`;
    return h(lit ? "span.lamp.lit" : "span.lamp", { role: "img", "aria-label": label }, place + 1);
  };
  fill(byId("lamps"), lamps.map(lamp));
}

export function showBuzzer(sounding) {
  byId("buzzer").classList.toggle("sounding", sounding);
  if (!sounding || !byId("sound").checked) return;
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { type: "square", frequency: BUZZER_HERTZ });
  tone.connect(new GainNode(audio, { gain: 0.03 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.15);
}
