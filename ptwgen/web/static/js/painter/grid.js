// Cells by row and column: the runs and boxes that a drag covers, and their mirror images.

export class Grid {
  constructor({ cells, columns, rows, twins }) {
    this.cells = cells;
    this.columns = columns;
    this.rows = rows;
    this.twins = twins;
    this.index = new Map(cells.map((name, index) => [name, index]));
  }

  place(name) {
    const index = this.index.get(name) ?? 0;
    return { row: Math.floor(index / this.columns), col: index % this.columns };
  }

  name(row, col) {
    return this.cells[Math.round(row) * this.columns + Math.round(col)];
  }

  /** A quick drag skips cells, so these join one to the next. */
  run(from, to) {
    const [one, other] = [this.place(from), this.place(to)];
    const [down, across] = [other.row - one.row, other.col - one.col];
    const steps = Math.max(Math.abs(down), Math.abs(across), 1);
    return range(0, steps).map((step) =>
      this.name(one.row + (down * step) / steps, one.col + (across * step) / steps),
    );
  }

  box(from, to) {
    const [one, other] = [this.place(from), this.place(to)];
    return range(one.row, other.row).flatMap((row) =>
      range(one.col, other.col).map((col) => this.name(row, col)),
    );
  }

  twinsOf(names, mirror) {
    return names.map((name) => this.twins[mirror]?.[this.index.get(name)]).filter(Boolean);
  }
}

const range = (one, other) =>
  Array.from({ length: Math.abs(other - one) + 1 }, (_, step) => Math.min(one, other) + step);
