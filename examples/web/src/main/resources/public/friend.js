// A game in a room, as a player or a spectator sees it.
/** @import { Request, Room } from "./classes.wasm-runtime.js" */
/** @import { Refusal, State } from "./connection.js" */
import { showClocks } from "./clocks.js";
import { connect, send } from "./connection.js";
import { $, ask, notify, setButton, withdrawQuestion } from "./controls.js";
import { showInvitation } from "./invitation.js";
import { library } from "./library.js";
import { REQUESTS, newsOf, standingNews } from "./news.js";
import { showPlayers, showRules } from "./panel.js";
import { goTo } from "./storage.js";
import { hasText, text } from "./text.js";
import { cellOf, deadFive, showTurn } from "./turn.js";

/** @type {State | undefined} */
let state;
/** @type {Room} */
let room;
let online = false;
/** What has happened most recently, as a sentence. */
let news = "";
/** The player's action that the server has not confirmed yet. It is sent again after a lost connection. */
let pending = "";
/** Whether another command, such as a resignation, is still on its way. Such a command is never sent twice. */
let unconfirmed = false;
/** The reason why this visitor cannot enter the room. */
let keptOut = "";

/** @param {string} id */
export function enterRoom(id) {
  setButton("info", false);
  // Following the link itself would lose the seat and the saved game in a browser that blocks storage.
  $("#home").addEventListener("click", (event) => event.preventDefault());
  setButton("home", () => leaveRoom(() => goTo("./")));
  $("#confirm").classList.add("unused");
  $("#status").textContent = text("connecting");
  connect(id, { state: receive, refused, lost });
}

/** Runs something that leads away from the room. A player whose game is under way is asked first. */
export function leaveRoom(/** @type {() => void} */ leave) {
  return state && isPlaying(state) ? ask(text("sureLeave"), text("leave"), leave) : leave();
}

function isPlaying(/** @type {State} */ { names, seat }) {
  return names.length === 2 && seat >= 0 && !room.game.over;
}

/** Returns the sentence for a refusal of the server or of the library. */
export function refusalText(/** @type {Refusal} */ { refusal = "", reason = "" }) {
  return !refusal || hasText(refusal) ? text(refusal, reason) : library.refusalNamed(refusal);
}

/** @param {State} next */
function receive(next) {
  const before = state && room;
  room = library.room(next.room, next.now);
  if (before?.game.text !== room.game.text) {
    pending = news = "";
  } else if (news === text("AWAY") && next.present.length === 2) {
    news = "";
  }
  if (before) {
    news = newsOf(before, room, next) || news;
    REQUESTS.filter((request) => before[request].askedBy !== room[request].askedBy).forEach(withdrawQuestion);
  }
  if (!online && pending) {
    send(pending, room.game.actions.length);
  }
  if (next.version !== state?.version) {
    unconfirmed = false;
  } else if (!online && unconfirmed) {
    [news, unconfirmed] = [text("notSent"), false];
  }
  [state, online, keptOut] = [next, true, ""];
  show();
}

/** @param {Refusal} refusal */
function refused(refusal) {
  if (online) {
    [news, pending, unconfirmed] = [refusalText(refusal), "", false];
  } else {
    keptOut = refusalText(refusal);
  }
  show();
}

function lost() {
  online = false;
  show();
}

function act(/** @type {string} */ action) {
  [pending, news] = [action, ""];
  send(action, room.game.actions.length);
  show();
}

function command(/** @type {string} */ words) {
  unconfirmed = send(words, room.game.actions.length);
  news = "";
  if (!unconfirmed) {
    notify(text("notSent"));
  }
}

function show() {
  if (!state) {
    $("#status").textContent = keptOut || text("connecting");
    return;
  }
  const { names, seat, present, room: stored } = state;
  const { game } = room;
  const playing = isPlaying(state);
  const mine = playing && game.seatToAct === seat;
  const presence = (/** @type {number} */ each) => (online && names[each] ? text(present.includes(each) ? "connected" : "away") : "");
  showPlayers(game, names, seat, [0, 1].map((each) => (each === seat ? text("you") : presence(each))));
  showRules(game, room.clock, () => library.sgf(stored, true, names[game.seatOfX] ?? "", names[1 - game.seatOfX] ?? ""));
  showClocks(room, state);
  showInvitation(room, state, (name) => command(`sit ${name}`));

  const reason = deadFive(game);
  const offline = keptOut || text(pending ? "offlineWithMove" : "offline");
  const notice = !online ? offline : pending ? text("sending")
    : [news, reason?.sentences, standingNews(room, state)].filter(Boolean).join(" ");
  showTurn({
    game, reason, notice,
    act: mine && !pending ? act : undefined,
    chosen: cellOf(pending),
    waiting: online && playing && !mine ? library.refusalNamed("NOT_YOUR_TURN") : "",
    passes: game.rules.split("+")[0] === "renju",
  });
  showTools(state, playing);
}

/** @type {(state: State, playing: boolean) => void} */
function showTools({ seat, names, rematchBy }, playing) {
  const confirmed = (/** @type {string} */ name, words = name) => () => ask(text(`sure.${name}`), text(name), () => command(words));
  for (const request of REQUESTS) {
    const toAnswer = playing && room[request].askedBy === 1 - seat;
    const toAsk = playing && room[request].mayAsk[seat] && confirmed(request, `request ${request}`);
    setButton(request, toAnswer ? () => answer(request, names[1 - seat]) : toAsk, toAnswer);
    $(`#${request}`).textContent = text(toAnswer ? "answer" : request);
  }
  setButton("resign", playing && confirmed("resign"));
  setButton("abort", playing && room.canAbort && confirmed("abort"));
  setButton("rematch", room.game.over && seat >= 0 && rematchBy !== seat && confirmed("rematch"), true);
}

/** @type {(request: Request, asker: string) => void} */
function answer(request, asker) {
  const no = { label: text("decline"), run: () => command(`decline ${request}`) };
  ask(text(`asks.${request}`, asker), text(`accept.${request}`), () => command(`accept ${request}`), no);
}
