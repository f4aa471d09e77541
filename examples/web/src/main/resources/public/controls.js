// Buttons, notices and questions. These functions make sure that a stray tap does no harm.
import { text } from "./text.js";

let settling = 0;
/** The button whose question is open. */
let asker = "";

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @returns {T}
 */
export function $(selector) {
  return /** @type {T} */ (document.querySelector(selector));
}

/** Shows a refusal or other news below the status. */
export function notify(/** @type {string} */ message) {
  $("#notice").textContent = message;
}

/** Ignores taps for a moment. A dialog or a card has come or gone, and a tap now was meant for what was there before. */
export function settle() {
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => document.body.classList.remove("settling"), 500);
}

/**
 * Shows a button in its own place. The button is disabled if it has nothing to run, and its question is then closed.
 * @param {string} id
 * @param {(() => void) | false | undefined} run
 * @param {boolean} [urgent] whether the button should stand out
 */
export function setButton(id, run, urgent = false) {
  const onclick = () => {
    asker = id;
    return run && run();
  };
  Object.assign($(`#${id}`), { hidden: false, disabled: !run, onclick }).classList.toggle("primary", urgent);
  if (!run) {
    withdrawQuestion(id);
  }
}

/** Closes the question of a button, because the game has changed and the question no longer applies. */
export function withdrawQuestion(/** @type {string} */ id) {
  if (asker === id) {
    closeDialog("#question");
  }
}

export function openDialog(/** @type {string} */ selector) {
  const dialog = /** @type {HTMLDialogElement} */ ($(selector));
  dialog.onsubmit = settle;
  dialog.showModal();
  settle();
}

export function closeDialog(/** @type {string} */ selector) {
  const dialog = /** @type {HTMLDialogElement} */ ($(selector));
  if (dialog.open) {
    dialog.close();
    settle();
  }
}

/**
 * Asks before an action that cannot be taken back. Browsers inside other apps often suppress `window.confirm`.
 * @param {string} question
 * @param {string} yes the label of the button that agrees
 * @param {() => void} agreed
 * @param {{label: string, run?: () => void}} [no] the other button, which by default does nothing
 */
export function ask(question, yes, agreed, no = { label: text("cancel") }) {
  $("#asked").textContent = question;
  $("#yes").textContent = yes;
  $("#no").textContent = no.label;
  $("#question form").onsubmit = (event) => {
    (event.submitter === $("#yes") ? agreed : no.run)?.();
  };
  openDialog("#question");
}
