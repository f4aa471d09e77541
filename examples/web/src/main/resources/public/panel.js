// Shows the players, the status, and the dialog with the rules.
/** @import { Game } from "./classes.wasm-runtime.js" */
import { $, openDialog, setButton } from "./controls.js";
import { clockText, openingText, rulesText, text } from "./text.js";

/**
 * Shows who plays which side, and what the player must do or how the game ended.
 * @param {Game} game
 * @param {string[]} names by seat
 * @param {number} mySeat
 * @param {string[]} notes a few words to show under each name
 */
export function showPlayers(game, names, mySeat, notes) {
  for (const seat of [0, 1]) {
    const side = seat === game.seatOfX ? "X" : "O";
    Object.assign($(`#player${seat} b`), { textContent: side, className: side });
    $(`#player${seat} bdi`).textContent = names[seat] ?? "…";
    $(`#player${seat} small`).textContent = notes[seat];
    $(`#player${seat}`).className = !game.over && game.seatToAct === seat ? "acting" : "";
  }
  const mine = !game.over && game.seatToAct === mySeat && names.length === 2;
  if (game.over) {
    const verdict = game.winner < 0 || mySeat < 0 ? "" : text(game.winner === mySeat ? "youWin" : "youLose");
    $("#status").textContent = `${verdict} ${game.prompt}`.trim();
  } else {
    $("#status").textContent = mine ? `${text("yourTurn")} ${game.prompt}` : text("turnOf", names[game.seatToAct]);
  }
  document.title = mine ? `● ${text("yourTurn")} Caro` : "Caro";
}

/** Returns the name of the rules, the size, and any opening and clock, in one line. */
export function termsOf(/** @type {Game} */ game, clock = "none") {
  const opening = game.opening === "NONE" ? "" : openingText(game.opening);
  return [rulesText(game.rules), `${game.size} × ${game.size}`, opening, clock === "none" ? "" : clockText(clock)]
    .filter(Boolean).join(" · ");
}

/**
 * Prepares the dialog that explains the rules and offers the game's record.
 * @param {Game} game
 * @param {string} clock
 * @param {() => string} sgf
 */
export function showRules(game, clock, sgf) {
  $("#about h2").textContent = termsOf(game, clock);
  $("#about p").textContent = [
    game.howToWin,
    /renju|omok/.test(game.rules) || game.fouls.X.length || game.fouls.O.length ? text("aboutFouls") : "",
    game.marks.includes("WALL") ? text("aboutWalls") : "",
    clock === "none" ? "" : text("aboutClocks"),
  ].filter(Boolean).join("\n\n");
  setButton("info", () => openDialog("#about"));
  $("#sgf").onclick = () => {
    const href = `data:application/x-go-sgf;charset=utf-8,${encodeURIComponent(sgf())}`;
    Object.assign(document.createElement("a"), { href, download: "caro.sgf" }).click();
  };
}
