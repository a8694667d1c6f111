// The pad on which a finger pulls back and lets go.

/** @import {Pull, View} from "./messages.js" */
import { attribute, clamp, html, svg, write } from "./dom.js";
import { follow } from "./finger.js";
import * as gestures from "./gestures.js";

const RING = 34; // The pressure ring's radius, in pixels.

/** @returns {View<Pull>} */
export function pullView() {
  const sling = slingPicture();
  const label = html("p", "hint");
  const element = html("div", "pad paper pull", label, sling.element);
  element.setAttribute("role", "application");

  follow(element, (down) => {
    const full = clamp(Math.min(element.clientWidth, element.clientHeight) * 0.42, 100, 160);
    /** @param {PointerEvent} event */
    const pulled = (event) => {
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      const scale = Math.max(Math.hypot(dx, dy), full);
      return { x: dx / scale, y: dy / scale };
    };
    /** @param {PointerEvent} event */
    const moved = (event) => {
      gestures.move({ type: "pulling", ...pulled(event) }, event.timeStamp);
      const box = element.getBoundingClientRect();
      sling.place(down.clientX - box.left - box.width / 2, down.clientY - box.top - box.height / 2);
      sling.stretch(pulled(event), full);
    };
    element.classList.add("held");
    moved(down);
    const rest = () => {
      element.classList.remove("held");
      sling.place(0, 0);
      sling.stretch({ x: 0, y: 0 }, full);
    };
    return {
      moved,
      lifted(event) {
        gestures.send({ type: "loose", ...pulled(event) }, event.timeStamp);
        rest();
      },
      cancelled(event) {
        gestures.send({ type: "abandon" }, event.timeStamp);
        rest();
      },
    };
  });

  return {
    element,
    update(part) {
      write(label, part.label);
      attribute(element, "aria-label", part.label);
    },
  };
}

/** Returns the band, the ring and the arrow. They are drawn pulling to the right, and turned as a whole. */
function slingPicture() {
  const limit = svg("circle", { class: "limit" });
  const band = svg("path", { class: "band" });
  const arrow = svg("path", { class: "arrow" });
  const knob = svg("circle", { class: "knob", r: 22 });
  const turned = svg("g", {}, band, arrow, svg("circle", { class: "pin", r: 6 }), knob);
  const pressure = svg("circle", { class: "pressure", r: RING, pathLength: 1, transform: "rotate(-90)" });
  const placed = svg("g", {}, limit, svg("circle", { class: "track", r: RING }), pressure, turned);
  const middle = svg("svg", { x: "50%", y: "50%" }, placed);
  return {
    element: svg("svg", { class: "sling", "aria-hidden": "true" }, middle),
    /**
     * @param {number} x Pixels right of the pad's middle.
     * @param {number} y Pixels below it.
     */
    place(x, y) {
      placed.setAttribute("transform", `translate(${x} ${y})`);
    },
    /**
     * @param {{x: number, y: number}} by
     * @param {number} full The length of a full pull, in pixels.
     */
    stretch({ x, y }, full) {
      const share = Math.hypot(x, y);
      const [length, waist, tip] = [share * full, 9 - 12 * share, -RING - 14 - share * 56];
      turned.setAttribute("transform", `rotate(${(Math.atan2(y, x) * 180) / Math.PI})`);
      band.setAttribute("d", `M0 -6Q${length / 2} ${-waist} ${length} -15V15Q${length / 2} ${waist} 0 6Z`);
      arrow.setAttribute("d", `M${-RING - 12} 0H${tip}m11 -10l-11 10l11 10`);
      arrow.setAttribute("opacity", String(Math.min(share * 6, 1)));
      knob.setAttribute("cx", String(length));
      limit.setAttribute("r", String(full));
      pressure.setAttribute("stroke-dasharray", `${share} 2`);
    },
  };
}
