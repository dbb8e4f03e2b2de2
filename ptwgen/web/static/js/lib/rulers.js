// Column letters and row numbers that stay in sight, as a square's own name is too small to read.

import { fill, s } from "./dom.js";

const SIZE = 10; // Pixels.

export class Rulers {
  constructor() {
    this.element = s("g", { class: "rulers", "aria-hidden": true });
    this.columns = this.rows = [];
  }

  /** Hexes lie in no straight rows, and are large enough to show their names. */
  measure(cells) {
    const squares = cells.every(({ points }) => points.length === 4) ? cells : [];
    const line = (pattern, place) => [
      ...new Map(squares.map((cell) => [cell.name.match(pattern)[0], cell[place]])),
    ];
    this.columns = line(/^\D*/, "cx");
    this.rows = line(/\d*$/, "cy");
  }

  /** `left` and `top` are where the screen begins, and `scale` is pixels to the millimetre. */
  draw(left, top, scale) {
    const size = SIZE / scale;
    const [x, y] = [
      Math.max(left + 0.9 * size, -0.9 * size),
      Math.max(top + 0.8 * size, -0.8 * size),
    ];
    const spaced = (marks) => {
      const every = Math.ceil((1.8 * size) / (marks[1]?.[1] - marks[0]?.[1])) || 1;
      return marks.filter((_, n) => n % every === 0);
    };
    const label = (text, x, y) => s("text", { x, y, "font-size": size }, text);
    const band = (width, height) => s("rect", { x: left, y: top, width, height });
    const bands = [band("100%", 1.6 * size), band(1.8 * size, "100%")];
    fill(
      this.element,
      this.rows.length > 0 && bands,
      spaced(this.columns)
        .filter(([, at]) => at > x + 0.9 * size)
        .map(([name, at]) => label(name, at, y)),
      spaced(this.rows)
        .filter(([, at]) => at > y + 0.8 * size)
        .map(([name, at]) => label(name, x, at)),
    );
  }
}
