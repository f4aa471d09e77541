// The dialog for a new game.
import { checkServer, openRoom } from "./connection.js";
import { $, ask, closeDialog, openDialog, setButton } from "./controls.js";
import { leaveRoom, refusalText } from "./friend.js";
import { library } from "./library.js";
import { saveGame, savedGame, showSavedGame } from "./solo.js";
import { goTo, read, write } from "./storage.js";
import { clockText, openingText, rulesText, text } from "./text.js";

/** The presets come first. The rules with a colon are house rules, in the form that `RuleSet.named` reads. */
const RULES = ["caro", "freestyle", "standard", "renju", "omok", "caro-exact", "caro-edge",
  "caro-four:4-open-open:5up-unblocked", "open-four:4-open-open:5up", "handicap:x5:o5up", "own"];

/** @type {[field: string, values: string[], label: (value: string) => string][]} */
const CHOICES = [
  ["rules", RULES, (rules) => rulesText(rules.split(":")[0])],
  ["size", ["9", "11", "13", "15", "17", "19", "20", "25", "30"], (size) => `${size} × ${size}`],
  ["walls", ["0", "3", "6", "10", "20"], (walls) => (walls === "0" ? text("none") : text("randomWalls", walls))],
  ["strength", Array.from({ length: 20 }, (_, index) => String(index + 1)), (strength) => `${strength} / 20`],
  ["seat", ["0", "1"], (seat) => text(seat === "0" ? "first" : "second")],
  ["opening", ["NONE", "SWAP", "SWAP2", "RIF", "YAMAGUCHI", "SOOSYRV_8", "TARAGUCHI_10"], openingText],
  ["clock", ["none", "60+1", "180+2", "300+5", "600+10", "30/turn"], clockText],
];
const DEFAULTS = { mode: "solo", name: "", own: "", rules: "caro", size: "15", walls: "0", strength: "3", seat: "0", opening: "NONE", clock: "300+5" };

/** @type {HTMLFormElement} */
const form = $("#setup form");
/** Why this page cannot open a room, if that is known. */
let noRooms = "";

/** Fills in the dialog as it was last left. */
export function prepareSetup() {
  for (const [field, values, label] of CHOICES) {
    $(`#setup [name=${field}]`).append(...values.map((value) => new Option(label(value), value)));
  }
  const last = lastChoices();
  for (const [field, usual] of Object.entries(DEFAULTS)) {
    const input = /** @type {HTMLInputElement} */ (form.elements.namedItem(field));
    input.value = last?.[field] ?? usual;
    // A list has no value if the saved one is not among its options.
    input.value ||= usual;
  }
  /** @type {HTMLInputElement} */ ($("#join input")).value = choices().name;
  setButton("new", () => leaveRoom(openSetup));
  $("#cancel").onclick = () => closeDialog("#setup");
  form.oninput = form.onchange = check;
  form.onsubmit = (event) => {
    event.preventDefault();
    write("caro.setup", JSON.stringify(choices()));
    return choices().mode === "friend" ? startRoom() : startSolo();
  };
}

async function openSetup() {
  check();
  openDialog("#setup");
  noRooms = refusalText(await checkServer());
  check();
}

function lastChoices() {
  try {
    return JSON.parse(read("caro.setup") ?? "{}");
  } catch {
    return {};
  }
}

function choices() {
  return /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
}

function chosenRules() {
  const { rules, own } = choices();
  return rules === "own" ? own.trim() : rules;
}

/** Describes the chosen rules, and says at once why a game cannot start. */
function check() {
  const friend = choices().mode === "friend";
  let problem = friend ? noRooms : "";
  $("#meaning").textContent = text("aboutHouseRule");
  if (chosenRules()) {
    try {
      const game = library.start(chosenRules(), 9, 0);
      $("#meaning").textContent = game.howToWin;
      problem ||= friend || computerPlays(game.text) ? "" : text("beyondComputer");
    } catch (error) {
      problem ||= text("badRule", /** @type {Error} */ (error).message);
    }
  }
  $("#problem").textContent = problem;
  /** @type {HTMLButtonElement} */ ($("#start")).disabled = problem !== "" || !chosenRules();
}

/** The engine refuses the house rules that it cannot play. At its lowest strength it answers at once. */
function computerPlays(/** @type {string} */ game) {
  try {
    return library.choose(game, 1) !== "";
  } catch {
    return false;
  }
}

async function startRoom() {
  const { name, size, walls, opening, clock } = choices();
  const answer = await openRoom({ name, rules: chosenRules(), size, walls, opening, clock });
  $("#problem").textContent = refusalText(answer);
  if (answer.id) {
    goTo(`?room=${answer.id}`);
  }
}

function startSolo() {
  const { size, walls, strength, seat } = choices();
  const start = () => {
    saveGame({ game: library.start(chosenRules(), Number(size), Number(walls)), strength: Number(strength), seat: Number(seat) });
    closeDialog("#setup");
    // Staying on the page lets a player start a game without a network.
    return new URLSearchParams(location.search).has("room") ? goTo("./") : showSavedGame();
  };
  const old = savedGame()?.game;
  return old && !old.over && old.actions.length > 1 ? ask(text("sureNew"), text("newGame"), start) : start();
}
