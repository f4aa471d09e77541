// While a room has an empty seat, this shows the link to the host, and the form to join to everybody else.
/** @import { Room } from "./classes.wasm-runtime.js" */
/** @import { State } from "./connection.js" */
import { $, notify, settle } from "./controls.js";
import { termsOf } from "./panel.js";
import { text } from "./text.js";

/** @type {(room: Room, state: State, join: (name: string) => void) => void} */
export function showInvitation(room, { names, seat }, join) {
  const full = names.length === 2;
  if (full && !($("#invite").hidden && $("#join").hidden)) {
    settle();
  }
  $("#invite").hidden = full || seat < 0;
  $("#join").hidden = full || seat >= 0;
  if (full) {
    return;
  }
  /** @type {HTMLInputElement[]} */
  const [link, name] = [$("#invite input"), $("#join input")];
  $("#status").textContent = text(seat < 0 ? "invited" : "waiting", names[0]);
  $("#join p").textContent = termsOf(room.game, room.clock);
  $("#join").onsubmit = (event) => {
    event.preventDefault();
    join(name.value);
  };
  link.value = location.href;
  link.onfocus = () => link.select();
  $("#copy").onclick = () => copy(link);
}

/** @param {HTMLInputElement} link */
async function copy(link) {
  try {
    await navigator.clipboard.writeText(link.value);
    notify(text("copied"));
  } catch {
    // Only a page on HTTPS or localhost has a clipboard, and the browser may still refuse it.
    link.focus();
    link.select();
    notify(text("copyByHand"));
  }
}
