import { showBoard } from "./board.js";
import { library } from "./library.js";
import { $, download, notify, showButtons, showPlayers } from "./panel.js";
import { clockText, openingText, text } from "./text.js";

/** @typedef {{version: number, room: string, names: string[], seat: number, rematchBy: number, now: number}} State */

/** The secret that holds this browser's seats. It is in no link. */
const token = localStorage.getItem("caro.token") ??
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
localStorage.setItem("caro.token", token);

/** @type {WebSocket} */
let socket;
let seen = 0;
let ticking = 0;
/** By how much the server's clock leads this device's. */
let ahead = 0;

/**
 * @param {Record<string, string>} terms
 * @returns {Promise<{id?: string, refusal?: string, reason?: string}>}
 */
export async function openRoom({ name, rules, size, opening, clock }) {
  try {
    const reply = await fetch("rooms", { method: "POST", body: JSON.stringify({ token, name, rules, size, opening, clock }) });
    return reply.status === 429 ? { refusal: "TOO_FAST" } : await reply.json();
  } catch {
    return { refusal: "noServer" };
  }
}

/** @param {string} id */
export function enterRoom(id) {
  let heard = Date.now();
  // A network can drop a socket in silence, so the page keeps asking, and gives up on one that stops answering.
  const pinging = setInterval(() => (Date.now() - heard > 8000 ? reconnect() : send(`enter ${token}`)), 3000);
  const reconnect = () => {
    socket.onclose = socket.onmessage = null;
    socket.close();
    clearInterval(pinging);
    clearInterval(ticking);
    notify(text("offline"));
    // The chance in the delay keeps all pages from coming back at once.
    setTimeout(() => enterRoom(id), 300 + 1000 * Math.random());
  };
  ahead = -Infinity;
  socket = new WebSocket(new URL(`rooms/${encodeURIComponent(id)}`, location.href.replace("http", "ws")));
  socket.onopen = () => send(`enter ${token}`);
  socket.onclose = reconnect;
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    heard = Date.now();
    // A message that is read late makes the server's time seem early, so the largest lead is the truest.
    ahead = Math.max(ahead, (message.now ?? -Infinity) - heard);
    if (message.refusal) {
      notify(text(message.refusal, message.reason));
    } else if (message.room) {
      show(message);
    }
  };
}

/** @param {string} command */
function send(command) {
  if (socket.readyState === WebSocket.OPEN) {
    socket.send(JSON.stringify({ command, seen }));
  } else {
    notify(text("offline"));
  }
}

/** @type {(label: string, command: string, more?: object) => import("./panel.js").Action} */
const button = (label, command, more) => ({ label, run: () => send(command), ...more });

/** @param {State} state */
function show(state) {
  const { names, seat } = state;
  const room = library.room(state.room);
  const game = room.game();
  const [opening, clock] = room.terms();
  const started = names.length === 2;
  const mine = started && !game.ending() && game.seatToAct() === seat;
  seen = game.actionCount();

  $("#terms").textContent = [text(game.rules()), ...(opening === "NONE" ? [] : [openingText(opening)]),
    ...(clock === "none" ? [] : [clockText(clock)]), ...(started && seat < 0 ? [text("watching")] : [])].join(" · ");
  showBoard({ game, act: mine ? send : undefined });
  showPlayers(game, names, seat);
  const news = ["DRAW", "TAKE_BACK"].filter((request) => room.askedBy(request) >= 0)
    .map((request) => text(`asks${request}`, names[room.askedBy(request)]));
  notify([...news, ...(state.rematchBy < 0 ? [] : [text("wantsRematch", names[state.rematchBy])])].join(" "));
  showInvitation(state);
  if (started) {
    const x = game.seatOfX();
    showButtons("#actions", [...(mine ? choices(game.legalActions()) : []), ...(seat < 0 ? [] : requests(room, state)),
      download(() => room.sgf(names[x], names[1 - x]))]);
  }
  runClocks(room, started);
}

/** @param {State} state */
function showInvitation({ names, seat }) {
  $("#invite").hidden = names.length === 2 || seat < 0;
  $("#join").hidden = names.length === 2 || seat >= 0;
  if (names.length < 2) {
    /** @type {HTMLInputElement[]} */
    const [link, name] = [$("#invite input"), $("#join input")];
    $("#status").textContent = text(seat < 0 ? "invited" : "waiting", names[0]);
    link.value = location.href;
    link.onfocus = () => link.select();
    // Only a page on HTTPS or localhost has a clipboard.
    const copy = () => navigator.clipboard?.writeText(link.value) ?? link.select();
    showButtons("#actions", seat < 0 ? [] : [{ label: text("copy"), primary: true, run: copy }]);
    $("#join").onsubmit = (event) => {
      event.preventDefault();
      send(`sit ${name.value}`);
    };
  }
}

/** The actions that are not on the board. */
function choices(/** @type {string[]} */ legal) {
  return legal.filter((action) => /^(take=|declare=|pass$)/.test(action)).slice(0, 16).map((action) => {
    const [kind, value = ""] = action.split("=");
    return kind === "pass" ? { label: text(kind), run: () => confirm(text("surePass")) && send(action) }
      : button(text(kind, value.toUpperCase()), action, { primary: true });
  });
}

/** @type {(room: import("./classes.wasm-runtime.js").RoomView, state: State) => import("./panel.js").Action[]} */
function requests(room, { seat, rematchBy }) {
  if (room.game().ending()) {
    return [button(text("rematch"), "rematch", { primary: true, disabled: rematchBy === seat })];
  }
  return [
    ...["DRAW", "TAKE_BACK"].flatMap((request) => room.askedBy(request) === 1 - seat
      ? [button(text(`accept${request}`), `accept ${request}`, { primary: true }), button(text(`decline${request}`), `decline ${request}`)]
      : [button(text(request), `request ${request}`, { disabled: room.askedBy(request) === seat })]),
    { label: text("resign"), run: () => confirm(text("sureResign")) && send("resign") },
  ];
}

/**
 * The clocks run on the server's time, since this device's may be wrong.
 * @type {(room: import("./classes.wasm-runtime.js").RoomView, started: boolean) => void}
 */
function runClocks(room, started) {
  const tick = () => [0, 1].forEach((seat) => {
    const left = Math.ceil(room.timeLeft(seat, Date.now() + ahead) / 1000);
    const shown = started && room.terms()[1] !== "none";
    $(`#player${seat} time`).textContent = shown ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "";
    $(`#player${seat} time`).className = left <= 10 ? "o" : "";
  });
  clearInterval(ticking);
  ticking = setInterval(tick, 200);
  tick();
}
