// Shows the clocks of a room. They keep running while the page has no connection, as they do on the server.
/** @import { Room } from "./classes.wasm-runtime.js" */
/** @import { State } from "./connection.js" */
import { serverTime } from "./connection.js";
import { $ } from "./controls.js";

let ticking = 0;

/** @type {(room: Room, state: State) => void} */
export function showClocks(room, state) {
  const tick = () => room.timeLeft.forEach((millis, seat) => {
    const used = room.running && seat === room.game.seatToAct ? serverTime() - state.now : 0;
    const seconds = Math.ceil(Math.max(0, millis - used) / 1000);
    $(`#player${seat} time`).textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    $(`#player${seat} time`).className = seconds <= 10 ? "O" : "";
  });
  clearInterval(ticking);
  if (room.clock !== "none" && state.names.length === 2) {
    ticking = setInterval(tick, 200);
    tick();
  }
}
