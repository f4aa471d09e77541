// A game against the computer.
/** @import { Game } from "./classes.wasm-runtime.js" */
import { ask, notify, setButton } from "./controls.js";
import { cancelSearch, search } from "./engine.js";
import { library } from "./library.js";
import { showPlayers, showRules } from "./panel.js";
import { closeReview, openReview } from "./review.js";
import { isTemporary, read, write } from "./storage.js";
import { text } from "./text.js";
import { deadFive, showTurn } from "./turn.js";

/** @typedef {{game: Game, strength: number, seat: number}} Solo `seat` is the player's seat */

const KEY = "caro.solo";

/** @type {Solo} */
let solo;

/** Returns the saved game, or nothing if there is none. A game that cannot be read is kept under another key. */
export function savedGame() {
  const saved = read(KEY);
  try {
    const { game, strength, seat } = JSON.parse(saved ?? "");
    if (Number.isInteger(strength) && strength >= 1 && strength <= 20 && (seat === 0 || seat === 1)) {
      return { game: library.game(game, 0), strength, seat };
    }
  } catch {
    // The text is handled below, in the same way as one with a wrong strength or seat.
  }
  if (saved !== null) {
    write(`${KEY}.unreadable`, saved);
  }
  return undefined;
}

export function saveGame(/** @type {Solo} */ next) {
  write(KEY, stored(next));
}

function stored(/** @type {Solo} */ { game, strength, seat }) {
  return JSON.stringify({ game: game.text, strength, seat });
}

export function playSolo() {
  // Another tab may have moved, and this one must not write over that tab's game.
  addEventListener("storage", (event) => event.key === KEY && cancelSearch());
  addEventListener("focus", () => read(KEY) !== stored(solo) && showSavedGame());
  showSavedGame();
}

export function showSavedGame() {
  const saved = savedGame();
  const unreadable = !saved && read(KEY) !== null;
  solo = saved ?? { game: library.start("caro", 15, 0), strength: 3, seat: 0 };
  show(solo.game);
  if (unreadable || isTemporary()) {
    notify(text(unreadable ? "unreadable" : "temporary"));
  }
}

/** @param {Game} game */
function show(game) {
  cancelSearch();
  closeReview();
  solo.game = game;
  saveGame(solo);
  const { seat, strength } = solo;
  const mine = !game.over && game.seatToAct === seat;
  const names = [0, 1].map((each) => text(each === seat ? "you" : "computer"));
  showPlayers(game, names, seat, [0, 1].map((each) => (each === seat ? "" : text("level", strength))));
  showRules(game, "none", () => library.sgf(game.text, false, names[0], names[1]));

  // The computer answers at once, so the player's own five that did not win is still explained after the answer.
  const reason = deadFive(game) ?? (mine && game.actions.length ? deadFive(library.game(game.text, 1)) : undefined);
  const notice = reason?.sentences ?? (game.actions.length < 2 ? game.howToWin : "");
  const waiting = game.over ? "" : library.refusalNamed("NOT_YOUR_TURN");
  showTurn({ game, act: mine ? play : undefined, reason, notice, waiting });

  setButton("undo", game.actions.length > seat && (game.over ? () => ask(text("sureUndo"), text("undo"), undo) : undo));
  setButton("hint", mine && hint);
  setButton("review", game.over && (() => openReview(game)));
  setButton("again", game.over && (() => ask(text("sureAgain"), text("again"), again)), true);
  if (!game.over && !mine) {
    search({ task: "choose", game: game.text, strength }, play);
  }
}

function play(/** @type {string} */ action) {
  show(library.apply(solo.game.text, action));
}

function hint() {
  const { game } = solo;
  notify(text("thinking"));
  search({ task: "hint", game: game.text }, (/** @type {string} */ cell) => {
    const reason = library.explain(game.text, cell);
    showTurn({ game, act: play, hint: cell, reason, notice: `${text("try", cell)} ${reason.sentences}` });
  });
}

function undo() {
  const before = library.game(solo.game.text, 1);
  show(before.seatToAct === solo.seat ? before : library.game(before.text, 1));
}

function again() {
  solo.seat = 1 - solo.seat;
  show(library.game(solo.game.restart, 0));
}
