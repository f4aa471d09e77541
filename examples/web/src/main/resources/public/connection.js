// Talks to the server. The connection to a room repairs itself, and never loses a command without saying so.
import { read, write } from "./storage.js";

/**
 * @typedef {object} State the whole state of a room, which the server sends after each change
 * @property {number} version
 * @property {string} room the stored text of the room
 * @property {string[]} names the players' names, by seat
 * @property {number[]} present the seats whose players are connected
 * @property {number} seat this visitor's seat, or -1
 * @property {number} rematchBy the seat that has asked for another game, or -1
 * @property {number} now the server's time
 */
/** @typedef {{refusal?: string, reason?: string}} Refusal */
/**
 * @typedef {object} Listener
 * @property {(state: State) => void} state
 * @property {(refusal: Refusal) => void} refused
 * @property {() => void} lost
 */

const PING_MILLIS = 2000;
const MOST_UNANSWERED_PINGS = 3;

/** @type {WebSocket} */
let socket;
let entered = false;
/** By how many milliseconds the server's clock is ahead of this device's. */
let ahead = 0;

/** Returns the secret that holds this browser's seats. It is in no link. */
function token() {
  if (!/^[0-9a-f]{32}$/.test(read("caro.token") ?? "")) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    write("caro.token", Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return read("caro.token");
}

/** @type {(path: string, body: object) => Promise<Refusal & {id?: string}>} */
async function post(path, body) {
  const reply = await fetch(path, { method: "POST", body: JSON.stringify(body) }).catch(() => undefined);
  if (!reply || [500, 502, 503, 504].includes(reply.status)) {
    return { refusal: "unreachable" };
  }
  const answer = await reply.text();
  if (reply.status === 403 && answer.includes("--origin")) {
    return { refusal: "wrongOrigin", reason: location.origin };
  } else if (reply.status === 413 || reply.status === 429) {
    return { refusal: reply.status === 413 ? "TOO_LONG" : "TOO_FAST" };
  }
  // A static host answers with an error page or with the game's own page.
  return (reply.ok || reply.status === 400) && answer.startsWith("{") ? JSON.parse(answer) : { refusal: "noServer" };
}

/** Finds out whether this page can have rooms. The answer has a refusal if it cannot. */
export function checkServer() {
  return post("check", {});
}

export function openRoom(/** @type {object} */ terms) {
  return post("rooms", { ...terms, token: token() });
}

/** Returns the server's time, because this device's clock may be wrong. */
export function serverTime() {
  return Date.now() + ahead;
}

/**
 * Sends a command, and returns false if there is no connection.
 * @param {string} command
 * @param {number} seen the number of actions that the player has seen
 */
export function send(command, seen) {
  if (entered) {
    socket.send(JSON.stringify({ command, seen }));
  }
  return entered;
}

/**
 * @param {string} id
 * @param {Listener} listener
 */
export function connect(id, listener) {
  const enter = JSON.stringify({ command: `enter ${token()}`, seen: 0 });
  let unanswered = 0;
  let largestLead = -Infinity;
  // A network can drop a socket in silence. The page counts its unanswered pings and not the time since the last
  // answer, because a browser delays the timers of a background tab by up to a minute.
  const pinging = setInterval(() => {
    if (unanswered++ >= MOST_UNANSWERED_PINGS) {
      reconnect();
    } else if (socket.readyState === WebSocket.OPEN) {
      socket.send(enter);
    }
  }, PING_MILLIS);
  const reconnect = () => {
    socket.onopen = socket.onclose = socket.onmessage = window.onoffline = window.onpagehide = null;
    socket.close();
    clearInterval(pinging);
    listener.lost();
    if (!entered) {
      // A socket does not say why it failed to open, but an ordinary request does.
      checkServer().then((answer) => answer.refusal && answer.refusal !== "unreachable" && listener.refused(answer));
    }
    entered = false;
    // The random delay keeps all pages from coming back at the same moment.
    setTimeout(() => connect(id, listener), 300 + 1000 * Math.random());
  };
  socket = new WebSocket(new URL(`rooms/${encodeURIComponent(id)}`, location.href.replace("http", "ws")));
  socket.onopen = () => socket.send(enter);
  // A browser may keep a page that the player has left, with its socket open. The player must then count as away.
  socket.onclose = window.onoffline = window.onpagehide = reconnect;
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    unanswered = 0;
    if (message.refusal) {
      return listener.refused(message);
    }
    // A message that is read late makes the server's time seem early, so the largest lead is the most accurate.
    ahead = largestLead = Math.max(largestLead, message.now - Date.now());
    if (message.room) {
      entered = true;
      listener.state(message);
    }
  };
}
