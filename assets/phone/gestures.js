// Sending what a finger did. Every `time` here is an event's own `timeStamp`.

/** @import {Gesture, Move, Tap, Welcome} from "./messages.js" */
import { clamp } from "./dom.js";
import * as line from "./line.js";

const FRAME_MS = 1000 / 60;
const FARTHEST = 4; // The game refuses a longer move.
const RESENT_TAPS = 8;
const RESENT_WITHIN_SECONDS = 10; // An older tap would come as a surprise.

let serial = 0;
let moment = 0;
let welcomedAs = "";
/** @type {{serial: number, time: number}[]} */
let recentTaps = [];
/** @type {{move: Move, time: number} | undefined} */
let waiting;
let nextMoveAt = 0;
let timer = 0;

/** @param {number} shown The moment of the panel that is now on the screen. */
export function setMoment(shown) {
  moment = shown;
}

/**
 * Counts on from the last gesture that the game got, and sends the taps that it missed, once.
 * @param {Welcome} welcome
 */
export function resume(welcome) {
  const since = performance.now() / 1000 - RESENT_WITHIN_SECONDS;
  for (const each of welcome.token === welcomedAs ? recentTaps : []) {
    if (each.serial > welcome.serial && each.time > since) line.send(each);
  }
  recentTaps = [];
  welcomedAs = welcome.token;
  serial = Math.max(serial, welcome.serial);
}

/**
 * Sends a gesture that counts only now, such as the end of a pull. It is lost if the line is down.
 * @param {Gesture} gesture
 * @param {number} time
 */
export function send(gesture, time) {
  flush();
  const stamped = { ...gesture, serial: ++serial, moment, time: time / 1000 };
  line.send(stamped);
  return stamped;
}

/**
 * Sends a gesture that is sent again if the line drops before the game has it.
 * @param {Tap} gesture
 * @param {number} time
 */
export function tap(gesture, time) {
  recentTaps = [...recentTaps, send(gesture, time)].slice(-RESENT_TAPS);
}

/**
 * Sends a finger's move, or holds it back if one has gone in this frame. Slides add up, and a pull replaces.
 * @param {Move} next
 * @param {number} time
 */
export function move(next, time) {
  const before = next.type === "slide" && waiting?.move.type === "slide" ? waiting.move : { x: 0, y: 0 };
  const x = clamp(before.x + next.x, -FARTHEST, FARTHEST);
  const y = clamp(before.y + next.y, -FARTHEST, FARTHEST);
  waiting = { move: { type: next.type, x, y }, time };
  const early = nextMoveAt - performance.now();
  if (early <= 0) flush();
  else timer ||= setTimeout(flush, Math.ceil(early));
}

function flush() {
  clearTimeout(timer);
  timer = 0;
  if (!waiting) return;
  const { move: held, time } = waiting;
  waiting = undefined;
  nextMoveAt = performance.now() + FRAME_MS;
  send(held, time);
}
