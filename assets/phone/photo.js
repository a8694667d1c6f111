// The button that opens the camera or the phone's pictures, and sends the one that is picked.

/** @import {Photo, View} from "./messages.js" */
import { html, sketch, write } from "./dom.js";
import { token } from "./line.js";
import { say } from "./words.js";

const CAMERA = "M12 32H32L39 21H61L68 32H88V80H12ZM50 40a15 15 0 1 0 .01 0";
const PHOTO_BYTES = 25 * 2 ** 20; // The game's limit. A browser may take its early refusal for a lost line.
const UPLOAD_MS = 70_000; // The game gives up a little sooner.

/** @returns {View<Photo>} */
export function photoView() {
  const [label, field] = [html("span", "label"), html("input", "")];
  field.type = "file";
  field.accept = "image/jpeg,image/png"; // An iPhone converts its own format to one of these.
  const [progress, outcome] = [html("progress", ""), html("p", "outcome")];
  progress.hidden = true;
  outcome.setAttribute("role", "status");

  /** @param {File} file */
  function upload(file) {
    const request = new XMLHttpRequest(); // Unlike `fetch`, it tells how far an upload has come.
    request.open("POST", "/photo");
    request.setRequestHeader("Token", token);
    request.timeout = UPLOAD_MS;
    request.upload.onprogress = (event) => {
      progress.value = event.loaded / event.total;
    };
    request.onloadend = () => {
      [field.disabled, field.value, progress.hidden] = [false, "", true];
      outcome.removeAttribute("data-word");
      if (request.status === 204) say(outcome, "photo_sent");
      else if (request.responseText) outcome.textContent = request.responseText;
      else say(outcome, "photo_lost");
    };
    [field.disabled, progress.value, progress.hidden] = [true, 0, false];
    progress.ariaLabel = say(outcome, "photo_sending").textContent;
    request.send(file);
  }

  field.addEventListener("change", () => {
    const file = field.files?.[0];
    if (file && file.size > PHOTO_BYTES) say(outcome, "photo_too_large");
    else if (file) upload(file);
  });
  const button = html("label", "choice", sketch("camera", CAMERA), label, field);
  return {
    element: html("section", "photo", button, progress, outcome),
    update: (part) => write(label, part.label),
  };
}
