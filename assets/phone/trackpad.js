// The pad that moves the television's pointer.

/** @import {Trackpad, View} from "./messages.js" */
import { attribute, clamp, html, sketch, write } from "./dom.js";
import { follow } from "./finger.js";
import * as gestures from "./gestures.js";
import { say } from "./words.js";

const FULL_SLIDE = 130; // In pixels.
const TAP_SLOP = 8; // A finger that strays by fewer pixels than this is tapping.
const POINTER = "M30 14V76L45 62L56 87L67 82L56 58H77Z";
const PENCIL = "M16 84L22 62L68 16L84 32L38 78ZM22 62L38 78M59 25L75 41";

/** @returns {View<Trackpad>} */
export function trackpadView() {
  const label = html("p", "hint");
  const spot = html("div", "spot");
  const pad = html("div", "pad paper", sketch("pointer", POINTER), sketch("pencil", PENCIL), spot, label);
  pad.setAttribute("role", "application");
  const giveUp = say(html("button", "choice"), "cancel");
  const element = html("div", "trackpad", pad, giveUp);
  let draws = false;
  let shownMoment = 0;

  /** @param {boolean} holding Whether a line is being drawn. */
  const hold = (holding) => {
    giveUp.hidden = !holding;
    element.classList.toggle("drawing", holding);
  };
  hold(false);
  addEventListener("linelost", () => hold(false)); // The game lets go for a phone that is away.
  giveUp.addEventListener("click", (event) => {
    gestures.send({ type: "abandon" }, event.timeStamp);
    hold(false);
  });

  follow(pad, (down) => {
    const box = pad.getBoundingClientRect();
    let last = down;
    /** @param {PointerEvent} event */
    const mark = (event) => {
      spot.style.translate = `${event.clientX - box.left}px ${event.clientY - box.top}px`;
    };
    mark(down);
    pad.classList.add("held");
    return {
      moved(event) {
        mark(event);
        const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
        const distance = Math.hypot(dx, dy);
        if (last === down && distance < TAP_SLOP) return;
        // A slow finger is precise, and a quick one crosses the television.
        const gain = clamp(0.6 + distance / Math.max(event.timeStamp - last.timeStamp, 1), 0.6, 1.8);
        const [x, y] = [(dx * gain) / FULL_SLIDE, (dy * gain) / FULL_SLIDE];
        gestures.move({ type: "slide", x, y }, event.timeStamp);
        last = event;
      },
      lifted(event) {
        pad.classList.remove("held");
        if (last !== down) return;
        gestures.send({ type: "click" }, event.timeStamp);
        hold(draws && !element.classList.contains("drawing"));
      },
      cancelled: () => pad.classList.remove("held"),
    };
  });

  return {
    element,
    update(part, moment) {
      draws = Boolean(part.draws);
      element.classList.toggle("draws", draws);
      if (!draws || moment !== shownMoment) hold(false); // The game lets go when it moves on.
      shownMoment = moment;
      write(label, part.label);
      attribute(pad, "aria-label", part.label);
    },
  };
}
