// The live link to the box. It mends itself after a sleep, a restart or a walk out of range.

const RETRY_MS = 1000;
const SILENCE_MS = 25000; // the box speaks every ten seconds

export class Link {
  #socket;
  #timer;

  /** `onNews` gets the parts of the view that changed; `onState` whether the link is up. */
  constructor(path, onNews, onState) {
    Object.assign(this, { path, onNews, onState });
    const wake = () => this.#socket && !document.hidden && this.open();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  open() {
    this.close();
    this.#socket = new WebSocket(`ws://${location.host}${this.path}`);
    this.#socket.onmessage = ({ data }) => {
      this.#after(SILENCE_MS, () => this.#lost());
      this.onNews(JSON.parse(data));
      this.onState(true);
    };
    this.#socket.onclose = () => this.#lost();
    this.#after(SILENCE_MS, () => this.#lost());
  }

  close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #lost() {
    this.#after(RETRY_MS, () => this.open());
    this.onState(false);
  }

  #after(milliseconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}
