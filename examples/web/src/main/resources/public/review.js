// The review of a finished game. The player steps from mistake to mistake, and can return to the final position.
/** @import { Game, Judgement, Side } from "./classes.wasm-runtime.js" */
import { $, notify, setButton } from "./controls.js";
import { search } from "./engine.js";
import { library } from "./library.js";
import { text } from "./text.js";
import { showTurn } from "./turn.js";

const PARTS = ["#previous", "#next", "#final", "#graph"];

/** Hides the review's controls. They keep their places. */
export function closeReview() {
  ["previous", "next", "final"].forEach((id) => setButton(id, false));
  PARTS.forEach((part) => $(part).classList.add("unused"));
}

/** @param {Game} game */
export function openReview(game) {
  const plies = game.actions.length;
  const points = ["0,1", "0,0.5"];
  /** @type {Judgement[]} */
  const mistakes = [];
  setButton("review", false);
  PARTS.forEach((part) => $(part).classList.remove("unused"));
  $("#graph").setAttribute("viewBox", `0 0 ${plies} 1`);
  $("#graph polygon").removeAttribute("points");
  notify(text("reviewing", 0, plies));

  const progress = (/** @type {Judgement} */ move) => {
    points.push(`${move.ply},${1 - move.chanceOfX}`);
    $("#graph polygon").setAttribute("points", `${points.join(" ")} ${move.ply},1`);
    notify(text("reviewing", move.ply, plies));
    if (move.mistake) {
      mistakes.push(move);
    }
  };
  search({ task: "review", game: game.text }, (/** @type {Record<Side, number>} */ accuracy) => {
    const advice = mistakes.length ? text("mistakes", mistakes.length) : text("noMistakes");
    browse(game, mistakes, `${text("accuracy", Math.round(accuracy.X), Math.round(accuracy.O))} ${advice}`);
  }, progress);
}

/** @type {(game: Game, mistakes: Judgement[], summary: string) => void} */
function browse(game, mistakes, summary) {
  const ending = $("#status").textContent;
  // The index -1 stands for the final position.
  const go = (/** @type {number} */ index) => {
    const move = mistakes[index];
    if (move) {
      showTurn({ game: library.game(game.text, game.actions.length - move.ply), hint: move.betterLine[0], reason: move, notice: move.sentences });
    } else {
      showTurn({ game, notice: summary });
    }
    $("#status").textContent = move ? text("mistake", index + 1, mistakes.length, move.ply, "OX"[move.ply % 2]) : ending;
    $("#graph line").setAttribute("transform", `translate(${move?.ply ?? 0})`);
    setButton("previous", index > 0 && (() => go(index - 1)));
    setButton("next", index + 1 < mistakes.length && (() => go(index + 1)), index < 0);
    setButton("final", index >= 0 && (() => go(-1)));
  };
  go(-1);
}
