// What is laid over a board. Each takes cells from `board.cells`, and differs in shape, not hue alone.

import { s, smallSvg } from "./dom.js";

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

export function cross({ cx, cy }, reach = 6) {
  const [left, right, top, bottom] = [cx - reach, cx + reach, cy - reach, cy + reach];
  return doubled("path", "cross", {
    d: `M${left} ${top}L${right} ${bottom}M${right} ${top}L${left} ${bottom}`,
  });
}

/** With a head, stopping short of the last cell's middle. */
export function arrow(cells, look = "") {
  const points = cells.map(({ cx, cy }) => [cx, cy]);
  const [[x0, y0], [x1, y1]] = points.slice(-2);
  const angle = Math.atan2(y1 - y0, x1 - x0);
  const back = (from, length, turn = 0) => [
    from[0] - length * Math.cos(angle + turn),
    from[1] - length * Math.sin(angle + turn),
  ];
  const tip = back([x1, y1], 0.28 * Math.min(cells.at(-1).width, cells.at(-1).height));
  const head = `M${back(tip, 9, 0.5)}L${tip}L${back(tip, 9, -0.5)}`;
  const d = `M${[...points.slice(0, -1), tip].join("L")}${head}`;
  return doubled("path", `route arrow ${look}`, { d });
}

/** What is drawn 7 high, at a point and a scale, but never smaller on the screen than can be read. */
export function legible(x, y, scale, look, ...content) {
  const sized = s("g", { class: "legible" }, content);
  sized.style.setProperty("--size", scale);
  return s("g", { class: look, transform: `translate(${x} ${y})` }, sized);
}

export const pillWidth = (text) => Math.max(10, 4.4 * [...text].length + 4.5);

/** A few characters in a pill, centred on a point. */
export function tag(x, y, text, look = "", scale = 1) {
  const width = pillWidth(text);
  const pill = s("rect", { x: -width / 2, y: -5, width, height: 10, rx: 5 });
  return legible(x, y, scale, `tag ${look}`, pill, s("text", { y: 2.5 }, text));
}

/** A heading in place of a printed one, which begins at a point. */
export function caption([text, x, y]) {
  const width = 0.88 * pillWidth(text);
  const plate = s("rect", { y: -4, width, height: 8.4, rx: 2 });
  return legible(x, y, 0.9, "tag area", plate, s("text", { x: width / 2, y: 2.5 }, text));
}

/** A token's picture, filling a square of `size` whose top left is at x, y. */
export function piece(svg, x, y, size) {
  const picture = smallSvg(svg);
  for (const [name, value] of Object.entries({ x, y, width: size, height: size })) {
    picture.setAttribute(name, value);
  }
  return picture;
}
