// Following one finger at a time over an element, without the page scrolling, zooming or selecting.

/**
 * What hears of one touch after it has begun.
 * @typedef {object} Touching
 * @property {(event: PointerEvent) => void} moved
 * @property {(event: PointerEvent) => void} lifted
 * @property {(event: PointerEvent) => void} cancelled The phone took the touch away, as for a call.
 */

/**
 * @param {HTMLElement} element
 * @param {(event: PointerEvent) => Touching | undefined} begin
 */
export function follow(element, begin) {
  /** @type {Touching | undefined} */
  let touching;
  let finger = 0;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || (touching && element.hasPointerCapture(finger))) return;
    finger = event.pointerId;
    element.setPointerCapture(finger);
    touching = begin(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId === finger) touching?.moved(event);
  });
  /** @param {PointerEvent} event */
  const end = (event) => {
    if (event.pointerId !== finger) return;
    if (event.type === "pointerup") touching?.lifted(event);
    else touching?.cancelled(event);
    touching = undefined;
  };
  element.addEventListener("pointerup", end);
  element.addEventListener("pointercancel", end);
  element.addEventListener("lostpointercapture", end);
  // Safari shows its magnifier and zooms on a double tap despite `touch-action`, unless the touch is claimed.
  element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}
