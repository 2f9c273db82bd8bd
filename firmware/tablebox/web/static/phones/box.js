// Talking to the box, and what it last said.

import { byId } from "../shared/dom.js";

const REPEAT_MS = 400;
const NEWS_MS = 5000;
const SHOWN_AT_THE_TOP = ["draw", "he", "blast", "fire"];

/** The latest of each part of this browser's view. */
export const view = {};
let tappedAt = -Infinity;
let newsTimer;

export class Refusal extends Error {
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

export async function call(method, path, value, signal) {
  const body = value instanceof Blob ? value : JSON.stringify(value);
  const response = await fetch(path, { method, body, signal });
  if (!response.ok) throw new Refusal(response.status, await response.text());
  return response.headers.has("Content-Disposition") ? response : response.json();
}

export function tell(text) {
  byId("news").textContent = text ?? "";
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => (byId("news").textContent = ""), NEWS_MS);
}

export const explain = (error) => (error instanceof Refusal ? error.message : "The box did not answer.");

/** A handler that shows what came of its work, or why nothing did. */
export const telling = (work) => (event) => work(event).then(tell, (error) => tell(explain(error)));

/** Give a command. A double tap is one, even if a new button has come under the finger. */
export async function tap(command, at = view.at) {
  if (performance.now() - tappedAt < REPEAT_MS) return;
  tappedAt = performance.now();
  if (SHOWN_AT_THE_TOP.includes(command.kind)) scrollTo(0, 0);
  await telling(() => call("POST", "/tap", { ...at, command }))();
}
