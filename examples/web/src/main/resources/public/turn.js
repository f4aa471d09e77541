// Turns the player's taps into one action: a stone, an offer, a side, a number of offers or a pass.
/** @import { Explanation, Game } from "./classes.wasm-runtime.js" */
/** @import { Picture } from "./board.js" */
import { drawBoard } from "./board.js";
import { $, ask, notify, setButton } from "./controls.js";
import { library } from "./library.js";
import { text } from "./text.js";

/**
 * @typedef {object} Turn
 * @property {(action: string) => void} [act] sends an action; it is absent unless the player is to act
 * @property {string} [waiting] what to say if the player taps the board while `act` is absent
 * @property {string} [notice] the notice that stays while the player aims at a cell
 * @property {boolean} [passes] whether the game needs a button to pass
 */
/** @typedef {Picture & Turn} Scene */

/** @type {Scene} */
let scene;
/** The action that the confirm button would send. A finger is wider than a cell, so a first tap only chooses one. */
let chosen = "";

/** @param {Scene} next */
export function showTurn(next) {
  chosen = next.act && scene?.game.text === next.game.text ? chosen : "";
  scene = next;
  notify(next.notice ?? "");
  paint();
}

/** Returns the cell that an action is on, or an empty string. */
export function cellOf(/** @type {string} */ action) {
  return action.match(/^(?:offer=)?([a-z]+\d+)$/)?.[1] ?? "";
}

/** Returns the explanation of the last move if it made a five that does not win, because that surprises players. */
export function deadFive(/** @type {Game} */ game) {
  const last = game.actions.at(-1) ?? "";
  const move = !game.over && game.cells.includes(last) && library.explain(library.game(game.text, 1).text, last);
  return move && move.run.length ? { ...move, lines: [] } : undefined;
}

/** @param {Explanation} [foul] the reason why the cell that was just tapped is forbidden */
function paint(foul) {
  const legal = scene.act ? scene.game.legalActions : [];
  const open = new Set(legal.map(cellOf).filter(Boolean));
  drawBoard({ ...scene, open, chosen: cellOf(chosen) || scene.chosen, reason: foul ?? scene.reason }, tap);
  showChoices(legal);
  const [kind, value] = chosen.includes("=") ? chosen.split("=") : ["play", chosen];
  setButton("confirm", chosen !== "" && (() => submit(chosen)), true);
  $("#confirm").textContent = chosen ? text(`confirm.${kind}`, value) : open.size ? text("tap") : "";
  $("#confirm").classList.toggle("unused", !chosen && !open.size);
}

/** Shows the controls for those actions of this game that are not on the board. */
function showChoices(/** @type {string[]} */ legal) {
  const { opening } = scene.game;
  if (opening !== "NONE") {
    setButton("takeX", legal.includes("take=x") && (() => submit("take=x")), true);
    setButton("takeO", legal.includes("take=o") && (() => submit("take=o")), true);
  }
  if (opening === "YAMAGUCHI" || opening === "SOOSYRV_8") {
    const numbers = legal.filter((action) => action.startsWith("declare="));
    const list = /** @type {HTMLSelectElement} */ ($("#declare"));
    // Replacing the options would close the list while the player is choosing.
    if (list.length !== numbers.length + 1) {
      list.replaceChildren(new Option(text("number"), ""), ...numbers.map((action) => new Option(action.split("=")[1], action)));
    }
    Object.assign(list, { hidden: false, disabled: !numbers.length, className: "primary" });
    list.onchange = () => {
      chosen = list.value;
      paint();
    };
  }
  if (scene.passes) {
    setButton("pass", legal.includes("pass") && (() => ask(text("surePass"), text("pass"), () => submit("pass"))));
  }
}

/** @type {(cell: string, byTouch: boolean) => void} */
function tap(cell, byTouch) {
  const { game, act } = scene;
  if (!act) {
    return notify(scene.waiting || (scene.notice ?? ""));
  }
  const action = game.legalActions.some((legal) => legal.startsWith("offer=")) ? `offer=${cell}` : cell;
  const refusal = library.refusal(game.text, action);
  if (!refusal && (!byTouch || chosen === action)) {
    return submit(action);
  }
  const foul = game.fouls[game.sideToMove].includes(cell) ? library.explain(game.text, cell) : undefined;
  chosen = refusal ? "" : action;
  notify(foul?.sentences ?? (refusal || scene.notice) ?? "");
  paint(foul && { ...foul, lines: foul.lines.filter((line) => line.side === game.sideToMove) });
}

/** @param {string} action */
function submit(action) {
  const { game } = scene;
  const send = () => scene.game.text === game.text && scene.act?.(action);
  // Where the player could take a side instead, a tap on the board commits them to more stones or offers.
  if (cellOf(action) && game.legalActions.includes("take=x")) {
    const kind = action.startsWith("offer=") ? "offer" : "play";
    ask(text(`sure.${kind}`, cellOf(action)), text(`confirm.${kind}`, cellOf(action)), send);
  } else {
    send();
  }
}
