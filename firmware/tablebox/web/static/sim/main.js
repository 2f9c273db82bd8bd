import { Link } from "../shared/link.js";
import { byId } from "../shared/dom.js";
import { wireControls } from "./controls.js";
import { showBuzzer, showLamps, showScreen } from "./outputs.js";
import { showTray } from "./tray.js";

const send = (touch) => link.send(touch);
const shows = {
  screen: showScreen,
  lamps: showLamps,
  buzzer: showBuzzer,
  tray: (heaps) => showTray(heaps, (tap) => send({ tap })),
};
const link = new Link(
  "/panel",
  (news) => Object.entries(news).forEach(([name, part]) => shows[name](part)),
  (up) => (byId("offline").hidden = up),
);

wireControls(send);
link.open();
