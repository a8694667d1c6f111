// The page's start: it opens the line to the game, and shows whatever comes.

/** @import {ToPage} from "./messages.js" */
import { byId } from "./dom.js";
import * as gestures from "./gestures.js";
import * as line from "./line.js";
import { showHolder, showPanel } from "./panel.js";
import { dismissNotice, learn, notify, say } from "./words.js";

const PATIENCE = 4; // After this many failed attempts, the page says what to check.

/** @param {ToPage} message */
function heard(message) {
  switch (message.type) {
    case "welcome":
      gestures.resume(message);
      break;
    case "words":
      learn(message);
      break;
    case "you":
      showHolder(message);
      break;
    case "show":
      showLine("open");
      gestures.setMoment(message.moment);
      showPanel(message);
      break;
    case "refused":
      notify(message.why);
      break;
    case "bye":
      showLine("ended");
      byId("status").removeAttribute("data-word");
      byId("status").textContent = message.why;
      break;
  }
}

/** @param {number} failures */
function lost(failures) {
  const brief = failures < PATIENCE;
  showLine(brief && !byId("panel").hidden ? "dropped" : "connecting");
  say(byId("status"), brief ? "connecting" : "unreachable");
  dispatchEvent(new Event("linelost"));
}

/**
 * Shows the panel or the cover. A line that has just dropped keeps its panel, since it is usually back at once.
 * @param {"connecting" | "open" | "dropped" | "ended"} state
 */
function showLine(state) {
  document.body.dataset.line = state;
  byId("panel").hidden = state === "connecting" || state === "ended";
  byId("cover").hidden = state === "open";
  byId("retry").hidden = state !== "ended";
}

say(byId("turn"), "your_turn");
say(byId("status"), "connecting");
say(byId("retry"), "retry").addEventListener("click", line.redial);
// Safari shows a button as pressed only on a page that listens for touches.
document.addEventListener("touchstart", dismissNotice, { passive: true });
line.open({ heard, lost });
fetch("/words")
  .then((response) => response.json())
  .then(learn)
  .catch(() => undefined); // They come over the line too.
