// Draws the board, and reports which cell the player has tapped.
/** @import { Explanation, Game } from "./classes.wasm-runtime.js" */
import { $ } from "./controls.js";
import { text } from "./text.js";

/**
 * @typedef {object} Picture
 * @property {Game} game
 * @property {Set<string>} [open] the cells that the player may play now; the other empty cells are shaded
 * @property {string} [chosen] a cell whose stone is not played yet
 * @property {string} [hint] a cell to point out
 * @property {Pick<Explanation, "lines" | "run">} [reason] the lines to draw
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {HTMLButtonElement[]} */
let buttons = [];
let byTouch = false;

/**
 * @param {Picture} picture
 * @param {(cell: string, byTouch: boolean) => void} tapped
 */
export function drawBoard({ game, open, chosen, hint, reason }, tapped) {
  if (buttons.length !== game.cells.length) {
    build(game);
  }
  const last = game.actions.findLast((action) => game.cells.includes(action));
  const aim = chosen ? place(game, chosen) : undefined;
  buttons.forEach((button, index) => {
    const [cell, mark] = [game.cells[index], game.marks[index]];
    const empty = mark === "EMPTY";
    const classes = {
      wall: mark === "WALL",
      last: cell === last,
      won: game.winningLine.includes(cell),
      offer: empty && game.offers.includes(cell),
      hint: cell === hint,
      chosen: cell === chosen,
      aimed: aim && (index % game.size === aim.x || Math.floor(index / game.size) === aim.y),
      foulX: game.fouls.X.includes(cell),
      foulO: game.fouls.O.includes(cell),
      closed: empty && open?.size && !open.has(cell),
    };
    button.className = Object.entries(classes).flatMap(([name, on]) => (on ? [name] : [])).join(" ");
    if (classes.offer || classes.chosen || mark === "X" || mark === "O") {
      button.dataset.mark = empty ? game.sideToMove : mark;
    } else {
      delete button.dataset.mark;
    }
    const words = [empty ? "" : classes.wall ? text("wall") : mark, classes.offer ? text("offered") : "",
      classes.foulX ? text("foul", "X") : "", classes.foulO ? text("foul", "O") : ""];
    button.ariaLabel = [cell, ...words].filter(Boolean).join(" ");
    button.onclick = () => tapped(cell, byTouch);
  });
  const run = reason?.run.length ? [{ side: "", stones: reason.run }] : [];
  $("#lines").replaceChildren(...[...(reason?.lines ?? []), ...run].map((line) => drawLine(game, line)));
}

/** @type {(game: Game, cell: string) => {x: number, y: number}} */
function place(game, cell) {
  const index = game.cells.indexOf(cell);
  return { x: index % game.size, y: Math.floor(index / game.size) };
}

/** @type {(game: Game, line: {side: string, stones: string[]}) => Element} */
function drawLine(game, { side, stones }) {
  const [from, to] = [place(game, stones[0]), place(game, stones[stones.length - 1])];
  const line = document.createElementNS("http://www.w3.org/2000/svg", "line");
  for (const [name, value] of Object.entries({ x1: from.x, y1: from.y, x2: to.x, y2: to.y, class: side })) {
    line.setAttribute(name, String(value));
  }
  return line;
}

/** @param {Game} game */
function build({ size, cells }) {
  buttons = cells.map((cell, index) => {
    const [x, y] = [index % size, Math.floor(index / size)];
    const button = document.createElement("button");
    button.value = button.title = cell;
    if (x === 0 || y === 0) {
      button.dataset.edge = (y ? "" : cell.replace(/\d+/, "")) + (x ? "" : y + 1);
    }
    button.tabIndex = x === size >> 1 && y === x ? 0 : -1;
    button.onfocus = () => buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1));
    button.onpointerdown = (event) => {
      byTouch = event.pointerType !== "mouse";
    };
    button.onkeydown = (event) => {
      byTouch = false;
      if (event.key in ARROWS) {
        event.preventDefault();
        const [dx, dy] = ARROWS[event.key];
        buttons[((y + dy + size) % size) * size + ((x + dx + size) % size)].focus();
      }
    };
    return button;
  });
  $("#board").style.setProperty("--size", String(size));
  $("#board").ariaLabel = text("board");
  $("#board").replaceChildren(...buttons);
  $("#lines").setAttribute("viewBox", `-0.5 -0.5 ${size} ${size}`);
}
