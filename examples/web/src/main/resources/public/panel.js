/** @import { GameView } from "./classes.wasm-runtime.js" */
import { text } from "./text.js";

/** @typedef {{label: string, run: () => void, disabled?: boolean, primary?: boolean}} Action */

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @returns {T}
 */
export function $(selector) {
  return /** @type {T} */ (document.querySelector(selector));
}

/** @param {string} message a refusal or other news, which stays until the next move */
export function notify(message) {
  $("#notice").textContent = message;
}

/**
 * A button whose label is unchanged is kept, and with it the keyboard's focus.
 * @param {string} selector
 * @param {Action[]} actions
 */
export function showButtons(selector, actions) {
  const old = [...$(selector).querySelectorAll("button")];
  const focused = old.find((button) => button === document.activeElement);
  $(selector).replaceChildren(...actions.map(({ label, run, disabled = false, primary = false }) =>
    Object.assign(old.find((button) => button.textContent === label) ?? document.createElement("button"),
      { textContent: label, onclick: run, disabled, className: primary ? "primary" : "" })));
  focused?.focus();
}

/**
 * Shows who plays which side, and whose turn it is or who has won.
 * @param {GameView} game
 * @param {string[]} names by seat
 * @param {number} mySeat
 */
export function showPlayers(game, names, mySeat) {
  for (const seat of [0, 1]) {
    const side = seat === game.seatOfX() ? "x" : "o";
    Object.assign($(`#player${seat} b`), { textContent: side.toUpperCase(), className: side });
    $(`#player${seat} bdi`).textContent = names[seat] ?? "…";
    $(`#player${seat}`).className = !game.ending() && game.seatToAct() === seat ? "acting" : "";
  }
  $("#status").textContent = status(game, names, mySeat);
  document.title = !game.ending() && game.seatToAct() === mySeat ? `● ${text("PLACE")} · Caro` : "Caro";
}

/** @type {(game: GameView, names: string[], mySeat: number) => string} */
function status(game, names, mySeat) {
  if (game.ending()) {
    const winner = game.winner();
    return `${text(winner < 0 ? "drawn" : winner === mySeat ? "youWin" : "wins", names[winner])} ${text(game.ending())}`;
  } else if (game.seatToAct() !== mySeat) {
    return text("turnOf", names[game.seatToAct()]);
  }
  const other = game.duty() === "CHOOSE_COLOUR" && game.legalActions().find((action) => !action.startsWith("take="));
  return text(game.duty()) + (other ? text(other.startsWith("offer=") ? "orOffer" : "orPlace") : "");
}

/** @type {(sgf: () => string) => Action} */
export const download = (sgf) => ({
  label: text("sgf"),
  run() {
    const href = `data:application/x-go-sgf;charset=utf-8,${encodeURIComponent(sgf())}`;
    Object.assign(document.createElement("a"), { href, download: "caro.sgf" }).click();
  },
});
