// The palette, and terrain of the map's own.

import { button, chip, field, segments, select } from "../lib/controls.js";
import { h, icon } from "../lib/dom.js";
import { openDialog } from "../lib/shell.js";
import { hint, pair } from "./forms.js";

const SHAPES = [
  [false, "Brush"],
  [true, "Box"],
];
const NO_TILE = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 36 30"><path class="gap" d="M10 1h16l8 14-8 14H10L2 15z"/></svg>`;

export class TerrainTab {
  label = "Terrain";
  icon = "brush";
  letter = "F";
  box = false;

  constructor(studio) {
    this.studio = studio;
  }

  tool() {
    const { studio, letter, box } = this;
    return {
      box,
      edit: (cells) => studio.mirrored({ do: "paint", letter, cells }),
      finish: (edit) => studio.edit(edit),
    };
  }

  /** The keys of the board's own zoom are left to it. */
  pick(letter) {
    if (
      "+=-0".includes(letter) ||
      !this.studio.session.view?.palette.some((terrain) => terrain.letter === letter)
    )
      return;
    this.letter = letter;
    this.studio.show(this);
  }

  set(changes) {
    Object.assign(this, changes);
    this.studio.redraw();
  }

  draw({ palette }) {
    if (this.awaited && !this.studio.session.busy) {
      this.letter = palette.findLast((terrain) => terrain.own)?.letter;
      this.awaited = false;
    }
    const current = palette.find((terrain) => terrain.letter === this.letter) ?? palette[0];
    this.letter = current.letter;
    const swatch = ({ letter, name, svg }) =>
      chip({ svg: svg ?? NO_TILE, name: name || letter, pressed: letter === this.letter }, () =>
        this.set({ letter }),
      );
    const own = current.own
      ? button([icon("pencil"), "Change"], () => this.define(palette, current))
      : button([icon("plus"), "Your own"], () => this.define(palette), {
          "aria-label": "Add your own terrain",
        });
    return [
      h(
        "div",
        { class: "chips strip", role: "group", "aria-label": "Terrain" },
        palette.map(swatch),
      ),
      pair(
        segments("Shape", SHAPES, this.box, (box) => this.set({ box })),
        own,
      ),
      h(
        "div",
        { class: "tips stack tight" },
        hint("Drag to paint. The wheel zooms, and the right button moves the board."),
        hint(
          "On the board, the arrow keys move, Enter paints, and Shift with the arrows drags. A terrain's letter picks it.",
        ),
      ),
    ];
  }

  define(palette, terrain = { name: "", like: "forest", color: "#8a9a5b" }) {
    let { like } = terrain;
    const kinds = palette
      .filter((kind) => kind.like && !kind.own)
      .map((kind) => [kind.like, kind.name]);
    const name = h("input", {
      type: "text",
      value: terrain.name,
      required: true,
      maxlength: 40,
      placeholder: "Swamp",
      autofocus: true,
    });
    const color = h("input", { type: "color", value: terrain.color });
    const done = (edit) => {
      dialog.close();
      this.studio.edit({ letter: terrain.letter, ...edit });
    };
    const onsubmit = (event) => {
      event.preventDefault();
      this.awaited = !terrain.letter;
      done({ do: "terrain", name: name.value, like, color: color.value });
    };
    const form = h(
      "form",
      { class: "stack", onsubmit },
      field("Name", name),
      pair(
        field(
          "Plays like",
          select("Plays like", kinds, like, (kind) => (like = kind)),
        ),
        field("Colour", color),
      ),
      pair(
        terrain.letter && button([icon("bin"), "Remove"], () => done({ do: "forget" })),
        h("button", { class: "primary" }, terrain.letter ? "Change it" : "Add it"),
      ),
    );
    const dialog = openDialog("Your own terrain", form);
  }
}
