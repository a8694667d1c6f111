// Showing a panel. A part that was on the last panel keeps its view, so sending a panel again disturbs nothing.

/** @import {Part, Show, View, You} from "./messages.js" */
import { choicesView } from "./choices.js";
import { arrange, attribute, byId, pictureUrl, write } from "./dom.js";
import { entryView } from "./entry.js";
import { gridView } from "./grid.js";
import { photoView } from "./photo.js";
import { pullView } from "./pull.js";
import { trackpadView } from "./trackpad.js";

const BUZZ_MS = 60;
const IDLE_BUTTONS = 6; // A waiting phone with no more than these has room for a large face.

/** @type {Map<string, View<Part>>} */
let views = new Map();
/** @type {string[]} */
let offered = [];
let groupsMade = 0;

/** @param {You} you */
export function showHolder({ name, colour, face }) {
  write(byId("name"), name);
  attribute(byId("face"), "src", face ? pictureUrl(face) : "star.svg");
  document.body.style.setProperty("--you", colour || null);
}

/** @param {Show} panel */
export function showPanel({ moment, prompt, parts, your_turn }) {
  write(byId("prompt"), prompt);
  showTurn(your_turn);
  const focused = document.activeElement;
  /** @type {Record<"stage" | "controls", HTMLElement[]>} */
  const placed = { stage: [], controls: [] };
  const before = views;
  views = new Map();
  for (const part of parts) {
    const key = keyOf(part, before);
    const view = before.get(key) ?? viewOf(part);
    view.update(part, moment);
    views.set(key, view);
    placed[takesTheStage(part) ? "stage" : "controls"].push(view.element);
  }
  arrange(byId("stage"), placed.stage);
  arrange(byId("controls"), placed.controls);
  if (focused instanceof HTMLElement && focused !== document.activeElement)
    focused.focus({ preventScroll: true });

  // A panel whose buttons are mostly new is another screen, which is read from its top.
  const ids = parts.flatMap((part) => (part.kind === "choices" ? part.choices.map(({ id }) => id) : []));
  if (ids.filter((id) => offered.includes(id)).length < ids.length / 2) byId("controls").scrollTop = 0;
  offered = ids;
  const onlyButtons = parts.every((part) => part.kind === "choices");
  byId("panel").classList.toggle("idle", !your_turn && onlyButtons && ids.length <= IDLE_BUTTONS);
}

/** @param {boolean} yours */
function showTurn(yours) {
  const begins = yours && byId("turn").hidden;
  if (begins && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  byId("turn").hidden = !yours;
  document.body.classList.toggle("your-turn", yours);
}

/**
 * Returns what tells a part from the others. A group of buttons is the last panel's that had one of them.
 * @param {Part} part
 * @param {typeof views} before
 */
function keyOf(part, before) {
  if (part.kind !== "choices") return "id" in part ? `${part.kind}:${part.id}` : part.kind;
  const ids = new Set(part.choices.map(({ id }) => id));
  for (const [key, { element }] of before) {
    const buttons = [...element.querySelectorAll("button[data-id]")];
    if (!views.has(key) && buttons.some((button) => ids.has(button.getAttribute("data-id") ?? "")))
      return key;
  }
  return `choices:${++groupsMade}`;
}

/**
 * @param {Part} part
 * @returns {View<Part>}
 */
function viewOf(part) {
  switch (part.kind) {
    case "choices":
      return choicesView();
    case "pull":
      return pullView();
    case "trackpad":
      return trackpadView();
    case "grid":
      return gridView(part);
    case "entry":
      return entryView(part);
    case "photo":
      return photoView();
  }
}

/**
 * Returns whether a part gets the room that never scrolls.
 * @param {Part} part
 */
function takesTheStage(part) {
  return part.kind === "pull" || part.kind === "trackpad" || (part.kind === "grid" && !part.small);
}
