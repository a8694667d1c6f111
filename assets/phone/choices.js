// A group of large buttons, dice or faces.

/** @import {Choice, Choices, View} from "./messages.js" */
import { arrange, attribute, html, pictureUrl, sketch, write } from "./dom.js";
import * as gestures from "./gestures.js";
import { notify } from "./words.js";

// Where each face of a die has its pips, among nine places that are numbered like a telephone's keys.
const PIPS = ["", "5", "37", "357", "1379", "13579", "134679"];
const LONG_LABEL = 24; // With more letters than this, a list gives each button a whole line.

/** @returns {View<Choices>} */
export function choicesView() {
  const title = html("h2", "");
  const group = html("div", "");
  group.setAttribute("role", "group");
  /** @type {Map<string, ReturnType<typeof choiceView>>} */
  let buttons = new Map();
  return {
    element: html("section", "choices", title, group),
    update({ choices, title: heading = "", layout = "list" }) {
      write(title, heading);
      attribute(group, "aria-label", heading || undefined);
      group.className = layout;
      group.classList.toggle(
        "pictures",
        choices.some((choice) => choice.picture),
      );
      group.classList.toggle("wordy", choices.some(isWordy));
      const before = buttons;
      buttons = new Map();
      for (const choice of choices) {
        const button = before.get(choice.id) ?? choiceView(choice);
        button.update(choice);
        buttons.set(choice.id, button);
      }
      arrange(
        group,
        [...buttons.values()].map((button) => button.element),
      );
    },
  };
}

/** @param {Choice} choice */
function isWordy({ label, detail = "", die, main }) {
  return !die && !main && label.length + detail.length > LONG_LABEL;
}

/** @param {Choice} choice */
function choiceView(choice) {
  const [picture, label, detail] = [html("img", ""), html("span", "label"), html("span", "detail")];
  picture.alt = "";
  picture.draggable = false;
  const element = html("button", "choice");
  element.dataset.id = choice.id;
  element.addEventListener("click", (event) => {
    if (choice.disabled) notify(choice.disabled);
    else gestures.tap({ type: "tap", id: choice.id }, event.timeStamp);
  });
  /** @type {Element | undefined} */
  let pips;
  return {
    element,
    /** @param {Choice} next */
    update(next) {
      if (next.die !== choice.die || !pips) pips = next.die ? pipsPicture(next.die) : undefined;
      choice = next;
      write(label, choice.label);
      write(detail, choice.detail ?? "");
      attribute(picture, "src", choice.picture && pictureUrl(choice.picture));
      arrange(element, pips ? [pips] : [...(choice.picture ? [picture] : []), label, detail]);
      element.classList.toggle("die", Boolean(pips));
      element.classList.toggle("main", Boolean(choice.main));
      attribute(element, "aria-label", pips && choice.label);
      attribute(element, "aria-pressed", choice.chosen);
      attribute(element, "aria-disabled", choice.disabled ? true : undefined);
      attribute(element, "title", choice.disabled);
    },
  };
}

/** @param {number} face */
function pipsPicture(face) {
  const places = [...(PIPS[face] ?? "")].map((key) => Number(key) - 1);
  const dots = places.map((place) => `M${27 + (place % 3) * 23} ${27 + Math.floor(place / 3) * 23}h.01`);
  return sketch("pips", dots.join(""));
}
