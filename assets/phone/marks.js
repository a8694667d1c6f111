// What is drawn on a board: pencil marks and pieces. A cell is 100 units wide.

/** @import {Mark, Piece, Square} from "./messages.js" */
import { sketch, svg } from "./dom.js";

const MARKS = {
  cross: "M24 22Q47 50 78 77M77 23Q48 47 23 79",
  ring: "M56 21C33 17 19 35 21 53C23 72 40 82 56 79C73 75 82 60 79 44C76 29 63 20 44 24",
  dot: "M50 50h.01",
  burst: "M50 10L59 33L80 21L70 43L91 52L68 60L77 82L56 71L47 91L40 69L18 78L30 57L9 46L32 40L24 18L43 31Z",
};

/** @param {Mark} mark */
export function markPicture(mark) {
  return sketch(`mark ${mark}`, MARKS[mark]);
}

/**
 * @param {number} columns
 * @param {number} rows
 */
export function rulingPicture(columns, rows) {
  const down = Array.from({ length: columns + 1 }, (_, column) => `M${column * 100} 0v${rows * 100}`);
  const across = Array.from({ length: rows + 1 }, (_, row) => `M0 ${row * 100}h${columns * 100}`);
  return svg("path", { class: "ruling", d: [...down, ...across].join("") });
}

/** @param {Square[]} squares */
export function extent(squares) {
  const [columns, rows] = [squares.map((square) => square[0]), squares.map((square) => square[1])];
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  return { left, right, top: Math.min(...rows), bottom: Math.max(...rows) };
}

/**
 * Returns a ship for a piece that lies in one line, and tiles for any other.
 * @param {Piece} piece
 * @param {Square} [carriedBy] How far a finger has carried it, if one holds it.
 */
export function piecePicture({ label, squares, colour, chosen }, carriedBy) {
  const { left, top, right, bottom } = extent(squares);
  const straight = (left === right || top === bottom) && right - left + bottom - top + 1 === squares.length;
  const [across, down] = carriedBy ?? [0, 0];
  const attributes = {
    class: `piece ${chosen ? "chosen" : ""} ${carriedBy ? "carried" : ""}`,
    color: colour,
    role: "img",
    "aria-label": label,
    transform: `translate(${across * 100} ${down * 100})`,
  };
  if (!straight) return svg("g", attributes, ...squares.map(tile));
  const place = `translate(${left * 100 + 50} ${top * 100 + 50}) rotate(${top === bottom ? 0 : 90})`;
  return svg("g", attributes, svg("g", { transform: place }, ...ship(squares.length)));
}

/** @param {Square} square */
function tile([column, row]) {
  return svg("rect", { class: "hull", x: column * 100 + 8, y: row * 100 + 8, width: 84, height: 84, rx: 20 });
}

/**
 * Returns a ship that points to the right, from the middle of its first cell.
 * @param {number} length
 */
function ship(length) {
  const bow = length * 100 - 56;
  const outline = `M-16 -35H${bow - 60}Q${bow - 22} -33 ${bow} 0Q${bow - 22} 33 ${bow - 60} 35H-16A26 35 0 0 1 -16 -35Z`;
  const portholes = Array.from({ length }, (_, cell) => svg("circle", { cx: cell * 100 - 2, r: 12 }));
  return [svg("path", { class: "hull", d: outline }), ...portholes];
}
