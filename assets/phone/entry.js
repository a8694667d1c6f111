// A field to type in, with the button that sends it.

/** @import {Entry, View} from "./messages.js" */
import { html, write } from "./dom.js";
import * as gestures from "./gestures.js";

/**
 * @param {Entry} entry
 * @returns {View<Entry>}
 */
export function entryView({ id }) {
  const [label, field, button] = [html("span", ""), html("input", ""), html("button", "choice main")];
  field.autocomplete = "off";
  field.autocapitalize = "words";
  field.enterKeyHint = "done";
  field.spellcheck = false;
  const element = html("form", "entry", html("label", "", label, field), button);
  element.dataset.id = id;
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    // Half of a surrogate pair, which a cut can leave, is not text that the game could read.
    gestures.tap({ type: "enter", id, text: field.value.replace(/\p{Surrogate}/gu, "") }, event.timeStamp);
    field.blur();
  });
  let offered = "";
  return {
    element,
    update({ label: name, button: action, longest, text = "" }) {
      write(label, name);
      write(button, action);
      field.maxLength = longest;
      if (text !== offered && document.activeElement !== field) field.value = text;
      offered = text;
    },
  };
}
