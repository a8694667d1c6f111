// The page's own sentences, which game/phones/page_words.py translates, and its passing notices.

/** @import {Words} from "./messages.js" */
import { byId, write } from "./dom.js";

const NOTICE_MS = 3500;

/** @type {Record<string, string>} */
let words = {};
let noticeTimer = 0;

/** @param {Words} message */
export function learn(message) {
  words = message.words;
  document.documentElement.lang = message.language;
  for (const element of document.querySelectorAll("[data-word]")) {
    write(element, word(element.getAttribute("data-word") ?? ""));
  }
}

/** @param {string} key */
export function word(key) {
  return words[key] ?? "";
}

/**
 * Makes an element show one of the page's sentences, in this language and in any later one.
 * @template {Element} E
 * @param {E} element
 * @param {string} key
 */
export function say(element, key) {
  element.setAttribute("data-word", key);
  write(element, word(key));
  return element;
}

/**
 * Shows a sentence for a few seconds, such as the reason for a refusal.
 * @param {string} text
 */
export function notify(text) {
  byId("notice").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(dismissNotice, NOTICE_MS);
}

export function dismissNotice() {
  byId("notice").replaceChildren();
}
