// Each side's base, with its build line and funds on squares, or its reserves on hexes.

import { button, field, group, SIDES, sideName, stepper } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { hint, pair, textBox } from "./forms.js";

export class CampsTab {
  label = "Bases";
  icon = "base";
  side = "red";
  placing = "base";

  constructor(studio) {
    this.studio = studio;
  }

  tool() {
    const { studio, side, placing } = this;
    const edit = (cells, grid) => {
      const { row } = grid.place(cells.at(-1));
      const where =
        placing === "base"
          ? { cell: cells.at(-1) }
          : { rows: side === "red" ? row + 1 : grid.rows - row };
      return studio.mirrored({ do: placing, side, ...where });
    };
    return { edit, finish: (done) => studio.edit(done) };
  }

  draw(view) {
    const aim =
      this.placing === "base"
        ? `where ${this.side}'s base goes`
        : `the last row that ${this.side} may build in`;
    return [hint(`Tap ${aim}.`), pair(SIDES.map((side) => this.camp(side, view)))];
  }

  camp(side, view) {
    const { studio } = this;
    const { base, rows, funds, reserves } = view[side];
    const placer = (placing, label, value) => {
      const pick = () => {
        Object.assign(this, { side, placing });
        studio.redraw();
      };
      const pressed = side === this.side && placing === this.placing;
      return button([label, h("small", null, value)], pick, {
        class: "placer",
        "aria-pressed": pressed,
        "aria-label": `Place ${side}'s ${label.toLowerCase()}`,
      });
    };
    const squares = view.game === "ptw";
    const forces = (text) => studio.edit({ do: "forces", side, text });
    const paying = (amount) => studio.edit({ do: "funds", side, funds: amount });
    return h(
      "section",
      { class: `camp stack tight ${side}`, "aria-label": side },
      h("h2", null, sideName(side)),
      pair(
        placer("base", "Base", base),
        squares && placer("line", "Line", `${rows} ${rows === 1 ? "row" : "rows"}`),
      ),
      squares
        ? group("Funds", stepper(`${side}'s starting funds`, funds, paying, { step: 10 }))
        : field(
            "Reserves",
            textBox(reserves.join("\n"), forces, {
              rows: 5,
              placeholder: "2 scouts",
              "aria-label": `${side}'s reserves`,
            }),
          ),
    );
  }
}
