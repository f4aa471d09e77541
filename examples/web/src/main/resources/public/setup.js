import { openRoom } from "./friend.js";
import { library } from "./library.js";
import { $ } from "./panel.js";
import { saveNewGame } from "./solo.js";
import { clockText, openingText, text } from "./text.js";

/** @type {[field: string, values: string[], label: (value: string) => string][]} */
const CHOICES = [
  ["rules", ["caro", "freestyle", "standard", "renju", "omok", "caro-exact", "caro-edge"], text],
  ["size", ["9", "11", "13", "15", "17", "19", "20"], (size) => `${size} × ${size}`],
  ["strength", Array.from({ length: 20 }, (_, index) => String(index + 1)), (strength) => `${strength} / 20`],
  ["seat", ["0", "1"], (seat) => text(seat === "0" ? "first" : "second")],
  ["opening", ["NONE", "SWAP", "SWAP2", "RIF", "YAMAGUCHI", "SOOSYRV_8", "TARAGUCHI_10"], openingText],
  ["clock", ["none", "60+1", "180+2", "300+5", "600+10", "30/turn"], clockText],
];

/** Fills in the dialog for a new game, as it was last left. */
export function prepareSetup() {
  /** @type {HTMLFormElement} */
  const form = $("#setup form");
  /** @type {Record<string, string>} */
  const last = JSON.parse(localStorage.getItem("caro.setup") ?? "null") ?? { size: "15", strength: "3", clock: "300+5" };
  for (const [field, values, label] of CHOICES) {
    $(`#setup [name=${field}]`).append(...values.map((value) => new Option(label(value), value)));
  }
  for (const [field, value] of Object.entries(last)) {
    /** @type {HTMLInputElement} */ (form.elements.namedItem(field)).value = value;
  }
  /** @type {HTMLInputElement} */ ($("#join input")).value = last.name ?? "";
  $("#new").onclick = () => /** @type {HTMLDialogElement} */ ($("#setup")).showModal();
  form.onsubmit = (event) => {
    if (event.submitter?.id !== "cancel") {
      event.preventDefault();
      start(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))));
    }
  };
}

/** @param {Record<string, string>} terms */
async function start(terms) {
  localStorage.setItem("caro.setup", JSON.stringify(terms));
  if (terms.mode === "friend") {
    const { id, refusal = "", reason = "" } = await openRoom(terms);
    $("#problem").textContent = text(refusal, reason);
    if (id) {
      location.assign(`?room=${id}`);
    }
  } else if (saveNewGame({ game: library.start(terms.rules, Number(terms.size)), strength: Number(terms.strength), seat: Number(terms.seat) })) {
    location.assign("./");
  }
}
