// What is drawn over the board: edits on their way to the server, the set-up, and the checker's findings.

import { s } from "../lib/dom.js";
import { cross, lineRound, outline, piece, tag } from "../lib/marks.js";

const ENEMY = { red: "blue", blue: "red" };
const TOKEN_LETTERS = 9;

export class Sketches {
  constructor(board, view, grid) {
    this.board = board;
    this.view = view;
    this.grid = grid;
  }

  /** Each terrain's swatch, drawn once for its many uses. */
  swatches() {
    const [{ width, height }] = this.board.cells.values();
    const swatch = ({ svg }, index) => {
      const picture = piece(svg, 0, 0, width);
      picture.setAttribute("height", height);
      return s("g", { id: `swatch-${index}` }, picture);
    };
    return s(
      "defs",
      null,
      this.view.palette.map((terrain, index) => terrain.svg && swatch(terrain, index)),
    );
  }

  /** A guess at how an edit will look, until the real artwork comes. */
  edit(edit) {
    const names = edit.cells ?? (edit.cell ? [edit.cell] : []);
    const [own, twins] = [
      this.board.named(names),
      this.board.named(this.grid.twinsOf(names, edit.mirror)),
    ];
    const both = [...own, ...twins];
    if (edit.do === "paint") return both.map((cell) => this.terrain(cell, edit.letter));
    if (edit.do === "claim")
      return both.map(({ points }) => s("polygon", { class: "claimed", points }));
    if (edit.do === "release") return both.map(cross);
    if (edit.do === "base") return [own.map(base(edit.side)), twins.map(base(ENEMY[edit.side]))];
    if (edit.do !== "line") return [];
    return (edit.mirror === "none" ? [edit.side] : Object.keys(ENEMY)).map((side) =>
      this.line(side, edit.rows),
    );
  }

  terrain({ x, y, points }, letter) {
    const index = this.view.palette.findIndex((terrain) => terrain.letter === letter);
    if (!this.view.palette[index]?.svg) return s("polygon", { class: "gone", points });
    return s("use", { href: `#swatch-${index}`, x, y });
  }

  line(side, rows) {
    const { width, height } = this.view.art;
    const depth = (rows * height) / this.view.rows;
    const y = side === "red" ? depth : height - depth;
    return ["route", `route inner ${side}`].map((look) =>
      s("path", { class: look, d: `M0 ${y}H${width}` }),
    );
  }

  /** The gaps among hexes, which have no artwork to aim at. */
  gaps() {
    const gaps = this.view.art.cells.filter((cell) => cell.label.endsWith("no tile"));
    return gaps.map(({ points }) => s("polygon", { class: "gap", points }));
  }

  tokens() {
    const stacked = new Map();
    return this.view.tokens.flatMap(({ side, text, cells }) =>
      this.board.named(cells).map(({ name, cx, cy }) => {
        stacked.set(name, (stacked.get(name) ?? -1) + 1);
        const short =
          [...text].length > TOKEN_LETTERS
            ? `${[...text].slice(0, TOKEN_LETTERS - 1).join("")}…`
            : text;
        const label = `${side === "red" ? "◆" : "●"} ${short}`;
        return tag(
          cx,
          cy + 6 - 6 * stacked.get(name),
          label,
          side === "red" ? "red" : "blue",
          0.55,
        );
      }),
    );
  }

  /** Each finding's cells, under its number in the list: a solid line for a fault, dashes for a warning. */
  findings(findings) {
    const numbered = new Map();
    const lines = findings.map(({ kind, cells }, index) => {
      const [first] = this.board.named(cells);
      if (first)
        numbered.set(
          first,
          numbered.has(first) ? `${parseInt(numbered.get(first), 10)}+` : `${index + 1}`,
        );
      return s("g", { "data-flagged": cells.join(" ") }, this.around(cells, `flag ${kind}`));
    });
    return [
      lines,
      [...numbered].map(([cell, number]) => tag(cell.cx + 9, cell.y + 5, number, findings[0].kind)),
    ];
  }

  around(names, look = "route") {
    return lineRound(this.board.named(names), look);
  }
}

const base = (side) => (cell) => [outline(cell), tag(cell.cx, cell.cy, "BASE", side)];
