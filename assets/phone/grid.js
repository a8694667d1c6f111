// A board on paper. A finger may slide to the right cell before it lifts, since a large board's cells are small.

/** @import {Cell, Grid, Square, View} from "./messages.js" */
/** @import {Touching} from "./finger.js" */
import { arrange, attribute, clamp, html, svg, write } from "./dom.js";
import { follow } from "./finger.js";
import * as gestures from "./gestures.js";
import { extent, markPicture, piecePicture, rulingPicture } from "./marks.js";

const ECHO_MS = 500; // A click this soon after a finger has lifted is the same tap.

/**
 * @param {Grid} grid
 * @returns {View<Grid>}
 */
export function gridView(grid) {
  const [title, columnNames, rowNames] = [html("h2", ""), html("div", "columns"), html("div", "rows")];
  const [cells, pieces, callout] = [
    html("div", "cells"),
    svg("svg", { class: "pieces" }),
    html("p", "callout"),
  ];
  const board = html("div", "board", pieces, cells);
  const sheet = html("div", "sheet paper", columnNames, rowNames, board);
  const element = html("section", "grid", title, html("div", "room", sheet), callout);
  element.dataset.id = grid.id;
  cells.setAttribute("role", "group");
  for (const each of [columnNames, rowNames, callout]) each.setAttribute("aria-hidden", "true");
  /** @type {ReturnType<typeof cellView>[]} */
  let cellViews = [];
  /** @type {{start: Square, by: Square} | undefined} */
  let dragged;
  let liftedAt = -ECHO_MS;

  const width = () => grid.rows[0]?.length ?? 0;
  /** @param {Square} square */
  const cellAt = ([column, row]) => grid.rows[row]?.[column];
  /** @param {Square} square */
  const pieceAt = (square) => grid.pieces?.find((piece) => piece.squares.some((each) => same(each, square)));

  /**
   * @param {PointerEvent} event
   * @returns {Square}
   */
  function squareUnder(event) {
    const box = cells.getBoundingClientRect();
    const side = box.width / width();
    return [Math.floor((event.clientX - box.left) / side), Math.floor((event.clientY - box.top) / side)];
  }

  /**
   * @param {Square} square
   * @param {number} time
   */
  function tap(square, time) {
    if (grid.tap && cellAt(square)?.free) gestures.tap({ type: "tapcell", id: grid.id, square }, time);
  }

  /** @param {Square} [square] The cell to show as being under the finger, if any. */
  function aim(square) {
    const [column, row] = square && cellAt(square)?.free ? square : [-1, -1];
    cellViews.forEach(({ element: cell }, index) => {
      const inLine = [index % width() === column, Math.floor(index / width()) === row];
      cell.classList.toggle("in-line", Boolean(grid.column_names) && inLine.some(Boolean));
      cell.classList.toggle("aimed", inLine.every(Boolean));
    });
    write(callout, grid.column_names ? (cellAt([column, row])?.label ?? "") : "");
  }

  /**
   * @param {Square} start
   * @returns {Touching}
   */
  function aiming(start) {
    aim(start);
    return {
      moved: (event) => aim(squareUnder(event)),
      lifted(event) {
        aim();
        tap(squareUnder(event), event.timeStamp);
      },
      cancelled: () => aim(),
    };
  }

  /**
   * @param {Square} start
   * @param {Square[]} squares Those of the piece, which is kept on the board.
   * @returns {Touching}
   */
  function dragging(start, squares) {
    const { left, top, right, bottom } = extent(squares);
    let strayed = false;
    /** @param {Square} [by] */
    const carry = (by) => {
      dragged = by && { start, by };
      drawPieces();
    };
    carry([0, 0]);
    return {
      moved(event) {
        const [column, row] = squareUnder(event);
        strayed ||= !same([column, row], start);
        carry([
          clamp(column - start[0], -left, width() - 1 - right),
          clamp(row - start[1], -top, grid.rows.length - 1 - bottom),
        ]);
      },
      lifted(event) {
        const [across, down] = dragged?.by ?? [0, 0];
        /** @type {Square} */
        const end = [start[0] + across, start[1] + down];
        if (!strayed) tap(start, event.timeStamp);
        else if (across || down)
          gestures.tap({ type: "dragpiece", id: grid.id, start, end }, event.timeStamp);
        carry();
      },
      cancelled: () => carry(),
    };
  }

  function drawPieces() {
    const carried = dragged && pieceAt(dragged.start);
    const resting = (grid.pieces ?? []).filter((piece) => piece !== carried);
    pieces.replaceChildren(
      rulingPicture(width(), grid.rows.length),
      ...resting.map((piece) => piecePicture(piece)),
    );
    if (carried) pieces.append(piecePicture(carried, dragged?.by));
  }

  // A board that takes no touches lets the page scroll under the finger.
  const surface = html("div", "surface");
  follow(surface, (down) => {
    const start = squareUnder(down);
    const piece = grid.drag && pieceAt(start);
    return piece ? dragging(start, piece.squares) : aiming(start);
  });
  surface.addEventListener("pointerup", (event) => {
    liftedAt = event.timeStamp;
  });
  // A keyboard or a screen reader clicks a cell's button, where a finger touches the surface.
  cells.addEventListener("click", (event) => {
    const index = cellViews.findIndex((view) => view.element === event.target);
    if (index >= 0 && event.timeStamp - liftedAt >= ECHO_MS) {
      tap([index % width(), Math.floor(index / width())], event.timeStamp);
    }
  });

  return {
    element,
    update(next) {
      grid = next;
      write(title, grid.title);
      attribute(cells, "aria-label", grid.title);
      element.classList.toggle("small", Boolean(grid.small));
      element.classList.toggle("named", Boolean(grid.column_names) && !grid.small);
      element.style.setProperty("--columns", String(width()));
      element.style.setProperty("--rows", String(grid.rows.length));
      pieces.setAttribute("viewBox", `0 0 ${width() * 100} ${grid.rows.length * 100}`);
      columnNames.replaceChildren(...(grid.column_names ?? []).map((name) => html("span", "", name)));
      rowNames.replaceChildren(...(grid.row_names ?? []).map((name) => html("span", "", name)));
      cellViews = grid.rows.flat().map((cell, index) => {
        const view = cellViews[index] ?? cellView();
        view.update(cell, Boolean(grid.tap && cell.free));
        return view;
      });
      arrange(
        cells,
        cellViews.map((view) => view.element),
      );
      arrange(board, grid.tap || grid.drag ? [pieces, cells, surface] : [pieces, cells]);
      drawPieces();
    },
  };
}

function cellView() {
  const element = html("button", "cell");
  /** @type {Cell["mark"]} */
  let drawn;
  return {
    element,
    /**
     * @param {Cell} cell
     * @param {boolean} free
     */
    update(cell, free) {
      if (cell.mark !== drawn) element.replaceChildren(...(cell.mark ? [markPicture(cell.mark)] : []));
      drawn = cell.mark;
      element.style.color = cell.colour ?? "";
      element.tabIndex = free ? 0 : -1;
      element.classList.toggle("lit", Boolean(cell.lit));
      attribute(element, "aria-label", cell.label);
      attribute(element, "aria-disabled", !free);
    },
  };
}

/**
 * @param {Square} one
 * @param {Square} other
 */
function same(one, other) {
  return one[0] === other[0] && one[1] === other[1];
}
