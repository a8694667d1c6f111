// The socket to the game. It is open while the page is visible, and comes back by itself when it drops.

/** @import {ToPage} from "./messages.js" */

const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 3000;
const SILENT_MS = 5000; // The game pings several times a second, so a line that is silent this long is dead.

/** @type {WebSocket | undefined} */
let socket;
let welcomed = false;
let dismissed = false;
let failures = 0;
let timer = 0;
/** @type {{heard(message: ToPage): void, lost(failures: number): void}} */
let listener;

/** What the game knows this phone by. It is stored, so that a reload returns to the same seat. */
export let token = "";

/** @param {typeof listener} given */
export function open(given) {
  listener = given;
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("pageshow", followVisibility);
  addEventListener("online", followVisibility);
  addEventListener("pagehide", hangUp);
  addEventListener("hashchange", redial); // Scanning a new code may change only the fragment.
  followVisibility();
}

/** Connects afresh, even after the game has said goodbye. */
export function redial() {
  dismissed = false;
  hangUp();
  dial();
}

/**
 * Sends a message if the game is listening, and drops it otherwise.
 * @param {object} message
 */
export function send(message) {
  if (welcomed) socket?.send(JSON.stringify(message));
}

function followVisibility() {
  if (document.hidden) hangUp();
  else if (!socket && !dismissed) dial();
}

function dial() {
  withStorage((storage) => {
    token = storage.getItem("token") ?? token;
  });
  const opened = new WebSocket(`ws://${location.host}/socket`);
  const hello = { type: "hello", secret: location.hash.slice(1, 200), token };
  opened.onopen = () => opened.send(JSON.stringify(hello));
  opened.onmessage = (event) => hear(JSON.parse(event.data));
  opened.onclose = retry;
  socket = opened;
  after(SILENT_MS, retry);
}

/** @param {ToPage} message */
function hear(message) {
  after(SILENT_MS, retry);
  if (message.type === "ping") {
    send({ type: "pong", number: message.number, time: performance.now() / 1000 });
    return;
  }
  if (message.type === "welcome") {
    welcomed = true;
    token = message.token;
    withStorage((storage) => storage.setItem("token", token));
  } else if (message.type === "show") {
    failures = 0;
  } else if (message.type === "bye") {
    dismissed = true;
    hangUp();
  }
  listener.heard(message);
}

function retry() {
  hangUp();
  const wait = Math.min(FIRST_WAIT_MS * 2 ** failures++, LONGEST_WAIT_MS);
  after(wait * (0.75 + Math.random() / 2), dial);
}

function hangUp() {
  clearTimeout(timer);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = undefined;
  welcomed = false;
  if (!dismissed) listener.lost(failures);
}

/**
 * Sets the line's one timer, which waits either for a sign of life or for the next attempt.
 * @param {number} ms
 * @param {() => void} then
 */
function after(ms, then) {
  clearTimeout(timer);
  timer = setTimeout(then, ms);
}

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // A browser that blocks storage still plays, and after a reload its holder picks themselves again.
  }
}
