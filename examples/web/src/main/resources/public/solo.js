/** @import { GameView, Judgement } from "./classes.wasm-runtime.js" */
import { showBoard } from "./board.js";
import { library } from "./library.js";
import { $, download, notify, showButtons, showPlayers } from "./panel.js";
import { text } from "./text.js";

/** @typedef {{game: string, strength: number, seat: number}} Saved */

/** @type {Saved} */
const saved = JSON.parse(localStorage.getItem("caro.solo") ?? "null") ?? { game: library.start("caro", 15), strength: 3, seat: 0 };
let game = library.game(saved.game);
/** @type {Worker | undefined} */
let worker;
let busy = false;

/** Keeps a new game for the next time that the page loads, unless the player would rather finish the old one. */
export function saveNewGame(/** @type {Saved} */ next) {
  const kept = library.game(JSON.parse(localStorage.getItem("caro.solo") ?? stored()).game);
  const replaces = kept.ending() || kept.plies().length < 4 || confirm(text("sureNew"));
  if (replaces) {
    cancel();
    Object.assign(saved, next);
    game = library.game(next.game);
    localStorage.setItem("caro.solo", stored());
  }
  return replaces;
}

export function playSolo() {
  $("#terms").textContent = text(game.rules());
  // Another tab may have moved, and this one must not write over its game.
  addEventListener("storage", (event) => event.key === "caro.solo" && cancel());
  addEventListener("focus", () => localStorage.getItem("caro.solo") !== stored() && location.reload());
  show(game);
}

function stored() {
  return JSON.stringify({ ...saved, game: game.text() });
}

/** A search in WebAssembly cannot be interrupted, so its worker is ended. */
function cancel() {
  if (busy) {
    worker?.terminate();
    worker = undefined;
    busy = false;
  }
}

/**
 * @template T
 * @param {string} task
 * @param {(answer: T) => void} done
 * @param {(judgement: Judgement) => void} [progress]
 */
function ask(task, done, progress) {
  cancel();
  busy = true;
  worker ??= new Worker("worker.js", { type: "module" });
  worker.onerror = () => notify(text("failed"));
  worker.onmessage = ({ data }) => {
    busy = "judgement" in data;
    return busy ? progress?.(data.judgement) : done(data.answer);
  };
  worker.postMessage({ task, game: game.text(), strength: saved.strength });
}

/** @param {GameView} next */
function show(next) {
  cancel();
  game = next;
  localStorage.setItem("caro.solo", stored());
  const over = Boolean(game.ending());
  const mine = !over && game.seatToAct() === saved.seat;
  const names = [0, 1].map((seat) => (seat === saved.seat ? text("you") : text("computer", saved.strength)));
  const act = (/** @type {string} */ action) => show(game.apply(action));
  const hint = () => {
    notify(text("thinking"));
    ask("hint", (/** @type {string} */ cell) => {
      notify(text("try", cell));
      showBoard({ game, act, hint: cell });
    });
  };
  notify("");
  $("#review").hidden = true;
  showBoard({ game, act: mine ? act : undefined });
  showPlayers(game, names, saved.seat);
  showButtons("#actions", [
    ...(over ? [{ label: text("again"), primary: true, run: again }] : []),
    { label: text("undo"), disabled: game.plies().length <= saved.seat, run: undo },
    over ? { label: text("review"), run: review } : { label: text("hint"), disabled: !mine, run: hint },
    download(() => game.sgf(names[0], names[1])),
  ]);
  if (!over && !mine) {
    ask("choose", act);
  }
}

function undo() {
  const before = game.undo();
  show(before.seatToAct() === saved.seat ? before : before.undo());
}

function again() {
  saved.seat = 1 - saved.seat;
  show(library.game(library.start(game.rules(), game.size())));
}

function review() {
  const plies = game.plies();
  const points = ["0,1", "0,0.5"];
  /** @type {import("./panel.js").Action[]} */
  const mistakes = [];
  $("#review").hidden = false;
  $("#review svg").setAttribute("viewBox", `0 0 ${plies.length} 1`);
  notify(text("thinking"));
  const done = (/** @type {number[]} */ accuracy) => notify(text("accuracy", ...accuracy.map(Math.round)));
  ask("review", done, ([ply, grade, missedWin, better, chanceOfX]) => {
    points.push(`${ply},${1 - chanceOfX}`);
    $("#review polygon").setAttribute("points", `${points.join(" ")} ${ply},1`);
    if (grade !== "GOOD") {
      const label = `${ply}. ${"OX"[ply % 2]} ${plies[ply - 1]}: ${text("better", text(missedWin ? "missedWin" : grade), better)}`;
      mistakes.push({ label, run: () => showBoard({ game, ply, hint: better }) });
    }
    showButtons("#mistakes", mistakes);
  });
}
