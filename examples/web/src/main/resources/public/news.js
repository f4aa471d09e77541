// Puts into words what happens in a room besides the stones.
/** @import { Request, Room } from "./classes.wasm-runtime.js" */
/** @import { State } from "./connection.js" */
import { isTemporary } from "./storage.js";
import { text } from "./text.js";

/** @type {Request[]} */
export const REQUESTS = ["TAKE_BACK", "DRAW"];

/**
 * Returns what has happened between two states of a room, or an empty string.
 * @type {(before: Room, after: Room, state: State) => string}
 */
export function newsOf(before, after, { names, seat }) {
  const { game } = after;
  const added = game.actions.slice(before.game.actions.length);
  if (game.over) {
    return "";
  } else if (before.game.over) {
    return text("rematchBegins");
  } else if (game.actions.length < before.game.actions.length) {
    return text("takenBack");
  }
  const closed = REQUESTS.filter((request) => before[request].askedBy >= 0 && after[request].askedBy < 0);
  const news = closed.map((request) => text(`declined.${request}`));
  if (added.some((action) => action.startsWith("take="))) {
    const sides = seat < 0 ? text("sides", names[game.seatOfX], names[1 - game.seatOfX])
      : text("yourSide", seat === game.seatOfX ? "X" : "O");
    news.push(text(game.seatOfX === before.game.seatOfX ? "notSwapped" : "swapped"), sides);
  }
  const [kind, number] = added.at(-1)?.split("=") ?? [];
  if (kind === "pass") {
    news.push(text("passed", game.sideToMove === "X" ? "O" : "X"));
  } else if (kind === "declare" && game.seatToAct !== seat) {
    // The player who must act now reads the number in the status.
    news.push(text("declared", number));
  }
  return news.join(" ");
}

/**
 * Returns what the visitor should know for as long as it is true, or an empty string.
 * @type {(room: Room, state: State) => string}
 */
export function standingNews(room, { names, seat, present, rematchBy }) {
  if (names.length < 2) {
    return isTemporary() ? text("temporary") : seat < 0 ? room.game.howToWin : "";
  } else if (seat < 0) {
    return text("watching");
  }
  const other = names[1 - seat];
  const news = REQUESTS.filter((request) => room[request].askedBy >= 0).map((request) =>
    (room[request].askedBy === seat ? text(`asked.${request}`) : `${text(`asks.${request}`, other)} ${text("pressAnswer")}`));
  if (rematchBy >= 0) {
    news.push(rematchBy === seat ? text("asked.rematch") : text("asks.rematch", other));
  }
  if (!room.game.over && !present.includes(1 - seat)) {
    news.push(text("isAway", other));
  }
  if (!room.game.over && room.clock !== "none" && !room.running && (!room.canAbort || room.game.actions.length === 0)) {
    news.push(text(room.canAbort ? "aboutClocks" : "interrupted"));
  }
  return news.join(" ");
}
