/** @import { GameView } from "./classes.wasm-runtime.js" */
import { $, notify } from "./panel.js";
import { text } from "./text.js";

/**
 * @typedef {object} Scene
 * @property {GameView} game
 * @property {(action: string) => void} [act] absent unless the player is to act
 * @property {string} [hint] a cell to point out
 * @property {number} [ply] shows the board after so many plies
 */

const FOULS = ["OVERLINE", "DOUBLE_FOUR", "DOUBLE_THREE", "RESTRICTED"];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Scene} */
let scene;
/** @type {HTMLButtonElement[]} */
let cells = [];
/** A finger is wider than a cell, so a tap only chooses one. A second tap, or the button, plays it. */
let chosen = "";
let byTouch = false;

/** @param {Scene} next */
export function showBoard(next) {
  chosen = next.act && scene?.game.text() === next.game.text() ? chosen : "";
  scene = next;
  if (cells.length !== next.game.size() ** 2) {
    build(next.game.size());
  }
  paint();
}

/** @param {number} size */
function build(size) {
  cells = Array.from({ length: size * size }, (_, index) => {
    const [x, y] = [index % size, Math.floor(index / size)];
    const cell = document.createElement("button");
    cell.value = cell.title = String.fromCharCode(97 + x) + (y + 1);
    if (x === 0 || y === 0) {
      cell.dataset.edge = (y ? "" : cell.value[0]) + (x ? "" : y + 1);
    }
    cell.tabIndex = x === size >> 1 && y === x ? 0 : -1;
    cell.onfocus = () => cells.forEach((other) => (other.tabIndex = other === cell ? 0 : -1));
    cell.onpointerdown = (event) => (byTouch = event.pointerType !== "mouse");
    cell.onclick = () => choose(cell.value, byTouch && chosen !== cell.value);
    cell.onkeydown = (event) => {
      byTouch = false;
      if (event.key in ARROWS) {
        event.preventDefault();
        const [dx, dy] = ARROWS[event.key];
        cells[((y + dy + size) % size) * size + ((x + dx + size) % size)].focus();
      }
    };
    return cell;
  });
  $("#board").style.setProperty("--size", String(size));
  $("#board").ariaLabel = text("board");
  $("#board").replaceChildren(...cells);
}

/** @param {string} cell */
function actionAt(cell) {
  return scene.game.refusal(cell) === "WRONG_ACTION" && scene.game.duty() !== "PICK" ? `offer=${cell}` : cell;
}

/** @type {(cell: string, tentative: boolean) => void} */
function choose(cell, tentative) {
  const refusal = scene.game.ending() ? "GAME_OVER" : scene.act ? scene.game.refusal(actionAt(cell)) : "NOT_YOUR_TURN";
  notify(text(refusal));
  chosen = !refusal && tentative ? cell : "";
  paint();
  if (!refusal && !tentative) {
    scene.act?.(actionAt(cell));
  }
}

function paint() {
  const { game, act, hint, ply } = scene;
  const plies = game.plies().slice(0, ply);
  const offers = game.offers();
  const line = ply === undefined ? game.winningLine() : [];
  const mayPoint = game.duty() !== "DECLARE" && act && game.legalActions().some((action) => /\d$/.test(action));
  for (const cell of cells) {
    const name = cell.value;
    const played = plies.indexOf(name);
    const refusal = played < 0 && mayPoint ? game.refusal(actionAt(name)) : "";
    const classes = {
      last: played >= 0 && played === plies.length - 1,
      won: line.includes(name),
      offer: played < 0 && offers.includes(name),
      hint: name === hint,
      chosen: name === chosen,
      aimed: chosen && (name[0] === chosen[0] || name.slice(1) === chosen.slice(1)),
      forbidden: FOULS.includes(refusal),
      closed: refusal && !FOULS.includes(refusal),
    };
    cell.className = Object.entries(classes).flatMap(([key, on]) => (on ? [key] : [])).join(" ");
    const mark = played >= 0 ? "XO"[played % 2] : classes.offer || classes.chosen ? "XO"[plies.length % 2] : "";
    if (mark) {
      cell.dataset.mark = mark;
    } else {
      delete cell.dataset.mark;
    }
    cell.ariaLabel = `${name} ${played >= 0 ? mark : text(refusal)}`.trim();
  }
  Object.assign($("#confirm"), { disabled: !chosen, textContent: chosen ? text("play", chosen) : text("tap"), onclick: () => choose(chosen, false) });
}
