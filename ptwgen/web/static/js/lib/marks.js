// What is laid over a board. Each takes cells from `board.cells`, and differs in shape, not hue alone.

import { parseSvg, s } from "./dom.js";

// A light line on a dark one shows on any terrain.
const doubled = (tag, look, shape) =>
  [look, `${look} inner`].map((name) => s(tag, { ...shape, class: name }));

const shrunk = (cell, share) =>
  cell.points.map(([x, y]) => [cell.cx + (x - cell.cx) * share, cell.cy + (y - cell.cy) * share]);

export const wash = (cell) => s("polygon", { class: "wash", points: shrunk(cell, 0.9) });
export const trace = (cell) => s("polygon", { class: "trace", points: shrunk(cell, 0.93) });
export const outline = (cell, look = "") =>
  doubled("polygon", `outline ${look}`, { points: cell.points });

/** One line round several cells: the edges that no two of them share. */
export function lineRound(cells, look) {
  const edges = new Map();
  for (const { points } of cells) {
    points.forEach((from, n) => {
      const to = points[(n + 1) % points.length];
      if (!edges.delete(`${to} ${from}`)) edges.set(`${from} ${to}`, `M${from}L${to}`);
    });
  }
  return edges.size ? doubled("path", look, { d: [...edges.values()].join("") }) : [];
}

export const border = (cells, look = "") => lineRound(cells, `outline ${look}`);

export function route(cells, look = "") {
  return doubled("polyline", `route ${look}`, { points: cells.map(({ cx, cy }) => [cx, cy]) });
}

export function cross({ cx, cy }) {
  return doubled("path", "cross", { d: `M${cx - 6} ${cy - 6}l12 12m0 -12l-12 12` });
}

/** A few characters in a pill, centred on a point. */
export function tag(x, y, text, look = "", scale = 1) {
  const width = Math.max(10, 4.6 * text.length + 4.5);
  return s(
    "g",
    { class: `tag ${look}`, transform: `translate(${x} ${y}) scale(${scale})` },
    s("rect", { x: -width / 2, y: -5, width, height: 10, rx: 5 }),
    s("text", { y: 2.5 }, text),
  );
}

/** A token's picture, filling a square of `size` whose top left is at x, y. */
export function piece(svg, x, y, size) {
  const picture = parseSvg(svg);
  for (const [name, value] of Object.entries({ x, y, width: size, height: size })) {
    picture.setAttribute(name, value);
  }
  return picture;
}
